"""What the study's commands share: their first options, and the file that they answer with."""

import argparse
import json
import time
from pathlib import Path
from typing import Any


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--train", type=Path, required=True, help="a file of examples to learn from")
    parser.add_argument("--test", type=Path, required=True, help="a file of examples to answer for")
    parser.add_argument("--out", type=Path, required=True, help="the JSON file to write")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def write_output(path: Path, output: dict[str, Any]) -> None:
    """tools/study/python.ts reads this."""
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(output | {"cpuSeconds": round(time.process_time())}), encoding="utf-8")
    partial.replace(path)
