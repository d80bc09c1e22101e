#include "db/postgres/connection.h"

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace parlor::postgres {
namespace {

/// The connection is dropped if PostgreSQL is silent for this long, which is longer than any wait
/// for a lock.
constexpr int kReplyTimeoutMillis = 10'000;
/// Results take memory until they are read.
constexpr std::size_t kMostPendingResults = 2000;
/// libpq flushes by itself from 8 KiB on. PostgreSQL would then wait for the rest with no time
/// limit, and a program that is suspended just then would hold its locks for ever.
constexpr std::size_t kMostUnsentBytes = 7000;
constexpr std::size_t kBytesOfAStatement = 48;

std::string first_line(std::string_view message) {
  return std::string(message.substr(0, message.find('\n')));
}

/// Removes the address from a libpq message. Those quote hosts, and whatever libpq could not parse,
/// which may be part of a password.
std::string without_address(std::string_view message) {
  constexpr std::string_view kFailed = " failed: ";
  if (const std::size_t at = message.find(kFailed);
      message.starts_with("connection to server") && at != std::string_view::npos) {
    return "cannot connect: " + without_address(message.substr(at + kFailed.size()));
  }
  constexpr std::array<std::string_view, 5> kHarmless = {"database ", "user ", "role ", "file ",
                                                         "option "};
  std::string text;
  std::string_view before;
  for (bool is_quoted = false; const std::string_view part : split(message, '"')) {
    const bool is_harmless =
        std::ranges::any_of(kHarmless, [before](auto word) { return before.ends_with(word); });
    text += is_quoted ? fmt::format("\"{}\"", is_harmless ? part : "...") : std::string(part);
    before = part;
    is_quoted = !is_quoted;
  }
  return text;
}

/// Leaves out the error's details, which quote the values of rows.
sql::Error error_in(const PGresult* result) {
  const char* const state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  const char* const message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  return sql::Error(first_line(message == nullptr ? PQresultErrorMessage(result) : message),
                    state != nullptr && std::string_view(state).starts_with("23"));
}

std::string with_dollars(std::string_view sql) {
  std::string text;
  int count = 0;
  for (std::size_t i = 0; i < sql.size(); ++i) {
    text += sql[i] == '?' ? '$' : sql[i];
    if (sql[i] == '?' && (i + 1 == sql.size() || !is_digit(sql[i + 1])))
      text += std::to_string(++count);
  }
  return text;
}

std::string text_of(const sql::Value& value) {
  if (const auto* const whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* const fraction = std::get_if<double>(&value)) return fmt::format("{}", *fraction);
  std::string text(std::get<std::string_view>(value));
  // PostgreSQL rejects NUL and invalid UTF-8. Neither is ever stored, but a query may contain
  // anything.
  const bool is_utf8 = code_points(text).has_value();
  std::ranges::replace_if(
      text, [is_utf8](unsigned char byte) { return byte == 0 || (byte >= 0x80 && !is_utf8); },
      '\x1A');
  return text;
}

class ResultRows final : public sql::Rows::Source {
 public:
  explicit ResultRows(PgResult result) : result_(std::move(result)) {}

  bool next() override { return ++row_ < PQntuples(result_.get()); }
  [[nodiscard]] bool is_null(int column) const override { return cell(column).data() == nullptr; }
  [[nodiscard]] std::int64_t integer(int column) const override {
    return cell(column) == "t" ? 1 : parse_number<std::int64_t>(cell(column)).value_or(0);
  }
  [[nodiscard]] double real(int column) const override {
    return parse_number<double>(cell(column)).value_or(0);
  }
  [[nodiscard]] std::string text(int column) const override { return std::string(cell(column)); }

 private:
  [[nodiscard]] std::string_view cell(int column) const {
    if (PQgetisnull(result_.get(), row_, column) != 0) return {};
    return {PQgetvalue(result_.get(), row_, column),
            static_cast<std::size_t>(PQgetlength(result_.get(), row_, column))};
  }

  PgResult result_;
  int row_ = -1;
};

}  // namespace

Connection::Connection(std::string address)
    : address_(std::move(address)), handle_(nullptr, PQfinish) {
  // libpq's own message would quote the address, including the password.
  PQconninfoOption* const options = PQconninfoParse(address_.c_str(), nullptr);
  if (options == nullptr) {
    throw sql::Error(
        "this is no address of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE; write % as "
        "%25, and @ or / in a password as %40 and %2F");
  }
  PQconninfoFree(options);
  connect();
}

void Connection::connect() {
  // The address, given as `dbname`, overrides the parameters before it.
  const std::array<const char*, 7> names = {"connect_timeout",
                                            "keepalives_idle",
                                            "tcp_user_timeout",
                                            "fallback_application_name",
                                            "dbname",
                                            "client_encoding",
                                            nullptr};
  const std::array<const char*, 7> values = {"4",    "10",   "10000", "parlor", address_.c_str(),
                                             "UTF8", nullptr};
  statements_.clear();
  pending_results_ = unsent_bytes_ = syncs_ = 0;
  timeouts_off_ = false;
  handle_.reset(PQconnectdbParams(names.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK) drop_connection(PQerrorMessage(handle_.get()));
  PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
  // A server that hangs within a transaction must not hold up the others for long.
  run_script(fmt::format(
      "SET lock_timeout = {}; SET idle_in_transaction_session_timeout = {}; SET jit = off; "
      "SET extra_float_digits = 1; SET default_transaction_isolation = 'read committed'; "
      "SELECT set_config('synchronous_commit', 'on', FALSE) "
      "WHERE current_setting('synchronous_commit') = 'off'",
      sql::kBusyMillis, sql::kBusyMillis + 1000));
}

void Connection::disable_timeouts() {
  run_script(
      "SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0; "
      "SET statement_timeout = 0");
  timeouts_off_ = true;
}

pg_conn* Connection::handle() const {
  if (!handle_) throw sql::Error("the connection is lost");
  return handle_.get();
}

void Connection::drop_connection(const std::string& cause) {
  handle_.reset();
  pending_results_ = 0;
  throw sql::Error(cause.empty() ? "the connection is lost" : without_address(first_line(cause)));
}

bool Connection::receive(int millis) {
  pollfd socket{.fd = PQsocket(handle()), .events = POLLIN};
  const int ready = poll(&socket, 1, millis);
  if (PQconsumeInput(handle()) == 0) drop_connection(PQerrorMessage(handle()));
  return ready != 0;
}

void Connection::send_all() {
  if (PQpipelineSync(handle()) == 0) drop_connection(PQerrorMessage(handle()));
  ++syncs_;
  unsent_bytes_ = 0;
}

PgResult Connection::await_results() {
  send_all();
  pending_results_ = 0;
  PgResult last(nullptr, PQclear);
  std::optional<sql::Error> failure;
  while (true) {
    while (PQisBusy(handle()) != 0) {
      if (!receive(timeouts_off_ ? -1 : kReplyTimeoutMillis))
        drop_connection("the database does not answer");
    }
    PgResult result(PQgetResult(handle()), PQclear);
    if (PQstatus(handle()) != CONNECTION_OK)
      drop_connection(failure ? failure->what() : PQerrorMessage(handle()));
    if (!result) continue;
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_PIPELINE_SYNC && --syncs_ == 0) break;
    if (status == PGRES_FATAL_ERROR && !failure) failure = error_in(result.get());
    if (status != PGRES_PIPELINE_SYNC) last = std::move(result);
  }
  if (failure) throw sql::Error(*failure);
  return last;
}

void Connection::settle() {
  if (pending_results_ > 0) await_results();
}

void Connection::run_with(const char* sql, std::span<const sql::Value> values) {
  if (pending_results_ >= kMostPendingResults) settle();
  if (!statements_.contains(sql)) {
    std::string name = fmt::format("s{}", statements_.size());
    if (PQsendPrepare(handle(), name.c_str(), with_dollars(sql).c_str(), 0, nullptr) == 0)
      drop_connection(PQerrorMessage(handle()));
    // The statement is cached only after its result, since an earlier failure skips it.
    await_results();
    statements_.emplace(sql, std::move(name));
  }
  std::vector<std::string> texts(values.size());
  std::vector<const char*> parameters(values.size());
  std::size_t bytes = kBytesOfAStatement;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::holds_alternative<std::monostate>(values[i])) continue;
    texts[i] = text_of(values[i]);
    parameters[i] = texts[i].c_str();
    bytes += texts[i].size();
  }
  bytes += values.size() * sizeof(std::int32_t);
  if (unsent_bytes_ + bytes > kMostUnsentBytes) send_all();
  if (PQsendQueryPrepared(handle(), statements_.at(sql).c_str(), static_cast<int>(values.size()),
                          parameters.data(), nullptr, nullptr, 0) == 0)
    drop_connection(PQerrorMessage(handle()));
  ++pending_results_;
  unsent_bytes_ += bytes;
  if (unsent_bytes_ > kMostUnsentBytes) send_all();
}

