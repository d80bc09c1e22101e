#include "base/date.h"

#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(ParseDate, ReadsWhatHasOneReading) {
  const auto day_of = [](std::string_view text) {
    const auto date = parse_date(text);
    return date ? write_date(*date, '-') : "none";
  };
  for (const char* text :
       {"2023.10.14", "2023-10-14T12:00:00Z", "2023/10/14 9:00", "2023年10月14日", "14.10.2023",
        "14. 10. 2023", "10/14/2023, 1:00:00 PM", "14/10/2023", "Sat, 14 Oct 2023 12:00:00 GMT",
        "Sat Oct 14 2023 12:00:00", "October 14, 2023"})
    EXPECT_EQ(day_of(text), "2023-10-14") << text;
  EXPECT_EQ(day_of("5/5/2023"), "2023-05-05");
  for (const char* text : {"3/4/2023", "2023.02.30", "2023.??.??", "23.10.14", "2023.10.145", ""})
    EXPECT_EQ(day_of(text), "none") << text;
}

}  // namespace
}  // namespace parlor::test
