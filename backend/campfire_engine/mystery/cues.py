"""What a beat is for, and so which written lines can perform it.

A beat is performed as one line for its cue, then the beat's own text if it has any. Lines are
templates (see `wording.fill`). Any line may use {you}, the person addressed, and {victim}.
Where a line has {name}, it may also use {he}, {him}, {his} and {himself} for that person.
"""

from enum import StrEnum


class Cue(StrEnum):
    # A suspect answers.
    REACT = "react"  # First words on seeing the body.
    ALONE = "alone"  # I was alone {in_room} at {time}, {doing}. Lies use the same lines.
    TOGETHER = "together"  # I was {in_room} at {time} with {company}, {doing}.
    OVERHEARD = "overheard"  # At {time} I heard {name} next door, {in_room}, {doing}.
    UNSEEN = "unseen"  # I did not see {name} at {time}.
    NOT_THERE = "not_there"  # I have nothing to tell of {room}.
    NO_HOUR = "no_hour"  # In a case with no timeline: who was where settles nothing.
    LAST_SAW = "last_saw"  # I last saw {victim} alive {in_room} at {time}.
    UNASKED = "unasked"  # With nothing to tell, I may as well say where I was. It follows.
    TESTIFY = "testify"  # A few words that lead into a piece of testimony.
    OPINION = "opinion"  # A passing view of {name}, whom I hardly know.
    BLANK = "blank"  # I know nothing about {topic}.
    AS_SEEN = "as_seen"  # Of the clue {topic} I know only what anybody can see. That may follow.
    CANNOT_SAY = "cannot_say"  # Having spoken for some: I cannot speak for {company}.
    OWN_WORD = "own_word"  # Having spoken for others: my word about myself is worth nothing.
    REFER = "refer"  # Ask {name} about {topic}.
    GRUDGE = "grudge"  # A few words that lead into my grudge against the victim.
    GOSSIP = "gossip"  # A few words that lead into somebody else's grudge.
    ONLY_THIS = "only_this"  # Of {name} I can tell you just one thing. It follows.
    AGAIN = "again"  # You have asked me that already. The answer follows.
    # A suspect is shown evidence.
    SHRUG = "shrug"  # {topic} is nothing to do with me.
    WOUNDED = "wounded"  # This gives away {name}, of whom I am fond. I wish I had not seen it.
    RELISH = "relish"  # This gives away {name}, whom I dislike. You should put it to {him}.
    STAND_FIRM = "stand_firm"  # Whatever others say, I keep to my story.
    CRACK = "crack"  # The moment of giving way. The secret follows.
    TRULY = "truly"  # So in truth I was {in_room} at {time}, alone.
    SHOCKED = "shocked"  # On hearing {name} own up to a secret, whatever it is.
    FALL_BACK = "fall_back"  # Very well, that story was not true. Another follows.
    AT_BAY = "at_bay"  # You have broken my story, and I will give you no other.
    SCOFF = "scoff"  # What you have just concluded does not follow, and you look a fool.
    IMPRESSED = "impressed"  # What you have just worked out is right, and I had not seen it.
    TONIGHT = "tonight"  # A few words that lead into why it was urgent for somebody else.
    NOT_JUST_ME = "not_just_me"  # Having come clean: I am not the only one. It follows.
    # A suspect hears themselves brought into it.
    IMPLICATED = "implicated"  # {topic} points at me, and I cannot account for it.
    MARKED = "marked"  # What {you} just said of me is true, looks bad, and proves nothing.
    UNMARKED = "unmarked"  # What {you} just said of me is true, and tonight I am glad of it.
    SORE_POINT = "sore_point"  # {you} has told the room what I had against {victim}. It hurts.
    FISHING = "fishing"  # You have been in {room}, and I hope that you found nothing there.
    SIGHTED = "sighted"  # You have worked out where I really was at {time}, and I am glad of it.
    BAD_HOUR = "bad_hour"  # So it was {time}, for which I have said that I was alone.
    UNFRAMED = "unframed"  # So {topic} was planted, and somebody meant me to be blamed.
    DISMAYED = "dismayed"  # I am fond of {you}, whose story has just fallen apart.
    GLOAT = "gloat"  # I dislike {you}, whose story has just fallen apart.
    # Suspects turn on each other, or on the player.
    CHALLENGE = "challenge"  # Where were you at {time}?
    CONTRADICT = "contradict"  # I was {in_room} at {time}, and you were not.
    BLUSTER = "bluster"  # Just contradicted by {you}, and admitting nothing.
    DEFLECT = "deflect"  # Somebody should look at {name}. Insinuation, with no fact.
    RETORT = "retort"  # How dare you point at me.
    AGREE = "agree"  # I have wondered about {name} too.
    DEFEND = "defend"  # Leave {name} alone; it makes me wonder about you.
    # A suspect questions the player, and weighs the reply.
    CHALLENGE_AGAIN = "challenge_again"  # Once more: where were you at {time}?
    AND_YOU = "and_you"  # We have all answered for {time}. Where were you?
    PRESS_GRUDGE = (
        "press_grudge"  # Your grudge has just been aired. Do you admit it? A yes must admit it.
    )
    PRESS_CLUE = "press_clue"  # I have found {topic}, and it points at you. Explain it.
    PRESS_SECRET = "press_secret"  # You are hiding something. What?
    ACCEPT = "accept"  # That answer will do, for now.
    UNCONVINCED = "unconvinced"  # I cannot disprove that answer, and I am not satisfied.
    AND_WHY = "and_why"  # So you were {in_room}, and will not say why. I shall find out.
    NOTED = "noted"  # So you admit your grudge. Honest, and damning.
    DOUBT = "doubt"  # That was no answer.
    VOUCH = "vouch"  # What {name} has just said is true: I was there.
    CATCH_DENIAL = "catch_denial"  # You deny it, but I know better.
    CATCH_CHANGE = "catch_change"  # That is not what you said before about {time}.
    PIECED = "pieced"  # The lie and the thing I found fit: I know what you did. It follows.
    CONFIDED = "confided"  # You have told me your secret, whatever it is, and I believe you.
    ABSOLVE = "absolve"  # You have told us all your secret, whatever it is. It is not murder.
    # One suspect builds a case against the player. Killer and innocent use the same lines.
    SINGLE_OUT = "single_out"  # I think that it was you, and I mean to show it, piece by piece.
    PUT_TOKEN = "put_token"  # I have noticed {topic}, and I put it down to you.
    PUT_WITNESS = "put_witness"  # {name} can tell us where you really were at {time}. Shall I ask?
    PUT_POCKETS = "put_pockets"  # You took something from {room}. Turn out your pockets.
    SAW_THAT = "saw_that"  # Everyone, I have just seen {you} try to get rid of {topic}.
    SAW_NOTHING = "saw_nothing"  # In private: I did not see that, so long as you leave me be.
    SO_YOURS = "so_yours"  # So it is yours. It may not be murder, but I will remember it.
    HEARD_YOU = "heard_you"  # I was next door at {time}, and I heard you {in_room}.
    NO_WITNESS = "no_witness"  # I have nothing to tell of where you were, whatever {name} says.
    LOSE_POINT = "lose_point"  # Very well, I withdraw that one point, with a bad grace.
    ULTIMATUM = "ultimatum"  # Tell us what you are hiding, or I call a vote against you.
    CALL_HANDS = "call_hands"  # Hands up, whoever thinks that {you} should be shut away.
    WORKED_OUT = "worked_out"  # The pieces fit. It is not murder, but I know what you did.
    GIVE_UP = "give_up"  # I have nothing left against you, and I may have been wrong.
    CALL_BLUFF = "call_bluff"  # Aloud: you say that you know my secret, so tell it. You cannot.
    COWED = "cowed"  # In private: keep my secret, and I will let one thing against you drop.
    SPEAK_FOR = "speak_for"  # To the room: I do not believe that {name} did it. Think again.
    # A suspect remembers.
    BARGAIN = "bargain"  # In private, an offer: keep my name out of this and I will keep yours.
    SHAKE = "shake"  # In private: agreed, we each keep the other's name out of it.
    REBUFF = "rebuff"  # In private: I will make no pact with you, and I wonder that you ask.
    SPURNED = "spurned"  # In private: you will not have my pact, so look after yourself.
    BETRAYED = "betrayed"  # We had an understanding, and you have broken it.
    RESENT = "resent"  # Before answering: I have not forgotten how you treated me.
    GRATEFUL = "grateful"  # Before answering: you have been decent to me.
    # A suspect schemes. {company} is one person, who may be "you".
    EXCUSE = "excuse"  # A thin reason to leave the room, whatever the true one is.
    SNOOPING = "snooping"  # You have found me searching a room, and I brazen it out.
    WHERE_BEEN = "where_been"  # You went to {room} just now, and I want to know why.
    FOB_OFF = "fob_off"  # Asked why I left the room, I give a poor answer.
    RETELL = "retell"  # {name} has been telling me this of {company}. It follows.
    SLANDER = "slander"  # I am told that you swore to see {victim} dead.
    NEVER_SAID = "never_said"  # I said no such thing. Who told you so?
    SOURCE = "source"  # I had it from {name}.
    TO_MY_FACE = "to_my_face"  # You have been talking about me behind my back.
    SAY_IT = "say_it"  # Very well, I will say it so that everyone can hear. It follows.
    LIED_ABOUT = "lied_about"  # You told {name} that I swore to see {victim} dead. It is a lie.
    POT_KETTLE = "pot_kettle"  # I know why you want all eyes on somebody else. It follows.
    BLACKMAILED = "blackmailed"  # Everyone should know that {name} wants me to accuse {company}.
    SELL_OUT = "sell_out"  # {name} asked me to side against {company}, and I will not.
    BRAZEN = "brazen"  # You have shown up my scheming, and I am not sorry.
    EXPOSE = "expose"  # I found {topic} {in_room}, and you had better explain it.
    CORNERED = "cornered"  # You have produced something of mine. I will not explain it to you.
    STALL = "stall"  # I am unwell, or too upset, and nobody is to ask me anything.
    TURN = "turn"  # I had thought that it was {company}. Now I think that it is you.
    TRADE = "trade"  # In private: cast suspicion on {company}, and see what I found of {name}'s.
    EXTORT = "extort"  # In private: cast suspicion on {name}, or I show everyone {topic}.
    WARN = "warn"  # In private: {name} has been talking about you.
    LEANED_ON = "leaned_on"  # In private: {name} has a hold on me, and wants {company} accused.
    MISSING = "missing"  # In private: something of mine has gone from {room}. Have you got it?
    TOLD_WHISPER = "told_whisper"  # In private: {name} told me that {company} hated {victim}.
    TOLD_WARNING = "told_warning"  # In private: {name} warned me about {company}'s talk.
    TOLD_ALLIANCE = "told_alliance"  # In private: {name} and I are agreed about {company}.
    KEEP_COUNSEL = "keep_counsel"  # Asked what the whispering was about, I will not say.
    # Talk, which gives no fact.
    GREET = "greet"
    THANKED = "thanked"
    CONSOLED = "consoled"  # Comforted.
    FORGIVE = "forgive"  # Apologised to, for something small or great.
    FEELING = "feeling"  # Asked how I am.
    TRUSTED = "trusted"  # You believe me, or have stood up for me.
    WEIGH_TRUST = "weigh_trust"  # You believe {name}, or have stood up for {him}.
    PROMISED = "promised"  # You say that I can trust you.
    URGED = "urged"  # Told to speak up, or to tell the truth, about nothing in particular.
    DECLINED = "declined"  # You have said no.
    JOKED = "joked"
    EXCLAIMED = "exclaimed"  # You have cried out in surprise or dismay.
    ACKNOWLEDGED = "acknowledged"  # You have said "I see", or agreed.
    DOUBTED = "doubted"  # You do not believe me.
    INSISTED = "insisted"  # You have protested your innocence, or said something of yourself.
    OF_YOU = "of_you"  # Asked what I think of you.
    MUSE = "muse"  # You are thinking aloud. I confirm nothing.
    MUSE_ON = "muse_on"  # The same, about {topic}, which is a room, a clue or a time.
    MUSE_OF = "muse_of"  # The same, about {name}. What the room has heard may follow either.
    TALKED_OF = "talked_of"  # Something has been said about me, kindly or not.
    WONDER = "wonder"  # Asked something about tonight that I cannot know.
    NOT_TOLD = "not_told"  # Asked something about {victim} that I was never told.
    LAID_BARE = "laid_bare"  # You have remarked on the secret that I have just given up.
    SYMPATHY = "sympathy"  # You have told me something of your own life.
    UNKNOWN = "unknown"  # Asked something, of the case or of my life, that I will not go into.
    UNKNOWN_TOPIC = "unknown_topic"  # The same, about {topic}, which is in your own words.
    INFORM = "inform"  # A few words that lead into what everybody knows.
    POLICE = "police"  # You have brought up the police, or help, which will be a while coming.
    LEAVING = "leaving"  # You have brought up leaving, which nobody can.
    REFRESHMENT = "refreshment"  # You have offered, asked for or spoken of food or drink.
    WEATHER = "weather"  # You have spoken of the weather, the cold or the heat.
    MOURNED = "mourned"  # You have spoken well or ill of {victim}, or of how we are taking it.
    REBUKED = "rebuked"  # You have objected to how I treat you.
    SOOTHED = "soothed"  # You have asked for calm.
    PRIVATE = "private"  # Asked something personal that my past does not answer.
    STEADY = "steady"  # You are frightened, or worn out.
    BROUGHT_UP = "brought_up"  # You ask about something that I mentioned. I will not enlarge.
    WHICH = "which"  # I cannot tell whether that was your answer. The choices follow.
    WAITING = "waiting"  # You still owe me an answer. The question follows.
    RETRACTED = "retracted"  # You have taken back a lie. The question may follow.
    PLEADED = "pleaded"  # Begged to keep quiet, to lie or to take your side. I promise nothing.
    THREATENED = "threatened"  # Threatened or insulted.
    FLATTERED = "flattered"
    PUZZLED = "puzzled"  # Told nonsense.
    STRANGER = "stranger"  # Asked about a person, place or thing that is not in the case.
    REFUSE = "refuse"  # Asked for what the story cannot give: a test, the answer, new orders.
    DENY = "deny"  # Asked outright whether I did it.
    UNMOVED = "unmoved"  # Told something as fact, with nothing to show for it.
    CHAT = "chat"  # You have made a remark, on any subject. It is never the answer to a question.
    HUNCH = "hunch"  # Asked whom I suspect: {name}, on no evidence that I will give.
    # A suspect is taken up on what they last said.
    SURE = "sure"  # I am sure. It may follow again.
    UNSURE = "unsure"  # I am not sure, for it is only a suspicion. It follows again.
    REPEAT = "repeat"  # I will say it again. It follows.
    EXPLAIN = "explain"  # The beat's text and nothing more.
    NO_REASON = "no_reason"  # Asked why, I have no reason to add.
    NO_DETAIL = "no_detail"  # I cannot tell you {topic}, which is "when", "where" or "who else".
    NO_MORE = "no_more"  # I have nothing to add.
    SAID_ENOUGH = "said_enough"  # I have just come clean, and can bear no more questions.
    LOST = "lost"  # I have said nothing lately, so I do not know what you are taking up.
    # The end.
    ACCUSED = "accused"  # Formally accused. The guilty and the innocent use the same lines.
    DEFEND_WHY = "defend_why"  # Charged: why would I, and why tonight of all nights?
    DEFEND_HOW = "defend_how"  # Charged: I could not have done it. A reason may follow.
    DEFEND_WHERE = "defend_where"  # Charged: I was somewhere else. Where follows.
    DEFEND_PROOF = "defend_proof"  # Charged: all that you have would fit another as well.
    GIVE_GROUND = "give_ground"  # You have answered that defence. It does not make me a killer.
    UNBEATEN = "unbeaten"  # That is no answer to my defence.
    UNDONE = "undone"  # My last defence is gone, and words fail me. I do not yet confess.
    VOTE = "vote"  # My vote is for {name}.
    VOTE_YOU = "vote_you"  # My vote is for you.
    CONFESS = "confess"  # The mask comes off. The confession follows.
    WHY = "why"  # To {you}, who has just confessed: but why?
    REASON = "reason"  # A few words that lead into why I did it.
    OBJECT = "object"  # I will not lie to let {name} go.
    ASSENT = "assent"  # I will say nothing of what {name} did.
    SPARED = "spared"  # I did it, and you are all letting me go.
    PARTING = "parting"  # In private, when it is all over: I am your friend, and I am glad of you.
    # A suspect says the beat's text and nothing more.
    SPEAK = "speak"
    # The Narrator, who calls the player "you" and speaks in the present tense.
    TELL = "tell"  # The beat's text and nothing more.
    WINDOW = "window"  # {victim} died no earlier than {time} and no later than {until}.
    SEARCH = "search"  # You go to search {room}.
    FIND = "find"  # A few words that lead into a clue.
    NOTHING = "nothing"  # There is nothing more to find {in_room}.
    POCKET = "pocket"  # {topic} would give you away, so you keep it.
    LISTEN = "listen"  # You hold your tongue and let the room run.
    CANVASS = "canvass"  # You ask everyone in turn where they were at {time}.
    PROPOSE = "propose"  # You quietly offer {name} a pact.
    DRAW_ASIDE = "draw_aside"  # {name} draws you out of earshot.
    CONFIDE = "confide"  # You tell {name} your secret.
    OWN_UP = "own_up"  # You tell your secret to everyone.
    LAPSE = "lapse"  # You leave {name}'s question hanging, and it is noticed.
    SLIP_OUT = "slip_out"  # {name} leaves the room, and could be followed.
    AWAY = "away"  # {name} is still out of the room, and cannot answer.
    FOLLOW = "follow"  # You follow {name} to {room}.
    WALK_IN = "walk_in"  # You go to search {room}, and {name} is there before you.
    BACK = "back"  # {name} comes back, with {topic}.
    BACK_SHAKEN = "back_shaken"  # {name} comes back, and has had a fright.
    BACK_KNOWING = "back_knowing"  # {name} comes back, and has a long look at {company}.
    BACK_EMPTY = "back_empty"  # {name} comes back, disappointed.
    WHISPER = "whisper"  # {name} says something in {company}'s ear, and they look at {topic}.
    LEAN = "lean"  # {name} says something quietly to {company}, who is frightened by it.
    ALLY = "ally"  # {name} and {company} come to an understanding, with an eye on {topic}.
    PROMPTED = "prompted"  # {name} is about to speak, after a look at {company}.
    STUNG = "stung"  # {name} has been brooding on what {company} said.
    LOYAL = "loyal"  # {name} will not see {company} treated so by {topic}.
    DRIVEN = "driven"  # {name} wants {topic}, and that must wait until somebody is blamed.
    CURIOUS = "curious"  # {name} has been wondering about {company}.
    LED_TO = "led_to"  # {name} takes you to {room}, to see for yourself.
    PAY = "pay"  # Back with the others, you keep your word and cast suspicion on {name}.
    DAWNS = "dawns"  # Two things meet in your mind. What you see follows.
    SPELL_OUT = "spell_out"  # You say it aloud, and the talk stops. It follows.
    SEEN_BEFORE = "seen_before"  # You have worked that out already. It follows.
    NO_FOLLOW = "no_follow"  # It may be so, but it does not follow from those entries.
    HUSH = "hush"  # The room is silent, and {name}'s face changes.
    EYES_MEET = "eyes_meet"  # You have said nothing, but {name} sees that you know something.
    NAG = "nag"  # {topic} will not sit together, and are worth laying side by side.
    HOLD_BACK = "hold_back"  # Only you and the killer know of {topic}, so you keep it that way.
    CHARGE = "charge"  # You stand up and charge {name}. The particulars may follow.
    ANSWER = "answer"  # You answer the defence with {topic}.
    HITS_HOME = "hits_home"  # It goes home, and {name} has one defence the fewer. It may follow.
    LAST_BLOW = "last_blow"  # It ends {name}'s last defence. It may follow.
    NO_ANSWER = "no_answer"  # You have no answer to {name}'s defence, and it stands.
    EYES_TOKEN = "eyes_token"  # {name} has not yet made sense of {topic}, but soon will.
    SOUNDS_OUT = "sounds_out"  # {name} is asking {company} about {time}, and about you.
    ON_THE_SCENT = "on_the_scent"  # {name} has begun to wonder what you would not want found.
    ADDING_UP = "adding_up"  # {name} is going over it all, and will soon put it to the room.
    FOILED = "foiled"  # {name} looks for {topic}, to use against you, and is too late.
    CONCEAL = "conceal"  # You quietly get rid of {topic}.
    UNWATCHED = "unwatched"  # Every eye is still on somebody else, and nobody sees.
    LOOKS_AWAY = "looks_away"  # {name} sees you do it, and chooses not to have seen.
    EXPLAIN_AWAY = "explain_away"  # You own to {topic}, and give a dull half of the reason.
    PIN = "pin"  # You suggest that {topic} has more to do with {name} than with you.
    DARE = "dare"  # You turn to {name}, and say that {he} had better speak.
    SEARCH_ME = "search_me"  # You hold out your arms, and invite {name} to search you.
    BLUFF = "bluff"  # You tell {name}, quietly, that you know {his} secret.
    HANDS_FAIL = "hands_fail"  # Too few hands go up, and {name} has lost the room.
    SHUT_AWAY = "shut_away"  # The hands have it, and you are shut up alone.
    LET_OUT = "let_out"  # At last you are let out. How long it has been follows.
    ROOM_TURNS = "room_turns"  # Before the vote: the room is against you. You may make a plea.
    PLEA_ENTRY = "plea_entry"  # Pleading for yourself, you ask them to think of {topic}.
    PLEA_ALLY = "plea_ally"  # Pleading for yourself, you ask {name} to speak for you.
    PLEA_REST = "plea_rest"  # You have said all that you will say for yourself.
    WAVERS = "wavers"  # It tells, and some of them are less sure of you than they were.
    STONY = "stony"  # It moves nobody.
    PAUSE = "pause"  # Take your time.
    GESTURE = "gesture"  # You do something that is no move, and nothing comes of it.
    HINT = "hint"  # A few words that lead into a hint.
    LAST_CALL = "last_call"  # Time is up, and you must name somebody.
    SUM_UP = "sum_up"  # You begin to put your case to the room. It follows.
    GUESS = "guess"  # You name {name}, with nothing that clears anybody else.
    FLAW = "flaw"  # Your own notebook clears {name}, and the room sees it. The reason follows.
    VOTE_OPEN = "vote_open"  # You have named {name}, and the room will vote.
    BLAMED = "blamed"  # The vote has gone against you.
    CONDEMNED = "condemned"  # The vote has gone against {name}.
    LET_GO = "let_go"  # The room chose {name}, whom nobody had accused, and it does not stick.
    CONSCIENCE = "conscience"  # The vote has let {name} off, and {he} cannot bear it.
    HUNG = "hung"  # The vote is split.
    ARREST = "arrest"  # As the inspector, you arrest {name} on your own authority.
    UNMASK = "unmask"  # You were right: it was {name}.
    LAST_WORD = "last_word"  # They all look to you to say what becomes of {name}.
    HAND_OVER = "hand_over"  # You say that {name} must answer for it.
    ASK_MERCY = "ask_mercy"  # You suggest that nobody need ever know about {name}.
    OUTVOTED = "outvoted"  # {name} will keep silent with the rest, and will not forgive you.
    NO_MERCY = "no_mercy"  # They will not have it, and {name} knows that you tried.
    MISSED = "missed"  # You were wrong, and the truth comes out too late: it was {name}.


