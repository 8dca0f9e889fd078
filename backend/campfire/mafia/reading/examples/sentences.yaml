# Whole sentences, as they come in an argument, under the keys of the other files. They are model-written.
accuse: |
  P has been pinging me since the first post; flip P and watch it come up red; every road i go down ends at P; i would eat my hat if P is a villager
  there is a wolf at this fire wearing P 's coat; P reeks , and it is getting worse; lock scum , P , no notes; the rope has P 's name on it
  i would not turn my back on P for a second; parking my vote on P until further notice; hard scumread on P; i keep trying to townread P and i can not
  P is rotten right through; we end this day with P in the ground; bottom of my list , by a mile , is P; no world exists where P is town
  do not let P wriggle out of this one; the mask is slipping , P; yeet P and thank me later; P is selling and i am not buying; gun to my head , P
  if i had a bullet it would go in P; all my alarm bells ring when P talks; P walked in here with a knife up P 's sleeve
  i like P , which makes it a shame P is a killer; Q is a distraction , the real problem is P; forget Q , we have a live one in P
  P has been taking us for mugs; can we please just get P already; i have seen enough , string P up; P 's halo is held on with tape
  the longer this goes the worse P looks; P does not pass the sniff test; P is sus as hell; whatever happens to me , do not let P reach the final three
  there is our murderer , warming P 's hands; i am not moving off P; crooked as a dog 's hind leg , that P; nothing P has done comes from a town mindset
  P is the fox in this henhouse; big fos on P; Q might be bad but P definitely is; i trust P about as far as i can throw P
  somebody drew a black card and it was P; the jig is up for P; my townread on P has evaporated; P would be my shot here; you are all sleeping on P
  we should have dealt with P yesterday; P lies like other people breathe; i name P , and i will sleep fine; not one honest bone in P 's body
  P is openwolfing at this point; time P had a turn in the dock; seventy percent P , maybe more; my stomach turns every time P opens P 's mouth
  P is not nearly as harmless as P makes out; do not tell me P is innocent; let us get a wagon rolling on P; P is playing for the other team
  it is been P the whole damn time; Q had P 's number and so do i; i hate that it is P , but it is P; the rot starts with P
  would not shock me at all if P flipped wolf; P belongs at the top of everybody 's list; send P packing; i can see straight through P
  anyone still trusting P needs their head examined; P is not getting another night to work with
accuse.lurking: |
  i honestly forgot P was in this game; P has been furniture since breakfast; two sentences all day , that is P 's whole output; crickets from P 's corner
  P is hoping we will forget P has a seat; somebody check P for a pulse; P pops in , says hi , and vanishes again
  we are tearing each other apart and P is eating popcorn; P 's iso is basically empty; hard to slip up when you never speak , eh P
  P has melted into the wallpaper; the moment things got serious P clammed up; P is skating by on zero content
  i have had more out of the firewood than out of P; P posts just enough to dodge a prod; convenient how P disappears whenever there is a fight
  nobody suspects P because P gives us nothing to read; P is waiting out the clock in the shadows; quiet as a church mouse , P , and i do not like it
  P has not stuck P 's head above the parapet once; can anyone quote a single thing P has said; textbook active lurking from P
  P has taken a vow of silence apparently; three days in and P is still a blank page; P is content to watch us hang each other
  radio silence from P ever since the flip; the one keeping mum is P; P is getting a free ride in the back seat
accuse.following: |
  P is sheeping Q so hard; wherever Q votes , P turns up a minute later; P is a weathervane with a vote; third on every wagon , that is P
  P took Q 's case and changed the font; Q barks and P wags; P only found me suspicious once it was popular; every read P has is secondhand
  P smelled blood and joined the queue; plus one is all we ever get from P; P let us Q do the thinking and signs underneath
  that was an opportunistic hop from P; P counts the hands before raising P 's own; is there an echo in here or is it just P
  P drifts to whichever pile is biggest; P slid onto the wagon once it had wheels; monkey see , monkey do with P; P is surfing on Q 's coattails
  not once has P been first to a name; P kicks whoever is already down; Q said it , then P said it slower; P is hiding in the middle of the mob
  funny how P 's opinion always matches the room; P tagged along without adding a crumb; P would nod at anything with three votes on it
  blatant piggybacking by P; P is just reheating Q 's leftovers; the herd moved and P trotted after it
accuse.hasty: |
  P had the rope out before the body was cold; ten seconds in and P already has a culprit; P came to the table with a name in P 's pocket
  awfully itchy trigger finger on P; P wants this day over before anybody thinks; we would barely said good morning when P went for Q
  P tried to quickhammer that; P skipped the trial and went straight to the sentence; P was building the gallows during introductions
  P is sprinting us to a vote; no villager makes up their mind as fast as P did; P leapt at the first name going
  P shot first and has not asked questions since; what is P got against letting the day run; P did not even let Q finish before voting
  that vote flew out of P 's hand; P is champing at the bit for a hanging; zero to guilty in one message from P; P jumped the gun badly there
  P keeps yelling to lock it in with hours left; the speed of P 's accusation is what bothers me; P was on Q like a shot
  P seems desperate to get to nightfall; first words out of P 's mouth were a nomination; P could not get that finger up fast enough
  way too trigger happy , P; P is speedrunning this elimination; P called for a vote before half of us had spoken
accuse.evasive: |
  asked P three times and got three shrugs; getting a name out of P is like nailing jelly; P answered a question nobody asked; P is slippery as an eel
  that is a lovely speech , P , with no answer in it; P tap danced right around my point; every read P gives comes with an escape hatch
  P must have splinters from that fence; i asked about the vote and P talked about the weather; P keeps throwing up smoke
  simple yes or no and P wrote an essay; notice P skipped the hard part; whenever it gets warm P says look over there; P is waffling to run down the clock
  still no straight reply from P; P could go either way on literally everyone , how useful; P wriggles off every hook; pure word salad from P
  P is stonewalling us; P pretended not to see Q 's question; P should run for office with answers like that; all maybes and perhapses from P
  P will not be pinned to a single read; P bats every question back with another; P laughed it off instead of explaining
  that is whataboutism , P , and it is not working; P keeps promising reads later and later never comes; P has talked in circles for five minutes
accuse.hypocrite: |
  P is throwing stones from a glass house; so it is scummy when i do it but fine for P; P lectures us on lurking after a whole day asleep
  P was on the very wagon P is now condemning; by P 's own logic P should hang; somebody hand P a mirror; P demands evidence and never brings any
  the nerve of P calling anyone else a sheep; P should practise what P preaches; P 's hand went up right next to mine , remember
  rules for thee but not for P; P just described P 's own game perfectly; bold words from P , who did it first
  P scolds Q for gut reads and then votes on gut; P of all people complaining about dodging; that is projection , P has been doing it all day
  P wants me hanged for a vote P also cast; funny , it was not a crime when P switched; P is knee deep in the same mud
  P holds Q to a standard P never meets; the pot has opinions about the kettle , does it P; P calls it hunting for P and tunnelling for me
  P cries bandwagon from the driver 's seat of one; P has some cheek calling me pushy; apparently only P is allowed to joke
  everything P charges Q with , P has done twice; P preaches patience yet voted in the first minute; spare us the sermon , P , when P sinned the same way
accuse.touchy: |
  one vote and P is in full meltdown; i tapped P and P went off like a car alarm; that is a lot of shouting for a clear conscience , P
  P 's hackles went straight up; nobody had even accused P and out came the defence; P is sweating through P 's shirt
  a hit dog hollers , and P is hollering; P came unglued over a tiny poke; look at P thrash on the line; P 's voice just went up an octave
  P is way overdefensive here; a villager would shrug , P threw a fit; P took a simple question like a slap
  five paragraphs of outrage from P over one fos; P is wound tighter than a watch; Q clearly found P 's sore spot; P is like a cat on a hot stove
  caught scum rage from P; P bristles whenever P 's name comes up; P nearly jumped out of P 's skin; the pressure is getting to P and it shows
  awfully thin skin on P today; P is spiralling and we have hardly started; P bit Q 's head off for asking; that tantrum did P no favours
  P lost P 's cool the instant i looked over; i can hear P 's knees knocking from here; P is fighting like a cornered rat
accuse.smooth: |
  butter would not melt in P 's mouth; P sounds like P practised that in the mirror; three votes on P and not a bead of sweat
  every post from P is ironed and folded; P is trying to pocket me; nobody innocent is that unbothered , P; P is handing out compliments like sweets
  P 's tone is pure customer service; that defence was drafted last night , P; P has managed to offend absolutely nobody , which is creepy
  there is a corpse outside and P is serene; P is laying the charm on with a trowel; real villagers stumble , P never does; P is performing helpfulness
  too much honey in P 's voice; P is buddying the whole table; it is all a bit glossy from P; cool as a cucumber , P , and that is my problem
  P has a tidy little explanation ready every time; P is campaigning for nicest villager; silver tongue on P , watch your wallets
  P reads like a press release; not a hair out of place in P 's story; P keeps flattering whoever holds the deciding vote
  the reasonable act from P is wearing thin; P is too good to be true; P glides through pressure like P expected it; P is oily , all smiles and soft words
