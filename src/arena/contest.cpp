#include "arena/contest.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "arena/interrupt.h"
#include "server/tables/bots/bots.h"

namespace parlor::arena {

Contest::Contest(const Rules& rules, Setup setup, std::vector<Entrant> entrants, std::int64_t games)
    : rules_(&rules),
      setup_(std::move(setup)),
      entrants_(std::move(entrants)),
      tables_(round_robin(entrants_.size(), setup_.seats)) {
  const auto in_round = static_cast<std::int64_t>(tables_.size() * setup_.seats);
  deals_ = (games + in_round - 1) / in_round * std::ssize(tables_);
}

Pairing Contest::seating(std::int64_t deal, std::size_t turn) const {
  Pairing table = tables_[deal % tables_.size()];
  std::ranges::rotate(table, table.begin() + static_cast<std::ptrdiff_t>(turn));
  return table;
}

std::vector<ArenaGame> Contest::play_deal(std::int64_t number,
                                          const RandomPlayer& random_player) const {
  const std::string secret = setup_.secret + '/' + std::to_string(number + 1);
  const Deal deal(secret);
  std::vector<ArenaGame> played(setup_.seats);
  for (std::size_t turn = 0; turn < setup_.seats; ++turn) {
    if (random_player) {
      Random random = deal.stream(Purpose::kBot, turn);
      Playout playout = random_player(deal, random);
      played[turn] = {std::move(playout.outcome), playout.actions, playout.rounds};
      continue;
    }
    Setup setup = setup_;
    setup.secret = secret;
    std::vector<const Entrant*> seated;
    for (const std::size_t entrant : seating(number, turn)) seated.push_back(&entrants_[entrant]);
    played[turn] =
        play_arena_game(*rules_, setup, seated, Deal(secret + '/' + std::to_string(turn)));
  }
  return played;
}

void Contest::count_deal(std::int64_t number, std::vector<ArenaGame>& played, Totals& totals,
                         const Report& report) const {
  const std::size_t seats = setup_.seats;
  const Pairing first = seating(number, 0);
  std::vector<Tally::Game> results(seats);
  for (Seat place = 0; place < seats; ++place) {
    for (std::size_t turn = 0; turn < seats; ++turn)
      results[turn] = {&played[turn].outcome, (place + seats - turn) % seats};
    totals.tallies[first[place]].add_deal(results);
  }
  for (std::size_t turn = 0; turn < seats; ++turn) {
    const Pairing seated = seating(number, turn);
    ++totals.games;
    totals.actions += played[turn].actions;
    totals.rounds += played[turn].rounds;
    for (const ArenaGame::Forfeit& forfeit : played[turn].forfeits)
      ++totals.tallies[seated[forfeit.seat]].forfeits;
    report(static_cast<std::int64_t>((number * seats) + turn + 1), seated, played[turn]);
  }
}

Contest::Totals Contest::run(int jobs, bool journals, const Report& report,
                             const std::optional<Sprt>& sprt) const {
  const bool all_random =
      std::ranges::count(entrants_, kRandomBot, &Entrant::name) == std::ssize(entrants_);
  Totals totals{.tallies = std::vector<Tally>(entrants_.size())};
  std::atomic<std::int64_t> next = 0;
  std::mutex counting;
  const auto work = [&] {
    const bool quick = all_random && !journals && rules_->random_player != nullptr;
    const RandomPlayer random_player = quick ? rules_->random_player(setup_) : RandomPlayer();
    try {
      for (std::int64_t number = next++; number < deals_ && !interrupted(); number = next++) {
        std::vector<ArenaGame> played = play_deal(number, random_player);
        const std::scoped_lock lock(counting);
        count_deal(number, played, totals, report);
        if (!sprt || Sprt::verdict_of(totals.log_ratio) != Sprt::Verdict::kOpen) continue;
        totals.log_ratio = sprt->log_ratio(totals.tallies.front());
        if (Sprt::verdict_of(totals.log_ratio) != Sprt::Verdict::kOpen) next = deals_;
      }
    } catch (const Interrupted&) {
      next = deals_;
    } catch (...) {
      next = deals_;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  while (std::ssize(others) + 1 < jobs) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
  return totals;
}

}  // namespace parlor::arena
