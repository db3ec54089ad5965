# The programs say what a word could become. When they have nothing to offer, fish offers files.
function __tickscope_words
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" | string match -r '.+'
end
for program in tickscope tickscope-selector tickscope-world
    complete -c $program -n '__tickscope_words >/dev/null' -f -a '(__tickscope_words)'
end
