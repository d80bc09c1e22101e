#pragma once

#include "db/connection.h"
#include "server/mail/email.h"

namespace parlor {

void queue_email(Connection& db, const Email& email);
void withdraw_emails(Connection& db, PlayerId player, std::string_view kind);

/// The id of the mail that has been due longest.
std::optional<std::int64_t> due_email(Connection& db, Millis now);
/// Takes that mail, which nobody else then gets before `until`.
std::optional<OutboxItem> claim_email(Connection& db, Millis now, Millis until);
/// Keeps a claim until a later time. With `hands_over` it notes too that the mail server is about
/// to get the whole mail. `kNotFound` if the mail was withdrawn, or claimed again.
Result<> extend_claim(Connection& db, const OutboxItem& claimed, Millis until, bool hands_over);
/// Stores how an attempt ended, unless another has begun since.
void store_attempt(Connection& db, const OutboxItem& item);

/// Oldest first, and without their secret links.
std::vector<OutboxItem> list_outbox(Connection& db);
/// Makes due whatever has failed before and has not expired, and counts it.
int retry_failures(Connection& db, Millis now);

}  // namespace parlor
