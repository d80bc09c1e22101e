#include "base/text.h"
#include "server/mail/address.h"
#include "server/mail/mime.h"
#include "support/clubhouse.h"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::SizeIs;
using ::testing::StartsWith;

constexpr const char* kOttersPassword = "under the bridge";

/// A club that sends mail, and the account `otter` with a confirmed address.
class Mail : public ::testing::Test {
 protected:
  Mail() {
    open();
    otter = account("otter");
    must(propose(otter, "otter@example.org"));
    must(confirm(next_code()));
  }

  [[nodiscard]] PostOffice& office() const { return house.app->post_office(); }

  void open() {
    office().open(
        [this](const Email& email, Delivery& /*delivery*/) {
          ++attempts;
          if (meanwhile) std::exchange(meanwhile, {})();
          if (answer) sent.push_back(email);
          return answer;
        },
        "https://club.example");
  }

  void restart() {
    house.restart();
    open();
  }

  Player account(std::string_view name) {
    return must(house.wait<Welcome>([&](const auto& reply) {
             house.app->players().add_account(name, kOttersPassword, nullptr, reply);
           }))
        .player;
  }

  Result<> propose(const Player& player, std::string_view address) {
    return house.wait([&](const auto& reply) {
      office().propose_address(player, address, kOttersPassword, reply);
    });
  }

  Result<std::string> confirm(const std::string& code) {
    return house.wait<std::string>(
        [&](const auto& reply) { office().confirm_address(code, reply); });
  }

  Result<Welcome> redeem(const std::string& code) {
    return house.wait<Welcome>(
        [&](const auto& reply) { office().redeem_reset(code, "over the weir", "", reply); });
  }

  /// What a server sends that sleeps through all but the last second of this time.
  std::vector<Email> mail_after(Millis time) {
    for (const Millis step : {Millis{0}, time - kSecond, kSecond}) {
      house.loop.pass(step);
      house.settle();
    }
    return std::exchange(sent, {});
  }

  static std::string code_in(const Email& email) {
    const std::string_view rest = std::string_view(email.body).substr(email.body.rfind('#') + 1);
    return std::string(rest.substr(0, rest.find('\n')));
  }
  std::string next_code() { return code_in(mail_after(kSecond).at(0)); }

  /// Otter is White, and so to move.
  std::string game_against(std::string_view opponent, std::optional<ClockSetting> clock = {}) {
    TableRequest order{"trid", {"me", "open"}};
    order.clock = clock;
    const std::string id = create(otter, order);
    rival = house.guest(opponent);
    must(house.submit(id, {entry::Join(), rival}));
    return id;
  }

  std::string create(const Player& host, const TableRequest& order) {
    return must(house.wait<State>(
                    [&](const auto& reply) { house.app->tables().create(host, order, reply); }))
        .id;
  }

  Clubhouse house;
  Player otter;
  Player rival;
  Result<> answer;
  /// What happens while the courier has the next letter.
  Task meanwhile;
  int attempts = 0;
  std::vector<Email> sent;
};

TEST_F(Mail, OneNoticeListsEveryGameThatWaitsAndNoTurnIsNoticedTwice) {
  const std::string first = game_against("heron");
  EXPECT_THAT(mail_after(9 * kMinute), IsEmpty());
  const std::string second = game_against("newt");
  const auto letters = mail_after(2 * kMinute);
  ASSERT_THAT(letters, SizeIs(1));
  EXPECT_EQ(letters[0].subject, "2 games wait for you");
  EXPECT_THAT(letters[0].body,
              AllOf(HasSubstr("against the guest heron\nhttps://club.example/t/" + first),
                    HasSubstr("against the guest newt\nhttps://club.example/t/" + second)));
  restart();
  EXPECT_THAT(mail_after(30 * kDay), IsEmpty());
}

TEST_F(Mail, TheNextTurnIsNoticedOnlyFourHoursAfterTheLast) {
  const std::string id = game_against("heron");
  EXPECT_THAT(mail_after(11 * kMinute), SizeIs(1));
  must(house.submit(id, action_by(otter, 1, "b4N")));
  must(house.submit(id, action_by(rival, 1, "b5B")));
  EXPECT_THAT(mail_after((4 * kHour) - (2 * kMinute)), IsEmpty());
  EXPECT_EQ(mail_after(3 * kMinute).at(0).subject,
            "Your move in Tri-D chess against the guest heron");

  must(house.submit(id, action_by(otter, 2, "c4N")));
  EXPECT_THAT(mail_after(kDay), IsEmpty());
}

TEST_F(Mail, ADeadlineInDaysBringsOneReminder) {
  const auto mail_within = [this](Millis time) {
    house.live_through(time);
    return mail_after(kSecond);
  };
  game_against("heron", ClockSetting{.per_move = kDay});
  EXPECT_THAT(mail_within(20 * kMinute).at(0).body, HasSubstr("23 hours left"));
  EXPECT_THAT(mail_within(17 * kHour), IsEmpty());
  const Email reminder = mail_within(kHour).at(0);
  EXPECT_THAT(reminder.subject, StartsWith("Time is short"));
  EXPECT_THAT(reminder.body, ::testing::ContainsRegex("[56] hours left"));
  EXPECT_THAT(mail_within(12 * kHour), IsEmpty());
}

