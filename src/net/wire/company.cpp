#include "net/wire/company.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/parts/statistics.h"
#include "net/wire/parts.h"

namespace parlor::net {
namespace {

/// Without the dust that a long sum of fractions gathers.
std::string figure_json(double figure) { return fmt::format("{:.10g}", figure); }

std::string strangers_listing_json(const GameListing& game) { return listing_json(game, 0); }

Body& add_rating(Body& body, const Rating& rating) {
  return body.add("rating", rating.shown()).add("uncertainty", rating.uncertainty());
}

Body& add_results(Body& body, const Results& results) {
  return body.add("wins", results.wins)
      .add("draws", results.draws)
      .add("losses", results.losses)
      .add_json("points", figure_json(results.points));
}

Body& add_rated_career(Body& body, const RatedCareer& career) {
  add_rating(body.add("rank", or_null(career.rank)), career.rating);
  body.add("conservative", career.rating.conservative()).add("games", career.games);
  return add_results(body, career.results);
}

/// Of the figures as they are shown, so that they add up.
std::optional<long> change_in(const std::optional<SeatRating>& seat) {
  if (!seat || !seat->after) return std::nullopt;
  return seat->after->shown() - seat->rating.shown();
}

std::string seat_rating_json(Seat seat, const std::optional<SeatRating>& rated) {
  Body body;
  body.add("seat", seat);
  if (rated) {
    add_rating(body, rated->rating).add("games", rated->games);
  } else {
    body.add("rating", nullptr).add("uncertainty", nullptr).add("games", nullptr);
  }
  return body.add("change", or_null(change_in(rated))).text();
}

std::string statistics_json(const Rules& rules, const SeatTally& totals) {
  std::vector<std::string> figures;
  for (const Statistic& statistic : rules.statistics) {
    const auto figure = statistic_value(statistic, totals);
    if (!figure) continue;
    figures.push_back(Body()
                          .add("name", statistic.name)
                          .add("title", statistic.title)
                          .add_json("value", figure_json(*figure))
                          .add("share", statistic.is_share)
                          .text());
  }
  return array_of(figures, std::identity());
}

std::string rated_json(const Career& career) {
  if (!career.rated) return "null";
  const auto point_json = [](const RatingAt& point) {
    return add_rating(Body().add("at", point.at), point.rating).text();
  };
  Body body;
  return add_rated_career(body, *career.rated)
      .add_json("graph", array_of(career.graph, point_json))
      .text();
}

std::string career_json(const Rules& rules, const Career& career) {
  const auto count = [&career](std::string_view name) {
    return static_cast<std::int64_t>(count_in(career.totals, name));
  };
  return add_results(
             Body().add("game", rules.name).add("games", count("games")),
             {count("win"), count("draw"), count("lose"), count_in(career.totals, "points")})
      .add_json("statistics", statistics_json(rules, career.totals))
      .add_json("rated", rated_json(career))
      .text();
}

Viewer seat_in(const GameListing& game, std::optional<PlayerId> player) {
  const auto found = std::ranges::find_if(
      game.seats, [player](const SeatRow& row) { return row.player && row.player->id == player; });
  return found == game.seats.end() ? kSpectator : Viewer(found - game.seats.begin());
}

std::string past_game_json(const PastGame& past, PlayerId player, std::optional<PlayerId> reader) {
  const GameListing& game = past.game;
  Seating seating;
  Outcome outcome{.ending = game.progress.ending};
  for (const SeatRow& row : game.seats) {
    seating.push_back(row.player);
    outcome.results.push_back(row.result);
  }
  const Viewer seat = seat_in(game, player);
  Body body;
  body.add("id", or_null(game.listed || seat_in(game, reader) ? game.public_id : ""))
      .add("game", game.kind)
      .add("rated", game.rated)
      .add_json("clock", clock_json(game.clock))
      .add("seats", seats_json(seating, Seating(seating.size())))
      .add("seat", or_null(seat))
      .add("resigned", seat && game.seats[*seat].resigned)
      .add("end_time", or_null(game.progress.end_time))
      .add("change", or_null(change_in(past.rating)));
  add_outcome(body, outcome);
  return body.text();
}

}  // namespace

std::string chat_message(const ChatMessage& message) {
  return Body()
      .add("type", "chat")
      .add("id", message.id)
      .add("player", player_json(message.author))
      .add("text", message.text)
      .add("at", message.at)
      .add("spectator", message.by_spectator)
      .text();
}

std::string chat_removed_message(PlayerId author) {
  return Body().add("type", "chat_removed").add("player_id", author).text();
}

std::string chat_body(std::span<const ChatMessage> messages) {
  return Body().add_json("messages", array_of(messages, chat_message)).text();
}

std::string lobby_body(const LobbyGames& games) {
  return Body()
      .add_json("open", array_of(games.open, strangers_listing_json))
      .add_json("playing", array_of(games.playing, strangers_listing_json))
      .text();
}

std::string ratings_body(std::span<const std::optional<SeatRating>> seats) {
  Seat seat = 0;
  const auto to_json = [&seat](const auto& rated) { return seat_rating_json(seat++, rated); };
  return Body().add_json("ratings", array_of(seats, to_json)).text();
}

std::string leaderboard_body(std::span<const Leader> leaders, bool more) {
  const auto to_json = [](const Leader& leader) {
    return add_rated_career(Body().add("player", player_json(leader.player)), leader.career).text();
  };
  return Body().add_json("leaders", array_of(leaders, to_json)).add("more", more).text();
}

std::string profile_body(Registry registry, const Profile& profile) {
  std::vector<std::string> careers;
  for (const Rules* rules : registry) {
    const auto career = std::ranges::find(profile.careers, rules->name, &Career::kind);
    if (career != profile.careers.end()) careers.push_back(career_json(*rules, *career));
  }
  return Body()
      .add("player", player_json(profile.player))
      .add("bot", or_null(profile.player.bot))
      .add("since", profile.since)
      .add_json("careers", array_of(careers, std::identity()))
      .add_json("playing", array_of(profile.playing, strangers_listing_json))
      .text();
}

std::string past_games_body(std::span<const PastGame> games, PlayerId player,
                            std::optional<PlayerId> reader, bool more) {
  const auto to_json = [=](const PastGame& game) { return past_game_json(game, player, reader); };
  return Body().add_json("games", array_of(games, to_json)).add("more", more).text();
}

}  // namespace parlor::net
