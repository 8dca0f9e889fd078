# Questions and demands, as in sides.yaml. "You" is whoever is asked, and P is whom it concerns.
ask.suspect: |
  who has a (suspicion|suspect|theory|name|lead) (so far|yet|); who are your two (mafia|suspects)
  who do you (suspect|think it is|think is mafia|think did it|like for it|want to hang|have your eye on|find suspicious|not trust|reckon|think) (most|now|then|today||)
  who (is|are) (your|the) (top suspect|suspects|pick|best guess|mafia|top two|prime suspect|main suspect); who (is it|did it|looks suspicious|is acting odd|looks worst|stands out|is lying|worries you)
  who (are you|would you be|will you be|are we) (voting|voting for|nominating|pointing at|looking at|leaning towards); who (would|will|should) (you|we|i) (vote|vote for|hang|nominate|pick|point at)
  (give me|give us|i want|we need|just give) (a name|one name|your top two|your reads|your suspect|names); name (someone|a suspect|your suspect|one person|names); (pick|choose) (someone|a name|somebody)
  (any|got any|anyone got any|do you have any|what are your) (ideas|suspects|reads|leads|thoughts|suspicions|theories|hunches); (thoughts|reads|suspects|ideas|top two suspects)
  (have you|has anyone|did you|did anybody) (noticed|seen|notice|see|spot) anything (odd|suspicious|useful|); what (have you got|is your read|is your take|does your gut say|have you noticed)
  (say something|speak up|talk to us|your turn|let us hear from you|you are up|we are listening|contribute something|anything to add|care to join in|care to weigh in)
  (i want|i would like|let us|we need|can we) (to|) hear from P; P (should|needs to) (speak|say something|talk|give a name); if not (you|P) , (then|) who; if you had to (vote|choose|pick) (now|right now) , who; who else (then|is there|)
  where is your (head|vote|money) (at|going|); who have you got; who is (top of|on) your list; who do we (think|hang|vote|like); what does P think
ask.turn: |
  (what|how) about you; and you; (you|and yourself|you too); same question (to you|for you|); what (do you|do you all|does everyone) (think|say|reckon) (of that|about that|about this|about it||)
  what do you make of (this|that|it|all this|this fight|this argument|that exchange|the two of them); where do you stand (on this|); (whose|which) side are you on; (your view|your thoughts|well)
ask.more: |
  (go on|out with it|let us have it|let us hear it|spit it out|do tell|tell us|i am all ears|we are all ears|say it|share it|name them|enlighten us) (then|); go on then , let us (have|hear) it; (so|and) what is (it|your view|this view of yours); you (still|) have not (given|told) us (your view|a name)
ask.pair: |
  do you think P (are|could be|might be) (working together|partners|a team|in it together|the pair|both mafia|covering for each other); (could|might|can) P (be|both be) (partners|a team|the two|mafia together); (is|do you think) P (working|teamed|in it|in cahoots) with P; does (it|P) look like a (team|pair) to you
ask.trust: |
  who do you (trust|believe is town|think is innocent|think is town|feel good about|rule out) (most|here|); who (is|are) your (town reads|most trusted|safest bet); who (can|should) (we|i) trust; is there anyone you (trust|would vouch for); who is (definitely|surely) (town|innocent)
ask.opinion: |
  what do (you|you all|we|you two|people) (think|make|reckon|say) (of|about) P (now|so far|then||); what (is|are) your (read|take|view|opinion|thoughts|feeling|verdict) (on|of|about) P
  (thoughts|any thoughts|opinions|your read|views|any read) on P; how do you (feel about|read|see|rate) P; where (do you stand|are you) on P; (what|how) about P
  (do you think|do you reckon|would you say|does anyone think|you think) P is (mafia|guilty|suspicious|lying|innocent|town|clean|honest); (do you|does anyone) suspect P
  (is|could|might) P (be|) (mafia|guilty|suspicious|innocent|town|lying|one of them); could it be P; is it P; does P (look|seem|strike you as) (suspicious|honest|guilty|ok) (to you|)
  what do you make of P (vote|answer|story|claim|silence|defence|switch|accusation); (P guilty or not|P town or mafia); have you (looked at|considered|thought about) P
