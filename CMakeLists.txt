cmake_minimum_required(VERSION 3.21)
project(rondo VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Solver for the Josephus problem, the counting game and the clock puzzle")

option(RONDO_PROGRAM "Build the HTTP service as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(RONDO_WERROR "Treat warnings as errors" OFF)
option(RONDO_FUZZ "Build the libFuzzer targets; needs clang" OFF)
set(RONDO_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO (when Check is installed)")
set(RONDO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
if(RONDO_PROGRAM)
  add_subdirectory(api)
  add_subdirectory(server)
endif()

include(cmake/Install.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND RONDO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
