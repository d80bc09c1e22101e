
#include "base/crypto.h"
#include "base/text.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "server/accounts/names.h"

namespace parlor::cli {
namespace {

struct ResetFlags {
  std::string database;
  std::string name;
};

Result<> give_new_password(Database& db, const std::string& name) {
  const auto found = wait_for(db.read(find_account, name_key(name)));
  if (!found) return propagate(found);
  const auto& account = *found;
  if (!account) return refuse(Code::kNotFound, plain("there is no account {}", in_quotes(name)));
  const std::string password = made_up_password();
  return wait_for(db.write(reset_password, account->player.id, hash_password(password))).map([&] {
    print_out("{}\n", password);
    if (account->ban) print_error("parlor: this account is still banned\n");
  });
}

}  // namespace

Command reset_password_command() {
  const auto flags = std::make_shared<ResetFlags>();
  return {"reset-password",
          "Give an account a new password, print it, and end all its logins and tokens",
          "parlor reset-password --db club.db otter",
          {{"NAME", &flags->name, "The account's name", true}, database_parameter(flags->database)},
          [flags] {
            return with_database(flags->database, Access::kWriter, [&flags](Database& db) {
              return give_new_password(db, flags->name);
            });
          }};
}

}  // namespace parlor::cli
