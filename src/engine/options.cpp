#include "engine/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

#include "base/text.h"

namespace parlor {
namespace {

std::optional<OptionValue> in_type_of(const OptionValue& usual, const OptionValue& given) {
  if (given.index() == usual.index()) return given;
  const auto* text = std::get_if<std::string>(&given);
  if (text == nullptr) return std::nullopt;
  if (std::holds_alternative<std::int64_t>(usual)) return parse_number<std::int64_t>(*text);
  if (*text == "true" || *text == "false") return *text == "true";
  return std::nullopt;
}

}  // namespace

Options OptionSet::defaults(std::size_t seats, const Options& given, int version) const {
  Options options;
  for (const OptionSpec& spec : specs) options.emplace(spec.name, spec.usual);
  const auto preset = given.find("preset");
  for (const ImpliedOptions& more : implied) {
    const bool chosen = preset != given.end() && to_text(preset->second) == more.preset;
    if (more.seats ? more.seats != seats : !chosen) continue;
    for (const auto& [name, value] : more.options) options.at(name) = value;
  }
  for (const FormerOptions& old : former) {
    if (version > old.last_version || preset == given.end() ||
        to_text(preset->second) != old.preset)
      continue;
    for (const auto& [name, value] : old.options) options.at(name) = value;
  }
  return options;
}

Options OptionSet::upgraded(std::size_t seats, Options options, int version) const {
  const Options current = defaults(seats, options);
  for (const auto& [name, old] : defaults(seats, options, version)) {
    if (options.at(name) == old) options.at(name) = current.at(name);
  }
  return options;
}

Result<Options> OptionSet::resolve(std::size_t seats, const Options& given, int version) const {
  Options options = defaults(seats, given, version);
  for (const auto& [name, value] : given) {
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    if (spec == specs.end()) {
      return refuse(Code::kBadOption,
                    fmt::format("there is no option {}; this game has: {}", in_quotes(name),
                                fmt::join(specs | std::views::transform(&OptionSpec::name), ", ")));
    }
    auto typed = in_type_of(spec->usual, value);
    if (!typed) {
      constexpr std::array kTypes = {"true or false", "a whole number", "text"};
      return refuse(Code::kBadOption,
                    fmt::format("the option {} takes {}, not {}", name,
                                kTypes.at(spec->usual.index()), in_quotes(to_text(value))));
    }
    if (!spec->choices.empty() && std::ranges::count(spec->choices, *typed) == 0) {
      const std::string text = to_text(*typed);
      return refuse(
          Code::kBadOption,
          fmt::format("the option {} is {}, not {}", name,
                      fmt::join(spec->choices | std::views::transform(to_text), " or "),
                      std::holds_alternative<std::string>(*typed) ? in_quotes(text) : text));
    }
    options.at(name) = *std::move(typed);
  }
  return options;
}

void set_option(Options& options, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  options[std::string(assignment.substr(0, equals))] =
      std::string(equals == std::string_view::npos ? "true" : assignment.substr(equals + 1));
}

std::string to_text(const OptionValue& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

}  // namespace parlor
