#include "server/tables/automatic_entries.h"

#include <algorithm>

#include "server/tables/bots/bots.h"
#include "server/tables/state/timing/pace.h"
#include "server/tables/state/timing/timeouts.h"

namespace parlor {
namespace {

/// Long enough for a person to see their own move land before the answer comes.
constexpr Millis kBotPause = 600;
constexpr Millis kTimeToAnswerTakeback = 30 * kSecond;
constexpr Millis kThinkingTime = 900;
/// The time for a secret answer that is stored together with the action before it.
constexpr Millis kQuickThinkingTime = 10;
/// The most steps that a game may have. A record can hold that many.
constexpr std::size_t kMostSteps = 40'000;

Entry answer_for(const TableState& table, Seat seat, std::string action, Agent agent) {
  return {.what = entry::Action{.prompt = table.asked(seat), .as_sent = std::move(action)},
          .player = table.seats.players[seat].value_or(Player()),
          .seat = seat,
          .agent = agent};
}

/// How long the server may take over an answer in the seat's name, so that it never runs out.
Millis time_budget(const TableState& table, Seat seat) {
  const auto deadline = table.clocks.deadline(seat);
  if (!deadline) return kHour;
  const ClockSetting& clock = table.header.clock;
  // A turn may have three steps, and a game some sixty turns to come.
  const Millis share = ((clock.per_move + clock.increment) / 4) + (table.clocks.bank(seat) / 60);
  return std::max<Millis>(std::min(share, (*deadline - table.prompts.since) / 4), 0);
}

Millis natural_delay(const TableState& table, bool has_choice) {
  if (table.header.pace != kNaturalPace) return 0;
  if (table.waiting_in() == WaitPhase::kBetweenRounds) return kLongestBreak;
  if (table.in_secret_answers()) return secret_answer_delay(table.header, table.match.moves());
  // A step without a choice, such as drawing a tile, is not worth the wait.
  return has_choice ? kBotPause : kBotPause / 3;
}

AutomaticEntry move_of_bot(const TableState& table, Seat seat) {
  const Match& match = table.match;
  const Prompt prompt{table.asked(seat), match.game().legal_actions(seat)};
  // Only a single word counts as such a step, since a quick forced discard would reveal something
  // of a hidden hand.
  const bool is_step =
      prompt.actions.size() == 1 && prompt.actions.front().find(' ') == std::string::npos;
  AutomaticEntry automatic{answer_for(table, seat, "", Agent::kPlayer),
                           natural_delay(table, !is_step)};
  std::string bot = automatic.entry.player.bot;
  const Millis time = time_budget(table, seat);
  const bool is_outside = !bot.empty() && !find_level(match.rules(), bot);
  if (is_outside && prompt.actions.size() > 1) automatic.program_time = time;
  if (bot.empty() || automatic.program_time) {
    bot = default_bot(match.rules());
    automatic.entry.agent = Agent::kStandIn;
  }
  // A shortened delay could be distinguished from a wait in which nobody was asked.
  if (wait_phase_of(match.game()) != WaitPhase::kSecretAnswers)
    automatic.delay = std::min(automatic.delay, time);
  const Deal deal(table.header.setup.secret);
  if (!needs_search(bot, prompt) && !automatic.program_time) {
    automatic.action() =
        answer_of_bot(bot, match.rules(), match.game(), seat, prompt, deal, Budget::of_nodes(0));
    return automatic;
  }
  automatic.action() = match.game().default_action(seat);
  automatic.thinking_time = std::clamp<Millis>(time, 1, kThinkingTime);
  automatic.think = [bot, rules = &match.rules(), seat, prompt, deal](const Game& game,
                                                                      const Budget& budget) {
    return answer_of_bot(bot, *rules, game, seat, prompt, deal, budget);
  };
  return automatic;
}

/// Grants a takeback that needs no further person's consent, in the name of the next seat.
std::optional<AutomaticEntry> grant_takeback(const TableState& table) {
  if (!table.takebacks.offer || !table.running() || yet_to_grant_takeback(table).any())
    return std::nullopt;
  const Seat seat = (table.takebacks.offer.value() + 1) % table.seats.size();
  return AutomaticEntry{{.what = entry::AcceptTakeback(),
                         .player = table.seats.players[seat].value_or(Player()),
                         .seat = seat,
                         .agent = table.absences.absent()[seat] ? Agent::kStandIn : Agent::kPlayer},
                        0};
}

}  // namespace

std::optional<AutomaticEntry> next_automatic_entry(const TableState& table) {
  if (table.waiting_in() != WaitPhase::kNone) {
    const auto until = table.waits.cover_ends_at();
    return AutomaticEntry{
        {.what = entry::Proceed()},
        until ? std::max<Millis>(*until - table.prompts.since, 0) : natural_delay(table, true)};
  }
  if (auto granted = grant_takeback(table)) return granted;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) {
    if (auto ordered = table.ordered_action(seat)) {
      return AutomaticEntry{answer_for(table, seat, *std::move(ordered), Agent::kOrder),
                            std::min(natural_delay(table, true), time_budget(table, seat))};
    }
    if (!table.to_act()[seat] || table.people()[seat]) continue;
    if (!table.takebacks.offer) return move_of_bot(table, seat);
    // The bot's move would end the offer before the people have answered it. Under a clock it
    // cannot wait for ever, since no person's time runs meanwhile.
    const ClockSetting& clock = table.header.clock;
    if (!clock.is_set()) break;
    AutomaticEntry automatic = move_of_bot(table, seat);
    automatic.delay = clock.in_days() ? clock.per_move : kTimeToAnswerTakeback;
    return automatic;
  }
  return std::nullopt;
}

std::optional<AutomaticEntry> follow_up(const TableState& table, Millis now) {
  if (!table.over() && table.prompts.steps.size() >= kMostSteps)
    return AutomaticEntry{{.what = entry::Abort{.ending = "too_long"}}, 0};
  const bool is_secret = table.in_secret_answers();
  for (Seat seat = 0; is_secret && seat < table.seats.size(); ++seat) {
    if (auto ordered = table.ordered_action(seat))
      return AutomaticEntry{answer_for(table, seat, *std::move(ordered), Agent::kOrder), 0};
    if (table.header.clock.in_days() && table.traits().has_secret_answers && table.to_act()[seat] &&
        !table.people()[seat]) {
      AutomaticEntry automatic = move_of_bot(table, seat);
      automatic.thinking_time = kQuickThinkingTime;
      return automatic;
    }
  }
  const auto due = next_timeout(table);
  if (!due || due->at > now) return std::nullopt;
  return AutomaticEntry{{.what = due->what}, 0};
}

}  // namespace parlor
