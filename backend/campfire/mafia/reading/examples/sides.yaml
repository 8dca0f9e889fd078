# What a clause may do, and ways of doing it, parted by semicolons or lines. (One|other) is either.
# P is whom it is about, and Q is anybody else. "He" and "his" are written as P. Each of these is
# also learned with "you" for P. Any word in lexicon.yaml's `synonyms` stands for the others.
accuse: |
  P is (mafia|suspicious|guilty|lying|one of them|the one|our man|bad|the mafia|a liar|dirty|not town|not innocent|no villager)
  (i think|i reckon|i bet|i say|i am sure|pretty sure|i believe|i know|honestly|i am convinced|i am telling you) (P is mafia|it is P|P did it|P is lying|P is one of them)
  (it is|it must be|it has to be|it was|got to be|has to be|must be|it could be|it might be|probably|definitely|maybe|still|obviously) P
  P (seems|looks|feels|sounds|is acting|is being|has been|reads) (suspicious|off|guilty|bad|mafia|wrong|the worst|really suspicious|a bit off|so suspicious)
  i (suspect|accuse|distrust|doubt|nominate|blame|am watching|am onto|am voting|vote for|point at|am going with|lean|am leaning towards) P
  P (mafia|suspicious|bad|100|for sure|for me|is next); i am not convinced P is (innocent|town|honest)
  i do not (trust|believe|like|buy) P (at all|one bit|any more|today||); i (no longer|can not|never) (trust|believe) P
  i do not (buy|believe) (a word P says|P story|P act|P excuse|it|that|that for a second)
  (vote|hang|nominate|get|point at|go for|get rid of|let us vote|let us hang|we should hang|we hang|everyone vote|everyone point at|we need to hang) P (today|now|first|please|||)
  my (vote|money|bet|pick|guess|gut|suspicion|finger|eye|top suspect) (is|is on|says|stays on|goes to) P; P is my (top suspect|pick|number one|main suspect|mafia read)
  P (worries|bothers|scares|concerns) me (more|most||); P makes me (uneasy|nervous|suspicious); P gives me (bad vibes|the creeps|a bad feeling)
  something (is|feels|seems|) (off|wrong|not right|suspicious) (about|with) P; i have a bad feeling about P; (bad|mafia) vibes from P
  (look at|watch|keep an eye on|eyes on|go after|focus on|remember|pressure) P (tomorrow|instead|next||); i have my eye on P
  P (has to|must|needs to|should) go; P out; P (goes|hangs) (today|next|tomorrow); put P on trial; i want P (out|gone|on trial|up there)
  i would not (rule out|trust|be so sure about|clear) P; do not (trust|believe|listen to|fall for|forget|rule out) P; P is not (off the hook|cleared|clean|to be trusted)
  why is nobody (looking at|talking about|suspecting|questioning) P; has nobody noticed P; P is getting (away with it|a free pass); am i the only one who (suspects P|finds P suspicious)
  P you (snake|liar|rat|traitor); P is a (snake|rat|traitor|villain|fraud|wolf in sheep clothing); P (used|played|fooled|betrayed|sold out|lied to) (me|us)
  i (trusted|believed) P and (P used me|that was a mistake|look where it got me); i was wrong to (trust|believe|defend) P; i should never have trusted P
  P (killed|murdered) Q; P has blood on P hands; there is (death|blood|guilt|a shadow|darkness) (on|about|around) P; P did it
  the (spirits|cards|stars|voices|signs) (whisper|name|point to|tell me it is|say) P; i smell a rat and it is P; there is a mafia here and the name is P
  P is (hiding something|up to something|not telling the truth|not being honest|playing us|full of it|faking it|bluffing|the one we want|the one to watch)
  P just (outed|exposed|gave away|confessed) P; P slipped up; (got|caught) P; P is (caught|busted|done|finished); nice try P; game over P
  (one|either) of P is (mafia|lying); P (is|are) (the|our) (two|last|other|second) mafia; it is (either|between) P; P is next
  i am (not sure about|not sold on|not convinced by|worried about|wary of|unhappy with|starting to doubt|starting to suspect) P; i have (doubts|questions) about P
  (that|this|it) (is|looks|seems|was|sounds) (suspicious|mafia|really suspicious|bad|a lie|a mafia move|textbook mafia|damning|not a good look|very telling)
  that is (exactly|just|) what (a|the) mafia would (say|do|want); (classic|typical|textbook) mafia (move|play|behaviour|talk|); (liar|lies|suspicious|so suspicious|guilty)
  i (suspect|distrust) P more than Q; P is (worse|more suspicious) than Q; P looks worse than Q; i would (rather|sooner) (hang|vote) P than Q; vote P (instead of|not|over|before) Q
  (i agree with Q that|Q is right that|like Q said|as Q says) P is (mafia|suspicious)
  Q (caught|exposed|named|nailed|found|reported) P; Q (checked P and P is|says P is|found P) (mafia|guilty); the cop (named|caught|found) P
  you (know|can see|must see|heard|realise) (that|) P is (lying|mafia); it is P you (want|should be watching|should be asking|should worry about)
  can not say the same (for|of|about) P; P on the other hand; P though; P not so much; P (might be|could be|is probably|is definitely|is totally|is likely) mafia
  (no|right back at|says) P; takes one to know one; maybe it is P; (what if|unless) it is P; i am switching (to|my vote to) P; i am (sticking with|staying on) P
  P is (nice|charming|clever|friendly|funny) but (P is mafia|i do not trust P|P is lying); P is not (as innocent as P looks|fooling me|fooling anyone|one of us|on our side)
  if i (die|am killed|go|flip town|am out) (tonight|) , (it is|look at|hang|go after) P; when i flip town , (hang|look at|go for) P; P is the (least|most) (trustworthy|suspicious) (here|one)
