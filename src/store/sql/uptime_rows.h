#pragma once

#include <vector>

#include "store/model.h"
#include "store/sql/connection.h"

namespace parlor::sql {

struct Beat {
  Millis now;
  Millis within;
  /// A longer silence is an outage, whatever was promised last: that may have been by another
  /// server, with no clock to care for.
  Millis longest_silence;
  bool starting;
};

/// The SQL behind `Store::beat`.
std::vector<Outage> beat(Connection& connection, const Beat& sign, bool is_only_server,
                         Millis known);

}  // namespace parlor::sql
