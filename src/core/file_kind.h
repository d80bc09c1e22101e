#pragma once

#include <string_view>

#include "core/refusal.h"

namespace parlor {

/// Refuses by name an archive, a document or a picture that somebody took for a file of games.
Checked<> check_file_kind(std::string_view bytes);

bool is_web_page(std::string_view text);

}  // namespace parlor
