#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "server/services.h"
#include "records/record.h"
#include "store/import_store.h"

namespace parlor {

/// What became of one game of a file. The last has no `rules` if the rest cannot be read.
struct ImportOutcome {
  const Rules* rules = nullptr;
  Result<Filed> filed;
};

/// Takes the files that players send, one file and one game at a time, so that tables get their
/// turn at the processor and the disk.
class Imports {
 public:
  explicit Imports(Services services) : services_(services) {}

  /// A file in which no game can be found is refused as a whole. `encoding` may be empty.
  void take(PlayerId owner, std::string name, std::string bytes, std::string encoding,
            Reply<std::vector<ImportOutcome>> reply);

 private:
  struct Found {
    Record record;
    const Format* format;
  };
  struct Upload {
    PlayerId owner;
    std::string name;
    std::string bytes;
    std::string encoding;
    Reply<std::vector<ImportOutcome>> reply;
    std::list<Found> games = {};
    /// How the reading ended.
    Result<> rest = {};
    std::vector<ImportOutcome> outcomes = {};
  };

  void read_next_file();
  void store_next_game();
  void finish();

  Services services_;
  std::list<std::shared_ptr<Upload>> queue_;
};

}  // namespace parlor
