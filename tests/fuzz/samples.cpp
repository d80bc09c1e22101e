#include "fuzz/samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "base/crypto.h"
#include "base/gzip.h"
#include "games/registry.h"
#include "records/record.h"
#include "records/writer.h"
#include "support/from_view.h"
#include "support/zip_file.h"

namespace parlor::fuzz {
namespace {

/// The dealer can make a kan or declare riichi, and the others can call or win on its tiles.
constexpr std::string_view kLivelyDeal =
    "round E1 honba 1 sticks 1 hands 1111m456p789s112z 2346m2378p055s33z 555m99p123s44466z "
    "789m1123p66s5557z draws 2z5s9p";

constexpr std::string_view kMjlog =
    R"(<mjloggm ver="2.3"><GO type="169" lobby="0"/>
<UN n0="%E5%B7%9D" n1="b" n2="c" n3="d" dan="9,10,11,12" rate="1500.5,1600,1700,1800"/>
<INIT seed="0,0,0,1,1,135" ten="250,250,250,250" oya="0" hai0="0,1,2,32,33,34,36,37,38,68,69,70,108"
 hai1="4,8,12,17,20,24,40,44,48,76,80,100,101" hai2="109,110,111,112,113,114,116,117,118,120,121,122,124"
 hai3="3,35,39,71,72,73,74,104,105,106,128,129,132"/><T84/><D84/>
<AGARI ba="0,0" hai="4,8,12,17,20,24,40,44,48,76,80,84,100,101" machi="84" ten="30,7700,0"
 yaku="7,1,8,1,25,2" doraHai="135" who="1" fromWho="0" sc="250,-77,250,77,250,0,250,0"/></mjloggm>)";

constexpr std::string_view kSavedGame =
    R"({"appVersion": "5.9.1", "gameId": "g7", "name": "Sunday", "created": "2024-03-09T18:00:00Z",
"setup": {"sets": {"basic:1": 1}, "elements": {"small-follower": 7, "farmers": true}, "rules": {},
 "start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0}]},
"players": [{"name": "Ida", "slot": 4}, {"name": "Jon", "slot": 2}], "replay": [
{"type": "PLACE_TILE", "payload": {"tileId": "BA/C", "rotation": "R180", "position": [0, -1]}},
{"type": "DEPLOY_MEEPLE", "payload": {"meepleId": "0.small.1",
 "pointer": {"position": [0, -1], "feature": "City", "location": "S"}}}, {"type": "COMMIT"},
{"type": "PLACE_TILE", "payload": {"tileId": "BA/RFr", "rotation": "R0", "position": [-1, 0]}},
{"type": "COMMIT"}], "gameAnnotations": {"endTurn": 2, "drawOrder": ["BA/C", "BA/RFr"]},
"test": {"assertions": ["Ida has 4 points", "Ida scored city for 4 points"]}})";

Record opening(std::string_view game, std::size_t seats, Options options = {},
               std::string_view position = {}) {
  return {.rules = find_rules(all_games(), game).value(),
          .setup = {.seats = seats,
                    .options = std::move(options),
                    .position = std::string(position),
                    .secret = "seed",
                    .contributions = {"mine"}},
          .tags = {{"Date", "2026.12.25"}, {"East", "川"}}};
}

/// Every option that is a flag, switched on.
Options all_flags(std::string_view game) {
  Options options;
  for (const OptionSpec& spec : find_rules(all_games(), game).value()->options.specs) {
    if (std::holds_alternative<bool>(spec.default_value)) options.emplace(spec.name, true);
  }
  return options;
}

std::vector<Record> openings() {
  return {opening("trid", 2),
          opening("trid", 2, all_flags("trid")),
          opening("trid", 2, {},
                  "4/4/4/4,4/4/4/1k2,4/P3/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 b - - 0 20"),
          opening("mahjong", 4, {}, kLivelyDeal),
          opening("mahjong", 4, {{"preset", "wrc"}}),
          opening("mahjong", 3),
          opening("carcassonne", 2),
          opening("carcassonne", 3, all_flags("carcassonne"))};
}

