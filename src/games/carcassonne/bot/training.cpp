#include "games/carcassonne/bot/training.h"

#include "engine/bot.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/placing_inputs.h"
#include "games/carcassonne/bot/search.h"
#include "games/carcassonne/definition.h"
#include "games/carcassonne/game.h"
#include "nn/dataset.h"

namespace parlor::carcassonne {
namespace {

/// Returns the number of claims.
std::size_t add_position(const State& state, MapAnalysis& analysis, nn::Dataset& dataset) {
  NetworkInputs inputs;
  analysis.analyse(state);
  encode_position(state, analysis, inputs);
  dataset.add("projected", inputs.projected);
  for (Seat seat = 0; seat < state.players().size(); ++seat)
    dataset.add("supplies", inputs.supplies[seat]);
  for (const NetworkInputs::Claim& claim : inputs.claims.all()) {
    dataset.add("claims", claim.values);
    dataset.add("owners", {static_cast<double>(claim.kind), static_cast<double>(claim.seat)});
  }
  return inputs.claims.size();
}

/// `moves` has every move, and the best first.
void add_placings(const State& state, std::span<const Move> moves, MapAnalysis& analysis,
                  nn::Dataset& dataset) {
  analysis.analyse(state);
  const PlacingEncoder encoder(state, analysis);
  const State::Actions placings = distinct_placings(state);
  dataset.add("placing_counts", {static_cast<double>(placings.size())});
  for (const Action& place : placings) {
    dataset.add("placings", encoder.encode(place));
    dataset.add("placing_losses",
                {moves[0].lead - std::ranges::find(moves, place, &Move::place)->lead});
  }
}

/// How much the evaluation is expected to change in the next turn. It is the mean over all the
/// tiles that may come, so that the luck of the draw is not in it.
ExpectedScores expected_change(const State& state, Evaluator& evaluator) {
  ExpectedScores change{};
  add_scaled(change, evaluator.evaluate(state), -1);
  for (const Draw& draw : possible_draws(state)) {
    State next = state;
    next.draw_chosen(draw.tile);
    add_scaled(change,
               next.phase() == Phase::kPlace
                   ? evaluator.best_move(next, {.placings = 4, .odds_gap = 1.9F}).expected
                   : evaluator.evaluate(next),
               draw.chance);
  }
  return change;
}

void self_play(const Game& start, const nn::Weights& weights, std::int64_t nodes, Random& source,
               nn::Dataset& dataset) {
  struct Turn {
    std::size_t claims;
    bool explores;
  };
  const Model model(weights);
  const Budget budget = Budget::of_nodes(nodes);
  const BudgetUsed used = [&budget](std::int64_t searched) { return budget.used(searched); };
  Evaluator evaluator(model);
  State state = dynamic_cast<const CarcassonneGame&>(start).state();
  FastRandom random(source);
  MapAnalysis analysis;
  std::vector<Turn> turns;
  while (state.phase() == Phase::kDraw) {
    turns.push_back({add_position(state, analysis, dataset), false});
    dataset.add("evaluation", evaluator.evaluate(state));
    dataset.add("change", expected_change(state, evaluator));
    state.play({Action::Type::kDraw});
    if (state.phase() == Phase::kOver) break;
    Move best = evaluator.best_move(state, {.placings = 10, .odds_gap = 3.5F});
    // With a move to compare, the search counts plain points, which are what the networks predict.
    if (nodes > 1) best = search(state, used, random, best.place, model).front();
    // The networks must also see the moves that they think poorly of.
    if (random.below(12) == 0) {
      const std::vector<Move> moves = evaluator.ranked_moves(state);
      add_placings(state, moves, analysis, dataset);
      best = moves[random.below(random.below(4) == 0 ? moves.size()
                                                     : std::min<std::size_t>(moves.size(), 8))];
      turns.back().explores = true;
    }
    make_move(state, best);
  }
  for (auto following = std::ssize(turns); const Turn& turn : turns) {
    dataset.add("turns",
                {static_cast<double>(--following), static_cast<double>(state.players().size()),
                 static_cast<double>(turn.claims), turn.explores ? 1.0 : 0.0});
  }
}

}  // namespace

std::string features_hash() {
  const Options every_set = {{"abbot", true}, {"inns", true}, {"traders", true}};
  const auto game = CarcassonneGame::create(
      {.seats = 3, .options = rules().options.resolve(3, every_set).value(), .secret = "features"});
  State state = dynamic_cast<const CarcassonneGame&>(*game.value()).state();
  FastRandom random(0);
  MapAnalysis analysis;
  nn::Dataset dataset;
  while (state.phase() != Phase::kOver) {
    if (state.phase() == Phase::kDraw && state.tiles_left() % 8 == 1)
      add_position(state, analysis, dataset);
    const State::Actions legal = state.legal_actions();
    if (state.phase() == Phase::kPlace && state.tiles_left() % 16 == 1) {
      analysis.analyse(state);
      const PlacingEncoder encoder(state, analysis);
      for (const Action& place : legal) dataset.add("placings", encoder.encode(place));
    }
    state.play(legal[random.below(legal.size())]);
  }
  return dataset.hash();
}

const Training& training() {
  static constexpr Training kTraining{features_hash, self_play};
  return kTraining;
}

}  // namespace parlor::carcassonne
