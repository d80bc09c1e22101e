#include "games/carcassonne/bot/network.h"
namespace parlor::carcassonne {
const Networks& fitted_networks() { static const Networks n{}; return n; }
}
