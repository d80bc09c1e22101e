#include "server/tables/state/seats.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/state/refusals.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/timing/pace.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestContribution = 64;

Viewer place_of(const Seating& seating, std::optional<PlayerId> player) {
  for (Seat seat = 0; seat < seating.size(); ++seat) {
    if (const auto& named = seating[seat]; named && named->id == player) return seat;
  }
  return kSpectator;
}

/// A record must be able to write it as one word.
Result<> check_contribution(std::string_view text) {
  const auto is_allowed = [](char c) {
    return is_digit(c) || is_lower(c) || is_upper(c) || c == '-' || c == '_';
  };
  if (text.size() <= kLongestContribution && std::ranges::all_of(text, is_allowed)) return {};
  return refuse(Code::kBadOption, tr("a contribution is up to 64 ASCII letters, digits, - and _"));
}

Viewer seat_to_take(const TableState& table, const Player& player) {
  const Seats& seats = table.seats;
  if (const Viewer kept = seats.seat_kept_for(player.id)) return kept;
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    const auto& awaited = seats.invited[seat];
    // A bot may take a reserved seat, since players add bots when they will wait no longer.
    const bool free = !awaited || (!player.bot.empty() && awaited->id != table.header.host);
    if (!seats.players[seat] && free) return seat;
  }
  return std::nullopt;
}

void start_game(TableState& table, Millis now) {
  Setup setup = table.header.setup;
  setup.contributions = table.seats.given_contributions();
  // The page adds to the shuffle when it takes a seat, and an mjai client cannot.
  if (table.header.pace == kQuickPace && !setup.contributions.empty())
    table.waits.cover.assume_people();
  // The random seating comes from the deal, so that every replay seats the players alike.
  if (table.header.shuffle_seats) {
    Random lot = Deal(setup.secret, setup.contributions).stream(Purpose::kSeating, 0);
    table.orders.shuffle(table.seats.size(), lot);
    lot.shuffle(table.seats.players);
  }
  if (table.copied_moves && table.traits().has_secrets) {
    std::string text = std::string(kReshuffle) + setup.secret;
    for (const std::string& part : setup.contributions) text += ' ' + part;
    add_reshuffle(table, std::move(text));
  } else if (!setup.contributions.empty()) {
    table.match = Match::start(table.match.rules(), std::move(setup)).value();
  }
  table.progress.status = GameStatus::kPlaying;
  table.progress.start_time = now;
  open_prompts(table, now);
}

}  // namespace

Viewer Seats::own_seat(std::optional<PlayerId> player) const { return place_of(players, player); }

Viewer Seats::seat_of(std::optional<PlayerId> player) const {
  const Viewer own = own_seat(player);
  if (own || player != host || seat_kept_for(host)) return own;
  return first_of(local_seats());
}

Viewer Seats::seat_kept_for(PlayerId player) const { return place_of(invited, player); }

SeatSet Seats::persons() const {
  SeatSet persons;
  for (Seat seat = 0; seat < size(); ++seat)
    persons[seat] = players[seat] && players[seat]->bot.empty();
  return persons;
}

SeatSet Seats::local_seats() const {
  SeatSet seats;
  for (const PlayerId player : local_players) {
    if (const Viewer seat = own_seat(player)) seats.set(*seat);
  }
  return seats;
}

SeatSet Seats::sharing_device_with(Seat seat) const {
  SeatSet seats = local_seats();
  if (const Viewer own = seats.any() ? own_seat(host) : kSpectator) seats.set(*own);
  return seats[seat] ? seats : SeatSet().set(seat);
}

std::vector<std::string> Seats::given_contributions() const {
  std::vector<std::string> given = contributions;
  std::erase(given, "");
  return given;
}

Result<> find_seat(const TableState& table, Entry& entry) {
  const Viewer seat = entry.seat ? entry.seat : table.seats.seat_of(entry.player.id);
  if (!seat) return no_seat();
  const auto& players = table.seats.players;
  const bool is_taken = *seat < players.size() && players[*seat];
  if (is_taken && entry.player.id == table.seats.host && table.seats.local_seats()[*seat])
    entry.player = *players[*seat];
  if (!is_taken || players[*seat]->id != entry.player.id)
    return refuse(Code::kForbidden, tr("seat {seat} is not yours", std::to_string(*seat)));
  const bool by_player = entry.agent == Agent::kPlayer && !entry.is<entry::Resign>();
  if (by_player && table.absences.resigned()[*seat] && !table.over())
    return refuse(Code::kForbidden, tr("you have resigned, and a bot plays your seat"), "resigned");
  entry.seat = seat;
  return {};
}

bool rename_player(TableState& table, const Player& player) {
  Seats& seats = table.seats;
  if (const Viewer seat = seats.own_seat(player.id)) seats.players[*seat] = player;
  if (const Viewer kept = seats.seat_kept_for(player.id)) seats.invited[*kept] = player;
  if (player.id == table.header.host) table.header.made_by = player;
  return seats.names(player.id) || player.id == table.header.host;
}

Result<> check_rematch(const TableState& table) {
  if (table.status() != GameStatus::kFinished)
    return refuse(Code::kNotNow, tr("only a finished game has a rematch"), "not_finished");
  const auto is_deleted = [](const auto& player) {
    return player && player->name == kFormerPlayer;
  };
  if (std::ranges::any_of(table.seats.players, is_deleted))
    return refuse(Code::kBadOption, tr("a player of this game no longer plays here"), "no_player");
  return {};
}

