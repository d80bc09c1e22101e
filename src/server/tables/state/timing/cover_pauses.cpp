#include "server/tables/state/timing/cover_pauses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace parlor {
namespace {

/// Cover pauses for each real wait. The margin above 1 makes up for what the table has yet to
/// learn.
constexpr double kCoversPerWait = 1.6;
constexpr std::size_t kLengthsKept = 200;

/// The lengths below are assumed for people until they have passed this many times.
constexpr std::size_t kLengthsToTrust = 12;
constexpr std::array<float, 3> kAssumedLengths = {900, 2200, 6000};
/// The counts begin as if these waits had been seen: without a pass, with one, and with more.
constexpr std::array<double, 3> kAssumedWaits = {6, 2, 0.3};

/// Beyond the longest wait so far, the chance of a length falls with this power of it.
constexpr double kTailExponent = 1.5;
/// It falls faster once that wait is long itself, or a table could stall for hours.
constexpr double kLongWait = 20'000;
constexpr double kLongTailExponent = 3;

/// In (0, 1).
double uniform(Random& random) {
  constexpr std::uint32_t kSteps = 1U << 24U;
  return (random.below(kSteps) + 0.5) / kSteps;
}

/// The next real wait is as likely to fall into one gap between the known ones as into another, the
/// gaps below and above them all included. So a cover pause does the same.
double length_like(std::vector<float> known, Random& random) {
  std::ranges::sort(known);
  const std::size_t gap = random.below(static_cast<std::uint32_t>(known.size() + 1));
  if (gap == known.size()) {
    const double exponent = known.back() < kLongWait ? kTailExponent : kLongTailExponent;
    return known.back() * std::pow(uniform(random), -1 / exponent);
  }
  const double high = known[gap];
  const double low = gap == 0 ? high / 2 : known[gap - 1];
  return low * std::pow(high / low, uniform(random));
}

}  // namespace

void CoverPauses::note_answer(Millis now, bool is_pass) {
  if (!current_) return;
  if (!is_pass) {
    current_->has_claim = true;
  } else if (now - current_->began >= shortest_) {
    ++current_->passes;
    current_->length = now - current_->began;
  }
}

void CoverPauses::end() {
  const auto wait = std::exchange(current_, std::nullopt);
  if (!wait || wait->has_claim) return;
  if (wait->passes == 0) {
    ++without_pass_;
    return;
  }
  ++(wait->passes == 1 ? with_one_pass_ : with_more_passes_);
  if (lengths_.size() == kLengthsKept) lengths_.erase(lengths_.begin());
  lengths_.push_back(static_cast<float>(wait->length));
}

void CoverPauses::postpone(Millis time) {
  if (current_) current_->began += time;
}

double CoverPauses::chance_of_cover(bool anybody_asked) const {
  const double none = without_pass_ + kAssumedWaits[0];
  const double one = with_one_pass_ + kAssumedWaits[1];
  const double more = with_more_passes_ + kAssumedWaits[2];
  // A seat that has passed must not learn from a further wait that another was asked too.
  return kCoversPerWait * (anybody_asked ? more / one : (one + more) / none);
}

Millis CoverPauses::draw(bool anybody_asked, Millis longest, Random& random) const {
  if (!draws_pauses() || uniform(random) >= chance_of_cover(anybody_asked)) return 0;
  std::vector<float> known = lengths_;
  if (assumes_people_ && known.size() < kLengthsToTrust)
    std::ranges::copy(kAssumedLengths, std::back_inserter(known));
  return std::llround(
      std::min(length_like(std::move(known), random), static_cast<double>(longest)));
}

}  // namespace parlor
