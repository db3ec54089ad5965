#pragma once

#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace tickscope {

// What the last of `words` could become: lines of a word, a tab and its help. With none, a shell
// offers files.
std::vector<std::string> Completions(const CLI::App& root, std::span<const std::string> words);

}  // namespace tickscope
