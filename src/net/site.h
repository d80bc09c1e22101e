#pragma once

#include <string>

#include "club/club.h"
#include "net/http.h"
#include "net/rate_limit.h"
#include "net/routes.h"

namespace parlor::net {

struct SiteSettings {
  /// For invitations, without a slash at the end. If empty, the address that the caller used.
  std::string public_url;
  bool rate_limits = true;
};

/// Takes every request: finds its route, and checks who is asking and from where.
class Site {
 public:
  Site(Club& club, SiteSettings settings) : club_(&club), settings_(std::move(settings)) {}

  void handle(Request request, Respond respond);

 private:
  Checked<> admit(const Request& request, const Route& route);
  [[nodiscard]] bool is_own_origin(const Request& request) const;
  [[nodiscard]] std::string base_url(const Request& request) const;

  Club* club_;
  SiteSettings settings_;
  // Far above what a class of forty behind one address does.
  RateLimit passwords_{200, 1000};
  RateLimit creations_{1000, 200};
};

}  // namespace parlor::net
