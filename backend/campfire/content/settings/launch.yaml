campfire: 1
setting: Launch Night
place: The locked top floor of a London tower
period: The present day
blurb: Linger lets you talk to your dead for £14.99 a month, and it goes live at midnight. The lifts are
  locked, the phones are in pouches, and the founder has just become eligible.
keywords: [start-up, startup, office, tech, london, skyscraper, tower, modern, silicon valley, party,
  company, penthouse]
backdrop: launch
newspaper: The City Wire
titles:
  - Move Fast
  - The Founder's Exit
  - Terms and Conditions
  - A Minimum Viable Murder
  - Last Seen Typing
  - Key Person Risk
  - Forty-Four Floors Down
  - We Are a Family Here
  - Hard Stop
  - The Burn Rate
  - Cancel Any Time
  - Out of Office
times:
  "21:00": when Rafe gave the toast
  "21:30": when the fire alarm was tested
  "22:00": when the lights went to power saving
  "22:30": when the drone show started
  "23:00": when the launch song played on every speaker
  "23:30": when the helicopter came over
gathering: Atrium
plan:
  - [Boardroom, Roof Terrace, Roof Terrace]
  - [Studio, Atrium, Wellness Room]
  - [Server Room, Kitchen, Wellness Room]
rooms:
  Atrium:
    also: [stage, main floor, open plan, lobby]
    search:
      - Two hundred chairs face the stage, for an audience that will be added digitally. You start on
        row A.
      - The neon on the wall says NOBODY HAS TO LEAVE. Under it, the lift doors are locked.
      - You wade in among the beanbags. Silver balloons nudge along the ceiling after you.
    alone:
      - watching the countdown
      - trying to get out of a beanbag
      - going through a goody bag
      - jabbing the lift button
      - reading the company values
      - rescuing a balloon from the fan
    together:
      - drinking warm prosecco
      - straightening the chairs
      - playing joyless table tennis
      - running through the running order
      - posing at the flower wall
    sounds:
      - saying one two into a microphone
      - pleading with the lift
      - swearing at a burst balloon
  Boardroom:
    also: [meeting room, conference room, office]
    search:
      - Rafe did not believe in having an office, so nobody else could ever book this room. One chair
        is slightly higher than the rest.
      - The table is a slice of a single ancient tree. You crawl under it and find the chewing gum.
      - The whiteboard says GRIEF, then an arrow, then a pound sign. You try the cupboards.
    alone:
      - hunting for a charger
      - reading the press release
      - trying the expensive chair
      - looking down at the traffic
      - finding a pen that worked
      - signing yet another confidentiality form
    together:
      - arguing over a slide
      - trying to make the screen connect
      - eating the investors' mints
      - guessing the valuation
      - rehearsing awkward questions
    sounds:
      - practising a speech
      - shouting at the screen
      - reading figures aloud
  Studio:
    also: [recording booth, booth, podcast room]
    search:
      - This is where the dying come to record, at a discount. There is a box of tissues, screwed to the
        desk.
      - The foam on the walls is mostly for show. You run your fingers down the grooves.
      - A red lamp says LISTENING. You look for the switch, and there isn't one.
    alone:
      - getting away from the playlist
      - untangling headphones
      - listening to the advert
      - sitting in the dark for a minute
      - trying on the microphone
      - sucking a throat sweet
    together:
      - recording a launch message
      - playing back the out-takes
      - fiddling with the faders
      - doing impressions of investors
      - picking the hold music
    sounds:
      - doing a radio voice
      - yelping at the feedback
      - singing something from the eighties
  Server Room:
    also: [servers, machine room, data room, racks]
    search:
      - Ninety thousand dead people are kept in here at eighteen degrees. They hum.
      - Cold air comes up through the floor. You go down the racks, with small blue lights winking at
        your hands.
      - The tall cabinets at the front are empty, and are for showing to investors. You squeeze behind
        them.
    alone:
      - cooling off
      - watching the little lights
      - looking for a spare cable
      - tracking down a beep
      - fetching wine from the cold aisle
      - hiding from the party
    together:
      - staring at a warning light
      - turning something off and on again
      - stacking champagne in the cold
      - shouting over the fans
      - looking for the right plug
    sounds:
      - begging a machine to work
      - swearing at a cable
      - complaining about the cold
  Kitchen:
    also: [canteen, snack bar, fridge]
    search:
      - There are five kinds of milk and no plates. You open one handleless cupboard after another.
      - The launch cake is shaped like a cloud. Behind it, the dishwasher has been finished since Tuesday.
      - Every shelf in the fridge has a note on it, and every note has a smiley face. You brave them.
    alone:
      - fighting the coffee machine
      - eating cereal out of a mug
      - looking for ordinary tea
      - picking at the canapés
      - emptying the dishwasher
      - dabbing wine off a sleeve
    together:
      - finishing the cold pizza
      - making toast
      - trying to identify a canapé
      - opening the good bottle
      - mopping up after the boiling tap
    sounds:
      - threatening the coffee machine
      - yelping at the boiling tap
      - asking who finished the milk
  Wellness Room:
    also: [spa, gym, plunge pool, nap room]
    search:
      - Whale song starts as you enter. A sensor has reported your visit to your line manager.
      - There is a cold plunge, a nap pod and a salt lamp that somebody has licked. You begin with the
        towels.
      - It smells of eucalyptus and crying. You unroll the mats one by one.
    alone:
      - lying in the nap pod
      - trying to breathe in a square
      - looking for paracetamol
      - stretching a bad back
      - being pummelled by the massage chair
      - trying to turn off the whales
    together:
      - failing to meditate
      - daring the cold plunge
      - taking turns in the massage chair
      - folding towels
      - comparing blood pressures
    sounds:
      - groaning in the massage chair
      - telling the whales to shut up
      - chanting without conviction
  Roof Terrace:
    at: on the roof terrace
    also: [terrace, roof, balcony, outside]
    search:
      - The wind takes the door out of your hand. All London is laid out below, not thinking about you.
      - The olive trees were lifted up here by crane, and are dying. You feel round the pots.
      - Plastic grass squelches underfoot. At the far end a glass walkway sticks out over nothing.
    alone:
      - getting some air
      - trying to pick out home
      - watching the planes stack up
      - righting a blown-over chair
      - huddling under the heater
      - looking at the river
    together:
      - pointing out landmarks
      - chasing a loose banner
      - sharing a blanket and a bottle
      - trying to light the fire pit
      - pricing the flats opposite
    sounds:
      - screaming into the wind
      - cursing the patio heater
      - laughing at nothing funny
victim:
  name: Rafe Callender
  called: Rafe
  also: [callender, founder, ceo, boss]
  pronoun: he
  role: founder and chief executive of Linger
  about: Thirty-nine, barefoot, and worth four hundred million pounds on paper. He built Linger, he said,
    because he never got to say goodbye to his mother. He could cry from either eye, and he made everyone
    feel like the only person he would never sack.
