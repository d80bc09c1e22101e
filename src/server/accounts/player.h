#pragma once

#include "db/connection.h"
#include "db/database.h"

/// The SQL behind the functions of the same names in `Store`, and what they share.
namespace parlor::sql {

/// Reads the columns `id, name, account_name IS NOT NULL, bot` from `first` on.
Player player_in(const Rows& rows, int first);

/// What a token is for. That of a link in a mail is the kind of its `Letter`.
inline constexpr std::string_view kLoginPurpose = "login";
inline constexpr std::string_view kLinkPurpose = "link";
inline constexpr std::string_view kApiPurpose = "api";

PlayerId add_person(Connection& connection, const std::string& name, Millis now);
Result<Player> make_account(Connection& connection, PlayerId guest, const Account& account);
/// Neither banned nor deleted.
bool is_welcome(Connection& connection, PlayerId player);
void add_token(Connection& connection, std::string_view purpose, PlayerId player,
               const Token& token);
Result<Store::Login> find_token(Connection& connection, std::string_view purpose,
                                const std::string& hash, Millis now);
void add_nudge(Connection& connection, std::optional<PlayerId> player,
               std::optional<GameId> game = {});

Player add_guest(Connection& connection, const std::string& name, const Token& login);
Result<Player> add_account(Connection& connection, const Account& account,
                           std::optional<PlayerId> guest, const Token& login);
Result<Store::Credentials> find_account(Connection& connection, const std::string& key);
std::vector<Player> enrol_bots(Connection& connection, std::vector<Player> bots, Millis now);

Result<> add_login(Connection& connection, const Store::Credentials& checked, const Token& login);
Result<Store::Login> find_login(Connection& connection, const std::string& hash, Millis now);
void add_link(Connection& connection, PlayerId player, const Token& link);
Result<Player> redeem_link(Connection& connection, const std::string& hash, const Token& login);

}  // namespace parlor::sql
