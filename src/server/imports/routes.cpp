#include <fmt/format.h>

#include <array>

#include "base/encoding.h"
#include "base/text.h"
#include "server/api/route.h"
#include "server/tables/json.h"
#include "net/wire/parts.h"

namespace parlor::net {
namespace {

std::string outcome_json(const ImportOutcome& outcome) {
  Body body;
  body.add("game", or_null(std::string(outcome.rules == nullptr ? "" : outcome.rules->name)));
  if (!outcome.filed)
    return body.add("status", "failed").add_json("error", error_body(outcome.filed.error())).text();
  // Whether somebody else has the game is none of the caller's business.
  return body.add("status", outcome.filed->is_new_to_owner ? "imported" : "skipped")
      .add("id", outcome.filed->public_id)
      .text();
}

std::string import_json(const ImportListing& row) {
  const GameListing& game = row.game;
  Outcome outcome{.ending = game.progress.ending};
  boost::json::array seats;
  for (const SeatRow& seat : game.seats) {
    seats.push_back(boost::json::object{{"seat", seats.size()},
                                        {"name", or_null(seat.player.value_or(Player()).name)},
                                        {"rank", or_null(row.ranks.at(seats.size()))}});
    outcome.results.push_back(seat.result);
  }
  Body body;
  body.add("id", game.public_id)
      .add("game", game.kind)
      .add("status", name_of(game.progress.status))
      .add("number_of_moves", game.progress.moves)
      .add("seats", seats)
      .add("format", row.format)
      .add("source", row.source)
      .add("played_on", or_null(row.played_on))
      .add("added_at", row.added_at);
  if (game.progress.status == GameStatus::kFinished) add_outcome(body, outcome);
  return body.text();
}

void import_file(const Call& call) {
  const auto name = call.request.text_parameter("name");
  if (!name) return call.refuse(name.error());
  const auto encoding = call.request.text_parameter("encoding");
  if (const auto known = encoding.and_then(check_encoding); !known)
    return call.refuse(known.error());
  const auto reply = call.reply([club = call.club](const std::vector<ImportOutcome>& games) {
    for (const ImportOutcome& game : games) {
      if (game.filed && game.filed->was_completed) club->tables().forget(game.filed->public_id);
    }
    return Response{.body = Body().add_json("games", array_of(games, outcome_json)).text()};
  });
  call.club->imports().take(
      call.caller->player.id, *name, call.request.body, *encoding,
      [reply](Result<std::vector<ImportOutcome>> games) {
        if (!games && games.error().reason == kWrongEncoding)
          games.error().message =
              games.error().message.english() +
              ": save it as UTF-8, or name its encoding, as in ?encoding=windows-1252";
        reply(games);
      });
}

Result<ImportSearch> search_in(const Call& call) {
  const auto text = call.request.text_parameter("q");
  if (!text) return propagate(text);
  const auto offset = offset_of(call);
  if (!offset) return propagate(offset);
  ImportSearch search{.kind = std::string(call.request.parameter("game").value_or("")),
                      .offset = *offset,
                      .limit = kRowsInAPage + 1};
  if (const auto rules = find_rules(call.club->services().registry, search.kind);
      !rules && !search.kind.empty())
    return propagate(rules);
  const std::string words = fold_case(*text);
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty()) search.words.emplace_back(word);
  }
  if (search.words.size() > kMostSearchWords)
    return refuse(Code::kMalformed, fmt::format("a search has at most {} words", kMostSearchWords));
  return search;
}

void list_imports(const Call& call) {
  auto search = search_in(call);
  if (!search) return call.refuse(search.error());
  call.club->services().store->imports().list(
      call.caller->player.id, *std::move(search),
      page_reply<ImportListing>(call, [](std::span<const ImportListing> games, bool more) {
        return Body().add_json("games", array_of(games, import_json)).add("more", more).text();
      }));
}

void remove_import(const Call& call) {
  call.club->services().store->imports().remove(
      call.caller->player.id, call.id, call.reply([club = call.club, id = call.id](bool deleted) {
        if (deleted) club->tables().forget(id);
        return Response{.body = "{}"};
      }));
}

constexpr std::array kImportRoutes = {
    Route{"POST", kUploadRoute, import_file, Route::Needs::kLogin, Route::Counts::kUpload},
    Route{"GET", "/imports", list_imports, Route::Needs::kLogin, Route::Counts::kLookup},
    Route{"DELETE", "/imports/{id}", remove_import, Route::Needs::kLogin},
};

}  // namespace

std::span<const Route> import_routes() { return kImportRoutes; }

}  // namespace parlor::net
