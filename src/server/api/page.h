#pragma once

#include <optional>
#include <span>

#include "base/embedded.h"
#include "net/http.h"

namespace parlor {

/// What scripts/lib/bundle-page has built from web/.
std::span<const EmbeddedFile> page_files();
/// Null if there is none.
const EmbeddedFile* find_page_file(std::string_view name);

/// Nothing if the request is for neither an asset nor one of `pages`, which are as in `Routes`.
std::optional<net::Response> serve_file(const net::Request& request,
                                        std::span<const std::string_view> pages);

}  // namespace parlor
