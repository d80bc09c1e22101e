#include "games/carcassonne/sql/catalogue.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "base/text.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

// These are indexes into the catalogue. Its boards are the first four, and a supply for each seat.
constexpr std::array<std::string_view, 4 + kMaxSeats> kBoards = {
    "pile",     "hand",     "map",      "discard",  "supply 0",
    "supply 1", "supply 2", "supply 3", "supply 4", "supply 5"};
constexpr std::size_t kPileBoard = 0;
constexpr std::size_t kHandBoard = 1;
constexpr std::size_t kMapBoard = 2;
constexpr std::size_t kDiscardBoard = 3;
constexpr std::size_t supply_board(Seat seat) { return kDiscardBoard + 1 + seat; }

// The piece types are the land tile and then the figures. The pieces are the tiles and then the
// figures of each seat.
constexpr std::size_t kTileType = 0;
constexpr std::size_t type_of(Figure figure) { return 1 + static_cast<std::size_t>(figure); }
constexpr std::size_t piece_of(Seat seat, int slot) {
  return Tile::kCount + (seat * kSlots) + slot;
}

// There is a type of move for each type of action, where `kMeeple` means an ordinary follower, and
// then one for each other figure.
constexpr std::size_t kActionTypes = 5;

/// A position's first number is its board, or this for a figure on the map.
constexpr std::size_t kOnTile = kBoards.size();

std::string position_notation(Coordinates at) {
  const auto [area, first, second, third] = at;
  switch (area) {
    case kHandBoard: return "hand";
    case kPileBoard:
    case kDiscardBoard: return fmt::format(FMT_COMPILE("{} {}"), kBoards.at(area), first);
    case kMapBoard:
      return fmt::format(FMT_COMPILE("map {} {} {}"), first, second, rotation_name(third));
    case kOnTile: return fmt::format(FMT_COMPILE("map {} {} position {}"), first, second, third);
    default: return fmt::format(FMT_COMPILE("{} slot {}"), kBoards.at(area), first + 1);
  }
}

PiecePlace tile_on(std::size_t board, std::integral auto... numbers) {
  return PiecePlace::on(board, coordinates(board, numbers...), kTileType);
}

Coordinates supply_position(Seat seat, int slot) { return coordinates(supply_board(seat), slot); }

Placement without_positions() {
  Placement made{.boards = {kBoards.begin(), kBoards.end()},
                 .pieces = std::vector(Tile::kCount, PiecePlace::out_of_game(kTileType)),
                 .position_notation = position_notation};
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    for (int slot = 0; slot < kSlots; ++slot)
      made.pieces.push_back(PiecePlace::out_of_game(type_of(figure_in(slot))));
  }
  return made;
}

}  // namespace

Catalogue make_catalogue() {
  Catalogue made;
  constexpr std::array kDetails = {
      "The tiles still to be drawn, in their order", "The drawn tile, until it is placed",
      "The laid tiles, and the figures on them", "Tiles that fitted nowhere"};
  for (std::size_t i = 0; i < kDetails.size(); ++i)
    made.boards.push_back({std::string(kBoards[i]), std::string(kBoards[i]), kDetails[i]});
  made.piece_types.emplace_back("land tile");
  for (const Figure figure : kFigures) made.piece_types.emplace_back(name_of(figure));

  for (int id = 0; id < Tile::kCount; ++id) {
    const Tile tile(id);
    made.pieces.push_back({fmt::format("tile {} {}", tile.design().name, tile.copy() + 1), "pile",
                           kPileBoard, kTileType});
  }
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const std::string supply(kBoards[supply_board(seat)]);
    made.boards.push_back(
        {supply, supply, fmt::format("{}'s figures that are not on the map", kSeatColours[seat])});
    for (int slot = 0; slot < kSlots; ++slot) {
      std::string name =
          fmt::format("{} {}", fold_case(kSeatColours[seat]), name_of(figure_in(slot)));
      if (slot < kFollowers) name += fmt::format(" {}", slot + 1);
      made.pieces.push_back({name, position_notation(supply_position(seat, slot)),
                             supply_board(seat), type_of(figure_in(slot))});
    }
  }

  made.move_types = {{"draw", kTileType, kPileBoard},
                     {"place", kTileType, kMapBoard},
                     {"meeple", type_of(Figure::kFollower), kMapBoard},
                     {"recall", type_of(Figure::kAbbot), kMapBoard},
                     {"end_turn", std::nullopt, kMapBoard}};
  for (const Figure figure : std::span(kFigures).subspan(1))
    made.move_types.push_back({"meeple", type_of(figure), kMapBoard});
  return made;
}

PlayedMove played_move(const Action& action, Tile tile, Seat seat, int slot) {
  PlayedMove move{.notation = write_action(action),
                  .move_type = static_cast<std::size_t>(action.type)};
  if (action.type == Action::Type::kDraw || action.type == Action::Type::kPlace) {
    move.piece = tile.id();
  } else if (action.type != Action::Type::kEndTurn) {
    move.piece = piece_of(seat, slot);
  }
  if (action.figure != Figure::kFollower)
    move.move_type = kActionTypes - 1 + static_cast<std::size_t>(action.figure);
  return move;
}

Placement CarcassonneGame::placement() const {
  const Map& map = state_.map();
  static const Placement kEmpty = without_positions();
  Placement placement = kEmpty;
  // A tile keeps its number in the pile, so that drawing moves one row and not all of them.
  for (std::size_t i = state_.drawn(); i < state_.pile().size(); ++i)
    placement.pieces[state_.pile()[i].id()] = tile_on(kPileBoard, i + 1);
  for (std::size_t i = 0; i < draws_.size(); ++i) {
    PiecePlace& place = placement.pieces[draws_[i].tile.id()];
    if (const auto index = draws_[i].laid) {
      const Map::LaidTile& laid = map.tiles()[*index];
      place = tile_on(kMapBoard, laid.cell.x, laid.cell.y, laid.rotation);
    } else {
      place = draws_[i].discarded ? tile_on(kDiscardBoard, i) : tile_on(kHandBoard);
    }
  }

  for (Seat seat = 0; seat < state_.players().size(); ++seat) {
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!state_.edition().has(figure_in(slot))) continue;
      PiecePlace& place = placement.pieces[piece_of(seat, slot)];
      const std::size_t type = type_of(figure_in(slot));
      if (const auto segment = state_.players()[seat].figures[slot]) {
        const Cell cell = map.tiles()[map.tile_of(*segment)].cell;
        place = PiecePlace::on(
            kMapBoard, coordinates(kOnTile, cell.x, cell.y, map.position_of(*segment)), type);
      } else {
        place = PiecePlace::on(supply_board(seat), supply_position(seat, slot), type);
      }
    }
  }
  return placement;
}

}  // namespace parlor::carcassonne
