#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/match.h"
#include "games/mahjong/definition.h"
#include "games/mahjong/game.h"
#include "support/checks.h"

namespace parlor::test {

/// A game of mahjong from a position.
class Stacked {
 public:
  explicit Stacked(std::string position, Options options = {}, std::size_t seats = 4,
                   int version = mahjong::rules().version);

  /// Plays actions such as `0 discard 1m`, with commas between them. Before a seat's own turn,
  /// whoever is still asked for a claim passes. `0 -` discards the draw.
  Stacked& play(std::string_view actions);
  /// Everybody passes, and discards what they draw, until so many tiles are left at somebody's
  /// turn.
  Stacked& run_to(int tiles_left);
  /// The same to the end of the wall, where declarations may be due.
  Stacked& run_to_last_discard() { return run_to(-1); }
  /// Whoever is still to declare does so truthfully.
  Stacked& run_out();
  Stacked& pass();

  /// Empty for a seat that is not asked.
  [[nodiscard]] std::vector<std::string> actions(Seat seat) const;
  /// The reason for which the rules refuse an action, or `accepted`. The game stays as it is.
  [[nodiscard]] std::string why_not(Seat seat, std::string_view action) const;
  [[nodiscard]] const mahjong::MahjongGame& game() const {
    return dynamic_cast<const mahjong::MahjongGame&>(match.game());
  }
  [[nodiscard]] const mahjong::Round& round() const { return game().round(); }
  /// The result of the last hand that has ended.
  [[nodiscard]] const mahjong::HandResult& result() const {
    return game().finished_hands().at(game().finished_hands().size() - 1)->result;
  }
  [[nodiscard]] std::string yaku(std::size_t winner = 0) const {
    return yaku_list(result().winners.at(winner).value);
  }
  [[nodiscard]] Folded view(Viewer viewer) const {
    return folded_from(snapshot_of(match, viewer, 0));
  }

  /// The match stops in every wait phase, so that a test can inspect it.
  Match match;

 private:
  void act(Seat seat, std::string_view action);
};

/// Wins, declares riichi and melds whenever it can, and otherwise heads for tenpai. Random play
/// hardly ever gets there.
std::string eager_action(const mahjong::Round& round, Seat seat, Random& random);

}  // namespace parlor::test
