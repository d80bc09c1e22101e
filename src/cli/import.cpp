#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <future>
#include <utility>

#include "base/json_writer.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/api/json.h"
#include "server/imports/import_plan.h"
#include "server/imports/queries.h"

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

/// Adds the files in sorted order, without hidden ones and without following links to folders. A
/// folder that cannot be listed is added itself, so that reading it reports the cause.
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

struct ImportLineJson {
  std::optional<std::string> file;
  int game_in_file;
  std::optional<std::string> game;
  std::string_view status;
  json::Omittable<std::string> id, error;
};
BOOST_DESCRIBE_STRUCT(ImportLineJson, (), (file, game_in_file, game, status, id, error))

/// Games share a transaction, and so the wait for the disk and the pages that each of them changes.
/// A server's tables wait for that transaction, so it ends at either of these numbers.
constexpr std::size_t kGamesInATransaction = 16;
constexpr std::size_t kEntriesInABatch = 4000;

/// A game that has been read, or has failed to be, and is not reported yet.
struct ReadGame {
  std::string file;
  int game_in_file;
  const Rules* rules;
  Result<> planned;
};

/// Reads the next batch of games while the database stores the last.
class Importer {
 public:
  Importer(const ImportFlags& flags, Database& db, std::optional<PlayerId> owner)
      : flags_(&flags), db_(&db), owner_(owner) {}

  Exit run(const std::vector<std::string>& files) {
    progress_ = ProgressLine("files", files.size());
    for (const std::string& file : files) {
      if (!gave_up_) import_file(file);
      progress_.advance();
    }
    store_batch();
    report_stored_batch();
    progress_.clear();
    if (!flags_->json) {
      print_out("{} imported, {} skipped as already there, {} failed\n", imported_, skipped_,
                failed_);
    }
    if (gave_up_) {
      report(printable_address(flags_->database),
             {Code::kUnavailable, plain("stopped: run the same command again to import the rest")});
    }
    return worst_;
  }

 private:
  void import_file(const std::string& file) {
    int games = 0;
    const auto import_game = [&](const Record& record, const Format* format) {
      if (gave_up_) return;
      add(file, ++games, record.rules, plan_import(record, format, file, time_now()));
    };
    const auto read = belongs_to_database(file, flags_->database)
                          ? refuse(Code::kMalformed, plain("this is the database itself"))
                          : read_games(file, flags_->encoding, import_game);
    if (!read) add(file, games + 1, nullptr, propagate(read));
  }

  void add(const std::string& file, int game_in_file, const Rules* rules,
           Result<ImportedGame> plan) {
    read_.push_back({file, game_in_file, rules, plan ? Result<>() : propagate(plan)});
    if (plan) {
      entries_ += plan->whole.entries.size();
      plans_.push_back(*std::move(plan));
    }
    // Where writers run at once, two batches with the same games in another order could deadlock.
    if (read_.size() >= kGamesInATransaction || entries_ >= kEntriesInABatch || db_->is_shared())
      store_batch();
  }

  void store_batch() {
    report_stored_batch();
    if (gave_up_) return;
    storing_ = std::exchange(read_, {});
    entries_ = 0;
    if (!plans_.empty())
      stored_ = future_of(store_imports(*db_, std::exchange(plans_, {}), owner_, std::nullopt));
  }

  void report_stored_batch() {
    const auto results = stored_.valid() ? stored_.get() : std::vector<ImportResult>();
    for (std::size_t next = 0; const ReadGame& game : storing_) {
      if (!game.planned) {
        note(game, propagate(game.planned));
      } else if (results) {
        note(game, results->at(next++));
      } else {
        note(game, propagate(results));
        gave_up_ = true;
        break;
      }
    }
    storing_.clear();
  }

  void note(const ReadGame& game, const Result<ImportResult>& stored_as) {
    const auto& [file, game_in_file, rules, planned] = game;
    progress_.clear();
    std::string_view status = "failed";
    if (stored_as) {
      status = stored_as->is_new ? "imported" : "skipped";
      ++(stored_as->is_new ? imported_ : skipped_);
    } else {
      ++failed_;
      worst_ = std::max(
          worst_, report(game_in_file > 1 ? fmt::format("{}: game {}", file, game_in_file) : file,
                         stored_as.error()));
    }
    if (flags_->json) {
      ImportLineJson line{or_null(file), game_in_file,
                          or_null(std::string(rules == nullptr ? "" : rules->name)), status};
      (stored_as ? line.id : line.error) =
          stored_as ? stored_as->public_id : stored_as.error().message.english();
      print_out("{}\n", json::to_string(line));
    } else if (stored_as) {
      print_out("{}: {} {}\n", escape_controls(file),
                stored_as->is_new ? "imported as" : "already there as", stored_as->public_id);
    }
    progress_.show();
  }

  const ImportFlags* flags_;
  Database* db_;
  std::optional<PlayerId> owner_;
  /// The batch that is being read, with the plans of its good games and their entries.
  std::vector<ReadGame> read_;
  std::vector<ImportedGame> plans_;
  std::size_t entries_ = 0;
  /// The batch that the database has, and its results.
  std::vector<ReadGame> storing_;
  std::future<Result<std::vector<ImportResult>>> stored_;
  ProgressLine progress_{"files", 0};
  std::size_t imported_ = 0;
  std::size_t skipped_ = 0;
  std::size_t failed_ = 0;
  /// Set once the database has failed, since it would fail for every further game too.
  bool gave_up_ = false;
  Exit worst_ = Exit::kDone;
};

Result<std::optional<PlayerId>> owner_in(Database& db, const std::string& name) {
  if (name.empty()) return std::nullopt;
  const auto found = wait_for(db.read(find_account, name_key(name)));
  if (!found) return propagate(found);
  if (*found) return (*found)->player.id;
  return refuse(Code::kNotFound, plain("no account has the name {}", in_quotes(name)));
}

Exit import_games(const ImportFlags& flags) {
  const std::string_view place = printable_address(flags.database);
  const auto db = open_for_command(flags.database, Access::kCreator);
  if (!db) return report(place, db.error());
  const auto owner = owner_in(**db, flags.owner);
  if (!owner) return report(place, owner.error());
  std::vector<std::string> files;
  for (const std::string& given : flags.files) add_files(given, flags.database, files);
  if (files.empty()) return report(flags.files.front(), {Code::kNotFound, plain("holds no files")});
  return Importer(flags, **db, *owner).run(files);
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
