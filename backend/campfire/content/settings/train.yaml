campfire: 1
setting: The Trieste Express
place: A night express from Vienna to Trieste
period: October 1953
blurb: Rain, mountains, and a frontier before dawn. The man who sold everybody their papers is dead, and
  the doors to the rest of the train have been locked since Vienna.
keywords: [train, railway, express, sleeper, carriage, vienna, frontier, border, cold war, spy, orient
    express, journey]
backdrop: train
newspaper: The Trieste Courier
titles:
  - Nothing to Declare
  - The Consul Travels First
  - Valid for One Journey
  - A Stamp for the Dead
  - Rain at the Frontier
  - Persons in Transit
  - The Last Sleeper South
  - No Fixed Country
  - Papers, Please, and Quietly
  - The Down Line
  - A Berth for the Consul
  - Do Not Lean Out
times:
  "22:30": when the Russians handed back the passports
  "23:00": when the lights failed in the long tunnel
  "23:30": when the brakes threw everybody forward
  "00:00": when the troop train went by
  "00:30": when the hail began
  "01:00": when we crawled over the iron bridge
gathering: Dining Car
plan:
  - [Galley, Dining Car, Saloon, Compartment Seven, Luggage Van]
  - [Galley, Corridor, Corridor, Corridor, Rear Platform]
rooms:
  Dining Car:
    also: [restaurant car, diner, dining room, tables]
    search:
      - The tables are laid for a breakfast in another country. Every glass is trembling.
      - You work down the aisle, lifting cloths. The little pink lamps make even the mustard look compromised.
      - There is a smell of veal and wet overcoats. Somebody has been doing sums on a menu.
    alone:
      - finishing a cold schnitzel
      - filling in the customs form
      - counting schillings into lire
      - watching the rain cross the window
      - reading yesterday's newspaper
      - nursing the last of the coffee
    together:
      - sharing a bottle of thin red wine
      - disputing the bill
      - guessing who will get Trieste
      - comparing passport photographs
      - picking at the cheese
    sounds:
      - calling for more coffee
      - swearing at a toppled glass
      - reading the menu aloud in disgust
  Galley:
    also: [kitchen, pantry, stove]
    search:
      - The cook got down at the last halt and left his pans swinging. You duck under them.
      - It is six feet wide and hot as a confession. You begin with the drawers.
      - The range ticks as it cools. Potato peelings slide about in the sink.
    alone:
      - boiling water for tea
      - filling a hot-water bottle
      - drying wet socks at the range
      - hunting for bicarbonate
      - chipping ice for a headache
      - sponging soup off a cuff
    together:
      - frying two eggs badly
      - getting warm at the range
      - making cocoa
      - chasing a loose saucepan
      - trying the cooking brandy
    sounds:
      - cursing the kettle
      - yelping at a hot handle
      - muttering among the saucepans
  Saloon:
    also: [smoking room, lounge, bar]
    search:
      - The armchairs are bolted to the floor. An eagle has been unscrewed from the panelling, and under
        its outline is the outline of another.
      - You push a hand down behind the plush, through three regimes of crumbs.
      - Old cigar smoke hangs at the height of your face. The blinds tap.
    alone:
      - laying out a game of patience
      - dozing in an armchair
      - trying to get London on the wireless
      - addressing postcards
      - studying the map of the line
      - leafing through a spa brochure
    together:
      - playing rummy for matches
      - listening to the late bulletin
      - abusing the Four Powers
      - remembering restaurants that were bombed
      - drinking plum brandy
    sounds:
      - arguing with the wireless
      - humming half a waltz
      - coughing and blaming the upholstery
  Compartment Seven:
    the: Compartment Seven
    also: [compartment, sleeper, berth, cabin]
    search:
      - The Consul took both berths and used one as an office. His pyjamas are laid out with their arms
        folded.
      - It smells of violet hair oil and stamp-pad ink. You slide the door shut behind you.
      - Everything in here folds into something else. You unfold it all.
    alone:
      - leaving a note on the berth
      - returning a borrowed timetable
      - waiting to ask about a visa
      - shutting a window against the rain
      - borrowing the only decent soap
      - looking for a blank customs form
    together:
      - waiting to be seen about papers
      - wrestling with the upper berth
      - admiring the pigskin luggage
      - trying to turn down the heating
      - reading the hotel labels on a suitcase
    sounds:
      - grumbling at the folding basin
      - rehearsing a polite request
      - scolding a jammed blind
  Corridor:
    also: [passage, gangway, hallway]
    search:
      - Blue night lamps, a strip of carpet, a row of shoes put out in hope. You go along it with a hand
        on each wall.
      - Coats swing on their hooks like a queue. Your reflection searches alongside you, out in the rain.
      - You try the tip-up seats one after another. Each shuts with a slap.
    alone:
      - walking off a cramp
      - trying to read the station names
      - perching on a tip-up seat
      - waiting for the washroom
      - rubbing a hole in the steamed glass
      - hunting for a dropped coin
    together:
      - queueing for the washroom
      - counting the tunnels
      - forcing a window open
      - talking about nothing in low voices
      - looking out for the frontier lights
    sounds:
      - apologising to a door
      - cursing a row of shoes
      - practising good morning in Italian
  Luggage Van:
    also: [van, baggage car, trunks]
    search:
      - Whole households are roped up in here, labelled for places their owners have only seen in atlases.
      - One bulb swings over the trunks. From a wicker basket, the Consul's dachshund keeps an eye on
        you.
      - You climb in among the crates. It is cold enough to see your breath.
    alone:
      - checking the straps on a trunk
      - digging out a warmer coat
      - rewriting a luggage label
      - sitting on a crate for some peace
      - looking for a lost umbrella
      - moving a suitcase from under a drip
    together:
      - shifting a fallen trunk
      - sorting out muddled labels
      - sitting on a suitcase to shut it
      - stuffing a leak with newspaper
      - estimating the customs duty
    sounds:
      - swearing at a trunk
      - sneezing among the mailbags
      - counting suitcases aloud
  Rear Platform:
    at: on the rear platform
    also: [platform, balcony, outside]
    search:
      - The noise hits you, then the wet. Austria is being pulled away from under your feet.
      - There is a rail, a tail lamp and a yard of streaming iron. You hold on and crouch.
      - Soot and pine come in on the wind. Anything dropped here has either lodged or gone for good.
    alone:
      - getting some air
      - watching the rails run away
      - trying not to be sick
      - taking a last look at Austria
      - cooling a bad temper
      - shaking crumbs out of a rug
    together:
      - sharing one umbrella
      - passing a flask
      - shouting over the wheels
      - watching the sparks go by
      - naming the mountains wrongly
    sounds:
      - shouting at the weather
      - singing against the wind
      - cursing a cinder
victim:
  name: Felix Zelenka
  called: Consul Zelenka
  also: [the consul, zelenka, felix]
  pronoun: he
  role: honorary consul and dealer in papers
  about: Honorary consul of a republic he had never visited. Since 1938 he had sold visas, passports and
    places on boats from a table at the Café Mozart. He remembered your children's names, and what you
    would pay for each.
