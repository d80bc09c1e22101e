#pragma once

#include <boost/json/value.hpp>
#include <optional>
#include <string_view>

#include "base/message.h"

namespace parlor {

/// The JSON value with which a text begins.
struct LeadingJson {
  boost::json::value value;
  /// The bytes read: up to the error, or else the value and the white space after it.
  std::size_t length = 0;
  boost::system::error_code error;
  /// If the error is that the value exceeds a limit, a sentence that says so.
  std::optional<Message> excess;
};

/// Accepts comments, and a comma before a closing bracket. `subject` is what `excess` calls the
/// value.
LeadingJson read_leading_json(std::string_view text, const Message& subject = tr("the JSON"));

}  // namespace parlor
