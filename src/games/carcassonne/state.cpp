#include "games/carcassonne/state.h"

#include <algorithm>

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
      holdings_(seats) {
  map_.lay(edition.start_tile(), false, {}, 0);
}

bool State::stands_on(Seat seat, int slot, SegmentId feature) const {
  const auto segment = holdings_[seat].figures[slot];
  return segment && map_.feature_of(*segment) == feature;
}

int State::strength(Seat seat, SegmentId feature) const {
  // The builder and the pig, in the slots after the abbot's, have no weight.
  int total = 0;
  for (int slot = 0; slot <= slot_of(Figure::kAbbot); ++slot) {
    if (stands_on(seat, slot, feature)) total += figure_in(slot) == Figure::kBig ? 2 : 1;
  }
  return total;
}

SeatSet State::majority(SegmentId feature) const {
  return leaders(holdings_.size(), [&](Seat seat) { return strength(seat, feature); });
}

boost::container::static_vector<SegmentId, kMaxSeats * kSlots> State::claimed_features() const {
  boost::container::static_vector<SegmentId, kMaxSeats * kSlots> features;
  for (const Holding& holding : holdings_) {
    for (const auto segment : holding.figures) {
      if (segment && std::ranges::count(features, map_.feature_of(*segment)) == 0)
        features.push_back(map_.feature_of(*segment));
    }
  }
  return features;
}

boost::container::static_vector<Payment, 2> State::payments_for(SegmentId feature) const {
  Payment plain{majority(feature), feature, worth_of(map_, feature, edition_)};
  Payment with_pig{{}, feature, plain.worth};
  ++with_pig.worth.rate;
  for (Seat seat = 0; seat < holdings_.size(); ++seat) {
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
      if ((map_.segment(feature).terrain == Terrain::kField) != fields) continue;
      for (const Payment& payment : payments_for(feature)) payments.push_back(payment);
    }
  }
  for (std::size_t kind = 0; kind < kGoodsNames.size(); ++kind) {
    Payment payment{
        .seats = leaders(holdings_.size(), [&](Seat seat) { return holdings_[seat].goods[kind]; }),
        .goods = kind};
    for (const Holding& holding : holdings_)
      payment.worth.count = std::max(payment.worth.count, holding.goods[kind]);
    if (payment.seats.any()) payments.push_back(payment);
  }
  for (Payment& payment : payments) payment.is_final = true;
  return payments;
}

void State::play(const Action& action, Listener& listener) {
  auto& figures = holdings_[to_move_].figures;
  switch (action.type) {
    case Action::Type::kDraw: draw(listener); return;
    case Action::Type::kPlace: place(action.cell, action.rotation); return;
    case Action::Type::kMeeple:
      figures[in_supply(to_move_, action.figure).value()] =
          static_cast<std::int16_t>(map_.tiles().back().first + action.position - 1);
      listener.on_figure_placed();
      break;
    case Action::Type::kRecall: score(figures[slot_of(Figure::kAbbot)].value(), listener); break;
    case Action::Type::kEndTurn: break;
  }
  end_turn(listener);
}

void State::draw(Listener& listener) {
  while (tiles_left() > 0) {
    ++drawn_;
    phase_ = Phase::kPlace;
    listener.on_drawn(tile());
    if (!legal_actions().empty()) return;
    phase_ = Phase::kDraw;
    listener.on_discarded();
  }
  finish(listener);
}

void State::place(Cell cell, Rotation rotation) {
  last_river_turn_ = river_turn(*map_.opening_at(cell), rotation).value_or(0);
  map_.lay(tile(), edition_.gardens(), cell, rotation);
  phase_ = Phase::kMeeple;

  // Judged now: a builder that is placed in this turn earns nothing, and one that scoring sends
  // home does.
  const Map::Laid& laid = map_.tiles().back();
  builder_extended_ = false;
  for (SegmentId id = laid.first; id < laid.end; ++id) {
    builder_extended_ =
        builder_extended_ || stands_on(to_move_, slot_of(Figure::kBuilder), map_.feature_of(id));
  }
}

void State::credit(const Payment& payment, Listener& listener) {
  for (Seat seat = 0; seat < holdings_.size(); ++seat) {
    if (payment.seats[seat]) holdings_[seat].score += payment.points();
  }
  listener.on_paid(payment);
}

void State::score(SegmentId feature, Listener& listener) {
  for (const Payment& payment : payments_for(feature)) credit(payment, listener);
  for (Seat seat = 0; seat < holdings_.size(); ++seat) {
    for (int slot = 0; slot < kSlots; ++slot) {
      if (stands_on(seat, slot, feature)) holdings_[seat].figures[slot].reset();
    }
  }
}

void State::end_turn(Listener& listener) {
  const Map::Laid& laid = map_.tiles().back();
  boost::container::static_vector<SegmentId, kSides> closed;
  for (SegmentId id = laid.first; id < laid.end && edition_.goods; ++id) {
    const SegmentId city = map_.feature_of(id);
    if (map_.segment(id).terrain != Terrain::kCity || !map_.is_complete(id) ||
        std::ranges::count(closed, city) > 0)
      continue;
    closed.push_back(city);
    Goods& owned = holdings_[to_move_].goods;
    std::ranges::transform(owned, goods_in(map_, city), owned.begin(), std::plus());
  }
  // Figures leave a feature when it is complete, so any that is both was completed by this tile.
  for (const SegmentId feature : claimed_features()) {
    if (map_.is_complete(feature)) score(feature, listener);
  }

  if (tiles_left() == 0) return finish(listener);
  extra_turn_ = builder_extended_ && !extra_turn_;
  if (!extra_turn_) to_move_ = (to_move_ + 1) % holdings_.size();
  phase_ = Phase::kDraw;
}

void State::finish(Listener& listener) {
  phase_ = Phase::kOver;
  extra_turn_ = false;
  for (const Payment& payment : final_payments()) credit(payment, listener);
}

}  // namespace parlor::carcassonne
