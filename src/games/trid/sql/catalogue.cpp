#include "games/trid/sql/catalogue.h"

#include <fmt/format.h>

#include <algorithm>

#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

constexpr std::string_view kStep = "step";
constexpr std::string_view kDoubleStep = "double step";
constexpr std::string_view kQueenMove = "queen move";
constexpr std::string_view kPlainMove = "move";
constexpr std::string_view kCapture = "capture";
constexpr std::string_view kChangeBoard = "change board";
constexpr std::string_view kCastle = "castle";
constexpr std::string_view kReplacePawn = "replace uncovered pawn";
constexpr std::string_view kMoveBoard = "move board";
constexpr std::string_view kRotateBoard = "rotate board";

std::size_t board_of(const Position& position, const PieceIds& ids, Level level) {
  if (!is_pin(level)) return index_of(level);
  return kMainBoards + ids.board_id(position.board_on(level));
}

std::vector<std::string_view> move_names(Kind kind, std::size_t board) {
  const bool central = board == index_of(Level::kN);
  const bool attack_board = board >= kMainBoards;
  if (kind == Kind::kPawn) {
    return {kStep, kCapture, kChangeBoard, central ? kQueenMove : kDoubleStep};
  }
  std::vector<std::string_view> names = {kPlainMove, kCapture, kChangeBoard};
  if (kind == Kind::kKing && attack_board) names.push_back(kCastle);
  if (kind != Kind::kKing && !attack_board && !central) names.push_back(kReplacePawn);
  return names;
}

Catalogue make_catalogue() {
  Catalogue made;
  made.boards = {
      {"W", "W", "White's main board, the lowest: files a to d, ranks 1 to 4; fixed"},
      {"N", "N", "The neutral main board, in the middle: files a to d, ranks 3 to 6; fixed"},
      {"B", "B", "Black's main board, the highest: files a to d, ranks 5 to 8; fixed"},
      {"WQL", "QL1", "White's attack board of the queen's wing: 2 by 2; moves between pins"},
      {"BQL", "QL6", "Black's attack board of the queen's wing: 2 by 2; moves between pins"},
      {"WKL", "KL1", "White's attack board of the king's wing: 2 by 2; moves between pins"},
      {"BKL", "KL6", "Black's attack board of the king's wing: 2 by 2; moves between pins"},
  };

  for (std::size_t type = 0; type < kKinds; ++type) {
    const auto kind = static_cast<Kind>(type);
    made.piece_types.emplace_back(name_of(kind));
    for (std::size_t board = 0; board < made.boards.size(); ++board) {
      for (const std::string_view name : move_names(kind, board)) {
        made.move_types.push_back({std::string(name), type, board});
      }
    }
  }
  for (std::size_t board = kMainBoards; board < made.boards.size(); ++board) {
    made.move_types.push_back({std::string(kMoveBoard), std::nullopt, board, true});
    made.move_types.push_back({std::string(kRotateBoard), std::nullopt, board, true});
  }

  const Position start = read_position(kStartPosition).value();
  const PlacementRows placement = rows_of(placement_of(start, PieceIds(start)));
  for (std::size_t i = 0; i < kPieces; ++i) {
    const Piece piece = PieceIds::standard_start()[i].piece;
    const PieceRow& place = placement.pieces[i];
    made.pieces.push_back(
        {fmt::format("{} {} {}", name_of(piece.colour()), name_of(piece.kind()), place.position),
         place.position, place.board.value_or(0), place.type});
  }
  return made;
}

/// A move that fits several names gets the first one that is tested here.
std::string_view name_of_piece_move(const Position& position, Move move) {
  const Piece piece = position.at(move.from);
  const bool captures = position.effect_of(move).captured.has_value();
  if (piece.kind() == Kind::kPawn && move.type == Move::Type::kNormal) {
    const Bitboard ordinary = captures ? attacks_of(piece, move.from.cell(), 0)
                                       : bit(move.from.cell() + pawn_push(piece.colour()));
    if (!has(ordinary, move.to.cell())) return kQueenMove;
  }
  if (captures) return kCapture;
  if (move.type == Move::Type::kCastling) return kCastle;
  if (move.type == Move::Type::kDoubleStep) return kDoubleStep;
  if (move.from.level() != move.to.level()) return kChangeBoard;
  return piece.kind() == Kind::kPawn ? kStep : kPlainMove;
}

std::size_t find_move_type(std::string_view name, std::optional<std::size_t> piece_type,
                           std::size_t board) {
  const auto& types = catalogue().move_types;
  const auto found = std::ranges::find_if(types, [&](const Catalogue::MoveType& type) {
    return type.board == board && type.piece_type == piece_type && type.name == name;
  });
  return static_cast<std::size_t>(found - types.begin());
}

}  // namespace

const Catalogue& catalogue() {
  static const Catalogue made = make_catalogue();
  return made;
}

Placement placement_of(const Position& position, const PieceIds& ids) {
  Placement placement{
      .boards = {"W", "N", "B", "", "", "", ""},
      .pieces = std::vector<PiecePlace>(kPieces),
      .position_notation = [](Coordinates at) { return name_of(Square::from_index(at[0])); }};
  for (const AttackBoard board : position.boards()) {
    placement.boards[board_of(position, ids, board.pin)] = name_of(board.pin);
  }
  for (std::size_t i = 0; i < kPieces; ++i) {
    const auto& [piece, square] = ids.pieces()[i];
    const std::size_t type = index_of((piece ? piece : PieceIds::standard_start()[i].piece).kind());
    placement.pieces[i] = square ? PiecePlace::on(board_of(position, ids, square->level()),
                                                  coordinates(square->index()), type)
                                 : PiecePlace::out_of_game(type);
  }
  return placement;
}

PlayedMove describe(const Position& position, const PieceIds& ids, Move move) {
  const std::size_t board = board_of(position, ids, move.from.level());
  PlayedMove played{.notation = long_form(move), .move_type = 0, .piece = {}, .scorings = {}};
  if (move.type == Move::Type::kBoard) {
    played.move_type = find_move_type(move.from == move.to ? kRotateBoard : kMoveBoard, {}, board);
    return played;
  }
  played.piece = ids.piece_on(move.from);
  played.move_type = move.type == Move::Type::kChoice
                         ? find_move_type(kReplacePawn, index_of(move.promotion), board)
                         : find_move_type(name_of_piece_move(position, move),
                                          index_of(position.at(move.from).kind()), board);
  return played;
}

}  // namespace parlor::trid
