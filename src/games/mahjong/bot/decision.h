#pragma once

#include <vector>

#include "games/mahjong/bot/features.h"

namespace parlor::mahjong::bot {

/// One decision as the strong level sees it.
class Deliberation {
 public:
  struct Rated {
    Action action;
    /// By how much the log odds that a strong player would choose it fall short of the best.
    double doubt;
  };

  /// The seat is to act. Must not outlive `sight` or `model`.
  Deliberation(const Sight& sight, const Model& model);

  /// Every legal action, the best first.
  [[nodiscard]] std::vector<Rated> rated() const;

  [[nodiscard]] const Threats& threats() const { return threats_; }
  /// On the seat's turn, what each discard leaves.
  [[nodiscard]] const std::vector<Parting>& partings() const { return partings_; }
  [[nodiscard]] std::size_t index_of(Face discard) const;
  /// The hand after the best discard, or after a pass.
  [[nodiscard]] const Prospect& plain() const { return *plain_; }

  /// What the networks are asked, and so what they are fitted on.
  [[nodiscard]] const std::vector<Features>& discard_rows() const { return discard_rows_; }
  [[nodiscard]] Features riichi_row(Face discard) const;
  /// Nothing for a call that would leave no way to a yaku.
  [[nodiscard]] std::optional<Features> meld_row(const Action& action) const;

 private:
  [[nodiscard]] Melding melding_by(const Action& action) const;
  [[nodiscard]] bool is_pointless(const Melding& melding) const;
  [[nodiscard]] double odds_of(const Action& action, const Actions& legal) const;

  const Sight* sight_;
  const Model* model_;
  Holding holding_;
  Threats threats_;
  std::vector<Parting> partings_;
  std::vector<Features> discard_rows_;
  /// Beside `partings_`, with 0 for the best.
  std::vector<double> discard_odds_;
  std::optional<Prospect> plain_;
};

}  // namespace parlor::mahjong::bot
