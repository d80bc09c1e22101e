#include "records/review.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace parlor {
namespace {

/// No reviewer is surer than this. Adding zero turns -0 into 0.
double to_thousandths(double value) { return (std::round(value * 1000) / 1000) + 0.0; }

std::string quoted_json(std::string_view text) {
  std::string json;
  append_json_string(json, text);
  return json;
}

std::string candidate_json(const Candidate& candidate) {
  std::vector<std::string> notes;
  notes.reserve(candidate.notes.size());
  for (const auto& [name, figure] : candidate.notes)
    notes.push_back(fmt::format("{}:{}", quoted_json(name), to_thousandths(figure)));
  return fmt::format(R"({{"action":{},"value":{},"notes":{{{}}}}})", quoted_json(candidate.action),
                     to_thousandths(candidate.value), fmt::join(notes, ","));
}

}  // namespace

std::string json_members(const Decision& decision) {
  return fmt::format(
      R"("move":{},"seat":{},"played":{},"best":{},"loss":{},"mistake":{},"outlook":{},"candidates":{})",
      decision.move, decision.seat, quoted_json(decision.played), quoted_json(decision.best),
      decision.loss, decision.mistake, decision.outlook, decision.candidates);
}

Review::Review(Match match, std::vector<Playthrough::Entry> line, const Scope& scope)
    : match_(std::move(match)), line_(std::move(line)), scope_(scope) {}

Result<Review> Review::begin(const Record& record, const Scope& scope) {
  if (record.rules->bot == nullptr)
    return refuse(Code::kNotFound, fmt::format("{} has no reviewer", record.rules->title));
  Playthrough played = play(record);
  if (!played.verdict) return propagate(played.verdict);
  return Review(Match::start(*record.rules, record.setup).value(), std::move(played.entries),
                scope);
}

double Review::progress() const {
  return line_.empty() ? 1 : static_cast<double>(next_) / static_cast<double>(line_.size());
}

std::optional<Decision> Review::next() {
  std::optional<Decision> decision;
  while (!decision && next_ < line_.size()) {
    const Playthrough::Entry& entry = line_[next_++];
    if (!entry.is_command && scope_.seats[entry.seat] &&
        match_.game().legal_actions(entry.seat).size() > 1) {
      decision = weigh(entry);
    }
    match_.follow(entry);
  }
  return decision;
}

Decision Review::weigh(const Playthrough::Entry& action) const {
  const Bot& mind = *match_.rules().bot;
  Analysis verdict = judge(mind, match_.game(), action.seat, action.text,
                           Budget::of_processor_time(scope_.time.value_or(mind.review_time)),
                           Deal("review").stream(Purpose::kBot, match_.moves()));
  const Candidate& best = verdict.candidates.at(0);
  const auto played = std::ranges::find(verdict.candidates, action.text, &Candidate::action);
  const double loss =
      to_thousandths(best.value - verdict.candidates.at(played - verdict.candidates.begin()).value);
  Decision decision{match_.moves() + 1, action.seat,         action.text,
                    best.action,        std::max(loss, 0.0), loss >= mind.near_tie};

  std::vector<std::string> candidates;
  for (const Candidate& candidate : verdict.candidates) {
    if (!scope_.brief || decision.mistake || &candidate == &best || &candidate == &*played)
      candidates.push_back(candidate_json(candidate));
  }
  std::ranges::transform(verdict.outlook, verdict.outlook.begin(), to_thousandths);
  decision.outlook = fmt::format("[{}]", fmt::join(verdict.outlook, ","));
  decision.candidates = fmt::format("[{}]", fmt::join(candidates, ","));
  return decision;
}

}  // namespace parlor
