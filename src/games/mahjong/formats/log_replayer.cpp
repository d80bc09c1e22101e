#include "games/mahjong/formats/log_replayer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "games/mahjong/rules/action_check.h"

namespace parlor::mahjong {
namespace {

std::string words_for(const Scoreboard& scoreboard, const Ruleset& rules) {
  return fmt::format("{} with {} honba, {} sticks and scores {}", scoreboard.round_name(),
                     scoreboard.honba, scoreboard.sticks,
                     fmt::join(std::span(scoreboard.scores).first(rules.seats), " "));
}

}  // namespace

std::string place_of(const Scoreboard& scoreboard) {
  return fmt::format("round {} ({} honba)", scoreboard.round_name(), scoreboard.honba);
}

Result<> expect_same(std::string_view what, const std::string& stated,
                     const std::string& computed) {
  if (stated == computed) return {};
  const auto shown = [](const std::string& text) { return text.empty() ? "none" : text; };
  return contradiction(fmt::format("the log gives {} as {}, but play gives {}", what, shown(stated),
                                   shown(computed)));
}

Outcome LogReplayer::outcome() const {
  const HandResult last = result_of(*round_);
  return outcome_of(last.game_ending, last.after.scores, rules_,
                    leftover_sticks(last.after, rules_));
}

LogReplayer LogReplayer::without_history() const {
  LogReplayer copy(rules_);
  copy.round_ = round_;
  return copy;
}

Result<> LogReplayer::deal(const Scoreboard& stated, const Wall& known) {
  if (!round_) {
    position_.scoreboard = stated;
  } else if (round_->phase() != Phase::kEnded) {
    return contradiction("the hand before it has no end");
  } else if (const HandResult last = result_of(*round_); !last.game_ending.empty()) {
    return contradiction(fmt::format("the game has ended before it ({})", last.game_ending));
  } else if (stated != last.after) {
    return expect_same("the deal", words_for(stated, rules_), words_for(last.after, rules_));
  }
  // What the log does not show has no bearing on it.
  Wall wall = position_.walls.emplace_back(known);
  wall.fill(rules_.red_fives, Deal("").stream(Purpose::kShuffle, 0));
  round_.emplace(rules_, stated, wall);
  return {};
}

Result<> LogReplayer::act(Seat seat, const Action& action) {
  if (!action.is_answer()) close_claims();
  if (auto legal = check_action(*round_, seat, action); !legal) {
    legal.error().message =
        fmt::format("seat {}, \"{}\": {}", seat, write_action(action), legal.error().message);
    return legal;
  }
  play(seat, action);
  return {};
}

void LogReplayer::play(Seat seat, const Action& action) {
  round_->play(seat, action);
  entries_.push_back({seat, write_action(action)});
}

void LogReplayer::close_claims() {
  if (round_->phase() != Phase::kClaims) return;
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    if (round_->to_act()[seat]) play(seat, {Action::Type::kPass});
  }
  round_->resolve();
}

void LogReplayer::declare(SeatSet noten) {
  if (round_->phase() != Phase::kDeclarations) return;
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    const bool tenpai = !noten[seat] && !round_->hand(seat).waits.empty();
    if (round_->to_act()[seat]) play(seat, {tenpai ? Action::Type::kTenpai : Action::Type::kNoten});
  }
  round_->resolve();
}

void LogReplayer::write_to(Record& record) && {
  if (round_) record.setup.position = write_position(position_, rules_);
  record.entries = std::move(entries_);
}

}  // namespace parlor::mahjong
