#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/loop.h"
#include "engine/rules.h"
#include "server/tables/model.h"

namespace parlor {

class CompanyStore;
class AccountStore;
class ImportStore;
class MailStore;

/// Keeps players and games. No call blocks, and a write is on disk when it replies.
///
/// Any call may fail as `kUnavailable`, and a write may then have been stored or not. What is
/// looked up and missing is `kNotFound`.
class Store {
 public:
  virtual ~Store() = default;

  /// Since it was opened.
  struct Activity {
    std::uint64_t writes = 0;
    /// Each has any number of writes.
    std::uint64_t commits = 0;
    std::uint64_t failed_commits = 0;
    std::uint64_t microseconds_writing = 0;
  };
  [[nodiscard]] virtual Activity activity() const = 0;

  // Other servers

  /// Whether other servers may be writing to it too.
  [[nodiscard]] virtual bool is_shared() const = 0;
  /// For a server, once. Dropping the handle ends the hints.
  [[nodiscard]] virtual std::shared_ptr<void> listen(std::function<void(const Hint&)> hear) = 0;

  // Players

  struct Login {
    Player player;
    Millis expires_at = 0;
    Millis used_at = 0;
    std::string label;
    bool is_api_token = false;
  };
  struct Credentials {
    Player player;
    std::string password_hash;
    /// Present for a banned player: the operator's reason, which may be empty.
    std::optional<std::string> ban;
  };

  virtual void add_guest(std::string name, Token login, Reply<Player> reply) = 0;
  /// With `guest`, that player becomes the account and keeps their games. May be `kNameTaken`.
  virtual void add_account(Account account, std::optional<PlayerId> guest, Token login,
                           Reply<Player> reply) = 0;
  virtual void find_account(std::string key, Reply<Credentials> reply) = 0;
  /// Finds each of these bots by `Player::bot`, adding it the first time.
  virtual void enrol_bots(std::vector<Player> bots, Millis now,
                          Reply<std::vector<Player>> reply) = 0;

  /// `kNotFound` if the credentials that were checked no longer hold.
  virtual void add_login(Credentials checked, Token login, Reply<> reply) = 0;
  /// Finds API tokens too.
  virtual void find_login(std::string hash, Millis now, Reply<Login> reply) = 0;
  virtual void add_link(PlayerId player, Token link, Reply<> reply) = 0;
  /// Trades a link for a login, once.
  virtual void redeem_link(std::string hash, Token login, Reply<Player> reply) = 0;

  virtual AccountStore& accounts() = 0;
  virtual MailStore& mail() = 0;

  // Games

  /// May be `kNameTaken`, or `kRateLimited` if the host has `most_open` games that are not over.
  virtual void add_table(GameHeader header, GameChange first, std::int64_t most_open,
                         Reply<GameId> reply) = 0;
  void add_game(GameHeader header, GameChange first, Reply<GameId> reply) {
    add_table(std::move(header), std::move(first), INT64_MAX, std::move(reply));
  }
  /// All or nothing. May be `kConflict`.
  virtual void append(GameId game, std::string kind, GameChange change, Reply<> reply) = 0;
  /// The journal and the snapshot are of one instant.
  virtual void load_game(std::string public_id, Reply<StoredGame> reply) = 0;

  virtual void entries_after(GameId game, std::string kind, std::size_t length,
                             Reply<Sequel> reply) = 0;

  /// Those that wait for the player first, by deadline; then other open ones, invitations and
  /// the tables that the player made among them; then finished ones. Otherwise the newest come
  /// first.
  virtual void games_of(PlayerId player, std::size_t offset, std::size_t limit,
                        Reply<std::vector<GameListing>> reply) = 0;
  /// The games that are not over, and are listed or the player's own; newest first.
  virtual void lobby_for(PlayerId player, std::size_t limit,
                         Reply<std::vector<GameListing>> reply) = 0;
  /// The public id of the game with this id, or else of the newest with this name.
  virtual void find_game(std::string name, Reply<std::string> reply) = 0;
  /// These give public ids, oldest game first.
  virtual void games_on_the_clock(Reply<std::vector<std::string>> reply) = 0;
  virtual void expired_tables(Millis now, Reply<std::vector<std::string>> reply) = 0;
  virtual void games_awaiting_server(Reply<std::vector<std::string>> reply) = 0;
  virtual void all_games(Reply<std::vector<std::string>> reply) = 0;

  virtual ImportStore& imports() = 0;

  // Uptime

  /// There is a new outage if the last promise was broken, or at the start of the only server. When
  /// that server's time steps, so do the expiries of tables, tokens and mail.
  virtual void beat(Heartbeat sign, Reply<HeartbeatAnswer> reply) = 0;

  // Chat, the lobby, ratings and profiles

  virtual CompanyStore& company() = 0;

  // Reviews

  /// A seat that has been reviewed already keeps that review, unless it is brief and this is not.
  virtual void add_review(GameId game, StoredReview review, Reply<> reply) = 0;
  virtual void review_subject(std::string public_id, Reply<ReviewSubject> reply) = 0;
  /// Without the brief ones.
  virtual void load_review(GameId game, Reply<StoredReview> reply) = 0;
  /// Every finished or imported game of this player, and which of their seats lack a review. The
  /// name is an account's if there is one, and otherwise stands for all who sat under it.
  virtual void unreviewed_games(std::string name, Reply<std::vector<SeatsOfGame>> reply) = 0;
  /// Up to `limit` for each kind of game, the costliest first. Leaves out what others played
  /// for the seat.
  virtual void worst_mistakes(std::string name, std::size_t limit,
                              Reply<std::vector<Mistake>> reply) = 0;
};

enum class Access : std::uint8_t {
  /// A server, of which a SQLite file has only one. It creates and migrates the database.
  kOwner,
  /// A command that may run beside the server. It changes nothing.
  kReader,
  /// The same, but it adds rows, in short transactions.
  kWriter,
  /// A writer that creates and migrates the database, if no server has it.
  kFounder,
};

/// `address` is a file's name, or begins with `postgres://`.
/// `post` is called from the store's threads, and has a reply run wherever the caller wants it.
Result<std::unique_ptr<Store>> open_store(const std::string& address, Access access,
                                          Registry registry, const std::function<void(Task)>& post);

}  // namespace parlor