accuse.steering: |
  P has had a hand on the wheel all game; we keep ending up exactly where P wants us; P is playing this table like a fiddle; who made P the mayor
  P lights little fires and strolls off; P is shopping around for any wagon that will roll; every time we near an answer P drags us elsewhere
  P is powerwolfing and you are letting it happen; we are puppets and P has the strings; P keeps telling everyone how to vote
  P is flinging names at the wall to see what sticks; P set Q and me at each other 's throats; P drowns out anyone with a different idea
  P is lining up tomorrow 's mislynch already; P drips poison in every ear; P picks the menu and we just order; P is muddying the water on purpose
  that is four different targets P has shoved at us; P is railroading this whole day; P does not care who hangs as long as someone does
  P is working the room like a sheepdog; P keeps narrowing our choices for us; there is an agenda behind every nudge from P
  P bullies people until the votes line up; P is leading us by the nose; divide and conquer , that is P 's whole game; P has hijacked the discussion again
  P is driving this town off a cliff
accuse.unfounded: |
  P pulled Q 's name out of a hat; naked vote from P , not a word of reasoning; P wants me dead and can not say what for; P is all verdict and no evidence
  P plucked that accusation from thin air; P slapped a vote on Q and walked off; P is trying to hang Q on vibes alone
  P keeps shading people with nothing behind it; not a shred of backing for anything P alleges; P invented a suspect and forgot to invent a reason
  P just says Q louder instead of saying why; that was a drive by smear from P; P picked Q first and is still hunting for the excuse
  P would send Q to the rope over a cough; P 's push came from absolutely nowhere; P brought a noose and no receipts
  trust me is all P offers for killing Q; P cries wolf without a single pawprint; P is blackening my name on no grounds whatsoever
  an honest player would have a reason , P has none; P conjured a scumread out of nothing; P calls Q obvious and never says how
  P threw me under the cart just because; P manufactured that suspicion from scratch; P can not cite one post and still wants Q gone
  empty accusations are all P deals in; P fingered Q without bothering to justify it; P is sentencing people on a whim
accuse.paired: |
  P and Q are joined at the hip; P has poked everyone at this table except Q; that spat between P and Q was pure pantomime
  P and Q are reading off one script; scumteam is P plus Q , calling it; if Q flips red , P goes next; P and Q are thick as thieves
  P threw Q under the bus for town credit; P and Q are very carefully not looking at each other; two wolves , one den , P and Q
  P keeps feeding Q softball questions; P sets them up and Q knocks them down; P and Q cooked this up overnight; huge partner equity between P and Q
  P scumreads Q but somehow never votes there; P and Q have voted in lockstep all game; pull on Q and P comes up with the roots
  P is the other half of Q 's double act; that is distancing , P and Q are not really fighting; P and Q are running good cop bad cop
  P is hand in glove with Q; i smell a tag team , P and Q; P is coaching Q right in front of us; Q left P off every list for a reason
  P and Q keep washing each other 's hands; it is wolf on wolf between P and Q; P takes cues from Q like a teammate would; same boat , same oars , P and Q
accuse.inconsistent: |
  P 's mouth says Q and P 's vote says me; i have got whiplash from P 's reads; that is the third version P has told
  P loved Q at dawn and wants Q dead by noon; P did a full one eighty with no explanation; P 's progression on Q makes zero sense
  P changes suspects like socks; P swore it was Q , then quietly let it drop; yesterday 's P would hang today 's P; P can not keep P 's own story straight
  P built the case and then voted against it; P is moonwalking away from that read; P 's certainty melted the second Q pushed back
  P called me town and nominated me in the same breath; those two statements can not both be true , P; P blows hot and cold on Q
  P jumped ship at the last possible moment; P 's reasons shift every time we ask; first it was gut , now P says it was the votes
  P has been on three sides of a two sided argument; what P says and what P does never meet; P dropped Q like a hot coal
  P is rowing back as fast as P can; P tripped over P 's own tale just now; suddenly P 's top town is P 's top scum
  P is singing a very different song this morning; P talked guilty all day and voted spare; P keeps moving the goalposts
accuse.handy_report: |
  of course P checked the one who can not answer; P found a badge just as the rope tightened; P 's results are all things we already knew
  a green on a corpse , thanks a lot P; P 's claim arrived right on cue; not a whisper of being cop until P had four votes
  P picked the safest possible report to give; P waited to hear Q 's results before offering any; what luck that P 's guilty is P 's loudest accuser
  nothing P reports can ever be proved wrong; that is a deathbed claim from P; P 's checks fit P 's needs a little too neatly
  P sat on a red all day and mentions it now; two nights of work and P brings us dead people; P pulled the cop card like a parachute
  P 's investigations keep landing in the graveyard; the timing of P 's reveal stinks; P never crumbed it and now it is suddenly useful
  P 's report costs P nothing to make; P claims at the buzzer so nobody can counter; amazing how P 's target died the very same night
  P only clears people we already trusted; that result is tailor made to save P; P discovered a talent for police work on the scaffold
  awfully tidy that P got a guilty exactly when needed; P 's claim is a get out of jail card; P let Q claim first and then tailored a story
  a risk free result from P , what a surprise
accuse.impostor: |
  P 's badge came out of a cereal box; if P is a cop then i am the pope; P never investigated anybody; there is one cop in this game and it is not P
  P is wearing my uniform; that report is forged , P; P 's guilty flipped green , so much for the claim; P is a wolf with a tin star
  i know my card , so P 's result is fiction; P is making up checks as P goes; P 's cop act is bogus from top to bottom
  Q died with the real badge , which sinks P; P cleared a wolf , no true cop does that; P is fakeclaiming to draw out the real one
  counterfeit cop , that P; P can not even remember which night P supposedly checked me; P has never been a doctor in P 's life
  two claims , and the phony one is P; P cooked those results; the flip just blew up P 's claim; P is impersonating an officer
  that red check is a desperate invention by P; P borrowed a role that belongs to Q; not buying the sheriff routine from P
  P 's so called investigation never happened; P is playing dress up as the detective; P lifted that claim straight off Q
  P 's report is worth as much as a wooden coin
accuse.survived: |
  P claimed two days ago and has not got a scratch; wolves do not leave a cop breathing , yet here is P; P looks remarkably healthy for an outed cop
  they had a free shot at P and took Q; P keeps waking up , and that needs explaining; no doctor left and P still made it to breakfast
  the killers keep stepping politely around P; P should have been last night 's body; a genuine threat would not last as long as P has
  P has nine lives apparently; why shoot Q with P waving a badge around; P is alive because P does the killing; every strong player is dead except P
  P painted a target on P 's chest and nobody fired; another dawn , another miracle escape for P; the mafia seem oddly unafraid of P 's checks
  P outliving Q tells me everything; P is well past a real cop 's expiry date; nobody let us a detective have three nights , P
  P 's pulse is the best evidence against P; strange that the knife never finds P; P in the final three after that claim , come on
  if P were real we would be burying P; the wolves can not nightkill P , being P 's friends; P sleeps very safely for someone so dangerous
  i expected P 's corpse this morning and got Q 's; P sailed through the night untouched again; an exposed cop still walking about , sure P
accuse.spared: |
  when we had Q on the rope , P voted mercy; P 's hand stayed down for a wolf; everyone said guilty on Q except P; P tried to vote Q off the gallows
  that spare on Q has aged terribly for P; P was nowhere on the Q wagon when it counted; Q flipped red and P had voted to let Q walk
  P went soft exactly when a killer was on trial; the lone not guilty came from P; P would have given Q another night to kill
  P 's ballot nearly kept a murderer alive; P happily hangs villagers but balked at Q; check the tally , P wanted Q freed
  Q walked yesterday thanks to P 's vote; P refused to hammer confirmed scum; P found a conscience just in time for Q 's trial
  a red check on Q and P still voted innocent; P threw Q a lifeline at the vote; P chose acquittal for the one real wolf we caught
  one vote short on Q , and that was P 's; P could not bring P 's self to hang a teammate; P was on the wrong side of the Q verdict , sparing
  P pardoned Q and Q was dirty; P held the cell door open for Q; mercy for mafia is what P voted for; P tried to tie the vote so Q would live
  i have not forgotten P 's thumbs up for sparing Q; P blinked when it was time to finish Q
