# What is said aloud at a party, by the Narrator as host unless a comment says otherwise.
# $take is 0, 1 or 2, in turn, for a message that has several wordings.
# These serve cozy cases too, so they use no word of murder.

## The lobby

lobby-open = Good evening. Tonight's case is { $title }. Take out your phones, and scan the screen to join.
lobby-again = Back for more? This one is called { $title }. Keep your seats, and trust nobody.
lobby-code = The room code is { $said }.
lobby-record = This household has caught { $caught } of { $parties }.
welcome =
    { $seat ->
        [1] Welcome, { $guest }. What an honest face.
        [2] { $guest } is here. Count the spoons.
        [3] Here is { $guest }, with an alibi all ready.
        [4] Come in, { $guest }. Nobody was talking about you.
        [5] And { $guest }, who has been somewhere, and would rather not say where.
       *[6] { $guest } makes a full house. Lock the doors.
    }
welcome-audience = { $guest } joins the audience, where the best guesses are made.
cold-open = { $title }. Tonight you are the detectives, in the matter of { $victim }, { $role }.
roll-call = It was one of these: { $suspects }.

## A round

round-1 =
    { $guests ->
        [1] Round one. Look at your phone. Who looks guilty to you?
        [2] Round one. One of you may be helping the culprit. Or not. Hide your phone, and open your envelope.
        [3] Round one. One of you may be helping the culprit. Or not. Hide your phone, and open your envelope.
       *[other] Round one. One of you is very probably helping the culprit. Hide your phone, and open your envelope.
    }
meanwhile = That is the end of round one.
round-2 = Round two. Heads down, and look at your phones. Whom do you suspect now?
round-3 = Round three. And the lights go out! Somebody is moving about in the dark. Look at your phones, and not at each other.
hunch-favourite =
    { $take ->
        [0] The room has a feeling about { $suspect }.
        [1] On no evidence to speak of, you favour { $suspect }.
       *[2] The money is on { $suspect }.
    }
most-watched =
    { $take ->
        [0] And the friend whom you trust least is { $guest }.
        [1] And eyes keep sliding towards { $guest }. I only mention it.
       *[2] Also, { $guest }, you are being watched.
    }
lights-up = The lights come back. There are private papers scattered all over the place, and you all see something that nobody had noticed.
lights-up-bare = The lights come back. There are private papers scattered all over the place.
clincher = Think hard about that. The culprit hoped that you would miss it.
search =
    { $round ->
        [1] Now, search! Pick a room on your phone. You may carry one thing back from it.
       *[other] Search again! Pick a room, and bring one thing back.
    } { $each ->
        [1] {""}
       *[other] You have { $each } searches each.
    }
found =
    { $take ->
        [0] { $guest } is back from { $room }, with { $card }.
        [1] { $guest } has been through { $room }, and brings { $card }.
       *[2] From { $room }, { $guest } has chosen { $card }.
    }
found-trace = { $guest } is back from { $room }, and has found that somebody has been meddling.
first-trace = Remember that. The meddler leaves one trace a round, and an accomplice would fit them all.
found-nothing =
    { $take ->
        [0] { $guest } searched { $room }, and found nothing. So { $guest } says.
        [1] There is nothing { $in_room }. We have that from { $guest }.
       *[2] { $guest } is back from { $room } with empty hands, and a very straight face.
    }
found-too-late = { $guest } went to { $room } as well, and somebody was quicker.
was-buried = Somebody is meddling! That was taken from { $room }, and hidden.
known-forgery = But that is the forgery. It means nothing.
questions =
    { $round ->
        [1] The suspects are yours. Each tells one lie to hide a secret, but the culprit tells two. Ask them where they were, and listen to the details.
        [2] Questions, please. If a card makes a story impossible, put the two together as a theory. If you only smell a lie, use your one Objection.
       *[3] Last questions. In the showdown you must show why, and how, and break an alibi. Use your objections, or lose them.
    }
asks =
    { $take ->
        [0] { $guest } asks.
        [1] From { $guest }.
       *[2] { $guest } wants to know.
    }
own-words = { $said }
no-news =
    { $take ->
        [0] That is no news, { $guest }. Have another question.
        [1] We knew that, { $guest }. Ask again.
       *[2] Nothing new there. Another go for { $guest }.
    }
hours-left =
    { $count ->
        [1] So it seems to have been done at { $times }.
       *[other] So it was done at { $times }.
    }
