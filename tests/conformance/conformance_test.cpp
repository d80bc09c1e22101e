// What every game must do, checked over seeded random play.
#include <fmt/format.h>

#include <algorithm>

#include "engine/bot.h"
#include "engine/parts/encodable.h"
#include "records/file.h"
#include "records/record.h"
#include "records/replay.h"
#include "records/writer.h"
#include "server/replays/audit.h"
#include "support/bids.h"
#include "support/from_view.h"
#include "support/test_server.h"
#include "support/viewers.h"

namespace parlor::test {
namespace {

constexpr int kLongestGame = 5000;

struct Variation {
  const Rules* rules;
  std::size_t seats;
  Options options;
  std::string name;
};

std::ostream& operator<<(std::ostream& out, const Variation& variation) {
  return out << variation.name;
}

/// Each game with its fewest seats and its usual ones, with each preset and each of the page's
/// switches alone, and with its most seats and every switch turned.
std::vector<Variation> variations() {
  std::vector<Variation> all;
  for (const Rules* rules : test_games()) {
    const auto add = [&](std::size_t seats, const Options& options, std::string_view what) {
      std::string name = fmt::format("{}_{}_{}", rules->name, seats, what);
      std::ranges::replace(name, '-', '_');
      all.push_back({rules, seats, options, name});
    };
    add(rules->seats.min, {}, "plain");
    if (rules->seats.default_count > rules->seats.min) add(rules->seats.default_count, {}, "plain");
    for (const ImpliedOptions& implied : rules->options.implied) {
      if (!implied.preset.empty())
        add(rules->seats.default_count, {{"preset", std::string(implied.preset)}}, implied.preset);
    }
    Options turned;
    for (const OptionSpec& spec : rules->options.specs) {
      const bool* usual = std::get_if<bool>(&spec.default_value);
      if (usual == nullptr) continue;
      turned.emplace(spec.name, !*usual);
      if (!spec.advanced) add(rules->seats.min, {{std::string(spec.name), !*usual}}, spec.name);
    }
    add(rules->seats.max, turned, "all");
  }
  return all;
}

/// A game played at random, in which any seat that may act is as likely to go next.
class RandomPlay {
 public:
  RandomPlay(const Variation& variation, int seed)
      : match(must(Match::start(*variation.rules, {.rules_version = variation.rules->version,
                                                   .seats = variation.seats,
                                                   .options = variation.options,
                                                   .secret = std::to_string(seed)}))),
        random(Deal(variation.name).stream(Purpose::kBot, seed)) {}

  /// False at the end of the game.
  bool advance(const Step& step = {}) {
    if (match.outcome()) return false;
    if (match.moves() > kLongestGame) throw std::runtime_error("the game does not end");
    const Seat seat = random.pick(seats_in(match.to_act()));
    const std::string action = random.pick(match.game().legal_actions(seat));
    last = must(match.act(seat, action, step));
    entries.push_back({seat, action});
    return true;
  }

