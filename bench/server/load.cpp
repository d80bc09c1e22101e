// Starts `parlor serve` on loopback, plays random games on it over WebSockets, and prints what that
// cost as one line of JSON.
#include <fmt/format.h>
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <list>

#include "beside.h"

namespace parlor::load {
namespace {

constexpr std::array<Kind, 3> kKinds = {{{"trid", 2}, {"mahjong", 4}, {"carcassonne", 2}}};
constexpr Seconds kWarmUp(1);

struct Flags {
  std::string parlor = std::filesystem::read_symlink("/proc/self/exe").replace_filename("parlor");
  std::string database;
  std::string game = "trid";
  std::string beside;
  std::string records = "tests/fixtures/1";
  std::vector<std::string> phases = {"memory", "saturated", "paced"};
  std::size_t servers = 1;
  std::size_t tables = 200;
  std::size_t actions = 40;
  double seconds = 5;
  double rate = 500;
  unsigned seed = 1;

  [[nodiscard]] bool has(std::string_view phase) const {
    return std::ranges::count(phases, phase) != 0;
  }
  [[nodiscard]] std::span<const Kind> kinds() const {
    const auto* const kind = std::ranges::find(kKinds, game, &Kind::game);
    return kind == kKinds.end() ? std::span<const Kind>(kKinds) : std::span(kind, 1);
  }
};

/// The servers inherit the limit.
void allow_sockets(std::size_t sockets) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  if (setrlimit(RLIMIT_NOFILE, &files) != 0 || sockets + 200 > files.rlim_max) {
    throw std::runtime_error(
        fmt::format("{} sockets are too many for `ulimit -Hn`, {}", sockets, files.rlim_max));
  }
}

std::string percentiles(std::string_view prefix, std::vector<float> samples) {
  if (samples.empty()) throw std::runtime_error("no action came through");
  std::ranges::sort(samples);
  return fmt::format(R"("{0}p50_ms":{1:.2f},"{0}p99_ms":{2:.2f},"{0}max_ms":{3:.2f})", prefix,
                     samples[samples.size() / 2], samples[samples.size() * 99 / 100],
                     samples.back());
}

class Run {
 public:
  explicit Run(Flags flags) : flags_(std::move(flags)) {
    if (flags_.database.empty()) {
      flags_.database = scratch_.path() / "parlor.db";
      if (scratch_.is_in_memory())
        fmt::print(stderr, "Nothing is synced to a disk: set TMPDIR to a folder on one.\n");
    }
    std::size_t sockets = 0;
    for (std::size_t table = 0; table < flags_.tables; ++table)
      sockets += flags_.kinds()[table % flags_.kinds().size()].seats;
    allow_sockets(sockets);
    for (std::size_t number = 0; number < flags_.servers; ++number) {
      Program& server = servers_.emplace_back(
          std::vector<std::string>{flags_.parlor, "serve", "--no-rate-limit", "--host", "127.0.0.1",
                                   "--port", "0", "--db", flags_.database},
          scratch_.path() / fmt::format("server-{}.out", number));
      ports_.push_back(server.await_port());
      fmt::print(stderr, "The server is process {}.\n", server.pid());
    }
  }

  std::string figures() {
    std::this_thread::sleep_for(kWarmUp);
    const double idle = sum(&Program::resident_mib);
    std::string line =
        fmt::format(R"({{"game":"{}","tables":{},"servers":{},"rss_idle_mib":{:.1f})", flags_.game,
                    flags_.tables, flags_.servers, idle);
    if (flags_.phases == std::vector<std::string>{"idle"} && flags_.beside.empty())
      return line + '}';

    Crowd crowd(flags_.kinds(), flags_.tables, ports_, flags_.seed);
    crowd.settle();
    if (flags_.has("memory")) line += fmt::format(R"(,"memory":{{{}}})", memory(crowd, idle));
    if (flags_.has("saturated")) line += fmt::format(R"(,"saturated":{{{}}})", phase(crowd, {}));
    if (flags_.has("paced")) line += fmt::format(R"(,"paced":{{{}}})", phase(crowd, flags_.rate));
    if (!flags_.beside.empty())
      line += fmt::format(R"(,"beside":{{"work":"{}",{}}})", flags_.beside, beside(crowd));
    const std::string load = read_file("/proc/loadavg");
    return line + fmt::format(R"(,"load_average":{}}})", load.substr(0, load.find(' ')));
  }

 private:
  [[nodiscard]] double sum(double (Program::*figure)() const) const {
    double total = 0;
    for (const Program& server : servers_) total += (server.*figure)();
    return total;
  }

