#include "games/carcassonne/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/json_writer.h"
#include "games/carcassonne/encoding/encoding.h"
#include "games/carcassonne/rules/options.h"
#include "games/carcassonne/rules/position.h"
#include "games/carcassonne/sql/catalogue.h"

namespace parlor::carcassonne {
namespace {

/// Names the feature by the first of its tiles that was laid.
std::string details_of(const Map& map, const Payment& payment) {
  if (payment.goods) return payment.sum();
  const SegmentId first = map.oldest_in(payment.feature);
  const Cell cell = map.tiles()[map.tile_of(first)].cell;
  return fmt::format("{}{} at {} {} position {}: {}", payment.is_final ? "final: " : "",
                     payment.reason(), cell.x, cell.y, map.position_of(first), payment.sum());
}

}  // namespace

Result<std::unique_ptr<Game>> CarcassonneGame::create(const Setup& setup) {
  const auto edition = edition_of(setup.options);
  if (!edition) return propagate(edition);
  if (setup.seats == kMaxSeats && !edition->has(Set::kInns)) {
    return refuse(Code::kBadOption, tr("a sixth player needs Inns & Cathedrals, the option inns"));
  }
  if (std::get<std::int64_t>(setup.options.at("max_tiles")) < 0)
    return refuse(Code::kBadOption, tr("the option max_tiles is 0 or more"));
  const auto start = start_state(
      setup, *edition, Deal(setup.secret, setup.contributions).stream(Purpose::kShuffle, 0));
  if (!start) return propagate(start);
  return std::make_unique<CarcassonneGame>(*start);
}

CarcassonneGame::CarcassonneGame(const State& start) : state_(start) {
  const auto laid = start.map().tiles();
  for (std::size_t index = 0; index <= start.drawn(); ++index) {
    const Tile tile = index == 0 ? start.edition().start_tile() : start.pile()[index - 1];
    history_.push_back({HistoryEntry::Type::kDrawn, index});
    draws_.push_back({tile, kSpectator});
    if (draw_by_laid_.size() < laid.size() && laid[draw_by_laid_.size()].tile == tile) {
      record_laid_tile();
    } else {
      record_discard();
    }
  }
}

std::unique_ptr<Game> CarcassonneGame::redealt(Viewer /*viewer*/, Random& random) const {
  auto other = std::make_unique<CarcassonneGame>(*this);
  other->shuffle_pile(random);
  return other;
}

void CarcassonneGame::reshuffle(const Deal& deal) {
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_pile(random);
}

void CarcassonneGame::shuffle_pile(Random& random) {
  Pile order(state_.unseen().begin(), state_.unseen().end());
  // They are sorted first, or the new order would depend on the old one, which is secret.
  std::ranges::sort(order, {}, [](Tile tile) { return tile.id(); });
  random.shuffle(order);
  state_.reorder_unseen(order);
}

SeatSet CarcassonneGame::to_act() const {
  return state_.phase() == Phase::kOver ? SeatSet() : SeatSet().set(state_.to_move());
}

std::vector<std::string> CarcassonneGame::legal_actions(Seat /*seat*/) const {
  std::vector<std::string> actions;
  for (const Action& action : state_.legal_actions()) actions.push_back(write_action(action));
  std::ranges::sort(actions);
  return actions;
}

std::string CarcassonneGame::default_action(Seat /*seat*/) const {
  // At the third step, the last is to end the turn.
  return write_action(state_.legal_actions().back());
}

Result<PlayedMove> CarcassonneGame::apply(Seat seat, std::string_view text, const Step& step) {
  const auto action = read_action(state_, text);
  if (!action) return propagate(action);
  const auto slot = action->type == Action::Type::kMeeple ? state_.in_supply(seat, action->figure)
                                                          : slot_of(Figure::kAbbot);
  const std::size_t paid_before = payments_.size();

  play_legal(*action, &step);

  PlayedMove move = played_move(*action, state_.tile(), seat, slot.value());
  for (const PastPayment& paid : std::span(payments_).subspan(paid_before)) {
    const Payment& payment = paid.payment;
    for (Seat payee = 0; payee < kMaxSeats; ++payee) {
      if (!payment.seats[payee]) continue;
      move.scorings.push_back({payee, static_cast<double>(payment.points()),
                               std::string(payment.reason()), details_of(state_.map(), payment)});
    }
  }
  return move;
}

void CarcassonneGame::play_legal(const Action& action, const Step* step) {
  if (action.type == Action::Type::kPlace) {
    claims_before_last_placement_ = claims_in(state_);
    last_placement_.clear();
  }
  step_ = step;
  state_.play(action, *this);
  step_ = nullptr;
  if (action.type == Action::Type::kPlace) record_laid_tile();
}

void CarcassonneGame::observe(Seat seat, std::span<Int8> observation) const {
  observe_state(state_, seat, observation);
}

void CarcassonneGame::list_actions(Seat /*seat*/, std::vector<IndexedAction>& actions) const {
  list_indexed(state_, actions);
}

std::string CarcassonneGame::text_of(IndexedAction action) const {
  return write_action(action_at(state_, action.index));
}

void CarcassonneGame::play(Seat /*seat*/, IndexedAction action) {
  play_legal(action_at(state_, action.index), nullptr);
}

std::vector<double> CarcassonneGame::scores() const {
  std::vector<double> scores(state_.players().size());
  std::ranges::transform(state_.players(), scores.begin(), &PlayerState::score);
  return scores;
}

std::vector<int> CarcassonneGame::scores_in_play() const {
  std::vector<int> scores(state_.players().size());
  for (const PastPayment& paid : payments_) {
    for (Seat seat = 0; seat < scores.size(); ++seat) {
      if (paid.payment.seats[seat] && !paid.payment.is_final) scores[seat] += paid.payment.points();
    }
  }
  return scores;
}

const std::string& CarcassonneGame::last_placement() const {
  if (last_placement_.empty()) {
    json::write(last_placement_,
                summarize_placement(state_.map(), claims_before_last_placement_, state_.edition()));
  }
  return last_placement_;
}

std::optional<Outcome> CarcassonneGame::outcome() const {
  if (state_.phase() != Phase::kOver) return std::nullopt;
  return state_.outcome();
}

SeatTally CarcassonneGame::tally(Seat seat) const {
  std::map<std::string, double> counts;
  if (state_.edition().has(Set::kTraders)) counts["games with goods"] = 1;
  for (const PastPayment& paid : payments_) {
    const Payment& payment = paid.payment;
    if (!payment.seats[seat]) continue;
    const Terrain terrain =
        payment.value.terrain == Terrain::kGarden ? Terrain::kCloister : payment.value.terrain;
    counts[std::string(payment.goods ? "goods" : name_of(terrain)) + " points"] += payment.points();
  }
  return {counts.begin(), counts.end()};
}

void CarcassonneGame::on_drawn(Tile tile) {
  history_.push_back({HistoryEntry::Type::kDrawn, draws_.size()});
  draws_.push_back({tile, state_.to_move()});
  show_step();
}

void CarcassonneGame::on_discarded() {
  record_discard();
  show_step();
}

void CarcassonneGame::on_paid(const Payment& payment) {
  history_.push_back({HistoryEntry::Type::kPaid, payments_.size()});
  const bool recalled = !payment.is_final && !state_.map().is_complete(payment.feature);
  payments_.push_back({payment, draws_.size() - 1, recalled});
  show_step();
}

void CarcassonneGame::record_laid_tile() {
  draws_.back().laid = static_cast<int>(draw_by_laid_.size());
  draw_by_laid_.push_back(draws_.size() - 1);
  history_.push_back({HistoryEntry::Type::kLaid, draws_.size() - 1});
}

void CarcassonneGame::record_discard() {
  draws_.back().discarded = true;
  history_.push_back({HistoryEntry::Type::kDiscarded, draws_.size() - 1});
}

void CarcassonneGame::show_step() const {
  if (step_ != nullptr && *step_) (*step_)();
}

}  // namespace parlor::carcassonne
