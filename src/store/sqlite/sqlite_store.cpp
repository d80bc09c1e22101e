#include <filesystem>

#include "store/sqlite/account_rows.h"
#include "store/sqlite/company_rows.h"
#include "store/sqlite/game_rows.h"
#include "store/sqlite/import_rows.h"
#include "store/sqlite/mail_rows.h"
#include "store/sqlite/owner_lock.h"
#include "store/sqlite/player_rows.h"
#include "store/sqlite/review_rows.h"
#include "store/sqlite/schema.h"
#include "store/sqlite/uptime_rows.h"
#include "store/sqlite/worker.h"
#include "store/store.h"

namespace parlor {
namespace {

using sqlite::Connection;
using sqlite::Worker;

Connection connect(const std::string& path, bool writes) {
  Connection connection(path);
  // With FULL, a commit survives a power cut and not only a crash.
  connection.run_script(writes ? "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                                 "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY"
                               : "PRAGMA query_only = ON");
  return connection;
}

/// Calls `function` with the connection and `arguments`, wrapping a result that cannot fail.
template <class T, class Function, class... Arguments>
void submit(Worker& worker, Reply<T> reply, Function function, Arguments... arguments) {
  worker.submit(std::move(reply),
                [function, ... arguments = std::move(arguments)](Connection& db) -> Checked<T> {
                  if constexpr (std::is_void_v<decltype(function(db, arguments...))>) {
                    function(db, arguments...);
                    return {};
                  } else {
                    return function(db, arguments...);
                  }
                });
}

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::string& path, Access access, sqlite::OwnerLock lock,
              sqlite::Catalogues catalogues, const std::function<void(Task)>& post)
      : lock_(std::move(lock)),
        catalogues_(std::move(catalogues)),
        writer_(connect(path, access != Access::kReader),
                access == Access::kReader ? nullptr : std::make_unique<sqlite::WriteLock>(path),
                post),
        reader_(connect(path, false), nullptr, post) {}

  void add_guest(std::string name, Token login, Reply<Player> reply) override {
    submit(writer_, std::move(reply), sqlite::add_guest, name, login);
  }
  void add_account(Account account, std::optional<PlayerId> guest, Token login,
                   Reply<Player> reply) override {
    submit(writer_, std::move(reply), sqlite::add_account, account, guest, login);
  }
  void find_account(std::string key, Reply<Credentials> reply) override {
    submit(reader_, std::move(reply), sqlite::find_account, key);
  }
  void enrol_bots(std::vector<Player> bots, Millis now, Reply<std::vector<Player>> reply) override {
    submit(writer_, std::move(reply), sqlite::enrol_bots, bots, now);
  }

  void add_login(Credentials checked, Token login, Reply<> reply) override {
    submit(writer_, std::move(reply), sqlite::add_login, checked, login);
  }
  void find_login(std::string hash, Millis now, Reply<Login> reply) override {
    submit(reader_, std::move(reply), sqlite::find_login, hash, now);
  }
  void add_link(PlayerId player, Token link, Reply<> reply) override {
    submit(writer_, std::move(reply), sqlite::add_link, player, link);
  }
  void redeem_link(std::string hash, Token login, Reply<Player> reply) override {
    submit(writer_, std::move(reply), sqlite::redeem_link, hash, login);
  }
  AccountStore& accounts() override { return *accounts_; }
  MailStore& mail() override { return *mail_; }

  void add_game(GameHeader header, GameChange first, Reply<GameId> reply) override {
    submit(writer_, std::move(reply), sqlite::add_game, std::cref(catalogues_.at(header.kind)),
           header, std::move(first));
  }
  void append(GameId game, std::string kind, GameChange change, Reply<> reply) override {
    submit(writer_, std::move(reply), sqlite::append, std::cref(catalogues_.at(kind)), game,
           std::move(change));
  }
  void load_game(std::string public_id, Reply<StoredGame> reply) override {
    submit(reader_, std::move(reply), sqlite::load_game, std::cref(catalogues_), public_id);
  }

