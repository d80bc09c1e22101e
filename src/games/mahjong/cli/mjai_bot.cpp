#include <memory>

#include "cli/commands/bot.h"
#include "games/mahjong/mjai/client.h"
#include "games/mahjong/mjai/interpreter.h"

namespace parlor::cli {

Result<Responder> mjai_responder(const Rules& rules, std::optional<int> seat, Chooser chooser) {
  namespace mjai = mahjong::mjai;
  if (const auto fits = mjai::check_table(rules, mjai::kSeats); !fits) return propagate(fits);
  return [client = std::make_shared<mjai::Client>(seat),
          chooser = std::move(chooser)](std::string_view line) {
    return client->hear(line).map([&](bool decides) {
      return std::optional(decides ? client->answer(chooser(client->game(), client->prompt()))
                                   : std::string(client->acknowledgement()));
    });
  };
}

}  // namespace parlor::cli
