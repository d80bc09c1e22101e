#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::net {

/// The metrics that Prometheus scrapes. Only the loop may use them.
class Metrics {
 public:
  struct Label {
    std::string_view name;
    std::string_view value;
  };

  /// Registers the standard metrics of the process.
  Metrics();

  /// `read` returns a number, and is called on the loop at each scrape. The texts must be literals,
  /// and the series of one name must be added one after another.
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

  /// `method` and `route` become labels, so neither may be text from the client.
  void count_request(std::string_view method, std::string_view route, int status, double seconds);

  /// Returns all metrics in Prometheus's text format.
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
  /// The key is the text of the labels.
  std::map<std::string, Requests> requests_;
};

}  // namespace parlor::net
