#include "games/mahjong/rules/action.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.h"
#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong {
namespace {

constexpr std::array<std::string_view, Action::kTypes> kVerbs = {
    "ron",   "kan",   "pon",  "chi",   "pass",  "discard", "riichi",
    "ankan", "kakan", "kita", "tsumo", "abort", "tenpai",  "noten"};
constexpr std::string_view kDrawnMark = " drawn";

std::size_t tiles_named_by(const Action& action) {
  if (action.type == Action::Type::kChi || action.type == Action::Type::kPon) return 2;
  return action.is_discard() || action.is_kan() ? 1 : 0;
}

}  // namespace

std::string_view name_of(Action::Type type) { return kVerbs.at(static_cast<std::size_t>(type)); }

std::string write_action(const Action& action) {
  std::string text(name_of(action.type));
  if (tiles_named_by(action) > 0) text.append(" ").append(name_of(action.face));
  if (tiles_named_by(action) > 1) text.append(" ").append(name_of(action.other));
  if (action.drawn) text += kDrawnMark;
  return text;
}

Result<Action> read_action(std::string_view text) {
  // Nearly every action in a record is a pass or a discard in our own spelling, so those are looked
  // up directly.
  static const auto common = [] {
    std::unordered_map<std::string, Action> actions = {{"pass", {Action::Type::kPass}}};
    for (int face = 0; face < Face::kCount; ++face) {
      for (const bool drawn : {false, true}) {
        const Action discard{Action::Type::kDiscard, Face::at(face), {}, drawn};
        actions.emplace(write_action(discard), discard);
      }
    }
    return actions;
  }();
  if (const auto found = common.find(std::string(text)); found != common.end())
    return found->second;

  std::string_view rest = trimmed(text);
  std::string verb(rest.substr(0, rest.find(' ')));
  rest.remove_prefix(verb.size());
  std::ranges::transform(verb, verb.begin(), to_lower);
  const auto* const known = std::ranges::find(kVerbs, verb);
  if (known == kVerbs.end()) {
    return illegal("unreadable", tr("{text} is no action; one begins with: {verbs}",
                                    in_quotes(text), fmt::to_string(fmt::join(kVerbs, ", "))));
  }
  Action action{static_cast<Action::Type>(known - kVerbs.begin())};
  action.drawn = action.is_discard() && rest.ends_with(kDrawnMark);
  if (action.drawn) rest.remove_suffix(kDrawnMark.size());

  auto faces = read_faces(rest);
  if (!faces) return illegal("unreadable", faces.error().message);
  if (faces->size() != tiles_named_by(action)) {
    const std::array expected = {tr("{verb} names no tile", verb),
                                 tr("{verb} names one tile", verb),
                                 tr("{verb} names the two tiles from the hand", verb)};
    return illegal("unreadable", expected.at(tiles_named_by(action)));
  }
  std::ranges::sort(*faces, std::less());
  if (!faces->empty()) action.face = action.is_kan() ? Face(faces->front().kind()) : faces->front();
  if (faces->size() > 1) action.other = faces->back();
  return action;
}

}  // namespace parlor::mahjong
