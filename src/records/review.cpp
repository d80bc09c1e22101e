#include "records/review.h"

#include <algorithm>
#include <cmath>

#include "base/json_writer.h"
#include "records/replay.h"

namespace parlor {
namespace {

/// No evaluation is more exact than this. Adding zero turns -0 into 0.
double to_thousandths(double value) { return (std::round(value * 1000) / 1000) + 0.0; }

CandidateJson rounded_fields(const Candidate& candidate) {
  CandidateJson fields{candidate.action, to_thousandths(candidate.value)};
  for (const auto& [name, figure] : candidate.notes) fields.notes[name] = to_thousandths(figure);
  return fields;
}

}  // namespace

DecisionJson decision_json(const Decision& decision) {
  return {decision.move, decision.seat,    decision.played,    decision.best,
          decision.loss, decision.mistake, {decision.outlook}, {decision.candidates}};
}

Review::Review(Match match, std::vector<ReplayedRecord::Entry> entries, const Scope& scope)
    : match_(std::move(match)), entries_(std::move(entries)), scope_(scope) {}

Result<Review> Review::begin(const Record& record, const Scope& scope) {
  if (record.rules->bot == nullptr)
    return refuse(Code::kNotFound, tr("{title} has no reviewer", record.rules->title));
  ReplayedRecord played = play(record);
  if (!played.status) return propagate(played.status);
  return Review(Match::start(*record.rules, record.setup).value(), std::move(played.entries),
                scope);
}

double Review::progress() const {
  return entries_.empty() ? 1 : static_cast<double>(next_) / static_cast<double>(entries_.size());
}

std::optional<Decision> Review::next() {
  std::optional<Decision> decision;
  while (!decision && next_ < entries_.size()) {
    const ReplayedRecord::Entry& entry = entries_[next_++];
    if (!entry.is_command && scope_.seats[entry.seat] &&
        match_.game().legal_actions(entry.seat).size() > 1) {
      decision = review_action(entry);
    }
    match_.follow(entry);
  }
  return decision;
}

Decision Review::review_action(const ReplayedRecord::Entry& action) const {
  const Bot& bot = *match_.rules().bot;
  Analysis analysis =
      analyze_decision(bot, match_.game(), action.seat, action.text,
                       Budget::of_processor_time(scope_.time.value_or(bot.review_time)),
                       Deal("review").stream(Purpose::kBot, match_.moves()));
  const Candidate& best = analysis.candidates.at(0);
  const auto played = std::ranges::find(analysis.candidates, action.text, &Candidate::action);
  const double loss = to_thousandths(
      best.value - analysis.candidates.at(played - analysis.candidates.begin()).value);
  Decision decision{match_.moves() + 1, action.seat,         action.text,
                    best.action,        std::max(loss, 0.0), loss >= bot.near_tie};

  std::vector<CandidateJson> candidates;
  for (const Candidate& candidate : analysis.candidates) {
    if (!scope_.brief || decision.mistake || &candidate == &best || &candidate == &*played)
      candidates.push_back(rounded_fields(candidate));
  }
  std::ranges::transform(analysis.outlook, analysis.outlook.begin(), to_thousandths);
  decision.outlook = json::to_string(analysis.outlook);
  decision.candidates = json::to_string(candidates);
  return decision;
}

}  // namespace parlor
