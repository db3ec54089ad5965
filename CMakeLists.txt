cmake_minimum_required(VERSION 3.25)
project(Tickscope VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Minecraft Java Edition's server tick and target selectors, without the game")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

enable_testing()
tickscope_add_folders(proto common selector_service world_service client tests)
include(cmake/Install.cmake)
include(cmake/Package.cmake)
