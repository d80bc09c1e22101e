add_library(parlor_cli STATIC
  arena.cpp
  check.cpp
  command.cpp
  convert.cpp
  export.cpp
  input.cpp
  mahjong_score.cpp
  mahjong_shanten.cpp
  review.cpp
  serve.cpp
  trid.cpp
  verify.cpp)
target_link_libraries(parlor_cli PUBLIC parlor_arena parlor_games)

add_executable(parlor main.cpp)
target_compile_definitions(parlor PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlor PRIVATE parlor_cli CLI11::CLI11 spdlog::spdlog)
