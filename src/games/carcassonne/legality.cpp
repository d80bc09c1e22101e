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
  for (int slot = 0; slot < kSlots && edition_.has(figure); ++slot) {
    if (figure_in(slot) == figure && !holdings_[seat].figures[slot]) return slot;
  }
  return std::nullopt;
}

std::optional<int> State::river_turn(const Map::Opening& opening, Rotation rotation) const {
  const auto flows = [&](Side side) {
    return tile().design().side(side % kSides, rotation) == Terrain::kRiver;
  };
  for (Side in = 0; in < kSides; ++in) {
    if (opening.needs(in) == Terrain::kRiver)
      return static_cast<int>(flows(in + 3)) - static_cast<int>(flows(in + 1));
  }
  return std::nullopt;
}

Fault State::fault_of_placing(const Map::Opening& opening, Rotation rotation) const {
  if (!opening.fits(tile().design(), rotation)) return Fault::kEdgeMismatch;
  if (tile().design().set != Set::kRiver) return Fault::kNone;
  const auto turn = river_turn(opening, rotation);
  if (!turn) return Fault::kRiverNotExtended;
  return *turn != 0 && *turn == last_river_turn_ ? Fault::kRiverTurnsBack : Fault::kNone;
}

Fault State::fault_of_figure(int position, Figure figure) const {
  const Map::Laid& laid = map_.tiles().back();
  if (position < 1 || position > laid.end - laid.first) return Fault::kNoPosition;
  if (!in_supply(to_move_, figure)) return Fault::kNoFigure;
  const SegmentId segment = laid.first + position - 1;
  const Terrain terrain = map_.segment(segment).terrain;
  if (!may_stand_on(figure, terrain)) return Fault::kWrongTerrain;
  if (terrain == Terrain::kField && !edition_.farmers) return Fault::kNoFarmers;
  const SegmentId feature = map_.feature_of(segment);
  if (figure == Figure::kBuilder || figure == Figure::kPig) {
    return strength(to_move_, feature) > 0 ? Fault::kNone : Fault::kNoOwnFollower;
  }
  return majority(feature).any() ? Fault::kOccupied : Fault::kNone;
}

Fault State::fault_of(const Action& action) const {
  if (phase_ != phase_for(action.type)) return Fault::kWrongStep;
  if (action.type == Action::Type::kMeeple) return fault_of_figure(action.position, action.figure);
  if (action.type == Action::Type::kRecall && !holdings_[to_move_].figures[slot_of(Figure::kAbbot)])
    return Fault::kNoAbbotOut;
  if (action.type != Action::Type::kPlace) return Fault::kNone;
  if (const Map::Opening* opening = map_.opening_at(action.cell))
    return fault_of_placing(*opening, action.rotation);
  return map_.tile_at(action.cell) ? Fault::kCellTaken : Fault::kNotBesideMap;
}

State::Actions State::legal_actions() const {
  Actions actions;
  const auto offer = [&](const Action& action) {
    if (fault_of(action) == Fault::kNone) actions.push_back(action);
  };
  if (phase_ == Phase::kPlace) {
    for (const Map::Opening& opening : map_.openings()) {
      for (Rotation rotation = 0; rotation < kSides; ++rotation) {
        if (fault_of_placing(opening, rotation) == Fault::kNone)
          actions.push_back({Action::Type::kPlace, opening.cell, rotation});
      }
    }
  } else if (phase_ == Phase::kMeeple) {
    const Map::Laid& laid = map_.tiles().back();
    for (int position = 1; position <= laid.end - laid.first; ++position) {
      for (const Figure figure : kFigures)
        offer({.type = Action::Type::kMeeple, .position = position, .figure = figure});
    }
  }
  for (const auto type : {Action::Type::kDraw, Action::Type::kRecall, Action::Type::kEndTurn})
    offer({type});
  return actions;
}

}  // namespace parlor::carcassonne
