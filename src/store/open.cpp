#include "db/postgres/open.h"
#include "db/sqlite/open.h"
#include "db/database.h"

namespace parlor {

Result<std::unique_ptr<Store>> open_store(const std::string& address, Access access,
                                          Registry registry,
                                          const std::function<void(Task)>& post) {
  try {
    auto database = postgres::is_address(address)
                        ? postgres::open_database(address, access, registry)
                        : sqlite::open_database(address, access, registry);
    if (!database) return propagate(database);
    return sql::make_store(*std::move(database), post);
  } catch (const sql::Error& error) {
    return refuse(Code::kUnavailable, error.what());
  }
}

}  // namespace parlor
