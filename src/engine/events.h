#pragma once

#include <array>
#include <memory>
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
  Seat seat = 0;
};

/// The events for each viewer.
class ViewerEvents {
 public:
  [[nodiscard]] const EventLines& for_viewer(Viewer viewer) const& {
    return viewer && has_own_events_[*viewer] ? seats_.at(*viewer) : spectators_;
  }
  [[nodiscard]] EventLines for_viewer(Viewer viewer) && {
    return std::move(viewer && has_own_events_[*viewer] ? seats_.at(*viewer) : spectators_);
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
  explicit ViewDiffer(std::size_t seats) : seats_(seats) {}

  /// Appends to `events` how the view of `source` differs from the previous one, which at first is
  /// empty.
  template <class Source>
  void observe(const Source& source, Millis now, ViewerEvents& events) {
    ViewPointer view = view_of(source);
    diff(*view, now, events);
    keep(std::move(view));
  }

  /// Frees the previous view, which takes more memory than most games do. `restore` must then be
  /// called before the source changes.
  void release() { previous_.reset(); }
  template <class Source>
  void restore(const Source& source) {
    keep(view_of(source));
  }

 private:
  /// A thread reuses its views, so that their lists keep their memory and stay in the cache.
  struct Recycle {
    void operator()(View* view) const;
  };
  using ViewPointer = std::unique_ptr<View, Recycle>;

  [[nodiscard]] ViewPointer empty_view() const;
  template <class Source>
  [[nodiscard]] ViewPointer view_of(const Source& source) const {
    ViewPointer view = empty_view();
    source.show(*view);
    return view;
  }
  void keep(ViewPointer view) {
    history_seen_ = view->history_seen;
    previous_ = std::move(view);
  }
  void diff(View& view, Millis now, ViewerEvents& events) const;

  std::size_t seats_;
  /// Null stands for the empty view.
  ViewPointer previous_;
  std::size_t history_seen_ = 0;
};

/// Returns the events that build a viewer's whole view from an empty one.
template <class Source>
EventLines snapshot_of(const Source& source, Viewer viewer, Millis now) {
  ViewerEvents events;
  ViewDiffer(viewer ? *viewer + 1 : 0).observe(source, now, events);
  return std::move(events).for_viewer(viewer);
}

}  // namespace parlor
