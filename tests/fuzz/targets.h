#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What must hold of each parser for any bytes. scripts/fuzz searches for bytes of which it does
/// not.
namespace parlor::fuzz {

struct Target {
  std::string_view name;
  /// Whether the parser accepted the input. Throws if a property fails.
  bool (*run)(std::string_view input);
  /// Inputs that it accepts.
  std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

}  // namespace parlor::fuzz
