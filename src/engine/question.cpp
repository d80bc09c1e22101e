#include "engine/question.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/text.h"

namespace parlor {

Question::Question(std::string_view json) {
  boost::system::error_code error;
  const boost::json::value parsed = boost::json::parse(json, error);
  if (parsed.is_object()) {
    fields_ = parsed.get_object();
  } else {
    verdict_ = refuse(Code::kMalformed, "the question is not a JSON object");
  }
}

Question& Question::take(std::string_view name, bool& place) {
  const boost::json::value value = remove(name);
  if (!value.is_bool()) return expect(name, value, "true or false");
  place = value.get_bool();
  return *this;
}

Question& Question::take(std::string_view name, int& place) {
  const boost::json::value value = remove(name);
  boost::system::error_code error;
  const int number = value.to_number<int>(error);
  if (error) return expect(name, value, "a small whole number");
  place = number;
  return *this;
}

Question& Question::take(std::string_view name, std::string& place) {
  const boost::json::value value = remove(name);
  if (!value.is_string()) return expect(name, value, "a text");
  place = std::string_view(value.get_string());
  return *this;
}

Question& Question::take(std::string_view name, std::vector<std::string>& place) {
  const boost::json::value value = remove(name);
  if (value.is_string()) {
    place.emplace_back(value.get_string());
    return *this;
  }
  if (!value.is_array()) return expect(name, value, "a list of texts");
  for (const boost::json::value& item : value.get_array()) {
    if (!item.is_string()) return expect(name, value, "a list of texts");
    place.emplace_back(item.get_string());
  }
  return *this;
}

Question& Question::take(std::string_view name, Options& place) {
  const boost::json::value value = remove(name);
  if (value.is_null() || !verdict_) return *this;
  verdict_ = options_from_json(boost::json::serialize(value)).map([&place](const Options& given) {
    place = given;
  });
  return *this;
}

Result<> Question::verdict() const {
  if (!verdict_ || fields_.empty()) return verdict_;
  return refuse(Code::kMalformed, "this tool has no field " + in_quotes(fields_.begin()->key()));
}

boost::json::value Question::remove(std::string_view name) {
  boost::json::value value = std::move(fields_[name]);
  fields_.erase(name);
  return value;
}

Question& Question::expect(std::string_view name, const boost::json::value& value,
                           std::string_view type) {
  if (verdict_ && !value.is_null())
    verdict_ = refuse(Code::kMalformed, fmt::format("the field {} is {}", name, type));
  return *this;
}

}  // namespace parlor
