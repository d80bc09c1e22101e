#include "games/mahjong/view/score_tool.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/question.h"
#include "games/mahjong/rules/payment.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong {
namespace {

constexpr int kMaxHonba = 1000;
constexpr std::size_t kWaitingSize = 13;

template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
  return '[' + text + ']';
}

std::string faces_json(const std::vector<Face>& faces) {
  return json_list(faces, [](Face face) { return '"' + name_of(face) + '"'; });
}

std::string typed_meld_json(const TypedMeld& meld) {
  std::string_view type = meld.set.shape == Set::Shape::kRun ? "chi" : "pon";
  if (meld.set.shape == Set::Shape::kKan) type = meld.set.open ? "kan" : "ankan";
  return fmt::format(R"({{"type":"{}","tiles":{}}})", type, faces_json(meld.faces));
}

/// A question whose tiles have been read.
struct Inquiry {
  TypedWin typed;
  int honba;
  Ruleset rules;
  Winds winds;
  TypedHand hand;
  std::vector<Face> dora;
  std::vector<Face> ura;

  [[nodiscard]] int held(Kind kind) const {
    return static_cast<int>(std::ranges::count(hand.all_faces(), kind, &Face::kind));
  }
  [[nodiscard]] int unseen(Kind kind) const {
    const auto shown =
        std::ranges::count(dora, kind, &Face::kind) + std::ranges::count(ura, kind, &Face::kind);
    return std::max(
        0, kCopies - held(kind) - static_cast<int>(shown) - (kind == kNorth ? typed.kita : 0));
  }
  /// The kinds of which these concealed tiles and the melds hold all.
  [[nodiscard]] KindSet used_up(TileCounts tiles) const {
    for (const TypedMeld& meld : hand.melds) {
      for (const Face face : meld.faces) tiles.add(face.kind());
    }
    return tiles.at_least(kCopies);
  }
  /// The shanten of 3n+1 tiles under these rules.
  [[nodiscard]] int distance(const TileCounts& tiles) const {
    const int plain = shanten(tiles);
    return plain == 0 && !rules.fifth_copy_tenpai && waits_of(tiles).is_subset_of(used_up(tiles)) ? 1
                                                                                            : plain;
  }
  /// The shanten of 3n+2 tiles, and the discards that keep it.
  [[nodiscard]] std::pair<int, KindSet> best_discards(const TileCounts& tiles) const {
    std::pair<int, KindSet> best{kKinds, {}};
    for (const Kind kind : tiles.kinds()) {
      const int left = distance(tiles.without(kind));
      if (left < best.first) best = {left, {}};
      if (left == best.first) best.second.add(kind);
    }
    return best;
  }
  /// Those that the table has, and of which the hand does not hold all.
  [[nodiscard]] std::vector<Kind> useful(const TileCounts& tiles) const {
    const bool waits_in_vain = distance(tiles) > shanten(tiles);
    std::vector<Kind> kinds;
    for (const Kind kind : waits_in_vain ? kEveryKind : useful_kinds(tiles)) {
      if (held(kind) == kCopies || (rules.three_players() && kMiddleMan.has(kind))) continue;
      if (!waits_in_vain || best_discards(tiles.with(kind)).first == 0) kinds.push_back(kind);
    }
    return kinds;
  }
  [[nodiscard]] std::string draw_members(Kind kind) const {
    return fmt::format(R"("tile":"{}","unseen":{})", name_of(Face(kind)), unseen(kind));
  }
};