/// Adds random actions to a record, and shows `visit` the game before each. Calls and wins come
/// more often than by chance.
Record played_on(Record record, int actions, int seed,
                 const std::function<void(const Match&, Seat)>& visit = {}) {
  Match match = Match::start(*record.rules, record.setup).value();
  Random random = Deal("samples").stream(Purpose::kBot, seed);
  for (; actions > 0 && !match.outcome(); --actions) {
    Seat seat = 0;
    while (!match.to_act()[seat]) ++seat;
    if (visit) visit(match, seat);
    const auto legal = match.game().legal_actions(seat);
    std::string action = random.pick(legal);
    for (int tries = 0; tries < 4 && (action.starts_with("discard") || action == "pass"); ++tries)
      action = random.pick(legal);
    match.act(seat, action).value();
    record.entries.push_back({seat, action});
  }
  return record;
}

Record one_seats_view() {
  return played_on(opening("mahjong", 4, {},
                           "seen_by 0 hands 1111m456p789s112z - - - draws 2z???9p dora 3z "
                           "shown - - 555m99p123s44466z - points 0 0 0 8000"),
                   4, 0);
}

/// Short logs in a format of mahjong, one that passes the end of a hand, and one of three players.
std::vector<std::string> mahjong_logs(std::string_view format) {
  std::vector<std::string> logs;
  for (const int actions : {3, 8, 20, 100}) {
    const Record record = played_on(opening("mahjong", 4, {}, kLivelyDeal), actions, actions);
    logs.push_back(write_record(record, format).value());
  }
  logs.push_back(write_record(played_on(opening("mahjong", 3), 20, 0), format).value());
  return logs;
}

Question question_of(const mahjong::mjai::Interpreter& interpreter,
                     const mahjong::mjai::Event& event, const std::vector<std::string>& legal) {
  Question question{interpreter, legal, {}};
  if (const auto* choices = event.if_contains("possible_actions")) {
    for (const auto& choice : choices->as_array()) {
      if (mahjong::mjai::type_of(choice) != "reach")
        question.answers.push_back(boost::json::serialize(choice));
    }
  }
  const std::string& last = legal.back();
  const auto dahai = [](std::string_view action) {
    return fmt::format(R"({{"type":"dahai","actor":0,"pai":"{}","tsumogiri":false}})",
                       mahjong::mjai::pai_of(action.substr(action.find(' ') + 1, 2)));
  };
  if (last.starts_with("discard")) question.answers.push_back(dahai(last));
  if (last.starts_with("riichi"))
    question.answers.push_back("{\"type\":\"reach\"}\n" + dahai(last));
  if (std::ranges::count(legal, "pass") > 0) question.answers.emplace_back(R"({"type":"none"})");
  return question;
}

}  // namespace

const std::vector<Moment>& moments() {
  static const auto all = [] {
    std::vector<Moment> found;
    for (const Record& record : openings()) {
      played_on(record, 64, 0, [&found](const Match& match, Seat seat) {
        if (match.moves() < 4 || match.moves() % 10 == 0)
          found.push_back({&match.rules(), match.game().copy(), seat});
      });
    }
    return found;
  }();
  return all;
}

const std::vector<Question>& questions() {
  static const auto all = [] {
    constexpr std::size_t kSeats = mahjong::mjai::kSeats;
    std::vector<Question> found;
    for (int seed = 0; seed < 3; ++seed) {
      ViewDiffer differ(kSeats);
      std::array<mahjong::mjai::Interpreter, kSeats> interpreters;
      const auto tell = [&](const Match& match, Seat /*first*/) {
        ViewerEvents news;
        differ.observe(match, 0, news);
        for (Seat seat = 0; seat < kSeats; ++seat) {
          std::optional<Prompt> prompt;
          if (match.to_act()[seat]) prompt = Prompt{1, match.game().legal_actions(seat)};
          const auto events =
              interpreters.at(seat).hear({true, seat, news.for_viewer(seat), prompt, std::nullopt});
          if (prompt && !events.empty())
            found.push_back(question_of(interpreters.at(seat), events.back(), prompt->actions));
        }
      };
      played_on(opening("mahjong", kSeats, {}, kLivelyDeal), 10, seed, tell);
    }
    return found;
  }();
  return all;
}

