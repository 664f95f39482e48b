"""The pages of the manual, split into prose and blocks of code."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FENCED = re.compile(r"^((?: *<!--.*-->\n)*)( *)(`{3,})(\w*)\n((?s:.*?))^ *\3$", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    text: str
    # From the comments just before it, such as <!-- not run: needs a GPU -->.
    marks: dict[str, str]


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/reference/*.md"))]


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text(encoding="utf-8")
    return [
        Block(
            text.count("\n", 0, match.start(5)),
            match[4],
            re.sub(f"(?m)^{match[2]}", "", match[5]),
            dict(re.findall(r"<!-- ([a-z -]+): (.*) -->", match[1])),
        )
        for match in FENCED.finditer(text)
    ]


def prose_of(page: Path) -> str:
    """Blocks of code become empty lines, so that the others keep their numbers."""
    return FENCED.sub(lambda match: "\n" * match[0].count("\n"), page.read_text(encoding="utf-8"))
