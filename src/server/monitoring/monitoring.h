#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "net/http.h"
#include "net/limits.h"
#include "net/metrics.h"
#include "net/sockets/server.h"
#include "server/app.h"

namespace parlor {

inline constexpr std::string_view kHealthPath = "/healthz";

/// Checks whether a move could be stored now. It tries a write, and caches the outcome for a
/// second.
class Health {
 public:
  explicit Health(App& app) : app_(&app) {}

  void check(net::Respond respond);
  void stop() { stopping_ = true; }

 private:
  void set_writable(bool writable);
  [[nodiscard]] net::Response response() const;

  App* app_;
  bool stopping_ = false;
  std::optional<bool> writable_;
  std::vector<net::Respond> waiting_;
  /// It first times the write out, and then expires the cached outcome.
  Timer timer_;
};

/// Registers the metrics of the tables, the database, the connections and the limits. Requests and
/// the process are measured elsewhere. `version` must be a literal.
void add_metrics(net::Metrics& metrics, const net::Server& server, const net::Limits& limits,
                 App& app, std::string_view version);

/// Returns the handler of the metrics port.
net::Handler monitoring(const net::Metrics& metrics, Health& health);

}  // namespace parlor
