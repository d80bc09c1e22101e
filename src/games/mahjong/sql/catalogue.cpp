#include "games/mahjong/sql/catalogue.h"

#include <fmt/format.h>

#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong {
namespace {

bool can_be_about(Action::Type type, Kind kind) {
  if (type == Action::Type::kChi) return !is_honour(kind);
  return type != Action::Type::kKita || kind == kNorth;
}

/// The catalogue has a move type for each type of action with each face that it can apply to.
struct MoveTypes {
  std::vector<Catalogue::MoveType> all;
  std::array<std::array<std::size_t, Face::kCount>, Action::kTypes> index{};

  MoveTypes() {
    for (int number = 0; number < Action::kTypes; ++number) {
      const auto type = static_cast<Action::Type>(number);
      const std::string name(name_of(type));
      if (type == Action::Type::kPass || type == Action::Type::kAbort ||
          Action{type}.is_declaration()) {
        index.at(number).fill(all.size());
        all.push_back({name, std::nullopt, kWallBoard});
        continue;
      }
      for (int face = 0; face < Face::kCount; ++face) {
        index.at(number).at(face) = all.size();
        if (can_be_about(type, Face::at(face).kind())) all.push_back({name, face, kWallBoard});
      }
    }
  }
};

const MoveTypes& move_types() {
  static const MoveTypes made;
  return made;
}

}  // namespace

const std::vector<Catalogue::Board>& boards() {
  static const auto made = [] {
    std::vector<Catalogue::Board> all = {
        {"wall", "wall", "The tiles still to be drawn, in their order"},
        {"dead wall", "dead wall",
         "Replacements, indicators and ura indicators, from the far end"}};
    constexpr std::array<std::pair<const char*, const char*>, 4> kAreas = {
        {{"hand", "concealed tiles"},
         {"river", "discards"},
         {"melds", "melds, four places each"},
         {"kita", "Norths set aside"}}};
    for (const auto& [area, holds] : kAreas) {
      for (const Kind wind : kWinds) {
        const std::string name = fmt::format("{} {}", area, letter_of(wind));
        all.push_back({name, name,
                       fmt::format("The {} of the seat whose wind is {}", holds, letter_of(wind))});
      }
    }
    return all;
  }();
  return made;
}

Catalogue make_catalogue() {
  Catalogue made{.boards = boards(), .move_types = move_types().all};
  for (int face = 0; face < Face::kCount; ++face)
    made.piece_types.push_back(name_of(Face::at(face)));
  for (int id = 0; id < Tile::kCount; ++id) {
    const Kind kind = id / kCopies;
    made.pieces.push_back({fmt::format("{} {}", name_of(Face(kind)), (id % kCopies) + 1), "wall",
                           kWallBoard, static_cast<std::size_t>(kind)});
  }
  return made;
}

PlayedMove describe(const Action& action, Tile tile) {
  return {.notation = write_action(action),
          .move_type =
              move_types().index.at(static_cast<std::size_t>(action.type)).at(tile.face().index()),
          .piece = tile ? std::optional<std::size_t>(tile.id()) : std::nullopt};
}

}  // namespace parlor::mahjong
