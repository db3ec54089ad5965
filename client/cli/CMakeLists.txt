tickscope_library(client_cli PCH grpc DEPS client client_reports client_terminal common_pack_wire common_rpc pugixml::pugixml)
tickscope_program(tickscope DEPS client_cli)
add_dependencies(tickscope tickscope-selector tickscope-world)
