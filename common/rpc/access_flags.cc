#include "common/rpc/access_flags.h"

#include <utility>

#include <fmt/format.h>

namespace tickscope::rpc {

void AccessFlags::Declare(Command& command) {
  const auto add = [&](const Option& option, auto read, auto& target) {
    command.Add(option, [this, name = option.name, read, &target](const std::string& path) {
      auto content = read(path);
      if (!content.ok()) return content.status();
      target = *std::move(content);
      file_arguments.insert(file_arguments.end(), {name, path});
      return absl::OkStatus();
    });
  };
  add({"--access-file", "FILE", "Who may call: lines of 'read-only TOKEN' or 'read-write TOKEN'",
       kAccessFileVariable},
      &AccessList::Read, tokens);
  add({"--tls-cert", "FILE", "Serve TLS with this chain of certificates (PEM)", kTlsCertVariable},
      &ReadCertificates, certificates);
  add({"--tls-key", "FILE", "The certificate's private key (PEM)", kTlsKeyVariable},
      &ReadPrivateKey, key);
  command.AddSwitch("--insecure", "Go beyond loopback without both TLS and tokens", insecure);
}

absl::Status AccessFlags::Check(const Address& listen) const {
  if (certificates.empty() != key.empty())
    return absl::InvalidArgumentError("Give both --tls-cert and --tls-key, or neither.");
  if (!key.empty() && !KeyFits(key, certificates))
    return absl::InvalidArgumentError(
        "--tls-key is not the key of --tls-cert's first certificate.");
  if (listen.is_local() || insecure || (tokens && !key.empty())) return absl::OkStatus();
  const char* missing = tokens        ? "--tls-cert and --tls-key"
                        : key.empty() ? "--tls-cert, --tls-key and --access-file"
                                      : "--access-file";
  return absl::InvalidArgumentError(fmt::format(
      "Other machines could reach {}; give {}, or else --insecure.", listen.ToString(), missing));
}

void TrustFlag::Declare(Command& command, const std::string& help) {
  command.Add({"--tls-ca", "FILE", help, kTlsCaVariable}, [this](const std::string& value) {
    const absl::StatusOr<std::string> read = ReadCertificates(value);
    path = value;
    certificates = read.value_or("");
    return read.status();
  });
}

absl::Status TrustFlag::CheckTokenIsSafe(const Address& peer) const {
  if (peer.is_local() || !certificates.empty()) return absl::OkStatus();
  return absl::InvalidArgumentError(
      fmt::format("A token would travel to {} unencrypted; give --tls-ca, or else --insecure.",
                  peer.ToString()));
}

}  // namespace tickscope::rpc
