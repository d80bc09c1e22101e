#include "engine/rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"

namespace parlor {

Result<const Rules*> find_rules(Registry registry, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Rules* rules : registry) {
    if (rules->name == name) return rules;
    names.push_back(rules->name);
  }
  return refuse(Code::kBadOption, fmt::format("there is no game {}; the games are: {}",
                                              in_quotes(name), fmt::join(names, ", ")));
}

}  // namespace parlor
