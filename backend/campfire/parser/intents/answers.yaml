# What the player says of themselves. While a question waits, replies.py may take these for the
# answer. Otherwise they make what is written here.

claim:
  weight: 0.9
  makes: [{with: i|me|my|mine, kind: talk, to: $listener, tone: insist}]
  examples: |
    i was in R (at T|alone|all the time|the whole time|with P|by myself|); in R (alone|of course|why)
    i (went to|stayed in|had gone to|was still in) R; at T i was in R; if you must know, i was in R
    i was not in R, i was in R; not R. R; R, alone; R, as it happens; i (think|believe) i was in R
    i was (with P|alone|on my own|by myself)
    i was (reading|praying|sleeping|getting some air|having a drink|looking for something|working) (in R|)
    me? i was in R; (say|tell them|claim|pretend) i was in R; with P, in R; i already told you, R; P and i were in R
    ask P, i was in R
    (praying|reading|sitting|smoking|resting|playing cards|having a drink|getting ice|washing up) in R
    i (popped|nipped|slipped|stepped) (to|into|out to) R (for some air|); i spent it in R; you would have found me in R
    R, where else; R with P; that would be R; was in R; ask P, P was with me; P can vouch for me; saying my prayers
    having a smoke; i was busy in R; i never left R; (fine|all right|very well). R. (happy|satisfied)
    R, if you must know; (fighting|struggling|fiddling) with something. ask P; P was with me; i was there with P
    same place as P; asleep; in bed; i went to bed early; wherever P was; R. listening to the rain; R, like a fool
    would you believe R
    i was in R (finishing my work|going over some papers|writing letters|reading), (quite alone|as it happens|if you must know|as i have said)
    at T i was (alone in R|with P in R); i had gone (up|down|along) to R (to be alone|for a book)
    i spent (that time|the half hour|most of the evening) in R; i was where i always am, in R
    (as i said|like i told you), i was in R; i was (sitting|working|standing) (alone|quietly) in R; i was helping P in R
    (correcting|checking|reading|finishing|writing) (papers|letters|the accounts|my work), as usual
    i was (back and forth|in and out|here and there) all evening
    i had gone to (fetch|get|look for) (my spectacles|a book|a shawl) (from|in) R

nowhere:
  weight: 0.9
  makes: [{with: i|me|my|mine, kind: talk, to: $listener, tone: insist}]
  examples: |
    i was (not|never) (in|near|anywhere near) R (at T|tonight|)
    i (never went|did not go|have not been) (to|into|near) R; i never set foot in R; (certainly|) not in R
    i was not with (P|V); i had no (reason|business) to be in R; i was not there
    not in R, if that is what you (mean|are getting at|are implying)

