foreach(program fit match speed)
  add_executable(carcassonne_${program} ${program}.cpp)
  target_link_libraries(carcassonne_${program} PRIVATE parlor_games CLI11::CLI11)
endforeach()
target_sources(carcassonne_match PRIVATE uct.cpp)
# Its loops over the weights gain much from being vectorised.
target_compile_options(carcassonne_fit PRIVATE -O3 -fno-math-errno)
