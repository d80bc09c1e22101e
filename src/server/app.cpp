#include "server/app.h"

namespace parlor {

App::App(Services services) : Services(services) {
  change_notices = db->listen([this](const ChangeNotice& notice) {
    using enum ChangeNotice::Type;
    if (notice.type == kLease) tables.find(notice.game)->catch_up();
    if (notice.type == kGame || notice.type == kAnything) tables.catch_up(notice.game);
    if (notice.type == kChat || notice.type == kAnything) chat.catch_up().detach();
    if (notice.type == kAdminEvent || notice.type == kAnything) admin_events.catch_up().detach();
  });
}

}  // namespace parlor
