"""Finds the shards that `npm run examples` lists, and refuses those of other code."""

import hashlib
import json
import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class Shards(NamedTuple):
    paths: list[Path]
    names: list[str]
    """Wherever the folder is, these tell the code and the cases that made them."""
    feature_version: int


def has_changed(path: Path, digest: str) -> bool:
    """A machine that only trains has no built checker, and a deleted module shows in its importers."""
    return path.exists() and not hashlib.sha256(path.read_bytes()).hexdigest().startswith(digest)


def shards_in(folder: Path, sources: Collection[str]) -> Shards:
    """tools/examples/store.ts defines the index."""
    file = folder / "index.json"
    if not file.exists():
        sys.exit(f"{folder} has no index.json. Run `npm run examples`.")
    index = json.loads(file.read_text(encoding="utf-8"))
    for path, digest in index["code"].items():
        if has_changed(ROOT / path, digest):
            sys.exit(f"{path} has changed since {folder} was made. Run `npm run examples` again.")
    names = sorted(name for source in sources for name in index["shards"].get(source, []))
    if not names:
        sys.exit(f"{folder} has nothing of {' or '.join(sources)}. See `npm run examples -- --help`.")
    return Shards([folder / name for name in names], names, index["featureVersion"])
