#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/seat.h"

namespace parlor {

/// A property of the objects in a view. Properties and classes must be constants, since they are
/// compared by address.
struct Property {
  std::string_view name;
  /// Formats a value. Without it, and without `links_to`, a value is written as a decimal number.
  std::string (*format)(int value) = nullptr;
  /// If the values are ids, the class of the objects that they refer to.
  std::string_view links_to = {};
};

struct ObjectClass {
  std::string_view name;
  /// An object counts as new when it gets this property. Each `announced` property then gets an
  /// event, even if it is empty.
  const Property* first_property = nullptr;
  std::span<const Property* const> announced = {};
  /// Events of this class come after all others, so that the objects which it links to exist.
  bool is_sent_last = false;
};

/// There is one player for each seat, with the seat as its id. A table gives it a `name`, and a
/// game may add more properties.
inline constexpr ObjectClass kPlayerClass{"Player"};

struct Object {
  const ObjectClass* type;
  int id;
  bool operator==(const Object&) const = default;
};

/// Its object is spelt out, which leaves no padding.
template <class Value>
struct Fact {
  const ObjectClass* type;
  const Property* property;
  int id;
  Value value;
  bool operator==(const Fact&) const = default;
};

/// A set of facts. A property may hold several values, but none twice.
struct Facts {
  std::vector<Fact<int>> numbers;
  /// For the few values that do not fit a number. These cost more to compare.
  std::vector<Fact<std::string>> texts;

  void add(Object object, const Property& property, int value) {
    numbers.emplace_back(object.type, &property, object.id, value);
  }
  void add(Object object, const Property& property, std::string value) {
    texts.emplace_back(object.type, &property, object.id, std::move(value));
  }
};

/// Everything that a game discloses. What is not written here reaches nobody.
struct View {
  /// Input for the game: the seats in first place, once it has ended by its own rules or by a
  /// command.
  SeatSet winners;

  /// What everybody sees now.
  Facts open;
  /// What one seat sees besides. No fact may be both here and in `open`.
  std::array<Facts, kMaxSeats> secret;

  /// Open facts that stay true for ever, such as the moves made. They are appended and never
  /// compared, so an action costs the same late in a game as early. A game writes its entries from
  /// number `history_seen` on, and then sets `history_seen` to their total.
  Facts history;
  std::size_t history_seen = 0;
  /// History that a takeback has undone. The table writes this, and no game does.
  Facts withdrawn;
};

}  // namespace parlor
