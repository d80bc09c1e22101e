#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json_writer.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/view/position_tool.h"

namespace parlor::cli {
namespace {

using trid::Position;

/// The limit protects the stack. A count this deep would never end anyway.
constexpr int kMaxPerftDepth = 20;

struct TridFlags {
  std::vector<std::string> options;
  /// The position string's fields, so that it may be given with or without quotes.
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

Exit print_legal_moves(const TridFlags& flags) {
  const auto position = position_of(flags);
  if (!position) return report("", position.error());
  const trid::MoveListing listing = list_moves(*position);
  if (flags.json) {
    print_out("{}\n", json::to_string(listing));
  } else {
    for (const std::string& move : listing.moves) print_out("{}\n", move);
  }
  return Exit::kDone;
}

Exit run_perft(const TridFlags& flags) {
  if (flags.depth < 0 || flags.depth > kMaxPerftDepth) {
    return report("", {Code::kMalformed, plain("DEPTH is 0 to {}", kMaxPerftDepth)});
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
          [flags] { return print_legal_moves(*flags); }};
}

Command trid_perft_command() {
  const auto flags = std::make_shared<TridFlags>();
  return {"trid perft",
          "Count the lines of play of a given length, on one thread and with no cache",
          "parlor trid perft 5",
          {{"DEPTH", &flags->depth, "In plies", true},
           {"POSITION", &flags->position, "A position string; the start if left out"},
           option_parameter(*flags)},
          [flags] { return run_perft(*flags); }};
}

}  // namespace parlor::cli
