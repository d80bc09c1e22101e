#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_set>
#include <variant>
#include <vector>

/// A connection to SQLite or PostgreSQL, for the SQL that they have in common.
namespace parlor::sql {

/// How long to wait for another program's write before a player is told to try again.
inline constexpr int kBusyMillis = 3000;

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, bool is_constraint = false)
      : std::runtime_error(message), is_constraint_(is_constraint) {}
  /// Whether a key or a check rejected a row. Any other error is a failure of the database.
  [[nodiscard]] bool is_constraint() const { return is_constraint_; }

 private:
  bool is_constraint_;
};

using Value = std::variant<std::monostate, std::int64_t, double, std::string_view>;

inline Value value_of(std::nullopt_t /*null*/) { return {}; }
inline Value value_of(double number) { return number; }
inline Value value_of(std::string_view text) { return text; }
Value value_of(std::integral auto number) { return static_cast<std::int64_t>(number); }
template <class T>
Value value_of(const std::optional<T>& value) {
  return value ? value_of(*value) : Value();
}

/// The rows of one run of a statement.
class Rows {
 public:
  class Source {
   public:
    virtual ~Source() = default;
    virtual bool next() = 0;
    [[nodiscard]] virtual bool is_null(int column) const = 0;
    [[nodiscard]] virtual std::int64_t integer(int column) const = 0;
    [[nodiscard]] virtual double real(int column) const = 0;
    [[nodiscard]] virtual std::string text(int column) const = 0;
  };
  explicit Rows(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  /// Advances to the next row. It must be called before the first row is read.
  bool next() { return source_->next(); }

  /// A null reads as 0 or as an empty text.
  [[nodiscard]] std::int64_t integer(int column) const { return source_->integer(column); }
  [[nodiscard]] double real(int column) const { return source_->real(column); }
  [[nodiscard]] std::string text(int column) const { return source_->text(column); }
  [[nodiscard]] bool flag(int column) const { return integer(column) != 0; }
  [[nodiscard]] bool is_null(int column) const { return source_->is_null(column); }
  [[nodiscard]] std::optional<std::int64_t> nullable(int column) const {
    return is_null(column) ? std::nullopt : std::optional(integer(column));
  }

 private:
  std::unique_ptr<Source> source_;
};

enum class Transaction : std::uint8_t {
  /// Reads a consistent snapshot.
  kRead,
  /// Appends to games' journals, in the order of their ids. Several of these may run at once.
  kJournals,
  /// Excludes all other writers, so what it has read stays true and ids commit in order.
  kAlone,
};

/// One thread at a time may use a connection. Every failure is thrown as an `Error`. A statement is
/// a literal, and is prepared once. Values reach it only as the parameters `?`, or `?1`, `?2` and
/// so on, whose types must be inferable from the SQL.
class Connection {
 public:
  virtual ~Connection() = default;

  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return query_with(sql, std::initializer_list<Value>{value_of(values)...});
  }

  /// An error may be thrown later, by the next `query`, `settle` or `commit`.
  template <class... Values>
  void run(const char* sql, const Values&... values) {
    run_with(sql, std::initializer_list<Value>{value_of(values)...});
  }

  /// The first column of the first row, if there is one.
  template <class... Values>
  std::optional<std::int64_t> find(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.nullable(0) : std::nullopt;
  }

  /// Whether there is a first row, and its first column is not null.
  template <class... Values>
  bool exists(const char* sql, const Values&... values) {
    return find(sql, values...).has_value();
  }

  /// For a statement that ends in `RETURNING id`.
  template <class... Values>
  std::int64_t insert(const char* sql, const Values&... values) {
    return find(sql, values...).value();
  }

  /// Interns a statement that was built at run time, so that it can be used like a literal. It must
  /// contain no user input.
  const char* keep(std::string sql) { return kept_.insert(std::move(sql)).first->c_str(); }

  virtual Rows query_with(const char* sql, std::span<const Value> values) = 0;
  virtual void run_with(const char* sql, std::span<const Value> values) = 0;
  virtual void run_script(const std::string& sql) = 0;
  /// Streams more rows than fit in memory. It needs an open transaction.
  virtual void scan(const std::string& sql, const std::function<void(const Rows&)>& take) = 0;
  /// Waits until every statement that `run` has sent is complete.
  virtual void settle() {}

  virtual void begin(Transaction kind) = 0;
  virtual void commit() = 0;
  /// Does nothing if no transaction is open.
  virtual void roll_back() noexcept = 0;
  /// Once this transaction commits, also wipes what it has deleted from the database's files, if
  /// Parlor manages those.
  virtual void purge_after_commit() {}
  /// Whether two transactions of `kJournals` really run at once.
  [[nodiscard]] virtual bool writes_in_parallel() const { return false; }

 private:
  std::unordered_set<std::string> kept_;
};

inline std::vector<std::string> first_column(Rows rows) {
  std::vector<std::string> texts;
  while (rows.next()) texts.push_back(rows.text(0));
  return texts;
}

/// Maps an empty text, or the id 0, to SQL's null.
inline std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}
inline std::optional<std::int64_t> or_null(std::int64_t id) {
  return id == 0 ? std::nullopt : std::optional(id);
}

}  // namespace parlor::sql

namespace parlor {
using sql::Connection;
using sql::Rows;
}  // namespace parlor
