foreach(program IN ITEMS search tune)
  add_executable(trid_${program} ${program}.cpp)
  target_link_libraries(trid_${program} PRIVATE parlor_games Boost::json)
endforeach()
