#include "club/sitting.h"

#include <fmt/format.h>

#include <algorithm>

#include "club/pace.h"
#include "core/shuffle.h"
#include "core/text.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestAction = 200;

constexpr Property kPlayerIndex{"index"};
constexpr Property kPlayerName{"name"};
constexpr Property kReady{"ready"};
constexpr Property kNextDealAt{"nextDealAt"};

Refused cancelled() { return refuse(Code::kNotNow, "this table was cancelled", "aborted"); }

Refused not_waiting() {
  return refuse(Code::kNotNow, "the game has started: you can only resign it", "started");
}

}  // namespace

std::vector<std::string> command_names(const Rules& rules) {
  std::vector<std::string> names(kCommandNames.begin(), kCommandNames.end() - 1);
  for (const std::string_view name : {Entry::kLeave, Entry::kCancel, Entry::kReady})
    names.emplace_back(name);
  std::ranges::move(Orders(rules).command_names(), std::back_inserter(names));
  return names;
}

Sitting::Sitting(GameHeader header, Match match)
    : header_(std::move(header)),
      match_(std::move(match)),
      seating_(header_.setup.seats),
      answers_(header_.setup.seats),
      orders_(match_.rules()) {
  header_.setup = match_.setup();
}

Checked<Sitting> Sitting::open(Registry registry, GameHeader header) {
  const auto rules = find_rules(registry, header.kind);
  if (!rules) return pass_on(rules);
  if (header.setup.seats == 1 && (*rules)->solitaire_records)
    return refuse(Code::kBadOption, "a table takes two seats at least");
  auto match = Match::start(**rules, header.setup);
  if (!match) return pass_on(match);
  if (const auto& outcome = match->outcome()) {
    return refuse(Code::kBadOption,
                  fmt::format("bad position: the game is already over ({})", outcome->ending),
                  kIllegalPosition);
  }
  return Sitting(std::move(header), *std::move(match));
}

Checked<Sitting> Sitting::replay(Registry registry, const StoredGame& game,
                                 const Observer& observe) {
  auto sitting = open(registry, game.header);
  if (!sitting) return refuse(Code::kMismatch, sitting.error().message);
  Millis now = game.header.created_at;
  const Step step = observe ? Step([&] { observe(*sitting, now); }) : Step();
  if (step) step();

  for (const Entry& stored : game.journal) {
    // The stored notation is replayed: a later release may read the other spellings differently.
    Entry entry = stored;
    if (stored.move) entry.as_sent = stored.move->notation;
    now = entry.at;
    const auto applied = sitting->apply(entry, step);
    if (!applied || !*applied || entry.move != stored.move ||
        entry.move_number != stored.move_number || entry.scorings != stored.scorings) {
      return refuse(
          Code::kMismatch,
          fmt::format("entry {} of the journal ({}): {}", &stored - game.journal.data() + 1,
                      in_quotes(stored.move ? stored.move->notation : stored.type),
                      applied ? "it does not play out as stored" : applied.error().message));
    }
    if (stored.move && entry.seat) {
      sitting->answers_[*entry.seat][entry.prompt - 1].as_sent = stored.as_sent;
    }
    if (step) step();
  }
  return sitting;
}

Checked<bool> Sitting::apply(Entry& entry, const Step& step) {
  auto applied = dispatch(entry, step);
  if (!applied || !*applied) return applied;
  ++journal_length_;
  progress_.moves = match_.moves();
  progress_.awaits_server = awaits_server();
  if (const auto& outcome = match_.outcome()) {
    progress_.status = GameStatus::kFinished;
    progress_.ending = outcome->ending;
    progress_.end_time = entry.at;
  }
  return true;
}

Checked<bool> Sitting::dispatch(Entry& entry, const Step& step) {
  if (entry.type == Entry::kJoin) return join(entry);
  if (entry.type == Entry::kLeave) return leave(entry);
  if (entry.type == Entry::kCancel) return cancel(entry);
  if (entry.type == Entry::kProceed) return proceed(entry, step);
  if (entry.type != Entry::kAction) {
    const auto known = command_names(match_.rules());
    if (std::ranges::count(known, entry.type) == 0) {
      return refuse(Code::kMalformed, fmt::format("there is no command {}; the commands are: {}",
                                                  in_quotes(entry.type), fmt::join(known, ", ")));
    }
  }

  const auto seat = seat_for(entry);
  if (!seat) return pass_on(seat);
  entry.seat = *seat;
  if (entry.type == Entry::kAction) return answer(*seat, entry, step);
  if (status() == GameStatus::kAborted) return cancelled();
  if (!progress_.start_time)
    return refuse(Code::kNotNow, "the game has not started", "not_started");
  if (const auto command = parse_command(entry.type)) return match_.command(*seat, *command);
  if (entry.type == Entry::kReady) return say_ready(*seat, entry, step);
  return !over() && orders_.obey(*seat, entry.type);
}

