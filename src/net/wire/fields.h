#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"
#include "engine/options.h"
#include "engine/seat.h"

namespace boost::json {
class value;
}

namespace parlor::net {

/// Reads a client's JSON object field by field. After a fault it goes on giving empty values, and
/// `verdict` names the first. A null counts as absent, and an empty text as an empty object.
class Fields {
 public:
  explicit Fields(std::string_view json);

  [[nodiscard]] bool has(std::string_view name);
  /// These three are faults when the field is absent.
  std::string text(std::string_view name);
  std::int64_t integer(std::string_view name);
  std::vector<std::string> texts(std::string_view name);
  /// These three are nothing, false and empty when it is absent.
  std::optional<std::int64_t> integer_if_any(std::string_view name);
  bool flag(std::string_view name);
  Options options(std::string_view name);
  /// In units of `unit`, fractions included; 0 when it is absent.
  Millis time(std::string_view name, Millis unit);
  /// Calls `read` for an object that is there. It may have no fields but those that are asked for.
  void within(std::string_view name, const std::function<void(Fields&)>& read);

  /// Makes a fault of any field that has not been asked for.
  void refuse_others();
  [[nodiscard]] const Result<>& verdict() const { return verdict_; }

 private:
  const boost::json::value* find(std::string_view name);
  void wrong(std::string_view name, std::string_view type);
  void fail(Refusal refusal);

  std::shared_ptr<const boost::json::value> root_;
  std::vector<std::string_view> asked_;
  Result<> verdict_;
};

}  // namespace parlor::net
