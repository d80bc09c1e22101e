#pragma once

#include <vector>

#include "games/registry.h"
#include "records/file.h"
#include "records/record.h"
#include "support/checks.h"

namespace parlor::test {

inline std::vector<Record> records_in_log(std::string_view bytes) {
  std::vector<Record> records;
  must(read_records(bytes, all_games(), [&](const Record& record) { records.push_back(record); }));
  return records;
}

inline Record only_record_in(std::string_view bytes) {
  const std::vector<Record> records = records_in_log(bytes);
  EXPECT_EQ(records.size(), 1U);
  return records.at(0);
}

}  // namespace parlor::test
