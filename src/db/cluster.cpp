#include "db/cluster.h"

#include <algorithm>

#include "server/accounts/queries.h"
#include "store/sql/company_rows.h"
#include "server/tables/sql/games.h"
#include "server/imports/queries.h"
#include "server/tables/sql/listings.h"
#include "server/mail/queries.h"
#include "server/accounts/player.h"
#include "server/reviews/queries.h"
#include "server/uptime/queries.h"
#include "db/worker.h"

namespace parlor::sql {
namespace {

class SqlStore final : public Store {
 public:
  SqlStore(Database database, const std::function<void(Task)>& post)
      : post_(post),
        peers_(std::move(database.peers)),
        catalogues_(std::move(database.catalogues)),
        writer_(std::move(database.writer), Worker::Role::kWrites, post),
        reader_(std::move(database.reader), Worker::Role::kReads, post),
        accounts_(sql::make_account_store(writer_, reader_, std::move(database.installation_id))) {}

  [[nodiscard]] Activity activity() const override { return writer_.activity(); }

  [[nodiscard]] bool is_shared() const override { return peers_->is_shared(); }
  [[nodiscard]] std::shared_ptr<void> listen(std::function<void(const Hint&)> hear) override {
    auto handle = std::make_shared<std::function<void(const Hint&)>>(std::move(hear));
    peers_->listen([post = post_, listener = std::weak_ptr(handle)](Hint hint) {
      post([listener, hint = std::move(hint)] {
        if (const auto present = listener.lock()) (*present)(hint);
      });
    });
    return handle;
  }

  void add_guest(std::string name, Token login, Reply<Player> reply) override {
    writer_.call(std::move(reply), sql::add_guest, name, login);
  }
  void add_account(Account account, std::optional<PlayerId> guest, Token login,
                   Reply<Player> reply) override {
    writer_.call(std::move(reply), sql::add_account, account, guest, login);
  }
  void find_account(std::string key, Reply<Credentials> reply) override {
    reader_.call(std::move(reply), sql::find_account, key);
  }
  void enrol_bots(std::vector<Player> bots, Millis now, Reply<std::vector<Player>> reply) override {
    writer_.call(std::move(reply), sql::enrol_bots, bots, now);
  }

  void add_login(Credentials checked, Token login, Reply<> reply) override {
    writer_.call(std::move(reply), sql::add_login, checked, login);
  }
  void find_login(std::string hash, Millis now, Reply<Login> reply) override {
    reader_.call(std::move(reply), sql::find_login, hash, now);
  }
  void add_link(PlayerId player, Token link, Reply<> reply) override {
    writer_.call(std::move(reply), sql::add_link, player, link);
  }
  void redeem_link(std::string hash, Token login, Reply<Player> reply) override {
    writer_.call(std::move(reply), sql::redeem_link, hash, login);
  }
  AccountStore& accounts() override { return *accounts_; }
  MailStore& mail() override { return *mail_; }

  void add_table(GameHeader header, GameChange first, std::int64_t most_open,
                 Reply<GameId> reply) override {
    writer_.submit(std::move(reply), [this, header = std::move(header), first = std::move(first),
                                      most_open](Connection& db) {
      auto game = check_open_tables(db, header.host, most_open).and_then([&] {
        return sql::add_game(db, catalogues_.at(header.kind), header, first);
      });
      if (game) peers_->note_change(db, *game, first.after.progress);
      return game;
    });
  }
  void append(GameId game, std::string kind, GameChange change, Reply<> reply) override {
    // The end of a game changes its players' rows too.
    const bool is_last = change.after.progress.end_time.has_value();
    // Here and now they are still in the processor's cache.
    PlacementChange moved(std::exchange(change.before.placement, {}),
                          std::exchange(change.after.placement, {}));
    writer_.submit(
        std::move(reply),
        [this, ids = &catalogues_.at(kind), game, change = std::move(change),
         moved = std::move(moved)](Connection& db) {
          sql::append(db, *ids, game, change, moved);
          peers_->note_change(db, game, change.after.progress);
        },
        is_last ? 0 : game);
  }
  void load_game(std::string public_id, Reply<StoredGame> reply) override {
    reader_.submit(std::move(reply), [this, public_id](Connection& db) {
      auto game = sql::load_game(db, catalogues_, public_id);
      if (game) game->tended_here = peers_->tends(db, game->header.id);
      return game;
    });
  }
  void entries_after(GameId game, std::string kind, std::size_t length,
                     Reply<Sequel> reply) override {
    reader_.submit(
        std::move(reply), [this, ids = &catalogues_.at(kind), game, length](Connection& db) {
          return sql::entries_after(db, *ids, game, length).map([&](std::vector<Entry> entries) {
            return Sequel{std::move(entries), peers_->tends(db, game)};
          });
        });
  }

