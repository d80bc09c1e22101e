#include "base/text.h"
#include "server/accounts/accounts.h"
#include "server/accounts/queries.h"
#include "server/mail/address.h"
#include "server/mail/mime.h"
#include "server/mail/outbox_queries.h"
#include "server/notices/language.h"
#include "support/test_server.h"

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
    start_mailer();
    otter = account("otter");
    must(propose(otter, "otter@example.org"));
    must(confirm(next_code()));
  }

  void start_mailer() {
    server.app->mailer.start(
        [this](const Email& email, Delivery& /*delivery*/) {
          ++attempts;
          if (meanwhile) std::exchange(meanwhile, {})();
          if (answer) sent.push_back(email);
          return answer;
        },
        "https://club.example");
  }

  void restart() {
    server.restart();
    start_mailer();
  }

  Player account(const std::string& name) {
    return must(server.wait(add_account(*server.app, name, kOttersPassword, nullptr))).player;
  }
  void erase(const Player& player) {
    must(server.call("POST /me/delete", server.token_of(player), {{"password", kOttersPassword}}));
  }
  Result<std::string> propose(const Player& player, std::string_view address) {
    return server.call("PUT /me/email", server.token_of(player),
                       {{"email", address}, {"password", kOttersPassword}});
  }
  Result<std::string> confirm(const std::string& code) {
    return server.call("POST /email/confirm", {}, {{"code", code}});
  }
  void ask_for_reset() { must(server.call("POST /resets", {}, {{"name", "otter"}})); }
  Result<std::string> redeem(const std::string& code) {
    return server.call("POST /resets/redeem", {}, {{"code", code}, {"password", "over the weir"}});
  }

  /// As another server would.
  std::optional<OutboxItem> claim_for_a_minute() {
    return must(server.write(claim_email, server.loop.now(), server.loop.now() + kMinute));
  }

  /// What a server sends that sleeps through all but the last second of this time.
  std::vector<Email> mail_after(Millis time) {
    for (const Millis step : {Millis{0}, time - kSecond, kSecond}) {
      server.loop.pass(step);
      server.settle();
    }
    return std::exchange(sent, {});
  }

  static std::string code_in(const Email& email) {
    const std::string_view rest = std::string_view(email.body).substr(email.body.rfind('#') + 1);
    return std::string(rest.substr(0, rest.find('\n')));
  }
  std::string next_code() { return code_in(mail_after(kSecond).at(0)); }

  /// Otter is White, and so to move.
  std::string game_against(const std::string& opponent, std::optional<ClockSetting> clock = {}) {
    TableRequest request{"trid", {"me", "open"}};
    request.clock = clock;
    const std::string id = create(otter, request);
    rival = server.guest(opponent);
    must(server.submit(id, {entry::Join(), rival}));
    return id;
  }

  std::string create(const Player& host, const TableRequest& request) {
    return must(server.create(host, request)).id;
  }

  TestServer server;
  Player otter;
  Player rival;
  Result<> answer;
  /// What happens while the transport has the next mail.
  Task meanwhile;
  int attempts = 0;
  std::vector<Email> sent;
};

TEST_F(Mail, OneNoticeListsEveryGameThatWaitsAndNoTurnIsNoticedTwice) {
  const std::string first = game_against("heron");
  EXPECT_THAT(mail_after(9 * kMinute), IsEmpty());
  const std::string second = game_against("newt");
  const auto mails = mail_after(2 * kMinute);
  ASSERT_THAT(mails, SizeIs(1));
  EXPECT_EQ(mails[0].subject, "2 games wait for you");
  EXPECT_THAT(mails[0].body,
              AllOf(HasSubstr("against the guest heron\nhttps://club.example/t/" + first),
                    HasSubstr("against the guest newt\nhttps://club.example/t/" + second)));
  restart();
  EXPECT_THAT(mail_after(30 * kDay), IsEmpty());
}

