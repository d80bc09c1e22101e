#include "games/mahjong/formats/mjlog/results.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "games/mahjong/formats/mismatch.h"

namespace parlor::mahjong::mjlog {
namespace {

constexpr std::array<std::string_view, 6> kLimits = {"",       "mangan",    "haneman",
                                                     "baiman", "sanbaiman", "yakuman"};

/// By the yaku's number.
using HanByYaku = std::array<int, kYakuCount>;

/// Norths count among the dora, as in Tenhou's logs.
void add_han(HanByYaku& han, Yaku yaku, int worth) {
  han.at(static_cast<std::size_t>(yaku == Yaku::kKita ? Yaku::kDora : yaku)) += worth;
}

/// Lists the yaku, without those that have no han.
std::string yaku_text(const HanByYaku& han) {
  Value value;
  for (int number = 0; number < kYakuCount; ++number) {
    if (han[number] > 0 && value.items.size() < decltype(value.items)::static_capacity)
      value.items.push_back({static_cast<Yaku>(number), han[number]});
  }
  return yaku_list(value);
}

Result<> compare_yaku(const Agari& win, const Value& value) {
  HanByYaku stated{};
  HanByYaku computed{};
  for (const auto& [number, worth] : win.yaku) add_han(stated, static_cast<Yaku>(number), worth);
  for (const Value::Item& item : value.items) add_han(computed, item.yaku, item.han);
  if (stated == computed) return {};
  return expect_same(tr("the yaku"), yaku_text(stated), yaku_text(computed));
}

Result<> compare_seats(const Message& what, std::optional<Seat> stated,
                       std::optional<Seat> computed) {
  const auto words = [](std::optional<Seat> seat) {
    return seat ? tr("seat {seat}", *seat) : tr("none");
  };
  return stated == computed ? Result<>() : difference(what, words(stated), words(computed));
}

Result<> compare_payment(const Payment& stated, const Scoreboard& before, const Points& changes,
                         const Ruleset& rules) {
  return first_failure(
      {expect_same(tr("the honba"), stated.honba, before.honba),
       expect_same(tr("the riichi sticks"), stated.sticks, before.sticks),
       expect_same(tr("the scores before the payments"), stated.before, before.scores, rules.seats),
       expect_same(tr("the payments"), stated.changes, changes, rules.seats)});
}

Result<> compare_win(const Agari& stated, const Winner& winner, const Scoreboard& before,
                     const Ruleset& rules) {
  const Value& value = winner.value;
  const Parties& parties = winner.parties;
  return first_failure(
      {compare_seats(tr("the winner"), stated.winner, parties.winner),
       compare_seats(tr("the winning tile's source"), stated.from,
                     parties.discarder.value_or(parties.winner)),
       compare_seats(tr("the liable player"), stated.liable, parties.liable),
       compare_yaku(stated, value),
       value.yakuman == 0 ? expect_same(tr("the fu"), stated.fu, value.fu) : Result<>(),
       expect_same(tr("the hand's points"), stated.points, winner.points),
       expect_same(tr("the limit's number"), stated.limit,
                   std::ranges::find(kLimits, value.limit()) - kLimits.begin()),
       compare_payment(stated.payment, before, winner.changes, rules)});
}

Result<> compare_draw(const Ryuukyoku& stated, const HandResult& result, const Ruleset& rules) {
  auto same =
      expect_same(tr("the hand's end"), name_of(ending_of(stated).value()), name_of(result.ending));
  if (!same) return same;
  const auto word = [](bool shown) { return shown ? tr("shown") : tr("hidden"); };
  for (Seat seat = 0; seat < rules.seats; ++seat) {
    if (const bool shown = !stated.hands.at(seat).empty(); shown != result.shown[seat])
      return difference(tr("the hand of seat {seat}", seat), word(shown), word(!shown));
  }
  return compare_payment(stated.payment, result.before, result.changes, rules);
}

Result<> compare_end(const Log& log, const Kyoku& stated, const HandResult& result,
                     const Ruleset& rules) {
  // After two wins on one tile, only the second says that the game is over, and it may be cut off.
  if (!stated.end && log.cut_short) return {};
  auto same = expect_same_end(stated.end.has_value(), !result.game_ending.empty());
  if (!same || !stated.end) return same;

  Points scores = result.after.scores;
  scores += leftover_sticks(result.after, rules);
  same = expect_same(tr("the final scores"), stated.end->scores, scores, rules.seats);
  // A private lobby does not record its bonuses for the places, so its results are not compared.
  const Outcome outcome = outcome_of(result.game_ending, scores, rules);
  if (!same || log.private_lobby || stated.end->results == results_of(outcome, true)) return same;
  return expect_same(tr("the placement results, in tenths,"), stated.end->results,
                     results_of(outcome, false), rules.seats);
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
  Result<> same = first_failure(
      {stated.draw ? compare_draw(*stated.draw, result, rules) : Result<>(),
       expect_same(tr("the number of winners"), stated.wins.size(), result.winners.size())});
  Scoreboard before = result.before;
  for (std::size_t i = 0; same && i < stated.wins.size(); ++i) {
    same = compare_win(stated.wins[i], result.winners[i], before, rules);
    before.scores += result.winners[i].changes;
    before.sticks = 0;
  }
  return same ? compare_end(log, stated, result, rules) : same;
}

}  // namespace parlor::mahjong::mjlog
