#pragma once

#include <array>
#include <string>

#include "core/seat.h"
#include "core/view.h"

namespace parlor {

/// Events as JSON objects, each on a line of its own.
using EventLines = std::string;

/// What each viewer has to be told.
class News {
 public:
  [[nodiscard]] const EventLines& for_viewer(Viewer viewer) const {
    return viewer ? seats_.at(*viewer) : spectators_;
  }

 private:
  friend class Narrator;
  EventLines spectators_;
  std::array<EventLines, kMaxSeats> seats_;
};

/// Follows a game from view to view and tells the differences as events. No other code makes
/// events, so whatever a view leaves out cannot leak.
class Narrator {
 public:
  explicit Narrator(std::size_t seats) : seats_(seats) {}

  /// Adds to `news` how `source`'s view differs from the one seen last, which at first is empty.
  template <class Source>
  void observe(const Source& source, Millis now, News& news) {
    View view;
    view.history_seen = last_.history_seen;
    source.show(view);
    advance(std::move(view), now, news);
  }

 private:
  void advance(View view, Millis now, News& news);

  std::size_t seats_;
  View last_;
};

/// The events that build a viewer's view from nothing.
template <class Source>
EventLines snapshot_of(const Source& source, Viewer viewer, Millis now) {
  News news;
  Narrator(viewer ? *viewer + 1 : 0).observe(source, now, news);
  return news.for_viewer(viewer);
}

}  // namespace parlor
