#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace parlor {

/// A sentence that can be shown in any language: an English pattern such as `there is no option
/// {name}`, and a value for each placeholder. The pattern is the key of its translations, which lie
/// in the nearest `locales` folder.
class Message {
 public:
  using Value = std::variant<std::string, std::int64_t, Message>;

  Message() = default;
  /// Use `tr` or `plain`. An empty pattern stands for the one value, which is then a text.
  Message(std::string_view pattern, std::vector<Value> values);

  [[nodiscard]] std::string english() const;

  [[nodiscard]] std::string_view pattern() const { return pattern_; }
  /// The placeholders' names and their values, in the pattern's order.
  [[nodiscard]] std::vector<std::string_view> names() const;
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }

 private:
  std::string_view pattern_;
  std::vector<Value> values_;
};

/// A literal with `kCount` placeholders. Another number of them does not compile.
template <std::size_t kCount>
struct Pattern {
  consteval Pattern(const char* literal) : text(literal) {  // NOLINT(*-explicit-*)
    if (std::ranges::count(text, '{') != kCount || text.find("{}") != std::string_view::npos)
      throw "a pattern needs one named placeholder for each value";  // NOLINT(*-exception-*)
  }
  std::string_view text;
};

inline Message::Value message_value(Message message) { return message; }
template <class T>
Message::Value message_value(const T& value) {
  if constexpr (std::integral<T> && !std::same_as<T, char> && !std::same_as<T, bool>) {
    return static_cast<std::int64_t>(value);
  } else {
    return Message::Value(std::in_place_type<std::string>, fmt::format("{}", value));
  }
}

/// A message that players may see, and that is therefore translated. The values fill the
/// placeholders in order: `tr("{title} takes {count} seats", title, 4)`.
template <class... Values>
Message tr(std::type_identity_t<Pattern<sizeof...(Values)>> pattern, const Values&... values) {
  return {pattern.text, {message_value(values)...}};
}

/// A message that is only ever in English, since only an operator or a program gets it.
template <class... Values>
Message plain(fmt::format_string<Values...> format, Values&&... values) {
  return {{}, {message_value(fmt::format(format, std::forward<Values>(values)...))}};
}

}  // namespace parlor

template <>
struct fmt::formatter<parlor::Message> : fmt::formatter<std::string_view> {
  auto format(const parlor::Message& message, fmt::format_context& context) const {
    return fmt::formatter<std::string_view>::format(message.english(), context);
  }
};
