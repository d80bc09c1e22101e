#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/seat.h"

namespace parlor {

/// A property of the objects in a view. Properties and classes are constants, told apart by
/// address.
struct Property {
  std::string_view name;
  /// Turns a value into text. Without it, and without `links_to`, a value is a decimal number.
  std::string (*spell)(int value) = nullptr;
  /// The class of the objects whose ids the values are.
  std::string_view links_to = {};
};

struct ObjectClass {
  std::string_view name;
  /// An object is new when it gets this property, and then announces the others even if empty.
  const Property* born_with = nullptr;
  std::span<const Property* const> announced = {};
  /// Its events follow those of the objects that it links to.
  bool told_last = false;
};

/// One for each seat, with the seat as its id. A table gives it a `name`, and a game may add more.
inline constexpr ObjectClass kPlayerClass{"Player"};

struct Object {
  const ObjectClass* type;
  int id;
  bool operator==(const Object&) const = default;
};

template <class Value>
struct Fact {
  Object object;
  const Property* property;
  Value value;
  bool operator==(const Fact&) const = default;
};

/// A set of facts. A property may hold several values, but none twice.
struct Facts {
  std::vector<Fact<int>> numbers;
  /// For the few values that do not fit a number. These cost more to compare.
  std::vector<Fact<std::string>> texts;

  void add(Object object, const Property& property, int value) {
    numbers.push_back({object, &property, value});
  }
  void add(Object object, const Property& property, std::string value) {
    texts.push_back({object, &property, std::move(value)});
  }
};

/// Everything that a game discloses. What is not written here reaches nobody.
struct View {
  /// Given to the game: who has come first, once it has ended, by its own rules or a resignation.
  SeatSet winners;

  /// What everybody sees now.
  Facts open;
  /// What one seat sees besides. No fact may be both here and in `open`.
  std::array<Facts, kMaxSeats> secret;

  /// Open facts that stay true for good, such as the moves made. They are appended and never
  /// compared, so an action costs the same late in a game as early. A game writes its entries from
  /// number `history_seen` on, and then sets `history_seen` to how many it has.
  Facts history;
  std::size_t history_seen = 0;
  /// What was given as history and has been taken back since. No game writes this.
  Facts withdrawn;
};

}  // namespace parlor
