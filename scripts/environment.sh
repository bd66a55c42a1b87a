# Sourced by the other scripts.

root=$(cd "$(dirname "$0")/.." && pwd)

# make_environment FOLDER REQUIREMENT: a virtual environment in the checkout, made again when the pins change.
make_environment() {
    environment="$root/$1"
    stamp=$(echo "$root" | cat - "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [ "$(cat "$environment/stamp" 2>/dev/null)" != "$stamp" ]; then
        "${PYTHON:-python3}" -c 'import sys; sys.exit(sys.version_info < (3, 11) and
            "hpcmedic needs Python 3.11 or later. Set PYTHON to such an interpreter.")'
        echo "Setting up $1 (only the first time)..." >&2
        "${PYTHON:-python3}" -m venv --clear "$environment"
        (cd "$root" && "$environment/bin/pip" install --quiet --disable-pip-version-check -c constraints.txt -e "$2") >&2
        echo "$stamp" >"$environment/stamp"
    fi
    PATH="$environment/bin:$PATH"
}
