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
  kBadInput = 2,
};

/// A flag, an option or a positional argument. Only main.cpp includes CLI11, which is slow to
/// compile.
struct Parameter {
  /// It begins with two dashes, or is in capitals for a positional argument.
  std::string_view name;
  std::variant<bool*, int*, std::optional<int>*, std::string*, std::vector<std::string>*> value;
  std::string_view help;
  bool required = false;
  /// What the help calls an option's value.
  std::string_view value_name = {};
  /// A setting that is not given comes from the environment, or else from the `--config` file.
  bool is_setting = false;
  /// Whether a value may contain commas, so that the lines of a settings file must not be joined
  /// with them.
  bool has_commas = false;
};

struct Command {
  /// One word, or a game's name and a word.
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  /// Their values point into state that `run` owns.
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
Command admin_command();
Command abort_command();
Command mail_command();
Command arena_command();
Command bot_command();
Command review_command();
Command puzzles_command();
Command openapi_command();
Command trid_moves_command();
Command trid_perft_command();
Command mahjong_shanten_command();
Command mahjong_score_command();

Exit exit_for(const Refusal& refusal);

/// Prints the refusal on standard error, after the file or game that it is about.
Exit report(std::string_view place, const Refusal& refusal);

Parameter database_parameter(std::string& address);
/// Returns a database's address without the part that may hold a password.
std::string_view printable_address(std::string_view address);

Parameter format_parameter(std::string& format, bool required);

}  // namespace parlor::cli