std::vector<std::string> record_seeds() {
  std::vector<std::string> seeds = mahjong_logs("tenhou6");
  seeds.insert(
      seeds.end(),
      {std::string(kMjlog), std::string(kSavedGame), gzip("1. b4N b5B"),
       "https://tenhou.net/6/#json=" + seeds.front(), mahjong_logs("mjai").front(),
       "Club night\n1. b4N! {good} b5B (1... c5B) 2. 0-0 Nb6B ; so far\nBlack resigns 1-0\nc4N",
       R"([White "a\"b"] b4N 0:offer_draw 1:decline_draw b5B 0:time_out 0-1)",
       R"([Game "mahjong"] [Secret "a"] [Contribution "b"] "reshuffle c - d")",
       fmt::format(R"([Game "carcassonne"] [Secret "a"] [Commitment "{}"] draw)", sha256_hex("a")),
       R"([Game "carcassonne"] [Seats "2"] draw "reshuffle c d" 1:resign)"});
  seeds.push_back(write_record(one_seats_view()).value());
  for (const Record& start : openings()) {
    const Record record = played_on(start, 24, 0);
    seeds.push_back(write_record(record).value());
    if (const auto turns = write_record(record, "turns")) seeds.push_back(*turns);
  }
  return seeds;
}

std::vector<std::string> mjai_log_seeds() {
  std::vector<std::string> seeds = mahjong_logs("mjai");
  seeds.push_back(write_record(one_seats_view(), "mjai").value());
  return seeds;
}

std::vector<std::string> mortal_seeds() {
  std::string events = mahjong_logs("mjai").at(1);
  events.pop_back();
  std::ranges::replace(events, '\n', ',');
  return {fmt::format(R"({{"split_logs":[{}]}})", mahjong_logs("tenhou6").at(1)),
          fmt::format(R"({{"split_logs":null,"mjai_log":[{}]}})", events)};
}

std::vector<std::string> archive_seeds() {
  return {test::zip_of({{"a.txt", "1. b4N b5B", 0}}),
          test::zip_of({{"logs/", ""},
                        {"logs/川.mjlog", gzip(kMjlog), 0},
                        {"__MACOSX/._a", "?"},
                        {"save.jcz", std::string(kSavedGame)}})};
}

std::vector<std::string> typed_move_seeds() {
  return {
      "1. b4N b5S 2. Bc3W a6N 3. Sc2W c6S 4. a3N a6S 5. a3W Ld6N 6. La2W Sc7S 7. Db1W Db8S",
      "1. ♙b4N d5n 2. ♘b3W ♞c6B", "d4n c5s 2. d:c5s",
      R"([Position "4/4/4/4,4/4/4/1k2,4/1P2/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/K1,KL6b:2/2 w - - 0 20"]
             b8S=D Kc3N DP1-DP2)"};
}

std::vector<std::string> mjai_answer_seeds() {
  std::vector<std::string> seeds;
  for (char number = 0; const Question& question : questions()) {
    for (const std::string& answer : question.answers) seeds.push_back(number + answer);
    ++number;
  }
  return seeds;
}

std::vector<std::string> mjai_event_seeds() {
  std::vector<std::string> seeds;
  for (const int actions : {3, 8, 20, 40}) {
    // A log shows every hand, so any seat can follow it.
    std::string log =
        write_record(played_on(opening("mahjong", 4, {}, kLivelyDeal), actions, actions), "mjai")
            .value();
    log.pop_back();
    for (const int seat : {0, 2}) {
      std::string events = fmt::format(R"({{"id":{},{})", seat, log.substr(1));
      if (seat == 0) {
        seeds.push_back(events);
      } else {
        std::ranges::replace(events, '\n', ',');
        seeds.push_back(fmt::format("[{}]", events));
      }
    }
  }
  return seeds;
}

