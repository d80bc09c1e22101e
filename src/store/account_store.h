#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/loop.h"
#include "server/tables/model.h"

namespace parlor {

/// What a deleted player is called in the games that stay.
inline constexpr std::string_view kFormerPlayer = "Former player";

/// A token is known to its owner by this much of its hash.
inline constexpr std::size_t kTokenIdLength = 12;

/// A login ends this long after its last use.
inline constexpr Millis kLoginLifetime = 365 * kDay;

enum class TokenKind : std::uint8_t { kLogin, kApi };

struct TokenListing {
  std::string id;
  std::string label;
  Millis issued_at = 0;
  /// 0 if it has never been used.
  Millis used_at = 0;
};

/// A person as the operator sees them.
struct PlayerListing {
  Player player;
  /// Empty without a confirmed one.
  std::string address;
  Millis created_at = 0;
  bool banned = false;
  /// The public ids of those that are not over.
  std::vector<std::string> open_games;
};

/// Word of a change that a server may hold in memory, with the facts as they are now.
struct Nudge {
  std::int64_t id = 0;
  /// A public id. If it is empty, the nudge is about the player.
  std::string game;
  Player player;
  /// The hashes of the tokens and the password that still let the player in.
  std::vector<std::string> secrets;
  bool deleted = false;
  bool banned = false;
  /// The tables that a deleted player must give up, or a banned one those that have not started.
  /// Both give up the tables that they made for bots alone.
  std::vector<std::string> open_games;
};

/// The part of a `Store` by which players and the operator look after accounts. Whatever ends a
/// token adds a nudge in the same transaction.
class AccountStore {
 public:
  virtual ~AccountStore() = default;

  /// Random, and the same for all servers of this database. It is no secret.
  [[nodiscard]] virtual const std::string& installation_id() const = 0;

  /// An account that nobody is logged in to. May be `kNameTaken`.
  virtual void enrol(Account account, Millis now, Reply<Player> reply) = 0;
  /// Without bots and deleted players; oldest first.
  virtual void everybody(Reply<std::vector<PlayerListing>> reply) = 0;

  /// Keeps the API tokens and the login with the hash `by`, which must still stand.
  virtual void change_password(PlayerId player, std::string password_hash, std::string by,
                               Reply<> reply) = 0;
  /// Ends every token.
  virtual void reset_password(PlayerId player, std::string password_hash, Reply<> reply) = 0;
  /// Ends every token, and drops the player's mail.
  virtual void ban(PlayerId player, std::string reason, Millis now, Reply<> reply) = 0;
  virtual void unban(PlayerId player, Reply<> reply) = 0;
  /// Leaves only the player's seats, under the name `kFormerPlayer`.
  virtual void erase(PlayerId player, Millis now, Reply<> reply) = 0;

  /// Newest first.
  virtual void tokens_of(PlayerId player, TokenKind kind, Millis now,
                         Reply<std::vector<TokenListing>> reply) = 0;
  /// `kNotNow` if the player has `most` already.
  virtual void add_api_token(PlayerId player, Token token, int most, Reply<> reply) = 0;
  /// A login then lasts for `kLoginLifetime` from `now`.
  virtual void note_use(std::string hash, Millis now, Reply<> reply) = 0;
  virtual void end_token(PlayerId player, TokenKind kind, std::string id, Reply<> reply) = 0;
  /// Ends sign-in links too.
  virtual void end_other_logins(PlayerId player, std::string kept_hash, Reply<> reply) = 0;

  virtual void nudge_game(GameId game, Reply<> reply) = 0;
  /// Oldest first. It replies after every lookup of a login or an account that saw less than it.
  virtual void nudges_after(std::int64_t id, Reply<std::vector<Nudge>> reply) = 0;
};

}  // namespace parlor
