#include "games/mahjong/real_table/score_pad.h"

#include "base/json_reader.h"
#include "base/json_schema.h"
#include "games/mahjong/rules/result.h"

namespace parlor::mahjong {
namespace pad {
namespace {

/// In the order of `Ending`, whose abortive draws all count alike.
enum class HandEnding : std::uint8_t { kRon, kTsumo, kExhaustive, kNagashi, kAbort };
constexpr std::array<std::string_view, 5> names_of(HandEnding /*any*/) {
  return {"ron", "tsumo", "exhaustive", "nagashi", "abort"};
}

struct PadWin {
  int seat = 0;
  json::Omittable<int> han, fu, yakuman, liable;
};
BOOST_DESCRIBE_STRUCT(PadWin, (), (seat, han, fu, yakuman, liable))

using SeatList = json::Omittable<std::vector<int>>;

struct PadHand {
  HandEnding ending{};
  SeatList riichi, tenpai, nagashi;
  json::Omittable<int> discarder;
  json::Omittable<std::vector<PadWin>> wins;
  bool time_up = false;
};
BOOST_DESCRIBE_STRUCT(PadHand, (), (ending, riichi, tenpai, nagashi, discarder, wins, time_up))

struct PaidHand : PadHand {
  std::string round;
  int honba;
  std::vector<int> changes;
};
BOOST_DESCRIBE_STRUCT(PaidHand, (PadHand), (round, honba, changes))

struct MahjongPad {
  static constexpr std::string_view kDescription =
      "The `state` of a mahjong score pad. `endings` are those that its rules allow.";
  std::string round;
  Seat dealer = 0;
  int honba = 0, sticks = 0;
  std::vector<int> scores;
  std::vector<PaidHand> hands;
  std::vector<HandEnding> endings;
  std::size_t most_rons = 1;
  bool last_hand = false;
};
BOOST_DESCRIBE_STRUCT(MahjongPad, (),
                      (round, dealer, honba, sticks, scores, hands, endings, most_rons, last_hand))

Refused impossible(Message why) { return refuse(Code::kMismatch, std::move(why), "hand"); }

Result<Seat> seat_from(int seat, const Ruleset& rules) {
  if (seat >= 0 && std::cmp_less(seat, rules.seats)) return static_cast<Seat>(seat);
  return impossible(tr("a seat is a number from 0 to {most}", rules.seats - 1));
}

Result<SeatSet> seats_from(const SeatList& list, const Ruleset& rules) {
  SeatSet seats;
  for (const int given : list.value_or(std::vector<int>())) {
    const auto seat = seat_from(given, rules);
    if (!seat) return propagate(seat);
    if (seats[*seat]) return impossible(tr("a seat is named twice"));
    seats.set(*seat);
  }
  return seats;
}

std::vector<HandEnding> endings_of(const Ruleset& rules) {
  std::vector endings = {HandEnding::kRon, HandEnding::kTsumo, HandEnding::kExhaustive};
  if (rules.nagashi) endings.push_back(HandEnding::kNagashi);
  if (rules.aborts || rules.several_rons == Ruleset::Rons::kTwo)
    endings.push_back(HandEnding::kAbort);
  return endings;
}

std::size_t most_rons(const Ruleset& rules) {
  if (rules.several_rons == Ruleset::Rons::kFirst) return 1;
  return rules.several_rons == Ruleset::Rons::kTwo ? 2 : rules.seats - 1;
}

Result<int> basic_points(const PadWin& win, bool is_tsumo, const Ruleset& rules) {
  constexpr int kMostHan = 99;
  constexpr int kMostFu = 170;
  if (win.yakuman) {
    const int single = rules.double_yakuman ? 2 : 1;
    const int most = rules.yakuman_add_up ? 4 + single : single;
    if (*win.yakuman < 1 || *win.yakuman > most || win.han)
      return impossible(tr("a win has either han, or 1 to {most} yakuman", most));
    return *win.yakuman * kYakumanBase;
  }
  if (win.liable) return impossible(tr("a seat can be liable only for a yakuman"));
  const int han = win.han.value_or(0);
  if (han < 1 || han > kMostHan) return impossible(tr("a win has 1 to {most} han", kMostHan));
  // From mangan up, the fu do not matter.
  const int fu = win.fu.value_or(han >= 5 ? 30 : 0);
  if (fu != 25 && (fu < 20 || fu > kMostFu || fu % 10 != 0))
    return impossible(tr("the fu are 25, or a multiple of 10 from 20 to {most}", kMostFu));
  // 20 fu are pinfu with tsumo, and 25 are seven pairs, which tsumo adds a han to.
  if ((fu == 20 && (!is_tsumo || han < 2)) || (fu == 25 && han < (is_tsumo ? 3 : 2)))
    return impossible(tr("no such win has {han} han and {fu} fu", han, fu));
  return base_for(han, fu, rules);
}

Result<> add_typed_win(HandResult& result, const PadWin& win, std::optional<Seat> discarder,
                       const Ruleset& rules) {
  const auto seat = seat_from(win.seat, rules);
  if (!seat) return propagate(seat);
  if (result.shown[*seat] || *seat == discarder || win.liable == win.seat)
    return impossible(tr("a seat is named twice"));
  const auto base = basic_points(win, !discarder, rules);
  if (!base) return propagate(base);
  Winner winner{.parties = {*seat, result.before.dealer, discarder}, .value = {.base = *base}};
  if (win.liable) {
    const auto liable = seat_from(*win.liable, rules);
    if (!liable) return propagate(liable);
    winner.parties.liable = *liable;
  }
  const std::array<YakumanShare, 2> yakuman = {
      {{kYakumanBase, winner.parties.liable}, {*base - kYakumanBase, std::nullopt}}};
  add_win(result, winner, result.staked[*seat], yakuman, rules);
  return {};
}

Result<> add_typed_wins(HandResult& result, const PadHand& hand, const Ruleset& rules) {
  std::vector<PadWin> wins = hand.wins.value_or(std::vector<PadWin>());
  const bool is_ron = hand.ending == HandEnding::kRon;
  if (is_ron != hand.discarder.has_value())
    return impossible(tr("a ron has a discarder, and no other ending has one"));
  const std::size_t most_without_ron = hand.ending == HandEnding::kTsumo ? 1 : 0;
  const std::size_t most = is_ron ? most_rons(rules) : most_without_ron;
  if (wins.empty() && most > 0) return impossible(tr("the winner is missing"));
  if (wins.size() > most)
    return impossible(tr("under these rules this ending has at most {count} winners", most));
  std::optional<Seat> discarder;
  if (is_ron) {
    const auto seat = seat_from(*hand.discarder, rules);
    if (!seat) return propagate(seat);
    discarder = *seat;
    // The seats after the discarder come first.
    std::ranges::sort(wins, {}, [&hand](const PadWin& win) {
      return std::pair(win.seat < *hand.discarder, win.seat);
    });
  }
  for (const PadWin& win : wins) {
    if (auto added = add_typed_win(result, win, discarder, rules); !added) return added;
  }
  return {};
}

Result<HandResult> result_from(const PadHand& hand, const Scoreboard& dealt, const Ruleset& rules) {
  if (std::ranges::count(endings_of(rules), hand.ending) == 0)
    return impossible(tr("a hand cannot end that way under these rules"));
  HandResult result{.ending = static_cast<Ending>(hand.ending), .before = dealt};
  for (const auto& [list, seats] :
       {std::pair(&hand.riichi, &result.staked), std::pair(&hand.tenpai, &result.tenpai),
        std::pair(&hand.nagashi, &result.nagashi)}) {
    const auto read = seats_from(*list, rules);
    if (!read) return propagate(read);
    *seats = *read;
  }
  const bool is_nagashi = hand.ending == HandEnding::kNagashi;
  const bool wall_ran_out = is_nagashi || hand.ending == HandEnding::kExhaustive;
  if (is_nagashi != result.nagashi.any())
    return impossible(tr("a nagashi mangan names who has it, and no other ending does"));
  if (!wall_ran_out && result.tenpai.any())
    return impossible(tr("tenpai counts only when the wall has run out"));
  if (wall_ran_out && (result.staked & ~result.tenpai).any())
    return impossible(tr("a player in riichi is in tenpai"));
  for (Seat seat = 0; seat < rules.seats; ++seat) {
    if (!result.staked[seat]) continue;
    if (rules.bankruptcy && dealt.scores[seat] < kRiichiStick)
      return impossible(tr("under these rules a riichi needs 1000 points"));
    result.before.scores[seat] -= kRiichiStick;
    ++result.before.sticks;
  }
  return add_typed_wins(result, hand, rules).map([&] {
    settle(result, rules);
    return result;
  });
}

}  // namespace
}  // namespace pad

Result<ScorePadState> keep_score(const Setup& setup, std::span<const std::string> hands) {
  const auto rules = ruleset_of(setup.seats, setup.options);
  if (!rules) return propagate(rules);
  pad::MahjongPad state{.endings = pad::endings_of(*rules), .most_rons = pad::most_rons(*rules)};
  Scoreboard scoreboard = Scoreboard::at_start(*rules);
  bool is_over = false;
  for (const std::string& text : hands) {
    if (is_over) return refuse(Code::kNotNow, tr("the game is over"), "game_over");
    const auto hand = json::parse<pad::PadHand>(text);
    if (!hand) return propagate(hand);
    const auto result = pad::result_from(*hand, scoreboard, *rules);
    if (!result) return propagate(result);
    pad::PaidHand paid{*hand, scoreboard.round_name(), scoreboard.honba};
    for (Seat seat = 0; seat < rules->seats; ++seat)
      paid.changes.push_back(result->after.scores[seat] - scoreboard.scores[seat]);
    state.hands.push_back(std::move(paid));
    is_over = state.last_hand || !result->game_ending.empty();
    state.last_hand = hand->time_up && !is_over;
    scoreboard = result->after;
  }
  // After the last round there is no next one to name.
  state.round = is_over ? state.hands.back().round : scoreboard.round_name();
  state.dealer = scoreboard.dealer;
  state.honba = scoreboard.honba;
  state.sticks = scoreboard.sticks;
  state.scores.assign(scoreboard.scores.begin(),
                      scoreboard.scores.begin() + static_cast<std::ptrdiff_t>(rules->seats));
  ScorePadState kept{json::to_string(state)};
  if (is_over) kept.final_scores = {{state.scores.begin(), state.scores.end()}, state.sticks};
  return kept;
}

std::string score_pad_schema(json::Schemas& schemas, json::Schemas::Use use) {
  return schemas.of<pad::MahjongPad>(use);
}

}  // namespace parlor::mahjong
