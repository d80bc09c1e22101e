#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <boost/json/value_from.hpp>

#include "games/carcassonne/formats/turn.h"
#include "games/carcassonne/formats/turn_list.h"
#include "records/replay.h"

namespace parlor::carcassonne {
namespace {

boost::json::object edition_json(const Edition& edition) {
  boost::json::array sets;
  for (std::size_t set = 0; set < kSetNames.size(); ++set) {
    if (edition.sets[set]) sets.emplace_back(kSetNames[set]);
  }
  boost::json::array figures;
  for (const Figure figure : kFigures) {
    if (figure != Figure::kFollower && edition.has(figure)) figures.emplace_back(name_of(figure));
  }
  boost::json::object options{
      {"sets", sets}, {"farmers", edition.farmers}, {"tiny_city", edition.tiny_city ? 2 : 4}};
  if (!figures.empty()) options["figures"] = figures;
  if (edition.inns_and_cathedrals) options["inn_cathedral"] = true;
  if (edition.goods) options["goods"] = true;
  return options;
}

/// Follows a game action by action. A turn that is not finished is left out.
class TurnWriter {
 public:
  void note(const Action& action, const CarcassonneGame& game) {
    if (action.type == Action::Type::kDraw) return note_draws(game);
    if (action.type == Action::Type::kPlace) {
      turn_["x"] = action.cell.x;
      turn_["y"] = action.cell.y;
      turn_["rot"] = 90 * action.rotation;
      turn_["spots"] = boost::json::value_from(spots_for(game.state()));
      return;
    }
    turn_["meeple"] = action.type == Action::Type::kMeeple ? boost::json::value(action.position)
                                                           : boost::json::value();
    if (action.figure != Figure::kFollower) turn_["figure"] = name_of(action.figure);
    if (action.type == Action::Type::kRecall) turn_["recall_abbot"] = true;
    turn_["scores"] = boost::json::value_from(game.scores_in_play());
    turns_.push_back(turn_);
  }

  [[nodiscard]] const boost::json::array& turns() const { return turns_; }

 private:
  void note_draws(const CarcassonneGame& game) {
    for (const CarcassonneGame::DrawnTile& drawn :
         std::span(game.draws()).subspan(turns_.size() + 1)) {
      turn_ = {{"player", drawn.drawn_by.value()}, {"tile", drawn.tile.design().name}};
      if (game.state().edition().gardens() && drawn.tile.has_garden()) turn_["garden"] = true;
      if (drawn.discarded) {
        turn_["discard"] = true;
        turns_.push_back(turn_);
      } else if (drawn.tile.design().set != Set::kRiver) {
        // Programs differ on where the river may run.
        turn_["cells"] = cells_for(game.state());
      }
    }
  }

  boost::json::array turns_;
  boost::json::object turn_;
};

}  // namespace

Result<std::string> write_turn_list(const Record& record) {
  if (!record.setup.position.empty())
    return refuse(Code::kBadOption, tr("a turn list cannot begin from a position"));
  const ReplayedRecord played = play(record);
  if (!played.status) return propagate(played.status);
  Match match = Match::start(*record.rules, record.setup).value();
  const auto& game = dynamic_cast<const CarcassonneGame&>(match.game());
  TurnWriter writer;
  for (const auto& entry : played.entries) {
    match.follow(entry);
    if (!entry.is_command) writer.note(parse_action(entry.text).value(), game);
  }

  const State& state = game.state();
  boost::json::object list;
  for (const auto& [name, value] : record.tags) {
    if (name == "Id" || name == "Origin") list[name == "Id" ? "id" : "origin"] = value;
  }
  list["players"] = record.setup.seats;
  list["options"] = edition_json(state.edition());
  list["start"] = state.edition().start_tile().design().name;
  list["turns"] = writer.turns();
  list["end"] = "none";
  if (state.phase() == Phase::kOver)
    list["end"] = state.drawn() == state.pile().size() ? "deck" : "early";
  boost::json::array& scores = list["final"].emplace_array();
  for (const PlayerState& player_state : state.players()) scores.emplace_back(player_state.score);
  return boost::json::serialize(list) + '\n';
}

}  // namespace parlor::carcassonne