TEST_F(Mail, TheNextTurnIsNoticedOnlyFourHoursAfterTheLast) {
  const std::string id = game_against("heron");
  EXPECT_THAT(mail_after(11 * kMinute), SizeIs(1));
  must(server.submit(id, action_entry(otter, 1, "b4N")));
  must(server.submit(id, action_entry(rival, 1, "b5B")));
  EXPECT_THAT(mail_after((4 * kHour) - (2 * kMinute)), IsEmpty());
  EXPECT_EQ(mail_after(3 * kMinute).at(0).subject,
            "Your move in Tri-D chess against the guest heron");

  must(server.submit(id, action_entry(otter, 2, "c4N")));
  EXPECT_THAT(mail_after(kDay), IsEmpty());
}

TEST_F(Mail, ADeadlineInDaysBringsOneReminder) {
  const auto mail_within = [this](Millis time) {
    server.run_for(time);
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
  create(server.guest("heron"), {"trid", {"me", "player:otter"}});
  EXPECT_EQ(mail_after(11 * kMinute).at(0).subject,
            "A challenge to Tri-D chess against the guest heron");
  EXPECT_THAT(mail_after(5 * kHour), IsEmpty());
}

TEST_F(Mail, AGuestUnderAnAccountsNameIsCalledAGuest) {
  create(server.guest("heron"), {"trid", {"me", "player:otter"}});
  create(account("heron"), {"carcassonne", {"me", "player:otter"}});
  EXPECT_THAT(mail_after(11 * kMinute).at(0).body,
              AllOf(HasSubstr("Tri-D chess against the guest heron\n"),
                    HasSubstr("Carcassonne against heron\n")));
}

TEST_F(Mail, ANoticeThatStillWaitsLosesADeletedName) {
  answer = refuse(Code::kUnavailable, plain("down"));
  game_against("newt");
  game_against("heron");
  mail_after(11 * kMinute);
  erase(rival);
  EXPECT_EQ(server.connect()->find("SELECT count(*) FROM outbox WHERE body LIKE '%heron%'"), 0);
  answer = {};
  const auto mails = mail_after(kHour);
  ASSERT_THAT(mails, SizeIs(1));
  EXPECT_THAT(mails[0].body, AllOf(HasSubstr("newt"), ::testing::Not(HasSubstr("heron"))));
}

TEST_F(Mail, ANoticeThatCannotGoIsReplacedByTheNextAndWithdrawnByItsLink) {
  answer = refuse(Code::kUnavailable, plain("down"));
  game_against("heron");
  mail_after(11 * kMinute);
  game_against("newt");
  mail_after(5 * kHour);
  answer = {};
  const auto mails = mail_after(kHour);
  ASSERT_THAT(mails, SizeIs(1));
  EXPECT_EQ(mails[0].subject, "2 games wait for you");

  answer = refuse(Code::kUnavailable, plain("down"));
  game_against("vole");
  mail_after(5 * kHour);
  must(server.call("POST /notices/stop?code=" + code_in(mails[0])));
  answer = {};
  game_against("stoat");
  EXPECT_THAT(mail_after(5 * kHour), IsEmpty());
}

TEST_F(Mail, ABannedPlayerGetsNone) {
  game_against("heron");
  must(server.write(ban_player, otter.id, "", 1));
  ask_for_reset();
  EXPECT_THAT(mail_after(11 * kMinute), IsEmpty());
}

TEST_F(Mail, AFailureIsTriedAgainEverMoreSlowlyAcrossRestartsUntilItsLinkExpires) {
  answer = refuse(Code::kUnavailable, plain("down"));
  attempts = 0;
  ask_for_reset();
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
  const OutboxItem last = must(server.read(list_outbox)).back();
  EXPECT_EQ(last.status, MailStatus::kFailed);
  EXPECT_EQ(last.error, "down");
}

TEST_F(Mail, AMailThatAnotherServerHasClaimedWaitsForItsLease) {
  must(propose(otter, "lutra@example.org"));
  EXPECT_TRUE(claim_for_a_minute());
  EXPECT_THAT(mail_after(kMinute - kSecond), IsEmpty());
  EXPECT_THAT(mail_after(kSecond), SizeIs(1));
}

TEST_F(Mail, AMailStaysClaimedForAsLongAsTheMailServerTakes) {
  int claimed_by_others = 0;
  meanwhile = [&] {
    for (Millis waited = 0; waited < 15 * kMinute; waited += 20 * kSecond) {
      server.loop.pass(20 * kSecond);
      must(server.write([](Connection&) {}));
      if (claim_for_a_minute()) ++claimed_by_others;
    }
  };
  must(propose(otter, "lutra@example.org"));
  server.loop.pass(kSecond);
  server.loop.run_until([this] { return !sent.empty(); });
  EXPECT_EQ(claimed_by_others, 0);
  EXPECT_THAT(mail_after(kHour), SizeIs(1));
}

TEST_F(Mail, AMailThatADeadServerHadHandedOverIsNotSentAgain) {
  must(propose(otter, "lutra@example.org"));
  const Millis now = server.loop.now();
  const auto claimed = claim_for_a_minute();
  const auto hand_over = [&] {
    return server.write(extend_claim, claimed.value(), now + kMinute, true);
  };
  must(hand_over());
  EXPECT_THAT(mail_after(kHour), IsEmpty());
  const OutboxItem last = must(server.read(list_outbox)).back();
  EXPECT_EQ(last.status, MailStatus::kSent);
  EXPECT_THAT(last.error, HasSubstr("did not confirm"));
  EXPECT_THAT(refusal_of(hand_over()), StartsWith("not_found"));
}

TEST_F(Mail, LinksExpireAndEndWithTheirAddress) {
  ask_for_reset();
  const std::string late = next_code();
  must(propose(otter, "lutra@example.org"));
  const std::string unconfirmed = next_code();
  mail_after(kHour);
  EXPECT_THAT(refusal_of(redeem(late)), HasSubstr("expired"));
  mail_after(23 * kHour);
  EXPECT_THAT(refusal_of(confirm(unconfirmed)), HasSubstr("expired"));

  ask_for_reset();
  const std::string to_the_old_address = next_code();
  must(propose(otter, "lutra@example.org"));
  must(confirm(next_code()));
  EXPECT_THAT(refusal_of(redeem(to_the_old_address)), HasSubstr("unauthorized"));
}

TEST_F(Mail, NobodyCanFloodAnInboxNotEvenWithNewAccounts) {
  std::size_t resets = 0;
  for (int hour = 0; hour < 5; ++hour) {
    for (int again = 0; again < 5; ++again) ask_for_reset();
    resets += mail_after(kSecond).size();
    EXPECT_EQ(resets, std::min(3 * (hour + 1), 10));
    mail_after(kHour);
  }

  const Player weasel = account("weasel");
  for (const char* address : {"vole@example.org", "VOLE+1@example.org", "v.ole@example.org"})
    must(propose(weasel, address));
  erase(weasel);
  EXPECT_THAT(refusal_of(propose(account("weasel"), "vole@example.org")),
              StartsWith("rate_limited"));
}

TEST(MailLanguage, IsTheBestOfOursForTheHeaderAndOtherwiseEnglish) {
  EXPECT_EQ(language_for("cs"), "cs");
  EXPECT_EQ(language_for("de-AT,de;q=0.9,en;q=0.8"), "de");
  EXPECT_EQ(language_for("en;q=0.5, ja-JP"), "ja");
  EXPECT_EQ(language_for("fr-FR,fr;q=0.9,de;q=0.8"), "de");
  for (const char* other : {"", "*", "fr", "en-GB,de;q=0.5", "de;q=0", ";;q=,", "\xFF"})
    EXPECT_EQ(language_for(other), "en") << other;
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
