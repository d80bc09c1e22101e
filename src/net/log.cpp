#include "net/log.h"

#include <fmt/chrono.h>
#include <spdlog/formatter.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace parlor::net {
namespace {

/// In spdlog's order.
constexpr std::array<std::string_view, spdlog::level::n_levels> kLogLevels = {
    "debug", "debug", "info", "warn", "error", "error", "error"};

/// What this thread is logging, since spdlog hands a formatter nothing but text.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local const AnsweredRequest* current_request = nullptr;

std::string as_utf8(std::string_view bytes) {
  if (code_points(bytes)) return std::string(bytes);
  std::string text;
  for (const char& byte : bytes)
    text += static_cast<unsigned char>(byte) < 0x80 ? std::string_view(&byte, 1) : "\uFFFD";
  return text;
}

std::string json_entry(std::string_view time, std::string_view level, std::string_view message) {
  std::string line = fmt::format(R"({{"time":"{}","level":"{}","message":)", time, level);
  append_json_string(line, message);
  if (const AnsweredRequest* request = current_request) {
    line += fmt::format(R"(,"client":"{}","method":"{}","route":"{}","status":{},"ms":{:.3f})",
                        request->client, request->method, request->route, request->status,
                        request->seconds * 1000);
  }
  return line + "}\n";
}

std::string text_entry(std::string_view time, std::string_view level, std::string_view message) {
  std::string line = fmt::format("{} {} {}", time, level, one_line(message, message.size()));
  if (const AnsweredRequest* request = current_request) {
    line += fmt::format(" client={} method={} route={} status={} ms={:.3f}", request->client,
                        request->method, request->route, request->status, request->seconds * 1000);
  }
  return line + '\n';
}

class LogFormatter final : public spdlog::formatter {
 public:
  explicit LogFormatter(bool json) : json_(json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const auto millis =
        std::chrono::duration_cast<std::chrono::milliseconds>(entry.time.time_since_epoch())
            .count();
    const std::string line = (json_ ? json_entry : text_entry)(
        fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(millis / 1000), millis % 1000),
        kLogLevels.at(entry.level), as_utf8({entry.payload.data(), entry.payload.size()}));
    out.append(line);
  }

  [[nodiscard]] std::unique_ptr<spdlog::formatter> clone() const override {
    return std::make_unique<LogFormatter>(json_);
  }

 private:
  bool json_;
};

}  // namespace

Result<> start_log(std::string_view format, std::string_view level) {
  if (format != "text" && format != "json")
    return refuse(Code::kMalformed,
                  plain("--log-format takes text or json, not {}", in_quotes(format)));
  const auto* const found = std::ranges::find(kLogLevels, level);
  if (found == kLogLevels.end()) {
    return refuse(Code::kMalformed,
                  plain("--log-level takes debug, info, warn or error, not {}", in_quotes(level)));
  }
  spdlog::set_formatter(std::make_unique<LogFormatter>(format == "json"));
  spdlog::set_level(static_cast<spdlog::level::level_enum>(found - kLogLevels.begin()));
  return {};
}

void log_request(const AnsweredRequest& request) {
  current_request = &request;
  spdlog::debug("request");
  current_request = nullptr;
}

}  // namespace parlor::net
