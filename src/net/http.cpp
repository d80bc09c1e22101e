#include "net/http.h"

#include <boost/url/pct_string_view.hpp>

#include "base/json_writer.h"
#include "base/one_line.h"
#include "base/text.h"
#include "net/error.h"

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

}  // namespace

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

std::optional<std::string_view> Request::parameter(std::string_view name) const {
  return find_pair(query, '&', name);
}

Result<std::string> Request::text_parameter(std::string_view name) const {
  boost::urls::encoding_opts as_in_forms;
  as_in_forms.space_as_plus = true;
  if (const auto sent = boost::urls::make_pct_string_view(parameter(name).value_or(""))) {
    if (std::string text = sent->decode(as_in_forms); length_as_line(text)) return text;
  }
  return refuse(Code::kMalformed, tr("{parameter} is one line of UTF-8, percent-encoded", name));
}

std::optional<std::string_view> Request::cookie(std::string_view name) const {
  return find_pair(cookies, ';', name);
}

Response error_response(const Refusal& refusal) {
  Response response{.status = status_of(refusal.code),
                    .body = json::to_string(error_json(refusal))};
  if (refusal.code == Code::kUnauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (refusal.code == Code::kRateLimited || refusal.code == Code::kUnavailable) {
    response.headers.emplace_back("Retry-After", "1");
  }
  return response;
}

Response wrong_method(std::string_view what, const std::string& allowed) {
  Response response =
      error_response({Code::kMethodNotAllowed, plain("this {} takes {}", what, allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace parlor::net
