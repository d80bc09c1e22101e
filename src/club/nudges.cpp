#include "club/nudges.h"

#include <spdlog/spdlog.h>

namespace parlor {
namespace {

void give_up_seat(const std::shared_ptr<Table>& table, const Player& player) {
  table->submit({std::string(Entry::kLeave), player}, [table, player](const Checked<>& left) {
    if (left) return;
    table->submit({"resign", player}, [id = player.id](const Checked<>& resigned) {
      if (!resigned)
        spdlog::warn("deleted player {} keeps a seat: {}", id, resigned.error().message);
    });
  });
}

}  // namespace

Nudges::Nudges(Services services, Players& players, Tables& tables)
    : services_(services), players_(&players), tables_(&tables) {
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
    catch_up([done](const Checked<>&) { done({}); });
  });
}

void Nudges::poll() {
  catch_up(
      [this](const Checked<>&) { timer_ = services_.loop->after(kSecond, [this] { poll(); }); });
}

void Nudges::heed(const Nudge& nudge) {
  heeded_ = nudge.id;
  if (!nudge.game.empty()) {
    const auto table = tables_->find(nudge.game);
    if (table->loaded() || !table->idle()) table->reload();
    return;
  }
  players_->end_logins(nudge.player.id, nudge.secrets);
  if (nudge.deleted) tables_->rename(nudge.player);
  for (const std::string& game : nudge.open_games) give_up_seat(tables_->find(game), nudge.player);
}

}  // namespace parlor
