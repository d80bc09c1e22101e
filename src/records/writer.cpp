#include "records/writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "records/limits.h"
#include "records/replay.h"

namespace parlor {
namespace {

/// The text of a record after its first line, and the earliest format version that can hold it.
struct RecordText {
  std::string text;
  int format = 1;
};

void write_tag(RecordText& out, std::string_view name, std::string_view value) {
  std::string quoted;
  for (const char c : value) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\r') quoted += '\\';
    if (c == '\n' || c == '\r') {
      quoted += c == '\n' ? 'n' : 'r';
    } else {
      quoted += c;
    }
  }
  const std::string escaped = escape_controls(quoted, "\t");
  if (escaped != quoted) out.format = kFormatWithEscapes;
  out.text += fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// Only the sources of a reshuffle can have anything to escape.
void write_word(RecordText& out, std::string_view word) {
  const bool is_quoted = word.find(' ') != std::string::npos;
  if (is_quoted) out.text += '"';
  if (std::ranges::all_of(word, [](char c) { return c >= ' ' && c <= '~' && c != '\\'; })) {
    out.text += word;
  } else {
    std::string doubled;
    for (const char c : word) doubled.append(c == '\\' ? 2 : 1, c);
    const std::string escaped = escape_controls(doubled, "\t");
    if (escaped != word) out.format = kFormatWithEscapes;
    out.text += escaped;
  }
  if (is_quoted) out.text += '"';
}

void write_setup(RecordText& out, const Match& match, bool is_committed) {
  const Rules& rules = match.rules();
  const Setup& setup = match.setup();
  write_tag(out, "Rules", std::to_string(setup.rules_version));
  if (rules.seats.min != rules.seats.max) write_tag(out, "Seats", std::to_string(setup.seats));
  const Options implied = rules.options.defaults(setup.seats, setup.options, setup.rules_version);
  for (const OptionSpec& spec : rules.options.specs) {
    const OptionValue& value = setup.options.find(spec.name)->second;
    if (value == spec.default_value && value == implied.find(spec.name)->second) continue;
    write_tag(out, "Option", fmt::format("{}={}", spec.name, to_text(value)));
  }
  if (!setup.position.empty()) write_tag(out, "Position", setup.position);
  if (!rules.traits.has_secrets && !is_committed) return;
  write_tag(out, "Secret", setup.secret);
  for (const std::string& part : setup.contributions) write_tag(out, "Contribution", part);
}

/// A stored game may have more draw offers than a record can hold. Its record then leaves out the
/// offers and their answers before the entry with the returned index. The last two offers stay,
/// since they may be an agreement.
std::size_t first_offer_kept(const std::vector<ReplayedRecord::Entry>& entries) {
  if (entries.size() <= kMaxRecordEntries) return 0;
  int offers = 0;
  for (std::size_t index = entries.size(); index-- > 0;) {
    if (entries[index].text == name_of(Command::kOfferDraw) && ++offers == 2) return index;
  }
  return 0;
}

/// Begins a numbered line each time that the turn has gone round the table.
void write_entries(RecordText& out, const std::vector<ReplayedRecord::Entry>& entries,
                   std::span<const std::string> commentary) {
  std::string& text = out.text;
  if (!commentary.empty() && !commentary[0].empty()) text += '\n' + commentary[0];
  const std::size_t first_offer = first_offer_kept(entries);
  if (first_offer > 0) text += "\n{Draw offers that came to nothing are left out.}";
  int round = 0;
  Seat last_seat = kMaxSeats;
  for (std::size_t index = 0; const auto& entry : entries) {
    if (index++ < first_offer && parse_command(entry.text)) continue;
    if (!entry.is_command && entry.seat < std::exchange(last_seat, entry.seat)) {
      text += fmt::format("\n{}.{}", ++round, entry.seat == 0 ? "" : "..");
    }
    text += round == 0 ? '\n' : ' ';
    if (entry.needs_seat) text += fmt::format("{}:", entry.seat);
    write_word(out, entry.text);
    if (index < commentary.size() && !commentary[index].empty()) text += ' ' + commentary[index];
  }
}

}  // namespace

std::vector<std::string_view> writable_formats(const Rules& rules) {
  std::vector<std::string_view> names;
  for (const Format& format : rules.notation.formats) {
    if (format.write != nullptr) names.push_back(format.name);
  }
  return names;
}

Result<> check_format(Registry registry, std::string_view format) {
  std::vector<std::string_view> names = {kParlorFormat};
  for (const Rules* rules : registry)
    std::ranges::copy(writable_formats(*rules), std::back_inserter(names));
  if (std::ranges::count(names, format) > 0) return {};
  const std::string listed = fmt::format("{}", fmt::join(names, ", "));
  return refuse(Code::kBadOption,
                registry.size() == 1
                    ? tr("there is no format {name} for {title} to write; the formats are: {names}",
                         in_quotes(format), registry[0]->title, listed)
                    : tr("there is no format {name} to write; the formats are: {names}",
                         in_quotes(format), listed));
}

Result<std::string> write_record(const Record& record, std::string_view format) {
  if (const auto known = check_format({&record.rules, 1}, format); !known) return propagate(known);
  for (const Format& other : record.rules->notation.formats) {
    if (other.name == format) return other.write(record);
  }

  const ReplayedRecord played = play(record);
  return played.status.map([&] { return write_own_format(record, played); });
}

std::string write_own_format(const Record& record, const ReplayedRecord& played,
                             std::span<const std::string> commentary) {
  const Match& match = played.match.value();
  RecordText out;
  write_tag(out, "Game", match.rules().name);
  for (const auto& [name, value] : record.tags) write_tag(out, name, value);
  write_setup(out, match, !record.commitment.empty());
  if (!record.commitment.empty()) write_tag(out, "Commitment", record.commitment);
  write_tag(out, "Result", result_text(match));
  if (match.outcome()) write_tag(out, "Ending", match.outcome()->ending);
  if (!match.game().scores().empty()) write_tag(out, "Scores", scores_text(match));
  write_entries(out, played.entries, commentary);
  return fmt::format("[Parlor \"{}\"]\n{}\n{}\n", out.format, out.text, result_text(match));
}

}  // namespace parlor
