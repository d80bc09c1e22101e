#include "server/accounts/sessions.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"

namespace parlor {
namespace {

constexpr Millis kForgetSessionsEvery = kMinute;
/// A token's last use is recorded only this often, since each time is a write.
constexpr Millis kNoteUseEvery = kHour;

Refused unknown_token() {
  return refuse(Code::kUnauthorized, tr("this token is unknown, or has expired"));
}

Refused banned_for(const std::string& reason) {
  return refuse(Code::kForbidden,
                reason.empty() ? tr("the operator has banned this account")
                               : tr("the operator has banned this account: {reason}", reason),
                "banned");
}

std::optional<StoredToken> find_login_or_api_token(Connection& db, const std::string& hash,
                                                   Millis now) {
  const auto login = find_token(db, kLoginPurpose, hash, now);
  return login ? login : find_token(db, kApiPurpose, hash, now);
}

}  // namespace

Sessions::Sessions(Services services) : services_(services) { sweep(); }

Async<Caller> Sessions::authenticate(std::string token) {
  const std::string hash = sha256_hex(token);
  const Millis now = services_.loop->now();
  std::shared_ptr<Session> session;
  if (const auto known = sessions_.find(hash); known != sessions_.end()) {
    session = known->second;
    if (!session->valid_at(now)) co_return unknown_token();
  } else {
    const auto stored = co_await services_.db->read(find_login_or_api_token, hash, now);
    if (!stored) co_return unknown_token();
    session =
        remember({stored->player, hash, stored->expires_at, stored->is_api_token, stored->used_at});
  }
  note_use(session);
  co_return session;
}

Async<Caller> Sessions::check_password(std::string name, std::string password) {
  const auto account = co_await services_.db->read(find_account, name_key(name));
  if (!account) co_return wrong_credentials();
  // The session is cached first, so that a reset or a ban during the slow comparison ends it.
  Caller session;
  if (!account->ban)
    session =
        remember({account->player, account->password_hash, services_.loop->now() + kLoginLifetime});
  const bool matches = co_await services_.loop->run_in(
      Lane::kRequests, [&] { return password_matches(account->password_hash, to_nfc(password)); });
  if (matches && account->ban) co_return banned_for(*account->ban);
  if (!matches || !session->valid_at(services_.loop->now())) co_return wrong_credentials();
  co_return session;
}

Async<Caller> Sessions::check_password_or_token(std::string name, std::string secret) {
  const auto by_token = co_await authenticate(secret).settled();
  if (by_token && fold_case((*by_token)->player.name) == fold_case(name)) co_return by_token;
  co_return co_await check_password(name, secret);
}

Async<> Sessions::confirm_password(Player player, std::string password) {
  if (!player.has_account) co_return {};
  const auto checked = co_await check_password(player.name, password).settled();
  // `kUnauthorized` would make a client think that its token is invalid.
  if (!checked && checked.error().code == Code::kUnauthorized)
    co_return refuse(Code::kForbidden, tr("wrong password"), "wrong_password");
  co_return checked.map([](const Caller&) {});
}

void Sessions::note_use(const std::shared_ptr<Session>& session) const {
  const Millis now = services_.loop->now();
  if (!session->valid_at(now) || now - session->used_at < kNoteUseEvery) return;
  const Millis before = std::exchange(session->used_at, now);
  services_.db->write(note_token_use, session->hash, now)
      .then([weak = std::weak_ptr(session), now, before](const Result<>& noted) {
        const auto held = weak.lock();
        if (!held || !held->valid_at(now)) return;
        if (noted) {
          held->expires_at = std::max(held->expires_at, now + kLoginLifetime);
        } else {
          held->used_at = before;
        }
      });
}

std::shared_ptr<Session> Sessions::remember(Session session) {
  std::shared_ptr<Session>& known = sessions_[session.hash];
  if (!known || !known->valid_at(services_.loop->now()))
    known = std::make_shared<Session>(std::move(session));
  return known;
}

void Sessions::rename(const Player& player) {
  for (const auto& [hash, session] : sessions_) {
    if (session->player.id == player.id) session->player = player;
  }
}

void Sessions::follow_step(Millis step) {
  const Millis now = services_.loop->now();
  for (const auto& [hash, session] : sessions_) {
    if (step > 0 && session->valid_at(now - step)) session->expires_at += step;
    session->used_at = std::min(session->used_at, now);
  }
}

void Sessions::end_all(PlayerId player, const std::vector<std::string>& kept) {
  std::vector<std::shared_ptr<Session>> ended;
  for (const auto& [hash, session] : sessions_) {
    if (session->player.id == player && std::ranges::count(kept, hash) == 0)
      ended.push_back(session);
  }
  for (const auto& session : ended) session->end();
}

void Sessions::sweep() {
  std::erase_if(sessions_, [](const auto& entry) { return entry.second.use_count() == 1; });
  // The remaining sessions are held by streams and connections, which never authenticate again.
  for (const auto& [hash, session] : sessions_) note_use(session);
  sweep_timer_ = services_.loop->after(kForgetSessionsEvery, [this] { sweep(); });
}

}  // namespace parlor
