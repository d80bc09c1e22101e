#include <fmt/format.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <sstream>

#include "base/encoding.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "games/registry.h"

namespace parlor::cli {
namespace {

void add_parameter(CLI::App& app, const Parameter& parameter) {
  const std::string name(parameter.name);
  std::string help(parameter.help);
  if (parameter.is_setting) help += fmt::format(" [{}]", variable_for(parameter.name));
  if (bool* const* flag = std::get_if<bool*>(&parameter.value)) {
    app.add_flag(name, **flag, help);
    return;
  }
  CLI::Option* option =
      std::visit([&](auto* value) { return app.add_option(name, *value, help); }, parameter.value);
  option->required(parameter.required)->type_name(std::string(parameter.value_name));
  if (parameter.name == kEncodingFlag) {
    option->check([](const std::string& value) {
      const auto known = check_encoding(value);
      return known ? "" : known.error().message.english();
    });
  }
  if (std::holds_alternative<std::vector<std::string>*>(parameter.value)) {
    // A repeated option takes one value each time, and leaves the rest to the positional ones.
    option->allow_extra_args(option->get_positional());
  } else if (!parameter.required && !std::holds_alternative<std::optional<int>*>(parameter.value)) {
    option->capture_default_str();
  }
}

/// A command named after a game, such as `trid moves`, goes under that game's name.
CLI::App& parent_of(CLI::App& app, std::string_view& name) {
  const std::size_t space = name.find(' ');
  if (space == std::string_view::npos) return app;
  const std::string game(name.substr(0, space));
  name.remove_prefix(space + 1);
  for (CLI::App* group : app.get_subcommands({})) {
    if (group->get_name() == game) return *group;
  }
  const Rules& rules = *find_rules(all_games(), game).value();
  return *app.add_subcommand(game, fmt::format("Tools for {}", rules.title))->require_subcommand(1);
}

/// The settings file, which every command with settings takes.
struct ConfigFlags {
  std::string file;
  std::string encoding;
};

bool has_encoding_flag(const Command& command) {
  return std::ranges::count(command.parameters, kEncodingFlag, &Parameter::name) > 0;
}

/// Fills in the settings that no flag has given, and runs the command.
Exit run_with_settings(const Command& command, const CLI::App& given, const ConfigFlags& config) {
  std::vector<Parameter> missing;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_setting && given.count(std::string(parameter.name)) == 0)
      missing.push_back(parameter);
  }
  const auto filled =
      fill_settings(missing, serve_command().parameters, config.file,
                    has_encoding_flag(command) ? std::nullopt : std::optional(config.encoding));
  return filled ? command.run() : report("", filled.error());
}

Exit run(int argc, char** argv) {
  CLI::App app("Parlor: a game server for a club, a class or a few friends.", "parlor");
  app.set_version_flag("--version", "parlor " PARLOR_VERSION);
  app.require_subcommand(0, 1);

  Exit exit = Exit::kDone;
  ConfigFlags config;
  const std::vector commands = {serve_command(),
                                verify_command(),
                                convert_command(),
                                import_command(),
                                export_command(),
                                check_command(),
                                backup_command(),
                                players_command(),
                                enrol_command(),
                                reset_password_command(),
                                ban_command(),
                                unban_command(),
                                admin_command(),
                                abort_command(),
                                mail_command(),
                                arena_command(),
                                bot_command(),
                                review_command(),
                                puzzles_command(),
                                openapi_command(),
                                trid_moves_command(),
                                trid_perft_command(),
                                mahjong_shanten_command(),
                                mahjong_score_command()};
  for (const Command& command : commands) {
    std::string_view name = command.name;
    CLI::App& parent = parent_of(app, name);
    CLI::App& sub = *parent.add_subcommand(std::string(name), std::string(command.summary));
    sub.footer(fmt::format("Example:\n  {}", command.example));
    if (parent.get_subcommands({}).size() == 1) parent.footer(sub.get_footer());
    for (const Parameter& parameter : command.parameters) add_parameter(sub, parameter);
    if (std::ranges::any_of(command.parameters, &Parameter::is_setting)) {
      add_parameter(sub, config_parameter(config.file));
      if (!has_encoding_flag(command)) add_parameter(sub, encoding_parameter(config.encoding));
      sub.callback([&] { exit = run_with_settings(command, sub, config); });
    } else {
      sub.callback([&exit, &command] { exit = command.run(); });
    }
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    // The text may quote an argument, so it is escaped like all other output.
    std::ostringstream error_text;
    const int status = app.exit(error, std::cout, error_text);
    print_error("{}", error_text.str());
    return status == 0 ? Exit::kDone : Exit::kBadInput;
  }
  if (app.get_subcommands().empty()) {
    print_error("{}", app.help());
    return Exit::kBadInput;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    return report("", {Code::kUnavailable, plain("cannot write the output")});
  return exit;
}

}  // namespace
}  // namespace parlor::cli

int main(int argc, char** argv) {
  // A file size limit then gives a write error, as a full disk does, instead of killing the
  // program.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    spdlog::set_default_logger(spdlog::stderr_color_mt("parlor"));
    return static_cast<int>(parlor::cli::run(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "parlor: " << parlor::escape_controls(error.what(), "\n") << '\n';
    return static_cast<int>(parlor::cli::Exit::kBadInput);
  }
}
