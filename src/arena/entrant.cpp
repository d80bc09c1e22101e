#include "arena/entrant.h"

#include "base/text.h"
#include "server/tables/bots/bots.h"
#include "server/tables/requests.h"

namespace parlor::arena {
namespace {

class BuiltInBot final : public ArenaPlayer {
 public:
  BuiltInBot(std::string name, const Deal& chance, const DecisionLimits& limits)
      : name_(std::move(name)), chance_(chance), limits_(limits) {}

  Result<Entry> answer(const TableState& table, Seat seat) override {
    const Prompt prompt = table.prompt(seat).value();
    const Budget budget = limits_.nodes ? Budget::of_nodes(*limits_.nodes)
                                        : Budget::of_processor_time(limits_.think_time);
    const Match& match = table.match;
    return action_entry(
        {}, prompt.id,
        answer_of_bot(name_, match.rules(), match.game(), seat, prompt, chance_, budget));
  }

  [[nodiscard]] bool watches() const override { return false; }
  void on_snapshot(const State& /*state*/) override {}
  void on_update(const Update& /*update*/) override {}

 private:
  std::string name_;
  Deal chance_;
  DecisionLimits limits_;
};

/// A program that exchanges the stream's messages as lines.
class StreamProgram final : public ArenaPlayer {
 public:
  StreamProgram(const std::string& command, const DecisionLimits& limits)
      : process_(command), limits_(limits) {}

  void on_snapshot(const State& state) override { process_.send(snapshot_message(state, "")); }
  void on_update(const Update& update) override { process_.send(update_message(update)); }
  void acknowledge(const Entry& entry) override { process_.send(json::to_string(ok_json(entry))); }

  Result<Entry> answer(const TableState& table, Seat seat) override {
    // Commands and repeated answers do not buy more time.
    const Prompt prompt = table.prompt(seat).value();
    if (timed_prompt_ != prompt.id) deadline_ = limits_.deadline(timed_prompt_ == 0);
    timed_prompt_ = prompt.id;
    const auto line = process_.receive(deadline_);
    if (!line) return propagate(line);
    auto entry = json::parse_object(*line).and_then(
        [](const boost::json::value& message) { return entry_from(message.get_object(), {}); });
    if (entry) return entry;
    return refuse(Code::kMalformed, plain("wrote {}, which is no answer: {}", in_quotes(*line),
                                          entry.error().message));
  }

 private:
  Process process_;
  DecisionLimits limits_;
  std::int64_t timed_prompt_ = 0;
  Deadline deadline_;
};

}  // namespace

Result<Entrant> read_entrant(const std::string& name, const Rules& rules, std::size_t seats,
                             const DecisionLimits& limits) {
  std::string_view rest = name;
  const bool is_mjai = consume_prefix(rest, "mjai:");
  if (!is_mjai && !consume_prefix(rest, "cmd:")) {
    auto bot = find_bot(rules, name);
    if (!bot)
      return refuse(Code::kBadOption, plain("{}, cmd:COMMAND, mjai:COMMAND", bot.error().message));
    return Entrant{name, *std::move(bot), [name, limits](Seat, const Deal& chance) {
                     return std::make_shared<BuiltInBot>(name, chance, limits);
                   }};
  }

  const std::string command(trimmed(rest));
  if (command.empty() || !code_points(name))
    return refuse(Code::kBadOption, plain("{} needs a command after its colon", in_quotes(name)));
  const Player player{.name = command, .bot = name};
  if (!is_mjai)
    return Entrant{name, player, [command, limits](Seat, const Deal&) {
                     return std::make_shared<StreamProgram>(command, limits);
                   }};
  return mjai_program(rules, seats, command, limits).map([&](const Entrant::Start& start) {
    return Entrant{name, player, start};
  });
}

}  // namespace parlor::arena
