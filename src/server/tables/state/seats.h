#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/tables/model.h"
#include "server/tables/state/applying.h"

namespace parlor {

/// The player in each seat, or nothing if it is open.
using Seating = std::vector<std::optional<Player>>;

/// Who sits where, and for whom each open seat is reserved.
struct Seats {
  Seats(std::size_t count, PlayerId made_by)
      : players(count), invited(count), contributions(count), host(made_by) {}

  Seating players;
  Seating invited;
  /// The contributions to the shuffle, by the seat that was taken before the seats were shuffled.
  std::vector<std::string> contributions;
  PlayerId host;
  /// Those who play on the host's device.
  std::vector<PlayerId> local_players;

  [[nodiscard]] std::size_t size() const { return players.size(); }
  [[nodiscard]] Viewer own_seat(std::optional<PlayerId> player) const;
  /// The seat whose view the player gets. For a host without one, it is the first local seat.
  [[nodiscard]] Viewer seat_of(std::optional<PlayerId> player) const;
  [[nodiscard]] Viewer seat_kept_for(PlayerId player) const;
  [[nodiscard]] bool names(PlayerId player) const {
    return own_seat(player) || seat_kept_for(player);
  }
  /// The seats that a person took, even if a bot plays them now.
  [[nodiscard]] SeatSet persons() const;
  [[nodiscard]] SeatSet local_seats() const;
  /// The seats that are played on the same device as this one, which is among them.
  [[nodiscard]] SeatSet sharing_device_with(Seat seat) const;
  [[nodiscard]] std::vector<std::string> given_contributions() const;
};

/// Puts the sender's seat into an entry, or checks the one that it names. A host's entry for a
/// local seat becomes that player's.
Result<> find_seat(const TableState& table, Entry& entry);

/// A player's name is not in the journal, so it may change at any time. Returns false if the table
/// does not show it.
bool rename_player(TableState& table, const Player& player);

/// Refuses a rematch of a game that is not finished, or of one whose player has been deleted.
Result<> check_rematch(const TableState& table);
/// Local players are seated at once, so only their host may ask for a rematch with them.
[[nodiscard]] bool may_offer_rematch(const TableState& table, Seat seat);
/// The id of the table that replaces an aborted rematch. Two who ask at once get the same one.
std::string next_rematch_id(const TableState& table);

void end_table(TableState& table, GameStatus status, std::string_view ending, Millis now);

Result<bool> handle(Applying& applying, entry::Join& kind);
Result<bool> handle(Applying& applying, const entry::JoinLocal& kind);
Result<bool> handle(Applying& applying, const entry::Invite& kind);
Result<bool> handle(Applying& applying, const entry::Leave& kind);
Result<bool> handle(Applying& applying, const entry::Decline& kind);
Result<bool> handle(Applying& applying, const entry::Cancel& kind);
Result<bool> handle(Applying& applying, const entry::Expire& kind);
Result<bool> handle(Applying& applying, const entry::Abort& kind);
Result<bool> handle(Applying& applying, const entry::Rematch& kind);
Result<bool> handle(Applying& applying, const entry::CopiedDeal& kind);

}  // namespace parlor
