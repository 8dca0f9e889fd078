"""The case against the player, and the closing plea. Both are told from the log alone."""

from campfire_engine.mystery import hands, knowledge, pleas, prosecution
from campfire_engine.mystery.beats import Count
from campfire_engine.mystery.game import Game
from campfire_engine.mystery.legality import is_legal
from campfire_engine.mystery.moves import Bargain, Bluff, Move, Parry, Plea
from campfire_engine.mystery.view.offers import offer, parries
from campfire_engine.mystery.view.reasoning import as_it_stands
from campfire_engine.mystery.view.schema.defence import Allegation, Hearing, Threat
from campfire_engine.mystery.view.schema.offers import Remedy
from campfire_engine.text.grammar import capital, listed, spoken


def threat(game: Game) -> Threat | None:
    state = game.state
    if state.prosecutor is None:
        return None
    live = prosecution.is_live(state) and not state.charge
    leads = prosecution.leads(state)
    shown = [it for it in state.counts.values() if live or it.status != "coming"]
    return Threat(
        by=state.prosecutor,
        live=live,
        summary=_summary(game, len(leads)),
        points=tuple(_point(game, it, lead=it in leads, live=live) for it in shown),
        leads=len(leads),
        leads_needed=prosecution.LEADS_TO_SECRET,
        remedies=tuple(_ahead(game)) if live else (),
    )


def plea(game: Game) -> Hearing | None:
    state, called = game.state, game.case.stage.called
    if not (state.pleading and state.charge and state.charge.by == game.seat):
        return None
    against = () if state.confessed else state.arraigned
    if state.confessed:
        text = f"It need go no further. What becomes of {called(state.charge.accused)}?"
    else:
        text = f"{capital(listed([called(who) for who in against]))} will vote against you."
    ways = tuple(Remedy(offer(game, it), _gain(game, it)) for it in pleas.worth_making(game))
    votes = {it.voter: it.suspect for it in state.votes}
    return Hearing(against, text, tuple(state.pleas), ways, as_it_stands(game, state.charge), votes)


def _gain(game: Game, plea: Plea) -> str:
    match plea.on:
        case "notebook":
            return "Company at the hour, or another's lie about it, may move them."
        case "ally":
            return "A friend's word counts with everybody."
        case "secret":
            return "It explains everything that they hold against you, and it is lost for good."
        case "mercy":
            objectors = listed([game.case.stage.called(who) for who in pleas.against_mercy(game)])
            return f"{capital(objectors)} will not like it." if objectors else "Nobody will object."
        case "nothing":
            return "The truth is told." if game.state.confessed else "They vote as things stand."


def _summary(game: Game, leads: int) -> str:
    state, name = game.state, capital(_name(game))
    if not prosecution.is_live(state):
        return f"{name} knows your secret, and has let the case against you drop."
    reckoning = state.counts.get("reckoning")
    if reckoning and reckoning.status == "answered":
        return f"{name} has given up the case against you."
    if prosecution.ultimatum(state):
        return hands.odds(game)
    if reckoning and reckoning.status != "coming":
        return f"{name} has put the case against you. Only a proof, or your secret, will end it."
    if leads >= prosecution.LEADS_TO_SECRET:
        return f"{name} has enough to work out your secret, unless you take some of it away."
    return f"{name} is building a case against you. If two points lead to your secret, it is out."


def _point(game: Game, count: Count, *, lead: bool, live: bool) -> Allegation:
    waiting = count.status == "coming"
    moves = [it for it in parries(game) if it.ground == count.step] if live else []
    ways = [_remedy(game, move) for move in moves]
    if live and count.step == "witness" and count.status in ("coming", "standing"):
        ways += _silencing(game, str(count.person))
    return Allegation(
        step=count.step,
        status=count.status,
        text=f"{_text(game, count)} {_fate(count)}".strip(),
        due_in=max(count.tick - game.state.ticks, 1) if waiting else None,
        fresh=count.status == "standing" and count.tick == game.state.ticks,
        lead=lead,
        witness=count.person,
        remedies=tuple(ways),
    )


def _fate(count: Count) -> str:
    if (count.step, count.status) == ("token", "explained"):
        return "You have explained it, but it is known to be yours."
    return "It has come to nothing." * (count.status == "answered")


