#include "server/mail/texts.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/crypto.h"
#include "store/account_store.h"

namespace parlor {
namespace {

constexpr Millis kNoticeLifetime = 2 * kDay;
constexpr std::size_t kMessageIdLength = 24;

Letter make_letter(std::string_view kind, const Addressee& to, std::string subject,
                   std::string_view text, Millis now, Millis lifetime) {
  return {.kind = kind,
          .to = to,
          .subject = std::move(subject),
          .body = fmt::format("Hello {},\n\n{}", to.player.name, text),
          .message_id = random_token(kMessageIdLength),
          .created_at = now,
          .expires_at = now + lifetime};
}

std::string headline_of(const WaitingTurn& turn, Registry registry) {
  const auto rules = find_rules(registry, turn.kind);
  std::string line = fmt::format("{} {}", turn.is_challenge ? "A challenge to" : "Your move in",
                                 rules ? (*rules)->title : turn.kind);
  for (const Player& other : turn.others) {
    if (&other == &turn.others.front()) {
      line += " against ";
    } else {
      line += &other == &turn.others.back() ? " and " : ", ";
    }
    // Anybody may take an account's name as a guest. After the name, the word could be pushed out
    // of sight.
    if (!other.has_account && other.bot.empty() && other.name != kFormerPlayer)
      line += "the guest ";
    line += other.name;
  }
  return line;
}

/// Rounded down, so that nobody counts on time that they do not have.
std::string time_left(Millis left) {
  if (left >= 2 * kDay) return fmt::format("{} days left", left / kDay);
  if (left >= 2 * kHour) return fmt::format("{} hours left", left / kHour);
  return left > 0 ? fmt::format("{} minutes left", left / kMinute) : "Your time has run out";
}

}  // namespace

Letter confirm_letter(const Addressee& to, const std::string& site, const std::string& code,
                      Millis now) {
  return make_letter(
      Letter::kConfirm, to, "Confirm your address for Parlor",
      fmt::format("To hear when it is your turn, and to be able to reset your password,\n"
                  "confirm this address within a day:\n\n"
                  "{}/account/confirm#{}\n\n"
                  "If you did not ask for this, do nothing: the address will not be used.",
                  site, code),
      now, kConfirmLifetime);
}

Letter reset_letter(const Addressee& to, const std::string& site, const std::string& code,
                    Millis now) {
  return make_letter(
      Letter::kReset, to, "Reset your password for Parlor",
      fmt::format("Choose a new password here. The link works once, within an hour:\n\n"
                  "{}/account/reset#{}\n\n"
                  "If you did not ask for this, do nothing: your password stays as it is.",
                  site, code),
      now, kResetLifetime);
}

Letter notice_letter(const Backlog& backlog, Registry registry, const std::string& site,
                     Millis now) {
  const auto& turns = backlog.turns;
  std::string text;
  for (const WaitingTurn& turn : turns) {
    text += headline_of(turn, registry) + '\n';
    if (turn.deadline) {
      text += fmt::format("{} (deadline: {:%a %d %b, %H:%M} UTC)\n",
                          time_left(*turn.deadline - now), fmt::gmtime(*turn.deadline / kSecond));
    }
    text += fmt::format("{}/t/{}\n\n", site, turn.public_id);
  }
  text += fmt::format("-- \nTo get no more of these notices:\n{}/account/stop#{}", site,
                      backlog.stop_code);

  std::string subject = turns.size() == 1 ? headline_of(turns.front(), registry)
                                          : fmt::format("{} games wait for you", turns.size());
  if (std::ranges::any_of(turns, &WaitingTurn::reminded)) subject.insert(0, "Time is short: ");
  Letter letter =
      make_letter(Letter::kNotice, backlog.to, std::move(subject), text, now, kNoticeLifetime);
  letter.stop_url = fmt::format("{}/api/v1/notices/stop?code={}", site, backlog.stop_code);
  return letter;
}

}  // namespace parlor
