#pragma once

#include <deque>
#include <random>
#include <span>

#include "link.h"
#include "program.h"

namespace parlor::load {

struct Kind {
  std::string_view game;
  std::size_t seats;

  /// The body of `POST /games`.
  [[nodiscard]] std::string order(std::string_view first_seat, std::string_view other_seats) const;
};

struct Samples {
  /// Milliseconds from sending each action to its acknowledgement.
  std::vector<float> acknowledged;
  /// Milliseconds from sending an action to the first update that another seat gets for it. Of
  /// several secret answers to one discard only the last has such an update. An action that the
  /// server stamps in the same millisecond as the one before cannot be told from it, and is left
  /// out.
  std::vector<float> shown;
  std::size_t games_finished = 0;
};

/// Guests who play at random, each on a socket of their own. A finished table is replaced. Any
/// refusal, dropped socket or table that stands still throws.
class Crowd {
 public:
  /// The tables take the kinds in turn, and a table's seats take the ports in turn.
  Crowd(std::span<const Kind> kinds, std::size_t tables, std::vector<std::uint16_t> ports,
        unsigned seed);
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd();

  /// Plays until each table has made so many actions in all, and waits to make the next.
  void play_up_to(std::size_t actions);
  /// Lets whatever is under way arrive.
  void settle() { play_up_to(0); }
  /// With a `rate`, that many actions a second are made at random moments, each by the seat that
  /// has waited longest. Without, every prompt is answered at once.
  const Samples& play_for(Seconds length, std::optional<double> rate);

  [[nodiscard]] std::size_t sockets() const { return seats_.size(); }
  /// Of the games now on the tables.
  [[nodiscard]] double mean_actions() const;

 private:
  enum class Step : std::uint8_t { kSigningIn, kSittingDown, kUpgrading, kAwaitingView, kPlaying };
  struct Table;

  struct Seat {
    Table* table = nullptr;
    std::uint16_t port = 0;
    std::string token;
    std::optional<Link> link;
    Step step = Step::kSigningIn;
    std::int64_t last_prompt = 0;
    /// The message that answers the open prompt, until it is sent.
    std::string answer;
    std::optional<Clock::time_point> sent_at;
    bool queued = false;
    bool awaits_own_update = false;
    bool saw_the_end = false;
  };

  struct Table {
    Kind kind;
    std::vector<Seat*> seats;
    std::string id;
    std::size_t absent = 0;
    std::size_t actions = 0;
    std::size_t actions_in_game = 0;
    std::int64_t newest_stamp = 0;
    /// Who made the latest action, until another seat is shown it.
    const Seat* mover = nullptr;
    Clock::time_point moved_at;
    std::int64_t stamp_before_move = 0;
  };

  void open(Table& table);
  void connect(Seat& seat) const;
  static void sit_down(Seat& seat);
  void on_response(Seat& seat, std::string_view body);
  void on_message(Seat& seat, std::string_view message, Clock::time_point now);
  void on_view(Seat& seat, std::string_view message, Clock::time_point now);
  void choose(Seat& seat, std::string_view prompt);
  void listen(int patience_ms);
  void set_quota(std::size_t actions);
  void enqueue(Seat& seat);
  /// False if no seat has a prompt to answer.
  bool act();
  [[nodiscard]] bool is_at_rest(const Table& table) const;

  int epoll_;
  std::mt19937 random_;
  std::deque<Seat> seats_;
  std::deque<Table> tables_;
  std::size_t opened_ = 0;
  std::size_t opening_ = 0;
  std::size_t quota_ = 0;
  /// A ring of the seats that have an answer to send.
  std::vector<Seat*> queue_;
  std::size_t queue_front_ = 0;
  std::size_t queue_back_ = 0;
  std::vector<Table*> finished_;
  Clock::time_point last_news_;
  Samples samples_;
};

}  // namespace parlor::load
