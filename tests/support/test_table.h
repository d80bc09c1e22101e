#pragma once

#include <string>
#include <vector>

#include "records/file.h"
#include "server/replays/audit.h"
#include "server/replays/replays.h"
#include "support/test_server.h"

namespace parlor::test {

/// The people at one table, by seat.
struct TestTable {
  TestTable(TestServer& at, const TableRequest& request, std::string_view pace = kInstantPace)
      : server(&at), seated(at.start(request, pace)) {}

  [[nodiscard]] State state(Seat seat = 0) const {
    return server->state(seated.id, seated.players.at(seat).id);
  }
  [[nodiscard]] std::optional<Prompt> prompt(Seat seat) const { return state(seat).update.prompt; }
  [[nodiscard]] Folded view(Seat seat = 0) const { return folded_from(state(seat).update.events); }
  [[nodiscard]] StoredGame stored() const { return server->stored(seated.id); }
  /// As `GET /me/games` would give it.
  [[nodiscard]] Millis time_left(Seat seat) const {
    return stored().snapshot.seats.at(seat).deadline.value() - server->loop.now();
  }
  [[nodiscard]] std::string record() const {
    return must(record_of(server->games, stored(), "parlor", true));
  }

  /// Without an action, the first legal one.
  void act(Seat seat, const std::string& action = {}) const {
    const Prompt asked = prompt(seat).value();
    must(server->submit(seated.id, action_entry(seated.players.at(seat), asked.id,
                                                action.empty() ? asked.actions.front() : action)));
  }
  [[nodiscard]] std::string try_command(Seat seat, std::string_view name) const {
    return refusal_of(command_entry(seated.players.at(seat), name).and_then([this](const Entry& e) {
      return server->submit(seated.id, e);
    }));
  }
  void command(Seat seat, std::string_view name) const {
    ASSERT_EQ(try_command(seat, name), "accepted") << name;
  }
  void expect_consistent() const {
    EXPECT_THAT(audit(server->games, stored()), IsEmpty());
    must(read_records(record(), server->games,
                      [](const Record& written) { must(play(written).status); }));
  }

  TestServer* server;
  TestServer::Seated seated;
};

}  // namespace parlor::test
