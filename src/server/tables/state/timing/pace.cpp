#include "server/tables/state/timing/pace.h"

namespace parlor {
namespace {

constexpr std::uint32_t kOneIn = 3;
/// No person reads a prompt and passes sooner.
constexpr Millis kQuickestPerson = 300;

/// This stream is as unpredictable as the deal.
Random random_after(const GameHeader& header, int moves) {
  return Deal(header.setup.secret).stream(Purpose::kPause, moves);
}

}  // namespace

bool waits_in_phase(const GameHeader& header, WaitPhase wait_phase, int moves, bool has_people) {
  if (header.pace != kNaturalPace) return false;
  return wait_phase == WaitPhase::kBetweenRounds ? has_people
                                                 : random_after(header, moves).below(kOneIn) == 0;
}

Millis secret_answer_delay(const GameHeader& header, int moves) {
  Random random = random_after(header, moves);
  random.below(kOneIn);  // Skips the number that `waits_in_phase` used.
  Millis length = 0;
  do {
    length += 300 + random.below(900);
  } while (random.below(kOneIn) == 0);
  return length;
}

CoverPauses cover_pauses_at(std::string_view pace) {
  return {pace == kNaturalPace, pace == kInstantPace ? kQuickestPerson : 1};
}

}  // namespace parlor
