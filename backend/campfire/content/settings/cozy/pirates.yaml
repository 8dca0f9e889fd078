campfire: 1
setting: Bedtime on the Soggy Biscuit
place: the pirate ship Soggy Biscuit, stuck with no wind a long way from anywhere
period: a warm night in 1721
blurb: Captain Grizzlebeard is the terror of the seven seas, and goes nowhere without his teddy bear. Now he is fast asleep, the bear is gone, and somebody had better find it before he wakes up.
keywords: [pirate, pirates, ship, galleon, sea, treasure, teddy, bear, island, cozy, cosy, children, kids]
backdrop: galleon
newspaper: The Message in a Bottle
titles:
  - Bear Overboard
  - Shiver Me Teddy
  - X Marks the Spot Where He Was
  - The Bear Necessities of Piracy
  - Mutiny at Bedtime
  - Yo Ho Oh No
  - All Hands and No Paws
  - Pieces of Eight O'Clock
  - A Stitch in Time
  - The Curse of the Missing Cuddle
times:
  "18:00": when the Captain did his evening roar
  "18:30": when the flying fish came through
  "19:00": when the whale said hello
  "19:30": when the flag fell off
  "20:00": when the sun went down with a plop
  "20:30": when the shooting star went over
gathering: Main Deck
plan:
  - [Poop Deck, Main Deck, Main Deck]
  - [Great Cabin, Chart Room, Galley]
  - [Hold, Hold, Bunk Room]
