#include "server/accounts/names.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/crypto.h"
#include "base/one_line.h"
#include "base/text.h"
#include "server/tables/bots/bots.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestName = 40;
constexpr std::size_t kShortestPassword = 8;
constexpr std::size_t kLongestPassword = 256;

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

Result<std::string> clean_name(std::string_view name) {
  std::string clean = to_nfc(trimmed(name));
  const auto length = length_as_line(clean);
  if (!length) {
    return refuse(Code::kBadName, tr("a name is one line of text, without control characters"));
  }
  if (name_key(clean).empty() || *length > kLongestName) {
    return refuse(Code::kBadName, tr("a name has 1 to 40 characters"));
  }
  return clean;
}

std::string name_key(std::string_view name) { return std::string(trimmed(fold_case(name))); }

Result<std::string> clean_password(std::string_view password) {
  std::string clean = to_nfc(password);
  const std::size_t length = code_points(clean).value_or(U"").size();
  if (length < kShortestPassword || length > kLongestPassword)
    return refuse(Code::kBadPassword, tr("a password has 8 to 256 characters"));
  return clean;
}

Result<std::string> clean_player_name(std::string_view name, Registry registry) {
  auto clean = clean_name(name);
  if (!clean) return clean;
  const std::string key = name_key(*clean);
  bool is_reserved = key == name_key(kFormerPlayer);
  for (const Rules* rules : registry) {
    std::vector<std::string_view> bots = bots_of(*rules);
    for (Level level = 1; rules->bot != nullptr && level <= rules->bot->ladder.master(); ++level)
      bots.push_back(numbered_name(level));
    for (const std::string_view bot : bots)
      is_reserved = is_reserved || key == name_key(find_bot(*rules, bot).value().name);
  }
  if (is_reserved)
    return refuse(Code::kNameTaken,
                  tr("the server itself uses the name {name}", in_quotes(*clean)));
  return clean;
}

std::string made_up_password() {
  constexpr std::string_view kUnmistakable = "23456789abcdefghjkmnpqrstuvwxyz";
  std::string password;
  while (password.size() < 14) {
    const char next = random_token(1).front();
    if (password.size() % 5 == 4) password += '-';
    if (kUnmistakable.find(next) != std::string_view::npos) password += next;
  }
  return password;
}

std::string device_name(std::string_view agent) {
  const std::string_view browser = first_named(kBrowsers, agent);
  const std::string_view system = first_named(kSystems, agent);
  if (browser.empty()) return clean_name(agent.substr(0, agent.find('/'))).value_or("");
  return system.empty() ? std::string(browser) : fmt::format("{} on {}", browser, system);
}

}  // namespace parlor
