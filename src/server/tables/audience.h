#pragma once

#include <array>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "base/loop.h"
#include "server/tables/state/table_state.h"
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
  static ViewDiffer narrator_for(const Sitting& sitting);
  /// If not, `admit` needs to be given one.
  [[nodiscard]] bool has_narrator();

  /// Sends the snapshot `state`. A watcher leaves by being destroyed.
  void admit(const Sitting& sitting, const std::shared_ptr<Watcher>& watcher, const State& state,
             std::optional<ViewDiffer> narrator);
  /// The seats of those who watch or wait.
  [[nodiscard]] SeatSet present(const Sitting& sitting) const;

  /// Replies once the player has a prompt or the game is over, and after `patience` in any case.
  void await_prompt(const Sitting& sitting, PlayerId player, Millis patience, Reply<Update> reply);

  /// Notes the events of a step, to be told later.
  void observe(const Sitting& sitting, Millis now);
  /// Tells each viewer whatever has changed for that viewer, and the others nothing.
  Outdated tell(const Sitting& sitting);
  /// How long the journal was when they were last told; 0 if nobody watches.
  [[nodiscard]] std::size_t entries_told();
  /// Forgets what was observed, for a sitting that has come back from the store. It needs a
  /// narrator if anybody watches.
  Outdated resume(const Sitting& sitting, std::optional<ViewDiffer> narrator);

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
  };
  struct Waiter {
    PlayerId player;
    Reply<Update> reply;
    Timer patience;
  };

  void send_updates(const Sitting& sitting, Watcher& watcher, Viewer seat) const;
  void note_told(const Sitting& sitting);
  void wake_waiters(const Sitting& sitting);
  void drop_leavers();

  Loop* loop_;
  std::vector<Seated> watchers_;
  std::list<Waiter> waiters_;
  /// Absent while nobody watches, so that a game played over plain HTTP makes no events.
  std::optional<ViewDiffer> narrator_;
  /// What was observed up to each point at which secret answers could have held the game up. These
  /// are told apart even if none did, or the grouping of the events would give that away.
  std::vector<ViewerEvents> earlier_news_;
  ViewerEvents news_;
  Told told_;
};

}  // namespace parlor