bool may_offer_rematch(const TableState& table, Seat seat) {
  const SeatSet local = table.seats.local_seats();
  return local.none() || (table.seats.sharing_device_with(seat) & local).any();
}

std::string next_rematch_id(const TableState& table) {
  return sha256_hex(table.header.public_id + table.rematch).substr(0, kPublicIdLength);
}

void end_table(TableState& table, GameStatus status, std::string_view ending, Millis now) {
  table.progress.status = status;
  table.progress.ending = ending;
  table.progress.end_time = now;
}

Result<bool> handle(Applying& applying, entry::Join& kind) {
  TableState& table = applying.table;
  Entry& entry = applying.entry;
  Seats& seats = table.seats;
  // A person holds one seat; a bot may fill several.
  if (const Viewer kept = seats.seat_kept_for(entry.player.id);
      kept && entry.seat.value_or(*kept) != kept)
    return one_seat_each();
  if (entry.player.bot.empty() && seats.own_seat(entry.player.id)) return false;
  if (table.status() == GameStatus::kAborted) return table_cancelled();
  const Viewer seat = entry.seat ? entry.seat : seat_to_take(table, entry.player);
  // A host who plays only for local players is at the table already.
  if (!seat && entry.player.id == seats.host && seats.local_seats().any()) return false;
  if (!seat || *seat >= seats.size() || seats.players[*seat]) {
    return refuse(Code::kTableFull, table.status() == GameStatus::kWaiting
                                        ? tr("the open seats at this table are kept for others")
                                        : tr("every seat at this table is taken"));
  }
  if (const auto valid = check_contribution(kind.contribution); !valid) return propagate(valid);
  // A seed is chosen to get the same deal each time.
  if (!table.traits().has_secrets || table.header.known_deal) kind.contribution.clear();

  entry.seat = seat;
  seats.players[*seat] = entry.player;
  seats.invited[*seat].reset();
  seats.contributions[*seat] = kind.contribution;
  if (std::ranges::none_of(seats.players, std::logical_not())) start_game(table, applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::JoinLocal& /*kind*/) {
  Seats& seats = applying.table.seats;
  if (seats.own_seat(applying.entry.player.id)) return one_seat_each();
  seats.local_players.push_back(applying.entry.player.id);
  entry::Join join;
  return handle(applying, join);
}

Result<bool> handle(Applying& applying, const entry::Invite& /*kind*/) {
  TableState& table = applying.table;
  if (table.seats.names(applying.entry.player.id)) return one_seat_each();
  table.seats.invited.at(applying.seat()) = applying.entry.player;
  return true;
}

Result<bool> handle(Applying& applying, const entry::Leave& /*kind*/) {
  TableState& table = applying.table;
  Entry& entry = applying.entry;
  const Viewer kept = table.seats.seat_kept_for(entry.player.id);
  entry.seat = kept ? kept : table.seats.own_seat(entry.player.id);
  const Seat seat = applying.seat();
  table.seats.players[seat].reset();
  table.seats.invited[seat].reset();
  table.seats.contributions[seat].clear();
  table.orders.clear(seat);
  // A challenge that is declined does not become an invitation to anybody.
  if (kept && table.seats.size() == 2) {
    end_table(table, GameStatus::kAborted, "declined", applying.now());
  } else if (kept && entry.player.id != table.header.host) {
    table.notices.add({"seat_declined", seat, applying.now()});
  }
  return true;
}

Result<bool> handle(Applying& applying, const entry::Decline& /*kind*/) {
  return handle(applying, entry::Leave());
}

Result<bool> handle(Applying& applying, const entry::Cancel& /*kind*/) {
  end_table(applying.table, GameStatus::kAborted, "cancelled", applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::Expire& /*kind*/) {
  TableState& table = applying.table;
  if (table.status() != GameStatus::kWaiting || applying.now() < table.header.expires_at)
    return false;
  end_table(table, GameStatus::kAborted, "expired", applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::Abort& kind) {
  TableState& table = applying.table;
  if (table.status() == GameStatus::kAborted) return false;
  if (table.over()) return game_over();
  end_table(table, GameStatus::kAborted, kind.ending.empty() ? "operator" : kind.ending,
            applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::Rematch& kind) {
  TableState& table = applying.table;
  if (const auto seated = find_seat(table, applying.entry); !seated) return propagate(seated);
  if (!table.rematch.empty() && kind.public_id != next_rematch_id(table)) return false;
  table.rematch = kind.public_id;
  table.notices.add({"rematch", applying.seat(), applying.now()});
  return true;
}

Result<bool> handle(Applying& applying, const entry::CopiedDeal& kind) {
  TableState& table = applying.table;
  if (table.copied_moves) {
    std::string text = std::string(kReshuffle) + kind.sources;
    std::ranges::replace(text, '\n', ' ');
    add_reshuffle(table, std::move(text));
    return true;
  }
  const auto parts = split(kind.sources, '\n');
  Setup setup = table.header.setup;
  setup.secret = parts.front();
  setup.contributions.assign(parts.begin() + 1, parts.end());
  table.match = Match::start(table.match.rules(), std::move(setup)).value();
  table.copied_moves = 0;
  return true;
}

}  // namespace parlor
