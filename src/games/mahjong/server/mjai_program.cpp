#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <deque>

#include "arena/entrant.h"
#include "base/text.h"
#include "games/mahjong/mjai/interpreter.h"

namespace parlor::arena {
namespace {

namespace mjai = mahjong::mjai;

enum class Dialect : std::uint8_t {
  /// Mortal: one event a line, and an answer only to an event that needs a decision.
  kDecisions,
  /// One event a line, and an answer to each.
  kLockStep,
  /// mjai.app: a list of events a line, and an answer to each list.
  kLists,
  /// akochan: one event a line, and a list of actions after its own draw and after each other
  /// seat's tile.
  kPlans,
};

/// Runs the program with only these lines as its input, and returns its answers.
std::vector<boost::json::value> answers_to(const std::string& command,
                                           const std::vector<std::string>& lines,
                                           const DecisionLimits& limits) {
  // Its errors are hidden, since it may crash on a dialect that is not its own.
  Process process(fmt::format("exec 2>/dev/null; {} 0", command));
  for (const std::string& line : lines) process.send(line);
  process.end_input();
  std::vector<boost::json::value> answers;
  const Deadline deadline = limits.deadline(true);
  while (answers.size() < lines.size() &&
         (answers.empty() || mjai::type_of(answers.back()) == "none")) {
    const auto line = process.receive(deadline);
    if (!line) break;
    boost::system::error_code ignored;
    answers.push_back(boost::json::parse(*line, ignored));
  }
  return answers;
}

Dialect dialect_of(const std::string& command, const DecisionLimits& limits) {
  const std::string game =
      R"({"type":"start_game","id":0,"names":["a","b","c","d"],"kyoku_first":0,"aka_flag":true})";
  const std::string hidden = R"(["?","?","?","?","?","?","?","?","?","?","?","?","?"])";
  const std::string deal = fmt::format(
      R"({{"type":"start_kyoku","bakaze":"E","kyoku":1,"honba":0,"kyotaku":0,"oya":0,"dora_marker":"1s",)"
      R"("scores":[25000,25000,25000,25000],)"
      R"("tehais":[["1m","3m","4m","8m","2p","3p","6p","7p","4s","4s","8s","E","P"],{0},{0},{0}]}})",
      hidden);
  const std::string draw = R"({"type":"tsumo","actor":0,"pai":"N","possible_actions":[]})";

  const auto to_lists =
      answers_to(command, {fmt::format("[{}]", game), fmt::format("[{},{}]", deal, draw)}, limits);
  if (to_lists.size() == 2 && mjai::type_of(to_lists.back()) == "dahai") return Dialect::kLists;
  const auto to_events = answers_to(command, {game, deal, draw}, limits);
  if (to_events.size() == 3) return Dialect::kLockStep;
  return to_events.size() == 1 && to_events.front().is_array() ? Dialect::kPlans
                                                               : Dialect::kDecisions;
}

class MjaiProgram final : public ArenaPlayer {
 public:
  MjaiProgram(const std::string& command, Seat seat, Dialect dialect, const DecisionLimits& limits)
      : process_(fmt::format("{} {}", command, seat)),
        seat_(seat),
        dialect_(dialect),
        limits_(limits) {}

  void on_snapshot(const State& state) override {
    interpreter_.set_options(state.options);
    on_update(state.update);
  }
  void on_update(const Update& update) override {
    for (const boost::json::object& event :
         interpreter_.hear({update.status != GameStatus::kWaiting, update.seat, update.events,
                            update.prompt, update.outcome}))
      send_event(event);
  }

  Result<Entry> answer(const TableState& table, Seat seat) override {
    const Prompt prompt = table.prompt(seat).value();
    if (const auto action = interpreter_.unasked_answer())
      return action_entry({}, prompt.id, *action);
    const Deadline deadline = limits_.deadline(!std::exchange(was_asked_, true));
    while (true) {
      const auto said = next_answer(deadline, prompt);
      if (!said) return propagate(said);
      const auto reading = interpreter_.read(*said);
      if (!reading)
        return refuse(Code::kIllegalAction,
                      plain("answered {}: {}", in_quotes(boost::json::serialize(*said)),
                            reading.error().message));
      if (!reading->follow_up) return action_entry({}, prompt.id, reading->action);
      send_event(*reading->follow_up);
    }
  }

 private:
  void send_event(const boost::json::object& event) {
    const std::string_view type = mjai::type_of(event);
    if (dialect_ == Dialect::kLists) {
      unsent_.emplace_back(event);
      if (type == "start_game" || type == "end_kyoku" || type == "end_game") send_list();
      return;
    }
    process_.send(boost::json::serialize(event));
    const bool own = event.contains("actor") && event.at("actor") == seat_;
    const bool asks_for_plan = own ? type == "tsumo" : type == "dahai" || type == "kakan";
    // The rest of a plan applies only to its own riichi or call, which another call may have
    // beaten.
    if (asks_for_plan || type == "start_kyoku") plan_.clear();
    if (dialect_ == Dialect::kLockStep || (dialect_ == Dialect::kPlans && asks_for_plan))
      ++lines_due_;
  }

  void send_list() {
    process_.send(boost::json::serialize(std::exchange(unsent_, {})));
    ++lines_due_;
  }

  Result<boost::json::value> next_line(Deadline deadline) {
    return process_.receive(deadline).and_then(
        [](const std::string& line) -> Result<boost::json::value> {
          boost::system::error_code error;
          boost::json::value value = boost::json::parse(line, error);
          if (error)
            return refuse(Code::kMalformed, plain("wrote {}, which is not JSON", in_quotes(line)));
          return value;
        });
  }

  /// Only the answer to the last event is a decision.
  Result<boost::json::value> next_answer(Deadline deadline, const Prompt& prompt) {
    if (!unsent_.empty()) send_list();
    const bool may_pass = std::ranges::count(prompt.actions, "pass") > 0;
    while (plan_.empty()) {
      auto said = next_line(deadline);
      if (!said) return said;
      lines_due_ = std::max(lines_due_ - 1, 0);
      if (lines_due_ > 0) continue;
      // Under its own rules it may have had a call that the table did not offer.
      if (dialect_ == Dialect::kDecisions && !may_pass && mjai::type_of(*said) == "none") continue;
      if (!said->is_array()) return said;
      plan_.assign(said->get_array().begin(), said->get_array().end());
      if (plan_.empty()) return boost::json::object{{"type", "none"}};
    }
    boost::json::value next = std::move(plan_.front());
    plan_.pop_front();
    return next;
  }

  Process process_;
  Seat seat_;
  Dialect dialect_;
  DecisionLimits limits_;
  bool was_asked_ = false;
  mjai::Interpreter interpreter_;
  boost::json::array unsent_;
  std::deque<boost::json::value> plan_;
  int lines_due_ = 0;
};

}  // namespace

Result<Entrant::Start> mjai_program(const Rules& rules, std::size_t seats,
                                    const std::string& command, const DecisionLimits& limits) {
  if (const auto fits = mjai::check_table(rules, seats); !fits) return propagate(fits);
  return [command, limits, dialect = dialect_of(command, limits)](Seat seat, const Deal&) {
    return std::make_shared<MjaiProgram>(command, seat, dialect, limits);
  };
}

}  // namespace parlor::arena
