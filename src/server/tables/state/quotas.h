#pragma once

#include <map>

#include "server/tables/model.h"

namespace parlor {

/// Limits what players can add to one table's journal apart from their moves. It counts the entries
/// that can be repeated at will. Each other kind ends something or answers one of those, and is
/// never refused, so that a game can always be finished.
class Quotas {
 public:
  /// Checks a new entry. Stored ones are never checked, so the limits may change.
  [[nodiscard]] Result<> admit(const Entry& entry) const;
  /// Checks an entry that changed nothing. A player whose offer was refused by the quota must not
  /// get a confirmation that they have withdrawn it.
  [[nodiscard]] Result<> admit_repeat(const Entry& entry) const;
  void count(const Entry& entry);

 private:
  [[nodiscard]] Result<> check_commands(PlayerId player) const;

  /// Each player's counted entries, less one for each of their actions.
  std::map<PlayerId, int> commands_;
  int takebacks_ = 0;
};

}  // namespace parlor
