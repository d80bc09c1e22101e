#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rules.h"
#include "games/mahjong/mjai/interpreter.h"

/// Seeds and states for the targets, from seeded random play and by hand.
namespace parlor::fuzz {

/// A game in which `seat` is to act.
struct Moment {
  const Rules* rules;
  std::shared_ptr<const Game> game;
  Seat seat;
};
/// Of every game, early and late. An input's first byte chooses one.
const std::vector<Moment>& moments();

/// An mjai client that has been asked.
struct Question {
  mahjong::mjai::Interpreter interpreter;
  std::vector<std::string> legal;
  /// Each of one or two lines.
  std::vector<std::string> answers;
};
const std::vector<Question>& questions();

std::vector<std::string> record_seeds();
std::vector<std::string> mjai_log_seeds();
std::vector<std::string> mortal_seeds();
std::vector<std::string> majsoul_seeds();
std::vector<std::string> majiang_seeds();
std::vector<std::string> mjx_seeds();
std::vector<std::string> archive_seeds();
std::vector<std::string> typed_move_seeds();
std::vector<std::string> mjai_answer_seeds();
std::vector<std::string> mjai_event_seeds();
std::vector<std::string> stream_seeds();
std::vector<std::string> trid_position_seeds();
std::vector<std::string> mahjong_position_seeds();
std::vector<std::string> carcassonne_position_seeds();
std::vector<std::string> study_seeds();
std::vector<std::string> hand_seeds();
std::vector<std::string> action_seeds();
std::vector<std::string> line_seeds();
std::vector<std::string> websocket_seeds();

}  // namespace parlor::fuzz
