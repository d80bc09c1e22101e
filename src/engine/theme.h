#pragma once

#include <string_view>

#include "base/message.h"

namespace parlor {

/// A kind of mistake or of puzzle. Its name is stored and sent, and so never changes.
struct Theme {
  std::string_view name;
  Message title;
};

}  // namespace parlor
