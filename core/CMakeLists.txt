pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

# The program and the tests link this archive, and so may use the private headers.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(rondo_core STATIC ${sources})
set_target_properties(rondo_core PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(rondo_core PUBLIC include ${PROJECT_SOURCE_DIR})
target_link_libraries(rondo_core PUBLIC PkgConfig::GMP)
