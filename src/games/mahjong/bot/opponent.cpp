#include "games/mahjong/bot/opponent.h"

#include <algorithm>

#include "games/mahjong/bot/hand/forecast.h"
#include "games/mahjong/bot/hand/ranks.h"
#include "nn/functions.h"

namespace parlor::mahjong::bot {
namespace {

constexpr std::size_t kEarlyDiscards = 6;

}  // namespace

Opponent::Opponent(const SeatView& view, Seat seat, const Hand& hand)
    : view_(&view),
      seat_(seat),
      hand_(&hand),
      safe_(hand_->discarded),
      dora_(static_cast<int>(hand_->kita.size())) {
  read_log();
  for (std::size_t i = 0; i < hand_->river.size(); ++i) {
    const Discard& discard = hand_->river[i];
    const Kind kind = discard.tile.kind();
    ++discards_by_suit_[suit_of(kind)];
    if (i < kEarlyDiscards) early_.add(kind);
    if (!discard.drawn) before_last_from_hand_ = std::exchange(last_from_hand_, KindSet::of(kind));
  }
  for (const Meld& meld : hand_->melds) {
    melded_ = melded_ | meld.set().kinds();
    calls_ += meld.called ? 1 : 0;
    honour_han_ += view.honour_han(meld.set().kind, seat);
    for (const Tile tile : meld.tiles)
      dora_ += view.dora(tile.kind()) + (tile.face().red() ? 1 : 0);
  }
}

void Opponent::read_log() {
  const auto& log = view_->game().log();
  bool is_furiten = true;
  for (auto line = log.rbegin(); line->type != MahjongGame::LogEntry::Type::kDeal; ++line) {
    const Action& action = line->action;
    if (line->seat == seat_) {
      const bool same_hand =
          hand_->in_riichi() ? action.type != Action::Type::kRiichi : action.drawn;
      if (!same_hand) break;
      is_furiten = hand_->in_riichi();
    } else if (action.is_discard()) {
      (is_furiten ? safe_ : passed_).add(action.face.kind());
    }
  }
  passed_ = passed_ | safe_;
}

bool Opponent::may_be_flush(int suit) const {
  return calls_ > 0 && melded_.is_subset_of(kinds_of_suit(suit) | kHonours);
}

double Opponent::cost() const {
  bool flush = false;
  for (int suit = 0; suit < kSuits; ++suit)
    flush = flush || (calls_ > 1 && may_be_flush(suit) && discards_by_suit_[suit] <= 1);
  const int han = dora_ +
                  (calls_ == 0 ? 2 + honour_han_ : std::max(1, honour_han_ + (flush ? 2 : 0))) +
                  (hand_->in_riichi() ? view_->round().indicators() - 1 : 0);
  const int fu = hand_->in_riichi() ? 40 : 30;
  const double points =
      (points_for(han, fu) + points_for(han + 1, fu) + points_for(han + 2, fu)) / 3;
  const Scoreboard& scoreboard = view_->round().scoreboard();
  return (points * (scoreboard.dealer == seat_ ? 1.5 : 1)) + (300 * scoreboard.honba);
}

void Opponent::add_melds(Features& features) const {
  features.flag(view_->rules().three_players());
  features.flag(hand_->in_riichi());
  features.one_of(calls_, 5);
  features.add(static_cast<double>(hand_->river.size()) / 10);
  features.flag(honour_han_ > 0);
  features.add(dora_ / 3.0);
  features.flag(calls_ > 0 && !melded_.intersects(kOrphans));
  features.flag(calls_ > 1 && melded_ == hand_->melded_triplets());
}

Features Opponent::tenpai_features() const {
  Features features;
  add_melds(features);
  const Round& round = view_->round();
  features.add(view_->draws_left() / 10);
  features.flag(round.scoreboard().dealer == seat_);
  features.add((hand_->discarded - kOrphans).size() / 5.0);
  features.add((hand_->discarded & KindSet::in_each_suit(0b001111100)).size() / 4.0);
  features.add((early_ - kOrphans).size() / 3.0);
  features.flag(hand_->discarded.intersects(view_->dora()));
  features.add(static_cast<double>(std::ranges::count(hand_->river, false, &Discard::drawn)) / 6);
  features.add(last_from_hand_.empty() ? 0 : centrality_of(*last_from_hand_) / 3.0);
  features.flag(last_from_hand_.intersects(kHonours));
  features.flag(within_two(last_from_hand_).intersects(before_last_from_hand_));
  for (int suit = 0; suit < kSuits; ++suit)
    features.add(may_be_flush(suit) ? 1.0 / (1 + discards_by_suit_[suit]) : 0);

  // Against a riichi, one who is not tenpai gives up safe tiles from the hand.
  int riichi = 0;
  KindSet safe_kinds = kEveryKind;
  for (Seat other = 0; other < round.rules().seats; ++other) {
    if (other == seat_ || !round.hand(other).in_riichi()) continue;
    ++riichi;
    safe_kinds = safe_kinds & (round.hand(other).discarded | kHonours);
  }
  features.add(riichi);
  for (std::size_t back = 1; back <= 4; ++back) {
    const bool made = back <= hand_->river.size();
    const Discard discard = made ? hand_->river[hand_->river.size() - back] : Discard();
    features.flag(discard.drawn);
    features.add(made ? centrality_of(discard.tile.kind()) / 4.0 : 0);
    features.flag(made && !safe_kinds.has(discard.tile.kind()));
  }
  return features;
}

double Opponent::ways(Kind kind, int first, int second) const {
  return view_->unseen(shifted(kind, first)) * view_->unseen(shifted(kind, second)) / 12.0;
}

void Opponent::add_shapes(Kind kind, Features& features) const {
  for (const int way : {inward(kind), -inward(kind)}) {
    const KindSet far_end = shifted(kind, 3 * way);
    const double pairs = ways(kind, way, 2 * way);
    features.add(!far_end.empty() && !far_end.intersects(passed_) ? pairs : 0);
    features.add(far_end.empty() ? pairs : 0);
    features.flag(far_end.intersects(passed_));
    features.flag(far_end.intersects(last_from_hand_));
  }
  features.add(ways(kind, -1, 1));
  features.one_of(view_->unseen(kind), 4);

  const KindSet open = kSuited - passed_;
  features.add((open & open >> 3 & KindSet::in_each_suit(0b000111111)).size() / 12.0);
}

void Opponent::add_neighbours(Kind kind, Features& features) const {
  for (const int ranks : {-2, -1, 1, 2}) {
    const KindSet near = shifted(kind, ranks * inward(kind));
    features.flag(near.intersects(early_));
    features.flag(near.intersects(hand_->discarded));
    features.flag(near.intersects(last_from_hand_));
    features.flag(near.intersects(before_last_from_hand_));
    features.flag(near.intersects(view_->dora()));
  }
}

Features Opponent::wait_features(Kind kind) const {
  Features features;
  add_melds(features);
  add_shapes(kind, features);
  add_neighbours(kind, features);
  features.one_of(centrality_of(kind), 6);
  features.flag(passed_.has(kind));
  features.flag(view_->dora().has(kind));
  features.flag(view_->honour_han(kind, seat_) > 0);
  features.flag(melded_.has(kind));
  const int suit = suit_of(kind);
  features.add(discards_by_suit_[suit] / 4.0);
  double flush = 0;
  double other_flush = 0;
  for (int other = 0; other < kSuits; ++other) {
    double& sign = other == suit || is_honour(kind) ? flush : other_flush;
    if (may_be_flush(other)) sign = std::max(sign, 1.0 / (1 + discards_by_suit_[other]));
  }
  features.add(flush);
  features.add(other_flush);
  features.add((early_ - kOrphans).size() / 3.0);

  // These tell more about the value of a win than about its tile.
  int unseen_dora = 0;
  for (const Kind dora : view_->dora()) unseen_dora += view_->dora(dora) * view_->unseen(dora);
  features.add(unseen_dora / 3.0);
  features.flag(hand_->ippatsu);
  features.flag(hand_->discarded.intersects(view_->dora()));
  features.add(honour_han_ / 2.0);
  features.add(view_->draws_left() / 10);
  return features;
}

Threats::Threats(const SeatView& view, const Model& model) {
  for (std::size_t steps = 1; steps < view.rules().seats; ++steps) {
    const Seat seat = view.rules().next(view.seat(), steps);
    const Opponent opponent(view, seat);
    const bool in_riichi = view.round().hand(seat).in_riichi();
    Threat threat{seat,
                  in_riichi ? 1 : nn::sigmoid(opponent.tenpai_features().feed(model.tenpai)),
                  opponent.cost(),
                  {},
                  {}};
    for (const Kind kind : view.hand().concealed.counts().kinds() - opponent.safe()) {
      std::array<float, 1 + kRoughValues.size()> outputs{};
      opponent.wait_features(kind).feed(model.wait, outputs);
      threat.waits[kind] = nn::sigmoid(outputs[0]);
      std::ranges::copy(std::span(outputs).subspan(1), threat.values[kind].begin());
    }
    threats_.push_back(threat);
  }
}

std::array<float, kOthersWins> Threats::deal_ins(Kind kind) const {
  std::array<float, kOthersWins> chances{};
  double passes = 1;
  for (std::size_t steps = 1; const Threat& threat : threats_) {
    const double wins = threat.tenpai * threat.waits[kind];
    auto shares = threat.values[kind];
    nn::softmax(shares);
    for (std::size_t value = 0; value < shares.size(); ++value)
      chances[others_win(steps, value)] = static_cast<float>(passes * wins * shares[value]);
    passes *= 1 - wins;
    ++steps;
  }
  return chances;
}

double Threats::danger(Kind kind) const {
  double passes = 1;
  for (const Threat& threat : threats_) passes *= 1 - (threat.tenpai * threat.waits[kind]);
  return 1 - passes;
}

double Threats::expected_loss(Kind kind) const {
  double points = 0;
  for (const Threat& threat : threats_) points += threat.tenpai * threat.waits[kind] * threat.cost;
  return points;
}

double Threats::exposure(Kind kind) const {
  double sum = 0;
  for (const Threat& threat : threats_) sum += threat.waits[kind];
  return sum / static_cast<double>(threats_.size());
}

const Threats::Threat& Threats::worst() const {
  return *std::ranges::max_element(
      threats_, {}, [](const Threat& threat) { return threat.tenpai * threat.cost; });
}

double Threats::tenpai() const {
  double opponents = 0;
  for (const Threat& threat : threats_) opponents += threat.tenpai;
  return opponents;
}

}  // namespace parlor::mahjong::bot
