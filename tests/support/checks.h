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

/// Returns the value, or fails the test with the refusal's message.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error("refused: " + result.error().message.english());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// Returns `code: message`, or `accepted`.
template <class T>
std::string refusal_of(const Result<T>& result) {
  if (result) return "accepted";
  return std::string(name_of(result.error().code)) + ": " + result.error().message.english();
}

/// A view as a client holds it: one `Class@id property value` for each fact.
using Folded = std::set<std::string>;

/// Applies events to a view as a client does, and throws if one removes a value that is not there.
void fold(Folded& view, const EventLines& events);
Folded folded_from(const EventLines& events);

}  // namespace parlor::test
