add_library(parlor_arena STATIC
  bout.cpp
  contest.cpp
  entrant.cpp
  interrupt.cpp
  mjai_program.cpp
  process.cpp
  schedule.cpp
  standings.cpp
  stream_program.cpp)
target_link_libraries(parlor_arena PUBLIC parlor_net PRIVATE Boost::json Threads::Threads)
