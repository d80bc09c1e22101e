#!/usr/bin/env python3
"""Checks that includes and imports point the way docs/architecture.md says, and that no co_await
has a form that g++ 12 compiles wrongly.

Usage: check_includes.py [ROOT]. Prints a line for each fault, and exits with 1 if there is any.
"""

import posixpath
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

ENGINE = {"base", "nn", "engine", "records"}
SERVER = ENGINE | {"db", "net", "server"}

# The other folders of src/ that each may include. Of games/, cli sees the registry.
BELOW: dict[str, set[str]] = {
    "base": set(),
    "nn": {"base"},
    "engine": {"base"},
    "records": {"base", "engine"},
    "games": ENGINE,
    "learning": ENGINE,
    "db": {"base", "engine"},
    "net": {"base"},
    "server": SERVER,
    "arena": SERVER,
    "cli": SERVER | {"arena", "games"},
}

# These folders of a game are not part of its library, and count as the layer that is named.
ADAPTERS = {"cli": "cli", "server": "arena"}

# Where the games, their commands and their protocols are listed.
REGISTRIES = re.compile(r"src/games/registry\.cpp|web/games/registry\.ts"
                        r"|src/cli/(command\.h|main\.cpp|commands/serve\.cpp)")


@dataclass(frozen=True)
class Facility:
    """Something of the outside world, and the folders of src/ that must do without it."""

    name: str
    barred_from: set[str]
    headers: str
    # What uses it with no include of its own, since another header may have brought it along.
    uses: Optional[str] = None


FACILITIES = [
    Facility("a socket", ENGINE | {"games", "learning", "db", "server"},
             r"boost/(asio|beast)\b.*|(arpa|netinet)/.*|(sys/socket|sys/un|netdb)\.h"),
    Facility("curl", ENGINE | {"games", "learning", "db"}, r"curl/.*"),
    Facility("SQL", set(BELOW) - {"db"}, r"sqlite3\.h|(postgresql/)?libpq.*"),
    Facility("a clock", {"games"},
             r"chrono|ctime|(sys/)?time\.h|(boost|fmt)/chrono\b.*|base/(clock|loop)\.h",
             r"(system|steady|high_resolution)_clock|clock_gettime|gettimeofday|time_now"),
    Facility("a random source", {"games"},
             r"random|sodium\b.*|sys/random\.h|boost/random\b.*",
             r"random_device|s?rand(?=\()|getrandom|random_token"),
]
# Tenhou's logs state the seed of a Mersenne Twister, from which their walls follow.
EXCUSED = {("src/games/mahjong/formats/mjlog/walls.h", "boost/random/mersenne_twister.hpp"),
           # The mail's transport is libcurl, which has it open the socket.
           ("src/server/mail/smtp.cpp", "arpa/inet.h"),
           ("src/server/mail/smtp.cpp", "sys/socket.h")}

# The first page loads the registry, and with it each cover and each list of catalogues. These may
# borrow a small module of their game, such as its figures: so many characters, with its imports.
FIRST_PAGE = re.compile(r"web/games/(registry(\.ts)?|\w+/(cover|(.*/)?locales)(/.*)?)")
MOST_BORROWED = 20_000

COMMENT_OR_TEXT = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
        |R"(?P<mark>\w*)\(.*?\)(?P=mark)"
        |"(?:\\.|[^"\\\n])*"
        |'(?:\\.|[^'\\\n])'
        |`(?:\\.|[^`\\\n])*`""", re.DOTALL | re.VERBOSE)
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<](?P<path>[^">]+)[">]', re.MULTILINE)
IMPORT = re.compile(
    r"""(?:\b(?:import|export)\s+(?P<types>type\s)?[\w\s{},*$]*?\bfrom\s*
          |\bimport\s*(?P<lazy>\(\s*)?(?:url\()?)
        ["'`](?P<path>\.[^"'`]*)""", re.VERBOSE)

REFERENCE_LAMBDA = re.compile(r"\[&\](\([^)]*\))?[^{;]*\{\}")

Fault = tuple[int, str]
"""An offset into a file's code, and what is wrong there."""


@dataclass(frozen=True)
class Source:
    file: Path
    # Where it belongs, from src/ or web/ on.
    path: str
    # Comments are blanked, and lines keep their numbers.
    code: str

    def beside(self, relative: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), relative))


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without_prose(code: str) -> str:
    """Blanks each text of several words: help may speak of a game."""
    return COMMENT_OR_TEXT.sub(lambda text: blank(text[0]) if " " in text[0] else text[0], code)


def is_static(found: re.Match[str]) -> bool:
    return not (found["types"] or found["lazy"])


