#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor::trid {

enum class Colour : std::uint8_t { kWhite, kBlack };
inline constexpr std::array kColours = {Colour::kWhite, Colour::kBlack};

constexpr int index_of(Colour colour) { return static_cast<int>(colour); }
constexpr Colour opponent(Colour colour) { return static_cast<Colour>(1 - index_of(colour)); }
/// The direction in which a colour's pawns move along the ranks: 1 or -1.
constexpr int forward(Colour colour) { return colour == Colour::kWhite ? 1 : -1; }
constexpr std::string_view name_of(Colour colour) {
  return colour == Colour::kWhite ? "white" : "black";
}

enum class Kind : std::uint8_t { kPawn, kKnight, kBishop, kRook, kQueen, kKing };
inline constexpr int kKinds = 6;
inline constexpr std::array kPromotions = {Kind::kQueen, Kind::kRook, Kind::kBishop, Kind::kKnight};
inline constexpr std::string_view kKindLetters = "PNBRQK";

constexpr int index_of(Kind kind) { return static_cast<int>(kind); }
constexpr char letter_of(Kind kind) { return kKindLetters[index_of(kind)]; }

constexpr std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, kKinds> kNames = {"pawn", "knight", "bishop",
                                                           "rook", "queen",  "king"};
  return kNames[index_of(kind)];
}

constexpr std::optional<Kind> parse_kind(char letter) {
  const std::size_t index = kKindLetters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Kind>(index);
}

/// A piece, or none. Bits 0 to 2 are the kind plus one, bit 3 is the colour, and bit 4
/// marks a fresh pawn: one that has neither moved nor been carried, and so may double-step.
class Piece {
 public:
  static constexpr int kCount = 32;

  constexpr Piece() = default;
  constexpr Piece(Colour colour, Kind kind, bool fresh = false)
      : bits_(static_cast<std::uint8_t>((index_of(kind) + 1) | (index_of(colour) << 3) |
                                        (fresh ? 16 : 0))) {}

  constexpr explicit operator bool() const { return bits_ != 0; }
  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>((bits_ & 7) - 1); }
  [[nodiscard]] constexpr Colour colour() const { return static_cast<Colour>((bits_ >> 3) & 1); }
  [[nodiscard]] constexpr bool fresh() const { return (bits_ & 16) != 0; }
  [[nodiscard]] constexpr bool is(Kind kind) const { return (bits_ & 7) == index_of(kind) + 1; }
  [[nodiscard]] constexpr bool is(Colour colour, Kind kind) const {
    return (bits_ & 15) == Piece(colour, kind).bits_;
  }
  /// Whether any of four pieces, given as a byte each, has this one's colour and kind.
  [[nodiscard]] constexpr bool is_among(std::uint32_t pieces) const {
    constexpr std::uint32_t kEach = 0x01010101;
    const std::uint32_t differences = (pieces ^ (bits_ * kEach)) & (15 * kEach);
    // Adding 15 carries into bit 4 of each byte that is not zero.
    return ((differences + (15 * kEach)) & (16 * kEach)) != 16 * kEach;
  }
  /// A unique index below `kCount`.
  [[nodiscard]] constexpr int index() const { return bits_; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  std::uint8_t bits_ = 0;
};

}  // namespace parlor::trid
