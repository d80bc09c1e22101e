#include "net/metrics.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace parlor::net {
namespace {

constexpr const char* kDescriptorFolder = "/proc/self/fd";

std::int64_t resident_bytes() {
  std::int64_t all_pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::int64_t open_descriptors() {
  // Since Linux 6.2 the folder's size is the count, which spares the loop a long listing.
  struct stat folder{};
  if (stat(kDescriptorFolder, &folder) == 0 && folder.st_size > 0) return folder.st_size;
  std::error_code ignored;
  return std::distance(std::filesystem::directory_iterator(kDescriptorFolder, ignored), {});
}

std::string metric_heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

}  // namespace

Metrics::Metrics() {
  counter("process_cpu_seconds_total", "Processor time of all threads",
          [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; });
  gauge("process_start_time_seconds", "When the server started, in seconds since 1970",
        [started = std::time(nullptr)] { return started; });
  gauge("process_max_fds", "The limit on descriptors", [] {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
  });
  if (access(kDescriptorFolder, R_OK) != 0) return;
  gauge("process_open_fds", "Open descriptors", open_descriptors);
  gauge("process_resident_memory_bytes", "Resident memory", resident_bytes);
}

void Metrics::count_request(std::string_view method, std::string_view route, int status,
                            double seconds) {
  Requests& requests = requests_[fmt::format(R"(method="{}",route="{}")", method, route)];
  ++requests.by_status[status];
  ++requests.count;
  requests.seconds += seconds;
  for (std::size_t bucket = 0; bucket < kBuckets.size(); ++bucket) {
    if (seconds <= kBuckets.at(bucket)) ++requests.within.at(bucket);
  }
}

std::string Metrics::text() const {
  std::string text;
  std::string_view last_name;
  for (const auto& [type, name, help, label, read] : series_) {
    if (name != last_name) text += metric_heading(name, type, help);
    last_name = name;
    text += name;
    if (!label.name.empty()) text += fmt::format(R"({{{}="{}"}})", label.name, label.value);
    text += fmt::format(" {}\n", read());
  }

  constexpr std::string_view kTotal = "parlor_http_requests_total";
  text += metric_heading(kTotal, "counter", "Requests that were answered");
  for (const auto& [labels, requests] : requests_) {
    for (const auto& [status, count] : requests.by_status)
      text += fmt::format("{}{{{},status=\"{}\"}} {}\n", kTotal, labels, status, count);
  }

  constexpr std::string_view kTime = "parlor_http_request_duration_seconds";
  text += metric_heading(kTime, "histogram", "From a request's headers to its response");
  for (const auto& [labels, requests] : requests_) {
    for (std::size_t bucket = 0; bucket < kBuckets.size(); ++bucket) {
      text += fmt::format("{}_bucket{{{},le=\"{}\"}} {}\n", kTime, labels, kBuckets.at(bucket),
                          requests.within.at(bucket));
    }
    text +=
        fmt::format("{0}_bucket{{{1},le=\"+Inf\"}} {2}\n{0}_sum{{{1}}} {3}\n{0}_count{{{1}}} {2}\n",
                    kTime, labels, requests.count, requests.seconds);
  }
  return text;
}

}  // namespace parlor::net
