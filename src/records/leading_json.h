#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <string_view>

namespace parlor {

/// A parsed value takes up to thirty times the memory of its text.
inline constexpr std::size_t kLargestJsonValue = std::size_t{16} << 20U;

/// The JSON value with which a text begins.
struct LeadingJson {
  boost::json::value value;
  /// With the white space after it; or up to the fault.
  std::size_t length = 0;
  boost::system::error_code error;
  /// Set if the fault is that it passes a limit, in words that follow "the log" or the like.
  std::string excess;
};

/// Forgives comments, and a comma before a closing bracket.
LeadingJson read_leading_json(std::string_view text);

}  // namespace parlor
