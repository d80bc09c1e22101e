#include "core/options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/text.h"

namespace parlor {
namespace {

std::optional<OptionValue> in_type_of(const OptionValue& preset, const OptionValue& given) {
  if (given.index() == preset.index()) return given;
  const auto* text = std::get_if<std::string>(&given);
  if (text == nullptr) return std::nullopt;
  if (std::holds_alternative<std::int64_t>(preset)) return parse_number<std::int64_t>(*text);
  if (*text == "true" || *text == "false") return *text == "true";
  return std::nullopt;
}

}  // namespace

Checked<Options> resolve_options(std::span<const OptionSpec> specs, const Options& given) {
  Options options;
  std::vector<std::string_view> names;
  for (const OptionSpec& spec : specs) {
    options.emplace(spec.name, spec.preset);
    names.push_back(spec.name);
  }
  for (const auto& [name, value] : given) {
    const auto option = options.find(name);
    if (option == options.end()) {
      return refuse(Code::kBadOption, fmt::format("there is no option {}; this game has: {}",
                                                  in_quotes(name), fmt::join(names, ", ")));
    }
    auto typed = in_type_of(option->second, value);
    if (!typed) {
      constexpr std::array kTypes = {"true or false", "a whole number", "text"};
      return refuse(Code::kBadOption,
                    fmt::format("the option {} takes {}, not {}", name,
                                kTypes.at(option->second.index()), in_quotes(to_text(value))));
    }
    const auto& choices = std::ranges::find(specs, name, &OptionSpec::name)->choices;
    if (!choices.empty() && std::ranges::count(choices, std::get<std::int64_t>(*typed)) == 0) {
      return refuse(Code::kBadOption, fmt::format("the option {} is {}, not {}", name,
                                                  fmt::join(choices, " or "), to_text(*typed)));
    }
    option->second = *std::move(typed);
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
