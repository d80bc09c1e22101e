#include "arena/referee.h"

#include <fmt/format.h>

#include <algorithm>

#include "arena/interrupt.h"
#include "base/clock.h"
#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/state/pace.h"

namespace parlor::arena {
namespace {

/// A game without chance would otherwise be the same one again and again.
constexpr int kRandomOpening = 4;
/// For each prompt, so that no program can fill the journal.
constexpr int kMostCommands = 100;

/// An audience asks its loop for the time alone, unless somebody waits for a prompt.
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
        sitting_(Sitting::open({&rules_, 1}, {.public_id = random_token(kPublicIdLength),
                                              .kind = std::string(rules.name),
                                              .setup = setup,
                                              .known_deal = true,
                                              .pace = std::string(kInstantPace),
                                              .host = seating.front()->player.id,
                                              .created_at = clock_.now(),
                                              .made_by = seating.front()->player})
                     .value()),
        audience_(clock_) {
    for (Seat seat = 0; seat < seating.size(); ++seat) {
      // An entrant may hold several seats, and a watcher is known by its player.
      players_.push_back(seating[seat]->player);
      Player stand_in = players_.back();
      stand_in.id = static_cast<PlayerId>(seat) + 1;
      enter({std::string(Entry::kJoin), stand_in, seat}).value();
    }
    if (!rules.traits.has_secrets) open_at_random(Deal(setup.secret).stream(Purpose::kShuffle, 0));
    for (Seat seat = 0; seat < seating.size(); ++seat) {
      const auto& contestant = contestants_.emplace_back(seating[seat]->sit_down(seat, chance));
      contestant->player_id = sitting_.seating()[seat]->id;
      if (!contestant->watches()) continue;
      audience_.admit(
          sitting_, contestant,
          sitting_.state_for(contestant->player_id, snapshot_of(sitting_, seat, clock_.now())),
          Audience::narrator_for(sitting_));
    }
  }

  Bout play() && {
    while (!sitting_.over()) {
      throw_if_interrupted();
      Seat seat = 0;
      while (sitting_.asked(seat) == 0) ++seat;
      if (auto ordered = sitting_.ordered_action(seat)) {
        act(seat, *std::move(ordered));
      } else if (contestants_[seat]) {
        hear(seat);
      } else {
        act(seat, sitting_.match().game().default_action(seat), Agent::kStandIn);
      }
    }
    return std::move(*this).wind_up();
  }

 private:
  /// False for a repeat.
  Result<bool> enter(Entry entry) {
    entry.at = clock_.now();
    const Step step = [&] { audience_.observe(sitting_, entry.at); };
    auto applied = sitting_.apply(entry, step);
    if (!applied) return applied;
    if (*entry.seat < contestants_.size() && contestants_[*entry.seat])
      contestants_[*entry.seat]->acknowledge(entry);
    if (!*applied) return false;
    step();
    audience_.tell(sitting_);
    bout_.change.entries.push_back(std::move(entry));
    return true;
  }

  void act(Seat seat, std::string action, Agent agent = Agent::kPlayer) {
    enter({.type = std::string(Entry::kAction),
           .player = *sitting_.seating()[seat],
           .seat = seat,
           .agent = agent,
           .prompt = sitting_.asked(seat),
           .as_sent = std::move(action)})
        .value();
  }

  void open_at_random(Random random) {
    for (int ply = 0; ply < kRandomOpening && !sitting_.over(); ++ply) {
      const Seat seat = sitting_.prompt_id(0) != 0 ? 0 : 1;
      act(seat, random.pick(sitting_.prompt(seat)->actions));
    }
  }

  void hear(Seat seat) {
    const std::int64_t prompt = sitting_.prompt_id(seat);
    for (int heard = 0; sitting_.prompt_id(seat) == prompt; ++heard) {
      if (heard == kMostCommands) return forfeit(seat, "kept writing without answering its prompt");
      auto entry = contestants_[seat]->answer(sitting_, seat);
      if (!entry) return forfeit(seat, entry.error().message.english());
      if (entry->type == name_of(Command::kResign) && contestants_.size() > 2)
        return forfeit(seat, "resigned");
      entry->player = *sitting_.seating()[seat];
      entry->seat = seat;
      if (const auto taken = enter(*entry); !taken) {
        return forfeit(seat, fmt::format("answered {}: {}",
                                         in_quotes(entry->type == Entry::kAction ? entry->as_sent
                                                                                 : entry->type),
                                         taken.error().message.english()));
      }
    }
  }

  void forfeit(Seat seat, const std::string& why) {
    bout_.forfeits.push_back(
        {seat, fmt::format("{}, at its prompt {}", why, sitting_.prompt_id(seat))});
    contestants_[seat].reset();
    enter({std::string(name_of(Command::kResign)), *sitting_.seating()[seat], seat}).value();
  }

  Bout wind_up() && {
    const Match& match = sitting_.match();
    bout_.outcome = *match.outcome();
    std::vector<double> merit;
    merit.reserve(contestants_.size());
    for (Seat seat = 0; seat < contestants_.size(); ++seat)
      merit.push_back(-static_cast<double>(
          !contestants_[seat] ? int{kMaxSeats} + 1 : bout_.outcome.results[seat].place));
    if (!bout_.forfeits.empty())
      bout_.outcome = rank_seats(bout_.outcome.ending, merit, match.scores());
    bout_.actions = match.moves();
    if (const auto* const phases = match.game().part<WaitPhases>()) bout_.rounds = phases->rounds();

    bout_.header = sitting_.header();
    bout_.change.after = sitting_.snapshot();
    for (Entry& entry : bout_.change.entries) entry.player = players_[*entry.seat];
    for (Seat seat = 0; seat < players_.size(); ++seat)
      bout_.change.after.seats[seat].player = players_[seat];
    return std::move(bout_);
  }

  WallClock clock_;
  const Rules* rules_;
  Sitting sitting_;
  Audience audience_;
  std::vector<Player> players_;
  /// Null once it has forfeited.
  std::vector<std::shared_ptr<Contestant>> contestants_;
  Bout bout_;
};

}  // namespace

Bout play_bout(const Rules& rules, const Setup& setup, const std::vector<const Entrant*>& seating,
               const Deal& chance) {
  return Referee(rules, setup, seating, chance).play();
}

}  // namespace parlor::arena
