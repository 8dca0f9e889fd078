# What players say of themselves, and to the table at large, as in sides.yaml.
claim.cop: |
  i am (the|a|your|actually the|the real|really the|the actual|the only) cop (here|by the way|and i can prove it|you idiots|not P||); (cop here|real cop here|cop speaking|the cop is me|the real cop is me|it is me i am the cop)
  i (claim|am claiming|hardclaim|counterclaim|am counterclaiming|am coming out as) cop; (claiming|hardclaiming|counterclaiming) cop; i (have|hold|carry|drew) the (badge|cop card); as (the|your|the real) cop; my (role|card) is cop; (because|since) i am the cop
claim.doctor: |
  i am (the|your|actually the|the real) doctor (here|by the way|); (doctor here|i claim doctor|claiming doctor|my role is doctor); i (protected|saved|healed|guarded|tried to save) (P|myself) (last night|on night one|)
claim.mafia: |
  i am (the|in the|a|one of the|actually|really|) mafia (and so is P|and proud|happy now||); (i confess|i admit it i am mafia|it was me|i did it|you got me|you caught me|guilty as charged); i killed P
claim.villager: |
  i am (a|just a|only a|a plain|a simple|an ordinary|a regular|a humble|a boring|a vanilla) villager (nothing more|like you|with no powers||); (villager|just a villager|plain villager|vanilla) (here|); my (role|card) (is|says) villager; i have no (role|powers|special role)
unclaim: |
  i (lied|was lying|was bluffing) about being (the|) cop; i (retract|withdraw|take back|drop) my claim; i am not (really|actually) the cop; (my|that|the) claim was (fake|a bluff|a test|a lie); i (only|) claimed (cop|) to (draw them out|get reactions|protect the real one)
no_claim: |
  i am (not the|no|not a|not claiming) (cop|doctor) (by the way|or anything|); i never (said i was|claimed to be|claimed) (the|) cop; if i (were|was) the cop , i would (say so|check P|have said so|tell you|have checked P); i wish i (was|were) the cop
  i (have not|did not|never|can not) (checked|check) (P|you|anyone) (yet|); (you think|P thinks|suppose|maybe|who says|what if) i am the cop; i am not (claiming anything|saying what i am|telling you my role)
check: |
  i (checked|also checked|then checked|have checked|used my check on|spent my night on) (P|you) (last night|on night one|first|the first night|on night two||); (last night|night one|night two|first night|on the first night) i checked (P|you)
  checked P (last night|night one|); my (first|second|last|latest|) check was (on|) P; (night one|night two|last night) (was|) P
  i checked (P|you) (last night|on night one|) (and P is|and you are|and got|and P came back|and it came back|) (mafia|guilty); (P|you) (came back|came up|checked|showed up as|checked out as) (mafia|guilty|red)
  i (got|have|have got) a (guilty|red|mafia) (result|check|) on (P|you); my (check|result|investigation) (on P|) (says|was|came back|shows) (P is|) (mafia|guilty); (night one|night two|last night) P (mafia|guilty|red); i found (P to be|that P is|P) (mafia|guilty)
  i checked (P|you) (last night|on night one|) (and P is|and you are|and got|and P came back|and it came back|) (clean|innocent|town|not mafia); (P|you) (came back|came up|checked|showed up as|checked out) (clean|innocent|town|green|not mafia)
  i (got|have) (an innocent|a green|a town|a clean) (result|check|) on (P|you); my (check|result|investigation) (on P|) (says|was|came back|shows) (P is|) (innocent|town|clean); (night one|night two|last night) P (town|clean|innocent|green); i (cleared|have cleared) (P|you) (myself|last night|)
