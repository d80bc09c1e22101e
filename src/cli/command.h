#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/refusal.h"

namespace parlor::cli {

/// The program's exit status.
enum class Exit : std::uint8_t {
  kDone = 0,
  /// The input was read, but breaks the rules or fails a check.
  kFailed = 1,
  /// Wrong usage, or input that cannot be read.
  kUnusable = 2,
};

/// A flag, an option or a positional argument. `main.cpp` alone knows the parsing library.
struct Parameter {
  /// With two dashes, or in capitals for a positional one.
  std::string_view name;
  std::variant<bool*, int*, std::optional<int>*, std::string*, std::vector<std::string>*> value;
  std::string_view help;
  bool required = false;
  /// What the help calls an option's value.
  std::string_view value_name = {};
  /// If it is not given, it is looked for in the environment and then in the `--config` file.
  bool is_setting = false;
};

struct Command {
  /// One word, or a game's name and a word.
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  /// They point into what `run` holds.
  std::vector<Parameter> parameters;
  std::function<Exit()> run;
};

Command serve_command();
Command verify_command();
Command convert_command();
Command import_command();
Command export_command();
Command check_command();
Command backup_command();
Command players_command();
Command enrol_command();
Command reset_password_command();
Command ban_command();
Command unban_command();
Command abort_command();
Command mail_command();
Command arena_command();
Command review_command();
Command trid_moves_command();
Command trid_perft_command();
Command mahjong_shanten_command();
Command mahjong_score_command();

Exit exit_for(const Refusal& refusal);

/// Prints the refusal on standard error, after the file or game that it is about.
Exit report(std::string_view place, const Refusal& refusal);

Parameter database_parameter(std::string& address);
/// For messages: a server's address may hold a password.
std::string_view printable_address(std::string_view address);

Parameter format_parameter(std::string& format, bool required);

}  // namespace parlor::cli
