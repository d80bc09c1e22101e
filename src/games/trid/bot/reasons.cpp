#include "games/trid/bot/reasons.h"

#include <algorithm>
#include <optional>
#include <span>

#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/static_exchange.h"
#include "games/trid/formats/notation.h"

namespace parlor::trid {
namespace {

/// A line without a point in it is shown this far.
constexpr std::size_t kQuietPlies = 4;

/// What a line has changed for the player who begins it.
struct Exchange {
  std::size_t plies = 0;
  Score gain = 0;
  /// By kind, how many more pieces that player has captured than lost.
  std::array<int, kKinds> captures{};
  int promotions = 0;

  /// The most valuable kind that has been won, with a `sign` of 1, or lost.
  [[nodiscard]] std::optional<Kind> greatest(int sign) const {
    for (int kind = kKinds - 1; kind >= 0; --kind) {
      if (sign * captures[kind] > 0) return static_cast<Kind>(kind);
    }
    return std::nullopt;
  }
};

bool has_winning_capture(const Position& position) {
  return std::ranges::any_of(tactical_moves(position),
                             [&](Move move) { return !loses_exchange(position, move, -50); });
}

/// The line may break off in the middle of an exchange, so only its quiet positions count. Of those
/// with the same material as the last, it takes the first.
Exchange settled_exchange(Position position, std::span<const Move> moves) {
  const Colour player = position.to_move();
  Exchange running;
  Exchange settled;
  for (const Move move : moves) {
    const int sign = position.to_move() == player ? 1 : -1;
    const Effect effect = position.effect_of(move);
    if (effect.captured) running.captures[index_of(position.at(*effect.captured).kind())] += sign;
    if (effect.promoted) running.promotions += sign;
    running.gain += sign * material_gain(position, move);
    position.play(move);
    const bool is_quiet = ++running.plies < moves.size()
                              ? !is_tactical(position, moves[running.plies])
                              : !has_winning_capture(position);
    if (is_quiet && !position.in_check() && running.gain != settled.gain) settled = running;
  }
  return settled;
}

std::string text_of(Position position, std::span<const Move> moves, std::size_t plies) {
  std::string text;
  for (const Move move : moves.first(std::min(plies, moves.size()))) {
    text += (text.empty() ? "" : " ") + short_form(position, move);
    position.play(move);
  }
  return text;
}

Message piece_name(Kind kind) {
  switch (kind) {
    case Kind::kPawn: return tr("a pawn");
    case Kind::kKnight: return tr("a knight");
    case Kind::kBishop: return tr("a bishop");
    case Kind::kRook: return tr("a rook");
    default: return tr("the queen");
  }
}

/// Names what the side with this `sign` takes, and what it gives for that.
Message booty_of(const Exchange& exchange, int sign) {
  const auto taken = exchange.greatest(sign);
  const auto given = exchange.greatest(-sign);
  if (!taken || (given && *given > *taken)) return tr("material");
  if (!given) return piece_name(*taken);
  return tr("{piece} for {other}", piece_name(*taken), piece_name(*given));
}

std::optional<Message> mate_reason(const Position& position, const Line& best, const Line& played) {
  if (played.score <= -kMateThreshold) {
    const int plies = kMate + played.score;
    return tr("It allows mate in {count}: {line}.", plies / 2,
              text_of(position, played.moves, plies));
  }
  if (best.score < kMateThreshold) return std::nullopt;
  const int plies = kMate - best.score;
  return tr("It misses mate in {count}: {line}.", (plies + 1) / 2,
            text_of(position, best.moves, plies));
}

std::optional<Reason> material_reason(const Position& position, const Line& best,
                                      const Line& played) {
  constexpr Score kNearlyAPawn = 80;
  const Exchange better = settled_exchange(position, best.moves);
  const Exchange worse = settled_exchange(position, played.moves);
  if (better.gain - worse.gain < kNearlyAPawn) return std::nullopt;
  if (worse.gain < 0 && -worse.gain >= better.gain) {
    const std::string line = text_of(position, played.moves, worse.plies);
    return Reason{worse.promotions < 0
                      ? tr("It lets a pawn promote: {line}.", line)
                      : tr("It loses {material}: {line}.", booty_of(worse, -1), line),
                  "lost_material"};
  }
  const std::string line = text_of(position, best.moves, better.plies);
  return Reason{better.promotions > 0 ? tr("It misses a promotion: {line}.", line)
                                      : tr("It misses a chance to win {material}: {line}.",
                                           booty_of(better, 1), line),
                "missed_tactics"};
}

std::string_view stage_of(const Position& position) {
  constexpr int kOpeningMoves = 8;
  if (3 * phase_of(position) <= kFullPhase) return "endgame";
  return position.move_number() <= kOpeningMoves ? "opening" : "middlegame";
}

}  // namespace

std::vector<Theme> leaks() {
  return {{"mates", tr("Mates, missed or allowed")},
          {"lost_material", tr("Tactics: material given away")},
          {"missed_tactics", tr("Tactics: missed chances")},
          {"attack_boards", tr("Attack boards")},
          {"opening", tr("Plans in the opening")},
          {"middlegame", tr("Plans in the middle game")},
          {"endgame", tr("Plans in the endgame")}};
}

Reason reason_for(const PositionHistory& positions, const Line& best, const Line& played) {
  const Position& position = positions.position();
  if (auto reason = mate_reason(position, best, played)) return {*std::move(reason), "mates"};
  PositionHistory after = positions;
  after.play(played.moves.front());
  if (is_over(after.status())) return {tr("It ends the game in a draw."), stage_of(position)};
  Reason reason =
      material_reason(position, best, played)
          .value_or(Reason{tr("The position after {line} is worse than the one after {better}.",
                              text_of(position, played.moves, kQuietPlies),
                              text_of(position, best.moves, kQuietPlies)),
                           stage_of(position)});
  if (best.moves.front().type == Move::Type::kBoard ||
      played.moves.front().type == Move::Type::kBoard)
    reason.leak = "attack_boards";
  return reason;
}

Score settled_gain(const Position& position, std::span<const Move> moves) {
  return settled_exchange(position, moves).gain;
}

}  // namespace parlor::trid
