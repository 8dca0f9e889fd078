import json
import random
import unicodedata

import pytest
import yaml

from campfire.authoring.casefile import load_case, review
from campfire_engine import bots
from campfire_engine.text.clock_times import read_time
from tests.app.authoring.casefile.samples import (
    EVENING,
    MARKS,
    changed,
    line_of,
    mutated,
    only_problem,
)
from tests.solo import play_out

CLEAN = EVENING.replace("Ivy", "Zoë").replace("Ferry Inn", "Ferry Inn 🕯")
DATA = yaml.load(CLEAN, yaml.BaseLoader)
LATE = {"21:30": "23:30", "22:00": "00:00", "22:30": "00:30", "23:00": "01:00"}


@pytest.fixture(scope="module")
def clean():
    return load_case(CLEAN)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("\n  ", "\n\u00a0\u00a0"),
        CLEAN.replace("over the road", "over\u2028the road"),
        f"```yaml\n{CLEAN}```\n",
        json.dumps(DATA),
        json.dumps(DATA, indent="\t", ensure_ascii=False),
        changed(CLEAN, "player: Zoë", "Player :  '  ZOE   marsh '"),
        changed(CLEAN, "found: Cellar", "found: the cellar"),
        changed(CLEAN, "alive_at: 22:00", "Alive At: 10 PM"),
        changed(CLEAN, "diction: plain", "diction: Ｐlain."),
        changed(CLEAN, "time: 22:30", "time: 10.30pm"),
        CLEAN.replace("22:30", "10:30 p.m."),
    ],
    ids=range(17),
)
def test_a_file_as_somebody_saved_it_is_the_same_case(saved, clean):
    assert load_case(saved) == clean


def test_a_night_runs_past_midnight_even_when_a_program_has_sorted_the_keys(clean):
    late = CLEAN
    for time, later in LATE.items():
        late = late.replace(time, later)
    case = load_case(json.dumps(yaml.load(late, yaml.BaseLoader), sort_keys=True))
    assert case.stage.times == tuple(LATE.values())
    assert case.evening == clean.evening


@pytest.mark.parametrize(("time", "slip"), [("21:30", "9:30"), ("22:30", "10:30")])
def test_a_time_without_its_pm_does_not_shuffle_the_evening(time, slip):
    assert "time_order" in {it.code for it in review(EVENING.replace(time, slip)).problems}


@pytest.mark.parametrize("empty", ["-", "~", '""'])
def test_an_empty_cell_keeps_its_place_on_the_plan(empty):
    case = load_case(changed(MARKS, "[Dairy,   Bee Yard]", f"[Dairy, {empty}, Bee Yard]"))
    assert case.stage.room["dairy"].doors == ("bedroom",)


@pytest.mark.parametrize("words", ["1290", "9", "25:00", "13pm", "9:75", "teatime", "９:３０"])
def test_what_is_not_plainly_a_time_is_not_guessed_at(words):
    assert read_time(words) is None


def test_twelve_is_read_by_its_am_or_pm():
    times = [read_time(words) for words in ("12:15 am", "12pm", "Midnight", "24:00")]
    assert times == ["00:15", "12:00", "00:00", "00:00"]


def test_no_is_a_word_and_braces_stay_text():
    text = changed(MARKS, "role: the niece", "role: no\n    manner: '{name} {0}'")
    nell = load_case(text).stage.person["nell-garrow"]
    assert (nell.role, nell.manner) == ("no", "{name} {0}")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("    age: 27", "    age: 27\n    Age: 28", "twice"),
        ("  Tom Garrow:", "  NELL  GARROW:\n  Tom Garrow:", "twice"),
        ("    age: 27", "\tage: 27", "tab"),
        ("    age: 27", "    height: tall", "unknown_field"),
        ("role: the niece", "role: the niece: poor", "syntax"),
        ("role: the niece", "role: !!python/name:os.getcwd niece", "tag"),
        ("role: the niece", "role: the\x00niece", "encoding"),
        ("campfire: 1", "campfire: 2", "version"),
    ],
)
def test_what_is_ambiguous_is_refused_on_its_own_line(old, new, code):
    text = changed(MARKS, old, new)
    culprit = next(line for line in new.split("\n") if line != old)
    problem = only_problem(text)
    assert (problem.code, problem.line) == (code, line_of(text, culprit))


def test_another_encoding_is_named_and_not_guessed_at():
    problem = only_problem(EVENING.replace("Ivy", "Zoë").encode("cp1252"))
    assert (problem.code, problem.line) == ("encoding", line_of(EVENING, "Ivy"))


def test_a_little_repetition_by_alias_is_allowed():
    text = changed(changed(MARKS, "age: 27", "age: &age 27"), "age: 31", "age: *age")
    assert load_case(text).stage.person["tom-garrow"].age == 27


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#" * 1_000_001, "too_large"),
        ("[" * 100_000, "too_deep"),
        ("a: &a [x]\nb: [" + "*a, " * 101 + "]", "too_large"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "too_large",
        ),
        ("a: &a [*a]", "syntax"),
    ],
    ids=["size", "nesting", "aliases", "swelling", "circle"],
)
def test_a_file_past_a_limit_is_refused(text, code):
    assert only_problem(text).code == code


def test_noise_gets_a_problem_and_never_a_traceback():
    lot = random.Random(0)
    for _ in range(200):
        signs = "".join(
            lot.choices("[]{}:,-?'\"&*!|>#%@\\ \n\t\u2028\ud800aé", k=lot.randrange(30))
        )
        assert review(lot.randbytes(lot.randrange(60))).problems
        assert review(f"campfire: 1\ncast: {signs}").problems


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_case_is_refused_with_lines_or_can_be_played_to_the_end(seed):
    lot = random.Random(seed)
    for _ in range(20):
        text = mutated(lot.choice((EVENING, MARKS)), lot)
        found = review(text)
        assert all(1 <= problem.line <= text.count("\n") + 1 for problem in found.problems)
        if found.fair:
            assert play_out(found.case, bots.PLAYERS["random"](seed)).over


def test_a_slip_that_looks_like_a_sorted_night_is_pointed_out():
    found = review(EVENING.replace("21:30", "09:30"))
    assert "time_order" in {it.code for it in (*found.problems, *found.advice)}
