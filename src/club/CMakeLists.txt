add_library(parlor_club STATIC
  archive.cpp
  audience.cpp
  bots.cpp
  club.cpp
  duties.cpp
  orders.cpp
  pace.cpp
  players.cpp
  reviews.cpp
  sitting.cpp
  table.cpp
  tables.cpp)
target_link_libraries(parlor_club PUBLIC parlor_store PRIVATE spdlog::spdlog)
