// How a game is stored: its entries, its last transaction, and a game that says nothing of SQL.

#include "server/tables/sql/entries.h"
#include "support/test_table.h"

namespace parlor::test {
namespace {

/// An entry, and the columns `type` and `detail` as stored databases have them.
struct StoredEntry {
  Entry entry;
  std::string type;
  std::string detail = {};
};

std::vector<StoredEntry> entries_of_every_kind(const Player& player) {
  const std::vector<Scoring> paid = {{1, 2.5, "trick", "take"}, {0, -1, "fine", ""}};
  const entry::Action bid{.prompt = 3, .as_sent = "BID 7", .move = {{"bid 7", 0, 7}}};
  const entry::Action take{.prompt = 4, .as_sent = "take", .move = {{"take", 1, {}, paid}}};
  return {{{bid, player, 1, 1000, Agent::kClock, 1, {}, {0, 1250}}, "", "0 1250 "},
          {{take, player, 0, 2000, Agent::kStandIn, 2}, ""},
          {{entry::Proceed(), {}, {}, 3000, Agent::kPlayer, 2, paid, {700}}, "proceed", "700 "},
          {{entry::Join{.contribution = "abc"}, player, 1}, "join", "abc"},
          {{entry::Join(), player, 0}, "join"},
          {{entry::Invite(), player, 1}, "invite"},
          {{.what = entry::CopiedDeal{.sources = "a b"}, .agent = Agent::kCopy}, "deal", "a b"},
          {{entry::Expire()}, "expire"},
          {{entry::Abort()}, "abort"},
          {{entry::Abort{.ending = "too_long"}}, "abort", "too_long"},
          {{entry::Rematch{.public_id = "0123"}, player}, "rematch", "0123"},
          {{entry::Downtime{.length = 60'000}}, "downtime", "60000"},
          {{entry::ClockStep{.length = -400 * kDay}}, "clock_step", "-34560000000"},
          {{entry::Grace{.length = 0}, {}, 1}, "grace", "0"},
          {{entry::Unpause()}, "unpause"},
          {{entry::TimeOut(), player, 0}, "time_out"},
          {{entry::Resign(), player, 0}, "resign"},
          {{entry::OfferDraw(), player, 0}, "offer_draw"},
          {{entry::AcceptDraw(), player, 0}, "accept_draw"},
          {{entry::DeclineDraw(), player, 0}, "decline_draw"},
          {{entry::Leave(), player, 0}, "leave"},
          {{entry::Decline(), player, 0}, "decline"},
          {{entry::Cancel(), player}, "cancel"},
          {{entry::Ready(), player, 0}, "ready"},
          {{entry::Return(), player, 0}, "return"},
          {{entry::ClaimTimeout(), player, 0}, "claim_timeout"},
          {{entry::OfferPause(), player, 0}, "offer_pause"},
          {{entry::AcceptPause(), player, 0}, "accept_pause"},
          {{entry::DeclinePause(), player, 0}, "decline_pause"},
          {{entry::Resume(), player, 0}, "resume"},
          {{entry::OfferTakeback(), player, 0}, "offer_takeback"},
          {{entry::AcceptTakeback(), player, 0, 4000, Agent::kPlayer, 2}, "accept_takeback"},
          {{entry::DeclineTakeback(), player, 0}, "decline_takeback"},
          {{.what = entry::Contribution{.contribution = "x"}, .agent = Agent::kImport},
           "contribution",
           "x"},
          {{entry::Start()}, "start"},
          {{entry::BreakOff()}, "break_off"},
          {{entry::Order{.command = "always_win_on"}, player, 0}, "always_win_on"},
          {{entry::JoinLocal(), player, 1}, "join_local"},
          {{entry::Conditional{.lines = "a\tb\n"}, player, 0}, "conditional_moves", "a\tb\n"},
          {{.what = entry::Vacation{.until = 1'800'000'000'000}, .seat = 1},
           "vacation",
           "1800000000000"},
          {{entry::Tournament{.public_id = "cup"}}, "tournament", "cup"},
          {{entry::NoShow()}, "no_show"},
          {{entry::Halt(), player}, "halt"},
          {{entry::LiftHalt(), player}, "lift_halt"},
          {{.what = entry::TimeUp(), .seat = 0}, "time_limit"}};
}

template <class Kind>
auto members_of(const Kind& kind) {
  if constexpr (std::is_empty_v<Kind>) {
    return std::tuple();
  } else if constexpr (std::same_as<Kind, entry::Action>) {
    const auto& [prompt, as_sent, move, is_taken_back] = kind;
    return std::tuple(prompt, as_sent, move);
  } else if constexpr (std::same_as<Kind, entry::Conditional>) {
    return std::tuple(kind.lines);
  } else {
    const auto& [member] = kind;
    return std::tuple(member);
  }
}

void expect_same_entry(const Entry& read, const Entry& written) {
  ASSERT_EQ(read.what.index(), written.what.index());
  const auto has_same_members = [&read]<class Kind>(const Kind& kind) {
    return members_of(std::get<Kind>(read.what)) == members_of(kind);
  };
  EXPECT_TRUE(std::visit(has_same_members, written.what));
  const auto rest_of = [](const Entry& entry) {
    const auto& [what, player, seat, at, agent, move_number, scorings, cover_pauses] = entry;
    return std::tuple(player, seat, at, agent, move_number, scorings, cover_pauses);
  };
  EXPECT_EQ(rest_of(read), rest_of(written));
}

TEST(Journal, EveryKindOfEntryKeepsItsStoredTextAndIsReadBackEqual) {
  TestServer server;
  const TestTable party(server, {"bids", {"me", "open"}});
  const StoredGame game = party.stored();
  const sql::CatalogueIds& ids = server.db->catalogues().at("bids");
  const auto outside = server.connect();
  std::set<std::size_t> kinds;
  std::size_t length = game.journal.size();
  for (const auto& [entry, type, detail] : entries_of_every_kind(party.seated.players[0])) {
    SCOPED_TRACE(type);
    must(server.write(insert_entries, ids, game.header.id, length++, std::vector{entry}));
    Rows row = outside->query("SELECT type, detail FROM journal WHERE sequence = ?", length);
    ASSERT_TRUE(row.next());
    EXPECT_EQ(row.text(0), type);
    EXPECT_EQ(row.text(1), detail);
    EXPECT_EQ(row.is_null(1), detail.empty());
    expect_same_entry(must(server.read(read_entries, ids, game.header.id, length - 1)).at(0),
                      entry);
    kinds.insert(entry.what.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<entry::Any>);
}

TEST(Journal, ActionsThatDifferOnlyInTheirMovesShareARowAndAreReadBackEqual) {
  TestServer server;
  const TestTable party(server, {"bids", {"me", "open"}});
  const StoredGame game = party.stored();
  const sql::CatalogueIds& ids = server.db->catalogues().at("bids");
  const std::string names = ids.move_type_names.at(0);
  const std::vector<std::string> notations = {names, names + " 7", names + "s", "\"é\\", "pay"};
  std::vector<Entry> entries;
  for (const std::string& notation : notations) {
    const std::size_t index = entries.size();
    entries.push_back({.what = entry::Action{.as_sent = notation, .move = {{notation, 0, index}}},
                       .seat = index % 2,
                       .agent = Agent::kCopy,
                       .move_number = static_cast<int>(index + 1)});
  }
  std::get<entry::Action>(entries[2].what).move.value().scorings = {{1, 2.5, "trick", "take"}};
  entries.back().at = 1000;
  const std::size_t known = game.journal.size();
  must(server.write(insert_entries, ids, game.header.id, known, entries));

  const auto outside = server.connect();
  EXPECT_EQ(outside->find("SELECT count(*) FROM journal WHERE sequence > ?", known), 2);
  EXPECT_EQ(
      sql::first_column(outside->query("SELECT move_notation FROM move ORDER BY move_in_the_game")),
      notations);
  const auto read = must(server.read(read_entries, ids, game.header.id, known));
  ASSERT_EQ(read.size(), entries.size());
  for (std::size_t i = 0; i < read.size(); ++i) expect_same_entry(read[i], entries[i]);
}

constexpr ObjectClass kHeap{"Heap"};
constexpr Property kStones{"stones"};

/// Two take turns to take a stone from three, and the last wins. It has no optional part.
class LastStone final : public Game {
 public:
  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<LastStone>(*this);
  }
  [[nodiscard]] SeatSet to_act() const override {
    return SeatSet().set(1 - (left_ % 2), left_ > 0);
  }
  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override {
    return {default_action(seat)};
  }
  [[nodiscard]] std::string default_action(Seat /*seat*/) const override { return "take"; }
  Result<PlayedMove> apply(Seat /*seat*/, std::string_view action, const Step& /*step*/) override {
    if (action != "take") return illegal("not_listed", plain("no such action"));
    --left_;
    return PlayedMove{"take"};
  }
  void show(View& view) const override { view.open.add(Object{&kHeap, 1}, kStones, left_); }
  [[nodiscard]] std::vector<double> scores() const override { return {}; }
  [[nodiscard]] std::optional<Outcome> outcome() const override {
    if (left_ > 0) return std::nullopt;
    const std::vector<double> points = {1, 0};
    return rank_seats("last_stone", points, points);
  }

 private:
  int left_ = 3;
};

Registry last_stone_alone() {
  static const Rules rules{.name = "stones",
                           .title = plain("Last stone"),
                           .seats = {.roles = {"First", "Second"}},
                           .create = [](const Setup&) -> Result<std::unique_ptr<Game>> {
                             return std::make_unique<LastStone>();
                           }};
  static const std::array games = {&rules};
  return games;
}

TEST(Journal, AGameWithTheDefaultSqlSchemaIsPlayedStoredReloadedAndAudited) {
  TestServer server(last_stone_alone());
  const TestTable party(server, {"stones", {"me", "open"}});
  for (int left = 3; const Seat seat : {0, 1, 0}) {
    party.act(seat);
    server.restart();
    EXPECT_THAT(party.view(), Contains(fmt::format("Heap@1 stones {}", --left)));
    party.expect_consistent();
  }
  EXPECT_EQ(party.state().update.outcome.value().results[0].result, "win");
  EXPECT_EQ(server.connect()->find("SELECT count(*) FROM move WHERE move_notation = 'take'"), 3);
}

TEST(Journal, TheLastMoveIsNotStoredIfAFeatureFailsAtTheEndOfTheGame) {
  TestServer server(last_stone_alone());
  const TestTable party(server, {.game = "stones", .seats = {"me", "open"}, .rated = true});
  party.act(0);
  party.act(1);
  const auto outside = server.connect();
  const auto rows = [&outside] {
    return std::vector{outside->find("SELECT count(*) FROM move"),
                       outside->find("SELECT count(*) FROM rating"),
                       outside->find("SELECT count(*) FROM played")};
  };

  // The ratings have changed, and `played` has its rows, by the time that the totals fail.
  server.settle();
  outside->run_script("ALTER TABLE tally RENAME TO missing");
  EXPECT_THAT(
      refusal_of(server.submit(party.seated.id, action_entry(party.seated.players[0], 2, "take"))),
      ::testing::StartsWith("unavailable"));
  EXPECT_THAT(rows(), ElementsAre(2, 0, 0));
  EXPECT_EQ(party.state().update.status, GameStatus::kPlaying);

  server.settle();
  outside->run_script("ALTER TABLE missing RENAME TO tally");
  party.act(0);
  EXPECT_THAT(rows(), ElementsAre(3, 2, 2));
  party.expect_consistent();
}

}  // namespace
}  // namespace parlor::test
