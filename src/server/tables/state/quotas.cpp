#include "server/tables/state/quotas.h"

namespace parlor {
namespace {

constexpr int kMostCommands = 1000;
constexpr int kMostTakebacks = 10'000;

bool is_counted(const Entry& entry) {
  return entry.player.bot.empty() &&
         entry.is<entry::Join, entry::OfferDraw, entry::OfferPause, entry::OfferTakeback,
                  entry::Order, entry::Conditional, entry::Rematch>();
}

}  // namespace

Result<> Quotas::admit(const Entry& entry) const {
  if (!is_counted(entry)) return {};
  if (entry.is<entry::OfferTakeback>() && takebacks_ >= kMostTakebacks) {
    return refuse(Code::kRateLimited, tr("a game has {count} takebacks at most", takebacks_),
                  "too_many_commands");
  }
  return check_commands(entry.player.id);
}

Result<> Quotas::admit_repeat(const Entry& entry) const {
  return entry.is<entry::DeclineDraw, entry::DeclinePause, entry::DeclineTakeback>()
             ? check_commands(entry.player.id)
             : Result<>();
}

Result<> Quotas::check_commands(PlayerId player) const {
  const auto used = commands_.find(player);
  if (used == commands_.end() || used->second < kMostCommands) return {};
  return refuse(Code::kRateLimited,
                tr("at one table a player has {count} offers, orders and joins, and one more "
                   "for each move",
                   kMostCommands),
                "too_many_commands");
}

void Quotas::count(const Entry& entry) {
  if (entry.is<entry::Action>()) {
    --commands_[entry.player.id];
  } else if (entry.is<entry::AcceptTakeback>()) {
    ++takebacks_;
  } else if (is_counted(entry)) {
    ++commands_[entry.player.id];
  }
}

}  // namespace parlor
