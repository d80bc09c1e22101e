#include <algorithm>
#include <bit>

#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {
namespace {

constexpr unsigned bit_of(Figure figure) { return 1U << static_cast<unsigned>(figure); }

/// These join a follower of their owner's, and the others need a feature without any.
constexpr unsigned kHelpers = bit_of(Figure::kBuilder) | bit_of(Figure::kPig);
constexpr unsigned kWorkers = bit_of(Figure::kFollower) | bit_of(Figure::kBig);

/// By terrain, the kinds of figure that may stand there.
constexpr std::array kFiguresByTerrain = {
    kWorkers | bit_of(Figure::kPig),     kWorkers | bit_of(Figure::kBuilder),
    kWorkers | bit_of(Figure::kBuilder), 0U,
    kWorkers | bit_of(Figure::kAbbot),   bit_of(Figure::kAbbot)};

unsigned figures_for(Terrain terrain) {
  return kFiguresByTerrain[static_cast<std::size_t>(terrain)];
}

unsigned figures_beside(SeatSet claimants, Seat seat) {
  return (~kHelpers * static_cast<unsigned>(claimants.none())) |
         (kHelpers * static_cast<unsigned>(claimants[seat]));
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
    for (const Map::Opening& opening : openings.last<kFew>()) {
      const std::uint32_t clashes =
          (offered & (opening.bound * kEachByte)) ^ (opening.terrains * kEachByte);
      zero_bytes |= (clashes - kEachByte) & ~clashes & (kEachByte << 7U);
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
  if ((figures_for(terrain) & bit_of(figure)) == 0) return Fault::kWrongTerrain;
  if (terrain == Terrain::kField && !edition_.farmers) return Fault::kNoFarmers;
  if ((figures_beside(map_.claimants(segment), to_move_) & bit_of(figure)) != 0)
    return Fault::kNone;
  return (kHelpers & bit_of(figure)) != 0 ? Fault::kNoOwnFollower : Fault::kOccupied;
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
  if (kinds != 0) {
    // A byte for each position, with a bit for each kind that may go there.
    std::uint64_t choices = 0;
    for (int i = 0; i < laid.end - laid.first; ++i) {
      const Terrain terrain = laid.face->terrains[i];
      const unsigned allowed = edition_.farmers || terrain != Terrain::kField ? kinds : 0;
      const unsigned welcome = figures_beside(map_.claimants(laid.first + i), to_move_);
      choices |= std::uint64_t{allowed & figures_for(terrain) & welcome} << (8 * i);
    }
    for (; choices != 0; choices &= choices - 1) {
      const int bit = std::countr_zero(choices);
      actions.push_back({.type = Action::Type::kMeeple,
                         .position = (bit / 8) + 1,
                         .figure = static_cast<Figure>(bit % 8)});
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
