#include "server/accounts/cookies.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "net/wire/accounts.h"
#include "server/tables/json.h"

namespace parlor::net {
namespace {

struct AgentSign {
  std::string_view mark;
  std::string_view name;
};

/// Each claims to be those after it too.
constexpr std::array<AgentSign, 7> kBrowsers = {{{"Edg", "Edge"},
                                                 {"OPR/", "Opera"},
                                                 {"Firefox/", "Firefox"},
                                                 {"FxiOS/", "Firefox"},
                                                 {"Chrome/", "Chrome"},
                                                 {"CriOS/", "Chrome"},
                                                 {"Safari/", "Safari"}}};
constexpr std::array<AgentSign, 7> kSystems = {{{"Android", "Android"},
                                                {"iPhone", "iPhone"},
                                                {"iPad", "iPad"},
                                                {"CrOS", "ChromeOS"},
                                                {"Windows", "Windows"},
                                                {"Macintosh", "Mac"},
                                                {"Linux", "Linux"}}};

std::string_view first_named(std::span<const AgentSign> signs, std::string_view agent) {
  const auto found = std::ranges::find_if(signs, [agent](const AgentSign& sign) {
    return agent.find(sign.mark) != std::string_view::npos;
  });
  return found == signs.end() ? "" : found->name;
}

constexpr std::string_view kSetCookie = "Set-Cookie";

/// A browser keeps one cookie of a name for all the ports of a host.
std::string own_cookie_name(const Call& call) {
  return fmt::format("{}_{}", kLoginCookie,
                     call.club->services().store->accounts().installation_id());
}

bool over_https(const Call& call) {
  const std::string& origin = call.request.origin;
  return call.request.https || (origin.empty() ? call.base_url : origin).starts_with("https:");
}

/// Writes the headers that give a browser one cookie, or take it back.
class LoginCookie {
 public:
  LoginCookie(const Call& call, std::string name)
      : name_(std::move(name)), https_(over_https(call)) {}
  explicit LoginCookie(const Call& call) : LoginCookie(call, own_cookie_name(call)) {}

  /// Lax, because an invitation is a link from another site and should find its player signed in.
  [[nodiscard]] std::pair<std::string_view, std::string> set(std::string_view token) const {
    return {kSetCookie,
            fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name_, token,
                        token.empty() ? 0 : kLoginLifetime / kSecond, https_ ? "; Secure" : "")};
  }
  [[nodiscard]] std::pair<std::string_view, std::string> clear() const { return set(""); }

 private:
  std::string name_;
  bool https_;
};

/// The `respond` of a call whose caller came by the cookie `name`.
Respond keeping_cookie(const Call& call, const std::string& name, std::string token) {
  // Not with any read, since a long poll could bring an old login back after a new one.
  const bool renews = call.request.method != "GET" || call.request.path.ends_with("/me");
  if (!renews) return call.respond;
  return [respond = call.respond, caller = call.caller, loop = call.club->services().loop,
          own = LoginCookie(call), used = LoginCookie(call, name), is_plain = name == kLoginCookie,
          token = std::move(token)](Response response) {
    const bool is_replaced = std::ranges::any_of(
        response.headers, [](const auto& header) { return header.first == kSetCookie; });
    if (is_replaced && is_plain) response.headers.push_back(used.clear());
    if (!is_replaced && caller->valid_at(loop->now())) response.headers.push_back(own.set(token));
    respond(std::move(response));
  };
}

/// Tries the last of `names` first.
void try_cookies(Call call, std::vector<std::string> names, std::function<void(Call)> next) {
  if (names.empty()) return next(std::move(call));
  const std::string name = std::move(names.back());
  names.pop_back();
  const std::string token(call.request.cookie(name).value_or(""));
  if (token.empty()) return try_cookies(std::move(call), std::move(names), std::move(next));
  Players& players = call.club->players();
  players.authenticate(
      token, [call = std::move(call), names = std::move(names), next = std::move(next), name,
              token](const Result<Caller>& caller) mutable {
        if (!caller && caller.error().code != Code::kUnauthorized)
          return call.refuse(caller.error());
        if (!caller) return try_cookies(std::move(call), std::move(names), std::move(next));
        call.caller = *caller;
        call.respond = keeping_cookie(call, name, token);
        next(std::move(call));
      });
}

constexpr const char* kDoneBody = R"({"type":"ok"})";

class UntilLoginEnds final : public Conversation {
 public:
  UntilLoginEnds(Caller caller, std::shared_ptr<Conversation> inner)
      : caller_(std::move(caller)), inner_(std::move(inner)) {}

  void on_open(std::weak_ptr<Socket> socket) override {
    ending_ = caller_->on_end([socket] {
      if (const auto open = socket.lock()) {
        open->send(error_message(login_ended(), std::nullopt));
        open->close();
      }
    });
    inner_->on_open(std::move(socket));
  }

  void on_message(std::string_view message, std::function<void()> done) override {
    inner_->on_message(message, std::move(done));
  }

 private:
  Caller caller_;
  std::shared_ptr<Conversation> inner_;
  Timer ending_;
};

}  // namespace

std::string device_of(const Request& request) {
  const std::string_view agent = request.user_agent;
  const std::string_view browser = first_named(kBrowsers, agent);
  const std::string_view system = first_named(kSystems, agent);
  if (browser.empty()) return clean_name(agent.substr(0, agent.find('/'))).value_or("");
  return system.empty() ? std::string(browser) : fmt::format("{} on {}", browser, system);
}

void identify_by_cookie(Call call, std::function<void(Call)> next) {
  if (call.request.cookies.empty()) return next(std::move(call));
  std::vector names = {own_cookie_name(call), std::string(kLoginCookie)};
  try_cookies(std::move(call), std::move(names), std::move(next));
}

Reply<Welcome> welcome(const Call& call) {
  return call.reply([cookie = LoginCookie(call), limits = call.limits,
                     address = call.request.address](const Welcome& given) {
    if (given.player.has_account) limits->recognise(given.player.name, address);
    return Response{
        .status = 201, .body = welcome_body(given), .headers = {cookie.set(given.token)}};
  });
}

Reply<> farewell(const Call& call) {
  return call.reply([cookie = LoginCookie(call)] {
    return Response{.body = kDoneBody, .headers = {cookie.clear()}};
  });
}

Reply<> acknowledge(const Call& call, int status) {
  return call.reply([status] { return Response{.status = status, .body = kDoneBody}; });
}

void in_person(const Call& call, void (*handle)(const Call&)) {
  if (!call.caller) return handle(call);
  if (call.caller->is_api_token) {
    return call.refuse(
        {Code::kForbidden, "an API token plays, and cannot manage the account", "api_token"});
  }
  call.club->nudges().catch_up([call, handle](const Result<>& current) {
    if (!current) return call.refuse(current.error());
    if (!call.caller->valid_at(call.club->services().loop->now()))
      return call.refuse(login_ended());
    handle(call);
  });
}

Respond while_logged_in(Caller caller, const Loop& loop, Respond respond) {
  return [caller = std::move(caller), &loop, respond = std::move(respond)](Response response) {
    if (!caller->valid_at(loop.now())) return respond(error_response(login_ended()));
    if (response.conversation)
      response.conversation = std::make_shared<UntilLoginEnds>(caller, response.conversation);
    respond(std::move(response));
  };
}

}  // namespace parlor::net
