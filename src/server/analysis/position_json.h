#pragma once

#include "base/json_reader.h"
#include "engine/options_json.h"
#include "records/study.h"

namespace parlor {

/// A position as a request gives it: a start, and the actions since.
struct PositionJson {
  static constexpr bool kHasDefaults = true;
  static constexpr std::string_view kDescription =
      "Only `game` is needed. `seed` and `contributions` decide the shuffle, as a record's secret "
      "does.";
  std::string game;
  json::Omittable<int> rules_version, seats;
  GivenOptions options;
  std::string position, seed;
  std::vector<std::string> contributions, actions;
};
BOOST_DESCRIBE_STRUCT(PositionJson, (),
                      (game, rules_version, seats, options, position, seed, contributions, actions))

/// A study without a tree. Nothing of it is checked against the rules yet.
inline Result<Study> study_at(Registry registry, const PositionJson& given) {
  if (given.game.empty()) return json::missing_field("game");
  return find_rules(registry, given.game).map([&given](const Rules* rules) {
    const auto seats = given.seats ? static_cast<std::size_t>(std::max(*given.seats, 0))
                                   : rules->seats.default_count;
    return Study{rules,
                 {given.rules_version.value_or(rules->version), seats, given.options.values,
                  given.position, given.seed, given.contributions},
                 given.actions};
  });
}

}  // namespace parlor
