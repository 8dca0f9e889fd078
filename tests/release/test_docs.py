"""The manual names only what exists, and everything that is public."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tests.release import surface

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
CODE = [
    " ".join(line.split())
    for text in PAGES.values()
    for block, span in re.findall(r"```\w*\n(.*?)```|`([^`]+)`", text, re.DOTALL)
    for line in (block.splitlines() if block else [span])
]


def mentioned(pattern):
    return {found for line in CODE for found in re.findall(pattern, line)}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_path_module_and_make_target_exists():
    paths = mentioned(r"(?<![\w/.])(?:agents|backend|benchmarks|deploy|static|tests)/[\w./-]*")
    assert [it for it in paths if not (ROOT / it).exists()] == []
    assert [it for it in mentioned(r"python -m ([\w.]+)") if not find_spec(it)] == []
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert mentioned(r"^make ([\w-]+)") <= set(targets)


def test_the_commands_and_flags_are_the_real_ones():
    leaves = surface.leaves()
    flags = {words: {flag for it in leaves[words].params for flag in it.opts} for words in leaves}
    lines = mentioned(r"(?:^|bin/|=\S+ )(campfire [a-z].*)")
    for line in lines:
        words = next((words for words in leaves if line.startswith(words)), None)
        assert words, f"There is no such command: {line}"
        if "--method" not in line:  # The MCP Inspector's own flags follow ours.
            assert set(re.findall(r"--[\w-]+", line)) <= flags[words], line
    assert [words for words in leaves if not any(it.startswith(words) for it in lines)] == []
    public = {flag for each in flags.values() for flag in each if flag.startswith("--")}
    assert public <= mentioned(r"--[\w-]+")


def test_the_settings_are_the_real_ones():
    real = {line.partition(":")[0] for line in surface.settings() if line.startswith("CAMPFIRE_")}
    assert mentioned(r"CAMPFIRE_[A-Z_]+") == real


def test_one_table_has_every_setting_once_with_its_real_default():
    row = re.compile(r"^\| (`[A-Z_]+`[^|]*)\|([^|]*)\|", re.MULTILINE)
    assert [page.name for page, text in PAGES.items() if row.search(text)] == ["settings.md"]
    rows = row.findall(PAGES[ROOT / "docs/settings.md"])
    listed = [(name, shown) for names, shown in rows for name in re.findall(r"\w+", names)]
    real = dict(surface.variables())
    assert sorted(name for name, _ in listed) == sorted([*real, "PORT"])
    for name, shown in listed:
        if name in real and isinstance(default := real[name].default, str | int | float):
            assert TypeAdapter(real[name].annotation).validate_python(shown.strip(" `")) == default


def test_the_routes_are_the_real_ones():
    real = {
        it.partition(" ->")[0].replace("game_id", "id") for it in surface.routes() if "->" in it
    }
    assert mentioned(r"(?:GET|POST|PUT|PATCH|DELETE) /[\w/{}]+") == real


def test_the_error_codes_are_real_ones_with_their_real_statuses():
    real = {tuple(line.split()[:2]) for line in surface.errors()}
    rows = re.findall(r"^\| (\d{3}) \| (`\w+`(?:, `\w+`)*)", PAGES[ROOT / "docs/api.md"], re.M)
    listed = {(status, code) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed and listed <= real


def test_the_training_example_runs_and_imports_only_what_is_public(capsys):
    example = re.search(r"```python\n(from campfire.*?)```", PAGES[ROOT / "docs/agents.md"], re.S)
    exec(example[1], {})
    assert "'right': 10.0" in capsys.readouterr().out
    assert mentioned(r"^(?:from|import) (campfire\S*)") == {
        "campfire.agentplay",
        "campfire.agentplay.gymnasium_env",
        "campfire.agentplay.pettingzoo_env",
    }


@pytest.mark.parametrize("n", [0, 1], ids=["gymnasium", "pettingzoo"])
def test_the_examples_of_the_two_environments_play_a_game_out(n, capsys):
    exec(re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs/training.md"], re.S)[n], {})
    assert re.search("'right'|'wrong'", capsys.readouterr().out)
