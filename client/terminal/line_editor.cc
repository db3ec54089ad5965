#include "client/terminal/line_editor.h"

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cwchar>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "client/terminal/display_text.h"
#include "client/terminal/interruption.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

const char* PromptText(EditLine* /*editor*/) { return "> "; }

bool IsEmpty(const LineEditor::Choices& choices) {
  return choices.words.empty() && choices.note.empty();
}

void ShowChoices(const LineEditor::Choices& choices) {
  constexpr size_t kMostShown = 120;
  winsize window{};
  const size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
  const size_t shown = std::min(choices.words.size(), kMostShown);
  size_t column = 1;
  for (size_t index = 0; index < shown; ++index)
    column = std::max(column, choices.words[index].size() + 2);
  const size_t across = std::max<size_t>(width / column, 1);
  std::string text;
  for (size_t index = 0; index < shown; ++index)
    text += fmt::format("{}{:{}}", index % across == 0 ? "\n" : "", Harmless(choices.words[index]),
                        column);
  if (shown < choices.words.size()) text += "\nType more to see the rest.";
  if (!choices.note.empty()) text += "\n" + Harmless(choices.note);
  std::fputs((text + "\n").c_str(), stderr);
}

}  // namespace

std::string_view CommonStart(const std::vector<std::string>& words) {
  if (words.empty()) return "";
  const std::string& first = words.front();
  size_t length = first.size();
  for (const std::string& word : words)
    length = std::min<size_t>(length, std::ranges::mismatch(first, word).in1 - first.begin());
  while (length > 0 && (first[length] & 0xC0) == 0x80) --length;
  return std::string_view(first).substr(0, length);
}

LineEditor::LineEditor(Completer complete, std::filesystem::path history_file, std::stop_token stop)
    : complete_(std::move(complete)),
      history_file_(std::move(history_file)),
      stop_(std::move(stop)) {
  // Commands are UTF-8, whatever the user's locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  editor_ = el_init("tickscope", stdin, stderr, stderr);
  history_ = history_init();
  HistEvent event;
  history(history_, &event, H_SETSIZE, 1000);
  history(history_, &event, H_SETUNIQUE, 1);
  if (!history_file_.empty()) history(history_, &event, H_LOAD, history_file_.c_str());
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_PROMPT, PromptText);
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_GETCFN, ReadKey);
  // The narrow form leaks its copies of these names.
  el_wset(editor_, EL_ADDFN, L"complete", L"Complete the word", Complete);
  el_wset(editor_, EL_ADDFN, L"abandon", L"Abandon the line", Abandon);
  // While a line is edited, Ctrl-C is a key and no signal.
  el_set(editor_, EL_SETTY, "-d", "-isig", nullptr);
  for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                    {"^C", "abandon"},
                                    {"^R", "em-inc-search-prev"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"\\e[3~", "ed-delete-next-char"}}) {
    el_set(editor_, EL_BIND, key, action, nullptr);
  }
  el_source(editor_, nullptr);
}

LineEditor::~LineEditor() {
  el_end(editor_);
  history_end(history_);
}

bool LineEditor::IsAvailable() { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

std::optional<std::string> LineEditor::Next() {
  int count = 0;
  el_resize(editor_);
  const char* read = el_gets(editor_, &count);
  if (std::exchange(abandoned_, false)) return "";
  if (read == nullptr || stop_.stop_requested()) return std::nullopt;
  std::string line = ToValidUtf8(read);
  absl::StripAsciiWhitespace(&line);
  if (line.empty()) return line;
  HistEvent event;
  history(history_, &event, H_ENTER, line.c_str());
  if (!history_file_.empty()) {
    // A history that cannot be kept is no reason to stop.
    std::error_code ignored;
    std::filesystem::create_directories(history_file_.parent_path(), ignored);
    history(history_, &event, H_SAVE, history_file_.c_str());
  }
  return line;
}

LineEditor& LineEditor::Of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

// The library's own reader would not wake for a stop request.
int LineEditor::ReadKey(EditLine* editor, wchar_t* key) {
  std::mbstate_t state{};
  char byte = 0;
  while (AwaitReadable({STDIN_FILENO}, Of(editor).stop_) && read(STDIN_FILENO, &byte, 1) == 1) {
    const size_t length = std::mbrtowc(key, &byte, 1, &state);
    if (length <= 1) return 1;
    if (length == static_cast<size_t>(-1)) state = {};
  }
  return 0;
}

unsigned char LineEditor::Complete(EditLine* editor, int /*key*/) {
  const LineInfo& line = *el_line(editor);
  const std::string text(line.buffer, line.cursor);
  const Choices choices = Of(editor).complete_(text);
  const std::string common(CommonStart(choices.words));
  if (common.size() > choices.replaced) {
    el_insertstr(editor, common.c_str() + choices.replaced);
    return CC_REFRESH;
  }
  if (IsEmpty(choices)) return CC_REFRESH_BEEP;
  // A word that is whole leads on to the next, if one may follow.
  if (choices.words.size() == 1 && !IsEmpty(Of(editor).complete_(text + " "))) {
    el_insertstr(editor, " ");
    return CC_REFRESH;
  }
  ShowChoices(choices);
  return CC_REDISPLAY;
}

unsigned char LineEditor::Abandon(EditLine* editor, int /*key*/) {
  Of(editor).abandoned_ = true;
  std::fputs("^C\n", stderr);
  return CC_NEWLINE;
}

}  // namespace tickscope::client