ask.either: |
  P or (P|me) ?; (is it|who is it|which is it|pick one|choose|who is worse|who goes|who would you hang) P or (P|me); which of (them|those two|the two|P|us) (is mafia|is lying|would you hang|looks worse|do you suspect)
  (between|out of) P (who|which) (would you pick|is worse|do you suspect); if you had to (choose|pick) between P; would you rather (hang|vote) P or P
ask.rather: |
  (who|which of us|which one|which cop|which of them|which claim) do you (believe|trust more|trust|think is real|buy) (me or P|P or P|P or me|); do you (believe|trust) (me or P|P or P|P or me)
  (who|which) is the real cop (me or P|P or P|); (it is|so it is) (my word against P|me or P); whose (claim|story|word) do you (believe|take); are you with me or (with|) P
ask.believe: |
  do you (believe|trust) (me|P) (now|or not|at least|then||); you (believe|trust) me (do not you|right|); you (know|do know) (me|i am innocent|it is not me) (right|do not you|); can i (trust|count on|rely on) you
  (do you|you do not|you can not|do you really|do you honestly|do you still) (think|believe) (i am mafia|it is me|i did it|i am lying|i could do that); do you (still|) suspect me; (do i|am i) (look guilty|look like mafia|suspicious|on your list|seem suspicious)
  what (do you think of|is your read on|do you make of) me; where do (i stand with you|you stand on me); who (else|here) (thinks it is me|suspects me|believes me|trusts me); (does|would) anyone believe me; are (we good|you on my side)
  do you (believe|buy|accept) (P|my|that|the) (claim|story|result|report); (is|do you think) P (really|) (the|is the) (real|) cop; (does that|did that) (satisfy|convince) you; are you (satisfied|convinced) (now|)
ask.join: |
  will you (do it|come along|be the third); you (vote|) makes (three|four)
  (will|would|can|could) you (vote|nominate|hang|point at|vote for|go for) P (with me|today|too|); (vote|nominate|point at|hang) P with me (or we lose|please|today|); (join me|come with me|help me|back me) (on|against) P
  (are you|who is|anyone|is anyone|you) with me (on P|on this|against P||); (back me up|join me|vote with me|help me out here|stick with me|follow me) (on this|here|); can i (count on|have|get) your vote (on P|)
  (do you|does anyone|do not you|would you not|you) agree (with me|about P|with me about P|that P is suspicious|); am i (right|wrong|crazy) (about P|); (does anyone else|do you|did you|can not you) (see|notice) (it|that|what P did) (too|)
  (shall|can|should) we (all|) (vote|hang|nominate|agree on|go for) P; i need your vote (on P|); (do not you|do you not) (think|find) (it|that) (is|) (odd|suspicious|convenient) (that P did that|); are you in; (will|are) you (vote|voting) guilty
ask.mercy: |
  (please|) (do not|do not let them) (hang|vote|vote for|nominate|abandon|do this to) me; (spare|save|help|defend|vouch for|speak up for|stand up for|stick up for) me (please|); (vote|will you vote) (to spare me|spare|not guilty|innocent)
  (give me|just give me|i only need|let me have) (one more day|a chance|one night|until tomorrow); (have mercy|i am begging you|i beg you|keep me alive|let me live|let me stay); will you (spare|stand by|save|vouch for) me
  i (stuck up for|defended|stood by|vouched for|saved|backed|spoke up for) you (remember|yesterday|earlier|); you owe me; (tell them|tell P) (it is not me|i am innocent); (take your vote off|unvote|change your vote on) me; return the favour
