#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "net/http.h"
#include "server/app.h"
#include "server/line/command.h"

namespace parlor::line {

/// A connection of the line protocol while it is at a table. It sends only events: the game's, and
/// its own for the prompt, the results and errors.
class LineSeat final : public Watcher,
                       public ChatListener,
                       public std::enable_shared_from_this<LineSeat> {
 public:
  /// The rooms of messages that do not come from this table.
  static constexpr std::string_view kFromLobby = "lobby";
  static constexpr std::string_view kDirect = "direct";

  /// A visitor sees what a spectator sees, even at a table where its player has a seat.
  LineSeat(App& app, std::string game, Caller caller, bool visitor,
           std::weak_ptr<net::Socket> socket);

  [[nodiscard]] const std::string& game() const { return game_; }

  /// Calls `done` once the line has been handled.
  void handle_line(const GameLine& line, const Task& done);
  /// Gives up the seat, if the game has not started.
  void leave(const Task& done);

  void send_error(const Refusal& refusal);
  void send_chat(const ChatMessage& message, std::string_view room);

  [[nodiscard]] std::optional<PlayerId> player() const override;
  void on_snapshot(const State& state) override;
  void on_dropped(const Refusal& cause) override;
  void on_update(const Update& update) override;
  [[nodiscard]] bool follows_its_seat() const override { return true; }

  [[nodiscard]] std::optional<PlayerId> reader() const override { return caller_->player.id; }
  void on_chat(const ChatMessage& message) override;

  /// Adds this connection's own objects, for its `ViewDiffer`.
  void show(View& view) const;

 private:
  [[nodiscard]] Result<Entry> entry_for(const GameLine& line) const;
  /// Sends the stored chat messages that it has not sent yet.
  void catch_up_on_chat();
  Object next_note(const ObjectClass& type) { return {&type, ++notes_}; }
  /// Sends `events`, and then whatever has changed in its own objects.
  void send(EventLines events = {});

  App* app_;
  std::string game_;
  Caller caller_;
  bool visitor_;
  std::weak_ptr<net::Socket> socket_;
  /// Null until the snapshot has come.
  const Rules* rules_ = nullptr;
  /// What never changes about the table.
  Facts settings_;
  Update latest_{};
  ViewDiffer differ_{0};
  /// Errors, messages and help that are still to be sent.
  Facts unsent_notes_;
  int notes_ = 0;
  std::set<std::int64_t> chat_sent_;
};

}  // namespace parlor::line