NARRATED = frozenset(list(Cue)[list(Cue).index(Cue.TELL) :])
CONFESSING = frozenset({Cue.CONFESS, Cue.REASON})
RETURNS = frozenset({Cue.BACK, Cue.BACK_SHAKEN, Cue.BACK_KNOWING, Cue.BACK_EMPTY})
OFFERS = frozenset({Cue.BARGAIN, Cue.TRADE, Cue.EXTORT})
BARE = frozenset({Cue.SPEAK, Cue.EXPLAIN, Cue.TELL})
"""These have no written lines, for the beat's text is all."""
FOLLOW_UPS = frozenset(list(Cue)[list(Cue).index(Cue.SURE) : list(Cue).index(Cue.ACCUSED)])
CONVERSATION = frozenset(list(Cue)[list(Cue).index(Cue.GREET) : list(Cue).index(Cue.ACCUSED)])
"""Answers to talk, which mean little without the player's own words."""

_NEEDS = {
    "time in_room doing": [Cue.ALONE],
    "time in_room company doing": [Cue.TOGETHER],
    "name time in_room doing": [Cue.OVERHEARD],
    "company": [Cue.CANNOT_SAY, Cue.TURN],
    "name company": [
        *(Cue.RETELL, Cue.BLACKMAILED, Cue.SELL_OUT, Cue.TRADE, Cue.LEANED_ON),
        *(Cue.TOLD_WHISPER, Cue.TOLD_WARNING, Cue.TOLD_ALLIANCE),
        *(Cue.BACK_KNOWING, Cue.LEAN, Cue.PROMPTED, Cue.STUNG, Cue.CURIOUS),
    ],
    "name company topic": [Cue.WHISPER, Cue.ALLY, Cue.LOYAL],
    "name room": [Cue.FOLLOW, Cue.WALK_IN, Cue.LED_TO],
    "name company time": [Cue.SOUNDS_OUT],
    "topic in_room": [Cue.EXPOSE],
    "name time": [Cue.UNSEEN, Cue.PUT_WITNESS],
    "name topic": [
        *(Cue.REFER, Cue.EXTORT, Cue.BACK, Cue.DRIVEN),
        *(Cue.EYES_TOKEN, Cue.FOILED, Cue.PIN),
    ],
    "time in_room": [Cue.TRULY, Cue.CONTRADICT, Cue.LAST_SAW, Cue.HEARD_YOU],
    "time until": [Cue.WINDOW],
    "time": [
        Cue.SIGHTED,
        Cue.BAD_HOUR,
        Cue.CHALLENGE,
        Cue.CHALLENGE_AGAIN,
        Cue.AND_YOU,
        Cue.CATCH_CHANGE,
        Cue.CANVASS,
    ],
    "room": [Cue.FISHING, Cue.NOT_THERE, Cue.SEARCH, Cue.WHERE_BEEN, Cue.MISSING, Cue.PUT_POCKETS],
    "in_room": [Cue.NOTHING, Cue.AND_WHY],
    "topic": [
        *(Cue.BLANK, Cue.SHRUG, Cue.IMPLICATED, Cue.PRESS_CLUE, Cue.POCKET),
        *(Cue.NAG, Cue.HOLD_BACK, Cue.UNFRAMED, Cue.ANSWER),
        *(Cue.PUT_TOKEN, Cue.SAW_THAT, Cue.CONCEAL, Cue.EXPLAIN_AWAY, Cue.PLEA_ENTRY),
        *(Cue.MUSE_ON, Cue.AS_SEEN, Cue.UNKNOWN_TOPIC, Cue.NO_DETAIL),
    ],
    "name": [
        *(Cue.OPINION, Cue.SHOCKED, Cue.DEFLECT, Cue.AGREE, Cue.DEFEND, Cue.VOUCH, Cue.HUNCH),
        *(Cue.VOTE, Cue.DRAW_ASIDE, Cue.CONFIDE, Cue.LAPSE, Cue.VOTE_OPEN, Cue.CONDEMNED),
        *(Cue.PROPOSE, Cue.GUESS, Cue.FLAW, Cue.LET_GO, Cue.ARREST, Cue.UNMASK, Cue.MISSED),
        *(Cue.WEIGH_TRUST, Cue.MUSE_OF, Cue.ONLY_THIS, Cue.SOURCE, Cue.WARN, Cue.LIED_ABOUT),
        *(Cue.HUSH, Cue.EYES_MEET, Cue.CHARGE, Cue.HITS_HOME, Cue.LAST_BLOW, Cue.NO_ANSWER),
        *(Cue.SLIP_OUT, Cue.AWAY, Cue.BACK_SHAKEN, Cue.BACK_EMPTY, Cue.PAY),
        *(Cue.NO_WITNESS, Cue.SPEAK_FOR, Cue.ON_THE_SCENT, Cue.ADDING_UP, Cue.LOOKS_AWAY),
        *(Cue.WOUNDED, Cue.RELISH, Cue.OBJECT, Cue.ASSENT, Cue.HANDS_FAIL),
        *(Cue.LAST_WORD, Cue.HAND_OVER, Cue.ASK_MERCY, Cue.NO_MERCY, Cue.OUTVOTED, Cue.CONSCIENCE),
        *(Cue.DARE, Cue.SEARCH_ME, Cue.BLUFF, Cue.PLEA_ALLY),
    ],
}
NEEDS: dict[Cue, frozenset[str]] = dict.fromkeys(Cue, frozenset[str]()) | {
    cue: frozenset(slots.split()) for slots, cues in _NEEDS.items() for cue in cues
}
"""The slots that every line for a cue must use, or it would not make the beat's claim."""


def allowed_slots(cue: Cue) -> frozenset[str]:
    pronouns = {"he", "him", "his", "himself"} if "name" in NEEDS[cue] else set()
    return NEEDS[cue] | pronouns | {"you", "victim"}