ask.why: |
  how can you be (so|that) (sure|certain) (P is innocent|about P|it is P|of P); why (believe|trust|take) P (over|and not|instead of) (me|P); why (P|that one) (of all people|and not P)
  (different|suspicious|quiet|guilty) how; (give me|name) one example; what is that (built|based) on; why (is that|was that|did you do that|did you say that)
  why (P|me|though|is that|do you say that|do you think so|do you think that|exactly|not|); how (come|so); (based on|because of|for) what; on what (grounds|basis|evidence); says who
  why (do|would|did) you (suspect|accuse|think it is|blame|name|pick|distrust|go after|doubt|attack|single out) (P|me); why are you (so sure about|after|going after|accusing|picking on|pushing|targeting|so set on|on) (P|me)
  why (do|would|did) you (trust|believe|defend|vouch for|back|protect|stick up for|side with) P (over P|over me|so much|so fast||); why are you (defending|protecting|so sure of|covering for) P; why did you call P (honest|innocent|town|suspicious)
  what (is|are) your (reason|reasons|evidence|case|proof|reasoning|argument|basis) (against P|against me|on P|for that|); what (do you have|have you got) (on|against) (P|me); what makes you (think|say|so sure) (that|it is P|it is me|P is innocent|)
  what (has|did|exactly did|exactly has) P (actually|even|) (done|do|said|say) (wrong|); what (have|did|exactly did) i (actually|even|) (done|do|say) (wrong|); what is (so|) suspicious about (P|me|that)
  (give me|give us|name|show me|i want) (a|one|your|an actual|a real|a single|some) (reason|evidence|fact|example|proof); (make|explain|state|lay out) your (case|reasoning|accusation) (against P|against me|); (prove it|back that up|back it up|show your work)
  (any|got any|do you have any|where is the|where is your) (evidence|proof|reason) (for that|on P|against me|); how do you know (that|it is P|); (tell me|tell us|explain|say) why (P|me|you suspect P|you trust P|)
  why (does|is|did) P (suspect|accusing|defend|after|trust|accuse) (P|me); (P should|i want P to|can P) (explain|say) why; convince me (it is P|about P); why (is P|am i) (suspicious|your pick|on your list); name one thing (i|P) (did|have done)
ask.switch: |
  you (pointed at|nominated|accused) P (ten seconds ago|a moment ago|just now)
  (what happened|what changed) (overnight|since then|in between); (yesterday|earlier) you (trusted|would have trusted|liked) (me|P); (walk|talk) me through (that|the change); (today|now) i am (top of your list|your suspect)
  why (did you|have you|the|the sudden|did you suddenly) (switch|change|flip|change your mind|changed your mind|change of heart|u turn|back down|back off|change your vote|change your tune) (on P|to P|about P|so fast||)
  what (changed|made you change your mind|made you switch|changed your mind|happened to P|happened to your case on P) (since yesterday|about P|overnight||); (explain|justify) (the|your|that) (switch|flip|change|u turn)
  why did you (drop|give up on|move off|stop suspecting|let go of|turn on|abandon) (P|me); why (are you|is it) (suddenly|now) (on|after|) (P|me); (now|and now|so now|suddenly) it is (P|me); (so|) which (is it|one is it)
  (did not you|were not you|i thought you) (just|) (say|suspect|accuse|trust|defending|accusing|suspected|trusted) P (a minute ago|yesterday|earlier|); why did you (say|accuse|suspect) P (and|but) (then|) (vote|nominate|point at) P
  why (did you|) (nominate|accuse|point at) P (and then|then|if you were going to|only to) (spare|vote to spare) P; why did you (defend|trust) (P|me) and then (vote guilty|turn); how did you (get|go) from P to P; why did P (switch|flip|change P mind)
