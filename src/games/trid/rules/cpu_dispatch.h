#pragma once

namespace parlor::trid {

#ifdef __x86_64__
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto run_with_bmi(const Work& work) {
  return work();
}
#endif

/// Runs `work`. Older x86-64 processors lack POPCNT and BMI, so `work` and everything that it can
/// inline are compiled with and without them, and the version is chosen at run time.
template <class Work>
auto with_cpu_dispatch(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2")) {
    return run_with_bmi(work);
  }
#endif
  return work();
}

}  // namespace parlor::trid
