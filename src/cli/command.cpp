#include "cli/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include "cli/output.h"
#include "games/registry.h"
#include "records/writer.h"

namespace parlor::cli {

Exit exit_for(const Refusal& refusal) {
  const bool breaks_rules = refusal.code == Code::kIllegalAction || refusal.code == Code::kNotNow ||
                            refusal.code == Code::kMismatch || refusal.reason == kIllegalPosition;
  return breaks_rules ? Exit::kFailed : Exit::kBadInput;
}

Exit report(std::string_view place, const Refusal& refusal) {
  // Both streams may lead to one file, so their order matters. `main` checks for a write error.
  static_cast<void>(std::fflush(stdout));
  print_error("parlor: {}{}{}\n", escape_controls(place), place.empty() ? "" : ": ",
              refusal.message);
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
  static const std::string help = [] {
    std::string text = fmt::format("The format to write: {}", kParlorFormat);
    for (const Rules* rules : all_games()) {
      const auto names = writable_formats(*rules);
      if (!names.empty()) text += fmt::format("; for {} {}", rules->name, fmt::join(names, " or "));
    }
    return text;
  }();
  if (!required) format = kParlorFormat;
  return {"--to", &format, help, required, "FORMAT"};
}

}  // namespace parlor::cli