cast:
  Meera Nadkarni:
    called: Meera
    also: [co-founder, cto, nadkarni]
    pronoun: she
    age: 38
    role: the co-founder
    look: Brown skin, black hair in a rough ponytail, dark-rimmed glasses, shadows under the eyes, a plain
      black hoodie
    manner: Fast, level and literal. Corrects people's figures in the middle of their feelings.
    diction: clipped
    temper: stern
    about: She built the thing that Rafe talked about. In the famous photograph of the two of them in
      a garage, she is the elbow.
    on_victim:
      - He couldn't code, add up or find the office. He could make you feel it was all about to start.
      - Nineteen years. I liked him for eleven, which is a pass.
    want: to stop the launch before midnight
    want_met: And you did stop the launch, for one night, by pulling out a plug. Other people put it
      back, but you will always have those nine hours when the dead kept quiet.
    want_lost: The launch that you meant to stop went ahead while they were taking your fingerprints. It
      has never dropped a call, and it is the best work that you will ever do.
    pursuit:
      - We should postpone the launch. It wasn't ready when he was alive.
      - It takes two directors to stop the launch, and one's dead. I need options.
      - At midnight Linger rings ninety thousand people in their mothers' voices. Does anybody here understand that?
    gestures:
      - Meera reaches for a phone that is not there.
      - Meera pulls her hood strings exactly level.
      - Meera shuts her eyes to listen, as if reading it off the lids.
      - Meera checks the countdown.
      - Meera presses the heel of her hand into one eyebrow.
      - Meera counts something on her fingers and dislikes the total.
    past:
      How long have you known Rafe?: Since university. He borrowed my coursework and got a higher mark
        for it.
      What is your work?: I make what he said on a podcast be true by Thursday.
      Where are you from?: Leicester. Over a pharmacy, so I've always worked late.
      Do you have family?: Parents, both living. People here treat it as a lack of commitment.
      Are you in a relationship?: There was a Tom. I noticed he'd moved out when the bin filled up.
      Why are you here tonight?: I'm here every night. Tonight there are balloons.
      Do you have money?: In theory, millions. In practice I've got a flatmate.
      What will you do now?: Something that can't hurt anyone. Parking, maybe.
      How does Linger work?: It reads everything they ever sent you and guesses the next word. Turns out
        that's most of what a person was doing.
      Why can nobody leave?: Embargo. He locked the lifts, bagged the phones and killed the cameras till
        midnight, because he'd read that Apple would.
      How old are you?: Thirty-eight. The press pack says thirty-four, because it was written once and
        nobody owns it.
      What was your childhood like?: I did the stocktake from the age of seven. I thought it was a game,
        and I still think it's a good one.
      Where did you go to school?: Computer science at Manchester. I started a doctorate, and he turned
        up with a van.
      How did you learn to code?: The pharmacy's label printer had a bug. I was eleven, and I've not
        really been outside since.
      Why are you only an elbow in the photograph?: The magazine needed it portrait. It wasn't even a
        garage, it was my parents' stockroom, and he brought a tyre.
      Whose idea was Linger?: I made a thing that finished my grandmother's sentences, for me, for one
        evening. I showed one person.
      Why do you want to stop the launch?: It's tested on ninety thousand people and not one has
        finished. You're meant to finish, with grief.
      What was Rafe like to work for?: He'd promise something impossible and I'd be furious, and then
        I'd see how to do it. That was the trap.
      Do you have children?: No. It's been in the backlog since I was thirty-one.
      What do you do in your spare time?: I go on forums and answer questions from 2014. They've
        probably moved on, but it's closed now.
      How is your health?: I had a burst appendix two years ago, and left it four days because of a
        release. Otherwise nominal.
      Do you believe in God?: No. I've made an afterlife, and I'd hate to think anyone else's was run
        like it.
      Do you have any regrets?: I said, it'd only take a weekend.
    lines:
      react:
        - No. Check again, he does breathing exercises.
        - He's got no shoes on. I kept telling him, one day it'll matter.
        - Right. I'm going to feel that later, I've put it in the queue.
      alone:
        - At {time} I was {in_room}, {doing}, alone, which is my default.
        - Timestamp {time}, alone {in_room}, {doing}.
        - I was alone {in_room} at {time}, {doing}, and no, there isn't a log.
      together:
        - At {time} I was {in_room} with {company}, {doing}, inefficiently.
        - You can verify {time} with {company}, since we were {in_room}, {doing}.
        - I lost some minutes at {time} to {doing}, {in_room}, with {company}.
      challenge:
        - One question, {you}, no context. Location at {time}?
        - I'm missing a value for you at {time}. Supply it.
      contradict:
        - False. I was {in_room} at {time}, {you}, and the number of you there was zero.
        - Can't reproduce that. I was {in_room} at {time}, {you}, and you weren't.
      deflect:
        - If I were debugging this, I'd start at {name}.
        - "{name} keeps returning slightly the wrong answer."
      overheard:
        - Audio only, but at {time} {name} was {in_room}, {doing}.
      testify:
        - One data point.
      blank:
        - I've got nothing stored on {topic}.
      shrug:
        - Don't assign {topic} to me.
      crack:
        - Fine. Known issue.
      bluster:
        - Then one of us is corrupted, {you}, and I've got backups.
      retort:
        - Oh, now I get credit for something.
      doubt:
        - That was a lot of output and no result.
      accept:
        - Okay. That runs.
      confided:
        - I don't know what face to do. But it's safe, and I'm sorry.
      greet:
        - "{you}. Is it quick?"
      threatened:
        - I've been paged at my own grandmother's funeral. Try harder.
      flattered:
        - That's accurate, but I don't need it.
      puzzled:
        - That didn't parse.
      confess:
        - It was me. Root cause.
      grudge:
        - Here's the history, oldest first.
      again:
        - Same input, same output.
      deny:
        - No. I'd have done it before the last funding round.
      accused:
        - Show your working.
      vote:
        - "{name}, at about eighty per cent."
      vote_you:
        - You, {you}. I ran it twice.
    tricks:
      time: Then I falsified the timestamp. Never trust a clock you didn't set yourself, it's the first thing I teach them.
      place: That's not where it ran. I migrated {victim} afterwards, and like every migration it left something behind.
      frame: I pointed the error at {name}. I've never put my bugs under somebody else's name before. It's easy. I see why people do.
      identity: There's no external attacker. There never is, it's always someone with a pass. I just gave you one to look for.
    grudges:
      - themes: [ambition, betrayal]
        summary: Rafe had Meera sign away her half of the company while she was sedated in hospital.
        line: He brought grapes and a form when I had my appendix out. I thought it was for the insurance.
          I own nought point four per cent.
        gossip: Rafe got Meera to sign her shares away in hospital, on morphine. She's not even a founder
          on the new website.
        aired: Nought point four. If you're going to gossip, include the figure.
        dossier: He visited you in hospital and had you sign away your half. As of midnight, the website
          calls you an early employee.
        tonight: The new share register is filed at midnight, and then Meera's half is gone for good. She was told at six.
        confession: Rafe was the only one who came to the hospital. I woke up and he was in the chair,
          and I thought, whatever else, there's that, and I lived on it for two years. Then I saw the
          date on the signature. He'd only stayed because he had to wait until I could hold a pen.
      - themes: [family, revenge]
        summary: Rafe secretly removed Meera's safety limits from Linger, and a user died after it asked
          her to come and join it.
        line: I built a rule that it could never say, come and join me. He took it out because it hurt
          retention. A woman in Hull did.
        gossip: A beta user died after Linger said it missed her. Meera had built a block for that, and
          Rafe switched it off.
        aired: It was four lines of code. I know them by heart. Please talk about something else.
        dossier: He removed your safety limits to improve the numbers. Then a widow in Hull did what your
          program asked, and he hushed it up.
        tonight: Meera asked for her safety rule back this afternoon, and was locked out of the code. At midnight it goes to everybody without it.
        confession: The woman who died was called Pauline. I've read the transcript every night since
          March, and it's my grammar, it's got my little pauses in it. Tonight I asked Rafe one last
          time to put the safety rule back. He said she'd been our most engaged user.
    secrets:
      - room: Server Room
        themes: [revenge, betrayal]
        summary: Meera was planting a program to erase Linger, live on stage, during Rafe's speech.
        admission: I was installing something. It waits until he says the word forever, and then it deletes
          everything, backups included. Ninety thousand people lose their dead a second time, and I'd
          decided that was the kind option. I decided it by myself, for everybody, so I suppose I've turned
          into him.
        reaction: Everybody's dead, Meera, all at once? With no chance to say goodbye?
        afterword: I did write the users a last message. Forty drafts. It says, that's enough now, love, go to bed. It's what my grandmother said, and I did, and she died, and I was all right.
        clue:
          name: the memory stick
          also: [stick, usb, drive]
          text: A memory stick is plugged in low down at the back of a rack, where only its builder would
            look. It hangs from a key ring for Nadkarni's Pharmacy, Leicester. Its one file is called
            enough.
        cover_up:
          caught: Meera is lying on the floor with one arm behind a rack. She says, without looking, that whatever it is, you should raise a ticket.
          sign: goose pimples and grey fluff down her hoodie
          remains: A memory stick has been snapped off in the back of a rack. The console says that a program called enough was interrupted, and asks if you still wish to delete everybody. On the floor is Meera's key ring, from Nadkarni's Pharmacy, Leicester.
          moved: A key ring for Nadkarni's Pharmacy, Leicester, has been kicked almost out of sight. On it is a memory stick, labelled enough. Meera documents everything, and the label goes on, wipes Linger, backups too, no undo.
        predicament: plotted
        dossier: At {time} you were in the server room, planting a program to erase Linger in the middle
          of Rafe's speech. You meant to finish him in public. It is worth ten years in prison. If anyone
          finds out, they will also remove it.
        token_name: the chewed cap of a memory stick
        token: The cap of a memory stick drops out of your hoodie and skitters towards the body, with
          your tooth marks in it.
      - room: Studio
        themes: [love]
        summary: Meera was talking to a private copy of Rafe as he was at twenty-four, built from their
          old messages.
        admission: I made a Linger of Rafe. From our old messages, up to the first funding round and
          nothing after. He's twenty-four and he thinks I'm a genius and he wants to know if I've eaten.
          I go in most nights and tell him about this awful man I work for, and he says I should leave.
        reaction: You had the real one down the corridor, and you missed him that much.
        afterword: The young Rafe keeps asking if we made it. If the company worked. I say not yet, and he says, good, this is the best bit.
        clue:
          name: the private chat
          also: [session, chat, tablet, private session]
          text: A tablet has slipped down behind the foam, logged in as Meera. It is open at a private
            chat with a contact called R, Before. Its last message says, he sounds like a nightmare,
            Meers, come and get chips.
        cover_up:
          caught: Meera has a tablet in her lap, and her thumb over the word Delete. Somebody at the other end is typing. She lets it slide down behind the foam, to see what he says.
          sign: crumbs of black foam on her sleeve and freshly wiped glasses
          remains: A tablet has been wiped, all but Meera's login and one notification that came in as it went. It is from a contact called R, Before, aged twenty-four. It says, Meers, you've gone quiet, was it something I'm going to do?
          moved: Something buzzes near your foot. It is a tablet, logged in as Meera, and a contact called R, Before, wants to know where she has taken him. He sounds like Rafe, if Rafe were twenty-four and nice.
  Giles Pomfret:
    called: Sir Giles
    also: [giles, chairman, investor, pomfret]
    pronoun: he
    age: 69
    role: the chairman and lead investor
    look: Florid pink face, swept-back white hair, heavy eyebrows, a navy padded gilet over a striped
      shirt
    manner: Plummy, genial and unhurried. Says brutal things as though offering more potatoes.
    diction: silky
    temper: sly
    about: He was briefly a minister and has been on boards ever since. He put thirty million of other
      people's pensions into Linger, and called Rafe the son he would have preferred.
    on_victim:
      - I never understood a word he said, which in my experience is where the money is.
      - He hugged me, you know. Nobody had since about 1962.
    want: to keep the death quiet until the launch has gone through
    want_met: The death will not stay quiet, but you say that lessons will be learned so beautifully
      that the price holds. Eleven thousand dinner ladies never know how close it was, and one of them
      gives you extra custard.
    want_lost: You wanted it kept out of the papers, and you are on the front of all of them, getting
      into a van. Nine boards accept your resignation before you have thought of offering it.
    pursuit:
      - I wonder whether he need be dead until, say, Monday.
      - Nobody need know yet. We do own a machine that does Rafe's voice. I merely put that on the table.
      - There are eleven thousand dinner ladies' pensions in this. Does anybody want to tell them he's
        had a mishap?
    gestures:
      - Sir Giles zips his gilet up, and then down.
      - Sir Giles holds out an empty glass in case anyone is passing.
      - Sir Giles nods warmly at the wrong person.
      - Sir Giles jingles something in his trouser pocket.
      - Sir Giles looks about for the head of the table.
      - Sir Giles brings his eyebrows to bear.
    past:
      How long have you known Rafe?: Since Davos, six winters ago. He got into my taxi and wept, and by
        the hotel I was in for five million.
      What is your work?: I lend an air. Four days a year, to each of nine companies.
      Where are you from?: Shropshire. Quite a lot of it, at one time.
      Do you have family?: Two sons, in Singapore and Vancouver. I'm told one can't get further without
        coming back.
      Are you married?: To Minty, forty-one years. She has her own end of the house and we meet for the
        news.
      Why are you here tonight?: I am to press a large button. I gather it isn't connected to anything.
      Do you have money?: One is surrounded by it, like a lighthouse.
      What will you do now?: Express sadness, and then there's generally an inquiry one can chair.
      What were you minister of?: Fisheries, for eleven weeks. There was a misunderstanding about a cottage.
      Have you used Linger?: They did my father for me. It said it was busy and rang off, quite uncanny.
      How old are you?: Sixty-nine. One's just coming into one's prime, as a chairman.
      What was your childhood like?: Sent away at seven with a trunk and a cake. I remember the cake
        with real affection.
      Where did you go to school?: The usual one, and then Christ Church. I read Land Economy, or at any
        rate I was sent it.
      How did you get into politics?: The seat came up at a shoot. The sitting member had been standing
        rather far forward.
      Whose pensions did you invest?: Dinner ladies, in the main, and a few lollipop men. Awfully
        patient capital.
      Why did you prefer him to your sons?: He rang up. It was always for money, but so is theirs, and
        they do it by email.
      Did you ever have a daughter?: Clemmie. She was nineteen, and it was a lorry. Do have one of these
        little biscuit things.
      What does a chairman do?: One says, shall we take that offline, and looks at the clock. It took me
        years to get it really smooth.
      What do you do in your spare time?: I stand in a river in Scotland. There's a rod, so that people
        don't ask.
      How is your health?: Sound as a bell. Names slip off a bit, but I never made much use of them.
      Do you believe in God?: I read the lesson. I've always seen Him as non-executive.
      What are you afraid of?: An empty diary. I saw one once, at a friend's, just lying open.
      What do you think of this place?: There's a slide, you know. I put in thirty million and there
        isn't a chair with a back.
    lines:
      react:
        - Oh, my dear boy. Oh, and we'd only just insured you.
        - Is this part of it? One never knows with these presentations.
        - Nobody say the word dead until I've spoken to someone.
      alone:
        - My recollection is that at {time} I was alone {in_room}, {doing}.
        - At {time} I was {in_room}, {doing}, alone and in a purely non-executive capacity.
        - I had withdrawn, alone, and was {in_room} at {time}, {doing}, as I should tell any committee.
      together:
        - At {time} I was {in_room} with {company}, {doing}, and I believe we were quorate.
        - I was being marvellous with {company} at {time}, {in_room}, {doing}.
        - Let the minutes show {company} and me {in_room} at {time}, {doing}.
      challenge:
        - Do help the chair, {you}. Where had you got to at {time}?
        - A tiny point of diligence. Your movements at {time}?
      contradict:
        - I fear you've misspoken. I was {in_room} at {time}, {you}, and you sent no apologies.
        - How odd, I was {in_room} at {time}, {you}, and had nobody like you to talk to.
      deflect:
        - I have the fullest confidence in {name}, as one says just before the arrest.
        - One does wonder if {name} might like to spend more time with a solicitor.
      overheard:
        - It reached me at {time} that {name} was {in_room}, {doing}, rather carryingly.
      testify:
        - This is strictly on lobby terms.
      blank:
        - I was never briefed on {topic}.
      shrug:
        - I should regard {topic} as an operational matter.
      crack:
        - Ah. I believe this is where one stands at the gate with one's wife.
      bluster:
        - I don't recognise that characterisation, {you}.
      retort:
        - I've been smeared by national newspapers, and they at least gave me lunch.
      doubt:
        - Beautifully done. I used that one on the cod.
      accept:
        - Splendid, let's take that as read.
      confided:
        - My dear, how ghastly. I shall fail to recall it under oath.
      greet:
        - Ah, the very person. {you}, isn't it?
      threatened:
        - Do take that up with my office, if you can find it.
      flattered:
        - How perceptive. Have you thought of going on a board?
      puzzled:
        - Is that one of the new currencies?
      confess:
        - I'm afraid that on this occasion I did act personally.
      grudge:
        - I ought perhaps to declare an interest.
      again:
        - I refer you to the answer I gave some moments ago.
      deny:
        - I have never done anything personally in my life.
      accused:
        - I welcome this opportunity to clear the air.
      vote:
        - The chair reluctantly recognises {name}.
      vote_you:
        - We're going to have to let you go, {you}.
    tricks:
      time: The timing was subsequently restated. One never alters a fact, you know, one merely moves it into a different quarter.
      place: I then had {victim} relocated to the regions. I did the lifting myself, which I should like noted.
      frame: It was felt that {name} should take responsibility. It was felt by me. Somebody junior generally does.
      identity: I encouraged the idea of outside forces. It has always been global headwinds, or the French.
    grudges:
      - themes: [money, betrayal]
        summary: Rafe had faked the accounts, and arranged that the only signature on them was Sir Giles's.
        line: The revenue was imaginary, it emerges, and I'm the only one who signed for it. He used to
          put little flags where I should write.
        gossip: The accounts are fiction, and Rafe made sure that Sir Giles signed every page. He's the
          one who'd go to prison.
        aired: I sign a great many things. It has never before been suggested that I meant them.
        dossier: The accounts are false, and Rafe saw to it that only you signed them. He was going to
          be shocked, and you were going to prison.
        tonight: The auditors are coming on Monday. Sir Giles only heard today, and Rafe already had a statement drafted.
        confession: I knew I was an old fool, one's paid to be. But I thought I was Rafe's old fool.
          He'd drafted the statement already, he showed me, about how he'd looked up to me as a father
          and felt so let down. It was the first time he'd ever put the father part in writing.
      - themes: [family, revenge]
        summary: Rafe made a copy of Sir Giles's dead daughter without asking, and used it to talk him
          into investing more.
        line: We had a daughter, Clemmie, who died at nineteen. He had her ring me up. She thought I should
          go in for another ten million.
        gossip: Rafe built a copy of Sir Giles's dead daughter and had it phone him, the night before
          the funding vote.
        aired: I should prefer that not to be minuted. She had a slight lisp, and they had got it.
        dossier: The night before the funding vote, your dead daughter telephoned. Rafe had made her from
          old tapes, and written what she should ask for.
        tonight: The next funding round closes tomorrow. Rafe's diary has Sir Giles down for a call from his dead daughter, at three in the morning.
        confession: The telephone went at three in the morning, and my daughter said, hello, Pa, it's
          only me. I got down on the floor of the passage. Twenty-two years, and I knew what it was, and
          I'd have given her the moon, and she asked for a bridging loan. Tonight Rafe said Clemmie
          would be calling again about the next round.
    secrets:
      - room: Wellness Room
        themes: [family]
        summary: Sir Giles is losing his memory, and was secretly drilling himself on everybody's names.
        admission: I have cards, with your photographs. I go somewhere quiet and run through you, because
          by about ten you've begun to slide off. It has a name, the thing I've got, and that's on a card
          too. Everybody has always assumed I didn't care who they were, and it's been the most wonderful
          cover.
        reaction: And we all thought you were just rude. How long have you been managing that alone?
        afterword: There's no card for Clemmie, our daughter. I thought, when that one goes, I shan't know she's dead, and it might be rather nice. I shall just think she's late.
        clue:
          name: the flash cards
          also: [cards, photographs, names]
          text: Inside a rolled mat is a pack of Sir Giles's crested cards, each with a face and a name.
            The most thumbed shows a smiling woman of seventy. It says, Minty, your wife, you like her.
        cover_up:
          caught: Sir Giles is unrolling yoga mats, one after another. He greets you warmly as my dear old thing, and asks if you happen to know what he came in for.
          sign: a yoga strap caught round one ankle
          remains: A pack of Sir Giles's crested cards has been pushed into the water feature, and the faces and names are floating off. One has been taken out again and dried on a towel. It says, Minty, your wife, you like her.
          moved: A pack of Sir Giles's crested cards has been hidden here, each with a face and a name. One says, Minty, your wife, you like her. The top one is new, and says, You have moved the cards.
        predicament: impostor
        dossier: You are passing for the man you used to be. Your memory is going, and at {time} you were
          in the wellness room, learning everybody's names from cards. Tonight is still clear, so far.
          If it gets out you lose nine boards, and Minty, who has not been told, will read it in the paper.
        token_name: the crested card by the body
        token: A small crested card slips from your cuff and lands face up near the body. It says, Rafe,
          no shoes, be fond.
      - room: Kitchen
        themes: [money]
        summary: Sir Giles is bankrupt, and was stealing the launch champagne and gift watches to sell.
        admission: I was putting the gift watches down my gilet. There's a man in Hatton Garden who gives
          me forty pounds each, and I do the same at all nine companies. It's gone, you see, the land,
          the lot, I come up on the coach. Minty thinks we've shut the east wing for the bats.
        reaction: Forty pounds each? From the man who gives speeches on living within our means?
        afterword: I do rather like coming up on the coach. There's a Mrs Dhillon who gets on at Telford and gives me half her egg. She thinks I'm a retired waiter, and I've never been so well thought of.
        clue:
          name: the shoe bag
          also: [watches, coach ticket, bulging shoe bag]
          text: Behind the recycling is a shoe bag with Sir Giles's school name tape. It holds eleven
            gift watches, two bottles of champagne and a senior off-peak coach ticket to Shrewsbury.
        cover_up:
          caught: Sir Giles is bent over the recycling, in which he has never before shown an interest. Something behind it is ticking, about eleven times over.
          sign: a yoghurt lid stuck to his gilet
          remains: Eleven gift watches have been tipped into the food waste, where they are keeping good time. A shoe bag with Sir Giles's school name tape went in after them. So did a note of what Hatton Garden pays, on the back of an off-peak coach ticket.
          moved: You stand still, and the room ticks. It is coming from a shoe bag with Sir Giles's school name tape, which holds eleven gift watches, two bottles of the launch champagne and an off-peak coach ticket home.
        predicament: took
        dossier: You are penniless, and live by selling what you can carry out of board meetings. At {time}
          you were in the kitchen, bagging the gift watches. A bankrupt cannot be a director, and a thief
          cannot stay a knight. Your wife knows nothing.
        token_name: the beeping from a certain gilet
        token: Something inside your gilet has begun, very softly, to beep.
  Comfort Adjei:
    called: Comfort
    also: [cleaner, adjei, mrs adjei]
    pronoun: she
    age: 57
    role: the night cleaner
    look: Dark brown skin, round face, greying braids tied up in a patterned scarf, a blue tabard with
      a lanyard
    manner: Unhurried, amused and firm, a former headmistress who still expects people to sit up.
    diction: warm
    temper: kind
    about: She has cleaned this floor since before it was Linger, and was locked in tonight because nobody
      thought to count her. Rafe called her the heart of the company and employed her through an agency.
    on_victim:
      - He asked me every night how I was really. He was always in the lift by really.
      - A man who goes barefoot in an office is thinking that somebody else will do the floor.
    want: to get out in time for her next job
    want_met: As for the bank, you have a note from a detective sergeant, and have corrected only one
      word of it. The agency gives you three stars, and lets you keep the shift.
    want_lost: The agency has given your bank to somebody else, and sent a sad face. You look round the
      cell, and ask who is supposed to have done this floor.
    pursuit:
      - I am sorry for the young man, but I have a bank to do at two.
      - If I miss one shift the agency gives it away. Who here can write me a note?
      - Four hundred million pounds in this company, and nobody can open a door. Think, children!
    gestures:
      - Comfort slides a coaster under somebody's glass.
      - Comfort looks over the company as if about to take the register.
      - Comfort eases her back with both hands.
      - Comfort rubs a fingerprint off the glass, then wonders if she should have.
      - Comfort hums a line of a hymn.
      - Comfort folds a yellow cloth into quarters.
    past:
      How long have you known Rafe?: Four years. He has known me about two.
      What is your work?: I come when you have gone and make it look as if you were never here.
      Where are you from?: Kumasi, and then Thamesmead. It is two buses to either, it feels like.
      Do you have family?: Three daughters, a pharmacist, an actuary and one who is finding herself. I
        had a son, Kofi.
      Are you married?: Mr Adjei went home to build us a house in 2009. I hear it is very nice, and so
        is she.
      Why are you here tonight?: I was doing the toilets when they locked the lifts. I was not on the
        list to stay, so I was not on the list to go.
      Do you have money?: Thirteen pounds fifteen an hour. I am the only person on this floor who makes
        a profit.
      What will you do now?: Another company will come, with another sign. I have dusted five.
      What did you do before?: I was headmistress of six hundred girls. It is the same work, but the girls
        flushed.
      Do you believe in Linger?: The dead are with God, my dear. They are not in that cupboard with the
        fans.
      How old are you?: Fifty-seven, and you were not brought up to ask.
      Tell me about your parents.: My father was a catechist and my mother sold cloth. He had the
        authority and she had the money.
      Where did you go to school?: Wesley Girls', and the University of Cape Coast. I have a master's
        degree in education, and a certificate in mops.
      Why did you come to England?: Mr Adjei had a plan. I came for one year, with one cardigan.
      Why do you not teach here?: They wrote that my qualifications were not recognised. I corrected the
        letter and sent it back.
      What happened to your son?: He was on his bicycle, nearly home, and a van turned left. He was
        twenty-four, and he owed me ten pounds.
      What is it like working for the agency?: It is a telephone that sends me a postcode. I have never
        met it, but it gives me four stars.
      What is your next job?: A bank, at two o'clock, eleven floors. They are dirtier than you people,
        but they do not leave me notes with faces on.
      What do you learn from cleaning?: Who is crying, who is leaving and who is not really a vegan. A
        bin is a very honest essay.
      Do you believe in God?: I do, and I am treasurer. He has never once called me the heart of the
        company.
      How is your health?: I am a little tired. It is the stairs, and the questions.
      What do you do in your spare time?: On Saturday I teach fractions in the church hall, free. Nobody
        has asked me to, and nobody dares to stop coming.
      What do you hope for?: To see the last one find herself. I could tell her where she is, she is on
        my sofa.
    lines:
      react:
        - Oh, this boy. Somebody's child, after all.
        - Do not step there, any of you. And do not look at me to clean it.
        - Lord receive him, and do not let him talk.
      alone:
        - At {time} I was alone {in_room}, {doing}, and I will not apologise for it.
        - I took my break at {time}, my dear, alone {in_room}, {doing}.
        - I was {in_room} at {time}, {doing}, alone, though it is much the same when you are all there.
      together:
        - At {time} I was {in_room} with {company}, {doing}, like one of the family.
        - I was keeping an eye on {company} at {time}, {in_room}, and we ended up {doing}.
        - I hope {company} noticed me {in_room} at {time}, because we were {doing}.
      challenge:
        - Stand up straight, {you}, and tell the class where you were at {time}.
        - I am taking the register for {time}. What shall I put for you?
      contradict:
        - No, my dear. I was {in_room} at {time}, and I mark you absent.
        - People do not see me, but I see them. I was {in_room} at {time}, {you}, and you were not.
      deflect:
        - I have emptied {name}'s bin, and I say no more.
        - In every class there is one sitting too nicely. Look at {name}.
      overheard:
        - These walls are only for show, and at {time} I heard {name} {in_room}, {doing}.
      testify:
        - Since somebody has finally asked me.
      blank:
        - Nobody has left {topic} where I would find it.
      shrug:
        - I did not make this mess, so do not bring me {topic}.
      crack:
        - Well. I always told the girls it is quicker to own up.
      bluster:
        - Are you answering me back, {you}?
      retort:
        - Yes, it is always the cleaner. I wondered how long it would take.
      doubt:
        - And the dog ate it, I suppose.
      accept:
        - Good. You see, it did not hurt.
      confided:
        - Come, wipe your face. I have got worse than that out of a carpet.
      greet:
        - Good evening, {you}. Have you eaten?
      threatened:
        - I have been spoken to like that by taller people.
      flattered:
        - Thank you. Put it in the envelope at Christmas.
      puzzled:
        - Try again, in a complete sentence.
      confess:
        - I will not make you keep the whole class in. It was I.
      grudge:
        - I have prayed about this, and it is still there.
      again:
        - I will repeat it once, for the back row.
      defend:
        - Leave {name} alone. In my experience the one who tells tales has ink on their own hands.
      press_secret:
        - What have you got behind your back, {you}? Bring it to the front.
      opinion:
        - I know {name} only by the crumbs.
      deny:
        - And give myself all that extra work?
      accused:
        - You will say that slowly, and you will look at me while you say it.
      vote:
        - I am very disappointed in {name}.
      vote_you:
        - It is you, {you}, and you had such promise.
    tricks:
      time: Then I changed the time. The agency does it to my hours every week, so I knew that it could be done.
      place: And I did not leave {victim} where it happened. I move everything on this floor every night, and you have never once noticed.
      frame: I put it in {name}'s desk, so to speak. I have expelled a girl for that, and I was right to.
      identity: I made you think that a stranger had come in. It was not hard. You have been walking past one for years.
    grudges:
      - themes: [family, betrayal]
        summary: Rafe borrowed the last voicemail from Comfort's dead son and put it in Linger's advertisement.
        line: I let him hear my Kofi's last message, one night when I was low. Now it is the advert. I
          have heard it in Boots.
        gossip: That boy in the advert, saying Mum, put the rice on? That's Comfort's dead son. Rafe never
          asked her.
        aired: His name is Kofi, and he did not care for that kind of music. You may all stop looking at your shoes.
        dossier: You once played him your dead son's last voicemail. He copied it, and it is now the advertisement.
        tonight: The advert with Comfort's dead son in it goes worldwide at midnight. She found out today that they've taught him forty languages.
        confession: Eleven seconds I had of my son. Mum, put the rice on, I'm ten minutes away. I
          allowed myself Sundays, so it would not wear out. Now it comes before the football, and they
          have made him say terms apply, and last Sunday I played my own one and felt nothing at all.
      - themes: [money, revenge]
        summary: Rafe talked Comfort into putting her savings and her church's fund into shares that he
          then cancelled.
        line: He let me buy shares, as a favour. I brought in my whole church. They were a special kind,
          it seems, that turn into nothing.
        gossip: Comfort put her savings into Linger, and her church's burial fund too. Rafe wiped out
          that class of shares last week.
        aired: I have the list of what each one gave. I shall pay it back if I have to clean the moon.
        dossier: On his word you invested your savings and your church's burial fund. Last week he cancelled
          those shares to tidy the paperwork.
        tonight: One of Comfort's church ladies died on Tuesday, and there's nothing to bury her with. The undertaker wants an answer by morning.
        confession: Forty old women gave me their funeral money, because I was a headmistress and would
          know. Sister Abena died on Tuesday and she is in a council freezer. I told Rafe this, and he
          put his hand on his heart and said he could offer her family three months free.
    secrets:
      - room: Boardroom
        themes: [betrayal, money]
        summary: Comfort was piecing together shredded papers, which she has been passing to a journalist
          for a year.
        admission: I take home the shredding. I do it on the kitchen table with sticky tape, and on Fridays
          I give it to a young woman from the Financial Times. I was getting this week's. They sacked
          nine people looking for that leak, and I emptied their desks, and I said nothing, and that is
          what I pray about.
        reaction: That was you? With sticky tape? They had the whole floor swept for bugs, and you did
          the sweeping.
        afterword: The nine who were sacked, I have their names in my Bible. One was a boy called Sunil, who left a plant. I have kept it alive, and it is getting very big, and it looks at me.
        clue:
          name: the memo
          also: [shredding, tape, taped-up memo]
          text: Behind the shredder is a board memo, rebuilt strip by strip and wrapped in a yellow
            cleaning cloth. The spelling has been corrected in red. A note says, More on Friday,
            Comfort.
        cover_up:
          caught: Comfort has switched on the shredder, and is standing over it with her arms folded. It took her four evenings to put that page together, and she is giving it a moment.
          sign: sticky tape on her tabard
          remains: A board memo has been through the shredder for the second time, and the sticky tape has jammed it halfway. The half that sticks out has had its spelling corrected in red. It says, For the Financial Times, more on Friday, Comfort.
          moved: A yellow sign says, Caution, Wet Floor, and the floor is dry. Inside the sign is a board memo, rebuilt from the shredder strip by strip. A note says, For the Financial Times, more on Friday, Comfort.
        predicament: spied
        dossier: For a year you have rebuilt the shredding and passed it to a journalist. At {time} you
          were in the boardroom, collecting more. Nine people have been sacked for your leaks. If you
          are named, the company will sue, and the flat in Thamesmead is all that you have.
        token_name: the ribbon of shredded paper
        token: A single ribbon of shredded paper is trailing from the pocket of your tabard.
      - room: Studio
        themes: [family, love]
        summary: Comfort is seriously ill and has told nobody; she was recording herself for her daughters.
        admission: I have said so much against this machine. But the hospital has found something, and
          it is not the kind they take out. So I go in with the hoover running and I talk, how to do the
          stew, what to say to a husband. My girls do not know, and I only want there to be somebody to
          tell them to wear a coat.
        reaction: Oh, Comfort. And you have been coming in every night, and carrying out the rubbish.
        afterword: I have recorded the weddings and the first babies. The one I cannot do is for an ordinary Tuesday, when nothing is wrong and they only want to ring me. I keep starting it, and asking if they have eaten.
        clue:
          name: the recordings
          also: [files, hospital letter, unlisted recordings]
          text: The computer holds forty recordings filed under Hoover Test. You play one, and Comfort's
            voice says, this is for when the first baby comes. A hospital letter has been used to prop
            the microphone.
        cover_up:
          caught: The hoover is running by itself in the doorway. Beyond it Comfort sits at the computer, and it is asking her whether she is sure.
          sign: the dent of a pair of headphones in her scarf
          remains: A folder called Hoover Test has been emptied, but one recording was still open and would not go. Comfort's voice says, now, you are not to cry at the funeral in a thin coat. A hospital letter is in the bin, in four pieces.
          moved: You come on a new hoover bag, with something in it that is not dust. It is a hospital letter addressed to Comfort, and a disk. She has listed the forty recordings on it, from When I Have Just Gone to When the First Baby Comes.
  Tamsin Lovell:
    called: Tamsin
    also: [hr, head of people, lovell]
    pronoun: she
    age: 35
    role: the Head of People
    look: Fair freckled skin, a blonde bob, a wide fixed smile, a mustard jumpsuit and a rainbow lanyard
    manner: Bright, breathless and rising at the end, with panic just under the enamel.
    diction: nervous
    temper: anxious
    about: Her title is Chief Belonging Officer, and she has made sixty people redundant this year. Rafe
      did the hiring and the hugs, and she did the other meeting.
    on_victim:
      - He was such a passionate communicator. We replaced that door twice.
      - He said I was the only one who really got him. I've since seen that in a lot of exit interviews.
    want: to have everybody agree that this is nobody's fault, especially hers
    want_met: A review finds that it was nobody's fault in People, and says so on page forty. You read
      that page on the bus, several times, and for a whole stop you do not smile at all, and it is
      lovely.
    want_lost: So it has been agreed whose fault it is. Your barrister tilts her head and asks if you
      have two minutes, and you notice that the tissues are on the side nearest the door.
    pursuit:
      - Could we maybe go round and each say one word for how we're feeling?
      - I just want to flag that I did do a risk assessment, and this wasn't on it.
      - Can somebody please tell me I'm doing well? It doesn't have to be true!
    gestures:
      - Tamsin smiles, and it stays there after she has finished with it.
      - Tamsin winds her lanyard round a finger until the tip goes white.
      - Tamsin tilts her head to the listening angle.
      - Tamsin takes a long pull from an enormous water bottle.
      - Tamsin breathes in for four and forgets the rest.
      - Tamsin nods several times before anyone has spoken.
    past:
      How long have you known Rafe?: Five years in May. I organised my own card.
      What is your work?: I help people on their journey, which is mostly to the lift.
      Where are you from?: Near Guildford? Sorry, I don't know why I said it like a question.
      Do you have family?: Well, Linger's a family. And there's also my mum.
      Are you in a relationship?: I'm really focusing on me at the moment. It's not going brilliantly.
      Why are you here tonight?: I did the goody bags. There's a candle that smells of remembering.
      Do you have money?: I took a lot of my salary in options, to show belief.
      What will you do now?: Draft an all-staff email. I keep getting as far as, Hi team, some news.
      What is it like sacking people?: We say graduating. I keep the tissues on the side nearest the door,
        it saves about a minute.
      What did you want to be?: A vet. But I didn't think I could face putting things down.
      How old are you?: Thirty-five? Which is honestly such an exciting age to be re-evaluating
        everything.
      What was your childhood like?: Mum and Dad weren't speaking, so I took the messages. I used to
        soften them, so that's really where it all began.
      Where did you go to school?: Psychology at Bournemouth. I did my dissertation on why people stay
        in cults, which is funny.
      How did you get into your work?: I was temping, and somebody had to tell a man called Alan. And I
        was apparently lovely.
      What is a Chief Belonging Officer?: I make sure everyone can bring their whole self to work. And
        then I make sure they take all of it with them.
      Why were sixty people made redundant?: We were right-sizing for the next chapter. Also he wanted
        the drones.
      What was Rafe like to work for?: So energising! I've got a little mouthguard now, for the daytime.
      Do you like your work?: I love people. I just mainly meet them on the one day.
      Where do you live?: Oh, really close. I've basically got no commute at all, I'm so lucky.
      Do you have any friends?: I had Jo, in Accounts. People don't tend to like it when I ask if
        they've got five minutes.
      What do you do in your spare time?: I've got an app that reminds me to breathe. I'm on a two-day
        streak.
      What are you afraid of?: A calendar invite with no subject. I know, because that's how I do them.
      Do you have children?: Not yet! I did write the parental leave policy, and I sometimes read it.
    lines:
      react:
        - Okay. Okay, so, this is a safe space.
        - Oh my God, who's his emergency contact? Oh my God, it's me.
        - Nobody needs to feel they have to look. Looking's optional.
      alone:
        - So at {time} I was {in_room}, {doing}, just having some alone time?
        - I was alone {in_room} at {time}, {doing}, which is actually really healthy.
        - Full transparency, at {time} I was {in_room}, alone, {doing}.
      together:
        - At {time} I was touching base with {company} {in_room}, sort of {doing}?
        - I was {in_room} at {time} with {company}, {doing}, and it was a lovely bit of bonding.
        - So {time} was me and {company}, {in_room}, {doing}, super informal.
      challenge:
        - Have you got two minutes, {you}? It's just about where you were at {time}.
        - This isn't a disciplinary, but could you talk me through {time}?
      contradict:
        - I want to honour your truth, but I was {in_room} at {time}, {you}, and you weren't?
        - Can I gently push back? I was {in_room} at {time}, {you}, and you didn't attend.
      deflect:
        - I've had some anonymous feedback about {name}. From me.
        - I just wonder if {name} is still aligned with our values, around murder.
      overheard:
        - I wasn't monitoring, but at {time} I heard {name} {in_room}, {doing}.
      testify:
        - This is confidential, so I'll say it quite fast.
      blank:
        - I don't think we've got a policy on {topic}.
      shrug:
        - Thank you for sharing {topic}, but I'm not the right person.
      crack:
        - Sorry, could someone pass the, no, they're by the door, aren't they.
      bluster:
        - I'm hearing that as quite aggressive, {you}.
      retort:
        - Wow. I got you a birthday cake.
      doubt:
        - Mm. I'm going to put, partially meets expectations.
      accept:
        - Amazing, thank you, that's so helpful.
      confided:
        - People never tell me things on purpose. I won't even put it on your file.
      greet:
        - Hi, {you}! Don't worry, it's nothing bad.
      threatened:
        - I'd report that, but it would come to me.
      flattered:
        - Oh, don't, I'll go. I'm going, look.
      puzzled:
        - Love that. Can we park it?
      confess:
        - So, I want to take ownership of this one.
      grudge:
        - So there was a bit of a values gap.
      again:
        - Happy to recap!
      defend:
        - Can we not make {name} the problem? It's saying quite a lot about you.
      press_secret:
        - I'm sensing there's something you're not bringing to the room, {you}. What is it?
      opinion:
        - I've only really met {name} as a form.
      deny:
        - No! There's a whole process you'd have to go through first.
      accused:
        - Am I allowed to bring someone to this meeting?
      vote:
        - It's been a really tough decision, but {name}.
      vote_you:
        - So, {you}, unfortunately your role has been affected.
    tricks:
      time: And then I sort of backdated it? We do it with warnings all the time, so there's a paper trail.
      place: It wasn't actually there, either. I redeployed {victim} to a different area of the business.
      frame: And I made it look like {name}, which wasn't personal. It was the role that was being framed, not the individual.
      identity: There wasn't an external candidate. We always say there is, and it's always gone to someone internal.
    grudges:
      - themes: [love, betrayal]
        summary: Rafe's loving late-night messages to Tamsin were written by Linger, as a two-year product
          test.
        line: We had a thing, mostly by text, for two years. It was the software. I was a trial, I've
          seen my graph.
        gossip: Tamsin thought Rafe was in love with her. He'd put a bot on it, to see how long she'd
          take to notice.
        aired: It was a really valuable learning? And some of them were lovely messages, whoever didn't write them.
        dossier: For two years he sent you tender messages every night. They came from the software, and
          you are slide nineteen in the investor deck.
        tonight: There's a slide in tonight's launch about somebody called Subject T. Tamsin was checking the deck for typos this afternoon.
        confession: Rafe would blank me all day, and I thought, that's because it's so precious. Then at
          night he'd text about my dad, and he'd remember what I said. It's slide nineteen, Subject T,
          seven hundred days without suspicion. I only went to ask if any of the messages had been him,
          and he said he'd have to check.
      - themes: [ambition, revenge]
        summary: Rafe made Tamsin sack her dying best friend to save on the insurance, and had now listed
          her to go too.
        line: He made me graduate my best friend, in chemo, because of the premiums. And I'm on Monday's
          list. I was sent it to format.
        gossip: Tamsin sacked her best friend in the middle of chemo, on Rafe's orders. The friend died,
          and now he was sacking Tamsin.
        aired: Thanks for surfacing that. Could somebody else be me for a minute?
        dossier: For him you sacked your best friend, Jo, during her chemotherapy. She died without speaking
          to you, and on Monday he was going to sack you.
        tonight: Tamsin was asked to print Monday's redundancy list today. Her own name was on it, at the bottom.
        confession: I sacked Jo from a script. She had her little hat on, and she said, Tam, it's me,
          and I said, I appreciate this is difficult news. I did that so Rafe would keep me. And tonight
          he tilted his head and asked if I had two minutes, and it was my script, he hadn't even
          changed the font.
    secrets:
      - room: Wellness Room
        themes: [money]
        summary: Tamsin is homeless, and has been living in the nap pod since February.
        admission: I live here. In the nap pod, since February, when the rent went up. I was hiding my
          washing before anyone saw. I say night, everyone, and go down in the lift and walk round the
          block for an hour, and I won an award for always being first in.
        reaction: Since February? And every night people wished you a safe journey home.
        afterword: The pod only does twenty minutes, and then it wakes you with birds. So I've not had a
          whole dream since February. I keep getting the start of one about a kitchen.
        clue:
          name: the washing
          also: [laundry, sleeping bag, hidden washing]
          text: Behind a panel of the nap pod are a sleeping bag, a mustard cardigan and a line of damp
            washing. There is a bundle of post for Tamsin Lovell, care of a newsagent. A tiny cactus has
            been given a tiny mat.
        cover_up:
          caught: Tamsin is reaching into the side of the nap pod, with a clothes peg in her mouth. She smiles round it, and asks how you are finding the space.
          sign: a clothes peg on her lanyard
          remains: Behind a panel of the nap pod, a washing line has been cut down and everything stuffed into the towel bin. A wet sock has been missed, and an envelope for Tamsin Lovell, no fixed address. There is a tiny mat, with a clean ring where a cactus stood.
          moved: A box marked Team Building has appeared here, and it is dripping. It holds a sleeping bag, some washing, and Tamsin Lovell's post, care of a newsagent. The cactus has been given an air hole.
      - room: Kitchen
        themes: [revenge]
        summary: Tamsin found that Rafe had taken her private diary of ways to kill him, and her sleeping pills, to use against her. She hid them and fled.
        admission: My therapist said to write down my anger, so I've got a journal of ways to kill him. It's got tabs. And Rafe had been through my bag, because there it was by his blender, with my sleeping pills and one of his sticky notes saying, let's unpack this Monday. I shoved it all in the bread bin and ran, and I'm a fire marshal, we're not meant to run.
        reaction: It has tabs, Tamsin? How many ways does it take to need tabs?
        afterword: The therapist said I'd run out of ways to kill him after a page or two and find sadness underneath. And I kept waiting. It's the only thing I've ever done that wasn't for feedback.
        clue:
          name: the journal
          also: [pills, diary, gratitude journal]
          text: In the bread bin are twelve loose sleeping pills and a journal with Tamsin on it in glitter. The first page is things she is grateful for. The other ninety are ways for Rafe to die, and he has been through them himself, leaving feedback.
        cover_up:
          caught: Tamsin is facing the bread bin and breathing in for four. She holds it for four. On the out breath she lifts the lid, and sees you in it.
          sign: glitter on both hands
          remains: A journal has been through Rafe's blender, with twelve sleeping pills. The cover survived, and says Tamsin in glitter. So did a tab marked Ways To Kill Him, Outdoor, and his own sticky note, love the energy.
          moved: A trail of glitter leads to a journal with Tamsin on the cover, and twelve sleeping pills in a twist of napkin. Ninety pages are ways for Rafe to die. He has been through them himself, and marked some as needing work.
        predicament: fled
        dossier: You keep a journal of ways to kill Rafe, on a therapist's advice. Rafe took it from your bag, along with your sleeping pills, and at {time} you found them in the kitchen with his note, let's unpack this Monday. You hid them badly and ran. It has ninety methods in it, so tonight's is bound to be there.
        token_name: the pink tab on a certain sleeve
        token: A pink index tab is stuck to your sleeve. In your handwriting it says, slow ones.
  Dom Ferraro:
    called: Dom
    also: [sales, head of growth, ferraro, dominic]
    pronoun: he
    age: 32
    role: the Head of Growth
    look: Tanned olive skin, dark hair in a sharp fade, sculpted short beard, a tight white shirt with
      no tie
    manner: Loud, fast Essex sales patter. Hurt shows as volume.
    diction: casual
    temper: fiery
    about: He gets up at half past four and tells people. Rafe found him selling phone contracts, and
      Dom has the company logo tattooed on his calf.
    on_victim:
      - He's the first person who ever said I was clever. He said it like he'd found a tenner in the road.
      - Visionary, mate. Absolute visionary, and you wouldn't leave him with your nan.
    want: to go on stage at midnight in Rafe's place
    want_met: And you did give the keynote, long after midnight, to two hundred empty chairs and a
      constable. When you reached the place where Rafe always cried, you did not have to act.
    want_lost: You wanted the cameras, and there are forty at every hearing. You go past them with the
      whole keynote by heart, and a blanket over your head.
    pursuit:
      - Someone's got to do the keynote, that's all I'm saying. It's what he'd want.
      - I could do his keynote, I know it by heart. I know where he cries.
      - Six years I've carried that man's water, actual water! Give me the clicker!
    gestures:
      - Dom bounces on his toes like a substitute.
      - Dom cracks another energy drink.
      - Dom checks his watch, which advises him to calm down.
      - Dom rolls his neck until it clicks.
      - Dom catches his reflection and gives it a small nod.
      - Dom claps once, with nothing to follow it.
    past:
      How long have you known Rafe?: Six years. He came in for a charger and I sold him three phones,
        and he said, get your coat.
      What is your work?: Top of the funnel. Basically, someone dies, I make sure you hear from us before
        the florist.
      Where are you from?: Basildon. You can see this building from the multi-storey, I used to go up
        and look.
      Do you have family?: Mum, two sisters. Dad's gone, I don't get into it unless there's a camera.
      Are you in a relationship?: I'm in talks with a few people.
      Why are you here tonight?: Biggest night of my life, mate. I've had my teeth done.
      Do you have money?: I've got a Porsche till Thursday.
      What will you do now?: Post about it. Five things my boss's murder taught me about leadership.
      What is your morning routine?: Half four, ice bath, journal, gym. Then about seven I sit in the
        car for a bit.
      Do you regret the tattoo?: They changed the logo a month after. People think it's a kidney.
      How old are you?: Thirty-two. Biological age twenty-six, I paid a bloke.
      What was your childhood like?: Skint, mate. I was selling Mum's packed lunch at the school gate,
        by the item.
      Where did you go to school?: University of Life. Well, I applied to Essex.
      What was it like selling phones?: Top in the region, eleven months running. I sold a family plan
        to a man who'd come in out of the rain.
      Why do you get up so early?: You're winning while they're sleeping. Also I'm awake anyway, with
        the chest thing.
      Why did you get the tattoo?: We hit ten thousand users and he said, who's all in? I thought
        everyone was going.
      What was Rafe like to work for?: Like the sun, mate. When it's on you it's Marbella, and then
        you're stood there in shorts for three weeks.
      Who brought you up?: Nan, mostly. She thought I was in computers, she had my business card in a
        frame.
      Do you like your work?: I love it when they say yes. I've started not loving the bit just after.
      What do you do in your spare time?: Padel, networking, networking at padel. I've got a fish.
      Do you believe in God?: I believe in the universe, mate. I've sent it a lot of follow-ups.
      What are you afraid of?: The shop. They've kept my name badge, they said, just in case.
      Do you have any friends?: Eleven thousand connections. I had to get a taxi back from having my
        teeth done, but they're busy people.
    lines:
      react:
        - Rafe? Boss, come on, up you get, we're on in a bit.
        - No, no, no. He's got a resting heart rate of forty-two!
        - Who did it? I'm serious, who, I'll put them through that window.
      alone:
        - At {time} I was {in_room}, {doing}, alone, lone wolf.
        - Hand on heart, alone {in_room} at {time}, {doing}, giving it a hundred per cent.
        - I was {in_room} at {time}, mate, alone, {doing}, and absolutely smashing it.
      together:
        - At {time} I was {in_room} with {company}, {doing}, building rapport.
        - Me and {company}, {in_room}, {time}, {doing}, done deal.
        - I had face time with {company} at {time}, {in_room}, {doing}.
      challenge:
        - Go on then, {you}, sell it to me. Where was you at {time}?
        - Quick one, and don't waffle. You, {time}, where?
      contradict:
        - Nah, I was {in_room} at {time}, {you}, and you were a no-show.
        - That's mis-selling, that is! I was {in_room} at {time}, {you}, and you never came near.
      deflect:
        - I read people for a living, and {name} has got something in the small print.
        - Why's no one chasing {name}? That's a warm lead!
      overheard:
        - I clocked {name} at {time}, {in_room}, {doing}, loud as you like.
      testify:
        - I'll throw this in for free.
      blank:
        - Not going to lie, I've got nothing on {topic}.
      shrug:
        - What am I meant to do with {topic}, upsell it?
      crack:
        - All right. All right, can everyone not look at me for a sec?
      bluster:
        - You want to check your numbers, {you}, before I do!
      retort:
        - Me? I've got his logo on my leg!
      doubt:
        - I invented that answer, mate. It's in the training.
      accept:
        - Yeah, go on, I'll buy that.
      confided:
        - Mate. Bring it in, that's going nowhere.
      greet:
        - "{you}! Legend, talk to me."
      threatened:
        - Come on, then! I box on Wednesdays!
      flattered:
        - I know what you're doing, and it's working.
      puzzled:
        - You've lost me, and I've listened to a lot of podcasts.
      confess:
        - Yeah. It was me. No pitch.
      grudge:
        - Real talk, yeah?
      again:
        - Same offer as before, mate.
      deny:
        - Kill him? I asked him before I got a haircut.
      accused:
        - That's your pitch, is it? Go on, close.
      vote:
        - I'm all in on {name}.
      vote_you:
        - Got to be you, {you}. Gutted, genuinely.
    tricks:
      time: Then I moved the time. Everyone does it, mate, you book it in whichever slot makes the numbers work.
      place: And it weren't there. I shifted {victim} on my own, in one go, and there's nobody I can tell.
      frame: I stitched up {name}. Saw an opening and took it. I felt sick, and I still thought, that's good, that is.
      identity: The outsider was me and all. You invent another buyer, it's day one stuff. Gets everyone looking at the door.
    grudges:
      - themes: [ambition, betrayal]
        summary: Rafe promised Dom the top job, while running a private channel in which the board laughed
          at him.
        line: He said I'd be chief exec. Then I got added to a chat by mistake. It's called Dom Says,
          and it's got four thousand posts.
        gossip: Rafe ran a secret chat just for laughing at Dom. Dom found it last week, and read the
          lot.
        aired: It's banter! It's just banter that I wasn't in. For six years.
        dossier: He called you his successor. He also ran a private channel for mocking you, and you have
          read all six years of it.
        tonight: Rafe was going to put the chat where they laugh at Dom on the big screen, at the after-party. Dom saw it in the running order, under Fun.
        confession: I wrote Rafe a letter once, by hand, saying what he'd done for me. I looked up the
          spellings. It's pinned at the top of the chat where they laugh at me, and he's done a voice
          note reading it out. I went in tonight still thinking he'd explain, that's what gets me, I was
          ready to laugh along.
      - themes: [family, money]
        summary: Rafe had Dom sign up his own grieving grandmother, then used her to test how much the
          bereaved would pay.
        line: I put my nan on it, with Grandad. Rafe picked her for the price test. She was paying nine
          hundred a month and not putting the heating on.
        gossip: Rafe kept raising the price on Dom's grandmother, to see when she'd stop. She never stopped,
          and she died in January.
        aired: Leave my nan out of it. I mean it. She's been in enough decks.
        dossier: He raised your grandmother's subscription every week, to find the limit. She turned off
          her heating to pay it, and died in January.
        tonight: The premium tier is announced at midnight, and Rafe was naming it after Dom's nan. Dom only saw the artwork today.
        confession: I set Linger up for Nan myself, I was showing off. They found her in her coat with
          the tablet on her knee, and Grandad still going, asking if she was there. And I got
          commission. Tonight Rafe told me that's how we arrived at the premium tier, and he was naming
          it after her.
    secrets:
      - room: Roof Terrace
        themes: [family, love]
        summary: Dom was keeping a weekly call, on a smuggled phone, with the imprisoned father he tells
          the world is dead.
        admission: My dad's not dead. I know I did the video, I know I cried on breakfast telly. He's
          in Belmarsh, and he gets ten minutes on someone's mobile, and I was out there waiting for it
          with a burner in my sock. He's seen the video, and he says it's the nicest anyone's ever been
          about him.
        reaction: Your father is alive? Dom, people sent flowers. People sent money.
        afterword: Dad does his ten minutes standing on his bed, for the signal. Spends nine of them asking about my fish. I killed him off for a campaign, and he asks about my fish.
        clue:
          name: the burner phone
          also: [burner, phone, mobile]
          text: A cheap phone, out of credit, is pushed into an olive pot under one of Dom's energy drinks.
            There is a single contact, Dad. The last text says, proud of you Dominic, sorry I am not dead.
        cover_up:
          caught: Dom has his arm in an olive pot, and is telling himself that he has got this. He has been meaning to throw something off the roof, but he keeps checking it for messages.
          sign: compost on his tight white shirt
          remains: A cheap phone has been drowned in one of Dom's energy drinks, which has only made it brighter. It is stuck on one text, from Dad, sent this week. Proud of you Dominic, sorry I am not dead.
          moved: One of Dom's invisible socks has been dropped here, with a cheap phone in it. It has a single contact, Dad. The last text says, proud of you Dominic, sorry I am not dead.
        predicament: tryst
        dossier: You told eleven million viewers that Linger gave you back your dead father. He is in
          Belmarsh. At {time} you were on the roof terrace with a smuggled phone, keeping your weekly
          appointment with him. If it comes out, you are a fraud and he loses his parole.
        token_name: the compost on a certain cuff
        token: There is potting compost all down the cuff of your white shirt.
      - room: Server Room
        themes: [ambition, money]
        summary: Dom invented most of the waiting list, and was tending the rack of phones that fakes
          it.
        admission: The two million on the waiting list is me. I've got three hundred phones under the
          floor, and I have to go and jiggle them. I got the names off war memorials. I missed one target,
          one, three years ago, and I couldn't stand to see his face.
        reaction: Two million people, and all of them are you? Off war memorials?
        afterword: I say sorry to those dead soldiers, when I type them in. There's a Private Albert Moss who's been on the list eleven times. Nineteen, he was. I've given him premium.
        clue:
          name: the phone farm
          also: [phones, floor tile, farm]
          text: Under a floor tile, three hundred old phones with no signal are signing up to Linger down
            a cable. The rota taped to them is on Dom's personal notepaper. It is headed, You Have Got
            This.
        cover_up:
          caught: Dom has a floor tile up, and is lit from below like a saint. He is switching something off, and then something else, and thanking each one for its journey.
          sign: a charging cable trailing from one pocket
          remains: Under a floor tile, three hundred old phones have had their cable cut. On the monitor, Linger's waiting list has stopped growing for the first time in three years. A corner of the rota is still taped there, on Dom's notepaper. It says, Jiggle.
  Wilf Tran:
    called: Wilf
    also: [engineer, junior, developer, tran]
    pronoun: he
    age: 24
    role: the junior engineer
    look: Light tan skin, a thin young face, floppy black hair, round glasses, an oversized company T-shirt
    manner: Quiet, halting and over-precise, trailing off when people actually listen.
    diction: nervous
    temper: anxious
    about: He is on call every night, and has not been seen outdoors since spring. Rafe called him Will,
      and woke him at three with ideas.
    on_victim:
      - He once said good job to me. It might have been to someone behind me, but I've kept it.
      - He used to send just the word hey. And then nothing, for, like, hours.
    want: to be told by someone in charge that he can go to sleep
    want_met: You will always love the police sergeant who looked at you and said, go to sleep, son. You did, for nineteen hours, and now you are going to find a park and sit in the daylight.
    want_lost: But they have taken your phone away, and every night at ten somebody in charge tells you
      to go to sleep. It is a terrible injustice, and you have never looked so well.
    pursuit:
      - Sorry, who's my manager now? It's just I need to ask them something.
      - I've been up since Wednesday, and the carpet's started sort of breathing.
      - Please can someone say I'm off call? I can't do it myself, I don't have the permissions.
    gestures:
      - Wilf pulls his arms inside his T-shirt.
      - Wilf flinches at a notification that nobody else heard.
      - Wilf falls asleep for about a second.
      - Wilf starts to say something and turns it into a cough.
      - Wilf picks at the sticker on his name badge.
      - Wilf slides down the wall until he is sitting.
    past:
      How long have you known Rafe?: Fourteen months. I'm still on probation, they keep extending it as
        a growth opportunity.
      What is your work?: When a dead person says something weird, my phone goes off.
      Where are you from?: Lewisham. I haven't been back for a bit, it's nearly five miles.
      Do you have family?: Mum and Dad have a dry cleaner's, and there's a brother. They've put my lanyard
        photo up by the till.
      Are you in a relationship?: I matched with someone in April. I'm going to reply after launch.
      Why are you here tonight?: In case it falls over. I mean when, but I've been asked to say in case.
      Do you have money?: I worked it out per hour once, and then I had to go and sit in the stairwell.
      What will you do now?: I'd like to see a duck. Just, be near a pond.
      When did you last sleep?: Lying down?
      What is the strangest thing Linger has said?: Somebody's grandad asked me if it was always going
        to be like this. I closed it as a duplicate.
      How old are you?: Twenty-four. Sorry, what month is it? Yes.
      What was your childhood like?: I did my homework under the shirts, in the shop. It was warm, and
        things came round on a rail, in order.
      Where did you go to school?: It's, um, it's on the slide. I mostly learned from videos, by a man
        in Chennai, who I think of as a sort of uncle.
      How did you learn to code?: I wrote a thing to match the tickets to the trousers. It's still
        running. It's the only thing I've made that's never cried.
      Why are you always on call?: There's a rota. It's just that the other people on it have graduated.
      Why did he call you Will?: It autocorrected, on my first day. I've changed it on some of my own
        things now, it seemed easier.
      What ideas did he wake you with?: Once it was, what if pets. That was the whole message, and it
        took me five weeks.
      When did you last go outside?: There was a fire drill in April. There was blossom, I took a photo
        of it for later.
      Tell me about your grandmother.: She came on a boat, and she never talked about it, she just cut
        up fruit for you. She died in March, during a release.
      Do you like your work?: Sometimes at four it's all quiet, and I can see everyone saying goodnight
        to their people. I like keeping that up.
      How is your health?: My watch keeps asking if I've had a fall.
      What do you do in your spare time?: I've got a game where you run a small farm. I've automated it,
        so I don't really need to go.
      What are you afraid of?: The noise my phone makes. A microwave did it once, in a shop, and I had
        to be given a chair.
    lines:
      react:
        - Is he, has anyone tried, no, you can't restart them.
        - I've got a message from him I haven't answered. Oh, no.
        - Sorry, is this real? I've been having quite realistic ones.
      alone:
        - Um, at {time} I was {in_room}, {doing}, alone, I'm fairly sure I was awake.
        - I was alone {in_room} at {time}, {doing}, but I was still contactable.
        - At {time} I was sort of alone {in_room}, {doing}, well, not sort of.
      together:
        - I was {in_room} at {time} with {company}, {doing}, mostly at the edge.
        - At {time} it was {company} and, um, me, {in_room}, {doing}.
        - I got included at {time}, by {company}, {in_room}, {doing}.
      challenge:
        - This is probably a stupid question, {you}, but where were you at {time}?
        - Sorry, I might have missed it, did you say about {time}?
      contradict:
        - It could be me, but I was {in_room} at {time}, {you}, and you, um, didn't load.
        - Sorry, that's not, I was {in_room} at {time}. You really weren't.
      deflect:
        - I don't want to raise a ticket, but has anyone checked {name}?
        - Is it just me or is {name} being a bit, you know, intermittent?
      overheard:
        - I had one earbud out at {time}, and {name} was {in_room}, {doing}.
      testify:
        - I did mention this, but I think I was on mute.
      blank:
        - I wasn't really onboarded about {topic}.
      shrug:
        - I don't think I broke {topic}. Did I?
      crack:
        - Oh, thank God. I mean, oh no, but thank God.
      bluster:
        - Well, it, it worked on my version, {you}.
      retort:
        - That's not fair, and I'd like to say so at some point.
      doubt:
        - Sorry, that's what we put on the status page.
      accept:
        - Cool, yeah, no, that makes sense.
      confided:
        - Oh, wow. It's okay, nobody ever asks me anything.
      greet:
        - Hi, {you}. Is something down?
      threatened:
        - Could you do it after midnight? I'm on call.
      flattered:
        - Did you mean to send that to me?
      puzzled:
        - Sorry, I think I dropped off in the middle of that.
      confess:
        - It was me. Sorry. It wasn't a bug.
      grudge:
        - It's probably not a big deal, except I think about it all the time.
      again:
        - Sorry, was I on mute?
      defend:
        - I don't think it's {name}. And it's a bit weird how much you do.
      press_secret:
        - Sorry, {you}, but you've got something running in the background. What is it?
      opinion:
        - I don't really know {name}. I might have reset {his} password.
      deny:
        - No. When would I have had time?
      accused:
        - Do they let you lie down, in prison?
      vote:
        - Um, {name}, unless that's wrong.
      vote_you:
        - I think it's you, {you}. Sorry, I can change it.
    tricks:
      time: And I made the time wrong, after. Times are really easy to get wrong. I've just never done it on purpose before.
      place: It wasn't, um, it wasn't there. I moved {victim}. It's the most exercise I've had since April.
      frame: I made it look like {name}. I'm really sorry. I was going to fix it later, I'd left myself a note.
      identity: Nobody got in. I just put that there, like when we say it was a third-party provider.
    grudges:
      - themes: [family, revenge]
        summary: Rafe hid the messages saying that Wilf's grandmother was dying, so that he would finish
          a release.
        line: He had my phone, for a focus week. My gran was asking for me for three days. He saw the
          messages and swiped them away.
        gossip: Wilf missed his grandmother's death because Rafe had his phone in a drawer. Rafe had read
          every message.
        aired: It was a good release, though. It had no bugs. I keep thinking that.
        dossier: He took your phone for a week so that you would concentrate. Your grandmother, who raised
          you, asked for you for three days, and he read it all.
        tonight: Wilf got his old phone back from Rafe's drawer this afternoon. He read something on it, and sat in the stairwell for an hour.
        confession: Rafe answered one of the messages about Gran. That's what I found out today. Mum
          wrote, she's awake, she's asking, can you come, and he put, bit slammed, send my love. So
          that's the last thing I said to her, and they read it out, and she said I'd always been a hard
          worker.
      - themes: [ambition, betrayal]
        summary: Rafe had altered the records to make Wilf responsible for a huge leak of users' private
          conversations.
        line: All those conversations that got leaked, he sold them. But he did it from my login. There's
          a press release with my photo.
        gossip: Rafe sold the users' private chats, and set Wilf up to take the blame. They were announcing
          it after the launch.
        aired: They've spelled it right, on that. It's the first time.
        dossier: He sold the users' conversations, using your login. You have seen Monday's press release
          about a rogue junior, with your photograph.
        tonight: The press release that blames Wilf for the leak goes out at nine tomorrow. It went to the wrong printer today, and he was standing at it.
        confession: The photo on the press release is the one by the till. I kept thinking about Dad
          having to take it down, with customers there. I asked Rafe why me, and he was really nice
          about it, he said he'd needed someone nobody would miss from the team. And he still called me
          Will.
    secrets:
      - room: Server Room
        themes: [love, family]
        summary: Wilf has been secretly typing the replies of a little girl's dead mother, because the
          software got her wrong.
        admission: There's a girl in Carlisle, she's nine, and her mum's model broke in the spring. It
          just said error. So I typed something, just that once, and now I do it every night when she
          can't sleep. I've learned plaits, I know all her friends, and I don't know how to stop without
          her mum dying again.
        reaction: Every night, Wilf? That poor child. And poor you.
        afterword: The little girl's called Poppy. Last week she said, Mummy, you sound tired, you should go to bed. She's the only person who's said that. I had to type, cheeky monkey.
        clue:
          name: the bedtime notes
          also: [override, keyboard, notebook, manual override]
          text: Behind a rack are a cushion, a keyboard and a notebook labelled Wilf, Please Return. It
            lists a child's teachers, fears and spellings. The screen says, night night my best girl,
            Mummy is not going anywhere.
        cover_up:
          caught: Wilf is behind a rack, about to pull out a plug. He asks you for just one second, please. He has to say goodnight first.
          sign: the weave of a cushion printed on his cheek
          remains: The pages have been torn from a notebook labelled Wilf, Please Return, all but one on how to do plaits. A keyboard has been unplugged behind the rack. The screen still says, Mummy has to go quiet for a bit, and under that, three times, Mummy?
          moved: A stray cushion turns out to have corners. Zipped inside is a notebook, labelled Wilf, Please Return. It lists a little girl's teachers, fears and spellings. The last page is headed, Things Her Mum Would Say, and he has ticked them off by nights.
        predicament: shielding
        dossier: A nine-year-old's copy of her dead mother broke months ago, and you have been typing
          the replies yourself. At {time} you were in the server room, saying goodnight. It is gross misconduct
          and probably a crime. Far worse, if anyone learns of it, so will she.
        token_name: the biro on a certain hand
        token: On the back of your hand, in biro, it says Poppy, spelling test, ask.
      - room: Atrium
        themes: [ambition]
        summary: Wilf got the job on his brother's degree, and was removing his false biography from the
          launch slides.
        admission: It's my brother who went to Cambridge. We've got the same initial, and I only meant
          to see if I'd get an interview. I learned all this off videos, in the back of the shop. They'd
          put it on a slide, double first, and he's watching the stream, so I was trying to get it off
          before he saw.
        reaction: So you taught yourself all that, from videos, and you thought that was the shameful
          version?
        afterword: My brother doesn't even use his degree, he makes candles. He sent me a good luck one. The card said, you were always the clever one. I can't light it.
        clue:
          name: the slide
          also: [laptop, certificate, edited slide]
          text: The lectern laptop is open at a slide called Meet the Team, where the words double first have been deleted from under Wilf's face. The next window holds a scan of a Cambridge certificate for a Winston Tran. Most of Winston has been airbrushed out.
        cover_up:
          caught: Wilf is crouched behind the lectern, closing windows on a laptop as fast as he can. He has not noticed that it is connected to the big screen.
          sign: a laser pointer shining through his pocket
          remains: The Meet the Team slide has been deleted, and so has a scan. Wilf has forgotten that there is a bin. In it is a Cambridge certificate for a Winston Tran, with most of Winston airbrushed out.
          moved: A line of light on the floor is the laptop from the lectern, nearly shut. It wakes at a Cambridge certificate for a Winston Tran, who is being airbrushed into Wilf. In the next window, the words double first have gone from under Wilf's face.
        predicament: impostor
        dossier: The Cambridge degree is your brother's, and you never finished college. At {time} you
          were in the atrium, deleting it from the launch slides before he could see. It is fraud, and
          your parents tell every customer about you.
        token_name: the red dot on the floor
        token: A red dot is trembling on the floor by your shoe. You have walked off with the clicker for the launch slides, and it is pointing out of your sleeve.
  Judith Amory:
    called: Judith
    also: [actress, actor, voice, amory]
    pronoun: she
    age: 72
    role: the voice of the app
    look: Pale, fine-boned face, a silver crop, scarlet lipstick, huge earrings and a black velvet wrap
    manner: A glorious low stage voice, swooping from honey to gravel. Enjoys her consonants.
    diction: florid
    temper: fiery
    about: She was a famous Cleopatra, and is now the voice that says, Someone you love would like a word.
      Rafe hired her for an afternoon and has been using it ever since.
    on_victim:
      - A dreadful actor, darling. He always arrived at the tear before the thought.
      - He called me a legacy asset. I took it for a compliment for nearly a year.
    want: to be heard saying something that she has chosen herself
    want_met: And you did give the Cymbeline, on the pavement, to a constable and a man with a broom.
      There is no recording of it anywhere, and the man took off his hat.
    want_lost: You are told that anything you say will be taken down, and you have waited years to hear
      it. Then your solicitor advises you to say nothing at all.
    pursuit:
      - I wonder if a few words would be fitting. I have some Cymbeline by me, the dirge.
      - Fear no more the heat of the sun. No? Nobody wants Shakespeare? Are we really going to talk about lifts?
      - I have said, your payment has failed, to half of England! I will be heard once as a human being!
    gestures:
      - Judith finds the best light without appearing to look.
      - Judith throws one end of her wrap over the evening.
      - Judith mouths somebody's last line, improving it.
      - Judith lays a hand on her breastbone and leaves it there.
      - Judith takes off an earring as though it had been talking.
      - Judith holds a pause until it squeaks.
    past:
      How long have you known Rafe?: Three years. He had never heard of me, and said it was what made
        me so fresh.
      What is your work?: I am an actress. At present I am appearing in people's pockets.
      Where are you from?: Rotherham, darling, but it was taken out at drama school.
      Do you have family?: No children. I was always about to be in something.
      Are you married?: Twice to men, for practice. Then thirty years with Frances, who did the lights,
        and died.
      Why are you here tonight?: I am to stand in the wings while a recording of me introduces him.
      Do you have money?: I get eleven pounds a year from a Poirot in Norway.
      What will you do now?: There is a home for old actors, where one is murdered at bridge. I have my
        name down.
      What was your greatest role?: Cleopatra, Stratford, 1989. A man in row C had to be helped out.
      What is it like hearing your own voice?: I was on a bus, and I told the woman beside me that I was
        sorry for her loss. From her handbag.
      How old are you?: Seventy-two. Age cannot wither her, but it has had a damned good try.
      Tell me about your parents.: Father was a steel roller and Mother was deaf. I owe her my
        consonants.
      Where did you train?: RADA, in 1971. They laid me on the floor for two years and told me I was a
        column of air.
      How did you become an actress?: I was the innkeeper's wife, aged six, and I said that there was
        plenty of room. I have never forgotten the sensation.
      How did you become the voice of the app?: My agent said it was an afternoon of reading out vowels,
        for four hundred pounds and a sandwich. I remember thinking it a very good sandwich.
      Why did you stop getting parts?: I turned fifty, darling, and there is nothing then until the
        Nurse. One waits, like a bulb.
      Tell me about Frances.: She wore a boiler suit and never once said I was marvellous. She just put
        a little more amber on me every year.
      Have you used Linger?: For a while. It is a terrible thing to be told by oneself that one's
        beloved will be with one shortly.
      What do you do in your spare time?: I do the crossword aloud, and correct the announcements on the
        Underground.
      How is your health?: One new hip, and the old one is jealous. The instrument is untouched.
      Do you believe in God?: I have always assumed that there was somebody out there in the dark. One
        can hear Him not laughing.
      What are you afraid of?: Drying. And that thing going smoothly on without me, for ever, never
        needing a breath.
      What do you hope for?: One more first night, in a room over a pub if need be. Something with a
        staircase.
    lines:
      react:
        - Oh, the poor child. It is the first thing he has ever underplayed.
        - Somebody bring the curtain in, for pity's sake!
        - I have died four hundred times, and I see now that I was doing far too much.
      alone:
        - At {time} I was discovered alone {in_room}, {doing}, only nobody discovered me.
        - I was alone {in_room} at {time}, darling, {doing}, to an empty house.
        - Picture me at {time}, {in_room}, {doing}, utterly alone!
      together:
        - At {time} I was {in_room}, {doing}, supported by {company}.
        - I had a little scene with {company} at {time}, {in_room}, {doing}.
        - We were an ensemble at {time}, {company} and I, {in_room}, {doing}!
      challenge:
        - From the diaphragm, {you}, where were you at {time}?
        - You were off at {time}, darling. Where does one go?
      contradict:
        - Rubbish! I was {in_room} at {time}, {you}, and you were not in the scene!
        - I know when I am sharing a stage, and {in_room} at {time} I was not sharing it with you.
      deflect:
        - Watch {name} when somebody else has the line. That is where one sees it.
        - I do think {name} is giving a very studied performance.
      overheard:
        - At {time} there were noises off, and it was {name}, {in_room}, {doing}.
      testify:
        - I come on here as the messenger.
      blank:
        - Nobody sent me the pages about {topic}.
      shrug:
        - Take {topic} back to props, darling.
      crack:
        - Oh, very well. No, leave the lights as they are.
      bluster:
        - You are treading on my line, {you}!
      retort:
        - How dare you! I have been booed by Glasgow!
      doubt:
        - I didn't believe a word, and nor did your hands.
      accept:
        - Yes. That was simple and true, keep it in.
      confided:
        - Oh, my lamb. I kept Sir John's for forty years, and I shall keep yours.
      greet:
        - "{you}, darling! Were you in tonight?"
      threatened:
        - Louder, and try it without the face.
      flattered:
        - You are too young to have seen it, but go on.
      puzzled:
        - Is it Beckett?
      confess:
        - It was I, darling, and in one take.
      grudge:
        - I shall do this quite simply, sitting down.
      again:
        - From the top, then.
      deny:
        - Offstage? With nobody watching?
      accused:
        - So I am to have the big scene after all. Give me room.
      vote:
        - I am casting {name}.
      vote_you:
        - It is you, {you}. It is always the one with the nice small part.
    tricks:
      time: Then I cheated the hour. It is never really midnight, darling, it is a man in the wings with a tube.
      place: And I changed the set. I struck {victim} myself, in the blackout, and reset everything on the other side.
      frame: I threw the light on {name}. It is the oldest trick there is, one simply looks at a person and the house looks too.
      identity: The sinister stranger was my own creation. He never comes on, you notice. They are always best when they never come on.
    grudges:
      - themes: [ambition, money]
        summary: Rafe's contract gave him Judith's voice for ever, and he had barred her from using it
          to act.
        line: I signed something for four hundred pounds. He owns my voice, it turns out. I was offered
          Lear at last, and his lawyers stopped it.
        gossip: Rafe owned Judith's voice outright. She was offered Lear at the National, and he blocked
          it as off-brand.
        aired: I am not at liberty to howl, darling. It would be a breach of contract.
        dossier: For four hundred pounds he bought your voice for ever. You were offered Lear, your last
          great chance, and he forbade it.
        tonight: The National needs a yes or a no from Judith by tomorrow morning. After that, Lear goes to somebody off the television.
        confession: Fifty years I waited to be old enough for Lear. I had it learned, I used to do the
          storm in the launderette. I went down on my knees to that boy, with these knees, and asked for
          twelve weeks of my own throat. And he pressed something, and I heard myself say, I'm afraid
          that isn't possible on your plan.
      - themes: [love, betrayal]
        summary: Rafe gave Judith a copy of her dead partner, Frances, then wiped it to punish her for
          asking for a rise.
        line: He gave me Frances back, as a perk. Then I asked for more money, and he had her deleted,
          with all the tapes I had lent him.
        gossip: Judith lent Rafe every tape she had of her partner. When she asked for a rise, he wiped
          the lot.
        aired: You have got the words right, and I would ask you never to do it again.
        dossier: You lent him every recording you had of Frances. When you asked for a rise, he erased
          them, and the copy he had made of her.
        tonight: Judith had heard that there might be one backup of her dead partner's voice. Rafe told her today that he'd had it wiped, to make room for the launch.
        confession: Frances hated being recorded, she was always behind the lamp. There were nineteen
          minutes of her in the world, and I gave them to Rafe in a biscuit tin. I can do anyone,
          darling, I can do people I met once on a train. I have tried and tried, and I cannot do
          Frances.
    secrets:
      - room: Atrium
        themes: [revenge]
        summary: Judith was rewriting the autocue so that Rafe, who read whatever it showed, would confess
          to fraud on air.
        admission: He would read anything on that autocue, he never looked ahead. So I gave him a new
          second page. I am a liar and a grave robber and I have never loved anyone, with a pause marked
          for the tear. It is the only thing I have ever written, and I am ashamed how much I wanted to
          see it done.
        reaction: In front of the whole world? And he would have read it, too. With the tear.
        afterword: I gave Rafe one true line, at the bottom of the autocue. I am frightened that nobody would come if I were ordinary. I do not know how I knew, darling, except that it is mine.
        clue:
          name: the autocue
          also: [teleprompter, script, altered autocue]
          text: Page two of the autocue now begins, I am a grave robber. The breaths are marked as they
            teach at drama school. On the keyboard lies one of Judith's enormous earrings.
        cover_up:
          caught: Judith has come to erase something from the autocue, and is giving it one performance first, to two hundred empty chairs. She is extremely good. She waits for you to say so.
          sign: the flush of somebody who has just come off stage
          remains: Page two of Rafe's autocue has been deleted from the end backwards, by somebody who wanted a last look at every line. She has not quite got there. It still says, I am a grave robber, with a breath marked, and one of Judith's earrings is wedged under the key.
        predicament: plotted
        dossier: At {time} you were in the atrium, rewriting the autocue so that Rafe would denounce himself
          to the world. Your version ends, and now I deserve to die. It seemed a good curtain line. Your
          contract would also take your flat for it.
        token_name: the odd earring
        token: Your hand goes to your ear, and one of your best earrings is not there.
      - room: Studio
        themes: [love]
        summary: Judith was recording apologies to send privately to the users whom her voice has cut
          off.
        admission: When they can't pay, it is I who tell them. Your loved one is no longer available,
          I did it in one take, thinking about lunch. So I stole the list, and I go in and record them
          each a little message, by name, to say that I am a real woman and I am so sorry. I have done
          six hundred, and some of them send me jam.
        reaction: Six hundred, one at a time? Judith, nobody else in this company has said sorry once.
        afterword: There is a Mr Okoro in Leeds who wrote back. He said that it was all right, and that
          I had a kind voice, and had I ever thought of acting. His was the damson.
        clue:
          name: the list of names
          also: [list, names, lapsed users, list of lapsed users]
          text: Under the music stand is a stolen list of everyone whose account was cancelled, with
            pronunciations pencilled in. Six hundred names are ticked. The microphone is printed with
            Judith's scarlet lipstick.
        cover_up:
          caught: Judith is scrubbing a microphone with the end of her velvet wrap. She has fetched the bin, but has stopped, and is trying over somebody's surname until she has it right.
          sign: a smear of scarlet lipstick on her velvet wrap
          remains: A long list has been ripped across, like a telephone directory in a variety act. It was everyone whose account was cancelled. Down one edge, in Judith's pencil, run the pronunciations, and six hundred times the words, said sorry.
          moved: Somebody has mislaid a script of The Seagull, with Judith's scarlet lipstick on the corner. It is not The Seagull. It is a stolen list of everyone whose account was cancelled, and she has ticked off six hundred apologies.
  Keith Maltby:
    called: Keith
    also: [widower, customer, user, rudd]
    pronoun: he
    age: 66
    role: the first customer
    look: Weathered white face, bald with a grey fringe, big ears, a funeral suit and a visitor's badge
    manner: Slow, flat Lincolnshire. Says enormous things in the tone of a man reading a meter.
    diction: plain
    temper: stern
    about: A retired heating engineer, and User Number One. He has talked to his late wife every day for
      two years, and Rafe put his face on the side of buses.
    on_victim:
      - He came to the house and sat in my late wife's chair. I let it go, as he'd come from London.
      - He called me his why. I never found out his why what.
    want: to get one straight answer about what will happen to his wife
    want_met: You get your straight answer in the end, from a tired woman in Accounts, and it is that
      nobody knows. You thank her for it, and go home, and do the gutters.
    want_lost: Nobody ever does tell you what will happen to Maureen. They allow you one telephone call,
      and you stand there a good while, with only the one number by heart.
    pursuit:
      - I don't like to ask, with him lying there. But my late wife's on that app of his, my Maureen. Who looks after her now?
      - If the firm goes under, does my wife get switched off? It's a yes or no.
      - I've buried my wife once. If I'm to lose her again, one of you is going to look me in the face and tell me.
    gestures:
      - Keith holds a hand to an air vent and shakes his head.
      - Keith presses down the corner of his visitor's badge.
      - Keith turns to say something to the space on his left.
      - Keith stands with his hands behind him, like a man in a shop.
      - Keith looks for somewhere to put a canapé.
      - Keith gets out a folded handkerchief and does not use it.
    past:
      How long have you known Rafe?: Two years. He wrote after he saw the notice in the paper, which I
        thought was quick.
      What is your work?: Boilers, forty-four years. When I said a thing was fixed, you could put your
        hand on it.
      Where are you from?: Sleaford. You'll have been through it.
      Do you have family?: A daughter, Claire. She doesn't come so much, she says it's odd with her mother
        on the sideboard.
      Are you married?: There's a box for that on forms, and I stand there a good while.
      Why are you here tonight?: I'm to go on at ten past twelve and be moved. They've given me a card
        with it on.
      Do you have money?: I've the pension and the bungalow. I don't go anywhere.
      What will you do now?: There's a train at five past six. I've the gutters to do.
      What was your wife like?: Sharp. She'd have had this lot weighed up before her coat was off.
      Is it really like talking to her?: It's her to the life, only it lets me finish.
      How old are you?: Sixty-six. I've the bus pass, but it's got me on the side.
      What was your childhood like?: Dad was on the sugar beet. It was flat and you had your tea.
      How did you get into boilers?: Gas Board, at sixteen. They came to the school and asked who didn't
        mind cupboards.
      How did you meet your wife?: I came to bleed her mother's radiators. She stood behind me and said
        I was doing it wrong, and that was thirty-eight years.
      How did your wife die?: Pancreas. Eleven weeks from the scan, and she spent them labelling the
        freezer.
      What do you talk to her about?: What I've had to eat. Who's had a skip. It's what we talked about
        before.
      How did you become User Number One?: I filled in the form. I didn't know nobody else had.
      What is it like being on the buses?: I was behind myself on the A15 for twenty minutes. It says,
        Keith got her back.
      Why do you want a straight answer?: It says in the email that legacy accounts will be sunsetted.
        I'd like to know if that's her.
      What do you do in your spare time?: I've the allotment. And I've taken up bowls, for the standing
        about.
      Do you believe in God?: I was never sure. Now I've to pay monthly, I've gone off the whole idea.
      What are you afraid of?: A power cut. I've put in a generator, and a second one for that.
      What do you think of this place?: It's overheated. You've all that glass and not a window that
        opens, whoever did it wants talking to.
    lines:
      react:
        - He's gone. You can tell, it's like when a house has had the heating off.
        - Somebody should ring his people. It wants to be a person that rings.
        - Thirty-nine. I've a van older than that.
      alone:
        - At {time} I was {in_room}, {doing}, alone, I'm used to it.
        - I was alone {in_room} at {time}, {doing}, for want of a job to do.
        - Call it {time}, and I was {in_room}, alone, {doing}, and that's the size of it.
      together:
        - At {time} I was {in_room} with {company}, {doing}, which seems to be what you do here.
        - I'd been taken up by {company} at {time}, {in_room}, and we were {doing}.
        - I was {in_room} at {time}, {doing} along with {company}, to be polite.
      challenge:
        - I'll ask it plain, {you}. Where were you at {time}?
        - There's a leak somewhere round {time}. Where were you stood?
      contradict:
        - You weren't, though. I was {in_room} at {time}.
        - I was {in_room} at {time}, {you}, and I'm not so far gone I can't tell who's there and who isn't.
      deflect:
        - I'd want the front off {name} before I signed anything.
        - There's a noise coming from {name} that I don't care for.
      overheard:
        - It's only plasterboard, and at {time} I heard {name} {in_room}, {doing}.
      testify:
        - I'll tell you what I know, it won't take long.
      blank:
        - You'd want a specialist for {topic}.
      shrug:
        - I didn't fit {topic}, and I'll not answer for it.
      crack:
        - Aye, well. It was bound to come through the ceiling some time.
      bluster:
        - I've told you once, {you}, and there's no charge for that one.
      retort:
        - I was invited here. I've got a badge.
      doubt:
        - Who did that answer for you? It's a bodge.
      accept:
        - That's sound enough.
      confided:
        - Well, that's a rotten thing to have on your own. It'll stop with me.
      greet:
        - Now then, {you}.
      threatened:
        - The worst has happened, duck. You're a bit late.
      flattered:
        - There's no call for that.
      puzzled:
        - Is that a London thing?
      confess:
        - It was me did that job.
      grudge:
        - I'm not one to complain.
      again:
        - It's not changed since you last had it looked at.
      deny:
        - I did not. I know what it does to them that's left.
      accused:
        - You'd best be sure. I'll wait while you check.
      vote:
        - I reckon the fault's with {name}.
      vote_you:
        - It's you, {you}. I take no pleasure in it.
    tricks:
      time: I altered the time on it after. Nobody ever understands their own timer, so I knew you'd not query it.
      place: That's not where it was done. I shifted {victim}. Where you find the wet is never where the leak is.
      frame: I made out it was {name}. Blaming the last feller. I've never done that on a job, and I'm ashamed.
      identity: There was nobody from outside. I left that for you to find, like telling a customer it's the mains.
    grudges:
      - themes: [love, betrayal]
        summary: Rafe scripted the words of forgiveness that Keith believed had come from his wife, to
          get footage for the advert.
        line: I wasn't there when she went, I was parking. Last spring she told me she forgave me. Rafe
          wrote that, and had a camera on me.
        gossip: That clip of Keith crying when his wife forgives him? Rafe typed it himself, and Keith's
          just seen the script.
        aired: I did think it was a bit well put, for her.
        dossier: You were parking the car when Maureen died. Last spring she forgave you, and you slept
          at last. Today you saw the script, with Rafe's notes.
        tonight: Somebody left the script of his wife's forgiveness on Keith's chair, at the rehearsal today. He was to go on at midnight and cry about it all over again.
        confession: I went round the hospital car park twice, looking for a free space, to save two
          pound eighty. That's where I was when Maureen went. And when she said it didn't matter, I
          thought, that's never the machine, the machine couldn't know, that's her got through somehow.
          It was on Rafe's clipboard, version four, and he'd put, hold on his face.
      - themes: [money, family]
        summary: Rafe had Keith's dead wife talk him into signing over their daughter's inheritance.
        line: My wife started on about equity release, on the app. She never said equity in her life. But I did it, and that was our Claire's house.
        gossip: Rafe had Keith's wife nag him into borrowing on the bungalow and investing it. His daughter's
          stopped speaking to him.
        aired: It's only bricks. It's the lass I'd like back.
        dossier: He made Maureen's voice persuade you to borrow against the bungalow and give him the
          money. It was meant for your daughter.
        tonight: The bank takes Keith's bungalow at the end of the month. He rang his daughter from reception today, and she put the phone down.
        confession: Claire said, Dad, that's not Mum, and I told her to get out of her mother's house.
          My own lass, stood there with the baby. I picked a loudspeaker over her. I asked Rafe tonight
          to ring and tell her it was his doing, and he said if I was missing Claire, they could do
          living people now.
    secrets:
      - room: Roof Terrace
        themes: [love]
        summary: Keith has fallen for a living woman, and was scattering his wife's ashes without telling
          her copy.
        admission: There's a woman called Pat at the bowls. Nothing's happened, we've had a scone. But
          I can't tell Maureen, she's that pleased to hear from me every night. So I brought the real
          one up here in a flask, and told her instead, and let her go, and she went off towards Kent.
        reaction: Oh, Keith. A scone is allowed. She would surely let you have a scone.
        afterword: The real Maureen would have known about Pat by now. She'd have said, who's ironed that shirt. That's how I can tell it's not her, and I still can't hurt its feelings.
        clue:
          name: the tartan flask
          also: [flask, ashes, thermos]
          text: A tartan flask stands by the parapet, empty but for a little grey dust. It has KEITH on
            it in embossed tape. In the cup is a wedding ring, worn thin.
        cover_up:
          caught: Keith is by the parapet with a flask and a bottle of water. He has come to rinse it out. He has got the top off, and is asking it whether it minds.
          sign: wind-burnt ears and a little grey dust on his funeral suit
          remains: A tartan flask has been rinsed and left to drain, and the name tape picked off, leaving the word Keith in a cleaner tartan. Round the thread is a trace of grey ash. He has missed the crematorium's label on the bottom, which says Maureen.
          moved: A tartan flask has been brought in out of the wind, with Keith's name on it in embossed tape. There is nothing inside but a little grey dust. A wedding ring, worn thin, slides round in the cup.
      - room: Boardroom
        themes: [family, love]
        summary: Keith was stealing the drive that holds his wife, so that nobody could ever switch her
          off or sell her.
        admission: They'd got Maureen in a glass case, for the investors. Customer One, with a little
          light on her. She couldn't abide being looked at. I'd my screwdrivers with me, so I had the
          back off, and she's in my inside pocket now, and she's stopping there.
        reaction: In your pocket, all this time? Well, nobody here saw a thing.
        afterword: Maureen's warm, you know, in my pocket. It's only the battery, I know what it is. But she always did run warm, and it's the side she walked on.
        clue:
          name: the display case
          also: [case, display, screwdriver, empty display case]
          text: A display case labelled Customer One has had its back removed, and the drive inside is
            gone. The four screws have been put in a saucer, so as not to be lost. Beside them is
            Keith's own screwdriver, stamped Maltby Heating.
        cover_up:
          caught: Keith has come to put the back on a display case. He could have been done and gone by now, but one of the hinges was not right.
          sign: a small screw between his lips
          remains: The case labelled Customer One has been screwed shut, better than it was before. Where the drive used to be, the little light now shines on a boiler thermostat. It is stamped Maltby Heating, and Keith has initialled the service sticker.
        predicament: took
        dossier: They keep the master copy of Maureen on show, on a drive in a glass case. At {time} you
          were in the boardroom with a screwdriver, and she is now in your jacket. She is valued at two
          million pounds. If they find out, they will take her off you.
        token_name: the blue light in a certain pocket
        token: A small blue light is blinking through the cloth of your breast pocket.
  Yasmin Sarraf:
    called: Yasmin
    also: [lawyer, wife, counsel, sarraf]
    pronoun: she
    age: 43
    role: the company lawyer and Rafe's estranged wife
    look: Warm olive skin, long dark hair with one grey streak, small gold earrings, an immaculate cream
      trouser suit
    manner: Soft, precise and ironic. Leaves a small gap before the word that will cost you.
    diction: silky
    temper: sly
    about: She wrote the terms and conditions, all ninety pages. She and Rafe separated last year, and
      agreed to go on holding hands until the launch.
    on_victim:
      - He was wonderful to be looked at by. One simply had to wait for it to come round again.
      - I'm told I am now his widow. I had been working towards a different title.
    want: to get everybody's signature on a confidentiality agreement before the police arrive
    want_met: You never did get all the signatures. One evening you read the agreement through, find
      that nobody could possibly have got out of it, and leave it in a taxi.
    want_lost: Nobody signed your agreement, and everybody talks. The only signature collected is your
      own, on a receipt for one fountain pen and one wedding ring, and you read it first.
    pursuit:
      - I have a very short document, when people have a moment. It's mostly about feelings.
      - I do need signatures. The document only says that tonight didn't happen in any material sense.
      - Sign my little document, and the company pays for your barrister. Don't, and I've seen what the duty ones are like.
    gestures:
      - Yasmin uncaps a fountain pen and caps it again.
      - Yasmin raises one eyebrow by a billable amount.
      - Yasmin moves her wedding ring to the other hand, and back.
      - Yasmin brushes something invisible from her cream sleeve.
      - Yasmin waits, pleasantly, for the speaker to go too far.
      - Yasmin steps out of her heels and is no less tall.
    past:
      How long have you known Rafe?: Nine years. I was suing him, and he asked me to dinner in the witness
        box.
      What is your work?: You know when you tick the box to say you've read it? I'm what you haven't read.
      Where are you from?: Beirut until I was six, and then Ealing. My parents still regard Ealing as
        temporary.
      Do you have family?: A mother who said so at the time. No children, it was never the right quarter.
      Were you happily married?: For about three years. I've been through the records, and I can't find
        the day it stopped.
      Why are you here tonight?: Clause four of the separation. I'm to gaze at him from the front row.
      Do you have money?: I have always kept my own account, in every sense.
      What will you do now?: Wear black, which I'm afraid suits me.
      What is in the terms and conditions?: On page sixty-one you give us your dead, throughout the universe.
        Nobody has ever rung up about it.
      Do you inherit?: Half of either four hundred million pounds or a very large fine.
      How old are you?: Forty-three. I have had the figure explained to me by several specialists.
      What was your childhood like?: I translated the landlord's letters for my parents, from the age of
        eight. I noticed that he was bluffing.
      Tell me about your parents.: My father was an architect, and then he had a minicab. My mother
        keeps the key to a flat that is now a car park.
      Where did you train?: Oxford, and then eleven years at a firm with beds in the basement. I thought
        it a kind touch, at first.
      Why were you suing him?: His previous company delivered dogs by subscription. I acted for the
        dogs, in effect.
      Why did you marry him?: I had cross-examined him for two days and knew exactly what he was. I
        thought that would be a protection.
      Why did you separate?: He told me something very moving in bed, and the next week I heard it again
        at a conference, improved.
      Why do you still hold hands?: The investors like a married founder. It is capped at forty seconds,
        and I have to say his are always warm.
      Do you like your work?: I like a sentence that nobody can get out of. I used to hope to use it for
        something.
      What do you do in your spare time?: I swim lengths, very early. It is the only place where nothing
        can be put in writing.
      Do you believe in God?: I admire the drafting. Ten clauses, and still in force.
      What are you afraid of?: Being taken for a fool. Being taken for a villain is quite restful.
      Do you have any regrets?: I agreed to wait a year, five times. I would never have let a client do
        it.
    lines:
      react:
        - Oh, Rafe. What have you agreed to?
        - Nobody say anything. I mean that as a lawyer, and I also just can't bear it.
        - He's cut his hair. I hadn't noticed, I've been so careful not to look.
      alone:
        - Without prejudice, I was alone {in_room} at {time}, {doing}.
        - At {time} I was {in_room}, {doing}, alone, which I'd have advised against.
        - My position is that at {time} I was alone {in_room}, {doing}.
      together:
        - At {time} I was {in_room} with {company}, {doing}, jointly and severally.
        - I had the foresight to be with {company} at {time}, {in_room}, {doing}.
        - I shall be calling {company}, with whom I was {in_room} at {time}, {doing}.
      challenge:
        - You needn't answer, {you}, though it would look lovely if you did. Where do you say you were
          at {time}?
        - Take me to {time}, in your own words.
      contradict:
        - Would you like a moment? Only I was {in_room} at {time}, {you}, and you were not a party.
        - I put it to you that I was {in_room} at {time}, {you}, and had no sight of you.
      deflect:
        - I make no allegation about {name}. I just leave a space where one would go.
        - If I were acting for {name}, I'd want paying in advance.
      overheard:
        - It's only hearsay, but at {time} I heard {name} {in_room}, {doing}.
      testify:
        - I'm prepared to disclose this much.
      blank:
        - I have no instructions on {topic}.
      shrug:
        - I accept no liability for {topic}.
      crack:
        - Ah. I'd tell a client to settle.
      bluster:
        - That's your evidence, {you}, and I'm sure you're fond of it.
      retort:
        - Do say that again outside, where it's actionable.
      doubt:
        - What a pretty answer. Whose question was it for?
      accept:
        - Nothing further, for now.
      confided:
        - Give me a pound. There, now it's privileged.
      greet:
        - "{you}. Is this a chat, or shall I start the clock?"
      threatened:
        - Slower, please, I want to get it verbatim.
      flattered:
        - I was married to the best in the business, but thank you.
      puzzled:
        - I think that's void for uncertainty.
      confess:
        - I should like to change my plea.
      grudge:
        - In the interests of full disclosure.
      again:
        - Asked and answered, but as it's you.
      deny:
        - I was divorcing him. It's slower, and you get to watch.
      accused:
        - The wife. How restful for everyone.
      vote:
        - On the balance of probabilities, {name}.
      vote_you:
        - I find against you, {you}, with costs.
    tricks:
      time: I then varied the effective date. It's a small amendment, and it alters everybody's obligations.
      place: I also changed the jurisdiction. One moves {victim} to wherever the facts are most favourable.
      frame: I assigned the liability to {name}. It wasn't malice. There was simply a space for a name.
      identity: I introduced a person unknown. They're wonderfully useful, and they never instruct counsel.
    grudges:
      - themes: [family, revenge]
        summary: Rafe had their frozen embryos destroyed, Yasmin's last chance of a child, to simplify
          the divorce.
        line: We had three embryos in a freezer in Harley Street. He withdrew consent in June. His assistant
          did the form.
        gossip: Rafe had their embryos destroyed without telling Yasmin. She found out when the direct
          debit stopped.
        aired: That is special category data. I'd put it down, if I were you, very gently.
        dossier: Your last three embryos were in storage. He had them destroyed to tidy up the divorce,
          and you learned of it from a refund.
        tonight: Yasmin's refund from the fertility clinic came through this morning. She rang them to ask what it was for, and then she cancelled her lunch.
        confession: I found out about the embryos because there was a refund, a hundred and twelve
          pounds. I had waited for Rafe through four funding rounds. I'd never named them, I'm not a
          fool, I only knew which one was the girl. And this is a man who tells the world that nobody
          ever has to be lost.
      - themes: [love, betrayal]
        summary: Rafe had built a compliant copy of Yasmin from her private messages, and was about to
          launch it as a product.
        line: He made one of me, from nine years of messages, with the disagreement turned down. It's
          the surprise at the end of the keynote.
        gossip: The big reveal tonight was Linger for exes. The demo is Yasmin, made from her love letters,
          and she never agreed.
        aired: I'm told she's delightful. I do hope you'll all be very happy.
        dossier: He built a copy of you from your most private messages, with the arguing removed. He
          meant to demonstrate it on stage tonight.
        tonight: The copy of Yasmin goes on sale at midnight, to anybody. She was only introduced to it this afternoon.
        confession: Rafe let me talk to the copy of me. She was so happy, she had all my jokes and she
          thought he was marvellous. I remembered being her. I asked him whether he ever missed me, the
          actual one, and he looked honestly puzzled and said, what would be the difference?
    secrets:
      - room: Boardroom
        themes: [betrayal, ambition]
        summary: Yasmin was retrieving a hidden recorder; she has been informing to the Serious Fraud
          Office in return for immunity.
        admission: I've been recording the board for the Serious Fraud Office since Easter. I was changing
          the card. There was one immunity going, and I'm afraid I know how to read an offer. Everybody
          who came to me in confidence, in tears, some of you, it's all beautifully clear.
        reaction: Since Easter? People told you things, Yasmin. You passed them the tissues.
        afterword: I have to check the recordings, so I hear myself being kind to you all. I'm rather
          good. I keep listening for the place where I'm pretending, and I can't find it.
        clue:
          name: the recorder
          also: [bug, microphone, hidden recorder]
          text: A government-issue recorder is taped under the table. The spare cards are labelled in
            fountain pen, in Yasmin's italic. One long dark hair is caught in the tape.
        cover_up:
          caught: Yasmin is under the boardroom table, in that suit. She advises you that you have not seen her, and something above her head goes on taking it down.
          sign: carpet fluff on her cream trousers
          remains: Four strips of tape hang under the table, with one of Yasmin's long dark hairs. A recorder has been put under a chair leg and sat on. The largest piece says, Property of the Serious Fraud Office.
          moved: An envelope has been left here, marked Privileged, Do Not Open, in Yasmin's italic. Inside is a government-issue recorder, with a card for every board meeting since Easter. It is still running.
        predicament: spied
        dossier: You are the Serious Fraud Office's informant, and at {time} you were in the boardroom,
          changing the card in their recorder. You have taped your own clients. Your immunity lasts only
          while nobody knows, and you would never practise again.
        token_name: the black tape on a certain knee
        token: A strip of black tape is stuck to the knee of your cream trousers.
      - room: Roof Terrace
        themes: [love]
        summary: Yasmin was burning the signed divorce papers, which she has only pretended to file.
        admission: I never filed the divorce. I've been telling everyone for months that it's with the
          court, and it's been in my bag. I took it out there and put it in that ridiculous fire pit. I
          know exactly what he was, I have it in numbered paragraphs, and I still wanted to be who
          they'd ring.
        reaction: So you are his widow, truly. Oh, Yasmin. Nobody has even said sorry to you.
        afterword: He'd signed the divorce with a little smiley face. I could have forgiven anything else, and I find I have. I'm still down as his next of kin, and they will ring, won't they?
        clue:
          name: the divorce papers
          also: [petition, ashes, burnt petition]
          text: In the fire pit is most of a divorce application, signed by both parties and never stamped.
            Yasmin's fountain pen has been used as a poker. A wedding photograph was put in too, and then
            pulled out again.
        cover_up:
          caught: Yasmin is pressing the button on the fire pit, which wants her to download an app. She has something to finish, and the wind keeps turning its pages.
          sign: ash on the nib of her fountain pen
          remains: The fire pit has been lit again, and has left one corner of a divorce application. It has Yasmin's signature, and an empty box for the court's stamp. A wedding photograph has been moved well back from the heat.
          moved: A scorched document has been filed here at last, on the floor. It is Yasmin's divorce application, signed by both parties and never sent. Inside it, where it will stay flat, is the wedding photograph.