accuse.ousted: |
  P hammered a villager; Q would be alive if not for P 's vote; P tied the knot that hanged Q; two mislynches and P was on both
  P sold us Q and Q came up green; P 's fingerprints are all over yesterday 's disaster; P marched an innocent to the gallows
  that wagon on Q was built by P; P voted out our own cop; every time we bury a villager P is holding a shovel; P swung the vote onto poor Q
  P has a perfect record of hanging town; we listened to P and it cost us Q; P cheered loudest when we strung up Q; P put the last nail in Q 's coffin
  the Q mislynch was P 's project; P 's guilty tipped it , and Q was clean; P has voted against nothing but innocents
  Q begged and P pulled the lever anyway; yesterday P whipped the votes against a townie; P owes this town one villager; P ran Q out of town for nothing
  vote analysis puts P on every green flip; P was the architect of Q 's hanging; P promised us a wolf and delivered a villager
  it was P who sealed Q 's fate at the trial; P steamrolled Q out and now acts sorry; the tally shows P sending Q to die
accuse.defended: |
  P went to bat for a wolf; every time Q gets heat P shows up with a bucket; P has been Q 's lawyer all day; P swore blind Q was town , and look
  P threw P 's body in front of Q; hard defending flipped scum is a terrible look , P; P is white knighting Q; P keeps answering questions meant for Q
  P spent yesterday making excuses for a killer; touch Q and P bites; P tried to talk us off Q; P had Q as top town right up to the red flip
  that was a chainsaw defence of Q by P; P is playing bodyguard for Q; P derailed the wagon when it reached Q; nobody asked P to rescue Q
  P gave a murderer a glowing reference; P ran interference for Q all afternoon; P kept calling Q misunderstood , and Q was mafia
  P will not hear a word against Q , which stinks; P came galloping to Q 's aid; P has been carrying water for Q; soft defence of Q from P , twice now
  P waved away every point against Q; P is awfully invested in Q 's good name; P pleaded Q 's case harder than Q did; Q hid behind P and P allowed it
  P stuck P 's neck out for the wolf
accuse.accused: |
  P has been at my throat since dawn; pure omgus from P; i poke P and suddenly i am P 's top suspect; P spent all of yesterday hunting our cop
  P is trying to stitch me up; P will not stop gnawing on Q; P has a vendetta against a cleared villager; P is fitting Q for a noose
  P needs me gone because i am getting close; P keeps throwing dirt on the towniest person here; P came for me the moment i named P
  P is death tunnelling Q; P is making me the fall guy; P 's whole game has been smearing Q; P had the knives out for Q , who we know is clean
  that is a revenge vote from P; P picked me as today 's scapegoat; P has been chipping away at Q for two days; i am town and P is pushing me , do the sum
  P is hell bent on burying me; P tried to discredit Q before Q could report; P keeps circling back to me like a vulture; P only ever swings at innocents
  P painted a bullseye on my back; P shot back at Q purely for asking; P wants to hang this on me; P has hounded Q from the opening bell
  P went straight for the one confirmed player
accuse.twisting: |
  P chopped my sentence in half and quoted the bad bit; i said maybe and P reports it as definitely; that is a strawman and P knows it
  P is rewriting history; P turned my question into a confession; massive misrep by P; P keeps bending what Q said; P ripped that out of context
  P is arguing with something i never typed; scroll up , P 's version is not what happened; P dressed my joke up as a slip; P is cherry picking my posts
  P is deliberately misreading me; P 's summary of my case is a cartoon; P has turned my meaning inside out; P is making a mountain from one stray word
  P doctored that quote; whatever i say , P feeds it through a mangle; P is gaslighting the table about my vote; P left out the part where i explained
  those are P 's words , passed off as mine; P is warping Q 's point on purpose; P shuffled the timeline to make me look bad
  nice spin , P , shame about the facts; P keeps crediting me with reads i never gave; P paraphrases Q until it sounds guilty
  P took a typo and built a crime from it; that is a dishonest retelling from P
accuse.victim_named: |
  Q said P 's name and did not see morning; dead Q 's top suspect was P; Q got too close to P and paid for it; only P sleeps easier with Q gone
  P 's critics keep turning up cold; Q was shot to keep P safe; read Q 's last post , it is all about P; that kill has P 's motive written all over it
  Q promised to push P today , and now Q can not; nightkill analysis says P; P 's biggest problem conveniently died overnight
  Q went to the grave pointing at P; cross P by day , die by night; P needed Q 's mouth shut; the corpse was voting P , people
  who profits from losing Q , P does; Q was building a case on P when the knife came; two victims , and both had scumread P
  P got rid of the only one watching P; Q 's legacy read was P and i am honouring it; it is a fear kill , Q had P pegged; Q threatened nobody except P
  Q sniffed out P and got murdered for it; suspecting P seems to be fatal around here; they killed Q before Q could finish with P
  one quarrel with P and Q is in a box; Q 's death takes all the heat off P , neat; the dead can not testify against P , that is why Q died
accuse.elimination: |
  cross off the clears and P is what is left; poe says P; i am town , Q is checked , so hello P; i have run out of people who are not P
  the maths only works with P as wolf; three of us left and it is not me or Q , P; P is the last name standing on my list; everybody has an alibi bar P
  with Q green , the pool shrinks to P; no other seat fits , so P; P by default , since the rest are confirmed
  subtract the cop 's innocents and you get P; one wolf , one unchecked player , P; it was Q or P and Q flipped town; the music stopped and P has no chair
  i can clear everyone here but P; P is boxed in by the checks; nothing personal , P , there is simply nobody else
  rule out the impossible and there sits P; every remaining team has P in it; we have tried all the other doors , P is the last
  P is the odd one out once the claims are counted; mechanically it can not be anybody other than P; the field has narrowed down to P alone
  count the greens and see that P is not among them; from my seat P is the only possibility; P is the leftover piece in this puzzle
  Q being clean puts it on P automatically
accuse.certain: |
  P called Q 's flip like P had seen the card; that is tmi from P; P talked about Q as dead before we were told; villagers guess , P knows
  P never doubted Q for a second , and how; P is playing with the answer sheet; P said when Q flips town , not if
  where does P get that kind of certainty on day one; P mentioned the kill before the host did; perspective slip , P already knew Q was green
  P 's reads are too accurate to be honest; we are all in the dark and P has a lamp; P let slip a detail only the killer would have
  P was not guessing about Q , P was remembering; P treats Q as confirmed with no check at all; P somehow knew who the wolves were aiming for
  P has clearly read the last page; no paranoia at all from P , that is an informed player; P predicted the victim a bit too well
  nobody told P the doctor saved Q; P speaks of Q 's innocence as plain fact; easy for P to be right when P knows the teams
  P was mourning Q ahead of schedule; P knows things a villager has no business knowing; P spewed Q town with that confidence
  P had tomorrow 's newspaper yesterday; who tipped P off that Q was clean; P is working from more information than the rest of us
accuse.argued: |
  P is rolefishing and not even subtly; P grinned when the body was announced; those were crocodile tears from P
  P cares more about looking town than finding wolves; P asks questions and never uses the answers; P played nothing like this last game
  P keeps talking setup to avoid hunting; P threw away a vote on someone who could not hang; P 's shock this morning was badly acted
  P has not tried to solve a thing; P wanted a no lynch , which only helps wolves; P said you villagers , as if P is not one; P can not meet my eye
  P 's relief when the wagon moved was visible; all of P 's effort is busywork; P is awfully curious about who the doctor is
  P plays dumb whenever it suits; P congratulated the doctor , oldest tell in the book; P only wakes up when P 's own neck is at risk
  P held P 's vote until it did not matter; P 's reads list is padding from start to finish; P flinched at the word cop
  P keeps reminding us how town P is; P looked disappointed when Q flipped red; that townslip from P was staged
  P is not scared of the night like the rest of us; P tried to talk the cop into outing early; P 's hands were shaking when the cards were dealt
ask.suspect: |
  ok gun to your head , who is the wolf; drop a scumread , any scumread; who is pinging you right now; if the day ended this second who would you flip
  you get one bullet , where does it go; enough commentary , put a name on the table; who is at the bottom of your tier list
  so who is your killer , detective; whose neck are you measuring; anybody here making your skin crawl; spit it out , who do not you like
  fine , not me , so who instead; which of these lovely people is lying to us; can i get your bottom two; who would you be happiest to see flipped
  where is your finger pointing these days; you have heard everyone , so who stinks; got a wolf for me or just vibes; who is in your poe
  stop narrating and accuse somebody; one name , no hedging , go; who do you want in the dock tonight; which seat smells worst from where you sit
  who is your best shot at a red flip; you must have somebody in mind by now; whose story are you buying least; lurkers , cough up a suspect
  who gets the rope if it is up to you; anyone jump out on your reread; tell me who you are hunting
ask.turn: |
  and where do you land on all this; you have been watching , what is your two cents; over to you , same thing; how is this looking from your chair
  care to referee this one; that is my take , what is yours; your go , react to that; any feelings about what just happened
  how did that exchange read to you; what about the rest of you lot; you heard all that , well; i have shown mine , now show yours
  want to weigh in on this mess; and your side of the table says what
