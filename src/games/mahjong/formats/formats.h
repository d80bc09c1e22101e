#pragma once

#include "records/record.h"

/// The log formats that docs/records.md describes. A log that breaks the rules or states a wrong
/// result gives a record that goes as far as it is correct, and then fails with the cause.
namespace parlor::mahjong::formats {

bool is_mjlog(std::string_view text);
Result<> read_mjlog(std::string_view text, const std::function<void(const Record&)>& found);

bool is_tenhou6(std::string_view text);
Result<> read_tenhou6(std::string_view text, const std::function<void(const Record&)>& found);
Result<std::string> write_tenhou6(const Record& record);

bool is_mjai(std::string_view text);
Result<> read_mjai(std::string_view text, const std::function<void(const Record&)>& found);
Result<std::string> write_mjai(const Record& record);

}  // namespace parlor::mahjong::formats
