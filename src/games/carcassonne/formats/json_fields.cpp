#include "games/carcassonne/formats/json_fields.h"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "base/text.h"

namespace parlor::carcassonne {

std::string keyword(std::string_view typed) { return std::string(trimmed(fold_case(typed))); }

JsonFields::JsonFields(const boost::json::value* value, Message place) : place_(std::move(place)) {
  static const boost::json::object empty;
  object_ = value != nullptr ? value->if_object() : &empty;
  if (object_ == nullptr) fail(tr("it is not a JSON object"));
}

void JsonFields::fail(const Message& why) const {
  throw UnreadableGame(tr("{place}: {cause}", place_, why));
}

const boost::json::value* JsonFields::find(std::string_view name) const {
  const boost::json::value* value = object_->if_contains(name);
  return value == nullptr || value->is_null() ? nullptr : value;
}

JsonFields JsonFields::part(std::string_view name) const {
  const boost::json::value* value = find(name);
  if (value != nullptr && !value->is_object()) fail_type(*value, name);
  return {value, place_};
}

void JsonFields::allow_only(std::span<const std::string_view> known) const {
  for (const auto& field : *object_) {
    if (std::ranges::count(known, std::string_view(field.key())) == 0)
      fail(tr("{field} is not supported", in_quotes(field.key())));
  }
}

const boost::json::array& JsonFields::array(std::string_view name) const {
  if (!present(name).is_array()) fail(tr("{field} is not a list", in_quotes(name)));
  // The longest of use is a save's replay, with a few entries for each tile.
  constexpr std::size_t kLongestList = 2000;
  if (present(name).get_array().size() > kLongestList)
    fail(tr("{field} has more than {count} entries", in_quotes(name), kLongestList));
  return present(name).get_array();
}

const boost::json::value& JsonFields::present(std::string_view name) const {
  const boost::json::value* value = find(name);
  if (value == nullptr) fail(tr("{field} is missing", in_quotes(name)));
  return *value;
}

void JsonFields::fail_type(const boost::json::value& value, std::string_view name) const {
  fail(tr("{field} cannot be {value}", in_quotes(name),
          in_quotes(value.is_string() ? std::string(value.get_string())
                                      : boost::json::serialize(value))));
}

void JsonFields::read(const boost::json::value& value, std::string_view name, bool& into) const {
  const std::string word = value.is_string() ? keyword(value.get_string()) : "";
  if (!value.is_bool() && word != "true" && word != "false") fail_type(value, name);
  into = value.is_bool() ? value.get_bool() : word == "true";
}

void JsonFields::read(const boost::json::value& value, std::string_view name, int& into) const {
  boost::system::error_code error;
  into = value.to_number<int>(error);
  if (!error) return;
  const auto typed = value.is_string()
                         ? parse_number<int>(trimmed(normalize_typed(value.get_string())))
                         : std::nullopt;
  if (!typed) fail_type(value, name);
  into = *typed;
}

void JsonFields::read(const boost::json::value& value, std::string_view name,
                      std::optional<int>& into) const {
  if (!value.is_null()) read(value, name, into.emplace());
}

void JsonFields::read(const boost::json::value& value, std::string_view name,
                      std::string& into) const {
  if (!value.is_string()) fail_type(value, name);
  into = value.get_string();
}

}  // namespace parlor::carcassonne
