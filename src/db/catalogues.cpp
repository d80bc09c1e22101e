#include "db/catalogues.h"

#include <algorithm>

namespace parlor::sql {
namespace {

CatalogueIds match_catalogue(Connection& connection, const Rules& rules, bool add_missing) {
  const auto or_add = [&](std::optional<std::int64_t> found, const char* sql,
                          const auto&... values) {
    return found || !add_missing ? found : connection.insert(sql, values...);
  };
  const std::string_view kind = rules.name;
  CatalogueIds ids;
  for (const auto& board : rules.sql.catalogue.boards) {
    ids.boards.add(or_add(
        connection.find("SELECT id FROM board WHERE kind = ? AND board_name = ?", kind, board.name),
        "INSERT INTO board (kind, board_name, starting_position, details) VALUES (?, ?, ?, ?) "
        "RETURNING id",
        kind, board.name, board.starting_position, board.details));
  }
  for (const auto& name : rules.sql.catalogue.piece_types) {
    ids.piece_types.add(or_add(
        connection.find("SELECT id FROM piece_type WHERE kind = ? AND type_name = ?", kind, name),
        "INSERT INTO piece_type (kind, type_name) VALUES (?, ?) RETURNING id", kind, name));
  }
  for (const auto& piece : rules.sql.catalogue.pieces) {
    ids.pieces.add(or_add(
        connection.find("SELECT id FROM piece WHERE kind = ? AND piece_name = ?", kind, piece.name),
        "INSERT INTO piece (kind, piece_name, starting_position, board_id, piece_type_id) "
        "VALUES (?, ?, ?, ?, ?) RETURNING id",
        kind, piece.name, piece.starting_position, ids.boards.id(piece.board),
        ids.piece_types.id(piece.type)));
  }
  for (const auto& type : rules.sql.catalogue.move_types) {
    const auto piece_type = ids.piece_types.id(type.piece_type);
    const auto board = ids.boards.id(type.board);
    ids.move_types.add(or_add(
        connection.find("SELECT id FROM move_type WHERE type_name = ? "
                        "AND coalesce(piece_type_id, 0) = ? AND board_id = ?",
                        type.name, piece_type.value_or(0), board),
        "INSERT INTO move_type (type_name, piece_type_id, board_id, is_piece_move, is_board_move) "
        "VALUES (?, ?, ?, ?, ?) RETURNING id",
        type.name, piece_type, board, piece_type.has_value(), type.is_board_move));
    std::string& names = ids.move_type_names.emplace_back(type.name);
    if (type.piece_type) names += ' ' + rules.sql.catalogue.piece_types.at(*type.piece_type);
  }
  return ids;
}

}  // namespace

std::size_t RowIds::index(std::int64_t id) const {
  return static_cast<std::size_t>(std::ranges::find(ids_, id) - ids_.begin());
}

Catalogues match_catalogues(Connection& connection, Registry registry, bool add_missing) {
  Catalogues catalogues;
  connection.begin(add_missing ? Transaction::kAlone : Transaction::kRead);
  for (const Rules* rules : registry) {
    catalogues.emplace(rules->name, match_catalogue(connection, *rules, add_missing));
  }
  connection.commit();
  return catalogues;
}

}  // namespace parlor::sql
