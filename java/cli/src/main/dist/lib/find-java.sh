# shellcheck shell=sh
# find_java TOOL sets java_home to a Java of 21 or later that has bin/TOOL, or says what to install and exits.

# Sets java_version to the feature version of the Java in a folder, or to 0. Starting it to ask would be slow.
read_java_version() {
    java_version=0
    [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 0
    while IFS='="' read -r key _ value _; do
        if [ "$key" = JAVA_VERSION ]; then
            java_version=${value%%[!0-9]*}
        fi
    done <"$1/release"
    java_version=${java_version:-0}
}

find_java() {
    on_path=$(readlink -f "$(command -v "$1")" 2>/dev/null) || on_path=
    for java_home in "${JAVA_HOME:-}" "${on_path%/bin/*}"; do
        read_java_version "$java_home" "$1"
        [ "$java_version" -lt 21 ] || return 0
    done

    newest=20
    java_home=
    for candidate in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
        "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.asdf/installs/java/*; do
        read_java_version "$candidate" "$1"
        if [ "$java_version" -gt "$newest" ]; then
            newest=$java_version
            java_home=$candidate
        fi
    done
    if [ -z "$java_home" ]; then
        echo "fovea: no Java 21 or later was found: install a JDK such as Temurin 25, or set JAVA_HOME to one" >&2
        exit 1
    fi
    java_version=$newest
}
