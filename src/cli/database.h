#pragma once

#include <future>
#include <memory>
#include <string>

#include "games/registry.h"
#include "db/database.h"

/// The store for a command that has nothing else to do meanwhile.
namespace parlor::cli {

inline Result<std::unique_ptr<Store>> open_for_command(const std::string& address, Access access) {
  return open_store(address, access, all_games(), [](const Task& task) { task(); });
}

/// Waits for the reply that `ask` passes to the store.
template <class T, class Ask>
Result<T> wait_for(Ask ask) {
  const auto promise = std::make_shared<std::promise<Result<T>>>();
  auto future = promise->get_future();
  ask([promise](Result<T> result) { promise->set_value(std::move(result)); });
  return future.get();
}

inline Result<StoredGame> load_game(Store& store, const std::string& id) {
  return wait_for<StoredGame>([&](const auto& reply) { store.load_game(id, reply); });
}

}  // namespace parlor::cli
