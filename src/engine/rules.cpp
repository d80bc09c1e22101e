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
  return refuse(Code::kBadOption, tr("there is no game {name}; the games are: {names}",
                                     in_quotes(name), fmt::format("{}", fmt::join(names, ", "))));
}

}  // namespace parlor
