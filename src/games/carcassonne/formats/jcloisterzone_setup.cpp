#include "games/carcassonne/formats/jcloisterzone_setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/formats/jcloisterzone_tiles.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {
namespace {

// The names below are `squeezed`.

constexpr auto kSavedSets = std::to_array<std::pair<std::string_view, Set>>({
    {"basic", Set::kBase},
    {"river", Set::kRiver},
    {"river/1", Set::kRiver},
    {"innsandcathedrals", Set::kInns},
    {"tradersandbuilders", Set::kTraders},
});

constexpr auto kPlayedElements = std::to_array<std::string_view>(
    {"standardgame", "smallfollower", "farmers", "river", "abbot", "garden", "bigfollower", "inn",
     "cathedral", "builder", "pig", "traders", "tradegoods",
     // It comes with the traders, but no tile of our sets has one.
     "pigherd"});

/// Many saves list every rule. These bear on nothing but the table, or on sets and figures that
/// are refused themselves.
constexpr std::string_view kIdleRules =
    " randomseatingorder clockplayertime princessaction princessmustremoveknight fairyplacement"
    " fairyontile blackfairyplacement dragonmove dragonmoveafterscoring barnplacement"
    " multibarnallowed wagonmove bazaarnoauction hilltiebreaker onhillnumbertiebreaker"
    " espacevariant escapevariant escapergg gq11pigherd pigherdongqfarm usepigherdsindependently"
    " tunnelizeotherexpansions tunnelizeallexpansions moretunneltokens festivalreturn"
    " festivalfolloweronly keepmonasteries keepcloisters labyrinthvariant advancedlabyrinth"
    " cocfinalscoring countmove littlebuildingsscoring buldingsdifferentvalue kingandrobberscoring"
    " vineyardsforgarden robberssonaction meteoriteimpact ";

constexpr auto kSetupFields =
    std::to_array<std::string_view>({"sets", "expansions", "elements", "capabilities", "rules",
                                     "start", "timer", "options", "addons", "ai"});

/// One spelling for version 4's `BigFollower` and `BIG_FOLLOWER`, and the later `big-follower`.
std::string squeezed(std::string_view name) {
  std::string word = keyword(name);
  std::erase_if(word, [](char c) { return c == '-' || c == '_'; });
  return word;
}

bool is_switched_off(const boost::json::value& value) {
  if (value.is_object()) return value.get_object().empty();
  if (value.is_array()) return value.get_array().empty();
  if (value.is_number()) return value.to_number<double>() == 0;
  return value.is_null() || value == false || value == "off";
}

/// How many there are of a set or an element; `true` is one.
int quantity(const Item& item, std::string_view name) {
  const boost::json::value& value = item.fields().at(name);
  if (is_switched_off(value)) return 0;
  return value.is_bool() ? 1 : item.require<int>(name);
}

void read_sets(const Item& sets, SavedSetup& setup) {
  setup.edition.sets = {};
  std::vector<std::string> unknown;
  for (const auto& field : sets.fields()) {
    const int copies = quantity(sets, field.key());
    if (copies == 0) continue;
    const std::string name = squeezed(field.key());
    const auto* const known = std::ranges::find(kSavedSets, split(name, ':').front(),
                                                &std::pair<std::string_view, Set>::first);
    if (known == kSavedSets.end()) {
      unknown.push_back(in_quotes(field.key()));
      continue;
    }
    if (copies != 1 || setup.edition.has(known->second))
      sets.fail(fmt::format("the set {} more than once is not supported", in_quotes(field.key())));
    setup.edition.sets[static_cast<std::size_t>(known->second)] = true;
    setup.gardens_printed = setup.gardens_printed && name.ends_with(":2");
  }
  if (unknown.size() == 1) sets.fail(fmt::format("the set {} is not supported", unknown[0]));
  if (!unknown.empty())
    sets.fail(fmt::format("the sets {} are not supported", fmt::join(unknown, ", ")));
  if (!setup.edition.has(Set::kBase)) sets.fail("a game without the basic set is not supported");
}

/// The figures and features in play, `squeezed`.
std::vector<std::string> elements_of(const Item& setup) {
  std::vector<std::string> names;
  const auto add = [&](std::string_view name) {
    if (std::ranges::count(kPlayedElements, names.emplace_back(squeezed(name))) == 0)
      setup.fail(fmt::format("the figure or feature {} is not supported", in_quotes(name)));
  };
  if (const auto capabilities = setup.list<std::string>("capabilities")) {
    // Version 4 always has them.
    add("farmers");
    std::ranges::for_each(*capabilities, add);
    return names;
  }
  if (setup.find("elements") == nullptr) setup.fail("\"elements\" is missing");
  const Item elements = setup.part("elements");
  for (const auto& field : elements.fields()) {
    const int count = quantity(elements, field.key());
    const int usual = squeezed(field.key()) == "smallfollower" ? kFollowers : 1;
    if (count == 0 && usual == 1) continue;
    add(field.key());
    if (count != usual) {
      setup.fail(
          fmt::format("{} of {} is not supported, only {}", count, in_quotes(field.key()), usual));
    }
  }
  return names;
}

void read_elements(const Item& setup, Edition& edition) {
  const auto names = elements_of(setup);
  const auto has = [&names](std::string_view name) { return std::ranges::count(names, name) > 0; };
  edition.figures = {true, has("bigfollower"), has("abbot"), has("builder"), has("pig")};
  edition.farmers = has("farmers");
  edition.goods = has("traders") || has("tradegoods");
  edition.landmarks = has("inn") && has("cathedral");
  if (edition.has(Set::kInns) && has("inn") != has("cathedral")) {
    setup.fail(has("inn") ? R"("inn" without "cathedral" is not supported)"
                          : R"("cathedral" without "inn" is not supported)");
  }
}

void read_rules(const Item& rules, Edition& edition) {
  for (const auto& field : rules.fields()) {
    const std::string name = squeezed(field.key());
    if (is_switched_off(field.value()) ||
        kIdleRules.find(fmt::format(" {} ", name)) != std::string_view::npos)
      continue;
    if (name == "tinycity2points") {
      edition.tiny_city = rules.require<bool>(field.key());
    } else if (name == "tinycityscoring") {
      const int points = rules.require<int>(field.key());
      if (points != 2 && points != 4) rules.fail(in_quotes(field.key()) + " is 2 or 4");
      edition.tiny_city = points == 2;
    } else if (name != "innandcathedralfinalscoring" ||
               (edition.landmarks && field.value() != "zero")) {
      rules.fail(fmt::format("the rule {} is not supported", in_quotes(field.key())));
    }
  }
}

/// Far enough for any game, and near enough for any arithmetic.
int coordinate(const Item& item, int number) {
  constexpr int kFarthest = 1000;
  if (number < -kFarthest || number > kFarthest)
    item.fail(fmt::format("{} is far off the map", number));
  return number;
}

void read_start(const Item& item, SavedSetup& setup) {
  SavedTile start = saved_tile(item, setup.edition.has(Set::kRiver) ? "RI/s" : "BA/RCr");
  if (item.find("start") != nullptr) {
    if (item.array("start").size() != 1)
      item.fail("a start with other than one tile is not supported");
    const Item given(&item.array("start").front(), "the start");
    const auto id = given.require<std::string>("tile");
    if (saved_tile(given, id).tile != start.tile)
      given.fail(fmt::format("the tile {} is not supported with these sets", in_quotes(id)));
    setup.origin = {coordinate(given, given.require<int>("x")),
                    coordinate(given, given.require<int>("y"))};
    start.rotation += saved_rotation(given, "rotation");
  }
  setup.turning = (kSides - (start.rotation % kSides)) % kSides;
}

}  // namespace

Cell SavedSetup::cell(const Item& item) const {
  const auto pair = item.list<int>("position");
  if (!pair || pair->size() != 2) item.fail("\"position\" is a list of x and y");
  Cell ours{coordinate(item, pair->front()) - origin.x, coordinate(item, pair->back()) - origin.y};
  for (Rotation quarter = 0; quarter < turning; ++quarter) ours = {-ours.y, ours.x};
  return ours;
}

SavedSetup read_saved_setup(const Item& setup) {
  SavedSetup read;
  read_sets(setup.part(setup.find("expansions") != nullptr ? "expansions" : "sets"), read);
  read_elements(setup, read.edition);
  read_rules(setup.part("rules"), read.edition);
  read_start(setup, read);
  for (const auto& field : setup.fields()) {
    if (std::ranges::count(kSetupFields, std::string_view(field.key())) == 0 &&
        !is_switched_off(field.value()))
      setup.fail(in_quotes(field.key()) + " is not supported");
  }
  return read;
}

}  // namespace parlor::carcassonne
