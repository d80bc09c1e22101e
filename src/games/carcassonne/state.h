#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>

#include "games/carcassonne/action.h"
#include "games/carcassonne/map.h"
#include "games/carcassonne/pile.h"
#include "games/carcassonne/scoring.h"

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

struct Holding {
  /// By slot; nothing while the figure is in the supply.
  std::array<std::optional<std::int16_t>, kSlots> figures{};
  int score = 0;
  Goods goods{};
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
  using Actions =
      boost::container::static_vector<Action, kSides * ((2 * std::size_t{Tile::kCount}) + 2)>;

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
  /// Those with most followers on a feature; none if it has no followers.
  [[nodiscard]] SeatSet majority(SegmentId feature) const;
  /// The features that hold figures, each once.
  [[nodiscard]] boost::container::static_vector<SegmentId, kMaxSeats * kSlots> claimed_features()
      const;

  [[nodiscard]] Fault fault_of(const Action& action) const;
  [[nodiscard]] Actions legal_actions() const;
  /// `action` is legal.
  void play(const Action& action, Listener& listener);

  /// What the final scoring would pay now: roads, cities and cloisters, then fields, then goods.
  [[nodiscard]] boost::container::static_vector<Payment, kMaxSeats * kSlots> final_payments() const;

  /// Draws the rest of the pile anew from the tiles that nobody has seen.
  void reshuffle_unseen(Random& random) { reshuffle(pile_, drawn_, random); }

 private:
  [[nodiscard]] Fault fault_of_placing(const Map::Opening& opening, Rotation rotation) const;
  [[nodiscard]] Fault fault_of_figure(int position, Figure figure) const;
  /// 1 if the drawn river tile turns right, -1 if left, 0 if neither; nothing if it is off the
  /// river.
  [[nodiscard]] std::optional<int> river_turn(const Map::Opening& opening, Rotation rotation) const;
  [[nodiscard]] bool stands_on(Seat seat, int slot, SegmentId feature) const;
  [[nodiscard]] int strength(Seat seat, SegmentId feature) const;
  /// One payment to the majority, or two where a pig makes a field worth more to some of it.
  [[nodiscard]] boost::container::static_vector<Payment, 2> payments_for(SegmentId feature) const;

  void draw(Listener& listener);
  void place(Cell cell, Rotation rotation);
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
};

}  // namespace parlor::carcassonne
