#include "server/tables/json.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "net/wire/parts.h"

namespace parlor::net {
namespace {

void append_events(std::string& text, std::string_view events) {
  text += '[';
  const std::size_t first = text.size();
  text += events;
  for (std::size_t end = text.find('\n', first); end != std::string::npos;
       end = text.find('\n', end))
    text[end] = ',';
  if (!events.empty()) text.pop_back();
  text += ']';
}

std::string events_json(const EventLines& events) {
  std::string text;
  append_events(text, events);
  return text;
}

void append_prompt(std::string& text, const std::optional<Prompt>& prompt) {
  if (!prompt) {
    text += "null";
    return;
  }
  text.append(R"({"id":)").append(std::to_string(prompt->id)).append(R"(,"actions":[)");
  for (const std::string& action : prompt->actions) {
    if (text.back() != '[') text += ',';
    append_json_string(text, action);
  }
  text += "]}";
}

boost::json::value deal_json(const DealSources& deal) {
  boost::json::object object{{"commitment", deal.commitment}};
  if (deal.secret.empty()) return object;
  object["secret"] = deal.secret;
  object["contributions"] =
      boost::json::array(deal.contributions.begin(), deal.contributions.end());
  return object;
}

boost::json::value origin_json(const Origin& origin) {
  boost::json::object tags;
  for (const auto& [name, value] : origin.tags) tags[name] = value;
  return boost::json::object{{"format", origin.format}, {"tags", std::move(tags)}};
}

Body& add_update(Body& body, const Update& update) {
  append_json_string(body.member("status"), name_of(update.status));
  if (update.seating) body.add("seats", seats_json(*update.seating, update.invited));
  if (update.deal) body.add("deal", deal_json(*update.deal));
  append_events(body.member("events"), update.events);
  append_prompt(body.member("prompt"), update.prompt);
  add_outcome(body, update.outcome);
  if (!update.aborted_by.empty()) body.add("ending", update.aborted_by);
  return body;
}

Body& add_state(Body& body, const State& state, std::string_view invite) {
  body.add("id", state.id)
      .add("game", state.rules->name)
      .add_json("options", to_json(state.options))
      .add("rated", state.rated)
      .add("known_deal", state.known_deal)
      .add("listed", state.listed)
      .add("shuffle_seats", state.shuffle_seats)
      .add_json("clock", clock_json(state.clock))
      .add("invite", invite)
      .add("host", state.is_host)
      .add("made_by", player_json_if_any(state.made_by))
      .add("seat", or_null(state.update.seat));
  if (state.origin) body.add("imported", origin_json(*state.origin));
  if (state.update.status == GameStatus::kWaiting) body.add("expires_at", state.expires_at);
  return add_update(body, state.update);
}

Body& add_refusal(Body& body, const Refusal& refusal) {
  body.add("code", name_of(refusal.code));
  if (!refusal.reason.empty()) body.add("reason", refusal.reason);
  return body.add("message", refusal.message.english());
}

}  // namespace

std::string error_body(const Refusal& refusal) {
  Body body;
  return add_refusal(body, refusal).text();
}

std::string listing_body(std::span<const GameListing> games, PlayerId player, bool more,
                         Millis now) {
  const auto to_json = [player](const GameListing& game) { return listing_json(game, player); };
  return Body()
      .add_json("games", array_of(games, to_json))
      .add("more", more)
      .add("now", now)
      .text();
}

std::string state_body(const State& state, std::string_view invite) {
  Body body;
  return add_state(body, state, invite).text();
}

std::string prompt_body(const Update& update) {
  Body body;
  append_prompt(body.add("status", name_of(update.status)).member("prompt"), update.prompt);
  add_outcome(body, update.outcome);
  return body.text();
}

std::string history_body(const History& history) {
  Body body;
  body.add_json("frames", array_of(history.frames, events_json));
  if (!history.moves.empty())
    body.add("moves", boost::json::array(history.moves.begin(), history.moves.end()));
  return body.text();
}

std::string verdict_body(const Result<>& verdict) {
  Body body;
  body.add("ok", verdict.has_value());
  if (!verdict) body.add("error", verdict.error().message.english());
  return body.text();
}

std::string review_body(const ReviewState& review) {
  constexpr std::array kStatuses = {"none", "queued", "done"};
  return Body()
      .add("status", kStatuses.at(static_cast<std::size_t>(review.status)))
      .add_json("progress", fmt::format("{:.3g}", review.progress))
      .add("unit", review.mind->unit)
      .add_json("near_tie", fmt::format("{}", review.mind->near_tie))
      .add("strength", review.mind->strength)
      .add_json("decisions", array_of(review.decisions,
                                      [](const Decision& decision) {
                                        return '{' + json_members(decision) + '}';
                                      }))
      .text();
}

std::string snapshot_message(const State& state, std::string_view invite) {
  return add_state(Body().add("type", "snapshot"), state, invite).text();
}

std::string update_message(const Update& update) {
  constexpr std::size_t kRoomForAPrompt = 1000;
  Body body(update.events.size() + kRoomForAPrompt);
  return std::move(add_update(body.add_json("type", R"("update")"), update)).text();
}

std::string ok_message(const Entry& entry) {
  if (entry.type == Entry::kAction)
    return fmt::format(R"({{"type":"ok","prompt":{}}})", entry.prompt);
  return Body().add("type", "ok").add("command", entry.type).text();
}

std::string error_message(const Refusal& refusal, std::optional<std::int64_t> prompt) {
  return add_refusal(Body().add("type", "error").add("prompt", or_null(prompt)), refusal).text();
}

}  // namespace parlor::net
