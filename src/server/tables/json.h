#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/reviews/reviews.h"
#include "server/tables/update.h"

/// The JSON of games, their streams and refusals; docs/api.md describes it.
namespace parlor::net {

std::string error_body(const Refusal& refusal);

/// `more` says that the list goes on.
std::string listing_body(std::span<const GameListing> games, PlayerId player, bool more,
                         Millis now);
std::string state_body(const State& state, std::string_view invite);
std::string prompt_body(const Update& update);
std::string history_body(const History& history);
std::string verdict_body(const Result<>& verdict);
std::string review_body(const ReviewState& review);

std::string snapshot_message(const State& state, std::string_view invite);
std::string update_message(const Update& update);
/// Acknowledges an action or a command.
std::string ok_message(const Entry& entry);
std::string error_message(const Refusal& refusal, std::optional<std::int64_t> prompt);
inline constexpr std::string_view kHeartbeatMessage = R"({"type":"heartbeat"})";

}  // namespace parlor::net
