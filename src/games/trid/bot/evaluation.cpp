#include "games/trid/bot/evaluation.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/trid/bot/network_inputs.h"
#include "games/trid/bot/training.h"
#include "games/trid/rules/cpu_dispatch.h"

namespace parlor::trid {
namespace {

/// Counts one for a knight or bishop, two for a rook and four for a queen.
int piece_units(const Position& position, Colour colour) {
  const auto count = [&](Kind kind) { return std::popcount(position.cells_with(colour, kind)); };
  return count(Kind::kKnight) + count(Kind::kBishop) + (2 * count(Kind::kRook)) +
         (4 * count(Kind::kQueen));
}

/// The number of pins that the king's attack board could carry it to.
int rides_of(const Position& position, Colour colour) {
  const Pin pin = position.king(colour).level();
  if (!position.passenger(pin)) return 0;
  return std::popcount(kBoardTargets[index_of(pin)].loaded[index_of(colour)] & ~position.pins());
}

/// A bonus that guides the search towards a mate that is too far off to see. It is never negative.
Score mop_up(const Position& position, Colour strong_side) {
  const Square king = position.king(strong_side);
  const Square weak_king = position.king(opponent(strong_side));
  const int from_side = std::min(weak_king.file(), kFiles - 1 - weak_king.file());
  const int from_end = std::min(weak_king.rank(), kRanks - 1 - weak_king.rank());
  const int apart =
      std::abs(king.file() - weak_king.file()) + std::abs(king.rank() - weak_king.rank());
  // An attack board confines a king, unless it can carry the king away.
  const Score aboard =
      is_pin(weak_king.level()) ? 40 - (40 * rides_of(position, opponent(strong_side))) : 0;
  return 400 - (12 * from_side) - (25 * from_end) - (5 * distance(king.cell(), weak_king.cell())) -
         (3 * apart) + aboard;
}

/// A lead fades as the fifty moves run out, so that the leader makes progress in time.
Score scale_by_clock(const Position& position, Score lead) {
  return lead * (200 - std::clamp(position.halfmove_clock() - 20, 0, 80)) / 200;
}

bool has_pawns(const Position& position, Colour colour) {
  return position.cells_with(colour, Kind::kPawn) != 0;
}

bool cannot_win(const Position& position, Colour ahead) {
  if (has_pawns(position, ahead)) return false;
  const int ours = piece_units(position, ahead);
  return ours <= 3 && ours - piece_units(position, opponent(ahead)) <= 1;
}

bool is_mopping_up(const Position& position, Colour ahead) {
  const int theirs = piece_units(position, opponent(ahead));
  return theirs <= 2 && piece_units(position, ahead) >= (2 * theirs) + 2;
}

/// Scales a drawish `lead` down, or adds `mop_up` to a winning one. `material` is part of it.
Score adjust_for_endgame(const Position& position, Colour ahead, Score lead, Score material) {
  if (cannot_win(position, ahead)) return lead / (piece_units(position, ahead) <= 1 ? 16 : 4);
  if (!is_mopping_up(position, ahead)) return scale_by_clock(position, lead);
  // The network has seen few such positions, and without pawns it and the clock only hinder a mate.
  const bool pawns = has_pawns(position, Colour::kWhite) || has_pawns(position, Colour::kBlack);
  return (pawns ? scale_by_clock(position, (lead + material) / 2) : material + 200) +
         mop_up(position, ahead);
}

Score evaluate_unclamped(const Position& position, const nn::Network& network) {
  NetworkInputs inputs;
  const Score material = InputEncoder(position, inputs).run();
  const Score score =
      material + static_cast<Score>(std::clamp(network(inputs.all()), -50.F, 50.F) * kNetworkUnit);
  const int sign = score > 0 ? 1 : -1;
  const Colour ahead = score > 0 ? position.to_move() : opponent(position.to_move());
  return sign * adjust_for_endgame(position, ahead, sign * score, sign * material);
}

}  // namespace

int phase_of(const Position& position) {
  return std::min(piece_units(position, Colour::kWhite) + piece_units(position, Colour::kBlack),
                  kFullPhase);
}

const nn::Network& network_in(const nn::Weights& weights) {
  return weights.network("value", kInputCount, 1);
}

const nn::Network& built_in_network() {
  static const nn::Network network =
      network_in(nn::Weights::read(trid_weights().front().content, features_hash()).value());
  return network;
}

bool is_left_to_network(const Position& position, Colour ahead) {
  return !cannot_win(position, ahead) && !is_mopping_up(position, ahead);
}

Score evaluate(const Position& position, const nn::Network& network) {
  const Score score = with_cpu_dispatch([&] { return evaluate_unclamped(position, network); });
  return std::clamp(score, 1 - kMateThreshold, kMateThreshold - 1);
}

}  // namespace parlor::trid
