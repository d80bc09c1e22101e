#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/gzip.h"
#include "base/text.h"
#include "records/file_kind.h"
#include "records/limits.h"
#include "records/markup.h"
#include "records/reader.h"
#include "records/record.h"

/// Finds out what a file is, and hands it to the reader of that format.
namespace parlor {
namespace {

const Format* format_of(std::string_view text, Registry registry) {
  for (const Rules* rules : registry) {
    for (const Format& format : rules->notation.formats) {
      if (format.recognises(text)) return &format;
    }
  }
  return nullptr;
}

/// JSON and XML can spell what our own record cannot keep.
Result<> check_fits_own_record(const Record& record) {
  for (const auto& [name, value] : record.tags) {
    if (value.size() > kLongestForeignTag)
      return refuse(Code::kTooLarge,
                    fmt::format("the text for the tag {} is longer than 64 KiB", name));
    if (!code_points(value) || value.find('\0') != std::string::npos) {
      return refuse(Code::kMalformed, fmt::format("the tag {} would be {}, which is not text", name,
                                                  in_quotes(value)));
    }
  }
  const auto actions = std::ranges::count_if(
      record.entries, [](const Record::Entry& entry) { return !entry.check; });
  if (std::cmp_less_equal(actions, kMostRecordEntries)) return {};
  return refuse(Code::kTooLarge,
                fmt::format("the game has more than {} actions", kMostRecordEntries));
}

Result<> read_decoded(std::string_view text, Registry registry,
                      const std::function<void(const Record&, const Format*)>& found) {
  if (trimmed(text).empty())
    return refuse(Code::kMalformed, "there is no game in this file: it is empty");
  if (std::cmp_greater(std::ranges::count(text, '\n'), kMostLinesInAFile))
    return refuse(Code::kTooLarge,
                  fmt::format("this file has more than {} lines: split it", kMostLinesInAFile));
  const auto read_as = [&](const Format* format, std::string_view part) {
    if (format == nullptr)
      return read_own_format(part, registry, [&](const Record& record) { found(record, nullptr); });
    return format->read(part, [&](const Record& record) {
      const auto fits = check_fits_own_record(record);
      if (fits) return found(record, format);
      // It fails when it is played, so that the file's other games are still read.
      found(
          {.rules = record.rules,
           .setup = record.setup,
           .entries = {{.check = [cause = fits.error()](const Game&) { return Refused(cause); }}}},
          format);
    });
  };
  const auto markup = find_markup(text);
  if (markup && !markup->verdict) return markup->verdict;
  if (const Format* format = markup ? format_of(markup->text, registry) : nullptr) {
    if (has_own_format(markup->heading, *registry.front())) {
      if (auto read = read_as(nullptr, markup->heading); !read) return read;
    }
    return read_as(format, markup->text);
  }
  if (const Format* format = format_of(text, registry)) return read_as(format, text);
  if (markup && markup->is_json && !has_own_format(markup->heading, *registry.front())) {
    return refuse(Code::kMalformed,
                  "there is no game in this file: its JSON is of no format that can be read");
  }
  return read_as(nullptr, text);
}

Result<std::string> text_of_file(std::string_view bytes, std::string_view encoding) {
  const auto decoded = [encoding](std::string_view unpacked) {
    return check_file_kind(unpacked).and_then([&] { return decode_text(unpacked, encoding); });
  };
  return is_gzip(bytes) ? gunzip(bytes).and_then(decoded) : decoded(bytes);
}

}  // namespace

Result<> read_records(std::string_view bytes, Registry registry,
                      const std::function<void(const Record&)>& found) {
  return read_by_format(bytes, registry,
                        [&found](const Record& record, const Format*) { found(record); });
}

Result<> read_by_format(std::string_view bytes, Registry registry,
                        const std::function<void(const Record&, const Format*)>& found,
                        std::string_view encoding) {
  return read_at_most(kMostGamesInAFile, bytes, registry, found, encoding);
}

Result<> read_at_most(std::size_t games, std::string_view bytes, Registry registry,
                      const std::function<void(const Record&, const Format*)>& found,
                      std::string_view encoding) {
  const auto text = text_of_file(bytes, encoding);
  if (!text) return propagate(text);
  // A format's reader has no other way to be stopped.
  struct Enough : std::exception {};
  std::size_t count = 0;
  try {
    auto read = read_decoded(*text, registry, [&](const Record& record, const Format* format) {
      if (++count > games) throw Enough();
      found(record, format);
    });
    if (count > 0 || !is_web_page(*text)) return read;
    return refuse(Code::kMalformed,
                  "there is no game in this file: it is a web page, so save the log or record "
                  "itself");
  } catch (const Enough&) {
    return refuse(Code::kTooLarge,
                  fmt::format("this file has more than {} games: split it", games));
  }
}

}  // namespace parlor
