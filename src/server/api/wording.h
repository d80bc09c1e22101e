#pragma once

#include "records/reasons.h"
#include "server/api/route.h"
#include "server/notices/language.h"

namespace parlor {

/// Words messages in the language that the request asks for.
inline Wording wording_for(const Call& call) {
  return [language = language_for(call.request.accept_language)](const Message& message) {
    return translate(message, language);
  };
}

}  // namespace parlor
