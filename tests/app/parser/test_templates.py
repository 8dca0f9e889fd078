from campfire.parser import conditions, data, repetition
from campfire.parser.slots import Slots


def test_everything_that_the_table_of_intents_names_exists():
    templates = [t for intent in data.intents().values() for t in (*intent.makes, *intent.also)]
    named = {(Slots, it.strip("$?")) for t in templates for it in t.values() if it[0] == "$"}
    named |= {(conditions, t["if"]) for t in templates if t.get("if", "$")[0] != "$"}
    named |= {(repetition, t["like"]) for t in templates if "like" in t}
    assert named and [name for home, name in named if not hasattr(home, name)] == []
