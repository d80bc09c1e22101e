#pragma once

#include "store/sqlite/connection.h"
#include "store/store.h"

/// The SQL behind the functions of the same names in `Store`.
namespace parlor::sqlite {

/// Reads the columns `id, name, account_name IS NOT NULL, bot` from `first` on.
Player player_in(const Rows& rows, int first);

Player add_guest(Connection& connection, const std::string& name, const Token& login);
Checked<Player> add_account(Connection& connection, const Account& account,
                            std::optional<PlayerId> guest, const Token& login);
Checked<Store::Credentials> find_account(Connection& connection, const std::string& key);
std::vector<Player> enrol_bots(Connection& connection, std::vector<Player> bots, Millis now);

void add_login(Connection& connection, PlayerId player, const Token& login);
Checked<Store::Login> find_login(Connection& connection, const std::string& hash, Millis now);
void remove_token(Connection& connection, const std::string& hash);
void add_link(Connection& connection, PlayerId player, const Token& link);
Checked<Player> redeem_link(Connection& connection, const std::string& hash, const Token& login);

}  // namespace parlor::sqlite
