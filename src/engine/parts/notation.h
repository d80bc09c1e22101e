#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/refusal.h"

namespace parlor {

struct Record;

/// What a record says beside the play, such as the players' names, in its order.
using Tags = std::vector<std::pair<std::string, std::string>>;

/// A kind of file, other than our own record, that holds one kind of game.
struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view text);
  /// As `read_records`.
  Result<> (*read)(std::string_view text, const std::function<void(const Record&)>& found);
  /// Null for a format that is only read.
  Result<std::string> (*write)(const Record& record) = nullptr;
  /// Optional. Adds what only the name of such a file tells.
  void (*read_file_name)(Tags& tags, std::string_view name) = nullptr;
};

/// The ways in which people and other programs write a kind of game down.
struct Notation {
  /// Turns a word that a person typed into a spelling that `apply` reads. Gives nothing for a word
  /// that is not written like an action, and an empty text for a mark to pass over.
  std::optional<std::string> (*normalize)(std::string_view word) = nullptr;
  std::vector<Format> formats = {};
};

/// For a game that has more to say to `parlor verify` than its scores.
class Summary {
 public:
  virtual ~Summary() = default;

  /// Named values, such as the final position.
  [[nodiscard]] virtual Tags summary() const = 0;
};

}  // namespace parlor
