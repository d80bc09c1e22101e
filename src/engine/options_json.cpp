#include "engine/options_json.h"

#include <boost/json/parse.hpp>

#include "base/json_reader.h"

namespace parlor {

std::string to_json(const Options& options) { return json::to_string(options); }

Result<> read_json(const boost::json::value& from, GivenOptions& options) {
  std::vector<std::string> words;
  if (from.is_array()) {
    if (!json::read_field("", from, words))
      return refuse(Code::kMalformed, tr("a list of options holds their names"));
    for (const std::string& name : words) options.values[name] = true;
    return {};
  }
  if (!from.is_object()) return refuse(Code::kMalformed, tr("the options are not a JSON object"));
  for (const auto& field : from.get_object()) {
    OptionValue& option = options.values[std::string(field.key())];
    if (field.value().is_bool()) {
      option = field.value().get_bool();
    } else if (field.value().is_int64()) {
      option = field.value().get_int64();
    } else if (field.value().is_string()) {
      option = std::string(field.value().get_string());
    } else if (json::read_field("", field.value(), words)) {
      option = fmt::format("{}", fmt::join(words, " "));
    } else {
      return refuse(Code::kBadOption,
                    tr("the option {name} is not true, false, a whole number or text",
                       in_quotes(field.key())));
    }
  }
  return {};
}

Result<Options> options_from_json(std::string_view json) {
  boost::system::error_code error;
  GivenOptions options;
  return read_json(boost::json::parse(json, error), options).map([&options] {
    return std::move(options.values);
  });
}

}  // namespace parlor
