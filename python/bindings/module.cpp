#include "base/crypto.h"
#include "bindings.h"
#include "engine/bot.h"
#include "engine/tool.h"
#include "games/registry.h"

namespace parlor::python {
namespace {

void raise_refusal(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const RefusalError& error) {
    const nb::object refusal = to_python(error.refusal);
    PyErr_SetObject(refusal.type().ptr(), refusal.ptr());
  }
}

std::string ask_tool(std::string_view game, std::string_view name, std::string_view question) {
  for (const Tool* tool : rules_named(game).tools) {
    if (tool->name == name) return or_raise(tool->answer(question));
  }
  raise_bad_option(plain("there is no tool {}", name));
}

void bind_registry(nb::module_& module) {
  module.def(
      "games",
      [] {
        std::vector<std::string_view> names;
        for (const Rules* rules : all_games()) names.push_back(rules->name);
        return names;
      },
      "The names of the kinds of game.");
  module.def(
      "bots", [](std::string_view game) { return bots_of(rules_named(game)); }, nb::arg("game"),
      "The names of a game's built-in bots, from the weakest to the strongest.");
  module.def("ask_tool", ask_tool, nb::arg("game"), nb::arg("name"), nb::arg("question"),
             "Answer as POST /tools/NAME does, from JSON to JSON.");
  module.def(
      "tiles_json",
      [](std::string_view game) {
        const auto list = rules_named(game).line_protocol.tiles_as_json;
        return list == nullptr ? std::string("null") : list();
      },
      nb::arg("game"), "Answer as GET /rules/GAME/tiles does.");
}

}  // namespace

nb::object to_python(const Refusal& refusal) {
  // A message may quote bytes of a file that are not UTF-8.
  const std::string text = refusal.message.english();
  const nb::object message = nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
  return nb::module_::import_("parlor._refusal")
      .attr("Refusal")(message, name_of(refusal.code), refusal.reason);
}

const Rules& rules_named(std::string_view name) { return *or_raise(find_rules(all_games(), name)); }

std::string seed_text(const std::optional<Seed>& seed) {
  constexpr std::size_t kRandomSeedLength = 24;
  if (!seed) return random_token(kRandomSeedLength);
  if (const auto* const text = std::get_if<std::string>(&*seed)) {
    // No record could hold it.
    if (text->find('\0') != std::string::npos) raise_bad_option(plain("a seed cannot hold a NUL"));
    return *text;
  }
  if (const auto* const number = std::get_if<std::int64_t>(&*seed)) return std::to_string(*number);
  return nb::str(nb::handle(std::get<nb::int_>(*seed))).c_str();
}

Options options_of(const OptionObjects& given) {
  Options options;
  for (const auto& [name, value] : given) {
    if (nb::try_cast(value, options[name])) continue;
    const std::string cause = fmt::format("the option {} takes a bool, an int or a str, not {}",
                                          name, nb::repr(value).c_str());
    throw nb::type_error(cause.c_str());
  }
  return options;
}

Setup setup_of(const Rules& rules, std::optional<std::int64_t> seats,
               const std::optional<OptionObjects>& options, const std::optional<Seed>& seed,
               std::optional<std::string> position) {
  if (seats.value_or(0) < 0) raise_bad_option(plain("a game cannot have {} seats", *seats));
  return {.rules_version = rules.version,
          .seats = static_cast<std::size_t>(seats.value_or(rules.seats.default_count)),
          .options = options ? options_of(*options) : Options(),
          .position = std::move(position).value_or(""),
          .secret = seed_text(seed)};
}

}  // namespace parlor::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's signature
  namespace python = parlor::python;
  module.doc() = "The compiled part of the package. Import its names from `parlor`.";
  // Objects that are still alive when the interpreter exits are no fault of the user's.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(python::raise_refusal);
  module.attr("VERSION") = PARLOR_VERSION;
  python::bind_registry(module);
  python::bind_encoding(module);
  python::bind_game(module);
  python::bind_batch(module);
  python::bind_files(module);
  python::bind_mahjong(module);
  python::bind_stream(module);
  python::bind_training(module);
}