evade:
  weight: 0.5
  makes: [{kind: talk, to: $listener, tone: chat}]
  examples: |
    (that is|it is) (none of your business|my own affair|private|no concern of yours); none of your business
    mind your own business; no comment
    i (would rather not|prefer not to|will not|refuse to|decline to|do not have to|cannot) (say|answer|tell you)
    i do not (remember|recall|know); i forget; i could ask you the same
    (dodge|evade|avoid|ignore|deflect) (the question|); change the subject; oh, here and there; somewhere or other
    i was not watching the clock; i am not (answering|going to answer|telling you) (that|)
    let us not talk about (me|that); how dare you ask me that; i owe you no explanation; not now; it is all a blur
    hard to say; i want a lawyer; would not you like to know; that is hardly the point; i can not quite remember
    not telling; ask me (something else|later|another time); ask somebody else; next question
    that is between me and (god|my conscience); i shall not dignify that with an answer; nowhere in particular
    i would sooner not go into that; this is not the time; leave me alone; i do not see why i should tell you
    that is my business; i have nothing to say; i could not tell you; maybe, maybe not; i plead the fifth
    i keep that to myself; no idea; that is neither here nor there; i have no head for times
    i do not think that is relevant; that is rich coming from you; i will answer when P does; ask P (first|instead)
    i was about, you know; i might ask you that; you are a fine one to ask; none of your (beeswax|concern|affair)
    keep your nose out; (buzz|push) off; never you mind; god knows my heart; i would prefer not to speak ill of the dead
    nice try; talk to my lawyer; i am not doing this (here|now); i do not have to explain myself to you
    i ask the questions; that is confidential; i can not discuss it; it is all a muddle; i was not keeping (notes|track)
    i was (circulating|all over the place); ask me when i have had a drink; i would really rather not
    oh, you know, around; drop it; let it (go|lie); leave it; i am surprised at you
    worry about (yourself|your own affairs); i will (explain it to|tell) the police and nobody else
    even if i (did|were), i would hardly tell you; this is no time for gossip; ask your (friends|crystal ball)
    i would not like to say; nobody pays me to have opinions
    i (would rather|prefer to|shall|will) keep (that|it|my feelings) to myself
    i (do not care|do not wish|do not want|am not prepared) to (discuss|answer|go into|talk about) (that|it)
    that is (a private matter|personal|between V and me)
    i (hardly|do not) think that is (any of your business|your concern|your affair)
    my (feelings|movements|affairs) are my own (business|concern|); i will not be (questioned|interrogated) by you
    i (really|honestly) (can not|could not) (say|recall|remember)
    i fail to see how that concerns you; it would not be proper for me to comment; i do not report to you
    what i felt about V is between me and my (diary|conscience); i have no head for times
    you should worry about your own (motives|affairs); let the dead rest
    i (have explained and i|) (will|shall) (not say any more|say no more) (about it|)
    i have said all i (mean|am going) to
    nowhere special; nowhere that concerns you
    i do not (think i|believe i|) owe you (an account of myself|an explanation|an answer|anything); i (need not|do not have to) (account|explain myself|answer) to you
    you are not the police; must we do this now; can we not; judge not; ask me (later|another time|when the police come)
    (put me|say i was) wherever you like; i will tell you (if|when) you tell me; not now, a (man|woman) is dead; i was not (looking at|watching) the clock

