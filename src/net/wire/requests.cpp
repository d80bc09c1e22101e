#include "net/wire/requests.h"

#include "server/app.h"

namespace parlor::net {
namespace {

/// A client may name the seat that it believes it holds, and is refused if it is wrong.
Result<Entry> with_seat(Fields& fields, Result<Entry> entry) {
  const auto seat = fields.integer_if_any("seat");
  if (seat && *seat < 0) return refuse(Code::kMalformed, "seats are counted from 0");
  if (entry) entry->seat = seat;
  return fields.verdict().and_then([&entry] { return std::move(entry); });
}

}  // namespace

Result<TableOrder> read_order(Fields& fields) {
  TableOrder order{.game = fields.text("game"),
                   .seats = fields.texts("seats"),
                   .options = fields.options("options"),
                   .rated = fields.flag("rated"),
                   .listed = fields.flag("listed"),
                   .shuffle_seats = fields.flag("shuffle_seats")};
  if (fields.has("position")) order.position = fields.text("position");
  if (fields.has("seed")) order.seed = fields.text("seed");
  if (fields.has("pace")) order.pace = fields.text("pace");
  bool mixes_days = false;
  fields.within("clock", [&](Fields& clock) {
    order.clock = {clock.time("bank", kSecond), clock.time("increment", kSecond),
                   clock.time("per_move", kSecond)};
    if (!clock.has("days")) return;
    mixes_days = order.clock->is_set() || order.clock->increment != 0;
    order.clock = {.per_move = clock.time("days", kDay)};
    mixes_days = mixes_days || !order.clock->in_days();
  });
  fields.within("from",
                [&order](Fields& from) { order.from = {from.text("game"), from.integer("move")}; });
  // A misspelt field would otherwise start a game that is not the one meant.
  fields.refuse_others();
  if (!fields.verdict()) return propagate(fields.verdict());
  if (mixes_days)
    return refuse(Code::kBadOption, "a clock of days has 1 or more of them, and no other time");
  return order;
}

Result<Entry> read_action(Fields& fields, const Player& player) {
  Result<Entry> entry = Entry{.type = std::string(Entry::kAction),
                              .player = player,
                              .prompt = fields.integer("prompt"),
                              .as_sent = fields.text("action")};
  return with_seat(fields, std::move(entry));
}

Result<Entry> read_command(Fields& fields, const Player& player) {
  return with_seat(fields, command_entry(player, fields.text("command")));
}

Result<Entry> read_entry(Fields& fields, const Player& player) {
  return fields.has("command") ? read_command(fields, player) : read_action(fields, player);
}

}  // namespace parlor::net
