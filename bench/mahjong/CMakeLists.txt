add_executable(mahjong_speed speed.cpp)
target_link_libraries(mahjong_speed PRIVATE parlor_games)
