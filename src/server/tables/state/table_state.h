#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/tables/state/absences.h"
#include "server/tables/state/checkpoints.h"
#include "server/tables/state/clocks.h"
#include "server/tables/state/prompts.h"
#include "server/tables/state/notices.h"
#include "server/tables/state/orders.h"
#include "server/tables/state/quotas.h"
#include "server/tables/state/cover_pauses.h"
#include "server/tables/update.h"
#include "engine/match.h"
#include "server/tables/model.h"

namespace parlor {

struct Playthrough;

/// A table as its journal makes it: who sits where, the match, the clocks, and who is asked what.
/// It is a pure value, so a live table, a reloaded one and `check` cannot disagree. The comments
/// name the files in sitting/.
class Sitting {
 public:
  // journal.cpp

  /// A table with every seat open. Checks the header's setup.
  static Result<Sitting> open(Registry registry, GameHeader header);

  /// `observe` is called at the start, after each step and after each entry. Fails if an entry
  /// does not play out exactly as it was stored.
  using Observer = std::function<void(const Sitting&, Millis)>;
  static Result<Sitting> replay(Registry registry, const StoredGame& game,
                                const Observer& observe = {});

  /// Plays one more stored entry, in the same way. After a failure the sitting is of no use.
  Result<> follow(const Entry& stored, const Step& step);

  /// Takes an entry as a player sends it and completes it for the journal: the seat, and what an
  /// action did. False if it repeats an earlier one, and so is neither applied nor to be stored.
  Result<bool> apply(Entry& entry, const Step& step = {});
  /// The same for a new entry at a server's table, which also keeps to the table's limits and draws
  /// its cover pauses.
  Result<bool> accept(Entry& entry, const Step& step);

  /// What a player may send to a table of this kind, other than actions.
  static std::vector<std::string> command_names(const Rules& rules);
  /// Whether entries of this type are made in another way than by a command.
  static bool is_reserved(std::string_view type);
  /// Whether they are no command of every table, and so can only be a game's standing order.
  static bool is_order(std::string_view type);

  void set_id(GameId id) { header_.id = id; }
  [[nodiscard]] const GameHeader& header() const { return header_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Line& line() const { return line_; }
  [[nodiscard]] GameStatus status() const { return progress_.status; }
  [[nodiscard]] bool over() const { return progress_.end_time.has_value(); }
  [[nodiscard]] std::size_t journal_length() const { return journal_length_; }
  [[nodiscard]] Millis last_entry_at() const { return last_entry_at_; }

  // imported.cpp

  /// The whole journal of a game from elsewhere, for a table whose header has an `origin`.
  static std::vector<Entry> entries_for(const Playthrough& played);

  // seats.cpp

  /// A player's name is not in the journal, so it may change at any time.
  bool rename(const Player& player);
  /// Whether the player has a seat here, or one is kept for them.
  [[nodiscard]] bool names(PlayerId player) const;
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] const Seating& invited() const { return invited_; }
  [[nodiscard]] Viewer seat_of(std::optional<PlayerId> player) const;
  /// The seats for which no bot plays.
  [[nodiscard]] SeatSet people() const;
  /// The public id of the table that follows this one, or empty.
  [[nodiscard]] const std::string& rematch() const { return rematch_; }

  // moves.cpp

  /// Nobody during a pause.
  [[nodiscard]] SeatSet to_act() const;
  /// The seat's open prompt, whoever is to answer it.
  [[nodiscard]] std::int64_t asked(Seat seat) const { return to_act()[seat] ? asked_.at(seat) : 0; }
  /// 0 while the viewer is asked nothing, as one who has resigned never is.
  [[nodiscard]] std::int64_t prompt_id(Viewer viewer) const;
  [[nodiscard]] std::optional<Prompt> prompt(Viewer viewer) const;
  /// What the seat's standing orders answer to its prompt, if anything.
  [[nodiscard]] std::optional<std::string> ordered_action(Seat seat) const;
  /// When the game last moved on.
  [[nodiscard]] Millis since() const { return since_; }

