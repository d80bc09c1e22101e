#include "base/json_reader.h"

#include <fmt/ranges.h>

#include <boost/json/parse.hpp>

namespace parlor::json {

using boost::json::value;

Result<value> parse_object(std::string_view text) {
  boost::json::parse_options limits;
  limits.max_depth = 16;
  boost::system::error_code error;
  value parsed = boost::json::parse(trimmed(text).empty() ? "{}" : text, error, {}, limits);
  if (error)
    return refuse(Code::kMalformed, tr("this is not valid JSON: {cause}", error.message()));
  if (!parsed.is_object()) return refuse(Code::kMalformed, tr("a JSON object is expected"));
  return parsed;
}

Refused missing_field(std::string_view field) {
  return refuse(Code::kMalformed, tr("the field \"{field}\" is missing", field));
}

Refused wrong_type(std::string_view field, const Message& type) {
  return refuse(Code::kMalformed, tr("the field \"{field}\" must be {type}", field, type));
}

Result<> read_field(std::string_view name, const value& from, bool& place) {
  if (!from.is_bool()) return wrong_type(name, tr("true or false"));
  place = from.get_bool();
  return {};
}

Result<> read_field(std::string_view name, const value& from, int& place) {
  boost::system::error_code error;
  const int number = from.to_number<int>(error);
  if (error) return wrong_type(name, tr("a small whole number"));
  place = number;
  return {};
}

Result<> read_field(std::string_view name, const value& from, std::int64_t& place) {
  if (!from.is_int64()) return wrong_type(name, tr("a whole number"));
  place = from.get_int64();
  return {};
}

Result<> read_field(std::string_view name, const value& from, double& place) {
  if (!from.is_number()) return wrong_type(name, tr("a number"));
  place = from.to_number<double>();
  return {};
}

Result<> read_field(std::string_view name, const value& from, std::string& place) {
  if (!from.is_string()) return wrong_type(name, tr("a string"));
  place = std::string_view(from.get_string());
  return {};
}

Result<> read_field(std::string_view name, const value& from, std::vector<std::string>& place) {
  if (!from.is_array() || !std::ranges::all_of(from.get_array(), &value::is_string))
    return wrong_type(name, tr("a list of strings"));
  place.clear();
  for (const value& item : from.get_array()) place.emplace_back(item.get_string());
  return {};
}

Result<> read_field(std::string_view name, const value& from, OneOrMany& place) {
  std::vector<std::string>& strings = place;
  return read_field(name, from.is_string() ? value(boost::json::array(1, from)) : from, strings);
}

Result<std::size_t> read_choice(std::string_view name, const value& from,
                                std::span<const std::string_view> choices) {
  const auto found = from.is_string()
                         ? std::ranges::find(choices, std::string_view(from.get_string()))
                         : choices.end();
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  return wrong_type(name, tr("one of {choices}", fmt::to_string(fmt::join(choices, ", "))));
}

}  // namespace parlor::json
