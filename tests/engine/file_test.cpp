#include "records/file.h"

#include <fmt/format.h>

#include "base/crypto.h"
#include "base/gzip.h"
#include "games/registry.h"
#include "records/leading_json.h"
#include "records/limits.h"
#include "support/checks.h"
#include "support/record_text.h"

namespace parlor::test {
namespace {

TEST(File, OfAnotherKindIsNamed) {
  using std::string_literals::operator""s;
  for (const auto& [bytes, kind] : std::vector<std::pair<std::string, std::string>>{
           {"PK\3\4\x14\0"s, "a zip archive"},
           {"%PDF-1.7\n1 0 obj", "a PDF document"},
           {"\x89PNG\r\n\x1A\n", "a PNG picture"},
           {"\xFF\xD8\xFF\xE0", "a JPEG picture"},
           {"{\\rtf1 1. b4N}", "an RTF document"},
           {gzip(std::string(257, '\0') + "ustar\0"s), "a tar archive"},
           {gzip(gzip("b4N")), "gzip twice"},
           {"<!DOCTYPE html>\n<title>404</title><h1>Not found</h1>", "a web page"},
           {"<HTML>" + repeat(40, "<br>"), "a web page"},
           {"", "it is empty"},
           {"\xEF\xBB\xBF\r\n", "it is empty"}}) {
    EXPECT_THAT(converted(bytes), HasSubstr(kind));
  }
}

TEST(File, BeyondALimitIsRefusedWithIt) {
  std::string tags;
  std::string options;
  for (std::size_t i = 0; i <= kMaxRecordTags; ++i) {
    tags += fmt::format("[T{} \"\"]\n", i);
    options += fmt::format("[Option \"o{}\"]\n", i);
  }
  for (const auto& [bytes, limit] : std::vector<std::pair<std::string, std::string>>{
           {tags, "too_large: line 201: the game has more than 200 tags"},
           {options, "more than 200 options"},
           {repeat(17, "[Contribution \"a\"]"), "more than 16 contributions"},
           {"[Game \"mahjong\"]" + repeat(50'001, " a"), "more than 50000 actions"},
           {std::string(kMaxRecordLineBytes + 1, 'a'), "line 1: the line is longer than 1 MiB"},
           {"a" + std::string(kMaxFileLines + 1, '\n'), "more than 4000000 lines"},
           {fmt::format(R"([Game "mahjong"] [Position "{}"])", repeat(1000, "|")),
            "more than 1000 hands"},
           {fmt::format(R"({{"players":2,"turns":[{}]}})", repeat(2001, "0,")),
            "\"turns\" has more than 2000 entries"},
           {fmt::format(R"({{"log":[{}]}})", repeat(1001, "0,")), "a list of 1 to 1000, not 1001"},
           {fmt::format(R"(<mjloggm><GO type="{}"/></mjloggm>)", repeat(5000, "1,")),
            "is longer than 8 KiB"}}) {
    EXPECT_THAT(converted(bytes), HasSubstr(limit));
  }
}

TEST(File, AJsonValueIsNotReadBeyondItsLimit) {
  const std::string padding(kMaxJsonValueBytes, ' ');
  EXPECT_THAT(read_leading_json("[" + padding + "]").excess.value().english(),
              HasSubstr("more than 16 MiB"));
  EXPECT_FALSE(read_leading_json("[]" + padding).error);
}

TEST(File, ReadingStopsAtTheFirstGameTooMany) {
  for (const std::string_view game : {"b4N *\n", "{\"type\":\"start_game\"}\n", "{\"turns\":[]}\n",
                                      "<mjloggm><GO type=\"169\"/></mjloggm>\n"}) {
    int games = 0;
    const auto count = [&games](const Record&, const Format*) { ++games; };
    EXPECT_EQ(refusal_of(read_at_most(2, repeat(2, game), all_games(), count)), "accepted");
    EXPECT_EQ(refusal_of(read_at_most(2, repeat(9, game), all_games(), count)),
              "too_large: this file has more than 2 games: split it");
    EXPECT_EQ(games, 4) << game;
  }
}

TEST(File, ANameInALogIsKeptWholeOrRefused) {
  const auto with_name = [](std::string_view name) {
    return converted(fmt::format(R"({{"type":"start_game","names":["{}","b","c","d"]}})", name));
  };
  for (const std::string& name : {std::string(R"(c\ufeff\u001a\r)"), repeat(5000, "d")}) {
    const std::string record = with_name(name);
    EXPECT_THAT(record, HasSubstr(fmt::format("[East \"{}\"]", name)));
    EXPECT_EQ(converted(record), record);
  }
  EXPECT_THAT(with_name(R"(a\u0000b)"), HasSubstr("the tag East would be"));
  EXPECT_THAT(with_name(repeat(kMaxForeignTagBytes + 1, "d")), HasSubstr("longer than 64 KiB"));
  EXPECT_THAT(converted(R"(<mjloggm><GO type="169"/><UN n0="Jos%E9"/></mjloggm>)"),
              HasSubstr("the tag East would be \"Jos\uFFFD\", which is not text"));
}

TEST(File, ACommitmentKeepsItsSecretEvenInAGameWithoutChance) {
  const std::string record =
      converted(fmt::format(R"([Secret "a"] [Commitment "{}"] b4N)", sha256_hex("a")));
  EXPECT_THAT(record, HasSubstr(R"([Secret "a"])"));
  EXPECT_EQ(converted(record), record);
}

TEST(File, AContributionMayBeADash) {
  EXPECT_THAT(converted(R"([Game "carcassonne"] "reshuffle a - b")"),
              HasSubstr(R"("reshuffle a - b")"));
}

}  // namespace
}  // namespace parlor::test
