# shellcheck shell=bash
# Functions that fetch from Debian's archive into a folder. The system's packages stay as they are.

# start_own_apt FOLDER TYPE SUITE reads the index of one suite. TYPE is deb or deb-src. It uses the
# mirror that the system uses, and fails on a system that is not Debian.
start_own_apt() {
    local mirror
    # shellcheck disable=SC2016 # apt fills in the field.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p)
    [[ -n $mirror ]] || return
    apt_state=$1
    mkdir -p "$apt_state"/{lists,archives}/partial
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" \
        >"$apt_state/sources.list"
    # With an empty list of installed packages, apt fetches all that a package needs.
    touch "$apt_state/status"
    own_apt update
}

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$apt_state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State="$apt_state" -o Dir::State::Status="$apt_state/status" \
        -o Dir::Cache="$apt_state" -o APT::Sandbox::User="$(id -un)" "$@" >&2
}