rooms:
  Main Deck:
    at: on the main deck
    also: [deck, mast, plank]
    search:
      - The main deck has been scrubbed so often that it is getting thin. You tread lightly.
      - You search the main deck. The plank is out, with a towel on the end, for it is only ever used for diving.
      - There are eleven miles of rope on the main deck, and you trip over most of them.
    alone: [swabbing, coiling a rope, whistling for a wind, hanging out socks, polishing the anchor, fishing for boots]
    together: [playing hopscotch, practising saying Arr, having a tug of war, dancing a hornpipe, looking for the end of a rope]
    sounds: [arguing with a seagull, counting skips, shouting Ahoy at nothing]
  Poop Deck:
    at: on the poop deck
    also: [poop, stern, wheel, helm]
    search:
      - You climb to the poop deck. A sign says, It Is Just What It Is Called, Stop Giggling.
      - On the poop deck the ship's wheel has been tied up with a dressing gown cord.
      - From the poop deck you can see the sea in every direction. None of it is any help.
    alone: [pretending to steer, counting stars, waving to a turtle, dusting the wheel, looking through the wrong end of a telescope, dangling both feet over the side]
    together: [playing I Spy, folding flags, spitting cherry stones, blowing at the sails, naming the clouds]
    sounds: [giggling at the sign, making steering noises, calling to a dolphin]
  Great Cabin:
    also: [cabin, captain's cabin, bedroom]
    search:
      - The great cabin is hung with fearsome flags, and has a night light shaped like a duck.
      - You tiptoe into the great cabin. There are nine hats, each crosser than the last.
      - In the great cabin is a very big bed, and beside it a very small one.
    alone: [brushing the hats, plumping the pillows, winding the clock, bouncing on the bed, dusting the portraits, laying out pyjamas]
    together: [turning the mattress, trying on the hats, untangling beard ribbons, putting up a shelf, doing a jigsaw of the sea]
    sounds: [doing an impression of a captain, sneezing at a feather, groaning at the mess]
  Chart Room:
    also: [charts, maps, map room]
    search:
      - The chart room is full of maps. On most of them somebody has written Here Be Us, Probably.
      - You go through the chart room. Under X there are four hundred treasure maps, and under everything else nothing.
      - In the chart room the globe has been mended with a piece of orange peel, which is now Portugal.
    alone: [colouring in the sea, trying to fold a map, sharpening crayons, writing up the log, drawing a sea monster, looking for north]
    together: [holding down the corners of a map, playing battleships, arguing about where France is, rubbing out an island, doing a dot-to-dot of the stars]
    sounds: [saying Never Eat Shredded Whelks, shouting at a map, spelling Mediterranean]
  Galley:
    also: [kitchen, pantry, stove]
    search:
      - The galley smells of cocoa and old cabbage. Something in the stockpot ducks as you look in.
      - You search the galley. The ship's biscuits are in the rack marked Ammunition.
      - It is hot in the galley, and the saucepans swing together like gossips.
    alone: [peeling potatoes, knocking weevils out of a biscuit, scraping the porridge pot, looking for the jam, squeezing limes, stirring the stew]
    together: [tossing pancakes, sawing up a loaf, washing up, chasing a crab, making fish fingers]
    sounds: [pleading with the stew, yelping at a crab, complaining about limes]
  Hold:
    also: [cargo, treasure room, bilge, bottom]
    search:
      - The hold is where the treasure goes. So far it is eleven pence and a nice shell.
      - You climb down into the hold, where it is dark and something says blup.
      - The hold has ninety barrels in it, all marked Not This One.
    alone: [counting barrels, bailing with a teacup, plugging a leak, polishing the treasure, looking for a dropped earring, testing the echo]
    together: [rolling a barrel, playing hide and seek, working the pump, telling spooky stories, stacking coconuts]
    sounds: [shouting Hello at the echo, counting barrels out loud, squealing at a cold drip]
  Bunk Room:
    also: [bunks, hammocks, dormitory, quarters]
    search:
      - The bunk room is hung with hammocks. You are tipped out of three before you give up.
      - You search the bunk room, holding your nose. Some of these socks have been round the world.
      - Every hook in the bunk room has a name and a little picture over it.
    alone: [darning a sock, writing home, getting out of a hammock, ironing an eyepatch, having a lie down, hunting for a toothbrush]
    together: [having a pillow fight, playing snap, comparing tattoos, plaiting each other's hair, making a den]
    sounds: [falling out of a hammock and saying so, gargling, singing in the wrong key]
victim:
  name: Captain Horatio Grizzlebeard
  called: Captain Grizzlebeard
  also: [Captain, Grizzlebeard, Horatio, skipper]
  pronoun: he
  role: the terror of the seven seas
  about: He has a beard like a hedge and a roar that can be heard in Spain. He carries a small bald teddy called Mr Buttons everywhere, and says that it is a hostage. Once he is asleep not even a cannon will wake him, and he never remembers dropping off.
  robbed_of: {name: the teddy bear, also: [teddy, bear, Mr Buttons, Buttons]}
cast:
  Ada Marlin:
    called: Marlin
    also: [Ada, mate, first mate]
    pronoun: she
    age: 41
    role: the first mate
    look: Dark brown-skinned woman with cornrows and a navy uniform with brass buttons.
    manner: Short, tired and sensible. The only grown-up for a thousand miles.
    diction: clipped
    temper: stern
    about: She does the steering, the sums and the apologising. She is the only one aboard who knows which end is the front.
    on_victim:
      - He is a great captain. He points, and I work out what he would have pointed at if he had thought.
      - He lost that bear once before, for four minutes. We still have not found the other mast.
    want: to have one evening off
    want_met: You get your evening off at last. You spend it in the rowing boat, on a long rope, with a book, and only look round twice.
    want_lost: You are put in the corner for a week, with nothing to do. The ship goes backwards, and it is the best holiday that you ever had.
    pursuit:
      - This was going to be my evening off. I had a book out.
      - I have been on page two since Jamaica.
      - I am going to count to three. I have never had to find out what comes next.
    gestures:
      - Marlin pinches the top of her nose, where there is a dent from doing it.
      - Marlin takes something sharp away from somebody, without looking.
      - Marlin ticks a list, and adds two more things to the bottom.
      - Marlin sighs, and the nearest sail fills slightly.
      - Marlin reties a knot that somebody else was proud of.
    past:
      What is your work?: First mate. I go round after everybody, making it not have happened.
      Where are you from?: Barbados. I could see it from the ship once, but we were trying to get to Norway.
      Do you have family?: A sister, who keeps bees. They all do their jobs. I think about it often.
      Why did you become a pirate?: I came aboard to complain about the parking, and somebody handed me a rope.
      What is your favourite food?: Anything that I get to finish.
      What are you afraid of?: The words, Do not worry, Marlin, we have seen to it.
      Do you have a pet?: I have thirty. They are called the crew.
      Can you swim?: Yes. Somebody has to fetch them.
    lines:
      react: ["Right. Nobody panic. I said nobody.", "Five minutes. I turned my back for five minutes."]
      alone: ["At {time}, {in_room}, {doing}. Alone, for once.", "I was {in_room} at {time}, {doing}, by myself. It was not my job, but it never is."]
      together: ["At {time} I was {in_room}, {doing}, and keeping an eye on {company}."]
      challenge: ["{you}. Where were you at {time}? Use your indoor voice."]
      contradict: ["No, {you}. I was {in_room} at {time}. I count heads every minute, and yours was not one."]
      deflect: ["{name} has not broken anything all evening. I do not like it."]
      crack: ["Oh, very well. I am too tired to keep it up."]
      retort: ["I have pulled you out of the sea nine times, {you}. I can stop."]
      greet: ["What is it, {you}, and is it on fire?"]
      threatened: ["Put it on the list."]
      flattered: ["Thank you. What have you broken?"]
      deny: ["And make more work for myself?"]
      confess: ["Yes. It was me. Of course it was, it was done properly."]
      vote: ["{name}. Go and stand by the mast."]
    tricks:
      time: Then I corrected the time, to a wrong one.
      place: Then I moved {victim}. I have been steering him for years.
      frame: I let {name} take the blame. I am so used to taking it that I wanted to see how it looked on somebody else.
      identity: Then I invented an enemy. We have never been good enough to have a real one.
    grudges:
      - themes: [ambition]
        summary: Captain Grizzlebeard has promoted his teddy bear over Marlin's head.
        line: Eleven years I have been first mate. On Tuesday he made the bear an admiral. I have to salute it.
        gossip: The Captain has made Mr Buttons an admiral, and Marlin has to ask him before she can turn left.
        tonight: The Captain said at lunch that the bear is to have Marlin's cabin, starting tomorrow.
        aired: I do not mind saluting. I mind being told that he did not like my tone.
        dossier: He has made the bear an admiral, and tomorrow it gets your cabin.
        confession: I brought him a plan to get us home, with a diagram. He held it up to the bear, and said that the Admiral was not keen. So I have relieved the Admiral of his command.
      - themes: [betrayal]
        summary: Captain Grizzlebeard has cancelled Marlin's holiday nine years running.
        line: He has cancelled my holiday nine years running. Last time it was because he could not find his other sock.
        gossip: Marlin has had her bucket and spade packed for nine years, and the Captain always finds a reason.
        tonight: Marlin was to go ashore at the next island. This morning the Captain used her holiday form to make the bear a hat.
        aired: I have a sun hat. It still has the price on.
        dossier: He has cancelled nine of your holidays, and today folded the form for the tenth into a hat for the bear.
        confession: He said that he could not possibly spare me, not for one night. I thought that he might practise on something smaller.
    secrets:
      - room: Poop Deck
        themes: [betrayal]
        predicament: impostor
        summary: Marlin was being seasick, as she has been every day for eleven years.
        admission: I was being seasick. I always am. I was seasick in the harbour. When you see me gazing nobly over the side, that is what that is.
        reaction: But there are no waves! It is as flat as a plate!
        afterword: I was once seasick looking at a painting.
        clue: {name: the ginger biscuits, also: [ginger, biscuits, tin, bucket], text: "Behind the flag locker are a bucket and a tin of Doctor Queasy's Ginger Biscuits for Poor Sailors. The label says that they are for Marlin."}
        cover_up:
          caught: Marlin is dropping a tin over the stern. She watches it bob up and down, and then wishes that she had not.
          sign: a pale green face
          remains: A tin has gone, and left its label stuck to the deck. It is for seasickness, and Marlin has ticked off four thousand doses.
          moved: A tin of seasickness biscuits has been stowed here, very neatly, with Marlin's name on the order.
        dossier: You are the best sailor afloat, and you are always seasick. At {time} you were on the poop deck, with your bucket. If the crew find out, they will never do as they are told again.
        token: Somebody mentions pork fat. You fix your eyes on the horizon, and nibble a seasickness pill.
        token_name: the box of seasickness pills
      - room: Chart Room
        themes: [ambition]
        predicament: plotted
        summary: Marlin was writing to ask for a job in a library.
        admission: I was applying for a job. In a library. It is forty miles from the sea, and if anybody shouts, you are allowed to say shush.
        reaction: But who would tell us when to have a bath?
        afterword: They have a stamp, with the date on. And it is the right date.
        clue: {name: the letter in the bottle, also: [letter, bottle, library, application], text: "A letter is rolled up in a bottle, ready to post. It begins, Dear Library, I have eleven years' experience of being ignored. It is signed by Marlin."}
        cover_up:
          caught: Marlin is trying to get a letter back out of a bottle, and has got her finger stuck.
          sign: a bottle on the end of one finger
          remains: The blotter has been used for a letter to a library. Backwards, it says Yours Hopefully, Marlin.
  Gravy Jones:
    called: Gravy
    also: [Jones, cook, chef]
    pronoun: he
    age: 55
    role: the ship's cook
    look: Ruddy, bald man with a big ginger beard and a white apron.
    manner: Big, soft and Welsh. Cries easily, and not only over onions.
    diction: warm
    temper: kind
    about: He has been making the same stew since 1709, topping it up as he goes. Everything that is lost on board turns up in his locker.
    on_victim:
      - He is all crust, the Captain. Underneath he is as soft as a dumpling.
      - I do Mr Buttons a little egg every morning. The Captain eats it, so as not to hurt my feelings.
    want: to get everybody's cocoa into them before it grows a skin
    want_met: The cocoa goes round at last, with a skin that you could walk on. They all hold out their mugs for more, and you have to go and look at an onion.
    want_lost: Somebody else makes the cocoa. It is a good deal nicer, and everybody is kind enough to say that it is not.
    pursuit:
      - There is cocoa on, my lovelies, when you have a minute.
      - That cocoa is getting a skin on it. I can hear it.
      - If we leave it much longer I shall have to serve it in slices!
    gestures:
      - Gravy blows his nose on a pancake.
      - Gravy finds a carrot in his beard, and saves it for later.
      - Gravy pats the nearest head with a hand like a ham.
      - Gravy tastes the air, and adds a little salt to it.
      - Gravy's lower lip begins to go, and he holds it still with a spoon.
    past:
      What is your work?: I am the cook, bach. Well, I am the one who stands nearest the stew.
      Where are you from?: A little place in Wales. I would tell you the name, but we have only got all night.
      Do you have family?: My mam. She thinks that I work in a tea shop that moves about a lot.
      Why did you become a pirate?: I misread the advertisement. I thought that it said pie rates.
      What is your favourite food?: Toast, made by somebody else.
      What are you afraid of?: Getting to the bottom of the stew.
      Do you have a pet?: A weevil called Evan. He is the lesser of two.
      What is in the stew?: Now, that is more of a history question.
    lines:
      react: ["Oh, not Mr Buttons! He has not had his supper!", "Look at his poor empty arm. Somebody put a loaf in it."]
      alone: ["At {time} I was {in_room}, bach, {doing}, with only myself for company.", "All on my own I was, {in_room} at {time}, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and lovely it was."]
      challenge: ["Come on now, {you}, tell old Gravy. Where were you at {time}?"]
      contradict: ["Oh, {you}, there is a whopper. I was {in_room} at {time}, and never a sniff of you."]
      deflect: ["{name} left a dumpling at dinner. I only say it."]
      crack: ["Oh, I cannot keep the lid on any longer."]
      retort: ["And me always giving you the bit with no eyes in, {you}."]
      greet: ["There you are, {you}, my lovely."]
      threatened: ["Now you have made me cry in the custard."]
      flattered: ["Oh, stop it, you will set me off."]
      deny: ["Me? I cannot even take the top off an egg without saying sorry."]
      confess: ["It was me, it was! Oh, pass me a pancake, I am going to howl."]
      vote: ["It breaks my heart, but {name}."]
    tricks:
      time: Then I fiddled the time, like I do with the dates on the sausages.
      place: Then I shifted {victim}, like a big sack of spuds, only noisier.
      frame: And I dished it all up to {name}. I have been crying in the flour ever since.
      identity: Then I cooked up a stranger, out of leftovers.
    grudges:
      - themes: [revenge]
        summary: Captain Grizzlebeard fired Gravy's birthday cake out of a cannon.
        line: Three days I spent on his birthday cake. He fired it at the Spanish. And they sent it back.
        gossip: The Captain used Gravy's best cake as a cannonball, and said that it was the first thing he had made that went down well.
        tonight: The Captain ordered twelve more cakes from Gravy this morning. He wants them round, and no need for icing.
        aired: It had his name on it, in little fish.
        dossier: He fired the cake that you baked him out of a cannon, and has ordered twelve more for the same purpose.
        confession: He never even tasted it. I thought, you should know how it is, boyo, to love a thing and see it go off over the horizon.
      - themes: [family]
        summary: Captain Grizzlebeard has ordered Gravy to throw his twelve-year-old stew overboard.
        line: He says that my stew has to go over the side. Twelve years old, it is. It had just started to know me.
        gossip: The Captain found his own slipper in the stew, and has told Gravy to get rid of it. The stew, not the slipper.
        tonight: The Captain told Gravy today that the stew walks the plank at dawn.
        aired: It is only a bit lively. So was I, at twelve.
        dossier: At dawn, by his order, your beloved stew must walk the plank.
        confession: I have had that stew from a stock cube. I thought, if I have got his baby and he has got mine, we can have a sensible talk.
    secrets:
      - room: Hold
        themes: [love]
        predicament: shielding
        summary: Gravy was feeding all the lobsters that he was supposed to have cooked.
        admission: I was feeding the lobsters. I have never cooked one. There are sixty down there, in the bath. What you have all been eating is turnip, painted.
        reaction: I thought that it was easy to get the shell off.
        afterword: They all wave when I come in. Well, they would, but I like to think that they mean it.
        clue: {name: the bath of lobsters, also: [lobsters, bath, tub, lobster], text: "Behind the barrels is a tin bath full of contented lobsters. Each has a little bib with its name on, cut from one of Gravy's aprons."}
        cover_up:
          caught: Gravy is putting lobsters down his shirt, one at a time, and saying ow very tenderly.
          sign: a lobster hanging from his apron string
          remains: A tin bath has been emptied in a hurry. One tiny bib is left, stitched Blodwen, With Love From Gravy.
          moved: A bucket of lobsters in bibs has been hidden here, with Gravy's ladle to play on.
        dossier: You have never had the heart to cook a lobster, and serve painted turnip instead. At {time} you were in the hold, feeding all sixty. If the crew find them, there will be a real lobster supper.
        token: Something in your apron pocket takes a firm hold of your thumb. You smile, with watering eyes.
        token_name: the pinchy thing in the apron pocket
      - room: Bunk Room
        themes: [betrayal]
        predicament: impostor
        summary: Gravy was stretching his leg, for he has two, and the wooden one is only for show.
        admission: I was letting my other leg out. I have got both, see. I keep one folded up. Nobody will hire a sea cook with two legs, and I do get such pins and needles.
        reaction: We all clubbed together for that wooden leg! We had it varnished!
        afterword: It is not wasted, mind. I roll the pastry with it.
        clue: {name: the pair of slippers, also: [slippers, leg, wooden leg, pair], text: "Under a hammock is a pair of slippers, a left and a right, both well worn. Both are marked Gravy, who is supposed to have only the one foot."}
        cover_up:
          caught: Gravy is running across the room with a slipper, on two perfectly good legs, and a third under his arm.
          sign: his wooden leg on the wrong side
          remains: There are floury footprints here, left, right, left, right. They stop where Gravy's wooden leg has been leaning.
  Wanda Astray:
    called: Wanda
    also: [Astray, navigator]
    pronoun: she
    age: 29
    role: the navigator
    look: Pale woman with wild brown curls, big round spectacles and a green scarf.
    manner: Breathless and hopeful. Sets off on each sentence without knowing where it comes out.
    diction: nervous
    temper: anxious
    about: She has discovered eleven countries, all of them while looking for the same one.
    on_victim:
      - He is very patient, really. He only roars when we arrive somewhere.
      - He lets Mr Buttons choose the way sometimes. I am afraid that we do get there quicker.
    want: to find out where the ship is before anybody asks
    want_met: At dawn you see land, and say its name, and it turns out to be right. You have to sit down on the deck.
    want_lost: They take away your maps and steer by guesswork. You are home in three days, which hurts.
    pursuit:
      - Does anybody happen to have noticed any land lately? Just out of interest.
      - If you had to guess which ocean this is, which would you say?
      - I saw a penguin this morning, and a camel after lunch, and I am getting frightened!
    gestures:
      - Wanda turns a map the other way up, and looks a little happier.
      - Wanda sets off across the room, and arrives somewhere else.
      - Wanda taps her compass, and it points at the biscuits.
      - Wanda hunts for her spectacles, through them.
      - Wanda licks a finger, holds it up, and forgets why.
    past:
      What is your work?: I am the navigator. I say which way to go, and then we have an adventure.
      Where are you from?: Bristol. I only went out for some milk.
      Do you have family?: Oh, yes. They must be wanting that milk.
      Why did you become a pirate?: I thought that this was the dairy.
      What is your favourite food?: Pie. You can tell where you are with a pie, you are either in the middle or at the edge.
      What are you afraid of?: The edge of the map. I know that it is only paper, but we have been so near.
      Do you have a pet?: I had a homing pigeon. It has not been the same since I trained it.
      Where are we?: Oh, what a good question. Is it not a lovely evening?
    lines:
      react: ["Is he lost? Oh, the poor little thing, I know just how he feels.", "Has anybody tried retracing his steps? It never works."]
      alone: ["At {time} I was {in_room}, {doing}, alone. I had been aiming for somewhere else.", "I found myself {in_room} at {time}, {doing}, on my own. I checked the name on the door."]
      together: ["At {time} I was {in_room}, {doing} with {company}, who showed me the way."]
      challenge: ["Where were you at {time}, {you}? It is all right if you only know roughly."]
      contradict: ["But I was {in_room} at {time}, {you}, I really was for once, and you were not!"]
      deflect: ["Everything seems to point to {name}. Of course, I may be holding it upside down."]
      crack: ["Oh, I have gone wrong somewhere, haven't I?"]
      retort: ["You can get lost, {you}! I can show you how!"]
      greet: ["Oh, {you}! Is this where you are?"]
      threatened: ["I should run away, only I would probably come back round."]
      flattered: ["Me? Are you sure that you have come to the right person?"]
      deny: ["I could not have! I should never have found the way out again."]
      confess: ["It was me. You got there! How do people do that?"]
      vote: ["I think {name}, give or take a few miles."]
    tricks:
      time: Then I made the time come out wrong. I did not even have to try.
      place: Then I took {victim} somewhere else. It was not where I meant, but it did.
      frame: And I sent you all off towards {name}. It is the first time that anybody has gone where I pointed.
      identity: Then I put in a stranger, like drawing a monster where you do not know what is there.
    grudges:
      - themes: [ambition]
        summary: Captain Grizzlebeard has named every one of Wanda's discoveries after his teddy bear.
        line: I found eleven countries, and he has named them all after the bear. There is North Buttons, and New Buttons, and the Buttons Republic.
        gossip: Wanda has never had so much as a rock named after her. They all go to Mr Buttons.
        tonight: The Captain had promised Wanda the next island. We passed it this morning, and it is called Buttons Again.
        aired: I would not have minded a small one. One that is only there at low tide.
        dossier: He promised to name the next island after you. You passed it this morning, and he called it Buttons Again.
        confession: It had a little tree on it. I had already written Wanda on the map, in pencil. I thought, if that bear is such a great explorer, let him go somewhere.
      - themes: [betrayal]
        summary: Captain Grizzlebeard makes Wanda wear a label, saying where to return her.
        line: He makes me wear a label. It says, If Found, Do Not Ask It the Way.
        gossip: The Captain has tied a luggage label on Wanda, and reads it out to other ships.
        tonight: The Captain told Wanda today that from tomorrow she is to be kept on a long piece of elastic.
        aired: It is the It that I mind.
        dossier: He has tied a rude label on you, and from tomorrow you are to be kept on elastic.
        confession: He said that only a noodle could lose anything on a ship this size. So I thought that I would let him be one.
    secrets:
      - room: Chart Room
        themes: [betrayal]
        predicament: fled
        summary: Wanda was scraping jam off the map, for the island that they have been seeking all year is a blob of it.
        admission: I was looking at Treasure Island, and it came off on my finger. It is jam. We have been sailing towards some jam since February.
        reaction: February! I had picked out a spade!
        afterword: The mountain was a pip.
        clue: {name: the sticky map, also: [map, jam, island, blob], text: "The treasure map has a clean patch where the island used to be, and smells of raspberry. Beside it Wanda has written, Oh no. Oh no oh no."}
        cover_up:
          caught: Wanda is putting an island back on a map, with a teaspoon.
          sign: raspberry jam on her spectacles
          remains: The island is back on the treasure map, but it is marmalade now. Wanda's thumbprint is in the lagoon.
          moved: The treasure map has been hidden here, with its island licked off. Wanda has written Sorry in the sea.
        dossier: Treasure Island, which you have been steering for since February, is a blob of jam. You found out at {time}, in the chart room. You would like to break it to them in a few years.
        token: Somebody says how much they are looking forward to the treasure. You can still taste it.
        token_name: the raspberry pip
      - room: Poop Deck
        themes: [love]
        predicament: tryst
        summary: Wanda was meeting a dolphin, from whom she secretly gets directions.
        admission: I was meeting a dolphin. I ask him the way. He does one squeak for left and two for right, and I pay him in sardines. The trouble is that I do not know my left from my right.
        reaction: We are being steered by a fish?
        afterword: He is not a fish. And he has started to sigh, through the top of his head.
        clue: {name: the dolphin phrase book, also: [phrase book, book, dolphin, sardines], text: "A wet phrase book called Dolphin for Beginners is wedged under the rail. Wanda has underlined Excuse Me, Is This the Atlantic."}
        cover_up:
          caught: Wanda is hanging over the stern, squeaking that she cannot talk now.
          sign: a sardine in her hair
          remains: One wet page is stuck to the rail. It is the Dolphin for I Am Lost Again, and Wanda has worn it nearly through.
  Eagle-Eyed Eric:
    called: Eric
    also: [lookout, Eagle, Eagle-Eyed]
    pronoun: he
    age: 22
    role: the lookout
    look: Golden-brown young man with untidy black hair, an eyepatch and a red t-shirt.
    manner: Cheerful and horizontal. Nothing has ever seemed urgent to him, including rocks.
    diction: casual
    temper: kind
    about: He lives at the top of the mast, and usually shouts Land Ho shortly after the bump.
    on_victim:
      - He is all right, the Captain. From above he is mostly hat.
      - I have seen him tuck that bear in, when he thinks nobody is looking. To be fair, I am usually not.
    want: to get back up the mast and have a nap
    want_met: You are back in the crow's nest by ten, with a pillow. Three ships and a volcano go by in the night, and do not disturb you.
    want_lost: You are made to stay on deck and do things. It turns out that this is what the others have been doing all along.
    pursuit:
      - Is this going to take long? Only I have been awake since lunch.
      - Could we do the rest of it lying down?
      - If I do not get my nap, I shall be too tired to go to bed.
    gestures:
      - Eric yawns, and it goes all round the room and comes back to him.
      - Eric moves his eyepatch to the other eye, to give it a turn.
      - Eric leans on something that is not there, and makes the best of it.
      - Eric takes a twig out of his hair, and then a small egg.
      - Eric slides slowly down the wall until he is comfortable.
    past:
      What is your work?: Lookout. If I see anything, I say. It has been a quiet few years.
      Where are you from?: Goa. Lovely beach. I dozed off on a bit of wood, and the tide came in.
      Do you have family?: Loads. We are all like this. Breakfast takes until Thursday.
      Why did you become a pirate?: They said that there would be hammocks.
      What is your favourite food?: Soup. You do not have to chew.
      What are you afraid of?: Mornings. I have heard about them.
      Do you have a pet?: There is a seagull nesting on me. I would not say that I own her.
      Why do you wear an eyepatch?: So that one eye can be asleep.
    lines:
      react: ["Bear gone ho.", "Oh, wow. Should I have spotted that?"]
      alone: ["At {time} I was {in_room}, {doing}, on my own. Exhausting.", "Just me, {in_room}, {doing}. That was {time}, and I am still getting over it."]
      together: ["At {time} I was {in_room} with {company}, {doing}. I mostly watched."]
      challenge: ["No rush, {you}, but where were you at {time}?"]
      contradict: ["Nah. I was {in_room} at {time}, {you}, with my eye open and everything. No you."]
      deflect: ["{name} ho. Just putting it out there."]
      crack: ["Oh, go on, then. Fibbing is such hard work."]
      retort: ["I would get cross, {you}, but it means standing up."]
      greet: ["Ahoy and that, {you}."]
      threatened: ["Can it wait until I have had a sleep?"]
      flattered: ["Cheers. I do try. Well, I do not, but cheers."]
      deny: ["Me? That sounds like loads of effort."]
      confess: ["Yeah, it was me. Well spotted. You should have my job."]
      vote: ["{name}, I reckon. Can I sit down now?"]
    tricks:
      time: Then I made it look like a different time. They are all much the same to me.
      place: Then I moved {victim}. Moved him! Me! I shall need a week.
      frame: I left it pointing at {name}, who was nearest. Sorry, mate.
      identity: Then I made up somebody coming aboard. I knew you would believe that I had missed him.
    grudges:
      - themes: [revenge]
        summary: Captain Grizzlebeard took Eric's pillow to make a mattress for the teddy bear.
        line: He took my pillow, for the bear. I had spent three years getting the dent right.
        gossip: Mr Buttons sleeps on Eric's pillow now, and Eric has to use a coconut.
        tonight: The Captain came for Eric's blanket this afternoon. The bear is to have curtains.
        aired: The bear does not even shut his eyes. It is wasted on him.
        dossier: He took your pillow for the bear, and today your blanket.
        confession: I just wanted something soft to put my head on. And I thought, what is the softest thing on this ship, and whose fault is it?
      - themes: [betrayal]
        summary: Captain Grizzlebeard has tied a string to Eric's toe, and pulls it every ten minutes.
        line: He has put a string on my toe, with a bell. Every ten minutes, ding, seen anything? It is the sea. It is always the sea.
        gossip: The Captain tugs a string on Eric's toe all day, to keep him awake.
        tonight: The Captain told Eric today that the string is being changed for a crab.
        aired: That toe is an inch longer than it was.
        dossier: He wakes you every ten minutes with a string on your toe. Tomorrow it is to be a crab.
        confession: He gets eleven hours a night, with a bear. I thought that he might like to try lying awake for a change, and looking out for something.
    secrets:
      - room: Bunk Room
        themes: [betrayal]
        predicament: impostor
        summary: Eric was stuffing the dummy that sits in the crow's nest for him, because he is scared of heights.
        admission: I was restuffing my dummy. That is him up the mast. I have never been, I get dizzy in thick socks. I shout Land Ho up a drainpipe.
        reaction: But I have had long talks with you up there! I thought that you were such a good listener!
        afterword: He got Lookout of the Month in June. I was really pleased for him.
        clue: {name: the straw dummy, also: [dummy, straw, coconut, scarecrow], text: "A straw dummy with a coconut head is being mended in a hammock. It wears Eric's spare eyepatch, and has been sat on by a good many seagulls."}
        cover_up:
          caught: Eric is pushing another Eric out through a porthole. The other one looks more awake.
          sign: straw sticking out of both sleeves
          remains: There is a heap of straw here, and a coconut with a face on it. It is a very good likeness of Eric.
          moved: A straw dummy has been propped up here in Eric's clothes. Somebody has already wished it good evening.
        dossier: You are scared of heights, and the lookout up the mast is a dummy. At {time} you were in the bunk room, restuffing him. If they find out, you will have to go up yourself.
        token: A wisp of straw falls out of your sleeve. You put it in your mouth, and try to look like a farmer.
        token_name: the wisp of straw
      - room: Galley
        themes: [money]
        predicament: took
        summary: Eric was eating the ship's last jar of chocolate spread, with his hand.
        admission: I was finishing the chocolate spread. The emergency jar. I have been filling it up from underneath with tar, so do not have any.
        reaction: I had some on Sunday! I thought that it was just very dark!
        afterword: It was an emergency. I was a bit peckish.
        clue: {name: the emergency jar, also: [jar, chocolate, spread, tar], text: "The jar marked Chocolate, Emergencies Only, is full of tar. Eric's eyepatch is stuck to the inside of the lid."}
        cover_up:
          caught: Eric is moving faster than you have ever seen him, at nearly a walk, with a jar behind his back.
          sign: a brown ring all round his mouth
          remains: The chocolate jar has gone. A sticky handprint slides down the wall to where Eric has been having a rest.
  Boom-Boom Bess:
    called: Bess
    also: [Boom-Boom, gunner, cannon]
    pronoun: she
    age: 34
    role: the keeper of the cannons
    look: Freckled, sunburnt woman with a shock of red hair, a bandanna and a brown leather waistcoat.
    manner: Has never whispered. Thinks that most problems have not yet been fired out of something.
    diction: plain
    temper: fiery
    about: She has no eyebrows, and has never hit anything. The other ships come for miles to watch.
    on_victim:
      - I like the Captain. He is the only one on this ship who does not mumble.
      - I offered to give Mr Buttons a ride once. Only a short one, as far as that rock. He went white.
    want: to let off just one cannon before bed
    want_met: You are allowed one, as a treat. It goes straight up, and you are all still looking for it at breakfast.
    want_lost: Your cannons are corked for a month. You go about the deck saying bang, but it is not the same.
    pursuit:
      - Would it help if I fired a cannon?
      - I really think that it would clear the air if I fired a cannon.
      - Just a little one! You would hardly know that it had gone off!
    gestures:
      - Bess raises the place where her eyebrows were.
      - Bess pats out a small fire on her shoulder.
      - Bess cracks a walnut with a cannonball, and looks for the walnut.
      - Bess blows up a paper bag, and everybody begs her not to.
      - Bess puts her fingers in her ears, from habit, and everybody ducks.
    past:
      What is your work?: Cannons! I said, cannons!
      Where are you from?: Yorkshire. They had a collection, so that I could travel.
      Do you have family?: Mum rings church bells and Dad tests drums. I was the quiet one.
      Why did you become a pirate?: I was asked to leave the flower shop.
      What is your favourite food?: Popcorn. I do not eat it, I just like being there.
      What are you afraid of?: That bit just before a balloon goes, when it might not.
      Do you have a pet?: Six cannons. Doris, Boris, Morris, Horace, Norris and Kevin.
      What happened to your eyebrows?: They went on ahead.
    lines:
      react: ["Gone? Right! What shall I fire at?", "Everybody keep quiet! You will wake him!"]
      alone: ["At {time} I was {in_room}, {doing}! On my own! Quietly!", "I was {in_room} at {time}, {doing}, and everybody else had moved away."]
      together: ["At {time} I was {in_room} with {company}, {doing}! Ask, if the hearing has come back!"]
      challenge: ["Oi, {you}! Where were you at {time}? Speak up!"]
      contradict: ["Rubbish! I was {in_room} at {time}, {you}, and you were no more there than my eyebrows!"]
      deflect: ["I have got my sights on {name}! So it is probably the person next door."]
      crack: ["Stand back! It is all going to come out!"]
      retort: ["You would just fit in Kevin, {you}."]
      greet: ["Evening, {you}! I said, evening!"]
      threatened: ["You what? Try the other side, this one is ringing."]
      flattered: ["Give over! You will make me go off!"]
      deny: ["If I had done it, you would have heard!"]
      confess: ["It was me! And I did it on tiptoe, and nobody will ever appreciate that!"]
      vote: ["Ready, aim, {name}!"]
    tricks:
      time: Then I put the time out by a mile! Same as my aim!
      place: Then I shifted {victim}! By hand! I did think of the quick way!
      frame: And it landed on {name}! I was not even aiming there!
      identity: Then I made up a stranger, as a smoke screen!
    grudges:
      - themes: [revenge]
        summary: Captain Grizzlebeard has banned Bess from firing cannons during the teddy bear's naps.
        line: No cannons while the bear is having his nap! And how do you tell? He has been having it since April!
        gossip: Bess is not allowed to fire anything while Mr Buttons is asleep, and only the Captain can say when he is not.
        tonight: Today is Bess's birthday, and she had been promised one bang. The Captain said that the bear had just dropped off.
        aired: We had a battle last week, and I had to do it in mime!
        dossier: You may not fire a cannon while the bear is napping. It is your birthday, and he has napped all day.
        confession: One bang, I was promised, for my birthday! I had a ribbon on Doris! So I thought, if the bear has his nap somewhere else, everybody is happy!
      - themes: [betrayal]
        summary: Captain Grizzlebeard has planted geraniums in Bess's favourite cannon.
        line: He has planted geraniums in Kevin! He said that he might as well be some use!
        gossip: The Captain has turned Bess's best cannon into a window box.
        tonight: The Captain bought five more packets of seeds off a passing boat today. Bess has five more cannons.
        aired: The other cannons are laughing at him!
        dossier: He has filled your favourite cannon with geraniums, and has seeds for the rest.
        confession: He said that it was only a lump of iron, and had not got feelings! So I said to myself, and what is that, then? A lump of fluff!
    secrets:
      - room: Great Cabin
        themes: [ambition]
        predicament: impostor
        summary: Bess was practising ballet in front of the only big mirror on the ship.
        admission: I was doing ballet! It is the only big mirror! I am a swan, and I come on ever so softly, and nobody has to cover their ears!
        reaction: So that is what the thumping is. We thought that it was a whale.
        afterword: I can stay on my toes for nine seconds. It is like the bit before the bang, but it goes on.
        clue: {name: the scorched tutu, also: [tutu, ballet, skirt, shoes], text: "A pink tutu is stuffed behind the mirror, a little scorched round the edges. The name tape says Bess, in capitals."}
        cover_up:
          caught: Bess is ramming something pink and frilly into a boot, with her feet in third position.
          sign: a pink frill showing under her waistcoat
          remains: A pink ribbon is caught on the mirror, smelling of smoke. Beside it Bess has chalked, Point Your Toes, You Great Lump.
          moved: A scorched pink tutu has been flung in here, with Bess's name tape in it.
        dossier: You long to be a ballet dancer. At {time} you were in the great cabin, being a swan. You are not ready for an audience.
        token: You notice that you are standing with your heels together and your toes out, and slouch at once.
        token_name: the pink ribbon
      - room: Hold
        themes: [betrayal]
        predicament: fled
        summary: Bess was plugging a hole that she had shot in the bottom of her own ship.
        admission: I was bunging up a hole! I finally hit a ship, and it was this one! It is all right, I have put a cheese in it!
        reaction: Is that why my bed is floating?
        afterword: It was a lovely shot, though. Right in the middle.
        clue: {name: the cheese in the floor, also: [cheese, hole, leak], text: "A round red cheese has been hammered into a round hole in the bottom of the ship. Bess has chalked beside it, This Was Always Here."}
        cover_up:
          caught: Bess is painting a cheese to look like wood.
          sign: wet trousers up to the knee
          remains: A mat has been nailed to the floor, and is bulging. It was done with Bess's ramrod, which is holding down one corner.
  Lady Arabella Fitzwhistle:
    called: Lady Arabella
    also: [Arabella, Fitzwhistle, hostage, captive, her ladyship]
    pronoun: she
    age: 63
    role: the captive, who will not go home
    look: Powdered woman with piled white hair, pearls and a blue silk gown.
    manner: Grand and delighted. Treats the ship as a hotel that needs taking in hand.
    diction: grand
    temper: sly
    about: She was captured six years ago, and has the best cabin. Her ransom has been paid twice, and she sent it back.
    on_victim:
      - Dear Horatio. He still says, You will never escape, every morning, with such a pleading look.
      - I have had the bear to tea. He is much the best educated of the officers.
    want: to avoid being rescued
    want_met: The navy calls on Thursday, and you hide in a barrel until it has gone. You have not enjoyed anything so much since you were six.
    want_lost: As a punishment, you are set free. It takes four of them, and you are back by the weekend.
    pursuit:
      - If there is a fuss, somebody will come and rescue me. Do let us keep it small.
      - I will not go back to Surrey. There is nothing there but Lord Fitzwhistle.
      - I warn you that if I see the navy, I shall tie myself to the mast!
    gestures:
      - Lady Arabella rings a small bell, and a pirate comes before he can stop himself.
      - Lady Arabella slips off her chains to do her hair, and puts them on again.
      - Lady Arabella runs a finger along a cannon, and looks at the finger.
      - Lady Arabella says Arr, as if ordering it in a shop.
      - Lady Arabella moves a cutlass so that it goes better with the curtains.
    past:
      What is your work?: I am the captive. It is mostly mornings.
      Where are you from?: Surrey. It is like being becalmed, with hedges.
      Do you have family?: A husband, who collects spoons. I am not sure that he has been told.
      Why are you still here?: I am being held against their will.
      What is your favourite food?: Coconut, opened by somebody frightened.
      What are you afraid of?: Handsome young officers, swinging in on ropes. They never ask.
      Do you have a pet?: I have been bringing on a shark. He will take a cucumber sandwich from the hand.
      What was your childhood like?: I walked about with a book on my head. I was forty before I thought of looking inside it.
    lines:
      react: ["Stolen? On a pirate ship? What is the world coming to?", "Do shut his mouth, somebody. A fish will get in."]
      alone: ["At {time} I was languishing {in_room}, {doing}, quite alone.", "One was {in_room} at {time}, {doing}, with no guard at all. I have complained."]
      together: ["At {time} I was {in_room}, {doing}, attended by {company}."]
      challenge: ["I rang for you at {time}, {you}. Where were you?"]
      contradict: ["Fiddlesticks, {you}. I was {in_room} at {time}, and I should have given you something to carry."]
      deflect: ["One hates to say it, but I have heard that {name} is some sort of pirate."]
      crack: ["Oh, barnacles. Is that the expression?"]
      retort: ["I shall ask to be guarded by somebody else, {you}."]
      greet: ["Ah, {you}. You may approach and menace me."]
      threatened: ["Much better. Now again, from the chest."]
      flattered: ["Yes, I am a great prize."]
      deny: ["My dear, I do not take things. I have them brought."]
      confess: ["It was I. My first crime! Was it all right?"]
      vote: ["I think that {name} should walk the little diving board."]
    tricks:
      time: I then changed the hour. One is never on time for anything, in good society.
      place: I then had to move {victim} myself. I have always had a flair for furniture.
      frame: I gave the blame to {name}. One likes to give the staff something.
      identity: I then invented a caller. I often did in Surrey.
    grudges:
      - themes: [betrayal]
        summary: Captain Grizzlebeard has been secretly writing to the navy, begging them to rescue Lady Arabella.
        line: He has been writing to the navy behind my back. He sent them a map, and said that the door would be on the latch.
        gossip: The Captain is trying to get Lady Arabella rescued. He has offered to pay the ransom himself.
        tonight: Lady Arabella found her trunks on deck this morning, with labels on. The Captain was whistling.
        aired: After I have given him the best years of my captivity.
        dossier: He has begged the navy to come and rescue you, and this morning he packed your trunks.
        confession: He wished to be rid of his hostage. Very well, I thought, I shall have one of my own. He cannot send me home while I know where the bear is.
      - themes: [ambition]
        summary: Captain Grizzlebeard gave Lady Arabella's place at dinner to the teddy bear.
        line: I have been moved down the table, below the bear. I am next to the mop.
        gossip: Lady Arabella used to sit at the Captain's right hand. Mr Buttons has that chair now, on three cushions.
        tonight: The Captain gave the bear Lady Arabella's tiara today, to wear as a belt.
        aired: The mop, I may say, has more conversation.
        dossier: He has given the bear your chair at dinner, and today your tiara.
        confession: I have sat next to two kings and a man who invented a sandwich. I will not be helped to potatoes after a stuffed toy.
    secrets:
      - room: Main Deck
        themes: [ambition]
        predicament: spied
        summary: Lady Arabella was signalling to the navy, to tell them that the ship had gone the other way.
        admission: I was signalling to the navy, with my petticoat. I do it every evening. I tell them that we went that way. You did not suppose that you had been escaping by yourselves?
        reaction: We thought that we were the fastest ship afloat!
        afterword: They have been searching a lake in Canada since May.
        clue: {name: the petticoat on a stick, also: [petticoat, flag, signals, code book], text: "A lace petticoat is tied to a boathook, beside a navy code book. Lady Arabella has put a violet in the page for Nobody Here But Us Fishermen."}
        cover_up:
          caught: Lady Arabella is getting back into a petticoat, without having quite removed the boathook.
          sign: a boathook trailing from her gown
          remains: A scrap of lace is caught in the rigging, with a page of navy signals. It smells of Lady Arabella's violets.
          moved: A navy code book has been left here, wrapped in a petticoat with Lady Arabella's crest on it.
        dossier: Every night you signal the navy to go the wrong way. At {time} you were on the main deck, doing it with a petticoat. The crew think that they escape by skill, and it would break their hearts.
        token: You feel a draught, and remember where you have left your petticoat.
        token_name: the torn scrap of petticoat lace
      - room: Galley
        themes: [love]
        predicament: impostor
        summary: Lady Arabella was drawing a tattoo on her arm, because she longs to be a real pirate.
        admission: I was doing a tattoo, in blackcurrant. It is an anchor, with Mother underneath. I do so want to be one of you, and one cannot very well ask.
        reaction: You only had to say. We have been frightened of you for years.
        afterword: I have thought of a name. It is Arabella the Rather Abrupt.
        clue: {name: the blackcurrant ink, also: [ink, blackcurrant, tattoo, anchors], text: "A saucer of blackcurrant juice stands by a napkin covered in practice anchors. Lady Arabella has left her rings in the soap dish."}
        cover_up:
          caught: Lady Arabella is scrubbing her arm with a potato, and saying Avast to it.
          sign: one purple elbow
          remains: A napkin has been rinsed, but still shows nine purple anchors and Lady Arabella's initials.
  Long Song Silva:
    called: Silva
    also: [Long Song, singer, shantyman]
    pronoun: he
    age: 47
    role: the singer of sea shanties
    look: Olive-skinned man with long black hair, a goatee, a broad hat and a crimson cravat.
    manner: Rich and rolling, and always on the edge of a chorus.
    diction: florid
    temper: fiery
    about: His shortest shanty has ninety verses. The crew pull the ropes very fast, to get it over with.
    on_victim:
      - A mighty man! I have put him in four hundred songs, and he has left the room in every one!
      - Ah, little Buttons! The only one aboard who has ever heard me to the end!
    want: to sing his new song about all this
    want_met: They are so relieved that they let you begin. You reach verse sixty before you notice that they have all got into the rowing boat, and it is still your best night.
    want_lost: Somebody else makes up a song about it. It has one verse, and you are in it, and it is horribly catchy.
    pursuit:
      - I have made a little song about this. Shall I just give you the first hour?
      - It has a chorus in which you all go woe, woe, woe. You would enjoy it!
      - I cannot hold it in much longer! I can feel it rhyming!
    gestures:
      - Silva breathes in, and several people say no.
      - Silva's squeezebox lets out a groan, and he comforts it.
      - Silva counts something on his fingers, and looks for a rhyme.
      - Silva lays a hand on his heart, and then moves it to the correct side.
      - Silva tosses his hair, and somebody behind him says ow.
    past:
      What is your work?: I sing, so that others may work! Often at the far end of the ship!
      Where are you from?: Lisbon! The whole town came to the harbour to make sure that I went.
      Do you have family?: A mother who sang to me in my cradle, until I joined in.
      Why did you become a pirate?: An audience that cannot leave! It is every artist's dream!
      What is your favourite food?: Anything but orange. I cannot do a thing with it.
      What are you afraid of?: The words, Just the chorus, Silva.
      Do you have a pet?: I had a canary. It gave up, and took a job as a duster.
      What is your longest song?: I cannot say yet. I am still singing it.
    lines:
      react: ["Oh, the bear is gone, and the night is long, with a hey and a ho! No? Later, then.", "Tragedy! And it rhymes with so many things!"]
      alone: ["At {time} I was {in_room}, {doing}, a solo!", "All alone, all alone, {in_room} at {time}, {doing}, with a heave and a ho!"]
      together: ["At {time} I was {in_room}, {doing}, in harmony with {company}!"]
      challenge: ["Oh, where were you at {time}, {you}, oh, where were you, my hearty?"]
      contradict: ["A false note, {you}! I was {in_room} at {time}, and you never came in!"]
      deflect: ["What shall we do with the shifty {name}, early in the morning?"]
      crack: ["Enough! I shall sing! No, no, come back, I only mean that I shall tell you."]
      retort: ["You shall be in my next song, {you}, and I shall rhyme you with something dreadful!"]
      greet: ["{you}! Have you come with a request? Other than that one?"]
      threatened: ["Throw what you like! I have lived for years on what was thrown!"]
      flattered: ["At last! Sit down, sit down, I shall start from the beginning!"]
      deny: ["I? Do a thing, and not sing about it?"]
      confess: ["It was I, it was I, with a yo and a sigh!"]
      vote: ["All together now, it was {name}!"]
    tricks:
      time: And then I changed the time! From three-four to something quite else!
      place: And then I hauled {victim} away, haul away, without even a song to help!
      frame: I gave the last verse to {name}. It was a low note, and I am ashamed of it.
      identity: And then I brought in a mysterious stranger, as I always do about verse forty!
    grudges:
      - themes: [revenge]
        summary: Captain Grizzlebeard has limited Silva to one verse a day.
        line: One verse a day! I began a song at Easter, and the hero has not yet got his boots on!
        gossip: The Captain allows Silva one verse a day, and stands by with a bucket of water.
        tonight: The Captain told Silva at noon that from now on it is to be hummed.
        aired: You might as well allow the sea one wave!
        dossier: He has cut you down to one verse a day, and from tomorrow you must hum it.
        confession: Hum! He said that the words kept the bear awake! So I thought that the bear and I would go somewhere private, and he should hear all ninety.
      - themes: [ambition, betrayal]
        summary: Captain Grizzlebeard put his own name on Silva's only popular song.
        line: I wrote Yo Ho Ho! I! It came to me when I sat on something! And he tells everybody that it is his!
        gossip: Silva made up Yo Ho Ho, and the Captain took the credit.
        tonight: A prize for Yo Ho Ho came by seagull today. Silva watched the Captain pin it on the bear.
        aired: He added one Ho! One!
        dossier: You wrote Yo Ho Ho, and he took the credit. Today it won a prize, and he gave that to the bear.
        confession: It is the only short thing that I ever wrote, and the whole world sings it. I meant only to unpin my medal. But the bear came with it.
    secrets:
      - room: Main Deck
        themes: [betrayal]
        predicament: fled
        summary: Silva dropped the ship's anchor over the side with no rope on it.
        admission: I flung out my arm on a high note, and knocked the anchor over the side. It was not tied to anything! I have made another out of bread, and painted it.
        reaction: Is that why the seagulls are eating the anchor?
        afterword: It was a magnificent note. I should like you to know that.
        clue: {name: the bread anchor, also: [anchor, bread, crust, paint], text: "The anchor is warm, and has a crust. It has been painted black, and Silva has not been able to stop himself signing it."}
        cover_up:
          caught: Silva is beating seagulls off the anchor with his hat, and it is coming away in crumbs.
          sign: black paint and crumbs down his cravat
          remains: There is nothing left of the anchor but a crust. Beside it is a lament for it, in Silva's writing, in sixty verses.
        dossier: At {time} you were on the main deck, where you knocked the anchor overboard on a high note. The one there now is made of bread. Sooner or later somebody will want to stop.
        token: A seagull goes by with a piece of the anchor in its beak. You hum loudly.
        token_name: the black crumbs
      - room: Great Cabin
        themes: [ambition]
        predicament: took
        summary: Silva was copying his rhymes out of a baby's picture book.
        admission: I was borrowing a book. It is called My First Rhymes, and it is made of cloth. I get them all from there. Have you never wondered why so many of my sailors sit on a mat?
        reaction: I did think that there were a lot of cats in hats, for the Atlantic.
        afterword: I am saving frog and log for my masterpiece.
        clue: {name: the cloth book, also: [book, rhymes, picture book], text: "A baby's cloth book of rhymes is tucked behind the bed. Silva's hat feather marks the page for goat and boat, and he has written Genius in the margin."}
        cover_up:
          caught: Silva is trying to tear up a cloth book. It has been made to stand up to exactly that.
          sign: a chewed cloth page up his sleeve
          remains: One cloth page is left, with a picture of a whale and a pail. Silva has added eleven verses round the edge.
          moved: A baby's cloth book of rhymes has been hidden here, with Silva's hat feather for a bookmark.
  Mr Ebenezer Farthing:
    called: Mr Farthing
    also: [Ebenezer, Farthing, purser, treasurer]
    pronoun: he
    age: 61
    role: the keeper of the treasure
    look: Sallow, thin man with wispy grey hair, half-moon spectacles and a black frock coat.
    manner: Soft, dry and smiling. Knows what everything costs, including this conversation.
    diction: silky
    temper: sly
    about: He looks after the ship's treasure, which is elevenpence. He counts it every night, and hires out the soap.
    on_victim:
      - A generous man, the Captain. I have done what I could to cure it.
      - The bear is worth about a penny, for the buttons. I have never dared to tell him.
    want: to find out whether there is a reward
    want_met: There is a reward after all, and it is a penny. That makes a shilling. You take it to bed with you, and lie awake for joy.
    want_lost: You are fined a penny. They have to lift your fingers off it one at a time, and it takes until Tuesday.
    pursuit:
      - Has anybody mentioned a reward? I only ask.
      - I find that my memory works better when there is a small coin on the table.
      - We have now burnt a farthing's worth of candle on this! Could we not suspect each other in the dark?
    gestures:
      - Mr Farthing opens his purse, and a moth looks out and asks the date.
      - Mr Farthing picks up a pin, and enters it in a book.
      - Mr Farthing looks over his spectacles, to save wearing them out.
      - Mr Farthing rubs his hands, which is free.
      - Mr Farthing blows out a candle that somebody was using.
    past:
      What is your work?: I keep the treasure. I keep it very well. Nobody has seen it for years.
      Where are you from?: Cheapside. I was drawn to the name.
      Do you have family?: A twin brother. We shared a birthday, to save on cake.
      Why did you become a pirate?: I was in banking, and wanted something more respectable.
      What is your favourite food?: Free samples.
      What are you afraid of?: Christmas.
      Do you have a pet?: A stone. It has been no expense at all.
      Can I borrow a penny?: Oh, dear me. Somebody fetch me a chair.
    lines:
      react: ["Oh dear. Was it insured?", "Nobody move. I am going to count the spoons."]
      alone: ["At {time} I was {in_room}, {doing}, alone. Company is so expensive.", "I was {in_room} at {time}, {doing}, by myself, at no cost to anybody."]
      together: ["At {time} I was {in_room}, {doing} with {company}. I have not yet sent the bill."]
      challenge: ["I have no entry for you at {time}, {you}. Where shall I put you down?"]
      contradict: ["That does not add up, {you}. I was {in_room} at {time}, and the total of you was nought."]
      deflect: ["If I were a betting man, and it were somebody else's money, I should put it on {name}."]
      crack: ["Very well. You shall have it for nothing, and that hurts."]
      retort: ["You still owe me for a sneeze of pepper, {you}."]
      greet: ["Good evening, {you}. The first minute is free."]
      threatened: ["There is a charge for that."]
      flattered: ["How kind. Could I have it in writing, to sell?"]
      deny: ["Take a thing worth a penny? Well, yes. But I did not."]
      confess: ["It was I. Do I get anything off for owning up?"]
      vote: ["I make it {name}, and I have checked it twice."]
    tricks:
      time: Then I borrowed a little time from one end of the evening, and put it down at the other.
      place: Then I transferred {victim} to another account.
      frame: I charged it all to {name}. It is the only thing that I have ever given anybody.
      identity: Then I put down a stranger, under Sundries.
    grudges:
      - themes: [money]
        summary: Captain Grizzlebeard spent all the treasure that Mr Farthing had saved on tiny clothes for the teddy bear.
        line: We had four chests of gold. He has spent it on very small trousers.
        gossip: There used to be real treasure, until the Captain found a shop that does outfits for bears. Mr Farthing fainted.
        tonight: The Captain asked Mr Farthing for the last elevenpence today. The bear needs skis.
        aired: There is a little dinner jacket. With a little handkerchief. Forty doubloons.
        dossier: He has spent four chests of gold on clothes for the bear, and today he asked for your last elevenpence.
        confession: Skis! In the Caribbean! I have known each of those pennies since it was shiny. It was simply a matter of cutting out the expense.
      - themes: [money, betrayal]
        summary: Captain Grizzlebeard buried Mr Farthing's piggy bank, and cannot remember where.
        line: He borrowed my piggy bank, to practise burying. He says that it was an island with some sand on it.
        gossip: The Captain buried Mr Farthing's piggy bank for fun, and did not make a map.
        tonight: Mr Farthing asked about his piggy bank again today, and the Captain said, What piggy bank?
        aired: Her name is Prudence. She will be so frightened.
        dossier: He buried your piggy bank on some island, and today had forgotten that he ever did.
        confession: I have had Prudence since I was four, and never once turned her upside down. I thought that I would put his somewhere, and forget.
    secrets:
      - room: Bunk Room
        themes: [money, love]
        predicament: impostor
        summary: Mr Farthing was putting a coin under a pillow, for he is the Tooth Fairy's helper.
        admission: I was leaving sixpence under a pillow. I am the Tooth Fairy's helper. She asked me herself, because it is so far for her to fly. On this ship it comes very dear.
        reaction: You? You have met her? What is she like?
        afterword: The wings are not strictly needed. I feel that it should be done properly.
        clue: {name: the paper wings, also: [wings, teeth, fairy, tooth, wand], text: "A pair of paper wings is hidden with a jar of teeth. They are cut from old pages of Mr Farthing's account book, and have glitter on them."}
        cover_up:
          caught: Mr Farthing is going round and round, trying to reach something that is pinned between his shoulders.
          sign: glitter in his eyebrows
          remains: A trail of glitter ends at a tiny receipt. It says, One tooth, with love and fairy kisses, in Mr Farthing's figures.
          moved: A pair of paper wings has been folded away here. They are made from Mr Farthing's accounts, and carefully patched.
        dossier: You help the Tooth Fairy, out of your own pocket. At {time} you were in the bunk room, in the wings. If it gets out that you are kind, everybody will want something.
        token: A speck of glitter drifts down from your eyebrow. You put your foot on it.
        token_name: the speck of glitter
      - room: Hold
        themes: [money]
        predicament: took
        summary: Mr Farthing was eating the treasure, which is chocolate money.
        admission: I was eating the treasure. It is chocolate, it always was. I bit one to test it, in 1718. I smooth out the gold paper afterwards, and put buttons in.
        reaction: We fought the whole French navy for that!
        afterword: It is the only money that I have ever enjoyed spending.
        clue: {name: the gold wrappers, also: [wrappers, foil, coins, chocolate], text: "Empty gold wrappers have been ironed flat and stacked in tens. The chocolate thumbprint on the top one matches the thumbprints in Mr Farthing's account book."}
        cover_up:
          caught: Mr Farthing is swallowing gold paper, and working out what it comes to.
          sign: a fleck of gold paper on his chin
          remains: One chocolate coin is left, with a bite out of it. Mr Farthing has written on it, I Owe Us.
ties:
  - between: [Ada Marlin, Wanda Astray]
    bond: loyalty
    summary: Marlin gets up every night to put Wanda's course right, and lets her think that it was the tide.
    thinks: ["She tries harder than anybody aboard. It is terrifying.", "Marlin is wonderful. She always seems to know where she is standing."]
    aside: ["Stay where I can see you, Wanda, and do not help.", "If they send you to the corner, Marlin, I shall come and find you. It may be some days."]
    scenes:
      - ["Wanda, what is our position?", "Well, I am sitting down, and you are cross."]
      - ["Which way is north, Wanda?", "At this time of year?", "Never mind."]
  - between: [Gravy Jones, Mr Ebenezer Farthing]
    bond: feud
    summary: Mr Farthing allows Gravy one currant for each pudding, and wants it back afterwards.
    thinks: ["He counts the peas, bach. He has got them numbered.", "The man uses a whole egg at a time, like an emperor."]
    aside: ["I will not tell them about the mouldy cheese if you let me have two raisins.", "A word from me, Jones, and it is back to half a tea leaf."]
    scenes:
      - ["I need more flour, Mr Farthing.", "What happened to the flour that I gave you last year?"]
      - ["You have a heart like a dried pea!", "Thank you. They keep for ever."]
  - between: [Boom-Boom Bess, Long Song Silva]
    bond: rivalry
    summary: Bess and Silva each think that the other makes too much noise.
    thinks: ["You cannot hear yourself explode, with him going on!", "She comes in on the wrong beat, and then there is no more piano!"]
    aside: ["I will keep this between ourselves! Nobody else need know!", "Dear lady, if you must tell me a secret, do it from another ship."]
    scenes:
      - ["Will you stop that racket!", "Racket? You blew off my hat in the middle of a lullaby!", "It was the best bit!"]
      - ["At least mine is over quickly!", "At least mine has a tune, and the same number of masts afterwards!"]
  - between: [Lady Arabella Fitzwhistle, Eagle-Eyed Eric]
    bond: loyalty
    summary: Eric is supposed to guard Lady Arabella, and she wakes him if anybody is coming.
    thinks: ["The best guard that I ever had. I keep his keys for him.", "She is like a nan, but with more chains."]
    aside: ["Sit up, Eric, they are suspecting people.", "If you want to escape or anything, just step over me."]
    scenes:
      - ["Eric, I am escaping.", "Righto. Can you bring me back a biscuit?"]
      - ["You have not threatened me all day, Eric.", "Sorry. Grr.", "Thank you, dear."]
  - between: [Gravy Jones, Boom-Boom Bess]
    bond: love
    summary: Gravy is sweet on Bess, and bakes her rock cakes that fit the cannons exactly.
    thinks: ["When she comes into a room, bach, the plates fall off the shelves. It is just how I feel.", "He is lovely! Do not tell him that I said so!"]
    aside: ["I have saved you the burnt bit, Bess. I know that you like it.", "I will stick up for you, Gravy! Secretly!"]
    scenes:
      - ["There is something that I have been wanting to whisper to you, Bess.", "You what?", "Nothing. Have a bun."]
  - between: [Ada Marlin, Eagle-Eyed Eric]
    bond: feud
    summary: Marlin has been trying to get Eric out of bed since 1718.
    thinks: ["I have seen barnacles with more get up and go.", "She ought to relax. It makes me tired just being shouted at."]
    aside: ["If you saw anything, Eric, tell me. It would be a first.", "Leave me out of it, Marlin, and I will get up tomorrow. Or the next day."]
    scenes:
      - ["You are meant to shout before we hit things, Eric.", "I like to be sure."]
      - ["What did you see from the mast tonight?", "There was this giant custard, and I could fly.", "With your eyes open, Eric."]
  - between: [Lady Arabella Fitzwhistle, Mr Ebenezer Farthing]
    bond: debt
    summary: Lady Arabella owes Mr Farthing for six years of breakfasts.
    thinks: ["He keeps sliding bits of paper under my door. I use them for curlers.", "We captured her to make money. I often lie and think about that."]
    aside: ["Be helpful, Farthing, and I may look at one of your little bills.", "Six years of kippers, my lady. I should hate to mention it aloud."]
    scenes:
      - ["Farthing, my bath was cold.", "It is the sea, my lady. And it is twopence."]
      - ["I am a captive. One does not charge a captive.", "Then might you be captive with one egg, and not three?"]
  - between: [Wanda Astray, Long Song Silva]
    bond: kin
    summary: Wanda and Silva are cousins, and neither has ever got to the end of anything.
    thinks: ["I love his songs. You set off, and you have no idea where you are for hours.", "My little cousin! She has given me so much to sing about!"]
    aside: ["Granny said that we were to stick together. Which way did she say?", "Fear nothing, cousin! If they accuse you, I shall sing until they stop!"]
    scenes:
      - ["Do you think that we shall ever get home?", "In verse ninety, cousin, everybody does!", "Which are we on?"]
  - between: [Ada Marlin, Gravy Jones]
    bond: loyalty
    summary: Gravy keeps Marlin's dinner warm every night, until she has finished saving the ship.
    thinks: ["He is the only one who has ever asked if I am all right. I did not know what to say.", "Worn to a thread, she is. I would put her in a pie to rest, if I could."]
    aside: ["Do not cry, Gravy. I have only just had the deck dried.", "You sit down a minute, Marlin, and let somebody else be suspected."]
    scenes:
      - ["Is that my dinner?", "It is Tuesday's, my lovely. Wednesday's is underneath."]
  - between: [Mr Ebenezer Farthing, Boom-Boom Bess]
    bond: debt
    summary: Mr Farthing makes Bess swim after her cannonballs, as they cost money.
    thinks: ["Every time that she says bang, it is fourpence.", "He wants me to tie a string on them! Like a yo-yo!"]
    aside: ["Nine hundred cannonballs, Bess. I could forget one or two.", "Keep me out of it, and I will fire the same one all week!"]
    scenes:
      - ["Could you not simply shout at the enemy?", "I do!", "Yes. I suppose that you do."]
methods:
  - room: Great Cabin
    summary: sent off to sleep with a bedtime story
    opening: It is time for the bedtime roar, and there is no roar. You all creep to the great cabin. Captain Grizzlebeard is asleep on the rug, with his thumb in his beard. Tucked under his arm, where Mr Buttons ought to be, is a pineapple.
    weapon: {name: the story book, also: [book, story, bunny, pineapple], text: "The Little Tugboat Who Was Tired lies open on the floor. The Captain has never once got past page four, and there is a fresh thumb mark on page five."}
    confession: I read him the tugboat book, and swapped the bear for a pineapple.
    confessions:
      Ada Marlin: I read him the tugboat book. Four pages, ninety seconds, as planned. I had weighed the pineapple beforehand.
      Gravy Jones: I read him the little tugboat, and cried at the bit with the harbour. Then I slipped a pineapple in, and took Mr Buttons out like a warm loaf.
      Wanda Astray: I read him the tugboat book. I started at the wrong end, but it still worked. Then I swapped the bear for a pineapple.
      Eagle-Eyed Eric: I read him the tugboat book. It was touch and go which of us would drop off first. Then I did the old pineapple swap.
      Boom-Boom Bess: I read him the tugboat book! In a whisper! It nearly turned me inside out! Then I swapped the bear for a pineapple!
      Lady Arabella Fitzwhistle: I read him the tugboat book, as Nanny used to, with menace. Then I exchanged the bear for a pineapple, which is worth far more.
      Long Song Silva: I read him the tugboat book, and never once burst into song! Then out came the bear, and in went the pineapple!
      Mr Ebenezer Farthing: I read him four pages of the tugboat, and saved the rest. Then I left a pineapple as a deposit, and withdrew the bear.
    defence: He keeps that book locked in his chest, and wears the key in his beard. How could I have got it?
    means: {name: the washing line, also: [line, washing, pegs, book], room: Main Deck, text: "There is a book-shaped gap on the washing line, and a note. Captain's tugboat book, dropped in bath, drying here all day. Anybody could have unpegged it."}
  - room: Galley
    summary: filled up with warm milk until he dropped off
    opening: The cocoa bell goes, and for once nobody is trampled. Captain Grizzlebeard is in the galley, asleep in the potato sack, with a white moustache on top of his black one. His arm is curled tenderly round nothing at all.
    weapon: {name: the enormous mug, also: [mug, milk, cup, honey], text: "The mug says World's Worst Pirate, and holds a gallon. It has had warm milk and honey in it, and somebody has kept topping it up."}
    confession: I gave him warm milk until he toppled over, and took the bear.
    confessions:
      Ada Marlin: I gave him warm milk. I know his capacity to the spoonful. I caught the bear as he went over.
      Gravy Jones: I did him a warm milk with honey, just how he likes it. I blew on it for him and all. Then I took his bear, like a viper.
      Wanda Astray: I gave him some warm milk. I have finally found some, you see. Then he went over sideways, and I took the bear.
      Eagle-Eyed Eric: Warm milk, bit of honey, dim the lamp. I am sort of an expert. He was out in a minute, and I had the bear.
      Boom-Boom Bess: I loaded him with warm milk! Right up to the top! Then I stood well back, and down he went, and I got the bear!
      Lady Arabella Fitzwhistle: I poured warm milk, and asked if he would take another cup. Nobody has ever been able to refuse me. After the ninth I removed the bear.
      Long Song Silva: Fifteen mugs on a tired man's chest! Warm milk, with honey! And away I went with the bear!
      Mr Ebenezer Farthing: I gave him a whole gallon of milk. Gave! I had to look away. Then I collected the bear, to cover my costs.
    defence: There has been no milk on this ship since Easter. Where would I find a gallon, in the middle of the sea?
    means: {name: the heap of coconuts, also: [coconuts, shells, milk, straw], room: Hold, text: "Twenty coconuts have each been drilled and drained, and the drill hangs on a nail for anybody to use. It comes to just about a gallon of milk."}
  - room: Bunk Room
    summary: swung to sleep in a hammock
    opening: The ship has begun to buzz, very low, like a bee in a boot. You follow the noise to the bunk room. Captain Grizzlebeard is rolled up in a hammock like a sausage, fast asleep. One hand hangs out, opening and closing on the air.
    weapon: {name: the hammock rope, also: [rope, hammock, notice], text: "A notice on the hammock says, Bet You Cannot Lie in This for a Whole Minute. A long rope is tied to the side, worn shiny with gentle pulling."}
    confession: I dared him into the hammock, and swung it until the bear fell out.
    confessions:
      Ada Marlin: I put up a notice telling him that he could not. It is how I get him to do everything. Forty swings, and the bear dropped into my hand.
      Gravy Jones: I got him in the hammock and swung him, soft, like shaking a pan. Out popped Mr Buttons, and I caught him in my apron.
      Wanda Astray: I dared him into the hammock, and swung it to port and the other one. And the bear just arrived in my hands.
      Eagle-Eyed Eric: I lent him my own hammock. That is the bit that hurt. I swung it with my foot until the bear fell out.
      Boom-Boom Bess: I swung him in the hammock! He went right over the top twice before I got the knack! Then the bear came flying out, and I caught it!
      Lady Arabella Fitzwhistle: I dared him into the hammock, and pulled the rope as if ringing for tea. Presently the bear was served.
      Long Song Silva: I swung him low, I swung him high, with a way, hey, lullaby! And down came the bear!
      Mr Ebenezer Farthing: I bet him that he could not lie in a hammock, and swung it. I have lost a halfpenny, but I gained the bear.
    defence: No hammock on this ship would hold him. They go through like wet paper. It cannot have been done that way by me.
    means: {name: the hole in the sail, also: [sail, hole, canvas, scissors], room: Poop Deck, text: "The spare sail has a hammock-shaped hole in it, extra large. It is the toughest canvas aboard, and the scissors are kept beside it on a string."}
marks:
  - trait: is liked by the parrot
    lack: is screamed at by the parrot
    also: [parrot, Polly, bird, Biscuit]
    themes: [betrayal]
    clue: {name: the parrot's cracker, also: [cracker, parrot, crumbs], text: "The parrot was on guard, and she screams Stop Thief at nearly everybody. Tonight she never made a sound. She has been given a cracker, and her head feathers are ruffled from being stroked."}
    said_to_have: ["The parrot loves {name}. She calls {him} Mummy.", "I have seen that parrot chew up a nut and offer it to {name}.", "The parrot sleeps in {name}'s hat, and never says a rude word to {him}."]
    said_to_lack: ["The parrot screams whenever she sees {name}. She has learned a special word for {him}.", "{name} tried to stroke the parrot once. That is why {he} counts in nines.", "That parrot cannot abide {name}. She saves up her plum stones for {him}."]
    slip: I could not go without stroking the parrot. I should have let her scream like she does for the rest of you.
    seen_to_have:
      - The parrot lands on {name}'s shoulder, and nibbles {his} ear lovingly.
      - "{name} tickles the parrot, who rolls over and says, Again."
      - The parrot flies by, and blows {name} a kiss.
    seen_to_lack:
      - The parrot catches sight of {name}, and screams until a cloth is put over her.
      - "{name} ducks, as the parrot goes over shouting Stinker."
  - trait: is ticklish
    lack: is not ticklish at all
    also: [tickle, ticklish, giggle, giggling]
    clue: {name: the giggling seashell, also: [shell, seashell, giggle, conch], text: "A big shell lies here, of the kind that keeps the last sound it heard. You put it to your ear. There is a snore, a rustle of whiskers or feathers, and somebody trying desperately not to giggle at being tickled."}
    said_to_have: ["{name} is so ticklish that {he} cannot wash {his} own feet.", "You have only to wiggle a finger at {name}, and {he} folds up giggling.", "We lost a whole battle because a rope tickled {name}."]
    said_to_lack: ["{name} is not ticklish anywhere. We had a go one wet Sunday, with a chart.", "An octopus once tickled {name} with all eight arms, and went away depressed.", "You could tickle {name} all day. It is like tickling the mast."]
    slip: Something tickled me under the chin just as I bent over. I thought that I should burst.
    seen_to_have:
      - A feather brushes {name}'s neck, and {he} shrieks with giggles.
      - Somebody's elbow touches {name}'s ribs, and {he} doubles up, hooting.
      - The ship's cat winds round {name}'s ankles, and {he} giggles helplessly.
    seen_to_lack:
      - A feather duster falls down {name}'s neck, and {he} does not even notice.
      - A small crab walks right across {name}'s bare foot, and {he} watches it without a twitch.
  - trait: can read joined-up writing
    lack: can read only capital letters
    also: [read, reading, writing, joined-up, handwriting]
    clue: {name: the care label, also: [label, card, flannel, writing], text: "A card has dropped off the thing that was taken. It says in curly joined-up writing, Whoever picks this up must wipe their hands first. Beside it is a freshly used flannel."}
    said_to_have: ["{name} reads joined-up writing as easy as anything. {He} does all my letters from home.", "I have seen {name} read a doctor's note, loops and all.", "{name} can read the curliest writing that you ever saw, without even using a finger."]
    said_to_lack: ["{name} can only read capitals. {He} thinks that joined-up writing is a drawing of some string.", "{name} had a joined-up letter from {his} auntie, and tried to sail round it.", "If it is not in big capitals, {name} has to have it read out."]
    slip: It said to wipe my hands, so I wiped them. I always do what a label says.
    seen_to_have:
      - "{name} picks up a scrap of curly handwriting, reads it out, and says that it is only a laundry list."
      - "{name} glances at a page of loopy writing, and points out a spelling mistake."
      - "{name} is reading somebody else's joined-up diary, and smiling."
    seen_to_lack:
      - "{name} turns a handwritten note round twice, and asks if anybody has it in capitals."
      - "{name} frowns at some curly writing, and asks which end you start."
  - trait: loves pickled onions
    lack: cannot stand pickled onions
    also: [onion, onions, pickle, pickles]
    clue: {name: the empty pickle jar, also: [jar, pickles, onions, vinegar], text: "A jar of pickled onions was left here full, to keep the flies off, and the sleeper never touches them. Somebody has stayed long enough to eat every one, and drink the vinegar."}
    said_to_have: ["{name} eats pickled onions like sweets. You can tell from across the ship.", "{name} had a pickled onion on {his} birthday cake, with the candle in it.", "I once saw {name} swap a ruby for one pickled onion."]
    said_to_lack: ["{name} cannot be in the same room as a pickled onion.", "{name} bit a pickled onion once, thinking that it was a gobstopper, and jumped overboard.", "Pickled onions make {name} go green. {He} posts them through a crack in the deck."]
    slip: I only meant to have one onion. Nobody has ever had one onion.
    seen_to_have:
      - "{name} takes a pickled onion from behind {his} ear, and crunches it with {his} eyes shut."
      - "{name} finds a pickled onion rolling by, dusts it, and eats it."
      - "{name} is sucking a pickled onion to make it last."
    seen_to_lack:
      - A pickled onion rolls towards {name}, who lifts both feet until it has passed.
      - "{name} gets a whiff of pickled onion, and puts a peg on {his} nose."
  - trait: wears odd socks
    lack: never wears socks
    also: [socks, sock, wool, bare feet]
    clue: {name: the two bits of wool, also: [wool, socks, nail, threads], text: "Somebody has crept up with their boots off, and caught both heels on the same nail. One has left red sock wool, and the other green. The sleeper's own are black."}
    said_to_have: ["{name} always wears one red sock and one green. It is to tell port from starboard.", "{name} has not had a matching pair of socks in {his} life.", "I do the washing, and {name}'s socks are always one red, one green."]
    said_to_lack: ["{name} never wears socks. {He} says that toes like to see out.", "{name} does not own a sock. {He} hangs up a bucket at Christmas.", "I gave {name} some socks once, and {he} keeps sandwiches in them."]
    slip: I took my boots off, to be quiet. It is my socks that were loud.
    seen_to_have:
      - "{name} hitches up one red sock, and then one green one."
      - "{name} crosses {his} legs, and shows a red ankle and a green."
      - "{name} empties a shrimp out of each boot. One sock is red, and the other green."
    seen_to_lack:
      - "{name} pulls off a boot to scratch, and has no sock on, as usual."
      - "{name} wiggles ten bare toes, and remarks that {he} has never seen the point of socks."
twists:
  - kind: time
    lure: {name: the spilt hourglass, also: [hourglass, sand, glass, timer], text: "The Captain's pocket hourglass has fallen on its side as he dropped off, and stopped. The sand is level with the mark for {time}."}
    turn: {name: the sugar bowl, also: [sugar, bowl, sand, funnel], room: Galley, text: "The sugar bowl is full of sand, and a little paper funnel lies beside it. The Captain's hourglass has been emptied here, and filled up with sugar to whatever mark somebody fancied."}
    payoff: Nothing happened at {time}. The hourglass had been filled to that mark with sugar.
    confession: Then I filled his hourglass up to a better time.
  - kind: time
    lure: {name: the last line of the log, also: [log, logbook, diary], text: "The ship's log is on the Captain's chest. The last line gives the time as {time}, and says, Am feeling extremely sleepy, good night."}
    turn: {name: the open dictionary, also: [dictionary, spelling, extremely], room: Chart Room, text: "The dictionary is open at Extremely, beside a page of tries at the Captain's writing. He has never spelled anything right in his life. Somebody else wrote that last line, and chose its time."}
    payoff: The Captain never wrote that he was sleepy at {time}. He would have put Xtreemly.
    confession: Then I wrote a wrong time in the log. I should have spelled it worse.
  - kind: place
    lure: {name: the fallen hat, also: [hat, feather], text: "The Captain's hat lies just behind his head, with a little tuft of teddy fluff beside it. It looks as though he was robbed exactly where he lies."}
    turn: {name: the tiny boot, also: [boot, barrel, tracks, pulley], room: Hold, text: "One of Mr Buttons's tiny boots lies among the barrels, next to a Captain-shaped dent in the flour sacks. The cargo hoist has a piece of beard in it. This is where it happened."}
    payoff: The bear was taken in the hold. The Captain went up on the cargo hoist, with everything round him, turning slowly and snoring.
    confession: All that was in the hold. I winched the whole lot up, and arranged his hat.
  - kind: place
    lure: {name: the puddle of dribble, also: [dribble, puddle, drool], text: "There is a large puddle of dribble by the Captain's cheek. It seems that he has been lying on this very spot since he dropped off."}
    turn: {name: the soapy slide, also: [soap, slide, stripe, ribbon], room: Chart Room, text: "Mr Buttons's ribbon is caught on the map table, and the Captain's face is printed backwards on a wet chart. A broad soapy stripe leads out of the door. It happened here, and he was slid away."}
    payoff: The bear was taken in the chart room. The Captain was slid out on a bar of soap, and the dribble came from a jug.
    confession: That was in the chart room. I soaped the floor and slid it all away, and did the dribble with a jug.
  - kind: frame
    lure: {name: the ransom note, also: [note, ransom, letter], text: "A note is pinned to the Captain's beard. It says, I have got your bear, ha ha, you will never guess who. It is signed with the name of {name}."}
    turn: {name: the cut-up birthday card, also: [card, birthday card, scissors, paste], room: Bunk Room, text: "Everybody signed the parrot's birthday card. Now there is a neat hole in it where {name} did, and a pot of paste nearby. That name was cut out, to be stuck on something else."}
    payoff: "{name} never signed any ransom note. That signature was meant to wish a parrot many happy returns."
    confession: Then I stuck somebody else's name on a note.
  - kind: frame
    lure: {name: the dropped toothbrush, also: [toothbrush, brush], text: "A toothbrush is tangled in the Captain's beard, as if it had dropped from the thief's pocket. The name on the handle is {name}'s."}
    turn: {name: the toothbrush rack, also: [rack, toothbrushes, cobweb, padlock], room: Main Deck, text: "The toothbrushes are kept on deck, and given out on Sundays. Today is Friday. The cobweb over {name}'s has been freshly broken, from the far side, with a pair of tongs. Somebody took it to plant it."}
    payoff: "{name} had not touched that toothbrush since Sunday, and is rather hurt that anybody thought so."
    confession: Then I left somebody else's toothbrush in his beard.
  - kind: identity
    lure: {name: the note from Timmy, also: [note, Timmy, Timmy Tiddler], text: "A note has been left on the Captain's tummy. It says, Timmy Tiddler Was Here. There is nobody of that name in the crew, and a rope ladder has been let down over the side."}
    mark:
      trait: knew that the Captain's beard is knitted
      lack: believes that the Captain's beard is real
      also: [beard, Timmy, knitted, Tiddler]
      themes: [betrayal, family]
      clue: {name: the knitting pattern, also: [pattern, knitting, wool, parcel], room: Great Cabin, text: "A parcel under the bed holds a spare beard, in black double knitting. The card says, To my little Timmy Tiddler, wrap up warm, love Mum. So that is who he is. Whoever left the note was teasing him."}
      said_to_have: ["I once saw {name} quietly darning the Captain's beard. {He} winked at me.", "{name} told the Captain that he had dropped a stitch, and the Captain clapped both hands to his chin.", "{name} caught the Captain with his beard on the washing line, and has had double pudding ever since."]
      said_to_lack: ["{name} gave the Captain a razor for Christmas, and asked how long it had taken to grow.", "{name} has been rubbing seaweed on {his} own chin, because the Captain said that was how he did it.", "{name} would fight anybody who said a word against that beard. {He} thinks that it is the eighth wonder of the world."]
      slip: I should never have written Timmy. But he looks so like one, when it slips.
      seen_to_have:
        - "{name} tucks a loose end of wool back into the Captain's beard, like somebody who has done it before."
        - "{name} murmurs that the Captain's beard will shrink if he dribbles on it, as it did in the wash."
      seen_to_lack:
        - "{name} gazes at the Captain's beard, and sighs that it must have taken forty years to grow."
        - "{name} says, quite seriously, that this Timmy must be brave to rob a man who can grow a beard like that."
    payoff: Nobody came up the rope ladder. Timmy Tiddler has been captain of this ship for twenty years, behind four ounces of black wool.
    confession: Then I left the note and let down the ladder, and you all went looking for a man who was snoring at your feet.
techniques:
  impossible_detail:
    - room: Main Deck
      said: ["I had a little bounce on the plank, as one does.", I sat on the end of the plank for a moment., I stubbed my toe on the plank.]
      clue: {name: the ironing, also: [plank, iron, ironing board, shirts], room: Bunk Room, text: "A pile of ironed shirts has a note on top. Borrowed the plank off the main deck, for an ironing board. Had it down here {when}. Put back in a quarter of an hour, nice and warm."}
      insight: "{name} met the plank {in_room} at {time}. At {time} the plank was downstairs, being an ironing board."
      slip: A pirate ship always has a plank. I did not think that I needed to look.
    - room: Poop Deck
      said: [The big lantern was burning over my head., I warmed my hands at the big stern lantern., There were moths going round the big lantern's flame.]
      clue: {name: the wet wick, also: [wick, lantern, lamp, fish], text: "The cabin boy has chalked under the big lantern. Put out by a flying fish. Was out {when}. Took me a quarter of an hour to get the fish off the wet wick and light it again."}
      insight: "{name} had the lantern alight {in_room} at {time}. At {time} it was out, with a fish in it."
      slip: What are the chances of a fish? I ask you.
    - room: Great Cabin
      said: [The ship's cat was asleep on the bed., I gave the ship's cat a stroke as she lay on the bed., The ship's cat glared at me from the pillow.]
      clue: {name: the bath rota, also: [rota, bath, cat, scratches], room: Main Deck, text: "The bath rota is in ribbons. The cabin boy has written, Fetched cat from great cabin for her yearly wash. In the tub {when}. Back on the bed in a quarter of an hour. I am going to lie down."}
      insight: "{name} saw the cat {in_room} at {time}. At {time} she was on deck, having her yearly bath."
      slip: She has one bath a year. One!
    - room: Chart Room
      said: [I gave the globe a spin., I looked for us on the globe., I hung my hat on the globe.]
      clue: {name: the football score, also: [score, football, globe, goal], text: "The globe has a boot mark on Africa, and a note from the cabin boy. Sorry, we needed a ball. It was down in the hold {when}. Back in a quarter of an hour. We won."}
      insight: "{name} found the globe {in_room} at {time}. At {time} it was in the hold, being a football."
      slip: I thought that the whole world could be trusted to stay put.
    - room: Galley
      said: [The stove was roaring away., I made a bit of toast at the stove., I had to keep well back from the heat of the stove.]
      clue: {name: the sooty puffin, also: [puffin, stove, chimney, soot], text: "A very sooty puffin is sitting in a bowl, with a note from the cabin boy. He came down the chimney, so I put the stove right out. Cold {when}. Lit again a quarter of an hour after."}
      insight: "{name} had the stove hot {in_room} at {time}. At {time} it was out, on account of a puffin."
      slip: That stove has not been out in twelve years. I have been undone by a puffin.
    - room: Hold
      said: [I sat on the treasure chest for a bit., I barked my shin on the treasure chest., I had a peep at the treasure chest.]
      clue: {name: the airing ticket, also: [ticket, chest, treasure, airing], room: Poop Deck, text: "There is a chest-shaped dry patch here, and a ticket from the cabin boy. Treasure chest brought up from the hold for its airing. Up here {when}. Taken down again in a quarter of an hour."}
      insight: "{name} found the treasure chest {in_room} at {time}. At {time} it was up on the poop deck, being aired."
      slip: Who airs treasure? I should like to know who started that.
    - room: Bunk Room
      said: [I looked out of the porthole at the sea., I could see the sky through the porthole., I watched a gull go past the porthole.]
      clue: {name: the sucker marks, also: [suckers, porthole, octopus, window], text: "The only porthole is covered in round marks. The cabin boy has noted, Octopus stuck right over it {when}. Could not see a thing. Came off in a quarter of an hour, with a pop."}
      insight: "{name} saw out of the porthole {in_room} at {time}. At {time} there was nothing to see but octopus."
      slip: I described the view so nicely, too. Nobody said that it had legs.
  not_noticed:
    - room: Main Deck
      said: [It was perfectly dry out there., Not a drop of anything fell on me., The deck was as dry as a biscuit.]
      clue: {name: the seaweed in the rigging, also: [seaweed, spout, water, rigging], text: "There is seaweed in the rigging, and a note in the weather book. Passing whale blew its nose over the whole main deck {when}. Everything drenched. Dry in ten minutes."}
      heard: [A great whoosh of water came down on the main deck just then. It sounded like a bath falling over., The main deck got a soaking from a whale just then. Some of it came under the door.]
      insight: "{name} stayed dry {in_room} at {time}. At {time} a whale was blowing its nose all over it."
      slip: If I had been there, I should have been wringing out my ears.
    - room: Poop Deck
      said: [There was not a bird to be seen., I had the place to myself without even a gull., No birds came near for once.]
      clue: {name: the mop and bucket, also: [mop, bucket, gulls, seagulls], text: "A worn-out mop has a note tied to it. Two hundred seagulls landed here {when}. Left after five minutes. Now I know why it is called that."}
      heard: [Hundreds of seagulls came down on the poop deck just then. What a screeching., The poop deck was solid seagulls just then. I could hear them all saying Mine.]
      insight: "{name} saw no birds {in_room} at {time}. At {time} there were two hundred seagulls on it."
      slip: Two hundred of them, and not one thought to mention it.
    - room: Great Cabin
      said: [It was as quiet as a mouse in there., There was no noise in there but my own., Nothing in there made a sound.]
      clue: {name: the cuckoo clock, also: [cuckoo, clock, sock], text: "The cuckoo clock has a sock tied over its door. The cabin boy has written, Went wrong {when}, and did three hundred and twelve cuckoos. I counted."}
      heard: [The cuckoo clock went mad in the great cabin just then. It did hundreds., There was nothing but cuckoo from the great cabin just then. I can still hear it.]
      insight: "{name} found it quiet {in_room} at {time}. At {time} the clock was doing three hundred and twelve cuckoos."
      slip: I said that it was quiet. Cuckoo to me.
    - room: Chart Room
      said: [The air was quite clear in there., There was nothing in the air to make one sneeze., I could breathe perfectly well in there.]
      clue: {name: the burst pepper sack, also: [pepper, sack, sneeze], text: "A sack of captured pepper has split on the top shelf. The cabin boy has written, Burst {when}. Could not stop sneezing for ten minutes. Have blown Denmark off the map."}
      heard: [A cloud of pepper came out of the chart room just then. I sneezed my hat off., The chart room was full of pepper just then. It got me through the wall.]
      insight: "{name} breathed easily {in_room} at {time}. At {time} the air was solid pepper."
      slip: One little sneeze in my story, and I should have got away with it.
    - room: Galley
      said: [Nothing was jumping about in there., All the pots were behaving themselves., Nothing boiled over or went off.]
      clue: {name: the popcorn drift, also: [popcorn, corn, drift], text: "There is popcorn in the lamp, the boots and the teapot. The cabin boy has noted, Whole barrel of corn went off {when}. Like a battle, but nicer. Have eaten most."}
      heard: [A whole barrel of popcorn went off in the galley just then. I thought that we were being attacked., The galley was going pop like anything just then.]
      insight: "{name} had a peaceful time {in_room} at {time}. At {time} a barrel of popcorn was going off in there."
      slip: I missed the popcorn. That is a punishment in itself.
    - room: Hold
      said: [The barrels were all standing quietly in their rows., Nothing was rolling about down there., Everything down there was stowed and still.]
      clue: {name: the snapped strap, also: [strap, barrels, skittles], text: "The strap round the barrels has a new knot in it. The cabin boy has chalked, Snapped {when}. All ninety rolling about like skittles for ten minutes. I watched from the ladder."}
      heard: [All the barrels got loose in the hold just then. It was like thunder., There was a tremendous rumbling from the hold just then. The barrels were out.]
      insight: "{name} found everything still {in_room} at {time}. At {time} ninety barrels were rolling round it."
      slip: If I had really been there, I should be a good deal flatter.
    - room: Bunk Room
      said: [It smelled no worse than usual in there., There was no special smell in there., The air was not too bad for once.]
      clue: {name: the sock box, also: [box, lid, smell, laundry], text: "The box of socks from the last voyage is nailed shut with new nails. The cabin boy has written, Lid came off {when}. Paint peeled. Canary fainted. Safe again in ten minutes."}
      heard: [Somebody opened the old sock box in the bunk room just then. My eyes are still watering., The most terrible smell of socks came out of the bunk room just then.]
      insight: "{name} smelled nothing special {in_room} at {time}. At {time} the lid was off the old sock box."
      slip: Nobody could have missed those socks. They have been noticed from other ships.
  guilty_knowledge:
    - clue: {name: the duck pyjamas, also: [pyjamas, ducks, coat], text: "You undo one button of his great black coat, as nobody else has. Underneath are pyjamas with yellow ducks on, straight out of the parcel. He can only just have shown them to somebody."}
      said: Poor old Captain, though. And him so pleased with his new duck pyjamas.
      harmless:
        - Poor old Captain, though. And him so fond of that bald little bear.
        - He will not remember a thing, you know. He never does.
        - All that roaring, and look at him now. You could put him in a pram.
      insight: "{name} spoke of the duck pyjamas. They are brand new, and have been buttoned under his coat ever since he dropped off. {name} was there."
      slip: I had to mention the ducks. He did a twirl for me.
    - clue: {name: the half-made daisy chain, also: [daisy chain, daisies, paper flowers, chain], text: "You roll him over a little, as nobody else has. Squashed underneath is a tiny chain of paper daisies, only just begun. He has never been known to make anything but a noise."}
      said: It does seem a shame. He never even got to finish the little daisy chain.
      harmless:
        - It does seem a shame. He never even got to do his bedtime roar.
        - I keep thinking how he calls that bear a hostage. He is fooling nobody.
        - They can hear him in Spain, you know. They must be wondering what has happened.
      insight: "{name} knew about the daisy chain. He began it as he dropped off, and has been lying on it ever since. {name} watched him."
      slip: It was the daisy chain. His fingers were too big, and he had his tongue out. I could not stop thinking of it.
  only_way_in:
    - watch: {name: the cabin boy's slate, also: [slate, cabin boy, door, potatoes], text: "The cabin boy has kept a slate. From {since} to {until} he sat peeling potatoes across the way into {room}, and nobody went by but the one who is now asleep. He left just once, {when}, to chase a potato."}
      barred: {name: the wet tar, also: [tar, hatches, portholes, sticky], text: "Every hatch, rail and porthole round this place was tarred at teatime, and is still as sticky as toffee. You go all round. There is nothing stuck in it but one surprised fly."}
      insight: There was one way into {room}, and the cabin boy sat across it. He was away only at {time}, so that is when the thief went in.
  hand_to_hand:
    - clue: {name: the back scratcher, also: [scratcher, hook, claw], text: "A back scratcher is caught underneath the sleeper, where it fell as somebody bent over. The name carved on it is {name}'s."}
      lent: It is my scratcher, but I have not had it since six. I lent it to {name}, who had an itch in the middle.
      left: I put that scratcher down {in_room} just before {time}, and went off, leaving nobody there. I looked just after, and it had gone. Whoever was there at {time} took it.
      insight: The scratcher was taken from {room} at {time}, and {name} has owned to being there then. It went from that hand to the scene of the crime.
      slip: I only picked up the scratcher to reach with. Then I had my hands full.
    - clue: {name: the yo-yo, also: [yoyo, string, toy], text: "A yo-yo is trapped under the sleeper's elbow, where only the thief can have dropped it. It is painted with the name of {name}."}
      lent: That is my yo-yo ho ho, but I lent it to {name} at six, and have not seen it since.
      left: I left that yo-yo {in_room} just before {time}, with nobody there. Just after, it was gone. Whoever was there at {time} has had it.
      insight: The yo-yo left {room} at {time}, when {name} admits to being there. Next it turns up under the sleeper.
      slip: I picked up the yo-yo to steady my nerves. They are supposed to come back.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then. Only from behind, but nobody else has a hat with a whole stuffed lobster on it.
      clue: {name: the lobster hat, also: [hat, lobster], room: Bunk Room, text: "A huge hat with a toy lobster on it is marked as {name}'s. There is a note inside from {other}. Tried this on at six, and could not get it off until nine. Used butter."}
      insight: The witness saw a hat, and no face. That hat was stuck on {name} all evening, so it was {name} who was {in_room} at {time}, and not {other}.
    - seen: I saw {name} {in_room} just then. The hood was up, but I would know that spotty dressing gown anywhere.
      clue: {name: the spotty dressing gown, also: [dressing gown, gown, robe, spots], room: Galley, text: "A hooded spotty dressing gown hangs by the stove, marked as {name}'s. A note is pinned to it, from {other}. Fell in the sea at six, and wore this all evening. Thanks."}
      insight: The witness saw spots, and no face. That dressing gown was on {name} all evening, so it was {name} who was {in_room} at {time}, and not {other}.
  set_in_advance:
    - method:
        room: Great Cabin
        summary: lulled by a musical box, while his bear was reeled in by a turtle
        opening: The Captain has not roared at anybody for ages, and it is getting on your nerves. He is in the great cabin, asleep in his chair, with the window open. There is a bear-shaped dent in his beard, and no bear.
        weapon: {name: the musical box, also: [box, music, fishing line, line], text: "A musical box has run down at his elbow. A scrap of fishing line is caught on the window catch, with a tuft of teddy fluff."}
        confession: I wound up the musical box, tied the bear to a turtle, and left.
        confessions:
          Ada Marlin: Musical box, fishing line, turtle. I allowed for the current. I was elsewhere when the bear left, and collected him from the net.
          Gravy Jones: I put the musical box on, and tied Mr Buttons to the turtle, on a long slow line. Half an hour at a low heat. I was nowhere near when he went.
          Wanda Astray: I wound the musical box, and tied the bear to the turtle, and went away. And it all went exactly where I meant! I wish that I could have seen.
          Eagle-Eyed Eric: I put the musical box on, and got a turtle to do the rest. It took him half an hour, and I was not even there. That is my kind of crime.
          Boom-Boom Bess: Musical box! Long line! Turtle! It is just a slow fuse with flippers! I was well clear when the bear went off!
          Lady Arabella Fitzwhistle: I wound the musical box, and engaged a turtle. One does not carry things oneself. I was in another room when he delivered.
          Long Song Silva: I let the musical box sing, for once, and hitched the bear to a turtle! And half an hour later, far from me, he hauled away!
          Mr Ebenezer Farthing: I wound the musical box, and hired a turtle for one lettuce leaf. He drew out the bear half an hour later, while I was seen elsewhere.
        defence: That would take half a mile of fishing line. I have not got so much as a bootlace.
        means: {name: the empty reel, also: [reel, line, fishing, rod], room: Poop Deck, text: "The ship's big fishing reel hangs by the rail, under a sign saying Help Yourself. It held half a mile of line this morning, and is bare."}
      end: {name: the toppled clock, also: [clock, window, sill, hands], text: "The ship's best clock stood on the window sill, sealed in its glass case so that nobody can touch the hands. Something small and furry knocked it over on the way out. It stopped at {time}."}
      delay: {name: the turtle's race card, also: [turtle, card, race, half a mile], room: Chart Room, text: "Somebody has been timing the turtle that follows the ship. The results are on a card. He takes exactly half an hour to pull half a mile of line tight, and has never been a second out."}
      insight: The bear went out of the window at {until}, and the turtle takes half an hour. It was tied on at {time}, and an alibi for {until} is worth nothing.
      payoff: The bear did leave at {time}, by turtle. The thief had been and gone half an hour before.
      confession: I had half an hour to get somewhere else, and be seen there.
      heard:
        - At {time} I heard a musical box in the great cabin, and somebody whispering, Good turtle, off you go. I decided that I had not heard it.
        - I passed the great cabin at {time}, and heard tinkly music, a snore, and somebody tying a knot. I ought to have knocked.
  devoted_witness:
    - who: Gravy Jones
      to: Boom-Boom Bess
      known: Gravy is gazing at Bess like a dog at a sausage. Everybody knows that he would say anything for her.
      insight: Gravy has owned to being somewhere else at {time}. So he was not {in_room} with {name}, and only said so because he is soft on her.
      slip: And I let Gravy fib for me! The great daft pudding!
      why: I would say that the sea was custard, bach, if it would help Bess.
    - who: Ada Marlin
      to: Wanda Astray
      known: Marlin has been covering up for Wanda since Bristol, and everybody knows that she would do it again.
      insight: Marlin has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so from habit.
      slip: Marlin said that I was with her. She is always putting me where I ought to have been.
      why: I say that Wanda was wherever she should have been. It saves time.
    - who: Lady Arabella Fitzwhistle
      to: Eagle-Eyed Eric
      known: Lady Arabella has put a cushion behind Eric. She would swear to anything rather than have a new guard.
      insight: Lady Arabella has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so to keep him.
      slip: Her ladyship did my alibi for me. I did not even have to make one up.
      why: It took me three years to train Eric. I should say anything at all.
    - who: Gravy Jones
      to: Ada Marlin
      known: Gravy thinks that Marlin has enough to put up with, and would swear to anything to spare her.
      insight: Gravy has owned to being somewhere else at {time}. So he was not {in_room} with {name}, and only said so out of kindness.
      slip: Gravy covered for me. It is the first time that anybody has done one of my jobs.
      why: Somebody has got to look after Marlin, bach. I would say whatever it took.
    - who: Wanda Astray
      to: Long Song Silva
      known: Wanda promised their granny that she would stick up for Silva, and everybody knows that she would say anything.
      insight: Wanda has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and this time she knew it.
      slip: And I let my little cousin sing my part!
      why: I would say that I was anywhere, for Silva. I very often might have been.
hours:
  alive:
    - {name: the rude note to the whale, also: [note, whale, bottle], room: Poop Deck, text: "A note is waiting to be thrown overboard. It says, Dear Whale, Go Away, from me and Mr Buttons. The Captain has put the time, which is {time}, and both have signed."}
    - {name: the biscuit book, also: [book, biscuits, signature], room: Galley, text: "Every biscuit has to be signed for. At {time} the Captain signed for two, one large and one very small, so he was awake and still had the bear."}
    - {name: the height chart, also: [chart, height, marks, doorpost], room: Bunk Room, text: "The Captain measures Mr Buttons against the doorpost every evening. Tonight's mark is timed {time}, in his own writing. It says, No change, but trying."}
    - {name: the crayon drawing, also: [drawing, picture, crayon], room: Chart Room, text: "There is a crayon drawing on the back of a map. It says, Me and Mr Buttons, drawn from life, at {time}. Nobody else does the Captain's arms coming out of his head."}
  dead:
    - name: the limpet
      also: [shellfish, elbow]
      text: A limpet has settled in the crook of the Captain's arm, just where the bear goes. It is the ship's pet limpet, which always stops for the night by {time}, and never moves again until morning.
    - name: the drawn-on spectacles
      also: [spectacles, glasses, ink, face]
      text: Somebody has drawn spectacles on the Captain's face. The cabin boy has left a note. I did this at {time} and I am not sorry, but there was no bear then and that was not me.
    - name: the spider's web
      also: [web, spider, cobweb]
      text: There is a whole web across the Captain's empty arms. The ship's spider spins one every night, and is always finished and back in her matchbox by {time}.
  cry:
    - At {time} exactly I heard {victim} say, Night night, Mr Buttons, and then somebody tiptoeing away. I hid in a bucket.
    - I heard it happen. It was {time}, and there was a snore, and a little squeak like a bear being pulled. I did nothing at all.
    - It was at {time}. I heard the bear's squeaker go, getting farther and farther off, and I have been too ashamed to say.
events:
  - {act: 1, text: "The Captain's hand begins to pat about for something. Somebody quickly puts a mop in it, and he smiles and calls it Buttons."}
  - {act: 1, text: "A flying fish comes in at one side of the company and goes out at the other. It has the look of somebody who knows more than it is saying."}
  - {act: 1, themes: [betrayal], text: "The parrot shouts, I know who did it! Everybody turns round. She adds, Pieces of cake, and falls off her perch laughing."}
  - {act: 2, text: "The Captain's bottom lip has started to stick out in his sleep. The older hands begin quietly tying things down."}
  - {act: 2, themes: [money], text: "A small boat comes alongside, selling ice creams. It hears what has happened, and rows away very fast."}
  - {act: 2, text: "From somewhere deep in the ship comes one faint squeak. Everybody listens, but it does not come again."}
  - {act: 3, text: "The snoring stops. One enormous eyebrow goes up, and begins to feel about."}
  - {act: 3, text: "The Captain yawns, and all the sails fill. You have about a minute."}
atmosphere:
  - The ship creaks, like a grandfather getting out of a chair.
  - A wave comes up, looks over the side, and goes away again.
  - The moon is lying on the sea like a dropped pancake.
  - A snore rolls through the ship, and the spoons hum.
  - Somewhere below, a barrel rolls to one end and thinks about it.
  - The flag hangs straight down, with nothing to say.
  - There is a smell of tar, cocoa and feet.
  - A crab crosses the floor sideways, pretending not to listen.
  - Far away, a whale is practising its scales.
  - The lantern swings, and everybody's shadow has a go at looking guilty.
  - A seagull lands, hears the snoring, and takes off again.
  - The ship's cat walks through the middle of everything.
  - A drip falls into a bucket, and sounds pleased with itself.
  - The stars have come out to see what is going on.
endings:
  triumph: {headline: "Bear Home Safe! Three Cheers for {you}", text: "{name} fetches Mr Buttons, and you slide him back under the Captain's arm with one second to spare. He wakes, roars, and asks why everybody is smiling. Nobody ever tells him, and nobody ever finds out about you either."}
  exposed: {headline: "Bear Found, and {you} Found Out", text: "You were right about {name}, and Mr Buttons is back in time. But the whole crew knows your secret now. By breakfast there is a song about it, and you find that you are tapping your foot."}
  martyr: {headline: "{you} Walks Plank, in Armbands", text: "You said that it was {name}, and it was, but it is you who walks the plank. The water is lovely and warm. When you climb out, somebody has left you their own towel, and the bear is mysteriously back."}
  ruined: {headline: "Splash! {you} Tells All and Goes In", text: "You were right about {name}, but they were all too busy with your secret to hear. You walk the plank, holding your nose. They give you six out of ten."}
  unsolved: {headline: "Bear Still at Large", text: "The Captain wakes, and the roar blows the ship all the way to Jamaica. Mr Buttons turns up a week later in the bread bin. Your secret is safe, and {name} cannot look at a sandwich."}
  wasted: {headline: "No Bear, but What a Story", text: "You picked the wrong pirate, and everybody knows your secret. {name} pats you on the back, and something inside that coat goes squeak. You are in bed before you think about it."}
  scapegoat: {headline: "{you} Gets the Mop", text: "You guessed wrong, and they all decided that it was you. You are to swab the deck until it is dry. At least your secret is safe, and {name} keeps bringing you cocoa, for some reason."}
  disaster: {headline: "{you} to Be Teddy Until Further Notice", text: "You named the wrong pirate, lost your secret and got the blame. Until the bear is found, the Captain will have to cuddle you. {name} helps you on with the ears."}
inquiries:
  trace: {name: Put the ship's cat on their trail, text: "The cat is shown a sock, and sets off with her tail up. The cabin boy follows, taking notes."}
  watch: {name: Ask the parrot who went by, text: "The parrot wants paying first. Then she does everybody who went past, with the footsteps."}
  lab: {name: Have the snores measured, text: "The ship's carpenter listens to the snoring with a ruler, and has a good look round. He can tell you when, and where."}
  prints: {name: Dust it with flour, text: "You puff flour over it, and hand it round the rest of the crew, who know each other's thumbs."}
  witness: {name: Shout down the hatch for a witness, text: "You shout down the hatch. After some whispering, somebody is pushed up the ladder."}
