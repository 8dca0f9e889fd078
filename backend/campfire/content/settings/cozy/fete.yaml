campfire: 1
setting: The Little Puddling Show
place: the village hall at Little Puddling, with the ford too deep to cross
period: a wet evening in August 1953
blurb: Mrs Pomfret has won the cake cup eleven years running, and has not put this year's cake down since breakfast. Now she is fast asleep, the cake is gone, and the judge is on his way by tractor.
keywords: [village, fete, fair, show, cake, baking, hall, garden, England, cozy, cosy, children, kids, 1950s]
backdrop: fete
newspaper: The Puddling Bugle
titles:
  - Not a Crumb
  - The Icing on the Case
  - A Piece of Cake
  - Gone in Three Tiers
  - Highly Commended
  - Hundreds and Thousands of Suspects
  - A Sticky End to the Evening
  - The Proof of the Puddling
  - Who Takes the Cake
  - A Jam for Everybody
times:
  "18:00": when the Show was declared open for the third time
  "18:30": when the tuba filled up with rain
  "19:00": when the bunting came down
  "19:30": when the raffle was won by the goat
  "20:00": when the big clap of thunder came
  "20:30": when the rainbow came out
gathering: Main Hall
plan:
  - [Committee Room, Dressing Room, Goat Shed]
  - [Cloakroom, Main Hall, Vegetable Tent]
  - [Kitchen, Kitchen, Vegetable Tent]
