#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "server/app.h"
#include "net/http.h"

namespace parlor::net {

inline constexpr std::string_view kHealthPath = "/healthz";

/// Whether a move could be stored now. It finds out by a write, whose outcome serves all who ask
/// within a second.
class Health {
 public:
  explicit Health(Club& club) : club_(&club) {}

  void check(Respond respond);
  void stop() { stopping_ = true; }
  [[nodiscard]] bool stopping() const { return stopping_; }

 private:
  void settle(bool writable);
  [[nodiscard]] Response verdict() const;

  Club* club_;
  bool stopping_ = false;
  std::optional<bool> writable_;
  std::vector<Respond> waiting_;
  /// For a write that takes too long, and then for an outcome that has grown old.
  Timer timer_;
};

}  // namespace parlor::net
