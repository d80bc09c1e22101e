#include "engine/match.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "engine/parts/analysable.h"

namespace parlor {
namespace {

constexpr Property kDrawOffer{"drawOffer"};

Message wrong_seat_count(const Rules& rules, std::size_t seats) {
  const SeatRules& range = rules.seats;
  if (range.min == range.max)
    return tr("{title} takes {count} seats, not {given}", rules.title, range.min, seats);
  return tr("{title} takes {min} to {max} seats, not {given}", rules.title, range.min, range.max,
            seats);
}

}  // namespace

std::string_view name_of(Command command) {
  return kCommandNames.at(static_cast<std::size_t>(command));
}

std::optional<Command> parse_command(std::string_view name) {
  const auto* const found = std::ranges::find(kCommandNames, name);
  if (found == kCommandNames.end()) return std::nullopt;
  return static_cast<Command>(found - kCommandNames.begin());
}

Match::Match(const Rules& rules, std::shared_ptr<const Setup> setup, std::unique_ptr<Game> game)
    : rules_(&rules),
      setup_(std::move(setup)),
      game_(std::move(game)),
      phases_(game_->part<WaitPhases>()),
      outcome_(game_->outcome()) {}

Result<Match> Match::start(const Rules& rules, Setup setup) {
  if (setup.rules_version < 1 || setup.rules_version > rules.version) {
    return refuse(
        Code::kBadOption,
        tr("this release plays {title} by rules up to version {latest}, not version {given}",
           rules.title, rules.version, setup.rules_version));
  }
  if (setup.seats < (rules.seats.solitaire_records ? 1 : rules.seats.min) ||
      setup.seats > rules.seats.max) {
    return refuse(Code::kBadOption, wrong_seat_count(rules, setup.seats));
  }
  auto options = rules.options.resolve(setup.seats, setup.options, setup.rules_version);
  if (!options) return propagate(options);
  setup.options = *std::move(options);
  auto game = rules.create(setup);
  if (!game) return propagate(game);
  return Match(rules, std::make_shared<const Setup>(std::move(setup)), *std::move(game));
}

Match Match::copy() const { return with_game(game_->copy()); }

Match Match::redealt(Viewer viewer, Random& random) const {
  Match other = with_game(redealt_copy(*game_, viewer, random));
  // With other pieces, the seats that the game was waiting for may have nothing to answer.
  std::vector<Scoring> ignored;
  if (!outcome_) other.skip_waits({}, {}, ignored);
  return other;
}

Match Match::with_game(std::unique_ptr<Game> game) const {
  Match other(*rules_, setup_, std::move(game));
  other.moves_ = moves_;
  other.has_time_limit_ = has_time_limit_;
  other.draw_offer_ = draw_offer_;
  other.ended_by_ = ended_by_;
  other.outcome_ = outcome_;
  return other;
}

bool Match::knows_every_seat() const {
  for (Seat seat = 0; seat < setup_->seats; ++seat) {
    if (!knows_pieces_of(*game_, seat)) return false;
  }
  return true;
}

std::vector<double> Match::scores() const {
  std::vector<double> scores = game_->scores();
  scores.resize(setup_->seats);
  if (outcome_) std::ranges::transform(outcome_->results, scores.begin(), &SeatResult::score);
  return scores;
}

Result<PlayedMove> Match::act(Seat seat, std::string_view action, const Step& step,
                              const ShouldWait& should_wait) {
  const auto apply = [&]() -> Result<PlayedMove> {
    if (outcome_) return illegal("game_over", tr("the game is over ({ending})", outcome_->ending));
    if (seat >= setup_->seats || !game_->to_act()[seat])
      return illegal("out_of_turn", tr("it is not this seat's turn"));
    return game_->apply(seat, action, step);
  };
  // The move is counted first, so that its steps see the new count.
  ++moves_;
  auto move = apply();
  if (!move) {
    --moves_;
    return move;
  }
  skip_waits(step, should_wait, move->scorings);
  // A draw offer expires when the opponent moves.
  if (draw_offer_ != seat || outcome_) draw_offer_.reset();
  return move;
}

std::vector<Scoring> Match::proceed(const Step& step, const ShouldWait& should_wait) {
  std::vector<Scoring> scorings = phases_->proceed();
  skip_waits(step, should_wait, scorings);
  return scorings;
}

void Match::skip_waits(const Step& step, const ShouldWait& should_wait,
                       std::vector<Scoring>& scorings) {
  outcome_ = game_->outcome();
  while (waiting_in() != WaitPhase::kNone && !(should_wait && should_wait(waiting_in()))) {
    if (step) step();
    std::ranges::move(phases_->proceed(), std::back_inserter(scorings));
    outcome_ = game_->outcome();
  }
}

Result<bool> Match::check(Seat seat, Command command) const {
  const bool was_agreed =
      command == Command::kOfferDraw && outcome_ && outcome_->ending == kAgreement;
  if (was_agreed || ended_by_ == std::pair(seat, command)) return false;
  if (outcome_) return refuse(Code::kNotNow, tr("the game is over"), "game_over");
  if (seat >= setup_->seats) return illegal("no_seat", tr("the game has no such seat"));
  if (command == Command::kTimeLimit)
    return game_->part<TimeLimit>() != nullptr && !has_time_limit_;
  const bool loses = command == Command::kResign || command == Command::kTimeOut;
  if (loses && setup_->seats != 2)
    return illegal("no_command", tr("{command} ends only a game of two", name_of(command)));
  if (command == Command::kTimeOut && !to_act()[seat])
    return illegal("out_of_turn", tr("only a seat that is to act can run out of time"));
  if (!loses && (setup_->seats != 2 || !rules_->traits.draws_by_agreement)) {
    return illegal("no_command", tr("this game has no {command}", name_of(command)));
  }

  const bool opponent_offers = draw_offer_ && draw_offer_ != seat;
  if (command == Command::kAcceptDraw && !opponent_offers)
    return refuse(Code::kNotNow, tr("no draw is on offer"), "no_offer");
  if (command == Command::kDeclineDraw) return opponent_offers;
  return command != Command::kOfferDraw || draw_offer_ != seat;
}

Result<bool> Match::command(Seat seat, Command command) {
  if (auto applies = check(seat, command); !applies || !*applies) return applies;
  if (command == Command::kTimeLimit) {
    has_time_limit_ = true;
    game_->part<TimeLimit>()->end_after_next_round();
  } else if (command == Command::kDeclineDraw) {
    draw_offer_.reset();
  } else if (command == Command::kOfferDraw && !draw_offer_) {
    draw_offer_ = seat;
  } else {
    // Two offers that cross are an agreement.
    end_by(seat, command);
  }
  return true;
}

void Match::end_by(Seat seat, Command command) {
  std::string_view ending = kAgreement;
  if (command == Command::kResign) ending = kResignation;
  if (command == Command::kTimeOut) ending = kTimeout;
  std::array<double, 2> ranking = {1, 1};
  const auto* const rule = game_->part<TimeoutRule>();
  const bool wins_on_time = rule == nullptr || rule->can_win_on_time(1 - seat);
  if (ending == kResignation || (ending == kTimeout && wins_on_time)) ranking.at(seat) = 0;
  outcome_ = rank_seats(ending, ranking, game_->scores());
  ended_by_ = {seat, command};
  draw_offer_.reset();
}

void Match::reshuffle(std::string_view sources) {
  const auto words = split(sources, ' ');
  if (auto* const hidden = game_->part<HiddenInformation>())
    hidden->reshuffle(
        Deal(words.front(), std::vector<std::string>(words.begin() + 1, words.end())));
}

void Match::put_on_top(std::string_view name) { game_->part<ChosenDraws>()->put_on_top(name); }

void Match::follow(const PlayedEntry& played) {
  std::string_view text = played.text;
  if (!played.is_command) {
    act(played.seat, text).value();
  } else if (consume_prefix(text, kReshuffle)) {
    reshuffle(text);
  } else {
    command(played.seat, parse_command(text).value()).value();
  }
}

void Match::set_points(std::span<const double> points) {
  for (Seat seat = 0; seat < points.size(); ++seat)
    outcome_.value().results.at(seat).points = points[seat];
}

void Match::show(View& view) const {
  for (Seat seat = 0; outcome_ && seat < setup_->seats; ++seat)
    view.winners[seat] = outcome_->results[seat].place == 1;
  game_->show(view);
  if (draw_offer_) view.open.add(kTableObject, kDrawOffer, static_cast<int>(*draw_offer_));
}

}  // namespace parlor
