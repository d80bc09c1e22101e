#pragma once

#include <optional>
#include <string_view>

#include "base/refusal.h"

namespace parlor {

/// Refuses an archive, a document or a picture that somebody took for a text file, and says what it
/// is. Without `advice`, the refusal says what to do with a file of games.
Result<> check_file_kind(std::string_view bytes, const std::optional<Message>& advice = {});

bool is_web_page(std::string_view text);

}  // namespace parlor
