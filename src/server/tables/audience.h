#pragma once

#include <array>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "base/loop.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"
#include "server/tables/update.h"

namespace parlor {

/// A subscriber to a table's updates.
class Watcher {
 public:
  virtual ~Watcher() = default;
  [[nodiscard]] virtual std::optional<PlayerId> player() const = 0;
  /// A snapshot replaces everything sent before.
  virtual void on_snapshot(const State& state) = 0;
  virtual void on_update(const Update& update) = 0;
  /// Called if it needed a new snapshot and none could be made. It gets nothing more.
  virtual void on_dropped(const Refusal& /*cause*/) {}
  /// A change of seat comes with a new snapshot, unless this is true. Seats change only before
  /// anything is dealt, so an update carries the same information.
  [[nodiscard]] virtual bool follows_its_seat() const { return false; }
  /// Whether its updates should list its commands when those change.
  [[nodiscard]] virtual bool wants_commands() const { return false; }
  /// Whether its client has said that nobody is looking at it.
  [[nodiscard]] virtual bool is_away() const { return false; }
};

/// The watchers of a table and the clients that wait for a prompt, with what they have been sent.
/// Between `observe` and `broadcast` the state is ahead of the disk, and nothing else may be
/// called.
class Audience {
 public:
  explicit Audience(Loop& loop) : loop_(&loop) {}

  /// The watchers that an update cannot bring up to date. They have been removed, and must be added
  /// again.
  using Outdated = std::vector<std::weak_ptr<Watcher>>;

  /// Returns a differ that has observed the current state. This takes longer in a longer game, and
  /// may be called on any thread.
  static ViewDiffer differ_for(const TableState& table);
  /// If this is false, `add_watcher` must be given a differ.
  [[nodiscard]] bool has_differ();

  /// Adds a watcher, and sends it the snapshot `state`. A watcher leaves by being destroyed.
  void add_watcher(const TableState& table, const std::shared_ptr<Watcher>& watcher,
                   const State& state, std::optional<ViewDiffer> differ);
  /// The seats of those who watch or wait.
  [[nodiscard]] SeatSet present(const TableState& table) const;
  /// Whether the player waits for a prompt, or watches and is not away. It may be called at any
  /// time.
  [[nodiscard]] bool includes(PlayerId player) const;

  /// Replies once the player has a prompt or the game is over, and after `timeout` in any case.
  void await_prompt(const TableState& table, PlayerId player, Millis timeout, Reply<Update> reply);

  /// Replies to all waiting clients as if they had timed out. It may be called at any time.
  void release_waiters();

  /// Each change to the state must lie between these two. Only then does the audience hold a view.
  void begin_change(const TableState& table);
  void end_change();
  /// Records the events of a step of that change, which are sent later.
  void observe(const TableState& table, Millis now);
  /// Sends each viewer what has changed for that viewer. The others get nothing.
  Outdated broadcast(const TableState& table);
  /// The journal's length at the last broadcast, or 0 if nobody watches.
  [[nodiscard]] std::size_t entries_sent();
  /// Discards what was observed, for a state that has been reloaded from the database. It needs a
  /// differ if anybody watches.
  Outdated resume(const TableState& table, std::optional<ViewDiffer> differ);

  [[nodiscard]] bool empty();

 private:
  /// What has been sent so far, apart from events.
  struct Sent {
    std::size_t journal_length = 0;
    GameStatus status = GameStatus::kWaiting;
    Seating seating;
    Seating invited;
    std::array<std::int64_t, kMaxSeats> prompts{};
  };
  struct Seated {
    std::weak_ptr<Watcher> watcher;
    Viewer seat;
    /// As the watcher was last told them.
    std::optional<CommandSet> commands;
  };
  struct EarlierUpdate {
    ViewerEvents events;
    /// By seat, as they were at that point. Later ones would show that the game had gone on.
    std::array<CommandSet, kMaxSeats> commands{};
  };
  struct Waiter {
    PlayerId player;
    Reply<Update> reply;
    Timer timeout;
  };

  void send_updates(const TableState& table, Watcher& watcher, Seated& seated) const;
  void note_sent(const TableState& table);
  void wake_waiters(const TableState& table);
  void remove_expired_watchers();

  Loop* loop_;
  std::vector<Seated> watchers_;
  std::list<Waiter> waiters_;
  /// Absent while nobody watches, so that a game played over plain HTTP makes no events.
  std::optional<ViewDiffer> differ_;
  /// The events up to each point at which secret answers could have held the game up. They are sent
  /// separately even if none did, since the grouping would otherwise reveal that.
  std::vector<EarlierUpdate> earlier_events_;
  ViewerEvents events_;
  Sent sent_;
};

}  // namespace parlor
