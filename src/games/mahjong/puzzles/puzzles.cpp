#include "games/mahjong/puzzles/puzzles.h"

#include <cmath>

#include "games/mahjong/bot/hand/ranks.h"
#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/review/tile_words.h"
#include "games/mahjong/definition.h"
#include "games/mahjong/puzzles/proofs.h"

namespace parlor::mahjong {
namespace {

using bot::DiscardOption;
using bot::SeatView;

/// The solution leaves at least so many more useful tiles than any other discard.
constexpr int kUsefulMargin = 3;
constexpr int kFurthestPuzzleShanten = 2;

SeatView solvers_view(const Game& game) {
  return {dynamic_cast<const MahjongGame&>(game), first_of(game.to_act()).value()};
}

bool asks_for_safety(const Puzzle& puzzle) { return puzzle.themes.front() == "safety"; }

std::vector<Seat> seats_in_riichi(const SeatView& view) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < view.rules().seats; ++seat) {
    if (view.round().hand(seat).in_riichi()) seats.push_back(seat);
  }
  return seats;
}

/// With the lowest shanten and the most useful tiles first.
std::vector<DiscardOption> ranked_discards(const SeatView& view) {
  auto options = bot::evaluate_discards_quickly(bot::OwnHand(view.hand()), {}, view);
  std::ranges::stable_sort(options, {}, [](const DiscardOption& option) {
    return std::pair(option.evaluation.shanten, -option.evaluation.useful);
  });
  return options;
}

/// Whether the tiles that the seat has not seen allow a wait on the kind that is not furiten.
bool may_be_waited_on(const SeatView& view, Kind kind, KindSet furiten) {
  if (furiten.has(kind)) return false;
  if (view.unseen(kind) > 0 || (kOrphans.has(kind) && (kOrphans - view.live()).size() == 1))
    return true;
  const auto has = [&](int ranks) { return bot::shifted(kind, ranks).intersects(view.live()); };
  const auto waits_from = [&](int way) {
    return has(way) && has(2 * way) && !bot::shifted(kind, 3 * way).intersects(furiten);
  };
  return waits_from(1) || waits_from(-1) || (has(1) && has(-1));
}

std::string discard_text(const SeatView& view, Kind kind) {
  const Actions legal = view.round().legal_actions(view.seat());
  return write_action(*std::ranges::find_if(legal, [kind](const Action& action) {
    return action.type == Action::Type::kDiscard && action.face.kind() == kind;
  }));
}

std::optional<Puzzle> safety_at(const SeatView& view, Seat threat, Random& random) {
  const KindSet furiten = bot::Opponent(view, threat).safe();
  const KindSet held = view.hand().concealed.counts().kinds();
  KindSet safe;
  for (const Kind kind : held) {
    if (!may_be_waited_on(view, kind, furiten)) safe.add(kind);
  }
  if (safe.size() != 1) return std::nullopt;
  const Hand& hand = view.round().hand(threat);
  Puzzle puzzle{.solution = {discard_text(view, *safe)},
                .difficulty = 15 * (static_cast<int>(hand.river.size()) + held.size())};
  const auto is = [&puzzle](const char* theme, int difficulty) {
    puzzle.themes = {"safety", theme};
    puzzle.difficulty += difficulty;
    return puzzle;
  };
  if (!furiten.has(*safe)) return is("dead_tile", 1300);
  if (!hand.discarded.has(*safe)) return is("passed_tile", 950);
  return random.below(16) == 0 ? std::optional(is("genbutsu", 400)) : std::nullopt;
}