accuse.lurking: |
  P (has been|is|is being|was) (so|very|too|awfully|suspiciously|really|pretty|) (quiet|silent) (today|all day|all game|over there||)
  P (has not|has hardly|has barely|never) (said|spoken|contributed|offered) (a word|anything|a thing|much|two words|) (today|all game|yet|)
  P is (lurking|coasting|hiding in the background|flying under the radar|lying low|keeping P head down|staying out of it|just sitting there|invisible)
  (not a word|not a peep|nothing|silence|barely anything) (from|out of) P (all day|today|yet|); we have (not heard|heard nothing|barely heard) from P
  P (says|said|has said|contributes|adds|has done) nothing; P (sits|sat|is sitting) (back|there) (while we fight|and lets us argue|watching|saying nothing)
  P is letting (us|everyone else|the others) (fight|do the work|do the talking|take the risks); P only (speaks|talks) when (asked|spoken to|pushed)
  i do not like how quiet P is; P silence (is suspicious|bothers me|is deafening|speaks volumes); (vote|hang) P for (lurking|saying nothing); P (went|has gone) (quiet|silent)
  why (is P|has P been|) so (quiet|silent); cat got P tongue; why has P (not spoken|said nothing|not said anything)
accuse.following: |
  P (just|only|always|simply|) (agrees with|follows|copies|echoes|parrots|repeats|goes along with) (Q|everyone|whoever spoke last|the crowd|the majority|whatever Q says)
  P (jumped|hopped|piled|got|climbed) (on|onto) (the|that|every|my) bandwagon; P is (following|bandwagoning|piling on|going with the flow|a sheep|just echoing Q)
  P (jumped in|piled on|came in|chimed in|joined in|fell in) (right|straight|) (behind|after) Q; P (piled|jumped) on (Q|me) (as soon as|the moment|once) (it was safe|others did|Q did)
  P (has not had|never has|has no) (one|an|) (original thought|idea of P own|opinion of P own|read of P own); P never (goes first|starts anything|leads|thinks for P)
  P (waited|waits) to see (which way the wind blew|who was losing|where the votes went); P (went|goes|voted|votes) with the (crowd|majority|herd); P always picks the easy (target|vote)
  P (copied|repeated|echoed|parroted|borrowed|stole) (Q|Q reason|what Q said|Q word for word|my argument); all P (does|did|said) (is|was) (agree|me too|follow Q|nod along)
  P (followed|backed) Q (onto me|onto Q|without a reason|blindly|with nothing new); P is (riding|hiding behind) Q; that is (just|) (bandwagoning|following|a pile on)
