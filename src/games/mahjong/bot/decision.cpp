#include "games/mahjong/bot/decision.h"

#include <algorithm>

#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// Fixed log odds for the choices that no network rates.
constexpr double kAlways = 100;
constexpr double kUsually = 3;
constexpr double kHardlyEver = -10;

std::vector<double> odds_against_best(const std::vector<Features>& rows,
                                      const nn::Network& network) {
  std::vector<double> odds;
  odds.reserve(rows.size());
  for (const Features& row : rows) odds.push_back(row.feed(network));
  const double best = std::ranges::max(odds);
  for (double& each : odds) each -= best;
  return odds;
}

std::size_t place_of_best(const std::vector<double>& odds) {
  return static_cast<std::size_t>(std::ranges::max_element(odds) - odds.begin());
}

/// Whether a ron would end the game with its winner last, while there is time for something better.
/// In riichi the ura may help, and a pass would forbid every later ron.
bool ends_game_in_last_place(const Action& ron, const SeatView& view) {
  if (view.hand().in_riichi() || view.draws_left() < 3) return false;
  const HandResult result = view.result_by(ron);
  return !result.game_ending.empty() && place_of(view.seat(), result.after.scores, view.rules()) ==
                                            static_cast<int>(view.rules().seats);
}

}  // namespace

Decision::Decision(const SeatView& view, const Model& model)
    : view_(&view), model_(&model), own_hand_(view.hand()), threats_(view, model) {
  const Round& round = view.round();
  if (round.phase() == Phase::kClaims) {
    baseline_ = evaluate(own_hand_, view);
    return;
  }
  const KindSet forbidden =
      view.hand().in_riichi() ? kEveryKind - KindSet::of(round.drawn().kind()) : round.kuikae();
  discard_options_ = evaluate_discards(own_hand_, forbidden, view);
  discard_rows_ = discard_features(own_hand_, discard_options_, view, threats_);
  discard_odds_ = odds_against_best(discard_rows_, model.discard);
  baseline_ = discard_options_[place_of_best(discard_odds_)].evaluation;
}

std::size_t Decision::index_of(Face discard) const {
  return static_cast<std::size_t>(
      std::ranges::find(discard_options_, discard, &DiscardOption::face) -
      discard_options_.begin());
}

Features Decision::riichi_row(Face discard) const {
  return riichi_features(discard_options_[index_of(discard)], *view_, threats_);
}

Afterstate Decision::afterstate_of(const Action& action) const {
  if (action.type == Action::Type::kPass) return {action, std::nullopt, *baseline_};
  if (action.is_discard())
    return {action, action.face, discard_options_[index_of(action.face)].evaluation};
  const Tile offered = view_->round().offered();
  const OwnHand after = own_hand_.after(action, offered);
  if (after.tiles.size() % 3 == 1) return {action, std::nullopt, evaluate(after, *view_)};
  const auto discard_options =
      evaluate_discards(after, kuikae_after(action, offered.kind()), *view_);
  const DiscardOption& best = discard_options[place_of_best(odds_against_best(
      discard_features(after, discard_options, *view_, threats_), model_->discard))];
  return {action, best.face, best.evaluation};
}

bool Decision::is_pointless(const Afterstate& option) const {
  if (!option.action.is_answer()) return false;
  const Evaluation& evaluation = option.evaluation;
  // Just before the wall runs out, tenpai is worth the noten payments with or without a yaku.
  if (evaluation.shanten == 0 && baseline_->shanten > 0 && view_->draws_left() <= 4) return false;
  return evaluation.yaku_share == 0 && evaluation.distances.nearest() > evaluation.shanten + 2;
}

std::optional<Features> Decision::meld_row(const Action& action) const {
  const Afterstate option = afterstate_of(action);
  if (is_pointless(option)) return std::nullopt;
  return meld_features(option, *baseline_, *view_, threats_);
}

double Decision::odds_of(const Action& action, const Actions& legal) const {
  using enum Action::Type;
  if (action.type == kRon) return ends_game_in_last_place(action, *view_) ? -kUsually : kAlways;
  if (action.type == kTsumo) return kAlways;
  if (action.type == kPass) return 0;
  if (action.type == kAbort) return thirteen_orphans_shanten(own_hand_.tiles) > 2 ? kUsually : -1;
  if (view_->hand().in_riichi()) return action.is_discard() ? 0 : kUsually;
  if (!action.is_discard()) {
    const auto row = meld_row(action);
    return row ? row->feed(model_->meld) : kHardlyEver;
  }
  const double odds = discard_odds_[index_of(action.face)];
  if (std::ranges::count(legal, Action{kRiichi, action.face, {}, action.drawn}) == 0) return odds;
  const double riichi = riichi_row(action.face).feed(model_->riichi);
  return odds + std::min(0.0, action.type == kRiichi ? riichi : -riichi);
}

std::vector<Decision::RatedAction> Decision::rated_actions() const {
  const Actions legal = view_->round().legal_actions(view_->seat());
  std::vector<RatedAction> all;
  for (const Action& action : legal) all.push_back({action, -odds_of(action, legal)});
  std::ranges::stable_sort(all, {}, &RatedAction::odds_gap);
  const double least = all.front().odds_gap;
  for (RatedAction& each : all) each.odds_gap -= least;
  return all;
}

}  // namespace parlor::mahjong::bot
