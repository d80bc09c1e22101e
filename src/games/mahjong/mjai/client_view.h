#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/events.h"

namespace parlor::mahjong::mjai {

/// A view as a client holds it, built from events alone. It keeps only the latest value of each
/// property.
class ClientView {
 public:
  class Object {
   public:
    /// Empty if absent.
    [[nodiscard]] std::string text(std::string_view property) const;
    /// A number, or the id that a link names; -1 if absent.
    [[nodiscard]] int number(std::string_view property) const;
    [[nodiscard]] bool has(std::string_view property) const { return values_.contains(property); }

   private:
    friend class ClientView;
    std::map<std::string, std::string, std::less<>> values_;
  };
  /// The objects of one class, by id.
  using Objects = std::map<int, Object>;

  void apply(const EventLines& events);

  [[nodiscard]] const Objects& all(std::string_view type) const;
  /// Returns an empty object if there is none.
  [[nodiscard]] const Object& one(std::string_view type, int id) const;
  /// The objects whose property is this number or link, in the order of their ids.
  [[nodiscard]] std::vector<std::pair<int, const Object*>> where(std::string_view type,
                                                                 std::string_view property,
                                                                 int number) const;

 private:
  std::map<std::string, Objects, std::less<>> objects_;
};

}  // namespace parlor::mahjong::mjai
