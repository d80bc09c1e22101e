#pragma once

#include <optional>
#include <span>

#include "base/embedded.h"
#include "net/http.h"

namespace parlor {

/// What scripts/lib/bundle-page has built from web/.
std::span<const EmbeddedFile> page_files();
/// Returns null if there is no such file.
const EmbeddedFile* find_page_file(std::string_view name);

/// Returns nothing unless the request is for an asset or for one of `pages`, which are as in
/// `Routes`.
std::optional<net::Response> serve_file(const net::Request& request,
                                        std::span<const std::string_view> pages);

}  // namespace parlor
