#include <fmt/format.h>

#include <bitset>

#include "games/mahjong/definition.h"
#include "games/mahjong/formats/transcript_comparison.h"
#include "games/mahjong/formats/log_replayer.h"
#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong::formats {
namespace {

/// Each face that a hand shows, after its place in the wall. What is too many is refused in play.
std::vector<std::pair<int, Face>> faces_shown(const StatedHand& hand, const Events& events,
                                              const Wall& wall) {
  std::vector<std::pair<int, Face>> shown;
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    for (int i = 0; const Face face : hand.dealt.at(seat))
      shown.emplace_back(Wall::place_in_hand(seat, i++), face);
  }
  for (int i = 0; i <= kMaxKans; ++i) {
    if (i < std::ssize(hand.indicators))
      shown.emplace_back(wall.place_of_indicator(i), hand.indicators[i]);
    if (i < std::ssize(hand.ura)) shown.emplace_back(wall.place_of_ura(i), hand.ura[i]);
  }
  int draws = 0;
  int replacements = 0;
  bool replaces = false;
  for (const Event& event : events) {
    if (event.type == Event::Type::kAction)
      replaces = Action{event.action}.is_kan() && replacements < kMaxKans;
    if (event.type != Event::Type::kDraw || draws + replacements == wall.live()) continue;
    shown.emplace_back(std::exchange(replaces, false) ? wall.place_of_replacement(replacements++)
                                                      : wall.place_of_draw(draws++),
                       event.tile);
  }
  return shown;
}

Result<Wall> wall_shown(const StatedHand& hand, const Events& events, bool red_fives) {
  Wall wall(kMaxPlayers);
  std::bitset<Tile::kCount> used;
  for (const auto& [place, face] : faces_shown(hand, events, wall)) {
    for (int id = face.kind() * kCopies; !wall[place] && id / kCopies == face.kind(); ++id) {
      if (!used[id] && Tile(id, red_fives).face() == face) wall[place] = Tile(id, red_fives);
    }
    if (!wall[place])
      return contradiction(fmt::format("the log shows more of {} than the set has", name_of(face)));
    used.set(wall[place].id());
  }
  return wall;
}

/// The seats that a log counts as noten, by its word or else by the noten payments.
SeatSet noten_in(const StatedDraw& stated) {
  if (stated.tenpai) return ~*stated.tenpai;
  SeatSet noten;
  for (Seat seat = 0; stated.ending != Ending::kNagashi && seat < kMaxPlayers; ++seat)
    noten[seat] = stated.payment.changes.value_or(Points{}).at(seat) < 0;
  return noten;
}

/// Plays one hand of a log, in one order of its events.
class HandReplay {
 public:
  HandReplay(const StatedHand& stated, const YakuNames& names, LogReplayer& replayer)
      : stated_(&stated), names_(&names), replayer_(&replayer), line_(stated.line) {}

  Result<> replay(const Events& events) {
    for (const Event& event : events) {
      if (event.line > 0) line_ = event.line;
      if (auto taken = take(event); !taken) return taken;
    }
    if (!stated_->order_error.empty()) return contradiction(stated_->order_error);
    if (!stated_->has_end()) return {};
    auto said = stated_->draw ? claim_draw(*stated_->draw) : claim_wins();
    if (!said) return said;
    replayer_->close_claims();
    if (stated_->draw) replayer_->declare(noten_in(*stated_->draw));
    if (round().phase() != Phase::kEnded)
      return contradiction("the log ends the hand, but play goes on");
    const HandResult result = result_of(round());
    return count_indicators(result).and_then([&] {
      return stated_->draw ? compare_stated_draw(*stated_->draw, result, round())
                           : compare_wins(result);
    });
  }

  /// Of what it has followed last.
  [[nodiscard]] int line() const { return line_; }

 private:
  [[nodiscard]] const Round& round() const { return replayer_->round(); }

  Result<> take(const Event& event) {
    if (event.type == Event::Type::kDraw) return draw(event);
    if (event.type == Event::Type::kStick) return pay_stick(event);
    if (event.type == Event::Type::kIndicator) return {};
    return Action{event.action}.is_discard() ? discard(event) : meld(event);
  }

  Result<> draw(const Event& event) {
    replayer_->close_claims();
    if (round().phase() != Phase::kTurn || round().turn() != event.seat || !round().drawn() ||
        has_drawn_)
      return contradiction(fmt::format("seat {} draws {}, but has no draw to take", event.seat,
                                       name_of(event.tile)));
    has_drawn_ = true;
    return {};
  }

  Result<> act_in_turn(Seat seat, const Action& action) {
    replayer_->close_claims();
    if (round().phase() == Phase::kTurn && round().drawn() && !has_drawn_)
      return contradiction(fmt::format("the draw of seat {} is missing", round().turn()));
    has_drawn_ = false;
    return replayer_->act(seat, action);
  }

