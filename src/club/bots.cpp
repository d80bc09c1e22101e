#include "club/bots.h"

#include "core/text.h"

namespace parlor {

Checked<Player> find_bot(std::string_view name) {
  if (name == "random") return Player{.name = "Random bot", .bot = std::string(name)};
  return refuse(Code::kBadOption, "there is no bot " + in_quotes(name) + "; the bots are: random");
}

std::string choose_at_random(const Deal& deal, Seat seat, const Prompt& prompt) {
  const std::uint64_t decision = (static_cast<std::uint64_t>(prompt.id) * kMaxSeats) + seat;
  return deal.stream(Purpose::kBot, decision).pick(prompt.actions);
}

}  // namespace parlor
