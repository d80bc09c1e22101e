#include "server/tournaments/next_round.h"

#include <algorithm>

#include "server/tournaments/knockout.h"
#include "server/tournaments/pairing/groups.h"
#include "server/tournaments/pairing/pairs.h"
#include "server/tournaments/standings.h"

namespace parlor::tournaments {
namespace {

/// A substitute inherits the meetings of the slot, so that a schedule stays whole.
Field field_of(const Tournament& tournament, const std::vector<const Entrant*>& active) {
  std::map<std::int64_t, std::size_t> by_slot;
  for (const Entrant* entrant : active) by_slot.emplace(entrant->slot, by_slot.size());
  const auto index_of = [&](EntrantId entrant) {
    const auto found = by_slot.find(tournament.entrants.at(entrant).slot);
    return found == by_slot.end() ? std::nullopt : std::optional(found->second);
  };
  Field field(active.size(), tournament.settings.seats);
  field.rounds_played = tournament.rounds.size();
  if (const auto rounds = tournament.settings.rounds) field.rounds_planned = *rounds;
  for (const TournamentTable& table : tournament.tables) {
    std::vector<std::optional<std::size_t>> seated(table.seats.size());
    std::ranges::transform(table.seats, seated.begin(), index_of, &TableSeat::entrant);
    field.add_table(seated);
  }
  for (const TournamentRound& round : tournament.rounds) {
    for (const EntrantId bye : round.byes) {
      if (const auto index = index_of(bye)) ++field.contenders[*index].byes;
    }
  }
  if (!tournament.is(TournamentFormat::kSwiss)) return field;
  for (const Standing& standing : standings_of(tournament)) {
    if (!standing.entrant->withdrawn)
      field.contenders[by_slot.at(standing.entrant->slot)].points = standing.points;
  }
  return field;
}

Pairing pairing_of(const Tournament& tournament, const Field& field) {
  if (field.table_size > 2) {
    Random random = Deal(tournament.public_id).stream(Purpose::kSeating, field.rounds_played);
    return seat_groups(field, random);
  }
  return tournament.is(TournamentFormat::kRoundRobin) ? round_robin_pairs(field)
                                                      : swiss_pairs(field);
}

bool is_complete(const Tournament& tournament) {
  if (std::ssize(tournament.rounds) >= tournament.settings.rounds.value_or(kMostRounds))
    return true;
  if (tournament.rounds.empty()) return false;
  if (tournament.is(TournamentFormat::kKnockout))
    return next_knockout_round(tournament).tables.empty();
  return tournament.is(TournamentFormat::kRoundRobin) && !tournament.settings.rounds &&
         field_of(tournament, tournament.active()).fewest_meetings() > 0;
}

}  // namespace

Result<> check_next_round(const Tournament& tournament) {
  if (tournament.is(TournamentFormat::kLeague))
    return refuse(Code::kNotNow, tr("a league has no rounds"), "league");
  const auto missing = tournament.missing_results();
  if (missing > 0) {
    return refuse(
        Code::kNotNow,
        tr("round {round} still lacks results: {count}", tournament.rounds.size(), missing),
        "missing_result");
  }
  if (is_complete(tournament))
    return refuse(Code::kNotNow, tr("all rounds have been played"), "complete");
  if (tournament.active().size() < tournament.settings.seats) {
    return refuse(Code::kNotNow,
                  tr("a round needs at least {count} entrants", tournament.settings.seats),
                  "too_few");
  }
  return {};
}

Result<RoundPlan> plan_next_round(const Tournament& tournament) {
  if (const auto due = check_next_round(tournament); !due) return propagate(due);
  if (tournament.is(TournamentFormat::kKnockout)) return next_knockout_round(tournament);
  const std::vector<const Entrant*> active = tournament.active();
  const Pairing pairing = pairing_of(tournament, field_of(tournament, active));
  const auto ids_of = [&active](const std::vector<std::size_t>& indexes) {
    std::vector<EntrantId> ids(indexes.size());
    std::ranges::transform(indexes, ids.begin(),
                           [&active](std::size_t index) { return active[index]->id; });
    return ids;
  };
  RoundPlan plan{.byes = ids_of(pairing.byes)};
  for (const auto& table : pairing.tables) plan.tables.push_back({ids_of(table)});
  return plan;
}

}  // namespace parlor::tournaments
