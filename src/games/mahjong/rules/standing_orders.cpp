#include "games/mahjong/rules/standing_orders.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong {
namespace {

constexpr std::string_view kPassRon = "pass_ron";
constexpr std::string_view kHideTenpai = "hide_tenpai";

bool has_order(const OrderSet& orders, Order order) {
  return orders.standing[static_cast<std::size_t>(order)];
}

/// A chi, pon or kan of one kind, whichever copies make it.
struct PlannedCall {
  Action::Type type;
  Kind called;
  /// The lowest kind of the set.
  Kind low;

  static PlannedCall of(const Action& call, Kind called) {
    return {call.type, called, std::min(called, call.face.kind())};
  }

  [[nodiscard]] std::string name() const {
    std::string text = fmt::format("{}_{}", name_of(type), name_of(Face(called)));
    if (type != Action::Type::kChi) return text;
    text += "_with";
    for (const Kind kind : KindSet(0b111) << low) {
      if (kind != called) text += '_' + name_of(Face(kind));
    }
    return text;
  }

  [[nodiscard]] bool made(const Meld& meld) const {
    return meld.type == type && meld.called.kind() == called && meld.set().kind == low;
  }
};

std::vector<PlannedCall> calls_with(const TileCounts& tiles, bool with_runs) {
  using enum Action::Type;
  std::vector<PlannedCall> calls;
  for (const Kind kind : kEveryKind - tiles.at_least(kCopies)) {
    if (tiles[kind] >= 2) calls.push_back({kPon, kind, kind});
    if (tiles[kind] == 3) calls.push_back({kKan, kind, kind});
    const KindSet called = KindSet::of(kind);
    for (const Kind low : with_runs ? kRunStarts&(called | called >> 1 | called >> 2) : KindSet()) {
      if (((KindSet(0b111) << low) - called).is_subset_of(tiles.kinds()))
        calls.push_back({kChi, kind, low});
    }
  }
  return calls;
}

/// The names of the particular orders that are in force, the latest first.
std::vector<std::string> orders_in_force(const Round& round, Seat seat, const OrderSet& orders) {
  const auto possible = particular_orders(round, seat, orders);
  std::vector<std::string> names;
  for (const ParticularOrder& order : orders.particular) {
    if (std::ranges::count(possible, order) > 0) names.insert(names.begin(), order.name);
  }
  return names;
}

Action secret_answer(const Round& round, const Actions& legal,
                     const std::vector<std::string>& in_force) {
  using enum Action::Type;
  const auto is_wanted = [&](Action::Type type, std::string_view unless) {
    return std::ranges::count(legal, Action{type}) > 0 && std::ranges::count(in_force, unless) == 0;
  };
  if (round.phase() == Phase::kDeclarations)
    return {is_wanted(kTenpai, kHideTenpai) ? kTenpai : kNoten};
  if (is_wanted(kRon, kPassRon)) return {kRon};
  for (const std::string& name : in_force) {
    std::optional<Action> chosen;
    // If a call can be made with or without a red five, the one with it comes last, and so is
    // chosen.
    for (const Action& call : legal) {
      if (call.type != kRon && call.type != kPass &&
          PlannedCall::of(call, round.offered().kind()).name() == name)
        chosen = call;
    }
    if (chosen) return *chosen;
  }
  return {kPass};
}

}  // namespace

bool is_particular_order(std::string_view name) {
  static const auto names = [] {
    TileCounts three_of_each;
    for (int tile = 0; tile < 3 * kKinds; ++tile) three_of_each.add(tile % kKinds);
    std::set<std::string, std::less<>> all = {std::string(kPassRon), std::string(kHideTenpai)};
    for (const PlannedCall& call : calls_with(three_of_each, true)) all.insert(call.name());
    return all;
  }();
  return names.contains(name);
}

std::vector<ParticularOrder> particular_orders(const Round& round, Seat seat,
                                               const OrderSet& orders) {
  if (!has_order(orders, Order::kCallByOrders) || round.phase() == Phase::kEnded) return {};
  std::vector<ParticularOrder> possible = {{std::string(kPassRon)}};
  const Hand& hand = round.hand(seat);
  if (hand.in_riichi()) return possible;
  if (round.rules().noten_declaration) possible.push_back({std::string(kHideTenpai)});
  for (const PlannedCall& call :
       calls_with(hand.concealed.counts(), !round.rules().three_players())) {
    const auto times =
        std::ranges::count_if(hand.melds, [&call](const Meld& meld) { return call.made(meld); });
    possible.push_back({call.name(), static_cast<int>(times)});
  }
  return possible;
}

std::optional<Action> action_by_orders(const Round& round, Seat seat, const OrderSet& orders) {
  using enum Action::Type;
  const Actions legal = round.legal_actions(seat);
  if (round.phase() != Phase::kTurn && has_order(orders, Order::kCallByOrders))
    return secret_answer(round, legal, orders_in_force(round, seat, orders));
  for (const Action& action : legal) {
    if (action.type == kRon || action.type == kTsumo)
      return has_order(orders, Order::kAlwaysWin) ? std::optional(action) : std::nullopt;
  }
  if (round.phase() == Phase::kClaims && has_order(orders, Order::kNeverCall)) return Action{kPass};
  const bool is_forced = round.hand(seat).in_riichi() && legal.size() == 1;
  if (is_forced && has_order(orders, Order::kAutoDiscard)) return legal.front();
  return std::nullopt;
}

}  // namespace parlor::mahjong
