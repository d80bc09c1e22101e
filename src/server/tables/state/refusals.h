#pragma once

#include "base/refusal.h"

namespace parlor {

inline Refused table_cancelled() {
  return refuse(Code::kNotNow, tr("this table was cancelled"), "aborted");
}
inline Refused game_paused(Code code) { return refuse(code, tr("the game is paused"), "paused"); }
inline Refused game_over(Code code = Code::kNotNow) {
  return refuse(code, tr("the game is over"), "game_over");
}
inline Refused not_started(Code code) {
  return refuse(code, tr("the game has not started"), "not_started");
}
inline Refused no_seat() { return refuse(Code::kForbidden, tr("you have no seat at this table")); }
inline Refused nobody_seated() {
  return refuse(Code::kForbidden, tr("this game was imported, and nobody has a seat in it"));
}
inline Refused one_seat_each() { return refuse(Code::kBadOption, tr("a player holds one seat")); }

}  // namespace parlor
