#pragma once

#include <cstdint>
#include <string>

#include "base/json_types.h"
#include "db/connection.h"

namespace parlor {

using PlayerId = std::int64_t;

struct Player {
  PlayerId id = 0;
  std::string name;
  bool has_account = false;
  /// Empty for a person.
  std::string bot;
  bool operator==(const Player&) const = default;
};

/// What a deleted player is called in the games that stay.
inline constexpr std::string_view kFormerPlayer = "Former player";

struct PlayerJson {
  PlayerId id;
  std::string name;
  bool account;
};
BOOST_DESCRIBE_STRUCT(PlayerJson, (), (id, name, account))

inline PlayerJson player_json(const Player& player) {
  return {player.id, player.name, player.has_account};
}

/// Reads the columns `id, name, account_name IS NOT NULL, bot` from `first` on.
inline Player player_in(const Rows& rows, int first) {
  return {rows.integer(first), rows.text(first + 1), rows.flag(first + 2), rows.text(first + 3)};
}

/// Whether the player is neither banned nor deleted.
inline bool is_active(Connection& db, PlayerId player) {
  return db.exists(
      "SELECT id FROM player WHERE id = ? AND banned_at IS NULL AND deleted_at IS NULL", player);
}

}  // namespace parlor
