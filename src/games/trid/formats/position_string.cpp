#include "games/trid/formats/position_string.h"

#include <fmt/format.h>

#include "base/text.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/rules/validation.h"

namespace parlor::trid {
namespace {

Refused bad_position(std::string_view reason, const Message& cause) {
  return refuse(Code::kBadOption, tr("bad position: {cause}", cause), reason);
}

Refused unreadable(const Message& cause) { return bad_position("unreadable_position", cause); }

std::optional<Colour> parse_colour(std::string_view letter) {
  if (letter == "w") return Colour::kWhite;
  if (letter == "b") return Colour::kBlack;
  return std::nullopt;
}

Piece parse_piece(char letter) {
  const Colour colour = is_upper(letter) ? Colour::kWhite : Colour::kBlack;
  if (to_upper(letter) == 'D') return {colour, Kind::kPawn, true};
  const auto kind = parse_kind(to_upper(letter));
  return kind ? Piece(colour, *kind) : Piece();
}

Result<int> read_count(std::string_view field, const Message& what, int min) {
  const auto count = parse_number<int>(field);
  if (count && *count >= min && *count <= Position::kMaxCount && std::to_string(*count) == field) {
    return *count;
  }
  return unreadable(tr("the {field} is {min} to {max} with no leading zero, not {text}", what, min,
                       Position::kMaxCount, in_quotes(field)));
}

void write_rows(std::string& text, const Position& position, Level level) {
  const Extent& extent = extent_of(level);
  for (int row = extent.size - 1; row >= 0; --row) {
    for (int column = 0; column < extent.size; ++column) {
      const Piece piece = position.at({extent.corner + cell_at(column, row), level});
      if (piece) {
        const char letter = piece.fresh() ? 'D' : letter_of(piece.kind());
        text += piece.colour() == Colour::kWhite ? letter : to_lower(letter);
      } else if (column > 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (row > 0) text += '/';
  }
}

char initial_of(Colour colour) { return name_of(colour).front(); }

}  // namespace

/// Fills a position from its six fields, and checks only their syntax.
class PositionReader {
 public:
  static Result<Position> read(std::string_view text, Variant variant) {
    const auto fields = split(text, ' ');
    if (fields.size() != 6) {
      return unreadable(tr("it needs 6 fields with one space between them, and has {count}",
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
      return unreadable(tr("it needs 7 boards, and has {count}", boards.size()));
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
          return unreadable(tr("{text} does not begin with a pin and an owner, as in QL1w:",
                               in_quotes(boards[i])));
        }
        if (*pin <= level)
          return unreadable(tr("the pins go in the order QL1 to QL6, KL1 to KL6, each once"));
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
      return unreadable(tr("the board {level} needs {size} rows, and has {count}", name_of(level),
                           extent.size, rows.size()));
    }
    position_.toggle(level);
    for (int i = 0; i < extent.size; ++i) {
      if (read_row(rows[i], extent.corner + cell_at(0, extent.size - 1 - i), level)) continue;
      return unreadable(
          tr("the row {text} of the board {level} must give {size} squares, with the letters "
             "KQRBNPD for men and "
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
        if (!parse_piece(c) || column >= size) return false;
        position_.put_piece({first + column++, level}, parse_piece(c));
      }
      after_run = is_digit(c);
    }
    return column == size;
  }

  Result<> read_turn(std::string_view side, std::string_view rights, std::string_view pawn) {
    const auto colour = parse_colour(side);
    if (!colour) return unreadable(tr("the player to move is w or b, not {text}", in_quotes(side)));
    position_.to_move_ = *colour;

    std::string_view rest = rights;
    for (std::size_t i = 0; i < kCastlings.size(); ++i) {
      if (consume_prefix(rest, {&kCastlings[i].letter, 1}))
        position_.rights_ |= static_cast<std::uint8_t>(1U << i);
    }
    if (rights.empty() || (!rest.empty() && rights != "-")) {
      return unreadable(tr("the castling rights are - or a part of KQkq in that order, not {text}",
                           in_quotes(rights)));
    }

    position_.double_step_pawn_ = parse_square(pawn);
    if (!position_.double_step_pawn_ && pawn != "-") {
      return unreadable(tr("the en passant field is - or a square, not {text}", in_quotes(pawn)));
    }
    return {};
  }

  Result<> read_counts(std::string_view clock_field, std::string_view number_field) {
    const auto clock = read_count(clock_field, tr("halfmove clock"), 0);
    if (!clock) return propagate(clock);
    const auto number = read_count(number_field, tr("move number"), 1);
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
  if (const auto cause = why_impossible(*position)) return bad_position(kIllegalPosition, *cause);
  return position;
}

std::string write_position(const Position& position) {
  std::string text;
  text.reserve(128);
  for (const Level level : {Level::kW, Level::kN, Level::kB}) {
    if (level != Level::kW) text += ',';
    write_rows(text, position, level);
  }
  for (const Pin pin : kPins) {
    if (!position.has_board(pin)) continue;
    const Colour owner = position.boards()[position.board_on(pin)].owner;
    text.append(",").append(name_of(pin)).append({initial_of(owner), ':'});
    write_rows(text, position, pin);
  }
  std::string rights;
  for (int i = 0; i < std::ssize(kCastlings); ++i) {
    if (position.has_right(i)) rights += kCastlings[i].letter;
  }
  text.append({' ', initial_of(position.to_move()), ' '}).append(rights.empty() ? "-" : rights);
  const auto pawn = en_passant_pawn(position);
  text.append(" ").append(pawn ? name_of(*pawn) : "-");
  for (const int count : {position.halfmove_clock(), position.move_number()})
    text.append(" ").append(fmt::format_int(count).c_str());
  return text;
}

}  // namespace parlor::trid