ask.trust: |
  who is your locktown; who would you take to final three; anyone you would never vote today; give me a townread for once; who is in your towncore
  whose word would you actually take; who gets to stand behind you with a knife; which of us feels safest to you; name one person you are sure is good
  who have you crossed off; if you die tonight who should we listen to; who is earned a pass from you; got anybody you would go to bat for
  who looks cleanest from your seat
ask.opinion: |
  where is your head at on P; P , wolf or just weird; give me a temperature check on P; is P pinging anyone else or no
  you have not mentioned P once , what is the read; how is P sitting with you; scale of one to ten , how scummy is P
  did P 's last answer feel real to you; talk to me about P; which bucket does P go in; what colour do you think P flips
  would you lose sleep over hanging P; does P pass your smell test; any lean at all on P; what is your gut doing when P talks
  how did you take P 's little outburst; is P always like this or is it a tell; where does P rank on your list; honest take on P , go
  has P gone up or down for you today; you getting anything off P; i can not read P , can you; so is P a villain or an idiot
  what did P 's vote look like to you; still comfortable with P after that; size up P for me; is there a world where P is the wolf
  need a second pair of eyes on P , what do you see; friend or foe , our P; how are we feeling about P lately
ask.either: |
  P or Q , no third option; one rope , two necks , P or Q; which flips red , P or Q; it is down to P and me , pick; who is scummier out of P and Q
  coin 's in the air , call P or Q; if only one can go , is it P or Q; would you shoot P before Q; you are the tiebreak , so P or Q
  P wagon or Q wagon , where are you going; rank those two , who is the wolf; of that pair which would you cut first; am i your vote or is P
  who dies today , P or Q
ask.rather: |
  two badges , which one 's real to you; my story or P 's , which holds up; whose results are you playing by; one of us is lying , who has your trust
  are you taking P 's word over mine; which cop are you riding with; P says red , Q says green , who do you believe; who sounded more honest , me or P
  whose version are you going with; you can not believe us both , so which; team P or team Q on the claims; who is more credible here , P or Q
  do you back my check or P 's; which of the two claims would you bet on
ask.believe: |
  be real , am i a wolf to you; you do not seriously have me as scum; are we cool or am i still on the list; is my word worth anything to you
  how am i reading to you right now; did that answer land or not; you buying P 's badge; after all that you still doubt me
  do i honestly sound like a killer; have i earned a townread yet; hands up , who actually thinks i am bad; are you taking P 's report at face value
  where am i on your list; you know i am good here , yes
ask.join: |
  hop on P with me; i need two more on P , you in; want to build a P wagon; sheep me on P just this once; lend me your vote for one day
  can we all consolidate on P; there is room on the P train , coming; if i put P up will you second it; help me get P over the line
  you and me on P , deal; who is got the guts to vote P with me; tell me i am not the only one seeing this; will your hand go up when mine does
  stack on P , people , we are short of time; any takers for P; come on , put your vote where mine is; could i tempt you onto P
  get off that vanity wagon and help me with P; ride with me today and i will follow you tomorrow; are you going to hammer P or leave me hanging
  let us pressure P together , yes; you see it too , do not you; i can not flip P alone , will you help; what do you say we take P down
  got my back if i go for P; one more vote does it , can it be yours; willing to compromise on P with me; so we are agreed on P then
  lock in P with me before deadline; who else is up for running P up
ask.mercy: |
  please unvote , i can still be useful; let me see one more sunrise; do not hammer me yet , i am begging; get me off this block
  i had your back yesterday , have mine now; can you find it in you to vote spare; one night , that is all i am asking for
  somebody say a word for me here; please do not let it end like this; cut me some slack just for today; you are my last hope , do not pull the lever
  put the rope down , please; i kept you alive , time to pay it back; would it kill you to give me a day; take me off the table for now , please
  are you really going to stand there and let them hang me; i am on my knees here; throw me a lifeline , someone
  keep me around till tomorrow and i will earn it; call off the dogs , will you; move your vote anywhere but me; i need just one of you to vote innocent
  do not do me like this; can i get a stay of execution; talk them out of it , they listen to you; have a heart and let me off
  after everything , you could at least spare me; give me the benefit of the doubt this once; please let me live long enough to get another check
  back me up before they kill me
ask.why: |
  walk me through the P read; what is the actual case on me; receipts on P or drop it; where is this P thing coming from; which post of mine set you off
  sell me on P; what did P do to earn that; and i am scum because; quote the line that makes P a wolf; is there a reason or did you roll a die
  what are you seeing in P that i am not; how did you land on me of all people; what is P 's crime exactly; you keep saying P , you never say why
  spell out the charge against me; what is that townread on P built on; why does P get a pass from you; unpack that read for me
  what tipped you off about P; got anything behind that besides tone; tldr the case on P please; how does any of that make me mafia
  what puts P below Q for you; i would love to hear what i supposedly did; where is all this faith in P from; what is the logic there
  connect the dots for me , why P; since when am i a suspect , and for what; what have you got that points at P; can you give me something concrete on P
ask.switch: |
  you had P as town an hour ago , what gives; where did your P read go; what is with the one eighty; were not you screaming for P 's head just now
  how did i go from your top town to your vote; when exactly did P stop being scum; why did you jump ship; walk me from suspecting P to voting Q
  what flipped you on P; so P 's just fine now , how come; did something happen overnight to turn you around; why the cold feet on P
  you were so sure , why fold; what happened to never voting P; mind explaining the whiplash; who got in your ear about P; all day on P and now Q , why
  why did you hop wagons at the last second; yesterday we were friends , what is different; how come you went soft on P
  what did P say that won you over so suddenly; is there a reason your story moved; why build a case and then ditch it
  new day new suspect , what prompted that; you unvoted awfully fast , why; can you square that with what you said earlier
  why are you walking it back now; what made P drop off your list; since when do you trust P , you hated P
  where is the progression between those two reads
ask.vote: |
  what was your hand doing up for P; why were you on the P wagon; talk me through that hammer; you voted spare on a wolf , why
  how did your vote end up on me; what possessed you to vote P; why did you sit out the vote; care to defend yesterday 's ballot
  where was your vote when P hanged; what was the thinking behind that guilty; why were not you on P with the rest of us; how come you let P walk
  why is your vote parked on me; what earned P your nomination; you were the lone spare , explain; did you vote guilty on P or not
  why throw your vote away on P; what made you pull the lever on P; remind me which side you took at P 's trial; why did you put me on the block
  P was town , so what was your vote about; what did you hope to gain by abstaining; any excuse for that vote on P; why did your vote come in so late
  would you cast that same vote again; why mercy for P and none for Q; how do you justify helping hang P; what was P doing voting for Q
  you broke the tie against P , why; whose name did you put down yesterday
ask.intend: |
  so are you hammering or not; thumbs up or down on P; what is your ballot going to say; if it goes to trial do you hang me
  are you planning to let P walk; tell me now which way you will go on P; rope or mercy , what is it to be; is your vote staying there till deadline
  will you be a guilty on this; declare your vote before we lock; am i getting a spare from you or a guilty
  what are you going to do when P 's name is called; you pulling the lever on P today; which way are you leaning for the verdict
ask.meant: |
  wait what are you even saying; in english please; i read that three times and i am still lost; was that aimed at me or what
  sorry , what is the point you are making; can you rephrase that; is that a dig or a read; wdym by convenient; define weird for me
  what is that supposed to imply; run that by me again , slower; are you calling me a liar or not; translate that for the rest of us
  was that sarcasm , i can not tell; drop the riddles and say it straight; not following , what are you driving at; when you say off , what do you mean
  what exactly are you insinuating; which remark are you referring to; that went clean over my head; how is that relevant to anything
  am i meant to understand that; is that a soft claim or just a figure of speech; what was that crack about P supposed to say
  you mean what by that , precisely; hang on , are you being literal; what on earth does the soup have to do with it; dumb it down for me
  where are you going with this; could you finish that thought , it made no sense
ask.claimed: |
  why out yourself with zero pressure on you; you had a red and sat on it all day , why; where was this badge yesterday; why are we only hearing this now
  what made today the day to claim; why not counter P straight away; how come you waited till the rope was on; why blow your cover for one green
  what was the point of claiming day one; you let P hang and said nothing about being cop , why; why did not you open with that
  could not you have stayed hidden one more night; what kept you from speaking up sooner; why reveal with the doctor dead; why claim only after P did
  explain why the claim came at deadline; what did town gain from you outing; if you had results why keep them in your pocket
  why paint a target on yourself so early; any reason you forgot to mention being the cop; why did it take four votes to get a claim out of you
  what were you waiting for , an invitation to claim; why did P pick that moment to come out; how is now the right time to flash a badge
  why hardclaim when nobody asked; what stopped you counterclaiming yesterday; why stay undercover while a fake cop ran the town
  so why break cover this morning; would not a cop have told us at dawn , why did not you; talk me through the timing of that reveal
