#include "games/mahjong/bot/decision.h"

#include <algorithm>

#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// Log odds for what the networks are not asked.
constexpr double kAlways = 100;
constexpr double kUsually = 3;
constexpr double kHardlyEver = -10;

std::vector<double> odds_against_best(const std::vector<Features>& rows, const Network& network) {
  std::vector<double> odds;
  odds.reserve(rows.size());
  for (const Features& row : rows) odds.push_back(network(row));
  const double best = std::ranges::max(odds);
  for (double& each : odds) each -= best;
  return odds;
}

std::size_t place_of_best(const std::vector<double>& odds) {
  return static_cast<std::size_t>(std::ranges::max_element(odds) - odds.begin());
}

/// Whether a ron would end the game with its winner last, while there is time for something better.
/// In riichi the ura may help, and a pass would forbid every later ron.
bool seals_last_place(const Action& ron, const Sight& sight) {
  if (sight.hand().in_riichi() || sight.draws_left() < 3) return false;
  const HandResult result = sight.result_by(ron);
  return !result.game_ending.empty() &&
         outcome_of(result.game_ending, result.after.scores, sight.rules())
                 .results[sight.seat()]
                 .place == static_cast<int>(sight.rules().seats);
}

}  // namespace

Deliberation::Deliberation(const Sight& sight, const Model& model)
    : sight_(&sight), model_(&model), holding_(sight.hand()), threats_(sight, model) {
  const Round& round = sight.round();
  if (round.phase() == Phase::kClaims) {
    plain_ = study(holding_, sight);
    return;
  }
  const KindSet barred =
      sight.hand().in_riichi() ? kEveryKind - KindSet::of(round.drawn().kind()) : round.swaps();
  partings_ = study_discards(holding_, barred, sight);
  discard_rows_ = discard_features(holding_, partings_, sight, threats_);
  discard_odds_ = odds_against_best(discard_rows_, model.discard);
  plain_ = partings_[place_of_best(discard_odds_)].prospect;
}

std::size_t Deliberation::index_of(Face discard) const {
  return static_cast<std::size_t>(std::ranges::find(partings_, discard, &Parting::face) -
                                  partings_.begin());
}

Features Deliberation::riichi_row(Face discard) const {
  return riichi_features(partings_[index_of(discard)], *sight_, threats_);
}

Melding Deliberation::melding_by(const Action& action) const {
  const Tile offered = sight_->round().offered();
  const Holding after = holding_.after(action, offered);
  if (after.tiles.size() % 3 == 1) return {action, std::nullopt, study(after, *sight_)};
  const auto partings = study_discards(after, swaps_after(action, offered.kind()), *sight_);
  const Parting& best = partings[place_of_best(
      odds_against_best(discard_features(after, partings, *sight_, threats_), model_->discard))];
  return {action, best.face, best.prospect};
}

bool Deliberation::is_pointless(const Melding& melding) const {
  if (!melding.action.is_answer()) return false;
  const Prospect& prospect = melding.prospect;
  // Just before the wall runs out, tenpai is worth the noten payments with or without a yaku.
  if (prospect.shanten == 0 && plain_->shanten > 0 && sight_->draws_left() <= 4) return false;
  return prospect.yaku_share == 0 && prospect.routes.nearest() > prospect.shanten + 2;
}

std::optional<Features> Deliberation::meld_row(const Action& action) const {
  const Melding melding = melding_by(action);
  if (is_pointless(melding)) return std::nullopt;
  return meld_features(melding, *plain_, *sight_, threats_);
}

double Deliberation::odds_of(const Action& action, const Actions& legal) const {
  using enum Action::Type;
  if (action.type == kRon) return seals_last_place(action, *sight_) ? -kUsually : kAlways;
  if (action.type == kTsumo) return kAlways;
  if (action.type == kPass) return 0;
  if (action.type == kAbort) return thirteen_orphans_shanten(holding_.tiles) > 2 ? kUsually : -1;
  if (sight_->hand().in_riichi()) return action.is_discard() ? 0 : kUsually;
  if (!action.is_discard()) {
    const auto row = meld_row(action);
    return row ? model_->meld(*row) : kHardlyEver;
  }
  const double odds = discard_odds_[index_of(action.face)];
  if (std::ranges::count(legal, Action{kRiichi, action.face, {}, action.drawn}) == 0) return odds;
  const double riichi = model_->riichi(riichi_row(action.face));
  return odds + std::min(0.0, action.type == kRiichi ? riichi : -riichi);
}

std::vector<Deliberation::Rated> Deliberation::rated() const {
  const Actions legal = sight_->round().legal_actions(sight_->seat());
  std::vector<Rated> all;
  for (const Action& action : legal) all.push_back({action, -odds_of(action, legal)});
  std::ranges::stable_sort(all, {}, &Rated::doubt);
  const double least = all.front().doubt;
  for (Rated& each : all) each.doubt -= least;
  return all;
}

}  // namespace parlor::mahjong::bot
