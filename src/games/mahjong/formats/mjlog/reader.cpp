#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "games/mahjong/definition.h"
#include "games/mahjong/formats/formats.h"
#include "games/mahjong/formats/mjlog/melds.h"
#include "games/mahjong/formats/mjlog/results.h"
#include "games/mahjong/formats/mjlog/walls.h"
#include "games/mahjong/formats/log_replayer.h"
#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong {
namespace {

using mjlog::Event;
using mjlog::Ids;
using mjlog::Kyoku;

std::string logged_name(int id, const Ruleset& rules) {
  return fmt::format("{} (id {})", name_of(Tile(id, rules.red_fives).face()), id);
}

/// Each tile that a round shows, after its place in the wall.
std::vector<std::pair<int, int>> tiles_shown(const Kyoku& round, const Wall& wall,
                                           std::size_t seats) {
  std::vector<std::pair<int, int>> seen = {{wall.place_of_indicator(0), round.indicator}};
  for (Seat seat = 0; seat < seats; ++seat) {
    for (int i = 0; const int id : round.hands.at(seat))
      seen.emplace_back(Wall::place_in_hand(seat, i++), id);
  }
  int draws = 0;
  int replacements = 0;
  int indicators = 1;
  bool replaces = false;
  // What is too many here is refused when it is played.
  for (const Event& event : round.events) {
    if (event.type == Event::Type::kMeld) {
      const Action::Type type = decode_meld(event.meld)->type;
      replaces = type != Action::Type::kChi && type != Action::Type::kPon;
    } else if (event.type == Event::Type::kIndicator && indicators <= kMaxKans) {
      seen.emplace_back(wall.place_of_indicator(indicators++), event.tile);
    } else if (event.type == Event::Type::kDraw && draws + replacements < wall.live()) {
      seen.emplace_back(std::exchange(replaces, false) ? wall.place_of_replacement(replacements++)
                                                       : wall.place_of_draw(draws++),
                        event.tile);
    }
  }
  const auto with_ura =
      std::ranges::find_if(round.wins, [](const auto& win) { return !win.ura.empty(); });
  for (int i = 0; with_ura != round.wins.end() && i < indicators && i < std::ssize(with_ura->ura);
       ++i)
    seen.emplace_back(wall.place_of_ura(i), with_ura->ura[i]);
  return seen;
}

/// The wall as far as the events show it.
Result<Wall> wall_seen(const Kyoku& round, const Ruleset& rules) {
  Wall wall(rules.seats);
  std::bitset<Tile::kCount> used;
  for (const auto& [place, id] : tiles_shown(round, wall, rules.seats)) {
    if (used[id])
      return contradiction(
          fmt::format("the tile {} comes out of the wall twice", logged_name(id, rules)));
    if (!wall.uses(id / kCopies))
      return contradiction("a game of three has no " + logged_name(id, rules));
    used.set(id);
    wall[place] = Tile(id, rules.red_fives);
  }
  return wall;
}

/// Whether a seed deals this round at all. Tools that edit logs may leave one that does not.
bool deals(const Wall& wall, const Kyoku& round) {
  int same = 0;
  for (Seat seat = 0; seat < 3; ++seat) {
    for (int i = 0; i < kDealtTiles; ++i)
      same += static_cast<int>(
          std::ranges::count(round.hands.at(seat), wall[Wall::place_in_hand(seat, i)].id()));
  }
  return same > 2 * kDealtTiles;
}

/// Plays one round of a log. The rules know tiles by their faces, so it follows the ids itself.
class KyokuReplay {
 public:
  KyokuReplay(const Kyoku& stated, LogReplayer& replayer) : stated_(&stated), replayer_(&replayer) {}

  Result<> replay() {
    Result<> done = check_deal();
    for (auto event = stated_->events.begin(); done && event != stated_->events.end(); ++event)
      done = take(*event);
    if (!done || (!stated_->draw && stated_->wins.empty())) return done;
    return replay_ending().and_then([this] { return check_shown_tiles(); });
  }

 private:
  [[nodiscard]] const Round& round() const { return replayer_->round(); }
  [[nodiscard]] Face face_of(int id) const { return Tile(id, round().rules().red_fives).face(); }

