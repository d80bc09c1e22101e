#pragma once

#include "db/connection.h"
#include "server/mail/email.h"

namespace parlor {

void queue_email(Connection& db, const Email& email);
void withdraw_emails(Connection& db, PlayerId player, std::string_view kind);

/// The id of the e-mail that has been due longest.
std::optional<std::int64_t> due_email(Connection& db, Millis now);
/// Claims that e-mail, so that no other server gets it before `until`.
std::optional<OutboxItem> claim_email(Connection& db, Millis now, Millis until);
/// Extends a claim. With `hands_over` it also records that the mail server is about to get the
/// whole e-mail. Refuses with `kNotFound` if the e-mail was withdrawn, or claimed again.
Result<> extend_claim(Connection& db, const OutboxItem& claimed, Millis until, bool hands_over);
/// Stores how an attempt ended, unless another has begun since.
void store_attempt(Connection& db, const OutboxItem& item);

/// Lists the oldest first, without their secret links.
std::vector<OutboxItem> list_outbox(Connection& db);
/// Makes every failed e-mail that has not expired due again, and returns their number.
int retry_failures(Connection& db, Millis now);

}  // namespace parlor
