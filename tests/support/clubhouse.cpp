#include "support/clubhouse.h"

#include <cstdlib>
#include <tuple>

#include "base/crypto.h"
#include "db/postgres/connection.h"
#include "db/sqlite/connection.h"
#include "server/tables/json.h"
#include "support/bids.h"

namespace parlor::test {

void TestLoop::post(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  posted_.notify_one();
}

Timer TestLoop::after(Millis delay, Task task) {
  const auto timer = std::make_shared<Task>(std::move(task));
  timers_.emplace(now_ + delay, timer);
  return timer;
}

void TestLoop::run_until(const std::function<bool()>& done) {
  for (pass(0); !done(); pass(0)) {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, std::chrono::seconds(30), [this] { return !tasks_.empty(); })) {
      throw std::runtime_error("the loop has nothing left to do");
    }
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    ++tasks_run_;
    task();
  }
}

void TestLoop::pass(Millis time) {
  now_ += time;
  while (!timers_.empty() && timers_.begin()->first <= now_) {
    if (const auto task = timers_.extract(timers_.begin()).mapped().lock()) (*task)();
  }
}

void TestLoop::forget_tasks() {
  const std::scoped_lock lock(mutex_);
  tasks_.clear();
}

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() / ("parlor-test-" + random_token(12))) {
  std::filesystem::create_directory(path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string empty_database(const TempFolder& folder) {
  const char* const server = std::getenv("PARLOR_TEST_POSTGRES");  // NOLINT(concurrency-mt-unsafe)
  if (server == nullptr) return folder.file("parlor.db");
  // A schema is much quicker to make than a database.
  const std::string schema = "t" + sha256_hex(folder.file("")).substr(0, 16);
  postgres::Connection(server).run_script("CREATE SCHEMA " + schema);
  return std::string(server) + "?options=-csearch_path%3D" + schema;
}

std::unique_ptr<sql::Connection> Clubhouse::connect() const {
  if (is_on_postgres()) return std::make_unique<postgres::Connection>(database);
  return std::make_unique<sqlite::Connection>(database);
}

void Recorder::on_snapshot(const State& state) {
  State anonymous = state;
  anonymous.id.clear();
  messages.push_back(net::snapshot_message(anonymous, ""));
  view = folded_from(state.update.events);
  prompt = state.update.prompt;
}

void Recorder::on_update(const Update& update) {
  messages.push_back(net::update_message(update));
  fold(view, update.events);
  prompt = update.prompt;
}

void Clubhouse::restart(Millis down) {
  app.reset();
  store.reset();
  loop.forget_tasks();
  loop.pass(down);
  loop.step_time(loop.system_time() - loop.now());
  store = must(open_store(database, Access::kOwner, test_games(),
                          [this](Task task) { loop.post(std::move(task)); }));
  app = std::make_unique<App>(Services{&loop, store.get(), test_games()});
}

void Clubhouse::settle() {
  // Each thread of the store works in order. A write's reply may share its task with ours, so the
  // file must be unchanged too.
  const auto outside = connect();
  const char* const version_query =
      is_on_postgres() ? "SELECT count(*) FROM journal" : "PRAGMA data_version";
  for (int idle = 0; idle < 2;) {
    const std::size_t before = loop.tasks_run();
    const auto version = outside->find(version_query);
    std::ignore = wait([this](const auto& reply) { store->accounts().note_use("", 0, reply); });
    std::ignore =
        wait<std::vector<std::string>>([this](const auto& reply) { store->all_games(reply); });
    const bool still = loop.tasks_run() == before + 2 && outside->find(version_query) == version;
    idle = still ? idle + 1 : 0;
  }
}

void Clubhouse::live_through(Millis time) {
  settle();
  for (Millis left = time; left > 0;) {
    const Millis step = std::min(left, app->tables().uptime().current_for());
    loop.pass(step);
    left -= step;
    must(wait([this](const auto& reply) { app->tables().uptime().catch_up(reply); }));
  }
  settle();
}

Player Clubhouse::guest(std::string_view name) {
  return must(wait<Welcome>([&](const auto& reply) { app->players().add_guest(name, reply); }))
      .player;
}

Clubhouse::Seated Clubhouse::start(TableRequest order, std::string_view pace) {
  const Player host = guest("host");
  order.pace = pace;
  Seated seated{
      must(wait<State>([&](const auto& reply) { app->tables().create(host, order, reply); })).id};
  for (const std::string& seat : order.seats) {
    seated.players.push_back(seat == "open" ? guest("guest") : host);
    if (seat == "open") must(submit(seated.id, {entry::Join(), seated.players.back()}));
  }
  return seated;
}

State Clubhouse::state(const std::string& id, std::optional<PlayerId> player) {
  return must(
      wait<State>([&](const auto& reply) { app->tables().find(id)->state_for(player, reply); }));
}

Result<> Clubhouse::submit(const std::string& id, const Entry& entry) {
  return wait([&](const auto& reply) { app->tables().find(id)->submit(entry, reply); });
}

std::shared_ptr<Recorder> Clubhouse::watch(const std::string& id, std::optional<PlayerId> player) {
  auto recorder = std::make_shared<Recorder>();
  recorder->who = player;
  must(wait([&](const auto& reply) { app->tables().find(id)->watch(recorder, reply); }));
  return recorder;
}

StoredGame Clubhouse::stored(const std::string& id) {
  return must(wait<StoredGame>([&](const auto& reply) { store->load_game(id, reply); }));
}

Entry action_by(const Player& player, std::int64_t prompt, std::string action) {
  return {
      .what = entry::Action(), .player = player, .prompt = prompt, .as_sent = std::move(action)};
}

}  // namespace parlor::test
