#include "games/goofspiel/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "base/text.h"

namespace parlor::goofspiel {
namespace {

std::string bid_action(int card) { return fmt::format("bid {}", card); }

}  // namespace

Goofspiel::Goofspiel(const Deal& deal) {
  for (int card = 1; card <= kCards; ++card) rounds_[card - 1].prize = card;
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_prizes(0, random);
}

std::unique_ptr<Game> Goofspiel::copy() const { return std::make_unique<Goofspiel>(*this); }

std::unique_ptr<Game> Goofspiel::redealt(Viewer viewer, Random& random) const {
  auto other = std::make_unique<Goofspiel>(*this);
  other->shuffle_prizes(finished_rounds_ + 1, random);
  if (to_act()[1] && viewer != Seat{0})
    other->rounds_[finished_rounds_].bids[0] = random.pick(unrevealed(0));
  return other;
}

void Goofspiel::reshuffle(const Deal& deal) {
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_prizes(finished_rounds_ + 1, random);
}

SeatSet Goofspiel::to_act() const {
  if (is_over()) return {};
  return SeatSet().set(rounds_[finished_rounds_].bids[0] == 0 ? 0 : 1);
}

std::vector<std::string> Goofspiel::legal_actions(Seat seat) const {
  std::vector<std::string> actions;
  std::ranges::transform(unrevealed(seat), std::back_inserter(actions), bid_action);
  return actions;
}

std::string Goofspiel::default_action(Seat seat) const {
  return bid_action(unrevealed(seat).front());
}

Result<PlayedMove> Goofspiel::apply(Seat seat, std::string_view action, const Step& /*step*/) {
  const int card = consume_prefix(action, "bid ") ? parse_number<int>(action).value_or(0) : 0;
  if (card < 1 || card > kCards)
    return illegal("unreadable", tr("bid a card from 1 to {highest}, as in: bid 3", kCards));
  if (!std::ranges::binary_search(unrevealed(seat), card))
    return illegal("spent", tr("you have played your {card} already", card));

  Round& round = rounds_[finished_rounds_];
  round.bids[seat] = card;
  PlayedMove move{.notation = bid_action(card)};
  if (seat == 0) return move;

  ++finished_rounds_;
  if (const auto winner = round.winner())
    move.scorings.push_back({*winner, static_cast<double>(round.prize), "prize"});
  return move;
}

std::vector<double> Goofspiel::scores() const {
  std::vector<double> scores(kSeats);
  for (const Round& round : std::span(rounds_).first(finished_rounds_)) {
    if (const auto winner = round.winner()) scores[*winner] += round.prize;
  }
  return scores;
}

std::optional<Outcome> Goofspiel::outcome() const {
  if (!is_over()) return std::nullopt;
  return rank_seats("played_out", scores(), scores());
}

std::vector<int> Goofspiel::unrevealed(Seat seat) const {
  std::vector<int> cards(kCards);
  std::iota(cards.begin(), cards.end(), 1);
  for (const Round& round : std::span(rounds_).first(finished_rounds_))
    std::erase(cards, round.bids[seat]);
  return cards;
}

void Goofspiel::shuffle_prizes(int first, Random& random) {
  std::span<Round> pile = std::span(rounds_).subspan(std::min(first, kCards));
  std::ranges::sort(pile, {}, &Round::prize);
  random.shuffle(pile);
}

}  // namespace parlor::goofspiel
