#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <stdexcept>
#include <string>

#include "base/refusal.h"
#include "engine/events.h"

namespace parlor::test {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

/// The value, or a failure of the test that says what was refused.
template <class T>
T must(Result<T> checked) {
  if (!checked) throw std::runtime_error("refused: " + checked.error().message.english());
  if constexpr (!std::is_void_v<T>) return *std::move(checked);
}

/// `code: message`, or `accepted`.
template <class T>
std::string refusal_of(const Result<T>& checked) {
  if (checked) return "accepted";
  return std::string(name_of(checked.error().code)) + ": " + checked.error().message.english();
}

/// A view as a client holds it: one `Class@id property value` for each fact.
using Folded = std::set<std::string>;

/// Applies the one rule for events, and throws if one takes out a value that is not there.
void fold(Folded& view, const EventLines& events);
Folded folded_from(const EventLines& events);

}  // namespace parlor::test
