#include "server/tables/table_request.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/bots/bots.h"
#include "server/accounts/names.h"

namespace parlor {
namespace {

constexpr std::size_t kSecretLength = 43;
constexpr std::size_t kLongestSeed = 200;

/// A live clock starts with the game, and should not start for a host who left long ago.
Millis expiry_of(const ClockSetting& clock, Millis now) {
  return now + (clock.is_set() && !clock.in_days() ? kDay : 14 * kDay);
}

Result<> add_seats(const Rules& rules, const Player& host, const std::vector<std::string>& seats,
                   std::vector<Entry>& entries) {
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    std::string_view wish = seats[seat];
    if (wish == "me" || wish == "host") {
      entries.push_back({std::string(wish == "me" ? Entry::kJoin : Entry::kInvite), host, seat});
    } else if (consume_prefix(wish, "player:")) {
      entries.push_back({std::string(Entry::kInvite), {.name = std::string(wish)}, seat});
    } else if (consume_prefix(wish, "bot:")) {
      const auto bot = find_bot(rules, wish);
      if (!bot) return propagate(bot);
      entries.push_back({std::string(Entry::kJoin), *bot, seat});
    } else if (wish != "open") {
      return refuse(Code::kBadOption,
                    "a seat is me, host, open, player:NAME or bot:NAME, not " + in_quotes(wish));
    }
  }
  if (std::ranges::count(seats, "me") + std::ranges::count(seats, "host") > 1)
    return refuse(Code::kBadOption, "a player holds one seat");
  return {};
}

Result<> check_order(const Rules& rules, const TableOrder& order) {
  if (order.pace != kNaturalPace && order.pace != kQuickPace && order.pace != kInstantPace) {
    return refuse(Code::kBadOption,
                  "the pace is natural, quick or instant, not " + in_quotes(order.pace));
  }
  for (const OptionSpec& spec : rules.options.specs) {
    const auto given = order.options.find(spec.name);
    if (spec.needs_seed && !order.seed && given != order.options.end() &&
        given->second != spec.usual) {
      return refuse(Code::kBadOption, "the option " + given->first + " needs a seed");
    }
  }
  if (rules.traits.has_secrets && !order.seed && !trimmed(order.position).empty())
    return refuse(Code::kBadOption, "a position may give away the deal, so it needs a seed");
  if (order.seed && length_as_line(*order.seed).value_or(SIZE_MAX) > kLongestSeed)
    return refuse(Code::kBadOption, "a seed is one line of at most 200 characters");
  if (order.from && (order.seed || !order.position.empty() || !order.options.empty())) {
    return refuse(Code::kBadOption,
                  "a game that continues another takes no seed, position or options of its own");
  }
  return order.clock ? check_clock(*order.clock) : Result<>();
}

Entry copied_deal(std::string sources) {
  return {.type = std::string(Entry::kDeal), .agent = Agent::kCopy, .detail = std::move(sources)};
}

/// Takes over the source's setup, and its line of play up to so many moves.
Result<> copy_moves(Registry registry, const StoredGame& source, std::int64_t moves,
                    TablePlan& plan) {
  if (!source.is_open_to_study())
    return refuse(Code::kForbidden, "only a finished game can be continued");
  const auto played = Sitting::replay(registry, source);
  if (!played) return propagate(played);
  const Setup& setup = played->match().setup();
  if (source.header.kind != plan.header.kind || setup.seats != plan.header.setup.seats) {
    return refuse(Code::kBadOption, fmt::format("the game to continue is {} with {} seats",
                                                source.header.kind, setup.seats));
  }
  if (moves < 0 || moves > played->match().moves()) {
    return refuse(Code::kBadOption,
                  fmt::format("the game to continue has {} moves", played->match().moves()));
  }
  plan.header.setup.rules_version = setup.rules_version;
  plan.header.setup.options = setup.options;
  plan.header.setup.position = setup.position;
  if (played->match().rules().traits.has_secrets) {
    std::string sources = setup.secret;
    for (const std::string& part : setup.contributions) sources += '\n' + part;
    plan.entries.push_back(copied_deal(std::move(sources)));
  }
  for (const Answer& answer : played->line()) {
    if (moves == 0) break;
    if (!answer.is_command) {
      --moves;
      plan.entries.push_back({.type = std::string(Entry::kAction),
                              .seat = answer.seat,
                              .agent = Agent::kCopy,
                              .as_sent = answer.text});
    } else if (answer.text.starts_with(kReshuffle)) {
      plan.entries.push_back(copied_deal(answer.text.substr(kReshuffle.size())));
    }
  }
  return {};
}

}  // namespace

Result<TablePlan> plan_table(Registry registry, const Player& host, const TableOrder& order,
                             const StoredGame* source, Millis now) {
  const auto rules = find_rules(registry, order.game);
  if (!rules) return propagate(rules);
  if (const auto sound = check_order(**rules, order); !sound) return propagate(sound);
  const ClockSetting clock = order.clock.value_or(ClockSetting());
  TablePlan plan{{.public_id = random_token(kPublicIdLength),
                  .name = order.name,
                  .kind = order.game,
                  .setup = {.rules_version = (*rules)->version,
                            .seats = order.seats.size(),
                            .options = order.options,
                            .position = std::string(trimmed(order.position)),
                            .secret = order.seed.value_or(random_token(kSecretLength))},
                  .known_deal = order.seed.has_value(),
                  .rated = order.rated && !order.seed && order.position.empty() && !order.from,
                  .listed = order.listed,
                  .shuffle_seats = order.shuffle_seats,
                  .pace = order.pace,
                  .clock = clock,
                  .host = host.id,
                  .created_at = now,
                  .expires_at = expiry_of(clock, now),
                  .made_by = host}};
  if (source != nullptr && order.from) {
    const auto copied = copy_moves(registry, *source, order.from->moves, plan);
    if (!copied) return propagate(copied);
  }
  return Sitting::open(registry, plan.header)
      .and_then([&](const Sitting&) { return add_seats(**rules, host, order.seats, plan.entries); })
      .map([&plan] { return std::move(plan); });
}

TablePlan plan_rematch(const Sitting& finished, const Player& host, Millis now) {
  TablePlan plan{finished.header()};
  GameHeader& header = plan.header;
  header.public_id = finished.rematch();
  header.name.clear();
  header.shuffle_seats = false;
  header.host = host.id;
  header.made_by = host;
  header.created_at = now;
  header.expires_at = expiry_of(header.clock, now);
  const Rules& rules = finished.match().rules();
  header.setup.options =
      rules.options.upgraded(header.setup.seats, header.setup.options, header.setup.rules_version);
  header.setup.rules_version = rules.version;
  if (!header.known_deal) {
    header.setup.secret = random_token(kSecretLength);
    // A game that continued one with a known deal has inherited what gives that deal away.
    if (rules.traits.has_secrets) header.setup.position.clear();
    for (const OptionSpec& spec : rules.options.specs) {
      if (spec.needs_seed) header.setup.options.erase(std::string(spec.name));
    }
  }
  const Seating& seating = finished.seating();
  for (Seat seat = 0; seat < seating.size(); ++seat) {
    const Player player = seating[(seat + 1) % seating.size()].value_or(Player());
    plan.entries.push_back(
        {std::string(player.bot.empty() ? Entry::kInvite : Entry::kJoin), player, seat});
  }
  return plan;
}

std::string id_in_link(std::string_view link) {
  const std::size_t path = link.find("/t/");
  if (path == std::string_view::npos) return std::string(link);
  link.remove_prefix(path + 3);
  return std::string(link.substr(0, link.find_first_of("/?#")));
}

}  // namespace parlor