TEST_F(Mail, LiveClocksAndGamesAgainstBotsBringNoNotice) {
  game_against("heron", ClockSetting{.bank = kHour});
  create(otter, {"trid", {"me", "bot:random"}});
  EXPECT_THAT(mail_after(20 * kMinute), IsEmpty());
}

TEST_F(Mail, AChallengeIsNoticedOnce) {
  create(house.guest("heron"), {"trid", {"me", "player:otter"}});
  EXPECT_EQ(mail_after(11 * kMinute).at(0).subject,
            "A challenge to Tri-D chess against the guest heron");
  EXPECT_THAT(mail_after(5 * kHour), IsEmpty());
}

TEST_F(Mail, AGuestUnderAnAccountsNameIsCalledAGuest) {
  create(house.guest("heron"), {"trid", {"me", "player:otter"}});
  create(account("heron"), {"carcassonne", {"me", "player:otter"}});
  EXPECT_THAT(mail_after(11 * kMinute).at(0).body,
              AllOf(HasSubstr("Tri-D chess against the guest heron\n"),
                    HasSubstr("Carcassonne against heron\n")));
}

TEST_F(Mail, ANoticeThatStillWaitsLosesADeletedName) {
  answer = refuse(Code::kUnavailable, "down");
  game_against("newt");
  game_against("heron");
  mail_after(11 * kMinute);
  must(house.wait([&](const auto& reply) { house.app->accounts().erase(rival, "", reply); }));
  EXPECT_EQ(house.connect()->find("SELECT count(*) FROM outbox WHERE body LIKE '%heron%'"), 0);
  answer = {};
  const auto letters = mail_after(kHour);
  ASSERT_THAT(letters, SizeIs(1));
  EXPECT_THAT(letters[0].body, AllOf(HasSubstr("newt"), ::testing::Not(HasSubstr("heron"))));
}

TEST_F(Mail, ANoticeThatCannotGoIsReplacedByTheNextAndWithdrawnByItsLink) {
  answer = refuse(Code::kUnavailable, "down");
  game_against("heron");
  mail_after(11 * kMinute);
  game_against("newt");
  mail_after(5 * kHour);
  answer = {};
  const auto letters = mail_after(kHour);
  ASSERT_THAT(letters, SizeIs(1));
  EXPECT_EQ(letters[0].subject, "2 games wait for you");

  answer = refuse(Code::kUnavailable, "down");
  game_against("vole");
  mail_after(5 * kHour);
  must(house.wait([&](const auto& reply) { office().stop_notices(code_in(letters[0]), reply); }));
  answer = {};
  game_against("stoat");
  EXPECT_THAT(mail_after(5 * kHour), IsEmpty());
}

TEST_F(Mail, ABannedPlayerGetsNone) {
  game_against("heron");
  must(house.wait([&](const auto& reply) { house.store->accounts().ban(otter.id, "", 1, reply); }));
  must(office().offer_reset("otter"));
  EXPECT_THAT(mail_after(11 * kMinute), IsEmpty());
}

TEST_F(Mail, AFailureIsTriedAgainEverMoreSlowlyAcrossRestartsUntilItsLinkExpires) {
  answer = refuse(Code::kUnavailable, "down");
  attempts = 0;
  must(office().offer_reset("otter"));
  mail_after(kSecond);
  for (int expected = 1; const Millis pause : {2, 8, 32, 128, 512, 1800}) {
    restart();
    mail_after((pause - 1) * kSecond);
    EXPECT_EQ(attempts, expected);
    mail_after(kSecond);
    EXPECT_EQ(attempts, ++expected);
  }
  answer = {};
  EXPECT_THAT(mail_after(kDay), IsEmpty());
  const OutboxItem last = must(house.wait<std::vector<OutboxItem>>([&](const auto& reply) {
                            house.store->mail().outbox(reply);
                          })).back();
  EXPECT_EQ(last.status, MailStatus::kFailed);
  EXPECT_EQ(last.error, "down");
}

TEST_F(Mail, ALetterThatAnotherServerHasClaimedWaitsForItsLease) {
  must(propose(otter, "lutra@example.org"));
  const Millis now = house.loop.now();
  EXPECT_TRUE(must(house.wait<std::optional<OutboxItem>>(
      [&](const auto& reply) { house.store->mail().claim(now, now + kMinute, reply); })));
  EXPECT_THAT(mail_after(kMinute - kSecond), IsEmpty());
  EXPECT_THAT(mail_after(kSecond), SizeIs(1));
}

