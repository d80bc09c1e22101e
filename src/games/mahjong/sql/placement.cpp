#include <fmt/format.h>

#include "games/mahjong/game.h"
#include "games/mahjong/sql/catalogue.h"

namespace parlor::mahjong {
namespace {

/// The names of the positions, by board and number. They are made once, because every action needs
/// a placement.
const std::vector<std::string>& position_names() {
  static const std::vector<std::string> made = [] {
    std::vector<std::string> names;
    for (const Catalogue::Board& board : boards()) {
      for (int number = 1; number <= Tile::kCount; ++number)
        names.push_back(fmt::format("{} {}", board.name, number));
    }
    return names;
  }();
  return made;
}

class PlacementBuilder {
 public:
  explicit PlacementBuilder(bool red_fives) {
    placement_.boards.reserve(boards().size());
    for (const Catalogue::Board& board : boards()) placement_.boards.push_back(board.name);
    placement_.pieces.resize(Tile::kCount);
    for (int id = 0; id < Tile::kCount; ++id)
      placement_.pieces[id].type = static_cast<std::size_t>(Tile(id, red_fives).face().index());
  }

  /// A tile keeps its number while it lies on a board, so that a draw moves one row.
  void put(Tile tile, std::size_t board, std::size_t number) {
    PiecePlace& place = placement_.pieces[tile.id()];
    place.board = board;
    place.position = position_names()[(board * Tile::kCount) + number];
  }

  void put_wall(const Round& round) {
    const Wall& wall = round.wall();
    for (int draw = round.draws(); wall.place_of_draw(draw) < wall.size() - round.replacements();
         ++draw) {
      const int place = wall.place_of_draw(draw);
      const bool live = draw < round.draws() + round.tiles_left();
      put(wall[place], live ? kWallBoard : kDeadWallBoard, live ? draw : wall.size() - 1 - place);
    }
  }

  void put_hand(const Hand& hand, Kind wind) {
    for (std::size_t slot = 0; slot < hand.concealed.slots().size(); ++slot) {
      if (const Tile tile = hand.concealed.slots()[slot])
        put(tile, board_of(Area::kHand, wind), slot);
    }
    for (std::size_t i = 0; i < hand.river.size(); ++i) {
      if (!hand.river[i].called) put(hand.river[i].tile, board_of(Area::kRiver, wind), i);
    }
    for (std::size_t i = 0; i < hand.melds.size(); ++i) {
      for (std::size_t place = i * kCopies; const Tile tile : hand.melds[i].tiles)
        put(tile, board_of(Area::kMelds, wind), place++);
    }
    for (std::size_t i = 0; i < hand.kita.size(); ++i)
      put(hand.kita[i], board_of(Area::kKita, wind), i);
  }

  Placement done() && { return std::move(placement_); }

 private:
  Placement placement_;
};

}  // namespace

Placement MahjongGame::placement() const {
  PlacementBuilder builder(round_.rules().red_fives);
  builder.put_wall(round_);
  for (Seat seat = 0; seat < round_.rules().seats; ++seat)
    builder.put_hand(round_.hand(seat), round_.wind_of(seat));
  return std::move(builder).done();
}

}  // namespace parlor::mahjong
