#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/text.h"
#include "engine/options.h"

namespace parlor {

namespace json = boost::json;

std::string to_json(const Options& options) {
  json::object object;
  for (const auto& [name, value] : options) {
    json::value& slot = object[name];
    std::visit([&slot](const auto& held) { slot = held; }, value);
  }
  return json::serialize(object);
}

Result<Options> options_from_json(std::string_view json) {
  boost::system::error_code error;
  const json::value parsed = json::parse(json, error);
  Options options;
  if (const json::array* names = parsed.if_array()) {
    for (const json::value& name : *names) {
      if (!name.is_string()) return refuse(Code::kMalformed, "a list of options holds their names");
      options[std::string(name.get_string())] = true;
    }
    return options;
  }
  if (!parsed.is_object()) return refuse(Code::kMalformed, "the options are not a JSON object");
  for (const auto& field : parsed.get_object()) {
    OptionValue& option = options[std::string(field.key())];
    if (field.value().is_bool()) {
      option = field.value().get_bool();
    } else if (field.value().is_int64()) {
      option = field.value().get_int64();
    } else if (field.value().is_string()) {
      option = std::string(field.value().get_string());
    } else if (field.value().is_array() &&
               std::ranges::all_of(field.value().get_array(), &json::value::is_string)) {
      std::string words;
      for (const json::value& word : field.value().get_array())
        words.append(words.empty() ? "" : " ").append(word.get_string());
      option = words;
    } else {
      return refuse(Code::kBadOption, "the option " + in_quotes(field.key()) +
                                          " is not true, false, a whole number or text");
    }
  }
  return options;
}

}  // namespace parlor
