cmake_minimum_required(VERSION 3.25)
project(parlor VERSION 0.1.0 LANGUAGES C CXX)

option(PARLOR_SERVER "Build the server and the program, beside the engine and the games" ON)
option(PARLOR_PYTHON "Build the Python package's module, as pip does" OFF)
option(PARLOR_TESTS "Build the C++ tests" OFF)
option(PARLOR_BENCH "Build the benchmarks" OFF)
option(PARLOR_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(PARLOR_FUZZ "Build the libFuzzer program, which takes Clang" OFF)
option(PARLOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  # With a base directory, checkouts in different places share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# Fused multiply-add rounds differently, so the bots would choose differently on some machines.
add_compile_options(-ffp-contract=off)
if(PARLOR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(PARLOR_SANITIZE_THREADS)
  # Asio has fences, which ThreadSanitizer does not follow.
  add_compile_options(-fsanitize=thread -Wno-tsan)
  add_link_options(-fsanitize=thread)
endif()
if(PARLOR_SANITIZE OR PARLOR_SANITIZE_THREADS)
  # The sanitizers' data has two million addresses, which every start would have to relocate.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
endif()
if(PARLOR_FUZZ)
  # Clang finds a deprecated call inside libstdc++ 12's stable_sort.
  add_compile_options(-fsanitize=fuzzer-no-link -Wno-deprecated-declarations)
endif()

include(cmake/Embed.cmake)
include(cmake/Library.cmake)

set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
add_subdirectory(src)
if(PARLOR_SERVER)
  include(packaging/Package.cmake)
endif()

if(PARLOR_PYTHON)
  add_subdirectory(python)
endif()

if(PARLOR_BENCH)
  add_subdirectory(bench)
endif()

if(PARLOR_FUZZ)
  add_subdirectory(fuzz)
endif()

if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(examples/goofspiel)
  add_subdirectory(tests)
endif()
