#include "db/database.h"

#include "db/postgres/open.h"
#include "db/sqlite/open.h"

namespace parlor {
namespace {

std::string read_installation_id(Connection& db) {
  Rows row = db.query("SELECT public_id FROM installation");
  if (!row.next()) throw sql::Error("the table installation has lost its row");
  return row.text(0);
}

}  // namespace

Result<std::unique_ptr<Database>> Database::open(const std::string& address, Access access,
                                                 Registry registry,
                                                 const std::function<void(Task)>& post) {
  try {
    auto connections = postgres::is_address(address)
                           ? postgres::open_database(address, access, registry)
                           : sqlite::open_database(address, access, registry);
    if (!connections) return propagate(connections);
    return std::make_unique<Database>(*std::move(connections), post);
  } catch (const sql::Error& error) {
    return refuse(Code::kUnavailable, plain("{}", error.what()));
  }
}

Database::Database(Connections connections, const std::function<void(Task)>& post)
    : post_(post),
      installation_id_(read_installation_id(*connections.reader)),
      catalogues_(std::move(connections.catalogues)),
      cluster_(std::move(connections.cluster)),
      writer_(std::move(connections.writer), sql::Worker::Role::kWrites, post),
      reader_(std::move(connections.reader), sql::Worker::Role::kReads, post) {}

std::shared_ptr<void> Database::listen(std::function<void(const ChangeNotice&)> on_notice) {
  auto handle = std::make_shared<std::function<void(const ChangeNotice&)>>(std::move(on_notice));
  cluster_->listen([post = post_, listener = std::weak_ptr(handle)](ChangeNotice notice) {
    post([listener, notice = std::move(notice)] {
      if (const auto present = listener.lock()) (*present)(notice);
    });
  });
  return handle;
}

}  // namespace parlor
