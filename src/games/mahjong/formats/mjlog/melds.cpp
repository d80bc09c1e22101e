#include "games/mahjong/formats/mjlog/melds.h"

namespace parlor::mahjong {
namespace {

/// Takes the called tile out of those from the hand.
LoggedMeld with_called(LoggedMeld meld, int place) {
  meld.called = meld.from_hand[place];
  meld.from_hand.erase(meld.from_hand.begin() + place);
  return meld;
}

}  // namespace

std::optional<LoggedMeld> decode_meld(int code) {
  LoggedMeld meld{Action::Type::kChi, code & 3};
  if ((code & 4) != 0) {
    const int run = (code >> 10) / 3;
    if (run >= kSuits * 7) return std::nullopt;
    for (int i = 0; i < 3; ++i)
      meld.from_hand.push_back((kind_in(run / 7, (run % 7) + 1 + i) * kCopies) +
                               (code >> (3 + (2 * i)) & 3));
    return with_called(meld, (code >> 10) % 3);
  }
  const bool of_three = (code & (8 | 16)) != 0;
  const int id = of_three ? ((code >> 9) / 3 * kCopies) + (code >> 5 & 3) : code >> 8;
  if (id >= Tile::kCount) return std::nullopt;
  if ((code & 16) != 0) return LoggedMeld{Action::Type::kKakan, meld.source, {id}};
  if (!of_three && (code & 32) != 0)
    return id / kCopies == kNorth && meld.source == 0
               ? std::optional(LoggedMeld{Action::Type::kKita, 0, {id}})
               : std::nullopt;

  for (int copy = id - (id % kCopies); copy / kCopies == id / kCopies; ++copy) {
    if (!of_three || copy != id) meld.from_hand.push_back(copy);
  }
  if (of_three) {
    meld.type = Action::Type::kPon;
    return with_called(meld, (code >> 9) % 3);
  }
  meld.type = meld.source == 0 ? Action::Type::kAnkan : Action::Type::kKan;
  return meld.source == 0 ? meld : with_called(meld, id % kCopies);
}

}  // namespace parlor::mahjong
