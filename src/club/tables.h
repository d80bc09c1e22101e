#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "club/table.h"

namespace parlor {

/// A player's wish for a new table.
struct TableOrder {
  std::string game;
  /// `me`, `open` or `bot:NAME`, in seat order.
  std::vector<std::string> seats;
  Options options;
  std::string position;
  std::optional<std::string> seed;
  bool rated = false;
  bool listed = false;
  bool shuffle_seats = false;
  std::string pace{kNaturalPace};
  /// For finding it in the lobby; may be empty.
  std::string name;
};

/// Makes tables, finds them, and lets the idle ones leave memory.
class Tables {
 public:
  /// Sets going the bots that were to move when the server last stopped.
  explicit Tables(Services services);

  void create(const Player& host, const TableOrder& order, Reply<State> reply);

  /// Puts the random bot in every open seat, for a player at the table.
  void fill_with_bots(const std::string& public_id, PlayerId player, Reply<> reply);

  /// Whether there is such a game shows when the table gets its first request.
  std::shared_ptr<Table> find(const std::string& public_id);

  void rename(const Player& player);
  [[nodiscard]] std::size_t in_memory() const { return tables_.size(); }

 private:
  void seat_and_store(GameHeader header, const Seating& seating, Reply<State> reply);
  void wake_tables();
  void sweep();

  Services services_;
  std::unordered_map<std::string, std::shared_ptr<Table>> tables_;
  Timer wake_timer_;
  Timer sweep_timer_;
};

}  // namespace parlor
