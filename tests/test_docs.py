"""The manual names only files, headings and classes that are there."""

import re
from pathlib import Path

import pytest

from engine.rules.model.status import Ending

ROOT = Path(__file__).parents[1]
TOPS = "engine", "net", "assets", "tests", "docs"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [ROOT / "main.py", *(path for top in TOPS for path in (ROOT / top).rglob("*.py"))]
WORDS = {word for path in MODULES for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}


def missing(text, folder):
    quoted = re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", text))
    paths = re.findall(rf"(?<![\w/.-])(?:{'|'.join(TOPS)}|\.ci)/[\w./*-]*[\w*/]", text)
    links = re.findall(r"\]\((?!\w+:)([^)#]+)", text)
    readers_own = re.findall(r"Save \w+ as `(.+?)`", text)
    modules = [n for n in quoted if re.fullmatch(r"[\w/]+\.py", n) and n not in readers_own]
    classes = [name for name in quoted if re.fullmatch(r"(?:[A-Z][a-z]+)+", name)]
    return [
        *(path for path in paths if not any(ROOT.glob(path.rstrip("/")))),
        *(link for link in links if not (folder / link).exists()),
        *(name for name in modules if not any(path.match(name) for path in MODULES)),
        *(name for name in classes if name not in WORDS),
    ]


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_links_only_to_headings_that_are_there(page):
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / (name or page.name), anchor) for name, anchor in links]
    assert [(path.name, anchor) for path, anchor in targets if anchor not in anchors(path)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_nothing_that_has_gone(page):
    assert missing(page.read_text(encoding="utf-8"), page.parent) == []


def test_every_reason_that_a_games_json_can_give_is_listed():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [ending for ending in Ending if f"`{ending}`" not in page] == []


def test_every_file_that_the_game_keeps_for_a_player_is_listed():
    page = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    sources = "".join(path.read_text(encoding="utf-8") for path in MODULES)
    names = set(re.findall(r'\bhome\(\) / "([\w.]+)"', sources))
    assert names
    assert names - set(re.findall(r"`([\w.]+)/?`", page)) == set()


def test_each_kind_of_stale_name_would_be_noticed():
    gone = ["engine/gone/", "gone.md", "rules/gone.py", "gone away".title().replace(" ", "")]
    text = "`engine/rules/` {} [a]({}#b) `{}` `{}` `Ledger` `model/state.py`".format(*gone)
    assert missing(text, ROOT) == gone
