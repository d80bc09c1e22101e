// Measures the master bot's search in CPU time.
//
//   trid_search depth GAMES.jsonl       how deep it sees in the games' middle games
//   trid_search mates FILE.jsonl...     whether it finds the mates that the files hold
//   trid_search endings GAMES NODES PIECES...
//                                       whether White mates, with pieces like KQk placed at random

#include <fmt/format.h>

#include <algorithm>
#include <boost/json.hpp>
#include <exception>
#include <fstream>
#include <string>
#include <vector>

#include "base/text.h"
#include "bench/harness.h"
#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/levels.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {
namespace {

using Arguments = std::span<const std::string>;

double cpu_milliseconds() { return 1000 * bench::cpu_seconds(); }

/// Every position of each line: a `position`, or a game's `moves` from the start.
std::vector<std::vector<PositionHistory>> read_lines(Arguments files) {
  std::vector<std::vector<PositionHistory>> lines;
  for (const std::string& file : files) {
    std::ifstream in(file);
    if (!in) throw std::runtime_error("cannot read " + file);
    for (std::string text; std::getline(in, text);) {
      const auto line = boost::json::parse(text).as_object();
      if (const auto* position = line.if_contains("position")) {
        const Variant variant{.queen_pawns = text.find("\"queen_pawns\"") != std::string::npos,
                              .rotation = text.find("\"rotation\"") != std::string::npos};
        lines.push_back({PositionHistory(read_position(position->as_string(), variant).value())});
        continue;
      }
      PositionHistory positions(read_position("start").value());
      lines.push_back({positions});
      for (const auto& move : line.at("moves").as_array()) {
        positions.play(read_move(positions.position(), move.as_string()).value());
        lines.back().push_back(positions);
      }
    }
  }
  return lines;
}

void print_spread(std::string_view what, std::vector<double> values) {
  if (values.empty()) return fmt::print("{}: none\n", what);
  std::ranges::sort(values);
  fmt::print("{}: least {:.0f}, median {:.0f}, most {:.0f}\n", what, values.front(),
             values[values.size() / 2], values.back());
}

/// The CPU milliseconds at which each depth from 1 was done, until depth 8 and a table's time are.
std::vector<double> time_depths(Search& search) {
  const double start = cpu_milliseconds();
  std::vector<RootMove> root_moves = search.root_moves();
  std::vector<double> times;
  for (int depth = 1; depth <= Search::kMaxDepth && search.search_to_depth(root_moves, depth);
       ++depth) {
    times.push_back(cpu_milliseconds() - start);
    if (depth >= 8 && times.back() > 900) break;
  }
  return times;
}

void measure_depth(Arguments files) {
  const Budget budget = Budget::of_nodes(2'500'000);
  std::vector<double> times_to_eight;
  std::vector<double> depths_in_review;
  std::vector<double> depths;
  double nodes = 0;
  const double start = cpu_milliseconds();
  for (const auto& line : read_lines(files)) {
    for (const std::size_t ply : {24, 40}) {
      if (ply + 1 >= line.size() || phase_of(line[ply].position()) < kFullPhase / 2) continue;
      Search search(line[ply], budget);
      const std::vector<double> times = time_depths(search);
      const auto depth_within = [&times](double time) {
        return static_cast<double>(std::ranges::upper_bound(times, time) - times.begin());
      };
      if (times.size() >= 8) times_to_eight.push_back(times[7]);
      depths_in_review.push_back(depth_within(150));
      depths.push_back(depth_within(900));
      nodes += static_cast<double>(search.nodes());
    }
  }
  fmt::print("{} positions, {} to depth 8, {:.0f} nodes a CPU second\n", depths.size(),
             times_to_eight.size(), 1000 * nodes / (cpu_milliseconds() - start));
  print_spread("CPU ms to depth 8", times_to_eight);
  print_spread("depth in 150 CPU ms", depths_in_review);
  print_spread("depth in 900 CPU ms", depths);
}

/// A brute-force check that is independent of the search.
bool mates_within(const Position& position, Colour winner, int plies) {
  const Status status = status_of(position);
  if (is_over(status)) return status == Status::kCheckmate && position.to_move() != winner;
  if (plies == 0 && status != Status::kChoose) return false;
  const auto wins = [&](Move move) {
    const Position next = position.after(move);
    const int left = status == Status::kChoose ? plies : plies - 1;
    const bool could_be_last = left > 0 || next.in_check() || next.uncovered_pawn();
    return could_be_last && mates_within(next, winner, left);
  };
  const MoveList moves = legal_moves(position);
  return position.to_move() == winner ? std::ranges::any_of(moves, wins)
                                      : std::ranges::all_of(moves, wins);
}

void find_mates(Arguments files) {
  Random random = Deal("mates").stream(Purpose::kBot, 0);
  std::array<int, 3> present{};
  std::array<int, 3> found{};
  for (const auto& line : read_lines(files)) {
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
      const Position& position = line[ply].position();
      const Colour mover = position.to_move();
      // Proving a mate in three takes long, so it is sought only near the end of a line.
      const int longest = ply + 12 >= line.size() ? 3 : 2;
      int moves = 1;
      while (moves <= longest && !mates_within(position, mover, (2 * moves) - 1)) ++moves;
      if (moves > longest || is_over(line[ply].status())) continue;
      const Move move =
          decide(line[ply], kLadder.master(), Budget::of_nodes(1'000'000), random).move;
      ++present[moves - 1];
      const int left = (2 * moves) - (move.type == Move::Type::kChoice ? 1 : 2);
      if (mates_within(position.after(move), mover, left)) {
        ++found[moves - 1];
      } else {
        fmt::print("missed: {}\n", write_position(position));
      }
    }
  }
  for (int i = 0; i < 3; ++i) fmt::print("mate in {}: {} of {}\n", i + 1, found[i], present[i]);
}