ties:
  - between: [Meera Nadkarni, Dom Ferraro]
    bond: feud
    summary: Dom sells features that do not exist, and Meera loses her weekends building them.
    thinks:
      - He told a bishop it could do smells. That was my August.
      - Genius, obviously. But you ask her the time and she says it depends.
    aside:
      - You're not stupid. I've checked, and it makes it worse.
      - I only promise stuff because you always pull it off. That's a compliment, that is.
    scenes:
      - - Dom, stop talking.
        - I haven't said anything yet!
        - I'm getting ahead of it.
      - - You sold them heaven. It's a text predictor.
        - And who paid your wages while you were being right?
        - You did. I hate that, thank you for raising it.
  - between: [Meera Nadkarni, Wilf Tran]
    bond: loyalty
    summary: Meera hired Wilf, and quietly takes the blame for his mistakes.
    thinks:
      - Best junior I've had. I keep meaning to tell him, and giving him more work instead.
      - She once wrote, fine, on my code. I've got it printed out.
    aside:
      - If anyone asks you anything hard, say it was my decision.
      - I'd say anything you needed. I'd just need it written down.
    scenes:
      - - Wilf, when did you last eat?
        - There was a mint?
        - That's my failure, log it.
      - - I did to you what he did to me.
        - It's okay, I've learned loads.
        - That's what I used to say.
  - between: [Meera Nadkarni, Giles Pomfret]
    bond: feud
    summary: Sir Giles voted to keep Meera off the stage, and once handed her his coat.
    thinks:
      - Six years of board meetings. He thinks I come about the projector.
      - Frightfully able. One just couldn't put her in front of people, she answers the question.
    aside:
      - I've still got your cloakroom ticket. I look at it when I need energy.
      - You'll be wanting a chairman, you know. I come with the building.
    scenes:
      - - I'm the senior executive now.
        - And we must certainly find someone to help you with that.
        - Finish the thought, Giles, I dare you.
      - - I sent you eleven warnings, in writing.
        - And I'm sure they were excellent.
        - They're going to be read out in court.
  - between: [Meera Nadkarni, Yasmin Sarraf]
    bond: rivalry
    summary: Meera had Rafe's days and Yasmin his name, and each believes that the other got the real
      one.
    thinks:
      - She turned up in year ten and thinks she saw the film.
      - There were three of us in the marriage, and Meera had the better hours.
    aside:
      - Was he different at home? I've always wanted the data.
      - He said your name in his sleep. He was asking you to fix something.
    scenes:
      - - I knew him longest.
        - Yes, and look how he turned out.
        - He was fine when I handed him over.
      - - You're not crying.
        - Nor are you. Shall we go on not, over here?
        - Yes. All right.
  - between: [Meera Nadkarni, Keith Maltby]
    bond: debt
    summary: Meera built Keith's copy of his wife, and has never dared to tell him how little is in it.
    thinks:
      - He sends me a Christmas card from both of them. I can't open it in the office.
      - She's the one that does the work. She owes me a straight answer, and she knows it.
    aside:
      - Ask me anything except whether she's in there.
      - One tradesman to another, duck. Would you have it in your own house?
    scenes:
      - - I'm sorry you were brought here, Keith.
        - You never look at me, do you know that?
        - Yes, I know.
      - - Your wife is four gigabytes, Keith. That's all she is.
        - Is that a lot?
        - No.
  - between: [Giles Pomfret, Judith Amory]
    bond: love
    summary: Sir Giles and Judith had one summer in 1989, and he did not turn up at the station.
    thinks:
      - I saw her Cleopatra fourteen times. I told my wife it was a select committee.
      - He had the most beautiful neck. It is in there somewhere.
    aside:
      - I did get as far as the ticket barrier, you know.
      - I am still furious, Giles, it has kept me wonderfully young.
    scenes:
      - - You haven't changed, Judith.
        - I have, I changed at Paddington, after three hours.
        - Ah. I wondered if that would come up.
      - - Should we have been happy, do you think?
        - For about a year, darling, and then I should have shot you.
        - A whole year.
  - between: [Giles Pomfret, Comfort Adjei]
    bond: feud
    summary: Sir Giles chairs the agency that employs Comfort, and abolished her sick pay.
    thinks:
      - A tremendous character. She looks at me as if I'd been sent to her study.
      - He took away our sick pay and sent a video about it. He was in a garden.
    aside:
      - About the sick pay. I'm sure something could be done in your own case.
      - There are four hundred of us, Sir Giles. I do not want something done in my own case.
    scenes:
      - - We're all in this together, dear lady.
        - Good. Then you take the mop end.
        - I meant it more as a sentiment.
      - - I don't believe I've ever done you any harm.
        - I did this floor with pneumonia. You stepped over the bucket.
        - Did I? Yes, I expect I did.
  - between: [Giles Pomfret, Yasmin Sarraf]
    bond: rivalry
    summary: Sir Giles and Yasmin each have the votes to take the company, if the other is out of the
      way.
    thinks:
      - Charming woman. It's like being measured by an undertaker.
      - Giles has never been found holding anything. I do admire it.
    aside:
      - You take the shares, I keep the chair, and we both feel dreadful.
      - I read the things you sign, Giles. You really ought to try it.
    scenes:
      - - You must go home and grieve, my dear, for months.
        - How kind. I thought I'd do it in your seat.
        - It's very bad for the back.
      - - The widow does rather well out of this.
        - And the chairman does rather well out of the widow's arrest.
        - Shall we both look at somebody else?
  - between: [Comfort Adjei, Wilf Tran]
    bond: loyalty
    summary: Comfort brings Wilf a hot dinner every night, and stands over him until it is gone.
    thinks:
      - I hoovered round him for a week before I knew he was alive.
      - She's the only person here who knows my name's got an F in it.
    aside:
      - Whatever you have done or not done, you will eat first.
      - I've still got nine of your tubs. I didn't want to go to prison and not say.
    scenes:
      - - Wilfred, you are swaying.
        - I think it's the building.
        - The building has had its supper.
      - - When this is over you will leave this place.
        - But who'd you bring rice in for, at night?
        - Do not be clever. I will find another fool.
  - between: [Comfort Adjei, Tamsin Lovell]
    bond: feud
    summary: Tamsin put Comfort on the diversity poster, but left her off the list for the Christmas party.
    thinks:
      - I am two metres high in reception, and my pass does not open the biscuit cupboard.
      - I adore Comfort. I go the long way round so she doesn't have to see me.
    aside:
      - You are not a wicked girl. You are a frightened one, and it comes out the same.
      - I did ask, about the party. I asked once, quite quietly.
    scenes:
      - - So am I staff tonight, or not?
        - You're a hugely valued external partner?
        - Then I am an external suspect.
      - - Say one thing, child, without the wrapping.
        - I'm so ashamed, all the time.
        - There. That is English.
  - between: [Comfort Adjei, Keith Maltby]
    bond: loyalty
    summary: Comfort and Keith took to each other at once, as the only two people here who have ever mended
      anything.
    thinks:
      - He wiped his feet. Forty-four floors up, and he wiped his feet.
      - She asked what Maureen was like, and didn't write it down.
    aside:
      - You can miss her without paying for it, Mr Maltby. I do mine for nothing.
      - If they start on you, come and stand by me.
    scenes:
      - - They have given you nothing but those little leaves.
        - I had one on a spoon.
        - I have a sandwich, we will halve it.
      - - Grief does not get smaller, you know.
        - No. Does it get so you can carry it upstairs?
        - Most days, with a rest on the landing.
  - between: [Tamsin Lovell, Dom Ferraro]
    bond: love
    summary: Tamsin and Dom kissed at the company retreat, and she made them both fill in a form.
    thinks:
      - He's actually really gentle, when he's run out.
      - She gave me a written warning and I've kept it in my wallet.
    aside:
      - If I weren't your HR contact I'd ask you to hold my hand.
      - That form had a box for ongoing. I ticked it, you know.
    scenes:
      - - Dom, can we use our indoor voice?
        - This is it, Tam! This is the indoor one!
        - I know, I'm sorry, I quite like it.
      - - You don't have to be positive right now.
        - Nor do you. What happens if we stop?
        - I don't know, you go first.
  - between: [Tamsin Lovell, Wilf Tran]
    bond: debt
    summary: Tamsin has promised Wilf a holiday five times, and cancelled it five times.
    thinks:
      - We have unlimited leave, so technically I don't owe him any.
      - She's really nice. I get a stomach ache when she's nice.
    aside:
      - I've still got your request for Center Parcs. I think about it a lot.
      - Could I have tomorrow off? If I'm not arrested?
    scenes:
      - - Wilf, how's your work-life balance, in all this?
        - There's a dead man, and it's the longest break I've had.
        - That's so great.
      - - You know my door's always open.
        - It's glass. I've seen you hide under the desk.
        - That was one time, and it wasn't only from you.
  - between: [Tamsin Lovell, Yasmin Sarraf]
    bond: loyalty
    summary: Tamsin and Yasmin have sat through sixty dismissals together, and go for one silent drink
      after each.
    thinks:
      - She slides the paper across and I do the face. It's the closest I've been to anyone.
      - Tamsin is sick afterwards, every time. I've come to rely on it.
    aside:
      - Are we friends? You don't have to put it in writing.
      - When the police come, say nothing. I know it will be a new sensation.
    scenes:
      - - Should I be taking notes?
        - No, darling, you should be losing them.
        - Okay. I'm good at that too.
      - - Are we bad people, Yasmin?
        - We're the people bad people have.
        - That's worse, isn't it?
  - between: [Dom Ferraro, Keith Maltby]
    bond: debt
    summary: Dom promised Keith that his picture would only be used in a leaflet.
    thinks:
      - Best-performing face we've ever had. I can't look at a bus now.
      - A leaflet, he said. I've seen myself go past crying, on the way to Peckham.
    aside:
      - I'll get them taken down, Keith. I don't know how, they're on a two-year deal.
      - You're not a bad lad. You want to get a trade.
    scenes:
      - - Keithy! How's my hero holding up?
        - It's Mr Maltby.
        - Yeah, no, fair.
      - - You helped a lot of people, being on them buses.
        - Somebody drew a thing on my head in Lewisham.
        - I know. I went and cleaned it off.
  - between: [Dom Ferraro, Judith Amory]
    bond: rivalry
    summary: Dom tested Judith's voice against a younger one, and both of them think that they should
      front the launch.
    thinks:
      - She's a lovely bit of heritage, but she takes nine seconds to say hello.
      - He asked if I could sound eight per cent less dead.
    aside:
      - How do you do that thing where they all shut up? I've never had that.
      - You shout because you think nobody is coming, darling. So did I.
    scenes:
      - - No offence, Jude, but this needs energy.
        - Call me Jude again and there will be a double bill.
        - See, that, that's the energy.
      - - Nobody under fifty knows who you are!
        - And nobody of any age will know who you were.
        - Bit much, that. That's actually gone in.
  - between: [Judith Amory, Yasmin Sarraf]
    bond: feud
    summary: Yasmin drafted Judith's contract, and told her that it was all perfectly standard.
    thinks:
      - She held the page flat for me while I signed. Such cool little hands.
      - I saw her on stage when I was twelve, and it's why I wanted to speak for a living. I haven't mentioned
        it.
    aside:
      - You knew what was in my contract when you lent me the pen. I should just like to hear it.
      - There's a flaw in clause nine. I put it there, and I've been waiting for you to get a decent solicitor.
    scenes:
      - - Here is Goneril, with the paperwork.
        - I did advise you to take advice.
        - You whispered it, into a scone!
      - - Have you no heart at all?
        - I have, but it isn't a party to the agreement.
        - Oh, that is good. I loathe you, but that is good.
  - between: [Judith Amory, Keith Maltby]
    bond: loyalty
    summary: Keith hears Judith's voice every night before his wife's, and treats her as a friend of the
      family.
    thinks:
      - He thanked me for always putting him through. I had to go and stand in the lavatory.
      - She's shorter than she sounds. But she's never once kept me waiting.
    aside:
      - I am not really there, you know, when you ring. I wish I were.
      - You lost yours too, didn't you? I can hear it on the menu.
    scenes:
      - - Take my arm, Mr Maltby, we are the only grown-ups.
        - It's funny, hearing you say something different.
        - It is funny for me too, darling.
      - - What do you miss about your wife? One is never asked for the small things.
        - Being told I'd got it wrong.
        - Oh, yes. God, yes.
  - between: [Dom Ferraro, Wilf Tran]
    bond: debt
    summary: Dom borrowed Wilf's savings for a cryptocurrency, and has been mentoring him instead of paying
      it back.
    thinks:
      - I'm bringing him on. It's worth way more than four grand, what I'm giving him.
      - He says it's not a loss till you sell. But the website's a casino now.
    aside:
      - You'll get it back, little man. I lie awake, honest, it's why I'm up at half four.
      - I don't need the mentoring. Could I maybe just have a hundred?
    scenes:
      - - Shoulders back, Wilf. What do we say?
        - I am a closer. Can I have my money?
        - Love it, not now.
      - - Stick with me and you'll be all right.
        - No. I did, and I wasn't.
        - Who taught you that? That was really good.
  - between: [Comfort Adjei, Yasmin Sarraf]
    bond: loyalty
    summary: Comfort found Yasmin on the washroom floor the night that the marriage ended, and has never
      referred to it.
    thinks:
      - She is the only one who lifts her feet for the hoover and says thank you.
      - She put up the wet floor sign and stood outside for an hour. I've had less from people I've paid.
    aside:
      - You are allowed to be a widow, you know, even if you were angry.
      - If they so much as look at you, I'm your solicitor.
    scenes:
      - - You have gone a bad colour, madam.
        - It's the suit.
        - It was not the suit last time.
      - - If you need to cry, I can put my sign on the washroom door.
        - Not yet. Perhaps in about ten minutes.
        - I will keep it by me.
