add_library(parlor_net STATIC
  address.cpp
  health.cpp
  http.cpp
  lan.cpp
  limits.cpp
  line/command.cpp
  line/flags.cpp
  line/help.cpp
  line/lobby.cpp
  line/seat.cpp
  line/words.cpp
  log.cpp
  metrics.cpp
  mjai/interpreter.cpp
  mjai/results.cpp
  mjai/session.cpp
  mjai/sight.cpp
  mjai/words.cpp
  monitoring.cpp
  page.cpp
  rate_limit.cpp
  routes/accounts.cpp
  routes/company.cpp
  routes/games.cpp
  routes/imports.cpp
  routes/logins.cpp
  routes/players.cpp
  routes/tools.cpp
  site.cpp
  smtp.cpp
  stream.cpp
  wire/accounts.cpp
  wire/company.cpp
  wire/fields.cpp
  wire/games.cpp
  wire/parts.cpp
  wire/requests.cpp
  wire/rules.cpp)
target_link_libraries(parlor_net
  PUBLIC parlor_club
  PRIVATE parlor_sockets Boost::json CURL::libcurl spdlog::spdlog)

# Asio and Beast are slow to compile, so the files that use them are compiled together, and alone.
add_library(parlor_sockets STATIC
  sockets/http_connection.cpp
  sockets/line_connection.cpp
  sockets/server.cpp
  sockets/turn_away.cpp
  sockets/websocket_connection.cpp)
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
