#include "fuzz/targets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <map>
#include <stdexcept>

#include "base/text.h"
#include "engine/bot.h"
#include "engine/stream_client.h"
#include "fuzz/samples.h"
#include "games/mahjong/formats/typed_hand.h"
#include "games/mahjong/formats/typed_win.h"
#include "games/mahjong/mjai/client.h"
#include "games/mahjong/rules/position.h"
#include "games/mahjong/rules/shanten.h"
#include "games/registry.h"
#include "games/trid/formats/position_string.h"
#include "net/websocket_frames.h"
#include "records/archive.h"
#include "records/replay.h"
#include "records/study.h"
#include "records/writer.h"
#include "server/imports/import_plan.h"
#include "server/line/command.h"

namespace parlor::fuzz {
namespace {

void demand(bool holds, std::string_view property, std::string_view evidence = {}) {
  if (!holds) throw std::logic_error(fmt::format("expected that {}\n{}", property, evidence));
}

void demand_same(std::string_view first, std::string_view second, std::string_view property) {
  if (first != second)
    demand(false, property, fmt::format("{}\n--- against ---\n{}", first, second));
}

template <class T>
T demanded(Result<T> checked, std::string_view property, std::string_view evidence = {}) {
  if (!checked)
    demand(false, property, fmt::format("{}\n{}", checked.error().message.english(), evidence));
  if constexpr (!std::is_void_v<T>) return *std::move(checked);
}

/// A refusal may not echo its input at any length.
template <class T>
bool accepted(const Result<T>& checked) {
  constexpr std::size_t kLongestMessage = 2000;
  if (checked) return true;
  const std::string& message = checked.error().message.english();
  demand(!message.empty() && message.size() < kLongestMessage && code_points(message),
         "a refusal is a short text", message);
  return false;
}

/// Takes the byte that chooses one of `all` off the front.
template <class T>
const T& take_choice(const std::vector<T>& all, std::string_view& input) {
  if (input.empty()) return all.front();
  const auto number = static_cast<unsigned char>(input.front());
  input.remove_prefix(1);
  return all[number % all.size()];
}

std::pair<Record, ReplayedRecord> read_back(const std::string& text) {
  std::vector<Record> records;
  demanded(read_records(text, all_games(), [&](const Record& read) { records.push_back(read); }),
           "what is written can be read", text);
  demand(records.size() == 1, "what is written is one game", text);
  ReplayedRecord played = play(records.front());
  demanded(played.status, "what is written verifies", text);
  return {std::move(records.front()), std::move(played)};
}

bool try_record(const Record& record, const Format* format) {
  const ReplayedRecord played = play(record);
  if (!accepted(played.status)) return false;
  const std::string text = write_own_format(record, played);
  const auto [again, replayed] = read_back(text);
  demand_same(text, write_own_format(again, replayed), "our own record loses nothing");
  for (const Format& other : record.rules->notation.formats) {
    if (other.write == nullptr) continue;
    const auto written = other.write(record);
    if (!accepted(written)) continue;
    demand(read_back(*written).second.match->game().scores() == played.match->game().scores(),
           "another format keeps the scores", text + *written);
  }
  const auto plan = plan_import(record, format, "file", 0);
  demand(plan || plan.error().code == Code::kTooLarge, "what verifies can be imported", text);
  return true;
}

bool try_file(std::string_view input) {
  // The later games of a file only take time.
  int games_left = 3;
  bool sound = true;
  const auto whole = for_each_game_file(input, all_games(), {}, [&](const GameFile& file) {
    demand(code_points(file.member).has_value(), "a member's name is text");
    const auto read = file.read([&](const Record& record, const Format* format) {
      if (games_left-- > 0) sound = try_record(record, format) && sound;
    });
    sound = accepted(read) && sound;
  });
  return accepted(whole) && sound;
}

/// A position that is accepted must also be one that can be shown and played from.
void play_from(std::string_view game, Setup setup) {
  Match match = demanded(Match::start(*find_rules(all_games(), game).value(), std::move(setup)),
                         "a position starts a game");
  demand(!snapshot_of(match, Seat{0}, 0).empty(), "a position can be seen");
  for (int actions = 0; actions < 4 && !match.outcome(); ++actions) {
    Seat seat = 0;
    while (!match.to_act()[seat]) ++seat;
    demanded(match.act(seat, match.game().legal_actions(seat).back()), "a legal action is played");
  }
}

bool try_trid_position(std::string_view input) {
  const auto position = trid::read_position(input);
  if (!accepted(position)) return false;
  const std::string text = write_position(*position);
  demand_same(text, write_position(demanded(trid::read_position(text), "it reads back", text)),
              "a position reads back the same");
  play_from("trid", {.position = text});
  return true;
}

bool try_mahjong_position(std::string_view input) {
  static const std::array rulesets = {mahjong::ruleset_of(3, {}).value(),
                                      mahjong::ruleset_of(4, {}).value()};
  bool any = false;
  for (const mahjong::Ruleset& rules : rulesets) {
    const auto position = mahjong::read_position(input, rules);
    if (!accepted(position)) continue;
    const std::string text = write_position(*position, rules);
    const auto again = demanded(mahjong::read_position(text, rules), "it reads back", text);
    demand_same(text, write_position(again, rules), "a position reads back the same");
    play_from("mahjong", {.seats = rules.seats, .position = std::string(input)});
    any = true;
  }
  return any;
}

bool try_carcassonne_position(std::string_view input) {
  const Setup setup{.options = {{"abbot", true}, {"inns", true}, {"traders", true}},
                    .position = std::string(input)};
  if (!code_points(input) ||
      !accepted(Match::start(*find_rules(all_games(), "carcassonne").value(), setup)))
    return false;
  play_from("carcassonne", setup);
  return true;
}

/// Each line is a node: a letter for its parent, with `a` for the start, its action, and after a
/// `|` its comment.
bool try_study(std::string_view input) {
  const std::vector<const Rules*> games(all_games().begin(), all_games().end());
  Study study{take_choice(games, input)};
  study.setup = {study.rules->version, study.rules->seats.default_count};
  if (!code_points(input)) return false;
  for (const std::string_view line : split(input, '\n')) {
    if (line.empty() || !is_lower(line[0])) return false;
    const std::vector<std::string_view> parts = split(line.substr(1), '|');
    study.nodes.push_back({line[0] - 'b', std::string(parts[0])});
    if (parts.size() > 1) study.nodes.back().comment = std::string(parts[1]);
  }
  const auto checked = checked_study(study);
  if (!accepted(checked)) return false;
  const std::string text = demanded(write_study(*checked), "a study is written");
  const Study again = demanded(checked_study(*checked), "a study stays valid", text);
  demand_same(text, write_study(again).value(), "a study is unchanged by a second check");
  read_back(text);
  return true;
}

bool try_hand(std::string_view input) {
  static const mahjong::Ruleset rules = mahjong::ruleset_of(4, {}).value();
  const auto win = mahjong::read_win({.hand = std::string(input), .tsumo = true}, rules);
  if (accepted(win) && value_of(*win, rules))
    demand(mahjong::shanten(win->concealed) == -1, "only a complete hand has a value");
  const auto hand = mahjong::read_hand(input);
  if (!accepted(hand) || !accepted(hand->check_copies())) return false;
  std::string text = mahjong::compact(hand->concealed);
  for (const auto& meld : hand->melds) text += fmt::format("({})", mahjong::compact(meld.faces));
  demand(demanded(mahjong::read_hand(text), "it reads back", text).all_faces() == hand->all_faces(),
         "a hand reads back the same", text);
  return true;
}

std::string all_about(const Game& game, Seat seat) {
  return fmt::format(
      "{}{}", snapshot_of(game, seat, 0),
      fmt::join(game.to_act()[seat] ? game.legal_actions(seat) : std::vector<std::string>(), ","));
}

/// Tries each line until one is played.
bool try_actions(std::string_view input) {
  const auto& [rules, before, seat] = take_choice(moments(), input);
  const auto game = before->copy();
  std::optional<PlayedMove> move;
  for (const std::string_view line : split(input, '\n')) {
    auto played = game->apply(seat, line, {});
    // A record's reader would mend it.
    if (!accepted(played) && rules->notation.normalize != nullptr && code_points(line))
      played = game->apply(seat, rules->notation.normalize(line).value_or(""), {});
    if (!accepted(played)) continue;
    move = *std::move(played);
    break;
  }
  if (!move) {
    static std::map<const Game*, std::string> known;
    std::string& unchanged = known[before.get()];
    if (unchanged.empty()) unchanged = all_about(*before, seat);
    demand_same(unchanged, all_about(*game, seat), "a refusal changes nothing");
    return false;
  }
  demand(std::ranges::count(before->legal_actions(seat), move->notation) == 1,
         "what is played was listed", move->notation);
  const auto other = before->copy();
  demand(other->apply(seat, move->notation, {}) == *move, "its notation is the same move");
  demand_same(all_about(*other, seat), all_about(*game, seat),
              "its notation leads to the same game");
  return true;
}

bool try_line(std::string_view input) {
  // A connection refuses other lines before it parses them.
  if (!code_points(input)) return false;
  const auto command = line::parse_game_line(input);
  if (!accepted(command)) return false;
  for (const Rules* rules : all_games()) accepted(line::action_of(*rules, *command));
  if (command->name != "MSG" || !command->properties.contains("text")) return true;
  // A message arrives as it was typed, in either form.
  const std::string& text = command->properties.at("text");
  const std::string json = boost::json::serialize(
      boost::json::object{{"@action", "MSG"}, {"properties", boost::json::object{{"text", text}}}});
  demand_same(text, demanded(line::parse_game_line(json), "it reads back", json).properties["text"],
              "a message reads back the same");
  return true;
}

/// The messages that a reader makes of `input`, when it gets `piece` bytes at a time.
std::string websocket_messages(std::string_view input, std::size_t piece) {
  constexpr std::size_t kLargest = 300;
  net::websocket::MessageReader reader(kLargest, true);
  std::string messages;
  for (std::size_t at = 0; at < input.size(); at += piece) {
    reader.add(input.substr(at, piece));
    while (const auto message = reader.next()) {
      demand(message->payload.size() <= kLargest, "a message keeps to the limit", message->payload);
      append_frame(messages, message->opcode, message->payload);
    }
  }
  return reader.error() ? "" : messages;
}

bool try_websocket_frames(std::string_view input) {
  const std::string whole = websocket_messages(input, input.size());
  demand_same(whole, websocket_messages(input, 1), "it does not matter how the bytes are split");
  return !whole.empty();
}

bool try_mjai_answers(std::string_view input) {
  const Question& question = take_choice(questions(), input);
  mahjong::mjai::Interpreter interpreter = question.interpreter;
  for (const std::string_view line : split(input, '\n')) {
    boost::system::error_code error;
    const auto answer = boost::json::parse(line, error);
    if (error) return false;
    const auto reading = interpreter.read(answer);
    if (!accepted(reading)) return false;
    if (reading->follow_up) continue;
    demand(std::ranges::count(question.legal, reading->action) == 1, "an answer is a legal action",
           reading->action);
    return true;
  }
  return false;
}

/// Returns the normal bot's choice in a game that a client has rebuilt, and shows that it can be
/// played.
std::string play_rebuilt(const Rules& rules, const Game& game, const Prompt& prompt) {
  demand(game.to_act()[prompt.seat], "the prompt's seat is to act");
  demand(std::ranges::includes(game.legal_actions(prompt.seat), prompt.actions),
         "the prompt's actions are legal");
  std::string action = choose(*rules.bot, game, prompt.seat, rules.bot->ladder.normal,
                              Budget::of_nodes(1), Deal("").stream(Purpose::kBot, 0));
  const auto next = game.copy();
  demanded(next->apply(prompt.seat, action, {}), "a bot's action is played", action);
  demand(!snapshot_of(*next, prompt.seat, 0).empty(), "a rebuilt game can be seen");
  return action;
}

bool try_stream(std::string_view input) {
  StreamClient client(all_games());
  bool was_asked = false;
  for (const std::string_view line : split(input, '\n')) {
    const auto is_asked = client.hear(line);
    if (!accepted(is_asked)) return false;
    if (!*is_asked) continue;
    const auto game = client.game();
    if (!accepted(game)) return false;
    client.answer(play_rebuilt(client.rules(), **game, client.prompt()));
    was_asked = true;
  }
  return was_asked;
}

bool try_mjai_events(std::string_view input) {
  const Rules& rules = *find_rules(all_games(), mahjong::mjai::kGame).value();
  mahjong::mjai::Client client(std::nullopt);
  for (const std::string_view line : split(input, '\n')) {
    const auto decides = client.hear(line);
    if (!accepted(decides)) return false;
    if (!*decides) continue;
    play_rebuilt(rules, client.game(), client.prompt());
    for (const std::string& action : client.prompt().actions) {
      const std::string answer = client.answer(action);
      demand(!mahjong::mjai::type_of(boost::json::parse(answer)).empty(), "an answer has a type",
             answer);
    }
  }
  return true;
}

}  // namespace

std::span<const Target> targets() {
  static constexpr auto kAll = std::to_array<Target>({
      {"records", try_file, record_seeds},
      {"mjai_log", try_file, mjai_log_seeds},
      {"mortal", try_file, mortal_seeds},
      {"majsoul", try_file, majsoul_seeds},
      {"majiang", try_file, majiang_seeds},
      {"mjx", try_file, mjx_seeds},
      {"archives", try_file, archive_seeds},
      {"typed_moves", try_file, typed_move_seeds},
      {"mjai_answers", try_mjai_answers, mjai_answer_seeds},
      {"mjai_events", try_mjai_events, mjai_event_seeds},
      {"stream", try_stream, stream_seeds},
      {"trid_position", try_trid_position, trid_position_seeds},
      {"mahjong_position", try_mahjong_position, mahjong_position_seeds},
      {"carcassonne_position", try_carcassonne_position, carcassonne_position_seeds},
      {"studies", try_study, study_seeds},
      {"hands", try_hand, hand_seeds},
      {"actions", try_actions, action_seeds},
      {"line_commands", try_line, line_seeds},
      {"websocket_frames", try_websocket_frames, websocket_seeds},
  });
  return kAll;
}

}  // namespace parlor::fuzz
