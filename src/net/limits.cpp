#include "net/limits.h"

#include <algorithm>

#include "base/crypto.h"
#include "net/address.h"

namespace parlor::net {
namespace {

constexpr std::size_t kTrustedAddressesKept = 20'000;

/// A name may be as long as a body, so only the start of its hash is kept.
Limits::Guess guess_at(std::string_view name, const std::string& address) {
  constexpr std::size_t kDigits = 15;
  std::string account = sha256_hex(name).substr(0, kDigits);
  std::string both = sha256_hex(account + subscriber_of(address)).substr(0, kDigits);
  return {std::move(account), std::move(both)};
}

}  // namespace

Result<> Limits::admit(Category category, const std::string& address, Millis now) {
  if (!enforced_ || category == Category::kNothing) return {};
  const std::size_t index = static_cast<std::size_t>(category) - 1;
  if (rates_.at(index).allows(subscriber_of(address), now)) return {};
  return too_many(static_cast<Limit>(index),
                  tr("too many of these requests from your address: wait a moment"));
}

Result<std::shared_ptr<void>> Limits::enter(Category category, const std::string& address,
                                            Millis now) {
  if (const auto admitted = admit(category, address, now); !admitted) return propagate(admitted);
  auto* const queue = std::ranges::find(queues_, category, &Queue::category);
  if (queue == queues_.end()) return nullptr;
  auto place =
      queue->waiting.take(subscriber_of(address), enforced_ ? queue->for_each_address : SIZE_MAX);
  if (!place || queue->waiting.total() > queue->for_all)
    return too_many(Limit::kQueue,
                    tr("too many of these requests are waiting: send it again shortly"));
  return std::shared_ptr<void>(std::move(place));
}

Result<Occupancy::Place> Limits::connect(const std::string& address) {
  if (!enforced_) return Occupancy::Place();
  if (auto place = connections_.take(subscriber_of(address), connections_per_address_))
    return place;
  return too_many(Limit::kAddressConnections,
                  tr("too many connections are open from your address"));
}

Result<Limits::Guess> Limits::guess(std::string_view name, const std::string& address, Millis now) {
  Guess made = guess_at(name, address);
  const auto has_it = [&made](const auto& known) {
    return known.contains(made.account_and_address);
  };
  if (!enforced_ || std::ranges::any_of(trusted_, has_it)) return made;
  if (wrong_for_account_.allows(made.account, now)) {
    made.charged = Guess::Charged::kAccount;
  } else if (wrong_from_address_.allows(made.account_and_address, now)) {
    made.charged = Guess::Charged::kAddress;
  } else {
    return too_many(Limit::kWrongPasswords,
                    tr("too many wrong passwords for this account: wait a few minutes"));
  }
  return made;
}

void Limits::refund(const Guess& guess) {
  if (guess.charged == Guess::Charged::kAccount) wrong_for_account_.refund(guess.account);
  if (guess.charged == Guess::Charged::kAddress)
    wrong_from_address_.refund(guess.account_and_address);
}

void Limits::trust_address(std::string_view name, const std::string& address) {
  auto& [newer, older] = trusted_;
  if (newer.size() >= kTrustedAddressesKept) older = std::exchange(newer, {});
  if (enforced_) newer.insert(guess_at(name, address).account_and_address);
}

Refused Limits::too_many(Limit limit, Message message) {
  note(limit);
  return refuse(Code::kRateLimited, std::move(message));
}

}  // namespace parlor::net
