#include "base/refusal.h"

namespace parlor {

std::string_view name_of(Code code) {
  switch (code) {
    case Code::kMalformed: return "malformed";
    case Code::kUnauthorized: return "unauthorized";
    case Code::kForbidden: return "forbidden";
    case Code::kNotFound: return "not_found";
    case Code::kMethodNotAllowed: return "method_not_allowed";
    case Code::kStalePrompt: return "stale_prompt";
    case Code::kTableFull: return "table_full";
    case Code::kNameTaken: return "name_taken";
    case Code::kNotNow: return "not_now";
    case Code::kConflict: return "conflict";
    case Code::kTooLarge: return "too_large";
    case Code::kIllegalAction: return "illegal_action";
    case Code::kBadOption: return "bad_option";
    case Code::kBadName: return "bad_name";
    case Code::kBadPassword: return "bad_password";
    case Code::kBadEmail: return "bad_email";
    case Code::kBadText: return "bad_text";
    case Code::kMismatch: return "mismatch";
    case Code::kRateLimited: return "rate_limited";
    case Code::kUnavailable: return "unavailable";
  }
  return {};
}

}  // namespace parlor
