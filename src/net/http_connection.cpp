#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <chrono>

#include "core/text.h"
#include "net/connections.h"

namespace parlor::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

/// For a whole request to arrive, and again for a whole response to leave.
constexpr std::chrono::seconds kPatience(60);
constexpr std::chrono::seconds kLinger(2);

Request translate(RawRequest& raw, std::string address) {
  const std::string_view target = raw.target();
  const std::size_t mark = target.find('?');
  Request request{
      .method = raw.method() == http::verb::head ? "GET" : std::string(raw.method_string()),
      .path = std::string(target.substr(0, mark)),
      .query = std::string(mark == std::string_view::npos ? "" : target.substr(mark + 1)),
      .body = std::move(raw.body()),
      .wants_websocket = beast::websocket::is_upgrade(raw),
      .address = std::move(address),
      .host = raw[http::field::host],
      .origin = raw[http::field::origin],
      .authorization = raw[http::field::authorization],
      .cookies = raw[http::field::cookie],
      .accept_encoding = raw[http::field::accept_encoding],
      .if_none_match = raw[http::field::if_none_match],
      .user_agent = raw[http::field::user_agent]};
  // The host goes into invitations, and so into JSON.
  if (!code_points(request.host)) request.host.clear();
  return request;
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, const Handler& handler)
      : stream_(std::move(socket)), handler_(&handler) {
    beast::error_code error;
    address_ = stream_.socket().remote_endpoint(error).address().to_string();
  }

  void read() {
    parser_ = std::make_unique<http::request_parser<http::string_body>>();
    parser_->header_limit(kLargestHeaders);
    parser_->body_limit(kLargestUpload);
    stream_.expires_after(kPatience);
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                              self->on_header(error);
                            });
  }

 private:
  void on_header(beast::error_code error) {
    if (error || parser_->is_done()) return on_read(error);
    const RawRequest& request = parser_->get();
    std::string_view path = request.target();
    path = path.substr(0, path.find('?'));
    if (!eat(path, kApiPrefix) || path != kUploadRoute) {
      if (parser_->content_length().value_or(0) > kLargestBody)
        return on_read(http::error::body_limit);
      parser_->body_limit(kLargestBody);
    }
    // curl asks before it sends a large file, and waits a second for the answer.
    if (beast::iequals(request[http::field::expect], "100-continue")) {
      static constexpr std::string_view kGoOn = "HTTP/1.1 100 Continue\r\n\r\n";
      boost::asio::async_write(
          stream_, boost::asio::buffer(kGoOn),
          [self = shared_from_this()](beast::error_code, std::size_t) { self->read_body(); });
    } else {
      read_body();
    }
  }

  void read_body() {
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code error, std::size_t) {
                       self->on_read(error);
                     });
  }

  void on_read(beast::error_code error) {
    stream_.expires_never();
    if (error == http::error::body_limit || error == http::error::header_limit) {
      write(error_response({Code::kTooLarge,
                            "a request has at most 32 KiB of headers and 64 KiB of body, or 4 MiB "
                            "of a file to import"}),
            false);
    } else if (error.category() == make_error_code(http::error::bad_method).category()) {
      if (error == http::error::end_of_stream || error == http::error::partial_message) return;
      write(error_response({Code::kMalformed, "this is not an HTTP request: " + error.message()}),
            false);
    } else if (!error) {
      (*handler_)(translate(parser_->get(), address_),
                  [self = shared_from_this()](Response response) {
                    self->write(std::move(response), self->parser_->get().keep_alive());
                  });
    }
  }

  void write(Response response, bool keep_alive) {
    if (response.conversation) {
      serve_websocket(stream_.release_socket(), parser_->get(), std::move(response.conversation));
      return;
    }
    response_ = {};
    response_.result(response.status);
    response_.set(http::field::content_type, response.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    if (parser_->is_done()) response_.version(parser_->get().version());
    response_.keep_alive(keep_alive);
    if (response.status != 304) response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);

    stream_.expires_after(kPatience);
    http::async_write(
        stream_, response_,
        [self = shared_from_this(), keep_alive](beast::error_code error, std::size_t) {
          self->response_ = {};
          if (error) return;
          keep_alive ? self->read() : self->finish();
        });
  }

  /// Closing with bytes unread would reset the connection, and the client might lose the response.
  void finish() {
    beast::error_code error;
    if (stream_.socket().shutdown(TcpSocket::shutdown_send, error)) return;
    stream_.expires_after(kLinger);
    discard();
  }

  void discard() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(kLargestBody),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                              if (!error) self->discard();
                            });
  }

  beast::tcp_stream stream_;
  const Handler* handler_;
  std::string address_;
  beast::flat_buffer buffer_;
  std::unique_ptr<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(TcpSocket socket, const Handler& handler) {
  std::make_shared<HttpConnection>(std::move(socket), handler)->read();
}

}  // namespace parlor::net