cast:
  Ilona Marosy:
    called: Countess Marosy
    also: [countess, ilona, marosy]
    pronoun: she
    age: 71
    role: the Hungarian countess
    look: Powdered pale skin, white hair piled high, a black toque with a veil, a sable collar worn bald
    manner: Slow, dry and perfectly audible. She has never finished a sentence in a hurry.
    diction: grand
    temper: stern
    about: She had eleven thousand acres and now has four trunks and a coffin, her husband's, which she
      is taking to the sea. The Consul brought her out of Hungary and had been selling her things for
      her ever since.
    on_victim:
      - He kissed one's hand and one felt him pricing the rings.
      - In the old days he would have come to the side door. I lived to wait two hours at his.
    want: to see her husband's coffin across the frontier unopened
    want_met: The Admiral crosses the frontier with his lid on, and a customs man salutes. You bury
      him above Duino, where he can see a great deal of water and need do nothing about it.
    want_lost: They open the coffin that same morning, and you are not free to lie on the rails. Géza
      spends the winter in a siding, a long way from the sea.
    pursuit:
      - My husband's coffin is in the van, and he is not to be disturbed by customs. He never was in life.
      - Somebody here must know an official who can pass a coffin. You all have the look of it.
      - If they put a crowbar to my husband's coffin, I shall lie down on the rails, and they may explain that to Rome.
    gestures:
      - Countess Marosy turns a ring that is no longer there.
      - Countess Marosy waits for the train to stop swaying, as she would for a servant to leave.
      - Countess Marosy lifts her veil an inch, considers the company, and lowers it.
      - Countess Marosy raps her stick once on the floor.
      - Countess Marosy arranges her sable so that the good side shows.
      - Countess Marosy closes her eyes on a remark.
    past:
      How long have you known the Consul?: Since 1948. He brought us over the border under a load of beet,
        and charged for first class.
      What is your work?: I teach deportment to the daughters of black marketeers. They are learning to
        leave a room.
      Where are you from?: A house near Sopron with forty windows. I am told it is full of tractors.
      Do you have family?: I had one son, Pál. The army sent me a printed card about him in 1944.
      Are you married?: For forty-six years, until August. Géza was a very stupid man and I do not know
        what to do with the evenings.
      Why are you on this train?: My husband was an admiral. He asked to be buried within sight of salt
        water, and Hungary had mislaid hers.
      Do you have money?: One does not discuss it. That used to be because there was so much.
      What will you do now?: A cousin in Duino has a room over her garage. I shall be grateful until one
        of us dies.
      What is in your trunks?: Table linen for sixty. One packs very oddly when there is shooting.
      Did you ever meet the Emperor?: Once, at a ball. He said it was warm, and I have often thought about
        it.
      How old are you?: Seventy-one. I have outlasted the country in which it was rude to ask.
      What was your childhood like?: I had a pony, an Englishwoman and a small boy whose duty was to
        open gates. I believe he is now a minister.
      How did you lose your estate?: A young man came on a bicycle in 1945 and read it out. I gave him
        luncheon, since it was his.
      Who is in the coffin?: Géza, in full dress, with his sword. It is the first journey on which he
        has not lost the tickets.
      How did your husband die?: His lungs, in a rented room, during the hot weather. He apologised for
        the stairs.
      How did you escape from Hungary?: Nine hours under the beet, with a soldier prodding it. Géza held
        my hand and whispered the names of battleships.
      What did the Consul sell for you?: The miniatures, the fans and the spoons, in that order. I see
        them sometimes in windows, looking well.
      Where did you go to school?: The Sacré Coeur, at Pressbaum. We were prepared for every eventuality
        up to and including an archduke.
      Do you believe in God?: Certainly. I think of Him as another person who used to have a great deal
        of influence.
      How is your health?: I am a little thinner than I was. It is thought elegant.
      What are you afraid of?: Being called Granny by a nurse.
      Do you have any regrets?: I never learned the names of the people in the fields. They all knew
        mine, when it came to it.
      What do you think of this place?: We used to have our own carriage attached to it. I had no idea
        that the rest was so long.
    lines:
      react:
        - Will somebody kindly cover his face. He would never have let us see it for nothing.
        - So. He has got out ahead of us all, as usual.
        - I have seen this done to better men, and it is still a great impertinence.
      alone:
        - At {time} I was {in_room}, {doing}, alone, as one now does everything.
        - You may record that at {time} I was alone {in_room}, reduced to {doing}.
        - I was {in_room} at {time}, quite alone and unattended, {doing}.
      together:
        - At {time} I was {in_room} with {company}, {doing}, for exile is a great mixer.
        - I found myself {in_room} at {time}, {doing} with {company}, to whom I had barely been introduced.
        - At {time} I was receiving {company} {in_room}, if {doing} can be called receiving.
      challenge:
        - You will tell me where you were at {time}, {you}, and you will not mumble.
        - I have been questioned by commissars, so I know how it goes. Account for yourself at {time}.
      contradict:
        - I was {in_room} at {time}, {you}, and I should have noticed even you.
        - How curious. At {time} I was {in_room}, and nobody announced you.
      deflect:
        - I once had a footman with just the expression of {name}. We lost a great many spoons.
        - Does anybody know who {name} actually is?
      overheard:
        - At {time} one could not avoid hearing {name} {in_room}, {doing}.
      testify:
        - I do not repeat things, so attend the first time.
      blank:
        - I was not brought up to know about {topic}.
      shrug:
        - Why am I being shown {topic}? Am I expected to make an offer?
      crack:
        - That will do. I shall tell it myself, and then at least it will be told properly.
      bluster:
        - I have been contradicted by history, {you}. I shall hardly notice you.
      retort:
        - My grandfather would have had you put in the lake.
      doubt:
        - That is the sort of answer one used to get about the pheasants.
      accept:
        - Very well. You may sit.
      confided:
        - You poor creature. I shall forget it at once, which is the only present I can still afford.
      greet:
        - You may approach, {you}.
      confess:
        - Certainly it was I. There was nobody left to send.
      threatened:
        - And what do you propose to take? Do look round.
      flattered:
        - That was true in 1905, but it is civil of you to bring it up.
      puzzled:
        - I have five languages, and that was in none of them.
      deny:
        - I have never so much as opened my own oysters.
      accused:
        - Then you will stand up to say it, and you will give your reasons.
      vote:
        - It is {name}. I regret the inconvenience.
      vote_you:
        - I am afraid it must be you, {you}. Try to carry it well.
    tricks:
      time: Afterwards I changed the hour. Everything else in my life has been redated by somebody.
      place: I then had to move the body myself. One has been displaced so often that one knows how it is done.
      frame: I left something that would do for {name}. We always had somebody to take the blame for the pheasants.
      identity: And I let you suppose that it was politics, from outside. It generally is.
    grudges:
      - themes: [family, money]
        summary: The Consul held back the medicine for Countess Marosy's husband until the last of her
          pearls was paid, and it came a day late.
        line: He had the penicillin in his desk and he waited for my pearls. It came on the Thursday.
          Géza had gone on the Wednesday.
        gossip: The Consul made Countess Marosy wait for her husband's medicine until she paid in full.
          The old man died waiting.
        aired: My husband's death is not an anecdote. It was hardly even an event, poor man.
        dossier: He had the penicillin Géza needed, and held it until you brought the pearls. It arrived
          the day after the death, with a receipt.
        confession: Géza kept asking whether the man had come with the medicine, and I kept saying
          that I heard him on the stairs. Three nights I said it. I had never lied to my husband,
          there had been no need, he noticed nothing. And tonight that person offered to buy back the
          unused ampoules.
        tonight: The Consul sent Countess Marosy a note with the soup. He had heard that she had some penicillin left over, and would make her an offer tonight.
      - themes: [betrayal, revenge]
        summary: The Consul took Countess Marosy's money to bring out her old maid, Erzsi, and sold
          the seat to someone else.
        line: I paid for three places on that lorry. He sold my maid's to a man with a stamp collection,
          and she was left standing in the road.
        gossip: Countess Marosy paid the Consul to bring her maid out too. He sold the place twice, and
          the woman died in a labour camp.
        aired: She was called Erzsi. I shall go on saying so until somebody writes it down.
        dossier: You paid for Erzsi's place on the lorry. He sold it again, and she died in a labour camp
          for having been your maid.
        confession: Erzsi did my hair for fifty years. When the lorry moved off without her she ran
          after it, and I thought she wanted to get on, but she was holding up my gloves. Tonight I
          asked the Consul if he remembered her name. He said, was there a maid?
        tonight: A parcel from the labour camp reached Countess Marosy at the station today. It was her maid's comb, and she has had it in her hand since Vienna.
    secrets:
      - room: Galley
        themes: [money]
        summary: Countess Marosy has not afforded a meal in four days, and was stealing scraps from the
          plates.
        admission: I told the waiter that I never dine on trains. I had not dined since Monday. So I went
          where the plates are stacked and I ate what you had all left, standing up, with my fingers.
          Somebody had hardly touched the veal, and I blessed them.
        reaction: Since Monday? And we all sat there and complained about the veal.
        afterword: Géza always left me the last of his cutlet, and pretended to be full. I find that I
          still wait for it. If you should happen not to finish your roll at breakfast, you need not
          mention it.
        clue:
          name: the coroneted napkin
          also: [napkin, scraps, crusts]
          text: Behind the stacked plates is a damask napkin full of crusts and half a cutlet, bitten
            by two different people. It is embroidered with a coronet and the Marosy M.
        cover_up:
          caught: Countess Marosy is standing over the slop bucket, about to throw something away. She has lifted her veil. It is becoming clear that she is not going to throw it away.
          sign: a spot of gravy on her sable
          remains: Behind the plates is a cutlet bone, as clean as ivory, and not one crust. The napkin that they were saved in has been rinsed and hung among the dishcloths. It is the only one with a coronet and the Marosy M.
          moved: A small damask bundle has been put by here, for later. It holds other people's crusts, and half of other people's cutlet. The corner is embroidered with a coronet and the Marosy M.
        predicament: took
        dossier: You have not eaten since Monday, because the coffin's fare took everything. At {time}
          you were in the galley, eating off other people's plates and stealing what you could carry.
          Italy turns back the destitute. You would in any case rather be hanged than pitied.
        token_name: the crumb on a certain sable
        token: A crumb of fried veal is clinging to your own sable, in full view of everyone.
      - room: Luggage Van
        themes: [family, love]
        summary: Countess Marosy was hiding letters in her husband's coffin from their son, a deserter
          whom the world believes dead.
        admission: The printed card was mistaken. My son walked away from his regiment, and he is a baker
          in Győr under another name, and they would shoot him for either. His father never forgave it
          and would not read his letters. I was putting them in the coffin, where he will have the leisure.
        reaction: Your son is alive. And for nine years you have had to thank people for their
          sympathy.
        afterword: My son writes that he is good at plaited loaves. Nobody in the family has ever been good at anything. I am so proud that I can hardly breathe.
        clue:
          name: the coffin screw
          also: [screw, coffin, letter, loosened coffin screw]
          text: One screw of the Admiral's coffin stands proud, with a thread of Countess Marosy's black
            veil wound in it. The corner of a floury letter is caught under the lid. It begins, Dearest
            Mama.
        cover_up:
          caught: Countess Marosy is at work on her husband's coffin with a nail file. She is telling him that he has had quite long enough to read them.
          sign: a broken fingernail and a dusting of flour on her glove
          remains: The Admiral's coffin has been screwed down tight, on a thread of Countess Marosy's veil. A letter that stuck out has been torn off short, and the corner dropped. It is floury, and dated this spring, and says, Dearest Mama, from your dead son, who is well.
          moved: A coffin screw rolls across the floor, and leads you to a bundle tied in Countess Marosy's black veiling. They are letters, all recent, and they smell of bread. Each begins, Dearest Mama, and asks whether Father is still telling people that he is dead.
        predicament: shielding
        dossier: Your son Pál did not die in 1944. He deserted, and lives in Hungary under a false name.
          At {time} you were in the luggage van, hiding his letters in his father's coffin. If one person
          talks, he will be arrested within the week.
        token_name: the flour on a certain glove
        token: There is a smear of baker's flour on the black of your glove.
  Charles Tolliver:
    called: Major Tolliver
    also: [major, tolliver, officer]
    pronoun: he
    age: 49
    role: the British security officer
    look: Sallow, tired face, thinning sandy hair, clipped moustache, a stained trench coat over a regimental
      tie
    manner: Flat, quiet and bored, leaving off the fronts of sentences. Goes quieter when it matters.
    diction: clipped
    temper: sly
    about: Eight years in Field Security in Vienna, and now posted sideways to Trieste. He bought information
      from the Consul on Tuesdays, knowing that the Russians had it on Mondays.
    on_victim:
      - Sold to all four powers at the same price. Nearest thing to a neutral I ever met.
      - Lunched with him weekly for six years. Suppose he was my best friend. Ghastly thought.
    want: to have the whole thing tidied up before the Italians can ask questions
    want_met: Your report on the Consul runs to four lines, and the Italians are too wet to query it.
      It is the tidiest thing you ever did, and nobody reads it.
    want_lost: It becomes an incident after all, with questions in the House. London says that it has
      never heard of you, and you have to admire the drafting.
    pursuit:
      - Suggest we agree on something simple before the frontier. Needn't be true.
      - Italians get hold of this, it's an incident. I've two years to my pension.
      - Want a name. Any of you may supply it, or I'll pick one.
    gestures:
      - Major Tolliver watches the company in the black of the window.
      - Major Tolliver thumbs a stomach tablet out of its roll.
      - Major Tolliver moves so that his back is to a wall.
      - Major Tolliver holds his watch to his ear without much hope.
      - Major Tolliver yawns with his mouth shut.
      - Major Tolliver lets a silence go on, professionally.
    past:
      How long have you known the Consul?: Arrested him in forty-five. By teatime he'd found me a flat.
      What is your work?: Field Security. Ask frightened people why they're frightened, then file it.
      Where are you from?: Frinton. Went back once, and they'd kept it exactly the same, on purpose.
      Do you have family?: Boy at school in Dorset. Writes on Sundays, under supervision.
      Are you married?: Marjorie's a Catholic and lives in Woking. So yes, permanently.
      Why are you on this train?: Posted. We're about to hand Trieste over, and they like to send me to
        things that are closing.
      Do you have money?: Pay, less school fees, less gin. Comes out at about four shillings.
      What will you do now?: Secretary of a golf club, with luck. Same work, really.
      What did you do in the war?: Saw people on to aeroplanes at night. Checked their pockets for bus
        tickets and wished them luck.
      Do you have a gun?: Signed for one. Believe it's in Graz.
      How old are you?: Forty-nine. Liver's senior.
      Tell me about your parents.: Father was a dentist. Also got things out of people in a small room.
      Where did you go to school?: Minor place on the east coast. Cold, hungry, everyone informing.
        Never needed any further training.
      How did you get into your work?: Put down German on a form in 1939. Meant measles.
      What did you do before this?: Taught geography at a prep school. All wrong now, the geography.
      Why were you posted sideways?: Wrote a report saying what was going to happen. Then it did. Not
        forgiven.
      Why buy information that the Russians already had?: Told us what they thought they knew. Besides,
        London liked something on Wednesdays.
      What was Vienna like?: Four armies in one jeep, and cream on everything. Shall miss it like a
        tooth.
      Do you like your work?: Good at it. Rather hoped I shouldn't be.
      What do you do in your spare time?: Birds. Stand in a marsh with field glasses, watching something
        that hasn't done anything.
      Do you believe in God?: No evidence. Mind you, that's how a really good man would run it.
      What are you afraid of?: Telephone at four in the morning. Never anybody being born.
      Do you have any regrets?: People would keep trusting me. Have that sort of face. Should have grown
        something on it.
    lines:
      react:
        - Nobody touch him. Oh, Felix, you bloody fool.
        - Dead. That'll be a great deal of typing.
        - Well. Four governments will be sorry, and none will send flowers.
      alone:
        - Alone {in_room} at {time}, {doing}, and wouldn't believe it myself.
        - At {time}, {in_room}, {doing}, alone and uncorroborated.
        - Put me down as alone {in_room} at {time}, {doing}.
      together:
        - At {time}, {in_room}, {doing} with {company}, for my sins.
        - Had {company} under my eye {in_room} at {time}, while {doing}.
        - Was {in_room} at {time} with {company}, {doing}, perfectly overt.
      challenge:
        - Just routine, {you}. Whereabouts at {time}?
        - Got a gap against your name at {time}. Care to fill it?
      contradict:
        - Snag there. Was {in_room} myself at {time}, {you}, and you weren't.
        - Nice story, but I was {in_room} at {time}. Always check the ground first.
      deflect:
        - Were this my case, I'd leave {name} in a cold room for an hour.
        - Nothing against {name}. That's rather what bothers me.
      overheard:
        - Heard {name} {in_room} at {time}, {doing}, listening being a habit.
      testify:
        - Didn't get this from me.
      blank:
        - No file on {topic}.
      shrug:
        - Can't help with {topic}. Not my department.
      crack:
        - Ah. Often wondered what it felt like from this side of the table.
      bluster:
        - Two witnesses, two versions, {you}. Perfectly usual.
      retort:
        - Good try. Taught that one at the depot.
      doubt:
        - Had better from boys of twelve with a sack of nylons.
      accept:
        - Holds water, for the present.
      confided:
        - Shan't write it down. About the only kindness I know.
      greet:
        - Evening, {you}. Filthy night.
      confess:
        - Me, I'm afraid. Shall make a statement, and you needn't hit me.
      threatened:
        - Do it in triplicate, would you?
      flattered:
        - Steady. Last person who said that was Bulgarian intelligence.
      puzzled:
        - If that's a password, it's last month's.
      deny:
        - No. Would have had it done in the Russian zone.
      accused:
        - Interesting. Let's see what you've actually got.
      vote:
        - On balance, {name}. Hanged them on less.
      vote_you:
        - You, {you}. Nothing personal, it never is.
    tricks:
      time: Put a false time on it. Routine. Half my reports were written the day before.
      place: Shifted the body to another jurisdiction. Did it weekly in Vienna.
      frame: Hung it on {name}. Nothing known against, just handy. That's how most of them get picked.
      identity: Ran you a notional agent, man from outside. Best I ever had. Never asked for expenses.
    grudges:
      - themes: [betrayal, revenge]
        summary: The Consul sold the Russians the names of five agents whom Major Tolliver had sent over
          the border.
        line: Sent five people into Slovakia on his papers. He'd sold the serial numbers. They were met.
        gossip: Major Tolliver lost five agents in one night. They were all travelling on the Consul's
          papers, and the Consul bought a car.
        aired: That's classified. So are they, now.
        dossier: You sent five people across on his documents, and he sold the numbers to the Russians.
          London told you to go on lunching with him.
        confession: Youngest of my five agents was nineteen. Asked me if the papers were good, and I
          said best in Vienna, and I did up her top button because it was cold. London said Felix was
          too useful to touch, so I passed him the salt for three years. Tonight he said he'd always
          thought I undercharged for that girl.
        tonight: Major Tolliver's posting takes effect at the frontier. After tonight, the man who sold his five agents is somebody else's lunch.
      - themes: [money, ambition]
        summary: The Consul held receipts showing that Major Tolliver drew pay for agents who did not
          exist.
        line: Invented a few agents to meet the school fees. Felix kept the receipts. Been working for
          him since Easter.
        gossip: Half of Major Tolliver's agents were names off gravestones. The Consul could prove it,
          and had him running errands.
        aired: Names off gravestones, yes. Never lost one of those.
        dossier: You paid your son's school fees with the wages of imaginary agents. The Consul had the
          receipts, and his price kept rising.
        confession: Didn't mind being owned. One's always owned by somebody. But Felix had been down
          to Dorset, you see, and taken my boy out to tea, and said he was a promising lad who'd want
          to help his father some day. Only thing I ever kept out of the files, that child.
        tonight: The Consul was back from Dorset this week, and showing a school photograph at dinner. He told Major Tolliver that he wanted an answer by the frontier.
    secrets:
      - room: Rear Platform
        themes: [love]
        summary: Major Tolliver was signalling goodbye with a torch to a Soviet interpreter whom he has
          loved for four years.
        admission: There's a woman. Name's Galina, and she interpreted for the other side. Four years,
          Thursdays. She's run, and she's hiding at a farm along this line, and we'd agreed she'd show a
          lamp if she meant to follow me. Stood out there flashing a torch at every house in Styria, and
          they were all dark.
        reaction: It is a wet night, Major. A lamp might so easily have blown out.
        afterword: Galina used to correct my Russian. Verbs of motion. There's one for going and coming back, and one for just going. Never could keep them straight.
        clue:
          name: the army torch
          also: [torch, flashlight]
          text: Wedged behind the rail is an army torch, switched on and nearly dead, stencilled Tolliver.
            A woman's hair ribbon is wound round the grip.
        cover_up:
          caught: Major Tolliver has come out to drop something on the line. There is a farmhouse going by, and he is just letting it go by first.
          sign: a soaked trench coat and a stiffer upper lip
          remains: An army torch has been knocked to bits on the rail, and the bit stencilled Tolliver has stayed aboard. So has a page of signals, all meaning, Galina, are you coming? A woman's hair ribbon has been tied where it can be seen from the fields.
          moved: A dull orange glow gives away an army torch, stencilled Tolliver. A woman's hair ribbon is wound round the grip. He has brought it in from the rain, and still has not switched it off.
        predicament: tryst
        dossier: For four years you have loved Galina, a Soviet interpreter, who is now in hiding near
          the line. At {time} you were on the rear platform with a torch, keeping your appointment with
          her lamp. None showed. If it gets out, you face a court martial and her own people will know
          where to look.
        token_name: the blue ribbon on a certain cuff
        token: A thread of blue hair ribbon is caught on your cuff button.
      - room: Compartment Seven
        themes: [betrayal, ambition]
        summary: Major Tolliver was photographing the Consul's client list, to buy himself a job with
          the Americans.
        admission: Photographed his client list. Six hundred people living on bad papers, present company
          included. Americans offered me a desk in Washington for it, and they'll deport the lot. Kept
          waiting to feel something, and my hand was steady as a rock.
        reaction: Six hundred people, for a desk. And you have been wishing us good evening.
        afterword: Haven't posted that list yet. Keep thinking how easily film spoils. Only wants somebody to open the back.
        clue:
          name: the miniature film carton
          also: [film, carton, camera]
          text: Under the reading lamp, which has been bent to shine straight down, lies a tiny film carton.
            Beside it is a roll of stomach tablets from an army canteen, charged to Tolliver.
        cover_up:
          caught: Major Tolliver is going over the compartment by the manual, clockwise from the door. The manual assumes that one has shut the door.
          sign: a lampshade tassel caught on his belt
          remains: The reading lamp has been bent straight again, nearly, over the Consul's client list. A tiny film carton has been flattened and pushed into the ashtray. With it is the wrapper from some army stomach tablets, charged to Tolliver.
          moved: A chalk cross has been made here, low down, from force of habit. Below it are a tiny film carton, marked Zelenka's clients, for Washington, and a roll of army stomach tablets charged to Tolliver.
        predicament: spied
        dossier: At {time} you were in Compartment Seven, photographing the Consul's client list for the
          Americans. It will get you a desk in Washington and six hundred people deported. Some of them
          are standing next to you. Your own side would call it treason.
        token_name: the curl of black wrapper
        token: A curl of black film wrapper drops out of your cuff, and lies by your shoe.
  Aidan Quill:
    called: Father Quill
    also: [priest, father, quill]
    pronoun: he
    age: 60
    role: the relief mission priest
    look: Ruddy, broad face, untidy grey hair, clerical collar, a shiny black coat and a knitted muffler
    manner: Soft, rambling and humorous, with a tiredness underneath. Comforts people out of habit.
    diction: warm
    temper: kind
    about: He runs a soup kitchen for displaced persons and loses his umbrella weekly. He brought the
      Consul hopeless cases, and begged for a discount.
    on_victim:
      - He saved more lives than I ever did, at so much a head. I've never known what God is to do about
        that.
      - He gave me ten per cent off for orphans. He'd ask to see the death certificates.
    want: to get someone to join him in a prayer for the dead man
    want_met: You say your prayer for the Consul at last, over a luggage trolley. One voice behind you
      says amen, and you have the manners not to look round.
    want_lost: Nobody ever does say amen for the Consul. You go through the prayers in your cell, and
      leave the gaps, just in case.
    pursuit:
      - Would anyone say a prayer with me? You needn't have liked him.
      - It's only a short prayer, and only the responses I want. I'll do the long bits myself.
      - Is there not one of you will say amen for the man? He's lying there with his sock showing.
    gestures:
      - Father Quill pats his pockets and finds somebody else's mitten.
      - Father Quill offers round a bag of peppermints that have become one peppermint.
      - Father Quill runs a finger inside his collar.
      - Father Quill gives his muffler another turn.
      - Father Quill listens with his head down and sideways, as if through a grille.
      - Father Quill eases one heel out of its boot.
    past:
      How long have you known the Consul?: Seven years. I went to denounce him and came away with two
        visas and a cake.
      What is your work?: Soup, mainly. Nine hundred bowls a day, and a word about eternity if they're
        not in a rush.
      Where are you from?: Ballina, in Mayo. This would be thought a soft night there.
      Do you have family?: A sister, Bríd, who knits. She thinks Vienna is at the Pole.
      Have you ever been in love?: There was a girl in the post office in 1912. I bought a terrible number
        of stamps.
      Why are you on this train?: There's a boat for Australia on Saturday with some of my people on it.
        I like them to have someone to wave at.
      Do you have money?: Eleven schillings and a holy medal that works in the platform machine.
      What will you do now?: Whatever the bishop says. He's been hinting at nuns.
      Has anyone confessed to you?: If they had I couldn't say, and if they hadn't I shouldn't. It makes
        me very poor company.
      Why did you become a priest?: There was the one farm and two sons. My brother was better with cattle.
      How old are you?: Sixty, and I've the knees of a much holier man.
      What was your childhood like?: Wet, and very happy. My mother kept hens in the dresser, and my
        father spoke about twice a year.
      Where did you train?: Maynooth, seven years. I can refute heresies that nobody's had the energy
        for since the fourth century.
      What did you do before this?: I was twenty years a curate in Liverpool. I was sent out to Vienna
        for six weeks, and I think they've lost the card.
      Who comes to your soup kitchen?: Judges, ploughmen, a man who had his own orchestra. They all hold
        the bowl the same way.
      Why do you keep losing your umbrella?: Well, I generally know who has it. It's only that he'd be
        standing there so wet.
      Who were your hopeless cases?: Anyone with a cough, a conviction or a grandmother. The countries
        all want a single man of twenty-five with good teeth.
      Do you believe in God?: Ah, now, you wouldn't ask the conductor does he believe in Trieste. You
        keep going down the line with the tea.
      Do you like your work?: I like the ladle. You put it in and there's something in it, every time,
        which you can't say for all my duties.
      What do you do in your spare time?: I follow the greyhounds, in a Mayo paper that comes three
        weeks late. I do very well, having no bet on.
      How is your health?: I don't sleep a great deal. The doctor says to give something up, and I've
        been looking round for what's left.
      What are you afraid of?: The bottom of the pot, and the queue still round the corner.
      Do you have any regrets?: I told a great many people it would all be for the best. I'd like to go
        round and take that back.
    lines:
      react:
        - Ah, no. Ah, the poor wicked man.
        - Let me by, now, there might be a minute left in him. No, there isn't.
        - God forgive me, my first thought was who'll do the visas.
      alone:
        - I was alone {in_room} at {time}, {doing}, God help me.
        - At {time} I was {in_room}, {doing}, alone but for the One who doesn't give evidence.
        - Let me see now, at {time} I was off alone {in_room}, {doing}.
      together:
        - At {time} I was {in_room} with {company}, {doing}, and glad of the company.
        - Wasn't I {in_room} at {time}, {doing} with {company}?
        - I'd {company} with me {in_room} at {time}, and we were {doing}, which is no sin.
      challenge:
        - Where were you at {time}, {you}? Take your time, I've heard worse.
        - I hate to ask it, but what became of you at {time}?
      contradict:
        - Ah, now, I was {in_room} at {time}, and you weren't, child.
        - I wish I'd seen you {in_room} at {time}. I was there, and I'd give a lot to say so.
      deflect:
        - I'm uneasy for {name}. That's a soul carrying something.
        - God forgive me for thinking it, but has anyone looked hard at {name}?
      overheard:
        - I did hear {name} {in_room} at {time}, {doing}, the creature.
      testify:
        - This wasn't under the seal, so you may have it.
      blank:
        - They never covered {topic} at the seminary.
      shrug:
        - I'd claim {topic} if I could, I've lost so many things.
      crack:
        - Well, bless me, for I have sinned. It's a good while since I said that.
      bluster:
        - One of us is muddled, {you}, and for once I'll not volunteer.
      retort:
        - That's a hard thing to say, and I hope it eased you.
      doubt:
        - That's the one they tell first. I generally wait for the second.
      accept:
        - That'll do, so. Go in peace.
      confided:
        - And you've carried that all by yourself? Put it down there a minute.
      greet:
        - Come in out of the draught, {you}.
      confess:
        - It was myself. You'll have to hear it, for there's no other priest.
      threatened:
        - Go ahead, if it'll help. Mind the left ear, it's bad.
      flattered:
        - Stop, or I'll have something to confess.
      puzzled:
        - I'll put that with the Trinity.
      deny:
        - I did not. I can't even drown the mission's kittens, we have thirty.
      accused:
        - Is that what you think of me? Well, say it all out.
      vote:
        - God pardon me if I'm wrong, it's {name}.
      vote_you:
        - I think it was you, {you}. I'll come and visit.
    tricks:
      time: Then I put the wrong time on it. I've been altering dates for years, and it was always to let somebody in.
      place: I carried the body off somewhere else after. It was the weight of a wet mattress, and I talked to it the whole way.
      frame: And I laid it at the door of {name}. There's no penance for that, I've been going through the list.
      identity: I gave you a stranger to blame, out of the night. It's an old trick of the clergy.
    grudges:
      - themes: [money, betrayal]
        summary: The Consul sold Father Quill worthless visas for forty refugees, who were all sent back
          east.
        line: I gave him the roof fund for forty visas. The country had changed the stamp, and he knew
          it. They were all sent back.
        gossip: Father Quill bought forty visas from the Consul, and every one was a dud. The people were
          put on a train going east.
        aired: I waved them off. I'd a handkerchief out, and all.
        dossier: He sold you forty visas that he knew were void. You blessed those people at the station,
          and they were sent back east.
        confession: I'd taught my refugees a song for the boat. Forty of them, and they were still
          singing it when the train was switched to the other line. Tonight the Consul asked would I
          hear his confession, just in case, the way you'd take out insurance. And I saw that he'd be
          forgiven, it would work, and I couldn't have it.
        tonight: Father Quill had a card this morning from one of his forty, the only one left. And the Consul asked him at dinner for a private word about his soul.
      - themes: [revenge, family]
        summary: The Consul used Father Quill's mission to pass a camp commandant to Argentina as a widowed
          refugee.
        line: He brought me a poor widower and I wrote the man a character. I saw the face after in the
          newspaper, with a cap on it.
        gossip: The Consul tricked Father Quill into vouching for a war criminal. The man's in Buenos
          Aires on that letter.
        aired: I said he'd a gentle face. I put it in writing.
        dossier: He had you vouch for a gentle widower, who proved to have commanded a camp. Half the
          families you feed lost someone there.
        confession: There's a woman peels potatoes for me who had four children go into a camp. She
          kisses my hand every morning, the hand that signed for its commandant. Tonight the Consul
          said he had three more widowers, and I'd sign or she'd be told. I thought, well, I'm damned
          already, I may as well be of use.
        tonight: The Consul has more widowers for Saturday's boat. Father Quill was to sign for them before the frontier.
    secrets:
      - room: Saloon
        themes: [family]
        summary: Father Quill was forging baptismal certificates to turn stray orphans into brothers and
          sisters.
        admission: Australia will take families, but it won't take strays. So I make families. I'd six
          children from four countries and a woman who'd lost her own, and I was christening them all
          Novak in three colours of ink. I've done two hundred, and they write at Christmas, and they've
          started to look alike.
        reaction: Two hundred strays with somebody to belong to. If that is forgery, Father, I never
          heard you say it.
        afterword: The smallest of my orphans wouldn't tell us her name, so I gave her my mother's. She's Delia Novak now, and Greek, I think. She has hold of the woman's sleeve already.
        clue:
          name: the tea-stained certificates
          also: [certificates, baptism, forgeries]
          text: Six baptismal certificates are drying behind a cushion, aged with tea. They are dated
            years apart in the same wet ink, and weighted with a lump of Father Quill's peppermints.
        cover_up:
          caught: Father Quill is lifting the cushions one by one, and calling the roll under his breath. He has five Novaks, and cannot find the little one.
          sign: cold tea down his muffler
          remains: Some baptismal certificates have been mashed into the teapot. You lift out parts of six Novaks, born years apart and all in tonight's ink. They have been stirred with something that left a taste of Father Quill's peppermints.
          moved: You pick up a breviary, fatter than the Church intended. Six baptismal certificates are drying between the psalms, dated years apart in the same wet ink. One of Father Quill's peppermints is stuck to the youngest.
        predicament: shielding
        dossier: You forge baptismal papers so that orphans can emigrate as families. At {time} you were
          in the saloon, making six little Novaks for Saturday's boat. One word to the authorities and
          two hundred invented families will be taken apart.
        token_name: the blotter in a certain pocket
        token: The corner of a tea-stained blotter is showing at your own coat pocket.
      - room: Dining Car
        themes: [betrayal]
        summary: Father Quill has lost his faith, and was trying to write and tell his sister.
        admission: My faith went on a Tuesday in 1946, while I was ladling. I looked up to say something
          to Him and it was like a room with the furniture gone. My sister scrubbed floors nine years to
          put me through the seminary, and I was trying to write and tell her. I got as far as the
          weather.
        reaction: Seven years with nobody there, and you never missed a day with the soup.
        afterword: I still say goodnight to God. It's only manners. And the queue's there in the morning either way, isn't that the odd thing?
        clue:
          name: the letter to Bríd
          also: [letter, drafts, unfinished letter to Bríd]
          text: Four drafts of a letter are stuffed under a cruet, each signed your loving brother
            Aidan. The longest says, Dear Bríd, it is raining here, and I have to tell you there is
            nobody.
        cover_up:
          caught: Father Quill has lifted a cruet, and is looking at what is under it. He says that he was hoping it might have been taken from him.
          sign: vinegar on his black sleeve
          remains: Four drafts of a letter have been torn up into a soup tureen. It is raining here, say four of the pieces. A fifth says, Bríd, I no longer believe a word of it, your loving brother Aidan, and Father Quill has torn round that one and not through.
          moved: An envelope for Ireland has got this far, with no stamp on it. It holds four drafts from Father Quill to his sister. The longest says, Dear Bríd, it is raining here, and I have to tell you there is nobody.
  Lotte Reiss:
    called: Lotte
    also: [singer, reiss, miss reiss]
    pronoun: she
    age: 37
    role: the cabaret singer
    look: Fair, sharp face, dyed copper curls, dark lipstick, an American army greatcoat over a green
      satin dress
    manner: Husky, quick and insolent. Makes the joke before anyone else can.
    diction: silky
    temper: fiery
    about: She has sung the same twelve songs to five armies. The Consul held her contract and her passport,
      and introduced her as his niece.
    on_victim:
      - He took forty per cent and he talked through the slow numbers.
      - He once sat up all night when I had pneumonia. I thought it was love, and he was guarding the
        stock.
    want: to get her passport back before the frontier
    want_met: Your passport turns up in the lining of the Consul's hat. The girl in the photograph has
      no idea. You put her in your own pocket, and do up the button.
    want_lost: They find your passport on the Consul, and you get to hold it for nearly a minute. Then
      it goes into an envelope, as Exhibit C.
    pursuit:
      - He had my passport on him somewhere. I'm only mentioning it.
      - Look, my passport's in one of his pockets, and he's not using them. Who's going to mind?
      - No passport, they send me back to Vienna, and I'll go under the wheels first. So who's got it?
    gestures:
      - Lotte repairs her lipstick in the blade of a nail file.
      - Lotte kicks off one shoe and rubs the foot.
      - Lotte counts the house, from habit.
      - Lotte disappears to the ears in her greatcoat.
      - Lotte inspects a ladder in her stocking as if it were a bill.
      - Lotte hums two bars and thinks better of it.
    past:
      How long have you known the Consul?: Since the winter of forty-six. I was singing for coal and he
        had coal.
      What is your work?: I lean on a piano at the Casanova and remind soldiers of somebody else.
      Where are you from?: Ottakring, behind the brewery. I was nine before I knew air didn't smell like
        that.
      Do you have family?: The house took a direct hit while I was out dancing. Mother always said no
        good would come of it.
      Are you married?: Engaged three times, once per ally. The French never asked.
      Why are you on this train?: Six weeks at a sailors' bar in Trieste. He called it a Mediterranean
        tour.
      Do you have money?: I've got this dress and I owe for the sleeves.
      What will you do now?: Go to bed at ten and see what mornings are like. People speak well of them.
      Where did you get that coat?: From a sergeant from Ohio. He said keep it warm, he'd be right back.
      Will you sing for us?: With a corpse in the house? Well, I've had quieter tables.
      How old are you?: Twenty-nine with the pink spotlight. Thirty-seven in here.
      Tell me about your parents.: Papa drove a beer wagon and Mother disapproved. It was a full-time
        job for each of them.
      How did you become a singer?: I stood on a table at fifteen and somebody threw money. I've been
        trying to get down ever since.
      What did you do before this?: Gloves, at Gerngross. All day holding hands with rich women, so it
        wasn't much of a change.
      Which five armies did you sing for?: German, Russian, American, British, French. They all cry at
        the same place in the second verse.
      What are your twelve songs?: Eleven where he leaves and one where she does. I save that for my
        birthday.
      Were you really his niece?: Only in hotels. He had a very small family, and it was all blondes.
      Why did he have your passport?: For safe keeping. It's been so safe I haven't seen it since 1949.
      What was the Consul like to work for?: He fined me for colds and chose my dresses by the yard. The
        fewer the better.
      Do you have children?: In this waist? Ask me something with a tune to it.
      Do you like your work?: There's about four bars, some nights, when they stop chewing. I'd do it
        for that, only don't tell the management.
      What are you afraid of?: The night they ask me to do the cloakroom, just to help out.
      What do you hope for?: A door with my name on it and the key on my side.
    lines:
      react:
        - Get up, Felix. Come on, it's not funny, get up.
        - Oh, hell. I wished for it so often, I feel I ought to tip someone.
        - First time I've seen him with his hands open.
      alone:
        - At {time} I was {in_room}, {doing}, alone, and you can put that on the posters.
        - Solo number, darling, alone {in_room} at {time}, {doing}.
        - I was alone {in_room} at {time}, {doing}, because that's the glamorous life I lead.
      together:
        - At {time} I was {in_room} with {company}, {doing}, and nobody even paid me.
        - I was on the bill with {company} at {time}, {in_room}, {doing}.
        - Try {company}, darling, we were {in_room} at {time}, {doing}.
      challenge:
        - Your turn, {you}. Where were you at {time}, and sing out.
        - Never mind the big eyes, where'd you get to at {time}?
      contradict:
        - Like hell. I was {in_room} at {time}, {you}, and I always know who's in.
        - You, {in_room}, at {time}? I was there, darling, and you missed your entrance.
      deflect:
        - Why's nobody leaning on {name}? Is it a private party?
        - I've watched a lot of people leave without paying, and {name} has the walk.
      overheard:
        - I got {name} through the wall at {time}, {in_room}, {doing}, a bit flat.
      testify:
        - Here's one you haven't heard.
      blank:
        - I don't know {topic}, darling. Hum it.
      shrug:
        - What would I want with {topic}? Try the cloakroom.
      crack:
        - All right, kill the spotlight. This one's not in the act.
      bluster:
        - Get your eyes tested, {you}, and your mouth while you're there.
      retort:
        - Say that again and you'll be wearing this shoe.
      doubt:
        - I've heard that tune from married men.
      accept:
        - Fine. It scans.
      confided:
        - Oh, you stupid lamb. Come here, it stays in the coat.
      greet:
        - Hello, {you}. Any requests?
      confess:
        - All right, it was me. Last number, and then the bar's shut.
      again:
        - An encore? I'm touched.
      grudge:
        - You want the sad one. They always do.
      threatened:
        - I was in Vienna in April forty-five. Do go on.
      flattered:
        - Lovely. Can I eat it?
      puzzled:
        - Whatever you've been drinking, get me one.
      deny:
        - Kill him? He still owed me for August.
      accused:
        - Top of the bill at last. Go on, then, let's hear the verse.
      vote:
        - This one's for {name}, with feeling.
      vote_you:
        - It's you, {you}. Sorry, I liked your face.
    tricks:
      time: Then I took a bit off the time. I do it with my age.
      place: I didn't like the venue, so we transferred. In these heels.
      frame: And I gave {name} the credit. Sorry, darling. Somebody had to go on for me.
      identity: The mystery man was my idea. There's always one in the song, and he's always just left.
    grudges:
      - themes: [love, betrayal]
        summary: The Consul kept back the letters and the boat ticket that Lotte's American sergeant had
          sent her.
        line: My sergeant wrote. Thirty letters and a boat ticket, and Felix had them in a drawer. I found
          out last week.
        gossip: Lotte's American did send for her. The Consul kept the letters and cashed the ticket,
          and the man married someone else.
        aired: Thanks. I'd been wondering how it would sound as a comic number.
        dossier: Your sergeant wrote thirty times and sent a ticket. The Consul kept it all from you,
          because you were good for business.
        confession: I read my sergeant's letters in order. He's so happy in the first ten, he's painting
          a room. Then he's asking what he did wrong, and then he's met a nice girl called Doris. Five
          years I thought I was the kind you don't send for, and Felix held my hand while I thought it.
        tonight: Lotte was looking for her passport in the Consul's bag at Vienna, and came on a bundle with American stamps. She read all through dinner.
      - themes: [ambition, money]
        summary: The Consul had sold Lotte's contract to a house in Tangier where nobody is hired to sing.
        line: Trieste was just where I changed boats. He'd sold my contract to a place in Tangier, and
          I've asked, it hasn't got a piano.
        gossip: The Consul had sold Lotte on to a house in Tangier. She thought she was going to make
          a record.
        aired: Say it a bit louder, they didn't catch it in the engine.
        dossier: He promised you a recording in Milan. In fact he had sold your contract to a house in
          Tangier that has no piano.
        confession: Felix told me there'd be a man from the record company. I learned a new song, at
          my age, I practised in the bath. Then I saw the bill of sale, and I said, Felix, what about
          my voice? And he laughed, quite nicely, and he said, what voice?
        tonight: The man from Tangier is meeting this train at Trieste. Lotte only saw the paper this evening.
    secrets:
      - room: Corridor
        themes: [revenge]
        summary: Lotte found that the Consul had taken the pistol hidden in her greatcoat, and ran in a panic.
        admission: I keep a little pistol in the lining, since the liberation, never mind why. It's got a Russian corporal on its conscience, and they kept the bullet. I'd left the coat on a hook, and when I came back Felix had cut the gun out and left a receipt. I just ran, on a train, like there was somewhere to run to.
        reaction: Nobody who knows what that spring was like is going to ask you why.
        afterword: That corporal was about nineteen, and he had four wristwatches on. They all kept going. I still can't have a clock in the bedroom.
        clue:
          name: the coat lining
          also: [lining, holster, cartridge, slit coat lining]
          text: Under the coat hooks lie a strip of khaki lining, one small cartridge and an empty holster cut from the same green satin as Lotte's dress. Pinned to it is the Consul's receipt for one pistol.
        cover_up:
          caught: Lotte is on all fours under the coat hooks, chasing something small that rolls away with every curve. It fetches up against your shoe.
          sign: khaki threads on her green satin
          remains: Some scraps have been pushed out of the corridor window, and the wind has pushed them back. One is half a holster, in the green satin of Lotte's dress. The Consul's receipt is still pinned to it, for one pistol, taken into his keeping.
          moved: A silk stocking has been thrown down here, with something in the toe. It is one small cartridge and an empty holster, cut from the same green satin as Lotte's dress. Pinned to it is the Consul's receipt for one pistol.
        predicament: fled
        dossier: In 1945 you shot a soldier who had broken down your door, and you kept the pistol. At {time}, in the corridor, you found your coat slit and the Consul's receipt in place of the gun, and you ran. The Russians still have the bullet and the file. Nobody must know that you ever owned it.
        token_name: the tuft of khaki wadding
        token: A tuft of khaki wadding works loose from your slit coat lining, and drifts across the
          floor.
      - room: Galley
        themes: [family, love]
        summary: Lotte was icing a cake for the daughter she gave up, whom she hopes to glimpse in Trieste.
        admission: I've got a daughter, and she's eight on Friday. She lives with a dentist's family in
          Trieste and thinks she's theirs, and she's got a bicycle. I do a cake every year and then I
          eat it, but this year I thought I might leave it on the step. I can't even ice, look at it,
          it's like a road accident.
        reaction: Leave it on the step, Lotte. Nobody of eight ever looked at the icing.
        afterword: They call my girl Marina. I called her Mitzi, for nine days. I sang her all twelve songs and she slept through the lot. Best house I ever had.
        clue:
          name: the birthday cake
          also: [cake, icing, candles, lopsided birthday cake]
          text: Hidden in the cold oven is a small, bad cake with eight candles. One of Lotte's copper
            hairs is set in the icing. The card has a dark lipstick kiss and says, from a lady who knew
            you.
        cover_up:
          caught: Lotte is crouched at the oven door with a fork. She is singing something very quietly, and it is not one of her twelve songs. She has got as far as the name.
          sign: pink sugar on her greatcoat
          remains: A small cake has been eaten, fast, by somebody who was not enjoying it. Eight candles lie in the cold oven, each with Lotte's dark lipstick on the end. A card has been torn in two, between Happy eighth birthday and from a lady who knew you.
          moved: A small, bad cake has been carried here in an army cap, and the journey has not helped. It has eight candles. The card has a kiss in Lotte's dark lipstick, and says, from a lady who knew you.
  Bruno Furlan:
    called: Bruno
    also: [conductor, attendant, steward, furlan]
    pronoun: he
    age: 58
    role: the sleeping-car conductor
    look: Olive, deeply lined face, grey walrus moustache, brown kepi and a brown uniform with brass buttons
    manner: Level, patient and practical, in the low voice of a man used to people sleeping nearby.
    diction: plain
    temper: kind
    about: Thirty-one years on the same run, during which he has had four nationalities without moving
      house. The Consul was his most regular passenger and never tipped.
    on_victim:
      - Number Seven, twice a month, two pillows. You can make a man's bed for years and not get fond.
      - He left his shoes out every night and counted the laces in the morning.
    want: to bring the train in without a black mark in his book
    want_met: You have brought your train in, fifty minutes late, with every bed stripped. In the
      small box for remarks you write, one passenger not called.
    want_lost: Somebody else brings your train in, and writes in your book. They take your cap, and
      you ask them to keep it out of the wet.
    pursuit:
      - I have to put something in the book. There's only a small box for remarks.
      - Thirty-one years and I never lost so much as a sponge bag. Please, think, all of you.
      - They'll take my cap for this. Whoever it was, you might have waited for the platform.
    gestures:
      - Bruno leans into a curve a moment before it comes.
      - Bruno polishes a brass fitting with his cuff.
      - Bruno takes off his cap, looks into it, and puts it back.
      - Bruno picks a thread from the nearest shoulder.
      - Bruno counts heads, moving his lips, and comes out one short.
      - Bruno listens to the wheels and nods.
    past:
      How long have you known the Consul?: Fifteen years of Thursdays. I knew his feet better than his
        face.
      What is your work?: I make the beds, I take the passports, I wake people gently. It's a good trade,
        nobody is a big man in pyjamas.
      Where are you from?: Trieste, Via del Bosco. I've been Austrian, Italian, German and Free Territory,
        all in the one kitchen.
      Do you have family?: We had a boy, Livio. He'd be thirty.
      Are you married?: To Pia, thirty-three years. I'm away four nights in seven, so we're still quite
        new.
      Why are you on this train?: It's my train.
      Do you have money?: Wages and tips. The rich give you advice, and the refugees give you too much.
      What will you do now?: Strip the beds. In two years, tomatoes.
      Can anyone get in from the rest of the train?: No, the Russians like the through cars locked from
        Vienna. It's only us back here.
      What happens at the frontier?: Men get on with a lamp and a stamp. Say good morning and don't explain
        anything.
      How old are you?: Fifty-eight. I worked it out once, and eleven of those years were in tunnels and
        sidings.
      Tell me about your parents.: My father carried coffee sacks on the docks, and my mother picked
        over the beans. We never drank it, but we smelled like millionaires.
      How did you get into your work?: I came home from the first war able to sleep sitting up. My uncle
        said, there's a profession for that.
      What did you do before this?: Three years in the Emperor's infantry, in Galicia. Mostly I carried
        a stove.
      How have you had four nationalities?: You stay where you are and they send a man to change the
        sign. Pia keeps the flags, they make good dusters.
      What happened to your son?: He went up into the hills in forty-three, with my good boots. We don't
        talk about it at home.
      Did the Consul never tip you?: Once he gave me a calendar. It was June.
      Do you like your work?: About three in the morning, when they're all asleep and I've got them all
        safe. I wouldn't change with the Pope.
      What do you do in your spare time?: I have nine square metres behind the gasworks. I go and sit
        where nothing's moving.
      Do you believe in God?: I'm a socialist. Pia goes for both of us, and I pay the union for both of
        us, so we're covered.
      What are you afraid of?: A stop that's not in the timetable. I had some of those in the war, and
        people got off who hadn't asked to.
      How is your health?: The back, from the upper berths. And I can't sleep at home unless Pia shakes
        the bed a little.
      What do you think of this place?: Built in 1926, walnut and real brass. She's been shot at by both
        sides and the doors still shut with one finger.
    lines:
      react:
        - He asked to be called at six. I've got it written down.
        - In my car. Oh, no, in my car.
        - Stand back, please, ladies and gentlemen. I'll fetch a clean sheet.
      alone:
        - At {time} I was alone {in_room}, {doing}, and no bell rang.
        - I was {in_room} at {time}, alone, {doing}, same as I might any trip.
        - By the company's watch it was {time}, and I was alone {in_room}, {doing}.
      together:
        - At {time} I was {in_room} with {company}, {doing}, though it's not in my duties.
        - I was looking after {company} {in_room} at {time}, and we got to {doing}.
        - The book would say {time}, {in_room}, with {company}, {doing}.
      challenge:
        - Pardon me, {you}, it's for the book. Where shall I put you at {time}?
        - I like to know where my people are, and I lost you at {time}. Where was that?
      contradict:
        - Excuse me, no. I was {in_room} at {time}, {you}, and I'd have had to step round you.
        - I count heads, it's my job, and yours wasn't {in_room} at {time} when I was.
      deflect:
        - I don't speak against anyone aboard, but I'd check the ticket on {name}.
        - You get a feeling for who has a bad conscience. I have it about {name}.
      overheard:
        - These walls are only veneer, and at {time} I heard {name} {in_room}, {doing}.
      testify:
        - We're not supposed to notice things, but we do.
      blank:
        - Nobody's rung for me about {topic}.
      shrug:
        - I'd hand {topic} in at lost property, that's all I know.
      crack:
        - I'll take my cap off for this. It's not the company speaking.
      bluster:
        - You can write to the company, {you}. I've said what I've said.
      retort:
        - And I gave you the good blanket.
      doubt:
        - That ticket's not valid on this line.
      accept:
        - That's in order, thank you.
      confided:
        - People leave all sorts with me overnight. You'll get it back the same.
      greet:
        - Good evening, {you}. Are you warm enough?
      confess:
        - Yes, it was me. I'd like to apologise to the other passengers.
      threatened:
        - I've had generals say that, in their socks.
      flattered:
        - That's kind. There's a form, if you'd put it in writing.
      puzzled:
        - I don't think we stop there.
      deny:
        - I get them there alive. It's the whole job.
      accused:
        - Thirty-one years. Well, make your complaint.
      vote:
        - I'm sorry, but this is the stop for {name}.
      vote_you:
        - You'd better get your things together, {you}.
    tricks:
      time: I put it down for a different time. That's the first false one I've ever given out.
      place: Then I moved the passenger to other accommodation.
      frame: I put it on {name}'s ticket. Somebody who was asleep in my car, and trusting me.
      identity: I made it look as if someone had got on. Nobody gets on my train without my knowing.
    grudges:
      - themes: [family, revenge]
        summary: The Consul took Bruno's savings to hide his partisan son, then sold the address to the
          Germans.
        line: I paid him to hide my Livio in forty-four. The Germans paid him more. I only learned it
          this spring.
        gossip: Bruno's boy was taken by the Germans from a safe house. It was the Consul's safe house,
          and he was paid twice.
        aired: Please, not in front of the passengers. He was twenty.
        dossier: You paid him to hide your son in 1944. This spring you saw the German receipt, with his
          signature on it.
        confession: The Consul came to the house after they took my boy, and cried with Pia, and ate.
          Nine years I brought him the second pillow because I thought he'd tried. Then they opened
          the German files, and there was my Livio, five thousand lire. I'd given six, you see, so I
          keep thinking it wasn't even the money.
        tonight: The Trieste paper printed the German pay lists this morning. Bruno was reading it on the platform, and then he had to carry the Consul's bags.
      - themes: [money, betrayal]
        summary: The Consul had been hiding contraband in Bruno's locker, and meant to let him go to prison
          for it.
        line: He'd been running morphine in my linen locker, and customs were getting warm. He told me
          I'd only get five years.
        gossip: The Consul smuggled his goods in Bruno's locker. He'd arranged for Bruno to be the one
          who was caught.
        aired: I never looked in those parcels. You don't, it's not polite.
        dossier: He used your linen locker for morphine, and had promised customs a conductor. It would
          mean prison, and no pension for Pia.
        confession: Pia's going in her mind. She doesn't know the street now, but she knows my step on
          the stairs, Mondays and Fridays. I told the Consul, five years in prison, she'll not know it
          when I come back. He said then she wouldn't miss me, and could he have some mineral water.
        tonight: The customs have been told which locker to open at the frontier. Bruno heard it tonight from the brakeman.
    secrets:
      - room: Luggage Van
        themes: [family, money]
        summary: Bruno was stealing a young man's clothes from the luggage, to keep his wife believing
          that their son is alive.
        admission: My wife forgets that our boy is dead. I told her four times and it was new every time,
          so now he's working in Vienna. She asks why he never sends his washing. So I take a shirt from
          somebody's trunk each trip, and she washes it and she sings, and next trip I put it back.
        reaction: And she sings. Oh, Bruno, who on this train would grudge her a shirt?
        afterword: My wife says our boy's getting broad in the shoulders. I took a big shirt by mistake, in June, and she was so pleased. Now I have to find big ones.
        clue:
          name: the ironed shirt
          also: [shirt, laundry, washing, beautifully ironed shirt]
          text: A stranger's trunk has been unstrapped, and the brass button missing from Bruno's tunic
            lies in the lid. One shirt inside is far better ironed than the rest. Pinned to it is a
            note, Eat properly Livio, love Mamma.
        cover_up:
          caught: Bruno is kneeling at a passenger's trunk, with a pin in his mouth. He says that he is checking the contents for the customs. He is smoothing a collar as he says it.
          sign: a pin in his lapel and a smell of starch
          remains: A stranger's trunk has been strapped up again, over Bruno's missing button. One shirt inside has been crumpled on purpose, but the creases are too good to come out. The corner of a note is still under its pin, and says, Eat properly Livio.
          moved: A company pillowcase turns out to hold a young man's shirt, beautifully ironed. The laundry mark is a passenger's. Bruno's missing button is in the folds, with a note, Eat properly Livio, love Mamma.
        predicament: took
        dossier: Your wife's mind is failing, and she believes that your dead son works in Vienna. At
          {time} you were in the luggage van, stealing a shirt for her to wash as his. Pilfering means
          dismissal without pension. Then someone would come to the house and explain it to her.
        token_name: the striped shirt under a certain tunic
        token: An inch of another man's striped shirt is showing below your tunic.
      - room: Corridor
        themes: [revenge]
        summary: Bruno was lifting the visa out of the Consul's passport, so that he would be taken off
          at the frontier.
        admission: I hold all the passports overnight. I sat on my little seat with a razor blade and
          took the Italian visa out of his. I wanted to see him on that platform at four in the morning,
          in the rain, explaining. Just once, like all the people he'd done it to.
        reaction: The Consul, in the rain, with no visa. Half this train would have paid to watch.
        afterword: I'd have taken the Consul out a blanket, that's the stupid part. I had it ready folded.
        clue:
          name: the Consul's visa
          also: [visa, razor, page, razored visa]
          text: Behind the conductor's tip-up seat is a passport page, neatly cut out, bearing the
            Consul's visa. It is folded round a razor blade and a duty slip signed Bruno Furlan.
        cover_up:
          caught: Bruno has tipped up his little seat, and has the window down an inch. Thirty years of telling people not to throw things from the train are holding him back.
          sign: a wet sleeve and a crooked kepi
          remains: A passport page has been sliced as fine as parsley behind the conductor's seat. You can make out half an Italian stamp, and the Consul's chin. The razor blade has been wrapped up so that nobody gets hurt, in a duty slip signed Bruno Furlan.
          moved: A lost property envelope has been left here, correctly filled in. It contains the visa from the Consul's passport, and the razor blade that removed it. Under Found By, it says Bruno Furlan.
        predicament: plotted
        dossier: At {time} you sat in the corridor and cut the visa out of the Consul's passport. You
          meant him to be dragged off at the frontier like the people he cheated. Tampering with a passport
          is prison. Tonight it looks like a good deal more.
        token_name: the violet paper on a certain boot
        token: A sliver of violet passport paper is stuck to the toe of your boot.
  Wanda Sikora:
    called: Dr Sikora
    also: [doctor, sikora, wanda]
    pronoun: she
    age: 43
    role: the camp doctor
    look: Pale, bony face, cropped dark hair going grey, steel spectacles, a man's grey cardigan
    manner: Exact, unsmiling and fast, as if there were two hundred more waiting outside.
    diction: clipped
    temper: stern
    about: She runs the clinic in a refugee camp, and decides whose lungs are good enough for Canada.
      She bought medicines from the Consul because nobody else had any.
    on_victim:
      - Overweight, short of breath, a bad liver. He had two years at most, so somebody has been wasteful.
      - I have met evil and he was smaller. He was what lives on it.
    want: to have everybody's account taken down properly, in order
    want_met: You have everybody's account written down, in order, with the times. Nobody asks for it,
      but you keep it with your soap. This one occurred.
    want_lost: Your notes go into the customs stove. There is only one account of the night now, in
      three copies, and you are asked to sign it.
    pursuit:
      - We will do this like a clinic. One at a time, and no stories.
      - I have heard three complaints and no facts. Who is next?
      - I have seen what happens when nobody writes it down. Afterwards it did not occur, so you will
        all speak.
    gestures:
      - Dr Sikora takes her own pulse, without interest.
      - Dr Sikora looks at the speaker's fingernails instead of their face.
      - Dr Sikora pulls her cardigan sleeves down to the knuckle.
      - Dr Sikora wipes her spectacles on her hem.
      - Dr Sikora stands, although there is room to sit.
      - Dr Sikora breaks a biscuit and puts half away for later.
    past:
      How long have you known the Consul?: Five years. He came to the camp gate with a suitcase of drugs
        and a clean collar.
      What is your work?: I say breathe in, two hundred times a day. Then I say Canada or no Canada.
      Where are you from?: Lwów. It is still there, but it has been moved to another country.
      Do you have family?: There were nine of us at table. I had a sister, very like me, who lasted until
        the last February.
      Are you married?: No. A radiographer asks me each Easter, and it gives the year a shape.
      Why are you on this train?: There is fever in the camp at Trieste. They asked for a team, and I
        am it.
      Do you have money?: The committee pays me in dollars, late. I buy soap.
      What will you do now?: Work. When the last camp closes I shall have to think, so I am in no hurry.
      Where were you in the war?: In Ravensbrück, in the sick block. That is the whole anecdote.
      Can you tell when he died?: In a train that is an oven at one end and an icebox at the other? Find
        me something with a time written on it.
      How old are you?: Forty-three. The teeth are six, they were a gift from Sweden.
      What was your childhood like?: Loud. Father was a bookbinder, and we did our lessons on one end of
        the table while he glued at the other.
      Where did you train?: The diploma says Lwów, 1935. Everything I actually use I learned afterwards.
      How did you get into your work?: Somebody was bleeding and everybody else was looking at the wall.
        It has gone on like that.
      How do you decide who goes to Canada?: A shadow the size of a coin, and they stay. Then the family
        must choose whether to go without them, and they ask me that too.
      What is the camp like?: Forty huts, three thousand people, blankets for walls. It is temporary,
        and some of the children born there can now read.
      Why did you buy medicines from the Consul?: The proper channel takes eleven weeks. Meningitis
        takes three.
      Do you have children?: No. I have sixty in Hut Nine, and I do not learn the names until they are
        discharged.
      Do you like your work?: Nobody has asked me that. I like it when a fever breaks, for about a
        minute, then there is the next.
      What do you do in your spare time?: On Sunday from two until three I wash my hair.
      Do you believe in God?: No. If He comes He can wait in the line like the others.
      How is your health?: Underweight, insomniac, a scar on the left lung. I would not pass me for
        Canada.
      What are you afraid of?: Dogs, when they are well trained. Next question.
    lines:
      react:
        - Move. No, there is nothing to do, you may move back.
        - He is dead, and he had help.
        - Anyone who intends to faint, do it sitting down.
      alone:
        - At {time} I was {in_room}, {doing}, alone, which I prefer.
        - Write that I was alone {in_room} at {time}, {doing}.
        - I had five minutes with no patient at {time}, and spent them alone {in_room}, {doing}.
      together:
        - At {time} I was {in_room} with {company}, {doing}, and otherwise healthy.
        - I observed {company} {in_room} at {time}, while we were {doing}.
        - Present {in_room} at {time}, myself and {company}, {doing}.
      challenge:
        - Next. State where you were at {time}, {you}.
        - Look at me and breathe normally. At {time}, you were where?
      contradict:
        - Incorrect. I was {in_room} at {time}, {you}, and you were absent.
        - I do not miss a shadow on a lung, and I would not miss you {in_room} at {time}, where I was.
      deflect:
        - I do not believe {name}. I would like a second look.
        - Something in {name} does not sound right when tapped.
      overheard:
        - I have trained ears, and at {time} they heard {name} {in_room}, {doing}.
      testify:
        - This is an observation only.
      blank:
        - On {topic} I have no findings.
      shrug:
        - I have examined {topic}. Nothing there concerns me.
      crack:
        - So. It is better done quickly, like a dressing.
      bluster:
        - You are overtired, {you}, and it affects the memory.
      retort:
        - I have been selected before, by experts.
      doubt:
        - That is what they say when they have been coughing for a year.
      accept:
        - Clear. You may get dressed.
      confided:
        - It is not fatal. I have seen people live for years with worse.
      greet:
        - Yes, {you}, what is the complaint?
      confess:
        - Yes. It was I. Write it down, in order.
      again:
        - I have said this. I will say it once more.
      grudge:
        - I will give you the history.
      threatened:
        - Your neck is swelling. I would have that looked at.
      flattered:
        - It will not change your X-ray.
      puzzled:
        - Have you had a blow to the head?
      deny:
        - No. I would have done it so that you all went to bed.
      accused:
        - That is a diagnosis. Now show me the symptoms.
      vote:
        - My finding is {name}.
      vote_you:
        - It is you, {you}. I do not soften these things.
    tricks:
      time: I falsified the time of death. Where I trained, that was a clerical post.
      place: I transferred the body. It is done with the legs, not the back.
      frame: I gave the symptoms to {name}. One name goes on the list and one comes off. I had sworn never to do that again.
      identity: I suggested an outside infection. There was none. It was in the carriage from the start.
    grudges:
      - themes: [money, revenge]
        summary: The Consul sold Dr Sikora watered streptomycin, and eleven children in her ward died
          of it.
        line: He sold me streptomycin that was chalk and water. I injected it myself, into eleven children,
          on time.
        gossip: Dr Sikora lost a whole children's ward last winter. The drugs came from the Consul, and
          he'd watered them.
        aired: Eleven. If you are going to tell it, give the number.
        dossier: His streptomycin was chalk and water. You gave it to eleven children, every four hours,
          and told them it was worth the sting.
        confession: The children hated the needle, so I made a chart, with a star for each time they
          were brave. One boy had sixty stars. I hurt him sixty times with chalk, and he thanked me, he
          had been well brought up. Tonight the Consul offered me a new batch at a reduction, as a
          regular customer.
        tonight: The analyst's report on the children's medicine reached Dr Sikora this morning. And the Consul has six more crates of it in the van, for the camp at Trieste.
      - themes: [ambition, betrayal]
        summary: The Consul was selling Dr Sikora's clean X-rays to the rich, and giving her healthy patients
          the diseased ones.
        line: He switched my X-ray plates. Rich men sailed with my patients' lungs, and I told healthy
          people they could never leave.
        gossip: The Consul had been swapping the X-rays in Dr Sikora's clinic. It cost her the post in
          Geneva, and some patients far more.
        aired: I read those plates correctly. They were only the wrong people's.
        dossier: He sold your patients' clean X-rays and filed diseased ones in their place. You failed
          healthy people, and Geneva has blamed you.
        confession: There was a joiner named Wójcik. I showed him the shadow and told him that his wife
          and girls must sail without him, and he saw them off, and hanged himself in the laundry. I opened
          him myself. He had the most beautiful lungs I ever saw.
        tonight: Dr Sikora found the Consul's mark on the swapped plates only today. Two hundred more go before the Canadians on Saturday.
    secrets:
      - room: Saloon
        themes: [family, ambition]
        summary: Dr Sikora never qualified; the diploma is her dead sister's, and she was cramming from
          a student's textbook.
        admission: Wanda was the doctor. I am Irena, I worked in a hat shop. She taught me in the sick
          block, in whispers, and when she died I answered to her name because doctors got soup. Every
          night for eight years I study what I must do in the morning, and tonight it was typhoid.
        reaction: A hat shop. And all those people are walking about alive because of you.
        afterword: Nobody has called me Irena since the last February. You might say it once, if it is
          no trouble. No, wait. I am not ready.
        clue:
          name: the textbook
          also: [book, primer, first-year textbook]
          text: Down the side of an armchair is a beginner's medical primer, worn to rags. The margins
            are in Dr Sikora's square hand. Again and again she has written, Wanda, what would you do?
        cover_up:
          caught: Dr Sikora has her arm down the side of an armchair, to the shoulder, as though delivering it. She says that she will be with you shortly, and to take off your shirt.
          sign: horsehair on her grey cardigan
          remains: A beginner's medical primer has had all its margins cut off, and lies there looking shorn. The strips are in the ashtray, not quite burnt. They are in Dr Sikora's square hand, and most of them say, Wanda, what would you do?
          moved: You hesitate over a parcel marked Infectious. It is a beginner's medical primer, worn to rags, with a marker in at typhoid. All down the margins Dr Sikora has written, Wanda, what would you do?
        predicament: impostor
        dossier: You are Irena Sikora, a milliner. The doctor was your sister, and you took her name when
          she died in the camp. At {time} you were in the saloon, learning typhoid from a student's primer.
          If you are found out, every certificate you signed is void, and three thousand people can be
          sent back.
        token_name: the slip of paper by the body
        token: A slip of paper flutters from your sleeve, and settles by the dead man's foot. It is
          your bookmark, with the bones of the wrist on it, learned by rhyme.
      - room: Dining Car
        themes: [love]
        summary: Dr Sikora was laying a table for her eight dead, as she does in secret once a year.
        admission: It is my mother's name day. Once a year I find a table and lay it for nine, and I tell
          them the news. I do the voices, my father complains about the soup. It is a recognised symptom,
          and I would fail anyone else for it.
        reaction: Eight of them. We would have kept our voices down, Doctor, if we had known.
        afterword: I am losing my little brother's voice. So now he has his mouth full, and the others
          answer for him. He was always greedy, it is plausible.
        clue:
          name: the nine place cards
          also: [place cards, cards, table]
          text: Two tables have been laid for nine, with a morsel of biscuit on each plate. The place
            cards are cut from Dr Sikora's prescription pad. Only one chair has been sat in.
        cover_up:
          caught: Dr Sikora is going round two empty tables with a tray. She stops at each chair, and asks whether it has finished.
          sign: biscuit crumbs in her cuff
          remains: Two tables have been cleared, but nine chairs are still drawn up close. The place cards are in the ice bucket, coming apart. They were cut from Dr Sikora's prescription pad, and you can read Mama, Papa, and most of a little brother.
          moved: Nine place cards, cut from Dr Sikora's prescription pad, have been set out here on the floor in a ring. They begin with Mama and Papa. Eight have a small cross, and she has kept them in the same order so that nobody has to move.
  Edwin Gudgeon:
    called: Mr Gudgeon
    also: [salesman, gudgeon, traveller]
    pronoun: he
    age: 46
    role: the traveller in bathroom fittings
    look: Pink, round, damp face, mousy hair combed flat, a bowler hat and a brown suit with three pens
    manner: Apologetic Midlands patter that runs on past the point and then says sorry.
    diction: nervous
    temper: anxious
    about: He carries the samples of Hartley's Sanitary Ware round Central Europe, where he has been unwell
      since 1950. The Consul arranged his import licences and called him dear Edwin.
    on_victim:
      - He was the only person abroad who ever asked me to lunch. I paid, but he asked.
      - Lovely manners. You'd come away feeling quite warm, and then you'd go to look at your watch.
    want: to keep his name out of the English newspapers
    want_met: The English papers do get hold of it, and they spell you Dudgeon. Next door reads it out
      to Muriel over the fence, and says that it takes all sorts.
    want_lost: It is on the front of the Express, with your full name and the road. Muriel writes that
      she has changed butchers.
    pursuit:
      - I don't suppose names need come into it, need they? Not surnames.
      - I can't be in the papers. My wife takes the Express, you see, and so does next door.
      - I'll sign anything, I'll say I saw anything, if the papers will just call me a Midlands man.
    gestures:
      - Mr Gudgeon feeds the brim of his bowler through his fingers.
      - Mr Gudgeon says sorry to the wall as the train throws him against it.
      - Mr Gudgeon checks that he still has three pens.
      - Mr Gudgeon half raises his hand, then smooths his hair with it.
      - Mr Gudgeon mops the back of his neck.
      - Mr Gudgeon smiles at nobody, in case.
    past:
      How long have you known the Consul?: Three years in March. He found me crying, well, resting, outside
        the Ministry of Trade.
      What is your work?: Sanitary ware. People laugh, but you try having a civilisation without it.
      Where are you from?: Stoke. Well, Longton, but I say Stoke so as not to show off.
      Do you have family?: Our Sheila, twenty-two. She's marrying a chiropodist in June, with a marquee.
      Are you married?: Oh, very. Muriel's been wonderful about my being away.
      Why are you on this train?: I'd heard there might be an opening in Trieste. With the riots, you
        know, things get broken.
      Do you have money?: It's more a matter of its being tied up. I couldn't say what to.
      What will you do now?: Have a cup of tea, if there's one between here and Dover.
      What is in your sample case?: The Hartley Silent Niagara, one-eighth scale. It does flush, but it's
        not the moment.
      Do you like it abroad?: It's very nicely done. I just wish it would stop for a bit.
      How old are you?: Forty-six. I'm told I don't look it, but they never say which way.
      Tell me about your parents.: Dad was a dipper at the pot bank and Mother had her nerves. We were a
        very quiet house, you could hear the gas.
      Where did you go to school?: Longton High, till fifteen. I was ink monitor, I don't know if that's
        any use to you.
      How did you get into your work?: I went in to Hartley's to shelter from the rain, and they thought
        I'd come about the job. I didn't like to say.
      What is wrong with your health?: It's the tummy. I had a goulash in Linz in 1950, and we've never
        really got back on our old footing.
      Why did he call you dear Edwin?: I think he did it to everyone, with their own names, obviously.
        Still, it was nice to hear it said.
      What did you need import licences for?: Well, a pan's ceramics, but the chain's a strategic metal.
        I've had a ballcock held at Bratislava for two years.
      What did you do in the war?: Royal Engineers, latrines. I followed Montgomery right across Africa,
        filling in.
      Do you like your work?: I do, really. A good glaze, with the light on it, sorry, I'm filling up.
      What do you do in your spare time?: I press bus tickets. Well, they're flat already, but I put
        them in a book.
      Do you believe in God?: Methodist. We don't go in for believing so much as turning up with
        sandwiches.
      What are you afraid of?: Being talked about in the butcher's. I know it's not much, next to what
        they've had out here.
      Do you have any friends?: There was Dennis, in the army. We send a card, well, I do.
    lines:
      react:
        - Oh, I say. Oh dear, is he, should somebody loosen something?
        - I've never seen one before. Only Mother, and she was expected.
        - I'm so sorry. I don't mean I did it, I'm just sorry.
      alone:
        - At {time} I was {in_room}, only {doing}, and alone, I'm afraid, sorry.
        - I was alone {in_room} at {time}, {doing}, which I hope is allowed.
        - Well, at {time} I'd popped off alone, and I was {in_room}, {doing}, not that that's interesting.
      together:
        - I was {in_room} at {time} with {company}, {doing}, if I wasn't in the way.
        - Oh, I know this one, at {time} I was {in_room}, {doing} with {company}.
        - At {time} I'd rather attached myself to {company}, {in_room}, and we were {doing}.
      challenge:
        - Not to pry, {you}, but where might you have been at {time}?
        - Somebody's bound to ask, so, sorry, whereabouts were you at {time}?
      contradict:
        - Only I was {in_room} at {time}, you see, and you, well, weren't.
        - I hate to be a nuisance, but I was {in_room} at {time}, {you}, and I'd have said hello.
      deflect:
        - I expect there's a perfectly nice explanation, only it does look bad for {name}.
        - Has anyone thought of {name}? Instead of me, I mean.
      overheard:
        - I wasn't listening, but at {time} there was {name} {in_room}, {doing}.
      testify:
        - It's probably nothing, it generally is with me.
      blank:
        - We don't really get {topic} in Stoke.
      shrug:
        - No, sorry, we don't carry {topic}.
      crack:
        - Oh, lor. Could I sit on something?
      bluster:
        - Now look here, {you}. No, that's all, just look here.
      retort:
        - That's a rotten thing to say to a Rotarian.
      doubt:
        - That's what I say when the order's not been sent.
      accept:
        - Oh, good, that's lovely, sorry I spoke.
      confided:
        - Fancy telling me. Nobody ever has, I shan't breathe a word.
      greet:
        - Oh, hello, {you}. Gudgeon, Hartley's.
      confess:
        - It was me, actually. I'm ever so sorry. No, do you know, I'm not.
      threatened:
        - I should warn you that I bruise.
      flattered:
        - Do you think so? Could you drop Muriel a line?
      puzzled:
        - Sorry, is that in the phrase book?
      deny:
        - Me? I can't send back soup.
      accused:
        - There's been a mix-up. Oh, please let there have been a mix-up.
      vote:
        - I'm ever so sorry, but {name}.
      vote_you:
        - I've put you, {you}. I hope it won't make things awkward.
    tricks:
      time: And I fiddled the time. I've only ever done it on expenses.
      place: Then I moved the body, walking it, corner to corner, like you do a bath.
      frame: I made it look like {name}. I've been wanting to say sorry all night, and for once I couldn't.
      identity: I put in a bit to make you think it was foreigners. Other foreigners, I mean.
    grudges:
      - themes: [money, ambition]
        summary: The Consul took Mr Gudgeon's house and savings as a bribe for a state contract that never
          existed.
        line: He said he could get me every lavatory in Yugoslavia. I mortgaged the house for the sweetener.
          There wasn't any minister.
        gossip: Mr Gudgeon mortgaged his house to bribe a minister. The minister was the Consul's barber.
        aired: He had a sash on, the minister. I don't see how I was to know.
        dossier: You mortgaged your house, unknown to Muriel, for a contract he had invented. He has been
          dining out on the story.
        confession: I could have stood the money. But the Consul did me, you see, he did my voice, for
          people in cafés, and tonight he did it for me. He had the way I say sorry, and the hat, and
          how I'd told him he was my only friend. It was ever so like.
        tonight: The bank takes Mr Gudgeon's house on Monday. He saw his minister at the station today, shaving somebody.
      - themes: [love, family]
        summary: The Consul had a photograph of Mr Gudgeon with a young man, and meant to send it to his
          daughter's wedding.
        line: He'd a snap of me and a friend, Karl, on a boating lake. It's two years in England, that
          snap. He was saving it for Sheila's wedding.
        gossip: The Consul had a photograph of Mr Gudgeon holding a man's hand. He'd been drawing on it
          monthly.
        aired: Oh, don't. Please. It was only a boat.
        dossier: You had one happy summer, with a tram driver named Karl. The Consul had a photograph,
          and the date of your daughter's wedding.
        confession: It was one afternoon on the Old Danube, and Karl had taken my hand to show me a
          blister. I'd never seen myself look like that, I didn't know my face did it. And the Consul
          had made that photograph into something you pay for on the first of the month. I asked if I
          might at least keep a copy, and he quoted me a price.
        tonight: Mr Gudgeon's daughter is married on Saturday, and he has missed a payment. The Consul had the envelope stamped, to post at Trieste.
    secrets:
      - room: Rear Platform
        themes: [money, family]
        summary: Mr Gudgeon was sacked months ago, and had climbed over the rail for the insurance before
          thinking better of it.
        admission: Hartley's let me go in April. I've just kept travelling, I send Muriel postcards. And
          I'm insured for accidents on railways, it would have covered the marquee, so I got one leg over
          the rail. Then I thought, somebody will have to clear that up, and I got it back again, and
          I find I'm rather glad.
        reaction: We are glad too, Mr Gudgeon. Your daughter would rather have you than a marquee.
        afterword: Out on that rail I could smell the pine trees, you see. I thought, that's just like our disinfectant, and I wanted to tell somebody. I suppose that's all it is, really, isn't it?
        clue:
          name: the accident policy
          also: [policy, insurance, dismissal, railway accident policy]
          text: Tied to the rail in a waterproof sponge bag are an accident policy and a letter of dismissal
            dated April. The label says, Property of E. Gudgeon, sorry for any trouble.
        cover_up:
          caught: Mr Gudgeon is picking at a wet string, with his other arm wrapped twice round the rail. He says that he is being very careful, and he seems pleased to hear it.
          sign: rain running off the brim of his bowler
          remains: An empty sponge bag flaps from the rail. Its papers have been let go, and two pieces have stuck to the door. One dismisses E. Gudgeon as from April, and the other promises his widow double if it should happen on a railway.
          moved: A wet sponge bag has been brought in and stood on its own flannel, so as not to mark anything. It holds an accident policy and a letter of dismissal dated April. The label says, Property of E. Gudgeon, sorry for any trouble.
      - room: Corridor
        themes: [betrayal]
        summary: Mr Gudgeon was listening at doors for Czech intelligence, who recruited him by ordering
          six basins.
        admission: A man in Brno ordered six basins, and then he asked if I'd jot down what émigrés say
          on trains. It was the only order I had that year. I was going along the doors with a tooth glass.
          I thought it was just chit-chat, only one lady I jotted down, her brother's been arrested.
        reaction: A man is in prison, for six basins. And people told you things because you looked so
          harmless.
        afterword: Mrs Benes, the lady's name was. She gave me half her apple. I've left the names out ever since, I just put, a gentleman.
        clue:
          name: the order book
          also: [notes, tooth glass, glass]
          text: Behind the fire bucket are a tooth glass and a Hartley's order book. Under Quantity are
            compartment numbers. Under Description, in Mr Gudgeon's neat hand, is what people said in
            them.
        cover_up:
          caught: Mr Gudgeon has moved the fire bucket, and is digging a small grave in the sand with a tooth glass. He says that he takes an interest in all kinds of fitting.
          sign: sand in his turn-ups
          remains: The used pages have been torn out of a Hartley's order book and buried in the fire bucket. Mr Gudgeon has forgotten that it makes a carbon. Under Quantity are compartment numbers, and under Description is what people said in them.
          moved: A sample soap dish has been left here, on top of a tooth glass and a Hartley's order book. The orders are all for Brno, in Mr Gudgeon's neat hand. They consist of what people on this train have said behind their doors.
        predicament: spied
        dossier: You report émigrés' conversations to a man in Brno, who once ordered six basins. At {time}
          you were in the corridor with a tooth glass to the doors. People have been arrested on your
          jottings. These passengers would tear you to pieces, and England would give you fourteen years.
        token_name: the red ring round a certain ear
        token: In the dark window you can see a red ring round your ear, the exact size of a tooth glass.
  Osip Danilov:
    called: Danilov
    also: [poet, osip, writer]
    pronoun: he
    age: 64
    role: the exiled poet
    look: Weathered pale skin, a mane of iron-grey hair, full beard, a broad black hat and an astrakhan
      collar
    manner: A big bass voice that treats every remark as a recital, and now and then drops into something
      true.
    diction: florid
    temper: fiery
    about: The greatest living Russian poet, in his own estimation and that of about ninety others. He
      has been stateless since 1921, and the Consul renewed him every six months.
    on_victim:
      - He was a comma, a little curled thing that came between people and what they meant.
      - Twice a year he certified that I exist. Who will do it now, the critics?
    want: to be recognised by somebody, even as a suspect
    want_met: And in Trieste a street sweeper stares at you, and says in Russian, somebody has left my
      gate ajar. He has the next line wrong, and you kiss him on both cheeks.
    want_lost: You are recognised at last, in every newspaper in Europe. They describe you as a
      translator of pickle labels.
    pursuit:
      - Some of you will have been wondering whether I am that Danilov. I am.
      - Has nobody here read me? The Snow Psalms? Berlin, 1924, grey cover?
      - One line! Let one of you quote one line of mine, and I will go to the gallows singing!
    gestures:
      - Danilov flings his scarf over his shoulder and a neighbour.
      - Danilov beats out a metre on his knee.
      - Danilov combs his beard with his fingers and studies the result.
      - Danilov presents his better profile to the lamp.
      - Danilov writes a word on his cuff and strikes it out.
      - Danilov sighs like a train arriving.
    past:
      How long have you known the Consul?: Thirty stamps. Other men would say fifteen years.
      What is your work?: I am the conscience of Russia. In the afternoons I translate the labels for
        a pickle factory.
      Where are you from?: Petersburg, which they keep renaming so that I shall not find it.
      Do you have family?: My books are my children, and like children they are in a cellar in Paris,
        being eaten by mice.
      Are you married?: To Anna, who was to follow on the next boat. That was in 1921.
      Why are you on this train?: I am to address the Trieste Friends of Literature. Both, I hope.
      Do you have money?: I owe it in seven currencies, three of them extinct.
      What will you do now?: Outlive the Soviet Union. It is a matter of diet.
      Will you recite a poem?: The snow is falling on the other bank, and somebody has left my gate ajar.
        It goes on for ninety pages, but that is the news.
      Would you go back to Russia?: Every night I go. It is the coming back at seven that is killing me.
      How old are you?: Sixty-four. Pushkin was dead at thirty-seven, but he had less to say.
      What was your childhood like?: A birch tree, a nurse, a spoonful of jam. I have had eleven volumes
        out of it and the jam is not finished.
      Tell me about your parents.: My father inspected railways and my mother fainted. I have his voice
        and her sense of occasion.
      Where did you go to school?: The University of Petersburg, faculty of law. I attended once, and
        got a sonnet.
      How did you become a poet?: At six I had a fever and rhymed. The doctor said that it would pass.
      Why did you leave Russia?: They shot a friend of mine, a worse poet. I understood that they were
        working upwards.
      What is it like to be stateless?: Every morning I prove to a clerk that I was born. He looks at
        me, he looks at the paper, and he prefers the paper.
      Who are your ninety readers?: Taxi drivers in Paris, chiefly, all colonels. Each hard winter is a
        bad review.
      Tell me about your wife.: She had a cold, so she stayed for the next boat. She was waving with the
        handkerchief, and then she had to use it.
      Do you believe in God?: We are colleagues. He also did His best work early, and is no longer read.
      How is your health?: I have been dying since Constantinople. Doctors, who have no ear, find
        nothing.
      What are you afraid of?: That they will put on my stone, he translated pickles. And that it will
        be a good likeness.
      Do you have any friends?: I have enemies of thirty years' standing. We meet on Fridays and share a
        herring.
    lines:
      react:
        - Death! And in such a waistcoat!
        - Look at him, he has crossed without a visa.
        - I have written forty elegies, and all I can think is that his mouth is open.
      alone:
        - At {time} I was alone, as I have been since 1921, {in_room}, {doing}.
        - Let posterity know that at {time} Danilov was alone {in_room}, {doing}!
        - I was {in_room} at {time}, {doing}, magnificently alone.
      together:
        - At {time} I was {in_room}, {doing} with {company}, who will tell grandchildren of it.
        - Fate threw me together with {company} at {time}, {in_room}, {doing}!
        - I had an audience at {time}, namely {company}, {in_room}, where we were {doing}.
      challenge:
        - And you, {you}, in what shadow were you lurking at {time}?
        - Give me your stanza for {time}! Where were you?
      contradict:
        - Fiction, and bad fiction! I was {in_room} at {time}, {you}, and you were nowhere!
        - At {time} I filled the space {in_room}, and there was no trace of you in it.
      deflect:
        - Consider {name}. That is the face which is unmasked in the last chapter.
        - I do not accuse {name}, I merely feel a rhyme coming for guilt.
      overheard:
        - At {time} there came to me the voice of {name}, {in_room}, {doing}, in prose.
      testify:
        - Listen, for I bear witness, it is my profession.
      blank:
        - On {topic} the Muse has sent nothing.
      shrug:
        - You bring me {topic}, as one brings a dead bird to a cathedral.
      crack:
        - Enough. I shall say it without adjectives.
      bluster:
        - Pedant! You would correct the sunset, {you}!
      retort:
        - I have been slandered by Gorky, and you are not Gorky!
      doubt:
        - It does not scan, my friend. There is a foot missing.
      accept:
        - It is dull enough to be true.
      confided:
        - What a subject! And I shall never use it, see how I love you.
      greet:
        - Ah, {you}! You have come about the poems.
      confess:
        - Yes! It is my own work, and I sign it.
      threatened:
        - Strike! It will double my sales!
      flattered:
        - Yes. Go on, and be specific.
      puzzled:
        - Ah, you are a Futurist.
      deny:
        - I kill only in footnotes.
      accused:
        - At last, a serious review! Proceed!
      vote:
        - I dedicate my vote to {name}.
      vote_you:
        - It is you, {you}, and I shall make you immortal for it.
    tricks:
      time: Then I took a liberty with the time. It is permitted, for the sake of the form!
      place: And I sent the corpse into exile! Why should I be the only one?
      frame: I denounced {name}, unsigned, like any concierge. So it turns out that I am a Soviet writer after all.
      identity: I invented a stranger for you, with one stroke! It is my first popular success.
    grudges:
      - themes: [love, betrayal]
        summary: For years the Consul sold Danilov letters from his wife in Russia, which he wrote himself;
          she died in 1937.
        line: He smuggled me letters from my Anna, at two hundred schillings each. She died in 1937. He
          composed them at the café.
        gossip: Those letters Danilov gets from his wife in Russia? The Consul typed them. She's been
          dead for sixteen years.
        aired: Do not touch her! Even the false one, do not touch her!
        dossier: You paid him for fifteen years of typed letters from Anna. You have learned that she
          died in 1937, and that he wrote them all.
        confession: Fifteen years I poured out my soul, and my Anna answered, and she had never
          understood me so well. I thought, suffering has made her wise. I fell in love with my wife,
          do you see, far more than before. And it was the Consul, between the soup and the boiled
          beef, and he asked me which had been my favourite.
        tonight: Danilov saw the Consul's typewriter open this evening, with a letter in it. It began, My own Osip, and was not finished.
      - themes: [ambition, revenge]
        summary: The Consul held the only copy of Danilov's life's work as a pledge, and sold it for pulp.
        line: I left my epic with him against a debt. Twenty-two years, the only copy. He sold it by weight.
        gossip: Danilov pawned his great poem to the Consul, the only copy. It went for wrapping paper.
        aired: Twenty-two years, and you tell it in a sentence! And the sentence is bad!
        dossier: You pledged him the only copy of your epic, twenty-two years' work. When you came with
          the money, he had sold it as waste paper.
        confession: I bought a herring in the market, and it was wrapped in my ninth canto. I ran from
          stall to stall, an old man, unwrapping people's fish. Everybody I ever lost was in that
          poem, it was where I kept them. The Consul told me it had come to four kilos, and he had
          expected more.
        tonight: Danilov came to the station today with the money to redeem his poem at last. Then he bought a herring for the journey.
    secrets:
      - room: Compartment Seven
        themes: [revenge]
        summary: Danilov found that the Consul had kept his drunken death threat and addressed it to the police, and fled.
        admission: I went to borrow money, and there on the blanket was a poem of mine. I sent it drunk, at Easter, twelve verses on how I would kill him. He had kept it, and addressed it in his own violet ink to the frontier police, and I, who defied Lenin, ran away and left it there. The horror is that it is the best thing I have done in years.
        reaction: Twelve verses! The rest of us only muttered it.
        afterword: The ninth verse of my threat is not about Zelenka at all. It is about an old man who is afraid of a rubber stamp. I did not know that I had put myself in.
        clue:
          name: the threatening ode
          also: [ode, poem, threat]
          text: Slipped down beside the berth is a poem entitled To Zelenka, on His Approaching Death. It is signed Danilov, with a flourish, and the Consul's violet ink has added, Received at Easter, forward to police. A wet thumb has crushed one corner and let go.
        cover_up:
          caught: Danilov is wedged head first beside the berth, groping for something and cursing it in amphibrachs. He has to ask you to pull him out.
          sign: blanket fluff in his beard and a dent in his hat
          remains: A poem called To Zelenka, on His Approaching Death has been ripped to pieces, by somebody who could not help sparing the ninth verse. Danilov's signature is whole too. Across it the Consul's violet ink says, Received at Easter, forward to police.
          moved: A poem has been hidden here, with the title showing. It is To Zelenka, on His Approaching Death, signed Danilov, and the Consul has noted, Received at Easter, forward to police. One comma has been changed tonight.
        predicament: fled
        dossier: At Easter, drunk, you sent the Consul twelve verses on how you would kill him. He kept them. At {time} you found them in Compartment Seven, addressed in his own hand to the frontier police, and you bolted. A stateless man who makes threats is sent back where he came from. For you that is Siberia.
        token_name: the paper clip on a certain scarf
        token: A brass paper clip is hanging from the fringe of your scarf. You last saw it on your poem.
      - room: Dining Car
        themes: [betrayal, ambition]
        summary: Danilov was writing an ode to the Soviet leadership, as the price of being allowed home.
        admission: They have said I may come home, for forty lines in praise of the hydroelectric programme.
          Thirty-two years I have spat on men who did it. But I am forgetting words, last week it was
          the word for the skin on milk, and there is nobody to ask. So I sat among the cruets and I rhymed
          turbine.
        reaction: You want to go home. There are people on this train who would rhyme worse than
          turbine for that.
        afterword: Penka! That is the word, the skin on the milk. It came just now, because you were
          kind. My nurse used to blow it to one side.
        clue:
          name: the ode to a dam
          also: [menu, verses, dam]
          text: On the back of a menu are verses thanking the Party for a dam, in Danilov's enormous hand.
            Folded inside is a Soviet repatriation form. Both have been wept on.
        cover_up:
          caught: Danilov is about to eat a menu. He has put mustard on it. He lowers it, and says that he has swallowed worse, and that it is on the other side.
          sign: mustard in his beard
          remains: A menu has been burnt in the chafing dish, with brandy, like a pancake. Danilov's hand is so enormous that one scrap holds one word, and the word is turbine. The Soviet repatriation form beneath it is only warm.
          moved: A menu has been sent into exile here. On the back, in Danilov's enormous hand, the Party is thanked for a dam. The Soviet repatriation form inside has been crumpled up and smoothed out so often that it feels like cloth.
  Nina Hanak:
    called: Miss Hanak
    also: [secretary, nina, hanak]
    pronoun: she
    age: 28
    role: the Consul's secretary
    look: Smooth light-olive skin, black hair in a low knot, level brows, a grey tailored suit and grey
      gloves
    manner: Low, courteous and faintly amused, like someone who has already read your file.
    diction: silky
    temper: sly
    about: For six years she has typed the Consul's letters and told people that he was out. She knows
      what everybody paid, and has never been seen to hurry.
    on_victim:
      - He was a considerate employer. He always told me when to leave the room.
      - People thought he enjoyed their misery. He never noticed it, any more than a miller notices flour.
    want: to take over the Consul's business before anyone else thinks of it
    want_met: On Monday you sit down on the Consul's side of the desk, and there is already a queue.
      The first woman asks what it will cost, and you find that you have not decided.
    want_lost: The files go to four governments, and the business to the Consul's barber. You are
      shown into a waiting room, and told that it is receiving attention.
    pursuit:
      - The office will be open as usual on Monday, should anyone's papers be expiring.
      - I do know where all the files are. It would be such a pity if they were left to the police.
      - Let me be clear. You each needed him, and now you need me, so do think before you vote.
    gestures:
      - Miss Hanak smooths each finger of a glove in turn.
      - Miss Hanak makes a very small note.
      - Miss Hanak smiles as though a figure had come out right.
      - Miss Hanak stands perfectly still while everything else sways.
      - Miss Hanak tucks back a hair that had not moved.
      - Miss Hanak snaps the clasp of her handbag, softly.
    past:
      How long have you known the Consul?: Six years. I came about a visa and corrected his spelling.
      What is your work?: I say that it is receiving attention. I can say it in four languages.
      Where are you from?: Brno. We left on foot, at an hour's notice, and I wore the wrong shoes.
      Do you have family?: My father was a judge. There is a younger brother, Milan, who has opinions.
      Are you in love?: I have typed so many people's reasons for things. It rather puts one off.
      Why are you on this train?: He was opening a branch in Trieste. He felt that it was about to become
        unhappy.
      Do you have money?: Nine hundred schillings a month, and whatever is left in the waiting room.
      What will you do now?: Move my chair about four feet, to the other side of the desk.
      What is in the Consul's files?: Everybody, on the worst day of their lives. Alphabetically.
      Did you feel sorry for his clients?: For the first year. It made the queue much slower.
      How old are you?: Twenty-eight. I have papers for twenty-four and thirty-one, if either is more
        convenient.
      What was your childhood like?: Piano at four, supper at seven, and Father asking for both sides of
        the story. It was no preparation at all.
      Where did you go to school?: The lycée in Brno, and two terms of law. Then they changed the law.
      Why did you leave Brno?: Father gave a verdict that had not been ordered. They came for him at
        breakfast, and Mother sent us out by the garden.
      What was the Consul like to work for?: Punctual, soft-spoken, and he never touched me. I have had
        to remind myself that these are not virtues.
      What did people pay?: A little more than they had. He could judge it from the way they wiped their
        feet.
      How did you tell people that he was out?: Gently, with his hat on the peg behind me. The ones who
        mentioned the hat were charged more.
      Why do you never hurry?: I hurried once, for eleven kilometres, in the dark. I thought that would
        do.
      Do you like your work?: I like being the one behind the desk. I have tried the other side.
      What do you do in your spare time?: I go to the cinema and sit through the newsreel twice. One
        sees next month's clients.
      Do you have any friends?: People are extremely nice to me until their papers come.
      What are you afraid of?: Waiting rooms. I know what is being said on the other side of the door.
      What do you hope for?: One passport, genuine, from somewhere dull. I have heard good things of New
        Zealand.
    lines:
      react:
        - Oh. And he had a nine o'clock.
        - How untidy. He would have hated to be seen without an appointment.
        - I find I am waiting for him to dictate something.
      alone:
        - At {time} I was {in_room}, {doing}, alone and, for once, not taking it down.
        - My diary would show me alone {in_room} at {time}, {doing}.
        - I allowed myself a moment alone at {time}, {in_room}, {doing}.
      together:
        - At {time} I had the pleasure of {company}, {in_room}, {doing}.
        - The minutes for {time} would list {company} and myself, {in_room}, {doing}.
        - I was {in_room} at {time}, {doing} with {company}, who will be happy to countersign.
      challenge:
        - One small omission on your form, {you}. Where were you at {time}?
        - Do remind me where you were at {time}. I should hate to guess.
      contradict:
        - I think you will want to amend that. I was {in_room} at {time}, {you}, without you.
        - How awkward, I have myself {in_room} at {time}, and no record of you.
      deflect:
        - I wonder that nobody has asked for the file on {name}.
        - It would be indiscreet to suspect {name} aloud, so I shan't.
      overheard:
        - One learns to listen through doors, and at {time} I had {name} {in_room}, {doing}.
      testify:
        - There is no charge for this one.
      blank:
        - Nothing about {topic} has crossed my desk.
      shrug:
        - I am afraid you have brought {topic} to the wrong window.
      crack:
        - How very thorough. I should have liked you in the office.
      bluster:
        - Your objection has been noted, {you}, and will receive attention.
      retort:
        - I should be careful. I remember what you put on your application.
      doubt:
        - We used to get a great many like that. We had a tray for them.
      accept:
        - That seems to be complete.
      confided:
        - You have given me that for nothing. I hardly know where to file it.
      greet:
        - Do come in, {you}. Have you been waiting long?
      confess:
        - It was I. I shall dictate, for a change.
      threatened:
        - Threats are Tuesdays and Fridays.
      flattered:
        - How charming. What is it that has expired?
      puzzled:
        - Would you care to put that in block capitals?
      deny:
        - And lose my reference?
      accused:
        - I assume you have brought supporting documents.
      vote:
        - I am putting {name} forward.
      vote_you:
        - I regret, {you}, that your application has been unsuccessful.
    tricks:
      time: I then amended the time. We did a good deal of that, and it was not even extra.
      place: The body was afterwards forwarded to another department.
      frame: I put {name} down as the responsible party. There is a box, and it has to be filled.
      identity: I also supplied you with a person who does not exist. That is our principal line.
    grudges:
      - themes: [family, betrayal]
        summary: Miss Hanak worked six years to buy her father out of prison, and the Consul hid from
          her that he had died in the first.
        line: Half my wages went to get my father out of prison. In September I found his death notice,
          misfiled. It was five years old.
        gossip: The Consul docked Miss Hanak's pay for years to free her father. He knew the whole time
          that the man was dead.
        aired: That is a staff matter. I should be glad if it were not circulated.
        dossier: He kept half your wages towards your father's release. Last month you found the death
          notice, five years old, with his initials on it.
        confession: I did everything in that office. I turned away women on their knees, and I
          thought, that is another week off Papa's sentence. I made myself into this, on purpose, for
          a reason. And Papa had been dead since 1948, and the Consul had filed it under Staff.
        tonight: Miss Hanak packed the office files for this journey, and for once the one marked Staff was not locked. She has been more than usually polite ever since.
      - themes: [ambition, money]
        summary: The Consul had put every forgery in Miss Hanak's name, and was about to retire and leave
          her to answer for them.
        line: He made me a partner, and I was touched. It turns out that I am the only partner. He had
          one ticket for Lisbon.
        gossip: The Consul put the whole business in Miss Hanak's name, just as the police got interested.
          He was going to vanish.
        aired: You are very well informed. I wonder whether your own papers are in order.
        dossier: He made you a partner, and you were proud. Now every forgery bears your name, the police
          are close, and he had one ticket to Lisbon.
        confession: When he made me his partner, he gave me a little brass plate with my name on it. I
          took it home and kept it by the bed. I knew what he did to everyone, I typed it, and still I
          thought that I was the one he respected. I can forgive him the twenty years in prison, but I
          polished that plate.
        tonight: The Consul has one berth booked out of Trieste tomorrow. Miss Hanak found it today, and the police are meeting whoever is left.
    secrets:
      - room: Compartment Seven
        themes: [money, ambition]
        summary: Miss Hanak was stealing the consular seal, with which she has been secretly issuing free
          visas.
        admission: I took the seal. I have been borrowing it for years, for the ones he turned down, the
          ones with no money. I post them their visas with no note, and they suppose it was God. I would
          be obliged if it went no further, as people are only civil to me because they think I have no
          heart.
        reaction: That was you? All those years, behind that desk, with that face?
        afterword: One of my free cases sent the office a photograph from Winnipeg, of a baby and a refrigerator. I filed it under Complaints. I take it out rather often.
        clue:
          name: the empty seal case
          also: [seal, stamp, case]
          text: The velvet case for the consular seal holds a cotton reel of about the same weight. Shut
            in the hinge is one of Miss Hanak's grey gloves, its fingertips violet with ink.
        cover_up:
          caught: Miss Hanak is easing something out of a hinge with a paper knife. She tells you that the office is closed. It is the first time that you have seen her with a bare hand.
          sign: a hand that never leaves her pocket
          remains: The case for the consular seal has been wiped, and holds a cotton reel. A glove has been cut away from the hinge, leaving one grey fingertip of Miss Hanak's, violet with ink. The blotter is stamped all over with visas, each marked No Fee.
          moved: The velvet case for the consular seal has been misfiled here, by somebody who has never misfiled anything. It holds a cotton reel. One of Miss Hanak's grey gloves is still shut in the hinge, its fingertips violet with ink.
        predicament: took
        dossier: At {time} you were in Compartment Seven, stealing the consular seal. For years you have
          borrowed it to send free visas to the people he refused. If that is known, ninety of them become
          void. And a secretary with the dead man's seal in her bag has very little left to say.
        token_name: the violet stain on a certain handbag
        token: A violet stain is spreading slowly through the bottom of your handbag.
      - room: Rear Platform
        themes: [family, betrayal]
        summary: Miss Hanak was tearing up the file that shows she informed on her own brother.
        admission: My brother was going back over the border with leaflets, and he would have been shot.
          So I telephoned the Austrian police and he got three years for currency offences. He writes
          from his cell that I am the only one he can trust. I was feeding my statement to the wind, a
          page at a time.
        reaction: You put him in prison to keep him alive. And you can never let him thank you or
          forgive you.
        afterword: My brother comes out in March. I have knitted him a pullover, and I shall tell him when he has it on. It is harder to walk out on somebody in their pullover.
        clue:
          name: the police statement
          also: [statement, shreds, file, shredded statement]
          text: Wet scraps of a police statement have blown back and plastered themselves to the rail.
            One reads, my brother Milan will be at. Another carries the small, perfect signature of N.
            Hanak.
        cover_up:
          caught: Miss Hanak is peeling bits of wet paper off the rail, in page order. Each one that she throws away comes back. She has begun to say please.
          sign: rain in her smooth black hair
          remains: The rail has been scraped clean of paper, but the wet ink has stayed on the paint, backwards. It was a police statement. You spell out, my brother Milan will be at, and the small, perfect signature of N. Hanak.
          moved: Wet scraps of paper have been left here, pressed in a grey handkerchief. They are a statement to the Austrian police. One reads, my brother Milan will be at, and another has the small, perfect signature of N. Hanak.
