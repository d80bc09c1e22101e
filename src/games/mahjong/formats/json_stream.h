#pragma once

#include <boost/json/value.hpp>
#include <functional>
#include <stdexcept>

#include "engine/options.h"
#include "games/mahjong/rules/payment.h"

/// JSON as people save it, and its values as logs need them.
namespace parlor::mahjong::formats {

/// Under this key, a log of ours has the options that its format cannot say.
inline constexpr std::string_view kOwnOptions = "parlor_options";
/// And under these its date, and placement points that its options do not give.
inline constexpr std::string_view kOwnDate = "parlor_date";
inline constexpr std::string_view kOwnPoints = "parlor_points";

/// A value has the wrong form. It goes no further than `for_each_object`.
struct JsonError : std::runtime_error {
  explicit JsonError(const std::string& why, Code kind = Code::kMalformed)
      : std::runtime_error(why), code(kind) {}
  Code code;
};

/// Whether the text has this key before a value that begins with `start`, quotes aside.
bool has_member(std::string_view text, std::string_view key, std::string_view start);
/// Whether it has a link to Tenhou's viewer with a log in it.
bool has_viewer_link(std::string_view text);

/// Visits the objects that stand one after another, in lists or in viewer links, each with its
/// line. Passes over prose and comments; and with `may_be_cut`, a last object that stops short.
Result<> for_each_object(std::string_view text, bool may_be_cut,
                         const std::function<Result<>(const boost::json::object&, int)>& visit);

/// Null if the member is absent or null.
const boost::json::value* member_if(const boost::json::object& object, std::string_view key);
/// Empty if the member is no text.
std::string_view text_if(const boost::json::object& object, std::string_view key);

/// These throw `JsonError`, which calls the value `what`.
const boost::json::value& member_of(const boost::json::object& object, std::string_view key);
const boost::json::array& list_in(const boost::json::value& value, std::string_view what,
                                  std::size_t least, std::size_t most);
std::string_view text_in(const boost::json::value& value, std::string_view what);
int number_in(const boost::json::value& value, std::string_view what, int least, int most);
Seat seat_in(const boost::json::value& value, std::string_view what);
int score_in(const boost::json::value& value, std::string_view what);
/// For honba, sticks, han and fu.
int count_in(const boost::json::value& value, std::string_view what);
Points points_in(const boost::json::value& value, std::string_view what);
std::vector<double> placement_points_in(const boost::json::value& value, std::string_view what);
Options own_options_in(const boost::json::object& object);

boost::json::array points_list(const Points& points);
/// For a message.
std::string quoted_json(const boost::json::value& value);

}  // namespace parlor::mahjong::formats
