#include "net/server.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <chrono>
#include <csignal>
#include <list>
#include <thread>

#include "net/connections.h"

namespace parlor::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// A password takes 64 MiB while it is hashed, so this bounds memory too.
constexpr std::size_t kHelperThreads = 2;

/// Only Linux gives each thread a niceness of its own.
void yield_to_others([[maybe_unused]] int niceness) {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

class AsioServer final : public Server {
 public:
  [[nodiscard]] Millis now() const override {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
  }

  void post(Task task) override { asio::post(context_, std::move(task)); }

  Timer after(Millis delay, Task task) override {
    auto timer = std::make_shared<asio::steady_timer>(context_, std::chrono::milliseconds(delay));
    // A timer that is dropped after it has run out, but before this is called, reports no error.
    timer->async_wait([handle = std::weak_ptr(timer), task = std::move(task)](error_code) {
      if (!handle.expired()) task();
    });
    return timer;
  }

  void offload(Lane lane, Task work) override {
    if (lane == Lane::kErrands) return asio::post(helpers_, std::move(work));
    if (lane == Lane::kMail) return asio::post(mail_, std::move(work));
    asio::thread_pool& slow = lane == Lane::kReviews ? reviews_ : imports_;
    asio::post(lane == Lane::kBots ? bots_ : slow, [lane, work = std::move(work)] {
      yield_to_others(lane == Lane::kBots ? 10 : 19);
      work();
    });
  }

  Checked<std::uint16_t> listen_for_http(const std::string& host, std::uint16_t port) override {
    return listen(host, port, "--port",
                  [this](TcpSocket socket) { serve_http(std::move(socket), handler_); });
  }

  Checked<std::uint16_t> listen_for_lines(const std::string& host, std::uint16_t port,
                                          std::string_view flag, Greeter greeter) override {
    return listen(host, port, flag, [greeter = std::move(greeter)](TcpSocket socket) {
      serve_lines(std::move(socket), greeter);
    });
  }

  void run(Handler handler) override {
    handler_ = std::move(handler);
    signals_.async_wait([this](error_code, int) { context_.stop(); });
    for (Door& door : doors_) accept(door);
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        // One request's failure ends its connection, not everybody's game.
        spdlog::error("unexpected failure: {}", error.what());
      }
    }
    doors_.clear();
    for (asio::thread_pool* pool : {&helpers_, &bots_, &reviews_, &imports_, &mail_}) {
      pool->stop();
      pool->join();
    }
  }

 private:
  struct Door {
    tcp::acceptor acceptor;
    std::function<void(TcpSocket)> serve;
    Timer pause;
  };

  Checked<std::uint16_t> listen(const std::string& host, std::uint16_t port, std::string_view flag,
                                std::function<void(TcpSocket)> serve) {
    try {
      const auto found = tcp::resolver(context_).resolve(host, std::to_string(port));
      doors_.push_back({tcp::acceptor(context_, found.begin()->endpoint()), std::move(serve)});
      return doors_.back().acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
      const bool taken = error.code() == asio::error::address_in_use;
      return refuse(
          Code::kUnavailable,
          fmt::format("cannot listen on {} port {}: {}{}", host, port, error.code().message(),
                      taken ? fmt::format("; choose another with {}", flag) : ""));
    }
  }

  void accept(Door& door) {
    door.acceptor.async_accept([this, &door](error_code error, TcpSocket socket) {
      if (error) {
        // Most likely there are no descriptors left, and trying again at once would spin.
        spdlog::warn("cannot accept a connection: {}", error.message());
        door.pause = after(500, [this, &door] { accept(door); });
        return;
      }
      accept(door);
      if (!socket.set_option(tcp::no_delay(true), error)) door.serve(std::move(socket));
    });
  }

  Handler handler_;
  asio::io_context context_{1};
  asio::thread_pool helpers_{kHelperThreads};
  asio::thread_pool bots_{std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1};
  asio::thread_pool reviews_{1};
  asio::thread_pool imports_{1};
  asio::thread_pool mail_{1};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  std::list<Door> doors_;
};

}  // namespace

std::unique_ptr<Server> Server::create() { return std::make_unique<AsioServer>(); }

}  // namespace parlor::net