Checked<Seat> Sitting::seat_for(const Entry& entry) const {
  const Viewer seat = entry.seat ? entry.seat : seat_of(entry.player.id);
  if (!seat) return refuse(Code::kForbidden, "you have no seat at this table");
  const auto& occupant = *seat < seating_.size() ? seating_[*seat] : std::nullopt;
  if (!occupant || occupant->id != entry.player.id) {
    return refuse(Code::kForbidden, fmt::format("seat {} is not yours", *seat));
  }
  return *seat;
}

Checked<bool> Sitting::join(Entry& entry) {
  // A person holds one seat; a bot may fill several.
  if (entry.player.bot.empty() && seat_of(entry.player.id)) return false;
  if (status() == GameStatus::kAborted) return cancelled();
  const auto first_open = std::ranges::find_if(seating_, std::logical_not());
  const Seat seat = entry.seat.value_or(static_cast<Seat>(first_open - seating_.begin()));
  if (seat >= seating_.size() || seating_[seat]) {
    return refuse(Code::kTableFull, "every seat at this table is taken");
  }
  entry.seat = seat;
  seating_[seat] = entry.player;
  if (std::ranges::none_of(seating_, std::logical_not())) start(entry.at);
  return true;
}

void Sitting::start(Millis now) {
  // From the secret, so that every replay seats the players alike.
  if (header_.shuffle_seats)
    Deal(header_.setup.secret).stream(Purpose::kSeating, 0).shuffle(seating_);
  progress_.status = GameStatus::kPlaying;
  progress_.start_time = since_ = now;
  open_prompts(to_act());
}

void Sitting::open_prompts(SeatSet seats) {
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    if (seats[seat]) answers_[seat].emplace_back();
  }
}

Checked<bool> Sitting::leave(Entry& entry) {
  entry.seat = seat_of(entry.player.id);
  if (!entry.seat || status() == GameStatus::kAborted) return false;
  if (status() != GameStatus::kWaiting) return not_waiting();
  seating_[*entry.seat].reset();
  return true;
}

Checked<bool> Sitting::cancel(const Entry& entry) {
  if (entry.player.id != header_.host) {
    return refuse(Code::kForbidden, "only the player who made this table can cancel it");
  }
  if (status() == GameStatus::kAborted) return false;
  if (status() != GameStatus::kWaiting) return not_waiting();
  progress_.status = GameStatus::kAborted;
  progress_.end_time = entry.at;
  return true;
}

Checked<bool> Sitting::answer_again(Seat seat, const Entry& entry) const {
  const std::vector<Answer>& answers = answers_[seat];
  if (entry.prompt >= 1 && entry.prompt <= std::ssize(answers) && !entry.as_sent.empty()) {
    const Answer& given = answers[entry.prompt - 1];
    if (entry.as_sent == given.notation || entry.as_sent == given.as_sent) return false;
  }
  if (const std::int64_t open = prompt_id(seat); open != 0) {
    return refuse(Code::kStalePrompt,
                  fmt::format("your open prompt is {}, not {}", open, entry.prompt));
  }
  if (over()) return refuse(Code::kStalePrompt, "the game is over", "game_over");
  if (!progress_.start_time)
    return refuse(Code::kStalePrompt, "the game has not started", "not_started");
  return refuse(Code::kStalePrompt, "it is not your turn", "out_of_turn");
}

Checked<bool> Sitting::answer(Seat seat, Entry& entry, const Step& step) {
  if (!to_act()[seat] || entry.prompt != prompt_id(seat)) return answer_again(seat, entry);

  // An action is stored as it was sent.
  if (entry.as_sent.size() > kLongestAction) return illegal("unreadable", "no action is that long");

  // Another seat's open prompt stands for as long as it offers the same actions.
  std::array<std::vector<std::string>, kMaxSeats> offered;
  for (Seat other = 0; other < seating_.size(); ++other) {
    if (other != seat && to_act()[other]) offered.at(other) = match_.game().legal_actions(other);
  }
  auto move = match_.act(seat, entry.as_sent, step, hold());
  if (!move) return pass_on(move);
  answers_[seat].back() = {move->notation, entry.as_sent};
  entry.move = *std::move(move);
  entry.move_number = match_.moves();
  since_ = entry.at;

  for (Seat next = 0; next < seating_.size(); ++next) {
    if (!to_act()[next]) continue;
    const bool stands =
        !offered.at(next).empty() && offered.at(next) == match_.game().legal_actions(next);
    if (!stands) answers_[next].emplace_back();
  }
  return true;
}

