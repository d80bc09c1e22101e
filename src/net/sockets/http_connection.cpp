#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <chrono>

#include "base/gzip.h"
#include "base/text.h"
#include "net/log.h"
#include "net/sockets/connections.h"

namespace parlor::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

/// Joins the values of a header that is sent several times.
std::string joined_header(const RawRequest& raw, std::string_view name) {
  std::string list;
  for (auto [field, end] = raw.equal_range(name); field != end; ++field)
    list.append(list.empty() ? "" : ",").append(field->value());
  return list;
}

/// Returns one of a few fixed labels, whatever the client sends.
std::string_view method_label(http::verb method) {
  using enum http::verb;
  const bool is_usual =
      method == get || method == head || method == post || method == put || method == delete_;
  return is_usual ? std::string_view(http::to_string(method)) : "other";
}

/// The web app's files are compressed by the build, and say so with `Vary`.
bool is_worth_compressing(const Response& response) {
  return response.body.size() >= kLeastToCompress &&
         std::ranges::none_of(response.headers,
                              [](const auto& header) { return header.first == "Vary"; });
}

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
      .accept_language = raw[http::field::accept_language],
      .if_none_match = raw[http::field::if_none_match],
      .user_agent = raw[http::field::user_agent]};
  // The host goes into invitations, and so into JSON, which must be UTF-8.
  if (!code_points(request.host)) request.host.clear();
  return request;
}

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, ConnectionSlot slot, std::string peer, const Handler& handler)
      : Connection(std::move(slot)),
        stream_(std::move(socket)),
        handler_(&handler),
        peer_(std::move(peer)),
        proxied_(channel() == Channel::kHttp && server().proxies.include(peer_)) {}

  void read() {
    // A proxy's connection counts as a client's only while it serves that client.
    if (proxied_) place().reset();
    client_ = peer_;
    parser_ = std::make_unique<http::request_parser<http::string_body>>();
    parser_->header_limit(kLargestHeaders);
    parser_->body_limit(kLargestUpload);
    stream_.expires_after(server().timeouts.request);
    awaits_request_ = true;
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                              self->on_header(error);
                            });
  }

  void begin_drain() override {
    beast::error_code error;
    const bool is_idle = awaits_request_ && !parser_->got_some() && buffer_.size() == 0 &&
                         stream_.socket().available(error) == 0;
    // A read that has completed already still gets its answer.
    if (is_idle && channel() == Channel::kHttp) stream_.cancel();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void on_header(beast::error_code error) {
    awaits_request_ = false;
    began_ = Clock::now();
    if (error) return fail(error);
    const RawRequest& request = parser_->get();
    if (proxied_) {
      client_ = server().proxies.client_behind(peer_, joined_header(request, "X-Forwarded-For"));
      auto taken = server().limits->connect(client_);
      if (!taken) return write(error_response(taken.error()), false);
      place() = *std::move(taken);
    }
    if (parser_->is_done()) return dispatch();

    std::string_view path = request.target();
    path = path.substr(0, path.find('?'));
    const bool is_upload = request.method() == http::verb::post &&
                           consume_prefix(path, kApiPrefix) && path == kUploadRoute;
    const bool is_large = parser_->content_length().value_or(0) > kLargestBody;
    if (is_upload && (is_large || parser_->chunked())) return dispatch();
    if (is_large) return fail(http::error::body_limit);
    parser_->body_limit(kLargestBody);
    ask_for_body([this] { dispatch(); });
  }

  void ask_for_body(Task then) {
    if (!beast::iequals(parser_->get()[http::field::expect], "100-continue"))
      return read_body(std::move(then));
    // curl asks before it sends a large file, and waits a second for the answer.
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    boost::asio::async_write(stream_, boost::asio::buffer(kContinue),
                             [self = shared_from_this(), then = std::move(then)](
                                 beast::error_code, std::size_t) { self->read_body(then); });
  }

  void read_body(Task then) {
    http::async_read(
        stream_, buffer_, *parser_,
        [self = shared_from_this(), then = std::move(then)](beast::error_code error, std::size_t) {
          error ? self->fail(error) : then();
        });
  }

  void fail(beast::error_code error) {
    if (error == http::error::body_limit || error == http::error::header_limit) {
      note(Limit::kSize);
      write(
          error_response({Code::kTooLarge,
                          tr("a request has at most 32 KiB of headers and 64 KiB of body, or 4 MiB "
                             "of a file to import")}),
          false);
    } else if (error.category() == make_error_code(http::error::bad_method).category()) {
      if (error == http::error::end_of_stream || error == http::error::partial_message) return;
      write(error_response(
                {Code::kMalformed, plain("this is not an HTTP request: {}", error.message())}),
            false);
    } else if (error == beast::error::timeout && parser_->got_some()) {
      note(Limit::kTime);
    }
  }

  void dispatch() {
    Request request = translate(parser_->get(), client_);
    if (proxied_) {
      const std::string schemes = joined_header(parser_->get(), "X-Forwarded-Proto");
      request.https = fold_case(trimmed(schemes.substr(0, schemes.find(',')))) == "https";
    }
    const auto self = shared_from_this();
    if (!parser_->is_done()) {
      request.fetch_body = [self](const std::function<void(std::string)>& take) {
        self->ask_for_body([self, take] { take(std::move(self->parser_->get().body())); });
      };
    }
    const bool takes_gzip = request.takes_gzip();
    (*handler_)(std::move(request), [self, takes_gzip](Response response) {
      if (takes_gzip && is_worth_compressing(response))
        return self->compress_and_respond(std::move(response));
      self->respond(std::move(response));
    });
  }

  void respond(Response response) {
    write(std::move(response), parser_->is_done() && parser_->get().keep_alive());
  }

  void compress_and_respond(Response uncompressed) {
    const auto response = std::make_shared<Response>(std::move(uncompressed));
    const auto compress = [response] {
      response->body = gzip(response->body);
      response->headers.emplace_back("Content-Encoding", "gzip");
    };
    if (response->body.size() <= kMostToCompressOnLoop) {
      compress();
      return respond(std::move(*response));
    }
    server()
        .loop->run_in(Lane::kTables, compress)
        .then([self = shared_from_this(), response](const Result<>&) {
          self->respond(std::move(*response));
        });
  }

  void record(const Response& response) {
    const std::string_view method = method_label(parser_->get().method());
    const std::string_view route =
        response.route.empty() ? std::string_view("none") : response.route;
    const int status = response.socket_handler ? 101 : response.status;
    const std::chrono::duration<double> taken = Clock::now() - began_;
    server().metrics->count_request(method, route, status, taken.count());
    log_request({client_, method, route, status, taken.count()});
  }

  void write(Response response, bool keep_alive) {
    if (channel() == Channel::kHttp) record(response);
    if (response.socket_handler) {
      serve_websocket(stream_.release_socket(),
                      {&server(), Channel::kWebSocket, std::move(place())}, parser_->get(),
                      std::move(response.socket_handler));
      return;
    }
    keep_alive = keep_alive && !server().draining;
    response_ = {};
    response_.result(response.status);
    response_.set(http::field::content_type, response.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Cross-Origin-Resource-Policy", "same-origin");
    // A response with users' text can run no script, even if a browser opens it directly.
    if (response.content_type == "application/json" ||
        response.content_type.starts_with("text/plain"))
      response_.set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
    for (const auto& [name, value] : response.headers)
      name == "Set-Cookie" ? response_.insert(name, value) : response_.set(name, value);
    if (parser_->is_done()) response_.version(parser_->get().version());
    response_.keep_alive(keep_alive);
    if (response.status != 304) response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);

    stream_.expires_after(server().timeouts.request);
    http::async_write(
        stream_, response_,
        [self = shared_from_this(), keep_alive](beast::error_code error, std::size_t) {
          self->response_ = {};
          if (error == beast::error::timeout) self->note(Limit::kTime);
          if (error) return;
          keep_alive && !self->server().draining ? self->read() : self->finish();
        });
  }

  /// Closing with bytes unread would reset the connection, and the client might lose the response.
  void finish() {
    beast::error_code error;
    if (stream_.socket().shutdown(TcpSocket::shutdown_send, error)) return;
    stream_.expires_after(server().linger());
    discard();
  }

  void discard() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(kLargestBody),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                              if (!error) self->discard();
                            });
  }

  beast::basic_stream<boost::asio::ip::tcp, TcpSocket::executor_type> stream_;
  const Handler* handler_;
  std::string peer_;
  bool proxied_;
  bool awaits_request_ = false;
  /// These two belong to the current request.
  std::string client_;
  Clock::time_point began_;
  beast::flat_buffer buffer_;
  std::unique_ptr<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(TcpSocket socket, ConnectionSlot slot, std::string peer, const Handler& handler) {
  std::make_shared<HttpConnection>(std::move(socket), std::move(slot), std::move(peer), handler)
      ->read();
}

}  // namespace parlor::net
