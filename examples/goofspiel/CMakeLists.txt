# The game of docs/adding-a-game.md, and parlor_example: Parlor as it would be with the folders
# here among its own. Only the tests build it.

# Copies a registry into the build folder, with a line at its top and an entry at its list's end.
function(register registry line entry)
  set(real ${PROJECT_SOURCE_DIR}/${registry})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${real})
  file(READ ${real} text)
  string(REGEX REPLACE ",?[ \n]*};" ", ${entry}};" text "${text}")
  file(CONFIGURE OUTPUT ${registry} CONTENT "${line}\n${text}" @ONLY)
endfunction()

register(src/games/registry.cpp [[#include "games/goofspiel/definition.h"]] [[&goofspiel::rules()]])
register(web/games/registry.ts [[import { goofspiel } from "./goofspiel/cover";]] [[goofspiel]])

# The linker takes objects before libraries. So this registry and this page stand in for the real
# ones, and nothing else is compiled twice.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(parlor_goofspiel OBJECT ${sources} ${CMAKE_CURRENT_BINARY_DIR}/src/games/registry.cpp)
target_include_directories(parlor_goofspiel PRIVATE src)
target_link_libraries(parlor_goofspiel PUBLIC parlor_games)

if(NOT PARLOR_SERVER)
  return()
endif()

add_executable(parlor_example $<TARGET_OBJECTS:parlor>)
get_target_property(libraries parlor LINK_LIBRARIES)
target_link_libraries(parlor_example PRIVATE parlor_goofspiel ${libraries})

set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/* src/*.json)
add_custom_command(
  OUTPUT ${page}/index.html
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/bundle-page ${page}
          ${CMAKE_CURRENT_SOURCE_DIR}/web ${CMAKE_CURRENT_BINARY_DIR}/web
  # The real page is made anew whenever one of its sources changes.
  DEPENDS ${page_sources} ${CMAKE_CURRENT_BINARY_DIR}/web/games/registry.ts
          ${PROJECT_BINARY_DIR}/page/index.html
  COMMENT "Bundling the page with Goofspiel"
  VERBATIM)
parlor_embed(parlor_example page_files ${page} ${page}/index.html)
