#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.h"
#include "engine/seat.h"

namespace parlor {

/// The waits for secret answers at one table, such as those after a mahjong discard. It learns how
/// often and how long the table's players really pass, and draws *cover pauses* that are like those
/// passes, so that no wait proves that somebody was asked.
///
/// A cover pause runs beside the real answers, as if one more seat had been asked. Its length is
/// stored with the entry that began it, so the method may change without changing a stored game.
class CoverPauses {
 public:
  struct Wait {
    Millis began = 0;
    /// Absent at a table that draws no cover pauses.
    std::optional<Millis> cover;
    /// The passes that took time, and how long the last of them took.
    int passes = 0;
    Millis length = 0;
    /// Everybody sees a claim, so the wait for it needs no cover.
    bool has_claim = false;
  };

  /// With `assumes_people`, pauses are drawn before anybody has passed. A pass that is quicker than
  /// `shortest` needs no cover.
  CoverPauses(bool assumes_people, Millis shortest)
      : assumes_people_(assumes_people), shortest_(shortest) {}

  void assume_people() { assumes_people_ = true; }

  [[nodiscard]] const std::optional<Wait>& current() const { return current_; }
  /// Begins a wait, or restores one.
  void set(const std::optional<Wait>& wait) { current_ = wait; }
  void note_answer(Millis now, bool is_pass);
  /// Ends the current wait, if there is one, and adds it to the statistics.
  void end();
  void postpone(Millis time);

  [[nodiscard]] bool draws_pauses() const { return assumes_people_ || !lengths_.empty(); }
  /// The length of a cover pause for a wait that begins, or 0 for none.
  [[nodiscard]] Millis draw(bool anybody_asked, Millis longest, Random& random) const;

 private:
  [[nodiscard]] double chance_of_cover(bool anybody_asked) const;

  bool assumes_people_;
  Millis shortest_;
  std::optional<Wait> current_;
  /// How many waits had no pass, one, and more.
  int without_pass_ = 0;
  int with_one_pass_ = 0;
  int with_more_passes_ = 0;
  /// The lengths of the latest waits with a pass, oldest first.
  std::vector<float> lengths_;
};

}  // namespace parlor
