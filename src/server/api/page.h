#pragma once

#include <optional>
#include <span>

#include "base/embedded.h"
#include "net/http.h"

namespace parlor {

/// The built page and the OpenAPI document, each also gzipped under its name plus `.gz`.
std::span<const EmbeddedFile> page_files();

namespace net {

/// The answer to a request for something that never changes while the server runs, if it is one.
std::optional<Response> serve_file(const Request& request);

}  // namespace net
}  // namespace parlor
