#include "games/carcassonne/bot/bot.h"

#include <map>
#include <ranges>

#include "carcassonne/test_game.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/random_player.h"
#include "games/carcassonne/bot/reasons.h"
#include "games/carcassonne/game.h"

namespace parlor::test {
namespace {

namespace cc = carcassonne;

constexpr auto kCarcassonneLevels = std::views::iota(1, cc::kLadder.master() + 1);

Random test_random(std::uint64_t number) { return Deal("tiles").stream(Purpose::kBot, number); }

const cc::State& state_in(const TestGame& game) {
  return dynamic_cast<const cc::CarcassonneGame&>(game.match.game()).state();
}

std::string choice_of(const TestGame& game, Level level, std::int64_t nodes,
                      std::uint64_t seed = 0) {
  return choose(cc::bot(), game.match.game(), game.seat(), level, Budget::of_nodes(nodes),
                test_random(seed));
}

Analysis review_of(const TestGame& game, std::string_view played, std::int64_t nodes) {
  return analyze_decision(cc::bot(), game.match.game(), game.seat(), played,
                          Budget::of_nodes(nodes), test_random(0));
}

double value_in(const Analysis& verdict, std::string_view action) {
  const auto found = std::ranges::find(verdict.candidates, action, &Candidate::action);
  EXPECT_NE(found, verdict.candidates.end()) << action;
  return found == verdict.candidates.end() ? 0 : found->value;
}

/// The first seat's final lead with best play, by trying everything.
double lead_by_brute_force(const cc::State& state) {
  if (state.phase() == cc::Phase::kOver) return cc::lead_of(cc::scores_of(state), 2, 0);
  std::vector<double> leads;
  if (state.phase() == cc::Phase::kDraw) {
    double sum = 0;
    for (const cc::Tile tile : state.unseen()) {
      cc::State next = state;
      next.draw_chosen(tile);
      sum += lead_by_brute_force(next);
    }
    return sum / static_cast<double>(state.unseen().size());
  }
  for (const cc::Action& action : state.legal_actions())
    leads.push_back(lead_by_brute_force(cc::after(state, action)));
  return state.to_move() == 0 ? std::ranges::max(leads) : std::ranges::min(leads);
}

TEST(CarcassonneBots, EveryLevelPlaysAndIsJudgedWithEveryOptionAndAnyBudget) {
  const std::map<std::size_t, std::string> tables = {{2, "farmers=false tiny_city=2 max_tiles=12"},
                                                     {3, "river abbot max_tiles=20"},
                                                     {6, "river abbot inns traders"}};
  for (const auto& [seats, options] : tables) {
    TestGame game("", options, seats);
    for (std::uint64_t step = 0; game.match.to_act().any(); ++step) {
      const std::int64_t nodes = step % 7 == 0 && step < 60 ? 1500 : 1;
      const std::string action = choice_of(
          game, kCarcassonneLevels[static_cast<int>(step / 2 % kCarcassonneLevels.size())], nodes,
          step);
      ASSERT_THAT(game.actions(), Contains(action));
      if (step % 7 == 0) {
        const std::string played = game.actions().back();
        const Analysis verdict = review_of(game, played, nodes);
        EXPECT_LE(value_in(verdict, played), verdict.candidates[0].value);
        EXPECT_EQ(verdict.outlook.size(), seats);
      }
      game.act(action);
    }
  }
}

TEST(CarcassonneBots, TheOrderOfThePileChangesNoChoiceAndNoVerdict) {
  for (const auto& [one, other, options] :
       {std::tuple{"J B B C", "J E V X", ""}, std::tuple{"RI04 RI03 A", "RI04 RI10 C", "river"}}) {
    TestGame first(one, options);
    TestGame second(other, options);
    first.act("draw");
    second.act("draw");
    for (const Level level : kCarcassonneLevels)
      EXPECT_EQ(choice_of(first, level, 5000), choice_of(second, level, 5000));
    const std::string played = first.actions()[0];
    EXPECT_EQ(review_of(first, played, 5000).outlook, review_of(second, played, 5000).outlook);
  }
}

TEST(CarcassonneBots, EveryLevelThatLooksAtTheWholeMapCompletesItsCity) {
  for (Level level = cc::kLadder.easy; level <= cc::kLadder.master(); ++level) {
    TestGame game("F U E");
    game.turn("1 0 R0", "meeple 3").turn("0 1 R0").act("draw");
    EXPECT_EQ(choice_of(game, level, 3000), "place 2 0 R270");
  }
}

TEST(CarcassonneBots, AFollowerIsTrappedOnceNoTileCanFillTheHoleBesideIt) {
  // The same map, with a pile in which only one tile differs.
  const auto evaluate = [](std::string_view decisive) {
    cc::Pile pile = {*cc::Tile::named("F"), *cc::Tile::named("U"), *cc::Tile::named(decisive)};
    for (int copy = 0; copy < 9; ++copy) pile.emplace_back(cc::Tile::named("V")->id() + copy);
    cc::CarcassonneGame play(cc::State({}, 2, pile));
    for (const auto* action :
         {"draw", "place 1 0 R0", "meeple 3", "draw", "place 0 1 R0", "end_turn"})
      must(play.apply(play.state().to_move(), action, {}));
    return cc::lead_of(cc::Evaluator().evaluate(play.state()), 2, 0);
  };
  EXPECT_GT(evaluate("E"), evaluate("W") + 0.5);
}

TEST(CarcassonneBots, AMissedCityIsMoreThanANearTie) {
  TestGame game("F U E");
  game.turn("1 0 R0", "meeple 3").turn("0 1 R0").act("draw");
  const Analysis verdict = review_of(game, "place -1 1 R180", 5000);
  EXPECT_EQ(verdict.candidates[0].action, "place 2 0 R270");
  EXPECT_GT(verdict.candidates[0].value - value_in(verdict, "place -1 1 R180"), cc::bot().near_tie);
  EXPECT_GT(verdict.candidates[0].result, verdict.results[game.seat()] + cc::bot().result_near_tie);
  EXPECT_THAT(verdict.reasons.at(0).english(), ::testing::HasSubstr("more points at once"));
}

TEST(CarcassonneBots, AFarmThatIsPassedUpIsTheReason) {
  cc::Pile pile;
  for (const char* name : {"E", "U", "V"}) pile.push_back(*cc::Tile::named(name));
  cc::CarcassonneGame game(cc::State({}, 2, pile));
  for (const char* action : {"draw", "place 1 0 R270"}) must(game.apply(0, action, {}));
  const cc::State& state = game.state();
  const auto is_farmer = [&state](const cc::Action& action) {
    return action.type == cc::Action::Type::kMeeple &&
           state.map().terrain_of(state.map().tiles().back().first + action.position - 1) ==
               cc::Terrain::kField;
  };
  const cc::State::Actions legal = state.legal_actions();
  const cc::Move farm{.figure_action = *std::ranges::find_if(legal, is_farmer)};
  const cc::Move pass{.figure_action = {cc::Action::Type::kEndTurn}};
  EXPECT_EQ(reasons_for(state, farm, pass).sentences.at(0).english(),
            "The player's farms would now pay 0 points, against 3 after the better move.");
}

TEST(CarcassonneBots, RotationsThatLookAlikeAreJudgedAlike) {
  TestGame game("U");
  game.act("draw");
  EXPECT_EQ(value_in(review_of(game, "place 0 1 R0", 2000), "place 0 1 R0"),
            value_in(review_of(game, "place 0 1 R180", 2000), "place 0 1 R180"));
}

TEST(CarcassonneBots, TheLastThreeTurnsAreSolvedExactly) {
  for (const std::string tail : {"J E V", "L N A", "U C K"}) {
    cc::Pile pile;
    for (const std::string_view name : split(tail, ' ')) pile.push_back(*cc::Tile::named(name));
    cc::CarcassonneGame game(cc::State({}, 2, pile));
    must(game.apply(0, "draw", {}));
    const std::string played = game.legal_actions(0).back();
    const Analysis verdict =
        analyze_decision(cc::bot(), game, 0, played, Budget::of_nodes(1'000'000), test_random(0));
    EXPECT_NEAR(verdict.candidates[0].value, lead_by_brute_force(game.state()), 1e-3);
    EXPECT_NEAR(value_in(verdict, played),
                lead_by_brute_force(cc::after(game.state(), *cc::parse_action(played))), 1e-3);
  }
}

TEST(CarcassonneBots, NormalBeatsEasyAndEasyBeatsChance) {
  cc::FastRandom random(1);
  const auto lead = [&random](Level level, std::optional<Level> rival) {
    const auto act = [&](const cc::State& state, Level as) {
      return cc::choose_action(state, as, Budget::of_nodes(1), random);
    };
    float sum = 0;
    for (Seat game = 0; game < 6; ++game) {
      cc::State state({}, 2, must(cc::make_pile({}, test_random(game), "")));
      while (state.phase() != cc::Phase::kOver) {
        const auto as = state.to_move() == game % 2 ? level : rival;
        state.play(as ? act(state, *as) : cc::random_action(state, random));
      }
      sum += cc::lead_of(cc::scores_of(state), 2, game % 2);
    }
    return sum;
  };
  EXPECT_GT(lead(cc::kLadder.easy, std::nullopt), 0);
  EXPECT_GT(lead(cc::kLadder.normal, cc::kLadder.easy), 0);
}

TEST(CarcassonneRandomPlay, EachLegalActionIsAsLikelyAsAnyOther) {
  TestGame game("U V");
  game.turn("0 1 R0").act("draw");
  cc::FastRandom random(1);
  for (int step = 0; step < 2; ++step) {
    const auto legal = game.actions();
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < 400 * legal.size(); ++i)
      ++counts[cc::write_action(cc::random_action(state_in(game), random))];
    for (const std::string& action : legal) EXPECT_NEAR(counts[action], 400, 80) << action;
    EXPECT_EQ(counts.size(), legal.size());
    game.act(legal[0]);
  }
}

TEST(CarcassonneRandomPlay, AGameHasThreeActionsForEachTile) {
  parlor::Setup setup{.seats = 3, .options = {{"max_tiles", "9"}, {"river", "true"}}};
  setup.options = must(cc::rules().options.resolve(setup.seats, setup.options));
  Random random = test_random(0);
  const Playout playout = cc::rules().random_player(setup)(Deal("deal"), random);
  EXPECT_EQ(playout.actions, 27);
  EXPECT_EQ(playout.outcome.results.size(), 3);
}

}  // namespace
}  // namespace parlor::test
