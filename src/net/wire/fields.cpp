#include "net/wire/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <cmath>

#include "base/text.h"

namespace parlor::net {
namespace {

constexpr std::size_t kMaxNesting = 16;

}  // namespace

Fields::Fields(std::string_view json) {
  boost::json::parse_options limits;
  limits.max_depth = kMaxNesting;
  boost::system::error_code error;
  root_ = std::make_shared<boost::json::value>(
      boost::json::parse(trimmed(json).empty() ? "{}" : json, error, {}, limits));
  if (error) {
    fail({Code::kMalformed, "this is not valid JSON: " + error.message()});
  } else if (!root_->is_object()) {
    fail({Code::kMalformed, "a JSON object is expected"});
  }
}

const boost::json::value* Fields::find(std::string_view name) {
  asked_.push_back(name);
  const boost::json::value* value =
      root_->is_object() ? root_->get_object().if_contains(name) : nullptr;
  return value == nullptr || value->is_null() ? nullptr : value;
}

bool Fields::has(std::string_view name) { return find(name) != nullptr; }

std::string Fields::text(std::string_view name) {
  const boost::json::value* value = find(name);
  if (value != nullptr && value->is_string()) return std::string(value->get_string());
  wrong(name, "a string");
  return {};
}

std::optional<std::int64_t> Fields::integer_if_any(std::string_view name) {
  const boost::json::value* value = find(name);
  if (value != nullptr && value->is_int64()) return value->get_int64();
  if (value != nullptr) wrong(name, "a whole number");
  return std::nullopt;
}

std::int64_t Fields::integer(std::string_view name) {
  const auto value = integer_if_any(name);
  if (!value) wrong(name, "a whole number");
  return value.value_or(0);
}

std::vector<std::string> Fields::texts(std::string_view name) {
  const boost::json::value* value = find(name);
  std::vector<std::string> texts;
  if (value == nullptr || !value->is_array() ||
      !std::ranges::all_of(value->get_array(), &boost::json::value::is_string)) {
    wrong(name, "a list of strings");
    return texts;
  }
  for (const boost::json::value& item : value->get_array()) texts.emplace_back(item.get_string());
  return texts;
}

bool Fields::flag(std::string_view name) {
  const boost::json::value* value = find(name);
  if (value == nullptr) return false;
  if (!value->is_bool()) wrong(name, "true or false");
  return value->is_bool() && value->get_bool();
}

Options Fields::options(std::string_view name) {
  const boost::json::value* value = find(name);
  if (value == nullptr) return {};
  const auto options = options_from_json(boost::json::serialize(*value));
  if (!options) fail(options.error());
  return options.value_or(Options());
}

Millis Fields::time(std::string_view name, Millis unit) {
  const boost::json::value* value = find(name);
  if (value == nullptr) return 0;
  if (!value->is_number()) {
    wrong(name, "a number");
    return 0;
  }
  // Far beyond any limit, and far from overflowing.
  constexpr double kBound = 1e15;
  return std::llround(
      std::clamp(value->to_number<double>() * static_cast<double>(unit), -kBound, kBound));
}

void Fields::within(std::string_view name, const std::function<void(Fields&)>& read) {
  const boost::json::value* value = find(name);
  if (value == nullptr) return;
  if (!value->is_object()) return wrong(name, "an object");
  Fields inner(boost::json::serialize(*value));
  read(inner);
  inner.refuse_others();
  if (!inner.verdict())
    fail({Code::kMalformed, fmt::format("in \"{}\", {}", name, inner.verdict().error().message)});
}

void Fields::refuse_others() {
  if (!root_->is_object()) return;
  for (const auto& field : root_->get_object()) {
    if (std::ranges::count(asked_, std::string_view(field.key())) > 0) continue;
    fail({Code::kMalformed, "there is no field " + in_quotes(field.key())});
  }
}

void Fields::wrong(std::string_view name, std::string_view type) {
  fail({Code::kMalformed, has(name) ? fmt::format("the field \"{}\" must be {}", name, type)
                                    : fmt::format("the field \"{}\" is missing", name)});
}

void Fields::fail(Refusal refusal) {
  if (verdict_) verdict_ = Refused(std::move(refusal));
}

}  // namespace parlor::net
