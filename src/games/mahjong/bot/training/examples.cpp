#include "games/mahjong/bot/training/examples.h"

namespace parlor::mahjong::bot {
namespace {

/// The class of the value of an opponent's ron on a discard, or -1 if it has no ron.
double value_class_of_ron(const SeatView& view, const Action& discard, Seat opponent) {
  if (!view.round().hand(opponent).waits.has(discard.face.kind())) return -1;
  Round after = view.round();
  after.play(view.seat(), discard);
  if (after.obstacle_to_ron(opponent) != Obstacle::kNone) return -1;
  return static_cast<double>(
      class_of(value_of(after.win_of(opponent), after.rules()).value().base, kRoughValues));
}

void add_choice(nn::Dataset& dataset, const std::string& table, std::span<const Features> rows,
                std::optional<std::size_t> chosen) {
  if (rows.empty()) return;
  for (const Features& row : rows) add_row(dataset, table, row);
  dataset.add(table + "_labels",
              {static_cast<double>(rows.size()), chosen ? static_cast<double>(*chosen) : -1});
}

void add_choices(const Decision& decision, const Actions& legal, const Action& played,
                 nn::Dataset& dataset) {
  using enum Action::Type;
  if (played.is_discard()) {
    add_choice(dataset, "discard", decision.discard_rows(), decision.index_of(played.face));
    if (std::ranges::count(legal, Action{kRiichi, played.face, {}, played.drawn}) > 0) {
      add_choice(dataset, "riichi", std::array{decision.riichi_row(played.face)},
                 played.type == kRiichi ? std::optional<std::size_t>(0) : std::nullopt);
    }
  }
  std::vector<Features> melds;
  std::optional<std::size_t> chosen;
  for (const Action& action : legal) {
    if (action.type == kRon || action.type == kTsumo) return;
    if (action.is_discard() || action.type == kPass || action.type == kAbort) continue;
    const auto row = decision.meld_row(action);
    if (!row) continue;
    if (action == played) chosen = melds.size();
    melds.push_back(*row);
  }
  add_choice(dataset, "meld", melds, chosen);
}

}  // namespace

void add_row(nn::Dataset& dataset, std::string_view table, const Features& features) {
  dataset.add(table, features.inputs(), features.size());
}

void add_reading(const SeatView& view, const Actions& legal, nn::Dataset& dataset) {
  const std::size_t steps = 1 + (view.hand().river.size() % (view.rules().seats - 1));
  const Seat seat = view.rules().next(view.seat(), steps);
  const Hand& hand = view.round().hand(seat);
  const Opponent opponent(view, seat);
  if (!hand.in_riichi()) {
    add_row(dataset, "tenpai", opponent.tenpai_features());
    dataset.add("tenpai_labels", {hand.waits.empty() ? 0.0 : 1.0});
  }
  if (hand.waits.empty()) return;
  KindSet done = opponent.safe();
  for (const Action& action : legal) {
    if (action.type != Action::Type::kDiscard || done.has(action.face.kind())) continue;
    done.add(action.face.kind());
    add_row(dataset, "wait", opponent.wait_features(action.face.kind()));
    dataset.add("wait_labels", {value_class_of_ron(view, action, seat)});
  }
}

void add_decision(const Decision& decision, const Action& played, nn::Dataset& dataset) {
  const SeatView& view = decision.view();
  if (view.hand().in_riichi()) return;
  const Actions legal = view.round().legal_actions(view.seat());
  if (played.is_discard()) add_reading(view, legal, dataset);
  add_choices(decision, legal, played, dataset);
}

}  // namespace parlor::mahjong::bot
