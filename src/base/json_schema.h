#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/core/type_name.hpp>
#include <stdexcept>
#include <typeindex>

#include "base/json_types.h"
#include "base/json_writer.h"

namespace parlor::json {

/// Gives the JSON Schemas of types, as text. A described struct becomes a named component under its
/// own name, without namespaces or a final `Json`, and its schema is a reference to that.
///
/// Such a struct may have a `kDescription`. Any type may write its own schema, in a function
/// `static std::string schema(Schemas&)`.
class Schemas {
 public:
  /// Which members are required depends on this.
  enum class Use : std::uint8_t { kRequest, kResponse };

  template <class T>
  std::string of(Use use) {
    if constexpr (requires { T::schema(*this); }) {
      return T::schema(*this);
    } else if constexpr (std::is_void_v<T>) {
      return "{}";
    } else if constexpr (std::same_as<T, bool>) {
      return R"({"type":"boolean"})";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::is_integral_v<T> ? R"({"type":"integer"})" : R"({"type":"number"})";
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return R"({"type":"string"})";
    } else if constexpr (std::is_enum_v<T>) {
      return fmt::format(R"({{"enum":{}}})", to_string(names_of(T{})));
    } else if constexpr (IsConstant<T>) {
      return fmt::format(R"({{"const":{}}})", to_string(T::kValue));
    } else if constexpr (std::same_as<T, OneOrMany>) {
      return of<std::variant<std::string, std::vector<std::string>>>(use);
    } else if constexpr (kIsA<T, Raw> || kIsA<T, Omittable>) {
      return of<boost::mp11::mp_first<T>>(use);
    } else if constexpr (kIsA<T, std::optional>) {
      return fmt::format(R"({{"anyOf":[{},{{"type":"null"}}]}})", of<typename T::value_type>(use));
    } else if constexpr (kIsA<T, std::variant>) {
      return any_of(use, static_cast<const T*>(nullptr));
    } else if constexpr (kIsA<T, std::map>) {
      return fmt::format(R"({{"type":"object","additionalProperties":{}}})",
                         of<typename T::mapped_type>(use));
    } else if constexpr (Described<T>) {
      return component<T>([&] { return object<T>(use); });
    } else {
      return fmt::format(R"({{"type":"array","items":{}}})", of<typename T::value_type>(use));
    }
  }

  /// A reference to the component that is named after `T`. `make` gives its schema, once.
  template <class T, class Make>
  std::string component(Make make) {
    const std::string qualified = boost::core::type_name<T>();
    std::string name = qualified.substr(qualified.rfind(':') + 1);
    if (name.ends_with("Json")) name.resize(name.size() - 4);
    const auto [owner, is_new] = owners_.emplace(name, typeid(T));
    if (owner->second != typeid(T)) throw std::logic_error("two schemas are called " + name);
    if (is_new) components_.emplace(name, Raw<void>{make()});
    return fmt::format(R"({{"$ref":"#/components/schemas/{}"}})", name);
  }

  [[nodiscard]] const std::map<std::string, Raw<void>>& components() const { return components_; }

 private:
  template <class... Types>
  std::string any_of(Use use, const std::variant<Types...>* /*types*/) {
    return fmt::format(R"({{"anyOf":[{}]}})", fmt::join(std::array{of<Types>(use)...}, ","));
  }

  template <class Object>
  std::string object(Use use) {
    std::map<std::string_view, Raw<void>> properties;
    std::vector<std::string_view> required;
    for_each_member<Object>([&](std::string_view name, auto pointer) {
      using Member = std::remove_cvref_t<decltype(std::declval<Object>().*pointer)>;
      properties[name] = {of<Member>(use)};
      if (use == Use::kRequest ? !MayBeAbsent<Object, Member> : !kIsA<Member, Omittable>)
        required.push_back(name);
    });
    std::string description;
    if constexpr (requires { Object::kDescription; })
      description = fmt::format(R"("description":{},)", to_string(Object::kDescription));
    return fmt::format(R"({{"type":"object",{}"properties":{},"required":{}}})", description,
                       to_string(properties), to_string(required));
  }

  std::map<std::string, std::type_index> owners_;
  std::map<std::string, Raw<void>> components_;
};

/// Stands for a type where only its schema matters.
using SchemaOf = std::string (*)(Schemas& schemas, Schemas::Use use);

template <class T>
std::string schema_of(Schemas& schemas, Schemas::Use use) {
  return schemas.of<T>(use);
}

}  // namespace parlor::json
