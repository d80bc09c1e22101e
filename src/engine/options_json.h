#pragma once

#include <boost/json/value.hpp>

#include "base/json_schema.h"
#include "engine/options.h"

namespace parlor {

/// A request's options. They are an object, or a list of the names of the options that are true. A
/// list of strings as a value is read as those strings with spaces between them.
struct GivenOptions {
  Options values;

  static std::string schema(json::Schemas& schemas) {
    using Value = std::variant<bool, std::int64_t, std::string, std::vector<std::string>>;
    return schemas.of<std::variant<std::map<std::string, Value>, std::vector<std::string>>>(
        json::Schemas::Use::kRequest);
  }
};

Result<> read_json(const boost::json::value& from, GivenOptions& options);

}  // namespace parlor
