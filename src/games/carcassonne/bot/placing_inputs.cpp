#include "games/carcassonne/bot/placing_inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace parlor::carcassonne {
namespace {

/// Where each group of inputs begins. A group with two inputs has the mover's and the rivals'.
enum PlacingInput : std::uint8_t {
  kTurnsInput = 0,
  kNoFollowerInput = 2,
  kScarcityInput = 4,
  kCellWaitingInput = 6,
  kCellJoinInput = 8,
  kCloisterInput = 9,
  kFarmedCityInput = 10,
  kNewCityInput = 12,
  kFitEverInput = 14,
  kFitNextInput = 16,
  kJoinFitInput = 18,
  /// Two for each of fields, roads and cities.
  kApproachInput = 19,
  kFieldGrowthInput = 25,
  kFieldMergeInput = 27,
  kFreeFieldInput = 28,
  kNeighboursInput = 29,
  /// Nine for roads, and then nine for cities.
  kRoadInput = 30,
  /// Three each, the last of which is for unclaimed features.
  kHardToCloseInput = 48,
  kHardToFillInput = 51,
  kCellFieldInput = 54,
  kCellGrowthInput = 56,
  kGrowthFitInput = 58,
  kFieldFitInput = 60,
  kJoinBesideInput = 62,
  kJoinNextInput = 63,
};

/// Within the inputs of roads or cities.
enum SegmentInput : std::uint8_t {
  kExtendsInput = 0,
  kCompletesInput = 2,
  kOpensInput = 4,
  kMergeInput = 6,
  kFreeInput = 7,
  kFreeCompletesInput = 8,
  kSegmentInputs = 9,
};
static_assert(kRoadInput + (2 * static_cast<std::size_t>(kSegmentInputs)) == kHardToCloseInput);
static_assert(kJoinNextInput + 1 == kPlacingInputs);

void keep_larger(float& most, float value) { most = std::max(most, value); }

}  // namespace

PlacingEncoder::PlacingEncoder(const State& state, MapAnalysis& analysis)
    : state_(state), analysis_(analysis) {
  const std::size_t seats = state.players().size();
  for (Seat seat = 0; seat < seats; ++seat) {
    const std::size_t side = seat == state.to_move() ? 0 : 1;
    const PlayerState& player = state.players()[seat];
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!player.figures[slot]) continue;
      const SegmentId feature = state.map().feature_of(*player.figures[slot]);
      if (strengths_[feature][side] == 0) add_claim(feature, side);
      strengths_[feature][side] +=
          static_cast<std::uint8_t>(std::max(strength_of(figure_in(slot)), 1));
    }
    const int followers =
        count_bits(player.supply & (slots_of(Figure::kFollower) | slots_of(Figure::kBig)));
    common_[kNoFollowerInput + side] = followers == 0 ? 1 : 0;
    common_[kScarcityInput + side] = 1 / static_cast<float>(1 + followers);
  }
  const float turns = static_cast<float>(state.tiles_left()) / static_cast<float>(seats);
  common_[kTurnsInput] = turns / 20;
  common_[kTurnsInput + 1] = 1 / (1 + turns);

  for (const PossibleJoin& join : analysis.joins()) add_join(join);
}

void PlacingEncoder::add_join(const PossibleJoin& join) {
  const auto is_claimed = [this](SegmentId id) {
    return strengths_[id][0] + strengths_[id][1] > 0;
  };
  CellStakes& cell = cells_[join.open_cell % 64];
  if (is_claimed(join.a) != is_claimed(join.b)) {
    const auto [claim, other] =
        is_claimed(join.a) ? std::pair(join.a, join.b) : std::pair(join.b, join.a);
    const FeatureStats& stats = analysis_.stats(other);
    const float gain = stats.terrain == Terrain::kField
                           ? analysis_.field_points(stats.cities & ~analysis_.stats(claim).cities)
                           : stats.expected();
    keep_larger(cell.growth[strengths_[claim][0] > 0 ? 0 : 1],
                2 * join.chance.ever * gain / kPointsInUnit);
  } else if (is_claimed(join.a)) {
    const auto lead = [this](SegmentId id) { return strengths_[id][0] - strengths_[id][1]; };
    const auto sign = [](int number) { return static_cast<float>(std::clamp(number, -1, 1)); };
    const float together = sign(lead(join.a) + lead(join.b));
    cell.join += join.chance.ever * ((value_of(join.a) * (together - sign(lead(join.a)))) +
                                     (value_of(join.b) * (together - sign(lead(join.b)))));
  }
}

float PlacingEncoder::value_of(SegmentId feature) const {
  const FeatureStats& stats = analysis_.stats(feature);
  return (stats.terrain == Terrain::kField ? analysis_.field_points(stats.cities)
                                           : stats.expected()) /
         kPointsInUnit;
}