  [[nodiscard]] Result<> same_tiles(std::string_view what, const Ids& stated,
                                    const Ids& computed) const {
    if (stated == computed) return {};
    const auto text = [this](const Ids& ids) {
      std::vector<std::string> names;
      for (const int id : ids) names.push_back(logged_name(id, round().rules()));
      return fmt::format("{}", fmt::join(names, ", "));
    };
    return expect_same(what, text(stated), text(computed));
  }

  /// Names only the tiles that differ.
  [[nodiscard]] Result<> same_hand(Seat seat, Ids stated, const std::multiset<int>& held) const {
    std::ranges::sort(stated);
    Ids extra;
    Ids missing;
    std::ranges::set_difference(stated, held, std::back_inserter(extra));
    std::ranges::set_difference(held, stated, std::back_inserter(missing));
    return same_tiles(fmt::format("tiles in the hand of seat {}", seat), extra, missing);
  }

  Result<> check_deal() {
    Result<> same = see_indicator(stated_->indicator);
    for (Seat seat = 0; same && seat < round().rules().seats; ++seat) {
      for (int i = 0; i < kDealtTiles; ++i)
        held_.at(seat).insert(round().wall()[Wall::place_in_hand(seat, i)].id());
      same = same_hand(seat, stated_->hands.at(seat), held_.at(seat));
    }
    return same;
  }

  Result<> take(const Event& event) {
    switch (event.type) {
      case Event::Type::kDraw: return draw(event.seat, event.tile);
      case Event::Type::kDiscard: return discard(event.seat, event.tile);
      case Event::Type::kMeld: return meld(event.seat, event.meld);
      case Event::Type::kIndicator: return see_indicator(event.tile);
      case Event::Type::kStick: return pay_stick(event);
      case Event::Type::kRiichi: break;
    }
    declarer_ = event.seat;
    return {};
  }

  Result<> see_indicator(int id) {
    if (indicators_.size() > kMaxKans) return contradiction("there is no sixth dora indicator");
    indicators_.push_back(id);
    return same_tiles("the dora indicator", {id},
                      {round().indicator(static_cast<int>(indicators_.size()) - 1).id()});
  }

  [[nodiscard]] Result<> check_indicators() const {
    return expect_same("the number of dora indicators", std::to_string(indicators_.size()),
                       std::to_string(round().indicators()));
  }

  Result<> draw(Seat seat, int id) {
    replayer_->close_claims();
    if (round().phase() != Phase::kTurn || round().turn() != seat || !round().drawn() || drawn_)
      return contradiction(fmt::format("seat {} draws {}, but has no draw to take", seat,
                                       logged_name(id, round().rules())));
    drawn_ = id;
    held_.at(seat).insert(id);
    if (id != round().drawn().id())
      return same_tiles(fmt::format("a draw of seat {}", seat), {id}, {round().drawn().id()});
    return check_indicators();
  }

  Result<> give_up(Seat seat, std::span<const int> ids) {
    for (const int id : ids) {
      if (held_.at(seat).erase(id) == 0)
        return contradiction(fmt::format("seat {} plays {}, but does not hold it", seat,
                                         logged_name(id, round().rules())));
    }
    return {};
  }

  Result<> act_in_turn(Seat seat, const Action& action) {
    replayer_->close_claims();
    if (round().phase() == Phase::kTurn && round().drawn() && !drawn_)
      return contradiction(fmt::format("the draw of seat {} is missing", round().turn()));
    drawn_.reset();
    return replayer_->act(seat, action);
  }

  Result<> discard(Seat seat, int id) {
    const bool declares = std::exchange(declarer_, {}) == seat;
    const Action action{
        declares ? Action::Type::kRiichi : Action::Type::kDiscard, face_of(id), {}, drawn_ == id};
    last_tile_ = id;
    return give_up(seat, {&id, 1}).and_then([&] { return act_in_turn(seat, action); });
  }

