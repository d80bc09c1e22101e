#include "engine/events.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "engine/event_writer.h"

namespace parlor {
namespace {

/// Orders facts by the addresses of their constants. That is fast, and no viewer sees this order.
struct ByAddress {
  template <class Value>
  bool operator()(const Fact<Value>& a, const Fact<Value>& b) const {
    if (a.type != b.type) return std::less()(a.type, b.type);
    if (a.id != b.id) return a.id < b.id;
    if (a.property != b.property) return std::less()(a.property, b.property);
    return a.value < b.value;
  }
};

template <class Value>
using FactList = std::vector<Fact<Value>>;

void clear(Facts& facts) {
  facts.numbers.clear();
  facts.texts.clear();
}

void sort(Facts& facts) {
  std::ranges::sort(facts.numbers, ByAddress());
  std::ranges::sort(facts.texts, ByAddress());
}

/// Erases from both sorted lists the facts that they have in common.
template <class Value>
void erase_common(FactList<Value>& a, FactList<Value>& b) {
  // A fact is marked for erasure by a null property, once it is behind both cursors.
  bool found = false;
  for (auto in_a = a.begin(), in_b = b.begin(); in_a != a.end() && in_b != b.end();) {
    if (*in_a == *in_b) {
      (in_a++)->property = (in_b++)->property = nullptr;
      found = true;
    } else {
      ++(ByAddress()(*in_a, *in_b) ? in_a : in_b);
    }
  }
  if (!found) return;
  for (auto* const list : {&a, &b})
    std::erase_if(*list, [](const auto& fact) { return fact.property == nullptr; });
}

void erase_common(Facts& a, Facts& b) {
  erase_common(a.numbers, b.numbers);
  erase_common(a.texts, b.texts);
}

/// Erases from `facts` those that are in `other`, which must be sorted.
void erase_contained(Facts& facts, const Facts& other) {
  const auto drop = [](auto& list, const auto& sorted) {
    std::erase_if(list, [&sorted](const auto& fact) {
      return std::ranges::binary_search(sorted, fact, ByAddress());
    });
  };
  drop(facts.numbers, other.numbers);
  drop(facts.texts, other.texts);
}

/// A game writes its facts in nearly the same order each time. So one pass matches most of them,
/// and only the rest need sorting.
template <class Value>
void diff_in_order(std::span<const Fact<Value>> before, std::span<const Fact<Value>> after,
                   FactList<Value>& removed, FactList<Value>& added) {
  constexpr std::size_t kLookAhead = 12;
  while (true) {
    const std::size_t same = std::ranges::mismatch(before, after).in1 - before.begin();
    before = before.subspan(same);
    after = after.subspan(same);
    if (before.empty() || after.empty()) break;
    std::size_t removed_count = 1;
    std::size_t added_count = 1;
    for (std::size_t ahead = 1; ahead <= kLookAhead; ++ahead) {
      const bool was_removed = ahead < before.size() && before[ahead] == after.front();
      if (!was_removed && (ahead >= after.size() || after[ahead] != before.front())) continue;
      removed_count = was_removed ? ahead : 0;
      added_count = was_removed ? 0 : ahead;
      break;
    }
    std::ranges::copy(before.first(removed_count), std::back_inserter(removed));
    std::ranges::copy(after.first(added_count), std::back_inserter(added));
    before = before.subspan(removed_count);
    after = after.subspan(added_count);
  }
  std::ranges::copy(before, std::back_inserter(removed));
  std::ranges::copy(after, std::back_inserter(added));
}

/// The facts that were removed and added between two views. Both lists are sorted.
struct FactDiff {
  void find(const Facts& before, const Facts& after) {
    clear(removed);
    clear(added);
    diff_in_order<int>(before.numbers, after.numbers, removed.numbers, added.numbers);
    diff_in_order<std::string>(before.texts, after.texts, removed.texts, added.texts);
    sort(removed);
    sort(added);
    erase_common(removed, added);
  }

  Facts removed;
  Facts added;
};

/// What all differs of a thread reuse.
struct Workspace {
  /// A differ that is at work holds two views.
  static constexpr std::size_t kMostSpareViews = 2;

  Workspace() { spare_views.reserve(kMostSpareViews); }

  std::vector<std::unique_ptr<View>> spare_views;
  FactDiff open;
  FactDiff secret;
  EventWriter writer;
};

Workspace& workspace() {
  static thread_local Workspace own;
  return own;
}

}  // namespace

void ViewDiffer::Recycle::operator()(View* view) const {
  std::unique_ptr<View> owned(view);
  auto& spare = workspace().spare_views;
  if (spare.size() < Workspace::kMostSpareViews) spare.push_back(std::move(owned));
}

ViewDiffer::ViewPointer ViewDiffer::empty_view() const {
  auto& spare = workspace().spare_views;
  if (spare.empty()) spare.push_back(std::make_unique<View>());
  ViewPointer view(spare.back().release());
  spare.pop_back();
  for (Facts* facts : {&view->open, &view->history, &view->withdrawn}) clear(*facts);
  for (Facts& facts : view->secret) clear(facts);
  view->winners.reset();
  view->history_seen = history_seen_;
  return view;
}

void ViewDiffer::diff(View& view, Millis now, ViewerEvents& events) const {
  static const View kEmpty;
  const View& previous = previous_ ? *previous_ : kEmpty;
  auto& [spare_views, open, secret, writer] = workspace();
  // An exception may have left changes behind, which are another game's.
  writer.clear();

  open.find(previous.open, view.open);
  // A fact that has moved into the history is still true.
  sort(view.history);
  erase_common(open.removed, view.history);
  writer.remove(open.removed);
  writer.remove(view.withdrawn);
  writer.add(open.added);
  writer.add(view.history);
  const std::size_t earlier = events.spectators_.size();
  writer.write(now, events.spectators_);

  for (Seat seat = 0; seat < seats_; ++seat) {
    EventLines& own = events.seats_.at(seat);
    if (events.has_own_events_[seat]) own.append(events.spectators_, earlier);
    const Facts& before = previous.secret.at(seat);
    const Facts& after = view.secret.at(seat);
    if (before.numbers == after.numbers && before.texts == after.texts) continue;
    secret.find(before, after);
    // A secret that has just moved into the open facts or the history is still true.
    erase_contained(secret.removed, open.added);
    erase_contained(secret.removed, view.history);
    writer.remove(secret.removed);
    writer.add(secret.added);
    if (!events.has_own_events_[seat]) own = events.spectators_;
    events.has_own_events_.set(seat);
    writer.write(now, own);
  }
}

}  // namespace parlor
