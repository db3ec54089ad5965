tickscope_library(client_reports PCH grpc DEPS api_messages client_terminal common_text
  PRIVATE common_geometry nlohmann_json::nlohmann_json)

# The pages' scripts and style become the rows of a table in page.cc.
file(GLOB assets CONFIGURE_DEPENDS page/*.js page/*.css)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
set(rows "")
foreach(asset IN LISTS assets)
  cmake_path(GET asset FILENAME name)
  file(READ ${asset} text)
  string(APPEND rows "{\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
file(CONFIGURE OUTPUT page_assets.inc CONTENT "@rows@" @ONLY)
target_include_directories(client_reports SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
