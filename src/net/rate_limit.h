#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>

#include "core/refusal.h"
#include "core/seat.h"

namespace parlor::net {

/// Lets each address do something `burst` times at once, and then once every `interval`.
class RateLimit {
 public:
  RateLimit(int burst, Millis interval) : burst_(burst), interval_(interval) {}

  bool allows(const std::string& address, Millis now);

 private:
  int burst_;
  Millis interval_;
  /// When each address will have its whole burst again.
  std::unordered_map<std::string, Millis> rested_at_;
  Millis swept_at_ = 0;
};

/// The limits of a server, on all of its ports. They lie far above what a class of forty behind one
/// address does.
class Limits {
 public:
  enum class Counts : std::uint8_t { kNothing, kPassword, kCreation, kMessage, kUpload };

  explicit Limits(bool enforced) : enforced_(enforced) {}

  Checked<> admit(Counts counts, const std::string& address, Millis now);

 private:
  bool enforced_;
  /// In the order of `Counts`, from the second on.
  std::array<RateLimit, 4> limits_ = {RateLimit(200, 1000), RateLimit(1000, 200),
                                      RateLimit(200, 100), RateLimit(2000, 200)};
};

}  // namespace parlor::net
