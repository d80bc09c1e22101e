# shellcheck shell=bash
# Finds what is missing on this system, and installs it where there is apt. Sourced by the scripts.

missing_names=()
missing_packages=()

# need WHAT PACKAGES TEST...: unless TEST succeeds, notes WHAT and the Debian PACKAGES that bring it.
need() {
  local what=$1 packages
  read -ra packages <<<"$2"
  shift 2
  "$@" >/dev/null 2>&1 && return
  missing_names+=("$what")
  missing_packages+=("${packages[@]}")
}

has_command() { command -v "$1"; }

# compiles HEADER [CONDITION]
compiles() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n%b' "$1" "${2:+#include <$1>\n#if !($2)\n#error\n#endif\n}" |
    "${CXX:-c++}" -std=c++20 -E -x c++ -
}

has_boost() {
  compiles boost/version.hpp 'BOOST_VERSION >= 108100' &&
    # Debian ships the headers without the compiled part of Boost.JSON.
    { ! has_command dpkg || [[ $("${CXX:-c++}" -print-file-name=libboost_json.so) == /* ]]; }
}

has_node() { node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)'; }

has_postgres() { [[ -x $(pg_config --bindir)/initdb ]]; }

has_chromium() {
  [[ -n ${PARLOR_CHROMIUM:-} ]] || has_command chromium || has_command chromium-browser ||
    has_command google-chrome
}

has_nginx() { PATH=$PATH:/usr/sbin has_command nginx; }

need_for_build() {
  need "a C++20 compiler, such as g++ 12" g++ has_command "${CXX:-c++}"
  need "CMake 3.25 or later" cmake has_command cmake
  need Ninja ninja-build has_command ninja
  need pkg-config pkgconf has_command pkg-config
  need "Node.js 18 or later" nodejs has_node
  need npm "npm ca-certificates" has_command npm
  need "Boost 1.81 or later, with Boost.JSON" boost has_boost
  need CLI11 libcli11-dev compiles CLI/CLI.hpp
  need fmt libfmt-dev compiles fmt/format.h
  need libcurl libcurl4-openssl-dev compiles curl/curl.h
  need "libpq 14 or later" libpq-dev pkg-config --atleast-version=14 libpq
  need libsodium libsodium-dev compiles sodium.h
  need pugixml libpugixml-dev compiles pugixml.hpp
  need spdlog libspdlog-dev compiles spdlog/spdlog.h
  need "SQLite 3.35 or later" libsqlite3-dev compiles sqlite3.h
  need tl-expected libexpected-dev compiles tl/expected.hpp
  need utf8proc libutf8proc-dev compiles utf8proc.h
  need zlib zlib1g-dev compiles zlib.h
  # It only saves time, so nobody is asked to fetch it by hand.
  if has_command apt-get >/dev/null; then need ccache ccache has_command ccache; fi
}

need_for_package() {
  need dpkg-shlibdeps dpkg-dev has_command dpkg-shlibdeps
  need file file has_command file
}

need_for_tests() {
  need GoogleTest libgtest-dev compiles gtest/gtest.h
  need GoogleMock libgmock-dev compiles gmock/gmock.h
  need RapidCheck librapidcheck-dev compiles rapidcheck.h
  need "the sqlite3 shell" sqlite3 has_command sqlite3
  need "Python 3.9 or later" python3 has_command python3
  need "aiosmtpd, for /usr/bin/python3" python3-aiosmtpd /usr/bin/python3 -c 'import aiosmtpd'
  need "a PostgreSQL server" postgresql has_postgres
  need curl curl has_command curl
  need jq jq has_command jq
  need OpenSSL openssl has_command openssl
  need Chromium "chromium fonts-dejavu-core" has_chromium
  need nginx nginx-light has_nginx
  # Elsewhere, the tests of the Debian package are skipped.
  if has_command dpkg >/dev/null; then need_for_package; fi
}

need_for_lint() {
  need clang-format-19 clang-format-19 has_command clang-format-19
  need clang-tidy-19 clang-tidy-19 has_command clang-tidy-19
  need ShellCheck shellcheck has_command shellcheck
  need flake8 flake8 has_command flake8
  need mypy mypy has_command mypy
  need git git has_command git
}

has_libfuzzer() { compgen -G "$(clang++-19 -print-resource-dir)/lib/*/libclang_rt.fuzzer*"; }

need_for_fuzz() {
  need clang-19 clang-19 has_command clang++-19
  need "libFuzzer and the sanitizers of clang-19" libclang-rt-19-dev has_libfuzzer
  need "llvm-symbolizer-19, for the names in a stack trace" llvm-19 has_command llvm-symbolizer-19
}

give_up() {
  printf '%s\n' "$1" >&2
  printf '  - %s\n' "${missing_names[@]}" >&2
  exit 2
}

install_missing() {
  ((${#missing_names[@]} > 0)) || return 0
  has_command apt-get >/dev/null ||
    give_up "This system has no apt. Install these, with their development files, and try again:"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [[ $(id -u) != 0 ]]; then
    has_command sudo >/dev/null || give_up "There is no sudo here. Have root install these:"
    as_root=(sudo "${as_root[@]}")
  fi

  echo "Installing what is missing:" >&2
  printf '  - %s\n' "${missing_names[@]}" >&2
  # One broken source of packages need not stop the others from serving.
  "${as_root[@]}" apt-get update -qq >&2 || true

  local package packages=()
  for package in "${missing_packages[@]}"; do
    if [[ $package != boost ]]; then
      packages+=("$package")
    elif [[ -n $(apt-cache search --names-only '^libboost-json1\.81-dev$') ]]; then
      # Debian 12's default Boost is too old, and has this one beside it.
      packages+=(libboost1.81-dev libboost-json1.81-dev)
    else
      packages+=(libboost-dev libboost-json-dev)
    fi
  done

  local removed answer
  removed=$(LC_ALL=C apt-get install --simulate --no-install-recommends "${packages[@]}" |
    sed -n 's/^Remv \([^ ]*\).*/  - \1/p')
  if [[ -n $removed ]]; then
    printf 'To install them, apt will REMOVE these packages:\n%s\n' "$removed" >&2
    if [[ -t 0 ]]; then
      read -rp "Go on? [y/N] " answer
      [[ $answer == [yY]* ]] || give_up "Nothing was changed. Still missing:"
    fi
  fi
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

# install_node_packages build|all: the page's packages, or those and the tools of tests and lint.
install_node_packages() {
  local stamp=node_modules/.parlor-installed lock omit=()
  lock=$(cksum <package-lock.json)
  if [[ -f $stamp && ($(<"$stamp") == "$1 $lock" || $(<"$stamp") == "all $lock") ]]; then return; fi
  [[ $1 == all ]] || omit=(--omit=dev)
  npm ci --ignore-scripts ${omit[@]+"${omit[@]}"} >&2
  echo "$1 $lock" >"$stamp"
}
