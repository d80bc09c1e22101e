#include "games/mahjong/rules/value.h"

#include <fmt/format.h>

#include "games/mahjong/formats/typed_win.h"
#include "games/mahjong/rules/payment.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

using mahjong::TypedWin;

std::optional<mahjong::Value> score_typed(TypedWin typed, const Options& options = {},
                                          std::size_t seats = 4) {
  if (typed.seat.empty() && !typed.tenhou) typed.seat = "S";
  const auto rules = must(mahjong::ruleset_of(seats, options));
  return value_of(must(read_win(typed, rules)), rules);
}

std::string worth(const TypedWin& typed, const Options& options = {}, std::size_t seats = 4) {
  const auto value = score_typed(typed, options, seats);
  return value ? yaku_list(*value) + "; " + size_of(*value) : "no win";
}

std::vector<std::string> fu_of(const TypedWin& typed) {
  std::vector<std::string> items;
  const mahjong::Value value = score_typed(typed).value();
  for (const auto& item : value.fu_items)
    items.push_back(fmt::format("{} {}", item.fu, name_of(item)));
  return items;
}

TEST(Yaku, OfTheMoment) {
  const std::string hand = "123m789p11s24567s";
  EXPECT_EQ(worth({hand, "3s"}), "no win");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .tsumo = true}), "menzen tsumo 1; 1 han 30 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .riichi = true, .ippatsu = true}),
            "riichi 1, ippatsu 1; 2 han 40 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .double_riichi = true}),
            "double riichi 2; 2 han 40 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .haitei = true}),
            "menzen tsumo 1, haitei 1; 2 han 30 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .houtei = true}), "houtei 1; 1 han 40 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .chankan = true}), "chankan 1; 1 han 40 fu");
  EXPECT_EQ(worth({.hand = "123m11s24567s", .win = "3s", .kan = {"9p"}, .rinshan = true}),
            "rinshan 1; 1 han 40 fu");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .tenhou = true}), "tenhou; yakuman");
  EXPECT_EQ(worth({.hand = hand, .win = "3s", .chiihou = true}), "chiihou; yakuman");
}

TEST(Yaku, RenhouIsAManganWhereTheRulesHaveItAndJoinsWithNothing) {
  const TypedWin plain{.hand = "123m789p11s24567s", .win = "3s", .dora = {"9s"}, .renhou = true};
  EXPECT_EQ(worth(plain), "no win");
  EXPECT_EQ(worth(plain, {{"preset", "ema"}}), "renhou 5; 5 han, mangan");
  EXPECT_EQ(worth({.hand = "1112234567899m", .win = "5m", .renhou = true}, {{"renhou", true}}),
            "no win");
  EXPECT_EQ(worth({.hand = "1113334567899m", .win = "9m", .renhou = true}, {{"renhou", true}}),
            "chinitsu 6; 6 han 50 fu, haneman");
}

TEST(Yaku, OfRunsLoseAHanOrAllWhenOpen) {
  EXPECT_EQ(worth({"234m567p3445699s", "2s"}), "pinfu 1; 1 han 30 fu");
  EXPECT_EQ(worth({"567p3445699s (234m)", "2s"}), "no win");
  EXPECT_EQ(worth({"223344m789p1s111z", "1s"}), "iipeikou 1, bakaze east 1; 2 han 40 fu");
  EXPECT_EQ(worth({"223344m667788p1s", "1s"}), "ryanpeikou 3; 3 han 40 fu");
  EXPECT_EQ(worth({"222233334444m1s", "1s"}), "ryanpeikou 3; 3 han 40 fu");
  EXPECT_EQ(worth({"123456789m234p1s", "1s"}), "ittsu 2; 2 han 40 fu");
  EXPECT_EQ(worth({"456789m234p1s (123m)", "1s"}), "ittsu 1; 1 han 30 fu");
  EXPECT_EQ(worth({"345789m345p3459s", "9s"}), "sanshoku doujun 2; 2 han 40 fu");
  EXPECT_EQ(worth({"345789m345p9s (345s)", "9s"}), "sanshoku doujun 1; 1 han 30 fu");
  EXPECT_EQ(worth({"123789m123p999s3z", "3z"}), "chanta 2; 2 han 40 fu");
  EXPECT_EQ(worth({"789m123p9991s (123m)", "1s"}), "junchan 2; 2 han 30 fu");
}

