#include <algorithm>

#include "games/carcassonne/formats/turn.h"

namespace parlor::carcassonne {
namespace {

/// Whether `upper` comes before `lower` in every pile, as river tiles come before all others.
bool always_above(Tile upper, Tile lower) {
  std::array pair = {lower, upper};
  put_river_first(pair);
  return pair.front() == upper;
}

/// Takes the turns' tiles out of `rest`. Nothing if one is not there.
std::optional<Pile> take_drawn(const Edition& edition, const std::vector<Turn>& turns, Pile& rest) {
  Pile drawn;
  for (const Turn& turn : turns) {
    const auto found = std::ranges::find_if(
        rest, [&](Tile tile) { return edition.is_named(tile, turn.tile, turn.garden); });
    if (found == rest.end()) return std::nullopt;
    drawn.push_back(*found);
    rest.erase(found);
  }
  return drawn;
}

bool fits_nowhere(State state, Tile tile) {
  state.draw_chosen(tile);
  return state.phase() != Phase::kPlace;
}

/// Returns false if the turn breaks the rules.
bool play_turn(State& state, const Turn& turn, Tile tile) {
  state.draw_chosen(tile);
  if (turn.discard) return state.phase() != Phase::kPlace;
  for (const Action& action : {turn.place, turn.figure_action}) {
    if (state.violation_of(action) != Violation::kNone) return false;
    state.play(action);
  }
  return true;
}

/// For each of `rest`, the first turn before which it can have been drawn and discarded, if any.
/// Nothing if a turn breaks the rules. `state` is played on through the turns.
std::optional<std::vector<std::optional<std::size_t>>> chances_to_discard(
    State& state, const std::vector<Turn>& turns, const Pile& drawn, const Pile& rest) {
  std::vector<std::optional<std::size_t>> chances(rest.size());
  for (std::size_t next = 0;; ++next) {
    const bool at_end = next == turns.size();
    if (at_end && !turns.empty() && turns.back().unfinished) return chances;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      const bool in_order = (next == 0 || !always_above(rest[i], drawn[next - 1])) &&
                            (at_end || !always_above(drawn[next], rest[i]));
      if (!chances[i] && in_order && fits_nowhere(state, rest[i])) chances[i] = next;
    }
    if (at_end) return chances;
    if (!play_turn(state, turns[next], drawn[next])) return std::nullopt;
  }
}

}  // namespace

std::vector<Turn> with_discards(const Edition& edition, std::size_t players,
                                std::vector<Turn> turns, bool is_over) {
  const Pile whole = whole_pile(edition);
  Pile rest = whole;
  const auto drawn = take_drawn(edition, turns, rest);
  if (!drawn || drawn->empty() || players < 1 || players > kMaxSeats) return turns;
  State state(edition, players, whole);
  const auto chances = chances_to_discard(state, turns, *drawn, rest);
  if (!chances) return turns;

  // A tile that fits now may still be in the pile, even if it fitted nowhere earlier.
  const auto cannot_be_placed = [&state](Tile tile) { return fits_nowhere(state, tile); };
  const bool used_up = std::ranges::count(*chances, std::optional<std::size_t>()) == 0 &&
                       (is_over || std::ranges::all_of(rest, cannot_be_placed));
  std::vector<std::vector<Turn>> before(turns.size() + 1);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const auto passing =
        std::ranges::find_if(*drawn, [&](Tile tile) { return always_above(rest[i], tile); });
    if (!used_up && passing == drawn->end()) continue;
    // A river tile that fitted throughout goes where play passes it over, and is refused there.
    before[(*chances)[i].value_or(passing - drawn->begin())].push_back(
        {.tile = std::string(rest[i].design().name),
         .garden = edition.gardens() && rest[i].has_garden(),
         .discard = true});
  }
  std::vector<Turn> all;
  for (std::size_t next = 0; next < before.size(); ++next) {
    all.insert(all.end(), before[next].begin(), before[next].end());
    if (next < turns.size()) all.push_back(turns[next]);
  }
  return all;
}

}  // namespace parlor::carcassonne
