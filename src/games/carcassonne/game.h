#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/rules.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// A game of Carcassonne with its past: what was drawn, where it went, and what was paid.
class Play final : public Game,
                   public HiddenInformation,
                   public SqlProjection,
                   public Tallies,
                   private Listener {
 public:
  /// The start tile, or one that was drawn.
  struct Drawn {
    Tile tile;
    Viewer drawn_by;
    /// An index into the map's tiles, once it is laid.
    std::optional<int> laid;
    bool discarded = false;
  };
  struct Paid {
    Payment payment;
    /// The last that had been drawn.
    std::size_t draw;
  };
  /// An entry of the view's history. `index` is into `draws`, or for `kPaid` into `paid`.
  struct Happening {
    enum class Type : std::uint8_t { kDrawn, kLaid, kDiscarded, kPaid };
    Type type;
    std::size_t index;
  };

  explicit Play(const State& start);
  static Result<std::unique_ptr<Game>> create(const Setup& setup);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const std::vector<Drawn>& draws() const { return draws_; }
  /// The index into `draws` of one of the map's tiles.
  [[nodiscard]] std::size_t draw_of(int laid) const { return draw_by_laid_[laid]; }
  [[nodiscard]] const std::vector<Paid>& paid() const { return paid_; }
  /// By seat, without what the final scoring has paid.
  [[nodiscard]] std::vector<int> scores_in_play() const;

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<Play>(*this);
  }
  [[nodiscard]] std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const override;
  void reshuffle(const Deal& deal) override;
  [[nodiscard]] SeatSet to_act() const override;
  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override;
  [[nodiscard]] std::string default_action(Seat seat) const override;
  Result<PlayedMove> apply(Seat seat, std::string_view text, const Step& step) override;
  /// In view.cpp.
  void show(View& view) const override;
  /// In catalogue.cpp.
  [[nodiscard]] Placement placement() const override;
  [[nodiscard]] std::vector<double> scores() const override;
  [[nodiscard]] std::optional<Outcome> outcome() const override;
  /// In statistics.cpp.
  [[nodiscard]] SeatTally tally(Seat seat) const override;

 private:
  void on_drawn(Tile tile) override;
  void on_discarded() override;
  void on_figure_placed() override { take_step(); }
  void on_paid(const Payment& payment) override;
  void shuffle_pile(Random& random);
  void note_laid();
  void take_step() const;

  State state_;
  std::vector<Drawn> draws_;
  std::vector<std::size_t> draw_by_laid_;
  std::vector<Paid> paid_;
  std::vector<Happening> happenings_;
  /// Set only within `apply`.
  const Step* step_ = nullptr;
};

}  // namespace parlor::carcassonne
