#pragma once

#include <string_view>
#include <vector>

#include "engine/view.h"

namespace parlor {

/// What the table itself has to say, such as why the clocks have changed. Everybody sees it.
struct Notice {
  /// A literal.
  std::string_view kind;
  Viewer seat;
  Millis at = 0;
  /// Of a downtime or a pause.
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
