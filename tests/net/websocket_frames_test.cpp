#include "net/websocket_frames.h"

#include <gmock/gmock.h>

namespace parlor::net::websocket {
namespace {

using ::testing::ElementsAre;
using std::string_literals::operator""s;

constexpr std::size_t kLargest = 70'000;

/// A client's frame whose first byte is given, with a mask that changes nothing.
std::string client_frame(unsigned char first, std::string_view payload) {
  std::string frame;
  append_frame(frame, Opcode::kText, payload);
  frame[0] = static_cast<char>(first);
  frame[1] = static_cast<char>(frame[1] | 0x80);
  return frame.insert(frame.size() - payload.size(), 4, '\0');
}

/// Each message as its opcode and its payload, and then the error, if there is one.
std::vector<std::string> read_all(std::string_view bytes, bool may_be_compressed = true) {
  MessageReader reader(kLargest, may_be_compressed);
  reader.add(bytes);
  std::vector<std::string> read;
  while (const auto message = reader.next())
    read.push_back(std::to_string(static_cast<int>(message->opcode)) + ' ' + message->payload);
  if (const auto error = reader.error()) read.push_back(std::to_string(static_cast<int>(*error)));
  return read;
}

TEST(WebSocketFrames, TheExamplesOfTheStandardsAreRead) {
  EXPECT_THAT(read_all("\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"), ElementsAre("1 Hello"));
  for (const std::string& hello :
       {"\xf2\x48\xcd\xc9\xc9\x07\x00"s, "\xf3\x48\xcd\xc9\xc9\x07\x00\x00"s,
        "\x00\x05\x00\xfa\xff\x48\x65\x6c\x6c\x6f\x00"s})
    EXPECT_THAT(read_all(client_frame(0xc1, hello)), ElementsAre("1 Hello"));
  EXPECT_EQ(compress("Hello"), "\xf2\x48\xcd\xc9\xc9\x07\x00"s);
}

TEST(WebSocketFrames, EachFormOfLengthIsReadPlainAndCompressed) {
  for (const std::size_t length : {0, 125, 126, 65'535, 65'536, 70'000}) {
    const std::string text(length, 'x');
    EXPECT_THAT(read_all(client_frame(0x81, text) + client_frame(0xc1, compress(text))),
                ElementsAre("1 " + text, "1 " + text));
  }
}

TEST(WebSocketFrames, FragmentsAreJoinedAroundAPingAndWithinACharacter) {
  EXPECT_THAT(read_all(client_frame(0x01, "a\xc3") + client_frame(0x89, "ping") +
                       client_frame(0x80, "\xa4") + client_frame(0x82, "\xff")),
              ElementsAre("9 ping", "1 aä", "2 \xff"));
}

TEST(WebSocketFrames, ALongMessageIsRefusedBeforeItHasArrived) {
  const std::string half(kLargest / 2, 'x');
  for (const std::string& bytes :
       {client_frame(0x81, half + half + 'x').substr(0, 10), "\x81\xff" + std::string(8, '\xff'),
        client_frame(0x01, half) + client_frame(0x00, half) + client_frame(0x80, "x"),
        client_frame(0xc1, compress(half + half + 'x')),
        client_frame(0xc1, compress(std::string(1'000'000, 'x')))})
    EXPECT_THAT(read_all(bytes), ElementsAre("1009"));
}

TEST(WebSocketFrames, ABreachOfTheProtocolEndsTheReading) {
  const std::string good = client_frame(0x81, "good");
  for (const std::string& bad :
       {"\x81\x01x"s, client_frame(0xa1, ""), client_frame(0x83, ""), client_frame(0x8b, ""),
        client_frame(0x80, ""), client_frame(0x01, "") + client_frame(0x81, ""),
        client_frame(0x09, ""), client_frame(0x89, std::string(126, 'x')), client_frame(0xc9, ""),
        client_frame(0x01, "") + client_frame(0xc0, "")})
    EXPECT_THAT(read_all((good + bad).append(good)), ElementsAre("1 good", "1002"));
  EXPECT_THAT(read_all(client_frame(0xc1, compress("x")), false), ElementsAre("1002"));
  EXPECT_THAT(read_all(client_frame(0x81, "\xff") + good), ElementsAre("1007"));
  EXPECT_THAT(read_all(client_frame(0xc1, "\xff\xff") + good), ElementsAre("1007"));
}

}  // namespace
}  // namespace parlor::net::websocket