  void games_of(PlayerId player, std::size_t offset, std::size_t limit,
                Reply<std::vector<GameListing>> reply) override {
    reader_.call(std::move(reply), sql::games_of, player, offset, limit);
  }
  void lobby_for(PlayerId player, std::size_t limit,
                 Reply<std::vector<GameListing>> reply) override {
    reader_.call(std::move(reply), sql::lobby_for, player, limit);
  }
  void find_game(std::string name, Reply<std::string> reply) override {
    reader_.call(std::move(reply), sql::find_game, name);
  }
  void games_on_the_clock(Reply<std::vector<std::string>> reply) override {
    reader_.call(std::move(reply), sql::games_on_the_clock);
  }
  void expired_tables(Millis now, Reply<std::vector<std::string>> reply) override {
    reader_.call(std::move(reply), sql::expired_tables, now);
  }
  void games_awaiting_server(Reply<std::vector<std::string>> reply) override {
    reader_.call(std::move(reply), sql::games_awaiting_server);
  }
  void all_games(Reply<std::vector<std::string>> reply) override {
    reader_.call(std::move(reply), sql::all_games);
  }

  ImportStore& imports() override { return *imports_; }

  void beat(Heartbeat sign, Reply<HeartbeatAnswer> reply) override {
    const Beat beat{sign, std::max(std::exchange(promised_, sign.within), sign.within),
                    is_shared()};
    writer_.submit(std::move(reply), [this, beat](Connection& db) {
      return sql::beat(db, beat, peers_->is_only_server(db));
    });
  }

  CompanyStore& company() override { return *company_; }

  void add_review(GameId game, StoredReview review, Reply<> reply) override {
    writer_.call(std::move(reply), sql::add_review, game, std::move(review));
  }
  void review_subject(std::string public_id, Reply<ReviewSubject> reply) override {
    reader_.call(std::move(reply), sql::review_subject, public_id);
  }
  void load_review(GameId game, Reply<StoredReview> reply) override {
    reader_.call(std::move(reply), sql::load_review, game);
  }
  void unreviewed_games(std::string name, Reply<std::vector<SeatsOfGame>> reply) override {
    reader_.call(std::move(reply), sql::unreviewed_games, name);
  }
  void worst_mistakes(std::string name, std::size_t limit,
                      Reply<std::vector<Mistake>> reply) override {
    reader_.call(std::move(reply), sql::worst_mistakes, name, limit);
  }

 private:
  std::function<void(Task)> post_;
  Millis promised_ = 0;
  std::unique_ptr<Peers> peers_;
  sql::Catalogues catalogues_;
  Worker writer_;
  Worker reader_;
  std::unique_ptr<CompanyStore> company_ = sql::make_company_store(writer_, reader_);
  std::unique_ptr<AccountStore> accounts_;
  std::unique_ptr<ImportStore> imports_ = sql::make_import_store(writer_, reader_, catalogues_);
  std::unique_ptr<MailStore> mail_ = sql::make_mail_store(writer_, reader_);
};

}  // namespace

std::unique_ptr<Store> make_store(Database database, const std::function<void(Task)>& post) {
  return std::make_unique<SqlStore>(std::move(database), post);
}

}  // namespace parlor::sql
