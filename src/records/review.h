#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json_types.h"
#include "engine/bot.h"
#include "records/reasons.h"
#include "records/replay.h"

namespace parlor {

/// Raise it when stored reviews are worth making again.
inline constexpr int kReviewerVersion = 2;

/// The leak of a mistake that its bot has not classified.
inline constexpr std::string_view kOtherLeak = "other";

/// An action that had alternatives, with the reviewer's evaluation of it.
struct Decision {
  /// Counts the game's actions from 1.
  int move = 0;
  Seat seat = 0;
  std::string played;
  std::string best;
  /// How much worse it is than the best action, in `Bot::unit`. It is never negative.
  double loss = 0;
  /// It is false if either loss is too small to count.
  bool mistake = false;
  /// The `Analysis` as two JSON arrays. The server only stores and sends them.
  std::string outlook;
  std::string candidates;

  // The reviewer of version 1 gave none of the rest.

  /// How much of the expected result it gives away, by `Bot::measure`. It is never negative.
  std::optional<double> result_loss;
  /// `Analysis::results` as a JSON array.
  std::optional<std::string> results;
  /// As `write_reasons` gives them. Only a mistake has any.
  std::optional<std::string> reasons;
  /// As in `Analysis`. Only a mistake has one.
  std::string leak;
};

struct CandidateJson {
  std::string_view action;
  double value;
  std::map<std::string_view, double> notes;
  /// It is missing from the candidates that the reviewer of version 1 has stored.
  json::Omittable<double> result;
};
BOOST_DESCRIBE_STRUCT(CandidateJson, (), (action, value, notes, result))

struct DecisionJson {
  int move;
  Seat seat;
  std::string_view played, best;
  double loss;
  bool mistake;
  json::Raw<std::vector<double>> outlook;
  json::Raw<std::vector<CandidateJson>> candidates;
  std::optional<double> result_loss;
  std::optional<json::Raw<std::vector<double>>> results;
  std::optional<std::vector<std::string>> reasons;
};
BOOST_DESCRIBE_STRUCT(DecisionJson, (),
                      (move, seat, played, best, loss, mistake, outlook, candidates, result_loss,
                       results, reasons))

/// It refers to `decision`.
DecisionJson decision_json(const Decision& decision, const Wording& wording);

/// Each seat's accuracy over a whole game, from 0 to 100. A seat has none unless it has a decision
/// with a `result_loss`.
std::vector<std::optional<double>> accuracy_by_seat(const Bot& bot, std::size_t seats,
                                                    std::span<const Decision> decisions);

/// Reviews a game one decision at a time, so that other work can run in between, and so that
/// threads can share the game. No decision's result depends on another's.
class Review {
 public:
  struct Scope {
    SeatSet seats = SeatSet().set();
    /// The processor time for each decision, in place of `Bot::review_nodes`.
    std::optional<Millis> time;
    /// If it is set, only a mistake keeps more candidates than the best and the played one.
    bool brief = false;
  };

  struct Judged {
    /// Counts the review's decisions from 0.
    std::size_t index;
    Decision decision;
  };

  /// Refuses a record that does not verify, and a game without a reviewer.
  static Result<Review> begin(const Record& record, const Scope& scope);

  [[nodiscard]] const Bot& bot() const { return *match_.rules().bot; }
  [[nodiscard]] std::size_t decision_count() const { return choices_.size(); }
  /// Judges the first decision that no call has taken, if there is one. Several threads may call it
  /// at once.
  std::optional<Judged> judge_next();

 private:
  Review(Match match, std::vector<ReplayedRecord::Entry> entries, const Scope& scope);

  std::vector<ReplayedRecord::Entry> entries_;
  /// The indices of the entries that are decisions.
  std::vector<std::size_t> choices_;
  Scope scope_;

  /// Guards the members below.
  std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
  Match match_;
  std::size_t entries_followed_ = 0;
  std::size_t choices_taken_ = 0;
};

/// Judges a legal action, which is in its canonical notation, as a review does.
Decision judge_decision(const Match& before, const PlayedEntry& action,
                        const Review::Scope& scope = {});

/// Sorts the decisions of a review, which threads finish in any order.
class DecisionsInOrder {
 public:
  void add(Review::Judged judged);
  /// The decisions from the first on, up to one that is missing.
  [[nodiscard]] const std::vector<Decision>& ready() const { return ready_; }

 private:
  std::vector<Decision> ready_;
  std::map<std::size_t, Decision> early_;
};

}  // namespace parlor
