#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/parts/analysable.h"
#include "engine/parts/encodable.h"
#include "engine/rules.h"
#include "games/carcassonne/rules/state.h"
#include "games/carcassonne/view/features.h"

namespace parlor::carcassonne {

/// A game of Carcassonne: its `State`, and the history of what was drawn, laid and paid.
class CarcassonneGame final : public Game,
                              public Analysable,
                              public ChosenDraws,
                              public Encodable,
                              public HiddenInformation,
                              public SqlProjection,
                              public Tallies,
                              private PlayListener {
 public:
  struct DrawnTile {
    Tile tile;
    /// It is empty for the start tile, and for the tiles of a given position.
    Viewer drawn_by;
    /// An index into the map's tiles, once it is laid.
    std::optional<int> laid;
    bool discarded = false;
  };
  struct PastPayment {
    Payment payment;
    /// The index in `draws` of the tile that had been drawn last.
    std::size_t draw;
    /// Whether it paid for an abbot who was recalled from an unfinished cloister or garden.
    bool recalled;
  };
  /// An entry of the view's history. `index` is into `draws`, or for `kPaid` into `paid`.
  struct HistoryEntry {
    enum class Type : std::uint8_t { kDrawn, kLaid, kDiscarded, kPaid };
    Type type;
    std::size_t index;
  };

  explicit CarcassonneGame(const State& start);
  static Result<std::unique_ptr<Game>> create(const Setup& setup);
  /// The game that it gives has no `payments`. It is defined in view/from_view.cpp.
  static Result<std::unique_ptr<Game>> from_view(const Setup& setup, const ClientView& view,
                                                 Seat seat);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const std::vector<DrawnTile>& draws() const { return draws_; }
  /// The index into `draws` of one of the map's tiles.
  [[nodiscard]] std::size_t draw_of(int laid) const { return draw_by_laid_[laid]; }
  [[nodiscard]] const std::vector<PastPayment>& payments() const { return payments_; }
  [[nodiscard]] const std::vector<HistoryEntry>& history() const { return history_; }
  /// The JSON of `summarize_placement` for the last tile, as things stood when it was laid.
  [[nodiscard]] const std::string& last_placement() const;
  /// What each seat has been paid before the final scoring.
  [[nodiscard]] std::vector<int> scores_in_play() const;

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<CarcassonneGame>(*this);
  }
  [[nodiscard]] std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const override;
  void reshuffle(const Deal& deal) override;
  [[nodiscard]] SeatSet to_act() const override;
  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override;
  [[nodiscard]] std::string default_action(Seat seat) const override;
  Result<PlayedMove> apply(Seat seat, std::string_view text, const Step& step) override;
  void observe(Seat seat, std::span<Int8> observation) const override;
  void list_actions(Seat seat, std::vector<IndexedAction>& actions) const override;
  [[nodiscard]] std::string text_of(IndexedAction action) const override;
  void play(Seat seat, IndexedAction action) override;
  /// Writes the objects that docs/carcassonne.md lists. Everybody sees all of them, and the order
  /// of the pile is in none. It is defined in view/view.cpp.
  void show(View& view) const override;
  /// It is defined in sql/catalogue.cpp.
  [[nodiscard]] Placement placement() const override;
  [[nodiscard]] std::vector<double> scores() const override;
  [[nodiscard]] std::optional<Outcome> outcome() const override;
  [[nodiscard]] SeatTally tally(Seat seat) const override;
  /// These four are defined in view/analysis.cpp.
  [[nodiscard]] std::string position_key(Seat seat) const override;
  [[nodiscard]] std::vector<Choice> draw_choices() const override;
  void put_on_top(std::string_view name) override;
  [[nodiscard]] Options options_for_same_draws() const override;

 private:
  void on_drawn(Tile tile) override;
  void on_discarded() override;
  void on_figure_placed() override { show_step(); }
  void on_paid(const Payment& payment) override;
  void play_legal(const Action& action, const Step* step);
  void shuffle_pile(Random& random);
  void record_laid_tile();
  void record_discard();
  void show_step() const;

  State state_;
  std::vector<DrawnTile> draws_;
  std::vector<std::size_t> draw_by_laid_;
  std::vector<PastPayment> payments_;
  std::vector<HistoryEntry> history_;
  Claims claims_before_last_placement_;
  /// It is written when a view first needs it, so that a game without viewers pays nothing.
  mutable std::string last_placement_;
  /// It is set only within `apply`.
  const Step* step_ = nullptr;
};

}  // namespace parlor::carcassonne
