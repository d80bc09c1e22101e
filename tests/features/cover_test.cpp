#include <fmt/format.h>

#include <cmath>

#include "server/tables/automatic_entries.h"
#include "server/tables/state/journal.h"
#include "server/tables/table_request.h"
#include "support/test_table.h"

namespace parlor::test {
namespace {

/// How long a simulated player takes to pass.
using PassTime = Millis (*)(Random&);

double share(Random& random) { return (random.below(1'000'000) + 0.5) / 1e6; }
Millis around(double median, Random& random) {
  const double logistic = std::log((1 / share(random)) - 1);
  return std::llround(median * std::exp(0.3 * logistic));
}
Millis quick(Random& random) { return around(900, random); }
Millis slow(Random& random) { return around(7000, random); }
Millis distracted(Random& random) { return around(random.below(8) == 0 ? 25'000 : 1500, random); }
Millis like_a_machine(Random& random) { return 2000 + random.below(20); }
Millis program(Random& random) { return 5 + random.below(40); }

/// Waits after discards that nobody called, by their length in bands of a factor of two.
struct Waits {
  struct Band {
    int real = 0;
    int cover = 0;
  };
  std::map<int, Band> bands;
  int without_wait = 0;

  void add(Millis length, bool is_real) {
    if (length == 0) {
      ++without_wait;
      return;
    }
    Band& band = bands[static_cast<int>(std::log2(length))];
    ++(is_real ? band.real : band.cover);
  }
};

/// Plays a game of mahjong as a table would, between players who discard at random and never call.
/// A seat without a `PassTime` is a bot's.
class SimulatedTable {
 public:
  SimulatedTable(TableRequest request, std::vector<PassTime> pass_times)
      : pass_times_(std::move(pass_times)),
        random_(Deal("players of " + *request.seed).stream(Purpose::kBot, 0)),
        game_{must(plan_table(test_games(), {1, "host"}, request, nullptr, now_)).header},
        state_(must(open_table(test_games(), game_.header))) {
    for (Seat seat = 0; seat < pass_times_.size(); ++seat) {
      enter({entry::Join(),
             {static_cast<PlayerId>(seat) + 1, "p", false,
              pass_times_[seat] == nullptr ? "random" : ""}});
    }
  }

  void play(Waits& waits) {
    while (!state_.over()) {
      if (wait_phase_of(state_.match.game()) == WaitPhase::kBetweenRounds) {
        enter({entry::Proceed()});
      } else if (wait_phase_of(state_.match.game()) == WaitPhase::kSecretAnswers) {
        wait_for_answers(waits);
      } else {
        Seat seat = 0;
        while (!state_.to_act()[seat]) ++seat;
        now_ += kSecond;
        const auto actions = state_.prompt(seat)->actions;
        const std::string& chosen = random_.pick(actions);
        answer(seat, chosen.starts_with("discard") ? chosen : default_of(seat));
        if (wait_phase_of(state_.match.game()) == WaitPhase::kNone) waits.add(0, false);
      }
    }
  }

  [[nodiscard]] Result<TableState> replayed() const { return replay_journal(test_games(), game_); }

 private:
  [[nodiscard]] std::string default_of(Seat seat) const {
    return state_.match.game().default_action(seat);
  }

  void wait_for_answers(Waits& waits) {
    const Millis began = now_;
    std::multimap<Millis, Seat> passes;
    for (Seat seat = 0; seat < pass_times_.size(); ++seat) {
      if (!state_.to_act()[seat]) continue;
      const Millis time = pass_times_[seat] != nullptr
                              ? pass_times_[seat](random_)
                              : secret_answer_delay(state_.header, state_.match.moves());
      passes.emplace(std::min(began + time, state_.clocks.deadline(seat).value_or(INT64_MAX)),
                     seat);
    }
    for (const auto& [at, seat] : passes) {
      now_ = at;
      answer(seat, default_of(seat));
    }
    if (state_.waiting_in() == WaitPhase::kSecretAnswers) {
      const AutomaticEntry automatic = next_automatic_entry(state_).value();
      now_ = state_.prompts.since + automatic.delay;
      enter(automatic.entry);
    }
    waits.add(now_ - began, !passes.empty());
  }

  void answer(Seat seat, std::string action) {
    enter(action_entry(*state_.seats.players[seat], state_.asked(seat), std::move(action)));
  }

  void enter(Entry entry) {
    entry.at = now_;
    if (!must(accept_entry(state_, entry, {}))) throw std::logic_error("the entry changed nothing");
    game_.journal.push_back(std::move(entry));
  }

  std::vector<PassTime> pass_times_;
  Random random_;
  Millis now_ = kDay;
  StoredGame game_;
  TableState state_;
};

Waits simulate(std::string_view pace, std::optional<ClockSetting> clock,
               const std::vector<PassTime>& pass_times) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  const char* const asked = std::getenv("PARLOR_COVER_GAMES");
  Waits waits;
  for (int game = 0; game < (asked != nullptr ? std::stoi(asked) : 6); ++game) {
    SimulatedTable table({.game = "mahjong",
                          .seats = {4, "open"},
                          .seed = fmt::format("cover {}{}", game, asked != nullptr ? "+" : ""),
                          .pace = std::string(pace),
                          .clock = clock},
                         pass_times);
    table.play(waits);
    if (game == 0) must(table.replayed());
  }
  for (const auto& [band, count] : waits.bands) {
    if (asked != nullptr)
      fmt::print("from {} ms: {} real, {} cover\n", 1 << band, count.real, count.cover);
  }
  return waits;
}

void expect_covered(const Waits& waits) {
  int real = 0;
  int cover = 0;
  for (const auto& [band, count] : waits.bands) {
    // Two standard deviations allow for chance in the bands that few waits fall into.
    EXPECT_GE(count.cover + (2 * std::sqrt(count.real + count.cover)), count.real)
        << "from " << (1 << band) << " ms";
    real += count.real;
    cover += count.cover;
  }
  EXPECT_GT(real, 400);
  EXPECT_GE(cover, real);
  EXPECT_LE(cover, 2 * real) << "nobody should wait more than secrecy needs";
}

constexpr ClockSetting kReserve{.bank = 20 * kSecond, .per_move = 5 * kSecond};

TEST(CoverPauses, HideQuickPlayers) {
  expect_covered(simulate(kNaturalPace, kReserve, {quick, quick, quick, quick}));
}

TEST(CoverPauses, HideSlowPlayersWhoseClocksRunOut) {
  expect_covered(simulate(kNaturalPace, kReserve, {slow, slow, quick, quick}));
}

TEST(CoverPauses, HideRareLongPassesWithoutAClock) {
  expect_covered(simulate(kNaturalPace, std::nullopt, {distracted, distracted, slow, quick}));
}

TEST(CoverPauses, HidePassesThatAlwaysTakeTheSameTime) {
  expect_covered(simulate(kNaturalPace, kReserve, {4, like_a_machine}));
}

TEST(CoverPauses, HideTwoPeopleAndTwoBots) {
  expect_covered(
      simulate(kNaturalPace, {{.per_move = kMinute}}, {distracted, nullptr, slow, nullptr}));
}

TEST(CoverPauses, HidePeopleAndProgramsInARoomThatProgramsMade) {
  expect_covered(
      simulate(kQuickPace, {{.per_move = kMinute}}, {program, distracted, program, slow}));
}

TEST(CoverPauses, HidePeopleAtAnInstantTable) {
  Waits waits = simulate(kInstantPace, std::nullopt, {distracted, slow, distracted, slow});
  // Such a table covers no pass that only a program could be quick enough for.
  std::erase_if(waits.bands, [](const auto& band) { return (1 << band.first) < 256; });
  expect_covered(waits);
}

TEST(CoverPauses, NeverSlowProgramsAtAnInstantTable) {
  for (const auto& [band, count] : simulate(kInstantPace, std::nullopt, {4, program}).bands)
    EXPECT_EQ(count.cover, 0);
}

TEST(CoverPauses, BeginBeforeAnybodyHasPassedWhereAPersonSitsAmongPrograms) {
  for (const bool from_the_page : {false, true}) {
    TestServer server;
    const TableRequest request{
        .game = "mahjong", .seats = {4, "open"}, .pace = std::string(kQuickPace)};
    const std::string id = must(server.create(server.guest("host"), request)).id;
    std::vector<Player> players;
    for (Seat seat = 0; seat < 4; ++seat) {
      must(server.submit(id, {entry::Join{.contribution = from_the_page && seat == 3 ? "abc" : ""},
                              players.emplace_back(server.guest("guest"))}));
    }
    const Prompt first = server.state(id, players[0].id).update.prompt.value();
    const auto discard = std::ranges::find_if(
        first.actions, [](const std::string& action) { return action.starts_with("discard"); });
    must(server.submit(id, action_entry(players[0], first.id, *discard)));
    EXPECT_EQ(server.stored(id).journal.back().cover_pauses.empty(), !from_the_page);
  }
}

TEST(CoverPauses, AtDaysAMoveADiscardWaitsForNoBotAndForNoPause) {
  TestServer server;
  const TestTable party(server,
                        {.game = "mahjong",
                         .seats = {"me", "bot:normal", "bot:easy", "bot:random"},
                         .options = {{"length", std::string("east")}},
                         .seed = "days",
                         .clock = {{.per_move = kDay}}},
                        kNaturalPace);
  party.command(0, "never_call_on");
  for (int turn = 0; turn < 60; ++turn) {
    server.run_for(kSecond);
    if (const auto prompt = party.prompt(0)) party.act(0);
  }
  const auto journal = party.stored().journal;
  int passes = 0;
  for (std::size_t i = 1; i < journal.size(); ++i) {
    EXPECT_FALSE(journal[i].is<entry::Proceed>());
    if (journal[i].action() == nullptr || journal[i].action()->as_sent != "pass") continue;
    EXPECT_EQ(journal[i].at, journal[i - 1].at);
    ++passes;
  }
  EXPECT_GT(passes, 3);
  party.expect_consistent();
}

TEST(CoverPauses, OrdersGivenBeforeTheStartFollowTheirPlayerToTheSeatThatTheLotGives) {
  TestServer server;
  const Player host = server.guest("host");
  for (const char* seed : {"a", "b", "c"}) {
    const TableRequest request{.game = "mahjong",
                               .seats = {"me", "open", "open", "open"},
                               .seed = seed,
                               .shuffle_seats = true};
    const std::string id = must(server.create(host, request)).id;
    const Player leaver = server.guest("leaver");
    must(server.submit(id, {entry::named("call_by_orders_on"), host}));
    for (const char* command : {"join", "never_call_on", "leave"})
      must(server.submit(id, {entry::named(command), leaver}));
    std::vector<Player> others;
    for (int seat = 1; seat < 4; ++seat)
      must(server.submit(id, {entry::Join(), others.emplace_back(server.guest("guest"))}));

    const State own = server.state(id, host.id);
    EXPECT_THAT(folded_from(own.update.events),
                Contains(fmt::format("Player@{} orders call_by_orders", *own.update.seat)));
    for (const Player& other : others)
      EXPECT_THAT(server.state(id, other.id).update.events, Not(HasSubstr("orders")));
    EXPECT_THAT(audit(test_games(), server.stored(id)), IsEmpty());
  }
}

}  // namespace
}  // namespace parlor::test
