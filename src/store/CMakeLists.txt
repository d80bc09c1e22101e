add_library(parlor_store STATIC
  reckoning.cpp
  sqlite/account_rows.cpp
  sqlite/career_reader.cpp
  sqlite/career_writer.cpp
  sqlite/catalogue_rows.cpp
  sqlite/chat_rows.cpp
  sqlite/company_store.cpp
  sqlite/connection.cpp
  sqlite/game_reader.cpp
  sqlite/game_writer.cpp
  sqlite/import_rows.cpp
  sqlite/lobby_rows.cpp
  sqlite/mail_rows.cpp
  sqlite/owner_lock.cpp
  sqlite/player_rows.cpp
  sqlite/review_rows.cpp
  sqlite/schema.cpp
  sqlite/sqlite_store.cpp
  sqlite/uptime_rows.cpp
  sqlite/worker.cpp
  sqlite/write_lock.cpp)
target_link_libraries(parlor_store
  PUBLIC parlor_core
  PRIVATE SQLite::SQLite3 spdlog::spdlog Threads::Threads)

file(GLOB migrations CONFIGURE_DEPENDS sqlite/migrations/*)
parlor_embed(parlor_store sqlite_migrations ${CMAKE_CURRENT_SOURCE_DIR}/sqlite/migrations ${migrations})