  Result<> meld(Seat seat, int code) {
    const LoggedMeld logged = decode_meld(code).value();
    if (auto held = give_up(seat, logged.from_hand); !held) return held;
    Action action{logged.type};
    const Face first = face_of(logged.from_hand.front());
    if (action.is_kan()) {
      action.face = Face(first.kind());
    } else if (action.type != Action::Type::kKita) {
      std::tie(action.face, action.other) = std::minmax({first, face_of(logged.from_hand.back())});
    }
    // A kakan's code is its pon's, with another mark.
    if (action.type == Action::Type::kKakan && std::erase(melds_.at(seat), code ^ (8 | 16)) == 0)
      return contradiction(fmt::format("seat {} adds to a pon that it has not made", seat));
    melds_.at(seat).push_back(code);
    if (!logged.called) {
      last_tile_ = logged.from_hand.front();
      return act_in_turn(seat, action);
    }
    return same_tiles("the called tile", {*logged.called}, {last_tile_})
        .and_then([&] {
          return expect_same("the seat called from",
                             std::to_string((seat + logged.source) % kMaxPlayers),
                             std::to_string(round().turn()));
        })
        .and_then([&] { return replayer_->act(seat, action); })
        .map([this] { replayer_->close_claims(); });
  }

  [[nodiscard]] Result<> pay_stick(const Event& event) const {
    const auto& river = round().hand(event.seat).river;
    if (round().phase() != Phase::kClaims || round().turn() != event.seat || river.empty() ||
        !river.back().riichi)
      return contradiction(
          fmt::format("seat {} pays a stick, but has not just declared riichi", event.seat));
    Points scores = round().scoreboard().scores;
    scores.at(event.seat) -= kRiichiStick;
    const auto text = [](const Points& points) {
      return fmt::format("{}", fmt::join(points, " "));
    };
    return expect_same("the scores after a riichi", text(event.scores.value_or(scores)),
                       text(scores));
  }

  Result<> replay_ending() {
    const auto ending = stated_->draw ? mjlog::ending_of(*stated_->draw) : Ending::kRon;
    if (!ending)
      return refuse(Code::kMalformed,
                    "there is no draw of the type " + in_quotes(stated_->draw->type));
    Result<> said;
    if (ending == Ending::kNineTerminals)
      said = act_in_turn(round().turn(), {Action::Type::kAbort});
    for (Seat seat = 0; said && ending == Ending::kTripleRon && seat < round().rules().seats;
         ++seat) {
      if (seat != round().turn()) said = replayer_->act(seat, {Action::Type::kRon});
    }
    for (const mjlog::Agari& win : stated_->wins) {
      if (!said) break;
      if (win.from == win.winner) last_tile_ = drawn_.value_or(last_tile_);
      said = win.from == win.winner ? act_in_turn(win.winner, {Action::Type::kTsumo})
                                    : replayer_->act(win.winner, {Action::Type::kRon});
    }
    if (!said) return said;
    replayer_->close_claims();
    return round().phase() == Phase::kEnded
               ? check_indicators()
               : contradiction("the log ends the hand, but play goes on");
  }

  [[nodiscard]] Result<> check_shown_tiles() const {
    Result<> same;
    for (Seat seat = 0; same && stated_->draw && seat < round().rules().seats; ++seat) {
      if (const Ids& shown = stated_->draw->hands.at(seat); !shown.empty())
        same = same_hand(seat, shown, held_.at(seat));
    }
    for (const mjlog::Agari& win : stated_->wins)
      same = same.and_then([&] { return check_winning_tiles(win); });
    return same;
  }

  [[nodiscard]] Result<> check_winning_tiles(const mjlog::Agari& win) const {
    std::multiset<int> held = held_.at(win.winner);
    if (win.from != win.winner) held.insert(last_tile_);
    Ids ura;
    for (int i = 0; round().hand(win.winner).in_riichi() && i < round().indicators(); ++i)
      ura.push_back(round().ura(i).id());
    const auto codes = [](std::vector<int> melds) {
      std::ranges::sort(melds);
      return fmt::format("{}", fmt::join(melds, ","));
    };
    for (const auto& same :
         {same_tiles("the winning tile", {win.tile}, {last_tile_}),
          same_hand(win.winner, win.concealed, held),
          expect_same("the winner's melds", codes(win.melds), codes(melds_.at(win.winner))),
          same_tiles("the dora indicators", win.indicators, indicators_),
          same_tiles("the ura indicators", win.ura, ura)}) {
      if (!same) return same;
    }
    return {};
  }

