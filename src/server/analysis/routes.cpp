#include "engine/bot.h"
#include "engine/parts/analysable.h"
#include "server/analysis/board_view.h"
#include "server/analysis/engine_owner.h"
#include "server/analysis/openings.h"
#include "server/analysis/position_json.h"
#include "server/tables/fair_play.h"
#include "server/tables/state/opening.h"

namespace parlor {
namespace {

constexpr Millis kUsualAnalysisTime = 300;
constexpr Millis kLongestAnalysisTime = 5000;

struct AnalysisRequestJson : PositionJson {
  static constexpr std::string_view kDescription =
      "Only `game` is needed. `think_ms` is up to 5000, and with 0 there are no lines.";
  json::Omittable<std::int64_t> think_ms;
};
BOOST_DESCRIBE_STRUCT(AnalysisRequestJson, (PositionJson), (think_ms))

struct AnalysisStepJson {
  std::string action, label;
};
BOOST_DESCRIBE_STRUCT(AnalysisStepJson, (), (action, label))

struct AnalysisLineJson : AnalysisStepJson {
  static constexpr std::string_view kDescription =
      "`value` and `result` are for the seat to act, as in a review. `continuation` is the play "
      "that "
      "the engine expects, and `useful` the pieces whose draw would help.";
  double value, result;
  std::map<std::string, double> notes;
  std::vector<AnalysisStepJson> continuation;
  std::vector<std::string> useful;
};
BOOST_DESCRIBE_STRUCT(AnalysisLineJson, (AnalysisStepJson),
                      (value, result, notes, continuation, useful))

struct DrawChoiceJson {
  std::string action, name;
  int copies;
};
BOOST_DESCRIBE_STRUCT(DrawChoiceJson, (), (action, name, copies))

struct AnalysisJson : BoardJson {
  static constexpr std::string_view kDescription =
      "`last` is the last of the request's actions, in its canonical form. `draws` are further "
      "actions, which each draw a chosen piece.";
  int rules_version = 0;
  std::optional<AnalysisStepJson> last;
  std::optional<std::string> ending;
  std::vector<DrawChoiceJson> draws;
  std::string_view unit;
  Measure measure = Measure::kWinChance;
  std::optional<int> depth;
  std::vector<AnalysisLineJson> lines;
};
BOOST_DESCRIBE_STRUCT(AnalysisJson, (BoardJson),
                      (rules_version, last, ending, draws, unit, measure, depth, lines))

enum class OpeningSource : std::uint8_t { kAll, kClub, kMine };

constexpr std::array<std::string_view, 3> names_of(OpeningSource /*any*/) {
  return {"all", "club", "mine"};
}

struct OpeningsRequestJson : PositionJson {
  OpeningSource games = OpeningSource::kAll;
};
BOOST_DESCRIBE_STRUCT(OpeningsRequestJson, (PositionJson), (games))

struct AnalysedBoard {
  std::shared_ptr<const Match> match;
  AnalysedPositions positions;
  AnalysisJson answer;
};

Result<AnalysedBoard> set_up_board(Study study) {
  AnalysedBoard board;
  std::optional<Match> before_last;
  std::size_t visited = 0;
  auto match = start_of(study, [&](const Match& position) {
    board.positions.visit(position);
    if (++visited == study.actions.size()) before_last = position.copy();
  });
  if (!match) return propagate(match);
  board.answer = {board_json(*match), match->setup().rules_version};
  if (before_last) {
    const StudyStep last = play_in_study(*before_last, study.actions.back()).value();
    board.answer.last = {last.action, last.label};
  }
  if (match->outcome()) board.answer.ending = match->outcome()->ending;
  if (const auto* const draws = match->game().part<ChosenDraws>()) {
    for (const auto& [name, copies] : draws->draw_choices())
      board.answer.draws.push_back({fmt::format("{} {}", kDrawAction, name), name, copies});
    std::ranges::sort(board.answer.draws, {}, &DrawChoiceJson::name);
  }
  board.match = std::make_shared<const Match>(*std::move(match));
  return board;
}

AnalysisLineJson line_json(const Match& match, const Candidate& candidate) {
  Match ahead = match.copy();
  const auto play = [&ahead](const std::string& action) {
    return AnalysisStepJson{action, play_in_study(ahead, action).value().label};
  };
  AnalysisLineJson line{play(candidate.action), rounded(candidate.value, 5),
                        rounded(candidate.result, 4)};
  for (const auto& [name, figure] : candidate.notes) line.notes[name] = rounded(figure, 5);
  for (const std::string& action : candidate.continuation) {
    if (!ahead.outcome()) line.continuation.push_back(play(action));
  }
  line.useful = candidate.useful;
  return line;
}

void add_best_lines(const Match& match, Millis time, AnalysisJson& answer) {
  const BestLines best =
      best_lines(*match.rules().bot, match.game(), answer.seat.value(), Budget::of_time(time),
                 Deal("analysis").stream(Purpose::kBot, match.moves()));
  answer.depth = best.depth;
  for (const Candidate& candidate : best.lines) answer.lines.push_back(line_json(match, candidate));
}

Async<AnalysisJson> analyse_position(Call& call, AnalysisRequestJson request) {
  const Millis time = request.think_ms.value_or(kUsualAnalysisTime);
  if (time < 0 || time > kLongestAnalysisTime)
    co_return refuse(Code::kBadOption, plain("think_ms is 0 to {}", kLongestAnalysisTime));
  const Study study = co_await study_at(call.app.registry, request);
  AnalysedBoard board =
      co_await call.app.loop->run_in(Lane::kRequests, [&] { return set_up_board(study); });
  const Bot* const bot = study.rules->bot;
  if (bot == nullptr) co_return std::move(board.answer);
  board.answer.unit = bot->unit;
  board.answer.measure = bot->measure;
  if (time == 0 || board.answer.actions.empty() || !board.answer.draws.empty())
    co_return std::move(board.answer);
  if (call.caller)
    co_await check_fair_play(call.app, call.player().id, *study.rules, board.positions);
  co_await call.app.engine_time.run(engine_owner(call), time,
                                    [&] { add_best_lines(*board.match, time, board.answer); });
  co_return std::move(board.answer);
}

Async<OpeningsJson> explore_openings(Call& call, OpeningsRequestJson request) {
  const Study study = co_await study_at(call.app.registry, request);
  if (!study.rules->traits.has_openings)
    co_return refuse(Code::kNotFound, plain("this kind of game has no opening explorer"));
  const auto match = co_await call.app.loop->run_in(Lane::kRequests, [&] {
    return start_of(study).map(
        [](Match reached) { return std::make_shared<const Match>(std::move(reached)); });
  });
  const auto seat = first_of(match->to_act());
  if (!seat) co_return OpeningsJson();
  const OpeningSearch search{
      opening_key(*match), *seat, request.games != OpeningSource::kMine,
      request.games == OpeningSource::kClub ? 0 : call.player_id().value_or(0)};
  OpeningsJson found = co_await call.db().read(read_openings, search);
  // Positions with one key may differ in their rights, such as to castle.
  const std::vector<std::string> legal = match->game().legal_actions(*seat);
  std::erase_if(found.moves, [&legal](const OpeningMoveJson& move) {
    return !std::ranges::binary_search(legal, move.action);
  });
  for (OpeningMoveJson& move : found.moves)
    move.label = match->game().part<Analysable>()->short_form(move.action);
  co_return found;
}

void add_analysis_routes(Routes& routes) {
  routes.pages.insert(routes.pages.end(), {"/analysis", "/analysis/*"});
  routes
      .add("POST /analysis", "A position's view, its legal actions and the engine's best lines",
           analyse_position)
      .for_members()
      .limited(RateLimit::kReplay)
      .may_fail({403, 422});
  routes
      .add("POST /openings",
           "What was played in a position, in the listed games and the caller's own",
           explore_openings)
      .for_members()
      .limited(RateLimit::kReplay)
      .may_fail({404, 422});
}

}  // namespace

Feature analysis_feature() { return {.add_routes = add_analysis_routes}; }

}  // namespace parlor
