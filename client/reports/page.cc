#include "client/reports/page.h"

#include <map>
#include <utility>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tickscope::client {
namespace {

std::string_view Asset(std::string_view name) {
  static const std::map<std::string_view, std::string_view> kAssets = {
#include "page_assets.inc"
  };
  return kAssets.at(name);
}

constexpr std::string_view kPage = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tickscope</title>
<style>
{}</style>
<body>
<noscript>This report draws itself with JavaScript.</noscript>
<script type="application/json" id="data">{}</script>
<script type="module">
{}</script>
</html>
)";

}  // namespace

std::string WholePage(const PageHeading& heading, nlohmann::json data,
                      std::initializer_list<std::string_view> scripts) {
  data["title"] = heading.title;
  data["summary"] = heading.summary;
  data["omissions"] = heading.omissions;
  data["unmodelled"] = heading.unmodelled;
  // Only a `<` can end a script element, or start a comment in one.
  const std::string json = absl::StrReplaceAll(
      data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), {{"<", "\\u003c"}});
  std::string code(Asset("page.js"));
  for (const std::string_view script : scripts) code += Asset(script);
  return fmt::format(kPage, Asset("page.css"), json, code);
}

}  // namespace tickscope::client
