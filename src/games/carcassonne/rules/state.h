#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>

#include "base/refusal.h"
#include "engine/outcome.h"
#include "games/carcassonne/rules/action.h"
#include "games/carcassonne/rules/inline_vector.h"
#include "games/carcassonne/rules/map.h"
#include "games/carcassonne/rules/pile.h"
#include "games/carcassonne/rules/scoring.h"

namespace parlor::carcassonne {

enum class Phase : std::uint8_t { kDraw, kPlace, kMeeple, kOver };

constexpr std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 4> kNames = {"draw", "place", "meeple", "over"};
  return kNames[static_cast<std::size_t>(phase)];
}

/// A player's figures: seven followers, and then one of each other kind.
inline constexpr int kFollowers = 7;
inline constexpr int kSlots = kFollowers + 4;

constexpr Figure figure_in(int slot) {
  return slot < kFollowers ? Figure::kFollower : static_cast<Figure>(slot - kFollowers + 1);
}

/// `figure` must not be the ordinary follower, which has seven slots.
constexpr int slot_of(Figure figure) { return kFollowers - 1 + static_cast<int>(figure); }

/// Gives a bit mask of the slots that hold this kind of figure.
constexpr unsigned slots_of(Figure figure) {
  return figure == Figure::kFollower ? (1U << kFollowers) - 1 : 1U << slot_of(figure);
}

struct PlayerState {
  /// By slot, the segment on which the figure stands. It is empty while the figure is in the
  /// supply.
  std::array<std::optional<std::int16_t>, kSlots> figures{};
  int score = 0;
  Goods goods{};
  /// A bit mask of the slots whose figures are in the supply.
  unsigned supply = 0;
};

/// The first rule that an action breaks.
enum class Violation : std::uint8_t {
  kNone,
  kWrongStep,
  kCellTaken,
  kNotBesideMap,
  kEdgeMismatch,
  kRiverNotExtended,
  kRiverTurnsBack,
  kNoPosition,
  kNoFigure,
  kWrongTerrain,
  kNoFarmers,
  kOccupied,
  kNoOwnFollower,
  kNoAbbotOut,
};

/// Is told what happens during an action. The state is consistent at each call.
class PlayListener {
 public:
  virtual ~PlayListener() = default;
  virtual void on_drawn(Tile /*tile*/) {}
  /// The tile just drawn fits nowhere.
  virtual void on_discarded() {}
  virtual void on_figure_placed() {}
  /// The points have been added, and the figures are still there.
  virtual void on_paid(const Payment& /*payment*/) {}
};

/// A position, with the rules that change it.
class State {
 public:
  /// It has room for every open cell in every rotation.
  using Actions = boost::container::static_vector<Action, kSides * Map::kMaxOpenCells>;
  /// The actions of the third step: placing a figure, recalling the abbot, or neither.
  using FigureActions = InlineVector<Action, (kMaxPositions * kFigures.size()) + 2>;

  /// The game ends after `length` tiles, or with the pile if that is 0 or more than it has.
  State(const Edition& edition, std::size_t seats, const Pile& pile, std::size_t length = 0);

