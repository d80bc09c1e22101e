#include <fmt/format.h>

#include "base/crypto.h"
#include "base/text.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "club/replies.h"
#include "server/accounts/names.h"

namespace parlor::cli {
namespace {

struct ResetFlags {
  std::string database;
  std::string name;
};

Result<> reset_password(Store& store, const std::string& name) {
  const auto account = wait_for<Store::Credentials>([&](const auto& reply) {
    store.find_account(
        account_key(name),
        if_missing<Store::Credentials>(
            refuse(Code::kNotFound, "there is no account " + in_quotes(name)), reply));
  });
  if (!account) return propagate(account);
  const std::string password = made_up_password();
  return wait_for<void>([&](const auto& reply) {
           store.accounts().reset_password(account->player.id, hash_password(password), reply);
         })
      .map([&] {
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
            return with_store(flags->database, Access::kWriter, [&flags](Store& store) {
              return reset_password(store, flags->name);
            });
          }};
}

}  // namespace parlor::cli
