#pragma once

#include <vector>

#include "games/mahjong/bot/features.h"

namespace parlor::mahjong::bot {

/// One decision, rated by how likely a strong player would be to take each action.
class Decision {
 public:
  struct RatedAction {
    Action action;
    /// By how much the log odds that a strong player would choose it fall short of the best.
    double odds_gap;
  };

  /// The seat is to act. Must not outlive `view` or `model`.
  Decision(const SeatView& view, const Model& model);

  /// Every legal action, the best first.
  [[nodiscard]] std::vector<RatedAction> rated_actions() const;
  /// `action` is legal, and neither a win nor an abort.
  [[nodiscard]] Afterstate afterstate_of(const Action& action) const;

  [[nodiscard]] const SeatView& view() const { return *view_; }
  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Threats& threats() const { return threats_; }
  /// On the seat's turn, what each discard leaves.
  [[nodiscard]] const std::vector<DiscardOption>& discard_options() const {
    return discard_options_;
  }
  [[nodiscard]] std::size_t index_of(Face discard) const;

  /// The inputs of the networks for this decision, which are also what they are trained on.
  [[nodiscard]] const std::vector<Features>& discard_rows() const { return discard_rows_; }
  [[nodiscard]] Features riichi_row(Face discard) const;
  /// Nothing for a call that would leave no way to a yaku.
  [[nodiscard]] std::optional<Features> meld_row(const Action& action) const;

 private:
  [[nodiscard]] bool is_pointless(const Afterstate& option) const;
  [[nodiscard]] double odds_of(const Action& action, const Actions& legal) const;

  const SeatView* view_;
  const Model* model_;
  OwnHand own_hand_;
  Threats threats_;
  std::vector<DiscardOption> discard_options_;
  std::vector<Features> discard_rows_;
  /// The log odds of each of `discard_options_`, with 0 for the best.
  std::vector<double> discard_odds_;
  /// The hand after the best discard, or after a pass.
  std::optional<Evaluation> baseline_;
};

}  // namespace parlor::mahjong::bot
