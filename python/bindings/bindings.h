#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <span>

#include "engine/rules.h"

/// The module `parlor._core`. Each argument is checked here, so that no call can crash Python.
namespace parlor::python {

namespace nb = nanobind;

void bind_encoding(nb::module_& module);
void bind_game(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_files(nb::module_& module);
void bind_mahjong(nb::module_& module);
void bind_stream(nb::module_& module);
void bind_training(nb::module_& module);

/// Becomes a `parlor.Refusal`. It may be thrown without the GIL.
struct RefusalError : std::exception {
  explicit RefusalError(Refusal cause) : refusal(std::move(cause)) {}
  Refusal refusal;
};

nb::object to_python(const Refusal& refusal);

template <class T>
T or_raise(Result<T> result) {
  if (!result) throw RefusalError(std::move(result).error());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

[[noreturn]] inline void raise_bad_option(Message message) {
  throw RefusalError({Code::kBadOption, std::move(message)});
}

const Rules& rules_named(std::string_view name);

using Seed = std::variant<std::string, std::int64_t, nb::int_>;
/// A number counts as its digits. Without a seed, the text is random.
std::string seed_text(const std::optional<Seed>& seed);

/// The values are converted one by one, so that an error can name its option.
using OptionObjects = std::map<std::string, nb::object>;
Options options_of(const OptionObjects& given);

Setup setup_of(const Rules& rules, std::optional<std::int64_t> seats,
               const std::optional<OptionObjects>& options, const std::optional<Seed>& seed,
               std::optional<std::string> position);

template <class Item>
using Array = nb::ndarray<Item, nb::c_contig, nb::device::cpu>;

/// The items of an array that must have exactly so many.
template <class Item>
std::span<Item> items_of(const Array<Item>& array, std::size_t size) {
  if (array.size() != size)
    raise_bad_option(plain("an array has {} items where {} are needed", array.size(), size));
  return {array.data(), size};
}

template <class Item>
using NumpyVector = nb::ndarray<nb::numpy, Item, nb::ndim<1>>;

/// Returns a new array whose items the caller must write.
template <class Item>
NumpyVector<Item> new_vector(std::size_t size) {
  void* const memory = ::operator new(size * sizeof(Item));
  return {
      memory, {size}, nb::capsule(memory, [](void* held) noexcept { ::operator delete(held); })};
}

/// Releases the GIL for a call on one object, and refuses a second such call meanwhile.
class ExclusiveCall {
 public:
  explicit ExclusiveCall(std::atomic_flag& in_use) : in_use_(&in_use) {
    if (in_use.test_and_set())
      throw RefusalError({Code::kNotNow, plain("another thread is using this object")});
  }
  ~ExclusiveCall() { in_use_->clear(); }
  ExclusiveCall(const ExclusiveCall&) = delete;
  ExclusiveCall& operator=(const ExclusiveCall&) = delete;

 private:
  std::atomic_flag* in_use_;
  nb::gil_scoped_release released_;
};

}  // namespace parlor::python
