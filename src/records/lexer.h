#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

namespace parlor {

struct RecordToken {
  enum class Type : std::uint8_t { kTag, kResult, kNumber, kWord };
  Type type;
  /// A tag's name, a result as `result_mark` spells it, a move number, or a word without quotes.
  std::string text;
  /// A tag's value with its escapes, or the dots after a move number.
  std::string value = {};
};

/// Cuts the lines of a record into tokens. Comments, variations and annotations are dropped.
class RecordLexer {
 public:
  Result<std::vector<RecordToken>> read_line(std::string_view line);

  /// Whether a comment or variation goes on into the next line.
  [[nodiscard]] bool in_aside() const { return in_comment_ || variation_depth_ > 0; }

 private:
  /// Takes a character that opens, closes or belongs to a comment or variation.
  bool skip_aside(std::string_view& rest);

  bool in_comment_ = false;
  int variation_depth_ = 0;
};

/// The text that stands for this one in a record of that version.
std::string unescaped(std::string_view text, int format);

/// Any usual spelling of a result as `result_mark` spells it; empty for another word.
std::string_view parse_result(std::string_view word);

}  // namespace parlor
