#include "server/api/openapi.h"

#include "cli/command.h"
#include "cli/output.h"
#include "games/registry.h"

namespace parlor::cli {

Command openapi_command() {
  return {"openapi",
          "Print the OpenAPI document of the server's routes",
          "parlor openapi > openapi.json",
          {},
          [] {
            print_out("{}\n", openapi_document(Routes(all_games())));
            return Exit::kDone;
          }};
}

}  // namespace parlor::cli