def await_faults(source: Source) -> Iterator[Fault]:
    """g++ 12 destroys some temporaries of a co_await expression twice; base/async.h lists them."""
    code = COMMENT_OR_TEXT.sub(lambda text: blank(text[0]), source.code)
    for found in re.finditer(r"\bco_await\b", code):
        start = max(code.rfind(mark, 0, found.start()) for mark in (";", "{\n", "}\n")) + 1
        statement, depth = "", 0
        for character in code[start:]:
            depth -= character == "}"
            statement += character if depth <= 0 else ""
            if character == ";" and depth <= 0:
                break
            depth += character == "{"
        if re.search(r"[{?]", REFERENCE_LAMBDA.sub("", statement)):
            yield found.start(), "name this co_await's braces, lambda or ?: first"
        before = code[start:found.start()]
        condition = re.search(r"\b(if|while|switch) \(", before)
        if condition and all(before.count("(", condition.start(), end + 1)
                             > before.count(")", condition.start(), end + 1)
                             for end in range(condition.end(), len(before))):
            yield found.start(), "name this co_await's value before the condition"


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root
        # An example has the folders that it would add to ours.
        self.tops = [root, *sorted(root.glob("examples/*"))]
        self.games = {game.name for top in self.tops for folder in ("src", "web")
                      for game in (top / folder).glob("games/*") if game.is_dir()}
        self.page = {source.path: source
                     for source in self.sources("web", ".ts", ".tsx", ".js", ".css")
                     if source.path != "web/api/schema.d.ts"}  # generated, with the games' routes

    def sources(self, folder: str, *suffixes: str) -> Iterator[Source]:
        for top in self.tops:
            for file in sorted(f for f in (top / folder).rglob("*") if f.suffix in suffixes):
                code = COMMENT_OR_TEXT.sub(lambda m: blank(m[0]) if m["comment"] else m[0],
                                           file.read_text(encoding="utf-8"))
                yield Source(file.relative_to(self.root), file.relative_to(top).as_posix(), code)

    def game_of(self, path: str) -> Optional[str]:
        """The game in whose folder a path lies."""
        parts = path.split("/")
        return parts[2] if parts[1:2] == ["games"] and self.games & set(parts[2:3]) else None

    def may_name(self, path: str, game: str) -> bool:
        return self.game_of(path) == game or REGISTRIES.fullmatch(path) is not None

    def folder_in_game(self, path: str) -> Optional[str]:
        """Such as rules or bot, or a file's name at the top of the game's folder."""
        return path.split("/")[3] if self.game_of(path) else None

    def naming_faults(self, source: Source) -> Iterator[Fault]:
        code = without_prose(source.code)
        for game in sorted(self.games):
            found = re.search(rf"(?<![A-Za-z]){game}(?![a-z])", code)
            if found and not self.may_name(source.path, game):
                yield found.start(), f"only its own files and the registry may name {game}"

    def include_faults(self, source: Source) -> Iterator[Fault]:
        folder = self.folder_in_game(source.path)
        layer = ADAPTERS.get(folder or "", source.path.split("/")[1])
        if layer not in BELOW:
            yield 0, f"src/{layer} has no place among the layers"
            return
        barred = [facility for facility in FACILITIES if layer in facility.barred_from]
        for include in INCLUDE.finditer(source.code):
            header = include["path"]
            if header.startswith("."):
                header = posixpath.relpath(source.beside(header), "src")
            target = header.split("/")[0]
            its_folder = self.folder_in_game("src/" + header)
            if folder and its_folder:
                if its_folder != folder and (folder == "rules" or its_folder in ADAPTERS):
                    yield include.start(), f"a game's {folder} may not include its {its_folder}"
            elif target in BELOW and target != layer and target not in BELOW[layer]:
                yield include.start(), f"{layer} may not include {target}"
            if header == "games/registry.h" and folder and folder not in ADAPTERS:
                yield include.start(), "a game may not include the registry"
            for facility in barred:
                if re.fullmatch(facility.headers, header) and (source.path, header) not in EXCUSED:
                    yield include.start(), f"{layer} may not know {facility.name}: {header}"
        for facility in barred:
            used = facility.uses and re.search(rf"\b({facility.uses})\b",
                                               without_prose(source.code))
            if used:
                yield used.start(), f"{layer} may not know {facility.name}: {used[0]}"

    def cpp_faults(self, source: Source) -> Iterator[Fault]:
        yield from self.include_faults(source)
        yield from await_faults(source)

    def weight_of(self, module: str, seen: set[str]) -> int:
        """The length of a game's module, with all of that game that it loads at once."""
        paths = (module + end for end in ("", ".ts", ".tsx", "/index.ts"))
        source = next((self.page[path] for path in paths if path in self.page), None)
        if source is None or source.path in seen or not self.game_of(source.path):
            return 0
        seen.add(source.path)
        return len(source.code) + sum(self.weight_of(source.beside(found["path"]), seen)
                                      for found in IMPORT.finditer(source.code) if is_static(found))

    def import_faults(self, source: Source) -> Iterator[Fault]:
        own = self.game_of(source.path)
        for found in IMPORT.finditer(source.code):
            target = source.beside(found["path"])
            if own and re.fullmatch(r"web/games/registry(\.ts)?", target):
                yield found.start(), "a game may not import the registry"
            elif not own and target.startswith("web/games/") and "$" in target:
                yield found.start(), "the page reaches a game only through the registry"
            elif (FIRST_PAGE.fullmatch(source.path) and not FIRST_PAGE.fullmatch(target)
                  and is_static(found) and self.weight_of(target, set()) > MOST_BORROWED):
                yield found.start(), f"the first page would load {target}: use import()"

    def faults(self) -> Iterator[str]:
        program = [(source, self.cpp_faults) for source in self.sources("src", ".h", ".cpp")]
        page = [(source, self.import_faults) for source in self.page.values()]
        for source, check in program + page:
            for offset, fault in sorted([*check(source), *self.naming_faults(source)]):
                line = source.code.count("\n", 0, offset) + 1
                yield f"{source.file}:{line}: {fault}"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    faults = list(Tree(root).faults())
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
