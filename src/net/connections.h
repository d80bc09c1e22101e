#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/http.h"

/// For the few files that use Asio and Beast, which are slow to compile.
namespace parlor::net {

using TcpSocket = boost::asio::ip::tcp::socket;
using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Each keeps its connection until that ends. `handler` outlives the loop's run.
void serve_http(TcpSocket socket, const Handler& handler);
void serve_lines(TcpSocket socket, const Greeter& greet);
void serve_websocket(TcpSocket socket, const RawRequest& upgrade,
                     std::shared_ptr<Conversation> conversation);

}  // namespace parlor::net
