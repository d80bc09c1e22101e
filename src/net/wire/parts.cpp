#include "net/wire/parts.h"

#include <fmt/format.h>

namespace parlor::net {

boost::json::value player_json(const Player& player) {
  return boost::json::object{
      {"id", player.id}, {"name", player.name}, {"account", player.has_account}};
}

boost::json::value player_json_if_any(const Player& player) {
  return player.id == 0 ? boost::json::value() : player_json(player);
}

boost::json::value seats_json(const Seating& seating, const Seating& invited) {
  boost::json::array seats;
  for (const auto& player : seating) {
    const auto& awaited = invited.at(seats.size());
    seats.push_back(boost::json::object{
        {"seat", seats.size()},
        {"name", player ? boost::json::value(player->name) : boost::json::value()},
        {"player", player_json_if_any(player.value_or(Player()))},
        {"bot", player ? or_null(player->bot) : boost::json::value()},
        {"invited", awaited ? player_json(*awaited) : boost::json::value()}});
  }
  return seats;
}

std::string clock_json(const ClockSetting& clock) {
  if (!clock.is_set()) return "null";
  const auto in = [](Millis unit, Millis time) {
    return fmt::format("{}", static_cast<double>(time) / static_cast<double>(unit));
  };
  Body body;
  if (clock.in_days()) return body.add_json("days", in(kDay, clock.per_move)).text();
  if (clock.per_move > 0) body.add_json("per_move", in(kSecond, clock.per_move));
  body.add_json("bank", in(kSecond, clock.bank));
  if (clock.increment > 0 || clock.per_move == 0)
    body.add_json("increment", in(kSecond, clock.increment));
  return body.text();
}

void add_outcome(Body& body, const std::optional<Outcome>& outcome) {
  if (!outcome) return;
  Seat seat = 0;
  body.add("ending", outcome->ending);
  body.add_json("results", array_of(outcome->results, [&seat](const SeatResult& result) {
                  return fmt::format(
                      R"({{"seat":{},"place":{},"result":"{}","score":{},"points":{}}})", seat++,
                      result.place, result.result, result.score, result.points);
                }));
}

std::string listing_json(const GameListing& game, PlayerId player) {
  Seating seating;
  Seating invited;
  Viewer seat;
  bool is_invited = false;
  Outcome outcome{.ending = game.progress.ending};
  for (const SeatRow& row : game.seats) {
    if (row.player && row.player->id == player) seat = seating.size();
    is_invited = is_invited || (row.invited && row.invited->id == player);
    seating.push_back(row.player);
    invited.push_back(row.invited);
    outcome.results.push_back(row.result);
  }
  Body body;
  body.add("id", game.public_id)
      .add("game", game.kind)
      .add("status", name_of(game.progress.status))
      .add_json("options", to_json(game.options))
      .add_json("clock", clock_json(game.clock))
      .add("rated", game.rated)
      .add("seats", seats_json(seating, invited))
      .add("seat", or_null(seat))
      .add("invited", is_invited)
      .add("resigned", seat && game.seats[*seat].resigned)
      .add("made_by", player_json_if_any(game.made_by))
      .add("my_turn", seat && game.seats[*seat].to_move)
      .add("deadline", or_null(seat ? game.seats[*seat].deadline : std::nullopt))
      .add("created_at", game.created_at)
      .add("end_time", or_null(game.progress.end_time));
  if (game.progress.status == GameStatus::kFinished) add_outcome(body, outcome);
  return body.text();
}

}  // namespace parlor::net
