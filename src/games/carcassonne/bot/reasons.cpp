#include "games/carcassonne/bot/reasons.h"

#include <cmath>
#include <memory>

namespace parlor::carcassonne {
namespace {

/// What can be counted in the position after a move. Leads are the mover's, as `lead_of` counts.
struct MoveFacts {
  float scored = 0;
  /// What the fields would pay the mover and the best of the others, if the game ended now.
  float own_fields = 0;
  float rival_fields = 0;
  /// By terrain, the lead that the claimed features are likely to bring.
  std::array<float, 6> likely{};
  int supply = 0;
  /// The followers on features that no remaining tile can complete.
  int own_trapped = 0;
  int rival_trapped = 0;
  /// The most that the mover is expected to lose and to gain by a join of two claimed features.
  float join_threat = 0;
  float join_chance = 0;
};

class FactFinder {
 public:
  FactFinder(const State& before, const Move& move) : state_(before), seat_(before.to_move()) {
    make_move(state_, move);
  }

  MoveFacts run() {
    const std::size_t seats = state_.players().size();
    facts_.scored = lead_of(scores_of(state_), seats, seat_);
    if (state_.phase() == Phase::kOver) return facts_;
    analysis_->analyse(state_);
    facts_.supply = count_bits(state_.players()[seat_].supply &
                               (slots_of(Figure::kFollower) | slots_of(Figure::kBig)));
    std::array<ExpectedScores, 6> likely{};
    ExpectedScores fields{};
    for (const SegmentId feature : state_.claimed_features()) {
      const FeatureStats& stats = analysis_->stats(feature);
      for (Seat seat = 0; seat < seats; ++seat) {
        if (stats.terrain != Terrain::kField && stats.hardest == 0 &&
            state_.strength(seat, feature) > 0)
          ++(seat == seat_ ? facts_.own_trapped : facts_.rival_trapped);
        if (!state_.majority(feature)[seat]) continue;
        likely[static_cast<std::size_t>(stats.terrain)][seat] += value_of(feature);
        if (stats.terrain == Terrain::kField) fields[seat] += stats.now;
      }
    }
    std::ranges::transform(likely, facts_.likely.begin(), [&](const ExpectedScores& points) {
      return lead_of(points, seats, seat_);
    });
    facts_.own_fields = std::exchange(fields[seat_], 0.F);
    facts_.rival_fields = std::ranges::max(fields);
    for (const PossibleJoin& join : analysis_->joins()) {
      add_join(join.a, join.b, join.chance.ever);
      add_join(join.b, join.a, join.chance.ever);
    }
    return facts_;
  }

 private:
  [[nodiscard]] float value_of(SegmentId feature) const {
    const FeatureStats& stats = analysis_->stats(feature);
    return stats.terrain == Terrain::kField ? analysis_->field_points(stats.cities)
                                            : stats.expected();
  }

  void add_join(SegmentId own, SegmentId other, float chance) {
    const SeatSet rivals = state_.majority(other);
    if (!state_.majority(own)[seat_] || rivals.none() || rivals[seat_]) return;
    const int surplus =
        state_.strength(seat_, own) - state_.strength(first_of(rivals).value(), other);
    const float change = (surplus >= 0 ? value_of(other) : -value_of(own)) -
                         (surplus <= 0 ? value_of(own) : -value_of(other));
    facts_.join_threat = std::max(facts_.join_threat, -chance * change);
    facts_.join_chance = std::max(facts_.join_chance, chance * change);
  }

