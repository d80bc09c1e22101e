#include "games/goofspiel/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "base/text.h"
#include "games/goofspiel/catalogue.h"

namespace parlor::goofspiel {
namespace {

std::string bid_of(int card) { return fmt::format("bid {}", card); }

}  // namespace

Play::Play(const Deal& deal) {
  for (int card = 1; card <= kCards; ++card) rounds_[card - 1].prize = card;
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_prizes(0, random);
}

std::unique_ptr<Game> Play::copy() const { return std::make_unique<Play>(*this); }

std::unique_ptr<Game> Play::redealt(Viewer viewer, Random& random) const {
  auto other = std::make_unique<Play>(*this);
  other->shuffle_prizes(played_ + 1, random);
  if (to_act()[1] && viewer != Seat{0}) other->rounds_[played_].bids[0] = random.pick(unshown(0));
  return other;
}

void Play::reshuffle(const Deal& deal) {
  Random random = deal.stream(Purpose::kShuffle, 0);
  shuffle_prizes(played_ + 1, random);
}

SeatSet Play::to_act() const {
  if (is_over()) return {};
  return SeatSet().set(rounds_[played_].bids[0] == 0 ? 0 : 1);
}

std::vector<std::string> Play::legal_actions(Seat seat) const {
  std::vector<std::string> actions;
  std::ranges::transform(unshown(seat), std::back_inserter(actions), bid_of);
  return actions;
}

std::string Play::default_action(Seat seat) const { return bid_of(unshown(seat).front()); }

Result<PlayedMove> Play::apply(Seat seat, std::string_view action, const Step& /*step*/) {
  const int card = consume_prefix(action, "bid ") ? parse_number<int>(action).value_or(0) : 0;
  if (card < 1 || card > kCards)
    return illegal("unreadable", fmt::format("bid a card from 1 to {}, as in: bid 3", kCards));
  if (!std::ranges::binary_search(unshown(seat), card))
    return illegal("spent", fmt::format("you have played your {} already", card));

  Round& round = rounds_[played_];
  round.bids[seat] = card;
  PlayedMove move{.notation = bid_of(card), .move_type = kBidMove, .piece = piece_of(seat, card)};
  if (seat == 0) return move;

  ++played_;
  if (const auto winner = round.winner())
    move.scorings.push_back({*winner, static_cast<double>(round.prize), "prize"});
  return move;
}

std::vector<double> Play::scores() const {
  std::vector<double> scores(kSeats);
  for (const Round& round : std::span(rounds_).first(played_)) {
    if (const auto winner = round.winner()) scores[*winner] += round.prize;
  }
  return scores;
}

std::optional<Outcome> Play::outcome() const {
  if (!is_over()) return std::nullopt;
  return rank_seats("played_out", scores(), scores());
}

std::vector<int> Play::unshown(Seat seat) const {
  std::vector<int> cards(kCards);
  std::iota(cards.begin(), cards.end(), 1);
  for (const Round& round : std::span(rounds_).first(played_)) std::erase(cards, round.bids[seat]);
  return cards;
}

void Play::shuffle_prizes(int first, Random& random) {
  std::span<Round> pile = std::span(rounds_).subspan(std::min(first, kCards));
  std::ranges::sort(pile, {}, &Round::prize);
  random.shuffle(pile);
}

}  // namespace parlor::goofspiel
