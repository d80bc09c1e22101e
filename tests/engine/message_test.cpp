#include "base/message.h"

#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(Messages, KeepTheirPatternAndFillItInOrder) {
  const Message message = tr("{title} takes {count} seats", "Bids", std::size_t{6});
  EXPECT_EQ(message.english(), "Bids takes 6 seats");
  EXPECT_EQ(message.pattern(), "{title} takes {count} seats");
  EXPECT_THAT(message.names(), ElementsAre("title", "count"));
  EXPECT_EQ(std::get<std::string>(message.values().at(0)), "Bids");
  EXPECT_EQ(std::get<std::int64_t>(message.values().at(1)), 6);
}

TEST(Messages, TakeOnlyIntegersAsNumbers) {
  EXPECT_EQ(tr("{letter}{flag}{share}", 'a', true, 0.5).english(), "atrue0.5");
}

TEST(Messages, HoldAnotherMessageWhole) {
  const Message message = tr("line {line}: {cause}", 3, tr("no tile {tile}", "8z"));
  EXPECT_EQ(fmt::format("{}.", message), "line 3: no tile 8z.");
  EXPECT_EQ(std::get<Message>(message.values().at(1)).pattern(), "no tile {tile}");
}

TEST(Messages, LeaveBracesInAValueAsText) {
  EXPECT_EQ(tr("{first} and {second}", "{second}", "{}").english(), "{second} and {}");
}

TEST(Messages, HaveNoPatternIfTheyArePlain) {
  const Message message = plain("port {} is {}", 80, "{taken}");
  EXPECT_EQ(message.english(), "port 80 is {taken}");
  EXPECT_EQ(message.pattern(), "");
  EXPECT_THAT(message.names(), IsEmpty());
  EXPECT_EQ(Message().english(), "");
}

TEST(Messages, ARewordedRefusalKeepsItsCodeAndReason) {
  const Refusal inner = illegal("blocked", plain("the way is blocked")).value();
  const Result<> outer = reword(inner, tr("move {number}: {cause}", 2, inner.message));
  EXPECT_EQ(refusal_of(outer), "illegal_action: move 2: the way is blocked");
  EXPECT_EQ(outer.error().reason, "blocked");
}

}  // namespace
}  // namespace parlor::test
