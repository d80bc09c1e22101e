#include "crowd.h"

#include <fmt/format.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace parlor::load {
namespace {

constexpr std::size_t kTablesOpeningAtOnce = 64;
constexpr std::chrono::seconds kLongestSilence(30);

float in_ms(Clock::duration length) {
  return std::chrono::duration<float, std::milli>(length).count();
}

}  // namespace

std::string Kind::order(std::string_view first_seat, std::string_view other_seats) const {
  std::string text =
      fmt::format(R"({{"game":"{}","pace":"instant","seats":["{}")", game, first_seat);
  for (std::size_t seat = 1; seat < seats; ++seat) text += fmt::format(R"(,"{}")", other_seats);
  return text + "]}";
}

Crowd::Crowd(std::span<const Kind> kinds, std::size_t tables, std::vector<std::uint16_t> ports,
             unsigned seed)
    : epoll_(epoll_create1(EPOLL_CLOEXEC)), random_(seed) {
  for (std::size_t number = 0; number < tables; ++number) {
    Table& table = tables_.emplace_back(Table{.kind = kinds[number % kinds.size()]});
    table.absent = table.kind.seats;
    for (std::size_t place = 0; place < table.kind.seats; ++place) {
      Seat& seat = seats_.emplace_back();
      seat.table = &table;
      seat.port = ports[(number + place) % ports.size()];
      table.seats.push_back(&seat);
    }
  }
  queue_.resize(seats_.size());
  samples_.acknowledged.reserve(1 << 21);
  samples_.shown.reserve(1 << 21);
}

Crowd::~Crowd() { close(epoll_); }

double Crowd::mean_actions() const {
  double sum = 0;
  for (const Table& table : tables_) sum += static_cast<double>(table.actions_in_game);
  return sum / static_cast<double>(tables_.size());
}

void Crowd::open(Table& table) {
  ++opening_;
  table.id.clear();
  table.absent = table.seats.size();
  table.actions_in_game = 0;
  table.mover = nullptr;
  for (Seat* seat : table.seats) {
    seat->link.reset();
    seat->last_prompt = 0;
    seat->awaits_own_update = seat->saw_the_end = false;
  }
  connect(*table.seats.front());
}

void Crowd::connect(Seat& seat) const {
  epoll_event interest{.events = EPOLLIN, .data = {.ptr = &seat}};
  if (epoll_ctl(epoll_, EPOLL_CTL_ADD, seat.link.emplace(seat.port).descriptor(), &interest) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot watch a socket");
  if (!seat.token.empty()) return sit_down(seat);
  seat.link->request("POST", "/guests", "", R"({"name":"otter"})");
}

void Crowd::sit_down(Seat& seat) {
  const Table& table = *seat.table;
  seat.step = Step::kSittingDown;
  if (table.id.empty()) {
    seat.link->request("POST", "/games", seat.token, table.kind.order("me", "open"));
  } else {
    seat.link->request("POST", fmt::format("/games/{}/join", table.id), seat.token, "{}");
  }
}

void Crowd::on_response(Seat& seat, std::string_view body) {
  Table& table = *seat.table;
  if (seat.step == Step::kSigningIn) {
    seat.token = text_field(body, "token");
    sit_down(seat);
  } else if (seat.step == Step::kSittingDown) {
    if (table.id.empty()) {
      table.id = text_field(body, "id");
      for (Seat* other : std::span(table.seats).subspan(1)) connect(*other);
    }
    seat.step = Step::kUpgrading;
    seat.link->ask_for_stream(table.id, seat.token);
  } else {
    seat.step = Step::kAwaitingView;
  }
}

void Crowd::on_message(Seat& seat, std::string_view message, Clock::time_point now) {
  const std::string_view type = after(message, R"("type":")");
  if (type.starts_with("ok\"")) {
    samples_.acknowledged.push_back(in_ms(now - std::exchange(seat.sent_at, {}).value()));
    seat.awaits_own_update = true;
    enqueue(seat);
  } else if (type.starts_with("update\"") || type.starts_with("snapshot\"")) {
    on_view(seat, message, now);
  } else if (type.starts_with("error\"")) {
    throw std::runtime_error(fmt::format("game {}: {}", seat.table->id, message));
  } else {
    return;
  }
  last_news_ = now;
  const auto is_done = [](const Seat* each) { return each->saw_the_end && !each->sent_at; };
  if (seat.saw_the_end && std::ranges::all_of(seat.table->seats, is_done) &&
      std::ranges::count(finished_, seat.table) == 0) {
    finished_.push_back(seat.table);
  }
}

void Crowd::on_view(Seat& seat, std::string_view message, Clock::time_point now) {
  Table& table = *seat.table;
  // An earlier action's update may still be on its way to this seat. Its stamp tells it apart.
  const std::int64_t stamp = number_after(message, R"("@ts":")");
  const bool is_own = std::exchange(seat.awaits_own_update, false);
  if (table.mover != nullptr && table.mover != &seat && !is_own &&
      stamp > table.stamp_before_move) {
    samples_.shown.push_back(in_ms(now - table.moved_at));
    table.mover = nullptr;
  }
  table.newest_stamp = std::max(table.newest_stamp, stamp);

  seat.saw_the_end = after(message, R"("status":")").starts_with("finished");
  choose(seat, after(message, R"("prompt":)"));
  if (std::exchange(seat.step, Step::kPlaying) == Step::kAwaitingView && --table.absent == 0) {
    --opening_;
    for (Seat* each : table.seats) enqueue(*each);
  }
  enqueue(seat);
}

void Crowd::choose(Seat& seat, std::string_view prompt) {
  if (!prompt.starts_with('{')) return seat.answer.clear();
  const std::int64_t id = number_after(prompt, R"("id":)");
  if (std::exchange(seat.last_prompt, id) == id) return;
  std::string_view actions = after(prompt, R"("actions":[)");
  actions.remove_suffix(after(actions, "\"]").size());
  const auto count = std::ranges::count(actions, '"') / 2;
  if (count == 0) throw std::runtime_error(fmt::format("a prompt offers nothing: {}", prompt));
  const auto chosen = std::uniform_int_distribution<std::ptrdiff_t>(0, count - 1)(random_);
  for (std::ptrdiff_t quote = 0; quote <= 2 * chosen; ++quote)
    actions.remove_prefix(actions.find('"') + 1);
  seat.answer.assign(R"({"prompt":)")
      .append(fmt::format_int(id).c_str())
      .append(R"(,"action":")")
      .append(actions.substr(0, actions.find('"')))
      .append("\"}");
}

void Crowd::listen(int patience_ms) {
  throw_if_interrupted();
  while (opened_ < tables_.size() && opening_ < kTablesOpeningAtOnce) open(tables_[opened_++]);
  static std::array<epoll_event, 256> events;
  const int count = epoll_wait(epoll_, events.data(), events.size(), patience_ms);
  for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
    Seat& seat = *static_cast<Seat*>(event.data.ptr);
    seat.link->read();
    const auto now = Clock::now();
    for (;;) {
      const bool streams = seat.step >= Step::kAwaitingView;
      const auto text = streams ? seat.link->next_message() : seat.link->next_response();
      if (!text) break;
      streams ? on_message(seat, *text, now) : on_response(seat, *text);
    }
  }
  samples_.games_finished += finished_.size();
  for (Table* table : finished_) open(*table);
  finished_.clear();
}

