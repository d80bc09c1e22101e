#pragma once

#include <stdexcept>

/// Programs run in process groups of their own, which Ctrl-C does not reach. So a signal only asks
/// the arena to stop, and the games end their programs as they unwind.
namespace parlor::arena {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

/// For SIGINT, SIGTERM and SIGHUP. A second signal has its usual effect.
void catch_interrupts();
[[nodiscard]] bool interrupted();
void throw_if_interrupted();
/// Dies of the signal that was caught, if any, as the shell expects.
void heed_interrupt();

}  // namespace parlor::arena
