#include "games/trid/view/view.h"

#include "engine/properties.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {
namespace {

std::string spell_square(int index) { return name_of(Square::from_index(index)); }

constexpr ObjectClass kGame{"TridGame"};
constexpr Property kPosition{"position"};
constexpr Property kStatus{"status", spell_enum<Status>};
constexpr Property kTurn{"turn", spell_enum<Colour>};
constexpr Property kCheck{"check", spell_square};
constexpr Property kRepeatedAt{"repeatedAt"};

constexpr ObjectClass kMan{"Man"};
constexpr Property kKind{"kind", spell_enum<Kind>};
constexpr Property kColour{"colour", spell_enum<Colour>};
constexpr Property kSquare{"square", spell_square};

constexpr ObjectClass kAttackBoard{"AttackBoard"};
constexpr Property kOwner{"owner", spell_enum<Colour>};
constexpr Property kPin{"pin", spell_enum<Pin>};

constexpr ObjectClass kMove{"Move"};
constexpr Property kIndex{"index"};
constexpr Property kNumber{"number"};
constexpr Property kAction{"action"};
constexpr Property kShort{"short"};

void show_standing(const Play& play, Facts& facts) {
  const Position& position = play.position();
  const Object game{&kGame, 1};
  facts.add(game, kPosition, write_position(position));
  facts.add(game, kStatus, static_cast<int>(play.status()));
  facts.add(game, kTurn, index_of(position.to_move()));
  if (position.in_check()) facts.add(game, kCheck, position.king(position.to_move()).index());
  if (play.status() != Status::kRepetition) return;
  for (const int ply : play.occurrences()) facts.add(game, kRepeatedAt, ply);
}

void show_set(const Play& play, Facts& facts) {
  for (int i = 0; i < kMen; ++i) {
    const auto& [man, square] = play.roster().men()[i];
    if (!man) continue;
    const Object object{&kMan, i + 1};
    facts.add(object, kKind, index_of(man.kind()));
    facts.add(object, kColour, index_of(man.colour()));
    if (square) facts.add(object, kSquare, square->index());
  }
  for (int i = 0; i < std::ssize(play.position().boards()); ++i) {
    const auto [pin, owner] = play.position().boards()[i];
    const Object object{&kAttackBoard, play.roster().board_in_set(i) + 1};
    facts.add(object, kOwner, index_of(owner));
    facts.add(object, kPin, index_of(pin));
  }
}

}  // namespace

void show_play(const Play& play, View& view) {
  show_standing(play, view.open);
  show_set(play, view.open);
  while (view.history_seen < play.plies().size()) {
    const Play::Ply& ply = play.plies()[view.history_seen++];
    const Object move{&kMove, static_cast<int>(view.history_seen)};
    view.history.add(move, kIndex, move.id);
    view.history.add(move, kNumber, ply.move_number);
    view.history.add(move, kColour, index_of(ply.colour));
    view.history.add(move, kAction, long_form(ply.move));
    view.history.add(move, kShort, ply.short_form);
  }
}

}  // namespace parlor::trid
