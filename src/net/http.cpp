#include "net/http.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "server/accounts/names.h"
#include "server/tables/json.h"

namespace parlor::net {
namespace {

std::optional<std::string_view> find_pair(std::string_view pairs, char separator,
                                          std::string_view name) {
  for (std::string_view pair : split(pairs, separator)) {
    pair = trimmed(pair);
    if (consume_prefix(pair, name) && consume_prefix(pair, "=")) return pair;
  }
  return std::nullopt;
}

int status_of(Code code) {
  switch (code) {
    case Code::kMalformed: return 400;
    case Code::kUnauthorized: return 401;
    case Code::kForbidden: return 403;
    case Code::kNotFound: return 404;
    case Code::kMethodNotAllowed: return 405;
    case Code::kStalePrompt:
    case Code::kTableFull:
    case Code::kNameTaken:
    case Code::kNotNow:
    case Code::kConflict: return 409;
    case Code::kTooLarge: return 413;
    case Code::kIllegalAction:
    case Code::kBadOption:
    case Code::kBadName:
    case Code::kBadPassword:
    case Code::kBadEmail:
    case Code::kBadText:
    case Code::kMismatch: return 422;
    case Code::kRateLimited: return 429;
    case Code::kUnavailable: break;
  }
  return 503;
}

}  // namespace

std::optional<std::string_view> Request::parameter(std::string_view name) const {
  return find_pair(query, '&', name);
}

Result<std::string> Request::text_parameter(std::string_view name) const {
  std::string sent(parameter(name).value_or(""));
  std::ranges::replace(sent, '+', ' ');
  int length = 0;
  const std::unique_ptr<char, void (*)(void*)> plain(
      curl_easy_unescape(nullptr, sent.c_str(), static_cast<int>(sent.size()), &length), curl_free);
  std::string text(plain ? plain.get() : "", length);
  if (!length_as_line(text))
    return refuse(Code::kMalformed, std::string(name) + " is one line of UTF-8, percent-encoded");
  return text;
}

std::optional<std::string_view> Request::cookie(std::string_view name) const {
  return find_pair(cookies, ';', name);
}

Response error_response(const Refusal& refusal) {
  Response response{.status = status_of(refusal.code), .body = error_body(refusal)};
  if (refusal.code == Code::kUnauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (refusal.code == Code::kRateLimited || refusal.code == Code::kUnavailable) {
    response.headers.emplace_back("Retry-After", "1");
  }
  return response;
}

Response wrong_method(std::string_view what, const std::string& allowed) {
  Response response =
      error_response({Code::kMethodNotAllowed, fmt::format("this {} takes {}", what, allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace parlor::net
