#include "base/encoding.h"

#include "base/crypto.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

std::string decoded_as(std::string_view bytes, std::string_view encoding = {}) {
  const auto text = decode_text(bytes, encoding);
  return text ? *text : refusal_of(text);
}

TEST(Encoding, IsTheOneThatIsNamed) {
  EXPECT_EQ(decoded_as("Ji\xF8\xED\r\n", "windows-1250"), "Jiří\n");
  EXPECT_EQ(decoded_as("Ji\xF8\xED", "Windows-1252"), "Jiøí");
  EXPECT_EQ(decoded_as(std::string("a\0\x59\x01", 4), "UTF-16LE"), "ař");
  // This converter holds each letter back until it has seen the next.
  EXPECT_EQ(decoded_as("Lan", "windows-1258"), "Lan");
  EXPECT_EQ(decoded_as(std::string(5000, '\xE9'), "ISO-8859-1").size(), 10'000U);
}

TEST(Encoding, ShiftJisIsThatOfWindows) {
  for (const char* name : {"Shift_JIS", "shift-jis", "Windows-31J"})
    EXPECT_EQ(decoded_as("\xFB\xFC\x8B\xB4\x87\x40\\~", name), "髙橋①\\~") << name;
}

TEST(Encoding, AByteOrderMarkGoesBeforeTheName) {
  EXPECT_EQ(decoded_as("\uFEFFř", "windows-1252"), "ř");
  EXPECT_EQ(decoded_as("\xFF\xFE\x59\x01", "Shift_JIS"), "ř");
  EXPECT_EQ(decoded_as("\xFE\xFF\x01\x59"), "ř");
}

TEST(Encoding, NothingIsGuessedAndARefusalNamesTheLine) {
  for (const std::string_view fault :
       {"\xE9 ", "\xC5", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decoded_as("ř\r\nb\rc" + std::string(fault)),
              "malformed: line 3: this is not UTF-8 text");
  }
  EXPECT_THAT(decoded_as(std::string("a\0b\0", 4)), HasSubstr("line 1: this is not UTF-8"));
  EXPECT_THAT(decoded_as("a\n\x81", "windows-1252"), HasSubstr("line 2: this is not windows-1252"));
  EXPECT_THAT(decoded_as("\xFF\xFE\x59"), HasSubstr("not UTF-16LE text, though"));
  EXPECT_EQ(decode_text("\xE9").error().reason, kWrongEncoding);
}

TEST(Encoding, Utf8IsCheckedAtEveryOffset) {
  for (std::size_t offset = 0; offset < 20; ++offset) {
    const std::string before(offset, 'a');
    EXPECT_EQ(decoded_as(before + "髙 and more text"), before + "髙 and more text");
    EXPECT_THAT(decoded_as(before + "\xE9 and more text"), HasSubstr("this is not UTF-8"));
  }
}

TEST(Base64, NeedsItsPaddingAndSkipsSpaces) {
  EXPECT_EQ(from_base64("Zm9v YmFy\n"), "foobar");
  EXPECT_EQ(from_base64("Zm9vYmE="), "fooba");
  EXPECT_EQ(from_base64("+/8="), "\xFB\xFF");
  EXPECT_EQ(from_base64("Zg=="), "f");
  for (const char* wrong : {"Zg", "Zg=", "Zh==", "Z===", "Zm9v=", "Zg==Zg==", "Zm9-"})
    EXPECT_EQ(from_base64(wrong), std::nullopt) << wrong;
}

TEST(Encoding, AnUnknownNameIsRefused) {
  for (const char* name : {"klingon", "UTF-8//IGNORE", " "})
    EXPECT_THAT(refusal_of(check_encoding(name)), HasSubstr("there is no encoding")) << name;
}

}  // namespace
}  // namespace parlor::test
