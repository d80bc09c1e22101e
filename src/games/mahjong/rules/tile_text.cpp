#include "games/mahjong/rules/tile_text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/text.h"

namespace parlor::mahjong {
namespace {

constexpr std::string_view kHonourLetters = "ESWNPFC";
constexpr int kHonourSuit = kSuits;

/// Consumes a kanji or a Unicode mahjong tile at the start of the text.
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
                    is_digit(text[1])) {
    faces_.reserve(std::min<std::size_t>(text.size(), Tile::kCount));
  }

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
        tr("the digits {digits} have no suit: put m, p, s or z after them", in_quotes(digits_)));
  }

  Result<> take() {
    if (const auto kind = consume_symbol(rest_)) return take_whole(*kind);
    const std::string_view from = rest_;
    const char c = rest_.front();
    rest_.remove_prefix(1);
    if (is_digit(c) || to_lower(c) == 'r') {
      // Both `r5` and a bare `r` are one red five.
      if (!is_digit(c)) consume_prefix(rest_, "5");
      digits_ += is_digit(c) ? c : '0';
      return suit_first_ ? end_group() : Result<>();
    }
    if (const auto suit = suit_named(c); suit && (suit_first_ ? is_lower(c) : !digits_.empty())) {
      suit_ = *suit;
      if (auto marked = take_red_mark(); !marked) return marked;
      return end_group();
    }
    if (std::string_view(" \t+,-=*_").find(c) != std::string_view::npos) return {};
    if (const std::size_t honour = kHonourLetters.find(c); honour != std::string_view::npos)
      return take_whole(kEast + static_cast<Kind>(honour));
    return unreadable(
        tr("{text} begins no tile: write tiles like 123m 05p 789s 17z", in_quotes(from)));
  }

  /// Consumes the `r` of `5mr`, unless it begins the next group.
  Result<> take_red_mark() {
    if (rest_.empty() || to_lower(rest_[0]) != 'r' || !digits_.ends_with('5')) return {};
    const char next = rest_.size() > 1 ? rest_[1] : ' ';
    if (digits_.size() > 1 && (is_digit(next) || (is_lower(next) && suit_named(next)))) return {};
    // Within one suit both readings are the same tiles, and a further `r` shows which is meant.
    const bool is_clear = (rest_.size() > 2 && suit_named(rest_[2]) == suit_) ||
                          (rest_.size() > 3 && to_lower(rest_[3]) == 'r');
    if (next == '5' && !is_clear) {
      const std::string five = name_of(Face(kind_in(suit_, 5)));
      return unreadable(
          tr("in {five}r5, the red five may be {marked} or r5: put a space between the two, or "
             "write 0 for it",
             five, five + 'r'));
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
    for (const char digit : digits_) {
      const int rank = digit - '0';
      if (suit_ == kHonourSuit && (rank == 0 || rank > kKinds - kEast))
        return unreadable(tr("there is no tile {rank}z: the honours are 1z to 7z", rank));
      faces_.emplace_back(kind_in(suit_, rank == 0 ? 5 : rank), rank == 0);
    }
    digits_.clear();
    return {};
  }

  std::string_view rest_;
  bool suit_first_;
  int suit_ = 0;
  std::string digits_;
  std::vector<Face> faces_;
};

}  // namespace

std::optional<int> suit_named(char letter) {
  static constexpr auto kSuitByLetter = [] {
    std::array<std::optional<std::uint8_t>, 256> suits{};
    const auto name = [&suits](char lower, std::size_t suit) {
      for (const char c : {lower, to_upper(lower)})
        suits[static_cast<unsigned char>(c)] = std::optional(static_cast<std::uint8_t>(suit));
    };
    for (std::size_t suit = 0; suit < kSuitLetters.size(); ++suit) name(kSuitLetters[suit], suit);
    name('h', kHonourSuit);
    return suits;
  }();
  return kSuitByLetter[static_cast<unsigned char>(letter)];
}

std::string normalize_tiles(std::string_view typed) {
  const std::string plain = normalize_typed(typed);
  std::string_view bare = trimmed(plain);
  constexpr std::array<std::string_view, 7> kQuotes = {"\"",     "'",      "`",     "\u2018",
                                                       "\u2019", "\u300C", "\u300D"};
  const bool is_unquoted = bare.empty() || (is_digit(bare.front()) && is_lower(bare.back()));
  for (const std::string_view mark : std::span(kQuotes).first(is_unquoted ? 0 : kQuotes.size())) {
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

std::string letter_of(Kind wind) { return {kHonourLetters[wind - kEast]}; }

std::string names_of(std::span<const Face> faces) {
  std::string text;
  for (const Face face : faces) text.append(text.empty() ? "" : " ").append(name_of(face));
  return text;
}

std::string compact(std::span<const Face> faces) {
  std::string text(2 * faces.size(), ' ');
  std::size_t size = 0;
  char suit = 0;
  for (const Face face : faces) {
    // A tile of the same suit as the last one overwrites that one's letter.
    size -= std::exchange(suit, suit_letter_of(face)) == suit_letter_of(face) ? 1 : 0;
    text[size++] = digit_of(face);
    text[size++] = suit;
  }
  text.resize(size);
  return text;
}

Result<std::vector<Face>> read_faces(std::string_view text) {
  return FaceReader(normalize_tiles(text)).read();
}

Result<Face> read_face(std::string_view text) {
  const auto faces = read_faces(text);
  if (!faces) return propagate(faces);
  if (faces->size() != 1) return unreadable(tr("{text} is not one tile", in_quotes(text)));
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
      tr("{tiles} is no meld: neither a run, nor three or four of a kind", in_quotes(text)));
}

}  // namespace parlor::mahjong
