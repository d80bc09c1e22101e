#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/match.h"
#include "engine/rules.h"

namespace parlor {

/// The latest version of the text format. All are read, and a record is written in the earliest
/// that can hold it.
inline constexpr int kRecordFormat = 2;
/// From this version on, control characters are written as escapes.
inline constexpr int kFormatWithEscapes = 2;

/// The tag for the points that the seats won, where a file states others than its options give.
inline constexpr std::string_view kPointsTag = "PlacementPoints";

/// A game as it is written down; docs/records.md describes the text. Nothing in it is checked
/// against the rules until it is played.
struct Record {
  /// An action, or the name of a command.
  struct Entry {
    /// May be left out where only one seat can act.
    std::optional<Seat> seat;
    std::string text;
    /// In the file; 0 if the record came from none.
    int line = 0;
    /// It stands after `12...`.
    bool not_seat_0 = false;
    /// What the file calls this place, if it does not count plies.
    std::string place = {};
    /// In place of `text`: compares the game as it stands with something that the file states.
    std::function<Result<>(const Game&)> check = {};
  };

  const Rules* rules = nullptr;
  Setup setup;
  /// Those that have no bearing on the moves.
  Tags tags;
  std::vector<Entry> entries;
  /// The SHA-256 of its secret that the table published before the deal; may be empty.
  std::string commitment;

  /// What the record says of the end; empty where it says nothing.
  std::string result;
  std::string ending;
  std::string scores;
  int first_line = 0;
  int last_line = 0;
};

/// Calls `found` for each game in a file, in order, until the text cannot be read further.
/// A game that names no kind, such as a bare list of moves, is of the registry's first.
Result<> read_records(std::string_view bytes, Registry registry,
                      const std::function<void(const Record&)>& found);

/// The same, with the format that each game is in: null for our own. `encoding` is as in
/// `decode_text`.
Result<> read_by_format(std::string_view bytes, Registry registry,
                        const std::function<void(const Record&, const Format*)>& found,
                        std::string_view encoding = {});

/// Whatever the case of its name. Empty if there is none.
std::string tag_value(const Tags& tags, std::string_view name);

/// What a record's commitment vouches for.
struct CommittedDeal {
  std::string commitment;
  std::vector<std::string> contributions;
  /// So many actions were played on another table's deal.
  int actions_before = 0;
};

/// How far a record could be played.
struct Playthrough {
  /// Absent if the game could not even start.
  std::optional<Match> match;
  struct Entry : Played {
    /// Whether a reader needs to be told the seat.
    bool names_seat;
  };
  std::vector<Entry> entries;
  std::optional<CommittedDeal> deal;
  /// Names the place and the cause.
  Result<> verdict;
};

/// Plays a record through the rules and compares every result that it states.
Playthrough play(const Record& record);

/// Gives the seats of a finished game the points that its `kPointsTag` states, if it has one.
Result<> award_stated_points(const Tags& tags, Match& match);

inline constexpr std::string_view kOwnFormat = "parlor";

/// Plays a record and writes it out, as our own record or in one of its game's `formats`.
Result<std::string> write_record(const Record& record, std::string_view format = kOwnFormat);

/// Our own record of a game that has been played without fault.
std::string own_record(const Record& record, const Playthrough& played);

/// Refuses a format that none of the games can be written in.
Result<> check_format(Registry registry, std::string_view format);

/// `1-0`, `0-1` or `1/2-1/2` for a finished game of two seats, otherwise `*`.
std::string_view result_mark(const Match& match);

/// The scores by seat, as the tag `Scores` holds them.
std::string scores_mark(const Match& match);

}  // namespace parlor
