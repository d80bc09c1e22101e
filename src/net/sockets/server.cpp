#include "net/sockets/server.h"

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
#include <cstdlib>
#include <ctime>
#include <future>
#include <list>
#include <optional>
#include <thread>

#include "base/clock.h"
#include "base/cores.h"
#include "net/sockets/connections.h"

namespace parlor::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// A password takes 64 MiB while it is hashed, so this bounds memory too.
constexpr std::size_t kRequestThreads = 2;

/// Only Linux gives each thread a niceness of its own.
void set_niceness([[maybe_unused]] int niceness) {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

constexpr std::size_t kTableThreads = 2;

std::size_t threads_for_bots() {
  return std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1;
}

/// This clock runs on while the machine sleeps, so that sleep is not mistaken for a step of the
/// system's clock.
Millis time_since_boot() {
  timespec time{};
#ifdef CLOCK_BOOTTIME
  clock_gettime(CLOCK_BOOTTIME, &time);
#else
  clock_gettime(CLOCK_MONOTONIC, &time);
#endif
  return (time.tv_sec * kSecond) + (time.tv_nsec / 1'000'000);
}

/// How long requests in flight get after a signal. A write to a locked database fails sooner.
constexpr Millis kLongestDrain = 4000;
/// The process exits after this long, whatever a thread is waiting for. That loses no data.
constexpr std::chrono::seconds kLongestStop(5);
constexpr Millis kDrainCheckEvery = 5;

constexpr std::size_t kMostScrapers = 16;
/// Reserved for the database, mail, push, outside bots, scrapers and rejected connections.
constexpr rlim_t kSpareDescriptors = 128;

/// Raises the limit on descriptors to its maximum, and returns how many players' connections fit.
std::size_t raise_descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  const rlim_t descriptors = (setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised : limit).rlim_cur;
  return descriptors - std::min(kSpareDescriptors, descriptors / 4 * 3);
}

class AsioServer final : public Server {
 public:
  explicit AsioServer(ServerSettings settings) : state_{std::move(settings), this} {}

  [[nodiscard]] Millis now() const override { return time_at_boot_ + monotonic(); }
  [[nodiscard]] Millis monotonic() const override { return time_since_boot(); }
  [[nodiscard]] Millis system_time() const override { return time_now(); }
  void step_time(Millis step) override { time_at_boot_ += step; }

  [[nodiscard]] std::size_t bot_threads() const override { return threads_for_bots(); }

  void post(Task task) override { asio::post(context_, std::move(task)); }

  Timer after(Millis delay, Task task) override {
    auto timer = std::make_shared<asio::steady_timer>(context_, std::chrono::milliseconds(delay));
    // A timer that is dropped after it has expired, but before this handler runs, reports no error.
    timer->async_wait([handle = std::weak_ptr(timer), task = std::move(task)](error_code) {
      if (!handle.expired()) task();
    });
    return timer;
  }

  void offload(Lane lane, Task work) override {
    const auto run_on = [&work](asio::thread_pool& pool, int niceness) {
      asio::post(pool, [niceness, work = std::move(work)] {
        set_niceness(niceness);
        work();
      });
    };
    switch (lane) {
      case Lane::kRequests: return run_on(requests_, 10);
      case Lane::kTables: return run_on(tables_, 1);
      case Lane::kBots: return run_on(bots_, 10);
      case Lane::kAnalysis: return run_on(analysis_, 14);
      case Lane::kReviews: return run_on(reviews_, 19);
      case Lane::kImports: return run_on(imports_, 19);
      case Lane::kMail: return run_on(mail_, 10);
      case Lane::kPush: return run_on(push_, 10);
      case Lane::kPrograms:
        return run_on(programs_ ? *programs_ : programs_.emplace(kProgramThreads), 10);
    }
  }

  Result<std::uint16_t> listen_for_http(const std::string& host, std::uint16_t port) override {
    return listen(host, port, "--port", Channel::kHttp,
                  [this](TcpSocket socket, ConnectionSlot slot, const std::string& peer) {
                    serve_http(std::move(socket), std::move(slot), peer, handler_);
                  });
  }

  Result<std::uint16_t> listen_for_metrics(const std::string& host, std::uint16_t port,
                                           Handler handler) override {
    metrics_handler_ = std::move(handler);
    return listen(host, port, "--metrics-port", Channel::kMetrics,
                  [this](TcpSocket socket, ConnectionSlot slot, const std::string& peer) {
                    serve_http(std::move(socket), std::move(slot), peer, metrics_handler_);
                  });
  }

  Result<std::uint16_t> listen_for_lines(const std::string& host, std::uint16_t port,
                                         Channel channel,
                                         SocketHandlerFactory make_handler) override {
    return listen(host, port, channel == Channel::kMjai ? "--mjai-port" : "--line-port", channel,
                  [make_handler = std::move(make_handler)](TcpSocket socket, ConnectionSlot slot,
                                                           const std::string& peer) {
                    serve_lines(std::move(socket), std::move(slot), make_handler(peer));
                  });
  }

  [[nodiscard]] std::size_t connections(Channel channel) const override {
    return state_.count(channel);
  }
  [[nodiscard]] std::size_t most_connections() const override { return most_connections_; }