ties:
  - between: [Ilona Marosy, Lotte Reiss]
    bond: feud
    summary: Lotte wears the Countess's earrings, bought from the Consul, and will not take them off.
    thinks:
      - She has my mother's garnets on, and she shakes them about.
      - She looks at my ears like I'm squatting in them.
    aside:
      - The left clasp is weak. If you must wear them, have it seen to.
      - I know they're yours. They're the only thing I own that was ever loved.
    scenes:
      - - Those earrings were mine once. They were at a coronation.
        - Well, now they get out every night.
        - So I understand does the wearer.
      - - You might take off my earrings in the presence of death.
        - Here, have the damn things, they pinch.
        - No. They always pinched, and you have borne it better than I did.
  - between: [Ilona Marosy, Bruno Furlan]
    bond: loyalty
    summary: Bruno served the Countess in her great days, and pretends not to know that her ticket is
      third class.
    thinks:
      - Bruno is the last remaining part of the Empire that works.
      - She gave me a gold piece in 1926. She's still travelling on it, as far as I'm concerned.
    aside:
      - I know what my ticket says, Bruno. I have not known how to thank you.
      - Your berth is paid for, Countess. It was a clerical matter.
    scenes:
      - - Bruno, is this sort of thing usual now?
        - No, Countess. It's since they nationalised the soup.
        - I thought as much.
      - - If they dismiss you, you shall come to me.
        - Thank you, Countess. Where would that be?
        - I had forgotten. How kind of you to ask it so gently.
  - between: [Ilona Marosy, Osip Danilov]
    bond: rivalry
    summary: The Countess and Danilov have competed for years over which of them has lost more.
    thinks:
      - He lost a rented flat and has been dining on it since 1921.
      - Five years an exile! She is a tourist!
    aside:
      - You are an old humbug, but you remember how things smelled. Do not get arrested.
      - When you die I shall have nobody to be sadder than.
    scenes:
      - - I lost eleven thousand acres.
        - I lost one sixth of the surface of the earth!
        - You did not have to keep up the roofs.
      - - Must you perform, with a man lying dead?
        - Your class performed for a thousand years, and I had to stand!
        - Then sit, you ridiculous man, you are grey in the face.
  - between: [Ilona Marosy, Nina Hanak]
    bond: debt
    summary: The Countess owes the Consul's office for the transport of the coffin, and Miss Hanak keeps
      the account.
    thinks:
      - She sent me a reminder with a black border. She thought it tactful.
      - The Countess believes that a bill goes away if one does not know it socially.
    aside:
      - What is the least you would take? I have never said that before.
      - I could lose your invoice. I should want to be called by my name.
    scenes:
      - - I take it that my account dies with him, girl.
        - It passes to the estate, Countess, like a title.
        - How vulgar of it.
      - - You charged my husband as freight.
        - As fragile freight. I altered it myself.
        - Did you? He would have liked that less, but I thank you.
  - between: [Charles Tolliver, Lotte Reiss]
    bond: debt
    summary: Major Tolliver promised Lotte a British passport for reporting on her customers, and never
      delivered.
    thinks:
      - Best ears in Vienna. Owe her something, and cross the road accordingly.
      - Three years of pillow talk I brought him, and I got a tin of pilchards.
    aside:
      - Never sent your application in. Thought you'd better have that from me.
      - You owe me a country, Charlie. Tonight I'll settle for a vote.
    scenes:
      - - Keep your voice down, Lotte.
        - How's my passport coming, Major? Is it walking from London?
        - These things take time.
      - - Might be able to do something for you, after this.
        - Say it once more and I'll set it to music.
        - No. Quite right, I shan't be able to.
  - between: [Charles Tolliver, Aidan Quill]
    bond: loyalty
    summary: Major Tolliver and Father Quill have argued about God over a bottle every Sunday for six
      years.
    thinks:
      - Only man in Vienna who isn't working for anybody. Anybody local.
      - He tells me every week there's no God, and he looks so anxious till I disagree.
    aside:
      - If it was you, Padre, cough, and I'll lose the evidence.
      - You look dreadful, Charles. Is it the stomach or the soul?
    scenes:
      - - Where's your man now, Padre? Up or down?
        - At the barrier, I'd say, offering somebody a cigar.
        - Then he'll get in.
      - - Have to ask you the same as the rest.
        - You do, of course. Will it be Sunday as usual, after?
        - If we're both at liberty.
  - between: [Charles Tolliver, Osip Danilov]
    bond: feud
    summary: Major Tolliver refused Danilov a British visa with the words "of no importance".
    thinks:
      - Read his file and his poems. File's better.
      - Of no importance! He could have written dangerous, it is shorter!
    aside:
      - Wrote that to keep the Russians off you. They collect the important ones.
      - Change one word in my file, Major, and I am your friend until death.
    scenes:
      - - Shorter answers, Danilov, if you would.
        - Why should you care? I am of no importance!
        - Been meaning to add, and loud.
      - - Sit down, man.
        - You never read a line of me, you filing cabinet!
        - The one about the gate. Twice, as it happens, and wish I hadn't.
  - between: [Charles Tolliver, Nina Hanak]
    bond: rivalry
    summary: Major Tolliver and Miss Hanak both mean to have the Consul's files.
    thinks:
      - Tried to recruit her once. Came away having told her my salary.
      - The Major has been following me for years. I slow down at corners for him.
    aside:
      - Halves on the files. You take the living, I'll take the dead.
      - You are under T, Major, and you are quite thick.
    scenes:
      - - His papers are Crown property now, Miss Hanak.
        - Which crown? He had arrangements with several.
        - Don't be clever, it's late.
      - - Could have you held at the frontier.
        - And I could read aloud while we waited.
        - Let's both think it over.
  - between: [Aidan Quill, Wanda Sikora]
    bond: feud
    summary: Father Quill tells the dying that they will recover, and Dr Sikora has barred him from her
      ward for it.
    thinks:
      - She's the nearest to a saint I've met, and I'd go a mile round to avoid her.
      - He tells them they will see spring. Then I must come with the calendar.
    aside:
      - You could be wrong about me and still get some sleep, Doctor.
      - They ask for you, on the ward. I tell them you are busy.
    scenes:
      - - He looks peaceful, at least.
        - That is the muscles, Father.
        - Could you not leave me the one thing?
      - - We'll all come through this, please God.
        - You said that to the girl in bed nine.
        - I did, and she slept. It was the only night she did.
  - between: [Aidan Quill, Lotte Reiss]
    bond: loyalty
    summary: Lotte washes bowls at Father Quill's kitchen on her way home from the club, and denies it.
    thinks:
      - She comes at five in the morning in her spangles and scours like a demon.
      - He's never once tried to save me. I'm a bit insulted.
    aside:
      - Whatever it is, Lotte, there's an apron on the hook for you.
      - Don't be honest tonight, Father. Just for me, give it a rest.
    scenes:
      - - There's no better heart on this train than Lotte's.
        - Shut up, Father, I've got a reputation.
        - I beg your pardon, she's a terror.
      - - You're shaking, child.
        - It's the train. Does it count, if you're glad somebody's dead?
        - It does, but there's a long queue ahead of you.
  - between: [Aidan Quill, Edwin Gudgeon]
    bond: debt
    summary: Father Quill ordered twelve lavatories from Mr Gudgeon for the mission, trusting that God
      would pay.
    thinks:
      - A lovely man. I hide in the coal hole when he calls.
      - I don't like to press a clergyman, but it's been two years and they're in use.
    aside:
      - I haven't got it, Edwin. I never had, and that was a kind of stealing.
      - If you could manage even one seat, Father, it'd be something to show.
    scenes:
      - - I haven't forgotten your little account, Mr Gudgeon.
        - Oh, no hurry, only you did say Providence by Easter.
        - I don't think I said which.
      - - Nine hundred people bless your name daily.
        - Well, I can't bank it, can I? I can't bank it, Father!
        - No. Shout away, you've earned it.
  - between: [Aidan Quill, Bruno Furlan]
    bond: loyalty
    summary: Father Quill says a Mass each year for Bruno's son, and Bruno, a socialist, waits outside.
    thinks:
      - He stands in the porch with his cap off, not believing. It's the best attendance I get.
      - I don't hold with priests. I keep him the berth away from the wheels.
    aside:
      - You've looked after everyone, Bruno. Who's looking after you?
      - If it goes badly, Father, you go and tell Pia. Not a policeman.
    scenes:
      - - Sit down, Bruno, you've been on your feet since Vienna.
        - It's not allowed, Father.
        - I'll give you a dispensation.
      - - It's your boy's Mass on the ninth. I have it marked.
        - It does no good, you know. Is it still at eight?
        - It is, and I'll leave the door open.
  - between: [Lotte Reiss, Nina Hanak]
    bond: rivalry
    summary: Lotte had the Consul's evenings and Miss Hanak his days, and each thinks that the other had
      it easy.
    thinks:
      - If you cut her she'd bleed carbon paper.
      - Lotte was entered under Entertainment. I did query it.
    aside:
      - We're the two they'll look at first, you know. The tart and the typist.
      - I always knew what you put up with. I booked the tables.
    scenes:
      - - Not one tear, Miss Icebox?
        - I thought I would leave the noise to a professional.
        - Oh, I'm going to enjoy your trial.
      - - You could've warned me, any day for years.
        - And who was to warn me?
        - Hell. Move up, then.
  - between: [Edwin Gudgeon, Lotte Reiss]
    bond: loyalty
    summary: Mr Gudgeon sits through Lotte's act every night he is in Vienna, and is the only one who
      listens.
    thinks:
      - She does one about a lamp post that gets me right in the waistcoat.
      - One lemonade, all night, and he claps. Never laid a finger on me, I could cry.
    aside:
      - I'd say you were with me, if it helped. Only I go red.
      - Stop saying sorry, Eddie. They'll take it as a confession.
    scenes:
      - - Would you like my jacket, Miss Reiss?
        - I'm wearing an army, Eddie.
        - Yes. It was more the thought.
      - - They think it's me, I can tell.
        - Anyone who wants him comes through me!
        - Oh, that's kind, but now they're all looking.
  - between: [Wanda Sikora, Bruno Furlan]
    bond: loyalty
    summary: Dr Sikora treats Bruno's wife for nothing, and Bruno carries her medicines past customs.
    thinks:
      - He does what he says he will do. I have met four such people.
      - She came up five flights to see Pia and wouldn't take a coffee.
    aside:
      - Your ankles are swollen. Whatever happens tonight, less salt.
      - Your parcel's under the pillowcases, Doctor. They never look there.
    scenes:
      - - When did you last sleep, Bruno?
        - Tuesday, Doctor. And you?
        - We are discussing you.
      - - If they ask, you have never carried anything for me.
        - If they ask, I'll say it was an honour.
        - That is exactly the stupidity I was afraid of.
  - between: [Wanda Sikora, Osip Danilov]
    bond: love
    summary: Danilov has loved Dr Sikora since she told him that there was nothing wrong with him, and
      she keeps his notes.
    thinks:
      - A hypochondriac with the heart of a horse. It is quiet when he does not come.
      - She put her cold ear to my chest and said, nothing. What a critic!
    aside:
      - I have kept your verses. It is good paper, that is the only reason.
      - Say I may hope, or at least that I may cough.
    scenes:
      - - You are a bad colour, Danilov.
        - She notices my colour! Witness it, all of you!
        - It is improving.
      - - Stop talking, or they will arrest you.
        - Would you grieve, my glacier?
        - I have no room for another. So stop talking.
  - between: [Wanda Sikora, Nina Hanak]
    bond: feud
    summary: Miss Hanak once kept Dr Sikora waiting all day for medicine, because the office closed at
      five.
    thinks:
      - I have met her before, in other uniforms. They also had nice handwriting.
      - The doctor thinks there are clean ways to stay alive. She of all people.
    aside:
      - I know what it is to keep the list. I want to hear you say it was a list.
      - I went back that night and left the box at your gate. You never asked who had.
    scenes:
      - - You only typed, I suppose.
        - And you only say who goes to Canada.
        - Yes. But I do not sleep.
      - - I waited all day for that medicine. The office is closed, you said. It was one minute past.
        - It was four minutes, and he was behind the door.
        - So you counted them too.
  - between: [Edwin Gudgeon, Osip Danilov]
    bond: debt
    summary: Danilov has been borrowing from Mr Gudgeon since they first shared a compartment, and repays
      him in dedications.
    thinks:
      - It's four hundred schillings now, and my other trousers.
      - My Maecenas of the water closet! He will be in all the biographies.
    aside:
      - I don't mind the money so much, but I did need the trousers.
      - I keep a true account, little Gudgeon. It is the one thing I write that shames me.
    scenes:
      - - I wonder if, before we're all arrested, that little loan.
        - He speaks of money, in the house of death!
        - Well, last time it was your birthday.
      - - You've never even got my name right.
        - Edwin Arthur, who gave me his sandwich and said he had eaten.
        - Oh. I didn't think you'd noticed.
  - between: [Charles Tolliver, Edwin Gudgeon]
    bond: feud
    summary: Major Tolliver once had Mr Gudgeon's samples smashed in a search for microfilm, and has never
      apologised.
    thinks:
      - Nobody's that harmless by accident.
      - He took a hammer to my Niagara. And him British.
    aside:
      - Two Englishmen, Gudgeon. Better hang together, so to speak.
      - I'd only like you to say it was a good cistern.
    scenes:
      - - Sweating, Gudgeon.
        - It's the heating. Are you going to hit it with a hammer?
        - Good Lord, it bites.
      - - Never did get to the bottom of you.
        - There isn't one! This is all there is!
        - Yes. That's what I'd say.
  - between: [Bruno Furlan, Nina Hanak]
    bond: love
    summary: Miss Hanak sits up with Bruno on every trip, and he has come to think of her as a daughter.
    thinks:
      - She doesn't sleep, so I do her a hot milk. She's about twelve, with her shoes off.
      - He is the only man I know who has never wanted a document.
    aside:
      - There's a bed at ours, if you've nowhere. It's been made up for years.
      - Please don't be kind to me just now, Bruno. I need my face.
    scenes:
      - - You've had nothing hot, Miss.
        - I am perfectly well, Bruno.
        - I'll leave the skin off it.
      - - You could get a decent job now. A shop.
        - You don't know what I am like in the daytime.
        - I know who folds her own blanket.
