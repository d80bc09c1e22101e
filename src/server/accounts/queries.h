#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/accounts/tokens.h"

namespace parlor {

struct Account {
  std::string name;
  /// As `name_key` gives it. No two accounts share one.
  std::string key;
  std::string password_hash;
};

struct Credentials {
  Player player;
  std::string password_hash;
  /// Present for a banned player: the operator's reason, which may be empty.
  std::optional<std::string> ban;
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

/// A guest, until `make_account`.
PlayerId add_person(Connection& db, const std::string& name, Millis now);
/// Finds the bot by `Player::bot`, and adds it the first time.
Player add_bot(Connection& db, Player bot, Millis now);
/// The guest keeps their games. May be `kNameTaken`.
Result<Player> make_account(Connection& db, PlayerId guest, const Account& account);

std::optional<Credentials> find_account(Connection& db, const std::string& key);
/// Without deleted players; oldest first.
std::vector<PlayerListing> list_people(Connection& db);

/// Keeps the API tokens and the login with the hash `by`, which must still stand.
Result<> change_password(Connection& db, PlayerId player, const std::string& password_hash,
                         const std::string& by);
/// Revokes every token.
Result<> reset_password(Connection& db, PlayerId player, const std::string& password_hash);
/// Revokes every token, and drops the player's mail.
void ban_player(Connection& db, PlayerId player, const std::string& reason, Millis now);
void unban_player(Connection& db, PlayerId player);
/// Leaves only the player's seats, under the name `kFormerPlayer`.
void delete_player(Connection& db, PlayerId player, Millis now);

}  // namespace parlor
