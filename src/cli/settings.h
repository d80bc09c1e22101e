#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/command.h"

/// Settings from the environment and from a file. CLI11's own reader would put the file before the
/// environment, and cut a password at a `#`.
namespace parlor::cli {

/// Empty if it is not set. To be called before any thread is started.
std::string from_environment(const std::string& name);

/// `PARLOR_LINE_PORT` for `--line-port`.
std::string variable_for(std::string_view flag);

Parameter config_parameter(std::string& file);

/// Gives each of `missing` its value from the environment, or else from `file` or the one that
/// `PARLOR_CONFIG` names. That may hold any of `known`. It has no `encoding` if the command's
/// `--encoding` is for other files.
Result<> fill_settings(std::span<const Parameter> missing, std::span<const Parameter> known,
                       std::string file, const std::optional<std::string>& encoding);

}  // namespace parlor::cli
