#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>

#include "server/tables/state/applying.h"

namespace parlor {

/// A step of a table's game that has not been taken back.
struct PlayedStep : PlayedEntry {
  /// 0 for a command, and for a move that was copied from another game.
  std::int64_t prompt = 0;
  /// Set where the player spelt it otherwise, so that it is recognised when it is sent again.
  std::string as_sent = {};
};

/// A vector would hold up to twice the memory.
using PlayedSteps = std::deque<PlayedStep>;

/// What the seats have been asked, and what they have answered.
struct Prompts {
  /// How many prompts each seat has had. That is also the id of its latest.
  std::array<std::int64_t, kMaxSeats> counts{};
  PlayedSteps steps;
  /// When the game last advanced.
  Millis since = 0;

  /// Returns `steps.end()` if the seat has not answered that prompt.
  [[nodiscard]] PlayedSteps::const_iterator find_answer(Seat seat, std::int64_t prompt) const;
};

/// Opens a prompt for each seat that is to act, unless its last is `still_open`, and sets the
/// clocks.
void open_prompts(TableState& table, Millis now, SeatSet still_open = {});

/// Plays an action in answer to the seat's open prompt.
Result<bool> play_action(Applying& applying, entry::Action& action);
/// Plays an action from another game or from a file, with no prompt and no clock.
Result<bool> copy_action(Applying& applying, entry::Action& action);
Result<bool> play_command(Applying& applying, Command command);
/// `text` begins with `kReshuffle`.
void add_reshuffle(TableState& table, std::string text);

Result<bool> handle(Applying& applying, entry::Action& kind);
Result<bool> handle(Applying& applying, const entry::Resign& kind);
Result<bool> handle(Applying& applying, const entry::OfferDraw& kind);
Result<bool> handle(Applying& applying, const entry::AcceptDraw& kind);
Result<bool> handle(Applying& applying, const entry::DeclineDraw& kind);

}  // namespace parlor
