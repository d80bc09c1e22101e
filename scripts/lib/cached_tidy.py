#!/usr/bin/env python3
"""Runs clang-tidy on one translation unit, unless the same input has passed before.

Usage: cached_tidy.py BUILD_FOLDER UNIT, from the checkout's root.

The input is clang-tidy's version and configuration, the compiler's command, and the contents of
every file that the unit includes. The checkout's own path is left out, so checkouts share results.
A pass is stored as an empty file in ~/.cache/parlor/clang-tidy. A failure is never stored.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

TIDY = "clang-tidy-19"
# The same version as clang-tidy, so that it finds the same headers.
CLANG = "clang++-19"


def output_of(command: list[str], folder: str = ".") -> bytes:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout


def included_files(arguments: list[str], folder: str) -> list[Path]:
    """The unit and all that it includes, system headers too."""
    output = arguments.index("-o")
    flags = arguments[1:output] + arguments[output + 2:]
    rule = os.fsdecode(output_of([CLANG, *flags, "-w", "-M", "-MT", "unit"], folder))
    # A rule of make: a backslash escapes a space or continues the line, and $ is doubled.
    words = shlex.split(rule.replace("\\\n", " ").replace("$$", "$").replace("'", "\\'"))
    return [Path(folder, word) for word in words[1:]]


def input_hash(build: str, unit: Path) -> str:
    commands = json.loads(Path(build, "compile_commands.json").read_bytes())
    entry = next(entry for entry in commands if Path(entry["file"]).resolve() == unit)
    arguments = shlex.split(entry["command"])
    # The other lines name the machine's processor.
    version = [line for line in output_of([TIDY, "--version"]).splitlines() if b"version" in line]
    configuration = output_of([TIDY, "-p", build, "--dump-config", str(unit)]).splitlines()
    parts = [*version, *(line for line in configuration if not line.startswith(b"User:"))]
    parts += map(os.fsencode, arguments)
    for file in included_files(arguments, entry["directory"]):
        parts += [bytes(file), file.read_bytes()]

    root = bytes(Path.cwd())
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.replace(root, b"\0")).digest())
    return digest.hexdigest()


def main(build: str, unit: Path) -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "parlor/clang-tidy")
    try:
        key = input_hash(build, unit)
    except subprocess.CalledProcessError as error:
        sys.stderr.buffer.write(error.stderr)
        return 1
    if (cache / key).exists():
        print("passed before")
        return 0
    status = subprocess.run([TIDY, "-p", build, "--quiet", str(unit)]).returncode
    # If a file was saved meanwhile, it is not known which contents have passed.
    if status == 0 and input_hash(build, unit) == key:
        cache.mkdir(parents=True, exist_ok=True)
        (cache / key).touch()
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
