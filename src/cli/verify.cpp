#include <fmt/format.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "core/text.h"

namespace parlor::cli {
namespace {

struct VerifyFlags {
  std::vector<std::string> files;
  bool json = false;
};

/// `rules` is null for a file in which no game could be read.
void print_json(const std::string& file, const Rules* rules, const Playthrough& played) {
  std::string line = R"({"file":)";
  append_json_string(line, decode_text(file).value_or(file));
  line += fmt::format(R"(,"game":{},"ok":{},"actions":{})",
                      rules != nullptr ? fmt::format("\"{}\"", rules->name) : "null",
                      played.verdict.has_value(), played.match ? played.match->moves() : 0);
  const auto add_text = [&line](std::string_view name, std::string_view text) {
    line += fmt::format(R"(,"{}":)", name);
    append_json_string(line, text);
  };
  if (const auto& match = played.match) {
    line += fmt::format(R"(,"scores":[{}])", fmt::join(match->scores(), ","));
    for (const auto& [name, text] : match->game().summary()) add_text(name, text);
    if (const auto& outcome = match->outcome()) add_text("ending", outcome->ending);
  }
  if (const auto& deal = played.deal) {
    add_text("commitment", deal->commitment);
    std::vector<std::string> parts;
    for (const std::string& part : deal->contributions)
      append_json_string(parts.emplace_back(), part);
    line += fmt::format(R"(,"contributions":[{}],"dealt_after":{})", fmt::join(parts, ","),
                        deal->actions_before);
  }
  if (!played.verdict) add_text("error", played.verdict.error().message);
  fmt::print("{}}}\n", line);
}

void print_sentence(const std::string& file, const Match& match) {
  const auto& outcome = match.outcome();
  fmt::print(
      "{}: ok: {}, {} {}, {}\n", file, match.rules().title, match.moves(),
      match.moves() == 1 ? "action" : "actions",
      outcome ? fmt::format("{}, scores {}", outcome->ending, scores_mark(match)) : "unfinished");
}

void print_deal(const CommittedDeal& deal) {
  fmt::print("  the deal{} follows from the commitment {}\n",
             deal.actions_before > 0
                 ? fmt::format(", but only after action {},", deal.actions_before)
                 : "",
             deal.commitment);
  for (const std::string& part : deal.contributions) {
    std::string quoted;
    append_json_string(quoted, part);
    fmt::print("  and the contribution {}\n", quoted);
  }
}

Exit verify(const VerifyFlags& flags) {
  Exit worst = Exit::kDone;
  ProgressLine progress("files", flags.files.size());
  for (const std::string& file : flags.files) {
    const auto print = [&](const Rules* rules, const Playthrough& played) {
      progress.clear();
      if (flags.json) print_json(file, rules, played);
      if (!played.verdict) {
        worst = std::max(worst, report(file, played.verdict.error()));
      } else if (!flags.json && played.match) {
        print_sentence(file, *played.match);
        if (played.deal) print_deal(*played.deal);
      }
    };
    const auto read =
        read_games(file, [&print](const Record& record) { print(record.rules, play(record)); });
    if (!read) print(nullptr, {.verdict = read});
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
            "A record, a mahjong log (mjlog, tenhou6, mjai), a turn list, a JCloisterZone save or "
            "a bare list of Tri-D moves; - for standard input",
            true},
           {"--json", &flags->json, "Print one JSON object for each game"}},
          [flags] { return verify(*flags); }};
}

}  // namespace parlor::cli
