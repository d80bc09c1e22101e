#include "games/mahjong/rules/tile_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace parlor::mahjong {
namespace {

constexpr std::string_view kSuitLetters = "mpsz";
constexpr std::string_view kHonourLetters = "ESWNPFC";
constexpr int kHonourSuit = kSuits;

Refused unreadable(std::string message) {
  return refuse(Code::kMalformed, std::move(message), "unreadable");
}

std::optional<int> suit_named(char letter) {
  const std::size_t suit = kSuitLetters.find(to_lower(letter) == 'h' ? 'z' : to_lower(letter));
  return suit == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(suit));
}

/// Without the quotation marks that were copied with it, and with Majiang's form in lower case.
std::string normalize_tiles(std::string_view typed) {
  const std::string plain = normalize_typed(typed);
  std::string_view bare = trimmed(plain);
  for (const std::string_view mark : {"\"", "'", "`", "\u2018", "\u2019", "\u300C", "\u300D"}) {
    consume_prefix(bare, mark);
    if (bare.ends_with(mark)) bare.remove_suffix(mark.size());
  }
  std::string text(trimmed(bare));
  // `P` and `S` are honours too, but then no digits come last.
  if (text.size() > 1 && suit_named(text[0]) && is_digit(text[1]) &&
      is_digit(text[text.find_last_not_of(" ,-=+*_")]))
    std::ranges::transform(text, text.begin(), to_lower);
  return text;
}

/// Takes a kanji or one of Unicode's tiles off the front.
std::optional<Kind> consume_symbol(std::string_view& text) {
  // Every action of every record comes this way, and nearly all are ASCII.
  if (static_cast<unsigned char>(text.front()) < 0x80) return std::nullopt;
  constexpr std::array<std::pair<std::string_view, int>, 10> kKanji = {{{"東", 1},
                                                                        {"东", 1},
                                                                        {"南", 2},
                                                                        {"西", 3},
                                                                        {"北", 4},
                                                                        {"白", 5},
                                                                        {"發", 6},
                                                                        {"発", 6},
                                                                        {"发", 6},
                                                                        {"中", 7}}};
  for (const auto& [kanji, rank] : kKanji) {
    if (consume_prefix(text, kanji)) return kind_in(kHonourSuit, rank);
  }
  // From U+1F000: the winds, the dragons from red to white, then man, sou and pin.
  if (text.size() < 4 || !text.starts_with("\xF0\x9F\x80")) return std::nullopt;
  const int place = static_cast<unsigned char>(text[3]) - 0x80;
  if (place < 0 || place >= kKinds) return std::nullopt;
  text.remove_prefix(4);
  consume_prefix(text, "\uFE0F") || consume_prefix(text, "\uFE0E");
  if (place < 7) return place < 4 ? kEast + place : kKinds + 3 - place;
  constexpr std::array kSuitOrder = {0, 2, 1};
  return kind_in(kSuitOrder.at((place - 7) / kRanks), ((place - 7) % kRanks) + 1);
}

class FaceReader {
 public:
  explicit FaceReader(std::string_view text)
      : rest_(text),
        suit_first_(text.size() > 1 && is_lower(text[0]) && suit_named(text[0]) &&
                    is_digit(text[1])) {}

  Result<std::vector<Face>> read() && {
    while (!rest_.empty()) {
      if (const auto taken = take(); !taken) return propagate(taken);
    }
    if (!digits_.empty()) return no_suit();
    return std::move(faces_);
  }

 private:
  [[nodiscard]] Refused no_suit() const {
    return unreadable(
        fmt::format("the digits {} have no suit: put m, p, s or z after them", in_quotes(digits_)));
  }

  Result<> take() {
    if (const auto kind = consume_symbol(rest_)) return take_whole(*kind);
    const std::string_view from = rest_;
    const char c = rest_.front();
    rest_.remove_prefix(1);
    if (std::string_view(" \t+,-=*_").find(c) != std::string_view::npos) return {};
    if (is_digit(c) || to_lower(c) == 'r') {
      // Both `r5` and a bare `r` are one red five.
      if (!is_digit(c)) consume_prefix(rest_, "5");
      digits_ += is_digit(c) ? c : '0';
      return suit_first_ ? end_group() : Result<>();
    }
    if (const auto suit = suit_named(c); suit && (suit_first_ ? is_lower(c) : !digits_.empty())) {
      suit_ = *suit;
      return take_red_mark().and_then([this] { return end_group(); });
    }
    if (const std::size_t honour = kHonourLetters.find(c); honour != std::string_view::npos)
      return take_whole(kEast + static_cast<Kind>(honour));
    return unreadable(
        fmt::format("{} begins no tile: write tiles like 123m 05p 789s 17z", in_quotes(from)));
  }

