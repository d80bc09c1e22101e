#pragma once

#include "core/record.h"

/// Tenhou's logs.
namespace parlor::mahjong {

bool is_mjlog(std::string_view text);

/// A log that breaks the rules, or states a wrong result, gives a record that goes as far as it is
/// right and then fails with the round and the cause.
Checked<> read_mjlog(std::string_view text, const std::function<void(const Record&)>& found);

}  // namespace parlor::mahjong
