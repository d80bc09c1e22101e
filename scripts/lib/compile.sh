# shellcheck shell=bash
# Drives CMake. Sourced by the scripts.

# configure PRESET [CMAKE FLAGS...]. PARLOR_WERROR=ON makes warnings errors.
configure() {
  cmake --preset "$@" --log-level=WARNING \
    "-DCMAKE_COMPILE_WARNING_AS_ERROR=${PARLOR_WERROR:-OFF}" >/dev/null
}

# compile PRESET [TARGET]. One job a core: Ninja's default of two more can exhaust a small machine.
compile() {
  cmake --build "build/$1" --target "${2:-all}" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
