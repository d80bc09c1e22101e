#include "server/notices/language.h"

#include <unicode/localematcher.h>
#include <unicode/msgfmt.h>

#include <boost/json/parse.hpp>
#include <map>

#include "base/text.h"
#include "server/api/page.h"

namespace parlor {
namespace {

/// The catalogue of each language, from the English pattern to its translation.
const std::map<std::string, boost::json::object>& message_catalogues() {
  static const auto all = [] {
    std::map<std::string, boost::json::object> found;
    for (const EmbeddedFile& file : page_files()) {
      if (std::string_view name = file.name;
          consume_prefix(name, "server-messages.") && name.ends_with(".json"))
        found.emplace(split(name, '.').front(), boost::json::parse(file.content).as_object());
    }
    return found;
  }();
  return all;
}

icu::UnicodeString to_icu(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

}  // namespace

std::string language_for(std::string_view accept_language) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocaleMatcher::Builder builder;
  builder.addSupportedLocale(icu::Locale::getEnglish());
  for (const auto& [language, catalogue] : message_catalogues())
    builder.addSupportedLocale(icu::Locale(language.c_str()));
  const icu::LocaleMatcher matcher = builder.build(status);
  const icu::Locale* const best = matcher.getBestMatchForListString(accept_language, status);
  return best != nullptr ? best->getLanguage() : "en";
}

std::string translate(const Message& message, const std::string& language) {
  const auto catalogue = message_catalogues().find(language);
  if (message.pattern().empty()) return message.english();
  const bool is_translated =
      catalogue != message_catalogues().end() && catalogue->second.contains(message.pattern());

  std::vector<icu::UnicodeString> names;
  std::ranges::transform(message.names(), std::back_inserter(names), to_icu);
  std::vector<icu::Formattable> values;
  for (const Message::Value& value : message.values()) {
    if (const auto* const number = std::get_if<std::int64_t>(&value)) {
      values.emplace_back(*number);
    } else {
      const auto* const inner = std::get_if<Message>(&value);
      values.emplace_back(
          to_icu(inner != nullptr ? translate(*inner, language) : std::get<std::string>(value)));
    }
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat format(
      to_icu(is_translated ? std::string_view(catalogue->second.at(message.pattern()).as_string())
                           : message.pattern()),
      icu::Locale(is_translated ? language.c_str() : "en"), status);
  icu::UnicodeString text;
  format.format(names.data(), values.data(), static_cast<std::int32_t>(values.size()), text,
                status);
  std::string utf8;
  return U_SUCCESS(status) != 0 ? text.toUTF8String(utf8) : message.english();
}

}  // namespace parlor
