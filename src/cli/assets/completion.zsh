# _sangeo_offer KEY PROBLEM
_sangeo_offer() {
    local word meaning
    local -a offers
    while IFS=$'\t' read -r word meaning; do
        case $word in
        @file) _files ;;
        @folder) _files -/ ;;
        @mistakes) compset -P '*,'; _sangeo_offer "mistakes $2" ;;
        @text) ;;
        *) offers+=("$word${meaning:+:$meaning}") ;;
        esac
    done < <(_sangeo_words "$1")
    (( ! $#offers )) || _describe sangeo offers
}

_sangeo() {
    local command problem key word
    local -i operands before=$compstate[nmatches]
    for word in "${(@)words[2,CURRENT-1]}"; do
        if [[ $word == -- ]]; then
            key=--input
            break
        elif [[ -n $key ]]; then
            key=
        elif [[ $word == -?* ]]; then
            [[ -z $(_sangeo_words "$word") ]] || key=$word
        elif [[ -z $command ]]; then
            command=$word
        elif (( operands++ == 0 )); then
            problem=$word
        fi
    done
    if [[ $PREFIX == --*=* ]]; then
        key=${PREFIX%%=*}
        compset -P 1 '*='
    fi
    [[ -n $key || $PREFIX != -* ]] || key="$command --"
    [[ -n $key || -n $command ]] || key=commands
    _sangeo_offer "${key:-$command $operands}" "$problem"
    (( compstate[nmatches] > before ))
}

# Loaded from fpath, or sourced.
if [[ $funcstack[1] == _sangeo ]]; then
    _sangeo "$@"
else
    compdef _sangeo sangeo
fi
