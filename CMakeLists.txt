cmake_minimum_required(VERSION 3.25)
project(Gabion VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(GABION_UNITY "Compile files together, which is several times quicker" ON)
option(GABION_WHOLE "Compile each library as one file" OFF)
option(GABION_TESTS "Build the tests and benchmarks" OFF)
option(GABION_ABROAD "Build only the simulation and the reference games" OFF)
option(GABION_FUZZ "Build the fuzzer, with clang, and nothing that draws" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/folders.cmake)
if(GABION_ABROAD)
  include(cmake/abroad.cmake)
  return()
endif()

if(WIN32)
  include(cmake/windows_libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()

gabion_simulation()
target_link_libraries(gabion_sim PUBLIC common_libraries PRIVATE sim_libraries)

gabion_library(gabion_net net)
gabion_join(gabion_net net -O1 net)
target_link_libraries(gabion_net PUBLIC gabion_sim Threads::Threads PRIVATE net_libraries)

gabion_library(gabion_app app/files app/bot app/editor app/options app/platform app/runner)
gabion_join(gabion_app runner -O1 app/bot app/editor app/platform app/runner)
target_link_libraries(gabion_app PUBLIC gabion_net app_libraries)
target_compile_definitions(gabion_app PRIVATE GABION_VERSION="${PROJECT_VERSION}")

gabion_program(gabion-cli app/cli)
target_link_libraries(gabion-cli PRIVATE gabion_app)

# The programs look for their data beside themselves.
set(GABION_SHARE ${PROJECT_BINARY_DIR}/share/gabion)
file(MAKE_DIRECTORY ${GABION_SHARE})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${GABION_SHARE}/data SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/mods ${GABION_SHARE}/mods SYMBOLIC)

if(GABION_FUZZ)
  add_executable(gabion-fuzz)
  gabion_sources(gabion-fuzz tests/fuzz)
  target_link_libraries(gabion-fuzz PRIVATE gabion_app -fsanitize=fuzzer)
  target_compile_definitions(gabion-fuzz PRIVATE GABION_SOURCE="${PROJECT_SOURCE_DIR}")
  return()
endif()

include(cmake/window.cmake)
if(WIN32)
  include(cmake/windows.cmake)
else()
  include(cmake/install.cmake)
endif()
if(GABION_TESTS)
  include(cmake/tests.cmake)
endif()

# Little of a game's time is spent in these, and they take long to optimise fully.
foreach(target IN ITEMS gabion_net gabion_app gabion-cli gabion)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# Asio brings in the system's headers, whose macros must not reach the other files.
set_source_files_properties(app/platform/worker_pool.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The command line's parser is slow to optimise and runs once.
set_source_files_properties(app/cli/main.cpp app/game/main.cpp app/options/options.cpp app/options/generated_help.cpp
                            PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
