#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/trid/rules/bitboard.h"

/// Levels, pins and squares, and their names.
namespace parlor::trid {

/// The three main boards, then the twelve pins.
// clang-format off
enum class Level : std::uint8_t {
  kW, kN, kB,
  kQL1, kQL2, kQL3, kQL4, kQL5, kQL6,
  kKL1, kKL2, kKL3, kKL4, kKL5, kKL6,
};
// clang-format on
inline constexpr int kLevels = 15;
inline constexpr int kMainBoards = 3;

/// A level that an attack board can stand on.
using Pin = Level;

constexpr int index_of(Level level) { return static_cast<int>(level); }
constexpr bool is_pin(Level level) { return level >= Level::kQL1; }
constexpr bool on_kings_wing(Pin pin) { return pin >= Level::kKL1; }
constexpr int number_of(Pin pin) { return ((index_of(pin) - kMainBoards) % 6) + 1; }

constexpr Pin pin_at(bool kings_wing, int number) {
  return static_cast<Pin>(index_of(kings_wing ? Level::kKL1 : Level::kQL1) + number - 1);
}

inline constexpr auto kPins = [] {
  std::array<Pin, 12> pins{};
  for (int i = 0; i < 12; ++i) pins[i] = static_cast<Pin>(kMainBoards + i);
  return pins;
}();

constexpr bool adjacent(Pin a, Pin b) {
  const int apart = number_of(a) - number_of(b);
  if (on_kings_wing(a) != on_kings_wing(b)) return apart == 0;
  return apart != 0 && apart >= -2 && apart <= 2;
}

/// A bit mask of pins, indexed by level.
using PinSet = unsigned;

constexpr PinSet bit(Pin pin) { return 1U << index_of(pin); }

constexpr Pin pop_pin(PinSet& pins) {
  const auto pin = static_cast<Pin>(std::countr_zero(pins));
  pins &= pins - 1;
  return pin;
}

/// A layer is a group of levels that do not overlap, so one bitboard covers them all. The layers
/// are W with B; N; the pins other than QL5 and KL5; and those two, which lie over QL2 and KL2.
inline constexpr int kLayers = 4;
inline constexpr int kLayerOfN = 1;

/// A set of squares as one bitboard for each layer.
using SquareSet = std::array<Bitboard, kLayers>;

constexpr Bitboard cells_of(const SquareSet& squares) {
  return squares[0] | squares[1] | squares[2] | squares[3];
}

/// How many of `squares` lie in `cells`.
constexpr int count_in(const SquareSet& squares, Bitboard cells) {
  return std::popcount(squares[0] & cells) + std::popcount(squares[1] & cells) +
         std::popcount(squares[2] & cells) + std::popcount(squares[3] & cells);
}

/// Where a level lies on the grid.
struct Extent {
  /// The cell with its lowest file and rank.
  Cell corner;
  /// The number of squares along one side.
  int size;
  int layer;
  Bitboard cells;
};

inline constexpr auto kExtents = [] {
  const auto extent = [](int file, int rank, int size, int layer) {
    return Extent{cell_at(file, rank), size, layer, block_mask(file, rank, size)};
  };
  std::array<Extent, kLevels> extents = {extent(1, 1, 4, 0), extent(1, 3, 4, kLayerOfN),
                                         extent(1, 5, 4, 0)};
  constexpr std::array kRankByNumber = {0, 4, 2, 6, 4, 8};
  for (const Pin pin : kPins) {
    extents[index_of(pin)] = extent(on_kings_wing(pin) ? 4 : 0, kRankByNumber[number_of(pin) - 1],
                                    2, number_of(pin) == 5 ? 3 : 2);
  }
  return extents;
}();

constexpr const Extent& extent_of(Level level) { return kExtents[index_of(level)]; }

/// A cell on one level. Whether it exists depends on where the attack boards stand.
class Square {
 public:
  static constexpr int kCount = kCells * kLayers;

