#include "net/wire/accounts.h"

#include <array>

#include "base/text.h"
#include "server/accounts/cookies.h"
#include "server/api/route.h"
#include "net/wire/fields.h"

namespace parlor::net {
namespace {

void change_password(const Call& call) {
  Fields fields(call.request.body);
  const std::string password = fields.text("password");
  const std::string new_password = fields.text("new_password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->accounts().change_password(*call.caller, password, new_password, acknowledge(call));
}

void delete_me(const Call& call) {
  Fields fields(call.request.body);
  const std::string password = call.caller->player.has_account ? fields.text("password") : "";
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->accounts().erase(call.caller->player, password, farewell(call));
}

void list_logins(const Call& call) {
  call.club->accounts().list(
      call.caller->player.id, TokenKind::kLogin,
      call.reply([current = token_id(call.caller->hash)](const std::vector<TokenListing>& logins) {
        return Response{.body = sessions_body(logins, current)};
      }));
}

void end_other_logins(const Call& call) {
  call.club->accounts().end_other_logins(*call.caller, acknowledge(call));
}

template <TokenKind kKind>
void end_token(const Call& call) {
  call.club->accounts().end_token(call.caller->player.id, kKind, call.id, acknowledge(call));
}

void list_tokens(const Call& call) {
  call.club->accounts().list(call.caller->player.id, TokenKind::kApi,
                             call.reply([](const std::vector<TokenListing>& tokens) {
                               return Response{.body = tokens_body(tokens)};
                             }));
}

void make_token(const Call& call) {
  Fields fields(call.request.body);
  const std::string name = fields.text("name");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->accounts().make_api_token(
      call.caller->player.id, name, call.reply([](const ApiToken& token) {
        return Response{.status = 201, .body = new_token_body(token)};
      }));
}

void propose_address(const Call& call) {
  Fields fields(call.request.body);
  const std::string address = fields.text("email");
  const std::string password = fields.text("password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->post_office().propose_address(call.caller->player, address, password,
                                           acknowledge(call, 202));
}

void forget_address(const Call& call) {
  call.club->post_office().forget_address(call.caller->player.id, acknowledge(call));
}

void confirm_address(const Call& call) {
  Fields fields(call.request.body);
  const std::string code = fields.text("code");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->post_office().confirm_address(code, call.reply([](const std::string& address) {
    return Response{.body = email_body(address)};
  }));
}

void want_notices(const Call& call) {
  Fields fields(call.request.body);
  const bool wanted = fields.flag("notices");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  if (!fields.has("notices")) return call.refuse({Code::kMalformed, R"("notices" is missing)"});
  call.club->post_office().want_notices(call.caller->player.id, wanted, acknowledge(call));
}

/// A mail program that posts to `List-Unsubscribe` sends a body of its own, so the code is in the
/// query.
std::string stop_code_of(const Call& call) {
  std::string code(call.request.parameter("code").value_or(""));
  std::erase_if(code, [](char c) { return !is_lower(to_lower(c)) && !is_digit(c); });
  return code;
}

void stop_notices(const Call& call) {
  call.club->post_office().stop_notices(stop_code_of(call), acknowledge(call));
}

/// Scanners follow every link in a mail, so this only leads to the page that asks.
void offer_to_stop_notices(const Call& call) {
  call.respond({.status = 303,
                .content_type = "text/plain",
                .headers = {{"Location", "/account/stop#" + stop_code_of(call)}}});
}

void offer_reset(const Call& call) {
  Fields fields(call.request.body);
  const std::string who = fields.text("name");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  acknowledge(call, 202)(call.club->post_office().offer_reset(who));
}

void redeem_reset(const Call& call) {
  Fields fields(call.request.body);
  const std::string code = fields.text("code");
  const std::string password = fields.text("password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->post_office().redeem_reset(code, password, device_of(call.request), welcome(call));
}

using Needs = Route::Needs;
using Counts = Route::Counts;

constexpr std::array kAccountRoutes = {
    Route{"PUT", "/me/password", in_person<change_password>, Needs::kLogin, Counts::kPassword},
    Route{"POST", "/me/delete", in_person<delete_me>, Needs::kLogin, Counts::kPassword},
    Route{"GET", "/sessions", in_person<list_logins>, Needs::kLogin},
    Route{"DELETE", "/sessions/others", in_person<end_other_logins>, Needs::kLogin},
    Route{"DELETE", "/sessions/{id}", in_person<end_token<TokenKind::kLogin>>, Needs::kLogin},
    Route{"GET", "/tokens", in_person<list_tokens>, Needs::kLogin},
    Route{"POST", "/tokens", in_person<make_token>, Needs::kLogin, Counts::kCreation},
    Route{"DELETE", "/tokens/{id}", in_person<end_token<TokenKind::kApi>>, Needs::kLogin},
    Route{"PUT", "/me/email", in_person<propose_address>, Needs::kLogin, Counts::kPassword},
    Route{"DELETE", "/me/email", in_person<forget_address>, Needs::kLogin},
    Route{"POST", "/email/confirm", confirm_address, Needs::kNobody, Counts::kCreation},
    Route{"PUT", "/me/notices", in_person<want_notices>, Needs::kLogin},
    Route{"GET", "/notices/stop", offer_to_stop_notices},
    Route{"POST", "/notices/stop", stop_notices, Needs::kNobody, Counts::kCreation},
    Route{"POST", "/resets", offer_reset, Needs::kNobody, Counts::kPassword},
    Route{"POST", "/resets/redeem", redeem_reset, Needs::kNobody, Counts::kPassword},
};

}  // namespace

std::span<const Route> account_routes() { return kAccountRoutes; }

}  // namespace parlor::net
