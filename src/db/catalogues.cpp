#include "db/catalogues.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace parlor::sql {
namespace {

/// The ids of one game's rows in one table of the catalogue.
class StoredIds {
 public:
  /// `rows` has each row's key and id.
  StoredIds(Connection& connection, Rows rows, bool add_missing)
      : connection_(&connection), add_missing_(add_missing) {
    while (rows.next()) ids_.emplace(rows.text(0), rows.integer(1));
  }

  template <class... Values>
  std::optional<std::int64_t> find_or_add(const std::string& key, const char* insert,
                                          const Values&... values) {
    if (const auto found = ids_.find(key); found != ids_.end()) return found->second;
    if (!add_missing_) return std::nullopt;
    return ids_[key] = connection_->insert(insert, values...);
  }

 private:
  Connection* connection_;
  bool add_missing_;
  std::unordered_map<std::string, std::int64_t> ids_;
};

CatalogueIds match_catalogue(Connection& connection, const Rules& rules, bool add_missing) {
  const std::string_view kind = rules.name;
  const auto stored = [&](const char* sql) {
    return StoredIds(connection, connection.query(sql, kind), add_missing);
  };
  CatalogueIds ids;
  StoredIds boards = stored("SELECT board_name, id FROM board WHERE kind = ?");
  for (const auto& board : rules.sql.catalogue.boards) {
    ids.boards.add(boards.find_or_add(
        board.name,
        "INSERT INTO board (kind, board_name, starting_position, details) VALUES (?, ?, ?, ?) "
        "RETURNING id",
        kind, board.name, board.starting_position, board.details));
  }
  StoredIds piece_types = stored("SELECT type_name, id FROM piece_type WHERE kind = ?");
  for (const auto& name : rules.sql.catalogue.piece_types) {
    ids.piece_types.add(piece_types.find_or_add(
        name, "INSERT INTO piece_type (kind, type_name) VALUES (?, ?) RETURNING id", kind, name));
  }
  StoredIds pieces = stored("SELECT piece_name, id FROM piece WHERE kind = ?");
  for (const auto& piece : rules.sql.catalogue.pieces) {
    ids.pieces.add(pieces.find_or_add(
        piece.name,
        "INSERT INTO piece (kind, piece_name, starting_position, board_id, piece_type_id) "
        "VALUES (?, ?, ?, ?, ?) RETURNING id",
        kind, piece.name, piece.starting_position, ids.boards.id(piece.board),
        ids.piece_types.id(piece.type)));
  }
  StoredIds move_types = stored(
      "SELECT type_name || ' ' || coalesce(piece_type_id, 0) || ' ' || board_id, t.id "
      "FROM move_type t JOIN board b ON b.id = t.board_id WHERE b.kind = ?");
  for (const auto& type : rules.sql.catalogue.move_types) {
    const auto piece_type = ids.piece_types.id(type.piece_type);
    const auto board = ids.boards.id(type.board);
    ids.move_types.add(move_types.find_or_add(
        fmt::format("{} {} {}", type.name, piece_type.value_or(0), board),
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
