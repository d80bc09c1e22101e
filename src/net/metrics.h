#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::net {

/// What Prometheus reads. It lives on the loop.
class Metrics {
 public:
  struct Label {
    std::string_view name;
    std::string_view value;
  };

  /// Begins with the figures of the process.
  Metrics();

  /// `read` gives a number, and is called on the loop at each scrape. The texts are literals, and
  /// the series of one name are added one after another.
  template <class Read>
  void counter(std::string_view name, std::string_view help, Read read, Label label = {}) {
    series_.push_back(
        {"counter", name, help, label, [read] { return static_cast<double>(read()); }});
  }
  template <class Read>
  void gauge(std::string_view name, std::string_view help, Read read, Label label = {}) {
    counter(name, help, read, label);
    series_.back().type = "gauge";
  }

  /// Neither text is the client's own.
  void count_request(std::string_view method, std::string_view route, int status, double seconds);

  /// In Prometheus's text format.
  [[nodiscard]] std::string text() const;

 private:
  static constexpr std::array kBuckets = {0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                          0.1,   0.25,   0.5,   1.0,  2.5,   10.0};

  struct Series {
    std::string_view type;
    std::string_view name;
    std::string_view help;
    Label label;
    std::function<double()> read;
  };
  struct Requests {
    std::map<int, std::uint64_t> by_status;
    /// How many took no longer than each of `kBuckets`.
    std::array<std::uint64_t, kBuckets.size()> within{};
    std::uint64_t count = 0;
    double seconds = 0;
  };

  std::vector<Series> series_;
  /// By their labels.
  std::map<std::string, Requests> requests_;
};

}  // namespace parlor::net
