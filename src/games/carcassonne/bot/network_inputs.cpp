// The weights are fitted to these traits and their order: after a change, fit them again.
#include "games/carcassonne/bot/network_inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace parlor::carcassonne {
namespace {

constexpr float flag(bool on) { return on ? 1 : 0; }
constexpr float tens(float points) { return points / Network::kPoints; }
template <class Count>
constexpr float scaled(Count count, float unit = 1) {
  return static_cast<float>(count) / unit;
}

using Strengths = std::array<int, kMaxSeats>;

/// What joining other claimed features would do to a seat's lead, weighted by chance.
struct Swings {
  float best = 0;
  float gains = 0;
  float worst = 0;
  float losses = 0;
  float soon = 0;
};

/// The figures on a feature.
struct Claim {
  const Site* site;
  /// What the feature is likely to pay.
  float worth;
  Strengths strengths{};
  std::array<std::uint8_t, kMaxSeats> followers{};
  std::array<std::uint8_t, kMaxSeats> slots{};
  /// The seats with a builder, a pig or an abbot here.
  SeatSet helped;
  /// The most that joining an unclaimed feature is expected to add.
  float growth = 0;
};

/// What the unclaimed features offer to a player with a follower at hand.
struct Offers {
  float quick = 0;
  float city = 0;
  float road = 0;
  float field = 0;
  float fields = 0;
};

/// What is to be expected of a seat's followers on the map.
struct Absent {
  float returning = 0;
  float soon = 0;
  float stuck = 0;
};

class Bookkeeper {
 public:
  Bookkeeper(const State& state, const Survey& survey, Ledger& ledger)
      : state_(state), survey_(survey), ledger_(ledger), seats_(state.holdings().size()) {}

  void run() {
    ledger_.entries.resize(0);
    ledger_.projected = {};
    for (Seat seat = 0; seat < seats_; ++seat) note_figures(seat);
    for (const Link& link : survey_.links()) note_link(link);
    for (const Claim& claim : claims_.all()) {
      for (Seat seat = 0; seat < seats_; ++seat) {
        if (claim.strengths[seat] > 0) enter_claim(claim, seat);
      }
    }
    const Offers open = offers();
    for (Seat seat = 0; seat < seats_; ++seat) enter_supply(seat, open);
  }

 private:
  /// The traits that every asset of a seat begins with.
  struct Times {
    float turns;
    float ending;
    float moves_next;
    float scarcity;
  };

  [[nodiscard]] Claim* claim_on(SegmentId feature) {
    return claim_index_[feature] == 0 ? nullptr : &claims_[claim_index_[feature] - 1];
  }

  [[nodiscard]] float worth_of(const Site& site) const {
    return site.terrain == Terrain::kField ? survey_.harvest(site.cities) : site.expected();
  }

  [[nodiscard]] int strongest_rival(const Strengths& strengths, Seat seat) const {
    int most = 0;
    for (Seat other = 0; other < seats_; ++other)
      most = std::max(most, other == seat ? 0 : strengths[other]);
    return most;
  }

  /// 1 if only the seat would be paid, and -1 if only others.
  [[nodiscard]] float edge(const Strengths& strengths, Seat seat) const {
    return scaled(std::clamp(strengths[seat] - strongest_rival(strengths, seat), -1, 1));
  }

  [[nodiscard]] int followers_at_hand(Seat seat) const {
    return kFollowers + static_cast<int>(state_.edition().has(Figure::kBig)) - followers_out_[seat];
  }

  void note_figures(Seat seat) {
    const Holding& holding = state_.holdings()[seat];
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!holding.figures[slot]) continue;
      const SegmentId feature = state_.map().feature_of(*holding.figures[slot]);
      if (claim_on(feature) == nullptr) {
        const Site& site = survey_.site(feature);
        claims_.push_back({&site, worth_of(site)});
        claim_index_[feature] = static_cast<std::uint8_t>(claims_.size());
      }
      Claim& claim = *claim_on(feature);
      const Figure figure = figure_in(slot);
      claim.slots[seat] = static_cast<std::uint8_t>(slot);
      swings_[(seat * kSlots) + slot] = {};
      if (figure <= Figure::kAbbot) claim.strengths[seat] += figure == Figure::kBig ? 2 : 1;
      if (figure >= Figure::kAbbot) {
        claim.helped[seat] = true;
      } else {
        ++claim.followers[seat];
        ++followers_out_[seat];
      }
    }

