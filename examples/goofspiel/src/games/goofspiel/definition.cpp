#include "games/goofspiel/definition.h"

#include "games/goofspiel/game.h"

namespace parlor::goofspiel {

const Rules& rules() {
  static const Rules definition{
      .name = "goofspiel",
      .title = tr("Goofspiel"),
      .seats = {.roles = {"Clubs", "Hearts"}},
      .traits = {.has_secrets = true},
      .create = [](const Setup& setup) -> Result<std::unique_ptr<Game>> {
        if (!setup.position.empty())
          return refuse(Code::kBadOption, tr("Goofspiel has only its usual start"));
        return std::make_unique<Goofspiel>(Deal(setup.secret, setup.contributions));
      },
  };
  return definition;
}

}  // namespace parlor::goofspiel
