#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "club/orders.h"
#include "club/state.h"
#include "core/match.h"
#include "store/model.h"

namespace parlor {

/// A table as its journal makes it: who sits where, the match, and who is asked what. It is a pure
/// value, so a live table, a reloaded one and `check` cannot disagree.
class Sitting {
 public:
  /// A table with every seat open. Checks the header's setup.
  static Checked<Sitting> open(Registry registry, GameHeader header);

  /// `observe` is called at the start, after each step and after each entry. Fails if an entry
  /// does not play out exactly as it was stored.
  using Observer = std::function<void(const Sitting&, Millis)>;
  static Checked<Sitting> replay(Registry registry, const StoredGame& game,
                                 const Observer& observe = {});

  /// Takes an entry as a player sends it and completes it for the journal: the seat, and what an
  /// action did. False if it repeats an earlier one, and so is neither applied nor to be stored.
  Checked<bool> apply(Entry& entry, const Step& step = {});

  void set_id(GameId id) { header_.id = id; }
  /// A player's name is not in the journal, so it may change at any time.
  bool rename(const Player& player);

  [[nodiscard]] const GameHeader& header() const { return header_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] GameStatus status() const { return progress_.status; }
  [[nodiscard]] bool over() const { return progress_.end_time.has_value(); }
  [[nodiscard]] std::size_t journal_length() const { return journal_length_; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] Viewer seat_of(std::optional<PlayerId> player) const;
  /// 0 while the viewer is asked nothing.
  [[nodiscard]] std::int64_t prompt_id(Viewer viewer) const;
  [[nodiscard]] std::optional<Prompt> prompt(Viewer viewer) const;

  /// What the seat's standing orders answer to its prompt, if anything.
  [[nodiscard]] std::optional<std::string> ordered_action(Seat seat) const;
  /// The lull in which the table stands still, if it does.
  [[nodiscard]] Lull held_in() const { return held_in_; }
  /// When the game last moved on.
  [[nodiscard]] Millis since() const { return since_; }

  void show(View& view) const;
  /// Without events or seating.
  [[nodiscard]] Update update_for(Viewer viewer) const;
  [[nodiscard]] State state_for(std::optional<PlayerId> player, Millis now) const;
  [[nodiscard]] Snapshot snapshot() const;

 private:
  /// The answer to one prompt, in both spellings, so that it is known when it comes again.
  struct Answer {
    std::string notation;
    std::string as_sent;
  };

  Sitting(GameHeader header, Match match);

  Checked<bool> dispatch(Entry& entry, const Step& step);
  Checked<bool> join(Entry& entry);
  Checked<bool> leave(Entry& entry);
  Checked<bool> cancel(const Entry& entry);
  Checked<bool> answer(Seat seat, Entry& entry, const Step& step);
  Checked<bool> say_ready(Seat seat, Entry& entry, const Step& step);
  Checked<bool> proceed(Entry& entry, const Step& step);
  /// For the match: it also keeps what ends with a lull.
  Hold hold();
  [[nodiscard]] SeatSet people() const;
  [[nodiscard]] bool awaits_server() const;
  void open_prompts(SeatSet seats);
  [[nodiscard]] Checked<Seat> seat_for(const Entry& entry) const;
  /// For an answer that is not to the seat's open prompt: false if it was given before.
  [[nodiscard]] Checked<bool> answer_again(Seat seat, const Entry& entry) const;
  void start(Millis now);
  [[nodiscard]] SeatSet to_act() const;

  GameHeader header_;
  Match match_;
  Seating seating_;
  Progress progress_;
  std::size_t journal_length_ = 0;
  /// By seat, then by prompt from 1. A seat that is to act has its open prompt last. That one, and
  /// any that was overtaken before it was answered, has an empty answer.
  std::vector<std::vector<Answer>> answers_;
  Orders orders_;
  Lull held_in_ = Lull::kNone;
  /// Who wants the next deal.
  SeatSet ready_;
  Millis since_ = 0;
};

/// What a player may send to a table of this kind, other than actions.
std::vector<std::string> command_names(const Rules& rules);

}  // namespace parlor
