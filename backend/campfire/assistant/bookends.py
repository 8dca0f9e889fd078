"""What the page shows before a game and after it: the dossier, and the reveal."""

from campfire.assistant.conversation import HostSpeech
from campfire.assistant.recall import read_out
from campfire_engine.mystery.host.phrases import called
from campfire_engine.mystery.score import Score
from campfire_engine.mystery.view.schema import View
from campfire_engine.mystery.view.schema.reveal import Reveal
from campfire_engine.text.grammar import capital

ANOTHER = "Would you like another mystery?"


def introduction(view: View) -> str:
    setting = view.setting
    scene = f"{view.title}. {capital(setting.place)}, {setting.period}."
    if (you := view.you) is None:
        return f"{scene} {setting.blurb} You are the inspector. Are you ready?"
    victim = "" if view.crime.cozy else f", {view.victim.role}"
    return (
        f"{scene} You play {you.name}, {you.role}. {you.about} Tonight you will be suspected of "
        f"{view.crime.charge}{victim}. You did not do it, but you have a secret. {you.secret} "
        "Find the killer, escape the blame, and keep that to yourself. Are you ready?"
    )


def verdict(view: View, reveal: Reveal, score: Score) -> HostSpeech:
    killer = called(view, reveal.killer)
    if not reveal.named:
        found = f"You accused {called(view, reveal.accused)}, and it was {killer}."
    else:
        found = f"You named {killer}, {'and' if reveal.proved else 'but never'} proved it."
    if view.you:
        blame = "You escaped the blame" if reveal.escaped else "The room blamed you"
        joiner = "and" if reveal.escaped == reveal.kept else "but"
        secret = "you kept your secret" if reveal.kept else "your secret got out"
        found += f" {blame}, {joiner} {secret}."
    words = f"The end. {found} You score {score.total} out of {score.most}."
    if reveal.named and reveal.proved:
        return HostSpeech((f"{words} You can ask for everybody's secrets. {ANOTHER}",), "new_game")
    return HostSpeech((f"{words} Shall I tell you how it could have been proved?",), "proof")


def proof(reveal: Reveal) -> HostSpeech:
    steps = [reveal.summary]
    for step in reveal.proof:
        missed = [it.text for it in step.evidence if not it.found][:1]
        steps += [f"You missed this. {text}" for text in missed]
        steps += [] if any(step.text in text for text in missed) else [step.text]
    return HostSpeech(read_out(steps, ANOTHER).parts, "new_game")


def secrets(view: View, reveal: Reveal) -> HostSpeech:
    theirs = (secret.text for secret in reveal.secrets if secret.person != view.seat)
    return HostSpeech(read_out([*theirs, reveal.prosecutor or ""], ANOTHER).parts, "new_game")
