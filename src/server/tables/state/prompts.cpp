#include <fmt/format.h>

#include <tuple>

#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestAction = 200;

}  // namespace

SeatSet Sitting::to_act() const {
  return status() == GameStatus::kPlaying && !paused_at_ ? match_.to_act() : SeatSet();
}

std::int64_t Sitting::prompt_id(Viewer viewer) const {
  return viewer && !absences_.resigned()[*viewer] ? asked(*viewer) : 0;
}

std::optional<Prompt> Sitting::prompt(Viewer viewer) const {
  if (!viewer || prompt_id(viewer) == 0) return std::nullopt;
  return Prompt{prompt_id(viewer), match_.game().legal_actions(*viewer)};
}

std::optional<std::string> Sitting::ordered_action(Seat seat) const {
  if (!to_act()[seat] || orders_.of(seat).none() || absences_.resigned()[seat]) return std::nullopt;
  return match_.game().part<StandingOrders>()->ordered_action(seat, orders_.of(seat));
}

void Sitting::ask(Millis now, SeatSet standing) {
  since_ = now;
  claimed_ &= to_act();
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    if (!to_act()[seat]) {
      clocks_.stop(seat, now, false);
      continue;
    }
    clocks_.start(seat, now);
    if (!standing[seat]) ++asked_.at(seat);
  }
}

Result<bool> Sitting::answer(const Turn& turn) {
  Entry& entry = *turn.entry;
  if (entry.agent == Agent::kCopy) return copy_action(entry, *turn.step);
  const auto seat = seat_for(entry);
  if (!seat) return propagate(seat);
  entry.seat = *seat;
  if (!to_act()[*seat] || entry.prompt != asked(*seat)) return answer_again(*seat, entry);
  // An action is stored as it was sent.
  if (entry.as_sent.size() > kLongestAction) return illegal("unreadable", "no action is that long");
  return play(*seat, entry, *turn.step);
}

Result<bool> Sitting::answer_again(Seat seat, const Entry& entry) const {
  const auto given = find_answer(line_, seat, entry.prompt);
  if (given != line_.end() && !entry.as_sent.empty() &&
      (entry.as_sent == given->text || entry.as_sent == given->as_sent)) {
    return false;
  }
  if (const std::int64_t open = prompt_id(seat); open != 0) {
    return refuse(Code::kStalePrompt,
                  fmt::format("your open prompt is {}, not {}", open, entry.prompt));
  }
  if (over()) return refuse(Code::kStalePrompt, "the game is over", "game_over");
  if (!progress_.start_time)
    return refuse(Code::kStalePrompt, "the game has not started", "not_started");
  if (paused_at_) return paused(Code::kStalePrompt);
  return refuse(Code::kStalePrompt, "it is not your turn", "out_of_turn");
}

Result<bool> Sitting::play(Seat seat, Entry& entry, const Step& step) {
  // Another seat's open prompt stands for as long as it offers the same actions.
  std::array<std::vector<std::string>, kMaxSeats> offered;
  for (Seat other = 0; other < seating_.size(); ++other) {
    if (other != seat && to_act()[other]) offered.at(other) = match_.game().legal_actions(other);
  }

  // These change before the action's first step. Afterwards they would come with the first update
  // or with the second, depending on whether anybody was asked for a secret answer in between.
  auto before = std::tuple(clocks_, absences_, notices_, claimed_);
  const bool has_secret_answers = match_.rules().traits.has_secret_answers;
  if (wait_phase_of(match_.game()) != WaitPhase::kSecretAnswers && to_act().count() == 1) {
    note_attendance(seat, entry);
    if (has_secret_answers) clocks_.touch(entry.at);
  }
  if (has_secret_answers) {
    clocks_.stop(seat, entry.at, true);
    claimed_.reset(seat);
  }
  const auto wait = waits_.current();
  if (wait) waits_.note_answer(entry.at, entry.as_sent == match_.game().default_action(seat));
  auto move = match_.act(seat, entry.as_sent, step, hold(entry));
  if (!move) {
    waits_.set(wait);
    std::tie(clocks_, absences_, notices_, claimed_) = std::move(before);
    return propagate(move);
  }

  follow_secret_wait(entry);
  line_.push_back({{seat, move->notation}, entry.prompt});
  if (entry.as_sent != move->notation) line_.back().as_sent = entry.as_sent;
  entry.move = *std::move(move);
  entry.move_number = match_.moves();
  takeback_offer_.reset();
  takeback_.reset();
  // Elsewhere the steps of a turn are one move.
  if (!to_act()[seat]) clocks_.stop(seat, entry.at, true);

  SeatSet standing;
  for (Seat next = 0; next < seating_.size(); ++next) {
    standing[next] = to_act()[next] && !offered.at(next).empty() &&
                     offered.at(next) == match_.game().legal_actions(next);
  }
  ask(entry.at, standing);
  return true;
}

Result<bool> Sitting::copy_action(Entry& entry, const Step& step) {
  const Seat seat = entry.seat.value_or(0);
  auto move = match_.act(seat, entry.as_sent, step);
  if (!move) return propagate(move);
  line_.push_back({{seat, move->notation}});
  entry.move = *std::move(move);
  copied_ = entry.move_number = match_.moves();
  return true;
}

Result<bool> Sitting::command(const Turn& turn) {
  const Command command = parse_command(turn.entry->type).value_or(Command::kResign);
  if (command == Command::kResign && seating_.size() > 2) {
    if (absences_.resigned()[turn.seat]) return false;
    if (over()) return game_over();
    absences_.resign(turn.seat);
    notices_.add({"resign", turn.seat, turn.now});
    // Those who stay may be agreed, and nobody at all may be left to end a pause.
    pause_votes_.reset(turn.seat);
    if (paused_at_ || pause_votes_.any()) count_pause_votes(turn.now);
    return true;
  }
  auto changed = match_.command(turn.seat, command);
  if (changed && *changed) line_.push_back({{turn.seat, turn.entry->type, true}});
  return changed;
}

}  // namespace parlor
