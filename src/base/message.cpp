#include "base/message.h"

#include "base/text.h"

namespace parlor {

Message::Message(std::string_view pattern, std::vector<Value> values)
    : pattern_(pattern), values_(std::move(values)) {}

std::string Message::english() const {
  const auto parts = split(pattern_, '{');
  std::string text(parts.front());
  for (std::size_t i = 0; i < values_.size(); ++i) {
    std::visit([&text](const auto& value) { text += fmt::format("{}", value); }, values_[i]);
    if (i + 1 < parts.size()) text += parts[i + 1].substr(parts[i + 1].find('}') + 1);
  }
  return text;
}

std::vector<std::string_view> Message::names() const {
  auto parts = split(pattern_, '{');
  parts.erase(parts.begin());
  for (std::string_view& part : parts) part = part.substr(0, part.find('}'));
  return parts;
}

}  // namespace parlor
