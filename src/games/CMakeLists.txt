add_library(parlor_games STATIC registry.cpp)
target_link_libraries(parlor_games
  PUBLIC parlor_core Boost::headers
  PRIVATE Boost::json pugixml::pugixml)

add_subdirectory(carcassonne)
add_subdirectory(mahjong)
add_subdirectory(trid)
target_sources(parlor_games PRIVATE question.cpp)