sql::Rows Connection::query_with(const char* sql, std::span<const sql::Value> values) {
  run_with(sql, values);
  return sql::Rows(std::make_unique<ResultRows>(await_results()));
}

void Connection::run_script(const std::string& sql) {
  settle();
  PQexitPipelineMode(handle());
  const PgResult result(PQexec(handle(), sql.c_str()), PQclear);
  if (PQstatus(handle()) != CONNECTION_OK) drop_connection(PQerrorMessage(handle()));
  PQenterPipelineMode(handle());
  if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) throw error_in(result.get());
}

void Connection::scan(const std::string& sql, const std::function<void(const sql::Rows&)>& take) {
  run_script(fmt::format("DECLARE scan{} NO SCROLL CURSOR FOR {}", ++cursors_, sql));
  const char* const fetch = keep(fmt::format("FETCH 5000 FROM scan{}", cursors_));
  for (bool more = true; std::exchange(more, false);) {
    for (sql::Rows rows = query(fetch); rows.next(); more = true) take(rows);
  }
}

void Connection::begin(sql::Transaction kind) {
  const auto attempt = [this, kind] {
    if (!handle_) connect();
    run(kind == sql::Transaction::kRead ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                                        : "BEGIN");
    // The lock's key spells "Prlr".
    if (kind == sql::Transaction::kJournals) run("SELECT pg_advisory_xact_lock_shared(1349676146)");
    if (kind == sql::Transaction::kAlone) run("SELECT pg_advisory_xact_lock(1349676146)");
    settle();
  };
  const bool seemed_connected = handle_ != nullptr;
  try {
    attempt();
  } catch (const sql::Error&) {
    // The database may have been restarted since this connection was last used.
    if (handle_ || !seemed_connected) throw;
    attempt();
  }
}

void Connection::commit() {
  run("COMMIT");
  // COMMIT reports no error in a failed transaction, and only rolls it back.
  if (std::string_view(PQcmdStatus(await_results().get())) != "COMMIT")
    throw sql::Error("the transaction was rolled back");
}

void Connection::roll_back() noexcept {
  try {
    settle();
    if (handle_) run_script("ROLLBACK");
  } catch (const std::exception&) {
    // Closing the connection ends the transaction too.
    handle_.reset();
  }
}

std::vector<std::string> Connection::notifications(int millis) {
  std::vector<std::string> payloads;
  const auto collect = [&] {
    while (PGnotify* const notification = PQnotifies(handle())) {
      payloads.emplace_back(notification->extra);
      PQfreemem(notification);
    }
  };
  collect();
  if (payloads.empty() && receive(millis)) collect();
  return payloads;
}

}  // namespace parlor::postgres
