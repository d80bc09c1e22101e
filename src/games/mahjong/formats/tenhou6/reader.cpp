#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/text.h"
#include "games/mahjong/formats/formats.h"
#include "games/mahjong/formats/json_stream.h"
#include "games/mahjong/formats/mismatch.h"
#include "games/mahjong/formats/tenhou6/event_order.h"
#include "games/mahjong/formats/tenhou6/words.h"
#include "records/limits.h"

namespace parlor::mahjong::formats {
namespace tenhou6 {
namespace {

/// A round's parts: four about the table, three for each seat, and the result.
constexpr std::size_t kFirstColumn = 4;
constexpr std::size_t kResultPart = kFirstColumn + (3 * kMaxPlayers);
constexpr std::size_t kLongestColumn = 64;

Face coded_face(const boost::json::value& value, const Subject& what) {
  boost::system::error_code error;
  const auto face = face_of_code(value.to_number<int>(error));
  if (error || !face) throw JsonError(tr("{what}: {value} is no tile", what, quoted_json(value)));
  return *face;
}

Faces coded_faces(const boost::json::value& value, const Subject& what, std::size_t least,
                  std::size_t most) {
  Faces faces;
  for (const boost::json::value& item : list_in(value, what, least, most))
    faces.push_back(coded_face(item, what));
  return faces;
}

Event coded_meld(const boost::json::value& value, Seat seat, bool is_call, const Subject& what) {
  const auto meld = meld_of_text(trimmed(value.get_string()), seat);
  if (meld && Action{meld->action}.is_answer() == is_call) return *meld;
  throw JsonError(
      is_call ? tr("{what}: {value} is no call", what, quoted_json(value))
              : tr("{what}: {value} is no riichi, ankan or kakan", what, quoted_json(value)));
}

Event coded_give(const boost::json::value& value, Seat seat, const Subject& what) {
  Event discard{Event::Type::kAction, seat};
  boost::json::value code = value;
  if (value.is_string()) {
    std::string_view text = value.get_string();
    const auto number = consume_prefix(text, "r") ? parse_number<int>(text) : std::nullopt;
    if (!number) return coded_meld(value, seat, false, what);
    discard.action = Action::Type::kRiichi;
    code = *number;
  }
  discard.drawn = code == boost::json::value(kDrawnCode);
  if (!discard.drawn) discard.tile = coded_face(code, what);
  return discard;
}

Column read_column(const boost::json::value& takes, const boost::json::value& gives, Seat seat) {
  Column column;
  Subject what = tr("the takes of seat {seat}", seat);
  for (const boost::json::value& take : list_in(takes, what, 0, kLongestColumn))
    column.takes.push_back(take.is_string()
                               ? coded_meld(take, seat, true, what)
                               : Event{Event::Type::kDraw, seat, coded_face(take, what)});
  what = tr("the discards of seat {seat}", seat);
  for (const boost::json::value& give : list_in(gives, what, 0, kLongestColumn)) {
    if (give != boost::json::value(kKanFiller))
      column.gives.push_back(coded_give(give, seat, what));
  }
  return column;
}

/// Consumes a number and its unit at the start of `text`, if both are there.
std::optional<int> consume_amount(std::string_view& text, std::string_view unit) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  if (digits == 0 || digits > 7 || !text.substr(digits).starts_with(unit)) return std::nullopt;
  const auto amount = parse_number<int>(text.substr(0, digits));
  text.remove_prefix(digits + unit.size());
  return amount;
}

/// Reads a value such as `30符2飜500-1000点` or `満貫4000点∀`. Any other wording is ignored.
void read_value_text(std::string_view text, StatedWin& win) {
  win.fu = consume_amount(text, "符");
  win.han = consume_amount(text, "飜");
  for (const auto& [ours, theirs] : kLimitWords) {
    if (consume_prefix(text, theirs)) win.limit = ours;
  }
  const auto share = consume_amount(text, "-");
  const auto points = consume_amount(text, "点");
  if (points) win.points = text == "∀" ? 3 * *points : *points + (2 * share.value_or(0));
}

StatedWin read_win(const boost::json::value& changes, const boost::json::value& facts) {
  const boost::json::array& info = list_in(facts, tr("a win"), 2, kYakuCount);
  StatedWin win{.winner = seat_in(info[0], tr("the winner")),
                .from = seat_in(info[1], tr("the winning tile's seat")),
                .payment = {points_in(changes, tr("the payments")), {}},
                .may_omit_sticks = true};
  if (info.size() > 2) win.liable = seat_in(info[2], tr("the liable seat"));
  if (info.size() > 3) read_value_text(text_in(info[3], tr("a win's value")), win);
  for (std::size_t i = 4; i < info.size(); ++i) {
    const std::string_view text = text_in(info[i], tr("a yaku"));
    const std::size_t bracket = text.rfind('(');
    std::string_view worth = text.substr(bracket + 1);
    const auto han = worth == "役満)" ? kYakumanHan : consume_amount(worth, "飜)");
    if (bracket == std::string_view::npos || !han) {
      win.yaku.clear();
      break;
    }
    win.yaku[std::string(text.substr(0, bracket))] += *han;
  }
  return win;
}

void read_result(const boost::json::value& value, StatedHand& hand) {
  const boost::json::array& result = list_in(value, tr("the result"), 0, 7);
  const std::string_view word = result.empty() ? kUnknownEnd : text_in(result[0], tr("the result"));
  if (word == kUnknownEnd) return;
  if (word == kWon || result.size() > 2) {
    if (result.size() < 3 || result.size() % 2 == 0)
      throw JsonError(tr("each win needs its payments and its winner"));
    for (std::size_t i = 2; i < result.size(); i += 2)
      hand.wins.push_back(read_win(result[i - 1], result[i]));
    return;
  }
  StatedDraw& draw = hand.draw.emplace();
  if (result.size() > 1) draw.payment.changes = points_in(result[1], tr("the payments"));
  if (word == kAllTenpai || word == kAllNoten) {
    draw.ending = Ending::kExhaustive;
    draw.tenpai = word == kAllTenpai ? 0b1111 : 0;
  } else if (const auto* known = std::ranges::find(kEndingWords, word);
             known != kEndingWords.end()) {
    draw.ending = static_cast<Ending>(known - kEndingWords.begin());
  }
}

void read_play(const boost::json::array& parts, StatedHand& hand) {
  hand.scoreboard.scores = points_in(parts[1], tr("the scores"));
  hand.indicators = coded_faces(parts[2], tr("the dora indicators"), 1, kMaxKans + 1);
  hand.ura = coded_faces(parts[3], tr("the ura indicators"), 0, kMaxKans + 1);
  std::array<Column, kMaxPlayers> columns;
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    const std::size_t first = kFirstColumn + (3 * seat);
    hand.dealt.at(seat) =
        coded_faces(parts[first], tr("the hand of seat {seat}", seat), kDealtTiles, kDealtTiles);
    columns.at(seat) = read_column(parts[first + 1], parts[first + 2], seat);
  }
  find_orders(columns, hand);
  if (parts.size() > kResultPart) read_result(parts[kResultPart], hand);
}

StatedHand read_round(const boost::json::value& value, int line) {
  const boost::json::array* all = value.if_array();
  if (all != nullptr && all->size() >= kResultPart - 3 &&
      (all->size() <= kResultPart - 2 || (*all)[kResultPart - 3] == boost::json::array()))
    throw JsonError(tr("three-player games are unsupported in tenhou.net/6: use the game's mjlog"),
                    Code::kBadOption);
  const boost::json::array& parts = list_in(value, tr("a round"), kResultPart, kResultPart + 1);
  const boost::json::array& head =
      list_in(parts[0], tr("a round's number, honba and sticks"), 3, 3);
  const int number = number_in(head[0], tr("a round's number"), 0, 15);
  StatedHand hand{
      .scoreboard = {number / 4, static_cast<Seat>(number % 4), count_in(head[1], tr("the honba")),
                     count_in(head[2], tr("the sticks"))},
      .line = line};
  try {
    read_play(parts, hand);
  } catch (const JsonError& error) {
    throw JsonError(in_hand(hand.scoreboard, error.refusal.message));
  }
  return hand;
}

/// The numbers of red fives take precedence over the rule's name.
std::optional<bool> stated_red_fives(const boost::json::object& rule) {
  std::vector<int> counts;
  for (const char* key : {"aka51", "aka52", "aka53"}) {
    const boost::json::value* count = member_if(rule, key);
    counts.push_back(count == nullptr ? 0 : count_in(*count, key));
  }
  if (counts == std::vector{1, 1, 1}) return true;
  if (counts != std::vector{0, 0, 0})
    throw JsonError(tr("{counts} red fives are unsupported: a set has one in each suit, or none",
                       fmt::to_string(fmt::join(counts, ", "))),
                    Code::kBadOption);
  if (const boost::json::value* any = member_if(rule, "aka"))
    return any->is_bool() ? any->get_bool() : count_in(*any, "aka") > 0;
  return rule.contains("aka51") ? std::optional(false) : std::nullopt;
}

/// Returns whether the rule has a name like Tenhou's own, such as `鳳南喰赤`.
bool read_rule(const boost::json::object& rule, Transcript& game) {
  const std::string_view name = text_if(rule, "disp");
  const auto says = [name](std::string_view word) { return name.find(word) != std::string::npos; };
  if (says("祝"))
    throw JsonError(tr("the rule {name} is unsupported: it is a parlour game for chips "
                       "(jansou), with scoring of its own",
                       in_quotes(name)),
                    Code::kBadOption);
  std::string_view rest = name;
  std::string_view room;
  for (std::size_t i = 0; i < kRooms.size(); ++i) {
    if (room.empty() && consume_prefix(rest, kRoomCharacters.at(i))) room = kRooms.at(i);
  }
  const bool has_length = consume_prefix(rest, "東") || consume_prefix(rest, "南");
  for (const char* sign : {"喰", "赤", "速"}) consume_prefix(rest, sign);
  const bool is_tenhou = has_length && rest.empty();

  const bool east = says("東") || says("East");
  const auto red = stated_red_fives(rule);
  game.options = {{"length", east ? "east" : "half"},
                  {"open_tanyao", says("喰") || !is_tenhou},
                  {"red_fives", red.value_or(says("赤") || !is_tenhou)}};
  game.alternatives = {{{"dealer_stop", "win"}}};
  if (is_tenhou) {
    add_tag(game.tags, "Room", room);
    game.alternatives.push_back({{"uma_first", 10}, {"uma_second", 5}});
    return true;
  }
  game.alternatives.push_back({{"length", east ? "half" : "east"}});
  game.alternatives.push_back({{"double_yakuman", true}});
  if (!says("喰")) game.alternatives.push_back({{"open_tanyao", false}});
  if (!red) game.alternatives.push_back({{"red_fives", false}});
  return false;
}

/// The texts and numbers of a list that only describes the game.
std::vector<std::string> labels_of(const boost::json::object& log, std::string_view key) {
  std::vector<std::string> labels;
  const boost::json::value* list = member_if(log, key);
  if (list == nullptr || !list->is_array()) return labels;
  for (const boost::json::value& item : list->get_array()) {
    if (labels.size() == kMaxRecordTags) break;
    std::string& label = labels.emplace_back();
    if (item.is_string()) label = item.get_string();
    if (item.is_number()) label = fmt::to_string(item.to_number<double>());
  }
  return labels;
}

void read_labels(const boost::json::object& log, Tags& tags) {
  add_log_id(tags, text_if(log, "ref"));
  for (const std::string& title : labels_of(log, "title")) {
    if (add_date(tags, title) || add_unix_date(tags, title)) continue;
    add_tag(tags, tag_value(tags, "Title").empty() ? "Title" : "Subtitle", title);
  }
  add_majsoul_date(tags, text_if(log, "ref"));
  for (const auto& [key, suffix] : {std::pair{"name", ""}, {"dan", "Rank"}, {"rate", "Rating"}}) {
    const auto labels = labels_of(log, key);
    for (Seat seat = 0; seat < std::min(labels.size(), kMaxPlayers); ++seat)
      add_tag(tags, seat_tag(seat, suffix), labels[seat]);
  }
}

StatedEnd read_end(const boost::json::value& value, bool compare_results, int line) {
  const boost::json::array& pairs = list_in(value, "sc", 2 * kMaxPlayers, 2 * kMaxPlayers);
  StatedEnd end{
      .scores = points_in(boost::json::array{pairs[0], pairs[2], pairs[4], pairs[6]}, "sc"),
      .line = line,
      .points =
          placement_points_in(boost::json::array{pairs[1], pairs[3], pairs[5], pairs[7]}, "sc")};
  if (compare_results) {
    std::ranges::transform(end.points, end.results.emplace().begin(), [](double points) {
      return static_cast<int>(std::lround(points * 10));
    });
  }
  return end;
}

Transcript read_game(const boost::json::object& log, int line) {
  Transcript game{.yaku_names = &kYakuWords, .own_options = own_options_in(log)};
  read_labels(log, game.tags);
  const boost::json::value* rule = member_if(log, "rule");
  const bool is_tenhou = read_rule(
      rule != nullptr && rule->is_object() ? rule->get_object() : boost::json::object(), game);
  for (const boost::json::value& round : list_in(member_of(log, "log"), "log", 1, kMaxRecordHands))
    game.hands.push_back(read_round(round, line));
  // Neither a private lobby nor another site writes down its bonuses for the places.
  const boost::json::value* lobby = member_if(log, "lobby");
  const bool is_ranked = is_tenhou && (lobby == nullptr || *lobby == boost::json::value(0)) &&
                         !log.contains(kOwnPoints);
  if (const boost::json::value* end = member_if(log, "sc");
      end != nullptr && *end != boost::json::array())
    game.end = read_end(*end, is_ranked, line);
  return game;
}

/// Whether a log of one round is the next of `game`, by what the two state.
bool continues(const Transcript& game, const Transcript& next) {
  const StatedHand& last = game.hands.back();
  if (next.hands.size() > 1 || game.end || !last.has_end() || game.options != next.options ||
      game.own_options != next.own_options)
    return false;
  Points scores = last.scoreboard.scores;
  if (last.draw) scores += last.draw->payment.changes.value_or(Points{});
  for (const StatedWin& win : last.wins) scores += *win.payment.changes;
  const Scoreboard& was = last.scoreboard;
  const Scoreboard& now = next.hands.front().scoreboard;
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    const int paid = scores.at(seat) - now.scores.at(seat);
    if ((paid != 0 && paid != kRiichiStick) ||
        tag_value(game.tags, seat_tag(seat)) != tag_value(next.tags, seat_tag(seat)))
      return false;
  }
  const auto number = [](const Scoreboard& at) {
    return (4 * at.wind) + static_cast<int>(at.dealer);
  };
  return number(now) == number(was) + 1 ||
         (number(now) == number(was) && now.honba == was.honba + 1);
}

}  // namespace
}  // namespace tenhou6

bool is_tenhou6(std::string_view text) {
  return has_member(text, "log", "[") || has_viewer_link(text);
}

Result<> read_tenhou6(std::string_view text, const std::function<void(const Record&)>& found) {
  std::optional<Transcript> game;
  const auto finish_game = [&] { return record_from(*std::exchange(game, {})).map(found); };
  auto read =
      for_each_object(text, false, [&](const boost::json::object& log, int line) -> Result<> {
        Transcript next = tenhou6::read_game(log, line);
        if (game && tenhou6::continues(*game, next)) {
          check_room_for_hand(game->hands.size());
          game->hands.push_back(std::move(next.hands.front()));
          game->end = next.end;
          return {};
        }
        Result<> finished = game ? finish_game() : Result<>();
        if (finished) game = std::move(next);
        return finished;
      });
  if (!game) return read ? no_game_found() : read;
  return finish_game().and_then([&read] { return read; });
}

}  // namespace parlor::mahjong::formats
