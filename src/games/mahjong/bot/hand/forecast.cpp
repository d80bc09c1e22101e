#include "games/mahjong/bot/hand/forecast.h"

#include <algorithm>

#include "games/mahjong/bot/hand/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// How much more often a winning tile turns up than by one's own draws, by `centrality_of`.
constexpr std::array kWinRates = {3.0, 2.8, 2.5, 2.2, 1.9, 1.9};

std::uint64_t key_of(const TileCounts& tiles) {
  std::uint64_t key = 0;
  for (int copies = 1; copies <= kCopies; ++copies)
    key = (key + tiles.at_least(copies).bits()) * 0x9e3779b97f4a7c15;
  return key;
}

/// The expected gain of a hand whose useful draws compete with the end of the hand.
class ExpectedGain {
 public:
  void add(double tiles, Forecast::Estimate gain) {
    if (gain.chance > 0) draws_.push_back({tiles, gain});
  }
  [[nodiscard]] Forecast::Estimate against(double hazard) const {
    return {mean(&Forecast::Estimate::chance, hazard),
            mean(&Forecast::Estimate::expected_points, hazard)};
  }

 private:
  struct Draw {
    double tiles;
    Forecast::Estimate gain;
  };

  /// The second pass ignores the draws that are worse than waiting for another.
  [[nodiscard]] double mean(double Forecast::Estimate::* part, double hazard) const {
    double mean = 0;
    for (int pass = 0; pass < 2; ++pass) {
      double sum = 0;
      double tiles = hazard;
      for (const Draw& draw : draws_) {
        if (draw.gain.*part < mean) continue;
        sum += draw.tiles * draw.gain.*part;
        tiles += draw.tiles;
      }
      mean = sum / tiles;
    }
    return mean;
  }

  StaticVector<Draw, kKinds> draws_;
};

void take_better(Forecast::Estimate& line, Forecast::Estimate other) {
  line = {std::max(line.chance, other.chance),
          std::max(line.expected_points, other.expected_points)};
}

}  // namespace

double points_for(int han, int fu) {
  if (han >= kYakumanHan) return 32000;
  if (han >= 8) return han >= 11 ? 24000 : 16000;
  return han >= 6 ? 12000 : 4 * std::min(fu << (han + 2), kManganBase);
}

Forecaster::Forecaster(const OwnHand& root, const SeatView& view)
    : root_(&root),
      view_(&view),
      win_(view.round().win_with(view.seat(), root.tiles, 0)),
      hazard_(view.unseen(kEveryKind) * (0.06 + (1 / (view.draws_left() + 0.5)))) {
  win_.melds = root.melds;
  win_.riichi = root.closed() ? Riichi::kDeclared : Riichi::kNone;
  win_.kita = root.kita;
  for (const Kind indicator : view.indicators()) win_.indicators.push_back(indicator);
}

Forecast Forecaster::of(const TileCounts& tiles, int shanten) {
  const std::uint64_t key = key_of(tiles);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const Forecast forecast = shanten == 0 ? of_tenpai(tiles) : of_not_tenpai(tiles, shanten);
  known_.emplace(key, forecast);
  return forecast;
}

WinPoints Forecaster::win_points(const TileCounts& tiles, Kind wait) const {
  Win win = win_;
  win.concealed = tiles.with(wait);
  win.tile = wait;
  win.red_fives = root_->melded_reds + root_->reds.among(tiles.kinds());
  const auto value = value_of(win, view_->rules());
  if (!value) return {};
  const double points = 4.0 * value->base;
  if (win.riichi == Riichi::kNone) return {.dama = points, .open = points};
  if (value->yakuman > 0) return {.riichi = points, .dama = points};

  int dora = 0;
  int open_han = 0;
  for (const auto [yaku, han] : value->items) {
    if (yaku >= Yaku::kDora) {
      dora += han;
    } else if (yaku != Yaku::kTanyao || view_->rules().open_tanyao) {
      open_han += info_of(yaku).open_han;
    }
  }
  const auto with = [&value](int more) { return points_for(value->han + more, value->fu); };
  return {.riichi = (0.4 * points) + (0.38 * with(1)) + (0.22 * with(2)),
          .dama = value->han > 1 + dora ? with(-1) : 0,
          .open = open_han > 0 ? points_for(open_han + dora, 30) : 0};
}

int Forecaster::left(const TileCounts& tiles, Kind kind) const {
  return view_->unseen(kind) - std::max(0, tiles[kind] - root_->tiles[kind]);
}

Forecast Forecaster::of_tenpai(const TileCounts& tiles) const {
  const KindSet waits = useful_kinds(tiles);
  const bool furiten = waits.intersects(root_->discarded);
  ExpectedGain closed;
  ExpectedGain open;
  for (const Kind wait : waits) {
    const double rate = left(tiles, wait) * (furiten ? 1 : kWinRates[centrality_of(wait)]);
    if (rate <= 0) continue;
    const WinPoints points_won = win_points(tiles, wait);
    if (points_won.riichi > 0) closed.add(rate, {1, points_won.riichi});
    if (points_won.open > 0) open.add(rate, {1, points_won.open});
  }
  return {closed.against(hazard_), open.against(hazard_)};
}

Forecast Forecaster::of_not_tenpai(const TileCounts& tiles, int shanten) {
  const KindSet by_chi =
      view_->rules().three_players() ? KindSet() : run_completions(tiles.kinds());
  ExpectedGain closed;
  ExpectedGain open;
  for (const Kind drawn : useful_kinds(tiles)) {
    const int copies = left(tiles, drawn);
    if (copies <= 0) continue;
    const TileCounts more = tiles.with(drawn);
    Forecast best;
    for (const Kind spare : shanten_keeping_discards(more)) {
      const Forecast next = of(more.without(spare), shanten - 1);
      take_better(best.closed, next.closed);
      take_better(best.open, next.open);
    }
    const int by_calls = by_chi.has(drawn) ? 2 : 1;
    closed.add(copies, best.closed);
    open.add(copies * (tiles[drawn] == 2 ? 3.5 : by_calls), best.open);
  }
  return {closed.against(hazard_), open.against(hazard_)};
}

}  // namespace parlor::mahjong::bot
