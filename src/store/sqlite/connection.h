#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/catalogue.h"

struct sqlite3;
struct sqlite3_stmt;

namespace parlor::sqlite {

/// How long to wait for another program's write before a player is told to try again.
inline constexpr int kBusyMillis = 3000;

class Error : public std::runtime_error {
 public:
  Error(int code, const std::string& message) : std::runtime_error(message), code_(code) {}
  /// A key or a check refused a row. Any other error is the database's own trouble.
  [[nodiscard]] bool is_constraint() const;

 private:
  int code_;
};

/// The rows of one run of a statement.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  /// Moves to the next row, which at first is the first.
  bool next();

  /// A null reads as 0 or as an empty text.
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] bool flag(int column) const { return integer(column) != 0; }
  [[nodiscard]] std::optional<std::int64_t> nullable(int column) const;

 private:
  friend class Connection;
  void bind(int index, std::nullopt_t);
  void bind(int index, std::int64_t value);
  void bind(int index, double value);
  void bind(int index, std::string_view value);
  void bind(int index, std::integral auto value) { bind(index, static_cast<std::int64_t>(value)); }
  template <class T>
  void bind(int index, const std::optional<T>& value) {
    value ? bind(index, *value) : bind(index, std::nullopt);
  }

  /// Resets the statement at the end; the connection keeps it.
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// For one thread at a time. Every failure is thrown as an `Error`.
class Connection {
 public:
  /// The file must exist.
  explicit Connection(const std::string& path);

  /// `sql` is a literal, prepared once. Values only ever reach it as parameters.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    Rows rows(prepared(sql));
    if constexpr (sizeof...(values) > 0) {
      int index = 0;
      (rows.bind(++index, values), ...);
    }
    return rows;
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    while (rows.next()) {
    }
  }

  /// For a statement that is not a literal. `text` holds nothing that a user gave.
  void run_with(const std::string& text, std::span<const Details::Value> values);

  /// The first column of the first row, if there is one.
  template <class... Values>
  std::optional<std::int64_t> find(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.nullable(0) : std::nullopt;
  }

  /// Gives the id of the new row.
  template <class... Values>
  std::int64_t insert(const char* sql, const Values&... values) {
    run(sql, values...);
    return last_id();
  }

  void run_script(const std::string& sql);
  /// Abandons the transaction, if one is open.
  void roll_back() noexcept;

 private:
  sqlite3_stmt* prepared(const char* sql);
  [[nodiscard]] std::int64_t last_id() const;

  std::unordered_set<std::string> texts_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>>
      statements_;
};

inline std::vector<std::string> first_column(Rows rows) {
  std::vector<std::string> texts;
  while (rows.next()) texts.push_back(rows.text(0));
  return texts;
}

/// For a column that holds null where the model holds an empty text.
inline std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace parlor::sqlite
