"""Case files and settings as curators write them: read, checked, and written back."""

from campfire.casefile.findings import Faulty, Finding
from campfire.casefile.reading import Review, load_case, review, review_file
from campfire.casefile.writer import write_case

__all__ = ["Faulty", "Finding", "Review", "load_case", "review", "review_file", "write_case"]
