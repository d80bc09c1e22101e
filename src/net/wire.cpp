#include "net/wire.h"

#include <fmt/format.h>

#include <algorithm>

#include "club/bots.h"
#include "core/record.h"
#include "core/text.h"
#include "net/body.h"

namespace parlor::net {
namespace {

namespace json = boost::json;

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

json::value deal_json(const DealSources& deal) {
  json::object object{{"commitment", deal.commitment}};
  if (deal.secret.empty()) return object;
  object["secret"] = deal.secret;
  object["contributions"] = json::array(deal.contributions.begin(), deal.contributions.end());
  return object;
}

json::value origin_json(const Origin& origin) {
  json::object tags;
  for (const auto& [name, value] : origin.tags) tags[name] = value;
  return json::object{{"format", origin.format}, {"tags", std::move(tags)}};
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
      .add("seat", or_null(state.update.seat));
  if (state.origin) body.add("imported", origin_json(*state.origin));
  if (state.update.status == GameStatus::kWaiting) body.add("expires_at", state.expires_at);
  return add_update(body, state.update);
}

Body& add_refusal(Body& body, const Refusal& refusal) {
  body.add("code", name_of(refusal.code));
  if (!refusal.reason.empty()) body.add("reason", refusal.reason);
  return body.add("message", refusal.message);
}

json::value option_json(const OptionValue& value) {
  return std::visit([](const auto& held) { return json::value(held); }, value);
}

std::string spec_json(const OptionSpec& spec) {
  json::array choices;
  for (const OptionValue& choice : spec.choices) choices.push_back(option_json(choice));
  return Body()
      .add("name", spec.name)
      .add("title", spec.title)
      .add("description", spec.description)
      .add("default", option_json(spec.usual))
      .add("choices", choices)
      .add("advanced", spec.advanced)
      .text();
}

std::string implied_json(const ImpliedOptions& implied) {
  return Body()
      .add("seats", or_null(implied.seats))
      .add("preset", or_null(std::string(implied.preset)))
      .add_json("options", to_json(implied.options))
      .text();
}

std::string order_json(const StandingOrder& order) {
  return Body()
      .add("name", order.name)
      .add("title", order.title)
      .add("description", order.description)
      .text();
}

std::string statistic_title_json(const Statistic& statistic) {
  return Body().add("name", statistic.name).add("title", statistic.title).text();
}

std::string rules_json(const Rules* rules) {
  const auto bots = bots_of(*rules);
  json::array formats{kOwnFormat};
  for (const Format& format : rules->formats) {
    if (format.write != nullptr) formats.emplace_back(format.name);
  }
  return Body()
      .add("name", rules->name)
      .add("title", rules->title)
      .add("min_seats", rules->min_seats)
      .add("max_seats", rules->max_seats)
      .add("usual_seats", rules->usual_seats)
      .add("roles", json::array(rules->roles.begin(), rules->roles.end()))
      .add("bots", json::array(bots.begin(), bots.end()))
      .add("formats", formats)
      .add("draws_by_agreement", rules->draws_by_agreement)
      .add("takebacks", rules->takebacks)
      .add_json("options", array_of(rules->options.specs, spec_json))
      .add_json("implied", array_of(rules->options.implied, implied_json))
      .add_json("standing_orders", array_of(rules->standing_orders, order_json))
      .add_json("statistics", array_of(rules->statistics, statistic_title_json))
      .text();
}

}  // namespace

std::string error_body(const Refusal& refusal) {
  Body body;
  return add_refusal(body, refusal).text();
}

std::string player_body(const Caller& caller) {
  return Body().add("player", caller ? player_json(caller->player) : json::value()).text();
}

std::string welcome_body(const Welcome& welcome) {
  return Body().add("token", welcome.token).add("player", player_json(welcome.player)).text();
}

std::string link_body(std::string_view code, std::string_view url, Millis expires_at) {
  return Body().add("link", code).add("url", url).add("expires_at", expires_at).text();
}

std::string rules_body(Registry registry) {
  return Body().add_json("games", array_of(registry, rules_json)).text();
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
    body.add("moves", json::array(history.moves.begin(), history.moves.end()));
  return body.text();
}

std::string verdict_body(const Checked<>& verdict) {
  Body body;
  body.add("ok", verdict.has_value());
  if (!verdict) body.add("error", verdict.error().message);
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