TEST(Yaku, OfTripletsAndKans) {
  EXPECT_EQ(worth({"222m222p56799s (222s)", "", "S"}), "sanshoku doukou 2; 2 han 40 fu");
  EXPECT_EQ(worth({.hand = "567s9s", .win = "9s", .kan = {"2m", "3p", "1s"}}),
            "sankantsu 2; 2 han 60 fu");
  EXPECT_EQ(worth({"222m333p44499s77m", "7m"}), "toitoi 2, sanankou 2; 4 han 50 fu, mangan");
  EXPECT_EQ(worth({"111m99p33z (999s) (444z)", "3z"}),
            "toitoi 2, honroutou 2; 4 han 40 fu, mangan");
  EXPECT_EQ(worth({"123m456p5556667z", "7z"}),
            "haku 1, hatsu 1, shousangen 2; 4 han 50 fu, mangan");
  EXPECT_EQ(worth({.hand = "123m456p789s9m444z", .win = "9m", .seat = "N", .round = "N"}),
            "jikaze north 1, bakaze north 1; 2 han 40 fu");
}

TEST(Yaku, OfTheKinds) {
  EXPECT_EQ(worth({"234m567p2s (678s) (888m)", "2s"}), "tanyao 1; 1 han 30 fu");
  EXPECT_EQ(worth({"234m567p2s (678s) (888m)", "2s"}, {{"open_tanyao", false}}), "no win");
  EXPECT_EQ(worth({"1199m1199p11s334z", "4z"}), "chiitoitsu 2, honroutou 2; 4 han 25 fu");
  EXPECT_EQ(worth({"1111m2299p44s334z", "4z"}), "no win");
  EXPECT_EQ(worth({"123345m999m3z (678m)", "3z"}), "honitsu 2; 2 han 30 fu");
  EXPECT_EQ(worth({"1233459991m (678m)", "1m"}), "chinitsu 5; 5 han 30 fu, mangan");
}

TEST(Yakuman, EachIsSingleAndListsNothingElse) {
  const std::vector<std::pair<TypedWin, std::string>> hands = {
      {{"123m9p555666777z", "9p"}, "daisangen"},
      {{.hand = "222m333p44499s77m", .win = "7m", .tsumo = true}, "suuankou"},
      {{"222777m333p4449s", "9s"}, "suuankou tanki"},
      {{"1112225556z (777z)", "6z"}, "tsuuiisou"},
      {{"2233446668s (666z)", "8s"}, "ryuuiisou"},
      {{"111999m111p9s (111s)", "9s"}, "chinroutou"},
      {{"1112245678999p", "3p"}, "chuuren poutou"},
      {{"1112345678999p", "5p"}, "junsei chuuren poutou"},
      {{"119m19p19s123456z", "7z"}, "kokushi musou"},
      {{"19m19p19s1234567z", "7z"}, "kokushi musou juusanmen"},
      {{"9m111222333z (444z)", "9m"}, "daisuushii"},
      {{"123m1112223334z", "4z"}, "shousuushii"},
      {{.hand = "9s", .win = "9s", .kan = {"2m", "3p", "1s"}, .ankan = {"7z"}}, "suukantsu"},
  };
  for (auto [hand, name] : hands) {
    hand.dora = {"8s"};
    EXPECT_EQ(worth(hand), name + "; yakuman");
    const bool doubles = name == "suuankou tanki" || name == "junsei chuuren poutou" ||
                         name == "kokushi musou juusanmen" || name == "daisuushii";
    EXPECT_EQ(score_typed(hand, {{"double_yakuman", true}})->base, doubles ? 16000 : 8000) << name;
  }
  EXPECT_EQ(worth({"2233446668s (234s)", "8s"}), "ryuuiisou; yakuman");
}

TEST(Yakuman, DifferentOnesAddUpUnlessTheRulesSayNot) {
  const TypedWin hand{"1112223334445z", "5z"};
  EXPECT_EQ(worth(hand), "suuankou tanki, tsuuiisou, daisuushii; 3 yakuman");
  EXPECT_EQ(score_typed(hand, {{"double_yakuman", true}})->yakuman, 5);
  EXPECT_EQ(score_typed(hand, {{"preset", "ema"}})->base, 8000);
}

TEST(Yakuman, ThirteenHanCountAsOneOrAsSanbaiman) {
  TypedWin hand{.hand = "2233445566778m", .win = "8m", .dora = {"1m"}, .riichi = true};
  EXPECT_EQ(worth(hand),
            "riichi 1, pinfu 1, tanyao 1, ryanpeikou 3, chinitsu 6, dora 2; 14 han 30 fu, yakuman");
  EXPECT_EQ(score_typed(hand, {{"preset", "m-league"}})->base, 6000);
  hand.dora = hand.ura = {"1m2m3m4m5m"};
  EXPECT_EQ(score_typed(hand)->base, 8000);
}

