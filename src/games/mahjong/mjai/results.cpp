#include "base/text.h"
#include "games/mahjong/mjai/interpreter.h"

namespace parlor::mahjong::mjai {
namespace {

/// For the names of tiles with spaces between them.
boost::json::array pais_in(const std::string& names) {
  return names.empty() ? boost::json::array() : pais_of(split(names, ' '));
}

int fan_of(const ClientView::Object& valued) {
  return valued.has("yakuman") ? kFanOfYakuman * valued.number("yakuman") : valued.number("han");
}

Event hora_for(const ClientView& view, int id, const ClientView::Object& win) {
  const int actor = win.number("player");
  const int result = win.number("result");
  boost::json::array yaku;
  for (const auto& [yaku_id, item] : view.where("Yaku", "win", id))
    yaku.emplace_back(boost::json::array{yaku_of(item->text("name")), fan_of(*item)});
  const auto ura = pais_in(view.one("HandResult", result).text("ura"));
  Event hora{{"type", "hora"},
             {"actor", actor},
             {"target", win.has("from") ? win.number("from") : actor},
             {"pai", pai_of(win.text("tile"))},
             {"hora_tehais",
              pais_in(view.where("Settlement", "result", result).at(actor).second->text("tiles"))},
             {"uradora_markers", ura},
             {"ura_markers", ura},
             {"yakus", yaku},
             {"fu", std::max(win.number("fu"), 0)},
             {"fan", fan_of(win)},
             {"hora_points", win.number("points")}};
  if (win.has("liable")) hora["pao"] = win.number("liable");
  return hora;
}

}  // namespace

void Interpreter::add_result(Events& events) {
  if (!view_.all("HandResult").contains(results_)) return;
  const int result = results_++;
  const std::string ending = view_.one("HandResult", result).text("ending");
  if (ending == "ron" || ending == "triple_ron") declarer_.reset();
  add_riichi_stick(events);
  const auto wins = view_.where("Win", "result", result);
  for (const auto& [id, win] : wins) {
    Points deltas{};
    for (const auto& [payment_id, payment] : view_.where("Payment", "win", id))
      deltas.at(payment->number("player")) = payment->number("change");
    events.push_back(with_payment(hora_for(view_, id, *win), deltas, scores_));
  }
  if (wins.empty()) {
    Event draw{{"type", "ryukyoku"},
               {"reason", reason_of(ending)},
               {"tehais", boost::json::array()},
               {"tenpais", boost::json::array()}};
    Points deltas{};
    for (const auto& [id, seat] : view_.where("Settlement", "result", result)) {
      deltas.at(seat->number("player")) = seat->number("change");
      draw["tenpais"].as_array().emplace_back(seat->has("tenpai"));
      draw["tehais"].as_array().emplace_back(
          seat->has("tiles")
              ? pais_in(seat->text("tiles"))
              : boost::json::array(seat->number("concealed"), boost::json::value(kHiddenPai)));
      if (ending == "nine_terminals" && seat->has("tiles")) draw["actor"] = seat->number("player");
    }
    events.push_back(with_payment(std::move(draw), deltas, scores_));
  }
  events.push_back({{"type", "end_kyoku"}});
}

}  // namespace parlor::mahjong::mjai
