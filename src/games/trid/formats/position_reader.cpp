#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {
namespace {

Refused misspelt(std::string_view why) {
  return refuse(Code::kBadOption, fmt::format("bad position: {}", why), "unreadable_position");
}

Refused impossible(std::string_view why) {
  return refuse(Code::kBadOption, fmt::format("bad position: {}", why), kIllegalPosition);
}

std::optional<Colour> parse_colour(std::string_view letter) {
  if (letter == "w") return Colour::kWhite;
  if (letter == "b") return Colour::kBlack;
  return std::nullopt;
}

Man parse_man(char letter) {
  const Colour colour = is_upper(letter) ? Colour::kWhite : Colour::kBlack;
  if (to_upper(letter) == 'D') return {colour, Kind::kPawn, true};
  const auto kind = parse_kind(to_upper(letter));
  return kind ? Man(colour, *kind) : Man();
}

Result<int> read_count(std::string_view field, std::string_view what, int least) {
  const auto count = parse_number<int>(field);
  if (count && *count >= least && *count <= Position::kMaxCount &&
      std::to_string(*count) == field) {
    return *count;
  }
  return misspelt(fmt::format("the {} is {} to {} with no leading zero, not {}", what, least,
                              Position::kMaxCount, in_quotes(field)));
}

bool is_pawn_start(Square square, Colour colour) {
  const bool white = colour == Colour::kWhite;
  if (!is_pin(square.level())) return square.rank() == (white ? 2 : 7);
  return square.rank() == (white ? 1 : 8);
}

Result<> check_armies(const Position& position) {
  for (const Colour colour : kColours) {
    if (std::ranges::count(position.boards(), colour, &AttackBoard::owner) != 2) {
      return impossible("each player owns two attack boards");
    }
    int kings = 0;
    for (int i = 0; i < Square::kCount; ++i) {
      kings += position.at(Square::from_index(i)).is(colour, Kind::kKing) ? 1 : 0;
    }
    if (kings != 1) return impossible(fmt::format("there are {} {} kings", kings, name_of(colour)));
    if (position.count(colour) > 16) {
      return impossible(fmt::format("there are {} {} men, and a side has 16 at most",
                                    position.count(colour), name_of(colour)));
    }
  }
  return {};
}

Result<> check_pawns(const Position& position) {
  for (int i = 0; i < Square::kCount; ++i) {
    const Square square = Square::from_index(i);
    const Man man = position.at(square);
    if (!man || man.kind() != Kind::kPawn) continue;
    if (man.fresh() && !is_pawn_start(square, man.colour())) {
      return impossible(fmt::format("the pawn on {} is marked fresh, but no {} pawn starts there",
                                    name_of(square), name_of(man.colour())));
    }
    const bool awaits_choice = square == position.uncovered_pawn() && !position.double_stepper();
    if (square.rank() == position.last_rank(man.colour(), square.file()) && !awaits_choice) {
      return impossible(fmt::format("the pawn on {} stands on its last rank", name_of(square)));
    }
  }
  return {};
}

Result<> check_rights(const Position& position) {
  for (int i = 0; i < std::ssize(kCastlings); ++i) {
    const Castling& castling = kCastlings[i];
    const bool at_home = position.at(castling.king_from).is(castling.colour, Kind::kKing) &&
                         position.at(castling.rook_from).is(castling.colour, Kind::kRook);
    if (position.has_right(i) && !at_home) {
      return impossible(fmt::format("the castling right {} needs the king on {} and a rook on {}",
                                    castling.letter, name_of(castling.king_from),
                                    name_of(castling.rook_from)));
    }
  }
  return {};
}

bool could_have_double_stepped(const Position& position, Square pawn) {
  const Colour colour = opponent(position.to_move());
  const int stride = forward(colour) * kFiles;
  const Cell start = pawn.cell() - (2 * stride);
  if (!position.at(pawn).is(colour, Kind::kPawn) || start < 0 || start >= kCells) return false;
  if (has(position.blocked(), start + stride)) return false;
  for (int layer = 0; layer < kLayers; ++layer) {
    const Square square(start, layer);
    if (position.exists(square) && is_pawn_start(square, colour) && !position.at(square))
      return true;
  }
  return false;
}

Result<> check_last_move(const Position& position) {
  const auto pawn = position.double_stepper();
  if (pawn && !could_have_double_stepped(position, *pawn)) {
    return impossible(
        fmt::format("no pawn can just have made a double step to {}", name_of(*pawn)));
  }
  if (position.waiting_king_exposed()) {
    return impossible(
        fmt::format("the {} king could be captured", name_of(opponent(position.to_move()))));
  }
  return {};
}

}  // namespace

