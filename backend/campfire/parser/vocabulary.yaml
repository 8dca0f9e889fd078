# Everyday English that no case supplies. Commas part the phrases in each list.

spellings:
  {u: you, ya: you, yu: you, ye: you, ur: your, yr: your, yer: your, r: are, y: why, wat: what, wot: what, wut: what, wht: what,
   wer: were, wher: where, whr: where, wen: when, hu: who, wuz: was, da: the, teh: the, abt: about, bout: about, w: with, wit: with,
   wiv: with, b4: before, pls: please, plz: please, thx: thanks, ty: thanks, sry: sorry, idk: i do not know, dunno: i do not know,
   mins: minutes, wanna: want to, gonna: going to, gimme: give me, lemme: let me, gotta: got to, doin: doing, goin: going, wyd: what were you doing,
   wbu: what about you, hbu: how about you, wru: where were you, cuz: because, bc: because, "n": and, "&": and, "@": at, c: see,
   ppl: people, any1: anyone, sum1: someone, some1: someone, every1: everyone, smth: something, sth: something, rm: room, tho: though,
   2nite: tonight, tonite: tonight, nite: night, nah: "no", naw: "no", yeah: "yes", yep: "yes", yup: "yes", aye: "yes", rly: really, k: ok,
   im: i am, ive: i have, id: i would, youre: you are, youve: you have, youd: you would, hes: he is, shes: she is,
   "he's": he is, "she's": she is, "it's": it is, its: it is, whats: what is, "what's": what is, wheres: where is, "where's": where is,
   whos: who is, "who's": who is, thats: that is, "that's": that is, theres: there is, "there's": there is, "here's": here is,
   "how's": how is, hows: how is, lets: let us, "let's": let us, "where'd": where did, whered: where did, "what'd": what did,
   "how'd": how did, "why'd": why did, "d'you": do you, dya: do you, didya: did you, whatcha: what are you, "y'all": you all,
   dont: do not, didnt: did not, doesnt: does not, wasnt: was not, werent: were not, isnt: is not, arent: are not, havent: have not,
   hadnt: had not, wouldnt: would not, couldnt: could not, cant: can not, "can't": can not, cannot: can not, wont: will not,
   "won't": will not, "shan't": shall not, aint: is not, "ain't": is not, oclock: "o'clock", recognize: recognise, capt: captain,
   cpt: captain, col: colonel, maj: major, rev: reverend, fr: father, prof: professor, mme: madame, mister: mr, vic: victim, re: about,
   midnite: midnight, thru: through, nope: "no", ya'll: you all, "something's": something is, "someone's": someone is, "nobody's": nobody is,
   "where've": where have, "when's": when is, "why's": why is, "who'd": who would, whys: why is, "y'know": you know, em: them, shant: shall not, shouldnt: should not, "who've": who have, "y'see": you see,
   wud: would, cud: could, shud: should, hav: have, wth: with, wher'd: where did, nuthin: nothing, nothin: nothing, somethin: something, anythin: anything,
   convo: conversation, info: information, rn: right now, tbh: honestly, ngl: honestly, imo: i think, btw: by the way, prob: probably, ne1: anyone}

endings: {"n't": not, "'ve": have, "'re": are, "'ll": will, "'d": would, "'m": am, "'s": "'s"}

# These name nobody by themselves.
titles: {mr: he, master: he, brother: he, sister: she, sir: he, lord: he, herr: he, signor: he, monsieur: he, mrs: she, miss: she, ms: she, madam: she, dame: she, signora: she, frau: she}

victim: >-
  victim, deceased, dead man, dead woman, dead guy, dead bloke, dead lady, murdered man, murdered woman, departed, poor man, poor woman,
  late lamented, corpse, your boss, your employer, the boss, our host, our hostess, the old boy, the old man, the stiff

# What somebody would call the victim, or a relative in the cast, by what they are themselves.
kin:
  - {is: "daughter, son, child, stepson, stepdaughter", he: "father, dad, daddy, papa", she: "mother, mum, mom, mummy, mama"}
  - {is: "wife, husband, married, spouse", he: "husband, late husband, hubby", she: "wife, late wife"}
  - {is: "niece, nephew", he: uncle, she: aunt}
  - {is: "sister, brother, twin", he: brother, she: sister}

# What may follow the name of whoever is addressed.
endearments: darling, lovey, love, duck, son, dear, dearest, sweetheart, honey, pet, boy, lad, old, chap, bean, mate, pal, buddy, sir, ma'am

