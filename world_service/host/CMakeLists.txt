tickscope_library(world_host PCH grpc
  DEPS api_messages common_pack_wire world_blocks world_commands world_formats world_pack_tests world_packs
       world_pasting world_query world_storage world_tick world_uploads
  PRIVATE PkgConfig::deflate)
