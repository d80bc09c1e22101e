
#include "arena/entrant.h"
#include "base/text.h"
#include "server/tables/requests.h"

namespace parlor::arena {
namespace {

class StreamProgram final : public Contestant {
 public:
  StreamProgram(const std::string& command, const Allowance& allowance)
      : process_(command), allowance_(allowance) {}

  void on_snapshot(const State& state) override { process_.send(snapshot_message(state, "")); }
  void on_update(const Update& update) override { process_.send(update_message(update)); }
  void acknowledge(const Entry& entry) override { process_.send(json::to_string(ok_json(entry))); }

  Result<Entry> answer(const TableState& table, Seat seat) override {
    // Commands and repeated answers do not buy more time.
    const Prompt prompt = table.prompt(seat).value();
    if (timed_prompt_ != prompt.id) deadline_ = allowance_.deadline(timed_prompt_ == 0);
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
  Allowance allowance_;
  std::int64_t timed_prompt_ = 0;
  Deadline deadline_;
};

}  // namespace

std::shared_ptr<Contestant> start_stream_program(const std::string& command,
                                                 const Allowance& allowance) {
  return std::make_shared<StreamProgram>(command, allowance);
}

}  // namespace parlor::arena