  State state_;
  Seat seat_;
  std::unique_ptr<MapAnalysis> analysis_ = std::make_unique<MapAnalysis>();
  MoveFacts facts_;
};

struct WeighedReason {
  std::string_view leak;
  /// About how many points it accounts for.
  float points;
  Message sentence;
};
using Reasons = std::vector<WeighedReason>;

long whole(float points) { return std::lround(points); }

void add_follower_reasons(const MoveFacts& best, const MoveFacts& played, float follower,
                          Reasons& reasons) {
  if (played.own_trapped > best.own_trapped)
    reasons.push_back(
        {"trapped", 2 + follower,
         tr("It leaves a follower on a feature that no remaining tile can complete.")});
  if (played.rival_trapped < best.rival_trapped)
    reasons.push_back({"trapped", 2 + follower,
                       tr("The better move leaves a rival's follower on a feature "
                          "that no remaining tile can complete.")});
  if (played.supply < best.supply)
    reasons.push_back({"supply", follower * (played.supply < 2 ? 1.5F : 0.6F),
                       tr("It leaves fewer followers in the supply: {count} instead of {better}.",
                          played.supply, best.supply)});
  reasons.push_back({"joins", played.join_threat - best.join_threat,
                     tr("It gives a rival a better chance to join one of the player's features.")});
  reasons.push_back(
      {"joins", best.join_chance - played.join_chance,
       tr("The better move gives the player a better chance to join a rival's feature.")});
}

void add_point_reasons(const MoveFacts& best, const MoveFacts& played, Reasons& reasons) {
  const auto more = [&](Terrain terrain) {
    return best.likely[static_cast<std::size_t>(terrain)] -
           played.likely[static_cast<std::size_t>(terrain)];
  };
  const float scored = best.scored - played.scored;
  // Points that are scored now are no longer to come, and count only once.
  const float moved =
      std::min(0.F, more(Terrain::kRoad) + more(Terrain::kCity) + more(Terrain::kCloister));
  if (whole(scored) > 0)
    reasons.push_back(
        {"points", std::max({scored + moved, scored / 2, 1.F}),
         tr("The better move gains more points at once: {points} more.", whole(scored))});
  const float fields = more(Terrain::kField);
  if (played.own_fields < best.own_fields) {
    reasons.push_back({"farms", fields,
                       tr("The player's farms would now pay {points} points, against "
                          "{better} after the better move.",
                          whole(played.own_fields), whole(best.own_fields))});
  } else if (played.rival_fields > best.rival_fields) {
    reasons.push_back({"farms", fields,
                       tr("A rival's farms would now pay {points} points, against {better} after "
                          "the better move.",
                          whole(played.rival_fields), whole(best.rival_fields))});
  } else {
    reasons.push_back(
        {"farms", fields,
         tr("The better move is likely to gain more points from farms: about {points} more.",
            whole(fields))});
  }
  const auto add = [&](Terrain terrain, Message sentence) {
    reasons.push_back({"building", more(terrain) + std::min(scored, 0.F), std::move(sentence)});
  };
  add(Terrain::kCity,
      tr("The better move is likely to gain more points from cities: about {points} more.",
         whole(more(Terrain::kCity))));
  add(Terrain::kRoad,
      tr("The better move is likely to gain more points from roads: about {points} more.",
         whole(more(Terrain::kRoad))));
  add(Terrain::kCloister,
      tr("The better move is likely to gain more points from cloisters: about {points} more.",
         whole(more(Terrain::kCloister))));
}

}  // namespace

std::vector<Theme> leaks() {
  return {{"farms", tr("Farms")},
          {"trapped", tr("Trapped followers")},
          {"supply", tr("Followers in the supply")},
          {"joins", tr("Joining and defending features")},
          {"points", tr("Points at once")},
          {"building", tr("Building cities, roads and cloisters")},
          {"lookahead", tr("Preparing for the next tiles")}};
}

Explanation reasons_for(const State& state, const Move& best, const Move& played) {
  const MoveFacts better = FactFinder(state, best).run();
  const MoveFacts worse = FactFinder(state, played).run();
  // A follower is worth more the longer it can still be used.
  const float follower = std::min(
      4.F, static_cast<float>(state.tiles_left()) / static_cast<float>(4 * state.players().size()));
  Reasons reasons;
  add_point_reasons(better, worse, reasons);
  add_follower_reasons(better, worse, follower, reasons);
  std::ranges::stable_sort(reasons, std::greater(), &WeighedReason::points);
  if (reasons.front().points < 1) {
    return {
        {tr("Little differs at once, but the next turns go better after the other move, over all "
            "the tiles that may come.")},
        "lookahead"};
  }
  Explanation explanation{{reasons[0].sentence}, reasons[0].leak};
  if (reasons[1].points >= 1) explanation.sentences.push_back(reasons[1].sentence);
  return explanation;
}

}  // namespace parlor::carcassonne
