#include <algorithm>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "games/registry.h"
#include "records/writer.h"

namespace parlor::cli {
namespace {

struct ConvertFlags {
  std::string file;
  std::string format;
  std::string encoding;
};

Exit convert(const ConvertFlags& flags) {
  if (const auto known = check_format(all_games(), flags.format); !known)
    return report("", known.error());
  Exit worst = Exit::kDone;
  std::string_view separator;
  const auto read =
      read_games(flags.file, flags.encoding, [&](const Record& record, const Format*) {
        if (const auto text = write_record(record, flags.format)) {
          print_out("{}{}", std::exchange(separator, flags.format == kParlorFormat ? "\n" : ""),
                    *text);
        } else {
          worst = std::max(worst, report(flags.file, text.error()));
        }
      });
  return read ? worst : std::max(worst, report(flags.file, read.error()));
}

}  // namespace

Command convert_command() {
  const auto flags = std::make_shared<ConvertFlags>();
  return {"convert",
          "Print the games of a file in another format",
          "echo '1. b4N b5B 2. Nb3W' | parlor convert - --to parlor",
          {{"FILE", &flags->file, "A record, a log or a save; - for standard input", true},
           format_parameter(flags->format, true),
           encoding_parameter(flags->encoding)},
          [flags] { return convert(*flags); }};
}

}  // namespace parlor::cli