deny: |
  i am (not|no|not the|not in the|definitely not|really not) (mafia|guilty|lying|your man|one of them|the one you want|hiding anything|suspicious) (i swear|i promise||); i am (innocent|town|clean|on your side|one of you|telling the truth|honest|with the town) (i swear|here||)
  (it is not|it was not|not|it is really not|definitely not) me; i did not (do it|do anything|kill P|kill anyone); i (have done nothing|have nothing to hide|would never|swear it|promise you)
  you (have|have got|picked) the wrong (man|woman|person|one|guy); (wrong guy|wrong person|not guilty|innocent|not mafia); you are (wrong about me|barking up the wrong tree with me|wasting your time on me|looking in the wrong place)
  (me|who me|me really|seriously me|me mafia); my (conscience is clear|hands are clean); i know (i am town|i am innocent|my own card|what i am); (trust|believe) me; how dare you (accuse me|); that is (ridiculous|absurd|outrageous|slander)
  (oh sure|yes sure|oh yes|right) i am (the|a) (mafia|criminal mastermind) (obviously|clearly|totally); (you|P) (know|knows) (i am innocent|it is not me|i am town); i have (told the truth|been honest|been straight with you) (all game|from the start|)
deny.double_bluff: |
  a (real|) mafia would not (claim cop|claim|come out|say that) (on day one|with no pressure|for no reason|); i (had|have) nothing to gain (by it|by lying|)
  if i (was|were) mafia , (i would|would i|why would i) (have killed you|keep quiet|be this loud|not be arguing|draw attention to myself|kill P|defend P|say that|have kept my head down|do that)
  (why would i|would i|would a mafia|would the mafia|what mafia would) (really|) (kill P|do that|stick my neck out|be this obvious|draw attention|talk this much|lie about that|risk it|defend an innocent|go first|out myself)
  (no|a) mafia would (never|not|) (be this loud|do what i did|play like this|stick their neck out like me); i (had|have) no (reason|motive) to (kill P|want P dead|lie); (killing P|P death|that kill) (only hurts me|makes me look bad|was meant to frame me)
  P was (my friend|on my side|the only one who trusted me|my ally); (they|the mafia|somebody) (killed P to frame|are framing|is setting up|want you to blame) me; i am being (framed|set up); that would be (stupid|too obvious|terrible play) (of me|for mafia)
deny.record: |
  i (voted out|helped hang|caught|led the vote on|voted guilty on|nominated|exposed|gave you|pushed for) (a mafia|the mafia|P who was mafia|P and P was mafia); i was (right about P|the first to name P|the one who caught P)
  (look at|check|judge me by) my (votes|record|voting record); my (votes|record) (speak for themselves|is clean|are clean); i (voted to spare|tried to save|stood by|defended) (an innocent|P who was innocent|P when nobody else did)
  (the cop|P|the real cop) (cleared|checked and cleared|confirmed) me; i (am|was|have been) (cleared|confirmed) (by P|by the cop|town|); (P was mafia and|the mafia) (went after|tried to hang|accused) me; (would i|why would i) (bus|hang|sell out) my own partner; i have been (helping|hunting|trying to solve this) all (day|game)
deny.only_asking: |
  i (only|just|was only|was just|merely|am only|am just) (asked|asking|asked a question|asking questions|curious|joking|thinking aloud|testing reactions|poking|fishing|making conversation|trying to get people talking|trying to help)
  (asking|a question|asking questions) is not (accusing|a crime|an accusation|suspicious); all i did was (ask|ask a question|point something out|speak up); (somebody|someone) (has|had) to (ask|start|say it|go first); it was (just|only) a (question|joke|test); i wanted to see (how P would react|who would jump|reactions)
deny.mistaken: |
  i (was wrong|got it wrong|made a mistake|messed up|misjudged P|was fooled|misread P|screwed up) (about P|yesterday|i admit|and i own it|); (my bad|my mistake|that is on me|i own that|i admit that|i regret it|honest mistake)
  being wrong (is not|does not make me) (being mafia|mafia|a crime); P (fooled|tricked|played) me too; i (thought|believed|really thought|honestly thought) P was (mafia|innocent|town|guilty); i (did not|could not) (know|have known) (P was mafia|P was innocent|); i know (it looks bad|how it looks); i get why (i look bad|you suspect me|i seem off)
