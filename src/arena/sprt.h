#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "arena/standings.h"
#include "base/refusal.h"

namespace parlor::arena {

/// A sequential probability ratio test of an entrant's lead over the others at its table. It takes
/// the score of a deal as normally distributed, and errs in at most one case in twenty either way.
struct Sprt {
  enum class Verdict : std::uint8_t { kOpen, kLow, kHigh };

  /// The two leads, in Elo, between which it decides.
  int low = 0;
  int high = 0;

  /// Reads `LOW,HIGH`.
  static Result<Sprt> read(std::string_view text);

  /// The log likelihood ratio. The test ends once it is beyond `kBound` on either side.
  [[nodiscard]] double log_ratio(const Tally& tally) const;
  static constexpr double kBound = 2.944;
  static Verdict verdict_of(double log_ratio);
};

constexpr std::array<std::string_view, 3> names_of(Sprt::Verdict /*any*/) {
  return {"open", "low", "high"};
}

}  // namespace parlor::arena
