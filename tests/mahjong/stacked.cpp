#include "mahjong/stacked.h"

#include <algorithm>

#include "base/text.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::test {
namespace {

bool always_hold(WaitPhase /*lull*/) { return true; }

}  // namespace

Stacked::Stacked(std::string position, Options options, std::size_t seats, int version)
    : match(must(Match::start(mahjong::rules(), {.rules_version = version,
                                                 .seats = seats,
                                                 .options = std::move(options),
                                                 .position = std::move(position),
                                                 .secret = "stacked"}))) {}

void Stacked::act(Seat seat, std::string_view action) {
  const auto played = match.act(seat, action, {}, always_hold);
  if (!played)
    throw std::runtime_error(std::to_string(seat) + " " + std::string(action) + ": " +
                             played.error().message.english());
}

Stacked& Stacked::pass() {
  if (round().phase() != mahjong::Phase::kClaims) return *this;
  for (Seat seat = 0; seat < mahjong::kMaxPlayers; ++seat) {
    if (match.to_act()[seat]) act(seat, "pass");
  }
  match.proceed({}, always_hold);
  return *this;
}

Stacked& Stacked::play(std::string_view actions) {
  for (const std::string_view part : split(actions, ',')) {
    const Seat seat = trimmed(part).front() - '0';
    const std::string_view action = trimmed(part).substr(2);
    if (action == "-" || !must(mahjong::read_action(action)).is_answer()) pass();
    act(seat, action == "-" ? match.game().default_action(seat) : std::string(action));
  }
  return *this;
}

Stacked& Stacked::run_to(int tiles_left) {
  while (pass().round().phase() == mahjong::Phase::kTurn && round().tiles_left() > tiles_left)
    act(round().turn(), match.game().default_action(round().turn()));
  return *this;
}

Stacked& Stacked::run_out() {
  if (run_to_last_discard().round().phase() != mahjong::Phase::kDeclarations) return *this;
  for (Seat seat = 0; seat < mahjong::kMaxPlayers; ++seat) {
    if (match.to_act()[seat]) act(seat, match.game().default_action(seat));
  }
  match.proceed({}, always_hold);
  return *this;
}

std::vector<std::string> Stacked::actions(Seat seat) const {
  return match.to_act()[seat] ? match.game().legal_actions(seat) : std::vector<std::string>();
}

std::string Stacked::why_not(Seat seat, std::string_view action) const {
  const auto legal = check_action(round(), seat, must(mahjong::read_action(action)));
  EXPECT_EQ(legal.has_value(), std::ranges::count(actions(seat), action) == 1) << action;
  return std::string(legal ? "accepted" : legal.error().reason);
}

std::string eager_action(const mahjong::Round& round, Seat seat, Random& random) {
  using enum mahjong::Action::Type;
  const mahjong::TileCounts& tiles = round.hand(seat).concealed.counts();
  const auto cost = [&](const mahjong::Action& action) {
    if (action.type == kRon || action.type == kTsumo) return -3;
    if (action.type == kRiichi || action.is_kan() || action.type == kKita) return -2;
    if (action.type == kDiscard) return shanten(tiles.without(action.face.kind()));
    return action.type == kPass || random.below(4) == 0 ? 0 : 9;
  };
  mahjong::Actions actions = round.legal_actions(seat);
  random.shuffle(actions);
  return write_action(std::ranges::min(actions, {}, cost));
}

}  // namespace parlor::test
