#include "games/carcassonne/rules/position.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace parlor::carcassonne {
namespace {

constexpr std::size_t kLongestPositionText = 8000;
constexpr int kHighestScoreInPosition = 999;
constexpr int kMostGoodsOfAKind = 9;

using Words = std::span<const std::string_view>;

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words = split(trimmed(text), ' ');
  std::erase(words, "");
  return words;
}

std::string in_capitals(std::string_view word) {
  std::string capitals(word);
  std::ranges::transform(capitals, capitals.begin(), to_upper);
  return capitals;
}

Refused in_entry(std::string_view text, const Message& cause) {
  return refuse(Code::kBadOption, tr("{place}: {cause}", in_quotes(text), cause));
}

/// It is the first of the copies, so that the tiles which remain do not depend on the shuffle.
std::optional<Tile> tile_for(const State& state, std::span<const Tile> tiles,
                             const TileEntry& entry) {
  std::optional<Tile> first;
  for (const Tile tile : tiles) {
    if (state.edition().is_named(tile, entry.name, entry.garden) &&
        (!first || tile.id() < first->id()))
      first = tile;
  }
  return first;
}

std::optional<Tile> drawable_tile_for(const State& state, const TileEntry& entry) {
  return tile_for(state, state.unseen().first(count_drawable(state.unseen())), entry);
}

bool is_playable(const State& state, const TileEntry& entry) {
  const auto tile = drawable_tile_for(state, entry);
  if (!tile || !entry.placing) return tile.has_value();
  const Map::OpenCell* const open_cell = state.map().open_cell_at(entry.placing->cell);
  return open_cell != nullptr &&
         state.may_place(*open_cell, faces_of(*tile)[entry.placing->rotation]);
}

/// The entry to play next. If none is legal, it is one whose refusal names the cause: a tile that
/// has no neighbour may only be waiting for the faulty one.
std::vector<TileEntry>::iterator next_entry(const State& state, std::vector<TileEntry>& waiting) {
  const auto playable = std::ranges::find_if(
      waiting, [&state](const TileEntry& entry) { return is_playable(state, entry); });
  if (playable != waiting.end()) return playable;
  return std::ranges::max_element(waiting, {}, [&state](const TileEntry& entry) {
    if (!tile_for(state, state.unseen(), entry)) return 3;
    if (!drawable_tile_for(state, entry)) return 0;
    return state.map().open_cell_at(entry.placing.value().cell) != nullptr ? 2 : 1;
  });
}

Refused no_such_seat(const State& state) {
  return refuse(Code::kBadOption, tr("the seats are 0 to {last}", state.players().size() - 1));
}

Result<> put_entry_figure(State& state, const TileEntry& entry) {
  const Map& map = state.map();
  const Map::LaidTile& laid = map.tiles()[map.tile_at(entry.placing.value().cell).value()];
  const Action& action = entry.figure.value();
  if (entry.seat >= state.players().size()) return no_such_seat(state);
  // Features that were claimed apart may have been joined, so several followers can share one.
  const Violation violation = state.figure_violation(entry.seat, laid, action);
  if (violation != Violation::kNone && violation != Violation::kOccupied)
    return figure_refusal(state, violation, laid.tile, action);
  if (map.is_complete(laid.first + action.position - 1))
    return refuse(Code::kBadOption, tr("no figure stays on a feature that is complete"));
  state.put_figure(entry.seat, laid, action);
  return {};
}