/// `chosen` is the bot's action, which must agree, so that the puzzle teaches nothing harmful.
std::optional<Puzzle> efficiency_at(const SeatView& view, const Action& chosen, Random& random) {
  const std::vector<DiscardOption> options = ranked_discards(view);
  const bot::Evaluation& best = options[0].evaluation;
  const Kind kind = options[0].face.kind();
  const auto rivals = std::ranges::count(
      options, best.shanten, [](const DiscardOption& option) { return option.evaluation.shanten; });
  const bool is_isolated =
      !bot::within_two(best.own_hand.tiles.kinds()).has(kind) && best.own_hand.tiles[kind] == 0;
  if (chosen.face.kind() != kind || best.shanten > kFurthestPuzzleShanten ||
      rivals < (best.shanten == 0 ? 2 : 4) || is_isolated)
    return std::nullopt;
  const int margin = best.useful - options[1].evaluation.useful;
  if (margin < kUsefulMargin || (best.shanten > 1 && random.below(2) == 0)) return std::nullopt;
  return Puzzle{.solution = {discard_text(view, kind)},
                .themes = {"efficiency", best.shanten == 0 ? "best_wait" : "best_shape"},
                .difficulty = 850 + (250 * best.shanten) + (50 * static_cast<int>(rivals)) -
                              (35 * std::min(margin, 10))};
}

std::optional<Puzzle> discard_puzzle_at(const SeatView& view, const Action& chosen,
                                        Random& random) {
  const Actions legal = view.round().legal_actions(view.seat());
  if (!view.round().drawn() || view.hand().in_riichi() || view.hand().river.size() < 3 ||
      view.hand().melds.size() > 1 || !std::ranges::all_of(legal, &Action::is_discard))
    return std::nullopt;
  const std::vector<Seat> threats = seats_in_riichi(view);
  if (threats.empty()) return efficiency_at(view, chosen, random);
  return threats.size() == 1 ? safety_at(view, threats[0], random) : std::nullopt;
}

/// It plays only the first hand, and takes at most one puzzle of each kind from it.
std::vector<Puzzle> mine_discards(const std::string& seed) {
  Random random = Deal(seed).stream(Purpose::kBot, 0);
  Match match =
      Match::start(rules(),
                   {.rules_version = rules().version, .seats = kMaxPlayers, .secret = seed})
          .value();
  std::vector<Puzzle> puzzles;
  std::vector<int> choices;
  while (!match.outcome() && solvers_view(match.game()).game().finished_hands().empty()) {
    const SeatView view = solvers_view(match.game());
    const Action action = bot::choose_action(view, bot::kLadder.master(), random);
    auto puzzle = view.round().phase() == Phase::kTurn ? discard_puzzle_at(view, action, random)
                                                       : std::nullopt;
    const auto is_alike = [&puzzle](const Puzzle& other) {
      return asks_for_safety(other) == asks_for_safety(*puzzle);
    };
    if (puzzle && std::ranges::none_of(puzzles, is_alike)) {
      puzzle->secret = seed;
      puzzle->choices = choices;
      puzzles.push_back(*puzzle);
    }
    play_choice(match, write_action(action), choices);
  }
  return puzzles;
}

bool proves_safety(const SeatView& view, Kind solution) {
  const std::vector<Seat> threats = seats_in_riichi(view);
  if (threats.size() != 1) return false;
  const KindSet furiten = bot::Opponent(view, threats[0]).safe();
  const Hand& hidden = view.round().hand(threats[0]);
  bool holds = (!hidden.waits.has(solution) || hidden.furiten()) &&
               !may_be_waited_on(view, solution, furiten);
  for (const Kind kind : view.hand().concealed.counts().kinds())
    holds = holds && finds_hand_waiting_on(view, kind, furiten) == (kind != solution);
  return holds;
}

bool proves_efficiency(const SeatView& view, Kind solution) {
  const auto best = searched_acceptance(view, solution, kFurthestPuzzleShanten);
  if (!best) return false;
  bool holds = true;
  for (const Kind kind : view.hand().concealed.counts().kinds() - KindSet::of(solution)) {
    const auto other = searched_acceptance(view, kind, best->shanten);
    holds = holds && (!other || (other->shanten == best->shanten &&
                                 other->useful + kUsefulMargin <= best->useful));
  }
  return holds;
}

