#include "net/error.h"

namespace parlor {
namespace {

PhraseValues values_in(const Message& message) {
  PhraseValues values;
  const auto names = message.names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    auto& value = values[names[i]];
    const Message::Value& given = message.values()[i];
    if (const auto* const number = std::get_if<std::int64_t>(&given)) {
      value = *number;
    } else if (const auto* const text = std::get_if<std::string>(&given)) {
      value = *text;
    } else if (const auto& inner = std::get<Message>(given); inner.pattern().empty()) {
      value = inner.english();
    } else {
      value = PhraseJson{inner.pattern(), values_in(inner)};
    }
  }
  return values;
}

}  // namespace

ErrorJson error_json(const Refusal& refusal) {
  ErrorJson error{.code = name_of(refusal.code), .message = refusal.message.english()};
  if (!refusal.reason.empty()) error.reason = refusal.reason;
  if (refusal.message.pattern().empty()) return error;
  error.pattern = refusal.message.pattern();
  error.values = values_in(refusal.message);
  return error;
}

}  // namespace parlor
