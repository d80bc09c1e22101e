#include "club/import_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "club/pace.h"
#include "club/sitting.h"
#include "core/crypto.h"
#include "core/text.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestSource = 1000;
constexpr std::size_t kLongestRank = 32;
/// Of each tag, for a search.
constexpr std::size_t kLongestSearched = 200;

void set_search_text(ImportedGame& game) {
  std::string text =
      fmt::format("{} {} {}", game.file_name, game.played_on, game.header.origin->format);
  for (const auto& [name, value] : game.header.origin->tags)
    text += ' ' + one_line(value, kLongestSearched);
  game.search_text = folded(text);
}

/// Gives the midnight, in UTC, that begins the day on which it was played.
std::optional<Millis> set_date(ImportedGame& game) {
  const auto date = parse_date(tag_value(game.header.origin->tags, "Date"));
  if (!date) return std::nullopt;
  game.played_on = fmt::format("{}-{:02}-{:02}", int{date->year()}, unsigned{date->month()},
                               unsigned{date->day()});
  return std::chrono::sys_days(*date).time_since_epoch().count() * kDay;
}

}  // namespace

Checked<ImportedGame> plan_import(const Record& record, const Format* format,
                                  std::string_view source, Millis now) {
  const Playthrough played = play(record);
  if (!played.verdict || !played.match) return pass_on(played.verdict);
  const std::string text = own_record(record, played);
  if (text.find('\0') != std::string::npos)
    return refuse(Code::kMalformed, "a tag has the character NUL, which no database can hold");

  ImportedGame game{.content_hash = sha256_hex(text), .source = one_line(source, kLongestSource)};
  game.file_name = game.source.substr(game.source.rfind('/') + 1);
  Origin origin{std::string(format == nullptr ? kOwnFormat : format->name), record.tags,
                record.commitment};
  if (format != nullptr && format->read_file_name != nullptr)
    format->read_file_name(origin.tags, game.file_name);
  const Rules& rules = *record.rules;
  for (Seat seat = 0; seat < played.match->setup().seats; ++seat) {
    game.ranks.push_back(
        one_line(tag_value(origin.tags, std::string(rules.roles.at(seat)) + "Rank"), kLongestRank));
  }
  game.header = {.public_id = unguessable(kPublicIdLength),
                 .kind = std::string(rules.name),
                 .setup = played.match->setup(),
                 .known_deal = rules.has_secrets,
                 .pace = std::string(kInstantPace),
                 .created_at = now,
                 .expires_at = now,
                 .origin = std::make_shared<const Origin>(std::move(origin))};
  game.header.setup.contributions.clear();
  const Millis played_at = set_date(game).value_or(now);
  set_search_text(game);

  auto sitting = Sitting::open({&record.rules, 1}, game.header);
  if (!sitting) return pass_on(sitting);
  game.whole.entries = Sitting::entries_for(played);
  for (Entry& entry : game.whole.entries) {
    entry.at = played_at;
    if (const auto applied = sitting->apply(entry); !applied) return pass_on(applied);
  }
  game.whole.after = sitting->snapshot();
  return game;
}

}  // namespace parlor
