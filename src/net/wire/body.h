#pragma once

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <optional>
#include <string>
#include <string_view>

/// Writing JSON. Boost.JSON is slow to compile: include this only where bodies are written.
namespace parlor::net {

/// Builds an object out of values and of JSON that is text already, as events are. Boost would
/// write 0.5 as 5E-1, so fractions are given as text too.
class Body {
 public:
  explicit Body(std::size_t room = 0) { text_.reserve(room); }

  template <class Value>
  Body& add(std::string_view name, const Value& value) {
    return add_json(name, boost::json::serialize(boost::json::value(value)));
  }
  Body& add_json(std::string_view name, std::string_view json) {
    member(name).append(json);
    return *this;
  }
  /// The caller appends the value.
  std::string& member(std::string_view name) {
    return text_.append(text_.empty() ? "{\"" : ",\"").append(name).append("\":");
  }
  [[nodiscard]] std::string text() const& { return text_ + '}'; }
  [[nodiscard]] std::string text() && { return std::move(text_ += '}'); }

 private:
  std::string text_;
};

template <class Items, class ToJson>
std::string array_of(const Items& items, ToJson to_json) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(to_json(item));
  return text + ']';
}

template <class T>
boost::json::value or_null(const std::optional<T>& value) {
  return value ? boost::json::value(*value) : boost::json::value();
}

inline boost::json::value or_null(const std::string& text) {
  return text.empty() ? boost::json::value() : boost::json::value(text);
}

}  // namespace parlor::net
