// A view has every tile in the order of drawing, but only the figures that are still on the map. So
// the turns are played again with just those, and the scores and goods are then taken from the
// view.
#include <algorithm>

#include "base/text.h"
#include "engine/client_view.h"
#include "games/carcassonne/game.h"
#include "games/carcassonne/rules/options.h"
#include "games/carcassonne/rules/position.h"

namespace parlor::carcassonne {
namespace {

constexpr int kHighestScoreInView = 100'000;
/// A `MeeplePosition`'s id is this many times its `Field`'s, plus its position.
constexpr int kPositionIdsInField = 10;

/// By slot, the id of the `MeeplePosition` on which a figure stands, or -1.
using FigureSpots = std::array<int, kSlots>;

FigureSpots spots_of(const ClientView& view, Seat seat) {
  FigureSpots spots{};
  for (int slot = 0; slot < kSlots; ++slot) {
    spots[slot] =
        view.one("Meeple", (static_cast<int>(seat) * kSlots) + slot + 1).number("meeplePosition");
  }
  return spots;
}

/// The tiles that have been drawn, in their order, and then the others.
Result<Pile> pile_in(const ClientView& view, const Edition& edition) {
  Pile pile = whole_pile(edition);
  auto top = pile.begin();
  for (const auto& [id, field] : view.all("Field")) {
    if (id == 1) continue;
    const std::string& name = field.text("name");
    const bool garden = field.has("garden");
    const auto found = std::find_if(
        top, pile.end(), [&](Tile tile) { return edition.is_named(tile, name, garden); });
    if (id != top - pile.begin() + 2)
      return impossible_view(plain("a tile before {} is missing", id));
    if (found == pile.end()) return impossible_view(plain("no tile {} is left", in_quotes(name)));
    std::iter_swap(top++, found);
  }
  Pile ordered = pile;
  put_river_first({ordered.data(), ordered.size()});
  if (!std::equal(pile.begin(), top, ordered.begin()))
    return impossible_view(plain("the river does not come first"));
  return ordered;
}

std::string placing_of(const ClientView::Object& field) {
  return fmt::format("place {} {} {}", field.text("x"), field.text("y"), field.text("rotation"));
}

/// The last step of the turn in which the tile `field` was laid.
Action figure_step(const FigureSpots& spots, int field) {
  for (int slot = 0; slot < kSlots; ++slot) {
    if (spots[slot] / kPositionIdsInField != field) continue;
    return {.type = Action::Type::kMeeple,
            .position = spots[slot] % kPositionIdsInField,
            .figure = figure_in(slot)};
  }
  return {Action::Type::kEndTurn};
}

/// The tiles that nobody has drawn, which were on the map from the start, with their figures.
Result<> set_up_given_tiles(State& state, const ClientView& view,
                            std::span<const FigureSpots> spots) {
  std::vector<TileEntry> entries;
  for (const auto& [id, field] : view.all("Field")) {
    if (id == 1) continue;
    if (field.has("drawnBy")) break;
    TileEntry entry{field.text("name"), field.text("name"), field.has("garden"),
                    field.has("discarded")};
    if (!entry.is_discarded) entry.placing = parse_action(placing_of(field));
    for (Seat seat = 0; seat < spots.size() && entry.placing; ++seat) {
      const Action figure = figure_step(spots[seat], id);
      if (figure.type != Action::Type::kMeeple) continue;
      entry.figure = figure;
      entry.seat = seat;
    }
    entries.push_back(std::move(entry));
  }
  const auto set = set_up_map(state, std::move(entries));
  if (!set) return impossible_view(set.error().message);
  return {};
}

/// Takes a player whose figures the replay has placed, and gives them the view's slots and score.
Result<PlayerState> player_as_shown(const CarcassonneGame& game, const ClientView& view, Seat seat,
                                    const FigureSpots& spots) {
  const Map& map = game.state().map();
  const PlayerState& replayed = game.state().players()[seat];
  PlayerState shown;
  for (int slot = 0; slot < kSlots; ++slot) {
    if (spots[slot] < 0) {
      shown.supply |= game.state().edition().has(figure_in(slot)) ? 1U << slot : 0;
      continue;
    }
    const auto* const placed = std::ranges::find_if(replayed.figures, [&](auto segment) {
      return segment && spots[slot] == (static_cast<int>(game.draw_of(map.tile_of(*segment)) + 1) *
                                        kPositionIdsInField) +
                                           map.position_of(*segment);
    });
    if (placed == replayed.figures.end() || std::ranges::count(spots, spots[slot]) > 1)
      return impossible_view(plain("a figure of seat {} cannot stand where it does", seat));
    shown.figures[slot] = *placed;
  }

  const ClientView::Object& player = view.one("Player", static_cast<int>(seat));
  const auto score = player.number_in("score", 0, kHighestScoreInView);
  if (!score) return impossible_view(plain("seat {} has no score", seat));
  shown.score = *score;
  for (std::size_t kind = 0; kind < kGoodsNames.size() && game.state().edition().goods; ++kind) {
    const auto count = player.number_in(kGoodsNames[kind], 0, Tile::kCount);
    if (!count)
      return impossible_view(plain("seat {} has no count of {}", seat, kGoodsNames[kind]));
    shown.goods[kind] = *count;
  }
  return shown;
}

/// Plays the turn in which the tile `id` was drawn, as far as the view has it.
Result<> replay_turn(CarcassonneGame& game, const ClientView& view, int id,
                     const FigureSpots& spots) {
  const ClientView::Object& table = view.one("CarcassonneGame", 1);
  const ClientView::Object& field = view.one("Field", id);
  const bool is_current = table.number("drawnCard") == id;
  std::vector<std::string> steps = {write_action({Action::Type::kDraw})};
  if (!is_current || table.text("phase") == name_of(Phase::kMeeple))
    steps.push_back(placing_of(field));
  if (!is_current) steps.push_back(write_action(figure_step(spots, id)));
  for (const std::string& step : steps) {
    const auto played = game.apply(game.state().to_move(), step, {});
    if (!played) return impossible_view(plain("at tile {}, {}", id, played.error().message));
    if (std::ssize(game.draws()) != id)
      return impossible_view(plain("other tiles than those up to {} are discarded", id));
  }
  return {};
}

}  // namespace

Result<std::unique_ptr<Game>> CarcassonneGame::from_view(const Setup& setup, const ClientView& view,
                                                         Seat seat) {
  const auto edition = edition_of(setup.options);
  if (!edition) return propagate(edition);
  const auto pile = pile_in(view, *edition);
  if (!pile) return propagate(pile);
  const ClientView::Object& table = view.one("CarcassonneGame", 1);
  if (seat >= setup.seats || std::cmp_not_equal(table.number("currentPlayer"), seat))
    return impossible_view(plain("seat {} is not to move", seat));
  std::array<FigureSpots, kMaxSeats> spots{};
  for (Seat owner = 0; owner < setup.seats; ++owner) spots[owner] = spots_of(view, owner);
  State start(*edition, setup.seats, *pile, std::get<std::int64_t>(setup.options.at("max_tiles")));
  if (const auto set = set_up_given_tiles(start, view, spots); !set) return propagate(set);
  auto game = std::make_unique<CarcassonneGame>(start);

  for (const auto& [id, field] : view.all("Field")) {
    if (std::cmp_less_equal(id, start.drawn() + 1) || field.has("discarded")) continue;
    const auto drawer = field.number_in("drawnBy", 0, static_cast<int>(setup.seats) - 1);
    if (!drawer) return impossible_view(plain("nobody has drawn tile {}", id));
    game->state_.give_turn(*drawer, false);
    if (const auto played = replay_turn(*game, view, id, spots[*drawer]); !played)
      return propagate(played);
  }
  game->state_.give_turn(seat, table.has("extraTurn"));
  for (Seat owner = 0; owner < setup.seats; ++owner) {
    const auto player = player_as_shown(*game, view, owner, spots[owner]);
    if (!player) return propagate(player);
    game->state_.replace_player(owner, *player);
  }

  const State& state = game->state();
  if (state.phase() == Phase::kOver || name_of(state.phase()) != table.text("phase") ||
      std::cmp_not_equal(state.tiles_left(), table.number("tilesLeft")))
    return impossible_view(plain("its tiles do not lead to its phase and its count of tiles"));
  return game;
}

}  // namespace parlor::carcassonne
