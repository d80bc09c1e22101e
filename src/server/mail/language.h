#pragma once

#include <string>
#include <string_view>

#include "base/message.h"

namespace parlor {

/// The language of ours that suits an `Accept-Language` header best, and otherwise `en`.
std::string language_for(std::string_view accept_language);

/// By the catalogues that the page has. A message without a translation is in English.
std::string translate(const Message& message, const std::string& language);

}  // namespace parlor
