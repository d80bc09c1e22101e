#include "base/text.h"
#include "games/mahjong/formats/formats.h"
#include "games/mahjong/formats/json_stream.h"
#include "games/mahjong/formats/mismatch.h"
#include "games/mahjong/formats/transcript.h"
#include "games/mahjong/mjai/words.h"
#include "records/limits.h"

namespace parlor::mahjong::formats {
namespace mjai_log {
namespace {

using namespace mjai;

constexpr int kUsualStart = 25000;
/// An action makes up to four events: a riichi, its discard, its stick and the next draw.
constexpr std::size_t kMaxEvents = 4 * kMaxRecordEntries;

[[noreturn]] void refuse_three_players() {
  throw JsonError(tr("three-player games are unsupported in mjai: use the game's mjlog"),
                  Code::kBadOption);
}

Face pai_in(const boost::json::value& value, const Subject& what) {
  const std::string_view pai = text_in(value, what);
  if (pai == kHiddenPai)
    throw JsonError(tr("{what} has hidden tiles: a log of what one player saw is unsupported, "
                       "since only one with every hand can be played through",
                       what),
                    Code::kBadOption);
  const auto face = face_of_pai(pai);
  if (!face) throw JsonError(tr("{what}: {value} is no tile", what, in_quotes(pai)));
  return *face;
}

Faces pais_in(const boost::json::value& value, const Subject& what, std::size_t least,
              std::size_t most) {
  Faces faces;
  for (const boost::json::value& item : list_in(value, what, least, most))
    faces.push_back(pai_in(item, what));
  return faces;
}

/// An event's fields by their names.
class Fields {
 public:
  explicit Fields(const boost::json::object& message) : message_(&message) {}

  [[nodiscard]] bool has(std::string_view key) const {
    return member_if(*message_, key) != nullptr;
  }
  [[nodiscard]] std::string_view text(std::string_view key) const {
    return text_if(*message_, key);
  }
  [[nodiscard]] const boost::json::value& at(std::string_view key) const {
    return member_of(*message_, key);
  }
  [[nodiscard]] Seat seat(std::string_view key) const { return seat_in(at(key), key); }
  [[nodiscard]] Face pai(std::string_view key) const { return pai_in(at(key), key); }
  [[nodiscard]] const boost::json::array& by_seat(std::string_view key) const {
    if (at(key).is_array() && at(key).get_array().size() == 3) refuse_three_players();
    return list_in(at(key), key, kMaxPlayers, kMaxPlayers);
  }
  [[nodiscard]] bool is(std::string_view key, const boost::json::value& value) const {
    return has(key) && at(key) == value;
  }
  template <class Read>
  [[nodiscard]] auto maybe(std::string_view key, Read read) const {
    return has(key) ? std::optional(read(at(key), key)) : std::nullopt;
  }
  [[nodiscard]] StatedPayment payment() const {
    return {maybe("deltas", points_in), maybe("scores", points_in)};
  }

