# Every move, as an agent is told of it. The same words describe the MCP server's tools.
# Each form is JSON, with a word in capitals where an id goes.

ask:
  killer: Ask somebody anything. You also learn whether they saw you, and where their secret lies.
  about: >-
    Ask a suspect a question. Whereabouts are their own, unless you give a subject. Give a time:
    with none, they choose it. An item is a clue in your notebook.
    A motive is their own grudge, or with a subject that person's, and any reason why it could not
    wait. Asked aside, nobody else hears the answer,
    so nobody can contradict it.
  forms:
    - '{"kind": "ask", "to": "SUSPECT", "topic": "whereabouts", "time": "TIME"}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "item", "subject": "CLUE"}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "person", "subject": "OTHER", "aside": true}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "room", "subject": "ROOM"}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "victim"}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "motive"}'
    - '{"kind": "ask", "to": "SUSPECT", "topic": "motive", "subject": "OTHER"}'
canvass:
  about: >-
    Have everyone in turn say where they were at one time. It takes a tick for each who has not yet
    told you, and three at most. Somebody may then put the same question to you.
  forms:
    - '{"kind": "canvass", "time": "TIME"}'
search:
  killer: Slip out and look a room over.
  about: Search a room. One search finds all that is there, so a second is wasted.
  forms:
    - '{"kind": "search", "room": "ROOM"}'
follow:
  about: >-
    Go after somebody who has slipped out, before any other tick is spent. It searches the room that
    they lead you to, and if you catch them over their own secret they come clean.
  forms:
    - '{"kind": "follow", "suspect": "SUSPECT"}'
pry:
  about: >-
    Ask somebody, aside, about a whisper or an absence that you have seen. Whoever heard a whisper
    may tell you what it was. It gives no evidence.
  forms:
    - '{"kind": "pry", "to": "SUSPECT"}'
show:
  killer: Shown the clue to their secret, somebody is exposed. Aside, it is blackmail.
  about: >-
    Confront a suspect with a notebook entry, or with two side by side. What exposes their secret
    makes them come clean. What breaks a story that you have heard does too, unless they have a
    second story or a murder to hide. They resent its being done before the room, and are grateful if it is done aside.
  forms:
    - '{"kind": "show", "to": "SUSPECT", "entry": "ENTRY", "aside": true}'
    - '{"kind": "show", "to": "SUSPECT", "entry": "ENTRY", "against": "CLUE"}'
point:
  killer: Tell the room what somebody had against the victim.
  about: Cast suspicion on somebody, fairly or not. It sways any vote, and it can backfire.
  forms:
    - '{"kind": "point", "suspect": "SUSPECT"}'
listen:
  killer: Lie low.
  about: Say nothing, and let the room run.
  forms:
    - '{"kind": "listen"}'
reply:
  seat: suspect
  about: >-
    Answer the question that has been put to you. Moving on counts as evading.
    A lie about where you were may name a room.
  forms:
    - '{"kind": "reply", "stance": "truth"}'
    - '{"kind": "reply", "stance": "evade"}'
    - '{"kind": "reply", "stance": "lie", "room": "ROOM"}'
retract:
  seat: suspect
  about: >-
    Take back a lie that nobody has exposed: the latest, or the one about a given time. It costs
    less trust than being caught, and the question is put to you again.
  forms:
    - '{"kind": "retract", "time": "TIME"}'
confide:
  seat: suspect
  about: >-
    Tell one person your secret, and forfeit it. It clears you with them, and buys what they were
    holding back.
  forms:
    - '{"kind": "confide", "to": "SUSPECT"}'
bargain:
  killer: Coax somebody to keep quiet.
  seat: suspect
  about: >-
    Offer one person a pact, in private: each keeps the other's name out of it. They may refuse.
    To accept a pact, trade or threat of theirs costs no tick. A trade or a threat has a price:
    you cast suspicion on whoever they name.
  forms:
    - '{"kind": "bargain", "to": "SUSPECT"}'
parry:
  seat: suspect
  about: >-
    Meet a point of the case against you. Before it is put you may hide the token, or the clue to
    your secret once you have found it: one of them, for a tick, and somebody may see. Just as a
    point is put it is free to explain the token, pin it on somebody who has been seen to lie, call
    the witness, or call the demand for the clue by offering to be searched.
  forms:
    - '{"kind": "parry", "ground": "token", "how": "hide"}'
    - '{"kind": "parry", "ground": "token", "how": "pin", "person": "SUSPECT"}'
    - '{"kind": "parry", "ground": "witness", "how": "call"}'
bluff:
  killer: Blackmail somebody, once you have seen the clue to their secret.
  seat: suspect
  about: >-
    Once a night, tell somebody aside that you know their secret. If they are badly shaken, or you
    hold the evidence, they come clean, or drop a point if the case against you is theirs.
  forms:
    - '{"kind": "bluff", "to": "SUSPECT"}'
