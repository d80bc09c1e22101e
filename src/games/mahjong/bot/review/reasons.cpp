#include "games/mahjong/bot/review/reasons.h"

#include <cmath>

#include "games/mahjong/bot/review/tile_words.h"
#include "nn/functions.h"

namespace parlor::mahjong::bot {
namespace {

constexpr std::size_t kMostReasons = 3;

bool is_win(const Action& action) {
  return action.type == Action::Type::kRon || action.type == Action::Type::kTsumo;
}

long percent(double chance) { return std::lround(100 * chance); }
long hundreds(double points) { return 100 * std::lround(points / 100); }

void add_danger_reason(const Afterstate& best, const Afterstate& played, const Threats& threats,
                       std::vector<Message>& reasons) {
  if (!played.discard) return;
  const double danger = threats.danger(played.discard->kind());
  const double other = best.discard ? threats.danger(best.discard->kind()) : 0;
  if (danger - other < 0.015) return;
  reasons.push_back(tr(
      "Discarding {tile} deals in {percent}% of the time, against {better}% for the better choice.",
      in_words(*played.discard), percent(danger), percent(other)));
}

void add_hand_reasons(const Evaluation& best, const Evaluation& played, const SeatView& view,
                      std::vector<Message>& reasons) {
  const KindSet given_up = (best.useful_kinds - played.useful_kinds) & view.live();
  if (played.shanten > best.shanten) {
    reasons.push_back(
        best.shanten == 0 && !best.useful_kinds.empty()
            ? tr("The better choice leaves the hand tenpai, waiting on {tiles}.",
                 in_words(best.useful_kinds))
            : tr("It leaves the hand at {shanten}-shanten instead of {better}-shanten.",
                 played.shanten, best.shanten));
  } else if (played.shanten == best.shanten && 8 * played.useful <= 7 * best.useful &&
             !given_up.empty()) {
    reasons.push_back(
        tr("It gives up {tiles}, and leaves fewer useful tiles: {count} instead of {better}.",
           in_words(given_up), played.useful, best.useful));
  }
  if (played.shanten == 0 && played.furiten() && !best.furiten())
    reasons.push_back(tr("It leaves the hand furiten."));
  const auto lacks_yaku = [](const Evaluation& hand) {
    return hand.shanten_to_win() > hand.shanten && hand.yaku_share == 0;
  };
  if (lacks_yaku(played) && !lacks_yaku(best))
    reasons.push_back(tr("It leaves an open hand whose shortest way has no yaku."));
}

void add_forecast_reasons(const Prospect& best, const Prospect& played,
                          std::vector<Message>& reasons) {
  if (reasons.empty() && played.deals_in - best.deals_in >= 0.015)
    reasons.push_back(
        tr("The chance of dealing in before the hand ends is {percent}% instead of {better}%.",
           percent(played.deals_in), percent(best.deals_in)));
  if (best.wins - played.wins >= 0.015)
    reasons.push_back(tr("The chance of winning the hand is {percent}% instead of {better}%.",
                         percent(played.wins), percent(best.wins)));
  if (played.wins >= 0.02 && best.wins >= 0.02 && played.win_points < 0.88 * best.win_points)
    reasons.push_back(tr("A win would bring about {points} points instead of {better}.",
                         hundreds(played.win_points), hundreds(best.win_points)));
}

}  // namespace

std::vector<Theme> leaks() {
  return {{"against_riichi", tr("Playing against a riichi")},
          {"against_calls", tr("Playing against open hands")},
          {"calls", tr("Calls")},
          {"riichi", tr("Riichi or not")},
          {"efficiency", tr("Building the hand")},
          {"endings", tr("Wins and draws")}};
}

std::string_view leak_of(const Decision& decision, const Action& best, const Action& played) {
  using enum Action::Type;
  const auto either = [&](const auto& test) { return test(best) || test(played); };
  if (either([](const Action& action) { return is_win(action) || action.type == kAbort; }))
    return "endings";
  if (either([](const Action& action) { return !action.is_discard(); })) return "calls";
  if (best.type != played.type) return "riichi";
  const auto threats = decision.threats().all();
  const auto in_riichi = [&](const Threats::Threat& threat) {
    return decision.view().round().hand(threat.seat).in_riichi();
  };
  if (std::ranges::any_of(threats, in_riichi)) return "against_riichi";
  const auto is_open_threat = [&](const Threats::Threat& threat) {
    return threat.tenpai >= 0.4 && !decision.view().round().hand(threat.seat).closed();
  };
  return std::ranges::any_of(threats, is_open_threat) ? "against_calls" : "efficiency";
}

std::vector<Message> reasons_for(const Decision& decision, const Prospect& best,
                                 const Prospect& played) {
  if (is_win(best.action))
    return {tr("It passes up a win of {points} points.", hundreds(best.win_points))};
  if (is_win(played.action))
    return {tr("The win settles for a worse place than playing on is likely to bring.")};
  std::vector<Message> reasons;
  if (best.action.type != Action::Type::kAbort && played.action.type != Action::Type::kAbort) {
    const Afterstate better = decision.afterstate_of(best.action);
    const Afterstate worse = decision.afterstate_of(played.action);
    add_danger_reason(better, worse, decision.threats(), reasons);
    add_hand_reasons(better.evaluation, worse.evaluation, decision.view(), reasons);
  }
  add_forecast_reasons(best, played, reasons);
  if (reasons.size() > kMostReasons) reasons.resize(kMostReasons);
  if (!reasons.empty()) return reasons;
  const double share = nn::sigmoid(played.odds_gap - best.odds_gap);
  if (share < 0.6)
    return {
        tr("The ways in which the hand may then end lead to a worse place, with the scores as they "
           "are.")};
  return {
      tr("Between these two choices, strong players would take the other about {percent}% of the "
         "time.",
         std::min(percent(share), 99L))};
}

}  // namespace parlor::mahjong::bot