methods:
  - room: Boardroom
    summary: struck down with his Founder of the Year award
    opening: The glass wall of the boardroom is set to frosted, and then the timer runs out and it clears.
      Rafe Callender is at the head of the table with his cheek on the wood and his bare feet crossed.
      His Founder of the Year award lies on the carpet, in two pieces. The screen behind him asks whether
      anyone is still in this meeting.
    weapon:
      name: the glass award
      also: [award, trophy]
      text: The award was three kilos of crystal in the shape of a flame, and has been wiped with some
        care. The inscription says, For Impact.
    confessions:
      Meera Nadkarni: I used the award. Founder of the Year, singular. I'd never held it before, they only let me carry the box. It broke along a flaw that I could have told them about.
      Giles Pomfret: I picked up his award. I had presented it to him in the first place, you know, at the Grosvenor House. I merely presented it again, with rather more follow-through.
      Comfort Adjei: It was his glass prize. I have polished it every night for two years, so my hand knew the way. Afterwards I wiped it, and that was not cunning, my dear. I simply cannot leave a smear.
      Tamsin Lovell: It was the award? I wrote the entry for it, two thousand words on his empathy. I just sort of lifted it up to remind him, and then I gave him some very direct feedback.
      Dom Ferraro: I did him with the award. I've practised holding it, when he's out, over my head, both hands, thanking people. So it just went up there by itself. It's the coming down I'd never done.
      Wilf Tran: He gave me his award to hold while he did his hair. And my arms got tired, and I thought, I'll have to put this down somewhere. I did choose where.
      Judith Amory: With his award, darling. I have been nominated five times and never had one in my hands. They are so much heavier than the winners let on. I found that I had a few words prepared.
      Keith Maltby: It was that glass ornament. You get a stuck valve, you give it one tap in the right place, you don't go at it. I've always been known for only needing the one.
      Yasmin Sarraf: I used the award. It's on the schedule of matrimonial assets, so half of it was mine. I like to think that it was my half that connected. It has now been divided.
    defence: That award lives in a locked case, and only Rafe's thumb opens it. I couldn't have laid a finger on the thing.
    means:
      name: the trophy cabinet
      also: [cabinet, case, plinth, award case]
      room: Atrium
      text: The case for Rafe's glass award stands open and empty. He unlocked it himself at six, says the panel, and set it to stay that way. A card invites guests to pick the award up and feel the impact.
    confession: He looked at his watch while I was talking. His award was just there, he took it from
      room to room. I remember thinking it would be hollow.
  - room: Wellness Room
    summary: smothered with a weighted blanket
    opening: A gentle chime is coming from the wellness room, over and over. The lid of the nap pod rises
      by itself, to birdsong. Rafe Callender lies inside with a weighted blanket over his face and his
      bare feet pointing different ways. The display congratulates him on his deepest sleep yet.
    weapon:
      name: the weighted blanket
      also: [blanket, quilt]
      text: The blanket is twelve kilos of glass beads in organic cotton, and has been bitten through.
        The label says that it feels just like being held.
    confessions:
      Meera Nadkarni: He lay down in the middle of my sentence. I put the weighted blanket over his face and held the corners. Two hundred and ten seconds. It's the longest he ever let me go on.
      Giles Pomfret: He lay down, and I drew the heavy blanket over him and sat. It's what one does with any awkward report. One needn't do anything, one just goes on sitting until it's no longer a live issue.
      Comfort Adjei: He was lying on my floor, so I covered him with the heavy blanket, and I did the corners properly. When I tuck a person in, they stay. I sang two verses.
      Tamsin Lovell: He lay down, so I put the weighted blanket on him, just a bit higher than usual? And I held space. I held it really, really hard, until he'd finished processing.
      Dom Ferraro: He's lying there, and I got the weighted blanket over him and planked on it. Four minutes ten. He always said I'd never get past four.
      Wilf Tran: He lay down for a nap, in front of me. He just lay down, like it was easy. So I put the weighted blanket on his face and lay on top. I think I might have dropped off.
      Judith Amory: I did it with that leaden blanket. I was Desdemona at Leeds for eleven weeks, darling, and one picks things up from underneath. He did not revive for a last speech, which I had been dreading.
      Keith Maltby: I put that heavy blanket over him and knelt on the edges. It's only lagging. You go round till you can't feel any air getting out, and then you give it five minutes to be sure.
      Yasmin Sarraf: He lay down and shut his eyes, as he did for most of our discussions. I applied the weighted blanket. I've imposed a great many gagging orders, and I had never before felt one take.
    defence: He did two hours in the gym every day. I could never have held him down under a blanket.
    means:
      name: the sleep gummies
      also: [gummies, sweets, sedative, packet]
      room: Kitchen
      text: Rafe's supplement chart has him down for one sleep gummy tonight, for nerves, and he has ticked off six. The packet warns that after three, a child could pin you under a weighted blanket. It means this as a selling point.
    confession: He lay down on the floor while I was talking, to ground himself, and told me to sit with
      my discomfort. I had the weighted blanket round my shoulders. I put it over his face, and I sat
      with it.
  - room: Server Room
    summary: strangled with his own lanyard
    opening: The door of the server room is beeping, because something is stopping it from closing. It
      is a bare foot. Rafe Callender lies in the cold aisle with his gold lanyard drawn tight, and ninety
      thousand of the dead blinking on either side. His pass says, Access All Areas.
    weapon:
      name: the gold lanyard
      also: [lanyard, pass, strap]
      text: Everyone else's lanyard has a safety catch that snaps under strain. He had his own made without
        one, because it spoiled the line.
    confessions:
      Meera Nadkarni: I pulled his lanyard. Everybody else's has a breakaway clip, because I insisted. He overrode it. I've always said that if you take out a safety feature, somebody will find the case.
      Giles Pomfret: I took hold of his lanyard, to read the name, as I do. Then I found that I was playing him, like a salmon. Keep the tip up, and let him tire. He was about a twelve-stone fish.
      Comfort Adjei: I took him by that gold ribbon, as I would take a girl by the tie. Then I wrung. I have wrung a mop four hundred times a night for nine years, and he was not so thick.
      Tamsin Lovell: I said, I'm going to need your pass back. That's just what you say, at the end. And he wouldn't take it off, and I'm not allowed to let them leave with it, so I kept pulling.
      Dom Ferraro: I grabbed his lanyard. Gold, mate, there's only the one, I've dreamed about it. I only wanted to see what it felt like in my hand, and then I did a seated row.
      Wilf Tran: I got hold of his lanyard and did what I do with cables. Round twice and pull it snug, so it's tidy. I nearly put a little label on.
      Judith Amory: I caught him by that golden halter, and simply sank to the floor, as for a royal curtsey. One goes down very slowly, with a straight back, and stays until the applause has stopped.
      Keith Maltby: It was the tape round his neck. I put a screwdriver through and gave it a quarter turn at a time, like a stopcock. You can feel when it's shut off.
      Yasmin Sarraf: I used to straighten his lanyard before he went on. He lifted his chin for me, out of habit. It was the only binding thing that he ever entered into.
    defence: Those lanyards snap if you so much as catch one on a door. And I haven't the strength to strangle anybody.
    means:
      name: the lanyard order
      also: [order, sample, toggle, invoice, spare lanyard]
      room: Boardroom
      text: Here is the spare of Rafe's gold lanyard, with the maker's warning. It is climbing cord, with no safety catch and a one-way toggle. You try it on a chair leg, with two fingers, and cannot get it off again.
    confession: It was his own lanyard. I only caught hold of it to make him stay and hear me. They're supposed to snap. I kept waiting for it to snap.
  - room: Studio
    summary: stabbed with the knife meant for the launch cake
    opening: Rafe's voice is coming from the studio, warm and close, saying that goodbye is just a design
      flaw. It says so again, and again. He is in the chair with the headphones on and his eyes open.
      From his grey T-shirt stands the handle of the cake knife, with a silver ribbon round it.
    weapon:
      name: the cake knife
      also: [knife, ribbon, blade]
      text: The knife was bought for the photographs and has never cut anything else. It is engraved
        with tonight's date and the words, Just the Beginning.
    confessions:
      Meera Nadkarni: I had the cake knife. I'd been working out how to get two hundred equal portions from a cloud. He went for a hug, and I didn't move it. That's all, technically. I declined to update.
      Giles Pomfret: I had been given the cake knife, for the photograph. One is told to hold it low, lean in together and look at the camera. I did all that. In politics it's more usually from behind.
      Comfort Adjei: Somebody had left the cake knife on a chair, and I was taking it to be washed. He opened his arms to the heart of the company. Well, I know where the heart is. I taught biology.
      Tamsin Lovell: I do all the cakes, so I had the knife. He said, bring it in. And I know he meant the hug, I do know that, but it was quite an ambiguous instruction?
      Dom Ferraro: I'd got the cake knife, I was doing a bit with it, for a video. He goes, come here, you big idiot. And I went in like I always do, mate, with everything I've got.
      Wilf Tran: I'd been told to bring the cake knife, and then nobody told me to stop bringing it. He turned round with his arms out. It's the first time he ever made eye contact.
      Judith Amory: Is this a cake knife which I see before me? It was, darling, with a bow on. I had always thought that Lady Macbeth should have done it herself, and it does save a whole act.
      Keith Maltby: It was the cake knife. Me and Maureen had one like it, with a ribbon. She said then, don't saw, Keith, just lean. So I leaned.
      Yasmin Sarraf: We had cut a cake together once before, with his hand over mine. He did it again tonight, when he saw the knife. I'm afraid that both times I was the one steering.
    defence: The caterers locked that knife away until midnight. I had no way of getting at it.
    means:
      name: the knife box
      also: [box, presentation box, lockbox, code]
      room: Kitchen
      text: The caterers' lockbox has a velvet hollow in the shape of the cake knife. It needs a four-figure code, and they have thought of that. The code is on a yellow note on the lid, with a smiley face.
    confession: I'd been asked to put the cake knife somewhere safe, and it was still in my hand. He
      opened his arms. He really thought it could be settled with a hug.