  constexpr Square() = default;
  constexpr Square(Cell cell, int layer)
      : index_(static_cast<std::uint8_t>((cell * kLayers) + layer)) {}
  constexpr Square(Cell cell, Level level) : Square(cell, extent_of(level).layer) {}

  static constexpr Square from_index(int index) { return {index / kLayers, index % kLayers}; }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr Cell cell() const { return index_ / kLayers; }
  [[nodiscard]] constexpr int layer() const { return index_ % kLayers; }
  [[nodiscard]] constexpr int file() const { return file_of(cell()); }
  [[nodiscard]] constexpr int rank() const { return rank_of(cell()); }
  [[nodiscard]] constexpr Level level() const;
  constexpr bool operator==(const Square&) const = default;

 private:
  std::uint8_t index_ = 0;
};

/// Every cell of every layer, by rank, file and layer. Most are not on any level.
inline constexpr auto kSquares = [] {
  std::array<Square, Square::kCount> squares{};
  for (int i = 0; i < Square::kCount; ++i) squares[i] = Square::from_index(i);
  return squares;
}();

inline constexpr auto kLevelBySquare = [] {
  std::array<Level, Square::kCount> levels{};
  for (int i = 0; i < kLevels; ++i) {
    for (Bitboard cells = kExtents[i].cells; cells != 0;) {
      levels[Square(pop_lsb(cells), kExtents[i].layer).index()] = static_cast<Level>(i);
    }
  }
  return levels;
}();

constexpr Level Square::level() const { return kLevelBySquare[index_]; }

/// Where a passenger on `square` arrives when its board goes to `pin`. A board that stays on its
/// pin is turned through 180 degrees.
constexpr Square carried_to(Square square, Pin pin) {
  const int offset = square.cell() - extent_of(square.level()).corner;
  return {extent_of(pin).corner + (square.level() == pin ? kFiles + 1 - offset : offset), pin};
}

inline constexpr std::string_view kFileLetters = "zabcde";

// clang-format off
inline constexpr std::array<std::string_view, kLevels> kLevelNames = {
    "W", "N", "B",
    "QL1", "QL2", "QL3", "QL4", "QL5", "QL6",
    "KL1", "KL2", "KL3", "KL4", "KL5", "KL6"};
// clang-format on

constexpr std::string_view name_of(Level level) { return kLevelNames[index_of(level)]; }

inline std::string name_of(Cell cell) {
  return {kFileLetters[file_of(cell)], static_cast<char>('0' + rank_of(cell))};
}

inline std::string name_of(Square square) {
  return name_of(square.cell()).append(name_of(square.level()));
}

/// Takes a level's name off the front of `text`.
constexpr std::optional<Level> take_level(std::string_view& text) {
  for (int i = 0; i < kLevels; ++i) {
    if (!text.starts_with(kLevelNames[i])) continue;
    text.remove_prefix(kLevelNames[i].size());
    return static_cast<Level>(i);
  }
  return std::nullopt;
}

/// The cell whose file and rank `text` begins with.
constexpr std::optional<Cell> leading_cell(std::string_view text) {
  if (text.size() < 2 || text[1] < '0' || text[1] > '9') return std::nullopt;
  const std::size_t file = kFileLetters.find(text[0]);
  if (file == std::string_view::npos) return std::nullopt;
  return cell_at(static_cast<int>(file), text[1] - '0');
}

/// Accepts the names of the 96 squares that exist for some placing of the attack boards.
constexpr std::optional<Square> parse_square(std::string_view text) {
  const auto cell = leading_cell(text);
  if (!cell) return std::nullopt;
  text.remove_prefix(2);
  const auto level = take_level(text);
  if (!level || !text.empty() || !has(extent_of(*level).cells, *cell)) return std::nullopt;
  return Square(*cell, *level);
}

/// A square literal, such as `"b4N"_sq`. A name that is not a square does not compile.
consteval Square operator""_sq(const char* text, std::size_t size) {
  return parse_square({text, size}).value();
}

}  // namespace parlor::trid