  /// Converters mark discards after a call as drawn, and fail to mark some that can only be.
  Result<> discard(const Event& event) {
    const Hand& hand = round().hand(event.seat);
    const bool must_be_drawn = has_drawn_ && round().drawn().face() == event.tile &&
                               (hand.in_riichi() || hand.concealed.count(event.tile) == 1);
    return act_in_turn(
        event.seat, {event.action, event.tile, {}, must_be_drawn || (has_drawn_ && event.drawn)});
  }

  Result<> meld(const Event& event) {
    Action action{event.action, Face(event.tile.kind())};
    if (!action.is_kan())
      std::tie(action.face, action.other) =
          std::minmax({event.others.front(), event.others.back()});
    auto made = action.is_answer() ? call(event, action) : act_in_turn(event.seat, action);
    if (!made) return made;
    const auto& melds = round().hand(event.seat).melds;
    const auto is_it = [&event](const Meld& held) {
      return held.type == event.action && held.tiles.front().kind() == event.tile.kind();
    };
    const Meld& laid = action.is_kan() ? *std::ranges::find_if(melds, is_it) : melds.back();
    Faces stated = event.others;
    stated.push_back(event.tile);
    return same_faces(fmt::format("a meld of seat {}", event.seat), stated, faces_of(laid.tiles));
  }

  Result<> call(const Event& event, const Action& action) {
    if (round().phase() != Phase::kClaims || round().turn() != event.from ||
        round().offered().face() != event.tile)
      return contradiction(fmt::format("seat {} calls {}, which seat {} has not just discarded",
                                       event.seat, name_of(event.tile), event.from));
    return replayer_->act(event.seat, action).map([this] { replayer_->close_claims(); });
  }

  [[nodiscard]] Result<> pay_stick(const Event& event) const {
    const auto& river = round().hand(event.seat).river;
    if (river.empty() || !river.back().riichi)
      return contradiction(
          fmt::format("seat {} pays a stick, but has not just declared riichi", event.seat));
    // Some logs tell of the stick after the call or the draw that follows the riichi.
    Points scores = round().scoreboard().scores;
    if (round().phase() == Phase::kClaims && round().turn() == event.seat)
      scores.at(event.seat) -= kRiichiStick;
    return same_points("the scores after a riichi", event.scores, scores);
  }

  /// For a log that gives no reason.
  [[nodiscard]] Ending likely_ending(const StatedDraw& stated) const {
    if (round().phase() == Phase::kTurn && round().may_abort()) return Ending::kNineTerminals;
    bool all_win =
        round().phase() == Phase::kClaims && stated.payment.changes.value_or(Points{}) == Points{};
    for (Seat seat = 0; all_win && seat < kMaxPlayers; ++seat)
      all_win = seat == round().turn() || round().obstacle_to_ron(seat) == Obstacle::kNone;
    return all_win ? Ending::kTripleRon : Ending::kExhaustive;
  }

  Result<> claim_draw(const StatedDraw& stated) {
    if (stated.line > 0) line_ = stated.line;
    const Ending ending = stated.ending.value_or(likely_ending(stated));
    if (ending == Ending::kNineTerminals)
      return act_in_turn(round().turn(), {Action::Type::kAbort});
    Result<> said;
    for (Seat seat = 0; said && ending == Ending::kTripleRon && seat < kMaxPlayers; ++seat) {
      if (seat != round().turn()) said = replayer_->act(seat, {Action::Type::kRon});
    }
    return said;
  }

  Result<> claim_wins() {
    for (const StatedWin& win : stated_->wins) {
      if (win.line > 0) line_ = win.line;
      auto said = win.from == win.winner ? act_in_turn(win.winner, {Action::Type::kTsumo})
                                         : replayer_->act(win.winner, {Action::Type::kRon});
      if (!said) return said;
    }
    return {};
  }

  /// One that the log left out would be made up, and scored.
  [[nodiscard]] Result<> count_indicators(const HandResult& result) const {
    const std::string turned = std::to_string(round().indicators());
    auto same = expect_same("the number of dora indicators",
                            std::to_string(stated_->indicators.size()), turned);
    if (!same || !result.ura_shown || std::ssize(stated_->ura) >= round().indicators()) return same;
    return expect_same("the number of ura indicators", std::to_string(stated_->ura.size()), turned);
  }

  Result<> compare_wins(const HandResult& result) {
    auto same = expect_same("the number of winners", std::to_string(stated_->wins.size()),
                            std::to_string(result.winners.size()));
    Points scores = result.before.scores;
    for (const StatedWin& win : stated_->wins) {
      if (!same) break;
      if (win.line > 0) line_ = win.line;
      const Winner& winner = *std::ranges::find(
          result.winners, win.winner, [](const Winner& one) { return one.parties.winner; });
      same = compare_stated_win(win, winner, round(), scores, *names_);
      scores += winner.changes;
    }
    return same;
  }

