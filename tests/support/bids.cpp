#include "support/bids.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/registry.h"

namespace parlor::test {
namespace {

constexpr int kCards = 18;
constexpr std::size_t kHandSize = 2;
constexpr int kNoCard = -1;

constexpr ObjectClass kBidder{"Bidder"};
constexpr Property kHolds{"holds"};
constexpr Property kBid{"bid"};
constexpr Property kHasBid{"hasBid"};
constexpr Property kPoints{"points"};

class Bids final : public Game, public HiddenInformation, public SqlProjection {
 public:
  Bids(const Setup& setup, bool leaky)
      : deal_(setup.secret, setup.contributions),
        hands_(std::get<std::int64_t>(setup.options.at("hands"))),
        leaky_(leaky),
        bidders_(setup.seats) {
    deal();
  }

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<Bids>(*this);
  }

  [[nodiscard]] std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const override {
    auto other = std::make_unique<Bids>(*this);
    other->deal_ = Deal(std::to_string(random.below(1'000'000)));
    std::vector<std::size_t> unseen;
    for (std::size_t place = 0; place < kCards; ++place) {
      const Seat seat = place / kHandSize;
      if (seat != viewer && !shown_[place]) unseen.push_back(place);
    }
    std::vector<std::size_t> moved = unseen;
    random.shuffle(moved);
    for (std::size_t i = 0; i < unseen.size(); ++i) other->cards_[moved[i]] = cards_[unseen[i]];
    // Who has answered is hidden too. One seat at least has not, or the bids would be shown.
    for (Seat seat = 0; seat < bidders_.size() && !winner_; ++seat) {
      if (seat != viewer) other->bidders_[seat].bid = kNoCard;
    }
    return other;
  }

  void reshuffle(const Deal& deal) override { deal_ = deal; }

  [[nodiscard]] SeatSet to_act() const override {
    SeatSet seats;
    for (Seat seat = 0; seat < bidders_.size() && hand_ < hands_; ++seat) {
      seats[seat] = winner_ ? seat == winner_ : bidders_[seat].bid == kNoCard;
    }
    return seats;
  }

  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override {
    if (winner_) return {"give", "take"};
    std::vector<std::string> actions;
    for (const int place : held_by(seat)) actions.push_back(fmt::format("bid {}", cards_[place]));
    std::ranges::sort(actions);
    return actions;
  }

  [[nodiscard]] std::string default_action(Seat seat) const override {
    return legal_actions(seat).front();
  }

  Result<PlayedMove> apply(Seat seat, std::string_view action, const Step& step) override {
    if (std::ranges::count(legal_actions(seat), action) == 0)
      return illegal("not_listed", plain("no such action"));
    if (winner_) return pay(action == "take" ? seat : (seat + 1) % bidders_.size(), action, step);
    for (const int place : held_by(seat)) {
      if (action == fmt::format("bid {}", cards_[place])) bidders_[seat].bid = place;
    }
    const int card = cards_[bidders_[seat].bid];
    if (to_act().none()) {
      for (const Bidder& bidder : bidders_) shown_[bidder.bid] = true;
      const auto by_card = [this](const Bidder& bidder) { return cards_[bidder.bid]; };
      winner_ = std::ranges::max_element(bidders_, {}, by_card) - bidders_.begin();
    }
    return PlayedMove{std::string(action), 0, card};
  }

  void show(View& view) const override {
    for (Seat seat = 0; seat < bidders_.size(); ++seat) {
      const Bidder& bidder = bidders_[seat];
      const Object object{&kBidder, static_cast<int>(seat)};
      view.open.add(object, kPoints, bidder.points);
      for (const int place : held_by(seat)) view.secret.at(seat).add(object, kHolds, cards_[place]);
      if (bidder.bid == kNoCard) continue;
      (winner_ ? view.open : view.secret.at(seat)).add(object, kBid, cards_[bidder.bid]);
      if (leaky_) view.open.add(object, kHasBid, 1);
    }
  }

  [[nodiscard]] Placement placement() const override {
    Placement placement{
        .boards = {"table"},
        .pieces = std::vector<PiecePlace>(kCards),
        .position_notation = [](Coordinates at) { return fmt::format("place {}", at[0]); }};
    for (int place = 0; place < kCards; ++place) {
      if (!shown_[place])
        placement.pieces[cards_[place]] = PiecePlace::on(0, coordinates(place), 0);
    }
    return placement;
  }

  [[nodiscard]] std::vector<double> scores() const override {
    std::vector<double> scores(bidders_.size());
    std::ranges::transform(bidders_, scores.begin(), &Bidder::points);
    return scores;
  }

  [[nodiscard]] std::optional<Outcome> outcome() const override {
    if (hand_ < hands_) return std::nullopt;
    return rank_seats("played_out", scores(), scores());
  }

 private:
  struct Bidder {
    /// A place in `cards_`.
    int bid = kNoCard;
    int points = 0;
  };

  void deal() {
    std::iota(cards_.begin(), cards_.end(), 0);
    deal_.stream(Purpose::kShuffle, hand_).shuffle(cards_);
    shown_ = {};
  }

  [[nodiscard]] std::vector<int> held_by(Seat seat) const {
    std::vector<int> places;
    for (std::size_t place = seat * kHandSize; place < (seat + 1) * kHandSize; ++place) {
      if (!shown_[place]) places.push_back(static_cast<int>(place));
    }
    return places;
  }

  PlayedMove pay(Seat seat, std::string_view action, const Step& step) {
    ++bidders_[seat].points;
    if (step) step();
    winner_.reset();
    for (Bidder& bidder : bidders_) bidder.bid = kNoCard;
    if (held_by(0).empty() && ++hand_ < hands_) {
      if (step) step();
      deal();
    }
    return {std::string(action), 1, std::nullopt, {{seat, 1, "trick", std::string(action)}}};
  }

  Deal deal_;
  std::int64_t hands_;
  bool leaky_;
  std::vector<Bidder> bidders_;
  /// Two places for each seat, and then the stock.
  std::array<int, kCards> cards_{};
  std::array<bool, kCards> shown_{};
  std::optional<Seat> winner_;
  std::int64_t hand_ = 0;
};

template <bool kLeaky>
Rules make_bids() {
  Catalogue catalogue{.boards = {{"table", "table", ""}},
                      .piece_types = {"card"},
                      .move_types = {{"bid", 0, 0}, {"pay", std::nullopt, 0}}};
  for (int card = 0; card < kCards; ++card) {
    catalogue.pieces.push_back({fmt::format("card {}", card), "stock", 0, 0});
  }
  return {.name = "bids",
          .title = plain("Bids"),
          .seats = {.max = kMaxSeats,
                    .roles = {"First", "Second", "Third", "Fourth", "Fifth", "Sixth"}},
          .options = {{{"hands", "Hands", "How many hands are dealt.", std::int64_t{2}}}},
          .traits = {.has_secrets = true, .has_secret_answers = true},
          .create = [](const Setup& setup) -> Result<std::unique_ptr<Game>> {
            return std::make_unique<Bids>(setup, kLeaky);
          },
          .sql = {catalogue}};
}

}  // namespace

const Rules& bids() {
  static const Rules rules = make_bids<false>();
  return rules;
}

const Rules& leaky_bids() {
  static const Rules rules = make_bids<true>();
  return rules;
}

Registry test_games() {
  static const auto games = [] {
    std::vector<const Rules*> all(all_games().begin(), all_games().end());
    all.push_back(&bids());
    return all;
  }();
  return games;
}

}  // namespace parlor::test
