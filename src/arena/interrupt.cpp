#include "arena/interrupt.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace parlor::arena {
namespace {

std::atomic<int>& caught_signal() {
  static constinit std::atomic<int> caught = 0;
  return caught;
}

void note_signal(int number) {
  caught_signal() = number;
  static_cast<void>(std::signal(number, SIG_DFL));
}

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that `nohup` ignores stays ignored.
    if (std::signal(number, note_signal) == SIG_IGN)
      static_cast<void>(std::signal(number, SIG_IGN));
  }
}

bool interrupted() { return caught_signal() != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

void raise_caught_signal() {
  if (!interrupted()) return;
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::raise(caught_signal()));
}

}  // namespace parlor::arena