  // lulls.cpp

  /// The lull in which the table waits for a timer, if it does.
  [[nodiscard]] WaitPhase waiting_in() const {
    return over() || paused_at_ ? WaitPhase::kNone : held_in_;
  }
  /// During a wait for secret answers, if a cover pause was drawn for it.
  [[nodiscard]] std::optional<Millis> cover_ends_at() const;

  // takebacks.cpp

  [[nodiscard]] Viewer takeback_offer() const { return takeback_offer_; }
  /// Whether applying the entry takes longer in a longer game. It then has no steps.
  static bool replays_line(const Entry& entry);

  // time.cpp

  [[nodiscard]] const Clocks& clocks() const { return clocks_; }
  /// Whether time counts now. That is no secret, though whose time may be.
  [[nodiscard]] bool on_the_clock() const;
  /// Whether an outage would cost somebody time: on a clock, or of the warning that a pause ends.
  [[nodiscard]] bool loses_by_outage() const { return on_the_clock() || (resumes_at_ && !over()); }
  /// Does what the store does to a table's expiry when the server's time steps to `now`.
  void move_expiry(Millis step, Millis now);
  struct Due {
    std::string_view type;
    Millis at;
  };
  /// The next entry that time alone will bring.
  [[nodiscard]] std::optional<Due> next_due() const;

  // shown.cpp

  void show(View& view) const;
  /// Without events or seating.
  [[nodiscard]] Update update_for(Viewer viewer) const;
  /// `events` is the `snapshot_of` this for the player's seat.
  [[nodiscard]] State state_for(std::optional<PlayerId> player, EventLines events) const;
  /// Once the game is over, this takes longer the longer the game was.
  [[nodiscard]] Snapshot snapshot() const;
  /// Without what is stored only once, at the end.
  [[nodiscard]] Snapshot current_rows() const;
  /// Nothing in a game without secrets, or with a known deal.
  [[nodiscard]] std::optional<DealSources> deal_sources() const;

 private:
  /// Null before the start, when no seat may learn anything of its hand.
  [[nodiscard]] const Game* dealt_game() const {
    return progress_.start_time ? &match_.game() : nullptr;
  }

  /// An entry on its way through one of the functions below.
  struct Turn {
    Entry* entry;
    /// The sender's, for a command that needs one.
    Seat seat;
    Millis now;
    const Step* step;
  };
  struct Handler {
    enum class From : std::uint8_t { kReserved, kAnybody, kSeatInPlay };
    std::string_view type;
    Result<bool> (Sitting::*handle)(const Turn& turn);
    From from;
  };

  // journal.cpp
  static std::span<const Handler> handlers();

  Sitting(GameHeader header, Match match);
  Result<bool> dispatch(Entry& entry, const Step& step);
  [[nodiscard]] Result<Seat> seat_for(const Entry& entry) const;
  [[nodiscard]] Result<Seat> seat_in_play(const Entry& entry) const;
  [[nodiscard]] bool awaits_server() const;

  // imported.cpp
  Result<bool> follow_import(Entry& entry, const Step& step);
  [[nodiscard]] std::optional<Player> named_in_tags(Seat seat) const;

  // seats.cpp
  Result<bool> invite(const Turn& turn);
  Result<bool> join(const Turn& turn);
  Result<bool> leave(const Turn& turn);
  Result<bool> cancel(const Turn& turn);
  Result<bool> expire(const Turn& turn);
  Result<bool> abort(const Turn& turn);
  Result<bool> copy_deal(const Turn& turn);
  Result<bool> announce_rematch(const Turn& turn);
  [[nodiscard]] Viewer seat_to_take(const Player& player) const;
  [[nodiscard]] std::vector<std::string> contributions() const;
  /// The seats that a person took, even if a bot plays them now.
  [[nodiscard]] SeatSet persons() const;
  /// Whether the host may call off a game that has started.
  [[nodiscard]] bool host_may_end() const;
  void start(Millis now);
  void call_off(std::string_view ending, Millis now);

