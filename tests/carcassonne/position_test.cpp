#include <fmt/ranges.h>

#include "carcassonne/test_game.h"
#include "games/carcassonne/game.h"
#include "records/study.h"
#include "support/from_view.h"

namespace parlor::test {
namespace {

namespace cc = carcassonne;

Result<Match> start_at(std::string position, const Options& options = {}, std::size_t seats = 2) {
  return Match::start(cc::rules(),
                      {.seats = seats, .options = options, .position = std::move(position)});
}

const cc::State& state_of(const Game& game) {
  return dynamic_cast<const cc::CarcassonneGame&>(game).state();
}

std::string name_of(cc::Tile tile) {
  return fmt::format("{}{}", tile.design().name, tile.has_garden() ? "g" : "");
}

/// The entries that describe a game with every expansion between two turns.
std::vector<std::string> entries_of(const Match& match) {
  const auto& game = dynamic_cast<const cc::CarcassonneGame&>(match.game());
  const cc::Map& map = game.state().map();
  const auto players = game.state().players();
  std::vector<std::string> entries;
  for (const cc::Map::LaidTile& laid : map.tiles().subspan(1)) {
    entries.push_back(fmt::format("{} {} {} {}", name_of(laid.tile), laid.cell.x, laid.cell.y,
                                  cc::rotation_name(laid.rotation)));
  }
  std::array<std::string, 4> tallies = {"scores", "wine", "grain", "cloth"};
  for (Seat seat = 0; seat < players.size(); ++seat) {
    for (int slot = 0; slot < cc::kSlots; ++slot) {
      if (const auto segment = players[seat].figures[slot]) {
        entries[map.tile_of(*segment) - 1] +=
            fmt::format(" {} {} {}", seat, map.position_of(*segment), name_of(cc::figure_in(slot)));
      }
    }
    tallies[0] += fmt::format(" {}", players[seat].score);
    for (std::size_t kind = 0; kind < 3; ++kind)
      tallies[kind + 1] += fmt::format(" {}", players[seat].goods[kind]);
  }
  for (const auto& drawn : game.draws()) {
    if (drawn.discarded) entries.push_back(name_of(drawn.tile) + " discarded");
  }
  entries.insert(entries.end(), tallies.begin(), tallies.end());
  entries.push_back(fmt::format("turn {}", game.state().to_move()));
  return entries;
}

TEST(CarcassonnePosition, InAnyOrderGoesOnAsTheGameThatLedToIt) {
  const Options all = {{"river", true}, {"abbot", true}, {"inns", true}, {"traders", true}};
  for (const std::size_t tiles : {5, 12, 30, 70, 110}) {
    Match played = must(
        Match::start(cc::rules(), {.seats = 3, .options = all, .secret = std::to_string(tiles)}));
    Random random = Deal("position").stream(Purpose::kBot, tiles);
    const auto random_action = [&](Seat seat) {
      const auto legal = played.game().legal_actions(seat);
      return legal[random.below(static_cast<std::uint32_t>(legal.size()))];
    };
    const cc::State& state = state_of(played.game());
    while (state.drawn() < tiles || state.phase() != cc::Phase::kDraw || state.in_extra_turn())
      must(played.act(state.to_move(), random_action(state.to_move())));

    std::vector<std::string> entries = entries_of(played);
    random.shuffle(entries);
    Options options = all;
    std::string deck;
    for (const cc::Tile tile : state.unseen()) deck += name_of(tile) + ' ';
    options["deck"] = deck;
    Match given = must(start_at(fmt::format("{}", fmt::join(entries, ", ")), options, 3));
    while (const auto seat = first_of(played.to_act())) {
      ASSERT_EQ(given.to_act(), played.to_act());
      ASSERT_EQ(given.game().legal_actions(*seat), played.game().legal_actions(*seat));
      if (given.moves() % 20 == 1) {
        const auto rebuilt = must(rebuilt_from_view(given, *seat));
        ASSERT_EQ(rebuilt->legal_actions(*seat), given.game().legal_actions(*seat));
        ASSERT_EQ(state_of(*rebuilt).final_payments().size(), state.final_payments().size());
      }
      const std::string action = random_action(*seat);
      must(played.act(*seat, action));
      must(given.act(*seat, action));
      ASSERT_EQ(given.scores(), played.scores());
    }
    EXPECT_TRUE(given.outcome());
  }
}

TEST(CarcassonnePosition, ReadsAlikeHoweverItIsTyped) {
  const auto view_of = [](const char* text) {
    return snapshot_of(must(start_at(text)), kSpectator, 0);
  };
  const EventLines clean = view_of("G 1 0 R90 1 3, U 0 1 R0, scores 4 7, turn 1");
  EXPECT_EQ(view_of(" g  1 0 r90 1 3 Follower;\r\nu\t0 1 R0\r\n\r\nScores 4 7\nTURN 1,\n"), clean);
  EXPECT_EQ(view_of("Ｇ　１ ０ Ｒ９０ １ ３，U 0 1 R0, scores 4 7, turn 1"), clean);
  EXPECT_NE(view_of("G 1 0 R90 0 3, U 0 1 R0, scores 4 7, turn 1"), clean);
}

TEST(CarcassonnePosition, IsRefusedWithTheEntryAndTheCause) {
  for (const auto& [position, cause] : std::vector<std::array<std::string, 2>>{
           {"U 2 0 R0, A 1 0 R0", R"("A 1 0 R0": the tile's field would meet a city)"},
           {"U 0 2 R0", "shares no edge with a tile"},
           {"U 0 1 R0, V 0 1 R0", "a tile already lies at 0, 1"},
           {"C 1 0 R0, C 2 0 R0", R"(no tile "C" can be drawn now)"},
           {"RI03 0 1 R0", R"(no tile "RI03" can be drawn now)"},
           {"U", "say where the tile lies"},
           {"A, E 1 0 R270, C", "say where the tile lies"},
           {"U 0 1", "write a tile like"},
           {"E 1 0 R270 0 2", "no figure stays on a feature that is complete"},
           {"U 0 1 R0 2 1", "the seats are 0 to 1"},
           {"U 0 1 R0 0 9", "this tile has no position 9"},
           {"U 0 1 R0 0 1 pig", "this game has no pig"},
           {"U 0 1 R0 0 1, U 0 2 R0 0 1, U 0 3 R0 0 1, U 0 4 R0 0 1, U 0 5 R0 0 1, U 0 6 R0 0 1, "
            "U 0 7 R0 0 1, U 0 8 R0 0 1",
            "no follower left"},
           {"scores 1 2 3", "a number from 0 to 999 for each of the 2 seats"},
           {"scores 1 -2", "a number from 0 to 999"},
           {"wine 1 0", "played without goods"},
           {"turn 2", "the seats are 0 to 1"},
           {std::string(9000, ','), "at most 8000 characters"},
       })
    EXPECT_THAT(refusal_of(start_at(position)), HasSubstr(cause)) << position.substr(0, 50);
  EXPECT_THAT(refusal_of(start_at("U 0 1 R0", {{"max_tiles", std::int64_t{1}}})),
              HasSubstr("leaves no tile"));
  EXPECT_THAT(refusal_of(start_at("B -1 0 R0", {{"river", true}})),
              HasSubstr("the whole river comes first"));
  EXPECT_THAT(refusal_of(start_at("U 0 1 R0 0 3 builder", {{"traders", true}})),
              HasSubstr("needs a follower"));
}

TEST(CarcassonnePosition, StaysInTheRecordOfAStudy) {
  const Study study = must(checked_study({.rules = &cc::rules(),
                                          .setup = {.position = "E -1 0 R0\nscores 3 0"},
                                          .nodes = {{-1, "draw E"}}}));
  EXPECT_THAT(must(write_study(study)), HasSubstr("[Position \"E"));
}

}  // namespace
}  // namespace parlor::test