void PlacingEncoder::add_claim(SegmentId feature, std::size_t side) {
  const FeatureStats& stats = analysis_.stats(feature);
  const float value = value_of(feature);
  const bool is_field = stats.terrain == Terrain::kField;
  const float waiting =
      is_field ? 0 : stats.filled * (0.4F + ((stats.full - stats.now) / kPointsInUnit));
  if (is_field) farmed_[side] |= stats.cities;
  for (std::uint64_t cells = stats.cell_mask; cells != 0; cells &= cells - 1) {
    CellStakes& cell = cells_[std::countr_zero(cells)];
    cell.waiting[side] += waiting;
    if (stats.terrain <= Terrain::kCity)
      keep_larger(cell.reached[static_cast<std::size_t>(stats.terrain)][side], value);
  }
}

void PlacingEncoder::merge(Merger& merger, SegmentId segment) const {
  const SegmentId feature = state_.map().feature_of(segment);
  merger.more_gaps -= 2;
  if (std::ranges::count(merger.features.all(), feature) > 0) return;
  merger.features.push_back(feature);
  const float value = value_of(feature);
  merger.value += value;
  merger.cities |= analysis_.stats(feature).cities;
  merger.gaps += state_.map().gaps_in(feature);
  for (const std::size_t side : {0, 1}) {
    merger.strengths[side] += strengths_[feature][side];
    if (strengths_[feature][side] == 0) continue;
    merger.claimed_value[side] += value;
    merger.claimed_cities[side] |= analysis_.stats(feature).cities;
  }
}

void PlacingEncoder::find_mergers(const Map::OpenCell& open_cell, const Face& face,
                                  Mergers& mergers) const {
  for (Side side = 0; side < kSides; ++side) {
    const std::optional<Terrain> terrain = open_cell.needs(side);
    if (!terrain) continue;
    const Map::LaidTile& laid = state_.map().tiles()[open_cell.neighbours[side]];
    const Face::Edge theirs = laid.face->edges[side ^ 2];
    const Face::Edge ours = face.edges[side];
    if (terrain != Terrain::kRiver) merge(mergers[ours.middle], laid.first + theirs.middle);
    if (terrain != Terrain::kRoad && terrain != Terrain::kRiver) continue;
    merge(mergers[ours.left], laid.first + theirs.right);
    merge(mergers[ours.right], laid.first + theirs.left);
  }
  for (int segment = 0; segment < face.segments; ++segment) {
    mergers[segment].more_gaps += face.ends[segment];
    mergers[segment].gaps += mergers[segment].more_gaps;
  }
}

float PlacingEncoder::Merger::gain(float merged, float own, float rivals) const {
  const auto majority = static_cast<float>(std::clamp(strengths[0] - strengths[1], -1, 1));
  return is_claimed() ? (majority * merged) - own + rivals : 0;
}

void PlacingEncoder::add_field(const Merger& merger, Inputs& inputs) const {
  const auto value_for = [this](std::uint64_t cities) {
    return analysis_.field_points(cities) / kPointsInUnit;
  };
  const float value = value_for(merger.cities);
  if (!merger.is_claimed())
    return keep_larger(inputs[kFreeFieldInput], state_.edition().farmers ? value : 0);
  std::size_t input = kFieldGrowthInput + (merger.strengths[0] > 0 ? 0 : 1);
  if (merger.strengths[0] > 0 && merger.strengths[1] > 0) input = kFieldMergeInput;
  inputs[input] += 2 * merger.gain(value, value_for(merger.claimed_cities[0]),
                                   value_for(merger.claimed_cities[1]));
}

void PlacingEncoder::add_road_or_city(const Merger& merger, std::size_t first, Inputs& inputs) {
  const float value = merger.value + 0.1F;
  const bool completes = merger.gaps == 0;
  if (!merger.is_claimed()) {
    keep_larger(
        inputs[first + (completes ? kFreeCompletesInput : kFreeInput)],
        completes ? 0.5F + value : (0.3F + value) * 2 / static_cast<float>(1 + merger.gaps));
  }
  inputs[first + kMergeInput] +=
      2 * merger.gain(value, merger.claimed_value[0], merger.claimed_value[1]);
  for (const std::size_t side : {0, 1}) {
    if (merger.strengths[side] == 0) continue;
    inputs[first + kExtendsInput + side] += 1;
    inputs[first + kCompletesInput + side] += completes ? 0.5F + value : 0;
    inputs[first + kOpensInput + side] += static_cast<float>(merger.more_gaps) * (0.3F + value);
  }
}

void PlacingEncoder::add_segment(const Face& face, int segment, const Mergers& mergers,
                                 Inputs& inputs) const {
  const Merger& merger = mergers[segment];
  if (face.terrains[segment] == Terrain::kField) return add_field(merger, inputs);
  if (face.terrains[segment] == Terrain::kRoad) return add_road_or_city(merger, kRoadInput, inputs);
  add_road_or_city(merger, kRoadInput + std::size_t{kSegmentInputs}, inputs);
  const float chance = 1 / static_cast<float>(1 + merger.gaps);
  for (const std::size_t side : {0, 1}) {
    if ((merger.cities & farmed_[side]) != 0) {
      inputs[kFarmedCityInput + side] +=
          merger.gaps == 0 ? 1 : -0.25F * static_cast<float>(merger.more_gaps);
      continue;
    }
    for (unsigned fields = face.fields[segment]; fields != 0; fields &= fields - 1)
      inputs[kNewCityInput + side] +=
          mergers[std::countr_zero(fields)].strengths[side] > 0 ? chance : 0;
  }
}

