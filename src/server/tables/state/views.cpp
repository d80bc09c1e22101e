#include "server/tables/state/views.h"

#include "base/crypto.h"
#include "server/tables/state/commands.h"
#include "server/tables/state/imported.h"
#include "server/tables/state/opening.h"
#include "server/tables/state/timing/pace.h"
#include "server/tables/state/timing/timeouts.h"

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
constexpr Property kTakebackConsent{"takebackConsent"};
constexpr Property kContinuedAfter{"continuedAfter"};
constexpr Property kRematchAt{"rematch"};
constexpr Property kTournament{"tournament"};

void add_seats(View& view, const Property& property, SeatSet seats) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    if (seats[seat]) view.open.add(kTableObject, property, static_cast<int>(seat));
  }
}

void add_time(View& view, const Property& property, std::optional<Millis> time) {
  if (time) view.open.add(kTableObject, property, std::to_string(*time));
}

AfterGame after_game(const TableState& table, Viewer viewer) {
  const bool is_open_to_study = (table.header.origin || table.status() == GameStatus::kFinished) &&
                                table.match.knows_every_seat();
  return {.cut_short = !table.match.game().outcome(),
          .may_play_on = is_open_to_study && table.seats.size() >= table.match.rules().seats.min,
          .may_rematch = viewer && table.rematch.empty() && check_rematch(table) &&
                         may_offer_rematch(table, *viewer)};
}

}  // namespace

void show_player(View& view, Seat seat, std::string_view name) {
  const Object player{&kPlayerClass, static_cast<int>(seat)};
  view.open.add(player, kPlayerIndex, player.id);
  if (!name.empty()) view.open.add(player, kPlayerName, std::string(name));
}

void TableView::show(View& view) const {
  for (Seat seat = 0; seat < table.seats.players.size(); ++seat) {
    const auto& player = table.seats.players[seat];
    show_player(view, seat, player ? std::string_view(player->name) : "");
  }
  if (table.takebacks.latest && view.history_seen > table.takebacks.latest->history_kept) {
    view.history_seen = table.takebacks.latest->history_kept;
    view.withdrawn = table.takebacks.latest->history_withdrawn;
  }
  // The game is hidden before the start, or a player could look at a hand and then give up the
  // seat.
  if (table.progress.start_time || !table.traits().has_secrets || table.copied_moves)
    table.match.show(view);
  table.orders.show(view, table.dealt_game());
  table.clocks.show(view, table.traits().has_secret_answers);
  table.absences.show(view);
  table.notices.show(view);
  if (table.copied_moves) view.open.add(kTableObject, kContinuedAfter, *table.copied_moves);
  if (!table.rematch.empty()) view.open.add(kTableObject, kRematchAt, table.rematch);
  if (!table.tournament.empty()) view.open.add(kTableObject, kTournament, table.tournament);
  if (table.status() != GameStatus::kPlaying) return;

  if (table.takebacks.offer) {
    view.open.add(kTableObject, kTakebackOffer, static_cast<int>(*table.takebacks.offer));
    add_seats(view, kTakebackConsent, table.takebacks.consents);
  }
  add_seats(view, table.pause.began_at ? kResumeOffer : kPauseOffer, table.pause.votes);
  add_time(view, kPausedAt, table.pause.began_at);
  add_time(view, kResumesAt, table.pause.ends_at);
  if (table.waits.phase == WaitPhase::kBetweenRounds) {
    if (!table.pause.began_at) add_time(view, kNextDealAt, table.prompts.since + kLongestBreak);
    add_seats(view, kReady, table.waits.ready);
  } else if (table.header.clock.in_days() && !table.pause.began_at) {
    add_time(view, kClaimFrom, claim_time(table));
  }
}

std::optional<DealSources> deal_sources(const TableState& table) {
  if (!table.traits().has_secrets || table.header.known_deal) return std::nullopt;
  const std::string& secret = table.header.setup.secret;
  if (!table.over()) return DealSources{sha256_hex(secret)};
  return DealSources{sha256_hex(secret), secret, table.seats.given_contributions()};
}

Update update_for(const TableState& table, Viewer viewer) {
  Update update{.status = table.status(),
                .seat = viewer,
                .prompt = table.prompt(table.acting_seat(viewer)),
                .outcome = table.match.outcome()};
  if (table.over()) {
    update.deal = deal_sources(table);
    update.after_game = after_game(table, viewer);
  }
  if (table.status() == GameStatus::kAborted) update.aborted_by = table.progress.ending;
  return update;
}

State state_for(const TableState& table, std::optional<PlayerId> player, EventLines events) {
  const Viewer seat = table.seats.seat_of(player);
  State state{.id = table.header.public_id,
              .rules = &table.match.rules(),
              .options = table.header.setup.options,
              .rated = table.header.rated,
              .known_deal = table.header.known_deal,
              .listed = table.header.listed,
              .shuffle_seats = table.header.shuffle_seats,
              .clock = table.header.clock,
              .is_host = player == table.header.host,
              .made_by = table.header.made_by,
              .expires_at = table.header.expires_at,
              .origin = table.header.origin,
              .update = update_for(table, seat)};
  state.update.commands = commands_for(table, player);
  state.update.events = std::move(events);
  state.update.seating = table.seats.players;
  state.update.invited = table.seats.invited;
  state.update.local_seats = table.seats.local_seats();
  state.update.deal = deal_sources(table);
  return state;
}

Snapshot all_rows(const TableState& table) {
  Snapshot snapshot = current_rows(table);
  for (Seat seat = 0; table.match.outcome() && seat < table.seats.players.size(); ++seat) {
    const auto* const tallies = table.match.game().part<Tallies>();
    snapshot.tallies.push_back(tallies != nullptr ? tallies->tally(seat) : SeatTally());
  }
  const auto* const projection = table.match.game().part<SqlProjection>();
  if (table.over() && projection != nullptr) snapshot.details = projection->details();
  if (table.over()) snapshot.variant = variant_of(table.match.rules(), table.match.setup());
  if (table.match.outcome()) snapshot.opening = opening_of(table);
  return snapshot;
}

Snapshot current_rows(const TableState& table) {
  Snapshot snapshot{.progress = table.progress, .placement = placement_of(table.match.game())};
  snapshot.seats.reserve(table.seats.size());
  const SeatSet local_seats = table.seats.local_seats();
  for (Seat seat = 0; seat < table.seats.players.size(); ++seat) {
    SeatRow row{.player = table.header.origin ? player_named_in_tags(table, seat)
                                              : table.seats.players[seat],
                .to_move = table.prompt_id(seat) != 0,
                .invited = table.seats.invited[seat],
                .resigned = table.absences.resigned()[seat],
                .local_to = local_seats[seat] ? table.header.host : 0};
    if (row.to_move) {
      row.asked_at = table.clocks.asked_at(seat);
      row.deadline = table.clocks.deadline(seat);
    }
    if (const auto& outcome = table.match.outcome()) {
      row.result = outcome->results[seat];
    } else if (table.status() != GameStatus::kAborted) {
      row.result.result = kInProgress;
    }
    snapshot.seats.push_back(std::move(row));
  }
  return snapshot;
}

}  // namespace parlor
