#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::trid {

inline constexpr int kFiles = 6;
inline constexpr int kRanks = 10;
inline constexpr int kCells = kFiles * kRanks;
inline constexpr std::string_view kFileLetters = "zabcde";

/// A file and a rank of the grid seen from above: `rank * kFiles + file`.
using Cell = int;
/// A set of cells, one bit each.
using Cells = std::uint64_t;

constexpr Cell cell_at(int file, int rank) { return (rank * kFiles) + file; }
constexpr int file_of(Cell cell) { return cell % kFiles; }
constexpr int rank_of(Cell cell) { return cell / kFiles; }
constexpr Cells bit(Cell cell) { return Cells{1} << cell; }
constexpr bool has(Cells cells, Cell cell) { return (cells & bit(cell)) != 0; }
constexpr Cell lowest(Cells cells) { return std::countr_zero(cells); }

constexpr Cell take_lowest(Cells& cells) {
  const Cell cell = lowest(cells);
  cells &= cells - 1;
  return cell;
}

constexpr bool several(Cells cells) { return (cells & (cells - 1)) != 0; }

constexpr Cells cells_of_rank(int rank) { return (bit(kFiles) - 1) << cell_at(0, rank); }

inline constexpr Cells kGrid = bit(kCells) - 1;
inline constexpr Cells kFileZ = kGrid / cells_of_rank(0);

constexpr Cells cells_of_file(int file) { return kFileZ << file; }

/// The cells that lie `stride` further on. The caller minds the edges of the grid.
constexpr Cells shifted(Cells cells, int stride) { return std::rotl(cells, stride); }

constexpr Cells block_of(int file, int rank, int size) {
  Cells cells = 0;
  for (int i = 0; i < size * size; ++i) cells |= bit(cell_at(file + (i % size), rank + (i / size)));
  return cells;
}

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

/// A set of pins, with one bit for each level.
using Pins = unsigned;

constexpr Pins bit(Pin pin) { return 1U << index_of(pin); }

constexpr Pin take_lowest_pin(Pins& pins) {
  const auto pin = static_cast<Pin>(std::countr_zero(pins));
  pins &= pins - 1;
  return pin;
}

/// Levels that share no cell share a layer, so that one set of cells describes them all: W and B,
/// then N, then the pins but for the two fifth ones, which lie over the second.
inline constexpr int kLayers = 4;
inline constexpr int kLayerOfN = 1;

/// A set of squares, as the cells of each layer.
using Squares = std::array<Cells, kLayers>;

constexpr Cells cells_of(const Squares& squares) {
  return squares[0] | squares[1] | squares[2] | squares[3];
}

/// How many of `squares` lie in `cells`.
constexpr int count_in(const Squares& squares, Cells cells) {
  return std::popcount(squares[0] & cells) + std::popcount(squares[1] & cells) +
         std::popcount(squares[2] & cells) + std::popcount(squares[3] & cells);
}

struct Extent {
  Cell corner;
  /// Squares along a side.
  int size;
  int layer;
  Cells cells;
};

inline constexpr auto kExtents = [] {
  const auto extent = [](int file, int rank, int size, int layer) {
    return Extent{cell_at(file, rank), size, layer, block_of(file, rank, size)};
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

inline constexpr auto kLevelBySquare = [] {
  std::array<Level, Square::kCount> levels{};
  for (int i = 0; i < kLevels; ++i) {
    for (Cells cells = kExtents[i].cells; cells != 0;) {
      levels[Square(take_lowest(cells), kExtents[i].layer).index()] = static_cast<Level>(i);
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

/// Nothing unless `text` is one of the 96 names.
constexpr std::optional<Square> parse_square(std::string_view text) {
  const auto cell = leading_cell(text);
  if (!cell) return std::nullopt;
  text.remove_prefix(2);
  const auto level = take_level(text);
  if (!level || !text.empty() || !has(extent_of(*level).cells, *cell)) return std::nullopt;
  return Square(*cell, *level);
}

/// `"b4N"_sq`. A name that is no square does not compile.
consteval Square operator""_sq(const char* text, std::size_t size) {
  return parse_square({text, size}).value();
}

}  // namespace parlor::trid