void Crowd::set_quota(std::size_t actions) {
  quota_ = actions;
  for (Seat& seat : seats_) enqueue(seat);
}

void Crowd::enqueue(Seat& seat) {
  if (seat.queued || seat.answer.empty() || seat.sent_at || seat.table->absent != 0) return;
  seat.queued = true;
  queue_[queue_back_++ % queue_.size()] = &seat;
}

bool Crowd::act() {
  while (queue_front_ != queue_back_) {
    Seat& seat = *queue_[queue_front_++ % queue_.size()];
    Table& table = *seat.table;
    seat.queued = false;
    if (seat.answer.empty() || table.absent != 0 || table.actions >= quota_) continue;
    ++table.actions;
    ++table.actions_in_game;
    table.mover = &seat;
    table.stamp_before_move = table.newest_stamp;
    seat.sent_at = table.moved_at = Clock::now();
    seat.link->send_message(seat.answer);
    seat.answer.clear();
    return true;
  }
  return false;
}

bool Crowd::is_at_rest(const Table& table) const {
  return table.absent == 0 && table.actions >= quota_ &&
         std::ranges::none_of(table.seats, [](const Seat* s) { return s->sent_at.has_value(); }) &&
         std::ranges::any_of(table.seats, [](const Seat* s) { return !s->answer.empty(); });
}

void Crowd::play_up_to(std::size_t actions) {
  set_quota(actions);
  last_news_ = Clock::now();
  for (const Table& table : tables_) {
    while (!is_at_rest(table)) {
      while (act()) {
      }
      listen(100);
      if (Clock::now() - last_news_ > kLongestSilence)
        throw std::runtime_error(fmt::format("game {} stands still", table.id));
    }
  }
}

const Samples& Crowd::play_for(Seconds length, std::optional<double> rate) {
  set_quota(std::numeric_limits<std::size_t>::max());
  samples_.acknowledged.clear();
  samples_.shown.clear();
  samples_.games_finished = 0;
  std::exponential_distribution<double> gap(rate.value_or(1));
  const auto began = Clock::now();
  Seconds due(0);
  for (Seconds now(0); now < length; now = Clock::now() - began) {
    while (due <= now && act()) due += Seconds(rate ? gap(random_) : 0);
    const Seconds patience = (due > now ? std::min(due, length) : length) - now;
    listen(static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
  }
  return samples_;
}

}  // namespace parlor::load
