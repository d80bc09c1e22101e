#include "games/carcassonne/rules/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace parlor::carcassonne {
namespace {

/// A rule that comes with an expansion's tiles, but can also be switched on or off by itself.
struct ExpansionRule {
  std::string_view name;
  Set set;
  bool* in_play;
};

std::array<ExpansionRule, 5> expansion_rules(Edition& edition) {
  const auto figure = [&edition](Figure kind, Set set) {
    return ExpansionRule{name_of(kind), set, &edition.figures[static_cast<std::size_t>(kind)]};
  };
  return {figure(Figure::kBig, Set::kInns),
          ExpansionRule{"inn_cathedral", Set::kInns, &edition.inns_and_cathedrals},
          figure(Figure::kBuilder, Set::kTraders), figure(Figure::kPig, Set::kTraders),
          ExpansionRule{"goods", Set::kTraders, &edition.goods}};
}

Result<> switch_rules(Edition& edition, const OptionValue& names, bool on) {
  const auto rules = expansion_rules(edition);
  std::string list = std::get<std::string>(names);
  std::ranges::replace(list, ',', ' ');
  for (const std::string_view name : split(list, ' ')) {
    const auto* const rule = std::ranges::find(rules, name, &ExpansionRule::name);
    if (rule != rules.end()) {
      *rule->in_play = on;
    } else if (!name.empty()) {
      return refuse(
          Code::kBadOption,
          tr("with and without take big, inn_cathedral, builder, pig and goods, not {name}",
             in_quotes(name)));
    }
  }
  return {};
}

}  // namespace

std::vector<OptionSpec> option_specs() {
  const std::string none;
  return {
      {"farmers", "Farmers",
       "Followers may lie in fields, and score the cities beside them at the end.", true},
      {"river", "The River", "The game opens with twelve river tiles.", false},
      {"abbot", "The Abbot", "A figure for cloisters and gardens that can be called home early.",
       false},
      {"inns", "Inns & Cathedrals", "18 more tiles, a big follower, and room for a sixth player.",
       false},
      {"traders", "Traders & Builders", "24 more tiles, goods, a builder and a pig.", false},
      {.name = "tiny_city",
       .title = "A city of two tiles",
       .description = "It pays 4 points, and paid 2 in old editions.",
       .default_value = std::int64_t{4},
       .choices = {4, 2}},
      {"tiles_shown", "Remaining tiles", "The page lists the tiles that are still in the pile.",
       true},
      {.name = "with",
       .title = "With",
       .description = "Rules to have without their expansion's tiles.",
       .default_value = none,
       .advanced = true},
      {.name = "without",
       .title = "Without",
       .description = "Rules to leave out of their expansion.",
       .default_value = none,
       .advanced = true},
      {.name = "max_tiles",
       .title = "A short game",
       .description = "Ends after this many tiles; 0 for all.",
       .default_value = std::int64_t{0},
       .advanced = true},
      {.name = "deck",
       .title = "Deck",
       .description = "Tiles to put on top of the pile.",
       .default_value = none,
       .advanced = true,
       .needs_seed = true},
  };
}

Result<Edition> edition_of(const Options& options) {
  const auto on = [&options](std::string_view name) {
    return std::get<bool>(options.find(name)->second);
  };
  Edition edition{.farmers = on("farmers"),
                  .tiny_city = std::get<std::int64_t>(options.at("tiny_city")) == 2};
  for (std::size_t set = 1; set < kSetNames.size(); ++set) edition.sets[set] = on(kSetNames[set]);
  edition.figures[static_cast<std::size_t>(Figure::kAbbot)] = on("abbot");
  for (const ExpansionRule& rule : expansion_rules(edition)) *rule.in_play = edition.has(rule.set);
  return switch_rules(edition, options.at("with"), true)
      .and_then([&] { return switch_rules(edition, options.at("without"), false); })
      .map([&] { return edition; });
}

Options options_for(const Edition& edition) {
  Options options = {{"farmers", edition.farmers},
                     {"abbot", edition.has(Figure::kAbbot)},
                     {"tiny_city", std::int64_t{edition.tiny_city ? 2 : 4}}};
  for (std::size_t set = 1; set < kSetNames.size(); ++set)
    options.emplace(kSetNames[set], edition.sets[set]);
  std::vector<std::string_view> with;
  std::vector<std::string_view> without;
  Edition copy = edition;
  for (const ExpansionRule& rule : expansion_rules(copy)) {
    if (*rule.in_play != edition.has(rule.set))
      (*rule.in_play ? with : without).push_back(rule.name);
  }
  options.emplace("with", fmt::format("{}", fmt::join(with, " ")));
  options.emplace("without", fmt::format("{}", fmt::join(without, " ")));
  return options;
}

}  // namespace parlor::carcassonne
