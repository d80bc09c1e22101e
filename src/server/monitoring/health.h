#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "net/http.h"
#include "server/app.h"

namespace parlor {

inline constexpr std::string_view kHealthPath = "/healthz";

/// Whether a move could be stored now. It finds out by a write, whose outcome serves all who ask
/// within a second.
class Health {
 public:
  explicit Health(App& app) : app_(&app) {}

  void check(net::Respond respond);
  void stop() { stopping_ = true; }
  [[nodiscard]] bool stopping() const { return stopping_; }

 private:
  void settle(bool writable);
  [[nodiscard]] net::Response verdict() const;

  App* app_;
  bool stopping_ = false;
  std::optional<bool> writable_;
  std::vector<net::Respond> waiting_;
  /// For a write that takes too long, and then for an outcome that has grown old.
  Timer timer_;
};

}  // namespace parlor
