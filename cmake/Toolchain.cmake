# Compiler, linker and cache settings that every target shares.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CMAKE_UNITY_BUILD "Compile each folder as a few large units" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

add_compile_options(
  -Wall -Wextra -Werror -pthread
  # Java never fuses a multiply and an add; fusing changes the last bit of distances.
  -ffp-contract=off
  # Designated initialisers leave members at their defaults on purpose.
  -Wno-missing-field-initializers
  # g++ 12 raises these on correct uses of std::string and std::variant.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
  # A source file in a unity unit counts as a header for this warning.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_link_options(-pthread LINKER:--as-needed)

set(TICKSCOPE_SANITIZE "" CACHE STRING "address (with undefined behaviour and fuzzing) or thread")
if(TICKSCOPE_SANITIZE STREQUAL address)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link)
elseif(TICKSCOPE_SANITIZE STREQUAL thread)
  set(sanitizers -fsanitize=thread)
  add_compile_options(${sanitizers})
endif()
if(TICKSCOPE_SANITIZE)
  # The usual build judges warnings; a second compiler has opinions of its own.
  add_compile_options(-w -gline-tables-only -fno-omit-frame-pointer -DTICKSCOPE_SANITIZED)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
  add_link_options(${sanitizers})
endif()

find_program(TICKSCOPE_MOLD mold)
if(TICKSCOPE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

find_program(TICKSCOPE_CCACHE ccache)
if(TICKSCOPE_CCACHE)
  # The base folder lets checkouts share results; the sloppiness is what ccache
  # needs to cache units that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    ${TICKSCOPE_CCACHE})
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()
