#include <fmt/format.h>

#include <map>

#include "cli/command.h"
#include "cli/progress.h"
#include "core/text.h"
#include "games/trid/legal_moves.h"
#include "games/trid/notation.h"
#include "games/trid/position_text.h"
#include "games/trid/rules.h"

namespace parlor::cli {
namespace {

using trid::Position;

/// Each ply takes stack, and no count this deep would ever end.
constexpr int kDeepestPerft = 20;

struct TridFlags {
  std::vector<std::string> options;
  /// Its words, so that it may be given with quotes or without.
  std::vector<std::string> position;
  int depth = 0;
  bool json = false;
};

Parameter option_parameter(TridFlags& flags) {
  return {"--option", &flags.options, "Switch on queen_pawns or rotation; may be repeated", false,
          "NAME"};
}

Checked<Position> position_of(const TridFlags& flags) {
  Options given;
  for (const std::string& option : flags.options) set_option(given, option);
  const std::string text =
      flags.position.empty() ? "start" : fmt::format("{}", fmt::join(flags.position, " "));
  return trid::rules().options.resolve(2, given).and_then([&text](const Options& options) {
    return trid::read_position(plain_typed(text), trid::variant_of(options));
  });
}

Exit list_moves(const TridFlags& flags) {
  const auto position = position_of(flags);
  if (!position) return report("", position.error());
  std::map<std::string, trid::Move> sorted;
  for (const trid::Move move : legal_moves(*position)) sorted.emplace(long_form(move), move);

  std::vector<std::string> long_forms;
  std::vector<std::string> short_forms;
  for (const auto& [name, move] : sorted) {
    if (!flags.json) fmt::print("{}\n", name);
    long_forms.push_back('"' + name + '"');
    short_forms.push_back('"' + short_form(*position, move) + '"');
  }
  if (flags.json) {
    fmt::print("{{\"status\":\"{}\",\"check\":{},\"moves\":[{}],\"short\":[{}]}}\n",
               name_of(status_of(*position)), position->in_check(), fmt::join(long_forms, ","),
               fmt::join(short_forms, ","));
  }
  return Exit::kDone;
}

Exit count_lines(const TridFlags& flags) {
  if (flags.depth < 0 || flags.depth > kDeepestPerft) {
    return report("", {Code::kMalformed, fmt::format("DEPTH is 0 to {}", kDeepestPerft)});
  }
  const auto position = position_of(flags);
  if (!position) return report("", position.error());

  std::uint64_t count = 1;
  if (flags.depth > 0) {
    const trid::MoveList moves = legal_moves(*position);
    ProgressLine progress("first moves", moves.size());
    count = 0;
    for (const trid::Move move : moves) {
      count += perft(position->after(move), flags.depth - 1);
      progress.advance();
    }
    progress.clear();
  }
  fmt::print("{}\n", count);
  return Exit::kDone;
}

}  // namespace

Command trid_moves_command() {
  const auto flags = std::make_shared<TridFlags>();
  return {"trid moves",
          "List the legal moves of a position in long form",
          "parlor trid moves --json start",
          {{"POSITION", &flags->position, "A position string, or start", true},
           option_parameter(*flags),
           {"--json", &flags->json, "Print the status, check and both forms as one JSON object"}},
          [flags] { return list_moves(*flags); }};
}

Command trid_perft_command() {
  const auto flags = std::make_shared<TridFlags>();
  return {"trid perft",
          "Count the lines of play of a given length, on one thread and with no cache",
          "parlor trid perft 5",
          {{"DEPTH", &flags->depth, "In plies", true},
           {"POSITION", &flags->position, "A position string; the start if left out"},
           option_parameter(*flags)},
          [flags] { return count_lines(*flags); }};
}

}  // namespace parlor::cli
