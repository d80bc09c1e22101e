#pragma once

#include "engine/events.h"
#include "server/tables/model.h"
#include "server/tables/state/conditional_moves.h"
#include "server/tables/state/notices.h"
#include "server/tables/state/orders.h"
#include "server/tables/state/prompts.h"
#include "server/tables/state/quotas.h"
#include "server/tables/state/seats.h"
#include "server/tables/state/takebacks.h"
#include "server/tables/state/timing/absences.h"
#include "server/tables/state/timing/clocks.h"
#include "server/tables/state/timing/pauses.h"
#include "server/tables/state/timing/waits.h"
#include "server/tables/state/tournament.h"

namespace parlor {

/// The state that a table's journal produces. It is a plain value, so a live table, a reloaded one
/// and `parlor check` cannot disagree. journal.h changes it, and views.h shows it. Each part has a
/// file of its own, and the functions here are the queries that span several parts.
struct TableState {
  /// Starts with every seat open.
  TableState(GameHeader of, Match started);

  GameHeader header;
  Match match;
  Progress progress;
  std::size_t journal_length = 0;
  Millis last_entry_at = 0;
  /// How many moves were copied, in a game that continues another.
  std::optional<int> copied_moves;
  /// The public id of the rematch, or empty.
  std::string rematch;
  /// The public id of the tournament that made the table, or empty.
  std::string tournament;

  Seats seats;
  Absences absences;
  Prompts prompts;
  Orders orders;
  ConditionalMoves conditional_moves;
  Waits waits;
  Clocks clocks;
  Pause pause;
  Takebacks takebacks;
  Notices notices;
  Quotas quotas;

  [[nodiscard]] const Traits& traits() const { return match.rules().traits; }
  [[nodiscard]] GameStatus status() const { return progress.status; }
  [[nodiscard]] bool over() const { return progress.end_time.has_value(); }
  /// Whether the game has started, and is neither over nor paused.
  [[nodiscard]] bool running() const { return status() == GameStatus::kPlaying && !pause.began_at; }
  /// Null before the start, when no seat may learn anything of its hand.
  [[nodiscard]] const Game* dealt_game() const {
    return progress.start_time ? &match.game() : nullptr;
  }
  /// The seats for which no bot plays.
  [[nodiscard]] SeatSet people() const { return seats.persons() & ~absences.absent(); }

  [[nodiscard]] SeatSet to_act() const { return running() ? match.to_act() : SeatSet(); }
  /// The id of the seat's open prompt, whoever is to answer it, or 0.
  [[nodiscard]] std::int64_t asked(Seat seat) const {
    return to_act()[seat] ? prompts.counts.at(seat) : 0;
  }
  /// Returns 0 if the viewer has no prompt, as a player who has resigned never has.
  [[nodiscard]] std::int64_t prompt_id(Viewer viewer) const {
    return viewer && !absences.resigned()[*viewer] ? asked(*viewer) : 0;
  }
  [[nodiscard]] std::optional<Prompt> prompt(Viewer viewer) const;
  /// The seat whose prompt and commands a viewer gets. Where several share a device, it is the one
  /// whose turn it is, or else one that has not resigned.
  [[nodiscard]] Viewer acting_seat(Viewer viewer) const;
  /// What the seat's standing orders or conditional moves answer to its prompt, if anything.
  [[nodiscard]] std::optional<std::string> ordered_action(Seat seat) const;

  /// The phase in which the table waits for a timer, if it does.
  [[nodiscard]] WaitPhase waiting_in() const { return running() ? waits.phase : WaitPhase::kNone; }
  [[nodiscard]] bool in_secret_answers() const {
    return wait_phase_of(match.game()) == WaitPhase::kSecretAnswers;
  }
  /// Whether the clocks are running. That is public, though whose clock runs may be secret.
  [[nodiscard]] bool on_the_clock() const { return header.clock.is_set() && running(); }
  /// Whether an outage would cost somebody time, on a clock or from the warning that a pause ends.
  [[nodiscard]] bool loses_by_outage() const {
    return on_the_clock() || (pause.ends_at && !over());
  }
};

}  // namespace parlor
