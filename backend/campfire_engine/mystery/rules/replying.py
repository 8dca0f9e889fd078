"""The suspects question the player, and weigh the reply."""

from campfire_engine.mystery import knowledge, prosecution
from campfire_engine.mystery.beats import Answered, Count, Noted, Played, Question, Told
from campfire_engine.mystery.case import Clue
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.facts import Absent, Account, Entry
from campfire_engine.mystery.moves import Reply
from campfire_engine.mystery.player_story import default_lie, standing, touches_secret
from campfire_engine.mystery.questioning import next_question
from campfire_engine.mystery.rules import counts, disclosure
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.text.grammar import capital


def press(scene: Scene, asker: str) -> None:
    if (question := next_question(scene.game, scene.state, asker)) is None:
        return
    if question.topic == "grudge":
        disclosure.air_grudge(scene, asker, scene.seat)
        cue = Cue.PRESS_GRUDGE
    elif question.topic == "secret":
        cue = Cue.PRESS_SECRET
    else:
        again = any(answer.question.time == question.time for answer in scene.state.answers)
        cue = Cue.CHALLENGE_AGAIN if again else Cue.CHALLENGE
    asked = Played(f"press:{scene.state.played('press')}")
    scene.say(asker, cue, question, asked, time=question.time, mood="wary")


def turn_the_question(scene: Scene, time: str) -> None:
    """Whoever has had everyone account for a time must do the same."""
    answered = any(a.question.time == time and a.room for a in standing(scene.state))
    askers = scene.others(*scene.state.secret_known_to)
    if askers and not (answered or scene.game.inspecting):
        asker = max(askers, key=lambda who: scene.state.suspicion.get((who, scene.seat), 0))
        question = Question(asker, "whereabouts", time)
        scene.say(asker, Cue.AND_YOU, question, time=time, mood="wary")


def produce(scene: Scene, finder: str, clue: Clue, how: str = "") -> None:
    """The player's own clue is put on the table. Unless told how, it was found where it lay."""
    where = f" {scene.stage.room[clue.room].at}" if clue.room else ""
    how = how or f"has been looking round{where}"
    text = capital(f"{scene.stage.called(finder)} {how}, and is holding {clue.name}.")
    point = Count("clue", "upheld", scene.state.ticks)
    scene.tell(Cue.TELL, Noted(clue.entry), point, text=text, mood="afraid")
    doubt = scene.suspicion(scene.seat, "clue", _unaware(scene))
    question = Question(finder, "clue")
    scene.say(finder, Cue.PRESS_CLUE, doubt, question, Played("found:clue"), topic=clue.name)


def lay_bare(scene: Scene, teller: str) -> None:
    """Somebody has told the room the player's secret, and whoever is nearest to them answers it."""
    secret = scene.case.secrets[scene.seat]
    scene.tell(Cue.TELL, text=secret.summary, mood="sad")
    for who in sorted(scene.others(teller), key=lambda w: not scene.fond(w, scene.seat))[:1]:
        cue = Cue.SPEAK if secret.reaction else Cue.ABSOLVE
        scene.say(who, cue, text=secret.reaction, mood="shocked")


def lapse(scene: Scene) -> None:
    """Moving on is evading."""
    question = scene.state.question
    # One that this very move has brought on has yet to be heard.
    if question and question is scene.game.state.question:
        scene.listeners = scene.present
        doubt = scene.suspicion(scene.seat, "evaded", _unaware(scene), question.time)
        scene.tell(Cue.LAPSE, Answered(question, "evade"), doubt, about=question.asker, mood="wary")


def reply(scene: Scene, move: Reply, question: Question) -> None:
    if move.stance == "evade" and move.room:
        _say_where(scene, question, move.room)
    elif move.stance == "evade":
        doubt = scene.suspicion(scene.seat, "evaded", _unaware(scene), question.time)
        scene.say(question.asker, Cue.DOUBT, Answered(question, "evade"), doubt, mood="wary")
    elif move.stance == "truth" and touches_secret(scene.game, question):
        _own_up(scene, question)
    elif question.time:
        true = knowledge.stay(scene.case, scene.seat, question.time).room
        room = (
            true if move.stance == "truth" else move.room or default_lie(scene.game, question.time)
        )
        _give_account(scene, question, Account(scene.seat, question.time, room), true)
    elif move.stance == "truth":
        scene.say(question.asker, Cue.NOTED, Answered(question, "truth"))
    else:
        _deny(scene, question)


def _unaware(scene: Scene) -> list[str]:
    """Those in the secret know why the player will not answer, and make allowances."""
    return [who for who in scene.listeners if who not in scene.state.secret_known_to]


def _loyal(scene: Scene, person: str) -> bool:
    """Whether they would let a lie of the player's pass in silence."""
    return prosecution.would_keep_quiet(scene.so_far(), person)


def _own_up(scene: Scene, question: Question) -> None:
    room = knowledge.stay(scene.case, scene.seat, question.time).room if question.time else None
    # The truth clears the player, unless it comes after a lie that was caught.
    late = any(answer.caught for answer in scene.state.answers)
    cleared = scene.suspicion(scene.seat, "owned_up" if late else "confided", _unaware(scene))
    counts.drop_all(scene)
    scene.tell(Cue.OWN_UP, Answered(question, "truth", room), Told())
    scene.say(question.asker, Cue.ABSOLVE, cleared, mood="shocked")