  const Kyoku* stated_;
  LogReplayer* replayer_;
  std::array<std::multiset<int>, kMaxPlayers> held_;
  std::array<std::vector<int>, kMaxPlayers> melds_;
  Ids indicators_;
  /// The draw of the seat in turn, once the log has shown it.
  std::optional<int> drawn_;
  /// The last tile that could be claimed or won on.
  int last_tile_ = 0;
  Viewer declarer_;
};

Options options_of(const mjlog::Log& log, bool is_early) {
  Options options = {{"length", (log.type & 0x08) != 0 ? "half" : "east"},
                     {"red_fives", (log.type & 0x02) == 0},
                     {"open_tanyao", (log.type & 0x04) == 0}};
  if (log.rounds.empty()) return options;
  const Scoreboard& first = log.rounds.front().scoreboard;
  if (first.scores[0] > 0 &&
      std::ranges::count(first.scores, first.scores[0]) == static_cast<int>(log.seats()))
    options["start_score"] = first.scores[0];
  if (!is_early) return options;
  // Logs have no date, and two rules have changed since the first of them: only a win stopped a
  // leading dealer, and the uma were 10 and 5. The end of such a log shows which it was played by.
  const Kyoku& last = log.rounds.back();
  if (!last.draw || last.draw->hands.at(last.scoreboard.dealer).empty())
    options["dealer_stop"] = "win";
  if (last.end && log.seats() == kMaxPlayers) {
    const int lowest = static_cast<int>(std::lround(std::ranges::min(last.end->scores) / 1000.0));
    if (std::ranges::min(last.end->results) == (lowest - 30 - 10) * 10)
      options.insert({{"uma_first", 10}, {"uma_second", 5}});
  }
  return options;
}

Result<> replay_round(const mjlog::Log& log, const Kyoku& stated, const Result<Wall>& wall,
                      LogReplayer& replayer) {
  if (!wall) return propagate(wall);
  auto replayed = replayer.deal(stated.scoreboard, *wall).and_then([&] {
    return KyokuReplay(stated, replayer).replay();
  });
  if (!replayed || (!stated.draw && stated.wins.empty())) return replayed;
  return mjlog::compare_results(log, stated, result_of(replayer.round()), replayer.round().rules());
}

Result<Record> record_of(const mjlog::Log& log) {
  auto seeded = SeededWalls::from(log.seed);
  Record record{.rules = &rules(),
                .setup = {.seats = log.seats(), .options = options_of(log, !seeded)},
                .tags = log.tags};
  const auto ruleset = ruleset_of(log.seats(), record.setup.options);
  if (!ruleset) return propagate(ruleset);

  LogReplayer replayer(*ruleset);
  std::optional<Record::Entry> error;
  for (const Kyoku& stated : log.rounds) {
    const Wall dealt = seeded ? seeded->next(*ruleset, stated.scoreboard.dealer) : Wall(log.seats());
    if (&stated == &log.rounds.front() && !deals(dealt, stated)) seeded.reset();
    auto replayed = replay_round(log, stated, seeded ? dealt : wall_seen(stated, *ruleset), replayer);
    if (replayed) continue;
    error = {.place = place_of(stated.scoreboard),
             .check = [cause = replayed.error()](const Game&) { return Refused(cause); }};
    break;
  }
  if (!error && !log.rounds.empty() && log.rounds.back().end) {
    std::vector<double> points(log.seats());
    for (Seat seat = 0; seat < log.seats(); ++seat)
      points[seat] = log.rounds.back().end->results.at(seat) / 10.0;
    formats::add_stated_points(record.tags, points, replayer.outcome());
  }
  std::move(replayer).write_to(record);
  if (error) record.entries.push_back(*error);
  return record;
}

}  // namespace

bool formats::is_mjlog(std::string_view text) {
  // A title may stand above it, but a record's tag may hold its name too.
  const std::size_t root = text.find("<mjloggm");
  return root != std::string_view::npos &&
         (trimmed(text).starts_with('<') ||
          trimmed(text.substr(text.rfind('\n', root) + 1)).starts_with('<'));
}

Result<> formats::read_mjlog(std::string_view text, const std::function<void(const Record&)>& found) {
  const auto parsed = mjlog::parse(text);
  if (!parsed) return propagate(parsed);
  for (const mjlog::Log& log : *parsed) {
    if (auto read = record_of(log).map(found); !read) return read;
  }
  return {};
}

}  // namespace parlor::mahjong
