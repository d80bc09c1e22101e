#pragma once

#include <vector>

#include "engine/options.h"
#include "games/carcassonne/rules/edition.h"

namespace parlor::carcassonne {

std::vector<OptionSpec> option_specs();
/// `options` have been resolved against `option_specs`.
Result<Edition> edition_of(const Options& options);
/// The options that give an edition.
Options options_for(const Edition& edition);

}  // namespace parlor::carcassonne
