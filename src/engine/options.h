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
  OptionValue usual;
  /// For a number or a text that has only these values.
  std::vector<OptionValue> choices = {};
  /// For programs: the page does not offer it.
  bool advanced = false;
  /// It gives away part of the deal, so a table may have it only with a chosen seed.
  bool needs_seed = false;
};

/// Other defaults, for tables with so many seats or with this value of the option `preset`.
struct ImpliedOptions {
  std::optional<std::size_t> seats;
  std::string_view preset;
  Options options;
};

/// What a preset implied instead, up to and including a version of the rules.
struct FormerOptions {
  int last_version;
  std::string_view preset;
  Options options;
};

inline constexpr int kCurrentRules = std::numeric_limits<int>::max();

/// The options of a kind of game.
struct OptionSet {
  std::vector<OptionSpec> specs;
  /// A later one overrides an earlier one.
  std::vector<ImpliedOptions> implied = {};
  /// The newest first. They override `implied`.
  std::vector<FormerOptions> former = {};

  /// What each option is unless it is given, at a table whose preset is as in `given`.
  [[nodiscard]] Options defaults(std::size_t seats, const Options& given,
                                 int version = kCurrentRules) const;
  /// Every option with its value, in its own type: `given` may spell any value as text.
  [[nodiscard]] Result<Options> resolve(std::size_t seats, const Options& given,
                                        int version = kCurrentRules) const;
  /// A table's complete options under `version`, with each default replaced by the current one.
  [[nodiscard]] Options upgraded(std::size_t seats, Options options, int version) const;
};

/// Adds `NAME=VALUE` to `options`, or `NAME`, which is short for `NAME=true`.
void set_option(Options& options, std::string_view assignment);

std::string to_text(const OptionValue& value);

/// A JSON object.
std::string to_json(const Options& options);
/// Reads what `to_json` writes, or a list of the names of the options that are true. A list of
/// texts as a value is read as those texts with spaces between them.
Result<Options> options_from_json(std::string_view json);

}  // namespace parlor
