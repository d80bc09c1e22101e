#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/refusal.h"
#include "base/time.h"

/// Talks to the browsers' push services (RFC 8030).
namespace parlor::push {

/// The push services to which this server may post. Any visitor can name an endpoint, so without
/// this list they could make the server post to its own network.
class AcceptedServices {
 public:
  /// Takes the values of `--push-origin`, which are accepted beside the browsers' known services.
  static Result<AcceptedServices> with(const std::vector<std::string>& origins);

  /// Gives the endpoint's origin, or nothing if it is not an accepted one.
  [[nodiscard]] std::optional<std::string> origin_of(const std::string& endpoint) const;

 private:
  std::vector<std::string> further_origins_;
};

struct Request {
  std::string endpoint;
  std::string authorization;
  /// A message replaces one with the same topic that the service has not delivered yet.
  std::string topic;
  /// How long the service keeps the message for a device that is offline.
  Millis lifetime = 0;
  std::string body;
};

struct Answer {
  /// The HTTP status, or 0 if none came.
  long status = 0;
  /// From `Retry-After`; 0 without it.
  Millis retry_after = 0;
  /// Why no status came.
  std::string failure;
};

/// `post` returns within this time.
inline constexpr Millis kLongestPost = 10 * kSecond;

/// It blocks, but for at most a second once `cancelled` is set. It follows no redirect.
Answer post(const Request& request, const std::atomic<bool>& cancelled);

}  // namespace parlor::push
