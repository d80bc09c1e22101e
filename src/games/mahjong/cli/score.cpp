#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json_writer.h"
#include "cli/command.h"
#include "games/mahjong/view/score_tool.h"

namespace parlor::cli {
namespace {

struct ScoreFlags {
  /// The words of the hand, so that it may be given with or without quotes.
  std::vector<std::string> hand;
  std::vector<std::string> options;
  mahjong::ScoreQuestion question;
  bool json = false;
};

/// What `--json` prints. Only a win has the winds for which it was scored.
struct ScoredHand : mahjong::WinValue {
  json::Omittable<mahjong::Wind> seat;
  json::Omittable<mahjong::Wind> round;
};
BOOST_DESCRIBE_STRUCT(ScoredHand, (mahjong::WinValue), (seat, round))

std::string_view wind_name(mahjong::Kind wind) {
  constexpr std::array<std::string_view, 4> kNames = {"East", "South", "West", "North"};
  return kNames.at(wind - mahjong::kEast);
}

void print_value(const mahjong::Value& value, const mahjong::WinValue& scored,
                 const mahjong::Win& win, int honba) {
  fmt::print("Yaku\n");
  for (const auto& [yaku, han] : value.items) {
    const std::string worth = value.yakuman == 0
                                  ? fmt::format("{:>2} han", han)
                                  : fmt::format("{:>2} yakuman", han / mahjong::kYakumanHan);
    fmt::print("  {}  {} ({})\n", worth, info_of(yaku).name, info_of(yaku).meaning);
  }
  int sum = 0;
  if (!value.fu_items.empty()) fmt::print("Fu\n");
  for (const auto& item : value.fu_items) {
    fmt::print("  {:>2} fu   {}\n", item.fu, name_of(item));
    sum += item.fu;
  }
  if (sum != value.fu) fmt::print("  {:>2} fu   in all, rounded up to {}\n", sum, value.fu);
  fmt::print("Scored for {}{} in the {} round\n", wind_name(win.seat_wind),
             win.seat_wind == mahjong::kEast ? ", the dealer," : "", wind_name(win.round_wind));
  fmt::print("{}: {} points\n", size_of(value), scored.points.value());
  const mahjong::WinPayments& payments = scored.payments.value();
  const std::string with_honba = honba > 0 ? fmt::format(", with {} honba", honba) : "";
  for (const auto& [payer, amount] :
       {std::pair("The discarder", payments.discarder), std::pair("The dealer", payments.dealer),
        std::pair("Each non-dealer", payments.non_dealer)}) {
    if (amount) fmt::print("{} pays {}{}\n", payer, *amount, with_honba);
  }
}

Exit score_hand(ScoreFlags flags) {
  mahjong::ScoreQuestion& question = flags.question;
  question.flag_prefix = "--";
  question.hand = fmt::format("{}", fmt::join(flags.hand, " "));
  for (const std::string& option : flags.options) set_option(question.options.values, option);
  const auto rules = question.ruleset();
  if (!rules) return report("", rules.error());
  const auto win = read_win(question, *rules);
  if (!win) return report("", win.error());

  ScoredHand scored{win_value_of(*win, question.honba, *rules)};
  if (scored.win) {
    scored.seat = mahjong::wind_named_by(win->seat_wind);
    scored.round = mahjong::wind_named_by(win->round_wind);
  }
  if (flags.json) fmt::print("{}\n", json::to_string(scored));
  if (!scored.win) {
    return report("", {Code::kIllegalAction,
                       is_complete(win->concealed)
                           ? plain("no win: the hand is complete, but has no yaku; dora are none")
                           : plain("no win: the hand is incomplete")});
  }
  if (!flags.json) print_value(value_of(*win, *rules).value(), scored, *win, question.honba);
  return Exit::kDone;
}

}  // namespace

Command mahjong_score_command() {
  const auto flags = std::make_shared<ScoreFlags>();
  mahjong::ScoreQuestion& question = flags->question;
  return {"mahjong score",
          "Print a winning hand's yaku, its fu item by item, and who pays what",
          "parlor mahjong score 234m067p23789s11z --win 4s --riichi --seat S --dora 1s",
          {{"HAND", &flags->hand, "The concealed tiles, without the winning one", true},
           {"--win", &question.win, "The winning tile; without this, the last of a whole hand",
            false, "TILE"},
           {"--tsumo", &question.tsumo, "Self-drawn; otherwise won on a discard"},
           {"--seat", &question.seat,
            "The winner's wind; E, the dealer's, unless --chiihou or --renhou", false, "E|S|W|N"},
           {"--round", &question.round, "The round's wind", false, "E|S|W|N"},
           {"--riichi", &question.riichi, "In riichi"},
           {"--double-riichi", &question.double_riichi, "In riichi since the first turn"},
           {"--ippatsu", &question.ippatsu, "Within a turn of the riichi"},
           {"--haitei", &question.haitei, "On the last draw"},
           {"--houtei", &question.houtei, "On the last discard"},
           {"--rinshan", &question.rinshan, "On a replacement tile"},
           {"--chankan", &question.chankan, "By robbing a kan"},
           {"--tenhou", &question.tenhou, "On the dealer's first draw"},
           {"--chiihou", &question.chiihou, "On another player's first draw"},
           {"--renhou", &question.renhou,
            "On a discard before the first draw; it counts with --option renhou"},
           {"--honba", &question.honba, "Repeat counters", false, "N"},
           {"--chi", &question.chi, "A called run; like the next six, it may be repeated", false,
            "TILES"},
           {"--pon", &question.pon, "A called triplet", false, "TILES"},
           {"--kan", &question.kan, "An open kan", false, "TILES"},
           {"--ankan", &question.ankan, "A concealed kan", false, "TILES"},
           {"--dora", &question.dora, "A dora indicator", false, "TILE"},
           {"--ura", &question.ura, "An ura indicator, which counts in riichi", false, "TILE"},
           {"--option", &flags->options, "A rule, such as preset=ema or double_yakuman=true", false,
            "NAME=VALUE"},
           {"--three-players", &question.three_players, "At a table of three"},
           {"--kita", &question.kita, "Norths set aside there", false, "N"},
           {"--json", &flags->json, "Print one JSON object"}},
          [flags] { return score_hand(*flags); }};
}

}  // namespace parlor::cli