accuse.hasty: |
  P (was|is) (very|too|awfully|so|a bit|suspiciously|mighty) (quick|fast|eager|keen|ready) (to accuse|to point fingers|to blame Q|to hang Q|to name Q|there|off the mark|)
  P (jumped in|came out swinging|started accusing|pointed the finger|went for Q|jumped on Q|pounced|named Q) (awfully fast|very quickly|right away|immediately|out of the gate|straight away|so early|first thing)
  P (is|was|seems) in (a|such a|a big) (hurry|rush) (to hang somebody|to vote|); P (is rushing|rushed|wants to rush) (us|the vote|this|things)
  P (threw|cast|made|pointed) the first (stone|accusation|finger); P (could not wait|wasted no time|did not hesitate); P had (a|that) name (all|) ready
  P accused (Q|somebody|me) before (anyone had spoken|we knew anything|we sat down); (that was|bit) (quick|fast|hasty|eager); (why|what is) the (rush|hurry); why so (eager|quick|keen|fast)
accuse.evasive: |
  P (is|keeps|was) (dodging|deflecting|avoiding|ducking|evading) (the question|my question|questions|everything|); P (dodged|ducked|ignored|avoided|sidestepped) (the|my|Q) (question|point)
  P (did not|never|will not|still has not|refuses to|has not) (answer|answered|explain|explained|give a straight answer) (me|the question|my question|it|)
  P (will not|does not|never|refuses to) (commit|name anyone|give a name|take a side|pick a side); P is (on the fence|hedging|vague|being evasive|noncommittal|playing it safe)
  P (changed|keeps changing) the subject; (classic|nice|more|pure) deflection (from P|); that (is not an|was not an|is no|was a non) answer; that does not answer (it|my question|anything)
  P (talks a lot|uses a lot of words|keeps talking) (and says|but says|to say) nothing; P answered with a (joke|question); P is (deflecting onto|shifting the blame to|pointing at) Q to save P
  P is (just|only|) (saying that|trying) to (get the heat off|take attention off|save) P; stop (dodging|deflecting|changing the subject|hedging)
accuse.hypocrite: |
  P is (a|such a|being a) hypocrite; (hypocrite|pot kettle|double standards|look who is talking|what hypocrisy); that is rich (coming from P|from P|); P (can|can hardly|is one to) talk
  P (did|does|is doing|has done|just did) (exactly|) the same (thing|P|too|as me|as Q|); (so did|so does|so was|so has) P; P did (it|that) too
  P (voted|accused|pointed at|went for|defended) Q (too|as well|just like me|same as me|P); P (cast|made) the same (vote|joke|mistake|accusation)
  P (told off|attacked|blamed|criticised|called out|mocked) Q for (a joke|that|guessing|a hunch|following) and (now|then) P (does|makes|did) the same (thing|one|)
  P (blames|accuses|attacks) (me|Q|others) (for|of) (what|something|the very thing) P did; one rule for P and another for (us|me|Q); P is guilty of the same thing
  P (complains about|calls me out for|accuses Q of) (hunches|being quiet|piling on) (but|while|yet|when) P (does it too|has nothing either|is no better|did it first)
accuse.touchy: |
  P (is|got|seems|is getting|sounds|was|looks) (so|very|awfully|too|really|a bit|) (defensive|nervous|touchy|rattled|jumpy|prickly|angry|flustered|twitchy|upset|worked up) (about it|all of a sudden|for an innocent|)
  P is (panicking|sweating|squirming|flailing|overreacting|shaking|lashing out|cracking); P (overreacted|panicked|flinched|snapped|blew up) (at one question|when Q asked|)
  P (protests|doth protest) too much; why (so|is P so|is P getting so) (defensive|nervous|touchy|angry|jumpy); (touched|hit|struck) a nerve; (somebody is|bit|very) (defensive|touchy|nervous)
  P is the one who got (prickly|defensive|angry) (about it|); one (question|poke) and P (explodes|falls apart|bites my head off); that (is|was) (a big|quite a|an over) reaction
accuse.smooth: |
  P is (too|far too|way too|a bit too|awfully|suspiciously|very|so) (calm|smooth|relaxed|cool|comfortable|polished|slick|nice|helpful|agreeable|cheerful|friendly|charming)
  P (answer|story|defence|line) (is|was|sounds|sounded) (rehearsed|scripted|too neat|too perfect|prepared|too smooth); P has an answer for everything; why (so|is P so) (calm|relaxed)
  P is (trying too hard|buttering everyone up|sucking up to Q|playing the peacemaker|being everyone friend|enjoying this); P (did not even blink|does not seem worried|has very steady hands)