/// Fills a position from its six fields, checking their syntax alone.
class PositionReader {
 public:
  static Result<Position> read(std::string_view text, Variant variant) {
    const auto fields = split(text, ' ');
    if (fields.size() != 6) {
      return misspelt(fmt::format("it needs 6 fields with one space between them, and has {}",
                                  text.empty() ? 0 : fields.size()));
    }
    PositionReader reader;
    reader.position_.variant_ = variant;
    return reader.read_boards(fields[0])
        .and_then([&] { return reader.read_turn(fields[1], fields[2], fields[3]); })
        .and_then([&] { return reader.read_counts(fields[4], fields[5]); })
        .map([&] { return reader.position_; });
  }

 private:
  Result<> read_boards(std::string_view field) {
    const auto boards = split(field, ',');
    if (boards.size() != 7) {
      return misspelt(fmt::format("it needs 7 boards, and has {}", boards.size()));
    }
    auto level = Level::kW;
    for (int i = 0; i < std::ssize(boards); ++i) {
      std::string_view rows = boards[i];
      if (i < kMainBoards) {
        level = static_cast<Level>(i);
      } else {
        const auto pin = take_level(rows);
        const auto owner = parse_colour(rows.substr(0, 1));
        if (!pin || !is_pin(*pin) || !owner || rows.substr(1, 1) != ":") {
          return misspelt(fmt::format("{} does not begin with a pin and an owner, as in QL1w:",
                                      in_quotes(boards[i])));
        }
        if (*pin <= level)
          return misspelt("the pins go in the order QL1 to QL6, KL1 to KL6, each once");
        level = *pin;
        rows.remove_prefix(2);
        position_.boards_[i - kMainBoards] = {level, *owner};
        position_.toggle_key({level, *owner});
      }
      if (auto read = read_board(rows, level); !read) return read;
    }
    return {};
  }

  Result<> read_board(std::string_view text, Level level) {
    const Extent& extent = extent_of(level);
    const auto rows = split(text, '/');
    if (std::ssize(rows) != extent.size) {
      return misspelt(fmt::format("the board {} needs {} rows, and has {}", name_of(level),
                                  extent.size, rows.size()));
    }
    position_.toggle(level);
    for (int i = 0; i < extent.size; ++i) {
      if (read_row(rows[i], extent.corner + cell_at(0, extent.size - 1 - i), level)) continue;
      return misspelt(fmt::format(
          "the row {} of the board {} must give {} squares, with the letters KQRBNPD for men and "
          "one digit for each run of empty squares",
          in_quotes(rows[i]), name_of(level), extent.size));
    }
    return {};
  }

  bool read_row(std::string_view row, Cell first, Level level) {
    const int size = extent_of(level).size;
    int column = 0;
    bool after_run = false;
    for (const char c : row) {
      if (is_digit(c)) {
        if (c == '0' || after_run) return false;
        column += c - '0';
      } else {
        if (!parse_man(c) || column >= size) return false;
        position_.put({first + column++, level}, parse_man(c));
      }
      after_run = is_digit(c);
    }
    return column == size;
  }

  Result<> read_turn(std::string_view side, std::string_view rights, std::string_view pawn) {
    const auto colour = parse_colour(side);
    if (!colour)
      return misspelt(fmt::format("the player to move is w or b, not {}", in_quotes(side)));
    position_.to_move_ = *colour;

    std::string_view rest = rights;
    for (std::size_t i = 0; i < kCastlings.size(); ++i) {
      if (consume_prefix(rest, {&kCastlings[i].letter, 1}))
        position_.rights_ |= static_cast<std::uint8_t>(1U << i);
    }
    if (rights.empty() || (!rest.empty() && rights != "-")) {
      return misspelt(fmt::format(
          "the castling rights are - or a part of KQkq in that order, not {}", in_quotes(rights)));
    }

    position_.double_stepper_ = parse_square(pawn);
    if (!position_.double_stepper_ && pawn != "-") {
      return misspelt(
          fmt::format("the en passant field is - or a square, not {}", in_quotes(pawn)));
    }
    return {};
  }

  Result<> read_counts(std::string_view clock_field, std::string_view number_field) {
    const auto clock = read_count(clock_field, "halfmove clock", 0);
    if (!clock) return propagate(clock);
    const auto number = read_count(number_field, "move number", 1);
    if (!number) return propagate(number);
    position_.halfmove_clock_ = *clock;
    position_.move_number_ = *number;
    return {};
  }

  Position position_;
};

Result<Position> read_position(std::string_view text, Variant variant) {
  text = trimmed(text);
  auto position = PositionReader::read(text == "start" ? kStartPosition : text, variant);
  if (!position) return position;
  for (const auto check : {check_armies, check_pawns, check_rights, check_last_move}) {
    if (const auto passed = check(*position); !passed) return propagate(passed);
  }
  return position;
}

}  // namespace parlor::trid
