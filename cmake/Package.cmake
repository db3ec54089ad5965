# The Debian package. It depends on the libraries that the programs link.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tickscope)
set(CPACK_PACKAGE_CONTACT "The Tickscope authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minecraft Java Edition's server tick and target selectors")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Runs selectors, redstone and data packs on saves and schematics without the
game: two gRPC services, a command-line client and a C++ client library.
Not an official Minecraft product.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only the C++ client library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libfmt-dev, libgrpc++-dev, libicu-dev, libprotobuf-dev, libssl-dev, pkg-config, protobuf-compiler-grpc")
include(CPack)
