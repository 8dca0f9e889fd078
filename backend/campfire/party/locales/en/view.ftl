# The words that the server puts into a party's view: buttons, cards and headings.

## Questions, on a button and as the host puts them

ask-where = { $suspect }, where were you tonight?
ask-where-at = { $suspect }, where were you at { $time }?
ask-seen = { $suspect }, did you see { $subject } tonight?
ask-seen-at = { $suspect }, did you see { $subject } at { $time }?
ask-victim = { $suspect }, tell us about { $victim }.
ask-grudge = { $suspect }, what did you have against { $victim }?
ask-gossip = { $suspect }, what did { $subject } have against { $victim }?
ask-about = { $suspect }, what do you know about { $subject }?
ask-self = { $suspect }, what have you to say for yourself?
ask-explain = { $suspect }, how do you explain { $card }?
ask-answer = { $suspect }, what do you say to what { $subject } has told us?
ask-chat = A word, if you please.

## Buttons

do-start = Everybody's in
do-skip = Skip
do-move-on = Move on
do-again = Play again
do-rest = I'm done for this round
do-nobody = Nobody
do-holds = There's something in it
do-falls = Nonsense
do-search = Search { $room }
do-carry-nothing = Say there was nothing
do-pocket = Pocket your trace
warn-pocket = Only once a night, and the last trace gives away the most. Anyone else in here may have seen it.
do-object = { $suspect } was not { $in_room } at { $time }!
do-object-silence = { $suspect } is keeping something back!
guest-name = { $guest }

## Sabotage

do-bury = Hide { $clue }
warn-bury = Their proof needs it. It will be hidden { $in_room }, and your trace left { $trace }.
did-bury = You hid { $clue } { $in_room }, and left a trace { $trace }.
do-coach = Coach { $suspect }
warn-coach = It wastes their first question. Your trace will be left { $trace }.
did-coach = You coached { $suspect }, and left a trace { $trace }.
do-plant = Frame { $suspect }
warn-plant = A false clue will lie { $in_room }, and your trace { $trace }.
did-plant = You planted { $clue } { $in_room } to frame { $suspect }, and left a trace { $trace }.

## Cards and headings

trace-title =
    { $tell ->
        [boot] A meddler's footprint
        [mint] A meddler's peppermint
        [hair] A meddler's hair
        [crumbs] A meddler's crumbs
       *[ink] A meddler's thumbprint
    }
card-buried = This has been hidden here, and belongs in { $room }. { $text }
lied-about = Lied about { $times }.
story-chip = { $room }
spotlight-find = { $guest } brings this from { $room }
spotlight-nothing = { $guest } says there is nothing { $in_room }
spotlight-blackout = When the lights came back
spotlight-theory = { $guest } has a theory
spotlight-answer = The room answers
plea-why = Why would I, and why tonight?
plea-how = I could not have done it!
plea-where = I was somewhere else!

## False leads. Each names the framed suspect in $name.

forgery-1-name = the torn note
forgery-1 = Half a note has been pushed out of sight. It says, { $victim }, meet me alone tonight and tell nobody. It is signed { $name }.
forgery-2-name = the rehearsed alibi
forgery-2 = A scrap of paper is folded very small. On it, three times over, is written, if they ask, I never left the room. The writing looks like { $name }'s.
forgery-3-name = the packed bag
forgery-3 = A bag has been hidden here, packed in a great hurry, with a list of ways to leave by morning. The label says { $name }.
forgery-4-name = the unpaid debt
forgery-4 = A slip of paper says that { $name } owes { $victim } a great deal, and that it falls due tomorrow. Somebody has scribbled across it, not any more.
forgery-5-name = the pencilled plan
forgery-5 = Here is a plan of the place, in pencil, with a cross where { $victim } was found. It is drawn on the back of a letter to { $name }.
forgery-6-name = the diary page
forgery-6 = A page has come loose from a diary, with { $name }'s name at the top. The entry for today is short. Tonight { $victim } will be sorry.

## Refusals in a party that is not in English

needs-model =
    { $kind ->
        [cozy] In this language, that case needs a model other than Gemini. The Great Laddoo needs none.
       *[murder] In this language, that case needs a model, such as Gemini with GOOGLE_API_KEY. The Great Laddoo needs none.
    }
taps-only = Your own words cannot be translated just now. Tap a question instead.
