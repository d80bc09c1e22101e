add_library(parlor_club STATIC
  archive.cpp
  audience.cpp
  bots.cpp
  chat.cpp
  club.cpp
  duties.cpp
  pace.cpp
  players.cpp
  reviews.cpp
  sitting/absences.cpp
  sitting/clocks.cpp
  sitting/journal.cpp
  sitting/moves.cpp
  sitting/notices.cpp
  sitting/orders.cpp
  sitting/seats.cpp
  sitting/shown.cpp
  sitting/time.cpp
  table.cpp
  table_order.cpp
  tables.cpp
  uptime.cpp)
target_link_libraries(parlor_club PUBLIC parlor_store PRIVATE spdlog::spdlog)