def _text(game: Game, count: Count) -> str:
    case, name, waiting = game.case, capital(_name(game)), count.status == "coming"
    match count.step:
        case "token":
            token = prosecution.token_name(game)
            if prosecution.is_hidden(game.state, "token") and count.status == "coming":
                return f"{name} is looking for {token}, which you have got rid of."
            return f"{name} {'is closing in on' if waiting else 'has gone after'} {token}."
        case "witness" if count.person is None:
            return "You have admitted where you were, and it is a lead."
        case "witness":
            witness = case.stage.called(str(count.person))
            time = spoken(str(case.secrets[game.seat].time))
            if count.status == "upheld":
                return f"{capital(witness)} has told the room where you really were at {time}."
            verb = "will claim" if waiting else "claims"
            return f"{name} {verb} that {witness} knows where you really were at {time}."
        case "clue":
            return _of_the_clue(game, name, waiting=waiting)
        case "reckoning":
            return f"{name} {'will put' if waiting else 'has put'} it all together."


def _of_the_clue(game: Game, name: str, *, waiting: bool) -> str:
    if (clue := game.pocketed) is None:
        return f"{name} is hunting for whatever you left {_whereabouts(game)}."
    if game.state.played("found"):
        return f"The room has seen {clue.name}."
    rid = prosecution.is_hidden(game.state, "clue")
    has = f"You have got rid of {clue.name}." if rid else f"You still have {clue.name}."
    return f"{name} {'will want' if waiting else 'wants'} your pockets turned out. {has}"


def _whereabouts(game: Game) -> str:
    clue, time = prosecution.own_clue(game), game.case.secrets[game.seat].time
    there = clue and time and clue.room == knowledge.stay(game.case, game.seat, time).room
    return "where your secret happened" if there else "behind, wherever it has got to"


def _ahead(game: Game) -> list[Remedy]:
    """What can be done about points that are not yet in sight, and about the prosecutor."""
    state = game.state
    if (reckoning := state.counts.get("reckoning")) and reckoning.status != "coming":
        return []
    moves: list[Move] = [it for it in parries(game) if it.ground not in state.counts]
    moves.append(Bluff(str(state.prosecutor)))
    return [_remedy(game, move) for move in moves if is_legal(game, move)]


def _silencing(game: Game, witness: str) -> list[Remedy]:
    if prosecution.would_keep_quiet(game, witness) or not is_legal(game, Bargain(witness)):
        return []
    return [Remedy(offer(game, Bargain(witness)), "A friend would keep quiet.")]


def _remedy(game: Game, move: Move) -> Remedy:
    return Remedy(offer(game, move), *_outlook(game, move))


def _outlook(game: Game, move: Move) -> tuple[str, bool | None]:
    """What it turns on, and whether it is bound to work, where the player is able to know."""
    called, state = game.case.stage.called, game.state
    name, rattled = capital(_name(game)), state.is_rattled(str(state.prosecutor))
    nerve = f"{name} is badly shaken." if rattled else f"{name} is not shaken enough to falter."
    match move:
        case Parry(how="hide"):
            if (onlooker := prosecution.onlooker(game)) is None:
                return "Nobody is looking your way, just now.", True
            if prosecution.is_friend(game, onlooker):
                return f"Only {called(onlooker)} would see, who is a friend.", True
            soft = "Only a soft heart, or a timid one, would say nothing."
            return f"Just now {called(onlooker)} would see, who owes you nothing. {soft}", None
        case Parry(how="explain"):
            return "The room will think better of you, but it stays a lead to your secret.", True
        case Parry(how="pin", person=str(who)):
            doubted = prosecution.is_doubted(state, who)
            seen = "has seen" if doubted else "has not yet seen"
            return f"The room {seen} {called(who)} lie. It makes an enemy.", doubted
        case Parry("witness"):
            witness = str(state.counts["witness"].person)
            if prosecution.would_keep_quiet(game, witness):
                return f"{capital(called(witness))} is a friend.", True
            return f"It is a bluff, unless {called(witness)} was next door to you then.", None
        case Parry("clue") if prosecution.is_hidden(state, "clue"):
            return "There is nothing to find.", True
        case Parry("clue"):
            return f"It is a bluff. {nerve}", rattled
        case _ if game.can_expose(str(state.prosecutor)):
            return "It is no bluff, for you hold the evidence. One point will be dropped.", True
        case _:
            return f"It is a bluff, to have one point dropped. {nerve}", rattled


def _name(game: Game) -> str:
    return game.case.stage.called(str(game.state.prosecutor))
