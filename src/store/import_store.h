#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/loop.h"
#include "store/model.h"

namespace parlor {

/// A game from a file, ready to be stored.
struct ImportedGame {
  GameHeader header;
  GameChange whole;
  /// With the format, it tells a game that has been imported before.
  std::string content_hash;
  /// Such as `2026-12-25`; empty if unknown.
  std::string played_on;
  /// By seat; empty where unknown.
  std::vector<std::string> ranks;
  /// The file, as it was given, and without its folder.
  std::string source;
  std::string file_name;
  /// What a search looks in, `folded`.
  std::string search_text;
};

struct Filed {
  std::string public_id;
  /// False if the database had the game already.
  bool is_new = false;
  /// The same for the owner's list.
  bool is_new_to_owner = false;
};

struct ImportListing {
  GameListing game;
  std::string format;
  std::string source;
  std::string played_on;
  std::vector<std::string> ranks;
  Millis added_at = 0;
};

inline constexpr std::size_t kMostSearchWords = 6;

struct ImportSearch {
  /// `folded`. A game must have every one, if only as part of a word.
  std::vector<std::string> words;
  /// Empty for all.
  std::string kind;
  std::size_t offset = 0;
  std::size_t limit = 0;
};

/// The part of a `Store` that keeps games from elsewhere, and each player's list of them.
class ImportStore {
 public:
  virtual ~ImportStore() = default;

  /// Whole or not at all. A game that is there already is only added to the owner's list.
  virtual void add(ImportedGame game, std::optional<PlayerId> owner, Reply<Filed> reply) = 0;
  /// The latest played first; a game without a date counts as played when it was imported.
  virtual void list(PlayerId owner, ImportSearch search,
                    Reply<std::vector<ImportListing>> reply) = 0;
  /// Takes a game off the list. It stays in the database, where others may have it too.
  virtual void unlist(PlayerId owner, std::string public_id, Reply<> reply) = 0;
};

}  // namespace parlor
