# find_package(Tickscope CONFIG) gives the target Tickscope::client.

include(CMakeFindDependencyMacro)
find_dependency(Protobuf)
find_dependency(gRPC CONFIG)
find_dependency(absl CONFIG)
find_dependency(fmt CONFIG)
find_dependency(ICU COMPONENTS uc)
find_dependency(OpenSSL)

include(${CMAKE_CURRENT_LIST_DIR}/TickscopeTargets.cmake)
