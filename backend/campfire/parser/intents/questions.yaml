# Questions for the suspects that burn a candle. docs/understanding.md describes the format.

whereabouts:
  makes:
    - {if: $everyone, kind: canvass, time: $hour}
    - {if: absence, with: "where (did|has) P (go|gone)", kind: consult, topic: rules, subject: following}
    - {if: just_back, with: "where (did (you|P) go|have you been)|leave|left", kind: pry, to: $returner}
    - {if: disbelieved, kind: show, to: $hearer, entry: $contradiction, aside: $aside}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: "$when?", aside: $aside}
  examples: |
    where were you (at T|T|tonight|this evening|all night|earlier|); where (was|were) P (at T|T|tonight|all evening|)
    what were you (doing|up to) (at T|T|tonight|); what was P (doing|up to) (at T|T|this evening)
    who (was with you|were you with) (at T|T|); were you (alone|by yourself|on your own) (at T|T)
    (did you see|did you hear|did you notice) (anyone|anything) (at T|T); did you (see|hear|spot) P (at T|T|tonight)
    did you (follow|go after) (P|V) (out|to R|at T|); who (followed|went after) (P|V) (out|to R|)
    what is your alibi (for T|); do you have an alibi; alibi (T|for T|); have you got an alibi for T; give me your alibi
    account for your (movements|whereabouts|time) (at T|); your whereabouts (at T|please|); whereabouts T
    (walk|take|talk) me through your (evening|night|movements); how did you spend the evening
    can anyone (vouch for you|confirm where you were|back you up) (at T|); who can corroborate that you were there at T
    were you in R (at T|T); you were not in R at T, were you; was P in R at T; which room were you in (at T|T)
    was P with you (at T|T|); were you with P (at T|T); were you and P together at T; was anybody else with you
    where had you (got to|gone) (at T|by T); where did you (go|disappear to|slip off to) (at T|after dinner|)
    (ask|find out) where they were (at T|); ask what they were doing at T; ask about T; ask for an alibi
    ask where P was at T; tell me about T; tell me where you were (at T|T); what happened at T
    what do you remember (of|about) T; i would like to know where you were at T
    i wonder if you could tell me where you happened to be at T
    would you mind telling me how you were occupied around T; might i enquire as to your whereabouts at T
    cast your mind back to T. where were you; think back to T; it is T. where are you; at T, you were where
    do you (know|remember|recall) where P was (at T|T|); any idea where P (was|went|had got to) (at T|)
    can you (vouch for|account for|place) P (at T|); does P have an alibi (for T|)
    P 's (alibi|whereabouts|movements) (at T|); where you at T; where at T; T where; you at T; your location at T
    P at T; P T; where P T; doing what at T; who did you (see|meet|run into|pass) (at T|T|tonight)
    who else was (there|around|about) at T; who was in R at T; i did not see you at T. where were you
    you were not with us at T; you vanished around T. where to; why were you not in R at T; what kept you busy at T
    what did you do (at T|between T and T|this evening); where were you (between T and T|from T to T)
    where was (everyone|everybody) (at T|T); where were you all at T; where was V at T; did you see V at T
    was V with you at T; i am not accusing you, but where were you at T; i do not care about I, where were you at T
    never mind P, where were you at T; did you (hear|see) anything (odd|strange|unusual|suspicious) (at T|tonight|)
    any noises around T; what did you (see|hear) (at T|); when did you last see P
    have you seen P (tonight|this evening); did P (leave|slip out|go anywhere) (at T|); where have you been
    did you leave R at T; were you still in R at T; what were you doing in R at T; who were you talking to at T
    did you have company at T; i need your movements for T; state your position at T; where exactly were you standing T
    were you asleep at T; check their alibi; where might one have found you at T
    which part of the (house|ship|building) were you in at T; where would i have found you at T; and you were where at T
    what about T, where were you then; give me your version of T; run me through T; i want your account of T
    what is your story for T; T. go; explain where you were T; was anyone with you T; any witnesses for T
    did anybody see you at T; who saw you around T; was there anyone else in the room at T
    whose company were you in at T
    did you (bump into|come across|catch sight of|lay eyes on|pass|cross paths with) P (at T|tonight)
    was P (there|around|present|nearby|in the room) (at T|then); any sign of P at T
    what have you been doing all (evening|night); where have you been hiding all evening
    how did you pass the time tonight; what were your movements tonight; where did you get to
    what was P getting up to at T; P says they were alone at T. did you see P; who was P with at T
    do you happen to know what P was doing at T; where did P wander off to; where were you really; where were you
    where was P; who were you with; were you alone; did you hear anyone next door at T; could you hear voices at T
    hear a scream at T; i was not asking about T, i meant T; where were you at T, not T
    you were not alone at T, were you; did not you leave at T; (anybody|is anyone) able to confirm your story for T
    T. where; tell us where you were at T; care to tell us where you were
    i would like to hear about your movements at T; see anyone creeping about at T; if you were not in R, where were you
    so where were you, then; you say you were alone, but where; i do not suppose you noticed P at T
    P was not with you at T, was P; nobody can back you up for T; what were you and P doing at T
    where did you say you were at T; remind me where you were; did anyone (come in|join you|leave|go past) at T
    who did you hear at T; what could you hear from where you were at T; what was going on at T
    (and|) where were you at (that point|that time|the same time); doing what; get P 's alibi for T
    find out where P was at T; i only want to know where you were at T; where did you go (once|after) you left R
    what were you about at T; how did you spend the time (after|before) T; account for yourself at T
    where have you been all night; hear any footsteps at T; was P (really|truly) (with you|where P says) at T
    you did not go (out|below|upstairs) at T; if not R, then where; I says V was dead at T. where were you
    who was next to you at T; was it you i heard in R at T; you slipped out after T. where to; does P have an alibi
    T, where; everybody, where were you at T; is P lying about T; is P telling the truth about T
    somebody was in R at T. was it you; i need to know if P left R
    did you hear anything (through the wall|next door|outside|overhead) at T
    (take|walk) me through your (night|evening) from the start; everyone (tell me|say) where you were at T
    could everybody say where they were at T; i want to hear from each of you about T; where were you, and who with
    did you (see|notice|happen to see) P (at all|anywhere|); have you seen P; you see P
    (may|might|could) i ask where you were (at T|T|this evening)
    would you (kindly|be good enough to) tell (me|us) where you were at T
    (perhaps|maybe) you (could|would|can) tell us where you were at T; i should like to know what you were doing at T
    suppose you tell us where you were at T
    where were you (at T|T), and (who with|was anyone with you|can anyone vouch for it)
    where (exactly|precisely) were you at T; and where were you yourself at T; (did anyone|who can) see you there
    was (anyone|anybody) with you; who was with you (then|there|at the time)
    did you (see|pass|meet) anyone (on the way|on the stairs|about); let us (start with|hear about|go back to|have) T
    i would like (everyone|each of you|you all) to (say|tell me) where you were at T; let us go round the room, T
    let us all (say|account for) where we were at T; where was each of you at T
    can (everyone|each of you) account for T; i think we should all say where we were at T
    ask (everyone|them all|the room) (where they were|about|for their alibis) at T; alibis for T, everyone
    where were the rest of you at T; who was where at T; you (have not|never) (said|told us) where you were at T
    we have not heard where you were at T; you still have not accounted for T; i am curious where you were at T
    (did|could) (anyone|anybody) (see|hear) P at T; can (anyone|anybody) (vouch for|place|confirm) P at T
    who saw P at T; who was with (P|V) at T; was V (alive|still alive) at T
    did you (hear|notice|see) anything (out of the ordinary|from R|at all|in the passage) (at T|around T)
    what (else|) did you (notice|observe) (at T|this evening|tonight)
    you (see|notice|hear) everything, what did you see tonight; did you see anything tonight
    were you (really|truly|actually) in R at T; where did you really go at T
    alibi (please|now|?); your alibi, please; T. where; T. where were you; who else was in the room at T
    so you never left R at T; (start from supper and|) tell me everywhere you went
    (somebody|someone) was in R at T. was it you; and who was with P; who was P with
    how did you spend the half hour at T; P says P was in R at T. (true|is that so|can you confirm it)
    do you recall which room you were in (at T|)
    was V there (then|, alive|with you); you were in R at T?
    did you hear V (practising|moving about|typing|playing|call out) (too|at all|)
    did you (see|hear) anything of P (then|at T); (from R|where you were), could you hear anyone
    (stop shaking and|) tell me where you really were; will not you tell me where you (really|) were
    where were you, come to that; T?
    alibis, (everyone|all of you), T
    i want P 's alibi (for T|); i need to know (if|whether) P left R
    would you be so good as to tell me how you spent (T|the half hour at T); i want to know about T
    you never said where you were at T; where did you go after (we spoke|dinner|we parted|you left me)
    tell me what you (saw|heard) (at T|tonight|); i asked where you were; i did not ask about I, i asked where you were
    i (have not|still have not) heard from P (yet|); let us hear from P (next|now)
    (what can you tell me about|tell me about|what do you know of) P 's (movements|whereabouts) (tonight|)
    (and|what about) the (other|remaining) (two times|times|hours); and the rest of the (time|evening)
    (and|yet|but) you heard (nobody|nothing|no one)?; you (have not|never) accounted for T

