#include "games/carcassonne/rules/state.h"

#include <algorithm>
#include <bit>

namespace parlor::carcassonne {
namespace {

/// The seats with the highest count, unless that is 0.
template <class Count>
SeatSet leaders(std::size_t seats, Count count_of) {
  SeatSet best;
  int most = 1;
  for (Seat seat = 0; seat < seats; ++seat) {
    const int count = count_of(seat);
    if (count > most) best.reset();
    most = std::max(most, count);
    best[seat] = count == most;
  }
  return best;
}

}  // namespace

State::State(const Edition& edition, std::size_t seats, const Pile& pile, std::size_t length)
    : edition_(edition),
      pile_(pile),
      length_(length == 0 ? pile.size() : std::min(length, pile.size())),
      players_(seats) {
  for (PlayerState& player_state : players_) {
    for (const Figure figure : kFigures)
      player_state.supply |= edition.has(figure) ? slots_of(figure) : 0;
  }
  map_.lay(edition.start_tile(), false, {}, 0);
}

bool State::stands_on(Seat seat, int slot, SegmentId feature) const {
  const auto segment = players_[seat].figures[slot];
  return segment && map_.feature_of(*segment) == feature;
}

int State::strength(Seat seat, SegmentId feature) const {
  // The slots after the abbot's hold the builder and the pig, which have no strength.
  int total = 0;
  for (int slot = 0; slot <= slot_of(Figure::kAbbot); ++slot) {
    if (stands_on(seat, slot, feature)) total += strength_of(figure_in(slot));
  }
  return total;
}

SeatSet State::majority(SegmentId feature) const {
  const SeatSet claimants = map_.claimants(feature);
  if (std::has_single_bit(claimants.to_ulong())) return claimants;
  return leaders(players_.size(), [&](Seat seat) { return strength(seat, feature); });
}

boost::container::static_vector<SegmentId, kMaxSeats * kSlots> State::claimed_features() const {
  boost::container::static_vector<SegmentId, kMaxSeats * kSlots> features;
  for (const PlayerState& player_state : players_) {
    for (const auto segment : player_state.figures) {
      if (segment && std::ranges::count(features, map_.feature_of(*segment)) == 0)
        features.push_back(map_.feature_of(*segment));
    }
  }
  return features;
}

boost::container::static_vector<Payment, 2> State::payments_for(SegmentId feature) const {
  Payment plain{majority(feature), feature, value_of(map_, feature, edition_)};
  Payment with_pig{.feature = feature, .value = plain.value, .with_pig = true};
  ++with_pig.value.rate;
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    with_pig.seats[seat] = plain.seats[seat] && stands_on(seat, slot_of(Figure::kPig), feature);
  }
  plain.seats &= ~with_pig.seats;

  boost::container::static_vector<Payment, 2> payments;
  if (with_pig.seats.any()) payments.push_back(with_pig);
  if (plain.seats.any()) payments.push_back(plain);
  return payments;
}

boost::container::static_vector<Payment, kMaxSeats * kSlots> State::final_payments() const {
  boost::container::static_vector<Payment, kMaxSeats * kSlots> payments;
  const auto features = claimed_features();
  for (const bool fields : {false, true}) {
    for (const SegmentId feature : features) {
      if ((map_.terrain_of(feature) == Terrain::kField) != fields) continue;
      for (const Payment& payment : payments_for(feature)) payments.push_back(payment);
    }
  }
  for (std::size_t kind = 0; kind < kGoodsNames.size() && edition_.goods; ++kind) {
    Payment payment{
        .seats = leaders(players_.size(), [&](Seat seat) { return players_[seat].goods[kind]; }),
        .goods = kind};
    for (const PlayerState& player_state : players_)
      payment.value.count = std::max(payment.value.count, player_state.goods[kind]);
    if (payment.seats.any()) payments.push_back(payment);
  }
  for (Payment& payment : payments) payment.is_final = true;
  return payments;
}

Outcome State::outcome() const {
  boost::container::static_vector<double, kMaxSeats> scores;
  for (const PlayerState& player_state : players_) scores.push_back(player_state.score);
  const std::span<const double> ranked_by(scores.data(), scores.size());
  return rank_seats("last_tile", ranked_by, ranked_by);
}

void State::reorder_unseen(const Pile& order) {
  const auto rest = std::span(pile_.data(), pile_.size()).subspan(drawn_);
  std::ranges::copy(order, rest.begin());
  if (edition_.has(Set::kRiver)) put_river_first(rest);
}

