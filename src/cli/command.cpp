#include "cli/command.h"

#include <fmt/format.h>

#include <cstdio>

namespace parlor::cli {

Exit exit_for(const Refusal& refusal) {
  const bool breaks_rules = refusal.code == Code::kIllegalAction || refusal.code == Code::kNotNow ||
                            refusal.code == Code::kMismatch || refusal.reason == kIllegalPosition;
  return breaks_rules ? Exit::kFailed : Exit::kUnusable;
}

Exit report(std::string_view place, const Refusal& refusal) {
  // Both streams may lead to one file. `main` finds out if the output has failed.
  static_cast<void>(std::fflush(stdout));
  fmt::print(stderr, "parlor: {}{}{}\n", place, place.empty() ? "" : ": ", refusal.message);
  return exit_for(refusal);
}

Parameter database_parameter(std::string& address) {
  address = "parlor.db";
  return {.name = "--db",
          .value = &address,
          .help = "A SQLite file, or a postgres:// address",
          .value_name = "DB",
          .is_setting = true};
}

std::string_view printable_address(std::string_view address) {
  const std::size_t scheme = address.find("://");
  return scheme == std::string_view::npos ? address : address.substr(0, scheme + 3);
}

Parameter format_parameter(std::string& format, bool required) {
  if (!required) format = "parlor";
  return {"--to", &format,
          "The format to write: parlor; for Carcassonne turns; for mahjong tenhou6 or mjai",
          required, "FORMAT"};
}

}  // namespace parlor::cli
