#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <utility>

#include "base/json_writer.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/api/json.h"
#include "server/imports/import_plan.h"
#include "server/imports/queries.h"
#include "server/imports/same_game.h"
#include "server/tables/sql/games.h"

namespace parlor::cli {
namespace {

struct ImportFlags {
  std::vector<std::string> files;
  std::string database;
  std::string owner;
  std::string encoding;
  bool json = false;
};

struct ImportLineJson {
  std::optional<std::string> file;
  int game_in_file;
  std::optional<std::string> game;
  std::string_view status;
  json::Omittable<std::string> id, error;
  json::Omittable<std::vector<std::string>> notes;
};
BOOST_DESCRIBE_STRUCT(ImportLineJson, (), (file, game_in_file, game, status, id, error, notes))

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
  std::vector<std::string> notes;
};

/// Reads the next batch of games while the database stores the last.
class Importer {
 public:
  Importer(const ImportFlags& flags, Database& db, std::optional<PlayerId> owner)
      : flags_(&flags), db_(&db), owner_(owner) {}

  Exit run(const std::vector<std::string>& files) {
    progress_ = ProgressLine("files", files.size());
    for (const std::string& file : files) {
      if (!gave_up_) import_path(file);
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
  void import_path(const std::string& path) {
    if (belongs_to_database(path, flags_->database))
      return add(path, 1, nullptr, refuse(Code::kMalformed, plain("this is the database itself")));
    for_each_file(path, flags_->encoding, [this](const InputFile& file) {
      if (!gave_up_) import_file(file);
    });
  }

  void import_file(const InputFile& file) {
    int games = 0;
    const auto read = file.read([&](const Record& record, const Format* format) {
      if (gave_up_) return;
      auto plan = plan_import(record, format, file.name, time_now());
      if (plan) fingerprint_earlier_games(*plan);
      add(file.name, ++games, record.rules, std::move(plan), english_notes(record));
    });
    if (!read) add(file.name, games + 1, nullptr, propagate(read));
  }

  /// If the database fails here, it fails again when the game is stored, which reports it.
  void fingerprint_earlier_games(const ImportedGame& game) {
    if (game.fingerprint.empty()) return;
    const auto earlier = wait_for(db_->read(games_to_fingerprint, &game, owner_));
    for (const std::string& public_id : earlier.value_or(std::vector<std::string>())) {
      if (const auto stored = wait_for(load_game(*db_, public_id)))
        wait_for(
            db_->write(set_fingerprint, public_id, fingerprint_of_stored(all_games(), *stored)));
    }
  }

  void add(const std::string& file, int game_in_file, const Rules* rules, Result<ImportedGame> plan,
           std::vector<std::string> notes = {}) {
    read_.push_back(
        {file, game_in_file, rules, plan ? Result<>() : propagate(plan), std::move(notes)});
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
    const auto& [file, game_in_file, rules, planned, notes] = game;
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
      if (stored_as && !notes.empty()) line.notes = notes;
      print_out("{}\n", json::to_string(line));
    } else if (stored_as) {
      print_out("{}: {} {}\n", escape_controls(file),
                stored_as->is_new ? "imported as" : "already there as", stored_as->public_id);
      print_notes(notes);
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

Exit import_games(const ImportFlags& flags) {
  const std::string_view place = printable_address(flags.database);
  const auto db = open_for_command(flags.database, Access::kCreator);
  if (!db) return report(place, db.error());
  const auto owner = owner_in(**db, flags.owner);
  if (!owner) return report(place, owner.error());
  const auto files = files_in(flags.files, flags.database);
  if (!files) return report(flags.files.front(), files.error());
  return Importer(flags, **db, *owner).run(*files);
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
