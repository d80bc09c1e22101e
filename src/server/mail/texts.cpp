#include "server/mail/texts.h"

#include <fmt/chrono.h>

#include <algorithm>

#include "base/crypto.h"
#include "server/notices/language.h"

namespace parlor {
namespace {

constexpr Millis kNoticeLifetime = 2 * kDay;
constexpr std::size_t kMessageIdLength = 24;

Email make_email(std::string_view kind, const Recipient& to, const Message& subject,
                 std::string_view text, Millis now, Millis lifetime) {
  return {.kind = kind,
          .to = to,
          .subject = translate(subject, to.language),
          .body = fmt::format("{}\n\n{}",
                              translate(tr("Hello {name},", to.player.name), to.language), text),
          .message_id = random_token(kMessageIdLength),
          .created_at = now,
          .expires_at = now + lifetime};
}

Message deadline_of(Millis deadline, Millis now, const std::string& language) {
  const std::tm time = fmt::gmtime(deadline / kSecond);
  const std::string date = language == "en" ? fmt::format("{:%a %d %b, %H:%M}", time)
                                            : fmt::format("{:%Y-%m-%d %H:%M}", time);
  return tr("{left} (deadline: {date} UTC)", time_left(deadline - now), date);
}

}  // namespace

Email confirm_email(const Recipient& to, const std::string& site, const std::string& code,
                    Millis now) {
  const Message text =
      tr("To hear when it is your turn, and to be able to reset your password,\n"
         "confirm this address within a day:\n\n{link}\n\n"
         "If you did not ask for this, do nothing: the address will not be used.",
         site + "/account/confirm#" + code);
  return make_email(Email::kConfirm, to, tr("Confirm your address for Parlor"),
                    translate(text, to.language), now, kConfirmLifetime);
}

Email reset_email(const Recipient& to, const std::string& site, const std::string& code,
                  Millis now) {
  const Message text =
      tr("Choose a new password here. The link works once, within an hour:\n\n{link}\n\n"
         "If you did not ask for this, do nothing: your password stays as it is.",
         site + "/account/reset#" + code);
  return make_email(Email::kReset, to, tr("Reset your password for Parlor"),
                    translate(text, to.language), now, kResetLifetime);
}

Email notice_email(const PendingTurns& pending, Registry registry, const std::string& site,
                   Millis now) {
  const auto& turns = pending.turns;
  const std::string& language = pending.to.language;
  std::string text;
  for (const WaitingTurn& turn : turns) {
    text += translate(headline_of(turn, registry), language) + '\n';
    if (turn.deadline)
      text += translate(deadline_of(*turn.deadline, now, language), language) + '\n';
    text += fmt::format("{}/t/{}\n\n", site, turn.public_id);
  }
  text += fmt::format("-- \n{}\n{}/account/stop#{}",
                      translate(tr("To get no more of these notices:"), language), site,
                      pending.stop_code);

  Message subject = turns.size() == 1 ? headline_of(turns.front(), registry)
                                      : tr("{count} games wait for you", turns.size());
  if (std::ranges::any_of(turns, &WaitingTurn::reminded)) subject = as_urgent(subject);
  Email email = make_email(Email::kNotice, pending.to, subject, text, now, kNoticeLifetime);
  email.stop_url = fmt::format("{}/api/v1/notices/stop?code={}", site, pending.stop_code);
  return email;
}

}  // namespace parlor
