#pragma once

namespace parlor::trid {

#ifdef __x86_64__
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto with_bit_instructions(const Work& work) {
  return work();
}
#endif

/// Runs `work`. Not every x86-64 can count bits in one instruction, so there `work` and all that it
/// can inline are compiled twice, and the processor decides which runs.
template <class Work>
auto with_fast_bits(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2")) {
    return with_bit_instructions(work);
  }
#endif
  return work();
}

}  // namespace parlor::trid
