#pragma once

#include <boost/json/value.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace parlor::carcassonne {

/// Ends the reading of one game.
class BadGame : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A word of a format, whatever its case and width and the spaces around it.
std::string keyword(std::string_view typed);

/// A JSON object whose fields must have the right type, or `BadGame` is thrown. A null counts as
/// absent, and an absent object as empty.
class Item {
 public:
  Item(const boost::json::value* value, std::string place);

  [[noreturn]] void fail(std::string_view why) const;

  [[nodiscard]] const boost::json::object& fields() const { return *object_; }
  [[nodiscard]] const boost::json::value* find(std::string_view name) const;
  /// An object within this one, at the same place.
  [[nodiscard]] Item part(std::string_view name) const;

  /// A misspelt field would go unchecked, and an unknown rule would be scored wrongly.
  void allow_only(std::span<const std::string_view> known) const;

  template <class T>
  [[nodiscard]] std::optional<T> get(std::string_view name) const {
    if (find(name) == nullptr) return std::nullopt;
    return require<T>(name);
  }

  template <class T>
  [[nodiscard]] T require(std::string_view name) const {
    T result{};
    read(present(name), name, result);
    return result;
  }

  template <class T>
  [[nodiscard]] std::optional<std::vector<T>> list(std::string_view name) const {
    if (find(name) == nullptr) return std::nullopt;
    std::vector<T> items;
    for (const auto& item : array(name)) read(item, name, items.emplace_back());
    return items;
  }

  /// A list that must be there.
  [[nodiscard]] const boost::json::array& array(std::string_view name) const;

 private:
  [[nodiscard]] const boost::json::value& present(std::string_view name) const;
  [[noreturn]] void fail_type(const boost::json::value& value, std::string_view name) const;
  void read(const boost::json::value& value, std::string_view name, bool& into) const;
  void read(const boost::json::value& value, std::string_view name, int& into) const;
  void read(const boost::json::value& value, std::string_view name, std::optional<int>& into) const;
  void read(const boost::json::value& value, std::string_view name, std::string& into) const;

  const boost::json::object* object_;
  std::string place_;
};

}  // namespace parlor::carcassonne
