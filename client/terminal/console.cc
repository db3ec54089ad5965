#include "client/terminal/console.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace {

constexpr std::chrono::milliseconds kFirstBarAfter(400);
constexpr std::chrono::milliseconds kBarInterval(100);
constexpr std::string_view kEraseLine = "\r\033[K";

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void WriteToError(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

size_t TerminalColumns(int descriptor, size_t if_unknown) {
  winsize size = {};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : if_unknown;
}

}  // namespace

Console::Console()
    : output_is_terminal_(isatty(STDOUT_FILENO) == 1),
      error_is_terminal_(isatty(STDERR_FILENO) == 1),
      can_draw_(error_is_terminal_ && Variable("TERM") != "dumb"),
      coloured_(can_draw_ && Variable("NO_COLOR").empty()),
      next_bar_(std::chrono::steady_clock::now() + kFirstBarAfter) {}

Console::~Console() { EraseProgress(); }

void Console::LoseOutput() {
  if (errno != EPIPE || !outlives_reader_) throw OutputFailure{errno};
  reader_is_gone_ = true;
}

void Console::Print(std::string_view line) {
  if (reader_is_gone_) return;
  if (output_is_terminal_) EraseProgress();
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  if (std::ferror(stdout) != 0) LoseOutput();
}

void Console::PrintProse(std::string_view line, size_t indent) {
  if (!output_is_terminal_) return Print(line);
  Print(Wrapped(line, TerminalColumns(STDOUT_FILENO, SIZE_MAX), indent));
}

void Console::Flush() {
  // The reader of a pipe may share the terminal.
  EraseProgress();
  if (!reader_is_gone_ && std::fflush(stdout) != 0) LoseOutput();
}

void Console::Tell(Colour colour, std::string_view label, std::string_view line) {
  const std::string text = error_is_terminal_
                               ? Wrapped(line, TerminalColumns(STDERR_FILENO, SIZE_MAX),
                                         kHangingIndent, DisplayWidth(label))
                               : std::string(line);
  TellVerbatim(
      !coloured_ || colour == Colour::kNone
          ? fmt::format("{}{}", label, text)
          : fmt::format("\033[1;{}m{}\033[0m{}", colour == Colour::kRed ? 31 : 33, label, text));
}

void Console::TellVerbatim(std::string_view line) {
  EraseProgress();
  // Keeps the order when both streams go to one place.
  if (std::ferror(stdout) == 0 && std::fflush(stdout) != 0) LoseOutput();
  WriteToError(fmt::format("{}\n", line));
}

void Console::Prompt() {
  Flush();
  if (error_is_terminal_) WriteToError("> ");
}

void Console::ShowProgress(std::string_view label, uint64_t done, uint64_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (!can_draw_ || now < next_bar_) return;
  next_bar_ = now + kBarInterval;
  bar_drawn_ = true;
  WriteToError(fmt::format(
      "\r{}\033[K", ProgressLine(label, done, total, TerminalColumns(STDERR_FILENO, 80) - 1)));
}

void Console::EraseProgress() {
  if (bar_drawn_) WriteToError(kEraseLine);
  bar_drawn_ = false;
}

std::string ProgressLine(std::string_view label, uint64_t done, uint64_t total, size_t columns) {
  if (total == 0) return fmt::format("{} {}", label, Grouped(done)).substr(0, columns);
  constexpr size_t kBarColumns = 20;
  const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
  const std::string filled(static_cast<size_t>(share * kBarColumns), '#');
  return fmt::format("{} [{:{}}] {:3}%  {} of {}", label, filled, kBarColumns,
                     static_cast<int>(share * 100), Grouped(done), Grouped(total))
      .substr(0, columns);
}

}  // namespace tickscope::client
