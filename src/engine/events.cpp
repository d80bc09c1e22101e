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

/// Orders facts by the addresses of their constants, which is quick and is never shown.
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

/// Takes out of each list what the other has too. Both are sorted.
template <class Value>
void drop_shared(FactList<Value>& a, FactList<Value>& b) {
  if (a.empty() || b.empty()) return;
  FactList<Value> only_a;
  FactList<Value> only_b;
  std::ranges::set_difference(a, b, std::back_inserter(only_a), ByAddress());
  std::ranges::set_difference(b, a, std::back_inserter(only_b), ByAddress());
  a = std::move(only_a);
  b = std::move(only_b);
}

void drop_shared(Facts& a, Facts& b) {
  drop_shared(a.numbers, b.numbers);
  drop_shared(a.texts, b.texts);
}

/// Takes out of `facts` what `known` has. That is sorted.
void drop_known(Facts& facts, const Facts& known) {
  const auto drop = [](auto& list, const auto& sorted) {
    std::erase_if(list, [&sorted](const auto& fact) {
      return std::ranges::binary_search(sorted, fact, ByAddress());
    });
  };
  drop(facts.numbers, known.numbers);
  drop(facts.texts, known.texts);
}

/// A game writes its facts in much the same order each time. So most are paired off in one pass,
/// and only the rest need sorting.
template <class Value>
void pair_off(std::span<const Fact<Value>> before, std::span<const Fact<Value>> after,
              FactList<Value>& gone, FactList<Value>& come) {
  constexpr std::size_t kLookAhead = 12;
  while (!before.empty() && !after.empty()) {
    if (before.front() == after.front()) {
      before = before.subspan(1);
      after = after.subspan(1);
      continue;
    }
    std::size_t lost = 1;
    std::size_t added = 1;
    for (std::size_t far = 1; far <= kLookAhead; ++far) {
      const bool was_lost = far < before.size() && before[far] == after.front();
      if (!was_lost && (far >= after.size() || after[far] != before.front())) continue;
      lost = was_lost ? far : 0;
      added = was_lost ? 0 : far;
      break;
    }
    std::ranges::copy(before.first(lost), std::back_inserter(gone));
    std::ranges::copy(after.first(added), std::back_inserter(come));
    before = before.subspan(lost);
    after = after.subspan(added);
  }
  std::ranges::copy(before, std::back_inserter(gone));
  std::ranges::copy(after, std::back_inserter(come));
}

/// Both sides are sorted.
struct Difference {
  Difference(const Facts& before, const Facts& after) {
    pair_off<int>(before.numbers, after.numbers, gone.numbers, come.numbers);
    pair_off<std::string>(before.texts, after.texts, gone.texts, come.texts);
    sort(gone);
    sort(come);
    drop_shared(gone, come);
  }

  Facts gone;
  Facts come;
};

std::string spell(const Fact<int>& fact) {
  const Property& property = *fact.property;
  if (property.spell != nullptr) return property.spell(fact.value);
  if (property.links_to.empty()) return std::to_string(fact.value);
  return std::string(property.links_to).append("@").append(fmt::format_int(fact.value).c_str());
}

/// The differences between two sets of facts, as they are gathered.
class Changes {
 public:
  void take_out(const Facts& facts) { note(facts, Way::kOut); }

  void put_in(const Facts& facts) {
    const std::size_t first = changes_.size();
    note(facts, Way::kIn);
    for (std::size_t i = first, end = changes_.size(); i < end; ++i) {
      const Object object = changes_[i].object;
      if (changes_[i].property != object.type->born_with) continue;
      for (const Property* property : object.type->announced) {
        changes_.push_back({object, property, Way::kAnnounced, {}});
      }
    }
  }

