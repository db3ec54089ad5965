# What `cmake --install` and the package hold.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(programs tickscope tickscope-selector tickscope-world)
install(TARGETS ${programs})

# The client and the folders under it as one archive, so that our layout is no part of the package.
set(parts client common_rpc common_program common_text api_grpc api_messages)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(tickscope-client STATIC ${objects})
set_target_properties(tickscope-client PROPERTIES EXPORT_NAME client LINKER_LANGUAGE CXX)
target_compile_features(tickscope-client INTERFACE cxx_std_20)
target_link_libraries(tickscope-client INTERFACE absl::statusor protobuf::libprotobuf gRPC::grpc++
  $<LINK_ONLY:absl::flat_hash_map> $<LINK_ONLY:fmt::fmt> $<LINK_ONLY:ICU::uc> $<LINK_ONLY:OpenSSL::Crypto>)
target_link_options(tickscope-client INTERFACE ${sanitizers})
add_custom_target(installed DEPENDS ${programs} tickscope-client)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tickscope)
install(TARGETS tickscope-client EXPORT TickscopeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT TickscopeTargets NAMESPACE Tickscope:: DESTINATION ${package_folder})
write_basic_package_version_file(TickscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/TickscopeConfig.cmake ${PROJECT_BINARY_DIR}/TickscopeConfigVersion.cmake
  DESTINATION ${package_folder})
install(DIRECTORY client/include/tickscope TYPE INCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/proto/tickscope/v1 DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tickscope
  FILES_MATCHING PATTERN "*.h")

set(data ${CMAKE_INSTALL_DATADIR}/tickscope)
install(DIRECTORY proto/tickscope/v1 DESTINATION ${data}/proto/tickscope)
# Less what running the examples leaves in a checkout.
install(DIRECTORY deploy examples DESTINATION ${data} USE_SOURCE_PERMISSIONS
  REGEX "/examples/(node/(node_modules|types)|python/tickscope)$" EXCLUDE)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/tickscope)
install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md LICENSE NOTICE.md DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)

# Bash and fish load a script by the name of its program.
foreach(program IN LISTS programs)
  install(FILES client/completion/tickscope.bash RENAME ${program}
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES client/completion/tickscope.fish RENAME ${program}.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endforeach()
install(FILES client/completion/_tickscope DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
