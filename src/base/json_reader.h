#pragma once

#include <boost/json/value.hpp>
#include <span>

#include "base/json_types.h"
#include "base/refusal.h"
#include "base/text.h"

/// Reads a client's JSON into a described struct, and names the field that is wrong. A null counts
/// as absent. Another type becomes readable by a function `Result<> read_json(const value&, T&)`.
namespace parlor::json {

/// An empty text counts as an empty object.
Result<boost::json::value> parse_object(std::string_view text);

/// Whether a field that the struct lacks is refused. Nested objects always refuse one.
enum class UnknownFields : std::uint8_t { kRefuse, kIgnore };

template <Described Object>
Result<> read_members(const boost::json::object& from, Object& object, UnknownFields unknown);

Refused missing_field(std::string_view field);
Refused wrong_type(std::string_view field, const Message& type);

/// These overloads read the types that contain no object. Each leaves `place` unchanged if it
/// refuses.
Result<> read_field(std::string_view name, const boost::json::value& from, bool& place);
Result<> read_field(std::string_view name, const boost::json::value& from, int& place);
Result<> read_field(std::string_view name, const boost::json::value& from, std::int64_t& place);
Result<> read_field(std::string_view name, const boost::json::value& from, double& place);
Result<> read_field(std::string_view name, const boost::json::value& from, std::string& place);
Result<> read_field(std::string_view name, const boost::json::value& from, OneOrMany& place);
Result<> read_field(std::string_view name, const boost::json::value& from,
                    std::vector<std::string>& place);

template <Described Object>
Result<> read_field(std::string_view name, const boost::json::value& from,
                    std::vector<Object>& place);

template <class Number>
  requires std::is_arithmetic_v<Number>
Result<> read_field(std::string_view name, const boost::json::value& from,
                    std::vector<Number>& place) {
  const Message type =
      std::is_integral_v<Number> ? tr("a list of whole numbers") : tr("a list of numbers");
  if (!from.is_array()) return wrong_type(name, type);
  for (const boost::json::value& item : from.get_array()) {
    if (!read_field(name, item, place.emplace_back())) return wrong_type(name, type);
  }
  return {};
}

/// Returns the index of the name that `from` has.
Result<std::size_t> read_choice(std::string_view name, const boost::json::value& from,
                                std::span<const std::string_view> choices);

template <class T>
Result<> read_field(std::string_view name, const boost::json::value& from, T& place) {
  if constexpr (Nullable<T>) {
    return read_field(name, from, place.emplace());
  } else if constexpr (std::is_enum_v<T>) {
    return read_choice(name, from, names_of(place)).map([&place](std::size_t index) {
      place = static_cast<T>(index);
    });
  } else if constexpr (Described<T>) {
    if (!from.is_object()) return wrong_type(name, tr("an object"));
    const Result<> read = read_members(from.get_object(), place, UnknownFields::kRefuse);
    if (read) return {};
    return reword(read.error(), tr("in \"{field}\", {cause}", name, read.error().message));
  } else {
    return read_json(from, place);
  }
}

template <Described Object>
Result<> read_field(std::string_view name, const boost::json::value& from,
                    std::vector<Object>& place) {
  if (!from.is_array()) return wrong_type(name, tr("a list of objects"));
  for (const boost::json::value& item : from.get_array()) {
    if (!item.is_object()) return wrong_type(name, tr("a list of objects"));
    if (auto read = read_field(name, item, place.emplace_back()); !read) return read;
  }
  return {};
}

template <Described Object>
Result<> read_members(const boost::json::object& from, Object& object, UnknownFields unknown) {
  Result<> read;
  std::vector<std::string_view> known;
  for_each_member<Object>([&](std::string_view name, auto pointer) {
    using Member = std::remove_cvref_t<decltype(object.*pointer)>;
    known.push_back(name);
    const boost::json::value* const field = from.if_contains(name);
    if constexpr (!IsConstant<Member>) {
      if (read && field != nullptr && !field->is_null()) {
        read = read_field(name, *field, object.*pointer);
      } else if (read && !MayBeAbsent<Object, Member>) {
        read = missing_field(name);
      }
    }
  });
  if (!read || unknown == UnknownFields::kIgnore) return read;
  for (const auto& field : from) {
    if (std::ranges::count(known, std::string_view(field.key())) == 0)
      return refuse(Code::kMalformed, tr("there is no field {field}", in_quotes(field.key())));
  }
  return {};
}

/// Refuses unknown fields, unless `Object` has `static constexpr bool kIgnoresUnknownFields =
/// true`.
template <Described Object>
Result<Object> read(const boost::json::object& from) {
  constexpr bool kIgnores = requires { Object::kIgnoresUnknownFields; };
  Object object{};
  return read_members(from, object, kIgnores ? UnknownFields::kIgnore : UnknownFields::kRefuse)
      .map([&object] { return std::move(object); });
}

template <Described Object>
Result<Object> parse(std::string_view text) {
  return parse_object(text).and_then(
      [](const boost::json::value& parsed) { return read<Object>(parsed.get_object()); });
}

}  // namespace parlor::json
