# Questions for the Narrator, and for what the case knows in the open. All are free.

repeat:
  makes: [{kind: consult, topic: repeat, to: "$addressee?"}]
  examples: |
    (what|pardon|sorry|eh|huh|come again|excuse me|i beg your pardon)?; (say|repeat) (that|it) (again|)
    (can|could|would) you (repeat|say) (that|it|the question|yourself) (again|one more time|); repeat (the question|)
    what (did|were) you (say|ask|just say|asking|ask me|saying); what did P (just say|ask me|just ask)
    i (did not|did not quite) (catch|hear|get) (that|the question|you); i missed (that|the question)
    what (am i being asked|is the question|question|was that again|was i asked)
    (which|what) (time|hour|room) (did you mean|are you asking about|was it you said|do you mean)
    (what was|what is|repeat) (the|your|P 's) defence (again|); what (am i|do i have to be) answering
    (ask me|tell me) (again|that again); once more, please; one more time; who (is asking|asked me|said that)
    are you (asking|talking to) me; i was not listening; remind me what you asked; at what time, sorry
    (wait|sorry|hang on) what; wait, what?
    (deny|admit|explain) what (exactly|)?; what are you (on|going on|talking) about

recap:
  makes: [{kind: consult, topic: recap, subject: "$recalled?", to: "$addressee?"}]
  examples: |
    (recap|summary|summarise|sum up|review) (please|the case|the evidence|so far|what we know|)
    what (do we know|have i learned|have we learned|have i found out|have we got|has happened|have i got) (so far|up to now|until now|)
    (remind me|tell me|go over) (what we know|what i know|the facts|where we are|what has happened)
    where (do things stand|are we up to|was i|had we got to); catch me up
    let us (go over|review|take stock of) (the facts|what we know|everything); the story so far
    what (has|did) P (said|say|told me|tell me|claim|told us) (so far|earlier|again|about T|before)
    (remind me|tell me again) (what P said|where P said they were|of P 's alibi)
    where did P (say they were|claim to be|say P was) (at T|); what do (i|we) (know|have) (about|on) (P|T|R)
    what (did you tell me|have you told me) (earlier|so far)
    who (said they were|have i placed|claims to have been) (in R|where) at T; who have i (asked|talked to|not asked yet)
    (list|show me|what are) the alibis; timeline; are there any contradictions; whose stories (conflict|clash)
    (so|) where does that leave us; so where is that leave us
    who (was|said they were|says they were|claims to have been) alone at T; who (said they were|says they were|claimed to be) in R
    (did|has) P (say|said|tell us|told us) where (P was|they were) (at T|yet|); where did P say P was (at T|)

cleared:
  makes: [{kind: consult, topic: recap, subject: cleared}]
  examples: |
    who (is|has been|have i|have we|can i|can we) (cleared|ruled out|eliminated|rule out) (so far|)
    who is (left|still a suspect|still in the frame|unaccounted for|not cleared)
    who (has|does not have|still has no|has no|lacks) (an alibi|alibi); (is|have i) P (cleared|ruled out)
    how many suspects are left; do i have enough (evidence|proof) (to accuse|yet); can i prove it yet
    who have i not (spoken to|asked|questioned|heard from) (yet|)
    who (have we|do we) still (not placed|need to place|need to ask) (at T|)
    remind me who (is left|has no alibi) (at T|)
    is P in the clear; does that (mean P is innocent|clear P|rule P out|let P off)
    who (have not i|have i not|is left to|do i still need to) (asked|ask|questioned|heard from|spoken to) (yet|); who (has not|still has not) (said|told us) where they were
    who is (left|still in the running|unaccounted for); who (has no|lacks an|does not have an) alibi
    have i (got|understood) that (right|correctly); (so|which means|does that mean) (it is not P|P is ruled out|P is in the clear|i can cross P off)?
    who could it (still|possibly) be

who:
  always: ^(and |so )?is P P(?=( \?)?$)
  makes: [{kind: consult, topic: who, subject: "$somebody?", to: "$addressee?"}]
  examples: |
    who (is|was) (P|V) (again|exactly|); (remind me|tell me again) who (P|V) is
    who is (this|that) (fellow|woman|person|lady|chap|guy|) (again|speaking|); which one is P
    what (is|was) P 's (job|role|name|full name); what does P do (again|); how is P related to V
    who (died|is dead|was killed|is the victim|has been murdered); (x|look at|describe) P
    (wait,|sorry,|) who are you again; remind me who you are
    which (one|one of you|of you|of them) is P; is P P (or someone else|again); P is P, (right|yes|is that it); P is the one who (found V|cooks|asked me)?
    what (is|does) a P (do|); i (forget|have forgotten|keep forgetting) (who|which one) P is

cast:
  always: who (is|are) (every(one|body)|you all|the others|all these people)(?=( again)?( \?)?$)
  makes: [{kind: consult, topic: who}]
  examples: |
    who (is|are) (here|everyone|all these people|the suspects|in the room|present|the others|in the house|the guests) (again|tonight|)
    (list|name|introduce|show me) (the suspects|everyone|the characters|the cast); (suspects|cast|characters|people)
    who (can i talk to|else is in the house); who is who; how many of us are there
    (and|what about) the others? (could i have|tell me) all of them (please|); i have lost track of (the names|who is who)

story:
  makes: [{kind: consult, topic: story, subject: "$named_time?"}]
  examples: |
    who am i (again|playing|supposed to be|); what (is|was) my (name|role|part|job|character|background)
    (remind me|tell me) (who i am|about myself|about my character|of my evening|where i was at T)
    where was i (at T|T|really|then|tonight|really at T|again); what (was i doing|did i do) (at T|tonight|this evening)
    who was (i with|with me) (at T|); (my|show my) (evening|movements|timeline)
    am i (a suspect|the killer|the murderer); did i do it; was i (alone|in R) at T

story.cover:
  makes: [{kind: consult, topic: story, subject: cover}]
  examples: |
    what (is|was) my (cover|alibi|story|official story|excuse) (again|for T|supposed to be)
    (remind me of|tell me|what about) my (cover story|alibi|cover)
    where (am i supposed to have been|should i say i was|was i meant to be); what am i (supposed|meant) to say
    my cover story?; which room is my cover

story.secret:
  makes: [{kind: consult, topic: story, subject: secret}]
  examples: |
    what (is|was) my secret (again|); (remind me of|tell me) my secret; what am i (hiding|trying to hide|keeping quiet)
    do i have a secret; (who knows|does anyone know) my secret; is my secret (safe|still safe|out)

story.grudge:
  makes: [{kind: consult, topic: story, subject: grudge}]
  examples: |
    what (is|was) my (grudge|motive) (again|); (did|do) i have a (grudge|motive) (against V|); what did V do to me
    why would i (want V dead|hate V); (remind me of|tell me) my (grudge|motive); what grudge

story.told:
  makes: [{kind: consult, topic: story, subject: told}]
  examples: |
    what (have i|did i) (told|tell|said to|say to) (them|P|everyone|the room) (so far|earlier|before|)
    what did i (say|answer|claim) (last time|earlier|before|about T); where did i say i was
    have i (lied|told any lies|been caught) (yet|so far|); which lies have i told

clock:
  makes: [{kind: consult, topic: clock}]
  examples: |
    how (many|much) (candles|turns|moves|time|questions|ticks|goes) (are left|is left|remain|have i got|do we have|have i used|have i got left|are there)
    (candles|time|turns|moves) (left|remaining); how long (have i got|do i have|is left|until the end)
    what (time|act|turn) is it (now|); am i (running out of|nearly out of) (time|candles); is there (still|much) time
    which act are we in

body:
  makes: [{kind: consult, topic: body, to: "$addressee?"}]
  examples: |
    what (happened|has happened|is going on) (here|to V|tonight); (who found|who discovered) (V|the body)
    how was (V|the body) (found|discovered); (tell me about|describe|what about|what is the state of) the body
    what do we know about the (death|murder|body); (tell me|remind me) how V was found; what did the body look like
    did you see the body
    is V really dead; are you sure V is dead

body.how:
  makes: [{kind: consult, topic: body, subject: how, to: "$addressee?"}]
  examples: |
    how (did V die|was V killed|was it done|was V murdered) (exactly|again|)
    what (killed V|did V die of|was the cause of death|was the murder weapon); cause of death
    was V (stabbed|strangled|poisoned|shot|murdered)
    (was it|could it be|could it have been|are we sure it was not) (poison|suicide|an accident|natural causes|murder)
    (are|were) there any (wounds|marks on the body|signs of a struggle)
    could V have (done it herself|done it himself|taken it by mistake); did V suffer

body.when:
  makes: [{kind: consult, topic: body, subject: when, to: "$addressee?"}]
  examples: |
    when (did V die|was V killed|did it happen|was the murder|was the body found|was V found) (exactly|again|roughly|)
    (what|at what) time (did V die|was V killed|was the murder|was V found)
    (what is|what was|do we know|can you tell|can you estimate) the time of death; time of death
    how long (has V been|had V been|would you say V has been) (dead|lying there|gone); is the body (still warm|cold)
    how long ago did V die

body.where:
  makes: [{kind: consult, topic: body, subject: where, to: "$addressee?"}]
  examples: |
    where (was V found|was the body|is the body|did V die|was V killed|did it happen|did they find V|was the body found) (exactly|again|)
    (which|what) room (was V found in|did V die in|is the body in); where is R, the scene; was (V|the body) moved
    was V killed in R
    was V (dragged|carried|brought) (here|there|from somewhere else)

clue:
  makes:
    - {kind: consult, topic: clue, subject: $named_item, to: "$addressee?"}
    - {if: $stranger, kind: talk, to: $listener, tone: stranger}
  examples: |
    (look at|examine|inspect|read|reread|x|study|check|smell|sniff|describe) I (again|closely|more closely|)
    (i|let me|i want to|can i) (look at|examine|read|inspect|pick up|take a closer look at|see) I (again|)
    what (does|did) I (look like|say|smell of|say again|say exactly); (remind me|tell me again) (about I|what I said)
    where (did i find|was|did we find) I (found|); what (colour|size) is I; what (is|was) (written on|in) I
    what was I again; (take|get|pick up) I
    read (me|us) I; (may|can) i see I

clue.meaning:
  makes:
    - {kind: consult, topic: clue, subject: $mentioned_item, to: "$addressee?"}
    - {if: just_found, kind: consult, topic: clue, subject: latest}
    - {kind: talk, to: "$addressee?", tone: more}
  examples: |
    what does (that|this|it|all that) (tell us|tell me|prove|show|mean for us|mean for the case); is (this|that|it) (important|a clue|useful|significant|relevant|any use)
    i do not (understand|get|see) (what that clue means|that clue|this clue|the point of I|what I means|why that matters)
    (does|so does) (that|this|I) mean V (died earlier|died later|was already dead|was still alive|was moved)
    what (am i meant to|should i|do i) (make of|do with) (that|this|I); why (does|would) (I|that clue) matter; how does (that|I) help
    is I (important|a clue|relevant); what does I (tell us|prove)

clues:
  makes: [{kind: consult, topic: clue}]
  examples: |
    (what|which) (clues|evidence) (do i have|have i found|have we got|is there|are there) (so far|)
    (list|show me|review) (my|the) (clues|evidence); (clues|evidence|inventory|inv|i)
    what have i (found|collected|picked up) (so far|); what am i (carrying|holding)

rooms:
  makes: [{kind: consult, topic: room, subject: "$named_room?", to: "$addressee?"}]
  examples: |
    (what|which) rooms (are there|can i search|have i searched|are left|have i not searched|adjoin R|are next to R|lead to R|connect to R)
    (list|name) the rooms; (rooms|exits); where is R; what is (next to|beside|near|next door to) R
    (is R|does R) (next to|near|connect to|adjoin|open onto|far from) R
    how (do i|do you|does one|would one) get (to R|from R to R|into R); can you get to R from R
    is there (another way|a back way|a door) (into|out of|from) R; how many doors does R have
    have i (searched|been to|already done) R; where (can i go|have i searched|have i not looked)
    what is the layout of the house; can you hear R from R
    is (that|it|R) (near|next to|close to|far from) R; (could|can|would) (you|one|anyone) hear R from (there|R)

place:
  makes: [{kind: consult, topic: place, to: "$addressee?"}]
  examples: |
    where (are we|am i) (now|exactly|again|); (look|l|look around|look about|i look around)
    (describe|what is) (this place|the scene|the setting|my surroundings); what (year|day|house|place) is (it|this)
    what (can|do) i see; what is the occasion; why are we all here; set the scene

standing:
  makes: [{kind: consult, topic: standing, subject: "$person?"}]
  examples: |
    who (suspects|trusts|is against|believes|is on the side of|would vote for|is suspicious of) me
    (does|do) (P|they|anyone|the others) (suspect|trust|believe) me; how (suspicious|guilty) do i look
    am i (in trouble|in danger|under suspicion|safe|doing well|winning); how am i doing
    what (does P|do they|does the room) think of me; how much do they suspect me
    do i have (a pact|any allies) (with P|); why does P suspect me
    did i (do|say) something wrong; have i (made a mistake|messed up|made it worse); why (does|is) (everybody|everyone) (keep looking|looking|staring) at me; am i in trouble
    is that (bad|going to be bad) for me; does that make me look (bad|guilty)

options:
  makes: [{kind: consult, topic: options}]
  examples: |
    what (can|should|do|shall|could) i (do|say|ask|try|type|answer) (now|next|here|first|)
    what are my (options|choices|moves); (options|commands|moves|verbs); what now; (now what|what next)
    i (do not know|have no idea|am not sure) what to (do|ask|say); where (should|do) i (start|begin|look|go next)
    who should i (talk to|ask|question) (next|first|); (which room|where) (is worth searching|should i search)
    any (suggestions|advice); what would you (do|suggest|advise); i am (lost|confused); what is my next (step|move)
    how (do|should) i (answer|reply|respond); should i (lie|tell the truth) (or not|here|or tell the truth|)
    what (am i missing|have i missed); what do i do with all this
    (k|ok|right|so) who is next; who (next|now); should i show (this|it|that) to (someone|somebody|anyone); am i missing (something|anything)
    i (really|honestly|) have no idea (who did it|where to start|what to ask); i am (so|totally|a bit|completely) (lost|confused)

# Takes up what the Narrator has just suggested.
suggestion:
  confirm: true
  makes: [{like: suggestion}]
  examples: |
    (i will|let us) (try|do|take|go with) the (first|second|third|last) (one|suggestion|option) (then|); the (first|second|third) one
    (all right|ok|yes), let us do that; let us do that (then|); i will do (that|as you suggest); (sounds good|good idea), let us

wait:
  weight: 0.6
  makes: [{kind: consult, topic: wait}]
  examples: |
    (hold on|hang on|wait|just|give me|bear with me|one) (a moment|a second|a minute|a sec|a tick)
    (hold on|hang on|wait wait|one second|one sec|brb|be right back|not so fast|just a moment)
    let me (think|see|consider|gather my thoughts|get this straight|work this out|remember|check my notes) (for a moment|a second|first|)
    i (need|want) (a moment|a minute|time) (to think|)
    i am (thinking|still thinking|trying to remember|checking my notebook|looking at my notes|just reading)
    (um|er|erm|uh); i will answer in a (moment|minute); before i answer; just thinking aloud; give me time
    before i (answer|reply|say anything) (that|); let me (think|see), now
    (i would have to|let me|i need to) (check|look at|read) (my notes|my notebook|that first|first)

declined.hint:
  makes: [{kind: consult, topic: declined, subject: hint}]
  examples: |
    no (hint|hints|help|clues|spoilers|nudges) (thanks|for me|yet|needed|)
    i (do not|will not) (want|need|take) (a|any|your) (hint|hints|help|nudge)
    (do not|please do not|never) (give me|offer me|show me) (a hint|hints|any help)
    i (can|want to|would rather) (do|solve|work out) (it|this) (myself|without hints|on my own)
    i am not (stuck|asking for a hint); stop (hinting|giving me hints); without a hint

declined.search:
  makes: [{kind: consult, topic: declined, subject: search}]
  examples: |
    (do not|let us not|i will not|i do not want to|no need to|i am not going to|i would rather not|we should not|there is no point trying to) (search|go to|look in|go into|bother with|check) R (now|just now|again|for now|)
    i (will|might|can) search R (later|another time|afterwards); R can wait; (never mind|forget|skip|leave) R
    (nobody|no one) (is to|should) (go into|search) R; i (have already|already) searched R; stay out of R; no searching

declined.accuse:
  makes: [{kind: consult, topic: declined, subject: accuse}]
  examples: |
    i (am not|was not) (accusing|blaming|pointing at|pointing the finger at|ready to accuse|going to accuse) (anyone|anybody|P|you) (yet|of anything|)
    (do not|i will not|i do not want to|let us not|i can not) (accuse|blame|point at) (P|anyone|you) (yet|without proof|)
    let us not (point fingers|jump to conclusions); nobody is accusing (anybody|you); (this|that) is not an accusation
    it is too (early|soon) to accuse; i am not saying (P did it|you did it|it was P); no accusations yet

declined.bargain:
  makes: [{kind: consult, topic: declined, subject: bargain}]
  examples: |
    i (am not|was not) (proposing|suggesting|asking for|making|looking for|after) (a deal|a pact|an alliance|a bargain) (with you|with P|)
    (this|that) is not (a bribe|a deal|an offer|a pact)
    (do not|i will not|i would never|i do not want to) (offer|propose) (P|you|) (a pact|a deal|a bribe)
    i am not trying to (bribe|buy) you; do not think i am offering a deal
    i would rather not promise anything (yet|just yet); (let me|i must) think about your offer

declined.confide:
  makes: [{kind: consult, topic: declined, subject: confide}]
  examples: |
    i (will not|am not going to|can not|do not want to|will never|am not ready to) (confide in|share my secret with|reveal my secret to|open up to) (you|P|anyone)
    (do not|never) (tell|reveal|give away) my secret (to P|); my secret (stays with me|is my own|is not for you)
    i (will|shall) keep my secret; you will not get my secret out of me; i am not telling (you|anyone|P) my secret
    i have nothing to confess

declined.ask:
  makes: [{kind: consult, topic: declined, subject: ask}]
  examples: |
    (do not|i will not|i do not want to|i am not going to|no need to|let us not) (ask|question|confront|show) (about I|about V|about P|about T|I|where you were|anything|yet)
    i am not asking (where you were|about V|about I|you); (forget|never mind) (i asked|the question|that)
    (cancel|cancel that|ignore that); you need not (answer|tell me where you were); do not (answer that|tell me)
    i do not (want|intend|mean) to (lie|dodge the question|listen|wait)
    i am not (dodging|refusing to answer|avoiding the question)

rules:
  makes: [{kind: consult, topic: rules}]
  examples: |
    how (do i|do you|does one|to) play (this|this game|); (what are|explain|tell me|remind me of) the rules
    (rules|instructions|tutorial); how does (this|the game|this game|it all) work; what (is this|kind of game is this)
    i (have never played|am new to) this; can i (type|say) anything; i do not understand (the game|how this works)

rules.goal:
  makes: [{kind: consult, topic: rules, subject: goal}]
  examples: |
    how (do|can) i (win|lose|solve it|finish)
    what (is|are) (the goal|my goal|the aim|the point|my objectives|the object of the game)
    what am i (supposed|meant|trying) to (do|achieve|be doing); can i lose; how does the game end

rules.lying:
  makes: [{kind: consult, topic: rules, subject: lying}]
  examples: |
    (can|may) i (lie|fib|bluff|make something up) (here|to them|to P|about it|)
    (am i allowed|is it safe|is it ok|is it risky|is it bad) to lie
    what (if|happens when|will happen if|would happen if|is the risk if) i (lie|tell a lie|am caught lying|get caught|lied|say i was in R)
    (will|would|can|could) (they|P|anyone) (know|tell|find out|catch me) if i (lie|lied)
    how (does lying work|do lies work|do i lie); is there a penalty for lying; (suppose|supposing) i lied
    does lying cost anything
    if i say R, will (anyone|they|P) (contradict me|know|catch me)

rules.truth:
  makes: [{kind: consult, topic: rules, subject: truth}]
  examples: |
    (do i have|am i obliged|is it safe|is it better) to (tell the truth|be honest|admit it)
    what (if|happens if|happens when) i (tell the truth|admit it|am honest|say yes|own up)
    (does|would|will) (the truth|honesty|admitting it|an honest answer) (hurt me|cost me|expose me|reveal my secret|make me look guilty|count against me)
    if i (tell the truth|admit it), (will they suspect me|do i lose|is my secret out)
    am i (supposed|meant|expected) to tell the truth; should i (tell the truth|be honest) (here|or lie)

rules.dodging:
  makes: [{kind: consult, topic: rules, subject: dodging}]
  examples: |
    (do i have|must i|am i obliged) to answer (that|this|now|)
    (can|may) i (refuse to answer|dodge|skip|ignore|avoid|evade|pass on) (the question|this|it|)
    what (if|happens if|happens when) i (do not answer|refuse|dodge|say nothing|stay silent|ignore the question|evade)
    (does|is) (dodging|evading|refusing) (cost anything|bad|suspicious|look bad)
    can i (answer later|ask something first)
    must i (say|answer|tell you)

rules.retracting:
  makes: [{kind: consult, topic: rules, subject: retracting}]
  examples: |
    (can|may|how do|could) i (take back|retract|change|correct) (a lie|my answer|what i said|my story) (later|)
    what (if|happens if) i (change my story|retract|take it back); is it too late to change my (story|answer)
    how does retracting work

rules.secret:
  makes: [{kind: consult, topic: rules, subject: secret}]
  examples: |
    what (if|happens if|happens when) (my secret comes out|they find out my secret|i lose my secret|somebody finds my secret)
    how (do|can) i (keep|protect|hide) my secret; (does|why does) my secret matter
    can i (still win|win) (if my secret is out|without my secret); does (everyone|everybody) have a secret
    how do secrets work

rules.candles:
  makes: [{kind: consult, topic: rules, subject: candles}]
  examples: |
    what (are|do) the candles (for|mean|do|); (what|which moves) (costs|burns|uses) (a candle|time|a turn)
    (does|will) (this|that|talking|asking|searching|answering|it) (cost|burn|use|take) (a candle|a turn|anything|time)
    what (happens|if) (when the candles run out|i run out of time|time runs out); is (talk|talking|chatting|this) free
    why did that (cost|burn) a candle; is there a time limit

rules.asking:
  makes: [{kind: consult, topic: rules, subject: asking}]
  examples: |
    how do i (ask|question|talk to|interrogate) (someone|somebody|people|a suspect|everyone at once)
    what (can i|kind of things can i|questions can i) ask (them|about|people)
    can i ask (everyone at once|the same thing twice|more than one question|anything i like)
    can i ask (everyone|them all) (at once|together|at the same time)

rules.asides:
  makes: [{kind: consult, topic: rules, subject: asides}]
  examples: |
    (can|how do) i (talk to|speak to|question) (someone|somebody|people) (alone|on their own|without the rest)
    what (is an|does) (aside|aside mean|aside do)
    (can|do|will) the others (hear|overhear) (what i say|us|everything|my questions); who can hear me

rules.searching:
  makes: [{kind: consult, topic: rules, subject: searching}]
  examples: |
    how (do i search|does searching work|do i find clues|do i look for evidence)
    can i search (rooms|a room twice|people|the same room again|anywhere); am i allowed to (leave the room|search)
    what does searching do; is it worth searching twice

rules.showing:
  makes: [{kind: consult, topic: rules, subject: showing}]
  examples: |
    how do i (show|use|present) (evidence|a clue|clues)
    how do i (confront someone|make someone confess|get them to come clean|break an alibi|catch a liar)
    what does (confronting|showing a clue|confront) do; what happens if i confront (someone|P)

rules.pointing:
  makes: [{kind: consult, topic: rules, subject: pointing}]
  examples: |
    what does (pointing|casting suspicion|point) (do|mean)
    (how do|can) i (cast suspicion|shift the blame|lower their suspicion|clear my name|get them off my back)
    is pointing the same as accusing; what happens if i (point at|cast suspicion on|blame) (someone|P)

rules.listening:
  makes: [{kind: consult, topic: rules, subject: listening}]
  examples: |
    what does (listening|listen|waiting) do; is (listening|it) worth (it|listening)
    what happens if i (just listen|wait|do nothing); how does listening work

rules.evidence:
  makes: [{kind: consult, topic: rules, subject: evidence}]
  examples: |
    what counts as (proof|evidence|an alibi); how do i (prove it|clear someone|rule someone out|know who did it)
    can (clues|evidence|a clue) be (fake|planted|misleading|trusted); are there red herrings
    what are the rules of evidence

rules.liars:
  makes: [{kind: consult, topic: rules, subject: liars}]
  examples: |
    (do|can|will|would) (the innocent|innocent suspects|the suspects|the others|people|they|the characters) (lie|tell lies|lie to me|lie too|always tell the truth)
    (does only|is it only) the (killer|murderer) (lie|who lies)
    how (do|can) i (tell|know) (who is lying|if someone is lying|if they are lying)
    does (a lie|lying|being caught in a lie) (mean|make) (they are|someone) guilty
    can i (trust|believe) what (they|people) say; is everyone lying
    does that mean P is (lying|guilty|the killer); if P (lied|was alone), does that (mean|make) P (did it|the killer); how (can|do) i (tell|know) if (P|someone) is lying

rules.killer:
  makes: [{kind: consult, topic: rules, subject: killer}]
  examples: |
    (is there|can there be|could there be) (only one|more than one|a second) (killer|murderer)
    (could|can) (two people|they) have done it together
    is the (killer|murderer) (always|definitely) one of (them|the suspects)
    (will|does) the killer (ever confess|strike again|have an accomplice); can i be (killed|murdered)
    it was not me, was it; (did i do it|could it be me|am i the killer)

rules.pacts:
  makes: [{kind: consult, topic: rules, subject: pacts}]
  examples: |
    what (is|does) (a pact|an understanding|a deal|an alliance) (do|mean|for|get me|)
    how (do pacts work|do i make a pact|do i make allies)
    what (if|happens if) i (accept|refuse|break|take|offer) (the|a) (pact|deal|offer)
    (can|should) i (break|trust|take|accept) (a|the) (pact|deal); is a pact binding
    what (exactly are you offering|sort of understanding|would i have to do|is in it for me)
    (mention|keep quiet about) (you|me|what), about what; what am i (buying|agreeing to)
    what (do you want in return|are you proposing|sort of deal)

rules.confiding:
  makes: [{kind: consult, topic: rules, subject: confiding}]
  examples: |
    what does (confiding|confide) (do|mean|cost|get me)
    what (if|happens if) i (confide in|tell my secret to) (someone|P)
    (should i|is it safe to|is it wise to) (confide in|tell my secret to) (someone|anyone|P); how does confiding work

rules.hints:
  makes: [{kind: consult, topic: rules, subject: hints}]
  examples: |
    (do|does) (hints|a hint|taking a hint) (cost anything|cost a candle|lower my score|count against me)
    are (there|) hints (free|available|in this game); how (many hints do i get|do hints work)
    what (does a hint cost|happens if i take a hint); is there a penalty for hints

rules.accusing:
  makes: [{kind: consult, topic: rules, subject: accusing}]
  examples: |
    (how|when) (do|can|should|may) i (accuse|make an accusation|name the killer) (someone|somebody|)
    what (if|happens if|happens when) i (accuse|name) (the wrong person|someone|P|wrongly)
    can i accuse (yet|now|twice|more than once|more than one person); how many (accusations|guesses) do i get
    what if i (am wrong|get it wrong); do i need proof to accuse; why can not i accuse

rules.insights:
  makes: [{kind: consult, topic: rules, subject: insights}]
  examples: |
    what (is an|counts as an) insight; how do insights work; how do i (make|draw|have|use) an insight; insights; explain insights
    how do i (put two things together|combine clues|connect two clues|link evidence|point out a contradiction|draw a conclusion|make a deduction)
    what (if|happens if) my (insight|conclusion|deduction|theory) is wrong; (does|will) (an insight|a wrong conclusion|thinking) cost (a candle|anything|points)
    what is a misstep

rules.hour:
  makes: [{kind: consult, topic: rules, subject: hour}]
  examples: |
    how (do|can) (i|we) (find out|work out|tell|narrow down|pin down|know) (the time of death|when V died|when it happened|the hour)
    how (do|can) (i|we) narrow (the time|it) down; what (tells|shows) (me|us) the time of death; does the time of death matter

rules.two_lies:
  makes: [{kind: consult, topic: rules, subject: two_lies}]
  examples: |
    how many (lies|times) does (the killer|everyone|each person) (tell|lie); what (is|does) the two lies (rule|mean)
    what do you mean, the killer tells two; how do i catch the (killer|murderer) (out|); (can|do) (people|the innocent|they) change their (story|stories)
    does (changing a story|a second story) (mean|make) (they are|someone) guilty

rules.showdown:
  makes: [{kind: consult, topic: rules, subject: showdown}]
  examples: |
    (what is|explain) (the|a) showdown; how does the showdown work; what happens (in the showdown|after i charge someone)
    how do i (rebut|answer a defence|beat a defence|answer the defence); how many defences (are there|are left)
    what (if|happens if) i (can not answer|have no answer to|let stand) (a|the) defence

rules.motive:
  makes: [{kind: consult, topic: rules, subject: motive}]
  examples: |
    do i (need|have) to (know|find|name|prove) the (motive|method|motive and the method); does (a motive|motive|the method) (matter|prove anything|count)
    how do i (find|find out|prove|show) (the|a) (motive|method); what do (how and why|motive and method) mean

rules.vote:
  makes: [{kind: consult, topic: rules, subject: vote}]
  examples: |
    how does (the vote|voting|suspicion) work; (who votes|is there a vote|when is the vote)
    what (if|happens if) (they vote for me|the vote is tied|they all suspect me|i am blamed)
    can (they|i) (vote against me|be arrested|be blamed|accuse me); how do i win (the vote|them over)
    how (do|can) i (stop|keep) (everyone|them|people) (voting for|blaming|suspecting) me; how do i (avoid|not get) (being blamed|blamed|arrested|voted out)

rules.case_against:
  makes: [{kind: consult, topic: rules, subject: case_against}]
  examples: |
    what (is|about) the case against me; what (does P|do they) have (on|against) me; who is building a case against me
    how (do|can) i (defend myself|stop P|get P off my back|answer that point); what (is|are) (a lead|the leads|the reckoning)
    how close is P to (my secret|working it out); what can i do about (the token|the witness|my pockets)

rules.bluffing:
  makes: [{kind: consult, topic: rules, subject: bluffing}]
  examples: |
    (how do i|can i) (bluff|call a bluff|tell if it is a bluff); (is P|are they) bluffing; is (it|that) a bluff
    what (if|happens if) (i bluff|i call the bluff|they call my bluff); how does bluffing work

rules.plea:
  makes: [{kind: consult, topic: rules, subject: plea}]
  examples: |
    (how do i|can i) (plead|make a plea); what is (a|the) (closing|) plea; what (can|should) i plead

rules.score:
  makes: [{kind: consult, topic: rules, subject: score}]
  examples: |
    how (is it scored|does scoring work|do i get points|do i get a good score); (what is|is there) (my|a|the) score
    score; what is par; does speed matter

rules.inquiries:
  makes: [{kind: consult, topic: rules, subject: inquiries}]
  examples: |
    (what are|how do i use|how do i make) (inquiries|inquiry points|my points)
    what (inquiries|tests) can i (make|order|run); what can (the|an) inspector do
    how much does (an inquiry|the lab|a trace) cost

interface.help:
  makes: [{kind: consult, topic: interface, subject: help}]
  examples: |
    help; help (me|please|menu|screen); (i need|can i get|show|open|some) help; h; how do i use this
    what (commands are there|can i type); menu; manual
    i have never played (one of these|this|anything like this) (before|); do i just type (what i want to say|anything|normally|in the box); is it my (turn|go)

interface.notebook:
  makes: [{kind: consult, topic: interface, subject: notebook}]
  examples: |
    (notebook|notes|journal|casebook|grid)
    (open|show|check|see|view|read|show me|let me see|bring up|where is|look at|can i see) (my|the) (notebook|notes|journal|grid)
    (open|check) notebook; (write|note|jot) that down; my notes

interface.map:
  makes: [{kind: consult, topic: interface, subject: map}]
  examples: |
    (map|floor plan|plan|floorplan)
    (open|show|show me|see|view|is there|can i see|where is|look at) (the|a) (map|floor plan|plan of the house)

interface.undo:
  makes: [{kind: consult, topic: interface, subject: undo}]
  examples: |
    undo; undo (that|my last move|please|it); (go back|back|rewind|oops)
    can i (undo|go back|redo) (that|a move|a turn|); i did not mean (to do that|that move|to click that)
    that is not what i meant

interface.save:
  makes: [{kind: consult, topic: interface, subject: save}]
  examples: |
    (save|load|pause|restore) (game|the game|my game|my progress|); (can|how do) i (save|pause|come back later)
    is (my game|this|my progress) saved

interface.quit:
  makes: [{kind: consult, topic: interface, subject: quit}]
  examples: |
    (quit|exit|stop|leave|end) (game|the game|playing); (quit|exit|q); i (give up|quit|want to stop|am done playing)
    how do i (quit|leave|exit)

interface.restart:
  makes: [{kind: consult, topic: interface, subject: restart}]
  examples: |
    (restart|reset|new game|start over|start again|play again)
    (can i|i want to|how do i) (restart|start over|start a new game|try another case); restart the game

interface.sound:
  makes: [{kind: consult, topic: interface, subject: sound}]
  examples: |
    (mute|unmute|volume|sound off|sound on|louder|quieter|settings|subtitles)
    turn (off|on|down|up) the (sound|voices|volume|music|audio); (can you|please) (speak|read|talk) (slower|faster)
    i can not hear (anything|the voices); text only