  // moves.cpp
  Result<bool> answer(const Turn& turn);
  Result<bool> copy_action(Entry& entry, const Step& step);
  /// For an answer that is not to the seat's open prompt: false if it was given before.
  [[nodiscard]] Result<bool> answer_again(Seat seat, const Entry& entry) const;
  Result<bool> play(Seat seat, Entry& entry, const Step& step);
  Result<bool> command(const Turn& turn);
  /// Opens a prompt for each seat that is to act and has none `standing`, and sets the clocks.
  void ask(Millis now, SeatSet standing = {});

  // lulls.cpp
  Result<bool> say_ready(const Turn& turn);
  Result<bool> proceed(const Turn& turn);
  /// For the match: it also keeps what ends with a lull.
  ShouldWait hold(Entry& entry);
  /// Notes that a wait for secret answers has begun or ended with this entry.
  void follow_secret_wait(Entry& entry);
  [[nodiscard]] bool needs_cover() const;
  [[nodiscard]] Millis draw_cover() const;

  // takebacks.cpp
  Result<bool> offer_takeback(const Turn& turn);
  Result<bool> accept_takeback(const Turn& turn);
  Result<bool> decline_takeback(const Turn& turn);

  // time.cpp
  Result<bool> time_out(const Turn& turn);
  Result<bool> claim_timeout(const Turn& turn);
  Result<bool> come_back(const Turn& turn);
  Result<bool> excuse_downtime(const Turn& turn);
  Result<bool> step_clock(const Turn& turn);
  Result<bool> give_grace(const Turn& turn);
  /// Moves whatever is being waited for.
  void postpone(Millis time);
  /// When the table is to act on the seat's time, without being asked.
  [[nodiscard]] std::optional<Millis> runs_out_at(Seat seat) const;
  /// For an answer that everybody sees.
  void note_attendance(Seat seat, const Entry& entry);

  // pauses.cpp
  Result<bool> offer_pause(const Turn& turn);
  Result<bool> decline_pause(const Turn& turn);
  Result<bool> resume(const Turn& turn);
  Result<bool> unpause(const Turn& turn);
  /// Begins or ends a pause if all the people want that, and says whether it did.
  bool count_pause_votes(Millis now);
  void end_pause(Millis now);

  GameHeader header_;
  Match match_;
  Line line_;
  Progress progress_;
  std::size_t journal_length_ = 0;
  Millis last_entry_at_ = 0;
  Quotas quotas_;

  Seating seating_;
  Seating invited_;
  /// By the seat that was taken, before any lot is drawn.
  std::vector<std::string> contributions_;
  /// How many moves were copied, in a game that continues another.
  std::optional<int> copied_;
  std::string rematch_;

  /// How many prompts each seat has had.
  std::array<std::int64_t, kMaxSeats> asked_{};
  Orders orders_;
  WaitPhase held_in_ = WaitPhase::kNone;
  /// Who wants the next deal.
  SeatSet ready_;
  SecretWaits waits_;
  /// While an entry is applied: whether its cover pauses are drawn or read, and how many have
  /// begun.
  bool draws_cover_ = false;
  std::size_t covers_begun_ = 0;
  Millis since_ = 0;
  Checkpoints checkpoints_;
  Viewer takeback_offer_;
  /// The latest takeback, until the next move.
  struct Takeback {
    Seat granted_by;
    std::size_t history_kept;
    Facts history_withdrawn;
  };
  std::optional<Takeback> takeback_;

  Clocks clocks_;
  Absences absences_;
  Notices notices_;
  /// At a move a day, the seats whose running out has been claimed.
  SeatSet claimed_;
  /// Who wants a pause, or during one wants to go on.
  SeatSet pause_votes_;
  std::optional<Millis> paused_at_;
  std::optional<Millis> resumes_at_;
};

}  // namespace parlor
