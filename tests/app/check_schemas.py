"""Holds the schemas against a validator that is not ours. Takes the source folder."""

import json
import sys
import tomllib
from pathlib import Path

from jsonschema import Draft7Validator

GOOD: dict[str, list[str]] = {
    "scenario": ["data/scenarios/*.toml", "mods/*/scenarios/*.toml", "tests/scenes/**/*.toml"],
    "event": ["data/events/*.toml", "mods/*/events/*.toml"],
    "mod": ["mods/*/mod.toml"],
}
BAD: list[tuple[str, str]] = [
    ("scenario", "brefing = 'x'"),
    ("scenario", "size = 'large'"),
    ("scenario", "unit = [{ kind = 'rifleman', at = [0, 0], stance = 'sitting' }]"),
    ("scenario", "trigger = [{ then = [{ do = 'say', count = 2 }] }]"),
    ("scenario", "trigger = [{ when = [{ afer_s = 2 }] }]"),
    ("event", "weight = -1"),
    ("mod", "licence = 'MIT'"),
]


def faults(root: Path) -> list[str]:
    validators = {kind: Draft7Validator(json.loads((root / f"data/schemas/{kind}.json").read_text())) for kind in GOOD}
    found = [f"{kind} passes {text}" for kind, text in BAD if validators[kind].is_valid(tomllib.loads(text))]
    for kind, patterns in GOOD.items():
        Draft7Validator.check_schema(validators[kind].schema)
        for path in (path for pattern in patterns for path in root.glob(pattern)):
            errors = validators[kind].iter_errors(tomllib.loads(path.read_text(encoding="utf-8")))
            found += [f"{path}: {list(error.path)}: {error.message[:200]}" for error in errors]
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