  Match match;
  Random random;
  PlayedMove last{};
  std::vector<Record::Entry> entries;
};

struct Leaks {
  int found = 0;
  /// How often dealing anew changed anything. A check that never does proves nothing.
  int redeals = 0;
};

/// Compares the pieces and, since a game need not list any, what each viewer sees.
bool look_different(const Game& first, const Game& second, std::size_t seats) {
  return placement_of(first) != placement_of(second) ||
         std::ranges::any_of(viewers_of(seats), [&](Viewer viewer) {
           return bytes_for(first, viewer) != bytes_for(second, viewer);
         });
}

Leaks look_for_leaks(const Variation& variation) {
  Leaks leaks;
  RandomPlay play(variation, 1);
  do {
    const Game& game = play.match.game();
    for (const Viewer viewer : viewers_of(variation.seats)) {
      const auto twin = redealt_copy(game, viewer, play.random);
      if (look_different(*twin, game, variation.seats)) ++leaks.redeals;
      if (bytes_for(*twin, viewer) != bytes_for(game, viewer)) ++leaks.found;
    }
  } while (play.match.moves() < 60 && play.advance());
  return leaks;
}

class Conformance : public ::testing::TestWithParam<Variation> {};

TEST_P(Conformance, EveryListedActionIsAcceptedAsListed) {
  RandomPlay play(GetParam(), 2);
  const Catalogue& catalogue = GetParam().rules->sql.catalogue;
  do {
    const Game& game = play.match.game();
    for (const Seat seat : seats_in(game.to_act())) {
      const auto actions = game.legal_actions(seat);
      ASSERT_EQ(std::ranges::adjacent_find(actions, std::greater_equal()), actions.end());
      ASSERT_THAT(actions, Contains(game.default_action(seat)));
      for (const std::string& action : actions) {
        const PlayedMove move = must(game.copy()->apply(seat, action, {}));
        ASSERT_EQ(move.notation, action);
        ASSERT_LT(move.move_type, catalogue.move_types.size()) << action;
        ASSERT_TRUE(!move.piece || *move.piece < catalogue.pieces.size()) << action;
      }
    }
  } while (play.advance());
}

TEST_P(Conformance, AnythingElseIsRefusedAndChangesNothing) {
  RandomPlay play(GetParam(), 3);
  // Actions that were legal at another time are the likeliest to slip through.
  std::vector<std::string> tries = {"", " ", "?", "resign", std::string(3, '\0'), "\xff\n"};
  do {
    Match& match = play.match;
    const auto before = match.game().copy();
    for (Seat seat = 0; seat <= GetParam().seats; ++seat) {
      const bool acts = seat < GetParam().seats && match.to_act()[seat];
      const auto legal = acts ? match.game().legal_actions(seat) : std::vector<std::string>();
      for (int i = 0; i < 12; ++i) {
        const std::string action = play.random.pick(tries);
        if (std::ranges::binary_search(legal, action)) continue;
        const auto refused =
            match.act(seat, action, [] { FAIL() << "a refused action took a step"; });
        ASSERT_THAT(refusal_of(refused), ::testing::StartsWith("illegal_action: ")) << action;
        ASSERT_NE(refused.error().reason, "");
      }
      tries.insert(tries.end(), legal.begin(), legal.end());
    }
    ASSERT_EQ(placement_of(match.game()), placement_of(*before));
    const Viewer viewer = play.random.pick(viewers_of(GetParam().seats));
    ASSERT_EQ(bytes_for(match.game(), viewer), bytes_for(*before, viewer));
  } while (play.match.moves() < 150 && play.advance());
}

TEST_P(Conformance, FoldingAViewersEventsGivesThatViewersView) {
  RandomPlay play(GetParam(), 4);
  const auto viewers = viewers_of(GetParam().seats);
  std::vector<Folded> views(viewers.size());
  ViewDiffer differ(GetParam().seats);
  ViewerEvents news;
  const Step step = [&] { differ.observe(play.match, 0, news); };
  do {
    step();
    for (std::size_t i = 0; i < viewers.size(); ++i) {
      fold(views[i], news.for_viewer(viewers[i]));
      ASSERT_EQ(views[i], folded_from(snapshot_of(play.match, viewers[i], 0)));
    }
    news = {};
  } while (play.match.moves() < 100 && play.advance(step));
}

TEST_P(Conformance, WhatAViewerMayNotSeeChangesNoneOfTheirBytes) {
  const Leaks leaks = look_for_leaks(GetParam());
  EXPECT_EQ(leaks.found, 0);
  EXPECT_EQ(leaks.redeals > 0, GetParam().rules->traits.has_secrets);
}

TEST_P(Conformance, BotsChooseLegallyAndAlikeWhateverIsHiddenFromThem) {
  const Bot* const bot = GetParam().rules->bot;
  RandomPlay play(GetParam(), 7);
  while (bot != nullptr && play.advance() && play.match.moves() < 200) {
    if (play.match.outcome() || play.match.moves() % 10 != 1) continue;
    const Game& game = play.match.game();
    const Seat seat = seats_in(game.to_act()).front();
    const auto twin = redealt_copy(game, seat, play.random);
    const auto level = static_cast<Level>(1 + (play.match.moves() / 10 % bot->ladder.master()));
    const Budget budget = Budget::of_nodes(1 + play.random.below(300));
    // `choose` throws at an action that is not legal.
    const std::string chosen = choose(*bot, game, seat, level, budget, play.random);
    ASSERT_EQ(choose(*bot, *twin, seat, level, budget, play.random), chosen);
    const std::string played = play.random.pick(game.legal_actions(seat));
    const Analysis verdict = analyze_decision(*bot, game, seat, played, budget, play.random);
    ASSERT_THAT(verdict.candidates, Contains(::testing::Field(&Candidate::action, played)));
    ASSERT_TRUE(std::ranges::is_sorted(verdict.candidates, std::greater(), &Candidate::value));
    ASSERT_EQ(verdict.outlook.size(), GetParam().seats);
    ASSERT_EQ(analyze_decision(*bot, *twin, seat, played, budget, play.random).candidates[0].value,
              verdict.candidates[0].value);
  }
}

/// It begins with other bytes, so that any that the game leaves unwritten show.
std::vector<Int8> observation_of(const Rules& rules, const Game& game, Seat seat, Int8 before = 1) {
  std::vector<Int8> observation(rules.encoding->observation_size, before);
  game.part<Encodable>()->observe(seat, observation);
  return observation;
}

TEST_P(Conformance, TheIndexedActionsAreTheLegalOnesAndPlayAlike) {
  const Rules& rules = *GetParam().rules;
  if (rules.encoding == nullptr) GTEST_SKIP() << "the game has no encoding";
  RandomPlay play(GetParam(), 8);
  const auto by_index = play.match.game().copy();
  Encodable& encodable = *by_index->part<Encodable>();
  std::vector<IndexedAction> indexed;
  while (!play.match.outcome()) {
    ASSERT_EQ(by_index->to_act(), play.match.to_act());
    std::map<std::pair<Seat, std::string>, IndexedAction> by_text;
    for (const Seat seat : seats_in(play.match.to_act())) {
      encodable.list_actions(seat, indexed);
      std::vector<std::string> texts;
      std::set<std::uint32_t> indexes;
      for (const IndexedAction action : indexed) {
        by_text[{seat, texts.emplace_back(encodable.text_of(action))}] = action;
        ASSERT_LT(action.index, rules.encoding->actions.size());
        ASSERT_TRUE(indexes.insert(action.index).second) << texts.back();
      }
      std::ranges::sort(texts);
      ASSERT_EQ(texts, play.match.game().legal_actions(seat));
      ASSERT_EQ(observation_of(rules, *by_index, seat),
                observation_of(rules, play.match.game(), seat, 2));
    }
    play.advance();
    const Record::Entry& played = play.entries.back();
    encodable.play(*played.seat, by_text.at({*played.seat, played.text}));
  }
  EXPECT_EQ(by_index->outcome(), play.match.outcome());
  EXPECT_EQ(bytes_for(*by_index, 0), bytes_for(play.match.game(), 0));
}

TEST_P(Conformance, AnObservationTellsPositionsApartAndIgnoresWhatIsHidden) {
  const Rules& rules = *GetParam().rules;
  if (rules.encoding == nullptr) GTEST_SKIP() << "the game has no encoding";
  RandomPlay play(GetParam(), 9);
  do {
    const Game& game = play.match.game();
    for (Seat seat = 0; seat < GetParam().seats; ++seat) {
      ASSERT_EQ(observation_of(rules, *redealt_copy(game, seat, play.random), seat),
                observation_of(rules, game, seat));
    }
    // A secret answer may be overruled by another, and a new round forgets the last.
    const auto* const phases = game.part<WaitPhases>();
    if (play.match.moves() % 7 != 0 || game.to_act().count() != 1 ||
        (phases != nullptr && phases->wait_phase() != WaitPhase::kNone))
      continue;
    const auto before_next_round = [](WaitPhase phase) {
      return phase == WaitPhase::kBetweenRounds;
    };
    const Seat seat = *first_of(game.to_act());
    // Two actions may have the same effect, but then they leave the pieces in the same places.
    std::map<std::vector<Int8>, Placement> seen = {
        {observation_of(rules, game, seat), placement_of(game)}};
    for (const std::string& action : game.legal_actions(seat)) {
      Match next = play.match.copy();
      must(next.act(seat, action, {}, before_next_round));
      const Placement placement = placement_of(next.game());
      ASSERT_EQ(seen.emplace(observation_of(rules, next.game(), seat), placement).first->second,
                placement)
          << action;
    }
  } while (play.match.moves() < 400 && play.advance());
}

TEST_P(Conformance, AGameFromASeatsViewGivesItTheSameActionsAndBotsChoices) {
  const Rules& rules = *GetParam().rules;
  if (rules.from_view == nullptr) GTEST_SKIP() << "the game has no from_view";
  RandomPlay play(GetParam(), 8);
  do {
    // An early view is quick to make, and so all of those are tried.
    const int moves = play.match.moves();
    if (moves > 60 && moves % 11 != 0) continue;
    const Game& game = play.match.game();
    for (const Seat seat : seats_in(play.match.to_act())) {
      const auto rebuilt = must(rebuilt_from_view(play.match, seat));
      ASSERT_EQ(rebuilt->legal_actions(seat), game.legal_actions(seat)) << moves;
      ASSERT_EQ(rebuilt->scores(), game.scores()) << moves;
      ASSERT_TRUE(rules.encoding == nullptr ||
                  observation_of(rules, *rebuilt, seat) == observation_of(rules, game, seat))
          << moves;
      if (rules.bot == nullptr || moves % 11 != 0) continue;
      const auto level = static_cast<Level>(1 + (moves / 11 % rules.bot->ladder.master()));
      const Budget budget = Budget::of_nodes(200);
      ASSERT_EQ(choose(*rules.bot, *rebuilt, seat, level, budget, play.random),
                choose(*rules.bot, game, seat, level, budget, play.random))
          << moves;
    }
  } while (play.match.moves() < 400 && play.advance());
}

TEST_P(Conformance, NoGameIsBuiltFromAViewInWhichTheSeatIsNotToAct) {
  const Rules& rules = *GetParam().rules;
  if (rules.from_view == nullptr) GTEST_SKIP() << "the game has no from_view";
  RandomPlay play(GetParam(), 9);
  EXPECT_FALSE(rules.from_view(play.match.setup(), ClientView(), 0));
  while (play.advance()) {
    for (Seat seat = 0; seat < GetParam().seats && play.match.moves() < 20; ++seat)
      ASSERT_EQ(rebuilt_from_view(play.match, seat).has_value(), play.match.to_act()[seat]);
  }
  for (Seat seat = 0; seat < GetParam().seats; ++seat)
    EXPECT_FALSE(rebuilt_from_view(play.match, seat));
}

TEST(ConformanceSuite, CatchesAGameThatTellsWhoHasAnswered) {
  EXPECT_GT(look_for_leaks({&leaky_bids(), 3, {}, "leaky"}).found, 0);
}

void expect_pieces_conserved(const Catalogue& catalogue, const Placement& coordinates) {
  const PlacementRows placement = rows_of(coordinates);
  ASSERT_EQ(placement.pieces.size(), catalogue.pieces.size());
  ASSERT_EQ(std::set(placement.boards.begin(), placement.boards.end()).size(),
            catalogue.boards.size());
  std::set<std::string> taken;
  for (const PieceRow& place : placement.pieces) {
    ASSERT_LT(place.type, catalogue.piece_types.size());
    ASSERT_LT(place.board.value_or(0), catalogue.boards.size());
    ASSERT_EQ(place.board.has_value(), !place.position.empty());
    ASSERT_TRUE(place.position.empty() || taken.insert(place.position).second) << place.position;
  }
}

TEST_P(Conformance, PiecesAreConservedAndEveryGameEndsWithItsScoresPaid) {
  for (int seed = 10; seed < 15; ++seed) {
    RandomPlay play(GetParam(), seed);
    std::vector<double> scores = play.match.game().scores();
    while (play.advance()) {
      ASSERT_NO_FATAL_FAILURE(expect_pieces_conserved(GetParam().rules->sql.catalogue,
                                                      placement_of(play.match.game())));
      ASSERT_EQ(play.match.game().to_act().none(), play.match.outcome().has_value());
      for (const Scoring& scoring : play.last.scorings) scores.at(scoring.seat) += scoring.points;
    }
    EXPECT_EQ(play.match.outcome()->results.size(), GetParam().seats);
    EXPECT_EQ(play.match.game().scores(), scores);
  }
}

TEST_P(Conformance, AReshuffleChangesNothingThatASeatHasSeen) {
  RandomPlay play(GetParam(), 3);
  while (play.match.moves() < 40 && play.advance()) {
    const auto other = play.match.game().copy();
    if (auto* const hidden = other->part<HiddenInformation>())
      hidden->reshuffle(Deal(std::to_string(play.match.moves())));
    for (const Viewer viewer : viewers_of(GetParam().seats))
      ASSERT_EQ(bytes_for(*other, viewer), bytes_for(play.match.game(), viewer));
    ASSERT_NO_FATAL_FAILURE(
        expect_pieces_conserved(GetParam().rules->sql.catalogue, placement_of(*other)));
  }
}

TEST_P(Conformance, TheRecordPlaysBackToTheSameGame) {
  RandomPlay original(GetParam(), 5);
  while (original.advance()) {
  }
  const std::string text = must(write_record(
      {.rules = GetParam().rules, .setup = original.match.setup(), .entries = original.entries}));
  int games = 0;
  must(read_records(text, test_games(), [&](const Record& record) {
    ++games;
    const ReplayedRecord again = play(record);
    must(again.status);
    EXPECT_EQ(placement_of(again.match->game()), placement_of(original.match.game()));
    EXPECT_EQ(again.match->outcome(), original.match.outcome());
    EXPECT_EQ(must(write_record(record)), text);
  }));
  EXPECT_EQ(games, 1);
}

TEST_P(Conformance, TheJournalReplaysToTheSameStateAndTheStoredSnapshotEqualsIt) {
  RandomPlay play(GetParam(), 6);
  TestServer server;
  const auto [id, players] =
      server.start({.game = std::string(GetParam().rules->name),
                    .seats = std::vector<std::string>(GetParam().seats, "open"),
                    .options = GetParam().options,
                    .seed = play.match.setup().secret});
  std::vector<std::int64_t> answered(players.size());
  while (play.advance()) {
    const Seat seat = *play.entries.back().seat;
    must(server.submit(id, action_entry(players[seat], ++answered[seat], play.last.notation)));
    if (play.match.moves() % 37 != 5 && !play.match.outcome()) continue;

    server.restart();
    const StoredGame stored = server.stored(id);
    ASSERT_THAT(audit(test_games(), stored), IsEmpty());
    ASSERT_EQ(stored.placement, rows_of(placement_of(play.match.game())));
    ASSERT_TRUE(std::ranges::includes(folded_from(server.state(id, players[seat].id).update.events),
                                      folded_from(snapshot_of(play.match, seat, 0))));
  }
  EXPECT_EQ(server.state(id, std::nullopt).update.outcome, play.match.outcome());
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Conformance, ::testing::ValuesIn(variations()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace parlor::test