  /// The `r` of `5mr`, unless it begins the next group.
  Result<> take_red_mark() {
    if (!digits_.ends_with('5') || rest_.empty() || to_lower(rest_[0]) != 'r') return {};
    const char next = rest_.size() > 1 ? rest_[1] : ' ';
    if (digits_.size() > 1 && (is_digit(next) || (is_lower(next) && suit_named(next)))) return {};
    // Within one suit both readings are the same tiles, and a further `r` shows which is meant.
    const bool is_clear = (rest_.size() > 2 && suit_named(rest_[2]) == suit_) ||
                          (rest_.size() > 3 && to_lower(rest_[3]) == 'r');
    if (next == '5' && !is_clear) {
      return unreadable(
          fmt::format("in 5{0}r5, the red five may be 5{0}r or r5: put a space between the two, or "
                      "write 0 for it",
                      kSuitLetters[suit_]));
    }
    rest_.remove_prefix(1);
    digits_.back() = '0';
    return {};
  }

  Result<> take_whole(Kind kind) {
    if (!digits_.empty()) return no_suit();
    faces_.emplace_back(kind);
    return {};
  }

  Result<> end_group() {
    for (const char digit : std::exchange(digits_, {})) {
      const int rank = digit - '0';
      if (suit_ == kHonourSuit && (rank == 0 || rank > kKinds - kEast))
        return unreadable(fmt::format("there is no tile {}z: the honours are 1z to 7z", rank));
      faces_.emplace_back(kind_in(suit_, rank == 0 ? 5 : rank), rank == 0);
    }
    return {};
  }

  std::string_view rest_;
  bool suit_first_;
  int suit_ = 0;
  std::string digits_;
  std::vector<Face> faces_;
};

/// Parts a hand into its concealed tiles, first, and its melds with whether each is open.
Result<std::vector<std::pair<std::string, bool>>> parts_of(std::string_view text) {
  std::vector<std::pair<std::string, bool>> parts(1);
  if (text.size() > 1 && is_lower(text[0]) && suit_named(text[0])) {
    parts.clear();
    for (const std::string_view part : split(text, ',')) {
      const bool marked = part.find_first_of("-=+") != std::string_view::npos;
      if (!trimmed(part).empty()) parts.emplace_back(part, marked);
    }
    return parts;
  }
  while (!text.empty()) {
    const std::size_t open = std::min(text.find_first_of("(["), text.size());
    parts.front().first += text.substr(0, open);
    if (open == text.size()) break;
    const std::size_t close = text.find(text[open] == '(' ? ')' : ']', open);
    if (close == std::string_view::npos) return unreadable("a meld's bracket is not closed");
    parts.emplace_back(text.substr(open + 1, close - open - 1), true);
    text.remove_prefix(close + 1);
  }
  return parts;
}

/// Some set melds off by a space alone, and the winning tile need not then come last. Where spaces
/// stand between all suits, they say nothing.
Result<> check_loose_groups(std::string_view concealed) {
  const auto size_of = [](std::string_view group) {
    return read_faces(group).value_or(std::vector<Face>()).size();
  };
  if (std::ranges::count(concealed, '+') == 1) {
    const std::string_view after = trimmed(concealed.substr(concealed.find('+') + 1));
    const std::string_view tile = after.substr(0, after.find(' '));
    if (size_of(tile) == 1 && size_of(after) > 1) {
      return unreadable(fmt::format(
          "the winning tile may be {} or the last one: put it last, and open melds in brackets",
          in_quotes(tile)));
    }
  }
  auto groups = split(concealed, ' ');
  std::erase(groups, "");
  if (groups.empty()) return {};
  const auto first = read_faces(groups.front()).value_or(std::vector<Face>());
  const auto suit = [](Face face) { return suit_of(face.kind()); };
  if (std::ranges::adjacent_find(first, std::not_equal_to(), suit) == first.end()) return {};
  std::string_view meld;
  for (int lone = 0; const std::string_view group : std::span(groups).subspan(1)) {
    if (read_meld(group, true)) {
      meld = group;
    } else if (size_of(group) > 1 || (size_of(group) == 1 && ++lone > 1)) {
      return {};
    }
  }
  if (meld.empty()) return {};
  return unreadable(
      fmt::format("{} may be an open meld or part of the concealed hand: put it in brackets, or "
                  "leave out the space",
                  in_quotes(meld)));
}

}  // namespace

