#include "games/carcassonne/game.h"

#include <fmt/format.h>

#include <algorithm>

#include "games/carcassonne/sql/catalogue.h"
#include "games/carcassonne/rules/refusals.h"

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

Result<std::unique_ptr<Game>> Play::create(const Setup& setup) {
  const auto edition = edition_of(setup.options);
  if (!edition) return propagate(edition);
  if (!setup.position.empty())
    return refuse(Code::kBadOption,
                  "Carcassonne takes no position; the option deck orders its pile");
  if (setup.seats == kMaxSeats && !edition->has(Set::kInns)) {
    return refuse(Code::kBadOption, "a sixth player needs Inns & Cathedrals, the option inns");
  }
  const std::int64_t length = std::get<std::int64_t>(setup.options.at("max_tiles"));
  if (length < 0) return refuse(Code::kBadOption, "the option max_tiles is 0 or more");
  const auto pile =
      make_pile(*edition, Deal(setup.secret, setup.contributions).stream(Purpose::kShuffle, 0),
                std::get<std::string>(setup.options.at("deck")));
  if (!pile) return propagate(pile);
  return std::make_unique<Play>(State(*edition, setup.seats, *pile, length));
}

Play::Play(const State& start) : state_(start) {
  draws_.push_back({start.edition().start_tile(), kSpectator});
  happenings_.push_back({Happening::Type::kDrawn, 0});
  note_laid();
}

std::unique_ptr<Game> Play::redealt(Viewer /*viewer*/, Random& random) const {
  auto other = std::make_unique<Play>(*this);
  other->shuffle_pile(random);
  return other;
}

void Play::reshuffle(const Deal& deal) {
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_pile(random);
}

void Play::shuffle_pile(Random& random) {
  Pile order(state_.unseen().begin(), state_.unseen().end());
  // Sorted first, or the new order would tell of the old.
  std::ranges::sort(order, {}, [](Tile tile) { return tile.id(); });
  random.shuffle(order);
  state_.reorder_unseen(order);
}

SeatSet Play::to_act() const {
  return state_.phase() == Phase::kOver ? SeatSet() : SeatSet().set(state_.to_move());
}

std::vector<std::string> Play::legal_actions(Seat /*seat*/) const {
  std::vector<std::string> actions;
  for (const Action& action : state_.legal_actions()) actions.push_back(write_action(action));
  std::ranges::sort(actions);
  return actions;
}

std::string Play::default_action(Seat /*seat*/) const {
  // At the third step, the last is to end the turn.
  return write_action(state_.legal_actions().back());
}

Result<PlayedMove> Play::apply(Seat seat, std::string_view text, const Step& step) {
  const auto action = read_action(state_, text);
  if (!action) return propagate(action);
  const auto slot = action->type == Action::Type::kMeeple ? state_.in_supply(seat, action->figure)
                                                          : slot_of(Figure::kAbbot);
  const std::size_t paid_before = paid_.size();

  step_ = &step;
  state_.play(*action, *this);
  step_ = nullptr;
  if (action->type == Action::Type::kPlace) note_laid();

  PlayedMove move = describe(*action, state_.tile(), seat, slot.value());
  for (const Paid& paid : std::span(paid_).subspan(paid_before)) {
    const Payment& payment = paid.payment;
    for (Seat payee = 0; payee < kMaxSeats; ++payee) {
      if (!payment.seats[payee]) continue;
      move.scorings.push_back({payee, static_cast<double>(payment.points()),
                               std::string(payment.reason()), details_of(state_.map(), payment)});
    }
  }
  return move;
}

std::vector<double> Play::scores() const {
  std::vector<double> scores(state_.holdings().size());
  std::ranges::transform(state_.holdings(), scores.begin(), &Holding::score);
  return scores;
}

std::vector<int> Play::scores_in_play() const {
  std::vector<int> scores(state_.holdings().size());
  for (const Paid& paid : paid_) {
    for (Seat seat = 0; seat < scores.size(); ++seat) {
      if (paid.payment.seats[seat] && !paid.payment.is_final) scores[seat] += paid.payment.points();
    }
  }
  return scores;
}

std::optional<Outcome> Play::outcome() const {
  if (state_.phase() != Phase::kOver) return std::nullopt;
  return state_.outcome();
}

void Play::on_drawn(Tile tile) {
  happenings_.push_back({Happening::Type::kDrawn, draws_.size()});
  draws_.push_back({tile, state_.to_move()});
  take_step();
}

void Play::on_discarded() {
  draws_.back().discarded = true;
  happenings_.push_back({Happening::Type::kDiscarded, draws_.size() - 1});
  take_step();
}

void Play::on_paid(const Payment& payment) {
  happenings_.push_back({Happening::Type::kPaid, paid_.size()});
  paid_.push_back({payment, draws_.size() - 1});
  take_step();
}

void Play::note_laid() {
  draws_.back().laid = static_cast<int>(draw_by_laid_.size());
  draw_by_laid_.push_back(draws_.size() - 1);
  happenings_.push_back({Happening::Type::kLaid, draws_.size() - 1});
}

void Play::take_step() const {
  if (step_ != nullptr && *step_) (*step_)();
}

}  // namespace parlor::carcassonne
