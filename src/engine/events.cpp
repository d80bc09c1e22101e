#include "engine/events.h"

#include <fmt/format.h>

#include <algorithm>
#include <compare>
#include <iterator>
#include <span>
#include <tuple>

#include "base/text.h"

namespace parlor {
namespace {

/// Orders facts by the addresses of their constants. That is fast, and no viewer sees this order.
struct ByAddress {
  template <class Value>
  bool operator()(const Fact<Value>& a, const Fact<Value>& b) const {
    if (a.object.type != b.object.type) return std::less()(a.object.type, b.object.type);
    if (a.object.id != b.object.id) return a.object.id < b.object.id;
    if (a.property != b.property) return std::less()(a.property, b.property);
    return a.value < b.value;
  }
};

template <class Value>
using FactList = std::vector<Fact<Value>>;

void sort(Facts& facts) {
  std::ranges::sort(facts.numbers, ByAddress());
  std::ranges::sort(facts.texts, ByAddress());
}

/// Erases from both sorted lists the facts that they have in common.
template <class Value>
void erase_common(FactList<Value>& a, FactList<Value>& b) {
  if (a.empty() || b.empty()) return;
  FactList<Value> only_a;
  FactList<Value> only_b;
  std::ranges::set_difference(a, b, std::back_inserter(only_a), ByAddress());
  std::ranges::set_difference(b, a, std::back_inserter(only_b), ByAddress());
  a = std::move(only_a);
  b = std::move(only_b);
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
  while (!before.empty() && !after.empty()) {
    if (before.front() == after.front()) {
      before = before.subspan(1);
      after = after.subspan(1);
      continue;
    }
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
  FactDiff(const Facts& before, const Facts& after) {
    diff_in_order<int>(before.numbers, after.numbers, removed.numbers, added.numbers);
    diff_in_order<std::string>(before.texts, after.texts, removed.texts, added.texts);
    sort(removed);
    sort(added);
    erase_common(removed, added);
  }

  Facts removed;
  Facts added;
};

std::string value_text(const Fact<int>& fact) {
  const Property& property = *fact.property;
  if (property.format != nullptr) return property.format(fact.value);
  if (property.links_to.empty()) return std::to_string(fact.value);
  return std::string(property.links_to).append("@").append(fmt::format_int(fact.value).c_str());
}

/// Collects changes to properties, and writes them as events.
class ChangeList {
 public:
  void remove(const Facts& facts) { append(facts, Kind::kRemoved); }

  void add(const Facts& facts) {
    const std::size_t first = changes_.size();
    append(facts, Kind::kAdded);
    for (std::size_t i = first, end = changes_.size(); i < end; ++i) {
      const Object object = changes_[i].object;
      if (changes_[i].property != object.type->first_property) continue;
      for (const Property* property : object.type->announced) {
        changes_.push_back({object, property, Kind::kAnnounced, {}});
      }
    }
  }

  /// When one value replaces another, both go into one event.
  EventLines to_events(Millis now) && {
    // Sort by name, so that the order is the same in every build and reveals no secret.
    std::ranges::sort(changes_, {}, [](const Change& change) {
      const ObjectClass& type = *change.object.type;
      return std::tie(type.is_sent_last, type.name, change.object.id, change.property->name,
                      change.kind, change.value);
    });
    const fmt::format_int timestamp(now);
    EventLines lines;
    lines.reserve(changes_.size() * kTypicalEventLength);
    const Change* previous = nullptr;
    for (std::size_t i = 0; i < changes_.size(); ++i) {
      const Change& change = changes_[i];
      if (change.kind == Kind::kAnnounced && previous != nullptr && change.same_property(*previous))
        continue;
      previous = &change;
      lines.append(R"({"@ts":")").append(timestamp.data(), timestamp.size());
      lines.append(R"(","@src":")").append(change.object.type->name) += '@';
      lines.append(fmt::format_int(change.object.id).c_str());
      lines.append(R"(","@prop":")").append(change.property->name) += '"';
      const bool replaced = change.kind == Kind::kRemoved && i + 1 < changes_.size() &&
                            changes_[i + 1].kind == Kind::kAdded &&
                            changes_[i + 1].same_property(change);
      if (replaced || change.kind == Kind::kAdded) {
        lines += R"(,"@nv":)";
        append_json_string(lines, replaced ? changes_[++i].value : change.value);
      }
      if (change.kind == Kind::kRemoved) {
        lines += R"(,"@ov":)";
        append_json_string(lines, change.value);
      }
      lines += "}\n";
    }
    return lines;
  }

 private:
  static constexpr std::size_t kTypicalChanges = 12;
  static constexpr std::size_t kTypicalEventLength = 96;
  enum class Kind : std::uint8_t { kRemoved, kAdded, kAnnounced };

  struct Change {
    Object object;
    const Property* property;
    Kind kind;
    std::string value;

    [[nodiscard]] bool same_property(const Change& other) const {
      return object == other.object && property == other.property;
    }
  };

  void append(const Facts& facts, Kind kind) {
    if (!facts.numbers.empty() || !facts.texts.empty()) changes_.reserve(kTypicalChanges);
    for (const auto& fact : facts.numbers) {
      changes_.push_back({fact.object, fact.property, kind, value_text(fact)});
    }
    for (const auto& fact : facts.texts) {
      changes_.push_back({fact.object, fact.property, kind, fact.value});
    }
  }

  std::vector<Change> changes_;
};

}  // namespace

View& ViewDiffer::scratch_view() const {
  // All tables share the view, so that its lists keep their memory between actions.
  static thread_local View view;
  const auto clear = [](Facts& facts) {
    facts.numbers.clear();
    facts.texts.clear();
  };
  for (Facts* facts : {&view.open, &view.history, &view.withdrawn}) clear(*facts);
  std::ranges::for_each(view.secret, clear);
  view.winners.reset();
  view.history_seen = history_seen_;
  return view;
}

void ViewDiffer::diff(View& view, Millis now, ViewerEvents& events) {
  FactDiff open(open_, view.open);
  // A fact that has moved into the history is still true.
  sort(view.history);
  erase_common(open.removed, view.history);
  ChangeList changes;
  changes.remove(open.removed);
  changes.remove(view.withdrawn);
  changes.add(open.added);
  changes.add(view.history);
  EventLines for_all = std::move(changes).to_events(now);
  for (Seat seat = 0; seat < secret_.size(); ++seat) {
    if (events.has_own_events_[seat]) events.seats_.at(seat) += for_all;
  }
  events.spectators_ =
      events.spectators_.empty() ? std::move(for_all) : std::move(events.spectators_) + for_all;
  open_ = view.open;
  history_seen_ = view.history_seen;

  for (Seat seat = 0; seat < secret_.size(); ++seat) {
    const Facts& after = view.secret.at(seat);
    if (secret_[seat].numbers == after.numbers && secret_[seat].texts == after.texts) continue;
    FactDiff secret(secret_[seat], after);
    // A secret that has just moved into the open facts or the history is still true.
    erase_contained(secret.removed, open.added);
    erase_contained(secret.removed, view.history);
    ChangeList own;
    own.remove(secret.removed);
    own.add(secret.added);
    if (!events.has_own_events_[seat]) events.seats_.at(seat) = events.spectators_;
    events.has_own_events_.set(seat);
    events.seats_.at(seat) += std::move(own).to_events(now);
    secret_[seat] = after;
  }
}

}  // namespace parlor
