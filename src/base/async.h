#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "base/refusal.h"

namespace parlor {

/// The callback of an asynchronous operation. It is called at most once.
template <class T = void>
using Reply = std::function<void(Result<T>)>;

/// Is told of each exception that a coroutine lets out. A program sets it once, before it has
/// threads.
inline void (*log_exception)(const std::exception& error) = nullptr;

/// Logs an exception, and gives what the caller is told in place of a result.
inline Refused failure_from(const std::exception& error) {
  if (log_exception != nullptr) log_exception(error);
  return refuse(Code::kUnavailable, tr("the server failed: {cause}", error.what()));
}

/// An operation that gives a `Result<T>` later. It begins when it is awaited, or given a `Reply`.
///
/// A function that returns one may be a coroutine. There, `co_await` on an `Async` or a `Result`
/// gives the value, and a refusal ends the coroutine with that refusal, as `?` does in Rust.
///
/// g++ 12 destroys some temporaries in a `co_await` expression twice: braced aggregates, lambdas
/// that capture by value, and the arms of `?:`. Give those a name first, and capture with `[&]`.
/// It may also crash at a `co_await` in a condition. scripts/check_includes.py checks all this.
template <class T = void>
class [[nodiscard]] Async {
 public:
  class promise_type;  // NOLINT(readability-identifier-naming)

  explicit Async(std::function<void(Reply<T>)> start) : start_(std::move(start)) {}

  void then(Reply<T> reply) && { std::exchange(start_, nullptr)(std::move(reply)); }
  /// Starts the operation and ignores its result.
  void detach() && {
    std::move(*this).then([](const Result<T>&) {});
  }

  /// The same operation, with its result changed by `change`.
  template <class Change, class Changed = std::invoke_result_t<Change, Result<T>>>
  Async<typename Changed::value_type> transform(Change change) && {
    return Async<typename Changed::value_type>(
        [start = std::move(start_), change](std::function<void(Changed)> reply) mutable {
          start([change, reply = std::move(reply)](Result<T> result) {
            reply(change(std::move(result)));
          });
        });
  }
  /// Lets a coroutine await the whole `Result`, and so handle a refusal itself.
  Async<Result<T>> settled() && {
    return std::move(*this).transform(
        [](Result<T> result) { return Result<Result<T>>(tl::in_place, std::move(result)); });
  }

 private:
  std::function<void(Reply<T>)> start_;
};

template <class T>
class Async<T>::promise_type {  // NOLINT(readability-identifier-naming)
  using Handle = std::coroutine_handle<promise_type>;

  template <class Value>
  struct ResultAwaiter {
    Result<Value> result;

    [[nodiscard]] bool await_ready() const { return result.has_value(); }
    void await_suspend(Handle handle) { handle.promise().return_value(propagate(result)); }
    Value await_resume() {
      if constexpr (!std::is_void_v<Value>) return *std::move(result);
    }
  };

  template <class Value>
  struct AsyncAwaiter {
    Async<Value> operation;
    std::optional<Result<Value>> result = std::nullopt;

    [[nodiscard]] bool await_ready() const { return false; }
    void await_suspend(Handle handle) {
      std::move(operation).then(
          [this, handle, frame = handle.promise().frame_.lock()](Result<Value> given) {
            if (!given) return handle.promise().return_value(propagate(given));
            result.emplace(std::move(given));
            handle.resume();
          });
    }
    Value await_resume() {
      if constexpr (!std::is_void_v<Value>) return **std::move(result);
    }
  };

 public:
  /// The frame belongs to whoever can resume it, so an operation that never replies leaks nothing.
  Async get_return_object() {
    const Handle handle = Handle::from_promise(*this);
    std::shared_ptr<void> frame(handle.address(),
                                [](void* address) { Handle::from_address(address).destroy(); });
    frame_ = frame;
    return Async([handle, frame = std::move(frame)](Reply<T> reply) {
      handle.promise().reply_ = std::move(reply);
      handle.resume();
    });
  }
  std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }

  void return_value(Result<T> result) {
    if (const Reply<T> reply = std::exchange(reply_, nullptr)) reply(std::move(result));
  }
  void unhandled_exception() {
    try {
      throw;
    } catch (const std::exception& error) {
      return_value(failure_from(error));
    }
  }

  template <class Value>
  ResultAwaiter<Value> await_transform(Result<Value> result) {
    return {std::move(result)};
  }
  template <class Value>
  AsyncAwaiter<Value> await_transform(Async<Value> operation) {
    return {std::move(operation)};
  }

 private:
  Reply<T> reply_;
  std::weak_ptr<void> frame_;
};

template <class T>
struct ValueOf {
  using Type = T;
};
template <class T>
struct ValueOf<Result<T>> {
  using Type = T;
};

/// The value type of a function that returns either a `Result<T>` or a plain `T`.
template <class Function, class... Arguments>
using ValueFrom = typename ValueOf<std::invoke_result_t<Function, Arguments...>>::Type;

/// Calls such a function, and gives a `Result` in both cases.
template <class Function, class... Arguments>
Result<ValueFrom<Function&, Arguments&...>> result_from(Function& function,
                                                        Arguments&... arguments) {
  if constexpr (std::is_void_v<std::invoke_result_t<Function&, Arguments&...>>) {
    function(arguments...);
    return {};
  } else {
    return function(arguments...);
  }
}

}  // namespace parlor