    const std::size_t wait = seat + (seat < state_.to_move() ? seats_ : 0) - state_.to_move();
    const auto turns = scaled(static_cast<std::uint32_t>(state_.tiles_left() + seats_ - 1 - wait) /
                              static_cast<std::uint32_t>(seats_));
    times_[seat] = {turns / 20, 1 / (1 + turns), flag(wait == 0),
                    1 / scaled(1 + followers_at_hand(seat))};
    scarcity_ += times_[seat].scarcity;
    ledger_.projected[seat] = scaled(holding.score);
  }

  void note_link(const Link& link) {
    Claim* a = claim_on(link.a);
    Claim* b = claim_on(link.b);
    if (a == nullptr && b == nullptr) return;
    const Site& one = survey_.site(link.a);
    const Site& other = survey_.site(link.b);
    const float joined = one.terrain == Terrain::kField ? survey_.harvest(one.cities | other.cities)
                                                        : one.expected() + other.expected();
    if (a == nullptr || b == nullptr) {
      Claim& claim = a == nullptr ? *b : *a;
      claim.growth = std::max(claim.growth, link.chance.ever * (joined - claim.worth));
      return;
    }
    Strengths together{};
    std::ranges::transform(a->strengths, b->strengths, together.begin(), std::plus());
    for (Seat seat = 0; seat < seats_; ++seat) {
      const float swing = (edge(together, seat) * joined) - (edge(a->strengths, seat) * a->worth) -
                          (edge(b->strengths, seat) * b->worth);
      for (const Claim* claim : {a, b}) {
        if (claim->strengths[seat] == 0) continue;
        Swings& swings = swings_[(seat * kSlots) + claim->slots[seat]];
        const float expected = link.chance.ever * swing;
        swings.best = std::max(swings.best, expected);
        swings.worst = std::max(swings.worst, -expected);
        (swing > 0 ? swings.gains : swings.losses) += std::abs(expected);
        swings.soon += link.chance.next * swing;
      }
    }
  }

  /// Adds an entry whose first traits are the seat's, and whose others follow in groups.
  template <std::size_t... Sizes>
  [[gnu::always_inline]] void enter(Asset asset, Seat seat, int slot,
                                    const std::array<float, Sizes>&... groups) {
    const Times& times = times_[seat];
    const std::array common = {
        1.F,
        times.turns,
        times.ending,
        times.moves_next,
        times.scarcity,
        (scarcity_ - times.scarcity) / scaled(std::max<std::size_t>(seats_ - 1, 1)),
        1 - (2 / scaled(seats_))};
    static_assert((common.size() + ... + Sizes) == kTraitCount);
    Ledger::Entry& entry = ledger_.entries.grow();
    entry.asset = asset;
    entry.seat = seat;
    entry.slot = slot;
    // One by one, since a block copy of what has just been computed stalls the processor.
    std::size_t next = 0;
    const auto put = [&](auto... traits) { ((entry.traits[next++] = traits), ...); };
    std::apply(put, common);
    (std::apply(put, groups), ...);
  }

  [[nodiscard]] std::array<float, 13> field_traits(const Site& site, float paid, Seat seat) {
    float claimed = 0;
    float unclaimed = 0;
    float own = 0;
    float soon = 0;
    float alive = 0;
    for (auto open = site.cities ^ survey_.complete(site.cities); open != 0; open &= open - 1) {
      const Site& city = survey_.open_city(std::countr_zero(open));
      const Claim* claim = claim_on(city.feature);
      (claim == nullptr ? unclaimed : claimed) += city.chance;
      if (claim != nullptr && claim->strengths[seat] > 0) own += city.chance;
      soon += city.closes_next;
      alive += city.filled;
    }
    const float room = std::sqrt(site.room.ever) / 3;
    const float turns = times_[seat].turns;
    const float worth = tens(survey_.harvest(site.cities));
    return {paid * claimed / 3,
            paid * unclaimed / 3,
            paid * own / 3,
            paid * soon,
            paid * alive / 3,
            room,
            room * turns,
            site.room.next / 8,
            flag(room == 0),
            worth,
            worth * room,
            worth * std::min(turns, 1.F),
            flag(state_.edition().has(Figure::kBig))};
  }

  [[nodiscard]] static std::array<float, 13> building_traits(const Site& site, float paid) {
    const float to_come = paid * tens(site.full - site.now);
    return {site.chance,
            site.chance * to_come,
            site.filled,
            site.closed * to_come,
            scaled(site.cells, 3),
            std::sqrt(site.hardest),
            site.room.next / 2,
            site.room.ever / 3,
            2 * site.closes_next,
            2 * site.closes_next * to_come,
            flag(site.hardest == 0),
            to_come,
            site.chance * scaled(site.goods, 2)};
  }

  void enter_claim(const Claim& claim, Seat seat) {
    const Site& site = *claim.site;
    const bool is_field = site.terrain == Terrain::kField;
    const int rival = strongest_rival(claim.strengths, seat);
    const int surplus = claim.strengths[seat] - rival;
    const float paid = flag(surplus >= 0);
    const float now = paid * site.now * (is_field && claim.helped[seat] ? 4.F / 3 : 1);
    ledger_.projected[seat] += now;

    const auto followers = scaled(claim.followers[seat]);
    Absent& absent = absent_[seat];
    absent.returning += is_field ? 0 : followers * site.chance;
    absent.soon += followers * site.closes_next;
    absent.stuck += is_field || site.hardest == 0 ? followers : 0;

    const Swings& swings = swings_[(seat * kSlots) + claim.slots[seat]];
    const std::array contest = {flag(surplus == 0),       flag(surplus < 0),
                                flag(surplus > 1),        followers - 1,
                                flag(claim.helped[seat]), tens(now),
                                tens(swings.best),        tens(swings.gains - swings.best),
                                tens(swings.worst),       tens(swings.losses - swings.worst),
                                tens(3 * swings.soon),    tens(claim.growth)};
    const int slot = claim.slots[seat];
    if (is_field) return enter(Asset::kField, seat, slot, contest, field_traits(site, paid, seat));
    const Asset asset =
        site.terrain == Terrain::kCloister ? Asset::kCloister : static_cast<Asset>(site.terrain);
    enter(asset, seat, slot, contest, building_traits(site, paid));
  }

  [[nodiscard]] Offers offers() const {
    Offers best;
    for (const Site& site : survey_.sites()) {
      if (site.cells == 0 || claim_index_[site.feature] != 0) continue;
      const float within_reach = std::min(site.room.next, 1.F);
      if (site.terrain == Terrain::kRoad || site.terrain == Terrain::kCity) {
        float& most = site.terrain == Terrain::kRoad ? best.road : best.city;
        most = std::max(most, within_reach * site.expected());
        best.quick += site.closes_next * site.full;
      } else if (site.terrain == Terrain::kField && site.cities != 0 && state_.edition().farmers) {
        const float harvest = within_reach * survey_.harvest(site.cities);
        best.field = std::max(best.field, harvest);
        best.fields += harvest;
      }
    }
    return best;
  }

  /// The points that the seat's goods would pay now, and how safe its leads are.
  [[nodiscard]] std::array<float, 2> goods_traits(Seat seat) {
    float points = 0;
    float safety = 0;
    for (std::size_t kind = 0; kind < kGoodsNames.size() && state_.edition().goods; ++kind) {
      Strengths held{};
      for (Seat other = 0; other < seats_; ++other)
        held[other] = state_.holdings()[other].goods[kind];
      const auto ahead = scaled(held[seat] - strongest_rival(held, seat));
      if (held[seat] > 0 && ahead >= 0) points += kPointsForMostGoods;
      safety += ahead / (std::abs(ahead) + 0.2F + scaled(state_.tiles_left(), 30));
    }
    ledger_.projected[seat] += points;
    return {tens(points), safety};
  }

  void enter_supply(Seat seat, const Offers& open) {
    const Edition& edition = state_.edition();
    const int at_hand = followers_at_hand(seat);
    const float turns = times_[seat].turns;
    const auto has = [&](Figure figure) {
      return (state_.holdings()[seat].supply & slots_of(figure)) != 0 ? std::sqrt(turns) : 0;
    };
    const Absent& absent = absent_[seat];
    const std::array figures = {
        flag(at_hand == 0), flag(at_hand <= 1),   scaled(at_hand, 4),  scaled(at_hand, 4) * turns,
        std::sqrt(turns),   absent.returning / 3, absent.soon,         absent.stuck * turns / 3,
        absent.stuck / 4,   has(Figure::kBig),    has(Figure::kAbbot), has(Figure::kBuilder),
        has(Figure::kPig)};
    const float able = flag(at_hand > 0);
    const std::array chances = {
        able * open.quick / 3,         able * open.city / 5,
        able * open.road / 3,          able * open.field / 5,
        tens(open.fields) / 2,         10 * survey_.odds().cloister().next * std::min(turns, 0.5F),
        flag(edition.farmers) * turns, flag(edition.landmarks) * turns,
        flag(edition.goods) * turns,   scaled(state_.map().tiles().size(), 70)};
    enter(Asset::kSupply, seat, kSlots, figures, chances, goods_traits(seat));
  }

  const State& state_;
  const Survey& survey_;
  Ledger& ledger_;
  std::size_t seats_;
  ShortList<Claim, kMaxSeats * kSlots> claims_;
  /// By feature: 1 more than its place in `claims_`, or 0.
  std::array<std::uint8_t, Map::kMaxSegments> claim_index_{};
  /// By seat and slot, for the figures on the map.
  ShortList<Swings, kMaxSeats * kSlots> swings_;
  std::array<int, kMaxSeats> followers_out_{};
  std::array<Times, kMaxSeats> times_{};
  std::array<Absent, kMaxSeats> absent_{};
  float scarcity_ = 0;
};

}  // namespace

void draw_up(const State& state, const Survey& survey, Ledger& ledger) {
  Bookkeeper(state, survey, ledger).run();
}

}  // namespace parlor::carcassonne