void PlacingEncoder::add_neighbour(const Map::OpenCell& neighbour, Side side, const Face& face,
                                   const Mergers& mergers, Inputs& inputs) const {
  const CellStakes& stakes = stakes_of(neighbour);
  const Terrain terrain = face.side(side);
  const Chance before = analysis_.odds().fit_chances(neighbour).fit;
  const Chance after =
      analysis_.odds().fit_chances(with_neighbour(neighbour, side ^ 2, terrain)).fit;
  inputs[kJoinFitInput] += 2 * stakes.join * (after.ever - before.ever);
  inputs[kJoinBesideInput] += stakes.join;
  inputs[kJoinNextInput] += 2 * stakes.join * (before.next - after.next);
  const Face::Edge edge = face.edges[side];
  for (const std::size_t owner : {0, 1}) {
    inputs[kFitEverInput + owner] += 2 * stakes.waiting[owner] * (before.ever - after.ever);
    inputs[kFitNextInput + owner] += 2 * stakes.waiting[owner] * (before.next - after.next);
    inputs[kGrowthFitInput + owner] += 2 * stakes.growth[owner] * (before.next - after.next);
    inputs[kFieldFitInput + owner] += stakes.reached[0][owner] * (before.ever - after.ever);
    // A segment that faces the cell may be joined later to a claim that reaches it.
    for (const int segment : {edge.left, edge.middle, edge.right}) {
      const auto kind = static_cast<std::size_t>(face.terrains[segment]);
      if (kind >= stakes.reached.size() || mergers[segment].strengths[1] > 0) continue;
      keep_larger(inputs[kApproachInput + (2 * kind) + owner],
                  stakes.reached[kind][owner] * after.ever);
    }
  }
}

void PlacingEncoder::add_open_end(const Map::OpenCell& neighbour, Side side, const Face& face,
                                  const Mergers& mergers, Inputs& inputs) const {
  const Terrain terrain = face.side(side);
  if (terrain != Terrain::kRoad && terrain != Terrain::kCity) return;
  const Merger& merger = mergers[face.edges[side].middle];
  const DrawOdds::FitChances& chances =
      analysis_.odds().fit_chances(with_neighbour(neighbour, side ^ 2, terrain));
  const float stake = 0.4F + (terrain == Terrain::kCity ? 2 * merger.value : 0);
  const std::array concerns = {merger.strengths[0] > 0, merger.strengths[1] > 0,
                               !merger.is_claimed()};
  for (std::size_t owner = 0; owner < concerns.size(); ++owner) {
    if (!concerns[owner]) continue;
    inputs[kHardToCloseInput + owner] += stake * (1 - chances.close[side ^ 2].ever);
    inputs[kHardToFillInput + owner] += stake * (1 - chances.fit.ever);
  }
}

PlacingEncoder::Inputs PlacingEncoder::encode(const Action& place) const {
  const Map& map = state_.map();
  const Map::OpenCell& open_cell = *map.open_cell_at(place.cell);
  const Face& face = faces_of(state_.tile())[place.rotation];
  Inputs inputs = common_;
  const CellStakes& stakes = stakes_of(open_cell);
  for (const std::size_t owner : {0, 1}) {
    inputs[kCellWaitingInput + owner] = stakes.waiting[owner];
    inputs[kCellFieldInput + owner] = stakes.reached[0][owner];
    inputs[kCellGrowthInput + owner] = stakes.growth[owner];
  }
  inputs[kCellJoinInput] = stakes.join;
  inputs[kNeighboursInput] = static_cast<float>(count_bits(open_cell.neighbour_mask)) / 4;
  if (face.cloister < face.segments || (face.garden && state_.edition().gardens())) {
    for (const Cell cell : place.cell.surrounding())
      inputs[kCloisterInput] += map.tile_at(cell) ? 0.25F : 0;
  }

  Mergers mergers;
  find_mergers(open_cell, face, mergers);
  for (int segment = 0; segment < face.segments; ++segment) {
    if (face.terrains[segment] <= Terrain::kCity) add_segment(face, segment, mergers, inputs);
  }
  for (Side side = 0; side < kSides; ++side) {
    if (open_cell.needs(side)) continue;
    const Map::OpenCell* const neighbour = map.open_cell_at(place.cell.towards(side));
    if (neighbour != nullptr) add_neighbour(*neighbour, side, face, mergers, inputs);
    add_open_end(neighbour != nullptr ? *neighbour : Map::OpenCell(), side, face, mergers, inputs);
  }
  return inputs;
}

}  // namespace parlor::carcassonne
