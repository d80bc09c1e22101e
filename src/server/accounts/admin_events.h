#pragma once

#include <cstdint>

#include "server/chat/chat.h"
#include "server/accounts/sessions.h"
#include "server/tables/tables.h"
#include "store/account_store.h"

namespace parlor {

/// Brings what is in memory into line with changes to accounts and games, whether this server made
/// them or an operator's command. It looks once a second.
class Nudges {
 public:
  Nudges(Services services, Players& players, Tables& tables, Chat& chat);

  /// Replies once every change that is stored by now has taken effect here.
  void catch_up(Reply<> reply);
  /// For a write that adds a nudge: a reply that first catches up.
  Reply<> once_heeded(Reply<> reply);

 private:
  void poll();
  void heed(const Nudge& nudge);

  Services services_;
  Players* players_;
  Tables* tables_;
  Chat* chat_;
  /// A new server hears the old nudges too, and so finishes a deletion that a crash cut short.
  std::int64_t heeded_ = 0;
  Timer timer_;
};

}  // namespace parlor