ask.checked: |
  why burn a night on P; what made P worth investigating; out of everyone , you peeked P , why; you suspected Q all day so why check P
  how come you never looked at me; walk me through your night one pick; why investigate someone we were hanging anyway
  what was the logic behind the P check; why not check the loudest person here; who is getting your check tonight
  P was obvious town , why spend a peek there; what drew you to P 's door last night; you had a green on P and still voted P , how
  why is Q still unchecked; how did you choose your targets; why did you cop P over Q; was not Q the obvious check
  what were you hoping to learn from checking P; why look into a lurker; if P was your red why were you so friendly yesterday
  any reason you skipped Q twice; justify that second check; we asked you to check Q , why did not you; where are you pointing the torch tonight
  why did P go and investigate Q; did you pick P at random or was there a plan; why me for your first check; you knew P was clean , so why the shade
  what put P at the front of your queue; who do you plan on peeking next
ask.results: |
  ok cop , what have you got; red or green on P; full list of checks , in order , go; who would you peek last night; what colour did P come back
  spill the results; anything new from your night shift; read us your notebook , officer; did you get a hit
  who have you got cleared so far , by your checks; night two , name and result please; have you looked at me yet; what did the investigation turn up
  do not keep us waiting , who was it and what were they
ask.part: |
  what is on your card; time to fullclaim; are you softing cop or not; you vanilla or something more; claim or die , your choice
  do you have a night action; so what are you supposed to be; anyone want to cc that; is that a hardclaim; got a badge under that coat
  which one of you is our doc; power role , yes or no; what did you get dealt; role on the table , now
ask.guilt: |
  did you roll wolf this game; straight question , are you scum; is there blood on your hands; just tell me , was it your knife
  you are one of them , are not you; say i am town , out loud , right now; come on , fess up; did you murder P or did not you
  hand on heart , are you good; are you playing me; between us , you drew the black card , right; want to just concede and save us time
  have you been lying this whole game; swear on your life you are not a killer
ask.answer: |
  floor 's yours , talk your way out; P just made a case , respond to it; give me a reason to unvote; why should not we flip you right now
  you have got thirty seconds , make them count; got a rebuttal or not; how do you plead; that is a red check on you , explain
  show me one towny thing you have done; anything to say before we vote; quit stalling and address the point; why would i take your word for it
  let us hear your side then; still owed an answer from you
ask.motive: |
  why P though , weird kill; who was scared of P; what do wolves get out of killing P; was P shot for being right; why take P and leave the cop
  who sleeps better with P dead; was that kill a frame or a silencing; what did P know that got P killed; whose name was P pushing before the night
  any theories on why it was P who died; did they think P was the cop; what is the nightkill telling us; who had it in for P
  why waste a kill on someone so quiet
ask.plan: |
  ok what is the play today; how do we want to run this day; anyone got a better idea than flailing; where do we even begin with this
  do we go round the circle or what; what is the move if nobody claims; how are we using the time we have left; so what is step one
  can somebody propose an actual approach; do we start from the votes or the kill; how do we break this deadlock; what is our best route to a win
  right , how are we sorting this out; what is the game plan for tomorrow
ask.strategy: |
  is it massclaim o'clock; do we want the cop out today or not; cop , if you have got a red , now would be good
  should not our cop keep their head down another night; is it worth outing for just greens; would a claim help or just get them shot
  whoever has the badge , sit tight; when is the right moment for the cop to surface; can we get the cop to step forward
  should power roles stay under cover; how about everybody claims in order; does the cop out before the vote or after
  any cop out there , we could use you now; are we better off with the detective hidden
ask.partner: |
  say P flips red , who is the buddy; who is P even teamed with; if i am scum who am i scum with; wolves come in twos , who is the other
  who fits next to P; give me the full team; who is been quietly helping P; P did not work alone , so who else; who does P 's flip implicate
  name my supposed accomplice then; which pairing makes sense to you; who was P careful never to push; who is left in the den with P gone
  who tried to pull the wagon off P
ask.fallback: |
  and when i flip green , what is your plan; what happens if P comes up town; how much would you bet on that; got a backup if this misses
  will you eat the rope tomorrow if you are wrong; what percent are you on P; suppose P 's clean , where do you look next
  have you considered you might be wrong here; sure enough to lose the game on it; who answers for it if P 's a villager
  what is plan b after a green flip; are you really that positive; who do you blame once i turn up innocent; if this goes badly , then where are we
ask.doubts: |
  what do i have to do to get off your list; is there any answer you would accept; what would get you to unvote; what would make you drop the P read
  tell me what town me would look like; would a green check settle it for you; is your mind made up or can it move
  what evidence would actually satisfy you; how do i earn your trust here; what could P do to look better to you; name the thing that would sway you
  am i wasting my breath or can you be persuaded; what is it going to take; what are you needing to hear from me
ask.history: |
  what is the beef with you and P; did P run over your dog or something; is this about the game or something older; how far back do you two go
  why is there bad blood between you and P; were you and P always like this; what is the backstory with P; did you two fall out before tonight
  what is P to you anyway; are you settling an old score with P; where do you know P from; what started this feud
  is there something about you and P we should know; you and P used to be close , what went wrong
ask.night: |
  where did you sneak off to after dark; can anyone vouch for your whereabouts last night; what were you up to while P was dying
  did you leave your bed at all; hear any footsteps in the night; account for your evening; why was your lamp lit at three; who saw you after midnight
  sleep well , or were you busy; were you anywhere near P 's room; what time did you turn in; did anything wake you; so what is your story for last night
  were you alone all night
ask.stand: |
  are you hearing yourself right now; do you even want town to win; is this a joke to you; how are you not embarrassed
  did you read a single thing i wrote; does not that seem a bit much; what game are you even playing; are we really doing this
  has everybody lost the plot; you proud of that; is that honestly how you want to play; what are you so scared of; does none of this trouble you
  am i talking to a wall
host.rules: |
  wait how do ties get settled; does this setup have a doc; can the cop check the same person again; is it majority or most votes
  do we see roles when someone dies; am i allowed to take my vote back; how does mafia actually win; can dead people still talk
  do the wolves know each other; quick rules refresher please; is skipping the vote allowed; can the doc self heal; does abstaining count as a spare
  how many votes does it take to hang someone
host.part: |
  wait what did i roll; can i see my card again; which team am i even on; lol i forgot my role; host , who is my teammate; what is my character called
  show me my checks so far; do i have a power; am i town in this one; what did my night result say again; which character is mine
  remind me what i was dealt; who did i investigate on night one; pull up my role please
host.living: |
  who is still in this thing; can i get a player list; how many wolves remain; wait is P still with us; who did we lose overnight
  what did P turn out to be; headcount please; who is in the graveyard so far; are we on day two or three; how many of us are still breathing
  remind me who got hanged; list the survivors for me; was P town when P died; which roles have flipped
host.votes: |
  vc please host; can we get the tally; who was on the P wagon yesterday; pull up yesterday 's ballots; what is the count right now
  who went spare at the last trial; how many votes are on me; who put P up for trial; read back the day one votes; did anyone abstain last round
  which way did P go on that verdict; what was the final split; who is voting who atm; show the nominations again
host.claims: |
  where are we on claims; who is said they are cop so far; can i get a rundown of the reports; did anybody counter P; what results did P announce again
  which players have a green on them; has a doc come forward; how many cop claims are out there; remind me what P claimed
  list every check that is been reported; did i miss a claim; who is been called red by a cop; host , summarise the role claims; is anyone confirmed yet
host.next: |
  so do i just type here; are we waiting on me; what am i supposed to be doing right now; is it voting time yet; how do we move this along
  when does night start; what comes after this bit; are we still in discussion; do i need to press something; who is meant to go now
  can we skip ahead to the vote; how long until the day ends; ok i am stuck , now what; is this the part where i nominate
