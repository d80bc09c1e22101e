#pragma once

#include <string>
#include <string_view>

#include "base/message.h"

namespace parlor {

/// Returns the supported language that best matches an `Accept-Language` header, or else `en`.
std::string language_for(std::string_view accept_language);

/// Uses the same catalogues as the web app. A message without a translation stays in English.
std::string translate(const Message& message, const std::string& language);

}  // namespace parlor
