#include <fmt/format.h>

#include "cli/operator.h"
#include "cli/output.h"
#include "net/wire/body.h"
#include "server/mail/email.h"

namespace parlor::cli {
namespace {

struct MailFlags {
  std::string database;
  bool retry = false;
  bool json = false;
};

void print_posting(const Posting& posting, bool json) {
  const Letter& letter = posting.letter;
  const bool waits = posting.status == MailStatus::kWaiting;
  if (json) {
    net::Body line;
    line.add("id", posting.id)
        .add("kind", letter.kind)
        .add("to", letter.to.address)
        .add("player", letter.to.player.name)
        .add("created_at", letter.created_at)
        .add("status", name_of(posting.status))
        .add("attempts", posting.attempts)
        .add("next_try_at", net::or_null(waits ? std::optional(posting.next_try_at) : std::nullopt))
        .add("error", net::or_null(posting.error));
    print_out("{}\n", line.text());
    return;
  }
  print_out("{:>6}  {}  {:<7}  {:<7}  {}\n", posting.id, utc_minute(letter.created_at),
            name_of(posting.status), letter.kind, letter.to.address);
  if (posting.error.empty()) return;
  print_out("        attempt {}: {}{}\n", posting.attempts, posting.error,
            waits ? "; next try at " + utc_minute(posting.next_try_at) : "");
}

Result<> show_outbox(Store& store, bool json) {
  const auto postings =
      wait_for<std::vector<Posting>>([&](const auto& reply) { store.mail().outbox(reply); });
  if (!postings) return propagate(postings);
  const Millis now = time_now();
  int troubled = 0;
  for (const Posting& posting : *postings) {
    print_posting(posting, json);
    if (!posting.error.empty() && now - posting.next_try_at < kDay) ++troubled;
  }
  if (!json && postings->empty()) print_out("The outbox is empty.\n");
  if (troubled == 0) return {};
  return refuse(Code::kMismatch, fmt::format("{} {} failed within the last day", troubled,
                                             troubled == 1 ? "letter has" : "letters have"));
}

Result<> retry_mail(Store& store, bool json) {
  return wait_for<int>([&](const auto& reply) { store.mail().retry_failures(time_now(), reply); })
      .map([json](int count) {
        json ? print_out("{{\"retried\":{}}}\n", count)
             : print_out("{} to be tried again.\n", count);
      });
}

}  // namespace

Command mail_command() {
  const auto flags = std::make_shared<MailFlags>();
  return {"mail",
          "List the outbox; the status is 1 if a letter has failed within the last day",
          "parlor mail --db club.db",
          {database_parameter(flags->database),
           {"--retry", &flags->retry, "Have the server try again, now, whatever has failed"},
           {"--json", &flags->json, "Print one JSON object for each letter"}},
          [flags] {
            return with_store(flags->database, flags->retry ? Access::kWriter : Access::kReader,
                              [&flags](Store& store) {
                                return (flags->retry ? retry_mail : show_outbox)(store,
                                                                                 flags->json);
                              });
          }};
}

}  // namespace parlor::cli
