#include "arena/sprt.h"

#include <cmath>

#include "base/text.h"

namespace parlor::arena {
namespace {

constexpr int kWidestLead = 1000;

double score_at(int elo) { return 1 / (1 + std::pow(10, -elo / 400.0)); }

}  // namespace

Result<Sprt> Sprt::read(std::string_view text) {
  const auto parts = split(text, ',');
  const auto low = parse_number<int>(trimmed(parts.front()));
  const auto high = parse_number<int>(trimmed(parts.back()));
  if (parts.size() != 2 || !low || !high || *low >= *high || *low < -kWidestLead ||
      *high > kWidestLead) {
    return refuse(
        Code::kMalformed,
        plain("--sprt takes a lower and a higher lead in Elo, from -{0} to {0}, such as 0,20",
              kWidestLead));
  }
  return Sprt{*low, *high};
}

double Sprt::log_ratio(const Tally& tally) const {
  if (tally.deals == 0) return 0;
  const auto deals = static_cast<double>(tally.deals);
  // One imagined deal of the greatest variance keeps a few equal results from ending the test.
  const double variance = (tally.share_deviations() + 0.25) / deals;
  return deals * (score_at(high) - score_at(low)) *
         ((2 * tally.share()) - score_at(low) - score_at(high)) / (2 * variance);
}

Sprt::Verdict Sprt::verdict_of(double log_ratio) {
  if (std::abs(log_ratio) < kBound) return Verdict::kOpen;
  return log_ratio > 0 ? Verdict::kHigh : Verdict::kLow;
}

}  // namespace parlor::arena
