#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.h"
#include "records/limits.h"

namespace parlor {

/// The JSON or XML in a file into which people have pasted it, perhaps among other text.
struct Markup {
  /// The lines above it.
  std::string_view heading;
  /// It has as many lines as the file. The heading, comment lines and Markdown fences are blanked.
  /// Quotation marks, and all text outside them, have been through `normalize_typed`.
  std::string text;
  bool is_json = false;
  /// It is set if the text is nested too deep.
  std::optional<Refusal> error;
};

/// Returns nothing if no line begins JSON or XML.
std::optional<Markup> find_markup(std::string_view file);

/// Whether a line opens or closes a Markdown code block.
bool is_fence(std::string_view line);

}  // namespace parlor
