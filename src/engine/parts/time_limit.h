#pragma once

namespace parlor {

/// For a game of several rounds that a tournament's time limit can cut short.
class TimeLimit {
 public:
  virtual ~TimeLimit() = default;
  /// The round that is being played is finished, and one more is played.
  virtual void end_after_next_round() = 0;
};

}  // namespace parlor
