#pragma once

#include <string>
#include <string_view>

#include "records/file.h"
#include "records/writer.h"
#include "support/bids.h"
#include "support/checks.h"

namespace parlor::test {

inline std::string repeat(std::size_t count, std::string_view part) {
  std::string text;
  text.reserve(count * part.size());
  while (count-- > 0) text += part;
  return text;
}

/// Returns each game of a file in our own format, or the refusal in its place.
inline std::string converted(std::string_view bytes) {
  std::string all;
  const auto read = read_records(bytes, test_games(), [&all](const Record& record) {
    const auto text = write_record(record);
    all += text ? *text : refusal_of(text);
  });
  return read ? all : all + refusal_of(read);
}

}  // namespace parlor::test
