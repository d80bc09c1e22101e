#include "records/reasons.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace parlor {
namespace {

boost::json::object message_to_json(const Message& message) {
  boost::json::array values;
  for (const Message::Value& value : message.values()) {
    if (const auto* const number = std::get_if<std::int64_t>(&value)) {
      values.emplace_back(*number);
    } else if (const auto* const text = std::get_if<std::string>(&value)) {
      values.emplace_back(*text);
    } else {
      values.emplace_back(message_to_json(std::get<Message>(value)));
    }
  }
  boost::json::object written;
  written["pattern"] = message.pattern();
  written["values"] = std::move(values);
  return written;
}

/// The message refers to `written`.
Message message_from_json(const boost::json::value& written) {
  std::vector<Message::Value> values;
  for (const boost::json::value& value : written.at("values").as_array()) {
    if (value.is_int64()) {
      values.emplace_back(value.get_int64());
    } else if (value.is_string()) {
      values.emplace_back(std::in_place_type<std::string>, std::string_view(value.get_string()));
    } else {
      values.emplace_back(message_from_json(value));
    }
  }
  return {std::string_view(written.at("pattern").as_string()), std::move(values)};
}

}  // namespace

std::string write_reasons(std::span<const Message> reasons) {
  boost::json::array written;
  for (const Message& reason : reasons) written.emplace_back(message_to_json(reason));
  return boost::json::serialize(written);
}

std::vector<std::string> read_reasons(std::string_view written, const Wording& wording) {
  const boost::json::value reasons = boost::json::parse(written);
  std::vector<std::string> sentences;
  for (const boost::json::value& reason : reasons.as_array())
    sentences.push_back(wording(message_from_json(reason)));
  return sentences;
}

}  // namespace parlor
