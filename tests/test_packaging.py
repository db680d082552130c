import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    inits = [path for top in ("auditors", "generator") for path in (ROOT / top).rglob("__init__.py")]
    assert {".".join(path.parent.relative_to(ROOT).parts) for path in inits} <= set(listed)
