// libFuzzer's entry point. It runs the target that PARLOR_FUZZ_TARGET names, or lists the targets
// if that is not set. The target's seeds are first written into the folder PARLOR_FUZZ_SEEDS, if
// that is set.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/targets.h"

namespace {

const parlor::fuzz::Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const auto targets = parlor::fuzz::targets();
  const char* name = std::getenv("PARLOR_FUZZ_TARGET");
  const auto found =
      std::ranges::find(targets, name == nullptr ? "" : name, &parlor::fuzz::Target::name);
  if (found == targets.end()) {
    for (const auto& target : targets) fmt::print("{}\n", target.name);
    std::exit(name == nullptr ? 0 : 2);
  }
  chosen = &*found;
  if (const char* folder = std::getenv("PARLOR_FUZZ_SEEDS")) {
    for (int number = 0; const std::string& seed : chosen->seeds())
      std::ofstream(std::filesystem::path(folder) / fmt::format("seed-{}", ++number)) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
