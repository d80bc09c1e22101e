#include <bit>
#include <cstdlib>
#include <tuple>

#include "games/carcassonne/bot/bot.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/search.h"

namespace parlor::carcassonne {
namespace {

/// How one level falls short of the best play.
struct Handicap {
  /// How far it goes by the networks and not by `beginner_value`, from 0 to 1.
  float insight = 1;
  /// The most points by which it misjudges a move.
  float noise = 0;
  /// It considers only so many cells: those nearest to the tile that was laid last.
  std::size_t cells = Map::kMaxOpenCells;
  /// The share of the budget that it searches with, and how far it goes towards that from
  /// `kFewestReplyNodes`. Without a share it looks at no reply.
  double share = 0;
  int eighths = 8;
};

constexpr std::int64_t kFewestReplyNodes = 4000;

constexpr std::array<Handicap, kRatings.size()> kHandicaps = {{
    {.insight = 0, .noise = 1, .cells = 3},
    {.insight = 0, .noise = 1, .cells = 5},
    {.insight = 0, .noise = 1, .cells = 8},
    {.insight = 0, .noise = 1, .cells = 13},
    {.insight = 0, .noise = 1},
    {.insight = 0.09F, .noise = 1.5F},
    {.insight = 0.26F, .noise = 2.2F},
    {.insight = 0.5F, .noise = 2.5F},
    {.noise = 2.5F},
    {.noise = 1.5F},
    {.share = 0.03, .eighths = 5},
    {.share = 1},
}};

/// A beginner counts only their own points: those that are scored in full, those on the map by a
/// rough guess, and fields least. They ignore the other players and what is left in the pile.
float beginner_value(const State& state, Seat seat) {
  const PlayerState& player_state = state.players()[seat];
  auto value = static_cast<float>(player_state.score);
  if (state.phase() == Phase::kOver) return value;
  for (const Payment& payment : state.final_payments()) {
    if (!payment.seats[seat]) continue;
    const Terrain terrain = payment.value.terrain;
    float weight = terrain == Terrain::kCity ? 1.2F : 0.8F;
    if (terrain == Terrain::kField || payment.goods) weight = 0.3F;
    const bool pays_nothing_yet = payment.value.rate == 0 && !payment.goods;
    value += weight * static_cast<float>(pays_nothing_yet ? payment.value.count : payment.points());
  }
  constexpr float kFigureInSupply = 1.1F;
  return value + (kFigureInSupply * static_cast<float>(std::popcount(player_state.supply)));
}

/// Keeps the moves that lay the tile on one of the `count` cells nearest to the last tile.
void keep_nearest(std::vector<Move>& moves, const State& state, std::size_t count) {
  const Cell last = state.map().tiles().back().cell;
  const auto key = [last](const Move& move) {
    const Cell cell = move.place.cell;
    return std::tuple(std::abs(cell.x - last.x) + std::abs(cell.y - last.y), cell.x, cell.y);
  };
  std::ranges::stable_sort(moves, {}, key);
  std::size_t kept = 1;
  for (std::size_t cells = 1; kept < moves.size(); ++kept) {
    if (key(moves[kept]) != key(moves[kept - 1]) && ++cells > count) break;
  }
  moves.resize(kept);
}

Action action_without_search(const State& state, const Handicap& handicap, FastRandom& random,
                             const Model& model) {
  std::vector<Move> moves = Evaluator(model).ranked_moves(state);
  const bool places = state.phase() == Phase::kPlace;
  if (places) keep_nearest(moves, state, handicap.cells);
  // The figure gets little noise, so that the bot does what it placed the tile for.
  const float noise = places ? handicap.noise : handicap.noise / 4;
  for (Move& move : moves) {
    State next = state;
    make_move(next, move);
    move.lead = (handicap.insight * move.lead) + (noise * random.uniform_signed()) +
                ((1 - handicap.insight) * beginner_value(next, state.to_move()));
  }
  return next_step(state, std::ranges::max(moves, {}, &Move::lead));
}

}  // namespace

Action choose_action(const State& state, Level level, const Budget& budget, FastRandom& random,
                     const Model& model) {
  if (const State::Actions legal = state.legal_actions(); legal.size() == 1) return legal[0];
  const Handicap& handicap = kHandicaps.at(level - 1);
  if (handicap.share == 0) return action_without_search(state, handicap, random, model);
  const Budget share = budget.share(handicap.share);
  const Budget scaled = share.scaled_from(kFewestReplyNodes, handicap.eighths);
  const BudgetUsed used = [&scaled](std::int64_t nodes) { return scaled.used(nodes); };
  return next_step(state, search(state, used, random, std::nullopt, model).front());
}

}  // namespace parlor::carcassonne