# If a case uses one of a group, the others mean the same.
alike:
  - doctor, dr, doc, physician, medic, surgeon, quack
  - priest, vicar, reverend, parson, padre, clergyman, preacher, pastor, chaplain, minister, rector
  - lady, ladyship, your ladyship, milady, my lady
  - countess, contessa
  - lawyer, solicitor, attorney, barrister, counsel
  - cook, chef
  - journalist, reporter
  - medium, psychic, clairvoyant, fortune teller, seer
  - gambler, card sharp, cardsharp
  - clerk, bookkeeper
  - engineer, mechanic
  - painter, artist
  - kitchen, galley, kitchens
  - toilet, lavatory, bathroom, loo, restroom, washroom
  - corridor, passage, hallway, passageway
  - lounge, sitting room, drawing room, living room, parlour
  - billiard room, pool room, pool table, billiard table
  - luggage, baggage
  - cellar, basement
  - laboratory, lab
  - knife, dagger, blade, bayonet
  - pistol, revolver
  - handkerchief, hanky, hankie, kerchief
  - napkin, serviette
  - dog, terrier, hound, puppy, mutt, pooch
  - rope, cord, garrotte
  - cigarette, cig, ciggy, cigarette butt, cigarette end
  - letter, note, message
  - poem, ode, verse
  - recording, recorder, tape, dictaphone
  - lantern, lamp
  - phone, mobile, cellphone
  - photograph, photo, snapshot
  - spectacles, glasses, specs
  - scorched, burnt, burned, charred
  - secret passage, secret door, hidden door, hidden passage
  - licence, license
  - british, english, englishman, englishwoman, brit
  - book, log, logbook
  - eyesight, eye test, eye chart, vision
  - conservatory, greenhouse, glasshouse, orangery
  - chapel, church
  - pilothouse, wheelhouse
  - poet, writer, bard
  - actor, actress, thespian
  - professor, scholar, academic
  - secretary, typist
  - soldier, officer, army man
  - salesman, pedlar, peddler, huckster, snake oil salesman, snake oil man, patent medicine man
  - film, microfilm, camera, negatives
  - certificate, certificates
  - strap, belt
  - cuff, sleeve
  - diary, journal
  - bottle, flask, vial, phial
  - footprint, footprints, tracks, boot print
  - tablets, pills
  - oilskin, raincoat, mackintosh, mac
  - hour, minutes, delay

# The same, for what marked a time.
events:
  - light, lights, power, electric, electricity, blackout, dark, outage, generator
  - hawser, mooring, cable, rope, snapped, parted
  - leaned, listed, listing, tilted, tipped, lurched, heeled, keeled, tilt, list
  - rockets, fireworks
  - hail, hailstorm
  - cedar, oak, elm, tree
  - toast, speech
  - aground, grounded, stuck, sandbar
  - brakes, braked, braking, jolt, jolted, lurch, screeched, emergency stop
  - bells, peal, chimes, rang
  - siren, alarm, horn, whistle
  - thunder, lightning, storm
  - rain, rained, shower, downpour
  - mist, fog
  - troop, soldiers, army

weapon: murder weapon, weapon

# People and places that players expect of a mystery. They are strangers unless the case has them.
strangers: >-
  gardener, butler, maid, housemaid, footman, cook, chef, chauffeur, valet, housekeeper, servant, servants, staff, groom, stable boy, gamekeeper,
  nanny, governess, nurse, postman, milkman, waiter, waitress, barman, bartender, porter, conductor, steward, stewardess, ticket inspector, driver,
  stoker, fireman, deckhand, cabin boy, pilot, captain, first mate, engineer, janitor, cleaner, caretaker, security guard, receptionist, neighbour, lawyer, solicitor,
  nephew, niece, mistress, tramp, burglar, intruder, sherlock holmes, poirot, colonel mustard, professor plum, cellar, wine cellar, basement, attic, garden,
  garage, stables, shed, boathouse, ballroom, bathroom, toilet, bedroom, dungeon, tower, crypt, swimming pool, nursery, car park, lake, woods

