#pragma once

#include <string>
#include <vector>

#include "base/json_writer.h"
#include "engine/events_json.h"
#include "server/api/json.h"
#include "server/tables/update.h"

namespace parlor {

BOOST_DESCRIBE_STRUCT(Prompt, (), (id, seat, actions))

struct SeatJson {
  Seat seat;
  std::optional<std::string> name;
  std::optional<PlayerJson> player;
  std::optional<std::string> bot;
  std::optional<PlayerJson> invited;
  json::Omittable<bool> here;
};
BOOST_DESCRIBE_STRUCT(SeatJson, (), (seat, name, player, bot, invited, here))

struct ClockJson {
  static constexpr std::string_view kDescription = "In seconds, but for days, which stands alone";
  json::Omittable<double> days, per_move, bank, increment;
  json::Omittable<bool> refill;
};
BOOST_DESCRIBE_STRUCT(ClockJson, (), (days, per_move, bank, increment, refill))

struct ResultJson {
  Seat seat;
  int place;
  std::string result;
  double score;
  double points;
};
BOOST_DESCRIBE_STRUCT(ResultJson, (), (seat, place, result, score, points))

/// How a game has ended, if it has.
struct OutcomeJson {
  json::Omittable<std::string> ending;
  json::Omittable<std::vector<ResultJson>> results;
};
BOOST_DESCRIBE_STRUCT(OutcomeJson, (), (ending, results))

struct DealJson {
  static constexpr std::string_view kDescription =
      "All but the commitment comes once the game is over";
  std::string commitment;
  json::Omittable<std::string> secret;
  json::Omittable<std::vector<std::string>> contributions;
};
BOOST_DESCRIBE_STRUCT(DealJson, (), (commitment, secret, contributions))

struct OriginJson {
  std::string format;
  /// Raw text, which keeps the file's order.
  json::Raw<std::map<std::string, std::string>> tags;
};
BOOST_DESCRIBE_STRUCT(OriginJson, (), (format, tags))

/// What a state and an update share.
struct PlayJson {
  json::Omittable<DealJson> deal;
  json::Omittable<std::vector<std::string_view>> commands;
  json::Omittable<bool> cut_short, may_play_on, may_rematch;
  EventList events;
  std::optional<Prompt> prompt;
};
BOOST_DESCRIBE_STRUCT(PlayJson, (),
                      (deal, commands, cut_short, may_play_on, may_rematch, events, prompt))

struct TableJson {
  std::string id;
  std::string_view game;
  Options options;
  bool rated, known_deal, listed, shuffle_seats;
  std::optional<ClockJson> clock;
  json::Omittable<bool> slow;
  std::string invite;
  bool host;
  std::optional<PlayerJson> made_by;
  Viewer seat;
  json::Omittable<OriginJson> imported;
  json::Omittable<Millis> expires_at;
  GameStatus status;
  std::vector<SeatJson> seats;
};
BOOST_DESCRIBE_STRUCT(TableJson, (),
                      (id, game, options, rated, known_deal, listed, shuffle_seats, clock, slow,
                       invite, host, made_by, seat, imported, expires_at, status, seats))

struct StateJson : TableJson, PlayJson, OutcomeJson {
  static constexpr std::string_view kDescription =
      "`host` is whether the caller made the table, and `made_by` is null for an imported game. "
      "`expires_at` is present until the game starts. With `details=true` come `commands` and "
      "`slow`, and `cut_short`, `may_play_on` and `may_rematch` once the game is over.";
};
BOOST_DESCRIBE_STRUCT(StateJson, (TableJson, PlayJson, OutcomeJson), ())

struct SnapshotMessageJson : Typed<"snapshot">, StateJson {};
BOOST_DESCRIBE_STRUCT(SnapshotMessageJson, (Typed<"snapshot">, StateJson), ())

struct ChangesJson {
  GameStatus status;
  json::Omittable<std::vector<SeatJson>> seats;
};
BOOST_DESCRIBE_STRUCT(ChangesJson, (), (status, seats))

struct UpdateMessageJson : Typed<"update">, ChangesJson, PlayJson, OutcomeJson {};
BOOST_DESCRIBE_STRUCT(UpdateMessageJson, (Typed<"update">, ChangesJson, PlayJson, OutcomeJson), ())

struct ListingJson : OutcomeJson {
  static constexpr std::string_view kDescription =
      "`invited` is whether a seat is kept for the caller, and `resigned` whether a bot took over "
      "the caller's seat.";
  std::string id, game;
  GameStatus status;
  Options options;
  std::optional<ClockJson> clock;
  bool rated;
  std::vector<SeatJson> seats;
  Viewer seat;
  bool invited, resigned;
  std::optional<PlayerJson> made_by;
  bool my_turn;
  std::optional<Millis> deadline;
  Millis created_at;
  std::optional<Millis> end_time;
};
BOOST_DESCRIBE_STRUCT(ListingJson, (OutcomeJson),
                      (id, game, status, options, clock, rated, seats, seat, invited, resigned,
                       made_by, my_turn, deadline, created_at, end_time))

std::optional<ClockJson> clock_json(const ClockSetting& clock);
OutcomeJson outcome_json(const std::optional<Outcome>& outcome);
/// The details are what a user interface needs in order to hold none of the table's rules.
StateJson state_json(const State& state, std::string invite, bool with_details = false);
/// Returns the listing as `player` may see it, or with 0 as a stranger may.
ListingJson listing_json(const GameListing& game, PlayerId player);
std::vector<ListingJson> listings_json(const std::vector<GameListing>& games, PlayerId player);
OkJson ok_json(const Entry& entry);

/// The messages of a stream, as text.
std::string snapshot_message(const State& state, std::string invite, bool with_details = false);
std::string update_message(const Update& update, bool with_details = false);

}  // namespace parlor
