#include "games/carcassonne/save_setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "games/carcassonne/state.h"

namespace parlor::carcassonne {
namespace {

struct TileIds {
  std::string_view name;
  std::string_view id;
  /// As `SavedTile::rotation`.
  Rotation rotation = 0;
  std::string_view garden_id = {};
};

constexpr auto kTileIds = std::to_array<TileIds>({
    {"A", "BA/LR"},
    {"B", "BA/L"},
    {"C", "BA/Cccc+"},
    {"D", "BA/RCr", 3},
    {"E", "BA/C", 0, "BA/CG"},
    {"F", "BA/CFc+"},
    {"G", "BA/CFc.1", 1},
    {"H", "BA/CFC.2", 1, "BA/CFCG"},
    {"I", "BA/CC.2", 2, "BA/CCG"},
    {"J", "BA/CRr"},
    {"K", "BA/RrC", 3},
    {"L", "BA/CRRR", 3},
    {"M", "BA/Cc+", 0, "BA/Cc+G"},
    {"N", "BA/Cc.1", 0, "BA/CcG"},
    {"O", "BA/CcRr+"},
    {"P", "BA/CcRr"},
    {"Q", "BA/Ccc+"},
    {"R", "BA/Ccc", 0, "BA/CccG"},
    {"S", "BA/CccR+"},
    {"T", "BA/CccR"},
    {"U", "BA/RFr", 1, "BA/RFrG"},
    {"V", "BA/Rr", 0, "BA/RrG"},
    {"W", "BA/RRR"},
    {"X", "BA/RRRR"},
    {"RI01", "RI/s"},
    {"RI02", "RI.1/I.e"},
    {"RI03", "RI.1/CICI"},
    {"RI04", "RI.1/CIRI"},
    {"RI05", "RI.1/LIRI"},
    {"RI06", "RI.1/RIrI"},
    {"RI07", "RI.1/IFI"},
    {"RI08", "RI.1/CcII"},
    {"RI09", "RI.1/RrII"},
    {"RI10", "RI.1/II", 0, "RI.1/IIG"},
    {"IC01", "IC/Cccc.c"},
    {"IC02", "IC/LRFR"},
    {"IC03", "IC/CCCC", 0, "IC/CCCCG"},
    {"IC04", "IC/CCC"},
    {"IC05", "IC/CRCR"},
    {"IC06", "IC/CCc+"},
    {"IC07", "IC/C!"},
    {"IC08", "IC/CFR"},
    {"IC09", "IC/CcR"},
    {"IC10", "IC/CRcR+"},
    {"IC11", "IC/RCc.i"},
    {"IC12", "IC/RrC.i"},
    {"IC13", "IC/CcRr+.i"},
    {"IC14", "IC/RRR.i"},
    {"IC15", "IC/RFr.i", 0, "IC/RFr.iG"},
    {"IC16", "IC/Rr.i"},
    {"IC17", "IC/RrRr"},
    {"TB01", "TB/Cc.g"},
    {"TB02", "TB/Cc.w"},
    {"TB03", "TB/CCc.c"},
    {"TB04", "TB/CCc.w"},
    {"TB05", "TB/Ccc.g"},
    {"TB06", "TB/CcCC.c"},
    {"TB07", "TB/CcRR!.c"},
    {"TB08", "TB/CcRR.w", 0, "TB/CcRR.wG"},
    {"TB09", "TB/CcRC.c"},
    {"TB10", "TB/CcRC.g"},
    {"TB11", "TB/CcR.c", 0, "TB/CcR.cG"},
    {"TB12", "TB/CcR!.w"},
    {"TB13", "TB/CccR.w"},
    {"TB14", "TB/CcCc.w"},
    {"TB15", "TB/CFc.w"},
    {"TB16", "TB/CR"},
    {"TB17", "TB/CRc.g"},
    {"TB18", "TB/CRc.w"},
    {"TB19", "TB/CRcR.w"},
    {"TB20", "TB/LRRR"},
    {"TB21", "TB/RCc.g"},
    {"TB22", "TB/RCc!.g"},
    {"TB23", "TB/RRC"},
    {"TB24", "TB/RRrr"},
});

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

SavedTile saved_tile(const Item& item, std::string_view id) {
  // Case counts in an id. Version 4 has `BA.C` and `R1.CICI` for `BA/C` and `RI.1/CICI`.
  std::string plain(trimmed(plain_typed(id)));
  if (plain.starts_with("R1.")) plain.replace(0, 3, "RI.1/");
  if (plain.find('/') == std::string::npos && plain.find('.') == 2) plain[2] = '/';
  for (const TileIds& ids : kTileIds) {
    if (!plain.empty() && (plain == ids.id || plain == ids.garden_id))
      return {Tile::named(ids.name).value(), plain == ids.garden_id, ids.rotation};
  }
  item.fail(fmt::format("the tile {} is not supported", in_quotes(id)));
}

Rotation saved_rotation(const Item& item, std::string_view name) {
  const boost::json::value* value = item.find(name);
  const std::string given = value != nullptr && value->is_string()
                                ? keyword(value->get_string())
                                : std::to_string(item.require<int>(name));
  for (Rotation rotation = 0; rotation < kSides; ++rotation) {
    if (given == std::to_string(90 * rotation) || given == fmt::format("r{}", 90 * rotation))
      return rotation;
  }
  item.fail(in_quotes(name) + " is R0, R90, R180 or R270");
}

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