std::vector<std::string> stream_seeds() {
  std::vector<std::string> seeds;
  for (const Record& record : openings()) {
    played_on(record, 16, 0, [&seeds](const Match& match, Seat seat) {
      if (match.moves() % 7 != 1) return;
      seeds.push_back(fmt::format("{}\n{{\"type\":\"update\",{}}}",
                                  test::snapshot_line(match, seat),
                                  test::prompting_fields(match, seat, "", 2)));
    });
  }
  return seeds;
}

std::vector<std::string> trid_position_seeds() {
  std::vector<std::string> seeds = {"start"};
  for (const Moment& moment : moments()) {
    if (moment.rules->name == "trid")
      seeds.push_back(moment.game->part<Summary>()->summary().front().second);
  }
  return seeds;
}

std::vector<std::string> mahjong_position_seeds() {
  return {std::string(kLivelyDeal),
          "round S4 scores 31000 24000 25000 20000 hands 123m456p789s1122z 19m - - | draws 7z",
          "round S3 scores 35000 -100 70100 hands 19m - 4444z replacements 1p0s dora 1z2z ura 3z"};
}

std::vector<std::string> carcassonne_position_seeds() {
  return {"U 0 2 R0 1 3 builder, U 0 1 R0 1 3 big, Eg -1 0 R0 0 3 abbot, C discarded, scores 4 7",
          "G 1 0 R90 1 3; B -1 0 R0 0 2\nwine 2 0\nturn 1"};
}

std::vector<std::string> study_seeds() {
  std::vector<std::string> seeds;
  for (char number = 0; const Rules* rules : all_games()) {
    if (rules->name == "trid")
      seeds.push_back(number +
                      std::string("ab4N|a {first} move\nbb5B\nbc5B|(or this)\nac4N\ncNc3W"));
    if (rules->name == "carcassonne")
      seeds.push_back(
          number +
          std::string("adraw E\nbplace 1 0 R270|closes it\ncmeeple 2\ncend_turn\nadraw U"));
    ++number;
  }
  return seeds;
}

std::vector<std::string> hand_seeds() {
  return {"123m456p789s11222z",
          "234m r5p 67P 5sr 46s 東東 (789s)",
          "m345p40677s678,m34-0",
          "m123p456z11*,s5550,z777=7",
          "19m19p19s ESWNPFC+1m",
          "🀇🀈🀉🀐🀑🀒🀙🀚🀛🀄🀄[5555h]",
          "“１１２２３３ｍ４４５５ｐ６６７ｓ”"};
}

std::vector<std::string> action_seeds() {
  std::vector<std::string> seeds;
  for (char number = 0; const Moment& moment : moments())
    seeds.push_back(number++ + moment.game->legal_actions(moment.seat).back());
  seeds.push_back('\0' + std::string("Nb3W"));
  return seeds;
}

/// The first two are the examples of RFC 6455 and RFC 7692, and the third has a ping between its
/// fragments.
std::vector<std::string> websocket_seeds() {
  using std::string_literals::operator""s;
  return {"\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"s,
          "\xc1\x87\0\0\0\0\xf2\x48\xcd\xc9\xc9\x07\x00"s,
          "\x01\x81\0\0\0\0x\x89\x80\0\0\0\0\x80\xfe\0\x7e\0\0\0\0"s + std::string(126, 'y')};
}

std::vector<std::string> line_seeds() {
  return {"DRAW_CARD",
          R"(MSG USER "an \"otter\"" hello)",
          R"({"@action":"MSG","properties":{"text":"“hi”"}})",
          R"({“@action”: “ACT”, “properties”: {“action”: “discard 5m”}})",
          R"({"@action":"PLACE_MEEPLE","properties":{"position":1,"figure":"big"}})",
          R"({"@action":"PLAY_CARD","properties":{"entry":[{"key":"x","value":-1},
              {"key":"y","value":0.0}],"entry":{"key":"rotation","value":"R90"}}})"};
}

}  // namespace parlor::fuzz
