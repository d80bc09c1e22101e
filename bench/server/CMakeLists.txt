add_executable(server_load beside.cpp crowd.cpp link.cpp load.cpp program.cpp)
target_link_libraries(server_load PRIVATE CLI11::CLI11 fmt::fmt Threads::Threads)