Result<Inquiry> read_inquiry(std::string_view text) {
  TypedWin typed;
  TypedTable table;
  Question question(text);
  question.take("hand", typed.hand).take("win", typed.tile);
  question.take("seat", typed.seat).take("round", typed.round);
  question.take("chi", typed.chi).take("pon", typed.pon);
  question.take("kan", typed.kan).take("ankan", typed.ankan);
  question.take("dora", typed.indicators).take("ura", typed.ura).take("kita", typed.kita);
  question.take("riichi", typed.riichi).take("double_riichi", typed.double_riichi);
  question.take("tsumo", typed.tsumo).take("ippatsu", typed.ippatsu);
  question.take("haitei", typed.haitei).take("houtei", typed.houtei);
  question.take("rinshan", typed.rinshan).take("chankan", typed.chankan);
  question.take("tenhou", typed.tenhou).take("chiihou", typed.chiihou).take("renhou", typed.renhou);
  question.take("honba", table.honba).take("three_players", table.three_players);
  question.take("options", table.options);
  const auto rules = question.verdict().and_then([&table] { return table.ruleset(); });
  if (!rules) return propagate(rules);
  const auto winds = read_winds(typed);
  if (!winds) return propagate(winds);
  const auto hand = read_tiles(typed, *rules);
  if (!hand) return propagate(hand);
  const auto dora = read_indicators(typed.indicators);
  const auto ura = read_indicators(typed.ura);
  if (!dora || !ura) return propagate(dora ? ura : dora);
  return Inquiry{typed, table.honba, *rules, *winds, *hand, *dora, *ura};
}

/// For thirteen tiles: the draws that help, and in tenpai what each would win.
Result<std::string> waiting_members(const Inquiry& inquiry) {
  const TileCounts tiles = inquiry.hand.counts();
  const int distance = inquiry.distance(tiles);
  std::vector<std::string> useful;
  for (const Kind kind : inquiry.useful(tiles)) {
    std::string members = inquiry.draw_members(kind);
    if (distance == 0) {
      TypedHand whole = inquiry.hand;
      whole.concealed.emplace_back(kind);
      const auto win = read_win(inquiry.typed, whole, inquiry.rules);
      if (!win) return propagate(win);
      members += ',' + appraisal_members(appraise(*win, inquiry.honba, inquiry.rules));
    }
    useful.push_back('{' + members + '}');
  }
  return fmt::format(R"({},"shanten":{},"useful":[{}])", appraisal_members({}), distance,
                     fmt::join(useful, ","));
}

/// For fourteen tiles: their value, or else the discards that keep the shanten.
Result<std::string> whole_members(const Inquiry& inquiry) {
  const auto win = read_win(inquiry.typed, inquiry.rules);
  if (!win) return propagate(win);
  const Appraisal appraisal = appraise(*win, inquiry.honba, inquiry.rules);
  if (appraisal.value) {
    const auto meaning = [](const Value::Item& item) {
      return fmt::format("\"{}\"", info_of(item.yaku).meaning);
    };
    return fmt::format(R"({},"meanings":{})", appraisal_members(appraisal),
                       json_list(appraisal.value->items, meaning));
  }
  if (appraisal.complete) return appraisal_members(appraisal);
  const auto draw = [&inquiry](Kind kind) { return '{' + inquiry.draw_members(kind) + '}'; };
  const auto discard = [&](Kind kind) {
    return fmt::format(R"({{"tile":"{}","useful":{}}})", name_of(Face(kind)),
                       json_list(inquiry.useful(win->concealed.without(kind)), draw));
  };
  const auto [distance, discards] = inquiry.best_discards(win->concealed);
  return fmt::format(R"({},"shanten":{},"discards":{})", appraisal_members(appraisal), distance,
                     json_list(discards, discard));
}

Result<std::string> outlook_members(const Inquiry& inquiry) {
  const std::size_t size = inquiry.hand.concealed.size() + (3 * inquiry.hand.melds.size());
  if (size > kWaitingSize + 1) {
    return refuse(Code::kMalformed,
                  fmt::format("the hand has {} tiles, with three for each meld; a whole one has {}",
                              size, kWaitingSize + 1));
  }
  if (size > kWaitingSize || !inquiry.typed.tile.empty()) return whole_members(inquiry);
  if (size == kWaitingSize) return waiting_members(inquiry);
  return fmt::format(R"({},"missing":{})", appraisal_members({}), kWaitingSize - size);
}

