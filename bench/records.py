#!/usr/bin/env python3
"""Times `parlor verify` and `parlor import` on a folder of Tenhou logs, and on ten times as many.

It needs GNU time. Usage: bench/records.py FOLDER [PARLOR]
"""
import gzip
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def multiply(logs: list[Path], times: int, folder: Path) -> None:
    """Each copy has another name for its first player, so that none is skipped as a duplicate."""
    folder.mkdir()
    for log in logs:
        data = log.read_bytes()
        text = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        for copy in range(times):
            renamed = text.replace(b' n0="', b' n0="%d' % copy)
            (folder / f"{copy}-{log.name}").write_bytes(gzip.compress(renamed, 1))


def measure(title: str, games: int, command: list[str], folder: Path) -> None:
    with tempfile.TemporaryFile() as output, tempfile.NamedTemporaryFile("r") as usage:
        began = time.monotonic()
        # A child's peak would include this program's own memory, but a grandchild's does not.
        subprocess.run(["time", "-f", "%M", "-o", usage.name, *command],
                       stdout=output, cwd=folder, check=True)
        seconds = time.monotonic() - began
        peak = int(usage.read()) / 1024
        output.seek(0)
        done = sum(b'"ok":true' in line or b'"status":"imported"' in line for line in output)
    if done != games:
        sys.exit(f"{title} did {done} games of {games}")
    print(f"{title:6} {games:6} games {seconds:6.1f} s {games / seconds:5.0f} a second, "
          f"{peak:.0f} MiB at most", flush=True)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    logs = sorted(Path(sys.argv[1]).iterdir())
    parlor = os.path.abspath(sys.argv[2] if len(sys.argv) == 3 else "build/release/parlor")
    for times in (1, 10):
        # Not in /tmp, which may be memory: the wait for the disk is part of an import.
        with tempfile.TemporaryDirectory(dir=".") as scratch:
            folder = Path(scratch, "logs")
            multiply(logs, times, folder)
            games = len(logs) * times
            measure("verify", games, [parlor, "verify", "--json", *os.listdir(folder)], folder)
            measure("import", games, [parlor, "import", "--json", "logs"], Path(scratch))


if __name__ == "__main__":
    main()
