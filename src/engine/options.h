#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/refusal.h"

namespace parlor {

using OptionValue = std::variant<bool, std::int64_t, std::string>;
using Options = std::map<std::string, OptionValue, std::less<>>;

struct OptionSpec {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  /// The default, which also fixes the type. A game's `create` checks the range.
  OptionValue default_value;
  /// If it is not empty, only these values are allowed.
  std::vector<OptionValue> choices = {};
  /// The page offers such an option only under "More options".
  bool advanced = false;
  /// The option reveals part of the deal, so a table may have it only with a chosen seed.
  bool needs_seed = false;
};

/// Defaults that apply to tables with this number of seats, or with this value of the option
/// `preset`.
struct ImpliedOptions {
  std::optional<std::size_t> seats;
  std::string_view preset;
  Options options;
};

/// The defaults that a preset had up to and including a version of the rules.
struct FormerOptions {
  int last_version;
  std::string_view preset;
  Options options;
};

inline constexpr int kCurrentRules = std::numeric_limits<int>::max();

/// The options of a kind of game.
struct OptionSet {
  std::vector<OptionSpec> specs;
  /// A later entry overrides an earlier one.
  std::vector<ImpliedOptions> implied = {};
  /// Sorted with the newest first. They override `implied`.
  std::vector<FormerOptions> former = {};

  /// Returns each option's default at a table whose preset is that of `given`.
  [[nodiscard]] Options defaults(std::size_t seats, const Options& given,
                                 int version = kCurrentRules) const;
  /// Validates `given`, which may hold any value as text, and returns every option in its own type.
  [[nodiscard]] Result<Options> resolve(std::size_t seats, const Options& given,
                                        int version = kCurrentRules) const;
  /// Takes the complete options of a table under `version`, and replaces each default of that
  /// version with the current one.
  [[nodiscard]] Options upgraded(std::size_t seats, Options options, int version) const;
};

/// Adds `NAME=VALUE` to `options`, or `NAME`, which is short for `NAME=true`.
void set_option(Options& options, std::string_view assignment);

std::string to_text(const OptionValue& value);

/// Writes a JSON object.
std::string to_json(const Options& options);
/// Reads what `to_json` writes, or any other form of `GivenOptions`.
Result<Options> options_from_json(std::string_view json);

}  // namespace parlor
