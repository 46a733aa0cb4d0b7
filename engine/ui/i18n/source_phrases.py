"""Finding the phrases that are written in the source."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Message

from engine.folders import ASSETS
from engine.ui.i18n.phrasebook import MESSAGE
from engine.ui.i18n.translate import Plural

ROOT = ASSETS.parent

# The modules whose errors and notices can reach the window, less those that only a terminal hears.
_SOURCES = """engine/disk.py engine/errors.py engine/text_file.py engine/ai/registry.py
    engine/content/**/*.py engine/play/**/*.py engine/rules/model/setup.py net/*/*.py net/service.py
    engine/rules/model/gamemap.py net/peer_table.py engine/ui/i18n/po_file.py
    engine/ui/shell/settings.py engine/ui/menus/lineup/board_choice.py"""
_TERMINAL_ONLY = """cli.py content/expedition/*.py symmetry.py steps.py
    campaign/proof.py winning_line.py chat_lines.py play/result.py sparring.py reminder.py
    bots/requests.py server/store.py server/database.py server/running.py server/callers.py"""
# What is left out is a line of TOML, of a log or of a pattern, or is a library's own words.
_WORD = re.compile(r"(?<![\w{])[a-z]{2,}\b")
_NOT_PROSE = re.compile(r"^\w+ = |%s|\n|\\[a-z]|[|$]|^ \(?\w+ ?$|^bad X-|^Object missing")


def in_interface() -> Iterator[Message]:
    """Each literal that is given to `tr`, `mark` or `Plural`."""
    for path in sorted((ROOT / "engine" / "ui").rglob("*.py")):
        where = [(path.relative_to(ROOT / "engine" / "ui").as_posix(), 0)]
        calls = (node for node in ast.walk(_parse(path)) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            given = [
                *call.args,
                *(keyword.value for keyword in call.keywords if keyword.arg == "by"),
            ]
            texts = [str(arg.value) if isinstance(arg, ast.Constant) else "" for arg in given]
            match call.func, texts:
                case ast.Name("tr" | "mark"), [text, *context] if text:
                    yield Message(text, locations=where, context="".join(context) or None)
                case ast.Name("Plural"), [one, many, *by] if many:
                    note = f"The form follows {{{Plural(one, many, *by).counted}}}."
                    yield Message((one, many), ("", ""), where, auto_comments=[note])


def in_messages() -> Iterator[Message]:
    """All prose in the lower layers, so that a new error needs no mark."""
    for path in sorted({path for pattern in _SOURCES.split() for path in ROOT.glob(pattern)}):
        if not any(map(path.match, _TERMINAL_ONLY.split())):
            for text in _literals(_parse(path)):
                if " " in text and _WORD.search(text) and not _NOT_PROSE.search(text):
                    where = [(path.relative_to(ROOT).as_posix(), 0)]
                    yield Message(text, locations=where, context=MESSAGE)


def _parse(path: Path) -> ast.AST:
    return ast.parse(path.read_bytes())


def _literals(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("mark" | "tr")):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield _wording(parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _literals(child)


def _wording(parts: list[ast.expr]) -> str:
    """An f-string, with each blank called after the last name in its expression."""
    wording, names = "", []
    for part in parts:
        if isinstance(part, ast.FormattedValue):
            code = re.sub(r"'.*?'|\".*?\"", "", ast.unparse(part.value))
            names.append(name := ["value", *re.findall(r"[a-z]\w*", code.lower())][-1])
            wording += f"{{{name}{names.count(name) if names.count(name) > 1 else ''}}}"
        elif isinstance(part, ast.Constant):
            wording += str(part.value)
    return wording