def _say_where(scene: Scene, question: Question, room: str) -> None:
    """It takes the wind out of a witness, and tells the prosecutor as much as one would."""
    changed = _differs(scene, question.time, room)
    answered = Answered(question, "evade", room, caught=changed)
    if changed:
        _catch_change(scene, answered)
    else:
        scene.say(question.asker, Cue.AND_WHY, answered, room=room, mood="wary")
    witness = scene.state.counts.get("witness")
    if witness is None or witness.status != "upheld":
        for effect in counts.dropped(scene, Count("witness", "coming", 0), "explained"):
            scene.quietly(effect)


def _differs(scene: Scene, time: str | None, room: str) -> bool:
    told = standing(scene.state)
    return any(a.question.time == time and a.room not in (None, room) for a in told)


def _catch_change(scene: Scene, answered: Answered) -> None:
    asker, time = answered.question.asker, answered.question.time
    doubt = scene.suspicion(scene.seat, "two_accounts", _unaware(scene), time)
    scene.say(asker, Cue.CATCH_CHANGE, answered, doubt, time=time, mood="angry")


def _letting_pass(scene: Scene, question: Question) -> Cue:
    """Nobody is cheerful about it who is out to convict the player, or is holding their clue."""
    hunting = question.asker == scene.state.prosecutor and prosecution.is_live(scene.state)
    return Cue.UNCONVINCED if hunting or question.topic == "clue" else Cue.ACCEPT


def _give_account(scene: Scene, question: Question, account: Account, true: str) -> None:
    seat, time, room = scene.seat, account.time, account.room
    knowing = knowledge.knows_better(scene.case, account)
    speaking = [w for w in disclosure.witnesses_against(scene, account) if not _loyal(scene, w)]
    changed = _differs(scene, time, room)
    answered = Answered(
        question, "truth" if room == true else "lie", room, knowing, changed or bool(speaking)
    )
    if changed:
        _catch_change(scene, answered)
    elif speaking:
        witness, doubt = speaking[0], scene.suspicion(seat, "caught", _unaware(scene), time)
        if knowledge.stay(scene.case, witness, time).room == room:
            noted = Noted(Entry(witness, (Absent(seat, time, room),)))
            effects = answered, doubt, noted
            scene.say(witness, Cue.CONTRADICT, *effects, time=time, room=room, mood="shocked")
        else:
            scene.say(witness, Cue.CATCH_DENIAL, answered, doubt, mood="shocked")
    elif room == true and (companions := _companions(scene, question.asker, time)):
        vouched = scene.suspicion(seat, "vouched", time=time)
        scene.say(companions[0], Cue.VOUCH, answered, vouched, to=question.asker, about=seat)
    else:
        scene.say(question.asker, _letting_pass(scene, question), answered)
        _wonder(scene, knowing, time)


def _companions(scene: Scene, asker: str, time: str) -> list[str]:
    company = knowledge.true_account(scene.case, scene.seat, time).company
    return [who for who in scene.others(asker) if who in company]


def _deny(scene: Scene, question: Question) -> None:
    """A lie about the grudge, the secret or the clue."""
    seat, unaware = scene.seat, _unaware(scene)
    if question.topic == "grudge":
        knowing = [who for who in scene.others() if scene.stage.tie(who, seat)]
    elif question.topic == "secret":
        knowing = [who for who in scene.others() if who == scene.case.secrets[seat].caught_by]
    else:
        # The clue makes sense only to somebody who has already seen through a lie about the secret.
        earlier = [a for a in standing(scene.state) if touches_secret(scene.game, a.question)]
        knowing = [w for w in scene.others() if any(w in a.seen_through for a in earlier)]
    speaking = [who for who in knowing if not _loyal(scene, who)]
    answered = Answered(question, "lie", None, tuple(knowing), bool(speaking))
    if not speaking:
        believed = scene.suspicion(seat, "believed", unaware)
        scene.say(question.asker, _letting_pass(scene, question), answered, believed)
        _wonder(scene, knowing)
    elif question.topic == "clue":
        effects = answered, scene.suspicion(seat, "pieced", unaware), Told()
        name = scene.stage.called(speaking[0])
        counts.drop_all(scene)
        scene.tell(Cue.TELL, text=f"But {name} knows where you lied before, and can see why.")
        scene.say(speaking[0], Cue.PIECED, *effects, mood="shocked")
        lay_bare(scene, speaking[0])
    else:
        doubt = scene.suspicion(seat, "denied", unaware)
        scene.say(speaking[0], Cue.CATCH_DENIAL, answered, doubt, mood="angry")


def _wonder(scene: Scene, knowing: tuple[str, ...] | list[str], time: str | None = None) -> None:
    """Those who let a lie pass do not forget it."""
    if silent := [who for who in knowing if who not in scene.state.secret_known_to]:
        scene.quietly(scene.suspicion(scene.seat, "knows", silent, time))
