#include "games/trid/formats/move_parser.h"

#include "base/text.h"

namespace parlor::trid {
namespace {

bool eat_last(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

/// What follows the target: nothing, or a piece's letter with or without `=`.
bool parse_promotion(std::string_view text, WrittenMove& move) {
  if (text.empty()) return true;
  consume_prefix(text, "=");
  move.promotion = text.size() == 1 ? parse_kind(text[0]).value_or(Kind::kPawn) : Kind::kPawn;
  return move.promotion != Kind::kPawn;
}

std::optional<WrittenMove> parse_board_move(std::string_view text) {
  WrittenMove move;
  move.type = WrittenMove::Type::kBoard;
  auto pin = take_level(text);
  if (pin && is_pin(*pin) && consume_prefix(text, "-")) {
    move.from_level = pin;
    pin = take_level(text);
  }
  if (!pin || !is_pin(*pin) || !parse_promotion(text, move)) return std::nullopt;
  move.to_level = *pin;
  return move;
}

/// What precedes the target: a letter, a file, a rank, a level and `x` or `-`, each optional.
bool parse_origin(std::string_view text, WrittenMove& move) {
  move.captures = eat_last(text, "x");
  if (!move.captures && text.size() > 1) eat_last(text, "-");

  const bool begins_with_pin = text.size() > 1 && text[1] == 'L';
  if (!text.empty() && !begins_with_pin) move.kind = parse_kind(text[0]);
  if (move.kind) text.remove_prefix(1);
  if (!text.empty() && kFileLetters.find(text[0]) != std::string_view::npos) {
    move.from_file = static_cast<int>(kFileLetters.find(text[0]));
    text.remove_prefix(1);
  }
  if (!text.empty() && is_digit(text[0])) {
    move.from_rank = text[0] - '0';
    text.remove_prefix(1);
  }
  move.from_level = take_level(text);
  if (!move.kind && !(move.from_file && move.from_rank && move.from_level)) move.kind = Kind::kPawn;
  return text.empty();
}

std::optional<WrittenMove> parse_man_move(std::string_view text, bool en_passant) {
  for (std::size_t start = text.size(); start-- > 0;) {
    const auto cell = leading_cell(text.substr(start));
    if (!cell) continue;
    std::string_view rest = text.substr(start + 2);
    const auto level = take_level(rest);
    WrittenMove move;
    if (!level || !parse_promotion(rest, move) || !parse_origin(text.substr(0, start), move)) break;
    move.to_cell = *cell;
    move.to_level = *level;
    move.en_passant = en_passant;
    return move;
  }
  return std::nullopt;
}

/// Everything in capitals but files and marks. A leading `b` stays the file and never a bishop.
std::string in_usual_case(std::string_view word) {
  std::string mended;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char small = to_lower(word[i]);
    const bool before_rank = i + 1 < word.size() && is_digit(word[i + 1]);
    const bool where_hints_begin = i == 0 || (i == 1 && is_upper(mended[0]));
    const bool is_file = small == 'b' ? before_rank || (where_hints_begin && word[i] == 'b')
                                      : kFileLetters.find(small) != std::string_view::npos;
    const bool is_mark = small == 'x' || (small == 'p' && i > 0);
    mended += is_file || is_mark ? small : to_upper(small);
  }
  return mended;
}

}  // namespace

std::optional<WrittenMove> parse_move(std::string_view text) {
  const auto eat_check = [&text] {
    return eat_last(text, "#") || eat_last(text, "++") || eat_last(text, "+");
  };
  const bool checks = eat_check();
  const bool en_passant = eat_last(text, "e.p.") || eat_last(text, "ep");
  if (!checks) eat_check();

  WrittenMove castling;
  if (text == "O-O" || text == "0-0") castling.type = WrittenMove::Type::kKingsSide;
  if (text == "O-O-O" || text == "0-0-0") castling.type = WrittenMove::Type::kQueensSide;
  if (castling.type != WrittenMove::Type::kMan && !en_passant) return castling;
  if (auto move = parse_board_move(text); move && !en_passant) return move;
  return parse_man_move(text, en_passant);
}

std::optional<std::string> tidy_move(std::string_view word) {
  if (word == "e.p." || word == "ep" || word == "e.p.+" || word == "e.p.#") return "";
  if (parse_move(word)) return std::string(word);
  std::string mended = in_usual_case(word);
  if (parse_move(mended)) return mended;
  return std::nullopt;
}

}  // namespace parlor::trid
