add_executable(trid_search search.cpp)
target_link_libraries(trid_search PRIVATE parlor_games Boost::json)
