import pytest

from tests.release.surface import PARTS, snapshot

GONE = """\
These lines of {file} were promised, and have gone or changed:

{lines}

Keep the old form working. A stored record may change only with an upgrade on its Collection.
If nothing that worked has stopped (a limit was raised, a choice added, a class renamed), run
`python -m tests.release.surface`. See docs/compatibility.md.
"""
NEW = """\
These lines are not yet in {file}:

{lines}

Once released they must work for ever. If that is meant, document them, run
`python -m tests.release.surface` and commit the result. A new stored field needs a default.
"""


@pytest.mark.parametrize("part", PARTS)
def test_the_public_surface_changes_only_on_purpose(part):
    pinned, now = snapshot(part).read_text("utf-8").splitlines(), list(part())
    gone = [f"  - {line}" for line in pinned if line not in now]
    new = [f"  + {line}" for line in now if line not in pinned]
    if gone or new:
        advice = (GONE if gone else NEW).format(
            file=snapshot(part).name, lines="\n".join(gone + new)
        )
        pytest.fail(advice, pytrace=False)
