#include "server/tables/state/conditional_moves.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/one_line.h"
#include "base/text.h"
#include "server/tables/state/refusals.h"
#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

/// They are checked on the event loop, and again whenever the table is loaded.
constexpr std::size_t kMostActions = 200;
constexpr std::size_t kLongestTypedAction = 40;

std::string lines_of(const std::vector<Variation>& variations) {
  std::string lines;
  for (const Variation& variation : variations)
    lines += fmt::format("{}\n", fmt::join(variation, "\t"));
  return lines;
}

/// Plays a variation through, and returns it in the game's own notation. It may not answer any
/// position otherwise than an `earlier` one does.
Result<Variation> check_variation(Match match, Seat own, std::string_view line,
                                  const std::vector<Variation>& earlier) {
  Variation played;
  Seat mover = own;
  for (const std::string_view action : split(line, '\t')) {
    mover = first_of(match.to_act()).value_or(own);
    const auto move = match.act(mover, action);
    if (!move) {
      return refuse(move.error().code,
                    tr("in variation {number}, {action} cannot be played: {cause}",
                       earlier.size() + 1, in_quotes(action), move.error().message),
                    move.error().reason);
    }
    const auto answers_otherwise = [&](const Variation& other) {
      return other.size() > played.size() &&
             std::equal(played.begin(), played.end(), other.begin()) &&
             other[played.size()] != move->notation;
    };
    if (mover == own && std::ranges::any_of(earlier, answers_otherwise)) {
      return refuse(Code::kBadOption,
                    tr("two variations give different answers to {action}", played.back()),
                    "two_answers");
    }
    played.push_back(move->notation);
  }
  if (mover != own) return refuse(Code::kBadOption, tr("a variation ends with a move of your own"));
  return played;
}

}  // namespace

bool ConditionalMoves::set(Seat seat, std::vector<Variation> variations) {
  if (variations == of(seat)) return false;
  variations_.resize(std::max(variations_.size(), seat + 1));
  variations_[seat] = std::move(variations);
  return true;
}

void ConditionalMoves::follow(std::string_view action) {
  for (std::vector<Variation>& variations : variations_) {
    std::erase_if(variations, [action](const Variation& variation) {
      return variation.front() != action || variation.size() == 1;
    });
    for (Variation& variation : variations) variation.erase(variation.begin());
  }
}

std::vector<Variation> ConditionalMoves::of(Seat seat) const {
  return seat < variations_.size() ? variations_[seat] : std::vector<Variation>();
}

std::optional<std::string> ConditionalMoves::next_action(Seat seat) const {
  if (seat >= variations_.size() || variations_[seat].empty()) return std::nullopt;
  return variations_[seat].front().front();
}

bool has_conditional_moves(const Rules& rules) {
  return rules.traits.open_play && !rules.traits.has_secrets && rules.seats.max == 2;
}

Result<entry::Conditional> conditional_entry(const std::vector<Variation>& variations,
                                             std::int64_t after_move) {
  std::size_t actions = 0;
  for (const Variation& variation : variations) {
    if (variation.empty())
      return refuse(Code::kBadOption, tr("a variation ends with a move of your own"));
    actions += variation.size();
    for (const std::string& action : variation) {
      if (length_as_line(action).value_or(SIZE_MAX) > kLongestTypedAction)
        return illegal("unreadable", tr("{text} is not a move", in_quotes(action)));
    }
  }
  if (actions > kMostActions)
    return refuse(Code::kTooLarge,
                  tr("your variations may have {count} moves in all", kMostActions));
  return entry::Conditional{.lines = lines_of(variations), .after_move = after_move};
}

Result<bool> handle(Applying& applying, entry::Conditional& kind) {
  TableState& table = applying.table;
  const Seat seat = applying.seat();
  if (!has_conditional_moves(table.match.rules()))
    return illegal("no_command", tr("this game has no conditional moves"));
  if (table.header.clock.is_set() && !table.header.clock.is_slow())
    return illegal("no_command", tr("there are no conditional moves under a live clock"));
  if (table.over()) return game_over();
  if (kind.after_move.value_or(table.match.moves()) != table.match.moves())
    return refuse(Code::kNotNow, tr("the position has changed meanwhile"), "position_changed");
  if (table.match.to_act()[seat] && !kind.lines.empty())
    return refuse(Code::kNotNow, tr("it is your turn, so make your move first"), "own_turn");

  std::vector<Variation> variations;
  for (const std::string_view line : split(kind.lines, '\n')) {
    if (line.empty()) continue;
    auto checked = check_variation(table.match.copy(), seat, line, variations);
    if (!checked) return propagate(checked);
    variations.push_back(*std::move(checked));
  }
  kind.lines = lines_of(variations);
  return table.conditional_moves.set(seat, std::move(variations));
}

}  // namespace parlor
