#include "common/rpc/address.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <absl/strings/ascii.h>
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/un.h>

#include "common/text/unicode.h"

namespace tickscope::rpc {
namespace {

constexpr std::string_view kUnixScheme = "unix://";
constexpr size_t kMaxSocketPath = sizeof(sockaddr_un::sun_path) - 1;

bool ConsistsOf(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::ranges::all_of(text, [&](char c) {
    return absl::ascii_isalnum(c) || punctuation.find(c) != std::string_view::npos;
  });
}

bool IsHost(std::string_view host) {
  if (host.starts_with('[') && host.ends_with(']')) {
    return ConsistsOf(host.substr(1, host.size() - 2), ":.");
  }
  return host != "unix" && ConsistsOf(host, ".-_");
}

std::string PercentEncoded(std::string_view path) {
  std::string encoded;
  for (const char c : path) {
    if (ConsistsOf({&c, 1}, "/.-_")) {
      encoded += c;
    } else {
      encoded += fmt::format("%{:02X}", static_cast<uint8_t>(c));
    }
  }
  return encoded;
}

}  // namespace

absl::StatusOr<Address> Address::Parse(std::string_view text) {
  Address address;
  if (text.starts_with(kUnixScheme) && text.substr(kUnixScheme.size()).starts_with('/')) {
    const std::string_view path = text.substr(kUnixScheme.size());
    if (path.size() > kMaxSocketPath) {
      return absl::InvalidArgumentError(
          fmt::format("The path {} is too long for a socket, which allows {} bytes.", Quoted(path),
                      kMaxSocketPath));
    }
    address.socket_path_ = path;
    return address;
  }

  const size_t colon = text.rfind(':');
  if (colon != std::string_view::npos && IsHost(text.substr(0, colon))) {
    uint16_t port = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, port);
    if (error == std::errc() && stop == end) {
      address.host_ = text.substr(0, colon);
      address.port_ = port;
      return address;
    }
  }
  return absl::InvalidArgumentError(
      fmt::format("{} is not an address of the form host:port or unix:///path.", Quoted(text)));
}

bool Address::is_local() const {
  if (in_addr number = {}; inet_pton(AF_INET, host_.c_str(), &number) == 1)
    return ntohl(number.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
  return is_unix() || host_ == "localhost" || host_ == "[::1]";
}

Address Address::WithPort(int port) const {
  Address address = *this;
  address.port_ = port;
  return address;
}

std::string Address::ToString() const {
  if (is_unix()) return fmt::format("{}{}", kUnixScheme, socket_path_.native());
  return fmt::format("{}:{}", host_, port_);
}

std::string Address::ToUri() const {
  if (is_unix()) return "unix:" + PercentEncoded(socket_path_.native());
  return "dns:///" + ToString();
}

}  // namespace tickscope::rpc