  const StatedHand* stated_;
  const YakuNames* names_;
  LogReplayer* replayer_;
  int line_;
  /// The log has shown the draw of the seat in turn.
  bool has_drawn_ = false;
};

/// Plays a whole log under one set of rules.
class GameReplay {
 public:
  GameReplay(const Transcript& transcript, const Ruleset& ruleset)
      : transcript_(&transcript), rules_(ruleset), replayer_(ruleset) {}

  /// Gives how many hands were right, and one more if the end was too.
  std::size_t replay(Record& record) && {
    std::size_t right = 0;
    Result<> done;
    std::string place;
    for (const StatedHand& hand : transcript_->hands) {
      place = place_of(hand.scoreboard);
      done = replay_hand(hand, scoreboard_for(hand, right == 0));
      if (!done) break;
      ++right;
    }
    if (done) done = replay_end();
    if (const auto& end = transcript_->end; done && end && !end->points.empty())
      add_stated_points(record.tags, end->points, replayer_.outcome());
    std::move(replayer_).write_to(record);
    if (done) return right + 1;
    record.entries.push_back(
        {.line = line_, .place = place, .check = [cause = done.error()](const Game&) {
           return Refused(cause);
         }});
    return right;
  }

 private:
  [[nodiscard]] Scoreboard scoreboard_for(const StatedHand& hand, bool is_first) const {
    Scoreboard scoreboard = hand.scoreboard;
    if (is_first || replayer_.round().phase() != Phase::kEnded) return scoreboard;
    const Scoreboard due = result_of(replayer_.round()).after;
    if (!hand.states_sticks) scoreboard.sticks = due.sticks;
    if (!hand.states_scores) scoreboard.scores = due.scores;
    return scoreboard;
  }

  Result<> replay_hand(const StatedHand& hand, const Scoreboard& scoreboard) {
    line_ = hand.line;
    if (scoreboard.wind >= rules_.winds + (rules_.extension ? 1 : 0))
      return contradiction("a game of this length has no such round");
    const auto fits = [&](const Events& events) {
      LogReplayer trial = replayer_.without_history();
      return replay_order(hand, events, scoreboard, trial).has_value();
    };
    // If none fits, the first one's fault is told.
    const auto order =
        hand.orders.size() > 1 ? std::ranges::find_if(hand.orders, fits) : hand.orders.end();
    return replay_order(hand, order == hand.orders.end() ? hand.orders.front() : *order, scoreboard,
                        replayer_);
  }

  Result<> replay_order(const StatedHand& hand, const Events& events, const Scoreboard& scoreboard,
                        LogReplayer& replayer) {
    HandReplay hand_replay(hand, *transcript_->yaku_names, replayer);
    auto done = wall_shown(hand, events, rules_.red_fives)
                    .and_then([&](const Wall& wall) { return replayer.deal(scoreboard, wall); })
                    .and_then([&] { return hand_replay.replay(events); });
    line_ = hand_replay.line();
    return done;
  }

  Result<> replay_end() {
    const auto& end = transcript_->end;
    if (!end) return {};
    line_ = end->line;
    if (transcript_->hands.empty() || !transcript_->hands.back().has_end())
      return expect_same("the game", "over", "going on");
    return compare_stated_end(*end, result_of(replayer_.round()), rules_);
  }

  const Transcript* transcript_;
  Ruleset rules_;
  LogReplayer replayer_;
  int line_ = 0;
};

/// `chosen` has a bit for each doubt.
Options options_with(const Transcript& transcript, unsigned chosen) {
  Options given = transcript.own_options;
  for (std::size_t i = 0; i < transcript.alternatives.size(); ++i) {
    if ((chosen >> i & 1U) != 0)
      given.insert(transcript.alternatives[i].begin(), transcript.alternatives[i].end());
  }
  given.insert(transcript.options.begin(), transcript.options.end());
  if (transcript.hands.empty() || !transcript.own_options.empty()) return given;
  const int total = points_at_table(transcript.hands.front().scoreboard);
  if (total > 0 && total % 4000 == 0) given.emplace("start_score", total / 4);
  return given;
}

}  // namespace

Result<Record> record_from(const Transcript& transcript) {
  std::optional<Record> best;
  std::size_t furthest = 0;
  for (unsigned chosen = 0;
       chosen < 1U << transcript.alternatives.size() && furthest <= transcript.hands.size(); ++chosen) {
    Record record{.rules = &rules(),
                  .setup = {.seats = kMaxPlayers, .options = options_with(transcript, chosen)},
                  .tags = transcript.tags};
    const auto ruleset = ruleset_of(kMaxPlayers, record.setup.options, record.setup.rules_version);
    if (!ruleset) return propagate(ruleset);
    const std::size_t right = GameReplay(transcript, *ruleset).replay(record);
    if (best && right <= furthest) continue;
    best = std::move(record);
    furthest = right;
  }
  return *std::move(best);
}

}  // namespace parlor::mahjong::formats