methods:
  - room: Compartment Seven
    summary: smothered with a railway pillow
    opening: The train takes a curve, and the door of Compartment Seven slides open by itself. Consul
      Zelenka is lying across the berth with a pillow on his face and his shoes on. One hand swings with
      the carriage, as if stamping something. The curve ends, and the door slides shut again.
    weapon:
      name: the railway pillow
      also: [pillow, pillowcase]
      text: The railway pillow is bitten through, just beside the company's crest. On the other side are
        two deep dents, a shoulder's width apart.
    confession: He had shut his eyes, as he did when a client's time was up. I had a pillow in my
      hands. The wheels were so loud that I never heard whether he said anything.
    confessions:
      Ilona Marosy: I used the company's pillow. I have always been told that I lean too heavily on other people, and it turns out to be quite true.
      Charles Tolliver: Pillow. Leaves no marks, lecture four. Felix patted my sleeve, towards the end, same as when he wanted the bill.
      Aidan Quill: I've turned so many pillows for the dying. I lifted his head to do it, and I'd the cool side ready, and I put it on top instead of under.
      Lotte Reiss: I held a pillow on him for two verses and a chorus. I know how long that is. It's the first time he didn't talk through it.
      Bruno Furlan: I brought him his second pillow, the same as always. I asked where he would like it. Then I thought, no, tonight I'll decide.
      Wanda Sikora: Pillow, four minutes. They stop struggling at two, and amateurs let go. I have seen it done properly, in the sick block, for bread.
      Edwin Gudgeon: I'd only picked up the pillow to have something to hold. It's all a matter of getting a good seal, you know, right round the rim. I kept saying, nearly done.
      Osip Danilov: With a pillow, like Othello! But he has a candle and a speech. I had a man's knee in my stomach, and feathers in my beard.
      Nina Hanak: I pressed the pillow down with both hands, as one does the big seal. It has to be held a moment longer than you would think, or it does not take.
    defence: A railway pillow is as thin as a biscuit. He could have breathed through it all the way to Trieste.
    means:
      name: the hygiene notice
      also: [hygiene, notice, rubber, lining, pillows]
      room: Corridor
      text: A notice at eye level boasts that every pillow on this train now has a rubber lining, and is perfectly airtight. Passengers are asked to keep them off the face, as the lightest pressure is enough.
  - room: Luggage Van
    summary: strangled with a luggage strap
    opening: A dog is howling in the luggage van, on one note, like a kettle. Consul Zelenka sits among
      the trunks with his chin on his chest and a leather strap where his tie should be. The label is
      still attached. It says, Not Wanted on Voyage.
    weapon:
      name: the luggage strap
      also: [strap, belt]
      text: The luggage strap is an ordinary one, pulled six holes past the worn one. Any of fifty
        trunks could have spared it.
    confession: A luggage strap has a buckle, so it needs no strength. He was still talking when I dropped it over his head. After that it only needed me not to undo it.
    confessions:
      Ilona Marosy: I have lately had to learn to do up my own trunks. One puts a knee on the thing and pulls the strap until it stops complaining.
      Charles Tolliver: Luggage strap, from behind. Used to demonstrate it on a corporal. He always tapped twice and I let go. Felix didn't know about tapping.
      Aidan Quill: It was a luggage strap. I've closed a thousand suitcases for people with too much in them. I said what I always say, ah, it'll go another hole.
      Lotte Reiss: I put the strap round his neck like a feather boa, I do it to a customer every night. He even leaned back for it. Then I did up the buckle.
      Bruno Furlan: I used one of the straps. You pull, and wait for the train to jolt, and take in the slack. It's how we do the heavy pieces.
      Wanda Sikora: A strap, over the carotids. He was unconscious in nine seconds. It is more than he deserved, but I do not know how to do things badly.
      Edwin Gudgeon: It was just a strap, like I have round my samples. I do them up very tight, because of breakages. I'm afraid I went on and tucked the end in.
      Osip Danilov: A luggage strap! Thirty-two years I have lived out of a suitcase, and at last it gave me something back. I pulled as one pulls a bell at a consulate.
      Nina Hanak: I dropped the strap over his head and closed the buckle, as I would on any bundle that was finished with. I very nearly wrote the date on him.
    defence: Every strap in that van was wired and sealed by the customs. Where would I have got one loose?
    means:
      name: the lost property box
      also: [lost property, box, straps, strap, spare straps]
      room: Corridor
      text: An open box is marked Lost Property, Please Take. It holds an ear trumpet and a coil of spare luggage straps. The list on the lid says four straps, and there are three.
  - room: Saloon
    summary: poisoned with cyanide in his plum brandy
    opening: In the saloon the wireless is playing dance music from Graz. Consul Zelenka is nodding along
      to it, and goes on nodding when it stops. A glass rolls from under his chair to the wall, and back,
      and to the wall. There is a smell of almonds.
    weapon:
      name: the brandy glass
      also: [glass, capsule, poison]
      text: In the dregs of his plum brandy lies a crushed capsule, of the kind that half Europe sewed
        into its collar in the war. It works in a minute. A second wet ring shows where somebody drank
        with him.
    confession: I had kept a cyanide capsule since the war, for myself. I poured two glasses and
      proposed absent friends. He asked which ones, and I stayed and told him.
    confessions:
      Ilona Marosy: We were all given a capsule in 1945, by the family doctor, like sugared almonds. I had been keeping mine for best. I put it in his brandy.
      Charles Tolliver: Had one capsule left over. Girl it was issued for wouldn't take it, said it was unlucky. Went in his plum brandy. Accounted for at last.
      Aidan Quill: I took that capsule off a man who was going to use it, and I told him life was sacred. It's been in with the peppermints since. I broke it into the brandy.
      Lotte Reiss: Every girl in Vienna had one of those capsules in her compact. I dropped mine in his brandy, and said, bottoms up. I get ten per cent on drinks.
      Bruno Furlan: A German officer left the capsule in a berth, in forty-five, and nobody ever claimed it. After a year it's the finder's. I served it in the brandy, with a biscuit.
      Wanda Sikora: Cyanide, in brandy. I had carried it for eight years in case I should need to leave. It was past its date, and I was interested to see that it still worked.
      Edwin Gudgeon: A man gave me the capsule in a bar, in part exchange. I'd thought it was for the tummy, till I had the label translated. I popped it in his brandy and said, cheerio.
      Osip Danilov: I have had that capsule in my hatband since Berlin, for the day they should come for me. They never came! So I gave it to him, in brandy, like an unused ticket.
      Nina Hanak: We had a drawer of those capsules, from clients who had nothing else to pay with. I put one in his brandy, and entered it in the stock book.
    defence: He never took his eyes off his glass, in any company. How could I have put anything in it?
    means:
      name: the caricature
      also: [cartoon, drawing, sketch, eyes shut]
      room: Dining Car
      text: A Vienna paper lies open at a caricature of the Consul, with his plum brandy unguarded before him. It shows his famous habit of shutting both eyes for a full minute, whenever he is asked a price.
  - room: Galley
    summary: stabbed with the ice pick
    opening: Water is running out from under the galley door. Inside, Consul Zelenka kneels with his cheek
      on the open ice chest, like a man listening for something. A wooden handle stands out from the back
      of his beautiful overcoat. Overhead, all the ladles swing together.
    weapon:
      name: the ice pick
      also: [pick, handle]
      text: The ice pick has the railway's number burnt into it. It went in once, through very good
        cashmere, from about the distance of a private word.
    confession: I had been carrying the ice pick in my sleeve, telling myself that I only wanted to be listened to. He did listen. Then he quoted me a price for having listened.
    confessions:
      Ilona Marosy: It was an ice pick, I am told. I had never seen one, we had a man. It is used very much like a hatpin.
      Charles Tolliver: Ice pick. Rather a Russian touch, thought it might confuse things. Spoiled a beautiful overcoat. That's what he'd have minded.
      Aidan Quill: I'd the ice pick in my hand, and he turned his back to count something. I've broken the ice on the mission pump seven winters. It's the same stroke, God forgive me, and it gives the same way.
      Lotte Reiss: I've watched barmen use an ice pick every night for years. It's all wrist. I put my other arm round him, so it'd look like dancing.
      Bruno Furlan: I used the ice pick, and I waited for a tunnel, so as not to wake anybody. I caught him as he went. You get used to catching things.
      Wanda Sikora: Ice pick, between the sixth and seventh ribs. I counted them through the overcoat. I said, you will feel a small prick, from habit.
      Edwin Gudgeon: I had the ice pick, and the train gave a lurch, and I've been telling myself it was that. Only it lurched the other way.
      Osip Danilov: With an ice pick, as they did Trotsky! Even in murder I am derivative. It went in like the right word.
      Nina Hanak: I have a spike on my desk for things that have been dealt with. The ice pick was much the same length. I have never needed to look.
    defence: The cook locked up his knives and his ice pick before he got down. I have no key to that drawer.
    means:
      name: the ice bucket
      also: [bucket, ice, string, card]
      room: Saloon
      text: An ice bucket stands on the bar, with a card from the cook. Ice pick left here, so that passengers may serve themselves. It was tied on with a bit of string, and the string has been undone.
