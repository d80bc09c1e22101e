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
#include "server/tables/bots/program_pool.h"
#include "server/tables/bots/scheduler.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/timing/pace.h"
#include "server/tables/state/views.h"
#include "server/uptime/uptime.h"

namespace parlor {

/// Work that grows with a game's length is done on the loop only while its journal is shorter than
/// this. It then costs less than a trip to another thread.
inline constexpr std::size_t kShortJournal = 48;

/// A game in memory. It handles its requests strictly one after another, and while an entry is
/// being written it handles none, not even a read, so nothing is shown before it is stored. Where
/// servers share the database, each may have a table for the game, which follows the others'
/// entries.
class Table : public std::enable_shared_from_this<Table> {
 public:
  /// What the tables of a server share.
  struct Shared {
    Uptime* uptime;
    BotScheduler* bots;
    ProgramPool* programs;
    /// The queue for loading and for `off_loop`.
    FairQueue* slow_work;
    /// Once the server is stopping, nobody is kept waiting for a prompt.
    const bool* stopping;
  };

  /// The game is loaded on the first request.
  Table(Services services, Shared shared, std::string public_id);

  // table_queue.cpp

  /// Takes the state of a game that has just been stored, which saves loading it.
  void begin_with(TableState table);

  Async<State> state_for(std::optional<PlayerId> player);
  /// The watcher gets its snapshot before this completes.
  Async<> watch(const std::weak_ptr<Watcher>& watcher);
  /// Completes once the player has a prompt or the game is over, and after `timeout` in any case.
  Async<Update> await_prompt(PlayerId player, Millis timeout);
  void release_waiters() { audience_.release_waiters(); }
  [[nodiscard]] bool is_looked_at(PlayerId by) const { return audience_.includes(by); }
  void rename(const Player& player);

  /// Gives the stored state. It loads the game if need be, which starts its bots and timers. The
  /// pointer is valid only until the caller next suspends.
  Async<const TableState*> inspect();
  /// Applies the entries that another program has appended, loading the game if need be.
  void catch_up();

  /// Whether nothing would be lost if the table left memory now.
  [[nodiscard]] bool idle();
  [[nodiscard]] bool loaded() const { return state_.has_value(); }
  /// On the monotonic clock.
  [[nodiscard]] Millis last_used() const { return last_used_; }

  // table_writes.cpp

  /// Completes once the entry is on disk, or is known to be there already.
  Async<> submit(Entry entry);
  /// Shifts the clocks after the server's time has stepped by `step`.
  void follow_step(Millis step);

 private:
  struct Request {
    std::function<void(TableState&)> run;
    /// Called instead of `run` if the game cannot be loaded.
    std::function<void(const Refusal&)> fail = [](const Refusal&) {};
    /// Whether the journal must be read first, since another program may have written to it.
    bool needs_refresh = false;
  };
  /// An entry that is being written, with those that follow it in its transaction.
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
  /// Runs `slow` on another thread, which has exclusive use of the state, and then runs `next`
  /// before any other request.
  void off_loop(Task slow, Request next);
  /// The same, but it stays on the loop while the journal is short.
  void off_loop_if_long(Task slow, Request next);
  /// `show` makes a player's snapshot and passes it to this, with a differ if the player is to
  /// `watch` and the audience has none.
  using Show = std::function<void(const TableState&, State, std::optional<ViewDiffer>)>;
  void show(const TableState& table, std::optional<PlayerId> player, bool watch, Show then,
            std::function<void(const Refusal&)> fail);
  Request watch_request(const std::weak_ptr<Watcher>& watcher, Reply<> reply);
  void resend_snapshots(const Audience::Outdated& watchers);
  void load_from_database();
  void on_loaded(StoredGame game, const FairQueue::Slot& slot);
  void refresh();
  /// Applies entries that others have stored, and broadcasts them as if they had been made here.
  Result<> follow_entries(TableState& table, std::span<const Entry> entries);
  /// Ends a wait for the database or another thread. If `outcome` is a refusal, every queued
  /// request fails.
  void end_wait(const Result<>& outcome);
  /// Drops the state in memory, so that the next request reloads it.
  void unload();

  // table_writes.cpp
  Request write_request(Entry entry, Reply<> reply, int attempts_left);
  void write(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left);
  /// An entry without a timestamp gets the current time.
  void commit(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left);
  /// Continues a commit once its first entry has been applied or refused.
  void complete(TableState& table, const std::shared_ptr<Commit>& commit);
  void add_follow_ups(TableState& table, const std::shared_ptr<Commit>& commit);
  void add(TableState& table, Commit& commit, Entry entry);
  void store(TableState& table, const std::shared_ptr<Commit>& commit);
  void refund_slow_write(const TableState& table, const Commit& commit, Millis time);
  /// Ends the grace period after an outage, since the player is connected again.
  void end_grace(std::optional<PlayerId> player);

  // table_timers.cpp
  /// Queues a request that sets the timers.
  void reschedule();
  void schedule_next(const TableState& table);
  void set_clock_timer(const TableState& table);
  /// Returns whether the bot has chosen its action, and starts its search if that has not begun.
  bool has_chosen(const TableState& table, AutomaticEntry& automatic);
  /// These two start the work for `bot_answer_`.
  void start_search(const TableState& table, AutomaticEntry& automatic);
  void ask_program(const TableState& table, const OutsideBot& bot, Millis time);
  /// Runs `copy` and then `start`, unless the prompt of `bot_answer_` has gone by then.
  void copy_for_bot(std::function<void(const TableState&)> copy, Task start);
  /// Tells the outside bots' programs that the game is over.
  void dismiss_programs();

  Services services_;
  Uptime* uptime_;
  BotScheduler* bots_;
  ProgramPool* programs_;
  FairQueue* slow_work_;
  const bool* stopping_;
  std::string public_id_;
  std::optional<TableState> state_;
  Audience audience_;
  std::list<Request> requests_;
  /// Whether the table is waiting for the database or for another thread.
  bool busy_ = false;
  /// Whether another thread is using the state.
  bool off_loop_ = false;
  bool working_ = false;
  /// How long the last write took, if the clocks are yet to get that back.
  Millis stalled_ = 0;
  /// Caches each viewer's snapshot events while more requests are queued.
  std::map<Viewer, EventLines> snapshots_;
  /// Whether this server runs the game's bots and timers. Each entry passes the lease to its
  /// writer.
  bool has_lease_ = true;
  /// Fires for the next automatic entry, or for the next attempt to load.
  Timer bot_timer_;
  /// Fires for the next time-out, or at the end of a pause. Unlike `bot_timer_`, it does not wait
  /// for a bot's search.
  Timer clock_timer_;
  /// Held while a live clock runs.
  std::shared_ptr<void> fast_heartbeat_;
  /// The latest prompt that a bot has been asked to answer, and its answer once it has one.
  struct BotAnswer {
    Seat seat;
    std::int64_t prompt;
    std::optional<std::string> action;
    enum class Source : std::uint8_t {
      kBuiltIn,
      kProgram,
      kProgramFailed
    } source = Source::kBuiltIn;
  };
  std::shared_ptr<BotAnswer> bot_answer_;
  Millis last_used_;
};

}  // namespace parlor