deny.listening: |
  i (was|have been|am) (quiet|silent) because i (was listening|was thinking|am new|had nothing to say|wanted to hear everyone); i (was|have been|am) (just|) (listening|thinking|watching|observing|taking notes|waiting my turn)
  being quiet (is not a crime|does not make me mafia); i (have not had|did not get) a chance to (speak|talk); i (speak|talk) when i have something to say; i am (talking|speaking) now; i am (just|) (shy|a quiet person|not a talker); the day (has only just|just) (started|begun)
deny.warning: |
  (hang|vote|lose) me and (you lose|you will lose a villager|the mafia win|you will regret it|you waste a day|you lose your only cop|town loses); if you hang me , (you lose|the mafia win|you will be sorry|you are down a villager|you hand them the game)
  you (are making|will be making|are about to make) a (mistake|big mistake|huge mistake); you will (regret this|see when i flip|be sorry|feel stupid); i (will|am going to) flip (town|villager|green); (hanging|voting) me (helps the mafia|is a wasted day|gets you nothing|is what the mafia want)
deny.not_alone: |
  you (blame|accuse|suspect) me (for|of) (voting against P|that vote|hanging P|the same vote); (but|) so did (P|P and the rest|half the table|five others|most people); why (only|just|always) me
  (P|everyone|the others) (voted|did) (the same|exactly the same|that too|the same way) (as me|as i did); why (pick on|single out|blame) me (and not P|for it|alone); that (cuts|goes) both ways; (that|the same) (applies to|is true of|goes for) (P|everyone) (too|as well)
  (everyone|we all|half the table|five of us|most of you|you all|others) (voted|did|voted for|got it wrong about|suspected|went for) (P|that|the same|the same way|it) (too|); i (was not|am not) the only one (who voted P|who did|)
  why (am i the only one|single me out|only me|just me) (paying for it|being blamed|); (so did|so was|so were) (everyone|everybody else|half of you|we all); i (voted|did) (the same as|what) everyone (else|else did); i (went|just went) with the (majority|group)
deny.misheard: |
  i (never|did not|have not) (said|say|did|do|done) (that|any such thing|anything like that); that is not (what i said|what i meant|true|what happened|what i did); no i (did not|have not|was not|never)
  i (have|) (only|) (named|accused|suspected) (one person|only one person|exactly one person|only you|only P|nobody) (all day|today|); i (did|already|just) (answer|answered|give a reason|gave a reason|explained|gave my reason|told you why) (that|it|)
  you (misheard|misunderstood|misread|are misquoting) me; i (did not|never) (follow|copy|pile on|dodge|jump on|switch|change my mind) (P|anyone|anything|); i (suspected|named|was on) P (first|before that|before anyone|from the start)
deny.explained: |
  i (only|) claimed because i (found one|had a result|had to); i (voted|went for) P (for|on) the same reason (you did|as everyone)
  i (voted|voted for|voted to spare|spared|accused|named|defended|nominated|pointed at|backed|went after|switched to|stuck up for) P because (P looked guilty|the case was weak|P was quiet|nobody had a reason|of the claim|P dodged|it made sense|i believed P|i had nothing better)
  i (did|said) (it|that) because (it made sense|i had to|nobody else would|it was true); i (changed my mind|switched) because (of the claim|P answered well|new evidence came); (that is|this is) why i (voted|did it|said it|asked|switched)
  i had (a|my|good) (reason|reasons); (the case|the evidence) (was|seemed|looked) (thin|weak|strong|good) (at the time|to me); i (went|voted) (on|with) (what we knew|my gut|the evidence) (then|at the time|); i (defended|spoke up for) P (as|since) (nobody else would|it was unfair)
  i (claimed|came out|waited|kept quiet|stayed hidden) (because|so that|to) (i had a result|stay alive|get another check|you were about to hang P|it was now or never); i (checked|picked|chose) P because (P was hard to read|P was loud|i suspected P)
