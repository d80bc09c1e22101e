#include "records/puzzles.h"

#include <cstdio>
#include <set>

#include "base/cores.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "cli/in_order.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "games/registry.h"

namespace parlor::cli {
namespace {

struct PuzzleFlags {
  std::string game;
  std::string file;
  int count = 100;
  std::string seed = "puzzle";
  bool check = false;
  std::string encoding;
};

bool is_proven(const Rules& rules, const Puzzle& puzzle) {
  const auto match = start_of(rules, puzzle);
  return match && rules.puzzles->proves(match->game(), puzzle);
}

Exit print_new_puzzles(const Rules& rules, const PuzzleFlags& flags) {
  ProgressLine progress("puzzles", flags.count);
  std::set<std::string> ids;
  const auto mine = [&](std::size_t game) {
    std::vector<Puzzle> found = rules.puzzles->mine(fmt::format("{} {}", flags.seed, game));
    std::erase_if(found, [&rules](const Puzzle& puzzle) { return !is_proven(rules, puzzle); });
    return found;
  };
  make_in_order(SIZE_MAX, 2 * usable_cores(), mine,
                [&](std::size_t /*game*/, const std::vector<Puzzle>& found) {
                  for (const Puzzle& puzzle : found) {
                    if (std::ssize(ids) == flags.count || !ids.insert(id_of(puzzle)).second)
                      continue;
                    progress.clear();
                    print_out("{}\n", json::to_string(puzzle));
                    static_cast<void>(std::fflush(stdout));
                    progress.advance();
                  }
                  return std::ssize(ids) < flags.count;
                });
  progress.clear();
  return Exit::kDone;
}

Exit check_puzzles(const Rules& rules, const PuzzleFlags& flags) {
  const auto shipped = shipped_puzzles(rules);
  const auto puzzles = flags.file.empty()
                           ? std::vector<Puzzle>(shipped.begin(), shipped.end())
                           : read_text(flags.file, flags.encoding).and_then(read_puzzles);
  if (!puzzles) return report(flags.file, puzzles.error());
  if (puzzles->empty()) return report(flags.file, {Code::kMalformed, plain("there is no puzzle")});
  ProgressLine progress("puzzles", puzzles->size());
  std::size_t proven = 0;
  make_in_order(
      puzzles->size(), 2 * usable_cores(),
      [&](std::size_t index) { return is_proven(rules, (*puzzles)[index]); },
      [&](std::size_t index, bool holds) {
        proven += holds ? 1 : 0;
        progress.clear();
        if (!holds) print_out("Puzzle {} is not proven.\n", index + 1);
        progress.advance();
        return true;
      });
  progress.clear();
  print_out("{} of {} puzzles are proven.\n", proven, puzzles->size());
  return proven == puzzles->size() ? Exit::kDone : Exit::kFailed;
}

Exit run_puzzles(const PuzzleFlags& flags) {
  const auto rules = find_rules(all_games(), flags.game);
  if (!rules) return report("", rules.error());
  if ((*rules)->puzzles == nullptr)
    return report("", {Code::kNotFound, plain("{} has no puzzles", (*rules)->title)});
  if (flags.count < 1) return report("", {Code::kMalformed, plain("--count is 1 or more")});
  if (!flags.check && !flags.file.empty())
    return report("", {Code::kMalformed, plain("a file is read only with --check")});
  return flags.check ? check_puzzles(**rules, flags) : print_new_puzzles(**rules, flags);
}

}  // namespace

Command puzzles_command() {
  const auto flags = std::make_shared<PuzzleFlags>();
  return {
      "puzzles",
      "Find puzzles in games of self-play and prove them, or prove those of a file again",
      "parlor puzzles mahjong --count 10",
      {{"GAME", &flags->game, "The kind of game", true},
       {"FILE", &flags->file, "With --check, the puzzles to prove in place of the built-in ones"},
       {"--count", &flags->count, "How many puzzles to print", false, "N"},
       {"--seed", &flags->seed, "Decides the games", false, "TEXT"},
       {"--check", &flags->check, "Prove existing puzzles, and find none"},
       encoding_parameter(flags->encoding)},
      [flags] { return run_puzzles(*flags); }};
}

}  // namespace parlor::cli
