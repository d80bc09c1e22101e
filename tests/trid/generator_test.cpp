#include <algorithm>
#include <map>

#include "games/trid/game.h"
#include "games/trid/rules/game_state.h"
#include "games/trid/definition.h"
#include "trid/diagram.h"

namespace parlor::test {
namespace {

/// Calls `check` at each position of some random games, under all options.
template <class Check>
void in_random_trid_games(const Check& check) {
  for (std::uint64_t game = 0; game < 8; ++game) {
    Random random = Deal("generator").stream(Purpose::kBot, game);
    trid::Play play(start_position({.queen_pawns = game % 2 == 1, .rotation = game % 4 >= 2}));
    while (!play.over() && play.plies().size() < 200) {
      check(play);
      play.make(random.pick(legal_moves(play.position())));
    }
  }
}

TEST(TridGenerator, ListingCountingAndTheGainingMovesAgree) {
  in_random_trid_games([](const trid::Play& play) {
    const trid::Position& position = play.position();
    trid::MoveList gaining;
    for (const trid::Move move : legal_moves(position)) {
      const trid::Effect effect = position.effect_of(move);
      if (effect.captured || effect.promoted) gaining.push_back(move);
    }
    EXPECT_EQ(count_legal_moves(position), std::ssize(legal_moves(position)));
    EXPECT_TRUE(gaining == gaining_moves(position)) << write_position(position);
  });
}

TEST(TridGenerator, AKeyDependsOnThePositionAndNotOnTheWayToIt) {
  std::map<trid::Key, std::string> seen;
  in_random_trid_games([&seen](const trid::Play& play) {
    const trid::Position& position = play.position();
    const auto reread = must(trid::read_position(write_position(position), position.variant()));
    EXPECT_EQ(key_of(position), key_of(reread));
    const std::string text = repetition_key(position);
    EXPECT_EQ(seen.emplace(key_of(position), text).first->second, text);
  });
}

TEST(TridGenerator, AKingCannotStepOntoAQueenPawnsLineThroughItsOwnCell) {
  const Moves moves =
      moves_from(Setting{.men = "Kb4W pb6N kd9KL6", .variant = {.queen_pawns = true}}, "b4W-b3");
  EXPECT_EQ(moves, Moves{"b4W-b3W"});
}

TEST(TridGenerator, TheRandomPlayerEndsWhereAGameDoes) {
  const Rules& rules = trid::rules();
  for (std::uint64_t game = 0; game < 8; ++game) {
    const parlor::Setup setup{.options = {{"queen_pawns", game % 2 == 1}, {"rotation", game > 3}}};
    const Deal deal("random player");
    Random random = deal.stream(Purpose::kBot, game);
    Random same = random;
    const Playout playout = rules.random_player(setup)(deal, random);

    trid::Play play(start_position(trid::variant_of(setup.options)));
    while (!play.over()) play.make(same.pick(legal_moves(play.position())));
    EXPECT_EQ(playout.actions, std::ssize(play.plies()));
    EXPECT_EQ(playout.outcome.ending, name_of(play.status()));
  }
}

}  // namespace
}  // namespace parlor::test
