#include "games/mahjong/bot/review/review.h"

#include <cmath>
#include <limits>

#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/placement.h"
#include "games/mahjong/bot/review/reasons.h"
#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong::bot {
namespace {

/// Rates a declaration at the end of the wall, with the others tenpai as far as the seat can tell.
Prospect prospect_of_declaration(const SeatView& view, const Action& action, const Model& model) {
  const bool shows = action.type == Action::Type::kTenpai;
  const Stakes stakes = stakes_of(view, Threats(view, model), model, false);
  return {.action = action, .worth = stakes[shows ? kDrawInTenpai : kDrawInNoten]};
}

/// The values and the results fall from each candidate to the next, although an action for a worse
/// place may bring more points.
void add_candidate(const Prospect& prospect, const Prospect& best, Analysis& analysis) {
  Candidate candidate{write_action(prospect.action),
                      std::round(prospect.worth.points - best.worth.points), prospect.worth.place};
  if (!analysis.candidates.empty()) {
    candidate.value = std::min(candidate.value, analysis.candidates.back().value);
    candidate.result = std::max(candidate.result, analysis.candidates.back().result);
  }
  analysis.candidates.push_back(std::move(candidate));
}

void rate_declarations(const SeatView& view, const Action& played, const Model& model,
                       Analysis& analysis) {
  const Prospect best = prospect_of_declaration(view, best_declaration(view), model);
  add_candidate(best, best, analysis);
  for (const Action& other : view.round().legal_actions(view.seat())) {
    if (other != best.action)
      add_candidate(prospect_of_declaration(view, other, model), best, analysis);
  }
  if (played == best.action) return;
  analysis.leak = "endings";
  analysis.reasons = {played.type == Action::Type::kNoten
                          ? tr("It gives up the payment for a hand in tenpai.")
                          : tr("Noten would have ended the game in first place.")};
}

void rate_actions(const SeatView& view, const Action& played, const Model& model,
                  Analysis& analysis) {
  const Decision decision(view, model);
  auto prospects =
      prospects_of(decision, decision.rated_actions(), std::numeric_limits<double>::max());
  // The best is the one that the highest level would play.
  const auto best = std::ranges::find_if(
      prospects, [](const Prospect& each) { return each.odds_gap <= kWidestPlayableGap; });
  std::rotate(prospects.begin(), best, best + 1);
  for (Prospect& prospect : prospects) {
    const Action& action = prospect.action;
    prospect.worth.place =
        std::clamp(prospect.worth.place, 1.0, static_cast<double>(view.rules().seats));
    add_candidate(prospect, prospects.front(), analysis);
    if (action == played && &prospect != prospects.data()) {
      analysis.reasons = reasons_for(decision, prospects.front(), prospect);
      analysis.leak = leak_of(decision, prospects.front().action, played);
    }
    if (!action.is_discard()) continue;
    const Evaluation& left = decision.discard_options()[decision.index_of(action.face)].evaluation;
    analysis.candidates.back().notes = {{"shanten", left.shanten},
                                        {"useful", left.useful},
                                        {"danger", decision.threats().danger(action.face.kind())},
                                        {"value", 100 * std::round(prospect.win_points / 100)}};
    for (const Kind kind : left.useful_kinds & view.live())
      analysis.candidates.back().useful.push_back(name_of(Face(kind)));
  }
}

}  // namespace

Analysis review(const SeatView& view, const Action& played) {
  const Model& model = built_in_model();
  Analysis analysis{.outlook = view.game().scores()};
  for (Seat seat = 0; seat < view.rules().seats; ++seat)
    analysis.results.push_back(
        expected_place(seat, view.round().scoreboard(), view.rules(), model));
  if (view.round().phase() == Phase::kDeclarations) {
    rate_declarations(view, played, model, analysis);
  } else {
    rate_actions(view, played, model, analysis);
  }
  return analysis;
}

}  // namespace parlor::mahjong::bot
