#include "arena/referee.h"

#include <fmt/format.h>

#include "arena/interrupt.h"
#include "base/clock.h"
#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/state/timing/pace.h"

namespace parlor::arena {
namespace {

/// Without random opening moves, a game without chance would be the same every time.
constexpr int kRandomOpening = 4;
/// The limit for each prompt, so that no program can fill the journal.
constexpr int kMostCommands = 100;

/// `Audience` uses its loop only for the time, since nobody here waits for a prompt.
class WallClock final : public Loop {
 public:
  [[nodiscard]] Millis now() const override { return time_now(); }
  void post(Task task) override { task(); }
  [[nodiscard]] Timer after(Millis /*delay*/, Task /*task*/) override { return nullptr; }
  void offload(Lane /*lane*/, Task work) override { work(); }
};

class Referee {
 public:
  Referee(const Rules& rules, const Setup& setup, const std::vector<const Entrant*>& seating,
          const Deal& chance)
      : rules_(&rules),
        state_(open_table({&rules_, 1}, {.public_id = random_token(kPublicIdLength),
                                         .kind = std::string(rules.name),
                                         .setup = setup,
                                         .known_deal = true,
                                         .pace = std::string(kInstantPace),
                                         .host = seating.front()->player.id,
                                         .created_at = clock_.now(),
                                         .made_by = seating.front()->player})
                   .value()),
        audience_(clock_),
        seating_(seating) {
    for (Seat seat = 0; seat < seating.size(); ++seat) {
      // An entrant may hold several seats, but a watcher is identified by its player, so each seat
      // gets an id of its own.
      players_.push_back(seating[seat]->player);
      Player seat_player = players_.back();
      seat_player.id = static_cast<PlayerId>(seat) + 1;
      add_entry({entry::Join(), seat_player, seat}).value();
    }
    if (!rules.traits.has_secrets) open_at_random(Deal(setup.secret).stream(Purpose::kShuffle, 0));
    for (Seat seat = 0; seat < seating.size(); ++seat) {
      const auto& arena_player = arena_players_.emplace_back(seating[seat]->start(seat, chance));
      arena_player->player_id = state_.seats.players[seat]->id;
      if (!arena_player->watches()) continue;
      audience_.add_watcher(state_, arena_player,
                            parlor::state_for(state_, arena_player->player_id,
                                              snapshot_of(TableView{state_}, seat, clock_.now())),
                            Audience::differ_for(state_));
    }
  }

  ArenaGame play() && {
    while (!state_.over()) {
      throw_if_interrupted();
      Seat seat = 0;
      while (state_.asked(seat) == 0) ++seat;
      if (auto ordered = state_.ordered_action(seat)) {
        act(seat, *std::move(ordered));
      } else if (arena_players_[seat]) {
        take_answer(seat);
      } else {
        act(seat, state_.match.game().default_action(seat), Agent::kStandIn);
      }
    }
    return std::move(*this).finish();
  }

 private:
  /// Returns false if the entry repeats an earlier one.
  Result<bool> add_entry(Entry entry) {
    entry.at = clock_.now();
    const Step step = [&] { audience_.observe(state_, entry.at); };
    audience_.begin_change(state_);
    auto applied = apply_entry(state_, entry, step);
    if (!applied) return applied;
    if (*entry.seat < arena_players_.size() && arena_players_[*entry.seat])
      arena_players_[*entry.seat]->acknowledge(entry);
    if (!*applied) return false;
    step();
    audience_.end_change();
    audience_.broadcast(state_);
    played_.change.entries.push_back(std::move(entry));
    return true;
  }

  void act(Seat seat, std::string action, Agent agent = Agent::kPlayer) {
    add_entry({.what = entry::Action{.prompt = state_.asked(seat), .as_sent = std::move(action)},
               .player = *state_.seats.players[seat],
               .seat = seat,
               .agent = agent})
        .value();
  }

  void open_at_random(Random random) {
    for (int ply = 0; ply < kRandomOpening && !state_.over(); ++ply) {
      const Seat seat = state_.prompt_id(0) != 0 ? 0 : 1;
      act(seat, random.pick(state_.prompt(seat)->actions));
    }
  }

  void take_answer(Seat seat) {
    const std::int64_t prompt = state_.prompt_id(seat);
    for (int answers = 0; state_.prompt_id(seat) == prompt; ++answers) {
      if (answers == kMostCommands)
        return forfeit(seat, "kept writing without answering its prompt");
      auto entry = arena_players_[seat]->answer(state_, seat);
      if (!entry) return forfeit(seat, entry.error().message.english());
      if (entry->is<entry::Resign>() && arena_players_.size() > 2) return forfeit(seat, "resigned");
      entry->player = *state_.seats.players[seat];
      entry->seat = seat;
      if (const auto taken = add_entry(*entry); !taken) {
        return forfeit(seat,
                       fmt::format("answered {}: {}",
                                   in_quotes(entry->action() != nullptr ? entry->action()->as_sent
                                                                        : entry->type()),
                                   taken.error().message.english()));
      }
    }
  }

  void forfeit(Seat seat, const std::string& why) {
    played_.forfeits.push_back(
        {seat, fmt::format("{}, at its prompt {}", why, state_.prompt_id(seat))});
    arena_players_[seat].reset();
    add_entry({entry::Resign(), *state_.seats.players[seat], seat}).value();
  }

  ArenaGame finish() && {
    const Match& match = state_.match;
    played_.outcome = *match.outcome();
    std::vector<double> merit;
    merit.reserve(arena_players_.size());
    for (Seat seat = 0; seat < arena_players_.size(); ++seat)
      merit.push_back(-static_cast<double>(
          !arena_players_[seat] ? int{kMaxSeats} + 1 : played_.outcome.results[seat].place));
    if (!played_.forfeits.empty())
      played_.outcome = rank_seats(played_.outcome.ending, merit, match.scores());
    played_.actions = match.moves();
    if (const auto* const phases = match.game().part<WaitPhases>())
      played_.rounds = phases->rounds();

    played_.header = state_.header;
    played_.change.after = all_rows(state_);
    for (Entry& entry : played_.change.entries) entry.player = players_[*entry.seat];
    for (Seat seat = 0; seat < players_.size(); ++seat)
      played_.change.after.seats[seat].player = players_[seat];
    for (Seat seat = 0; seat < seating_.size(); ++seat) {
      if (arena_players_[seat] && seating_[seat]->keep)
        seating_[seat]->keep(seat, arena_players_[seat]);
    }
    return std::move(played_);
  }

  WallClock clock_;
  const Rules* rules_;
  TableState state_;
  Audience audience_;
  std::vector<const Entrant*> seating_;
  std::vector<Player> players_;
  /// A seat's element is null once it has forfeited.
  std::vector<std::shared_ptr<ArenaPlayer>> arena_players_;
  ArenaGame played_;
};

}  // namespace

ArenaGame play_arena_game(const Rules& rules, const Setup& setup,
                          const std::vector<const Entrant*>& seating, const Deal& chance) {
  return Referee(rules, setup, seating, chance).play();
}

}  // namespace parlor::arena
