#include "base/text.h"
#include "server/api/route.h"
#include "server/chat/room_stream.h"

namespace parlor {
namespace {

struct ChatTextJson : IgnoresUnknownFields {
  std::string text;
};
BOOST_DESCRIBE_STRUCT(ChatTextJson, (), (text))

struct ChatJson {
  std::vector<ChatMessageJson> messages;
};
BOOST_DESCRIBE_STRUCT(ChatJson, (), (messages))

// The lobby's routes have an empty id, which is `kLobbyRoom`.

Async<ChatJson> read_chat(Call& call) {
  const auto given = call.request.parameter("before");
  const auto before = given ? parse_number<std::int64_t>(*given) : INT64_MAX;
  if (!before) co_return refuse(Code::kMalformed, plain("before is the id of a message"));
  const auto messages = co_await call.app.chat.read(call.id, call.player_id(), *before);
  ChatJson chat;
  std::ranges::transform(messages, std::back_inserter(chat.messages), chat_json);
  co_return chat;
}

Async<ChatMessageJson> write_chat(Call& call, ChatTextJson body) {
  const ChatMessage message = co_await call.app.chat.post(call.id, call.player(), body.text);
  co_return chat_json(message);
}

void add_chat_routes(Routes& routes) {
  constexpr std::string_view kBefore = "Gives the messages before the one with this id";
  routes
      .add("GET /games/{id}/chat", "The latest hundred messages at a table that the caller may see",
           read_chat)
      .for_members()
      .takes<std::int64_t>("before", kBefore);
  routes.add("GET /lobby/chat", "The latest hundred messages in the lobby", read_chat)
      .for_members()
      .takes<std::int64_t>("before", kBefore);
  routes.add("POST /games/{id}/chat", "Write at a table", write_chat)
      .for_players()
      .limited(RateLimit::kMessage)
      .answers(201)
      .may_fail({422});
  routes.add("POST /lobby/chat", "Write in the lobby", write_chat)
      .for_players()
      .limited(RateLimit::kMessage)
      .answers(201)
      .may_fail({422});
}

}  // namespace

Feature chat_feature() { return {.add_routes = add_chat_routes}; }

}  // namespace parlor
