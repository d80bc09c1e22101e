#pragma once

#include "server/accounts/admin_events.h"
#include "server/accounts/sessions.h"
#include "server/chat/chat.h"
#include "server/imports/uploads.h"
#include "server/mail/mailer.h"
#include "server/reviews/reviews.h"
#include "server/services.h"
#include "server/tables/tables.h"

namespace parlor {

/// Who may become a player without the operator.
struct Admission {
  bool registration = true;
  bool guests = true;
};

/// All that the features keep in memory. It knows no socket, and lives on the loop.
struct App : Services {
  explicit App(Services services);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  Admission admission;
  Tables tables{*this, [this](Millis step) { sessions.follow_step(step); }};
  Sessions sessions{*this};
  Chat chat{*this, tables};
  Uploads uploads{*this};
  Reviews reviews{*this};
  AdminEvents admin_events{*this, sessions, tables, chat};
  Mailer mailer{*this};
  std::shared_ptr<void> change_notices;
};

}  // namespace parlor