ask.vote: |
  why did you (vote|vote for|vote against|hang|spare|vote to spare|vote guilty on|nominate|point at|abstain on|save|want to keep) (P|me) (yesterday|then|instead of P|last time||)
  why did you (vote that way|vote guilty|abstain|vote spare|vote like that|not vote|vote not guilty|vote the way you did); (explain|justify|talk us through|tell us about|account for) (your|that|yesterday) (vote|nomination|votes) (on P|yesterday|)
  (how|which way) did you vote (on P|yesterday|); who did you (vote for|nominate|point at) (yesterday|); why (the vote on|your vote for|the guilty on|spare) P; why (did|would) P (vote for|spare|nominate|point at) (P|me); why are you (voting for|pointing at|nominating) me
  why did you not (vote for|hang|nominate) P; (what were you thinking|what was that about) (voting|sparing) P; do you regret (your vote|hanging P); why were you so (sure|keen) (about|to hang) P yesterday
ask.intend: |
  how (will you|are you going to|are you|do you plan to) (vote|voting) (on P|on me|today|); (guilty or not|guilty or spare|which way are you going|which way will you vote); are you (going to|) (hang|spare|hanging|sparing) (P|me); where is your vote going on P
ask.meant: |
  what (do|did) you mean (by that|by it|exactly|about P|by that remark|); what (does|is) that (mean|supposed to mean|even mean|got to do with anything|about); (meaning|meaning what|sorry what|come again|huh|what|eh|pardon)
  what are you (talking about|getting at|implying|saying|trying to say|on about|suggesting|hinting at); i do not (understand|follow|get it|get what you mean|know what you mean); you (lost|have lost) me
  (say|put) (that|it) (plainly|in plain english|again|more clearly); (explain|clarify|can you explain|elaborate on) (that|what you mean|that remark|that comment); (is|was) that (an accusation|a joke|a threat|serious); are you (accusing|calling) (me|P) (mafia|or not|)
  what (has been in use|look|joke|card|quarrel|question) (for two years|exactly|); what (has|does) (P job|that|cooking|being a doctor) (got|have) to do with (it|this|being mafia|anything); what did P mean
ask.claimed: |
  why (did you|would you|would a real cop|would the cop|did P|) (claim|come out|reveal|out yourself|speak up|claim cop|reveal yourself) (now|today|so early|so late|on day one|only now|with no doctor|with nothing|with only innocents|)
  why (did you not|did not you|not|did you wait to|wait to) (claim|come out|say so|tell us|speak up|counterclaim) (earlier|sooner|yesterday|before|at once); why (only|) now; why (wait|did you wait) (until now|so long|until the trial)
  if you are the cop , why (come out|claim|did you claim|did you wait|did you stay quiet|tell us) (now|today|yesterday|with nothing but two innocents|); (explain|what about) (the|your) timing; what took you so long; why (sit|did you sit) on (that|a guilty) (result|)
ask.checked: |
  why (did you|would you|would a cop|did P|) check P (of all people|first|last night|and not P|instead of P|); why (did you not|not|have you not) (check|checked) (P|me); (what made you|how did you) (check|pick|choose) (P|who to check)
  why (waste|spend|use) (a check|a night|your check) on P; explain your (checks|choice of check); if you (checked|had cleared|knew about) P , why did you (go after|accuse|vote for|defend|call) P (yesterday|honest|)
  if you are the cop , why did you (call P honest|defend P|accuse P|vote for P|not know); who (will|are) you (check|going to check|checking) (tonight|next)
ask.results: |
  (who|whom) (did|have) you (check|checked) (last night|so far|first|on night one|); what (did you find|was the result|are your results|did you get|have you found|did your check say) (last night|on P|)
  (give|tell|show) us (your|all your|the) (results|checks|report|findings); (any|got any) (cop|new|) (results|checks|news); (results|your report) (please|); did you check (P|me|anyone); what (did P come back as|was P result)
ask.part: |
  what (is|was) your (role|part|card|claim); what (role|part) (are you|do you have|did you draw); what are you (claiming|then|); are you (the|a|claiming|really the) (cop|doctor|villager); (claim|state|tell us) your (role|part)
  (who|which of you) is the (cop|doctor); is (anyone|anybody) (else|here|) (the|claiming) cop; (any|does anyone) (counterclaims|counterclaim|want to counterclaim|dispute that); (roleclaim|claim) now
