#pragma once

#include <set>
#include <string>
#include <vector>

#include "server/fair_queue.h"
#include "server/imports/queries.h"
#include "server/services.h"

namespace parlor {

/// The result for one game of a file. The last has no `rules` if the rest of the file cannot be
/// read.
struct ImportOutcome {
  const Rules* rules = nullptr;
  Result<ImportResult> stored_as;
};

/// Imports uploaded files, one file and one game at a time, so that tables get their share of the
/// processor and the disk.
class Uploads {
 public:
  explicit Uploads(Services services) : services_(services), turns_(*services.loop, 1) {}

  /// A file in which no game can be found is refused as a whole. `encoding` may be empty.
  Async<std::vector<ImportOutcome>> import_file(PlayerId owner, std::string name, std::string bytes,
                                                std::string encoding);

 private:
  Async<std::vector<ImportOutcome>> import_in_turn(PlayerId owner, const std::string& name,
                                                   std::string bytes, const std::string& encoding);

  Services services_;
  FairQueue turns_;
  /// The owner of each file that waits or is being read.
  std::multiset<PlayerId> waiting_;
};

}  // namespace parlor
