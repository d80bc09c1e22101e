#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/json_schema.h"
#include "engine/events.h"

namespace parlor {

/// Stands for an event in the API's description. `ViewDiffer` writes the events themselves.
struct Event {
  static std::string schema(json::Schemas& schemas) {
    return schemas.component<Event>([] {
      return R"({"type":"object","required":["@ts","@src","@prop"],"properties":{)"
             R"("@ts":{"type":"string"},"@src":{"type":"string"},"@prop":{"type":"string"},)"
             R"("@nv":{"type":"string"},"@ov":{"type":"string"}}})";
    });
  }
};

using EventList = json::Raw<std::vector<Event>>;

inline EventList event_list(const EventLines& events) {
  EventList list;
  list.text.reserve(events.size() + 2);
  list.text.append("[").append(events, 0, events.empty() ? 0 : events.size() - 1).append("]");
  for (std::size_t end = 0; (end = list.text.find('\n', end)) != std::string::npos;)
    list.text[end] = ',';
  return list;
}

}  // namespace parlor
