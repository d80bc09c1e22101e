#include "records/puzzles.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "base/crypto.h"
#include "base/json_reader.h"

namespace parlor {

Result<Match> start_of(const Rules& rules, const Puzzle& puzzle) {
  auto match = Match::start(rules, {.rules_version = rules.version,
                                    .seats = rules.seats.default_count,
                                    .position = puzzle.position,
                                    .secret = puzzle.secret});
  if (!match) return match;
  auto choice = puzzle.choices.begin();
  while (const auto seat = first_of(match->to_act())) {
    const std::vector<std::string> legal = match->game().legal_actions(*seat);
    if (legal.size() > 1 && choice == puzzle.choices.end()) return match;
    const auto index = static_cast<std::size_t>(legal.size() > 1 ? *choice++ : 0);
    if (index >= legal.size()) break;
    match->follow({*seat, legal[index]});
  }
  return refuse(Code::kMismatch, plain("the choices lead to no decision"));
}

std::optional<std::size_t> play_to_next_choice(Match& match, const Puzzle& puzzle,
                                               std::size_t step) {
  const Seat solver = first_of(match.to_act()).value();
  while (step < puzzle.solution.size()) {
    match.follow({first_of(match.to_act()).value(), puzzle.solution[step++]});
    if (step < puzzle.solution.size() && match.to_act()[solver] &&
        match.game().legal_actions(solver).size() > 1)
      return step;
  }
  return std::nullopt;
}

void play_choice(Match& match, std::string_view action, std::vector<int>& choices) {
  const Seat seat = first_of(match.to_act()).value();
  const std::vector<std::string> legal = match.game().legal_actions(seat);
  if (legal.size() > 1)
    choices.push_back(static_cast<int>(std::ranges::find(legal, action) - legal.begin()));
  match.follow({seat, std::string(action)});
}

std::string id_of(const Puzzle& puzzle) {
  constexpr std::size_t kDigits = 10;
  return sha256_hex(fmt::format("{}|{}|{}", puzzle.position, puzzle.secret,
                                fmt::join(puzzle.choices, " ")))
      .substr(0, kDigits);
}

Result<std::vector<Puzzle>> read_puzzles(std::string_view text) {
  std::vector<Puzzle> puzzles;
  for (int number = 0; const std::string_view line : split(text, '\n')) {
    ++number;
    if (trimmed(line).empty()) continue;
    auto puzzle = json::parse<Puzzle>(line);
    if (!puzzle)
      return reword(puzzle.error(), plain("line {}: {}", number, puzzle.error().message));
    if (puzzle->solution.empty() || puzzle->themes.empty())
      return refuse(Code::kMalformed,
                    plain("line {}: a puzzle has a solution and a theme", number));
    puzzles.push_back(*std::move(puzzle));
  }
  return puzzles;
}

std::span<const ShippedPuzzle> shipped_puzzles(const Rules& rules) {
  if (rules.puzzles == nullptr) return {};
  static std::mutex mutex;
  static std::map<const Rules*, std::vector<ShippedPuzzle>> known;
  const std::lock_guard lock(mutex);
  const auto [found, is_new] = known.try_emplace(&rules);
  for (const EmbeddedFile& file :
       is_new ? rules.puzzles->files() : std::span<const EmbeddedFile>()) {
    const std::vector<Puzzle> puzzles = read_puzzles(file.content).value();
    for (const Puzzle& puzzle : puzzles) found->second.push_back({puzzle, id_of(puzzle)});
  }
  return found->second;
}

}  // namespace parlor
