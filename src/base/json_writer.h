#pragma once

#include <fmt/format.h>

#include <iterator>

#include "base/json_types.h"
#include "base/text.h"

namespace parlor::json {

template <class T>
void write(std::string& out, const T& value);

/// Appends the comma that comes before all but the first item of a list or an object.
inline void separate(std::string& out) {
  if (out.back() != '{' && out.back() != '[') out += ',';
}

template <Described T>
void write_members(std::string& out, const T& value) {
  out += '{';
  for_each_member<T>([&](std::string_view name, auto pointer) {
    const auto& member = value.*pointer;
    if constexpr (kIsA<std::remove_cvref_t<decltype(member)>, Omittable>) {
      if (!member) return;
    }
    separate(out);
    ((out += '"').append(name) += '"') += ':';
    write(out, member);
  });
  out += '}';
}

/// Appends `value` as JSON. Boost.JSON is not used for this, because it would first build a tree,
/// could not take in `Raw` text, and writes 0.5 as 5E-1.
template <class T>
void write(std::string& out, const T& value) {
  if constexpr (std::is_integral_v<T> && sizeof(T) > 1) {
    const fmt::format_int digits(value);
    out.append(digits.data(), digits.size());
  } else if constexpr (std::is_arithmetic_v<T>) {
    fmt::format_to(std::back_inserter(out), "{}", value);
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    append_json_string(out, value);
  } else if constexpr (std::is_enum_v<T>) {
    append_json_string(out, names_of(value)[static_cast<std::size_t>(value)]);
  } else if constexpr (IsConstant<T>) {
    append_json_string(out, T::kValue);
  } else if constexpr (kIsA<T, Raw>) {
    out += value.text;
  } else if constexpr (Nullable<T>) {
    value ? write(out, *value) : void(out += "null");
  } else if constexpr (kIsA<T, std::variant>) {
    std::visit([&out](const auto& held) { write(out, held); }, value);
  } else if constexpr (Described<T>) {
    write_members(out, value);
  } else if constexpr (kIsA<T, std::map>) {
    out += '{';
    for (const auto& [name, item] : value) {
      separate(out);
      append_json_string(out, name);
      write(out += ':', item);
    }
    out += '}';
  } else {
    out += '[';
    for (const auto& item : value) {
      separate(out);
      write(out, item);
    }
    out += ']';
  }
}

template <class T>
std::string to_string(const T& value) {
  std::string text;
  write(text, value);
  return text;
}

}  // namespace parlor::json
