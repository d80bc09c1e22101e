#include <fmt/format.h>

#include <algorithm>

#include "base/random.h"
#include "base/text.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestContribution = 64;

Refused not_waiting() {
  return refuse(Code::kNotNow, "the game has started: you can only resign it", "started");
}

Viewer place_of(const Seating& seating, std::optional<PlayerId> player) {
  for (Seat seat = 0; seat < seating.size(); ++seat) {
    if (const auto& named = seating[seat]; named && named->id == player) return seat;
  }
  return kSpectator;
}

/// A record writes it as one word.
Result<> check_contribution(std::string_view text) {
  const auto plain = [](char c) {
    return is_digit(c) || is_lower(c) || is_upper(c) || c == '-' || c == '_';
  };
  if (text.size() <= kLongestContribution && std::ranges::all_of(text, plain)) return {};
  return refuse(Code::kBadOption, "a contribution is up to 64 ASCII letters, digits, - and _");
}

}  // namespace

Viewer Sitting::seat_of(std::optional<PlayerId> player) const { return place_of(seating_, player); }

SeatSet Sitting::people() const { return persons() & ~absences_.absent(); }

SeatSet Sitting::persons() const {
  SeatSet persons;
  for (Seat seat = 0; seat < seating_.size(); ++seat)
    persons[seat] = seating_[seat] && seating_[seat]->bot.empty();
  return persons;
}

bool Sitting::names(PlayerId player) const { return seat_of(player) || place_of(invited_, player); }

bool Sitting::rename(const Player& player) {
  if (const Viewer seat = seat_of(player.id)) seating_[*seat] = player;
  if (const Viewer kept = place_of(invited_, player.id)) invited_[*kept] = player;
  if (player.id == header_.host) header_.made_by = player;
  return names(player.id) || player.id == header_.host;
}

Result<bool> Sitting::invite(const Turn& turn) {
  const Entry& entry = *turn.entry;
  if (names(entry.player.id)) return refuse(Code::kBadOption, "a player holds one seat");
  invited_.at(entry.seat.value_or(0)) = entry.player;
  return true;
}

Viewer Sitting::seat_to_take(const Player& player) const {
  if (const Viewer kept = place_of(invited_, player.id)) return kept;
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    const auto& awaited = invited_[seat];
    // Those at the table send for bots when they will wait no longer.
    const bool free = !awaited || (!player.bot.empty() && awaited->id != header_.host);
    if (!seating_[seat] && free) return seat;
  }
  return std::nullopt;
}

Result<bool> Sitting::join(const Turn& turn) {
  Entry& entry = *turn.entry;
  // A person holds one seat; a bot may fill several.
  if (const Viewer kept = place_of(invited_, entry.player.id);
      kept && entry.seat.value_or(*kept) != kept)
    return refuse(Code::kBadOption, "a player holds one seat");
  if (entry.player.bot.empty() && seat_of(entry.player.id)) return false;
  if (status() == GameStatus::kAborted) return called_off();
  const Viewer seat = entry.seat ? entry.seat : seat_to_take(entry.player);
  if (!seat || *seat >= seating_.size() || seating_[*seat]) {
    return refuse(Code::kTableFull, status() == GameStatus::kWaiting
                                        ? "the open seats at this table are kept for others"
                                        : "every seat at this table is taken");
  }
  if (const auto plain = check_contribution(entry.detail); !plain) return propagate(plain);
  // A seed is chosen to get the same deal each time.
  if (!deal_sources()) entry.detail.clear();
  entry.seat = seat;
  seating_[*seat] = entry.player;
  invited_[*seat].reset();
  contributions_[*seat] = entry.detail;
  if (std::ranges::none_of(seating_, std::logical_not())) start(turn.now);
  return true;
}

std::vector<std::string> Sitting::contributions() const {
  std::vector<std::string> given = contributions_;
  std::erase(given, "");
  return given;
}