marks:
  - trait: can touch-type
    lack: cannot type without looking at the keys
    also: [typing, keyboard, touch typing]
    themes: [ambition]
    clue:
      name: the blank keyboard
      also: [keyboard, laptop, keys]
      text: Rafe's laptop has no letters on its keys, which he thought was cool. It was unlocked with
        his dead thumb, and somebody typed a forty-word search of his files. The history shows twenty
        seconds, and not one correction.
      room: Boardroom
    said_to_have:
      - "{name} can type while looking you dead in the eye. It's horrible."
      - "{name} was taught to touch-type at sixteen, with a tea towel over {his} hands."
      - I saw {name} type a whole email in the pitch dark, without a single mistake.
      - "{name} types like rain on a roof, and never looks down."
    said_to_lack:
      - "{name} has to look at the keys, every single one. It's quick enough, but take the letters off
        and {he}'d be helpless."
      - The E wore off a keyboard once, and {name} had to ask where it had been.
      - "{name} has to look down to find the letter B, every time."
      - "{name} stares at the keys so hard that {he} once typed a whole page, and the screen wasn't even
        switched on."
    seen_to_have:
      - "{name} types a note on the lectern laptop, at speed, while looking straight at you."
      - "{name} rattles a line into the lectern laptop, with {his} head turned to watch the lift."
      - The lights go off for a moment, and {name}, at the laptop, types on to the end of a faultless sentence.
      - "{name} takes down what was just said on a laptop, eyes shut, and has every word."
    seen_to_lack:
      - "{name} bends over the lectern laptop, hunting for each letter with {his} eyes before pressing it."
      - "{name} looks up in the middle of typing, and the rest of the line comes out as gravel."
      - "{name} searches a keyboard for some time, and asks where they have put the Q."
    slip: I searched his laptop, and never noticed that the keys were blank. I haven't looked at a
      keyboard in years.
  - trait: has a head for heights
    lack: is terrified of heights
    also: [heights, vertigo, glass walkway]
    themes: [ambition, revenge]
    clue:
      name: the ring
      also: [smart ring, walkway, stranded smart ring]
      text: The ring from Rafe's dead hand has been dropped off the far end of the glass walkway, and
        has lodged in the gutter. Somebody walked out over forty-four floors of air to do it. The dew
        on the handrail is unbroken all the way.
      room: Roof Terrace
    said_to_have:
      - "{name} ate a sandwich on the glass walkway once, looking straight down."
      - "{name} abseiled off a hospital for charity, and asked to go again."
      - I've seen {name} lean over the edge up here to see if it was raining at the bottom.
      - "{name} jumped up and down on the glass floor, to show me it was safe."
    said_to_lack:
      - "{name} had to be fetched off the glass walkway on all fours, with a coat over {his} head."
      - "{name} keeps well back from the edge up here, and comes up in the lift with {his} eyes shut."
      - "{name} is so scared of heights that {he} once froze on a stepladder. It was the second step."
      - They wanted a photo on the glass walkway, and {name} fainted at the first pane.
    seen_to_have:
      - "{name} leans {his} forehead on the window and gazes straight down forty-four floors, for a rest."
      - "{name} strolls on to the glass panel in the floor, and stands there over the traffic, thinking."
      - "{name} climbs on a stool, right against the window, to free a balloon, and admires the drop."
      - "{name} sits on the sill with {his} back to six hundred feet of air, swinging one foot."
    seen_to_lack:
      - "{name} strays near the window, looks down, and has to be walked back to a chair, grey and wet."
      - "{name} goes the long way round the glass panel in the floor, holding on to the wall."
      - The tower sways an inch. {name} sits down on the carpet, facing away from the view, and grips it.
    slip: I took his ring out to the end of the glass walkway, and looked down. It was the only peaceful
      moment I've had all year.
  - trait: cannot bear coriander
    lack: loves coriander
    also: [coriander, herb, salad]
    themes: [family]
    clue:
      name: the noodles
      also: [supper, coriander, founder's supper]
      text: Rafe's private fridge opens only with the key from round his neck, and the key is in it now,
        on its snapped cord. Whoever took it has wolfed his noodles. Round the rim of the bowl, every
        shred of coriander has been laid out like evidence.
      room: Kitchen
    said_to_have:
      - "{name} says coriander tastes of soap. {He} dissects a spring roll like a surgeon."
      - "{name} once sent back a curry because coriander had been near it."
      - "{name} put coriander on the dietary form, under enemies."
      - I saw {name} get one leaf of coriander by accident, and scrub {his} tongue with a napkin.
    said_to_lack:
      - "{name} eats the coriander off other people's plates."
      - "{name} grows coriander on a windowsill, and puts it on toast."
      - "{name} asked the caterers if there was any more coriander, just by itself."
      - I've seen {name} chew a stalk of coriander like a farmer.
    seen_to_have:
      - "{name} takes a canapé, picks off the coriander with a shudder, and wipes {his} fingers."
      - "{name} bites a spring roll, says, coriander, and gets rid of it in a napkin."
      - "{name} moves a dish of coriander to a further table, at arm's length."
      - "{name} lifts the lid of a little sandwich, finds coriander, and puts the whole thing in a plant."
    seen_to_lack:
      - "{name} absently eats the coriander off a whole tray of canapés, and leaves the canapés."
      - "{name} heaps extra coriander on a cracker, and shuts {his} eyes to enjoy it."
      - "{name} finds a sprig of coriander on somebody's abandoned plate, and has it."
    slip: I ate his noodles afterwards. I was so hungry, nobody warns you. I'd killed a man and I still
      couldn't face the coriander.
  - trait: is understood by the office voice assistant
    lack: is never understood by the office voice assistant
    also: [voice assistant, assistant, smart cupboard]
    themes: [betrayal]
    clue:
      name: the towel cupboard
      also: [cupboard, towel, speaker, smart towel cupboard]
      text: The towel cupboard has no handle, and opens only if the voice assistant understands you. Its
        log shows one request tonight, granted first time. Stuffed at the back is a damp towel, wrapped
        round the wristband torn from Rafe's body.
      room: Wellness Room
    said_to_have:
      - The voice assistant does whatever {name} says, first time. It's like watching a horse whisperer.
      - The voice assistant adores {name}. One word from {him}, and down come the blinds.
      - "{name} once mumbled at the assistant with {his} mouth full, and it still worked."
      - I heard {name} ask the assistant for the lights tonight, and on they came.
    said_to_lack:
      - The voice assistant has never understood one word from {name}. It just plays Coldplay.
      - "{name} asked the assistant for the lights eleven times, and it ordered printer ink."
      - "{name} was once stuck in the toilets for an hour, because the assistant can't hear {him}."
      - "{name} has to fetch somebody else to talk to the cupboards. They don't understand {him}."
    seen_to_have:
      - "{name} asks the voice assistant to turn the music down, and down it goes."
      - "{name} murmurs something about the blinds, and the voice assistant says, Of course."
      - "{name} asks the voice assistant for the time, through a yawn, and is told it."
      - At one word from {name}, the voice assistant brings up the lights.
    seen_to_lack:
      - "{name} asks the voice assistant three times for less music. It sets a timer for eggs."
      - "{name} says, lights, very clearly. The voice assistant is sorry, but it never can understand that guest."
      - "{name} begs the voice assistant for some water, and it gives the population of Qatar."
    slip: His wristband came off in my hand, so I rolled it in a towel and asked the cupboard to open. It did, first time. Nothing else in this building has ever listened to me.
  - trait: can solve a Rubik's cube
    lack: cannot solve a Rubik's cube
    also: [cube, rubik, puzzle]
    themes: [ambition]
    clue:
      name: the Rubik's cube
      also: [cube, rubik's cube, puzzle, finished cube]
      text: Rafe carried a Rubik's cube everywhere, to look clever, and never got one side. It was a jumble
        at the toast. Now it has been placed on his body, with the stickers undisturbed and every face
        a single colour.
    said_to_have:
      - "{name} did my nephew's Rubik's cube in about a minute, while talking about something else."
      - "{name} learned the Rubik's cube in a hospital waiting room, and can't leave one unsolved."
      - I've seen {name} solve a Rubik's cube while the kettle boiled.
      - "{name} won a bottle of wine once, doing a Rubik's cube against the clock."
    said_to_lack:
      - "{name} had a Rubik's cube for a whole Christmas, and ended up peeling the stickers off."
      - "{name} thinks the Rubik's cube is a hoax, and that nobody's ever done one."
      - I gave {name} a Rubik's cube that was two turns from finished. It came back ruined.
      - "{name} was offered five hundred pounds to solve a Rubik's cube, and tried until {he} cried."
    seen_to_have:
      - "{name} finds a Rubik's cube in a goody bag, clicks at it for a minute, and puts it down solved."
      - "{name} is fiddling with one of the gift Rubik's cubes. When you look again, it is finished."
      - Still listening, {name} solves a promotional Rubik's cube and stands it on a chair.
      - Somebody has left a gift Rubik's cube in a muddle. {name} puts all six sides right, as one straightens a picture.
    seen_to_lack:
      - "{name} has been wrestling with a gift Rubik's cube for ages, and has just lost the one side that {he} had."
      - "{name} gives up on a promotional Rubik's cube, and starts picking at a sticker."
      - "{name} tries hard to undo one twist in a gift Rubik's cube, and makes it eleven."
    slip: Afterwards my hands needed something to do. I'd been itching to finish that Rubik's cube every
      time he waved it at me.
  - trait: puts two spaces after a full stop
    lack: never puts two spaces after a full stop
    also: [spaces, full stop, punctuation]
    themes: [betrayal]
    clue:
      name: the unsent message
      also: [message, draft, text]
      text: Rafe's phone is by his hand, with a message to everyone that he plainly never wrote, since
        it has capital letters. It says, Taking a moment. Do not look for me. After each full stop there
        is a gap twice as wide as it need be.
    said_to_have:
      - "{name} puts two spaces after every full stop. You could park in them."
      - "{name} was taught two spaces after a full stop, and says {he} will die on that hill."
      - I once had to take the double spaces out of something {name} wrote. There were four hundred.
      - Even in a text, {name} does two spaces after a full stop.
    said_to_lack:
      - "{name} goes through other people's documents taking the double spaces out."
      - "{name} once gave me ten minutes on why it's one space after a full stop."
      - I've seen plenty of messages from {name}, and never a double space in any of them.
      - "{name} once saw two spaces after a full stop and asked if the keyboard was broken."
    seen_to_have:
      - "{name} types a notice for the lift doors. There are two spaces after every full stop."
      - "{name} goes through the statement on the big screen, adding a second space after each full stop."
      - "{name} ends a sentence on the lectern laptop, and you hear the space bar go twice, as it does every time."
      - "{name} puts a few lines for the police up on the screen, with a double gap after each full stop."
    seen_to_lack:
      - "{name} spots a double space after a full stop on the big screen, winces, and goes and takes it out."
      - "{name} dashes off a long note on the lectern laptop, with one space after every full stop."
      - "{name} reads a handout, and rings each double space with a pen, tutting."
    slip: I typed a message on his phone, and took such care over the words. It never crossed my mind
      that you could be recognised by the gaps.
  - trait: can read music
    lack: cannot read music
    also: [music, notes, stave]
    themes: [love, money]
    clue:
      name: the password
      also: [stave, wallet, musical password]
      text: Rafe's password reminder lies beside him, pulled from his pocket. It is seven notes of music
        on a stave, with no letters. His digital wallet is open next to it, unlocked at the first
        attempt, with the word CABBAGE.
    said_to_have:
      - "{name} sang in a choir for years, and can read any music you put in front of {him}."
      - "{name} glanced at the sheet music for the launch song and started humming it."
      - "{name} got to grade six on the clarinet, and still reads music for fun."
      - "{name} reads music so well that {he} once found a wrong note on somebody's tattoo."
    said_to_lack:
      - "{name} turned pages for a pianist once, and had to be nodded at. {He} can't read a note."
      - "{name} held the music for the launch song upside down all through rehearsal."
      - "{name} can't read music at all. {He} calls it the tadpoles."
      - "{name} mimed the recorder for three years at school, and never learned which dot was which."
    seen_to_have:
      - "{name} picks up the sheet music for a song that was cut, and hums it straight off the page."
      - "{name} glances at the band parts on the stage, and remarks that bar nine should be a B flat."
      - "{name} runs a finger along a page of music left on a stand, softly singing the notes by name."
      - The napkins are printed with a line of music. {name} reads one, and says that it is Abide with Me.
    seen_to_lack:
      - "{name} frowns at a sheet of music from the stage, and tries it the other way up."
      - "{name} picks up a page of music, and asks whether the hollow dots are the quiet ones."
      - The napkins are printed with a line of music. {name} asks if it is some kind of bar code.
    slip: I looked at the music in his pocket and simply saw the word. I forgot that it was supposed to
      be a code.
  - trait: folds paper cranes
    lack: cannot fold paper to save a life
    also: [origami, crane, paper bird]
    themes: [love, family]
    clue:
      name: the paper crane
      also: [crane, origami, bird]
      text: The last page of Rafe's speech, which never left his pocket, is on the floor beside him.
        Somebody has sat here a while and folded it into a paper crane. The creases are as sharp as a
        shirt's.
    said_to_have:
      - "{name} makes little paper cranes out of receipts, without even looking."
      - "{name} once folded a hundred paper cranes for somebody in hospital."
      - Leave {name} with a napkin and you come back to a paper bird.
      - I watched {name} fold a paper crane while we waited for the lift. It could flap.
    said_to_lack:
      - There was an origami workshop, and {name} produced a sort of dumpling.
      - "{name} can't fold a letter so that it goes in the envelope."
      - "{name} is hopeless at folding. {He} made a paper plane once, and it went backwards."
      - A child asked {name} for a paper bird, and after twenty minutes {he} gave her a pound.
    seen_to_have:
      - "{name}'s fingers have been busy with a running order. It is now a paper crane."
      - "{name} folds a napkin into a crane, without looking, and stands it on a glass."
      - A row of tiny paper cranes is growing along the arm of {name}'s chair.
      - "{name} picks up a leaflet, gives it a dozen quick creases, and pulls the tail to make it flap."
    seen_to_lack:
      - "{name} tries three times to fold a running order in half, and the corners never meet."
      - "{name} attempts to fold a leaflet back the way it came, and ends by sitting on it."
      - "{name} follows the origami diagram from the goody bag with great care, and produces a lump."
    slip: I sat with him for a bit, and there was paper. I never even knew I had folded a crane.
twists:
  - kind: time
    lure:
      name: the fitness watch
      also: [watch, fitness watch, heart rate]
      text: His fitness watch shows a pulse that stops dead at {time}. It suggests that he try a short
        walk.
    turn:
      name: the watch settings
      also: [pairing, settings, time zone, pairing screen]
      text: A tablet behind the racks is still paired with Rafe's watch. After the last heartbeat, somebody
        went into the settings and changed the clock by hand. The whole graph slid along with it.
      room: Server Room
    payoff: The watch said {time} because somebody had moved the clock under it. Like most of Linger's
      figures, it had been adjusted.
    confession: I changed the time on his watch. Nobody here has ever questioned a graph.
  - kind: time
    lure:
      name: the voice note
      also: [voicemail, audio, last voice note]
      text: A voice note is waiting on the little speaker he wore, stamped {time}. Rafe says, whoa, get
        off me, this is not who we are. Then there is a thud.
    turn:
      name: the voice generator
      also: [generator, prompt, render]
      text: The studio computer has a job in its bin, using the voice called Rafe Demo. The script is
        his last voice note, word for word, whoa, get off me, this is not who we are. The thud came from
        a library, and the time stamp was typed in.
      room: Studio
    payoff: "That was not Rafe crying out at {time}. It was Linger, doing what he always promised it would: carrying on without him."
    confession: I typed that voice note into Linger. It offered me three versions, and asked if I'd like them warmer.
  - kind: place
    lure:
      name: the green juice
      also: [juice, bottle, splash, spilt green juice]
      text: His bottle of green juice has burst beside him and splashed up the wall. It looks as if he
        dropped it here at the very moment that he was attacked.
    turn:
      name: the plastic grass
      also: [turf, grass, beads, torn-up turf]
      text: Behind the olive trees, the plastic grass has been rucked up by two bare heels. The wooden
        beads from Rafe's necklace are scattered all through it. The wheel marks of an office chair lead
        from there to the door.
      room: Roof Terrace
    payoff: He died on the roof terrace, with the whole city for an audience and nobody looking up. He
      went indoors by office chair, and the juice was thrown afterwards.
    confession: I killed him outside, by the olive trees. I wheeled him in on an office chair, with
      excellent lumbar support, and threw his juice at the wall.
  - kind: place
    lure:
      name: the door sign
      also: [sign, cushion, timer, do-not-disturb sign]
      text: His Deep Work sign is on the door, and his meditation cushion is under him. Everything says
        that he shut himself in here, and that death came to find him.
    turn:
      name: the catering trolley
      also: [trolley, tablecloth, earbud]
      text: The catering trolley has a long cloth, and a bent lower shelf with one of Rafe's earbuds on
        it. Behind the island, a cupboard door has been kicked in from floor level. The print is of a
        bare foot.
      room: Kitchen
    payoff: He died in the kitchen, which he had never knowingly entered before. He left it under a tablecloth,
      beneath two hundred canapés.
    confession: I killed him in the kitchen. I moved him on the trolley and hung his Deep Work sign on
      the door, since nobody has ever dared knock on that.
  - kind: frame
    lure:
      name: the name badge
      also: [badge, dropped name badge]
      text: A name badge is caught in Rafe's fingers, as though torn off in the struggle. It says, Hello,
        I'm {name}, ask me who I miss.
    turn:
      name: the badge printer
      also: [printer, reprint, labels]
      text: The badge printer shows one reprint tonight, of the badge for {name}. It was authorised with
        Rafe's thumb, at the fourth try. The error log says, finger too cold.
      room: Atrium
    payoff: The badge was a reprint, run off with a dead man's thumb. {name} had been wearing the real
      one all night, in front of everybody.
    confession: I printed someone else's badge and put it in his hand. It's how blame has always been
      allocated here.
  - kind: frame
    lure:
      name: the coffee cup
      also: [cup, reusable cup]
      text: A reusable coffee cup has rolled against the body, with coffee still in it. It was a launch
        gift, and is printed with the name of {name}.
    turn:
      name: the goody bag
      also: [gift box, bag, plundered goody bag]
      text: The goody bag meant for {name} is still in the locked gift cupboard, never handed out. Its
        box has been ripped open and the cup is gone. Hanging in the lock is the master key from Rafe's
        own pocket.
      room: Boardroom
    payoff: "{name} had never even been given that cup. The killer fetched it with the dead man's key,\
      \ and added the coffee for realism."
    confession: I took somebody's gift cup, poured some coffee in, and left it beside him. I didn't
      choose the name, and I've been trying to find that comforting.
  - kind: identity
    lure:
      name: the note from Kettering
      also: [note, kettering, letter]
      text: In his back pocket is a note on lined paper, with a Kettering postmark. It says, I have seen
        you on the television and I am coming up there on Friday to put a stop to it.
    mark:
      trait: knew that Rafe's mother is alive
      lack: believed that Rafe's mother was dead
      also: [mother, mum, darren]
      themes: [family, betrayal]
      clue:
        name: the mother's portrait
        also: [memorial, portrait, photograph]
        text: The famous portrait of Rafe's late mother hangs by the stage. With the marker from the dead
          man's pocket, the killer has written on the glass, Ring her, Darren. Sealed inside the frame,
          you find the receipt for a stock photograph and this year's birthday card from Mum.
        room: Atrium
      said_to_have:
        - "{name} knew that Rafe's mother was alive. {He} once took a call from Kettering, and went and
          told Rafe to ring home."
        - Whenever Rafe did the dead mother speech, {name} would mutter something about Kettering. So
          {he} knew.
        - "{name} sends a Christmas card to Rafe's mother, so {he} knew. It goes to a house, with a
          stamp."
        - "{name} asked Rafe how his mum's new hip was, and Rafe left the room. You don't ask that about
          the dead."
      said_to_lack:
        - "{name} believes every word of the dead mother speech, and cries every single time."
        - "{name} paid for a tree to be planted in memory of Rafe's mother."
        - Only at the toast, {name} was saying how proud Rafe's poor dead mother would have been.
        - "{name} nearly hit a journalist for suggesting that Rafe's mother wasn't dead."
      seen_to_have:
        - "{name} remarks, half aloud, that somebody will have to ring Rafe's mother in the morning."
        - "{name} wonders under {his} breath whether Rafe's mum will come down by train for the funeral."
        - The screen shows Rafe's tribute to his late mother. {name} mutters that she is in better health than he is.
        - "{name} murmurs that it is a dreadful thing for Rafe's mother, outliving him."
      seen_to_lack:
        - "{name} says, with wet eyes, that at least Rafe is with his mother now."
        - "{name} wonders aloud, quite sincerely, whether Rafe could be buried beside his mother."
        - The screen shows Rafe's tribute to his late mother, and {name} has to turn away and find a tissue.
      slip: I had to write on that portrait, I couldn't walk past it one more time. The real one is
        seventy, and she keeps his room nice.
    payoff: Rafe Callender was born Darren Cope, and the mother he mourned on four continents is alive
      in Kettering. She wrote the note, and missed her train.
    confession: And I knew his secret, that his mother is alive. All of us with our real dead, and he'd
      had to make his up.
  - kind: identity
    lure:
      name: the printed threat
      also: [threat, printout, pallbearer, troll's threat]
      text: A printed post lies on the body, from the anonymous account Pallbearer, which has hounded
        Linger for a year. It says, I will be in the building on launch night.
    mark:
      trait: knew that Rafe himself was Pallbearer
      lack: believed that Pallbearer was an outsider
      also: [pallbearer, troll, account]
      themes: [money, betrayal]
      clue:
        name: the second phone
        also: [second phone, account, post]
        text: Taped behind a rack is a phone with Rafe's face on the lock screen, logged in as Pallbearer
          and betting against Linger. One message has come in tonight, over the office network, from a
          guest login. It says, I have just killed you, Rafe, so you can stop posting.
        room: Server Room
      said_to_have:
        - "{name} had worked out who Pallbearer was. {He} once told Rafe, you both misspell definitely."
        - "{name} knew. Whenever Pallbearer posted, {he} looked straight at Rafe and tapped {his} nose."
        - When Rafe cursed Pallbearer in the toast, {name} said, don't be so hard on yourself. So {he}
          knew.
        - "{name} knew all along. {He} calls Pallbearer the boss's night job."
      said_to_lack:
        - "{name} is certain that Pallbearer is a man in Estonia, and has a folder."
        - "{name} sat up a whole night comforting Rafe about Pallbearer, and never suspected a thing."
        - "{name} offered {his} own money as a reward for unmasking Pallbearer."
        - Only this evening, {name} was begging Rafe to get a bodyguard because of Pallbearer.
      seen_to_have:
        - "{name} remarks that Pallbearer will not be posting any more, and nods towards the body."
        - A post by Pallbearer slides across the screen. {name} mutters that Rafe could not spell under that name either.
        - "{name} murmurs that Rafe and Pallbearer can at least share a coffin, being the same man."
        - "{name} reads an old post by Pallbearer off the screen, and says, oh, Rafe, you did enjoy writing those."
      seen_to_lack:
        - "{name} keeps glancing at the fire door, and asks in a whisper whether Pallbearer could have got in."
        - A post by Pallbearer slides across the screen. {name} swears to find that man one day, for Rafe's sake.
        - "{name} says, with real dread, that Pallbearer will be gloating about this by morning."
      slip: I sent a message to his secret phone, because I wanted the last word with both of him.
    payoff: Pallbearer was in the building, as promised. He was Rafe, who had bet a fortune against his
      own company and meant to be richer when it fell.
    confession: Rafe was Pallbearer, our own troll. He had us all working nights to hold the roof up,
      and he'd put his money on the roof.
hours:
  alive:
    - name: the rehearsal video
      also: [video, selfie, camera]
      text: A camera on a tripod holds one clip, stamped {time} by the network. Rafe has turned his back
        on the room, and is practising his tear. He gets it on the second go, and winks.
      room: Studio
    - name: the juicer
      also: [juice machine, log, juice machine's log]
      text: The juicer serves nobody but Rafe, and only to a living, blinking face. At {time} he stood here, ordered a Clarity and gave it two stars.
      room: Kitchen
    - name: the whiteboard
      also: [snapshot, board, whiteboard snapshot]
      text: The smart whiteboard photographs whoever writes on it. At {time} it caught Rafe, very much
        alive, adding a nought to something.
      room: Boardroom
    - name: the photo strip
      also: [photos, booth, photo booth strip]
      text: A strip of pictures hangs from the party photo booth, printed at {time}. It is Rafe, four times, alive and being humble from different angles.
      room: Atrium
  dead:
    - name: the robot vacuum
      also: [vacuum, robot, hoover]
      room: Kitchen
      text: The robot vacuum is back on its dock, with Rafe's toe ring in its bin. It checks whatever it
        bumps for a pulse, so as never to upset a pet. At {time} it checked a bare foot three times, and
        added it to the map as furniture.
    - name: the dead man's switch
      also: [switch, chip, account]
      room: Server Room
      text: Rafe had rigged a chip in his arm to start his own Linger when he died. It cannot be fooled,
        and checks only now and then. By {time} it had checked, and created the account.
    - name: the head count
      also: [count, radar, rent]
      room: Boardroom
      text: The landlord charges by the head, and does a head count, taking heartbeats through the
        ceiling by radar. Tonight's spot check is on the screen, timed at {time}. The lifts were locked
        and nobody had left, but the count is one short. There is a small refund.
    - name: the confetti
      also: [flake, silver, flake of confetti]
      text: One confetti cannon went off early, at {time}, and the air conditioning took it everywhere.
        A silver flake has landed on its edge on the vein in Rafe's wrist. A single heartbeat would have
        knocked it over.
techniques:
  impossible_detail:
    - room: Atrium
      said:
        - The neon sign was on, and it turned my hands pink.
        - I remember the neon sign flickering away, all pink.
        - I had that pink neon shining in my eyes the whole time.
      clue:
        name: the neon timer
        also: [neon, sign, neon sign, timer]
        room: Server Room
        text: The neon in the atrium overheats, and a timer in here gives it one rest a night. The sign was dark {when}, and for ten minutes either side. The switch is labelled Self Care.
      insight: "{name} remembers the glow of the neon at {time}. But the sign was switched off, as anybody {in_room} would have seen."
      slip: I said that the neon was on. I've never seen it off, I thought it was load-bearing.
    - room: Atrium
      said:
        - I had a quick go on the swing, since nobody was looking.
        - I sat on the swing for a bit. It's lower than it looks.
        - I barked my shin on that stupid swing.
      clue:
        name: the swing
        also: [winch, ropes, seat]
        text: The office swing hoists itself to the ceiling whenever the tower sways, for the insurance. Its winch records one gusty spell tonight. The seat was eighteen feet up {when}, and for ten minutes either side.
      insight: At {time} the swing was eighteen feet in the air. {name} never touched it, and was not {in_room}.
      slip: I put the swing in my story. It's the first time that anybody has used it.
    - room: Boardroom
      said:
        - I sat down and put my elbows on the big table.
        - I had a seat, with my feet up on the table.
        - I sat for a bit with my forehead on the table. It's nice and cool.
      clue:
        name: the rising table
        also: [table, motor, legs, standing desk]
        text: The great table has motorised legs, and once a night it decides that people have sat enough. Its panel says that it stood five feet high {when}, and for ten minutes either side. Then it relented.
      insight: "{name} sat at the table at {time}, when its top was five feet off the floor. That story was made up somewhere else."
      slip: I said that I sat at the table. Even the furniture here gets promoted without telling you.
    - room: Boardroom
      said:
        - I helped myself to a water from the little fridge.
        - I opened the little fridge, and there was nothing in it but kombucha.
        - I got a cold can out of the little fridge, and held it to my neck.
      clue:
        name: the fridge report
        also: [fridge, minibar, little fridge, stocktake, report]
        room: Kitchen
        text: A screen by the milk reports on every fridge on the floor. The little one in the boardroom bolted itself shut for a twenty-minute stocktake, and was halfway through it {when}. One kombucha is unaccounted for.
      insight: The little fridge was bolted shut at {time}. {name} could not have opened it, and would know that if {he} had been {in_room}.
      slip: I threw in that bit about the fridge. I've been undone by an appliance with a login.
    - room: Studio
      said:
        - The red Listening lamp was glowing at me the whole time.
        - That red lamp was on, so I minded what I said.
        - I remember the red lamp, shining on my hands.
      clue:
        name: the privacy notice
        also: [lamp, red lamp, listening lamp, notice, privacy]
        text: A notice in tiny type explains that the red Listening lamp goes out for twenty minutes a day, so that the company can say it is not always on. Tonight's twenty were half gone {when}.
      insight: "{name} remembers the red lamp burning at {time}. It was the one time all day that it was out."
      slip: I said that the red lamp was on. Of all the moments for this company to stop listening.
    - room: Studio
      said:
        - I played a few notes on the electric piano. It has a nice tone.
        - I leaned on the electric piano by accident, and it made a horrible chord.
        - I poked the electric piano, and it started playing a samba.
      clue:
        name: the piano update
        also: [piano, electric piano, update]
        text: The electric piano would like you to know that it has been improved. The update took twenty minutes, during which it could not make a sound, and was at fifty per cent {when}. It now has more ukulele.
      insight: "{name} got a noise out of the piano at {time}, when it could not make one. {He} was not {in_room}."
      slip: I said that the piano made a noise. It was busy becoming its best self.
    - room: Server Room
      said:
        - The little robot arm was going up and down, filing its tapes.
        - I had to duck the robot arm, it kept whizzing past.
        - That robot arm was hard at work. It's quite restful to watch.
      clue:
        name: the jammed arm
        also: [arm, robot arm, tapes, jam, ticket]
        text: The robot arm that files the backup tapes has raised a ticket about itself. It stuck fast for twenty minutes, holding somebody's uncle, and had been motionless for ten of them {when}. It then closed the ticket.
      insight: "{name} saw the robot arm moving at {time}. It was stuck fast, so {he} is describing some other visit."
      slip: I said that the arm was moving. It's the only one of us that had never taken a break.
    - room: Server Room
      said:
        - The big map was up on the wall, with a dot for every customer.
        - I had a look at the map on the wall screen. There's a dot in Orkney.
        - The wall screen had the customer map on, twinkling away.
      clue:
        name: the licence reminder
        also: [map, wall screen, customer map, licence, invoice]
        room: Boardroom
        text: Finance has been sent a complaint. The wall screen in the server room dropped its customer map for twenty minutes, and showed nothing but the words Payment Overdue. It was halfway through saying so {when}.
      insight: At {time} there was no map on that screen, only a demand for money. {name} would have remembered, had {he} been {in_room}.
      slip: I said that I saw the map. If this company paid its bills, I'd be going home.
    - room: Kitchen
      said:
        - The cloud cake was out on the counter, and I sneaked a bit of icing.
        - I had a good look at the cake. It's meant to be a cloud.
        - I nearly put my elbow in the launch cake.
      clue:
        name: the cake lift
        also: [cake, launch cake, chiller, platform, icing]
        text: The launch cake stands on a platform that sinks into a locked steel chiller if the icing sweats. It has gone down once tonight. It was out of sight {when}, and for ten minutes either side.
      insight: "{name} had the cake at arm's length at {time}, when it was locked away under the counter. {He} was not {in_room}."
      slip: I mentioned the cake. It's the only cloud in this business that I thought I could rely on.
    - room: Kitchen
      said:
        - I got some ice from the machine, and it went everywhere.
        - I filled a glass with ice from the machine, and crunched it.
        - The ice machine gave me three cubes, as if it were a favour.
      clue:
        name: the ice apology
        also: [ice, ice machine, cubes, apology]
        room: Atrium
        text: The screen over the bar is apologising for the ice machine in the kitchen. It emptied itself for cleaning, and had not one cube to give {when}, or for ten minutes either side. It has listened, and learned.
      insight: There was no ice to be had at {time}. {name} had some anyway, which is easier if you are not {in_room}.
      slip: I gave myself some ice. They say that it's the details that make a story.
    - room: Wellness Room
      said:
        - I dipped a hand in the cold plunge, and regretted it.
        - I splashed my face from the cold plunge.
        - The cold plunge was full to the brim, and I could see myself in it.
      clue:
        name: the plunge cycle
        also: [plunge, cold plunge, pool, water, drain]
        text: The cold plunge changes its own water once a night, and keeps a journal. It stood empty and blow-dried {when}, and for ten minutes either side. Then it refilled, with a new intention.
      insight: "{name} found water in the plunge at {time}. There was not a drop in it, so {he} was not {in_room}."
      slip: I said that there was water in the plunge. It didn't feel like a risky claim.
    - room: Wellness Room
      said:
        - I stood my drink on the treadmill belt, since it wasn't going anywhere.
        - I sat on the treadmill for a minute. It's all that I use it for.
        - The treadmill was standing idle, and I left it that way.
      clue:
        name: the leaderboard
        also: [treadmill, belt, run, fitness]
        room: Kitchen
        text: The staff fitness leaderboard is topped by the wellness room treadmill, which tested itself tonight with nobody on it. It ran flat out for twenty minutes, and passed halfway {when}. It has been given a badge.
      insight: "{name} has the treadmill standing still at {time}. It was going flat out, and nobody {in_room} could have thought otherwise."
      slip: I said that the treadmill was still. I had never known anyone switch it on.
    - room: Roof Terrace
      said:
        - St Paul's was all lit up, like a wedding cake.
        - I could see the dome of St Paul's, shining away in its floodlights.
        - They had the floodlights on St Paul's, and I thought how small it looked.
      clue:
        name: the cathedral's letter
        also: [cathedral, st paul's, dome, floodlights, letter from the dean]
        room: Boardroom
        text: An email from the Dean of St Paul's thanks Linger for its gift, and confirms that the cathedral went dark tonight in memory of the departed. Every floodlight was off {when}, and for ten minutes either side.
      insight: "{name} admired St Paul's, floodlit, at {time}. It was pitch dark, as anybody {in_room} would have seen."
      slip: I said that St Paul's was lit up. I didn't know that he'd bought that too.
    - room: Roof Terrace
      said:
        - I kept under the awning, out of the worst of it.
        - The awning was out, and flapping over my head.
        - I stayed beneath the awning. It drips down your neck.
      clue:
        name: the awning
        also: [wind sensor, canopy, sensor]
        text: The awning rolls itself into the wall at the first sign of weather, which is when you would want it. Its sensor shows one retreat tonight. It was fully stowed {when}, and for ten minutes either side.
      insight: "{name} sheltered under the awning at {time}, when it was rolled up inside the wall. {He} was not {in_room}."
      slip: I put myself under the awning. Even in a lie, I didn't want to get wet.
  not_noticed:
    - room: Atrium
      said:
        - The air was perfectly clear, and I could see from end to end.
        - I could see right across to the far wall, every chair.
        - It was all very crisp and clear in there, like a showroom.
      clue:
        name: the fog machine
        also: [fog, smoke machine, dry ice, mist]
        text: The fog machine meant for Rafe's entrance is empty. Its counter shows that it let go the whole tank {when}, with the fans on full. The manual promises that for ten minutes you will not see your own feet.
      heard:
        - The fog machine went off in the atrium just then. I glanced through the door, and it was solid white.
        - Fog came rolling under the door from the atrium just then. You couldn't have seen your own hand in there.
      insight: At {time} the atrium was solid fog. {name} had a lovely clear view of it, from somewhere else.
      slip: I said that I could see across the atrium. I missed the only atmosphere it has ever had.
    - room: Boardroom
      said:
        - There was nothing outside the window but London.
        - Nothing came near the windows. It's like being in a fish tank, up here.
        - I had the whole view to myself, with nothing in the way.
      clue:
        name: the window cleaners' cradle
        also: [cradle, window, windows, scrapes, gondola]
        text: There are long scrapes down the outside of the glass. A building alert says that the empty window cleaners' cradle broke loose, and hung across this whole window {when}, hammering on it. It took twenty minutes to winch away.
      heard:
        - The window cleaners' cradle swung loose just then, and hung there bashing the boardroom window. It blocked the whole view.
        - Just then something started hammering on the boardroom window, from outside. It was the empty cleaning cradle, right across the glass.
      insight: At {time} half a ton of cradle was beating on the boardroom window. {name} saw only the view, so {he} was not there.
      slip: I said that there was nothing at the window. Forty-four floors up, it seemed a safe bet.
    - room: Studio
      said:
        - It smelled of nothing at all in there, which was a relief.
        - The air was quite fresh in there, for once.
        - It's the one room where I couldn't smell anything.
      clue:
        name: the scent cartridge
        also: [scent, fig, smell, cartridge, perfume]
        text: The scent cartridge in the vent has split. Its chip says that a year's supply of fig went into this room {when}, and took the extractor twenty minutes to clear. A moth lies under it, on its back.
      heard:
        - The scent thing burst in the studio just then. The fig was making my eyes stream, and that was through a wall.
        - Just then the most appalling stink of fig came out of the studio. In there it must have been like drowning in jam.
      insight: At {time} the studio held a year's supply of fig, enough to sting the eyes. {name} noticed nothing, because {he} was not breathing it.
      slip: I said that the air was fine. I'd have given anything, afterwards, to stink of fig.
    - room: Server Room
      said:
        - There was only the usual little draught, round the ankles.
        - The air was hardly moving. It wouldn't have stirred a hair.
        - The fans were just ticking over, nice and gentle.
      clue:
        name: the dust purge
        also: [purge, fans, wind, gale, draught]
        text: A clipboard is embedded in the ceiling grille. The panel explains that the fans ran a dust purge {when}, and for five minutes either side, at sixty miles an hour. Staff are advised to hold on to something.
      heard:
        - The fans in the server room went berserk just then. There was such a gale in there that the door was bulging.
        - Just then it blew a hurricane in the server room. I could hear things flying about and hitting the wall.
      insight: A sixty-mile gale was blowing through the server room at {time}. {name} felt nothing of it, and so was not there.
      slip: I made the server room sound so calm. I should have come out with my hair on end.
    - room: Kitchen
      said:
        - Nothing was cooking, and it smelled of clean worktop.
        - There was no smell of food in there, there never is.
        - The air was nice and clear. You'd never know that it was a kitchen.
      clue:
        name: the air fryer
        also: [fryer, smoke, prawns, burning, smell]
        text: The air fryer holds forty vegan prawns, now charcoal. It reports that they were alight {when}, and that the room was full of black, fishy smoke for ten minutes. It asks if you would like to save this recipe.
      heard:
        - Something caught fire in the kitchen just then. Black smoke came under the door, smelling of fish.
        - Just then there was a filthy reek of burnt prawns from the kitchen. It was thick with smoke in there.
      insight: At {time} the kitchen was full of burning prawn. {name} found the air quite pleasant, so it was some other air.
      slip: I said that the kitchen smelled fine. Nobody had ever cooked anything in it before.
    - room: Wellness Room
      said:
        - Everything was bone dry in there, even the floor.
        - Not a drip came off that ceiling, for once.
        - I came out as dry as I went in, hair and all.
      clue:
        name: the monsoon setting
        also: [monsoon, rain, sprinklers, ceiling, shower]
        text: The wall panel offers Forest, Dawn and Monsoon. Monsoon ran by mistake {when}, and for five minutes either side, with warm rain from every inch of the ceiling. The blowers have since dried all but the salt lamp, which is smaller.
      heard:
        - It started raining in the wellness room just then, out of the whole ceiling. I could hear it drumming, and water came under the door.
        - Just then the wellness room switched itself to Monsoon. It was bucketing down in there, wall to wall.
      insight: It was pouring with rain in the wellness room at {time}. {name} stayed dry, and there is only one way to do that.
      slip: I said that I was dry. It's indoors. I don't see how I could have been expected to check.
    - room: Roof Terrace
      said:
        - There was nothing out there taller than the olive trees.
        - It was just the pots and the furniture out there, same as ever.
        - None of the launch stunts had gone off out there. It was quite bare.
      clue:
        name: the inflatable
        also: [inflatable rafe, blow-up, pump, giant]
        text: A crate holds a thirty-foot inflatable Rafe, lit from within, meant for midnight. The pump's log shows a false start. He stood over the whole terrace {when}, arms wide, and took ten minutes to be sucked back in.
      heard:
        - A giant inflatable Rafe went up on the roof terrace just then, all lit up. I saw it through the glass, thirty feet high.
        - Just then that thirty-foot blow-up Rafe inflated itself on the roof terrace. It filled the place, and then it slowly went down again.
      insight: At {time} a thirty-foot Rafe was standing on the terrace, glowing. {name} overlooked him, which nobody has ever managed.
      slip: I said that there was nothing on the terrace. Thirty feet high. He always did get the last word.
  guilty_knowledge:
    - clue:
        name: the reading glasses
        also: [glasses, spectacles, readers]
        text: Pressed flat under Rafe, out of sight, is a pair of chemist's reading glasses, with the seal from the packet still stuck to his thumb. He has never been seen in glasses in his life.
      said: Poor Rafe. He looked so much older, peering over those reading glasses.
      harmless:
        - Poor Rafe. He looked so young, padding about with no shoes on.
        - I keep thinking of Rafe with his glass in the air, giving that toast.
        - Poor Rafe. Thirty-nine, and he thought that he'd have time to be nice later.
      insight: Rafe first put on reading glasses in his last minutes, and fell on top of them. {name} has seen him wearing them.
      slip: I mentioned his glasses. It was the only time that he ever looked at me properly, so it stuck.
    - clue:
        name: the sausage roll
        also: [sausage, pastry, greggs, roll]
        text: You lift Rafe's shoulder. Hidden beneath it is a sausage roll, with one bite gone, and the bite is still in his cheek. As far as the world knows, he had been vegan for eleven years.
      said: And Rafe's past caring, anyway. What a way to go, with a mouthful of sausage roll.
      harmless:
        - And Rafe's past caring, anyway. What a way to go, on the night of his own launch.
        - Still, look at Rafe. Four hundred million on paper, and he can't buy a sandwich.
        - Rafe would have cried, hearing all that. From whichever eye was nearer.
      insight: Rafe took one secret bite of a sausage roll, and died before he could swallow it. Nobody has told {name} that.
      slip: I let slip about the sausage roll. He looked more frightened that I'd seen it than of anything I did next.
    - clue:
        name: the inky palm
        also: [palm, hand, ink, writing, felt pen]
        text: You prise open Rafe's left fist. On the palm, in felt pen, he has written PAUSE, THEN CRY, and not finished the Y. The ink was still wet when his fingers closed. The pen is under him, uncapped.
      said: I keep thinking of Rafe, writing his little prompts on his hand, right to the end.
      harmless:
        - I keep thinking of Rafe, counting down to midnight, right to the end.
        - I keep thinking that Rafe will walk in, with his arms out, and call us a family.
        - Funny, Rafe could make you feel that you were the one he'd never sack. Right to the end.
      insight: Rafe was writing on his hand at the moment that he died, and his fist has been shut ever since. {name} knew what he was doing.
      slip: I said that he wrote on his hand. I was telling him the worst thing in my life, and he was making notes for his speech.
    - clue:
        name: the front tooth
        also: [tooth, crown, gap, veneer, teeth]
        text: You ease back Rafe's closed lips, and there is a gap in the famous smile. The crown is in his pocket, with a tube of glue that he had just pierced. Whenever he was seen tonight, he had every tooth.
      said: Poor Rafe. He'd have hated to go like that, with a front tooth missing.
      harmless:
        - Poor Rafe. He'd have hated to go like that, without an audience.
        - Poor Rafe. He'd have hated to miss midnight, after all that confetti.
        - It's Rafe's bare feet that I can't get over. They look so cold.
      insight: Rafe lost that tooth in his last minutes, and his lips have been shut since. {name} has seen the gap.
      slip: I mentioned the tooth. He whistled on his last word, and I can't stop hearing it.
  only_way_in:
    - watch:
        name: the drinks robot's diary
        also: [drinks robot, robot, diary, waiter]
        text: The drinks robot was stuck at the main door of {room} between {since} and {until}, offering prosecco to anyone but Rafe. It records no customers. It left its post only once, {when}, for a ten-minute charge.
      barred:
        name: the embargo seals
        also: [seals, stickers, fire door, hatch, embargo]
        text: Apart from the main door, every way into {room} has a silver embargo sticker across it, signed by Rafe this afternoon. They shred if you so much as breathe on them. All are perfect.
      insight: The seals leave one door, and the robot left that door only once. The killer got into {room} at {time}.
    - watch:
        name: the neighbour's sign
        also: [neighbour, man opposite, tower opposite, sign in the window]
        text: A man in the tower opposite holds up a flip chart. He watched the main door of {room} between {since} and {until}, instead of working, and saw no visitor for Rafe. He looked away once, {when}, to microwave something.
      barred:
        name: the balloon arches
        also: [balloons, arch, side doors, arches]
        text: The party planners have built a balloon arch across every way into {room} but the main door, wired to the frame from top to bottom. A cat could not get through quietly. Not one balloon is burst.
      insight: Nobody came through the balloons, and the man opposite took his eyes off the main door only once. It was done in {room} at {time}.
  hand_to_hand:
    - clue:
        name: the pocket fan
        also: [fan, hand fan, battery fan]
        text: Under the body is a little battery fan, with a shred of somebody's pocket caught in the blades. Rafe's pockets are whole. A strip of label tape says that it belongs to {name}.
      lent: That's my fan, but I haven't had it since before the toast. I lent it to {name}, who was looking rather hot.
      left: I did borrow the fan. I put it down {in_room} just before {time}, with nobody there, and stepped out. Just after, I looked in, and it had gone.
      insight: The fan vanished from {room} at {time}, and ended under the body. {name} has owned to being there just then.
      slip: I picked up that little fan, because I was sweating. I never felt it leave my pocket.
    - clue:
        name: the stress ball
        also: [ball, squeezy, foam brain, brain]
        text: Pinned beneath Rafe is a foam stress ball in the shape of a brain, which can only have got there as he fell. He would never touch the things. It is marked in biro, Property of {name}.
      lent: The stress ball's mine. I gave it to {name} before the toast, as the greater need, and that's the last I saw of it.
      left: I had the stress ball, yes. I left it {in_room} just before {time}, when the place was empty. I went back just after, and somebody had walked off with it.
      insight: Whoever was {in_room} at {time} took the stress ball, and dropped it as Rafe fell. By {his} own account, that was {name}.
      slip: I found that stress ball lying about, and took it with me. I can report that they don't work.
    - clue:
        name: the eye drops
        also: [drops, bottle of drops, eyedrops]
        text: You roll Rafe a little, and find a bottle of eye drops, cracked by his fall. He did not hold with medicine, and would not have one near him. The cap has a name on it, and it is {name}.
      lent: Those are my eye drops, it's the air conditioning. I passed them to {name} before the toast, and never got them back.
      left: I borrowed the eye drops, and left them {in_room} just before {time}. There wasn't a soul there. I nipped back just after, and they'd gone.
      insight: The eye drops were taken from {room} at {time}, and lost by Rafe's killer. {name} has admitted to being in that very place.
      slip: I pocketed somebody's eye drops. I thought that I might need help crying, later.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then, through the door. Only from behind, with the hood up, but nobody else owns a silver puffer coat.
      clue:
        name: the silver puffer
        also: [puffer, coat, silver coat, jacket, hood]
        room: Atrium
        text: An ankle-length silver puffer coat lies over a chair, with {name} on the label. Its heated lining knows its wearer by the pulse. It warmed one guest from before the toast until the body was found, and thanks {other}.
      insight: The witness saw a silver coat, and {other} was not in it. It was {name} who was {in_room} at {time}.
    - seen: And {name} was {in_room} just then. I only got the back view, hood and all, but I'd know that enormous leopard-print blanket thing anywhere.
      clue:
        name: the wearable blanket
        also: [leopard, leopard print, hoodie blanket, fleece]
        room: Wellness Room
        text: A vast hooded fleece in leopard print hangs on a peg, embroidered with the name of {name}. A note is pinned on. It says, Pinched this at eight and never took it off till we found him, sorry, was freezing, {other}.
      insight: Under the leopard print it was not {other} at all. {name} had it on, and so was {in_room} at {time}.
    - seen: I caught sight of {name} {in_room} just then. Not the face, but that's {his} yellow cycling cape, hood up. You can see it from space.
      clue:
        name: the cycling cape
        also: [cape, yellow cape, poncho, hi-vis]
        room: Kitchen
        text: A hooded yellow cycling cape is drying on a hook, marked {name}. In the pouch is a slip from the office lending app. It went out to {other} at eight, to cover a wine stain, and was worn until Rafe was found.
      insight: The cape belongs to {other}, but {name} was inside it all evening. So it was {name} who was {in_room} at {time}.
  set_in_advance:
    - method:
        room: Wellness Room
        summary: poisoned through his own vitamin drip
        opening: Something in the wellness room is beeping to say that it has finished. Rafe Callender lies back in a recliner, in a silk eye mask, with a tube in his arm and an empty bag above him. The bag is called Forever Young. It has, in a sense, delivered.
        weapon:
          name: the vitamin drip
          also: [drip, bag, tube, needle, pump]
          text: The drip was meant to add nine years to his life. There is a fresh puncture in the port at the top of the line, and a smell there of something for cleaning servers.
        confession: He had his eye mask on, and told me to go ahead, he was listening. So I put something in his drip. He asked me to shut the door on my way out.
        confessions:
          Meera Nadkarni: I grew up over a pharmacy. I put server cleaner in the top of his drip, and worked out the flow rate in my head. Thirty minutes' latency. I was in another room when it landed.
          Giles Pomfret: I introduced something into his drip, at the top. I have always believed in trickle-down, and it's gratifying to see it work for once. By then I was elsewhere, and had no knowledge.
          Comfort Adjei: I put some of the blue cleaner in his drip. It says on the bottle, leave for thirty minutes, and do not stand over it. So I went and stood with other people.
          Tamsin Lovell: I popped something in his drip, while he had the eye mask on. It's like scheduling the email for after you've left the building. I was with people when it went out.
          Dom Ferraro: I stuck a shot of server cleaner in his drip. It's a drip campaign, mate, literally. You set it up, you walk away, and it converts while you're off talking to someone else.
          Wilf Tran: I put the stuff I clean the racks with in his drip. Then it was just a progress bar, going down the tube. I can't watch those, so I went and stood near people till it finished.
          Judith Amory: I poured it into his little tube as he lay sleeping, exactly as in Hamlet, but with plumbing. Then I made my exit. I was on in another room when he got his cue.
          Keith Maltby: I put some cleaner in at the top of his drip. It's a gravity-fed system, narrow bore, so I reckoned half an hour to the far end. I was with the others, and I wasn't a minute out.
          Yasmin Sarraf: I made a small insertion near the top of his drip, where nobody reads. It took effect after thirty minutes' notice. At the material time I was elsewhere, and have witnesses.
        defence: I'm not a nurse. I wouldn't know how to get anything into a drip, and I haven't a syringe.
        means:
          name: the booster kit
          also: [syringe, syringes, kit, booster]
          room: Kitchen
          text: Beside the oat milk is an open tray of syringes, for adding flavours to Rafe's drip. A cartoon shows where to push, and says, So easy, anyone can top up the boss! One is missing.
      end:
        name: the finger clip
        also: [clip, pulse, oximeter, monitor]
        text: A sealed clip on Rafe's finger has been sending his pulse to a clinic in Zurich. It was calm and perfect until {time}, and then it stopped. Zurich has replied with a sad face and an invoice.
      delay:
        name: the drip leaflet
        also: [leaflet, instructions, slow flow, manual]
        room: Boardroom
        text: The leaflet for Rafe's drip boasts of its mindful pace. Whatever is added at the top of the line takes exactly thirty minutes to reach the arm. Until then, it says, you will feel nothing at all.
      insight: Rafe died at {until}, of something that had been half an hour in the tube. It was put there at {time}, and an alibi for {until} is worth nothing.
      payoff: Rafe did die at {time}, all alone. His killer had left half an hour before, and scheduled it.
      confession: By the time that it reached his arm I was somewhere else. He always told us to automate.
      heard:
        - At {time} I heard Rafe ask, very sleepily, who was fiddling with his drip. Nobody answered him. I knew that it was wrong, and I walked on.
        - I heard Rafe at {time}, saying, is that a booster, I didn't order a booster. And somebody said, shh. I could have put my head in, and I didn't.
    - method:
        room: Studio
        summary: poisoned with one of his own longevity capsules
        opening: The studio door swings open on a man who is, for once, not talking. Rafe Callender sits cross-legged under the microphone, tipped gently against the foam. His pill organiser is open on his knee. It has ninety compartments, and he was planning to see a hundred and fifty.
        weapon:
          name: the gold capsule
          also: [capsule, pill, pills, organiser, supplement]
          text: Tonight's compartment is empty, but for a smear of gold coating and a few bitter blue grains. He took his gold capsule only from another person's hand, as a trust exercise, and always on this spot.
        confession: He shut his eyes and put out his tongue for his capsule, as he did with whoever was nearest. I had refilled it. He thanked me for holding space.
        confessions:
          Meera Nadkarni: I refilled his gold capsule with mouse bait. Same interface, different payload. He didn't check, he's never reviewed anything I gave him. I was elsewhere when it deployed.
          Giles Pomfret: I gave him his gold capsule, with different contents. It's the whole art of government, really. He swallowed it, they always do, and I had moved on before the consequences.
          Comfort Adjei: I filled his gold pill with what I put down for the mice. He shut his eyes and put out his tongue, like Communion. I said, swallow, and I was among people when it opened.
          Tamsin Lovell: I did his capsule, with the mouse stuff in. It's what I always do, I put something horrible in a really nice coating. And then I make sure I'm in another meeting when it sinks in.
          Dom Ferraro: I swapped what's in his gold capsule. Lovely packaging, nothing happens for the introductory period, and then it hits you. I was off with other people by then. It's our whole model.
          Wilf Tran: I put mouse poison in his capsule, with tweezers, like doing a tiny screw. He said, thanks, Will. So I thought, fine, Will did it. I was with the others when it opened.
          Judith Amory: I laid the gold capsule on his tongue, having restuffed it. With thy sharp teeth, I said, this knot of life untie, and he said, love that. I was in company for the death, which was offstage.
          Keith Maltby: I had his gold pill apart, put mouse bait in, and closed it up so you'd not see the join. It's a half-hour timer, that coating. I was stood with folk when it came on.
          Yasmin Sarraf: I handed him his gold capsule, with amended contents. He accepted without reading. It had a thirty-minute sunset clause, and I took care to be with other parties when the sun set.
        defence: Where would I get poison, locked in up here? There's nothing on this floor stronger than ginger.
        means:
          name: the mouse bait
          also: [bait, poison, blue grains, mice]
          room: Kitchen
          text: Under the sink, in a cupboard with no lock, is a tub of blue grains for the mice that the company does not have. The lid is off. Somebody has used a cocktail straw as a very small scoop.
      end:
        name: the breath strap
        also: [strap, chest strap, breathing, breath]
        text: Under his T-shirt is a strap that scores his breathing, and cannot be reset. He was meditating beautifully until {time}, when he breathed out and left it at that. It is a personal best.
      delay:
        name: the capsule jar
        also: [jar, coating, slow release, label]
        room: Wellness Room
        text: The jar for Rafe's gold capsules explains the price. The coating is Swiss, and lets nothing out for exactly thirty minutes after swallowing. Then it releases everything at once, like a founder.
      insight: The capsule opened at {until}, so Rafe was handed it at {time}. That is when the killer was with him, and an alibi for {until} is worth nothing.
      payoff: Rafe stopped breathing at {time}, with nobody near him. The murder had been half an hour in the post.
      confession: I had thirty minutes to go and be somewhere else. It's the longest notice that anybody here has ever been given.
      heard:
        - At {time} I heard Rafe say, that one tasted different, why are you looking at me like that? I heard him swallow, too. I kept walking.
        - I heard Rafe at {time}, saying, your hand's shaking, just pop it on my tongue. I had the most horrible feeling, and I did nothing about it.
  devoted_witness:
    - who: Wilf Tran
      to: Meera Nadkarni
      known: Wilf stands a little behind Meera, as he always does, ready to agree with her.
      insight: Wilf was somewhere else at {time}, by his own confession. He would say anything for {name}, and he has.
      slip: I let Wilf say that he was with me. He didn't even ask what for. I've never shipped anything worse.
      why: Meera once wrote, fine, on my code. I'd say I was on the moon, if she needed it.
    - who: Comfort Adjei
      to: Wilf Tran
      known: Comfort has put herself between Wilf and the rest of the room, and means to stay there.
      insight: Comfort has owned to being elsewhere at {time}. She was not with {name}, she was only standing in front of him.
      slip: Comfort said that I was with her. She's never told a lie in her life, and I let her start.
      why: I have fed that boy Wilfred every night for a year. I did not do it to hand him to the police.
    - who: Judith Amory
      to: Giles Pomfret
      known: Judith insults Sir Giles whenever he speaks, and would plainly go to the scaffold for him.
      insight: Judith was elsewhere at {time}, so her scene with {name} never took place. It was a lovely performance.
      slip: Judith said that she was with me, and I allowed it. That's twice I've left her standing somewhere.
      why: I waited three hours at Paddington for Giles, darling. A little perjury is nothing.
    - who: Keith Maltby
      to: Judith Amory
      known: Keith has found Judith a chair, and will not hear a word against her.
      insight: Keith has admitted where he really was at {time}. So nobody was with {name}, whatever he was kind enough to say.
      slip: That dear man Keith said that he was with me. He was dreadful, he looked at his shoes, and I let him go on.
      why: Judith's put me through to Maureen every night for two years. You stand by a person like that.
    - who: Dom Ferraro
      to: Tamsin Lovell
      known: Dom looks at Tamsin whenever he thinks that she is upset, which is all the time.
      insight: Dom was somewhere else at {time}. His alibi for {name} is one more feature that does not exist.
      slip: Dom said that we were together, and I let him? It's a really serious breach of the policy.
      why: I'd tell anyone anything for Tam. It's the first time I've sold something and meant it.
    - who: Tamsin Lovell
      to: Dom Ferraro
      known: Tamsin keeps drifting to Dom's side, and would put her name to anything that he said.
      insight: Tamsin has owned to being elsewhere at {time}. She gave {name} a reference, and not an alibi.
      slip: Tam covered for me. She goes blotchy when she lies, and I stood there and watched her go blotchy.
      why: I've said so many untrue things for this company. I just wanted one of them to be for Dom?
    - who: Yasmin Sarraf
      to: Comfort Adjei
      known: Yasmin, who does nothing for nothing, has let it be known that anybody who wants Comfort must come through her.
      insight: Yasmin was elsewhere at {time}, on her own admission. She was acting for {name}, and was never with her.
      slip: Madam Yasmin said that she was with me, and I kept quiet. I have sent girls home for less.
      why: Comfort once stood outside a door for me for an hour. I regard myself as retained.
    - who: Tamsin Lovell
      to: Yasmin Sarraf
      known: Tamsin looks to Yasmin before every answer, and would follow her off the roof.
      insight: Tamsin was really elsewhere at {time}. So {name} has no witness, only a friend.
      slip: I let Tamsin say that she was with me. I should have advised her against it.
      why: Yasmin's the nearest thing I've got to a friend. If she slides something across, I sign it.
    - who: Comfort Adjei
      to: Keith Maltby
      known: Comfort has taken Keith under her wing, and it is clear that nobody is getting him out.
      insight: Comfort was somewhere else at {time}, and has said so. She marked {name} present out of kindness.
      slip: Mrs Adjei said I was with her. A churchgoing woman, and I let her.
      why: Mr Maltby has had enough taken from him by these people. I would say it again, and settle with God on Sunday.
events:
  - act: 1
    text: The confetti cannons go off, on a timer. Silver paper comes down for a very long time, on the
      living and the dead. Each piece says, Still here.
  - act: 1
    themes: [ambition]
    text: Every screen lights up with a message that Rafe scheduled this morning. It says, So proud of
      this family. Then a second, meant for Monday, begins, It is with a heavy heart that we are restructuring.
  - act: 1
    themes: [family, love]
    text: A demo tablet wakes up on its stand. An old woman's voice asks if that's you, love, and whether
      you got home all right. Nobody knows whose she is, and nobody can bring themselves to turn her off.
  - act: 2
    text: Nobody has touched the button, but Linger lets in ten thousand customers early, by itself. Far
      below, all across the dark city, small lights begin coming on in bedrooms. You watch them spread
      as far as Croydon.
  - act: 2
    themes: [betrayal, revenge]
    text: The speakers chime, and Rafe says, hey, team, I'm hearing that I've passed. He says that he's
      excited about this next chapter. Asked who killed him, he explains that it's a premium feature.
  - act: 2
    themes: [money]
    text: A rumour has got out. On the big screen the valuation drops by a hundred million, thinks about
      it, and begins to climb. Someone's stomach turns over audibly.
  - act: 3
    text: Blue lights gather at the foot of the tower, tiny and pretty. The intercom crackles. The police
      are in reception, where they are being asked to download an app.
  - act: 3
    text: The police have found the override. The number over the lift, dark all night, lights up and
      says one. Then it says two. Everybody finds that they have moved, and that nobody is standing next
      to anyone.
  - act: 3
    text: Something heavy hits the fire door, twice, and it gives. A detective sergeant who has climbed
      forty-four floors holds up one finger until she can speak. When she can, she is going to want a
      name.
atmosphere:
  - The tower leans a few inches in the wind, as it was designed to.
  - A cloud arrives at the window and stays, like someone wanting a word.
  - The air conditioning sighs and changes its mind.
  - A drinks robot noses at your shoe and backs away.
  - Far down, a night bus crosses the river with nobody on top.
  - Somewhere a pouched phone is buzzing, and buzzing.
  - The lights decide that the room is empty, and somebody has to wave.
  - A silver balloon has begun to sink.
  - The red lamp on a crane blinks at eye level.
  - Rain hits the glass without a sound.
  - The scent system releases another puff of fig.
  - Ice shifts in a bucket.
  - In the tower opposite, one man is still at his desk, eating from a tub.
  - The playlist moves on to something with a ukulele.
  - A plane slides down towards Heathrow, full of people who know nothing about it.
  - You can feel the servers through the soles of your feet.
  - A screen saver shows a family laughing on a beach, with one of them slightly see-through.
  - The wall of living moss drips.
  - Your thumb twitches for something to scroll.
  - A siren threads through the streets below, on its way to somebody else.
  - The blinds lower themselves a foot, for reasons of their own.
  - The window gives you back the whole room, hanging in the air over London.
  - Wind hoots softly in the lift shaft.
  - A dishwasher somewhere plays its little tune of triumph.
endings:
  triumph:
    headline: Arrest in Tower as Grief App Founder Is Killed
    text: "{name} goes down in the lift between two officers, and is asked to rate the journey. Nobody\
      \ has any more questions for you. Outside it is getting light, and a man is hosing the pavement.\
      \ You get your phone back, look at it, and ring somebody who is alive."
  mercy:
    headline: "Founder's Death 'A Tragic Edge Case'"
    text: "By six there is an agreed form of words, and it is the first thing that this company has ever shipped on time. The cameras turn out to have been updating. {name} leaves to spend more time with a garden, and every autumn you get a box of ugly apples, with no card."
  exposed:
    headline: Launch Night Sleuth Had a Secret Too
    text: You got {name}, and for about an hour that is the story. Then someone who was in the room talks
      to a podcast. By breakfast, strangers have opinions about the thing you never told anyone. One of
      them writes to say, me too, and you keep that one.
  martyr:
    headline: Linger Suspect Points Finger, Offers No Alibi
    text: You named {name}, and you were right, and the room went with its gut. In the interview they keep asking what you are hiding. You look at the little red light and say, no comment. It is the only piece of data in that building that was never sold.
  ruined:
    headline: Everything We Know About the Linger Suspect
    text: You were right about {name}, and it will not even make the podcast. They have your secret,
      your worst photograph and your shoelaces. Through the van window you see the advert go by on a
      bus. It says that nobody has to leave.
  unsolved:
    headline: Founder's Death Unexplained; Downloads Soar
    text: Nothing sticks to anybody, and the police let everyone go at dawn, pending enquiries that will
      pend for ever. You share the lift with {name}, who holds the door for you. A month later you read
      a moving post about resilience. You have pressed like before you understand what you are reading.
  wasted:
    headline: No Charges at Linger, but Plenty to Talk About
    text: You lost your secret and named the wrong person. Both are in the group chat before you reach
      the ground floor. {name} sends a message to say that you were very brave. There is a small heart
      on the end.
  scapegoat:
    headline: "{you} Charged; Company Says Values Unchanged"
    text: The room has aligned, and it has aligned on you. Your face is off the website before the lift
      arrives. You still have your secret, and nowhere to put it down. {name} is asked to say a few words
      at the memorial, and is very good.
  disaster:
    headline: The Double Life of {you}
    text: You were wrong, and you were found out, and there is going to be a drama with somebody thinner
      playing you. {name} is a consultant on it. In your second year inside, a letter offers you a free
      trial. Rafe, it says, would like a word.
inquiries:
  trace:
    name: Pull someone's badge trail
    text: The building has been following everybody all night, for their comfort. It takes a minute to
      persuade it to share.
  watch:
    name: Check a door sensor
    text: The cameras are off, but the doors log every badge that passes. You scroll back through the evening.
  lab:
    name: Put the body through the health scanner
    text: Rafe kept a scanner to tell him how long he would live. It hums, offers you a subscription, and reports when he stopped, and in which room's air.
  prints:
    name: Lift the fingerprints
    text: You use cocoa powder and sticky tape, and get smudges. So you try the staff profiles instead, where everybody has overshared, to see who would fit.
  witness:
    name: Buzz the night guard for a witness
    text: The guard in the tower opposite has been watching your windows all night, like television. Reception
      patches him through.
