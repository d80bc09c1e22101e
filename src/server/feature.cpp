#include "server/feature.h"

#include <array>

namespace parlor {

// Each is defined in its folder.
Feature tables_feature();
Feature replays_feature();
Feature reviews_feature();
Feature rules_feature();
Feature lobby_feature();
Feature chat_feature();
Feature ratings_feature();
Feature profiles_feature();
Feature accounts_feature();
Feature mail_feature();
Feature imports_feature();

std::span<const Feature> features() {
  static const std::array all = {tables_feature(),  replays_feature(),  reviews_feature(),
                                 rules_feature(),   lobby_feature(),    chat_feature(),
                                 ratings_feature(), profiles_feature(), accounts_feature(),
                                 mail_feature(),    imports_feature()};
  return all;
}

}  // namespace parlor