/// A question's fields are the command's flags without their dashes.
Refusal without_dashes(Refusal refusal) {
  std::string text = refusal.message.english();
  if (text.starts_with("--")) text.erase(0, 2);
  for (std::size_t at = 0; (at = text.find(" --", at)) != std::string::npos;) text.erase(++at, 2);
  refusal.message = text;
  return refusal;
}

}  // namespace

Result<Ruleset> TypedTable::ruleset() const {
  if (honba < 0 || honba > kMaxHonba)
    return refuse(Code::kMalformed, fmt::format("--honba is 0 to {}", kMaxHonba));
  return ruleset_of(three_players ? 3 : 4, options);
}

Appraisal appraise(const Win& win, int honba, const Ruleset& rules) {
  const std::optional<Value> value = value_of(win, rules);
  if (!value) return {.complete = is_complete(win.concealed)};
  constexpr Seat kDealerSeat = 0;
  const Seat winner = win.seat_wind == kEast ? kDealerSeat : 1;
  constexpr Seat kOtherSeat = 2;
  const Parties parties{winner, kDealerSeat, win.tsumo ? std::nullopt : std::optional(kOtherSeat)};
  const Points paid = payments_for(value->base, parties, honba, rules);
  Appraisal appraisal{true, value, payments_for(value->base, parties, 0, rules)[winner], {}};
  if (win.tsumo && winner != kDealerSeat)
    appraisal.payments.emplace_back("dealer", -paid[kDealerSeat]);
  appraisal.payments.emplace_back(win.tsumo ? "non_dealer" : "discarder", -paid[kOtherSeat]);
  return appraisal;
}

std::string appraisal_members(const Appraisal& appraisal) {
  if (!appraisal.value)
    return fmt::format(R"("win":false,"reason":"{}")",
                       appraisal.complete ? "no_yaku" : "incomplete");
  const Value& value = *appraisal.value;
  const auto yaku = [](const Value::Item& item) {
    return fmt::format(R"({{"name":"{}","han":{}}})", info_of(item.yaku).name, item.han);
  };
  const auto fu = [](const FuItem& item) {
    return fmt::format(R"({{"name":"{}","fu":{}}})", name_of(item), item.fu);
  };
  std::vector<std::string> payments;
  payments.reserve(appraisal.payments.size());
  for (const auto& [payer, amount] : appraisal.payments)
    payments.push_back(fmt::format(R"("{}":{})", payer, amount));
  return fmt::format(
      R"("win":true,"han":{},"fu":{},"yakuman":{},"limit":{},"points":{},"yaku":{},"fu_items":{},"payments":{{{}}})",
      value.han, value.fu, value.yakuman,
      value.limit().empty() ? "null" : fmt::format("\"{}\"", value.limit()), appraisal.points,
      json_list(value.items, yaku), json_list(value.fu_items, fu), fmt::join(payments, ","));
}

std::string wind_members(const Winds& winds) {
  return fmt::format(R"("seat":"{}","round":"{}")", letter_of(winds.seat), letter_of(winds.round));
}

Result<std::string> examine_hand(std::string_view question) {
  const auto answer = [](const Inquiry& inquiry) {
    return outlook_members(inquiry).map([&inquiry](const std::string& members) {
      return fmt::format(R"({{{},{},"concealed":{},"melds":{},"dora":{},"ura":{}}})", members,
                         wind_members(inquiry.winds), faces_json(inquiry.hand.concealed),
                         json_list(inquiry.hand.melds, typed_meld_json), faces_json(inquiry.dora),
                         faces_json(inquiry.ura));
    });
  };
  return read_inquiry(question).and_then(answer).map_error(without_dashes);
}

}  // namespace parlor::mahjong
