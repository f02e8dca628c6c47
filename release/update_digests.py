"""Rewrites release/digests/ from a default build: python release/update_digests.py [ELEMENT ...]"""

import sys
import tempfile
from pathlib import Path

import autosteer
from autosteer.release.manifest import read_manifest
from autosteer.release.workers import available_cores

DIGESTS = Path(__file__).with_name("digests")


def main(elements: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        autosteer.build(folder, elements=elements, workers=available_cores())
        manifest = read_manifest(Path(folder)) or {}
    for name, record in manifest.items():
        path = DIGESTS / f"{name}.txt"
        text = "".join(f"{split} {stored.digest}\n" for split, stored in record.splits.items())
        if path.exists() and path.read_text() != text:
            print(f"{name} changed. If it was released, raise the version in autosteer/version.py.")
        path.write_text(text)


if __name__ == "__main__":
    main(sys.argv[1:])