later:
  makes:
    - {if: absence, with: "where (did|has) P (go|gone)(?= \\?|$)", kind: consult, topic: rules, subject: following}
    - {if: just_back, with: "where did (you|P) go(?= \\?|$)", kind: pry, to: $returner}
    - {if: $going_round, kind: canvass, time: $later}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: $later, aside: $aside}
    - {with: where, kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", aside: $aside}
    - {kind: talk, to: $listener, tone: more}
  examples: |
    (and|what about|where were you|where did you go|what did you do) (after that|afterwards|next|later); and then
    then what; and then where; what happened next; after that; and later on; then where did you go
    (and|what about) half an hour later; go on, what then; where did P go (after that|next|afterwards); and after
    who did you see after that; what did you do then; where to next; and following that; and the next half hour
    where was P after that; and once you left; and half an hour on; thirty minutes later; what came after
    and afterwards, where; where did you head then; and from there; after which; keep going, what followed
    and half an hour after that, where was everyone; where were you half an hour (later|after that)
    did you stay there (afterwards|after that); and where did you go from there

earlier:
  makes:
    - {if: $going_round, kind: canvass, time: $earlier}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: $earlier, aside: $aside}
    - {with: where, kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", aside: $aside}
    - {kind: talk, to: $listener, tone: more}
  examples: |
    (and|what about|where were you|what were you doing|where was P) (before that|before then|just before|earlier than that)
    and before; and earlier; what about earlier; before that; and half an hour earlier; prior to that; and beforehand
    where had you come from; where had you been before; go back a bit; what about the half hour before
    who were you with before that; half an hour before that; and thirty minutes earlier; what came before
    and previously; where were you up to then; earlier; before; where were you half an hour (earlier|before)
    and earlier in the evening; where was everyone before that

# The last move again, with whatever is named now in place of what it named.
likewise:
  always: ^[PRT]$
  makes:
    - {if: $aside, with: ^P, kind: talk, to: $person, tone: greet}
    - {if: offering, with: go on then, kind: talk, to: $partner, tone: agree}
    - {with: "[PVRIT]|and|same|about|turn|too|ditto|next|then|now|over to|^you$|you say", like: again}
  examples: |
    and you; what about you; how about you; and yourself; you; same question; same question to you; your turn; you too
    ask the same (thing|question|); now you; and what about yourself; the same goes for you; i put the same to you
    what do you say; (and|what about|how about) (P|R|I|T|at T|V); same for (P|T); P; T; at T; and in R; same; ditto
    same for you; and the same to you; i ask you the same; how about yourself; ask the same of P; and you, then; now P
    next, P; and yours; on to P; P next; and what of P; over to you
    (what|how) about you, (same time|at the same time|then); and you (at T|T); what about you (at T|T)
    and (the rest of you|everyone else); T, all of you; (i have the|the) same question for you; may i ask you the same
    i must ask you the same thing; R; I; with I; about P; i (mean|meant) (P|R|I); no, (P|R); and now T
    i (was|am) (asking|speaking to|talking to) P; i (said|asked about) T; (not you|no), P; go on then; your turn, T
    and at T; T?
    (and|what about|how about) P and P (then|, do they|, did they|, have they|)
    and (can|do|did|have|could) you (yourself|too|)

# Takes up somebody's suggestion that the hearer knows more.
lead:
  makes:
    - {like: lead}
    - {kind: talk, to: $listener, tone: more}
  examples: |
    what do you know (about the rest of them|about the others|about it|then|); what about (the rest of them|the others|the other three)
    P (says|thinks|tells me|thought) you (can tell me|could tell me more|know about the others|have something to tell me)
    (go on then|well|come on), what (do you know|have you got to tell me); you know something, i am told; what can you tell me
    (tell me|what can you say) about the (others|rest of them); you were going to (say|tell me) something

person:
  makes:
    - {kind: ask, to: $anyone, topic: person, subject: $person, aside: $aside}
  examples: |
    what do you (think|know|make) (of|about) P; tell me (about|more about|something about|everything about) P
    ask about P; do you (trust|like|know|suspect|believe|dislike) P; how (well|long) (do you know|have you known) P
    what is P like; how do you (get on|get along) with P; what is your (opinion|impression|view) of P
    your thoughts on P; thoughts on P; opinion of P; what is (going on|there) between you and P
    what is your relationship (with|to) P; are you and P (close|friends|lovers|having an affair)
    is P (hiding something|trustworthy|honest|reliable|telling the truth|lying|capable of murder|to be trusted|dangerous)
    (any|got any) (dirt|gossip) on P; what is P hiding; does P have (a secret|any secrets); what is the deal with P
    what is up with P; has P been (acting|behaving) (strangely|oddly); have you noticed anything odd about P
    anything i should know about P; why do you (hate|dislike|distrust) P; what have you got against P
    why did you quarrel with P; how do you feel about P; could P have done it
    do you think P (did it|killed V|is the killer); what sort of (man|woman|person) is P
    i would value your frank assessment of P; i should like to hear what you can tell me concerning P
    let us talk about P; about P; you do not like P, do you; you and P seem close; what is P 's story
    what is P doing here; how did you meet P; info on P; P seems nervous, why; not V, i mean P. what do you know
    give me the lowdown on P; is there anything suspicious about P; what can you say about P 's character
    what is your (take|read|verdict) on P; spill (the beans|the tea) (on|about) P; dish the dirt on P
    what have you (got|heard) (on|about) P; fill me in on P; P, what do you reckon
    is P (all they seem|a fraud|a fake|a cheat|really a doctor|a good person|on the level|violent|in trouble|sound|legit)
    (reckon|do you suppose) P is (a fraud|honest|up to something)
    would you (call P honest|trust P|vouch for P 's character|say P is a liar); can P be trusted
    should i (trust|believe|be worried about) P; P trustworthy; know anything about P
    is there (history|bad blood|something) between you and P; you and P do not get on, do you; are you fond of P
    are you in love with P; do you get on with P; you two, you and P, friends; what do people say about P
    heard any rumours about P; does P strike you as (odd|the type); how does P seem to you; what is wrong with P
    why is P so (nervous|quiet|upset); i am curious about P; talk to me about P; a word about P; i want to know about P
    ask what you think of P; ask about P 's past; what is P 's (background|secret|game); P. your honest opinion
    does P (drink|gamble|lie|have a temper); has P ever (been violent|been in trouble|lied to you); is P (all right|ok)
    is P (married|rich|in debt); why is P here; why do you put up with P
    are you (treating|protecting|covering for|afraid of) P; who is P seeing; i do not trust P. do you
    anything going on with you and P; what is P so afraid of; is P the sort to kill
    do you think P is (hiding something|lying); what has P done to you; is P to be trusted
    would you take P 's word for (anything|it); what is P 's deal; is P really as (rich|clever|holy) as P makes out
    you know P at all; i am asking about P; is there something between P and P; how are things between you and P; on P
    is P 's (health|mind|nerve) (failing|going); find out what you think of P; and ask about P; P, reliable
    tell me everything about P; did P seem (himself|herself|all right|different) tonight
    how was P (behaving|acting) this evening; does P strike you as violent; what can you tell (me|us) about P
    what do you (really|honestly) (think|make) of P; is there anything (we|i) (ought to|should) know about P
    do you believe P 's story
    (could|would) P (get into R|have got into R|have slipped out|have reached R|manage it) (unseen|without anyone noticing|)
    is P (capable of it|the type); would P (hurt|harm) V
    you (have known|know) P (longest|best|well), what do you make of P; what is (your quarrel|the trouble) with P
    what was that about between you and P; why are you and P at odds; does anyone (know anything about|trust) P
    what does everyone (think|make) of P; how did P (get on|get along) with V; what was P 's relationship with V
    were P and V close
    P. your honest opinion; i do not trust P. do you; i want to know about P

room:
  makes:
    - {if: disbelieved, kind: show, to: $hearer, entry: $contradiction, aside: $aside}
    - {with: after that|afterwards, kind: ask, to: $witness, topic: whereabouts, time: $later, aside: $aside}
    - {if: $named_time, kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: $when, aside: $aside}
    - {kind: ask, to: $anyone, topic: room, subject: $room, aside: $aside}
  examples: |
    (tell me|what do you know|ask|what can you tell me) about R; (were you|have you been) (in|to) R (tonight|at all|)
    did you (go|set foot) (into|in|to|near) R (tonight|); (who|who else) (was in|went into|uses|has been in|goes to) R
    did you see (anyone|anybody|someone) (in|near|go into|leave|coming out of) R; did you hear anything (from|in) R
    when were you (last|) in R; what were you doing in R; why were you in R; why did you go to R
    what (happened|went on) in R; anything (odd|unusual|strange) (about|in) R; who has (a key|access) to R
    is R kept locked; what is R used for; do you know R well; was (anyone|anybody) in R; you never went to R
    you were not in R tonight, were you; do you ever visit R; about R; been in R; did you go (there|in there)
    who else was (there|in there); what is that room for; have you been in there; did anybody go in there
    i wonder whether you had occasion to visit R this evening; what goes on in R; was P (ever|) in R; did you see P in R
    had you any (business|reason to be) in R (tonight|this evening); ever (pop|go|wander) (down|up|over) to R
    did you (visit|enter|use|stop by|pass through|look in at) R (tonight|this evening|)
    (anything|something) (happen|going on) in R (tonight|); (notice|see) anything in R
    who (has been|was hanging|was lurking) (near|around) R; does anyone use R; who spends time in R
    at any point were you in R; what took you to R; when did you leave R; how long were you in R
    you have been in R, have not you; were you anywhere near R; ask if you were in R; is R (heated|locked|usually empty)
    somebody was in R. who; who might have gone into R; do you spend much time in R; did you leave anything in R
    what is kept in R; who was last in R; have you (searched|looked in|checked) R; did P (look in|come into R|go near R)
    you say R. did P come in; were you and P in R together; was R empty; tell us about R
    i only wondered whether you had been to R; you were seen near R
    did (anyone|anybody|any of you) (go into|enter|visit|go near) R (tonight|this evening|after dinner)
    who (went|has been) (into|near) R (tonight|this evening); did you go (in|up|along) to R at any (point|time)
    were you (ever|at any time) in R this evening; did you (notice|see) who went into R; what do you know of R
    who has been using R; (somebody|someone) was in R. who was it; who has a key to your R
    can anyone get (into|out onto) R

item:
  makes:
    - {kind: ask, to: $anyone, topic: item, subject: $item, aside: $aside}
  examples: |
    (tell me|what do you know|ask|what can you tell me) about I; what do you (make|think) of I; whose is I
    whose I is (this|that|it); (do you recognise|have you seen|have you ever seen) I (before|); is (this|that) your I
    is I yours; does I (belong to you|mean anything to you)
    who (owns|wrote|left|dropped|used|had|took|made|sent|moved|drew|hid) I; who does I belong to
    where (did|does) I come from; what (is|does) I (mean|for|about|say); why (was|is) I (there|in R|by the body)
    how did I (get|end up) (there|in R); about I; (do you know|know) anything about I
    any idea (about|who left|who owns) I; I ring any bells; does I look familiar; thoughts on I
    who (knew|knows) about I; did you know about I; who (can|could) (read|use|open|work|handle) I
    can you (read|speak|use|play) I; who (takes|drinks|smokes|wears|likes|eats) I; do you (take|smoke|wear|drink|use) I
    who does I (like|trust); does I (like|trust|know) you; why did I not (bark|work|go off|ring)
    who (puts|has) I in their I; who is I; who here is I; does P (take|know about|use|own) I; is I P 's
    did you (write|touch|drop|leave|use|send) I; what was I doing in R; i found I in R. any idea whose it is
    what is the significance of I; whose is (it|this|that); is (it|this) yours; have you seen (it|this) before
    do you recognise (it|this); what do you make of (it|this); who wrote it
    i am curious about I, can you shed any light on it; what is the story with I; who would have had access to I
    is I the murder weapon; what is with I; recognise (I|the handwriting on I|the writing on I); seen I before
    ever seen I; is I familiar; I, yours; whose handwriting is on I
    who could have (used|got hold of|cut|left|written) I
    who else (knows|knew) (I|about I|how to work I|where I was kept)
    who (here|among us) (is|was) (friendly with|good with|able to use) I; who gets on with I; would I bark at (you|P)
    where was I kept; what do you suppose I means; what is the meaning of I; what is I all about
    can you tell me anything regarding I; i want to ask about I; let us talk about I; any thoughts about I
    who is I (for|addressed to|from); why did you (write|buy|hide|keep|make) I
    have you been (forging|using|taking|making) I; what were you planning with I; so you meant to use I
    who were you going to I with; is your I (failing|missing); did you lose I; I. what does that mean
    what is this about I; why did you (lay|set out|leave|draw) I; who have you been (giving|feeding|sending) I to
    could you have used I; did you know V was I; is that your I on the window; these are your I
    you know something about I; did V often use I; who bought I; how do you take your I
    do you know how to (use|work|open) I; who has the (strength|knack) for I; which of you (takes|knows|can read) I
    was I always there; I is odd, is not it; how did (it|that|this) (get|end up) there; where did (it|this) come from
    what does it mean; who left it; do you know whose it is; ask about it; what is it for; do you know anything about it
    see if you recognise I; what V was (killed|strangled|stabbed) with, seen it before
    why are you (sending|keeping|hiding) I; who here (knows|has|is|can do) I; (anyone|who is) good with I
    is there anybody who (knows|can use) I; do you know any I; is I reliable
    what (kind of person|sort of man) (uses|leaves) I; who knows about I; why is there I on the (window|floor)
    planning something with I; what is this about (a|the) I; where does I (live|go|sleep); who is I, then
    what is all this about I; have you been taking I
    did (anybody|anyone) (notice|see) (when I got spilled|who had I|when I was moved|I earlier)
    does anybody know who had I; which of you (is afraid of|can not stand|does not like) I
    what about the (label|mark|stain|writing) on I; why is it I; let us hear P on I
    why would (anyone|somebody) (move|take|hide|break) I; who here knows how to (work|use) one
    who (made|prepared|brought|carried|fetched|poured|served|handled|typed) I (tonight|for V|up to V|)
    did you (make|prepare|bring|carry|take|type) (V 's I|I to V|I tonight)
    who (usually|normally) (makes|brings|takes|looks after|keeps) (I|V 's I)
    where (did V keep|does one keep|are they kept,) I; who knew where V kept I; who could have (got at|tampered with) I
    did V (always|usually|often) (take|have|use|keep) I; (could|might) anyone have (touched|reached|got at) I
    was I (left unattended|locked away); when did you last see I; does I (sound like|look like|seem like) V to you
    (is there|do you notice|does) anything (odd|wrong|strike you) about I; would V have (written|used|owned) I
    when (was|did) I (made|open|stop|break); what can (anyone|any of you) tell me about I
    does (anyone|anybody) (recognise|know about|know anything about) I; whose could I be
    how (would|could) I have come to be there
    what do you know about I, then; I, what do you know; who has been using I; (anyone|who) here (take|use|like) I
    what is all this about I; who is handy with I
    who (had access to|could get at|could have reached|knew about) I; who knows how to (use|work) I
    who (in this house|here|among us) could have known (about|the name) I
    (could|might) I have been (changed|moved|tampered with|planted); is I a clue
    when did (we leave|they bring|it get into) I; (can|could|would) you (read|use|work|look after|play) (a score|I|one)
    (could|can) I (be|have been) (faked|rigged|wrong|a fake)
    (do you|does anyone|does any of you) (know|recognise) (this|the) (handwriting|hand|writing|scent|make)

last_seen:
  makes:
    - {kind: ask, to: $anyone, topic: victim, subject: victim, aside: $aside}
  examples: |
    when did you (last see|last speak to|last talk to) V; when was the last time you saw V (alive|)
    when was V last seen; last saw V when; did you (see|speak to|talk to|meet) V (tonight|this evening|)
    who (saw V last|was the last to see V alive); where did you last see V
    when did you last (set eyes on|lay eyes on|clap eyes on|talk with) V; your last sighting of V
    did you see V after that
    who (saw V alive last|spoke to V last|last saw V alive)
    did (any of you|anybody) see V (after supper|alive|later on)
    when did (you|anyone|any of you) last see V (alive|), and how did V seem
    was V (alive and well|all right) when you (saw|left) V
    did you (go in to|go to|look in on|visit) (see V|V) (tonight|after dinner)
    when did V (leave|go off|go to R|slip away|have I|get up from the table)

victim:
  makes:
    - {kind: ask, to: $anyone, topic: victim, aside: $aside}
  examples: |
    (tell me|what do you know|ask|what can you tell me) about (V|the murder|the death); what was V like; describe V
    about V
    what did you (think|make) of V
    did you like V; what (sort|kind) of (man|woman|person) was V; was V (a good man|well liked|cruel|kind)
    was V (worried|afraid|upset|acting strangely|himself) (lately|tonight); what mood was V in
    did V say anything (to you|odd); what were V 's last words; will you miss V; are you sorry V is dead
    how do you feel about V 's death; how did you get (on|along) with V; were you close to V; your opinion of V
    let us talk about V; what was your relationship with V; did V have (any enemies|secrets)
    who would want (V dead|to kill V|to hurt V); why would anyone kill V; was V still alive when you left
    i am sorry to raise it, but could you tell me when you last set eyes on V; what do you remember of V
    what was V doing tonight; thoughts on V; how was V (at dinner|behaving|this evening|earlier)
    was V (scared|frightened) of (anyone|somebody); did V seem (nervous|troubled|different|drunk)
    did V mention (anything|any threats); had V been threatened; what is your (take|read) on V
    what did people think of V; was V (popular|hard to work for|a bully|ill); thoughts on the murder
    what did you and V talk about; what was the last thing V said; did you know V well; talk to me about V
    was V expecting anybody; who was close to V; what was V (up to|planning|afraid of|involved in)
    poor V. what was V really like; how did V treat people; who were V 's enemies; what do you think of the murder
    what did you think of V, honestly; on V; your thoughts on V; were you fond of V
    P tells me you were fond of V. were you
    how did V seem at (supper|dinner)
    why would (anyone|anybody|someone) want (V dead|to kill V|to hurt V); who could have wanted V dead
    how did V (seem|seem tonight|look); did V (confide in you|tell you anything|have any visitors)
    how well (did you know|do you know|had you known) V; how were things between you and V; what was V to you
    what were your (dealings|relations) with V; how did you and V get (on|along)
    what did you (really|honestly|truly) (think of|feel about) V
    did V seem (worried|low|out of sorts|unlike herself|unlike himself) (to you|at dinner|today)
    who was the last (person|one) to see V
    what was V doing in (R|here) (so late|tonight|); who was V (trying to contact|expecting|meeting)

motive:
  makes:
    - {kind: ask, to: $witness, topic: motive, subject: "$whose?", aside: $aside}
  examples: |
    (did|do) you have (a grudge|anything|something) against V; what did you have against V
    (did|why did) you (hate|resent|dislike) V; what (is|was) your motive; (do you have|any|got) a motive; motive
    your motive; any grudge; ask about their (motive|grudge); (why would you|did you) want V (dead|gone|out of the way)
    did you have (a|any) reason to (kill|harm|hate|hurt) V; why would you kill V
    did you (and V|) (quarrel|argue|fall out|fight) (with V|)
    was there (bad blood|ill feeling|trouble) between you and V; any beef with V
    what do you (gain|stand to gain|get|inherit) (from V 's death|now that V is dead|)
    do you (benefit|profit) from (the death|V 's will); what did V (do to you|have on you)
    was V (blackmailing|threatening|cheating) you; did V ever (wrong|hurt|cross) you; did you owe V money
    you (hated|never liked|did not like|loathed) V, (did you|did not you); you had every reason to want V dead
    are you glad V is dead; did you bear V any ill will
    did P have (a grudge against|a reason to kill|anything against|a problem with) V; what did P have against V
    why would P (kill V|want V dead|do it); (does|did) P have a motive; what (is|was) P 's motive; P 's (motive|grudge)
    P motive; did P (hate|resent) V; did P and V (quarrel|fall out|argue|get on); what does P (gain|stand to gain)
    would P benefit from the death; was there bad blood between P and V; what did V do to P; was V blackmailing P
    had you any grievance against V; did you have a score to settle; were you angry with V; any hard feelings towards V
    what was your problem with V; forgive me, but had you any cause to wish V harm; did you hold anything against V
    why might P have wished V ill; were you on bad terms with V; you had no love for V
    there was no love lost between you and V
    had V ever (done you an injury|done you wrong|humiliated you|mistreated you)
    was V (squeezing|bleeding|leaning on|ruining) you; did V have a hold over you; (do you|does P) inherit
    (are you|is P) in the will; what is in it for you; did you owe V; did you have it in for V; did you wish V dead
    any reason to be rid of V; are you better off with V dead; did you ever threaten V
    what was your (quarrel|grievance|issue|beef|gripe) with V; why were you (angry|arguing) with V
    i hear you and V had words; did you have a falling out with V; you did not get on with V, did you
    were you and V enemies; did you hold a grudge; (had|did) P (cause|reason) to (be rid of|hate|fear) V
    what was P 's (quarrel|problem|beef|grievance) with V; was P angry with V; did P owe V money
    did V have a hold over P; what reason would P have; why did P hate V; did P have it in for V
    did V know something about you; did you blame V (for it|for your son 's death|)
    is it true that you (hated|threatened|blamed) V; how much did you hate V; were you afraid of V
    did V (sack|rob|betray|ruin) you; who had a (motive|grudge against V)
    V (ruined you|took your money|sent your men to die|treated you like dirt). that must (rankle|hurt|have made you angry)
    would P kill over (money|that|it); you wanted V dead; was V going to (cut you off|sack you|expose you)
    what would P get out of it; are you sore about what V did; you must have hated V; did you have cause to resent V
    ask why you (hated|resented|quarrelled with) V; ask (if|whether) you had a (grudge|motive|reason to kill V)
    ask what you had against V; i hear V (cut off your allowance|cheated you|was going to sack you|turned you down)
    what did V do to make you so angry; V was robbing you, was not V
    V took (your money|what was yours). that must have stung; who had the most to gain; why might P have wanted rid of V
    you had no love for V, had you; was V (selling|taking|stealing) your (things|money) behind your back
    did you (yourself|) have (any|a) (quarrel|grievance|grudge|dispute) (with|against) V
    had you (quarrelled|fallen out|had words) with V (lately|today|recently); what about your own grudge
    what do you stand to (gain|lose) by V 's death
    (who|which of you) (gains|benefits|inherits|profits) (from V 's death|now|)
    who (here|else) had (a reason|cause) to (want V dead|hate V)
    was V (about to|going to|planning to) (leave you|drop you|dismiss you|disinherit you|ruin you|refuse you)
    did V (refuse you|turn you down|threaten to sack you); how does V 's death (affect|leave) you
    do you think P (resented|hated) V; i know you (hated|resented) V
    i do not suppose you had any cause to (dislike|resent) V; did you ever want to get your own back
    you and V nearly came to blows. what was that about
    V (took your money|treated you badly). (sore about it|did you mind|that must have stung)
    i would understand if you blamed V. did you
    who (inherits|gets the money|gets the house|stands to gain) (now|)
    do you (get|inherit) (the house|the money|everything)
    did V (agree|refuse) to (sell you|give you|sign) (the rights|the contract|the money)
    why would P have (needed|wanted|had) to do it (tonight|now|); why (tonight|now) for P

# "Who here knows Latin?" This needs no examples, since the case supplies the words for each mark.
mark:
  makes:
    - {with: "who|which|what|how|about|(any|some)(one|body)?|all|P .*P", kind: ask, to: $anyone, topic: item, subject: $marked_clue, aside: $aside}
    - {kind: ask, to: $anyone, topic: person, subject: "$person?", aside: $aside}
  also: [{kind: ask, to: $anyone, topic: item, subject: $marked_clue, aside: $aside}]

# A question that nothing else answers, in a line that brings up a clue.
allusion:
  makes:
    - {kind: ask, to: $anyone, topic: item, subject: $alluded_clue, aside: $aside}
    - {with: what .*(on|in|say), kind: search, room: $described_room}
