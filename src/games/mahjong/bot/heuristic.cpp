#include "games/mahjong/bot/heuristic.h"

#include <algorithm>

#include "games/mahjong/bot/evaluation.h"
#include "games/mahjong/bot/ranks.h"
#include "games/mahjong/bot/opponent.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// A win, or a kan or a kita that costs the hand nothing.
std::optional<Action> obvious_action(const Actions& legal, const Holding& holding) {
  using enum Action::Type;
  for (const Action& action : legal) {
    if (action.type == kRon || action.type == kTsumo) return action;
  }
  for (const Action& action : legal) {
    const bool replaces = action.type == kAnkan || action.type == kKakan || action.type == kKita;
    if (replaces && shanten(holding.after(action).tiles) <= shanten(holding.tiles)) return action;
    if (action.type == kAbort && thirteen_orphans_shanten(holding.tiles) > 2) return action;
  }
  return std::nullopt;
}

/// The chi or pon that brings a win nearest, if `wants` what it leaves. Otherwise a pass.
template <class Wants>
Action call_or_pass(const Actions& legal, const Sight& sight, const Wants& wants) {
  const Holding holding(sight.hand());
  const Tile offered = sight.round().offered();
  Action best{Action::Type::kPass};
  int nearest = glance_at(holding, sight).shanten_to_win();
  for (const Action& call : legal) {
    if (call.type != Action::Type::kChi && call.type != Action::Type::kPon) continue;
    for (const auto& [face, prospect] : glance_at_discards(
             holding.after(call, offered), swaps_after(call, offered.kind()), sight)) {
      if (prospect.shanten_to_win() >= nearest || !wants(prospect)) continue;
      nearest = prospect.shanten_to_win();
      best = call;
    }
  }
  return best;
}

/// The discard of most `merit`; with riichi where that is allowed and `declares`.
template <class Merit>
Action best_discard(const Actions& legal, const Sight& sight, bool declares, const Merit& merit) {
  const Holding holding(sight.hand());
  Action best = legal.front();
  std::optional<double> most;
  for (const Action& action : legal) {
    if (action.type != Action::Type::kDiscard) continue;
    const double own = merit(action.face, glance_at(holding.after(action), sight));
    if (most && own <= *most) continue;
    most = own;
    best = action;
  }
  const Action riichi{Action::Type::kRiichi, best.face, {}, best.drawn};
  return declares && std::ranges::count(legal, riichi) > 0 ? riichi : best;
}

/// How well a tile goes with the others, at a glance.
int ties_of(Kind kind, const Counts& others) {
  const KindSet next = beside(KindSet::of(kind));
  return std::min(depth_of(kind), 3) + (4 * others[kind]) + (3 * (next & others.kinds()).size()) +
         (2 * ((beside(next) - KindSet::of(kind)) & others.kinds()).size());
}

}  // namespace

Action easy_action(const Sight& sight, Random& random) {
  const Actions legal = sight.round().legal_actions(sight.seat());
  if (const auto obvious = obvious_action(legal, Holding(sight.hand()))) return *obvious;
  if (sight.round().phase() == Phase::kClaims)
    return call_or_pass(legal, sight, [](const Prospect&) { return true; });
  return best_discard(legal, sight, true, [&random](Face face, const Prospect& left) {
    return (-100.0 * left.shanten_to_win()) - ties_of(face.kind(), left.holding.tiles) +
           random.below(5);
  });
}

Action normal_action(const Sight& sight) {
  const Actions legal = sight.round().legal_actions(sight.seat());
  const Holding holding(sight.hand());
  if (const auto obvious = obvious_action(legal, holding)) return *obvious;
  const Threats threats(sight, fitted_model());
  const bool threatened = threats.chief().tenpai > 0.8;
  if (sight.round().phase() == Phase::kClaims) {
    return call_or_pass(legal, sight, [&](const Prospect& left) {
      if (threatened && left.shanten_to_win() > 0) return false;
      const bool quick_tanyao = left.routes.tanyao <= 1 && left.holding.dora(sight) > 0;
      return !holding.closed() || left.routes.sure_han > 0 || quick_tanyao;
    });
  }
  const bool folds = threatened && shanten(holding.tiles) > (holding.dora(sight) > 1 ? 1 : 0);
  return best_discard(legal, sight, true, [&](Face face, const Prospect& left) {
    const Kind kind = face.kind();
    const bool cannot_ron = left.shanten == 0 && left.furiten();
    const double merit = (-1000.0 * left.shanten_to_win()) + (left.useful * (cannot_ron ? 1 : 3)) +
                         (10 * left.holding.dora(sight)) - ties_of(kind, left.holding.tiles) -
                         (sight.honour_han(kind, sight.seat()) * sight.unseen(kind) * 0.5);
    return merit - (folds ? 300000 * threats.danger(kind) : 0);
  });
}

}  // namespace parlor::mahjong::bot
