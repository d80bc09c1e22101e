add_library(parlor_net STATIC
  account_bodies.cpp
  account_routes.cpp
  address.cpp
  body.cpp
  company_routes.cpp
  company_wire.cpp
  fields.cpp
  game_routes.cpp
  health.cpp
  http.cpp
  import_routes.cpp
  lan.cpp
  line/command.cpp
  line/help.cpp
  line/lobby.cpp
  line/seat.cpp
  line/words.cpp
  log.cpp
  logins.cpp
  metrics.cpp
  mjai/interpreter.cpp
  mjai/results.cpp
  mjai/session.cpp
  mjai/sight.cpp
  mjai/words.cpp
  page.cpp
  player_routes.cpp
  rate_limit.cpp
  site.cpp
  smtp.cpp
  stream.cpp
  tool_routes.cpp
  wire.cpp)
target_link_libraries(parlor_net
  PUBLIC parlor_club
  PRIVATE parlor_sockets Boost::json CURL::libcurl spdlog::spdlog)

# Asio and Beast are slow to compile, so the files that use them are compiled together, and alone.
add_library(parlor_sockets STATIC
  http_connection.cpp
  line/connection.cpp
  server.cpp
  turn_away.cpp
  websocket_connection.cpp)
target_link_libraries(parlor_sockets PRIVATE parlor_net spdlog::spdlog Threads::Threads)

set(page ${PROJECT_BINARY_DIR}/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/* openapi/*)
add_custom_command(
  OUTPUT ${page}/index.html
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/bundle-page ${page}
  DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
          ${PROJECT_SOURCE_DIR}/scripts/lib/bundle-page
  COMMENT "Bundling the page"
  VERBATIM)
parlor_embed(parlor_net page_files ${page} ${page}/index.html)
