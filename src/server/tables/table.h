#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "server/services.h"
#include "server/tables/audience.h"
#include "server/tables/automatic_entries.h"
#include "server/tables/bots/scheduler.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/views.h"
#include "server/uptime/uptime.h"

namespace parlor {

/// Work that grows with a game's length is done on the loop only while its journal is shorter than
/// this. It then costs less than a trip to another thread.
inline constexpr std::size_t kShortJournal = 48;

/// A game in memory. It takes its requests strictly one after another, and while an entry is on its
/// way to the disk it takes none, not even a read: nothing is shown before it is stored. Where
/// servers share the store, each may have a table for the game, which follows the others' entries.
class Table : public std::enable_shared_from_this<Table> {
 public:
  /// What the tables of a server share.
  struct Shared {
    Uptime* uptime;
    BotScheduler* bots;
    /// For loading, and for `off_loop`.
    FairQueue* slow_work;
    /// Once the server is stopping, nobody is kept waiting for a prompt.
    const bool* stopping;
  };

  /// The game is loaded on the first request.
  Table(Services services, Shared shared, std::string public_id);

  // table_queue.cpp

  /// For a game that has just been stored.
  void begin_with(TableState table);

  Async<State> state_for(std::optional<PlayerId> player);
  /// The watcher gets its snapshot before this ends.
  Async<> watch(const std::weak_ptr<Watcher>& watcher);
  /// Ends once the player has a prompt or the game is over, and after `patience` in any case.
  Async<Update> await_prompt(PlayerId player, Millis patience);
  void release_waiters() { audience_.release_waiters(); }
  void rename(const Player& player);

  /// The table as it is stored, loading the game if need be, which sets its bots and timers going.
  /// The pointer holds until the caller next waits for anything.
  Async<const TableState*> inspect();
  /// Takes in what another program has added to the journal, loading the game if need be.
  void catch_up();

  /// Whether nothing would be lost if the table left memory now.
  [[nodiscard]] bool idle();
  [[nodiscard]] bool loaded() const { return state_.has_value(); }
  /// On the monotonic clock.
  [[nodiscard]] Millis last_used() const { return last_used_; }

  // table_writes.cpp

  /// Ends once the entry is on disk, or is known to be there already.
  Async<> submit(Entry entry);
  /// Moves the clocks along with the server's time, which has just stepped by so much.
  void follow_step(Millis step);

 private:
  struct Request {
    std::function<void(TableState&)> run;
    /// Called in its place if the game cannot be loaded.
    std::function<void(const Refusal&)> fail = [](const Refusal&) {};
    /// Another program may have written before it came. So it waits for a look at the journal.
    bool needs_refresh = false;
  };
  /// An entry on its way to the disk, with those that follow it in its transaction.
  struct Commit;

  template <class T, class Run>
  static Request request(Reply<T> reply, Run run) {
    return {[reply, run = std::move(run)](TableState& table) { run(table, reply); },
            [reply](const Refusal& refusal) { reply(Refused(refusal)); }};
  }

  /// A request that is queued when it is awaited.
  template <class T, class Run>
  Async<T> queued(Run run) {
    return Async<T>([self = shared_from_this(), run = std::move(run)](Reply<T> reply) mutable {
      self->enqueue(request(std::move(reply), std::move(run)));
    });
  }

  // table_queue.cpp
  void enqueue(Request request);
  void run_requests();
  /// Has `slow` done on another thread, which has the sitting to itself, and then runs `next`
  /// before any other request.
  void off_loop(Task slow, Request next);
  /// The same for work that grows with the game's length.
  void off_loop_if_long(Task slow, Request next);
  /// Makes what a player is shown, and a narrator if the player is to `watch` and there is none.
  using Show = std::function<void(const TableState&, State, std::optional<ViewDiffer>)>;
  void show(const TableState& table, std::optional<PlayerId> player, bool watch, Show then,
            std::function<void(const Refusal&)> fail);
  Request watch_request(const std::weak_ptr<Watcher>& watcher, Reply<> reply);
  void admit_again(const Audience::Outdated& watchers);
  void load_from_database();
  void on_loaded(StoredGame game, const FairQueue::Slot& slot);
  void refresh();
  /// Plays entries that others have stored, and tells them as if they had been made here.
  Result<> follow_entries(TableState& table, std::span<const Entry> entries);
  /// Ends a wait for the store's `outcome`. If that is bad, every request that waits fails.
  void end_wait(const Result<>& outcome);
  /// Drops the state in memory, to go back to what is stored.
  void unload();

  // table_writes.cpp
  Request write_request(Entry entry, Reply<> reply, int attempts_left);
  void write(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left);
  /// An entry that has no time yet gets the present.
  void commit(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left);
  /// Goes on with a commit whose first entry has been tried.
  void complete(TableState& table, const std::shared_ptr<Commit>& commit);
  void add_follow_ups(TableState& table, const std::shared_ptr<Commit>& commit);
  void add(TableState& table, Commit& commit, Entry entry);
  void store(TableState& table, const std::shared_ptr<Commit>& commit);
  void excuse_slow_write(const TableState& table, const Commit& commit, Millis time);
  /// The player has been heard from, so the clock need no longer wait for them after an outage.
  void end_grace(std::optional<PlayerId> player);

  // table_timers.cpp
  /// Sets the alarm, once it is this request's turn.
  void wake();
  void schedule_next(const TableState& table);
  void set_clock_timer(const TableState& table);
  /// Gives whether the bot has chosen, and sets it thinking if it has not begun.
  bool has_chosen(const TableState& table, AutomaticEntry& automatic);

  Services services_;
  Uptime* uptime_;
  BotScheduler* bots_;
  FairQueue* slow_work_;
  const bool* stopping_;
  std::string public_id_;
  std::optional<TableState> state_;
  Audience audience_;
  std::list<Request> requests_;
  /// Waiting for the store, or for another thread.
  bool busy_ = false;
  /// Another thread has the sitting.
  bool off_loop_ = false;
  bool working_ = false;
  /// How long the last write took, if the clocks are yet to get that back.
  Millis stalled_ = 0;
  /// The events of a long game's view as it stands, kept while more requests wait.
  std::map<Viewer, EventLines> snapshots_;
  /// Whether this server runs the game's bots and timers. With each entry that passes to its
  /// writer.
  bool has_lease_ = true;
  /// What the server is to do next at this table, or the next try to load.
  Timer bot_timer_;
  /// The next time-out, or the end of a pause. It does not wait for a bot, as the alarm does.
  Timer clock_timer_;
  /// Held while a live clock runs.
  std::shared_ptr<void> fast_heartbeat_;
  /// The latest prompt that a bot has been set to think about, and its answer once it has one.
  struct BotAnswer {
    Seat seat;
    std::int64_t prompt;
    std::optional<std::string> action;
  };
  std::shared_ptr<BotAnswer> bot_answer_;
  Millis last_used_;
};

}  // namespace parlor