TEST_F(Mail, ALetterStaysClaimedForAsLongAsTheMailServerTakes) {
  int claimed_by_others = 0;
  meanwhile = [&] {
    for (Millis waited = 0; waited < 15 * kMinute; waited += 20 * kSecond) {
      house.loop.pass(20 * kSecond);
      must(house.wait([&](const auto& reply) { house.store->accounts().note_use("", 0, reply); }));
      const Millis now = house.loop.now();
      if (must(house.wait<std::optional<OutboxItem>>(
              [&](const auto& reply) { house.store->mail().claim(now, now + kMinute, reply); })))
        ++claimed_by_others;
    }
  };
  must(propose(otter, "lutra@example.org"));
  house.loop.pass(kSecond);
  house.loop.run_until([this] { return !sent.empty(); });
  EXPECT_EQ(claimed_by_others, 0);
  EXPECT_THAT(mail_after(kHour), SizeIs(1));
}

TEST_F(Mail, ALetterThatADeadServerHadHandedOverIsNotSentAgain) {
  must(propose(otter, "lutra@example.org"));
  const Millis now = house.loop.now();
  const auto claimed = must(house.wait<std::optional<OutboxItem>>(
      [&](const auto& reply) { house.store->mail().claim(now, now + kMinute, reply); }));
  const auto hand_over = [&] {
    return house.wait([&](const auto& reply) {
      house.store->mail().extend_claim(claimed.value(), now + kMinute, true, reply);
    });
  };
  must(hand_over());
  EXPECT_THAT(mail_after(kHour), IsEmpty());
  const OutboxItem last = must(house.wait<std::vector<OutboxItem>>([&](const auto& reply) {
                            house.store->mail().outbox(reply);
                          })).back();
  EXPECT_EQ(last.status, MailStatus::kSent);
  EXPECT_THAT(last.error, HasSubstr("did not confirm"));
  EXPECT_THAT(refusal_of(hand_over()), StartsWith("not_found"));
}

TEST_F(Mail, LinksExpireAndEndWithTheirAddress) {
  must(office().offer_reset("otter"));
  const std::string late = next_code();
  must(propose(otter, "lutra@example.org"));
  const std::string unconfirmed = next_code();
  mail_after(kHour);
  EXPECT_THAT(refusal_of(redeem(late)), HasSubstr("expired"));
  mail_after(23 * kHour);
  EXPECT_THAT(refusal_of(confirm(unconfirmed)), HasSubstr("expired"));

  must(office().offer_reset("otter"));
  const std::string to_the_old_address = next_code();
  must(propose(otter, "lutra@example.org"));
  must(confirm(next_code()));
  EXPECT_THAT(refusal_of(redeem(to_the_old_address)), HasSubstr("unauthorized"));
}

TEST_F(Mail, NobodyCanFloodAnInboxNotEvenWithNewAccounts) {
  std::size_t resets = 0;
  for (int hour = 0; hour < 5; ++hour) {
    for (int again = 0; again < 5; ++again) must(office().offer_reset("otter"));
    resets += mail_after(kSecond).size();
    EXPECT_EQ(resets, std::min(3 * (hour + 1), 10));
    mail_after(kHour);
  }

  const Player weasel = account("weasel");
  for (const char* address : {"vole@example.org", "VOLE+1@example.org", "v.ole@example.org"})
    must(propose(weasel, address));
  must(house.wait(
      [&](const auto& reply) { house.app->accounts().erase(weasel, kOttersPassword, reply); }));
  EXPECT_THAT(refusal_of(propose(account("weasel"), "vole@example.org")),
              StartsWith("rate_limited"));
}

TEST(MailText, AnAddressCannotCarryASecondRecipientOrAHeader) {
  EXPECT_EQ(must(clean_address(" O'Neil+go\uFF20Mail.Example.org\n")),
            "O'Neil+go@mail.example.org");
  for (const char* bad : {"", "otter", "otter@gmail", "a@b.org,c@d.org", "a@b.org\r\nBcc: c",
                          "a b@c.org", "a@b.org>", "a..b@c.org", "a%b.org@c.org", "\u017E@c.org"}) {
    EXPECT_THAT(refusal_of(clean_address(bad)), StartsWith("bad_email")) << bad;
  }
  EXPECT_FALSE(clean_address(std::string(65, 'a') + "@c.org"));
}

TEST(MailText, ASubjectIsFoldedBetweenCharactersAndBreaksNoLine) {
  std::string subject = "a\r\nBcc: x";
  for (int tile = 0; tile < 20; ++tile) subject += "\U0001F004";
  const std::string message =
      format_message({.subject = subject, .body = std::string(80, '=') + " "}, "parlor@c.org");
  EXPECT_THAT(message, HasSubstr("Subject: =?utf-8?Q?a=0D=0ABcc=3A_x=F0=9F=80=84"));
  EXPECT_THAT(message, ::testing::EndsWith("=3D=20\r\n"));
  for (const std::string_view line : split(message, '\n')) {
    EXPECT_LE(trimmed(line).size(), 76) << line;
    if (line.starts_with(' ')) {
      EXPECT_THAT(line, StartsWith(" =?utf-8?Q?=F0"));
    }
  }
}

}  // namespace
}  // namespace parlor::test