deny:
  weight: 0.9
  makes: [{with: i|me|my|mine, kind: talk, to: $listener, tone: insist}]
  examples: |
    (no|of course not|certainly not|never|not at all), i (did not|had no grudge|had nothing against V)
    i (had|bore|have) no (grudge|quarrel|motive|reason to harm V); i (liked|loved|admired|respected) V
    V (and i were friends|was always good to me); we got on very well; i (have nothing to hide|am not hiding anything)
    nothing; (that|it) (is not mine|has nothing to do with me); i have never seen (it|that) before; deny (it|everything)
    that is (not true|a lie|absurd); why would i hate V; a grudge? me? no; i did not hate V; none whatsoever
    i never wished V harm; not a bit (of it|); not in the (least|slightest); i hardly knew V
    we were on (good|excellent|the best of) terms; i bore V no ill will; i had nothing but respect for V
    V never did me any harm; we never had a cross word; i had no reason to; heavens, no; i forgave V long ago
    V was a (fine|good|dear) (man|woman) and i will miss V; i have no enemies; i was (fond of|devoted to) V
    i do not hold grudges; i had no quarrel with V; i do not know what you (mean|are talking about); you are mistaken
    i barely (spoke to|knew) V; i had nothing to do with V; V was good to me; why on earth would i; no more than anyone
    i love (all god 's creatures|my fellow man|everybody); i loved V like a brother; i bear no man a grudge
    not particularly; not that i know of; I? not mine; not mine, i take a smaller size; those are not mine
    never seen I in my life; I is not mine; i do not own one; V was generous to me, why would i
    V was (like a father to me|like a mother to me|my best friend|always fair to me|kindness itself|strict but fair)
    i (adored|worshipped|thought the world of|looked up to|owed everything to) V
    V (taught me everything|gave me my start|gave me everything); i deserved it; i had forgotten all about it
    water under the bridge; do not be (ridiculous|absurd|silly); (nonsense|rubbish); (goodness|oh|good lord), no
    no grudge at all; we got on (fine|famously); i do not do grudges; we had our ups and downs, nothing more
    it was only a tiff; that is the worst i can say of V; who has been telling you such lies
    never seen (it|those|them|that) before (in my life|); (no idea|i do not know) what (that is|those are)
    (it is|those are) not mine; nothing to do with me; (somebody|someone) (is framing me|planted it|must have taken it)
    anyone could have (put it there|taken it); i lost (it|I) weeks ago; i never touched (it|I); first i have heard of it
    i have no secrets; there is nothing to tell; my life is an open book; i am only tired; you are imagining things
    V could be (difficult|hard work), but (i was happy|i was fond of V|we rubbed along)
    i was (very happy|well treated) (here|in my position); V (fed me|took me in|paid for my schooling|stood by me)
    i was grateful to V; what (cause|reason) would i have; i can not say i did
    V was (decent|a saint|a dear|a good friend) to me; we were (fine|friends|close); i do not hate anybody
    hating is not in my nature; i can not imagine how (it|that) got there
    (everybody|every woman|half the house) (has|owns) one of those
    that (is not my size|is not my writing|could be anybody 's); i do not (wear|own|use) (them|such things)
    whatever gave you that idea; of course i am not; what would i have to hide; that proves nothing
    you have the wrong person; (a grudge|hatred) is a sin; i loved the (idiot|old fool); V was a pain, but i loved V
    what a horrible thing to suggest
    i (did not|never|do not) (resent|hate|dislike|blame|begrudge) V (at all|for it|in the least|)
    i was (not|never) (angry|bitter|upset|cross|resentful) (with V|about it|at all|)
    i (held|hold|bear|bore|felt) no (grudge|resentment|bitterness|malice) (against V|at all|)
    i (did not|do not) (have|hold|bear) (a|any) grudge (against V|); there was no (grudge|bad blood|ill feeling)
    it did not (bother|trouble|upset) me (at all|in the least|)
    i (did not mind|was relieved|was glad to go|was ready to leave anyway); i would not call it a grudge
    no hard feelings; we parted on (good|friendly|the best of) terms; i (meant|was planning) to (leave|go) anyway
    V was (within her rights|entitled to); i understood V 's reasons; a grudge, (certainly not|no|hardly)
    i (wished|meant) V no harm; i can not say i (minded|was angry|resented it)
    i must have (brushed against|picked it up from|leaned on|caught it on|dropped it in) (something|the door|R) (earlier|this morning|yesterday|)
    it (must have|could have|probably) (come from|got there|happened) (anywhere|earlier|this afternoon|days ago)
    it is only (a bit of paint|dust|a scratch|an old thing)
    i (was|went) in there (this morning|yesterday|days ago) (tidying|fetching something|on an errand)
    i (know nothing|have no idea) (about|of) (it|that|I); i have no idea how (it|that|I) (got there|came to be there)
    i am hiding nothing; i have told you everything; there is no secret
    none; no, none; none (at all|whatever); i (scarcely|hardly) (exchanged a word with|saw) V
    i can not say (that|) i (did|had|have); V (fed me|housed me|gave me a home|carried me for free) and i was grateful
    V was (difficult|a pain), but i (loved|was fond of) V
    we (were|got on) (solid|fine|splendidly); V (gave|offered) me (free passage|a home|work), why would i
    of course i am not
    they are (just|only) my (notes|things|old papers); that is (my job|part of my work|a secretary 's job)
    i (handle|use|carry) (it|that|I) every day; it has nothing to do with (poison|the murder|V 's death)
    i deny (taking anything|it all|any such thing); i (just|only) (tidy up|work|clean) in there
    me, hold a grudge; i have not the (energy|temperament) for grudges
    i deny (it|that|all of it); i was not (angry|bitter|upset)

protest:
  weight: 0.9
  makes: [{with: i|me|my|mine, kind: talk, to: $listener, tone: insist}]
  examples: |
    i (did not do it|did not kill V|am innocent|never touched V|never laid a finger on V|am no murderer); it was not me
    that does not make me a (killer|murderer); i would (never|not) have (killed|strangled|hurt) V
    i could not (hurt a fly|kill anyone); but murder, no; i did not, though; not enough to kill V
    i (did not|would never|could never) (poison|harm|hurt|murder|kill) (V|anyone|anybody)
    (one does not|you do not|people do not) (kill|poison|murder) (someone|a woman|a man|people) (over|for) (that|a job|a reference|money)
    that is (hardly|not|no) (a reason|motive|cause) (for murder|to kill)
    being (upset|angry|hurt|dismissed) is (not a crime|a long way from murder|not the same as murder)
    i had nothing to do with (V 's death|the murder|this); you can not (think|believe|suppose) (i did it|it was me)
    i swear (it|i am innocent|on my life); i am telling (you|) the truth
    (why|stop) (is everyone|are you all) (looking at|accusing|blaming) me; do not look at me like that
    i am not (lying|the killer|a murderer|a liar); i have (already|) told you (the truth|where i was)
    you have no (proof|right to accuse me); how dare you accuse me; i stand by what i said
    (but|) i never (touched|harmed|laid a hand on) V; i have never done anything wrong in my life
    (that does not|it does not) (make me|mean i am) a (killer|poisoner); i did not kill V, though
    i am a (doctor|nurse|priest|P), i (save lives|do not kill people|could not hurt anyone); i save lives, i do not take them
    i have (attended|served|looked after) (this family|V) for (twenty years|years) (and never did any harm|)
    i deny (killing|murdering) V

admit:
  weight: 0.9
  makes: [{kind: talk, to: $listener, tone: chat}]
  examples: |
    yes, i (did|had a grudge|hated V|had my reasons); i (admit|confess) it; (it is|that is) true
    i (hated|resented|despised|could not stand) V; (it is|yes it is) mine; (tell|answer with|i will tell) the truth
    (be|answer) (honest|honestly|truthfully); truth; admit it all; i will not deny it; i can not deny it
    i did, and with good reason; V (ruined|cheated|destroyed|wronged) (me|my life|my family); i never forgave V
    of course i did; all right, you have caught me; i had every reason to hate V; i did not like V, no use pretending
    i am not sorry V is dead; i did bear V a grudge; yes, but i did not kill V; who did not hate V
    say where i really was; i will not lie, i did; i did; i did, god forgive me; i hated V 's guts
    V (took|stole|drowned|wrecked) (everything i had|my home|my future); V had it coming; guilty as charged
    i suppose i did; i had a grudge, yes; honestly, yes; V treated me abominably; i wished V dead
    we had our differences; i can not pretend i liked V; V and i had history; i had cause; V did me a great wrong
    there was bad blood, yes; i admit that i did; tell (them|you) the truth; there, now you know; i will be honest
    i had no love for V; there was no love lost; would not you, in my place; i never said i did not
    V had it done, so what do you think; can you blame me; i was no friend of V 's
    hatred is a bit strong, but yes i was cross; i was (angry|furious|cross) with V, would not you be; I? yes, mine
    that man (ruined|wrecked|took) my (home|life); of course i (hated|resented) V
    i (hated|loathed|detested) the (man|woman|bastard|old brute); no, i will not deny it
    i (will not|am not going to) (pretend|lie to you); damn right i (did|had a grudge); i am not (sorry|ashamed of it)
    i (shall|will) not miss V; V was a (bully|monster|horrid old man|thief|swine); grudge is too small a word
    of course it (stung|hurt|rankled); i was (furious|livid|bitter|hurt)
    i was angry, but i (never hurt|would never have hurt|did not touch) V; i could have (killed|throttled) V
    i would have (ruined|sued) V; V (robbed|spied on|humiliated|used) me; there, i have said it; yes, that was me
    you have got me; all right, it is mine; i can not lie to you; there were days i wished V (dead|gone)
    i did not love V; after what V did to me; i would be lying if i said (no|otherwise|i liked V)
    i can not say i did not; we were not (friends|close); i was (livid|seething|bitter), and i still am; V was the worst
    V (cheated|did) me out of (it|my share); V (called me a thief|made my life a misery|broke my heart)
    i wanted to see V (burn|suffer|ruined); good riddance; draw your own conclusions; yes it is my I
    i (was|felt) (hurt|upset|angry|bitter|stung|wounded|humiliated|resentful|sore) (about it|of course|naturally|, i admit|, yes|)
    (naturally|of course|certainly|yes) i was (hurt|upset|angry|bitter)
    it (hurt|stung|rankled) (dreadfully|a good deal|, i admit|); i did (resent|mind) (it|V)
    i (will not|can not|shall not|do not) (deny|pretend) (that|) (it hurt|i was upset|i was angry|i resented it|it stung)
    i (will not|can not|shall not) (pretend|say|claim) (i was not|it did not) (hurt|upset|sting|bitter|cross)
    i (can not|will not) (pretend|say) i was (pleased|happy|glad); i was not (pleased|happy) about it
    (it is|that is) (quite|perfectly|all) true
    (yes|it is true), V (dismissed|sacked|cheated|threatened|let go of|cut off) me
    V did (dismiss|sack|cheat|threaten|refuse) me; no, (you are right|that is so|i admit it)
    (anyone|anybody) would (be|have been) (angry|upset|hurt); who would not be (angry|upset)
    i suppose (you could call it|it was|i had) a grudge; if you (want to|must) call it a grudge, (yes|then yes|so be it)
    i had (a|every|some) (grudge|grievance|right to be angry)
    after (all those|so many|twenty) years, (it hurt|of course i minded|i deserved better)
    i resented (it|V) (bitterly|deeply)
    (maybe|perhaps) a little; yes, and i would say it to V 's face; grudge is putting it mildly; i (loathed|detested) V
    yes, that was me; i am a sinner, then
    it would be a lie to say (otherwise|i did not|i was not); (sure|of course), who did not; i was not best pleased
    let us say i was (not pleased|put out|annoyed); i will not insult you by denying it
    i will never forgive V (for that|); yes, me too; yes it is (my I|mine), but it is not what you think
    i was sore about it; it is true
    i was not (thrilled|delighted|overjoyed); (i mean|well) yes, obviously; (obviously|clearly) i did
    i do; i (cried|wept) (all afternoon|for hours); (would not|did not) (you|anyone|everyone) (be upset|mind|have one)
    i accept (them|it|that|the facts); (that is|it is) (correct|fair|so); you are correctly informed

lie:
  makes: [{kind: consult, topic: rules, subject: lying}]
  examples: |
    lie; (tell|i tell) a lie; i (will|) lie (to them|about it)
    (stick to|give|use|keep to) my (cover story|cover|story|alibi); make something up; bluff; fib; lie and say R
    i (stick|keep) (to|with) my (cover|story|cover story); (tell|give) them my cover story
    (i will|let me|i choose to) lie; answer with a lie

"yes":
  weight: 0.5
  makes:
    - {like: offered}
    - {if: offering, kind: talk, to: $partner, tone: agree}
    - {kind: talk, to: $listener, tone: acknowledge}
  examples: |
    yes; yes (please|indeed|of course|i do|i am|i was|i have|sir|quite); oh yes; well, yes
    (certainly|absolutely|naturally|of course|sure); i am afraid so; do it; go ahead; that one; the first one

"no":
  weight: 0.5
  makes:
    - {if: offering, kind: talk, to: $partner, tone: decline}
    - {kind: talk, to: $listener, tone: acknowledge}
  examples: |
    no; no (i do not|i am not|i was not|sir|indeed|no); well, no; (certainly|of course|absolutely) not
    not at all; never; not really; i am afraid not; hardly; good heavens, no
