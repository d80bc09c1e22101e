#include "games/goofspiel/definition.h"

#include "games/goofspiel/catalogue.h"
#include "games/goofspiel/play.h"

namespace parlor::goofspiel {

const Rules& rules() {
  static const Rules made{
      .name = "goofspiel",
      .title = "Goofspiel",
      .roles = {"Clubs", "Hearts"},
      .has_secrets = true,
      .catalogue = make_catalogue(),
      .create = [](const Setup& setup) -> Result<std::unique_ptr<Game>> {
        if (!setup.position.empty())
          return refuse(Code::kBadOption, "Goofspiel has only its usual start");
        return std::make_unique<Play>(Deal(setup.secret, setup.contributions));
      },
  };
  return made;
}

}  // namespace parlor::goofspiel