 private:
  const boost::json::object* message_;
};

StatedHand read_deal(const Fields& fields, int line) {
  const boost::json::array& hands = fields.by_seat("tehais");
  if (hands.back() == boost::json::array()) refuse_three_players();
  const Kind wind = fields.pai("bakaze").kind();
  if (!kWinds.has(wind)) throw JsonError(tr("bakaze is no wind"));
  const auto dealer = static_cast<Seat>(number_in(fields.at("kyoku"), "kyoku", 1, 4) - 1);
  if (fields.maybe("oya", seat_in).value_or(dealer) != dealer)
    throw JsonError(
        tr("oya must be {seat} in kyoku {round}: seat 0 deals first", dealer, dealer + 1));
  StatedHand hand{
      .scoreboard = {wind - kEast, dealer, fields.maybe("honba", count_in).value_or(0),
                     fields.maybe("kyotaku", count_in).value_or(0),
                     fields.maybe("scores", points_in)
                         .value_or(Points{kUsualStart, kUsualStart, kUsualStart, kUsualStart})},
      .states_sticks = fields.has("kyotaku"),
      .states_scores = fields.has("scores"),
      .indicators = {fields.pai("dora_marker")},
      .orders = {Events()},
      .line = line};
  for (Seat seat = 0; seat < kMaxPlayers; ++seat)
    hand.dealt.at(seat) = pais_in(hands[seat], "tehais", kDealtTiles, kDealtTiles);
  return hand;
}

Event read_meld_event(const Fields& fields, const MeldType& type) {
  Event meld{.type = Event::Type::kAction,
             .seat = fields.seat("actor"),
             .action = type.action,
             .others = pais_in(fields.at("consumed"), "consumed", type.consumed, type.consumed)};
  if (Action{type.action}.is_answer()) meld.from = fields.seat("target");
  meld.tile = type.action == Action::Type::kAnkan ? meld.others.back() : fields.pai("pai");
  if (type.action == Action::Type::kAnkan) meld.others.pop_back();
  return meld;
}

void read_hora(const Fields& fields, int line, StatedHand& hand) {
  StatedWin win{.winner = fields.seat("actor"),
                .from = fields.seat("target"),
                .liable = fields.maybe("pao", seat_in),
                .tile = fields.maybe("pai", pai_in),
                .han = fields.maybe("fan", count_in),
                .fu = fields.maybe("fu", count_in),
                .points = fields.maybe("hora_points", score_in),
                .payment = fields.payment(),
                .line = line};
  if (fields.has("hora_tehais"))
    win.concealed = pais_in(fields.at("hora_tehais"), "hora_tehais", 1, kDealtTiles + 1);
  if (fields.has("yakus")) {
    for (const boost::json::value& item : list_in(fields.at("yakus"), "yakus", 0, kYakuCount)) {
      const boost::json::array& yaku = list_in(item, tr("a yaku"), 2, 2);
      win.yaku[std::string(text_in(yaku[0], tr("a yaku's name")))] +=
          count_in(yaku[1], tr("a yaku's han"));
    }
  }
  for (const char* key : {"uradora_markers", "ura_markers"}) {
    const Faces ura = fields.has(key) ? pais_in(fields.at(key), key, 0, kMaxKans + 1) : Faces();
    if (!ura.empty() && !hand.ura.empty() && ura != hand.ura)
      throw JsonError(tr("the hand has two different lists of ura indicators"));
    if (!ura.empty()) hand.ura = ura;
  }
  hand.wins.push_back(std::move(win));
}

StatedDraw read_ryukyoku(const Fields& fields, int line) {
  StatedDraw draw{.payment = fields.payment(), .line = line};
  const auto* const reason = std::ranges::find(kReasons, fields.text("reason"));
  if (reason != kReasons.end() && !reason->empty())
    draw.ending = static_cast<Ending>(reason - kReasons.begin());
  if (fields.has("tenpais")) draw.tenpai.emplace();
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    if (draw.tenpai)
      draw.tenpai->set(seat, fields.by_seat("tenpais")[seat] == boost::json::value(true));
    if (!fields.has("tehais")) continue;
    const boost::json::value& shown = fields.by_seat("tehais")[seat];
    if (std::ranges::count(list_in(shown, "tehais", 0, kDealtTiles + 1),
                           boost::json::value(kHiddenPai)) == 0)
      draw.hands.at(seat) = pais_in(shown, "tehais", 0, kDealtTiles + 1);
  }
  return draw;
}

bool shows_red_five(const StatedHand& hand) {
  const auto has_red = [](const Faces& faces) { return std::ranges::any_of(faces, &Face::red); };
  return std::ranges::any_of(hand.dealt, has_red) || has_red(hand.indicators) ||
         has_red(hand.ura) || std::ranges::any_of(hand.orders.front(), &Face::red, &Event::tile);
}

/// Gathers events into games.
class EventReader {
 public:
  explicit EventReader(const std::function<void(const Record&)>& found) : found_(&found) {}

  Result<> take(const boost::json::object& message, int line) {
    const Fields fields(message);
    if (!game_ && !fields.has("type")) return {};
    const std::string_view type = text_in(fields.at("type"), "type");
    const bool is_protocol = type == "hello" || type == "join" || type == "none" || type == "error";
    if (is_protocol || type == "end_kyoku") return {};
    if (type == "start_game" || (type == "start_kyoku" && !game_)) {
      if (auto finished = finish_game(); !finished) return finished;
      begin_game(message);
      if (type == "start_game") return {};
    }
    if (game_ && ++events_ > kMaxEvents)
      throw JsonError(tr("the game has more than {count} events", kMaxEvents), Code::kTooLarge);
    if (type == "start_kyoku") {
      check_room_for_hand(game_->hands.size());
      game_->hands.push_back(read_deal(fields, line));
      declarer_.reset();
      return {};
    }
    if (!game_ || game_->hands.empty())
      throw JsonError(tr("{type} comes before a deal", in_quotes(type)));
    if (type == "end_game") {
      game_->end = {fields.maybe("scores", points_in),
                    {},
                    line,
                    fields.maybe(kOwnPoints, placement_points_in).value_or(std::vector<double>())};
      return finish_game();
    }
    StatedHand& hand = game_->hands.back();
    try {
      take_in_hand(type, fields, line, hand);
    } catch (const JsonError& error) {
      throw JsonError(in_hand(hand.scoreboard, error.refusal.message), error.refusal.code);
    }
    return {};
  }

