#include "server/tables/sql/entries.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace parlor {
namespace {

/// The member of a kind of entry that the column `detail` holds, or null.
template <class Kind>
auto detail_member(Kind& kind) {
  if constexpr (requires { kind.length; }) {
    return &kind.length;
  } else if constexpr (requires { kind.contribution; }) {
    return &kind.contribution;
  } else if constexpr (requires { kind.sources; }) {
    return &kind.sources;
  } else if constexpr (requires { kind.ending; }) {
    return &kind.ending;
  } else if constexpr (requires { kind.public_id; }) {
    return &kind.public_id;
  } else {
    return nullptr;
  }
}

/// The value of `detail`. For the kinds without such a member, it is the cover pauses, each
/// followed by a space.
std::string detail_of(const Entry& entry) {
  std::string detail;
  for (const Millis length : entry.cover_pauses) detail += std::to_string(length) + ' ';
  std::visit(
      [&detail](const auto& kind) {
        if constexpr (std::is_pointer_v<decltype(detail_member(kind))>)
          detail = fmt::to_string(*detail_member(kind));
      },
      entry.what);
  return detail;
}

void read_detail(const std::string& detail, Entry& entry) {
  if (detail.empty()) return;
  std::visit(
      [&](auto& kind) {
        using Member = decltype(detail_member(kind));
        if constexpr (std::same_as<Member, Millis*>) {
          *detail_member(kind) = parse_number<Millis>(detail).value_or(0);
        } else if constexpr (std::same_as<Member, std::string*>) {
          *detail_member(kind) = detail;
        } else {
          for (const std::string_view word : split(trimmed(detail), ' '))
            entry.cover_pauses.push_back(parse_number<Millis>(word).value_or(0));
        }
      },
      entry.what);
}

std::multimap<std::int64_t, Scoring> read_scorings(Connection& db, GameId game, std::size_t known) {
  Rows rows = db.query(
      "SELECT sequence, seat, points, reason, details FROM scoring "
      "WHERE game_id = ? AND sequence > ? ORDER BY id",
      game, known);
  std::multimap<std::int64_t, Scoring> scorings;
  while (rows.next()) {
    scorings.emplace(rows.integer(0), Scoring{static_cast<Seat>(rows.integer(1)), rows.real(2),
                                              rows.text(3), rows.text(4)});
  }
  return scorings;
}

}  // namespace

void insert_entry(Connection& db, const sql::CatalogueIds& ids, GameId game, std::size_t sequence,
                  const Entry& entry) {
  const auto agent = sql::or_null(kAgentNames.at(static_cast<std::size_t>(entry.agent)));
  const entry::Action* const action = entry.action();
  if (action != nullptr) {
    const auto& move = action->move;
    db.run(
        "INSERT INTO journal (game_id, sequence, type, seat, player_id, recorded_at, prompt, "
        "notation, as_sent, move_in_the_game, move_type_id, piece_id, agent, detail) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
        game, sequence, entry.type(), entry.seat, sql::or_null(entry.player.id), entry.at,
        action->prompt, move->notation,
        action->as_sent == move->notation ? std::nullopt : std::optional(action->as_sent),
        entry.move_number, ids.move_types.id(move->move_type), ids.pieces.id(move->piece), agent,
        sql::or_null(detail_of(entry)));
  } else {
    db.run(
        "INSERT INTO journal (game_id, sequence, type, seat, player_id, recorded_at, "
        "move_in_the_game, agent, detail) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, sequence, entry.type(), entry.seat, sql::or_null(entry.player.id), entry.at,
        sql::or_null(entry.move_number), agent, sql::or_null(detail_of(entry)));
  }
  for (const Scoring& scoring : action != nullptr ? action->move->scorings : entry.scorings) {
    db.run(
        "INSERT INTO scoring (game_id, sequence, move_in_the_game, seat, points, reason, details) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        game, sequence, entry.move_number, scoring.seat, scoring.points, scoring.reason,
        scoring.details);
  }
}

Result<std::vector<Entry>> read_entries(Connection& db, const sql::CatalogueIds& ids, GameId game,
                                        std::size_t known) {
  std::multimap<std::int64_t, Scoring> scorings;
  Rows rows = db.query(
      "SELECT j.sequence, j.type, p.id, p.name, p.account_name IS NOT NULL, p.bot, j.seat, "
      "j.recorded_at, j.prompt, coalesce(j.as_sent, j.notation), j.move_in_the_game, j.notation, "
      "j.move_type_id, j.piece_id, j.agent, j.detail "
      "FROM journal j LEFT JOIN player p ON p.id = j.player_id  "
      "WHERE j.game_id = ? AND j.sequence > ? ORDER BY j.sequence",
      game, known);
  std::vector<Entry> journal;
  while (rows.next()) {
    if (journal.empty()) scorings = read_scorings(db, game, known);
    if (const std::size_t due = known + journal.size() + 1;
        std::cmp_not_equal(rows.integer(0), due))
      return refuse(Code::kMismatch, plain("the journal lacks entry {}", due));
    const auto* const agent = std::ranges::find(kAgentNames, rows.text(14));
    if (agent == kAgentNames.end())
      return refuse(Code::kMismatch,
                    plain("the journal names the agent {}", in_quotes(rows.text(14))));
    Entry entry{.what = entry::named(rows.text(1)),
                .player = player_in(rows, 2),
                .seat = rows.nullable(6),
                .at = rows.integer(7),
                .agent = static_cast<Agent>(agent - kAgentNames.begin()),
                .move_number = static_cast<int>(rows.integer(10))};
    read_detail(rows.text(15), entry);
    auto* const action = std::get_if<entry::Action>(&entry.what);
    if (action != nullptr) {
      action->prompt = rows.integer(8);
      action->as_sent = rows.text(9);
      action->move = {rows.text(11), ids.move_types.index(rows.integer(12)),
                      ids.pieces.index(rows.nullable(13))};
    }
    for (auto [paid, end] = scorings.equal_range(rows.integer(0)); paid != end; ++paid)
      (action != nullptr ? action->move->scorings : entry.scorings).push_back(paid->second);
    journal.push_back(std::move(entry));
  }
  return journal;
}

}  // namespace parlor
