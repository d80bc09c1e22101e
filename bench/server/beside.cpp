#include "beside.h"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace parlor::load {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kBotTables = 20;
constexpr std::size_t kLoginsAtOnce = 40;
constexpr std::size_t kGamesInAFile = 60;
/// A strong bot thinks for a second, and a file takes less.
constexpr Seconds kLongestHalt(3);

void expect_all_imported(std::string_view answer, std::size_t games) {
  std::string_view rest = answer;
  for (std::size_t game = 0; game < games; ++game) rest = after(rest, R"("status":"imported")");
  if (rest.empty()) throw std::runtime_error(fmt::format("not all was imported: {:.300}", answer));
}

}  // namespace

Beside::Beside(std::string_view work, Venue venue) : venue_(std::move(venue)) {
  const std::string login = fmt::format(R"({{"name":"{}","password":"river bank"}})", fresh_name());
  token_ = text_field(call("POST", "/accounts", login), "token");
  if (work == "review" || work == "import") {
    for (const Kind& kind : venue_.kinds) {
      const std::string file = read_file(venue_.records / fmt::format("{}.txt", kind.game));
      records_.push_back(file.substr(0, file.find("\n[Parlor ")));
    }
  }

  if (work == "bots") {
    for (std::size_t table = 0; table < kBotTables; ++table)
      repeat("bot_updates",
             [this, table] { watch_bots(venue_.kinds[table % venue_.kinds.size()]); });
  } else if (work == "review") {
    // Two, so that one waits when the other is done.
    repeat("review_steps", [this] { review(); });
    repeat("review_steps", [this] { review(); });
  } else if (work == "import") {
    repeat("games_by_request", [this] { import_by_request(); });
    repeat("games_by_command", [this] { import_by_command(); });
  } else {
    for (std::size_t each = 0; each < kLoginsAtOnce; ++each) {
      repeat("logins", [this, login] {
        text_field(call("POST", "/sessions", login), "token");
        note("logins");
      });
    }
  }
}

Beside::~Beside() { stopping_ = true; }

void Beside::repeat(const std::string& sort, std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  advances_.try_emplace(sort);
  threads_.emplace_back([this, job = std::move(job)] {
    try {
      while (!stopping_) job();
    } catch (const std::exception& error) {
      const std::scoped_lock failing(mutex_);
      if (failure_.empty()) failure_ = error.what();
    }
  });
}

void Beside::note(const std::string& sort, std::size_t pieces) {
  const std::scoped_lock lock(mutex_);
  advances_.at(sort).push_back({Clock::now(), pieces});
}

bool Beside::is_under_way() {
  const std::scoped_lock lock(mutex_);
  if (!failure_.empty()) throw std::runtime_error("beside the tables: " + failure_);
  return std::ranges::none_of(advances_, [](const auto& sort) { return sort.second.empty(); });
}

std::string Beside::report_since(Clock::time_point began) {
  if (!is_under_way()) throw std::runtime_error("the work beside the tables never began");
  const std::scoped_lock lock(mutex_);
  std::string members;
  Seconds longest(0);
  for (const auto& [sort, advances] : advances_) {
    std::size_t pieces = 0;
    Clock::time_point last = began;
    for (const Advance& advance : advances) {
      if (advance.at < began) continue;
      pieces += advance.pieces;
      longest = std::max<Seconds>(longest, advance.at - std::exchange(last, advance.at));
    }
    longest = std::max<Seconds>(longest, Clock::now() - last);
    if (pieces == 0 || longest > kLongestHalt)
      throw std::runtime_error(fmt::format("no {} for {:.1f} s", sort, longest.count()));
    members += fmt::format(R"("{}":{},)", sort, pieces);
  }
  return members + fmt::format(R"("longest_gap_s":{:.2f})", longest.count());
}

void Beside::nap(milliseconds length) const {
  if (stopping_) throw Stopped();
  std::this_thread::sleep_for(length);
}

std::string Beside::await(Link& link, std::optional<std::string_view> (Link::*next)()) const {
  for (;;) {
    if (const auto text = (link.*next)()) return std::string(*text);
    throw_if_interrupted();
    if (stopping_) throw Stopped();
    pollfd interest{.fd = link.descriptor(), .events = POLLIN};
    if (poll(&interest, 1, 500) > 0) link.read();
  }
}

std::string Beside::call(std::string_view method, std::string_view path,
                         std::string_view body) const {
  Link link(venue_.port);
  link.request(method, path, path == "/sessions" ? "" : token_, body);
  return await(link, &Link::next_response);
}

/// Unlike any in a database that earlier runs have used.
std::string Beside::fresh_name() {
  std::random_device random;
  return fmt::format("otter {:x}{:x}", random(), random());
}

std::string Beside::fresh_records(std::size_t games) {
  constexpr std::string_view kName = "otter";
  std::string file;
  for (std::size_t game = 0; game < games; ++game) {
    std::string record = records_[copies_++ % records_.size()];
    file += record.replace(record.find(kName), kName.size(), fresh_name()) + '\n';
  }
  return file;
}

void Beside::watch_bots(const Kind& kind) {
  const std::string id =
      text_field(call("POST", "/games", kind.order("bot:strong", "bot:strong")), "id");
  Link link(venue_.port);
  link.ask_for_stream(id, token_);
  await(link, &Link::next_response);
  for (;;) {
    const std::string message = await(link, &Link::next_message);
    const std::string type = text_field(message, "type");
    if (type == "error") throw std::runtime_error(message);
    if (type == "update") note("bot_updates");
    if (after(message, R"("status":")").starts_with("finished")) return;
  }
}

void Beside::review() {
  const std::string imported = call("POST", "/imports?name=game.txt", fresh_records(1));
  const std::string path = fmt::format("/games/{}/review", text_field(imported, "id"));
  std::string state = call("POST", path, "{}");
  while (text_field(state, "status") == "queued") {
    nap(milliseconds(100));
    if (const std::string before = std::exchange(state, call("GET", path)); state != before)
      note("review_steps");
  }
  if (text_field(state, "status") != "done") throw std::runtime_error("a review was dropped");
}

void Beside::import_by_request() {
  expect_all_imported(call("POST", "/imports?name=games.txt", fresh_records(kGamesInAFile)),
                      kGamesInAFile);
  note("games_by_request", kGamesInAFile);
}

void Beside::import_by_command() {
  const auto file = venue_.scratch / "games.txt";
  std::ofstream(file) << fresh_records(kGamesInAFile);
  Program command({venue_.parlor, "import", "--json", "--db", venue_.database, file},
                  venue_.scratch / "import.out");
  while (!command.has_ended()) nap(milliseconds(5));
  expect_all_imported(command.output(), kGamesInAFile);
  note("games_by_command", kGamesInAFile);
}

}  // namespace parlor::load
