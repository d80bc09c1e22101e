#include <algorithm>
#include <bit>

#include "games/carcassonne/state.h"

namespace parlor::carcassonne {
namespace {

bool may_stand_on(Figure figure, Terrain terrain) {
  switch (figure) {
    case Figure::kAbbot: return terrain == Terrain::kCloister || terrain == Terrain::kGarden;
    case Figure::kBuilder: return terrain == Terrain::kRoad || terrain == Terrain::kCity;
    case Figure::kPig: return terrain == Terrain::kField;
    default: return terrain != Terrain::kGarden;
  }
}

Phase phase_for(Action::Type type) {
  if (type == Action::Type::kDraw) return Phase::kDraw;
  return type == Action::Type::kPlace ? Phase::kPlace : Phase::kMeeple;
}

}  // namespace

std::optional<int> State::in_supply(Seat seat, Figure figure) const {
  const unsigned slots = holdings_[seat].supply & slots_of(figure);
  return slots == 0 ? std::nullopt : std::optional(std::countr_zero(slots));
}

std::optional<int> State::river_turn(const Map::Opening& opening, const Face& face) {
  const auto flows = [&](Side side) { return face.side(side % kSides) == Terrain::kRiver; };
  for (Side in = 0; in < kSides; ++in) {
    if (opening.needs(in) == Terrain::kRiver)
      return static_cast<int>(flows(in + 3)) - static_cast<int>(flows(in + 1));
  }
  return std::nullopt;
}

Fault State::fault_of_placing(const Map::Opening& opening, const Face& face) const {
  if (!opening.fits(face)) return Fault::kEdgeMismatch;
  if (!face.river) return Fault::kNone;
  const auto turn = river_turn(opening, face);
  if (!turn) return Fault::kRiverNotExtended;
  return *turn != 0 && *turn == last_river_turn_ ? Fault::kRiverTurnsBack : Fault::kNone;
}

bool State::tile_fits() const {
  const auto& faces = faces_of(tile());
  const auto openings = map_.openings();
  // A few openings nearly always settle it, and are quicker to try without a branch.
  if (constexpr std::size_t kFew = 4; openings.size() >= kFew && !faces[0].river) {
    constexpr std::uint32_t kEachByte = 0x01010101;
    std::uint32_t offered = 0;
    for (const Face& face : faces) offered = offered << 8U | face.sides;
    std::uint32_t zero_bytes = 0;
    for (const Map::Opening& opening : openings.last(kFew)) {
      const std::uint32_t clashes =
          (offered & opening.bound * kEachByte) ^ opening.terrains * kEachByte;
      zero_bytes |= (clashes - kEachByte) & ~clashes & kEachByte << 7U;
    }
    if (zero_bytes != 0) return true;
  }
  return std::ranges::any_of(openings, [&](const Map::Opening& opening) {
    return std::ranges::any_of(faces, [&](const Face& face) { return may_place(opening, face); });
  });
}

Fault State::fault_of_figure(int position, Figure figure) const {
  const Map::Laid& laid = map_.tiles().back();
  if (position < 1 || position > laid.end - laid.first) return Fault::kNoPosition;
  if (!in_supply(to_move_, figure)) return Fault::kNoFigure;
  const SegmentId segment = laid.first + position - 1;
  const Terrain terrain = laid.face->terrains[position - 1];
  if (!may_stand_on(figure, terrain)) return Fault::kWrongTerrain;
  if (terrain == Terrain::kField && !edition_.farmers) return Fault::kNoFarmers;
  const SeatSet claimants = map_.claimants(segment);
  if (figure == Figure::kBuilder || figure == Figure::kPig) {
    return claimants[to_move_] ? Fault::kNone : Fault::kNoOwnFollower;
  }
  return claimants.any() ? Fault::kOccupied : Fault::kNone;
}

Fault State::fault_of(const Action& action) const {
  if (phase_ != phase_for(action.type)) return Fault::kWrongStep;
  if (action.type == Action::Type::kMeeple) return fault_of_figure(action.position, action.figure);
  if (action.type == Action::Type::kRecall && !holdings_[to_move_].figures[slot_of(Figure::kAbbot)])
    return Fault::kNoAbbotOut;
  if (action.type != Action::Type::kPlace) return Fault::kNone;
  if (const Map::Opening* opening = map_.opening_at(action.cell))
    return fault_of_placing(*opening, faces_of(tile())[action.rotation]);
  return map_.tile_at(action.cell) ? Fault::kCellTaken : Fault::kNotBesideMap;
}

State::Finishes State::finishes() const {
  Finishes actions;
  const Holding& holding = holdings_[to_move_];
  const Map::Laid& laid = map_.tiles().back();
  // The followers are alike, so the last of their slots stands for all.
  const unsigned kinds = holding.supply >> (kFollowers - 1) |
                         static_cast<unsigned>((holding.supply & slots_of(Figure::kFollower)) != 0);
  for (int position = 1; kinds != 0 && position <= laid.end - laid.first; ++position) {
    for (unsigned rest = kinds; rest != 0; rest &= rest - 1) {
      const auto figure = static_cast<Figure>(std::countr_zero(rest));
      if (fault_of_figure(position, figure) == Fault::kNone)
        actions.push_back({.type = Action::Type::kMeeple, .position = position, .figure = figure});
    }
  }
  if (holding.figures[slot_of(Figure::kAbbot)]) actions.push_back({Action::Type::kRecall});
  actions.push_back({Action::Type::kEndTurn});
  return actions;
}

State::Actions State::legal_actions() const {
  Actions actions;
  if (phase_ == Phase::kDraw) {
    actions.push_back({Action::Type::kDraw});
  } else if (phase_ == Phase::kPlace) {
    const auto& faces = faces_of(tile());
    for (const Map::Opening& opening : map_.openings()) {
      for (Rotation rotation = 0; rotation < kSides; ++rotation) {
        if (may_place(opening, faces[rotation]))
          actions.push_back({Action::Type::kPlace, opening.cell, rotation});
      }
    }
  } else if (phase_ == Phase::kMeeple) {
    const Finishes all = finishes();
    actions.assign(all.all().begin(), all.all().end());
  }
  return actions;
}

}  // namespace parlor::carcassonne
