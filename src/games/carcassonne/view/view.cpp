// The objects of docs/carcassonne.md. All are open; the order of the pile is in none of them.
#include <algorithm>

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

constexpr ObjectClass kGameClass{.name = "CarcassonneGame", .told_last = true};
constexpr Object kTheGame{&kGameClass, 1};
constexpr Property kDrawnCard = link_property("drawnCard", "Field");
constexpr Property kCurrentPlayer = link_property("currentPlayer", "Player");
constexpr Property kWinners = link_property("winners", "Player");
constexpr Property kTilesLeft{"tilesLeft"};
constexpr Property kPhase{"phase", spell_enum<Phase>};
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
constexpr Property kKind{"kind", spell_enum<Figure>};
constexpr Property kOwner = link_property("owner", "Player");

constexpr ObjectClass kFeatureClass{"Feature"};
constexpr Property kTerrain{"type", spell_enum<Terrain>};
constexpr Property kOwners = link_property("owners", "Player");

constexpr Property kPigOwners = link_property("pigOwners", "Player");
constexpr Property kPointsWithPig{"pointsWithPig"};

constexpr ObjectClass kGoodsLeadClass{"GoodsLead"};

constexpr ObjectClass kScoringClass{"Scoring"};
constexpr Property kReason{"type"};
constexpr Property kSum{"sum"};
constexpr Property kFinal = flag_property("final");

/// A tile is a `Field` here. They are numbered as they are drawn, so an id tells nothing of the
/// pile.
Object field_object(std::size_t index) { return {&kFieldClass, static_cast<int>(index) + 1}; }
int position_id(Object field, int position) { return (10 * field.id) + position; }
int meeple_id(Seat seat, int slot) { return (static_cast<int>(seat) * kSlots) + slot + 1; }

int position_id(const Play& play, SegmentId segment) {
  const Map& map = play.state().map();
  return position_id(field_object(play.draw_of(map.tile_of(segment))), map.position_of(segment));
}

void add_seats(Facts& facts, Object object, const Property& property, SeatSet seats) {
  for (int seat = 0; seat < static_cast<int>(kMaxSeats); ++seat) {
    if (seats[seat]) facts.add(object, property, seat);
  }
}

void add_positions(Facts& facts, Object object, const Play& play, SegmentId feature) {
  play.state().map().for_each_in_feature(
      feature, [&](SegmentId id) { facts.add(object, kPositions, position_id(play, id)); });
}

