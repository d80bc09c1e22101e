#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/parts/analysable.h"
#include "engine/parts/encodable.h"
#include "engine/rules.h"
#include "games/mahjong/rules/position.h"
#include "games/mahjong/rules/result.h"

namespace parlor::mahjong {

/// A whole game: a sequence of hands, and the log of what everybody has seen of them.
class MahjongGame final : public Game,
                          public Analysable,
                          public Encodable,
                          public HiddenInformation,
                          public WaitPhases,
                          public TimeLimit,
                          public StandingOrders,
                          public SqlProjection,
                          public Tallies {
 public:
  /// The log has only what was done in the open, so it has no passes, losing claims or
  /// declarations.
  struct LogEntry {
    enum class Type : std::uint8_t { kDeal, kAction, kNoWinner };
    Type type;
    /// Counts the game's hands from 0.
    std::size_t hand;
    Seat seat = 0;
    Action action = {};
    /// The tile that a call or a ron has taken.
    Face claimed = {};
  };
  struct FinishedHand {
    HandResult result;
    Round round;
  };

  MahjongGame(const Ruleset& rules, const Deal& deal, Position position);
  static Result<std::unique_ptr<Game>> create(const Setup& setup);

  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] const std::vector<std::shared_ptr<const FinishedHand>>& finished_hands() const {
    return finished_hands_;
  }
  [[nodiscard]] const std::vector<LogEntry>& log() const { return log_; }
  /// The only seat whose tiles are known, in a log of what that seat saw.
  [[nodiscard]] Viewer seen_by() const { return seen_by_; }
  /// The scores and sticks as they lie on the table now.
  [[nodiscard]] Scoreboard scoreboard() const;
  [[nodiscard]] bool over() const {
    return round_.phase() == Phase::kEnded && !finished_hands_.back()->result.game_ending.empty();
  }

  /// A tile's id in the view. It gets one when it comes into a hand, and another when it is laid
  /// open. Everybody sees both happen, so one count serves all viewers and tells them nothing.
  [[nodiscard]] int id_of(Tile tile) const { return ids_[tile.id()]; }
  /// A meld's id in the view, from its seat and its index there.
  [[nodiscard]] int id_of_meld(Seat seat, std::size_t number) const {
    return static_cast<int>((((hand_number() * kMaxPlayers) + seat) * 4) + number);
  }

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<MahjongGame>(*this);
  }
  [[nodiscard]] std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const override;
  void reshuffle(const Deal& deal) override;
  [[nodiscard]] bool knows_pieces_of(Seat seat) const override {
    return !seen_by_ || seat == seen_by_;
  }
  [[nodiscard]] SeatSet to_act() const override { return round_.to_act(); }
  [[nodiscard]] WaitPhase wait_phase() const override;
  std::vector<Scoring> proceed() override;
  void end_after_next_round() override { most_hands_ = finished_hands_.size() + 2; }
  [[nodiscard]] std::vector<std::string> legal_actions(Seat seat) const override;
  [[nodiscard]] std::string default_action(Seat seat) const override;
  [[nodiscard]] std::optional<std::string> ordered_action(Seat seat,
                                                          const OrderSet& orders) const override;
  [[nodiscard]] std::vector<ParticularOrder> possible_orders(Seat seat,
                                                             const OrderSet& orders) const override;
  Result<PlayedMove> apply(Seat seat, std::string_view text, const Step& step) override;
  void observe(Seat seat, std::span<Int8> observation) const override;
  void list_actions(Seat seat, std::vector<IndexedAction>& actions) const override;
  [[nodiscard]] std::string text_of(IndexedAction action) const override;
  void play(Seat seat, IndexedAction action) override;
  /// The seat's concealed tiles.
  [[nodiscard]] std::string position_key(Seat seat) const override;
  /// Defined in view/table_view.cpp.
  void show(View& view) const override;
  /// Defined in sql/catalogue.cpp.
  [[nodiscard]] Placement placement() const override;
  [[nodiscard]] std::vector<double> scores() const override;
  [[nodiscard]] std::optional<Outcome> outcome() const override;
  [[nodiscard]] std::int64_t rounds() const override { return std::ssize(finished_hands_); }
  /// Defined in sql/statistics.cpp.
  [[nodiscard]] SeatTally tally(Seat seat) const override;
  /// Defined in sql/detail_rows.cpp.
  [[nodiscard]] std::vector<DetailRows> details() const override;

 private:
  [[nodiscard]] std::size_t hand_number() const { return log_.back().hand; }
  [[nodiscard]] Round deal_hand(std::size_t hand, const Ruleset& rules,
                                const Scoreboard& scoreboard) const;
  void begin_hand();
  /// Must be called after the round has played an action.
  void after_action(Seat seat, const Action& action, std::vector<Scoring>& scorings);
  /// Must be called after each change to the round. If the hand has ended, it adds the payments to
  /// `scorings`.
  void after_change(std::vector<Scoring>& scorings);
  void finish_hand(std::vector<Scoring>& scorings);
  void assign_tile_ids();
  /// Adds the moves and the results of hands that `view` has not seen yet. Defined in
  /// view/history.cpp.
  void show_history(View& view) const;

  Deal deal_;
  std::shared_ptr<const std::vector<KnownHand>> known_hands_;
  Viewer seen_by_;
  Round round_;
  std::vector<std::shared_ptr<const FinishedHand>> finished_hands_;
  std::vector<LogEntry> log_;
  std::array<int, Tile::kCount> ids_{};
  std::bitset<Tile::kCount> revealed_;
  int last_id_ = 0;
  std::optional<std::size_t> most_hands_;
};

/// Each is a ratio of two counts, which come from `MahjongGame::tally` or from the engine. Defined
/// in sql/statistics.cpp.
std::vector<Statistic> statistics();
ReferencePlayers top_room();

/// The `position_key` of a seat with these concealed tiles.
std::string key_of_concealed(std::vector<Kind> kinds);

}  // namespace parlor::mahjong