TEST(Dora, FollowTheirIndicatorRoundEachGroupAndUraCountOnlyInRiichi) {
  TypedWin hand{
      .hand = "123m406p789s1z555z", .win = "1z", .dora = {"9m", "4z", "7z"}, .ura = {"8s"}};
  EXPECT_EQ(worth(hand), "haku 1, dora 6, aka dora 1; 8 han 50 fu, baiman");
  hand.riichi = true;
  EXPECT_THAT(worth(hand), HasSubstr("ura dora 1; 10 han"));
}

TEST(TypedWins, AKanOfFivesHoldsTheRedOneAndMajiangsStarIsRiichi) {
  EXPECT_THAT(worth({.hand = "234m678p2388s", .win = "4s", .ankan = {"5m"}}),
              HasSubstr("aka dora 1"));
  EXPECT_THAT(worth({"m234p567s23789z11*", "4s"}), HasSubstr("riichi 1"));
}

TEST(Dora, WithThreePlayersOneManPointsAtNineAndWestAtTheNorthsSetAside) {
  EXPECT_EQ(
      worth({.hand = "999m456p789s1s555z", .win = "1s", .dora = {"1m", "3z"}, .kita = 2}, {}, 3),
      "haku 1, dora 5, kita 2; 8 han 50 fu, baiman");
}

TEST(Fu, AreListedItemByItem) {
  EXPECT_THAT(fu_of({.hand = "12m77z",
                     .win = "3m",
                     .pon = {"5z"},
                     .kan = {"2p"},
                     .ankan = {"9s"},
                     .tsumo = true}),
              ElementsAre("20 base", "2 self-draw", "4 open triplet of 5z", "8 open kan of 2p",
                          "32 concealed kan of 9s", "2 value pair of 7z", "2 edge wait"));
  EXPECT_THAT(fu_of({.hand = "234m567p3445699s", .win = "2s", .tsumo = true}),
              ElementsAre("20 base"));
  EXPECT_THAT(fu_of({"567p3445688s (234m)", "2s"}),
              ElementsAre("20 base", "10 open hand without fu"));
}

TEST(Fu, ADoubleWindPairIsFourOrTwo) {
  const TypedWin hand{.hand = "123m456p999s23s11z", .win = "4s", .seat = "E", .riichi = true};
  EXPECT_EQ(score_typed(hand)->fu, 50);
  EXPECT_EQ(score_typed(hand, {{"double_wind_fu", 2}})->fu, 40);
}

TEST(Payment, FourHanThirtyFuIsRoundedToManganOnlyByOption) {
  const TypedWin hand{.hand = "234m567p3445688s", .win = "2s", .dora = {"7s"}};
  EXPECT_EQ(score_typed(hand)->base, 1920);
  EXPECT_EQ(score_typed(hand, {{"preset", "ema"}})->base, 2000);
  EXPECT_EQ(score_typed(hand, {{"preset", "ema-2016"}})->base, 1920);
}

TEST(Payment, EachShareIsRoundedUpAndCarriesItsHonba) {
  const auto four = must(mahjong::ruleset_of(4, {}));
  EXPECT_THAT(payments_for(240, {1, 0}, 2, four), ElementsAre(-700, 1700, -500, -500));
  EXPECT_THAT(payments_for(240, {0, 0, 3}, 2, four), ElementsAre(2100, 0, 0, -2100));
  const auto three = must(mahjong::ruleset_of(3, {}));
  EXPECT_THAT(payments_for(2000, {1, 0}, 1, three), ElementsAre(-4100, 6200, -2100, 0));
  EXPECT_THAT(payments_for(2000, {1, 0, 2}, 1, three), ElementsAre(0, 8200, -8200, 0));
}

TEST(Payment, TheLiablePlayerPaysAllOfATsumoOrHalfOfARonAndTheHonba) {
  const auto rules = must(mahjong::ruleset_of(4, {}));
  EXPECT_THAT(payments_for(8000, {1, 0, std::nullopt, 2}, 1, rules),
              ElementsAre(0, 32300, -32300, 0));
  EXPECT_THAT(payments_for(8000, {1, 0, 3, 2}, 1, rules), ElementsAre(0, 32300, -16300, -16000));
}

}  // namespace
}  // namespace parlor::test
