#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/command.h"
#include "base/text.h"
#include "games/mahjong/view/score_tool.h"

namespace parlor::cli {
namespace {

struct ScoreFlags {
  /// Its words, so that it may be given with quotes or without.
  std::vector<std::string> hand;
  mahjong::TypedWin win;
  std::vector<std::string> options;
  mahjong::TypedTable table;
  bool json = false;
};

std::string_view wind_name(mahjong::Kind wind) {
  constexpr std::array<std::string_view, 4> kNames = {"East", "South", "West", "North"};
  return kNames.at(wind - mahjong::kEast);
}

void print_value(const mahjong::Value& value, const mahjong::Appraisal& bill,
                 const mahjong::Winds& winds, int honba) {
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
  fmt::print("Scored for {}{} in the {} round\n", wind_name(winds.seat),
             winds.seat == mahjong::kEast ? ", the dealer," : "", wind_name(winds.round));
  fmt::print("{}: {} points\n", size_of(value), bill.points);
  for (const auto& [payer, amount] : bill.payments) {
    fmt::print("{} pays {}{}\n",
               payer == "non_dealer" ? "Each non-dealer" : fmt::format("The {}", payer), amount,
               honba > 0 ? fmt::format(", with {} honba", honba) : "");
  }
}

Exit score_hand(ScoreFlags flags) {
  for (const std::string& option : flags.options) set_option(flags.table.options, option);
  const auto rules = flags.table.ruleset();
  if (!rules) return report("", rules.error());
  flags.win.hand = fmt::format("{}", fmt::join(flags.hand, " "));
  const auto win = read_win(flags.win, *rules);
  if (!win) return report("", win.error());

  const mahjong::Appraisal appraisal = appraise(*win, flags.table.honba, *rules);
  const mahjong::Winds winds{win->seat_wind, win->round_wind};
  if (flags.json)
    fmt::print("{{{}{}}}\n", appraisal_members(appraisal),
               appraisal.value ? ',' + wind_members(winds) : "");
  if (!appraisal.value) {
    return report(
        "", {Code::kIllegalAction,
             appraisal.complete ? "no win: the hand is complete, but has no yaku; dora are none"
                                : "no win: the hand is incomplete"});
  }
  if (!flags.json) print_value(*appraisal.value, appraisal, winds, flags.table.honba);
  return Exit::kDone;
}

}  // namespace

Command mahjong_score_command() {
  const auto flags = std::make_shared<ScoreFlags>();
  mahjong::TypedWin& win = flags->win;
  return {
      "mahjong score",
      "Print a winning hand's yaku, its fu item by item, and who pays what",
      "parlor mahjong score 234m067p23789s11z --win 4s --riichi --seat S --dora 1s",
      {{"HAND", &flags->hand, "The concealed tiles, without the winning one", true},
       {"--win", &win.tile, "The winning tile; without this, the last of a whole hand", false,
        "TILE"},
       {"--tsumo", &win.tsumo, "Self-drawn; otherwise won on a discard"},
       {"--seat", &win.seat, "The winner's wind; E, the dealer's, unless --chiihou or --renhou",
        false, "E|S|W|N"},
       {"--round", &win.round, "The round's wind", false, "E|S|W|N"},
       {"--riichi", &win.riichi, "In riichi"},
       {"--double-riichi", &win.double_riichi, "In riichi since the first turn"},
       {"--ippatsu", &win.ippatsu, "Within a turn of the riichi"},
       {"--haitei", &win.haitei, "On the last draw"},
       {"--houtei", &win.houtei, "On the last discard"},
       {"--rinshan", &win.rinshan, "On a replacement tile"},
       {"--chankan", &win.chankan, "By robbing a kan"},
       {"--tenhou", &win.tenhou, "On the dealer's first draw"},
       {"--chiihou", &win.chiihou, "On another player's first draw"},
       {"--renhou", &win.renhou,
        "On a discard before the first draw; it counts with --option renhou"},
       {"--honba", &flags->table.honba, "Repeat counters", false, "N"},
       {"--chi", &win.chi, "A called run; like the next six, it may be repeated", false, "TILES"},
       {"--pon", &win.pon, "A called triplet", false, "TILES"},
       {"--kan", &win.kan, "An open kan", false, "TILES"},
       {"--ankan", &win.ankan, "A concealed kan", false, "TILES"},
       {"--dora", &win.indicators, "A dora indicator", false, "TILE"},
       {"--ura", &win.ura, "An ura indicator, which counts in riichi", false, "TILE"},
       {"--option", &flags->options, "A rule, such as preset=ema or double_yakuman=true", false,
        "NAME=VALUE"},
       {"--three-players", &flags->table.three_players, "At a table of three"},
       {"--kita", &win.kita, "Norths set aside there", false, "N"},
       {"--json", &flags->json, "Print one JSON object"}},
      [flags] { return score_hand(*flags); }};
}

}  // namespace parlor::cli
