# The engine: libraries that need no database and no network.

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
if(PARLOR_PYTHON)
  # A library of a conda environment would bring all its headers, perhaps another Boost's among them.
  cmake_path(GET Boost_INCLUDE_DIRS PARENT_PATH boost_prefix)
  list(APPEND CMAKE_PREFIX_PATH ${boost_prefix})
endif()
find_package(fmt 9 CONFIG REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip>=1.7)

parlor_library(base base
  PUBLIC Boost::json fmt::fmt tl::expected
  PRIVATE Iconv::Iconv PkgConfig::deflate PkgConfig::sodium PkgConfig::utf8proc PkgConfig::zip
          ZLIB::ZLIB)
target_include_directories(parlor_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
parlor_library(nn nn PUBLIC parlor_base)
parlor_library(engine engine PUBLIC parlor_base)
parlor_library(records records PUBLIC parlor_engine)
parlor_library(learning learning PUBLIC parlor_records PRIVATE Threads::Threads)

add_library(parlor_games STATIC games/registry.cpp)
file(GLOB definitions CONFIGURE_DEPENDS games/*/definition.cpp)
foreach(definition IN LISTS definitions)
  cmake_path(GET definition PARENT_PATH folder)
  cmake_path(GET folder FILENAME game)
  parlor_game(${game} ${folder})
  target_link_libraries(parlor_games PUBLIC parlor_${game})
endforeach()

if(NOT PARLOR_SERVER)
  return()
endif()

# The server and the program.

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(CURL 7.66 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(spdlog 1.10 CONFIG REQUIRED)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-i18n icu-uc)
pkg_check_modules(lemon REQUIRED IMPORTED_TARGET GLOBAL lemon)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET GLOBAL libpq>=14)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.35)

parlor_library(db db
  PUBLIC parlor_engine PRIVATE PkgConfig::pq PkgConfig::sqlite spdlog::spdlog Threads::Threads)
file(GLOB migrations CONFIGURE_DEPENDS db/migrations/*)
parlor_embed(parlor_db server_migrations ${CMAKE_CURRENT_SOURCE_DIR}/db/migrations ${migrations})

parlor_library(net net EXCLUDE ^sockets/
  PUBLIC parlor_base PRIVATE parlor_sockets Boost::url spdlog::spdlog ZLIB::ZLIB)
# Asio and Beast are slow to compile, so the files that use them are compiled together, and alone.
parlor_library(sockets net/sockets PRIVATE parlor_net spdlog::spdlog Threads::Threads)
# Otherwise an idle socket's read or timer keeps a large block that an HTTP request has left behind.
target_compile_definitions(parlor_sockets PRIVATE BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)

# LEMON 1.3 uses members of std::allocator that C++20 has removed.
parlor_library(matching server/tournaments/pairing/matching PRIVATE PkgConfig::lemon)
target_include_directories(parlor_matching PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(parlor_matching PROPERTIES CXX_STANDARD 17)
# LEMON fills its maps with handles that it sets only later.
target_compile_options(parlor_matching PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

parlor_library(server server EXCLUDE ^tournaments/pairing/matching/
  PUBLIC parlor_db parlor_net parlor_records
  PRIVATE parlor_matching CURL::libcurl OpenSSL::Crypto PkgConfig::icu spdlog::spdlog)
# g++ warns of file-local types in a coroutine's frame, taking a unity build's sources for headers.
target_compile_options(parlor_server PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

set(page ${PROJECT_BINARY_DIR}/page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/* *.json)
add_custom_command(
  OUTPUT ${page}/index.html
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/bundle-page ${page}
  DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
          ${PROJECT_SOURCE_DIR}/scripts/lib/bundle-page
          ${PROJECT_SOURCE_DIR}/scripts/lib/join-locales.js
  COMMENT "Bundling the page"
  VERBATIM)
parlor_embed(parlor_server page_files ${page} ${page}/index.html)

parlor_library(arena arena PUBLIC parlor_server parlor_games PRIVATE spdlog::spdlog Threads::Threads)
file(GLOB game_protocols CONFIGURE_DEPENDS games/*/server/*.cpp)
target_sources(parlor_arena PRIVATE ${game_protocols})

parlor_library(cli cli EXCLUDE ^main.cpp
  PUBLIC parlor_arena parlor_games CLI11::CLI11 PRIVATE spdlog::spdlog)
file(GLOB game_commands CONFIGURE_DEPENDS games/*/cli/*.cpp)
target_sources(parlor_cli PRIVATE ${game_commands})
target_compile_definitions(parlor_cli PUBLIC PARLOR_VERSION="${PROJECT_VERSION}")

add_executable(parlor cli/main.cpp)
target_link_libraries(parlor PRIVATE parlor_cli spdlog::spdlog)
