#include "server/tables/automatic_entries.h"

#include <algorithm>

#include "server/tables/bots/bots.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

/// Long enough for a person to see their own move land before the answer comes.
constexpr Millis kBotPause = 600;
constexpr Millis kThinkingTime = 900;
/// For a secret answer that the action before it waits for.
constexpr Millis kHastyThinkingTime = 10;
/// Steps in the line of play. A record can hold that many.
constexpr std::size_t kLongestLine = 40'000;

Entry answer_for(const Sitting& sitting, Seat seat, std::string action, Agent agent) {
  return {.type = std::string(Entry::kAction),
          .player = sitting.seating()[seat].value_or(Player()),
          .seat = seat,
          .agent = agent,
          .prompt = sitting.asked(seat),
          .as_sent = std::move(action)};
}

/// How long the server may take over an answer in the seat's name, so that it never runs out.
Millis affordable(const Sitting& sitting, Seat seat) {
  const auto deadline = sitting.clocks().deadline(seat);
  if (!deadline) return kHour;
  const ClockSetting& clock = sitting.header().clock;
  // A turn may have three steps, and a game some sixty turns to come.
  const Millis share =
      ((clock.per_move + clock.increment) / 4) + (sitting.clocks().bank(seat) / 60);
  return std::max<Millis>(std::min(share, (*deadline - sitting.since()) / 4), 0);
}

Millis natural_delay(const Sitting& sitting, bool has_choice) {
  if (sitting.header().pace != kNaturalPace) return 0;
  if (sitting.waiting_in() == WaitPhase::kBetweenRounds) return kLongestInterval;
  if (wait_phase_of(sitting.match().game()) == WaitPhase::kSecretAnswers)
    return hesitation(sitting.header(), sitting.match().moves());
  // A step without a choice, such as drawing a tile, is not worth the wait.
  return has_choice ? kBotPause : kBotPause / 3;
}

Duty duty_of_bot(const Sitting& sitting, Seat seat) {
  const Match& match = sitting.match();
  const Prompt prompt{sitting.asked(seat), match.game().legal_actions(seat)};
  // Only a bare word is such a step: haste over a forced discard would tell of a hidden hand.
  const bool is_step =
      prompt.actions.size() == 1 && prompt.actions.front().find(' ') == std::string::npos;
  Duty duty{answer_for(sitting, seat, "", Agent::kPlayer), natural_delay(sitting, !is_step)};
  std::string bot = duty.entry.player.bot;
  if (bot.empty()) {
    bot = usual_bot(match.rules());
    duty.entry.agent = Agent::kStandIn;
  }
  const Millis time = affordable(sitting, seat);
  // A hesitation that was cut short would differ from one that covers for nobody.
  if (wait_phase_of(match.game()) != WaitPhase::kSecretAnswers)
    duty.delay = std::min(duty.delay, time);
  const Deal deal(sitting.header().setup.secret);
  if (!needs_thought(bot, prompt)) {
    duty.entry.as_sent =
        answer_of_bot(bot, match.rules(), match.game(), seat, prompt, deal, Budget::of_nodes(0));
    return duty;
  }
  duty.entry.as_sent = match.game().default_action(seat);
  duty.thinking_time = std::clamp<Millis>(time, 1, kThinkingTime);
  duty.think = [bot, rules = &match.rules(), seat, prompt, deal](const Game& game,
                                                                 const Budget& budget) {
    return answer_of_bot(bot, *rules, game, seat, prompt, deal, budget);
  };
  return duty;
}

/// A bot lets every move be taken back.
std::optional<Duty> consent_of_bot(const Sitting& sitting) {
  const Viewer asker = sitting.takeback_offer();
  if (!asker || sitting.to_act().none() || sitting.people()[1 - *asker]) return std::nullopt;
  return Duty{{.type = std::string(entries::kAcceptTakeback),
               .player = sitting.seating()[1 - *asker].value_or(Player()),
               .seat = 1 - *asker},
              0};
}

}  // namespace

std::optional<Duty> next_duty(const Sitting& sitting) {
  if (sitting.waiting_in() != WaitPhase::kNone) {
    const auto until = sitting.cover_ends_at();
    return Duty{
        {.type = std::string(Entry::kProceed)},
        until ? std::max<Millis>(*until - sitting.since(), 0) : natural_delay(sitting, true)};
  }
  if (auto consent = consent_of_bot(sitting)) return consent;
  for (Seat seat = 0; seat < sitting.seating().size(); ++seat) {
    if (auto ordered = sitting.ordered_action(seat)) {
      return Duty{answer_for(sitting, seat, *std::move(ordered), Agent::kOrder),
                  std::min(natural_delay(sitting, true), affordable(sitting, seat))};
    }
    if (sitting.to_act()[seat] && !sitting.people()[seat]) return duty_of_bot(sitting, seat);
  }
  return std::nullopt;
}

std::optional<Duty> follow_up(const Sitting& sitting, Millis now) {
  if (!sitting.over() && sitting.line().size() >= kLongestLine)
    return Duty{{.type = std::string(Entry::kAbort), .detail = "too_long"}, 0};
  const bool is_secret = wait_phase_of(sitting.match().game()) == WaitPhase::kSecretAnswers;
  for (Seat seat = 0; is_secret && seat < sitting.seating().size(); ++seat) {
    if (auto ordered = sitting.ordered_action(seat))
      return Duty{answer_for(sitting, seat, *std::move(ordered), Agent::kOrder), 0};
    if (sitting.header().clock.in_days() && sitting.match().rules().traits.has_secret_answers &&
        sitting.to_act()[seat] && !sitting.people()[seat]) {
      Duty duty = duty_of_bot(sitting, seat);
      duty.thinking_time = kHastyThinkingTime;
      return duty;
    }
  }
  const auto due = sitting.next_due();
  if (!due || due->at > now) return std::nullopt;
  return Duty{{.type = std::string(due->type)}, 0};
}

}  // namespace parlor
