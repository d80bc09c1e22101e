#include "server/rules/rules.h"

#include "server/tables/bots/bots.h"
#include "net/wire/body.h"
#include "records/record.h"

namespace parlor::net {
namespace {

boost::json::value option_json(const OptionValue& value) {
  return std::visit([](const auto& held) { return boost::json::value(held); }, value);
}

std::string spec_json(const OptionSpec& spec) {
  boost::json::array choices;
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
  boost::json::array formats{kOwnFormat};
  for (const Format& format : rules->notation.formats) {
    if (format.write != nullptr) formats.emplace_back(format.name);
  }
  return Body()
      .add("name", rules->name)
      .add("title", rules->title)
      .add("min_seats", rules->seats.min)
      .add("max_seats", rules->seats.max)
      .add("usual_seats", rules->seats.usual)
      .add("roles", boost::json::array(rules->seats.roles.begin(), rules->seats.roles.end()))
      .add("bots", boost::json::array(bots.begin(), bots.end()))
      .add("formats", formats)
      .add("draws_by_agreement", rules->traits.draws_by_agreement)
      .add("takebacks", rules->traits.takebacks)
      .add_json("options", array_of(rules->options.specs, spec_json))
      .add_json("implied", array_of(rules->options.implied, implied_json))
      .add_json("standing_orders", array_of(rules->orders.standing, order_json))
      .add_json("statistics", array_of(rules->statistics, statistic_title_json))
      .text();
}

}  // namespace

std::string rules_body(Registry registry) {
  return Body().add_json("games", array_of(registry, rules_json)).text();
}

}  // namespace parlor::net
