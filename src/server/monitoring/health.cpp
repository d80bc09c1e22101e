#include "server/monitoring/health.h"

namespace parlor::net {
namespace {

constexpr Millis kVerdictLasts = kSecond;
/// A locked database fails a write only after longer than a probe waits.
constexpr Millis kSlowestHealthyWrite = 2 * kSecond;

}  // namespace

void Health::check(Respond respond) {
  if (stopping_ || writable_.has_value()) return respond(verdict());
  waiting_.push_back(std::move(respond));
  if (waiting_.size() > 1) return;
  Loop* const loop = club_->services().loop;
  timer_ = loop->after(kSlowestHealthyWrite, [this] { settle(false); });
  club_->tables().uptime().catch_up([this, loop](const Result<>& stored) {
    timer_ = loop->after(kVerdictLasts, [this] { writable_.reset(); });
    settle(stored.has_value());
  });
}

void Health::settle(bool writable) {
  writable_ = writable;
  for (const Respond& respond : std::exchange(waiting_, {})) respond(verdict());
}

Response Health::verdict() const {
  if (stopping_) return error_response({Code::kUnavailable, "the server is stopping"});
  if (writable_.value_or(false)) return {.body = R"({"status":"ok"})"};
  return error_response({Code::kUnavailable, "the database cannot be written"});
}

}  // namespace parlor::net