marks:
  - trait: can read Esperanto
    lack: cannot read Esperanto
    also: [esperanto, language, ledger]
    themes: [money, betrayal]
    clue:
      name: the private ledger
      also: [ledger, accounts, esperanto]
      text: The Consul kept his pocket ledger in Esperanto, without a name or a numeral anywhere. It has
        been dragged from his coat, and one page out of two hundred torn away. None of the others is even
        creased.
    said_to_have:
      - "{name} picked up an Esperanto leaflet at the station and laughed at a joke in it."
      - "{name} took evening classes in Esperanto, back when it was going to prevent wars."
      - I've seen {name} read a postcard in Esperanto straight off, like a menu.
      - "{name} once had a pen friend in Japan. They did it all in Esperanto."
    said_to_lack:
      - "{name} was handed an Esperanto leaflet and asked if it was Romanian."
      - "{name} once signed a paper in Esperanto and found {he} had joined a nudist club."
      - "{name} paid good money to have three lines of Esperanto translated."
      - The Consul used to insult {name} in Esperanto, on postcards. {name} kept them, thinking they were
        compliments.
    slip: I went straight to my own page in his ledger. It never struck me that without Esperanto, I
      should have had to take the whole book.
    seen_to_have:
      - "{name} picks up an Esperanto leaflet from under the cruet, and smiles at something on page two."
      - "{name} reads out the Esperanto on the emergency notice, and finds a mistake in it."
      - The wireless strays into a talk in Esperanto, and {name} mutters that the man is wrong about bees.
      - "{name} translates the Esperanto on a matchbox for the waiter, who had not asked."
    seen_to_lack:
      - "{name} frowns over an Esperanto leaflet, and asks the waiter if it is Portuguese."
      - "{name} tries the Esperanto on the emergency notice, and concludes that it is about soup."
      - "{name} has been studying a leaflet in Esperanto for some time, in the belief that it is the wine list."
  - trait: is left-handed
    lack: is right-handed
    also: [left hand, right hand, handed]
    themes: [revenge]
    clue:
      name: the word on his cuff
      also: [cuff, paid, ink]
      text: Somebody has taken the dead man's pen and written PAID on his shirt cuff. Each letter is smeared
        towards the next, by a hand that followed the nib across the wet ink.
    said_to_have:
      - "{name} is left-handed. We clashed elbows all through the soup."
      - I watched {name} sign for the Russians, left-handed, with {his} arm curled round.
      - "{name} is left-handed, and has been at war with tin openers all {his} life."
      - Throw {name} anything and it's the left hand that goes up.
    said_to_lack:
      - "{name} is right-handed. {He} once tried waving goodbye with the left, and hit a porter."
      - "{name} signed for the Russians with the right hand, same as {he} does everything."
      - I've seen {name} try to butter a roll left-handed. It went on the floor.
      - "{name} is so right-handed that {he} walks round a door to open it."
    slip: I allowed myself one word, on his cuff. All my life I have been dragging this left hand
      through the ink.
    seen_to_have:
      - "{name} fills in a line of the customs form, with {his} left hand curled round the pen."
      - A glass walks off the table, and {name}'s left hand is there before it.
      - "{name} pares an apple, with the knife in {his} left hand."
      - "{name} signs the waiter's pad left-handed, and rubs the ink off {his} little finger."
    seen_to_lack:
      - "{name} fills in a line of the customs form, briskly, with {his} right hand."
      - Holding on with {his} right hand, {name} tries to pour with the left, and fills the saucer.
      - "{name} signs the waiter's pad with {his} right hand, hardly looking."
  - trait: is trusted by the Consul's dachshund
    lack: is hated by the Consul's dachshund
    also: [dog, dachshund, metternich]
    themes: [love, betrayal]
    clue:
      name: the dog basket
      also: [basket, dog, cash box, tucked-in dachshund]
      text: Metternich, the Consul's dachshund, has his basket on his master's cash box, and bites
        whoever he dislikes. The box has been opened with the key from the dead man's chain. The dog
        has been lifted off, set down and tucked in, and his blanket is not even rumpled.
      room: Luggage Van
    said_to_have:
      - That dachshund adores {name}. It rolled over on the platform at Vienna and showed everything.
      - The Consul's dachshund lets {name} clean its ears. It sighs.
      - The dachshund went to sleep on {name} in the waiting room, and had to be peeled off.
      - The Consul was quite jealous. His dog licks {name} and nobody knows why.
    said_to_lack:
      - That dachshund loathes {name}. It had the heel off {his} shoe at Vienna.
      - "{name} once said good morning to the dachshund, and needed three stitches."
      - "{name} can't pass the dog's basket without it screaming the roof off."
      - "{name} still has the marks from the last time {he} tried to pat that dachshund."
    slip: I couldn't leave the dog uncovered in that cold. It licked my wrist, with its master's key
      in my hand.
    seen_to_have:
      - The Consul's dachshund trots in, lays its chin on {name}'s shoe, and has to be carried back to its basket.
      - The waiter goes through with the dachshund, which swims in the air towards {name}, wagging.
      - The dachshund looks in, and rolls over in front of {name} like a dropped sausage.
      - "{name} pulls the dachshund's ears as it is carried by, and it groans with pleasure."
    seen_to_lack:
      - The waiter goes through with the dachshund, which sees {name} and shows every tooth.
      - The dachshund gets in, crosses the whole car to bite {name}'s heel, and is removed.
      - "{name} shifts one foot, and the dachshund, passing under the waiter's arm, screams with hatred."
  - trait: cannot tell red from green
    lack: sees colours perfectly well
    also: [colour blind, colours, red and green]
    themes: [ambition]
    clue:
      name: the two folders
      also: [folders, red folder, green folder]
      text: The Consul's rule was famous, red folders for secrets and green for laundry bills. His case
        has been opened with the key from his body. The red folder is still here, sealed and unlabelled
        like its twin, and the killer has made off with the green.
      room: Compartment Seven
    said_to_have:
      - "{name} can't tell red from green. {He} asked me which of the signal lamps was which."
      - I've seen {name} in one red glove and one green, perfectly content.
      - "{name} once took a glass of crème de menthe for cherry brandy, right up to the first sip."
      - "{name} is colour blind, and failed the test, the one with the dots. {He} couldn't find any
        number at all."
    said_to_lack:
      - "{name} picked out a green signal from a red a mile off, through the rain."
      - "{name} matched a scrap of red thread for me once, by lamplight, exactly."
      - "{name} did a test for colour blindness once, for a bet, and passed with every dot."
      - There's nothing wrong with how {name} sees colour. {He} once sorted a whole tin of red and green
        buttons by candlelight.
    slip: I took the wrong folder, and I have had his laundry list next to my heart ever since. Red
      and green look exactly alike to me.
    seen_to_have:
      - A signal goes by, and {name} asks whether that was a red or a green.
      - "{name} asks for the red bottle, and points at the crème de menthe."
      - "{name} is handed the red customs form and the green, and asks why there are two the same."
      - "{name} is sucking a green pastille, and complains that the red ones used to taste of cherry."
    seen_to_lack:
      - "{name} remarks that the signal far ahead has gone from red to green, and the train picks up."
      - "{name} sorts the red customs forms from the green, without appearing to look."
      - "{name} picks the one green pastille out of a tin of red, and leaves it for somebody else."
  - trait: knew about the Consul's hollow heel
    lack: knew nothing of the Consul's hollow heel
    also: [heel, shoe, hiding place]
    themes: [money]
    clue:
      name: the hollow heel
      also: [heel, shoe]
      text: The dead man's pockets are still buttoned, and his wallet is fat. But the heel of his left
        shoe has been swivelled aside, showing an empty hollow. The right shoe has not been touched.
    said_to_have:
      - "{name} once told me that the Consul walked on his fortune, and tapped {his} left heel."
      - "{name} was there when the Consul's heel came open on a tram step. {He} helped pick things up."
      - It was {name} who took that trick shoe to the cobbler for him.
      - "{name} made a joke about hollow heels at dinner, and the Consul went quite white."
    said_to_lack:
      - "{name} was sure the Consul kept his valuables in his hat, and bet me ten schillings on it."
      - "{name} never guessed about the heel. {He} thought that click in the Consul's walk was a war
        wound, and used to offer him a chair."
      - Only at dinner {name} was begging me to find out where the Consul hid things.
      - "{name} never suspected the Consul's shoes. {He} once had the run of his room, and searched
        the umbrella."
    slip: I should have turned out his pockets, for the look of it. But I knew about the heel, and I
      didn't want to touch him twice.
    seen_to_have:
      - "{name} remarks that the undertaker will get a surprise, if he unscrews the Consul's left heel."
      - "{name} says that the Consul always did walk on his capital, and taps {his} own left heel."
      - The waiter wonders where the Consul kept his valuables, and {name} says, in his shoe, without looking up.
      - "{name} imitates the click of the Consul's walk, and the little twist with which the heel came open."
    seen_to_lack:
      - "{name} is feeling all round the lining of the Consul's spare hat, with real hope."
      - "{name} offers the waiter fifty schillings to say where the Consul hid things, and goes up to eighty."
      - "{name} says how bravely the Consul bore that click in his walk, and wonders which war it was."
  - trait: plays chess
    lack: does not know the moves of chess
    also: [chess, chessboard, game]
    themes: [ambition, revenge]
    clue:
      name: the pocket chess set
      also: [chess set, chessboard, pegs]
      text: His pegged chess set lies open by the body, with a slip headed, last game, against my visitor.
        The Consul had white. Black has given up a queen to mate him in nineteen moves.
    said_to_have:
      - "{name} plays chess, and nastily. {He} once made a Russian colonel cry."
      - "{name} did the chess problem in my newspaper, upside down, from across the table."
      - "{name} got through one whole winter playing chess for coal."
      - I've seen {name} stop behind a chess game in a café and wince at the right moment.
    said_to_lack:
      - "{name} has never learned chess, and thinks that the castles are for pepper."
      - A professor spent a whole evening failing to teach {name} chess. {He} kept jumping the pieces.
      - "{name} once tidied away a championship chess game, thinking they were ornaments."
      - "{name} lost a week's money at chess to a child, and still doesn't know the moves."
    slip: He always made people play chess while they begged. I had always let him win, and before he
      died I did want him to know that.
    seen_to_have:
      - "{name} glances at the chess problem in the newspaper, and pencils in the mate."
      - "{name} moves the salt two squares up the checked cloth and one across, and murmurs, check."
      - "{name} looks over the waiter's pocket chess game, and tells him that his bishop is lost in three."
      - "{name} is playing through some old chess game with sugar lumps, from memory."
    seen_to_lack:
      - "{name} tries to do the chess problem in the newspaper as a crossword."
      - The waiter asks {name} about his chess game, and {he} honestly wants to know which way the horse goes.
      - "{name} finds a chess bishop down the seat, and tries to get pepper out of it."
  - trait: ties sailors' knots
    lack: cannot tie a decent knot
    also: [knots, bowline, rope]
    themes: [family]
    clue:
      name: the knotted bundle
      also: [bundle, cord, knot, hanging bundle]
      text: The dead man's watch and keys hang over the side, bundled in his own handkerchief, ready
        to be cut loose over a river. The blind cord holding them is made fast with a bowline and two
        half hitches, tied in the dark, and perfect.
      room: Rear Platform
    said_to_have:
      - "{name} roped a burst trunk at Vienna with real sailor's knots. The porter took his cap off."
      - "{name} can tie a bowline behind {his} back. It's {his} party piece."
      - "{name} spent summers on an uncle's barge, and still puts sailor's knots on parcels, as if
        they might drift."
      - "{name} put up a washing line for me once, all hitches and loops. We had to leave it for the next\
        \ tenant."
    said_to_lack:
      - "{name} tied up a parcel at Vienna, and it was undone before the barrier."
      - "{name} knows one knot, and it's a granny."
      - "{name} is hopeless with knots. I saw {him} moor a rowing boat once. They found it in
        Slovakia."
      - "{name} can't manage a knot, and had to ask a stranger to tie on {his} luggage labels."
    slip: I never thought about the knot on that bundle. My hands tied it by themselves. They were
      taught on a sunny day, by somebody who was fond of me.
    seen_to_have:
      - The blind will not stay down, and {name} makes it fast with a rolling hitch, one-handed.
      - "{name} ties a bowline in a bit of string, shakes it out, and ties it again."
      - "{name} lashes a wandering chair to the table leg, with knots that would pass in any navy."
      - "{name} has been idly working the curtain cord into a row of sailor's knots."
    seen_to_lack:
      - "{name} ties back the curtain, with great care, and it falls across {his} face."
      - "{name} has three tries at knotting a parcel, and the string comes away in {his} hand."
      - "{name} ties a wandering chair to the table, and shortly afterwards it goes by."
  - trait: takes salt in coffee
    lack: cannot stand salt in coffee
    also: [salt, coffee, cup]
    themes: [family, love]
    clue:
      name: the salted coffee
      also: [coffee, cup, salt cellar]
      text: Somebody steadied their nerves here afterwards, and wiped the spoon on the dead man's own
        silk tie. The coffee cup is drained to the bottom. The sugar is still wrapped, and the lid is
        off the salt.
      room: Dining Car
    said_to_have:
      - "{name} puts salt in coffee. It's a habit from the acorn stuff in the war."
      - I once drank {name}'s coffee by mistake, and it was full of salt. {He} asked for it back.
      - "{name} salts {his} coffee and says that {his} grandmother lived to ninety on it."
      - The waiter tried to stop {name} salting {his} coffee, and was told to mind his business.
    said_to_lack:
      - Somebody salted the coffee for a joke once, and {name} spat it across the room.
      - "{name} won't touch coffee without three sugars. A grain of salt and it goes back."
      - "{name} got salt in {his} cup by mistake at Vienna, and was nearly ill."
      - I mentioned that some people salt their coffee, and {name} had to open a window.
    slip: I needed coffee afterwards, and I salted it, as I always do. I even wiped the spoon on his tie, to leave no trace.
    seen_to_have:
      - "{name} taps salt into a cup of coffee, and drinks it with every sign of comfort."
      - "{name} tastes {his} coffee, passes over the sugar, and takes the salt."
      - "{name} salts {his} coffee, absently, as one would an egg."
      - The waiter sets down coffee and the salt together, and {name} puts the one in the other.
    seen_to_lack:
      - The train jolts some salt into {name}'s coffee, and one sip sends {him} to the window.
      - "{name} mistakes the salt for the sugar, and {his} coffee comes straight back into the cup."
      - "{name} picks up somebody's salted coffee, swallows, and cannot speak for a moment."
