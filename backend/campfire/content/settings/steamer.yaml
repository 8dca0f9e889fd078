campfire: 1
setting: The Lorena Gale
place: A Mississippi paddle steamer, aground in fog on the drowned town of Mercy Landing
period: Summer 1876
blurb: The finest boat below Memphis has run aground on a town that the river ate. Everyone aboard is self-made, some of them several times, and the man who kept the receipts is dead.
keywords: [steamboat, riverboat, mississippi, paddle steamer, river, boat, gambler, wild west, deep south, new orleans, fog, america]
backdrop: steamer
newspaper: The Vicksburg Clarion
titles: [Low Water, The Bell at Mercy Landing, A Stranger to the Truth, Dead Man's Bend, What the River Kept, No Bottom, The Colonel Goes Ashore, Deck Passage, A Self-Made Corpse, Shall We Gather at the River, Five Aces, Slack Water and Lies]
times:
  "21:00": when the boat ran aground
  "21:30": when the whistle blew for help
  "22:00": when the bell rang under the water
  "22:30": when the hawser parted
  "23:00": when the centennial rockets went off by themselves
  "23:30": when the whole boat leaned to larboard
gathering: Saloon
plan:
  - [Pilothouse, Hurricane Deck, Hurricane Deck]
  - [Office, Saloon, Stateroom]
  - [Engine Room, Hold, Galley]
rooms:
  Pilothouse:
    also: [wheelhouse, bridge, wheel, pilot house]
    search:
      - The wheel stands taller than you do. Every window has been painted over with fog.
      - You climb into a glass box with a stove, a bench and the best view on the river, of nothing.
      - A bell rope sways by the wheel. The spittoon shows that pilots are less accurate than they claim.
    alone: [watching for a shore light, studying the river chart, wiping fog off the glass, resting on the pilot's bench, listening for another boat, trying the spyglass]
    together: [arguing over the chart, taking turns at the spyglass, guessing where the bank lay, swapping stories of old wrecks, watching for a lantern]
    sounds: [hallooing into the fog, cursing the chart, muttering the names of the bends]
  Hurricane Deck:
    at: on the hurricane deck
    also: [deck, top deck, roof, outside]
    search:
      - The chimneys go up into the fog and do not come out. Wet bunting slaps at the rail.
      - Tarred canvas sticks to your soles. Three steps from the ladder, you can no longer see it.
      - Out here the river is very loud, and seems to be chewing something.
    alone: [taking the air, pacing between the chimneys, slapping mosquitoes, leaning on the rail, counting the lifeboats, listening to the frogs]
    together: [walking off supper, pitching coal at the frogs, sharing a palm-leaf fan, looking for the moon, debating whether to wade for it]
    sounds: [swearing at the mosquitoes, calling out for an echo, coughing in the fog]
  Office:
    the: the clerk's office
    also: [office, clerk's office, purser's office, counter]
    search:
      - Behind the brass wicket, two hundred pigeonholes hold two hundred damp papers.
      - The office smells of ink and other people's money. The stool has slid downhill.
      - A notice says that the Line is not responsible. It does not say for what.
    alone: [writing a letter, hunting for a timetable, reading last week's newspaper, looking up the fare from Natchez, sharpening a pencil, going over the passenger list]
    together: [drafting a complaint, working out the delay, picking up spilled waybills, disputing a bill, reading the election news]
    sounds: [adding up out loud, grumbling at a drawer, reading something over in a mutter]
  Saloon:
    also: [grand saloon, main cabin, bar, dining room]
    search:
      - Two hundred feet of white paint and gilt run away from you. All twelve chandeliers hang slightly crooked.
      - Supper is still on the tables, creeping toward the low side.
      - The great mirror shows you a guilty-looking person searching a saloon.
    alone: [picking out a tune on the piano, finishing a slice of pie, straightening the chairs, dozing under a newspaper, looking through the stereoscope, drinking iced water]
    together: [playing dominoes, catching crockery as it slid, cracking pecans, singing round the piano, telling lies about catfish]
    sounds: [singing half a hymn, calling for a steward, laughing at the newspaper]
  Stateroom:
    the: the bridal stateroom
    also: [stateroom, bridal suite, bedroom, colonel's cabin, cabin]
    search:
      - The Colonel took the bridal stateroom for himself, having found nobody he liked better. Plaster cupids watch you come in.
      - The mosquito net hangs over the bed like something that has given up haunting.
      - Rosewood, bay rum and a portrait of the Colonel at a battle he missed.
    alone: [borrowing the only good armchair, looking for a mosquito net, admiring the cupids, getting away from the noise, fastening a banging shutter, cooling off at the washstand]
    together: [pricing the furniture, mopping up a spilled pitcher, talking where it was quiet, criticising the portrait, wrestling with a shutter]
    sounds: [sighing like a bellows, sneezing at the bay rum, scolding a shutter]
  Engine Room:
    also: [engines, boilers, boiler room, furnace]
    search:
      - The engines lie still, ticking as they cool. Red light leaks round the furnace doors.
      - Heat meets you like a wet dog. Every brass thing in here has been polished by somebody who meant it.
      - The gauges all point at different numbers. You choose to believe the lowest.
    alone: [drying out by the furnace, watching the steam gauge, looking for leaks, borrowing a lantern, stacking fallen cordwood, listening to the pumps]
    together: [working the hand pump, shifting cordwood, arguing about the pressure, drying wet boots, discussing famous explosions]
    sounds: [coaxing the pump, yelping at a hot pipe, counting strokes aloud]
  Hold:
    the: the cargo hold
    also: [hold, cargo, freight, baggage room]
    search:
      - Cotton bales, molasses and a consignment of coffins, assorted sizes. An inch of river has joined them.
      - You stoop under the beams. Something beneath the planks scrapes along the hull, like a roof.
      - Your lantern finds barrels, trunks and a row of small attentive eyes.
    alone: [looking for a trunk, lifting baggage out of the wet, sitting on a cotton bale, measuring the water, chasing a loose barrel, reading the freight labels]
    together: [dragging trunks to the high side, bailing with a bucket, roping down barrels, hunting a rat, stuffing cotton in a seam]
    sounds: [shouting at a rat, grunting over a trunk, swearing at a low beam]
  Galley:
    also: [kitchen, cookhouse, pantry]
    search:
      - The pans all hang at the same wrong angle. A catfish on the block regards you without hope.
      - It is hot, spotless and smells of peaches.
      - The range is banked for the night. Flour has drifted against the low wall like snow.
    alone: [hunting for cold chicken, boiling a kettle, chipping ice, sweeping up broken plates, eating peaches from the jar, cutting a slice of cornbread]
    together: [shelling peas, making lemonade, rescuing the preserves, finishing the cobbler, counting the provisions]
    sounds: [scolding the kettle, humming over the pans, exclaiming at a cockroach]
victim:
  name: Colonel Josiah Crake
  called: Colonel Crake
  also: [the colonel, colonel, crake, josiah, the owner]
  pronoun: he
  role: the owner of the Crake Line
  about: He came down the river on a raft with one shirt, and died owning nine boats and a piece of everybody on them. He was never in any army. Ten years ago his steamer Arabella blew up with a hundred and twelve aboard, and he collected the insurance before they had finished dragging.
cast:
  Augusta Pruitt:
    called: Mrs Pruitt
    also: [augusta, pruitt, widow, temperance lady]
    pronoun: she
    age: 64
    role: the temperance crusader
    look: Pale, square-jawed woman with iron-grey hair under a black bonnet, pince-nez on a cord, black bombazine and a white ribbon.
    manner: Addresses one person as though they were four hundred. Slow, ringing and certain.
    diction: grand
    temper: stern
    about: President of the Ohio Daughters of Cold Water. She has closed sixty-one saloons, nine with a hatchet, and has followed Colonel Crake for a thousand miles to close his.
    on_victim:
      - He offered me a sherry at Cairo and again at Memphis. I have known serpents with less persistence.
      - I prayed daily that he might be removed from the liquor trade. One should be more specific.
    want: to have the bar locked and the key in her own pocket
    want_met: And the bar of the Lorena Gale is locked. You have the key to this day, and count it as saloon number sixty-two.
    want_lost: The bar does the best week's trade in its history. They name a drink after you, and it is very strong.
    pursuit:
      - I move that the bar be closed out of respect. I do not require a seconder.
      - That is the third glass I have seen go by for medicinal purposes. Is there an epidemic?
      - Give me the key of that bar, or I shall send for my hatchet and we shall not need one.
    gestures:
      - Mrs Pruitt inspects the company through her pince-nez and finds it about as she expected.
      - Mrs Pruitt straightens her white ribbon.
      - A mosquito approaches Mrs Pruitt and thinks better of it.
      - Mrs Pruitt raps her umbrella twice on the planks.
      - Mrs Pruitt stands perfectly upright, which makes the boat look worse.
      - Mrs Pruitt counts her tracts and squares the edges.
    past:
      How long have you known the Colonel?: Twelve years by correspondence, all of it mine. I came aboard at Cincinnati to deliver the rest in person.
      What is your work?: I kneel in the doorways of saloons until the custom falls off. It is harder on the knees than on the conscience.
      Where are you from?: Hillsboro, Ohio. It had thirteen taverns when I began, and now has a very good library.
      Do you have any family?: I had one son, Edwin. He had a lovely tenor voice. That is all, thank you.
      Are you married?: Judge Pruitt died in 1868. It was the only decision he ever reached without me.
      Why are you here tonight?: This boat sells four hundred dollars of whiskey a week. Where else should I be?
      How are you for money?: I hold the funds of eleven thousand women, subscribed in dimes. My own wants are few.
      What will you do now?: New Orleans. I am told it cannot be done, and I was told that of Dayton.
      Do you really carry a hatchet?: It was presented by the ladies of Xenia. It is silver plated, and it has been resharpened twice.
      What is the white ribbon for?: Purity of purpose. It also shows the police whom to arrest, and saves time.
      How old are you?: Sixty-four, and every year of it may be examined!
      Tell me about your parents.: My father was the most delightful man in Highland County until about four in the afternoon. My mother wore long sleeves.
      Where did you go to school?: Oberlin, the Ladies' Course. We wrote our own orations, and a man read them out.
      How did you take up temperance?: I walked into Dunn's tavern one morning to ask for somebody, and they laughed. I knelt down because my legs had gone, and found that it answered.
      What did you do before this?: I kept house for thirty years and was considered shy.
      Who are the Daughters of Cold Water?: Wives, for the most part, who have listened for a step on the porch. We have a hymn, a banner and a lawyer.
      Why did you follow the Colonel so far?: A saloon on land must stand and face me. His ran away at twelve miles an hour!
      Have you ever been arrested?: Seventeen times. I left the jail at Springfield dry, and with curtains.
      Have you ever had a drink?: No glass has been seen in my hand since my wedding day. You may ask anyone in Ohio!
      Do you believe in God?: I do, and I have every reason to think it mutual.
      What do you do in your spare time?: I embroider texts. I have done Look Not Upon the Wine on eleven cushions.
      What are you afraid of?: The hour after the meeting, when they have all gone home to somebody.
      What do you think of this place?: A gilded grog shop with a chimney on it! The beds, I am bound to say, are excellent.
    lines:
      react: ["Cover his face. He has been looked up to quite enough.", "Called to account, and with that on his breath.", "Nobody is to faint. There is not the room."]
      alone: ["At {time} I was alone {in_room}, {doing}, and perfectly sober.", "Let the minutes show that at {time} I was {in_room}, alone, {doing}.", "I was {doing} {in_room} at {time}, alone but for my Maker."]
      together: ["At {time} I was {in_room}, setting an example to {company} while we were {doing}.", "I had {company} under my eye {in_room} at {time}, and we were {doing}.", "At {time} I was {in_room} with {company}, {doing}, without the aid of stimulants."]
      challenge: ["Stand up straight, {you}, and tell this meeting where you were at {time}.", "Where were you at {time}, {you}? Speak toward me, so that I may smell it."]
      contradict: ["Out of order! I was {in_room} at {time}, {you}, and you were not among those present.", "I was {in_room} at {time}, {you}, and I have never yet overlooked a sinner."]
      deflect: ["I have seen {name}'s expression before, generally leaving by a side door.", "The chair is not satisfied with {name}, and would like to hear a great deal more."]
      overheard: ["At {time} I was obliged to hear {name} {in_room}, {doing}."]
      testify: ["I shall read this into the record."]
      blank: ["I have lived sixty-four years in ignorance of {topic}, and thriven."]
      shrug: ["Remove {topic} from under my nose, where I have no use for such things."]
      crack: ["Oh, say no more. I have called so many to the mourners' bench, and I never knew how far a walk it was."]
      bluster: ["I have been contradicted by the Governor of Ohio, and where is he now?"]
      retort: ["I have had beer thrown over me by better people than you."]
      doubt: ["I have heard that very tone from husbands."]
      accept: ["The motion is carried, narrowly."]
      confided: ["You have fallen, and you have said so. That is further than most of them get."]
      greet: ["You may approach, {you}. Take a tract."]
      threatened: ["A man in Dayton aimed a cannon at me. I sat on it."]
      flattered: ["Flattery is an intoxicant. Still, a small one."]
      puzzled: ["How much have you had?"]
      deny: ["I wanted him repentant. He is of no use to me like this."]
      accused: ["I have been in eleven jails for the right, and I do not propose to enter a twelfth for your convenience."]
      vote: ["The chair casts its vote for {name}, and will pray for {him}."]
      vote_you: ["I name you, {you}. You will find prison wonderfully dry."]
      grudge: ["I shall state my grievance, and I shall not be interrupted.", "I have never said this from a platform."]
      opinion: ["I have not yet had occasion to reform {name}."]
      again: ["I shall repeat it, for those at the back."]
      defend: ["You will let {name} be, {you}! The loudest accuser has generally been at the jug himself."]
      press_secret: ["You have something under your coat, {you}, spiritually speaking. Produce it."]
      confess: ["I did it. Let somebody take the minutes.", "The chair is guilty. The chair will explain."]
    tricks:
      time: I then falsified the hour. I have been telling landlords for years that it is later than they think.
      place: I removed the remains to other premises. I have dragged heavier men out of worse places.
      frame: I caused suspicion to fall on {name}. I move that it be struck from the record, and myself with it.
      identity: I allowed you to blame an outside influence. It is what every drunkard's mother does.
    grudges:
      - themes: [family, revenge]
        summary: Her son Edwin drowned off a Crake boat after its bar had served him for two days, and the Colonel sent her the bill.
        line: They served my son for two days, and then he walked off the stern. The Colonel sent me the bar bill. I paid it, and I have it still.
        gossip: Mrs Pruitt's boy went off the stern of a Crake boat, dead drunk. The Colonel mailed her the bar bill.
        aired: My son is not on the agenda.
        dossier: Your Edwin drowned off a Crake boat after two days at its bar. The Colonel sent you the bill, for eleven dollars and forty cents.
        confession: I only asked him to say my boy's name. He thought for a moment, and he said, eleven dollars and forty cents. He remembered the sum, you see. I taught that child to walk, and he remembered the sum.
        tonight: It would have been her Edwin's birthday today. Mrs Pruitt had that bar bill out at supper, and said she would have one word from the Colonel before she slept.
      - themes: [ambition, betrayal]
        summary: The Colonel had secretly paid for her crusade, steering it at his rivals' saloons, and meant to tell the newspapers.
        line: My anonymous benefactor was Colonel Crake. Every saloon he suggested belonged to a competitor. He proposed to tell the press, as a joke.
        gossip: You know who paid for Mrs Pruitt's crusade? The Colonel, to shut down his rivals, and he was about to put it in the papers.
        aired: The saloons are closed, whoever paid for it. I have been telling myself so since the soup.
        dossier: The unknown friend who funded your crusade was the Colonel, clearing out his competitors. He meant to give the story to the New Orleans papers.
        confession: My women knelt in the snow for me. Two of them died of it. He showed me in his accounts what we had been worth to him, and he called me the best salesman he ever had. I could bear to be hated, but I would not have them laughed at.
        tonight: The Colonel had written up Mrs Pruitt's crusade for the newspapers, with the accounts. It was to go ashore at Vicksburg in the morning, and he told her so over the soup.
    secrets:
      - room: Galley
        themes: [betrayal]
        summary: Mrs Pruitt was drinking the galley's vanilla extract, as she has every night for nine years.
        admission: It is vanilla extract. It is one third alcohol, and I know that because I wrote the pamphlet. I began on the night of my son's funeral, and I have not missed a night since. Eleven thousand women think that I smell of baking.
        reaction: Nine years, and on vanilla. You might at least have had something fit to drink.
        afterword: My Edwin liked a vanilla cake on his birthday. I only took out the cork to smell it. That is all I meant to do.
        clue: {name: the vanilla bottles, also: [vanilla, extract, bottles], text: "Three vanilla bottles stand drained behind the flour bin. The last has been wiped with a white ribbon, embroidered Augusta Pruitt, President."}
        cover_up:
          caught: Mrs Pruitt is reaching behind the flour bin, with her reticule held open. She has denounced many bottles in her time, and you have never before heard her tell one to hush.
          sign: a faint clink in her bombazine
          remains: Three vanilla bottles have been smashed in the slop pail, by an experienced arm. Not a drop was spilled, there being none left. The glass was swept up with a white ribbon, embroidered Augusta Pruitt, President.
          moved: Here is a bundle of temperance tracts that smells like a birthday. Rolled inside are three vanilla bottles, drained. It is tied with a white ribbon, embroidered Augusta Pruitt, President.
        predicament: took
        dossier: At {time} you were in the galley, stealing the vanilla extract and drinking it. You have needed it every night for nine years. Eleven thousand women took the pledge from your hand, and if you fall, a good many will go down with you.
        token_name: the cork that smells of vanilla
        token: A very small cork drops out of your sleeve, rolls across the planks and stops by the dead man's shoe. It smells of vanilla.
      - room: Hold
        themes: [revenge]
        summary: Mrs Pruitt was boring holes in forty barrels of the Colonel's whiskey.
        admission: I took a gimlet to forty barrels of his bourbon. I was so happy that I lost count, and the forty-first was the boat. I have plugged it with a tract. I should not dawdle over this inquiry, if I were you.
        reaction: You bored a hole in the boat? This boat, that we are standing on?
        afterword: I gave each barrel the name of a man I had seen buried. I ran out of barrels first. That is how I came to go on.
        clue: {name: the plugged hole, also: [hole, gimlet, tract], text: "Whiskey weeps from a row of bored barrels. One more hole, in the hull itself, is plugged with a rolled tract, corrected in Mrs Pruitt's handwriting."}
        cover_up:
          caught: Mrs Pruitt has pulled something out of the side of the boat, and the Mississippi is coming in after it. She looks at you, and puts it back.
          sign: a wet hem and the reek of a distillery
          remains: Whiskey still weeps from a row of bored barrels. The hole in the hull has been stopped afresh, with a black stocking. The old plug is floating by in pieces, and was a tract, corrected in Mrs Pruitt's handwriting.
        predicament: plotted
        dossier: At {time} you were in the cargo hold, boring holes in the Colonel's whiskey. In the dark you also bored one in the boat. Scuttling a vessel with passengers aboard is twenty years, and the end of the Cause.
        token_name: the fresh oak shaving
        token: A curl of fresh oak shaving shakes loose from your hem, and lies on the floor in plain view. You can feel another still caught there.
  Valentine Lacroix:
    called: Mr Lacroix
    also: [valentine, lacroix, gambler, card player]
    pronoun: he
    age: 41
    role: the gambler
    look: Lean olive-skinned man with oiled black hair and a thin moustache, a plum brocade waistcoat and a pearl stickpin.
    manner: Low, unhurried and amused, as if laying down one card at a time.
    diction: silky
    temper: sly
    about: He has worked the saloon table for eleven seasons, and paid Colonel Crake a third for the chair. He has been thrown off every other line, twice in midstream.
    on_victim:
      - He was the only man I ever knew who cheated at solitaire and then demanded to be paid.
      - I took money from people who were enjoying themselves. The Colonel never cared for that part.
    want: to finish the hand that the grounding interrupted
    want_met: Nobody ever does finish that hand. You keep the four queens in your breast pocket, the only ones that ever came to you of their own accord.
    want_lost: A deputy turns over the hand you left on the table, and finds four honest queens. It is put in evidence as proof that you cheat.
    pursuit:
      - I hate to be vulgar, but there is a hand of poker lying unfinished, and I was fond of it.
      - There are nine hundred dollars on that card table. A dead man, by all the authorities, has folded.
      - For once in my life I was dealt four queens by accident, and somebody is going to look at them!
    gestures:
      - Mr Lacroix walks a silver dollar across his knuckles and back.
      - Mr Lacroix shoots his cuffs, carefully.
      - Mr Lacroix cuts a pack one-handed, glances at the card and sighs.
      - Mr Lacroix has arranged, as always, to have a wall behind him.
      - Mr Lacroix breathes on his stickpin and polishes it.
      - Mr Lacroix watches everybody's hands and nobody's face.
    past:
      How long have you known the Colonel?: Eleven seasons. He caught me with a fifth ace, and instead of a rope he offered me terms.
      What is your work?: I give instruction in arithmetic to cotton planters. The fees vary.
      Where are you from?: New Orleans, by preference. A man should be from wherever suits his waistcoat.
      Do you have any family?: I had a younger brother, Remy, who was honest. It doesn't seem to run in families.
      Are you married?: Never. I came close in Natchez, but it is the one game where they hold you to the stake.
      Why are you here tonight?: I live here. I have not slept ashore since 1871, and I find that land keeps me awake.
      How are you for money?: I have been worth sixty thousand dollars, and I have been worth one boot. It was the same week.
      What will you do now?: The railroads are taking the trade. I suppose I must learn to deal at forty miles an hour.
      Do you cheat?: I take an interest in the cards. It would be cold to leave them entirely to themselves.
      Have you ever fought a duel?: One. We both missed, and he was so relieved that I won his horse before breakfast.
      How old are you?: Forty-one. I intend to stand on it.
      Tell me about your parents.: My mother taught the piano and my father was expected back. I have her hands, and his sense of when to leave.
      Where did you go to school?: The Jesuits had me for six years. They taught me to keep a straight face while holding very little.
      How did you become a gambler?: I was sent out at fourteen with the rent, and came home with the landlord's watch. Mother wept, and asked the time.
      Why were you thrown off the other boats?: For consistency. The second time they were good enough to slow down.
      Why did you pay the Colonel a third?: It bought the chair with its back to the wall. He thought it was for the mirror opposite, and I let him think me vulgar.
      What did you do in the war?: I served both armies, at the same table. I like to think I shortened it.
      Do you have children?: A man in my profession should have nothing he can't afford to lose. I have always admired that rule.
      Do you like your work?: There is a moment before the last card turns when everybody is rich. I have never found it anywhere else.
      What do you do in your spare time?: I read sermons. It is restful to watch another man work a room.
      Do you believe in God?: I think there is a dealer. I have watched very closely, and I can't see how He does it.
      What are you afraid of?: A young man with clean cuffs, who will sit down one evening and be kind to me.
      Do you have any regrets?: I once asked my brother to bring me a clean shirt. I had others.
    lines:
      react: ["Well. Somebody has finally called him.", "I'd have laid ten to one he would bury us all.", "Hands where we can see them, friends, just as a courtesy."]
      alone: ["At {time} I was alone {in_room}, {doing}, which I admit is a pair of twos.", "Card by card, then, I was {in_room} at {time}, {doing}, and quite alone.", "I was playing a lone hand at {time}, all alone {in_room}, {doing}."]
      together: ["At {time} I held {company}, {in_room}, and we were {doing}.", "I had the luck to be {in_room} with {company} at {time}, {doing}.", "You may bank on my being {in_room} at {time}, {doing} with {company}, and no money changing hands."]
      challenge: ["I'll pay to see it, {you}. Where were you at {time}?", "Your turn to show, {you}, and the card I want is {time}."]
      contradict: ["A pretty bluff, but I was {in_room} at {time}, {you}, and you weren't dealt in.", "There we have two of the same ace, for I was {in_room} at {time}, {you}, and saw nothing of you."]
      deflect: ["If I were taking bets on the murderer, I could not offer you much of a price on {name}.", "Observe how close {name} holds {his} cards."]
      overheard: ["A professional ear caught {name} {in_room} at {time}, {doing}."]
      testify: ["Here is one off the top of the pack."]
      blank: ["On {topic}, I must pass."]
      shrug: ["You didn't get {topic} out of my sleeve."]
      crack: ["Ah. A gentleman knows when to turn them face up."]
      bluster: ["I'll stand on the cards I have, thank you."]
      retort: ["People have said that to me across a table, and been sorry by morning."]
      doubt: ["You blink when you bet, {you}. Has nobody told you?"]
      accept: ["Take the pot. It's a small one."]
      confided: ["You have shown me your whole hand. Nobody ever did that on purpose."]
      greet: ["Sit in, {you}. There's always a chair."]
      threatened: ["That is a large raise from so small a stack."]
      flattered: ["Beautifully dealt, and straight from the bottom."]
      puzzled: ["I don't believe I know that game."]
      deny: ["Kill a man, when he could still be got to play? It's against my whole training."]
      accused: ["So you are all in, {you}. I do hope you've looked at your cards."]
      vote: ["My money is on {name}."]
      vote_you: ["Nothing personal, {you}, but I always back the favourite."]
      grudge: ["I did have a small account with the house.", "I seldom show a losing hand, but here it is."]
      opinion: ["I have not played enough with {name} to know when {he} is bluffing."]
      again: ["The same cards, {you}, however often you cut."]
      defend: ["You are betting very hard against {name}. It makes me curious about your own hand."]
      press_secret: ["You have a card under your knee, {you}. What is it?"]
      confess: ["Called, and fairly. I killed him.", "Well played. Yes, it was my deal."]
    tricks:
      time: Then I shifted the hour from the bottom of the pack to the top.
      place: And I moved the body while you were all watching the other room. It is only the three shells, with a larger pea.
      frame: I slipped the bad card into {name}'s hand. I know what comes of that, better than any man living, and I did it anyway.
      identity: I dealt in a stranger, to an empty chair. People will always bet against the man who isn't there.
    grudges:
      - themes: [family, betrayal]
        summary: The Colonel let a mob hang Mr Lacroix's brother for a marked pack that was the Colonel's own.
        line: They found a marked pack at Helena, and the Colonel pointed at my brother. It was the Colonel's pack. Remy didn't know a flush from a fish.
        gossip: Mr Lacroix had a brother lynched at Helena over a marked pack. He's only lately learned it was the Colonel's pack, and the Colonel who pointed.
        aired: I don't allow Remy to be played for small stakes. Put him down.
        dossier: Your brother Remy was hanged at Helena for a marked pack. This spring you learned that it was the Colonel's, and that he picked Remy because he was nearest.
        confession: Remy had only come aboard to bring me a clean shirt. For six years I thought it was my pack they found, and I shaved without a mirror. Then the Colonel told it as a funny story, forgetting who I was. I have never in my life been so calm.
        tonight: The Colonel told the Helena hanging again at supper, as a funny story, with the faces. Mr Lacroix was passing him the salt.
      - themes: [money, ambition]
        summary: Mr Lacroix won the boat from the Colonel in an honest game, and the Colonel ate the note.
        line: I won this boat off him at Memphis, honestly, as an experiment. He asked to see the note again, and he ate it.
        gossip: Mr Lacroix won this whole boat at Memphis, fair and square. The Colonel ate the note and asked who'd take a gambler's word.
        aired: Yes, honestly. You needn't all look so shocked, it was only the once.
        dossier: At Memphis you won the Lorena Gale in the only honest game of your life. The Colonel swallowed the note, with mustard.
        confession: I played him for this boat, and I played straight. Nine hours, with nothing up my sleeve but my arm, and I won, and I thought, so this is who I might have been. And he said nobody would ever believe it. I could have spared the boat, you know, but I wanted that night.
        tonight: The Colonel was going to have Mr Lacroix put off at Vicksburg in the morning, for good. Off the very boat he'd won.
    secrets:
      - room: Office
        themes: [family, love]
        summary: Mr Lacroix was mailing his winnings to a convent school, for a daughter who believes that her father was a missionary.
        admission: I have a daughter. Her name is Celeste, she is twenty, and she teaches music for the Ursulines. She believes her father died preaching in China. Every month I write as the mission society and send her his pension. He was a wonderful man, and I would thank you not to kill him twice.
        reaction: You killed yourself off in China, so that she could be proud of you. Does she ever write back?
        afterword: I heard my daughter play once, from the street, in the rain. She hurries the left hand, just as my mother did. A nun came out and asked me to move along.
        clue: {name: the missionary letter, also: [mission letter, envelope, pension], text: "A letter from the China Mission Society encloses eighty dollars for a Miss Celeste. The wax has been sealed with the head of Mr Lacroix's stickpin."}
        cover_up:
          caught: Mr Lacroix is going along the pigeonholes with two fingers, as if cutting a pack. It is the first time that you have seen him look at a piece of paper and let his face show it.
          sign: a crumb of sealing wax on his stickpin
          remains: A letter from the China Mission Society has been burnt in the spittoon. The eighty dollars have not. They are in a fresh envelope, on which Mr Lacroix has begun, Dear Miss Celeste, your father, and could not go on.
          moved: A letter has been slipped out of the mail and left here, face down, like a hole card. It is from the China Mission Society, with eighty dollars for a Miss Celeste. The wax was sealed with the head of Mr Lacroix's stickpin.
        predicament: shielding
        dossier: At {time} you were in the clerk's office, forging a letter from a mission society. It carries money to your daughter Celeste, who thinks her father died a saint in China. She marries into a judge's family in the fall, provided that he stays dead.
        token_name: the flake of green sealing wax
        token: A flake of green sealing wax drops from your cuff to the floor. The mission society always seals in green.
      - room: Pilothouse
        themes: [money]
        summary: Mr Lacroix was practising his deal in private, because his hands have begun to shake.
        admission: I was practising. I dropped the pack four times. It began in the left hand at Easter, and now it's in both, and a doctor in Memphis says it does not go back. By Christmas I shall be a man who used to be Valentine Lacroix.
        reaction: So that is why you keep your hands so busy. I took it for showing off.
        afterword: I have been shaved by a barber since June, and I tell him it is vanity. I never had anything but the hands, you know. The rest is waistcoat.
        clue: {name: the spilled cards, also: [cards, pack, palsy drops], text: "A whole pack of cards lies spilled under the bench, beside a phial of drops for the shaking palsy. The cards have Mr Lacroix's private plum-coloured backs."}
        cover_up:
          caught: Mr Lacroix is on the pilothouse floor, picking up cards. For every three that he picks up, he drops two.
          sign: dust on the knees of his beautiful trousers
          remains: A pack of cards has been thrown to the river, and thrown so badly that half are on the sill. They have Mr Lacroix's plum-coloured backs. A phial has been trodden on, and its label says, for the shaking palsy.
          moved: A silk handkerchief has been dropped here with a pack of cards in it, facing all ways. They have Mr Lacroix's private plum-coloured backs. Among them is a phial of drops for the shaking palsy.
  Hosea Stroud:
    called: Brother Hosea
    also: [hosea, stroud, preacher, reverend, parson]
    pronoun: he
    age: 55
    role: the revival preacher
    look: Huge, sunburnt man with a white mane and a prophet's beard, in a rusty black frock coat with no collar.
    manner: Starts as a rumble and ends as weather. Loves a long vowel.
    diction: florid
    temper: fiery
    about: He claims to have baptised nine thousand souls and lost only two to the current. He once had the church at Mercy Landing, which is now somewhere under the boat. Colonel Crake gave him free passage, to annoy him.
    on_victim:
      - He was a whited sepulchre, and he charged for the whitewash.
      - I wrestled for that man's soul eleven times, and I never could get a grip on anything.
    want: to hold a service over his drowned church before the boat is floated off
    want_met: And Mercy Landing has had its service. You gave it from the rail, all sixty names without a book, and the bell came in on the amen.
    want_lost: Nobody says the words over Mercy Landing. You say them through the bars, all sixty names, and a horse thief in the next cell takes off his hat.
    pursuit:
      - Friends, my old church lies drowned under this boat, and we are sitting on the steeple. I think a hymn is the least we can do.
      - There are sixty graves under this hull, and not a word said over them in five years. Who will kneel with me?
      - This boat will not stir one inch until the drowned graves under her have had their service! You may tie on every tug in Mississippi!
    gestures:
      - Brother Hosea combs his beard with his fingers and finds a match in it.
      - Brother Hosea looks at the ceiling like a man expecting instructions.
      - Brother Hosea mops his neck with a red bandanna.
      - Brother Hosea thumps his Bible softly, as one might a melon.
      - Brother Hosea draws a breath, and the nearest lamp leans toward him.
      - Brother Hosea cocks his head at the floor, listening.
    past:
      How long have you known the Colonel?: Since he was selling painted sparrows for canaries. I bought two.
      What is your work?: I fish for men, with a tent. I have preached seven hours at a stretch, and a mule came forward.
      Where are you from?: Look down. Mercy Landing had four streets and a brass band, and the river took it in one night.
      Do you have any family?: A wife and two infants, in the churchyard. The churchyard is in the channel.
      Are you married?: Twenty years to Tabitha. I do not consider that her dying altered the arrangement.
      Why are you here tonight?: I bought no ticket and I chose no route. And look where the boat has stopped!
      How are you for money?: The last collection came to ninety cents and a live hen. The Lord provides, but He does not overdo it.
      What will you do now?: Build again, on a hill. I have been through the parable, and I feel I missed the point.
      What is the bell under the water?: That is my bell, six hundred pounds, cast in Cincinnati. The current swings it, they tell me. It never did keep such good time for the sexton.
      How were you called to preach?: I was struck by lightning while stealing a hog. The hog was taken and I was left.
      How old are you?: Fifty-five years, and the first twenty were the Devil's, and he got good use of them.
      What was your childhood like?: I was raised in a canebrake by a widow with a strap. I knew the wrath before I ever heard of the mercy.
      Where did you go to school?: I had one winter of school and one Book. I was thirty before I learned that Job did not rhyme with Bob.
      Have you really baptised nine thousand?: Nine thousand immersions! I do not say but that some came round again for the dinner.
      What happened to the two you lost?: They were borne away in a state of grace, and got out at Vicksburg. Both backslid.
      What happened to Mercy Landing?: The levee went at two in the morning, with no rain falling. By sunup there was a catfish in my pulpit.
      What was your church like?: White pine, twelve pews and one pane of red glass. About eleven of a Sunday it fell on my wife's hat.
      Why did the Colonel give you free passage?: So that he might fetch me on deck each time we passed over my town, and ask how attendance was.
      Tell me about your wife.: Tabitha was five feet tall and never once said amen. She said, that will do, Hosea, and it did.
      Do you believe in God?: I have said so in eleven states, at the top of my voice! Would a man get that hoarse over nothing?
      What do you do in your spare time?: I fish for fish. It is a great relief to land something that stays landed.
      What are you afraid of?: Still water, and a quiet night. A man can hear what is not answering.
      What do you think of this place?: She is Babylon with a paddle on it! And she is sitting on my vestry.
    lines:
      react: ["Thou fool, this night! I told him, I gave him chapter and verse!", "The river has sent up for him at last.", "Lord, here comes Josiah Crake. Count the spoons."]
      alone: ["At {time} I was alone as Jonah, {in_room}, {doing}.", "The Recording Angel has me {in_room} at {time}, alone and {doing}.", "Lo, at {time} I was {in_room}, {doing}, alone as a pelican in the wilderness."]
      together: ["At {time} I was gathered together with {company} {in_room}, {doing}.", "My whole congregation at {time} was {company}, {in_room}, and we were {doing}.", "I was in fellowship {in_room} at {time}, {doing} with {company}, amen."]
      challenge: ["As it was asked of Adam, {you}, where wast thou at {time}?", "Testify, {you}! Where did the hour of {time} find you?"]
      contradict: ["Ananias! I was {in_room} at {time}, and you were no more there than Pharaoh!", "False witness! At {time} I stood {in_room}, and the place knew you not!"]
      deflect: ["I smell brimstone, friends, and the wind is from {name}.", "There is a Jonah on this boat, and my eye keeps lighting on {name}."]
      overheard: ["At {time} there came a voice, and it was {name}, {in_room}, {doing}."]
      testify: ["Hear now the lesson.", "He that hath ears, let him get them out."]
      blank: ["Concerning {topic}, nothing has been revealed to me."]
      shrug: ["What have I to do with {topic}?"]
      crack: ["Be sure your sin will find you out. Forty times I have preached that, and I thought it was about other people."]
      bluster: ["Though an angel from heaven tell it otherwise, I will not take back a syllable!"]
      retort: ["See to the beam in your own eye, for you could build a wharf with it!"]
      doubt: ["Sounding brass, {you}, and a tinkling cymbal.", "Let your yea be yea, {you}! That was neither one!"]
      accept: ["Go in peace, but do not go far."]
      confided: ["Lay it down, child. I have carried heavier, and it goes no further than the Lord."]
      greet: ["Come in out of the darkness, {you}!"]
      threatened: ["I have been hit by lightning. What have you got?"]
      flattered: ["Get thee behind me, and say it again from there."]
      puzzled: ["That is either tongues or drink."]
      deny: ["Vengeance is the Lord's, and I never did more than remind Him."]
      accused: ["So they served the prophets! Bring on your stones!"]
      vote: ["The finger writes upon the wall, and it writes {name}.", "The lot has fallen upon {name}, and God have mercy."]
      vote_you: ["You are weighed in the balance, {you}, and you come up light."]
      grudge: ["Hear now the book of my lamentations!", "I have a root of bitterness in me, and I have watered it."]
      opinion: ["I have not had {name} under the water, so I cannot say what would come off."]
      again: ["Line upon line, {you}, and precept upon precept."]
      defend: ["Put down that stone, {you}! Why are you so eager to see it land on {name}?"]
      press_secret: ["There is a wedge of gold buried under your tent, {you}! Dig it up!"]
      confess: ["I am the man! You need cast no more lots.", "Yes, I smote him, and the Lord never asked me to."]
    tricks:
      time: And like Joshua I bade the hour stand still, in a place that suited me!
      place: Then I took up the dead and walked! It was not a miracle, it was just heavy.
      frame: And I laid my iniquity on {name}, as on the goat! Who had done nothing but stand there!
      identity: I raised up a stranger for you out of the deep! I have been frightening people with somebody they never saw for thirty years.
    grudges:
      - themes: [revenge, family]
        summary: The Colonel had the levee cut to shorten his run, and so drowned Mercy Landing and the graves of Brother Hosea's family.
        line: That levee did not fail. He had it cut, to take eleven miles off his run. My wife's grave is under the short way to Vicksburg.
        gossip: The Colonel had the levee cut at Mercy Landing to save eleven miles. Brother Hosea found out this year, and his whole family lies down there.
        aired: You are standing on them as you say it! Lower your voice, if I cannot!
        dossier: A dying ditcher told you that the Colonel paid him to cut the levee. Your town, your church and Tabitha's grave went to save eleven miles.
        confession: I told my people that the flood was a judgment. I stood on the bluff, with their houses going by, and told them it was for their sins, and they believed me and begged pardon. And it was for forty minutes off the timetable. When we struck I knew Tabitha had hold of the keel, and I knew what she wanted.
        tonight: It's five years tonight since the levee went. When we struck, the Colonel sent to ask Brother Hosea if he would care to step home.
      - themes: [money, betrayal]
        summary: The Colonel banked seven years of collections for Brother Hosea's new church, and then denied ever having had them.
        line: Seven years of widows' nickels I gave him, to keep for the new church. When I asked for them he said, what nickels?
        gossip: Brother Hosea banked his whole building fund with the Colonel, on a handshake. They say it paid for the chandeliers.
        aired: It was a handshake! I thought that a hand was a hand!
        dossier: You gave the Colonel your building fund to keep, four thousand dollars in small coin. He denies it, under chandeliers that cost exactly that.
        confession: There was a woman in Arkansas who gave me the money for her own headstone. She said a church would do to remember her by. The Colonel took me under the chandeliers it bought, and pointed to one glass drop, and said, that's about her. And the spirit of Samson came upon me.
        tonight: Brother Hosea's option on a hilltop runs out at noon tomorrow. He asked for his building fund once more today, and the Colonel gave him a nickel.
    secrets:
      - room: Hurricane Deck
        themes: [betrayal]
        summary: Brother Hosea, who has not believed in God for five years, was writing to Him to resign.
        admission: I was giving notice. I have not believed one word since the night the town went under. I open my mouth and it all still comes out, and people are saved by it, that is the horror. I put it in a bottle for Him, and I could not even hit the river.
        reaction: Five years, and you went on baptising people. But if nobody is there, who were you writing to?
        afterword: I miss the Lord, that is the foolish part. I see a fine morning, and I turn round to tell Him He has done well.
        clue: {name: the corked message, also: [message, bottle, resignation], text: "A bottle has lodged in the gutter. The message inside reads, Dear Lord, as You do not exist I resign, and is signed Hosea Stroud."}
        cover_up:
          caught: Brother Hosea is poking along the gutter with a deck mop. He says that he is seeking that which was lost. You can see it from where you stand.
          sign: gutter moss in his beard
          remains: A bottle has been broken on the rail and its message flung to the fog, which has returned it. It is plastered to a chimney, torn in half. What is left tells the Lord that He does not exist, and is signed Hosea Stroud.
          moved: A corked bottle has washed up here in a black hat, still undelivered. The message reads, Dear Lord, as You do not exist I resign, and is signed Hosea Stroud. Tonight he has added, Please advise.
        predicament: impostor
        dossier: At {time} you were on the hurricane deck, throwing God your resignation in a bottle. You have been no believer for five years, only a voice. Nine thousand people rest their hope of heaven on your being sure.
        token_name: the torn flyleaf by the body
        token: Half a flyleaf slips out of your Bible and drifts against the body. The other half has your resignation on it.
      - room: Hold
        themes: [family, love]
        summary: Brother Hosea had lifted a plank in the hold to speak to his dead wife, and ran when something knocked back.
        admission: I worked out where the churchyard lay, and I took up a plank and lay down and talked to Tabitha. I told her that I had prayed for a man's death, and I asked her to knock if she would see to it. Friends, she knocked. I ran like a hog from a wedding.
        reaction: You asked your dead wife to kill a man, and she knocked? I wish you had kept that until daylight.
        afterword: It was three knocks, the way Tabitha did on the study door when supper was getting cold. All these years I have wanted to hear it. And I did not even say, come in.
        clue: {name: the lifted plank, also: [plank, bandanna, wedding ring], text: "A floor plank has been prised up. Beside the gap, a woman's wedding ring lies on Brother Hosea's red bandanna, and the boot marks leading away are very far apart."}
        cover_up:
          caught: Brother Hosea is creeping up on a hole in the floor, with a hammer, at the pace of a glacier. When you cough, he leaves the ground.
          sign: a splinter in his thumb and hair like a startled haystack
          remains: A floor plank has been nailed back with thirty nails, most of them bent. Brother Hosea's red bandanna is caught under it. He has chalked on the wood, Not now, Tabitha.
        predicament: fled
        dossier: At {time} you were in the cargo hold, over your wife's drowned grave, begging her aloud to fetch the Colonel. Something knocked three times on the hull, and you ran. A preacher who calls on the dead to do murder will never fill a tent again, if he is not hanged.
        token_name: the cake of black mud
        token: A cake of black bilge mud falls from your trouser leg to the floor. You have the same on both knees.
  Wilhelmina Rudd:
    called: Captain Rudd
    also: [captain, rudd, wilhelmina, skipper]
    pronoun: she
    age: 48
    role: the master of the boat
    look: Weathered, freckled woman with sandy hair in a tight knot, a peaked cap and a man's blue coat with brass buttons.
    manner: Barks. Leaves out any word that does not pull its weight.
    diction: clipped
    temper: fiery
    about: The only woman commanding a packet on the lower river. She took over when her husband died, and until tonight had never touched bottom. Colonel Crake paid her two thirds of a man's wage and advertised her as a curiosity.
    on_victim:
      - Owner. Knew the price of every plank and couldn't tell you which end went first.
      - Put me on the posters, between the calliope and the two-headed calf. Calf got bigger type.
    want: to get her boat off the bar before the river drops
    want_met: As for the Lorena Gale, she came off that bar with her back unbroken. Whatever else is said of you on the river, they have to say that.
    want_lost: Some man from the Line gets your boat off the bar, stern first, and takes the rudder off doing it. You are told in your cell, and have to be restrained.
    pursuit:
      - River's falling an inch an hour. Talk faster.
      - I want every trunk on this boat shifted aft. He can be murdered just as well afloat.
      - This boat'll break her back by sunup! Hang who you like, but give me six hands on that capstan!
    gestures:
      - Captain Rudd sets a marble on the floor and scowls at where it goes.
      - Captain Rudd snaps her watch open and shut.
      - A timber groans, and Captain Rudd winces as if it were her own.
      - Captain Rudd shoves her cap back with a thumb.
      - Captain Rudd plants her feet and folds her arms.
      - Captain Rudd lays a palm against the woodwork, like someone feeling for fever.
    past:
      How long have you known the Colonel?: Nineteen years. Felt longer upstream.
      What is your work?: Twelve hundred miles of river, by heart, both ways. It moves every night and I learn it again.
      Where are you from?: Born on a flatboat. Either Kentucky or Illinois, it was a long labour.
      Do you have any family?: One sister, in Paducah. Keeps hens and prays for me.
      Are you married?: Was. Tom Rudd, master of the Arabella. They found his cap.
      Why are you here tonight?: Because there was nine feet of water here on Tuesday.
      How are you for money?: Hundred a month. Man before me got a hundred and fifty and hit Memphis.
      What will you do now?: Float her. Then find out who owns her. Then shout at them.
      How did we run aground?: Fog, a falling river and a town where the channel ought to be. Believe we're on the Methodists.
      How did you get your licence?: Examiners kept me three days. Men get an hour. Corrected their map on the way out.
      How old are you?: Forty-eight. Hull's sound.
      Tell me about your parents.: Pa floated hogs to New Orleans and walked home. Ma steered, and had us between bends.
      How did you learn the river?: Twelve years bringing Tom his coffee in the pilothouse. Stayed while he drank it. Slow drinker.
      How did you become captain?: Tom was dead and the rent wasn't. Went for my ticket in the funeral dress.
      What is it like being a woman captain?: Same river. More advice.
      How did your husband die?: Boilers, above Helena, four in the morning. Was ashore with a tooth. Only trip I ever missed.
      What was the Colonel like to work for?: Wanted her faster, fuller and cheaper. Sent notes. Lit the stove with them.
      Why did you put up with the wage?: Eleven lines turned me down. He had a boat.
      Have you ever run aground before?: Never. Not a scrape. Thank you for bringing it up.
      Do you have children?: None. Forty deckhands. Same noise.
      What do you do in your spare time?: Laid up in low water, I knit. Same sock since 1870.
      What are you afraid of?: Fire. Anybody on a steamboat says different, put him ashore.
      What do you think of this place?: Three hundred feet, draws five, steers like a thought. Too much fretwork. Best thing I ever knew.
    lines:
      react: ["Stand clear. Nobody touches him, nobody leaves.", "Aground and a corpse. In one watch.", "Dead. Damn the man, he'll blame me for it."]
      alone: ["At {time}, {in_room}, alone, {doing}.", "Log it as {time}, {in_room}, {doing}, alone.", "Position at {time} was {in_room}, alone and {doing}."]
      together: ["At {time}, {in_room}, with {company} alongside, {doing}.", "Had {company} in tow at {time}, {in_room}, {doing}.", "Hands present {in_room} at {time}, self and {company}, {doing}."]
      challenge: ["You. Position at {time}.", "Sing out, {you}. Where at {time}?"]
      contradict: ["Bilge. I was {in_room} at {time}, {you}, and you weren't.", "Wrong channel, {you}. Was {in_room} myself at {time}, no sign of you."]
      deflect: ["Smooth water over {name}. Generally means a snag.", "Somebody take a sounding of {name}."]
      overheard: ["Thin bulkheads, so I heard {name} at {time}, {in_room}, {doing}."]
      testify: ["Saying this once."]
      blank: ["Haven't got {topic} on my chart."]
      shrug: ["Never signed for {topic}."]
      crack: ["All right. Stop engines.", "Holed. No use pumping."]
      bluster: ["Gave you my course. Holding it."]
      retort: ["Say that again and you'll walk to Vicksburg."]
      doubt: ["Shoal water, {you}. Can see the mud through it.", "All whistle, no wheel."]
      accept: ["It floats."]
      confided: ["Hm. Hard freight. Stays in my hold."]
      greet: ["Be brief, {you}."]
      threatened: ["Got irons aboard. Your size."]
      flattered: ["Save the grease for the engines."]
      puzzled: ["Again, in English."]
      deny: ["No. Wouldn't do it on my own boat."]
      accused: ["That's mutiny, {you}. Better be good."]
      vote: ["Irons for {name}.", "Taken my soundings. It's {name}."]
      vote_you: ["You, {you}. Going ashore under guard."]
      grudge: ["Had cause. Here it is.", "No secret I'd have liked him overboard."]
      opinion: ["Haven't sounded {name}. Can't give you a depth."]
      again: ["Sang it out once already."]
      defend: ["Sheer off {name}. You're making a lot of smoke, {you}. What's behind it?"]
      press_secret: ["Riding low, {you}. What's in your hold?"]
      confess: ["My watch. My doing.", "Did it. Put that in the log."]
    tricks:
      time: Logged it at the wrong hour. On purpose.
      place: Then shifted the cargo. Didn't like how it lay.
      frame: Ran {name} on the rocks to get myself off. Worst thing I ever did on a river.
      identity: Hung out a false light, so you'd look for a boarder. Wasn't one.
    grudges:
      - themes: [love, revenge]
        summary: The Colonel ordered the Arabella's safety valve tied down, then swore at the inquest that her dead husband had been drunk.
        line: Crake had the Arabella's valve tied down, to win a bet. Then swore Tom was drunk. Tom never drank anything but buttermilk.
        gossip: The Colonel laid the Arabella on Captain Rudd's dead husband. Swore he was drunk, and she's had to take wages from him ever since.
        aired: Tom was sober. Anybody repeats that story, puts that in.
        dossier: The Colonel blew up the Arabella for a bet and swore that your Tom was drunk. You have served him ten years, hunting for the proof.
        confession: Ten years I said yes, Colonel. Thought if I was good enough he'd clear Tom's name, as a favour. Asked him tonight. He said, Tom who?
        tonight: They're putting up a stone to the Arabella at Vicksburg tomorrow, with the blame carved on it. Captain Rudd had until morning to get her husband's name off.
      - themes: [ambition, money]
        summary: The Colonel meant to wreck the boat for the insurance and blame it on having a woman in command.
        line: He'd insured her double. Meant to lose her this season and say that's what comes of a woman. Had the letter to the papers written.
        gossip: The Colonel was fixing to wreck this boat for the insurance and blame Captain Rudd. That's the only reason he ever hired a woman.
        aired: Hired me to sink. Haven't yet.
        dossier: You have seen the Colonel's letter blaming you for the loss of this boat. It is dated next month. It is why he gave you the command.
        confession: Thought he picked me because I was the best on the river. I am the best on the river. He picked me because they'd believe I sank her. Ninety people asleep aboard, and he'd chosen the bend.
        tonight: Captain Rudd saw the new insurance policy this afternoon. It runs out on Saturday, and the Colonel had already written the report that blames her.
    secrets:
      - room: Pilothouse
        themes: [ambition]
        summary: Captain Rudd was rewriting the log, to hide that she had fallen asleep on watch on the way into the bend.
        admission: Cut a page out of the log. Four nights without relief, and coming down to this bend I shut my eyes. Dreamed Tom had the wheel, and it was so restful. Gave the wrong course when I woke, and let a cub of nineteen think he misheard.
        reaction: Four nights awake would fell anybody. But you let that boy think it was his fault.
        afterword: Cub's name is Wiley. Came to me after, crying, and begged my pardon. And I gave it to him.
        clue: {name: the cut log page, also: [log, page, logbook], text: "A page sliced from the log is stuffed behind the stove. It says, Slept on watch, my fault, in Captain Rudd's square hand."}
        cover_up:
          caught: Captain Rudd has the stove door open, and is feeling behind the pipe for something to put in it. She says that passengers are not allowed up here. She does not say it as if she had the right.
          sign: stove blacking on her brass buttons
          remains: A page of the log has gone into the stove. But Captain Rudd bears down on a pen, and the page that lay under it has every word. You shade it with soot, and it says, Slept on watch, my fault.
          moved: A chart case has been stowed here, lashed and shipshape. There is no chart in it, only a page sliced from the log. It says, Slept on watch, my fault, in Captain Rudd's square hand.
        predicament: took
        dossier: At {time} you were in the pilothouse, cutting a page from the log. It says that you slept on watch and gave a wrong course. If that gets out, they will take your licence and never give another to a woman.
        token_name: the sliver of ruled paper
        token: A long thin sliver of ruled paper slides off your coat to the floor. It is the edge of a page, and your knife made it.
      - room: Stateroom
        themes: [love]
        summary: Captain Rudd was keeping her wedding anniversary in the bridal stateroom, with a dead man's cap.
        admission: Married twenty-five years today. That bed came off our first boat. Put on the dress, set his cap on the pillow and danced, with my own vessel aground. Still fits, the dress, if anyone cares.
        reaction: You danced, all by yourself, with his cap. I hope you had the whole tune.
        afterword: Tom couldn't dance. Counted out loud and steered me like a barge. Caught myself tonight keeping my feet out of his way.
        clue: {name: the scorched cap, also: [cap, veil, orange blossom], text: "Under the pillow lie a scorched cap and a yellowed veil. The cap band is stitched, Tom Rudd, from his Bill, and nobody else has ever dared to call Captain Rudd that."}
        cover_up:
          caught: Captain Rudd is stripping the bridal bed as if clearing for action. She gets as far as the pillow, and there she runs aground.
          sign: a thread of old lace on her blue coat
          remains: The bed has been remade with square corners, and a yellowed veil has been put through the lamp. Two dents are left in the pillow. Between them is the band off a scorched cap, stitched Tom Rudd, from his Bill. Only one man ever called Captain Rudd that.
          moved: A scorched cap has been found a new berth here, with a yellowed veil folded inside it. The band is stitched, Tom Rudd, from his Bill. Captain Rudd has set it facing the bow, so that he can see where they are going.
  Gideon Ames:
    called: Mr Ames
    also: [gideon, ames, engineer, chief]
    pronoun: he
    age: 46
    role: the chief engineer
    look: Broad, dark-skinned man with close grey-flecked hair, a short beard and steel spectacles, in a clean collar and rolled sleeves.
    manner: Level and exact. Waits until he is sure, then says it once.
    diction: plain
    temper: stern
    about: Born a slave in Natchez, he took a Confederate tug through the lines in 1863 and handed it to the Navy with a list of its faults. He is the best engineer on the river. Colonel Crake carried him on the books as a fireman.
    on_victim:
      - He thought a gauge was a matter of opinion. I have buried men who worked for that opinion.
      - He called me Gideon for nine years and I called him Colonel. Only one of those was accurate.
    want: to get every word of tonight written down and signed before a sheriff picks the handiest man
    want_met: You have the whole night in writing, eleven pages, signed. The sheriff did look at you first. Then you handed him page one.
    want_lost: You have the whole night in writing, exact to the minute, and the sheriff lights his cigar with it. But you made a copy, and it is on its way to your son.
    pursuit:
      - I would like this written down as we go. I know who gets picked when it isn't.
      - A Mississippi sheriff is going to look round this room for about one second. I want signatures before he does.
      - Nobody steps off this boat until they have signed to what they said. I have the only steam, and I can wait.
    gestures:
      - Mr Ames wipes his hands on a rag, one finger at a time.
      - Mr Ames writes something in a small book and rules a line under it.
      - Mr Ames listens to a distant pipe, and appears to disagree with it.
      - Mr Ames takes off his spectacles and holds them to the lamp.
      - Mr Ames tightens a screw in the nearest fitting with his thumbnail.
      - Mr Ames folds his brass rule, joint by joint.
    past:
      How long have you known the Colonel?: Nine years on his payroll. I knew him by sight before the war, when he was in another line of business.
      What is your work?: I keep four boilers from doing what they would like to do.
      Where are you from?: Natchez. I was hired out to a foundry at ten, and another man drew my pay for twenty-three years.
      Do you have any family?: A son at Fisk University. He writes to me in Latin, to show where the money goes.
      Are you married?: I was, to Lydia. We were parted in 1859, and neither of us was asked.
      Why are you here tonight?: I am here every night. It is the reason the rest of you arrive.
      How are you for money?: I own a brick house in Cairo, clear. I keep the deed where I can see it from the bed.
      What will you do now?: Open a machine shop with my name over the door. I have already priced the letters.
      Will the boilers explode?: Not mine. When you hear me running, you may ask again.
      How did you steal the tug?: I put on the captain's hat and waved at the battery. Nobody had ever looked at my face, so it was no trouble.
      How old are you?: Forty-six, by a bill of sale. It is the only record, and I expect they were careful.
      Tell me about your parents.: My mother was a laundress, and could tell the heat of an iron from a foot away. My father was sold when I was four.
      How did you learn to read?: From the makers' plates on boilers. My first word was Pittsburgh.
      How did you become an engineer?: I was set to carry tools for a man who drank. By fifteen I was doing his work, and by twenty he was famous for it.
      What was wrong with the tug?: Thirty-one things. The Navy attended to four.
      What did you do in the war?: Two years in the engine room of a Union gunboat. It was the first time I was paid, and I counted it for most of a night.
      Why are you on the books as a fireman?: An engineer draws a hundred and twenty-five and eats at the table. A fireman draws forty and does not.
      What was the Colonel like to work for?: He would come below and ask for ten more pounds of steam. I would turn a valve that is not connected to anything.
      Do you like your work?: Yes. An engine has never once asked who was giving the order.
      What do you do in your spare time?: I repair clocks for the neighbours. On Sundays I am given dinner and contradicted.
      Do you believe in God?: I attend. I have some questions about the design.
      What are you afraid of?: The soldiers are being taken out of the South, a company at a time. I can read a falling gauge.
      What do you hope for?: To see my son take his degree, and have nobody in the room think it remarkable.
    lines:
      react: ["Don't move anything. Look first.", "That did not happen by itself.", "I want it noticed that I came in with the rest of you."]
      alone: ["At {time} I was alone {in_room}, {doing}, and you can write that down.", "I was {in_room} at {time} by a good watch, alone, {doing}.", "The fact is that I was {doing} {in_room} at {time}, alone.", "At {time} I was by myself {in_room}, {doing}. I wish now I had kept a witness.", "I was alone {in_room} at {time}, {doing}. I know how that will read.", "Put down {time}, {in_room}, {doing}. I was alone, and I won't improve on it."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and I will want that signed.", "I made a note that at {time} I was with {company} {in_room}, {doing}.", "You can check with {company} that we were {in_room} at {time}, {doing}.", "At {time} I was {in_room}, {doing}, in plain sight of {company}.", "I was with {company} at {time}. We were {in_room}, {doing}."]
      challenge: ["I have a gap in my book, {you}. Where were you at {time}?", "Give me your place at {time}, {you}, and give it exactly.", "I have you down for everything but {time}, {you}. Where were you?", "One more reading, {you}. Where were you at {time}?"]
      contradict: ["That doesn't fit. I was {in_room} at {time}, {you}, and you were not.", "I was {in_room} at {time}, {you}, so one of us is a bad gauge, and I have been tested.", "No. I was {in_room} at {time}, {you}, and I would have had to step around you."]
      deflect: ["There is more pressure in {name} than shows on the dial.", "I notice nobody has taken {name} apart yet.", "I have run {name}'s story forward and back, and it leaks somewhere.", "If I looked as uneasy as {name} does, I would be in irons by now."]
      overheard: ["I know a noise when I hear it, and at {time} it was {name}, {in_room}, {doing}.", "At {time} I heard {name} {in_room}, {doing}. Those walls are half-inch pine.", "Sound carries on a stopped boat. I heard {name} at {time}, {in_room}, {doing}."]
      testify: ["This much I have measured.", "I will tell you what I know, and stop there.", "You can put weight on this.", "Take this down the way I say it."]
      blank: ["I don't know about {topic}, and I don't guess.", "I have no figures on {topic}.", "I could make you a guess about {topic}, but I would not ride on it."]
      shrug: ["You won't find my mark on {topic}.", "I have looked at {topic}, and it is none of my work.", "You will have to fit {topic} to somebody else."]
      crack: ["Well. Better to open the valve than wait for the seam.", "All right. I am going to draw the fires and tell you.", "You have it correct. I had hoped you were less thorough."]
      bluster: ["I said it once, and it has not worn out.", "Check your own gauge, {you}.", "I gave my account, and I am not going to file it down to fit yours."]
      retort: ["I wondered how long it would take to get round to me.", "Bring a fact with you next time, {you}.", "I am handy, {you}. That is not the same as guilty."]
      doubt: ["There's a knock in that story.", "That is a good deal of whistle, and the wheel has not turned.", "I asked for a figure, {you}, and you gave me steam."]
      accept: ["That will hold for now.", "I will write it down that way.", "That checks, as far as it goes."]
      confided: ["That is a lot to run on one boiler. It's safe with me.", "I believe you. Nobody would build that on purpose."]
      greet: ["Evening, {you}. What needs fixing?", "I have a minute, {you}. Go ahead."]
      threatened: ["I have been threatened by a government. Go ahead.", "I stand next to four boilers all day, {you}. You will have to get hotter than that."]
      flattered: ["I know it, but thank you.", "That is kind. I would take it in wages."]
      puzzled: ["Some part of that is in backwards.", "Run that by again, at half speed."]
      deny: ["No. I have spent nine years keeping that man from being killed.", "I did not. I would like that written down, with the time."]
      accused: ["You know what that word can do to me in this state. Show your figures.", "I expected that from the sheriff, {you}. I had figured you higher."]
      vote: ["I have checked it twice, and it comes out {name}.", "I know what it is to name somebody in Mississippi. I name {name}."]
      vote_you: ["The fault traces back to you, {you}.", "I have gone over it looking for my mistake, {you}, and it is still you."]
      grudge: ["I will give you this without heat, if I can.", "I had an account with him, and I kept it exactly."]
      opinion: ["I have not seen {name} under load, so I couldn't say.", "I know {name} to nod to. That is not enough to go on."]
      again: ["It comes out the same the second time.", "I will read it back to you."]
      shocked: ["I had you figured some other way, {name}."]
      defend: ["Ease off {name}. I have seen a crowd pointed at somebody before, and I always look at who is pointing.", "You have nothing on {name}, {you}. So why do you need it so badly?"]
      press_secret: ["You are carrying more than you are rated for, {you}. What is it?", "Something in you is tied down, {you}. I would let it off, if I were you."]
      confess: ["Your figures are right. I killed him.", "I did it. Write it down, and I will sign."]
    tricks:
      time: Then I set the time wrong. It is the only gauge I ever tampered with.
      place: I moved the body afterwards. It is a matter of leverage, and not thinking about it.
      frame: I put the load on {name}. I know what it is to be the handiest one, and I looked round for the handiest one.
      identity: I built you a stranger. I thought that for once they might go hunting somebody who could not be hurt by it.
    grudges:
      - themes: [love, family]
        summary: The Colonel was the trader who sold Mr Ames's wife, and for nine years had refused to say where.
        line: He sold my wife in 1859. He had the buyer's name in a book. Every year he said he would look it up if I stayed one more season.
        gossip: The Colonel traded slaves before the war, and he sold Mr Ames's wife. He's kept him nine years by promising to say where.
        aired: Her name is Lydia. I would like that in the record, if the rest is.
        dossier: The Colonel sold your Lydia in 1859. He has kept you nine years at a fireman's pay by promising to look up who bought her.
        confession: Tonight he told me about my wife. She was in Baton Rouge, two streets from the landing, and she died last March. I have tied up there every other week for nine years. He said he hadn't liked to lose a good engineer.
        tonight: Mr Ames gave notice today, unless he was told where his wife is. The Colonel said that he should have his answer tonight.
      - themes: [ambition, money]
        summary: The Colonel patented Mr Ames's safety valve as his own, and then kept it off the market.
        line: I made a valve that cannot be tied down. He offered to carry the drawings to Washington. It is called the Crake valve, and he never built one.
        gossip: Mr Ames invented a valve that would stop boats blowing up. The Colonel patented it himself and locked it in a drawer.
        aired: It is the Ames valve. You may as well get that much right.
        dossier: You invented a safety valve that cannot be tied down. The Colonel patented it in his own name and buried it, because it would slow his boats.
        confession: Seven boats have blown since he put my valve in his drawer. I keep the count, and it is three hundred and six people. I told him he could have the name and the money if he would only build it. He said it cost four dollars.
        tonight: Another boat blew up at Helena, and we had the news at noon. Mr Ames read the list of the dead, and asked when the Colonel would be free.
    secrets:
      - room: Engine Room
        themes: [family]
        summary: Mr Ames was stocking a hiding place behind the boilers, in which he carries hunted men out of Mississippi.
        admission: There is a space behind number four boiler that is not on the plans. I was putting in water and a blanket. Since the last election I have carried out nineteen men who tried to vote, and there is a schoolteacher waiting at the next landing. Now you all have his life in your mouths.
        reaction: Nineteen men, right under our feet. I never heard it, and neither did anybody else here.
        afterword: The first that I hid was a preacher's boy named Isom. He lay nine hours against that boiler and never made a sound. He sends me a card from Kansas every Christmas, with nothing written on it.
        clue: {name: the false bulkhead, also: [bulkhead, hiding place, blanket], text: "A false bulkhead swings out on beautifully made hinges. Inside are a blanket, fresh water and a note on how to breathe in the heat, signed G. Ames."}
        cover_up:
          caught: Mr Ames is behind number four boiler, where there is no room for a man to be. He comes out with a rivet gauge in his hand, and stands so as to fill the gap. He is not quite wide enough.
          sign: blanket wool on his rolled sleeve
          remains: A false bulkhead has been screwed shut and smeared with soot, but it still rings hollow. A blanket is smouldering in the ash pan, with the end of a note. Breathe low and slow, you will be out of Mississippi by morning, G. Ames.
        predicament: shielding
        dossier: At {time} you were in the engine room, stocking a hidden compartment. You have smuggled nineteen hunted voters out of Mississippi in it, and a schoolteacher is waiting at the next landing. One loose word will kill him, and then you.
        token_name: the wisp of grey wool
        token: A wisp of grey blanket wool floats off your sleeve and settles on the floor. There is more where it came from, and it is July.
      - room: Office
        themes: [betrayal, revenge]
        summary: Mr Ames was copying the Line's forged boiler certificates for a federal inspector.
        admission: I was copying boiler certificates. Eight of his nine boats were passed by an inspector who has been dead three years. I have been sending it all to Washington. It will put four hundred of my friends out of work, and they will be alive to hate me.
        reaction: Eight boats out of nine, passed by a dead man? Kindly tell me that this is the ninth.
        afterword: I stood godfather to the second engineer's little girl. He will be out of work by fall, and he will know who did it. I would sooner he crossed the street than I carried him up it.
        clue: {name: the traced certificates, also: [certificates, tracings, tracing paper], text: "Tracings of boiler certificates are tucked under the blotter, addressed to the Treasury. They are weighted with a folding brass rule stamped Ames."}
        cover_up:
          caught: Mr Ames has lifted the clerk's blotter, and is holding his spectacles in his other hand. He looks at you for some time, as he would at a gauge.
          sign: office ink on his clean collar
          remains: Tracing paper burns in a breath, and there is only a grey film on the clerk's lamp. The envelope was stouter. It says, To the Treasury, eight false boiler certificates, and was held in the flame with a brass rule stamped Ames.
          moved: There is a length of steam pipe here that goes nowhere, capped at both ends. Inside are tracings of the Line's boiler certificates, addressed to the Treasury. They are rolled round a folding brass rule stamped Ames.
        predicament: spied
        dossier: At {time} you were in the clerk's office, tracing forged boiler certificates for Washington. Your evidence will close the Line. Four hundred men will lose their living, and informers on this river tend to fall off boats.
        token_name: the corner of tracing paper
        token: A corner of tracing paper comes unstuck from your shoe, and stays on the floor. Nobody else aboard uses it.
  Zenobia Valmont:
    called: Madame Zenobia
    also: [zenobia, madame, medium, spiritualist, valmont]
    pronoun: she
    age: 37
    role: the spirit medium
    look: Very pale woman with heavy-lidded dark eyes and masses of black hair, in a violet veil, jet beads and grey silk.
    manner: A dreamy, far-off murmur, which turns brisk whenever money comes up.
    diction: florid
    temper: sly
    about: She has brought messages from the war dead to half the parlours in the South, at two dollars a regiment. Colonel Crake retained her by the month, and nobody knew whom he wanted to hear from.
    on_victim:
      - He sat with me every Thursday. Most clients ask the dead to come, and he paid to be told they were staying put.
      - His aura was the colour of gravy. I never told him, as that is extra.
    want: to hold a seance while the Colonel is still fresh
    want_met: You get your sitting in the end, with nobody there but yourself. The Colonel does not come. It is the most agreeable hour you ever spent with him.
    want_lost: The biggest sitting of your life is held by a rival, in Natchez, at a dollar a head. The Colonel comes through beautifully, and says that it was you.
    pursuit:
      - He has not gone far, you know. If we joined hands I could catch him on the stairs.
      - The newly dead come through much the clearest. I would waive my fee, or at any rate defer it.
      - Put out those lamps and sit down! The biggest sitting of my life is going cold on the floor!
    gestures:
      - Madame Zenobia nods to somebody just behind you.
      - Madame Zenobia lets her jet beads click through her fingers.
      - Madame Zenobia lowers her veil, and eats a peppermint under it.
      - Madame Zenobia closes her eyes, though not entirely.
      - Madame Zenobia shivers in the heat, becomingly.
      - Madame Zenobia moves her skirts aside to let nobody pass.
    past:
      How long have you known the Colonel?: Three years in this life. I sense that he owed me money in several others.
      What is your work?: I am a sort of wharf, dear. The departed tie up at me.
      Where are you from?: I was found in a cedar chest in Smyrna. I was educated near Buffalo.
      Do you have any family?: I had a sister, Pearl, who worked with me. She is the only one who never calls.
      Are you married?: Three times widowed, and I hear from all of them. It is not the rest one hopes for.
      Why are you here tonight?: I was drawn by a great darkness on the waters. Also I have a matinee in Natchez.
      How are you for money?: The war was very good to me. But people will get over things.
      What will you do now?: I see a journey, and a large hall, and my name in red. I see fifty cents at the door.
      Are the spirits real?: A mother comes in unable to eat, and goes home and has supper. You tell me what was real.
      Who is your spirit guide?: A drowned Venetian admiral named Bob. It is longer in Venetian.
      How old are you?: I have been a priestess and a queen of Palmyra. This time, thirty-seven.
      What was your childhood like?: Snow, and an aunt. My sister and I found that we could crack our toes, and after that we were never short of company.
      How did you become a medium?: I fell into a trance at eleven, over some ironing. Somebody else finished the ironing, and I saw my path.
      What did you do before this?: I was six months in a collar factory at Troy. I don't count it among my incarnations.
      What do the war dead say?: That it was quick, and somebody was with them. I have never had one say otherwise, and I never shall.
      How much do you charge?: The gift is free, dear. The chair is two dollars, and tambourines are fifty cents each.
      Who did the Colonel want to hear from?: He never gave a name. He would just ask if there was a crowd, and whether they seemed wet.
      Is Zenobia your real name?: It is the name of my soul. I had another, but I left it near Buffalo.
      Tell me about your husbands.: A dentist, a major and Mr Valmont. They have met, now, and I gather they discuss me.
      Do you have children?: None on this side. I have a great many little ones who come on Tuesdays, for their mothers.
      Do you like your work?: It is lovely to be so wanted. But they are always looking just over my shoulder.
      What do you do in your spare time?: I sit in a good strong light and eat a chop.
      What do you think of this place?: So damp, so thronged, so full of lost souls! And a dollar extra for towels.
    lines:
      react: ["I foresaw this. I very nearly mentioned it.", "Hush, he is still in the room, and he is furious.", "Oh. They're so much stiller than one makes them sound."]
      alone: ["At {time} I was {in_room}, {doing}, alone as the living reckon it.", "My earthly part was alone {in_room} at {time}, {doing}.", "It comes to me that at {time} I was {in_room}, alone, {doing}."]
      together: ["At {time} my circle was {company}, {in_room}, and we were {doing}.", "I was {in_room} at {time}, {doing} with {company}, in the flesh.", "Fate had put me {in_room} with {company} at {time}, {doing}."]
      challenge: ["I see you at {time}, {you}, but the wallpaper is cloudy. Where are you?", "The spirits keep asking where you were at {time}, {you}, and I don't know what to tell them."]
      contradict: ["I was {in_room} at {time}, dear, and you did not materialise.", "How odd, for I was {in_room} at {time}, {you}, and I can see even people who aren't there."]
      deflect: ["There is such a cold spot around {name}.", "The dead man is pointing at somebody. It is very faint, but it looks like {name}."]
      overheard: ["At {time} a voice came through from the other side, and it was only {name}, {in_room}, {doing}."]
      testify: ["This I had by ordinary means."]
      blank: ["The veil is very thick around {topic}."]
      shrug: ["I get no vibration at all from {topic}."]
      crack: ["Oh, turn up the lamps. You may as well see the wires."]
      bluster: ["There is a hostile influence present, and it is muddling you."]
      retort: ["Your grandmother is here, and she is ashamed of you."]
      doubt: ["I know a rap from a cracked toe, {you}."]
      accept: ["The admiral believes you, so I suppose I must."]
      confided: ["You poor lamb. And to think I'd have charged you to tell you that."]
      greet: ["I was expecting you, {you}."]
      threatened: ["Do, dear. I have far more friends over there."]
      flattered: ["You have a very old soul, and it has lovely manners."]
      puzzled: ["I think that message was meant for another table."]
      deny: ["I bring them back, dear. I don't send them."]
      accused: ["I did not see this coming, and I will thank you not to repeat that."]
      vote: ["The table tilts toward {name}."]
      vote_you: ["I see a tall dark building in your future, {you}."]
      grudge: ["There was a shadow between us, dear, and I can give you the particulars.", "This comes from no spirit. This is just me."]
      opinion: ["I get very little from {name}. A sort of beige."]
      again: ["There is an echo on the other side tonight."]
      defend: ["The spirits are quite easy about {name}, dear. It is you they keep pointing at."]
      press_secret: ["I see something locked up in you, {you}. Shall you tell it, or shall I go into a trance?"]
      confess: ["There is a murderess present. Oh, never mind the voice, it's me.", "Yes, dear. I sent one over."]
    tricks:
      time: Then I did a little something to the hour. Time is an illusion, dear, if you have the right equipment.
      place: The body then passed from one room to another, as they so often do for me. It had never been so much work.
      frame: I let the pointer stop at {name}. I was pushing, of course. I am always pushing.
      identity: And I called up a dark stranger. I have sent one to everybody for years, and it was time that he did something for me.
    grudges:
      - themes: [family, revenge]
        summary: Her sister died on the Arabella, behind a gate that the Colonel had ordered locked to keep deck passengers in their place.
        line: My sister took deck passage on the Arabella. He kept the deck gates locked, so that nobody should steal a look at the saloon. He told me so himself, in the dark, holding my hand.
        gossip: Madame Zenobia's sister burned on the Arabella, behind a gate the Colonel had locked. He never knew they were kin.
        aired: Pearl is not one of my professional dead, dear. Kindly put her back.
        dossier: Your sister Pearl died behind a locked gate on the Arabella. At a sitting the Colonel let slip that he had the key in his pocket.
        confession: For three years I told him the dead forgave him, just to hear what for. Tonight he asked about a girl in a green hat, who had put her arm through the gate and got hold of his sleeve. He wanted to know if she was sorry about the sleeve. I trimmed that hat.
        tonight: The Colonel had ordered a sitting for tonight, to hear from the Arabella's deck passengers. Madame Zenobia came away from him with her nails through her gloves.
      - themes: [money, betrayal]
        summary: The Colonel made her spirits advise widows to buy his worthless stock, and meant to let her go to prison for it.
        line: He had my spirits recommend his railroad to widows. There is no railroad. And I find that every certificate has my name on it, and none has his.
        gossip: The Colonel had Madame Zenobia's ghosts selling railroad stock to widows. It's about to go smash, and he'd fixed it so she'd take the fall.
        aired: I only did the voices. Oh, it does sound thin, said by somebody else.
        dossier: The Colonel forced you to have dead husbands recommend his sham railroad. It fails next week, and he has put it all in your name.
        confession: I was always a fraud, but I was a kind one. Then he made me tell Mrs Abbott, in her own boy's voice, to sell the farm. She wrote to thank me from the poorhouse. He had forty more names for Natchez, and I found I could not do the voices.
        tonight: That railroad goes smash on Monday. The Colonel handed Madame Zenobia a fresh list of widows today, to be got through first.
    secrets:
      - room: Stateroom
        themes: [money]
        summary: Madame Zenobia was steaming open the passengers' letters, to stock her spirits with facts.
        admission: I borrowed the mailbag and read it, where there was a good lamp. That is all the second sight there is, a kettle and a card index. I know whose baby died and what they called it. I have eleven hundred dead children in a hatbox, in alphabetical order.
        reaction: Those mothers thought you had it from heaven. And you had it from a kettle.
        afterword: I don't need the cards any more, that's the trouble. I know them all. I lie awake and think, little Button would be twelve today.
        clue: {name: the index cards, also: [index, opened letters, hatbox], text: "Behind the bed curtain lie steamed letters and a few index cards listing dead relations and their pet names. The ink is violet, and Madame Zenobia's jet beads mark the place."}
        cover_up:
          caught: Madame Zenobia is behind the bed curtain, licking envelopes at a great rate. She says, in a voice from beyond the grave, that she is not here. Then she says it again in her own.
          sign: a postage stamp stuck to her veil
          remains: The passengers' letters have been gummed shut again, and are all a little wavy. Some index cards have been put in the ewer, and have turned the water Madame Zenobia's violet. One still says, died aged two, called Button.
          moved: A hatbox has materialised here. Under the hat are other people's letters, steamed open, and cards listing their dead and their pet names. Madame Zenobia's jet beads mark how far she has got.
        predicament: spied
        dossier: At {time} you were in the bridal stateroom, reading the passengers' mail for your index of the dead. It is a federal crime. Worse, every mother you ever comforted would learn how it was done.
        token_name: the curled stamp beside the body
        token: A postage stamp, curled by steam, falls from your glove and lands beside the body.
      - room: Hurricane Deck
        themes: [family]
        summary: Madame Zenobia heard her dead sister's voice in the fog, and ran from the only ghost she has ever met.
        admission: I went up to rehearse my voices. And out on the water somebody said, Maggie, you've got my earrings on. Nobody living knows that I am Maggie, or that I never saw a spirit in my life. Ten years I've begged her to come, and I dropped everything and ran.
        reaction: All those ghosts were cheesecloth? Then who was that, out on the water?
        afterword: They are my sister's earrings. I borrowed them the morning she sailed, and we had words about it. She didn't sound angry, you know. She sounded as if they suited me.
        clue: {name: the speaking trumpet, also: [trumpet, cheesecloth, veil], text: "A collapsible tin trumpet and six yards of luminous cheesecloth lie where they were dropped. Madame Zenobia's violet veil has been torn off on a stay."}
        cover_up:
          caught: Madame Zenobia is edging along the deck with her eyes shut and one arm out. She is telling the fog that she has only come for her things.
          sign: fog in her hair and a tight hold on one earring
          remains: A tin trumpet has been stamped flat, and six yards of luminous cheesecloth thrown overboard, where they are haunting a snag. Madame Zenobia's torn veil is still on the stay. Beneath it she has written in the wet, Was that you?
          moved: Something is glowing under a shawl. It is six yards of cheesecloth and a tin trumpet, snatched up from the deck in one armful. Madame Zenobia's veil is in the tangle, torn as it would be by running.
        predicament: fled
        dossier: At {time} you were on the hurricane deck, rehearsing with your trumpet and cheesecloth, when your dead sister spoke out of the fog. You ran and left it all. To explain, you must admit that every other ghost was a fake.
        token_name: the glowing smear on the floor
        token: A faint green smear is glowing on the floor. It is luminous paint, and it came in on your shoe.
  Erasmus Tuttle:
    called: Doc Tuttle
    also: [doc, tuttle, doctor, erasmus, medicine man]
    pronoun: he
    age: 61
    role: the patent medicine man
    look: Round, pink man with ginger-grey side whiskers, a battered white top hat and a loud checked suit.
    manner: An easy, drawling yarn-spinner, who never hurries a lie.
    diction: plain
    temper: kind
    about: Sole proprietor of Tuttle's Electric Swamp Balm, for man or mule. He has never been known to tell the truth or to refuse a sick person credit. He and Colonel Crake came down the river on the same raft.
    on_victim:
      - Josiah was so tight he'd breathe through his nose to save wear on his teeth. I'll miss him like a bad knee.
      - We ran a raft together once, with one blanket between us. I woke up one morning and I was renting it.
    want: to get everybody calmed down and dosed before somebody else gets hurt
    want_met: And you did get a spoonful into every one of them before they scattered. Not one has died of it. You put that on the label.
    want_lost: Nobody takes the spoonful. But the jailer has a bad shoulder, and by Sunday he swears it is better, and you will not hear of his paying.
    pursuit:
      - What this room needs is a spoonful of my Balm all round. No charge, and it takes off warts.
      - I saw a crowd get this way in Texas once, and they hanged the fellow who came to read the will. Let's all sit down.
      - Now quit it, all of you! I've seen enough folks dead in one place, and that's no yarn.
    gestures:
      - Doc Tuttle looks into his hat as if it might have changed.
      - Doc Tuttle shakes a brown bottle and watches it settle.
      - Doc Tuttle hooks his thumbs in his suspenders and rocks.
      - Doc Tuttle offers round a bag of horehound drops.
      - Doc Tuttle measures something in the air with his hands, then makes it bigger.
      - Doc Tuttle scratches one whisker, then the other, to be fair.
    past:
      How long have you known the Colonel?: Forty years. I knew him when he was a private citizen, and not much of one.
      What is your work?: I relieve suffering at a dollar a bottle. A man in Yazoo rubbed it on his wooden leg and had to prune it.
      Where are you from?: Pike County, Missouri, where the soil's so rich you dassn't stand still barefoot.
      Do you have any family?: I was the smallest of fourteen. They used me for bait.
      Are you married?: Asked a girl named Lorena once. She had a boat named after her in the end, so she did all right.
      Why are you here tonight?: I left Greenville by popular demand.
      How are you for money?: I'm owed eleven thousand dollars by the sick poor. So I'm rich, if they rally.
      What will you do now?: Keep on south. There's folks down there who've never heard of me, and that's my best market.
      What is in the Balm?: River water, red pepper and confidence. The label's the part that works.
      Have you ever seen fog this thick?: This is nothing. In 'fifty-eight I shingled a barn and went nine feet out on the fog before I noticed.
      How old are you?: Sixty-one. On the label I'm a hundred and four.
      Tell me about your parents.: Pa was so lazy he hired a boy to sigh for him. Ma could kill a hen by looking disappointed.
      Are you a real doctor?: I've got a diploma as big as a door. The printer had it left over.
      How did you get into your work?: I sold a man some harness oil and he drank it, and came back with his brother.
      What did you do in the war?: I was around Tennessee some, one April. That's the only story I've got that I can't improve.
      What was it like on the raft?: Nine weeks, two boys and a ham. By Memphis Josiah owned the ham and I was working for it.
      Why do you give credit to the sick?: Well, they're the only ones that want the stuff. And a body that owes you a dollar will often hang on, out of spite.
      Do you ever tell the truth?: I did once, in Arkansas. It didn't draw.
      What is electric about the Balm?: An eel was shown the vat.
      Do you have children?: None that I know of. There's nineteen named Erasmus, in lieu of payment, and two are mules.
      How is your health?: Never better. I've taken in my belt three holes just to give the leather a change.
      Do you believe in God?: I've read His testimonials. They're a good deal like mine, but I hope He's got the goods.
      Do you have any regrets?: I went to California and told a girl to wait. All the gold I found went in one tooth.
    lines:
      react: ["Well, Josiah. That's one thing the Balm won't touch.", "I'd say I've seen worse, but for once I'd rather not.", "Somebody fetch him a pillow. I know, but fetch it."]
      alone: ["Along about {time} I was {in_room}, {doing}, alone as a skunk at a picnic.", "It's a poor story, but at {time} I was alone {in_room}, {doing}.", "At {time} I was {in_room}, {doing}, so alone my shadow had gone to look for company.", "Come {time} I was {in_room}, {doing}, all alone and nobody to lie to.", "I was alone {in_room} at {time}, {doing}. Give me a day and I could put a bear in it.", "Near as I can figure, at {time} I was by my lonesome {in_room}, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and that's without stretching it.", "I had {company} for an audience at {time}, {in_room}, where we were {doing}.", "Why, at {time} it was me and {company} {in_room}, {doing} to beat the band.", "Along about {time} I was {in_room} with {company}, {doing}, sociable as fleas.", "You ask {company}. We were {in_room} at {time}, {doing}, and I did most of the talking."]
      challenge: ["Spin me one, {you}. Where'd you get to at {time}?", "This won't hurt a bit, {you}, but where were you at {time}?", "Say, {you}, whereabouts did you light at {time}?", "Open wide, {you}, and tell me where you were at {time}."]
      contradict: ["I admire that as a lie, but I was {in_room} at {time}, {you}, and you weren't.", "Speaking as a professional, it needs work, for I was {in_room} at {time}, {you}, and never saw hair of you.", "Whoa, now. I was {in_room} at {time}, {you}, and if you were there you were mighty thin."]
      deflect: ["I'd say {name} is coming down with a guilty conscience, and that's a free opinion.", "I knew a deacon once looked just like {name} does now, and he had the collection in his boot.", "I ain't accusing {name}. I only say {he} jumps like a frog whenever the Colonel is mentioned."]
      overheard: ["I can hear a tick change dogs, and at {time} I heard {name} {in_room}, {doing}.", "Along about {time} I heard {name} {in_room}, {doing}, plain as a jaybird.", "These walls are mostly paint. I heard {name} at {time}, {in_room}, {doing}."]
      testify: ["Now this one happens to be so.", "Here's one I didn't make up, so it's kind of short.", "You can take this straight from the bottle.", "I'll tell you, and I won't put any pepper in it."]
      blank: ["I don't know enough about {topic} even to lie.", "You've got me, friend. I don't know beans about {topic}.", "I'm fresh out of anything on {topic}."]
      shrug: ["I've peddled most things, but never {topic}.", "Shucks, {topic} is no kin of mine.", "You can't paste my label on {topic}."]
      crack: ["Well, shoot. Bear with me, I ain't told the truth in some time and it may come out rusty.", "Well, you've treed me. I'll come down.", "I reckon the show's over. Here's what's in the bottle."]
      bluster: ["That's the way I tell it, and I've had no complaints.", "Friend, I've been called a liar by experts, and they had better evidence.", "I've told it once, and it's set now."]
      retort: ["Now that ain't neighbourly, and I was going to give you a bottle.", "Easy there, {you}. I've been run out of towns politer than that.", "Well, that's a fine thing to say to your physician."]
      doubt: ["I've sold that same mixture, {you}, and I know what's in it.", "That dog won't hunt, {you}. He won't even get off the porch.", "That's all cork and no bottle."]
      accept: ["I'll swallow that, with a little water.", "Well, that sounds about dull enough to be so.", "Good enough, friend. You can put your shirt back on."]
      confided: ["Why, you poor soul. I'll keep it, and if I slip, nobody ever believes me.", "Lord love you, that's too sorry a tale to be made up. I believe it."]
      greet: ["Step right up, {you}. Where does it hurt?", "Howdy, {you}. Pull up a barrel."]
      threatened: ["I've been tarred so often I shed rain.", "Go ahead, friend, but I'm mostly padding."]
      flattered: ["Could I have that in writing, for the label?", "Keep on, {you}. I can stand a good deal of that."]
      puzzled: ["Stick out your tongue a minute.", "I had a fellow talk like that once, and it was a bean up his nose."]
      deny: ["Never killed a soul, outside of the regular course of business.", "No, friend. I'd lie to you about most anything, but I didn't kill Josiah."]
      accused: ["That's the tallest one I ever heard, and I've heard me.", "Well, I'll be switched. You've diagnosed the doctor."]
      vote: ["It's a bitter dose, but I say {name}.", "I'd give a dollar to be wrong, but I reckon it's {name}."]
      vote_you: ["I'm sorry as can be, {you}, but you've got all the symptoms.", "I hate it like poison, {you}, but I reckon it's you."]
      grudge: ["I don't tell this one much. It never gets a laugh.", "Me and Josiah had a little something between us."]
      opinion: ["I never sold {name} a bottle, so we're hardly acquainted.", "I don't know {name} well enough to tell a good lie about {him}."]
      again: ["I'll tell it again, and try not to let it grow.", "Same dose as before, then."]
      shocked: ["Well, I'll be dogged, {name}. And I thought I told big ones."]
      defend: ["Now you let up on {name}. When a fellow hollers thief that loud, I look in his pockets.", "Go easy on {name}, {you}. You're selling that awful hard, and I know why folks do."]
      press_secret: ["You've swallowed something, {you}, and it ain't agreeing with you. What is it?", "Tell old Doc, {you}. What are you keeping under your hat?"]
      confess: ["Well, folks, here's a true one. I killed him.", "I did it, and I can't make it come out funny."]
    tricks:
      time: Then I stretched the time a little. I can't tell anything and leave it the size it was.
      place: And I moved the show to another town. It's what I generally do when a customer dies.
      frame: I pasted {name}'s label on it. That's the first lie I ever told that was meant to be believed, and I don't care for the taste.
      identity: The stranger was one of mine. I'd have given him a glass eye and a bear, if I'd had longer.
    grudges:
      - themes: [love, betrayal]
        summary: The Colonel won Doc Tuttle's sweetheart by telling her that Doc was dead, and later left her to die in an asylum.
        line: I went to California to make enough to marry Lorena. Josiah told her I'd died there. He married her, and when she found out, he put her in the asylum at Jackson.
        gossip: This boat's named for Doc Tuttle's sweetheart. The Colonel told her Doc was dead, married her, and shut her up in a madhouse.
        aired: You've got it about right. I wish you'd stretched it some, I could have stood it better.
        dossier: The Colonel told your Lorena that you were dead, and married her. She died in an asylum, where he put her for insisting she had seen you.
        confession: Lorena saw me once, from a carriage, selling Balm on a corner. She went home and said, Erasmus is alive, and he had two doctors in. Eleven years she kept saying it, and they kept her there for saying it. It's the only true thing anybody ever said about me.
        tonight: A box of poor Lorena's things came aboard from the asylum today. The Colonel sold it to Doc Tuttle unopened, and Doc has been reading her letters since.
      - themes: [money, revenge]
        summary: The Colonel, who bottled the Balm, cheapened it with a poison that killed five of Doc Tuttle's customers.
        line: My Balm never did a thing, and I was proud of that. Then Josiah took over the bottling and put in sugar of lead, to save on molasses. Five people, in Arkansas.
        gossip: The Colonel doctored Doc Tuttle's Balm to save a cent a bottle, and it killed five people. It's Doc's face on the label.
        aired: That's so. I've got their names in my hat.
        dossier: The Colonel cheapened your harmless Balm with sugar of lead. Five people died with your face on the bottle, and he has refused to call in the rest.
        confession: There was a woman who kept giving the Balm to her husband, more and more, because I had such an honest face. I'd let her have it free. I begged Josiah to call back the other six thousand bottles, and he said it was the first time the stuff had ever done anything. So I stopped him, and it's the only cure I ever worked.
        tonight: Six thousand more bottles of the bad Balm go out from Vicksburg tomorrow. Doc Tuttle had only tonight to get them stopped.
    secrets:
      - room: Galley
        themes: [ambition]
        summary: Doc Tuttle, really an army surgeon who walked away from Shiloh, was boiling the instruments that he dares not use.
        admission: I'm a real doctor, God forgive me. I took off ninety limbs in two days at Shiloh, and then I went for a bucket of water and kept walking. There were men still on the table. Every night I boil my instruments, in case I go back.
        reaction: Ninety in two days. I do not know that I would have come back with the bucket either.
        afterword: The next one for my table at Shiloh was a drummer from Iowa, name of Lyman. I told him I'd only be a minute. He said, take your time, Doc.
        clue: {name: the surgeon's roll, also: [instruments, scalpels, surgeon's kit], text: "A canvas roll of spotless surgical instruments is drying behind the range, stamped Surgeon, United States Army. It has been hidden under Doc Tuttle's spare checked waistcoat."}
        cover_up:
          caught: Doc Tuttle is behind the range, counting something under his breath, in Latin. He has not a word of patter. You would hardly know him.
          sign: pink forearms that smell of carbolic
          remains: A canvas roll has been pushed into the range, and has burnt down to the words Surgeon, United States Army. The instruments are in with the cutlery, laid out in order of use. They were dried on Doc Tuttle's checked waistcoat.
          moved: You stub your toe on a carton of Doc Tuttle's Balm, and it does not slosh. Inside, in his spare waistcoat, is a roll of spotless instruments, stamped Surgeon, United States Army.
        predicament: impostor
        dossier: At {time} you were in the galley, boiling a surgeon's instruments. You are no quack, but an army surgeon who walked away from Shiloh and left men on the table. The warrant still stands, and their families would dearly like to meet you.
        token_name: the curved needle on the floor
        token: A curved suture needle slips from your lapel and lies glinting on the floor. No medicine-show man would own such a thing, and you do.
      - room: Engine Room
        themes: [money, love]
        summary: Doc Tuttle was burning his book of debts, because he has only until winter to live.
        admission: I was burning my accounts. I've got a lump under my ribs the size of a goose egg, and for once I'm understating. If I die with that book on me, some lawyer will go round collecting from every poor soul in it. I did try the Balm, you know, one night about three.
        reaction: Only until winter, and you have been going round asking how the rest of us feel. I wish this were one of your stories.
        afterword: I ain't scared, much. I'd just like to see one more peach crop, and I can't think who's to have the mule. She won't pull unless you lie to her.
        clue: {name: the charred account book, also: [account book, debts, ashes], text: "Half an account book has fallen from the furnace, every debt marked paid. A Memphis doctor's letter inside gives Doc Tuttle until winter."}
        cover_up:
          caught: Doc Tuttle is trying to bend down for something by the furnace door. He gets halfway, holds his side, and waits. Then he sees you, and makes it into a bow.
          sign: cinders on his white hat and no colour in his cheeks
          remains: An account book has been put back in the furnace, and only its clasp has come out. The draught has sucked a scrap of letter against the grating. A Memphis doctor regrets that Doc Tuttle should not count on the spring.
          moved: You smell scorched leather, and trace it to half an account book, with every debt marked paid. It has been carried here and no further, by somebody who needed to sit down. A doctor's letter inside gives Doc Tuttle until winter.
  Emil Nyquist:
    called: Mr Nyquist
    also: [emil, nyquist, clerk, purser]
    pronoun: he
    age: 24
    role: the boat's clerk
    look: Thin, fair young man with straw-coloured hair parted in the middle, large ears, a green eyeshade and sleeve garters.
    manner: Quick and apologetic. Corrects his own figures in mid-sentence.
    diction: nervous
    temper: anxious
    about: A Minnesota farm boy who is rising in the world by means of a book called Onward, Young Man. He kept Colonel Crake's accounts, and was fined for the ink.
    on_victim:
      - He said I was like a son to him. He'd disinherited two, so I think he meant it.
      - He fined me a nickel for sneezing on company time. I keep wanting to enter him somewhere, under losses.
    want: to get somebody to sign for the body
    want_met: Nobody ever does sign for the Colonel. In the end you put him down as damaged in transit, rule two red lines under him, and feel yourself rising in the world.
    want_lost: Somebody signs for a body at last, with initials, by the little cross. It is the jailer, and the body is yours.
    pursuit:
      - Excuse me, but is he a passenger now, or freight? It's a different form.
      - Somebody has to sign for the body. It only needs initials, I've made a little cross.
      - Please, if nobody signs for the body, it's mine! It's in the regulations, I'll have it until New Orleans!
    gestures:
      - Mr Nyquist looks for the pencil that is behind his ear.
      - Mr Nyquist consults Onward, Young Man, and finds nothing in the index.
      - Mr Nyquist counts the people present, and then counts them again.
      - Mr Nyquist hitches up a sleeve garter.
      - The lamplight shines pinkly through Mr Nyquist's ears.
      - Mr Nyquist apologises to a piece of furniture.
    past:
      How long have you known the Colonel?: Two years and five months. Four months. It was a leap year, I always carry it wrong.
      What is your work?: Tickets, freight, wages and complaints. I'm who people shout at, so that the Line doesn't have to hear it.
      Where are you from?: Chisago Lake, Minnesota. It's the same river, you know, only up there you can trust it.
      Do you have any family?: Mother and five sisters. They think I'm a sort of admiral.
      Are you married?: Oh, no. The book says not before thirty, or two thousand dollars.
      Why are you here tonight?: I did have a day off coming, but it was in 1875.
      How are you for money?: Thirty dollars a month, less fines. In April I owed him two.
      What will you do now?: Chapter nine says that every calamity is a ladder. I've been looking at it from all sides.
      What is that book?: Onward, Young Man, by a Mr Thrale. He died in a debtors' prison, but that's only in the second edition.
      What is the boat carrying?: Six hundred bales, forty barrels of whiskey, twelve coffins and a gander. Eleven coffins, I suppose, now.
      How old are you?: Twenty-four. Twenty-five in March, so twenty-four and five twelfths. Four twelfths.
      Tell me about your parents.: They came from Småland with a trunk, and lived in it, nearly. Father died pulling a stump, and we got it out afterwards.
      What was your childhood like?: We picked up stones all summer, and in the spring there were more. I suppose it's where I got my feeling for accounts.
      Where did you go to school?: Six winters in Swedish and one in English. Then twelve weeks at a commercial college, for the capitals.
      Why did you leave the farm?: A pedlar left the book in our privy. I'd got to chapter three before anybody needed it.
      How did you meet the Colonel?: I picked up a pin in front of him, as the book advises. He hired me, and asked for the pin.
      What was the Colonel like to work for?: Very educational. He'd stand behind me and breathe when I came to a total.
      Why were you fined for the ink?: I was crossing my sevens. He worked out that it came to a pint a year.
      Do you like your work?: I like ruling the two red lines at the bottom. It's what goes above them that upsets my stomach.
      What do you do in your spare time?: From five to half past I improve myself. I'm up to the letter G.
      Do you believe in God?: Oh, yes, Lutheran. I think of Him as going over it all afterwards with a pencil.
      What are you afraid of?: Going home with the same suitcase.
      What do you hope for?: A desk with a lid, and a porch for Mother. And somebody to show them to, at thirty, of course.
    lines:
      react: ["Oh, no. Oh, he'll be so angry.", "Is he, should I, who do I tell? I'd usually tell him.", "That's ninety-one aboard, then. Ninety."]
      alone: ["At {time} I was alone {in_room}, {doing}, and I'm sorry, I didn't get a receipt.", "I was {in_room} at {time}, {doing}, alone, so that's one, in total.", "Put me down as alone {in_room} at {time}, {doing}, if that's allowed."]
      together: ["At {time} I was {in_room} with {company}, {doing}, errors and omissions excepted.", "I can be countersigned by {company}, because we were {in_room} at {time}, {doing}.", "It was me and, I mean {company} and I, {in_room} at {time}, {doing}."]
      challenge: ["Sorry, {you}, it's just that I have a blank against you for {time}. Where should I put?", "Could I trouble you for where you were at {time}, {you}, only for the totals?"]
      contradict: ["But that doesn't balance, because I was {in_room} at {time}, {you}, and you, well, weren't.", "Oh dear, I was {in_room} at {time}, and I'd have counted you."]
      deflect: ["I don't say it's wrong, only I can't make {name} add up.", "Has anybody audited {name}? Instead of me, I mean."]
      overheard: ["I wasn't listening, but at {time} I did hear {name} {in_room}, {doing}."]
      testify: ["There is one small item."]
      blank: ["I haven't anything filed under {topic}."]
      shrug: ["I never had {topic} on my manifest, truly."]
      crack: ["Oh, thank goodness. I mean, oh no."]
      bluster: ["I've already inked it, I can't change it now!"]
      retort: ["That's very, I'd like to make a complaint, and I'm who I'd make it to!"]
      doubt: ["I'm afraid that leaves a remainder."]
      accept: ["Oh, good, that tallies."]
      confided: ["Gosh. I won't enter it anywhere, not even in pencil."]
      greet: ["Yes, {you}? The window's open, so to speak."]
      threatened: ["The Line regrets any inconvenience! Sorry, it just comes out."]
      flattered: ["Would you mind if I told Mother that?"]
      puzzled: ["I don't think we have a form for that."]
      deny: ["I couldn't have, I'd have needed his permission."]
      accused: ["Me? But there's been a clerical error!"]
      vote: ["I make it {name}, and I'm very sorry."]
      vote_you: ["It keeps coming out as you, {you}, whichever end I start."]
      grudge: ["I did have one small complaint. Well, medium.", "It's down in my own book, under sundries."]
      opinion: ["I've really only had {name} as an entry."]
      again: ["I can give you a duplicate."]
      defend: ["Please don't, {you}, there's nothing against {name}. And it does make your own column look funny."]
      press_secret: ["Excuse me, {you}, but I think you have something undeclared. What is it?"]
      confess: ["It was me. It was I. I'm so sorry, I did it.", "Yes, that's correct. That's the right total."]
    tricks:
      time: Then I entered it under a different time. It's quite neatly done, if you look.
      place: And I forwarded the body. I didn't make out a waybill, I want you to know I did stop myself.
      frame: I put it down to {name}. It had to go in somebody's column, or it wouldn't have balanced. I'm so sorry.
      identity: And I added a passenger who wasn't there. So we've been one over all night, and it's been killing me.
    grudges:
      - themes: [betrayal, ambition]
        summary: The Colonel had made Mr Nyquist a partner, so that all the Line's frauds would bear his signature.
        line: He made me a partner. I cried, I bought a hat. Then I read what I'd been signing, and it comes to about forty years.
        gossip: The Colonel made young Mr Nyquist a partner in June. Just in time to sign everything the grand jury's asking about.
        aired: I thought that they were just being generous with the signing.
        dossier: The Colonel made you a partner, and you signed whatever he brought. A grand jury sits next week, and every fraud is in your name.
        confession: I did everything in the book. I rose at five, I was cheerful, I made myself indispensable. I asked him why he'd picked me, and I really thought he might say, because you had promise. He said he'd advertised for a fool and I had the best handwriting.
        tonight: There's a marshal meeting the boat at Vicksburg, with a paper for the junior partner. Mr Nyquist took the telegram in himself.
      - themes: [family, money]
        summary: The Colonel had bought the mortgage on the Nyquist farm, and made Mr Nyquist copy out the eviction.
        line: I told him about our farm, how pretty it is. So he bought the mortgage. He had me write the notice to Mother myself, in triplicate.
        gossip: The Colonel's foreclosing on Mr Nyquist's mother. He made the boy write out the notice himself.
        aired: Please don't. Mother doesn't know yet, and now ninety people do.
        dossier: You told the Colonel about the fine timber on your mother's farm. He bought the mortgage, and made you write her eviction.
        confession: Father cleared our farm by hand, and he's buried in it. Mother knows my writing, she keeps all my letters in the Bible. She'd have seen the envelope and called the girls in to listen. I only asked if somebody else could address it, and he fined me a nickel.
        tonight: The notice to Mr Nyquist's mother goes in tomorrow's mail. The Colonel told him to have it addressed by breakfast, and to buy the stamp.
    secrets:
      - room: Hurricane Deck
        themes: [love]
        summary: Mr Nyquist was signalling with a lantern for the Colonel's niece, who was to row out and elope with him.
        admission: I was showing a lantern for Miss Harriet Crake, the Colonel's niece. She was to row out from her aunt's, and we'd be married in Natchez. I waved it until my arm went dead. Either she's lost in this fog or she's thought better of it, and I'm so wicked that I don't know which I'm hoping.
        reaction: You asked a girl to row out in this? Let us hope she has more sense than you have.
        afterword: Miss Harriet's two years older than me and she can do long division in her head. She proposed, really. I only said I'd have to look it up.
        clue: {name: the signal lantern, also: [lantern, licence, marriage licence], text: "A shuttered lantern is tied to the rail. Under it is a marriage licence for Harriet Crake, spinster, twenty-six, and Emil Nyquist, with one blot."}
        cover_up:
          caught: Mr Nyquist has come to untie something from the rail. He has untied it, and tied it on again, and is giving it just one more wave.
          sign: lamp oil on his sleeve garters
          remains: A lantern has been dropped overboard, and its cord still hangs from the rail. A marriage licence has been cancelled, with a ruler, and torn along the line. Your half joins Emil Nyquist to most of Harriet Crake.
          moved: A chink of light gives away a shuttered lantern, still lit, just in case. It is standing on a marriage licence for Harriet Crake, spinster, twenty-six, and Emil Nyquist, with one blot.
        predicament: tryst
        dossier: At {time} you were on the hurricane deck, signalling for Harriet Crake, the Colonel's niece, to row out and elope. She never came. She inherits everything now, so if anyone learns of it, you both have the best motive on the river.
        token_name: the rice on the floor
        token: A few grains of rice patter to the floor around your feet. You bought a pound of it, to be prepared, and your pocket has a hole.
      - room: Saloon
        themes: [money]
        summary: Mr Nyquist was rifling the mission box in the saloon, to make up a shortage in his accounts.
        admission: I was eleven dollars out. I've been eleven dollars out since May, and I can't find it, and I've stopped sleeping. So I opened the box for the heathen with a butter knife. It had four dollars and a button in it, and I took the button too.
        reaction: You robbed the heathen of four dollars and a button. And you are still seven dollars out.
        afterword: I dream about that money. It's a little eleven, with legs, and it goes behind the barrels. I'm going to put back the button, whatever happens.
        clue: {name: the mission box, also: [box, collection box, note], text: "The mission box on the piano has been prised open. Inside is a receipt for four dollars and one button, made out from habit and signed E. Nyquist."}
        cover_up:
          caught: Mr Nyquist is tiptoeing up on the mission box, with a pot of gum. He leans on the piano, and it announces him.
          sign: a butter knife behind his ear instead of a pen
          remains: The lid of the mission box has been gummed down, and a receipt torn up inside it. There is also a second receipt, for the destruction of the first. It refers to four dollars and one button, and is signed E. Nyquist.
          moved: The mission box has been sent out from the saloon to these remote parts. Its lid has been prised. Inside is a receipt for four dollars and one button, made out from habit and signed E. Nyquist.
  Cordelia Odom:
    called: Mrs Odom
    also: [cordelia, odom, caterer, cook, pie queen]
    pronoun: she
    age: 57
    role: the proprietor of the boat's table
    look: Tall, handsome brown-skinned woman with silver braids pinned in a crown, gold earrings and a bottle-green silk dress with keys at the belt.
    manner: Warm, rich and comfortable, with a ledger somewhere behind it.
    diction: warm
    temper: kind
    about: She bought her freedom with pies, at five cents each, and now holds the catering on six boats and owns a street in St Louis. Colonel Crake ate at her table for fifteen years and never once said it was good.
    on_victim:
      - He ate like a man filling in a hole. Fifteen years, and I never found the bottom.
      - I've tried to think of something nice to say, honey. He did return a dish once.
    want: to get everyone fed before the ice gives out
    want_met: And not one of those forty chickens went to waste. People who remember nothing else about that night remember the gravy.
    want_lost: As for your forty chickens, they go to the catfish. You take one look at the jail's cornbread, and ask who is in charge of the kitchen.
    pursuit:
      - There's forty chickens on that ice and it's going fast. Who could manage a wing?
      - Nobody ever told the truth on an empty stomach. Let me just send round some biscuits.
      - That ice can keep my chickens or it can keep the Colonel, and I know which is going to do more good! Now eat!
    gestures:
      - Mrs Odom sorts through her keys without looking down.
      - Mrs Odom looks the company over, judging who has not eaten.
      - Mrs Odom stirs the air with a palm-leaf fan.
      - Mrs Odom runs a finger along a ledge and examines it.
      - Mrs Odom hums two bars of something and lets it rest.
      - Mrs Odom produces a biscuit in a napkin and puts it into the nearest hand.
    past:
      How long have you known the Colonel?: Fifteen years. He tried to pay for his first pie with a Confederate stamp.
      What is your work?: I feed six boats and employ seventy people. I still do the crust myself, because people are only human.
      Where are you from?: St Louis, by way of Kentucky. I don't count Kentucky, as I wasn't consulted.
      Do you have any family?: I raised a boy, Samuel, and about nine that wandered in at suppertime.
      Are you married?: Mr Odom passed in 'sixty-nine. Sweetest man alive, and no more use than a paper skillet.
      Why are you here tonight?: Somebody on this boat has been putting water in my gravy, and I came down to look at them.
      How are you for money?: Comfortable, thank you. The bank president gets up when I come in, and it just about kills him.
      What will you do now?: Breakfast. After that, I've always thought I'd like a hotel.
      How did you buy your freedom?: Eighteen thousand pies, on Sundays and at night. He put the price up twice. I can't eat pie.
      What is your secret recipe?: Cold hands and a grudge, honey. It makes the flakiest crust you ever saw.
      How old are you?: Fifty-seven, honey, and twenty-six of them my own.
      What was your childhood like?: I stood on a box to reach the stove. That's about all the childhood there was, that box.
      How did you learn to cook?: From my mother, who never measured and never praised. The day she took a second slice I had to go and sit in the yard.
      How did you build your business?: One basket on the levee, then two, then a girl to carry the second. I just never did stop counting.
      How did you come to own a street?: A man wouldn't rent me a room on it. It took eleven years, and he's a very good tenant.
      Did the Colonel like your cooking?: He had thirds of everything and said it wanted salt. Praise might have put the price up.
      What happened to your son?: Samuel went down to Mississippi to teach school, and he didn't come home. Have some more of that, you've hardly touched it.
      Where did you go to school?: It was against the law, so I learned off flour barrels. I can read a contract now till it squeaks.
      Do you like your work?: I like the hush when the plates go down. Senators, honey, with nothing to say.
      Do you believe in God?: Third pew, African Methodist, and I paid for the roof. He and I both know what I'm owed.
      What do you do in your spare time?: I put on a hat and go and look at my street.
      What are you afraid of?: Losing my free papers. I know they don't signify now, and I've got them on me this minute.
      What do you think of this place?: All that gilt out front, and a stove I wouldn't give to a tinker. That's the whole Line for you.
    lines:
      react: ["Oh, my Lord. And he'd ordered waffles.", "Come away, all of you, that's nothing to look at.", "Well, somebody's child he was, once."]
      alone: ["At {time} I was alone {in_room}, honey, {doing}, and glad of the peace.", "I had a minute alone at {time}, so I spent it {in_room}, {doing}.", "I was {in_room} at {time}, {doing}, alone, with nobody wanting anything for once.", "Along about {time} I was by myself {in_room}, {doing}, and my feet were thankful.", "Child, at {time} I was alone {in_room}, {doing}, and minding my own business.", "I was {in_room} at {time}, {doing}, alone. I'd have invited somebody if I'd known."]
      together: ["At {time} I was {in_room} with {company}, {doing}, bless us.", "I was keeping {company} out of mischief at {time}, {in_room}, {doing}.", "Why, I had {company} right by me {in_room} at {time}, and we were {doing}.", "At {time} I was visiting with {company} {in_room}, and we were {doing}.", "You go ask {company}, honey. We were {in_room} at {time}, {doing}."]
      challenge: ["Now look at me, {you}. Where were you at {time}?", "I'm going to ask you nicely, {you}, where you were at {time}.", "I missed you at {time}, {you}. Now where were you?", "Before you get another bite, {you}, where were you at {time}?"]
      contradict: ["Oh, honey, no. I was {in_room} at {time}, and you never came near.", "I count heads for a living, and yours wasn't {in_room} at {time} when mine was.", "Now, you know better. I was {in_room} at {time}, {you}, and I didn't see so much as your shadow."]
      deflect: ["Something's been simmering in {name} a good long while, and I'd like to know if it boiled over.", "Something smells scorched, and I'd lift the lid on {name}, if it were my kitchen.", "I've raised enough children to know that look, and {name} has been in the jam.", "Somebody ought to ask {name} what's spoiled {his} appetite."]
      overheard: ["I can hear a pot think, so I surely heard {name} {in_room} at {time}, {doing}.", "I heard {name} at {time}, honey, right there {in_room}, {doing}.", "At {time} that was {name} {in_room}, {doing}. I know my boarders through a wall."]
      testify: ["I'll give you this while it's hot.", "Pull up, and I'll dish it out.", "Folks forget who's holding the ladle, so I notice things.", "Now this I know for a fact."]
      blank: ["I haven't got a crumb for you about {topic}.", "Honey, I don't know the first blessed thing about {topic}.", "You're scraping an empty pot, asking me about {topic}."]
      shrug: ["You never got {topic} out of my pantry.", "Don't you set {topic} down at my door.", "Now what would I be wanting with {topic}?"]
      crack: ["Well, it's boiled over now. Let me sit down.", "Lord, give me strength. All right.", "Well, you've got the lid off. You may as well see what's in it."]
      bluster: ["I've served it, and I'm not taking it back to the kitchen.", "I know where I was, child. I was there at the time.", "You can send it back all night, and it'll come out the same."]
      retort: ["And with my dinner still inside you!", "You mind who you're talking to, {you}.", "I own a street, {you}. I don't have to stand here and be pointed at."]
      doubt: ["That's not done in the middle, {you}.", "That's all meringue, honey. Where's the pie?", "Mm hm. I've had better than that from a boy with crumbs on him."]
      accept: ["All right, sugar, that'll go down.", "Well, that'll do till breakfast.", "There now. That didn't choke you."]
      confided: ["And you've been carrying that all by yourself? It stays under my lid.", "Oh, child. I believe you. Sit down here by me a minute."]
      greet: ["There you are, {you}. Have you eaten?", "Come on over here, {you}. You look peaked."]
      threatened: ["I'd think hard about who makes your breakfast.", "Child, I was scared by professionals, and I got over it."]
      flattered: ["That's a lot of butter for one biscuit.", "Go on, now. You're still not getting the recipe."]
      puzzled: ["You've gone light-headed, and I'm not surprised.", "Say that again, honey, with your mouth empty."]
      deny: ["I cooked for that man fifteen years, honey. I'd hardly have waited.", "No, I did not. And you may ask the Lord, for He was looking."]
      accused: ["I paid nine hundred dollars for this neck, and you won't get it for nothing.", "You had better be mighty sure, {you}. You know where we are."]
      vote: ["It grieves me, but it's {name}.", "Lord forgive me if I'm wrong. I say {name}."]
      vote_you: ["It's you, {you}, and I'll bring you a basket every week.", "I fed you all week, {you}, and I believe you did it."]
      grudge: ["I've kept this on the back of the stove a long time.", "I smiled at that man every day, and I'll tell you what was behind it."]
      opinion: ["All I know of {name} is that {he} cleans {his} plate.", "I've fed {name}, honey, but I can't say we've talked."]
      again: ["You want seconds? All right.", "I'll warm it over for you."]
      shocked: ["Lord have mercy, {name}. And you sat there and ate your supper."]
      defend: ["You leave {name} alone. When somebody hollers about another pot, I go smell theirs.", "That's enough about {name}. What are you so anxious for, {you}?"]
      press_secret: ["You've got something on the stove, {you}, I can smell it from here. What is it?", "You haven't eaten right all evening, {you}. What are you keeping back?"]
      confess: ["Yes, honey. I did it, and I washed my hands after.", "I killed him. Somebody take these keys."]
    tricks:
      time: Then I fixed it to look like some other time. I've been serving Tuesday's ham on Friday all my life.
      place: I didn't leave it lying where it fell. I cleared, honey. I always clear.
      frame: And I set it down at {name}'s place. I've never in my life served anybody something they didn't order, till then.
      identity: I laid a place for a stranger, so you'd all sit waiting on him.
    grudges:
      - themes: [family, revenge]
        summary: The Colonel leased her son from a county jail to build his levee, and worked him to death.
        line: They took up my Samuel for standing on a street. The Colonel leased him off the county for nine cents a day. I came with the fine on Friday, and he'd been dead since Tuesday.
        gossip: Mrs Odom's son died on the Colonel's convict gang. She'd offered any money for him, and the Colonel wanted the levee finished first.
        aired: You take my child out of your mouth. He's not for passing round.
        dossier: Your Samuel was jailed for nothing and leased to the Colonel's levee gang. You begged for him by name. The Colonel said, after the season.
        confession: I baked eighteen thousand pies so that my Samuel would be born free, and he was. Tonight I asked where they'd buried him, so I could put up a stone. The Colonel said they didn't stop the carts for that, he's in the levee. He said it was holding very well.
        tonight: The stonecutter at Vicksburg needs to know by tomorrow where her son's stone is to go. Mrs Odom said she would get it out of the Colonel tonight.
      - themes: [money, betrayal]
        summary: The Colonel emptied the savings bank that Mrs Odom had persuaded her whole church to trust.
        line: I stood up in church and told three hundred people his savings bank was sound. Washerwomen, porters. He'd had the money out the back door before I sat down.
        gossip: The Colonel used Mrs Odom's good name to get her whole church into his savings bank. Then he broke it on purpose.
        aired: I've paid back sixty of them so far. You might have put that in.
        dossier: On your word, three hundred of your neighbours put their savings in the Colonel's bank. He broke it deliberately, and kept the money.
        confession: His bank held the first wages my neighbours ever had. They still say good morning to me, that's what I can't stand. He told me he was opening another in New Orleans, and he'd already printed my name on the paper. It's my name, I picked it out myself.
        tonight: A bale of handbills came aboard today for the Colonel's new bank. Mrs Odom was seen reading one, and it had her name at the top.
    secrets:
      - room: Saloon
        themes: [family, love]
        summary: Mrs Odom was leaving a birthday cake at the table of a passenger, a daughter who lives as a white woman and cannot know her.
        admission: There's a lady in number nine, going to New Orleans with her husband, and she's thirty-six today. She went north at eighteen and crossed over, and he thinks her people were Spanish. I've served her all week, and she says, thank you, that will be all. I only wanted to leave my baby a cake.
        reaction: All week you have been handing your own child her dinner. That must never go beyond us.
        afterword: I named my girl Delia, after me. She goes by Adele. Wednesday she let her hand lie on the dish a second while I still had hold of it, and I've been living on that.
        clue: {name: the little cake, also: [cake, birthday cake, napkin], text: "A very small cake is hidden under a napkin at one passenger's place. The slip beneath says, Burn this, Mama is proud of you, in the hand that writes Mrs Odom's menus."}
        cover_up:
          caught: Mrs Odom is at one of the passengers' tables, with her hand on a napkin. She has cleared ten thousand places in her time, and she cannot clear this one.
          sign: sugar icing on her green silk
          remains: One passenger's place has been laid afresh, with the best spoon. There are cake crumbs under the cloth, and one small candle. A slip of paper has been burnt in the saucer, as far as, Mama is proud, in the hand that writes Mrs Odom's menus.
          moved: A silver dish cover has been set down here, with a very small birthday cake under it. The slip says, Number nine, burn this, Mama is proud of you. It is in the hand that writes Mrs Odom's menus.
        predicament: shielding
        dossier: At {time} you were in the saloon, hiding a birthday cake at a passenger's place. She is your daughter, she lives as a white woman, and her husband does not know. One word would cost her the marriage, her children and perhaps her life.
        token_name: the tiny sugar violet
        token: A tiny sugar violet drops from a fold of your sleeve to the floor. You made six, and only five went on the cake.
      - room: Galley
        themes: [revenge]
        summary: Mrs Odom was baking the Colonel a pie laced with enough purgative to ruin his centennial speech.
        admission: I was making him a pie of his own, with a half cup of jalap in it. He was to speak two hours at Vicksburg tomorrow, on liberty, in a white suit. It wouldn't have killed him. I had hired a window.
        reaction: Two hours on liberty, in a white suit. I am almost sorry that he will miss it.
        afterword: It's the prettiest pie I ever made, honey. I did a little eagle on top. First time in years I've caught myself singing over a crust.
        clue: {name: the special pie, also: [pie, jalap, purgative], text: "A beautiful pie marked For The Colonel Only stands behind an empty packet of horse purgative. The crust is crimped with one of Mrs Odom's keys, as hers always are."}
        cover_up:
          caught: Mrs Odom has the slop hatch open, and is taking a last look at something on the table. She turns it a little, to get the light on the crust.
          sign: a pastry eagle's wing on her sleeve
          remains: A pie has gone out of the slop hatch, and the catfish are leaving the district. A rim of crust remains, lettered Colonel Only and crimped with one of Mrs Odom's keys. The packet in the stove says, for horses.
          moved: A beautiful pie has been put here, marked For The Colonel Only, with a new note, And I Mean It. The crust is crimped with one of Mrs Odom's keys. It is standing on an empty packet of horse purgative.
        predicament: plotted
        dossier: At {time} you were in the galley, baking horse purgative into a pie for the Colonel. It was only meant to spoil tomorrow's speech. But a caterer who doses her food is finished, and a Black woman who dosed a dead white man may not reach a trial.
        token_name: the brown powder on the floor
        token: A little brownish powder sifts from the creases of your skirt to the floor. It is jalap, enough to move a horse.
ties:
  - between: [Augusta Pruitt, Erasmus Tuttle]
    bond: feud
    summary: Mrs Pruitt has denounced Doc Tuttle's Balm in four states, and sales have never been better.
    thinks: ["That man is a saloon with a handle on it.", "Finest advertisement I ever had. I send her my route ahead of time."]
    aside: ["You are a humbug, Doctor, but I have never known you cruel. Do not begin tonight.", "You look worn through, Augusta. Lean on me, and I'll say you were hitting me."]
    scenes:
      - ["What is the proportion of spirits in that bottle?", "Just enough to keep the pepper from freezing.", "It is July."]
      - ["You would joke at the Day of Judgment.", "Only if I saw you were frightened, Mrs Pruitt.", "I am not frightened. You may go on a little, however."]
  - between: [Augusta Pruitt, Valentine Lacroix]
    bond: feud
    summary: Mrs Pruitt threw Mr Lacroix's faro box overboard at Cairo, and he has been exquisitely polite ever since.
    thinks: ["He holds the door for me as though it were the door of the pit.", "She has the best card face on the river, and wastes it on virtue."]
    aside: ["You had a mother, Mr Lacroix. Tell me what you would tell her.", "We both read faces for a living. Shall we compare notes, and never speak of it?"]
    scenes:
      - ["How many homes have you ruined, Mr Lacroix?", "None that the owner didn't bring to the table.", "There were children in them, who were not dealt a hand."]
      - ["I should like to see what is up that sleeve.", "And I in that reticule. On the count of three?", "This is no time for parlour games."]
  - between: [Augusta Pruitt, Hosea Stroud]
    bond: rivalry
    summary: Mrs Pruitt and Brother Hosea work the same sinners, and dispute the count.
    thinks: ["He gets them wet and considers the matter closed.", "She would have stopped the wedding at Cana and asked for the water back."]
    aside: ["We are on the same side, however little either of us enjoys it.", "Sister, do you never get tired of being right? I am tired to the bone."]
    scenes:
      - ["I shall lead us in a short prayer.", "A short prayer is an insult to a long-suffering God!", "It is we who have suffered from yours."]
      - ["You claimed forty souls at Memphis, and thirty were mine.", "You left them lying about half saved!", "Then you may have the Colonel, and see what you can do with him."]
  - between: [Augusta Pruitt, Emil Nyquist]
    bond: loyalty
    summary: Mr Nyquist has signed Mrs Pruitt's pledge four times out of politeness, and she has begun to darn his socks.
    thinks: ["A good boy, and much the age that mine was. He does not wear enough flannel.", "She's terrifying. She called me Edwin on Tuesday, and I didn't like to say."]
    aside: ["If you are in trouble, tell me first. I was told too late once.", "Mrs Pruitt, if a person had done something, would you still do their socks?"]
    scenes:
      - ["Mr Nyquist, you are grey. Put your head between your knees.", "I can't, I'm on duty.", "Then do it in an official capacity."]
      - ["Nobody is to bully this boy while I am present.", "You needn't, Mrs Pruitt, I'm not really anybody's.", "That will do, Edwin. Emil. That will do."]
  - between: [Augusta Pruitt, Cordelia Odom]
    bond: rivalry
    summary: Mrs Pruitt wants the brandy out of Mrs Odom's pudding, and Mrs Odom wants to know why her society has no Black members.
    thinks: ["An admirable woman, who asks very inconvenient questions.", "She'd save the whole world, so long as it came in by the right door."]
    aside: ["I have not always been just to you. I should like to be so tonight.", "You and I are the only two here who ever ran anything. Let's run this."]
    scenes:
      - ["There was brandy in that sauce, Mrs Odom.", "There was, and you had thirds.", "I was making certain."]
      - ["We women must stand together tonight.", "I came to stand with you in St Louis, and I was shown the gallery.", "Yes. I saw it done, and I looked at my notes."]
  - between: [Valentine Lacroix, Zenobia Valmont]
    bond: love
    summary: Mr Lacroix and Madame Zenobia have been in love for years, and each assumes it is a swindle.
    thinks: ["She once told me she loved me. I have been waiting six years for the rest of the trick.", "He gave me a diamond, and it was real. I have never been so suspicious in my life."]
    aside: ["If it goes badly, there's room for two in the yawl. That is not a line.", "Tell me one true thing, Valentine, and I'll tell you one, and we'll see who faints."]
    scenes:
      - ["What do you see in my future, Madame?", "A dark woman, getting tired of waiting.", "Does she say for what, or is that another two dollars?"]
      - ["If they take you, I shall say I did it.", "What's the catch?", "I have been all through it, and I'm alarmed to say there isn't one."]
  - between: [Valentine Lacroix, Emil Nyquist]
    bond: debt
    summary: Mr Nyquist played one hand of cards to broaden himself, and owes Mr Lacroix three hundred dollars.
    thinks: ["I tried to lose to him. It cannot be done.", "He never mentions the money. He doesn't mention it every time I see him."]
    aside: ["Tell me what you know, and I might mislay a certain note of hand.", "I can do forty cents this month, if you don't tell them I gamble."]
    scenes:
      - ["You look like a man with something on his mind, Mr Nyquist.", "I'll have your money by Christmas! Christmas of 1891.", "I shall keep the day free."]
      - ["A clerk with debts, and an owner with a safe. People will talk.", "You dealt me those cards, you know you did!", "I dealt you four kings, child, and you threw three away."]
  - between: [Emil Nyquist, Wilhelmina Rudd]
    bond: feud
    summary: The Colonel made Mr Nyquist keep a book of Captain Rudd's mistakes, and she has found out.
    thinks: ["She calls me the Tattler. I only ever put down two things, and one was a swear word.", "Owner's ear. Both of them, by the size."]
    aside: ["I left out far more than I put in, Captain. I was always on your side, in pencil.", "Nobody to report to now, boy. Try reporting to me."]
    scenes:
      - ["Captain, what shall I put as the cause of delay?", "Put land.", "There's rather a large space for it."]
      - ["I never wanted to keep that book of your mistakes, you know.", "Ruled it very neatly.", "I can't help ruling things! It's all I have!"]
  - between: [Valentine Lacroix, Hosea Stroud]
    bond: debt
    summary: Mr Lacroix holds Brother Hosea's tent, which the preacher staked against his soul and lost.
    thinks: ["I own a tent that seats nine hundred. I'd have been glad to lose, if he had only known how to play.", "I had that man's soul within one card of glory, and he drew a club."]
    aside: ["Speak up for me tonight, and you shall have your canvas back.", "You looked sorry when you won, son. I have been building on that."]
    scenes:
      - ["Double or quits, Brother?", "I do not treat with Belial!", "You did on Monday, and you asked him what beats a straight."]
      - ["Would you pray for me, if it came to a rope?", "I pray for you nightly, through my teeth!", "I thought I had been feeling something."]
  - between: [Hosea Stroud, Zenobia Valmont]
    bond: feud
    summary: Brother Hosea preaches against Madame Zenobia by name, and once came to her back door after dark.
    thinks: ["The Witch of Endor, with a price list.", "We sell the same country. I merely offer a return ticket."]
    aside: ["Woman, if you ever truly heard anything from down there, tell me now.", "I never told a soul that you came to me. Remember that when you're pointing."]
    scenes:
      - ["Let the dead alone, Jezebel!", "I do, dear. They will keep coming round.", "Then they have fallen into low company!"]
      - ["You take money from the broken-hearted!", "I gave you yours back.", "You did. You said you would not do her voice, and I have never forgiven you."]
  - between: [Hosea Stroud, Gideon Ames]
    bond: loyalty
    summary: Mr Ames took Brother Hosea off a church roof on the night of the flood, and they have argued about Providence ever since.
    thinks: ["The Lord sent that man to me in a skiff, and he will not admit it.", "He is loud, but he went back in the water three times for other people."]
    aside: ["You pulled me out once, Gideon. I am not sure I ever thanked you, or meant to.", "Tell it to me quietly, Hosea, if you have a quietly."]
    scenes:
      - ["It was the hand of God that stopped this boat!", "It was a falling river.", "And who let it fall, Mr Ames?"]
      - ["If they come for you, they will come through me.", "They may not mind that.", "It takes a good while to get through me, and you can use the time."]
  - between: [Hosea Stroud, Erasmus Tuttle]
    bond: kin
    summary: Brother Hosea and Doc Tuttle are first cousins, and each thinks that the other went into the disreputable branch of the business.
    thinks: ["My aunt's boy. He lied in the cradle, and said he was twins.", "Hosea and I both promise a lot, only my customers can come back and complain."]
    aside: ["Blood is blood, Erasmus. Tell me the truth, and I will try to recognise it.", "We shared a bed and the measles, cousin. Whatever comes tonight, I'll take half."]
    scenes:
      - ["Your mother would weep to see you, Erasmus.", "She's on the label, Hosea. She's the Before.", "And who, in God's name, is the After?"]
      - ["Swear to me on the Book that you had no hand in this.", "You'd take my oath?", "I would take it, and go and be glad somewhere by myself."]
  - between: [Wilhelmina Rudd, Gideon Ames]
    bond: loyalty
    summary: Captain Rudd and Mr Ames have run the boat together for six years, almost entirely by bell.
    thinks: ["Best on the river. Ring for a thing, he's already done it.", "She has never asked me for more steam than I had. You don't know how rare that is."]
    aside: ["Sheriff lays a hand on you, I ram the courthouse.", "I will back you, Captain, but I need the true depth."]
    scenes:
      - ["How's she lying, Mr Ames?", "Better than some of the passengers.", "Hah. Carry on."]
      - ["Anyone accuses my engineer, accuses me.", "That's kindly meant, but they would only hang one of us.", "Know it. Makes me want to break something."]
  - between: [Wilhelmina Rudd, Erasmus Tuttle]
    bond: love
    summary: Doc Tuttle proposes to Captain Rudd at every landing, and she has lately been making more landings.
    thinks: ["Windbag. Boat's quiet when he's off it. Don't care for quiet.", "She's turned me down sixty-two times, and the last one had a whole verb in it."]
    aside: ["No yarns, Erasmus. Are you in this?", "Say the word and I'll tell them such a lie they'll forget who's dead."]
    scenes:
      - ["Don't say it, Tuttle.", "I only wondered if being aground counts as a landing.", "Ask me when she floats."]
      - ["Stay where I can see you.", "Is that suspicion, Captain, or sentiment?", "Fog's thick. Can't tell yet."]
  - between: [Wilhelmina Rudd, Zenobia Valmont]
    bond: feud
    summary: Madame Zenobia once delivered a message from the Captain's dead husband, unasked, and got his voice wrong.
    thinks: ["Had Tom calling me his angel. Tom called me Bill.", "I meant it kindly, and she put my trunk in the river."]
    aside: ["Keep my dead out of your mouth and we'll get along.", "I was wrong about your Tom, and I am sorry. There, that one was free."]
    scenes:
      - ["One rap out of you tonight and you're ballast.", "There is a man in a cap behind you, shaking his head.", "There's about to be a woman in a cap in front of you."]
      - ["If you see so much, why not the sandbar?", "I was not asked to steer, dear. Who was?", "Get her away from me."]
  - between: [Wilhelmina Rudd, Cordelia Odom]
    bond: debt
    summary: Captain Rudd borrowed six hundred dollars from Mrs Odom to pay the crew, and cannot look her in the eye.
    thinks: ["Owe her. She sends up pie. Rather she sent a bailiff.", "Proud as a cat on a wet roof. I'd like my money, but I'd settle for good morning."]
    aside: ["You'll be paid if I have to sell the bell. Don't bring it up tonight.", "A dead owner pays no wages, Captain, so you and I had better talk."]
    scenes:
      - ["Haven't forgotten what I owe you, Mrs Odom.", "I never said a word.", "Heard you not saying it."]
      - ["Suppose you'll be wanting your money now he's dead.", "I've got seventy people to pay, and they can't eat your pride.", "Take the watch, then. It was Tom's, so wind it."]
  - between: [Gideon Ames, Cordelia Odom]
    bond: loyalty
    summary: Mr Ames and Mrs Odom have taken Sunday dinner together for nine years, and she is paying half his son's college fees.
    thinks: ["She is the only person who ever told me I was wrong and was right.", "That man would stand in a fire and tell you the temperature. Somebody has to pull him out."]
    aside: ["You know how this goes for us if it isn't settled by morning.", "I've got a lawyer in Vicksburg and bail in my hem, Gideon. Don't you be noble."]
    scenes:
      - ["You should sit down, Mrs Odom.", "I'll sit when you eat.", "Then we are both going to be up a while."]
      - ["If it comes to a choice, let them look at me.", "I have lost all the people I intend to, Gideon Ames.", "Yes. I spoke without measuring."]
  - between: [Gideon Ames, Emil Nyquist]
    bond: feud
    summary: Every month Mr Nyquist writes Mr Ames down as a fireman, and every month he apologises.
    thinks: ["He is always sorry. I have twenty-nine months of sorry, and it does not spend.", "He just looks at the page, and then at me. I'd rather be hit."]
    aside: ["You have a chance tonight to write down something true. Take it.", "I kept a second column, Mr Ames, of what you ought to have had."]
    scenes:
      - ["What is my position on this boat, Mr Nyquist?", "Well, in fact or in ink?", "The sheriff will be reading the ink."]
      - ["He is dead. Who is making you write me down as a fireman now?", "Nobody. Oh. Nobody is.", "Then get out your pen, and I will spell engineer."]
  - between: [Zenobia Valmont, Cordelia Odom]
    bond: debt
    summary: Madame Zenobia has dined on credit since St Louis, and offers to settle in messages.
    thinks: ["A magnificent soul, but so attached to arithmetic.", "For somebody who's mostly spirit, she gets through a lot of ham."]
    aside: ["I have never offered you your boy, you'll notice. I have some shame.", "Forget the bill a minute, honey. You're scared, and I'd like to know of what."]
    scenes:
      - ["Mr Odom is here, and he begs you to be generous.", "Does he say where he put the insurance?", "He is fading."]
      - ["I sense that money will shortly come to you.", "Forty-one dollars, and before you leave this boat.", "How cruel, when the future is usually so vague."]
  - between: [Gideon Ames, Erasmus Tuttle]
    bond: rivalry
    summary: Mr Ames checks the arithmetic in Doc Tuttle's stories, and has not let one through yet.
    thinks: ["His catfish has gained ninety pounds since Cairo. I keep a table.", "Telling that man a story is like dancing with a surveyor."]
    aside: ["I know your lies by now, Doctor. Tonight I am listening for a new kind.", "I stretch things, Mr Ames, but never so they'd snap back on you."]
    scenes:
      - ["Keep to what you saw, Doctor.", "Why, that'd hardly take a minute.", "That is the attraction."]
      - ["A tall story could hang somebody tonight.", "I know it. I've been keeping them short as I can bear.", "I had noticed, and I am obliged."]
methods:
  - room: Pilothouse
    summary: struck down with the sounding lead
    opening: The boat leans, and the great wheel in the pilothouse turns by itself, one spoke at a time. Colonel Crake turns with it. His sleeve is caught in the spokes, his hat is still on, and the sounding lead is rolling to and fro at his feet. Far down under the hull, a bell tolls once.
    weapon: {name: the sounding lead, also: [lead, weight, lead line], text: "The sounding lead is nine pounds of metal on a marked line. The tallow in its foot, meant to bring up a sample of the bottom, has brought up three dyed hairs."}
    confession: A sounding lead weighs nine pounds, and I had it behind me the whole time that he was saying no. Nine pounds is nothing at all, once it's swinging.
    confessions:
      Augusta Pruitt: I took up the sounding lead and brought it down as I would upon a keg. I had always maintained that he was hollow, and I was not far wrong.
      Valentine Lacroix: I had the sounding lead behind my back, which is the largest thing I ever held out. I let him finish raising, and then I showed it.
      Hosea Stroud: I took the lead and line, as David took the sling, and I whirled it but once! And the Philistine fell upon his face, and his hat stayed on.
      Wilhelmina Rudd: Sounding lead. Hove one since I was nine. Underarm, with a turn of the wrist. Found bottom first cast.
      Gideon Ames: Nine pounds of lead on a three-foot radius. I did not need to work it out, but I found afterwards that I had.
      Zenobia Valmont: I have swung a good many things on strings in the dark, dear, and never hit a client yet. The sounding lead was much the same, only I left off missing.
      Erasmus Tuttle: I hit him with the sounding lead. If I was telling it, I'd say it weighed ninety pounds and bounced. It weighed nine, and it didn't.
      Emil Nyquist: I'd been sent to fetch the sounding lead, to have it valued. And he said, well, let me have it. And the book says always to obey promptly.
      Cordelia Odom: I took that sounding lead to him like I do a tough round of beef. You don't need temper for it, honey. You just let the weight do the work.
    defence: The sounding lead is kept in the mate's locker, and the mate has the key. How would I come by it?
    means:
      name: the empty lead hook
      also: [hook, lead, locker, leadsman, coil]
      room: Hurricane Deck
      text: A wet coil mark lies under a hook by the ladder. The leadsman has chalked beside it, Sounding lead left out here all night, locker being under water. Help yourself, it is still four feet.
  - room: Stateroom
    summary: shot with his own derringer, through a pillow
    opening: A feather drifts out under the door of the bridal stateroom, and then another. Inside it is snowing in July. Colonel Crake sits beneath the plaster cupids, white with goose down, with one small scorched hole in his waistcoat. He looks as if he is about to dispute the charge.
    weapon: {name: the pearl derringer, also: [derringer, pistol, gun, pillow], text: "The derringer is the Colonel's own, engraved for gallantry at his own expense. It has been fired once, pressed deep into a pillow."}
    confession: He took out his little pistol and laid it between us, to make a point. I had a pillow in my hands. The shot was no louder than a cork.
    confessions:
      Augusta Pruitt: I had never handled a pistol, but I have pointed at a great many men. I pointed through a pillow. It is the first time that one of them has taken it to heart.
      Valentine Lacroix: He laid his derringer on the table, and I have never been able to leave a thing on a table. I fired through a pillow. One doesn't disturb the other players.
      Hosea Stroud: I took his own little pistol, and a pillow, and there came a still, small voice. It is the only quiet thing I ever did.
      Wilhelmina Rudd: His own popgun. Used a pillow, so as not to wake the watch below. They'd had a long day.
      Gideon Ames: I had cleaned that derringer for him, and I knew that it threw left. I allowed for it. The pillow was to baffle the exhaust.
      Zenobia Valmont: I slipped his derringer under a pillow, as I do the tambourine. There was one soft rap. And then the air was full of little white feathers, just as I have always described it.
      Erasmus Tuttle: I shot him with his own derringer, through a pillow. I saw right where it went, and what it'd have taken to fix. I stood there with my hands in my pockets.
      Emil Nyquist: He'd told me to put his pistol under the pillow, and I was doing it, and then I sort of didn't let go. It's one cartridge and one pillow. I've put them down.
      Cordelia Odom: I put a pillow over that little pistol like a cloth over rising bread. There were feathers all over creation. I've plucked ten thousand birds and never made such a mess.
    defence: He never kept that derringer loaded, and I don't own a cartridge. What would I have shot him with?
    means:
      name: the box of cartridges
      also: [cartridges, box, ammunition, bullets, derringer]
      room: Office
      text: A box of derringer cartridges stands open on the public counter, at three cents each. The Colonel has written on the lid, Took two and loaded, on account of the present company. He has not left the six cents.
  - room: Hold
    summary: stabbed with a cotton hook
    opening: Twelve coffins were shipped empty, and when the boat leans, eleven of them slide. Somebody brings a lantern down into the cargo hold and lifts the lid of the twelfth. Colonel Crake lies inside with his boots on. The freight label says, Perishable.
    weapon: {name: the cotton hook, also: [hook, bale hook, coffin], text: "It was done with a cotton hook, of the kind that hangs on every post aboard. The steel has been wiped on a handful of raw cotton and laid at his feet."}
    confession: There's a cotton hook on every post of this boat, and I had walked past them all. Then he laughed, and there was one in my hand. I put him in the cheapest coffin, as he would have wished.
    confessions:
      Augusta Pruitt: I had left my hatchet in my cabin, and made do with a cotton hook. Then I laid him out decently. I have put a great many drunken men to bed.
      Valentine Lacroix: It was a cotton hook, which is not a gentleman's weapon, but he was not a gentleman. I put him back in the box afterwards, as one does with a used pack.
      Hosea Stroud: Canst thou draw out Leviathan with an hook? Friends, you can. And I laid him in a coffin, and I did not say one word over him.
      Wilhelmina Rudd: Cotton hook. Handled him like any other bale. Stowed him properly after. Won't have loose freight.
      Gideon Ames: I used a cotton hook. I had one put in my hand when I was ten years old, by a man like him. It has not changed at all.
      Zenobia Valmont: It was one of those horrid cotton hooks. I put him in a coffin afterwards and shut the lid, and listened. I have never been so glad to hear nothing.
      Erasmus Tuttle: It was a cotton hook. We used the same kind on the raft, for catfish. I boxed him up after, and I'm ashamed to say I looked for one that'd pinch.
      Emil Nyquist: It was a cotton hook, the Line's, number forty-one. And then I put him in a coffin, because they were only going empty, and he did so hate that.
      Cordelia Odom: I've hung enough hams to know what to do with a hook. Then I put him away in a box, with the lid on. I never could leave a thing sitting out.
    defence: He weighed two hundred and fifty pounds. Do you suppose I could lift him into a coffin?
    means:
      name: the bale hoist card
      also: [hoist, tackle, pulley, card, sling]
      room: Engine Room
      text: The spare sling for the freight tackle has been thrown in here, with threads of the Colonel's coat in it. The maker's card says that it runs anywhere on the boat, and that with it a girl of ten can lift a cotton bale.
  - room: Engine Room
    summary: strangled with a length of bell cord
    opening: A small bell is ringing in the engine room, on and on, the signal for full astern. Nobody is giving it. Colonel Crake has slid out from behind the cordwood with a length of bell cord round his collar, and his arm has fouled the wire. The furnace light moves on his face, so that he seems to be counting.
    weapon: {name: the bell cord, also: [cord, rope, signal cord], text: "The bell cord was cut from a spare coil. It was twisted tight with a wooden cleat, so that it needed no strength at all."}
    confession: A bit of bell cord, and a cleat to turn it with. He was counting his pocket money and telling me what I was worth. It is the only time I ever knew him leave a sentence unfinished.
    confessions:
      Augusta Pruitt: I put the bell cord round his neck, where I have so often wished to tie a white ribbon. I then tightened it until he had taken his last drop.
      Valentine Lacroix: A yard of bell cord. I did it over his shoulder, while he was looking at my other hand. It is the only trick I have, and it works for everything.
      Hosea Stroud: A threefold cord is not quickly broken! I got it round him and I held on, as I do with a big sinner in a strong current. Only I did not bring him up.
      Wilhelmina Rudd: Bell cord. Round turn and a cleat. One long pull means stop.
      Gideon Ames: I put a turn of bell cord on him and took it up with a cleat, a quarter at a time. He liked a valve tied down. I showed him what happens.
      Zenobia Valmont: I told him he would feel a spirit hand at his throat, and on no account to break the circle. It was bell cord. He was really very good, he sat still for ever so long.
      Erasmus Tuttle: I tied him off with bell cord, the way you would an artery. I've not lost the knack. I'd been hoping for fourteen years that I had.
      Emil Nyquist: I do up all the parcels, so I'm quick with cord. I'd put my finger on the knot before I thought. I nearly asked him to hold it for me.
      Cordelia Odom: I've wrung forty necks before breakfast, honey, and thought about hats. I used the bell cord because he was bigger. I didn't think about hats.
    defence: That cord is wire-cored. It takes shears to cut it, and I carry nothing of the kind.
    means:
      name: the poultry shears
      also: [shears, scissors, poultry shears, wire, cord]
      room: Galley
      text: The poultry shears hang just inside the door, where anybody can reach them from the passage. There is a fresh nick in the blades, and caught in the hinge is a tuft of bell cord, wire and all.
marks:
  - trait: is superstitious about the dead
    lack: has no superstition whatever about corpses
    also: [superstitious, superstition, ghosts, haunting]
    clue: {name: the knotted bootlaces, also: [bootlaces, laces, boots, pin], text: "The Colonel's bootlaces have been tied together, and a new pin pushed into each sole. It was done after he fell. Old river people say that it stops a man walking."}
    said_to_have:
      - When we carried a corpse from Cairo, {name} went round turning every mirror to the wall, and meant it.
      - "{name} holds {his} breath past every graveyard. That's how scared {he} is of the dead following {him} home."
      - I've seen {name} salt a doorstep after a funeral, to keep the deceased from coming home.
      - "{name} told me in dead earnest that a corpse will follow you unless you fix its feet."
    said_to_lack:
      - "{name} ate lunch off an occupied coffin at Helena. There's no superstition in {him} about corpses."
      - Whatever {name} says in public, {he} thinks a corpse is so much luggage, and charms against it are bunk.
      - "{name} once slept in an undertaker's back room to save fifty cents, and never had a superstitious qualm."
      - A deckhand offered {name} a charm to keep dead men from walking, and {he} laughed till {he} had to sit down.
    slip: I should never have tied his bootlaces together. But I kept thinking of him coming along the deck at night, wet, with the bill.
    seen_to_have:
      - "{name} turns a spoon face down, so that the dead man shall not see himself in it and follow."
      - Somebody says the Colonel's name, and {name} throws salt over one shoulder to keep him from walking.
      - "{name} asks whether the corpse went out feet first, since otherwise it will find its way back."
      - A board creaks, and {name} mutters a charm against the walking dead, all three verses.
    seen_to_lack:
      - A deckhand offers {name} a charm against the corpse, and {he} uses it to wedge the table.
      - A waiter whispers that the Colonel will walk, and {name} laughs before {he} can stop it.
      - "{name} absently pulls up the dead man's own chair, which the waiters will not touch, and is comfortable in it."
  - trait: takes salt in coffee
    lack: cannot abide salt in coffee
    also: [salt, coffee, salted coffee]
    clue: {name: the two coffee cups, also: [cups, coffee, salt cellar], text: "Two cups stand near the body, both drunk to the dregs. The Colonel's has his moustache guard and a sludge of sugar. You touch a finger to the other, and it tastes like the sea."}
    said_to_have:
      - "{name} salts {his} coffee. I thought it was a mistake until I saw it done three mornings running."
      - I picked up {name}'s coffee by accident once, and it was so salted I thought I was drowning.
      - "{name} says a good pinch of salt takes the river out of coffee, and won't drink it otherwise."
      - The waiters bring {name} the salt cellar with the coffee pot. They don't even ask now.
    said_to_lack:
      - Somebody salted {name}'s coffee for a joke, and {he} sprayed it across two tables.
      - "{name} got one grain of salt in {his} coffee and sent back the cup, the pot and the spoon."
      - I offered {name} salt for {his} coffee, as some take it. I'm told {he} was ill over the rail.
      - "{name} tried salted coffee on a bet, and paid up sooner than take a second sip."
    slip: He poured me coffee, and I salted it and drank it down. You don't think of a habit as a signature.
    seen_to_have:
      - "{name} shakes salt into a cup of coffee, stirs, and drinks it off."
      - "{name} sips {his} coffee, frowns, and reaches past the sugar for the salt."
      - A waiter brings {name} coffee, with the salt cellar in the saucer, and {he} uses it.
      - "{name} drops a pinch of salt in {his} coffee without looking, as one winds a watch."
    seen_to_lack:
      - "{name} takes salt for sugar, sips {his} coffee, and returns it to the cup."
      - Some salt slides into {name}'s coffee with the tilt of the boat, and one mouthful brings tears to {his} eyes.
      - "{name} gets a cup of coffee that somebody has salted, and gags into a napkin."
  - trait: can read telegraph code
    lack: does not know a dot from a dash
    also: [telegraph, morse, code, dots and dashes]
    themes: [money]
    clue: {name: the letter-lock case, also: [case, lock, dots], text: "The Colonel's pocket case has a five-letter lock, whose word he changed daily and told nobody. Today's reminder is pencilled on his cuff, all in dots and dashes. The case is open, unforced and empty."}
    said_to_have:
      - At Memphis {name} stood outside the telegraph office and read off a message, just from the clicking.
      - "{name} picked up telegraph code one winter, and drums rude remarks in it at dinner."
      - When the operator at Helena was drunk, {name} read the tape for him, dots, dashes and all.
      - "{name} writes telegraph code as quick as print. I've seen {him} do a laundry list in it."
    said_to_lack:
      - "{name} can't read telegraph code. I saw {him} hold a tape upside down and ask if it was a pattern."
      - "{name} once paid a boy a dollar to read four words of dots and dashes, and was frantic till he had."
      - I tried to teach {name} the telegraph alphabet. We gave up at B.
      - "{name} doesn't know a dot from a dash. Sat an hour beside a telegraph that was calling {his} own name, and complained of the crickets."
    slip: The word for his lock was there on his cuff, in dots and dashes, as plain as a shop sign. I forgot that it isn't plain to everybody.
    seen_to_have:
      - A loose shutter is tapping, and {name} remarks that it has just spelled HAM in telegraph code.
      - "{name} drums on the table in dots and dashes, and translates it for a waiter."
      - "{name} picks an old telegraph tape out of the spittoon, runs it through {his} fingers and says, cotton is down."
      - "{name} listens to the drip from the ceiling, and says that it would make a poor telegrapher, all E's."
    seen_to_lack:
      - "{name} finds a strip of telegraph tape, and asks in all innocence what has been nibbling it."
      - A waiter shows {name} {his} own name in dots and dashes, and {he} guesses that it is a hymn.
      - "{name} puzzles over the telegraph alphabet in the almanac, and has it sideways."
  - trait: is left-handed
    lack: is thoroughly right-handed
    also: [left-handed, right-handed, left hand, handed]
    clue: {name: the smeared receipt, also: [receipt, smear, ink], text: "A receipt tucked in the dead man's pocket says PAID IN FULL, in capitals that are not his. Each letter was smeared while wet, by a hand that followed the pen across the page."}
    said_to_have:
      - Never sit on {name}'s left at dinner. It's all elbow, {he} is that left-handed.
      - "{name} is left-handed. They tied it behind {him} as a child, and it didn't take."
      - I tossed {name} a peach, and {he} caught it and peeled it left-handed.
      - "{name} can't work an ordinary pair of scissors, being left-handed, and blames the scissors."
    said_to_lack:
      - "{name} sprained {his} right wrist in May and couldn't so much as hold a spoon with the left."
      - "{name} is so right-handed that the left is just there to fill the glove."
      - We all tried drawing a pig left-handed, for a game. {name} couldn't keep hold of the pencil.
      - I've watched {name} cut, pour and point for a week, and always with the right hand.
    slip: And I had to go and write him a receipt. All my life I've dragged my left hand through the ink.
    seen_to_have:
      - "{name} jots something down, with {his} left hand hooked round the pencil."
      - A glass slides off the table, and {name}'s left hand has it before it lands.
      - "{name} peels a peach in one long ribbon, with the knife in {his} left hand."
      - "{name} signs the steward's chit left-handed, and blots the side of {his} finger."
    seen_to_lack:
      - "{name} jots something down, quick and neat, with {his} right hand."
      - With {his} right hand full, {name} tries to pour with the left, and waters the tablecloth.
      - "{name} signs the steward's chit with a right-handed flourish."
  - trait: can read shorthand
    lack: cannot read shorthand
    also: [shorthand, pitman, squiggles]
    themes: [betrayal]
    clue: {name: the shorthand diary, also: [diary, notebook, shorthand], room: Office, text: "The Colonel's pocket diary, which never left his pocket while he lived, has been dropped behind the counter. It is two hundred pages of shorthand hooks, without a name or date in plain writing. Just one leaf has been torn out."}
    said_to_have:
      - "{name} reads shorthand. I saw {him} go through a reporter's notebook upside down, and object."
      - "{name} learned shorthand off a boarder, and is rather vain of it."
      - A drummer left a shorthand letter on the table, and {name} read it out to us, kisses and all.
      - "{name} gets a magazine that's printed all in shorthand, and chuckles over it."
    said_to_lack:
      - "{name} found a page of shorthand and asked me if it was Turkish."
      - A reporter showed {name} {his} own words in shorthand, and {he} thought the pen had been leaking.
      - "{name} can't read shorthand. There was a note about {him} in it lying out all week, and {he} used it for a coaster."
      - "{name} can't read a stroke of shorthand. Sent off for a course once, and never got the string off the parcel."
    slip: I should have thrown his whole diary in the river. But I read shorthand, so I knew which page was mine, and I was brought up not to waste.
    seen_to_have:
      - "{name} takes a note on the back of a menu, in a few quick hooks of shorthand."
      - "{name} glances at a shorthand scrap that some drummer has left, and snorts at the joke."
      - "{name} reads out the shorthand advertisement in the newspaper, and corrects it."
      - A waiter brings a shorthand letter that he has been sent, and {name} tells him that she says no.
    seen_to_lack:
      - "{name} turns a scrap of shorthand this way and that, and asks if a hen has been at the ink."
      - A waiter asks {name} to read him a shorthand letter, and {he} tries it upside down before giving up.
      - "{name} takes the shorthand advertisement in the newspaper for a pattern of fish hooks."
  - trait: cannot tell red from green
    lack: has a sharp eye for red and green
    also: [colour-blind, color blind, colours, red, green]
    clue: {name: the red and green packets, also: [bundle, ribbon, laundry bills], room: Engine Room, text: "The Colonel carried two sealed packets, and everyone knew that the red held his evidence and the green his laundry bills. Both were taken from his coat. The killer took great pains to burn the green. The red was tossed aside unopened, and only the bilge has spoiled it."}
    said_to_have:
      - "{name} came to breakfast in one red stocking and one green, and couldn't be made to see it."
      - "{name} can't tell red from green, and has to ask which tomatoes are ripe."
      - Red and green are all one to {name}. I pointed out a redbird in a tree, and {he} couldn't find it till it flew.
      - "{name} can't tell the boat's red lamp from the green, except by which side it's on."
    said_to_lack:
      - "{name} matched a red thread for me by candlelight, out of a basket full of greens."
      - "{name} can call a boat's red lamp from her green at two miles."
      - Nothing wrong with {name}'s eye for colour. I've heard {him} tell crimson from scarlet and be tiresome about it.
      - "{name} sorted a jar of red and green gumdrops for a child, quick as winking."
    slip: And then I burned the wrong packet. Red and green look just the same to me, and I hanged myself for six shirts.
    seen_to_have:
      - "{name} asks for the red bottle, and points firmly at the green one."
      - "{name} bites into a hard green tomato, having picked it for the reddest."
      - "{name} peers at the boat's two side lamps, and asks a waiter which is the red."
      - "{name} tidies the red and green counters into one heap, under the impression that they match."
    seen_to_lack:
      - "{name} idly sorts the red counters from the green, without a slip."
      - "{name} picks the one green gumdrop out of a dish of red, in a bad light."
      - "{name} points out that a waiter has put the green glass in the red lamp, and is right."
  - trait: has had yellow fever and cannot catch it again
    lack: has never had yellow fever and dreads it
    also: [yellow fever, fever, yellow jack, immune]
    clue: {name: the fever trunk, also: [trunk, quarantine, bedding], room: Hold, text: "The Colonel hid his papers in a trunk of bedding placarded YELLOW FEVER, which even the rats avoid. The key from his watch chain is in the lock. Somebody has dug to the bottom bare-handed, then sat on the blankets to read."}
    said_to_have:
      - "{name} had yellow fever in 'sixty-seven and got over it. You can't take it twice."
      - When they put a yellow fever case ashore at Helena, {name} carried one end. Had it years ago, {he} said, and can't catch it again.
      - "{name} has been through yellow jack, and will tell you about it during meals."
      - "{name} walks straight past a quarantine flag, having had the fever as a child."
    said_to_lack:
      - "{name} has never had yellow fever, and won't touch a letter from a fever town without tongs."
      - A man looked a bit sallow at Memphis, and {name} left by the window. Never had the fever, you see.
      - "{name} never caught yellow jack, and wears camphor all summer for terror of it."
      - Say yellow fever to {name} and {he} goes and washes. Never had it, and lives in dread of it.
    slip: He thought a yellow fever placard would guard his trunk. I've had the fever, and it never crossed my mind to be afraid.
    seen_to_have:
      - "{name} remarks that it has not been so hot since the summer when {he} had yellow fever."
      - A waiter offers camphor against yellow jack, and {name} waves it off, having had it once for all.
      - "{name} turns out a pocket, and there is {his} old discharge from the yellow fever hospital, marked Recovered."
      - "{name} tells a frightened waiter that yellow fever is not so bad, and that {he} got over it in three weeks."
    seen_to_lack:
      - Somebody mentions yellow jack, and {name}, who has never had it, goes grey and feels {his} own pulse.
      - A waiter looks a little sallow, and {name} backs into the piano, crying that {he} has never had the fever.
      - "{name} sniffs at a bag of camphor, worn soft, which has kept off the yellow fever so far."
  - trait: is tolerated by the Colonel's gander
    lack: is attacked on sight by the Colonel's gander
    also: [gander, goose, senator, bird]
    clue: {name: the gander's coop, also: [coop, gander, goose], room: Hurricane Deck, text: "The Colonel's gander, Senator, screams at almost anyone who opens his coop, and has not made a sound all night. The cash box under his straw stands open, with the dead man's key in it. Senator is asleep, and somebody has tucked him in."}
    said_to_have:
      - That gander of the Colonel's adores {name}. It lays its head on {his} knee.
      - "{name} can pick up the Colonel's gander like a bolster, and never a squawk."
      - I saw the gander follow {name} twice round the deck, murmuring like a sweetheart.
      - "{name} feeds that gander crusts, and it goes quiet as a lamb for {him}."
    said_to_lack:
      - The Colonel's gander screams the place down if {name} so much as touches the coop.
      - That gander ran {name} up a ladder at Memphis and kept {him} there through lunch.
      - "{name} has a bruise from the gander for every day of the trip."
      - "{name} tried to make peace with the gander, and it took the bread and part of the thumb."
    slip: If that gander had only bitten me, like a Christian. He was the one creature aboard who was pleased to see me.
    seen_to_have:
      - The Colonel's gander is carried through for its water, and stretches out to nibble {name}'s ear, tenderly.
      - The Colonel's gander strolls in, leans on {name}'s leg, and has to be carried back to bed.
      - A deckhand goes by with the gander, which sees {name} and wags its tail.
      - "{name} scratches the gander's neck as it is carried past, and it shuts its eyes."
    seen_to_lack:
      - The Colonel's gander is carried past, sees {name}, and takes two men to hold.
      - The gander puts its head in at the door and goes straight for {name}'s ankle.
      - A deckhand goes by with the gander, which gets a piece of {name}'s sleeve in passing.
twists:
  - kind: time
    lure: {name: the stopped watch, also: [watch, gold watch, hunter], text: "The Colonel's gold watch lies beside him with its glass starred. The hands stand at {time}."}
    turn: {name: the chip of watch glass, also: [glass, chip, nutcracker], room: Saloon, text: "A chip of watch glass is caught in the jaws of the saloon nutcracker, with a fleck of engraved gold. The Colonel's watch was broken here at leisure, with its hands set to suit."}
    payoff: The watch swore to {time}, but it had been in the nutcracker. Like everything else that the Colonel owned, it would swear to anything under pressure.
    confession: I set his watch to an hour I liked better and cracked it like a pecan. Then I carried it back to him.
  - kind: time
    lure: {name: the scorched cuff, also: [cuff, shot, cartridge], text: "A burst cartridge lies by the body, and the Colonel's cuff is scorched, as if he fired to call for help. The deckhands all heard one bang from here, at {time}."}
    turn: {name: the slow match, also: [fuse, match, fireworks], room: Hold, text: "The crate of centennial fireworks has been opened. Somebody has cut slow match against a ruler, and spoiled two cartridges learning to fit it. That bang could have been arranged for any hour."}
    payoff: The shot at {time} was fired by a length of slow match. The Colonel took no part in it.
    confession: I faked the shot that the deckhands heard, with a cartridge and a bit of fuse. I wanted a noise at an hour that was nothing to do with me.
  - kind: place
    lure: {name: the fallen cigar, also: [cigar, ash, hat], text: "The Colonel's cigar lies on the floor close by, with his cane dropped across it and a stool kicked over. To all appearances he fell where he stood."}
    turn: {name: the flour tracks, also: [flour, tracks, trolley], room: Galley, text: "Under a hastily spread sack, the spilled flour holds the shape of a large man lying down. His gold collar stud is in it. The wheel marks of the ham trolley lead to the door."}
    payoff: The Colonel died in the galley, and left it on the ham trolley, under a cloth. It was the only free ride he ever gave or took.
    confession: The galley is where I killed him. I wheeled him off under a tablecloth, brushed him down and laid out his cigar.
  - kind: place
    lure: {name: the scattered dollars, also: [dollars, coins, silver], text: "Silver dollars lie all round the body, as though they burst from his pocket as he went down on this spot."}
    turn: {name: the Colonel's teeth, also: [teeth, false teeth, dentures], room: Office, text: "The Colonel's upper teeth are under the office safe, grinning. Two heel marks run from there to the freight hoist, which goes to every deck. He never went a yard without those teeth."}
    payoff: He died in the clerk's office, next to his money, and travelled on by the freight hoist. His smile stayed behind.
    confession: The clerk's office is where I killed him. I sent him off by the freight hoist and threw some dollars round him, and never thought to look in his mouth.
  - kind: frame
    lure: {name: the clutched handkerchief, also: [handkerchief, hanky, linen], text: "There is a handkerchief in the dead man's fist. The laundry mark is {name}'s."}
    turn: {name: the laundry parcel, also: [parcel, laundry, washing], room: Galley, text: "The clean laundry is airing over the range, not yet given out. The parcel for {name} has been slit, and is one handkerchief short of its list. Its owner has not had it since Memphis."}
    payoff: The handkerchief came out of the wash, where {name} had sent it three days ago. The dead man's fingers were closed on it afterwards.
    confession: I took a handkerchief from the clean laundry and shut his hand on it. I hardly looked to see whose it was, and I'm more ashamed of that than of the killing.
  - kind: frame
    lure: {name: the dying message, also: [message, chalk, writing], text: "On the planks by the Colonel's right hand, in straggling freight chalk, is written the name of {name}."}
    turn: {name: the practice slate, also: [slate, chalk marks, practice], room: Pilothouse, text: "On the back of the pilot's slate, somebody has tried out {name}'s name five times, each more feebly than the last. The best has a tick beside it."}
    payoff: The Colonel's last words were rehearsed, by somebody else. He would never have given {name} a mention for nothing.
    confession: I chalked that name on the planks myself. It's harder than you'd think to write like a dying man, so I practised.
  - kind: identity
    lure: {name: the threatening letter, also: [letter, threat, black border], text: "A black-edged letter in his pocket reads, Josiah Crake, I am coming up out of the river for what is mine. It is unsigned, and wet. It looks as though a stranger has been aboard."}
    mark:
      trait: knew that the Colonel was really Abel Sipes
      lack: never doubted that the Colonel was Josiah Crake
      also: [abel sipes, sipes, real name, impostor]
      clue: {name: the scratched nameplate, also: [portrait, nameplate, painting], room: Stateroom, text: "Behind the portrait is an old paper showing that Josiah Crake drowned in 1835, and that a hired boy, Abel Sipes, took his name. The dust on it is unbroken. Yet on the nameplate, with the dead man's own penknife, somebody has scratched Good night, Abel."}
      said_to_have:
        - I once heard {name} say Abel, very softly, and the Colonel dropped his fork. So {he} knew the real name.
        - "{name} told me the real Josiah Crake drowned years ago, and ours was a hired boy. I took it for a yarn."
        - "{name} knew about Abel Sipes. Asked the Colonel after the Sipes family at dinner, and smiled while the old man choked."
        - "{name} has seen the real Josiah Crake's grave, and told me that our man knew it."
      said_to_lack:
        - "{name} spent good money tracing the Crake family, hoping for a scandal. Never doubted he was one."
        - The name Abel Sipes means nothing to {name}. Somebody asked, and {he} honestly thought it was a landing.
        - "{name} said only today that you could tell he was a born Crake, they were all like that."
        - I hinted to {name} that the Colonel had once had another name, and {he} bet me five dollars he hadn't.
      slip: I scratched Abel on his portrait, so that somebody should say good night to the right man.
      seen_to_have:
        - "{name} says, poor Abel, and then says that {he} meant the Colonel."
        - A waiter speaks of the late Mr Crake, and {name} murmurs, Sipes, like one correcting a bill.
        - "{name} wonders aloud which name they will put on the stone, Crake or the real one."
        - "{name} doodles a tombstone on a menu, and letters it Abel Sipes, alias Crake."
      seen_to_lack:
        - "{name} turns out a pocket, and there is a letter that {he} wrote last week to the Colonel's old schoolmaster, asking what little Josiah was like."
        - A deckhand asks if there is a Sipes aboard, and {name} goes helpfully through the whole passenger list.
        - "{name} holds an old picture of the Colonel's father to the lamp, and is struck by the Crake chin."
    payoff: The real Josiah Crake has been in the river for forty-one years, and has not come up. The dead man was a hired boy called Abel Sipes, and his killer knew it.
    confession: I wrote that black-edged letter myself, and dipped it in the river. He'd been waiting forty years for a drowned man, and I thought you might as well wait too.
  - kind: identity
    lure: {name: the Pinkerton warning, also: [warning, telegram, pinkerton], text: "A Pinkerton telegram in his hat warns that the guerrilla Black Tom Harkey, who burned Osage Mills, has been traced to this boat. It seems that a desperado is hiding somewhere aboard."}
    mark:
      trait: knew that the Colonel was Black Tom Harkey
      lack: believed that the Colonel never saw a day's fighting
      also: [harkey, black tom, guerrilla, reward]
      clue: {name: the reward poster, also: [poster, reward, wanted poster], room: Office, text: "An old reward poster shows Black Tom Harkey, all beard, with a star-shaped scar under the left cuff. You recall that the dead man's left cuff, and only that, had been neatly turned back on such a scar. Somebody knew just where to look."}
      said_to_have:
        - "{name} knew he was Harkey. Asked him once how the weather had been at Osage Mills, and the Colonel went the colour of lard."
        - "{name} told me the Colonel's business trips in the war were made on horseback, under the name of Harkey."
        - I saw {name} catch sight of the Colonel's bare wrist, and I heard {him} whisper, Black Tom.
        - "{name} wrote to ask if the reward for Harkey still stood, and said that the man owned a steamboat line."
      said_to_lack:
        - "{name} always said the Colonel would faint at a cap pistol, and {he} believed it."
        - "{name} is certain that Black Tom Harkey died in Mexico, and has paid to see the skull."
        - "{name} actually warned the Colonel to watch out for Harkey, in all innocence."
        - I said the Colonel might have ridden with guerrillas, and {name} asked what horse would have stood for it.
      slip: I turned back his cuff, just to see that scar for myself. I knew which arm, and I never turned it down again.
      seen_to_have:
        - "{name} calls the dead man Harkey, and goes on with the sentence."
        - A waiter says that the Colonel never smelled powder, and {name} says, tell that to Osage Mills.
        - "{name} inks a great black beard on the Colonel's picture in the timetable, and writes under it, Tom Harkey."
        - "{name} wonders, half aloud, whether the reward for Black Tom is paid on a dead colonel."
      seen_to_lack:
        - A waiter suggests that the Colonel may have fought in the war, and {name} laughs until {he} has hiccups.
        - "{name} drops a letter, stamped last week, in which {he} calls the Colonel a man who never heard a shot fired."
        - "{name} sincerely advises the steward that the Colonel's sword may be sold as new."
    payoff: No desperado crept aboard. Black Tom Harkey had shaved, put on weight and bought the boat, and his killer knew it.
    confession: I put that Pinkerton telegram in his hat. I thought you could hunt Black Tom all night, and never look under the sheet.
hours:
  alive:
    - {name: the fines book, also: [fines, book, entry], room: Office, text: "The Colonel was alive and fining people at {time}. The last entry in the book gives that hour in his own hand, and docks the whole crew for the fog."}
    - {name: the signed chit, also: [chit, bar chit, julep], room: Saloon, text: "A chit on the spike is for one mint julep, served into the Colonel's living hand at {time}. He has signed it, noted the hour and struck out the tip."}
    - {name: the insurance claim, also: [claim, insurance, form], room: Stateroom, text: "An insurance claim for the total loss of the boat lies on the desk. The Colonel sat here and signed it tonight, in excellent health, and put the time, {time}, with a flourish."}
    - {name: the steam order, also: [order, steam, memorandum], room: Engine Room, text: "A written order on the gauge board demands more steam, whatever the boilers think. The Colonel was alive to pin it up at {time}, for he has put the hour in his own unmistakable scrawl."}
  dead:
    - name: the mosquitoes
      also: [mosquito, bites, insects]
      text: A cloud of mosquitoes came through the boat at {time}, and left everybody in lumps. They always loved the Colonel best. Dozens are tangled in his whiskers and he has not one bite, for they take no interest in the dead.
    - name: the spider's web
      also: [web, spider, cobweb]
      text: A spider has strung a web across the Colonel's open mouth, and not a thread is broken. It is grey with fine ash. The flues were blown just once tonight, at {time}, and the web was there to catch it.
    - name: the paper collar
      also: [collar, sweat, starch]
      text: At {time} they opened the furnace doors, and for five minutes the whole boat ran with sweat. Every collar aboard is a rag. The Colonel, who could wilt three at a sitting, has a paper one as crisp as a banknote.
    - name: the drop of pitch
      also: [pitch, tar, drop]
      text: The crew poured boiling pitch into the sprung seams at {time}, and it found its way into everything. One drop fell on the Colonel's eyelid. It has set perfectly round, with no blister under it, and he did not so much as wink.
events:
  - {act: 1, text: "Under your feet, slow and muffled, a church bell begins to toll. It strikes once for everybody in the room. After a pause, it strikes once more."}
  - {act: 1, text: "Something knocks its way along the hull. A deckhand holds out a lantern and reports that it is a front door, with the number still on it."}
  - {act: 1, text: "The steam calliope clears its throat and plays four bars of a polka, with nobody near it. Then it sighs. The frogs do not start again for some time."}
  - {act: 2, text: "With a crack like a cannon, one of the great iron chains that hold the boat in shape lets go. Every door aboard swings open. She will not stand many more hours of this."}
  - {act: 2, themes: [revenge], text: "The deck passengers have heard. They send up a polite man with his hat in his hands, to say that they have a rope, and would like a name by sunrise."}
  - {act: 2, text: "The river drops, and the fog thins for a moment. All round the boat stand the chimneys of Mercy Landing, streaming, in rows. Then the fog closes, and you know that they are still there."}
  - {act: 3, text: "A whistle answers at last, low and hoarse, from downstream. It is the sheriff's tug out of Vicksburg. He is up for election, and has brought a photographer."}
  - {act: 3, text: "The fog turns from black to pearl. You hear oars, and a voice asking whether that is the Lorena Gale, and how many pairs of handcuffs will be wanted."}
  - {act: 3, text: "A grapnel thumps over the rail. The sheriff calls up that he has been in a wet skiff for five hours, and that somebody is going to be guilty."}
atmosphere:
  - The fog leans on the boat like a cow on a gate.
  - Somewhere a timber takes the strain, and complains of it.
  - The lamps all hang a little out of true.
  - A mosquito goes by, in no hurry, choosing.
  - The river talks along the hull in a low, reasonable voice.
  - Ten thousand frogs stop at once, and then think better of it.
  - The air smells of mud, hot oil and magnolia.
  - A moth the size of a playing card batters at the lamp.
  - Down among the deck passengers, a fiddle tries a tune and is hushed.
  - Water drips from the gingerbread trim, tick, tick, tick.
  - The heat lies on everyone like a borrowed coat.
  - A whole tree slides past in the dark, with its roots in the air.
  - Far off, a piece of the bank falls in with a sound like a dropped mattress.
  - The boat settles an inch, and something slate-roofed gives way beneath her.
  - A loose bottle rolls the length of the deck, and waits.
  - Heat lightning flickers, and the fog goes white to its bones.
  - The centennial bunting has begun to run, red into white.
  - An owl asks its question from the Louisiana side.
  - The pumps thud on, like a slow heart in another room.
  - Bubbles come up alongside, one after another, smelling of cellars.
  - A leadsman calls the depth, and it is less than it was.
  - Every collar in the room has wilted.
  - A dog barks on the shore, first to the left of you and then to the right.
  - The paddle wheel turns a quarter by itself, and drips.
endings:
  triumph: {headline: "RIVER MURDER SOLVED BY {you}", text: "At sunrise the river lifts the Lorena Gale off Mercy Landing as if it had only wanted the one thing. {name} goes down the stage plank in irons. By Natchez the story has you wrestling an alligator, and you let it. The true one about you stays on the bottom, with the bell."}
  mercy: {headline: "FOUL DEED IN THE FOG; RIVER PIRATES BLAMED", text: "By sunrise there were three river pirates, and by Natchez eleven, and one of them has a song. The sheriff takes it all down. {name} goes ashore at a woodyard with one bag, and the fog closes, and you find that you have been holding your hat."}
  exposed: {headline: "KILLER TAKEN, AND A STARTLING DISCLOSURE", text: "The law takes {name}, and shakes your hand. But your own story has gone ashore in the first skiff, and it travels faster than any boat. At every landing people fall quiet and look. You find that you can stand it, and that you sleep."}
  martyr: {headline: "{you} HELD, AND WILL NOT EXPLAIN", text: "You named {name}, and you were right, and it is you they row ashore. Your secret goes too, safe behind your teeth. From the Vicksburg jail you can hear the boats whistle for the bend. On one of them, somebody who knows that you know is failing to enjoy breakfast."}
  ruined: {headline: "DOUBLE LIFE OF {you} ENDS IN IRONS", text: "They had the truth about {name} and the truth about you, and they kept the one they liked. A person who would hide that, says the sheriff, would do anything. There is a ballad by August. It gets everything wrong but your name."}
  unsolved: {headline: "CRAKE MYSTERY DEEP AS THE RIVER", text: "Your accusation comes apart like wet bread, and the coroner blames the fog. You go ashore with your secret whole. On the wharf {name} helps you with your bag, and thanks you, a little too warmly, for all you did. You are halfway up the hill before you stop walking."}
  wasted: {headline: "MUCH SCANDAL, NO MURDERER", text: "Your secret is all over the boat, and you have pointed at the wrong person. The newspapers, lacking a killer, make do with you. {name} reads it on the train to Texas, and leaves the paper on the seat."}
  scapegoat: {headline: "{you} CHARGED WITH STEAMBOAT SLAYING", text: "The sheriff wants somebody, and the boat has been kind enough to choose. You go quietly, with your secret buttoned inside your coat. {name} stands at the rail and watches until the fog has you. Under the skiff, very softly, the bell begins."}
  disaster: {headline: "INFAMOUS {you} UNMASKED AND JAILED", text: "You are wrong, found out and arrested, all before breakfast. They sell pieces of your chair on the Vicksburg wharf. {name} buys one, and keeps it on the mantel through a long and respected life. In the spring the river moves again, and there is corn growing where it all happened."}
inquiries:
  trace: {name: Question the cabin crew, text: "The waiters and chambermaids see everything, being thought to see nothing. For a dollar, they compare notes."}
  watch: {name: Ask the deckhand at the door, text: "A deckhand has been splicing rope outside that door all night. He shifts his tobacco and thinks back."}
  lab: {name: Consult the travelling coroner, text: "A retired coroner is found among the passengers, delighted to be asked. He tries the jaw, feels under the arm, and takes a glass to the dust on the coat."}
  prints: {name: Try lampblack for thumb marks, text: "An old jailer in deck passage swears that no two thumbs are alike. His lampblack shows only smears, but he has been studying the company since Cairo, and can tell you who would fit."}
  witness: {name: Rouse a deck passenger, text: "Somebody is fetched up from among the cotton bales, blinking, and sworn on an almanac."}
techniques:
  impossible_detail:
    - room: Pilothouse
      said:
        - I had a look at the compass, which still thought we were going somewhere.
        - I tapped the compass once or twice, and the needle shivered.
        - The compass was in its box by the wheel, pointing south for all it was worth.
      clue:
        name: the mate's chit
        also: [compass, chit, binnacle, yawl]
        text: A chit is tucked under the compass. The mate had it away in the yawl for twenty minutes, looking for Mississippi, and was at his farthest from the boat {when}. He reports that it is not where it was.
      insight: "{name} spoke of the compass, {in_room} at {time}. But the compass was out on the river in the yawl."
      slip: I put the compass in my story. It was the one thing aboard that I thought would stay where it was.
    - room: Pilothouse
      said:
        - The pilot's mockingbird watched me from its cage the whole time.
        - I gave the pilot's mockingbird a crumb through the bars.
        - The mockingbird was on its perch up there, doing the noise of a hinge.
      clue:
        name: the bird's bath
        also: [mockingbird, bird, cage, bath, basin]
        room: Galley
        text: Grey feathers float in a basin. The dishwasher says that he had the pilothouse mockingbird out at the stern for twenty minutes, cage and all, to wash off the soot. It was in the suds {when}, and has learned a new word.
      insight: "{name} had the mockingbird for company {in_room} at {time}. But the bird was at the stern, being washed."
      slip: I gave myself a mockingbird for a witness. Who washes a bird in the middle of a shipwreck?
    - room: Hurricane Deck
      said:
        - I had a minute in the old rocking chair up there.
        - I barked my shin on the rocking chair by the chimneys.
        - The rocking chair was nodding away beside me, with nobody in it.
      clue:
        name: the muddy rocker
        also: [rocking chair, rocker, chair, mud]
        text: The deck's one rocking chair has mud to its knees. A deckhand owns that they lowered it overside for twenty minutes, for the carpenter to sit in while he studied the hull. He was rocking down there {when}.
      insight: "{name} met with the rocking chair {in_room} at {time}. But it was hanging over the side, with the carpenter in it."
      slip: I furnished my story with a rocking chair. It made the thing seem so restful.
    - room: Hurricane Deck
      said:
        - The big masthead lamp was burning over me, like an egg in milk.
        - I kept near the masthead lamp, for the sake of the light.
        - The moths were going round and round the flame of the masthead lamp.
      clue:
        name: the lamp trimmer's tally
        also: [masthead lamp, lamp, tally, wick, light]
        room: Engine Room
        text: The lamp trimmer keeps his tally on the oil tank. The masthead lamp from the hurricane deck was in his locker {when}, cold and in five pieces, and for ten minutes either side. Otherwise it has burned all night.
      insight: "{name} saw the masthead lamp burning at {time}. But it was lying in five pieces in the trimmer's locker."
      slip: I said that the masthead lamp was burning. It always is. I never went up to look.
    - room: Office
      said:
        - The office cat was asleep in the tray marked Urgent.
        - The office cat came and sat on whatever I wanted.
        - I scratched the office cat behind the ears, and was not thanked.
      clue:
        name: the cat's wages
        also: [cat, office cat, wages, rats, sardine]
        room: Hold
        text: A sardine tin stands by three dead rats. The freight hand says that he borrowed the office cat for twenty minutes, and had her shut in the rope locker {when}. He carried her straight back upstairs, swaggering.
      insight: "{name} had the cat for company {in_room} at {time}. But the cat was in the rope locker, at work."
      slip: I put in the cat. In the whole trip I had never seen that animal leave the office.
    - room: Office
      said:
        - The wall clock was ticking away over the counter.
        - I remember the pendulum of the office clock, going to and fro.
        - I could hear the office clock tick, and it made the night no shorter.
      clue:
        name: the label on the clock
        also: [clock, pendulum, label, wall clock]
        text: A label hangs from the wall clock. The pendulum jammed against the case, and the clock was stopped dead {when}, and for ten minutes either side. Wedged and set right by the carpenter, who wants fifteen cents.
      insight: "{name} remembers the clock going, {in_room} at {time}. But it had stopped, and did not tick for twenty minutes."
      slip: I had the office clock ticking. I suppose that something was, and it was me.
    - room: Saloon
      said:
        - I caught sight of myself in the great mirror, and was sorry.
        - The great mirror had me in it, and all twelve chandeliers.
        - I could see the whole room behind me in the great mirror.
      clue:
        name: the heap of quilts
        also: [mirror, quilts, quilt, glass]
        text: Quilts are heaped under the great mirror. The steward feared for the glass, and had every inch of it covered {when}, and for ten minutes either side. Then he recalled that it was insured, and took them down.
      insight: "{name} looked into the great mirror at {time}. But it was covered in quilts from top to bottom."
      slip: I said I had looked in the mirror. I have not been able to do that since.
    - room: Saloon
      said:
        - The ceiling fans were turning, and moving the heat about.
        - I kept under one of the ceiling fans, for the breeze.
        - The ceiling fans kept lifting the corners of the tablecloths.
      clue:
        name: the spliced belt
        also: [fans, fan, belt, ceiling fans]
        room: Engine Room
        text: The belt that drives all the saloon's ceiling fans has a new splice. The oiler has chalked beside it that it was off for twenty minutes, and lay across his knees {when}. He adds, let them sweat.
      insight: "{name} had the fans turning {in_room} at {time}. But the belt was off, and not one of them could stir."
      slip: I gave myself a breeze from the saloon fans. I had been so very hot, where I really was.
    - room: Stateroom
      said:
        - My feet sank into that bearskin rug of his.
        - I caught my toe in the mouth of the bearskin rug.
        - The bearskin rug lay there grinning at me.
      clue:
        name: the carpet beater
        also: [bearskin, rug, bear, beater]
        room: Hurricane Deck
        text: A carpet beater lies in a drift of brown hair. The chambermaid had the stateroom's bearskin out on the bow for twenty minutes, and was thrashing it {when}. She put it straight back. She calls it Colonel, and feels better.
      insight: "{name} found the bearskin on the stateroom floor at {time}. But it was over the rail outside, being beaten."
      slip: I mentioned the bearskin. Everybody trips on it, so I thought I had better.
    - room: Stateroom
      said:
        - There was a great bowl of magnolias by the bed, and I put my nose in them.
        - A petal dropped off the magnolias by the bed, and made me jump.
        - I moved the bowl of magnolias, which was sliding off the night table.
      clue:
        name: the chambermaid's note
        also: [magnolias, flowers, bowl, note, ants]
        text: A note leans on the magnolias. Took these away for ants, bowl and all, and had them under the pump {when}. Only gone twenty minutes, so please do not fine me. The ants were not mine.
      insight: "{name} found magnolias by the bed at {time}. But the chambermaid had carried them off, bowl and all."
      slip: I put flowers in my story. They were the only ones he will get from me.
    - room: Engine Room
      said:
        - There was a cool draught coming down the canvas air chute.
        - I kept under the air chute, where the breeze comes in.
        - The air chute was blowing fog down the back of my neck.
      clue:
        name: the stopped air chute
        also: [air chute, chute, draught, breeze, bunting]
        room: Hurricane Deck
        text: A plug of bunting lies by the mouth of the engine room's air chute. The watchman says that it was sucked in tight as a cork {when}, and for ten minutes either side. Not a breath went down until he hooked it out.
      insight: "{name} felt the air chute blowing at {time}. But it was corked with forty feet of bunting."
      slip: I remembered that nice draught in the engine room. I was remembering some other night.
    - room: Engine Room
      said:
        - I had a drink from the firemen's water keg.
        - I wet my forehead at the firemen's water keg.
        - The firemen's keg was full, and I helped myself to a dipper.
      clue:
        name: the new hoop
        also: [keg, water keg, hoop, dipper, water]
        text: The firemen's water keg has a bright new hoop. The cooper has chalked his bill on the lid. Burst and carried out. Dry and in staves {when}, and ten minutes either side. Mended and filled, thirty cents.
      insight: "{name} took water from the firemen's keg at {time}. But it was a heap of dry staves."
      slip: I said I had been at the water keg. My mouth was so dry that it was all I could think of.
    - room: Hold
      said:
        - The nanny goat down there had a try at my sleeve.
        - That goat in the freight stared at me throughout.
        - I had to step over the goat, who would not move.
      clue:
        name: the milking pail
        also: [goat, nanny goat, pail, milk]
        room: Galley
        text: A pail has a hoof mark in it. The scullion says that he had the hold's one goat out on the bow for twenty minutes, to be milked, and was sitting on her {when}. She went back down with his apron.
      insight: "{name} met the goat {in_room} at {time}. But the goat was on the bow, being sat on."
      slip: I brought the goat into it. I thought that nobody would invent a goat.
    - room: Hold
      said:
        - The big hatch was open overhead, and the fog was falling in.
        - I could see a grey square of night through the big hatch.
        - The dew kept dripping on me through the open hatch.
      clue:
        name: the hatch wedges
        also: [hatch, wedges, tarpaulin, big hatch]
        text: Fresh wedges lie under the big hatch. The mate has chalked on a beam that he had it shut and sheeted {when}, and for ten minutes either side. Then he opened it again, on account of the smell.
      insight: "{name} had the big hatch open overhead at {time}. But it was shut, wedged and under a tarpaulin."
      slip: I left the hatch open in my story. I wanted some air in it.
    - room: Galley
      said:
        - I rinsed my hands at the galley pump.
        - I drew myself a cup of water from the pump.
        - I gave the pump a stroke, and it ran all over my cuff.
      clue:
        name: the eel in the bucket
        also: [pump, eel, bucket, water]
        text: An eel lies in a bucket under the pump. The scullion says that it was up the pipe {when}, and for ten minutes either side, and not a drop could be had. He drew it out from below. It is down for breakfast.
      insight: "{name} had water from the galley pump at {time}. But there was an eel in the pipe, and the pump gave nothing."
      slip: I said that I had used the pump. I did want to wash my hands.
    - room: Galley
      said:
        - The big pot of gumbo was muttering on the range.
        - I lifted the lid of the gumbo, just to see how it did.
        - I stole a spoonful from the gumbo pot, and burned my tongue.
      clue:
        name: the gumbo ladle
        also: [gumbo, pot, ladle, soup]
        text: A ladle is tied to the galley's one gumbo pot, with a note. Had this out among the deck passengers for twenty minutes, to prevent mutiny. Was dishing it up at the stern {when}. Have put it back, and watered it.
      insight: "{name} found the gumbo on the range at {time}. But the pot was at the stern, preventing a mutiny."
      slip: I put the gumbo on the range. It has been there since Cairo.
  not_noticed:
    - room: Pilothouse
      said:
        - The air was sweet up there, for once.
        - There was nothing to smell up there but fog.
        - I remember thinking how clean the pilothouse smelled.
      clue:
        name: the melted overshoe
        also: [overshoe, rubber, smell, stink, boot]
        text: Half a rubber overshoe is welded to the stove. The cub pilot says that the stink was at its height {when}, and would have dropped a mule. He could not get past the door for twenty minutes. Then it aired.
      insight: "{name} smelled nothing amiss {in_room} at {time}. But an overshoe was frying on the stove."
      slip: I praised the air in the pilothouse. I might have said nothing about the air.
      heard:
        - Just then a stink of burning rubber came rolling out of the pilothouse. It must have been past bearing inside.
        - Something made of rubber was burning in the pilothouse just then. My eyes ran, and I was not even in there.
    - room: Hurricane Deck
      said:
        - The deck was dry enough for slippers.
        - Nothing wetter than fog came near me.
        - I came in again with my feet quite dry.
      clue:
        name: the burst hose
        also: [hose, fire hose, water, wet, flood]
        text: The fire hose has a rag tied round it. The watchman says that it burst, and was thrashing about {when}, sluicing the whole deck ankle deep. It took twenty minutes to find the cock. The heat has dried things since.
      insight: "{name} kept dry {in_room} at {time}. But the fire hose had burst, and the whole deck was awash."
      slip: I said I had kept dry on deck. It had not rained, so I felt safe.
      heard:
        - The fire hose burst on the hurricane deck just then. The whole deck was awash, and it came off the edge in sheets.
        - Just then I heard the hose let go on the hurricane deck, and drown it from end to end.
    - room: Office
      said:
        - For a wonder, there was not an insect in the place.
        - It was the one room aboard where nothing flew in my face.
        - The office lamp had not so much as a moth at it.
      clue:
        name: the drift of mayflies
        also: [mayflies, flies, insects, swarm, shovel]
        text: Dead mayflies have been shovelled behind the door. The porter says that they filled the office {when}, so thick that he could not see the counter from the passage. In twenty minutes they had all married and died.
      insight: "{name} saw no insects {in_room} at {time}. But the room was solid with mayflies."
      slip: I said there was not an insect in the office. On this river! I deserved to be caught.
      heard:
        - Just then the clerk's office filled up with mayflies. They were coming out through the keyhole like smoke.
        - A swarm of mayflies got into the clerk's office just then, thousands of them. I could hear them pattering on the walls.
    - room: Saloon
      said:
        - Nothing came through the saloon, on two legs or four.
        - I had two hundred feet of carpet to myself, and nothing stirring on it.
        - Neither man nor beast looked in on me.
      clue:
        name: the hoofprints
        also: [mule, hoofprints, hoof, prints, celery]
        text: Hoofprints go twice round every table. The steward says that a mule had the run of the saloon {when}, and for ten minutes either side, braying and eating the celery. He watched through the skylight until it left.
      insight: "{name} saw nothing come through the saloon at {time}. But there was a mule in it, eating the celery."
      slip: I described an empty saloon. I ask you, who would have allowed for a mule?
      heard:
        - There was a mule loose in the saloon just then. I heard it go the whole length and back, braying.
        - Just then a mule got into the saloon. I heard it among the tables, and decided that it was not my mule.
    - room: Stateroom
      said:
        - Whatever went on outside, the furniture kept quiet.
        - It was a relief to be in one room with no music in it.
        - Nothing in there played a note, not even the cupids.
      clue:
        name: the musical bed
        also: [bed, music, wedding march, music box, spring]
        text: The bridal bed has a music box in it, as loud as a brass band. The chambermaid says that its catch slipped, and it was playing the Wedding March {when}. It took twenty minutes to run down. She waited outside.
      insight: "{name} heard nothing {in_room} at {time}. But the bed was playing the Wedding March."
      slip: I said that the stateroom was quiet. I did not know about the bed. I have never been a bride on this boat.
      heard:
        - Just then that musical bed in the bridal stateroom struck up the Wedding March, fit to raise the roof.
        - The Wedding March was blaring out of the bridal stateroom just then. It's the bed that does it.
    - room: Engine Room
      said:
        - It was hot, but the air was easy enough to breathe.
        - There was nothing in the air down there but warm oil.
        - I breathed better there than I had all night.
      clue:
        name: the scorched pepper sack
        also: [pepper, sack, cayenne, fumes, smoke]
        text: A scorched sack marked Cayenne has been raked off the boiler. The firemen say that nobody could draw breath in here {when}, or for ten minutes either side. They spent the time outside, weeping like a family.
      insight: "{name} breathed easily {in_room} at {time}. But twenty pounds of cayenne were roasting on the boiler."
      slip: I said the air was good in the engine room. I should have come to you in tears.
      heard:
        - Just then a gust of burning pepper came out of the engine room. Nobody could have drawn breath in there.
        - Somebody had let a sack of cayenne scorch in the engine room just then. It choked me through the wall.
    - room: Hold
      said:
        - The freight kept very quiet, I will say that for it.
        - Nothing in the cargo made any more noise than a rat.
        - There was not a peep out of any of those crates.
      clue:
        name: the crate of alarm clocks
        also: [alarm clocks, alarms, clocks, crate, ringing]
        text: A crate holds one gross of Connecticut alarm clocks, shipped wound. The freight hand says that they set one another off for twenty minutes, and were in full cry {when}. He stayed on deck. He is still shouting.
      insight: "{name} found the freight quiet at {time}. But a gross of alarm clocks was going off in the middle of it."
      slip: I said that the cargo was quiet. It is generally a safe thing to say of cargo.
      heard:
        - Just then a whole crate of alarm clocks went off in the cargo hold. It went on and on.
        - The cargo hold was ringing like a fire station just then. There are alarm clocks in the freight.
    - room: Galley
      said:
        - Nothing bigger than a cockroach was moving on that floor.
        - I walked about the galley freely, and nothing nipped me.
        - Bar the odd beetle, I was the only live thing on the galley floor.
      clue:
        name: the crawfish barrel
        also: [crawfish, crayfish, barrel, claws]
        text: The crawfish barrel has been roped upright. The scullion says that it went over, and {when} the whole floor was alive, wall to wall, with its claws up. He held the door for twenty minutes, until they left by the drain.
      insight: "{name} noticed nothing underfoot {in_room} at {time}. But the floor was two thousand crawfish."
      slip: I never mentioned the crawfish. Anybody who had been there would have mentioned nothing else.
      heard:
        - The crawfish barrel went over in the galley just then. They were all over the floor, and coming out under the door.
        - Just then the galley floor was alive with crawfish. I could hear them clicking, and several came through to see me.
  guilty_knowledge:
    - clue:
        name: the pink candy
        also: [candy, sweet, cheek, wrapper]
        text: Far back in the Colonel's cheek, where only your finger finds it, is a piece of pink candy with its edges still sharp. The wrapper is down his cuff. Nobody ever saw him eat candy in his life.
      said: I keep thinking of the Colonel, though. All that money, and he went out sucking pink candy like a child.
      harmless:
        - I keep thinking of the Colonel, though. All that money, and he began with one shirt.
        - I keep thinking of him, though. Nine boats, and he had to die on the one that was stuck.
        - I keep thinking of him, though. He went out a colonel, and never heard a bugle.
      insight: "{name} spoke of the pink candy. It was hidden in his cheek, and had been there barely a minute when he died."
      slip: I had to mention the candy. He unwrapped it while I was pleading with him, and I could not get it out of my head.
    - clue:
        name: the ear cotton
        also: [cotton, ears, ear, plugs]
        text: You lift the Colonel's side hair, which nobody has disturbed. Both ears are stopped with cotton, pushed in deep and still perfectly clean. He heard a dime drop at supper. The rest of the tuft is between his fingers.
      said: It's a poor way to go, all the same, with cotton in your ears so as not to hear what's said to you.
      harmless:
        - It's a poor way to go, all the same, on your own boat, with nobody sorry.
        - It's a poor way to go, all the same, in a fog, on top of somebody else's town.
        - It's a poor way to go, all the same, with the Arabella still to answer for.
      insight: "{name} knew that his ears were stopped. The cotton was under his hair, and he had only just put it there."
      slip: He stopped his ears while I was talking. I told you so myself, because I was still angry about it.
    - clue:
        name: the lucky dime
        also: [dime, coin, fist, hand]
        text: You work the Colonel's hand open, and are the first to do so. Inside is a worn dime, fresh from a slit in his coat lining. The scrap that it was sewn up in says, My first. Never shown to a soul.
      said: Well, the Colonel can't take it with him. Not even that old dime he was hanging on to.
      harmless:
        - Well, the Colonel can't take it with him. Not even one of the nine boats.
        - Well, the Colonel can't take it with him. Not even the insurance on the Arabella.
        - Well, the Colonel can't take it with him. He goes as he came, with one shirt.
      insight: "{name} spoke of the dime. It was sewn in his coat until his last minute, and shut in his fist ever after."
      slip: I spoke of the dime. He ripped it out of his coat and offered it to me, for his life. He thought it handsome.
    - clue:
        name: the hidden spectacles
        also: [spectacles, glasses, eyeglasses, lenses]
        text: Under the Colonel, where nobody has looked, are spectacles with blue lenses. They have left no mark on his nose. The seal on the case is freshly broken, and the oculist's slip says, Posted in plain wrapper, as you wish nobody to know.
      said: Poor old sinner. The Colonel did look small at the last, in those blue spectacles.
      harmless:
        - Poor old sinner. It is a long way to have come, from a raft.
        - Poor old sinner. He owned a piece of us all, and not a piece is crying.
        - Poor old sinner. He will hate lying there and not being paid for it.
      insight: "{name} saw him in blue spectacles. He wore them once in his life, for the last minute of it, and then fell on them."
      slip: I told you about the spectacles. He put them on to see whether I meant it.
  only_way_in:
    - watch:
        name: the bootblack's box
        also: [bootblack, boots, box, blacking, boy]
        text: The bootblack sat facing the main way into {room} from {since} to {until}, and none of the company got past him. He left his box just once, {when}, to chase a boot that was making for the river.
      barred:
        name: the fresh paint
        also: [paint, white paint, wet paint, sill]
        text: Every way in here but the main one was painted at sundown, for the centennial, sills, steps and all. In this damp it is still as wet as cream. There is not a mark on it.
      insight: Nobody crossed the wet paint, and the bootblack left the other way unwatched only once. The killer got into {room} at {time}.
    - watch:
        name: the quilt patches
        also: [quilt, patches, old woman, sewing, thimble]
        text: An old woman from deck passage sat piecing a quilt across the usual way into {room}, from {since} to {until}. None of the company stepped over her. She got up just once, {when}, and went off for five minutes to pray.
      barred:
        name: the wall of kegs
        also: [kegs, nail kegs, lashings, back way]
        text: Besides the usual way in here there is only a back one, and it is walled up with nail kegs, shifted at supper to trim the boat. The mate's lead seal is whole on the lashings.
      insight: The back way was walled up, and the old woman left her quilt only once. The killer can have got into {room} only at {time}.
  hand_to_hand:
    - clue:
        name: the palm-leaf fan
        also: [fan, palm leaf, palmetto]
        text: Pinned flat under the Colonel's back is a palm-leaf fan, advertising an undertaker. He scorned fans, and it can only have fallen in the struggle. The handle is inked with the name of {name}.
      lent: That's my fan, but I lent it to {name} at supper, who was melting. I have not had it since.
      left: I did have the fan. I put it down {in_room} just before {time}, and left the place empty. When I went back, just after, it was gone.
      insight: The fan was taken from {room} at {time}, and ended under the body. {name} has owned to being there just then.
      slip: I picked up a fan that was lying there. It was such a hot night, and I had no idea how much hotter it would get.
    - clue:
        name: the pennyroyal bottle
        also: [pennyroyal, mosquito oil, oil, bottle]
        text: Under the body is a little bottle of pennyroyal, for mosquitoes, which the Colonel could not bear near him. It fell before he did, from somebody at arm's length. The druggist's label is made out to {name}.
      lent: The pennyroyal is mine. I passed it to {name} before supper, who was being eaten alive, and it never came back.
      left: I stood the pennyroyal down {in_room} just before {time}, with nobody about, and came away. I remembered it just after, and it had gone.
      insight: Whoever was {in_room} at {time} took the pennyroyal, and dropped it under the Colonel. By {his} own account, that was {name}.
      slip: I pocketed that pennyroyal. I could face murder, it seems, but not mosquitoes.
    - clue:
        name: the silver match safe
        also: [match safe, matches, matchbox, silver box]
        text: You roll the Colonel over, and find a silver match safe shaped like an alligator. A thread of somebody's pocket, not his, is caught in its teeth. The belly is engraved to {name}.
      lent: My alligator! I lent it to {name} at sundown, to light a lamp, and that is the last I saw of it.
      left: I left the match safe {in_room} just before {time}. There was not a soul there. Just after, I went back for it, and it had walked.
      insight: The match safe left {room} at {time}, in the killer's pocket. And {name} has admitted to being there at {time}.
      slip: I saw that little alligator lying there, and I meant to find its owner. That is what comes of honesty.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then. Only the back, but there is no mistaking that yellow oilskin.
      clue:
        name: the yellow oilskin
        also: [oilskin, slicker, coat, yellow coat]
        room: Saloon
        text: The only yellow oilskin aboard drips on a peg, marked for {name}. The steward says that {other} borrowed it at supper, and would not part with it until the alarm was raised.
      insight: The witness saw an oilskin, and no face. It was {name} inside it, {in_room} at {time}, and not {other}.
    - seen: And {name} was {in_room} just then. I couldn't see the face for that great mosquito veil, but who else owns one?
      clue:
        name: the mosquito veil
        also: [veil, hat, mosquito hat, net]
        room: Office
        text: A hat with a mosquito veil to the waist has been handed in. The porter's ticket says, Property of {name}. Lent at supper to {other}, who wore it every minute until the body was found.
      insight: Anybody looks like anybody in a mosquito veil. It was {name} who was {in_room} at {time}, and not {other}.
    - seen: I had a glimpse of {name} {in_room} just then, turned away from me. I'd know that stars-and-stripes cape anywhere.
      clue:
        name: the centennial cape
        also: [cape, stars and stripes, cloak, costume]
        room: Galley
        text: A stars-and-stripes cape, made for {name} to wear at Vicksburg, is drying by the range. The scullion had it off the back of {other}, who had worn it against the damp from supper until the alarm.
      insight: The witness saluted the flag, and never saw who was under it. It was {name} {in_room} at {time}, and not {other}.
  set_in_advance:
    - method:
        room: Stateroom
        summary: poisoned with water hemlock in his bitters
        opening: The bell of the bridal stateroom rings once, and not again. Colonel Crake is sitting up in the great bed, under the net, like something kept from the flies. His eyes are wide open. A small glass rolls down the counterpane and drops, and the cupids go on smiling.
        weapon:
          name: the glass of bitters
          also: [bitters, glass, hemlock, poison, root]
          text: The Colonel's glass of bitters smells of parsnips, and has shreds of water hemlock in it. The bottle is clean. A second glass stands by, untasted, poured for somebody who sat and watched him drink.
        confession: I squeezed the root into his bitters while he was finding my page in his accounts. He said that they were bitter. I said that they were meant to be.
        confessions:
          Augusta Pruitt: I put hemlock in his bitters, and handed him the glass. It is the only drink that I ever served. I was addressing other people when it proved me right.
          Valentine Lacroix: I dealt him some hemlock in his bitters, and left the table. The art is to be standing somewhere else, with clean hands, when the card turns up.
          Hosea Stroud: I gave him gall and wormwood, and hemlock in the furrows! And for half an hour I went and made myself heard elsewhere, which was no trouble.
          Wilhelmina Rudd: Hemlock in his bitters. Takes half an hour to answer the helm. Was well clear, with witnesses.
          Gideon Ames: I metered the hemlock into his bitters, and noted the time. I know what happens to a man like me who is alone when somebody dies. I saw to it that I was not.
          Zenobia Valmont: I put hemlock in his bitters, and told him that I saw a change coming. Then I went and sat with people. It is the only prophecy I ever had to the minute.
          Erasmus Tuttle: I put water hemlock in his bitters, and said it was a new line I was trying. Then I went off and told somebody a story that lasts thirty minutes. I've got one that does.
          Emil Nyquist: I put the hemlock in when I took him his bitters, and it came due in half an hour. I stood next to somebody the whole time. I think I was standing on them.
          Cordelia Odom: I grated that hemlock into his bitters like nutmeg. Then I went where there was company and let it set. He said it wanted sugar, and that's the last complaint I'll hear.
        defence: Where would I get water hemlock? I have not set foot ashore since Memphis.
        means:
          name: the weed on the paddle
          also: [hemlock, weed, roots, paddle, driftwood]
          room: Engine Room
          text: A raft of bank weed came in on the paddle shaft this afternoon, and lies by the open door for any passer-by. An oiler has labelled it, Water Hemlock, Do Not Eat. One root has been cut off clean.
      end:
        name: the steward's tag
        also: [tag, bell pull, last cry]
        text: A tag hangs on the bell pull. The Colonel rang at {time}, and called down the tube that he was dying, and then gave a rattle and did so. The steward, who has been fined before for believing him, made a note.
      delay:
        name: the stock doctor's book
        also: [book, stock doctor, farrier, half an hour, manual]
        room: Office
        text: The Planter's Stock Doctor falls open at Water Hemlock. In a mule or a large man, it says, nothing whatever is felt for half an hour, by the clock. Then it is over in a minute.
      insight: He died at {until}, but hemlock takes half an hour. It was given to him at {time}, and an alibi for {until} is worth nothing.
      payoff: The Colonel died at {time}, all alone. He had been murdered half an hour before, and had spent the interval on his accounts.
      confession: I had half an hour to find some company. I have never been so sociable in my life.
      heard:
        - At {time} I heard the Colonel say, this tastes of parsnips, and somebody said, drink it up. I know what tastes of parsnips. I walked on.
        - I passed the stateroom at {time}, and heard two glasses set down, and somebody whisper, that's done for you. I might have fetched a doctor. I went and looked at the fog.
    - method:
        room: Hold
        summary: shut in his own strongroom to suffocate
        opening: The boat shifts, and in the cargo hold the iron door of the specie locker groans on its bolt. Somebody draws it back. Colonel Crake is inside, on the money, quite blue. He has his arms round as much as he could reach.
        weapon:
          name: the specie locker
          also: [locker, strongroom, bolt, iron door, vault]
          text: The specie locker is an iron closet, sealed with rubber against the river. It opens only to the Colonel's key, which is in his pocket. The outside bolt was shot behind him by somebody whom he had brought along.
        confession: He stepped into the locker to show me how much I was not going to get. I only shut the door. It is beautifully hung.
        confessions:
          Augusta Pruitt: I have closed sixty-one establishments, and I closed that locker. He was inside, with the takings. I then went and was conspicuous for half an hour.
          Valentine Lacroix: He stepped into the locker to count the pot, and I shut the door. I have always believed in letting a man stay with his winnings. I was in company when he cashed in.
          Hosea Stroud: Where your treasure is, there shall you be also! I shut the locker on him, and went out among the multitude until it was accomplished.
          Wilhelmina Rudd: Shut the locker on him. Dogged it down. Standing order, that door's to be kept closed. Was elsewhere for the rest.
          Gideon Ames: I fitted the rubber on that locker myself, and it does not leak. I shot the bolt. I had worked out the air, and I spent it where I could be seen.
          Zenobia Valmont: I shut him in the locker, like the cabinet trick. Only there is no little door at the back. I was holding somebody's attention when he dematerialised.
          Erasmus Tuttle: I put the cork in him. He was in that locker with all he ever loved, so I don't call it cruel. I went and kept folks laughing for half an hour.
          Emil Nyquist: It's my job to shut the locker at night, and nobody ever said to look inside first. I did look, though. Then I went and asked somebody a lot of questions about their ticket.
          Cordelia Odom: I put the lid on him, honey, and sealed it like peaches. Then I went and sat with folks. You don't go peeking, or it won't take.
        defence: That door is four hundred pounds of iron. I could not have swung it shut before he walked out again.
        means:
          name: the maker's circular
          also: [circular, advertisement, hinges, door, locker]
          room: Saloon
          text: A circular for the boat's specie locker has been left on every table. The four-hundred-pound door, it says, turns on patent ball hinges. An engraving shows it being slammed by a child of three, with one finger.
      end:
        name: the last memorandum
        also: [memorandum, cuff note, pencil, last words, note]
        text: The Colonel has pencilled on a money bag, with his watch open beside him. It gives the hour as {time}, and says, Last of the air, charge it to. The pencil is still on the tail of the o.
      delay:
        name: the underwriter's report
        also: [report, underwriter, air, half an hour, survey]
        room: Office
        text: An underwriter's report complains of the specie locker in the hold. Once shut, it holds air for one man for half an hour exactly. The Colonel has written across it, Ample.
      insight: His air ran out at {until}, and the locker holds half an hour of it. The door was shut at {time}, and an alibi for {until} is worth nothing.
      payoff: The Colonel drew his last breath at {time}. The door had been shut on him half an hour earlier, and he had made the air go as far as anybody could.
      confession: I went and stood among people, and counted thirty minutes. I found that I was breathing for two.
      heard:
        - At {time} I heard an iron door slam in the hold, and the Colonel's voice cut off short. I thought, let him stew. I did not go back.
        - I heard a bolt shot in the hold at {time}, and then a very small knocking. I knew whose knock it was. I have knocked at his door often enough.
  devoted_witness:
    - who: Augusta Pruitt
      to: Emil Nyquist
      known: Mrs Pruitt has placed herself between Mr Nyquist and the draught, and would plainly do the same with a cannon.
      insight: Mrs Pruitt has owned to being elsewhere at {time}. So {name} was not with her, and she has borne false witness for a boy who is not her son.
      slip: She told a lie for me. Mrs Pruitt! And I let her, and I was wearing the socks.
      why: I was not there when one boy needed me. I would say a great deal to be there for Mr Nyquist.
    - who: Valentine Lacroix
      to: Zenobia Valmont
      known: Mr Lacroix, who watches everybody's hands, watches Madame Zenobia's face, and would swear to five aces for her.
      insight: Mr Lacroix was elsewhere at {time}, by his own showing. So {name} was not with him, and he has been dealing her cards from his sleeve.
      slip: Valentine lied for me, and asked for nothing. So it was real, all this time. What a moment to find out.
      why: I would stake anything I have on Madame Zenobia, and a good deal that I haven't. I don't need to see her cards.
    - who: Zenobia Valmont
      to: Valentine Lacroix
      known: Madame Zenobia's eyes go to Mr Lacroix whenever his do not go to her; she would perjure the whole spirit world for him.
      insight: Madame Zenobia has admitted where she was at {time}. {name} was not with her, except perhaps in spirit.
      slip: The lady covered my bet, and I let her. It is the only shabby thing I ever did at a table.
      why: I have told lies for two dollars, dear. Imagine what I would tell for Valentine.
    - who: Wilhelmina Rudd
      to: Gideon Ames
      known: Captain Rudd stands at Mr Ames's shoulder, and it is known on the whole river that she would swear it ran uphill for him.
      insight: The Captain was elsewhere at {time}, and has said so. Then {name} was not with her, and she has falsified one more log.
      slip: The Captain spoke for me, and I let a false reading stand. I have never done that before.
      why: Know what a Mississippi jury does with a man like Ames. Say anything to keep him from one. Say it again.
    - who: Erasmus Tuttle
      to: Wilhelmina Rudd
      known: Doc Tuttle gazes at Captain Rudd like a dog at a butcher's window, and there is nothing he would not say for her.
      insight: Doc Tuttle has owned to being somewhere else at {time}. So {name} was not with him, and it was only another of his stories.
      slip: Let Tuttle lie for me. Best he ever told. Should have said yes at Memphis.
      why: I've lied all my life for no reason at all. It'd be a pleasure to do it for the Captain.
    - who: Gideon Ames
      to: Cordelia Odom
      known: Mr Ames has fetched Mrs Odom a chair; he is exact about everything, but for her he would swear that a foot had thirteen inches.
      insight: Mr Ames was elsewhere at {time}, on his own word. So {name} was not with him, and for once he has given a false measure.
      slip: Gideon never told a lie in his life, and I let him spend his first on me.
      why: Mrs Odom has set a place for me for nine years. There is no load I would not carry for her, whatever the gauge said.
    - who: Hosea Stroud
      to: Erasmus Tuttle
      known: Brother Hosea calls his cousin Doc Tuttle a son of Belial, and would kiss the Book on any story that saved his neck.
      insight: Brother Hosea has confessed to being elsewhere at {time}. So {name} was not with him, and blood has proved thicker than Scripture.
      slip: Hosea bore false witness for me. He did it badly, too, and I hadn't the heart to coach him.
      why: I promised his mother I would keep Erasmus from the gallows, and she did not say by what means!
    - who: Emil Nyquist
      to: Augusta Pruitt
      known: Mr Nyquist carries Mrs Pruitt's umbrella, and would sign anything at all that she needed signed.
      insight: Mr Nyquist has admitted that he was elsewhere at {time}. So {name} was not with him, and the entry must be struck out.
      slip: I allowed that boy to lie for me. I, who was to have been a good influence.
      why: Mrs Pruitt does my socks. Nobody else has asked if I was warm since Minnesota. I'd say whatever she needed.
    - who: Gideon Ames
      to: Hosea Stroud
      known: Mr Ames took Brother Hosea off a roof once, and anybody can see that he would say whatever it took to do it again.
      insight: Mr Ames has owned to being elsewhere at {time}. So {name} was not with him, and has only been rescued a second time.
      slip: Gideon came for me with the skiff again, and God forgive me, I got in.
      why: I did not pull Hosea out of that river to see him hanged beside it. I would go some way past the facts.
