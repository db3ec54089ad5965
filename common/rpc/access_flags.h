#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/program/command_line.h"
#include "common/rpc/address.h"
#include "common/rpc/secret_files.h"

namespace tickscope::rpc {

inline constexpr char kAccessFileVariable[] = "TICKSCOPE_ACCESS_FILE";
inline constexpr char kTlsCertVariable[] = "TICKSCOPE_TLS_CERT";
inline constexpr char kTlsKeyVariable[] = "TICKSCOPE_TLS_KEY";
inline constexpr char kTlsCaVariable[] = "TICKSCOPE_TLS_CA";
inline constexpr std::array kAccessVariables = {kAccessFileVariable, kTlsCertVariable,
                                                kTlsKeyVariable, kTlsCaVariable};

// How a server guards its address: --access-file, --tls-cert, --tls-key and --insecure.
struct AccessFlags {
  void Declare(Command& command);
  // Whether the flags fit each other, and allow listening there.
  absl::Status Check(const Address& listen) const;
  bool guards() const { return tokens || !certificates.empty(); }

  std::optional<AccessList> tokens;
  // PEM text.
  std::string certificates;
  std::string key;
  bool insecure = false;
  // The flags that name files, to give to another program.
  std::vector<std::string> file_arguments;
};

// --tls-ca, which makes a caller use TLS.
struct TrustFlag {
  void Declare(Command& command, const std::string& help);
  // Fails if a token sent to `peer` could be read on the way.
  absl::Status CheckTokenIsSafe(const Address& peer) const;

  std::string path;
  // PEM text.
  std::string certificates;
};

}  // namespace tickscope::rpc
