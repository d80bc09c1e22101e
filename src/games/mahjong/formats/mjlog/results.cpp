#include "games/mahjong/formats/mjlog/results.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "games/mahjong/formats/log_replayer.h"

namespace parlor::mahjong::mjlog {
namespace {

constexpr std::array<std::string_view, 6> kLimits = {"",       "mangan",    "haneman",
                                                     "baiman", "sanbaiman", "yakuman"};

/// Keeps the first difference.
class Comparison {
 public:
  explicit Comparison(const Ruleset& rules) : rules_(&rules) {}

  void texts(std::string_view what, const std::string& stated, const std::string& computed) {
    if (verdict) verdict = expect_same(what, stated, computed);
  }
  void numbers(std::string_view what, std::integral auto stated, std::integral auto computed) {
    if (std::cmp_not_equal(stated, computed))
      texts(what, std::to_string(stated), std::to_string(computed));
  }
  void points(std::string_view what, const Points& stated, const Points& computed) {
    if (stated != computed) texts(what, text_of(stated), text_of(computed));
  }
  void payment(const Payment& stated, const Scoreboard& before, const Points& changes) {
    numbers("the honba", stated.honba, before.honba);
    numbers("the riichi sticks", stated.sticks, before.sticks);
    points("the scores before the payments", stated.before, before.scores);
    points("the payments", stated.changes, changes);
  }

  Result<> verdict;

 private:
  [[nodiscard]] std::string text_of(const Points& points) const {
    return fmt::format("{}", fmt::join(std::span(points).first(rules_->seats), " "));
  }

  const Ruleset* rules_;
};

/// Without those worth nothing, and with Norths among the dora.
std::string yaku_text(const std::vector<std::pair<int, int>>& yaku) {
  std::map<Yaku, int> han;
  for (const auto& [number, worth] : yaku) {
    const auto named = static_cast<Yaku>(number);
    if (worth > 0) han[named == Yaku::kKita ? Yaku::kDora : named] += worth;
  }
  Value value;
  for (const auto& [named, worth] : han) {
    if (value.items.size() < decltype(value.items)::static_capacity)
      value.items.push_back({named, worth});
  }
  return yaku_list(value);
}

std::string seat_text(std::optional<Seat> seat) {
  return seat ? fmt::format("seat {}", *seat) : "";
}

void compare_win(const Agari& stated, const Winner& winner, const Scoreboard& before,
                 Comparison& compare) {
  const Value& value = winner.value;
  const Parties& parties = winner.parties;
  compare.texts("the winner", seat_text(stated.winner), seat_text(parties.winner));
  compare.texts("the winning tile's source", seat_text(stated.from),
                seat_text(parties.discarder.value_or(parties.winner)));
  compare.texts("the liable player", seat_text(stated.liable), seat_text(parties.liable));
  std::vector<std::pair<int, int>> yaku;
  for (const Value::Item& item : value.items)
    yaku.emplace_back(static_cast<int>(item.yaku), item.han);
  compare.texts("the yaku", yaku_text(stated.yaku), yaku_text(yaku));
  if (value.yakuman == 0) compare.numbers("the fu", stated.fu, value.fu);
  compare.numbers("the hand's points", stated.points, winner.points);
  compare.numbers("the limit's number", stated.limit,
                  std::ranges::find(kLimits, value.limit()) - kLimits.begin());
  compare.payment(stated.payment, before, winner.changes);
}

void compare_end(const Log& log, const Kyoku& stated, const HandResult& result,
                 const Ruleset& rules, Comparison& compare) {
  const bool ends = !result.game_ending.empty();
  // Of two wins on one tile, only the second says that the game is over.
  if (!stated.end && log.cut_short) return;
  compare.texts("the game", stated.end ? "over" : "going on", ends ? "over" : "going on");
  if (!stated.end) return;
  Points scores = result.after.scores;
  scores += leftover_sticks(result.after, rules);
  compare.points("the final scores", stated.end->scores, scores);
  // A private lobby does not write down its bonuses for the places, so its results stand.
  const Outcome outcome = outcome_of(result.game_ending, scores, rules);
  if (log.private_lobby || stated.end->results == results_of(outcome, true)) return;
  compare.points("the placement results, in tenths,", stated.end->results,
                 results_of(outcome, false));
}

}  // namespace

Points results_of(const Outcome& outcome, bool in_thousands) {
  Points results{};
  Seat first = 0;
  int others = 0;
  for (Seat seat = 0; const SeatResult& result : outcome.results) {
    const double thousands = result.score / 1000;
    const double points =
        in_thousands ? result.points - thousands + std::round(thousands) : result.points;
    results.at(seat) = static_cast<int>(std::lround(points * 10));
    if (result.place == 1) first = seat;
    if (result.place > 1) others += results.at(seat);
    ++seat;
  }
  results.at(first) = -others;
  return results;
}

std::optional<Ending> ending_of(const Ryuukyoku& draw) {
  static const std::map<std::string, Ending, std::less<>> endings = {
      {"", Ending::kExhaustive},        {"nm", Ending::kNagashi},
      {"yao9", Ending::kNineTerminals}, {"kaze4", Ending::kFourWinds},
      {"reach4", Ending::kFourRiichi},  {"kan4", Ending::kFourKans},
      {"ron3", Ending::kTripleRon}};
  const auto found = endings.find(draw.type);
  return found == endings.end() ? std::nullopt : std::optional(found->second);
}

Result<> compare_results(const Log& log, const Kyoku& stated, const HandResult& result,
                         const Ruleset& rules) {
  Comparison compare(rules);
  if (const auto& draw = stated.draw) {
    compare.texts("the hand's end", std::string(name_of(ending_of(*draw).value())),
                  std::string(name_of(result.ending)));
    for (Seat seat = 0; seat < rules.seats; ++seat) {
      const auto word = [](bool shown) { return shown ? "shown" : "hidden"; };
      compare.texts(fmt::format("the hand of seat {}", seat), word(!draw->hands.at(seat).empty()),
                    word(result.shown[seat]));
    }
    compare.payment(draw->payment, result.before, result.changes);
  }
  compare.numbers("the number of winners", stated.wins.size(), result.winners.size());
  Scoreboard before = result.before;
  for (std::size_t i = 0; compare.verdict && i < stated.wins.size(); ++i) {
    compare_win(stated.wins[i], result.winners[i], before, compare);
    before.scores += result.winners[i].changes;
    before.sticks = 0;
  }
  compare_end(log, stated, result, rules, compare);
  return compare.verdict;
}

}  // namespace parlor::mahjong::mjlog
