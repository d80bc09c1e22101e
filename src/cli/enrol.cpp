#include <fmt/format.h>

#include <filesystem>

#include "base/crypto.h"
#include "base/json_writer.h"
#include "cli/class_list.h"
#include "cli/csv.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/password_file.h"
#include "cli/progress.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/api/json.h"

namespace parlor::cli {
namespace {

struct EnrolFlags {
  std::string database;
  std::string file;
  std::vector<std::string> columns;
  std::string encoding;
  std::string passwords;
  bool no_header = false;
  bool json = false;
};

struct EnrolledJson {
  PlayerId id;
  std::string name;
  std::optional<std::string> password;
};
BOOST_DESCRIBE_STRUCT(EnrolledJson, (), (id, name, password))

/// Gives the line to print. A password that the list gave is not repeated.
Result<std::string> enrol_pupil(Database& db, const Pupil& pupil, bool as_json) {
  if (!pupil.name) return propagate(pupil.name);
  const std::string made_up = pupil.password.empty() ? made_up_password() : "";
  const auto password = clean_password(pupil.password + made_up);
  if (!password) return propagate(password);
  const Account account{*pupil.name, name_key(*pupil.name), hash_password(*password)};
  return wait_for(db.write([&](Connection& connection) {
           return make_account(connection, add_person(connection, account.name, time_now()),
                               account);
         }))
      .map([&](const Player& player) {
        if (!as_json) return csv_cell(player.name) + ',' + made_up;
        return json::to_string(EnrolledJson{player.id, player.name, or_null(made_up)});
      });
}

Result<PasswordFile> open_passwords(const EnrolFlags& flags) {
  constexpr std::string_view kHeader = "name,password";
  std::error_code missing;
  if (std::filesystem::equivalent(flags.passwords, flags.file, missing) ||
      (!flags.passwords.empty() && belongs_to_database(flags.passwords, flags.database)))
    return refuse(Code::kMalformed, "the passwords need a file of their own");
  return flags.json ? PasswordFile::open(flags.passwords, "", "{\"id\":")
                    : PasswordFile::open(flags.passwords, kHeader, kHeader);
}

Exit enrol(const EnrolFlags& flags) {
  if (flags.no_header && !flags.columns.empty())
    return report("", {Code::kMalformed, "give either --column or --no-header"});
  const auto list =
      read_text(flags.file, flags.encoding).and_then([&flags](const std::string& text) {
        return flags.no_header ? read_name_list(text) : read_class_list(text, flags.columns);
      });
  if (!list) return report(flags.file, list.error());
  const auto db = open_for_command(flags.database, Access::kCreator);
  if (!db) return report(printable_address(flags.database), db.error());
  auto passwords = open_passwords(flags);
  if (!passwords) return report(flags.passwords, passwords.error());
  if (list->title_lines > 0) {
    print_error("parlor: {}: {} {} above the header passed over\n", escape_controls(flags.file),
                list->title_lines, list->title_lines == 1 ? "line" : "lines");
  }

  Exit exit = Exit::kDone;
  std::size_t made = 0;
  ProgressLine progress("accounts", list->pupils.size());
  for (const Pupil& pupil : list->pupils) {
    const auto line = enrol_pupil(**db, pupil, flags.json);
    progress.clear();
    if (!line) {
      report(fmt::format("{}: line {}", flags.file, pupil.line), line.error());
      if (line.error().code == Code::kUnavailable) return Exit::kUnusable;
      exit = Exit::kFailed;
    } else if (auto written = passwords->add_line(*line); written) {
      ++made;
    } else {
      // A password exists only in the output, so no further account is made.
      written.error().message =
          written.error().message.english() +
          fmt::format("; get a password for {} from `parlor reset-password`, and run this again",
                      in_quotes(*pupil.name));
      return report(flags.passwords, written.error());
    }
    progress.advance();
  }
  progress.clear();
  if (!flags.passwords.empty() && !flags.json) {
    print_out("{} {} added to {}\n", made, made == 1 ? "account" : "accounts",
              escape_controls(flags.passwords));
  }
  return exit;
}

}  // namespace

Command enrol_command() {
  const auto flags = std::make_shared<EnrolFlags>();
  return {"enrol",
          "Make an account for each name in a class list, and give out the passwords once",
          "parlor enrol --db club.db --passwords passwords.csv class-7b.csv",
          {{"FILE", &flags->file, "A name a line, or CSV with a header", true},
           database_parameter(flags->database),
           {"--passwords", &flags->passwords,
            "Add the passwords to this file, which only you can read, in place of printing them",
            false, "FILE"},
           encoding_parameter(flags->encoding),
           {"--no-header", &flags->no_header, "Every line is a name, whatever it looks like"},
           {"--column", &flags->columns,
            "The heading of the column with the names; several are joined", false, "HEADING"},
           {"--json", &flags->json, "Print one JSON object for each account"}},
          [flags] { return enrol(*flags); }};
}

}  // namespace parlor::cli