accuse.steering: |
  P (is|has been|keeps|was) (steering|leading|manipulating|pushing|herding|directing|controlling|driving) (us|the vote|the town|everyone|the conversation|this|the table) (all day|too hard|)
  P is (pulling the strings|running the show|stirring the pot|stirring|sowing chaos|turning us against each other|playing both sides|too pushy|too loud|too aggressive)
  P (keeps|is) (accusing|pointing at|throwing mud at|blaming|going after) (everyone|everybody|anyone|one person after another); P (has accused|named) half the table
  P (wants|is looking for|is trying to get|is after) an easy (vote|target|hanging); P (talks|is talking) (too much|the most); P is (desperate|trying) to get (someone|anyone) hanged
accuse.unfounded: |
  P is throwing mud to see what sticks; P (admits|admitted) (P had no reason|it was nothing|there is no evidence)
  P (accused|named|voted|nominated|went for|pointed at|attacked|suspects|is voting for|is pushing) (Q|me) (with no|without any|without a|for no|with zero|without giving any) (reason|evidence|proof|case)
  P (has|had|gave|gives|offered|has given) (no|zero|not one) (reason|reasons|evidence|argument|case) (at all|for it|); P (never|did not|has not) (gave|give|given|said) (a reason|why)
  P is (just|) (throwing names around|making things up|making baseless accusations|guessing and calling it proof|slinging mud); P (went for|accused|attacked) (Q|me) (over nothing|out of nowhere|on nothing|over a joke|over a look)
accuse.paired: |
  P (is|are) (partners|a team|in it together|working together|in cahoots|the pair|a pair|mafia together|covering for each other|protecting each other|both in on it)
  P is (Q partner|the partner|working with Q|in it with Q|in cahoots with Q|teamed with Q|on Q team|the other one with Q|Q accomplice); P is (the|Q) (buddy|teammate)
  (are|is) P (two|both|) (partners|in it together|working together|a team|in cahoots); P two (are|look|seem) (partners|very cosy|a team|awfully close|in this together)
  P (always|keep|keeps) (agree|agreeing|voting|vote|siding) (together|with each other|with Q|the same way); P (never|has never) (accuse each other|gone after Q|suspected Q|touched Q)
  (if|since) Q is mafia , (so is P|P is the partner|P is too); P is (bussing|distancing from) Q; that (fight|argument|quarrel) between P (is|was|looked) (staged|fake|theatre)
  Q (cleared|vouched for|covered for|protected|fake cleared) P (and Q was mafia|because they are partners|so P is the partner); why would Q (do that|clear P|defend P) unless P is the partner
accuse.inconsistent: |
  P (changed|keeps changing|has changed|switched|flipped|reversed) P (story|mind|vote|tune|target|position|read) (twice|again|suddenly|at the last second|very fast|)
  P (contradicted|is contradicting|contradicts) P; P is (flip flopping|all over the place|inconsistent|backtracking|backpedalling); P (flipped|switched|backed down|backed off|caved|folded) (fast|so easily|on Q|to Q|)
  (first|a minute ago|earlier|yesterday|just now|this morning|before) P (said|accused|suspected|named|wanted|trusted|was on|was sure about|defended) Q (and now it is Q|and now P says Q|now Q|now me||)
  P (said|accused|suspected|talked about) Q (but|and then|then|yet) (voted|nominated|pointed at|went for) (Q|me); P (nominated|accused) Q (and then|but|then) (spared|voted to spare|let off) Q
  P (defended|trusted|vouched for|spoke up for) (Q|me) (and then|but|then|and now) (voted guilty|hanged Q|turned on me|wants Q out); P went from Q to (Q|me) (in one breath|in seconds|)
  P (story|version|logic|reasoning) (does not add up|makes no sense|keeps changing|does not hold together|has holes); that is not what P said (before|earlier|yesterday); P said (the opposite|one thing and did another)
