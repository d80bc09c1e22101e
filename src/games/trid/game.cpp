#include "games/trid/game.h"

#include <algorithm>
#include <bit>

#include "engine/parts/analysable.h"
#include "games/trid/encoding/encoding.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/sql/catalogue.h"
#include "games/trid/view/scoresheet.h"

namespace parlor::trid {
namespace {

Outcome outcome_of(const Position& position, Status status) {
  std::array<double, 2> points = {1, 1};
  if (status == Status::kCheckmate) points[index_of(position.to_move())] = 0;
  return rank_seats(name_of(status), points, {});
}

/// Strings are slow to move and compare, so this sorts by their first eight bytes as an integer.
std::vector<std::string> sorted(std::vector<std::string> texts) {
  std::vector<std::pair<std::uint64_t, std::string*>> keys;
  keys.reserve(texts.size());
  for (std::string& text : texts) {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < sizeof key; ++i)
      key = (key << 8U) | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
    keys.emplace_back(key, &text);
  }
  std::ranges::sort(keys, [](const auto& a, const auto& b) {
    return a.first == b.first ? *a.second < *b.second : a.first < b.first;
  });
  std::vector<std::string> in_order;
  in_order.reserve(texts.size());
  for (const auto& [key, text] : keys) in_order.push_back(std::move(*text));
  return in_order;
}

class TridGame final : public Game,
                       public Analysable,
                       public Encodable,
                       public SqlProjection,
                       public Summary,
                       public Tallies,
                       public TimeoutRule {
 public:
  TridGame(const Position& start, int rules_version)
      : sheet_(start), rules_version_(rules_version) {}

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<TridGame>(*this);
  }

  [[nodiscard]] SeatSet to_act() const override {
    return sheet_.state().over() ? SeatSet() : SeatSet().set(index_of(position().to_move()));
  }

  [[nodiscard]] std::vector<std::string> legal_actions(Seat /*seat*/) const override {
    const MoveList moves = legal_moves(position());
    std::vector<std::string> actions;
    actions.reserve(moves.size());
    for (const Move move : moves) actions.push_back(long_form(move));
    return sorted(std::move(actions));
  }

  /// Any move will do. Where an uncovered pawn must promote, the first move makes it a queen.
  [[nodiscard]] std::string default_action(Seat /*seat*/) const override {
    return long_form(legal_moves(position()).front());
  }

  Result<PlayedMove> apply(Seat /*seat*/, std::string_view action, const Step& /*step*/) override {
    const auto move = read_move(position(), action);
    if (!move) return propagate(move);
    PlayedMove played = describe(position(), sheet_.ids(), *move);
    sheet_.play(*move);
    return played;
  }

  void observe(Seat seat, std::span<Int8> observation) const override {
    observe_state(sheet_.state(), kColours.at(seat), observation);
  }

  void list_actions(Seat /*seat*/, std::vector<IndexedAction>& actions) const override {
    list_indexed(position(), actions);
  }

  [[nodiscard]] std::string text_of(IndexedAction action) const override {
    return long_form(std::bit_cast<Move>(action.packed));
  }

  void play(Seat /*seat*/, IndexedAction action) override {
    sheet_.play(std::bit_cast<Move>(action.packed));
  }

  /// The boards, the pieces and the player to move.
  [[nodiscard]] std::string position_key(Seat /*seat*/) const override {
    std::string text = write_position(position());
    text.resize(text.find(' ') + 2);
    std::ranges::replace(text, 'D', 'P');
    std::ranges::replace(text, 'd', 'p');
    return text;
  }

  [[nodiscard]] std::string short_form(std::string_view action) const override {
    return fmt::format("{}{} {}", position().move_number(),
                       position().to_move() == Colour::kWhite ? "." : "…",
                       trid::short_form(position(), read_move(position(), action).value()));
  }

  void show(View& view) const override { sheet_.show(view); }

  [[nodiscard]] Placement placement() const override {
    return placement_of(position(), sheet_.ids());
  }

  [[nodiscard]] std::vector<double> scores() const override { return {}; }

  [[nodiscard]] std::optional<Outcome> outcome() const override {
    if (!sheet_.state().over()) return std::nullopt;
    return outcome_of(position(), sheet_.state().status());
  }

  /// A bare king cannot mate. Version 1 of the rules lets it win all the same.
  [[nodiscard]] bool can_win_on_time(Seat seat) const override {
    return rules_version_ == 1 || position().count(static_cast<Colour>(seat)) > 1;
  }

  [[nodiscard]] SeatTally tally(Seat seat) const override {
    double moves = 0;
    double board_moves = 0;
    for (const Scoresheet::Ply& ply : sheet_.plies()) {
      if (ply.colour != kColours.at(seat)) continue;
      ++moves;
      if (ply.move.type == Move::Type::kBoard) ++board_moves;
    }
    return {{"moves", moves}, {"board moves", board_moves}};
  }

  [[nodiscard]] Tags summary() const override {
    return {{"position", write_position(position())},
            {"status", std::string(name_of(sheet_.state().status()))}};
  }

  [[nodiscard]] const PositionHistory& positions() const { return sheet_.state().positions(); }

 private:
  [[nodiscard]] const Position& position() const { return sheet_.position(); }

  Scoresheet sheet_;
  int rules_version_;
};

Result<Position> start_of(const Setup& setup) {
  return read_position(setup.position.empty() ? kStartPosition : setup.position,
                       variant_of(setup.options));
}

}  // namespace

Variant variant_of(const Options& options) {
  return {.queen_pawns = std::get<bool>(options.at("queen_pawns")),
          .rotation = std::get<bool>(options.at("rotation"))};
}

Result<std::unique_ptr<Game>> create_game(const Setup& setup) {
  const auto start = start_of(setup);
  if (!start) return propagate(start);
  return std::make_unique<TridGame>(*start, setup.rules_version);
}

const PositionHistory& positions_of(const Game& game) {
  return dynamic_cast<const TridGame&>(game).positions();
}

RandomPlayer random_player(const Setup& setup) {
  return [start = start_of(setup).value()](const Deal& /*deal*/, Random& random) {
    PositionHistory positions(start);
    for (std::int64_t actions = 0;; ++actions) {
      const Status status = positions.status();
      if (is_over(status)) return Playout{outcome_of(positions.position(), status), actions};
      positions.play(random.pick(legal_moves(positions.position())));
    }
  };
}

}  // namespace parlor::trid
