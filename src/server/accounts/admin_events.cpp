#include "server/accounts/admin_events.h"

#include <spdlog/spdlog.h>

#include <array>
#include <span>

namespace parlor {
namespace {

/// Sends each command in turn, until the table takes one.
void give_up(Tables& tables, const std::string& game, const Player& player,
             std::span<const std::string_view> commands) {
  tables.submit_until_stored(
      game, {std::string(commands.front()), player}, [=, &tables](const Result<>& taken) {
        if (taken) return;
        if (commands.size() > 1) return give_up(tables, game, player, commands.subspan(1));
        spdlog::warn("player {} has gone, and keeps a seat: {}", player.id, taken.error().message);
      });
}

constexpr std::array<std::string_view, 3> kWaysOut = {Entry::kCancel, Entry::kLeave, "resign"};

}  // namespace

Nudges::Nudges(Services services, Players& players, Tables& tables, Chat& chat)
    : services_(services), players_(&players), tables_(&tables), chat_(&chat) {
  poll();
}

void Nudges::catch_up(Reply<> reply) {
  services_.store->accounts().nudges_after(
      heeded_,
      or_refuse(std::move(reply), [this](const std::vector<Nudge>& nudges, const Reply<>& done) {
        for (const Nudge& nudge : nudges) {
          if (nudge.id > heeded_) heed(nudge);
        }
        done({});
      }));
}

Reply<> Nudges::once_heeded(Reply<> reply) {
  return or_refuse(std::move(reply), [this](const Reply<>& done) {
    // The change is stored, and if this look fails the next will find it.
    catch_up([done](const Result<>&) { done({}); });
  });
}

void Nudges::poll() {
  catch_up(
      [this](const Result<>&) { timer_ = services_.loop->after(kSecond, [this] { poll(); }); });
}

void Nudges::heed(const Nudge& nudge) {
  heeded_ = nudge.id;
  if (!nudge.game.empty()) return tables_->catch_up(nudge.game);
  players_->end_logins(nudge.player.id, nudge.secrets);
  players_->rename(nudge.player);
  if (nudge.deleted || nudge.banned) chat_->remove_author(nudge.player.id);
  const auto ways = std::span(kWaysOut).first(nudge.deleted ? 3 : 2);
  for (const std::string& game : nudge.open_games) give_up(*tables_, game, nudge.player, ways);
}

}  // namespace parlor
