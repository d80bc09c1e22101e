#include "base/crypto.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

constexpr Property kPlayerIndex{"index"};
constexpr Property kPlayerName{"name"};
constexpr Property kReady{"ready"};
constexpr Property kNextDealAt{"nextDealAt"};
constexpr Property kClaimFrom{"claimFrom"};
constexpr Property kPauseOffer{"pauseOffer"};
constexpr Property kPausedAt{"pausedAt"};
constexpr Property kResumeOffer{"resumeOffer"};
constexpr Property kResumesAt{"resumesAt"};
constexpr Property kTakebackOffer{"takebackOffer"};
constexpr Property kContinuedAfter{"continuedAfter"};
constexpr Property kRematchAt{"rematch"};

void add_seats(View& view, const Property& property, SeatSet seats) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    if (seats[seat]) view.open.add(kTableObject, property, static_cast<int>(seat));
  }
}

void add_time(View& view, const Property& property, std::optional<Millis> time) {
  if (time) view.open.add(kTableObject, property, std::to_string(*time));
}

}  // namespace

void Sitting::show(View& view) const {
  for (int seat = 0; seat < std::ssize(seating_); ++seat) {
    view.open.add({&kPlayerClass, seat}, kPlayerIndex, seat);
    if (seating_[seat]) view.open.add({&kPlayerClass, seat}, kPlayerName, seating_[seat]->name);
  }
  if (takeback_ && view.history_seen > takeback_->history_kept) {
    view.history_seen = takeback_->history_kept;
    view.withdrawn = takeback_->history_withdrawn;
  }
  // Before the start, a player could look at a hand and then give up the seat.
  if (progress_.start_time || !match_.rules().traits.has_secrets || copied_) match_.show(view);
  orders_.show(view, dealt_game());
  clocks_.show(view, match_.rules().traits.has_secret_answers);
  absences_.show(view);
  notices_.show(view);
  if (copied_) view.open.add(kTableObject, kContinuedAfter, *copied_);
  if (!rematch_.empty()) view.open.add(kTableObject, kRematchAt, rematch_);
  if (status() != GameStatus::kPlaying) return;

  if (takeback_offer_)
    view.open.add(kTableObject, kTakebackOffer, static_cast<int>(*takeback_offer_));
  add_seats(view, paused_at_ ? kResumeOffer : kPauseOffer, pause_votes_);
  add_time(view, kPausedAt, paused_at_);
  add_time(view, kResumesAt, resumes_at_);
  if (held_in_ == WaitPhase::kBetweenRounds) {
    if (!paused_at_) add_time(view, kNextDealAt, since_ + kLongestInterval);
    add_seats(view, kReady, ready_);
  } else if (header_.clock.in_days() && !paused_at_) {
    add_time(view, kClaimFrom, clocks_.common_deadline());
  }
}

std::optional<DealSources> Sitting::deal_sources() const {
  if (!match_.rules().traits.has_secrets || header_.known_deal) return std::nullopt;
  const std::string& secret = header_.setup.secret;
  if (!over()) return DealSources{sha256_hex(secret)};
  return DealSources{sha256_hex(secret), secret, contributions()};
}

Update Sitting::update_for(Viewer viewer) const {
  Update update{
      .status = status(), .seat = viewer, .prompt = prompt(viewer), .outcome = match_.outcome()};
  if (over()) update.deal = deal_sources();
  if (status() == GameStatus::kAborted) update.aborted_by = progress_.ending;
  return update;
}

State Sitting::state_for(std::optional<PlayerId> player, EventLines events) const {
  const Viewer seat = seat_of(player);
  State state{.id = header_.public_id,
              .rules = &match_.rules(),
              .options = header_.setup.options,
              .rated = header_.rated,
              .known_deal = header_.known_deal,
              .listed = header_.listed,
              .shuffle_seats = header_.shuffle_seats,
              .clock = header_.clock,
              .is_host = player == header_.host,
              .made_by = header_.made_by,
              .expires_at = header_.expires_at,
              .origin = header_.origin,
              .update = update_for(seat)};
  state.update.events = std::move(events);
  state.update.seating = seating_;
  state.update.invited = invited_;
  state.update.deal = deal_sources();
  return state;
}

Snapshot Sitting::snapshot() const {
  Snapshot snapshot = current_rows();
  for (Seat seat = 0; match_.outcome() && seat < seating_.size(); ++seat) {
    const auto* const tallies = match_.game().part<Tallies>();
    snapshot.tallies.push_back(tallies ? tallies->tally(seat) : SeatTally());
  }
  if (over() && match_.game().part<SqlProjection>())
    snapshot.details = match_.game().part<SqlProjection>()->details();
  return snapshot;
}

Snapshot Sitting::current_rows() const {
  Snapshot snapshot{.progress = progress_, .placement = placement_of(match_.game())};
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    SeatRow row{.player = header_.origin ? named_in_tags(seat) : seating_[seat],
                .to_move = prompt_id(seat) != 0,
                .invited = invited_[seat],
                .resigned = absences_.resigned()[seat]};
    if (row.to_move) {
      row.asked_at = clocks_.asked_at(seat);
      row.deadline = clocks_.deadline(seat);
    }
    if (const auto& outcome = match_.outcome()) {
      row.result = outcome->results[seat];
    } else if (status() != GameStatus::kAborted) {
      row.result.result = kInProgress;
    }
    snapshot.seats.push_back(std::move(row));
  }
  return snapshot;
}

}  // namespace parlor
