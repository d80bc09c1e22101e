#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/events.h"

namespace parlor {

/// Collects changes to properties, and writes them as events. It is a part of `ViewDiffer`.
class EventWriter {
 public:
  void remove(const Facts& facts) { append(facts, Kind::kRemoved); }
  void add(const Facts& facts);

  /// Appends the events to `lines`, and forgets the changes. When one value replaces another, both
  /// go into one event.
  void write(Millis now, EventLines& lines);
  void clear();

 private:
  enum class Kind : std::uint8_t { kRemoved, kAdded, kAnnounced };

  struct Change {
    const ObjectClass* type;
    const Property* property;
    int id;
    Kind kind;
    /// Where its value lies in `values_`.
    std::uint32_t value_begin = 0;
    std::uint32_t value_end = 0;

    [[nodiscard]] bool same_property(const Change& other) const {
      return type == other.type && id == other.id && property == other.property;
    }
  };

  void append(const Facts& facts, Kind kind);
  [[nodiscard]] std::string_view value_of(const Change& change) const;
  [[nodiscard]] bool comes_before(const Change& a, const Change& b) const;

  std::vector<Change> changes_;
  /// The values one after another, each escaped for JSON and without its quotes.
  std::string values_;
};

}  // namespace parlor
