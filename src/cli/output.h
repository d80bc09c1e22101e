#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "base/text.h"

/// Commands print through these functions, so that no name, tag or message can control a terminal.
/// A text that must also stay on one line, such as a file's name, goes through `escape_controls`
/// first.
namespace parlor::cli {

inline void print_escaped(std::FILE* stream, std::string_view text) {
  fmt::print(stream, "{}", escape_controls(text, "\n\t"));
}

template <class... Args>
void print_out(fmt::format_string<Args...> format, Args&&... args) {
  print_escaped(stdout, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void print_error(fmt::format_string<Args...> format, Args&&... args) {
  print_escaped(stderr, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace parlor::cli
