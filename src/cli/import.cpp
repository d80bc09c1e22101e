#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/text.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/imports/import_plan.h"
#include "server/accounts/names.h"
#include "net/wire/body.h"

namespace parlor::cli {
namespace {

namespace fs = std::filesystem;

struct ImportFlags {
  std::vector<std::string> files;
  std::string database;
  std::string owner;
  std::string encoding;
  bool json = false;
};

/// In order, without hidden files, and without following links to folders. A folder that cannot be
/// listed stays in the list, where reading it will fail with the cause.
void add_files(const fs::path& path, const std::string& database, std::vector<std::string>& files) {
  std::error_code error;
  std::vector<fs::path> inside;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    std::error_code ignored;
    const bool is_wanted =
        entry.is_directory(ignored) ? !entry.is_symlink(ignored) : entry.is_regular_file(ignored);
    if (is_wanted && !entry.path().filename().string().starts_with('.') &&
        !belongs_to_database(entry.path().string(), database))
      inside.push_back(entry.path());
  }
  if (error || path == "-") return files.push_back(path.string());
  std::ranges::sort(inside);
  for (const fs::path& each : inside) add_files(each, database, files);
}

class Importer {
 public:
  Importer(const ImportFlags& flags, Store& store, std::optional<PlayerId> owner)
      : flags_(&flags), store_(&store), owner_(owner) {}

  Exit run(const std::vector<std::string>& files) {
    progress_ = ProgressLine("files", files.size());
    for (const std::string& file : files) {
      if (!gave_up_) import_file(file);
      progress_.advance();
    }
    progress_.clear();
    if (!flags_->json) {
      print_out("{} imported, {} skipped as already there, {} failed\n", imported_, skipped_,
                failed_);
    }
    if (gave_up_) {
      report(printable_address(flags_->database),
             {Code::kUnavailable, "stopped: run the same command again to import the rest"});
    }
    return worst_;
  }

 private:
  void import_file(const std::string& file) {
    int games = 0;
    const auto store = [&](const Record& record, const Format* format) {
      if (gave_up_) return;
      note(file, ++games, record.rules,
           plan_import(record, format, file, time_now()).and_then([this](ImportedGame game) {
             auto filed = wait_for<Filed>([&](const auto& reply) {
               store_->imports().add(std::move(game), owner_, std::nullopt, reply);
             });
             gave_up_ = !filed;
             return filed;
           }));
    };
    const auto read = belongs_to_database(file, flags_->database)
                          ? refuse(Code::kMalformed, "this is the database itself")
                          : read_games(file, flags_->encoding, store);
    if (!read) note(file, games + 1, nullptr, propagate(read));
  }

  void note(const std::string& file, int game_in_file, const Rules* rules,
            const Result<Filed>& filed) {
    progress_.clear();
    std::string_view status = "failed";
    if (filed) {
      status = filed->is_new ? "imported" : "skipped";
      ++(filed->is_new ? imported_ : skipped_);
    } else {
      ++failed_;
      worst_ = std::max(
          worst_, report(game_in_file > 1 ? fmt::format("{}: game {}", file, game_in_file) : file,
                         filed.error()));
    }
    if (flags_->json) {
      net::Body line;
      line.add("file", net::or_null(file))
          .add("game_in_file", game_in_file)
          .add("game", net::or_null(std::string(rules == nullptr ? "" : rules->name)))
          .add("status", status)
          .add(filed ? "id" : "error", filed ? filed->public_id : filed.error().message.english());
      print_out("{}\n", line.text());
    } else if (filed) {
      print_out("{}: {} {}\n", escape_controls(file),
                filed->is_new ? "imported as" : "already there as", filed->public_id);
    }
    progress_.show();
  }

  const ImportFlags* flags_;
  Store* store_;
  std::optional<PlayerId> owner_;
  ProgressLine progress_{"files", 0};
  std::size_t imported_ = 0;
  std::size_t skipped_ = 0;
  std::size_t failed_ = 0;
  /// The database has failed, and would only fail for every further game.
  bool gave_up_ = false;
  Exit worst_ = Exit::kDone;
};

Result<std::optional<PlayerId>> owner_in(Store& store, const std::string& name) {
  if (name.empty()) return std::nullopt;
  const auto found = wait_for<Store::Credentials>(
      [&](const auto& reply) { store.find_account(account_key(name), reply); });
  if (found) return found->player.id;
  if (found.error().code != Code::kNotFound) return propagate(found);
  return refuse(Code::kNotFound, "no account has the name " + in_quotes(name));
}

Exit import_games(const ImportFlags& flags) {
  const std::string_view place = printable_address(flags.database);
  const auto store = open_for_command(flags.database, Access::kFounder);
  if (!store) return report(place, store.error());
  const auto owner = owner_in(**store, flags.owner);
  if (!owner) return report(place, owner.error());
  std::vector<std::string> files;
  for (const std::string& given : flags.files) add_files(given, flags.database, files);
  if (files.empty()) return report(flags.files.front(), {Code::kNotFound, "holds no files"});
  return Importer(flags, **store, *owner).run(files);
}

}  // namespace

Command import_command() {
  const auto flags = std::make_shared<ImportFlags>();
  return {"import",
          "Store games from files, but for those that the database has already",
          "parlor import --db club.db --owner otter tenhou-logs/ game.jcz",
          {{"FILE", &flags->files,
            "Anything that verify reads, or a folder of such files; - for standard input", true},
           database_parameter(flags->database),
           {"--owner", &flags->owner, "Put the games in this account's list on the page", false,
            "ACCOUNT"},
           encoding_parameter(flags->encoding),
           {"--json", &flags->json, "Print one JSON object for each game"}},
          [flags] { return import_games(*flags); }};
}

}  // namespace parlor::cli
