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
  fields.result = to_thousandths(candidate.result);
  for (const auto& [name, figure] : candidate.notes) fields.notes[name] = to_thousandths(figure);
  return fields;
}

std::string rounded_list(std::vector<double> figures) {
  std::ranges::transform(figures, figures.begin(), to_thousandths);
  return json::to_string(figures);
}

}  // namespace

DecisionJson decision_json(const Decision& decision, const Wording& wording) {
  DecisionJson fields{decision.move,      decision.seat,         decision.played,
                      decision.best,      decision.loss,         decision.mistake,
                      {decision.outlook}, {decision.candidates}, decision.result_loss};
  if (decision.results) fields.results = json::Raw<std::vector<double>>{*decision.results};
  if (decision.reasons) fields.reasons = read_reasons(*decision.reasons, wording);
  return fields;
}

std::vector<std::optional<double>> accuracy_by_seat(const Bot& bot, std::size_t seats,
                                                    std::span<const Decision> decisions) {
  std::vector<std::optional<double>> accuracy(seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    double sum = 0;
    int count = 0;
    for (const Decision& decision : decisions) {
      if (decision.seat != seat || !decision.result_loss) continue;
      sum += 100 * std::exp2(-*decision.result_loss / bot.half_accuracy_loss);
      ++count;
    }
    if (count > 0) accuracy[seat] = std::round(10 * sum / count) / 10;
  }
  return accuracy;
}

Review::Review(Match match, std::vector<ReplayedRecord::Entry> entries, const Scope& scope)
    : entries_(std::move(entries)), scope_(scope), match_(std::move(match)) {
  Match ahead = match_.copy();
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const PlayedEntry& entry = entries_[index];
    if (!entry.is_command && scope_.seats[entry.seat] &&
        knows_pieces_of(ahead.game(), entry.seat) &&
        ahead.game().legal_actions(entry.seat).size() > 1) {
      choices_.push_back(index);
    }
    ahead.follow(entry);
  }
}

Result<Review> Review::begin(const Record& record, const Scope& scope) {
  if (record.rules->bot == nullptr)
    return refuse(Code::kNotFound, tr("{title} has no reviewer", record.rules->title));
  ReplayedRecord played = play(record);
  if (!played.status) return propagate(played.status);
  return Review(Match::start(*record.rules, record.setup).value(), std::move(played.entries),
                scope);
}

std::optional<Review::Judged> Review::judge_next() {
  std::unique_lock lock(*mutex_);
  if (choices_taken_ == choices_.size()) return std::nullopt;
  const std::size_t index = choices_taken_++;
  while (entries_followed_ < choices_[index]) match_.follow(entries_[entries_followed_++]);
  const Match before = match_.copy();
  lock.unlock();
  return Judged{index, judge_decision(before, entries_[choices_[index]], scope_)};
}

Decision judge_decision(const Match& before, const PlayedEntry& action,
                        const Review::Scope& scope) {
  const Bot& bot = *before.rules().bot;
  const Budget budget =
      scope.time ? Budget::of_processor_time(*scope.time) : Budget::of_nodes(bot.review_nodes);
  const Analysis analysis = analyze_decision(bot, before.game(), action.seat, action.text, budget,
                                             Deal("review").stream(Purpose::kBot, before.moves()));
  const Candidate& best = analysis.candidates.at(0);
  const auto found = std::ranges::find(analysis.candidates, action.text, &Candidate::action);
  const Candidate& played = analysis.candidates.at(found - analysis.candidates.begin());
  const double loss = std::max(to_thousandths(best.value - played.value), 0.0);
  const double fall =
      bot.measure == Measure::kPlace ? played.result - best.result : best.result - played.result;
  const double result_loss = std::max(to_thousandths(fall), 0.0);
  // One who plays alone has no result to lose.
  const bool costs_result = result_loss >= bot.result_near_tie || before.setup().seats == 1;
  Decision decision{before.moves() + 1, action.seat, action.text,
                    best.action,        loss,        loss >= bot.near_tie && costs_result};

  std::vector<CandidateJson> candidates;
  for (const Candidate& candidate : analysis.candidates) {
    if (!scope.brief || decision.mistake || &candidate == &best || &candidate == &played)
      candidates.push_back(rounded_fields(candidate));
  }
  decision.outlook = rounded_list(analysis.outlook);
  decision.candidates = json::to_string(candidates);
  decision.result_loss = result_loss;
  decision.results = rounded_list(analysis.results);
  decision.reasons = decision.mistake ? write_reasons(analysis.reasons) : write_reasons({});
  if (decision.mistake) decision.leak = analysis.leak.empty() ? kOtherLeak : analysis.leak;
  return decision;
}

void DecisionsInOrder::add(Review::Judged judged) {
  early_.emplace(judged.index, std::move(judged.decision));
  while (auto next = early_.extract(ready_.size())) ready_.push_back(std::move(next.mapped()));
}

}  // namespace parlor