void show_drawn(const Play& play, std::size_t index, Facts& facts) {
  const Play::Drawn& drawn = play.draws()[index];
  const Object field = field_object(index);
  const auto segments = drawn.tile.segments(play.state().edition().gardens());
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

void show_laid(const Play& play, std::size_t index, Facts& facts) {
  const Map& map = play.state().map();
  const int order = play.draws()[index].laid.value();
  const Map::Laid& laid = map.tiles()[order];
  const Object field = field_object(index);
  facts.add(field, kGame, kTheGame.id);
  facts.add(field, kRotation, laid.rotation);
  facts.add(field, kX, laid.cell.x);
  facts.add(field, kY, laid.cell.y);
  for (Side side = 0; side < kSides; ++side) {
    // A later neighbour tells of both ends itself.
    const auto other = map.tile_at(laid.cell.towards(side));
    if (!other || *other > order) continue;
    const Object neighbour = field_object(play.draw_of(*other));
    show_neighbour(facts, field, side, neighbour);
    show_neighbour(facts, neighbour, opposite(side), field);
  }
}

/// A feature cannot grow once it has been paid, so the present map shows it as it was.
void show_paid(const Play& play, std::size_t index, Facts& facts) {
  const auto& [payment, draw] = play.paid()[index];
  const Object scoring{&kScoringClass, static_cast<int>(index) + 1};
  facts.add(scoring, kIndex, scoring.id);
  facts.add(scoring, kReason, std::string(payment.reason()));
  facts.add(scoring, kPoints, payment.points());
  facts.add(scoring, kSum, payment.sum());
  facts.add(scoring, kField, field_object(draw).id);
  add_seats(facts, scoring, kPlayers, payment.seats);
  if (!payment.goods) add_positions(facts, scoring, play, payment.feature);
  if (payment.is_final) facts.add(scoring, kFinal, 1);
}

void show_happening(const Play& play, Play::Happening happening, Facts& facts) {
  switch (happening.type) {
    case Play::Happening::Type::kDrawn: return show_drawn(play, happening.index, facts);
    case Play::Happening::Type::kLaid: return show_laid(play, happening.index, facts);
    case Play::Happening::Type::kPaid: return show_paid(play, happening.index, facts);
    case Play::Happening::Type::kDiscarded:
      facts.add(field_object(happening.index), kDiscarded, 1);
      facts.add(field_object(happening.index), kRotation, 0);
  }
}

void show_turn(const Play& play, SeatSet winners, Facts& facts) {
  const State& state = play.state();
  const Phase phase = winners.any() ? Phase::kOver : state.phase();
  const Object last = field_object(play.draws().size() - 1);
  facts.add(kTheGame, kPhase, static_cast<int>(phase));
  facts.add(kTheGame, kTilesLeft, static_cast<int>(state.tiles_left()));
  add_seats(facts, kTheGame, kWinners, winners);
  if (state.phase() == Phase::kPlace) facts.add(last, kRotation, 0);
  if (phase == Phase::kOver) return;
  add_seats(facts, kTheGame, kCurrentPlayer, play.to_act());
  if (state.in_extra_turn()) facts.add(kTheGame, kExtraTurn, 1);
  if (phase != Phase::kDraw) facts.add(kTheGame, kDrawnCard, last.id);
}

void show_figures(const Play& play, Seat seat, Facts& facts) {
  const Object player{&kPlayerClass, static_cast<int>(seat)};
  int supply = 0;
  for (int slot = 0; slot < kSlots; ++slot) {
    if (!play.state().edition().has(figure_in(slot))) continue;
    const Object meeple{&kMeepleClass, meeple_id(seat, slot)};
    facts.add(player, kMeeples, meeple.id);
    facts.add(meeple, kOwner, player.id);
    facts.add(meeple, kKind, static_cast<int>(figure_in(slot)));
    if (const auto segment = play.state().holdings()[seat].figures[slot]) {
      facts.add(meeple, kMeeplePosition, position_id(play, *segment));
      facts.add({&kPositionClass, position_id(play, *segment)}, kMeeple, meeple.id);
    } else if (slot < kFollowers) {
      ++supply;
    }
  }
  facts.add(player, kSupply, supply);
}

void show_players(const Play& play, Facts& facts) {
  const State& state = play.state();
  const auto to_come = state.final_payments();
  for (Seat seat = 0; seat < state.holdings().size(); ++seat) {
    const Holding& holding = state.holdings()[seat];
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    int projected = holding.score;
    for (const Payment& payment : to_come)
      projected += payment.seats[seat] && state.phase() != Phase::kOver ? payment.points() : 0;
    facts.add(kTheGame, kPlayers, player.id);
    facts.add(player, kScore, holding.score);
    facts.add(player, kProjected, projected);
    for (std::size_t kind = 0; kind < kGoodsHeld.size() && state.edition().goods; ++kind) {
      facts.add(player, kGoodsHeld[kind], holding.goods[kind]);
    }
    const auto laid_by_seat = [seat](const Play::Drawn& drawn) {
      return drawn.laid && drawn.drawn_by == seat;
    };
    const auto last = std::find_if(play.draws().rbegin(), play.draws().rend(), laid_by_seat);
    if (last != play.draws().rend())
      facts.add(player, kLastField, field_object(&*last - play.draws().data()).id);
    show_figures(play, seat, facts);
  }
}

void show_features(const Play& play, Facts& facts) {
  const State& state = play.state();
  for (const SegmentId claimed : state.claimed_features()) {
    // Named after its oldest position, so that it keeps its id as it grows.
    const Object feature{&kFeatureClass, position_id(play, state.map().oldest_in(claimed))};
    const Worth worth = worth_of(state.map(), claimed, state.edition());
    facts.add(feature, kTerrain, static_cast<int>(worth.terrain));
    facts.add(feature, kPoints, worth.points());
    add_seats(facts, feature, kOwners, state.majority(claimed));
    add_positions(facts, feature, play, claimed);
    if (worth.terrain != Terrain::kField || !state.edition().has(Figure::kPig)) continue;
    for (const Payment& payment : state.payments_for(claimed)) {
      if (payment.worth.rate == worth.rate) continue;
      add_seats(facts, feature, kPigOwners, payment.seats);
      facts.add(feature, kPointsWithPig, payment.points());
    }
  }
}

void show_goods_leads(const State& state, Facts& facts) {
  if (!state.edition().goods) return;
  for (const Payment& payment : state.final_payments()) {
    if (!payment.goods) continue;
    const Object lead{&kGoodsLeadClass, static_cast<int>(*payment.goods) + 1};
    facts.add(lead, kReason, std::string(payment.reason()));
    facts.add(lead, kPoints, payment.points());
    add_seats(facts, lead, kOwners, payment.seats);
  }
}

}  // namespace

void Play::show(View& view) const {
  show_turn(*this, view.winners, view.open);
  show_players(*this, view.open);
  show_features(*this, view.open);
  show_goods_leads(state(), view.open);
  while (view.history_seen < happenings_.size())
    show_happening(*this, happenings_[view.history_seen++], view.history);
}

}  // namespace parlor::carcassonne
