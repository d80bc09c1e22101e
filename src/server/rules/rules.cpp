#include "engine/tool.h"
#include "records/record.h"
#include "records/writer.h"
#include "server/api/route.h"
#include "server/ratings/rating.h"
#include "server/tables/bots/bots.h"
#include "server/tables/fair_play.h"
#include "server/tables/state/conditional_moves.h"

namespace parlor {
namespace {

struct GameOptionJson {
  std::string_view name, title, description;
  OptionValue default_;  // NOLINT(readability-identifier-naming)
  std::vector<OptionValue> choices;
  bool advanced, needs_seed;
};
BOOST_DESCRIBE_STRUCT(GameOptionJson, (),
                      (name, title, description, default_, choices, advanced, needs_seed))

struct ImpliedOptionsJson {
  static constexpr std::string_view kDescription =
      "Other defaults for a number of seats or a preset; a later one overrides";
  std::optional<std::size_t> seats;
  std::optional<std::string> preset;
  Options options;
};
BOOST_DESCRIBE_STRUCT(ImpliedOptionsJson, (), (seats, preset, options))

struct StandingOrderJson {
  std::string_view name, title, description;
};
BOOST_DESCRIBE_STRUCT(StandingOrderJson, (), (name, title, description))

struct StatisticJson {
  std::string_view name, title;
};
BOOST_DESCRIBE_STRUCT(StatisticJson, (), (name, title))

struct FirstRatingJson {
  long rating = Rating().shown();
  long uncertainty = Rating().uncertainty();
};
BOOST_DESCRIBE_STRUCT(FirstRatingJson, (), (rating, uncertainty))

struct OutsideBotJson {
  static constexpr std::string_view kDescription =
      "One of `bots` that is not built in. With `seats`, it plays only at tables of that size.";
  std::string_view name;
  std::optional<std::size_t> seats;
};
BOOST_DESCRIBE_STRUCT(OutsideBotJson, (), (name, seats))

struct LevelJson {
  static constexpr std::string_view kDescription =
      "A built-in bot with its measured Elo rating. `name` is the one in `bots`.";
  Level number;
  std::string_view name;
  int rating;
};
BOOST_DESCRIBE_STRUCT(LevelJson, (), (number, name, rating))

struct RulesJson {
  std::string_view name;
  std::string title;
  std::size_t min_seats, max_seats, usual_seats;
  std::vector<std::string_view> roles, bots, formats;
  bool draws_by_agreement, takebacks, one_device, conditional_moves, reviews, score_pad, puzzles,
      openings;
  FirstRatingJson first_rating;
  std::vector<GameOptionJson> options;
  std::vector<ImpliedOptionsJson> implied;
  std::vector<StandingOrderJson> standing_orders;
  std::vector<StatisticJson> statistics;
  std::vector<OutsideBotJson> outside_bots;
  std::vector<LevelJson> levels;
};
BOOST_DESCRIBE_STRUCT(RulesJson, (),
                      (name, title, min_seats, max_seats, usual_seats, roles, bots, formats,
                       draws_by_agreement, takebacks, one_device, conditional_moves, reviews,
                       score_pad, puzzles, openings, first_rating, options, implied,
                       standing_orders, statistics, outside_bots, levels))

struct RulesListJson {
  std::vector<RulesJson> games;
  std::size_t max_upload_bytes = net::kLargestUpload;
};
BOOST_DESCRIBE_STRUCT(RulesListJson, (), (games, max_upload_bytes))

std::vector<std::string_view> download_formats(const Rules& rules) {
  std::vector<std::string_view> formats = writable_formats(rules);
  formats.insert(formats.begin(), kParlorFormat);
  return formats;
}

RulesJson rules_json(const Rules& rules, OutsideBots outside) {
  RulesJson game{rules.name,
                 rules.title.english(),
                 rules.seats.min,
                 rules.seats.max,
                 rules.seats.default_count,
                 rules.seats.roles,
                 all_bots_of(rules, outside),
                 download_formats(rules),
                 rules.traits.draws_by_agreement,
                 rules.traits.takebacks,
                 rules.traits.open_play,
                 has_conditional_moves(rules),
                 rules.bot != nullptr,
                 rules.tournament.score_pad.keep_score != nullptr,
                 rules.puzzles != nullptr,
                 rules.traits.has_openings};
  for (const OptionSpec& spec : rules.options.specs)
    game.options.push_back({spec.name, spec.title, spec.description, spec.default_value,
                            spec.choices, spec.advanced, spec.needs_seed});
  for (const ImpliedOptions& implied : rules.options.implied)
    game.implied.push_back({implied.seats, or_null(std::string(implied.preset)), implied.options});
  for (const StandingOrder& order : rules.orders.standing)
    game.standing_orders.push_back({order.name, order.title, order.description});
  for (const Statistic& statistic : rules.statistics)
    game.statistics.push_back({statistic.name, statistic.title});
  for (const OutsideBot* bot : outside_bots_of(rules, outside))
    game.outside_bots.push_back({bot->name, bot->seats});
  if (rules.bot != nullptr) {
    const Ladder& ladder = rules.bot->ladder;
    for (Level level = 1; level <= ladder.master(); ++level)
      game.levels.push_back({level, name_of(ladder, level), ladder.ratings[level - 1]});
  }
  return game;
}

Async<RulesListJson> list_rules(Call& call) {
  RulesListJson list;
  for (const Rules* rules : call.app.registry)
    list.games.push_back(rules_json(*rules, call.app.outside_bots));
  co_return list;
}

Async<json::Raw<AnyObject>> show_tiles(Call& call) {
  const auto rules = find_rules(call.app.registry, call.id);
  if (!rules || (*rules)->line_protocol.tiles_as_json == nullptr)
    co_return refuse(Code::kNotFound, tr("there is no game {name} with tiles", in_quotes(call.id)));
  co_return json::Raw<AnyObject>{(*rules)->line_protocol.tiles_as_json()};
}

Async<> ask_tool(Call& call) {
  for (const Rules* rules : call.app.registry) {
    const auto tool = std::ranges::find(rules->tools, call.id, &Tool::name);
    if (tool == rules->tools.end()) continue;
    std::string answer = co_await (*tool)->answer(call.request.body);
    if ((*tool)->position_key && call.caller) {
      const std::string key = co_await (*tool)->position_key(call.request.body);
      AnalysedPositions asked;
      asked.on_the_way.insert(key);
      co_await check_fair_play(call.app, call.player().id, *rules, asked);
    }
    call.response.body = std::move(answer);
    co_return {};
  }
  co_return refuse(Code::kNotFound, tr("there is no tool {name}", in_quotes(call.id)));
}

void add_rules_routes(Routes& routes) {
  routes.pages.insert(routes.pages.end(), {"/rules", "/rules/*", "/tiles/*", "/tools", "/tools/*"});
  routes.add("GET /rules", "The games that this server plays, with their options", list_rules);
  routes.add("GET /rules/{game}/tiles",
             "What a game's tiles look like; the game's page in the manual lists the fields",
             show_tiles);
  routes.add("POST /tools/{id}", "", ask_tool);
  for (const Rules* rules : routes.registry) {
    for (const std::string_view format : download_formats(*rules))
      routes.enumerations["Format"].emplace(format);
    for (const Tool* tool : rules->tools) {
      Route& route =
          routes.describe(fmt::format("POST /tools/{}", tool->name), tool->summary).may_fail({422});
      if (tool->position_key) route.may_fail({403, 422});
      route.request_type = route.response_type = kJsonType;
      route.request_schema = tool->question_schema;
      route.response_schema = tool->answer_schema;
    }
  }
}

}  // namespace

Feature rules_feature() { return {.add_routes = add_rules_routes}; }

}  // namespace parlor
