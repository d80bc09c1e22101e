#pragma once

#include <map>
#include <string>

#include "server/api/route.h"
#include "server/fair_queue.h"
#include "server/monitoring/monitoring.h"

namespace parlor {

/// Handles every HTTP request: it finds the route, checks the origin and the limits, and
/// authenticates the caller.
class Router {
 public:
  /// `public_url` is for invitations, and has no slash at the end. If it is empty, they carry the
  /// address that the caller used.
  Router(App& app, net::Limits& limits, Health& health, std::string public_url);

  void handle(net::Request request, net::Respond respond);

 private:
  Async<net::Response> serve(const Route& route, Call call);
  /// Runs the route's handler, once the caller has been authenticated.
  Async<> run(const Route& route, Call& call);
  [[nodiscard]] Result<> check_origin(const net::Request& request) const;
  [[nodiscard]] std::string base_url(const net::Request& request) const;

  App* app_;
  net::Limits* limits_;
  Health* health_;
  std::string public_url_;
  Routes routes_{app_->registry};
  std::string openapi_;
  /// Requests that occupy the database's one reader or the request threads take turns by address,
  /// so that few of them are ever ahead of a table that is being loaded.
  std::map<RateLimit, FairQueue> queues_ = {{RateLimit::kPassword, {*app_->loop, 4}},
                                            {RateLimit::kReplay, {*app_->loop, 2}},
                                            {RateLimit::kLookup, {*app_->loop, 8}}};
};

}  // namespace parlor
