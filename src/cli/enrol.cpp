#include <fmt/format.h>

#include <cstdio>

#include "cli/class_list.h"
#include "cli/csv.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/progress.h"
#include "club/typed.h"
#include "core/crypto.h"
#include "net/wire/body.h"

namespace parlor::cli {
namespace {

struct EnrolFlags {
  std::string database;
  std::string file;
  std::vector<std::string> columns;
  bool json = false;
};

/// Gives the line to print. A password that the list gave is not repeated.
Checked<std::string> enrol_pupil(Store& store, const Pupil& pupil, bool json) {
  if (!pupil.name) return pass_on(pupil.name);
  const std::string made_up = pupil.password.empty() ? made_up_password() : "";
  const auto password = clean_password(pupil.password + made_up);
  if (!password) return pass_on(password);
  const Account account{*pupil.name, account_key(*pupil.name), hash_password(*password)};
  return wait_for<Player>(
             [&](const auto& reply) { store.accounts().enrol(account, time_now(), reply); })
      .map([&](const Player& player) {
        if (!json) return csv_cell(player.name) + ',' + made_up;
        return net::Body()
            .add("id", player.id)
            .add("name", player.name)
            .add("password", net::or_null(made_up))
            .text();
      });
}

Exit enrol(const EnrolFlags& flags) {
  const auto list = read_file(flags.file).and_then([&flags](const std::string& bytes) {
    return read_class_list(bytes, flags.columns);
  });
  if (!list) return report(flags.file, list.error());
  const auto store = open_for_command(flags.database, Access::kFounder);
  if (!store) return report(printable_address(flags.database), store.error());
  if (list->title_lines > 0) {
    fmt::print(stderr, "parlor: {}: {} {} above the header passed over\n", flags.file,
               list->title_lines, list->title_lines == 1 ? "line" : "lines");
  }

  Exit exit = Exit::kDone;
  ProgressLine progress("accounts", list->pupils.size());
  if (!flags.json) fmt::print("name,password\n");
  for (const Pupil& pupil : list->pupils) {
    // A password exists only in the output, so no account is made that could not be told.
    if (std::fflush(stdout) != 0)
      return report("", {Code::kUnavailable, "cannot write the output"});
    const auto line = enrol_pupil(**store, pupil, flags.json);
    progress.clear();
    if (line) {
      fmt::print("{}\n", *line);
    } else {
      report(fmt::format("{}: line {}", flags.file, pupil.line), line.error());
      if (line.error().code == Code::kUnavailable) return Exit::kUnusable;
      exit = Exit::kFailed;
    }
    progress.advance();
  }
  progress.clear();
  return exit;
}

}  // namespace

Command enrol_command() {
  const auto flags = std::make_shared<EnrolFlags>();
  return {"enrol",
          "Make an account for each name in a class list, and print the passwords once",
          "parlor enrol --db club.db class-7b.csv > passwords.csv",
          {{"FILE", &flags->file, "A name a line, or CSV with a header", true},
           database_parameter(flags->database),
           {"--column", &flags->columns,
            "The heading of the column with the names; several are joined", false, "HEADING"},
           {"--json", &flags->json, "Print one JSON object for each account"}},
          [flags] { return enrol(*flags); }};
}

}  // namespace parlor::cli
