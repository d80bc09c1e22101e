#pragma once

#include <string_view>
#include <vector>

#include "engine/view.h"

namespace parlor {

/// A public message from the table itself, such as why the clocks have changed.
struct Notice {
  /// Must be a literal.
  std::string_view kind;
  Viewer seat;
  Millis at = 0;
  /// The length of a downtime or a pause.
  Millis length = 0;
};

/// Only the latest are kept, so that an action's cost does not grow with them. The journal has all.
class Notices {
 public:
  void add(const Notice& notice);
  void show(View& view) const;

 private:
  std::vector<Notice> latest_;
  int count_ = 0;
};

}  // namespace parlor
