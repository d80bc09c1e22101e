#include "net/routes/logins.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.h"
#include "net/wire/accounts.h"
#include "net/wire/games.h"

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

/// Lax, because an invitation is a link from another site and should find its player signed in.
std::pair<std::string_view, std::string> login_cookie(bool https, std::string_view token,
                                                      Millis lifetime) {
  return {"Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
                                    kLoginCookie, token, lifetime / 1000, https ? "; Secure" : "")};
}

bool over_https(const Call& call) {
  const std::string& origin = call.request.origin;
  return call.request.https || (origin.empty() ? call.base_url : origin).starts_with("https:");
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

Reply<Welcome> welcome(const Call& call) {
  return call.reply([https = over_https(call), limits = call.limits,
                     address = call.request.address](const Welcome& given) {
    if (given.player.has_account) limits->recognise(given.player.name, address);
    return Response{.status = 201,
                    .body = welcome_body(given),
                    .headers = {login_cookie(https, given.token, kLoginLifetime)}};
  });
}

Reply<> farewell(const Call& call) {
  return call.reply([https = over_https(call)] {
    return Response{.body = kDoneBody, .headers = {login_cookie(https, "", 0)}};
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
  call.club->nudges().catch_up([call, handle](const Checked<>& current) {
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
