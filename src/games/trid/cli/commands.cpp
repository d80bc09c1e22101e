#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/view/position_tool.h"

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

Result<Position> position_of(const TridFlags& flags) {
  Options given;
  for (const std::string& option : flags.options) set_option(given, option);
  const std::string text =
      flags.position.empty() ? "start" : fmt::format("{}", fmt::join(flags.position, " "));
  return trid::read_typed_position(text, given);
}

Exit list_moves(const TridFlags& flags) {
  const auto position = position_of(flags);
  if (!position) return report("", position.error());
  if (flags.json) {
    print_out("{{{}}}\n", standing_members(*position));
  } else {
    for (const auto& [name, move] : named_moves(*position)) print_out("{}\n", name);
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
  print_out("{}\n", count);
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
