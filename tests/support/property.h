#pragma once

#include <rapidcheck.h>

#include <cstdlib>

namespace parlor::test {

/// Checks a RapidCheck property, with a fixed seed unless `RC_PARAMS` gives another.
template <class Property>
bool holds(Property property) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 0);  // NOLINT(concurrency-mt-unsafe): one thread
  return rc::check(property);
}

}  // namespace parlor::test
