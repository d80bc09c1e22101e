#pragma once

#include "server/accounts/tokens.h"
#include "server/mail/email.h"

namespace parlor {

// Addresses

Mailbox find_mailbox(Connection& db, PlayerId player, Millis now);
/// Finds the accounts with this key or this confirmed address, except banned ones.
std::vector<Recipient> find_recipients(Connection& db, const std::string& key,
                                       const std::string& address);
/// Queues an e-mail and stores the token of its link, or refuses with `kRateLimited`. A link to
/// confirm an address replaces the player's last one.
Result<> queue_link(Connection& db, const Email& email, const NewToken& link,
                    const std::vector<MailQuota>& quotas);
/// Consumes a link, and returns the address that it confirms.
Result<std::string> confirm_address(Connection& db, const std::string& hash,
                                    std::string_view language, Millis now);
void remove_address(Connection& db, PlayerId player);
/// Removes all mail data about a player, including others' unsent notices that name them.
void erase_from_mail(Connection& db, PlayerId player);

// Turn notices

/// Returns false if the player has no address. An empty `language` leaves the stored one unchanged.
bool set_notices(Connection& db, PlayerId player, bool wanted, std::string_view language);
/// Finds the turns of the players who want notices, and have had none after `noticed_by`.
std::vector<PendingTurns> find_pending_turns(Connection& db, Millis noticed_by);
/// Queues the e-mail in place of any notice that still waits, and records the turns that it lists.
/// Refuses with `kConflict` if the mailbox has changed since those were read.
Result<> queue_notice(Connection& db, const Email& email, const PendingTurns& listed);

}  // namespace parlor