aside: >-
  privately, in private, in confidence, confidentially, quietly, discreetly, whisper, whispers, whispering, whispered, in a whisper, aside,
  to one side, between us, between ourselves, between you and me, between the two of us, just between us, off the record, under my breath,
  in a low voice, sotto voce, out of earshot, one on one, secretly, in secret, psst, private word, quiet word, word in your ear, away from the others,
  so nobody hears, so no one hears, so the others can not hear, so nobody else can hear, so no one else can hear, without the others hearing,
  where the others can not hear, keep your voice down, lower my voice, lowering my voice, for your ears only, entre nous, on the quiet, nobody else needs to hear,
  murmur, murmurs, mutter, softly, into a corner, in a corner, just you and me, just the two of us, just us, do not say this out loud, not out loud,
  between you and i, strictly between us, lean in, leaning in, sidebar, a word alone, speak alone, talk alone, keep this quiet, in hushed tones,
  for my ears only, while nobody is listening, while no one is listening, private chat, private question, on the down low, on the sly,
  where nobody can see, where no one can see, where nobody can hear, where no one can hear, out of sight of the others, without anyone seeing, without the others seeing,
  without anyone hearing, so only he hears, so only she hears, so only he can hear, so only she can hear, in his ear, in her ear, low voice, in an undertone, undertone,
  a word in private, for your eyes only, this stays between us, this goes no further, it will go no further, nobody else need know, no one else needs to know,
  keep this between us, keep it from the others, keep this from the others, not in front of the others, away from everyone, away from the rest, when nobody is looking, lower your voice, keep it down, step over here, step outside, come closer, just for you, only for you, alone and ask, strictly private, on the side, to the side, covertly, surreptitiously, dm

# Words for asking round the room who has some knack or knowledge.
canvassing: >-
  anyone, anybody, someone, somebody, else, among, amongst, present, people, guests, house, party, know, knows, knew, known, able, good, well, speak,
  understand, happen, might, other, others, person, kind, sort, familiar, wonder, idea, much, also, actually, enough

# Phrases that mean the hour of the death, whenever that was.
death: >-
  died, die, dead, found, killed, murdered, murder, death, killing, crime, happened, stabbed, strangled, poisoned, shot

# Courtesies, which are added to some of the examples so that they come to count for nothing.
before: >-
  please, so, ok, well, now, right then, hey, sorry, excuse me, thanks. now, one more thing, just one question, tell me, be honest, listen, come on,
  forgive me for asking but, i hate to ask but, if you do not mind my asking, sorry to bother you but, good evening., my dear, i was wondering,
  i know this is a difficult time but, out of curiosity, if i may, would you be so kind as to tell me, hmm, with the greatest respect, i see. and,
  i am sorry for your loss. but, i hope you will not think me rude but, let me ask you this, i have to ask, um, quick question, humour me, i think we should be frank.
after: >-
  please, if you do not mind, exactly, then, if i may ask, by any chance, at all, my friend, dear, old chap, honestly, and do not lie, thanks, again,
  if you would be so kind, i wonder, for the record, sir, madam, mate, lol, right now, it is important, take your time, by the way

# Words that say nothing of the subject.
slight: >-
  a, an, the, and, or, but, of, to, in, on, at, by, for, with, from, as, is, are, was, were, be, been, am, do, does, did, have, has, had, i, me, my,
  you, your, he, him, his, she, her, it, we, us, our, they, them, their, this, that, these, those, what, who, when, where, why, how, which, not, "no",
  so, if, then, there, here, about, tell, any, some, all, will, would, could, can, ever, really, just, up, out, off, down, over, into, went, came,
  began, back, very, please, like, get, got, one, 's, time, now

