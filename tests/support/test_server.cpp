#include "support/test_server.h"

#include <cstdlib>
#include <utility>

#include "base/crypto.h"
#include "base/text.h"
#include "db/postgres/connection.h"
#include "db/sqlite/connection.h"
#include "server/accounts/accounts.h"
#include "server/accounts/tokens.h"
#include "server/tables/json.h"
#include "server/tables/sql/games.h"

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
    if (!posted_.wait_for(lock, std::chrono::minutes(20), [this] { return !tasks_.empty(); })) {
      throw std::runtime_error("the loop has nothing left to do");
    }
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }
}

void TestLoop::pass(Millis time) {
  now_ += time;
  while (!timers_.empty() && timers_.begin()->first <= now_) {
    if (const auto task = timers_.extract(timers_.begin()).mapped().lock()) (*task)();
  }
}

bool TestLoop::has_tasks() {
  const std::scoped_lock lock(mutex_);
  return !tasks_.empty();
}

void TestLoop::forget_tasks() {
  // A task that is destroyed may post another, as the holder of a `FairQueue::Slot` does.
  for (std::unique_lock lock(mutex_); !tasks_.empty(); lock.lock()) {
    auto dropped = std::exchange(tasks_, {});
    lock.unlock();
    dropped.clear();
  }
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

std::unique_ptr<sql::Connection> TestServer::connect() const {
  if (is_on_postgres()) return std::make_unique<postgres::Connection>(database);
  auto connection = std::make_unique<sqlite::Connection>(database);
  connection->run_script("PRAGMA busy_timeout = 1200000");
  return connection;
}

void Recorder::on_snapshot(const State& state) {
  State anonymous = state;
  anonymous.id.clear();
  messages.push_back(snapshot_message(anonymous, ""));
  view = folded_from(state.update.events);
  prompt = state.update.prompt;
}

void Recorder::on_update(const Update& update) {
  messages.push_back(update_message(update));
  fold(view, update.events);
  prompt = update.prompt;
}

void TestServer::restart(Millis down) {
  router.reset();
  health.reset();
  app.reset();
  db.reset();
  loop.forget_tasks();
  loop.pass(down);
  loop.step_time(loop.system_time() - loop.now());
  db = must(Database::open(database, Access::kOwner, games,
                           [this](Task task) { loop.post(std::move(task)); }));
  app.emplace(Services{&loop, db.get(), games});
  router.emplace(*app, limits, health.emplace(*app), "");
  if (!is_on_postgres()) return;
  // There a game wakes when a thread has taken its lease, which `settle` knows nothing of.
  const auto waking = connect()->find("SELECT count(*) FROM game WHERE awaits_server").value();
  loop.run_until([&] { return std::cmp_greater_equal(app->tables.in_memory(), waking); });
}

void TestServer::settle() {
  loop.run_until([this] { return db->idle() && !loop.has_tasks(); });
}

void TestServer::run_for(Millis time) {
  settle();
  for (Millis left = time; left > 0;) {
    const Millis step = std::min(left, app->tables.uptime().current_for());
    loop.pass(step);
    left -= step;
    must(wait(app->tables.uptime().catch_up()));
  }
  settle();
}

net::Response TestServer::send(std::string_view operation, const std::string& token,
                               const boost::json::object& body) {
  const auto words = split(operation, ' ');
  const auto target = split(words.at(1), '?');
  net::Request request{.method = std::string(words.front()),
                       .path = std::string(net::kApiPrefix).append(target.front()),
                       .query = std::string(target.size() > 1 ? target.back() : ""),
                       .body = boost::json::serialize(body),
                       .authorization = token.empty() ? "" : "Bearer " + token};
  return must(wait(Async<net::Response>(
      [&](const Reply<net::Response>& reply) { router->handle(request, reply); })));
}

Result<std::string> TestServer::call(std::string_view operation, const std::string& token,
                                     const boost::json::object& body) {
  const net::Response response = send(operation, token, body);
  if (response.status < 400) return response.body;
  const boost::json::value error = boost::json::parse(response.body);
  Code code{};
  while (name_of(code) != error.at("code").as_string())
    code = static_cast<Code>(static_cast<int>(code) + 1);
  return refuse(code, plain("{}", error.at("message").as_string().c_str()));
}

Player TestServer::guest(const std::string& name) {
  return must(wait(add_guest(*app, name))).player;
}

std::string TestServer::token_of(const Player& player) {
  const NewToken login(loop.now(), kLoginLifetime);
  must(write(add_token, kLoginPurpose, player.id, login));
  return login.secret;
}

Result<State> TestServer::create(const Player& host, const TableRequest& request) {
  return wait(app->tables.create(host, request));
}

TestServer::Seated TestServer::start(TableRequest request, std::string_view pace) {
  const Player host = guest("host");
  request.pace = pace;
  Seated seated{must(create(host, request)).id};
  for (const std::string& seat : request.seats) {
    seated.players.push_back(seat == "open" ? guest("guest") : host);
    if (seat == "open") must(submit(seated.id, {entry::Join(), seated.players.back()}));
  }
  return seated;
}

State TestServer::state(const std::string& id, std::optional<PlayerId> player) {
  return must(wait(app->tables.find(id)->state_for(player)));
}

Result<> TestServer::submit(const std::string& id, const Entry& entry) {
  return wait(app->tables.find(id)->submit(entry));
}

std::shared_ptr<Recorder> TestServer::watch(const std::string& id, std::optional<PlayerId> player) {
  auto recorder = std::make_shared<Recorder>();
  recorder->who = player;
  must(wait(app->tables.find(id)->watch(recorder)));
  return recorder;
}

StoredGame TestServer::stored(const std::string& id) { return must(wait(load_game(*db, id))); }

}  // namespace parlor::test
