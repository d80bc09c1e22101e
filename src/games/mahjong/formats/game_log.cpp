#include "games/mahjong/formats/game_log.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/mahjong/formats/json_stream.h"
#include "games/mahjong/game.h"
#include "records/limits.h"

namespace parlor::mahjong::logs {
namespace {

/// Plays a hand again from its wall, to see the draws, sticks and indicators between its actions.
class ViewDiffer {
 public:
  ViewDiffer(const Standing& standing, const Round& last)
      : round_(last.rules(), standing, last.wall()),
        hand_{.standing = standing, .dealt = {}, .events = {}, .round = last, .result = {}},
        sticks_(standing.sticks) {
    for (Seat seat = 0; seat < kMostSeats; ++seat) {
      Faces& dealt = hand_.dealt.at(seat);
      for (int i = 0; i < kDealtTiles; ++i)
        dealt.push_back(last.wall()[Wall::place_in_hand(seat, i)].face());
      std::ranges::sort(dealt, std::less());
    }
    tell_draw();
  }

  void act(Seat seat, const Action& action) {
    if (action.type == Action::Type::kRon) return;
    if (!action.is_answer()) pass_claims();
    if (action.type == Action::Type::kTsumo || action.type == Action::Type::kAbort) return;
    const Tile tile = round_.play(seat, action);
    if (action.is_answer()) resolve();
    if (action.is_discard()) {
      tell_indicators();
      hand_.events.push_back({Event::Type::kAction, seat, tile.face(), action.type, action.drawn});
      return;
    }
    tell_meld(seat, action);
    tell_draw();
  }

  NarratedHand finish() && {
    const Round& last = hand_.round;
    if (last.phase() == Phase::kEnded) hand_.result = result_of(last);
    // A tile that is still on offer, or was won, has not passed.
    if (!last.offered()) pass_claims();
    return std::move(hand_);
  }

 private:
  void resolve() {
    const Seat discarder = round_.turn();
    round_.resolve();
    const Standing& now = round_.standing();
    if (std::exchange(sticks_, now.sticks) < now.sticks)
      hand_.events.push_back(
          {.type = Event::Type::kStick, .seat = discarder, .scores = now.scores});
  }

  void pass_claims() {
    if (round_.phase() != Phase::kClaims) return;
    resolve();
    tell_draw();
  }

  void tell_indicators() {
    for (; indicators_ < round_.indicators(); ++indicators_)
      hand_.events.push_back({Event::Type::kIndicator, 0, round_.indicator(indicators_).face()});
  }

  void tell_draw() {
    tell_indicators();
    if (round_.phase() == Phase::kTurn && round_.drawn())
      hand_.events.push_back({Event::Type::kDraw, round_.turn(), round_.drawn().face()});
  }

  void tell_meld(Seat seat, const Action& action) {
    const auto& melds = round_.hand(seat).melds;
    const auto is_added_to = [&action](const Meld& held) {
      return held.type == Action::Type::kKakan && held.called.kind() == action.face.kind();
    };
    const bool adds = action.type == Action::Type::kKakan;
    const Meld& meld = adds ? *std::ranges::find_if(melds, is_added_to) : melds.back();
    const Tile named = action.is_answer() ? meld.called : meld.tiles.back();
    Faces others;
    if (adds) others.push_back(meld.called.face());
    for (const Tile tile : meld.tiles) {
      if (tile != named && tile != meld.called) others.push_back(tile.face());
    }
    hand_.events.push_back(
        {Event::Type::kAction, seat, named.face(), action.type, false, others, meld.from});
  }

  Round round_;
  NarratedHand hand_;
  int sticks_;
  int indicators_ = 1;
};

Options departures(const Setup& setup) {
  // A log names no version of the rules, and is read under the first.
  const Options implied = options().defaults(setup.seats, setup.options, 1);
  Options departing;
  for (const OptionSpec& spec : options().specs) {
    const OptionValue& value = setup.options.find(spec.name)->second;
    if (value != spec.usual || value != implied.find(spec.name)->second)
      departing.emplace(spec.name, value);
  }
  departing.erase("aids");
  return departing;
}

}  // namespace

Faces NarratedHand::indicators() const {
  Faces faces;
  for (int i = 0; i < round.indicators(); ++i) faces.push_back(round.indicator(i).face());
  return faces;
}

Faces NarratedHand::ura() const {
  Faces faces;
  for (int i = 0; result && result->ura_shown && i < round.indicators(); ++i)
    faces.push_back(round.ura(i).face());
  return faces;
}

Result<Narration> narrate(const Record& record, std::string_view format) {
  const Playthrough played = play(record);
  if (!played.verdict || !played.match) return propagate(played.verdict);
  const Setup& setup = played.match->setup();
  if (setup.seats != kMostSeats)
    return refuse(Code::kBadOption,
                  fmt::format("{} holds only games of four players, and this one has {}; the "
                              "format {} holds any",
                              format, setup.seats, kOwnFormat));
  const auto& game = dynamic_cast<const Play&>(played.match->game());
  Narration told{game.round().rules(), departures(setup), {}, played.match->outcome()};

  if (told.outcome != game.outcome()) {
    std::vector<double> points;
    for (const SeatResult& result : told.outcome.value().results) points.push_back(result.points);
    told.points_member = fmt::format(R"(,"{}":[{}])", kOwnPoints, fmt::join(points, ","));
  }

  Standing standing = read_position(setup.position, told.rules).value().standing;
  if (points_at_table(standing) != points_at_table(Standing::at_start(told.rules)))
    told.options.emplace("start_score", told.rules.start_score);
  auto line = game.log().begin();
  for (std::size_t number = 0; line != game.log().end(); ++number) {
    const bool has_ended = number < game.settled().size();
    if (!has_ended && number > 0 && line + 1 == game.log().end()) break;
    ViewDiffer narrator(standing, has_ended ? game.settled()[number]->round : game.round());
    for (; line != game.log().end() && line->hand == number; ++line) {
      if (line->type == Play::Happening::Type::kAction) narrator.act(line->seat, line->action);
    }
    told.hands.push_back(std::move(narrator).finish());
    if (has_ended) standing = game.settled()[number]->result.after;
  }
  if (told.hands.size() <= kMostRecordedHands) return told;
  return refuse(Code::kTooLarge,
                fmt::format("{} holds up to {} hands, and this game has {}; the format {} holds it",
                            format, kMostRecordedHands, told.hands.size(), kOwnFormat));
}

}  // namespace parlor::mahjong::logs
