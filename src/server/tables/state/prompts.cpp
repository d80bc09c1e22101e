#include "server/tables/state/prompts.h"

#include <algorithm>

#include "server/tables/state/refusals.h"
#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

/// The limit matters because an action is stored as it was sent.
constexpr std::size_t kLongestAction = 200;

/// Handles an answer that is not to the seat's open prompt. Returns false for a repeat, and refuses
/// anything else.
Result<bool> answer_again(const TableState& table, Seat seat, const entry::Action& action) {
  const auto given = table.prompts.find_answer(seat, action.prompt);
  if (given != table.prompts.steps.end() && !action.as_sent.empty() &&
      (action.as_sent == given->text || action.as_sent == given->as_sent)) {
    return false;
  }
  if (const std::int64_t open = table.prompt_id(seat); open != 0)
    return refuse(Code::kStalePrompt,
                  tr("your open prompt is {open}, not {sent}", open, action.prompt));
  if (table.over()) return game_over(Code::kStalePrompt);
  if (!table.progress.start_time) return not_started(Code::kStalePrompt);
  if (table.pause.began_at) return game_paused(Code::kStalePrompt);
  return refuse(Code::kStalePrompt, tr("it is not your turn"), "out_of_turn");
}

/// Called only for answers that everybody sees.
void note_presence(TableState& table, const Entry& entry, Seat seat) {
  if (entry.agent == Agent::kPlayer && table.absences.mark_present(seat))
    table.notices.add({"return", seat, entry.at});
  if (table.absences.misses_turn(seat, entry.agent == Agent::kClock))
    table.notices.add({table.absences.absent()[seat] ? "stand_in" : "timeout", seat, entry.at});
}

}  // namespace

PlayedSteps::const_iterator Prompts::find_answer(Seat seat, std::int64_t prompt) const {
  const auto found =
      std::ranges::find_if(steps.rbegin(), steps.rend(), [&](const PlayedStep& step) {
        return step.seat == seat && step.prompt != 0 && step.prompt == prompt;
      });
  return found == steps.rend() ? steps.end() : std::prev(found.base());
}

void open_prompts(TableState& table, Millis now, SeatSet still_open) {
  const SeatSet to_act = table.to_act();
  table.prompts.since = now;
  table.clocks.claimed &= to_act;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) {
    if (!to_act[seat]) {
      table.clocks.stop(seat, now, false);
      continue;
    }
    table.clocks.start(seat, now);
    if (!still_open[seat]) ++table.prompts.counts.at(seat);
  }
}

Result<bool> play_action(Applying& applying, entry::Action& action) {
  TableState& table = applying.table;
  const Seat seat = applying.seat();
  const Millis now = applying.now();
  const Game& game = table.match.game();
  // Another seat's prompt stays open for as long as it offers the same actions.
  std::array<std::vector<std::string>, kMaxSeats> offered;
  for (Seat other = 0; other < table.seats.size(); ++other) {
    if (other != seat && table.to_act()[other]) offered.at(other) = game.legal_actions(other);
  }

  // These change before the action's first step. Afterwards they would come with the first update
  // or with the second, depending on whether anybody was asked for a secret answer in between.
  auto before = std::tuple(table.clocks, table.absences, table.notices);
  if (!table.in_secret_answers() && table.to_act().count() == 1) {
    note_presence(table, applying.entry, seat);
    if (table.traits().has_secret_answers) table.clocks.touch(now);
  }
  if (table.traits().has_secret_answers) {
    table.clocks.stop(seat, now, true);
    table.clocks.claimed.reset(seat);
  }
  const auto wait = table.waits.cover.current();
  if (wait) table.waits.cover.note_answer(now, action.as_sent == game.default_action(seat));

  const bool declines_draw = table.match.draw_offer().value_or(seat) != seat;
  auto move = table.match.act(seat, action.as_sent, applying.step, decide_waits(applying));
  if (!move) {
    table.waits.cover.set(wait);
    std::tie(table.clocks, table.absences, table.notices) = std::move(before);
    return propagate(move);
  }
  follow_secret_wait(applying);
  table.prompts.steps.push_back({{seat, move->notation}, action.prompt});
  if (action.as_sent != move->notation) table.prompts.steps.back().as_sent = action.as_sent;
  action.move = *std::move(move);
  applying.entry.move_number = table.match.moves();
  move_on_from_takeback(applying, action.move->notation);
  table.conditional_moves.follow(action.move->notation);
  if (declines_draw && !table.match.outcome()) table.notices.add({"draw_declined", seat, now});
  // Without secret answers, the steps of a turn are one move on the clock.
  if (!table.to_act()[seat]) table.clocks.stop(seat, now, true);

  SeatSet still_open;
  for (Seat next = 0; next < table.seats.size(); ++next) {
    still_open[next] = !offered.at(next).empty() && table.to_act()[next] &&
                       offered.at(next) == game.legal_actions(next);
  }
  open_prompts(table, now, still_open);
  return true;
}

Result<bool> copy_action(Applying& applying, entry::Action& action) {
  TableState& table = applying.table;
  auto move = table.match.act(applying.seat(), action.as_sent, applying.step);
  if (!move) return propagate(move);
  table.prompts.steps.push_back({{applying.seat(), move->notation}});
  action.move = *std::move(move);
  applying.entry.move_number = table.match.moves();
  return true;
}

Result<bool> play_command(Applying& applying, Command command) {
  TableState& table = applying.table;
  auto changed = table.match.command(applying.seat(), command);
  if (changed && *changed)
    table.prompts.steps.push_back({{applying.seat(), std::string(name_of(command)), true}});
  return changed;
}

void add_reshuffle(TableState& table, std::string text) {
  table.match.follow(table.prompts.steps.emplace_back(PlayedStep{{0, std::move(text), true}}));
}

Result<bool> handle(Applying& applying, entry::Action& kind) {
  TableState& table = applying.table;
  if (applying.entry.agent == Agent::kCopy) {
    auto copied = copy_action(applying, kind);
    if (copied) table.copied_moves = table.match.moves();
    return copied;
  }
  if (const auto seated = find_seat(table, applying.entry); !seated) return propagate(seated);
  const Seat seat = applying.seat();
  if (!table.to_act()[seat] || kind.prompt != table.asked(seat))
    return answer_again(table, seat, kind);
  if (kind.as_sent.size() > kLongestAction)
    return illegal("unreadable", tr("no action is that long"));
  return play_action(applying, kind);
}

Result<bool> handle(Applying& applying, const entry::Resign& /*kind*/) {
  TableState& table = applying.table;
  if (table.seats.size() <= 2) return play_command(applying, Command::kResign);
  table.absences.resign(applying.seat());
  table.notices.add({"resign", applying.seat(), applying.now()});
  if (table.takebacks.offer == applying.seat()) table.takebacks.offer.reset();
  // The remaining players may now be unanimous, or nobody may be left to end a pause.
  table.pause.votes.reset(applying.seat());
  if (table.pause.began_at || table.pause.votes.any()) count_pause_votes(table, applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::OfferDraw& /*kind*/) {
  return play_command(applying, Command::kOfferDraw);
}

Result<bool> handle(Applying& applying, const entry::AcceptDraw& /*kind*/) {
  return play_command(applying, Command::kAcceptDraw);
}

Result<bool> handle(Applying& applying, const entry::DeclineDraw& /*kind*/) {
  applying.table.notices.add({"draw_declined", applying.seat(), applying.now()});
  return play_command(applying, Command::kDeclineDraw);
}

}  // namespace parlor
