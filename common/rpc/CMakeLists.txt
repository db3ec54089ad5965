tickscope_library(common_rpc PCH grpc
  DEPS api_grpc common_log common_program common_text
  PRIVATE gRPC::grpc gRPC::grpc++_reflection OpenSSL::Crypto PkgConfig::prometheus)