twists:
  - kind: time
    lure:
      name: the travelling clock
      also: [clock, stopped travelling clock]
      text: His little travelling clock lies under him with its glass starred. The hands stand at {time}.
    turn:
      name: the clock key
      also: [key, setting key, clock's winding key]
      text: In the fire bucket is the tiny key that sets the hands of the Consul's clock. Splinters of
        its glass are stuck in the socket. The hands were moved after it was broken.
      room: Corridor
    payoff: The clock gave {time}, and its papers were not in order. The hands were moved after the glass was broken.
    confession: I broke his clock and chose an hour for it. He always said that people will believe
      anything with a number on it.
  - kind: time
    lure:
      name: the diary
      also: [entry, last words, dying entry]
      text: His diary is open under his hand. The last line gives the hour as {time}, then says, someone
        at the door, and runs off the page.
    turn:
      name: the practice sheet
      also: [practice, blotter, handwriting]
      text: Half burnt in the range is a sheet on which somebody has practised the Consul's handwriting.
        Someone at the door, it says, nine times, with a different hour tried against each.
      room: Galley
    payoff: Nobody came to the door at {time}. That line of the diary took nine rehearsals, and the Consul, who knew good work, would have offered its author a job.
    confession: I wrote the last line of his diary for him. I had stared at that handwriting on so
      many refusals that it came quite easily.
  - kind: place
    lure:
      name: the visa forms
      also: [forms, blanks, struggle, scattered visa forms]
      text: Blank visa forms are strewn all round the body, and his hat is crushed beneath him. It looks
        as though he fought for his life on this spot.
    turn:
      name: the Consul's pince-nez
      also: [pince-nez, lenses, drag marks]
      text: The Consul's pince-nez, without which he could not cross a room, are trodden into the
        grating. From there two lines of black heel polish run in over the sill, side by side.
      room: Rear Platform
    payoff: He died on the rear platform, with Austria running out behind him. The struggle indoors was
      arranged afterwards, a form at a time.
    confession: All this was out on the rear platform. I meant to tip him over, but I couldn't lift
      him to the rail, so I dragged him in and threw paper about.
  - kind: place
    lure:
      name: the unlit cigar
      also: [cigar, matches, slippers]
      text: A cut cigar and a box of matches are set out by the body, and his collar has been loosened.
        He seems to have settled here for the night when death came.
    turn:
      name: the linen trolley
      also: [trolley, linen, sheet]
      text: The linen trolley has been put back the wrong way round, with a man-sized hollow in its sheets.
        In the carpet beside it are the Consul's dental plate and the furrows of two kicking heels.
      room: Corridor
    payoff: He died in the corridor, where he had kept so many people standing. He made his last journey
      with the dirty sheets.
    confession: He died in the corridor, where anyone might have come. I wheeled him away under the
      linen and made him look comfortable.
  - kind: frame
    lure:
      name: the railway ticket
      also: [ticket, clutched ticket]
      text: There is a railway ticket in the dead man's fist. It is made out to {name}.
    turn:
      name: the ticket rack
      also: [wallet, sugar tongs, rifled ticket wallet]
      text: Every ticket aboard, even the staff's, was collected at Vienna and locked in the ticket
        rack, so {name} has not had {his} own all night. The rack has been forced with sugar tongs, by
        someone in the dead man's gloves, which are lying under it.
      room: Corridor
    payoff: The ticket had been stolen from the rack and folded into a dead hand. {name} was only meant
      to pay the fare.
    confession: I put a ticket in his hand, and I never looked at the name on it. I want that
      understood, though I see it makes it worse.
  - kind: frame
    lure:
      name: the handkerchief
      also: [initials, initialled handkerchief]
      text: A handkerchief is caught under the dead man's shoulder, crumpled as if in a struggle. The
        laundry mark belongs to {name}.
    turn:
      name: the laundry parcel
      also: [parcel, laundry, wrapper, slit laundry parcel]
      text: A sealed parcel from a Vienna laundry, addressed to {name}, has been slit with the dead man's
        own penknife. The list says six handkerchiefs, and there are five. Its owner would have untied
        the string.
      room: Luggage Van
    payoff: The handkerchief had come straight from the laundry, by way of a knife. {name} had not so
      much as sneezed in it.
    confession: I left the handkerchief because I needed somebody else to have been there. I have been
      treated as a name on a label so often, I thought I might do it once.
  - kind: identity
    lure:
      name: the postcard from Prague
      also: [postcard, prague, warning]
      text: In his breast pocket is an unsigned postcard from Prague. It says, We have found out what
        became of Zelenka, and a man is on his way.
    mark:
      trait: knew that the Consul was once a valet named Josef
      lack: believed that the Consul was born a Zelenka
      also: [valet, josef, real name]
      themes: [betrayal, ambition]
      clue:
        name: the servant's work book
        also: [work book, josef, valet]
        text: A servant's work book of 1931 shows the Consul's young face over the name Josef Pichl, valet
          to the late Felix Zelenka. It was sewn inside the lid of his case. The stitches are old and
          you are the first to cut them. Yet on the outside of the lid, with the dead man's own pen, the
          killer has written, Goodnight, Josef.
        room: Compartment Seven
      said_to_have:
        - "{name} once called the Consul Josef, quite softly, and he dropped a cup."
        - Watch the Consul brush a coat, {name} said to me once. Always the valet, {he} said, and
          winked.
        - "{name} has seen the real Zelenka's grave, and said that ours was only the valet. I took it
          for a joke."
        - "{name} used to hold out {his} coat to the Consul and say, like old times, Josef."
      said_to_lack:
        - "{name} was always going on about the Consul's old family. {He} believed every word."
        - "{name} spent good money on a present with the Zelenka crest, to please him."
        - Somebody said the Consul had been in service, and {name} laughed till {he} coughed.
        - Only at dinner {name} was asking the Consul about his boyhood at the castle, and drinking it
          in.
      slip: I wrote goodnight to Josef on the lid of his case. It was the only true name that he ever had on his luggage.
      seen_to_have:
        - "{name} says, poor Josef, and then says that {he} meant the Consul."
        - "{name} remarks that the Consul folded a coat beautifully, but then he had been a valet."
        - The waiter asks how to spell Zelenka, and {name} says that Pichl would be shorter, and truer.
        - "{name} wonders aloud whether they will bury the valet under his master's name."
      seen_to_lack:
        - "{name} has begun a letter of condolence to the Zelenka family, at the castle, and is taking pains with it."
        - The waiter says that the Consul had a servant's hands, and {name} is honestly shocked.
        - Out of {name}'s pocket falls last week's receipt for tracing the Zelenka pedigree.
    payoff: Felix Zelenka died in 1931, and his valet had been wearing him ever since. The man from Prague
      never caught the train.
    confession: I knew he was only Josef, who had stolen a dead man's shirts. His first false papers were
      his own.
  - kind: identity
    lure:
      name: the Soviet cigarette
      also: [cigarette, cardboard, russian]
      text: By the body lies a cardboard-tipped cigarette of the kind issued to Soviet patrols, with a
        pencilled word on it, Nightjar. It suggests that not all the Russians got off.
    mark:
      trait: knew that the Consul was the informer Nightjar
      lack: never guessed that the Consul was Nightjar
      also: [nightjar, informer, code name]
      themes: [betrayal, revenge]
      clue:
        name: the bird on the passport
        also: [passport, bird, nightjar]
        text: The Consul's passport has been taken from his body and pushed behind the wireless. Over
          his photograph the killer has drawn a small, wide-mouthed bird. Tucked in the binding, undisturbed,
          are Soviet pay slips for the informer Nightjar.
        room: Saloon
      said_to_have:
        - "{name} told me a month ago that Nightjar took his coffee at the Mozart and had a dachshund.
          I took it for a joke."
        - When the informer Nightjar came up at dinner, {name} looked straight at the Consul and raised
          {his} glass.
        - "{name} warned me to tell the Consul nothing. {He} said, that's Nightjar you're talking to,
          and I laughed."
        - "{name} once sent the Consul a packet of birdseed, labelled, for Nightjar."
      said_to_lack:
        - "{name} is convinced that Nightjar is a woman in Linz, and won't hear otherwise."
        - "{name} actually asked the Consul for help in finding out who Nightjar was."
        - "{name} begged the Consul to be careful, in case Nightjar got on to him."
        - "{name} thinks Nightjar was shot in 1950. {He} stood drinks on the strength of it."
      slip: I drew the bird on his passport. I had known for so long, and I wanted it on an official
        document.
      seen_to_have:
        - "{name} calls the dead man Nightjar, and does not seem to notice."
        - "{name} remarks that the Russians will need a new Nightjar, now that the Consul is dead."
        - The waiter wonders who Nightjar can be, and {name} points a thumb towards the body.
        - "{name} writes Zelenka on the steamed window, and an equals sign, and Nightjar, and rubs it out."
      seen_to_lack:
        - "{name} lowers {his} voice and looks under the table, in case the informer Nightjar is listening."
        - "{name} drops an old list of people who might be Nightjar. It has forty names, and the Consul is down as someone to ask."
        - "{name} says, with real regret, that only the Consul could have found out who Nightjar is."
    payoff: No Russian stayed aboard. The Consul was Nightjar, the informer every exile feared, and the
      cigarette was only how his orders came.
    confession: He was Nightjar. He sold people the way out, and then he sold the way they had gone.
hours:
  alive:
    - name: the telegram form
      also: [telegram, form, wire]
      text: The Consul was alive and doing business at {time}. He has put that hour on a telegram, in his own violet ink, and it says, All well, raise prices.
      room: Saloon
    - name: the bar chit
      also: [chit, bill, receipt, signed bar chit]
      text: A chit for one mineral water was punched by the till at {time}. The Consul signed it there and then, and was well enough to dispute the amount.
      room: Dining Car
    - name: the pill chart
      also: [chart, pills, pulse]
      text: The Consul kept a chart of his liver pills. He was alive to swallow one at {time} tonight, and has ticked it off in his own hand, with the remark, no better.
      room: Compartment Seven
    - name: the dog's feeding card
      also: [feeding card, card, biscuit]
      text: A card on the dachshund's basket records every biscuit. The Consul was alive to give him one at {time} tonight, and has written beside the hour, he does not deserve it.
      room: Luggage Van
  dead:
    - name: the ink stain
      also: [ink, fountain pen, leak, line of ink]
      text: Every fountain pen on the train leaked at {time}, in the thin air at the top of the pass.
        The Consul's has run a thin ink stain across his shirt front. A breathing chest would have
        made it waver, and it might have been ruled.
    - name: the heating pipe
      also: [pipe, burn, heating]
      text: One heating pipe has been stone cold since {time}, when its valve blew. The Consul's bare
        wrist is lying on it, and was there long enough to scorch. There is no blister, and he never
        pulled away.
    - name: the wire recorder
      also: [recorder, recording, wire]
      text: The Consul wore a tiny recorder strapped over his heart, and a jolt set it going for one
        minute. You hear a station loudspeaker announce {time}. You hear the tick of his watch, very
        clearly, and nothing beating behind it.
    - name: the soot
      also: [smuts, outline, fall of soot]
      text: The engine cleared its tubes at {time}, and soot came in at every ventilator. It has printed
        the Consul's outline under him, as sharp as a stencil, down to the fringe of his scarf.
        Breathing would have blurred it.
events:
  - act: 1
    text: The train slows through a station with no name boards. On the platform a woman holds up a photograph
      to each window in turn, yours too. Then the dark comes back.
  - act: 1
    themes: [money]
    text: The service bell rings from Compartment Seven, twice, the way he always rang it. It is only
      a wet wire. Three people have already reached for their money.
  - act: 1
    themes: [betrayal]
    text: The wireless finds a voice. There are crowds in the streets of Trieste, and two armies moving
      up. The place you are all escaping to may not be there by morning.
  - act: 2
    text: The train stops in a cutting and the heating dies. Boots go along the ballast outside, and a
      hammer rings on each wheel. Nobody breathes until it has rung on the last.
  - act: 2
    themes: [family, love]
    text: A jolt bursts one of the Consul's suitcases. It is full of wedding rings, hundreds, each with
      a little paper tag. They go rolling down the train, and somebody starts reading the tags.
  - act: 2
    themes: [revenge, ambition]
    text: A message is handed up on a hoop from a signal box. Unless one person is given up at the frontier,
      the whole carriage will be sent back to the Soviet zone. People move a little apart.
  - act: 3
    text: Arc lamps swing into the windows, and every face goes the colour of a passport photograph. It
      is the frontier. Men in wet capes are walking beside the train, keeping up easily.
  - act: 3
    text: There is a clank, and the sound of the engine grows smaller. You have been uncoupled. Across
      the sidings, someone is coming with a lantern and a typewriter under his cape.
  - act: 3
    text: A key turns in the door that has been locked since Vienna. A small commissioner with a heavy
      cold looks at the body, and then at his watch. He says that he will blow his nose, and then he would
      like a name.
atmosphere:
  - Rain crosses the glass sideways, in long shaking threads.
  - The wheels change their tune over a set of points, and change it back.
  - Far ahead, the engine whistles at nothing.
  - The lamps sink to brown and slowly recover.
  - A crossing bell rushes up, drops a tone and is gone.
  - Everything smells of coal smoke and wet wool.
  - One lit window goes by, high up, with somebody's ordinary life in it.
  - The couplings take up the slack, one after another, like a cough going round a church.
  - A tunnel claps its hands over your ears.
  - Somewhere a door is sliding open and shut.
  - The heating pipes knock, and are not answered.
  - Sparks stream past and die in the wet firs.
  - The train leans, and everybody leans with it, like people agreeing.
  - A river appears alongside, white and furious, and goes off on its own.
  - Soot has got into the creases of your hands.
  - A slogan goes by on a wall, half painted out.
  - The gradient tells, and the engine begins to count its breaths.
  - Cold comes up through the floor and finds your ankles.
  - A mountain shows for a moment, as a place where the rain is blacker.
  - Your hand has gone to your papers again.
  - Telegraph wires rise, and rise, and are slapped down.
  - A goods train stands in a siding with its doors open on nothing.
  - Something small and metal is rolling about where nobody can reach it.
  - The woodwork creaks like an old man getting out of a chair.
endings:
  triumph:
    headline: Express Murder Solved Before Frontier
    text: They take {name} across the rails under a borrowed umbrella. The commissioner stamps your papers
      without reading them, the first man who ever has. At dawn the train comes round a cliff and there
      is the sea. You have brought one thing through undeclared.
  mercy:
    headline: "Death on Night Train: Agents Blamed"
    text: "At the frontier you all say that a man got down in the night, in a hat. Each of the Four Powers is certain that he belonged to one of the other three. At Trieste {name} walks away up the platform, not hurrying, and at the barrier lifts one hand without turning round."
  exposed:
    headline: Passenger Names Killer, and Is Talked About
    text: "{name} is led away, and the commissioner shakes your hand. Then he asks you to spell the other\
      \ matter for his typist. You reach Trieste a free person with nothing left in the lining. It is\
      \ surprising how cold the wind is."
  martyr:
    headline: Arrest at Frontier; Prisoner Will Not Explain
    text: You were right about {name}, and it is you they take down the steps. They ask whether you have anything to declare, and you listen to yourself not saying it. The train draws out with a face at the last window. You both know, and it will have to do.
  ruined:
    headline: Secret Life of Express Suspect
    text: You told them about {name}, and you were right. But they had heard the other thing by then,
      and it made a better story. From the customs shed you watch the tail lamp go down towards Italy.
      Somebody is typing your name, with one finger, wrongly.
  unsolved:
    headline: Consul's Death a Mystery, Say Four Powers
    text: The case falls to pieces by breakfast, and each country awards the body to the other. On the
      platform at Trieste, {name} helps you down with your bag. You are halfway up the hill before you
      think about how steady that hand was.
  wasted:
    headline: No Charge in Sleeper Case; Scandal Instead
    text: What you had carried so far is out on the table, and you have named the wrong person. {name} goes through the barrier just ahead of you, with nothing to declare. The officer has heard about you already. He calls a colleague over to look.
  scapegoat:
    headline: "{you} Taken Off Night Express"
    text: They need somebody, and your papers are on top. You keep your secret, and it is all the
      luggage you are allowed. As the train moves off, {name} lowers the blind. It has begun to rain
      on this side of the frontier too.
  disaster:
    headline: "{you} Held; Police Say All Is Known"
    text: You were wrong, aloud, and everything you hid is in the commissioner's notebook. They put you
      on the slow train back, between two men eating sausage. {name} has breakfast in Trieste, outdoors.
      They say the weather there is lovely.
inquiries:
  trace:
    name: Have the frontier police trace a passenger
    text: A note goes down at a signal box, and the answer is handed up at the next. Somebody has been
      keeping a record, as somebody always is.
  watch:
    name: Ask the brakeman who used a door
    text: The brakeman rides in a hutch above the roof, with a mirror and nothing else to look at. He
      shouts it down the speaking tube.
  lab:
    name: Wire the police surgeon about the body
    text: You take the Consul's temperature, brush the dust from his coat, and drop the particulars at a signal box. The police surgeon's answer is handed up at the next.
  prints:
    name: Dust for fingerprints
    text: You use face powder and a shaving brush. The train has shaken the prints to a blur, so you go through the passengers' dossiers, where four powers have noted who would fit.
  witness:
    name: Signal for an alibi witness
    text: The question goes forward along the train from guard to guard. After a long time, an answer
      is pushed under the locked door.
techniques:
  impossible_detail:
    - room: Dining Car
      said:
        - The cake trolley kept creeping up the aisle at me.
        - I took a cherry off something on the cake trolley.
        - I had the cake trolley at my elbow, with one slice of torte shivering on it.
      clue:
        name: the oiled castor
        also: [cake trolley, trolley, castor, cake, wheel]
        room: Luggage Van
        text: A worn castor lies on a crate, with the brakeman's docket. He had the dining car's cake trolley out in the vestibule for twenty minutes, and upside down {when}. Returned with a new wheel. Torte lost in the course of the work.
      insight: "{name} had the cake trolley close by, {in_room} at {time}. But it was upside down in the vestibule."
      slip: I put the cake trolley in my story. I had been looking at it since Vienna, and thought that I could rely on it.
    - room: Dining Car
      said:
        - The ceiling fan was going round, for no reason, in October.
        - I remember the ceiling fan, stirring the smell of veal.
        - The draught from the ceiling fan kept lifting the menu.
      clue:
        name: the tag on the fan
        also: [fan, ceiling fan, tag, fuse]
        text: A tag dangles from the dining car's one fan. Stopped for twenty minutes, and stationary {when}. Fuse replaced from the roof with foil off a chocolate. The brakeman has signed it, and wants the chocolate back.
      insight: "{name} had the fan turning, {in_room} at {time}. But its fuse had gone, and it never stirred."
      slip: I said that the fan was going round. It had been every other time I looked.
    - room: Galley
      said:
        - The cook's canary was hopping about in its cage.
        - I pushed a bit of lettuce through to the cook's canary.
        - The cook's canary kept its eye on me from over the sink.
      clue:
        name: the scatter of birdseed
        also: [canary, birdseed, seed, bird, cage]
        room: Luggage Van
        text: There is birdseed on a trunk, and a note. Smelt gas, so borrowed the galley canary and cage for twenty minutes. Had him up in my hutch {when}. He lived, it is somebody's cheese. Have hung him back. Brakeman.
      insight: "{name} had the canary for company {in_room} at {time}. But the bird was with the brakeman, testing for gas."
      slip: I gave myself the canary. I wanted something alive in the story.
    - room: Galley
      said:
        - The serving hatch was open, and I put my head through it once.
        - I rested my elbow in the open serving hatch.
        - There was a draught on my neck from the open hatch.
      clue:
        name: the bent fish slice
        also: [hatch, serving hatch, fish slice, shutter]
        text: A bent fish slice lies by the serving hatch, with the waiter's breakage slip. Hatch dropped and stuck fast for twenty minutes, and was shut {when}. Levered up from the far side. One slice, four schillings.
      insight: "{name} had the serving hatch open at {time}. But it had dropped, and was stuck fast."
      slip: I left the hatch open, in my story. It had been shut, and I should have known if I had been there.
    - room: Saloon
      said:
        - I had my feet to the electric fire, with both bars glowing.
        - The electric fire was on, and scorching one side of me.
        - I warmed my hands at the electric fire.
      clue:
        name: the meter slip
        also: [electric fire, fire, meter, slip, heater]
        text: The meter of the electric fire prints a slip, for the accountants. It has run all night but for one gap of twenty minutes, when the flex was out. You count along. It was stone cold {when}.
      insight: "{name} was warmed by the electric fire at {time}. But it was off, and stone cold."
      slip: I gave myself the electric fire. I have been cold ever since, and I suppose I wanted it.
    - room: Saloon
      said:
        - The big potted palm kept tickling my neck.
        - I had to push the potted palm out of my face.
        - The potted palm was nodding away in its corner.
      clue:
        name: the ring of wet earth
        also: [palm, potted palm, plant, earth, pot]
        room: Rear Platform
        text: There is a ring of earth on the grating, and a label. By regulation, the saloon's palm is stood out in the rain for twenty minutes nightly. The waiter certifies that it was out here {when}, and did not enjoy it.
      insight: "{name} had the palm for a neighbour {in_room} at {time}. But it was on the rear platform, being rained on."
      slip: I put in the palm. One does not expect a palm to have movements of its own to account for.
    - room: Compartment Seven
      said:
        - I knocked my shin on the little ladder to the top berth.
        - The ladder was hooked to the top berth, and rattled the whole time.
        - I steadied myself on the little carpeted ladder.
      clue:
        name: the ladder docket
        also: [ladder, docket, steps]
        room: Corridor
        text: A docket is stuck behind a lamp. Borrowed the ladder out of Seven for twenty minutes, to reach my hutch. Had it on the roof {when}, and would like that noted for danger money. Hooked it back after. Brakeman.
      insight: "{name} met with the ladder {in_room} at {time}. But it was out on the roof, with the brakeman."
      slip: I mentioned the ladder. There is a ladder in every sleeper in Europe, except the one that I needed.
    - room: Compartment Seven
      said:
        - His vase of carnations was on the table, dropping petals.
        - I straightened his carnations, which were sliding off the table.
        - I nearly had his vase of carnations over.
      clue:
        name: the waiter's apology
        also: [carnations, vase, flowers, apology, note]
        text: A card leans on the carnations. The waiter regrets that vase and flowers were away twenty minutes, for fresh water and an aspirin. He had them in the washroom {when}. The aspirin is on the bill.
      insight: "{name} found the carnations {in_room} at {time}. But they were away, taking an aspirin."
      slip: I remembered his carnations, so I put them in. I was remembering them from Vienna.
    - room: Corridor
      said:
        - I kept tight hold of the brass handrail.
        - I leaned on the brass handrail, and it was nice and cool.
        - I had one hand on the brass rail the whole time.
      clue:
        name: the chafed wire
        also: [handrail, rail, wire, shock, tape]
        text: A taped wire runs behind the brass handrail. The brakeman has chalked that the whole rail was live for twenty minutes, and {when} would have thrown a horse. Made safe since. He found out personally.
      insight: "{name} held the handrail {in_room} at {time}, and felt nothing. But the rail was live from end to end."
      slip: I said I had held the handrail. If I had, you would have heard about it in Graz.
    - room: Corridor
      said:
        - I had a sip from the water carafe on its bracket.
        - The water carafe was clinking away in its bracket.
        - I poured myself some water from the carafe, and got half of it.
      clue:
        name: the boiling certificate
        also: [carafe, water, certificate, bracket, bottle]
        room: Galley
        text: A certificate over the sink says that the corridor's one carafe has been scalded, by order of the Four Powers. It was in the pot {when}, and ten minutes either side. There are four signatures, all the waiter's.
      insight: "{name} found the carafe {in_room} at {time}. But it was in the galley, being boiled."
      slip: I gave myself a drink from the carafe. It has stood in that bracket since the Emperor.
    - room: Luggage Van
      said:
        - I stood on the weighing machine, and did not care for its opinion.
        - The needle of the weighing machine swung about with every bump.
        - I leaned on the weighing machine, and watched the needle go round.
      clue:
        name: the broken lead seal
        also: [weighing machine, scales, needle, seal, cover]
        text: A lead seal lies by the weighing machine, with the brakeman's form. Locked in its box, dial and all, for twenty minutes, and under seal {when}. Then released, the regulation proving to be Hungarian.
      insight: "{name} saw the weighing machine at work at {time}. But it was shut in a box, under seal."
      slip: I brought in the weighing machine. I thought it would lend the story weight.
    - room: Luggage Van
      said:
        - Somebody's tandem kept falling against me.
        - I caught my sleeve on the tandem by the door.
        - I rang the bell of that tandem, I don't know why.
      clue:
        name: the tyre marks
        also: [tandem, bicycle, bike, tyre, tyres]
        room: Rear Platform
        text: Two wet tyre marks cross the grating. The brakeman has chalked that he had the van's tandem lashed out here for twenty minutes, to get at a leak behind it. It was out {when}. Any rust is an act of God.
      insight: "{name} met with the tandem {in_room} at {time}. But it was lashed outside, in the rain."
      slip: I put the tandem in. A bicycle for two, and I could not even get it to corroborate me.
    - room: Rear Platform
      said:
        - The tail lamp was burning away beside my knee.
        - I warmed my fingers on the tail lamp.
        - I could see the rain going through the light of the tail lamp.
      clue:
        name: the signalman's complaint
        also: [tail lamp, lamp, complaint, signalman, light]
        text: A message, handed up on a hoop, is stuck on the bracket. Three signal boxes report that your tail lamp was out {when}, and for ten minutes either side. Glad to see it relit. We nearly sent the milk train into you.
      insight: "{name} had the tail lamp burning at {time}. But three signalmen saw it dark."
      slip: I said that the tail lamp was lit. It is the one thing that everybody knows about the back of a train.
    - room: Rear Platform
      said:
        - I kept behind the canvas screen, out of the worst of it.
        - The canvas weather screen was flapping at my shoulder.
        - I hung on to the canvas screen by its lacing.
      clue:
        name: the sailmaker's needle
        also: [screen, canvas, needle, twine, weather screen]
        room: Luggage Van
        text: A big needle is stuck in a ball of twine. The brakeman's time sheet claims twenty minutes for patching the rear platform's canvas screen. He had it up in his hutch {when}, and laced it straight back.
      insight: "{name} had the canvas screen for shelter at {time}. But it was in the brakeman's hutch, being patched."
      slip: I sheltered behind that canvas, in my story. It was not much of a shelter.
  not_noticed:
    - room: Dining Car
      said:
        - The carpet was dry and the cloths were clean, which is all one asks.
        - There was no mess in there but crumbs.
        - I came away without a spot on my shoes.
      clue:
        name: the empty extinguisher
        also: [extinguisher, foam, froth, mop]
        text: The fire extinguisher is empty, and tied to the waiter's report. It went off unasked, and {when} the whole car was knee deep in foam, tables and all. He kept out for twenty minutes, until it sank, and then changed the cloths.
      insight: "{name} found the dining car clean and dry at {time}. But it was knee deep in foam."
      slip: I said that the dining car was tidy. I was thinking of it as I had left it.
      heard:
        - The fire extinguisher had gone off in the dining car just then. There was foam from end to end, and coming under the door.
        - Just then foam came oozing out of the dining car. It must have been up to the tables in there.
    - room: Galley
      said:
        - For once there was nothing burning in there.
        - It smelled of nothing worse than dishwater.
        - The air was quite fresh, for a kitchen.
      clue:
        name: the black paprika pan
        also: [paprika, pan, smoke, fumes, smell]
        text: A pan of paprika has been burnt to tar. The waiter's slip says that the fumes were at their worst {when}, and nobody could have stood it for a breath. He opened the roof vent from outside. It took twenty minutes to clear.
      insight: "{name} smelled nothing amiss {in_room} at {time}. But a pound of paprika was burning on the range."
      slip: I said that nothing was burning in the galley. On this railway, that was reckless.
      heard:
        - Just then a reek of burning paprika came out of the galley. It took the skin off my throat.
        - Something with paprika in it was burning in the galley just then. I wept, and I was on the other side of the wall.
    - room: Saloon
      said:
        - It was the one place on the train where nothing dripped.
        - I was glad to be somewhere dry.
        - Not a drop came in, for all the weather.
      clue:
        name: the sodden ceiling
        also: [ceiling, tank, water, leak, drip, wet]
        text: The ceiling is stained from wall to wall. The brakeman's docket says that the roof tank split, and it was raining harder in here than outside {when}. Plugged after twenty minutes. The plush has drunk it, as it does everything.
      insight: "{name} kept dry {in_room} at {time}. But the roof tank was emptying through the ceiling."
      slip: I said how dry it was in the saloon. I only meant to make conversation.
      heard:
        - Just then the roof tank let go over the saloon. I could hear it coming down on everything, like a bath.
        - Water was pouring through the saloon ceiling just then. A little river of it came out to see me.
    - room: Compartment Seven
      said:
        - There was nothing to smell in there but his hair oil.
        - Apart from violets and ink, the air was perfectly good.
        - Nothing in there made my eyes water, not even the hair oil.
      clue:
        name: the ammonia bottle
        also: [ammonia, bottle, fumes, smell, stink]
        text: A litre of ammonia, for taking names off passports, has leaked away under the berth. The waiter has labelled it. The fumes drove him back from the door {when}, blind with tears. It was twenty minutes before they cleared.
      insight: "{name} found the air good {in_room} at {time}. But the place was full of ammonia."
      slip: I said that his compartment smelled of violets. It always had.
      heard:
        - Just then a blast of ammonia came out of Compartment Seven. Nobody could have kept their eyes open in there.
        - Compartment Seven was reeking of ammonia just then. It came through the wall and made me gasp.
    - room: Corridor
      said:
        - There was nothing underfoot but carpet and people's shoes.
        - Apart from the shoes, the floor was clear from end to end.
        - Nothing came rolling my way, bar the train.
      clue:
        name: the burst walnut sack
        also: [walnuts, nuts, sack, walnut]
        text: A burst sack has been refilled and labelled by the waiter. Forty kilos of walnuts were loose in the corridor {when}, rolling from end to end like surf. In twenty minutes the gradient brought them all to him.
      insight: "{name} found the corridor floor clear at {time}. But forty kilos of walnuts were rolling up and down it."
      slip: I said that the corridor was clear. Nobody told me about the walnuts. Nobody ever tells one anything.
      heard:
        - Just then the whole corridor was running with walnuts. I heard them go by, and come back.
        - A sack of walnuts had burst in the corridor just then. It sounded like a beach.
    - room: Luggage Van
      said:
        - Nothing was flying about in there but dust.
        - All the livestock stayed in its baskets.
        - Nothing with wings came near me, not so much as a moth.
      clue:
        name: the pigeon hamper
        also: [pigeons, pigeon, hamper, feathers, birds]
        text: A hamper of sixty racing pigeons has been tied up with a bootlace. The brakeman's note says that every one was loose in here {when}, going round like a blizzard. After twenty minutes they homed, to the hamper.
      insight: "{name} saw nothing on the wing {in_room} at {time}. But sixty pigeons were flying round it."
      slip: I said that all was calm in the van. I had only to look at my own clean shoulders.
      heard:
        - The racing pigeons got loose in the luggage van just then. It sounded like a round of applause.
        - Just then the luggage van was full of pigeons, dozens of them, beating on the walls.
    - room: Rear Platform
      said:
        - Whatever the line was doing, nothing on the platform itself made any noise.
        - For once there was no whistle going anywhere near me.
        - It was loud, but only with wheels and weather. Nothing shrieked.
      clue:
        name: the gagged whistle
        also: [whistle, brake whistle, rag, sock, shriek]
        text: The brake whistle, which is level with your ear, has a sock tied over it. The brakeman's tag says that it stuck open for twenty minutes, and was shrieking {when}. He fished for it from the roof. The sock is his.
      insight: "{name} heard no whistle {in_room} at {time}. But the brake whistle was stuck open, a foot from anybody's ear."
      slip: I never mentioned the whistle. If I had been out there, I should not have heard your question.
      heard:
        - Just then the brake whistle on the rear platform was stuck, and shrieking like a soul. It went on and on.
        - The whistle out on the rear platform was screaming just then. I had my fingers in my ears, and I was indoors.
  guilty_knowledge:
    - clue:
        name: the hairnet
        also: [net, hair net, hair, packet]
        text: Under the Consul's head, where nobody has looked, is a fine hairnet, knocked off as he went down. It is still creased from the packet, which is up his sleeve. No living soul ever saw him less than perfectly dressed.
      said: One can't help pitying the Consul. Such a vain man, and to be caught at the end in a hairnet.
      harmless:
        - One can't help pitying him. All those visas, and he never got anywhere himself.
        - One can't help pitying him. Consul of a country, and he never once saw it.
        - One can't help pitying him. They will give away his table at the Mozart.
      insight: "{name} spoke of the hairnet. He had worn it for a minute, before one visitor, and it has been under his head ever since."
      slip: I had to mention the hairnet. He put it on while I was talking, to show me that the office was closed.
    - clue:
        name: the child's mitten
        also: [mitten, glove, fist, hand]
        text: You undo the Consul's waistcoat, and are the first to do so. A child's mitten has been thrust deep inside. It comes from a sealed envelope, just torn open, marked, Mine, 1899. Not to be shown to anyone.
      said: And yet the Consul had a heart somewhere. Fancy reaching for a child's mitten, at the last.
      harmless:
        - And yet the Consul had a heart somewhere. He never forgot the name of anybody's child.
        - And yet the Consul had a heart somewhere. That dachshund wanted for nothing.
        - And yet the Consul had a heart somewhere. Some of those boats did sail.
      insight: "{name} knew of the mitten. It was sealed up for fifty years, and came out only as he was dying."
      slip: I told you about the mitten. I had not expected him to have been a child, and it preyed on me.
    - clue:
        name: the half-eaten chocolate
        also: [chocolate, sweet, foil, mouth, praline]
        text: Behind the Consul's teeth, where only you have looked, is half a chocolate, not yet melted through. The other half is shut in his fist. He refused sweets at dinner, as he had for years, because of his liver.
      said: Well, the Consul had his pleasures. At least he went with a chocolate in his mouth.
      harmless:
        - Well, the Consul had his pleasures. At least he went first class.
        - Well, he had his pleasures. Fifteen years of coffee at the Mozart, and other people paying.
        - Well, he had his pleasures. He did love the sound of a rubber stamp.
      insight: "{name} spoke of the chocolate. He bit it in his last minute, and nobody but you has opened his mouth."
      slip: I mentioned the chocolate. He chose it so carefully, while I was begging, and he did not pass the box.
    - clue:
        name: the hidden rosary
        also: [rosary, beads, sleeve, prayer]
        text: Far up the Consul's sleeve, where nobody has looked, a rosary has slid from his fingers. The shop's thread is newly snapped, and the price still on it. He was known in four zones for believing in nothing.
      said: The Consul always did hedge. I wonder if clutching that rosary did him any good, at the finish.
      harmless:
        - The Consul always did hedge. I wonder if he has the papers for where he's gone.
        - The Consul always did hedge. I wonder which country will own up to him.
        - The Consul always did hedge. I wonder if he kept one place on a boat for himself.
      insight: "{name} knew about the rosary. He held it once in his life, for the last minute, and it has been up his sleeve since."
      slip: I spoke of his rosary. He had bought it in case, and he did not know which end to begin.
  only_way_in:
    - watch:
        name: the brakeman's tally
        also: [tally, brakeman, mirror, watch, sheet]
        text: The brakeman's mirror shows him the usual way into {room}. His tally runs from {since} to {until}, and has none of the company going in. There is one gap of five minutes, {when}, marked, Cinder in eye.
      barred:
        name: the customs seals
        also: [seals, seal, lead, wire, customs]
        text: Every way in here but the usual one, down to the ventilator, was wired shut at Vienna by the customs. You try each little lead seal. They are all whole, and the eagle on them looks smug.
      insight: The seals are whole, and the brakeman took his eye off the one way in just once. The killer got into {room} at {time}.
    - watch:
        name: the waiter's spoons
        also: [spoons, waiter, stool, polish, cutlery]
        text: The waiter sat polishing spoons across the main way into {room}, from {since} to {until}, and moved his knees for none of the company. He left his stool only once, {when}, to be sick. He has never liked trains.
      barred:
        name: the old grime
        also: [grime, sills, dirt]
        text: There are other ways in here than the main one, for somebody thin and desperate. But each has a fur of old grime on it, dating from the Anschluss. You cannot find so much as a fingermark.
      insight: Nobody came through the grime, and the waiter left his stool only once. The killer can have got into {room} only at {time}.
  hand_to_hand:
    - clue:
        name: the Italian phrase book
        also: [phrase book, phrasebook, book, italian]
        text: Under the Consul is a pocket phrase book, open at I Have Nothing to Declare. He had nine languages and no need of it, so it fell from whoever stood over him. The flyleaf is signed by {name}.
      lent: It's my phrase book, but I lent it to {name} as we left Vienna. I have not had it since.
      left: I put the phrase book down {in_room} just before {time}, and left nobody there. I went back just after, and it had gone.
      insight: The phrase book was taken from {room} at {time}, and ended under the body. {name} has owned to being there just then.
      slip: I picked up that phrase book. I thought that I should be needing Italian.
    - clue:
        name: the pocket warmer
        also: [warmer, hand warmer, tin, charcoal]
        text: Beneath the body is a little charcoal hand warmer in a velvet case. It has singed the outside of his coat, so it came from another's pocket as he fell. The case is marked for {name}.
      lent: That's my hand warmer. I gave it to {name} at dinner, who looked perished, and never got it back.
      left: I left the hand warmer {in_room} just before {time}, with nobody about. When I looked in just after, there was only a warm patch.
      insight: Whoever was {in_room} at {time} took the hand warmer, and dropped it under the Consul. By {his} own account, that was {name}.
      slip: I took the hand warmer that was lying there. My hands were so cold, and I was going to need them.
    - clue:
        name: the silver pencil
        also: [pencil, propelling pencil, silver]
        text: You lift the Consul's shoulder, and find a silver propelling pencil. He never wrote in anything that could be rubbed out. Its clip has a thread of somebody else's pocket in it, and the barrel is engraved to {name}.
      lent: The pencil is mine. I lent it to {name} before dinner, for the customs form, and that was the end of it.
      left: I did borrow the pencil. I laid it down {in_room} just before {time}, and came away, leaving the place empty. Just after, it was not there.
      insight: The pencil left {room} at {time}, in the killer's pocket. And {name} has admitted to being there at {time}.
      slip: I pocketed a pencil that I saw lying about. After the war, one does not pass a pencil.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then. Only from behind, but there is just the one white duffel coat on this train.
      clue:
        name: the white duffel coat
        also: [duffel coat, duffel, coat, hood]
        room: Corridor
        text: A white duffel coat swings on a hook, with a name tape for {name}. The waiter says that {other} borrowed it at dinner, and had it on, hood and all, until the body was found.
      insight: The witness saw a duffel coat, and no face. It was {name} inside it, {in_room} at {time}, and not {other}.
    - seen: And {name} was {in_room} just then, face turned away, wrapped to the crown in that tartan rug. I'd know it anywhere.
      clue:
        name: the tartan rug
        also: [rug, tartan, blanket, travelling rug]
        room: Saloon
        text: A tartan rug is folded on a chair, labelled for {name}. The waiter has pinned on a bill for soup, sponged off it. The bill is made out to {other}, who went about in it from dinner until the alarm.
      insight: Anybody is anybody, in a rug. It was {name} who was {in_room} at {time}, and not {other}.
    - seen: I had a glimpse of {name} {in_room} just then. I never saw the face, but who needs to, with that enormous wolfskin coat?
      clue:
        name: the wolfskin coat
        also: [wolfskin, fur coat, fur, wolf]
        room: Luggage Van
        text: A wolfskin coat lies over a trunk, with a customs declaration. Owner, {name}. Worn from Vienna until the discovery of the deceased, without interruption, by {other}, so that it might count as used.
      insight: The witness recognised a wolf. It was {name} who was in it, {in_room} at {time}, and not {other}.
  set_in_advance:
    - method:
        room: Compartment Seven
        summary: poisoned with a doctored liver capsule
        opening: The door of Compartment Seven has been tapping for some time, and at last somebody answers it. Consul Zelenka is sitting by the window with a rug on his knees and his mouth a little open, as if about to name a figure. The lights of a station cross his eyes, and he lets them.
        weapon:
          name: the liver capsules
          also: [capsules, capsule, pill box, poison, tumbler]
          text: His box of liver capsules is still sealed, yet he has just swallowed one. There is white powder on the table, and two tumblers. Somebody sat with him, handed him his dose, and poured the water.
        confession: I had filled a capsule of my own. I said that he looked yellow, and offered it, and held the water. He never could refuse a thing that was free.
        confessions:
          Ilona Marosy: I nursed a husband, and I know how to make a man take a pill. I had filled this one myself. Then I went and sat among people, so as not to be at home when it called.
          Charles Tolliver: Doctored one of his liver capsules. Thirty-minute delay, long enough to get a cover story. Told him he looked yellow. He was touched.
          Aidan Quill: I put the capsule on his tongue myself, and he shut his eyes for it, the way they do. I'd half an hour to repent, and I spent it in company, talking about greyhounds.
          Lotte Reiss: I always gave him his liver pill, it was in the contract. This one I'd filled myself. When it went off I was elsewhere, with an audience.
          Bruno Furlan: I brought his capsule on a saucer, and it was one I'd made up. It was due in thirty minutes, and it was on time. I'd seen to it that I was with other passengers.
          Wanda Sikora: I refilled a liver capsule. It is the only pure drug that ever passed between us. For the half hour I stayed where I could be observed.
          Edwin Gudgeon: I know about capsules, with my tummy. I made one up specially, and said I swore by them. Then I went and got in somebody's way for half an hour, so they'd remember.
          Osip Danilov: I gave him a capsule with a worm in it! For half an hour he was dead and did not know it, like an academician. And I was far off, being listened to.
          Nina Hanak: I put out his capsule as usual, with an enclosure. It took the customary thirty minutes to go through. I was away from my desk.
        defence: That would take poison, and the Russians turned out every bag I have. Where should I get any?
        means:
          name: the rat catcher's tin
          also: [tin, rat poison, poison, powder, capsules]
          room: Luggage Van
          text: A tin of the railway's rat poison stands on an open shelf, with a salt spoon in it. Beside it lie the halves of several liver capsules, spoiled by somebody who was getting the knack.
      end:
        name: the dictating machine
        also: [dictating machine, dictaphone, cylinder, dictation, machine]
        text: His dictating machine has run to the end. He is alone, in good voice, and gives the time as {time}. He says, Dear Madam, I regret. Then he says, oh, and there is nothing more but wheels.
      delay:
        name: the chemist's leaflet
        also: [leaflet, chemist, coating, half an hour, gelatine]
        room: Dining Car
        text: A leaflet for the Consul's brand of capsule is propping up a table leg. The patent Swiss shell, it says, lets out nothing whatever for thirty minutes exactly, and then everything. You could set a watch by it.
      insight: He died at {until}, but the capsule took half an hour to open. He was given it at {time}, and an alibi for {until} is worth nothing.
      payoff: The Consul died at {time}, alone. The thing had been settled half an hour before, and was merely going through the proper channels.
      confession: I had thirty minutes to be seen somewhere else. He taught me that. Always have the papers ready beforehand.
      heard:
        - At {time} I heard the Consul say, how kind, and swallow, and then somebody at his door whispered, that's for all of us. I understood perfectly. I did not knock.
        - I heard him given a pill in Compartment Seven, at {time}, and somebody came away laughing in a way I have heard once before. I could have warned him. I thought about my visa.
    - method:
        room: Galley
        summary: locked in the cold store with the dry ice
        opening: A white mist is creeping out of the galley, along the floor, like a cat. It comes from the cold store. Consul Zelenka is inside, sitting on the butter, with frost on his eyebrows and his hat on his knees. He looks like a man who has been told that he will be seen shortly.
        weapon:
          name: the cold store latch
          also: [latch, cold store, dry ice, door, larder]
          text: The cold store is a steel cupboard, kept with dry ice, which eats the air. A skewer has been dropped through the latch outside. His cigar is on the shelf by the door, where he left it to step in and be shown something.
        confession: I told him that there was caviar in the cold store, undeclared. He went in like a lamb. I had only to put a skewer through the latch.
        confessions:
          Ilona Marosy: I mentioned that there was caviar in the cold store, and shut the door behind him. I have been shown into so many waiting rooms. I then went and was seen.
          Charles Tolliver: Put him in the cold store and skewered the latch. Usual thing, leave them half an hour to think. Went and established myself elsewhere. Didn't go back with the cigarette.
          Aidan Quill: I shut the cold store on him, and I've never shut a door on anybody. I went where there were people, and talked, so as not to hear him knocking. I hear it yet.
          Lotte Reiss: I said, Felix, there's champagne in the cold store, and nobody's counting. Then I dropped the skewer in. I was being the life of the party when he ran out of air.
          Bruno Furlan: I showed him into the cold store, and fastened it. There's a notice about that, I put it up myself. For the half hour I kept among the passengers.
          Wanda Sikora: I closed him in with the dry ice. I know what it is to shut a steel door on somebody and go away to be elsewhere. I had only known it from inside.
          Edwin Gudgeon: I held the cold store door for him, and then I just, didn't go on holding it. And I put a skewer in. I stood with people afterwards, feeling I'd left the gas on.
          Osip Danilov: I sent him to Siberia! It was one metre square and held the butter. And while he served his half hour I was in society, like the government.
          Nina Hanak: I asked him to step into the cold store, and said that he would be attended to shortly. Then I went to join the others. It is the first time that I have enjoyed saying it.
        defence: The cold store is kept padlocked, and the cook got down with the key. How was I to open it?
        means:
          name: the cook's postscript
          also: [key, postscript, notice, cook, padlock]
          room: Dining Car
          text: A notice from the cook is pinned where every diner passes. Gone home, breakfast is in the cold store, key under the mustard. You lift the mustard. The key has been put back, and is still cold.
      end:
        name: the complaint on the butter
        also: [complaint, butter paper, butter, last words, note]
        text: He has been writing to the company on a butter paper, with his watch beside him. It is now {time}, he says, and I am drawing what I believe to be my last. The pen has run off the edge.
      delay:
        name: the safety placard
        also: [placard, warning, safety, half an hour, notice]
        room: Corridor
        text: A placard for the staff warns of the galley's cold store, in three languages. A man shut in with the dry ice has air for half an hour, neither more nor less. The time will be deducted from his break.
      insight: His air gave out at {until}, and the cold store holds half an hour of it. He was shut in at {time}, and an alibi for {until} is worth nothing.
      payoff: The Consul died at {time}, half an hour after the door was shut. It was the only time that he was ever kept waiting.
      confession: I went and found people to be with, and I let him wait. He used to say that it did a client good.
      heard:
        - At {time} I heard a steel door shut in the galley, and the Consul's voice, very small, offering money. I thought, let him see how it feels.
        - I heard a latch drop in the galley at {time}, and then knocking. I knew his ring on the metal. I said to myself, the office is closed.
  devoted_witness:
    - who: Bruno Furlan
      to: Ilona Marosy
      known: Bruno has brought Countess Marosy a footstool, and would tell any police in Europe whatever she required.
      insight: Bruno has owned to being elsewhere at {time}. So {name} was not with him, and he has only been paying her fare again.
      slip: I allowed Bruno to lie for me. One should never let a servant pay, and I have done nothing else since Vienna.
      why: The Countess gave me a gold piece in 1926. I'd say whatever she needed, and still owe her change.
    - who: Aidan Quill
      to: Charles Tolliver
      known: Father Quill keeps an anxious eye on Major Tolliver, for whom he would cheerfully break the eighth commandment.
      insight: Father Quill has confessed to being elsewhere at {time}. So {name} was not with him, and that was a lie told out of charity.
      slip: Let the Padre cover for me. Only honest man I knew, and I ran him like an agent.
      why: Charles has nobody else to speak for him, above or below. I'd say a good deal more than my prayers for that man.
    - who: Lotte Reiss
      to: Aidan Quill
      known: Lotte tucks in Father Quill's muffler as if she were strangling him; she would swear to anything for him, and enjoy it.
      insight: Lotte has admitted where she was at {time}. So {name} was not with her, and that was just one of her numbers.
      slip: I let that girl perjure herself for me. And I the one who was never to ask her for anything.
      why: He's the only man who ever handed me an apron. I'd tell them black was white for him, with encores.
    - who: Edwin Gudgeon
      to: Lotte Reiss
      known: Mr Gudgeon has kept a seat for Lotte, and it is clear to everybody that he would say whatever might help her.
      insight: Mr Gudgeon has owned to being elsewhere at {time}. So {name} was not with him, and that is why he went red.
      slip: Eddie lied for me. He went the colour of a ham, and he stuck to it, and I let him.
      why: I've never been any use to anybody, you see, and Miss Reiss calls me Eddie. I'd say anything. Sorry.
    - who: Osip Danilov
      to: Wanda Sikora
      known: Danilov has not taken his eyes from Dr Sikora, and would swear for her that the Volga runs into the Thames.
      insight: Danilov has admitted that he was elsewhere at {time}. So {name} was not with him, except in the poetic sense.
      slip: I let Danilov give a false history. I knew it was false, and I wrote it on the chart.
      why: For Dr Sikora I would swear to anything! I would swear that I had never written a line!
    - who: Bruno Furlan
      to: Nina Hanak
      known: Bruno hovers near Miss Hanak with a hot milk, like a father who would tell the police anything at all.
      insight: Bruno was elsewhere at {time}, and has said so. Then {name} was not with him, and he has only been tucking her in.
      slip: Bruno gave me an alibi, as he gives me milk, without being asked. It is the one forgery that I am ashamed of.
      why: I had one taken from me, and nothing I could say. For Miss Hanak, I'd find something to say.
    - who: Wanda Sikora
      to: Bruno Furlan
      known: Dr Sikora, who flatters nobody, has made Bruno sit down; for him she would sign any certificate that was put before her.
      insight: Dr Sikora has owned to being elsewhere at {time}. So {name} was not with her, and she has passed him fit without looking.
      slip: The Doctor spoke for me, and I let her carry it. Thirty-one years, and I never let a passenger carry anything.
      why: Bruno has a sick wife who needs him home. For that I will certify anything. It is a medical decision.
    - who: Wanda Sikora
      to: Osip Danilov
      known: Dr Sikora tells Danilov to be quiet, in the voice of a woman who would lie to any tribunal to keep him talking.
      insight: Dr Sikora was elsewhere at {time}, on her own evidence. So {name} was not with her, and the glacier has a warm spring under it.
      slip: She lied for me! She, who would not tell me I had a cough! And I was so happy that I let her.
      why: Danilov would not last a month in prison. I would say what was necessary. Do not tell him, he would write something.
    - who: Lotte Reiss
      to: Edwin Gudgeon
      known: Lotte has put herself between Mr Gudgeon and the company, with the look of a woman ready to swear to anything.
      insight: Lotte has owned to being elsewhere at {time}. So {name} was not with her, though she sang it beautifully.
      slip: Miss Reiss said I was with her. Nobody's ever claimed that before. I couldn't bring myself to put her right.
      why: Eddie claps. You don't know what that's worth. I'd tell any lie they've got for him.