defend: |
  P is a pain in the neck , but P 's our pain; i do not see a killer when i look at P; granted P waffles , but there is no malice in it
  you will not get my hand up against P; P has not the stomach for murder; yes the vote was ugly , i still have P as town; nothing about P worries me
  P may be daft but P is not dirty; i would trust P with the keys to my house; whoever it is , it is not P; P 's frustration sounds entirely real to me
  no wolf would be as careless as P; i can not make P fit as mafia however i try; sloppy , sure , but P means well; P is the last person i would hang
  over my dead body do you take P; i never said P was guilty and i do not think it; P is straight as a die; admittedly P dodged , but i read it as shyness
  you are hunting in the wrong field with P; P bleeds town; i am not losing P today; P talks too much to be hiding anything
  for all the bluster , P is sound; i would not put a penny on P being mafia; P got it wrong the way honest people do; there is not a wolfish bone in P
  i have come round on P , P 's good; P looks bad on paper and innocent in person; take P off the list; do not waste the rope on P
  P is not clever enough to fake that , sorry P; i had my doubts about P and they are gone; P is obviously trying to solve this
  say what you like about P 's manners , P 's no murderer; we will regret it if we lose P; not for one minute do i think P did it
  P is solidly in my town pile; i know P flip flopped , but villagers do that; nobody fakes confusion as well as that , P 's real
  P 's not the wolf you are looking for; i will go to the wall for P; P has been wrong all day and sincere all day
  neither P 's tone nor P 's play says mafia to me; call off the hunt on P; i would be astonished if P came up red; P is prickly , not guilty
  Q i could hang , P never; P rings true; i do not love P 's logic but i do not doubt P 's heart; that was not a slip , P 's just tired and town
  P stays , as far as i am concerned; my gut has P green; fine , P was hasty , P 's still one of ours; mafia do not pick fights the way P does
  i can not fault P; P is not fooling anyone because P is not trying to; i sleep fine with P at my back; there is no way that outburst from P was scum
  P deserves better than this pile on; quiet , yes , but P is on the level; i am not remotely tempted by the P wagon; P 's badge looks genuine to me
  of the two claims i will take P 's; much as i dislike P , P is innocent; P would not know how to lie; do not mistake P 's nerves for guilt
  P is as clean as anybody at this fire; i doubt very much that P is our killer; P made a hash of it , but an honest hash
  find someone else , P 's alright; P has never once felt off to me; the more P talks the townier P gets; it would be madness to hang P
  i will not pretend P played well , but P 's village; P is not scum , just stubborn; let P breathe , for heaven 's sake; i am happy to carry P to the end
  P does not strike me as the type; even with that vote , i lean town on P; P 's heart is in the right place; no , P is not lying
  count me out of anything against P; P had an easy chance to bury me and did not; a guilty P would have kept quiet there; i have no quarrel with P
  odd bird , P , but harmless; you could not pay me to vote P; true , P followed Q , but i think innocently; P 's account hangs together
  i am not worried about P in the slightest; P is thinking like someone who does not know the answers; that reply bought P a lot of credit with me
  P is many things , a traitor is not one; put me down as a character witness for P; i do not get wolf from P at all
  P contradicts P 's self because P is not following a script; we need P alive; it looks awful , i know , and i still believe P
  P is nowhere near my bottom three; i misjudged P , P 's been honest throughout; nothing will persuade me P is mafia
  P 's too lost to be on the informed side; let the poor soul be , P 's one of the good ones; P is not hiding , P 's just slow to speak
  i would sooner hang myself than P; clumsy wording aside , P is fine by me; P passes with me; i can not imagine P holding the knife
  hard townread on P , warts and all
defend.cleared: |
  P has a green check , move on; the cop already looked at P and found nothing; Q died a proven cop and Q vouched for P by check
  P came back clean , remember; you are voting a confirmed innocent in P; P 's been through the wash , Q checked; there is a cop result standing behind P
  P is mechanically clear; Q 's night one innocent was P; unless Q is fake , P can not be mafia; both cops agree that P is town
  P has the badge 's seal of approval; we do not hang green checks , and P is one; the investigation put P in the clear
  P is off the table thanks to Q 's report; Q peeked P as village; did everyone forget P was checked and passed
  our dead cop left us one gift , P is innocent; P holds a clean bill of health from Q; like it or not , the check says P is good
  P is conftown since Q flipped cop; no point discussing P , the result was green; Q spent a night proving P innocent
  whichever claim is real , P is cleared; P 's papers were stamped by the cop; an uncontested cop calls P clean; scummy or not , P checked out for Q
  the report rules P out; P was vetted on night two; Q 's flip makes the clear on P solid; i will take Q 's check on P over your gut
  P is the one name the detective crossed off; P 's innocence is on record from the cop; the law has already been round to P and left satisfied
  to hang P you would have to call Q 's result a lie
defend.record: |
  P handed us a wolf yesterday; without P we would never have caught Q; P was on Q before it was fashionable; P hammered scum when P could have saved them
  nobody buses that hard on day one , P 's good; P has voted right every single time; the dead wolf spent all day trying to kill P
  P 's vote is the one that sank Q; look at the tally , P was there when it counted; P begged us not to hang that villager
  P built the case that caught the mafia; Q flipped red , and Q hated P; P has a wolf 's pelt on the wall
  partners do not tear into each other like P and Q did; P stayed off both mislynches; P broke the tie against the killer
  someone is going to great lengths to frame P; that kill was staged to point at P; P was the counterwagon to scum; P called Q a wolf while we all laughed
  P 's ballots are spotless; P has done more for this town than any of us; mafia wanted P hanged , which is good enough for me
  P stood alone for Q and Q was innocent; judge P on deeds , P nailed one; P nominated the wolf , for goodness sake; P tore down the fake cop
  why would P hand us P 's own teammate; P 's track record earns P another day; P has been on the right side of every flip; Q 's push on P spews P town
  they are stitching P up with that night kill; P never let go of Q , and Q was rotten; P put the first vote on the mafia we hanged
  history is on P 's side , two trials and two right calls
defend.thin: |
  i have yet to hear what P actually did; the whole case on P is one awkward sentence; you could not hang a coat on the evidence against P
  P asked a question , that is the entire crime; this P wagon runs on fumes; being bad at talking does not make P a wolf; P is just low hanging fruit
  three votes on P and not one reason; it is all smoke and no fire with P; P cracked a joke and you want a hanging
  nothing you have listed about P is alignment indicative; strip out the adjectives and there is nothing on P; P changed P 's mind , people do
  so P was quiet , so were half of us; i reread P and found nothing to charge; you are convicting P of having a face; the charge sheet on P is blank
  P is only up there because P is easy; one bad vote is not enough to kill P over; the P case falls apart if you breathe on it
  nobody can tell me why it is P; P 's getting hanged for tone alone; anyone would be nervous in P 's seat; that is a lot of rope for so little on P
  P merely said what we were all thinking; i need more than a shrug to vote P; the stuff on P is circumstantial at best
  P is new , that explains all of it; you have got gossip against P , not proof; P defended P 's self , what else should P do
  no court would touch this case against P; it is paper thin on P and you know it; P misspoke once , big deal
  every point against P fits a villager just as well; since when is being blunt a reason to hang P
agree: |
  P took the words out of my mouth; i am on the same page as P; P has hit the nail on the head; can not argue with P there
  cosigning everything P just wrote; that is exactly where i would got to , P; P 's reasoning holds water; put me down with P on this
  P said it better than i could; hate to admit it but P is correct; plus one to P; P 's logic is airtight; i was about to type what P typed
  finally some sense , from P; P has the right end of the stick; i will happily sheep P here; P and i see it the same way; sharp observation from P
  P 's argument won me over; amen to that , P; P is on the money; you should all reread what P said , it is right
  i came to P 's conclusion by another road; P is not wrong about that; no notes on P 's post; P 's plan gets my backing
  i would underline every word of P 's; there is a lot of truth in what P says; P reads it just as i do; credit to P , that is a real point
  i am persuaded by P 's take; P is barking up the right tree; mindmeld with P; P 's got the measure of it; i will take my lead from P on this one
disagree: |
  P has the wrong end of the stick; that argument does not hold water; i can not follow P down that road; P is adding two and two and getting five
  that is a leap and a half; P is seeing patterns in the smoke; sorry P , that logic is backwards; you could say that about anyone here
  P 's theory has more holes than my socks; a yawn is not a confession; i read it the opposite way from P; that is tinfoil , P; P is way off base
  none of that adds up to anything; P means well but the reasoning is mush; that conclusion does not come from those facts; i am not sold on P 's argument
  that is null at best; P is making bricks without straw; hard disagree with P; you are assuming the thing you are trying to prove
  P has talked P 's self into nonsense; that dog will not hunt; i think P has misread the whole situation; it is a nice story with nothing holding it up
  P 's point cuts both ways; that is wifom and gets us nowhere; P and i part company there; tone is not evidence; P is confbiasing badly
  i have heard better cases from a toddler; P 's maths is simply off; that is a coincidence dressed up as a clue; no , P , it does not work like that
  P is reading far too much into it
aside: |
  right , where was i; let me back up a second; here is what i keep coming back to; bear with me on this; a couple of things before we vote
  i have just reread the whole day; so that is where we are; on a separate note; give me a moment to catch up; now for the awkward part
  i will keep this short; which brings me to my next point; be that as it may; just thinking out loud here; take that however you like
  more on that in a minute; anyway , moving on; to sum up then; i will come back to that; make of it what you will; while we are on the subject
  let me put it another way; that said , though; long story short; and another thing; for those just catching up; i wrote some of this down
  stop me if you have heard this; all cards on the table; at the risk of repeating myself; P spoke first this morning; Q died on the second night
  P was hanged on day one; there are six chairs filled now; P flipped vanilla yesterday; we have had two nights so far; P is sitting next to Q
  the vote went four to three; nobody died last night; P and Q have both claimed; P answered a moment ago; it is day three already; the doctor is dead
  P asked Q about the vote; yesterday ended in a tie; P 's card said villager; i have lived in this village forty years
  P and i grew up on the same street; i run the bakery , as you know; P keeps the lighthouse; the fire 's burning low; we will find out at dawn
  the flip will tell us soon enough; i may not be here tomorrow; sorry , typo , ignore the extra word; that is one way of putting it; well , that happened
  duly noted , carry on; okay , that is a lot to take in; i will leave it there for now
