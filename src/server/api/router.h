#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "server/app.h"
#include "server/fair_queue.h"
#include "server/monitoring/health.h"
#include "net/http.h"
#include "net/limits.h"
#include "server/api/route.h"

namespace parlor::net {

/// Takes every request: finds its route, and checks who is asking and from where.
class Site {
 public:
  /// `public_url` is for invitations, and has no slash at the end. If it is empty, they carry the
  /// address that the caller used.
  Site(Club& club, Limits& limits, Health& health, std::string public_url)
      : club_(&club), limits_(&limits), health_(&health), public_url_(std::move(public_url)) {}

  void handle(Request request, Respond respond);
  /// The server is stopping: long polls get their answer now.
  void wind_down();

 private:
  struct Poll {
    const Route* route;
    Call call;
  };

  /// Gives the request's place in a queue, if its route has one.
  Result<std::shared_ptr<void>> admit(const Request& request, const Route& route);
  void run(const Route& route, Call call);
  void hold_poll(const Route& route, Call call);
  /// The call, with a `respond` that only the first of a poll's answers gets through.
  Call answering(std::uint64_t poll, Call call);
  [[nodiscard]] bool is_own_origin(const Request& request) const;
  [[nodiscard]] std::string base_url(const Request& request) const;

  Club* club_;
  Limits* limits_;
  Health* health_;
  std::string public_url_;
  /// Requests that keep the store's one reader or the helper threads busy take turns by address, so
  /// that few of them are ever ahead of a table that is being loaded.
  std::map<Route::Counts, FairQueue> queues_ = {
      {Route::Counts::kPassword, {*club_->services().loop, 4}},
      {Route::Counts::kReplay, {*club_->services().loop, 2}},
      {Route::Counts::kLookup, {*club_->services().loop, 8}}};
  std::map<std::uint64_t, Poll> polls_;
  std::uint64_t polls_made_ = 0;
};

}  // namespace parlor::net