# A binding move is made only from a line that has one of its cues, with no denial before it.
# Each is a regular expression over the line as the examples spell it.
cues:
  hint: hint|nudge|clue|tip|pointer|stuck|stumped|out of ideas|guidance|right direction|getting nowhere|in circles
  point: >-
    suspect\w*|suspicio\w+|sus|guilty|killer|murder\w*|culprit|did it|done it|(killed|poisoned|stabbed|strangled) V|lying|liar|lied|blame|frame|implicate|pin
    |points?|finger|under the bus|look bad|anyone but P|consider P|asking (why|P)|shifty|fishy|shady|hiding|no alibi|(money|bet|eyes?|shirt) .*on P|it (is|was) (\w+ )?P|(be|been) P|(look|looking) .*(at|to) P
    |not (trust|believe|buy|add up|telling|to be trusted)|doubts|vote|our (man|woman)|(guess|pick|bet) is P|the one|behind this|off about|up to something
  accuse: accus\w+|j'accuse|murder\w*|killer|culprit|guilty|arrest|final|verdict|lock|did it|you did|done it|denounce|charge|named?|vote|it (is|was|must have been|has to be|can only have been) (P|you)|killed|poisoned|stabbed|strangled|shot
  bargain: >-
    pact|deal|bargain|alliance|ally|allies|bribe|understanding|arrangement|agreement|proposition|team up|together|join forces|each other|your price|worth your while|pay you|(take|on) my side
    |(back|stand by|help|for|protect) me\b.*(and|,) i (will|shall)|(if you|name out) .* i (will|shall|can)|i (will|shall|can) .*if you|your back|you keep mine
  agree: deal|agreed?|accept|done|my word|shake|you are on|i am in|count (me in|on me)|pact|bargain|understanding|together|suits me|go on then|yes|partner|i (will|shall)|you win|give in|your way|me to it|no choice
  decline: no|not|never|refuse|decline|reject|count me out|is (off|over)|keep your|my chances|rather hang|another ally|your worst|be damned|down|nothing doing|(tell|show) (them|everyone)
  threaten: >-
    or (else|i|you|burn)|if you|i will|you will (hang|pay|regret|be sorry)|i (hate|punch|slap|grab|shoot|strangle|hit|hope you)|warning|watch(ing)? you\w*|shut up|hold your tongue|be quiet|hell|fuck\w*|piss|damn|screw|do not (cross|test)
    |liar|fool|idiot|coward|disgrace|stupid|pompous|bastard|disgust\w*|pathetic|miserable|mean|nasty|spiteful|rotten|snivelling|odious|vile|horrid|greedy|heartless|insufferable|ashamed|clown|cow|toad|worm|weasel|hag|snob|bore|fraud|ass|swine|one more|nobody asked
  follow: (follow|tail|trail|shadow|stalk|track|pursu|chas)\w*|after|behind|heels|with (P|V|you)|see (where|what)|my sight|catch|company
  retract: retract|take (\w+ )?back|withdraw|lied|a lie|(change|correct) (my|myself|what)|not true|actually i was not
  # These are the answers to a waiting question.
  "yes": yes|certainly|absolutely|naturally|of course|afraid so
  "no": no|never|hardly|(certainly|of course|absolutely|afraid) not|not (at all|really)
  admit: >-
    yes|true|truth|admit|confess|of course|naturally|certainly|i (did|do|had|have)|V did|mine|that was me|caught me|got me|guilty|you are right|a little|grudge|grievance|bad blood|differences|history|can you blame
    |(hat|resent|loath|detest|despis|hurt|upset|ang[er]|furi|livid|bitter|cross|stung|sting|rankl|wound|humiliat|sore|seeth|mind|disappoint|pretend|den[yi]|forg[ai]v|ruin|cheat|rob|stole|wrong|wreck|sack|fire|dismiss)\w*
    |not (like|love|sorry|miss|pleased|happy|friends|stand|lie)|no love|bully|monster|swine|thief|worst|had it coming|good riddance|could have|would (not )?(be|have)|wished|wanted
  deny: >-
    ^(\w+ ,? ?){,3}not\b(?! (see|know why|think this|care))|no|never|none|nothing|(not|hardly|scarcely|barely) .*(V|I|it|that|those|mine|true|grudge|hat|resent|mind|angry|upset|bitter|hid|mean|talking)\w*|deny|nonsense|rubbish|absurd|ridiculous|a lie|mistaken|imagining|wrong person|framing|planted|must have|could have|anyone|lost|only a|open book|i (was|went) .*(this morning|yesterday|earlier)
    |(lov|lik|ador|admir|respect|worshipp?|fond|devot|grateful|forg[aio]|relieved|glad|friend|kind|good|decent|generous|fair|fine|happy|famously|saint|dear|owe|taught|best|anyway)\w*|like a \w+
  evade: >-
    no comment|rather not|prefer|sooner not|refuse|decline|business|beeswax|affairs?|concerns?|the police|private|personal|to myself|my own|between|confidential|classified|official secrets?|dodge|evade|avoid|ignore|deflect|subject
    |not (\w+ ){,5}(say|tell|telling|answer|answering|remember|recall|know|discuss|go into|talk|explain|dignify|comment|see why|report|speak|questioned|interrogated|doing this|keeping|watching)
    |(answer|tell you) when|hardly tell|forget|blur|muddle|nothing to say|next question|pass|drop it|leave (it|me)|let it|the fifth|lawyer|never you mind|here and there|in particular|ask (me|your|somebody|someone)|no (idea|explanation|time for|hour for)|hard to say|not (now|the time)

# After a word of their trade, one of these means the suspect: "the horse guy".
somebody:
  he: [man, guy, fella, fellow, chap, bloke, person]
  she: [woman, lady, girl, person]