  Result<> finish() {
    auto finished = finish_game();
    if (finished && games_ == 0) return no_game_found();
    return finished;
  }

 private:
  void begin_game(const boost::json::object& message) {
    const Fields fields(message);
    game_ = {.yaku_names = &kYakuWords, .own_options = own_options_in(message)};
    add_log_id(game_->tags, fields.text("uri"));
    add_tag(game_->tags, "Date", fields.text(kOwnDate));
    for (Seat seat = 0; fields.has("names") && seat < kMaxPlayers; ++seat) {
      const boost::json::value& name = fields.by_seat("names")[seat];
      if (name.is_string()) add_tag(game_->tags, seat_tag(seat), name.get_string());
    }
    const bool east = fields.is("kyoku_first", kEastGameMark) || fields.text("gametype") == "tonpu";
    game_->options = {{"length", east ? "east" : "half"}};
    game_->alternatives = {{{"length", east ? "half" : "east"}},
                           {{"open_tanyao", false}},
                           {{"dealer_stop", "win"}},
                           {{"double_yakuman", true}}};
    events_ = 0;
    red_flag_.reset();
    if (fields.has("aka_flag")) red_flag_ = !fields.is("aka_flag", false);
  }

  void take_in_hand(std::string_view type, const Fields& fields, int line, StatedHand& hand) {
    if (type == "nukidora" || type == "kita") refuse_three_players();
    if (hand.draw || (hand.has_end() && type != "hora"))
      throw JsonError(tr("{type} comes after the hand's end", in_quotes(type)));
    if (type == "hora") {
      read_hora(fields, line, hand);
    } else if (type == "ryukyoku") {
      hand.draw = read_ryukyoku(fields, line);
    } else if (type == "dora") {
      hand.indicators.push_back(fields.pai("dora_marker"));
    } else if (type == "reach") {
      declarer_ = fields.seat("actor");
    } else {
      hand.orders.front().emplace_back(read_step(type, fields)).line = line;
    }
  }

  Event read_step(std::string_view type, const Fields& fields) {
    const Viewer declarer = std::exchange(declarer_, {});
    if (declarer && (type != "dahai" || fields.seat("actor") != declarer))
      throw JsonError(tr("seat {seat} has declared riichi, and must discard next", *declarer));
    if (type == "tsumo") return {Event::Type::kDraw, fields.seat("actor"), fields.pai("pai")};
    if (type == "dahai")
      return {Event::Type::kAction, fields.seat("actor"), fields.pai("pai"),
              declarer ? Action::Type::kRiichi : Action::Type::kDiscard,
              fields.is("tsumogiri", true)};
    if (type == "reach_accepted")
      return {.type = Event::Type::kStick,
              .seat = fields.seat("actor"),
              .scores = fields.maybe("scores", points_in)};
    const auto* const meld = std::ranges::find(kMeldTypes, type, &MeldType::name);
    if (meld == kMeldTypes.end())
      throw JsonError(tr("there is no event of the type {type}", in_quotes(type)));
    return read_meld_event(fields, *meld);
  }

  Result<> finish_game() {
    if (!game_) return {};
    Transcript game = *std::exchange(game_, {});
    if (std::ranges::none_of(game.hands, shows_red_five)) {
      // A single hand may well show no red five by chance, but several hands hardly do.
      const bool likely = red_flag_.value_or(game.hands.size() < 2);
      game.options.emplace("red_fives", likely);
      if (likely) game.alternatives.push_back({{"red_fives", false}});
    }
    ++games_;
    return record_from(game).map(*found_);
  }

  const std::function<void(const Record&)>* found_;
  std::optional<Transcript> game_;
  Viewer declarer_;
  std::optional<bool> red_flag_;
  std::size_t events_ = 0;
  int games_ = 0;
};

}  // namespace
}  // namespace mjai_log

bool is_mjai(std::string_view text) {
  return has_member(text, "type", "start_game") || has_member(text, "type", "start_kyoku");
}

Result<> read_mjai(std::string_view text, const std::function<void(const Record&)>& found) {
  mjai_log::EventReader reader(found);
  return for_each_object(text, true,
                         [&reader](const boost::json::object& message, int line) {
                           return reader.take(message, line);
                         })
      .and_then([&reader] { return reader.finish(); });
}

}  // namespace parlor::mahjong::formats
