#include "server/api/page.h"

#include <algorithm>
#include <map>

#include "base/crypto.h"
#include "base/text.h"

namespace parlor {
namespace {

std::string_view file_for(std::string_view path, std::span<const std::string_view> pages) {
  if (consume_prefix(path, "/assets/")) return path.ends_with(".gz") ? "" : path;
  // A service worker controls only the paths below its own.
  if (path == "/service.worker.js" || path == "/manifest.webmanifest") return path.substr(1);
  const auto fits = [path](std::string_view page) {
    return page.ends_with('*') ? path.starts_with(page.substr(0, page.size() - 1)) : path == page;
  };
  return std::ranges::any_of(pages, fits) ? "index.html" : "";
}

std::string_view type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/json";
}

const std::string& etag_of(const EmbeddedFile& file) {
  static std::map<std::string_view, std::string> known;
  std::string& etag = known[file.name];
  if (etag.empty()) etag = '"' + sha256_hex(file.content).substr(0, 16) + '"';
  return etag;
}

/// Older Safari does not count a WebSocket to the page's own host as 'self'.
std::string security_policy(std::string_view host) {
  const bool plain = std::ranges::all_of(
      host, [](char c) { return is_lower(c) || is_digit(c) || c == '.' || c == ':' || c == '-'; });
  const std::string name(host);
  const std::string sockets = plain && !host.empty() ? " ws://" + name + " wss://" + name : "";
  return "default-src 'self'; connect-src 'self'" + sockets +
         "; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
}

}  // namespace

const EmbeddedFile* find_page_file(std::string_view name) {
  const auto found = std::ranges::find(page_files(), name, &EmbeddedFile::name);
  return found == page_files().end() ? nullptr : &*found;
}

std::optional<net::Response> serve_file(const net::Request& request,
                                        std::span<const std::string_view> pages) {
  if (request.method != "GET") return std::nullopt;
  const std::string_view name = file_for(request.path, pages);
  const EmbeddedFile* file = find_page_file(name);
  if (file == nullptr) return std::nullopt;

  net::Response response{.content_type = type_of(name),
                         .headers = {{"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}}};
  const EmbeddedFile* packed = find_page_file(std::string(name) + ".gz");
  if (packed != nullptr && request.takes_gzip()) {
    file = packed;
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  if (name.ends_with(".html")) {
    response.headers.emplace_back("Content-Security-Policy", security_policy(request.host));
    // A table's URL is its invitation, so no other site may learn it.
    response.headers.emplace_back("Referrer-Policy", "same-origin");
    response.headers.emplace_back("X-Frame-Options", "DENY");
    response.headers.emplace_back("Permissions-Policy", "camera=(), geolocation=(), microphone=()");
    // Browsers warn about this header over plain HTTP.
    if (request.https) response.headers.emplace_back("Cross-Origin-Opener-Policy", "same-origin");
  }
  response.route = name.ends_with(".html") ? "page" : "asset";
  // The service worker keeps the files of one build, and drops them when it sees another.
  if (const EmbeddedFile* build = find_page_file("build-id"))
    response.headers.emplace_back("Parlor-Build", build->content);
  response.headers.emplace_back("ETag", etag_of(*file));
  if (request.if_none_match == etag_of(*file)) {
    response.status = 304;
  } else {
    response.body = file->content;
  }
  return response;
}

}  // namespace parlor
