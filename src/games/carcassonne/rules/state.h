#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>

#include "games/carcassonne/rules/action.h"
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

/// For any figure but a follower.
constexpr int slot_of(Figure figure) { return kFollowers - 1 + static_cast<int>(figure); }

/// A bit for each slot of a kind of figure.
constexpr unsigned slots_of(Figure figure) {
  return figure == Figure::kFollower ? (1U << kFollowers) - 1 : 1U << slot_of(figure);
}

struct Holding {
  /// By slot; nothing while the figure is in the supply.
  std::array<std::optional<std::int16_t>, kSlots> figures{};
  int score = 0;
  Goods goods{};
  /// A bit for each slot whose figure is in the supply.
  unsigned supply = 0;
};

/// The first rule that an action breaks.
enum class Fault : std::uint8_t {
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

/// Hears what happens within an action. The state is consistent at each call.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_drawn(Tile /*tile*/) {}
  /// The tile just drawn fits nowhere.
  virtual void on_discarded() {}
  virtual void on_figure_placed() {}
  /// The points have been added, and the figures are still there.
  virtual void on_paid(const Payment& /*payment*/) {}
};

/// The rules. Copies without allocating.
class State {
 public:
  /// Every opening in every rotation.
  using Actions = boost::container::static_vector<Action, kSides * Map::kMaxOpenings>;
  /// The ways to end a turn.
  using Finishes = ShortList<Action, (kMaxPositions * kFigures.size()) + 2>;

  /// The game ends after `length` tiles, or with the pile if that is 0 or more than it has.
  State(const Edition& edition, std::size_t seats, const Pile& pile, std::size_t length = 0);

  [[nodiscard]] const Edition& edition() const { return edition_; }
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] std::span<const Holding> holdings() const {
    return {holdings_.data(), holdings_.size()};
  }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] Seat to_move() const { return to_move_; }
  [[nodiscard]] bool in_extra_turn() const { return extra_turn_; }
  /// Its order is the game's secret.
  [[nodiscard]] const Pile& pile() const { return pile_; }
  [[nodiscard]] std::size_t drawn() const { return drawn_; }
  [[nodiscard]] std::size_t tiles_left() const { return length_ - drawn_; }
  /// The last that was drawn.
  [[nodiscard]] Tile tile() const { return pile_[drawn_ - 1]; }
  /// The slot of a figure of this kind that the seat could place.
  [[nodiscard]] std::optional<int> in_supply(Seat seat, Figure figure) const;
  /// A seat's followers on a feature, where a big one counts twice.
  [[nodiscard]] int strength(Seat seat, SegmentId feature) const;
  /// Those with most followers on a feature; none if it has no followers.
  [[nodiscard]] SeatSet majority(SegmentId feature) const;
  /// The features that hold figures, each once.
  [[nodiscard]] boost::container::static_vector<SegmentId, kMaxSeats * kSlots> claimed_features()
      const;

  [[nodiscard]] Fault fault_of(const Action& action) const;
  [[nodiscard]] Actions legal_actions() const;
  /// `face` is one of the drawn tile's.
  [[nodiscard]] bool may_place(const Map::Opening& opening, const Face& face) const {
    return opening.fits(face) && (!face.river || fault_of_placing(opening, face) == Fault::kNone);
  }
  /// The legal actions once the tile is placed. The last is to end the turn.
  [[nodiscard]] Finishes finishes() const;
  /// `action` is legal.
  void play(const Action& action, Listener& listener);
  void play(const Action& action) {
    Listener nobody;
    play(action, nobody);
  }
  /// The game is over.
  [[nodiscard]] Outcome outcome() const;

  /// What the final scoring would pay now: roads, cities and cloisters, then fields, then goods.
  [[nodiscard]] boost::container::static_vector<Payment, kMaxSeats * kSlots> final_payments() const;
  /// One payment to the majority, or two where a pig makes a field worth more to some of it.
  [[nodiscard]] boost::container::static_vector<Payment, 2> payments_for(SegmentId feature) const;

  /// The rest of the pile, with the tiles that a short game will not reach.
  [[nodiscard]] std::span<const Tile> unseen() const {
    return std::span(pile_.data(), pile_.size()).subspan(drawn_);
  }
  /// `order` has the unseen tiles. The river still comes first.
  void reorder_unseen(const Pile& order);
  /// Draws an unseen tile of one's choice, and no other even if it has to be discarded.
  void suppose_drawn(Tile next);

 private:
  [[nodiscard]] Fault fault_of_placing(const Map::Opening& opening, const Face& face) const;
  [[nodiscard]] Fault fault_of_figure(int position, Figure figure) const;
  /// 1 if a river tile turns right, -1 if left, 0 if neither; nothing if it is off the river.
  [[nodiscard]] static std::optional<int> river_turn(const Map::Opening& opening, const Face& face);
  [[nodiscard]] bool tile_fits() const;
  [[nodiscard]] bool stands_on(Seat seat, int slot, SegmentId feature) const;

  void draw_one(Listener& listener);
  void place(Cell cell, Rotation rotation);
  void put_figure(int position, Figure figure);
  void take_goods();
  void credit(const Payment& payment, Listener& listener);
  void score(SegmentId feature, Listener& listener);
  void end_turn(Listener& listener);
  void finish(Listener& listener);

  Edition edition_;
  Map map_;
  Pile pile_;
  std::size_t drawn_ = 0;
  std::size_t length_;
  boost::container::static_vector<Holding, kMaxSeats> holdings_;
  Phase phase_ = Phase::kDraw;
  Seat to_move_ = 0;
  int last_river_turn_ = 0;
  bool extra_turn_ = false;
  bool builder_extended_ = false;
  /// Whether a feature with figures has been completed in this turn.
  bool scoring_due_ = false;
};

}  // namespace parlor::carcassonne
