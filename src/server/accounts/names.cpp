#include "server/accounts/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestName = 40;
constexpr std::size_t kShortestPassword = 8;
constexpr std::size_t kLongestPassword = 256;
constexpr std::size_t kLongestChatMessage = 500;

}  // namespace

std::optional<std::size_t> length_as_line(std::string_view text) {
  const auto characters = code_points(text);
  if (!characters || std::ranges::any_of(*characters, is_control)) return std::nullopt;
  return characters->size();
}

Result<std::string> clean_name(std::string_view name) {
  std::string clean = to_nfc(trimmed(name));
  const auto length = length_as_line(clean);
  if (!length) {
    return refuse(Code::kBadName, "a name is one line of text, without control characters");
  }
  if (account_key(clean).empty() || *length > kLongestName) {
    return refuse(Code::kBadName, "a name has 1 to 40 characters");
  }
  return clean;
}

std::string account_key(std::string_view name) { return std::string(trimmed(fold_case(name))); }

Result<std::string> clean_password(std::string_view password) {
  std::string clean = to_nfc(password);
  const std::size_t length = code_points(clean).value_or(U"").size();
  if (length < kShortestPassword || length > kLongestPassword)
    return refuse(Code::kBadPassword, "a password has 8 to 256 characters");
  return clean;
}

Result<std::string> clean_message(std::string_view text) {
  text = trimmed(text);
  const auto length = length_as_line(text);
  if (!length)
    return refuse(Code::kBadText, "a message is one line of text, without control characters");
  if (*length == 0 || *length > kLongestChatMessage) {
    return refuse(Code::kBadText, fmt::format("a message has 1 to {} characters, and this has {}",
                                              kLongestChatMessage, *length));
  }
  return std::string(text);
}

}  // namespace parlor
