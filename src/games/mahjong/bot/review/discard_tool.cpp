#include "games/mahjong/bot/review/discard_tool.h"

#include <cmath>

#include "games/mahjong/bot/hand/evaluation.h"
#include "games/mahjong/bot/opponent.h"
#include "games/mahjong/view/score_tool.h"
#include "nn/functions.h"

namespace parlor::mahjong::bot {

struct DiscardsQuestion : ScoreQuestion {
  static constexpr std::string_view kDescription =
      "The hand has fourteen tiles. `riichi_discards` are the discards of an opponent in riichi, "
      "in "
      "their order, and `passed` the tiles that others have discarded since the riichi.";
  std::string riichi_discards, passed;
};
BOOST_DESCRIBE_STRUCT(DiscardsQuestion, (ScoreQuestion), (riichi_discards, passed))

struct RatedDiscard {
  static constexpr std::string_view kDescription =
      "`value` estimates a non-dealer's win, and is null for a hand that is far from one or has no "
      "yaku. `danger` is the chance of dealing in to the riichi, and is null without one.";
  std::string tile;
  int shanten;
  std::vector<UsefulTile> useful;
  std::optional<int> value;
  std::optional<double> danger;
};
BOOST_DESCRIBE_STRUCT(RatedDiscard, (), (tile, shanten, useful, value, danger))

struct RatedDiscards {
  std::vector<RatedDiscard> discards;
};
BOOST_DESCRIBE_STRUCT(RatedDiscards, (), (discards))

namespace {

constexpr std::size_t kWholeHand = 14;
constexpr std::size_t kLongestTypedRiver = 24;

/// What a question says of the table.
struct TypedTable {
  TypedHand hand;
  std::vector<Face> indicators, river, passed;
};

Result<TypedTable> read_table(const DiscardsQuestion& question, const Ruleset& rules) {
  const auto hand = read_tiles(question, rules);
  if (!hand) return propagate(hand);
  if (hand->size() != kWholeHand) {
    return refuse(Code::kMalformed,
                  tr("the hand has {count} tiles, with three for each meld; a whole one has 14",
                     hand->size()));
  }
  const auto indicators = read_indicators(question.dora);
  const auto river = read_faces(question.riichi_discards);
  const auto passed = read_faces(question.passed);
  std::vector<Face> beside(question.kita, Face(kNorth));
  for (const auto* const read : {&indicators, &river, &passed}) {
    if (!*read) return propagate(*read);
    beside.insert(beside.end(), (*read)->begin(), (*read)->end());
  }
  if (river->size() > kLongestTypedRiver)
    return refuse(Code::kMalformed,
                  tr("a player has at most {count} discards", kLongestTypedRiver));
  return hand->check_copies(beside).map(
      [&] { return TypedTable{*hand, *indicators, *river, *passed}; });
}

OwnHand own_hand_of(const TypedHand& typed, int kita) {
  OwnHand own_hand{Hand()};
  own_hand.tiles = typed.counts();
  own_hand.kita = kita;
  for (const Face face : typed.concealed) {
    if (face.red()) own_hand.reds.add(face.kind());
  }
  for (const TypedMeld& meld : typed.melds) {
    own_hand.melds.push_back(meld.set);
    own_hand.melded_reds += static_cast<int>(std::ranges::count_if(meld.faces, &Face::red));
  }
  return own_hand;
}

Hand hand_in_riichi(const TypedTable& table) {
  Hand hand;
  hand.riichi = Riichi::kDeclared;
  for (const Face face : table.river) {
    hand.river.push_back({Tile(face.kind() * kCopies, {})});
    hand.discarded.add(face.kind());
  }
  for (const Face face : table.passed) hand.discarded.add(face.kind());
  return hand;
}

SeatView view_of(const TypedTable& table, const MahjongGame& game, Seat seat, int kita) {
  constexpr double kDrawsInAHand = 18;
  constexpr double kUsualDiscards = 6;
  std::array<int, kKinds> unseen{};
  for (const Kind kind : kEveryKind) unseen[kind] = game.round().wall().uses(kind) ? kCopies : 0;
  unseen[kNorth] -= kita;
  for (const auto& faces : {table.hand.all_faces(), table.indicators, table.river, table.passed}) {
    for (const Face face : faces) unseen[face.kind()] = std::max(unseen[face.kind()] - 1, 0);
  }
  std::vector<Kind> indicators(table.indicators.size());
  std::ranges::transform(table.indicators, indicators.begin(), &Face::kind);
  const double discards =
      table.river.empty() ? kUsualDiscards : static_cast<double>(table.river.size());
  return {game, seat, unseen, indicators, std::max(kDrawsInAHand - discards, 1.0)};
}

RatedDiscard rate_discard(const DiscardOption& option, const SeatView& view) {
  const Evaluation& left = option.evaluation;
  RatedDiscard rated{name_of(option.face), left.shanten};
  for (const Kind kind : left.useful_kinds & view.live())
    rated.useful.push_back({name_of(Face(kind)), view.unseen(kind)});
  const Forecast::Estimate win = left.own_hand.closed() ? left.forecast.closed : left.forecast.open;
  if (win.chance > 0) {
    // Payments are rounded up to hundreds.
    const long points = std::lround(win.expected_points / win.chance);
    rated.value = static_cast<int>((points + 99) / 100 * 100);
  }
  return rated;
}

Result<RatedDiscards> rate_discards(const DiscardsQuestion& question) {
  const auto rules = question.ruleset();
  if (!rules) return propagate(rules);
  const auto winds = read_winds(question);
  if (!winds) return propagate(winds);
  const auto table = read_table(question, *rules);
  if (!table) return propagate(table);

  // A game at its deal supplies the rules and the winds.
  Position position{Scoreboard::at_start(*rules), {}};
  position.scoreboard.wind = winds->round - kEast;
  const MahjongGame game(*rules, Deal(""), position);
  const Seat seat = static_cast<Seat>(winds->seat - kEast) % rules->seats;
  const SeatView view = view_of(*table, game, seat, question.kita);
  const Hand threat = hand_in_riichi(*table);
  const Opponent opponent(view, rules->next(seat, 1), threat);

  std::vector<DiscardOption> options =
      evaluate_discards(own_hand_of(table->hand, question.kita), {}, view);
  std::ranges::stable_sort(options, {}, [](const DiscardOption& option) {
    return std::pair(option.evaluation.shanten, -option.evaluation.useful);
  });
  RatedDiscards answer;
  for (const DiscardOption& option : options) {
    RatedDiscard& rated = answer.discards.emplace_back(rate_discard(option, view));
    if (table->river.empty()) continue;
    const Kind kind = option.face.kind();
    const double danger =
        opponent.safe().has(kind)
            ? 0
            : nn::sigmoid(opponent.wait_features(kind).feed(built_in_model().wait));
    rated.danger = std::round(1000 * danger) / 1000;
  }
  return answer;
}

Result<std::string> key_of_question(std::string_view text) {
  return read_question<DiscardsQuestion>(text).and_then([](const DiscardsQuestion& question) {
    return question.ruleset()
        .and_then([&question](const Ruleset& rules) { return read_tiles(question, rules); })
        .map([](const TypedHand& hand) {
          std::vector<Kind> kinds;
          kinds.reserve(hand.concealed.size());
          for (const Face face : hand.concealed) kinds.push_back(face.kind());
          return key_of_concealed(std::move(kinds));
        });
  });
}

}  // namespace

const Tool& discard_tool() {
  static const Tool tool = [] {
    Tool made = make_tool("mahjong_discards",
                          "The shanten, useful tiles, value and danger of each discard of a hand",
                          rate_discards);
    made.position_key = key_of_question;
    return made;
  }();
  return tool;
}

}  // namespace parlor::mahjong::bot
