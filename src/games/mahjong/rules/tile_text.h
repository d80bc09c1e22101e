#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"
#include "games/mahjong/rules/shape.h"

namespace parlor::mahjong {

/// Such as `5m`, `0p` or `7z`.
std::string name_of(Face face);
/// `E`, `S`, `W` or `N`.
std::string letter_of(Kind wind);
/// The names, with spaces between them.
std::string names_of(std::span<const Face> faces);
/// In their order, with a suit's letter only where the suit ends: `123m05p`.
std::string compact(std::span<const Face> faces);

/// Reads tiles in the order given, in any of the spellings that docs/mahjong.md lists.
Result<std::vector<Face>> read_faces(std::string_view text);
Result<Face> read_face(std::string_view text);

/// A meld as somebody typed it.
struct TypedMeld {
  Set set;
  std::vector<Face> faces;
};
/// A run, or three or four of a kind.
Result<TypedMeld> read_meld(std::string_view text, bool open);

struct TypedHand {
  /// In the order given.
  std::vector<Face> concealed;
  std::vector<TypedMeld> melds;
  /// It has Majiang's mark `*`.
  bool riichi = false;

  [[nodiscard]] std::vector<Face> all_faces() const;
  /// Refuses a fifth copy, and a second red five of a suit, among its tiles and those `beside` it.
  [[nodiscard]] Result<> check_copies(std::span<const Face> beside = {}) const;
  /// Only after `check_copies`.
  [[nodiscard]] TileCounts counts() const;
};

/// Melds stand in brackets, or after commas as Majiang writes them. Does not count the tiles.
Result<TypedHand> read_hand(std::string_view text);

}  // namespace parlor::mahjong