bool proves_discard(const Game& game, const Puzzle& puzzle) {
  const SeatView view = solvers_view(game);
  const auto action = read_action(puzzle.solution.front());
  if (!action || !action->is_discard() || !view.round().allows(view.seat(), *action)) return false;
  return (asks_for_safety(puzzle) ? proves_safety : proves_efficiency)(view, action->face.kind());
}

Message discard_task(const Puzzle& puzzle) {
  return asks_for_safety(puzzle)
             ? tr("Discard the only tile on which the player in riichi cannot win.")
             : tr("Discard the tile that leaves the lowest shanten, with the most useful tiles.");
}

PuzzleVerdict judge_safety(const SeatView& view, Kind best, Kind played) {
  const Seat seat = seats_in_riichi(view).at(0);
  const bot::Threats threats(view, bot::built_in_model());
  const double danger =
      std::ranges::find(threats.all(), seat, &bot::Threats::Threat::seat)->waits[played];
  PuzzleVerdict verdict{best == played, best == played ? 0 : std::max(100 * danger, 0.1),
                        "percent"};
  const Message tile = bot::in_words(Face(best));
  if (view.round().hand(seat).discarded.has(best)) {
    verdict.reasons = {
        tr("The player in riichi has discarded {tile}, and so cannot win on it.", tile)};
  } else if (bot::Opponent(view, seat).safe().has(best)) {
    verdict.reasons = {tr(
        "Somebody has discarded {tile} since the riichi, so that player cannot win on it.", tile)};
  } else {
    verdict.reasons = {tr("With the tiles that you can see, no wait on {tile} is possible.", tile)};
  }
  return verdict;
}

PuzzleVerdict judge_efficiency(const SeatView& view, Kind best, Kind played) {
  const std::vector<DiscardOption> options = ranked_discards(view);
  const auto left_by = [&options](Kind kind) -> const bot::Evaluation& {
    return std::ranges::find(options, kind,
                             [](const DiscardOption& option) { return option.face.kind(); })
        ->evaluation;
  };
  const bot::Evaluation& better = left_by(best);
  const bot::Evaluation& chosen = left_by(played);
  const bool goes_back = chosen.shanten > better.shanten;
  PuzzleVerdict verdict{best == played,
                        static_cast<double>(better.useful - (goes_back ? 0 : chosen.useful)),
                        "tiles"};
  verdict.reasons = {tr("Discarding {tile} leaves {count} useful tiles: {tiles}.",
                        bot::in_words(Face(best)), better.useful,
                        bot::in_words(better.useful_kinds & view.live()))};
  if (goes_back) {
    verdict.reasons.push_back(
        tr("Your discard leaves the hand at {shanten}-shanten instead of {better}-shanten.",
           chosen.shanten, better.shanten));
  } else if (!verdict.correct) {
    verdict.reasons.push_back(tr("Your discard leaves {count}.", chosen.useful));
  }
  return verdict;
}

PuzzleVerdict judge_discard(const Game& game, const Puzzle& puzzle, std::string_view best,
                            std::string_view played) {
  return (asks_for_safety(puzzle) ? judge_safety : judge_efficiency)(
      solvers_view(game), read_action(best).value().face.kind(),
      read_action(played).value().face.kind());
}

}  // namespace

const PuzzleRules& puzzle_rules() {
  static const PuzzleRules made{.files = mahjong_puzzles,
                                .themes = {{"efficiency", tr("What to discard")},
                                           {"best_shape", tr("The best shape")},
                                           {"best_wait", tr("The widest wait")},
                                           {"safety", tr("What is safe")},
                                           {"genbutsu", tr("Genbutsu")},
                                           {"passed_tile", tr("A tile that has passed")},
                                           {"dead_tile", tr("No wait is possible")}},
                                .mine = mine_discards,
                                .proves = proves_discard,
                                .task = discard_task,
                                .judge = judge_discard};
  return made;
}

}  // namespace parlor::mahjong
