#include "server/imports/uploads.h"

#include <fmt/format.h>

#include <algorithm>

#include "server/imports/import_plan.h"
#include "records/limits.h"

namespace parlor {
namespace {

/// These bound the memory that waiting files take, and how long one player holds up the next.
constexpr std::size_t kMostUploadsWaiting = 64;
constexpr std::ptrdiff_t kMostUploadsOfAPlayer = 4;
constexpr std::size_t kMostGamesInAnUpload = 200;
constexpr std::size_t kMostEntriesInAnUpload = 300'000;
/// Either is many years of daily play.
constexpr ImportQuota kUploadQuota{.games = 20'000, .record_bytes = std::int64_t{200} << 20U};

}  // namespace

void Imports::take(PlayerId owner, std::string name, std::string bytes, std::string encoding,
                   Reply<std::vector<ImportOutcome>> reply) {
  if (queue_.size() >= kMostUploadsWaiting ||
      std::ranges::count(queue_, owner, &Upload::owner) >= kMostUploadsOfAPlayer) {
    return reply(refuse(Code::kRateLimited, "too many files are waiting: send it again shortly"));
  }
  queue_.push_back(std::make_shared<Upload>(
      Upload{owner, std::move(name), std::move(bytes), std::move(encoding), std::move(reply)}));
  if (queue_.size() == 1) read_next_file();
}

void Imports::read_next_file() {
  const auto read = [upload = queue_.front().get(), registry = services_.registry]() -> Result<> {
    std::size_t entries = 0;
    const std::string bytes = std::move(upload->bytes);
    auto rest = read_at_most(
        kMostGamesInAnUpload, bytes, registry,
        [&](const Record& record, const Format* format) {
          entries += record.entries.size();
          if (entries <= kMostEntriesInAnUpload) upload->games.push_back({record, format});
        },
        upload->encoding);
    if (entries > kMostEntriesInAnUpload)
      rest = refuse(Code::kTooLarge,
                    fmt::format("its games have more than {} actions", kMostEntriesInAnUpload));
    if (rest || rest.error().code != Code::kTooLarge) return rest;
    upload->games.clear();
    rest.error().message = rest.error().message.english() +
                           "; the host's `parlor import` may take what the page does not";
    return rest;
  };
  services_.offload<void>(
      read,
      [this](const Result<>& rest) {
        queue_.front()->rest = rest;
        store_next_game();
      },
      Lane::kImports);
}

void Imports::store_next_game() {
  Upload* const upload = queue_.front().get();
  if (upload->games.empty()) return finish();
  const Reply<Filed> note = [this, upload](const Result<Filed>& filed) {
    upload->outcomes.push_back({upload->games.front().record.rules, filed});
    upload->games.pop_front();
    store_next_game();
  };
  services_.offload<ImportedGame>(
      [upload, now = services_.loop->now()] {
        const Found& game = upload->games.front();
        return plan_import(game.record, game.format, upload->name, now);
      },
      or_refuse(note,
                [this, upload](ImportedGame game, const Reply<Filed>& done) {
                  services_.store->imports().add(std::move(game), upload->owner, kUploadQuota,
                                                 done);
                }),
      Lane::kImports);
}

void Imports::finish() {
  const std::shared_ptr<Upload> upload = std::move(queue_.front());
  queue_.pop_front();
  if (!queue_.empty()) read_next_file();
  if (!upload->rest && upload->outcomes.empty()) return upload->reply(propagate(upload->rest));
  if (!upload->rest) upload->outcomes.push_back({nullptr, propagate(upload->rest)});
  upload->reply(std::move(upload->outcomes));
}

}  // namespace parlor
