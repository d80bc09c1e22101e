#include "core/events.h"

#include <fmt/format.h>

#include <algorithm>
#include <compare>
#include <iterator>
#include <tuple>

#include "core/text.h"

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

void sort(Facts& facts) {
  std::ranges::sort(facts.numbers, ByAddress());
  std::ranges::sort(facts.texts, ByAddress());
}

/// The facts of `a` that `b` lacks. Both are sorted, and so is the result.
Facts without(const Facts& a, const Facts& b) {
  Facts rest;
  std::ranges::set_difference(a.numbers, b.numbers, std::back_inserter(rest.numbers), ByAddress());
  std::ranges::set_difference(a.texts, b.texts, std::back_inserter(rest.texts), ByAddress());
  return rest;
}

std::string spell(const Fact<int>& fact) {
  const Property& property = *fact.property;
  if (property.spell != nullptr) return property.spell(fact.value);
  if (property.links_to.empty()) return std::to_string(fact.value);
  return fmt::format("{}@{}", property.links_to, fact.value);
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
    EventLines lines;
    const Change* previous = nullptr;
    for (std::size_t i = 0; i < changes_.size(); ++i) {
      const Change& change = changes_[i];
      if (change.way == Way::kAnnounced && previous != nullptr && change.beside(*previous))
        continue;
      previous = &change;
      fmt::format_to(std::back_inserter(lines), R"({{"@ts":"{}","@src":"{}@{}","@prop":"{}")", now,
                     change.object.type->name, change.object.id, change.property->name);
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

void Narrator::advance(View view, Millis now, News& news) {
  sort(view.open);
  Changes open;
  // A fact that passes into history is still true.
  sort(view.history);
  open.take_out(without(without(last_.open, view.open), view.history));
  open.take_out(view.withdrawn);
  open.put_in(without(view.open, last_.open));
  open.put_in(without(view.history, last_.open));
  const EventLines for_all = std::move(open).to_events(now);
  news.spectators_ += for_all;

  for (Seat seat = 0; seat < seats_; ++seat) {
    const Facts& before = last_.secret.at(seat);
    Facts& after = view.secret.at(seat);
    sort(after);
    Changes secret;
    // A secret that has just become open is still true.
    secret.take_out(without(without(before, after), view.open));
    secret.put_in(without(after, before));
    news.seats_.at(seat) += for_all;
    news.seats_.at(seat) += std::move(secret).to_events(now);
  }
  view.history = {};
  last_ = std::move(view);
}

}  // namespace parlor
