#include <algorithm>
#include <bit>
#include <utility>

#include "engine/properties.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

constexpr Property kIndex{"index"};
constexpr Property kName{"name"};
constexpr Property kPoints{"points"};
constexpr Property kField = link_property("field", "Field");
constexpr Property kPlayers = link_property("players", "Player");
constexpr Property kPositions = link_property("positions", "MeeplePosition");

constexpr ObjectClass kGameClass{.name = "CarcassonneGame", .is_sent_last = true};
constexpr Object kTheGame{&kGameClass, 1};
constexpr Property kDrawnCard = link_property("drawnCard", "Field");
constexpr Property kCurrentPlayer = link_property("currentPlayer", "Player");
constexpr Property kWinners = link_property("winners", "Player");
constexpr Property kTilesLeft{"tilesLeft"};
constexpr Property kPhase{"phase", format_enum<Phase>};
constexpr Property kPlacement{"placement"};
constexpr Property kExtraTurn = flag_property("extraTurn");

constexpr Property kScore{"score"};
constexpr Property kProjected{"projected"};
constexpr Property kSupply{"supply"};
constexpr Property kMeeples = link_property("meeples", "Meeple");
constexpr Property kLastField = link_property("lastField", "Field");
constexpr std::array kGoodsHeld = {Property{kGoodsNames[0]}, Property{kGoodsNames[1]},
                                   Property{kGoodsNames[2]}};

constexpr Property kGame = link_property("game", "CarcassonneGame");
constexpr std::array kAnnouncedByField = {&kGame};
constexpr ObjectClass kFieldClass{"Field", &kName, kAnnouncedByField};
constexpr Property kRotation{"rotation", rotation_name};
constexpr Property kMeeplePositions = link_property("meeplePositions", "MeeplePosition");
constexpr Property kNeighbors = link_property("neighbors", "OrientationToFieldEntry");
constexpr Property kDrawnBy = link_property("drawnBy", "Player");
constexpr Property kX{"x"};
constexpr Property kY{"y"};
constexpr Property kGarden = flag_property("garden");
constexpr Property kDiscarded = flag_property("discarded");

constexpr Property kMeeple = link_property("meeple", "Meeple");
constexpr std::array kAnnouncedByPosition = {&kMeeple};
constexpr ObjectClass kPositionClass{"MeeplePosition", &kName, kAnnouncedByPosition};

constexpr ObjectClass kEntryClass{"OrientationToFieldEntry"};
constexpr Property kKey{"key", [](int side) { return std::string(kSideNames[side]); }};
constexpr Property kValue = link_property("value", "Field");

constexpr ObjectClass kMeepleClass{"Meeple"};
constexpr Property kMeeplePosition = link_property("meeplePosition", "MeeplePosition");
constexpr Property kKind{"kind", format_enum<Figure>};
constexpr Property kOwner = link_property("owner", "Player");

constexpr ObjectClass kFeatureClass{"Feature"};
constexpr Property kTerrain{"type", format_enum<Terrain>};
constexpr Property kOwners = link_property("owners", "Player");

constexpr Property kPigOwners = link_property("pigOwners", "Player");
constexpr Property kPointsWithPig{"pointsWithPig"};

constexpr ObjectClass kGoodsLeadClass{"GoodsLead"};

constexpr ObjectClass kScoringClass{"Scoring"};
constexpr Property kReason{"type"};
constexpr Property kSum{"sum"};
constexpr Property kFinal = flag_property("final");
constexpr Property kRecalled = flag_property("recalled");

/// A tile is a `Field` in the view. Fields are numbered as they are drawn, so an id reveals nothing
/// about the pile.
Object field_object(std::size_t index) { return {&kFieldClass, static_cast<int>(index) + 1}; }
int position_id(Object field, int position) { return (10 * field.id) + position; }
int meeple_id(Seat seat, int slot) { return (static_cast<int>(seat) * kSlots) + slot + 1; }

int position_id(const CarcassonneGame& game, SegmentId segment) {
  const Map& map = game.state().map();
  return position_id(field_object(game.draw_of(map.tile_of(segment))), map.position_of(segment));
}

void add_seats(Facts& facts, Object object, const Property& property, SeatSet seats) {
  for (int seat = 0; seat < static_cast<int>(kMaxSeats); ++seat) {
    if (seats[seat]) facts.add(object, property, seat);
  }
}

void add_positions(Facts& facts, Object object, const CarcassonneGame& game, SegmentId feature) {
  game.state().map().for_each_in_feature(
      feature, [&](SegmentId id) { facts.add(object, kPositions, position_id(game, id)); });
}

