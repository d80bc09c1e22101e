#include "server/tables/sql/entries.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <limits>
#include <ranges>

#include "base/text.h"
#include "db/insert_rows.h"

namespace parlor {
namespace {

/// The member of a kind of entry that the column `detail` holds, or null.
template <class Kind>
auto detail_member(Kind& kind) {
  if constexpr (requires { kind.length; }) {
    return &kind.length;
  } else if constexpr (requires { kind.until; }) {
    return &kind.until;
  } else if constexpr (requires { kind.lines; }) {
    return &kind.lines;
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

/// `journal` has the entries after the first `known`.
void read_scorings(Connection& db, GameId game, std::size_t known, std::vector<Entry>& journal) {
  Rows rows = db.query(
      "SELECT sequence, seat, points, reason, details FROM scoring "
      "WHERE game_id = ? AND sequence > ? AND sequence <= ? ORDER BY id",
      game, known, known + journal.size());
  while (rows.next()) {
    Entry& entry = journal.at(static_cast<std::size_t>(rows.integer(0)) - known - 1);
    auto* const action = std::get_if<entry::Action>(&entry.what);
    (action != nullptr ? action->move->scorings : entry.scorings)
        .push_back({static_cast<Seat>(rows.integer(1)), rows.real(2), rows.text(3), rows.text(4)});
  }
}

void mark_taken_back(std::vector<Entry>& journal) {
  int moves_kept = std::numeric_limits<int>::max();
  for (Entry& entry : journal | std::views::reverse) {
    if (entry.is<entry::AcceptTakeback>()) moves_kept = std::min(moves_kept, entry.move_number);
    if (auto* const action = std::get_if<entry::Action>(&entry.what))
      action->is_taken_back = entry.move_number > moves_kept;
  }
}

/// Whether the action says nothing but its move, so that others like it can share its row.
bool is_bare_action(const Entry& entry) {
  const entry::Action* const action = entry.action();
  return action != nullptr && action->prompt == 0 && entry.cover_pauses.empty() &&
         action->as_sent == action->move->notation;
}

/// Returns the entries at the front that go into one row: the first, or a run of actions.
std::span<const Entry> first_row_of(std::span<const Entry> entries) {
  const auto differ = [](const Entry& last, const Entry& next) {
    return !is_bare_action(last) || !is_bare_action(next) || next.player.id != last.player.id ||
           next.at != last.at || next.agent != last.agent ||
           next.move_number != last.move_number + 1;
  };
  const auto last = std::ranges::adjacent_find(entries, differ);
  return {entries.begin(), last == entries.end() ? last : last + 1};
}

/// The value of `moves`, which migration 010 describes.
std::string moves_of(const sql::CatalogueIds& ids, std::span<const Entry> actions) {
  std::string moves;
  const auto append = [&moves](char separator, auto number) {
    const fmt::format_int digits(number);
    moves += separator;
    moves.append(digits.data(), digits.size());
  };
  for (const Entry& entry : actions) {
    const PlayedMove& move = entry.action()->move.value();
    moves += moves.empty() ? '[' : ',';
    append('[', entry.seat.value());
    append(',', ids.move_types.id(move.move_type));
    append(',', ids.pieces.id(move.piece).value_or(0));
    std::string_view rest = move.notation;
    if (!consume_prefix(rest, ids.move_type_names.at(move.move_type)) ||
        !(rest.empty() || rest.starts_with(' ')))
      rest = move.notation;
    if (!rest.empty()) append_json_string(moves += ',', rest);
    moves += ']';
  }
  moves += ']';
  return moves;
}

void insert_journal_row(Connection& db, const sql::CatalogueIds& ids, GameId game,
                        std::size_t sequence, std::span<const Entry> entries) {
  const Entry& first = entries.front();
  const auto agent = sql::or_null(kAgentNames.at(static_cast<std::size_t>(first.agent)));
  if (const entry::Action* const action = first.action()) {
    const std::string_view as_sent = action->as_sent;
    db.run(
        "INSERT INTO journal (game_id, sequence, seat, player_id, recorded_at, move_in_the_game, "
        "agent, detail, prompt, as_sent, moves) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, sequence, first.seat, sql::or_null(first.player.id), first.at, first.move_number,
        agent, sql::or_null(detail_of(first)), action->prompt,
        as_sent == action->move->notation ? std::nullopt : std::optional(as_sent),
        moves_of(ids, entries));
  } else {
    db.run(
        "INSERT INTO journal (game_id, sequence, type, seat, player_id, recorded_at, "
        "move_in_the_game, agent, detail) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, sequence, first.type(), first.seat, sql::or_null(first.player.id), first.at,
        sql::or_null(first.move_number), agent, sql::or_null(detail_of(first)));
  }
}

/// Fills in an action from an item of `moves`. Returns false if the item is damaged.
bool read_move(const sql::CatalogueIds& ids, const boost::json::value& item, Entry& entry) {
  const boost::json::array* const fields = item.if_array();
  if (fields == nullptr || fields->size() < 3 ||
      !std::all_of(fields->begin(), fields->begin() + 3,
                   [](const boost::json::value& field) { return field.is_int64(); }))
    return false;
  const auto number = [fields](std::size_t index) { return fields->at(index).get_int64(); };
  PlayedMove move{.move_type = ids.move_types.index(number(1)),
                  .piece = ids.pieces.index(sql::or_null(number(2)))};
  if (move.move_type == ids.move_types.size()) return false;
  const boost::json::string* const rest = fields->back().if_string();
  if (rest == nullptr || rest->starts_with(' '))
    move.notation = ids.move_type_names.at(move.move_type);
  if (rest != nullptr) move.notation.append(rest->data(), rest->size());

  entry.seat = static_cast<Seat>(number(0));
  auto& action = std::get<entry::Action>(entry.what);
  if (action.as_sent.empty()) action.as_sent = move.notation;
  action.move = std::move(move);
  return true;
}

/// Appends an entry like `first` for each item of `moves`. Returns false if those are damaged.
bool read_moves(const sql::CatalogueIds& ids, std::string_view moves, Entry first,
                std::vector<Entry>& journal) {
  boost::json::monotonic_resource memory;
  boost::system::error_code error;
  const boost::json::value items = boost::json::parse(moves, error, &memory);
  if (!items.is_array() || items.get_array().empty()) return false;
  for (const boost::json::value& item : items.get_array()) {
    if (!read_move(ids, item, journal.emplace_back(first))) return false;
    ++first.move_number;
  }
  return true;
}

}  // namespace

void insert_entries(Connection& db, const sql::CatalogueIds& ids, GameId game, std::size_t known,
                    std::span<const Entry> entries) {
  for (std::size_t done = 0; done < entries.size();) {
    const std::span<const Entry> row = first_row_of(entries.subspan(done));
    insert_journal_row(db, ids, game, known + done + 1, row);
    done += row.size();
  }
  std::vector<sql::Value> scorings;
  for (std::size_t sequence = known; const Entry& entry : entries) {
    ++sequence;
    if (entry.is<entry::AcceptTakeback>())
      db.run("DELETE FROM scoring WHERE game_id = ? AND move_in_the_game > ?", game,
             entry.move_number);
    const entry::Action* const action = entry.action();
    for (const Scoring& paid : action != nullptr ? action->move->scorings : entry.scorings) {
      sql::add_row(scorings, game, sequence, entry.move_number, paid.seat, paid.points, paid.reason,
                   paid.details);
    }
  }
  if (scorings.empty()) return;
  sql::insert_rows(
      db, "scoring (game_id, sequence, move_in_the_game, seat, points, reason, details)", scorings);
}

Result<std::vector<Entry>> read_entries(Connection& db, const sql::CatalogueIds& ids, GameId game,
                                        std::size_t known) {
  Rows rows = db.query(
      "SELECT j.sequence, j.type, p.id, p.name, p.account_name IS NOT NULL, p.bot, j.seat, "
      "j.recorded_at, j.move_in_the_game, j.agent, j.detail, j.prompt, j.as_sent, j.moves "
      "FROM journal j LEFT JOIN player p ON p.id = j.player_id "
      "WHERE j.game_id = ? AND j.sequence > ? ORDER BY j.sequence",
      game, known);
  std::vector<Entry> journal;
  while (rows.next()) {
    const std::size_t due = known + journal.size() + 1;
    if (std::cmp_not_equal(rows.integer(0), due))
      return refuse(Code::kMismatch, plain("the journal lacks entry {}", due));
    const auto* const agent = std::ranges::find(kAgentNames, rows.text(9));
    if (agent == kAgentNames.end())
      return refuse(Code::kMismatch,
                    plain("the journal names the agent {}", in_quotes(rows.text(9))));
    Entry entry{.what = rows.is_null(1)
                            ? entry::Action{.prompt = rows.integer(11), .as_sent = rows.text(12)}
                            : entry::named(rows.text(1)),
                .player = player_in(rows, 2),
                .seat = rows.nullable(6),
                .at = rows.integer(7),
                .agent = static_cast<Agent>(agent - kAgentNames.begin()),
                .move_number = static_cast<int>(rows.integer(8))};
    read_detail(rows.text(10), entry);
    if (entry.action() == nullptr) {
      journal.push_back(std::move(entry));
    } else if (!read_moves(ids, rows.text(13), std::move(entry), journal)) {
      return refuse(Code::kMismatch, plain("the journal's moves from entry {} are damaged", due));
    }
  }
  if (!journal.empty()) read_scorings(db, game, known, journal);
  mark_taken_back(journal);
  return journal;
}

}  // namespace parlor