std::string name_of(Face face) {
  return {static_cast<char>('0' + (face.red() ? 0 : rank_of(face.kind()))),
          kSuitLetters[suit_of(face.kind())]};
}

std::string letter_of(Kind wind) { return {kHonourLetters[wind - kEast]}; }

std::string names_of(std::span<const Face> faces) {
  std::string text;
  for (const Face face : faces) text.append(text.empty() ? "" : " ").append(name_of(face));
  return text;
}

std::string compact(std::span<const Face> faces) {
  std::string text;
  for (const Face face : faces) {
    const std::string name = name_of(face);
    if (text.ends_with(name.back())) text.pop_back();
    text += name;
  }
  return text;
}

Result<std::vector<Face>> read_faces(std::string_view text) {
  return FaceReader(normalize_tiles(text)).read();
}

Result<Face> read_face(std::string_view text) {
  const auto faces = read_faces(text);
  if (!faces) return propagate(faces);
  if (faces->size() != 1) return unreadable(in_quotes(text) + " is not one tile");
  return faces->front();
}

Result<TypedMeld> read_meld(std::string_view text, bool open) {
  auto faces = read_faces(text);
  if (!faces) return propagate(faces);
  std::ranges::sort(*faces, std::less());
  const auto kind = [&faces](std::size_t i) { return (*faces)[i].kind(); };
  const std::size_t size = faces->size();
  if ((size == 3 || size == 4) && kind(0) == kind(size - 1))
    return TypedMeld{
        {size == 3 ? Set::Shape::kTriplet : Set::Shape::kKan, kind(0), open || size == 3}, *faces};
  if (size == 3 && kRunStarts.has(kind(0)) && kind(1) == kind(0) + 1 && kind(2) == kind(0) + 2)
    return TypedMeld{{Set::Shape::kRun, kind(0), true}, *faces};
  return unreadable(
      fmt::format("{} is no meld: neither a run, nor three or four of a kind", in_quotes(text)));
}

Result<TypedHand> read_hand(std::string_view text) {
  constexpr std::size_t kLongestHand = 1000;
  if (text.size() > kLongestHand) return unreadable(in_quotes(text) + " is too long for a hand");
  const std::string plain = normalize_tiles(text);
  const auto parts = parts_of(plain);
  if (!parts) return propagate(parts);
  auto concealed = read_faces(parts->front().first);
  if (!concealed) return propagate(concealed);
  if (const auto clear = check_loose_groups(parts->front().first); !clear) return propagate(clear);
  TypedHand hand{*std::move(concealed), {}, parts->front().first.find('*') != std::string::npos};
  for (const auto& [part, open] : std::span(*parts).subspan(1)) {
    auto meld = read_meld(part, open);
    if (!meld) return propagate(meld);
    hand.melds.push_back(*std::move(meld));
  }
  if (hand.concealed.size() % 3 == 0 &&
      fold_case(parts->front().first).find("r5") != std::string::npos) {
    return unreadable(
        "with r5 as one red five, a hand cannot have this many tiles; for a red five and a plain "
        "one, write 05");
  }
  return hand;
}

std::vector<Face> TypedHand::all_faces() const {
  std::vector<Face> faces = concealed;
  for (const TypedMeld& meld : melds)
    faces.insert(faces.end(), meld.faces.begin(), meld.faces.end());
  return faces;
}

Result<> TypedHand::check_copies(std::span<const Face> beside) const {
  std::vector<Face> faces = all_faces();
  faces.insert(faces.end(), beside.begin(), beside.end());
  std::array<int, Face::kCount> copies{};
  for (const Face face : faces) {
    if (++copies.at(face.kind()) > kCopies)
      return unreadable(fmt::format("there is no fifth {}", name_of(Face(face.kind()))));
    if (face.red() && ++copies.at(face.index()) > 1)
      return unreadable(fmt::format("there is only one red five {}", name_of(face)));
  }
  return {};
}

TileCounts TypedHand::counts() const {
  TileCounts tiles;
  for (const Face face : concealed) tiles.add(face.kind());
  return tiles;
}

}  // namespace parlor::mahjong