first-secret = When somebody comes clean like that, it is always true. A mere change of story may not be.
mark-known = So the culprit { $trait }. Watch for that.
cleared = { $why }
cleared-throughout = { $suspect } has an alibi for every time that it could have been done.
ruled-out = Cross off { $suspect }.
back-in = That puts { $suspects } back under suspicion!
two-lies = That makes two false stories from { $suspect }. An innocent person needs only one.
last-two = That leaves { $suspects }, and I shall cross off no more. Catch one of them in two lies.

## Coaching

# Said by a suspect who has been coached.
stonewall =
    { $take ->
        [0] I have been advised not to answer that.
        [1] I have nothing to say at this time. Was that right? I was told to say that.
       *[2] No comment. Somebody very kindly wrote that down for me.
    }
stonewalled = Somebody has got at { $suspect }, and { $guest }'s question is wasted. An objection might shake something loose.

## Objection!

objection-story = Objection! { $guest } says that { $suspect } is lying about { $time }.
objection-silence = Objection! { $guest } says that { $suspect } is keeping something back.
sustained = Sustained!
overruled = Overruled, { $guest }. That story is true, and now it counts as an alibi.
# The next five are said by the suspect.
unruffled =
    { $take ->
        [0] Object all you like. It is where I was.
        [1] Say it as loudly as you please. I was there.
       *[2] I have told you the truth, and I shall go on telling it.
    }
slip-room =
    { $take ->
        [0] You cannot possibly know that, unless you have been in { $room }. Oh.
        [1] Prove it! There is nothing { $in_room }, nothing at all. Why are you all looking at me?
       *[2] Who has been poking about { $in_room }? That is to say, anywhere.
    }
slip-card =
    { $take ->
        [0] Nobody would have known, but for { $card }. Forget that I said that.
        [1] This is about { $card }, is it not? No? Then never mind.
       *[2] I can explain { $card }. Oh. You had not asked.
    }
slip-note = I only said what was in the note! I left it { $in_room }. Oh, bother.
slip-grudge = All right! But it has nothing to do with the quarrel. Oh. You had better have that too.
fetches = { $guest } runs to look.
slip-explain = Somebody should ask { $suspect } to explain that.
slip-theory = Put that card with the story, { $guest }, and you have a theory. Be quick.
fetches-too-late = { $guest } runs to look, and it has gone. Now, who has been in { $room }?

## Theories

theory = { $guest } has a theory! Take { $first }, and put it with { $second }.
theory-bets = Is there anything in it? Say on your phones.
theory-holds = It holds!
theory-known = Quite right, { $guest }. But we had got that far already.
theory-disagree = They cannot both be right, { $guest }. But is one lying, or only mistaken? That will take another card.
theory-means = That shows how it was managed, { $guest }, but not who did it. Keep it for the showdown.
theory-falls =
    { $take ->
        [0] Nothing follows from that, { $guest }. But it was beautifully put.
        [1] No. They are two interesting things, { $guest }, and that is all that they are.
       *[2] It falls flat, { $guest }. We shall not speak of it again.
    }
doubted-it = Not everybody thought so: { $guests } had bet against it.
backed-it = And { $guests } fell for it.

## Traces. $tell is what the saboteur left of themselves, and $fits the guests whom it could be.

trace-tell =
    { $tell ->
        [boot] There is a footprint beside it.
        [mint] It smells of peppermint.
        [hair] A single hair is caught in it.
        [crumbs] There are biscuit crumbs all round.
       *[ink] It has an inky thumbprint on it.
    }
trace-bury = A gap in the dust shows where something was carried off, towards { $room }. { trace-tell } It could be from { $fits }.
trace-coach = Here is a note to { $suspect }. It says, whatever they ask you, do not answer. { trace-tell } It could be from { $fits }.
trace-plant = Here is a practice sheet. Somebody has been forging { $clue }, to frame { $suspect }. { trace-tell } It could be from { $fits }.
trace-recap =
    { $tell ->
        [boot] The footprint: { $fits }.
        [mint] The peppermint: { $fits }.
        [hair] The hair: { $fits }.
        [crumbs] The crumbs: { $fits }.
       *[ink] The thumbprint: { $fits }.
    }

## The end

naming =
    { $guests ->
        [1] Time is up. Who did it? Name them on your phone.
       *[other] Time is up. Who did it? Argue it out, and then vote on your phones.
    }
