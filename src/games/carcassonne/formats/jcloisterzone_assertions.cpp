#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/formats/jcloisterzone.h"

namespace parlor::carcassonne {
namespace {

/// A sentence in lower case, with single spaces and no full stop.
std::string plain_sentence(std::string_view sentence) {
  const std::string lower = fold_case(sentence);
  auto words = split(lower, ' ');
  std::erase(words, std::string_view());
  std::string plain = fmt::format("{}", fmt::join(words, " "));
  if (plain.ends_with('.')) plain.pop_back();
  return plain;
}

/// Takes what follows the last `separator` off the end of `text`, and the separator too.
std::optional<std::string_view> take_after(std::string_view& text, std::string_view separator) {
  const std::size_t at = text.rfind(separator);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view end = text.substr(at + separator.size());
  text = text.substr(0, at);
  return end;
}

bool is_paid_for(const Payment& payment, std::string_view feature) {
  if (payment.goods) return feature == "trade-goods";
  if (feature == "monastery") return payment.value.terrain == Terrain::kCloister;
  if (feature == "farm") return payment.value.terrain == Terrain::kField;
  return feature == payment.reason();
}

/// The seat's score, or else each payment that it had for a kind of feature.
std::vector<int> points_of(const CarcassonneGame& game, Seat seat,
                           std::optional<std::string_view> feature) {
  if (!feature) return {game.state().players()[seat].score};
  std::vector<int> points;
  for (const CarcassonneGame::PastPayment& paid : game.payments()) {
    if (paid.payment.seats[seat] && is_paid_for(paid.payment, *feature))
      points.push_back(paid.payment.points());
  }
  return points;
}

/// Writes `3 and 4 and 2`. The list is halved at each level, so that the message nests little.
Message joined(std::span<const int> points) {
  const auto middle = points.size() / 2;
  if (middle == 0) return tr("{points}", points.front());
  return tr("{some} and {others}", joined(points.first(middle)), joined(points.subspan(middle)));
}

}  // namespace

bool asserts_game_over(std::string_view sentence) {
  return plain_sentence(sentence) == "phase is gameoverphase";
}

Result<> check_assertion(const CarcassonneGame& game, const std::vector<std::string>& names,
                         std::string_view sentence) {
  const auto untrue = [sentence](const Message& why) {
    return refuse(Code::kMismatch,
                  tr("the save says {assertion}, but {cause}", in_quotes(sentence), why));
  };
  const std::string plain = plain_sentence(sentence);
  std::string_view rest = plain;
  if (consume_prefix(rest, "phase is ")) {
    const bool over = game.state().phase() == Phase::kOver;
    if (over == asserts_game_over(sentence)) return {};
    return untrue(over ? tr("the game is over") : tr("the game goes on"));
  }
  const auto unit = take_after(rest, " ");
  if (unit != "points" && unit != "point") return {};
  const auto stated = parse_number<int>(take_after(rest, " ").value_or(""));
  const auto verb = take_after(rest, " ");
  const auto feature = verb == "for" ? take_after(rest, " scored ") : std::nullopt;
  if (!stated || (verb != "has" && !feature)) return untrue(tr("such a sentence is not supported"));

  const auto name = std::ranges::find(names, rest, plain_sentence);
  if (name == names.end()) return untrue(tr("no player has that name"));
  const std::vector<int> points = points_of(game, name - names.begin(), feature);
  if (std::ranges::count(points, *stated) > 0) return {};
  if (points.empty()) return untrue(tr("play gives no such payment"));
  return untrue(tr("play gives {points}", joined(points)));
}

}  // namespace parlor::carcassonne
