#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"
#include "games/mahjong/rules/shape.h"

namespace parlor::mahjong {

inline constexpr std::string_view kSuitLetters = "mpsz";

constexpr char digit_of(Face face) {
  return static_cast<char>('0' + (face.red() ? 0 : rank_of(face.kind())));
}
constexpr char suit_letter_of(Face face) { return kSuitLetters[suit_of(face.kind())]; }
/// Such as `5m`, `0p` or `7z`.
inline std::string name_of(Face face) { return {digit_of(face), suit_letter_of(face)}; }
/// `E`, `S`, `W` or `N`.
std::string letter_of(Kind wind);
/// The names, with spaces between them.
std::string names_of(std::span<const Face> faces);
/// Writes the tiles in order, with a suit's letter only where the suit ends: `123m05p`.
std::string compact(std::span<const Face> faces);

/// The refusal of a text that is not tiles.
inline Refused unreadable(Message message) {
  return refuse(Code::kMalformed, std::move(message), "unreadable");
}

/// The suit of the letter `m`, `p`, `s`, `z` or `h`, in either case.
std::optional<int> suit_named(char letter);
/// Removes the quotation marks that were copied with a text, and puts Majiang's form in lower case.
std::string normalize_tiles(std::string_view typed);

/// Reads tiles in the order given, in any of the spellings that docs/mahjong.md lists.
Result<std::vector<Face>> read_faces(std::string_view text);
Result<Face> read_face(std::string_view text);

/// A meld as somebody typed it.
struct TypedMeld {
  Set set;
  std::vector<Face> faces;
};
/// Reads a run, or three or four of a kind.
Result<TypedMeld> read_meld(std::string_view text, bool open);

}  // namespace parlor::mahjong
