#include "server/accounts/session.h"

#include <utility>

#include "base/crypto.h"

namespace parlor {
namespace {

constexpr std::size_t kTokenLength = 43;

}  // namespace

Timer Login::on_end(Task task) const {
  std::erase_if(listeners, [](const auto& listener) { return listener.expired(); });
  auto handle = std::make_shared<Task>(std::move(task));
  listeners.push_back(handle);
  return handle;
}

void Login::end() {
  expires_at = 0;
  for (const auto& listener : std::exchange(listeners, {})) {
    if (const auto task = listener.lock()) (*task)();
  }
}

// A token is long and random, so a fast hash protects it as well as a slow one would.
FreshToken::FreshToken(Millis now, Millis lifetime, std::string label)
    : secret(random_token(kTokenLength)),
      token{sha256_hex(secret), now, now + lifetime, std::move(label)} {}

}  // namespace parlor