  /// A value that replaces another shares an event with it.
  EventLines to_events(Millis now) && {
    // By name, so that the order is the same in every build and follows no secret.
    std::ranges::sort(changes_, {}, [](const Change& change) {
      const ObjectClass& type = *change.object.type;
      return std::tie(type.told_last, type.name, change.object.id, change.property->name,
                      change.way, change.value);
    });
    const fmt::format_int stamp(now);
    EventLines lines;
    lines.reserve(changes_.size() * kUsualEventLength);
    const Change* previous = nullptr;
    for (std::size_t i = 0; i < changes_.size(); ++i) {
      const Change& change = changes_[i];
      if (change.way == Way::kAnnounced && previous != nullptr && change.beside(*previous))
        continue;
      previous = &change;
      lines.append(R"({"@ts":")").append(stamp.data(), stamp.size());
      lines.append(R"(","@src":")").append(change.object.type->name) += '@';
      lines.append(fmt::format_int(change.object.id).c_str());
      lines.append(R"(","@prop":")").append(change.property->name) += '"';
      const bool replaced = change.way == Way::kOut && i + 1 < changes_.size() &&
                            changes_[i + 1].way == Way::kIn && changes_[i + 1].beside(change);
      if (replaced || change.way == Way::kIn) {
        lines += R"(,"@nv":)";
        append_json_string(lines, replaced ? changes_[++i].value : change.value);
      }
      if (change.way == Way::kOut) {
        lines += R"(,"@ov":)";
        append_json_string(lines, change.value);
      }
      lines += "}\n";
    }
    return lines;
  }

 private:
  static constexpr std::size_t kUsualChanges = 12;
  static constexpr std::size_t kUsualEventLength = 96;
  enum class Way : std::uint8_t { kOut, kIn, kAnnounced };

  struct Change {
    Object object;
    const Property* property;
    Way way;
    std::string value;

    [[nodiscard]] bool beside(const Change& other) const {
      return object == other.object && property == other.property;
    }
  };

  void note(const Facts& facts, Way way) {
    if (!facts.numbers.empty() || !facts.texts.empty()) changes_.reserve(kUsualChanges);
    for (const auto& fact : facts.numbers) {
      changes_.push_back({fact.object, fact.property, way, spell(fact)});
    }
    for (const auto& fact : facts.texts) {
      changes_.push_back({fact.object, fact.property, way, fact.value});
    }
  }

  std::vector<Change> changes_;
};

}  // namespace

View& ViewDiffer::blank_view() const {
  // Its lists keep their memory from one table's action to the next's.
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

void ViewDiffer::advance(View& view, Millis now, ViewerEvents& news) {
  Difference open(open_, view.open);
  // A fact that passes into history is still true.
  sort(view.history);
  drop_shared(open.gone, view.history);
  Changes changes;
  changes.take_out(open.gone);
  changes.take_out(view.withdrawn);
  changes.put_in(open.come);
  changes.put_in(view.history);
  EventLines for_all = std::move(changes).to_events(now);
  for (Seat seat = 0; seat < secret_.size(); ++seat) {
    if (news.knows_more_[seat]) news.seats_.at(seat) += for_all;
  }
  news.spectators_ =
      news.spectators_.empty() ? std::move(for_all) : std::move(news.spectators_) + for_all;
  open_ = view.open;
  history_seen_ = view.history_seen;

  for (Seat seat = 0; seat < secret_.size(); ++seat) {
    const Facts& after = view.secret.at(seat);
    if (secret_[seat].numbers == after.numbers && secret_[seat].texts == after.texts) continue;
    Difference secret(secret_[seat], after);
    // A secret that has just become open, or history, is still true.
    drop_known(secret.gone, open.come);
    drop_known(secret.gone, view.history);
    Changes own;
    own.take_out(secret.gone);
    own.put_in(secret.come);
    if (!news.knows_more_[seat]) news.seats_.at(seat) = news.spectators_;
    news.knows_more_.set(seat);
    news.seats_.at(seat) += std::move(own).to_events(now);
    secret_[seat] = after;
  }
}

}  // namespace parlor
