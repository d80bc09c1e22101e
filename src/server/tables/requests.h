#pragma once

#include "base/json_reader.h"
#include "engine/options_json.h"
#include "server/tables/json.h"
#include "server/tables/table_request.h"

namespace parlor {

struct SourceGameJson {
  std::string game;
  std::int64_t move = 0;
};
BOOST_DESCRIBE_STRUCT(SourceGameJson, (), (game, move))

/// A misspelt field is refused, as it would start a game that is not the one meant.
struct OrderJson {
  static constexpr std::string_view kDescription =
      "A new table. `pace` is natural, quick or instant.";
  std::string game;
  std::vector<std::string> seats;
  json::Omittable<GivenOptions> options;
  bool rated = false, listed = false, shuffle_seats = false;
  json::Omittable<std::string> position, seed, pace;
  std::optional<ClockJson> clock;
  json::Omittable<SourceGameJson> from;
};
BOOST_DESCRIBE_STRUCT(OrderJson, (),
                      (game, seats, options, rated, listed, shuffle_seats, position, seed, pace,
                       clock, from))

struct ActionRequestJson : IgnoresUnknownFields {
  static constexpr std::string_view kDescription =
      "`seat` is the seat that the caller believes it holds.";
  std::int64_t prompt = 0;
  std::string action;
  json::Omittable<std::int64_t> seat;
};
BOOST_DESCRIBE_STRUCT(ActionRequestJson, (), (prompt, action, seat))

struct CommandRequestJson : IgnoresUnknownFields {
  static constexpr std::string_view kDescription =
      "`command` is a Command, or one of the seat's possibleOrders with _on or _off.";
  std::string command;
  json::Omittable<std::int64_t> seat;
};
BOOST_DESCRIBE_STRUCT(CommandRequestJson, (), (command, seat))

Result<TableRequest> table_request_from(OrderJson order);
Result<Entry> entry_from(ActionRequestJson request, const Player& player);
Result<Entry> entry_from(const CommandRequestJson& request, const Player& player);
/// Reads a message of a stream, which is an action or a command.
Result<Entry> entry_from(const boost::json::object& message, const Player& player);

}  // namespace parlor
