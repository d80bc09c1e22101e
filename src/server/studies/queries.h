#pragma once

#include <string>
#include <vector>

#include "base/refusal.h"
#include "base/time.h"
#include "server/accounts/player.h"

namespace parlor {

struct StoredStudy {
  std::string public_id;
  Player owner;
  std::string kind;
  std::string title;
  /// A list leaves it empty.
  std::string content;
  std::int64_t revision = 1;
  Millis updated_at = 0;
};

Result<> add_study(Connection& db, const StoredStudy& study);
/// `study` has the revision that follows the stored one, or else it is refused as a conflict.
Result<> replace_study(Connection& db, const StoredStudy& study);
Result<StoredStudy> load_study(Connection& db, const std::string& public_id);
/// The latest first.
std::vector<StoredStudy> studies_of(Connection& db, PlayerId owner);
Result<> delete_study(Connection& db, PlayerId owner, const std::string& public_id);
void delete_studies_of(Connection& db, PlayerId owner);

}  // namespace parlor
