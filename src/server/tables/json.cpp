#include "server/tables/json.h"

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>

namespace parlor {
namespace {

std::optional<PlayerJson> player_json_if_any(const std::optional<Player>& player) {
  return player && player->id != 0 ? std::optional(player_json(*player)) : std::nullopt;
}

SeatJson seat_json(Seat seat, const std::optional<Player>& player,
                   const std::optional<Player>& invited, bool is_local) {
  SeatJson json{seat, player ? std::optional(player->name) : std::nullopt,
                player_json_if_any(player), player ? or_null(player->bot) : std::nullopt,
                player_json_if_any(invited)};
  if (is_local) json.here = true;
  return json;
}

std::vector<SeatJson> seats_json(const Update& update) {
  std::vector<SeatJson> seats;
  for (const auto& player : update.seating.value()) {
    const Seat seat = seats.size();
    seats.push_back(seat_json(seat, player, update.invited.at(seat), update.local_seats[seat]));
  }
  return seats;
}

std::vector<std::string_view> commands_json(CommandSet commands) {
  std::vector<std::string_view> names;
  boost::mp11::mp_for_each<entry::Any>([&]<class Kind>(const Kind& /*kind*/) {
    if (commands[boost::mp11::mp_find<entry::Any, Kind>::value]) names.push_back(Kind::kName);
  });
  return names;
}

PlayJson play_json(const Update& update, bool with_details) {
  PlayJson play{.events = event_list(update.events), .prompt = update.prompt};
  if (update.commands && with_details) play.commands = commands_json(*update.commands);
  if (const auto& after = update.after_game; after && with_details) {
    play.cut_short = after->cut_short;
    play.may_play_on = after->may_play_on;
    play.may_rematch = after->may_rematch;
  }
  if (const auto& deal = update.deal) {
    play.deal = deal->secret.empty()
                    ? DealJson{deal->commitment}
                    : DealJson{deal->commitment, deal->secret, deal->contributions};
  }
  return play;
}

OutcomeJson ending_json(const Update& update) {
  return update.aborted_by.empty() ? outcome_json(update.outcome) : OutcomeJson{update.aborted_by};
}

}  // namespace

std::optional<ClockJson> clock_json(const ClockSetting& clock) {
  if (!clock.is_set()) return std::nullopt;
  const auto in = [](Millis unit, Millis time) {
    return static_cast<double>(time) / static_cast<double>(unit);
  };
  if (clock.in_days()) return ClockJson{.days = in(kDay, clock.per_move)};
  ClockJson live{.bank = in(kSecond, clock.bank)};
  if (clock.per_move > 0) live.per_move = in(kSecond, clock.per_move);
  if (clock.increment > 0 || clock.per_move == 0) live.increment = in(kSecond, clock.increment);
  if (clock.refill) live.refill = true;
  return live;
}

OutcomeJson outcome_json(const std::optional<Outcome>& outcome) {
  if (!outcome) return {};
  std::vector<ResultJson> results;
  for (const SeatResult& result : outcome->results)
    results.push_back({results.size(), result.place, result.result, result.score, result.points});
  return {outcome->ending, std::move(results)};
}

StateJson state_json(const State& state, std::string invite, bool with_details) {
  const Update& update = state.update;
  TableJson table{.id = state.id,
                  .game = state.rules->name,
                  .options = state.options,
                  .rated = state.rated,
                  .known_deal = state.known_deal,
                  .listed = state.listed,
                  .shuffle_seats = state.shuffle_seats,
                  .clock = clock_json(state.clock),
                  .invite = std::move(invite),
                  .host = state.is_host,
                  .made_by = player_json_if_any(state.made_by),
                  .seat = update.seat,
                  .status = update.status,
                  .seats = seats_json(update)};
  if (const auto& origin = state.origin) {
    boost::json::object tags;
    for (const auto& [name, value] : origin->tags) tags[name] = value;
    table.imported = OriginJson{origin->format, {boost::json::serialize(tags)}};
  }
  if (with_details) table.slow = state.clock.is_slow();
  if (update.status == GameStatus::kWaiting) table.expires_at = state.expires_at;
  return {std::move(table), play_json(update, with_details), ending_json(update)};
}

ListingJson listing_json(const GameListing& game, PlayerId player) {
  ListingJson listing{.id = game.public_id,
                      .game = game.kind,
                      .status = game.progress.status,
                      .options = game.options,
                      .clock = clock_json(game.clock),
                      .rated = game.rated,
                      .made_by = player_json_if_any(game.made_by),
                      .created_at = game.created_at,
                      .end_time = game.progress.end_time};
  Outcome outcome{.ending = game.progress.ending};
  for (const SeatRow& row : game.seats) {
    const bool is_own = row.player && row.player->id == player;
    if (player != 0 && (is_own || row.local_to == player)) {
      listing.resigned = row.resigned && (listing.resigned || !listing.seat);
      // A host's own seat comes before those of the local players.
      if (!listing.seat || (is_own && game.seats[*listing.seat].local_to != 0))
        listing.seat = listing.seats.size();
      if (row.to_move && !std::exchange(listing.my_turn, true)) listing.deadline = row.deadline;
    }
    listing.invited = listing.invited || (row.invited && row.invited->id == player);
    listing.seats.push_back(
        seat_json(listing.seats.size(), row.player, row.invited, row.local_to != 0));
    outcome.results.push_back(row.result);
  }
  if (game.progress.status == GameStatus::kFinished)
    static_cast<OutcomeJson&>(listing) = outcome_json(outcome);
  return listing;
}

std::vector<ListingJson> listings_json(const std::vector<GameListing>& games, PlayerId player) {
  std::vector<ListingJson> listings;
  listings.reserve(games.size());
  for (const GameListing& game : games) listings.push_back(listing_json(game, player));
  return listings;
}

OkJson ok_json(const Entry& entry) {
  if (const entry::Action* const action = entry.action()) return {.prompt = action->prompt};
  return {.command = std::string(entry.type())};
}

std::string snapshot_message(const State& state, std::string invite, bool with_details) {
  return json::to_string(
      SnapshotMessageJson{{}, state_json(state, std::move(invite), with_details)});
}

std::string update_message(const Update& update, bool with_details) {
  UpdateMessageJson message{
      {}, {update.status}, play_json(update, with_details), ending_json(update)};
  if (update.seating) message.seats = seats_json(update);
  constexpr std::size_t kRoomForAPrompt = 1000;
  std::string text;
  text.reserve(update.events.size() + kRoomForAPrompt);
  json::write(text, message);
  return text;
}

}  // namespace parlor