ask.guilt: |
  are you (mafia|the mafia|one of them|guilty|lying|lying to us|innocent|town|with us|in the mafia) (or not|yes or no|); (did you|why did you) (kill P|do it); (was|is) it you; (just|) (admit it|confess|come clean|own up)
  look me in the eye and (say|tell me) you are (not mafia|innocent|town); (swear|promise me) you are (town|not mafia); (be honest|tell the truth|yes or no) are you mafia; you are not mafia are you
ask.answer: |
  (defend|explain) yourself; what (do you|have you got to|have you to) say (to that|for yourself|in your defence|to P); (any|your) (last words|defence|response|answer); (answer|respond to) (P|that|the question|me|the charge)
  why should (we|i|anyone) (believe|trust|spare|keep|listen to|not hang) you; (convince me|convince us|prove|show us) (you are town|you are innocent|it is not you|otherwise); give (me|us) (one|a) reason (to spare you|not to hang you|to trust you|to believe you)
  how do (we|i) know (you are not mafia|you are telling the truth|it is not you|you are the cop); what have you done (for the town|to help); (how do you|can you) (answer|explain) that; (i am|we are) (waiting|still waiting); can you prove (it|your claim)
ask.motive: |
  why (did they|would they|did the mafia|would the mafia|would anyone|do you think they) (kill|pick|choose|take|go for|target) P (last night|of all people|and not me|); why (was|did) P (killed|die|the target|the victim)
  who (wanted|would want|needed) P (dead|gone|silenced); who (gains|benefits|profits) from (P death|that kill|the kill|this); who killed P; what does (P death|the kill|last night) (tell us|mean|say); who (did P suspect|was P after|was P accusing|had P named)
ask.plan: |
  how would you (go about|set about) (catching them|finding them|this|catching these two); (what|any) (would you do|do you advise|do you suggest|advice); how (would|do) you (catch|spot|find) (a liar|the mafia|them)
  what (is|should be) (the|our|your) (plan|strategy|next move|move) (today|here|); what (should|shall|do|can) we do (now|today|next|); where (do|should|shall) we (start|begin|go from here); how (do|should|shall|can) we (start|find them|catch them|play this|decide|do this)
  who (wants to|will|should) (start|go first|begin); what (do we|have we got to) (know|go on) (so far|); (any|does anyone have a) plan; so (now what|where are we); should we (hang|vote) (anyone|someone|at all) today
ask.strategy: |
  if the cop (has found anything|has a result|knows something) , (now would be a good time to tell us|speak now|now is the time|we need to hear it); (i think|maybe) the cop should (tell us|share|keep quiet|wait); (we need|we could use) (the cop|a cop result) (now|today)
  should (the|our|a) cop (come out|claim|speak up|reveal|stay hidden|wait|stay quiet) (today|now|or wait|yet|); (the|our|) cop should (come out|claim|speak up|reveal|stay hidden|stay quiet|not claim) (now|today|yet|)
  (if there is a cop|if you are the cop|cop|whoever is the cop) , (now is the time|speak up|come out|stay hidden|say nothing|do not claim|tell us what you know); (should we|shall we|let us|time to) (all claim|mass claim|massclaim); is it (time|too early) for the cop to (claim|come out)
ask.partner: |
  who is (my partner|the second one|the other) (then|)
  who (is|would be|do you think is|could be|was) (P partner|the partner|the other one|the other mafia|the second mafia|the last mafia|working with P|in it with P|your partner)
  if (P is mafia|it is P|i am mafia|P flips mafia) , who (is the other one|is the partner|is my partner|is next|else); who (defended|stood by|protected|tried to save|was covering for) P; who is (next|left) after P; (which|what) (two|pair) (are|is) it
