#include "base/text.h"
#include "server/tables/state/table_state.h"
#include "records/record.h"

namespace parlor {
namespace {

constexpr std::string_view kContribution = "contribution";
constexpr std::string_view kStart = "start";
/// The record stops before the game does.
constexpr std::string_view kBreakOff = "break_off";

constexpr std::size_t kLongestImportedName = 64;

}  // namespace

std::vector<Entry> Sitting::entries_for(const Playthrough& played) {
  const Match& match = played.match.value();
  std::vector<Entry> journal;
  journal.reserve(played.entries.size() + kMaxSeats + 2);
  const auto add = [&journal](std::string_view type) -> Entry& {
    return journal.emplace_back(Entry{.type = std::string(type), .agent = Agent::kImport});
  };
  for (const std::string& part : match.setup().contributions) add(kContribution).detail = part;
  add(kStart);
  for (const Played& step : played.entries) {
    if (!step.is_command) {
      Entry& action = add(Entry::kAction);
      action.seat = step.seat;
      action.as_sent = step.text;
    } else if (step.text.starts_with(kReshuffle)) {
      add(Entry::kDeal).detail = step.text;
    } else {
      add(step.text).seat = step.seat;
    }
  }
  if (!match.outcome()) add(kBreakOff);
  return journal;
}

std::optional<Player> Sitting::named_in_tags(Seat seat) const {
  std::string name = one_line(tag_value(header_.origin->tags, match_.rules().seats.roles.at(seat)),
                              kLongestImportedName);
  // PGN has the question mark for a name that is not known.
  if (name.empty() || name == "?") return std::nullopt;
  return Player{.name = std::move(name)};
}

Result<bool> Sitting::follow_import(Entry& entry, const Step& step) {
  const Seat seat = entry.seat.value_or(0);
  if (entry.type == Entry::kAction) {
    auto move = match_.act(seat, entry.as_sent, step);
    if (!move) return propagate(move);
    line_.push_back({{seat, move->notation}});
    entry.move = *std::move(move);
    entry.move_number = match_.moves();
  } else if (entry.type == kContribution) {
    Setup setup = match_.setup();
    setup.contributions.push_back(entry.detail);
    match_ = Match::start(match_.rules(), std::move(setup)).value();
  } else if (entry.type == kStart) {
    for (Seat each = 0; each < seating_.size(); ++each) {
      seating_[each] = named_in_tags(each).value_or(
          Player{.name = std::string(match_.rules().seats.roles.at(each))});
    }
    progress_.status = GameStatus::kPlaying;
    progress_.start_time = entry.at;
  } else if (entry.type == kBreakOff) {
    call_off("unfinished", entry.at);
  } else if (entry.type == Entry::kDeal) {
    match_.follow(line_.emplace_back(Answer{{0, entry.detail, true}}));
  } else if (const auto command = parse_command(entry.type)) {
    line_.push_back({{seat, entry.type, true}});
    if (auto changed = match_.command(seat, *command); !changed || !*changed) return changed;
  } else {
    return refuse(Code::kMismatch, "an imported game has no entry " + in_quotes(entry.type));
  }
  if (!match_.outcome()) return true;
  return award_stated_points(header_.origin->tags, match_).map([] { return true; });
}

}  // namespace parlor
