#pragma once

#include <boost/json/value.hpp>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/message.h"

namespace parlor::carcassonne {

/// Is thrown to end the reading of one game. The next game in the file is still read.
class UnreadableGame : public std::exception {
 public:
  explicit UnreadableGame(Message cause) : cause_(std::move(cause)) {}
  [[nodiscard]] const Message& cause() const { return cause_; }

 private:
  Message cause_;
};

/// Normalises a word of a format: its case, its characters' width and the spaces around it.
std::string keyword(std::string_view typed);

/// Reads the fields of a JSON object in a file, and throws `UnreadableGame` with the place if one
/// is wrong. A null counts as absent, and an absent object as empty. Unlike base/json_reader.h it
/// takes `"270"` for 270, since people type these files.
class JsonFields {
 public:
  JsonFields(const boost::json::value* value, Message place);

  [[noreturn]] void fail(const Message& why) const;

  [[nodiscard]] const boost::json::object& object() const { return *object_; }
  [[nodiscard]] const boost::json::value* find(std::string_view name) const;
  /// An object within this one, at the same place.
  [[nodiscard]] JsonFields part(std::string_view name) const;

  /// Refuses any other field, because a misspelt one would go unchecked and an unknown rule would
  /// be scored wrongly.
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
  Message place_;
};

}  // namespace parlor::carcassonne
