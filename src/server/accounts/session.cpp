#include "server/accounts/session.h"

namespace parlor {

Timer Session::on_end(Task task) const {
  std::erase_if(listeners, [](const auto& listener) { return listener.expired(); });
  auto handle = std::make_shared<Task>(std::move(task));
  listeners.push_back(handle);
  return handle;
}

void Session::end() {
  expires_at = 0;
  for (const auto& listener : std::exchange(listeners, {})) {
    if (const auto task = listener.lock()) (*task)();
  }
}

}  // namespace parlor
