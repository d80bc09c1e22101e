#pragma once

#include <concepts>
#include <string>

#include "engine/properties.h"
#include "games/mahjong/rules/tile_text.h"

/// The properties that the table's view and its history share. docs/mahjong.md lists them all.
namespace parlor::mahjong::properties {

inline std::string spell_face(int index) { return name_of(Face::at(index)); }

inline constexpr Property kIndex{"index"};
inline constexpr Property kHonba{"honba"};
inline constexpr Property kScore{"score"};
inline constexpr Property kConcealed{"concealed"};
inline constexpr Property kDora{"dora", spell_face};
inline constexpr Property kWind{"wind", letter_of};
inline constexpr Property kPlayer = link_property("player", "Player");
inline constexpr Property kFrom = link_property("from", "Player");

/// Writes the facts of one object.
class FactWriter {
 public:
  FactWriter(Facts& facts, const ObjectClass& type, std::integral auto id)
      : facts_(&facts), object_{&type, static_cast<int>(id)} {}

  FactWriter& add(const Property& property, std::integral auto value) {
    facts_->add(object_, property, static_cast<int>(value));
    return *this;
  }
  /// An empty text adds no fact.
  FactWriter& add(const Property& property, std::string_view text) {
    if (!text.empty()) facts_->add(object_, property, std::string(text));
    return *this;
  }
  FactWriter& add_if(bool holds, const Property& property, std::integral auto value) {
    return holds ? add(property, value) : *this;
  }
  FactWriter& mark(const Property& property, bool holds) { return add_if(holds, property, 1); }

 private:
  Facts* facts_;
  Object object_;
};

}  // namespace parlor::mahjong::properties
