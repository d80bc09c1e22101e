#include "support/checks.h"

#include <fmt/format.h>

#include <boost/json.hpp>

#include "base/text.h"

namespace parlor::test {

void fold(Folded& view, const EventLines& events) {
  for (const std::string_view line : split(events, '\n')) {
    if (line.empty()) continue;
    const boost::json::object event = boost::json::parse(line).as_object();
    const auto text = [&event](const char* key) {
      return std::string_view(event.at(key).as_string());
    };
    const auto fact = [&](const char* key) {
      return fmt::format("{} {} {}", text("@src"), text("@prop"), text(key));
    };
    if (event.contains("@ov") && view.erase(fact("@ov")) == 0) {
      throw std::runtime_error("an event removes a value that is not there: " + std::string(line));
    }
    if (event.contains("@nv")) view.insert(fact("@nv"));
  }
}

Folded folded_from(const EventLines& events) {
  Folded view;
  fold(view, events);
  return view;
}

}  // namespace parlor::test
