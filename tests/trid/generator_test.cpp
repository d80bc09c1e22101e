#include <algorithm>
#include <map>

#include "games/trid/definition.h"
#include "games/trid/game.h"
#include "games/trid/rules/king_safety.h"
#include "games/trid/view/scoresheet.h"
#include "trid/diagram.h"

namespace parlor::test {
namespace {

/// Calls `check` at each position of some random games, under all options.
template <class Check>
void in_random_trid_games(const Check& check) {
  for (std::uint64_t game = 0; game < 8; ++game) {
    Random random = Deal("generator").stream(Purpose::kBot, game);
    trid::Scoresheet sheet(
        start_position({.queen_pawns = game % 2 == 1, .rotation = game % 4 >= 2}));
    while (!sheet.state().over() && sheet.plies().size() < 200) {
      check(sheet);
      sheet.play(random.pick(legal_moves(sheet.position())));
    }
  }
}

TEST(TridGenerator, ListingCountingAndTheTacticalMovesAgree) {
  in_random_trid_games([](const trid::Scoresheet& sheet) {
    const trid::Position& position = sheet.position();
    trid::MoveList tactical;
    for (const trid::Move move : legal_moves(position)) {
      const trid::Effect effect = position.effect_of(move);
      if (effect.captured || effect.promoted) tactical.push_back(move);
    }
    EXPECT_EQ(count_legal_moves(position), std::ssize(legal_moves(position)));
    EXPECT_TRUE(tactical == tactical_moves(position)) << write_position(position);
  });
}

/// Compares the `safe_squares` of a piece with each of its moves, played on a copy.
void expect_safe_squares(const trid::Position& position, trid::Square from) {
  const trid::SquareSet safe = safe_squares(position, from);
  const trid::Bitboard targets = attacks_of(position.at(from), from.cell(), position.occupied());
  for (const trid::Square to : trid::kSquares) {
    if (!trid::has(targets, to.cell()) || !position.exists(to) ||
        trid::has(position.pieces(position.to_move(), to.layer()), to.cell()))
      continue;
    EXPECT_EQ(trid::has(safe[to.layer()], to.cell()), keeps_king_safe(position, {from, to}))
        << write_position(position) << ' ' << name_of(from) << '-' << name_of(to);
  }
}

TEST(TridGenerator, TheSafeSquaresAreThoseThatLeaveTheKingSafe) {
  in_random_trid_games([](const trid::Scoresheet& sheet) {
    const trid::Position& position = sheet.position();
    for (const trid::Square from : trid::kSquares) {
      const trid::Piece piece = position.at(from);
      if (piece && piece.colour() == position.to_move() && !piece.is(trid::Kind::kKing))
        expect_safe_squares(position, from);
    }
  });
}

TEST(TridGenerator, AKeyDependsOnThePositionAndNotOnTheWayToIt) {
  std::map<trid::Key, trid::Position> seen;
  in_random_trid_games([&seen](const trid::Scoresheet& sheet) {
    const trid::Position& position = sheet.position();
    const auto reread = must(trid::read_position(write_position(position), position.variant()));
    EXPECT_EQ(key_of(position), key_of(reread));
    EXPECT_TRUE(position.same_as(reread));
    const trid::Position& first = seen.emplace(key_of(position), position).first->second;
    EXPECT_TRUE(first.same_as(position));
    EXPECT_EQ(en_passant_pawn(first), en_passant_pawn(position));
  });
}

TEST(TridGenerator, AKingCannotStepOntoAQueenPawnsLineThroughItsOwnCell) {
  const Moves moves =
      moves_from(Diagram{.pieces = "Kb4W pb6N kd9KL6", .variant = {.queen_pawns = true}}, "b4W-b3");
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

    trid::Scoresheet sheet(start_position(trid::variant_of(setup.options)));
    while (!sheet.state().over()) sheet.play(same.pick(legal_moves(sheet.position())));
    EXPECT_EQ(playout.actions, std::ssize(sheet.plies()));
    EXPECT_EQ(playout.outcome.ending, name_of(sheet.state().status()));
  }
}

}  // namespace
}  // namespace parlor::test
