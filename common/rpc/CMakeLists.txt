tickscope_library(common_rpc PCH grpc DEPS api_grpc common_program common_text PRIVATE gRPC::grpc OpenSSL::Crypto)
tickscope_add_folders()
