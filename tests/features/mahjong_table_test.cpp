// Mahjong at a club's table: simultaneous answers, pauses and standing orders.
#include "server/replays/audit.h"
#include "support/bids.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

/// On the dealer's 3m, seat 1 can chi, seat 2 pon and seat 3 win.
constexpr const char* kAllCanClaim =
    "hands 147m147p147s1234z 45m147p147s12345z 33m258p258s12345z 24m234567p34566s dora 9s draws "
    "3m7z7z7z";
constexpr const char* kNoneCanClaim =
    "hands 147m147p147s1234z 89m147p147s12345z 99m258p258s12345z 68m234567p34566s dora 9s draws "
    "3m7z7z7z";

class MahjongTable {
 public:
  explicit MahjongTable(std::string position, std::string_view pace = kInstantPace,
                        std::string seed = "table",
                        std::vector<std::string> seats = {"me", "open", "open", "open"},
                        Options options = {}, std::optional<ClockSetting> clock = {})
      : seated(server.start({.game = "mahjong",
                             .seats = std::move(seats),
                             .options = std::move(options),
                             .position = std::move(position),
                             .seed = std::move(seed),
                             .clock = clock},
                            pace)) {}

  State state(Seat seat) { return server.state(seated.id, seated.players.at(seat).id); }
  std::optional<Prompt> prompt(Seat seat) { return state(seat).update.prompt; }
  Folded view(Seat seat = 0) { return folded_from(state(seat).update.events); }
  void act(Seat seat, const std::string& action) {
    must(server.submit(seated.id,
                       action_entry(seated.players.at(seat), prompt(seat).value().id, action)));
  }
  void command(Seat seat, std::string_view name) {
    must(server.submit(seated.id, must(command_entry(seated.players.at(seat), name))));
  }
  /// Lets time pass in small steps, and the table do what falls due.
  void wait(Millis time) {
    for (; time > 0; time -= 100) {
      server.loop.pass(std::min<Millis>(time, 100));
      state(0);
    }
  }
  void win_first_hand() {
    act(0, "discard 3m drawn");
    act(1, "pass");
    act(2, "pass");
    act(3, "ron");
    for (int i = 0; i < 200 && !view().contains("MahjongGame@1 phase result"); ++i) wait(100);
  }
  void expect_consistent() {
    EXPECT_THAT(audit(test_games(), server.stored(seated.id)), IsEmpty());
  }

  TestServer server;
  TestServer::Seated seated;
};

TEST(MahjongClaims, AnswersOutliveARestartAndRonWinsInEitherOrder) {
  for (const bool ron_first : {false, true}) {
    MahjongTable table(kAllCanClaim);
    table.act(0, "discard 3m drawn");
    table.act(ron_first ? 3 : 2, ron_first ? "ron" : "pon 3m 3m");
    table.server.restart();
    EXPECT_THAT(table.view(ron_first ? 3 : 2), Contains(HasSubstr(" answer ")));
    EXPECT_EQ(table.prompt(1)->id, 1);
    table.act(1, "chi 4m 5m");
    table.server.restart();
    table.act(ron_first ? 2 : 3, ron_first ? "pon 3m 3m" : "ron");
    EXPECT_THAT(table.view(),
                IsSupersetOf({"Win@0 player Player@3", "MahjongGame@1 roundNumber 2"}));
    EXPECT_THAT(table.view(), Not(Contains(HasSubstr("action pon"))))
        << "a claim that lost stays secret";
    table.expect_consistent();
  }
}

/// All that the dealer and a spectator get, by every route, when the dealer's discard goes by.
std::vector<std::string> seen_of_discard(const char* position, const std::vector<Seat>& passes,
                                         bool by_order = false) {
  MahjongTable table(position);
  TestServer& server = table.server;
  const std::string& id = table.seated.id;
  const PlayerId dealer = table.seated.players[0].id;
  const auto own = server.watch(id, dealer);
  const auto spectator = server.watch(id, std::nullopt);
  if (by_order) table.command(2, "never_call_on");
  table.act(0, "discard 3m drawn");
  for (const Seat seat : passes) table.act(seat, "pass");

  std::vector<std::string> seen = own->messages;
  seen.insert(seen.end(), spectator->messages.begin(), spectator->messages.end());
  server.restart();
  seen.push_back(server.watch(id, dealer)->messages.at(0));
  seen.push_back(
      must(server.call("GET /games/" + id + "/history", server.token_of(table.seated.players[0]))));
  seen.push_back(refusal_of(server.submit(id, action_entry(table.seated.players[0], 2, "pass"))));
  return seen;
}

