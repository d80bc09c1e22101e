#include "server/mail/smtp.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <optional>

#include "base/text.h"
#include "server/mail/address.h"
#include "server/mail/mime.h"
#include "server/notices/curl.h"

namespace parlor {
namespace {

/// The longest wait that RFC 5321 asks for, in section 4.5.3.2.
constexpr long kSmtpReplySeconds = 600;
/// A limit for a server that never finishes a reply.
constexpr long kSmtpSeconds = 3600;
/// A stopping server waits this long for the answer to an e-mail that it has handed over.
constexpr std::chrono::milliseconds kLastAnswerWait(500);

bool is_loopback(const std::string& host) {
  in_addr address{};
  return fold_case(host) == "localhost" || host == "[::1]" ||
         (host.starts_with("127.") && inet_pton(AF_INET, host.c_str(), &address) == 1);
}

/// Returns a value for `CURLOPT_USE_SSL`. No message quotes the URL, since it may hold a password.
Result<long> tls_for(const SmtpSettings& settings) {
  const CurlOwned<CURLU> url(curl_url(), curl_url_cleanup);
  curl_url_set(url.get(), CURLUPART_URL, settings.url.c_str(), 0);
  const std::string scheme = url_part(url.get(), CURLUPART_SCHEME);
  if (settings.url.find('@') != std::string::npos) {
    return refuse(Code::kMalformed,
                  plain("--smtp takes no credentials, which other users could read there: set "
                        "PARLOR_SMTP_USER and PARLOR_SMTP_PASSWORD"));
  }
  if (scheme != "smtp" && scheme != "smtps") {
    return refuse(Code::kMalformed,
                  plain("--smtp takes an address such as smtps://mail.example.org or "
                        "smtp://mail.example.org:587"));
  }
  // A mail server on this machine seldom has a certificate that could be checked.
  if (scheme == "smtp" && is_loopback(url_part(url.get(), CURLUPART_HOST))) return CURLUSESSL_NONE;
  return scheme == "smtps" || !settings.user.empty() ? CURLUSESSL_ALL : CURLUSESSL_TRY;
}

/// libcurl would say EHLO with the machine's bare name, which many servers refuse (RFC 5321,
/// section 2.3.5). It takes another name from the URL's path, as the operator may have done too.
std::string with_ehlo_name(const SmtpSettings& settings) {
  const CurlOwned<CURLU> site(curl_url(), curl_url_cleanup);
  curl_url_set(site.get(), CURLUPART_URL, settings.site.c_str(), 0);
  std::string name = url_part(site.get(), CURLUPART_HOST);
  const bool is_domain = name.find('.') != std::string::npos && is_lower(name.back());
  if (!is_domain) name = settings.from.substr(settings.from.find('@') + 1);

  const CurlOwned<CURLU> url(curl_url(), curl_url_cleanup);
  curl_url_set(url.get(), CURLUPART_URL, settings.url.c_str(), 0);
  if (url_part(url.get(), CURLUPART_PATH) == "/")
    curl_url_set(url.get(), CURLUPART_PATH, ('/' + name).c_str(), 0);
  return url_part(url.get(), CURLUPART_URL);
}

/// What libcurl's callbacks share while one e-mail is sent.
struct SmtpSession {
  Delivery* delivery;
  std::string_view unsent;
  /// Empty until the end of the e-mail is reached.
  std::optional<Result<>> hand_over = {};
  /// The server's last 4xx or 5xx line.
  std::string error_reply = {};
  std::optional<std::chrono::steady_clock::time_point> cancelled_at = {};
};

std::size_t feed_message(char* buffer, std::size_t /*one*/, std::size_t room, void* shared) {
  auto& session = *static_cast<SmtpSession*>(shared);
  const std::size_t length = session.unsent.copy(buffer, room);
  session.unsent.remove_prefix(length);
  if (length > 0) return length;
  // At the end of the input, libcurl sends the dot that completes the e-mail.
  if (!session.hand_over) session.hand_over = session.delivery->hand_over();
  session.error_reply.clear();
  return *session.hand_over ? 0 : CURL_READFUNC_ABORT;
}

std::size_t on_reply_line(const char* line, std::size_t /*one*/, std::size_t length, void* shared) {
  const std::string_view reply(line, length);
  if (reply.starts_with('4') || reply.starts_with('5'))
    static_cast<SmtpSession*>(shared)->error_reply = trimmed(reply);
  return length;
}

/// libcurl calls this at least once a second.
int should_abort(void* shared, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                 curl_off_t /*unused*/) {
  auto& session = *static_cast<SmtpSession*>(shared);
  if (!session.delivery->is_cancelled()) return 0;
  const auto now = std::chrono::steady_clock::now();
  if (!session.cancelled_at) session.cancelled_at = now;
  return !session.hand_over || now - *session.cancelled_at >= kLastAnswerWait ? 1 : 0;
}

/// A spam filter may quote a link, so no word is kept that is long enough to hold a code.
std::string printable_reply(std::string reply) {
  constexpr std::size_t kLongestWord = 30;
  constexpr std::size_t kLongestReply = 200;
  reply.resize(std::min(reply.size(), kLongestReply));
  std::ranges::replace_if(reply, [](char c) { return c < ' ' || c > '~'; }, '?');
  auto words = split(reply, ' ');
  std::ranges::replace_if(words, [](auto word) { return word.size() > kLongestWord; }, "...");
  return fmt::format("{}", fmt::join(words, " "));
}

Refused smtp_failure(CURLcode code, std::string_view detail, const SmtpSession& session) {
  if (session.hand_over && !*session.hand_over) return propagate(*session.hand_over);
  const std::string& error_reply = session.error_reply;
  // The server's reply is left out, since it might repeat the credentials.
  if (code == CURLE_LOGIN_DENIED || error_reply.starts_with("53")) {
    return refuse(Code::kUnavailable, plain("the mail server refuses this login, or wants one: "
                                            "check PARLOR_SMTP_USER and PARLOR_SMTP_PASSWORD"));
  }
  if (code == CURLE_USE_SSL_FAILED) {
    return refuse(Code::kUnavailable,
                  plain("the mail server offers no TLS, and credentials are not sent without it"));
  }
  if (error_reply.empty()) {
    if (detail.empty()) detail = curl_easy_strerror(code);
    if (code == CURLE_ABORTED_BY_CALLBACK) detail = "the server was stopped";
    return refuse(Code::kUnavailable, plain("{}", detail), session.hand_over ? kUnanswered : "");
  }
  return refuse(error_reply.starts_with('5') ? Code::kBadEmail : Code::kUnavailable,
                plain("the mail server says: {}", printable_reply(error_reply)));
}

Result<> send_by_smtp(const SmtpSettings& settings, long tls, const Email& email,
                      Delivery& delivery) {
  const std::string message = format_message(email, settings.from);
  SmtpSession session{&delivery, message};
  std::array<char, CURL_ERROR_SIZE> detail{};
  const CurlOwned<curl_slist> recipients(curl_slist_append(nullptr, email.to.address.c_str()),
                                         curl_slist_free_all);
  const CurlOwned<CURL> handle(curl_easy_init(), curl_easy_cleanup);

  CURLcode code = CURLE_OK;
  const auto set = [&](CURLoption option, auto value) {
    if (code == CURLE_OK) code = curl_easy_setopt(handle.get(), option, value);
  };
  set(CURLOPT_ERRORBUFFER, detail.data());
  set(CURLOPT_URL, settings.url.c_str());
  // Otherwise a proxy named in the environment would see what is meant for this machine.
  set(CURLOPT_PROXY, "");
  set(CURLOPT_USE_SSL, tls);
  if (!settings.authority.empty()) set(CURLOPT_CAINFO, settings.authority.c_str());
  if (!settings.user.empty()) {
    set(CURLOPT_USERNAME, settings.user.c_str());
    set(CURLOPT_PASSWORD, settings.password.c_str());
  }
  set(CURLOPT_NOSIGNAL, 1L);
  // To libcurl, the greeting is part of connecting.
  set(CURLOPT_CONNECTTIMEOUT, kSmtpReplySeconds);
  set(CURLOPT_SERVER_RESPONSE_TIMEOUT, kSmtpReplySeconds);
  set(CURLOPT_TIMEOUT, kSmtpSeconds);
  set(CURLOPT_MAIL_FROM, settings.from.c_str());
  set(CURLOPT_MAIL_RCPT, recipients.get());
  set(CURLOPT_UPLOAD, 1L);
  set(CURLOPT_READFUNCTION, feed_message);
  set(CURLOPT_READDATA, &session);
  set(CURLOPT_HEADERFUNCTION, on_reply_line);
  set(CURLOPT_HEADERDATA, &session);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, should_abort);
  set(CURLOPT_XFERINFODATA, &session);
  if (code == CURLE_OK) code = curl_easy_perform(handle.get());
  // The clean-up sends QUIT, and would wait for the answer without calling `should_abort`.
  curl_socket_t socket = CURL_SOCKET_BAD;
  curl_easy_getinfo(handle.get(), CURLINFO_ACTIVESOCKET, &socket);
  if (socket != CURL_SOCKET_BAD) shutdown(socket, SHUT_RD);
  if (code != CURLE_OK) return smtp_failure(code, detail.data(), session);
  return {};
}

}  // namespace

Result<MailTransport> make_smtp_transport(SmtpSettings settings) {
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
    return refuse(Code::kUnavailable, plain("libcurl cannot start"));
  const auto tls = tls_for(settings);
  if (!tls) return propagate(tls);
  const auto from = clean_address(settings.from);
  if (!from) return refuse(Code::kBadEmail, plain("--mail-from: {}", from.error().message));
  settings.from = *from;
  settings.url = with_ehlo_name(settings);
  if (settings.user.empty() != settings.password.empty())
    return refuse(Code::kMalformed,
                  plain("set both PARLOR_SMTP_USER and PARLOR_SMTP_PASSWORD, or neither"));
  return MailTransport(
      [settings = std::move(settings), tls = *tls](const Email& email, Delivery& delivery) {
        return send_by_smtp(settings, tls, email, delivery);
      });
}

}  // namespace parlor
