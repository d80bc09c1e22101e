#include "server/line/words.h"

#include <algorithm>

#include "base/text.h"

namespace parlor::line {

std::string take_argument(std::string_view& line) {
  line = trimmed(line);
  const bool quoted = consume_prefix(line, "\"");
  std::string word;
  while (!line.empty() && !(quoted ? consume_prefix(line, "\"")
                                   : consume_prefix(line, " ") || consume_prefix(line, "\t"))) {
    if (quoted && line.size() > 1) consume_prefix(line, "\\");
    word += line.front();
    line.remove_prefix(1);
  }
  line = trimmed(line);
  return word;
}

std::string as_argument(std::string_view text) {
  if (!text.empty() && text.find_first_of(" \"\\=") == std::string_view::npos)
    return std::string(text);
  std::string quoted;
  append_json_string(quoted, text);
  return quoted;
}

std::string in_capitals(std::string_view word) {
  std::string capitals(word);
  std::ranges::transform(capitals, capitals.begin(), to_upper);
  return capitals;
}

}  // namespace parlor::line
