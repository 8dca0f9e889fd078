campfire: 1
setting: Midwinter at Sorge Station
place: Sorge Station, thirty feet under the Antarctic ice shelf
period: Midwinter's Day, June 1983
blurb: The sun went down nine weeks ago and the next aircraft is in November. Half the crew are stormbound at the coast depot. The rest of you have just had Midwinter dinner with Hugh Warrender, and there is nobody else it could have been.
keywords: [Antarctic, Antarctica, Arctic, polar, research station, base, ice, South Pole, expedition, laboratory, Cold War, 1980s]
backdrop: polar
newspaper: The Southern Cross Dispatch
titles:
  - The Ninth Week
  - No Flights Until November
  - A Hundred Words a Month
  - The Longest Night
  - Fifty-Eight Below
  - Nothing Further to Report
  - One Mug Too Many
  - What the Ice Keeps
  - Winter Rules
  - Signal Fading
  - Some Time Outside
  - All Well at Sorge
times:
  "20:30": when Warrender toasted the return of the sun
  "21:00": when the greetings from London came over the loudspeakers
  "21:30": when the generator coughed and the lights dipped
  "22:00": when the ice shelf boomed
  "22:30": when the fire bell rang for no reason
  "23:00": when the aerial mast came down
gathering: Mess
plan:
  - [Radio Room, Laboratory, Ice Vault]
  - [Bunkroom, Mess, Ice Vault]
  - [Sick Bay, Sick Bay, Generator Shed]
