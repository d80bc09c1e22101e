#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <string_view>

#include "games/trid/rules/move.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// Fifteen queens with 48 squares each, a king and four boards stay below this.
using MoveList = boost::container::static_vector<Move, 1024>;

/// Pays no heed to dead positions, repetition or the fifty-move rule.
MoveList legal_moves(const Position& position);
int count_legal_moves(const Position& position);

/// Whether a legal move captures or promotes.
inline bool gains(const Position& position, Move move) {
  return move.promotes() || move.type == Move::Type::kEnPassant ||
         (move.type == Move::Type::kPlain && position.at(move.to));
}

/// The legal moves that capture or promote.
MoveList gaining_moves(const Position& position);

bool can_capture_en_passant(const Position& position);

/// A hash that is equal for positions that count as the same in a repetition.
Key key_of(const Position& position);

/// How a game stands, in the order in which the rules test it.
enum class Status : std::uint8_t {
  kChoose,
  kCheckmate,
  kStalemate,
  kDead,
  kRepetition,
  kFifty,
  kOngoing,
};

constexpr bool is_over(Status status) {
  return status != Status::kOngoing && status != Status::kChoose;
}

/// `occurrences` says how often the position has stood in the game, this time included.
Status status_of(const Position& position, int occurrences = 1);
std::string_view name_of(Status status);

/// The number of lines of play of exactly `depth` plies.
std::uint64_t perft(const Position& position, int depth);

}  // namespace parlor::trid
