#include "cli/operator.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "base/crypto.h"
#include "base/text.h"
#include "server/accounts/names.h"

namespace parlor::cli {

std::string utc_minute(Millis time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(time / kSecond));
}

Exit with_store(const std::string& database, Access access,
                const std::function<Result<>(Store&)>& work) {
  const auto done = open_for_command(database, access).and_then([&work](const auto& store) {
    return work(*store);
  });
  return done ? Exit::kDone : report(printable_address(database), done.error());
}

std::vector<Parameter> Whom::parameters() {
  return {{"NAME", &name, "An account's or a guest's name"},
          {"--id", &id, "The player's id in place of a name, as `parlor players` shows it", false,
           "N"}};
}

Result<std::vector<PlayerListing>> everybody_in(Store& store) {
  return wait_for<std::vector<PlayerListing>>(
      [&store](const auto& reply) { store.accounts().everybody(reply); });
}

Result<PlayerListing> find_player(Store& store, const Whom& whom) {
  if (whom.name.empty() != whom.id.has_value())
    return refuse(Code::kMalformed, "give either the player's NAME or --id");
  auto found = everybody_in(store);
  if (!found) return propagate(found);
  std::erase_if(*found, [&whom, key = account_key(whom.name)](const PlayerListing& one) {
    return whom.id ? one.player.id != *whom.id : account_key(one.player.name) != key;
  });
  if (found->size() == 1) return found->front();
  if (found->empty()) {
    return refuse(Code::kNotFound, "there is no player " +
                                       (whom.id ? std::to_string(*whom.id) : in_quotes(whom.name)));
  }
  return refuse(Code::kMalformed,
                fmt::format("{} players are called {}: find the right one with `parlor players`, "
                            "and give its --id",
                            found->size(), in_quotes(whom.name)));
}

std::string made_up_password() {
  constexpr std::string_view kUnmistakable = "23456789abcdefghjkmnpqrstuvwxyz";
  std::string password;
  while (password.size() < 14) {
    const char next = random_token(1).front();
    if (password.size() % 5 == 4) password += '-';
    if (kUnmistakable.find(next) != std::string_view::npos) password += next;
  }
  return password;
}

}  // namespace parlor::cli
