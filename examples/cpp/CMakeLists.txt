cmake_minimum_required(VERSION 3.25)
project(TickscopeExample LANGUAGES C CXX)

find_package(Tickscope CONFIG REQUIRED)
add_executable(client client.cc)
target_link_libraries(client PRIVATE Tickscope::client)
