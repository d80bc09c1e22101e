#pragma once

#include <future>
#include <memory>
#include <string>

#include "db/database.h"
#include "games/registry.h"

namespace parlor::cli {

/// Opens the database for a command, which has no event loop. Callbacks run on the database's
/// threads.
inline Result<std::unique_ptr<Database>> open_for_command(const std::string& address,
                                                          Access access) {
  return Database::open(address, access, all_games(), [](const Task& task) { task(); });
}

template <class T>
Result<T> wait_for(Async<T> operation) {
  const auto promise = std::make_shared<std::promise<Result<T>>>();
  auto future = promise->get_future();
  std::move(operation).then([promise](Result<T> result) { promise->set_value(std::move(result)); });
  return future.get();
}

}  // namespace parlor::cli
