#include "link.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <stdexcept>
#include <system_error>

namespace parlor::load {
namespace {

constexpr int kText = 1;
constexpr int kPing = 9;
constexpr int kPong = 10;
constexpr int kFinal = 0x80;
constexpr int kMasked = 0x80;
constexpr std::size_t kLongestShortPayload = 125;

[[noreturn]] void fail_to(const char* what) {
  throw std::system_error(errno, std::generic_category(), fmt::format("cannot {}", what));
}

std::string authorization(std::string_view token) {
  return token.empty() ? "" : fmt::format("Authorization: Bearer {}\r\n", token);
}

}  // namespace

std::string_view after(std::string_view text, std::string_view key) {
  if (text.empty()) return {};
  const auto* found =
      static_cast<const char*>(memmem(text.data(), text.size(), key.data(), key.size()));
  return found == nullptr ? std::string_view() : text.substr(found - text.data() + key.size());
}

std::int64_t number_after(std::string_view text, std::string_view key) {
  const std::string_view digits = after(text, key);
  std::int64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::string text_field(std::string_view json, std::string_view name) {
  const std::string_view value = after(json, fmt::format(R"("{}":")", name));
  if (value.empty()) throw std::runtime_error(fmt::format("no {} in {:.300}", name, json));
  return std::string(value.substr(0, value.find('"')));
}

Link::Link(std::uint16_t port)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)), port_(port) {
  if (socket_ < 0) fail_to("open a socket");
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // Closing resets, so that finished tables do not use up the ports.
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  setsockopt(socket_, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    close(socket_);
    fail_to("connect");
  }
}

Link::~Link() { close(socket_); }

void Link::request(std::string_view method, std::string_view path, std::string_view token,
                   std::string_view body) const {
  send(fmt::format("{} /api/v1{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n{}Content-Length: {}\r\n\r\n{}",
                   method, path, port_, authorization(token), body.size(), body));
}

void Link::ask_for_stream(std::string_view game, std::string_view token) const {
  send(fmt::format(
      "GET /api/v1/games/{}/stream HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n{}Connection: Upgrade\r\n"
      "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
      game, port_, authorization(token)));
}

void Link::send_message(std::string_view text) const { send_frame(kText, text); }

void Link::send_frame(int opcode, std::string_view payload) const {
  constexpr std::size_t kHead = 6;
  if (payload.size() > kLongestShortPayload) throw std::length_error("a message is too long");
  // The mask is zero, and so leaves the payload as it is.
  std::array<char, kHead + kLongestShortPayload> frame{static_cast<char>(kFinal | opcode),
                                                       static_cast<char>(kMasked | payload.size())};
  std::ranges::copy(payload, frame.begin() + kHead);
  send({frame.data(), kHead + payload.size()});
}

void Link::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) fail_to("write to the server");
    bytes.remove_prefix(sent);
  }
}

void Link::read() {
  static thread_local std::array<char, 1 << 17> buffer;
  const ssize_t size = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (size == 0) throw std::runtime_error("the server dropped a connection");
  if (size < 0 && errno == EAGAIN) return;
  if (size < 0) fail_to("read from the server");
  unread_ = {buffer.data(), static_cast<std::size_t>(size)};
  if (!rest_.empty()) unread_ = rest_.append(unread_);
}

std::nullopt_t Link::keep_the_rest() {
  unread_ = rest_.assign(unread_);
  return std::nullopt;
}

std::optional<std::string_view> Link::next_response() {
  const std::size_t blank_line = unread_.find("\r\n\r\n");
  if (blank_line == std::string_view::npos) return keep_the_rest();
  const std::string_view head = unread_.substr(0, blank_line + 4);
  const auto length = static_cast<std::size_t>(number_after(head, "\r\nContent-Length: "));
  if (unread_.size() < head.size() + length) return keep_the_rest();
  const std::string_view body = unread_.substr(head.size(), length);
  unread_.remove_prefix(head.size() + length);
  if (const auto status = number_after(head, " "); status >= 300)
    throw std::runtime_error(fmt::format("the server answered {}: {}", status, body));
  return body;
}

std::optional<std::string_view> Link::next_message() {
  const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(unread_[at]); };
  while (unread_.size() >= 2) {
    std::size_t length = byte(1);
    std::size_t head = 2;
    if (length > kLongestShortPayload) {
      head = length == kLongestShortPayload + 1 ? 4 : 10;
      if (unread_.size() < head) break;
      length = 0;
      for (std::size_t at = 2; at < head; ++at) length = (length << 8) | byte(at);
    }
    if (unread_.size() < head + length) break;
    const int kind = byte(0);
    const std::string_view payload = unread_.substr(head, length);
    unread_.remove_prefix(head + length);
    if (kind == (kFinal | kText)) return payload;
    if (kind != (kFinal | kPing))
      throw std::runtime_error(fmt::format("the server closed a stream, or sent {:#x}", kind));
    send_frame(kPong, payload);
  }
  return keep_the_rest();
}

}  // namespace parlor::load
