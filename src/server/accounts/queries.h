#pragma once

#include <memory>

#include "store/account_store.h"
#include "db/worker.h"

namespace parlor::sql {

std::unique_ptr<AccountStore> make_account_store(Worker& writer, Worker& reader,
                                                 std::string installation_id);

std::string installation_id(Connection& connection);

/// Ends every token of the player too.
Result<> replace_password(Connection& connection, PlayerId player,
                          const std::string& password_hash);

}  // namespace parlor::sql
