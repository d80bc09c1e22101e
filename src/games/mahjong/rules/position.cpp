#include "games/mahjong/rules/position.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.h"
#include "games/mahjong/rules/tile_text.h"
#include "records/limits.h"

namespace parlor::mahjong {
namespace {

constexpr int kMaxCounters = 1000;
constexpr int kLargestScore = 10'000'000;

/// The places in a wall that one group of tiles goes to.
struct WallSection {
  std::string_view keyword;
  int first;
  int step;
  int length;

  [[nodiscard]] int place(int number) const { return first + (step * number); }
};

WallSection hand_section(Seat seat) {
  return {"hands", Wall::place_in_hand(seat, 0), 1, kDealtTiles};
}

std::array<WallSection, 4> sections_of(const Wall& wall) {
  return {{{"draws", wall.place_of_draw(0), 1, wall.live()},
           {"replacements", wall.place_of_replacement(0), -1, wall.replacements()},
           {"dora", wall.place_of_indicator(0), -2, kMaxKans + 1},
           {"ura", wall.place_of_ura(0), -2, kMaxKans + 1}}};
}

Refused bad_position(const Message& cause, std::string_view reason = {}) {
  return refuse(Code::kBadOption, tr("bad position: {cause}", cause), reason);
}

/// Reads the part of a position that describes one hand. The parts are separated by vertical bars.
class WallReader {
 public:
  WallReader(std::string_view text, const Ruleset& rules)
      : words_(split(text, ' ')), rules_(&rules), wall_(rules.seats) {
    std::erase(words_, "");
  }

  /// `scoreboard` is null for every hand but the first.
  Result<Wall> read(Scoreboard* scoreboard) {
    while (next_ < words_.size()) {
      if (const auto read = read_part(word(), scoreboard); !read) return propagate(read);
    }
    return wall_;
  }

 private:
  std::string_view word() { return next_ < words_.size() ? words_[next_++] : ""; }

  Result<> read_part(std::string_view keyword, Scoreboard* scoreboard) {
    for (const WallSection& section : sections_of(wall_)) {
      if (keyword == section.keyword) return read_tiles(section);
    }
    if (keyword == "hands")
      return for_each_seat([this](Seat seat) { return read_tiles(hand_section(seat)); });
    if (scoreboard != nullptr) {
      if (keyword == "round") return read_round(*scoreboard);
      if (keyword == "honba") return read_number(scoreboard->honba, 0, kMaxCounters, 1);
      if (keyword == "sticks") return read_number(scoreboard->sticks, 0, kMaxCounters, 1);
      const auto read_score = [&](Seat seat) {
        return read_number(scoreboard->scores[seat], -kLargestScore, kLargestScore, 100);
      };
      if (keyword == "scores") return for_each_seat(read_score);
    }
    return bad_position(
        tr("{word} is none of hands, draws, replacements, dora and ura, or for the first hand "
           "round, honba, sticks and scores",
           in_quotes(keyword)));
  }

  template <class Read>
  Result<> for_each_seat(Read read) {
    Result<> all;
    for (Seat seat = 0; all && seat < rules_->seats; ++seat) all = read(seat);
    return all;
  }

  Result<> read_number(int& into, int least, int most, int unit) {
    const std::string_view text = word();
    const auto number = parse_number<int>(text);
    if (!number || *number < least || *number > most || *number % unit != 0) {
      return bad_position(unit == 1 ? tr("{text} is not a number from {least} to {most}",
                                         in_quotes(text), least, most)
                                    : tr("{text} is not a multiple of 100 from {least} to {most}",
                                         in_quotes(text), least, most));
    }
    into = *number;
    return {};
  }

  Result<> read_round(Scoreboard& scoreboard) {
    const std::string_view name = word();
    for (scoreboard.wind = 0; scoreboard.wind < rules_->winds + (rules_->extension ? 1 : 0);
         ++scoreboard.wind) {
      for (scoreboard.dealer = 0; scoreboard.dealer < rules_->seats; ++scoreboard.dealer) {
        if (scoreboard.round_name() == name) return {};
      }
    }
    return bad_position(tr("this game has no round {round}", in_quotes(name)));
  }

  Result<> read_tiles(const WallSection& section) {
    const std::string_view text = word();
    if (text.empty())
      return bad_position(tr("{keyword} lacks its tiles; - stands for none", section.keyword));
    const auto faces = read_faces(text);
    if (!faces) return bad_position(tr("{place}: {cause}", section.keyword, faces.error().message));
    if (std::ssize(*faces) > section.length)
      return bad_position(
          tr("{keyword} takes up to {count} tiles", section.keyword, section.length));
    for (int number = 0; const Face face : *faces) {
      Tile& place = wall_[section.place(number++)];
      if (place)
        return bad_position(tr("{keyword} gives a place in the wall twice", section.keyword));
      place = unused(face);
      if (!place)
        return bad_position(tr("the set has no further {tile}", name_of(face)), kIllegalPosition);
      ++used_[face.index()];
    }
    return {};
  }

  [[nodiscard]] Tile unused(Face face) const {
    // The copies are used in order, and a plain five's begin after the red one.
    const int first = face.kind() * kCopies;
    const int copy = used_[face.index()] + (Tile(first, rules_->red_fives).face() == face ? 0 : 1);
    if (copy == kCopies || !wall_.uses(face.kind())) return {};
    const Tile tile(first + copy, rules_->red_fives);
    return tile.face() == face ? tile : Tile();
  }

  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  const Ruleset* rules_;
  Wall wall_;
  /// How many tiles of each face have been placed.
  std::array<int, Face::kCount> used_{};
};

/// Writes a section's tiles and removes them from the wall, because two sections may share a place.
std::string take_written(Wall& wall, const WallSection& section) {
  StaticVector<Face, Tile::kCount> faces;
  for (int i = 0; i < section.length && wall[section.place(i)]; ++i)
    faces.push_back(std::exchange(wall[section.place(i)], {}).face());
  return faces.empty() ? "-" : compact({faces.data(), faces.size()});
}

}  // namespace

Result<Position> read_position(std::string_view text, const Ruleset& rules) {
  if (std::cmp_greater_equal(std::ranges::count(text, '|'), kMaxRecordHands))
    return bad_position(tr("it has more than {count} hands", kMaxRecordHands));
  Position position{Scoreboard::at_start(rules), {}};
  for (const std::string_view part : split(text, '|')) {
    const auto wall =
        WallReader(part, rules).read(position.walls.empty() ? &position.scoreboard : nullptr);
    if (!wall) return propagate(wall);
    position.walls.push_back(*wall);
  }
  return position;
}

std::string write_position(const Position& position, const Ruleset& rules) {
  const Scoreboard& scoreboard = position.scoreboard;
  std::string text = fmt::format("round {} honba {} sticks {} scores {}", scoreboard.round_name(),
                                 scoreboard.honba, scoreboard.sticks,
                                 fmt::join(std::span(scoreboard.scores).first(rules.seats), " "));
  for (bool first = true; Wall wall : position.walls) {
    text += std::exchange(first, false) ? " hands" : " | hands";
    for (Seat seat = 0; seat < rules.seats; ++seat)
      text.append(" ").append(take_written(wall, hand_section(seat)));
    for (const WallSection& section : sections_of(wall))
      text.append(" ").append(section.keyword).append(" ").append(take_written(wall, section));
  }
  return text;
}

}  // namespace parlor::mahjong
