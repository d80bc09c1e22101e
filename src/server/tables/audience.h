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

/// Somebody who follows a table.
class Watcher {
 public:
  virtual ~Watcher() = default;
  [[nodiscard]] virtual std::optional<PlayerId> player() const = 0;
  /// Replaces everything told before.
  virtual void on_snapshot(const State& state) = 0;
  virtual void on_update(const Update& update) = 0;
  /// It needed a new snapshot, and could not be given one. It is told nothing more.
  virtual void on_dropped(const Refusal& /*cause*/) {}
  /// A new seat comes with a snapshot, unless this is true. Seats change only before anything is
  /// dealt, so an update says as much.
  [[nodiscard]] virtual bool follows_its_seat() const { return false; }
};

/// Those who watch a table or wait for a prompt at it, and what they have been told.
///
/// Between `observe` and `tell` the sitting is ahead of the disk, and nothing else may be called.
class Audience {
 public:
  explicit Audience(Loop& loop) : loop_(&loop) {}

  /// Those who cannot be brought up to date by an update. They have left, and are to be admitted
  /// again.
  using Outdated = std::vector<std::weak_ptr<Watcher>>;

  /// One that has seen the sitting as it stands. This takes longer in a longer game, and may be
  /// called on any thread.
  static ViewDiffer differ_for(const TableState& table);
  /// If not, `admit` needs to be given one.
  [[nodiscard]] bool has_differ();

  /// Sends the snapshot `state`. A watcher leaves by being destroyed.
  void admit(const TableState& table, const std::shared_ptr<Watcher>& watcher, const State& state,
             std::optional<ViewDiffer> differ);
  /// The seats of those who watch or wait.
  [[nodiscard]] SeatSet present(const TableState& table) const;

  /// Replies once the player has a prompt or the game is over, and after `patience` in any case.
  void await_prompt(const TableState& table, PlayerId player, Millis patience, Reply<Update> reply);

  /// Replies to those who wait as if their patience had run out. It may be called at any time.
  void release_waiters();

  /// Notes the events of a step, to be told later.
  void observe(const TableState& table, Millis now);
  /// Tells each viewer whatever has changed for that viewer, and the others nothing.
  Outdated tell(const TableState& table);
  /// How long the journal was when they were last told; 0 if nobody watches.
  [[nodiscard]] std::size_t entries_told();
  /// Forgets what was observed, for a sitting that has come back from the store. It needs a
  /// narrator if anybody watches.
  Outdated resume(const TableState& table, std::optional<ViewDiffer> differ);

  [[nodiscard]] bool empty();

 private:
  /// What the messages so far have said, beside events.
  struct Told {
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
  struct EarlierNews {
    ViewerEvents events;
    /// By seat, as they were at that point. Later ones would show that the game had gone on.
    std::array<CommandSet, kMaxSeats> commands{};
  };
  struct Waiter {
    PlayerId player;
    Reply<Update> reply;
    Timer patience;
  };

  void send_updates(const TableState& table, Watcher& watcher, Seated& seated) const;
  void note_told(const TableState& table);
  void wake_waiters(const TableState& table);
  void drop_leavers();

  Loop* loop_;
  std::vector<Seated> watchers_;
  std::list<Waiter> waiters_;
  /// Absent while nobody watches, so that a game played over plain HTTP makes no events.
  std::optional<ViewDiffer> differ_;
  /// What was observed up to each point at which secret answers could have held the game up. These
  /// are told apart even if none did, or the grouping of the events would give that away.
  std::vector<EarlierNews> earlier_news_;
  ViewerEvents news_;
  Told told_;
};

}  // namespace parlor