deny.overnight: |
  (leave|keep|let) (us both|both of us|both claims|both cops|them both|both) (alive|live) (tonight|for one night|and let the night sort it|and see who dies); (do not|never|you do not) hang (a claimed|an uncontested|a possible|the claimed) cop (on day one|today|)
  the mafia (will have to|must|will) kill the real (one|cop) tonight (and then you will know|); (let|wait for) the night (sort|settle|resolve) (it|the claims|us); (give|let) (me|us both) (another|one more) (check|night) and (compare|judge|decide) tomorrow; (hang|vote) outside the (claims|two of us) today
wager: |
  if (P|i am wrong and P) (flips|is|turns out|comes up) (town|innocent|a villager|clean) , (hang me|you can hang me|vote me|i go|take me|hang me instead) (tomorrow|next|); if i am (wrong|lying) (about P|) , (hang me|you can hang me|vote me out|i will go|blame me) (tomorrow|next|)
  (hang|vote|take) me (tomorrow|next|after) if (i am wrong|P is innocent|P flips town|i am lying); you can (do|hang|have|take) me (tomorrow|next|afterwards); (hang|take) P (today|first) and me (tomorrow|next) if i am wrong
  i (will|would|) (bet|stake|wager|put) my (life|neck|seat|head|game) on (it|this|P being mafia|that); (my life|my neck|me) for P; (one for one|it is a fair trade|test me); (hang|test) P and (you will see|judge me by the flip|if i lied i am next); hold me to (it|that)
advise.cop: |
  (cop|if there is a cop|whoever is the cop|whoever the cop is|dear cop|real cop) , (please|) (check|look at|go for) (P|me) (tonight|next|); (the|our|) cop (should|needs to|must|can|ought to|could) (check|look at) (P|me) (tonight|next|)
  (check|please check|you should check|go ahead and check|somebody check|can you check|can the cop check) (P|me) (tonight|next|if you doubt me|); i (want|would like|hope) (P checked|the cop to check P|the cop checks P|a check on P); P (needs|would be) a (good|) check
advise.doctor: |
  doctor , (stay|be|sit) on (P|me)
  (doctor|if there is a doctor|whoever is the doctor) , (please|) (protect|save|cover|guard|be on|heal) (P|me|the cop) (tonight|please|); (the|our|) doctor (should|needs to|must) (protect|save|be on|cover) (P|me|the cop) (tonight|); (protect|guard) (me|P) tonight (please|); i (need|will need) (protection|the doctor) tonight
retract: |
  i (am not|was not|did not mean to be) (accusing|blaming|attacking|defending|pointing at) (P|you|anyone); i (did not|never) (accuse|accused|mean|mean to accuse|made a case against|defend) (P|you); (that|it) (was not|is not) an accusation
  i (take|will take) (it|that|back what i said about P|back my accusation|that all) (back|); i (retract|withdraw) (that|it|my accusation|what i said) (about P|); (forget|ignore|scratch|scrap) (what i said|that) (about P|); i (never said|did not say) (P was|you were) mafia
meant: |
  i meant P; i (was talking|was speaking|meant that) (to|about|for) P; (that|it|the question) was (for|meant for|about|aimed at) P; i mean P; i was asking P
skip: |
  (let us|we should|can we|i say we|i vote we|maybe we|i would rather|why not) (skip|skip the vote|not hang anyone|hang nobody|vote nobody|pass|not vote|wait a night|sleep on it) (today|this round|); (skip|no hang|no hanging today|nobody today|no vote today)
  i would rather (nobody|no one) (went|hanged|died) (today|than another innocent); i (do not want|refuse) to hang (anyone|anybody) (today|on nothing|blind)
caution: |
  (let us not|do not|we should not|no need to) (rush|be hasty|jump to conclusions|panic|pile on|turn on each other|rush the vote); (slow down|calm down|hold your horses|take it easy|everyone relax|be careful|think first|one at a time) (everyone|)
  we (need|should get|should wait for) more (information|evidence|time|talk); (let us|we should) (hear everyone|think this through|take our time|be careful|stick to facts|look at the votes|work together) (first|); (this|the) (bandwagon|vote) is (going|moving) too fast
