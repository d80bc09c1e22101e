#include "server/api/route.h"

namespace parlor {
namespace {

constexpr std::size_t kMostOwnNames = 20;
constexpr std::size_t kLongestOwnName = 64;
constexpr int kNamesSuggested = 8;

struct NamesJson {
  std::vector<std::string> names;
};
BOOST_DESCRIBE_STRUCT(NamesJson, (), (names))

struct NameCountJson {
  std::string name;
  std::int64_t games;
};
BOOST_DESCRIBE_STRUCT(NameCountJson, (), (name, games))

struct OwnNamesJson : NamesJson {
  static constexpr std::string_view kDescription =
      "`found` has the caller's names and the commonest others in their imported games.";
  std::vector<NameCountJson> found;
};
BOOST_DESCRIBE_STRUCT(OwnNamesJson, (NamesJson), (found))

struct OwnSeatJson {
  std::optional<std::int64_t> seat;
};
BOOST_DESCRIBE_STRUCT(OwnSeatJson, (), (seat))

OwnNamesJson read_own_names(Connection& db, PlayerId player) {
  OwnNamesJson own;
  own.names = sql::first_column(
      db.query("SELECT name FROM own_name WHERE player_id = ? ORDER BY position", player));
  Rows rows = db.query(
      "SELECT s.name, count(DISTINCT s.game_id) FROM collection c CROSS JOIN seat s "
      "WHERE c.player_id = ? AND s.game_id = c.game_id AND s.name IS NOT NULL "
      "GROUP BY s.name ORDER BY 2 DESC, 1",
      player);
  for (int others = 0; rows.next();) {
    if (std::ranges::count(own.names, rows.text(0)) > 0 || ++others <= kNamesSuggested)
      own.found.push_back({rows.text(0), rows.integer(1)});
  }
  return own;
}

/// A file may spell a name with combining marks, and a keyboard without, or the other way round.
void store_own_names(Connection& db, PlayerId player, std::vector<std::string> names) {
  for (std::string& name : names) {
    if (to_nfc(name) != name &&
        !db.exists("SELECT 1 FROM seat s JOIN collection c ON c.game_id = s.game_id "
                   "WHERE s.name = ? AND c.player_id = ? LIMIT 1",
                   name, player))
      name = to_nfc(name);
  }
  set_own_names(db, player, names);
}

Async<OwnNamesJson> show_own_names(Call& call) {
  return call.db().read(read_own_names, call.player().id);
}

Async<OwnNamesJson> replace_own_names(Call& call, NamesJson body) {
  if (body.names.size() > kMostOwnNames)
    co_return refuse(Code::kBadName, tr("you may have up to {count} names", kMostOwnNames));
  for (std::string& name : body.names) {
    name = one_line(name, kLongestOwnName + 1);
    if (name.empty() || name != one_line(name, kLongestOwnName))
      co_return refuse(Code::kBadName,
                       tr("a name in a game has 1 to {count} characters", kLongestOwnName));
  }
  co_await call.db().write(store_own_names, call.player().id, std::move(body.names));
  co_return co_await show_own_names(call);
}

OwnSeatJson read_own_seat(Connection& db, PlayerId player, const std::string& public_id) {
  return {
      db.find("SELECT o.seat FROM game g JOIN own_game o ON o.game_id = g.id WHERE g.public_id = ? "
              "AND o.player_id = ?",
              public_id, player)};
}

Async<OwnSeatJson> show_own_seat(Call& call) {
  return call.db().read(read_own_seat, call.player().id, call.id);
}

void add_own_game_routes(Routes& routes) {
  routes
      .add("GET /me/names", "The caller's names in their imported games, with suggestions",
           show_own_names)
      .for_players()
      .limited(RateLimit::kLookup);
  routes
      .add("PUT /me/names", "Say under which names the caller plays in their imported games",
           replace_own_names)
      .for_players()
      .limited(RateLimit::kReplay)
      .may_fail({422});
  routes
      .add("GET /me/seats/{id}",
           "The caller's seat in one of their own games, imported ones included", show_own_seat)
      .for_players()
      .limited(RateLimit::kLookup);
}

}  // namespace

Feature own_games_feature() {
  return {.add_routes = add_own_game_routes,
          .on_game_finished = note_finished_game,
          .on_player_deleted = forget_student};
}

}  // namespace parlor
