#include "base/async.h"

#include "support/checks.h"

namespace parlor::test {
namespace {

/// An operation that ends when the test calls `reply`.
Async<int> pending(Reply<int>& reply) {
  return Async<int>([&reply](Reply<int> given) { reply = std::move(given); });
}

Async<int> at_once(Result<int> result) {
  return Async<int>([result = std::move(result)](const Reply<int>& reply) { reply(result); });
}

Refused no_number() { return refuse(Code::kNotFound, plain("no number"), "a_reason"); }

class Coroutine : public ::testing::Test {
 protected:
  void start(Async<int> operation) {
    std::move(operation).then([this](Result<int> given) { results.push_back(std::move(given)); });
  }

  /// Holds `local` while it runs, and notes each term that it has got.
  Async<int> sum(Async<int> first, Result<int> second) {
    const auto held = local;
    terms.push_back(co_await std::move(first));
    terms.push_back(co_await second);
    co_return terms[0] + terms[1];
  }

  [[nodiscard]] bool has_frame() const { return local.use_count() > 1; }

  std::shared_ptr<int> local = std::make_shared<int>();
  std::vector<int> terms;
  std::vector<Result<int>> results;
  Reply<int> reply;
};

TEST_F(Coroutine, BeginsOnlyWhenAskedAndTakesAReplyThatComesAtOnce) {
  Async<int> operation = sum(at_once(1), 2);
  EXPECT_THAT(terms, IsEmpty());
  start(std::move(operation));
  ASSERT_EQ(results.size(), 1);
  EXPECT_EQ(must(results[0]), 3);
  EXPECT_FALSE(has_frame());
}

TEST_F(Coroutine, WaitsForAReplyThatComesLater) {
  start(sum(pending(reply), 2));
  EXPECT_THAT(results, IsEmpty());
  EXPECT_TRUE(has_frame());
  std::exchange(reply, nullptr)(40);
  ASSERT_EQ(results.size(), 1);
  EXPECT_EQ(must(results[0]), 42);
  EXPECT_FALSE(has_frame());
}

TEST_F(Coroutine, EndsWithTheRefusalOfAnOperationOrOfAResult) {
  start(sum(at_once(no_number()), 2));
  start(sum(pending(reply), 2));
  std::exchange(reply, nullptr)(no_number());
  start(sum(at_once(1), no_number()));
  ASSERT_EQ(results.size(), 3);
  for (const Result<int>& result : results) {
    ASSERT_EQ(refusal_of(result), "not_found: no number");
    EXPECT_EQ(result.error().reason, "a_reason");
  }
  EXPECT_THAT(terms, ElementsAre(1));
  EXPECT_FALSE(has_frame());
}

Async<int> or_zero(Async<int> operation) {
  const Result<int> result = co_await std::move(operation).settled();
  co_return result.value_or(0);
}

TEST_F(Coroutine, GoesOnAfterARefusalThatIsSettled) {
  start(or_zero(at_once(7)));
  start(or_zero(sum(at_once(no_number()), 2)));
  EXPECT_EQ(must(results.at(0)), 7);
  EXPECT_EQ(must(results.at(1)), 0);
}

TEST_F(Coroutine, IsFreedWithItsCallersIfTheReplyNeverComes) {
  start(sum(sum(pending(reply), 2), 3));
  EXPECT_EQ(local.use_count(), 3);
  reply = nullptr;
  EXPECT_FALSE(has_frame());
  EXPECT_THAT(results, IsEmpty());
}

Async<int> throwing_after(Async<int> operation) {
  const int number = co_await std::move(operation);
  if (number == 0) throw std::runtime_error("a zero");
  co_return number;
}

TEST_F(Coroutine, TurnsAnExceptionIntoARefusal) {
  start(sum(throwing_after(pending(reply)), 2));
  std::exchange(reply, nullptr)(0);
  EXPECT_EQ(refusal_of(results.at(0)), "unavailable: the server failed: a zero");
  EXPECT_FALSE(has_frame());
}

Async<std::unique_ptr<int>> boxed(int number) { co_return std::make_unique<int>(number); }

Async<int> unboxed(int number) {
  const auto box = co_await boxed(number);
  co_return *box;
}

TEST_F(Coroutine, PassesOnAValueThatCannotBeCopied) {
  start(unboxed(5));
  EXPECT_EQ(must(results.at(0)), 5);
}

}  // namespace
}  // namespace parlor::test
