// Fits the strong bot's networks to logs, and writes its weights anew.
//
//   mahjong_fit src/games/mahjong/bot/weights.cpp NETWORKS FOLDER...
//
// NETWORKS is `all`, or some of `tenpai,wait,discard,riichi,meld`; the others stay as they were
// compiled. Each is fitted on features that those before it help to make.
#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>

#include "bench/harness.h"
#include "games/mahjong/bot/decision.h"
#include "learner.h"
#include "logs.h"

namespace parlor::mahjong::bot {
namespace {

/// The examples that one decision in a log gives.
using Collect = void (*)(const SeatView& view, const Action& played, const Model& model,
                         Examples& examples);

bool is_free_discard(const SeatView& view, const Action& played) {
  return played.is_discard() && !view.hand().in_riichi();
}

void collect_tenpai(const SeatView& view, const Action& played, const Model& /*model*/,
                    Examples& examples) {
  if (!is_free_discard(view, played)) return;
  // One opponent at a time is enough, since the other seats see much the same.
  const std::size_t steps = 1 + (view.hand().river.size() % (view.rules().seats - 1));
  const Seat seat = view.rules().next(view.seat(), steps);
  const Hand& hand = view.round().hand(seat);
  if (!hand.in_riichi()) examples.add(Opponent(view, seat).tenpai_features(), !hand.waits.empty());
}

void collect_waits(const SeatView& view, const Action& played, const Model& /*model*/,
                   Examples& examples) {
  const Round& round = view.round();
  for (Seat seat = 0; played.is_discard() && seat < view.rules().seats; ++seat) {
    const Hand& hand = round.hand(seat);
    if (seat == view.seat() || hand.waits.empty()) continue;
    const Opponent opponent(view, seat);
    for (const Kind kind : view.hand().concealed.counts().kinds() - opponent.safe()) {
      const bool wins =
          hand.waits.has(kind) && !hand.furiten() &&
          value_of(round.win_with(seat, hand.concealed.counts().with(kind), kind), round.rules());
      // A review shows the danger of the tile that was played above all, so that counts more.
      for (int i = 0; i < (kind == played.face.kind() ? 4 : 1); ++i)
        examples.add(opponent.wait_features(kind), wins);
    }
  }
}

void collect_discard(const SeatView& view, const Action& played, const Model& model,
                     Examples& examples) {
  if (!is_free_discard(view, played)) return;
  const Decision decision(view, model);
  examples.add(decision.discard_rows(), decision.index_of(played.face));
}

void collect_riichi(const SeatView& view, const Action& played, const Model& model,
                    Examples& examples) {
  const Action riichi{Action::Type::kRiichi, played.face, {}, played.drawn};
  if (!played.is_discard() ||
      std::ranges::count(view.round().legal_actions(view.seat()), riichi) == 0)
    return;
  examples.add(Decision(view, model).riichi_row(played.face), played == riichi);
}

void collect_meld(const SeatView& view, const Action& played, const Model& model,
                  Examples& examples) {
  using enum Action::Type;
  Actions melds;
  for (const Action& action : view.round().legal_actions(view.seat())) {
    if (action.type == kRon || action.type == kTsumo || view.hand().in_riichi()) return;
    if (action.is_kan() || action.type == kChi || action.type == kPon || action.type == kKita)
      melds.push_back(action);
  }
  if (melds.empty()) return;
  const Decision decision(view, model);
  std::vector<Features> rows;
  std::optional<std::size_t> chosen;
  for (const Action& action : melds) {
    const auto row = decision.meld_row(action);
    if (!row) continue;
    if (action == played) chosen = rows.size();
    rows.push_back(*row);
  }
  if (!rows.empty()) examples.add(rows, chosen);
}

struct Subject {
  std::string_view name;
  Network Model::* network;
  Collect collect;
  Schedule schedule;
};

constexpr std::array<Subject, 5> kSubjects = {{
    {"tenpai", &Model::tenpai, collect_tenpai, {16, 6, 0.02F}},
    {"wait", &Model::wait, collect_waits, {16, 2, 0.05F}},
    {"discard", &Model::discard, collect_discard, {64, 24, 0.04F}},
    {"riichi", &Model::riichi, collect_riichi, {16, 40, 0.2F}},
    {"meld", &Model::meld, collect_meld, {32, 16, 0.2F}},
}};

Examples examples_in(std::span<const std::filesystem::path> files, const Subject& subject,
                     const Model& model) {
  Examples examples(subject.network != &Model::discard);
  for (const auto& file : files) {
    replay_log(file, [&](const MahjongGame& game, Seat seat, const Action& played) {
      subject.collect(SeatView(game, seat), played, model, examples);
    });
  }
  return examples;
}

void write_weights(const Model& model, const char* path) {
  constexpr std::size_t kLine = 90;
  auto file = fmt::output_file(path);
  file.print(
      "// Written by mahjong_fit from the logs of Tenhou's players. Do not edit.\n"
      "#include \"games/mahjong/bot/network.h\"\n\n"
      "namespace parlor::mahjong::bot {{\n\n"
      "const Model& fitted_model() {{\n"
      "  // clang-format off\n"
      "  static const Model model{{\n");
  for (const Subject& subject : kSubjects) {
    const Network& network = model.*subject.network;
    const std::string text = network.text();
    file.print("    .{} = {{{},", subject.name, network.width());
    for (std::size_t at = 0; at < text.size(); at += kLine)
      file.print("\n      \"{}\"", text.substr(at, kLine));
    file.print("}},\n");
  }
  file.print(
      "  }};\n"
      "  // clang-format on\n"
      "  return model;\n"
      "}}\n\n"
      "}}  // namespace parlor::mahjong::bot\n");
}

void fit(const char* path, std::string_view names, const Logs& logs) {
  Model model = fitted_model();
  for (const Subject& subject : kSubjects) {
    if (names != "all" && names.find(subject.name) == std::string_view::npos) continue;
    const Examples fitted = examples_in(logs.fitted, subject, model);
    const Examples held_out = examples_in(logs.held_out, subject, model);
    fmt::print("{}: {} examples with {} inputs, after {:.0f} s\n", subject.name,
               fitted.choices().size(), fitted.inputs(), bench::cpu_seconds());
    model.*subject.network = learn(fitted, held_out, subject.schedule);
    write_weights(model, path);
  }
}

}  // namespace
}  // namespace parlor::mahjong::bot

int main(int argc, char** argv) try {
  using namespace parlor::mahjong::bot;
  if (argc < 4) throw std::invalid_argument("usage: mahjong_fit WEIGHTS NETWORKS FOLDER...");
  fit(argv[1], argv[2], logs_in({argv + 3, argv + argc}));
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