void Sitting::start(Millis now) {
  Setup setup = header_.setup;
  setup.contributions = contributions();
  // The page adds to the shuffle when it takes a seat, and an mjai client cannot.
  if (header_.pace == kQuickPace && !setup.contributions.empty()) waits_.assume_people();
  // From the deal, so that every replay seats the players alike.
  if (header_.shuffle_seats) {
    Random lot = Deal(setup.secret, setup.contributions).stream(Purpose::kSeating, 0);
    orders_.shuffle(seating_.size(), lot);
    lot.shuffle(seating_);
  }
  if (copied_ && match_.rules().traits.has_secrets) {
    std::string text = std::string(kReshuffle) + setup.secret;
    for (const std::string& part : setup.contributions) text += ' ' + part;
    match_.follow(line_.emplace_back(Answer{{0, std::move(text), true}}));
  } else if (!setup.contributions.empty()) {
    match_ = Match::start(match_.rules(), std::move(setup)).value();
  }
  progress_.status = GameStatus::kPlaying;
  progress_.start_time = now;
  ask(now);
}

Result<bool> Sitting::copy_deal(const Turn& turn) {
  std::string sources = turn.entry->detail;
  if (copied_) {
    std::ranges::replace(sources, '\n', ' ');
    match_.follow(line_.emplace_back(Answer{{0, std::string(kReshuffle) + sources, true}}));
    return true;
  }
  const auto parts = split(sources, '\n');
  Setup setup = header_.setup;
  setup.secret = parts.front();
  setup.contributions.assign(parts.begin() + 1, parts.end());
  match_ = Match::start(match_.rules(), std::move(setup)).value();
  copied_ = 0;
  return true;
}

Result<bool> Sitting::leave(const Turn& turn) {
  Entry& entry = *turn.entry;
  const Viewer kept = place_of(invited_, entry.player.id);
  entry.seat = kept ? kept : seat_of(entry.player.id);
  if (!entry.seat || status() == GameStatus::kAborted) return false;
  if (status() != GameStatus::kWaiting) return not_waiting();
  seating_[*entry.seat].reset();
  invited_[*entry.seat].reset();
  contributions_[*entry.seat].clear();
  orders_.clear(*entry.seat);
  // A challenge that is declined does not become an invitation to anybody.
  if (kept && seating_.size() == 2) call_off("declined", turn.now);
  return true;
}

Result<bool> Sitting::cancel(const Turn& turn) {
  if (turn.entry->player.id != header_.host) {
    return refuse(Code::kForbidden, "only the player who made this table can cancel it");
  }
  if (status() == GameStatus::kAborted) return false;
  if (over()) return game_over();
  if (status() != GameStatus::kWaiting && !host_may_end()) {
    return seat_of(header_.host)
               ? not_waiting()
               : refuse(Code::kNotNow, "a rated game is its players' to end", "started");
  }
  call_off("cancelled", turn.now);
  return true;
}

bool Sitting::host_may_end() const {
  // Nobody may get out of a loss in this way.
  if (header_.rated) return persons().none();
  return !seat_of(header_.host) || (persons() & ~absences_.resigned()).none();
}

Result<bool> Sitting::expire(const Turn& turn) {
  if (status() != GameStatus::kWaiting || turn.now < header_.expires_at) return false;
  call_off("expired", turn.now);
  return true;
}

Result<bool> Sitting::abort(const Turn& turn) {
  if (status() == GameStatus::kAborted) return false;
  if (over()) return game_over();
  call_off(turn.entry->detail.empty() ? "operator" : turn.entry->detail, turn.now);
  return true;
}

void Sitting::call_off(std::string_view ending, Millis now) {
  progress_.status = GameStatus::kAborted;
  progress_.ending = ending;
  progress_.end_time = now;
}

Result<bool> Sitting::announce_rematch(const Turn& turn) {
  const auto seat = seat_for(*turn.entry);
  if (!seat) return propagate(seat);
  if (status() != GameStatus::kFinished)
    return refuse(Code::kNotNow, "only a finished game has a rematch", "not_finished");
  if (!rematch_.empty()) return false;
  turn.entry->seat = *seat;
  rematch_ = turn.entry->detail;
  notices_.add({"rematch", *seat, turn.now});
  return true;
}

}  // namespace parlor
