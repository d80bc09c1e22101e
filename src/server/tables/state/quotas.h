#pragma once

#include <map>

#include "server/tables/model.h"

namespace parlor {

/// Bounds what players can add to one table's journal beside their moves. It counts the entries
/// that can be repeated at will. Each other kind ends something or answers one of those, and is
/// never refused, so that a game can always be played out.
class Quotas {
 public:
  /// For a new entry. Stored ones are not asked about, so the limits may change.
  [[nodiscard]] Result<> admit(const Entry& entry) const;
  /// For one that has changed nothing. A player whose offer was refused is not told that they have
  /// withdrawn it.
  [[nodiscard]] Result<> admit_repeat(const Entry& entry) const;
  void count(const Entry& entry);

 private:
  [[nodiscard]] Result<> check_commands(PlayerId player) const;

  /// Less one for each of the player's actions.
  std::map<PlayerId, int> commands_;
  int takebacks_ = 0;
};

}  // namespace parlor
