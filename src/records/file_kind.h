#pragma once

#include <string_view>

#include "base/refusal.h"

namespace parlor {

/// Refuses by name an archive, a document or a picture that somebody took for a text file. Without
/// `own_advice`, the refusal says what to do with a file of games.
Result<> check_file_kind(std::string_view bytes, std::string_view own_advice = {});

bool is_web_page(std::string_view text);

}  // namespace parlor
