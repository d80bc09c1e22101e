#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/seat.h"
#include "engine/view.h"

namespace parlor {

/// Events as JSON objects, each on a line of its own.
using EventLines = std::string;

/// Asks a seat for one of its legal actions.
struct Prompt {
  /// It counts the seat's own prompts, so it tells nothing about other seats'.
  std::int64_t id;
  std::vector<std::string> actions;
};

/// What each viewer has to be told.
class ViewerEvents {
 public:
  [[nodiscard]] const EventLines& for_viewer(Viewer viewer) const {
    return viewer && knows_more_[*viewer] ? seats_.at(*viewer) : spectators_;
  }

 private:
  friend class ViewDiffer;
  EventLines spectators_;
  /// Only those seats have events of their own.
  SeatSet knows_more_;
  std::array<EventLines, kMaxSeats> seats_;
};

/// Follows a game from view to view and tells the differences as events. No other code makes
/// events, so whatever a view leaves out cannot leak.
class ViewDiffer {
 public:
  explicit ViewDiffer(std::size_t seats) : secret_(seats) {}

  /// Adds to `news` how `source`'s view differs from the one seen last, which at first is empty.
  template <class Source>
  void observe(const Source& source, Millis now, ViewerEvents& news) {
    View& view = blank_view();
    source.show(view);
    advance(view, now, news);
  }

 private:
  /// One serves all narrators of a thread, so a `show` must not itself observe anything.
  [[nodiscard]] View& blank_view() const;
  void advance(View& view, Millis now, ViewerEvents& news);

  /// As seen last.
  Facts open_;
  std::vector<Facts> secret_;
  std::size_t history_seen_ = 0;
};

/// The events that build a viewer's view from nothing.
template <class Source>
EventLines snapshot_of(const Source& source, Viewer viewer, Millis now) {
  ViewerEvents news;
  ViewDiffer(viewer ? *viewer + 1 : 0).observe(source, now, news);
  return news.for_viewer(viewer);
}

}  // namespace parlor
