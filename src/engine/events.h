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
  /// It counts only this seat's prompts, so it reveals nothing about the other seats'.
  std::int64_t id;
  std::vector<std::string> actions;
};

/// The events for each viewer.
class ViewerEvents {
 public:
  [[nodiscard]] const EventLines& for_viewer(Viewer viewer) const {
    return viewer && has_own_events_[*viewer] ? seats_.at(*viewer) : spectators_;
  }

 private:
  friend class ViewDiffer;
  EventLines spectators_;
  /// The other seats get the spectators' events.
  SeatSet has_own_events_;
  std::array<EventLines, kMaxSeats> seats_;
};

/// Turns the differences between a game's successive views into events. No other code makes events,
/// so whatever a view leaves out cannot leak.
class ViewDiffer {
 public:
  explicit ViewDiffer(std::size_t seats) : secret_(seats) {}

  /// Appends to `events` how the view of `source` differs from the previous one, which at first is
  /// empty.
  template <class Source>
  void observe(const Source& source, Millis now, ViewerEvents& events) {
    View& view = scratch_view();
    source.show(view);
    diff(view, now, events);
  }

 private:
  /// All differs of a thread share this view, so `show` must not call `observe`.
  [[nodiscard]] View& scratch_view() const;
  void diff(View& view, Millis now, ViewerEvents& events);

  /// The previous view.
  Facts open_;
  std::vector<Facts> secret_;
  std::size_t history_seen_ = 0;
};

/// Returns the events that build a viewer's whole view from an empty one.
template <class Source>
EventLines snapshot_of(const Source& source, Viewer viewer, Millis now) {
  ViewerEvents events;
  ViewDiffer(viewer ? *viewer + 1 : 0).observe(source, now, events);
  return events.for_viewer(viewer);
}

}  // namespace parlor
