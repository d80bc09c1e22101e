#pragma once

#include <stdexcept>

/// Programs run in process groups of their own, which Ctrl-C does not reach. So a signal only asks
/// the arena to stop, and the games end their programs as they unwind.
namespace parlor::arena {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

/// Installs handlers for SIGINT, SIGTERM and SIGHUP. A second signal has its default effect.
void catch_interrupts();
[[nodiscard]] bool interrupted();
void throw_if_interrupted();
/// Raises the caught signal again, if there is one, so that the shell sees why the program ended.
void raise_caught_signal();

}  // namespace parlor::arena
