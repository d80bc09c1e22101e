#include "server/imports/uploads.h"

#include <list>

#include "base/encoding.h"
#include "records/file.h"
#include "records/limits.h"
#include "records/record.h"
#include "server/imports/import_plan.h"

namespace parlor {
namespace {

/// These bound the memory that waiting files take, and how long one player holds up the next.
constexpr std::size_t kMostUploadsWaiting = 64;
constexpr std::size_t kMostUploadsOfAPlayer = 4;
constexpr std::size_t kMostGamesInAnUpload = 200;
constexpr std::size_t kMostEntriesInAnUpload = 300'000;
/// Either limit is many years of daily play.
constexpr ImportQuota kUploadQuota{.games = 20'000, .record_bytes = std::int64_t{200} << 20U};

struct FoundGame {
  Record record;
  const Format* format;
};

/// Appends to `games`. After a refusal, they may hold the games that came before the error.
Result<> read_upload(const std::string& bytes, const std::string& encoding, Registry registry,
                     std::list<FoundGame>& games) {
  std::size_t entries = 0;
  const auto add = [&](const Record& record, const Format* format) {
    entries += record.entries.size();
    if (entries <= kMostEntriesInAnUpload) games.push_back({record, format});
  };
  auto read = read_at_most(kMostGamesInAnUpload, bytes, registry, add, encoding);
  if (entries > kMostEntriesInAnUpload)
    read = refuse(Code::kTooLarge,
                  tr("its games have more than {count} actions", kMostEntriesInAnUpload));
  if (read) return read;
  const Refusal& cause = read.error();
  if (cause.reason == kWrongEncoding && games.empty())
    return reword(
        cause, tr("{cause}: save it as UTF-8, or name its encoding, as in ?encoding=windows-1252",
                  cause.message));
  if (cause.code != Code::kTooLarge) return read;
  games.clear();
  return reword(cause, tr("{cause}; the host's `parlor import` may take what the page does not",
                          cause.message));
}

}  // namespace

Async<std::vector<ImportOutcome>> Uploads::import_file(PlayerId owner, std::string name,
                                                       std::string bytes, std::string encoding) {
  if (waiting_.size() >= kMostUploadsWaiting || waiting_.count(owner) >= kMostUploadsOfAPlayer)
    co_return refuse(Code::kRateLimited, tr("too many files are waiting: send it again shortly"));
  const auto place = waiting_.insert(owner);
  auto outcomes = co_await import_in_turn(owner, name, std::move(bytes), encoding).settled();
  waiting_.erase(place);
  co_return outcomes;
}

Async<std::vector<ImportOutcome>> Uploads::import_in_turn(PlayerId owner, const std::string& name,
                                                          std::string bytes,
                                                          const std::string& encoding) {
  const auto turn = co_await turns_.acquire("");
  Loop& loop = *services_.loop;
  const Registry registry = services_.registry;
  std::list<FoundGame> games;
  const Result<> read =
      co_await loop
          .run_in(Lane::kImports,
                  [&] { return read_upload(std::exchange(bytes, {}), encoding, registry, games); })
          .settled();
  if (!read && games.empty()) co_return propagate(read);

  std::vector<ImportOutcome> outcomes;
  for (; !games.empty(); games.pop_front()) {
    const FoundGame& game = games.front();
    const Millis now = loop.now();
    auto plan = co_await loop
                    .run_in(Lane::kImports,
                            [&] { return plan_import(game.record, game.format, name, now); })
                    .settled();
    ImportOutcome& outcome = outcomes.emplace_back(ImportOutcome{game.record.rules});
    if (plan) {
      std::vector<ImportedGame> one;
      one.push_back(*std::move(plan));
      const auto stored =
          co_await store_imports(*services_.db, std::move(one), owner, kUploadQuota).settled();
      outcome.stored_as = stored.map([](const auto& results) { return results.front(); });
    } else {
      outcome.stored_as = propagate(plan);
    }
  }
  if (!read) outcomes.push_back({nullptr, propagate(read)});
  co_return outcomes;
}

}  // namespace parlor
