#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "engine/options.h"

namespace parlor {

/// The JSON object that a game's `Tool` is asked. A field that is absent or null leaves its place
/// as it is, and the first fault is kept for the `verdict`.
class Question {
 public:
  explicit Question(std::string_view json);

  Question& take(std::string_view name, bool& place);
  Question& take(std::string_view name, int& place);
  Question& take(std::string_view name, std::string& place);
  /// One text stands for a list of one.
  Question& take(std::string_view name, std::vector<std::string>& place);
  Question& take(std::string_view name, Options& place);

  /// Also refuses a field that was not taken.
  [[nodiscard]] Result<> verdict() const;

 private:
  boost::json::value remove(std::string_view name);
  Question& expect(std::string_view name, const boost::json::value& value, std::string_view type);

  boost::json::object fields_;
  Result<> verdict_;
};

}  // namespace parlor
