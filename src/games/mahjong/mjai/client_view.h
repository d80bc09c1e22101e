#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/events.h"

namespace parlor::mahjong::mjai {

/// A view as a client holds it, made from events alone. Of a property it keeps the latest value.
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
  /// By id.
  using Objects = std::map<int, Object>;

  void apply(const EventLines& events);

  [[nodiscard]] const Objects& all(std::string_view type) const;
  /// An empty one if there is none.
  [[nodiscard]] const Object& one(std::string_view type, int id) const;
  /// Those whose property is this number or link, by id.
  [[nodiscard]] std::vector<std::pair<int, const Object*>> where(std::string_view type,
                                                                 std::string_view property,
                                                                 int number) const;

 private:
  std::map<std::string, Objects, std::less<>> objects_;
};

}  // namespace parlor::mahjong::mjai