  void run(Handler handler, Task on_signal) override {
    handler_ = std::move(handler);
    signals_.async_wait([this, on_signal = std::move(on_signal)](error_code, int) {
      drain();
      on_signal();
    });
    for (Listener& listener : listeners_) accept(listener);
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        // An exception ends only its own connection, and the loop goes on.
        spdlog::error("unexpected failure: {}", error.what());
      }
    }
    listeners_.clear();
    for (asio::thread_pool* pool :
         {&requests_, &tables_, &bots_, &analysis_, &reviews_, &imports_, &mail_, &push_}) {
      pool->stop();
      pool->join();
    }
    // Its queued work ends the processes, so that is not dropped.
    if (programs_) programs_->join();
  }

 private:
  using Serve = std::function<void(TcpSocket, ConnectionSlot, const std::string& peer)>;

  struct Listener {
    tcp::acceptor acceptor;
    Channel channel;
    Serve serve;
    Timer pause;
  };

  Result<std::uint16_t> listen(const std::string& host, std::uint16_t port, std::string_view flag,
                               Channel channel, Serve serve) {
    try {
      const auto found = tcp::resolver(context_).resolve(host, std::to_string(port));
      listeners_.push_back(
          {tcp::acceptor(context_, found.begin()->endpoint()), channel, std::move(serve)});
      return listeners_.back().acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
      const bool taken = error.code() == asio::error::address_in_use;
      return refuse(Code::kUnavailable,
                    plain("cannot listen on {} port {}: {}{}", host, port, error.code().message(),
                          taken ? fmt::format("; choose another with {}", flag) : ""));
    }
  }

  void accept(Listener& listener) {
    listener.acceptor.async_accept(context_, [this, &listener](error_code error, TcpSocket socket) {
      if (!listener.acceptor.is_open()) return;
      if (error) {
        // Most likely there are no descriptors left, and trying again at once would spin.
        spdlog::warn("cannot accept a connection: {}", error.message());
        listener.pause = after(500, [this, &listener] { accept(listener); });
        return;
      }
      accept(listener);
      if (!socket.set_option(tcp::no_delay(true), error))
        admit_connection(listener, std::move(socket));
    });
  }

  void admit_connection(const Listener& listener, TcpSocket socket) {
    error_code error;
    const std::string peer = normalize_address(socket.remote_endpoint(error).address().to_string());
    if (error) return;
    auto place = place_for(listener.channel, peer);
    if (!place)
      return reject_connection(std::move(socket), state_, listener.channel, place.error());
    listener.serve(std::move(socket), {&state_, listener.channel, *std::move(place)}, peer);
  }

  Result<Occupancy::Place> place_for(Channel channel, const std::string& peer) {
    // Scrapers have room of their own, so that a full server can be seen to be full.
    const bool is_scraper = channel == Channel::kMetrics;
    if (is_scraper ? state_.count(channel) >= kMostScrapers
                   : players_connections() >= most_connections_) {
      state_.limits->note(Limit::kAllConnections);
      return refuse(Code::kUnavailable, tr("the server has no room for another connection"));
    }
    if (is_scraper || (channel == Channel::kHttp && state_.proxies.include(peer)))
      return Occupancy::Place();
    return state_.limits->connect(peer);
  }

  [[nodiscard]] std::size_t players_connections() const {
    return state_.count(Channel::kHttp) + state_.count(Channel::kWebSocket) +
           state_.count(Channel::kLine) + state_.count(Channel::kMjai);
  }

  void drain() {
    // A second signal exits directly, since the loop may have ended by then.
    for (const int number : {SIGINT, SIGTERM})
      static_cast<void>(std::signal(number, [](int) { std::_Exit(0); }));
    watchdog_ = std::async(std::launch::async, [ended = alive_.get_future()] {
      if (ended.wait_for(kLongestStop) != std::future_status::timeout) return;
      spdlog::warn("stopped without waiting for the last of the work");
      std::_Exit(0);
    });
    spdlog::info("stopping");
    state_.draining = true;
    for (Listener& listener : listeners_) {
      if (listener.channel == Channel::kMetrics) continue;
      listener.pause.reset();
      listener.acceptor.close();
    }
    drain_deadline_ = after(kLongestDrain, [this] {
      spdlog::warn("connections that were cut off: {}", players_connections());
      context_.stop();
    });
    for (Connection& connection : state_.connections) connection.begin_drain();
    stop_once_drained();
  }

  void stop_once_drained() {
    drain_check_ = after(kDrainCheckEvery, [this] {
      players_connections() == 0 ? context_.stop() : stop_once_drained();
    });
  }

  /// These two are destroyed last. Breaking the promise ends the watchdog.
  std::future<void> watchdog_;
  std::promise<void> alive_;
  ServerState state_;
  Millis time_at_boot_ = time_now() - time_since_boot();
  std::size_t most_connections_ = raise_descriptor_limit();
  Handler handler_;
  Handler metrics_handler_;
  asio::io_context context_{1};
  asio::thread_pool requests_{kRequestThreads};
  asio::thread_pool tables_{kTableThreads};
  asio::thread_pool bots_{threads_for_bots()};
  asio::thread_pool analysis_{threads_for_bots()};
  asio::thread_pool reviews_{usable_cores()};
  asio::thread_pool imports_{1};
  asio::thread_pool mail_{1};
  asio::thread_pool push_{kPushThreads};
  /// Most servers have no outside bots, and never need these threads.
  std::optional<asio::thread_pool> programs_;
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  std::list<Listener> listeners_;
  Timer drain_deadline_;
  Timer drain_check_;
};

}  // namespace

std::unique_ptr<Server> Server::create(ServerSettings settings) {
  return std::make_unique<AsioServer>(std::move(settings));
}

}  // namespace parlor::net
