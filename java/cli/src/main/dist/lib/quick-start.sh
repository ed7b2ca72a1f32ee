# shellcheck shell=sh disable=SC2034,SC2154 # it shares variables with bin/fovea
# Gets the JVM up to speed sooner.

# A job of a few photos ends before the optimising compiler pays for itself, and spends most of its time loading
# classes. It runs with the quick compiler alone, and from a cache of those classes. Longer jobs do without the cache,
# whose record of the quick compiler's work would leave them a fifth slower.
quick_flags="-XX:TieredStopAtLevel=1 -Dfovea.quick=true"

# The time goes to the kernels, so inlining them, or much else, gains nothing and doubles the compiler's work.
long_flags="-XX:CompileCommand=quiet -XX:CompileCommand=dontinline,dev.fovea.natives.Native*::*
    -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:Tier4BackEdgeThreshold=1000000"

is_short_job() {
    case ${1:-} in
    detect | identify | filter) ;;
    *) return 1 ;;
    esac
    files=0
    previous=
    for argument; do
        case $argument in
        --stream* | vector | --backend=vector) return 1 ;;
        esac
        if [ -d "$argument" ] && [ "$previous" != --draw ]; then
            return 1
        elif [ -f "$argument" ]; then
            files=$((files + 1))
        fi
        previous=$argument
    done
    [ "$files" -le 4 ]
}

# Sets cache_flag to the flag that uses the cache. If there is no cache yet, one is made in the background for next time.
find_cache() {
    cache_flag=-Xshare:auto
    folder=${FOVEA_CACHE-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/fovea}
    [ -n "$folder" ] || return 0
    # The JVM compares only the jars' sizes and dates, and a reproducible build always has the same date.
    key=$({ ls -lLn "$lib"/*.jar "$java_home/release" && cat "$lib"/fovea-*.jar "$java_home/release"; } | cksum)
    cache=$folder/start-${key% *}
    if [ "$java_version" -ge 25 ]; then
        write=-XX:AOTCacheOutput read=-XX:AOTCache
    else
        write=-XX:ArchiveClassesAtExit read=-XX:SharedArchiveFile
    fi
    if [ -f "$cache/classes" ]; then
        cache_flag=$read=$cache/classes
        return 0
    fi
    # The folder is a claim on the work, which lapses if that was killed or failed.
    find "$cache" -prune -mmin +60 -exec rm -rf {} + 2>/dev/null || true
    if mkdir -p "$folder" 2>/dev/null && mkdir -m 700 "$cache" 2>/dev/null; then
        (make_cache </dev/null >"$cache/log" 2>&1 &)
    fi
}

# Learns and finds the manual's picture, to see which classes that takes.
make_cache() {
    trap '' HUP
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
    picture=$lib/../docs/demo.jpg
    # shellcheck disable=SC2086 # the flags are meant to be split
    set -- nice -n 19 "$java_home/bin/java" $flags $quick_flags
    "$@" -jar "$lib/fovea-cli.jar" train "$picture" -o "$cache/model"
    "$@" "$write=$cache/draft" -jar "$lib/fovea-cli.jar" detect "$cache/model" "$picture" --json
    mv "$cache/draft" "$cache/classes"
    rm "$cache/model"
    # shellcheck disable=SC2012 # these names are plain
    (cd "$folder" && ls -dt start-[0-9]* | tail -n +5 | xargs rm -rf)
}
