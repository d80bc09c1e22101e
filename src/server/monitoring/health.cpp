#include "server/monitoring/health.h"

namespace parlor {
namespace {

constexpr Millis kOutcomeCachedFor = kSecond;
/// A write to a locked database takes longer to fail than a probe waits.
constexpr Millis kSlowestHealthyWrite = 2 * kSecond;

}  // namespace

void Health::check(net::Respond respond) {
  if (stopping_ || writable_.has_value()) return respond(response());
  waiting_.push_back(std::move(respond));
  if (waiting_.size() > 1) return;
  Loop* const loop = app_->loop;
  timer_ = loop->after(kSlowestHealthyWrite, [this] { set_writable(false); });
  app_->tables.uptime().catch_up().then([this, loop](const Result<>& stored) {
    timer_ = loop->after(kOutcomeCachedFor, [this] { writable_.reset(); });
    set_writable(stored.has_value());
  });
}

void Health::set_writable(bool writable) {
  writable_ = writable;
  for (const net::Respond& respond : std::exchange(waiting_, {})) respond(response());
}

net::Response Health::response() const {
  if (stopping_) return net::error_response({Code::kUnavailable, plain("the server is stopping")});
  if (writable_.value_or(false)) return {.body = R"({"status":"ok"})"};
  return net::error_response({Code::kUnavailable, plain("the database cannot be written")});
}

}  // namespace parlor
