# Things that the player does. docs/understanding.md describes the format.

search:
  always: ^(now |so |then |and )?(i will |let (me|us) )?(go and )?search R|^(?!.*\b(not|never|if|you|should|shall i)\b)(.* )?i (\S+ ){,8}(search|examine|ransack|comb|(go|rummage|rifle) through|(turn|go|going) over) (\S+ ){,5}R
  makes:
    - {if: $stranger, kind: talk, to: $listener, tone: stranger}
    - {kind: search, room: $somewhere}
  examples: |
    (search|check|examine|inspect|investigate|explore|comb|ransack) R
    (look|go|head|snoop|poke|rummage) (in|around|through|to) R
    i (want|would like|am going) to (search|look at|see|check out) R
    let (us|me) (search|have a look at|go through|try|look round) R; (have|take) a (look|peek|nose) (in|around|at) R
    go and (search|look in) R; look for (clues|evidence) in R; search R (again|for clues|for I)
    (can|may) i (search|look in|go to) R; i (search|go to|slip into|check) R; i will (go and|) (search|check) R
    turn R (over|upside down); is there anything (hidden|to find) in R; see what is in R; time to search R
    we should search R; give R a once over; off to R; visit R; search; look for clues
    search (there|it|that room|somewhere|the room); let me look (there|in there); go there; i will go and look
    (search|examine|look at|inspect) (the body|the crime scene|the scene of the crime|V)
    i want to (see|know|find out) what P was (doing|up to|after) in R; let us see what P (did|left|wanted) in R
    i (want|had better go and|am going to) check P 's story (in|about) R; i will see for myself (in R|what is in R)
    (can|may) i (examine|look at|see) (the body|V), i am a doctor after all; let us go and look; let us go and see for ourselves
    what is in R; scour R from top to bottom
    (toss|sweep|scout|case|rifle through|dig around in|hunt through|go over|sniff around|nose about) R
    have a (gander at|rummage in|poke about in|snoop round|wander round) R; look (under|behind|inside) R
    i (sneak|wander|walk|go) (off to|into) R and look around; i think i will take a look at R; take me to R; next, R
    let us see R; i had better check R; excuse me while i search R; i am off to R; might be worth checking R
    (check|look at|go to|search) where (the body was found|V died|it happened|V was killed)
    i want another look at the body; look at the (back|front|far end) of R; i believe i shall inspect R
    head (up|down|over) to R and look around; is there anything to find in R? i will go and see
    have not (done|searched|tried) R yet; (up|down|over|on) to R; R needs searching; maybe R next
    see whether R has anything in it; anything (hidden|to be found) in R; R now
    i want a (proper|closer|good) look at (the body|R); let me (read|see) what is in the (desk|drawer); R then
    (right|ok), R; look (at|in|under) the (desk|furniture); go through V 's things
    i (kneel by|bend over|crouch beside|go to) V and (look over|examine|check) the body
    let me (have a proper look at|examine|see) (the body|V); i (look over|go through the pockets of) (the body|V)
    i am searching R; i will be in R, looking for clues; i (go in|sneak off|climb up) and search R
    (checking|searching|off to search) R; i am (just|) going to (step|pop) into R for a (moment|minute)
    i (should|would) like to (have a look|take a look|look) (round|around|at|in) R
    i (think|believe) i (shall|will|had better|ought to) (go and|) (search|look round|look over|examine) R
    if (you will excuse me|nobody minds|nobody objects), i (shall|will|am going to) (search|look in|slip along to|have a look at) R
    i (slip away|slip off|make my way|hurry|creep) to R (and search it|and have a good look round|)
    (shall we|why do not we|we had better|somebody should|we ought to) (search|look in|look at|check) R
    i want to see R for myself; i (carefully|quickly|thoroughly) search R; let me (see|check|go over) R
    search R for (anything odd|the bottle|letters|a weapon|anything out of place)
    i (look|go) through the (drawers|papers|shelves|cupboards|bins) in R; go R; enter R; x R; walk to R; look R
    (maybe there is|there might be|there must be) something in R; let me turn R upside down
    i will go and (have a look|see for myself)
    let us have a (good|proper) (poke|look) (round|around) (behind that stone|the place|) where V was found
    i (think i shall|will|am going to) (take a candle|go|walk|pop) (down|up|along|over) to R (and see whether anyone has been there|to see if P was really there|and find out for myself|where P says they were)
    let (us|me) try R, that is where I was (made|kept|found); i will go (and|) (read|see|check) it myself
    i am going in to (cover V up|fetch something), and i will look round R while i am there
    let me look at V 's (boots|hands|neck|pockets|face); i want a close look at (the wound|those marks on V)
    i suppose we (ought to|should|had better) look (around|round) R
    i (kneel|crouch|bend down) and (examine|look at|inspect) (the wound|V|the body)
    what else is (in here|there to find|in R|in the room)
    (ok|right|now) R, (see|to see|let us see) if (the story|P 's story|that) (is true|holds up|checks out); off to R
    (let us|i will) have a look at it (then|); i should see where (those marks|the tracks|that) (lead|leads); i (kneel|get down) beside V, going over every inch of the floor

# Whatever would give the player away lies where their secret took them.
cover_up:
  confirm: true
  makes: [{kind: search, room: $secret_room}]
  examples: |
    (pocket|hide|retrieve|recover|destroy|burn|remove|get rid of|dispose of|pick up) my (needle|glove|letter|key|things|evidence|papers)
    cover my tracks; hide the evidence against me
    i (must|want to|need to) (get|fetch|find) my (glove|scarf|notes) back before anyone finds it
    pick up my (pen|button) and pocket it; tidy away what i left behind
    i (need|have|want) to get to R before (anybody|anyone) else does

show:
  makes:
    - {kind: show, to: $hearer, entry: $evidence, aside: $aside}
    - {if: disbelieved, kind: talk, to: $listener, tone: doubt}
  examples: |
    (show|present|produce|hand over|give) I; show (them|everyone) I; confront (with|them with|about) I
    a word about (this|these) I (and I|); i (show|hold up|put down|hand over) I; what do you (say|have to say) (to|about) I
    i found I (in R|). (explain|explain yourself|it is yours|it has your name on it); (this is|here is|i have) your I
    I is yours, is not it; I proves you are lying; (explain|look at|how do you explain|show) (this|that|it)
    then why was your I (in R|by the body|in V 's hand); your I was found in R; i know about I
    P (says|said|claims|told me|swears) you (were not in R|were in R at T|were not there|are lying|were not in R at T)
    P (saw|heard|did not see|never saw) you (in R|at T|in R at T); according to P you were not in R
    P was in R at T and you were not; P contradicts you
    you (said|claimed|told me|say) you were in R (at T|but P was there|but P says otherwise); that is not what P says
    but P tells a different story
    (show|confront with|read out|put to them|present) P 's (statement|account|testimony|word|story|alibi|evidence)
    tell what P said; confront with what P told me
    (confront with|show|remind of) their own (statement|account|alibi|words)
    P (says|claims) P was in R at T. is that true; is it true that P was in R at T, as P claims; wave I under their nose
    let them see I; put I in front of them; i want to show you I; i would like you to see I; challenge with I
    show the evidence; your story does not (match|fit|square with) P 's; you lied about R. P was there
    how come P did not see you in R; why does P say you were not in R; let you (see|hear|read) I
    i (take out|lay down|slam down|produce|place) I (on the table|); look what i found, I
    perhaps I will jog your memory; what about this, then. I
    P (tells me|insists|reckons|maintains|has told us) (you were never there|the room was empty|otherwise)
    P was there and never saw you; P puts you in R; you were not in R, P was there
    P (gives you the lie|calls you a liar); you (told me|said) R. (stick to that|is that still your story|are you sure)
    i know you were not in R, P told me
    P (claims|says) (to have been|they were) in R (at T|). (is that so|true|can you confirm)
    P says you were with P in R; P should see I; one of you is lying, you or P; P disagrees with you
    P says one thing and you another; P was in R and says you were not; how do you square that with what P said
    i have it from P that you were not there; read P 's statement aloud; put P 's account; explain why P never saw you
    put I in front of P; (slip|pass|hand) P I; lay I before P; read I out to P; show it; show (that|this|them) to P
    confront with I; show what P said (about T|about R|); (explain|how do you explain|care to explain|account for) I
    (play|read out|hand|pass|flash|slide) I; (look at|take a look at) I and tell me it is not yours
    i found I (in your things|in your tin|in R|hidden in R|under V 's hand), (would you care to explain|what have you to say|and it is yours|and i think you know why)
    (can|could|would|will) you explain (I|why I was there|why I has your name on it|how I came to be in R|this)
    perhaps you (would like to|can|had better) explain I; i think you (had better|should) (see|look at|explain) I
    I has your (name|initials|handwriting) on it; why (does I have|is) your name on (it|I)
    what was your I doing (in R|there|by the body); I was found (in your room|among your things|with the body)
    i have (seen|found) I
    you (said|say|told us|claim) you were (alone in|in) R at T, (but|yet) P (was there|was in R|says you were not|never saw you|did not see you)
    P was in R (at T|then) and (says you were not|did not see you|swears you were not there)
    you (were not|were never|can not have been|could not have been) in R (at T|); you were not there
    i was in R (at T|myself) and you were not (there|); you lied about (R|T|where you were|being in R)
    why did you lie about (R|T|where you were); (three|two) people were in R and you were not one of them
    both you and P (claim|say) to have been alone in R; how can you both have been (alone|) in R
    we know you were not in R; your (story|alibi) (about R|for T) (is false|does not hold|has fallen apart)
    (confront|challenge) (about|over|on) (the lie|the contradiction|the alibi|T|R); confront
    P has (just|) (said|told us) that you were not (in R|there); so why does P say otherwise
    (nobody|no one) believes you were in R; P has (rather|just|) (sunk|demolished|ruined) your (story|alibi)
    let (see|hear|read) I; these are (from|in) your (pad|hand|writing)
    (me and P|P and i|we) were in R and you were not; i was there too; come off it, (P was|we were) in R
    it is P i (confront|am confronting|mean to show) with I

point:
  makes:
    - {if: concluding, kind: accuse, suspect: $suspect}
    - {kind: point, suspect: $suspect}
  also: [{kind: accuse, suspect: $suspect}, {kind: point, suspect: $suspect}]
  examples: |
    i (think|suspect|believe|reckon|bet) (P did it|it was P|P is the killer|P is lying|P killed V); i suspect P
    i do not (trust|believe) P; (cast|throw|put|turn) suspicion on P; point (at|to|the finger at) P; blame P
    (shift|pin|put) (the blame|it) on P; frame P; implicate P
    P (is|looks|seems|has been) (suspicious|guilty|shifty|very quiet|acting strangely)
    P is (lying|hiding something|a liar|not telling the truth); P is sus
    (everyone|everybody|listen), (look at|watch|keep an eye on) P; we should (all be looking at|be watching|suspect) P
    has (anyone|nobody) (noticed|wondered) how (nervous|quiet) P is; is not it odd that P has no alibi
    why is nobody (looking at|asking about) P; it was P; do not look at me, look at P
    make the others suspect P; turn the room against P; suggest that P is guilty; insinuate that P did it
    there is something fishy about P; P had the motive and the opportunity; throw P under the bus
    P is (acting shady|acting weird|our man|our woman|the one to watch|up to something|not to be trusted)
    (it is|it has) (obviously|clearly|got to be) P; keep your eyes on P; i have my doubts about P
    has it (struck|occurred to) (nobody|anyone) that P (knows how to use I|was missing|had a key)
    everyone should be asking why P has I; i say it was P; if you ask me, P did it; i would not put it past P
    draw attention to P; call out P; i tell (the room|everyone) that P (is lying|did it|is suspicious)
    ladies and gentlemen, consider P; do not you all find P suspicious; get them looking at P; deflect onto P
    stir up doubt about P; P is the one, i think
    P 's (story|alibi|account) (does not add up|makes no sense|stinks|is nonsense)
    something is (off|wrong|not right|fishy) (about|with) P; i do not like the look of P; look to P
    we should all be asking what P is hiding; P has lied to us (all|); i do not trust P one inch
    P is not telling us everything; i do not buy P 's story; P is our killer, mark my words; it can not be anyone but P
    look at P instead; i vote P; is not it strange that P 's I was there; i would keep both eyes on P
    P, need i say more; it was P, i tell you; sus on P; P had I, P was in R at T, and P lied about it. it has to be P
    only P could have done it, since everybody else has an alibi; P said R but P was not there, so P is lying
    it must have been P; P (did it|killed V|had every reason to do it); (my money is|the smart money is) all on P
    (i am|) (fairly|quite|almost|nearly) (sure|certain|convinced) (that|) (P did it|it was P|P is the killer|P poisoned V|it is P)
    my (bet|guess|pick|prime suspect|chief suspect) is P; (i would|i will) put (money|my shirt) on P
    i (think|believe|reckon|say) P (is our murderer|is guilty|murdered V|is the one|is behind this)
    (everything|it all|the evidence) points to P; P (totally|definitely|obviously|clearly) did it
    it is (P, obviously|definitely P); i have my eye on P
    i think we should (all|) (look|be looking) (hard|more closely|) at P
    it is P you (should|ought to) be (asking|watching|looking at); if you want a suspect, look at P
    i want everyone to (know|notice) that P (lied|has no alibi)
    so it must be P; P had I and no alibi, so it must be P; i would like everyone to consider P; look at P
    (pretty|fairly|quite) sure (that|) P is (the|our) (murderer|killer)
    (i think|i reckon|i bet) P is the (murderer|culprit)
    it is P, (there was no I in R|P lied about R|no question)
    (i will say it openly,|for the record,|) i do not trust P

# Before accusations are heard, only the very word is taken for one.
accuse:
  always: i (hereby |formally |therefore )?accuse (P|you)|^(no , )?(i mean )?P is the (killer|murderer)$
  makes:
    - {if: may_accuse, kind: accuse, suspect: $suspect}
    - {with: accus\w+|arrest|final|verdict, kind: accuse, suspect: $suspect}
    - {kind: point, suspect: $suspect}
  examples: |
    (i|) accuse P (of murder|of killing V|); i (formally|hereby|officially) accuse (P|you)
    i accuse you (of the murder|); accuse; j'accuse P
    (my final answer|the murderer|the killer|my verdict|the culprit) is P
    P is the (murderer|killer), (final answer|and i can prove it|); arrest P
    i (am ready|want|would like|wish) to (accuse P|make my accusation|name the killer)
    i name P as the (killer|murderer); i charge P with the murder; make (a formal|my final) accusation against P
    i have solved it. it was P; case closed, P did it; you are under arrest; lock P up; final accusation P
    final answer, P; i am accusing P; time to accuse P; lock in P; i denounce P; P is guilty and i accuse P
    i say before you all that P murdered V. that is my accusation; i am certain now, the murderer is P; take P away
    end the game, it is P; it is P. lock it in; it was P, in R, with I. i accuse P
    P is the murderer and that is my last word; before god i accuse P; i am ready to name the killer, it is P
    P (killed|murdered|strangled) V, and i can prove it; it was P, and i can prove it
    i accuse you before (god|everyone|this company); arrest (that man|that woman); P murdered V
    i am (ready|prepared) to (accuse|name) (someone|somebody|the murderer); i know who (did it|killed V), and i accuse P
    i must (therefore|) accuse (P|you); it is my (duty|belief) to accuse P
    i accuse (you|P) of (poisoning|murdering|stabbing) V; (that leaves|which leaves) only P, and i accuse P
    ladies and gentlemen, the murderer is P; i would like to make an accusation; let us (vote|put it to the vote)
    make accusation
    i name P; final answer
    i think it is time i named (someone|the killer); ladies and gentlemen, i know who killed V

# To their face, and not as a question.
indict:
  always: (?<!if )(?<!think )(?<!say )(?<!says )(?<!did )you (killed|murdered|poisoned|strangled|stabbed) (V|my \w+)(?!.*\?)
  makes:
    - {if: may_accuse, kind: accuse, suspect: $hearer}
    - {kind: talk, to: $listener, tone: charge}
  examples: |
    it was you; you (killed|murdered|poisoned|stabbed|strangled|shot) V (at T|in R|and hid it|); you did it
    you are the (killer|murderer|one who did it); i know (you did it|it was you|you killed V)
    it was you who (killed V|did it|put I there and killed V); it (can only have been|must have been|has to be) you
    you murderer; only you could have done it; you did, and i can prove it
    i (believe|think|am afraid|am certain|say) (that|) you (killed|murdered|poisoned|strangled) V
    i am sorry, but (it was you|i believe you did it|you killed V); you (did it|killed V), and i can show how

listen:
  makes: [{with: '^(?!.*\blet (them|every\w+|the room)( all)? (hear|look|see|know))', kind: listen}]
  examples: |
    listen; (just|i|i will) (listen|wait|watch|observe); (say|do) nothing; (stay|keep|remain) (quiet|silent); pass
    skip (my turn|); wait and see; let (them|the others|everyone) (talk|speak|argue|carry on)
    let the (room|conversation|scene) (run|go on|play out); i sit back and (listen|watch); see what happens
    hear what the others have to say; i hold my tongue and listen; eavesdrop; bide my time
    listen (in|to the room|to them); i keep my mouth shut and watch; let time pass; i will just stand here for a bit
    i hang back; talk among yourselves; i will (hush|shut) up and let you all talk
    let them (squabble|bicker|fight it out|get on with it); i say nothing and wait; just watching; stay out of it
    sit tight; hold back and observe; see who speaks first; silence; let it play out; pass (this turn|); i pass
    do nothing this turn; let us hear what the others have to say; i will sit this one out; keep listening
    i want to hear what they say (to each other|); let me overhear them; shh
    i (lean back|stand by the wall|sip my drink) and say nothing; i will just keep quiet for a (bit|moment)
    let them (sweat|stew); i (keep my ears open|go back to my seat and listen)
    i (shall|will) (say nothing|keep quiet|hold my peace) and (listen|watch|see what they say)
    i (wait|stay silent) and (listen|watch their faces|let them talk); z; i (just|) want to listen for a (while|bit)
    (hang back|talk amongst yourselves|let things unfold) (for a bit|)

hint:
  makes: [{kind: hint}]
  examples: |
    hint; (give me|i need|can i have|i want|any) a (hint|nudge|clue|tip|pointer); any hints
    point me in the right direction; nudge me; stuck; clue please; i could use some (help|guidance)
    i am getting nowhere; narrator, help me; hint please; i am going round in circles; i am (stuck|out of ideas|stumped)
    (could|can|may) i (have|get) (a|another) (hint|nudge|tip); (another|one more|a small|a little) hint
    i (would like|will take|could do with) a (hint|nudge); take a hint; narrator, (a hint|give me a nudge)
    i am (completely|really|a bit|totally) stuck

confide:
  makes: [{kind: confide, to: $partner}]
  examples: |
    confide; (i want to|let me|can i|i) confide in (you|P); confide in P; (tell|reveal|share|confess) my secret
    i (will|want to) tell you my secret
    i have (a secret|a confession to make|something to confess|been hiding something)
    (i must|i need to|let me) (confess|come clean|tell you the truth about myself)
    can (you keep|i trust you with) a secret; there is something i (have not told you|must tell you)
    i will tell you (where i really was|what i was really doing); come clean (to|with) P; open up to P
    trust P with my secret; i am going to let you in on my secret; promise not to tell, but i was really in R
    own up to P; tell the truth about me; let P in on my secret; i am trusting you with this
    here is what i have been hiding; i need to tell you something i have told nobody
    i have something to get off my chest; the truth is, i have been lying about where i was
    you should know what i was really up to; i trust you, so here is my secret; share my secret with P
    tell my secret to P; level with P; can i trust you? i was not in R at all; i was not where i said i was
    i have not been honest with you; keep this to yourself, but i did something tonight
    i would like to share something in confidence; swear you will not tell anyone what i did
    i (took|stole|did) it. please do not tell; do not tell anyone, but i was in R
    i (took|stole|forged|copied) the (key|money|papers|letter). please do not tell
    i am going to tell you something i have never told (anyone|a soul)
    i am going to trust you with (something|my secret)

bargain:
  makes:
    - {if: on_foot, kind: talk, to: $partner, tone: agree}
    - {kind: bargain, to: $partner}
  examples: |
    you (back|cover for|vouch for|protect) me and i will (back|cover for|vouch for|protect) you
    you scratch my back and i will scratch yours; i (watch|have got) your back and you (watch|have) mine
    i will not (vote for|accuse|tell on) you if you do not (vote for|accuse|tell on) me
    (let us make|i propose|i offer you|how about|shall we make|i want to make) (a deal|a pact|an alliance|a bargain)
    (we should|let us|you and i should) (stick together|team up|help each other|join forces); bribe
    offer a (pact|bribe|deal); make a (pact|deal) with P; ally with P
    i will (pay you|give you fifty pounds|make it worth your while|see you right) (to keep quiet|if you take my side|for your vote)
    keep my name out of it and (i will keep yours out|there is money in it for you); name your price
    what would it take to have you on my side; i keep your secret, you keep mine; i have a proposition for you
    (how about we|we could|why do not we) look after each other
    i will keep (mum|quiet) about (I|your secret) if you (speak up for|stand by) me
    (stand by|back|help|speak up for|stick up for) me (now|tonight|in this|) and i will (stand by you|do the same for you|not forget it|remember it|make it up to you|see you right|owe you)
    do (me this favour|this for me) and i (will|shall) (return it|not forget|repay you)
    if you (keep my name out of it|back me up|say nothing about me), i will (do the same|keep yours out|back you)
    (shall|can|could) we (come to|have|reach) an (understanding|arrangement|agreement); (let us|shall we) be allies
    (want to|would you like to|care to) (make a pact|team up|make a deal|work together)
    (propose|offer) (a pact|an alliance); pact; pact with P
    i will not (tell P|tell anyone|say a word) about (I|it|your secret) if you (tell me what you saw|back me up|keep quiet about me)
    i (can|will) forget about I if you (forget|keep quiet about) (me|where i was)

retract:
  makes: [{kind: retract, time: "$named_time?"}]
  examples: |
    i (take back|retract|withdraw) (what i said|my answer|my statement|my story|my alibi|that answer) (about T|earlier|)
    retract; i take that back
    i (want|would like|need|wish) to (change|correct|retract|take back) my (answer|story|statement)
    i lied (about T|earlier|just now|about where i was|about R|before)
    what i (said|told you) (earlier|about T|before) was (not true|a lie|wrong)
    actually i was not in R (at T|after all|); i (must|should) correct (myself|what i said); scratch that, i lied

trace:
  makes:
    - {if: inspecting, kind: inquire, inquiry: trace, subject: $suspect}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: "$when?"}
  examples: |
    (trace|track|retrace|reconstruct|follow) P 's (movements|steps); have P (followed|traced|tailed); trace P
    run a (trace|check) on P; have my men trace P

watch:
  makes:
    - {if: inspecting, kind: inquire, inquiry: watch, subject: $room}
    - {kind: ask, to: $anyone, topic: room, subject: $room}
  examples: |
    check the (watch on|door of|door log for|camera in|cameras outside) R
    who (came and went from|was logged entering) R; ask the guard on R; pull the footage of R

lab:
  makes:
    - {if: inspecting, kind: inquire, inquiry: lab}
    - {kind: talk, to: $listener, tone: impossible}
  examples: |
    (have|get) (the body|V) examined; (order|do|request|run) (an autopsy|a post mortem|a toxicology test)
    send (the body|V) to the lab; call the (pathologist|coroner); lab report

prints:
  makes:
    - {if: inspecting, kind: inquire, inquiry: prints, subject: $item}
    - {kind: talk, to: $listener, tone: impossible}
  examples: |
    (dust|check|test) (I|it|this) for (fingerprints|prints); (can we|could you) test (this|I) for fingerprints
    are there (any|) fingerprints on I; take prints from I; run (a dna test|forensics) on I; send I to the lab
    look for fingerprints; take everyone 's fingerprints; whose prints are on I; analyse the blood on I; dna

witness:
  makes:
    - {if: inspecting, kind: inquire, inquiry: witness, subject: $suspect, time: $hour}
    - {kind: ask, to: $witness, topic: whereabouts, subject: "$whose?", time: "$when?"}
  examples: |
    (call|find|summon|send for) (a witness|an alibi witness) for P (at T|)
    (verify|have somebody check) P 's alibi (for T|); get a witness to confirm P 's story