std::optional<std::vector<int>> numbers_in(Words words, int most) {
  std::vector<int> numbers;
  for (const std::string_view word : words) {
    const auto number = parse_number<int>(word);
    if (!number || *number < 0 || *number > most) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

/// `words` are `turn SEAT`, or `scores` or a kind of goods with a number for each seat.
Result<> set_standing(State& state, Words words) {
  const std::size_t seats = state.players().size();
  if (words[0] == "turn") {
    const auto seat = numbers_in(words.subspan(1), static_cast<int>(seats) - 1);
    if (!seat || seat->size() != 1) return no_such_seat(state);
    state.give_turn(seat->front(), false);
    return {};
  }
  const auto kind = std::ranges::find(kGoodsNames, words[0]) - kGoodsNames.begin();
  const bool is_score = kind == std::ssize(kGoodsNames);
  if (!is_score && !state.edition().goods)
    return refuse(Code::kBadOption, tr("this game is played without goods"));
  const int most = is_score ? kHighestScoreInPosition : kMostGoodsOfAKind;
  const auto numbers = numbers_in(words.subspan(1), most);
  if (!numbers || numbers->size() != seats) {
    return refuse(Code::kBadOption,
                  tr("give a number from 0 to {most} for each of the {count} seats", most, seats));
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    PlayerState player_state = state.players()[seat];
    (is_score ? player_state.score : player_state.goods.at(kind)) = (*numbers)[seat];
    state.replace_player(seat, player_state);
  }
  return {};
}

bool is_standing(std::string_view word) {
  return word == "turn" || word == "scores" || std::ranges::count(kGoodsNames, word) > 0;
}

Result<> set_up_position(State& state, std::string_view position) {
  if (position.size() > kLongestPositionText) {
    return refuse(Code::kBadOption,
                  tr("a position has at most {count} characters", kLongestPositionText));
  }
  std::string text(position);
  std::ranges::replace_if(text, [](char c) { return c == ';' || c == '\n' || c == '\r'; }, ',');
  std::ranges::replace(text, '\t', ' ');
  text = normalize_typed(text);
  std::vector<TileEntry> entries;
  std::vector<std::string> standings;
  for (const std::string_view part : split(text, ',')) {
    const std::string folded = fold_case(trimmed(part));
    if (folded.empty()) continue;
    if (is_standing(words_of(folded).front())) {
      standings.push_back(folded);
      continue;
    }
    auto entry = read_tile_entry(trimmed(part));
    if (!entry) return in_entry(trimmed(part), entry.error().message);
    entries.push_back(*std::move(entry));
  }
  if (const auto laid = set_up_map(state, std::move(entries)); !laid) return laid;
  for (const std::string& standing : standings) {
    if (const auto set = set_standing(state, words_of(standing)); !set)
      return in_entry(standing, set.error().message);
  }
  return {};
}

Refused malformed_entry() {
  return refuse(Code::kMalformed, tr("write a tile like E, Eg 1 0 R270 or E 1 0 R270 0 2 big"));
}

}  // namespace

Result<TileEntry> read_tile_entry(std::string_view text) {
  const std::string folded = fold_case(text);
  const std::vector<std::string_view> words = words_of(folded);
  if (words.empty()) return malformed_entry();
  std::string_view name = words[0];
  const bool garden = name.size() > 1 && name.ends_with('g');
  if (garden) name.remove_suffix(1);
  TileEntry entry{std::string(text), in_capitals(name), garden,
                  words.size() == 2 && words[1] == "discarded"};
  if (words.size() == 1 || entry.is_discarded) return entry;
  if (words.size() < 4) return malformed_entry();
  entry.placing =
      parse_action(fmt::format("place {} {} {}", words[1], words[2], in_capitals(words[3])));
  if (!entry.placing) return malformed_entry();
  if (words.size() == 4) return entry;

  const auto seat = parse_number<std::uint8_t>(words[4]);
  entry.figure = parse_action(fmt::format("meeple {}", fmt::join(Words(words).subspan(5), " ")));
  if (!seat || *seat >= kMaxSeats || !entry.figure) return malformed_entry();
  entry.seat = *seat;
  return entry;
}

Result<> play_tile_entry(State& state, const TileEntry& entry) {
  if (state.phase() == Phase::kPlace)
    return illegal("wrong_step", tr("the drawn tile has to be placed first"));
  const auto tile = tile_for(state, state.unseen(), entry);
  if (!tile) {
    return refuse(Code::kMalformed, tr("no tile {tile} can be drawn now",
                                       in_quotes(entry.name + (entry.garden ? "g" : ""))));
  }
  state.draw_chosen(*tile);
  if (entry.is_discarded) state.discard_drawn();
  if (!entry.placing) return {};
  if (state.phase() != Phase::kPlace)
    return refuse(Code::kMalformed, tr("the tile {tile} fits nowhere", entry.name));
  return read_action(state, write_action(*entry.placing)).map([&state](const Action& placing) {
    state.play(placing);
    state.play({Action::Type::kEndTurn});
  });
}

Result<> set_up_map(State& state, std::vector<TileEntry> entries) {
  if (entries.size() >= state.tiles_left())
    return refuse(Code::kBadOption, tr("the position leaves no tile to play"));
  std::vector<TileEntry> with_figures;
  while (!entries.empty()) {
    const auto entry = next_entry(state, entries);
    if (!entry->placing && !entry->is_discarded)
      return in_entry(entry->text, tr("say where the tile lies, as in E 1 0 R270"));
    if (tile_for(state, state.unseen(), *entry) && !drawable_tile_for(state, *entry))
      return in_entry(entry->text,
                      tr("the whole river comes first, and its lake is its last tile"));
    if (const auto played = play_tile_entry(state, *entry); !played)
      return in_entry(entry->text, played.error().message);
    if (entry->figure) with_figures.push_back(*entry);
    entries.erase(entry);
  }
  // The turns above were nobody's.
  for (Seat seat = 0; seat < state.players().size(); ++seat)
    state.replace_player(seat, {.supply = state.players()[seat].supply});
  state.give_turn(0, false);

  // A builder or a pig needs the follower that it joins.
  std::ranges::stable_partition(with_figures, [](const TileEntry& entry) {
    return strength_of(entry.figure.value().figure) > 0;
  });
  for (const TileEntry& entry : with_figures) {
    if (const auto put = put_entry_figure(state, entry); !put)
      return in_entry(entry.text, put.error().message);
  }
  return {};
}

Result<State> start_state(const Setup& setup, const Edition& edition, Random shuffle) {
  const auto& deck = std::get<std::string>(setup.options.at("deck"));
  const bool has_position = !setup.position.empty();
  const auto pile = make_pile(edition, shuffle, has_position ? "" : deck);
  if (!pile) return propagate(pile);
  Result<State> state =
      State(edition, setup.seats, *pile, std::get<std::int64_t>(setup.options.at("max_tiles")));
  if (!has_position) return state;
  if (const auto set = set_up_position(*state, setup.position); !set) return propagate(set);
  Pile rest(state->unseen().begin(), state->unseen().end());
  if (const auto put = put_deck_on_top(rest, deck); !put) return propagate(put);
  state->reorder_unseen(rest);
  return state;
}

}  // namespace parlor::carcassonne
