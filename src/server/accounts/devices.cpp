#include "server/accounts/devices.h"

#include <algorithm>
#include <array>
#include <span>

#include "server/accounts/names.h"

namespace parlor {
namespace {

struct AgentMarker {
  std::string_view mark;
  std::string_view name;
};

/// The order matters, since each browser's header also names those after it.
constexpr std::array<AgentMarker, 7> kBrowsers = {{{"Edg", "Edge"},
                                                   {"OPR/", "Opera"},
                                                   {"Firefox/", "Firefox"},
                                                   {"FxiOS/", "Firefox"},
                                                   {"Chrome/", "Chrome"},
                                                   {"CriOS/", "Chrome"},
                                                   {"Safari/", "Safari"}}};
constexpr std::array<AgentMarker, 7> kSystems = {{{"Android", "Android"},
                                                  {"iPhone", "iPhone"},
                                                  {"iPad", "iPad"},
                                                  {"CrOS", "ChromeOS"},
                                                  {"Windows", "Windows"},
                                                  {"Macintosh", "Mac"},
                                                  {"Linux", "Linux"}}};

std::string_view first_named(std::span<const AgentMarker> markers, std::string_view agent) {
  const auto found = std::ranges::find_if(markers, [agent](const AgentMarker& marker) {
    return agent.find(marker.mark) != std::string_view::npos;
  });
  return found == markers.end() ? "" : found->name;
}

}  // namespace

std::string device_name(std::string_view agent) {
  const std::string_view browser = first_named(kBrowsers, agent);
  const std::string_view system = first_named(kSystems, agent);
  if (browser.empty()) return clean_name(agent.substr(0, agent.find('/'))).value_or("");
  return system.empty() ? std::string(browser) : fmt::format("{} on {}", browser, system);
}

}  // namespace parlor
