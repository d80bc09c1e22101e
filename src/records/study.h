#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_types.h"
#include "records/record.h"

/// A position with a tree of variations, as the analysis board shows it.
namespace parlor {

inline constexpr std::size_t kMostStudyActions = 4000;
inline constexpr std::size_t kLongestStudyTitle = 100;
inline constexpr std::size_t kLongestStudyComment = 2000;

struct StudyNode {
  static constexpr std::string_view kDescription =
      "`parent` is the index of an earlier node, or -1. A parent's first child continues its line, "
      "and the others are variations. The server sets `label`, the action as people write it.";
  int parent = -1;
  std::string action;
  json::Omittable<std::string> comment, label;
};
BOOST_DESCRIBE_STRUCT(StudyNode, (), (parent, action, comment, label))

struct Study {
  const Rules* rules = nullptr;
  Setup setup;
  /// These lead to the position in which the tree begins.
  std::vector<std::string> actions = {};
  std::vector<StudyNode> nodes = {};
  std::string title = {};
  /// About the position in which the tree begins.
  std::string comment = {};
};

/// An action that has been played on the analysis board.
struct StudyStep {
  /// As a record has it.
  PlayedEntry entry;
  /// Its canonical form for `play_in_study`.
  std::string action;
  std::string label;
};

/// Plays an action for whoever is to act. As in a record, it may begin with a seat, as in `2:pass`,
/// or be a reshuffle. In a game with `ChosenDraws`, `draw NAME` draws that piece.
Result<StudyStep> play_in_study(Match& match, std::string_view action);

/// The position after a study's `actions`. `visit` gets each position on the way, both ends
/// included.
Result<Match> start_of(const Study& study, const std::function<void(const Match&)>& visit = {});

/// Refuses a study that breaks the rules or a limit. Otherwise it puts the texts and the actions
/// into their canonical form, and labels the nodes.
Result<Study> checked_study(Study study);

/// The study of a record. In a game with open play, its actions are the main line. In any other,
/// the tree is empty and begins at the first choice after `move` actions, which with a `seat` must
/// be that seat's.
Result<Study> study_of(const Record& record, int move, Viewer seat);

/// Writes a checked study as a record of its main line, with its comments and its variations.
Result<std::string> write_study(const Study& study);

}  // namespace parlor