  void games_of(PlayerId player, std::size_t offset, std::size_t limit,
                Reply<std::vector<GameListing>> reply) override {
    submit(reader_, std::move(reply), sqlite::games_of, player, offset, limit);
  }
  void lobby_for(PlayerId player, std::size_t limit,
                 Reply<std::vector<GameListing>> reply) override {
    submit(reader_, std::move(reply), sqlite::lobby_for, player, limit);
  }
  void find_game(std::string name, Reply<std::string> reply) override {
    submit(reader_, std::move(reply), sqlite::find_game, name);
  }
  void games_on_the_clock(Reply<std::vector<std::string>> reply) override {
    submit(reader_, std::move(reply), sqlite::games_on_the_clock);
  }
  void expired_tables(Millis now, Reply<std::vector<std::string>> reply) override {
    submit(reader_, std::move(reply), sqlite::expired_tables, now);
  }
  void games_awaiting_server(Reply<std::vector<std::string>> reply) override {
    submit(reader_, std::move(reply), sqlite::games_awaiting_server);
  }
  void all_games(Reply<std::vector<std::string>> reply) override {
    submit(reader_, std::move(reply), sqlite::all_games);
  }

  ImportStore& imports() override { return *imports_; }

  void beat(Millis now, Millis within, bool starting, Millis known,
            Reply<std::vector<Outage>> reply) override {
    submit(writer_, std::move(reply), sqlite::beat, now, within, starting, known);
  }

  CompanyStore& company() override { return *company_; }

  void add_review(GameId game, StoredReview review, Reply<> reply) override {
    submit(writer_, std::move(reply), sqlite::add_review, game, std::move(review));
  }
  void load_review(GameId game, Reply<StoredReview> reply) override {
    submit(reader_, std::move(reply), sqlite::load_review, game);
  }
  void unreviewed_games(std::string name, Reply<std::vector<SeatsOfGame>> reply) override {
    submit(reader_, std::move(reply), sqlite::unreviewed_games, name);
  }
  void worst_mistakes(std::string name, std::size_t limit,
                      Reply<std::vector<Mistake>> reply) override {
    submit(reader_, std::move(reply), sqlite::worst_mistakes, name, limit);
  }

 private:
  sqlite::OwnerLock lock_;
  sqlite::Catalogues catalogues_;
  Worker writer_;
  Worker reader_;
  std::unique_ptr<CompanyStore> company_ = sqlite::make_company_store(writer_, reader_);
  std::unique_ptr<AccountStore> accounts_ = sqlite::make_account_store(writer_, reader_);
  std::unique_ptr<ImportStore> imports_ = sqlite::make_import_store(writer_, reader_, catalogues_);
  std::unique_ptr<MailStore> mail_ = sqlite::make_mail_store(writer_, reader_);
};

/// Brings the schema and the catalogues up to date, or beside their owner makes sure that they are.
Checked<sqlite::Catalogues> prepare(const std::string& path, bool owns, Registry registry) {
  Connection connection(path);
  if (owns) {
    if (auto done = sqlite::migrate(connection, sqlite_migrations()); !done) return pass_on(done);
  } else {
    const auto version = sqlite::schema_version(connection, sqlite_migrations());
    if (!version) return pass_on(version);
    if (*version < sqlite_migrations().size()) {
      return refuse(Code::kMalformed,
                    "the database is empty or from an older release: start `parlor serve` on it "
                    "once to bring it up to date");
    }
  }
  return sqlite::match_catalogues(connection, registry, owns);
}

}  // namespace

Checked<std::unique_ptr<Store>> open_store(const std::string& address, Access access,
                                           Registry registry,
                                           const std::function<void(Task)>& post) {
  if (address.find("://") != std::string::npos) {
    return refuse(Code::kMalformed, "this release keeps games in a SQLite file only");
  }
  // An absolute path cannot be taken for one of SQLite's special names, such as :memory:.
  std::error_code ignored;
  const std::string path = std::filesystem::absolute(address, ignored).string();
  if (std::filesystem::is_directory(path, ignored)) {
    return refuse(Code::kMalformed, "this is a folder, and the database is a file");
  }
  sqlite::OwnerLock lock(nullptr, nullptr);
  if (access == Access::kOwner || access == Access::kFounder) {
    auto taken = sqlite::take_ownership(path);
    if (!taken && (access == Access::kOwner || !std::filesystem::exists(path, ignored)))
      return pass_on(taken);
    if (taken) lock = *std::move(taken);
  } else if (!std::filesystem::exists(path, ignored)) {
    return refuse(Code::kNotFound, "there is no such database");
  }

  try {
    auto catalogues = prepare(path, lock != nullptr, registry);
    if (!catalogues) return pass_on(catalogues);
    if (access != Access::kOwner) lock.reset();
    return std::make_unique<SqliteStore>(path, access, std::move(lock), *std::move(catalogues),
                                         post);
  } catch (const sqlite::Error& error) {
    return refuse(Code::kUnavailable, error.what());
  }
}

}  // namespace parlor
