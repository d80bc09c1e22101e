#pragma once

#include <algorithm>
#include <array>

#include "games/mahjong/rules/result.h"

/// The ways in which a hand can end for one seat, in classes that a network can predict.
namespace parlor::mahjong::bot {

/// The wins whose basic points are below `limit`, and their usual basic points.
struct ValueClass {
  int limit;
  int usual;
};

/// For the seat's own wins, and for those of the others.
inline constexpr std::array<ValueClass, 8> kFineValues = {{{400, 260},
                                                           {600, 480},
                                                           {800, 640},
                                                           {1200, 950},
                                                           {1800, 1340},
                                                           {2500, 2000},
                                                           {3500, 3000},
                                                           {INT32_MAX, 4700}}};
inline constexpr std::array<ValueClass, 3> kRoughValues = {
    {{800, 450}, {1800, 1150}, {INT32_MAX, 2450}}};

template <std::size_t kCount>
constexpr std::size_t class_of(int base, const std::array<ValueClass, kCount>& classes) {
  return std::ranges::upper_bound(classes, base, {}, &ValueClass::limit) - classes.begin();
}

/// The first index of each group. The seat's wins follow by value, and those of the others by the
/// steps in turn order to the winner, and then by value.
inline constexpr std::size_t kOwnTsumo = 0;
inline constexpr std::size_t kOwnRon = kOwnTsumo + kFineValues.size();
inline constexpr std::size_t kDealsIn = kOwnRon + kFineValues.size();
inline constexpr std::size_t kOthersWins = (kMaxPlayers - 1) * kRoughValues.size();
inline constexpr std::size_t kOthersTsumo = kDealsIn + kOthersWins;
inline constexpr std::size_t kOthersRon = kOthersTsumo + kOthersWins;
inline constexpr std::size_t kDrawInTenpai = kOthersRon + kOthersWins;
inline constexpr std::size_t kDrawInNoten = kDrawInTenpai + 1;
inline constexpr std::size_t kAborted = kDrawInNoten + 1;
inline constexpr std::size_t kOutcomes = kAborted + 1;

constexpr std::size_t others_win(std::size_t steps, std::size_t value) {
  return ((steps - 1) * kRoughValues.size()) + value;
}

inline std::size_t outcome_for(Seat seat, const HandResult& result, const Ruleset& rules) {
  if (result.ending >= Ending::kNineTerminals) return kAborted;
  if (result.winners.empty()) return result.tenpai[seat] ? kDrawInTenpai : kDrawInNoten;
  for (const Winner& winner : result.winners) {
    if (winner.parties.winner == seat)
      return (winner.parties.discarder ? kOwnRon : kOwnTsumo) +
             class_of(winner.value.base, kFineValues);
  }
  const Winner& winner = result.winners.front();
  const std::size_t win = others_win(rules.next(winner.parties.winner, rules.seats - seat),
                                     class_of(winner.value.base, kRoughValues));
  if (!winner.parties.discarder) return kOthersTsumo + win;
  return (winner.parties.discarder == seat ? kDealsIn : kOthersRon) + win;
}

}  // namespace parlor::mahjong::bot
