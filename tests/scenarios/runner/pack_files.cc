#include "tests/scenarios/runner/pack_files.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace tickscope::test {

void ScenarioPacks::Add(const std::string& path, const Lines& content) {
  auto pack = std::ranges::find(packs_, chosen_, &Written::name);
  if (pack == packs_.end()) {
    constexpr const char* kMeta = R"({"pack":{"description":"","min_format":94,"max_format":121}})";
    pack = packs_.insert(pack, {chosen_, {{"pack.mcmeta", kMeta}}});
  }
  pack->files[path] = fmt::format("{}\n", fmt::join(content, "\n"));
  pack->changed = true;
}

bool ScenarioPacks::changed() const { return std::ranges::any_of(packs_, &Written::changed); }

v1::LoadPacksRequest ScenarioPacks::TakeRequest() {
  v1::LoadPacksRequest request;
  for (Written& pack : packs_) {
    if (!std::exchange(pack.changed, false)) continue;
    v1::PackSource& source =
        pack.name == "vanilla" ? *request.mutable_game_data() : *request.add_packs();
    source.set_name(pack.name);
    for (const auto& [path, content] : pack.files) {
      v1::PackSource::File& file = *source.mutable_files()->add_files();
      file.set_path(path);
      file.set_content(content);
    }
  }
  return request;
}

std::string_view InsidePack(std::string_view file) {
  constexpr std::string_view kFirst = "pack/";
  return file.starts_with(kFirst) ? file.substr(kFirst.size()) : file;
}

std::string FindingText(const v1::Finding& finding) {
  const std::string place =
      finding.line() > 0 ? fmt::format(":{}:{}", finding.line(), finding.column()) : "";
  return fmt::format("{}{}: {}: {}", InsidePack(finding.file()), place,
                     finding.severity() == v1::Finding::ERROR ? "error" : "warning",
                     finding.message());
}

}  // namespace tickscope::test