accuse.handy_report: |
  P (conveniently|just happened to|supposedly|) (checked|cleared) (the dead woman|the dead man|a dead player|the victim|a corpse|someone who is dead|the one person who died)
  P (claim|result|report|check|timing) (is|was|seems) (very|awfully|too|so|a bit|) (convenient|handy|useless|late|safe|unverifiable|impossible to test); (how|very|awfully) convenient
  P (only|) (claimed|came out|remembered P was the cop|became the cop) (when P was cornered|after being accused|on trial|to save P skin|after i did|after Q did|at the last minute|second|once P was caught)
  P (gave us|has given us|has|offers) (nothing we can test|only innocents|results that tell us nothing|no useful result); anyone can (clear|say they checked) (a dead player|the dead|a corpse)
  funny (how|that) P (is suddenly the cop|only claims now|checked the dead one); a real cop would have (claimed|come out|said so|spoken) (earlier|sooner|yesterday|first)
accuse.impostor: |
  P is (not the|no|a fake|not a real|not the real|the fake|a false) (cop|doctor); P (claim|report|result|check|badge) is (fake|false|a lie|a bluff|made up|nonsense)
  P is (lying about being|pretending to be|posing as|faking) (the|) cop; P (fake claimed|fakeclaimed|faked a claim|stole my role|lied about the check|made that result up|invented that check)
  i do not (believe|buy) P (claim|is the cop|result|report); (fake|false) (cop|claim); P can not be the cop (because i am|); P is (a|the) (proven|confirmed) liar
  Q (was|flipped|turned out to be) the (real|) cop so P (lied|is lying|is mafia); P (said|called|reported) Q (was|) mafia (and|but) Q (was|flipped) (innocent|town); P fake cleared Q
accuse.survived: |
  (why|how) is P still (alive|here|breathing); (why|how come) (did|have) the mafia not (kill|killed) P; a real cop would (be dead by now|have been killed|not have survived the night)
  P (claimed cop|is the cop) (and|but|yet) (is still alive|survived the night|the mafia killed Q); the mafia (left|let|kept) P (alive|live); funny that P (survived|is still alive)
accuse.spared: |
  P voted (to spare|to save|to keep|not guilty on|innocent on|to acquit|against hanging) Q (yesterday|who was mafia|and Q was mafia||)
  P (spared|tried to spare|tried to save|wanted to keep|would not hang|refused to hang|did not vote for|let off) (Q|a mafia|the mafia) (yesterday|at the trial|)
  P was the only (one|person|vote) (to spare|who spared|for sparing|who voted to keep) Q; Q was mafia and P (voted to spare|spared|tried to save) Q; P (said|voted) (spare|not guilty); look at P vote to spare Q
accuse.ousted: |
  P (voted|voted for|voted against|voted to hang|hanged|helped hang|voted guilty on|condemned) (Q|an innocent|a villager|the cop) (yesterday|who was innocent|and Q was town||)
  P (led|started|drove|pushed|was behind) the (vote|charge|bandwagon|hanging|case) (on|against) Q; P got (Q|an innocent|a villager) (hanged|killed|thrown out); P pushed (hardest for Q|Q hardest|Q out)
  Q was (innocent|town|a villager) and P (led that vote|voted guilty|wanted Q out|pushed for it); we lost Q (because of|thanks to) P; (look at|check) P (votes|voting record); P (votes are|voting record is) (bad|terrible)
  P was (wrong about Q|on the bandwagon yesterday|on both bad votes); P (cast|had) the deciding vote; P wanted Q (out|gone|hanged) (yesterday|so badly); P talked us into hanging Q
accuse.defended: |
  P (defended|vouched for|stuck up for|spoke up for|covered for|protected|backed|shielded|stood by|sided with) Q (all day|yesterday|who was mafia|and Q was mafia|for no reason||)
  P (was|is) (very|too|awfully|so) (quick|keen|eager|fast) to (defend|protect|back|cover for|vouch for|clear) Q; P (jumped in|rushed|leapt|ran) to (defend|back|save|help) (Q|P boss|P friend) (awfully fast|)
  P (keeps|is always|is) (defending|protecting|covering for|shielding) Q; P (defending|vouching for|backing|protecting) Q (is damning|looks bad|is suspicious|so early is suspicious|bothers me)
  Q was mafia and P (defended|vouched for|trusted|believed) Q; P (called|said) Q (innocent|was honest|town) and Q (was|flipped) mafia; P tried to (get|take) the heat off Q
