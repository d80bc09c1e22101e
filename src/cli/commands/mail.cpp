
#include "base/json_writer.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "server/api/json.h"
#include "server/mail/email.h"
#include "server/mail/outbox_queries.h"

namespace parlor::cli {
namespace {

struct MailFlags {
  std::string database;
  bool retry = false;
  bool json = false;
};

struct OutboxLineJson {
  std::int64_t id;
  std::string_view kind;
  std::string to, player;
  Millis created_at;
  std::string_view status;
  int attempts;
  std::optional<Millis> next_try_at;
  std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(OutboxLineJson, (),
                      (id, kind, to, player, created_at, status, attempts, next_try_at, error))

void print_item(const OutboxItem& item, bool json) {
  const Email& email = item.email;
  const bool waits = item.status == MailStatus::kWaiting;
  if (json) {
    print_out("{}\n",
              json::to_string(OutboxLineJson{
                  item.id, email.kind, email.to.address, email.to.player.name, email.created_at,
                  name_of(item.status), item.attempts,
                  waits ? std::optional(item.next_try_at) : std::nullopt, or_null(item.error)}));
    return;
  }
  print_out("{:>6}  {}  {:<7}  {:<7}  {}\n", item.id, utc_minute(email.created_at),
            name_of(item.status), email.kind, email.to.address);
  if (item.error.empty()) return;
  print_out("        attempt {}: {}{}\n", item.attempts, item.error,
            waits ? "; next try at " + utc_minute(item.next_try_at) : "");
}

Result<> show_outbox(Database& db, bool json) {
  const auto items = wait_for(db.read(list_outbox));
  if (!items) return propagate(items);
  const Millis now = time_now();
  int troubled = 0;
  for (const OutboxItem& item : *items) {
    print_item(item, json);
    if (!item.error.empty() && now - item.next_try_at < kDay) ++troubled;
  }
  if (!json && items->empty()) print_out("The outbox is empty.\n");
  if (troubled == 0) return {};
  return refuse(Code::kMismatch, plain("{} {} failed within the last day", troubled,
                                       troubled == 1 ? "letter has" : "letters have"));
}

Result<> retry_mail(Database& db, bool json) {
  return wait_for(db.write(retry_failures, time_now())).map([json](int count) {
    json ? print_out("{{\"retried\":{}}}\n", count) : print_out("{} to be tried again.\n", count);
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
            return with_database(flags->database, flags->retry ? Access::kWriter : Access::kReader,
                                 [&flags](Database& db) {
                                   return (flags->retry ? retry_mail : show_outbox)(db,
                                                                                    flags->json);
                                 });
          }};
}

}  // namespace parlor::cli
