#pragma once

#include "server/accounts/admin_events.h"
#include "server/accounts/sessions.h"
#include "server/analysis/engine_time.h"
#include "server/chat/chat.h"
#include "server/imports/uploads.h"
#include "server/mail/mailer.h"
#include "server/own_games/background_work.h"
#include "server/push/notifier.h"
#include "server/reviews/reviews.h"
#include "server/services.h"
#include "server/tables/tables.h"
#include "server/tournaments/referee.h"
#include "server/vacations/vacations.h"

namespace parlor {

/// How people may become players without the operator.
struct Admission {
  bool registration = true;
  bool guests = true;
};

/// Everything that the features keep in memory. It knows no socket, and only the loop may use it.
struct App : Services {
  explicit App(Services services);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  Admission admission;
  Tables tables{*this, [this](Millis step) { sessions.follow_step(step); }};
  Sessions sessions{*this};
  Chat chat{*this, tables};
  Vacations vacations{*this, tables};
  tournaments::Referee referee{*this, tables};
  Uploads uploads{*this};
  Reviews reviews{*this};
  OwnGamesWorker own_games{*this, reviews};
  EngineTime engine_time{*loop};
  AdminEvents admin_events{*this, sessions, tables, chat};
  Mailer mailer{*this};
  push::Notifier notifier{*this, tables};
  std::shared_ptr<void> change_notices;
};

}  // namespace parlor