accuse.accused: |
  P (went after|attacked|accused|nominated|pointed at|turned on|targeted|pushed|tried to hang) (Q|me|the cop|an innocent) (yesterday|all day|first|who was innocent|who is cleared||)
  P (keeps|has been|is) (going after|attacking|pushing|picking on|tunnelling|tunnelling on|gunning for|hounding|fixated on) (Q|me) (all day|all game|so hard|)
  P (only|just) (accused|turned on|suspects|named) (me|Q) (because|after|when) (i|Q) (accused|named|questioned|suspected|asked) P; that is (just|pure) (retaliation|revenge); P is (retaliating|just hitting back)
  P (is trying|tried|wants) to (frame|set up|get rid of|silence|pin it on|bury) (me|Q); P (framed|is framing|is setting up) (me|Q); P (really|) wants (me|Q) (out|gone|dead)
accuse.twisting: |
  P (is twisting|twisted|keeps twisting|is misrepresenting|is distorting|misquoted) (my words|what i said|that|things|everything|the facts|Q|what Q said|the record)
  P is (putting words in my mouth|making that up|lying about me|lying about what i said|making something out of nothing|spinning it|blowing it out of proportion); P (made that up|knows that is not true)
accuse.victim_named: |
  Q (suspected|accused|named|was onto|pointed at|went after|was after|nominated|called out) P (and now Q is dead|and then Q died|and died|and was killed|right before Q died|and ended up dead|and was dead by morning)
  Q (died|was killed|got killed|is dead) (right after|after|for|because of) (accusing|naming|suspecting|pointing at) P; Q (last words|dying words|last suspect) (named|was|were about|pointed at) P
  P (had|has) (a|the most|every) (motive|reason) to (kill Q|want Q dead); P (benefits|gains) (most|) from (Q death|the kill|that); P (silenced|had to silence|shut up) Q; the (kill|night kill) points (at|to) P
  (everyone|whoever|anyone) who (accuses|suspects|names) P (dies|ends up dead); Q was (killed|silenced) (because|since) Q (was onto|suspected) P
accuse.elimination: |
  (that|which|so that|this) (only|just|) leaves P; by (process of|) elimination (it is P|P is mafia|it has to be P); P is the only one (left|not cleared|unaccounted for|it can be|who is unchecked)
  (everyone|everybody) else is (cleared|clean|accounted for) (so it is P|except P|but P); it can only be P; (only|just) P (is left|remains); who else could it be but P; if it is not Q , it is P
accuse.certain: |
  P (knew|seemed to know|already knew|somehow knew|was so sure|was too sure) (that|) Q was (innocent|town|going to die); P (knows|seems to know) too much; how (did|does|could|would) P know (Q was innocent|Q is town|that Q was town)
  P is (too|very|awfully|so) (sure|certain|confident) (about Q|of Q|for a villager|); only (the|) mafia (would|could) (know that|be that sure|be so certain); P has inside (knowledge|information)
accuse.argued: |
  P (cleared|is clearing|vouched for|is flattering) Q to (buy|win|get) (Q vote|votes|Q trust); P is (buying|fishing for) (votes|allies); P (admits|admitted|just admitted) (it was a cheap shot|P has nothing|it was a guess)
  P (smiled|laughed|smirked|looked away|hesitated|winked|went pale|yawned) when (Q died|the card was turned|Q was accused|i asked); P (keeps looking at|glanced at|will not look at) (Q|me|the fire)
  P is (fishing for|hunting for|trying to find|trying to out) the cop; P (asked|keeps asking) (who the cop is|for roles); P (wanted|wants|tried) to skip the vote; P (abstained|sat out the vote)
  P (only|just) (asks questions|makes jokes|complains|talks about P) (and never|instead of) (helping|gives a read|hunting); P (is not|has not been) (helping|looking for mafia|trying to solve this)
  P (was|seemed|did not seem) (happy|pleased|surprised|sad|relieved) (about|at|when) (the kill|Q death|Q died); P (apology|grief|concern|outrage) (felt|seems|is|sounded) (fake|forced|put on)
  P is (playing|acting|behaving) (differently|strangely|like mafia|dumb) (today|since the vote|from yesterday|); P (reaction|answer|defence|excuse) (was|is) (weak|terrible|suspicious|bad|empty)
  an (innocent|honest) (person|player) would (not|never) (say|do|have said|have done) that; a villager would (have said so|want to know|not care); only (a|the) mafia would (say|do|want|need) that
