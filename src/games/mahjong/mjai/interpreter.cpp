#include "games/mahjong/mjai/interpreter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/json/value_from.hpp>
#include <set>

#include "base/text.h"

namespace parlor::mahjong::mjai {
namespace {

std::vector<std::string> words_of(std::string_view action) {
  const auto words = split(action, ' ');
  return {words.begin(), words.end()};
}

bool is_of_kind(std::string_view tile, std::string_view plain) {
  return tile == plain ||
         (tile.front() == '0' && plain.front() == '5' && tile.back() == plain.back());
}

std::multiset<std::string> texts_at(const Event& message, std::string_view key) {
  std::multiset<std::string> texts;
  const boost::json::value* value = message.if_contains(key);
  if (value == nullptr) return texts;
  for (const boost::json::value& item :
       value->is_array() ? value->get_array() : boost::json::array{*value, nullptr}) {
    if (item.is_string()) texts.emplace(item.get_string());
  }
  return texts;
}

/// Bots omit or get wrong the fields that follow from the others, so only those that identify the
/// choice are compared.
bool same_choice(const Event& answer_message, const Event& legal) {
  const std::string_view type = type_of(legal);
  if (type_of(answer_message) != type) return false;
  if (type == "kakan") return texts_at(answer_message, "pai") == texts_at(legal, "pai");
  return (type != "chi" && type != "pon" && type != "ankan") ||
         texts_at(answer_message, "consumed") == texts_at(legal, "consumed");
}

/// For the names of tiles with spaces between them.
boost::json::array pais_in(const std::string& names) {
  return names.empty() ? boost::json::array() : pais_of(split(names, ' '));
}

int fan_of(const ClientView::Object& valued) {
  return valued.has("yakuman") ? kFanOfYakuman * valued.number("yakuman") : valued.number("han");
}

Event hora_for(const ClientView& view, int id, const ClientView::Object& win) {
  const int actor = win.number("player");
  const int result = win.number("result");
  boost::json::array yaku;
  for (const auto& [yaku_id, item] : view.where("Yaku", "win", id))
    yaku.emplace_back(boost::json::array{yaku_of(item->text("name")), fan_of(*item)});
  const auto ura = pais_in(view.one("HandResult", result).text("ura"));
  Event hora{{"type", "hora"},
             {"actor", actor},
             {"target", win.has("from") ? win.number("from") : actor},
             {"pai", pai_of(win.text("tile"))},
             {"hora_tehais",
              pais_in(view.where("Settlement", "result", result).at(actor).second->text("tiles"))},
             {"uradora_markers", ura},
             {"ura_markers", ura},
             {"yakus", yaku},
             {"fu", std::max(win.number("fu"), 0)},
             {"fan", fan_of(win)},
             {"hora_points", win.number("points")}};
  if (win.has("liable")) hora["pao"] = win.number("liable");
  return hora;
}

}  // namespace

Result<> check_table(const Rules& rules, std::size_t seats) {
  if (rules.name == kGame && seats == kSeats) return {};
  return refuse(Code::kBadOption, tr("mjai is only for mahjong with four players"));
}

void Interpreter::set_options(const Options& options) {
  east_only_ = to_text(options.at("length")) == "east";
  red_fives_ = std::get<bool>(options.at("red_fives"));
}

std::optional<std::string> Interpreter::unasked_answer() const {
  if (!prompt_) return std::nullopt;
  if (offered_by_ankan_ && table().text("phase") == "claims") return "ron";
  for (const char* declaration : {"tenpai", "noten"}) {
    if (std::ranges::count(prompt_->actions, declaration) > 0) return declaration;
  }
  return std::nullopt;
}

std::vector<Event> Interpreter::hear(const SeatUpdate& update) {
  Events events;
  view_.apply(update.events);
  prompt_ = update.prompt;
  if (!sees_moves() || !update.has_started) return events;
  if (moves_ == 0) {
    seat_ = static_cast<int>(update.seat.value());
    boost::json::array names;
    for (const auto& [id, player] : view_.all("Player")) names.emplace_back(player.text("name"));
    events.push_back({{"type", "start_game"},
                      {"id", seat_},
                      {"names", names},
                      {"kyoku_first", east_only_ ? kEastGameMark : 0},
                      {"aka_flag", red_fives_}});
  }
  while (view_.all("Move").contains(moves_)) add_move(view_.one("Move", moves_++), events);
  add_result(events);
  add_draw(events);
  if (!events.empty()) add_choices(events.back());
  if (update.outcome) {
    boost::json::array final;
    for (const SeatResult& result : update.outcome->results)
      final.emplace_back(static_cast<std::int64_t>(result.score));
    events.push_back({{"type", "end_game"}, {"scores", final}});
  }
  return events;
}

void Interpreter::add_move(const ClientView::Object& move, Events& events) {
  const auto words = words_of(move.text("action"));
  const std::string& verb = words.front();
  const int actor = move.number("player");
  offered_by_ankan_ = verb == "ankan";
  if (verb == "deal") {
    add_result(events);
    return add_deal(events);
  }
  if (verb == "discard" || verb == "riichi") return add_discard(actor, words, events);
  // The other actions end the hand, and are sent with its result.
  if (verb != "chi" && verb != "pon" && !verb.ends_with("kan")) return;
  add_riichi_stick(events);
  events.push_back(message_for(actor, move.text("action")).value());
  if (verb != "kakan") return;
  offered_ = view_.one("Tile", table().number("lastTile")).text("kind");
  offered_by_ = actor;
}

void Interpreter::add_deal(Events& events) {
  const std::string drawn = drawn_tile();
  std::vector<std::string> own = tiles_of(seat_, "hand");
  if (!drawn.empty()) own.erase(std::ranges::find(own, drawn));
  boost::json::array hands;
  for (int seat = 0; seat < kSeats; ++seat) {
    scores_.at(seat) = view_.one("Player", seat).number("score");
    hands.emplace_back(seat == seat_
                           ? pais_of(own)
                           : boost::json::array(own.size(), boost::json::value(kHiddenPai)));
  }
  indicators_ = 1;
  tiles_left_ = -1;
  events.push_back({{"type", "start_kyoku"},
                    {"bakaze", table().text("roundWind")},
                    {"kyoku", table().number("roundNumber")},
                    {"honba", table().number("honba")},
                    {"kyotaku", table().number("sticks")},
                    {"oya", table().number("dealer")},
                    {"dora_marker", pai_of(tiles_of(-1, "indicator").front())},
                    {"scores", boost::json::value_from(scores_)},
                    {"tehais", hands}});
}

void Interpreter::add_discard(int actor, const std::vector<std::string>& words, Events& events) {
  if (words.front() == "riichi") {
    declarer_ = actor;
    if (actor != seat_ || !reaching_) events.push_back({{"type", "reach"}, {"actor", actor}});
  }
  reaching_ = false;
  add_indicators(events);
  offered_ = words.at(1);
  offered_by_ = actor;
  events.push_back({{"type", "dahai"},
                    {"actor", actor},
                    {"pai", pai_of(offered_)},
                    {"tsumogiri", words.size() > 2}});
}

void Interpreter::add_indicators(Events& events) {
  const auto turned = tiles_of(-1, "indicator");
  while (indicators_ < std::ssize(turned))
    events.push_back({{"type", "dora"}, {"dora_marker", pai_of(turned[indicators_++])}});
}

void Interpreter::add_riichi_stick(Events& events) {
  if (!declarer_) return;
  const int actor = *std::exchange(declarer_, {});
  scores_.at(actor) -= kRiichiStick;
  events.push_back(reach_accepted(actor, scores_));
}

void Interpreter::add_draw(Events& events) {
  if (std::exchange(tiles_left_, table().number("tilesLeft")) == table().number("tilesLeft"))
    return;
  add_riichi_stick(events);
  add_indicators(events);
  const int actor = table().number("currentPlayer");
  events.push_back({{"type", "tsumo"},
                    {"actor", actor},
                    {"pai", actor == seat_ ? pai_of(drawn_tile()) : std::string(kHiddenPai)}});
}

void Interpreter::add_result(Events& events) {
  if (!view_.all("HandResult").contains(results_)) return;
  const int result = results_++;
  const std::string ending = view_.one("HandResult", result).text("ending");
  if (ending == "ron" || ending == "triple_ron") declarer_.reset();
  add_riichi_stick(events);
  const auto wins = view_.where("Win", "result", result);
  for (const auto& [id, win] : wins) {
    Points deltas{};
    for (const auto& [payment_id, payment] : view_.where("Payment", "win", id))
      deltas.at(payment->number("player")) = payment->number("change");
    events.push_back(with_payment(hora_for(view_, id, *win), deltas, scores_));
  }
  if (wins.empty()) {
    Event draw{{"type", "ryukyoku"},
               {"reason", reason_of(ending)},
               {"tehais", boost::json::array()},
               {"tenpais", boost::json::array()}};
    Points deltas{};
    for (const auto& [id, seat] : view_.where("Settlement", "result", result)) {
      deltas.at(seat->number("player")) = seat->number("change");
      draw["tenpais"].as_array().emplace_back(seat->has("tenpai"));
      draw["tehais"].as_array().emplace_back(
          seat->has("tiles")
              ? pais_in(seat->text("tiles"))
              : boost::json::array(seat->number("concealed"), boost::json::value(kHiddenPai)));
      if (ending == "nine_terminals" && seat->has("tiles")) draw["actor"] = seat->number("player");
    }
    events.push_back(with_payment(std::move(draw), deltas, scores_));
  }
  events.push_back({{"type", "end_kyoku"}});
}

std::vector<std::string> Interpreter::tiles_of(int seat, std::string_view place) const {
  std::vector<std::string> kinds;
  for (const auto& [id, tile] : view_.where("Tile", "player", seat)) {
    if (tile->text("place") == place) kinds.push_back(tile->text("kind"));
  }
  return kinds;
}

std::string Interpreter::drawn_tile() const {
  for (const auto& [id, tile] : view_.where("Tile", "player", seat_)) {
    if (tile->has("drawn") && tile->text("place") == "hand") return tile->text("kind");
  }
  return "";
}

std::optional<Event> Interpreter::message_for(int actor, const std::string& action) const {
  const auto words = words_of(action);
  const std::string& verb = words.front();
  if (verb == "abort")
    return Event{{"type", "ryukyoku"}, {"actor", actor}, {"reason", reason_of("nine_terminals")}};
  if (verb == "tsumo")
    return Event{
        {"type", "hora"}, {"actor", actor}, {"target", actor}, {"pai", pai_of(drawn_tile())}};
  Event message{{"type", verb == "kan" ? "daiminkan" : verb}, {"actor", actor}};
  if (verb == "ron" || verb == "chi" || verb == "pon" || verb == "kan") {
    message.insert({{"target", offered_by_}, {"pai", pai_of(offered_)}});
    if (verb == "ron") message["type"] = "hora";
    if (words.size() == 3) message["consumed"] = pais_of(std::span(words).subspan(1));
  }
  if (!verb.ends_with("kan"))
    return message.contains("target") ? std::optional(message) : std::nullopt;

  // The actor's tiles of the kind, whether it has made the kan or is only about to. One that is
  // added comes last either way: melded ones have their ids in order, and the hand's follow.
  std::vector<std::string> tiles;
  for (const auto& [id, tile] : view_.where("Tile", "player", actor)) {
    const bool in_run = view_.one("Meld", tile->number("meld")).text("type") == "chi";
    if (tile->text("place") == "meld" && !in_run && is_of_kind(tile->text("kind"), words.at(1)))
      tiles.push_back(tile->text("kind"));
  }
  for (const std::string& tile : tiles_of(actor, "hand")) {
    if (is_of_kind(tile, words.at(1))) tiles.push_back(tile);
  }
  if (verb == "kakan") message["pai"] = pai_of(tiles.back());
  if (verb != "ankan" && tiles.size() == 4)
    tiles.erase(verb == "kakan" ? tiles.end() - 1 : std::ranges::find(tiles, offered_));
  message["consumed"] = pais_of(tiles);
  return message;
}

boost::json::array Interpreter::forbidden_discards(std::string_view verb) const {
  std::set<std::string> forbidden;
  for (const std::string& tile : tiles_of(seat_, "hand")) {
    const std::string start = fmt::format("{} {}", verb, tile);
    if (std::ranges::none_of(prompt_->actions, [&start](const std::string& action) {
          return action.starts_with(start);
        }))
      forbidden.insert(tile);
  }
  return pais_of(forbidden);
}

void Interpreter::add_choices(Event& event) const {
  const std::string_view type = type_of(event);
  const bool own = event.contains("actor") && event.at("actor") == seat_;
  if (own ? type == "tsumo" : type == "dahai" || type == "kakan")
    event["possible_actions"].emplace_array();
  if (!prompt_ || unasked_answer()) return;
  boost::json::array choices;
  bool may_reach = false;
  for (const std::string& action : prompt_->actions) {
    if (const auto message = message_for(seat_, action)) choices.emplace_back(*message);
    may_reach = may_reach || action.starts_with("riichi");
  }
  if (may_reach) choices.emplace_back(Event{{"type", "reach"}, {"actor", seat_}});
  if (event.contains("possible_actions")) {
    event["possible_actions"] = choices;
  } else {
    event["cannot_dahai"] = forbidden_discards("discard");
  }
}

Result<Interpreter::Reading> Interpreter::read(const boost::json::value& answer) {
  const std::string_view type = type_of(answer);
  if (type.empty() || !prompt_)
    return refuse(Code::kMalformed, plain("an answer is an object with a type"));
  const Event& answer_message = answer.get_object();
  const bool tsumogiri =
      answer_message.contains("tsumogiri") && answer_message.at("tsumogiri") == true;
  std::optional<std::string> found;
  for (const std::string& action : prompt_->actions) {
    const auto words = words_of(action);
    if (type == "reach" && words.front() == "riichi" && !std::exchange(reaching_, true))
      return Reading{.follow_up = Event{{"type", "reach"},
                                        {"actor", seat_},
                                        {"cannot_dahai", forbidden_discards("riichi")}}};
    // If `tsumogiri` cannot be right, the tile alone decides.
    const bool discards = type == "dahai" && words.front() == (reaching_ ? "riichi" : "discard") &&
                          texts_at(answer_message, "pai").contains(pai_of(words.at(1))) &&
                          (!found || tsumogiri);
    const auto message = reaching_ ? std::nullopt : message_for(seat_, action);
    if (discards || (type == "none" && action == "pass") ||
        (message && same_choice(answer_message, *message)))
      found = action;
  }
  if (found) return Reading{*found};
  return illegal("not_offered", plain("that is not legal here; the choices are: {}",
                                      fmt::join(prompt_->actions, ", ")));
}

}  // namespace parlor::mahjong::mjai
