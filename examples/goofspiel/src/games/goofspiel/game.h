#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/rules.h"

namespace parlor::goofspiel {

inline constexpr std::size_t kSeats = 2;
/// Each hand and the pile of prizes have the cards from 1 to this. There are as many rounds.
inline constexpr int kCards = 7;

struct Round {
  int prize = 0;
  /// Each seat's bid, which is 0 until it is made.
  std::array<int, kSeats> bids{};

  /// Returns nothing if the bids are equal.
  [[nodiscard]] std::optional<Seat> winner() const {
    if (bids[0] == bids[1]) return std::nullopt;
    return bids[0] > bids[1] ? 0 : 1;
  }
};

/// A game of Goofspiel. In each round a prize is turned up, seat 0 bids a card face down, and then
/// seat 1 does. The higher bid takes the prize.
class Goofspiel final : public Game, public HiddenInformation {
 public:
  explicit Goofspiel(const Deal& deal);

  [[nodiscard]] std::unique_ptr<Game> copy() const override;
  [[nodiscard]] std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const override;
  void reshuffle(const Deal& deal) override;

  [[nodiscard]] SeatSet to_act() const override;
  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override;
  [[nodiscard]] std::string default_action(Seat seat) const override;
  Result<PlayedMove> apply(Seat seat, std::string_view action, const Step& step) override;

  void show(View& view) const override;
  [[nodiscard]] std::vector<double> scores() const override;
  [[nodiscard]] std::optional<Outcome> outcome() const override;

 private:
  [[nodiscard]] bool is_over() const { return finished_rounds_ == kCards; }
  /// Returns the seat's cards that no finished round has revealed, lowest first.
  [[nodiscard]] std::vector<int> unrevealed(Seat seat) const;
  /// Sorts the prizes from round `first` on and shuffles them, so their old order leaves no trace.
  void shuffle_prizes(int first, Random& random);

  std::array<Round, kCards> rounds_{};
  int finished_rounds_ = 0;
};

}  // namespace parlor::goofspiel