  std::string memory(Crowd& crowd, double idle) const {
    const auto kib_a_table = [&] {
      std::this_thread::sleep_for(kWarmUp / 2);
      return (sum(&Program::resident_mib) - idle) * 1024 / static_cast<double>(flags_.tables);
    };
    const double at_first = kib_a_table();
    crowd.play_up_to(flags_.actions);
    return fmt::format(
        R"("sockets":{},"kib_per_new_table":{:.1f},"kib_per_table":{:.1f},"mean_actions":{:.1f})",
        crowd.sockets(), at_first, kib_a_table(), crowd.mean_actions());
  }

  std::string measure(Crowd& crowd, std::optional<double> rate) const {
    fmt::print(stderr, "Measuring {} for {} s.\n", rate ? "paced play" : "saturation",
               flags_.seconds);
    const double server_before = sum(&Program::cpu_seconds);
    const double own_before = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    const auto began = Clock::now();
    const Samples& samples = crowd.play_for(Seconds(flags_.seconds), rate);
    const Seconds length = Clock::now() - began;
    const double own = seconds_on(CLOCK_THREAD_CPUTIME_ID) - own_before;
    const double server = sum(&Program::cpu_seconds) - server_before;
    const auto actions = static_cast<double>(samples.acknowledged.size());
    return fmt::format(
        R"("actions_per_second":{:.0f},"cpu_us_per_action":{:.1f},"generator_us_per_action":{:.1f},)"
        R"({},{},"actions":{},"shown":{},"games_finished":{},"rss_mib":{:.1f})",
        actions / length.count(), server * 1e6 / actions, own * 1e6 / actions,
        percentiles("", samples.shown), percentiles("ack_", samples.acknowledged),
        samples.acknowledged.size(), samples.shown.size(), samples.games_finished,
        sum(&Program::resident_mib));
  }

  std::string phase(Crowd& crowd, std::optional<double> rate) const {
    crowd.play_for(kWarmUp, rate);
    std::string members = measure(crowd, rate);
    crowd.settle();
    return members;
  }

  std::string beside(Crowd& crowd) const {
    Beside work(flags_.beside, {flags_.parlor, flags_.database, ports_.front(), flags_.kinds(),
                                flags_.records, scratch_.path()});
    for (int tries = 0; tries < 20; ++tries) {
      crowd.play_for(kWarmUp, flags_.rate);
      if (work.is_under_way()) break;
    }
    const auto began = Clock::now();
    const std::string members = measure(crowd, flags_.rate);
    const std::string done = work.report_since(began);
    crowd.settle();
    return done + ',' + members;
  }

  Flags flags_;
  Scratch scratch_;
  std::list<Program> servers_;
  std::vector<std::uint16_t> ports_;
};

}  // namespace
}  // namespace parlor::load

int main(int count, char** words) try {
  using namespace parlor::load;
  Flags flags;
  CLI::App app("Play random games on a server of its own, and print what they cost it");
  app.option_defaults()->always_capture_default();
  app.add_option("--parlor", flags.parlor, "The program to measure");
  app.add_option("--db", flags.database, "A file or a postgres:// address; by default a new file");
  app.add_option("--servers", flags.servers, "Spread each table's seats over so many")
      ->check(CLI::Range(1, 16));
  app.add_option("--game", flags.game)
      ->check(CLI::IsMember({"trid", "mahjong", "carcassonne", "mix"}));
  app.add_option("--tables", flags.tables)->check(CLI::Range(1, 20'000));
  app.add_option("--seconds", flags.seconds, "Of each phase, after one to warm up")
      ->check(CLI::Range(0.1, 600.0));
  app.add_option("--rate", flags.rate, "Actions a second in paced play")
      ->check(CLI::Range(1.0, 1e6));
  app.add_option("--actions", flags.actions, "That each table makes before memory is measured")
      ->check(CLI::Range(0, 10'000));
  app.add_option("--phases", flags.phases, "With commas; with --beside, none unless they are named")
      ->delimiter(',')
      ->check(CLI::IsMember({"idle", "memory", "saturated", "paced"}));
  app.add_option("--beside", flags.beside, "Measure paced play while the server does this too")
      ->check(CLI::IsMember({"bots", "review", "import", "logins"}));
  app.add_option("--records", flags.records, "The folder of the games to import and review");
  app.add_option("--seed", flags.seed, "For the choice of actions and of their moments");
  CLI11_PARSE(app, count, words);
  if (!flags.beside.empty() && app.count("--phases") == 0) flags.phases.clear();

  catch_interrupts();
  fmt::print("{}\n", Run(flags).figures());
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "server_load: %s\n", error.what()));
  return 1;
}
