#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "records/replay.h"

namespace parlor::cli {
namespace {

struct VerifyFlags {
  std::vector<std::string> files;
  std::string encoding;
  bool json = false;
};

/// `rules` is null for a file in which no game could be read.
void print_json(const std::string& file, const Rules* rules, const ReplayedRecord& played,
                const std::vector<std::string>& notes) {
  // A game's summary adds members of its own, so no struct describes this object.
  std::string line;
  const auto add = [&line](std::string_view name, const auto& value) {
    json::write(line += line.empty() ? '{' : ',', name);
    json::write(line += ':', value);
  };
  add("file", file);
  add("game", rules == nullptr ? std::nullopt : std::optional(rules->name));
  add("ok", played.status.has_value());
  add("actions", played.match ? played.match->moves() : 0);
  if (const auto& match = played.match) {
    add("scores", match->scores());
    if (const auto* const part = match->game().part<Summary>()) {
      for (const auto& [name, text] : part->summary()) add(name, text);
    }
    if (const auto& outcome = match->outcome()) add("ending", outcome->ending);
  }
  if (const auto& deal = played.deal) {
    add("commitment", deal->commitment);
    add("contributions", deal->contributions);
    add("dealt_after", deal->actions_before);
  }
  if (!notes.empty()) add("notes", notes);
  if (!played.status) add("error", played.status.error().message.english());
  print_out("{}}}\n", line);
}

void print_sentence(const std::string& file, const Match& match) {
  const auto& outcome = match.outcome();
  print_out(
      "{}: ok: {}, {} {}, {}\n", escape_controls(file), match.rules().title, match.moves(),
      match.moves() == 1 ? "action" : "actions",
      outcome ? fmt::format("{}, scores {}", outcome->ending, scores_text(match)) : "unfinished");
}

void print_deal(const CommittedDeal& deal) {
  print_out("  the deal{} follows from the commitment {}\n",
            deal.actions_before > 0
                ? fmt::format(", but only after action {},", deal.actions_before)
                : "",
            deal.commitment);
  for (const std::string& part : deal.contributions)
    print_out("  and the contribution {}\n", json::to_string(part));
}

Exit verify(const VerifyFlags& flags) {
  Exit worst = Exit::kDone;
  ProgressLine progress("files", flags.files.size());
  const auto verify_file = [&](const InputFile& input) {
    const std::string& file = input.name;
    const auto print = [&](const Rules* rules, const ReplayedRecord& played,
                           const std::vector<std::string>& notes) {
      progress.clear();
      if (flags.json) print_json(file, rules, played, notes);
      if (!played.status) {
        worst = std::max(worst, report(file, played.status.error()));
      } else if (!flags.json && played.match) {
        print_sentence(file, *played.match);
        if (played.deal) print_deal(*played.deal);
        print_notes(notes);
      }
    };
    const auto read = input.read([&print](const Record& record, const Format*) {
      print(record.rules, play(record), english_notes(record));
    });
    if (!read) print(nullptr, {.status = read}, {});
  };
  for (const std::string& path : flags.files) {
    for_each_file(path, flags.encoding, verify_file);
    progress.advance();
  }
  progress.clear();
  return worst;
}

}  // namespace

Command verify_command() {
  const auto flags = std::make_shared<VerifyFlags>();
  return {"verify",
          "Play records through the rules, and compare every result that they state",
          "parlor verify --json game.txt",
          {{"FILE", &flags->files,
            "A record, a mahjong log (mjlog, tenhou6, mjai, majsoul, mortal, majiang, mjx), a turn "
            "list, a JCloisterZone save, "
            "a bare list of Tri-D moves, or a zip archive of such files; - for standard input",
            true},
           encoding_parameter(flags->encoding),
           {"--json", &flags->json, "Print one JSON object for each game"}},
          [flags] { return verify(*flags); }};
}

}  // namespace parlor::cli
