#include "club/tables.h"

#include <algorithm>

#include "club/bots.h"
#include "core/crypto.h"
#include "core/text.h"

namespace parlor {
namespace {

constexpr std::size_t kSecretLength = 43;
constexpr std::size_t kLongestSeed = 200;
constexpr Millis kSweepEvery = 10'000;
constexpr Millis kIdleFor = 300'000;

/// Bots have no id yet.
Checked<Seating> read_seats(const Rules& rules, const Player& host,
                            const std::vector<std::string>& seats) {
  Seating seating;
  for (std::string_view seat : seats) {
    if (seat == "open") {
      seating.emplace_back();
    } else if (seat == "me") {
      seating.emplace_back(host);
    } else if (eat(seat, "bot:")) {
      const auto bot = find_bot(rules, seat);
      if (!bot) return pass_on(bot);
      seating.emplace_back(*bot);
    } else {
      return refuse(Code::kBadOption, "a seat is me, open or bot:NAME, not " + in_quotes(seat));
    }
  }
  if (std::ranges::count(seats, "me") > 1)
    return refuse(Code::kBadOption, "a player holds one seat");
  return seating;
}

Checked<GameHeader> make_header(const Services& services, const Player& host,
                                const TableOrder& order) {
  const auto rules = find_rules(services.registry, order.game);
  if (!rules) return pass_on(rules);
  if (order.pace != kNaturalPace && order.pace != kInstantPace) {
    return refuse(Code::kBadOption, "the pace is natural or instant, not " + in_quotes(order.pace));
  }
  for (const OptionSpec& spec : (*rules)->options.specs) {
    const auto given = order.options.find(spec.name);
    if (spec.needs_seed && !order.seed && given != order.options.end() &&
        given->second != spec.usual) {
      return refuse(Code::kBadOption, "the option " + given->first + " needs a seed");
    }
  }
  if ((*rules)->has_secrets && !order.seed && !trimmed(order.position).empty())
    return refuse(Code::kBadOption, "a position may give away the deal, so it needs a seed");
  if (order.seed) {
    const auto seed = code_points(*order.seed);
    if (!seed || seed->size() > kLongestSeed || std::ranges::any_of(*seed, is_control)) {
      return refuse(Code::kBadOption, "a seed is one line of at most 200 characters");
    }
  }
  return GameHeader{.public_id = unguessable(kPublicIdLength),
                    .name = order.name,
                    .kind = order.game,
                    .setup = {.rules_version = (*rules)->version,
                              .seats = order.seats.size(),
                              .options = order.options,
                              .position = std::string(trimmed(order.position)),
                              .secret = order.seed.value_or(unguessable(kSecretLength))},
                    .known_deal = order.seed.has_value(),
                    .rated = order.rated && !order.seed && order.position.empty(),
                    .listed = order.listed,
                    .shuffle_seats = order.shuffle_seats,
                    .pace = order.pace,
                    .host = host.id,
                    .created_at = services.loop->now()};
}

}  // namespace

Tables::Tables(Services services) : services_(services) {
  wake_tables();
  sweep();
}

void Tables::create(const Player& host, const TableOrder& order, Reply<State> reply) {
  // Opened here only to refuse a bad order before anything is written.
  const auto header = make_header(services_, host, order);
  const auto seating = header
                           .and_then([this](const GameHeader& made) {
                             return Sitting::open(services_.registry, made);
                           })
                           .and_then([&](const Sitting& sitting) {
                             return read_seats(sitting.match().rules(), host, order.seats);
                           });
  if (!seating) {
    reply(pass_on(seating));
    return;
  }

  std::vector<Player> bots;
  for (const auto& player : *seating) {
    if (player && !player->bot.empty()) bots.push_back(*player);
  }
  if (bots.empty()) {
    seat_and_store(*header, *seating, std::move(reply));
    return;
  }
  services_.store->enrol_bots(
      std::move(bots), header->created_at,
      or_refuse(std::move(reply),
                [this, header = *header, seating = *seating](const std::vector<Player>& enrolled,
                                                             const Reply<State>& done) mutable {
                  auto next = enrolled.begin();
                  for (auto& player : seating) {
                    if (player && !player->bot.empty()) player = *next++;
                  }
                  seat_and_store(std::move(header), seating, done);
                }));
}

void Tables::seat_and_store(GameHeader header, const Seating& seating, Reply<State> reply) {
  const auto sitting =
      std::make_shared<Sitting>(Sitting::open(services_.registry, std::move(header)).value());
  GameChange first;
  for (Seat seat = 0; seat < seating.size(); ++seat) {
    const auto& player = seating[seat];
    if (!player) continue;
    first.entries.push_back(
        {std::string(Entry::kJoin), *player, seat, sitting->header().created_at});
    sitting->apply(first.entries.back()).value();
  }
  first.after = sitting->snapshot();

  services_.store->add_game(
      sitting->header(), std::move(first),
      or_refuse(std::move(reply), [this, sitting](GameId id, const Reply<State>& done) {
        sitting->set_id(id);
        const PlayerId host = sitting->header().host;
        const auto table = find(sitting->header().public_id);
        table->begin_with(std::move(*sitting));
        table->state_for(host, done);
      }));
}

void Tables::fill_with_bots(const std::string& public_id, PlayerId player, Reply<> reply) {
  const auto table = find(public_id);
  const auto seat_bots = [table](const std::vector<Player>& bots, const Reply<>& done) {
    // Somebody may sit down meanwhile, so it is the table that says when it is full.
    for (const Player& bot : bots) {
      table->submit({std::string(Entry::kJoin), bot}, [done, last = &bot == &bots.back()](
                                                          const Checked<>& seated) {
        if (last) done(seated || seated.error().code == Code::kTableFull ? Checked<>() : seated);
      });
    }
  };
  table->state_for(
      player,
      or_refuse(std::move(reply), [this, seat_bots](const State& state, const Reply<>& done) {
        if (!state.update.seat)
          return done(refuse(Code::kForbidden, "you have no seat at this table"));
        const auto open = std::ranges::count_if(*state.update.seating, std::logical_not());
        if (open == 0) return done({});
        services_.store->enrol_bots(std::vector(open, find_bot(*state.rules, kRandomBot).value()),
                                    services_.loop->now(), or_refuse(done, seat_bots));
      }));
}

std::shared_ptr<Table> Tables::find(const std::string& public_id) {
  std::shared_ptr<Table>& table = tables_[public_id];
  if (!table) table = std::make_shared<Table>(services_, public_id);
  return table;
}

void Tables::rename(const Player& player) {
  for (const auto& [id, table] : tables_) table->rename(player);
}

void Tables::wake_tables() {
  services_.store->games_awaiting_server([this](const Checked<std::vector<std::string>>& games) {
    if (!games) {
      wake_timer_ = services_.loop->after(kSweepEvery, [this] { wake_tables(); });
      return;
    }
    for (const std::string& id : *games) find(id)->load();
  });
}

void Tables::sweep() {
  const Millis now = services_.loop->now();
  std::erase_if(tables_, [now](const auto& entry) {
    const std::shared_ptr<Table>& table = entry.second;
    // A table that somebody still holds would be a second owner of its game.
    return table.use_count() == 1 && table->idle() &&
           (!table->loaded() || now - table->last_used() >= kIdleFor);
  });
  sweep_timer_ = services_.loop->after(kSweepEvery, [this] { sweep(); });
}

}  // namespace parlor
