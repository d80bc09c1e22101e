#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/cores.h"
#include "base/crypto.h"
#include "base/csv.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "cli/class_list.h"
#include "cli/in_order.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/api/json.h"

namespace parlor::cli {
namespace {

constexpr mode_t kOwnerOnly = S_IRUSR | S_IWUSR;
/// Each takes 64 MiB.
constexpr std::size_t kMostHashesAtOnce = 4;

Refused unwritable() {
  return refuse(Code::kUnavailable,
                plain("cannot write the output: {}", std::generic_category().message(errno)));
}

/// Returns null on failure. A new file is private from the moment that it is created.
std::FILE* open_to_append(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, kOwnerOnly);
  return descriptor < 0 ? nullptr : fdopen(descriptor, "a");
}

std::string bytes_at(int descriptor, off_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  const ssize_t got = pread(descriptor, bytes.data(), count, offset);
  bytes.resize(got < 0 ? 0 : got);
  return bytes;
}

/// Where `enrol` writes new passwords, which exist nowhere else. If that is a regular file, only
/// its owner may read it, and each line is on disk before the next account is made.
class PasswordFile {
 public:
  /// Appends to the file, or writes to standard output if `path` is empty. A new file gets the line
  /// `header`, if there is one. An existing file that does not begin with `start` is refused.
  static Result<PasswordFile> open(const std::string& path, std::string_view header,
                                   std::string_view start) {
    PasswordFile file(path.empty() ? Stream(stdout, std::fflush)
                                   : Stream(open_to_append(path), std::fclose));
    if (!file.stream_) return unwritable();
    const int descriptor = fileno(file.stream_.get());
    struct stat status{};
    if (fstat(descriptor, &status) != 0) return unwritable();
    file.is_regular_ = S_ISREG(status.st_mode);

    const bool continues = !path.empty() && status.st_size > 0;
    if (continues && bytes_at(descriptor, 0, start.size()) != start) {
      return refuse(Code::kMalformed,
                    plain("this file holds something other than such passwords: name another"));
    }
    // Standard output may be another user's file, whose mode is theirs to set.
    if (file.is_regular_ && fchmod(descriptor, kOwnerOnly) != 0 && !path.empty())
      return unwritable();
    Result<> ready;
    if (continues && bytes_at(descriptor, status.st_size - 1, 1) != "\n") ready = file.add_line("");
    if (!continues && !header.empty()) ready = file.add_line(header);
    if (!ready) return propagate(ready);
    return file;
  }

  Result<> add_line(std::string_view line) {
    const std::string text = escape_controls(line) + '\n';
    if (std::fputs(text.c_str(), stream_.get()) < 0 || std::fflush(stream_.get()) != 0 ||
        (is_regular_ && fsync(fileno(stream_.get())) != 0))
      return unwritable();
    return {};
  }

 private:
  using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  explicit PasswordFile(Stream stream) : stream_(std::move(stream)) {}

  Stream stream_;
  bool is_regular_ = false;
};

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

struct NewAccount {
  Account account;
  /// The password, unless it came from the list.
  std::string made_up;
};

Result<NewAccount> account_for(const Pupil& pupil) {
  if (!pupil.name) return propagate(pupil.name);
  const std::string made_up = pupil.password.empty() ? made_up_password() : "";
  const auto password = clean_password(pupil.password + made_up);
  if (!password) return propagate(password);
  return NewAccount{{*pupil.name, name_key(*pupil.name), hash_password(*password)}, made_up};
}

/// Returns the line to print. A password that came from the list is not printed.
Result<std::string> enrol_pupil(Database& db, const Result<NewAccount>& prepared, bool as_json) {
  if (!prepared) return propagate(prepared);
  const Account& account = prepared->account;
  const std::string& made_up = prepared->made_up;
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
    return refuse(Code::kMalformed, plain("the passwords need a file of their own"));
  return flags.json ? PasswordFile::open(flags.passwords, "", "{\"id\":")
                    : PasswordFile::open(flags.passwords, kHeader, kHeader);
}

Exit enrol(const EnrolFlags& flags) {
  if (flags.no_header && !flags.columns.empty())
    return report("", {Code::kMalformed, plain("give either --column or --no-header")});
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
  bool has_stopped = false;
  const auto prepare = [&list](std::size_t index) { return account_for(list->pupils[index]); };
  const auto store = [&](std::size_t index, const Result<NewAccount>& prepared) {
    const Pupil& pupil = list->pupils[index];
    const auto line = enrol_pupil(**db, prepared, flags.json);
    progress.clear();
    if (!line) {
      report(fmt::format("{}: line {}", flags.file, pupil.line), line.error());
      has_stopped = line.error().code == Code::kUnavailable;
      exit = has_stopped ? Exit::kBadInput : Exit::kFailed;
    } else if (const auto written = passwords->add_line(*line); written) {
      ++made;
    } else {
      // A password exists only in the output, so no further account is made.
      const Message advice =
          plain("{}; get a password for {} from `parlor reset-password`, and run this again",
                written.error().message, in_quotes(*pupil.name));
      has_stopped = true;
      exit = report(flags.passwords, reword(written.error(), advice).value());
    }
    if (!has_stopped) progress.advance();
    return !has_stopped;
  };
  make_in_order(list->pupils.size(), std::min(usable_cores(), kMostHashesAtOnce), prepare, store);
  if (has_stopped) return exit;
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
