# Completion for prefuse and cachectl, which reads their --help.
# In zsh, source this file after `autoload -U bashcompinit && bashcompinit`.
# shellcheck shell=bash
_prefuse_complete() {
    local word=${COMP_WORDS[COMP_CWORD]} program=${COMP_WORDS[0]} choices
    if [ "$COMP_CWORD" = 1 ] && [[ $word != -* ]]; then
        choices=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')
    elif [[ $word = -* ]]; then
        local command=()
        [ "$COMP_CWORD" = 1 ] || command=("${COMP_WORDS[1]}")
        choices=$("$program" "${command[@]}" --help 2>/dev/null |
            sed -n 's/^  \(-.,\|   \) \(--[a-z-]*\).*/\2/p')
    else
        case ${COMP_WORDS[COMP_CWORD - 1]} in
        --target | --keep-target | -t) choices="sim sm_75 sm_80 sm_86 sm_89 sm_90 sm_100 sm_120" ;;
        --device) choices="cuda sim" ;;
        *) return ;;
        esac
    fi
    # shellcheck disable=SC2207 # the choices have no spaces, and zsh has no mapfile
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _prefuse_complete prefuse cachectl