TEST(MahjongClaims, ThatOthersCouldHaveCalledChangesNoMessage) {
  const auto unasked = seen_of_discard(kNoneCanClaim, {});
  EXPECT_EQ(seen_of_discard(kAllCanClaim, {1, 2, 3}), unasked);
  EXPECT_EQ(seen_of_discard(kAllCanClaim, {3, 1}, true), unasked);
}

TEST(MahjongPauses, ALiveTableSometimesWaitsForNobodyAndThenLooksAsIfItWaitedForSomebody) {
  int waits = 0;
  constexpr int kTables = 12;
  for (int seed = 0; seed < kTables; ++seed) {
    MahjongTable table(kNoneCanClaim, kNaturalPace, std::to_string(seed));
    table.act(0, "discard 3m drawn");
    if (table.prompt(1)) continue;
    ++waits;
    MahjongTable asked(kAllCanClaim, kNaturalPace);
    asked.act(0, "discard 3m drawn");
    EXPECT_EQ(table.view(), asked.view());
    table.server.restart();
    table.wait(20'000);
    EXPECT_TRUE(table.prompt(1));
    table.expect_consistent();
  }
  EXPECT_GT(waits, 0);
  EXPECT_LT(waits, kTables);
}

TEST(MahjongPauses, TheNextDealWaitsUntilEverybodyIsReady) {
  MahjongTable table(kAllCanClaim, kNaturalPace);
  table.command(3, "ready");
  table.win_first_hand();
  for (const Seat seat : {0, 1, 1, 2}) table.command(seat, "ready");
  table.server.restart();
  EXPECT_THAT(table.view(), IsSupersetOf({"MahjongGame@1 phase result", "Table@1 ready 1"}));
  EXPECT_FALSE(table.prompt(1));
  table.command(3, "ready");
  EXPECT_EQ(table.prompt(1)->id, 2);
  EXPECT_THAT(table.view(), Not(Contains(HasSubstr("Table@1"))));
  table.expect_consistent();
}

TEST(MahjongPauses, OrUntilThirtySecondsHavePassedWhichNoCommandOrRestartDelays) {
  MahjongTable table(kAllCanClaim, kNaturalPace);
  table.win_first_hand();
  table.wait(29'000);
  table.command(0, "always_win_on");
  EXPECT_FALSE(table.prompt(1));
  table.server.restart();
  // Nobody asks for the table: it wakes by itself.
  table.server.run_for(1100);
  EXPECT_TRUE(table.server.stored(table.seated.id).snapshot.seats[1].to_move);
  table.expect_consistent();
}

TEST(MahjongPauses, BotsAreAlwaysReady) {
  MahjongTable table("hands 123m456p789s1122z - - - draws 2z scores 90000 90000 90000 90000",
                     kNaturalPace, "bots", {"me", "bot:random", "bot:random", "bot:random"});
  table.act(0, "tsumo");
  EXPECT_FALSE(table.prompt(0));
  table.command(0, "ready");
  EXPECT_TRUE(table.prompt(0));
}

TEST(StandingOrders, AnswerACallUnaskedAndAreTheSeatsSecret) {
  MahjongTable table(kAllCanClaim);
  for (const Seat seat : {1, 2, 3}) table.command(seat, "never_call_on");
  table.command(3, "always_win_on");
  EXPECT_THAT(table.view(3),
              IsSupersetOf({"Player@3 orders never_call", "Player@3 orders always_win"}));
  EXPECT_THAT(table.view(0), Not(Contains(HasSubstr("orders"))));
  table.server.restart();
  const auto watcher = table.server.watch(table.seated.id, table.seated.players[2].id);
  table.act(0, "discard 3m drawn");
  EXPECT_THAT(watcher->messages, Not(Contains(HasSubstr("pon 3m"))));
  EXPECT_THAT(table.view(3), IsSupersetOf({"Win@0 player Player@3", "Player@3 orders always_win"}));
  EXPECT_THAT(table.view(3), Not(Contains("Player@3 orders never_call")))
      << "it lapses with the hand";
  table.expect_consistent();
}

TEST(StandingOrders, NeverCallLeavesAWinToThePlayerAndAnswersAnOpenPrompt) {
  MahjongTable table(kAllCanClaim);
  table.command(1, "never_call_on");
  table.command(1, "never_call_off");
  table.act(0, "discard 3m drawn");
  EXPECT_TRUE(table.prompt(1));
  for (const Seat seat : {1, 3}) table.command(seat, "never_call_on");
  EXPECT_FALSE(table.prompt(1));
  EXPECT_THAT(table.prompt(3)->actions, Contains("ron"));
}

TEST(StandingOrders, AutoDiscardActsOnlyInRiichiAndNotOnAWinningDraw) {
  MahjongTable table("hands 123456789m11p23s - - - draws 7z666z5z555z4s");
  for (const Seat seat : {1, 2, 3}) table.command(seat, "never_call_on");
  table.command(0, "auto_discard_on");
  table.wait(100);
  table.act(0, "riichi 7z drawn");
  for (const std::string tile : {"6z", "5z"}) {
    for (const Seat seat : {1, 2, 3}) table.act(seat, "discard " + tile + " drawn");
    table.wait(100);
  }
  EXPECT_THAT(table.prompt(0)->actions, ElementsAre("discard 4s drawn", "tsumo"));
  table.expect_consistent();
}

MahjongTable& all_call_by_orders(MahjongTable& table) {
  for (const Seat seat : {0, 1, 2, 3}) table.command(seat, "call_by_orders_on");
  return table;
}

TEST(CallByOrders, ADiscardWaitsForNobodyAndOnlyAWinIsMadeUnasked) {
  MahjongTable table(kAllCanClaim);
  all_call_by_orders(table).server.restart();
  table.act(0, "discard 3m drawn");
  EXPECT_THAT(table.view(), Contains("Win@0 player Player@3"));
  table.expect_consistent();

  MahjongTable declined(kAllCanClaim);
  all_call_by_orders(declined).command(3, "pass_ron_on");
  declined.act(0, "discard 3m drawn");
  EXPECT_THAT(declined.prompt(1)->actions, Contains("discard 7z drawn"));
}

TEST(CallByOrders, ASeatSeesWhatItCouldCallAndNobodyElseDoes) {
  MahjongTable table(kAllCanClaim);
  EXPECT_THAT(table.view(2), Not(Contains(HasSubstr("possibleOrders"))));
  table.command(2, "call_by_orders_on");
  table.command(2, "pon_3m_on");
  std::vector<std::string> own;
  std::ranges::copy_if(table.view(2), std::back_inserter(own), [](const std::string& fact) {
    return fact.find("rders") != std::string::npos;
  });
  EXPECT_THAT(own,
              ElementsAre("Player@2 orders call_by_orders", "Player@2 orders pon_3m",
                          "Player@2 possibleOrders pass_ron", "Player@2 possibleOrders pon_3m"));
  EXPECT_THAT(table.view(1), Not(Contains(HasSubstr("rders"))));
}

TEST(CallByOrders, AnOrderThatTheHandCannotFollowIsRefused) {
  MahjongTable table(kAllCanClaim);
  const auto refusal = [&table](std::string_view command) {
    return refusal_of(table.server.submit(table.seated.id,
                                          must(command_entry(table.seated.players[2], command))));
  };
  EXPECT_THAT(refusal("pon_3m_on"), HasSubstr("not among")) << "without the switch";
  table.command(2, "call_by_orders_on");
  for (const char* command : {"pon_4m_on", "kan_3m_on", "chi_3m_with_4m_5m_on", "hide_tenpai_on"})
    EXPECT_THAT(refusal(command), HasSubstr("not among"));
  for (const char* command : {"pon_3m", "pon_8z_on", "chi_3m_with_4m_6m_on", "_on"})
    EXPECT_THAT(refusal(command), HasSubstr("there is no command"));
}

TEST(CallByOrders, AChosenCallIsMadeAndPonStillBeatsChi) {
  MahjongTable table(kAllCanClaim);
  all_call_by_orders(table).command(3, "pass_ron_on");
  table.command(1, "chi_3m_with_4m_5m_on");
  table.command(2, "pon_3m_on");
  table.server.restart();
  table.act(0, "discard 3m drawn");
  EXPECT_THAT(table.view(), Contains(HasSubstr("action pon 3m 3m")));
  EXPECT_THAT(table.view(2), Not(Contains(HasSubstr("pon_3m"))));
  EXPECT_THAT(table.view(1), Contains("Player@1 orders chi_3m_with_4m_5m")) << "it was not used";
  table.expect_consistent();
}

TEST(CallByOrders, AChiTakesTheRedFiveAndIsMadeOnlyOnce) {
  MahjongTable table("hands - 44056m147p147s12z - - draws 3m77z3m5z");
  all_call_by_orders(table).command(1, "chi_3m_with_4m_5m_on");
  table.act(0, "discard 3m drawn");
  EXPECT_THAT(table.view(1), IsSupersetOf({"Move@2 action chi 4m 0m",
                                           "Player@1 possibleOrders chi_3m_with_4m_5m"}));
  EXPECT_THAT(table.view(1), Not(Contains("Player@1 orders chi_3m_with_4m_5m")));
  table.act(1, "discard 1z");
  for (const Seat seat : {2, 3}) table.act(seat, "discard 7z drawn");
  table.act(0, "discard 3m drawn");
  EXPECT_THAT(table.prompt(1)->actions, Contains("discard 5z drawn"));
}

TEST(CallByOrders, OfTwoThatFitTheLaterIsFollowedAndAllLapseWithTheHand) {
  MahjongTable table("hands - 333m456p789s1122z - - draws 3m replacements 2z | hands - 333m - -");
  all_call_by_orders(table);
  for (const char* order : {"pon_3m_on", "kan_3m_on", "pon_1z_on", "pass_ron_on"})
    table.command(1, order);
  table.act(0, "discard 3m drawn");
  table.act(1, "tsumo");
  EXPECT_THAT(table.view(1), IsSupersetOf({"Move@2 action kan 3m", "Player@1 orders call_by_orders",
                                           "Player@1 possibleOrders pon_3m"}));
  EXPECT_THAT(table.view(1), Not(Contains(HasSubstr(" orders p"))));
}

TEST(CallByOrders, TenpaiIsShownUnlessItIsToBeHidden) {
  MahjongTable table("hands 123456789p6677s 258m258p258s1234z 369m369p369s1234z 123456789m1122s",
                     kInstantPace, "table", {"me", "open", "open", "open"}, {{"preset", "wrc"}});
  all_call_by_orders(table).command(3, "hide_tenpai_on");
  for (const Seat seat : {0, 3}) table.command(seat, "pass_ron_on");
  for (Seat turn = 0; turn < 70; ++turn) {
    const auto actions = table.prompt(turn % 4).value().actions;
    table.act(turn % 4, *std::ranges::find_if(actions, [](const std::string& action) {
                return action.ends_with("drawn");
              }));
  }
  EXPECT_THAT(table.view(),
              IsSupersetOf({"Settlement@0 change 3000", "Settlement@3 change -1000"}));
  table.expect_consistent();
}

TEST(MahjongTable, TheReserveIsFullAgainAfterEachHandIfTheClockSaysSo) {
  for (const bool refill : {false, true}) {
    MahjongTable table(
        kAllCanClaim, kInstantPace, "table", {"me", "open", "open", "open"}, {},
        ClockSetting{.bank = 20 * kSecond, .per_move = 5 * kSecond, .refill = refill});
    table.server.run_for(8 * kSecond);
    table.act(0, "discard 3m drawn");
    EXPECT_THAT(table.view(0), Contains("Player@0 bank 17000"));
    table.act(1, "pass");
    table.act(2, "pass");
    table.server.run_for(6 * kSecond);
    table.act(3, "ron");
    table.server.restart();
    EXPECT_THAT(table.view(0), Contains(refill ? "Player@0 bank 20000" : "Player@0 bank 17000"));
    EXPECT_THAT(table.view(3), Contains(refill ? "Player@3 bank 20000" : "Player@3 bank 19000"));
    table.expect_consistent();
  }
}

}  // namespace
}  // namespace parlor::test
