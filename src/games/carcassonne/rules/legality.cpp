#include <algorithm>
#include <bit>

#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {
namespace {

constexpr unsigned bit_of(Figure figure) { return 1U << static_cast<unsigned>(figure); }

/// These join a follower of their owner. All other figures need a feature that holds none.
constexpr unsigned kBuilderAndPig = bit_of(Figure::kBuilder) | bit_of(Figure::kPig);
constexpr unsigned kFollowerKinds = bit_of(Figure::kFollower) | bit_of(Figure::kBig);

/// By terrain, the kinds of figure that may stand there.
constexpr std::array kFiguresByTerrain = {
    kFollowerKinds | bit_of(Figure::kPig),     kFollowerKinds | bit_of(Figure::kBuilder),
    kFollowerKinds | bit_of(Figure::kBuilder), 0U,
    kFollowerKinds | bit_of(Figure::kAbbot),   bit_of(Figure::kAbbot)};

unsigned figures_for(Terrain terrain) {
  return kFiguresByTerrain[static_cast<std::size_t>(terrain)];
}

unsigned figures_allowed_with(SeatSet claimants, Seat seat) {
  return (~kBuilderAndPig * static_cast<unsigned>(claimants.none())) |
         (kBuilderAndPig * static_cast<unsigned>(claimants[seat]));
}

Phase phase_for(Action::Type type) {
  if (type == Action::Type::kDraw) return Phase::kDraw;
  return type == Action::Type::kPlace ? Phase::kPlace : Phase::kMeeple;
}

}  // namespace

std::optional<int> State::in_supply(Seat seat, Figure figure) const {
  const unsigned slots = players_[seat].supply & slots_of(figure);
  return slots == 0 ? std::nullopt : std::optional(std::countr_zero(slots));
}

std::optional<int> State::river_turn(const Map::OpenCell& open_cell, const Face& face) {
  const auto flows = [&](Side side) { return face.side(side % kSides) == Terrain::kRiver; };
  for (Side in = 0; in < kSides; ++in) {
    if (open_cell.needs(in) == Terrain::kRiver)
      return static_cast<int>(flows(in + 3)) - static_cast<int>(flows(in + 1));
  }
  return std::nullopt;
}

Violation State::placing_violation(const Map::OpenCell& open_cell, const Face& face) const {
  if (!open_cell.fits(face)) return Violation::kEdgeMismatch;
  if (!face.river) return Violation::kNone;
  const auto turn = river_turn(open_cell, face);
  if (!turn) return Violation::kRiverNotExtended;
  return *turn != 0 && *turn == last_river_turn_ ? Violation::kRiverTurnsBack : Violation::kNone;
}

bool State::tile_fits() const {
  const auto& faces = faces_of(tile());
  const auto open_cells = map_.open_cells();
  // One of the last few open cells nearly always fits, so all their rotations are first tried at
  // once, a byte each, without branches.
  if (constexpr std::size_t kFew = 4; open_cells.size() >= kFew && !faces[0].river) {
    constexpr std::uint32_t kEachByte = 0x01010101;
    std::uint32_t offered = 0;
    for (const Face& face : faces) offered = offered << 8U | face.sides;
    std::uint32_t zero_bytes = 0;
    for (const Map::OpenCell& open_cell : open_cells.last<kFew>()) {
      const std::uint32_t clashes =
          (offered & (open_cell.neighbour_mask * kEachByte)) ^ (open_cell.terrains * kEachByte);
      zero_bytes |= (clashes - kEachByte) & ~clashes & (kEachByte << 7U);
    }
    if (zero_bytes != 0) return true;
  }
  return std::ranges::any_of(open_cells, [&](const Map::OpenCell& open_cell) {
    return std::ranges::any_of(faces, [&](const Face& face) { return may_place(open_cell, face); });
  });
}

Violation State::figure_violation(Seat seat, const Map::LaidTile& laid,
                                  const Action& action) const {
  const int position = action.position;
  const Figure figure = action.figure;
  if (position < 1 || position > laid.end - laid.first) return Violation::kNoPosition;
  if (!in_supply(seat, figure)) return Violation::kNoFigure;
  const SegmentId segment = laid.first + position - 1;
  const Terrain terrain = laid.face->terrains[position - 1];
  if ((figures_for(terrain) & bit_of(figure)) == 0) return Violation::kWrongTerrain;
  if (terrain == Terrain::kField && !edition_.farmers) return Violation::kNoFarmers;
  if ((figures_allowed_with(map_.claimants(segment), seat) & bit_of(figure)) != 0)
    return Violation::kNone;
  return (kBuilderAndPig & bit_of(figure)) != 0 ? Violation::kNoOwnFollower : Violation::kOccupied;
}

Violation State::violation_of(const Action& action) const {
  if (phase_ != phase_for(action.type)) return Violation::kWrongStep;
  if (action.type == Action::Type::kMeeple)
    return figure_violation(to_move_, map_.tiles().back(), action);
  if (action.type == Action::Type::kRecall && !players_[to_move_].figures[slot_of(Figure::kAbbot)])
    return Violation::kNoAbbotOut;
  if (action.type != Action::Type::kPlace) return Violation::kNone;
  if (const Map::OpenCell* open_cell = map_.open_cell_at(action.cell))
    return placing_violation(*open_cell, faces_of(tile())[action.rotation]);
  return map_.tile_at(action.cell) ? Violation::kCellTaken : Violation::kNotBesideMap;
}

State::FigureActions State::figure_actions() const {
  FigureActions actions;
  const PlayerState& player_state = players_[to_move_];
  const Map::LaidTile& laid = map_.tiles().back();
  // The followers are alike, so the last of their slots stands for all of them.
  const unsigned kinds =
      player_state.supply >> (kFollowers - 1) |
      static_cast<unsigned>((player_state.supply & slots_of(Figure::kFollower)) != 0);
  if (kinds != 0) {
    // This has a byte for each position, with a bit for each kind of figure that may go there.
    std::uint64_t choices = 0;
    for (int i = 0; i < laid.end - laid.first; ++i) {
      const Terrain terrain = laid.face->terrains[i];
      const unsigned allowed = edition_.farmers || terrain != Terrain::kField ? kinds : 0;
      const unsigned welcome = figures_allowed_with(map_.claimants(laid.first + i), to_move_);
      choices |= std::uint64_t{allowed & figures_for(terrain) & welcome} << (8 * i);
    }
    for (; choices != 0; choices &= choices - 1) {
      const int bit = std::countr_zero(choices);
      actions.push_back({.type = Action::Type::kMeeple,
                         .position = (bit / 8) + 1,
                         .figure = static_cast<Figure>(bit % 8)});
    }
  }
  if (player_state.figures[slot_of(Figure::kAbbot)]) actions.push_back({Action::Type::kRecall});
  actions.push_back({Action::Type::kEndTurn});
  return actions;
}

State::Actions State::legal_actions() const {
  Actions actions;
  if (phase_ == Phase::kDraw) {
    actions.push_back({Action::Type::kDraw});
  } else if (phase_ == Phase::kPlace) {
    const auto& faces = faces_of(tile());
    for (const Map::OpenCell& open_cell : map_.open_cells()) {
      for (Rotation rotation = 0; rotation < kSides; ++rotation) {
        if (may_place(open_cell, faces[rotation]))
          actions.push_back({Action::Type::kPlace, open_cell.cell, rotation});
      }
    }
  } else if (phase_ == Phase::kMeeple) {
    const FigureActions all = figure_actions();
    actions.assign(all.all().begin(), all.all().end());
  }
  return actions;
}

}  // namespace parlor::carcassonne
