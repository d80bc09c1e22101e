#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "base/text.h"
#include "games/mahjong/definition.h"
#include "games/mahjong/formats/formats.h"
#include "games/mahjong/formats/log_replayer.h"
#include "games/mahjong/formats/mjlog/results.h"
#include "games/mahjong/formats/mjlog/walls.h"
#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong {
namespace {

using mjlog::Event;
using mjlog::Ids;
using mjlog::Kyoku;
using IdSet = std::bitset<Tile::kCount>;

std::string logged_name(int id, const Ruleset& rules) {
  return fmt::format("{} (id {})", name_of(Tile(id, rules.red_fives).face()), id);
}

/// Each tile that a round shows, with its place in the wall.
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
  // Any excess is refused later, in play.
  for (const Event& event : round.events) {
    if (event.type == Event::Type::kMeld) {
      const Action::Type type = mjlog::decode_meld(event.meld)->type;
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
      return mismatch(tr("the tile {tile} comes out of the wall twice", logged_name(id, rules)));
    if (!wall.uses(id / kCopies))
      return mismatch(tr("a game of three has no {tile}", logged_name(id, rules)));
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

/// Replays one hand of a log. The rules know tiles only by their faces, so this class tracks the
/// ids itself.
class KyokuReplay {
 public:
  KyokuReplay(const Kyoku& stated, LogReplayer& replayer)
      : stated_(&stated), replayer_(&replayer) {}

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

  [[nodiscard]] Result<> same_tiles(const Message& what, const Ids& stated,
                                    const Ids& computed) const {
    if (stated == computed) return {};
    const auto text = [this](const Ids& ids) {
      std::vector<std::string> names;
      for (const int id : ids) names.push_back(logged_name(id, round().rules()));
      return fmt::format("{}", fmt::join(names, ", "));
    };
    return expect_same(what, text(stated), text(computed));
  }

  /// The refusal names only the tiles that differ.
  [[nodiscard]] Result<> same_hand(Seat seat, const Ids& shown, const IdSet& in_hand) const {
    IdSet shown_set;
    for (const int id : shown) shown_set.set(id);
    if (shown_set == in_hand && shown.size() == in_hand.count()) return {};
    Ids stated = shown;
    std::ranges::sort(stated);
    Ids held;
    for (int id = 0; id < Tile::kCount; ++id) {
      if (in_hand[id]) held.push_back(id);
    }
    Ids extra;
    Ids missing;
    std::ranges::set_difference(stated, held, std::back_inserter(extra));
    std::ranges::set_difference(held, stated, std::back_inserter(missing));
    return same_tiles(tr("tiles in the hand of seat {seat}", seat), extra, missing);
  }

  Result<> check_deal() {
    Result<> same = see_indicator(stated_->indicator);
    for (Seat seat = 0; same && seat < round().rules().seats; ++seat) {
      for (int i = 0; i < kDealtTiles; ++i)
        held_.at(seat).set(round().wall()[Wall::place_in_hand(seat, i)].id());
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
    if (indicators_.size() > kMaxKans) return mismatch(tr("there is no sixth dora indicator"));
    indicators_.push_back(id);
    return same_tiles(tr("the dora indicator"), {id},
                      {round().indicator(static_cast<int>(indicators_.size()) - 1).id()});
  }

  Result<> draw(Seat seat, int id) {
    if (!replayer_->take_draw(seat)) return no_draw_to_take(seat, logged_name(id, round().rules()));
    last_draw_ = id;
    held_.at(seat).set(id);
    if (id != round().drawn().id())
      return same_tiles(tr("a draw of seat {seat}", seat), {id}, {round().drawn().id()});
    return replayer_->expect_indicators(indicators_.size());
  }

  Result<> give_up(Seat seat, std::span<const int> ids) {
    for (const int id : ids) {
      if (!held_.at(seat)[id])
        return mismatch(tr("seat {seat} plays {tile}, but does not hold it", seat,
                           logged_name(id, round().rules())));
      held_.at(seat).reset(id);
    }
    return {};
  }

  Result<> discard(Seat seat, int id) {
    const bool declares = std::exchange(declarer_, {}) == seat;
    const Action action{declares ? Action::Type::kRiichi : Action::Type::kDiscard,
                        face_of(id),
                        {},
                        replayer_->has_drawn() && last_draw_ == id};
    last_tile_ = id;
    return give_up(seat, {&id, 1}).and_then([&] { return replayer_->act_in_turn(seat, action); });
  }

  Result<> meld(Seat seat, int code) {
    const mjlog::LoggedMeld logged = mjlog::decode_meld(code).value();
    if (auto held = give_up(seat, {logged.from_hand.data(), logged.from_hand.size()}); !held)
      return held;
    Action action{logged.type};
    const Face first = face_of(logged.from_hand.front());
    if (action.is_kan()) {
      action.face = Face(first.kind());
    } else if (action.type != Action::Type::kKita) {
      std::tie(action.face, action.other) = std::minmax({first, face_of(logged.from_hand.back())});
    }
    // A kakan's code is its pon's, with another mark.
    if (action.type == Action::Type::kKakan && std::erase(melds_.at(seat), code ^ (8 | 16)) == 0)
      return mismatch(tr("seat {seat} adds to a pon that it has not made", seat));
    melds_.at(seat).push_back(code);
    if (!logged.called) {
      last_tile_ = logged.from_hand.front();
      return replayer_->act_in_turn(seat, action);
    }
    return same_tiles(tr("the called tile"), {*logged.called}, {last_tile_})
        .and_then([&] {
          return expect_same(tr("the seat called from"), (seat + logged.source) % kMaxPlayers,
                             round().turn());
        })
        .and_then([&] { return replayer_->act(seat, action); })
        .map([this] { replayer_->close_claims(); });
  }

  [[nodiscard]] Result<> pay_stick(const Event& event) const {
    const auto& river = round().hand(event.seat).river;
    if (round().phase() != Phase::kClaims || round().turn() != event.seat || river.empty() ||
        !river.back().riichi)
      return stick_without_riichi(event.seat);
    Points scores = round().scoreboard().scores;
    scores.at(event.seat) -= kRiichiStick;
    return expect_same(tr("the scores after a riichi"), event.scores.value_or(scores), scores);
  }

  Result<> replay_ending() {
    const auto ending = stated_->draw ? mjlog::ending_of(*stated_->draw) : Ending::kRon;
    if (!ending)
      return refuse(Code::kMalformed,
                    tr("there is no draw of the type {type}", in_quotes(stated_->draw->type)));
    if (auto played = replayer_->end_in_draw(*ending); !played) return played;
    for (const mjlog::Agari& win : stated_->wins) {
      if (win.from == win.winner && replayer_->has_drawn()) last_tile_ = last_draw_;
      if (auto won = replayer_->win(win.winner, win.from); !won) return won;
    }
    replayer_->close_claims();
    return replayer_->expect_ended(indicators_.size());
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
    IdSet held = held_.at(win.winner);
    if (win.from != win.winner) held.set(last_tile_);
    Ids ura;
    for (int i = 0; round().hand(win.winner).in_riichi() && i < round().indicators(); ++i)
      ura.push_back(round().ura(i).id());
    const auto codes = [](std::vector<int> melds) {
      std::ranges::sort(melds);
      return fmt::format("{}", fmt::join(melds, ","));
    };
    return first_failure(
        {same_tiles(tr("the winning tile"), {win.tile}, {last_tile_}),
         same_hand(win.winner, win.concealed, held),
         expect_same(tr("the winner's melds"), codes(win.melds), codes(melds_.at(win.winner))),
         same_tiles(tr("the dora indicators"), win.indicators, indicators_),
         same_tiles(tr("the ura indicators"), win.ura, ura)});
  }

  const Kyoku* stated_;
  LogReplayer* replayer_;
  std::array<IdSet, kMaxPlayers> held_;
  std::array<std::vector<int>, kMaxPlayers> melds_;
  Ids indicators_;
  int last_draw_ = 0;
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
    const Wall dealt =
        seeded ? seeded->next(*ruleset, stated.scoreboard.dealer) : Wall(log.seats());
    if (&stated == &log.rounds.front() && !deals(dealt, stated)) seeded.reset();
    auto replayed =
        replay_round(log, stated, seeded ? dealt : wall_seen(stated, *ruleset), replayer);
    if (replayed) continue;
    replayed.error().message = in_hand(stated.scoreboard, replayed.error().message);
    error = failing_entry(replayed.error());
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

Result<> formats::read_mjlog(std::string_view text,
                             const std::function<void(const Record&)>& found) {
  const auto parsed = mjlog::parse(text);
  if (!parsed) return propagate(parsed);
  for (const mjlog::Log& log : *parsed) {
    if (auto read = record_of(log).map(found); !read) return read;
  }
  return {};
}

}  // namespace parlor::mahjong
