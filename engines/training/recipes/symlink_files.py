"""`split PAPERS FILE` puts the paragraphs of .txt papers, one a line, in a Symlink file.

`keep-labelled FILE` drops the paragraphs of such a file in which a teacher found nothing.
"""

import json
import sys
from pathlib import Path

# Shorter lines are mostly headings and table rows.
LEAST_WORDS = 16


def split(papers: Path, file: Path) -> None:
    paragraphs = {
        f"{paper.stem}-{number}": {"text": line}
        for paper in sorted(papers.glob("*.txt"))
        for number, line in enumerate(paper.read_text(encoding="utf-8").split("\n"))
        if len(line.split()) >= LEAST_WORDS
    }
    file.write_text(json.dumps(paragraphs), encoding="utf-8")


def keep_labelled(file: Path) -> None:
    paragraphs = json.loads(file.read_text(encoding="utf-8"))
    labelled = {name: paragraph for name, paragraph in paragraphs.items() if paragraph["relation"]}
    file.write_text(json.dumps(labelled), encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["split", folder, output]:
            split(Path(folder), Path(output))
        case ["keep-labelled", output]:
            keep_labelled(Path(output))
        case _:
            sys.exit(__doc__)
