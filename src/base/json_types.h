#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The types that have a JSON form. A struct that is described with `BOOST_DESCRIBE_STRUCT` is an
/// object, and json_reader.h, json_writer.h and json_schema.h all work from that description.
///
/// A member may be a bool, a number, a string, an enumeration with a function `names_of`, another
/// described struct, a vector, a map with string keys, a variant, or one of the types below. An
/// empty `std::optional` is null. A member that is named after a keyword ends in an underscore.
namespace parlor::json {

/// A member that is left out of its object when it is empty.
template <class T>
struct Omittable : std::optional<T> {
  using std::optional<T>::optional;
  Omittable(std::optional<T> value) : std::optional<T>(std::move(value)) {}  // NOLINT(*-explicit-*)
};

/// Text that is JSON already, such as a list of events. It has the form of a `Shape`.
template <class Shape>
struct Raw {
  std::string text;
};

/// A list of strings, for which a request may give a single string.
struct OneOrMany : std::vector<std::string> {};

template <std::size_t kSize>
struct FixedString {
  constexpr FixedString(const char (&literal)[kSize]) {  // NOLINT(*-explicit-*,*-c-arrays)
    std::ranges::copy(literal, characters.begin());
  }
  std::array<char, kSize> characters{};
};

/// A string that is always the same, such as the `type` of a message.
template <FixedString kText>
struct Constant {
  static constexpr std::string_view kValue = kText.characters.data();
};

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;
template <class T>
concept Nullable = kIsA<T, std::optional> || kIsA<T, Omittable>;
template <class T>
concept IsConstant = requires { T::kValue; };

/// Whether a request may leave out a `Member` of an `Object`, which then keeps its default. An
/// object with `static constexpr bool kHasDefaults = true` lets it leave out any.
template <class Object, class Member>
concept MayBeAbsent = Nullable<Member> || std::same_as<Member, bool> || kIsA<Member, std::map> ||
                      requires { Object::kHasDefaults; };

/// Calls `visit(name, pointer)` for each member of a described struct, those of its bases first.
template <Described Object, class Visit>
void for_each_member(Visit visit) {
  namespace describe = boost::describe;
  using Members =
      describe::describe_members<Object, describe::mod_public | describe::mod_inherited>;
  boost::mp11::mp_for_each<Members>([&visit](auto member) {
    std::string_view name = member.name;
    if (name.ends_with('_')) name.remove_suffix(1);
    visit(name, member.pointer);
  });
}

}  // namespace parlor::json
