#include "logs.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "games/mahjong/definition.h"
#include "records/file.h"
#include "records/record.h"

namespace parlor::mahjong::bot {

Logs logs_in(std::span<char* const> folders) {
  Logs logs;
  for (const char* folder : folders) {
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(files);
    for (std::size_t i = 0; i < files.size(); ++i)
      (i % 8 == 7 ? logs.held_out : logs.fitted).push_back(files[i]);
  }
  return logs;
}

void replay_log(const std::filesystem::path& file, const Onlooker& onlooker) {
  std::ostringstream bytes;
  bytes << std::ifstream(file).rdbuf();
  const std::array games = {&rules()};
  const auto read = read_records(bytes.str(), games, [&onlooker](const Record& record) {
    Match match = Match::start(*record.rules, record.setup).value();
    for (const Record::Entry& entry : record.entries) {
      if (entry.check) continue;
      const Seat seat = entry.seat.value();
      onlooker(dynamic_cast<const MahjongGame&>(match.game()), seat,
               read_action(entry.text).value());
      match.act(seat, entry.text).value();
    }
  });
  if (!read) throw std::runtime_error(file.string() + ": " + read.error().message.english());
}

}  // namespace parlor::mahjong::bot
