campfire: 1
setting: Old Year's Night at Stannage
place: Stannage Hall, a snowbound house in the Derbyshire Peak
period: New Year's Eve, 1926
blurb: Sir Hector Maule sent two hundred men to the Somme and got a baronetcy back. Tonight he promised to read out his resolutions at midnight, one for each of you. The road is under six feet of snow, and he is late.
keywords: [manor, country house, mansion, stately home, castle, estate, England, snow, new year, christmas, 1920s, butler]
backdrop: manor
newspaper: The High Peak Courier
titles:
  - Absent Friends
  - Ring Out the Old
  - The Last of the Resolutions
  - A Cup of Kindness
  - No First Foot
  - The Muffled Peal
  - Old Acquaintance
  - Snow on Snow
  - A Place Laid for Laurie
  - The Home Fires
  - Twelve Strokes at Stannage
  - Regrets by Return of Post
times:
  "21:00": when Sir Hector gave the toast to absent friends
  "21:30": when the electric light failed for a minute
  "22:00": when the snow slid off the roof
  "22:30": when the great cedar came down
  "23:00": when the village bells began their muffled peal
  "23:30": when the wind suddenly dropped
gathering: Great Hall
plan:
  - [Chapel, Library, Conservatory]
  - [Gun Room, Great Hall, Billiard Room]
  - [Kitchen, Kitchen, Billiard Room]
rooms:
  Great Hall:
    also: [hall, stairs, staircase, fireplace]
    search:
      - The Great Hall smells of holly and wet wool. Eleven ancestors look down, bought as one lot.
      - You cross the flags of the Great Hall, under paper chains that nobody has had the heart to pull down.
      - The champagne stands ready poured in the Great Hall, going quietly flat.
    alone: [coaxing the yule log, tapping the barometer, picking dead needles off the tree, sorting the gramophone records, stuffing a rug under the front door, reading the Christmas cards]
    together: [roasting chestnuts, rehanging the paper chains, arguing about the coal strike, counting out glasses for midnight, trying to remember the second verse of Auld Lang Syne]
    sounds: [swearing at the fire tongs, humming a foxtrot, calling for the dog]
  Library:
    also: [study, books, desk]
    search:
      - The library holds four thousand volumes, most with their pages still uncut. You start with the desk.
      - A green lamp burns in the library. The leather chairs have kept the shape of everyone who ever waited in them.
      - In the library the fire has sunk to a red line. You draw back the curtains and look behind things.
    alone: [hunting for a railway guide, writing a thank-you letter, dozing by the fender, looking up Derbyshire in the encyclopaedia, failing at the crossword, turning over old numbers of Punch]
    together: [doing a jigsaw of Windsor Castle, finishing the Madeira, disputing a quotation, playing rummy for matches, trying to get Daventry on the wireless]
    sounds: [reading something aloud, scolding the wireless, sneezing at the dust]
  Conservatory:
    also: [greenhouse, glasshouse, orchids, plants]
    search:
      - Snow lies so thick on the conservatory roof that the glass ticks under it. You part the ferns.
      - The conservatory is as warm as a sickroom. The orchids have had coal all year, which is more than the village has.
      - You step into the conservatory, and a dozen of you step in from the black panes.
    alone: [watching the snow pile up, getting warm by the pipes, putting a bucket under a drip, picking a buttonhole, wrapping sacking round the lemon tree, looking for the lights of the village]
    together: [knocking snow off the glass with a broom, sharing a tangerine, moving the orchids out of the draught, talking about summer, guessing the depth of the drifts]
    sounds: [talking to the plants, exclaiming over a broken pot, coughing in the damp]
  Billiard Room:
    also: [billiards, snooker, games room]
    search:
      - In the billiard room the lamps light the table and nothing else. You feel in each pocket in turn.
      - The scoreboard in the billiard room still shows a game from the spring of 1916. Nobody is allowed to touch it.
      - Old cigar smoke hangs in the billiard room curtains. You get down on your knees.
    alone: [knocking the balls about, brushing the baize, laying out a game of patience, looking at the cricket photographs, fastening a loose shutter, sitting in the dark with a headache]
    together: [playing fifty up, hunting for the chalk, blowing up balloons, throwing cards into a top hat, losing at dominoes]
    sounds: [cursing a missed shot, counting out loud, laughing at something]
  Gun Room:
    also: [guns, armoury, boot room]
    search:
      - The gun room smells of oil and spaniel. One wall is hung with German helmets, all purchased.
      - A stuffed pike watches you into the gun room. You try the cupboards one by one.
      - It is bitterly cold in the gun room, and the coats on their pegs look like a queue.
    alone: [looking for galoshes, trimming a storm lantern, reading the game book, hunting for a snow shovel, thawing the tap, drying a pair of gloves]
    together: [filling the lanterns, sorting out boots, sampling the sloe gin, untangling a toboggan rope, forcing the yard door shut]
    sounds: [grumbling about the cold, shouting at a jammed drawer, singing Tipperary very flat]
  Kitchen:
    also: [pantry, scullery, larder, below stairs]
    search:
      - The kitchen is the one honest room at Stannage. The range mutters, and the bells hang still on their springs.
      - Supper for twenty lies under cloths in the kitchen. You lift each cloth.
      - You go through the baize door into the kitchen, where the tap is dripping on a heap of oyster shells.
    alone: [filling a hot-water bottle, making cocoa, cutting a slice of pork pie, riddling the range, searching for candles, picking at the turkey]
    together: [stirring the punch, eating mince pies out of the tin, cutting sandwiches, mopping up under a burst pipe, waiting for the kettle]
    sounds: [scolding the oven, yelping at a hot pan, complaining about the kettle]
  Chapel:
    also: [church, altar, memorial, belfry]
    search:
      - Your breath smokes in the chapel. A sheet hangs over the new war memorial, which was to be unveiled tomorrow.
      - One red lamp burns in the chapel. You go along the pews, turning over hassocks.
      - The chapel is four hundred years older than the money. Your footsteps sound impertinent in it.
    alone: [lighting a candle, reading the names on the memorial, sitting in the back pew, sweeping snow out of the porch, putting out the hymn books, getting away from the jollity]
    together: [arranging the laurel wreaths, pumping the harmonium, talking about the ones who never came back, straightening the flag, scraping wax off the candlesticks]
    sounds: [murmuring a list of names, trying over a hymn, apologising to a pew]
victim:
  name: Sir Hector Maule
  called: Sir Hector
  also: [Hector, Maule, baronet, the master, the old man]
  pronoun: he
  role: the master of Stannage
  about: He came from the Cape with nothing and made a million out of army boots. He raised a company from his own works, waved it off at the station, and lost most of it in a morning. His son Laurie followed a year later. At sixty-eight he had gout, a terrier and a hold over everybody he knew.