defend: |
  P is (innocent|town|clean|fine|ok|alright|honest|good|safe|solid|one of us|a villager|on our side|telling the truth|genuine|harmless|trustworthy|legit|for real)
  (i think|i reckon|i am sure|pretty sure|i believe|i know|i bet|honestly) P is (innocent|town|fine|ok|clean|honest|telling the truth|one of us)
  P is (not|no|never|definitely not|probably not|hardly) (mafia|guilty|lying|suspicious|the one|our man|a liar|one of them|the problem|a threat)
  (i do not think|i doubt|i do not believe|no way|i can not believe|i am not convinced|i can not see that|i am not saying) (P is mafia|it is P|P did it|P is lying|P is guilty)
  (it is not|it can not be|it was not|not|anyone but|definitely not|it will not be) P; P (did not do it|could not hurt a fly|would never|is above suspicion|has nothing to hide)
  i trust P; i believe P; i do trust P; i (really|still|totally) trust P; P is not who i am worried about; P (town|innocent|clean|good|fine); i doubt it is P
  i (trust|believe|like|back|vouch for|will vouch for|stand by|am fine with|am good with|buy|have faith in|would bet on) P (for now|completely|with my life|on this|||)
  i do not (suspect|doubt|blame|want to hang|want to lose) P; i (will not|would not|am not going to|can not|refuse to) (vote|vote for|hang|nominate) P; i have (nothing against|no problem with) P
  P (seems|looks|feels|sounds|reads|comes across as|has been) (fine|ok|innocent|town|honest|genuine|sincere|straight with us|helpful|reasonable|clean) (to me|so far|)
  (leave P alone|lay off P|back off P|ease up on P|let P be|give P a break|stop picking on P|get off P back|forget P|hands off P|spare P|keep P|unvote P)
  (do not|let us not|we should not|please do not|nobody) (vote|hang|nominate|pick on|go after) P; (hanging|voting) P (is|would be) (a mistake|wrong|a waste|stupid)
  (you are|you are all|they are|everyone is|Q is) wrong about P; i was wrong (about|to suspect|to accuse) P; i (used to suspect|suspected) P but not (now|any more); i no longer suspect P
  P is (loud|rude|annoying|silly|clumsy|wrong|odd|a fool|nervous|quiet) but (P is honest|P is no mafia|not mafia|P is town|innocent|i trust P|that does not make P mafia)
  i (trust|believe) P (more than|over|not|rather than) Q; P is (more believable|more honest|cleaner|more convincing) than Q; P is the (real|true|actual) cop; i believe P (claim|is the cop); P claim (is real|makes sense|holds up|rings true)
  P (answered|explained|handled) (that|it) (well|fine|honestly); P (convinced me|has convinced me|is off the hook|is off my list|gets the benefit of the doubt); P (story|answer) (adds up|checks out|is good enough)
  P is my (top|best|strongest) town read; (i would|we can) rule (out P|P out); P (might|could) be the cop so (leave P|do not hang P); good (answer|enough for me); i believe (it|that)
  (the|a) mafia would (not|never) (do what P did|be as loud as P|stick their neck out like P); why would P (do|say) that if P (was|were) mafia; P would not (do|say|risk) that as mafia
defend.cleared: |
  Q was the cop and (told us to lay off|defended|trusted|spoke up for) P; (i think|i bet|so) Q (checked|must have checked|had cleared) P; the dead cop (defended|trusted|hinted at|vouched for) P
  (Q|the cop|the real cop|our cop) (cleared|checked and cleared|has cleared|confirmed|already cleared) P; P (is|was|has been|got|were both) (cleared|confirmed town|confirmed|checked and clean) (by Q|by the cop|already|)
  Q (said|says|found|reported) P (is|was) (clean|innocent|not mafia); Q was the (real|) cop and (cleared P|said P was clean); Q (result|report|check) clears P
