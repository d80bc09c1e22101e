#include "net/wire.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "club/bots.h"

namespace parlor::net {
namespace {

namespace json = boost::json;

/// Builds an object out of values and of JSON that is text already, as events are.
class Body {
 public:
  template <class Value>
  Body& add(std::string_view name, const Value& value) {
    return add_json(name, json::serialize(json::value(value)));
  }
  Body& add_json(std::string_view name, std::string_view json) {
    text_.append(text_.empty() ? "{\"" : ",\"").append(name).append("\":").append(json);
    return *this;
  }
  [[nodiscard]] std::string text() const { return text_ + '}'; }

 private:
  std::string text_;
};

template <class Items, class ToJson>
std::string array_of(const Items& items, ToJson to_json) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(to_json(item));
  return text + ']';
}

template <class T>
json::value or_null(const std::optional<T>& value) {
  return value ? json::value(*value) : json::value();
}

json::value or_null(const std::string& text) {
  return text.empty() ? json::value() : json::value(text);
}

std::string events_json(const EventLines& events) {
  if (events.empty()) return "[]";
  std::string text = '[' + events;
  std::ranges::replace(text, '\n', ',');
  text.back() = ']';
  return text;
}

json::value prompt_json(const std::optional<Prompt>& prompt) {
  if (!prompt) return nullptr;
  return json::object{{"id", prompt->id},
                      {"actions", json::array(prompt->actions.begin(), prompt->actions.end())}};
}

json::value player_json(const Player& player) {
  return json::object{{"id", player.id}, {"name", player.name}, {"account", player.has_account}};
}

json::value seats_json(const Seating& seating) {
  json::array seats;
  for (const auto& player : seating) {
    seats.push_back(json::object{{"seat", seats.size()},
                                 {"name", player ? json::value(player->name) : json::value()},
                                 {"player", player ? player_json(*player) : json::value()},
                                 {"bot", player ? or_null(player->bot) : json::value()}});
  }
  return seats;
}

void add_outcome(Body& body, const std::optional<Outcome>& outcome) {
  if (!outcome) return;
  Seat seat = 0;
  body.add("ending", outcome->ending);
  // Boost would write 0.5 as 5E-1, and 1 as 1E0.
  body.add_json("results", array_of(outcome->results, [&seat](const SeatResult& result) {
                  return fmt::format(
                      R"({{"seat":{},"place":{},"result":"{}","score":{},"points":{}}})", seat++,
                      result.place, result.result, result.score, result.points);
                }));
}

Body& add_update(Body& body, const Update& update) {
  body.add("status", name_of(update.status));
  if (update.seating) body.add("seats", seats_json(*update.seating));
  body.add_json("events", events_json(update.events)).add("prompt", prompt_json(update.prompt));
  add_outcome(body, update.outcome);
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
      .add("invite", invite)
      .add("host", state.is_host)
      .add("seat", or_null(state.update.seat));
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

std::string rules_json(const Rules* rules) {
  const auto bots = bots_of(*rules);
  return Body()
      .add("name", rules->name)
      .add("title", rules->title)
      .add("min_seats", rules->min_seats)
      .add("max_seats", rules->max_seats)
      .add("usual_seats", rules->usual_seats)
      .add("roles", json::array(rules->roles.begin(), rules->roles.end()))
      .add("bots", json::array(bots.begin(), bots.end()))
      .add("draws_by_agreement", rules->draws_by_agreement)
      .add_json("options", array_of(rules->options.specs, spec_json))
      .add_json("implied", array_of(rules->options.implied, implied_json))
      .add_json("standing_orders", array_of(rules->standing_orders, order_json))
      .text();
}

std::string listing_json(const GameListing& game, PlayerId player) {
  Seating seating;
  Viewer seat;
  Outcome outcome{.ending = game.progress.ending};
  for (const SeatRow& row : game.seats) {
    if (row.player && row.player->id == player) seat = seating.size();
    seating.push_back(row.player);
    outcome.results.push_back(row.result);
  }
  Body body;
  body.add("id", game.public_id)
      .add("game", game.kind)
      .add("status", name_of(game.progress.status))
      .add("seats", seats_json(seating))
      .add("seat", or_null(seat))
      .add("my_turn", seat && game.seats[*seat].to_move)
      .add("created_at", game.created_at)
      .add("end_time", or_null(game.progress.end_time));
  if (game.progress.status == GameStatus::kFinished) add_outcome(body, outcome);
  return body.text();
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

std::string listing_body(std::span<const GameListing> games, PlayerId player, bool more) {
  const auto to_json = [player](const GameListing& game) { return listing_json(game, player); };
  return Body().add_json("games", array_of(games, to_json)).add("more", more).text();
}

std::string state_body(const State& state, std::string_view invite) {
  Body body;
  return add_state(body, state, invite).text();
}

std::string prompt_body(const Update& update) {
  Body body;
  body.add("status", name_of(update.status)).add("prompt", prompt_json(update.prompt));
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
  return add_update(Body().add("type", "update"), update).text();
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