stakes: |
  if we (get this wrong|miss|hang a villager|hang wrong|are wrong|hang an innocent) (today|again|) , (we lose|it is over|the mafia win|they win|we are done); (this is|it is|today is) (our last chance|do or die|must win|the last day|now or never)
  we (can not afford|have no room for|can afford|only get) (a mistake|another mistake|one more miss|to be wrong); (there are|it is|we are) (five|six|four|three|seven) (of us|left) (and|with) (two|one) (mafia|of them); we (have to|must|need to) (get this right|vote together|not split the vote); (do the|check the) (maths|numbers)
theory: |
  (the|) mafia (always|usually|never|tend to|like to|love to|would|will|are probably going to) (hide|stay quiet|go with the crowd|blend in|lie low|vote together|push hard|accuse first|kill the smart ones)
  (whoever|anyone who|people who|the one who|the first to) (is quietest|talks most|pushes hardest|jumps on this|accuses first|votes for me|stays quiet) is (mafia|suspicious|probably mafia); it is always the (quiet|loud|nice) ones; (watch|i distrust|i am watching) the quiet ones
  (one of us|one of you|somebody here|someone|two of you|at least one of the voters) (is|are) (lying|mafia|not what they seem); (there is|there must be|i bet there was) (a|one) mafia (on that bandwagon|among the voters|among my accusers); (the mafia|they) are (loving|laughing at|enjoying) this; this (looks like|is) town (against|on|fighting) town
unsure: |
  i (do not know|have no idea|am not sure|have no clue|can not tell|have nothing|have got nothing|can not decide|am torn|am undecided) (yet|who it is|honestly|so far|); (no idea|no clue|not sure|hard to say|too early|too early to say|could be anyone|nobody yet|no reads) (yet|)
  i (have|have got) no (read|reads|suspects|suspect|opinion) (yet|on P|); i (do not|can not) (suspect anyone|read P|make P out) (yet|); (i am new|this is my first game|first time playing|never played this); P could (go either way|be either); i am (on the fence|fifty fifty|neutral) (about|on) P
hunch: |
  (just|it is just|only|it is only|call it|this is just) (a hunch|a feeling|my gut|a vibe|instinct|a guess|my read); i (can not prove it|have no proof|could be wrong|might be wrong) (but|yet|); (gut feeling|no evidence just vibes|pure instinct)
greet: |
  (hello|hi|hey|good morning|morning|good evening|evening|greetings|howdy|hey there) (everyone|all|folks|friends|guys|P||); good luck (everyone|all|); (nice|good|lovely) to (meet|see) you (all|); let (the games begin|us play|us do this); here we go (again|)
smalltalk: |
  (anyone|who has|has anyone|is there any) (got|want|for|) (coffee|tea|a drink|marshmallows|whisky|biscuits|breakfast|a blanket); (it is|is it always this|bit|so) (cold|freezing|chilly|dark|smoky) (here|out here|tonight|); (pass|i could use|i need) (the|a|some) (wine|drink|coffee|nap)
  how (are you|is everyone|are you all|are you doing|did you sleep|was your night|is it going) (today|); what is (for dinner|your favourite colour|your job|the weather like); (nice|lovely|what a) (fire|night|morning|weather|hat|dress); i am (hungry|tired|cold|starving); (do you like|tell me about) (cheese|music|your work|yourself|it here)
joke: |
  (haha|lol|hahaha|that is funny|good one|very funny|you are hilarious) (ok|); (just|only|i am|i was) kidding; (that was a joke|joking|kidding|jk); this is (fun|chaos|hilarious|better than television)
