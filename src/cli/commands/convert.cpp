#include <algorithm>
#include <filesystem>

#include "base/text.h"
#include "cli/command.h"
#include "cli/game_output.h"
#include "cli/input.h"
#include "games/registry.h"
#include "records/writer.h"

namespace parlor::cli {
namespace {

struct ConvertFlags {
  std::vector<std::string> files;
  std::string format;
  std::string folder;
  std::string encoding;
};

/// The file's name without its folders and its extension, and short enough for any file system.
std::string stem_of(const std::string& name) {
  constexpr std::size_t kLongestStem = 60;
  std::filesystem::path path(name);
  if (path.extension() == ".gz") path = path.stem();
  const std::string stem = one_line(path.stem().string(), kLongestStem);
  const bool is_usable = !stem.empty() && !stem.starts_with('.') && name != "-" &&
                         name.find("://") == std::string::npos;
  return is_usable ? stem : "game";
}

Exit convert(const ConvertFlags& flags) {
  if (const auto known = check_format(all_games(), flags.format); !known)
    return report("", known.error());
  const auto files = files_in(flags.files);
  if (!files) return report(flags.files.front(), files.error());
  auto output = GameOutput::open(flags.folder, flags.format);
  if (!output) return report(flags.folder, output.error());

  Exit worst = Exit::kDone;
  const auto convert_file = [&](const InputFile& file) {
    const auto note = [&](const Result<>& done) {
      if (!done) worst = std::max(worst, report(file.name, done.error()));
    };
    const std::string stem = stem_of(file.name);
    note(file.read([&](const Record& record, const Format*) {
      note(write_record(record, flags.format).and_then([&](const std::string& text) {
        return output->write(stem, text);
      }));
    }));
  };
  for (const std::string& path : *files) for_each_file(path, flags.encoding, convert_file);
  return worst;
}

}  // namespace

Command convert_command() {
  const auto flags = std::make_shared<ConvertFlags>();
  return {"convert",
          "Write the games of files in another format",
          "echo '1. b4N b5B 2. Nb3W' | parlor convert - --to parlor",
          {{"FILE", &flags->files,
            "Anything that verify reads, or a folder of such files; - for standard input", true},
           format_parameter(flags->format, true),
           folder_parameter(flags->folder),
           encoding_parameter(flags->encoding)},
          [flags] { return convert(*flags); }};
}

}  // namespace parlor::cli
