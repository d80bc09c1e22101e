#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/command.h"

/// Reads settings from the environment and from a file. CLI11's `set_config` cannot do this: it
/// lets the file override the environment, and cuts a quoted password at a `#`.
namespace parlor::cli {

/// Returns an empty text if the variable is not set. Call it before any thread is started.
std::string from_environment(const std::string& name);

/// Returns `PARLOR_LINE_PORT` for `--line-port`.
std::string variable_for(std::string_view flag);

Parameter config_parameter(std::string& file);

/// Sets each of the `missing` parameters from the environment, or else from `file` or the file that
/// `PARLOR_CONFIG` names. The file may set any of the `known` parameters. `encoding` is absent if
/// the command's `--encoding` applies to other files.
Result<> fill_settings(std::span<const Parameter> missing, std::span<const Parameter> known,
                       std::string file, const std::optional<std::string>& encoding);

}  // namespace parlor::cli