rooms:
  Mess:
    also: [galley, kitchen, canteen, dining room, bar]
    search:
      - The mess is hung with the flags of eleven nations, all slightly greasy. The plates are still on the table.
      - Somebody has painted a window on the wall of the mess, with a cow in it. You start underneath.
      - In the mess every chair belongs to someone, though it has never been discussed. You look under them all.
    alone: [shovelling snow into the melter, scraping out the pudding tin, crossing off the day on the calendar, rewinding the only good film, throwing darts at the map, looking at the painted cow]
    together: [washing up, watching the second reel of Casablanca again, listing things to eat in November, "playing Scrabble in two languages", arguing about whose mug was whose]
    sounds: [swearing at the toaster, singing along to Abba, counting the spoons aloud]
  Radio Room:
    also: [radio, shack, wireless, comms, transmitter]
    search:
      - The radio room is the size of a wardrobe and hisses like a pan. The whole world is in that hiss somewhere.
      - Five clocks in the radio room give the time in places where it matters. You feel behind the sets.
      - Postcards cover the walls of the radio room, nearly all of beaches. You lift the corners.
    alone: [hunting for the World Service, cutting a message home down to a hundred words, listening to static, warming both hands on the transmitter, rereading old telexes, changing the teleprinter roll]
    together: [trying to raise the coast depot, reading the greetings from other bases, splicing a cassette, listening to a taxi firm in Montevideo, untangling headphones]
    sounds: [repeating the call sign, pleading with the teleprinter, spelling something out slowly]
  Laboratory:
    also: [lab, science, computer, instruments]
    search:
      - In the laboratory six pens are scratching on six drums, taking down the night. None of them looks up.
      - The laboratory benches are divided by strips of tape, like Berlin. You cross all the borders.
      - One tomato plant lives in the laboratory, under a lamp. It has a name and a rota. You search around it.
    alone: [sitting under the tomato lamp, changing the chart paper, washing beakers, watching the wind gauge climb, looking for a pen that worked, sharpening pencils]
    together: [admiring the tomato, diluting alcohol for the punch, patching a weather balloon, betting on the temperature, labelling sample bags]
    sounds: [encouraging the tomato, reading out numbers, cursing a dropped beaker]
  Ice Vault:
    also: [vault, freezer, core store, cold store, tunnel, borehole]
    search:
      - The ice vault is cut straight into the shelf. Forty thousand winters lie on the racks, next to the peas.
      - Your breath freezes in the ice vault and falls with a tiny rustle. You have about ten minutes of fingers.
      - Crystals as big as playing cards hang from the roof of the ice vault. Your torch sets them all off.
    alone: [chipping ice for the drinks, digging out a box of peas, getting some peace and quiet, knocking frost off the roof, changing a light bulb, walking up and down for exercise]
    together: [restacking crates, looking for the ice cream, sawing snow blocks, bowling with a frozen cabbage, freeing the door]
    sounds: [stamping and gasping, shouting for the sake of the echo, swearing at a crate]
  Bunkroom:
    also: [bunks, dormitory, beds, bedroom, quarters]
    search:
      - Each bunk in the bunkroom has a curtain, and it is the great law of the station that you never touch one. You touch them all.
      - The bunkroom smells of socks and sleeplessness. You slide a hand under the first mattress.
      - In the bunkroom, other people's children smile at you from the plywood. You try not to catch their eyes.
    alone: [lying down and not sleeping, looking for dry socks, wrapping a Midwinter present, chipping ice off the wall, looking at photographs, reading a seed catalogue]
    together: [turning the mattresses, swapping cassettes, attempting a haircut, describing trees, sharing the last of the toffee]
    sounds: [groaning into a pillow, hunting noisily for a boot, dictating a tape for home]
  Sick Bay:
    also: [surgery, infirmary, medical, clinic, hospital]
    search:
      - The sick bay has one bed, one dentist's chair and a manual with a bookmark in it. You open the cupboards.
      - It is very clean in the sick bay. On the top shelf, tactfully, are three long zipped bags.
      - The sick bay has the only door on the station that locks, and the floor is worn with people coming to enjoy it.
    alone: [looking for aspirin, lying under the sun lamp, taping up a split thumb, standing on the scales, reading the medical dictionary, resting in the dentist's chair]
    together: [comparing chilblains, taking turns under the sun lamp, rolling bandages, hunting for the indigestion tablets, filling in the sleep survey]
    sounds: [gargling, yelping at the iodine, reading the eye chart aloud]
  Generator Shed:
    also: [generator, engine room, diesel, workshop, garage]
    search:
      - Two diesels live in the generator shed, named Faith and Hope. There was a third. You search between them.
      - The generator shed is the one place where you are ever warm. If the noise stops, you have six hours.
      - The floor of the generator shed trembles, and every loose nut is slowly walking somewhere. You follow them.
    alone: [getting properly warm, drying boots on the manifold, topping up the day tank, hunting for a screwdriver, hanging up washing, emptying the drip trays]
    together: [rolling in a fuel drum, toasting cheese on the exhaust, checking the home brew, mending a sledge, clearing snow from the air intake]
    sounds: [bawling a song over the engines, yelling at a stuck valve, coughing in the fumes]
victim:
  name: Hugh Warrender
  called: Warrender
  also: [Hugh, leader, commander, boss, station leader]
  pronoun: he
  role: the station leader
  about: In 1961 he walked out of the Shackleton Range alone, having gone in with three friends, and he had been famous ever since. He chose every member of the crew himself, for some weakness that he could use. He read all the mail, rationed the radio, and was never heard to raise his voice.
cast:
  Dr Solveig Aune:
    called: Solveig
    also: [doctor, Dr Aune, Aune, medic]
    pronoun: she
    age: 52
    role: the station doctor
    look: Tall, pale woman with cropped iron-grey hair, light eyes, deep lines and a black and white patterned jersey.
    manner: Flat, brief and literal. Her jokes have the same face as her diagnoses.
    diction: clipped
    temper: stern
    about: A Norwegian surgeon who spent twenty years with the fishing fleet. She was the only person with the power to declare Warrender unfit, and they both knew it.
    on_victim:
      - Resting pulse of forty-eight. It did not go up when he hurt people. I checked.
      - He had six toes left and was vain of the gaps. A good patient. A bad man.
    want: to get everybody to sleep before someone else breaks
    want_met: And they do sleep, in the end. Each night you walk down the row, listening at the curtains, and then allow yourself eleven pieces of the jigsaw.
    want_lost: The sleeping tablets are still where you left them, in a row, with a name on each. Nobody takes one and nobody sleeps, and far away you lie awake knowing it.
    pursuit:
      - Nobody here has slept properly since May. I have tablets. Form a line.
      - After forty hours awake, people see things. Some of you are at thirty-six.
      - I have three body bags and one is now taken. Lie down, all of you, before I need the others.
    gestures:
      - Solveig looks at each pair of pupils in turn.
      - Solveig clicks her pen torch on, and off.
      - Solveig pushes her sleeves to the elbow.
      - Solveig stands with her feet apart, as if the floor might roll.
      - Solveig writes one word on the back of her hand.
      - Solveig lets a silence go on, and seems comfortable in it.
    past:
      How long have you known him?: Fourteen months. He came for his medical and interviewed me.
      What is your work?: Teeth, frostbite, homesickness. I can cure two.
      Where are you from?: Vardø. It is like this, with a cinema.
      Do you have family?: A daughter in Oslo. She uses about thirty of her hundred words.
      Are you married?: I was. He said that I never talked. I thought it had been going well.
      Why are you here?: I wanted a practice where I could see all the patients at once.
      How are you off for money?: It piles up. There is no shop.
      What will you do now?: Weigh him. Write it down. Then breakfast.
      What does the dark do to people?: First they stop sleeping. Then they stare. Then they hate how someone chews.
      What if you fall ill yourself?: There is a mirror and a book. A Russian did his own appendix, and he is tiresome about it.
      How old are you?: Fifty-two. It is on the chart.
      Tell me about your parents.: My father was lost off Bear Island when I was nine. My mother said, well, and took in the washing.
      Where did you train?: Bergen. Four women in the year, and no coat hook.
      Why did you become a doctor?: I gutted cod from the age of twelve. I became curious.
      What was it like with the fishing fleet?: Hooks, fingers, sometimes a leg. I was tied to the table, and so was the patient.
      Why did you not declare him unfit?: The form has boxes for mad and for ill. He was neither. I read it several times.
      What was he like to work for?: He thanked me for everything. Afterwards I would count my instruments.
      Tell me about your daughter.: Ingrid. She designs chairs. I was at sea for eleven of her birthdays, and she has the list.
      Do you like your work?: Yes. People are quiet when the thermometer is in.
      What do you do in your spare time?: I have a jigsaw of a wheat field. I allow myself ten pieces.
      Do you believe in God?: I have been inside a great many people. There was no room for anything else.
      Do you have any regrets?: I should have talked more. Not much more.
      What do you think of this place?: Clean air, no germs, no relatives. It should be healthy.
    lines:
      react: ["Dead. You can all stop asking me with your faces.", "Move. No, it makes no difference. Stay.", "I expected somebody this winter. I had not expected help."]
      alone: ["At {time}, {in_room}, alone, {doing}, no complications.", "I was alone {in_room} at {time}, {doing}, and I enjoyed it.", "It is a short history, {in_room} at {time}, {doing}, alone."]
      together: ["At {time} I was {in_room} with {company}, {doing}, fully conscious.", "I had {company} in front of me at {time}, {in_room}, and we were {doing}.", "With {company}, {in_room}, at {time}, {doing}, which passes for social life."]
      challenge: ["Look at the light, {you}. Where were you at {time}?", "One question, {you}, no anaesthetic. Your whereabouts at {time}."]
      contradict: ["No. I was {in_room} at {time}, {you}, and you, not.", "I was {in_room} at {time}, {you}. Either you lie or you hallucinate, and I need to know which."]
      deflect: ["I would examine {name}. I give no reason.", "{name} has all the symptoms of a bad conscience."]
      overheard: ["At {time} I heard {name} {in_room}, {doing}, lungs normal."]
      testify: ["This is observation only."]
      blank: ["On {topic} I have no findings."]
      shrug: ["I see {topic}. I feel nothing. Next."]
      crack: ["So. You have found the place. I will be quick."]
      bluster: ["My notes are correct, {you}. Yours are feelings."]
      retort: ["Remember who does your teeth, {you}."]
      doubt: ["You swallowed twice and said nothing."]
      accept: ["Good. That was the whole injection."]
      confided: ["So. You should have come to me sooner. It goes no further."]
      greet: ["Yes, {you}. You look terrible."]
      threatened: ["Irritability. Week nine. It is on my chart."]
      flattered: ["That is also a symptom."]
      puzzled: ["Count backwards from twenty, please."]
      confess: ["Yes. Cause of death, me."]
      grudge: ["I will give you the history."]
      again: ["The same dose again, then."]
      deny: ["No. Mine would have looked natural."]
      accused: ["Interesting. Present your findings."]
      vote: ["It is {name}. The outlook is poor."]
      vote_you: ["You, {you}. I do not soften these things."]
    tricks:
      time: Then I falsified the time of death. I have always had to estimate it. It was interesting to choose.
      place: Then I moved the patient. One should never move the patient.
      frame: I gave the symptoms to {name}, who is healthy. That was malpractice.
      identity: There is no stranger. I gave you one as I would a sugar pill, because you wanted something.
    grudges:
      - themes: [revenge, ambition]
        summary: Warrender refused to call back the last aircraft for a sick young man, who died on Solveig's table.
        line: In February a rigger had a pain. The last plane was one hour out. Warrender would not call it back, and I lost the boy in March.
        gossip: That rigger who died in March could have been flown out. Solveig begged, and Warrender put it in the report as her mistake.
        aired: The surgery was correct. The aircraft was the treatment. I will not discuss it further.
        dossier: Warrender would not recall the last aircraft for a sick rigger of twenty-four. The boy died under your hands, and the report blames your surgery.
        tonight: The report that blames Solveig for the rigger's death goes out tomorrow. Warrender gave it to her this afternoon, to sign.
        confession: The rigger's name was Per. He took nineteen days, and he kept thanking me. Tonight Warrender said that a death early on is good for a crew, it makes them careful. I have cut out many things, and I knew it when I saw it.
      - themes: [betrayal]
        summary: Warrender had been reading Solveig's confidential notes and using them to torment the crew.
        line: He copied my key. Everything they told me behind that door, he had by supper. They think I gave it to him.
        gossip: You know how Warrender always knew just where it hurt? He got it from Solveig's files, and she found out last week.
        aired: Yes. It came from my cupboard. You may all go back to telling me that you are fine.
        dossier: People told you their worst fears in confidence. Warrender copied your key, and has been using your notes on them all winter.
        tonight: Solveig changed the lock on her files this morning. By dinner Warrender was wearing the new key, and had asked her for a fresh round of interviews.
        confession: I told my patients, say anything, it stops with me. So they did. I was collecting it for Warrender, like a cow. I am not warm, I know that, and being trusted was what I had instead.
    secrets:
      - room: Bunkroom
        themes: [ambition, betrayal]
        summary: Solveig was doctoring Warrender's vitamins, to make him seem unfit for command.
        admission: I was changing his vitamin capsules. Mine make the hands shake and the words slide. Two more weeks and I could have signed him unfit, with witnesses. I took an oath, and I measured very carefully while I broke it.
        reaction: Every morning, with his breakfast? And we all open our mouths when you tell us to.
        afterword: On Tuesday Warrender could not do up his button, and he was frightened. He came to me about it. I was very reassuring.
        clue: {name: the vitamin capsules, also: [capsules, vitamins, pills, refilled capsules], text: "Warrender's vitamin capsules have been opened and refilled with something blue. Dropped in his blanket are the forceps that did it, engraved with Solveig's name."}
        cover_up:
          caught: Solveig has drawn back Warrender's curtain, which nobody does, and is going over his blanket in strips, as if it were a snowfield. You see the glint before she does.
          sign: a trace of blue in the creases of her knuckles
          remains: Warrender's vitamin bottle has been emptied and washed to a surgical standard. One capsule has rolled into his slipper, and somebody has refilled it with blue. It bears the grip of a pair of forceps, and beside it, on Solveig's pad, is the dose.
          moved: You find a specimen bag, sealed and dated from habit. It holds Warrender's vitamin capsules, refilled with something blue, and the forceps that did it. They are engraved with Solveig's name.
        predicament: plotted
        dossier: You meant to make Warrender look ill enough to be relieved of command. At {time} you were in the bunkroom, refilling his vitamin capsules with a sedative. It would not have killed him. Nobody will take a poisoner's word for that, or her medicine, and there are five months to go.
        token_name: the empty half capsule
        token: Half of an empty gelatine capsule drops from your sleeve, and rolls towards the body.
      - room: Sick Bay
        themes: [family]
        summary: Solveig was taking her own X-ray, and knows that she may not live to see the aircraft.
        admission: I was taking my own X-ray. It was a pea in April and it is a walnut now. The plane is in November, and I think I am in October. That is why I have been making you all learn stitches.
        reaction: October. Oh, Solveig. And we complained about the stitching lessons.
        afterword: I have not told Ingrid. We may send home a hundred words, and it comes to a hundred and six, and I cannot find the six to cut. I would have liked to sit in one of her chairs.
        clue: {name: the X-ray, also: [x-ray, film, plate, hidden X-ray], text: "An X-ray is drying behind the cupboard, with a shadow ringed in wax pencil. The patient forgot to take off her pendant, and it is Solveig's little silver fish."}
        cover_up:
          caught: Solveig has pulled the cupboard out from the wall, and has the big scissors ready. She is taking one more look, in case she was wrong. She is never wrong.
          sign: a sharp smell of the darkroom on her jersey
          remains: An X-ray has been cut into squares and put to soak in bleach. Two have stuck together and survived. One has a shadow ringed in wax pencil, and the other has Solveig's little silver fish.
          moved: A big brown envelope has migrated here, marked Seal, Adult Female. The X-ray inside has a shadow ringed in wax pencil. The seal was wearing Solveig's little silver fish.
  Grigori Gurvich:
    called: Grisha
    also: [Grigori, Gurvich, Russian, Soviet, physicist]
    pronoun: he
    age: 58
    role: the Soviet exchange physicist
    look: Heavy, sallow man with wild grey hair, a full grey beard, thick square glasses and a brown suit jacket over a jersey.
    manner: Rolling, mournful and delighted by catastrophe. Every answer wants to become a toast.
    diction: florid
    temper: sly
    about: He studies the aurora and was lent by Leningrad in exchange for an American. Warrender called him our hostage, and he called Warrender dear colleague.
    on_victim:
      - I have lived under Stalin, and I tell you, this one had talent. With a larger population he could have gone far.
      - He never shouted. He asked how you were sleeping, and you went away and did not.
    want: to have everyone agree on a story before the governments hear of it
    want_met: The governments get no agreed story, so they agree on one of their own, and for once there is no Russian in it. You drink to this in surgical spirit, a little offended.
    want_lost: So everybody has agreed on a story after all, just as you begged them to. It has a Russian in it, and your bag was already packed.
    pursuit:
      - Friends, before eleven governments learn of this, let us consider how slippery the floor is.
      - An accident is a sorrow, but a murder is an incident! Do you want to be an incident?
      - They will need a Russian for this, they always do. I beg you, agree on something while I am still a colleague.
    gestures:
      - Grisha sighs from somewhere near the boots.
      - Grisha combs his beard with his fingers and examines the result.
      - Grisha glances at the light fitting, from lifelong habit.
      - Grisha spreads his hands, presenting the situation.
      - Grisha puts a lump of sugar between his teeth and keeps it there.
      - Grisha buttons his jacket, as though for a photograph.
    past:
      How long have you known him?: Since a congress in 1974. He stood on my foot through an entire speech on friendship.
      What is your work?: I watch the sky catch fire, and I write down the time. For this there is a pension.
      Where are you from?: Leningrad! The most beautiful city on earth, and I have eleven square metres of it.
      Do you have family?: A son, a cellist. He is not good, but he is tireless.
      Are you married?: On paper, no longer. But paper, you know, will put up with anything.
      Why are you here?: I applied for twenty years to go abroad. Somebody in the ministry has a sense of humour.
      How are you off for money?: I am paid in roubles, which here are worth exactly as much as dollars. I savour this daily.
      What will you do now?: Be questioned by your people, then by mine, about what I told yours.
      Are you a spy?: What a question! Everybody knows that I am, and I have stopped trying to find out.
      Does the dark frighten you?: I was sixteen in the siege, and we ate the wallpaper paste. Here there is jam.
      How old are you?: Fifty-eight! For a Soviet man this is already posthumous.
      Tell me about your parents.: Papa taught mathematics until 1938, when he was subtracted. Mama gave me her bread in the siege and told me she had eaten at work.
      Where did you go to school?: Leningrad University, in an overcoat. Half the professors had been arrested, so one got a great deal of individual attention.
      Why did you become a physicist?: It was the only subject in which the answer stayed the same after a Party congress.
      What is the aurora like?: Like God shaking out a green tablecloth. Thirty years I have measured it, and still I take off my hat, and lose an ear.
      Who were you exchanged for?: A Dr Kowalski, of Nebraska, who is now at Vostok at minus eighty. We send each other condolences.
      Why did he call you the hostage?: It was his joke, and like all his jokes it was simply the information.
      Tell me about your wife.: Raisa. She corrected my equations and my collar, and she is now in a warm country, where I hope she is unbearable.
      Are you a Communist?: I have paid the subscription since 1956. One keeps it up, as with a swimming bath.
      Do you believe in God?: Officially He does not exist. But I have known many people of whom that was said.
      How is your health?: Magnificent! Everything is failing at the same rate, so there is harmony.
      What are you afraid of?: A polite young man at the airport, who offers to carry my bag.
      What do you think of this place?: No sun, no meat, no way out, and a leader who reads the letters. I have never been less homesick.
    lines:
      react: ["So. Even here, at the bottom of the world, a change of leadership.", "Oh, dear colleague. What a lot of forms you are going to be.", "Nobody saw anything! Forgive me, it is a reflex."]
      alone: ["At {time} I was {in_room}, {doing}, alone as a dog on the moon.", "Let the record show that at {time} the accused was alone {in_room}, {doing}.", "I was alone, my friend, gloriously, {in_room} at {time}, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing} in the cause of world peace.", "Fate gave me {company} at {time}, {in_room}, and we squandered it {doing}.", "I confess to {doing} {in_room} at {time}, and I implicate {company}."]
      challenge: ["Permit me, {you}, I have always wanted to be the one who asks. And where, citizen, were you at {time}?", "Tell Grisha, who loves you, where you were at {time}."]
      contradict: ["Alas, {you}! I was {in_room} at {time}, and you have been added to the photograph.", "A beautiful story, but I was {in_room} at {time}, {you}, and it was bare of you."]
      deflect: ["I denounce nobody. I only pronounce, with affection, the name of {name}.", "So guilty a face has {name}! In my country we would already be measuring {his} apartment."]
      overheard: ["Walls are my national instrument, and at {time} I heard {name} {in_room}, {doing}."]
      testify: ["Come closer, this is not for the light fitting."]
      blank: ["Of {topic} I am as innocent as a newspaper."]
      shrug: ["You show me {topic}, and my soul does not even turn over in bed."]
      crack: ["Ah, there it is, the knock. All my life I have had the bag packed."]
      bluster: ["So there are two versions of history, {you}! Where I come from, that is a shortage."]
      retort: ["Of course, the Russian! Did you think of it yourself, {you}, or was it in a film?"]
      doubt: ["Magnificent. It could be printed in Pravda without a cut."]
      accept: ["I believe you, and it is a strange sensation."]
      confided: ["My dear, I will put it with the others. Better men than these have failed to get them out."]
      greet: ["Ah, {you}, companion of my exile!"]
      threatened: ["And where will you send me? Somewhere cold?"]
      flattered: ["More, more, I am an old stove and burn anything."]
      puzzled: ["This is either poetry or carbon monoxide."]
      confess: ["I confess, and imagine, it is even true."]
      grudge: ["Pour something, this is a Russian story."]
      again: ["The same question twice! You have had training."]
      defend: ["Leave {name} in peace. I have known many who pointed, and always it was away from something."]
      press_secret: ["You have a second drawer, {you}, I know the sound. What is in it?"]
      opinion: ["On {name} I have only a very thin file."]
      deny: ["I have outlived four leaders by waiting. Why would I change a winning method?"]
      accused: ["At last, a trial! And I without a tie."]
      vote: ["With a bleeding heart I raise my hand against {name}."]
      vote_you: ["It is you, {you}. I always swore that I would never say those words."]
    tricks:
      time: Afterwards I corrected the hour. In my country the future is certain, and it is only the past that keeps changing.
      place: Then I resettled {victim} in another region. It was done at night, without consultation, in the traditional manner.
      frame: And I arranged it to be {name}. Fifty-eight years I ruined nobody, and it turns out that I have a gift.
      identity: The outside agitator I supplied myself. No disaster is complete without one.
    grudges:
      - themes: [betrayal, family]
        summary: Warrender taped Grisha's drunken jokes about the Kremlin and was going to send them to Moscow.
        line: On May Day he filled my glass and asked for my Andropov impression. There was a cassette running. My son has a place at the Conservatory, for now.
        gossip: Warrender had a tape of Grisha doing the whole Politburo. He used to tap it on the table when he wanted something.
        aired: What tape? I have never imitated anybody. I can barely do myself.
        dossier: Warrender taped you mocking the Politburo, and meant to play it over the air to the Soviet base. They would take it out on your son.
        tonight: Warrender had booked a call to the Soviet base for the morning. He asked Grisha at dinner whether a tape of Kremlin jokes would come over clearly.
        confession: Fifty-eight years I held my tongue, through everything, it was my masterpiece. Then one evening I thought that I had a friend, and he had a cassette. They would have put my boy in the army, with those hands, and sent him to Kabul. For my funny voices!
      - themes: [ambition, betrayal]
        summary: Warrender smuggled out Grisha's life's work as a favour, and published it as his own.
        line: I gave him my theory to carry to the West, in the lining of his coat. It arrived safely. It is called the Warrender Effect.
        gossip: The Warrender Effect is really Grisha's. He can't say so without admitting that he smuggled it out.
        aired: Please, it is a very good name for it. Mine, nobody could have spelled.
        dossier: You trusted Warrender to smuggle your one great paper to the West. He published it under his own name, knowing that you could never complain.
        tonight: It was in today's telexes that Warrender is to get a gold medal for Grisha's idea. He asked Grisha to help him with the speech.
        confession: A man has one idea, if he is lucky. I had mine on a tram in 1969, and I missed my stop. I asked Warrender only for a footnote, after my death. And he explained it to me, my own idea, slowly, and he had it wrong!
    secrets:
      - room: Radio Room
        themes: [love, family]
        summary: Grisha was keeping a forbidden radio rendezvous with the wife he was made to divorce when she emigrated.
        admission: I was listening for my wife. She left for Haifa six years ago, and I denounced her, as we had agreed. Her neighbour has a transmitter. We dare not speak, so she sends the letter R, and I send it back, and that is our marriage.
        reaction: Six years, on one letter of the alphabet. Some people get less out of all twenty-six.
        afterword: Dot, dash, dot, that is our R. My wife hurries the last dot, she always hurried, I used to lose her in the street. And tonight there was nothing. It is the storm, yes? Tell me it is the storm.
        clue: {name: the woman's photograph, also: [photograph, frequency, woman, frequency on the photograph], text: "A woman's photograph has slipped behind the spare receiver, with a Haifa call sign on the back and a column of ticks. The man cut out of it has left his arm, in Grisha's brown jacket."}
        cover_up:
          caught: Grisha is fishing behind the spare receiver with a slide rule, and calling softly to something, as one does to a cat. It drops out at your end.
          sign: the dust of old valves in his beard
          remains: A photograph has been peeled in two, and the side with the face is gone. The backing has been chewed, as in training, but not swallowed. It has a Haifa call sign and six years of ticks, and Grisha has written, my wife, whatever I signed.
          moved: A Soviet table of logarithms has been left here, as the book least likely to be borrowed. A woman's photograph is in it, with a Haifa call sign and a column of ticks. The arm round her is in Grisha's brown jacket.
        predicament: tryst
        dossier: You publicly denounced your wife when she emigrated, as the two of you had planned. At {time} you were in the radio room, waiting for her weekly signal from Haifa. Tonight it did not come. If Moscow learns of it, you will never be let near a radio or a border again.
        token_name: the doodled scrap by the body
        token: A scrap of message pad flutters from your cuff and settles by the body. It has the letter R pencilled on it again and again. You doodle it without knowing.
      - room: Laboratory
        themes: [betrayal]
        summary: Grisha was photographing his colleagues' notebooks for the KGB.
        admission: I was photographing your notebooks, and your diaries too. Yes, truly a spy, the joke was the disguise. Each month I must send a page on every one of you. I have made you all much duller than you are, it was the only gift I had.
        reaction: Our diaries, Grisha? We laughed when you said you were a spy. We made you a badge.
        afterword: Every report that I send on you ends the same way. Subject is of no interest and should be left in peace. I have never written anything so loving, and it is read by a Major Popov.
        clue: {name: the tiny camera, also: [camera, microfilm, reports], text: "A camera the size of a finger is taped under the bench, with a report on each member of the crew. It is all wrapped in the blue paper from Grisha's Leningrad sugar."}
        cover_up:
          caught: Grisha is lying under the bench, picking at some tape. He says that he is studying the floor, for the Academy of Sciences.
          sign: a strip of black tape on his elbow
          remains: A camera the size of a finger has been put in the rock crusher. The reports that were with it have gone in the acid, except for a line on the blue paper from Grisha's sugar. It tells a Major Popov that the subject is of no interest, and should be left in peace.
          moved: Grisha never leaves his Leningrad sugar lying about, but here is a packet, and it is too heavy. Under the top layer of lumps are a camera the size of a finger and a report on each member of the crew.
        predicament: spied
        dossier: The price of your passport was a monthly report on your friends. At {time} you were in the laboratory, photographing their diaries. They think that your being a spy is a joke. You have five more months to live among them.
        token_name: the tiny film cartridge
        token: A film cartridge no bigger than a tooth has just landed by your boot. There is a hole in your jacket pocket.
  Tito Ferreyra:
    called: Tito
    also: [cook, chef, Ferreyra, Argentinian]
    pronoun: he
    age: 46
    role: the cook
    look: Round-faced, olive-skinned man with thinning black curls, a big moustache and a striped apron over a red jersey.
    manner: Soft, coaxing and courteous. Talks to frightened people as if they were sauces.
    diction: warm
    temper: kind
    about: An Argentine cooking for a British leader, a year after the Falklands. Warrender made him serve a cake on the anniversary of the surrender.
    on_victim:
      - He ate everything at the same speed. Soup, birthday cake, it was all fuel.
      - He would come in at night and count my eggs. Then he would say, sleep well, Tito, and I would count them too.
    want: to get everyone back round one table
    want_met: It takes nine days and the last of the cherries, but you get them round one table. Somebody asks for the salt, and somebody passes it, and you have to go and look in the oven for a while.
    want_lost: You leave the bread rising, and a note about when to knock it back. Nobody reads it, and all that winter they eat out of tins, in corners.
    pursuit:
      - There is still the pudding. I have been saving the cherries since January.
      - Come and sit, all together, only for ten minutes. It is harder to hate someone who is passing you things.
      - If we start to eat in corners now, we will never stop! I have seen a whole country do it.
    gestures:
      - Tito moves the towel from one shoulder to the other.
      - Tito sucks at a gourd of maté that has been dry since April.
      - Tito turns somebody's collar the right way out.
      - Tito smooths his moustache with finger and thumb.
      - Tito hums three notes of a tango and leaves it there.
      - Tito finds a biscuit in his apron and looks for who needs it.
    past:
      How long have you known him?: Since Ushuaia, two summers ago. He sent back an omelette and then offered me the job.
      What is your work?: I have nine kinds of tin, and I must make them into seven days. Mostly I am a calendar.
      Where are you from?: Rosario, by the river. At this hour it is all frogs and motorbikes.
      Do you have family?: My mother, who goes for a walk every Thursday, round a square, with some other ladies.
      Are you married?: There is Inés. I don't know what tense to use, so I use that one.
      Why are you here?: It was the farthest job in the newspaper.
      How are you off for money?: With our inflation, my savings are now about one sandwich. But a good one.
      What will you do now?: Put the bread to rise. It doesn't know that anything has happened.
      What about the Falklands?: I had to look for them on the map, and so did the English. My neighbour's boy is still there.
      What food do you miss?: A peach. To eat it over the sink, with the window open.
      How old are you?: Forty-six. I have to think a moment, birthdays have been a little irregular.
      What was your childhood like?: Two boys in one bed, and my grandmother's noodles drying over the end of it. We woke up with flour in our hair.
      How did you learn to cook?: Late, and from a book, with the door shut. It is only reading, you know, and then you are kind to an onion.
      What did you do before this?: A little of this and that, indoors. I was always good at making thirty people sit down.
      What was it like serving that cake?: He asked for a little flag on it, and I made the flag. It was a very light sponge, I could not help that.
      What happened to Inés?: She went out for bread in 1977, and there was a green car. I still have the other half of the shopping list.
      Why does your mother walk round the square?: It is forbidden to stand still there, so they walk. They wear white scarves and ask where the children are.
      Do you have children?: We had painted the room. Yellow, so as to be ready for anybody.
      What was he like to work for?: He never complained of a dish. He would ask, and is this how they do it in your country?
      Do you like your work?: At six, when they come in with ice in their eyebrows and smell the bread. For that minute nobody has a nationality.
      Do you believe in God?: I light the candle. I don't stay to chat.
      What are you afraid of?: A car that slows down. It is the great luxury of this place, there are no cars.
      What do you hope for?: To be told. Even the worst, with a date and a place, so I could take flowers.
    lines:
      react: ["Oh, no. No, no. I came so far to get away from this.", "Somebody put something under his head. I know, but put it.", "He has my sauce on his cuff still, look."]
      alone: ["At {time} I was {in_room}, my heart, {doing}, alone with my thoughts.", "I left myself to rest a little, alone {in_room} at {time}, {doing}.", "It is a plain dish, only me, alone, {in_room} at {time}, {doing}."]
      together: ["At {time} I had the good company of {company}, {in_room}, {doing}.", "I was {in_room} with {company} at {time}, {doing}, almost like a family.", "Ask {company}, my heart, we were {in_room} at {time}, {doing} so peacefully."]
      challenge: ["Gently now, {you}, nobody is going to hurt you. Only tell me where you were at {time}.", "I hate this question, {you}, I know how it sounds at a door. At {time}, where were you?"]
      contradict: ["Oh, {you}, take it back. I was {in_room} at {time}, and you didn't come.", "I always know how many I am serving, and {in_room} at {time} I had no portion for you."]
      deflect: ["I do not like to suspect {name}. But something there has been left on the heat too long.", "Somebody should sit down with {name}, kindly, and not get up without the truth."]
      overheard: ["At {time} I could hear {name} {in_room}, {doing}, poor soul."]
      testify: ["People tell things to a man who is peeling."]
      blank: ["About {topic} my cupboard is empty."]
      shrug: ["I turn {topic} over, and it is nothing of mine on either side."]
      crack: ["Enough, my heart. Let me take off the apron for this."]
      bluster: ["We are both tired, {you}, and one of us has mixed up the jars."]
      retort: ["I know how you like your eggs, {you}, and you can say that of me?"]
      doubt: ["You are moving it round the plate, but you are not eating."]
      accept: ["Good, good. Now breathe a little."]
      confided: ["And all this time you came to breakfast with that inside you. It is safe with me."]
      greet: ["There you are, {you}. You left your potatoes."]
      threatened: ["It has been done to me by men in a Ford Falcon. You have too nice a face."]
      flattered: ["For that you get the corner piece."]
      puzzled: ["I think you need sugar."]
      confess: ["It was these hands, my heart. The same that made the bread."]
      grudge: ["This one I have kept at the back of the stove."]
      again: ["A second helping, of course."]
      deny: ["I have kept him alive three times a day. I could not change direction so fast."]
      accused: ["Well, at least you do it with the lights on, and people watching."]
      vote: ["I swore never to give a name, and now I give {name}."]
      vote_you: ["I think it is you, {you}. You will still eat with us."]
    tricks:
      time: Then I changed the hour, as one does with a stew. You say that it is today's, and people taste what they are told.
      place: It was not there that it happened. I moved {victim}, and made the place look as if nothing had. I know how that is done, I came home to it once.
      frame: And I let it fall on {name}. Somebody else taken, in my place. Of all people, I did that.
      identity: There was nobody from outside, my heart. I wanted so much for it not to be one of the family.
    grudges:
      - themes: [love, betrayal]
        summary: Warrender had news of Tito's vanished wife, and for months withheld it to keep him working.
        line: My wife was taken in 1977. In April a message came about her, and he told me that I could have it in November, if the meals stayed good.
        gossip: There's a telex about Tito's wife, the one who disappeared. Warrender wouldn't even tell him if it was good or bad.
        aired: Softly, my heart. As long as I have not read it, she is in the next room.
        dossier: Your wife was taken by the junta six years ago. In April a message came about her. Warrender said that you could read it at the end of the season.
        tonight: Warrender had promised Tito the news of his wife as a Midwinter present. Tito unwrapped his parcel at dinner, and it was an oven glove.
        confession: Sixty days I cooked for that message about Inés. I made him croissants, here, do you know what that takes? Tonight I went on my knees, and Warrender said that he had burned it in April, for my own good, and he honestly could not remember. Alive or dead, and he could not remember.
      - themes: [money, betrayal]
        summary: Warrender had traded Tito to the Argentine navy in return for cheap fuel.
        line: The ship that fetches us is from my own navy. He got a very good price on the diesel, and they get me.
        gossip: Warrender did a deal for the fuel. When the relief ship comes, Tito was to be handed to some officers who want a word with him.
        aired: So you all knew what I cost. I hope it was at least the good diesel.
        dossier: You have seen the fuel contract. In return for a discount, Warrender promised to hand you to the Argentine navy when the ship comes.
        tonight: The fuel contract was to be confirmed by radio in the morning. Tito saw it today, when he took in the coffee, and his name is in it.
        confession: Eleven per cent off the diesel, Warrender got for me. I know what the navy does, they take you up in an aeroplane over the river. I asked him, how can you eat my bread, knowing that? He said that it was very good bread.
    secrets:
      - room: Mess
        themes: [family, betrayal]
        summary: The cook is a wanted schoolmaster living on his dead brother's passport, and was burning his own papers.
        admission: I was burning the last paper with my name on it. Tito was my brother, he was the cook. They came for me, the schoolmaster, and he was asleep in my bed, and he did not correct them. I have learned all his recipes.
        reaction: He let them take him, for you. What do we call you now?
        afterword: Go on calling me Tito, please. That way somebody says it forty times a day. He put too much salt in everything, and so I do too.
        clue: {name: the identity card, also: [card, identity, passport, half-burnt identity card], text: "In the stove is half an identity card, for a schoolmaster named Julián. Add a moustache, and it is Tito's face."}
        cover_up:
          caught: Tito is kneeling at the stove with the sugar tongs. He has turned up what he wanted, and is reading it where it lies, over and over, like a man learning a name.
          sign: ash in his moustache
          remains: The stove has been raked, and a card burnt down to the size of a stamp. It says, Julián, schoolmaster, and has one eye and one ear. You know them both, for Tito has them on.
          moved: A cookery book has wandered out of the mess, with a scorched card marking the dumplings. It is half the identity card of a schoolmaster named Julián. Put your finger across the lip, for a moustache, and it is Tito.
        predicament: impostor
        dossier: You are Julián, a schoolmaster on a death list. The soldiers took your brother Tito by mistake, and he let them. At {time} you were in the mess, burning the last card with your real name. If they learn that they got the wrong man, they will go back to your mother's house.
        token_name: the flake of burnt card
        token: A flake of burnt card lifts from your apron and settles near the body. You can still see a corner of the blue and white stamp.
      - room: Ice Vault
        themes: [money]
        summary: Tito was filling food crates with snow, to hide that the stores will run out in September.
        admission: I was filling crates with snow, so that they would feel heavy. The supplier cheated us, and I signed without looking. The whole back row is nothing, and the food ends in September. I have been eating every second day, but it is not enough, I am only one man.
        reaction: September? And all this time you have been giving us seconds.
        afterword: I have the food worked out to the last onion. If I say it is a French custom, you will all accept a smaller plate. It is only when somebody tells me I look well that I want to cry.
        clue: {name: the crates of snow, also: [crates, stores, rations], text: "The back row of crates, marked beef, holds only snow. One lid has been nailed down on the string of Tito's striped apron."}
        cover_up:
          caught: Tito is at the back of the vault with a claw hammer, trying to get a piece of string out of a crate. He leans on the crate to look natural, and it slides a yard.
          sign: frost on his curls and only one apron string
          remains: The back row of beef crates has been broken up for kindling. Twelve neat blocks of snow stand where they were, each with BEEF printed on it backwards. The string of Tito's apron is frozen into one.
          moved: A crate marked beef has been dragged here, leaving a wet track. It has only ever held snow. Tito's apron string is nailed under the lid, where he has pencilled, one of twelve, food ends September.
  Bev Tamihana:
    called: Bev
    also: [mechanic, engineer, Beverley, Tamihana]
    pronoun: she
    age: 37
    role: the diesel mechanic
    look: Sturdy, brown-skinned woman with a thick black plait, a wool hat, ear defenders round her neck and baggy orange overalls.
    manner: Loud from years beside engines. Short words, no patience, sudden rough tenderness.
    diction: plain
    temper: fiery
    about: A New Zealander who keeps two old generators, and so everybody, alive. Warrender introduced her to visitors as our experiment.
    on_victim:
      - Never lifted a spanner in his life. He'd stand behind you, being famous.
      - I'll give him this, he wasn't scared of anything. There was a part missing where that goes.
    want: to get back to a failing generator before it seizes
    want_met: And number two is still running, on the bearing that you put in that night with minutes to spare. Nobody thanks you, because nobody dies.
    want_lost: You never did get to that bearing, and had to shout the whole job down the shaft. In every cell you are ever put in, you wake when it goes quiet.
    pursuit:
      - Can anyone else feel that through the floor? That's a bearing, that is.
      - Number two generator's running hot. I need an hour and somebody to hold a torch, and I don't care if they're a murderer.
      - If that generator seizes we're all as dead as him by breakfast! So hurry up and pick someone.
    gestures:
      - Bev lays a palm on the wall and feels how the engines are doing.
      - Bev wipes her hands on a rag that is dirtier than they are.
      - Bev throws her plait back over her shoulder.
      - Bev tightens a screw in the nearest thing with her thumbnail.
      - Bev plants her boots and sticks out her jaw.
      - Bev spins a washer on her finger and traps it.
    past:
      How long have you known him?: Since Christchurch, last October. He asked if the mechanic was coming and I said she's here.
      What is your work?: Heat, light and water. The rest of you are a hobby.
      Where are you from?: Tokomaru Bay. First place in the world to get the sun, and look at me now.
      Do you have family?: Five brothers, and Dad's garage. Guess who could fix things, and guess who got the garage.
      Are you married?: No. There was a pilot in the summer, but they're built to leave.
      Why are you here?: They turned me down six years running because of the toilets. I sent them a drawing of a door.
      How are you off for money?: One winter down here buys a workshop with my name over it. That's the plan.
      What will you do now?: Oil change at six. He's dead, the oil isn't.
      What happens if the generators stop?: It goes lovely and quiet. Six hours later, so do we.
      What happened to the third generator?: Charity? Threw a rod in April. I've been feeding her to the other two.
      How old are you?: Thirty-seven. High mileage, one owner.
      What was your childhood like?: Barefoot, under a truck, holding the torch. Best days I ever had, and I got yelled at the whole time.
      How did you become a mechanic?: Took Nan's sewing machine to bits at seven. Got a hiding, then it ran better, then I got a biscuit.
      Where did you train?: Railway workshops at Gisborne. Applied as B. Tamihana and let them find out.
      What did you do before this?: Trawlers, a dam, six years on the Cook Strait ferry. Anywhere loud.
      Why did he call you an experiment?: First woman on the engines. He kept a notebook on whether I'd cry, so I kept one on whether he'd do any work.
      What are the generators called?: Faith and Hope. Hope's the one that leaks.
      Tell me about your father.: Hands like shovels and never said a word over two syllables. He posted me his own torque wrench, no note.
      Do you want children?: Never had the time. Who's been talking? Ask me about pistons.
      What do you do in your spare time?: Sleep. Bit of guitar, three chords, same as the generators.
      Do you believe in God?: I say Nan's prayer before I crank a cold engine. It's not belief, it's procedure.
      What are you afraid of?: Waking up and it's quiet.
      What do you think of this place?: It's a tin can in a freezer, full of people with degrees. Went up top once and saw the stars, though, and had to sit down.
    lines:
      react: ["Oh, you're joking. Oh, you stupid, stupid bastards, which of you was it?", "Well, that's not going to start again.", "Shut the door. Dead or not, we're losing heat."]
      alone: ["I was {in_room} at {time}, {doing}, alone, and nobody asking me to fix anything.", "At {time} I was alone {in_room}, {doing}, if that's all right with you.", "No moving parts to it, mate, I was {in_room} at {time}, alone, {doing}."]
      together: ["I was {in_room} at {time} with {company}, {doing}, and me doing most of it.", "At {time} I was stuck with {company} {in_room}, {doing}.", "Go and ask {company}, mate, we were {in_room} at {time}, {doing}."]
      challenge: ["Oi, {you}, where were you at {time}?", "Let's have your cover off, {you}. Where'd you get to at {time}?"]
      contradict: ["Like hell you were, I was {in_room} at {time}, {you}, and I've got eyes.", "That's cross-threaded, {you}. I was {in_room} at {time} and you never showed."]
      deflect: ["There's a rattle in {name}, and I don't like it.", "If I was stripping this lot down, I'd start with {name}."]
      overheard: ["I got an earful of {name} at {time}, {in_room}, {doing}."]
      testify: ["Here's something, no charge."]
      blank: ["Wouldn't know {topic} from a bar of soap."]
      shrug: ["What am I meant to do with {topic}, oil it?"]
      crack: ["Oh, bugger it. Stand back, it's all coming out."]
      bluster: ["You want to get your head serviced, {you}."]
      retort: ["Enjoy being warm, do you, {you}? Keep talking."]
      doubt: ["Lot of revs there and we haven't moved."]
      accept: ["Yeah, all right. That'll hold."]
      confided: ["You great egg. Right, lid's on, and I've done it up tight."]
      greet: ["What've you broken, {you}?"]
      threatened: ["Five brothers, mate. Have a go."]
      flattered: ["You're still not getting a second shower."]
      puzzled: ["Have you been breathing my exhaust?"]
      confess: ["Yeah, it was me. No point kicking the tyres."]
      grudge: ["Here's what's been grinding."]
      again: ["I'm the one who's meant to be deaf, mate."]
      deny: ["If I wanted him dead I'd have had a lie-in."]
      accused: ["Me? Righto. Hope one of you's read the manual."]
      vote: ["The fault's in {name}. I'd put money on it."]
      vote_you: ["Has to be you, {you}, I've tried everything else."]
    tricks:
      time: Then I put the timing out, on purpose. Goes against the grain, that.
      place: Wasn't there, either. I shifted {victim}. It's only a fuel drum with arms, you tip it and walk it.
      frame: And I hung it on {name}. Swapped the label on a dud part. I've sacked blokes for that.
      identity: There's no one else here, you dags. I just rattled something down the far end so you'd go and look.
    grudges:
      - themes: [money, ambition]
        summary: Warrender blamed Bev for the generator that he wrecked, which would cost her a year's pay and her trade.
        line: He ran Charity dry while I was asleep, and logged it as me. That's my whole winter's pay, and no more women on the ice, he said.
        gossip: It was Warrender who wrecked that generator. He put it down to Bev, and they're taking it out of her wages.
        aired: I've never run an engine dry in my life. Say it was me, go on, and see how your heater feels.
        dossier: Warrender wrecked a generator and blamed you. His report takes your year's pay, and recommends that no woman be hired as a mechanic again.
        tonight: Warrender's report on the generator goes to London tomorrow. He asked Bev today to check his spelling of negligence.
        confession: There's girls write to me, you know. From schools. Warrender read me the last line of his report, the experiment has not been a success, and asked if I thought that was fair. I've been twice as good for twenty years, and I got tired.
      - themes: [family, revenge]
        summary: Warrender kept back the news that Bev's father was dying until the last ship had gone.
        line: Dad was asking for me, and the ship was still in the bay. Warrender sat on the message four days, till it sailed. Needed his mechanic.
        gossip: Bev could have got home to her father. Warrender kept that telex in his pocket until the ship was over the horizon.
        aired: You can shut up about my dad. I mean it. I'll lose my grip on something.
        dossier: Your father lay dying for three weeks, asking for you. Warrender hid the message until the last ship had sailed, and you have just seen the date on it.
        tonight: Bev only saw today how early the telex about her father had come. Warrender had used the back of it for her place card.
        confession: I stood on the ice edge and waved the last ship off, and Warrender stood next to me with Dad's message in his pocket. Dad had them turn his bed to face the road. Three weeks, every time a truck changed down. Warrender said I'd thank him when I saw it in proportion.
    secrets:
      - room: Sick Bay
        themes: [love, family]
        summary: Bev is five months pregnant, and had taken a stethoscope to listen to the baby.
        admission: I was pinching the stethoscope. I'm five months gone, all right? It's due three weeks before the plane, and I've been letting out my overalls with fuse wire. It does a hundred and forty a minute, sweetest little motor you ever heard.
        reaction: A baby? Here? Bev, you have been lifting fuel drums!
        afterword: The baby kicks when the generator misfires. Already knows, eh. If it's a girl she's getting Nan's name and the torque wrench, and I'm that scared I can't see straight.
        clue: {name: the stethoscope case, also: [stethoscope, case, textbook, oily stethoscope case], text: "The stethoscope is gone from its case, and the textbook falls open at childbirth without assistance. The place is marked with a feeler gauge, stamped Bev, hands off."}
        cover_up:
          caught: Bev is lowering herself to the bottom shelf in stages, with one hand in the small of her back. She says that she has come about the radiator. There is no radiator.
          sign: a whiff of surgical spirit over the diesel
          remains: The stethoscope is back in its case, and has been oiled. A chapter has been cut out of the textbook, and the index says that it was childbirth without assistance. The stubs carry Bev's black thumbprint, one to a page.
          moved: A manual for the diesels is lying here, with suspiciously clean pages. They belong to another book. It falls open at childbirth without assistance. The place is marked with a feeler gauge, stamped Bev, hands off.
        predicament: took
        dossier: You are five months pregnant, and have told nobody. At {time} you were in the sick bay, taking the stethoscope to listen for a heartbeat. If they know, they will take you off the engines, or risk a winter flight for you. The last one of those killed four men.
        token_name: the black earpiece by the body
        token: A little black earpiece drops out of your trouser leg and rolls up against the dead man's boot. The rest of the stethoscope is down the front of your overalls.
      - room: Generator Shed
        themes: [betrayal]
        summary: Bev was faking the fuel gauge to hide a spill that leaves the station six weeks short.
        admission: I was bending the needle on the fuel gauge. I left a valve open in May, one night, first time in my life. Nine thousand litres, straight down into the snow. I've been turning your heating down a bit each week and telling you it's your imagination.
        reaction: Nine thousand litres. And you told us to put on another jersey.
        afterword: I shut my own heating off altogether, first thing. Been sleeping in my boots since May. I go back and check that valve eleven times a night, and it's always shut now, the bastard.
        clue: {name: the fuel gauge, also: [gauge, needle, fuel, bent fuel gauge], text: "The needle of the fuel gauge has been bent to read high. The true figures are chalked behind the tank, in Bev's square capitals, ending in the word sorry."}
        cover_up:
          caught: Bev is behind the tank with a wet rag, about to wipe something off the wall. She is checking the sum first, in case it has come out differently.
          sign: chalk all down one side of her overalls
          remains: The fuel gauge has met with a spanner, and its needle, lying on the floor, has an older bend in it. Some figures have been washed off behind the tank. They are coming back as they freeze, in Bev's square capitals. SIX WEEKS SHORT, SORRY.
  Danny Keogh:
    called: Danny
    also: [radio operator, operator, Keogh, sparks]
    pronoun: he
    age: 26
    role: the radio operator
    look: Skinny, very pale young man with a ginger mullet, a patchy beard, shadowed eyes and a football scarf.
    manner: A quick Liverpool patter that speeds up when he is scared, which is now.
    diction: plain
    temper: anxious
    about: Every word to or from home goes through his fingers. Warrender stood behind him while it did.
    on_victim:
      - He'd read your mum's message before you did and go, nothing much in that one. Like a fella with a box of chocolates.
      - He called me Daniel. It's not even Daniel, it's Danny on the certificate.
    want: to rig an aerial and hear a voice from outside
    want_met: You get a wire up in the end, and the first voice out of the hiss is a taxi firm in Montevideo. You listen to a man being sent to the airport, and cry like a tap.
    want_lost: You wanted a voice from outside, and the one you got was reading you your rights. Your mum has it from the paper, and keeps the curtains shut in the new porch.
    pursuit:
      - If someone holds the ladder I can get an aerial up. Just so somebody knows, like.
      - We've missed two radio calls now. They'll think it's the weather, they always think it's the weather.
      - I just want to hear one person who isn't us! I don't care if it's the shipping forecast.
    gestures:
      - Danny's finger is sending something against his knee.
      - Danny pulls his scarf up over his chin.
      - Danny rubs the dent that the headphones have left in his hair.
      - Danny starts a grin and can't find anywhere to take it.
      - Danny turns a cassette with a pencil.
      - Danny blinks slowly, like someone who last slept on Tuesday.
    past:
      How long have you known him?: Since I was nine, sort of. He was on a card you got with the tea.
      What is your work?: Everyone gets a hundred words a month, and I do the typing. I know all your pet names, and I'm not happy about it.
      Where are you from?: Bootle. People say how d'you stand it down there, no shops, no work, dark all day, and I say, well.
      Do you have family?: Me mum and three sisters. She thinks it's the one with the bears.
      Are you in love?: There's a girl does the weather at the South African base. Lovely wrist. Might be a fella.
      Why are you here?: Two years on the dole. It said must enjoy own company, and I lied.
      How are you off for money?: It all goes to me mum. She's had a porch done.
      What will you do now?: Get the wire up and tell the world. I keep trying to get it under a hundred words.
      Can we call for help?: You can call. The nearest lot are ninety miles off, and all they've got is a tractor and a man who can marry people.
      What do you hear on the radio at night?: Whistlers, mostly, that's lightning from the other end of the world. And sometimes me name, but everyone gets that.
      How old are you?: Twenty-six. I had me birthday in May, they gave me a tin of peaches with a candle on.
      Tell me about your parents.: Me dad was on the docks till there weren't any, then he sat down, then he died. Mum does school dinners and everybody's business.
      Where did you go to school?: The Christian Brothers. That's where I got me quick hands, you had to.
      How did you get into radio?: Built a set out of a library book and got Radio Moscow. First time anyone outside Bootle had ever wanted a word with me.
      Where did you train?: Riversdale Tech, for ship's radio officer. I got me ticket the same week they ran out of ships.
      What was it like having him stand behind you?: You could feel it on your neck, like a fridge left open. He'd say, is that how we're spelling sincerely, Daniel?
      What was it like on the dole?: You get up late so there's less of it. I did two hundred letters and got one back, and that was me own, no stamp.
      Do you like your work?: When someone's had a baby and I'm the only one on the continent who knows. I walk down that corridor dead slow.
      How is your health?: I'm not sleeping, and when I do I don't stay put. Apart from that I'm a picture.
      What are you afraid of?: Outside. It's not the cold, it's that there's no edges on it.
      Do you believe in God?: Lapsed. I do leave a frequency open.
      What do you do in your spare time?: I do the football results for the whole of Antarctica. Everton are having a marvellous season, down here.
      What do you hope for?: Top deck of the bus, in the rain, with somebody's shopping in me back. I think about it like other fellas think about women.
    lines:
      react: ["He's messing. It's one of his drills, isn't it? Tell him we've passed.", "Oh, Mother of God. And the door's not been opened, has it? So it's us.", "I've never seen one. Is he meant to be looking at me?"]
      alone: ["At {time} I was {in_room}, {doing}, alone, Billy no mates.", "I was alone {in_room} at {time}, just {doing}, which I know sounds made up.", "Me, alone, {in_room}, at {time}, {doing}, message ends."]
      together: ["I was {in_room} at {time} with {company}, {doing}, thank God.", "At {time} it was me and {company} {in_room}, {doing}, dead glamorous.", "You can get a read-back off {company}, we were {in_room} at {time}, {doing}."]
      challenge: ["Not being funny, {you}, but where were you at {time}?", "I lost your signal round about {time}, {you}. Where'd you go?"]
      contradict: ["Hang on, no, say again? I was {in_room} at {time}, {you}, and you weren't.", "Ah, don't, {you}. I was {in_room} at {time}, and now I've got to be scared of you."]
      deflect: ["I'm not saying anything, I'm just not sitting with me back to {name}.", "Is it me, or is there a bit of interference coming off {name}?"]
      overheard: ["I was picking up {name} at {time}, {in_room}, {doing}, strength five."]
      testify: ["You didn't get this off me, right?"]
      blank: ["Nothing on {topic}, pal, just hiss."]
      shrug: ["Why are you showing me {topic}? Have I got that kind of face?"]
      crack: ["Okay. Okay, okay. Don't tell me mum."]
      bluster: ["You've got that garbled, {you}, you want to check your set."]
      retort: ["Behave, {you}! I carry spiders outside, or I would if we had any."]
      doubt: ["You're breaking up a bit there."]
      accept: ["Roger that. Sorry. Had to ask."]
      confided: ["God, that's a big one. It's all right, I'm like a priest with a plug on."]
      greet: ["All right, {you}? Stay where I can see you, eh?"]
      threatened: ["There's no need, I was already terrified."]
      flattered: ["Go 'way. Can I have that in writing, for home?"]
      puzzled: ["All after hello, say again?"]
      confess: ["It was me. All stations, it was me."]
      grudge: ["I've not even told me mum this."]
      again: ["I say again, like."]
      defend: ["Ah, leave off {name}. Why are you so keen, anyway?"]
      press_secret: ["There's something under your signal, {you}. What are you not sending?"]
      opinion: ["I only really know {name} from the typing."]
      deny: ["Me? I used to stand up when he came on the intercom."]
      accused: ["Ah, no. No, come on. Who's going to send it, if it's me?"]
      vote: ["I think it's {name}, and can I move seats?"]
      vote_you: ["I reckon it's you, {you}. Sorry. Over and out."]
    tricks:
      time: Then I made it look like a different time. I've got five clocks, I never know which is the real one anyway.
      place: And it wasn't there. I moved {victim}, and I kept saying sorry, all the way, every time we hit a door.
      frame: I put {name}'s call sign on it. I'm sorry. I just wanted everyone looking the other way for a minute.
      identity: There's nobody out there. I made that up. I think I half wanted to believe it meself.
    grudges:
      - themes: [revenge, betrayal]
        summary: Warrender shut Danny outside in the dark as a punishment, and had promised to do it again.
        line: I fell asleep on watch, so he put me out the top hatch and sat on it. Twenty minutes, in me jumper. He said next time it'd be thirty.
        gossip: That wasn't an accident, when Danny got locked out in May. Warrender was on the other side of the hatch with a stopwatch.
        aired: I'm all right now. I just don't like doors. Or him. Or counting.
        dossier: In May, Warrender shut you outside for twenty minutes at fifty below, to teach you a lesson. Tonight he told you that you were due another.
        tonight: Danny dropped a word from the Midwinter greeting this morning. Warrender said nothing, but he came to dinner with the stopwatch.
        confession: You can't cry when you're shut outside, your eyes stick. I could hear Warrender through the hatch, eating an apple ring. Tonight he looked at his watch and said, after the party, Daniel, no need for a coat. I had his picture on me wall when I was a kid.
      - themes: [revenge, ambition]
        summary: Warrender made Danny ignore a yacht's distress call, then altered the log to put the blame on him.
        line: There was a yacht calling, in February. He said it would cost us our last cargo flight, and he turned the knob. The log says I was asleep.
        gossip: That French yacht that went down, Danny heard it. Warrender wouldn't let him answer, and has fixed it so the lad takes the blame.
        aired: I had me hand on the key. I want that known. I had me hand right on it.
        dossier: Warrender forbade you to relay a yacht's mayday, because a search would have taken his aircraft. Three people drowned, and he has rewritten the log to blame you.
        tonight: The inquiry into the lost yacht gets the log tomorrow, and it blames Danny. Warrender told him today that he could have the honour of sending it.
        confession: The woman on that yacht called for five hours. She kept saying, I think somebody's there, I can hear your carrier. I get her every night now, on every frequency. I asked Warrender if he ever did, and he said, get who?
    secrets:
      - room: Radio Room
        themes: [love, family]
        summary: Danny has been holding back the crew's bad news from home and writing kinder messages himself.
        admission: I was writing your messages from home. Not all of them, just when the real one's bad, or there isn't one. There's been a divorce and two funerals since April, and one of you's had nothing at all. Don't ask me who, please, you all looked so made up.
        reaction: You wrote them? Oh, Danny. I know my last one by heart.
        afterword: When I'm stuck for a message I just put what me mum puts. Wrap up warm, the cat's been sick, we're all dead proud. So you've all had a bit of her, and she's not had a word off me since April.
        clue: {name: the tin of telexes, also: [telexes, tin, messages], text: "A toffee tin is full of undelivered bad news. Clipped to each is a cheerful version, drafted in Danny's biro on the back of a football coupon."}
        cover_up:
          caught: Danny is sitting with a tin on his knees and the waste bin between his feet. He cannot throw away other people's post. He has been trying since he left you.
          sign: telex confetti in his hair
          remains: A toffee tin is full of wet ash. One telex was clipped to a football coupon, and the middle of both has survived. The telex says, regret father died Tuesday, and Danny's biro says, Dad sends his love.
          moved: You pull the end of a football scarf, and a toffee tin comes with it. It is full of bad news from home that nobody has been given. Clipped to each telex is a cheerful version, in Danny's biro.
        predicament: shielding
        dossier: Since April you have hidden every cruel message from home and made up a loving one. At {time} you were in the radio room, being somebody's mother, who died in May. It is all that is holding some of them together. If they find out, they will have to ask you which.
        token_name: the curl of yellow telex tape
        token: A curl of yellow telex tape has come in on your boot, and lets go beside the dead man. You can read the holes from here, and they say, all my love.
      - room: Bunkroom
        themes: [revenge]
        summary: Danny found his own knife driven into Warrender's pillow, feared that he had done it sleepwalking, and ran.
        admission: I've been walking in me sleep. I went for a lie down, and there's his bunk with the pillow all slashed, and my penknife stood up in it. I must have done it in the afternoon, and he just wasn't in it. I legged it, I didn't even take the knife.
        reaction: In your sleep, Danny? With the rest of us lying four feet away?
        afterword: I've been tying me ankle to the bed with me scarf. And I wake up and it's undone, and folded. I never fold anything, that's what frightens me.
        clue: {name: the slashed pillow, also: [pillow, penknife, feathers], text: "The pillow on Warrender's bunk has been stabbed a dozen times. The penknife is still in it, with an Everton crest and the name Danny."}
        cover_up:
          caught: Danny is standing a yard from Warrender's bunk with a clean pillowcase, held open. He asks you, in a whisper, whether he is awake.
          sign: a small feather in his beard
          remains: Warrender's pillow has been turned over, and sighs out feathers from a dozen slits when you touch it. The blade has been snapped off a penknife and pushed into the mattress. The handle has an Everton crest, and the name Danny.
          moved: Feathers lead you to a kitbag. Warrender's pillow is inside, stabbed a dozen times, and whoever carried it here could not bring himself to touch the penknife. It has an Everton crest and the name Danny.
        predicament: fled
        dossier: You have been sleepwalking for weeks. At {time} you went into the bunkroom, found your own penknife buried in Warrender's empty pillow, and ran. You have been wide awake all evening, so you know that you did not kill him. But if they hear of it, they will tie you to a bunk until November.
        token_name: the small white feather
        token: A small white feather is turning in the air above the body. There are more of them up your sleeve.
  Dr Noriko Imai:
    called: Noriko
    also: [meteorologist, Imai, Dr Imai, weather]
    pronoun: she
    age: 35
    role: the meteorologist
    look: Slight East Asian woman with a sleek black bob, amused eyes, a cream roll-neck and a stopwatch on a cord.
    manner: Low, smooth and ironic. Gives everything a probability and enjoys being underestimated.
    diction: silky
    temper: sly
    about: She launches a balloon every day in any weather, and runs the station's betting book. Warrender took her for shy, which she found convenient.
    on_victim:
      - A stable high-pressure system. Very clear, very calm, and everything under it dies.
      - He used to speak to me slowly. I have a doctorate from Cambridge, so I listened slowly.
    want: to get the midnight weather observation made, and keep her record unbroken
    want_met: And the weather record stands, with that midnight's observation in your finest pencil. Under Unusual Phenomena, you have put, nil.
    want_lost: After nineteen years there is a blank line in the weather log, and then a great many more. Every midnight you still note the wind and the cloud, with nobody to tell.
    pursuit:
      - I hate to mention it, but there is an observation due. I would only need the hatch for five minutes.
      - This station has not missed a weather reading in nineteen years. It seems a pity to let him spoil that too.
      - Let me out to read the instruments. Tie a rope to me, if you think I shall run away. Where do you imagine I would go?
    gestures:
      - Noriko starts her stopwatch, for reasons of her own.
      - Noriko tucks her hair behind one ear and waits.
      - Noriko makes a small adjustment in the betting book.
      - Noriko draws her hands up into her sleeves.
      - Noriko swallows, and notes from her ears that the pressure is falling.
      - Noriko smiles slightly at the ceiling.
    past:
      How long have you known him?: Three years. He has been introduced to me four times.
      What is your work?: I go outside and confirm that it is cold. Then I tell Melbourne, who seem surprised.
      Where are you from?: Kobe, and then Cambridge, which prepared me for the food and the heating.
      Do you have family?: My father is a retired admiral. He tells people that I am away on a cookery course.
      Are you married?: I have been shown eleven suitable men. I came here shortly before the twelfth.
      Why are you here?: My own country's base does not take women. I thought I would go somewhere worse and send them a card.
      How are you off for money?: I am owed four thousand dollars and most of the chocolate. People will bet on anything by May.
      What will you do now?: Publish, I hope. It would be nice if somebody perished for it other than me.
      When will the storm end?: Sixty per cent by Thursday. I always say sixty, it is the most soothing number.
      What do people bet on?: First to cry, first to stop washing. There was a market in this, I am afraid, but nobody had June.
      How old are you?: Thirty-five. At home that is a hundred per cent chance of aunts.
      What was your childhood like?: I was very good, in white socks. It is astonishing what one can get away with in white socks.
      Why did you become a meteorologist?: A typhoon took our roof when I was six, after my father had said that it would not. I wanted to join the winning side.
      What was Cambridge like?: I was asked to pour the tea for three years. One hears all the unpublished results that way.
      Why do you launch a balloon every day?: Seven hundred stations let go at the same moment, all over the world. It is the only club I have ever cared to belong to.
      Why do you run the betting book?: People will not tell you what they are afraid of. They will, however, put five dollars on it.
      Are you really shy?: I am waiting for people to finish. It can take years.
      Do you have children?: None. I have released about four thousand balloons, and not one has written.
      What do you do in your spare time?: I learn the cello from a book. There is no cello, so progress has been rapid.
      Do you believe in God?: I would give Him fifteen per cent. That is high enough to take an umbrella.
      What are you afraid of?: Being right, and saying it too politely.
      Do you have any friends?: I had one here, last season. I find I have not reopened the position.
      What do you think of this place?: It is the only country where everybody is foreign. I had not realised how tiring it was to be the only one.
    lines:
      react: ["Ah. I had that at one in forty.", "How odd. I thought that I would feel the pressure lift.", "Perhaps we might all keep our hands where they can be admired."]
      alone: ["At {time} I was {in_room}, {doing}, alone, with good visibility.", "Conditions at {time} were calm, and I was alone {in_room}, {doing}.", "Inconveniently, I was alone at {time}, {in_room}, {doing}."]
      together: ["At {time} I was {in_room}, {doing} with {company}, which now looks like foresight.", "I had the luck to be with {company} {in_room} at {time}, {doing}.", "You may calibrate me against {company}, since we were {in_room} at {time}, {doing}."]
      challenge: ["I have a small gap in my data, {you}. Where might you have been at {time}?", "Before I set your odds, {you}, where shall I put you at {time}?"]
      contradict: ["What a pity. I was {in_room} at {time}, {you}, and you were not observed.", "I was {in_room} at {time}, {you}, and the chance that I overlooked you is, let us say, nil."]
      deflect: ["I make no forecast, but I have stopped taking bets on {name}.", "There is something rather guilty building up over {name}, don't you feel?"]
      overheard: ["At {time} there were outbreaks of {name} {in_room}, {doing}."]
      testify: ["You might like this. I have been keeping it dry."]
      blank: ["I have no instruments pointed at {topic}."]
      shrug: ["It is sweet of you to think of me, but {topic} and I have no connection."]
      crack: ["Well played. I always pay when I lose."]
      bluster: ["Two readings disagree, {you}. One generally discards the cheaper instrument."]
      retort: ["Would you care to put money on that, {you}?"]
      doubt: ["Fog, becoming dense."]
      accept: ["That is within the margin of error."]
      confided: ["How valuable. And I shall never be able to spend it."]
      greet: ["Good evening, {you}, as it has been since April."]
      threatened: ["Gusts, soon dying away."]
      flattered: ["Accurate, but I wonder why now."]
      puzzled: ["I shall record that as a bird striking the equipment."]
      confess: ["It was I. I hope that somebody had money on it."]
      grudge: ["This front has been building for some time."]
      again: ["The outlook is unchanged."]
      deny: ["With so few suspects? I would never accept those odds."]
      accused: ["So you have noticed me at last. Do go on."]
      vote: ["I make it {name}, at rather more than sixty per cent."]
      vote_you: ["I am afraid you are the favourite, {you}."]
    tricks:
      time: I then adjusted the time of the observation. It is called smoothing.
      place: It did not occur where it was recorded. I let {victim} drift a little to the east.
      frame: I shortened the odds on {name}, artificially. It is the only time that I have ever fixed a race.
      identity: The outsider was mine. One always puts an outsider in the field, to draw the foolish money.
    grudges:
      - themes: [ambition, money]
        summary: Warrender was suppressing Noriko's discovery about the ozone layer, to please the station's sponsor.
        line: Something is eating the ozone over our heads, and I have three years of proof. Our sponsor makes refrigerants. Warrender has reported my instrument as faulty.
        gossip: Noriko's found something wrong with the sky, something big. Warrender wouldn't let her send it, because of who pays for this place.
        aired: It is only the sky. I am sure that it can wait until it is convenient for the sponsor.
        dossier: You have found that the ozone layer is failing. The station's sponsor makes the cause, and Warrender has confiscated your records and called you hysterical.
        tonight: Tomorrow is the last day to get a paper in for the ozone conference. Noriko went for her notebooks this afternoon, and the shelf was bare.
        confession: There is a hole in the sky, and I am the only person who knows. I went out to measure it a thousand times. Tonight Warrender told me that my notebooks had gone into the stove, and he patted my arm. I have run it again and again, and I always get the same result.
      - themes: [love, revenge]
        summary: Warrender ignored Noriko's storm warning and sent the man she loved to his death, then blamed her forecast.
        line: Last season I forecast a blizzard, and he sent Martin out in it to keep to a timetable. The inquiry was shown a different forecast, with my name on it.
        gossip: Noriko and that surveyor who was lost were going to be married. She'd warned Warrender about the weather, and he swapped the sheet.
        aired: I would rather that you did not use his name for conversation. There is not very much of it left.
        dossier: Warrender sent your lover out into a storm that you had predicted, then forged a fair forecast in your name. You came back to the ice to find the original.
        tonight: Warrender lent Noriko a book this morning, with her lost storm warning in it for a bookmark. She was seen reading it for a very long time.
        confession: I gave the blizzard that killed Martin a hundred per cent. It is the only time that I ever have. Martin's mother wrote to say that she forgave me, and I had to thank her. Warrender kept the real sheet, you know, he used it as a bookmark.
    secrets:
      - room: Generator Shed
        themes: [money]
        summary: Noriko was hiding a stolen meteorite in a crate of scrap, to sell when she gets home.
        admission: I was packing a stone in a crate of dead pistons. I found it in January, and I am fairly sure that it comes from the Moon. It belongs to all mankind, under the Treaty, but a dentist in Arizona has offered more. It would buy me a laboratory where I never had to make the tea.
        reaction: A piece of the Moon, and you were posting it to a dentist.
        afterword: I had that stone in my sock for five months. It has come a quarter of a million miles to a place where nobody can tell what it is. I felt that we had a good deal in common.
        clue: {name: the black stone, also: [stone, meteorite, rock], text: "Among the scrap going home is a burnt black stone, with a dealer's offer for ninety thousand dollars. It is wrapped in a page of Noriko's betting book."}
        cover_up:
          caught: Noriko is unpacking a crate of dead pistons, and laying them out in order of size. She looks at you, and then at her stopwatch, as though she had had a bet on it.
          sign: engine oil on her cream roll-neck
          remains: A burnt black stone has been rolled in grease, to pass for a part. A letter has been fed to the fan belt, which has handed back the words, lunar, and, ninety thousand dollars. They are stuck to a page of Noriko's betting book.
          moved: A burnt black stone is being used here as a doorstop, where there was none before. It is far too heavy for its size. Stuck underneath is a dealer's offer of ninety thousand dollars, in a page of Noriko's betting book.
        predicament: took
        dossier: In January you found a piece of the Moon, and kept it. At {time} you were in the generator shed, hiding it in the outgoing scrap for a private buyer. It would pay for a laboratory of your own. If anyone knows, no measurement of yours will ever be believed again.
        token_name: the gritty shred of rubber
        token: A shred of balloon rubber drops from your sleeve and lands near the body, smeared with black grit. It was the stone's inner wrapping.
      - room: Laboratory
        themes: [ambition, betrayal]
        summary: Noriko has been too afraid to go outside for a month, and was inventing the weather.
        admission: I was making up tomorrow's weather. In May I lost the rope for a few minutes, out there, and something went. Since then I climb to the hatch, let the balloon out, and sit on the ladder. The whole southern hemisphere has been forecast from my imagination, and nobody has complained.
        reaction: A month, sitting on that ladder in the dark. Any one of us would have gone up with you.
        afterword: That day in May, the rope was a yard from my hand the whole time. I have calculated that since. I called for my father, in the voice I had when I was six, and I had not known that I still owned it.
        clue: {name: the weather log, also: [readings, forecast, readings for tomorrow], text: "The weather log is beautifully kept, in Noriko's fine pencil, and initialled by her. It is complete up to next Friday."}
        cover_up:
          caught: Noriko is at the bench with a large book and a small eraser. She is starting from the back, and blows the crumbs off a rather fine blizzard.
          sign: eraser crumbs on her cuffs
          remains: The last pages of the weather log have been rubbed out, but Noriko's pencil is a hard one. You tilt the book to the lamp. There is next Friday, with light winds, observed and initialled.
          moved: The weather log has drifted here from the laboratory, and settled face down. Every reading is in Noriko's fine pencil, and initialled. You learn that it was cold next Friday.
  Kees van Houten:
    called: Kees
    also: [student, van Houten, Dutchman, assistant]
    pronoun: he
    age: 25
    role: the doctoral student
    look: Very tall, pink-cheeked young man with floppy blond hair, taped wire glasses and a jersey too short in the arms.
    manner: Earnest, hurried and over-exact. Qualifies each statement until it falls over.
    diction: nervous
    temper: anxious
    about: Warrender's research student, in the fifth year of a three-year thesis. He also did Warrender's laundry.
    on_victim:
      - He was a very stimulating supervisor. I was sick before every meeting, but that is partly me.
      - He once wrote Good in my margin. I found out later that he was testing the pen.
    want: to find the procedure for this in the station manual
    want_met: There is no procedure for this, so you write one, in nine numbered paragraphs. It goes into the manual without a single correction, and is the first thing that you have ever finished.
    want_lost: There was a procedure after all, in an appendix. It is very clear, and you are able to point out two steps that were missed in arresting you.
    pursuit:
      - There must be a section on this in the manual. I have looked under Death, and it says see Waste.
      - The manual says that the station leader appoints an investigator. It doesn't say what if he is the, if he's the topic.
      - Somebody has to be in charge! It can be the murderer, I don't mind, so long as there is a rota.
    gestures:
      - Kees ducks under a beam that is not there.
      - Kees presses the tape on his glasses back down.
      - Kees half raises his hand, and scratches his ear with it.
      - Kees pulls at his cuffs, which do not get any longer.
      - Kees runs a finger down the index of the station manual.
      - Kees folds himself a little smaller.
    past:
      How long have you known him?: Four years and nine months. He has known me for about two.
      What is your work?: Bubbles, in old ice. Their shape, mainly. They are round, but I have to show it.
      Where are you from?: Zeeland. It is two metres below the sea, so I have a personal interest in this staying frozen.
      Do you have family?: My parents grow onions. They have already bought the frame for the diploma.
      Are you in love?: There is Marijke, who said she would wait. She didn't say for what, I realised on the ship.
      Why are you here?: He asked who would like to winter, and the others had all stepped backwards.
      How are you off for money?: My grant ended in March. Technically I am here as a tourist.
      What will you do now?: I suppose I need a new supervisor. Is it too soon to ask around?
      How is the thesis going?: Please, there has been a death, can we talk about that?
      How old is the ice?: At the bottom, forty thousand years. When it melts you can hear the air come out, and nobody has ever breathed it.
      How old are you?: Twenty-five. Twenty-five point seven, but the error is larger than it was.
      What was your childhood like?: Flat, and I was mostly indoors with my ears. I had a rain gauge, which I thought of as a friend, more or less.
      Where did you go to school?: Utrecht, where I was considered promising. I have it in writing, I sometimes get it out.
      Why do you study ice?: The canal froze when I was eight, with a fish in it, just stopped. I thought, there is something that has no deadline.
      Why has your thesis taken five years?: He kept suggesting one more chapter. It has nineteen now, and the first four have been disproved.
      Why did you do his laundry?: He handed me a bag in my first week, and I thought that it was samples. After that there was a precedent.
      How did you meet him?: I asked a question at his lecture, and he said, see me afterwards. In a sense it is still afterwards.
      Do you like your work?: Sometimes a thin slice, between the polarisers, goes all colours like a church. Then I remember I must count it.
      What do you do in your spare time?: I reread the station manual. It is not exciting, but everything in it has a paragraph.
      How is your health?: I have a rash, an eyelid and something with my gums. I think about fruit a great deal.
      Do you believe in God?: I was raised Reformed, so I believe it was decided before I was born that I would not finish.
      What are you afraid of?: The defence. There is a man with a staff who comes in and says that the hour is over, and in my dream he doesn't come.
      What do you think of this place?: It is a unique opportunity. I say that each morning, into the pillow.
    lines:
      react: ["But he has my chapter four. Sorry. That's not, I don't know why I said that.", "Is he definitely? I mean, has it been repeated?", "I think I am going to faint, so please stand clear, it's quite a long way."]
      alone: ["At {time}, plus or minus, I was {in_room}, {doing}, alone, so it's only one source.", "I was alone {in_room} at {time}, {doing}, which I realise is not reproducible.", "Sorry, yes, at {time} I was {in_room}, alone, and I was {doing}, but not suspiciously."]
      together: ["At {time} I was {in_room}, {doing}, and I can cite {company}.", "I was with {company} {in_room} at {time}, {doing}, although my contribution was minor.", "It was joint work with {company}, {doing}, {in_room}, at {time}."]
      challenge: ["This is more of a comment, {you}, no, it's a question. Where were you located at {time}?", "Sorry, {you}, maybe I missed it, but did you say where you were at {time}?"]
      contradict: ["I'm sorry, but that can't, because I was {in_room} at {time}, {you}, and you were not in the sample.", "There is a small problem, {you}. I was {in_room} at {time}, and I got a different result."]
      deflect: ["It's only preliminary, but has anybody looked at {name}?", "I think that further research is needed into {name}."]
      overheard: ["At {time} I detected {name}, only acoustically, {in_room}, {doing}."]
      testify: ["This is unpublished, so please be careful with it."]
      blank: ["I haven't done the reading on {topic}."]
      shrug: ["I think {topic} may be outside my scope, sorry."]
      crack: ["Oh no. Oh, I would like to make a correction."]
      bluster: ["Well, I, that is one interpretation, {you}, and I thank you for it."]
      retort: ["That is not constructive, {you}!"]
      doubt: ["That's how I answer when I haven't got anything."]
      accept: ["Yes, that follows. Thank you, no more questions."]
      confided: ["Nobody has ever told me anything first. I will be so careful."]
      greet: ["Oh, {you}, hello. Is it about the rota?"]
      threatened: ["Could you give me a date for that? It's the waiting I am bad at."]
      flattered: ["And now comes the however?"]
      puzzled: ["Was that on the reading list?"]
      confess: ["It is all my own work."]
      grudge: ["I should declare a conflict of interest."]
      again: ["As previously stated, sorry, see above."]
      deny: ["I have never finished anything in my life."]
      accused: ["So this is the defence. I always dreamed that I'd have no trousers."]
      vote: ["I conclude, tentatively, {name}."]
      vote_you: ["The data suggest you, {you}. I did try leaving some out."]
    tricks:
      time: And I falsified the date. I have moved so many deadlines that I thought, one more.
      place: Also the sample was not found in situ. I transported {victim}, and did not record it, which I know is very bad.
      frame: I attributed it to {name}. That is the opposite of plagiarism, I don't think there is even a word.
      identity: The other person doesn't exist. I cited him, but he is only a personal communication.
    grudges:
      - themes: [ambition, betrayal]
        summary: Warrender had never submitted Kees's thesis, because he was too useful as a servant.
        line: He told me that the examiners wanted changes. Three times. Last week I found the parcels under his bunk, with the stamps still clean.
        gossip: Kees finished that thesis two years ago. Warrender never sent it in, he liked having his socks done.
        aired: I did think it was odd that all three examiners had the same typewriter.
        dossier: You have rewritten your thesis three times for examiners who never saw it. Warrender made up their comments, to keep you.
        tonight: Kees's registration runs out at midnight, for good. He telexed the university today, and they had never heard of any thesis.
        confession: Warrender wrote my examiners' reports himself, he did different personalities. I cried over those men. I asked if it was any good, at least, and he said that he had never got past the title. It's the first thing I ever did without showing him a draft.
      - themes: [money, family]
        summary: Warrender talked Kees's parents into mortgaging their farm for the expedition, and spent the money.
        line: He came to our house and ate my mother's cake, and said that my place needed a small guarantee. It was the farm. The bank takes it in August.
        gossip: Kees's people put up their farm to get him here. Warrender's foundation has gone bust with it, and they don't know yet.
        aired: Please don't say it near the radio. They think it is going so well.
        dossier: Your parents signed over their farm as a guarantee for Warrender's foundation. He has spent the money, and told you to break it to them in your hundred words.
        tonight: The bank sells Kees's parents' farm on Friday. He saw the telex this morning, and Warrender would not give him the radio time to warn them.
        confession: My grandfather dug our farm out of the sea, twice. My father put on his suit to sign. Warrender said that people like that are happier in a flat, and then he gave me his shirts to do. I was still holding them, afterwards.
    secrets:
      - room: Ice Vault
        themes: [ambition]
        summary: Kees melted the deepest ice core by accident, and was replacing it with one made from tap water.
        admission: I was putting in a forgery. I left the deepest core on a radiator, only for a moment, and it was forty thousand years old and I mopped it up. So I froze some soda water in a drainpipe. The trouble is that it has been analysed, and it's very exciting.
        reaction: Soda water. We drank a toast to that core, Kees. There were speeches.
        afterword: When the results came from my false core, Warrender put his hand on my shoulder. It was the only time. I knew that it was for the drainpipe, and I still stood very still so that it would last.
        clue: {name: the drainpipe, also: [mould, soda, drainpipe mould], text: "Behind the racks are a length of drainpipe, a soda siphon and several practice ice cores. The method has been written up, with references, by Kees."}
        cover_up:
          caught: Kees is measuring something five feet long against the inside of his jersey. There is a hiss from behind the racks, and a jet of soda water goes over his shoulder.
          sign: a trouser leg that has frozen stiff
          remains: Several practice ice cores have been stamped to slush, which is still fizzing. A drainpipe has been sawn into rings. Kees has destroyed his method for faking a core, but could not bring himself to harm the bibliography, which has his name on it.
          moved: A length of drainpipe has been stood here to look like plumbing, and is connected to nothing. Out of it slides an ice core made of soda water. The method follows, with references, by Kees.
        predicament: impostor
        dossier: You are the celebrated discoverer of something that you made in a drainpipe. You melted the deepest core by accident, and at {time} you were in the ice vault, slipping in another fake. The results have already gone to Nature. If it comes out, the winter's work is worthless, and so are you.
        token_name: the steel bulb by the body
        token: A little steel bulb from a soda siphon escapes from your pocket and rolls towards the body. You thought that you had counted them all.
      - room: Mess
        themes: [love, betrayal]
        summary: Kees ate the station's last orange, which was being saved for the return of the sun.
        admission: I ate the orange. The one for when the sun comes back, that we were all going to have a piece of. I only took it down to hold, and then I had eaten it, with the peel. What is in the case now is a painted sock.
        reaction: The orange? Our orange? I have been going in to look at that sock.
        afterword: I would like to say that I didn't enjoy the orange. It was like being forgiven, in segments. I kept one pip, I thought that with the tomato lamp, in about seven years, I could pay it back.
        clue: {name: the painted sock, also: [orange, sock, fruit, false orange], text: "The last orange on the continent sits in its glass case, and seems to have a heel. It is a rolled sock, painted, with Kees's name sewn in by his mother."}
        cover_up:
          caught: Kees is at the glass case with a small brush, touching up the station's orange. Oranges do not as a rule need it.
          sign: orange paint under his nails
          remains: The glass case is empty but for a card, saying that the orange has been removed for study. A sock is boiling in a saucepan, and has turned the water a lovely colour. Kees's mother sewed his name in to last.
          moved: The last orange on the continent has rolled all the way here. You pick it up, and it unrolls. It is a painted sock, with Kees's name sewn in, and one pip in the toe.
        predicament: took
        dossier: The whole crew has been living for the last orange, which is to be shared on the day the sun returns. At {time} you were in the mess, eating it. You left a painted sock. They might forgive a murder.
        token_name: the orange pip by the body
        token: An orange pip drops out of your jersey and stops a yard from the body. Nobody here has seen a pip since March.
  Professor Odile Marchand:
    called: Odile
    also: [professor, Marchand, glaciologist, chief scientist]
    pronoun: she
    age: 63
    role: the chief scientist
    look: Small, weather-beaten white woman with a shock of white hair, a hawk nose, red lipstick and a silk scarf over a down waistcoat.
    manner: Imperious and rapid, a lecturer who does not take questions. Magnificent when angry.
    diction: grand
    temper: fiery
    about: The greatest living authority on ice, and she will tell you so. She knew Warrender for twenty-five years and expected to be given his job.
    on_victim:
      - He was famous for having been late home. In science he was a passenger, and he wanted the window.
      - I knew him when he had ten toes and some ideals. The ideals went first.
    want: to take command, and keep the drilling going
    want_met: Nobody appoints you, but nobody dares to mention it, and the drill turns at eight. In September it brings up a spoonful of grey grit from the bottom, and for once you have nothing to say.
    want_lost: The drill stops ninety metres short, and the ice begins at once to close the hole. You have calculated how long that will take, and you know the day when it is done.
    pursuit:
      - I am the senior person present, in every sense. You may consider yourselves led.
      - The drill will turn at eight as usual. The ice has waited forty thousand years and is not interested in our little drama.
      - Ninety metres from the bottom, after thirty years! I will not be sent home because one of you lacked self-control.
    gestures:
      - Odile reties her scarf with one savage movement.
      - Odile looks up at the company and contrives to look down on it.
      - Odile raps on the nearest surface for attention, then does not use it.
      - Odile puffs out her cheeks at the general standard.
      - Odile scrapes a little frost from the wall and reads it.
      - Odile touches up her lipstick without a mirror.
    past:
      How long have you known him?: Since Greenland, in 1958. He carried my boxes, and it remains his chief contribution.
      What is your work?: I read the diary of the planet. It is mostly weather, like all diaries.
      Where are you from?: Grenoble. There was a glacier at the end of our valley, and I have outlived a good deal of it.
      Do you have family?: I have forty former students, all afraid of me. It is the same thing.
      Are you married?: I was, to Henri, a geologist. One does not repeat a successful experiment.
      Why are you here?: For twenty years they sent my instruments and left me on the quay. I have come to see what they were doing wrong.
      How are you off for money?: I have sold my flat to buy drill bits. I shall be a great nuisance to some niece.
      What will you do now?: Reach the bedrock. After that I am available for honours.
      What does the ice tell you?: That the world can change its mind in ten years. And that we have begun to annoy it.
      Why do you wear lipstick here?: Scott's men shaved. One must show the place that it has not won.
      How old are you?: Sixty-three. In my cores that is about eleven metres, and I do not trouble to look at it.
      Tell me about your parents.: My father made gloves and wanted a son. My mother wanted a nun, so I was able to disappoint both with one career.
      Where did you go to school?: The Sorbonne, during the Occupation. The laboratory was unheated, and I noticed that I was the only one enjoying it.
      Why do you study ice?: At ten I saw the glacier give back a guide who had fallen in before my mother was born. He was perfect. I thought, this thing keeps records.
      Why did you not get his job?: The committee felt that men would not take orders from me. I told the committee to sit down, and it did.
      What happened to your husband?: He went into the Shackleton Range in 1961, and he is there now. He has moved about two kilometres, I have calculated it.
      Do you have children?: It is not in my list of publications. Next.
      What are you drilling for?: The bottom! Snow that fell before there was anybody to be cold. I am ninety metres short.
      What did you do in the war?: I took people over the mountains to Switzerland, and measured the snow on the way back.
      What do you do in your spare time?: I referee the papers of my rivals. Some people have the piano.
      Do you believe in God?: I have examined forty thousand winters and found no sign of supervision.
      How is your health?: I have the heart of a mule. If I sometimes pause, it is to allow you to catch up.
      What are you afraid of?: Becoming a dear old lady. I have left instructions.
    lines:
      react: ["Oh, Hugh, you imbecile. With the drilling at such a stage!", "Stand away from him. You are trampling the layers.", "Twenty-five years I have wished for this, and it is not at all well done."]
      alone: ["At {time} I was {in_room}, {doing}, alone, and so for once among equals.", "You will note that at {time} I was alone {in_room}, {doing}, and I shall not repeat it.", "Even I have moments of leisure, and at {time} I was alone {in_room}, {doing}."]
      together: ["At {time} I was {in_room}, {doing}, assisted by {company}.", "I was {in_room} at {time} with {company}, {doing}, to which a great career has brought me.", "It is established that at {time} I was {in_room}, {doing}, and {company} had the benefit."]
      challenge: ["You, {you}, at the back. Tell the class where you were at {time}.", "Give me your position at {time}, {you}, and spare me the introduction."]
      contradict: ["Nonsense, from beginning to end! I was {in_room} at {time}, {you}, and you were not.", "I can see one bad summer in a mile of ice, {you}. I was {in_room} at {time}, and I would have seen you."]
      deflect: ["I have always found {name} unsound.", "One should drill a little into {name}. The surface is too smooth."]
      overheard: ["At {time} my thoughts were interrupted by {name}, {in_room}, {doing}."]
      testify: ["Attend, because this will be in the examination."]
      blank: ["If I know nothing of {topic}, there is probably nothing to know."]
      shrug: ["You interrupt me for {topic}?"]
      crack: ["Enough. It is correct. I detest it, but it is correct."]
      bluster: ["I have been contradicted by academies, {you}, and they are all dead."]
      retort: ["You dare, {you}? With your publications?"]
      doubt: ["Four out of twenty, and that is for the handwriting."]
      accept: ["Adequate. Sit."]
      confided: ["So you have a bottom layer after all. I shall not publish."]
      greet: ["You have three minutes, {you}."]
      threatened: ["I have been down a crevasse for two days, and it had more conversation."]
      flattered: ["Yes, that is the general view."]
      puzzled: ["Define your terms or go to bed."]
      confess: ["The result is mine, and I shall not share the credit."]
      grudge: ["Take notes. I give this lecture once."]
      again: ["For those who were asleep."]
      deny: ["I intended to destroy him in a footnote. I have been robbed."]
      accused: ["A hypothesis! From you! Well, let us see it stand up."]
      vote: ["It is {name}, evidently. The rest is an exercise for the student."]
      vote_you: ["It is you, {you}, and I had thought you merely mediocre."]
    tricks:
      time: I then disturbed the chronology. Anybody competent would have seen that the layers were in the wrong order.
      place: What you found was an erratic. I transported {victim} from elsewhere and left the thing lying, as a glacier does.
      frame: I put {name}'s name on my work. It has been done to me so often that I wished to see the attraction.
      identity: The intruder was a hypothesis, which I put forward knowing it to be false. I was disgusted at how well it was received.
    grudges:
      - themes: [love, revenge]
        summary: Odile's husband was one of the three who died in 1961, and she has learned that Warrender left them alive and took the food.
        line: My Henri was on the famous journey. Last summer they found the tent, and his diary. It goes on for nine days after Hugh says that he buried him.
        gossip: They found the tent from 1961, you know. Odile's husband was still writing in it a week after Warrender walked off with the food.
        aired: My husband's papers are not yet published. You will kindly not cite them.
        dossier: Your husband died on Warrender's famous march. His diary has come out of the ice, and it shows that Warrender took the food and left three living men.
        tonight: The last page of her husband's diary came over the teleprinter for Odile today. She read it standing up, and then went and dressed for dinner.
        confession: Hugh brought me Henri's last words, and I have lived on them for twenty-two years. He made them up. The real ones are, Hugh has gone for help, he is a good fellow, he will not be long. I had that man to dinner every Christmas.
      - themes: [ambition, money]
        summary: Warrender was going to close Odile's borehole just short of the bottom and sell the drill to an oil company.
        line: He has sold my drill to some people who want oil. It was to stop in July, ninety metres short. At my age there is no other hole.
        gossip: Warrender was shutting down the drilling. Thirty years of Odile's life, and he'd sold the rig from under her.
        aired: It is a postponement. I have been postponed by better men, and have attended their funerals.
        dossier: You are ninety metres from finishing your life's work. Warrender has sold the drill to an oil company and ordered the hole abandoned.
        tonight: The drill was to be stopped at breakfast tomorrow. Warrender told Odile by putting it on the chores rota.
        confession: I have no family, I have no old age put by, I have one hole in the ice. I asked Hugh for six weeks. I, Odile Marchand, said please. He told me that I should take up something, and he suggested the garden.
    secrets:
      - room: Laboratory
        themes: [ambition]
        summary: Odile is losing her memory, and was learning her colleagues' names from cards.
        admission: I was revising. I have a card for each of you, with your name and what I think of you. It began with nouns, two years ago, and last week I stood before my own equation and admired it like a stranger. I am rude, you see, because it requires no details.
        reaction: Oh, Odile. Ask us our names as often as you like. Be as rude as you like, too.
        afterword: Henri, my husband, has no card. I refused, I said, that one I shall not need. And on Sunday I had to look inside my ring.
        clue: {name: the index cards, also: [cards, index, names, memory cards], text: "A box of worn cards holds a photograph of each member of the crew, with the name spelled out. The first one says, You are Odile Marchand, and you are not to be frightened."}
        cover_up:
          caught: Odile is about to tip a box into the sink. When she sees you she stops, runs a finger along it, takes out a card and puts it back. Then she insults you by name.
          sign: a rubber band round her wrist that seems to puzzle her
          remains: A box of cards has been put under the tap, and the crew's faces and names have come unstuck from one another. One card has been kept dry, on the lamp. It says, You are Odile Marchand, and you are not to be frightened.
          moved: A box of worn cards has been left here, with a photograph and a name for each of the crew. It may have been hidden, or only put down. The first says, You are Odile Marchand, and you are not to be frightened.
        predicament: impostor
        dossier: You are passing yourself off as the mind that you used to be. At {time} you were in the laboratory with your cards, learning everyone's names again. Tonight is a good night, and you are sure of all that you saw. But if they know, they will take the drill away, and be kind to you.
        token_name: the index card by the body
        token: An index card slides out of your scarf and lands face down near the body. It is the one with his name on.
      - room: Ice Vault
        themes: [love, family]
        summary: Odile was lowering the ashes of a child nobody knew about into the borehole.
        admission: I was contaminating my own borehole. I had a daughter, in 1949, for eleven days, and I have carried the little tin to every place I ever worked. I have put her down at nine hundred metres, where it is very clean. She will reach the sea in about six thousand years.
        reaction: Eleven days, and you have carried her ever since. We would have come and stood with you.
        afterword: My daughter was called Blanche. I had not yet chosen my subject, it is pure coincidence. She had a crease between the eyebrows, she disagreed with something. I have always wanted to know what.
        clue: {name: the baby's bracelet, also: [bracelet, ribbon, winch, christening bracelet], text: "The borehole winch has been run out, and nothing is logged. A baby's bracelet is tied to the handle with a strip torn from Odile's silk scarf."}
        cover_up:
          caught: Odile is bent over the winch, at thirty below, undoing a very small knot. She tells you to go away, and then that you may hold the torch.
          sign: frost on her eyelashes and a shorter scarf
          remains: The borehole winch has been wound in, and the log says nine hundred metres, nothing lowered. A strip of Odile's scarf has been cut from the handle. Three tiny beads from a baby's bracelet have dropped in the frost, and they spell the beginning of Blanche.
          moved: One core sample tube has been brought into the warm, labelled in Odile's hand, 1949, eleven days. There is no ice in it. There is a baby's bracelet, on a strip torn from her silk scarf.
  Chief Amos Ruffin:
    called: Amos
    also: [chief, Ruffin, carpenter, American, builder]
    pronoun: he
    age: 50
    role: the station carpenter
    look: Broad, dark-skinned man with close grey hair, a short grizzled beard, a navy watch cap and a green work shirt.
    manner: Slow, deep and measured. Says a thing once, after checking that it is level.
    diction: plain
    temper: stern
    about: A United States Navy builder on his fifth winter. He put up Sorge Station with his own hands, and Warrender cut the ribbon.
    on_victim:
      - I've served under some hard men, and most were hard for something. He just liked to see what a person would bear.
      - He knew ice, I'll say that. I'd have followed him anywhere, so long as I had my own rope.
    want: to get every knife, axe and flare gun locked in one box
    want_met: You get every blade on the station into one box, and sleep with your feet on it. By spring people are asking nicely for the bread knife, and you have not had to build anything else that long and narrow.
    want_lost: Your box of blades got filled in the end, and the first thing in it was your own pocket knife. You still worry about the third rung of that ladder, and you write and tell them so.
    pursuit:
      - I'm going to set a box on the floor. Anything with an edge goes in it.
      - I issued nine knives and I've got six back. I can wait.
      - We have a killer in a house the size of a bus. Turn out your pockets, or I'll turn them out for you.
    gestures:
      - Amos looks at the ceiling the way a farmer looks at the sky.
      - Amos opens his folding rule one joint, and shuts it.
      - Amos takes the pencil from behind his ear and puts it behind the other.
      - Amos lowers himself on to his heels, and his knees remark on it.
      - Amos runs his thumb down a joint in the plywood.
      - Amos thinks it over, and is not going to be hurried.
    past:
      How long have you known him?: Three winters. That's about thirty years, anyplace else.
      What is your work?: The ice wants this place flat. I go around every day and disagree.
      Where are you from?: Tarboro, North Carolina. Never saw snow till I was twenty, and I thought it was pretty.
      Do you have family?: A sister, and her four. I'm the uncle who sends penguins.
      Are you married?: Never was. The Navy says if it wanted me to have a wife it would have issued one.
      Why are you here?: First place I ever lived where everybody came in by the same door.
      How are you off for money?: Eleven months to a full pension. I've got a lot picked out, by some water that moves.
      What will you do now?: Build him a box. I've had the measurements a good while, I have everybody's.
      Is the station safe?: It was on the surface when I built it, and it's thirty feet down now. Safe is a strong word for anything.
      How do you get through a winter?: Make your bed, and don't count. And when you start to hate a man, go do him a favour.
      How old are you?: Fifty. Still plumb, mostly.
      Tell me about your parents.: Daddy sharecropped tobacco and built coffins on the side. Mama taught Sunday school, and checked his corners.
      How did you learn carpentry?: My granddaddy gave me a plank and a plane and said, make that flat. It took the summer.
      Why did you join the Navy?: It was that or another man's tobacco. They wanted me for a steward, and I kept fixing things till they gave up.
      What did you do before this?: Airstrips in Vietnam, two tours. I'd build it by day and somebody would take it down at night.
      What was it like building the station?: Ninety days, twelve men, and the sun never set on us once. I wrote all their names on top of the main beam.
      Did you mind him cutting the ribbon?: I'd sharpened the scissors. It went all right.
      Why do you keep coming back?: I get home and there's too much of everything. About August I find I'm standing in the frozen food.
      Do you have children?: None. I've raised about two hundred seamen, and some of them took.
      Do you have any friends?: I've a friend in Oakland keeps my truck for me. Had another, Walt, but he's down a crevasse.
      What do you do in your spare time?: I carve birds. Cardinals, wrens, anything that wouldn't be caught dead here.
      Do you believe in God?: I do. He picked a carpenter, and I've always thought that showed sense.
      What are you afraid of?: Something I built coming down on somebody who trusted it.
    lines:
      react: ["Everybody stand still. Just stand where you are a minute.", "Five winters, and I never had to lock a door.", "Well, Lord. And no place to send any of us."]
      alone: ["At {time} I was {in_room}, {doing}, alone, and that's the size of it.", "I was alone {in_room} at {time}, {doing}, and I'll say it just the once.", "You can put your weight on this, I was {in_room} at {time}, alone, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and taking our time about it.", "I had {company} alongside me {in_room} at {time}, {doing}.", "Measure it against {company}, we were {in_room} at {time}, {doing}."]
      challenge: ["I'm going to ask you level, {you}. Whereabouts were you at {time}?", "Take your time, {you}, and cut it once. Where were you standing at {time}?"]
      contradict: ["That's out of true. I was {in_room} at {time}, {you}, and you were no part of it.", "I was {in_room} at {time}, {you}, and I built that room, so there's no place in it I wouldn't see you."]
      deflect: ["I'd want to tap on {name} some, and hear how it sounds.", "Somebody's carrying a load of guilt they weren't built for, and I keep looking at {name}."]
      overheard: ["Those walls are half-inch ply, and at {time} I heard {name} {in_room}, {doing}."]
      testify: ["I'll tell you what I know, and stop there."]
      blank: ["I've got nothing on the shelf about {topic}."]
      shrug: ["I don't see where {topic} fits on to me."]
      crack: ["All right. I've felt that one going for some time."]
      bluster: ["I set it where I set it, {you}, and there it stays."]
      retort: ["You're standing under my roof, {you}. I'd speak softly."]
      doubt: ["That's mostly putty."]
      accept: ["That'll bear."]
      confided: ["Set it down here. I've got room for it."]
      greet: ["Evening, {you}. Watch your head."]
      threatened: ["There's thirty feet of ice been telling me that for years."]
      flattered: ["Well. It's just nails, mostly."]
      puzzled: ["Run that by me with the grain."]
      confess: ["That's my work. I'll sign it."]
      grudge: ["This goes down a ways."]
      again: ["It measures the same the second time."]
      deny: ["I've brought every soul home from four winters. I was proud of that."]
      accused: ["You'd better have measured that twice."]
      vote: ["It comes down on {name}. I wish it didn't."]
      vote_you: ["It's you, {you}. I've checked it from both ends."]
    tricks:
      time: Then I shimmed the time a little, so it'd look level. First false measure I ever gave.
      place: That's not where it was. I carried {victim} over my shoulder, and I minded the doorways. I know how wide they are.
      frame: I put the weight on {name}. I knew it would hold, and that's no excuse.
      identity: There's no stranger. That's a door I painted on a wall, and I watched you all try the handle.
    grudges:
      - themes: [revenge, betrayal]
        summary: Warrender cut the rope on Amos's closest friend, and let Amos believe for years that his own knot had slipped.
        line: I lost a man down a crevasse in seventy-eight. Warrender told me my knot slipped. Last month I found the rope in his trunk, and it's cut.
        gossip: Amos has blamed himself five years for that man in the crevasse. Turns out Warrender cut the rope, and kept the end.
        aired: It was a good knot. That's all I've got to say. It was a good knot the whole time.
        dossier: For five years you believed that your knot killed your friend Walt. You have found the rope in Warrender's trunk, with the knot still tight and the end cut clean.
        tonight: Warrender tied up Amos's Midwinter present with a bit of old climbing rope. Amos sat looking at the cut end all through dinner.
        confession: I've tied Walt's knot every night for five years, in the dark, trying to find what I did. Warrender watched me do it. I might have forgiven the knife, a man gets scared. But he said it had made me so much more careful.
      - themes: [money, ambition]
        summary: Warrender skimmed the money for the station's steel, and was putting the blame on Amos a year short of his pension.
        line: I ordered steel for these arches and he bought tin, and kept the change. Now there's an audit, and it's my name he gave them.
        gossip: There's a court martial waiting for Amos, over the building money. It was Warrender who had it.
        aired: I've got the carbon of every order I ever wrote. Not that anybody's going to ask to see them.
        dossier: Warrender pocketed the money for the station's steel and forged your name. You face a court martial, after twenty-nine years without a mark.
        tonight: The Navy wants Warrender's sworn statement about the missing money tomorrow. He had Amos in today, to put up a shelf while he dictated it.
        confession: Twenty-nine years, and I never took home a nail. I had to be that way, there was always somebody hoping. Warrender said they'd believe stealing of me easier than of him, and he was so pleasant about it. What did it was, he was right.
    secrets:
      - room: Bunkroom
        themes: [love]
        summary: Amos was keeping a promised hour with a tape from the man he has loved for nineteen years, who is ill.
        admission: I had a date. His name's Raymond, he teaches piano in Oakland, and it's been nineteen years. He made me a tape for Midwinter, and we said we'd both sit down at the same hour. He's got this new thing that's going around out there, and he had to stop twice for breath.
        reaction: Nineteen years, and you never once got to say his name at dinner. Say it whenever you like.
        afterword: Raymond plays a wrong note on purpose, near the end, so I'll know it's him and not a record. This time there were three. I've been sitting with whether he meant them.
        clue: {name: the cassette, also: [tape, Raymond, cassette from Raymond], text: "A cassette is hidden in a beautifully made slot in a bunk frame. The label says, For my Amos, Midwinter, same hour, don't you dare be brave, your Raymond."}
        cover_up:
          caught: Amos is sitting by his bunk with a mallet across his knees. He has never in his life needed two swings at anything, and he has not yet taken the first.
          sign: fresh sawdust on his watch cap
          remains: A slot in a bunk frame has been plugged, so well that you find it by the smell of the glue. The cassette is gone. Its label has been steamed off and left in the shavings, and says, For my Amos, same hour, your Raymond.
          moved: There is a small wooden box here that was not here at dinner, and it is dovetailed. It exactly fits a cassette. The label says, For my Amos, Midwinter, same hour, don't you dare be brave, your Raymond.
        predicament: tryst
        dossier: You have loved Raymond for nineteen years, and he is ill with something that has only just got a name. At {time} you were in the bunkroom with his tape, at the hour you had both promised. If the Navy hears of it, you lose your pension. The pension is what will pay for his nursing.
        token_name: the foam pad by the body
        token: Something soft drops from your watch cap and lands by the dead man's hand. It is the foam pad from your headphones.
      - room: Generator Shed
        themes: [family]
        summary: Amos was secretly propping the main arch, which he knows may not last the winter.
        admission: I was putting another jack under the main arch. It's cracked through, and coming down an inch a week. I've been shaving the doors at night so they'd still swing, and taking a little off the table legs. There's nowhere else to go, and I thought you all might as well sleep.
        reaction: The roof is coming down? I thought I was getting taller.
        afterword: I lie under the worst of that crack. Moved my bed there in May. It won't hold anything up, but I'd be the first to know, and that seemed only right.
        clue: {name: the jacks, also: [arch, crack, hidden jacks], text: "Behind a false panel, five jacks are holding up a split arch. Its sinking has been marked off week by week, in flat carpenter's pencil, and initialled by Amos."}
        cover_up:
          caught: Amos has a panel off the wall, and is about to take a plane to some pencil marks. Overhead, something groans. He tells it, easy now.
          sign: flakes of roof paint on both shoulders
          remains: A false panel has been nailed shut, and the roof has already sprung it again. Behind it five jacks are holding up a split arch. A column of weekly measurements has been planed off, and lies on the floor in one long curl, initialled by Amos.
ties:
  - between: [Dr Solveig Aune, Danny Keogh]
    bond: loyalty
    summary: Solveig sits up with Danny on the nights that he cannot sleep, and says nothing for hours.
    thinks: ["He talks so that he will not hear the wind. It is a reasonable treatment.", "She just sits there, like a lighthouse. It's the best thing anyone's ever done for me."]
    aside: ["You are breathing too fast. Copy me.", "If I start going funny, Doc, you'll tell me, won't you?"]
    scenes:
      - ["Danny. When did you sleep?", "What's today?", "That is the wrong answer."]
      - ["You are not going mad. I would have written it down.", "You wrote something down this morning.", "That was, good boy. It is a medical term."]
  - between: [Dr Solveig Aune, Professor Odile Marchand]
    bond: rivalry
    summary: Solveig and Odile each believe that the station is now hers to run.
    thinks: ["A great mind. It has missed three medicals.", "A plumber of people. She has the conversation of a fjord."]
    aside: ["You may have the title. I will keep the keys.", "Support me tonight, and I shall submit to your horrible scales."]
    scenes:
      - ["The manual says that the doctor takes charge.", "The manual was written by a man I failed.", "It is still the manual."]
      - ["Your hands are cold and you are shouting. Sit.", "If I sit, madame, I shall think about it.", "Yes. Then stand. I will stand also."]
  - between: [Dr Solveig Aune, Grigori Gurvich]
    bond: feud
    summary: Grisha has been draining Solveig's surgical spirit since March, and toasting her with it.
    thinks: ["He has drunk two appendix operations.", "A woman like a clean white wall. One longs to write something on her."]
    aside: ["I have marked the bottle. Also your liver.", "Doctor, whatever you think of me, think it quietly tonight."]
    scenes:
      - ["Four litres of my surgical alcohol are missing.", "Evaporation! It is a very dry continent.", "It evaporated singing."]
      - ["If someone needs cutting, I will have nothing to clean the knife.", "I have kept back one bottle. I am a pig, but a pig who was in a siege.", "Bring it. You may carry it yourself."]
  - between: [Dr Solveig Aune, Tito Ferreyra]
    bond: love
    summary: Tito leaves a cardamom bun outside Solveig's door each morning, and neither has referred to it.
    thinks: ["He is adequate. I think about it often.", "Everyone says that she is cold. So is butter, until you keep it by you a while."]
    aside: ["If it was you, do not tell me. I would have to be correct.", "You look after everybody, Doctor. Tonight let somebody stand on your side."]
    scenes:
      - ["The cardamom must be nearly finished.", "It finished in May. I have been using the dust from the tin, and hope.", "I noticed no difference."]
      - ["I am not good at this. I would prefer that it was not you.", "That is the most beautiful thing anybody has said to me on this continent.", "Do not spread it."]
  - between: [Grigori Gurvich, Chief Amos Ruffin]
    bond: loyalty
    summary: Grisha and Amos are officially enemies, and have shared a bench every evening since the sun set.
    thinks: ["My adversary! If the rockets fly, we have agreed not to be told.", "Talks all night and never says a thing that could hurt anybody. That takes craft."]
    aside: ["If they need a villain, Amos, do not stand too near me. It will go on your file.", "Anybody comes for you, they'll have to get around me, and that's a walk."]
    scenes:
      - ["Well, imperialist, do you suspect me?", "Some. You suspect me?", "Naturally. Ah, it is good to have a friend."]
      - ["In November we shall not even be able to send a postcard.", "I'll send a blank one. You'll know what it says.", "They will spend years decoding it. Send two."]
  - between: [Grigori Gurvich, Dr Noriko Imai]
    bond: debt
    summary: Grisha has lost his chocolate, his fur hat and his next two years' salary to Noriko.
    thinks: ["She has the eyes of a madonna and the heart of a pawnshop.", "He bets on whatever would be saddest. It ought to work better than it does."]
    aside: ["Forgive the debt, and I shall remember you as having been wherever you like.", "I could forget the hat, Grisha, for a little information."]
    scenes:
      - ["What price do you give on me, little banker?", "Three to one. But you have nothing left to stake.", "Then it is the first time I cannot afford to be guilty."]
      - ["My ears are cold, Noriko. A man has died. Give me the hat.", "You may rent it.", "Lenin warned us about you personally."]
  - between: [Grigori Gurvich, Professor Odile Marchand]
    bond: love
    summary: Grisha and Odile had three days together at a congress in 1966, and disagree about all of them.
    thinks: ["Vienna, 1966! She corrected my slides, and I have never recovered.", "He was thin then, and wrong about the magnetosphere. It was very attractive."]
    aside: ["For Vienna, Odile, do not be brilliant at me tonight.", "Stand up straight, Grisha. I will not have had an affair with a suspect."]
    scenes:
      - ["Do you remember when we met? It was raining, and you wore green.", "It was grey, and you talked through the Mozart.", "You see, she treasures every moment."]
      - ["I should have missed that train home to Moscow.", "I stood on the platform with two tickets to Lyon, you great coward.", "Two? Seventeen years, and now she gives me the data."]
  - between: [Tito Ferreyra, Danny Keogh]
    bond: feud
    summary: Danny's cousin was burned at Bluff Cove, and he has not said thank you for a meal all winter.
    thinks: ["He needs somebody to be the enemy, and I am the nearest. I give him extra chips.", "I know it wasn't him flying the plane. I know that. It's just he's always so bloody nice."]
    aside: ["Hate me tomorrow, Danny. Tonight you need somebody at your back.", "I'm not saying we're mates. I'm saying I don't think it's you."]
    scenes:
      - ["You ate nothing, Danny.", "Our Kevin has his through a straw, since the Falklands.", "I know. I have a soup for that, if his mother would take the recipe."]
      - ["Say it, my heart. You have had it in your mouth since January.", "Our Kevin was nineteen when your lot bombed him, and it was for some sheep!", "Ours were eighteen, and they had never seen snow. Come here."]
  - between: [Tito Ferreyra, Bev Tamihana]
    bond: feud
    summary: Bev cut the power to Tito's oven in the middle of a soufflé, and the war has gone on for six weeks.
    thinks: ["She thinks that people run on diesel. She clears the plate and never says that it was good.", "Six kilowatts, for a pudding. And then he looks at you like a seal."]
    aside: ["A truce, Bev. I have put aside some pickles.", "You can have your oven Sundays. Just back me up."]
    scenes:
      - ["I could make everyone cocoa, if I were permitted a ring.", "You can have cocoa or you can have lights.", "With these faces, I choose cocoa."]
      - ["You keep them from dying, Bev. I try to give them a reason.", "Yeah, well, mine's got to come first.", "It does. I listen to your engines all night, like a mother."]
  - between: [Tito Ferreyra, Kees van Houten]
    bond: loyalty
    summary: Tito lets Kees hide in the galley, and calls it help with the potatoes.
    thinks: ["Two metres of boy, and nobody ever told him well done. I say it when he peels.", "He is the only one who asks about the bubbles and then stays for the answer."]
    aside: ["Stand by me and hold this spoon. Nobody suspects a man with a spoon.", "Tito, if I say something stupid, could you drop a pan?"]
    scenes:
      - ["Kees, you are allowed to sit down.", "He didn't like me to, before he did.", "I think you will be waiting a long time, my heart."]
      - ["You can cry for him, or not. Both are on the menu.", "I felt happy. For one second, like a holiday. What kind of person is that?", "A tired one."]
  - between: [Bev Tamihana, Chief Amos Ruffin]
    bond: loyalty
    summary: Bev and Amos do the work that keeps the scientists alive, and share a low opinion of them.
    thinks: ["Only man I ever met who hands you the right spanner and then shuts up.", "Best I've worked with, and I've told the Navy so. I haven't told her, she'd throw something."]
    aside: ["You and me could run this place with the rest locked in a cupboard.", "You're running hot, Bev. Let me take some of it."]
    scenes:
      - ["All those degrees, and they're stood round like sheep at a gate.", "They're scared, Bev.", "So am I, but I brought a torch."]
      - ["If it's me they pick, number two generator needs her filter done Fridays.", "I'm not going to learn that. You'll be doing it.", "Write it down anyway, you stubborn old post."]
  - between: [Bev Tamihana, Professor Odile Marchand]
    bond: feud
    summary: Odile's drill takes half of Bev's power, and each thinks that the other is a luxury.
    thinks: ["She'd burn the bunks to get another metre. With us in them.", "A gifted savage. She switched me off in the middle of the Ice Age."]
    aside: ["Lay off me tonight and you can have your extra hour.", "We are the two who were told no, you and I. It would be stupid to help them."]
    scenes:
      - ["That drill's off till further notice.", "That drill is the reason you exist!", "Funny, Mum said it was a dance in Gisborne."]
      - ["You've never once said thanks.", "I wrote eleven letters to get a woman into that engine room. Who did you suppose it was?", "Well, you could've bloody said."]
  - between: [Bev Tamihana, Kees van Houten]
    bond: debt
    summary: Kees drove Bev's best tractor into a crevasse, and is working it off in chores.
    thinks: ["He put my Sno-Cat down a hole. Indicated first.", "She pulled me out by the hood and then didn't speak for nine days. I owe her my life and a tractor."]
    aside: ["You owe me, Lofty. Tonight I'm collecting.", "If I say you are innocent, could it count against the tractor?"]
    scenes:
      - ["Don't touch anything, Lofty.", "I was only going to lean.", "That's what you said about the tractor."]
      - ["Stop saying sorry. It's like a tap dripping.", "But you went down after me, and you loved that tractor.", "Yeah, and I grabbed you first. Work it out, you're the scientist."]
  - between: [Danny Keogh, Dr Noriko Imai]
    bond: debt
    summary: Noriko has been winning bets on news from home, and Danny is paying off his losses in early information.
    thinks: ["I owe her me Walkman and me bike. She's never even seen the bike.", "Danny has a face like a shop window. It seems unkind not to go in."]
    aside: ["Let me off the bike, Noriko, and I'll think the best of you all night.", "We have been useful to each other, Danny. Let us not be interesting as well."]
    scenes:
      - ["You're never running a book on this.", "Only privately. You are eight to one.", "Is that good? Why am I a bit insulted?"]
      - ["Does nothing get to you? He's lying there!", "If I stop counting, Danny, I shall start screaming, and I am told that it carries.", "Go on, then. Put me down for a Mars bar."]
  - between: [Danny Keogh, Kees van Houten]
    bond: feud
    summary: Danny and Kees have adjoining bunks, and have communicated by note since a dispute about whistling.
    thinks: ["He clicks when he chews. Nine weeks. I've started hearing it in the static.", "He has one cassette. I used to have no opinion about the Human League."]
    aside: ["Look, I take back the last note. And the drawing.", "I propose that we suspend the dispute, without prejudice."]
    scenes:
      - ["Will someone tell him he's doing the jaw thing?", "Will someone tell him that it is my jaw?", "I heard that, and I'm putting it in a note."]
      - ["I've thought about killing you, you know. Over the clicking. Really planned it.", "I also. I was going to use the cassette.", "God. It could've been any of us, couldn't it?"]
  - between: [Dr Noriko Imai, Professor Odile Marchand]
    bond: rivalry
    summary: Odile fought her way in by the front door, and despises Noriko for using the side.
    thinks: ["She broke down the door for all of us, and has been standing in it ever since.", "The best mind here but one, and she spends it on smiling at fools."]
    aside: ["I have read everything you ever wrote, Professor. Do not make me use it.", "Stop being charming for one night and be of some use."]
    scenes:
      - ["Perhaps the Professor would like to rest.", "Perhaps the weather girl would like to finish a sentence with her own opinion.", "Perhaps. Sixty per cent."]
      - ["I had your photograph over my desk, at school.", "And what did it teach you?", "That one could do it, and what it would cost. I have been trying to get a discount."]
  - between: [Dr Noriko Imai, Kees van Houten]
    bond: love
    summary: Kees gets up every day to hold Noriko's balloon, and believes that she has not noticed why.
    thinks: ["He fills my balloons as if they were going to be christened. I have no odds for it.", "I have a high regard for her, statistically. It is significant."]
    aside: ["Try to look less guilty, Kees. I have bet rather heavily on your innocence.", "I would lie for you, but I think it would make things worse."]
    scenes:
      - ["You are standing very close, Kees.", "It's in case of the murderer. I thought I could fall on them.", "That is the best offer I have had."]
      - ["There is a bet that you will say something to me before sunrise.", "Oh. Who has bet that I will?", "I have. It is my only sentimental position."]
  - between: [Chief Amos Ruffin, Dr Noriko Imai]
    bond: feud
    summary: Amos thinks that Noriko's betting book is rotting the crew, and has twice tried to confiscate it.
    thinks: ["She took bets on who'd crack first. You don't sell tickets to that.", "He believes that if nobody mentions a thing it is not happening. He would do well in my family."]
    aside: ["Put that book away tonight. I'm asking nicely.", "My book says that you are the one they trust, Chief. I should like to stand near that."]
    scenes:
      - ["I'll take that betting book now.", "It is the only honest record on the station.", "That's what I've got against it."]
      - ["You had a price on that boy breaking down.", "And so everyone watched him, all day, and he was never once left alone.", "Huh. That's a crooked way to build a straight thing."]
  - between: [Chief Amos Ruffin, Dr Solveig Aune]
    bond: debt
    summary: Solveig passed Amos fit for a fifth winter against her judgement, and he dislikes owing it.
    thinks: ["She signed a paper for me she didn't care to sign. I feel it every time she says good morning.", "His blood pressure is a work of fiction. I am the author."]
    aside: ["I know what I owe you, Doc. It doesn't stretch to lying.", "I signed for you. Do not make it two mistakes."]
    scenes:
      - ["I'll carry him, when it's time.", "You will carry nothing. You know why.", "You pick your moments, Doc."]
      - ["We should have stopped him in April, you and me.", "I waited for you to say it.", "And I was waiting on you. That's how a roof comes in."]
  - between: [Professor Odile Marchand, Kees van Houten]
    bond: loyalty
    summary: Odile bullies Kees daily, and has been secretly correcting his thesis at night.
    thinks: ["There is a scientist in there, like a mammoth. I am thawing it with abuse.", "She calls me the Giraffe. But somebody has been fixing my equations in lipstick."]
    aside: ["Say nothing, Giraffe, and say it with confidence.", "Professor, I don't know what to think. Could you tell me?"]
    scenes:
      - ["Giraffe! What do we do when we have no theory?", "We, we look at the sample?", "He has been listening. I may weep."]
      - ["You will be my student now. It will be much worse.", "Do you mean that it's good, the thesis?", "Page ninety is good. I have had whole colleagues with less."]
methods:
  - room: Ice Vault
    summary: struck down with a length of ice core
    opening: The door of the ice vault has to be kicked, and the torch goes in first. Warrender is lying between the racks with frost already on his eyelashes. Everybody's breath goes up in the beam, and you find yourself counting the clouds. There is one too few.
    weapon: {name: the ice core, also: [core, ice, cylinder, broken ice core], text: "The ice core beside him is a yard long, as hard as a bottle, and in two pieces. The label says that it fell as snow before anyone had thought of farming. A few grey hairs are frozen to one end."}
    confessions:
      Dr Solveig Aune: I used the ice core. Behind the ear, once. Usually I apply the ice after the injury. This was more efficient.
      Grigori Gurvich: I took up the ice core, ten thousand years of it. We are always told that history will judge such men. I thought, why should it have to come all this way by itself?
      Tito Ferreyra: I was bringing the ice core for the drinks, in my arms, like a baby. And then I had it by the end, like a rolling pin. With an octopus also, it is one good blow.
      Bev Tamihana: Picked up that ice core and swung it. Rubbish tool, no grip, and it broke first go. Did the job, but. I remember being annoyed there was nothing to hang back up.
      Danny Keogh: It was that big stick of ice. It stuck to me hands, that's what I keep thinking. I couldn't have put it down if I'd wanted. I did want, after.
      Dr Noriko Imai: I used the ice core. It fell as snow ten thousand years ago, very gently, and then it had to wait. I have entered it as delayed precipitation.
      Kees van Houten: It was core two hundred and six. I had counted every bubble in it, there are forty thousand and twelve. When it broke I heard them all get out, and I thought, oh good, at least somebody has.
      Professor Odile Marchand: I used a core from the early Holocene, of which I have a duplicate. I should not like it thought that I lost my head. There was an interglacial to hand, and I passed it over.
      Chief Amos Ruffin: I picked up that length of ice, and sighted down it, the way you would. It was dead straight. I've driven a lot of stakes, and I never did believe in tapping.
    defence: The cores are locked in their racks, and frozen in besides. I could not have got one out.
    means:
      name: the core docket
      also: [docket, sample, loan, core list]
      room: Laboratory
      text: A docket shows that one yard of ice core was unracked this afternoon, by Warrender's order, to be chipped into the Midwinter drinks. It was left on a trestle inside the vault door. All hands, it says, may help themselves.
    confession: I was holding ten thousand years of ice, and he was reading the label. He had not even finished his sentence. It rang, you know, like a glass.
  - room: Radio Room
    summary: strangled with a length of aerial wire
    opening: A voice is calling from the radio room, the last that the fallen aerial will bring in. It is tiny and cheerful, wishing Sorge a happy Midwinter and asking if anyone is there. Warrender sits with his back to you and the headphones on. Somebody touches his shoulder, and the chair comes slowly round. The voice says that it will try again tomorrow, and the hiss closes over it.
    weapon: {name: the aerial wire, also: [wire, copper, cable], text: "Round his neck is four feet of aerial wire, with a loop at each end wide enough for a mitten. It would have needed surprise, and very little else."}
    confessions:
      Dr Solveig Aune: With the aerial wire, from behind. I made a surgeon's knot, from habit, the first throw is double. It does not slip while you prepare the second.
      Grigori Gurvich: He had put on his earphones, so I took the aerial wire. All my life I have wondered what it is to be the one who stands behind. It is very tiring, and you see only the bald place.
      Tito Ferreyra: I took the aerial wire, with a loop at each end. It is how I cut the cheese, and the polenta. One pulls evenly, and looks out of the window. There was no window, so I looked at the wall.
      Bev Tamihana: Four foot of aerial wire, with an eye spliced in each end. Hard-drawn copper, good for three hundred kilos. I did it up till it stopped, and then a quarter turn.
      Danny Keogh: I did it with the aerial wire. I was stood behind him, for a change. And his hand was going on the desk, and I could read it, I couldn't help it. He was sending, wait.
      Dr Noriko Imai: I used the aerial wire. I have held a balloon in sixty knots with a line like that, and one simply leans back. He had rather less lift.
      Kees van Houten: It was the aerial wire. I am very tall, so I only had to put it round and stand up straight. People are always telling me to.
      Professor Odile Marchand: I passed the aerial wire over his head, and sat down backwards, as one does to hold a man who has fallen in a crevasse. I have held heavier, and for longer, and wished them well.
      Chief Amos Ruffin: Took a length of aerial wire and put a loop in each end. I've guyed a lot of masts. You take up the slack, and then you hold till it quits moving in the wind.
    defence: The aerial wire is on a drum, up on the surface. Nobody has been able to go out for days, and nor have I.
    means:
      name: the paper chains
      also: [chains, decorations, offcut, streamers]
      room: Mess
      text: The Midwinter paper chains are strung on spare aerial wire, at a height that anybody could reach. One chain is lying on the floor with nothing through it. It is about four feet long.
    confession: He had put his headphones on, to show that I was no longer being received. There was a coil of aerial wire to hand. I have never known him listen so hard.
  - room: Generator Shed
    summary: killed with his own famous ice axe
    opening: In the generator shed it is too loud to hear anyone scream, so you only see the mouths open. Warrender is lying between the two engines, in the warmest place on the continent. The floor is shaking him gently. He looks as if he is laughing at something.
    weapon: {name: the ice axe, also: [axe, pick, famous ice axe], text: "The ice axe is the one from the cover of his book, and it hung where anyone could reach it. One blow was enough. The shaft has been wiped with a paper napkin from the dinner."}
    confessions:
      Dr Solveig Aune: He gave me his famous axe to hold. I have done two trepannings at sea, with worse equipment. This was the same, without the aftercare.
      Grigori Gurvich: An ice axe! For a Russian! I said to myself, Grisha, it is too obvious, it has been done. But he had put it in my hands, and one cannot always be original.
      Tito Ferreyra: He handed me his axe, to wash off the cake. I did wash it. I dried it also. Then I went to give it back, and he did not turn round, he only put out his hand and clicked his fingers.
      Bev Tamihana: He passed me his famous axe to hold. Not a mark on it, that's what got me. Twenty-two years and it had never done a day's work. It has now.
      Danny Keogh: He gave us his axe to hold. The actual one, off the tea card. I'd have died for that when I was nine. It's lighter than you'd think, it sort of goes on its own.
      Dr Noriko Imai: He handed me the famous axe, as he would a coat. My father had me taught the sword for six years, to improve my posture. It is pleasant to find that something was not wasted.
      Kees van Houten: He gave me the axe to carry. I have carried it to forty lectures, and I know the part where he shows how to stop a fall. You put your whole weight over the pick. I was always listening, he said I wasn't.
      Professor Odile Marchand: He gave me his axe to hold. It was I who taught him to use it, in Greenland, and he always swung from the elbow. It is from the shoulder, Hugh. Like that.
      Chief Amos Ruffin: He handed me that axe without looking. I'd put a new handle on it for him, two winters back, good hickory. So I knew it wouldn't let me down.
    defence: That axe is wired to the wall when he isn't showing it off. I could not have got it down without tools and a great deal of noise.
    means:
      name: the axe brackets
      also: [brackets, hooks, cake, icing]
      room: Mess
      text: The wires that held the famous ice axe were undone by Warrender himself, to cut the cake. They have not been done up since. A smear of icing shows where it was left leaning, for anybody to pick up or be handed.
    confession: He had brought his famous axe to dinner, to cut the cake with, and he handed it to me to hold. He always assumed that people would hold things. It is beautifully balanced.
  - room: Sick Bay
    summary: injected with morphine from the sledging kit
    opening: There is a violet glow under the door of the sick bay. Warrender is stretched beneath the sun lamp in dark goggles, with his hands open, like a man on a beach. Somebody tells him that his ten minutes are up. Then somebody lifts the goggles.
    weapon: {name: the morphine, also: [syrettes, needle, morphine syrettes], text: "Five little tubes of morphine from a sledging kit have been squeezed flat, and there are five pricks in the back of his neck. Everybody on the station was taught to use them, by him, on an onion."}
    confessions:
      Dr Solveig Aune: Five tubes of morphine, in the neck. I said, small scratch. One says it without thinking. It is the only pain on this station that I have been able to do anything about.
      Grigori Gurvich: He closed his eyes, and I gave him the morphine, five little tubes. He went off smiling, in the warm. I know people who would have queued all night for such a death.
      Tito Ferreyra: It was the morphine, five little tubes, like piping a cake. He taught us on one of my onions, and I had to throw it away afterwards. I thought of that onion.
      Bev Tamihana: Five shots of morphine, out of the sledge kit. It's only a grease gun. You find the nipple, and keep going till it stops squeaking.
      Danny Keogh: I did the morphine, like he showed us. I fainted on the onion, you know, he made me do it again in front of everyone. I didn't faint this time. I nearly said, look, Mr Warrender.
      Dr Noriko Imai: I gave him five tubes of morphine, and timed his breathing. Twelve, eight, five, two. It was a beautifully smooth curve. Falling slowly, becoming calm.
      Kees van Houten: I used the morphine. One would probably not have been significant, so I did five replicates. He said, what is that, Kees, and I said, just a small correction.
      Professor Odile Marchand: Five tubes of morphine. I carried such things over the Alps in the war, for those who could not go on and must not be found. They were better men, and they got only two.
      Chief Amos Ruffin: It was the morphine. I did it plenty in Vietnam, and you pin the empty to their collar so nobody gives them another. I had five empties, and I caught myself looking for a pin.
    defence: The morphine is locked up, and every dose is signed for. I could not have taken five without its showing.
    means:
      name: the sledge box
      also: [sledge, sledging kit, first aid, kit]
      room: Generator Shed
      text: A sledge is in for mending, with its first aid box still lashed on. Nobody has signed for it since the summer, and it fastens with a bootlace. There are five empty loops where the morphine goes.
    confession: He had shut his eyes, as he did when he was bored with you. I used the morphine from the sledging kit, just as he taught us. He said that he felt warm, and he sounded so surprised.
marks:
  - trait: has no feeling in the fingertips
    lack: has tender, feeling fingers
    also: [fingers, frostbite, numb, burn]
    clue: {name: the pressure lamp, also: [lamp, hood, lantern], text: "Warrender's pressure lamp has been moved to light the killer's work, and is still hot enough to spit. It was carried by the metal hood. Four bare fingertips have left smudges there, evenly, with no sign of haste."}
    said_to_have: ["The frost got {name}'s fingertips in April. {He} can't feel a thing with them.", "I've seen {name} take a tin out of boiling water and not notice.", "For a bet, {name} once stuck a pin in each finger and went on talking.", "{name}'s fingers are quite dead. {He} has to look, to know if {he} is holding a cup."]
    said_to_lack: ["{name} has the tenderest fingers. {He} can't even hold a hot mug without a sleeve.", "Not a touch of frostbite on {name}. {He} can tell the cards apart by the creases.", "Yesterday {name} touched the teapot with one finger, and we heard about it for an hour.", "When the lights failed, {name} found a dropped needle by touch. {His} fingers are perfect."]
    seen_to_have:
      - "{name} lifts the kettle off the stove by its bare metal, and stands holding it, thinking."
      - A match burns right down to {name}'s fingertips and goes out there. {He} has not noticed.
      - "{name} has a drawing pin stuck in one fingertip, and has to be told."
      - "{name} stirs {his} scalding tea with a finger, slowly, while listening."
    seen_to_lack:
      - "{name} touches the side of the teapot, yelps, and sucks the finger."
      - "{name} pulls both cuffs down before picking up a mug that is barely warm."
      - Without looking, {name} runs a fingertip along the table and finds a single grain of sugar.
    slip: I carried his lamp by the hot end, and never felt it. There is so much that I have stopped feeling down here, I had lost track.
  - trait: can knit
    lack: cannot knit a stitch
    also: [knit, knitting, wool, needles, jersey]
    themes: [family]
    clue: {name: the mended jersey, also: [jersey, stitches, sleeve], text: "At dinner Warrender's jersey was whole. Something has since been torn out of its cuff, a caught button perhaps, and the wool began to run. The dropped stitches have been picked up on two matchsticks and properly cast off."}
    said_to_have: ["Half the hats on this station were knitted by {name}.", "I've watched {name} turn the heel of a sock during a film, without looking down.", "When the wool ran out, {name} unpicked a scarf and knitted it all over again, to stay sane.", "It was {name} who knitted the cosy for the theodolite. It has cables."]
    said_to_lack: ["We had a knitting class in May, and {name} had to be cut free.", "{name} can't knit. When {he} gets a hole in a jersey, {he} closes it with the stapler.", "{name} was once asked to hold some knitting, and pulled the needles out to make it easier.", "A month of knitting lessons, and {name} never managed to cast on."]
    seen_to_have:
      - "{name} takes out half a sock on four needles, and knits a round without looking."
      - "{name} picks up somebody's abandoned knitting, tuts, and puts the last row right."
      - There is a small, steady clicking. {name} is knitting, under the table.
      - "{name} casts a dozen stitches on to two pencils, to have something to do."
    seen_to_lack:
      - "{name} moves somebody's knitting off a chair by the wrong end, and stares helplessly as it all comes undone."
      - "{name} finds a hole in {his} cuff, studies it, and closes it with a paper clip."
      - "{name} has another try at the communal scarf, and ties one thumb to a needle."
    slip: My button caught in his jersey, and the wool started to run. I can't leave a thing running, my hands had knitted it up before I knew.
  - trait: has read to the end of the station's Moby-Dick
    lack: has never got to the end of Moby-Dick
    also: [Moby-Dick, book, whale, novel, reading]
    themes: [revenge]
    clue: {name: the luggage label, also: [label, quotation, tag], text: "A label is tied to his boot, printed in capitals. It says, And I only am escaped alone to tell thee, Moby-Dick, last page. The station's one copy fell apart in May, and its last chapters went for kindling."}
    said_to_have: ["{name} read the whole of Moby-Dick, before the book fell to bits. {He} kept quoting the last page at us.", "I found {name} in tears in April, over the end of that whale book.", "There was a prize for finishing Moby-Dick, and {name} got the tin of peaches.", "{name} has read Moby-Dick right to the end, and will act it for you. {He} does the voices."]
    said_to_lack: ["Poor {name} was halfway through Moby-Dick when the end got burnt. {He} still asks who wins.", "I know {name} gave up on that whale book at the chapter about chowder.", "{name} has never read it. Last week {he} told me that Moby Dick was the captain.", "The nearest {name} ever got to Moby-Dick was standing on it to change a bulb."]
    seen_to_have:
      - "{name} says that it is all very like the last page of Moby-Dick, and quotes it."
      - "{name} murmurs that at least in Moby-Dick, when {he} got to the end, there was a coffin to float on."
      - "{name} remarks that {he} has not felt so low since the night {he} finished Moby-Dick."
      - To fill a silence, {name} tells you exactly how Moby-Dick ends, having read it twice.
    seen_to_lack:
      - "{name} asks, out of nowhere, whether they ever do catch that whale. {He} never got so far."
      - "{name} hopes that this will end happily, like Moby-Dick, which {he} means to read some day."
      - "{name} finds {his} own bookmark in the remains of Moby-Dick, at page nine, and sighs."
    slip: I tied the end of Moby-Dick to his boot. He was always the one who escaped alone to tell it.
  - trait: is desperate for tobacco
    lack: cannot abide tobacco
    also: [tobacco, smoke, smoker, cigarettes]
    themes: [money]
    clue: {name: the cigarette case, also: [cigarettes, case, butt, empty cigarette case], text: "Warrender had the last three cigarettes on the station, and showed them at dinner. Now his silver case is empty, though his wallet is untouched. On his chest lies a pin, with a stub on it smoked down to the last eighth of an inch."}
    said_to_have: ["Since the tobacco ran out, {name} has been smoking tea.", "I caught {name} going through the vacuum cleaner bag for cigarette ends.", "Last week {name} was offering {his} watch to anyone with one cigarette.", "Whenever Warrender lit up, {name} used to go and stand downwind, breathing in."]
    said_to_lack: ["The day the tobacco ran out, {name} put up bunting.", "One puff of a cigarette at Easter, and {name} was sick in a boot. {He} has never smoked.", "All summer {name} swapped {his} cigarette ration for jam.", "If anyone lit up, {name} would go and sit in the tunnel. Smoke closes {his} throat."]
    seen_to_have:
      - "{name} holds a pencil like a cigarette, and draws on it until {his} cheeks hollow."
      - "{name} goes through a long-cold ashtray with one finger, hoping."
      - "{name} rolls some tea leaves in a strip of chart paper, and looks about for a match."
      - "{name} sniffs the inside of an empty tobacco tin, with {his} eyes closed."
    seen_to_lack:
      - "{name} finds an old ashtray at {his} elbow, gags, and puts it out in the passage."
      - "{name} changes seats, because that cushion still smells of somebody's pipe."
      - "{name} says that the one mercy of this winter is that the filthy tobacco ran out."
    slip: Five weeks I had gone without a cigarette, and there were his. I stood over him and smoked one down to the pin, and God help me, it was lovely.
  - trait: cannot hear high notes
    lack: has very sharp ears
    also: [hearing, deaf, ears, whistle, alarm]
    clue: {name: the digital watch, also: [alarm, beep, shrieking watch], room: Radio Room, text: "A thin, high beeping leads you straight to a loose panel. Behind it is the digital watch from the dead man's wrist, with its alarm jammed on by the struggle. Somebody took great care hiding it, and never pressed the button."}
    said_to_have: ["The smoke alarm went for ten minutes over {name}'s head, and {he} carried on reading.", "All the top notes have gone for {name}. {He} thinks the kettle has stopped whistling.", "We did hearing tests in May, and {name} sat waiting for the high ones to start.", "Somebody's watch was beeping all through the film, and it turned out to be in {name}'s pocket. {He} had no idea."]
    said_to_lack: ["{name} has ears like a bat. {He} can hear the television set when it's only warming up.", "One beep from a watch, three bunks away, and {name} throws a boot.", "In the hearing tests, {name} heard notes that were off the top of the chart.", "{name} has wonderful ears. {He} found a leak in the gas line, just by the whistle."]
    seen_to_have:
      - The kitchen timer shrills just behind {name}. It would wake a seal, and {he} goes on talking.
      - The kettle is whistling its head off. {name}, with {his} back to it, asks if it will ever boil.
      - The loudspeaker gives a thin, high squeal. {name}, who is right under it, asks why people are wincing.
      - A smoke alarm has begun to chirp. {name} asks what everybody is looking at.
    seen_to_lack:
      - "{name} winces, crosses the room, and turns off a set whose whine nobody else had heard."
      - "{name} says that the kettle is about to whistle. Some seconds later, the rest of you hear it."
      - "{name} asks who has left a watch beeping, and it is found two rooms away, in a boot."
    slip: I hid his watch so carefully, and it was beeping in my hand the whole time. I thought I had been so quiet.
  - trait: is at ease in tight spaces
    lack: panics in tight spaces
    also: [claustrophobia, duct, crawl, tight spaces]
    clue: {name: the keys, also: [duct, crawlway, keys in the duct], room: Generator Shed, text: "With a torch and a very long pole you fish Warrender's keys out of the cable duct. They were taken from the body and hung on a hook, forty feet in. The duct is as wide as a coffin, and the frost is rubbed smooth all the way."}
    said_to_have: ["When a cable goes, it's {name} who volunteers for the duct. {He} says it's restful.", "I once found {name} asleep in a sledge box, with the lid down.", "{name} loves a tight squeeze. {He} once spent a whole holiday down a pothole.", "In the rescue drill we buried {name} in a snow hole for an hour, and {he} asked for ten more minutes."]
    said_to_lack: ["We got {name} a yard into the cable duct once, and had to pull {him} out by the feet, screaming.", "{name} is terrified of small spaces. {He} can't even zip up a sleeping bag.", "The cupboard door swung shut on {name} in April, and {he} panicked and came out through it.", "I've never seen {name} close the curtain on {his} bunk. {He} says it's like being buried."]
    seen_to_have:
      - "{name} wriggles into the locker under the bench after a dropped spoon, and stays there a while, humming."
      - "{name} has folded {him}self into the gap behind the stove, and looks thoroughly at home."
      - A pipe knocks. {name} slides head first under the floor to see to it, and comes back refreshed.
      - "{name} gets into the broom cupboard and pulls the door shut, for a moment's peace."
    seen_to_lack:
      - "{name} is briefly hemmed into a corner by two chairs, and climbs out over the table, sweating."
      - "{name}'s head sticks for a second in the neck of a jersey, and {he} screams."
      - "{name} reaches into the broom cupboard from outside, with one foot hooked round the door, breathing fast."
    slip: I put his keys up the cable duct, where nobody would ever want to go. It is the one place here that I have always felt safe.
  - trait: has lost all sense of smell
    lack: has a keen nose
    also: [smell, nose, ammonia, stink]
    clue: {name: the ammonia, also: [basin, flannel, basin of ammonia], room: Sick Bay, text: "Someone has washed at the basin with the dead man's own neckerchief, and rinsed it out at leisure. Two plain jugs stand by it, and one is water. They used the other, which is ammonia, and it makes your eyes run from the door."}
    said_to_have: ["The dry air has finished {name}'s nose. {He} sat next to a burning sock for a whole evening.", "We give {name} the latrine drums to do, because {he} honestly can't smell them.", "I saw {name} take a good sniff at the paraffin and ask if it was gin.", "It's been March since {name} smelled anything. Even smelling salts do nothing."]
    said_to_lack: ["{name} has such a nose that {he} can tell who has been in a room.", "{name} once smelled some hot wiring, two doors away, before there was any smoke.", "Open the cleaning cupboard and {name} starts retching. {He} smells everything.", "I had one peppermint hidden in a boot, and {name} sniffed it out."]
    seen_to_have:
      - A mitten is scorching on the stove beside {name}. The stink is appalling, and {he} has no idea.
      - "{name} sniffs a jug of milk, passes it as fresh, and it clears that end of the table."
      - "{name} opens the smelling salts, takes a long breath, and asks if they are meant to do something."
      - "{name} puts {his} nose in two tins, and has to ask which is coffee and which is curry."
    seen_to_lack:
      - "{name} lifts {his} nose and says that somebody has a peppermint. Somebody has."
      - "{name} smells a mitten scorching, from across the room, before it has begun to smoke."
      - "{name} sniffs a clean mug, and says correctly that it had soup in it on Tuesday."
    slip: I washed in ammonia afterwards, and took it for water. I thought that my eyes were running because of what I had done, and I was rather relieved that they were.
  - trait: can work the station computer
    lack: is helpless with the computer
    also: [computer, Apple, disk, keyboard]
    themes: [ambition, betrayal]
    clue: {name: the computer, also: [screen, disk, computer screen], room: Laboratory, text: "The disk that Warrender wore round his neck at dinner is in the computer. The commands are still on the screen. Someone has listed his reports on the crew, unlocked them and deleted them, in three lines, without one mistake."}
    said_to_have: ["Half the night {name} is on that computer. {He} has written a game with penguins.", "When the computer ate the stores list, {name} typed something and got it back.", "It was {name} who made the computer print a birthday banner.", "I've seen {name} rattle away at that keyboard with the manual shut."]
    said_to_lack: ["The one time {name} tried the computer, {he} typed please and waited.", "I saw {name} fold a floppy disk to get it in an envelope.", "There's a notice on the computer, telling {name} to keep off. {He} can't even switch it on.", "Everything {name} needs from the computer, somebody else has to do. {He} thinks that it can see."]
    seen_to_have:
      - "{name} glances at a jammed printout, and says which line of the program is wrong, and what to type."
      - "{name} is correcting a computer listing with a pencil, as other people do the crossword."
      - "{name} jots down from memory the commands to make the computer print the crew list."
      - "{name} explains to nobody in particular how {he} got the computer to play a carol."
    seen_to_lack:
      - "{name} stands a wet mug on a computer disk, and asks, when told, which side the music is on."
      - "{name} suggests, in all seriousness, that somebody go and ask the computer who did it. {He} has never found the switch."
      - "{name} pins a computer disk to the notice board, through the middle, so that it will not get lost."
    slip: I went to the computer and wiped what he had written about us, all of us. I should have made a few mistakes.
twists:
  - kind: time
    lure: {name: the intercom call, also: [intercom, call, slip, last intercom call], text: "The slip from the intercom recorder is in his pocket. It shows a call at {time}, and he is down as saying, No, put that down, and then nothing."}
    turn: {name: the lecture tape, also: [splice, lecture, loop, spliced lecture], room: Radio Room, text: "A few inches of tape have been cut from Warrender's lecture on handling flares, and left in the machine with a kitchen timer. You press the key, and he says, No, put that down. His last call was a recording, and tells you nothing of when he died."}
    payoff: Nobody attacked Warrender at {time}. That was a safety lecture, a razor blade and an egg timer.
    confession: We had hours of him on tape, telling us what not to do. I cut out four words for the intercom, and let him die at a more convenient time.
  - kind: time
    lure: {name: the temperature chart, also: [chart, thermometer, temperature, cooling chart], text: "His own pocket recorder, which he wore to study cold, has drawn the warmth of his chest all evening. The line runs level, and then falls away at {time}."}
    turn: {name: the practice charts, also: [roll, ruler, ink, true chart roll], room: Laboratory, text: "In the acid bath is a strip of recorder paper with tonight's date, bleached past reading. Next to it are a ruler, a mapping pen and two practice copies of the temperature chart on the body. That falling line was drawn by hand."}
    payoff: The line that fell at {time} was drawn with a mapping pen. Everybody here believes a graph.
    confession: The little recorder on his chest had taken down the very minute. So I drew it a new chart, and mine was neater.
  - kind: place
    lure: {name: the broken mug, also: [mug, cocoa, spill, dropped mug], text: "His mug, marked Leader, lies in pieces by his hand, in a fan of cocoa. By all appearances it happened just here."}
    turn: {name: the sleeping bag, also: [bunk, drag marks, stripped bunk], room: Bunkroom, text: "The rail of Warrender's curtain is torn down, and his dental plate is under the bunk. His sleeping bag has been dragged out of the door, heavy, and brought back empty. He died here, and travelled afterwards."}
    payoff: Warrender died beside his own bunk. He was hauled away in his sleeping bag, and the cocoa was made specially.
    confession: I killed him in the bunkroom, and I could never have slept there with him. I slid him along in his sleeping bag, and then I made a cocoa and dropped it.
  - kind: place
    lure: {name: the heel marks, also: [scuffs, floor, boot marks, scuffed floor], text: "Black heel marks are scrawled on the floor all round him. It looks as though he fought for his life on this spot."}
    turn: {name: the tomato plant, also: [tomato, plant, soil, snapped tomato plant], room: Laboratory, text: "The tomato plant has been snapped and tied up again. In its soil is the print of a falling hand, with Warrender's signet ring, and the runners of the sample sledge lead away from it. This is where he died."}
    payoff: He died in the laboratory, and took the tomato with him. The heel marks were made afterwards, by someone holding his boot.
    confession: I killed him in the laboratory. I moved him on the sample sledge and scuffed the floor with his boot. I am truly sorry about the tomato.
  - kind: frame
    lure: {name: the brass tally, also: [tally, disc, tag, tally disc], text: "Everyone has a brass tally, to hang on the board when they go outside. There is one shut in the dead man's fist, and it is {name}'s."}
    turn: {name: the tally board, also: [board, hooks, pliers], room: Mess, text: "The brass tallies were wired to their board when the storm began, so that nobody should go out. The wire on {name}'s hook has been snipped, and the ends are still bright. Nobody was wearing that disc tonight, so it was fetched on purpose."}
    payoff: Warrender never tore that tally from {name}. It was cut off the board and folded into his hand.
    confession: I needed somebody to blame, and all the tallies were hanging there in a row. I took the one nearest the door, and shut his hand on it.
  - kind: frame
    lure: {name: the mitten, also: [glove, stencil, stencilled mitten], text: "An outer mitten is trapped under his shoulder, as though it was pulled off in the struggle. The name stencilled on the cuff is {name}."}
    turn: {name: the washing line, also: [line, pegs, washing, drying line], room: Generator Shed, text: "One of {name}'s mittens hangs on the washing line, still sodden from this morning's wash, beside an empty peg. Both were turned inside out to dry, and so is the one under the body. Nobody had a hand in it."}
    payoff: The mitten was {name}'s, but it was inside out and wringing wet. It came off a washing line.
    confession: I took somebody's mitten off the washing line and tucked it under him. I told myself that they could never really convict a person on a mitten.
  - kind: identity
    lure: {name: the boot prints, also: [prints, boots, Extra Man, stranger's boot prints], text: "All winter there have been signs of someone the crew call the Extra Man, a warm chair, a mug too many. Now his huge nailed boots have been here, and left prints all round the body. On the wall is chalked, The Extra Man has gone home."}
    mark:
      trait: knew that Warrender was the Extra Man
      lack: truly believed in the Extra Man
      also: [Extra Man, ghost, experiment, stranger]
      themes: [betrayal]
      clue: {name: the contract, also: [experiment, nailed boots, space agency contract], room: Bunkroom, text: "Under Warrender's bunk are the huge nailed boots, and a contract to study how a crew breaks down on the way to Mars. He was the Extra Man, and took notes. Whoever chalked that farewell knew whom they were seeing off."}
      said_to_have: ["{name} knew who the Extra Man was. {He} met him in the tunnel once, and came back laughing about our leader's feet.", "When the Extra Man's mug turned up again, {name} washed it and handed it to Warrender. So {he} knew.", "Weeks ago {name} said that we'd never see Warrender and the Extra Man in one room. {He} knew, all right.", "I heard {name} ask Warrender if he got paid extra for the haunting. So {he} had worked it out."]
      said_to_lack: ["Every night {name} leaves a biscuit out for the Extra Man, and is sick with fright when it goes.", "Only yesterday {name} begged Warrender to search the tunnels for the Extra Man.", "Since the footprints began, {name} has slept with a hammer. {He} is sure that there's a stranger down here.", "I saw {name} run to Warrender for protection when the Extra Man knocked."]
      seen_to_have:
        - "{name} takes the Extra Man's mug off the rack and puts it with Warrender's, saying that he will not need either."
        - Something knocks in the tunnel. {name} says that it can't be the Extra Man, with Warrender dead.
        - "{name} mutters that Warrender might at least have taken those big boots off when he did his haunting."
        - "{name} eats the biscuit left out for the Extra Man, remarking that Warrender has had enough of them."
      seen_to_lack:
        - Something knocks in the tunnel. {name} goes white, and whispers that it is the Extra Man.
        - "{name} puts a biscuit by the door for the Extra Man, with a hand that will not keep still."
        - "{name} drags a chair against the door, in case the Extra Man should come back for the rest of you."
      slip: I chalked up that the Extra Man had gone home, so that people could sleep. It is the only kind thing that I did tonight.
    payoff: There never was an Extra Man. Warrender was being paid to find out how much fear a small crew could stand, and he got his result.
    confession: Warrender was the Extra Man, the thing in the tunnels, all winter, with a notebook. I put on his big boots and walked round him once, so that the ghost could take the blame.
  - kind: identity
    lure: {name: the message for Petrel, also: [Petrel, message, hatch], text: "A strip of cipher paper is tucked in his collar, saying, Petrel is recalled. There is melting snow on the floor, as if from the top hatch. Could somebody have crossed the shelf, in this, looking for an agent?"}
    mark:
      trait: knew that Warrender was the agent called Petrel
      lack: had no idea who Petrel was
      also: [Petrel, agent, spy, cipher]
      themes: [betrayal, money]
      clue: {name: the hollow book, also: [memoir, code pads, hollow memoir], room: Radio Room, text: "Warrender's own copy of his memoirs is hollow. It holds code pads and twenty years of payslips from two opposing governments, all made out to Petrel. The hatch is frozen shut, so that message was written by someone here, who knew where to deliver it."}
      said_to_have: ["I heard {name} call Warrender Petrel, to his face. He stopped dead in the passage.", "In May {name} walked in on Warrender with some little pads, and has been making seabird jokes ever since. {He} knew.", "For Midwinter, {name} drew Warrender a card with a petrel on it. {He} knew, and Warrender didn't finish his soup.", "{name} knew about Petrel. {He} once asked Warrender which of his employers paid better."]
      said_to_lack: ["When a signal came for Petrel, {name} went round asking everybody if we had ordered a bird.", "Last week {name} warned Warrender, in all seriousness, that there might be an agent among us.", "All winter {name} has been sure that Petrel is a ship. {He} keeps asking when it's due.", "I know {name} took a scrap of cipher straight to Warrender, and asked him whose it could be."]
      seen_to_have:
        - "{name} raises a mug towards Warrender's chair and says, very low, goodbye, Petrel."
        - "{name} wonders aloud which of Warrender's governments will pay for Petrel's wreath."
        - "{name} starts to call the dead man Petrel, and changes it to Warrender."
        - "{name} doodles a small seabird on the rota, and writes under it, Petrel, alias Hugh."
      seen_to_lack:
        - "{name} asks, honestly puzzled, who this Petrel is that the signals keep coming for."
        - "{name} is looking for Petrel in the list of ships, and has started again at the top."
        - "{name} says that Warrender would have known who Petrel was, and wishes that {he} had asked him."
      slip: I called him Petrel, to make it look like his other life. I forgot that I was not supposed to have that name.
    payoff: Nobody crossed the ice for Petrel. The great explorer had been selling both sides to each other for twenty years, and neither would have spent the fuel.
    confession: I knew that he was a spy, so I wrote him a message from his masters and threw down some snow. I thought that everybody would be so glad of a stranger.
hours:
  alive:
    - {name: the radio log, also: [log, schedule, signature], room: Radio Room, text: "Warrender was alive and at the radio log at {time}. The entry for that hour is all in his writing, signed and underlined, and says, Morale satisfactory."}
    - {name: the Polaroid, also: [snapshot, picture, instant photograph], room: Mess, text: "Warrender took a Polaroid of himself every Midwinter, at arm's length, for the lectures. Here is tonight's, with the paper hat and the thin smile. The watch on his raised wrist says {time}."}
    - {name: the dictaphone, also: [recording, diary, pocket dictaphone], room: Bunkroom, text: "You press the key of his pocket dictaphone, and the level voice begins, pitched too low for anyone near him to catch. Midwinter's Day, it says, {time}, and they are all being very brave and rather tiresome."}
    - {name: the fire round card, also: [fire round, clipboard, inspection], room: Generator Shed, text: "The fire round is stamped by a sealed clock. Warrender walked it himself tonight and stamped the card at {time}, alive enough to add a remark about rags and sign it."}
  dead:
    - name: the heart monitor
      also: [monitor, heartbeat, printout, heart monitor tape]
      room: Sick Bay
      text: Warrender wore a heart transmitter for the winter study, and it prints here in short bursts. Most of tonight's paper has jammed. The one clean burst is at {time}, with the signal strong, the contacts good and no heartbeat.
    - name: the air sample
      also: [air, sample, analyser]
      room: Laboratory
      text: The station is sealed like a jar, and the air analyser can tell from the air how many people are breathing it. It has never been out by one. It took a single sample tonight, at {time}, and found a pair of lungs missing.
    - name: the violet dust
      also: [dust, dye, nostrils]
      text: At {time} the ventilators tested themselves with a puff of violet dye, and you have all been sneezing it since. Warrender's face is powdered with it. You shine a torch up his nostrils, and they are perfectly clean.
    - name: the arm cuff
      also: [cuff, armband, white band, survey cuff]
      text: A cuff for the medical survey squeezes Warrender's arm once a night, and its dial says {time}. You unbuckle it. A living arm flushes the moment that it lets go, and his still has a band of dead white, with every stitch printed in it.
techniques:
  impossible_detail:
    - room: Mess
      said:
        - I drew myself a mug of tea from the urn.
        - I had some tea out of the urn. It was stewed, but it was hot.
        - I filled my mug at the urn, and slopped half of it.
      clue:
        name: the tea urn
        also: [urn, tea, tap, dial]
        text: The urn drains and rinses itself once a night, which is the only thing that Warrender ever bought for morale. Its clockwork dial shows that it was bone dry {when}, and for ten minutes either side.
      insight: "{name} had tea from the urn at {time}, when there was not a drop in it. {He} was not {in_room}."
      slip: I gave myself a mug of tea. In nine weeks of dark, that urn had never once let me down.
    - room: Mess
      said:
        - The fairy lights were on, all round the painted window.
        - I remember the fairy lights winking away over the table.
        - The fairy lights were lit, and it looked almost like somewhere.
      clue:
        name: the load chart
        also: [fairy lights, lights, circuit, load, power]
        room: Generator Shed
        text: When the engines labour they shed the least useful circuit, and a pen owns up to it. Tonight that was the fairy lights in the mess. They were out {when}, and for ten minutes either side.
      insight: "{name} remembers the fairy lights at {time}. They were out, as anybody {in_room} would have seen."
      slip: I said that the fairy lights were on. I suppose that I wanted them to be.
    - room: Radio Room
      said:
        - The five clocks were all going, each a little out of step.
        - I watched the second hand go round on the London clock.
        - I could hear all five clocks ticking at me.
      clue:
        name: the master clock
        also: [clocks, clock, five clocks, ticking]
        room: Laboratory
        text: One master clock in here drives all five in the radio room. Its fault slip says that they stood stock still for twenty minutes, and were then hurried on. They were halfway through their rest {when}.
      insight: "{name} has the clocks going at {time}. All five had stopped, so {he} was not {in_room} to see them."
      slip: I said that the clocks were going. I have so often felt that time had stopped here, and the once that it did, I missed it.
    - room: Radio Room
      said:
        - The little fan heater was blowing on my ankles.
        - I had the fan heater going, under the desk.
        - That fan heater was roaring away, and cooking one of my legs.
      clue:
        name: the heater cut-out
        also: [heater, fan heater, cut-out, fan]
        text: The fan heater under the desk has a cut-out, which kills it for twenty minutes and punches a card for the fire officer. There is one hole in tonight's card. The heater was off {when}, and for ten minutes either side.
      insight: "{name} felt the fan heater at {time}, when it was stone dead. {He} was keeping warm somewhere else."
      slip: I put the heater in my story. Down here, one cannot imagine a room without starting from the heater.
    - room: Laboratory
      said:
        - I had a look up the periscope. It was black, with snow in it.
        - I put my eye to the periscope, in case there was a star.
        - I took a turn at the periscope, and saw the usual nothing, going sideways.
      clue:
        name: the periscope
        also: [eyepiece, sleeve, de-icer, scope]
        text: The aurora periscope draws itself up into the roof to be de-iced, eyepiece and all, behind a steel flap. The timer shows one such spell tonight. It was shut away {when}, and for ten minutes either side.
      insight: "{name} looked through the periscope at {time}, when it was shut up inside the roof. {He} was not {in_room}."
      slip: I said that I looked up the periscope. There is never anything to see, so I thought that I could safely say I had seen it.
    - room: Laboratory
      said:
        - The still was dripping away in the corner, and I counted the drips.
        - I could hear the still going, drip, drip, into its flask.
        - I held a finger under the still, and caught a few drops.
      clue:
        name: the drop counter
        also: [still, drips, drops, flask, counter]
        text: Every drop from the water still is ticked off on a paper tape, because somebody once had a grant. The ticks run all evening, but for one gap of twenty minutes. The middle of the gap comes {when}.
      insight: "{name} has the still dripping at {time}. It had run dry, and anybody {in_room} would have had the silence instead."
      slip: I mentioned the dripping. I hear it in my sleep, so I never thought to doubt it.
    - room: Ice Vault
      said:
        - The long pendulum was swinging, and I had to step round it.
        - I watched the pendulum go to and fro. It is company, of a sort.
        - That pendulum came swinging by and nearly had my knee.
      clue:
        name: the pendulum
        also: [bob, magnet, latch, weight]
        text: A long pendulum swings here, to prove that the world is still turning. Once a night a magnet holds it against the wall to be reset. The dial shows that it was held {when}, and for ten minutes either side.
      insight: "{name} saw the pendulum swinging at {time}. It was clamped to the wall, so {he} was not {in_room}."
      slip: I said that the pendulum was swinging. I assumed that the world had gone on turning.
    - room: Ice Vault
      said:
        - I thawed my wrists on the hand-warmer by the door.
        - The hand-warmer by the door was lovely and hot, and I kept going back to it.
        - I singed a mitten on that hand-warmer by the door.
      clue:
        name: the frostbite warning
        also: [hand-warmer, hand warmer, hot plate, warning, warmer]
        room: Sick Bay
        text: A ticker warns the doctor whenever the hand-warmer in the ice vault fails. It has run once tonight. The plate was as cold as the wall {when}, and for ten minutes either side. Expect fingers, it says.
      insight: The hand-warmer was at forty below at {time}. {name} found it hot, and would have left skin on it had {he} been {in_room}.
      slip: I said that I warmed my hands. They have not been warm since.
    - room: Bunkroom
      said:
        - I warmed my feet on the hot pipe.
        - I leaned an elbow on the hot pipe, and it burned me through my sleeve.
        - I had my back against the hot pipe, and very nice too.
      clue:
        name: the boiler chart
        also: [pipe, hot pipe, boiler, heating, airlock]
        room: Generator Shed
        text: The boiler draws a line for every room that it heats. The bunkroom's has one deep notch, where an airlock left the pipe icy for twenty minutes. The bottom of the notch comes {when}.
      insight: "{name} found the pipe hot at {time}, when it had frost on it. {He} was not {in_room}."
      slip: I said that the pipe was hot. It is the only thing in that room that I have ever been fond of.
    - room: Bunkroom
      said:
        - The ventilator was blowing, and its ribbons were all aflutter.
        - I had the draught from the ventilator on my face.
        - I remember the ribbons on the ventilator, standing straight out.
      clue:
        name: the ventilator flap
        also: [ventilator, ribbons, flap, draught, damper]
        text: Ribbons are tied to the ventilator, so that sleepers can see that they are getting air. A flap shuts it when the shaft chokes, and stamps a card. Nothing blew {when}, or for ten minutes either side.
      insight: "{name} has the ventilator blowing at {time}. It was shut, and its ribbons hung like string. {He} was not {in_room}."
      slip: I said that the ventilator was blowing. I could not breathe myself, so I ought to have guessed.
    - room: Sick Bay
      said:
        - The steriliser was bubbling away, like a pan of eggs.
        - I got a faceful of steam from the steriliser.
        - The steriliser was on the boil, and rattling its lid.
      clue:
        name: the steriliser
        also: [sterilizer, steam, boil, card disc]
        text: The steriliser is kept always on the boil, and draws its own temperature on a disc of card. Tonight it took in a fresh load of snow. It was cold and silent {when}, and for ten minutes either side.
      insight: "{name} remembers the steriliser boiling at {time}. It was full of slush, so {he} was not {in_room}."
      slip: I had the steriliser boiling. I wanted something clean in the story.
    - room: Sick Bay
      said:
        - I had a whiff from the oxygen mask, to clear my head.
        - I took a few breaths of oxygen. Everybody does, it is like a weekend away.
        - I tried the oxygen mask, and it hissed at me very kindly.
      clue:
        name: the gas manifold
        also: [oxygen, mask, cylinders, valve, gas]
        room: Laboratory
        text: The sick bay's oxygen is piped from these cylinders, through a valve that changes them over very slowly. Its gauge shows that nothing at all went down the pipe {when}, or for ten minutes either side.
      insight: There was no oxygen in the mask at {time}. {name} enjoyed some, and so was not {in_room}.
      slip: I said that I had some oxygen. I did feel light-headed.
    - room: Generator Shed
      said:
        - I washed my hands at the hot tap, for the luxury of it.
        - I ran the hot tap over my wrists for a minute.
        - I had a splash at the hot tap. It comes out brown, but it comes out.
      clue:
        name: the hot tap
        also: [tap, hot water, water meter, meter]
        text: The station's only hot tap runs off the engines, through a meter that Warrender read like a diary. It shows an ice plug in the feed. No water could be drawn {when}, or for ten minutes either side.
      insight: "{name} ran the hot tap at {time}, when nothing could come out of it. {He} was not {in_room}."
      slip: I said that I used the hot tap. I suppose that washing was on my mind.
    - room: Generator Shed
      said:
        - The grindstone was spinning on its belt, and I kept my sleeve clear.
        - I touched up a fingernail on the grindstone, as it went round.
        - The grindstone was whirling away, with nothing to sharpen.
      clue:
        name: the belt clutch
        also: [grindstone, belt, clutch, wheel]
        text: The grindstone runs day and night off Faith's flywheel, unless the clutch overheats and drops out. A tell-tale has scratched one such rest on its smoked drum. The stone stood still {when}, and for ten minutes either side.
      insight: "{name} has the grindstone turning at {time}. It was at a standstill, as anybody {in_room} would have seen."
      slip: I said that the grindstone was turning. I have had my nose to it since February.
  not_noticed:
    - room: Mess
      said:
        - The stove was behaving itself, and the air was quite clear.
        - There was no smoke from the stove, for once.
        - The air was clean enough in there. I could see every flag.
      clue:
        name: the soot
        also: [smoke, stove, stovepipe, flue, smuts]
        text: There is fresh soot on top of every flag. The flue gauge shows that the wind came straight down the stovepipe {when}, and filled the room with black smoke for ten minutes. The cow is now a Friesian.
      heard:
        - The stove blew back in the mess just then. I opened the door on solid black smoke, and shut it again.
        - Just then smoke came pouring under the door from the mess. You could not have seen the table in there.
      insight: At {time} the mess was black with smoke. {name} found the air clear, so it was the air of some other room.
      slip: I said that the stove was behaving. I should have come out looking like a sweep.
    - room: Radio Room
      said:
        - There was no static on the metal, for once. I never got one spark.
        - Nothing was sparking or glowing that shouldn't have been.
        - I touched all sorts of things in there, and didn't get a single shock.
      clue:
        name: the scorched postcards
        also: [sparks, static, scorch, st elmo, charge meter]
        text: The postcards are scorched round their pins. The charge meter went off its scale {when}, and five minutes either side, as the storm came down the wires. The handbook says to expect foot-long blue sparks from everything, including yourself.
      heard:
        - The radio room lit up blue just then, all round the door. Sparks a foot long were coming off everything in there.
        - Just then the storm got into the wires in the radio room. I could see it through the crack, spitting blue sparks from wall to wall.
      insight: At {time} the radio room was alive with blue sparks. {name} did not get so much as a tingle, and was not there.
      slip: I said that there were no sparks. It was the only fireworks of the winter, and I missed them.
    - room: Laboratory
      said:
        - The air was perfectly good in there, and I took some deep breaths of it.
        - There were no fumes in there, for a laboratory.
        - The air is easy on the eyes and throat in there. I put it down to the tomato.
      clue:
        name: the sulphur flask
        also: [sulphur, stink, rotten eggs, smell, sniffer]
        text: A flask of volcanic gas has blown its stopper. The sniffer beside it shows that the room stank of rotten eggs {when}, thickly enough to taste and to sting the eyes, and took a quarter of an hour to clear.
      heard:
        - Something burst in the laboratory just then, and the rotten eggs came through the wall. It made my eyes run.
        - Just then the most fearful sulphur fumes came out of the laboratory. I could taste them, with the door shut.
      insight: At {time} the laboratory was so thick with sulphur that the eyes ran. {name} had no complaint, and was not there.
      slip: I said that the air was good. I had the whole of hell in there, and I was busy elsewhere.
    - room: Ice Vault
      said:
        - The air was dead still in there, without a flake in it.
        - It was so clear in there that I could see to the last rack.
        - Nothing was blowing in. You would not have known that there was a storm.
      clue:
        name: the fresh drift
        also: [drift, snow, shaft, cowl, blizzard]
        text: New snow is plastered up one side of every rack. The cowl on the air shaft has a trip recorder, which shows that it blew open {when} and let the whole blizzard in. It slammed again ten minutes later.
      heard:
        - The storm got into the ice vault just then, down the air shaft. Snow was spurting through the keyhole.
        - Just then the air shaft blew open in the ice vault. I looked in, and it was a howling white-out.
      insight: At {time} there was a blizzard blowing inside the ice vault. {name} did not see a flake, so {he} was not in it.
      slip: I said how still it was in the vault. Thirty feet down, I thought that I could leave out the weather.
    - room: Bunkroom
      said:
        - It was nice and dim in there, as it always is.
        - There was only the one small bulb, which suited me.
        - The light was as feeble as ever in there, and I had to squint.
      clue:
        name: the dawn lamps
        also: [floodlights, lamps, dawn, glare, sunrise]
        text: Twelve floodlights are bolted over the bunks, for Warrender's study of waking. Their time switch has slipped. They came on {when}, all together, and blazed for ten minutes. The paint above them has blistered.
      heard:
        - Those dawn floodlights came on in the bunkroom just then. The glare under the door hurt my eyes.
        - Just then the bunkroom lit up like a football ground. It was all twelve of Warrender's floodlights, blazing away.
      insight: At {time} the bunkroom was as bright as the Sahara. {name} found it dim, and so was not there.
      slip: I said that it was dark in the bunkroom. The first sunrise in nine weeks, and I was out.
    - room: Sick Bay
      said:
        - It was warm in there, and I undid my collar.
        - It was snug in there, without a breath of cold.
        - It was the first time all day that I couldn't see my breath.
      clue:
        name: the burst bottles
        also: [bottles, cold, frost, cold cabinet, freeze]
        text: Three bottles of saline have frozen and burst. The cabinet in which Warrender chilled volunteers has sprung its door, and the wall chart shows this room at thirty below {when}. It was twenty minutes before the heaters won.
      heard:
        - The cold cabinet burst open in the sick bay just then. Frost grew on my side of the wall while I watched.
        - Just then freezing fog came rolling out of the sick bay. It must have been thirty below in there.
      insight: At {time} it was thirty below in the sick bay. {name} was perfectly warm, and therefore somewhere else.
      slip: I said that I was warm. In this place, that ought to have been enough to hang me.
    - room: Generator Shed
      said:
        - It was dry as toast in there, and nothing dripped on me.
        - Nothing was leaking or spraying, for a wonder.
        - I came out of there as dry as I went in.
      clue:
        name: the split barrel
        also: [barrel, beer, home brew, froth, spray]
        text: One barrel of the home brew has split, and every inch of the shed is tacky. It sprayed into the cooling fan for ten minutes, and the fan shared it out. The splashes on the engine chart are thickest {when}.
      heard:
        - A barrel of home brew burst in the generator shed just then, into the fan. I looked in, and it was raining beer from wall to wall.
        - Just then froth came spraying round the door of the generator shed. The home brew had blown, and everything in there was getting drenched.
      insight: At {time} it was raining beer in the generator shed. {name} stayed dry, and so stayed out of it.
      slip: I said that I kept dry. Four gallons of beer in the air, and I went and missed it.
  guilty_knowledge:
    - clue:
        name: the condensed milk
        also: [milk, tin, spoon, condensed]
        text: Wedged out of sight beneath Warrender is a tin of condensed milk, just pierced, with one mouthful gone. The mouthful is still on his tongue. He told the whole station in April that there was none left.
      said: And there is Warrender, past caring. To think of him going like that, sucking at a tin of condensed milk.
      harmless:
        - And there is Warrender, past caring. To think of him going like that, on top of a good dinner.
        - Warrender would have enjoyed hearing that. He did love a weakness.
        - To think of Warrender toasting the sun tonight, and never to see it.
      insight: Warrender opened that tin in his last minute, and has been lying on it ever since. {name} saw him drink from it.
      slip: I mentioned the condensed milk. He did not even offer me any.
    - clue:
        name: the mouth organ
        also: [harmonica, present, parcel, wrapping]
        text: You raise Warrender's hip. Hidden under it are a mouth organ, wet from one blow, and the Midwinter parcel that it came in, sewn shut in England and only now slit. Nobody has ever known him to like music.
      said: I keep seeing Warrender, you know. Trying to get a note out of that mouth organ, like a small boy.
      harmless:
        - I keep seeing Warrender, you know. At the head of the table, with that thin smile.
        - I keep listening for Warrender. He never raised his voice, so one got into the habit.
        - I keep thinking that Warrender will want to read all this before it goes out.
      insight: The mouth organ came out of its parcel in Warrender's last moments, and he fell on it. {name} has seen him play it.
      slip: I spoke of the mouth organ. He looked so nearly human with it that I almost went away.
    - clue:
        name: the sledging photograph
        also: [photo, photograph, three friends, "1961", lining]
        text: Face down under Warrender, where nobody could see it, is a snapshot of three men and a sledge. It had been sewn into his waistband for years, and the cut threads are still under his thumbnail. He always said that no picture survived.
      said: It is odd about Warrender. All those years, and he ends up gazing at a snapshot of his three friends.
      harmless:
        - It is odd about Warrender. He walks out of the Shackleton Range alive, and ends up like this, indoors.
        - Well, Warrender has caught up with his three friends at last. I wonder what they will say.
        - It is odd about Warrender. He picked every one of us himself, so he picked whoever did it.
      insight: That photograph was out of its hiding place only for the last minute of Warrender's life. {name} knows what he was looking at.
      slip: I said that he was looking at the photograph. He did not seem sorry. He seemed to be counting.
    - clue:
        name: the hot-water bottle
        also: [bottle, hot water bottle, rubber, rabbit]
        text: Flattened under Warrender, quite hidden, is a hot-water bottle shaped like a rabbit. Its cellophane is under him too, so he had only that moment got it out. He was famous for never having felt the cold.
      said: Poor Warrender. The great explorer, and he goes out cuddling a hot-water bottle.
      harmless:
        - Poor Warrender. The great explorer, and he goes out thirty feet underground.
        - Poor Warrender. Famous for twenty-two years, and the papers will not even hear of it tonight.
        - Poor Warrender. All that mail that he read, and I doubt that anyone will write.
      insight: Warrender unwrapped the hot-water bottle just before he died, and his body has covered it since. Nobody has told {name}.
      slip: I let out about the rabbit. He was cold, you see. He had been cold since 1961, and I was the only one who ever found out.
  only_way_in:
    - watch:
        name: the cine camera
        also: [cine, film, time-lapse, camera]
        text: One of Warrender's study cameras, which develops its own film, was trained on the main door of {room} between {since} and {until}. It shows nobody going in to him. It was blind only once, {when}, for a ten-minute change of reel.
      barred:
        name: the frost seal
        also: [frost, hatch, hatches, side door, rime]
        text: Every way into {room} but the main door is furred over with frost, right across the crack, in feathers that take a week to grow. You breathe near one and it falls. The rest are perfect.
      insight: The frost leaves one way in, and the camera missed it only once. The killer went into {room} at {time}.
    - watch:
        name: the depot's message
        also: [depot, intercom relay, hinge, listener, telex]
        text: A slip from the coast depot, whose cook listens to your intercom for company. Between {since} and {until} he had the main door of {room}, which shrieks, and heard no caller for Warrender. He left the set once, {when}, to drain the potatoes.
      barred:
        name: the storm battens
        also: [battens, planks, nails, hatch, side door]
        text: When the storm began, every way into {room} except the main door was battened over with planks, against the draught. The nail heads were dabbed with red paint. Not one dab is cracked.
      insight: There was one door, and the cook at the depot stopped listening to it only once. It was done in {room} at {time}.
  hand_to_hand:
    - clue:
        name: the pocket torch
        also: [torch, flashlight]
        text: Under the body is a pocket torch, with a scrap of somebody's pocket caught in its clip. Warrender's pockets are whole, and his own torch is in one. This has a strip of plaster on it, marked {name}.
      lent: That is my torch, but I lent it to {name} during the soup, and I have not had it since.
      left: I did borrow the torch. I put it down {in_room} just before {time}, with nobody there, and stepped out. Just after, I came back, and it had gone.
      insight: The torch was taken from {room} at {time}, and torn from the killer's pocket. {name} has owned to being there just then.
      slip: I picked up that torch, because one always does. I never felt it go.
    - clue:
        name: the lip salve
        also: [salve, tin of salve, ointment, lip balm]
        text: Pinned under Warrender is a little tin of lip salve, dented by his fall. He thought such things effeminate, and would not have touched it. Scratched on the lid is the name of {name}.
      lent: The salve is mine. I passed it to {name} before we sat down to dinner, and that was the last I saw of it.
      left: I had the salve, yes. I left it {in_room} just before {time}, when the place was empty. I went back for it just after, and somebody had had it.
      insight: Whoever was {in_room} at {time} took the salve, and dropped it as Warrender fell. By {his} own account, that was {name}.
      slip: I saw that tin of salve lying there, and my lips were splitting. It is the first thing that I have ever stolen, and look.
    - clue:
        name: the cracker whistle
        also: [whistle, tin whistle, cracker]
        text: You roll Warrender over, and find a tin whistle from a cracker, trodden flat in the struggle. He pulled no cracker himself. There was only one whistle in the box, and the whole table saw {name} win it.
      lent: I won the whistle, but I didn't keep it. I gave it to {name} before the toast, in exchange for a riddle.
      left: I was given the whistle. I left it {in_room} just before {time}, with not a soul about. When I looked in just after, it was gone.
      insight: The whistle vanished from {room} at {time}, and fell from the killer in the struggle. {name} has admitted to being in that very place.
      slip: I pocketed that whistle, so that nobody would blow it all winter. It was meant as a public service.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then, through the door. Only the back, with the hood up, but there is just one yellow parka on this station.
      clue:
        name: the yellow parka
        also: [parka, coat, anorak, hood]
        room: Bunkroom
        text: The station's only yellow parka is stencilled {name}. A chit from the clothing book is pinned inside, initialled by Warrender at dinner. It says, Lent to {other}, own being wet, not to be taken off before midnight.
      insight: The witness saw a yellow parka, and {other} was not inside it. It was {name} who was {in_room} at {time}.
    - seen: And {name} was {in_room} just then. I didn't get the face, but nobody could mistake that penguin costume. {He} has been sewing it since May.
      clue:
        name: the penguin suit
        also: [penguin, costume, fancy dress, suit]
        room: Mess
        text: A baggy penguin suit, head and all, is slumped in a corner with a name tape saying {name}. A forfeit slip is tucked in the beak. It says, {other} to wear this from pudding onwards. It is ticked, and marked, Did, till we found him.
      insight: The penguin belongs to {other}, but {name} was inside it all evening. So it was {name} who was {in_room} at {time}.
    - seen: I caught sight of {name} {in_room} just then. It was from behind, hood and all, but that is {his} tartan dressing gown. I would know it anywhere.
      clue:
        name: the tartan dressing gown
        also: [dressing gown, gown, tartan, robe]
        room: Sick Bay
        text: A huge hooded dressing gown in red tartan hangs on the door, with {name} on the hook. In the pocket is a note. It says, Took this at dinner and had it on until the body was found, sorry about the gravy, {other}.
      insight: Under the tartan it was not {other} at all. {name} had it on, and so was {in_room} at {time}.
  set_in_advance:
    - method:
        room: Laboratory
        summary: poisoned with his own Midwinter whisky
        opening: In the laboratory the six pens are scratching away as usual. Warrender sits under the tomato lamp with his legs crossed and an empty tumbler in his lap, looking as though he is about to ask how you are sleeping. You all wait for it. It is some time before anybody goes closer.
        weapon:
          name: the whisky tumbler
          also: [whisky, tumbler, glass, drink, cyanide]
          text: The tumbler smells of twenty-year-old malt and bitter almonds. The bottle beside it is wholesome. He liked to have his one drink of the year mixed in front of him, by somebody who was not getting any.
        confession: He told me to make him his whisky, and to put some of the old ice in it. I had a piece ready. He held it up to the light and said that I had my uses.
        confessions:
          Dr Solveig Aune: I put cyanide inside an ice cube, and the cube in his whisky. It is a slow-release preparation. I was with other people when it was absorbed.
          Grigori Gurvich: I mixed his whisky, with a cube that had something at its heart. To make a Russian pour and not drink, for this alone he deserved it. When the thaw came I was elsewhere, as usual.
          Tito Ferreyra: I made an ice cube with a filling, like a bonbon, and served it in his whisky. It is a pretty technique, I would like to try it with cherry. I was among the others when it melted.
          Bev Tamihana: Drilled an ice cube, filled it, plugged it, dropped it in his Scotch. It's a fusible link, that's all. Goes at thirty minutes. I was off with the rest when it blew.
          Danny Keogh: I did his whisky, with the special ice in. I could hear it cracking in the glass as I went, like a message coming in. I was stood with everybody by the time he got it.
          Dr Noriko Imai: I gave him his whisky with a hollow cube. I forecast thirty minutes to the thaw, and I did not say sixty per cent. I was in company when it verified.
          Kees van Houten: I made an ice cube with one large bubble, and put cyanide in the bubble. It is really the only application of my work. He drank it in his whisky, while I was being seen elsewhere.
          Professor Odile Marchand: I gave him old ice for his whisky, with an inclusion of my own. I can tell you when a given piece will melt as you would tell the time. I was in company, and did not need to look.
          Chief Amos Ruffin: I mortised a cube of ice, put the poison in, and cut a plug to fit. Dropped it in his whisky. It's the only joint I ever made to fail, and I was with the others when it did.
        defence: The cyanide is kept in the poisons box, and Warrender had the only key. I could never have got at it.
        means:
          name: the poisons box
          also: [poison, box, padlock, hinges, cyanide jar]
          room: Sick Bay
          text: The poisons box has a magnificent padlock, still shut. It also has two hinges, whose pins slide out with a fingernail. Inside, the cyanide jar has a clean ring beside it in the dust.
      end:
        name: the tremor trace
        also: [seismograph, trace, tremor, drum]
        text: The seismograph is so fine that it picks up the heart of anybody sitting in this chair, and its drum is sealed. There is Warrender, a steady forty-eight to the minute, until {time}. After that there is only the ice.
      delay:
        name: the hollow ice cubes
        also: [ice cubes, cubes, ice, trials]
        room: Ice Vault
        text: Behind the peas is a tray of ice cubes, each drilled, filled with ink and plugged. Beside them stand trial glasses of whisky, and a list in capitals. Every cube let go its centre after thirty minutes exactly.
      insight: The poison came out of the ice at {until}, so the drink was mixed at {time}. An alibi for {until} is worth nothing.
      payoff: Warrender did die at {time}, alone, sipping. His killer had left half an hour before, and let the ice do it.
      confession: I only had to be somewhere else while a piece of ice melted. It is the first time that anything here has thawed when I wanted.
      heard:
        - At {time} I heard ice go into a glass, and Warrender say, why, your hand is shaking, have you poisoned it? He laughed. Nobody else did, and I walked on.
        - I heard Warrender at {time}, saying, what a curious piece of ice, and how you are staring. I knew that something was wrong. I found that I did not want to prevent it.
    - method:
        room: Bunkroom
        summary: gassed in his bunk with a sledging stove
        opening: In the bunkroom one curtain is drawn, and it is the great law of the station that you never touch one. You all stand and cough at it. At last somebody breaks the law. Warrender lies on his back with cheeks as pink as a child's, and he has never looked so well.
        weapon:
          name: the sledging stove
          also: [stove, primus, burner, gas, fumes]
          text: At the foot of the bunk is a sledging stove, burnt dry, with its air holes stopped with candle wax. The curtain has been tucked in all round from the outside, quite tenderly.
        confession: He was lying down after his dinner, and he told me to light the little stove for his feet. So I did, in my own way, and tucked him in.
        confessions:
          Dr Solveig Aune: I lit the little stove for his feet, with the air holes stopped, and closed the curtain. I give the lecture on this every March. He never attended. I was elsewhere when it worked.
          Grigori Gurvich: I lit him the little stove, choked, and tucked in the curtain. So our neighbours went, in forty-two, the whole family, and we envied them their pink cheeks. I was in company when he joined them.
          Tito Ferreyra: I put the little stove at his feet, very low, with the holes stopped, and covered him well. A slow oven, half an hour, do not open the door. I was with the others when he was done.
          Bev Tamihana: Waxed up the air holes on a primus and lit it for him. Horrible yellow flame, it hurt me to leave it like that. Shut the curtain, and I was in with the others when he stalled.
          Danny Keogh: He says, light the stove for me feet, Daniel. So I did, with the holes bunged up, and I tucked his curtain in like me mum does. I was with people when he went off the air.
          Dr Noriko Imai: I lit the stove with its air holes closed, and drew the curtain. It makes a small inversion, with no mixing. I was somewhere better ventilated at the time of death.
          Kees van Houten: I always light the stove for his feet. Tonight I blocked the holes first. It is warned against in section nine, with a diagram, which was very helpful. I was with colleagues when it concluded.
          Professor Odile Marchand: I lit his stove, choked it, and closed him in. He told the world that he once survived such a night by force of character. I gave him the opportunity to reproduce the result, and waited in company.
          Chief Amos Ruffin: I stopped the holes on the stove, lit it, and tucked that curtain in. I built those bunks to hold the warm, and they're tight. I was with the others when it told.
        defence: The sledging stoves are all crated up until the spring. I could not have laid hands on one.
        means:
          name: the spring crate
          also: [crate, stoves, sledging crate, straw]
          room: Ice Vault
          text: The crate of sledging stoves is nailed and wired on top, and looks untouched. You tip it, and it has no bottom. Anybody who has ever shifted it would know. There are six nests in the straw, and five stoves.
      end:
        name: the sleep recorder
        also: [mattress, sleep, recorder, breathing]
        text: Warrender's mattress is wired for the sleep survey, to a drum under lock and key. It has every breath that he took, growing slower and more contented. The last is at {time}.
      delay:
        name: the safety circular
        also: [circular, notice, monoxide, warning]
        room: Radio Room
        text: A circular from London warns against using a choked stove behind a bunk curtain. It has been tried on a sheep. From lighting to death is thirty minutes exactly, and the sheep at no point wished to leave.
      insight: Warrender stopped breathing at {until}, so the stove was lit at {time}. That is when the killer was there, and an alibi for {until} is worth nothing.
      payoff: Warrender died at {time}, with nobody near him. He had been tucked in half an hour before.
      confession: By the time that he stopped breathing I was somewhere else, being myself. I kept looking at the clock, as one does with something in the oven.
      heard:
        - At {time} I heard a match, and Warrender saying drowsily, that flame is a bad colour, why are you tucking me in? I know what a bad colour means. I went on my way.
        - I heard a stove being pumped at {time}, and Warrender mumbling, leave the curtain open. Then I heard it drawn shut. We have all had the lecture, and I did nothing.
  devoted_witness:
    - who: Kees van Houten
      to: Dr Noriko Imai
      known: Kees cannot take his eyes off Noriko, and would agree that it was noon if she said so.
      insight: Kees was elsewhere at {time}, by his own confession. He was with {name} only in the sense that he always is.
      slip: Kees said that he was with me. I had put it at ninety-nine per cent that he would, and I am ashamed of having been right.
      why: I would say anything for Noriko. That is not an estimate, I have not even any error bars.
    - who: Tito Ferreyra
      to: Dr Solveig Aune
      known: Tito has brought Solveig the one good chair, and would as readily bring her his head.
      insight: Tito has owned to being elsewhere at {time}. His alibi for {name} was one more thing left outside her door.
      slip: Tito said that he was with me. I accepted it, like the buns. I have never thanked him for those either.
      why: For Solveig I would swear that the sun was up. It is not so different from baking, one gives what one has.
    - who: Dr Solveig Aune
      to: Danny Keogh
      known: Solveig keeps Danny where she can see him, and it is plain that nobody will be allowed to hurt him.
      insight: Solveig was somewhere else at {time}, and has said so. She was not with {name}. She was prescribing for him.
      slip: The doc said she was with me, and I let her. She's sat up with me all them nights, and that's what she gets.
      why: Danny is my patient. If he needs a thing, I give it. I do not always check that it is true.
    - who: Chief Amos Ruffin
      to: Grigori Gurvich
      known: Amos has moved along the bench to sit by Grisha, and two governments could not shift him.
      insight: Amos was really elsewhere at {time}. So {name} had nobody with him, only somebody behind him.
      slip: Amos, who never told a lie, told one for a Soviet citizen. And I sat there and let the Cold War end like that.
      why: Grisha's my friend. A friend starts to lean, you put a prop under him. You ask why afterward.
    - who: Grigori Gurvich
      to: Professor Odile Marchand
      known: Grisha gazes at Odile as he has since 1966, and would sign any statement with her name in it.
      insight: Grisha has admitted where he was at {time}. His evening with {name} is one more that he remembers differently.
      slip: I let Grisha say that he was with me. It is the first time that I have not contradicted him.
      why: For the state I have lied all my life, with no pleasure. For Odile it is like singing.
    - who: Bev Tamihana
      to: Chief Amos Ruffin
      known: Bev stands at Amos's shoulder with her arms folded, ready to back whatever he says.
      insight: Bev was elsewhere at {time}, on her own word. She was never with {name}, she was only on his side.
      slip: Bev spoke up for me, and I let her take the load. I knew it wasn't rated for that.
      why: Amos is the only one here who's ever held the other end of anything. Course I'd stick up for him.
    - who: Professor Odile Marchand
      to: Kees van Houten
      known: Odile calls Kees an imbecile, and would tear the throat out of anybody else who did.
      insight: Odile has owned to being elsewhere at {time}. She has been correcting {name}'s story, as she does everything of his.
      slip: The Professor said that she was with me. She has never falsified a result before, and I was the result.
      why: Kees is an imbecile, but he is my imbecile. I will not have him marked by other people.
    - who: Kees van Houten
      to: Tito Ferreyra
      known: Kees keeps close to Tito, who has hidden him so often, and is longing to return the favour.
      insight: Kees was somewhere else at {time}. Whatever {name} was doing, he had no help with the potatoes.
      slip: The boy said that he was with me. He went so red, poor thing, like a prawn, and I left him in the pan.
      why: Tito has always said that I was with him, when Warrender was looking for me. It seemed only symmetrical.
    - who: Chief Amos Ruffin
      to: Bev Tamihana
      known: Amos has taken his stand beside Bev, and looks about as movable as the shelf.
      insight: Amos has said where he really was at {time}. That leaves {name} with nobody to vouch for her.
      slip: Amos said he was with me. Straightest bloke I ever met, and I put a bend in him.
      why: Bev keeps every one of us alive. I figure she's owed whatever I can say for her.
events:
  - {act: 1, text: "The engines miss a beat, and then another. Nobody breathes until they pick up. It comes to you that whoever did this has a mug on the rack, quite near yours."}
  - {act: 1, text: "The loudspeaker clicks, and Warrender's voice says that it is time all good explorers were in bed. It is the tape that he set every night. It takes some time to find the switch."}
  - {act: 1, themes: [family], text: "The teleprinter wakes up by itself and delivers a greeting from the President of the United States, which it has been chewing since lunch. He says that your harmony is an example to the world. Then it jams."}
  - {act: 2, text: "Number one generator stops, and that was the good one. Half the lights go with it, and a fur of frost begins to grow on the nail heads. From now on you will all have to stay much closer together."}
  - {act: 2, themes: [revenge], text: "The red box by the ladder is hanging open. It is meant to hold a flare pistol and six cartridges. It holds five cartridges."}
  - {act: 2, themes: [betrayal], text: "A scrap of Morse gets through on the emergency whip. The British base has noticed your silence, and its leader is crossing ninety miles of shelf by tractor. He is a sworn magistrate, and has room to take one person back."}
  - {act: 3, text: "There is a new note under the wind, and the mugs begin to creep along the shelf. It is a tractor from the British base, with a magistrate in it and one spare seat. None of you has seen a new face since February, and somebody starts tidying."}
  - {act: 3, text: "A tractor grinds to a stop overhead, all the way from the British base. Shovels scrape, and the top hatch opens on a square of stars. The cold falls down the shaft like a dropped piano. After it, rung by rung, come the boots of the law."}
  - {act: 3, text: "A tractor has come from the British base, and the law climbs down the ladder. He is a physicist of twenty-nine, with ice in his beard and a booklet. He says that he cannot let his engine stop, so he can give you ten minutes. Then he would like a name."}
atmosphere:
  - Thirty feet overhead, the wind is dragging something to and fro.
  - The walls tick as the ice takes up another hair's breadth.
  - The strip light flutters, and everyone looks a little more dead.
  - A drip falls from the ceiling and is a bead by the time it rolls to your foot.
  - The diesels thud on, like a pulse heard through a pillow.
  - Your head is too warm and your feet have no feeling, as usual.
  - A spark jumps from somebody's sleeve in the dry air.
  - Far out in the shelf something cracks, and goes on cracking towards the sea.
  - The ventilator breathes in, and seems to hold it.
  - A paper chain, cut from old weather charts, lets go at one end.
  - The clock says night, but it said that at lunch.
  - You know every one of these people by their cough.
  - The air has been through everybody several times.
  - A thread of snow is blowing in through a screw hole, and building a small perfect hill.
  - Somewhere a door that used to fit swings open again.
  - The loudspeaker hums, with nobody behind it.
  - It is fifty-eight below outside, and the nails are white with it.
  - For a moment you are certain that you can smell cut grass.
  - The stovepipe moans on two notes.
  - A cassette is playing in an empty room, a little slower as the batteries go.
  - The floor has tilted so gradually that only the tea shows it.
  - The nearest tree is two thousand miles away.
  - The wind drops, and the silence leans on the roof.
  - You count the people in the room, and then you count them again.
endings:
  triumph: {headline: "Ice Station Killer Named by Colleague", text: "The tractor takes {name} away across the shelf, and you watch its lamp for an hour. Nobody asks you anything else. In August a red line appears in the north, and you all climb up to look, standing a little apart. Your secret is thirty feet down, and going deeper every year."}
  mercy: {headline: "Polar Hero Dies at His Post", text: "You all sign the same page of the log, one under another. There are months of dark still to come, and you get through them better than any party before you, being so careful of each other. When the sun comes back, {name} is standing next to you, and you let it be so."}
  exposed: {headline: "Polar Murder Solved as Witness Tells All", text: "You were right about {name}, and the tractor has gone. That leaves five months in a box with people who know exactly what you were hiding. For a week nobody sits by you. Then one morning somebody pushes the jam across, without looking, and you nearly weep."}
  martyr: {headline: "{you} Taken Off the Ice, Blaming a Colleague", text: "You named {name}, and it was true, and the seat in the tractor is for you. Your secret climbs in with you. You watch the hatch close on the people you have wintered with, and the one they will be wintering with now. You hope that none of them is difficult to live with."}
  ruined: {headline: "Double Life of Antarctic Suspect", text: "They have your secret, and after that nobody could hear anything else you said. It is {name} who holds the ladder for you. You were right, and you say so once more, from the top. The wind takes it off towards the Pole."}
  unsolved: {headline: "Explorer's Death a Mystery, Say Eleven Nations", text: "Nothing sticks to anybody, the tractor goes back empty, and eleven governments agree that it was the climate. You keep your secret and your bunk. All that winter {name} sleeps four feet away from you, and is the only one who sleeps well. It is September before you wonder why."}
  wasted: {headline: "Secrets but No Answers at Sorge Station", text: "Your secret is out, you named the wrong person, and the tractor goes back empty. The crew stop speaking when you come in, all but {name}, who saves you a place and asks how you are sleeping. You are so grateful. It is a long time until November."}
  scapegoat: {headline: "{you} Held for Midwinter Killing", text: "You guessed wrong, and they needed it to be over. As you climb into the tractor, {name} presses a flask on you and tells you to keep warm. Your secret is safe, under the ice with everything else. Overhead, the whole sky has turned green, and nobody is writing down the time."}
  disaster: {headline: "The Shame of {you}: Full Story Inside", text: "They know what you hid, and they think they know what you did. The message goes out to the world in under a hundred words, and {name} helps with the wording. In a few centuries the station will reach the sea and float off with the truth inside it. That is your best hope of an appeal."}
inquiries:
  trace: {name: Trace their tracks in the frost, text: "Frost settles on every passage floor, and no two pairs of boots are patched alike. You follow one pair with a torch, telling the hour by the depth of the frost."}
  watch: {name: Check the door recorder, text: "Every door is wired to a pen, for a study of who lets the heat out. Everybody has a colour, and you unroll tonight's chart."}
  lab: {name: Examine the body at the bench, text: "The instruments were meant for finding a speck of volcano in a ton of snow. They make short work of how long he has been cooling, and which room's dust is on him."}
  prints: {name: Lift prints with graphite, text: "You grind up a pencil and blow. Cracked fingers leave poor prints, so you turn to the crew's files, which say what everybody can and cannot do."}
  witness: {name: Raise a witness on the field radio, text: "The party at the coast depot have had the intercom relay open all night, for company. Through the static, somebody remembers."}