plea:
  seat: suspect
  about: >-
    When the vote is about to go against you, plead once each from the notebook, through an ally and
    with your secret, which forfeits it. To plead nothing lets them vote. After the killer's
    confession, ask for mercy or plead nothing: it changes the ending, and not the score.
  forms:
    - '{"kind": "plea", "on": "notebook", "entry": "ENTRY"}'
    - '{"kind": "plea", "on": "ally", "person": "SUSPECT"}'
    - '{"kind": "plea", "on": "mercy"}'
    - '{"kind": "plea", "on": "nothing"}'
trace:
  seat: inspector
  about: Trace somebody's movements over the hours when the death could have happened.
  forms:
    - '{"kind": "inquire", "inquiry": "trace", "subject": "SUSPECT"}'
watch:
  seat: inspector
  about: Check the watch on a door, to learn who was seen to be in that room during those hours.
  forms:
    - '{"kind": "inquire", "inquiry": "watch", "subject": "ROOM"}'
lab:
  seat: inspector
  about: Have the body examined, to learn exactly when and where the victim died.
  forms:
    - '{"kind": "inquire", "inquiry": "lab"}'
prints:
  seat: inspector
  about: Follow up a clue. If it shows something of the killer, you learn whom that fits.
  forms:
    - '{"kind": "inquire", "inquiry": "prints", "subject": "CLUE"}'
witness:
  seat: inspector
  about: >-
    Call a witness to where somebody was at one time. Nobody saw whoever slipped away, to a secret
    or to the murder.
  forms:
    - '{"kind": "inquire", "inquiry": "witness", "subject": "SUSPECT", "time": "TIME"}'
talk:
  killer: Talk. Kind words make somebody easier to coax, and slower to convict you.
  about: >-
    Make conversation with a suspect, or with the room. It never gives evidence. To "decline"
    refuses their pact, trade or threat, or ends a pact.
  forms:
    - '{"kind": "talk", "to": "SUSPECT", "tone": "hunch"}'
    - '{"kind": "talk", "to": "SUSPECT", "tone": "past", "subject": "want"}'
    - '{"kind": "talk", "to": "SUSPECT", "tone": "decline"}'
consult:
  killer: Ask the Narrator what you already know.
  about: Ask the Narrator about the rules, or to be reminded of something that you already know.
  forms:
    - '{"kind": "consult", "topic": "recap", "subject": "SUSPECT"}'
hint:
  killer: Hear which loose end is most pressing.
  about: A nudge toward the next step of the proof. Each one counts against you at the end.
  forms:
    - '{"kind": "hint"}'
insight:
  about: >-
    Put one to three notebook entries together, and say what follows: somebody "lied" about a time,
    or is "placed" in a room then; it was done at that "hour", or "not_hour"; somebody is
    "innocent", or "guilty". Their own statements are understood, so give the evidence against them.
    If it follows, it becomes an entry. If not, it counts against you, even if it is true.
    Said aloud, it confronts a liar there and then, and a wrong one costs you the room's trust.
  forms:
    - '{"kind": "insight", "entries": ["ENTRY"], "finding": "lied", "person": "SUSPECT", "time": "TIME", "aloud": true}'
    - '{"kind": "insight", "entries": ["ENTRY", "CLUE"], "finding": "placed", "person": "SUSPECT", "time": "TIME", "room": "ROOM"}'
    - '{"kind": "insight", "entries": ["ENTRY", "CLUE"], "finding": "hour", "time": "TIME"}'
    - '{"kind": "insight", "entries": ["ENTRY", "CLUE"], "finding": "guilty", "person": "SUSPECT"}'
charge:
  about: >-
    Charge one suspect with the murder, which begins the showdown and cannot be taken back. You may
    name the entries that show how it was managed and why it had to be tonight.
  forms:
    - '{"kind": "charge", "suspect": "SUSPECT", "how": "CLUE", "why": "ENTRY"}'
rebut:
  about: >-
    Answer the accused's defence with up to three entries, or with none to let it stand. There are
    three defences, with one try at each: why would I, I could not have, and I was elsewhere.
    The third answer brings the vote.
  forms:
    - '{"kind": "rebut", "entries": ["ENTRY"]}'
accuse:
  about: >-
    The whole showdown in one move, which ends the game. Cite up to twelve notebook entries, and
    each defence is met with whichever answers it. It draws no insight for you.
  forms:
    - '{"kind": "accuse", "suspect": "SUSPECT", "cite": ["ENTRY"]}'
tamper:
  seat: killer
  about: >-
    Take a clue that you know of, hide all that you carry in a room, or plant a clue of the crime
    on somebody. Taking is free from the room that you have just been in.
  forms:
    - '{"kind": "tamper", "how": "take", "clue": "CLUE"}'
    - '{"kind": "tamper", "how": "hide", "room": "ROOM"}'
    - '{"kind": "tamper", "how": "plant", "clue": "CLUE", "person": "SUSPECT"}'
misdirect:
  seat: killer
  about: Have the sleuth search a room, which puts back the errand after next. Or send a suspect to a room that the sleuth has baited.
  forms:
    - '{"kind": "misdirect", "room": "ROOM"}'
    - '{"kind": "misdirect", "room": "ROOM", "person": "SUSPECT"}'
respond:
  seat: killer
  about: Answer the sleuth with one of the choices that are offered.
  forms:
    - '{"kind": "respond", "choice": "evade"}'
