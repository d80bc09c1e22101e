#include "engine/training.h"

#include <algorithm>
#include <ranges>

#include "bindings.h"
#include "engine/bot.h"
#include "learning/decision.h"
#include "learning/recorded_match.h"
#include "nn/dataset.h"
#include "nn/weights.h"

namespace parlor::python {
namespace {

using Tables = std::map<std::string, nb::ndarray<nb::numpy, float, nb::ndim<2>>>;
using Games = std::vector<const learning::RecordedMatch*>;

const Training& training_of(const Rules& rules) {
  if (rules.bot == nullptr || rules.bot->training == nullptr)
    raise_bad_option(plain("{} has no bot to train", rules.name));
  return *rules.bot->training;
}

Tables to_arrays(const nn::Dataset& dataset) {
  Tables arrays;
  for (const auto& [name, table] : dataset.tables()) {
    const auto values = new_vector<float>(table.values.size());
    std::ranges::copy(table.values, values.data());
    arrays[name] = {values.data(), {dataset.rows(name), table.columns}, nb::cast(values)};
  }
  return arrays;
}

/// A game's bot with weights that are being trained.
class Trainee {
 public:
  Trainee(std::string_view game, const nb::bytes& file)
      : rules_(&rules_named(game)),
        training_(&training_of(*rules_)),
        weights_(
            or_raise(nn::Weights::read({file.c_str(), file.size()}, training_->features_hash()))) {}

  [[nodiscard]] Tables self_play(const Games& games, std::int64_t nodes) const {
    or_raise(learning::check_nodes(nodes));
    return collect(games, [&](const learning::RecordedMatch& game, nn::Dataset& dataset) {
      const Match& match = game.match();
      if (match.moves() > 0 || match.outcome())
        raise_bad_option(plain("self-play needs new games"));
      Random random = Deal(match.setup().secret).stream(Purpose::kBot, 0);
      training_->self_play(match.game(), weights_, nodes, random, dataset);
    });
  }

  [[nodiscard]] Tables imitate(const Games& games) const {
    if (training_->imitate == nullptr)
      raise_bad_option(plain("the bots of {} imitate nobody", rules_->name));
    return collect(games, [&](const learning::RecordedMatch& game, nn::Dataset& dataset) {
      Match match = or_raise(Match::start(*rules_, game.match().setup()));
      for (Seat seat = 0; seat < match.setup().seats; ++seat) {
        if (!knows_pieces_of(match.game(), seat))
          raise_bad_option(plain("this game's log does not show seat {}'s pieces", seat));
      }
      for (const PlayedEntry& entry : game.history()) {
        if (entry.is_command) break;
        training_->imitate(match.game(), entry.seat, entry.text, weights_, dataset);
        match.follow(entry);
      }
    });
  }

 private:
  template <class Add>
  [[nodiscard]] Tables collect(const Games& games, const Add& add) const {
    // Another thread might play on in the originals.
    std::vector<learning::RecordedMatch> copies;
    for (const learning::RecordedMatch* game : games) {
      if (game == nullptr || &game->match().rules() != rules_)
        raise_bad_option(plain("these weights are for games of {}", rules_->name));
      copies.push_back(game->copy());
    }
    nn::Dataset dataset;
    {
      const nb::gil_scoped_release released;
      for (const learning::RecordedMatch& game : copies) add(game, dataset);
    }
    return to_arrays(dataset);
  }

  const Rules* rules_;
  const Training* training_;
  nn::Weights weights_;
};

}  // namespace

void bind_training(nb::module_& module) {
  using nb::arg;
  module.def(
      "features_hash",
      [](std::string_view game) { return training_of(rules_named(game)).features_hash(); },
      arg("game"), "The hash of the features that a game's weights must be trained on.");
  nb::class_<Trainee>(module, "Trainee", "A built-in bot with other weights, for training/.")
      .def(nb::init<std::string_view, const nb::bytes&>(), arg("game"), arg("weights"))
      .def("self_play", &Trainee::self_play, arg("games"), arg("nodes"),
           "Play copies of new games to their ends, and return tables of examples.")
      .def("imitate", &Trainee::imitate, arg("games"),
           "Return tables of examples from the actions of recorded games.");
}

}  // namespace parlor::python
