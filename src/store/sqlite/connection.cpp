#include "store/sqlite/connection.h"

#include <sqlite3.h>

namespace parlor::sqlite {
namespace {

void check(sqlite3* database, int code) {
  if (code != SQLITE_OK) throw Error(code, sqlite3_errmsg(database));
}

void check(sqlite3_stmt* statement, int code) { check(sqlite3_db_handle(statement), code); }

}  // namespace

bool Error::is_constraint() const { return code_ == SQLITE_CONSTRAINT; }

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(statement_.get(), code);
  return code == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

double Rows::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::optional<std::int64_t> Rows::nullable(int column) const {
  if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
  return integer(column);
}

void Rows::bind(int index, std::nullopt_t /*null*/) {
  check(statement_.get(), sqlite3_bind_null(statement_.get(), index));
}

void Rows::bind(int index, std::int64_t value) {
  check(statement_.get(), sqlite3_bind_int64(statement_.get(), index, value));
}

void Rows::bind(int index, double value) {
  check(statement_.get(), sqlite3_bind_double(statement_.get(), index, value));
}

void Rows::bind(int index, std::string_view value) {
  // A null pointer would bind null, not the empty text.
  check(statement_.get(),
        sqlite3_bind_text64(statement_.get(), index, value.empty() ? "" : value.data(),
                            value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

Connection::Connection(const std::string& path) : database_(nullptr, sqlite3_close_v2) {
  sqlite3* database = nullptr;
  const int code = sqlite3_open_v2(path.c_str(), &database,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(database);
  check(database, code);
  sqlite3_busy_timeout(database, kBusyMillis);
}

void Connection::run_with(const std::string& text, std::span<const Details::Value> values) {
  Rows rows(prepared(texts_.insert(text).first->c_str()));
  int index = 0;
  for (const Details::Value& value : values) {
    ++index;
    if (const auto* const number = std::get_if<std::int64_t>(&value)) {
      rows.bind(index, *number);
    } else if (const auto* const words = std::get_if<std::string>(&value)) {
      rows.bind(index, std::string_view(*words));
    } else {
      rows.bind(index, std::nullopt);
    }
  }
  rows.next();
}

void Connection::run_script(const std::string& sql) {
  check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::roll_back() noexcept {
  if (sqlite3_get_autocommit(database_.get()) == 0) {
    sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

sqlite3_stmt* Connection::prepared(const char* sql) {
  if (const auto found = statements_.find(sql); found != statements_.end())
    return found->second.get();
  sqlite3_stmt* statement = nullptr;
  check(database_.get(), sqlite3_prepare_v3(database_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT,
                                            &statement, nullptr));
  statements_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

std::int64_t Connection::last_id() const { return sqlite3_last_insert_rowid(database_.get()); }

}  // namespace parlor::sqlite