  [[nodiscard]] const Edition& edition() const { return edition_; }
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] std::span<const PlayerState> players() const {
    return {players_.data(), players_.size()};
  }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] Seat to_move() const { return to_move_; }
  [[nodiscard]] bool in_extra_turn() const { return extra_turn_; }
  /// Its order is the game's secret.
  [[nodiscard]] const Pile& pile() const { return pile_; }
  [[nodiscard]] std::size_t drawn() const { return drawn_; }
  [[nodiscard]] std::size_t tiles_left() const { return length_ - drawn_; }
  /// The tile that was drawn last.
  [[nodiscard]] Tile tile() const { return pile_[drawn_ - 1]; }
  /// The slot of a figure of this kind that the seat could place.
  [[nodiscard]] std::optional<int> in_supply(Seat seat, Figure figure) const;
  /// A seat's followers on a feature, where a big one counts twice.
  [[nodiscard]] int strength(Seat seat, SegmentId feature) const;
  /// The seats with the most followers on a feature. It is empty if the feature has none.
  [[nodiscard]] SeatSet majority(SegmentId feature) const;
  /// The features that hold figures, each once.
  [[nodiscard]] boost::container::static_vector<SegmentId, kMaxSeats * kSlots> claimed_features()
      const;

  [[nodiscard]] Violation violation_of(const Action& action) const;
  [[nodiscard]] Actions legal_actions() const;
  /// `face` is one of the drawn tile's.
  [[nodiscard]] bool may_place(const Map::OpenCell& open_cell, const Face& face) const {
    return open_cell.fits(face) &&
           (!face.river || placing_violation(open_cell, face) == Violation::kNone);
  }
  /// The legal actions once the tile is placed. The last is to end the turn.
  [[nodiscard]] FigureActions figure_actions() const;
  /// `action` must be legal.
  void play(const Action& action, PlayListener& listener);
  void play(const Action& action) {
    PlayListener nobody;
    play(action, nobody);
  }
  /// The game must be over.
  [[nodiscard]] Outcome outcome() const;

  /// What the final scoring would pay now: roads, cities and cloisters, then fields, then goods.
  [[nodiscard]] boost::container::static_vector<Payment, kMaxSeats * kSlots> final_payments() const;
  /// One payment to the majority, or two where a pig makes a field worth more to some of it.
  [[nodiscard]] boost::container::static_vector<Payment, 2> payments_for(SegmentId feature) const;

  /// The rest of the pile, with the tiles that a short game will not reach.
  [[nodiscard]] std::span<const Tile> unseen() const {
    return std::span(pile_.data(), pile_.size()).subspan(drawn_);
  }
  /// `order` must hold exactly the unseen tiles. The river still comes first.
  void reorder_unseen(const Pile& order);
  /// Draws a chosen one of the unseen tiles. If that has to be discarded, no other is drawn.
  void draw_chosen(Tile next);

  /// The rest is for setting up a position. This one discards a tile even if it would fit.
  void discard_drawn() {
    if (phase_ == Phase::kPlace) phase_ = Phase::kDraw;
  }
  void give_turn(Seat seat, bool is_extra) {
    to_move_ = seat;
    extra_turn_ = is_extra;
  }
  /// The player's figures must stand where they stood, but followers may have changed slots.
  void replace_player(Seat seat, const PlayerState& player_state) { players_[seat] = player_state; }
  /// For these two, `action` is of the type `kMeeple`, and names a position on `laid`.
  [[nodiscard]] Violation figure_violation(Seat seat, const Map::LaidTile& laid,
                                           const Action& action) const;
  void put_figure(Seat seat, const Map::LaidTile& laid, const Action& action);

 private:
  [[nodiscard]] Violation placing_violation(const Map::OpenCell& open_cell, const Face& face) const;
  /// Gives 1 if a river tile bends right, -1 if it bends left, and 0 if it runs straight. Gives
  /// nothing if the tile does not continue the river.
  [[nodiscard]] static std::optional<int> river_turn(const Map::OpenCell& open_cell,
                                                     const Face& face);
  [[nodiscard]] bool tile_fits() const;
  [[nodiscard]] bool stands_on(Seat seat, int slot, SegmentId feature) const;

  void draw_one(PlayListener& listener);
  void place(Cell cell, Rotation rotation);
  void collect_goods();
  void pay(const Payment& payment, PlayListener& listener);
  void score(SegmentId feature, PlayListener& listener);
  void end_turn(PlayListener& listener);
  void finish(PlayListener& listener);

  Edition edition_;
  Map map_;
  Pile pile_;
  std::size_t drawn_ = 0;
  std::size_t length_;
  boost::container::static_vector<PlayerState, kMaxSeats> players_;
  Phase phase_ = Phase::kDraw;
  Seat to_move_ = 0;
  int last_river_turn_ = 0;
  bool extra_turn_ = false;
  bool builder_extended_ = false;
  /// Whether a feature with figures has been completed in this turn.
  bool scoring_due_ = false;
};

/// Gives the legal action that `text` names, or a refusal that states the rule that it breaks.
Result<Action> read_action(const State& state, std::string_view text);
/// States a rule that `figure_violation` found broken on `tile`.
Refused figure_refusal(const State& state, Violation violation, Tile tile, const Action& action);

}  // namespace parlor::carcassonne