defend.record: |
  P (voted out|helped hang|caught|exposed|led the vote on|gave us|went after) (a mafia|the mafia|Q who was mafia); P was right about Q; P (votes are|voting record is|record is) (good|clean|solid)
  Q was mafia and (Q went after|Q tried to frame|Q accused|wanted to hang) P; (the mafia|a mafia) (tried to frame|went after|wanted to hang|attacked) P; P would not (bus|hang|sell out) P own partner
  P (tried to save|stood by|voted to spare) (an innocent|a villager|Q who was innocent); P is being (framed|set up|railroaded|scapegoated); (somebody|the mafia) (is|are) (framing|setting up) P
defend.thin: |
  P (has not|did not|has never) (done|do|said|say) anything (wrong|suspicious|); P (has done|did) nothing (wrong|); there is (no case|nothing|no evidence|no proof) (against|on) P
  the (case|evidence|argument|bandwagon) (against|on) P is (weak|thin|nonsense|rubbish|nothing|a reach|garbage); (nobody has|you have) (given a reason|anything real|nothing|no evidence) (on|against) P
  P (only|just|was only|was just) (asked a question|answered a question|joking|asking|fishing|guessing|made a joke|defended P|trying to help|being honest|said what we all thought)
  being (quiet|nervous|wrong|first|rude|loud) does not make P (mafia|guilty); (a joke|one vote|a look|a grudge|a hunch) is no reason to hang P; P is (an easy target|just an easy vote|just nervous|just shy|just new)
agree: |
  P is right about Q; i am with P (on|about|against) Q
  i (agree|am|side|totally agree|have to agree|stand|am going along) with P (on this|there|here|on that one||); (agree|agreed) with P; (what|like|as) P said
  P (is right|has a point|makes sense|makes a good point|has it right|is spot on|is onto something|said it best|is talking sense|nailed it); (good|fair|great) (point|catch|spot|call) (from P|P)
  (i will|let us|we should) (follow|listen to|go with) P (lead|on this|); i (second|will second) (that|P); listen to P; i will vote with P
disagree: |
  what (case|votes|vote|evidence|record|reason); (we have not|nobody has) (voted|even voted|had a vote) (yet|); nobody (had said a word against|had accused|was accusing) P (yet|then|at the time); there (was|is) no (case|vote); (that|this) (never happened|is simply false|is not true|did not happen)
  (do you have|have you got|is there) anything (on|against) P (apart from|besides|other than|except) (P face|a grudge|that|a feeling|P job)
  (an old debt|a grudge|a job|friendship|your history|an old quarrel|love|what P does for a living) has nothing to do with (who is mafia|the cards|who drew the card|tonight|this game)
  (seeing it in P face|knowing P|being friends|liking P|a friendship|a look at a card) (is not|is no) (evidence|proof|reason|defence); (got|have you got) anything (from today|that happened here|from this game|besides that)
  (let us not|we can not|do not|we should not) hang (anyone|people|someone) (over|for|on) (their job|a joke|a look|a feeling|an old grudge); (the cards|roles) (were|are) (dealt at random|random|drawn from a hat); (friends|anyone) can (be|draw) mafia (too|); that is (a pretty thin|a weak|not much of a|no) reason
  i (disagree|do not agree|can not agree) (with P|); P (is|is just|is dead|is plain) (wrong|mistaken|reaching|confused|overthinking it|barking up the wrong tree|clutching at straws|grasping)
  (that|this|it) is (not|hardly|no) (evidence|proof|a reason|a case|an argument|much|enough|good enough|convincing); (that|this|it) is (just|only|nothing but) a (hunch|grudge|feeling|guess|joke|look|vibe|coincidence)
  (a smile|a look|a hunch|a feeling|a grudge|a job|being quiet|a joke|body language|gut feeling|reading a card twice|an old quarrel) (is not|is hardly|does not count as) (evidence|proof|a reason|a case|a crime)
  (that is|what) (a reach|a stretch|weak|thin|nonsense|rubbish|a weak reason|a terrible argument|flimsy|pretty thin|circular); that (proves|means|tells us) nothing; that (makes no sense|does not follow|does not make sense)
  P (case|argument|reason|logic|theory|point) is (weak|thin|nonsense|rubbish|bad|a reach|a stretch|flawed); P (has|has got) nothing (on me|); is that (all|it|all P has|the best P can do|really P whole case)
  (got|have you got|do you have) anything (else|better|real|solid|more|concrete); (you will have to|you need to) do better than that; we can not hang (somebody|people|anyone) (on|for|over) (a hunch|that|a look|their job|vibes)