rooms:
  Main Hall:
    also: [hall, stage, stalls]
    search:
      - The main hall smells of floor polish and wet dog. Forty jars of jam watch you come in.
      - You crawl under the tables in the main hall, and meet a small boy who has been there since lunch.
      - In the main hall there is a bucket under every drip, and each one plays a different note.
    alone: [guessing the weight of the doll, emptying the drip buckets, straightening the rosettes, stacking chairs, having a go on the tombola, reading the labels on the jam]
    together: [untangling the bunting, arguing about chutney, playing hoopla, folding a table that did not want to, counting raffle tickets]
    sounds: [testing the microphone, apologising to a chair, humming the national anthem]
  Kitchen:
    also: [pantry, scullery, larder]
    search:
      - The kitchen has two hundred green cups, and you look in all of them.
      - You go into the kitchen, where the sandwiches have begun to curl up for the night.
      - A notice in the kitchen says Leave This Room As You Would Wish To Find It. Nobody has.
    alone: [buttering a hundred buns, hunting for the teaspoon, licking a bowl, washing green cups, making orange squash, cutting off crusts]
    together: [drying up, wrestling with a jelly, finishing the sausage rolls, looking for the tin opener, building a tower of sugar lumps]
    sounds: [scolding a jelly, yelping at a hot tap, counting spoons out loud]
  Cloakroom:
    also: [coats, porch, lobby, pegs]
    search:
      - The cloakroom holds sixty wet mackintoshes. It is like searching a wood full of seals.
      - You try every wellington in the cloakroom. There are forty-one, which is a mystery for another day.
      - You push to the very back of the coats in the cloakroom, just in case. It is only a wall.
    alone: [wringing out a sock, hunting for a left wellington, shaking an umbrella, drying a hat, going through the lost property, getting away from the brass band]
    together: [pairing up wellingtons, mopping the floor, trying on other people's hats, putting a peg back up, shutting an umbrella]
    sounds: [sneezing among the coats, grunting at a stuck boot, telling off an umbrella]
  Committee Room:
    also: [office, committee, study]
    search:
      - Nothing has been decided in the committee room since 1931. You start with the wastepaper basket.
      - The committee room has one comfortable chair and eleven of the other kind.
      - In the committee room, the old chairmen frown at you from the wall, in order of moustache.
    alone: [sharpening the judge's pencils, looking up the rules, polishing the cups, filling in certificates, counting the pennies, spinning round in the big chair]
    together: [licking envelopes, disagreeing about Rule Nine, adding up the takings, sorting rosettes by colour, playing noughts and crosses]
    sounds: [adding up out loud, practising a speech, banging a stuck drawer]
  Dressing Room:
    also: [backstage, costumes, wings, changing room]
    search:
      - The dressing room is full of last year's pantomime. You move a beanstalk and begin.
      - Both ends of a pantomime horse hang in the dressing room, not speaking to each other.
      - You open the costume basket in the dressing room, and a wig looks up at you.
    alone: [trying on a crown, mending a fairy wing, practising a bow, folding costumes, looking for a safety pin, pulling faces]
    together: [being a pantomime horse, moving the beanstalk, sorting out wigs, shutting the costume basket, rehearsing the closing song]
    sounds: [singing scales, doing a giant's voice, tap dancing and counting the steps]
  Vegetable Tent:
    also: [tent, marquee, vegetables, veg]
    search:
      - The marrows lie in rows in the vegetable tent, like a class having its afternoon rest.
      - It is green and dim in the vegetable tent, and the onions have had their hair done.
      - You duck into the vegetable tent. A potato that looks like the Prime Minister has won second prize.
    alone: [measuring a runner bean, poking rain off the roof, admiring the onions, chasing a slug, dusting the beetroot, tightening a rope]
    together: [lifting a marrow, comparing carrots, holding up a tent pole, shelling the losing peas, laughing at a parsnip]
    sounds: [encouraging a marrow, shouting at a slug, crying over the onions]
  Goat Shed:
    also: [shed, barn, animals, pets, pen]
    search:
      - You go into the goat shed with your pockets buttoned. The goat searches you first.
      - The goat shed holds the Best Kept Pets. A tortoise is making a break for it, and has been since noon.
      - There is straw all over the goat shed, and soon there is straw all over you.
    alone: [brushing a rabbit, turning the tortoise round, filling a hay net, getting a sleeve back from the goat, counting guinea pigs, sitting on a bale]
    together: [catching a ferret, sweeping up straw, mending the hutch, teaching the goat manners, weighing a rabbit]
    sounds: [reasoning with the goat, calling for the tortoise, squeaking back at the guinea pigs]
victim:
  name: Mrs Hyacinth Pomfret
  called: Mrs Pomfret
  also: [Hyacinth, Pomfret, chairwoman]
  pronoun: she
  role: the chairwoman of everything
  about: She runs the Show, the choir and, as far as possible, the weather. She has carried her three-tier cake about all day so that nobody can breathe on it. Once she nods off, nothing wakes her before breakfast, and she never remembers how it happened.
  robbed_of: {name: the prize cake, also: [cake, sponge]}
cast:
  The Reverend Cuthbert Bunn:
    called: the Vicar
    also: [Cuthbert, Bunn, Mr Bunn, Reverend]
    pronoun: he
    age: 52
    role: the keeper of the church keys
    look: Pink, balding man with round spectacles and a clerical collar.
    manner: Gentle and flustered. Apologises to furniture, and sees both sides of everything at once.
    diction: nervous
    temper: anxious
    about: He has been vicar for twenty years, and is still hoping to be allowed to choose a hymn.
    on_victim:
      - Mrs Pomfret is a tower of strength. One does rather live in the shade of it.
      - She let me look at the cake at noon, from behind a rope. I thought that I heard it humming.
    want: to have everybody friends again before Sunday
    want_met: On Sunday they all sit in the same pew, a little squashed. You choose the hymn yourself, and nobody dares to mention it.
    want_lost: On Sunday you have to preach on Thou Shalt Not Steal. It is the best attended service in years.
    pursuit:
      - Perhaps if we all shut our eyes, whoever has it could just pop it back?
      - I wonder whether we might all hold hands. No? Sleeves, then?
      - If we are not all friends in five minutes I shall be very nearly cross!
    gestures:
      - The Vicar treads on his own foot, and begs its pardon.
      - The Vicar finds a bicycle clip on his wrist, and wonders how long it has been there.
      - The Vicar polishes his spectacles with a fairy cake.
      - The Vicar puts up his hand, and then uses it to smooth his head.
      - The Vicar offers round a bag with no sweets left in it.
    past:
      What is your work?: I am the vicar. It is mostly moving chairs.
      Where are you from?: Great Puddling. I found the pace there too much for me.
      Do you have family?: Five sisters. I did not finish a sentence until I was nineteen.
      Do you have a pet?: There are some mice in the organ. I do not like to claim them, but they do come every week.
      What is your favourite food?: Toast. Not too brown. One does not want excitement at breakfast.
      What are you afraid of?: Geese. They seem so sure that they are right.
      What do you do in your spare time?: I have a model railway. Nothing has ever been late on it, or cross.
      What was your childhood like?: I was a sheep in the school play for seven years. They said that I had a gift.
    lines:
      react: ["Oh dear. Oh dear, oh dear. Oh dear.", "Perhaps it has only gone for a little air?"]
      alone: ["At {time} I was {in_room}, {doing}, all by myself, I am afraid.", "I was alone {in_room} at {time}, {doing}. I do hope that was all right."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and mostly in the way."]
      challenge: ["I hate to ask, {you}, I really do hate it, but where were you at {time}?"]
      contradict: ["I am so sorry, {you}, but I was {in_room} at {time}, and you were rather not."]
      deflect: ["I am sure that {name} has a lovely explanation. I should so like to hear it."]
      crack: ["Oh, I cannot bear it. I have been itching all over since I said it."]
      retort: ["I forgive you, {you}. I want you to know that it is taking some effort."]
      greet: ["Ah, {you}. How nice, in the circumstances."]
      threatened: ["Oh, please do not. I bruise like a pear."]
      flattered: ["Oh, no, really. You must be thinking of the last vicar."]
      deny: ["I could never! I feel bad about taking the last biscuit when I live alone."]
      confess: ["It was I. Or is it me? Oh dear, it was both."]
      vote: ["With the very greatest respect and affection, {name}."]
    tricks:
      time: Then I made it look like quite another hour. I have always wanted sermons to seem shorter, and this was much the same.
      place: Then I wheeled {victim} somewhere else, apologising at every bump.
      frame: And I let it look like {name}. I have drafted eleven letters of apology, and none is long enough.
      identity: Then I left a sign, so that you would blame a stranger. I felt so sorry for him, and he does not even exist.
    grudges:
      - themes: [ambition]
        summary: Mrs Pomfret times the Vicar's sermons with an egg timer, and rings a bell when it runs out.
        line: She brings an egg timer to church. I have not reached the end of a sermon since 1948. Nobody knows that Noah gets home.
        gossip: Mrs Pomfret rings a bell three minutes into every sermon. The Vicar has to stop wherever he is.
        tonight: Mrs Pomfret showed the Vicar her new egg timer at tea. It is for soft boiled.
        aired: It is a very nice bell. I hear it in my sleep.
        dossier: She stops every one of your sermons with an egg timer and a bell. Today she bought a quicker one.
        confession: I only wanted her to know how it feels to get right up to the best part, and then not have it. I was going to give it back after three minutes.
      - themes: [betrayal]
        summary: Mrs Pomfret has ordered the mice out of the Vicar's church organ.
        line: She has given my mice notice. They have just had babies, in the low notes.
        gossip: Mrs Pomfret wants the mice out of the organ, and the Vicar has named them all.
        tonight: Mrs Pomfret told the Vicar today that she has borrowed a cat, and it starts on Monday.
        aired: They are very regular attenders. It is more than I can say for some.
        dossier: She is sending a cat to clear the mice out of your organ. You have named all fourteen.
        confession: I meant to swap it for the mice. I had written a note, in capitals. But I put Yours Sincerely and my name, so I had to start again.
    secrets:
      - room: Dressing Room
        themes: [ambition]
        predicament: impostor
        summary: The Vicar was practising in secret as Boffo, the clown who comes to all the children's parties.
        admission: I was putting on my nose. I am Boffo the Clown. I have been Boffo for nine years. Boffo is not frightened of anybody, you see.
        reaction: You are Boffo? You put a custard down my neck at Easter!
        afterword: Boffo once squirted the Bishop. I had to go round next day and sympathise.
        clue: {name: the red nose, also: [nose, clown, shoes, clown shoes], text: "A red rubber nose is tucked inside a shoe two feet long. In the other shoe are the Vicar's bicycle clips and half a sermon."}
        cover_up:
          caught: The Vicar is trying to hide an enormous shoe up his jumper. Every time he pushes, it honks.
          sign: a smear of white paint behind one ear
          remains: Somebody has cleared out a hiding place, and missed a squirting flower. It is pinned to one of the Vicar's spare collars.
          moved: A clown's shoe has been pushed out of sight here, all but the last foot of it. The Vicar's bicycle clips are inside.
        dossier: You are secretly Boffo the Clown. At {time} you were in the dressing room, practising falling over. If the Bishop learns who squirted him, there will be no more Boffo.
        token: Something in your pocket gives a very small honk. You cough.
        token_name: the little hooter
      - room: Main Hall
        themes: [betrayal]
        predicament: fled
        summary: The Vicar knocked over the matchstick model of the church, and ran away.
        admission: I sneezed on the matchstick church. It took somebody eleven years. I have stuck it together again, but it has come out as more of a bungalow.
        reaction: I did think that it used to have a tower.
        afterword: There were four hundred matches left over. I have them in my socks.
        clue: {name: the pot of glue, also: [glue, matches, matchsticks, model], text: "A pot of glue is hidden behind the matchstick church, which has lost its tower. The Vicar's handkerchief is stuck to the roof."}
        cover_up:
          caught: The Vicar is trying to put down a pot of glue. He has been trying for some time.
          sign: several matchsticks stuck to his cuff
          remains: A heap of sticky matchsticks has been swept under a mat. One corner of the Vicar's handkerchief has stayed with them.
  Major Horace Trumpet:
    called: the Major
    also: [Horace, Trumpet, Major Trumpet]
    pronoun: he
    age: 68
    role: a grower of enormous marrows
    look: Ruddy man with a white handlebar moustache, a tweed jacket and a red tie.
    manner: Barks. Treats every vegetable as a soldier and every conversation as a parade.
    diction: clipped
    temper: fiery
    about: He spent forty years in the army, in charge of blankets. He now commands nine marrows, and inspects them at dawn.
    on_victim:
      - Pomfret? Finest general that this country never had. Terrifying woman.
      - Carried that cake all day like the regimental flag. Would not even put it down to clap.
    want: to get his marrow home to bed before it catches cold
    want_met: The marrow is tucked up by ten, with a hot-water bottle. In the night, you are almost sure, it puts on an ounce.
    want_lost: The marrow has to be taken home by a neighbour. You hear later that there was talk of soup.
    pursuit:
      - Can we get on? I have a marrow sitting in a draught.
      - That marrow has never been up past nine in its life!
      - If Montgomery catches a chill, I shall hold every one of you responsible!
    gestures:
      - The Major's moustache goes up at both ends, like a bird about to leave.
      - The Major inspects the nearest chair, and finds it slouching.
      - The Major marches two steps, meets the wall, and marches back.
      - The Major looks at his watch until it gets a move on.
      - The Major salutes, from habit, a passing wasp.
    past:
      What is your work?: Retired. Forty years in Army Blankets. Never lost one.
      Where are you from?: Born in a tent. Tidied it at once.
      Do you have family?: Nine marrows. The eldest is Montgomery.
      Do you have a pet?: Had a goldfish. No discipline. Went round in circles.
      What is your favourite food?: Anything but marrow. What a thing to ask!
      What are you afraid of?: Nothing! Slugs.
      What do you do in your spare time?: Spare time is for people who have not made a list.
      How did you get your medals?: Folding. The big one is for hospital corners.
    lines:
      react: ["Gone? Sound the alarm! Have we got an alarm? Somebody shout!", "Stand back! Form a line! Tallest on the left!"]
      alone: ["{time}. Position, {in_room}. Alone. Engaged in {doing}.", "At {time} I was {in_room}, {doing}, single-handed."]
      together: ["At {time} I was {in_room}, {doing}, with {company} under my command."]
      challenge: ["You there, {you}! Where were you at {time}? Stand up straight!"]
      contradict: ["Poppycock, {you}! I was {in_room} at {time}, and you were absent without leave!"]
      deflect: ["Watch {name}. Shifty elbows."]
      crack: ["Surrounded, by jingo. Very well. I surrender."]
      retort: ["Say that again, {you}, and you will peel potatoes until Christmas!"]
      greet: ["At ease, {you}. Not as much ease as that."]
      threatened: ["I have been shouted at by experts!"]
      flattered: ["Harrumph. Carry on."]
      deny: ["Certainly not! If I had taken it, there would have been a receipt."]
      confess: ["Guilty. Take my medals. Not the folding one."]
      vote: ["{name}. One pace forward."]
    tricks:
      time: Then gave the enemy a false hour. Page one of the manual.
      place: Then moved {victim} to a new position. Under a blanket, naturally.
      frame: Then let {name} draw your fire. Shabby. Shall put myself on a charge.
      identity: Then invented an intruder. Always blame a chap who is not on the roll.
    grudges:
      - themes: [revenge]
        summary: Mrs Pomfret disqualified the Major's best marrow for being showy.
        line: She disqualified Montgomery. Said that he was showing off. He was lying down!
        gossip: Mrs Pomfret threw the Major's marrow out of the competition for being too big.
        tonight: Mrs Pomfret told the Major at five that his marrow would do nicely for holding the door open.
        aired: He heard her say it, too. He has gone quite yellow.
        dossier: She disqualified Montgomery, your finest marrow, and used him as a doorstop.
        confession: Sat up with that marrow for ninety nights. Read to him. She wedged a door with him. So I thought, very well, madam, I shall capture one of yours.
      - themes: [ambition]
        summary: Mrs Pomfret has taken away the Major's whistle.
        line: She confiscated my whistle. Thirty years I have run the car park. Now I have to say peep.
        gossip: Mrs Pomfret took the Major's whistle away, for blowing it during the flower arranging.
        tonight: Mrs Pomfret gave the Major's whistle to the lucky dip this afternoon, and a toddler has won it.
        aired: A man cannot direct traffic by saying peep. They just wave.
        dossier: She took your whistle, and put it in the lucky dip. You can hear a toddler blowing it now.
        confession: Heard my own whistle go by, in a pram. Something snapped. Thought that she might like to learn what it is to lose one's voice.
    secrets:
      - room: Vegetable Tent
        themes: [love]
        predicament: tryst
        summary: The Major was singing his marrow a lullaby, as he does every night.
        admission: Was singing. To the marrow. Twinkle Twinkle, if you must know, with the actions. He will not settle without it.
        reaction: With the actions? Oh, I do wish that I had seen the diamond.
        afterword: Have knitted him a hat, too. Might as well know everything.
        clue: {name: the knitted nightcap, also: [nightcap, hat, songbook, lullaby], text: "One marrow is wearing a knitted nightcap. A book of nursery songs lies beside it, marked Property of the Major, Top Secret."}
        cover_up:
          caught: The Major is easing a small woolly hat off a marrow, and telling it to be brave.
          sign: a strand of blue wool in his moustache
          remains: A bobble lies on the grass, with a torn page of nursery songs. The Major has marked where to breathe.
          moved: A marrow-sized nightcap has been hidden here, folded with perfect corners. It is wrapped round the Major's book of nursery songs.
        dossier: You sing your marrow to sleep, with actions. At {time} you were in the vegetable tent, doing Twinkle Twinkle. If the regiment hears of it, you will have to move abroad.
        token: Somebody nearby is humming Twinkle Twinkle. It turns out to be you, and the music is poking out of your pocket.
        token_name: the sheet of music
      - room: Cloakroom
        themes: [betrayal]
        predicament: impostor
        summary: The Major was gluing his moustache back on, for it is not real.
        admission: Was sticking it back on. The moustache. Damp gets under it. Real one never came up, and I did water it.
        reaction: I did think that it was on the other way up last Tuesday.
        afterword: Keep it in a jar at night. It has its own little comb.
        clue: {name: the spare moustache, also: [moustache, whiskers, gum, tin], text: "A flat tin holds a tube of gum and six white moustaches, labelled Monday to Saturday. The Major's name is stencilled on the lid."}
        cover_up:
          caught: The Major is stuffing something white and furry into a wellington. He turns round, and for a moment has two.
          sign: his moustache on slightly sideways
          remains: One false moustache is stuck to the wall, like a moth. Its label says Thursday, in the Major's stencil.
  Miss Enid Chalk:
    called: Miss Chalk
    also: [Enid, Chalk, teacher, headmistress]
    pronoun: she
    age: 59
    role: the headmistress
    look: Pale, thin woman with a grey bun, half-moon spectacles and a green cardigan with a brooch.
    manner: Quiet, exact and able to wait. Speaks to grown-ups as if they were six.
    diction: grand
    temper: stern
    about: She has taught everybody in the village, and still has their marks. She can hear a sweet being unwrapped through a wall.
    on_victim:
      - I was at school with Hyacinth Pomfret. She was milk monitor, and has never really stopped.
      - It is a very fine cake. She has spelled Champion on it with two Ps, but I was saving that.
    want: to hear the culprit own up properly, in a whole sentence
    want_met: You get your whole sentence in the end. It has a mistake in it, and for once you let it go.
    want_lost: On Monday you write I Must Not Take Cakes a hundred times. It is beautiful handwriting, and the infants are taken to see it.
    pursuit:
      - I can wait. It is your own time that you are wasting.
      - Somebody in this room knows something, and would perhaps like to share it with the class.
      - Nobody is going home until I have a name. I have brought a flask.
    gestures:
      - Miss Chalk looks over her spectacles, and three people take their hands out of their pockets.
      - Miss Chalk corrects a poster.
      - Miss Chalk holds out her palm, and somebody puts a toffee in it.
      - Miss Chalk counts heads, and is disappointed by each.
      - Miss Chalk folds her arms and waits for silence, which was already there.
    past:
      What is your work?: I am the headmistress. You may sit.
      Where are you from?: From where am I. Try again.
      Do you have family?: I have had nine hundred children, and sent them all home at four.
      Do you have a pet?: The school stick insect. It has not moved since Easter, and I wish that the rest would copy it.
      What is your favourite food?: Prunes. They do not pretend to be fun.
      What are you afraid of?: Glitter. It is never over.
      What do you do in your spare time?: I go round the shops with a damp cloth, removing apostrophes.
      What was your childhood like?: I finished it early, and asked for extra work.
    lines:
      react: ["I see. And who is responsible for this?", "I am not angry. I am disappointed. No, I find that I am both."]
      alone: ["At {time} I was {in_room}, {doing}, alone and without being told twice.", "I was {in_room} at {time}, {doing}, by myself. It was bliss."]
      together: ["At {time} I was {in_room}, {doing} with {company}. Six out of ten."]
      challenge: ["Where were you at {time}, {you}? The answer is not on the ceiling."]
      contradict: ["No, {you}. I was {in_room} at {time}, and I should have marked you absent."]
      deflect: ["{name} is being very quiet. In my experience that means glue."]
      crack: ["Very well. I shall stand at the front and say it."]
      retort: ["I remember you at five, {you}, with a bean up your nose."]
      greet: ["Good evening, {you}. Shirt."]
      threatened: ["I have taken forty infants to the seaside. Do go on."]
      flattered: ["That is worth a star. A silver one."]
      deny: ["I did not. I confiscate, which is quite different."]
      confess: ["It was I. You will notice that I do not say me."]
      vote: ["{name}. See me afterwards."]
    tricks:
      time: I then altered the time. I taught you all to tell it, so I knew how little that would take.
      place: I then moved {victim} to another desk, so to speak.
      frame: I let {name} take the blame. I have kept children in for less.
      identity: I then invented a stranger. I have heard it so often that a big boy did it and ran away.
    grudges:
      - themes: [revenge]
        summary: Mrs Pomfret copied Miss Chalk's spelling test in 1902, and won the prize for it.
        line: She copied my spellings in 1902, and got the prize for neatness. It was a pencil box with a sliding lid. I hardly think of it.
        gossip: Mrs Pomfret copied off Miss Chalk when they were eight, and got the prize. Miss Chalk has not forgotten.
        tonight: Mrs Pomfret gave a certain old pencil box to the jumble today. Miss Chalk saw it, priced at a penny.
        aired: It had a place for the rubber. I merely mention it.
        dossier: When you were both eight, she copied your spellings and won your pencil box. Today she gave it to the jumble.
        confession: She had never even used it. The lid still squeaked. Fifty-one years I have told children that cheats never prosper, and I thought it time that one did not.
      - themes: [family]
        summary: Mrs Pomfret has banned Miss Chalk's infants from the baking competition.
        line: She has banned my infants from the baking. She says that their buns are grey. They are grey with effort.
        gossip: Mrs Pomfret will not have the schoolchildren's buns in the Show, and Miss Chalk had to tell them.
        tonight: Miss Chalk found the infants' buns this afternoon. Mrs Pomfret had used them to level a table.
        aired: They had washed their hands specially. Some of them both hands.
        dossier: She banned your infants' buns from the Show, and has put four of them under a table leg.
        confession: Little Wilfred asked me whether the judge had liked his bun. It was under a table leg at the time. I thought that if there were no cake, somebody would have to look at the buns.
    secrets:
      - room: Committee Room
        themes: [love]
        predicament: took
        summary: Miss Chalk was reading the comics that she has confiscated, and has written to one of them.
        admission: I was reading a comic. It is called Wham. I confiscate it every Thursday, and last week the boy was off with mumps, and I have had to wait to learn whether Captain Zoom got out of the volcano.
        reaction: So that is where they all went. Did he get out?
        afterword: I am a member of the Zoom Club. There is a badge. I wear it inside.
        clue: {name: the rolled-up comic, also: [comic, Wham, comics], text: "A comic is rolled up inside the Rules of the Show. Miss Chalk has corrected the spelling of Kerpow in red, and written Very Exciting, Ten Out of Ten."}
        cover_up:
          caught: Miss Chalk is about to tear up a comic. She just reads the last page first, and her lips move.
          sign: coloured ink on both thumbs
          remains: There are scraps of a comic in the basket. One is the puzzle page, filled in by Miss Chalk, and given a tick.
          moved: A comic has been filed here under W. Miss Chalk has written Do Be Careful beside the volcano.
        dossier: You confiscate comics so that you can read them. At {time} you were in the committee room with Captain Zoom. If the children find out, they will never be frightened of you again.
        token: Your Zoom Club badge has come undone inside your cardigan, and is sticking into you.
        token_name: the Zoom Club badge
      - room: Kitchen
        themes: [ambition]
        predicament: impostor
        summary: Miss Chalk was practising her seven times table, which she has never been able to do.
        admission: I was doing my seven times table, with currants. I have never known it. When we come to it in class, I say that I am waiting for somebody else to tell me.
        reaction: You kept me in for a week over seven eights!
        afterword: Is it fifty-four? No, do not tell me. I shall never learn if you tell me.
        clue: {name: the rows of currants, also: [currants, sums, tray, raisins], text: "Currants are laid out on a tray in rows of seven. Beside them Miss Chalk has written fifty-four, fifty-eight, sixty-ish, and Oh Bother."}
        cover_up:
          caught: Miss Chalk is eating currants off a tray, seven at a time, with a look of hatred.
          sign: a currant on her collar
          remains: A tray has been wiped, but a paper bag is covered in sevens. Miss Chalk has put See Me at the bottom, and then that she has.
  Dot Crumpet:
    called: Dot
    also: [Crumpet, Mrs Crumpet, dinner lady, cook]
    pronoun: she
    age: 48
    role: the school dinner lady
    look: Rosy, round woman with ginger curls, a headscarf and a yellow apron.
    manner: Comfortable and unstoppable. Calls everybody poppet, and thinks that they look thin.
    diction: warm
    temper: kind
    about: She has come second in the cakes eleven years running, and says that she does not mind. Her custard can be sliced.
    on_victim:
      - She means well, poppet. Well, she means something.
      - Three tiers, and a sugar swan on top. I looked at mine afterwards and put a tea towel over it.
    want: to get something hot inside everybody
    want_met: By ten o'clock everybody has had seconds, and the Show is very quiet and can hardly move. You have never been so happy.
    want_lost: Nobody will take so much as a bun from you. You carry forty home, and the ducks have a week that they will tell their ducklings about.
    pursuit:
      - Nobody can think on an empty tummy. Who is for soup?
      - You have all gone peaky. I have a steamed pudding that I could have up in no time.
      - Right. The next person to accuse anybody gets semolina.
    gestures:
      - Dot licks a corner of her apron and cleans the nearest face.
      - Dot finds a sausage roll in her pocket and looks round for somebody thin.
      - Dot stirs the air a little, out of habit.
      - Dot pats her hair, and a small cloud of flour goes up.
      - Dot does up somebody else's top button.
    past:
      What is your work?: School dinners, poppet. Ninety a day, and I know who hides their swede.
      Where are you from?: Over the bakery. I was put to rise in the airing cupboard with the loaves.
      Do you have family?: Six boys, and every one has to duck for doors.
      Do you have a pet?: A cat called Gravy. He is more or less round.
      What is your favourite food?: The skin off a rice pudding. People fight you for it, or else they leave the room.
      What are you afraid of?: Not having made enough.
      What do you do in your spare time?: I have a sit down. I had one in March.
      What is in your custard?: Love, poppet. That is what the lumps are.
    lines:
      react: ["Oh, my giddy aunt. And not even a crumb to remember it by.", "Somebody put a cardigan over her, she will catch cold."]
      alone: ["At {time} I was {in_room}, poppet, {doing}, all on my ownsome.", "I was {in_room} at {time}, {doing}, with nobody to feed."]
      together: ["At {time} I was {in_room} with {company}, {doing}, bless us."]
      challenge: ["Now then, {you}, where had you got to at {time}? I shan't be cross."]
      contradict: ["Oh, {you}, that is a fib. I was {in_room} at {time}, and I never had sight of you."]
      deflect: ["{name} turned down a bun just now. That is a guilty conscience, that is."]
      crack: ["Oh, it is no good, I am boiling over."]
      retort: ["And after all the seconds that I have given you, {you}."]
      greet: ["Hello, {you}, poppet. Have you had your tea?"]
      threatened: ["That is hunger talking."]
      flattered: ["Get away with you. Have a bun."]
      deny: ["Me, take food away from somebody? I would not know how."]
      confess: ["It was me, poppets. Oh, I could curdle."]
      vote: ["I think it is {name}, the poor lamb."]
    tricks:
      time: Then I cooked the time a bit. It is only like putting the oven back.
      place: Then I trundled {victim} off somewhere else, like the dinner trolley.
      frame: And I left it on {name}'s plate, which was wicked. That is free puddings for life, that is.
      identity: Then I made up a stranger. I got quite fond of him, and worried whether he was eating.
    grudges:
      - themes: [ambition, betrayal]
        summary: Mrs Pomfret's winning recipe was borrowed from Dot's granny, and never given back.
        line: That is my gran's recipe. She borrowed it for an afternoon, twelve years ago. I have been losing to my own gran ever since.
        gossip: The famous Pomfret sponge is Dot's granny's. Mrs Pomfret borrowed the recipe and kept it.
        tonight: Mrs Pomfret is having that recipe printed in the paper tomorrow, under her own name. Dot saw the letter today.
        aired: It has my gran's thumb on it, in treacle.
        dossier: She wins every year with your granny's recipe, and tomorrow the paper will print it as her own.
        confession: I only wanted a sniff. It smelled just like my gran's kitchen on a Saturday. And I thought, you are coming home with me.
      - themes: [revenge]
        summary: Mrs Pomfret used a slice of Dot's custard to mend the hall roof.
        line: She had the roof patched with my custard. In front of people. And the worst of it is that it has held.
        gossip: Mrs Pomfret sent a slice of Dot's custard up a ladder, to stop a leak.
        tonight: Mrs Pomfret thanked Dot in her speech today, under Building Materials.
        aired: It is the only dry corner in the place, I will say that.
        dossier: She mended the roof with your custard, and thanked you for it over the loudspeaker.
        confession: Everybody laughed, and I laughed too, like you do. Then I thought, let us see how funny it is when it is her pudding. It was not funny at all, poppets.
    secrets:
      - room: Goat Shed
        themes: [love]
        predicament: shielding
        summary: Dot was feeding the Christmas turkey that she rescued, and has entered as a parrot.
        admission: I was seeing to Gerald. He was meant for the school Christmas dinner, and he looked at me. I gave them all nut roast, and I have entered him as a parrot.
        reaction: I did think that he was big for a parrot. And that he only says gobble.
        afterword: He has been Highly Commended. He sleeps on the end of my bed.
        clue: {name: the green feather duster, also: [duster, feathers, turkey, parrot], text: "A green feather duster has been plucked bare, and its feathers tied on to a large turkey. His label says Parrot, Quite Rare, Entered by Dot."}
        cover_up:
          caught: Dot is trying to get a turkey into a shopping bag, and telling him to say Pretty Polly.
          sign: green feathers all down her apron
          remains: An empty cage is labelled Parrot. Inside are a turkey feather and a dish of Dot's own bread pudding.
        dossier: You could not cook the school's Christmas turkey, and have been passing him off as a parrot. At {time} you were in the goat shed, doing his feathers. If they find out, Gerald may be wanted back.
        token: From a long way off comes a gobble. You say loudly that it is your tummy.
        token_name: the green feather
      - room: Kitchen
        themes: [betrayal]
        predicament: impostor
        summary: Dot was taking the wrappers off shop jam tarts, to pass them off as her own.
        admission: I was unwrapping jam tarts. From a shop. I burnt mine, for the first time in my life. I have been denting them with a spoon so that they look home-made.
        reaction: A shop! And I said that they were the best you had ever done.
        afterword: That is what hurt, poppet. Everybody said so.
        clue: {name: the shop wrappers, also: [wrappers, tarts, jam tarts, receipt], text: "The big teapot is stuffed with wrappers from shop jam tarts. The bill is made out to Dot, who has asked for a plain bag."}
        cover_up:
          caught: Dot is pushing cardboard into the stove with a wooden spoon, and looking over her shoulder.
          sign: a price ticket stuck to her elbow
          remains: Half a shop bill has not burnt. It is for four dozen jam tarts, to be left behind Dot's dustbin.
          moved: A bundle of shop wrappers has been hidden here, tied up in one of Dot's apron strings.
  Dr Meena Rao:
    called: Dr Rao
    also: [Meena, Rao, vet, doctor]
    pronoun: she
    age: 36
    role: the vet
    look: Brown-skinned woman with a long black plait and a blue jumper.
    manner: Brisk and calm. Handles people exactly as she handles cattle, and it usually works.
    diction: plain
    temper: stern
    about: She is judging the pets. She has been bitten by everything in the parish, and prefers all of it to a committee.
    on_victim:
      - Bright eyes, glossy coat, very loud bark. Mrs Pomfret is in excellent condition.
      - She guarded that cake like a swan on a nest. I should not have gone near it without gloves.
    want: to get away to a pig who is expecting
    want_met: You get to the farm just before the pig has her babies. There are eleven piglets, and the farmer names the loudest Hyacinth.
    want_lost: The pig manages without you, and has eleven. You are told that she kept looking at the door.
    pursuit:
      - I have a pig expecting at ten, so could we be quick?
      - That pig has never had piglets before. She will think that it is something she ate.
      - I shall take everybody's temperature in a minute, and I have only brought the horse thermometer.
    gestures:
      - Dr Rao moves a hamster from one pocket to the other.
      - Dr Rao looks at somebody's teeth, without asking.
      - Dr Rao clicks her tongue, and two people come to heel.
      - Dr Rao picks a piece of straw out of her plait and chews it.
      - Dr Rao rolls up one sleeve, all the way, and everybody steps back.
    past:
      What is your work?: I am the vet. It is like being a doctor, but the patients are more sensible.
      Where are you from?: Madras, and then Edinburgh. I came here to see to a duck, and it took longer than I thought.
      Do you have family?: My mother writes every week to ask when I shall move on to people.
      Do you have a pet?: Not on purpose. I have fourteen that nobody came back for.
      What is your favourite food?: My mother's dosas. I tried to explain them to the baker, and he made a pancake and cried.
      What are you afraid of?: Parties. You cannot just feel everybody's nose and leave.
      What do you do in your spare time?: I wash.
      What is the worst animal?: Hamsters. A bull at least tells you first.
    lines:
      react: ["She is only asleep. Her nose is cold and wet, which is just as it should be.", "Do not crowd her. They kick when they dream."]
      alone: ["At {time} I was {in_room}, {doing}. No other humans.", "I was alone {in_room} at {time}, {doing}, and nothing bit me."]
      together: ["At {time} I was {in_room} with {company}, {doing}. No trouble to handle."]
      challenge: ["Stand still, {you}, this will not hurt. Where were you at {time}?"]
      contradict: ["No. I was {in_room} at {time}, {you}, and I notice anything over the size of a vole."]
      deflect: ["Look at {name}'s ears. In a spaniel that means a chewed slipper."]
      crack: ["All right. Quick, like a plaster."]
      retort: ["Down, {you}."]
      greet: ["Hello, {you}. You look well. Good coat."]
      threatened: ["I have given a pill to a swan."]
      flattered: ["Thank you. Have a biscuit. Oh, sorry, it is the bone-shaped kind."]
      deny: ["No. You have seen where my hands go. I never touch other people's food."]
      confess: ["Yes, it was me. Well sniffed out."]
      vote: ["{name}. I know a guilty wag when I see one."]
    tricks:
      time: Then I faked the hour. It is like hiding a pill in cheese, and you all swallowed it.
      place: Then I moved {victim}. It is no harder than a sleeping sow, if you bend your knees.
      frame: I laid a trail to {name}. No animal would have done that.
      identity: Then I gave you a stranger to bark at.
    grudges:
      - themes: [revenge]
        summary: Mrs Pomfret has banned Dr Rao's three-legged dog from the Show for being untidy.
        line: She banned my dog for having three legs. She said that it made the line look uneven.
        gossip: Mrs Pomfret turned Dr Rao's dog away at the door. He is a leg short, and she likes things to match.
        tonight: Dr Rao's dog has been sitting outside in the rain since four, in the bow that he wore specially.
        aired: His name is Tripod, and he had been practising his sit.
        dossier: She turned your three-legged dog away from the Show. He had had a bath for it.
        confession: He had a bath for today, and he hates baths. I looked at that cake with its three tiers, and I thought, so three is all right when it is you.
      - themes: [money]
        summary: Mrs Pomfret calls Dr Rao out every night to a perfectly well poodle, and has never paid.
        line: Forty times she has had me out of bed for that poodle. Last night it had looked wistful. She pays me in advice.
        gossip: Mrs Pomfret rings Dr Rao at three every morning about her poodle, and has never paid a penny.
        tonight: Dr Rao handed over her bill today, and Mrs Pomfret lined the cake tin with it.
        aired: There is nothing wrong with that poodle that a different owner would not cure.
        dossier: She has called you out forty nights for a healthy poodle. Today she lined her cake tin with your bill.
        confession: I have not had a night's sleep since May. I could see my bill sticking out from under the bottom tier. I thought, I will just take that back, and whatever is on it.
    secrets:
      - room: Goat Shed
        themes: [betrayal]
        predicament: fled
        summary: Dr Rao is terrified of rabbits, and was hiding from one on top of a cupboard.
        admission: I was on top of the feed cupboard. A rabbit had got out. I am all right with bulls. It is the noses. They never stop, and you cannot tell what they are planning.
        reaction: But you have given the rabbits first prize every year!
        afterword: Of course I give them first prize. I do not want to annoy them.
        clue: {name: the library book, also: [book, rabbits, footprints, cupboard], text: "On top of the feed cupboard are two boot prints and a book called Be Brave About Bunnies. It has been taken out nine times by Dr Rao."}
        cover_up:
          caught: Dr Rao is reaching for something on top of a cupboard, while holding off a very small rabbit with a rake.
          sign: cobwebs on the top of her head
          remains: The goat has been fed a book, all but the cover and the ticket. It was Be Brave About Bunnies, lent to Dr Rao.
          moved: A book called Be Brave About Bunnies has been left here in a hurry. Dr Rao has got as far as Chapter One, Looking at a Picture.
        dossier: You are a vet, and rabbits terrify you. At {time} you were in the goat shed, on top of a cupboard, waiting for one to go away. Nobody would ever bring you a bull again.
        token: Somebody wrinkles their nose, twice, and you very nearly climb the curtains. A carrot drops out of your coat.
        token_name: the dropped carrot
      - room: Cloakroom
        themes: [love]
        predicament: shielding
        summary: Dr Rao was feeding a penguin that she is hiding from the zoo.
        admission: I was giving a sardine to a penguin. He followed me home from the zoo. I keep meaning to take him back, but he has got used to the bath, and he holds my hand.
        reaction: I took that for somebody's little boy, in a dinner jacket.
        afterword: He is called Mr Perkins. He has had two goes on the hoopla.
        clue: {name: the sardine tin, also: [sardines, tin, penguin, fish], text: "Small flat wet footprints go round and round an empty sardine tin. It was opened with a hoof pick, and the handle says Dr Rao."}
        cover_up:
          caught: Dr Rao is buttoning a child's raincoat on to something short, which is trying to eat the buttons.
          sign: a strong smell of sardines
          remains: The floor has been mopped, but a poster has slipped behind the pipes. It says Lost, One Penguin, and Dr Rao has been doodling hearts on it.
  The Great Alfonso:
    called: Alfonso
    also: [Alf, magician, conjuror]
    pronoun: he
    age: 45
    role: a conjuror, available for parties
    look: Olive-skinned man with slicked black hair, a waxed moustache, a top hat and a purple cloak.
    manner: Enormous. Announces everything, and leaves a gap afterwards for applause.
    diction: florid
    temper: sly
    about: He has appeared before kings, he says, though not for long. On weekdays he is Alf, and does the drains.
    on_victim:
      - Madame Pomfret! The only person who has ever told me which card it was going to be, and made it so.
      - That cake! What an entrance it made! I have never been so jealous of a sponge.
    want: to be allowed to finish his act
    want_met: You finish your act at last, to four people and the goat. The card is the wrong one, and they clap anyway, and you hear it all the way home.
    want_lost: Everybody agrees that making the cake vanish was the best trick that you ever did. You have three bookings, and cannot think how to follow it.
    pursuit:
      - While we are all gathered, would anybody care to pick a card?
      - I have had a dove up this sleeve since four o'clock, and she is losing heart!
      - Eleven minutes! That is all I ask! There is a bit with flags!
    gestures:
      - Alfonso flings back his cloak, and has to go and unhook it from something.
      - Alfonso takes a penny from behind his own ear, and looks surprised.
      - Something coos in Alfonso's sleeve, and he coos over it.
      - Alfonso pulls out a handkerchief, and then eleven more.
      - Alfonso bows, and the four of clubs falls out of his hat.
    past:
      What is your work?: I astonish! Also gutters, sinks and outside taps.
      Where are you from?: The mysterious East! Of the village. Behind the garage.
      Do you have family?: I had a brother who helped with the vanishing cabinet. We get a card at Christmas.
      Do you have a pet?: Doris, my dove. She is less a pet than a colleague with complaints.
      What is your favourite food?: Anything that is set alight at the table!
      What are you afraid of?: A child in the front row, with folded arms.
      What do you do in your spare time?: I look for things that I have made disappear.
      How do you do your tricks?: A magician never tells! Often he never finds out.
    lines:
      react: ["Vanished! And with no mirrors! Oh, that is good. Who did that?", "I wish it known that this is not part of my act."]
      alone: ["Behold me at {time}, {in_room}, {doing}, alone and unassisted!", "At {time} I was {in_room}, {doing}, with no audience whatever."]
      together: ["At {time} I appeared {in_room}, {doing}, assisted by the lovely {company}!"]
      challenge: ["Think of a place, {you}! Is it where you were at {time}? Then tell us!"]
      contradict: ["An illusion, {you}! I was {in_room} at {time}, and you failed to appear!"]
      deflect: ["Keep your eye on {name}, ladies and gentlemen! Never mind my other hand."]
      crack: ["Alas! You have seen the string!"]
      retort: ["I could turn you into a frog, {you}! I have nearly all the equipment!"]
      greet: ["{you}! We have never met before, have we? Tell the audience."]
      threatened: ["I have been booed by Brownies. You cannot hurt me."]
      flattered: ["Louder, please, for those at the back!"]
      deny: ["I? When did anything ever vanish because I wanted it to?"]
      confess: ["Yes! It was I! Ta-da. Oh, that felt quite wrong."]
      vote: ["And the name in the envelope is {name}!"]
    tricks:
      time: And then, before your very eyes, I made it a different time!
      place: And then {victim} vanished from one spot, and appeared in another! With a certain amount of puffing.
      frame: I slipped the blame into {name}'s pocket. It is the only thing that I have ever palmed without dropping it.
      identity: And then I produced, from thin air, a mysterious stranger!
    grudges:
      - themes: [revenge]
        summary: Mrs Pomfret sits in the front row and explains all Alfonso's tricks aloud.
        line: She sits in the front row and says, it is up his sleeve. Every time! Even when I had forgotten that it was!
        gossip: Mrs Pomfret tells the whole audience how Alfonso's tricks are done, just before he does them.
        tonight: Mrs Pomfret has printed the answers to Alfonso's tricks in today's programme. He read it at teatime.
        aired: With diagrams! And the diagrams are better than the tricks!
        dossier: She gives away all your tricks, and this year has printed them in the programme.
        confession: Just once I wanted to do a trick that she could not explain. And I did! And she slept through it!
      - themes: [ambition]
        summary: Mrs Pomfret cut Alfonso's act to make time for people to look at her cake.
        line: My act was cut! For an item called Looking at the Cake! Twenty minutes, with an interval!
        gossip: Alfonso was top of the bill until Mrs Pomfret gave his spot to her cake.
        tonight: Alfonso's old mother came on two buses to see him today, and Mrs Pomfret would not put him back on.
        aired: Replaced by a thing that just stands there! I could have just stood there!
        dossier: She cut your act so that people could look at her cake. Your mother had come on two buses.
        confession: Mother had brought sandwiches and her good glasses. I thought, if the star is missing, they must send for the understudy. It is the rule of the theatre.
    secrets:
      - room: Dressing Room
        themes: [ambition]
        predicament: fled
        summary: Alfonso was stuck in his own escape trunk, and had to be let out by his dove.
        admission: I was in my trunk. The one from which no chains can keep me. The lid fell down. I cried a little, and in the end Doris undid the catch with her beak.
        reaction: So it is the dove who is the escape artist.
        afterword: She wants her name on the poster now. Above mine.
        clue: {name: the escape trunk, also: [trunk, box, chest, lid], text: "Inside the lid of a spangled trunk, somebody has written Help in greasepaint. Underneath it says, I leave my hat to Mother, signed Alfonso."}
        cover_up:
          caught: Alfonso is scrubbing the inside of a trunk at arm's length, with a broom wedged under the lid.
          sign: a dent in his top hat
          remains: The inside of a trunk lid has been scrubbed. You can still make out Help, and Alfonso's signature, with the flourish.
        dossier: You are a great escape artist, and at {time} you were in the dressing room, stuck in your own trunk. Your dove let you out. Nobody must ever know.
        token: Your dove looks out of your cuff with an air of having something to tell people.
        token_name: the dove's feather
      - room: Vegetable Tent
        themes: [money]
        predicament: plotted
        summary: Alfonso sawed the prize cucumber in half, and could not get it back together.
        admission: I sawed a cucumber in half. The champion! I only wished to rehearse! I said the magic word nine times, and then I used a hairpin and some tape.
        reaction: And you were going to do that trick on me!
        afterword: I have been wondering whether to leave the sawing out.
        clue: {name: the taped cucumber, also: [cucumber, tape, saw], text: "The champion cucumber has a belt of sticky tape round its middle. Under the table is a spangled saw, with Alfonso on the blade in stars."}
        cover_up:
          caught: Alfonso is waving a wand over two halves of a cucumber, and whispering please.
          sign: cucumber seeds on his cloak
          remains: Where the champion cucumber lay, there is a plate of sandwiches. It is signed, With the Compliments of Alfonso.
          moved: A spangled saw has been hidden here, wet with cucumber. It has Alfonso on the blade in stars.
  Posy Larkin:
    called: Posy
    also: [Larkin, postwoman, postie, postman]
    pronoun: she
    age: 19
    role: the postwoman
    look: Freckled young woman with a red ponytail, a peaked cap and a navy uniform.
    manner: Quick and cheeky, and always slightly out of breath. Says what everybody else is thinking.
    diction: casual
    temper: fiery
    about: She does the whole post round in nineteen minutes, on a bicycle with no brakes. She reads only the postcards, which is allowed.
    on_victim:
      - She once sent a letter back because I had delivered it in the wrong tone.
      - I offered to carry the cake for her. She looked at me like I was a seagull.
    want: to try jumping the ford on her bicycle
    want_met: You take the ford at full speed, off a tea tray. You very nearly clear it, and it is the best wet that you have ever been.
    want_lost: Your bicycle is locked up for a fortnight. You do the round on foot, and discover that the village has houses on both sides.
    pursuit:
      - I reckon I could jump that ford, with a plank and a run-up.
      - The water is going down, you know. Soon it will be no fun at all.
      - Will somebody just own up? I have got the ramp built and everything!
    gestures:
      - Posy rings a bicycle bell that she keeps in her pocket for emergencies.
      - Posy picks at the plaster on her elbow, to see how it is getting on.
      - Posy blows a bubble, and has to peel it off her cap.
      - Posy sits on a chair backwards, and then upside down.
      - Posy pings an elastic band at nothing, and hits it.
    past:
      What is your work?: I do the post. Anything marked Fragile goes under arm.
      Where are you from?: Number four, Duck Lane. Stiff gate, small dog.
      Do you have family?: Three little brothers. I have tried posting them, but you need so many stamps.
      Do you have a pet?: There is a terrier at the mill who has had so much of my trousers that I feel we are related.
      What is your favourite food?: Chips, going downhill.
      What are you afraid of?: Having to sit still and be looked at by an aunt.
      What do you do in your spare time?: Same as work, but without the letters.
      How do you stop with no brakes?: Hedges, mostly. You get to know the soft ones.
    lines:
      react: ["Crumbs. Or, well, no crumbs.", "Cor, listen to her snore. It is like a cow in a drain."]
      alone: ["At {time} I was {in_room}, {doing}, on my own. Record time, too.", "Me? {In_room} at {time}, {doing}, and nobody else about."]
      together: ["At {time} I was {in_room} with {company}, {doing}. I was quickest."]
      challenge: ["Oi, {you}. Where were you at {time}? Full address, please."]
      contradict: ["Return to sender, {you}! I was {in_room} at {time}, and you were not known at that address."]
      deflect: ["I am not saying it is {name}. I am just saying it quite loudly."]
      crack: ["Oh, bother. Here comes the hedge."]
      retort: ["Watch it, {you}. I know where you live. I know where everybody lives."]
      greet: ["Wotcher, {you}."]
      threatened: ["I get worse than that from sausage dogs."]
      flattered: ["I know. Good, aren't I?"]
      deny: ["Not me. If I had taken it, it would be in Wales by now."]
      confess: ["Yeah, all right. It was me. Sign here."]
      vote: ["Special delivery for {name}."]
    tricks:
      time: Then I put the wrong time on it. We do that at the post office all day.
      place: Then I redirected {victim}. This way up, and everything.
      frame: And I addressed it all to {name}. That was rotten. Sorry.
      identity: Then I made it look like somebody from away. Nobody trusts a different postmark.
    grudges:
      - themes: [revenge]
        summary: Mrs Pomfret has got bicycles limited to four miles an hour, and Posy falls off at that speed.
        line: She has made a rule that bikes must go at four miles an hour. You cannot stay on at four. I was overtaken by a duck.
        gossip: Mrs Pomfret brought in a speed limit for bicycles, and Posy is the only one who has got one.
        tonight: Mrs Pomfret announced today that from Monday somebody must walk in front of Posy with a flag.
        aired: It was not even a fit duck.
        dossier: She has slowed your bicycle to four miles an hour, and from Monday you must follow a man with a flag.
        confession: I thought, if she has to hunt all over the village for it, she will soon wish that somebody could go fast. Then I would find it, and be a hero. I had not got further than that.
      - themes: [family]
        summary: Mrs Pomfret has kept every football that Posy's little brothers ever kicked over her wall.
        line: She has got thirty-one of my brothers' footballs in her shed. They are playing with a turnip.
        gossip: Nothing that goes over Mrs Pomfret's wall comes back, and most of it belongs to Posy's brothers.
        tonight: Posy's smallest brother had a new ball for his birthday this morning. Mrs Pomfret had it by ten.
        aired: You try heading a turnip.
        dossier: She has thirty-one of your brothers' footballs, and this morning she got the birthday one.
        confession: He is six, and he had it for eleven minutes. So I thought, new rule. Anything that comes near me, I keep.
    secrets:
      - room: Committee Room
        themes: [love]
        predicament: impostor
        summary: Posy was writing postcards to lonely people on her round, from a made-up friend abroad.
        admission: I was writing postcards. Some people on my round never get anything, and they still come to the gate. So they have all got a friend in Peru now, called Brenda. I am Brenda.
        reaction: Brenda is you? But I have knitted her a scarf!
        afterword: I have had to learn such a lot about llamas.
        clue: {name: the postcards from Peru, also: [postcards, cards, Brenda, stamps], text: "Six postcards from Peru are drying on the blotter, with the stamps drawn on in crayon. Posy's cap badge has been used for the postmark."}
        cover_up:
          caught: Posy is stuffing postcards down her sock, and one of them has a llama on it.
          sign: crayon under her fingernails
          remains: The blotter says Love From Brenda six times, backwards. Posy has used her own name once by mistake, and crossed it out.
          moved: A bundle of home-made postcards from Peru has been tucked away here, in one of Posy's elastic bands.
        dossier: You send postcards to the lonely people on your round, from a made-up Brenda in Peru. At {time} you were in the committee room, drawing the stamps. If they find out, they will have nobody.
        token: Somebody remarks that they had a lovely card from Brenda on Tuesday. You look hard at your shoes.
        token_name: the stub of crayon
      - room: Main Hall
        themes: [money]
        predicament: spied
        summary: Posy was counting the sweets in the guessing jar, one by one.
        admission: I tipped out the jar of sweets and counted them. There were six hundred and twelve. Then there were six hundred and four. I have had to keep changing my guess.
        reaction: So that is why your tongue is blue.
        afterword: It is about five hundred and ninety now, if you want a go.
        clue: {name: the guessing slips, also: [slips, sweets, jar, guesses], text: "Five guessing slips are crumpled up behind the sweet jar, each a little lower than the last. All are signed Posy, and all are sticky."}
        cover_up:
          caught: Posy is topping up a sweet jar with painted gravel.
          sign: a bright blue tongue
          remains: A heap of sweet papers has been pushed down a crack in the floor, with a Post Office pencil. Posy has chewed her name into it.
  Granny Gladys Nettle:
    called: Granny Nettle
    also: [Granny, Gladys, Nettle, Gran]
    pronoun: she
    age: 97
    role: the oldest inhabitant
    look: Tiny, weathered woman with white piled hair, round spectacles, a lilac shawl and a little hat.
    manner: Sweet, slow and wicked. Is deaf when it suits her.
    diction: silky
    temper: sly
    about: She is ninety-seven, and has been getting away with things since Queen Victoria. Her toffee has pulled more teeth than the dentist.
    on_victim:
      - I knew Hyacinth in her pram, dear. She had it facing the other way, so that she could supervise.
      - I asked for a slice, as it might be my last chance. I have been saying that for thirty years, and it usually works.
    want: to stay up as late as possible
    want_met: You are not got to bed until ten past one, which beats the Coronation. You pretend to be asleep, so as to be carried.
    want_lost: You are sent to bed at seven for a month. You had forgotten how easy the drainpipe is.
    pursuit:
      - There is no hurry, dears. They put me to bed when this is over.
      - I think that we should all go through it again from the beginning, more slowly.
      - If anybody owns up before midnight, I shall have one of my turns.
    gestures:
      - Granny Nettle turns her ear trumpet round, and drinks her tea out of it.
      - Granny Nettle hooks a bun towards her with her stick.
      - Granny Nettle smiles, with somebody's teeth.
      - Granny Nettle knits a little more of something with three sleeves.
      - Granny Nettle pretends to be asleep, with one eye.
    past:
      What is your work?: I am the oldest inhabitant, dear. I had to wait ages for the job.
      Where are you from?: Here. It was all fields then. It is all fields now, but they were better ones.
      Do you have family?: Sixty-two, at the last count. I call them all Susan.
      Do you have a pet?: The tortoise and I were christened together. He has let himself go.
      What is your favourite food?: Other people's.
      What are you afraid of?: Missing something.
      What do you do in your spare time?: I stand at the kerb until somebody helps me across. Then I do it again from the other side.
      What is the secret of a long life?: Never touch a vegetable, dear, and always have the last word.
    lines:
      react: ["Oh, good. I was afraid that nothing was going to happen.", "Move over, dear, I cannot see her face."]
      alone: ["At {time} I was {in_room}, dear, {doing}, with nobody to stop me.", "I was all alone {in_room} at {time}, {doing}, at my age."]
      together: ["At {time} I was {in_room} with {company}, {doing}. I supervised."]
      challenge: ["Tell Granny where you were at {time}, {you}. Into the trumpet."]
      contradict: ["I was {in_room} at {time}, {you}, and you were not. It is my ears that are bad, dear."]
      deflect: ["{name} was a sticky baby. They do not change."]
      crack: ["Oh, rats. And I was doing so nicely."]
      retort: ["I have changed your nappy, {you}, and I can describe it."]
      greet: ["Is that you, {you}? Have you brought me anything?"]
      threatened: ["What is that, dear? You will have to threaten the other ear."]
      flattered: ["Yes, I am wonderful, aren't I?"]
      deny: ["A poor frail old lady like me? Mind, you are standing on my skipping rope."]
      confess: ["Of course it was me, dear. I thought that you would never get there."]
      vote: ["{name}, dear. I have always wanted to point at somebody."]
    tricks:
      time: Then I fibbed about the hour. I have been doing it with my age for years.
      place: Then I gave {victim} a ride. It made a change to be the one pushing.
      frame: I put it on {name}, who is young and will get over it.
      identity: Then I made up a stranger. It was always a passing pedlar, in my day.
    grudges:
      - themes: [family]
        summary: Mrs Pomfret has arranged for Granny Nettle to be put to bed at six every evening.
        line: She has drawn up a rota of people to put me to bed at six. It is still light, dear. I can hear the children playing out.
        gossip: Mrs Pomfret decided that Granny Nettle needs her rest, and sends somebody round at six to see that she has it.
        tonight: Mrs Pomfret told Granny Nettle today that this is her last Show, as it is too exciting for her.
        aired: Too exciting! I have seen more excitement in a drawer.
        dossier: She has you put to bed at six, and says that this Show must be your last, because of the excitement.
        confession: She said that the Show was too exciting for me. It has never been exciting in its life, dear. So I thought that I had better see to it.
      - themes: [revenge]
        summary: Mrs Pomfret has banned Granny Nettle's toffee as a danger to the public.
        line: She has banned my toffee. Just because the Mayor could not open his mouth until Thursday. People thanked me.
        gossip: Granny Nettle's toffee has been in every Show since 1880, and Mrs Pomfret has banned it.
        tonight: Granny Nettle brought her toffee anyway today, and Mrs Pomfret had the fire brigade take it away.
        aired: It only needs sucking, dear. For a week or so.
        dossier: She banned your toffee, and this afternoon had it taken away in a bucket of sand.
        confession: Seventy-three years I have had a plate on that table. If there is no room for my toffee, I thought, I shall make some.
    secrets:
      - room: Main Hall
        themes: [betrayal]
        predicament: impostor
        summary: Granny Nettle does not need her stick at all, and was doing cartwheels.
        admission: I was doing cartwheels, dear. I do twenty a day. There is nothing wrong with my legs, or my ears either. But nobody brings you a cup of tea if they know that you can do the splits.
        reaction: I carried you up the church tower! On my back!
        afterword: And I have heard every word that any of you has said since 1930.
        clue: {name: the row of handprints, also: [handprints, prints, hands, stick], text: "A row of tiny handprints goes down the polished floor, two by two, with no feet between. At the far end hangs Granny Nettle's stick."}
        cover_up:
          caught: Granny Nettle is skating up and down on two dusters, backwards, on one leg.
          sign: floor polish on both palms
          remains: The floor has been rubbed over, but there is a footprint on the wall, six feet up. It is from Granny Nettle's slipper.
        dossier: You are as fit as a flea, and only pretend to be frail. At {time} you were in the main hall, doing cartwheels behind the curtain. If it gets out, you will have to fetch your own tea.
        token: You notice that you have been limping on the wrong leg, and change over. Your bandage comes loose.
        token_name: the loose bandage
      - room: Vegetable Tent
        themes: [revenge]
        predicament: took
        summary: Granny Nettle was swapping all the prize cards round, as she does every year.
        admission: I was swapping the prize cards about. I do it every year, dear. That is how a leek came to win Best Baby.
        reaction: My brother did not speak to me for a year over those onions!
        afterword: It gives people something to talk about in the winter.
        clue: {name: the muddled prize cards, also: [cards, prize cards, labels], text: "A cabbage has won Longest Carrot. Its card is stuck on with toffee, and a strand of Granny Nettle's lilac shawl is stuck on with it."}
        cover_up:
          caught: Granny Nettle is dealing out prize cards along the table, very fast, from the bottom of the pack.
          sign: a First Prize stuck to her shawl
          remains: The prize cards are all back in their places, and all smell of Granny Nettle's toffee. One has her spare teeth stuck to it.
          moved: A pack of other people's prize cards is hidden here, in Granny Nettle's knitting bag.
ties:
  - between: [The Reverend Cuthbert Bunn, Dot Crumpet]
    bond: love
    summary: The Vicar has been about to ask Dot to the pictures for six years.
    thinks: ["She is the most wonderful woman. I had fourths of her swede once, just to stay in the queue.", "He is a dear. He keeps starting to ask me something, and then it turns out to be the time."]
    aside: ["I have been meaning to ask you. That is, I wonder. Is it still raining?", "You have gone ever so pale, Vicar. I have kept you a bun in my sleeve."]
    scenes:
      - ["Dot, I wonder if, on Saturday, you might possibly.", "Yes, Vicar?", "Know when the bins go."]
      - ["If they take you away, Dot, I shall visit every day.", "That is the nicest thing that anybody has ever suspected me of."]
  - between: [Major Horace Trumpet, Granny Gladys Nettle]
    bond: feud
    summary: Granny Nettle lives next door to the Major, and posts slugs through his hedge.
    thinks: ["Enemy agent. Looks like a tea cosy, fights like a ferret.", "Little Horace? I like to keep him busy, dear. It is good for his colour."]
    aside: ["Truce, madam. Until this is over. Then slugs as usual.", "I could tell them about you and the paddling pool, Horace."]
    scenes:
      - ["Found a slug on my lawn this morning, madam. With a parachute.", "They are getting so clever, aren't they?"]
      - ["You are a menace, madam!", "And you have been talking to a marrow for so long that you have started to look like one.", "Thank you!"]
  - between: [Miss Enid Chalk, Posy Larkin]
    bond: loyalty
    summary: Posy was the worst pupil that Miss Chalk ever had, and her favourite.
    thinks: ["She once left my lesson by the window, on a rope of gym shorts. The knots were excellent.", "She kept me in so often that I had my own mug."]
    aside: ["If you are in trouble, Posy, put your hand up. I shall see it.", "Miss, if it was you, I can have you over the county line by nine."]
    scenes:
      - ["Posy, are you chewing?", "No, Miss. I left school four years ago, Miss.", "In the bin."]
      - ["You still owe me an essay on the Romans.", "It is in the post, Miss."]
  - between: [Dr Meena Rao, The Great Alfonso]
    bond: debt
    summary: Alfonso owes Dr Rao for eleven visits to his dove, and keeps paying with pennies from her own ear.
    thinks: ["He is not a bad man. But that dove needs a holiday.", "A genius! She found my rabbit when I had been wearing it for a week."]
    aside: ["Four pounds ten, Alf. And not out of my ear.", "Dear lady, say nothing of the bill, and I shall name a trick after you."]
    scenes:
      - ["About my bill, Alf.", "Is this your bill? No! It is the seven of hearts!", "I have a copy."]
      - ["Your sleeve needs feeding.", "She is resting between engagements!"]
  - between: [Major Horace Trumpet, Posy Larkin]
    bond: feud
    summary: Posy uses the Major's hedge for stopping.
    thinks: ["There is a hole in my hedge the exact shape of that girl. Waving.", "He has got the softest hedge in the village. He ought to be proud."]
    aside: ["Could use a fast runner. Say nothing, and I shall overlook the hedge.", "I will aim for next door's all week if you leave me out of this."]
    scenes:
      - ["That hedge was shaped like a peacock!", "Well, now it is shaped like a peacock that has had some news."]
      - ["In my day the post came up the path!", "In your day it came by pigeon.", "And the pigeon had brakes!"]
  - between: [Dot Crumpet, Granny Gladys Nettle]
    bond: kin
    summary: Dot is Granny Nettle's great-niece, and believes that she is a sweet old lady.
    thinks: ["Poor old love, she hardly knows what day it is.", "A good girl. She believes anything, and it comes with gravy."]
    aside: ["Are you warm enough, Auntie? This must be so muddling for you.", "If they ask you anything, Dot, just offer them a bun until they stop."]
    scenes:
      - ["Auntie, did you have my sausage roll?", "I do not know, dear. I am so very old.", "You have got pastry on your hat."]
  - between: [Miss Enid Chalk, The Great Alfonso]
    bond: rivalry
    summary: Miss Chalk will call Alfonso Alfred, and remembers when he was sick on the nature table.
    thinks: ["Alfred Higgins could make his homework disappear at seven. He has not come on.", "She looks at me, and my moustache feels drawn on."]
    aside: ["Whatever you have up your sleeve, Alfred, you will give it to me now.", "Please, Miss, not Alfred. Not in front of the dove."]
    scenes:
      - ["Take your hat off indoors, Alfred.", "Madam, I cannot! There is somebody in it!"]
      - ["Turn out your pockets, Alfred.", "We should be here until Tuesday, Miss."]
  - between: [The Reverend Cuthbert Bunn, Dr Meena Rao]
    bond: loyalty
    summary: Dr Rao once sat up all night with one of the Vicar's mice.
    thinks: ["She set a mouse's leg with a matchstick, and never once laughed at me.", "He is like a very good, very worried sheep. I would do anything for him."]
    aside: ["I do not believe a word against you, whatever it turns out to be.", "Breathe through your nose, Vicar. I will not let them chase you."]
    scenes:
      - ["Doctor, I feel rather fluttery.", "Put a cloth over your head for ten minutes. It works for budgies."]
  - between: [Major Horace Trumpet, The Great Alfonso]
    bond: loyalty
    summary: The Major is the only person who has never worked out one of Alfonso's tricks.
    thinks: ["Fellow took an egg out of my ear. Had no idea that it was there. Owe him a great deal.", "My public! All of it!"]
    aside: ["Cannot you just magic the thing back? Shall not tell a soul.", "Stand by me, Major, and I shall give you back your nose."]
    scenes:
      - ["Do the one with the thumb.", "Behold! It comes off!", "Good heavens. And he never even winces."]
  - between: [Dr Meena Rao, Posy Larkin]
    bond: loyalty
    summary: Dr Rao patches Posy up most mornings, because she is nearer than the doctor.
    thinks: ["My best patient. I only had to put the cone on her once.", "She gives you a biscuit after. They are not bad, and my hair has never been so shiny."]
    aside: ["Do not pick at it, Posy. I mean the mystery as well.", "Say the word, Doc, and I will make a distraction. I have got a ramp."]
    scenes:
      - ["How is the knee?", "Which one?", "The one that I have not done yet."]
methods:
  - room: Committee Room
    summary: sent to sleep with a reading of the drains report
    opening: It is time to set out the cakes, and nobody is telling anybody how. You find Mrs Pomfret in the committee room, in the big chair, snoring like a tractor. Her arms are still curved round the cake. There is no cake in them.
    weapon: {name: the drains report, also: [report, drains, minutes], text: "The Report on the Parish Drains lies open at page ninety. Somebody has been reading it aloud, and has marked the dullest parts to do twice."}
    confession: I read her the drains report until she dropped off, and lifted the cake out of her arms.
    confessions:
      The Reverend Cuthbert Bunn: I read her the drains report in my Sunday voice. She was gone in a minute. I had never known that it was a gift.
      Major Horace Trumpet: Read her the drains report. Pinched myself throughout. She fell at page ninety, and I withdrew with the cake in good order.
      Miss Enid Chalk: I read her the drains report, as I do to the infants on wet afternoons. Then I removed the cake, carrying it with both hands.
      Dot Crumpet: I read her the drains like a bedtime story, doing all the voices of the pipes. Then I slid the cake out, like getting a tray from under a cat.
      Dr Meena Rao: I read her the drains report in the voice that I use for horses. When her bottom lip went loose, I took the cake.
      The Great Alfonso: You are feeling sleepy, I said! She was not. So I read her the drains report, and she went out like a lamp, and the cake was mine!
      Posy Larkin: I read her the drains report. Slowly. It is the hardest thing that I have ever done. Then I collected the cake.
      Granny Gladys Nettle: I read her the drains report, dear, and kept losing my place and starting again. I had the cake under my shawl by the third go.
    defence: The drains report is kept locked up, because of what it does to people. How could I have got hold of it?
    means: {name: the wobbly table, also: [table, table leg, report, drains, gap], room: Main Hall, text: "The jam table is wobbling. A note on its short leg says, Drains Report Goes Under Here, Do Not Remove. It has lain there all day, for anybody to pull out."}
  - room: Dressing Room
    summary: rocked to sleep in the pantomime giant's cradle
    opening: A noise like a slow saw leads you all to the dressing room. Mrs Pomfret is lying in the giant's cradle from the pantomime, with her hat over one eye. She is cuddling a cake stand. It has a doily on it, and that is all.
    weapon: {name: the giant's cradle, also: [cradle, cot, rocker, string], text: "The giant's cradle has a cushion in it, and a card that says Reserved for the Most Important Person. A long string is tied to one rocker, for pulling."}
    confession: I put a Reserved card on the cradle, and when she sat in it I rocked until the cake was free.
    confessions:
      The Reverend Cuthbert Bunn: I put a card on the cradle, and she sat straight down. I rocked it just as I do at christenings. I very nearly named her.
      Major Horace Trumpet: Baited the cradle. Lay in wait. Rocked by numbers, left, right. Captured the cake without a crumb lost.
      Miss Enid Chalk: I knew that Hyacinth could not pass a seat marked Most Important. I rocked it forty times, and took the cake when her thumb went in.
      Dot Crumpet: I got her in the cradle and rocked it with my foot, like I did for my six. I had the cake off her before she could say wind.
      Dr Meena Rao: I put a card on the cradle and let her find it herself. You never chase them. Then I rocked, and eased the cake out from underneath.
      The Great Alfonso: I asked for a volunteer of importance to step into the cradle! I rocked! She slept! And I whipped away the cake, leaving the doily!
      Posy Larkin: I got her in the cradle and rocked it. A bit fast at first, she nearly came out. Then I was off with the cake.
      Granny Gladys Nettle: I have rocked sixty-two babies, dear, and some of them were crosser than that. It was like taking cake from one.
    defence: That cradle squeals like a pig when it moves. If I had rocked it, you would all have come running.
    means: {name: the butter dish, also: [butter, dish, cradle, grease], room: Kitchen, text: "The butter has two long grooves in it, the shape of a cradle's rockers, and flakes of blue pantomime paint. Well buttered, it would rock without a whisper."}
  - room: Goat Shed
    summary: sent to sleep by being asked to count the sheep
    opening: The cakes are called for, and the cake does not come. Mrs Pomfret is in the goat shed, flat on her back in the straw, murmuring four hundred and six. There is a clean round patch on her lap. The goat has been smelled, and is innocent.
    weapon: {name: the counting sheet, also: [sheet, sheep, tally, hurdle], text: "A form is headed Chairwoman to Count All Sheep. Her ticks get lower and lower, and slide off the page. There is only one sheep, and a path worn round and round a hurdle."}
    confession: I asked her to count the sheep, and sent the same one round until I could take the cake.
    confessions:
      The Reverend Cuthbert Bunn: I asked her to count the flock, and led the same sheep past four hundred times. It is very like my ordinary work. Then I took the cake.
      Major Horace Trumpet: Old trick for making an army look bigger. Marched one sheep past her four hundred times. Took the cake. Sheep to be mentioned in dispatches.
      Miss Enid Chalk: I set her some counting. One sheep, carried over. When she had stopped showing her working, I collected the cake.
      Dot Crumpet: I got her counting sheep, and kept the one coming round for seconds. Off she went, poor lamb, and I had the cake.
      Dr Meena Rao: I asked her to count the sheep. There is only Maureen, but she needed the exercise. I took the cake at about four hundred.
      The Great Alfonso: From one sheep, I produced four hundred! It is the finest thing that I have ever done, and it left the cake entirely unguarded!
      Posy Larkin: I got her counting sheep and ran the same one round. We were doing nine seconds a lap by the end. Then I nabbed the cake.
      Granny Gladys Nettle: I said that I made it one sheep, dear, but my eyes are bad, and would she check. She does so love to check. Then I had the cake.
    defence: That sheep will not move for anybody. I could never have got her over a hurdle once, never mind all night.
    means: {name: the bag of peppermints, also: [peppermints, mints, bag, sheep], room: Cloakroom, text: "An empty peppermint bag has wool stuck to it. The sheep's owner has left a notice by the pegs for all to read. Please Do Not Show Maureen a Mint, She Will Follow You Anywhere."}
marks:
  - trait: is a friend of the goose
    lack: is chased by the goose on sight
    also: [goose, Duchess, honk, bird]
    themes: [betrayal]
    clue: {name: the goose's ribbon, also: [ribbon, goose, bow], text: "Duchess the goose was on guard beside the cake, and she honks the roof off at most people. Nobody heard a thing. Her ribbon lies here, gently untied by somebody who was allowed to tickle her."}
    said_to_have: ["That goose adores {name}. She sits on {his} foot and sighs.", "I have seen {name} carry the goose under one arm, like a set of bagpipes.", "The goose once brought {name} a worm, as a present."]
    said_to_lack: ["The goose chased {name} twice round the pond on Tuesday, and once through it.", "You can tell where {name} is by the honking. That goose cannot stand {him}.", "{name} tried giving the goose a bun. She ate the bun, and then went for {his} ankles."]
    slip: I stopped to tickle the goose. I never thought that she would give me away by keeping quiet.
    seen_to_have:
      - The goose waddles in, lays her head on {name}'s knee, and waddles out again.
      - "{name} scratches the goose under the chin, and she shuts her eyes."
      - The goose brings {name} a raffle ticket, and waits to be praised.
    seen_to_lack:
      - The goose looks in, sees {name}, and has to be carried out honking.
      - "{name} steps on to a chair until the goose has gone by, hissing."
  - trait: can whistle
    lack: cannot whistle a note
    also: [whistle, whistling, tune]
    clue: {name: the budgie, also: [budgerigar, bird, cage, tune], text: "A budgie has been left here in its cage. It copies whatever it last heard, and this morning it only said Wipe Your Feet, like its owner, who cannot whistle. Now it does one snore, some tiptoeing, and a whistled Pop Goes the Weasel."}
    said_to_have: ["{name} whistles all day long. It is like knowing a kettle.", "I have heard {name} whistle the whole national anthem, with twiddles.", "{name} can whistle a dog out of the next parish."]
    said_to_lack: ["{name} cannot whistle. {He} just blows, and things fall off the table.", "We spent all last Christmas teaching {name} to whistle, and only got damp.", "When {name} wants to whistle, {he} has to say the word wheet."]
    slip: I was so pleased with myself that I whistled. I never saw the budgie taking notes.
    seen_to_have:
      - "{name} lets out a long, low whistle."
      - "{name} whistles a few bars, and a dog arrives."
      - "{name} is whistling softly through {his} teeth, and does not know it."
    seen_to_lack:
      - "{name} tries to whistle, and produces only a draught."
      - "{name} puts two fingers in {his} mouth and blows. Nothing comes out but a crumb."
  - trait: is left-handed
    lack: is right-handed
    also: [left hand, right hand, handed, handwriting]
    clue: {name: the smudged note, also: [note, smudge, ink, sorry], text: "A note in disguised capitals says SORRY. Every letter is smeared by the hand that came after it, and the pen has been put down on the left."}
    said_to_have: ["Never sit on {name}'s left at tea. {He} is left-handed, and you get an elbow in your trifle.", "{name} cannot work ordinary scissors. Left-handed, you see.", "I watched {name} at the coconut shy, and it was all done with the left."]
    said_to_lack: ["{name} is right-handed. When a wasp stung that hand, {he} had to be helped with {his} soup.", "{name} tried the hoopla left-handed for a bet, and ringed the Mayor.", "I have seen {name} write dozens of times, and always with the right."]
    slip: I had to go and leave a note. That is what comes of being nicely brought up.
    seen_to_have:
      - "{name} jots something down, with {his} left hand curled round the pencil."
      - "{name} stirs a cup of tea, left-handed."
      - A balloon drifts by, and {name} bats it away with {his} left hand, as {he} does everything.
    seen_to_lack:
      - "{name} jots something down, neatly, with {his} right hand."
      - "{name} tries a teacup in {his} left hand, spills it, and changes back."
  - trait: loves liquorice
    lack: cannot bear liquorice
    also: [liquorice, licorice, sweets, allsorts]
    clue: {name: the bag of allsorts, also: [allsorts, liquorice, sweets, bag], text: "A bag of allsorts was full when it was won, and has been in the sleeper's pocket ever since, for she never eats sweets. Somebody has stopped to nibble out all the liquorice, and left the pink parts."}
    said_to_have: ["{name} eats liquorice by the yard. I have seen {him} start on a real bootlace by mistake.", "If you have any black sweets that you do not want, give them to {name}. {He} loves liquorice.", "{name} asked for liquorice for Christmas, and had finished it by the Queen's speech."]
    said_to_lack: ["{name} had a piece of liquorice once, and had to go and lie down.", "{name} says that liquorice tastes of tyres. {He} will not have it in the house.", "I have seen {name} wipe {his} tongue on a curtain after one lick of liquorice."]
    slip: I could have been clean away. But there was liquorice.
    seen_to_have:
      - "{name} draws a liquorice bootlace out of one pocket, and eats it like spaghetti."
      - "{name} finds a liquorice wheel on the table, and unrolls it happily into {his} mouth."
      - "{name} smiles, and {his} teeth are black with liquorice."
    seen_to_lack:
      - Somebody offers {name} some liquorice, and {he} shudders to the ankles.
      - "{name} bites a sweet, finds liquorice inside, and posts it into a flowerpot."
  - trait: sneezes at flowers
    lack: never sneezes at flowers
    also: [sneeze, sneezing, hay fever, flowers, pollen]
    clue: {name: the blown buttonhole, also: [buttonhole, lily, petals, pollen, flower], text: "The big lily on the sleeper's coat never made her sneeze in her life. Somebody else has leaned over it and gone off like a cannon. The petals are stuck to the far wall."}
    said_to_have: ["One sniff of a flower and {name} sneezes. {He} blew out all the candles at Easter.", "{name} has such hay fever that {he} sneezes at wallpaper with roses on.", "I gave {name} a bunch of sweet peas once, and got them straight back, one at a time."]
    said_to_lack: ["{name} can put {his} whole face in a lily and never so much as blink.", "{name} carried all the flowers in this morning, up to the eyebrows, without one sneeze.", "Flowers do nothing to {name}. {He} once slept in a hayfield."]
    slip: I held that sneeze for as long as I could. I thought that my ears would come off.
    seen_to_have:
      - A vase of flowers is carried past, and {name} sneezes five times.
      - "{name} edges away from the sweet peas, with streaming eyes, and sneezes anyway."
      - A petal lands on {name}'s sleeve, and the sneeze rattles the cups.
    seen_to_lack:
      - "{name} takes a long, deep sniff at a vase of lilies, and looks refreshed."
      - "{name} tucks a flower under {his} nose like a moustache, and does not even twitch."
  - trait: can tie a proper bow
    lack: cannot tie a bow at all
    also: [bow, knot, laces, shoelaces]
    clue: {name: the tied shoelaces, also: [shoelaces, laces, shoes, bow], text: "The sleeper's shoelaces have been tied together, in case she should wake and give chase. It is a beautiful bow, with both loops just the same size."}
    said_to_have: ["{name} tied all the bows on the prizes. They are like butterflies.", "If you want a parcel done up with a proper bow, you go to {name}.", "I have seen {name} tie a perfect bow behind {his} own back."]
    said_to_lack: ["{name} has never learned to tie a bow. Look at {his} shoes, they are done with paper clips.", "{name} tried to tie a bow on a present once, and had to be given with it.", "I still do {name}'s laces for {him}. The rabbit goes round the tree, and {he} loses it."]
    slip: I could have done a plain knot. But if a thing is worth doing, it is worth doing with loops.
    seen_to_have:
      - "{name} reties the ribbon on a prize, in a perfect bow, without looking."
      - "{name} stoops and does up a shoelace, in a bow fit for a chocolate box."
      - "{name} has been fiddling with a piece of string, and it is now a very neat bow."
    seen_to_lack:
      - "{name} tries to tie a bow in some ribbon, and has to be cut free."
      - "{name} looks at {his} trailing shoelace, sighs, and tucks it into {his} sock as usual."
twists:
  - kind: time
    lure: {name: the jammy watch, also: [watch, jam, hands], text: "Mrs Pomfret's watch is full of raspberry jam, as if the cake had brushed it in leaving. The hands are stuck at {time}."}
    turn: {name: the jam spoon, also: [spoon, jam, winder, jar], room: Main Hall, text: "One jar on the jam table has been opened, and in it are a spoon and the little knob off Mrs Pomfret's watch. Her watch was filled here, on purpose, and the hour that it shows was chosen for it."}
    payoff: Nothing happened to the cake at {time}. The watch was set by hand, and jammed with a spoon.
    confession: Then I set her watch to a time that suited me, and jammed it.
  - kind: time
    lure: {name: the bossy diary, also: [diary, list, notebook], text: "Mrs Pomfret writes down who she has told off, and when. The last line says {time}, and trails away into a row of Zs."}
    turn: {name: the practice page, also: [page, practice, Zs, tracing], room: Kitchen, text: "A sheet of greaseproof paper is covered with tracings of Mrs Pomfret's writing, and rows of trial Zs. Nobody really writes Zs as they nod off. The last line of her diary is a fake, and so is its time."}
    payoff: Mrs Pomfret did not nod off at {time}. That line of her diary was traced, Zs and all.
    confession: Then I put a wrong time in her diary. I was rather proud of the Zs.
  - kind: place
    lure: {name: the ring of sprinkles, also: [sprinkles, hundreds and thousands, ring], text: "Hundreds and thousands lie all round Mrs Pomfret in a ring. It looks as though the cake was snatched on this very spot."}
    turn: {name: the wheelbarrow, also: [barrow, tracks, shoe, swan], room: Vegetable Tent, text: "The sugar swan from the top of the cake is lying among the leeks, beside Mrs Pomfret's hatpin. A wheelbarrow track goes out from here, very deep, and comes back light. This is where it happened."}
    payoff: The cake was taken in the vegetable tent. Mrs Pomfret left by wheelbarrow, with everything that had sent her to sleep, and was sprinkled afterwards.
    confession: All that was in the vegetable tent. I moved the whole lot in a wheelbarrow, and put sprinkles round her.
  - kind: place
    lure: {name: the dropped doily, also: [doily, crumbs, paper], text: "A doily lies at Mrs Pomfret's feet, with a neat heap of crumbs on it. By the look of things, she and the cake were parted just here."}
    turn: {name: the icing on the coats, also: [icing, coats, trolley, wheels], room: Cloakroom, text: "A stripe of pink icing runs along nine mackintoshes, and Mrs Pomfret's spectacles hang from a peg. The tea trolley has left here with something heavy on it, snoring. This is where it happened."}
    payoff: The cake was taken in the cloakroom. Mrs Pomfret went out on the tea trolley, under a cloth, and the crumbs were off a bun.
    confession: That was in the cloakroom. I took it all away on the tea trolley, and crumbled a bun at her feet.
  - kind: frame
    lure: {name: the sticky raffle ticket, also: [ticket, raffle ticket, raffle], text: "A raffle ticket is stuck to Mrs Pomfret's sleeve with icing. The name on the back is {name}'s."}
    turn: {name: the raffle drum, also: [drum, raffle, tickets, tongs], room: Main Hall, text: "Every ticket has been in the raffle drum since noon, {name}'s among them. The flap has been forced, and there is icing on the sugar tongs inside. Somebody fished out a name, to leave it behind."}
    payoff: The ticket had not been near {name} since noon. It was drawn from the drum, and is the only thing that {name} has ever won.
    confession: Then I drew a name out of the raffle, and stuck it on her.
  - kind: frame
    lure: {name: the floury footprints, also: [footprints, flour, prints, wellingtons], text: "Floury footprints lead away from Mrs Pomfret. They were made by wellingtons with a name cut in the heel, and the name is {name}'s."}
    turn: {name: the boots on sticks, also: [boots, sticks, canes, wellingtons], room: Cloakroom, text: "{name}'s wellingtons are back under their peg, with flour on the soles and a bean pole tied into each. Somebody has been walking them about like puppets. Nobody needs poles for their own boots."}
    payoff: "{name} never made those footprints. The wellingtons went by themselves, on the ends of two bean poles."
    confession: Then I took somebody else's wellingtons for a little walk.
  - kind: identity
    lure: {name: the circus poster, also: [poster, circus, Dolly, cannonball], text: "A scrap of circus poster is tucked in Mrs Pomfret's hatband. Somebody has written on it, Dolly Dynamite Was Here. Nobody of that name is at the Show, and a window has been left open."}
    mark:
      trait: knew that Mrs Pomfret was once a human cannonball
      lack: believes that Mrs Pomfret has always been respectable
      also: [circus, cannonball, Dolly, Dolly Dynamite]
      themes: [ambition, betrayal]
      clue: {name: the spangled helmet, also: [helmet, photograph, spangles], room: Dressing Room, text: "At the bottom of Mrs Pomfret's own hatbox are a spangled helmet and a photograph of Dolly Dynamite, leaving a cannon. There is no mistaking that chin. Whoever left the poster was teasing her."}
      said_to_have: ["I once heard {name} say Boom to Mrs Pomfret, very softly. She put both arms over her head and pointed her toes.", "{name} told me that Mrs Pomfret used to be fired out of a cannon. I thought that it was just a wish.", "{name} has an old circus programme, and showed Mrs Pomfret one page. She went the colour of beetroot."]
      said_to_lack: ["Only last week {name} was explaining to Mrs Pomfret what a circus is, in case she had never heard of one.", "{name} bet me a shilling that Mrs Pomfret has never had both feet off the ground.", "{name} truly believes that Mrs Pomfret was born in that hat, on a committee."]
      slip: I could not resist the poster. She looked so happy on it, going over the elephants.
      seen_to_have:
        - "{name} listens to the snoring, and murmurs, Sleep well, Dolly."
        - "{name} remarks that Mrs Pomfret has come down to earth, and not for the first time, and that there used to be a net."
      seen_to_lack:
        - "{name} says that it is sad to think that Mrs Pomfret has never done one exciting thing, and plainly means it."
        - "{name} wonders aloud, in all earnest, whether this Dolly person might be a relation of the goat's owner."
    payoff: No stranger came in at the window. Dolly Dynamite has been running the village for thirty years, and still cannot pass a drainpipe without wanting to climb in.
    confession: Then I left the old poster and opened a window, and let you hunt for somebody who was snoring in front of you.
techniques:
  impossible_detail:
    - room: Main Hall
      said:
        - I played a note or two on the piano, in passing.
        - I lifted the piano lid and tried Chopsticks.
        - I leaned on the piano keys by mistake, and made myself jump.
      clue: {name: the piano key, also: [piano, key, lid, lock], text: "The caretaker has tied a label to the key of the piano. Locked it to stop a boy playing Chopsticks. Lid shut fast {when}. Opened ten minutes after, boy having gone."}
      insight: "{name} got a sound out of the piano {in_room} at {time}. But at {time} its lid was locked."
      slip: I had to put in the piano. I cannot even play.
    - room: Main Hall
      said:
        - The giant teddy was sitting on the tombola, staring at me.
        - I shook hands with the giant teddy on the tombola.
        - I straightened the bow on the tombola's giant teddy.
      clue: {name: the clothes pegs, also: [pegs, teddy, bear, tombola], room: Kitchen, text: "Two pegs hang over the stove, with yellow fur in them, and a note. Giant teddy from the main hall got dripped on. Hung here by the ears {when}. Dry in a quarter of an hour, and put back."}
      insight: "{name} met the giant teddy {in_room} at {time}. At {time} it was hanging over the kitchen stove by its ears."
      slip: That teddy has not been won in nine years. I thought that I could count on it.
    - room: Kitchen
      said:
        - I had a cup of tea from the urn, piping hot.
        - I burnt my finger on the tea urn.
        - The tea urn was bubbling away beside me.
      clue: {name: the urn's label, also: [urn, label, tea, sock], text: "A label hangs on the tea urn. Emptied to find out why the tea tasted funny. Stone cold and upside down {when}. Hot again soon after. Will the owner of the sock please see the caretaker."}
      insight: "{name} found the urn hot {in_room} at {time}. At {time} it was cold, empty and upside down."
      slip: That urn has been on the boil since the Coronation. Trust it to have a sock in it.
    - room: Cloakroom
      said:
        - I had a look at myself in the long mirror.
        - I tidied my hair in the long mirror.
        - I gave myself a fright in the long mirror.
      clue: {name: the fancy dress list, also: [list, mirror, fancy dress], room: Dressing Room, text: "The fancy dress list has a note on it. Long mirror borrowed from the cloakroom, for a child who came as a Pond. Lying on the floor in here {when}. Back on its hook in ten minutes. Pond came third."}
      insight: "{name} looked in the mirror {in_room} at {time}. At {time} the mirror was in the dressing room, being a pond."
      slip: I said that I had looked in the mirror. As it happens, I have not been able to all evening.
    - room: Committee Room
      said:
        - The goldfish was going round and round in his bowl on the desk.
        - I said good evening to the goldfish on the desk.
        - I gave the goldfish a crumb, and he spat it out.
      clue: {name: the wet ring, also: [ring, goldfish, fish, bowl], text: "There is a wet ring beside the goldfish bowl, and a certificate. The Committee's goldfish was away being judged {when}, bowl and all. He was back in a quarter of an hour, and came last in Obedience."}
      insight: "{name} saw the goldfish {in_room} at {time}. At {time} he was away, losing at Obedience."
      slip: I thought that a goldfish, at least, would stay where it was put.
    - room: Dressing Room
      said:
        - All the little bulbs round the mirror were lit, and very warm.
        - I switched on the bulbs round the mirror, and felt like a film star.
        - The bulbs round the mirror were so bright that I saw spots.
      clue: {name: the fuse card, also: [fuse, card, bulbs, lights], room: Cloakroom, text: "The caretaker keeps a card by the fuse box. Bulbs round dressing room mirror all out {when}, owing to a ferret. Mended in a quarter of an hour. Ferret now fluffy but well."}
      insight: "{name} had the mirror bulbs alight {in_room} at {time}. At {time} a ferret had put them all out."
      slip: I put in the lights to make it sound pretty. Nobody told me about the ferret.
    - room: Vegetable Tent
      said:
        - I sat down on the giant pumpkin for a moment.
        - I had to squeeze round the giant pumpkin.
        - I gave the giant pumpkin a pat, as everybody does.
      clue: {name: the grass stains, also: [stains, pumpkin, grass, dent], text: "The giant pumpkin has grass stains all round it, and a note from the steward. Got loose and rolled to the pond. Was in the pond {when}. Fetched back by four men in a quarter of an hour."}
      insight: "{name} met the giant pumpkin {in_room} at {time}. At {time} it was in the pond."
      slip: It weighs as much as a piano. It never crossed my mind that it might have gone out.
    - room: Goat Shed
      said:
        - The donkey put his head over the rail and breathed on me.
        - I gave the donkey's ears a rub.
        - The donkey kept trying to eat my buttons.
      clue: {name: the ride tickets, also: [rides, donkey, tickets, saddle], text: "A book of tickets hangs by the donkey, with just one torn out. He gave his only ride of the day {when}, right down to the ford. It took a quarter of an hour, and he has not moved before or since."}
      insight: "{name} had the donkey for company {in_room} at {time}. At {time} he was down at the ford."
      slip: That donkey has refused to move for three summers. He picked his moment.
  not_noticed:
    - room: Main Hall
      said: [It was lovely and quiet in there., It was so quiet that I could hear the drips., There was no music going on just then.]
      clue: {name: the bagpipe notice, also: [bagpipes, notice, pipes, piper], text: "A notice is pinned to the stage. The Committee is sorry about the bagpipes, which were played from behind the curtain {when}. It lasted five minutes, and has turned two jars of jam."}
      heard: [Somebody started on the bagpipes in the main hall just then. My teeth are still buzzing., "There were bagpipes in the main hall just then, or else a cat in a mangle."]
      insight: "{name} found it peaceful {in_room} at {time}. At {time} there were bagpipes."
      slip: I said that it was quiet. I did wonder why everybody was shouting afterwards.
    - room: Kitchen
      said: [The floor was clean and dry for once., I remember thinking how clean and dry the floor was., "I dropped a biscuit, and the floor was so dry that I ate it."]
      clue: {name: the empty soap box, also: [soap, box, bubbles, foam], text: "A whole box of soap flakes has fallen into the boiler. The caretaker has chalked a line on the wall, at about your waist. Bubbles up to here {when}. All gone in ten minutes."}
      heard: [Bubbles came pouring under the door of the kitchen just then. It must have been full of them., A great wall of soap bubbles slid out of the kitchen just then.]
      insight: "{name} had a dry floor {in_room} at {time}. At {time} it was waist deep in bubbles."
      slip: If I had really been there, I should be a good deal cleaner.
    - room: Cloakroom
      said: [It smelled of wet coats and nothing else., There was no smell in there but rubber., The air was quite fresh in there.]
      clue: {name: the stink bomb, also: [stink, bomb, smell, glass], text: "A burst stink bomb lies under the pegs, with a note of apology from a boy called Wilfred. He says that he trod on it {when}, and that it did clear in ten minutes."}
      heard: ["The most dreadful smell of bad eggs came out of the cloakroom just then.", "Somebody let off a stink bomb in the cloakroom just then. Even next door, my eyes watered."]
      insight: "{name} smelled nothing odd {in_room} at {time}. At {time} there was a stink bomb in there."
      slip: I should have held my nose when I said it.
    - room: Committee Room
      said: [There was not so much as a fly in there., Nothing was stirring in there but me., Nothing came in to bother me.]
      clue: {name: the beekeeper's card, also: [bees, card, beekeeper, swarm], text: "The beekeeper has left a card. So sorry, my bees got in at the window {when}, all nine thousand. They left after ten minutes, without deciding anything."}
      heard: [The committee room was buzzing like anything just then. It was full of bees., I could hear a whole swarm of bees in the committee room just then.]
      insight: "{name} was not bothered by anything {in_room} at {time}. At {time} it held nine thousand bees."
      slip: One would think that I might have been told about nine thousand bees.
    - room: Dressing Room
      said: [Nothing fell on me or anything of that sort., The air was perfectly clear in there., I came out as tidy as I went in.]
      clue: {name: the snow sack, also: [snow, sack, paper snow, blizzard], text: "The sack of pantomime snow hangs empty from the ceiling. The caretaker has written on it. Burst {when}. Could not see across the room, and it sticks to everything. Swept up, and not speaking to anybody."}
      heard: [Paper snow came whirling out of the dressing room just then. It must have been a blizzard in there., The pantomime snow burst in the dressing room just then. Some came through the keyhole.]
      insight: "{name} noticed nothing falling {in_room} at {time}. At {time} there was a blizzard in there."
      slip: I had no idea that it had snowed. It is August.
    - room: Vegetable Tent
      said: [There was plenty of room to stand up straight., The roof was keeping up nicely., The tent was as steady as a house.]
      clue: {name: the mended tent pole, also: [pole, tent pole, splint, canvas], text: "The middle pole has a splint on it, and a label. Snapped {when}. Whole roof came down flat on the vegetables. Up again in ten minutes, tomatoes now chutney."}
      heard: [The vegetable tent fell down just then. I heard it go flump., There was a great flump just then as the roof of the vegetable tent came down.]
      insight: "{name} had a roof overhead {in_room} at {time}. At {time} the tent was lying flat."
      slip: I said that the tent was up. It is not usually a thing that one has to check.
    - room: Goat Shed
      said: [The hens were all asleep in their coop., The hens were as good as gold., There was not a cluck out of the hens.]
      clue: {name: the broken latch, also: [latch, hens, coop, feathers], text: "The latch of the hen coop is tied up with string, and there are feathers on the rafters. The steward's note says, All thirty out and screaming {when}. Caught in ten minutes. I resign."}
      heard: [All the hens got out in the goat shed just then. You never heard such a row., The goat shed was one great squawk just then. The hens were loose.]
      insight: "{name} found the hens quiet {in_room} at {time}. At {time} all thirty were loose and screaming."
      slip: I said that the hens were quiet. I should have known that it was too much to ask of hens.
  guilty_knowledge:
    - clue: {name: the bunny slippers, also: [slippers, bunny, feet, shoes], text: "You lift the edge of her long coat, as nobody else has. She has just changed into pink bunny slippers, with the shop ticket still on. Nobody has ever seen her in anything but stout shoes."}
      said: Poor Mrs Pomfret, though. One cannot stay cross with somebody in bunny slippers.
      harmless:
        - Poor Mrs Pomfret, though. One cannot stay cross with somebody who snores like that.
        - I keep thinking of Mrs Pomfret, carrying that thing about since breakfast. Her arms must be inches longer.
        - Eleven years running, and now this. She will have to let somebody else polish the cup.
      insight: "{name} spoke of the bunny slippers. She put them on at the last moment, and they have been hidden under her coat ever since. {name} was there."
      slip: I had to mention the slippers. It was the little ears, I could not get them out of my head.
    - clue: {name: the licked finger, also: [finger, glove, icing, hand], text: "You draw her hand out from under her, as nobody else has. One glove is off, and one finger is pink with icing, half licked. In her very last waking moment, Mrs Pomfret was tasting her own cake."}
      said: And after all her fuss about nobody touching it, she went and stuck her own finger in the icing.
      harmless:
        - And after all her fuss about nobody breathing on it, too. It does seem hard.
        - She will not remember a thing in the morning, you know. She never does.
        - Three tiers, and she never let one of us so much as hold the door for it.
      insight: "{name} knew that she had put her finger in the icing. She did it as she dropped off, and has been lying on that hand ever since. {name} saw her do it."
      slip: I could not keep quiet about the finger. It was the only time that I have ever really liked her.
  only_way_in:
    - watch: {name: the Brownie's notebook, also: [Brownie, notebook, badge, door], text: "A Brownie has been working for her Door Watching badge. From {since} to {until} she sat outside {room}, and let nobody in but the owner of the cake. She left her post once, {when}, to be sick from candyfloss."}
      barred: {name: the wet paint, also: [paint, windows, sills, wet], text: "Every window, flap and back way into this place was painted green this afternoon, and is still wet. You go all round. There is not a smudge on any of them, until yours."}
      insight: There was one way into {room}, and a Brownie was watching it. She was away only at {time}, so that is when the thief went in.
  hand_to_hand:
    - clue: {name: the spotted umbrella, also: [umbrella, brolly, spots], text: "A small spotted umbrella is caught underneath the sleeper, where it fell as somebody bent over her. The name on the handle is {name}'s."}
      lent: It is my umbrella, but I have not had it since the Show opened. I lent it to {name}, who was standing under a drip.
      left: I put that umbrella down {in_room} just before {time}, and went out, leaving nobody there. I looked in just after, and it had gone. Whoever was in there at {time} took it.
      insight: The umbrella was taken from {room} at {time}, and {name} has owned to being there then. It went from that hand to the scene of the crime.
      slip: I only borrowed the umbrella to keep the cake dry. Then I found that a cake takes both hands.
    - clue: {name: the tape measure, also: [tape, measure, inches], text: "A tape measure is trapped under the sleeper's elbow, where only the thief can have dropped it. It is marked as {name}'s, at every foot."}
      lent: That is my tape measure, but I lent it to {name} at six, to settle an argument about a bean.
      left: I left that tape measure {in_room} just before {time}, with nobody there. Just after, it was gone. Whoever was in there at {time} has had it.
      insight: The tape measure left {room} at {time}, when {name} admits to being there. Next it turns up where the cake was.
      slip: I picked up the tape to see whether the cake would go through the door. I do like to be prepared.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then, through the door. Only from behind, with the hood up, but nobody else has a raincoat with ducks on.
      clue: {name: the duck raincoat, also: [raincoat, coat, ducks, mackintosh], room: Cloakroom, text: "A hooded raincoat with ducks on it is marked as {name}'s. There is a note in the pocket from {other}. Took this by mistake at six, and had it on until nine, because the zip stuck."}
      insight: The witness saw ducks, and no face. That raincoat was on {name} all evening, so it was {name} who was {in_room} at {time}, and not {other}.
    - seen: I saw {name} {in_room} just then. At least, I saw that carrot costume from the back, and we all know whose it is.
      clue: {name: the carrot costume, also: [carrot, costume, fancy dress], room: Dressing Room, text: "A carrot costume is labelled as {name}'s. A note is pinned to the leaves, from {other}. Only meant to try it on. Was in it from six until nine. Could not make anybody hear."}
      insight: The witness saw a carrot, and no face. It had {name} inside it all evening, so it was {name} who was {in_room} at {time}, and not {other}.
  set_in_advance:
    - method:
        room: Committee Room
        summary: lulled by a gramophone, while her cake floated off on forty balloons
        opening: Nobody has been told off for some time, and people are getting uneasy. Mrs Pomfret is in the committee room, asleep with her mouth open, under an open skylight. On the table in front of her is a round clean space.
        weapon: {name: the lullaby record, also: [record, gramophone, lullaby, string], text: "A record of lullabies has run down on the gramophone. There is a wisp of balloon string on the table leg, and a sticky pink mark on the edge of the skylight."}
        confession: I put on a lullaby, tied the balloons to the cake, and left them to it.
        confessions:
          The Reverend Cuthbert Bunn: I put on a lullaby, and moored the cake to some balloons. I was elsewhere when it rose. I am told that it was very like the picture in the east window.
          Major Horace Trumpet: Lullaby on gramophone. Balloons on cake. Delayed take-off. Was well clear when it went up, and recovered it from the roof.
          Miss Enid Chalk: I put on a lullaby, and tied on the balloons with a slow fastening. It is simple science. I was in another room when the experiment succeeded.
          Dot Crumpet: I put a lullaby on, tied the balloons to it, and left it half an hour to rise. I was nowhere near. It is the lightest sponge that there has ever been.
          Dr Meena Rao: I played her a lullaby, and put the balloons on a slow tether. I was well away when it flew. I got it off the roof with my cat pole.
          The Great Alfonso: A lullaby! Forty balloons! And half an hour later, with the magician in another room, the cake rose into the air! And nobody saw it!
          Posy Larkin: I stuck a lullaby on and sent the cake by air mail. It went half an hour after I had left. I fetched it off the roof.
          Granny Gladys Nettle: I put on a lullaby and tied on the balloons, dear, and toddled off to be seen somewhere else. Fetching it off the roof was the best part.
        defence: It would take dozens of balloons to lift that cake. Where would I get so many, without being noticed?
        means: {name: the balloon net, also: [net, balloons, race], room: Main Hall, text: "The balloon race was rained off, and forty balloons were left behind the stage curtain, under a sign saying Please Take. The net is empty."}
      end: {name: the weather chart, also: [chart, weather, skylight, pen], text: "The school's weather machine stands on the roof by the skylight, and draws its chart down here. The pen goes along calmly all evening. At {time} it was hit by something large and iced, going up."}
      delay: {name: the barley sugar, also: [barley sugar, sweet, drip, loop], room: Kitchen, text: "Somebody has been testing loops of balloon string on sticks of barley sugar, under a drip. The results are on a paper bag. Each time, the sweet melts through and lets go after exactly half an hour."}
      insight: The cake went up at {until}, and the barley sugar takes half an hour to melt. It was tied on at {time}, and an alibi for {until} is worth nothing.
      payoff: The cake did leave at {time}, all by itself. The thief had been and gone half an hour before.
      confession: I had half an hour to get somewhere else, and be seen there.
      heard:
        - At {time} I heard a lullaby start up in the committee room, and a lot of balloons squeaking. I thought that it was none of my business, and I have felt awful since.
        - I passed the committee room at {time}, and heard a snore, and somebody tying knots and saying, Stay. I ought to have gone in.
  devoted_witness:
    - who: The Reverend Cuthbert Bunn
      to: Dot Crumpet
      known: The Vicar is standing in front of Dot, trying to look wide. Everybody knows that he would say anything for her.
      insight: The Vicar has owned to being somewhere else at {time}. So he was not {in_room} with {name}, and only said so because he is soppy about her.
      slip: And I let the Vicar fib for me. He went so red that I could have done toast on him.
      why: I would say that the moon was a crumpet, if it would help Dot. I should feel dreadful, but I would say it.
    - who: Dot Crumpet
      to: Granny Gladys Nettle
      known: Dot has tucked a rug round Granny Nettle, and would swear to anything to keep the poor old thing out of trouble.
      insight: Dot has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so out of kindness.
      slip: Dot said that I was with her, bless her. I did not even have to cough.
      why: She is ninety-seven, poppet. I would say that she was with me if I was on the moon.
    - who: Miss Enid Chalk
      to: Posy Larkin
      known: Miss Chalk has been getting Posy out of trouble since the infants, and everybody knows that she would do it again.
      insight: Miss Chalk has owned to being somewhere else at {time}. So she was not {in_room} with {name}, whatever she put in the register.
      slip: Miss Chalk told a fib for me. Miss Chalk! I feel like I have broken the Queen.
      why: I have marked Posy present on many occasions when she was on the roof. One gets into the habit.
    - who: Major Horace Trumpet
      to: The Great Alfonso
      known: The Major thinks that Alfonso is the wonder of the age, and would back him up in anything.
      insight: The Major has owned to being somewhere else at {time}. So he was not {in_room} with {name}, and only said so out of loyalty.
      slip: And I used the Major as my assistant! My only admirer!
      why: Man can pull his own thumb off. You stand by a man like that.
    - who: Dr Meena Rao
      to: The Reverend Cuthbert Bunn
      known: Dr Rao has put herself between the Vicar and the room, as she would for any frightened animal. She would say anything to protect him.
      insight: Dr Rao has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so to shelter him.
      slip: And I let Dr Rao say that I was with her. I am lower than a worm, and she is so good with worms.
      why: You do not let the pack get at the Vicar. I would tell any story to stop that.
    - who: Posy Larkin
      to: Dr Meena Rao
      known: Posy owes Dr Rao two knees and a chin, and everybody knows that she would swear to anything for her.
      insight: Posy has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so to be a pal.
      slip: Posy covered for me without being asked. Loyal as a collie, and I let her.
      why: The Doc has stuck me back together forty times. I would say whatever she needed.
hours:
  alive:
    - {name: the note on the jam, also: [note, jam, label], room: Main Hall, text: "A note on the gooseberry jam says Too Green, in Mrs Pomfret's writing, with the time. So she was awake at {time}, and had the cake, for there is a dab of icing on the corner."}
    - {name: the washing-up rota, also: [rota, list, cups], room: Kitchen, text: "Mrs Pomfret has inspected the washing-up and signed for it, at {time}. She has added, Excuse writing, am holding cake."}
    - {name: the instant photograph, also: [photograph, photo, picture], room: Vegetable Tent, text: "The man from the Bugle has pegged up a photograph to dry. It shows Mrs Pomfret and the cake, both wide awake, and the church clock behind them says {time}."}
    - {name: the complaints book, also: [complaints, book], room: Cloakroom, text: "The complaints book is all in one handwriting. The latest is timed at {time}. It says, Door too narrow for self and cake, have had to go through sideways."}
  dead:
    - name: the warm egg
      also: [egg, hen, lap]
      text: There is an egg in Mrs Pomfret's lap, just where the cake used to be. The prize hen stamps each one with her foot, and her owner's chart shows that she was back in her basket, eggless, by {time}.
    - name: the snail trail
      also: [snail, trail, slime]
      text: A racing snail with a number four on his shell has gone right across Mrs Pomfret's empty hands. He was found and put back in his jar at {time}, so the cake had gone by then.
    - name: the lost property label
      also: [label, lost property, tag]
      text: The short-sighted caretaker has tied a label to Mrs Pomfret's ankle. It says, Found at {time}, one large bundle of coats, rumbling. No cake or other valuables.
  cry:
    - At {time} exactly I heard {victim} say, Unhand that cake, and then a snore. I thought that I had better not get involved.
    - I heard it happen. It was {time}, and {victim} stopped talking in the middle of a word. I am ashamed to say that I just enjoyed the quiet.
    - It was at {time}. I heard the first snore, and somebody tiptoeing off with something heavy, and I never said a thing.
events:
  - {act: 1, text: "Mrs Pomfret stirs, and everybody freezes. She says, Not like that, quite clearly, and goes back to snoring."}
  - {act: 1, text: "The loudspeaker crackles, and announces that a small boy has been found, and that if nobody wants him he will be raffled."}
  - {act: 1, themes: [revenge], text: "The goat walks through the room with a length of bunting going slowly into one end of him. Nobody likes to ask."}
  - {act: 2, text: "The telephone rings. It is the judge, to say that the tractor has reached the ford, and that he has had no lunch on purpose."}
  - {act: 2, themes: [money], text: "A note is passed in from the village, who are all outside under one tarpaulin. It says that if there is no cake, they would like their threepences back."}
  - {act: 2, text: "The lights go out. There is a short scuffle, and when they come on again, everybody is holding a sausage roll."}
  - {act: 3, text: "A tractor is coming up the lane, with a thin man standing on the back. He has already tucked in his napkin."}
  - {act: 3, text: "The snoring has changed gear. Those who know Mrs Pomfret best begin looking for something to stand behind."}
atmosphere:
  - Rain drums on the roof like a class waiting for the bell.
  - A drip finds the back of your neck, as though it had been looking for you.
  - Somewhere a balloon goes down, slowly and rudely.
  - A long snore rattles the teacups, and they settle again.
  - The tortoise goes by, on business of his own.
  - There is a smell of wet grass, warm jam and other people's coats.
  - Outside, the brass band is tipping water out of itself.
  - A rosette comes unpinned, and flutters down on to a dog.
  - Somebody's tummy rumbles, and everybody looks at it suspiciously.
  - A wasp walks round the rim of a jam jar, thinking it over.
  - The hall clock clears its throat, and decides not to.
  - Far off, a duck laughs.
  - A jelly shivers, though nobody has touched it.
  - The bunting drips in red, white and blue.
endings:
  triumph: {headline: "Cake Found! {you} Takes the Biscuit", text: "{name} fetches the cake, with only one thumb mark in it, and says sorry to everybody in turn. The judge gives it first prize. Then he cuts it up, which nobody has ever dared to do, and you get the piece with the swan. Your own secret is as safe as houses."}
  exposed: {headline: "Cake Found, and So Is {you} Out", text: "You were right about {name}, and the cake is back in time. But by morning the whole village knows your secret too. It is odd. They seem to like you better."}
  martyr: {headline: "{you} Blamed, and Says It Is Not Fair", text: "You said that it was {name}, and it was, and you get the washing-up anyway. There are two hundred green cups. At about the ninetieth, somebody comes in without a word and picks up a tea towel."}
  ruined: {headline: "{you} in Hot Water, With Dishcloth", text: "You were right about {name}, but everybody was too busy with your secret to listen. You are put on washing-up until Christmas. A slice of cake is left on your doorstep, with a note that says Sorry."}
  unsolved: {headline: "Cake Riddle Baffles Puddling", text: "The cup goes to a plate of grey buns, made by the infants. Your secret is safe, and nobody blames you. But all that week {name} does not seem to want any pudding, and you do wonder."}
  wasted: {headline: "No Cake, but Plenty to Talk About", text: "You picked the wrong person, and your secret is all round the village. {name} is very nice to you about it, and smells faintly of icing."}
  scapegoat: {headline: "{you} Sent to Stack Chairs", text: "You guessed wrong, and they all decided that it must be you. There are a hundred and forty chairs. Still, nobody knows your secret, and {name} stays behind to help, for some reason."}
  disaster: {headline: "{you} Gets the Wooden Spoon", text: "You named the wrong person, lost your secret and got the blame. And somebody has to tell Mrs Pomfret at breakfast. {name} offers to hold your coat."}
inquiries:
  trace: {name: Send the Cubs to track them, text: "Six Cubs go off on their hands and knees, and come back very muddy, all talking at once."}
  watch: {name: Ask the boy under the table, text: "A small boy has been under one table or another all day, and knows everybody by their shoes."}
  lab: {name: Have the crumbs examined, text: "The oldest member of the Women's Institute rubs a crumb between finger and thumb, and sniffs it. She tells you when, and where."}
  prints: {name: Dust with icing sugar, text: "You puff icing sugar over it, and take the result round the tea queue, where they know everything about everybody."}
  witness: {name: Call for a witness on the loudspeaker, text: "The loudspeaker howls, and asks for anybody who saw anything. Somebody comes forward with a toffee apple."}