cast:
  Lady Winifred Maule:
    called: Lady Winifred
    also: [Winifred, wife, widow, her ladyship]
    pronoun: she
    age: 60
    role: the lady of the house
    look: Pale, long-faced woman with piled silver hair, a pearl choker and high-necked black velvet.
    manner: Slow, level and exquisitely rude. Never raises her voice, and lowers it for the kill.
    diction: grand
    temper: stern
    about: An earl's daughter, married to Sir Hector to save the roof. She has worn black since 1917 and has a place laid for her son at every meal.
    on_victim:
      - Hector bought the house, the portraits and me in the same week. He always said the portraits had kept their value.
      - He whistled on the stairs. Thirty-five years I longed for it to stop, and now I find I am listening.
    want: to have the thing settled decently before the police bring their boots in
    want_met: The police never do get above the ground floor. Laurie's drawers stay shut, until one day in May you go in yourself and open the window.
    want_lost: They go through Laurie's room that same afternoon, in their boots. You are told that they put nearly everything back.
    pursuit:
      - I should be obliged if whoever did this would mention it. We might then all go to bed.
      - There has never been a policeman above the ground floor of this house, and I do not mean to begin the year with one.
      - The police will go through my dead son's room. They will open his drawers. One of you is going to speak before I permit that.
    gestures:
      - Lady Winifred moves an ornament a quarter of an inch, to where it has always been.
      - Lady Winifred's back has not touched a chair since the old Queen died, and does not now.
      - Lady Winifred counts along her pearls with one finger.
      - Lady Winifred looks at the clock until it seems ashamed.
      - Lady Winifred draws her shawl closer and declines to shiver.
      - Lady Winifred raises one eyebrow, at some expense.
    past:
      How long have you known him?: Since the spring of 1891. He came to look at the drains and stayed to propose.
      What is your work?: I open things. Bazaars, chiefly, and since the war a great many memorials.
      Where are you from?: The room over the porch. I was born there, and my family had been for some time.
      Do you have family?: I had a son and I have a daughter. I am told that I always put them in that order.
      Did you marry for love?: I married for lead. Eleven tons of it, for the roof.
      Why are you here tonight?: I live here. It is a thing my guests occasionally forget.
      How are you off for money?: I have never carried any. Hector went through my dressmaker's bills with a red pencil.
      What will you do now?: Have the helmets taken down. After that I may go and look at the sea.
      Tell me about Laurie.: He was twenty-three and he could not spell. His last letter asked for socks and a gramaphone, with an a.
      Why do you lay a place for your son?: One would have to give an order to stop it. I have composed the sentence several times.
      How old are you?: Sixty. I had not expected to be asked until the inquest.
      Tell me about your parents.: Papa was the seventh earl, and backed horses that he felt sorry for. Mamma lay on a sofa from 1874.
      What was your childhood like?: Cold. We were brought down at five o'clock to be looked at, and I was usually sent back.
      What was he like as a husband?: It was like being married to a railway station. One was kept dry, and there were continual announcements.
      Why do you still wear black?: I put it on for a year. Nothing has happened since to suggest a colour.
      How did your son die?: Near Ypres, in October. His colonel wrote that it was instantaneous, and I have since met eleven mothers who had the same letter.
      Where did you go to school?: I was not sent anywhere. A governess taught me the rivers of England and how to get out of a carriage.
      What do you do in your spare time?: I prune. The gardener says that roses like it, but I should do it in any case.
      Do you believe in God?: We are not on speaking terms. I attend, as one does with a neighbour.
      What are you afraid of?: I could not recall Laurie's voice last Tuesday, for nearly an hour. That.
      Do you have any regrets?: I did not go to the station. It was raining, and I thought that he would be home at Christmas.
      What do you think of this place?: It has forty rooms and one may be warm in two. I should know it blindfold, by the draughts.
      How is your health?: Excellent, I am sorry to say. The women of my family have to be asked to leave.
    lines:
      react: ["Hector, get up. There are people here.", "Somebody shut that door. He so disliked a draught.", "No, I shall not sit down. I have had this kind of news before."]
      alone: ["At {time} I was {in_room}, {doing}, and alone, which is my one extravagance.", "Since I am to be catechised, I was alone {in_room} at {time}, {doing}.", "One was {in_room} at {time}, {doing}, quite alone and in excellent company."]
      together: ["At {time} I was {in_room}, {doing} with {company}, as one does in an emergency.", "I had {company} with me {in_room} at {time}, and we were reduced to {doing}.", "You may apply to {company}, with whom I was {in_room} at {time}, {doing} of all things."]
      challenge: ["You will tell me where you were at {time}, {you}, and you will not mumble.", "I like to know what goes on under my roof, {you}. Account for {time}."]
      contradict: ["I was {in_room} at {time}, {you}, and I notice even the dullest people. You were absent.", "How curious. I was {in_room} at {time}, {you}, and I was spared you entirely."]
      deflect: ["I have never been able to place {name}, and I can place anybody.", "One does not like to point, but one may incline the head towards {name}."]
      overheard: ["At {time} I was obliged to hear {name} {in_room}, {doing}, through two feet of my ancestors' masonry."]
      testify: ["I do not gossip, but I am prepared to inform."]
      blank: ["I have reached sixty without knowing anything of {topic}."]
      shrug: ["Kindly take {topic} to someone who is likely to be interested."]
      crack: ["That is enough, thank you. I believe I will have that chair after all."]
      bluster: ["I am not accustomed to being remembered differently, {you}."]
      retort: ["You have eaten my salt, {you}, and a good deal else."]
      doubt: ["I have had better answers from a parlourmaid with the spoons in her apron."]
      accept: ["That will do. You may stop looking like that."]
      confided: ["My poor creature. I shall forget it at once, and I was very well taught."]
      greet: ["Come where I can see you, {you}."]
      confess: ["Yes. I should prefer not to be interrupted."]
      threatened: ["I have opened a War Office telegram. What do you imagine you can do?"]
      flattered: ["How kind. What is it you want?"]
      puzzled: ["Is that American?"]
      deny: ["I endured him for thirty-five years. I am not a woman who leaves before the end."]
      accused: ["In my own house, and without so much as standing up straight."]
      vote: ["I am afraid it must be {name}, who will not be asked again."]
      vote_you: ["I think it was you, {you}. Somebody will see to your things."]
    tricks:
      time: I then altered the hour. A hostess is always allowed to say when things took place.
      place: It was not a suitable room, so I had the body in another. I had not known how much the servants carry.
      frame: As to {name}, somebody had to be put next to the police, and I have always done the seating.
      identity: I left you a stranger to look for. One prefers these things to have been done by somebody one has not met.
    grudges:
      - themes: [family, betrayal]
        summary: A safe staff post was offered to Lady Winifred's son in 1917, and Sir Hector turned it down because it would look bad for business.
        line: My cousin found Laurie a desk at Montreuil, and Hector declined it for him. I learned of it in November. I have passed him the marmalade every morning since.
        gossip: The boy was offered a staff job, and Sir Hector wrote and refused it. Lady Winifred only found out this winter.
        tonight: Sir Hector meant to speak at the unveiling tomorrow, on how gladly he gave his son. Lady Winifred was shown the speech at tea.
        aired: I did not give you leave to speak of my son.
        dossier: In November you learned that Laurie was offered a safe post in 1917. Hector refused it for him, because a son in the line was good for contracts.
        confession: There was a desk waiting for Laurie, forty miles behind the guns. Hector thought it would look bad. Tonight I asked whether he had ever been sorry, and he said that one had to take the long view. I have taken it, and there was nothing there but my boy.
      - themes: [money, family]
        summary: Sir Hector had agreed to sell Stannage to a quarry company, family graves and all.
        line: He had sold us for road stone. They were to begin blasting at Easter, at the nursery end.
        gossip: Stannage was going to a quarry company. Lady Winifred heard it from a man with a measuring pole.
        tonight: The quarry company's deed came by the last post to get through. Sir Hector told Lady Winifred at dinner that he would not wait for next week, but sign it at midnight.
        aired: How well informed the neighbourhood is. I was the last to be told that my own floor was for sale.
        dossier: You married Hector to save Stannage. Next week he was to sign it over to a quarry company, nursery, graves and all.
        confession: I was twenty-five, and I was told that if I took Hector the house would stand. I kept my side of it every day and a number of nights. There is a door upstairs with Laurie's height on it in pencil. Hector said that I might keep the door.
    secrets:
      - room: Kitchen
        themes: [family, love]
        summary: Lady Winifred was packing a hamper for her dead son's French child, whom she has secretly kept for nine years.
        admission: I was packing a hamper. There is a little girl in Amiens whose mother keeps a café, and she has Laurie's ears. Hector would have taken her from her mother and improved her. She believes that I am a charity.
        reaction: Laurie has a daughter? Nine years, and you have had nobody to show her photograph to.
        afterword: My granddaughter's name is Laurence. They give it to girls there. She writes to thank the charity every Easter, and she cannot spell either.
        clue: {name: the hamper for Amiens, also: [hamper, basket, parcel], text: "Behind the flour bin is a hamper holding a ham, a doll and a child's red mittens. The label is addressed to Amiens in Lady Winifred's spiked handwriting."}
        cover_up:
          caught: Lady Winifred is on her knees on the kitchen floor, a thing that she does not do even in church. She is trying to pick a label off something without tearing it.
          sign: flour along the hem of her black velvet
          remains: A hamper has been emptied, and a ham hung back on the wrong hook. The range has had the rest, all but a child's mitten and a scrap of label. It says Amiens, in Lady Winifred's spiked handwriting.
          moved: A hamper has been set down here under a black shawl. It holds a ham, a doll and a child's mittens, and Lady Winifred has addressed it to Amiens. She has stopped to sit the doll up.
        predicament: shielding
        dossier: Laurie left a daughter in France, and you have kept her secretly for nine years. At {time} you were in the kitchen, packing her a hamper. Under the family settlement, the trustees could take any child of his away from her mother. They must never hear of her.
        token_name: the red wool on the body
        token: A wisp of red wool drifts from your shawl, and settles on the dead man's sleeve. You know that wool, for you dropped a great many stitches in it.
      - room: Conservatory
        themes: [money]
        summary: Lady Winifred was digging up the last real family jewels, having sold the rest and worn paste for years.
        admission: I was digging in a flowerpot, with a fish slice. I have been selling the family stones since the Armistice and hiding the next to go. There are thirty-one widows in the village, and he would not pension them. Everything I have on is glass.
        reaction: Thirty-one widows. And they all think that you have never noticed them.
        afterword: The tiara put a roof on Mrs Frith. I drive past it sometimes. It suits her far better than it did me.
        clue: {name: the jewel case, also: [jewels, case, flowerpot, buried jewel case], text: "A jewel case pokes out of the soil under the lemon tree. It bears Lady Winifred's coronet and cipher, and holds nothing but pawn tickets."}
        cover_up:
          caught: Lady Winifred is patting down the earth round the lemon tree, as though it had done well at a flower show. It is the first gardening of her life, and she has missed a bit.
          sign: earth under her rings
          remains: Under the lemon tree is a fresh hole, and the watering can is full of pawn tickets, going soft. One can still be read. It says, Tiara, from a lady, and Lady Winifred has corrected this to her full title.
          moved: A thin trail of potting soil ends at a jewel case, with Lady Winifred's coronet on the lid. There is a velvet hollow for every stone in the family, and a pawn ticket in every hollow.
  Bunty Maule:
    called: Bunty
    also: [daughter, Miss Maule, Beatrice]
    pronoun: she
    age: 30
    role: the daughter of the house
    look: Freckled young woman with a black shingled bob, dark lipstick, a silver headband and a green beaded frock.
    manner: Fast, bright and brittle. Throws away the things that hurt most.
    diction: silky
    temper: fiery
    about: Sir Hector's surviving child. She drove an ambulance at Étaples and has driven everything since as though it were being shelled.
    on_victim:
      - Daddy could price anything at a glance. He looked at me when I got back from France and I saw him mark me down.
      - He taught me to ride a bicycle, you know. Ran behind for miles, purple. I do wish I hadn't just remembered that.
    want: to dig out her motor and be in London by breakfast
    want_met: You dig out the Bentley yourself, and miss breakfast in London by some days. Outside Derby you notice that you are doing thirty, and that you can bear it.
    want_lost: The Bentley stays under its drift until February. You do get to London in the end, in the back, with somebody else driving.
    pursuit:
      - Does anyone know where they keep the spades? I've a Bentley under that snow somewhere.
      - I've driven through worse than this snow with four stretchers in the back. Who'll come and push?
      - I can't be shut up with a dead man and nothing to drive. I can't, d'you hear? I start counting them.
    gestures:
      - Bunty fishes the cherry out of somebody else's glass.
      - Bunty kicks off one shoe and stands crooked.
      - Bunty winds her beads round her fist and lets them spin loose.
      - Bunty repairs her lipstick in the back of a spoon.
      - Bunty's heel is doing the Charleston without her.
      - Bunty blows her fringe out of her eyes.
    past:
      How long have you known him?: All my life, darling, though we were never really introduced.
      What is your work?: I go to parties. It's shift work, and the casualties are frightful.
      Where are you from?: Here, worse luck. I keep two rooms and a gin bottle off the King's Road.
      Do you have family?: A mother, in the sense that Dover has cliffs. And I had Laurie, who let me bowl.
      Are you in love?: I've been engaged three times. Two were killed and the third was a stockbroker.
      Why are you here tonight?: Summoned by wire. Attend or allowance ceases, four words, he did hate to waste a penny.
      How are you off for money?: Six hundred a year, and I get through it by about Ascot.
      What will you do now?: Drive somewhere. I generally find out where from the bill.
      What did you do in the war?: Drove an ambulance, nights, no lamps. You went slowly if they screamed and fast if they stopped.
      Tell me about your car.: Three-litre Bentley, name of Matron. She's touched ninety and a number of walls.
      How old are you?: Thirty. I was eighteen when the war began and ninety when it stopped, so I'm coming down nicely.
      What was your childhood like?: Ponies and chilblains. I lived under the kitchen table, where one met a nicer class of person.
      What was he like as a father?: Like having a bank for a parent. One went in by appointment and came out feeling overdrawn.
      Tell me about your brother.: Laurie had enormous ears and thought I was funny. I've been doing the same jokes ever since, to the wrong house.
      Why did you join the ambulances?: They wanted me to knit. I said I was twenty-three and could strip an engine, and by Boulogne I could.
      What was Étaples like?: Sand, pine trees and the trains coming in all night. The filthy thing is, darling, I was happy.
      Why do you drive so fast?: Above seventy one can't think of anything else. I've tried gin, but it's slower.
      Where did you go to school?: Three of the best, briefly. The last one still has my hockey stick and a new chemistry wing.
      Do you have children?: Heavens, no. I left a godchild in Harrods once.
      What are you afraid of?: Quiet. It always meant they were loading the next lot.
      Do you have any friends?: Hundreds, and I shouldn't know one of them by daylight. The real ones were in my convoy, and we can't bear to meet.
      What do you think of this place?: It's a war memorial with bedrooms. I start feeling twelve at about Derby.
      Do you believe in God?: I did ring, repeatedly, in 1917. I think He'd gone away for the weekend.
    lines:
      react: ["Oh, Daddy, you ass. Oh, you silly old ass.", "Don't bother with brandy. I've carried enough of them to know.", "Well, happy New Year, everybody. Sorry. God, sorry."]
      alone: ["At {time} I was {in_room}, darling, {doing}, all alone like the boy on the burning deck.", "Too shaming, but I was alone {in_room} at {time}, {doing}.", "Picture me {in_room} at {time}, {doing}, alone and very nearly sober."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and they say the country's dull.", "I'd got {company} {in_room} at {time}, and we were {doing} like mad.", "Oh, {doing}, {in_room}, with {company}, that was my giddy whirl at {time}."]
      challenge: ["Your turn, {you}, and no forfeits, so where were you at {time}?", "Cough it up, {you}. Where had you parked yourself at {time}?"]
      contradict: ["Oh, what utter rot! I was {in_room} at {time}, {you}, and there wasn't a scrap of you.", "Bad luck, darling. I was {in_room} at {time}, and you jolly well weren't."]
      deflect: ["Is nobody going to suspect {name}? It seems so unfair.", "I've had my eye on {name}, and it's not a thing one does for pleasure."]
      overheard: ["I could hear {name} {in_room} at {time}, {doing}, too killing."]
      testify: ["Here's a titbit, and do pass it on."]
      blank: ["Not the foggiest about {topic}, my sweet."]
      shrug: ["Am I meant to swoon at {topic}? Give me a moment and I'll try."]
      crack: ["Oh, hell. Hold my drink. No, give it back."]
      bluster: ["Then one of us was tight, {you}, and I carry it better."]
      retort: ["Say that again, {you}, and I'll black your eye."]
      doubt: ["That's the sort of thing I tell magistrates."]
      accept: ["All right, pax. For now."]
      confided: ["Oh, you poor old thing. I shan't sneak, I never have."]
      greet: ["Hullo, {you}. Isn't this the most loathsome party?"]
      confess: ["Oh, what's the use. Yes, it was me."]
      again: ["Again? You're worse than a gramophone."]
      grudge: ["Oh, are we doing the family album?"]
      threatened: ["I've been bombed by professionals, darling."]
      flattered: ["Do go on, it's like a hot bath."]
      puzzled: ["Whatever you've had, I want two."]
      deny: ["Kill Daddy? He'd have had to notice me first."]
      accused: ["Me? How perfectly sick-making. Go on, then, do it properly."]
      vote: ["Put my shirt on {name}, to win."]
      vote_you: ["It's you, {you}, and I'd so hoped it would be somebody I disliked."]
    tricks:
      time: Then I cooked the time. I've been lying about when I got in since I was sixteen.
      place: Then I shifted the body, because I can't see one without wanting to take it somewhere.
      frame: And I planted it on {name}, which was the act of a perfect tick. That's the bit I'd like to be hanged for.
      identity: The mysterious stranger was me too. I thought you'd all enjoy him so much more.
    grudges:
      - themes: [family, revenge]
        summary: Sir Hector had arranged to have Bunty certified and shut in a private asylum.
        line: He'd booked me into a place near Buxton with lovely grounds and no door handles. For my nerves. I wake the house, you see.
        gossip: Sir Hector was having Bunty put away. The papers only wanted one more signature.
        tonight: The second doctor's signature came today. Bunty was to be fetched on Monday, and she found her trunk already packed.
        aired: Do tell everyone. Only I'm not mad, you know, I'm just awake.
        dossier: You scream in your sleep, and your father found it embarrassing. He had arranged for a private asylum to collect you on the third of January.
        confession: I went to beg, actually. I said I'd be quiet, I'd sleep in the stables. And he said, quite kindly, that it was a pity it had been Laurie and not me. I'd always thought so too, you know, but it's different from one's father.
      - themes: [love, betrayal]
        summary: Sir Hector had Bunty's first fiancé, a clerk at his works, sent to the front to be rid of him.
        line: My Tom was a wages clerk, exempt, safe as houses. Daddy struck him off the list the day we told him. He lasted nineteen days.
        gossip: Bunty was engaged to a clerk at the works, once. Her father cancelled the lad's exemption, and that was that.
        tonight: The old exemption lists were turned out today, for the memorial. Bunty saw her Tom's name, and her father's pen through it.
        aired: Leave Tom out of it. He's the one thing I've never made a joke of.
        dossier: Your first love, Tom, was exempt from the call-up until you told your father about him. You have just learned who took his name off the list.
        confession: Tom had spectacles and a weak chest and he was going to teach me bookkeeping. Daddy got rid of him with one stroke of a pen. Tonight I said his name, and Daddy said, who? He wasn't even being cruel, he had simply forgotten.
    secrets:
      - room: Billiard Room
        themes: [love]
        summary: Bunty was waiting at the window with a lamp for the married woman she means to run away with.
        admission: I was at the window with a lamp, like an idiot in a ballad. She's called Joan, she's the Chief Constable's wife, and we drove the same ambulance. She was going to walk over the fields and we were going to Paris. It may only have been the snow that stopped her, don't you think?
        reaction: Nobody could have crossed those fields tonight. Nobody, however much she wanted to.
        afterword: Joan used to warm my hands inside her greatcoat, between convoys. She's got two little boys, you see. I always knew I was asking her to leave the wounded.
        clue: {name: the two boat tickets, also: [tickets, boat train, lamp], text: "On the window seat are a burnt-out lamp and two tickets for Paris. Someone has written J, please come, on the pane, in Bunty's plum lipstick."}
        cover_up:
          caught: Bunty has her sleeve pulled over her fist, ready to wipe the window. She has been ready for some time. She is having one more look at the fields.
          sign: a plum-coloured smear on her sleeve
          remains: The window has been rubbed clean of Bunty's lipstick, but your breath brings the words back. J, please come. Of two tickets for Paris she has torn up only one, and it is her own.
        predicament: tryst
        dossier: You have loved Joan since France, and she is married to the Chief Constable. At {time} you were at the billiard room window with a lamp, waiting for her to cross the fields. She never came. If it gets out, she loses her children.
        token_name: the luggage label by the body
        token: A luggage label slips from your evening bag, and is trodden into the floor beside the body. You can read the word Paris, and you know the rest.
      - room: Library
        themes: [money]
        summary: Bunty was forging her father's cheque to pay for a man she had run down.
        admission: I was doing Daddy's signature, I'm rather good. I hit a postman in October, outside Hitchin, and I didn't stop. Me! He'll walk, with a stick, and he gets fifty pounds a month from a well-wisher.
        reaction: You left him lying in the road? You, who went back for everybody?
        afterword: My postman's called Mr Peachey. There was a bang and somebody screamed, and in France that meant keep going. I was in Baldock before I knew what year it was.
        clue: {name: the forged signatures, also: [signatures, cheque, forgery, practised signatures], text: "In the wastepaper basket, Sir Hector's signature appears twenty times, improving. It is on the back of a speeding summons made out to Bunty."}
        cover_up:
          caught: Bunty is head down in the wastepaper basket, swearing steadily in army French. She comes up with the wrong piece of paper, and you get to the right one first.
          sign: pencil shavings in her fringe
          remains: A speeding summons has been torn very small and drowned in the inkwell. You fish out enough to read Bunty's name on one side. On the other are four of Sir Hector's signatures, no two alike.
          moved: A ball of paper has been flung in here from the door, by a good arm. It is a speeding summons made out to Bunty. On the back Sir Hector signs his name twenty times, and is beginning to get the hang of it.
  Captain Aubrey Fenn:
    called: Captain Fenn
    also: [Aubrey, Fenn, captain, agent]
    pronoun: he
    age: 36
    role: the land agent
    look: Lean, weathered man with sandy hair, a clipped moustache, a scar through one eyebrow and a worn dinner jacket.
    manner: Drops his pronouns. Dry, quiet, and stops just short of anything that matters.
    diction: clipped
    temper: stern
    about: He took the Stannage company to the Somme and brought back nineteen. Sir Hector gave him a job collecting rent from the widows.
    on_victim:
      - Liked to be told about the trenches, after dinner. Used to correct me.
      - Gave me a post when no one else would. Mentioned it most days.
    want: to keep everyone together and counted until morning
    want_met: You have brought your party through to morning. You count them at daybreak, and count again, and nobody else has died.
    want_lost: You have brought your party through to morning, at least, and all alive. Only one casualty, and you would have picked the same man.
    pursuit:
      - Nobody goes off alone. Pairs, and tell me first.
      - Going to call the roll every quarter hour. Humour me.
      - Stay where I can see you, all of you! Not losing any more. Not from this village.
    gestures:
      - Captain Fenn counts heads, his lips just moving.
      - Captain Fenn checks his wristwatch against nothing in particular.
      - Captain Fenn has found the place with a wall behind it.
      - Captain Fenn rubs the scar in his eyebrow with a knuckle.
      - Captain Fenn shifts his weight off the bad leg.
      - Captain Fenn listens to the wind as though judging its range.
    past:
      How long have you known him?: Since September 1914. He made a speech and I was standing near the front.
      What is your work?: Rents, drains, pheasants. Prefer the drains.
      Where are you from?: Norfolk. Flat. Can see what's coming.
      Do you have family?: Two brothers. Loos and Jutland. Mother keeps bees.
      Are you married?: Was asked to release her in 1919. Quite right. Shouldn't care to live with me either.
      Why are you here tonight?: Reading out the names at the unveiling tomorrow. Shan't need the list.
      How are you off for money?: Three hundred and a cottage. Roof leaks. Have complained to myself.
      What will you do now?: See the lambing through. Never plan past a season.
      What happened on the Somme?: Told to walk. Walked. Took about eleven minutes.
      How did you get your medal?: Came up with the rations. Somebody had to be given one, and I was there to pin it on.
      How old are you?: Thirty-six. Was the same age as my sergeant once. He stopped.
      What was your childhood like?: Rectory, punt, three boys. Seems to have been one long afternoon.
      What did you do before this?: Articled to a surveyor in Lynn. Measured fields. Never thought of them as things to get across.
      How did you become the land agent?: Selling vacuum cleaners in 1919, badly. Rang this bell by mistake.
      What is it like collecting rent from the widows?: They give me tea. Best cup. Would far rather they set the dog on me.
      What became of the nineteen?: Fourteen living. Meet in July at the Peacock and talk about football.
      What was he like to work for?: Like a general. Good lunch, long way back, strong views on keenness.
      Were you wounded?: Leg, in 1918. Bits still working their way out. Keep them in a saucer.
      Do you have children?: None. Godfather to eleven, all called after somebody.
      What do you do in your spare time?: Mend walls. Dry stone. Pick a thing up, find where it goes, and it stays there.
      Do you believe in God?: Saw His work at close quarters. Prefer not to comment on a senior officer.
      What are you afraid of?: Whistles. Have had to give up railway stations.
      Do you have any regrets?: Told them the wire was cut. Had been told so myself. Still, my voice.
    lines:
      react: ["Stand back. Touch nothing. He's gone.", "Odd. Never seen one indoors, with a tie on.", "Stretcher, somebody. No. Sorry. Habit."]
      alone: ["Position at {time}, {in_room}, alone, {doing}.", "Was {in_room} at {time}, {doing}, alone and no witness, worse luck.", "Alone at {time}, {in_room}, {doing}, nothing to report."]
      together: ["Party consisted of self and {company}, {in_room} at {time}, {doing}.", "Was with {company} at {time}, {in_room}, {doing} after a fashion.", "At {time}, {in_room}, {doing}, with {company} present and correct."]
      challenge: ["Your position at {time}, {you}. Briefly.", "Can't account for you at {time}, {you}. Don't like that. Where?"]
      contradict: ["Won't do. Was {in_room} at {time} myself, and you weren't on the strength.", "Always count a room, {you}. Was {in_room} at {time}. Didn't count you."]
      deflect: ["Shouldn't care to have {name} behind me on a dark night.", "Somebody ought to inspect {name}. Thoroughly."]
      overheard: ["Heard {name} at {time}, close by, {in_room}, {doing}."]
      testify: ["One item of intelligence, for what it's worth."]
      blank: ["Nothing on {topic}. Not my sector."]
      shrug: ["Have looked at {topic}. None the wiser."]
      crack: ["Right. Position's untenable. Had better have it."]
      bluster: ["Made my report, {you}. Not amending it."]
      retort: ["Steady, {you}. Been shot at by my own side before."]
      doubt: ["Heard that tone from sentries. Generally been asleep."]
      accept: ["Very well. Stand easy."]
      confided: ["Known good men do worse. Goes no further."]
      greet: ["Ah, {you}. Bearing up?"]
      confess: ["Better have it straight. My doing. Nobody else involved."]
      threatened: ["Afraid that part of me's worn out. Try someone else."]
      flattered: ["Rather you didn't."]
      puzzled: ["Message garbled. Send again."]
      deny: ["No. Gave it up in 1918."]
      accused: ["I see. Like to hear the charge standing, if it's all the same."]
      vote: ["Has to be {name}. No pleasure in it."]
      vote_you: ["You, {you}. Prefer to say it to your face."]
    tricks:
      time: Falsified the hour afterwards. Seen it done in the battalion diary, often enough.
      place: Then moved the body. Never could leave one lying where it fell.
      frame: Laid a trail to {name}. Drew your fire on to somebody else's position. No excuse for that.
      identity: Put up a dummy for you, chap from outside. Head on a stick. Generally gets shot at.
    grudges:
      - themes: [revenge, betrayal]
        summary: Captain Fenn had found proof that Sir Hector knowingly sent his men boots soled with cardboard.
        line: Boots came apart in a week. Cardboard. Thought it was a mistake, until I found the costings with his initials on.
        gossip: Those army boots were half cardboard, and Sir Hector knew. Captain Fenn came across the figures in the estate office.
        tonight: Sir Hector got a new army contract today, for the same boot. Captain Fenn was told to drink to it at midnight.
        aired: Prefer not to discuss boots. Can still smell them.
        dossier: Your men's feet rotted in Maule boots. Last month you found the costings, initialled by Sir Hector. The cardboard saved him fourpence a pair.
        confession: Used to do the foot inspections. Boy called Hibbert, took off his sock and apologised to me for the state of it. Fourpence a pair, the cardboard saved. Showed Sir Hector the figure tonight, and he said it was nearer fivepence.
      - themes: [ambition, betrayal]
        summary: Sir Hector's memoirs were going to blame the slaughter of the company on Captain Fenn's cowardice.
        line: Chapter nine of his memoirs. Says I hung back and they died for want of leading. Have to live among their mothers.
        gossip: Sir Hector's book calls Captain Fenn a coward, in so many words. Every house in the village was to get a copy.
        tonight: The proofs of the memoirs go to the printer in the morning. Sir Hector read Captain Fenn his chapter after tea, and did the voices.
        aired: Was in front. Nineteen men could tell you. Fourteen, now.
        dossier: Sir Hector wanted a peerage and needed somebody to blame for the Somme. His memoirs say that you hid in a shell hole, and every bereaved mother was to be sent a copy.
        confession: They give me tea, the mothers. Ask if it was quick, and I say yes, I was beside him. Only thing I'm for. Sir Hector was going to take that off them, to round out a chapter.
    secrets:
      - room: Gun Room
        themes: [revenge]
        summary: Captain Fenn found that Sir Hector had taken his hidden revolver and read the threats he kept with it, and bolted.
        admission: Keep my revolver behind the pike. Wrote a letter to go with it, one bad night, saying what I'd like to do to him. Went to burn it, and the box was open and the gun gone. Old man had taken it, and left his card. Well, I ran. Never did in France, and I ran from a cupboard.
        reaction: You wrote it down so as not to do it. Nobody here is going to call you a coward.
        afterword: Wasn't only for him, the revolver. Used to take it out on bad nights and put it back. Odd thing. Saw it gone, and found I wanted to see the lambs.
        clue: {name: the revolver box, also: [revolver, box, holster, empty revolver box], text: "A service revolver box lies open behind the stuffed pike, empty but for a torn page of threats and Sir Hector's card, marked Confiscated. The lid is stencilled with Captain Fenn's name and regiment."}
        cover_up:
          caught: Captain Fenn is standing to attention in front of a stuffed fish. Twice his hand goes up, and twice it comes down. He does not seem sorry to be interrupted.
          sign: a varnished fish scale on his sleeve
          remains: The lid of a revolver box has been sandpapered, and Captain Fenn's name is now the cleanest thing on it. There is no gun. A page has been burnt inside, down to the words, what I should like to do to you, and Sir Hector's card, marked Confiscated.
          moved: Captain Fenn's revolver box has been withdrawn to this position, and squared off with the wall. There is no revolver in it. There is a torn page of threats, and Sir Hector's card, marked Confiscated.
        predicament: fled
        dossier: One bad night you wrote down what you would like to do to Sir Hector, and hid the page with your revolver. At {time} you went to the gun room to destroy it. Sir Hector had been there first, taken the gun and left his card, and you ran like a hare. Who would believe you now, or ever again call you brave?
        token_name: the khaki lanyard on the body
        token: A khaki lanyard is trailing from the dead man's pocket. You tied that knot at Arras, on a revolver.
      - room: Chapel
        themes: [family, love]
        summary: Captain Fenn was writing another letter in the name of a dead private, whose blind mother believes he is alive.
        admission: Was writing to old Mrs Hibbert, from her son. She's blind, and her mind's gone, and she kept asking why he didn't write. So he does. Has a farm in Canada now, and I've had to give him twins.
        reaction: Twins. You have given that poor boy a better life than any of us has had.
        afterword: Named young Hibbert's twins after two of my corporals. Good harvest this year. Go down on Sundays and read it to her, and she says he never used to be so chatty.
        clue: {name: the letter from Canada, also: [letter, Canada, stamp], text: "In a hymn book is a half-written letter from Manitoba, signed by a man whose name is on the memorial. The square hand is Captain Fenn's."}
        cover_up:
          caught: Captain Fenn is going along the pews with a candle, shaking each hymn book by its covers. He has forgotten which. You pick up the next one.
          sign: candle wax down one trouser leg
          remains: A letter has been burnt in the collection plate, all but the end. The twins send their love, Mother, and so does your Jack. That name is on the memorial, and the square hand is Captain Fenn's.
          moved: A hymn book has strayed here from the chapel. Folded in at Abide With Me is half a letter home from Manitoba, from a private who was killed on the Somme. He has Captain Fenn's square handwriting.
  Samuel Oddie:
    called: Oddie
    also: [butler, Samuel, Mr Oddie]
    pronoun: he
    age: 64
    role: the butler
    look: Portly, pink, bald man with white side whiskers, heavy eyelids, a wing collar and a black tailcoat.
    manner: A soft, upholstered murmur. Delivers insults as though they were on a salver.
    diction: silky
    temper: sly
    about: He has run Stannage for twenty-six years, latterly with no footmen. He dressed, dosed and outwitted Sir Hector daily.
    on_victim:
      - Sir Hector was a self-made man, and one felt that he might have taken advice.
      - He marked the decanters with a diamond ring. I found it simplest to purchase a similar ring.
    want: to have supper served and the silver counted, murder or no murder
    want_met: As for supper, you serve it at ten past five in the morning, and the ice pudding has held. The silver is one spoon short, and you have your eye on the Inspector.
    want_lost: Supper is never served, and the silver is counted by a constable. In your cell you lay the tin spoon straight, and wait for somebody to ring.
    pursuit:
      - There is a cold collation, should anyone feel equal to a tongue.
      - I must mention that the ice pudding cannot be expected to wait for the police.
      - I have served supper through two Zeppelins and a telegram. If I do not serve it tonight, I do not know what I shall do with my hands.
    gestures:
      - Oddie removes a speck from his cuff and looks for somewhere to put it.
      - Oddie has moved several feet without appearing to walk.
      - Oddie holds a glass to the light and is disappointed in it.
      - Oddie coughs, like a drawer closing.
      - Oddie smooths his white gloves, finger by finger.
      - Oddie lowers his eyelids to half mast.
    past:
      How long have you known him?: Twenty-six years at Lady Day. It has seemed no more than forty.
      What is your work?: I anticipate. The rest is largely trays.
      Where are you from?: Bermondsey, originally. It has been got out, with care.
      Do you have family?: A sister at Worthing, with whom I exchange a calendar.
      Are you married?: It is not encouraged in service. One would be seen to have a preference.
      Why are you here tonight?: The maids were let go to the village dance and are snowed in there. Somebody had to remain and be rung for.
      How are you off for money?: Ninety pounds a year, and what gentlemen leave in their trousers.
      What will you do now?: I had thought of a small hotel, where I might be rude to people on my own account.
      What happened to the footmen?: Four went, on the one afternoon. I had just got the youngest to stop breathing on the spoons.
      Do you listen at doors?: The doors at Stannage are very poorly fitted. It would take an effort not to.
      How old are you?: Sixty-four. I have looked it since I was thirty, which has been a great help professionally.
      Tell me about your parents.: My father was a tanner, and could be detected at some distance. My mother took in washing and, on occasion, my father.
      How did you get into your work?: As hall boy in Eaton Square, at twelve. I slept across the door of the plate room, in place of a dog.
      What did you do before this?: I was under-butler to a bishop. It was there that I learned about wine, and language.
      What was he like to work for?: He rang as though the bell had insulted him. I allowed a minute for every ring after the first.
      How did you outwit him?: One advised strongly against whatever one wished him to do. In that way we obtained the new boiler.
      What medicine did you give him?: Colchicum, for the gout. He would take it only if told that it was expensive.
      Do you like your work?: There is a moment before dinner when the table is laid and nobody has come. I have often thought it a pity to go on.
      What do you do in your spare time?: Cribbage, on alternate Wednesdays. I also read detective stories, and consider them unjust to the profession.
      Do you have children?: None. I have had the care of a baronet, which I understand to be similar.
      What are you afraid of?: A bed-sitting room, and listening for a bell. I have visited colleagues.
      How is your health?: The feet have given notice. The remainder is prepared to stay on.
      What do you think of this place?: It is a hundred and ten yards from the range to the dining table. No one at Stannage has ever tasted hot soup.
    lines:
      react: ["I regret that Sir Hector will not be joining us.", "Dear me. And in the good waistcoat.", "I shall fetch a sheet. The second best, I think, he would have insisted."]
      alone: ["At {time} I had withdrawn, and was alone {in_room}, {doing}.", "I fancy that {time} found me {in_room}, {doing}, alone and unrung for.", "If I may intrude myself, I was {in_room} at {time}, alone, {doing}."]
      together: ["At {time} I had the privilege of {doing} {in_room} with {company}.", "I was in attendance on {company} {in_room} at {time}, and we went so far as {doing}.", "I believe {company} will recollect me {in_room} at {time}, when we were engaged in {doing}."]
      challenge: ["Might one enquire, {you}, where one would have brought your tray at {time}?", "Purely for the household books, {you}, where were you at {time}?"]
      contradict: ["I hesitate to correct, but I was {in_room} at {time}, {you}, and I should have had to announce you.", "A slip, no doubt. I was {in_room} at {time}, {you}, and you were not at home."]
      deflect: ["It is not my place to remark upon {name}. I merely leave the name on the tray.", "One has always counted the spoons rather carefully after {name}."]
      overheard: ["At {time} it was impossible to avoid hearing {name} {in_room}, {doing}, though naturally one tried."]
      testify: ["A small matter came to my notice while dusting."]
      blank: ["I fear that I have not been kept informed as to {topic}."]
      shrug: ["Did you wish me to have {topic} cleared away?"]
      crack: ["Ah. Blimey. I beg your pardon, that has not slipped out since 1890."]
      bluster: ["I am sure that you believe so, {you}. It has been a long evening."]
      retort: ["The butler. How very original, {you}."]
      doubt: ["Just so. Will there be anything further, such as an answer?"]
      accept: ["That appears to be quite in order."]
      confided: ["It shall go in the cellar with the others, and be kept at an even temperature."]
      greet: ["You rang, {you}, or were about to."]
      confess: ["I regret to say that the butler did it."]
      again: ["As I had the honour to mention."]
      grudge: ["There had been a slight coolness."]
      opinion: ["I have taken {name}'s coat on several occasions, and learned what one does from a coat."]
      threatened: ["Very good. At what hour would you like that?"]
      flattered: ["One endeavours to pass unnoticed, but thank you."]
      puzzled: ["I shall enquire whether we have any."]
      deny: ["I should never have left him where people could fall over him."]
      accused: ["I see. Am I to take that as a month's notice?"]
      vote: ["I believe that the police will be wanting {name}. I shall get {his} coat."]
      vote_you: ["With the deepest respect, {you}, your carriage is waiting."]
    tricks:
      time: I took the liberty of adjusting the hour. I have been putting dinner back for years, and it has never been remarked.
      place: I then showed the deceased into another room.
      frame: I regret the inconvenience to {name}. Something had to be left outside somebody's door.
      identity: I also announced a caller who had not called. It is merely the usual thing in reverse.
    grudges:
      - themes: [money, betrayal]
        summary: Sir Hector took Oddie's life savings to invest, lost them on purpose, and was dismissing him without a pension.
        line: He was good enough to invest my savings, in shares that he was anxious to be rid of. I am to leave at the quarter, with a clock.
        gossip: Sir Hector unloaded some dud shares on Oddie, for every penny the man had. Then he gave him notice.
        tonight: Oddie's replacement was engaged by telephone this afternoon. Sir Hector had Oddie put the call through.
        aired: I had hoped to keep my circumstances below stairs.
        dossier: Sir Hector sold you his own worthless shares for eleven hundred pounds, all you had. Now he has given you notice, and at sixty-four that means the workhouse.
        confession: I had saved eleven hundred pounds, in shillings, from holding coats. My father died in the workhouse, and my one ambition was not to. I asked Sir Hector tonight what I was to do, and he said I might start by seeing to the fire. Twenty-six years, and he thought my name was Stanley.
      - themes: [revenge, family]
        summary: Sir Hector made Oddie order the footmen to enlist, and the youngest was Oddie's own nephew.
        line: I was instructed to tell the footmen that they might enlist or be dismissed. The youngest was my sister's boy. I put it to him very nicely.
        gossip: Sir Hector had Oddie pack the footmen off to the recruiting office. One was Oddie's own nephew, and none came back.
        tonight: Sir Hector had the last of a certain case of port up tonight, and told Oddie how he won it. It was something to do with the footmen.
        aired: The footmen are not a subject. I have had their liveries put away.
        dossier: On Sir Hector's orders you told four footmen to enlist or go. One was your nephew Wilf. You have lately learned that it was done to win a bet with a neighbour.
        confession: The footmen went for a wager, you see, with Lord Edale, as to who could send the most servants. Sir Hector told it tonight as an amusing story. He won by one, and the one was my sister's Wilf. The stake was a case of port, and I have been decanting it for twelve years.
    secrets:
      - room: Library
        themes: [money, betrayal]
        summary: Oddie was copying private letters, which he sells to a London gossip column.
        admission: I was copying the correspondence. I am A Little Bird, of the Sunday Pictorial, at two guineas a paragraph. Every disgrace that this county has suffered since 1920, it has suffered through me. I am told that I have a style.
        reaction: You are A Little Bird? And you carried that paper in every Sunday, ironed.
        afterword: I have never printed a word about Master Laurie. They offered twenty guineas. One likes to know that there is something one would not do.
        clue: {name: the gossip column, also: [column, paragraph, newspaper], text: "Under the blotter is next Sunday's gossip column, in draft, signed A Little Bird. It is written on a page of the wine book, in Oddie's copperplate."}
        cover_up:
          caught: Oddie has come for something on the desk, and has brought a salver to carry it to the fire. He has been unwise enough to read it over first, and has stopped to improve an adjective.
          sign: ink on one white glove
          remains: A page of the wine book has been laid on the fire, but it was blotted first. You hold the blotter to the window glass. A Little Bird hears, it says, in Oddie's copperplate, and what it hears is actionable.
          moved: A page of the wine book has been left here under a dish cover. It is next Sunday's gossip column, by A Little Bird, served in Oddie's copperplate.
        predicament: spied
        dossier: You are A Little Bird, the most hated gossip columnist in England. At {time} you were in the library, copying out the family's letters. Everyone here has bled in your paragraphs. If they learn it, no house will ever have you again.
        token_name: the cutting ringed in red pencil
        token: A newspaper cutting shows at the dead man's breast pocket, ringed in red pencil. You were rather proud of that paragraph.
      - room: Billiard Room
        themes: [money]
        summary: Oddie was refilling the famous Stannage port with grocer's wine, having sold the real thing.
        admission: I was manufacturing the 1887 port. It is grocer's red, with blackcurrant cordial and a little cold tea. The original went to a hotel in Harrogate some years ago. A bishop has wept over mine.
        reaction: Cold tea! And people have been holding it up to the light for years.
        afterword: I kept back one true bottle, for the day that the footmen came home. I dust it occasionally.
        clue: {name: the funnel, also: [cordial, port, funnel and cordial], text: "Under the billiard table stand six noble old bottles, a funnel and some blackcurrant cordial. They are wrapped in a baize apron with Oddie's name tape in it."}
        cover_up:
          caught: The soles of Oddie's shoes are showing under the billiard table. Something clinks. He backs out by stages, and asks whether you rang.
          sign: a strong bouquet of blackcurrant
          remains: Six noble old port bottles have been emptied out of the window, and the snow has gone a colour that port never was. The funnel is in the corner pocket. It has been wiped on a baize apron with Oddie's name tape.
          moved: Six bottles of the 1887 port have been carried in here and laid on their sides, as a good wine should be. With them, in Oddie's baize apron, are a funnel and the blackcurrant cordial that they are made of.
  Nora Garlick:
    called: Mrs Garlick
    also: [cook, Nora, Garlick]
    pronoun: she
    age: 55
    role: the cook
    look: Broad, rosy woman with grey hair escaping from a white cap, a blue print dress and a floury apron.
    manner: Comfortable and unhurried, feeding people as she talks. Goes very quiet when it matters.
    diction: warm
    temper: kind
    about: A village widow who has cooked at Stannage for twenty years. Her only son went with Sir Hector's company and did not come home.
    on_victim:
      - He bolted his food, duck. You can't be happy and eat like that.
      - He'd come down at night for bread and dripping, and sit where the boot boy sits. I could almost like him, till he spoke.
    want: to get something hot inside everybody
    want_met: As for the soup, they all come to it in the end, and the police as well. You made enough for twenty, and for once it is the right amount.
    want_lost: Nobody ever does have the soup. You lie awake in your cell, wondering whether anyone has thought to take it off.
    pursuit:
      - There's soup on, and nobody ever thought the worse for soup.
      - You're all the colour of lard. Will one of you not take a bit of toast, even?
      - Somebody eat something! I've made enough for twenty, I always do, I can't get the quantities to come down.
    gestures:
      - Mrs Garlick wipes her clean hands on her apron.
      - Mrs Garlick looks somebody over, estimating when they last ate.
      - Mrs Garlick tucks a strand of hair under her cap, and it comes out again.
      - Mrs Garlick eases one foot out of its slipper.
      - Mrs Garlick folds a tea cloth into smaller and smaller squares.
      - Mrs Garlick sniffs the air in case anything is catching.
    past:
      How long have you known him?: Twenty years of breakfasts. Two kidneys, every day, and never once said if he liked them.
      What is your work?: Plain cooking with French names. It's all gravy, duck, whatever they put on the card.
      Where are you from?: Bottom of the hill, by the pump. I went to Matlock once and didn't care for it.
      Do you have family?: There was our Albert. He'd be thirty in March, and I expect he'd have filled out.
      Are you married?: I was, to a quarryman. He was a lovely quiet man even before the rock fell.
      Why are you here tonight?: Who else is going to turn out that pudding? Them girls are all at the dance.
      How are you off for money?: Sixty pound a year and the dripping. I've my burial paid up, with ham.
      What will you do now?: Funeral tea, I suppose. I'd best put some fruit to soak.
      What was your son like?: Daft about pigeons. He was frightened of thunder, great lump, he used to get under my table.
      What is your best dish?: Bakewell pudding, and there's a thing goes in it I'll take to my grave. It's only nutmeg.
      How old are you?: Fifty-five, duck, and my legs are seventy.
      What was your childhood like?: Nine of us and one egg, and Father had that. We took turns for the top.
      How did you learn to cook?: Scullery maid at the Rutland Arms, at twelve. The cook wouldn't tell me owt, so I watched her in the side of the kettle.
      How did you come to work here?: They brought Garlick home on a door on the Monday, and I'd a lad of nine to feed. I was up that drive by Thursday.
      What happened to your son?: He went to France with the rest, and there was a letter. I'll not go into it just now, duck, not with my hands floury.
      What was he like to work for?: He counted the currants. I don't mean that as a saying, I've stood there while he did it.
      Do you like your work?: I like the first hour, when it's only me and the bread. Then folk get up and spoil it.
      What do you do in your spare time?: I keep Albert's pigeons on. You can take them any distance you like, and they come home.
      Do you believe in God?: I'm chapel. I still go, but I've stopped joining in the thank-yous.
      What are you afraid of?: Being the last that remembers him. There's only me knows he didn't like crusts.
      Do you have any regrets?: I cut him fish paste for the train, and there was ham in the house. I was saving it.
      Do you have any friends?: Every woman down our street. We all had the telegraph boy, so there's no need to make conversation.
      What do you think of this place?: It's a big cold place for so few. I send up for twelve and it comes back picked at.
    lines:
      react: ["Oh, the poor wicked old man.", "Cover his face, somebody, do. He's some mother's lad.", "And he never touched his savoury. I thought at the time, that's not like him."]
      alone: ["At {time} I was {in_room}, duck, {doing}, alone and glad of the sit down.", "Bless you, I was all alone {in_room} at {time}, {doing}.", "I'd five minutes alone at {time}, so I spent it {in_room}, {doing}."]
      together: ["I was {in_room} at {time} with {company}, {doing}, as cosy as you like.", "At {time} it was me and {company} {in_room}, duck, {doing}.", "Why, I'd {company} by me {in_room} at {time}, and we were {doing}, bless us."]
      challenge: ["Now then, {you}, I'll not be cross, only where were you at {time}?", "Where had you got to at {time}, duck? Better out than in."]
      contradict: ["Oh, {you}, that's a story. I was {in_room} at {time}, and you never were.", "Nay, duck. I was {in_room} at {time}, and I'd have seen you and offered you something."]
      deflect: ["I don't like to say it, but there's something not set in the middle about {name}.", "It's a wicked thing to think, but I keep coming back to {name}."]
      overheard: ["I heard {name} {in_room} at {time}, {doing}, plain as a pan lid."]
      testify: ["Well, it all comes down the back stairs in the end."]
      blank: ["You'd as well ask the cat about {topic}, duck."]
      shrug: ["I don't know what you want me to do with {topic}, I'm sure."]
      crack: ["Oh, dear. Oh, I knew it'd boil over."]
      bluster: ["I know where my own feet were, {you}, they've been telling me all night."]
      retort: ["And after all I've put on your plate, {you}."]
      doubt: ["That's all crust and no meat, that is."]
      accept: ["There, that wasn't so bad, was it?"]
      confided: ["Come here, you silly article. And you've carried that about all night?"]
      greet: ["Ey up, {you}. Have you had anything?"]
      confess: ["Yes, duck, it was me. I'll just take my apron off."]
      threatened: ["You're overtired, that's what you are."]
      flattered: ["Get on with you. There's a tart put by."]
      puzzled: ["Have you been at my cooking sherry?"]
      deny: ["Twenty years I've had his dinner in my hands, duck. I'd not have needed to take my apron off."]
      accused: ["Well. I hope you never know how that feels, I do truly."]
      vote: ["It's {name}, God forgive {him}. I'll put up some sandwiches for the journey."]
      vote_you: ["I think it was you, {you}, and it's fair broken my heart."]
    tricks:
      time: Then I made it look a different time. You can pass anything off as fresh, if you know how to dish it.
      place: I couldn't leave it there, where I'd see it every day. So I shifted it, and I've done my back.
      frame: And I let it look like {name}, that's never done me any harm. I've not been able to swallow since.
      identity: I made out there'd been a stranger in. I thought, if it's nobody, then nobody'll have to hang.
    grudges:
      - themes: [family, revenge]
        summary: Sir Hector had the name of Mrs Garlick's son, who was shot for desertion, struck off the war memorial.
        line: Our own side shot Albert, for running from the noise. The mason had him half cut on that memorial, and Sir Hector had it ground off.
        gossip: Mrs Garlick's boy was shot at dawn. The whole village wanted him on the memorial, and Sir Hector said over his dead body.
        tonight: The memorial is unveiled tomorrow, and after that not a letter can be added. Mrs Garlick had only tonight left to ask.
        aired: He'd a name, and it was Albert. If it's going to be talked about, you can say it.
        dossier: Your Albert was shot for desertion at nineteen. The village voted to put him on the memorial, and Sir Hector had the name ground off again.
        confession: There's a smooth place on that memorial, between Frith and Gould. I only asked could I have the initials, round the back, where it wouldn't show. Sir Hector said it would be an insult to the brave. Albert was nineteen, and that man had shaken his hand at the station.
      - themes: [money, family]
        summary: Sir Hector evicted Mrs Garlick's sister during the coal strike, and she died of the cold.
        line: He turned our Annie out in November, over her man being on strike. She took bad in a hen house. Eleven shillings, she owed.
        gossip: Mrs Garlick buried her sister three weeks back. Sir Hector had put the family out on the road for the rent.
        tonight: The wages were paid tonight, and Mrs Garlick's were short by the half day of her sister's funeral. She was seen just looking at the envelope.
        aired: That's my sister you're passing round, and she's not been three weeks in the ground.
        dossier: Sir Hector evicted your sister Annie over eleven shillings. She died in a hen house in December, and he docked you the half day for the funeral.
        confession: I took him our Annie's rent myself, eleven shillings, and he said it was the principle. She died with feathers in her hair. Then tonight he gave me my wages, and he'd stopped me the half day I took to bury her. I just kept looking at the envelope.
    secrets:
      - room: Gun Room
        themes: [family]
        summary: Mrs Garlick was passing food through the yard hatch for a striker who is wanted by the police.
        admission: I was putting a dinner out through the hatch. There's a lad been in the ice house since the strike, that the police want for breaking a sergeant's jaw. He's never been over the step, he can't walk for chilblains. He's got Albert's coat on, and from behind you'd hardly know.
        reaction: In the ice house, in this weather? Then I hope you gave him plenty.
        afterword: The lad's name is Arnold, and he eats his crusts. I called him Albert on Christmas Day, and he said yes, Mam, and never let on.
        clue: {name: the basin of dinner, also: [dinner, plate, basin, covered dinner], text: "By the yard hatch is a basin of dinner, with a note saying lie low, police about. It is tied up in one of Mrs Garlick's initialled aprons."}
        cover_up:
          caught: Mrs Garlick has the yard hatch open, and is hissing at the dark to keep away. When she hears you she turns it into calling the cat. She has never before asked the cat if it is warm enough.
          sign: snow melting on her cap
          remains: A basin has been scraped out by the yard hatch, and a note has been torn across. Your half says, police about, lie low, and wear your vest. The cloth has Mrs Garlick's initials.
          moved: You follow a smell of gravy to a basin of dinner, tied up in one of Mrs Garlick's aprons. The note says, lie low, police about. Even in her hurry she has put a plate on top to keep it warm.
        predicament: shielding
        dossier: Since the strike you have hidden a lame young miner in the ice house. At {time} you were in the gun room, leaving his dinner at the yard hatch. He cannot even cross the yard, but the police want him already, and they would hang this on him gladly. You will not see another lad taken out at dawn.
        token_name: the grey mitten by the body
        token: A grey mitten has just dropped out of your apron, a yard from the body. You darned it for Albert, and gave it away in November.
      - room: Chapel
        themes: [family, betrayal]
        summary: Mrs Garlick was hiding the white feather that she herself sent, unsigned, to her son.
        admission: I was putting a feather behind the memorial. Somebody sent our Albert that, with no name, and he joined up the same week. It was off one of my own geese, duck. They'd stopped speaking to me in the shop, and I only thought he'd get a bit of drilling.
        reaction: You didn't know. Nobody knew, that year, what we were sending them to.
        afterword: Albert showed me that feather, duck. He said, whoever sent this, Mam, don't you go falling out with them. And he'd plucked that goose himself.
        clue: {name: the white feather, also: [feather, goose, envelope], text: "Behind the memorial is a white goose feather, in an envelope that came back with a soldier's effects. A new note is pinned to it in Mrs Garlick's pudding-label writing, and says, It was me, love, Mam."}
        cover_up:
          caught: Mrs Garlick has one arm behind the war memorial and her cheek against the names. She has got hold of what she came for. She does not seem able to come away.
          sign: stone dust on one cheek
          remains: Behind the memorial is the burnt quill of a white feather. Mrs Garlick's note went into the same candle, but it was too wet to catch. It says, It was me, love, Mam.
          moved: An army envelope has been put down here, out of the draught, with a clean tea cloth over it. Inside is one white goose feather. The note is in Mrs Garlick's pudding-label writing, and says, It was me, love, Mam.
  The Reverend Lionel Tibbs:
    called: Mr Tibbs
    also: [vicar, Lionel, Tibbs, reverend, padre]
    pronoun: he
    age: 47
    role: the vicar
    look: Thin, pale, stooping man with wispy brown hair, round spectacles, a clerical collar and a knitted grey muffler.
    manner: Starts sentences hopefully and abandons them. Apologises to furniture. Now and then says something piercing.
    diction: nervous
    temper: anxious
    about: Vicar of Stannage and once an army chaplain. Sir Hector owned the living and timed the sermons.
    on_victim:
      - He was a very, well, he was a regular attender. He used to hold up his watch.
      - I have been trying to think of something for the funeral, and so far I have that he was punctual.
    want: to find something true to say over the body
    want_met: You do find something true to say over Sir Hector. It is that his dog was fond of him. You take ten minutes about it, and nobody holds up a watch.
    want_lost: A stranger buries Sir Hector, and calls him a friend to the poor. The true thing comes to you that night in your cell, and you say it to the wall.
    pursuit:
      - I wonder if we oughtn't to say a few words. Or one, even.
      - It's for the funeral. Does anybody remember him doing something kind? It needn't have been on purpose.
      - I buried six hundred men and found something for each of them! I can't let him go with nothing, I simply can't.
    gestures:
      - Mr Tibbs polishes his spectacles on his muffler, making them worse.
      - Mr Tibbs opens his mouth, reconsiders, and gives a small nod.
      - Mr Tibbs finds a bicycle clip in his pocket and studies it.
      - Mr Tibbs steps out of the way of nobody.
      - Mr Tibbs runs a finger round the inside of his collar.
      - Mr Tibbs is still holding a paper hat, and cannot think where to put it.
    past:
      How long have you known him?: Since 1912. He chose me out of five, as the least likely to give trouble.
      What is your work?: Oh, the cure of souls. And the boiler, a good deal.
      Where are you from?: Tunbridge Wells. I'm so sorry, people always hope for more.
      Do you have family?: An aunt, who sends mufflers. I have fourteen.
      Are you married?: I did once ask someone, but there was a train going through, and I hadn't the nerve to repeat it.
      Why are you here tonight?: I'm to dedicate the memorial in the morning. I only came up to measure the cord, and then it snowed.
      How are you off for money?: Two hundred a year and a vicarage with nine bedrooms. I live in the one with the ceiling.
      What will you do now?: Matins, I expect. It does keep coming round.
      What did you do in the war?: Handed out cocoa, and then buried whoever had had it. I got very quick.
      Do you have a hobby?: Mosses. They ask so little, and they do well on graves.
      How old are you?: Forty-seven. I'm told I was much the same as a baby.
      Tell me about your parents.: Father was in insurance and Mother was in bed. They were very kind, when they came across me.
      Why did you become a clergyman?: I was sitting with someone who was dying, and he seemed to think I was a help. It had never come up before.
      Where did you study?: Oh, here and there, you know, a good deal by post. I was never what you'd call noticed.
      Why did he time your sermons?: He allowed nine minutes, and then he shut the watch. I have never once got as far as the forgiveness.
      What was it like being an army chaplain?: They were so nice to me, that's what I can't, well. They used to tell me it would be all right.
      Do you believe in God?: Most mornings. By evening it's more that I should hate Him to feel nobody had come.
      Do you like your work?: I like the visiting. One sits there being no use, and it turns out that was what was wanted.
      Do you have children?: No, oh no. I've christened three hundred, and one does have to hand them straight back.
      How is your health?: A little light-headed towards evening. It's nothing, I believe it's quite usual in the tall.
      What are you afraid of?: Being asked why. They do ask, you know, quite politely, at the gate.
      Do you have any regrets?: I used to have rather a fine speaking voice. I wish I'd had a cold in 1914.
      What do you think of this place?: It's a very beautiful parish. There's nobody in it between twenty-eight and forty, that's all, not to carry things.
    lines:
      react: ["Oh, my goodness. Oh, somebody ought to send for a, oh. It's me, isn't it?", "In the midst of life we are, we are, I'm so sorry, it's gone.", "He looks so cross. They generally look surprised."]
      alone: ["I was, oh dear, alone, I'm afraid, {in_room} at {time}, {doing}.", "At {time} I was {in_room}, {doing}, and alone, except in the theological sense.", "It sounds so feeble, but at {time} I was alone {in_room}, only {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, though I fear I was rather in the way.", "Oh, I know this one, I was {in_room} at {time}, {doing} with {company}!", "I think {company} may have noticed me {in_room} at {time}, as we were, well, {doing}."]
      challenge: ["I hate to pry, {you}, but where, as it were, were you at {time}?", "Might I just ask about {time}, {you}? Where you were, I mean, bodily."]
      contradict: ["Oh, but, forgive me, I was {in_room} at {time}, {you}, and you, well, weren't.", "I do wish you hadn't said that, {you}. I was {in_room} at {time}, you see, without you."]
      deflect: ["One mustn't judge, of course, but if one did, one might begin with {name}.", "I keep finding that I'm praying for {name}, and it's the prayer for the condemned."]
      overheard: ["I didn't mean to listen, but at {time} there was {name} {in_room}, {doing}."]
      testify: ["I don't think it was told me in confidence, or not very much."]
      blank: ["I'm afraid we didn't do {topic} at theological college."]
      shrug: ["Ought I to know about {topic}? I feel I'm letting you down."]
      crack: ["Oh, thank heaven. I've been so dreadfully bad at it."]
      bluster: ["Well, I, no, really, {you}, even the Gospels differ in places."]
      retort: ["That is unkind, {you}, and I'm very nearly annoyed."]
      doubt: ["I do so want to believe that. It's rather my trouble generally."]
      accept: ["Oh, good. Oh, I am glad. Thank you."]
      confided: ["Is that all? Oh, my dear soul, and you thought you were the only one."]
      greet: ["Ah, {you}, hello, am I standing where you wanted to?"]
      confess: ["Yes, it was. It was me. Do you know, that's the first sentence I've finished all night."]
      threatened: ["Yes, I expect you could. Most people could."]
      flattered: ["I think you may be thinking of the last vicar."]
      puzzled: ["Is it a riddle? I never get them."]
      deny: ["Oh, no. There's a commandment, quite a well-known one."]
      accused: ["Me? I always feel that it's me, but nobody has ever agreed before."]
      vote: ["I'm most awfully sorry, but I think, {name}."]
      vote_you: ["I fear it's you, {you}. I shall visit, of course."]
    tricks:
      time: And I made it seem another time. I thought if it hadn't happened then, it mightn't quite have, you know, happened.
      place: Then I took the body somewhere else. I was at the front end, for once, and there wasn't anybody at the back.
      frame: And I bore false witness against {name}. It's extraordinary, once you've broken one, how the others come away.
      identity: I left a sign, so that you'd believe in somebody who wasn't there. I'm afraid it's the first time I've managed it.
    grudges:
      - themes: [betrayal, revenge]
        summary: Sir Hector made Mr Tibbs preach the village into enlisting, and had ordered the same sermon for its sons.
        line: He wrote the sermon, in 1914, and I preached it, and sixty men stood up. He wanted it again tomorrow. For the cadets.
        gossip: It was Mr Tibbs's sermon that sent the village to war, and Sir Hector put him up to it. He'd told him to give it again, to the boys.
        tonight: Forty cadets are coming at eleven tomorrow. Sir Hector handed Mr Tibbs the old sermon at dinner, with the date changed.
        aired: Oh, please don't. I still know it by heart, you see, that's what's so, please.
        dossier: In 1914 you preached Sir Hector's recruiting sermon, and emptied your own choir. He ordered you to preach it again tomorrow, to their sons, or lose the parish.
        confession: That recruiting sermon is the only good one I ever gave, you know. I watched it work. Sir Hector had forty little boys coming tomorrow with wooden rifles, and he said there would be another show along by the time they were ready. I christened them, I know what they weigh.
      - themes: [money, ambition]
        summary: Sir Hector had emptied the war orphans' fund and arranged the books so that Mr Tibbs would be blamed.
        line: The orphans' fund is empty. He used to bring me things to sign, and I was so pleased to be asked.
        gossip: There's two thousand gone from the orphans' fund. Sir Hector had the money, but it's Mr Tibbs's name on every page.
        tonight: Mr Tibbs heard only today that the auditors come on Monday. Sir Hector was going to name him at midnight, and get in first.
        aired: I didn't take a penny. I only signed, I've always been a person who signs.
        dossier: Sir Hector spent the orphans' fund on buying his way towards a peerage. You signed whatever he brought you, and the auditors come on Monday.
        confession: The orphans' fund was all pennies, you see, I went round for it on my bicycle. Sir Hector gave it to a man who sells peerages. I said I would go to prison quite willingly if he would only put it back, and he laughed until he coughed. I had never lost my temper before, and I didn't know how to stop.
    secrets:
      - room: Chapel
        themes: [betrayal]
        summary: Mr Tibbs was never ordained, and was altering the register to hide it.
        admission: I was doctoring the register. I'm not, in fact, a clergyman. I had influenza on the day of the ordination, and everyone assumed, and there never seemed a good moment. I have married a hundred and twelve couples, and I'm afraid they aren't.
        reaction: A hundred and twelve couples! And you did it so much better than the real ones.
        afterword: It's the men in France I think about. I told them they were forgiven, and I hadn't the, I wasn't entitled. Do you suppose it got through anyway?
        clue: {name: the doctored certificate, also: [certificate, register, orders], text: "In the register lies a certificate of ordination with the name scraped off. Lionel Tibbs has been half inked in, and the forger has left his bicycle clip."}
        cover_up:
          caught: Mr Tibbs is holding the parish register near a candle, in the hope of an accident. It is not near enough. He apologises, and hands it to you.
          sign: a scorch on the end of his muffler
          remains: A certificate of ordination has been partly eaten. What remains shows one name scraped away, and most of Lionel Tibbs written in its place. The tooth marks are small and hesitant.
          moved: A sheet of parchment has been rolled up, fastened with a bicycle clip and abandoned here like a foundling. It is another man's certificate of ordination, with his name scraped off and Lionel Tibbs half inked in.
        predicament: impostor
        dossier: You missed your own ordination through influenza and never liked to mention it. At {time} you were in the chapel, forging a certificate for the new bishop. If it comes out, every marriage in the village is in doubt. So is every war widow's pension.
        token_name: the crested envelope on the body
        token: An envelope with the bishop's crest is sticking out of the dead man's pocket. You have had three like it, and answered none.
      - room: Kitchen
        themes: [money]
        summary: Mr Tibbs was stealing food, having given away his whole stipend.
        admission: I was stealing a pie. I gave my stipend to the strikers, and then the furniture, and I haven't really had a meal since Advent. I meant only to look at it. I ate it on the floor, with my hands, and I didn't say grace.
        reaction: Since Advent? And we have all watched you say grace and pass the dish.
        afterword: I keep moving the one chair about at the vicarage, so that it looks like more from the lane. The potatoes that I took weren't for me, you know. Well, one was.
        clue: {name: the game pie, also: [pie, crumbs, dish, ravaged pie], text: "On the larder floor is a game pie, torn apart by hand. Four potatoes have been knotted up to take away, in one of Mr Tibbs's grey mufflers."}
        cover_up:
          caught: Mr Tibbs is in the larder, trying to fit the lid back on a pie. There is less of the lid each time that he tries.
          sign: a crumb of pastry on his spectacles
          remains: Somebody has disposed of a ruined game pie by the only method that occurred to him. The dish has been licked. Four potatoes are back in the sack, still knotted up in one of Mr Tibbs's mufflers.
          moved: Half a game pie has come this far from the larder, and has lost ground on the way. With it are four potatoes in one of Mr Tibbs's mufflers, and a note that he owes the house one pie.
  Madame Zelie Lacroix:
    called: Madame Zelie
    also: [medium, Zelie, Madame, psychic, spiritualist]
    pronoun: she
    age: 49
    role: the medium
    look: Olive-skinned woman with hennaed curls, kohl-rimmed eyes, a violet turban, jet earrings and a fringed shawl.
    manner: A throbbing contralto with sudden drops into brisk commercial sense.
    diction: florid
    temper: sly
    about: A fashionable medium, engaged to reach the son of the house. She came for a weekend in September. Sir Hector called her the plumber.
    on_victim:
      - His aura was the brown of a railway waiting room. I have seldom met a soul so thoroughly indoors.
      - He scoffed, oh, how he scoffed! But he always stood just outside the door, and he always asked afterwards what his dead boy had said.
    want: to hold a séance while the dead man is still within earshot
    want_met: You hold your séance after all, alone, with one candle and no wires. Sir Hector does not come, and you have never been so glad to be snubbed.
    want_lost: There is no séance, and your one witness gets clean away. You try him every night in your cell, and something does knock, but it is the woman next door.
    pursuit:
      - He cannot have got far, my dears. If we joined hands now we might catch him in the drive.
      - One small table and one candle, and he shall tell us himself! I would waive my fee, or at any rate defer it.
      - You fear what he will say! Very well, let whoever refuses a séance tell us why.
    gestures:
      - Madame Zelie presses two fingers to her brow, minding the turban.
      - Madame Zelie's bangles slide down her arm like a train coming in.
      - Madame Zelie nods to somebody just behind your shoulder.
      - Madame Zelie rearranges her shawl for the better light.
      - Madame Zelie takes a violet cachou from a tin.
      - Madame Zelie closes her eyes, all but a little of the left.
    past:
      How long have you known him?: In this life, since September. I believe we had words in Babylon.
      What is your work?: I am a door, my dear, a mere door. Two guineas, or three with the trumpet.
      Where are you from?: From the mists, from everywhere! Latterly Hove.
      Do you have family?: Multitudes, and all passed over. We have never got on so well.
      Are you married?: Monsieur Lacroix crossed to the other side in 1911. Of the Atlantic.
      Why are you here tonight?: The veil is thin at the year's end. Also my flat is let until March.
      How are you off for money?: I never think of it. Forty-one pounds, six shillings.
      What will you do now?: Go where I am called. Trade is falling off, you know, people are beginning to get over it.
      Who is your spirit guide?: A Phoenician named Hanno. He was in dyes, and is inclined to go on about it.
      What do the dead say?: That it did not hurt and they are not cold. It is all that anyone has ever asked me.
      How old are you?: The soul is four thousand years old. The rest is thirty-nine, and has been for ten years.
      What was your childhood like?: I was a strange, pale, listening child. With six in the bed, my dear, one hears things.
      How did you become a medium?: A table rose under my hands at a whist drive in 1908. I looked at those faces and thought, there is a living in this.
      What did you do before this?: I was sawn in half, twice nightly, on the northern circuit. It taught me to think of the body as temporary.
      Why have you stayed so long?: The vibrations would not release me! And there is a fire in my bedroom, which I do not pay for.
      Why did he call you the plumber?: Because I came for one small job, had the floor up and could not be got to leave. I thought it rather good, the brute.
      Have you reached their son?: He comes faintly, on Thursdays. He says very little, and his mother has it all by heart.
      Are you a fraud?: I have been tested by two professors and a conjuror. The professors were entirely satisfied.
      Are you really French?: By marriage, and in the evenings.
      Do you have children?: One, for an afternoon, in 1903. I have never tried to get through to her, and I'll thank you not to suggest it.
      What do you do in your spare time?: I take off my beads and go to the pictures. Such a rest, all those people moving their lips and no message.
      What are you afraid of?: Seaside lodgings in February, and nobody knocking. From either side.
      What do you think of this place?: Four centuries old and not one decent haunting. Nobody who got out of it has cared to come back.
    lines:
      react: ["I foresaw it! I said at luncheon that I did not fancy the fish.", "Hush! He is still in the room, and he is looking for someone to dismiss.", "Oh, my Lord. I have never had one so fresh."]
      alone: ["At {time} I was {in_room}, {doing}, alone as the world counts it.", "My earthly envelope was alone {in_room} at {time}, {doing}.", "Something drew me, at {time}, to be alone {in_room}, {doing}, and I never argue."]
      together: ["At {time} destiny placed me {in_room} with {company}, {doing}.", "I was {in_room} at {time}, {doing} with {company}, amid the most curious vibrations.", "Of the living, I had only {company} {in_room} at {time}, and we were {doing}."]
      challenge: ["I see a mist about you at {time}, {you}. Do tell me where it was.", "The spirits are asking where you were at {time}, {you}, and so am I."]
      contradict: ["False, false! I was {in_room} at {time}, {you}, and you did not so much as materialise.", "I see people who are not there for a living, {you}, and {in_room} at {time} even I did not see you."]
      deflect: ["There is a colour coming off {name} that I have only seen once, in Pentonville.", "I am getting a name. It is faint, it is, yes, it is {name}."]
      overheard: ["At {time} a voice came through, and it was {name}, {in_room}, {doing}."]
      testify: ["This reaches me by the ordinary channels."]
      blank: ["Upon {topic} the beyond is silent, and so must I be."]
      shrug: ["I get nothing from {topic}, not a tingle."]
      crack: ["Oh, put the lights up. That's the end of the performance."]
      bluster: ["Time and place are illusions, {you}, and yours more than most!"]
      retort: ["They said the same of Joan of Arc, {you}, and look how silly they felt."]
      doubt: ["I know a vague message when I hear one, my dear."]
      accept: ["Yes. That has the ring, the true ring."]
      confided: ["My poor lamb. I have heard ten thousand secrets and never once given one away free."]
      greet: ["Ah, {you}! I was told to expect you."]
      confess: ["There is a message coming through, my dears, and for once it is genuine. I did it."]
      threatened: ["Do your worst. I have a great many friends over there."]
      flattered: ["You have the gift yourself, I felt it at once."]
      puzzled: ["I think we have a crossed line with Atlantis."]
      deny: ["Send him over, to where I work? I should never hear the end of him."]
      accused: ["So this is the dark stranger! And I took it for a journey over water."]
      vote: ["The glass moves, it moves, it spells out {name}."]
      vote_you: ["The finger points at you, {you}, and for once I am not pushing."]
    tricks:
      time: The hour was an illusion. Always do the trick before they think you have begun, or after they think you have finished.
      place: And the body was transported from one room to another! By the ankles, since you ask.
      frame: I forced {name} on you like a card. It was nothing personal, my dear, you were on top of the pack.
      identity: Then I raised a dark stranger for you. I have never known a sitter refuse one.
    grudges:
      - themes: [ambition, money]
        summary: Sir Hector had set a detective on Madame Zelie and meant to have her gaoled for fraud.
        line: He had a detective's report, and a magistrate to lunch on Tuesday. Hard labour, my dear, with my chest.
        gossip: Sir Hector was going to prosecute Madame Zelie, and publish the names of all her clients into the bargain.
        tonight: Sir Hector had four hundred envelopes addressed today, out of Madame Zelie's own book. They were to go by the first post of the year.
        aired: Lower your voice! Those poor women came to me in confidence.
        dossier: Sir Hector meant to have you gaoled, and to write to each of your four hundred clients explaining how it was done.
        confession: Prison I could have stood. But Sir Hector had my address book, and he was going to write to them all, four hundred mothers, and tell them it was only me. They sleep at night, those women. He would have killed every one of those boys again, for the price of a stamp.
      - themes: [family, revenge]
        summary: Madame Zelie's sister died in an explosion at Sir Hector's shell works, behind doors he had ordered locked.
        line: My sister filled shells for him at Ilkeston. He kept the doors locked, to stop the girls slipping out for air. There was nothing to bury.
        gossip: Madame Zelie lost a sister when Sir Hector's shell works went up. They say he'd had the doors chained.
        tonight: Sir Hector told the story of the shell works at dinner, as a lesson in timekeeping. Madame Zelie bent a fork.
        aired: That is one of the dead whom I do not discuss. Kindly pick another.
        dossier: Your sister Lottie died when Sir Hector's shell works blew up. He had chained the doors to improve timekeeping, and the inquiry thanked him for his help.
        confession: Lottie was twenty-two, and yellow as a canary from his powder. They found the girls all together, by the door. I have called her every night for nine years, properly, with no tricks, and there is nobody there. So I thought I would send someone to look.
    secrets:
      - room: Billiard Room
        themes: [money, betrayal]
        summary: Madame Zelie had taken the dead son's letters, to learn his turns of phrase for her séances.
        admission: I was learning my lines. I took the boy's letters out of his cricket bag, to get his little jokes. I have never heard a spirit in my life. Only I've read them so often now that I miss him, and I never even met him.
        reaction: Those were his own words. You stole them, and sold them back at two guineas a time.
        afterword: There is one of the boy's letters that I have never used. He never posted it. He says that he is frightened and wants his mother, and I thought I would carry that one for her.
        clue: {name: the soldier's letters, also: [letters, bundle, cricket bag], text: "Laurie Maule's letters from France are spread behind the cue rack, with the pet names underlined. The notes are in Madame Zelie's violet ink, and reek of her cachous."}
        cover_up:
          caught: Madame Zelie is behind the cue rack, gathering up papers at a speed that has nothing of the trance about it. She tells one of them that she is sorry, ducks.
          sign: blue chalk in the fringe of her shawl
          remains: Laurie Maule's letters are back in their ribbon behind the cue rack, and a sheet of notes has been ripped to bits. The ink is Madame Zelie's violet. One bit says, calls his mother Old Thing, use early.
          moved: A bundle has been hidden here in a spare turban. It is Laurie Maule's letters from France, with every pet name underlined in Madame Zelie's violet ink.
        predicament: took
        dossier: You have never heard a spirit in your life. At {time} you were in the billiard room, taking Laurie's letters from his old cricket bag and learning them by heart. If that is known it means prison. It also means telling a mother that she has been talking to you.
        token_name: the pink tape beside the body
        token: A length of faded pink tape slithers out of your shawl, and lies down beside the body. It was round a bundle of letters, until you untied it.
      - room: Great Hall
        themes: [revenge]
        summary: Madame Zelie was rigging a ghost to frighten Sir Hector at midnight.
        admission: I was hanging a ghost. Six yards of muslin and a tin hat, to come down the stairwell on the stroke of twelve and point at him. I knew about his heart. I told myself that it would only be a lesson.
        reaction: A dead soldier, in this house of all houses. Did you never think who else might look up?
        afterword: I gave my ghost no face, you know. I did try. But whatever I painted, it looked like somebody's boy.
        clue: {name: the muslin ghost, also: [ghost, muslin, wire], text: "Behind the banners a muslin soldier hangs from a wire, painted to glow. He is pinned together with one of Madame Zelie's jet earrings."}
        cover_up:
          caught: Madame Zelie is hauling on a wire, hand over hand, like a bargee. Behind the banners something pale gives a jerk, and salutes.
          sign: fingertips that shine faintly in the dark
          remains: A bare wire hangs behind the banners. Six yards of glowing muslin have been ripped up and rammed into a suit of armour, which now has a light behind its visor. One of Madame Zelie's jet earrings is still pinned in the rags.
          moved: A soldier is sitting on the floor in the darkest part of the room, glowing. When your heart starts again, he is muslin and a tin hat, held together with one of Madame Zelie's jet earrings.
        predicament: plotted
        dossier: You meant to frighten Sir Hector out of his wits, and you knew that his heart was weak. At {time} you were in the Great Hall, rigging a muslin soldier to descend at midnight. Somebody got to him first. A jury would not see much difference.
        token_name: the green glow on the door handle
        token: You let go of the door handle, and it glows faintly green where you held it. That paint costs you four shillings a pot.
  Dr Rustom Khambata:
    called: Dr Khambata
    also: [doctor, Rustom, Khambata, physician]
    pronoun: he
    age: 44
    role: the village doctor
    look: Brown-skinned man with greying black hair, a neat beard, gold-rimmed glasses and immaculate white tie.
    manner: Gentle, exact and amused. Treats the English as an interesting chronic complaint.
    diction: warm
    temper: kind
    about: A Bombay surgeon who came over with the Indian Corps and stayed. He attended Sir Hector's gout and was asked to dinner when they were short of a man.
    on_victim:
      - A remarkable constitution. He had the heart of a man of ninety, and I often wondered whose.
      - He called me Dr Cucumber for seven years. In return I forbade him everything he liked.
    want: to get down to the village, where a patient is near her time
    want_met: As for the mill, you reach it at first light, wet to the waist and just in time. It is a girl, and you are paid two rabbits.
    want_lost: You never reach the mill. A warder tells you that the midwife managed, and that Mrs Wragg kept saying you would come.
    pursuit:
      - I have a patient at the mill who is due tonight. Is anyone able to see the road?
      - A girl at the mill is having her first child, and it is lying crosswise. I would gladly be suspected on the way.
      - That man is past my help, and a girl in labour is not! Settle this, I beg you, and let me have a lantern.
    gestures:
      - Dr Khambata warms his hands in his armpits, a professional courtesy.
      - Dr Khambata looks over his glasses at the colour of somebody's lips.
      - Dr Khambata winds his watch, three turns exactly.
      - Dr Khambata tilts his head as if the house had a chest complaint.
      - Dr Khambata nudges his black bag out of the way with one foot.
      - Dr Khambata stifles the yawn of a man who was up last night too.
    past:
      How long have you known him?: Seven years, principally from the ankle down.
      What is your work?: Chests, babies and quarry accidents. I tell people to rest, and they tell me that they cannot.
      Where are you from?: Bombay, Malabar Hill. At this hour my mother is having tea on the veranda and telling someone I am in London.
      Do you have family?: Four sisters, who write in rotation. It is like being under a well-organised siege.
      Are you married?: I was. Shirin came over to join me in October 1918, and the influenza met the boat.
      Why are you here tonight?: They would otherwise have been an unlucky number. I am often prescribed for that.
      How are you off for money?: I am paid largely in rabbits. In rabbits I am a man of substance.
      What will you do now?: Sign the certificate, and then there is a great deal of measles.
      What did you do in the war?: Amputations, at Brighton, in the Royal Pavilion. They thought that the domes would make our men feel at home.
      Why did you stay in England?: My wife is buried here. She did not know anybody, and I do not like to leave her.
      How old are you?: Forty-four. I would pass myself for insurance, but not warmly.
      Tell me about your parents.: My father imported pianos, which the monsoon destroyed, so that there was always demand. My mother governs Bombay from a cane chair.
      Where did you train?: Grant Medical College, with the gold medal in surgery. Here I am sometimes asked whether I can read a thermometer.
      Why did you become a doctor?: At nine I set the leg of a crow. It bit me and left without paying, and I have found the profession much as advertised.
      Why did you give up surgery?: The London hospitals all admired my papers, until I followed them into the room. Stannage had no other applicant.
      What was he like as a patient?: He regarded his foot as an employee. He wished me to find out who was putting it up to this.
      Do you mind being asked to dinner to make up the numbers?: I am asked at six for eight, and put behind the fern. But I have never otherwise been able to observe the English feeding.
      Tell me about your wife.: She cheated at cards and sang flat, with great confidence. She had bought a hat for England, and I still have it.
      Do you have children?: We were waiting until we were settled. I have delivered four hundred of other people's.
      What is your religion?: I am a Parsi. Good thoughts, good words, good deeds, and on a busy day I manage the words.
      What do you do in your spare time?: I keep wicket for the village, or did until last summer. Now I have the gramophone, and am trying to grow a mango.
      Who is your patient tonight?: Mrs Wragg, at the mill, with her first. She has been told that I always come.
      What do you think of this place?: A damp climate, acting on a reserved population. I have grown fond of it, as one does of a long case.
    lines:
      react: ["Let me through, please. Ah. No, there is no hurry.", "I told him that the port would kill him. I do dislike being wrong.", "This is no seizure, I am sorry to say. Somebody has had a second opinion."]
      alone: ["At {time} I was alone {in_room}, {doing}, a treatment that I recommend.", "My history is unremarkable, for at {time} I was {in_room}, alone, {doing}.", "I had prescribed myself ten minutes alone at {time}, and took them {in_room}, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, which I understand to be a custom here.", "I had {company} under observation {in_room} at {time}, while we were {doing}.", "For a second opinion try {company}, with whom I was {doing} {in_room} at {time}."]
      challenge: ["This will not hurt, {you}. Where did {time} find you?", "Let us take a little history, {you}. At {time}, you were where?"]
      contradict: ["I must differ, {you}. I was {in_room} at {time}, and there was no symptom of you.", "Forgive me, but I was {in_room} at {time}, {you}, and your absence was quite pronounced."]
      deflect: ["I should like to see {name} again in the morning, with a constable.", "I do not care for the look of {name}, speaking unprofessionally."]
      overheard: ["At {time} I could hear {name} {in_room}, {doing}, without any need of the stethoscope."]
      testify: ["This breaks no oath, so you may have it."]
      blank: ["For {topic} I should have to refer you to a specialist."]
      shrug: ["I have examined {topic}, and find nothing that concerns me."]
      crack: ["Yes, that is the place. You need not press any harder."]
      bluster: ["Shock plays tricks on the memory, {you}. I should sit down, if I were you."]
      retort: ["I wondered how long it would take to arrive at the foreigner, {you}."]
      doubt: ["That is what they tell me when I ask how much they drink."]
      accept: ["Good. You may put your shirt on again, so to speak."]
      confided: ["There, it is out, and it was smaller than it felt. I shall make no note."]
      greet: ["Come in, {you}, and what seems to be the trouble?"]
      confess: ["The cause of death was myself. I shall give you the history."]
      again: ["The same again? Very well, it is not habit-forming."]
      grudge: ["It is an old complaint, and I had better describe it."]
      opinion: ["I have nothing against {name}, beyond a slight pallor."]
      threatened: ["You have a vein standing out. I should have that seen to."]
      flattered: ["Thank you. It makes a change from a rabbit."]
      puzzled: ["And how long have you been saying things like this?"]
      deny: ["I had only to tell him that he might eat what he liked."]
      accused: ["It is a bold diagnosis. I hope that you have examined the patient."]
      vote: ["The signs all point to {name}, and I am afraid it is serious."]
      vote_you: ["I have bad news, {you}, and I think that you know what it is."]
    tricks:
      time: I then gave you a false time of death. People are so ready to take that from a doctor.
      place: Afterwards I had the patient moved, against all my own advice.
      frame: The symptoms that you found in {name} were induced by me. I had sworn to do no harm, and that was the second time in an hour.
      identity: I suggested that the trouble had come from outside. The English will always believe that of an illness.
    grudges:
      - themes: [ambition, betrayal]
        summary: Sir Hector suppressed Dr Khambata's report on the lung disease at his works, and was having him struck off.
        line: I proved that the dust at his works is killing the men. He has therefore found a woman to swear that I was improper. The hearing is in February.
        gossip: Dr Khambata wrote a report on the dust at the works. Sir Hector paid a witness to get him struck off before it could be printed.
        tonight: Sir Hector got hold of Dr Khambata's case cards this morning, six years of them. There was a great deal of smoke from the library chimney.
        aired: You have the history correctly. The men are still coughing, if anybody would like to hear them.
        dossier: You spent six years proving that Sir Hector's works rot men's lungs. He has bribed a witness to have you struck off before you can publish.
        confession: Forty-three men came through the gas and came home to be choked by Sir Hector's dust. I had every one of their chests on a card. He told me that he had burned the cards, and then he put up his foot for me to look at. I have always known how to stop a thing spreading.
      - themes: [love, revenge]
        summary: Dr Khambata's wife died after Sir Hector, as chairman, had her turned away from the county hospital.
        line: The county hospital had a bed for my wife. The chairman felt that the subscribers would not like it. I saw the minute book only this autumn.
        gossip: When Dr Khambata's wife was dying, the hospital wouldn't take her in. That was Sir Hector's ruling, and the doctor has found out.
        tonight: Sir Hector was to be made life president of that hospital tomorrow. He asked Dr Khambata at dinner to propose the vote of thanks.
        aired: Her name was Shirin. I should prefer that she were not used as evidence.
        dossier: Your wife died in a station waiting room, because the county hospital would not admit an Indian. This autumn you learned that Sir Hector gave the order.
        confession: My wife had been in England for six days, and she had bought a hat for it. There were nine empty beds. She died in the waiting room at Derby station, apologising. And I had kept that man alive for seven years, you see, I had taken such pains.
    secrets:
      - room: Conservatory
        themes: [love]
        summary: Dr Khambata was hiding the record of a fatal dose that a gassed soldier's wife had given her husband.
        admission: I was burying a bottle and a page of my daybook. A gassed man in the village had been drowning for nine years, and on Boxing Day his wife gave him the whole week's morphia. I wrote pneumonia. I had told her very clearly how much would be too much, and I told her twice.
        reaction: Pneumonia, Doctor. I am sure that is what we all heard you say.
        afterword: My patient's name was Walter, and he kept canaries. His wife shaved him first, and put on his good shirt. It was the first time in nine years that I had seen him able to lie flat.
        clue: {name: the morphia bottle, also: [morphia, bottle, daybook], text: "Pushed down among the fern roots is an empty morphia bottle, wrapped in a page about a man who died on Boxing Day. The writing is Dr Khambata's, and so is the label."}
        cover_up:
          caught: Dr Khambata has turned back his cuffs, and is feeling among the ferns as gently as if they had complained of a pain. He finds the place, and then he hears you.
          sign: a frond of maidenhair on his white waistcoat
          remains: A morphia bottle has been ground to bits under a flowerpot, and the label has held the bits together. It is in Dr Khambata's writing. So is a muddy strip of daybook, which says, Boxing Day, the whole week's supply, put pneumonia.
          moved: You tread on a doctor's glove, and there is something hard in it. It is an empty morphia bottle, and a page about a man who died on Boxing Day. Dr Khambata wrote both the page and the label.
        predicament: shielding
        dossier: On Boxing Day a gassed soldier's wife ended his suffering with your morphia, and you certified pneumonia. At {time} you were in the conservatory, burying the bottle and the page from your daybook. She has three children. If it is found, she hangs.
        token_name: the tiny cork by the wall
        token: A tiny cork has rolled against the wall, not far from the body. It must have dropped from your cuff as you knelt.
      - room: Great Hall
        themes: [ambition]
        summary: Dr Khambata was testing his own eyes, and knows that he is going blind.
        admission: I was trying to read the Christmas cards from the third stair. Last year I could do it from the seventh. It is glaucoma, and I have perhaps two years. I have been operating by touch since the summer, and there is no other doctor for eleven miles.
        reaction: Two years. And you have gone on asking the rest of us how we are.
        afterword: I have been learning the village by heart. It is four hundred and six steps from my door to my wife's grave. I can do it already with my eyes shut.
        clue: {name: the eyesight chart, also: [chart, eye drops, eyesight], text: "Under the stair carpet is a home-made eyesight chart. It lists dates and distances, each shorter than the last, and ends with the words, must stop operating. It is on Dr Khambata's prescription paper, headed Self."}
        cover_up:
          caught: Dr Khambata is on the stairs, patting the carpet for something. It is sticking out in plain view, a foot from his hand.
          sign: a new bruise on his forehead
          remains: Dr Khambata has put an eyesight chart on the hall fire, and has missed. Only one edge is scorched. It is on his own prescription paper, headed Self, and the distances dwindle down the page to the words, must stop operating.
          moved: A home-made eyesight chart has been hidden here, by somebody who could not tell that half of it is showing. It is on Dr Khambata's prescription paper, headed Self. The last entry says, must stop operating.
  Edith Jessop:
    called: Miss Jessop
    also: [secretary, Edith, Jessop, typist]
    pronoun: she
    age: 33
    role: the private secretary
    look: Sharp-featured, fair-skinned woman with red hair in a tight bun, horn-rimmed glasses and a grey cardigan over a white blouse.
    manner: Blunt, quick and northern. Gives figures to the penny and does not soften anything.
    diction: plain
    temper: fiery
    about: She came off the stitching floor by way of night school, and has run Sir Hector's business for ten years on a typist's wage.
    on_victim:
      - He was a bully and he couldn't do long division. I'll say this, he knew which of us could.
      - Ten years I took down every word he said. There's not one I'd want read back.
    want: to get Friday's wages signed for before the bank freezes everything
    want_met: As for the wages, you get your signature by standing over somebody. Nine hundred packets go out, right to the farthing, and nine hundred Sunday dinners never know their danger.
    want_lost: Nobody signs for the wages. You work out all nine hundred from memory in your cell, and ask who you should give it to.
    pursuit:
      - There's nine hundred wage packets want a signature by morning. Who here can sign?
      - Once the bank hears he's dead, it stops the wages. That's nine hundred Sunday dinners.
      - You'll all be fed whoever hangs! The hands at the works won't. Will one of you sign for their wages?
    gestures:
      - Miss Jessop takes a pencil out of her bun and finds another one there.
      - Miss Jessop folds her arms like a gate shutting.
      - Miss Jessop's fingers type something short on her sleeve.
      - Miss Jessop pushes up her glasses with a knuckle.
      - Miss Jessop notes the time on her cuff.
      - Miss Jessop breathes out through her nose.
    past:
      How long have you known him?: Ten years. I wrote in to say his wage sums were wrong, and he sent for me to sack me.
      What is your work?: I do it and he signs it. On the census it says typist.
      Where are you from?: Sheffield, Attercliffe end. You could chew the air, but nobody dressed for dinner.
      Do you have family?: A mother and a brother. He's got no legs and she's got no patience, and I keep both.
      Are you married?: I'm one of the two million surplus. I read it in the Mail, it was nice to be counted.
      Why are you here tonight?: Year-end figures. I'm let have a glass at midnight so long as I drink it standing up.
      How are you off for money?: Two pounds five a week. The man before me got six, and he drank.
      What will you do now?: File everything. Then I've a mind to stand for the council and frighten somebody.
      What were his resolutions?: He wrote those himself, for once. He was humming, so somebody was for it.
      What do you think of the family?: They're like the good china. Lovely, and I've never seen any of it used.
      How old are you?: Thirty-three and four months. I don't round down.
      Tell me about your parents.: Dad was a grinder, and they last till forty. Mam scrubbed the Cutlers' Hall and has never been in by the front.
      Where did you go to school?: Council school till thirteen. I won the scholarship, but there was a hat you had to have, and it was four and six.
      What was the stitching floor like?: Three hundred lasses, ten hours, and a penny fine for singing. I've had a needle through that thumb twice.
      What did you learn at night school?: Shorthand, book-keeping and company law, four nights a week for five years. I walked home to save the tram.
      What was he like to work for?: He'd shout down my idea on Monday and have it himself on Wednesday. I learned to start early in the week.
      Why did you stay on a typist's wage?: There's nine hundred on that payroll, and I'm the only one who knows how it's done. He knew I'd not walk out on them.
      Do you like your work?: I do, that's the annoying part. When a year comes out to the farthing I could sing.
      What happened to your brother?: Passchendaele. He played outside left for the chapel, and he still cleans the boots.
      Do you have children?: No. I'd two names picked, and I've used them on cats.
      What do you do in your spare time?: Sundays I walk over Kinder with the Clarion Ramblers. It's trespassing, which is half the good of it.
      What are you afraid of?: Being poorly. There's three of us on my wage, and I've worked out we'd last nineteen days.
      Do you believe in God?: I'd want to see the books.
    lines:
      react: ["Well, that's torn it.", "Nobody move anything. I'm taking a note of how it was.", "He's got a ten o'clock on Monday. Hark at me. Who do I tell?"]
      alone: ["I was alone {in_room} at {time}, {doing}, and you can have that in triplicate.", "At {time} I was {in_room}, {doing}, alone and in my own time.", "Put down that I was {in_room} at {time}, alone, {doing}, full stop."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and not paid for it.", "Present {in_room} at {time}, me and {company}, and the business was {doing}.", "Check it with {company}, I was {in_room} at {time} and we were {doing}."]
      challenge: ["I've a blank against you for {time}, {you}. Where were you?", "Never mind the trimmings, {you}. Where were you at {time}?"]
      contradict: ["That doesn't add up. I was {in_room} at {time}, {you}, and you weren't.", "You want to check your figures, {you}. I was {in_room} at {time}, and there was none of you."]
      deflect: ["If I were auditing this lot I'd start with {name}.", "How is it {name} never gets asked anything sharp?"]
      overheard: ["I heard {name} {in_room} at {time}, {doing}, and I don't mishear, it's my living."]
      testify: ["Here's a fact, if anybody's still collecting them."]
      blank: ["I've nothing filed under {topic}."]
      shrug: ["You've brought {topic} to the wrong department."]
      crack: ["All right. All right! I'll say it myself, you'd only get it wrong."]
      bluster: ["I've said what I've said, {you}, and I don't do corrections."]
      retort: ["That's it, {you}, pick on the one who works."]
      doubt: ["That's a lot of words to carry nothing forward."]
      accept: ["It tallies. So far."]
      confided: ["You daft beggar. Right, that's not going in the minutes."]
      greet: ["What is it, {you}? Be quick."]
      confess: ["Aye, it was me. Somebody take this down."]
      threatened: ["I've been shouted at by a millionaire. You'll have to speak up."]
      flattered: ["I'd sooner have it in money."]
      puzzled: ["Do you want that taking down, or shall we both forget it?"]
      deny: ["With a week's wages owing? Talk sense."]
      accused: ["Then show your working, and it had best be neat."]
      vote: ["I've been over it twice and it comes to {name}."]
      vote_you: ["It comes out at you, {you}, whichever way I add it."]
    tricks:
      time: Then I put the wrong time on it. First thing I've ever misdated, and it hurt.
      place: After that I carried the body forward to another room. It's only a transfer, it doesn't change the total.
      frame: I charged it to {name}'s account. That was fraud, and I'll not call it anything else.
      identity: And I put a stranger on the books that never existed. Every firm's got one.
    grudges:
      - themes: [ambition, betrayal]
        summary: Sir Hector promised Miss Jessop a directorship for ten years, then gave it away and blacklisted her.
        line: Ten years he promised me a seat on the board. It's gone to a lad who plays golf. And he's written round so nobody else will have me.
        gossip: Miss Jessop was promised a directorship. Sir Hector gave it to some nephew of a lord, and blackened her name so she couldn't leave.
        tonight: The new director starts with the new year. And Miss Jessop had a letter this morning from the last firm she could try, saying what they had been told.
        aired: Go on, have a good look. That's what ten years' good conduct gets you.
        dossier: You saved the firm twice, on the promise of a directorship. Sir Hector gave it away, and has told every employer in the north that you steal, so as to keep you.
        confession: He told every firm in the north I was light-fingered, so I could never leave. He thought I'd be flattered. I'd given him ten years, the ones you get children in, and I asked him what I was meant to have to show for it. He said, take a letter.
      - themes: [family, money]
        summary: Sir Hector, as chairman of the pensions board, stopped the pension of Miss Jessop's crippled brother.
        line: Our Frank left both legs at Passchendaele, and spoke at a strike meeting. Sir Hector had his pension stopped. I typed the letter.
        gossip: Sir Hector got Miss Jessop's brother's war pension stopped, out of spite. And he made her type it.
        tonight: The appeal over her brother's pension lapses at midnight unless the chairman signs. Miss Jessop put it in front of him three times today.
        aired: Our Frank's not a bit of gossip. He's twenty-nine, and he's to be lifted on to the bed.
        dossier: Your brother lost his legs in the war. When he spoke up for the strike, Sir Hector had his pension stopped, and dictated the letter to you.
        confession: He dictated the end of Frank's pension walking up and down, and asked me how I spelled Jessop. Frank sells matches now, on a tray with wheels, outside the Town Hall. I went past on the tram last week and he'd turned his face to the wall so I shouldn't see. I've never made a mistake in my work, and I don't count this one.
    secrets:
      - room: Library
        themes: [betrayal, ambition]
        summary: Miss Jessop was copying the firm's private ledger for the union, as she did all through the strike.
        admission: I was copying the private ledger for the union. I've done it since the General Strike, every figure. He sacked eleven men looking for the leak, and I typed their cards. I've to walk past their wives.
        reaction: Eleven men went home with no work. And you knew why, and never said a word.
        afterword: Those men he sacked, I put five bob a week through their doors, turn about. One of the wives thinks it's Sir Hector. She stops me in the street to bless him.
        clue: {name: the union carbons, also: [carbons, ledger, union], text: "Carbons of the private ledger are tucked inside a volume of sermons, addressed to the Boot and Shoe Union. They are pinned with Miss Jessop's tortoiseshell hair slide."}
        cover_up:
          caught: Miss Jessop has taken down a volume of sermons, and has the poker ready in her other hand. She does not look like a woman in search of consolation.
          sign: purple thumbs
          remains: A sheaf of carbons has been burnt, and the ash tidied into a square. The envelope was too good to waste. It is addressed to the Boot and Shoe Union, private ledger enclosed, and Miss Jessop's hair slide is holding it shut.
          moved: Here is a folder marked Drains, 1911, so that nobody will ever open it. You open it. Carbons of the private ledger are addressed to the Boot and Shoe Union, and pinned with Miss Jessop's hair slide.
        predicament: spied
        dossier: You have been passing the firm's secrets to the union since May. At {time} you were in the library, copying the private ledger. Eleven men were sacked for your leak, and you kept quiet. The law would gaol you, and the village would do worse.
        token_name: the purple thumbprint on the door frame
        token: You steady yourself on the door frame, and leave a thumbprint of purple carbon. You close your hand over the thumb that matches it.
      - room: Conservatory
        themes: [love]
        summary: Miss Jessop was dancing alone in the wedding dress that she never got to wear.
        admission: I was in my wedding frock, if you must know. It was to be New Year's Eve, 1916, and his leave was stopped, and then he was. I put it on once a year and have the one waltz. It still fits, that's what I can't forgive.
        reaction: Ten years ago tonight. And you have gone about all evening as though it were any Friday.
        afterword: Harold, my young man was called. He couldn't waltz, he counted out loud. I still leave a gap for him on the turn.
        clue: {name: the wedding veil, also: [veil, dress, wedding], text: "A yellowed veil is snagged on a palm, above a ring of footprints on the wet tiles. The box beneath it is addressed to Miss Edith Jessop, December 1916."}
        cover_up:
          caught: Miss Jessop is on tiptoe, working something free of a palm, thread by thread. One good tug would do it. She is humming, in three-time.
          sign: wet shoes and a scent of mothballs
          remains: The tiles have been mopped, and a dress box fed to the stove. Its lid says Miss Edith Jessop, December 1916. A hand's breadth of wedding veil is still on the palm, where she had to cut it free.
          moved: A long flat box has been slid out of the way here, addressed to Miss Edith Jessop, December 1916. The wedding veil inside is yellow with age, and wet at the hem from tonight.
ties:
  - between: [Lady Winifred Maule, Bunty Maule]
    bond: kin
    summary: Mother and daughter have not mentioned Laurie to each other since the telegram.
    thinks: ["My daughter is very brave and very loud. I have never known what to do about either.", "Mummy went into Laurie's room in 1917, and they sent down a sort of replica."]
    aside: ["You are shivering, Beatrice. I notice more than you suppose.", "Mummy, if you did it, just blink, and I'll say it was me."]
    scenes:
      - ["Beatrice, that is your fourth.", "Fancy you counting, Mummy. I didn't know you could see me from there.", "I have always counted. I had two, and it is not difficult."]
      - ["You might have stayed at home, afterwards.", "You laid a place for Laurie, Mummy, and he was dead. You never once asked if I was in to dinner.", "I was afraid to ask. You might have said no."]
  - between: [Lady Winifred Maule, Madame Zelie Lacroix]
    bond: debt
    summary: Lady Winifred has had thirty séances from Madame Zelie and paid for none.
    thinks: ["She is a dreadful woman, and I live from one Thursday to the next.", "A great lady, a great sorrow, and sixty guineas outstanding."]
    aside: ["You will not mention our Thursdays to the police.", "I should so hate for the dear boy to fall silent over a bill."]
    scenes:
      - ["You might have warned us, Madame. I understood it to be your line.", "The spirits are reticent with accounts in arrears.", "How like my husband they sound already."]
      - ["Last week, through you, my son called me Mother. He never called me Mother in his life.", "They grow more formal over there, dear lady.", "Yes. That is what I decided to think."]
  - between: [Lady Winifred Maule, Samuel Oddie]
    bond: loyalty
    summary: Oddie and Lady Winifred have managed Sir Hector between them for years without a word said.
    thinks: ["Oddie is the only person I have ever lived with successfully.", "Her ladyship is the genuine article. One so seldom gets to handle it."]
    aside: ["If there is anything I ought not to know, Oddie, see that I don't.", "I can recollect whatever would be convenient, my lady."]
    scenes:
      - ["Oddie, what does one do?", "One generally has tea, my lady, and blames a tramp.", "In this snow? We shall have to make do with the tea."]
      - ["You brought me the telegram, Oddie. You had kept it an hour.", "Your ladyship was in the garden, and laughing.", "I know. I have always meant to thank you for the hour."]
  - between: [Lady Winifred Maule, Edith Jessop]
    bond: feud
    summary: Miss Jessop audits Lady Winifred's bills, and Lady Winifred has never learned her name.
    thinks: ["The typewriting person. She looks at one as if one were a total.", "She spends my year's wage on candles and calls me Miss Jessup, Jephson or you there."]
    aside: ["You know what he has left, I suppose. I shall not ask.", "You'll need me on Monday, my lady, so you might start being civil."]
    scenes:
      - ["I do not think that we need detain Miss Jephson.", "It's Jessop. It's at the bottom of every cheque you've ever been glad of.", "I never read to the bottom."]
      - ["You saw a great deal of my husband.", "Eleven hours a day. You could have had any of them for the asking.", "Yes. I suppose I ought to have sent you something at Christmas."]
  - between: [Bunty Maule, Captain Aubrey Fenn]
    bond: loyalty
    summary: Bunty drove Captain Fenn from the hospital train in 1918, and they sit up together on bad nights.
    thinks: ["Aubrey's the only person here who knows what I'm not talking about.", "Best driver in France. Hit every hole, but sang."]
    aside: ["If it gets bad, old thing, tap twice and I'll make a scene.", "Got your back. Same as ever."]
    scenes:
      - ["Aubrey, you've gone that colour again.", "Smell of wet wool. Be all right presently.", "Do the stations to Cromer. I'll do them with you."]
      - ["Do you ever think we didn't come back, and this is just where they put us?", "Often. Food's better than I expected.", "Don't make me laugh, I shall howl."]
  - between: [Bunty Maule, Madame Zelie Lacroix]
    bond: feud
    summary: Bunty cannot forgive Madame Zelie for doing her brother's voice.
    thinks: ["She does my brother through a tin trumpet. I'd like to back the car over her.", "That child has more dead about her than anyone I ever met, and will not say good evening to them."]
    aside: ["Do his voice once more and I'll feed you that turban.", "I know what you think of me, my dear. But there is always a chair for you on Thursdays."]
    scenes:
      - ["Go on, ask Daddy who did it. He's only just left.", "The newly passed are often confused and abusive.", "Good Lord, she really has got him."]
      - ["Laurie never said he was happy in a garden. He loathed gardens.", "And what would you have me tell her? You saw how they died.", "Yes, I did. Oh, keep your beastly garden."]
  - between: [Bunty Maule, Edith Jessop]
    bond: rivalry
    summary: Each thinks that the other had the share of Sir Hector that she deserved.
    thinks: ["Daddy's right hand. He used to ask her what she thought, imagine.", "She had the schooling I'd have killed for, and she used it to learn cocktails."]
    aside: ["Did he ever mention me? In the office, I mean?", "I've covered your overdraft four times. Don't you dare land me in this."]
    scenes:
      - ["Are you getting all this down, Miss Jessop?", "Only what's useful. You've not troubled me yet.", "Oh, well bowled, you cow."]
      - ["He talked to you. Every single day.", "He talked at me. You got a pony.", "I'd have swapped, you know. It bit."]
  - between: [Bunty Maule, Nora Garlick]
    bond: love
    summary: Mrs Garlick more or less brought Bunty up, under the kitchen table.
    thinks: ["Garlie's the only reason I know what a lap is.", "She's thin as a rasher and she thinks I can't hear her crying over the gramophone."]
    aside: ["Garlie, tell me it'll be all right. You needn't mean it.", "Whatever you've done, my lamb, wipe your face and stand by me."]
    scenes:
      - ["Don't be kind to me, Garlie, I shall come to bits.", "Then come to bits, and I'll sweep up.", "Later. Keep me a bowl to scrape."]
      - ["Why did you stay, in this foul house?", "Somebody had to be in when you came home.", "And I came twice a year. Oh, Garlie, what a pig."]
  - between: [Captain Aubrey Fenn, Nora Garlick]
    bond: debt
    summary: Captain Fenn was Albert Garlick's officer, and has never been able to tell his mother about the end.
    thinks: ["Sends a pie down every Saturday. Can't eat them. Can't tell her.", "He was with our Albert at the last, and he crosses the yard sooner than tell me."]
    aside: ["Owe you a conversation. Know that.", "I don't want it prettied, Captain. I only want it."]
    scenes:
      - ["Ought to sit down, Mrs Garlick.", "Ten years you've been offering me chairs, Captain. You know what I'd rather have.", "Yes. Not tonight."]
      - ["Your boy wasn't alone, at the end. Can tell you that much.", "Did he have his breakfast? I've always wondered.", "Tea and bread. Said it wasn't like yours."]
  - between: [Captain Aubrey Fenn, The Reverend Lionel Tibbs]
    bond: feud
    summary: Captain Fenn has not set foot in a service since Mr Tibbs blessed the attack.
    thinks: ["Told us God was with us. Didn't see Him. May have been with the second wave.", "He stands outside every Sunday, in all weathers, so that I shall see him not coming in."]
    aside: ["No sermons, Padre. Just say what you know.", "You may go on hating me, you know, I find it rather a support."]
    scenes:
      - ["Going to tell us it's all for the best, Padre?", "No, I, no. I've rather given that one up.", "Pity. Was looking forward to it."]
      - ["You blessed us and stayed in the trench.", "I came out after dark. I brought in eleven, and one of them was you.", "Never told me that. Damn you, Padre."]
  - between: [Captain Aubrey Fenn, Edith Jessop]
    bond: love
    summary: Captain Fenn and Miss Jessop have been on the point of saying something for four years.
    thinks: ["Miss Jessop. Very sound. Very, well. Sound.", "He brings me the rent book by hand every Friday. There's a perfectly good post."]
    aside: ["If it goes badly, should like you to have the spaniel.", "If you've something to say to me, say it before the police come."]
    scenes:
      - ["Miss Jessop. Been meaning to say. Cold, isn't it?", "Four years, and that's what you've got?", "There's a second part."]
      - ["Not much left of me, you know. Poor bargain.", "I've seen the books. I know what I'd be taking on.", "Ah. Good. Carry on, then."]
  - between: [Samuel Oddie, Nora Garlick]
    bond: feud
    summary: Oddie and Mrs Garlick have disputed the key of the still room since 1909.
    thinks: ["An artist in suet, with an artist's indifference to rank.", "He's a boiled shirt with nobody in it, and he's had my sultanas."]
    aside: ["Below stairs should present a united front, Mrs Garlick, however distasteful.", "I'll stand by you tonight, Mr Oddie, but I'll have that key for it."]
    scenes:
      - ["I think that we might leave this to the upper servants, Mrs Garlick.", "There's only the two of us, you great pudding.", "The principle is unaffected."]
      - ["I suppose that we shall be sent our separate ways.", "Seventeen years I've not had a civil word from you.", "No. I cannot think who I shall not speak to now."]
  - between: [Samuel Oddie, Madame Zelie Lacroix]
    bond: rivalry
    summary: Oddie and Madame Zelie each recognised a fellow professional on sight.
    thinks: ["The lady's luggage rattles in a way that I do not associate with the infinite.", "He appears without a sound and knows everything. I could have made his fortune."]
    aside: ["Neither of our professions is improved by policemen, Madame.", "We are both in the business of being believed, dear man. Let us not undercut."]
    scenes:
      - ["Will the departed be requiring anything, Madame?", "Only respect, and a small brandy.", "They had the last of it on Thursday."]
      - ["I believe I once saw you on the pier at Margate, being sawn in half.", "And I believe you dropped an aitch on Christmas Day.", "Perhaps we were both mistaken."]
  - between: [Samuel Oddie, The Reverend Lionel Tibbs]
    bond: debt
    summary: Mr Tibbs owes Oddie nineteen pounds, lost at cribbage a penny at a time.
    thinks: ["The vicar believes that his luck must turn. It is the only doctrine on which he is firm.", "He never mentions the money. He mentions it by the way he takes my hat."]
    aside: ["Nineteen pounds might be forgotten, Vicar, in return for a good character.", "I can't pay, Oddie, but I could do you a very nice funeral."]
    scenes:
      - ["A sad reminder, Vicar, that we may be called to account at any time.", "Oh dear. Would Easter do?", "I was speaking spiritually, but Easter would."]
      - ["One would be sorry for the bishop to hear of the cribbage.", "I've always known about the extra peg, Oddie. I thought you must need it.", "That, if I may say so, was uncalled for."]
  - between: [The Reverend Lionel Tibbs, Madame Zelie Lacroix]
    bond: rivalry
    summary: Madame Zelie's Thursdays draw three times the congregation of Mr Tibbs's Sundays.
    thinks: ["She gives them answers, you see. I can't help feeling it's cheating.", "A sweet man, with the finest premises in the trade and no idea of presentation."]
    aside: ["Do you ever really hear anything? I only ask because I don't.", "Your customers and mine are the same poor women, Vicar. Be careful what you break."]
    scenes:
      - ["I do think, Madame, that we might let him rest.", "You have had nineteen centuries to get a reply, Vicar. Give somebody else a turn.", "It isn't meant to be a telephone."]
      - ["They come out of your room smiling. How is it done?", "I hold their hands and let them talk about him.", "Nothing else? Oh. I've been doing Leviticus."]
  - between: [Dr Rustom Khambata, The Reverend Lionel Tibbs]
    bond: loyalty
    summary: Dr Khambata and Mr Tibbs meet at every deathbed in the parish, and walk home together.
    thinks: ["I hand my failures on to him, and he has never once remarked on the quantity.", "He's much the best Christian I know, and he's so nice about being told so."]
    aside: ["Breathe out, Lionel. You have been breathing in since midnight.", "If they turn on you, Rustom, I shall, well, I shall stand in front."]
    scenes:
      - ["Here we are again, Lionel, one at each end.", "And no walk home afterwards.", "No. It is the walk that I do it for."]
      - ["It is one of us, you know. Someone whose pulse I have taken.", "I keep hoping that it's somebody I can forgive.", "You will, my friend. It is your most alarming symptom."]
  - between: [Dr Rustom Khambata, Lady Winifred Maule]
    bond: feud
    summary: Dr Khambata told Lady Winifred that her mourning was an illness, and she has not forgiven him.
    thinks: ["She has kept a wound open for nine years by sheer good housekeeping.", "He was impertinent, and what is worse, he had been thinking about it."]
    aside: ["You need not be well, Lady Winifred. Only tell me the truth.", "You will oblige me, Doctor, by not understanding me."]
    scenes:
      - ["I should like to give you something to help you sleep.", "You would like me to get over things, Doctor. It is so middle class.", "I should settle for your getting round them."]
      - ["You think that I do not know what grief is. I still buy my wife's soap.", "You never said so. What kind?", "Sandalwood. I have a cupboard full."]
  - between: [Dr Rustom Khambata, Edith Jessop]
    bond: loyalty
    summary: Dr Khambata treats Miss Jessop's brother for nothing, and she does his accounts in return.
    thinks: ["She has a temperature of about a hundred and four, morally speaking. I would not bring it down.", "He's never sent our Frank a bill. I know, because I do his bills."]
    aside: ["You are about to lose your temper. Lose it at me, it is safer.", "They'll try and put this on you or me, Doctor. Let's not make it easy."]
    scenes:
      - ["When did you last sleep, Miss Jessop?", "When did you last send out an invoice?", "I withdraw the question."]
      - ["You realise that we are the two they can most easily spare.", "Let them try. They can't find the stopcock without me.", "Then I shall stand near you, if I may."]
  - between: [Dr Rustom Khambata, Captain Aubrey Fenn]
    bond: debt
    summary: Dr Khambata has kept Captain Fenn's leg on for seven years, and the Captain hates to be obliged.
    thinks: ["There is a piece of Krupp's in his knee, and I believe that he keeps it for company.", "Good doctor. Sees too much. Avoid him."]
    aside: ["You owe me nothing, Captain, except perhaps a straight answer.", "In your debt. Don't call it in tonight."]
    scenes:
      - ["You are standing on that bad leg on purpose.", "My leg.", "After seven years I consider it a joint holding."]
      - ["It would take me twenty minutes to stop that leg hurting.", "Lost a hundred and eighty-one men, Doctor. Ought to hurt.", "I doubt that they are getting the benefit."]
  - between: [Nora Garlick, Edith Jessop]
    bond: feud
    summary: Miss Jessop stopped the kitchen's scraps to the village on Sir Hector's orders, and Mrs Garlick blames the messenger.
    thinks: ["She came down and weighed my dripping. Weighed it!", "She thinks I liked doing it. She's sent me up the burnt end ever since."]
    aside: ["You're a hard little madam, but you've nobody either, have you?", "I put the dripping down two pound light, every week. Did you never notice?"]
    scenes:
      - ["Come to count the mince pies, have you?", "Somebody had to, and he'd have sent a worse one.", "That's what they all say, duck, right up to generals."]
      - ["There were hungry children at that back door, and you shut it.", "I know their names. I stitched alongside their mothers.", "Then you'd best have a cup of tea, for I can't think what else to do with you."]
methods:
  - room: Library
    summary: struck down with a brass shell case
    opening: The clock begins on midnight, and the library door is thrown open to fetch him. Sir Hector is lying on the hearthrug in a paper crown. The clock goes on striking, and somebody at the back, who cannot see yet, starts to sing.
    weapon: {name: the brass shell case, also: [shell, brass, doorstop], text: "The brass shell case on the floor is engraved To Sir Hector, from a Grateful Nation, and has served as a doorstop. The rim is freshly dented, and the whole thing has been wiped."}
    confession: I do not remember picking up the shell case. He had just told me that the interview was over. It made much less noise than they usually do.
    confessions:
      Lady Winifred Maule: I have been asking for years to have that shell case removed, and in the end I moved it myself. I used both hands, as one does to launch a ship.
      Bunty Maule: It was the shell case, darling, and a sort of backhand. I used to swing a starting handle at ten below. One never loses the wrist.
      Captain Aubrey Fenn: Shell case. Eighteen-pounder, one of ours. Spent two years waiting for one of those to land where it was wanted.
      Samuel Oddie: I have polished that shell case every Tuesday, and was familiar with the balance. I came up on the left, as for vegetables. Afterwards I naturally gave it a rub.
      Nora Garlick: I took up that brass shell like it was my rolling pin. I've done eels, duck, and I've done rabbits. It's one good knock, and you don't look at the eyes.
      The Reverend Lionel Tibbs: I tripped on the shell case, and picked it up to apologise, and then there it was in my hands. I've never hit anything before, not even at cricket.
      Madame Zelie Lacroix: The shell case rose from the floor, my dears, and flew through the air. I have made a great many things do that. This time I was holding the other end.
      Dr Rustom Khambata: There is a place above the ear where the skull is no thicker than a biscuit. I used to point it out to students. I pointed it out with the shell case.
      Edith Jessop: I fetched him one with the shell case. We made those at three and nine and sold them at eleven shillings. I'd always wondered if they were any good.
    defence: That shell case is a doorstop, and filled with lead. I could not lift it above my knee, and no more could anybody.
    means: {name: the lead plug, also: [lead, plug, weight, shell case], room: Kitchen, text: "A great plug of lead is holding down the lid of the pressed tongue. It is just the bore of a shell case, and labelled, Out of library doorstop, Christmas Eve. A child could swing what was left."}
  - room: Conservatory
    summary: poisoned with nicotine in his hot whisky
    opening: Midnight is striking when the lamp finds him, in the conservatory, in a basket chair among the orchids. A pane has cracked overhead. Snow is sifting down on Sir Hector's face and open eyes, and he is letting it.
    weapon: {name: the toddy glass, also: [glass, toddy, whisky, poison], text: "His glass of hot whisky stinks, under the lemon and cloves, like an old pipe. There is enough orchid wash in the dregs to work in a minute, so whoever mixed it stood and watched him drink."}
    confession: I mixed him a toddy, with the stuff they use on the greenfly, and wished him a happy New Year. He said it was too strong. He finished it, though, because he had paid for it.
    confessions:
      Lady Winifred Maule: I made his hot whisky, for the first time in our marriage, and he did not wonder why. The rest was what I give the greenfly. They, too, go rather suddenly.
      Bunty Maule: I mixed him a cocktail. Two of whisky, one of orchid wash and a twist of lemon. He said that it was nice to see me doing something useful.
      Captain Aubrey Fenn: Orchid wash in his whisky. Used to take the rum round, just before zero. Said what I always said. Get that down you, soon be over.
      Samuel Oddie: I brought the toddy at the usual temperature, with a little something from the potting bench. He asked if it was a new whisky. I said that I did not think we should be ordering it again.
      Nora Garlick: I did him a toddy with the greenfly stuff, and four cloves to cover it. It's the only thing I ever sent up that I'd not tasted first.
      The Reverend Lionel Tibbs: I put the orchid wash in his glass, and handed it to him, and I found I'd wiped the rim and turned it. One does, you see, with a cup. I very nearly said the words.
      Madame Zelie Lacroix: I asked him to look at my left hand, and the right one poured the orchid wash. It is the first thing one learns. I told him that I saw a long journey.
      Dr Rustom Khambata: Nicotine, by mouth, in hot whisky. I worked it out by his weight, and added a little for obstinacy. It is the only thing I ever prescribed that he finished.
      Edith Jessop: Two tablespoons of orchid wash, level, in his whisky. I put it by his hand with the letters. He never did look at what I put in front of him.
    defence: The orchid wash is kept in the poison cupboard, and the gardener wears the key. Where should I have got any?
    means: {name: the jam jar, also: [jar, orchid wash, nicotine, aspidistra, poison], room: Billiard Room, text: "Behind the aspidistra is a jam jar that the gardener left out on Monday. It is labelled Orchid Wash, Deadly, for anybody to read. The level is two inches below the tide mark, and the rim is wet."}
  - room: Gun Room
    summary: stabbed with a German bayonet from his own collection
    opening: You have all come looking for him with your glasses full. The gun room door opens six inches and meets something soft. Sir Hector is sitting on the floor beneath his trophies, looking down at his shirt front, and there is one bare hook on the wall.
    weapon: {name: the German bayonet, also: [bayonet, knife, blade], text: "The German bayonet still has the dealer's ticket tied to its hilt, twelve and six, guaranteed used. It is so sharp that it needed no strength at all."}
    confession: He had been showing off his German bayonet all week, and telling people how it was done. I found that I had been listening. It is the only wound he ever got from the war.
    confessions:
      Lady Winifred Maule: I used the bayonet that he bought from a catalogue. I have cut a great many ribbons, and it wants much the same firmness. I kept my gloves on.
      Bunty Maule: I've seen where bayonets go, I had hundreds of them in the back. So I knew just the place. And then, too idiotic, I tried to stop the bleeding.
      Captain Aubrey Fenn: Bayonet. In, twist, out. Taught it to two hundred men on his cricket field, with sacks. He watched from a deckchair.
      Samuel Oddie: I have always done the carving at Stannage. The bayonet is not a well-designed implement, but one finds the joint. Not a spot reached my gloves.
      Nora Garlick: It was that German bayonet, and I'd put an edge on it myself, on the back step. I can't abide a blunt knife. It went in like testing a cake.
      The Reverend Lionel Tibbs: I only meant to show him the bayonet, as a sort of illustration. I do use them, in the children's address. And he came on, and I didn't, for once I didn't step aside.
      Madame Zelie Lacroix: Six years I lay in a box while a man put swords through it. I know exactly where a blade must go to miss. I put the bayonet in the other place.
      Dr Rustom Khambata: The bayonet went in at the fifth space, a little to the left. I have repaired that wound so often, and had never seen how quickly it is made. I was rather offended.
      Edith Jessop: I've put an awl through sole leather ten hours a day. A bayonet through a dress shirt's nothing. I did it like spiking a bill.
    defence: Those trophies are wired to the wall, ten feet up. I could never have got the bayonet down with him standing there.
    means: {name: the carving board, also: [board, cake, bayonet, icing, card], room: Great Hall, text: "The Christmas cake has been cut with something very long. A card beside it says, Bayonet kindly lent by Sir Hector, please admire. It lay here all day within anybody's reach, and has left its shape in the sugar."}
  - room: Billiard Room
    summary: strangled with a silk bell rope
    opening: The last stroke of midnight dies away, and nobody has read out any resolutions. In the billiard room Sir Hector is bent over the table with his cheek on the cloth, as if sighting a long red. Somebody tells him to hurry up and play. Then you see the tassel hanging down his back.
    weapon: {name: the silk bell rope, also: [rope, cord, tassel], text: "A silk bell rope was dropped over his head from behind and twisted tight with a ruler. With that leverage, anybody in the house could have done it."}
    confession: He had sat down to ease his foot, and told me to ring for someone to show me out. So I took hold of the bell rope. All his life he had only to pull it and people came.
    confessions:
      Lady Winifred Maule: I stood behind his chair, as I do in all the photographs, and put the bell rope over his head. My grandmother worked the tassel. It is gratifying how those old things last.
      Bunty Maule: It's only a tourniquet, you know. Bell rope, ruler, twist till it stops. One's meant to write the time on their forehead, and I actually looked for a pencil.
      Captain Aubrey Fenn: Bell rope, from behind, knee in the chair. How we did sentries. Had hoped I'd forgotten. Hands hadn't.
      Samuel Oddie: I offered to adjust his tie, and did so with the bell rope. Towards the end he was feeling about for it, in order to ring for me. I said, I am here, Sir Hector.
      Nora Garlick: I put the bell rope round and twisted, same as wringing out a pudding cloth. You keep on a bit after you think it's done. I've strong arms, duck, it's all that beating.
      The Reverend Lionel Tibbs: I take the tenor bell when we're short, so I'm rather good with a rope. It's all in not letting go. I found I was counting the strokes, sixty-eight, one for each year.
      Madame Zelie Lacroix: I have been tied up by committees, my dears, and there is nothing I do not know about cord. I told him to close his eyes and he would feel a presence. It was the bell rope.
      Dr Rustom Khambata: I said that I wished to feel his glands, and he loosened his own collar for me. I used the bell rope as a ligature. I kept a finger on the pulse throughout.
      Edith Jessop: I stood behind him, where I stand for dictation, and did it with the bell rope and my own ruler. It's the first time I've known him stop in the middle of a sentence.
    defence: Nobody could pull down a bell rope without ringing the bell. The whole house would have heard me do it.
    means: {name: the mending basket, also: [mending, basket, bell rope, silk, ticket], room: Kitchen, text: "The mending basket stands open by the door, with a few crimson silk threads in it. The ticket says, Bell rope, taken down Tuesday, frayed. Anybody passing could have had it without a sound, and somebody has."}
marks:
  - trait: is trusted by Sir Hector's terrier
    lack: cannot get near Sir Hector's terrier
    also: [dog, terrier, Haig, bark]
    themes: [betrayal]
    clue: {name: the terrier's collar, also: [collar, dog, bell], text: "Haig, the terrier, never left his master, and screams the house down at most people. Nobody heard him tonight. His belled collar lies by the body, gently unbuckled, and he has been tucked up in a coat."}
    said_to_have: ["That terrier adores {name}. It lies on its back the moment {he} comes in.", "I saw {name} take a chop bone out of Haig's mouth, and the brute wagged.", "When the dog had a thorn in its foot, {name} was let pull it out. It licked {his} hand.", "Haig sleeps outside {name}'s door when he can. Never so much as a growl."]
    said_to_lack: ["The terrier goes for {name} on sight. It had a piece out of {his} ankle on Boxing Day.", "You can tell where {name} is in this house by the barking.", "I watched {name} try that dog with a sausage. It ate the sausage and then bit {him}.", "Haig has to be held whenever {name} comes near, and he still screams."]
    slip: I could not have the dog watching, so I tucked him up. He came to me so trustingly, and I never thought what that would tell you.
    seen_to_have:
      - The terrier trots in, sighs, and goes to sleep on {name}'s foot.
      - "{name} pulls the terrier's ears absently, and it leans in for more."
      - The terrier brings a burst balloon across the room and presents it to {name}.
      - "{name} tucks the terrier under one arm, where it hangs and wags."
    seen_to_lack:
      - The terrier looks in, sees {name}, and screams until it is carried out.
      - "{name} shifts a foot, and the terrier comes out from under a chair and fastens on it."
      - The terrier passes {name} with every hair on end, barking like a stick along railings.
  - trait: is left-handed
    lack: is right-handed
    also: [left hand, right hand, handed, handwriting]
    clue: {name: the list of resolutions, also: [list, resolutions, ink], text: "Sir Hector's list of resolutions is under his arm, with every line inked out by somebody else. The strokes run from right to left, and the pen has been put down on the left of the page."}
    said_to_have: ["Never sit on {name}'s left at table. {He} is left-handed, and you get the elbow.", "They tied {name}'s left hand down as a child, and it made no difference. {He} still writes with it.", "I lent {name} my scissors and {he} couldn't work them. Left-handed, you see.", "I have watched {name} deal cards, and it is all done with the left hand."]
    said_to_lack: ["I know {name} is right-handed. When {he} sprained that wrist, {he} couldn't so much as sign for a parcel.", "We all tried drawing a pig left-handed at Christmas, and {name} could not keep hold of the pencil.", "I have seen {name} write a score of times, always with the right hand.", "The left hand is purely for ornament with {name}. {He} does everything with the right."]
    slip: I only wanted to cross out those resolutions. I did not stop to think which hand I was using.
    seen_to_have:
      - "{name} jots something on the back of a Christmas card, left hand curled round the pencil."
      - "{name} pares an apple in one long ribbon, with the knife in {his} left hand."
      - "{name} turns a cup round so that the handle is on the left, and drinks."
      - "{name} snips a candle wick left-handed, fighting the scissors."
    seen_to_lack:
      - "{name} jots something on the back of a Christmas card, with a quick right hand."
      - "{name} tries to pour with the left hand, soaks the saucer, and changes to the right."
      - An orange rolls off the table, and {name}'s right hand has caught it before {he} has looked.
  - trait: is deeply superstitious
    lack: has no time for superstition
    also: [superstition, superstitious, luck, salt, omens]
    themes: [family]
    clue: {name: the saucer of salt, also: [salt, saucer, looking glass], text: "Before anyone else came, somebody set a saucer of salt by the body and hung a cloth over the nearest looking glass. Old women in the Peak do that, so that the dead will not walk."}
    said_to_have: ["I have seen {name} go round by the yard in the rain, sooner than walk under a ladder.", "Every magpie gets a salute from {name}, for luck. I have heard {him} ask after the wife.", "Somebody put new shoes on the table, and {name} went white and said it meant a death.", "There is a hare's foot in {name}'s pocket. {He} once turned back four miles for it."]
    said_to_lack: ["Oddly enough, {name} laughs at luck and omens. {He} broke a mirror last week and only asked the price.", "I saw {name} open an umbrella indoors, just to tease the maids.", "There is no superstition in {name} at all. {He} will take the thirteenth chair if it is nearer the fire.", "When the salt went over, {name} simply swept it up. {He} says those old customs are for idiots."]
    slip: I knew that it was foolish, setting out salt and covering the glass. But I could not bear to think of him walking.
    seen_to_have:
      - "{name} knocks over the salt, and has a pinch over one shoulder before it stops rolling."
      - "{name} says that things can hardly get worse, and crosses the room to touch wood."
      - Two knives lie crossed on a plate, and {name} hurriedly uncrosses them.
      - An owl calls, and {name} turns a pocket inside out against the bad luck.
    seen_to_lack:
      - "{name} strolls under the ladder by the tree, and stops there to scratch an ear."
      - "{name} cracks a pocket mirror by sitting on it, and goes on using the larger half."
      - "{name} knocks over the salt, and blows it off the table without a thought."
  - trait: plays a strong game of chess
    lack: does not know the moves of chess
    also: [chess, chessboard, checkmate]
    themes: [ambition]
    clue: {name: the pocket chess set, also: [chess, chessmen, problem], text: "Sir Hector had been stuck on the same chess problem since Advent, and was still grumbling about it at the toast. His pocket set lies open by him, solved, with a lovely queen sacrifice. The pieces were moved by a wet glove, and he wore none."}
    said_to_have: ["{name} is a demon at chess. I saw {him} beat a colonel in eleven moves, while eating a bun.", "There is a chess game going by post between {name} and a man in Leeds, and Leeds is losing.", "I saw {name} glance at the chess problem in the paper and say the answer aloud.", "You would not think it, but {name} once won a cup for chess."]
    said_to_lack: ["Nobody has ever been able to teach {name} chess. {He} calls the knight the horse and wants it to jump like draughts.", "When {name} put the chessmen out, the kings were in the corners.", "Chess is a closed book to {name}. {He} used a bishop to stop a draught in the window.", "Sir Hector offered {name} five pounds to make one legal move at chess, and kept his money."]
    slip: His chess problem was lying there, mate in three, and he had been so stupid about it for so long. I wanted to beat him twice.
    seen_to_have:
      - "{name} glances at the chess column round the chestnuts, and murmurs that the bishop mates in four."
      - Passing the chess table, {name} moves one pawn, and Black's whole position falls in.
      - "{name} is steadying {his} nerves by playing through a chess game with sugar lumps, from memory."
      - "{name} finds a misprint in the newspaper's chess problem, and pencils in the missing rook."
    seen_to_lack:
      - "{name} tidies the chessmen on to the board in order of height."
      - "{name} picks a chess knight off the floor, and asks what game the little horse is from."
      - "{name} fidgets with the chessmen, hopping a castle over three pawns and taking them all."
  - trait: can read German
    lack: cannot read a word of German
    also: [German, language, translate]
    themes: [money, betrayal]
    clue: {name: the Hamburg file, also: [file, German, papers], room: Library, text: "The dead man's own key, torn from his chain, is in the desk drawer. Inside is a file of forty letters from Hamburg, in German script, all alike to look at. Someone has gone straight to the one that mattered, and underlined a sentence so hard that the pencil broke."}
    said_to_have: ["I have seen {name} reading German poetry, and sighing in the right places.", "In the war, it seems, {name} used to read German prisoners' letters for the censor.", "The instructions for the gramophone were all in German, and {name} read them straight off.", "I don't know where {name} picked up German, but {he} reads it like English."]
    said_to_lack: ["{name} hasn't a word of German. {He} thought that Verboten was a town.", "I saw {name} puzzling at the German on a hock label, and holding it sideways.", "A German card came at Christmas, and {name} carried it all round the house to find out what it said.", "That spiky German print is just railings to {name}. {He} never learned."]
    slip: I had to open that file, and see what he had been selling to Hamburg all through the war. I forgot that not everyone reads German.
    seen_to_have:
      - "{name} reads the German on the lid of the musical box, and smiles at the joke."
      - A cracker motto turns out to be in German, and {name} puts it into English without a pause.
      - "{name} glances at the German on a hock bottle, and remarks that they have misspelt the vineyard."
      - "{name} leafs through a book of German carols, and is moved by the third verse."
    seen_to_lack:
      - "{name} pulls hard at a lid marked Drücken, until somebody presses it."
      - "{name} unrolls a cracker motto in German, and asks whether it is Welsh."
      - "{name} has been holding a German carol sheet upside down for some time."
  - trait: has a head for heights
    lack: is helpless on a ladder
    also: [heights, ladder, climb, vertigo]
    clue: {name: the pocketbook, also: [beam, wallet, pocketbook on the beam], room: Chapel, text: "A jerk of the bell wire brings down the pocketbook that was taken from the body. It had been lodged on a roof beam thirty feet up. In the dust, one set of steps goes out along the beam and back, without a pause."}
    said_to_have: ["Heights never trouble {name}. {He} put the star on the tree, standing on the banister.", "I have seen {name} eat a sandwich on Stannage Edge, with {his} legs over the drop.", "When the kitten got out on the roof, {name} strolled along the gutter and fetched it.", "I watched {name} go up the church tower by the outside ladder, just for the view."]
    said_to_lack: ["We had to talk {name} down off the library steps. {He} was on the third one.", "Poor {name} goes upstairs along the wall side, and cannot look over the banister.", "I once saw {name} faint on a footbridge. It is heights, {he} can't help it.", "Stand {name} on a chair and the room goes round. {He} has always been so."]
    slip: I put his pocketbook up on the chapel beam, where nobody would ever look. It did not occur to me that some of you could not have climbed there.
    seen_to_have:
      - "{name} runs up the tall ladder to pinch out a candle at the top of the tree."
      - "{name} leans far out over the top banister to free a paper chain, with one foot in the air."
      - "{name} goes up the steps to shut a high window, and stays chatting from the top rung."
      - "{name} walks along the outside of the landing rail to fetch down a balloon."
    seen_to_lack:
      - "{name} gets on a stool to reach a candle, turns grey, and has to be handed down."
      - "{name} looks up at the top of the stairwell, sways, and takes hold of a chair."
      - "{name} starts up the ladder by the tree, and sticks at the second rung with both eyes shut."
  - trait: knows the trick of the priest's hole
    lack: has never been able to open the priest's hole
    also: [priest hole, panel, secret door, hiding place]
    themes: [family]
    clue: {name: the cuff in the panelling, also: [panel, cuff, priest hole], room: Gun Room, text: "A corner of linen sticks out of the solid panelling, and you draw out a cuff torn from the dead man's shirt. There is a priest's hole behind, whose catch Sir Hector showed to very few. The wood has not a scratch on it."}
    said_to_have: ["Sir Hector showed {name} how the priest's hole opens, one night when he was drunk.", "I once saw {name} step out of the panelling with cobweb in {his} hair. {He} knows the catch.", "When we played sardines, {name} opened the priest's hole and hid there for an hour.", "The Christmas presents were hidden in the priest's hole, and {name} had it open in a moment."]
    said_to_lack: ["Sir Hector never would show {name} the priest's hole. It was a standing joke with him.", "I watched {name} thump that panelling for a whole wet afternoon, and never find the catch.", "When the cat got in behind the priest's hole, {name} could not open it, and had to send for Sir Hector.", "Only yesterday {name} was offering a pound to anyone who would show {him} the trick of the priest's hole."]
    slip: His cuff came away in my hand, and I put it in the priest's hole, to lie for three hundred years. I shut the panel too quickly.
    seen_to_have:
      - "{name} presses something in the panelling, and shuts off the draught from the priest's hole with a click."
      - Wanting candles, {name} opens the near end of the priest's hole and takes two from the ledge.
      - "{name} leans on the panelling, springs the priest's hole by habit, and closes it again."
      - A mouse is scratching in the priest's hole, and {name} slips the catch and lets it out.
    seen_to_lack:
      - "{name}'s ring rolls under the panel of the priest's hole, and {he} breaks two nails and has to leave it there."
      - "{name} hunts for the catch of the priest's hole, a good yard from where the wood is worn."
      - The priest's hole is letting in a draught, and {name} thumps it all over, and ends by hanging a coat on it.
  - trait: can pick a lock
    lack: is hopeless with locks
    also: [lock, locks, hairpin, picklock]
    themes: [money]
    clue: {name: the dispatch box, also: [box, skewer, lock], room: Kitchen, text: "The dispatch box that Sir Hector carried all evening has been pushed behind the range, open and empty. Its only key is still round his neck. The lock is unharmed, and beside it lie two bent larding needles."}
    said_to_have: ["When the cellar key was lost, {name} had the door open in a minute with a bit of wire.", "It is {name}'s party trick to open a padlock behind {his} back.", "Somebody in the war taught {name} to pick locks. {He} did my trunk for me.", "I saw {name} tickle the tea caddy open with a pin, hardly looking."]
    said_to_lack: ["Locks defeat {name}. {He} spent three hours shut in the bathroom, with the key.", "When {name} lost the key of {his} own cash box, {he} had to take a hatchet to it.", "I watched {name} try a hairpin on a drawer, as they do in books. We had to send for a man to get the hairpin out.", "It is all {name} can do to open a door with the right key."]
    slip: I should have smashed his dispatch box like anybody else. It seemed such a pity to spoil a good lock.
    seen_to_have:
      - The tea caddy is locked, and {name} opens it with a hatpin while talking of something else.
      - "{name} finds the cigar cabinet locked, does something with a wire off the holly, and offers it round."
      - "{name} idly picks the little padlock on the gramophone, and locks it again the same way."
      - Nobody has the key of the candle cupboard, so {name} has it open with a bent hairpin.
    seen_to_lack:
      - "{name} tries to unlock the tea caddy with its own key, and gets the key stuck."
      - "{name} pokes a hairpin into the lock of a drawer, and runs the other end into a thumb."
      - "{name} turns the key of the log box the wrong way, three times, with growing bitterness."
twists:
  - kind: time
    lure: {name: the smashed watch, also: [watch, hunter, hands], text: "Sir Hector's gold watch lies beside him with its glass starred. The hands stand at {time}."}
    turn: {name: the nutcracker, also: [splinters, nuts, splinters in the nutcracker], room: Great Hall, text: "There are splinters of watch glass in the jaws of the nutcracker, and a scrape of gold. His watch was broken here, at leisure, and the hour it shows was chosen for it."}
    payoff: Nothing happened to Sir Hector at {time}. His watch was set to that hour by hand, and cracked like a walnut.
    confession: I have read the same novels as everyone else. I chose a time that suited me, and broke his watch on it.
  - kind: time
    lure: {name: the fallen candle, also: [candle, wax, rings], text: "Sir Hector burned a ringed candle every Old Year's Night, a ring to the half hour, and carried it about with him. It lies where he dropped it, snuffed at the ring for {time}."}
    turn: {name: the melted candle, also: [stub, candle end, paint, other ringed candle], room: Kitchen, text: "In the stockpot is a half-melted candle with Sir Hector's crest on its foot, its rings all run together. This was the real one. The one by the body was cut from the spare, to show whatever hour was wanted."}
    payoff: The candle never burned down to {time}. It was a spare, cut to length with a bread knife.
    confession: His candle would have told you the very minute he died. So I gave him another, and put the first in the soup.
  - kind: place
    lure: {name: the overturned chair, also: [chair, struggle, spectacles], text: "A chair is on its back beside him and his spectacles are trodden into the floor. By the look of it, he made his last stand on this very spot."}
    turn: {name: the bath chair tracks, also: [tracks, bath chair, slipper], room: Chapel, text: "Sir Hector's gout slipper lies under the memorial, where the flags are scored by kicking heels. The wheel marks of his bath chair come in light and go out heavy. He died here."}
    payoff: Sir Hector died in the chapel, at the foot of his own memorial. He left it in his bath chair, with a rug over his knees.
    confession: All this was in the chapel, in front of all those names. I could not leave him with them, so I wheeled him away and knocked over some furniture.
  - kind: place
    lure: {name: the spilt snuff, also: [snuff, snuffbox, powder], text: "His snuffbox has burst on the floor, and the powder lies all round him undisturbed. It seems that he dropped exactly where he is."}
    turn: {name: the bread and dripping, also: [bread, dripping, teeth], room: Kitchen, text: "Under the kitchen table is a slice of bread and dripping with one bite gone, and Sir Hector's upper teeth still in it. Two heel marks run through the flour to where the log trolley stands. This is where he died."}
    payoff: He died in the kitchen, over a slice of bread and dripping. He went out on the log trolley, and the snuff was sprinkled round him afterwards.
    confession: He died in the kitchen, where I had found him eating like a boy. Afterwards I took him away on the log trolley, and scattered his snuff to make him look settled.
  - kind: frame
    lure: {name: the clutched handkerchief, also: [handkerchief, hanky, laundry mark], text: "There is a handkerchief in the dead man's fist. The laundry mark is {name}'s."}
    turn: {name: the laundry list, also: [laundry, washing, airer], room: Kitchen, text: "The clean linen has hung on the airer since noon, not yet given back. The laundry list shows six handkerchiefs for {name}, and there are five and a torn corner. Somebody snatched the sixth in passing, to plant it."}
    payoff: The handkerchief had not been in {name}'s pocket since Monday. It went from the airer straight into a dead man's hand.
    confession: I took the first handkerchief off the airer and closed his fingers on it. I did not look at the mark until afterwards, and I am sorry to say I left it.
  - kind: frame
    lure: {name: the dying message, also: [message, scrawl, envelope], text: "An envelope lies under his hand, with a red pencil. It is a dying message, in failing capitals, and it is the name of {name}."}
    turn: {name: the scoring pad, also: [scrawls, rehearsal, rehearsed scrawls], room: Billiard Room, text: "The top sheets of the scoring pad are in the grate, unburnt. Somebody has tried out the name of {name} in red capitals five times, a little shakier each time. Dying men do not rehearse."}
    payoff: Sir Hector never accused {name}. His last words were written for him, in six drafts.
    confession: He always liked to have things done for him. So I did his last words too, and gave you somebody else to look at.
  - kind: identity
    lure: {name: the steamship card, also: [card, Sparrow, stranger, card for Ned Sparrow], text: "A steamship card from Cape Town lies on his chest. It says, Ned Sparrow was here. No such person is staying in the house, and a window has been unlatched."}
    mark:
      trait: knew that Sir Hector was really Ned Sparrow
      lack: believed that Sir Hector was born a Maule
      also: [Sparrow, real name, Cape, Kimberley]
      themes: [betrayal, ambition]
      clue: {name: the Kimberley photograph, also: [photograph, picture, diggers], room: Library, text: "Two diggers squint out of a photograph dated 1888. The one labelled Hector Maule is a stranger, and the one labelled Ned Sparrow is your host. Whoever left that card on the body was addressing him."}
      said_to_have: ["I once heard {name} call Sir Hector Ned, very softly. The old man dropped his glass.", "Sir Hector once raved about his real name in a fever, and {name} heard every word.", "An old digger came to the gate asking for Sparrow, and {name} took him straight to Sir Hector.", "I remember {name} saying that Sir Hector had a dead man's name, and that {he} had seen the proof. I took it for a joke."]
      said_to_lack: ["Only last week {name} was tracing the Maules back to the Conquest for Sir Hector, in perfect earnest.", "A letter came for a Mr Sparrow, and {name} sent it back marked not known, and asked everyone who it could be.", "I heard {name} tell Sir Hector that he had the true Maule nose. {He} meant it, too.", "Somebody hinted that Maule was not Sir Hector's real name, and {name} bet five pounds that it was."]
      slip: I wrote Ned on that card. I did so want him to go under his own name.
      seen_to_have:
        - "{name} lifts a glass an inch towards Sir Hector's portrait, and says, Goodbye, Ned."
        - "{name} looks at the Maule arms over the fire, and mutters that it ought to be a sparrow."
        - "{name} begins to speak of poor Ned, and changes it to poor Sir Hector."
        - "{name} wonders under {his} breath which of his two names will go on the stone."
      seen_to_lack:
        - "{name} straightens {his} Christmas present to Sir Hector, a Maule pedigree that took {him} all year."
        - A page slips from {name}'s diary, on which {he} has been hunting Sir Hector's Maule cousins since June.
        - "{name} finds in a pocket last week's letter to a Mr Sparrow, on which {he} wrote, Try the village."
    payoff: No stranger came from the Cape. The real Hector Maule died at Kimberley, and his partner Ned Sparrow came home with his name and his diamonds.
    confession: I called him Ned, and he looked round. After that I left the card and unlatched a window, and let you hunt for a man who was lying at your feet.
  - kind: identity
    lure: {name: the poison-pen letter, also: [anonymous letter, Watchman, poison pen], text: "Pinned to his lapel is one of the vile notes that have plagued the valley for years, signed The Watchman. Across it is written, The Watchman's last. It looks as though the village lunatic has got in."}
    mark:
      trait: knew that Sir Hector wrote the Watchman letters
      lack: never guessed who the Watchman was
      also: [Watchman, anonymous letters, poison pen]
      themes: [revenge]
      clue: {name: the printing set, also: [printing, rubber type, stamps], room: Conservatory, text: "In Sir Hector's private orchid cupboard is a child's printing set, with the Watchman's next letter half composed. He wrote them all himself. The note on his lapel was being returned to sender."}
      said_to_have: ["When the Watchman was mentioned at dinner, {name} looked straight at Sir Hector and asked how he found the time.", "I know that {name} caught Sir Hector posting those letters. {He} told me, and I didn't believe it.", "It was {name} who noticed the purple ink on Sir Hector's thumb, and said, so that is our Watchman.", "Last month {name} told me that the Watchman lived in this house and owned it. I thought it was a riddle."]
      said_to_lack: ["Poor {name} took {his} own Watchman letter to Sir Hector, and begged him to find the writer.", "To this day {name} thinks that the Watchman is the postmistress. {He} won't buy a stamp there.", "I know {name} sat up three nights by the pillar box to catch the Watchman, and told Sir Hector which nights.", "Only yesterday {name} asked Sir Hector to double the reward for the Watchman, and offered to go halves."]
      slip: I could not resist giving the Watchman his own letter back. He had sent so many, and never had a reply.
      seen_to_have:
        - "{name} remarks, with a nod at Sir Hector's chair, that there will be no more letters from the Watchman."
        - "{name} looks up at Sir Hector's portrait, and says softly, Goodnight, Watchman."
        - "{name} begins to speak of the Watchman's gout, and coughs."
        - "{name} mutters that Sir Hector might have claimed his own reward for the Watchman, and saved the stamps."
      seen_to_lack:
        - "{name} drops a worn list of who the Watchman might be, with Sir Hector down as the man to tell."
        - "{name} marks a place with the receipt for five pounds that {he} gave to Sir Hector's fund to catch the Watchman."
        - Among the Christmas cards is {name}'s to Sir Hector, thanking him for standing up to the Watchman.
    payoff: The Watchman did not break in. He had been sitting at the head of the table for years, offering a reward for himself.
    confession: He wrote all those filthy Watchman letters himself, for fun. I pinned one on him, and knew that you would take it for a signature.
techniques:
  impossible_detail:
    - room: Great Hall
      said:
        - The long clock was ticking away behind me the whole time.
        - I remember the tick of the long clock, and wishing it would get on.
        - I caught myself keeping time with the pendulum of the long clock.
      clue: {name: the clock winder's card, also: [clock, long clock, pendulum, card, winder], text: "A card is tucked in the door of the long clock, in the odd man's pencil. Pendulum off for oiling, against midnight. Stood stopped {when}, and ten minutes either side. Going nicely since."}
      insight: "{name} had the long clock going {in_room} at {time}. But at {time} its pendulum was off, and it had not a tick in it."
      slip: I have heard that clock so often that I put it in without thinking. It had to choose those twenty minutes to hold its tongue.
    - room: Great Hall
      said:
        - I caught my foot in the tiger skin, as everybody does.
        - I stood on the tiger skin, to keep my feet off the flags.
        - The tiger skin was grinning up at me from the hearth.
      clue: {name: the carpet beater, also: [beater, tiger, tiger skin, skin, rug], room: Gun Room, text: "A carpet beater is full of orange hairs. The boot boy has chalked up his overtime beside it. Hall tiger, out in the yard with me {when}. Twenty minutes, and put back. Twopence."}
      insight: "{name} met the tiger skin {in_room} at {time}. At {time} the tiger was out in the yard, being beaten."
      slip: I thought that the tiger would be a safe thing to mention. It had not been out since 1904.
    - room: Library
      said:
        - I had the green lamp on, and was glad of it.
        - The green lamp was lit, and made my hands look drowned.
        - I turned the green lamp round, to get the good of its light.
      clue: {name: the bulb book, also: [bulb, bulbs, lamp, green lamp, light], room: Kitchen, text: "Sir Hector had every light bulb signed for. Tonight the boot boy has signed for the one from the green lamp in the library. Had it down the cellar {when}, he writes. Back in its socket inside twenty minutes."}
      insight: "{name} had the green lamp alight {in_room} at {time}, when its only bulb was down in the cellar."
      slip: I said that the green lamp was lit, because it always is. Only in this house would two rooms share a bulb.
    - room: Library
      said:
        - The tantalus was open, and I had a very small brandy.
        - I took the stopper out of the brandy in the tantalus, but only to smell it.
        - I lifted the brandy out of the tantalus to see how low it had got.
      clue: {name: the patent tantalus, also: [tantalus, brandy, decanter, ticket], text: "The brandy lives in a patent tantalus, which Sir Hector set to lock itself by clockwork, to catch the servants out. By the dial it has been shut only once tonight, for twenty minutes. It was locked fast {when}."}
      insight: "{name} got at the brandy {in_room} at {time}. At {time} the tantalus was locked, and nobody could have moved a stopper."
      slip: I gave myself the run of the brandy, to make it sound natural. He was too mean to let me have it even in a lie.
    - room: Conservatory
      said:
        - The little fountain was playing, which is a soothing sound.
        - I held my fingers under the jet of the fountain for a moment.
        - I got a sleeve splashed, going past the fountain.
      clue: {name: the gardener's label, also: [label, fountain, stopcock, jet, water], text: "A plant label is wired to the stopcock of the fountain. Turned off to clear a newt, the gardener has written, and dry {when}. Twenty minutes lost. Running again, newt no worse."}
      insight: "{name} had the fountain playing {in_room} at {time}. It was turned off at {time}, and dry."
      slip: I put in the fountain for a touch of colour. I am to be hanged by a newt.
    - room: Conservatory
      said:
        - The parrot watched me from its perch, first with one eye and then the other.
        - I put a finger through the bars and scratched the parrot's head.
        - I could see the parrot hanging upside down in its cage.
      clue: {name: the parrot's cover, also: [parrot, cover, cage, baize, bird], text: "A thick baize cover buttons right round the parrot's cage. The gardener keeps a list of its punishments. Tonight has one. Buttoned up for language, twenty minutes, and was still in the dark {when}."}
      insight: "{name} had a good look at the parrot {in_room} at {time}. At {time} the bird was buttoned up in baize, and nobody could see a feather."
      slip: I wanted a witness, and chose one that could not contradict me. I did not know that it was in disgrace.
    - room: Billiard Room
      said:
        - I warmed my hands on the radiator, which was piping hot.
        - I leaned against the radiator until it got too hot to bear.
        - The radiator was hot, for a wonder, and I kept close to it.
      clue: {name: the boiler slate, also: [slate, boiler, radiator, valve, heating], room: Kitchen, text: "The odd man keeps the boiler slate by the scullery door. Billiard room radiator drained for an airlock, it says. Stone cold {when}, and ten minutes each way. All hot now, and no thanks had."}
      insight: "{name} found the radiator hot {in_room} at {time}. At {time} it was drained, and as cold as a tomb."
      slip: I was so cold afterwards that I gave myself a hot radiator. It was the only comfort in the story, and it was drained.
    - room: Billiard Room
      said:
        - I put my feet up on the leather settee for a minute or two.
        - I sat down in the middle of the leather settee, where the springs have gone.
        - I lay full length on the leather settee, until I felt guilty.
      clue: {name: the caterer's docket, also: [docket, settee, sofa, teacups, cups], text: "A docket for two hundred hired teacups has slipped down the leather settee. Stacked here from arm to arm, the boot boy has noted, while I cleared a shelf. All on it {when}. All off in twenty minutes, none broke."}
      insight: "{name} took a rest on the settee {in_room} at {time}. At {time} there were two hundred teacups on it, and not one was broken."
      slip: I said that I had been on the settee. It seems that I should have been picking china out of myself until Easter.
    - room: Gun Room
      said:
        - The keeper's old spaniel was in her basket, and I gave her a pat.
        - I had to step over the keeper's spaniel, who would not shift.
        - The keeper's spaniel came and leaned against my legs.
      clue: {name: the wet dog lead, also: [lead, leash, spaniel, basket, keeper], text: "A wet lead hangs over the spaniel's basket, with the keeper's note. Took the old girl round the stables, and we were at the far end {when}. Gone twenty minutes. She is not to go out again."}
      insight: "{name} had the spaniel for company {in_room} at {time}. At {time} she was on her lead, at the far end of the stables."
      slip: That spaniel has not left the gun room of her own accord in years. I never thought of her being taken.
    - room: Gun Room
      said:
        - I could see the stable lantern through the window, across the yard.
        - I looked out of the window at the drifts in the yard.
        - Through the window I could just make out the pump, with a hat of snow.
      clue: {name: the odd man's job list, also: [job list, jobs, window, shutter, pane, board], room: Great Hall, text: "The odd man's list of jobs is on a spike. Gun room window, new pane. Had it boarded right over from outside {when}, not a chink. Board up twenty minutes, and down again."}
      insight: "{name} saw out of the window {in_room} at {time}. At {time} there was nothing to see but the back of a board."
      slip: I described the yard just as it always looks. It was a very good view, to have had through an inch of deal.
    - room: Kitchen
      said:
        - I ran the tap and had a glass of water.
        - I rinsed my hands under the tap, and it nearly took the skin off.
        - The tap was dripping, and I could not get it to stop.
      clue: {name: the turncock key, also: [turncock, key, tap, water, main], text: "An iron key hangs under the sink, with a luggage label on it. Kitchen water off at the main for a new washer. Not a drop to be had {when}. On again after twenty minutes, and drips as before."}
      insight: "{name} had water from the tap {in_room} at {time}. At {time} it was off at the main, and there was not a drop."
      slip: That tap has dripped since the Coronation. I thought that I might rely on it for one more night.
    - room: Kitchen
      said:
        - The boar's head was on the dresser, looking at me over its apple.
        - I straightened the apple in the mouth of the boar's head.
        - I picked a bit of jelly off the boar's head, where it would not show.
      clue: {name: the carrying board, also: [board, boar, boar's head, apple, jelly, glaze], room: Chapel, text: "A board by the door bears a ring of jelly and the boot boy's chalk. Boar's head from kitchen, stood in the porch here to set its glaze. Was out {when}. Twenty minutes, then back on dresser."}
      insight: "{name} came face to face with the boar's head {in_room} at {time}. At {time} it was sitting in the chapel porch."
      slip: I had seen the boar's head on the dresser earlier on. One does not expect a thing like that to go to church.
    - room: Chapel
      said:
        - I hung my scarf on the brass eagle while I was there.
        - The brass eagle was glaring at me from the top of the aisle.
        - I rested a hand on the brass eagle, and it was like ice.
      clue: {name: the polishing rag, also: [rag, polish, eagle, brass eagle, lectern], room: Gun Room, text: "A black rag and a tin of polish have been left on the boot boy's bill. To fetching brass eagle out of chapel. Had it down the boot hole {when}. Away twenty minutes. Threepence, being holy."}
      insight: "{name} found the brass eagle {in_room} at {time}. At {time} it was on its back in the boot hole, being polished."
      slip: I put the eagle where it has stood for two hundred years. It might have stayed there one more evening.
    - room: Chapel
      said:
        - I borrowed a cassock out of the vestry, to put round my shoulders.
        - The vestry door was standing open, and I pushed it to.
        - I stepped into the vestry for a moment, to look for matches.
      clue: {name: the sexton's notice, also: [notice, vestry, vestry door, sexton, padlock], text: "A notice hangs by the vestry door. Padlocked while I carried the plate across, the sexton writes, and the key in my boot. Shut {when}, twenty minutes in all. Open the rest of the night as usual."}
      insight: "{name} found the vestry open {in_room} at {time}. At {time} it was padlocked, and the key was in the sexton's boot."
      slip: Nobody ever locks that vestry. There is nothing in it but moth.
  not_noticed:
    - room: Great Hall
      said:
        - The chimney was drawing well, and the air was quite clear.
        - It smelt of holly in there, and of nothing else.
        - The air was so clear that I could count the ancestors to the top of the stairs.
      clue: {name: the fall of soot, also: [soot, smoke, chimney, nest, smuts], text: "There are smuts on all the holly, and the odd man has left word. Nest came down the flue {when}. Hall so thick with smoke I could not see in from the door. Aired in twenty minutes."}
      heard:
        - Smoke came rolling under the door from the Great Hall just then. It must have been like a tunnel in there.
        - The Great Hall chimney blew back just then. Even next door, the smoke made my eyes run.
      insight: "{name} found nothing wrong with the air {in_room} at {time}. At {time} it was solid smoke, and nobody could have breathed it."
      slip: I said how pleasant the air was in the hall. I had wondered why the holly was black.
    - room: Library
      said:
        - Nothing stirred in there, not so much as a book.
        - The books all sat on their shelves, and I never knew a room so still.
        - The loudest thing in the room was myself.
      clue: {name: the broken shelf, also: [shelf, Hansard, books, bracket, crash], text: "A shelf has torn out of the wall, and ninety volumes of Hansard are stacked beneath it. A note is on top. Heard these come down from the passage {when}, like a ton of coal. Picked up later. Was not me."}
      heard:
        - A whole shelf of books came down in the library just then. I felt it through the wall.
        - There was a tremendous crash from the library just then, and books went on falling for some time.
      insight: "{name} found it all very still {in_room} at {time}. That is when ninety volumes of Hansard hit the floor."
      slip: I said that the library was quiet. It is the first time that anything in Hansard has made a difference.
    - room: Conservatory
      said:
        - It smelt of wet earth and lemon leaves, as it always does.
        - The air was very sweet in there, and I took good deep breaths of it.
        - I remember the scent of the hyacinths, with nothing to spoil it.
      clue: {name: the burst drum, also: [drum, manure, fish manure, smell, stink, stench], text: "A drum of fish manure has burst on the hot pipes, and been scrubbed up. Went off {when}, says the gardener's chalk. Stink would fell a horse. Could not get in the door for twenty minutes."}
      heard:
        - The most fearful stink of bad fish came from the conservatory just then. I had to hold my nose, a room away.
        - Something burst in the conservatory just then, and the smell of rotten fish came right through the door.
      insight: "{name} enjoyed the air {in_room} at {time}. At {time} it was five gallons of hot fish manure."
      slip: I said how sweet the conservatory smelt. It does seem hard, to be caught by a compliment.
    - room: Billiard Room
      said:
        - There was not a breath of draught in there, for once.
        - The air was so still in there that the old cigar smoke just hung.
        - It was snug and dry, and the weather stayed outside where it belongs.
      clue: {name: the skylight cord, also: [skylight, cord, snow, draught, gale], text: "The skylight is lashed down with new cord, and the carpet squelches. Blew open {when}, says the odd man's label, and a whole drift come in, with the outdoors after it. Twenty minutes on the roof to shut it."}
      heard:
        - The skylight banged open in the billiard room just then, and snow came blowing under the door.
        - I heard the billiard room skylight go just then, and half a drift fall in. The draught nearly had my door off.
      insight: "{name} was snug and out of the draught {in_room} at {time}. At {time} the skylight was open, and it was snowing indoors."
      slip: I made the billiard room sound so snug. If I had been there I should have needed digging out.
    - room: Gun Room
      said:
        - It was as dull as a cupboard in there, and nothing whatever happened.
        - Nothing in the room made any noise worth turning round for.
        - It was very peaceful. I have often thought it the quietest room in the house.
      clue: {name: the box of rockets, also: [rockets, fireworks, box, bangs, scorch], text: "The fireworks for midnight are a box of black sticks, and the ceiling is scorched. The keeper has written on the lid. Whole lot went up by theirselves {when}. Counted thirty bangs from outside."}
      heard:
        - The fireworks went off in the gun room just then, the whole box. I could see green under the door.
        - There was bang after bang from the gun room just then, and a sort of whizz. It must have been the rockets.
      insight: "{name} had a quiet time {in_room} at {time}. At {time} thirty rockets went off in it."
      slip: I picked the gun room because nothing ever happens there. I took the noise for the blood in my ears.
    - room: Kitchen
      said:
        - Not one of the servants' bells rang while I was there.
        - It was restful in there, with all the bells hanging quiet.
        - There was no noise in the room to speak of, beyond the range muttering.
      clue: {name: the bell board, also: [bells, bell, board, wires, ringing], text: "The servants' bells have been freshly rewired, and the odd man has left his bill. Ice fell on the wires in the loft. All eighteen ringing at once {when}, and never let up for twenty minutes."}
      heard:
        - Every bell in the kitchen started ringing just then, and they went on and on.
        - The servants' bells all went mad in the kitchen just then. It was like being next door to a fire engine.
      insight: "{name} heard no bells {in_room} at {time}. At {time} all eighteen were ringing, just overhead."
      slip: I said that the kitchen was quiet. I knew that he would not be ringing, you see, and forgot that anything else could.
    - room: Chapel
      said:
        - There was not another living thing in the place, not even a mouse.
        - The aisle was empty from end to end, and nothing came in.
        - Nothing moved in there but my own breath.
      clue: {name: the tufts of wool, also: [wool, tufts, sheep, ewes, shepherd], text: "There is wool on every pew end, and a shepherd's apology in the plate. Thirty ewes got in by the porch, and were all up the aisle {when}. Had them out in twenty minutes. Sorry about the hassock."}
      heard:
        - The chapel was full of sheep just then. I could hear them bleating, and knocking over hassocks.
        - A whole flock of sheep had got into the chapel just then. One of them was coughing, right against the door.
      insight: "{name} saw no living thing {in_room} at {time}. At {time} it held thirty sheep."
      slip: I said that the chapel was empty, as it generally is. It was the best congregation since the Armistice.
  guilty_knowledge:
    - clue: {name: the half-peeled tangerine, also: [tangerine, orange, peel, fruit], text: "You raise him a little, as nobody else has. Flat beneath him is a tangerine, half peeled, with the strip still pinched in his fingers. He can only just have begun. He was never known to touch fruit."}
      said: I keep thinking of Sir Hector, you know. All that money, and he never even got to finish peeling his tangerine.
      harmless:
        - I keep thinking of Sir Hector, you know. All that money, and he never even got to read out his resolutions.
        - It is odd what one minds. I mind that he never saw his champagne drunk, when he had paid for it.
        - Poor old man. He came all the way from the Cape with nothing, and he has gone off with the same.
      insight: "{name} spoke of the tangerine. He began it in his last minute, and it has been hidden under him ever since. {name} saw him peel it."
      slip: I had to go and mention the tangerine. I can still smell it, that is the trouble.
    - clue: {name: the lead soldier, also: [soldier, toy, toy soldier, tissue], text: "Under the body, where nobody has looked, is a child's lead soldier, only half out of its tissue. The packet is marked Laurie's, 1917, and its seal is freshly broken. He was unwrapping it as he died."}
      said: Sir Hector was not all stone, I suppose. A man does not sit unwrapping his boy's toy soldier unless he feels something.
      harmless:
        - Sir Hector was not all stone, I suppose. A man does not keep a terrier like that unless he feels something.
        - I dare say he missed his boy, in his way. He would hardly have given that toast otherwise.
        - He did go to the station to wave his soldiers off. I try to remember that he went.
      insight: "{name} knew about the toy soldier. It had been sealed up for nine years until the moment he died, and has lain under him since."
      slip: I should never have spoken of the lead soldier. It was the only time that I ever saw him look at anything without pricing it.
    - clue: {name: the needle and thread, also: [needle, thread, button, sewing], text: "You turn back his coat, which nobody has disturbed. Underneath, a threaded needle hangs from a waistcoat button, one stitch in. A thimble is rolled in the lining. He had that moment begun, and would never have let it be known."}
      said: It seems such a lonely way for Sir Hector to finish. A million in the bank, and sewing on his own button.
      harmless:
        - It seems such a lonely way for Sir Hector to finish. A million in the bank, and only a dog to be sorry.
        - Sixty-eight, and still counting the spoons. I wonder what he thought he was saving up for.
        - All those boots he made, and with that gout he could hardly bear one on his own foot.
      insight: "{name} knew that he was sewing on a button. He had made one stitch when he died, and his coat has hidden it ever since."
      slip: I let out about the button. He looked so ashamed to be caught at it, and I have not been able to think of anything else.
    - clue: {name: the knotted string, also: [string, knot, knots, parcel string], text: "Nobody has moved the arm that is doubled under him. You do. The hand holds a length of parcel string, with his thumbnail still in the first knot. He had only just set about unpicking it."}
      said: Sir Hector was himself to the end, at any rate. Who else would spend his last breath picking the knots out of a bit of string?
      harmless:
        - Sir Hector was himself to the end, at any rate. Who else would keep a whole house waiting for midnight, to be told its faults?
        - He had a hold on every one of us, and I still feel the tug. I suppose that wears off.
        - At least his gout has stopped hurting. It is the first thing that he ever let go of.
      insight: "{name} knew what he was doing with his last breath. The string was under the body, and only somebody who watched him die could have seen it."
      slip: It was the string that I could not keep to myself. He went on picking at it all the while I spoke, and never looked up.
  only_way_in:
    - watch: {name: the watchman's book, also: [watchman, book, passage, door, chair], text: "The night watchman's book has been left here. Between {since} and {until} his chair was across the passage door of {room}, and he let nobody by, not counting the master. He left it once, {when}, for his cough mixture."}
      barred: {name: the pasted paper, also: [paper, strips, paste, draught, doors, windows], text: "Sir Hector would not pay to heat a draught. Every way into this room but the passage door was pasted over with brown paper in November, and snow seals the glass. You go all round. Not one strip is torn."}
      insight: There was one way into {room}, and the watchman sat across it. He left his chair only at {time}, so that is when the killer went in.
    - watch: {name: the boot boy's tally, also: [tally, boot boy, boots, passage, door], text: "The boot boy's tally says that he did forty pairs on the passage step of {room}, between {since} and {until}. Nobody stepped over him, masters aside. He went off just once, {when}, for more blacking."}
      barred: {name: the holly garlands, also: [garlands, holly, garland, tacks, doors, windows], text: "Garlands were tacked across the other doors of this room on Christmas Eve, leaving only the one from the passage. They are dry enough to drop at a touch, and have not lost a leaf. Outside the glass, the snow is unmarked."}
      insight: Nobody came through the garlands, and nobody stepped over the boot boy. The killer can have got into {room} only at {time}, when he went for blacking.
  hand_to_hand:
    - clue: {name: the electric torch, also: [torch, flashlight, electric torch], text: "A nickel pocket torch is caught in the folds of his coat, underneath, where it fell as somebody bent over him. It is not his, for he thought batteries a swindle. The name scratched on it is {name}'s."}
      lent: The torch is mine, but I have not had it since dinner. I lent it to {name}, who did not trust the dynamo.
      left: I put that torch down {in_room} just before {time}, and went out, leaving nobody there. I looked in just after, and it had gone. Whoever was in there at {time} has had it.
      insight: The torch was taken from {room} at {time}, and {name} has owned to being there then. It went from that hand to the floor under Sir Hector.
      slip: I only picked up the torch to see what I was doing. Later on I needed both hands.
    - clue: {name: the silver pencil, also: [pencil, silver pencil, propelling pencil], text: "A silver propelling pencil is pinned under his shoulder, where it can only have dropped from whoever stood over him. He never used any but a red one. This is engraved as a present to {name}."}
      lent: Yes, that is my pencil. I gave it to {name} over the soup, to do a cracker riddle, and never had it back.
      left: I left the pencil {in_room} just before {time}, when the room was empty. I went back for it just after, and it was gone. It can only have been somebody who was there at {time}.
      insight: "{name} has owned to being {in_room} at {time}, just when the pencil vanished from it. Whoever took the pencil dropped it under the body."
      slip: I pocketed that pencil without noticing, as one does. It is the only thing that I have ever been sorry I took.
    - clue: {name: the hand warmer, also: [warmer, hand warmer, muff warmer, tin], text: "Beneath the small of his back is a velvet pocket warmer, gone cold. He despised such things, and it must have slid from the killer's sleeve before he lay on it. A tape on it gives the owner as {name}."}
      lent: It is my hand warmer, but I passed it to {name} straight after dinner. I never saw anybody so blue.
      left: I set the warmer down {in_room} just before {time}, and came away. There was nobody there. Just after, it was gone, so ask who was in that room at {time}.
      insight: The hand warmer left {room} at {time}, and by {his} own account {name} was the one who was there. It was next seen under Sir Hector.
      slip: The warmer was lying there, and my hands were so cold. I wanted them to be steady.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then, through the door. Only the back, with the hood up, but there is no mistaking that scarlet blanket coat.
      clue: {name: the scarlet blanket coat, also: [coat, blanket coat, scarlet coat, red coat, hood], room: Gun Room, text: "A hooded scarlet coat is on a peg, marked as {name}'s. A note is pinned to the cuff, from {other}. Took this at dinner and never had it off until midnight. Forgive me, I was perishing."}
      insight: The witness saw a scarlet hood, and no face. That coat was on {name} all evening, so it was {name} who was {in_room} at {time}, and not {other}.
    - seen: I had a glimpse of {name} {in_room} just then. The face was turned away, but nobody else owns a yellow oilskin and sou'wester.
      clue: {name: the yellow oilskin, also: [oilskin, sou'wester, coat, yellow coat, mackintosh], room: Kitchen, text: "{name}'s yellow oilskin and sou'wester are drying by the range. The boot boy has ticketed them, so as to know who tips. Worn by {other}, dinner till midnight, against the drips. Owner never had it."}
      insight: An oilskin is not a face. {other} never had it on tonight, and the person inside it, {in_room} at {time}, was {name}.
    - seen: I noticed {name} {in_room} just then, from behind. The collar was up over the ears, but I should know that wolfskin motoring coat anywhere.
      clue: {name: the wolfskin coat, also: [wolfskin, fur, fur coat, motoring coat, coat, forfeit], room: Billiard Room, text: "A vast wolfskin motoring coat lies over a chair, with {name}'s label. In the pocket is a forfeit from the crackers. {other} to wear a neighbour's coat from dinner until midnight. It is countersigned, Paid in full."}
      insight: The witness knew the wolfskin, and guessed the rest. It was {name} who wore it tonight, and {name} who was {in_room} at {time}, not {other}.
  set_in_advance:
    - method:
        room: Library
        summary: poisoned with horse drops in his port
        opening: Midnight strikes, and the whole party goes to rout him out of the library. Sir Hector is at his desk with his chin on his shirt front, and a glass at his elbow. Somebody wishes him a happy New Year, and then wishes it again, more quietly.
        weapon: {name: the port glass, also: [port, glass, drops, poison, dregs], text: "There is a brown oil in the dregs of his port, smelling of the stable. The decanter is clean. He never let a glass out of his sight, so it was poured by somebody who sat with him."}
        confession: I poured his port for him, and put in the drops that they keep for old horses. He held it to the light and told me what it had cost.
        confessions:
          Lady Winifred Maule: Papa always gave the old hunters those drops, and went in to luncheon so as not to see. I put them in the port, and followed his example. I believe that I made conversation.
          Bunty Maule: I put the horse drops in his port, and then I had half an hour to be seen in. I was the life and soul, darling. I've never been so funny or so sick.
          Captain Aubrey Fenn: Horse drops in the port. Thirty-minute fuse. Withdrew in good order, found some company, and didn't look at my watch. Hardest part.
          Samuel Oddie: I added the horse drops as I poured, from the right. Port should always be given half an hour, and I arranged to spend it where I should be noticed.
          Nora Garlick: I put the horse drops in his port, and left it to work, like dough. I went where there was folk. I didn't need a clock, duck, I always know when a thing's done.
          The Reverend Lionel Tibbs: I put the drops in his port, and then there was half an hour in which I could have gone back. I stood about with people. I kept thinking that I was just going to.
          Madame Zelie Lacroix: The drops went into his port from my sleeve. When he passed over I was far away, before witnesses, with both hands showing. That is how all the best effects are got.
          Dr Rustom Khambata: It is a veterinary preparation, but I did not feel that I was going outside my field. I gave it in port. When it acted I was in company, being asked about somebody's knee.
          Edith Jessop: Forty horse drops in his port, and it falls due in thirty minutes. I post-dated him, that's all. I made sure I'd a witness for when he cleared.
        defence: Horse drops are kept in the stables, behind six feet of snow. I could no more have got at them than flown.
        means: {name: the farrier's chest, also: [chest, farrier, horse drops, bottle, stable], room: Gun Room, text: "The stable medicine chest was carried indoors on Tuesday, out of the frost, and stands open among the boots. Every bottle is plainly labelled. There is a clean ring in the dust where the horse drops stood."}
      end: {name: the pulse recorder, also: [recorder, pulse, trace, insurance, drum], text: "His insurers made him wear a patent pulse recorder this week, locked on under the cuff. Their seal is whole. The little pen jogs along the paper all evening, and at {time} it lies down and draws a straight line."}
      delay: {name: the farrier's handbook, also: [handbook, manual, farrier, dose, drops, half an hour], room: Billiard Room, text: "A stable handbook falls open at the brown drops. Nothing whatever is felt for half an hour, it says, and then the heart stops. The interval is the same in horse, dog or man, and one may set a watch by it."}
      insight: His heart stopped at {until}, and the drops take half an hour. He drank them at {time}, and an alibi for {until} is worth nothing.
      payoff: Sir Hector did die at {time}, quite alone. He had been murdered half an hour before, and had gone on with his accounts.
      confession: I had half an hour to get myself somewhere else. I have never been such good company as I was at the moment when he died.
      heard:
        - At {time} I heard him through the library door, telling somebody that the port tasted of horse. Somebody told him to drink up. I guessed, I think, and I walked on.
        - I passed the library at {time}, and heard drops being counted into a glass, in a whisper, under his coughing. I knew that he took no drops. I said nothing.
    - method:
        room: Gun Room
        summary: suffocated with the fumes of a charcoal stove
        opening: The year is a minute old when somebody tries the gun room. The air that comes out puts the candle down to a blue bead. Sir Hector is in the keeper's chair with a rug on his knees, pinker than you have ever seen him, and does not complain of the draught.
        weapon: {name: the charcoal stove, also: [stove, charcoal, flue, fumes, stocking], text: "The little charcoal stove has a shooting stocking rammed up its flue. It stands behind his chair, and he could not bend to it with his gout. Somebody made it up for him, while he sat there."}
        confession: He told me to make up the stove, since I was there. So I did, and stopped the flue with a stocking, and shut the door nicely after me.
        confessions:
          Lady Winifred Maule: He complained of a draught, so I stopped it. I stopped the flue of the stove as well, with one of his own stockings. Then I went and was gracious to somebody for half an hour.
          Bunty Maule: We lost two drivers that way, asleep with a charcoal stove. They looked so pink and comfy. So I bunged up the flue, and went off to be noisy somewhere else.
          Captain Aubrey Fenn: Blocked the flue of the stove. Seen it take a whole dugout, cards still in their hands. Was well behind the line when it happened. Like the staff.
          Samuel Oddie: I made up the stove, attended to the flue with a stocking, and asked if there would be anything further. There was not. I was elsewhere when he retired.
          Nora Garlick: I banked up that stove and stuffed the flue, and tucked the rug round him. Low and slow, and don't open the door. I was sat with company the whole time he was going.
          The Reverend Lionel Tibbs: I know about flues, because of the church boiler. I've so often nearly done it by accident. I put a stocking up, and went and found somebody to be with, and I believe I talked about moss.
          Madame Zelie Lacroix: An invisible presence filled the room, and bore him away while I was elsewhere. I have been promising people that for years. It only needed a stove and a stocking.
          Dr Rustom Khambata: Charcoal fumes are the kindest thing I know. I stopped the flue, told him to rest, and went to be seen. I have given far worse half hours to people I was fond of.
          Edith Jessop: He'd never pay to have that stove swept, so I just finished the job with a stocking. Then I clocked on somewhere else. It's called delegating.
        defence: There has been no charcoal in this house since the strike, that anybody could get at. He kept it locked up like the plate.
        means: {name: the sack of charcoal, also: [sack, charcoal, scuttle, fuel], room: Great Hall, text: "A sack of charcoal was put out tonight for the chestnuts, and stands open by the stairs with a scoop in it. Everybody has walked past it. It is a stoveful short, and black crumbs lead towards the gun room."}
      end: {name: the pocket diary, also: [diary, entry, pencil, last entry], text: "His pocket diary is on his knee, in a hand that nobody could counterfeit. Just on {time}, he has written. Alone, thank God. Head aches, must complain about the. There the pencil goes off the page, and he never drew another breath."}
      delay: {name: the maker's warning, also: [warning, leaflet, stove, fumes, half an hour], room: Kitchen, text: "The leaflet for the gun room stove is in a drawer. Never obstruct the flue, it begs. In a room of that size nothing will be noticed, and the occupant will die in half an hour, neither more nor less. We have had letters."}
      insight: He died at {until}, and the stove needed half an hour. The flue was stopped at {time}, so it does not matter where anybody was at {until}.
      payoff: Sir Hector died at {time}, with nobody near him. His murderer had left half an hour earlier, and had been thanked for seeing to the stove.
      confession: The stove did it for me, while I was elsewhere and being seen. I kept looking at the clock, as one does with something in the oven.
      heard:
        - At {time} I heard him in the gun room, asking somebody what they wanted with that stocking. Then the flue rattled, and stopped drawing. I know what that means, and I went away.
        - I was outside the gun room at {time}, and heard something being rammed up the stovepipe while he talked. I thought, that is dangerous. Then I thought, well.
  devoted_witness:
    - who: Nora Garlick
      to: Bunty Maule
      known: Mrs Garlick has put herself between Bunty and the room, as she has over every broken window for twenty years.
      insight: Mrs Garlick has owned to being somewhere else at {time}. So she was not {in_room} with {name}, and only said so out of love.
      slip: Garlie said that I was with her before I'd even asked. And I let her, like a pig.
      why: I'd say black was white for Miss Bunty, duck, and I'd say it to a judge. I've only the one left to fuss over.
    - who: Samuel Oddie
      to: Lady Winifred Maule
      known: Oddie stands one pace behind Lady Winifred, and would plainly stand there on the scaffold.
      insight: Oddie was elsewhere at {time}, by his own admission. He was not attending {name} {in_room}, and nobody else says that she was there.
      slip: Oddie recollected what was convenient, and I allowed it. One ought never to ask that of a servant, or of a friend.
      why: I have been saying that her ladyship is at home, or is not, for twenty-six years. The facts have never entered into it.
    - who: Edith Jessop
      to: Captain Aubrey Fenn
      known: Miss Jessop, who softens nothing for anybody, has twice moved a stool nearer to Captain Fenn's bad leg.
      insight: Miss Jessop has owned to being elsewhere at {time}. She was not {in_room} with {name}, and it is the first false entry that she ever made for love.
      slip: Let Miss Jessop cover for me. Sheltered behind a woman. Worse than the other thing, rather.
      why: I'd cook any book you like for Captain Fenn. He's not to be told that.
    - who: Captain Aubrey Fenn
      to: Edith Jessop
      known: Captain Fenn counts everybody once and Miss Jessop twice, and anyone can see that he would walk into wire for her.
      insight: Captain Fenn's real position at {time} was somewhere else. So {name} was not {in_room} with him, whatever he reported.
      slip: The Captain's never told a lie for himself that he was any good at, and I let him tell one for me. That's a debt I can't carry forward.
      why: Would swear to anything for Miss Jessop. Been meaning to mention it to her.
    - who: The Reverend Lionel Tibbs
      to: Dr Rustom Khambata
      known: Mr Tibbs keeps edging in front of Dr Khambata, as though he might stop something that was thrown.
      insight: Mr Tibbs has confessed to being elsewhere at {time}. He was not {in_room} with {name}, and bore false witness for his neighbour.
      slip: Lionel lied for me, and it made him quite ill. I watched the symptoms, and I did not relieve them.
      why: I'd say anything for Rustom, I'm afraid. The commandment only says against thy neighbour, you know, I did look.
    - who: Dr Rustom Khambata
      to: The Reverend Lionel Tibbs
      known: Dr Khambata has had a hand under Mr Tibbs's elbow since midnight, and would certify anything to keep him on his feet.
      insight: Dr Khambata was somewhere else at {time}, and has said so. Then {name} was not {in_room} with him, and the alibi was only a kindness.
      slip: Rustom said that we were together, and I, I let him. He has so much more to lose by it than I had.
      why: Lionel is the one person here who waited for me at a gate. I would put my name to anything that he needed.
    - who: Bunty Maule
      to: Nora Garlick
      known: Bunty has hold of Mrs Garlick's apron string, and looks ready to bite anybody who comes near her.
      insight: Bunty has owned to being elsewhere at {time}. She was never {in_room} with {name}, and would have said the moon if it had helped.
      slip: I let that child tell a story for me. And it was me that taught her not to.
      why: I'd perjure myself for Garlie in every court in England, darling. I know most of them.
    - who: Lady Winifred Maule
      to: Madame Zelie Lacroix
      known: Lady Winifred lives for her Thursdays with Madame Zelie, and it is clear that she will not let anybody take them away.
      insight: Lady Winifred was elsewhere at {time}, on her own word. So {name} was not {in_room} with her, in the body or out of it.
      slip: Her ladyship lied for me, to keep her Thursdays. I have taken a good deal from that woman, but that was the worst.
      why: If Madame is taken away, I shall not hear from my son again. I would say a great deal to prevent that.
hours:
  alive:
    - {name: the barometer log, also: [log, barometer, weather], room: Great Hall, text: "Sir Hector kept the barometer log as if he meant to complain about it. He was alive to tap the glass at {time} tonight, for there is the hour in his own unmistakable fist, and the word Worse."}
    - {name: the dictating machine, also: [dictaphone, cylinder, recording], room: Library, text: "You lower the needle of the dictating machine, and the dead man clears his throat. He gives tonight's date, says that it is {time} precisely, and begins on the price of leather."}
    - {name: the orchid book, also: [orchid, thermometer, temperatures], room: Conservatory, text: "Sir Hector trusted nobody else to read the hothouse thermometer. He came and read it himself at {time} tonight, and put the hour and his initials in the orchid book."}
    - {name: the note about the cheese, also: [cheese, Stilton, note], room: Kitchen, text: "A note is skewered to the Stilton, in Sir Hector's hand and dated tonight. He was alive and counting at {time}, for it says, Measured by me at that hour, and I shall measure it again."}
  dead:
    - name: the whitewash
      also: [plaster, dust, fallen whitewash]
      text: The quarrymen fired their Old Year charge at {time}, and it shook a little whitewash from every ceiling. It lies over Sir Hector's dinner jacket as smooth as icing. One breath would have cracked it.
    - name: the wrist alarm
      also: [alarm, pin, pricks]
      text: Sir Hector ignored bells, so he wore a wrist alarm for his pills, which jabs with a pin until it is turned off. It was set for {time}, and has run right down. He has been pricked twenty times, and not one of them has bled.
    - name: the butterfly
      also: [wings, insect, sleeping butterfly]
      text: The pipes ran hot for a minute at {time}, and woke the butterflies that winter in the house. They dropped off again wherever the cold caught them. One is asleep on Sir Hector's lip, just under the nostrils.
    - name: the paw prints
      also: [cat, paws, floury paw prints]
      text: The kitchen cat got into the flour, and has been locked in the cellar since {time}. She came this way first. Her white paw prints go up Sir Hector's sleeve and over his face, and one is on his open eye.
events:
  - {act: 1, text: "The gramophone, which nobody has touched, slips its brake and plays four bars of Keep the Home Fires Burning. It runs down in the middle of a word."}
  - {act: 1, themes: [family], text: "Three knocks sound on the front door, where the first foot of the year should be. When it is dragged open there is only a smooth wall of snow, and an icicle swinging on the knocker. Nobody has come, and nobody has left."}
  - {act: 1, text: "A net on the ceiling lets go at last. Sixty balloons come down slowly on the company, and have to be waded through."}
  - {act: 2, themes: [money], text: "The telephone rings, and it is Sir Hector's solicitor, very faint. He wishes to remind everyone that a murderer cannot inherit, and that the others' shares would go up accordingly."}
  - {act: 2, themes: [revenge], text: "The dynamo gives out again. By the time the lights come back, everyone has moved, and the poker is no longer by the fire."}
  - {act: 2, text: "The police get through on the telephone. Inspector Crale is coming behind the plough, and says that he likes to have one name ready when he arrives. He does not sound particular about which."}
  - {act: 3, text: "Lanterns are coming up the drive, behind six horses and a snowplough. Half the village has turned out to dig. They do not seem to be hurrying."}
  - {act: 3, text: "There is a scrape of shovels at the front door, and then a knock, a real one. The first foot of 1927 is a tall dark man, and he has brought handcuffs."}
  - {act: 3, text: "Inspector Crale stands dripping on the mat, with a Mons ribbon on his coat. He looks at each of you for the same length of time. Then he licks his pencil and asks who would like to begin."}
atmosphere:
  - Snow ticks against the glass like someone trying to attract attention politely.
  - Somewhere a pipe knocks twice and thinks better of it.
  - The candle flames all lean the same way, and then recover.
  - A sprig of holly drops from a picture frame.
  - Far down the valley, a dog is barking at the new year.
  - The house smells of oranges, paraffin and cold stone.
  - A clock strikes something, a long way off and wrong.
  - The wind gets into the chimneys and tries a few notes.
  - Frost is growing ferns on the inside of the window.
  - A paper streamer stirs on the floor in a draught that nobody can find.
  - Overhead a board creaks, in a room that has been shut since 1917.
  - The cold comes up through the soles of your shoes.
  - For a moment the moon is out, and the park lies like a sheet over furniture.
  - Somebody's stomach rumbles, and everyone pretends that it was the pipes.
  - The lamps sink to brown and swell again.
  - The terrier goes by in the passage, looking into each room in turn.
  - A load of snow slides from a gable with a long sigh.
  - You can hear the watch on somebody else's wrist.
  - An owl calls from the stables, and gets no answer.
  - The smell of the cooling supper drifts through the house.
  - A servants' bell trembles on its wire without quite ringing.
  - The drifts have reached the second pane.
  - Everyone's breath has begun to show.
  - It is so quiet that you can hear the snow settling on itself.
endings:
  triumph: {headline: "Baronet's Slayer Named Before Breakfast", text: "They take {name} down the drive behind the plough, very upright, between two walls of snow. The Inspector shakes your hand and asks you nothing more. At eleven the memorial is unveiled after all, and you stand there in the cold with your secret buttoned inside your coat. It has begun, very slightly, to thaw."}
  mercy: {headline: "Tramp Sought in Stannage Outrage", text: "By the time the plough gets through there is a broken pane in the scullery, and a line of very large footprints going away. They took you all an hour. The Inspector admires them. {name} hands him his tea, and you watch the cup all the way across the room, and it does not rattle."}
  exposed: {headline: "Arrest at Stannage: Witness's Own Startling Story", text: "You were right about {name}, and the county will always give you that. It will give it in a lowered voice, just after you have left the shop. Your own affair is in all the Sunday papers, and what you feared would follow, follows. It is odd to have nothing left to listen for."}
  martyr: {headline: "{you} Held, and Will Not Explain", text: "You named {name}, and you were right, and it is you they put in the cart. They never got your secret. All the way to Derby you think how you might tell it, getting it perfect, and then you fold it up and put it away. Plenty from this valley have kept quiet for less."}
  ruined: {headline: "Secret Life of Stannage Prisoner", text: "You told them who it was, and they know what you were hiding, and they find the second much more interesting. From the police cart you can see {name} at an upstairs window. A hand is lifted, perhaps in apology. Then it draws the blind."}
  unsolved: {headline: "Stannage Riddle Baffles the Yard", text: "The case goes slowly to pieces, and by spring it is put down to a tramp. You keep your liberty and your secret. Every December a card comes from {name}, with a robin on it. It is some years before you understand what you are being thanked for."}
  wasted: {headline: "Scandal, but No Solution, at Snowbound Hall", text: "You have lost your secret and accused the wrong person, and there is still breakfast to get through. Only {name} is kind to you, and passes the toast. You think at the time how steady that hand is. You think of it again for the rest of your life."}
  scapegoat: {headline: "{you} Charged with New Year Murder", text: "You guessed wrong, and the room was glad of somebody to agree on. It is {name} who runs out after the cart with a rug for your knees, and cannot meet your eye. You still have your secret. It will be something to keep you company."}
  disaster: {headline: "{you} Unmasked: The Whole Shocking Story", text: "They have your secret, and it does very nicely for a motive. Nobody recalls your accusation except as bad form. As the cart turns at the lodge, the bells ring out unmuffled, and {name} goes in to breakfast. It is going to be a short year."}
inquiries:
  trace: {name: Have the constable trace their steps, text: "The constable goes through the house with a bicycle lamp, questioning the maids, and comes back with his notebook open."}
  watch: {name: Ask who passed the door, text: "The old night watchman has sat in the passage all evening with his bad chest, and nobody thought of him as a person. He clears his throat."}
  lab: {name: Telephone the county analyst, text: "The county analyst is fetched from a party. Down a roaring line you tell him how cold the body is, how stiff, and what is on its clothes. He tells you when, and where."}
  prints: {name: Dust for fingerprints, text: "You make do with face powder and a shaving brush. The whorls are hopeless, so the constable takes the matter to the servants' hall, where they know who is capable of what."}
  witness: {name: Ring round for a witness, text: "The girl at the exchange knows everybody's business, and puts you through to the very person."}
