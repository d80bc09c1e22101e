add_library(mahjong_logs STATIC logs.cpp)
target_link_libraries(mahjong_logs PUBLIC parlor_games)

foreach(program IN ITEMS agreement fit losses speed)
  add_executable(mahjong_${program} ${program}.cpp)
  target_link_libraries(mahjong_${program} PRIVATE mahjong_logs)
endforeach()

target_sources(mahjong_fit PRIVATE learner.cpp)
# It runs only where it is built, and wide vectors make it several times faster.
set_source_files_properties(learner.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-march=native;-ffast-math;-Wno-psabi")
target_link_options(mahjong_fit PRIVATE -ffast-math)
