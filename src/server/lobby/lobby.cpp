#include "server/api/route.h"
#include "server/chat/room_stream.h"
#include "server/tables/json.h"
#include "server/tables/sql/listings.h"

namespace parlor {
namespace {

constexpr std::size_t kTablesInTheLobby = 50;

struct LobbyJson {
  std::vector<ListingJson> open, playing;
};
BOOST_DESCRIBE_STRUCT(LobbyJson, (), (open, playing))

LobbyJson read_lobby(Connection& db) {
  const auto listed = [&db](const char* sql) {
    return listings_json(listings_of(db, db.query(sql, kTablesInTheLobby)), 0);
  };
  return {listed("SELECT id FROM game g WHERE listed AND end_time IS NULL AND status = 'waiting' "
                 "AND EXISTS (SELECT 1 FROM seat WHERE game_id = g.id "
                 "AND player_id IS NULL AND invited_id IS NULL) ORDER BY id DESC LIMIT ?"),
          listed("SELECT id FROM game WHERE listed AND end_time IS NULL AND status = 'playing' "
                 "ORDER BY id DESC LIMIT ?")};
}

Async<LobbyJson> show_lobby(Call& call) { return call.db().read(read_lobby); }

class LobbyStream final : public RoomStream, public std::enable_shared_from_this<LobbyStream> {
 public:
  using RoomStream::RoomStream;

  void on_open(std::weak_ptr<net::Socket> socket) override {
    begin(std::move(socket));
    app().chat.listen(kLobbyRoom, weak_from_this());
    // From here on the client misses nothing, so it may now fetch the earlier messages.
    send_heartbeat();
  }

  void on_message(std::string_view /*message*/, std::function<void()> done) override {
    send(error_message(
        {Code::kMalformed, plain("this stream only sends: write by POST /lobby/chat")}));
    done();
  }
};

Async<> open_lobby_stream(Call& call) {
  co_return upgrade(call, std::make_shared<LobbyStream>(call.app, call.caller));
}

void add_lobby_routes(Routes& routes) {
  routes
      .add("GET /lobby", "The newest listed tables with an open seat, and listed games to watch",
           show_lobby)
      .for_members()
      .limited(RateLimit::kLookup);
  routes.add("GET /lobby/stream", "A WebSocket with the lobby's chat", open_lobby_stream)
      .for_members()
      .answers(101);
}

}  // namespace

Feature lobby_feature() { return {.add_routes = add_lobby_routes}; }

}  // namespace parlor
