#include "records/study.h"

#include <algorithm>

#include "base/text.h"
#include "engine/parts/analysable.h"
#include "records/limits.h"
#include "records/writer.h"

namespace parlor {
namespace {

/// Puts the piece that a draw names on top, and returns its name.
Result<std::string> choose_draw(Match& match, const std::vector<ChosenDraws::Choice>& choices,
                                std::string_view name) {
  if (name.empty()) return choices.front().name;
  if (std::ranges::count(choices, name, &ChosenDraws::Choice::name) == 0)
    return illegal("no_such_draw", tr("{name} cannot be drawn now", in_quotes(name)));
  match.put_on_top(name);
  return std::string(name);
}

/// Takes a prefix such as `2:` off an action.
Seat take_seat(const Match& match, std::string_view& action) {
  if (action.size() < 3 || !is_digit(action[0]) || action[1] != ':')
    return first_of(match.to_act()).value_or(0);
  const auto seat = static_cast<Seat>(action[0] - '0');
  action.remove_prefix(2);
  return seat;
}

Refused at_action(std::size_t number, std::string_view action, const Refusal& refusal) {
  return reword(refusal, tr("action {number}, {action}: {cause}", number, in_quotes(action),
                            refusal.message));
}

/// Keeps a comment's lines, but no other control character.
Result<std::string> checked_comment(std::string_view comment) {
  if (code_points(comment).value_or(U"").size() > kLongestStudyComment)
    return refuse(Code::kBadText,
                  tr("a comment has at most {count} characters", kLongestStudyComment));
  std::string kept;
  for (const std::string_view line : split(comment, '\n'))
    kept += one_line(line, kLongestStudyComment) + '\n';
  return std::string(trimmed(kept));
}

/// The children of each node, at its index plus 1. Those of the start come first.
using StudyChildren = std::vector<std::vector<std::size_t>>;

StudyChildren children_in(const Study& study) {
  StudyChildren children(study.nodes.size() + 1);
  for (std::size_t index = 0; index < study.nodes.size(); ++index)
    children.at(study.nodes[index].parent + 1).push_back(index);
  return children;
}

/// Plays and rewrites a node and all that follows it. Only variations recurse.
Result<> check_line(Study& study, const StudyChildren& children, Match match, std::size_t index,
                    int nesting) {
  if (nesting >= kMaxNesting)
    return refuse(Code::kTooLarge,
                  tr("variations are nested more than {count} deep", kMaxNesting - 1));
  for (;;) {
    StudyNode& node = study.nodes[index];
    auto step = play_in_study(match, node.action);
    if (!step) return at_action(index + 1, node.action, step.error());
    if (step->entry.is_command) return refuse(Code::kMalformed, plain("a node is no reshuffle"));
    const auto comment = checked_comment(node.comment.value_or(""));
    if (!comment) return propagate(comment);
    node = {node.parent, std::move(step->action), std::nullopt, std::move(step->label)};
    if (!comment->empty()) node.comment = *comment;
    const std::vector<std::size_t>& next = children[index + 1];
    if (next.empty()) return {};
    for (const std::size_t other : std::span(next).subspan(1)) {
      if (auto checked = check_line(study, children, match.copy(), other, nesting + 1); !checked)
        return checked;
    }
    index = next.front();
  }
}

Result<> check_shape(Study& study) {
  if (code_points(study.title).value_or(U"").size() > kLongestStudyTitle)
    return refuse(Code::kBadText, tr("a title has at most {count} characters", kLongestStudyTitle));
  study.title = one_line(study.title, kLongestStudyTitle);
  for (int index = 0; const StudyNode& node : study.nodes) {
    if (node.parent < -1 || node.parent >= index++)
      return refuse(Code::kMalformed, plain("a node's parent is an earlier node, or -1"));
  }
  return checked_comment(study.comment).map([&study](std::string comment) {
    study.comment = std::move(comment);
  });
}

/// Makes the setup draw the same pieces as `played`, if the game lets draws be chosen. Returns
/// whether it does.
bool repeat_draws(Setup& setup, const Match& played) {
  const auto* const draws = played.game().part<ChosenDraws>();
  if (draws == nullptr) return false;
  for (auto& [name, value] : draws->options_for_same_draws()) setup.options[name] = value;
  return true;
}

/// Writes the comments and the variations that follow each action.
class CommentaryWriter {
 public:
  explicit CommentaryWriter(const Study& study) : study_(study), children_(children_in(study)) {}

  static std::string comment_text(std::string comment) {
    std::ranges::replace(comment, '\n', ' ');
    std::ranges::replace(comment, '{', '(');
    std::ranges::replace(comment, '}', ')');
    return comment.empty() ? comment : '{' + comment + '}';
  }

  /// The line that goes on from a node, or with -1 from the start.
  [[nodiscard]] std::vector<std::size_t> line_after(int parent) const {
    std::vector<std::size_t> line;
    for (std::size_t at = parent < 0 ? 0 : static_cast<std::size_t>(parent) + 1;
         !children_[at].empty(); at = line.back() + 1)
      line.push_back(children_[at].front());
    return line;
  }

  [[nodiscard]] std::string after(std::size_t index) const {
    std::string text = comment_text(study_.nodes[index].comment.value_or(""));
    const std::vector<std::size_t>& siblings = children_[study_.nodes[index].parent + 1];
    if (siblings.front() != index) return text;
    for (const std::size_t other : std::span(siblings).subspan(1))
      text += (text.empty() ? "(" : " (") + variation(other) + ')';
    return text;
  }