void show_drawn(const CarcassonneGame& game, std::size_t index, Facts& facts) {
  const CarcassonneGame::DrawnTile& drawn = game.draws()[index];
  const Object field = field_object(index);
  const auto segments = drawn.tile.segments(game.state().edition().gardens());
  facts.add(field, kName, std::string(drawn.tile.design().name));
  facts.add(field, kIndex, field.id);
  if (drawn.drawn_by) facts.add(field, kDrawnBy, static_cast<int>(*drawn.drawn_by));
  if (segments.back().terrain == Terrain::kGarden) facts.add(field, kGarden, 1);
  for (int position = 1; position <= std::ssize(segments); ++position) {
    const Object spot{&kPositionClass, position_id(field, position)};
    facts.add(field, kMeeplePositions, spot.id);
    facts.add(spot, kName, position);
    facts.add(spot, kField, field.id);
  }
}

void show_neighbour(Facts& facts, Object from, Side side, Object to) {
  const Object entry{&kEntryClass, (10 * from.id) + side};
  facts.add(from, kNeighbors, entry.id);
  facts.add(entry, kKey, side);
  facts.add(entry, kValue, to.id);
}

void show_laid(const CarcassonneGame& game, std::size_t index, Facts& facts) {
  const Map& map = game.state().map();
  const int order = game.draws()[index].laid.value();
  const Map::LaidTile& laid = map.tiles()[order];
  const Object field = field_object(index);
  facts.add(field, kGame, kTheGame.id);
  facts.add(field, kRotation, laid.rotation);
  facts.add(field, kX, laid.cell.x);
  facts.add(field, kY, laid.cell.y);
  for (Side side = 0; side < kSides; ++side) {
    // A neighbour that is laid later adds the links in both directions itself.
    const auto other = map.tile_at(laid.cell.towards(side));
    if (!other || *other > order) continue;
    const Object neighbour = field_object(game.draw_of(*other));
    show_neighbour(facts, field, side, neighbour);
    show_neighbour(facts, neighbour, opposite(side), field);
  }
}

/// A feature cannot grow once it has been paid, so the present map still has its positions.
void show_paid(const CarcassonneGame& game, std::size_t index, Facts& facts) {
  const auto& [payment, draw, recalled] = game.payments()[index];
  const Object scoring{&kScoringClass, static_cast<int>(index) + 1};
  facts.add(scoring, kIndex, scoring.id);
  facts.add(scoring, kReason, std::string(payment.reason()));
  facts.add(scoring, kPoints, payment.points());
  facts.add(scoring, kSum, payment.sum());
  facts.add(scoring, kField, field_object(draw).id);
  add_seats(facts, scoring, kPlayers, payment.seats);
  if (!payment.goods) add_positions(facts, scoring, game, payment.feature);
  if (payment.is_final) facts.add(scoring, kFinal, 1);
  if (recalled) facts.add(scoring, kRecalled, 1);
}

void show_history_entry(const CarcassonneGame& game, CarcassonneGame::HistoryEntry entry,
                        Facts& facts) {
  switch (entry.type) {
    case CarcassonneGame::HistoryEntry::Type::kDrawn: return show_drawn(game, entry.index, facts);
    case CarcassonneGame::HistoryEntry::Type::kLaid: return show_laid(game, entry.index, facts);
    case CarcassonneGame::HistoryEntry::Type::kPaid: return show_paid(game, entry.index, facts);
    case CarcassonneGame::HistoryEntry::Type::kDiscarded:
      facts.add(field_object(entry.index), kDiscarded, 1);
      facts.add(field_object(entry.index), kRotation, 0);
  }
}

void show_turn(const CarcassonneGame& game, SeatSet winners, Facts& facts) {
  const State& state = game.state();
  const Phase phase = winners.any() ? Phase::kOver : state.phase();
  const Object last = field_object(game.draws().size() - 1);
  facts.add(kTheGame, kPhase, static_cast<int>(phase));
  facts.add(kTheGame, kTilesLeft, static_cast<int>(state.tiles_left()));
  add_seats(facts, kTheGame, kWinners, winners);
  if (game.draws()[game.draw_of(static_cast<int>(state.map().tiles().size()) - 1)].drawn_by)
    facts.add(kTheGame, kPlacement, game.last_placement());
  if (state.phase() == Phase::kPlace) facts.add(last, kRotation, 0);
  if (phase == Phase::kOver) return;
  add_seats(facts, kTheGame, kCurrentPlayer, game.to_act());
  if (state.in_extra_turn()) facts.add(kTheGame, kExtraTurn, 1);
  if (phase != Phase::kDraw) facts.add(kTheGame, kDrawnCard, last.id);
}

