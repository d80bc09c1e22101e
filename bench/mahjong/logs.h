#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "games/mahjong/game.h"

namespace parlor::mahjong::bot {

struct Logs {
  std::vector<std::filesystem::path> fitted;
  /// In the order of their names, every eighth file of a folder.
  std::vector<std::filesystem::path> held_out;
};

Logs logs_in(std::span<char* const> folders);

using Onlooker = std::function<void(const MahjongGame& game, Seat seat, const Action& played)>;

/// Shows the game before each action of a log. Throws if the log cannot be played.
void replay_log(const std::filesystem::path& file, const Onlooker& onlooker);

}  // namespace parlor::mahjong::bot
