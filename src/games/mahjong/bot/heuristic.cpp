#include "games/mahjong/bot/heuristic.h"

#include <algorithm>

#include "games/mahjong/bot/hand/evaluation.h"
#include "games/mahjong/bot/hand/ranks.h"
#include "games/mahjong/bot/opponent.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// A win, or a kan or a kita that costs the hand nothing.
std::optional<Action> obvious_action(const Actions& legal, const OwnHand& own_hand) {
  using enum Action::Type;
  for (const Action& action : legal) {
    if (action.type == kRon || action.type == kTsumo) return action;
  }
  for (const Action& action : legal) {
    const bool replaces = action.type == kAnkan || action.type == kKakan || action.type == kKita;
    if (replaces && shanten(own_hand.after(action).tiles) <= shanten(own_hand.tiles)) return action;
    if (action.type == kAbort && thirteen_orphans_shanten(own_hand.tiles) > 2) return action;
  }
  return std::nullopt;
}

/// The chi or pon that brings a win nearest, if `wants` accepts the hand that it leaves, and
/// otherwise a pass.
template <class Wants>
Action call_or_pass(const Actions& legal, const SeatView& view, const Wants& wants) {
  const OwnHand own_hand(view.hand());
  const Tile offered = view.round().offered();
  Action best{Action::Type::kPass};
  int nearest = evaluate_quickly(own_hand, view).shanten_to_win();
  for (const Action& call : legal) {
    if (call.type != Action::Type::kChi && call.type != Action::Type::kPon) continue;
    for (const auto& [face, evaluation] : evaluate_discards_quickly(
             own_hand.after(call, offered), kuikae_after(call, offered.kind()), view)) {
      if (evaluation.shanten_to_win() >= nearest || !wants(evaluation)) continue;
      nearest = evaluation.shanten_to_win();
      best = call;
    }
  }
  return best;
}

/// The discard with the highest `rating`. It is made with riichi if that is allowed and `declares`
/// is set.
template <class Rate>
Action best_discard(const Actions& legal, const SeatView& view, bool declares, const Rate& rating) {
  const OwnHand own_hand(view.hand());
  Action best = legal.front();
  std::optional<double> most;
  for (const Action& action : legal) {
    if (action.type != Action::Type::kDiscard) continue;
    const double own = rating(action.face, evaluate_quickly(own_hand.after(action), view));
    if (most && own <= *most) continue;
    most = own;
    best = action;
  }
  const Action riichi{Action::Type::kRiichi, best.face, {}, best.drawn};
  return declares && std::ranges::count(legal, riichi) > 0 ? riichi : best;
}

/// A rough measure of how well a tile connects with the others.
int connections_of(Kind kind, const TileCounts& others) {
  const KindSet next = beside(KindSet::of(kind));
  return std::min(centrality_of(kind), 3) + (4 * others[kind]) +
         (3 * (next & others.kinds()).size()) +
         (2 * ((beside(next) - KindSet::of(kind)) & others.kinds()).size());
}

}  // namespace

Action beginner_action(const SeatView& view, bool ignores_yaku, Random& random) {
  const Actions legal = view.round().legal_actions(view.seat());
  const OwnHand own_hand(view.hand());
  if (const auto obvious = obvious_action(legal, own_hand)) return *obvious;
  if (view.round().phase() == Phase::kClaims) {
    const auto pon = std::ranges::find(legal, Action::Type::kPon, &Action::type);
    if (ignores_yaku && pon != legal.end()) return *pon;
    return call_or_pass(legal, view, [](const Evaluation&) { return true; });
  }
  return best_discard(legal, view, true, [&random](Face face, const Evaluation& left) {
    // Even a beginner sees a hand that is ready or nearly so.
    return (-100.0 * std::min(left.shanten, 2)) - connections_of(face.kind(), left.own_hand.tiles) +
           random.below(9);
  });
}

Action easy_action(const SeatView& view, Random& random) {
  const Actions legal = view.round().legal_actions(view.seat());
  if (const auto obvious = obvious_action(legal, OwnHand(view.hand()))) return *obvious;
  if (view.round().phase() == Phase::kClaims)
    return call_or_pass(legal, view, [](const Evaluation&) { return true; });
  return best_discard(legal, view, true, [&random](Face face, const Evaluation& left) {
    return (-100.0 * left.shanten_to_win()) - connections_of(face.kind(), left.own_hand.tiles) +
           random.below(5);
  });
}

Action normal_action(const SeatView& view, bool defends, const Model& model) {
  const Actions legal = view.round().legal_actions(view.seat());
  const OwnHand own_hand(view.hand());
  if (const auto obvious = obvious_action(legal, own_hand)) return *obvious;
  const Threats threats(view, model);
  const bool threatened = defends && threats.worst().tenpai > 0.8;
  if (view.round().phase() == Phase::kClaims) {
    return call_or_pass(legal, view, [&](const Evaluation& left) {
      if (threatened && left.shanten_to_win() > 0) return false;
      const bool quick_tanyao = left.distances.tanyao <= 1 && left.own_hand.dora(view) > 0;
      return !own_hand.closed() || left.distances.sure_han > 0 || quick_tanyao;
    });
  }
  const bool folds = threatened && shanten(own_hand.tiles) > (own_hand.dora(view) > 1 ? 1 : 0);
  return best_discard(legal, view, true, [&](Face face, const Evaluation& left) {
    const Kind kind = face.kind();
    const bool cannot_ron = left.shanten == 0 && left.furiten();
    const double rating = (-1000.0 * left.shanten_to_win()) + (left.useful * (cannot_ron ? 1 : 3)) +
                          (10 * left.own_hand.dora(view)) -
                          connections_of(kind, left.own_hand.tiles) -
                          (view.honour_han(kind, view.seat()) * view.unseen(kind) * 0.5);
    return rating - (folds ? 300000 * threats.danger(kind) : 0);
  });
}

}  // namespace parlor::mahjong::bot
