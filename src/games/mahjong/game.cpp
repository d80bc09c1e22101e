#include "games/mahjong/game.h"

#include <algorithm>
#include <bit>

#include "games/mahjong/encoding/encoding.h"
#include "games/mahjong/rules/standing_orders.h"
#include "games/mahjong/rules/tile_text.h"
#include "games/mahjong/sql/catalogue.h"
#include "games/mahjong/sql/scoring_rows.h"

namespace parlor::mahjong {

Result<std::unique_ptr<Game>> MahjongGame::create(const Setup& setup) {
  const auto rules = ruleset_of(setup.seats, setup.options);
  if (!rules) return propagate(rules);
  auto position = read_position(setup.position, *rules);
  if (!position) return propagate(position);
  return std::make_unique<MahjongGame>(*rules, Deal(setup.secret, setup.contributions),
                                       *std::move(position));
}

MahjongGame::MahjongGame(const Ruleset& rules, const Deal& deal, Position position)
    : deal_(deal),
      known_hands_(std::make_shared<const std::vector<KnownHand>>(std::move(position.hands))),
      seen_by_(position.seen_by),
      round_(deal_hand(0, rules, position.scoreboard)) {
  begin_hand();
}

Round MahjongGame::deal_hand(std::size_t hand, const Ruleset& rules,
                             const Scoreboard& scoreboard) const {
  const bool is_known = known_hands_ && hand < known_hands_->size();
  return Round::deal(rules, scoreboard,
                     is_known ? (*known_hands_)[hand] : KnownHand{Wall(rules.seats)}, seen_by_,
                     deal_.stream(Purpose::kShuffle, hand));
}

void MahjongGame::begin_hand() {
  log_.push_back({LogEntry::Type::kDeal, finished_hands_.size()});
  ids_ = {};
  revealed_.reset();
  assign_tile_ids();
}

Scoreboard MahjongGame::scoreboard() const {
  Scoreboard scoreboard = round_.scoreboard();
  if (round_.phase() != Phase::kEnded) return scoreboard;
  const Scoreboard& after = finished_hands_.back()->result.after;
  scoreboard.scores = after.scores;
  scoreboard.sticks = over() ? 0 : after.sticks;
  if (over()) scoreboard.scores += leftover_sticks(after, round_.rules());
  return scoreboard;
}

std::unique_ptr<Game> MahjongGame::redealt(Viewer viewer, Random& random) const {
  auto other = std::make_unique<MahjongGame>(*this);
  other->round_.redeal(viewer, random);
  other->known_hands_.reset();
  other->seen_by_.reset();
  std::string secret;
  for (int i = 0; i < 4; ++i) secret += std::to_string(random.below(UINT32_MAX));
  other->deal_ = Deal(secret);
  // Each hidden hand keeps its ids, and they pass to the tiles that it now holds.
  for (Seat seat = 0; seat < round_.rules().seats; ++seat) {
    const auto before = round_.hand(seat).concealed.sorted();
    const auto after = other->round_.hand(seat).concealed.sorted();
    for (std::size_t i = 0; i < after.size(); ++i) other->ids_[after[i].id()] = id_of(before[i]);
  }
  const Wall& wall = other->round_.wall();
  for (int place = wall.place_of_draw(round_.draws()); place < wall.size() - round_.replacements();
       ++place) {
    if (!revealed_[wall[place].id()]) other->ids_[wall[place].id()] = 0;
  }
  return other;
}

std::string key_of_concealed(std::vector<Kind> kinds) {
  std::ranges::sort(kinds);
  std::string key;
  for (const Kind kind : kinds) key += name_of(Face(kind));
  return key;
}

std::string MahjongGame::position_key(Seat seat) const {
  std::vector<Kind> kinds;
  for (const Tile tile : round_.hand(seat).concealed.sorted()) kinds.push_back(tile.kind());
  return key_of_concealed(std::move(kinds));
}

void MahjongGame::reshuffle(const Deal& deal) {
  if (seen_by_) return;
  deal_ = deal;
  known_hands_.reset();
  if (round_.phase() != Phase::kEnded)
    round_.shuffle_wall(deal.stream(Purpose::kShuffle, hand_number()));
}

WaitPhase MahjongGame::wait_phase() const {
  if (round_.phase() == Phase::kClaims || round_.phase() == Phase::kDeclarations)
    return WaitPhase::kSecretAnswers;
  return round_.phase() == Phase::kEnded && !over() ? WaitPhase::kBetweenRounds : WaitPhase::kNone;
}

std::vector<Scoring> MahjongGame::proceed() {
  std::vector<Scoring> scorings;
  if (round_.phase() == Phase::kEnded) {
    round_ =
        deal_hand(finished_hands_.size(), round_.rules(), finished_hands_.back()->result.after);
    begin_hand();
    return scorings;
  }
  const Seat discarder = round_.turn();
  const int sticks = round_.scoreboard().sticks;
  const Face offered = round_.offered().face();
  if (const auto call = round_.resolve())
    log_.push_back({LogEntry::Type::kAction, hand_number(), round_.turn(), *call, offered});
  if (round_.scoreboard().sticks > sticks)
    scorings.push_back(scoring_of_riichi(discarder, round_.scoreboard()));
  after_change(scorings);
  return scorings;
}

std::vector<std::string> MahjongGame::legal_actions(Seat seat) const {
  std::vector<std::string> texts;
  if (round_.is_hidden(seat)) {
    for (const Action& action : every_action()) {
      if (round_.allows(seat, action)) texts.push_back(write_action(action));
    }
  } else {
    for (const Action& action : round_.legal_actions(seat)) texts.push_back(write_action(action));
  }
  std::ranges::sort(texts);
  return texts;
}

std::string MahjongGame::default_action(Seat seat) const {
  const Actions actions = round_.legal_actions(seat);
  // Discards are listed before riichi. Without a drawn tile, the last action is the pass, the
  // highest discard, or the truthful declaration.
  const auto drawn = std::ranges::find_if(actions, &Action::drawn);
  return write_action(drawn == actions.end() ? actions.back() : *drawn);
}

std::optional<std::string> MahjongGame::ordered_action(Seat seat, const OrderSet& orders) const {
  const auto action = action_by_orders(round_, seat, orders);
  return action ? std::optional(write_action(*action)) : std::nullopt;
}

std::vector<ParticularOrder> MahjongGame::possible_orders(Seat seat, const OrderSet& orders) const {
  return particular_orders(round_, seat, orders);
}

Result<PlayedMove> MahjongGame::apply(Seat seat, std::string_view text, const Step& /*step*/) {
  const auto action = read_action(text);
  if (!action) return propagate(action);
  if (const auto legal = check_action(round_, seat, *action); !legal) return propagate(legal);
  PlayedMove move = describe(*action, round_.play(seat, *action));
  after_action(seat, *action, move.scorings);
  return move;
}

void MahjongGame::observe(Seat seat, std::span<Int8> observation) const {
  observe_round(round_, scoreboard(), seat, observation);
}

void MahjongGame::list_actions(Seat seat, std::vector<IndexedAction>& actions) const {
  list_indexed(round_.legal_actions(seat), actions);
}

std::string MahjongGame::text_of(IndexedAction action) const {
  return write_action(std::bit_cast<Action>(action.packed));
}

void MahjongGame::play(Seat seat, IndexedAction action) {
  const auto typed = std::bit_cast<Action>(action.packed);
  round_.play(seat, typed);
  std::vector<Scoring> ignored;
  after_action(seat, typed, ignored);
  while (round_.to_act().none() && !over()) proceed();
}

void MahjongGame::after_action(Seat seat, const Action& action, std::vector<Scoring>& scorings) {
  if (action.is_answer() || action.is_declaration()) return;
  log_.push_back({LogEntry::Type::kAction, hand_number(), seat, action});
  after_change(scorings);
}

void MahjongGame::after_change(std::vector<Scoring>& scorings) {
  if (round_.phase() == Phase::kEnded) finish_hand(scorings);
  assign_tile_ids();
}

void MahjongGame::finish_hand(std::vector<Scoring>& scorings) {
  const auto finished = std::make_shared<FinishedHand>(FinishedHand{result_of(round_), round_});
  finished_hands_.push_back(finished);
  HandResult& result = finished->result;
  if (result.game_ending.empty() && finished_hands_.size() == most_hands_)
    result.game_ending = kTimeLimitEnding;
  for (const Winner& winner : result.winners) {
    if (winner.parties.discarder)
      log_.push_back({LogEntry::Type::kAction,
                      hand_number(),
                      winner.parties.winner,
                      {Action::Type::kRon},
                      round_.offered().face()});
  }
  if (result.winners.empty()) log_.push_back({LogEntry::Type::kNoWinner, hand_number()});
  add_scorings(result, round_.rules(), scorings);
}

void MahjongGame::assign_tile_ids() {
  const auto reveal = [this](Tile tile) {
    if (revealed_[tile.id()]) return;
    ids_[tile.id()] = ++last_id_;
    revealed_[tile.id()] = true;
  };
  const bool has_ended = round_.phase() == Phase::kEnded;
  const HandResult* result = has_ended ? &finished_hands_.back()->result : nullptr;
  const auto reveal_laid_open = [&](const Hand& hand) {
    if (!hand.river.empty()) reveal(hand.river.back().tile);
    if (log_.back().action.is_discard()) return;
    for (const Meld& meld : hand.melds) std::ranges::for_each(meld.tiles, reveal);
    std::ranges::for_each(hand.kita, reveal);
  };
  // Only the seat in turn can have discarded or melded since the last call.
  reveal_laid_open(round_.hand(round_.turn()));
  for (Seat seat = 0; has_ended && seat < round_.rules().seats; ++seat) {
    if (result->shown[seat]) std::ranges::for_each(round_.hand(seat).concealed.sorted(), reveal);
  }
  for (int i = 0; i < round_.indicators(); ++i) {
    reveal(round_.indicator(i));
    if (has_ended && result->ura_shown && i < round_.ura_indicators()) reveal(round_.ura(i));
  }
  const auto take_in = [this](Tile tile) {
    if (tile && ids_[tile.id()] == 0) ids_[tile.id()] = ++last_id_;
  };
  if (log_.back().type != LogEntry::Type::kDeal) return take_in(round_.drawn());
  for (Seat seat = 0; seat < round_.rules().seats; ++seat)
    std::ranges::for_each(round_.hand(seat).concealed.slots(), take_in);
}

std::vector<double> MahjongGame::scores() const {
  const Points points = scoreboard().scores;
  return {points.begin(), points.begin() + static_cast<std::ptrdiff_t>(round_.rules().seats)};
}

std::optional<Outcome> MahjongGame::outcome() const {
  if (!over()) return std::nullopt;
  return outcome_after(finished_hands_.back()->result, round_.rules());
}

}  // namespace parlor::mahjong
