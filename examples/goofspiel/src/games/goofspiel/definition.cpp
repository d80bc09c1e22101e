#include "games/goofspiel/definition.h"

#include "games/goofspiel/catalogue.h"
#include "games/goofspiel/game.h"

namespace parlor::goofspiel {

const Rules& rules() {
  static const Rules made{
      .name = "goofspiel",
      .title = "Goofspiel",
      .seats = {.roles = {"Clubs", "Hearts"}},
      .traits = {.has_secrets = true},
      .create = [](const Setup& setup) -> Result<std::unique_ptr<Game>> {
        if (!setup.position.empty())
          return refuse(Code::kBadOption, "Goofspiel has only its usual start");
        return std::make_unique<Play>(Deal(setup.secret, setup.contributions));
      },
      .sql = {make_catalogue()},
  };
  return made;
}

}  // namespace parlor::goofspiel
