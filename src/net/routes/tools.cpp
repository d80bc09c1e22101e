#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/tool.h"
#include "server/api/route.h"

namespace parlor::net {
namespace {

void ask_tool(const Call& call) {
  for (const Rules* rules : call.club->services().registry) {
    const auto tool = std::ranges::find(rules->tools, call.id, &Tool::name);
    if (tool == rules->tools.end()) continue;
    const auto answer = (*tool)->answer(call.request.body);
    return answer ? call.respond({.body = *answer}) : call.refuse(answer.error());
  }
  call.refuse({Code::kNotFound, "there is no tool " + in_quotes(call.id)});
}

constexpr std::array kToolRoutes = {Route{"POST", "/tools/{id}", ask_tool}};

}  // namespace

std::span<const Route> tool_routes() { return kToolRoutes; }

}  // namespace parlor::net
