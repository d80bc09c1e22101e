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
  /// A tag's name, a result in its standard form, a move number, or a word without its quotes.
  std::string text;
  /// A tag's value with its escapes, or the dots after a move number.
  std::string value = {};
};

/// Splits the lines of a record into tokens. Comments, variations and annotations are dropped.
class RecordLexer {
 public:
  Result<std::vector<RecordToken>> read_line(std::string_view line);

  /// Whether a comment or variation continues on the next line.
  [[nodiscard]] bool in_commentary() const { return in_comment_ || variation_depth_ > 0; }

 private:
  /// Skips a character that opens, closes or belongs to a comment or variation.
  bool skip_commentary(std::string_view& rest);

  bool in_comment_ = false;
  int variation_depth_ = 0;
};

/// Decodes the escapes of a tag or word in a record of the given format version.
std::string unescape(std::string_view text, int format);

/// Returns `1-0`, `0-1`, `1/2-1/2` or `*` for any common way to write a result, and an empty text
/// for any other word.
std::string_view parse_result(std::string_view word);

}  // namespace parlor
