"""For making a suspect do a particular thing, in the little case."""

from campfire_engine.mystery import suspect_policy
from campfire_engine.mystery.moves import Listen
from campfire_engine.mystery.plans import Intent
from campfire_engine.mystery.rules import acting
from campfire_engine.mystery.rules.scene import Scene


def does(game, who, aim, target=None, about=None):
    """A tick passes in which nothing else happens."""
    scene = Scene(game, Listen(), 1)
    acting.act(scene, acting.deed_of(game, who, Intent(aim, target, about)))
    return game.after(scene.turn())


def provoked(game, who):
    return set(suspect_policy.outlook(game, who).provoked)


def spoken(game):
    return [beat.text for beat in game.log[-1].beats if beat.text]
