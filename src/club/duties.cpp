#include "club/duties.h"

#include "club/bots.h"
#include "club/pace.h"

namespace parlor {
namespace {

/// Long enough for a person to see their own move land before the answer comes.
constexpr Millis kBotPause = 600;

Entry answer_for(const Sitting& sitting, Seat seat, std::string action) {
  return {.type = std::string(Entry::kAction),
          .player = *sitting.seating()[seat],
          .seat = seat,
          .prompt = sitting.prompt_id(seat),
          .as_sent = std::move(action)};
}

Millis natural_delay(const Sitting& sitting, bool has_choice) {
  if (sitting.header().pace == kInstantPace) return 0;
  if (sitting.held_in() == Lull::kInterval) return kLongestInterval;
  if (sitting.match().game().lull() == Lull::kSecretAnswers)
    return hesitation(sitting.header(), sitting.match().moves());
  // A step without a choice, such as drawing a tile, is not worth the wait.
  return has_choice ? kBotPause : kBotPause / 3;
}

Duty duty_of_bot(const Sitting& sitting, Seat seat, const Prompt& prompt) {
  // Only a bare word is such a step: haste over a forced discard would tell of a hidden hand.
  const bool is_step =
      prompt.actions.size() == 1 && prompt.actions.front().find(' ') == std::string::npos;
  const Match& match = sitting.match();
  const std::string& bot = sitting.seating()[seat]->bot;
  const Deal deal(sitting.header().setup.secret);
  Duty duty{answer_for(sitting, seat, ""), natural_delay(sitting, !is_step)};
  if (!needs_thought(bot, prompt)) {
    duty.entry.as_sent =
        answer_of_bot(bot, match.rules(), match.game(), seat, prompt, deal, Budget::of_nodes(0));
    return duty;
  }
  duty.entry.as_sent = match.game().default_action(seat);
  duty.think = [bot, rules = &match.rules(), game = std::shared_ptr(match.game().copy()), seat,
                prompt, deal](const Budget& budget) {
    return answer_of_bot(bot, *rules, *game, seat, prompt, deal, budget);
  };
  return duty;
}

}  // namespace

std::optional<Duty> next_duty(const Sitting& sitting) {
  if (sitting.held_in() != Lull::kNone)
    return Duty{{.type = std::string(Entry::kProceed)}, natural_delay(sitting, true)};
  for (Seat seat = 0; seat < sitting.seating().size(); ++seat) {
    if (auto ordered = sitting.ordered_action(seat))
      return Duty{answer_for(sitting, seat, *std::move(ordered)), natural_delay(sitting, true)};
    const auto& player = sitting.seating()[seat];
    const auto prompt = player && !player->bot.empty() ? sitting.prompt(seat) : std::nullopt;
    if (prompt) return duty_of_bot(sitting, seat, *prompt);
  }
  return std::nullopt;
}

std::optional<Entry> ordered_secret_answer(const Sitting& sitting) {
  if (sitting.match().game().lull() != Lull::kSecretAnswers) return std::nullopt;
  for (Seat seat = 0; seat < sitting.seating().size(); ++seat) {
    if (auto ordered = sitting.ordered_action(seat))
      return answer_for(sitting, seat, *std::move(ordered));
  }
  return std::nullopt;
}

}  // namespace parlor
