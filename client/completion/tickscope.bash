# shellcheck shell=bash
# The programs say what a word could become. When they have nothing to offer, bash offers files.
_tickscope() {
  mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" | cut -f 1)
}
complete -o default -F _tickscope tickscope tickscope-selector tickscope-world
