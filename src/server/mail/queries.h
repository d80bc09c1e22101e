#pragma once

#include <memory>

#include "server/mail/email.h"
#include "db/worker.h"

namespace parlor::sql {

std::unique_ptr<MailStore> make_mail_store(Worker& writer, Worker& reader);

/// Withdraws the unsent notices that hold this player's name. Their readers' turns are news again.
void withdraw_notices_about(Connection& connection, PlayerId player);

}  // namespace parlor::sql