claim.cop: |
  fine , cards down , i am your cop; the badge is mine; i have been investigating you lot every night; time to come out , i am the detective
  i rolled cop this game; you are about to hang the sheriff , that is me; cc , the actual cop is right here; i did not want to out but i am cop
  i am the one who gets results at night; hardclaim cop , not a joke; you wanted the cop , you are looking at them; i am the law in this town
  my card has a badge on it; breaking cover now , i am the investigator; there is one cop and i am it; i have been the cop all along
  surprise , i am the police; yes i am cop , i crumbed it on day one; that role belongs to me , i am the cop; speaking as the genuine detective here
  since you force my hand , cop; i do the checks around here
claim.doctor: |
  i am the medic , so ease off; i rolled doc; the reason nobody died is me , i am the doctor; i was on P last night with the heal
  you are wagoning your own doctor; fine , i am the one with the bandages; hardclaim doc right now; i have been patching people up every night
  my card says doctor , sorry to disappoint; i covered P on night one and Q on night two; that save was mine; i carry the medical bag in this game
  outing as the healer; P is alive because i protected P; i self healed last night; cc doctor , it is me; i am your protection role
  did not want to say it but i am the doc; i spent the night guarding P; the stethoscope is mine; i am the town 's physician , role and all
  i pick someone to save each night , that is my role
claim.mafia: |
  alright , i am the wolf , well played; yes i rolled scum; i stabbed P and i would do it again; no point pretending , i am mafia
  it is a fair cop , i am your killer; i have been murdering you all week; gg , i was the bad guy; i concede , i am red; the knife is mine
  fine , P and i are the mafia; i drew the black card; you have got your wolf , it is me; i lied from the first minute , i am scum
  confession time , i did the killings; yes i am with the mob; i chose last night 's victim myself; mask off , i am one of them
  i am the last wolf standing; hang me then , i really am guilty; i am outing as mafia; the blood 's on my hands , all of it; ok ok i am the murderer
claim.villager: |
  vt , nothing to see here; i am plain town with no toys; my card is as dull as they come , villager; i sleep at night and vote by day , that is my role
  i rolled vanilla again; no badge , no bag , just a townie; i am an ordinary citizen; claiming vanilla town; all i have got is a vote and a mouth
  bog standard villager here; i have no night action whatsoever; i am one of the peasants; full claim , powerless townie
  sorry to disappoint , i am only a villager; i drew the blank card; common or garden villager , me; nothing special about my role , plain village
  i am a regular townsperson; my big reveal is that i am vanilla; i am rank and file town; you will find villager printed on my card
  no powers on me , just village
unclaim: |
  ok i am not actually cop , that was bait; rescinding my claim; the badge was a bluff , sorry; i faked cop to draw the night kill
  scrap my results , i made them up; i was only covering for the real cop; that claim was a reaction test; time to come clean , i never had any checks
no_claim: |
  i have not got a badge , if that is what you are asking; do not read that as a claim; i am keeping my role to myself
  i never said anything about being doctor; no , i do not have any checks; you will not fish a role out of me; were i the cop you would have heard by now
  that was not a soft , i am not claiming
check: |
  i peeked P and got red; P is my green from night one; looked into P last night , wolf; my result on P is innocent; i investigated P and P is clean
  red check on P , straight from the host; i visited P overnight and found a villager; night two i went to P , guilty
  i have got P as town by my own check; i ran P 's name and it came up dirty; last night 's target was P; P lit up red when i looked
  my investigation turned up nothing on P , all clear; n1 P green; n2 P red; i copped P , not mafia; i opened P 's file and it says mafia
  i used last night on P and P 's good; first check P , came up village; i have a hard guilty on P; i shone my torch on P and saw fangs
  i have seen P 's alignment , it is town
deny: |
  you have got a villager by the collar here; i am as town as they come; there is no blood on these hands; i never laid a finger on anyone
  i am not your wolf; look elsewhere , i am clean; i have not told one lie tonight; me , a killer , do not be daft; my card is green and always was
  whatever you think you saw , i am innocent; i am on the village 's side , full stop; i had nothing to do with P 's death; hand on heart , it is not me
  you are miles off with me; i did not roll scum this time; i plead not guilty; i could not murder a sandwich; i may be annoying but i am not mafia
  search me all you like , there is nothing; i want them caught as much as you do; that accusation is flat wrong , i am good
  on my mother 's grave , i am town
deny.double_bluff: |
  wolf me would never pick this fight; you think i would kill the one person defending me; as scum i would be coasting right now
  what kind of mafia volunteers for this much heat; i would have to be an idiot to shoot my own accuser
  give me some credit , i would lie better than this; if i had a partner someone would be helping me; a guilty me would have hammered and gone to bed
  that kill was designed to land on my doorstep; why would i start a wagon when i was safe; were i the killer you would have died first
  i gain nothing from P being dead; scum me just agrees with you here; no wolf plays this badly on purpose
  i could have stayed silent and won , if i were mafia; would a murderer keep dragging the talk back to the murder; someone wants it to look like me
  i would hardly leave a trail that obvious; as mafia i would have claimed something fancy by now; killing P would be suicide for me
  a wolf in my seat takes the easy vote; if i were bad i would have kept P alive as a shield
deny.record: |
  i hammered a wolf yesterday , remember; who dragged P into the light , me; my vote has been on scum both days; i was shouting about P before any of you
  the cop has a green on me; go back and see where my hand was; i built the case that caught your first mafia; i have already been checked and passed
  the dead wolf tried all day to bury me; i stayed off the mislynch; i broke the tie that killed a wolf; you are one mafia down because of me
  i fought to keep that villager alive; my ballots are there for anyone to read; i put P on trial and P flipped red; i have not cast a bad vote yet
  i could have saved P and i sank P instead; P 's report has me innocent; i have done more hunting than the rest of you together
  i called the fake claim first; some partner i would be , i got P hanged; my history in this game is spotless
deny.only_asking: |
  it was a question , not a noose; i poked P to see what fell out; can not a person be curious; i was just getting the ball rolling
  that was a reaction test , nothing more; i only wanted P 's reasoning; asking is how we find things out; i was stirring a dead table into life
  i floated an idea , that is all; it was a pressure vote , relax; i am allowed to wonder aloud; i was kicking the tyres; nobody was talking so i prodded
  all i wanted was a straight answer; i was pulling P 's leg; since when is a question an attack; i am just trying to sort people
  i threw a name out to get reactions; i raised a point , i did not call for a hanging; i was playing devil 's advocate
  just doing my homework on everyone; i merely wanted to hear it from P
deny.mistaken: |
  i blew that read , no excuses; P had me completely pocketed; yes i voted wrong , villagers do; i backed the wrong horse; hands up , i called it badly
  i feel sick about P , i truly thought it was right; bad judgement is not a black card; i got played like everyone 's fool
  that vote was a blunder and it was mine; i tunnelled and i was wrong; in hindsight i should have seen it; i am guilty of being stupid , nothing else
  i swallowed P 's story whole; i would take that vote back if i could; my read was rubbish , i accept that
  i do not have the answers , so sometimes i miss; egg on my face over P; i trusted the wrong person; yes that aged badly for me; it was an honest misfire
  i know my vote looks dreadful now; i jumped too soon and i regret it
deny.listening: |
  i have been reading , not hiding; i do not talk just to fill the air; hard to get a word in with you lot; i was letting it play out before weighing in
  i am a slow typer , that is all; i had nothing useful so i kept my mouth shut; i learn more with my ears open; i was catching up on the thread
  quiet is just how i play; i have been keeping notes the whole time; sorry , i was away from the keyboard; i like to think before i speak
  nobody had asked me anything yet; i am here now , are not i; it is been five minutes , give me a chance; i was watching who jumped where
  i would rather say one good thing than ten empty ones; everything i thought had already been said; i hang back on day one , always have
  i was still making up my mind; silence does not mean i am not working; i have never been much of a talker
deny.warning: |
  flip me and you will be a villager short; enjoy the green card when i am gone; kill me and the wolves walk it; you will be apologising to my corpse
  my hanging is exactly what they are praying for; go ahead , throw the game on me; tomorrow you will wake up with one less friend
  you can not afford to burn a day on me; when i come up town , remember this moment; that rope on me costs you the game
  i am a mislynch waiting to happen; lose me and you lose your checks; you are doing the killers work by voting me
  this ends with me innocent and you looking silly; string me up and they get two for one; my flip is going to hurt you
  vote me out and it is lylo tomorrow; you will learn nothing from my death; the mafia will thank you for hanging me; if i go , town goes with me
  you are one vote from a terrible mistake with me; bury me and you will still have two wolves
