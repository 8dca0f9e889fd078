"""Where the page's files are. A wheel has them inside the package, and a clone at the top."""

from pathlib import Path

_PACKAGED = Path(__file__).with_name("static")
STATIC = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "static"