Checked<bool> Sitting::say_ready(Seat seat, Entry& entry, const Step& step) {
  if (held_in_ != Lull::kInterval || ready_[seat]) return false;
  ready_.set(seat);
  return (people() & ~ready_).any() ? true : proceed(entry, step);
}

Checked<bool> Sitting::proceed(Entry& entry, const Step& step) {
  if (std::exchange(held_in_, Lull::kNone) == Lull::kNone) return false;
  ready_.reset();
  entry.scorings = match_.proceed(step, hold());
  entry.move_number = match_.moves();
  since_ = entry.at;
  open_prompts(to_act());
  return true;
}

Hold Sitting::hold() {
  return [this](Lull lull) {
    if (lull == Lull::kInterval) orders_.lapse();
    const bool holds = stands_still(header_, lull, match_.moves(), people().any());
    if (holds) held_in_ = lull;
    return holds;
  };
}

SeatSet Sitting::people() const {
  SeatSet people;
  for (Seat seat = 0; seat < seating_.size(); ++seat)
    people[seat] = seating_[seat] && seating_[seat]->bot.empty();
  return people;
}

std::optional<std::string> Sitting::ordered_action(Seat seat) const {
  if (!to_act()[seat] || orders_.of(seat).none()) return std::nullopt;
  return match_.game().ordered_action(seat, orders_.of(seat));
}

bool Sitting::awaits_server() const {
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    if (ordered_action(seat)) return true;
  }
  return held_in_ != Lull::kNone || (to_act() & ~people()).any();
}

bool Sitting::rename(const Player& player) {
  const Viewer seat = seat_of(player.id);
  if (seat) seating_[*seat] = player;
  return seat.has_value();
}

SeatSet Sitting::to_act() const {
  return status() == GameStatus::kPlaying ? match_.to_act() : SeatSet();
}

Viewer Sitting::seat_of(std::optional<PlayerId> player) const {
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    if (const auto& occupant = seating_[seat]; occupant && occupant->id == player) return seat;
  }
  return kSpectator;
}

std::int64_t Sitting::prompt_id(Viewer viewer) const {
  return viewer && to_act()[*viewer] ? std::ssize(answers_[*viewer]) : 0;
}

std::optional<Prompt> Sitting::prompt(Viewer viewer) const {
  if (!viewer || prompt_id(viewer) == 0) return std::nullopt;
  return Prompt{prompt_id(viewer), match_.game().legal_actions(*viewer)};
}

void Sitting::show(View& view) const {
  for (int seat = 0; seat < std::ssize(seating_); ++seat) {
    view.open.add({&kPlayerClass, seat}, kPlayerIndex, seat);
    if (seating_[seat]) view.open.add({&kPlayerClass, seat}, kPlayerName, seating_[seat]->name);
  }
  // Before the start, a player could look at a hand and then give up the seat.
  if (progress_.start_time || !match_.rules().has_secrets) match_.show(view);
  orders_.show(view);
  if (held_in_ != Lull::kInterval) return;
  view.open.add(kTableObject, kNextDealAt, std::to_string(since_ + kLongestInterval));
  for (int seat = 0; seat < std::ssize(seating_); ++seat) {
    if (ready_[seat]) view.open.add(kTableObject, kReady, seat);
  }
}

Update Sitting::update_for(Viewer viewer) const {
  return {
      .status = status(), .seat = viewer, .prompt = prompt(viewer), .outcome = match_.outcome()};
}

State Sitting::state_for(std::optional<PlayerId> player, Millis now) const {
  const Viewer seat = seat_of(player);
  State state{.id = header_.public_id,
              .rules = &match_.rules(),
              .options = header_.setup.options,
              .rated = header_.rated,
              .known_deal = header_.known_deal,
              .listed = header_.listed,
              .shuffle_seats = header_.shuffle_seats,
              .is_host = player == header_.host,
              .update = update_for(seat)};
  state.update.events = snapshot_of(*this, seat, now);
  state.update.seating = seating_;
  state.update.invited.resize(seating_.size());
  return state;
}

Snapshot Sitting::snapshot() const {
  Snapshot snapshot{.progress = progress_, .placement = match_.game().placement()};
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    SeatRow row{.player = seating_[seat], .to_move = to_act()[seat]};
    if (const auto& outcome = match_.outcome()) {
      row.result = outcome->results[seat];
    } else if (status() != GameStatus::kAborted) {
      row.result.result = kInProgress;
    }
    snapshot.seats.push_back(std::move(row));
    if (match_.outcome()) snapshot.tallies.push_back(match_.game().tally(seat));
  }
  return snapshot;
}

}  // namespace parlor