/// Who plays and which figures they own never changes, so it is history and is not compared again.
void show_setup(const State& state, Facts& facts) {
  for (Seat seat = 0; seat < state.players().size(); ++seat) {
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    facts.add(kTheGame, kPlayers, player.id);
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!state.edition().has(figure_in(slot))) continue;
      const Object meeple{&kMeepleClass, meeple_id(seat, slot)};
      facts.add(player, kMeeples, meeple.id);
      facts.add(meeple, kOwner, player.id);
      facts.add(meeple, kKind, static_cast<int>(figure_in(slot)));
    }
  }
}

void show_player(const CarcassonneGame& game, Seat seat, std::span<const Payment> final_payments,
                 Facts& facts) {
  const State& state = game.state();
  const PlayerState& own = state.players()[seat];
  const Object player{&kPlayerClass, static_cast<int>(seat)};
  int projected = own.score;
  for (const Payment& payment : final_payments)
    projected += payment.seats[seat] && state.phase() != Phase::kOver ? payment.points() : 0;
  facts.add(player, kScore, own.score);
  facts.add(player, kProjected, projected);
  facts.add(player, kSupply, std::popcount(own.supply & slots_of(Figure::kFollower)));
  for (std::size_t kind = 0; kind < kGoodsHeld.size() && state.edition().goods; ++kind)
    facts.add(player, kGoodsHeld[kind], own.goods[kind]);

  const auto laid_by_seat = [seat](const CarcassonneGame::DrawnTile& drawn) {
    return drawn.laid && drawn.drawn_by == seat;
  };
  const auto last = std::find_if(game.draws().rbegin(), game.draws().rend(), laid_by_seat);
  if (last != game.draws().rend())
    facts.add(player, kLastField, field_object(&*last - game.draws().data()).id);

  for (int slot = 0; slot < kSlots; ++slot) {
    if (!own.figures[slot]) continue;
    const Object meeple{&kMeepleClass, meeple_id(seat, slot)};
    const Object position{&kPositionClass, position_id(game, *own.figures[slot])};
    facts.add(meeple, kMeeplePosition, position.id);
    facts.add(position, kMeeple, meeple.id);
  }
}

/// A field has two payments in a row if only some of its owners have a pig on it.
void show_feature(const CarcassonneGame& game, const Payment& payment, bool is_first_payment,
                  Facts& facts) {
  // Its id is that of its oldest position, so that it keeps the id as it grows.
  const Object feature{&kFeatureClass,
                       position_id(game, game.state().map().oldest_in(payment.feature))};
  add_seats(facts, feature, kOwners, payment.seats);
  if (payment.with_pig) {
    add_seats(facts, feature, kPigOwners, payment.seats);
    facts.add(feature, kPointsWithPig, payment.points());
  }
  if (!is_first_payment) return;
  FeatureValue value = payment.value;
  if (payment.with_pig) --value.rate;
  facts.add(feature, kTerrain, static_cast<int>(value.terrain));
  facts.add(feature, kPoints, value.points());
  add_positions(facts, feature, game, payment.feature);
}

void show_goods_lead(const Payment& payment, Facts& facts) {
  const Object lead{&kGoodsLeadClass, static_cast<int>(payment.goods.value()) + 1};
  facts.add(lead, kReason, std::string(payment.reason()));
  facts.add(lead, kPoints, payment.points());
  add_seats(facts, lead, kOwners, payment.seats);
}

}  // namespace

void CarcassonneGame::show(View& view) const {
  const auto final_payments = state_.final_payments();
  show_turn(*this, view.winners, view.open);
  for (Seat seat = 0; seat < state_.players().size(); ++seat)
    show_player(*this, seat, {final_payments.data(), final_payments.size()}, view.open);
  SegmentId previous = -1;
  for (const Payment& payment : final_payments) {
    if (payment.goods) {
      show_goods_lead(payment, view.open);
    } else {
      show_feature(*this, payment, std::exchange(previous, payment.feature) != payment.feature,
                   view.open);
    }
  }
  if (view.history_seen == 0) show_setup(state_, view.history);
  while (view.history_seen < history_.size())
    show_history_entry(*this, history_[view.history_seen++], view.history);
}

}  // namespace parlor::carcassonne
