#include "server/push/service.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "server/notices/curl.h"

namespace parlor::push {
namespace {

/// The services of Chrome and its relatives, Chromium, Firefox, Safari, and Edge on Windows. A name
/// that starts with a dot stands for its subdomains.
constexpr std::array<std::string_view, 5> kKnownHosts = {"fcm.googleapis.com", "jmt17.google.com",
                                                         ".push.services.mozilla.com",
                                                         ".push.apple.com", ".notify.windows.com"};

struct Address {
  /// In lower case, and without a default port.
  std::string origin;
  std::string host;
  bool has_path;
};

/// It uses libcurl's parser, so that the host that is checked is the one that gets the request.
std::optional<Address> parse_address(const std::string& text) {
  if (std::ranges::any_of(text, [](char c) { return c <= ' ' || c > '~' || c == '\\'; }))
    return std::nullopt;
  const CurlOwned<CURLU> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK)
    return std::nullopt;
  const std::string scheme = url_part(url.get(), CURLUPART_SCHEME);
  if (scheme != "https" && scheme != "http") return std::nullopt;
  const std::string host = fold_case(url_part(url.get(), CURLUPART_HOST));
  const std::string port = url_part(url.get(), CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
  return Address{fmt::format("{}://{}{}{}", scheme, host, port.empty() ? "" : ":", port), host,
                 url_part(url.get(), CURLUPART_PATH) != "/" || text.find('?') != std::string::npos};
}

bool is_known(const Address& address) {
  return address.origin == "https://" + address.host &&
         std::ranges::any_of(kKnownHosts, [&](std::string_view known) {
           return known.starts_with('.') ? address.host.ends_with(known) : address.host == known;
         });
}

std::size_t discard(const char* /*bytes*/, std::size_t /*one*/, std::size_t length,
                    void* /*unused*/) {
  return length;
}

/// libcurl calls this at least once a second.
int is_cancelled(void* flag, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                 curl_off_t /*unused*/) {
  return static_cast<int>(static_cast<const std::atomic<bool>*>(flag)->load());
}

CurlOwned<curl_slist> headers_of(const Request& request) {
  curl_slist* list = nullptr;
  for (const std::string& header :
       {"Authorization: " + request.authorization, "Topic: " + request.topic,
        fmt::format("TTL: {}", request.lifetime / kSecond)})
    list = curl_slist_append(list, header.c_str());
  // A phone that saves its battery would hold back a message of normal urgency.
  for (const char* header : {"Urgency: high", "Content-Encoding: aes128gcm",
                             "Content-Type: application/octet-stream", "Expect:"})
    list = curl_slist_append(list, header);
  return {list, curl_slist_free_all};
}

}  // namespace

Result<AcceptedServices> AcceptedServices::with(const std::vector<std::string>& origins) {
  AcceptedServices accepted;
  for (const std::string& origin : origins) {
    const auto address = parse_address(origin);
    if (!address || address->has_path) {
      return refuse(Code::kMalformed, plain("--push-origin takes an address with no path, such as "
                                            "https://push.example.org, not {}",
                                            in_quotes(origin)));
    }
    accepted.further_origins_.push_back(address->origin);
  }
  // Before libcurl 7.84, this must not be left to the threads that post.
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
    return refuse(Code::kUnavailable, plain("libcurl cannot start"));
  return accepted;
}

std::optional<std::string> AcceptedServices::origin_of(const std::string& endpoint) const {
  const auto address = parse_address(endpoint);
  if (!address ||
      (!is_known(*address) && std::ranges::count(further_origins_, address->origin) == 0))
    return std::nullopt;
  return address->origin;
}

Answer post(const Request& request, const std::atomic<bool>& cancelled) {
  // The handle keeps its connections, which saves a TLS handshake for most messages.
  thread_local const CurlOwned<CURL> handle(curl_easy_init(), curl_easy_cleanup);
  const CurlOwned<curl_slist> headers = headers_of(request);
  CURLcode code = CURLE_OK;
  const auto set = [&](CURLoption option, auto value) {
    if (code == CURLE_OK) code = curl_easy_setopt(handle.get(), option, value);
  };
  set(CURLOPT_URL, request.endpoint.c_str());
  // Otherwise libcurl would post to a proxy that is named in the environment.
  set(CURLOPT_PROXY, "");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_TIMEOUT_MS, static_cast<long>(kLongestPost));
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
  set(CURLOPT_POSTFIELDS, request.body.data());
  set(CURLOPT_WRITEFUNCTION, discard);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, is_cancelled);
  set(CURLOPT_XFERINFODATA, &cancelled);
  if (code == CURLE_OK) code = curl_easy_perform(handle.get());

  Answer answer{.failure = code == CURLE_OK ? "" : curl_easy_strerror(code)};
  curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &answer.status);
  curl_off_t seconds = 0;
  curl_easy_getinfo(handle.get(), CURLINFO_RETRY_AFTER, &seconds);
  answer.retry_after = std::clamp<Millis>(seconds, 0, kDay / kSecond) * kSecond;
  curl_easy_reset(handle.get());
  return answer;
}

}  // namespace parlor::push