 private:
  [[nodiscard]] std::string variation(std::size_t first) const {
    std::vector<std::size_t> line = line_after(static_cast<int>(first));
    line.insert(line.begin(), first);
    std::string text;
    for (const std::size_t index : line) {
      const std::string& action = study_.nodes[index].action;
      text += action.find(' ') == std::string::npos ? action : '"' + action + '"';
      if (const std::string more = after(index); !more.empty()) text += ' ' + more;
      if (index != line.back()) text += ' ';
    }
    return text;
  }

  const Study& study_;
  StudyChildren children_;
};

}  // namespace

Result<StudyStep> play_in_study(Match& match, std::string_view action) {
  if (std::string_view sources = action; consume_prefix(sources, kReshuffle)) {
    match.reshuffle(sources);
    return StudyStep{{0, std::string(action), true}, std::string(action), {}};
  }
  const bool names_seat = match.to_act().count() > 1;
  const Seat seat = take_seat(match, action);
  const auto* const draws = match.game().part<ChosenDraws>();
  const auto choices =
      draws != nullptr ? draws->draw_choices() : std::vector<ChosenDraws::Choice>();
  std::string drawn;
  if (std::string_view name = action; !choices.empty() && consume_prefix(name, kDrawAction)) {
    const auto chosen = choose_draw(match, choices, trimmed(name));
    if (!chosen) return propagate(chosen);
    drawn = ' ' + *chosen;
    action = kDrawAction;
  }
  const auto before = match.game().copy();
  const auto move = match.act(seat, action);
  if (!move) return propagate(move);
  const auto* const analysable = before->part<Analysable>();
  return StudyStep{
      {seat, move->notation},
      (names_seat ? fmt::format("{}:", seat) : "") + move->notation + drawn,
      (analysable != nullptr ? analysable->short_form(move->notation) : move->notation) + drawn};
}

Result<Match> start_of(const Study& study, const std::function<void(const Match&)>& visit) {
  if (study.actions.size() + study.nodes.size() > kMostStudyActions)
    return refuse(Code::kTooLarge, tr("the game has more than {limit} actions", kMostStudyActions));
  auto match = Match::start(*study.rules, study.setup);
  if (!match) return match;
  for (std::size_t number = 1; const std::string& action : study.actions) {
    if (visit) visit(*match);
    if (const auto step = play_in_study(*match, action); !step)
      return at_action(number, action, step.error());
    ++number;
  }
  if (visit) visit(*match);
  return match;
}

Result<Study> checked_study(Study study) {
  if (const auto shaped = check_shape(study); !shaped) return propagate(shaped);
  const auto match = start_of(study);
  if (!match) return propagate(match);
  study.setup = match->setup();
  const StudyChildren children = children_in(study);
  for (const std::size_t first : children.front()) {
    const int nesting = first == children.front().front() ? 0 : 1;
    if (const auto checked = check_line(study, children, match->copy(), first, nesting); !checked)
      return propagate(checked);
  }
  return study;
}

Result<Study> study_of(const Record& record, int move, Viewer seat) {
  const ReplayedRecord played = play(record);
  if (!played.status || !played.match) return propagate(played.status);
  Study study{record.rules, played.match->setup()};
  Match match = Match::start(*record.rules, study.setup).value();
  const bool repeats_draws = repeat_draws(study.setup, *played.match);
  if (repeats_draws || !record.rules->traits.has_secrets) {
    study.setup.secret.clear();
    study.setup.contributions.clear();
  }
  for (const ReplayedRecord::Entry& entry : played.entries) {
    if (entry.is_command && (repeats_draws || !entry.text.starts_with(kReshuffle))) continue;
    const std::string action =
        (entry.needs_seat && !entry.is_command ? fmt::format("{}:", entry.seat) : "") + entry.text;
    if (record.rules->traits.open_play) {
      study.nodes.push_back({static_cast<int>(study.nodes.size()) - 1, action});
      continue;
    }
    if (!entry.is_command && match.moves() >= move && entry.seat == seat.value_or(entry.seat) &&
        knows_pieces_of(match.game(), entry.seat) &&
        match.game().legal_actions(entry.seat).size() > 1)
      break;
    study.actions.push_back(action);
    match.follow(entry);
  }
  return checked_study(std::move(study));
}

Result<std::string> write_study(const Study& study) {
  const CommentaryWriter writer(study);
  Record record{.rules = study.rules, .setup = study.setup};
  if (!study.title.empty()) record.tags.emplace_back("Event", study.title);
  std::vector<std::string> actions = study.actions;
  std::vector<std::string> commentary(actions.size());
  commentary.push_back(CommentaryWriter::comment_text(study.comment));
  for (const std::size_t index : writer.line_after(-1)) {
    actions.push_back(study.nodes[index].action);
    commentary.push_back(writer.after(index));
  }
  auto match = Match::start(*study.rules, study.setup);
  if (!match) return propagate(match);
  for (const std::string& action : actions) {
    const auto step = play_in_study(*match, action);
    if (!step) return propagate(step);
    record.entries.push_back({step->entry.seat, step->entry.text});
  }
  repeat_draws(record.setup, *match);
  const ReplayedRecord played = play(record);
  return played.status.map([&] { return write_own_format(record, played, commentary); });
}

}  // namespace parlor
