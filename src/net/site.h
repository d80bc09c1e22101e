#pragma once

#include <string>

#include "club/club.h"
#include "net/http.h"
#include "net/rate_limit.h"
#include "net/routes.h"

namespace parlor::net {

/// Takes every request: finds its route, and checks who is asking and from where.
class Site {
 public:
  /// `public_url` is for invitations, and has no slash at the end. If it is empty, they carry the
  /// address that the caller used.
  Site(Club& club, Limits& limits, std::string public_url)
      : club_(&club), limits_(&limits), public_url_(std::move(public_url)) {}

  void handle(Request request, Respond respond);

 private:
  Checked<> admit(const Request& request, const Route& route);
  [[nodiscard]] bool is_own_origin(const Request& request) const;
  [[nodiscard]] std::string base_url(const Request& request) const;

  Club* club_;
  Limits* limits_;
  std::string public_url_;
};

}  // namespace parlor::net
