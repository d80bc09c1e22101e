#include "server/tables/state/opening.h"

#include "base/crypto.h"
#include "engine/parts/analysable.h"

namespace parlor {

std::string variant_of(const Rules& rules, const Setup& setup) {
  const Options usual = rules.options.defaults(setup.seats, setup.options, setup.rules_version);
  std::string variant = std::to_string(setup.seats);
  for (const OptionSpec& spec : rules.options.specs) {
    const OptionValue& value = setup.options.find(spec.name)->second;
    if (!spec.advanced && value != usual.find(spec.name)->second)
      variant += fmt::format(" {}={}", spec.name, to_text(value));
  }
  return variant;
}

std::int64_t opening_key(const Match& match) {
  constexpr std::size_t kHexDigits = 15;
  const std::string position =
      match.game().part<Analysable>()->position_key(first_of(match.to_act()).value());
  const std::string hash = sha256_hex(fmt::format(
      "{} {} {}", match.rules().name, variant_of(match.rules(), match.setup()), position));
  return std::stoll(hash.substr(0, kHexDigits), nullptr, 16);
}

std::vector<OpeningMove> opening_of(const TableState& table) {
  constexpr int kOpeningActions = 20;
  std::vector<OpeningMove> moves;
  if (!table.traits().has_openings) return moves;
  Match match = Match::start(table.match.rules(), table.match.setup()).value();
  for (const PlayedStep& step : table.prompts.steps) {
    if (match.moves() == kOpeningActions) break;
    if (!step.is_command) {
      const std::int64_t key = opening_key(match);
      if (std::ranges::count(moves, key, &OpeningMove::position_key) == 0)
        moves.push_back({key, step.text});
    }
    match.follow(step);
  }
  return moves;
}

}  // namespace parlor
