#include "arena/entrant.h"

#include "arena/program.h"
#include "base/text.h"
#include "server/tables/bots/bots.h"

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

/// Reads a budget such as `50ms` or `2000nodes`.
Result<DecisionLimits> with_budget(DecisionLimits limits, std::string_view budget) {
  const std::size_t digits = std::min(budget.find_first_not_of("0123456789"), budget.size());
  const int count = parse_number<int>(budget.substr(0, digits)).value_or(0);
  const std::string_view unit = budget.substr(digits);
  if (count < 1 || (unit != "ms" && unit != "nodes")) {
    return refuse(Code::kBadOption,
                  plain("{} is not a budget, such as 50ms or 2000nodes", in_quotes(budget)));
  }
  limits.nodes = unit == "nodes" ? std::optional(count) : std::nullopt;
  limits.think_time = count;
  return limits;
}

/// `name` is that of a bot, perhaps with `@` and a budget.
Result<Entrant> built_in_entrant(const std::string& name, const Rules& rules,
                                 const DecisionLimits& usual) {
  const std::size_t at = name.find('@');
  const std::string level = name.substr(0, at);
  auto bot = find_bot(rules, level);
  if (!bot)
    return refuse(Code::kBadOption, plain("{}, cmd:COMMAND, mjai:COMMAND", bot.error().message));
  const auto limits = at == std::string::npos ? usual : with_budget(usual, name.substr(at + 1));
  if (!limits) return propagate(limits);
  // Its games are stored apart from those of the same level with another budget.
  if (at != std::string::npos) *bot = {.name = name, .bot = name};
  return Entrant{name, *std::move(bot), [level, limits = *limits](Seat, const Deal& chance) {
                   return std::make_shared<BuiltInBot>(level, chance, limits);
                 }};
}

}  // namespace

Result<Entrant> read_entrant(const std::string& name, const Rules& rules, std::size_t seats,
                             const DecisionLimits& limits) {
  std::string_view rest = name;
  const bool is_mjai = consume_prefix(rest, "mjai:");
  if (!is_mjai && !consume_prefix(rest, "cmd:")) return built_in_entrant(name, rules, limits);

  const std::string command(trimmed(rest));
  if (command.empty() || !code_points(name))
    return refuse(Code::kBadOption, plain("{} needs a command after its colon", in_quotes(name)));
  const auto start = [command, limits](Seat) {
    return std::make_shared<StreamProgram>(command, Launch(), limits);
  };
  auto entrant =
      is_mjai ? mjai_entrant(rules, seats, command, limits) : program_entrant(start, false);
  if (!entrant) return entrant;
  entrant->name = name;
  entrant->player = {.name = command, .bot = name};
  return entrant;
}

}  // namespace parlor::arena
