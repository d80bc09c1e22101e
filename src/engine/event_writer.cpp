#include "engine/event_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.h"

namespace parlor {
namespace {

/// More than an event takes besides its names and values.
constexpr std::size_t kEventSyntaxLength = 96;

std::string_view digits_of(const fmt::format_int& number) { return {number.data(), number.size()}; }

void append_value(std::string& text, const Fact<std::string>& fact) {
  append_json_escaped(text, fact.value);
}

void append_value(std::string& text, const Fact<int>& fact) {
  const Property& property = *fact.property;
  if (property.format != nullptr) return append_json_escaped(text, property.format(fact.value));
  if (!property.links_to.empty()) text.append(property.links_to) += '@';
  text += digits_of(fmt::format_int(fact.value));
}

}  // namespace

void EventWriter::append(const Facts& facts, Kind kind) {
  const auto append_all = [&](const auto& list) {
    for (const auto& fact : list) {
      const auto begin = static_cast<std::uint32_t>(values_.size());
      append_value(values_, fact);
      changes_.emplace_back(fact.type, fact.property, fact.id, kind, begin,
                            static_cast<std::uint32_t>(values_.size()));
    }
  };
  append_all(facts.numbers);
  append_all(facts.texts);
}

void EventWriter::add(const Facts& facts) {
  const std::size_t first = changes_.size();
  append(facts, Kind::kAdded);
  for (std::size_t i = first, end = changes_.size(); i < end; ++i) {
    const Change change = changes_[i];
    if (change.property != change.type->first_property) continue;
    for (const Property* property : change.type->announced)
      changes_.push_back({change.type, property, change.id, Kind::kAnnounced});
  }
}

std::string_view EventWriter::value_of(const Change& change) const {
  return {values_.data() + change.value_begin, change.value_end - change.value_begin};
}

/// By name, so that the order is the same in every build and reveals no secret.
bool EventWriter::comes_before(const Change& a, const Change& b) const {
  if (a.type != b.type) {
    const auto order = std::tie(a.type->is_sent_last, a.type->name) <=>
                       std::tie(b.type->is_sent_last, b.type->name);
    if (std::is_neq(order)) return std::is_lt(order);
  }
  if (a.id != b.id) return a.id < b.id;
  if (a.property != b.property) {
    const auto order = a.property->name <=> b.property->name;
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return a.kind != b.kind ? a.kind < b.kind : value_of(a) < value_of(b);
}

void EventWriter::write(Millis now, EventLines& lines) {
  if (changes_.empty()) return;
  std::ranges::sort(changes_, [this](const auto& a, const auto& b) { return comes_before(a, b); });

  // An event has a dozen short pieces, and `append` would make a call for each.
  std::size_t room = values_.size();
  for (const Change& change : changes_)
    room += kEventSyntaxLength + change.type->name.size() + change.property->name.size();
  lines.resize(lines.size() + room);
  char* end = lines.data() + lines.size() - room;
  const auto put = [&end](auto... pieces) {
    ((end = std::ranges::copy(std::string_view(pieces), end).out), ...);
  };

  using std::string_view_literals::operator""sv;
  const fmt::format_int timestamp(now);
  const Change* previous = nullptr;
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const Change& change = changes_[i];
    if (change.kind == Kind::kAnnounced && previous != nullptr && change.same_property(*previous))
      continue;
    previous = &change;
    put(R"({"@ts":")"sv, digits_of(timestamp), R"(","@src":")"sv, change.type->name, "@"sv,
        digits_of(fmt::format_int(change.id)), R"(","@prop":")"sv, change.property->name);
    const bool replaced = change.kind == Kind::kRemoved && i + 1 < changes_.size() &&
                          changes_[i + 1].kind == Kind::kAdded &&
                          changes_[i + 1].same_property(change);
    if (replaced || change.kind == Kind::kAdded)
      put(R"(","@nv":")"sv, value_of(replaced ? changes_[++i] : change));
    if (change.kind == Kind::kRemoved) put(R"(","@ov":")"sv, value_of(change));
    put("\"}\n"sv);
  }
  lines.resize(end - lines.data());
  clear();
}

void EventWriter::clear() {
  changes_.clear();
  values_.clear();
}

}  // namespace parlor