void State::draw_chosen(Tile next) {
  const auto rest = std::span(pile_.data(), pile_.size()).subspan(drawn_);
  std::swap(rest.front(), *std::ranges::find(rest, next));
  PlayListener nobody;
  draw_one(nobody);
}

void State::play(const Action& action, PlayListener& listener) {
  switch (action.type) {
    case Action::Type::kDraw:
      while (phase_ == Phase::kDraw) draw_one(listener);
      return;
    case Action::Type::kPlace: place(action.cell, action.rotation); return;
    case Action::Type::kMeeple:
      put_figure(to_move_, map_.tiles().back(), action);
      listener.on_figure_placed();
      break;
    case Action::Type::kRecall:
      score(players_[to_move_].figures[slot_of(Figure::kAbbot)].value(), listener);
      break;
    case Action::Type::kEndTurn: break;
  }
  end_turn(listener);
}

void State::draw_one(PlayListener& listener) {
  if (tiles_left() > 0) {
    ++drawn_;
    phase_ = Phase::kPlace;
    listener.on_drawn(tile());
    if (tile_fits()) return;
    phase_ = Phase::kDraw;
    listener.on_discarded();
  }
  if (tiles_left() == 0) finish(listener);
}

void State::place(Cell cell, Rotation rotation) {
  if (const Face& face = faces_of(tile())[rotation]; face.river)
    last_river_turn_ = river_turn(*map_.open_cell_at(cell), face).value();
  scoring_due_ = map_.lay(tile(), edition_.gardens(), cell, rotation);
  phase_ = Phase::kMeeple;

  // This is decided now, because a builder that is placed in this turn earns no extra turn, and one
  // that the scoring sends home does.
  builder_extended_ = false;
  if (const auto builder = players_[to_move_].figures[slot_of(Figure::kBuilder)]) {
    const Map::LaidTile& laid = map_.tiles().back();
    for (SegmentId id = laid.first; id < laid.end; ++id)
      builder_extended_ = builder_extended_ || map_.feature_of(id) == map_.feature_of(*builder);
  }
}

void State::put_figure(Seat seat, const Map::LaidTile& laid, const Action& action) {
  PlayerState& player_state = players_[seat];
  const int slot = in_supply(seat, action.figure).value();
  const SegmentId segment = laid.first + action.position - 1;
  player_state.figures[slot] = static_cast<std::int16_t>(segment);
  player_state.supply &= ~(1U << slot);
  map_.claim(segment, seat);
  scoring_due_ = scoring_due_ || map_.is_complete(segment);
}

void State::pay(const Payment& payment, PlayListener& listener) {
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    if (payment.seats[seat]) players_[seat].score += payment.points();
  }
  listener.on_paid(payment);
}

void State::score(SegmentId feature, PlayListener& listener) {
  for (const Payment& payment : payments_for(feature)) pay(payment, listener);
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!stands_on(seat, slot, feature)) continue;
      players_[seat].figures[slot].reset();
      players_[seat].supply |= 1U << slot;
    }
  }
  map_.release(feature);
}

void State::collect_goods() {
  const Map::LaidTile& laid = map_.tiles().back();
  boost::container::static_vector<SegmentId, kSides> closed;
  for (SegmentId id = laid.first; id < laid.end; ++id) {
    const SegmentId city = map_.feature_of(id);
    if (map_.terrain_of(id) != Terrain::kCity || !map_.is_complete(id) ||
        std::ranges::count(closed, city) > 0)
      continue;
    closed.push_back(city);
    Goods& owned = players_[to_move_].goods;
    std::ranges::transform(owned, goods_in(map_, city), owned.begin(), std::plus());
  }
}

void State::end_turn(PlayListener& listener) {
  if (edition_.goods) collect_goods();
  if (scoring_due_) {
    // Figures leave a feature once it is complete, so a complete feature with figures was completed
    // by this tile.
    for (const SegmentId feature : claimed_features()) {
      if (map_.is_complete(feature)) score(feature, listener);
    }
  }

  if (tiles_left() == 0) return finish(listener);
  extra_turn_ = builder_extended_ && !extra_turn_;
  if (!extra_turn_) to_move_ = to_move_ + 1 == players_.size() ? 0 : to_move_ + 1;
  phase_ = Phase::kDraw;
}

void State::finish(PlayListener& listener) {
  phase_ = Phase::kOver;
  extra_turn_ = false;
  for (const Payment& payment : final_payments()) pay(payment, listener);
}

}  // namespace parlor::carcassonne
