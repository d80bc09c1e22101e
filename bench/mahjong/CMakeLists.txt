add_library(mahjong_logs STATIC logs.cpp)
target_link_libraries(mahjong_logs PUBLIC parlor_games)

foreach(program IN ITEMS agreement losses speed)
  add_executable(mahjong_${program} ${program}.cpp)
  target_link_libraries(mahjong_${program} PRIVATE mahjong_logs)
endforeach()
