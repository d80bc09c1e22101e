#include "server/imports/import_plan.h"

#include <fmt/format.h>

#include <array>
#include <chrono>

#include "base/crypto.h"
#include "base/date.h"
#include "base/text.h"
#include "records/fingerprint.h"
#include "records/replay.h"
#include "records/writer.h"
#include "server/tables/state/imported.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/timing/pace.h"
#include "server/tables/state/views.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestSource = 1000;
constexpr std::size_t kLongestRank = 32;
/// How much of each tag is searchable.
constexpr std::size_t kLongestSearched = 200;
constexpr std::size_t kLongestSearchText = 4000;
/// In bytes.
constexpr std::size_t kLongestPosition = std::size_t{512} << 10U;

/// The limit on a record's entries bounds the rest of what is stored.
Result<> check_stored_size(const Record& record) {
  const Setup& setup = record.setup;
  std::size_t bytes = setup.secret.size() + to_json(setup.options).size();
  for (const auto& [name, value] : record.tags) bytes += name.size() + value.size();
  for (const std::string& part : setup.contributions) bytes += part.size();
  for (const Record::Entry& entry : record.entries)
    bytes += entry.text.starts_with(kReshuffle) ? entry.text.size() : 0;
  if (bytes > kMostImportedTagBytes) {
    return refuse(
        Code::kTooLarge,
        tr("its tags, options and secrets are too long to import: they have more than 64 KiB"));
  }
  if (setup.position.size() > kLongestPosition)
    return refuse(Code::kTooLarge,
                  tr("its position is too long to import: it has more than 512 KiB"));
  return {};
}

/// The hashes that the game would have without the tags that the first release did not read from
/// logs.
std::vector<std::string> hashes_with_fewer_tags(const Record& record,
                                                const ReplayedRecord& played) {
  Record fewer{.tags = record.tags, .commitment = record.commitment};
  std::vector<std::string> hashes;
  for (const std::string_view name :
       std::to_array<std::string_view>({kPointsTag, "Subtitle", "Date"})) {
    if (std::erase_if(fewer.tags, [name](const auto& tag) { return tag.first == name; }) > 0)
      hashes.push_back(sha256_hex(write_own_format(fewer, played)));
  }
  return hashes;
}

void set_search_text(ImportedGame& game) {
  const Origin& origin = *game.header.origin;
  game.search_text =
      one_line(fold_case(fmt::format("{} {} {}", game.file_name, game.played_on, origin.format)) +
                   searched_text(origin.tags),
               kLongestSearchText);
}

/// Sets `played_on`, and returns the start of that day in UTC.
std::optional<Millis> set_date(ImportedGame& game) {
  const auto date = parse_date(tag_value(game.header.origin->tags, "Date"));
  if (!date) return std::nullopt;
  game.played_on = write_date(*date, '-');
  return std::chrono::sys_days(*date).time_since_epoch().count() * kDay;
}

}  // namespace

std::string searched_text(const Tags& tags) {
  std::string text;
  for (const auto& [name, value] : tags) text += ' ' + one_line(value, kLongestSearched);
  return ' ' + one_line(fold_case(text), kLongestSearchText);
}

Result<ImportedGame> plan_import(const Record& record, const Format* format,
                                 std::string_view source, Millis now) {
  if (const auto fits = check_stored_size(record); !fits) return propagate(fits);
  const ReplayedRecord played = play(record);
  if (!played.status || !played.match) return propagate(played.status);
  const std::string text = write_own_format(record, played);

  const std::vector<PlayedEntry> entries(played.entries.begin(), played.entries.end());
  ImportedGame game{.rules = record.rules,
                    .content_hash = sha256_hex(text),
                    .fingerprint = fingerprint_of(*played.match, entries),
                    .record_size = text.size(),
                    .source = one_line(source, kLongestSource)};
  if (format != nullptr) game.earlier_hashes = hashes_with_fewer_tags(record, played);
  game.file_name = game.source.substr(game.source.rfind('/') + 1);
  Origin origin{std::string(format == nullptr ? kParlorFormat : format->name), record.tags,
                record.commitment};
  if (format != nullptr && format->read_file_name != nullptr)
    format->read_file_name(origin.tags, game.file_name);
  const Rules& rules = *record.rules;
  for (Seat seat = 0; seat < played.match->setup().seats; ++seat) {
    game.ranks.push_back(one_line(
        tag_value(origin.tags, std::string(rules.seats.roles.at(seat)) + "Rank"), kLongestRank));
  }
  game.header = {.public_id = random_token(kPublicIdLength),
                 .kind = std::string(rules.name),
                 .setup = played.match->setup(),
                 .known_deal = rules.traits.has_secrets,
                 .pace = std::string(kInstantPace),
                 .created_at = now,
                 .expires_at = now,
                 .origin = std::make_shared<const Origin>(std::move(origin))};
  game.header.setup.contributions.clear();
  const Millis played_at = set_date(game).value_or(now);
  set_search_text(game);

  auto table = open_table({&record.rules, 1}, game.header);
  if (!table) return propagate(table);
  game.whole.entries = journal_of_import(played);
  for (Entry& entry : game.whole.entries) {
    entry.at = played_at;
    if (const auto applied = apply_entry(*table, entry); !applied) return propagate(applied);
  }
  game.whole.after = all_rows(*table);
  return game;
}

}  // namespace parlor