insult: |
  (you are|you are all|P is|what) (an idiot|idiots|a fool|fools|stupid|a moron|useless|clowns|hopeless|an ass|terrible at this); (shut up|be quiet|screw you|go to hell|get lost|piss off|i hate you|idiots|fools|thanks for nothing) (all|P|)
thank: |
  (thanks|thank you|cheers|much obliged|bless you|i appreciate it|i appreciate that|i owe you one) (P|for that|for the support|for clearing me|for backing me|so much|); (well done|good job|nice work|well played|great work|we got one|good game) (everyone|team|P|)
sorry: |
  (sorry|i am sorry|my apologies|forgive me|i apologise|no offence|nothing personal|no hard feelings) (P|about that|for that|for doubting you|about earlier||)
mourn: |
  (rip|poor|rest in peace|farewell|goodbye|oh no not|alas poor|we will miss|i will miss|justice for|we will avenge) P; P (did not deserve that|deserved better|will be missed|was a good one); (they|the mafia) (got|killed|took) P; i can not believe P is (dead|gone)
alibi: |
  i was (asleep|sleeping|in bed|in my bunk|at my post|in my room|working|at the radio|in the kitchen) (all night|the whole time|last night|); i (slept|snored) (all night|like a baby|through it); i (never left|did not leave) (my bed|the fire)
"yes": |
  (yes|yes i do|yes i am|i do|i am|i will|sure|of course|absolutely|definitely|correct|exactly|that is right|indeed|count me in|i am in|agreed|i agree|deal|same|me too|true|totally|i think so|yes i did|good point|well said)
"no": |
  (no|no i do not|no i am not|i do not|i will not|not really|no way|never|not at all|absolutely not|of course not|not yet|i do not think so|no thanks|hardly|not a chance)
aside: |
  you are (a security officer|a doctor|a priest|the expert|a professional|the captain|a scientist|good with people|the oldest here) (after all|)
  (ok|okay|right|well|so|look|listen|fine|hmm|oh|wait|hang on|hold on|alright|anyway|now|also|and|but|honestly|seriously|please|wow|ugh|come on|hey|guys|people|everyone|folks|friends|my dear|darling|my love|old friend|sir|madam)
  (fair enough|i see|got it|noted|interesting|makes sense|fair|ok then|if you say so|whatever|we will see|maybe|perhaps|understood|that is fair|good to know|i hear you)
  (think about it|hear me out|here is the thing|let me be clear|for the record|to be honest|mark my words|just saying|simple as that|that is all|end of story|do the math|one more thing|two things|let me explain|i will say it again|remember that|coincidence|calling it now|deep breath|by the way|for now|obviously|at all|either way|in that case|first of all|for what it is worth)
  i (did not want to do this|have something to say|have been thinking|have a question|will be blunt|have heard enough|will say this once|hate to say it|have said my piece|have news|noticed something|rest my case|am serious|mean it) (yet|)
  (i|we) (mend your bunks|cook your meals|fix the engines|have known you for years|have been here eight months|have worked together for years|am only the cook|am an old man|have a family); (you|P) (see everything in this house|read people for a living|know everyone here|have a good eye|are the clever one|know me|know these people)
  P (was|flipped|turned out to be|turned out|died) (a villager|innocent|town|mafia|the cop|the real cop) (yesterday|after all|); P (is dead|died|was killed|is gone|is out) (last night|now|); we (hanged|lost|got) (P|a villager|an innocent|one) (yesterday|); (that is|there is) one (down|left|more)
  P (said|says|asked|thinks|mentioned|told us|claims|claimed|spoke|answered) (that|something|so|first|cop|a question|it was cold); (P and i|we) (go way back|are old friends|once shared a taxi|talked earlier); (there are|we have) two (cop claims|cops|mafia); only one (of them|of us) (is real|can be the cop)
  (tonight|tomorrow|by morning) (we will know|i will probably die|they will kill me|we will see); i (will probably|might|am going to) (die|be killed) tonight; (the night|the fire|the dark|this place) (is long|is dying|has eyes|gives me chills); the spirits are (restless|with us|speaking)
