#include "server/tables/state/quotas.h"

#include <fmt/format.h>

#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

constexpr int kMostCommands = 1000;
constexpr int kMostTakebacks = 10'000;

bool is_counted(const Entry& entry) {
  if (entry.type == Entry::kAction || !entry.player.bot.empty()) return false;
  return entry.type == Entry::kJoin || entry.type.starts_with("offer_") ||
         Sitting::is_order(entry.type);
}

}  // namespace

Result<> Quotas::admit(const Entry& entry) const {
  if (!is_counted(entry)) return {};
  if (entry.type == entries::kOfferTakeback && takebacks_ >= kMostTakebacks) {
    return refuse(Code::kRateLimited, fmt::format("a game has {} takebacks at most", takebacks_),
                  "too_many_commands");
  }
  return check_commands(entry.player.id);
}

Result<> Quotas::admit_repeat(const Entry& entry) const {
  return entry.type.starts_with("decline_") ? check_commands(entry.player.id) : Result<>();
}

Result<> Quotas::check_commands(PlayerId player) const {
  const auto used = commands_.find(player);
  if (used == commands_.end() || used->second < kMostCommands) return {};
  return refuse(Code::kRateLimited,
                fmt::format("at one table a player has {} offers, orders and joins, and one more "
                            "for each move",
                            kMostCommands),
                "too_many_commands");
}

void Quotas::count(const Entry& entry) {
  if (entry.type == Entry::kAction) {
    --commands_[entry.player.id];
  } else if (entry.type == entries::kAcceptTakeback) {
    ++takebacks_;
  } else if (is_counted(entry)) {
    ++commands_[entry.player.id];
  }
}

}  // namespace parlor