ask.fallback: |
  (what if|suppose|and if) (P is|P flips|P turns out|i am|i flip) (innocent|town|a villager|the cop) (what then|then what|who then|); what if (you are|we are) wrong (about P|about me|); if (P is|i am|P flips|i flip) (innocent|town) , (who|what|then) (then|next|what|do we hang)
  will you (take the blame|own it|go next) if (P is|i am) (innocent|town); would you (bet|stake) your (life|neck) on (it|that|P); how (sure|certain|confident) are you (about P|); are you (sure|certain) (about P|about that|)
ask.doubts: |
  what would (change your mind|it take|convince you|make you trust me|it take to convince you|clear me|clear P) (about P|about me|); (how|what) can i (prove it|convince you|do to prove it|say to convince you|prove i am town); is there anything (i can say|that would change your mind); what do you want (from me|me to say)
ask.history: |
  what (is|is there|is it|happened|went on|is the story|is the history) between you (and P|two); what (did|has) P ever (do|done) to you; why do you (hate|dislike|resent) P (so much|); how (do|well do|long have) you (know|known) P
  (what|which|tell us about the|what is this) (old quarrel|history|grudge|feud) (with P|); is (this|it|that) personal; are you (and P|two) (friends|enemies|close|related); do you (have a grudge against|have history with) P
ask.night: |
  where were you (last night|in the night|when P died|at midnight); what (were you doing|did you do) (last night|in the night|all night); (do you have|what is|got) (an|your) alibi; did (you|anyone) (hear|see) anything (last night|in the night); were you awake
ask.stand: |
  (does|did) that not (bother|worry|strike) you; is that (fair|wise|so|right|true|not odd); (do|did) you (even|really|ever) (care|listen|think about it|want to win|play this before); (are you|is everyone) (serious|kidding|listening|paying attention|following this)
  (has|have) (the penny dropped|you thought this through|you lost your mind); what (is wrong with you|is your problem|is your game|are you playing at|are you afraid of); how (does that help|would that work|is that fair|can you say that); (can|will) you (live with that|sleep tonight)
host.rules: |
  (what are|explain|remind me of|tell me) the rules; how (do i|do you|do we|to) (play|win|vote|nominate|claim|accuse); how (does|do) (this|the game|voting|the vote|nominations|a tie|ties|the night|the cop) work; (help|rules)
  is there a (doctor|cop) (in this game|); do we have a (doctor|cop); what happens (on a tie|if it is a tie|if we tie|at night|if nobody is nominated|if i abstain|when i die); what does the (cop|doctor|mafia) do; can (the cop|the doctor|the mafia|we|i) (check twice|save themselves|skip|abstain|change my vote); are roles (shown|revealed)
host.part: |
  (what is|remind me of|remind me|tell me|i forgot) my (role|part|name|card) (again|); (who|what) am i (again|playing|); who is my partner (again|); who (did|have) i (check|checked); what (were|are) my results; which (one|side) am i
host.living: |
  who is (still|) (alive|left|dead|out|in the game|playing); how many (mafia|of us|people|players|villagers) (are there|are left|left|remain); who (died|was killed|got killed|did we hang|was hanged) (last night|yesterday|); what (was P|was P role|did P flip|day is it) (again|); is P (dead|alive|still in)
host.votes: |
  who voted (for P|guilty|to spare P|which way|for whom|how|against P) (yesterday|); (what were|recap|remind me of|show me|list|can i see) the votes; how did (everyone|people|the vote|we|P) (vote|go) (yesterday|); (voting record|vote count|vote history); who (nominated|pointed at) (P|whom|me)
host.claims: |
  who (has|) claimed (cop|what|so far|); (what|any) claims (so far|have there been|); has (anyone|anybody) claimed (yet|cop|); (recap|list|remind me of) the (claims|reports); who (has been|is|was) cleared (so far|)
host.next: |
  what (do|should|can) i (do|say|type) (now|here|); what happens (now|next); whose turn is it; is it my turn; i am (lost|confused); (when|can) (do we|we) vote (now|yet|); what phase is (this|it)
