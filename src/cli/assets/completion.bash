# shellcheck shell=bash

# _sangeo_offer KEY PROBLEM TYPED
_sangeo_offer() {
    local word typed=$3 done=
    while IFS=$'\t' read -r word _; do
        case $word in
        @file | @folder)
            compopt -o filenames 2>/dev/null
            local kind=-f
            [[ $word == @file ]] || kind=-d
            while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "$kind" -- "$typed")
            ;;
        @mistakes) _sangeo_offer "mistakes $2" "" "$typed" ;;
        @text) ;;
        *)
            [[ $1 != mistakes* || $typed != *,* ]] || done=${typed%,*},
            [[ $done$word != "$typed"* ]] || COMPREPLY+=("$done$word")
            ;;
        esac
    done < <(_sangeo_words "$1")
}

_sangeo() {
    local typed=${COMP_WORDS[COMP_CWORD]} command='' problem='' operands=0 key='' word
    # Bash splits --size=max into three words.
    [[ $typed != = ]] || typed=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $word == -- ]]; then
            key=--input
            break
        elif [[ $key ]]; then
            key=
        elif [[ $word == -?* ]]; then
            [[ -z $(_sangeo_words "$word") ]] || key=$word
        elif [[ -z $command ]]; then
            command=$word
        elif ((operands++ == 0)); then
            problem=$word
        fi
    done
    [[ $key || $typed != -* ]] || key="$command --"
    [[ $key || $command ]] || key=commands
    COMPREPLY=()
    _sangeo_offer "${key:-$command $operands}" "$problem" "$typed"
}

complete -F _sangeo sangeo