named = The room names { $suspect }.
named-on-a-tie = The room is split, so your hunches decide it. You name { $suspect }.
dissent = Let it be noted that { $guests } did not agree.
defence-why = Which card shows why it had to be tonight? Choose on your phones.
defence-how = Which card shows how it was managed?
defence-where = Now, which card breaks that story?
never-found = I am afraid that none of those was the card. You never found it.
# Said by the culprit.
parting-shot = If I am to go, I shall not go alone. Look { $in_room }.
no-parting-shot = The culprit would gladly give away a helper, but every trace has been found or made off with.
unmasking =
    { $traces ->
        [0] One more thing. Somebody has been meddling all evening, and you found no trace of them.
       *[other] One more thing. Somebody has been meddling all evening, and left three traces. An accomplice would fit every one. Here is what you found.
    }
unmasking-vote = Look at each other. Was it one of you, or nobody? Vote on your phones.
reveal-pointed = The room points at { $guest }.
reveal-no-finger = The room points at nobody.
reveal-accomplice = And the accomplice was... { $guest }!
reveal-nobody = And the accomplice was... nobody at all. You were every one of you honest.
deed-by =
    { $by ->
        [guest] { $guest }
       *[culprit] { $culprit }
    }
deed-bury = In round { $round }, { deed-by } hid { $clue } { $in_room }.
deed-coach = In round { $round }, { deed-by } told { $suspect } not to answer.
deed-plant = In round { $round }, { deed-by } forged { $clue }, to frame { $suspect }.
fib = And { $guest } told you that there was nothing { $in_room }. There was.
fib-pocket = And { $guest } found a trace { $in_room }, and pocketed it.
proof-begins = Here is the proof.
proof-step = { $text }
proof-cleared = The evidence clears { $suspects }.
paper-begins = And here is the morning paper.
winner =
    { $side ->
        [detectives] The detectives win!
        [accomplice] { $guests } wins, all alone.
       *[nobody] Nobody wins, and you have only yourselves to blame.
    }
goodnight = Your front page is on your phone. Shall we go again?

## The front page

headline-caught-unmasked = { $culprit } Caught, and { $guest } Too!
headline-caught-hidden = { $culprit } Caught, but { $guest } Slips Away
headline-caught-wronged = { $culprit } Caught, and Blameless { $guest } Demands Apology
headline-caught-alone = { $culprit } Caught by Honest Amateurs
headline-free-unmasked = { $guest } Unmasked, but { $culprit } Is Long Gone
headline-free-hidden = { $guest } and { $culprit } Get Clean Away
headline-free-wronged = { $culprit } Escapes as Friends Turn on Blameless { $guest }
headline-free-alone = { $culprit } Escapes, with No Help at All
story-proved = { $guests } last night proved the case against { $culprit }, and broke { $beaten } of the 3 defences.
story-guessed = { $guests } last night named { $culprit }, rightly, by what they are calling instinct. They had no whole proof, and broke { $beaten } of the 3 defences.
story-wrong = { $guests } last night named { $accused }, who had not done it. { $culprit }, who had, is said to have held the door for them.
award-mastermind = The Mastermind: { $guest }, who smiled at you all evening.
award-rumbled = Caught Red-Handed: { $guest }, who had seemed so helpful.
award-wronged = Most Wronged: { $guest }, who is owed a present.
award-brains =
    The Brains: { $guest }, for { $count ->
        [1] a theory that held.
       *[other] { $count } theories that held.
    }
award-objection = Loudest in Court: { $guest }, whose objection was sustained.
award-eye = The Gimlet Eye: { $guest }, who once had an eye on the accomplice.
award-nose = The Nose: { $guest }, who had a hunch about the culprit.
award-theorist = Boldest Thinker: { $guest }, undeterred by the facts.
award-bloodhound =
    The Bloodhound: { $guest }, who brought back { $count ->
        [1] a find.
       *[other] { $count } finds.
    }
award-inquisitor = The Inquisitor: { $guest }, who would keep asking.
award-gallery = Wisest in the Audience: { $guest }, who guessed right.
award-support =
    { $count ->
        [0] Moral Support: { $guest }, without whom it would have been much the same.
        [1] Best Poker Face: { $guest }, who had nothing to hide, and hid it well.
       *[2] Keeper of the Snacks: { $guest }, whose part will not be forgotten.
    }