/// With `pieces` on the main boards, after a few random moves that scatter the attack boards too.
PositionHistory random_ending(std::string_view pieces, Random& random) {
  for (int attempt = 0; attempt < 10000; ++attempt) {
    std::string squares = std::string(pieces).append(48 - pieces.size(), '1');
    random.shuffle(squares);
    std::string text;
    for (std::size_t i = 0; i < squares.size(); ++i) {
      if (squares[i] == '1' && i % 4 != 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += squares[i];
      }
      if (i % 4 == 3) text += i % 16 == 15 ? ',' : '/';
    }
    auto position = read_position(text + "QL1w:2/2,QL6b:2/2,KL1w:2/2,KL6b:2/2 w - - 0 50");
    if (!position) continue;
    for (int i = 0; i < 8 && !is_over(status_of(*position)); ++i) {
      position->play(random.pick(legal_moves(*position)));
    }
    const int left = position->count(Colour::kWhite) + position->count(Colour::kBlack);
    if (!is_over(status_of(*position)) && left == std::ssize(pieces))
      return PositionHistory(*position);
  }
  throw std::runtime_error(fmt::format("no game goes on with the pieces {}", pieces));
}

void play_endings(int games, std::int64_t nodes, Arguments endings) {
  for (const std::string& pieces : endings) {
    Random random = Deal(pieces).stream(Purpose::kBot, 0);
    std::vector<double> lengths;
    for (int game = 0; game < games; ++game) {
      PositionHistory positions = random_ending(pieces, random);
      int plies = 0;
      for (; !is_over(positions.status()); ++plies) {
        positions.play(decide(positions, kLadder.master(), Budget::of_nodes(nodes), random).move);
      }
      if (positions.status() == Status::kCheckmate &&
          positions.position().to_move() == Colour::kBlack) {
        lengths.push_back(plies);
      }
    }
    print_spread(fmt::format("{} mates in {} of {}; plies", pieces, lengths.size(), games),
                 lengths);
  }
}

int run(Arguments words) {
  if (words.size() >= 2 && words[0] == "depth") {
    measure_depth(words.subspan(1));
  } else if (words.size() >= 2 && words[0] == "mates") {
    find_mates(words.subspan(1));
  } else if (words.size() >= 4 && words[0] == "endings") {
    play_endings(std::stoi(words[1]), std::stoll(words[2]), words.subspan(3));
  } else {
    fmt::print(
        stderr,
        "usage: trid_search depth FILE... | mates FILE... | endings GAMES NODES PIECES...\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace parlor::trid

int main(int argc, char** argv) try {
  return parlor::trid::run(std::vector<std::string>(argv + 1, argv + argc));
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