deny.not_alone: |
  four other hands went up with mine; i did not hang P by myself; half this table made the same call; why is it only my vote that counts as scummy
  you were right there on the wagon beside me; we all fell for it; it takes a majority , and i am one person; plenty of people were as quiet as me
  if that makes me mafia there are five of us; i had lots of company on that vote; P did the same and nobody blinked; do not pin a group decision on me
  everybody believed that claim , not just me; the whole room wanted P gone; i was one voice in a chorus; share the blame around , please
  three of us switched , yet i am the one on trial; that mistake belongs to all of us; i am hardly the only one who trusted P
  hang me for that and you must hang everyone; it was unanimous , in case you forgot; others spared P as well , go ask them
deny.misheard: |
  scroll up , i said no such thing; those were not my words; i said might , not is; you have mixed me up with someone else
  i answered that ten minutes ago; i never voted for P , check; you have got my meaning backwards; my read has not moved all day
  i named P before Q ever did; that is not how it went at all; read it again , slowly , it is not what i wrote; i did give a reason , you skipped it
  quote me where i said that , you can not; i was not even on that wagon; you are remembering it wrong; i have not dodged a single question
  i called P odd , i never called for a rope; that was P 's line , not mine; you have only got half of my sentence
  i did not switch , i was there from the start; nowhere did i suggest skipping; you took that the wrong way
deny.explained: |
  i voted P since the claim did not add up; my switch came from the cop result , simple; i spared P as nobody had shown me anything
  it was P or a tie , so i picked P; i held my claim to get one more night; i moved because P 's answer was actually good
  at deadline P was the only viable wagon; i backed P on the strength of that early vote; i checked P since i could not read P
  the flip changed things , so my read changed; i hammered to stop us running out of time; given what we knew , P was the sensible vote
  i pushed P for dodging me twice; i abstained because both cases were bad; my reasoning was that P gained most from the kill
  i came out to stop you hanging a green; i went quiet on P to see who would pick it up; i stood up for P because the pile on felt wrong
  new facts arrived and i updated; it was self preservation , P or me; i nominated P to force some answers; the reason i waited was to catch a fake claim
wager: |
  if P 's green , i will tie my own noose; flip P , and if i am wrong i am tomorrow 's vote; my head on the block if this misses
  i will self vote tomorrow if P is town; take P now and me after if it goes badly; i am putting my life up as collateral
  should P come up clean , do what you like with me; i will trade myself one for one with P; wrong about P and i will walk to the gallows myself
  you get a free shot at me if i have lied; i would stake the whole game on P flipping red; P today , and if that is a villager , me , no argument
  call my bluff , hang P and see; my neck says P is mafia; if my check is false you know where i sit; i will go quietly tomorrow if P 's innocent
  thunderdome , P first , then me if i am wrong; bet my seat on it; one green flip and you can have my head
  i will pay for it with my life if i have misjudged; write it down , i hang next if this fails; give me this vote and kill me if it misses
advise.cop: |
  cop , spend tonight on P; P would make a lovely check; someone with a badge should visit P; peek me if you do not believe me
  best use of the investigation is P; let the cop sort P overnight; i would point the torch at P tonight; do not waste a check on Q , do P
  if we have a detective , P please; get a result on P before tomorrow; i volunteer to be investigated; P is cop bait , leave it to the night
  officer , have a look in P 's cupboards; tonight 's peek belongs on P; a check on P would crack this open; whoever has checks , aim at the lurker , P
  run my name tonight and be done with it; investigate P next , i beg you; we need a colour on P by morning; cop should be all over P tonight
  put P top of the check list; our sheriff ought to call on P
advise.doctor: |
  doc on P tonight , no gambling; keep P alive overnight , medic; i could use a heal after saying that; whoever has the bandages , sit on P
  doctor , glue yourself to the cop; the save has to go on P; they will come for me , so cover me doc; P needs a guard tonight
  medic , do not get clever , just protect P; if there is a healer , i am your patient; somebody keep the knife off P tonight
  doc should flip a coin between P and Q; park the protection on me; our doctor had better be at P 's door; heal P so we get another result
  do not self heal , P matters more; a house call for P tonight , please; i would like the doctor watching over me; shield the claimed cop , obviously
  P is the kill tonight , so doc accordingly; tonight 's protect goes to P; doc , stay hidden and look after P
retract: |
  scratch that , i am dropping it about P; i spoke too soon on P , withdrawn; that was not meant as a charge against P; consider my accusation unsaid
  i am walking that one back; strike what i said from the record; i was not calling P scum; never mind , i misread , ignore my point
  i will eat those words about P; disregard my last post; i am not pointing a finger at anybody; that came out harsher than intended , no accusation meant
  let me unsay that; i withdraw the remark; pretend i never brought P up; i was not vouching for P either; on reflection i take that one back
  bin my case on P; do not count that as a scumread; i did not mean to put P in the frame; cancel that , i had the wrong end of it
  i am pulling my accusation
meant: |
  sorry , that was directed at P; no no , P is who i mean; wrong name , i intended P; that question was P 's to answer; not you , i am talking to P
  typo , should say P; by that one i meant P; i was referring to P there
skip: |
  let us keep the rope in the shed today; i am for a no lynch; better no hanging than a blind one; can we just go to night
  nobody needs to die this afternoon; i vote we sleep; pass today and let the cop work; no elim is the right play here; leave the gallows empty for once
  i would sit this round out , all of us; we lose nothing by waiting a day to hang; my vote is for no one; let us end the day without a body
  the numbers favour skipping; hold fire today and see what morning brings; i propose we all abstain; send everyone to bed alive
  i will not back any hanging on day one; call it a day with no execution; we should no vote and get another check; spare the lot and try again tomorrow
  a skip beats a coin flip
caution: |
  easy now , we have plenty of day left; nobody hammer until everyone has spoken; this is moving faster than i like; let us all take a breath
  measure twice , hang once; do not let a loud voice stampede us; cool heads , please; we ought to reread before locking anything
stakes: |
  one more miss and it is curtains; this is lylo , people; five alive and two wolves , no slack; a split vote hands them the game
  there is no tomorrow if we botch this; we have exactly one mistake left in us; everything rides on this vote; they reach parity tonight if we are wrong
theory: |
  wolves like the middle of a wagon; at least one killer voted with us yesterday; the loud fights are usually two villagers
  scum rarely stick together on a vote; an easy wagon generally means a town target; somebody at this fire is a very good actor
  mafia kill whoever is getting warm; the real ones are probably sitting back enjoying this
unsure: |
  i am completely at sea; my reads are mush right now; P is a coin flip for me; i keep going back and forth; honestly everyone looks the same to me
  ask me later , i have got nothing; i can not get a handle on P; have not the foggiest who it is
hunch: |
  it is only a prickle on my neck; can not back it up , it is a feeling; pure gut , take it or leave it; do not ask me for proof , i have none
  something in my bones , that is all; this is vibes and i admit it; call it intuition; i can not put my finger on why
greet: |
  evening , you lovely suspects; morning all , who is still alive and well; hiya folks , glad to be here; gl hf everyone; well met , neighbours
  hello again , old friends; pull up a log , everybody; hey gang , let us have a good one
smalltalk: |
  is there any stew left; my feet are like ice; someone throw another log on; i would kill for a cup of tea; lovely stars out tonight
  where did you get that scarf; this bench is murder on my back; looks like rain later
joke: |
  lmao this table; i am crying , that is brilliant; only messing with you; ha , put that on my tombstone; best comedy i have seen all year
  that was a bit , people; ok that one made me snort; we are the worst detectives alive lol
insult: |
  you have the brains of a turnip; what a pack of donkeys; P could not find a wolf in a kennel; oh do put a sock in it; worst town i have ever sat with
  P is an absolute muppet; go boil your head; you lot are painfully dim
thank: |
  ta for sticking up for me; that is kind of you , P; much appreciated , truly; nicely done , all of you; i will not forget that favour
  grateful somebody listened; cracking work on that vote; you are a lifesaver , P
sorry: |
  i was out of line , P; apologies for snapping; i owe P an apology; did not mean to be so harsh; sorry for putting you through that; that was rude of me
  please do not take it to heart; i feel bad for shouting
mourn: |
  pour one out for P; P was the best of us; sleep well , P; it is quiet without P; not P , anyone but poor P; gutted to lose P; f in the chat for P
  gone too soon , dear P
alibi: |
  i was out cold till sunrise; never stirred from my blanket; i spent the night in the boiler room; i turned in at ten and that was that
  my door was bolted all night; i was up reading in my bunk; i was tending the ovens until dawn; i did not set foot outside after dark
"yes": |
  yes , that is right; yes , i will; you bet i do; sure thing , gladly; yes , hundred percent; that i did; oh very much so; fine by me , yes
"no": |
  no , not happening; no , i do not; not on your life; afraid not , no; certainly not , never; no , i did not; that is a no from me; not even slightly
