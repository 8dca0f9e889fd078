campfire: 1
setting: The Private View
place: Palazzo Haldane, a collector's gallery on the Grand Canal in Venice
period: 4 November 1966
blurb: A handful of guests have come to see a lost Giorgione unveiled. The tide came in last night and has not gone out, the lights have failed, and the woman who owned everything in the house, guests included, is dead.
keywords: [gallery, art gallery, museum, venice, palazzo, italy, painting, forgery, flood, auction, sixties, exhibition]
backdrop: gallery
newspaper: The Adriatic Courier
titles: [High Water, Girl with a Quince, Attributed to Persons Unknown, Still Life with Hostess, A Doubtful Provenance, The Tide That Stayed, Varnishing Day, From a Private Collection, Vanishing Point, The Hand of the Master, Not for Sale, Some Damage to the Frame]
times:
  "17:30": when the painting was unveiled
  "18:00": when the tide should have turned, and rose
  "18:30": when the last lights in Venice failed
  "19:00": when the great bell of St Mark's began to toll
  "19:30": when a loose barge struck the house
  "20:00": when the water doors burst
gathering: Long Gallery
plan:
  - [Roof Terrace, Studio, Bedroom]
  - [Library, Long Gallery, Long Gallery]
  - [Water Stairs, Chapel, Kitchen]
rooms:
  Long Gallery:
    also: [gallery, salon, ballroom, main room]
    search:
      - Forty masterpieces hang in the dark, and your candle wakes them one face at a time.
      - The Girl with a Quince looks out from her easel. She has the air of knowing how old she is, and not telling.
      - Sixty glasses were poured for guests who never came. They shiver together whenever a wave hits the house.
    alone: [looking at the Giorgione, finishing the canapés, moving pictures off the damp wall, reading the catalogue, lighting candles, watching the canal from the window]
    together: [arguing about the Giorgione, drinking the absent guests' champagne, lifting down a Tintoretto, laying towels along the sills, guessing what things had cost]
    sounds: [reading the labels aloud, laughing at a portrait, swearing at hot wax]
  Library:
    also: [study, archive, books, office]
    search:
      - Four thousand books, bought by the metre, are quietly swelling on their shelves.
      - The telephone sits on the desk like a toad. You lift it, and hear the sea.
      - Sale catalogues climb to the ceiling, each with somebody's ruin pencilled in the margin.
    alone: [trying the telephone, looking up the tide tables, moving books to a higher shelf, writing a postcard, hunting for a torch, coaxing the transistor radio]
    together: [listening for news on the radio, passing books up the ladder, sharing the last dry cigarettes, playing gin rummy, poring over a map of the lagoon]
    sounds: [shouting for the operator, pleading with the radio, sneezing at the dust]
  Studio:
    the: the restoration studio
    also: [studio, workshop, restorer's room, attic]
    search:
      - A saint lies on the table with half his face cleaned. That half looks worried.
      - Rain drums on the skylight. Empty frames lean against the wall, one inside another.
      - Jars, swabs and scalpels stand in rows. It is the only room in the house where anybody works.
    alone: [putting buckets under the skylight, looking through old frames, warming up at the glue stove, hunting for a spirit lamp, covering the easels, leafing through a portfolio]
    together: [spreading wet drawings on blotters, tying down the skylight, emptying buckets, peering at an X-ray, folding dust sheets]
    sounds: [cursing the skylight, counting drips aloud, apologising to a saint]
  Bedroom:
    the: the state bedroom
    also: [bedroom, boudoir, dressing room, her room]
    search:
      - A pope once slept in this bed, and Mrs Haldane had it widened. Eleven mirrors hand your candle round.
      - The guests' furs lie heaped on the quilt like the end of a hunt.
      - Five husbands stand along the dressing table in silver frames, in order of height.
    alone: [looking for a coat, borrowing a dry blanket, lying down with a headache, bolting the shutters, hunting for an aspirin, drying off with a bath towel]
    together: [sorting out the coats, stripping the bed for blankets, gossiping on the chaise longue, rolling up the carpet, counting the shoes]
    sounds: [groaning at a mirror, grumbling among the coats, humming a bit of Puccini]
  Roof Terrace:
    at: on the roof terrace
    also: [roof, terrace, altana, outside]
    search:
      - The wind is warm, wet and enormous. There is not one light in Venice, and no line where the city stops and the sea begins.
      - The little wooden platform creaks above the tiles. Somebody's washing goes over, heading for Padua.
      - From up here you can see waves breaking in St Mark's Square.
    alone: [waving a tablecloth at a boat, looking for lights, getting some air, clearing a gutter, watching the waves in the square, lashing down the lemon trees]
    together: [shouting to the neighbours, fighting with an umbrella, signalling with a torch, dragging in the chairs, staring at the drowned city]
    sounds: [hailing a boat, shouting at the wind, calling across to the next roof]
  Water Stairs:
    at: on the water stairs
    also: [stairs, water gate, landing, hall, staircase]
    search:
      - There were nineteen marble steps this morning, and now there are eight. A gilt chair is going slowly round the hall.
      - Black water, skinned with furnace oil, lifts and lowers the visitors' book.
      - The statues in the entrance hall are in it up to their chins, and bearing it well.
    alone: [counting the dry steps, fishing for an umbrella, chalking the water level, watching for the launch, stacking sandbags, poking at the furniture with a boathook]
    together: [hauling a carpet upstairs, rescuing the wine, betting on the next step, "heaving sandbags", trying to lasso a chair]
    sounds: [shrieking at a rat, calling for a boatman, swearing at the cold water]
  Chapel:
    also: [oratory, altar, church, shrine]
    search:
      - Mrs Haldane kept the altar and used it for drinks. The cherubs have not got over it.
      - One red lamp is burning. Salt has furred the walls as high as your shoulder.
      - The old family lies under the floor, and by the sound of it they are afloat.
    alone: [looking for candles, sitting quietly, reading the tombs, trying to remember a prayer, mopping round the altar, pumping the harmonium]
    together: [collecting candle ends, carrying the Madonna to a high shelf, talking in whispers, stacking the kneelers, passing a flask]
    sounds: [muttering a prayer, singing to test the echo, saying something unfit for a chapel]
  Kitchen:
    also: [pantry, scullery, larder]
    search:
      - The cook left at noon to save her own stove. Sixty lobsters remain, and some have noticed the tide.
      - The refrigerator has stopped, and is weeping on the tiles.
      - An ice sculpture of Mrs Haldane stands on the table, getting younger.
    alone: [making coffee on a spirit stove, looking for matches, eating cold risotto, filling jugs with clean water, cutting bread, rounding up lobsters]
    together: [making sandwiches, saving the ice cream by eating it, wringing out towels, opening tins, arguing about how to make coffee]
    sounds: [threatening a lobster, cursing the tin opener, singing over the sink]
victim:
  name: Gloria Haldane
  called: Mrs Haldane
  also: [gloria, haldane, the collector, the hostess, la signora]
  pronoun: she
  role: the collector
  about: Heiress to a Cincinnati floor-wax fortune, she bought a picture a week for thirty years and a husband every six. She never wanted anything until she saw somebody else love it. Tonight she unveiled her triumph, a lost Giorgione called Girl with a Quince.
cast:
  Peregrine Tallis:
    called: Sir Peregrine
    also: [peregrine, tallis, critic, expert, connoisseur]
    pronoun: he
    age: 69
    role: the great connoisseur
    look: Tall, stooping, ivory-skinned man with swept-back white hair and hooded eyes, in a velvet dinner jacket with a magnifying glass on a ribbon.
    manner: A weary, beautiful drawl. Every sentence has been framed and glazed.
    diction: grand
    temper: sly
    about: His signature can turn a brown picture into half a million pounds. He explained civilisation on television in thirteen parts. He advised Mrs Haldane for twenty years, and it was he who pronounced the Giorgione genuine.
    on_victim:
      - She had an infallible eye for what other people could not bear to part with.
      - A late work, heavily restored. But one did look at her, you know, whatever else was in the room.
    want: to deliver the lecture that the flood interrupted
    want_met: You did give the rest of the lecture, that same night, to a fireman who could not get past. He said that it was beautiful, and asked what a quince was.
    want_lost: You deliver the lecture at last to a cell of three smugglers, without slides. It is the best house you ever had, for none of them can leave.
    pursuit:
      - My lecture on the Giorgione had got as far as the quince. I wonder whether it would steady us all if I went on.
      - There are only forty minutes more of my lecture, and she would have wished it. She had paid.
      - I have waited fifty years to give this lecture, and I will not be upstaged by a corpse and some weather!
    gestures:
      - Sir Peregrine steps back from the company and half closes his eyes.
      - Sir Peregrine swings his magnifying glass on its ribbon.
      - Sir Peregrine turns his better profile to the candle.
      - Sir Peregrine examines his wet evening pumps with real grief.
      - Sir Peregrine puts his fingertips together and admires the result.
      - Sir Peregrine shuffles his lecture cards.
    past:
      How long have you known Mrs Haldane?: Since 1946. She asked me which was the best picture in the Uffizi, and what they would take for it.
      What is your work?: I stand in front of a thing until I know who made it. Then I wait a little longer, for the look of it.
      Where are you from?: One says Shropshire. It was a part of Shropshire very near the gasworks.
      Do you have any family?: A sister, who has never watched the programme, and tells me so weekly.
      Are you married?: I shared a house for thirty years with a friend named Denis. He did the garden. It has rather gone over.
      Why are you here tonight?: To introduce the Girl with a Quince to society. I feel quite like her mother.
      How are you for money?: I have the tastes of a cardinal and the pension of a curate.
      What will you do now?: Write her obituary. I have had some of the adjectives put by for years.
      Is the Giorgione genuine?: I have said so in print. After that it scarcely matters who painted it.
      What is it like being on television?: One walks toward a cathedral, talking. Then one is recognised by one's dentist.
      How old are you?: Sixty-nine. Circa sixty-five, in the catalogues.
      Tell me about your parents.: My father read meters. I have always felt that I inherited the eye.
      Where did you go to school?: A grammar school, and then Balliol, where I had the vowels relined.
      How did you become a connoisseur?: At eleven I found a Bellini on a cigarette card, and had to be given a glass of water. The rest has been footnotes.
      Have you ever been wrong?: Two of my Titians have since become other people. I think of them as having married beneath them.
      How did you get your knighthood?: "I hid the nation's pictures in a Welsh slate mine for the war. Five years alone with them, and no public: I have never been so happy."
      What was she like to advise?: One said, on no account, and she said, wrap it up. It was maddening how often she was right.
      Tell me about Denis.: He thought that all pictures were much the same, and he warmed my side of the car. He died in February, and missed his crocuses by a week.
      Do you have children?: Good heavens, no. I have seen so many held incorrectly by Madonnas.
      What do you do in your spare time?: I listen to the wireless with my eyes shut. I find lately that I prefer it.
      Do you believe in God?: I am devoted to His early patronage. I can't feel that He has commissioned anything good since 1750.
      What are you afraid of?: A young woman with an X-ray machine.
      What do you think of this place?: The finest room in Europe, and somebody has left the tap running.
    lines:
      react: ["Oh, how dreadful. And how very well composed.", "Do take that candle lower. She hated a top light.", "I have seen so many Depositions, and none of them prepares one for the shoes."]
      alone: ["At {time} I was a solitary figure {in_room}, quite alone, {doing}.", "One was alone {in_room} at {time}, {doing}, in the best company available.", "You may date me securely to {time}, {in_room}, alone and {doing}."]
      together: ["At {time} I formed a group with {company} {in_room}, {doing}.", "I was {in_room} at {time}, {doing}, with {company} in the middle distance.", "Picture me {in_room} at {time} with {company}, {doing}."]
      challenge: ["There is a gap in your provenance, {you}. Where were you at {time}?", "And where would one have found you hanging at {time}, {you}?"]
      contradict: ["A charming thing, but wrong. I was {in_room} at {time}, {you}, and you were not in the picture.", "I was {in_room} at {time}, {you}, and I must reject the attribution."]
      deflect: ["I have never been quite happy about {name}. Something in the hands.", "One would so like to see {name} with the varnish off. I suspect something nasty underneath."]
      overheard: ["At {time} I heard {name} {in_room}, {doing}, an unmistakably autograph performance."]
      testify: ["Let me draw your eye to a detail."]
      blank: ["I fear {topic} would be outside my period."]
      shrug: ["I should catalogue {topic} as school of somebody else."]
      crack: ["Ah. You have turned me to the wall and read the label."]
      bluster: ["I have given my opinion, and it is not my custom to have another."]
      retort: ["I have been attacked by Germans, with footnotes. You will have to do better."]
      doubt: ["The surface is lovely, {you}, but the paint is still wet."]
      accept: ["Yes. On the whole I think that is right."]
      confided: ["My dear, how much more interesting you are with the damage showing. I shan't publish."]
      greet: ["Ah, {you}. Do come into the light."]
      threatened: ["How vigorous. One might almost call it Flemish."]
      flattered: ["You have an eye."]
      puzzled: ["I am afraid I stop at about 1800."]
      deny: ["I have destroyed a great many people, but always in a periodical."]
      accused: ["A bold attribution, {you}. Careers have ended on less."]
      vote: ["I give it, without hesitation, to {name}."]
      vote_you: ["It is your hand, {you}. I should know it anywhere."]
      grudge: ["There was, I confess, some damage beneath the varnish."]
      opinion: ["I know {name} only from reproductions."]
      again: ["A replica, then, from the same studio."]
      defend: ["Do leave {name} alone. So hasty an attribution makes one wonder about the dealer."]
      press_secret: ["There is another picture underneath you, {you}. What is it of?"]
      confess: ["Yes. It is an autograph work.", "I killed her. How very odd it sounds, without an adjective."]
    tricks:
      time: Afterwards I altered the date. It is the commonest improvement in the trade, and I have exposed it so often that I knew just how it is done.
      place: I did not care for the setting, so I had {victim} rehung. You have all been admiring the wrong room.
      frame: I then attributed the work to {name}. It was a perfectly arguable attribution, and I am sorry to say that I enjoyed making it.
      identity: The stranger was my own invention. When one cannot afford to name the artist, one posits an Unknown Master.
    grudges:
      - themes: [love, revenge]
        summary: Mrs Haldane bought Sir Peregrine's love letters to a man, and read them aloud at dinner.
        line: She bought my letters to Denis from his nurse. In England they are worth two years in prison. She used to read them out after the fish.
        gossip: Mrs Haldane had Sir Peregrine's love letters, to a man. She'd read them aloud at dinner whenever he disagreed with her.
        tonight: Mrs Haldane had one letter of Sir Peregrine's that had never been opened. She told everybody at lunch that she was saving it for tonight.
        aired: They were rather good letters. I had not intended them for the spoken voice.
        dossier: Mrs Haldane bought your letters to Denis, who is dead. They could jail you in England, and she performs them for guests.
        confession: It was not the blackmail, one gets used to that. But she had my last letter to Denis, which I wrote to the hospital, and which came too late for him to open. She had been saving it. Tonight she slit it with a cocktail stick and began, in a funny voice.
      - themes: [ambition, money]
        summary: Mrs Haldane meant to publish the commissions that Sir Peregrine took for his attributions.
        line: I have had ten per cent of every picture I ever admired for her. She was putting the figures in her memoirs, as an appendix.
        gossip: Sir Peregrine took a cut on every picture he blessed. Mrs Haldane was going to print the receipts.
        tonight: The memoirs go to the printer on Monday. Mrs Haldane showed Sir Peregrine his appendix this afternoon, and asked him to check the sums.
        aired: A tithe, I prefer to call it. The Church took the same, and was far less often right.
        dossier: For twenty years you took a secret tenth on each attribution. Mrs Haldane's memoirs go to the printer on Monday, with a table.
        confession: My attributions were right, you know, nearly always. I took the money and I was right as well. But nobody would have believed in a single one of them again, all my lovely pictures, sent down to the basements. She said that it would make a marvellous chapter.
    secrets:
      - room: Library
        themes: [ambition]
        summary: Sir Peregrine, who can no longer make out a brushstroke, was memorising another man's description of the Giorgione.
        admission: I was getting my lecture by heart, from notes a student made for me. The middle of everything has gone, you see, these three years. I get by on colours, edges and a very strong glass. I am told that she has the loveliest face in Italian art, and I have never seen it.
        reaction: Three years, and you have gone on telling the whole world what to look at. And you have never seen her face.
        afterword: I can still see the pictures I learned young. I go round the Uffizi at night, in bed, room by room. Lately there are one or two that I cannot get the light on.
        clue: {name: the lecture notes, also: [notes, crib, large print, giant notes], text: "Lecture notes in inch-high capitals say, QUINCE IS IN LEFT HAND, POINT HERE. They are clipped to an oculist's hopeless report on Sir Peregrine."}
        cover_up:
          caught: Sir Peregrine is about to put a match to the wine list. The papers that he came for are at his elbow, and you can read them from the door.
          sign: a slightly singed eyebrow
          remains: Some papers have been torn into eight, which is not enough when the capitals are an inch high. One piece says QUINCE, and another, POINT HERE. A third is from an oculist, who is very sorry, Sir Peregrine.
          moved: A sheaf of paper has been concealed here with great cunning, face up. It says in inch-high capitals, QUINCE IS IN LEFT HAND, POINT HERE. Clipped to it is an oculist's hopeless report on Sir Peregrine.
        predicament: impostor
        dossier: At {time} you were in the library, learning a student's description of the Giorgione from inch-high notes. The centre of your sight failed three years ago. You have authenticated forty pictures since, and every owner could sue.
        token_name: the card with one enormous word
        token: One of your lecture cards slides from the pack and lands face up on the floor. It has a single enormous word on it, LUMINOUS.
      - room: Chapel
        themes: [love]
        summary: Sir Peregrine was hiding his friend's ashes in a doge's tomb.
        admission: Denis always wanted to see Venice, and I never brought him. I thought that he would say the wrong things in front of people. I have had him in my sponge bag since March. Tonight I put him in with a doge, and I told him that he would have been right about all of it.
        reaction: So he has got to Venice after all. I should think the doge will be glad of the company.
        afterword: Denis would have looked at Venice and said that it wanted a good drying day. I should have been mortified. I would give every picture in this house to be mortified.
        clue: {name: the tobacco tin, also: [tin, ashes, tomb], text: "A tomb lid has been eased aside. Within is a tobacco tin of ashes, labelled Denis, gardener, the finest thing I ever found, in Sir Peregrine's famous italic."}
        cover_up:
          caught: Sir Peregrine has his shoulder to the lid of a tomb, and it will not budge. He is explaining the delay to somebody inside, in a voice that you have never heard him use.
          sign: marble dust all down his velvet
          remains: The doge's tomb has been shut again, and a little fine ash has been caught in the join. The label off a tobacco tin lies crumpled below. Denis, gardener, it says in Sir Peregrine's italic, the finest thing I ever found.
          moved: A tobacco tin has been put down here on a folded silk handkerchief, to keep off the damp. It is full of ashes. Sir Peregrine's italic says, Denis, gardener, the finest thing I ever found.
  Fosca Morosin:
    called: Contessa Fosca
    also: [contessa, countess, fosca, morosin]
    pronoun: she
    age: 76
    role: the former owner of the palazzo
    look: Tiny, upright woman with a hawk nose, papery olive skin and white hair in a chignon, in old black lace, pearls and fisherman's boots.
    manner: Dry, quiet and final. Speaks of the fourteenth century as a recent annoyance.
    diction: grand
    temper: stern
    about: Her family built this house and gave Venice two doges. She sold it to Mrs Haldane in 1949, keeping two rooms under the roof, and is brought down for parties.
    on_victim:
      - She put in seven bathrooms. I never learned what it was that she could not get off.
      - She introduced me as having come with the house. It was accurate, and I did not forgive it.
    want: to have the family portraits carried above the water before anything modern
    want_met: And all thirty-one ancestors have come through, stacked on your bed, with wet feet. The soup tin could not be saved, and you bear it well.
    want_lost: Nobody carries up the ancestors. They are found with a black line across every throat, which several of them had been expecting.
    pursuit:
      - When somebody has a moment, the portraits of my ancestors are getting wet.
      - You have rescued a picture of a soup tin, and left a man who fought at Lepanto.
      - Very well, I shall carry my ancestors upstairs myself. There are thirty-one, and I am seventy-six, so you may time it.
    gestures:
      - Contessa Fosca folds both hands on her stick and waits for the century to pass.
      - Contessa Fosca tells her pearls like a rosary.
      - Contessa Fosca pats the wall, as one quiets a horse.
      - Contessa Fosca looks at a chair until it is vacated.
      - Contessa Fosca slips a canapé into her handbag with perfect dignity.
      - Contessa Fosca listens to the water and nods, as at an old creditor.
    past:
      How long have you known Mrs Haldane?: Seventeen years. She came to tea, and asked what I wanted for the ceiling.
      What is your work?: I am local colour. It is two evenings a week.
      Where are you from?: The second floor. Before that we were on the mainland, but there was Attila.
      Do you have any family?: I had a son, Alvise. Now I am the family, and it is very easy to get everybody together.
      Are you married?: I was. He lost eleven farms at baccarat and died of a chill, apologising for neither.
      Why are you here tonight?: I was born here. It is the rest of you who require explanation.
      How are you for money?: We had some until 1797.
      What will you do now?: Go down by the front stairs. I have not been allowed to since 1949.
      Is Venice sinking?: Naturally. We built it on mud, to be left alone, and it has been a failure in both respects.
      Have you ever seen a flood like this?: Never. The sea has always come in like a relation, and left after six hours. Tonight she has brought luggage.
      How old are you?: Seventy-six. In this house that is hardly dry.
      What was your childhood like?: I learned to walk in the long gallery and to swim in the hall. We had nineteen servants and one lamp.
      Why did you sell the palazzo?: The roof wanted forty million lire, and I had a tea service. She arrived on a wet day.
      What is it like living in the attic?: It was my nurse's room. I now understand a number of things about her temper.
      Who were the two doges?: One lost an island and one was deaf. We have always been prouder of the deaf one.
      What happened to your son?: The Germans shot him on the Riva in 1944, for somebody else's sentry. He was wearing his father's good coat.
      Do you mind being brought down for parties?: I am put by the tapestry and asked if I knew Casanova. I say, only slightly.
      Where did you go to school?: Nuns came to the house. I was taught French, the harp and whom not to know.
      What do you do in your spare time?: I watch from my window for motorboats, and wish them ill. I have had two successes.
      Do you believe in God?: We have given Him three altars and a cardinal. I consider that the next move is His.
      How is your health?: Damp to the first floor, and the top in good order. It is usual here.
      What are you afraid of?: Dying on the mainland.
      Do you have any friends?: They are all at San Michele. I go on Sundays, and the conversation is much as it was.
    lines:
      react: ["So. That is the ninth in this house, and the first foreigner.", "Close her eyes. She has priced enough.", "Somebody stop the clocks. No, I forget, she sold them."]
      alone: ["At {time} I was alone {in_room}, {doing}, as I have every right to be.", "I was {in_room} at {time}, {doing}, alone, if one does not count ancestors.", "At {time}, in what used to be my house, I was alone {in_room}, {doing}."]
      together: ["At {time} I was receiving {company} {in_room}, where we were {doing}.", "I was {in_room} at {time} with {company}, {doing}, for a flood makes one democratic.", "At {time} I permitted {company} to join me {in_room}, and we were {doing}."]
      challenge: ["In what part of my house were you at {time}, {you}?", "We used to have a room for asking this, {you}. Where were you at {time}?"]
      contradict: ["No. I was {in_room} at {time}, {you}, and you were not announced.", "I was {in_room} at {time}, {you}, and I notice everyone whom I ignore."]
      deflect: ["We have a portrait with the same look as {name}. He was beheaded.", "In the old days one would have dropped a little note about {name} in the lion's mouth."]
      overheard: ["I know how these walls carry, and at {time} they brought me {name}, {in_room}, {doing}."]
      testify: ["I do not repeat things, so attend."]
      blank: ["Nobody has presented {topic} to me."]
      shrug: ["We never had {topic} in the inventory."]
      crack: ["Enough. The front of the house is marble, and you may as well see the brick."]
      bluster: ["My word was good in Constantinople, and it will do for you."]
      retort: ["Napoleon took that tone with us. It is remembered."]
      doubt: ["That is painted to look like stone, {you}."]
      accept: ["It will stand. Most things here do, with less reason."]
      confided: ["This house has kept worse for six hundred years. It has room for yours."]
      greet: ["You may sit, {you}. Not on that."]
      threatened: ["With what? It has all been taken."]
      flattered: ["That was nicely done. Who were your people?"]
      puzzled: ["I suppose that is American."]
      deny: ["We have never done such things ourselves. There was a man who came."]
      accused: ["You accuse me, under this ceiling? Look up, and see who is listening."]
      vote: ["The black ball, for {name}."]
      vote_you: ["It is you, {you}. You will go by the bridge, like everybody else."]
      grudge: ["We do not complain. I shall merely give you the facts."]
      opinion: ["I do not know {name}. We have known nobody new since the Austrians."]
      again: ["I said that I do not repeat things. You see what we have come to."]
      defend: ["You will let {name} alone. In this city we always looked hardest at whoever wrote the denunciation."]
      press_secret: ["You have a room bricked up, {you}. I know the look. What is in it?"]
      confess: ["Yes. There was no man to send for, so I did it myself.", "It was I. You may remain seated."]
    tricks:
      time: Then I changed the hour. The Republic began its year in March, and we have never felt bound by other people's clocks.
      place: It was not done where you found it. I moved {victim} myself, by stages. I have got a wardrobe out of this house past a bailiff.
      frame: I arranged for it to be {name}. One has always had somebody for that, and I regret that I did not ask first.
      identity: I left you a foreigner to look for. In Venice it has always been a foreigner, and it has saved a great deal of unpleasantness.
    grudges:
      - themes: [family, revenge]
        summary: Mrs Haldane had the bones of the Contessa's son cleared from the chapel to make room for a wine store.
        line: My son was shot in 1944, and I brought him home in a vegetable boat. Last spring she wanted somewhere cool for the champagne. I have not been told where he was put.
        gossip: Mrs Haldane had the Contessa's son taken out of the family vault, to make a wine store. The workmen tipped him somewhere in the lagoon.
        tonight: The Contessa has asked every day where her son was put. This morning Mrs Haldane promised her an answer tonight, as a treat.
        aired: I am told that it keeps the champagne at a very even temperature. You will notice that I do not take any.
        dossier: While you were in hospital, Mrs Haldane cleared your son's tomb for a wine store. She will not say where he went.
        confession: I asked her every day where she had put my son, politely, as one asks a landlady. Tonight she said that she honestly could not remember, it had all gone in the same barge as the old bathtubs. He was twenty-two. Then the sea came up the stairs, and I thought, there he is, he has come home to see me do it.
      - themes: [money, betrayal]
        summary: Mrs Haldane had sold the palazzo to be shipped to Texas, and booked the Contessa into a public ward.
        line: She swore that I should die in this house. Now it has been sold to Texas, in numbered pieces. I am to go to the nuns at Mestre, with one suitcase.
        gossip: Mrs Haldane sold the insides of this house to a man in Texas. The Contessa was to be put in a home by Christmas.
        tonight: The packers from Texas start as soon as the water drops. The Contessa was given her suitcase today, with a label on it.
        aired: It is quite a good suitcase. I have been trying to think which six hundred years to put in it.
        dossier: You sold cheaply on a promise that you could die here. Mrs Haldane has sold the rooms to Texas, and found you a bed in a ward.
        confession: I went up to bed last week and there was a number chalked on my door. There was one on the window where I watched for my husband, and one on the step where my child learned to walk. I asked if there was a number for me. She said that she had tried, but they did not want me.
    secrets:
      - room: Bedroom
        themes: [money]
        summary: Contessa Fosca was stealing from the guests' coats, which is how she has lived for years.
        admission: I was going through the coats. I take a little from each, never the large notes, and I have done so at every party since 1952. It is how I eat. We sacked Constantinople, you know, so it is only the scale that I am ashamed of.
        reaction: Out of our coats, at every party? I always thought that I had overtipped.
        afterword: I keep a book of what I take from the coats, every name and every sum. I have always intended to pay it back. When one of them dies, I have a Mass said, out of somebody else.
        clue: {name: the lace mitten, also: [mitten, glove, wallets], text: "Every wallet in the heap of coats has been put back in the wrong pocket. Caught in one clasp is a much-darned lace mitten with Contessa Fosca's crest."}
        cover_up:
          caught: Contessa Fosca is up to the elbows in other people's coats, tugging at something that has caught. She looks round as though you had come into her box at the opera.
          sign: somebody else's mink hairs on her lace
          remains: The wallets in the heap of coats are all a little thin. A mitten has been cut out of one clasp with nail scissors. The scrap that would not come is mostly darn, and the rest is Contessa Fosca's crest.
          moved: A wallet from one of the guests' coats has been dropped here, with only its large notes left. A darned lace mitten is stuck fast in the clasp. Contessa Fosca could not get her crest out, so she has brought the whole thing.
        predicament: took
        dossier: At {time} you were in the state bedroom, taking small notes from the guests' coats. You have lived that way for fourteen years. The name is all that you have left, and it has never yet been in the police column.
        token_name: the pink cloakroom ticket
        token: A pink cloakroom ticket flutters out of your sleeve to the floor. It came from somebody's coat, along with the money.
      - room: Water Stairs
        themes: [revenge]
        summary: Contessa Fosca was opening the old sluice, to let the sea have the house.
        admission: There is a sluice under the stairs that only the family knows. I opened it. The water would have come in anyhow, but I wished it to be invited. I would sooner see this house at the bottom of the lagoon than hear it called Palazzo Haldane once more.
        reaction: You let the sea in on purpose? With all of us upstairs?
        afterword: My father showed me that sluice when I was seven. He said, this is for when the Turks come. It turned so easily. Somebody in every generation must have oiled it.
        clue: {name: the sluice key, also: [sluice, key, iron key], text: "Behind a marble panel, an ancient sluice has been wound wide open. The iron key is still in it, hanging from Contessa Fosca's black velvet neck ribbon."}
        cover_up:
          caught: Contessa Fosca is up to her ankles in the Adriatic, with both hands inside the wall. She is addressing something in there in the dialect of the fish market.
          sign: rust on her palms and a squelch in her boots
          remains: Behind a marble panel an ancient sluice stands wide open, and its key has been snapped off short. It can never be shut now. A shred of Contessa Fosca's velvet neck ribbon is wound into the stump.
          moved: An iron key as long as your forearm lies here in a pool of its own. It is stamped with the word for sluice, its rust has just been scraped bright, and it hangs from Contessa Fosca's velvet neck ribbon.
        predicament: plotted
        dossier: At {time} you were on the water stairs, opening the family's secret sluice to drown Mrs Haldane's storerooms. You have destroyed a fortune, with people in the house. It would mean prison, on the mainland.
        token_name: the sprinkling of orange rust
        token: Flakes of orange rust fall from your palm to the floor. They are six hundred years old, and there are plenty left on your hand.
  Nives Bortolin:
    called: Nives
    also: [bortolin, restorer, signora bortolin, conservator]
    pronoun: she
    age: 45
    role: the picture restorer
    look: Sturdy olive-skinned woman with cropped dark hair going grey, level brows, and a brown work coat over her one good dress.
    manner: Blunt, low and unimpressed. Leaves silences where other people put manners.
    diction: plain
    temper: stern
    about: A lace-maker's daughter from Burano, with the best hands in Italy. She has spent twelve years in Mrs Haldane's attic, repairing things, and her name is not in the catalogue.
    on_victim:
      - She touched the pictures. With her rings on, to show that she could.
      - Twelve years, and she called me the girl. She knew the name of every dead man on the walls.
    want: to get the wet panels flat and papered before the paint lifts
    want_met: Of the panels that you papered that night, nineteen keep their paint. The labels do not say who did it, and you go sometimes to look at the edges.
    want_lost: Nobody papers the panels, and the paint comes off them like leaves. You write eleven pages from your cell on how to put it back, and they are filed as a confession.
    pursuit:
      - Salt water lifts paint in six hours. I need tissue paper and four people who can be quiet.
      - She will be just as dead tomorrow. The Bellini will be much worse.
      - I can hear the paint coming off the wood! Five hundred years, and you stand there having feelings!
    gestures:
      - Nives picks at a crescent of blue under her thumbnail.
      - Nives rolls a wisp of cotton wool round a stick.
      - Nives looks at each face from the side, where the repairs show.
      - Nives moves a candle further from something valuable.
      - Nives puts her hands in her coat pockets, to rest them.
      - Nives touches the wall and frowns at her wet fingers.
    past:
      How long have you known Mrs Haldane?: Twelve years. She brought me a Madonna with a heel mark in it, and did not explain.
      What is your work?: I take off what other people have added. Then I add less.
      Where are you from?: Burano. The green house, between the other green house and the pink.
      Do you have any family?: My father fished and my mother made lace. I had an apprentice, Tonio, who was nearly family.
      Are you married?: I was asked. But I was in the middle of a Carpaccio, and when I looked up he had three children.
      Why are you here tonight?: In case somebody leans on something.
      How are you for money?: I am paid a little less than the man who does the dogs' hair.
      What will you do now?: Every church in the city is under water. I know what I am doing until I die.
      What do you think of the Giorgione?: The left hand is good. I would do the sleeve differently, if it were up to me.
      How do you spot a fake?: It is too much what you wanted. A real thing always disappoints you somewhere.
      How old are you?: Forty-five. Original surface.
      What was your childhood like?: Five women at a window, making one tablecloth. Nobody spoke, and I thought all families were so happy.
      How did you get into your work?: The priest had a black Saint Barbara. I was thirteen, I spat on my apron and rubbed, and she had a blue dress.
      Where did you train?: Nine years with old Pellegrini, behind the Frari. The first two I ground chalk and was told to breathe less.
      Can you make lace?: I can. I saw what it did to my mother's eyes, and what the shop charged.
      Why is your name not in the catalogue?: If I do it properly, I was never there. She took that literally.
      Why did you stay twelve years?: She kept buying sick pictures. Somebody had to be here when they arrived.
      What happened to your apprentice?: His chest. He was twenty, and he had just begun to be slow enough.
      Do you paint yourself?: I did. Mud and water, mostly, the lagoon in winter. There is nothing to see now.
      Do you have children?: No. I have repaired about two hundred babies, all the same one.
      Do you believe in God?: I have seen Him from the back. It is poplar, with worm, and still I cross myself.
      What do you do in your spare time?: I row out and catch crabs. They need nothing doing to them.
      What are you afraid of?: A tremor. I hold out my hand every morning, before I open the shutters.
    lines:
      react: ["Don't touch. People always touch.", "That cannot be repaired.", "Bring the light to the side. Yes, somebody did this."]
      alone: ["At {time} I was alone {in_room}, {doing}, which is how I like it.", "I was {in_room} at {time}, alone, {doing}, and there is nothing underneath that.", "Without varnish, I was {doing} {in_room} at {time}, alone.", "At {time} I was {in_room}, {doing}. Alone. It is not interesting.", "I was {doing} {in_room} at {time}. I was alone, so it was quiet."]
      together: ["At {time} I was {in_room} with {company}, {doing}, with too much talk.", "I was with {company} at {time}, {in_room}, {doing}, not very skilfully.", "At {time} there was me and there was {company}, {in_room}, {doing}.", "At {time} I was {in_room} with {company}, {doing}. You may ask."]
      challenge: ["There is a piece missing from you, {you}. Where were you at {time}?", "Tell me where you were at {time}, {you}, and don't decorate."]
      contradict: ["That was added later. I was {in_room} at {time}, {you}, and you were not.", "I was {in_room} at {time}, {you}, and you have painted yourself in."]
      deflect: ["Somebody has done a lot of work on {name}'s story.", "I would try a little solvent on {name}. Something there has been painted over."]
      overheard: ["At {time} there was noise {in_room}, and it was {name}, {doing}."]
      testify: ["This part is original.", "I look at things closely. So.", "I will say only what I am sure of."]
      blank: ["I have not examined {topic}, so I have no opinion.", "About {topic} I know nothing, and I do not fill in."]
      shrug: ["I have had no hand in {topic}.", "You show me {topic}. It is not my work."]
      crack: ["Stop rubbing. You are through to the wood.", "Enough. I will take it off myself, you are doing damage."]
      bluster: ["I don't retouch what I have said.", "Look again, with a better light."]
      retort: ["Yes, blame the one who works.", "You have been looking for one minute, and already you have an opinion."]
      doubt: ["It comes off on my finger, {you}.", "That is filler, {you}. I asked for the original."]
      accept: ["That is sound. Dirty, but sound.", "Good. It holds."]
      confided: ["So that is the damage. I have seen worse hang in churches, and I won't speak of it."]
      greet: ["You are in my light, {you}."]
      threatened: ["I work all day with a scalpel, and I never slip."]
      flattered: ["Hm. Too much gold."]
      puzzled: ["You have it upside down."]
      deny: ["No. I make things last longer."]
      accused: ["Test a small corner first, {you}. That is the rule.", "You have cleaned one corner, and you think you know the picture."]
      vote: ["Under the top layer it is {name}.", "I have looked from the side. It is {name}."]
      vote_you: ["I have looked for a long time, {you}, and it is you."]
      grudge: ["There is old damage. I will show you where.", "I did not like her. Here is why."]
      opinion: ["I have not had {name} on my table. I cannot say."]
      again: ["Again. It has not changed since it dried."]
      defend: ["Take your hands off {name}. You are rubbing very hard, {you}, and I wonder what you are covering."]
      press_secret: ["One part of you is newer than the rest, {you}. What is under it?"]
      confess: ["Yes. It is my work.", "I did it. This one I will sign."]
    tricks:
      time: The hour is false. I put it in afterwards and toned it down to match. You should have looked from the side.
      place: I transferred {victim} to a new support. It is a brutal operation, and something always stays behind on the old one.
      frame: I put {name}'s signature on it. I have refused to do that for money, and tonight I did it for nothing. That is the part I cannot clean.
      identity: There was no stranger. I painted one in, at the back, where the eye wants somebody.
    grudges:
      - themes: [revenge, family]
        summary: Her apprentice died of solvent fumes in a room that Mrs Haldane kept locked, with the windows sealed, to hurry a job.
        line: She wanted a ceiling panel ready for a party. She locked Tonio in with the benzene, so that he would not go to lunch. He was twenty.
        gossip: Nives had an apprentice who died of the fumes. Mrs Haldane had locked him in to finish, and the party went ahead.
        tonight: It is a year today since Nives's apprentice died. Mrs Haldane had the very door put on show for the party.
        aired: His name was Tonio. If you are going to pass him round, use it.
        dossier: Mrs Haldane locked your apprentice in with the solvents to meet a deadline. Tonio died, and she had it recorded as a weak heart.
        confession: My Tonio had scratched the door she locked, low down. The next week she sent the door up to me and said, see what you can do with that. And I did it, God forgive me, you cannot see a thing. Tonight she showed it to a guest, as an example of my work.
      - themes: [ambition, betrayal]
        summary: Mrs Haldane bought all of Nives's own paintings, promising an exhibition, and burned them to keep her at the bench.
        line: I used to paint. She bought all sixty, for a show in New York, always next year. In September the boiler man told me what he had been lighting it with.
        gossip: Mrs Haldane bought every picture Nives ever painted, and put them in the boiler. She didn't want to lose a restorer.
        tonight: Nives asked only this morning whether even one of her pictures was left. Mrs Haldane said that she would give her a proper opinion tonight.
        aired: Sixty canvases. The boiler man says that they caught very well, I do not use much oil.
        dossier: Mrs Haldane bought your life's work for an exhibition that never came. You have learned that she burned all sixty canvases.
        confession: I asked her if my pictures were so bad, that she burned them. I could have lived with that. She said no, they were the real thing, she knew at once, and I would certainly have left. It is the only review I ever had.
    secrets:
      - room: Studio
        themes: [ambition, betrayal]
        summary: Nives was destroying the studies from which she painted the Giorgione herself.
        admission: I painted the Giorgione. It took three winters, on a door from a convent, and I sold it through a priest. The face is my mother, the summer before her eyes went. All evening they have been saying that nobody alive could do it, and I had to hand round the olives.
        reaction: You painted that? I stood in front of it tonight and nearly wept, and you offered me an olive.
        afterword: I took my mother to my Giorgione before it was sold. She cannot see, so she felt the edge. She said, this is a door, Nives. She is the only one who has noticed.
        clue: {name: the burnt sketches, also: [studies, sketches, quince, quince studies], text: "Half-burnt sketches of the Giorgione fill the glue stove, with the hand tried three different ways. They are drawn on the backs of gas bills addressed to Nives Bortolin."}
        cover_up:
          caught: Nives is blowing on the glue stove, which will not draw in this damp. She has taken one sheet out again, and cannot help correcting it.
          sign: charcoal up to the wrist
          remains: The glue stove has been relit and stirred. One corner of paper has floated clear, with the Giorgione's thumb on it, tried three different ways. On the back, Nives Bortolin owes the gas company four thousand lire.
          moved: A smell of bonfires leads you to a roll of paper, tied up with picture cord. It is the Giorgione, at several stages of making up its mind. Every sketch is on the back of one of Nives's gas bills.
        predicament: impostor
        dossier: At {time} you were in the restoration studio, burning your studies for the Giorgione. You painted it. If they find out, you will get seven years, and the best thing you ever made will go into a police cellar.
        token_name: the shrivelled quince by the skirting
        token: A small, shrivelled quince drops through your coat pocket and rolls against the skirting. You have carried it for three winters.
      - room: Chapel
        themes: [family]
        summary: Nives was packing up a small Madonna, to return it to the island church from which it was stolen.
        admission: That little Madonna was taken from our church on Burano. My mother prayed to her for forty years, and now she prays to the nail. I made a copy, and tonight I changed them over. I thought, in a flood, who will ask how a thing floated home?
        reaction: So the one on the wall is yours, and the real one is going home. I am not sure that I call that stealing.
        afterword: There is a pale place on the Madonna's foot, where the women kissed it. Mrs Haldane told me to paint it out. I used watercolour. The first kiss will take it off.
        clue: {name: the parcel, also: [madonna, oilskin, oilskin parcel], text: "A small Madonna, twin to the one on the wall, is wrapped in oilskin behind the altar. She is padded with cotton swabs and a brown work cap marked Nives."}
        cover_up:
          caught: Nives is behind the altar, picking at a knot and promising somebody that it is only for a little while. There is nobody there but a parcel.
          sign: a wisp of cotton wool in her hair
          remains: Behind the altar are a slit oilskin and a brown cap marked Nives, and what they wrapped is gone. The label says, To the church on Burano, she is yours. You touch the little Madonna on the wall, and she is not quite dry.
          moved: An oilskin parcel has been stood here, carefully, the right way up. A small Madonna looks out of it, twin to the one in the chapel. She has been tucked in with a brown work cap marked Nives.
        predicament: took
        dossier: At {time} you were in the chapel, swapping a little Madonna for your copy. She was stolen from your mother's church, and you mean to take her home. A restorer who steals will never be left alone with a picture again.
        token_name: the tiny brass screw on the floor
        token: A tiny brass picture screw falls from your cuff and lies winking on the floor. There are three more in your pocket.
  Dougie Rudge:
    called: Dougie
    also: [rudge, painter, artist, pop artist, douglas]
    pronoun: he
    age: 27
    role: the pop artist
    look: Skinny, pasty young man with a bleached mop of hair, a gold lamé jacket, a striped scarf and paint on his boots.
    manner: Quick, flat Yorkshire cheek, with a temper just under it.
    diction: plain
    temper: fiery
    about: A Bradford signwriter who became famous in a fortnight for nine-foot paintings of biscuits. Mrs Haldane discovered him, and kept him on the top floor like a parrot.
    on_victim:
      - She used to show me to people. She'd say, go on, Dougie, say something working class.
      - First person who ever told me I was good. I've been trying to get the hook out since.
    want: to get his passport out of Mrs Haldane's safe
    want_met: As for the safe, it turns out never to have been locked. Your passport is inside, swollen up like a sponge finger, and it still says signwriter.
    want_lost: The police open the safe in four minutes, and there is your passport. They let you look at it, and then they put it in another safe.
    pursuit:
      - Not being funny, but does anybody know the number of her safe? She's got my passport.
      - Once the police seal her safe, with my passport in it, I'm stuck here till I'm forty. Come on, one of you's seen her open it.
      - Right, I'm fetching a Henry Moore and I'm going to hit her safe with it till one of them gives!
    gestures:
      - Dougie draws something rude in the damp on the wall.
      - Dougie winds his scarf round another turn.
      - Dougie frames the scene with his fingers and does not care for it.
      - Dougie's gold jacket creaks as he folds his arms.
      - Dougie chews the end of a felt pen.
      - Dougie blows his fringe out of his eyes.
    past:
      How long have you known Mrs Haldane?: Three years. I was doing a fascia for a chip shop and she bought it. The man was still frying.
      What is your work?: Biscuits, mainly. The Tate's got my Custard Cream.
      Where are you from?: Bradford. It's like here, black and wet, only we've not got the cheek to charge.
      Do you have any family?: Just my mam now. She tells the neighbours I'm in prison, it's easier to explain.
      Are you in love?: There was Maureen, at home. I came out here for a fortnight and didn't write, so that's that painted.
      Why are you here tonight?: I'm the contrast. She stands me next to the old master and people go, ooh.
      How are you for money?: My last one went for nine thousand quid. I've got eleven hundred lire and a bus ticket.
      What will you do now?: Get a train till it starts raining properly.
      What do the biscuits mean?: A man in New York wrote forty pages on that. I was hungry.
      What do you think of the Giorgione?: I went in to laugh and I was there an hour. Don't put that about.
      How old are you?: Twenty-seven. In pop art that's getting on for a retrospective.
      Tell me about your parents.: Dad did the lettering on the Corporation buses and Mam's on the biscuit counter at Woolworth's. So there's your influences.
      Where did you go to school?: Secondary modern. Art was Friday afternoon if it was too wet for digging.
      How did you become a signwriter?: My dad started me off at fifteen. Two years before he'd let me do an S.
      What was it like getting famous?: Like being run over by something soft. Monday I'd a ladder, and the Friday after I'd views on Vietnam.
      What is it like living here?: There's a Tintoretto over my bed and I've to ask for the key to the bath.
      Why does she have your passport?: She said artists lose things. I've asked four times, and every time I get a new easel.
      What happened to your father?: His lungs, last February. I didn't get back for it, and I'll leave that there.
      Do you like your work?: I liked doing Fresh Haddock Daily. Folk read it, and there was haddock.
      What do you do in your spare time?: I walk about looking at skies. For a laugh, like.
      Do you believe in God?: Chapel till I was twelve. I'll say this for the Catholics, they keep a painter in work.
      What are you afraid of?: That it was a fortnight's worth, and I've had it.
      What do you hope for?: To do one thing that I'd not have to be funny about.
    lines:
      react: ["Oh, bloody hell. Bloody hell, Gloria.", "Tell me that's a happening.", "She's gone a colour I haven't got."]
      alone: ["At {time} I was alone {in_room}, {doing}, dead glamorous.", "I was {in_room} at {time}, {doing}, alone, and you can frame that.", "Me, at {time}, alone {in_room}, {doing}, oil on canvas."]
      together: ["At {time} I was stuck {in_room} with {company}, {doing}.", "It was a group show at {time}, me and {company} {in_room}, {doing}.", "I was {in_room} at {time}, {doing} with {company}, living the sweet life."]
      challenge: ["Go on then, {you}, where were you at {time}?", "Never mind the posh face, {you}. Where'd you got to at {time}?"]
      contradict: ["Were you heck. I was {in_room} at {time}, {you}, and I look at things for a living.", "Give over, I was {in_room} at {time}, {you}, and there was a big gap where you weren't."]
      deflect: ["How come nobody's having a go at {name}?", "I've been drawing {name} in my head, and it keeps coming out shifty."]
      overheard: ["You could hear {name} a mile off at {time}, {in_room}, {doing}."]
      testify: ["Here's one for nothing."]
      blank: ["We didn't do {topic} at my school."]
      shrug: ["Don't go signing my name to {topic}."]
      crack: ["Oh, all right. But first one to laugh goes in the canal."]
      bluster: ["I've said what I've said, so lump it!"]
      retort: ["That's it, count the spoons, there's a northerner in."]
      doubt: ["That's all frame and no picture, that is."]
      accept: ["Aye, fair enough."]
      confided: ["Flipping heck. And I had you down as boring. I'll say nowt."]
      greet: ["Now then, {you}."]
      threatened: ["Come outside and say that. Bring a snorkel."]
      flattered: ["Steady on, that's how she started."]
      puzzled: ["You want to send that to the Arts Council."]
      deny: ["Did I heck. I can't even finish a painting."]
      accused: ["Me? You've picked me because I go with the wallpaper least!"]
      vote: ["Stick a red dot on {name}."]
      vote_you: ["It's you, {you}, in letters a foot high."]
      grudge: ["I'd a bone to pick with her, aye. A whole skeleton."]
      opinion: ["I've not had much to do with {name}. Good head to draw."]
      again: ["What d'you want, a print run?"]
      defend: ["Lay off {name}. You're slapping it on a bit thick, {you}, what's underneath?"]
      press_secret: ["You've a face like a wet undercoat, {you}. What are you hiding?"]
      confess: ["Aye, go on then. It was me.", "I did it. First thing I've finished all year."]
    tricks:
      time: Then I fiddled the time. It's only a sign, isn't it? Put Back at Six on a door and folk believe you.
      place: And it wasn't there, neither. I lugged {victim} across the house and did a bit of an installation.
      frame: I stuck it on {name}. I'd like to say it was a comment on something. It was just me being a rat.
      identity: I made up the mystery man and all. Big, simple and seen from a bus, that's all I know how to do.
    grudges:
      - themes: [family, betrayal]
        summary: Mrs Haldane hid the telegrams saying that Dougie's father was dying, so that he would finish a show.
        line: Three telegrams, my mam sent. Gloria kept them till I'd finished the big Bourbon. He'd been buried nine days.
        gossip: Dougie's father was dying and asking for him. Mrs Haldane sat on the telegrams until the show was hung.
        tonight: Mrs Haldane had a present for Dougie tonight, back from the framer's. It was about the size of three telegrams.
        aired: Aye, well. It was a very successful show. You can leave my dad out of it now.
        dossier: Your father took three weeks to die, asking for you. Mrs Haldane kept the telegrams in her desk until you had finished her pictures.
        confession: My dad taught me lettering. He had them move the bed so he could see the bus stop. Tonight she gave me a present, and it was the three telegrams, mounted, in a lovely frame. She said it might be a new direction for me.
      - themes: [money, ambition]
        summary: Mrs Haldane owned everything that Dougie would paint for twenty years, and meant to dump it all and finish him.
        line: I signed a thing on a napkin. She owns all I do till 1983. And she's gone off me, so she was flogging the lot in one afternoon, to watch the price drop.
        gossip: Mrs Haldane had Dougie under contract for twenty years, and she was about to dump all his work at once. He'd never have sold another.
        tonight: The sale of Dougie's pictures was fixed today, for next week. Mrs Haldane only had to sign, and she was going to do it after supper.
        aired: I thought I was giving her my autograph. I put, best wishes.
        dossier: Mrs Haldane owns your next seventeen years of work. She is bored with you, and plans to wreck your prices and hold you to the contract.
        confession: I said fine, sink me, only let me go home and do shop fronts. She said those would be hers and all. Anything I made a mark on, till I was forty-four, and she'd stack it in the cellar facing the wall. I've not been able to so much as doodle without hearing her breathe.
    secrets:
      - room: Roof Terrace
        themes: [ambition]
        summary: Dougie was painting a tender little watercolour of the storm, the kind of picture that he is famous for despising.
        admission: I was doing a watercolour. Of the view, with a little boat in. I've got two hundred under my bed, sunsets, some with kittens. I hate the biscuits, I only did the first one for a joke, and all I've ever wanted is to be on a calendar.
        reaction: Sunsets and kittens. Of everything I have heard tonight, that is what I was least prepared for.
        afterword: I send my mam a watercolour every month, with no name on. She's got them all up the stairs. She says, now that's a proper artist, our Douglas, why can't you do like him?
        clue: {name: the watercolour, also: [sketchbook, paintbox, wet watercolour], text: "A small, lovely, hopelessly old-fashioned watercolour of the flood is wedged under a lemon tub. The paintbox beside it says, Douglas Rudge, Form 3B."}
        cover_up:
          caught: Dougie is holding a small sheet of paper out to the rain, with his face turned away. At the first drop he snatches it back, and shoves it under a tub.
          sign: a dab of sky blue behind one ear
          remains: A watercolour has been left out for the rain, and has run away to nothing but one dear little boat. The paintbox has the print of Dougie's boot on it. Its lid says, Douglas Rudge, Form 3B.
          moved: Something has been left here face down, on clean paper so as not to smudge. It is a lovely, old-fashioned watercolour of the flood, with a little boat. Dougie has weighted it with a paintbox, which says, Douglas Rudge, Form 3B.
      - room: Long Gallery
        themes: [revenge]
        summary: Dougie went to slash his own painting, found that somebody had done it already with his knife, and ran.
        admission: I went to put a knife through my own picture. Only when I got the sheet off it was done already, in ribbons, with my knife stuck in it. And I'd that much drink in me at dinner time, I don't know it wasn't me. I get these gaps, and I legged it, because what else have I done?
        reaction: You do things with a knife and then forget them? You have picked a bad night to tell us.
        afterword: The blackouts started after my dad. I came round once on the Lido, in somebody's hat. I'm not a violent lad, I put spiders out. I just want somebody to tell me where I go.
        clue: {name: the slashed canvas, also: [canvas, knife, biscuit painting], text: "Behind a dust sheet, a nine-foot canvas of a ginger nut hangs in ribbons. Dougie's scarf has left its striped fringe on the frame, snatched away at a run."}
        cover_up:
          caught: Dougie is behind a dust sheet with a roll of sticking plaster. He has mended about four inches, and there are nine feet to go.
          sign: sticking plaster stuck to both elbows
          remains: A nine-foot frame stands empty behind its dust sheet. The slashed canvas has gone out of the window, and ribbons of ginger nut are drifting down the canal. Dougie's striped fringe is caught on every second tack.
          moved: Nine feet of canvas have been bundled in here like washing. It was a ginger nut until somebody took a knife to it. The ribbons are tied up with a length of Dougie's striped scarf.
        predicament: fled
        dossier: At {time} you were in the long gallery, and found your own painting hacked to ribbons with your own knife. You ran. You have been having blackouts, and if they hear that you do violent things and forget them, they will look no further.
        token_name: the wisp of ginger canvas
        token: A thread of ginger-coloured canvas drops off your boot, and lies on the floor in front of everybody.
  Ottavia Lenzi:
    called: Ottavia
    also: [lenzi, la lenzi, actress, film star, star]
    pronoun: she
    age: 48
    role: the film star
    look: Magnificent golden-skinned woman with piled auburn hair, winged eyeliner and dark glasses pushed up, in white satin and a wet fox stole.
    manner: Husky and enormous. Plays every line to the back of the house, then undercuts it.
    diction: florid
    temper: fiery
    about: In 1948 she ran after a lorry in a torn dress, and the whole world wept. Lately she has been playing the mothers of gladiators. She and Mrs Haldane were best friends, with no holds barred.
    on_victim:
      - She was my dearest friend. I have not had a happy day since I met her.
      - Who will I hate now, at four in the morning? She always picked up the telephone.
    want: to be the first one photographed when the boats come
    want_met: And you were first down those steps, with the fox over one shoulder. The picture goes round the world, and it is your good side.
    want_lost: Still, you were first down those steps, with every camera in Venice waiting. It is the front page at last, and they spell your name with one T.
    pursuit:
      - When the boats come there will be photographers. I ask only to be nearest the door.
      - I must have a mirror and two candles. The world will want to see how I am bearing it.
      - Eleven years I have waited for a catastrophe, and nobody is going down those steps in front of me!
    gestures:
      - Ottavia finds the best candle and stands in it.
      - Ottavia flings the wet fox over her other shoulder.
      - Ottavia lowers her dark glasses, in order to raise them.
      - Ottavia presses one hand to her heart and checks the nails.
      - Ottavia repairs an eyelash in the back of a spoon.
      - Ottavia sighs, and several flames lie down.
    past:
      How long have you known Mrs Haldane?: Sixteen years. We met at the Festival in the same dress, and neither of us would leave.
      What is your work?: I suffer, darling, and they sell ice cream.
      Where are you from?: Naples, one room, nine people. I learned to project.
      Do you have any family?: The public is my family. It also never visits.
      Are you married?: Twice in Mexico and once by mistake. I loved only Sandro, who directed me.
      Why are you here tonight?: She told me that a great director was coming. She has told me that four times.
      How are you for money?: I have a villa and a Bentley, darling. Everybody has seen the photographs.
      What will you do now?: Wear black. It is a tragedy, but it takes off five kilos.
      How old are you?: Thirty-nine. I have been faithful to it longer than to any man.
      What was your greatest film?: Bread and Ashes. They did not tell me that the lorry would not stop, so it is all real, even the knees.
      What was your childhood like?: I sold single cigarettes outside the San Carlo, and cried if people would not buy. By seven I was supporting the family.
      Tell me about your parents.: My mother was a laundress with the face of an empress. My father was a rumour from Salerno.
      How did you become an actress?: I was screaming at a man about the price of a fish, and Sandro got off a tram. He said, can you do that again?
      Where did you train?: Train! Does Vesuvius take lessons?
      Why do you play mothers of gladiators?: Because the telephone rang, darling. I stand on a wall and say, come back with your shield, to a dentist from Ohio.
      What happened to Sandro?: He died in 1957, in the autumn. I do not do that scene.
      Why were you friends with her?: Everybody else told me I was wonderful. She told me which side, and how much longer.
      Do you have children?: The studio did not allow it. I have had eleven on the screen, and wept much more than was in the script.
      Do you like your work?: Between action and cut I know exactly what to do. It is the other twenty-three hours that are badly written.
      Do you believe in God?: I am very close to the Madonna. She too was known for one role.
      How is your health?: I am on a regime. If I look at your plate, it is purely from interest.
      What are you afraid of?: That somebody will say, didn't you use to be, and then get it wrong.
      What do you think of this place?: A beautiful old ruin, lit from below, and everyone comes to see if she has sunk yet. I feel we should share an agent.
    lines:
      react: ["Gloria! Get up, you monster, it isn't funny!", "Nobody look at me. Well, somebody look.", "I have died eleven times, and I see now that I overdid it."]
      alone: ["At {time} I was alone, alone, {in_room}, {doing}!", "The scene is {time}, and I am discovered alone {in_room}, {doing}.", "I was {in_room} at {time}, {doing}, alone, and it was wasted on the furniture."]
      together: ["At {time} I was {in_room}, {doing}, with {company} in support.", "I shared the scene with {company} at {time}, {in_room}, and we were {doing}.", "Ask {company}, who had the joy of being {in_room} with me at {time}, {doing}!"]
      challenge: ["Your close-up, {you}! Where were you at {time}?", "Look into my eyes, {you}, both of them, and say where you were at {time}."]
      contradict: ["Cut! I was {in_room} at {time}, {you}, and you were not even an extra!", "Liar! At {time} I was {in_room}, and I always know who is watching me."]
      deflect: ["Look at {name}, underplaying. I never trust it.", "If I were casting the murderer, darling, I would send for {name}."]
      overheard: ["At {time} I heard {name}, off, {in_room}, {doing}."]
      testify: ["Quiet, everybody, I have a line."]
      blank: ["There was nothing about {topic} in my pages."]
      shrug: ["Give {topic} back to the property man."]
      crack: ["All right. No music, please, and don't light it."]
      bluster: ["I do not do second takes!"]
      retort: ["You dare, with that profile?"]
      doubt: ["I have seen better acting from the horse."]
      accept: ["Yes. That one we print."]
      confided: ["Oh, my poor darling, what a part. I shall be silent, and you know what that costs me."]
      greet: ["At last, {you}! I have been so neglected."]
      threatened: ["I have been slapped by three Oscar winners. Try."]
      flattered: ["Again, darling, and slower."]
      puzzled: ["Is this one of those French films?"]
      deny: ["Kill her with nobody watching? Me?"]
      accused: ["So, at last somebody offers me a lead!"]
      vote: ["With my whole broken heart, {name}!"]
      vote_you: ["It is you, {you}, and you were not even good."]
      grudge: ["You want the flashback? Very well."]
      opinion: ["I have never played opposite {name}. I hear {he} is adequate."]
      again: ["Once more, then, for the cheap seats."]
      defend: ["Leave {name} alone! You are pushing somebody else into the light, {you}, and nobody does that for nothing!"]
      press_secret: ["You have a big scene in you, {you}, and you are sitting on it. What is it?"]
      confess: ["Yes! It was I! Come closer, I shall do this only once.", "I killed her, darling. And nobody saw."]
    tricks:
      time: Then I cut the scene in at another hour. Nothing is ever shot in order, darling, and the public never knows.
      place: The location was wrong, so I moved the whole production. I dragged {victim} myself, in these shoes, with no double!
      frame: And I gave my part to {name}. It is the only time that I have ever given a part to anybody, and it was not from kindness.
      identity: The dark stranger was mine too. Every bad picture has one, and I have been in so many.
    grudges:
      - themes: [ambition, betrayal]
        summary: Mrs Haldane bought the only print and the negative of Ottavia's finest film, so that nobody would ever see it.
        line: I made one more great film, in 1955. Gloria bought it, negative and all, as a present for me. Then she thought that it was more special if nobody saw it.
        gossip: Ottavia made a masterpiece that nobody's seen. Mrs Haldane bought the negative and kept it in the cellar.
        tonight: Ottavia rang at seven this morning, begging to have her film carried up from the cellar. Mrs Haldane had them bring up the wine.
        aired: Yes, tell them, it is the only distribution that it will ever get!
        dossier: Mrs Haldane owns the only copy of your greatest performance, and has never let it be shown. This morning you begged her to move it from the cellar.
        confession: I telephoned at seven this morning, I said, Gloria, the water, only carry my film upstairs. She had them carry up the wine. I was thirty-seven and I was perfect, once, for ninety minutes, and it is down there now with the eels. She said, but darling, I remember it for you.
      - themes: [love, revenge]
        summary: Mrs Haldane took the man Ottavia loved, for one summer, and dropped him so cruelly that he killed himself.
        line: I made the mistake of telling her that I was happy. She had Sandro by August, and by October she was tired of him. He drove into the sea at Ostia.
        gossip: Mrs Haldane took Ottavia's Sandro away, just to see if she could. When she dropped him he drove off a pier.
        tonight: Mrs Haldane owned up at lunch that there was a last letter from Sandro. She promised to tell Ottavia tonight what was in it.
        aired: You will say his name more quietly, please. That one is not for the public.
        dossier: Mrs Haldane took Sandro because you loved him, and ruined him in a summer. He left you a letter, and she has always denied having it.
        confession: Sandro wrote to me, the last night, and gave it to her to post. Nine years I have kissed that woman on both cheeks to get near it. Tonight she told me what it said, that he was coming back to me if I would only ring. He waited by the telephone until five.
    secrets:
      - room: Water Stairs
        themes: [family, love]
        summary: Ottavia was waiting for a boatman who is the son she gave away, and who thinks that she is only a generous customer.
        admission: I was waiting for a water taxi, number forty-one. I hire him every time I come, and we go round and round, and he tells me about his baby. He is thirty, so you may do the sum, and I left him with the nuns in a shoebox. Tonight I was going to tell him, and he is out in that.
        reaction: All those trips, and he thinks that you just like boats. If anybody can handle this water, it is a man who drives a taxi on it.
        afterword: The nuns called my son Marco. He has my chin, and he wastes it on the weather. He told me once that he has seen none of my films, and I tipped him ten thousand lire.
        clue: {name: the bootee, also: [baby clothes, taxi card, knitted bootee], text: "A very badly knitted bootee lies on a dry step, with a card for water taxi forty-one. On the back, in Ottavia's autograph hand, is From your mother, crossed out and written again."}
        cover_up:
          caught: Ottavia is on the last dry step, with her arm drawn back to throw. She has held such a pose for ten minutes, for Rossellini. Then she puts the thing down again, very gently.
          sign: a green tidemark on her white satin
          remains: A bootee has been unravelled, which cannot have taken much. The wool leads down the steps to a floating card, for water taxi forty-one. The sea has had the rest of Ottavia's writing, and left the word mother.
          moved: A fox's tail has been dropped here, wrapped round something small. It is a very badly knitted bootee, with a card for water taxi forty-one. Ottavia has written From your mother, crossed it out, and written it again.
        predicament: tryst
        dossier: At {time} you were on the water stairs, waiting for a taxi boatman who never came. He is the son you gave up at eighteen, and you meant to tell him tonight. He must not learn it from a newspaper.
        token_name: the trail of pale blue wool
        token: A strand of pale blue baby wool trails across the floor. It has followed you in, and the other end is in your evening bag.
      - room: Kitchen
        themes: [money]
        summary: Ottavia, who is penniless and often hungry, was filling her bag with food.
        admission: I was eating, with my hands, and what I could not eat I put in my bag. The villa is the bank's and the Bentley has no engine. This dress is from the wardrobe of a picture about Nero. I became famous for playing a hungry woman, and darling, I had forgotten nothing.
        reaction: You were hungry, and all evening we have been admiring your figure. You might have said.
        afterword: I eat at parties, darling, so I go to everything. They say, how she loves life! In August, when everybody is away, I stay in bed, so as to need less.
        clue: {name: the evening bag, also: [bag, pawn tickets, stuffed evening bag], text: "A white satin evening bag has been pushed behind the bread bin, crammed with ham and rolls. Under the ham are nineteen pawn tickets made out to Ottavia Lenzi."}
        cover_up:
          caught: Ottavia is at the bread bin with her back to you, and the famous shoulders are moving. You think that she is weeping, until she swallows.
          sign: mustard on her fox
          remains: A satin evening bag has been turned out behind the bread bin, and not a crumb wasted. Some pawn tickets have been dropped in with the lobsters. One of them is holding up a ticket for Ottavia Lenzi's bed.
          moved: A bread roll lies on the floor, and then another. They lead to a white satin evening bag, which has burst. It was holding a pound of ham, and nineteen pawn tickets made out to Ottavia Lenzi.
  Phyllis Hobday:
    called: Miss Hobday
    also: [phyllis, hobday, secretary]
    pronoun: she
    age: 39
    role: the secretary
    look: Thin, pink-nosed woman with mousy hair escaping from a slide, a beige cardigan over a borrowed cocktail dress, and a clipboard.
    manner: Breathless, helpful and trailing off. Says devastating things without noticing.
    diction: nervous
    temper: anxious
    about: She came from Worthing for six weeks' typing in 1955. She has since run Mrs Haldane's diary, catalogue and two divorces, and has never been inside St Mark's.
    on_victim:
      - She could be terribly kind. She gave me this cardigan, when the dog had finished with it.
      - I keep thinking I must go and tell her, she does so love it when somebody's dead.
    want: to check every object in the house against the inventory
    want_met: The inventory never does come to four hundred and twelve. One morning you put the clipboard down on a wall, quite gently, and go and look inside St Mark's.
    want_lost: The inventory is finished by a policeman, who gets it wrong. But they list your own things at the prison, and it comes to nine, and nine is right.
    pursuit:
      - I wonder if I might just count the snuffboxes? It's nothing personal, I always do.
      - There ought to be four hundred and twelve objects in the inventory, and I keep getting four hundred and nine.
      - Would everybody please turn out their pockets! I'm so sorry, but it's the only thing I know how to do!
    gestures:
      - Miss Hobday ticks something on her clipboard, then rubs it out.
      - Miss Hobday retrieves a handkerchief from her cardigan sleeve.
      - Miss Hobday slips a coaster under somebody's glass.
      - Miss Hobday half turns, as though a bell had rung for her.
      - Miss Hobday pushes her hair slide back, and it begins its descent again.
      - Miss Hobday stands aside for nobody in particular.
    past:
      How long have you known Mrs Haldane?: Eleven years in June. It's still temporary, strictly speaking.
      What is your work?: Oh, letters, and the catalogue, and telling people they're not to come any more.
      Where are you from?: Worthing. We have the sea there too, but it stays where it's put.
      Do you have any family?: Mother died in 1961. I'd have gone, only it was the Biennale.
      Are you in love?: There was a Mr Purvis, who was in drainage. He stopped writing, and one doesn't like to pester.
      Why are you here tonight?: I did the invitations. I didn't get one, but somebody has to hold the list.
      How are you for money?: She was keeping my salary for me, so that I shouldn't fritter it.
      What will you do now?: I thought I might go and look at Venice. I hear it's lovely.
      What is on the clipboard?: Today. It says six o'clock, applause, and after that it's all rather out of date.
      Who inherits?: I've typed nineteen wills. She used to do one whenever it rained.
      How old are you?: Thirty-nine. It came as rather a surprise, I'd put it in the diary under something else.
      What was your childhood like?: Oh, very quiet. Father was in the Pearl Assurance, and I had a tortoise, but it left.
      Where did you go to school?: St Monica's, and then Pitman's. I won the essay prize once, but they felt it was unkind about the staff.
      How did you get this job?: It was in The Lady. It said light duties, sunny climate, and must have no personality, only more nicely.
      What did you do before this?: I was with a solicitor in Goring. It's wonderful what people will say in front of you if you're holding a tray.
      What was Mrs Haldane like to work for?: She never minded what time it was, which was so free of her. And she hardly ever threw anything valuable.
      Why have you never been inside St Mark's?: I did get as far as the door in 1958. But a boy came running with a message about the dog's ears.
      What were the divorces like?: The prince cried and the poet took the spoons. I did them both a packed lunch.
      Why did you stay so long?: Well, I gave notice in 1956, and she said to remind her. And one does so hate to nag.
      What do you do in your spare time?: I have every other Thursday from four. I generally do a little typing of my own, just to keep my hand in.
      Do you believe in God?: I go to the English church when there's a chaplain. I always feel He's got somebody more important waiting.
      What are you afraid of?: That I shall say what I think one day, and not be able to find where it stops.
      What do you hope for?: A little flat, with a bell that I needn't answer. I should just sit and listen to it.
    lines:
      react: ["Oh, but she can't be, she's got the hairdresser at ten.", "Oh dear. Oh, and on that floor.", "Ought I to get her a wrap? No. No, how silly."]
      alone: ["At {time} I was alone {in_room}, {doing}, only for a minute.", "I'm afraid I was just {doing} {in_room} at {time}, alone, as usual.", "I have myself down for {time} as {in_room}, alone, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}, though I mayn't have been noticed.", "I was making myself useful to {company} at {time}, {in_room}, and we were {doing}.", "We were {doing} {in_room} at {time}, {company} and I, quite like friends."]
      challenge: ["I'm so sorry, {you}, but I don't seem to have you down for {time}. Where were you?", "Might I just pencil in where you were at {time}, {you}?"]
      contradict: ["Oh, but I was {in_room} at {time}, {you}, and I'd have offered you something.", "I think you must be muddled, because I was {in_room} at {time}. People do forget I'm there."]
      deflect: ["I'm sure {name} has a perfectly good reason for looking so guilty.", "It's not my place, but Mrs Haldane always counted things after {name} had been."]
      overheard: ["One can't help hearing, and at {time} it was {name}, {in_room}, {doing}."]
      testify: ["I don't suppose it matters, but I did make a note."]
      blank: ["I don't think I was copied in about {topic}."]
      shrug: ["I haven't a card for {topic}, I'm afraid."]
      crack: ["Oh. Would somebody hold my clipboard?"]
      bluster: ["Well, I'm sorry, but that's what I've got written down."]
      retort: ["I think that's rather beastly, after I found you a towel."]
      doubt: ["That's just the sort of thing I'm told to tell people."]
      accept: ["Oh, lovely, I'll tick you off."]
      confided: ["Nobody's ever told me one on purpose. I shan't even keep a carbon."]
      greet: ["Oh, {you}, did you want somebody?"]
      threatened: ["It's no good, you know, I've been shouted at by an expert."]
      flattered: ["Oh, don't, I shall go blotchy."]
      puzzled: ["Could you spell that?"]
      deny: ["Oh, no. I'd never have found the time."]
      accused: ["Me? Goodness. You really think I could have?"]
      vote: ["I'm afraid I've put {name}."]
      vote_you: ["I'm afraid it's you, {you}. With compliments."]
      grudge: ["It's only a little thing, and I'm sure she didn't think."]
      opinion: ["I've only really had {name} on envelopes."]
      again: ["I did keep a carbon."]
      defend: ["Oh, I don't think that's fair on {name}. It's just what people say when they've broken something themselves."]
      press_secret: ["I don't like to pry, {you}, but you've the look of something filed in the wrong place. What is it?"]
      confess: ["Yes, I'm afraid that was me.", "I did, actually. It wasn't even in the diary."]
    tricks:
      time: And then I moved it to a different time. I'm always having to, with appointments, and people hardly ever notice.
      place: I'm afraid I refiled {victim} under another room. It's all in the knees, I've done a lot of trunks.
      frame: I put it down to {name}. I did feel badly, I was going to send something to the prison every Christmas.
      identity: There wasn't anybody from outside. I made one up, as one does on the telephone, when somebody's to be got rid of.
    grudges:
      - themes: [love, betrayal]
        summary: For years Mrs Haldane intercepted the letters of the man who wanted to marry Miss Hobday, and answered them herself.
        line: Mr Purvis didn't stop writing. I found them last week, filed under Staff. She'd been answering as me, and she'd made me rather cruel.
        gossip: Miss Hobday had a man who wanted to marry her. Mrs Haldane took his letters, and turned him down in her name.
        tonight: Miss Hobday had a card from her Mr Purvis this morning, the first that ever got through. It was to announce a christening.
        aired: Oh, does everybody know? How nice that somebody was getting the news.
        dossier: Last week you found six years of letters from Mr Purvis. Mrs Haldane had refused him for you, wittily, and he has married somebody else.
        confession: Mr Purvis came, you know, in 1959. He stood on the other side of the canal for three days in his good mackintosh, and she had me working at the back. I'd have had children at school by now. She said, but Hobday, who would have done the Christmas cards?
      - themes: [money, ambition]
        summary: Mrs Haldane had spent the eleven years of wages that she was keeping for Miss Hobday.
        line: I asked for my salary, for a little flat. It ought to have been six thousand pounds. She said it had gone toward the frame.
        gossip: Miss Hobday's never been paid, you know. Mrs Haldane was saving it up for her, and spent it on a picture frame.
        tonight: The deposit on Miss Hobday's little flat is due tomorrow. She had screwed herself up to ask for her wages one last time, tonight.
        aired: It's a very handsome frame. I like to think that I'm the bottom left corner.
        dossier: Mrs Haldane held back your pay for eleven years, for your own good. You have asked for it, and there is none, and no reference either.
        confession: I'd picked out a flat. It had a little shelf in the hall, and I used to think about what I'd put on it. When I asked for my wages she laughed, and then she said, take a letter, and dictated my own dismissal, and I took it down. I'd got as far as yours sincerely.
    secrets:
      - room: Library
        themes: [betrayal, money]
        summary: Miss Hobday was typing her column, for she is the Wasp, the most feared gossip writer in Europe.
        admission: I'm the Wasp. In the Sunday papers, yes. I'm the one who said that about the Duchess and the vet, and I'm afraid I've said something about each of you. It just comes, when I sit down, it's like being sick, only lovely.
        reaction: You are the Wasp? But I have told you things. I have told you things because you did not seem to be listening.
        afterword: Somebody read out my column at luncheon once, and Mrs Haldane laughed till she cried. She said, now there's a woman I should like to know. I was holding the sauce.
        clue: {name: the gossip column, also: [column, carbon, wasp], text: "A carbon of next Sunday's Wasp column, flaying everybody here, is hidden in the atlas. It is held together with Miss Hobday's spare hair slide."}
        cover_up:
          caught: Miss Hobday has the atlas open, and is laughing at something in it, low and richly. It is not a laugh that you knew she had. It stops, and she says that she was looking for Belgium.
          sign: a smudge of carbon on her pink nose
          remains: A carbon has been torn into very neat strips, and filed through the atlas a strip at a time. Portugal has, next Sunday, by the Wasp. Norway has something unforgivable about a duchess, and Miss Hobday's hair slide.
          moved: Miss Hobday's spare clipboard is keeping out of the way here, with a laundry list on top. Under the laundry is next Sunday's Wasp column, in which everybody here is taken out and wrung.
        predicament: spied
        dossier: At {time} you were in the library, typing up tonight's guests for your column. You are the Wasp, who has ended four marriages and a government. There are eleven libel writs waiting for a name, and everybody here has been stung.
        token_name: the scrap of carbon paper
        token: A scrap of carbon paper slips from under your clipboard to the floor. Anyone who held it to a candle could read the word bloated.
      - room: Bedroom
        themes: [ambition, love]
        summary: Miss Hobday was wearing Mrs Haldane's gown and wig, and giving orders to the mirror.
        admission: I put on her silver dress, and the second-best wig. I do it quite often. I sit at the glass and say, Hobday, you're looking tired, why don't you take the afternoon off? And then I say, I don't know what I'd do without you.
        reaction: You had to put on her wig to hear a kind word. Did she never once say it herself?
        afterword: She did nearly say that she needed me, in 1962, when I'd had my appendix out. She said, Hobday, the other girl was useless. I had it to live on for quite a long time.
        clue: {name: the silver gown, also: [gown, dress, wig], text: "A silver evening gown has been put back on its hanger inside out. Up one sleeve is a small damp handkerchief with a school name tape, P. Hobday."}
        cover_up:
          caught: Miss Hobday has come to put something straight in the wardrobe, and has got as far as holding it against herself. She is telling the mirror that that will be all.
          sign: one silver sequin on her cardigan
          remains: The silver gown has been sponged so hard that a patch has come bald, and a wig has been put back the wrong way round. In the grate is the hem of a small handkerchief. School name tapes do not burn, and this one says P. Hobday.
          moved: Mrs Haldane's silver gown has been smuggled here in a pillowcase. It has been taken in with pins, to fit somebody thinner. Up one sleeve is a damp handkerchief with a school name tape, P. Hobday.
  Anton Zeller:
    called: Mr Zeller
    also: [anton, zeller, dealer, art dealer, herr zeller]
    pronoun: he
    age: 59
    role: the art dealer
    look: Small, sleek, pale man with a bald head, rimless spectacles and a neat grey goatee, in a perfect charcoal suit and galoshes.
    manner: Soft, precise and confidential, as though there were a buyer in the next room.
    diction: silky
    temper: sly
    about: He has a gallery in Basel with one chair and nothing on the walls. He found Mrs Haldane half her collection, and has never been heard to say where.
    on_victim:
      - She paid late, she paid less, and she told everyone that she had robbed me. I shall never have such a client again.
      - I once saw her buy a picture because a student was crying in front of it.
    want: to secure first refusal on the collection before the news gets out
    want_met: The heirs do give you first refusal on the collection. You look for a long time at all those wet, beautiful things, and astonish yourself by refusing.
    want_lost: The collection is settled without you. You obtain the valuation in prison, and correct it in very small pencil.
    pursuit:
      - It is much too soon to speak of the collection. I merely wonder to whom one would not speak.
      - By Monday the auctioneers will be here, in boats. A friend could spare the family that.
      - I will give two million for the contents, tonight, wet! Does nobody here have the authority to be tempted?
    gestures:
      - Mr Zeller turns over an ashtray and reads the bottom.
      - Mr Zeller polishes his spectacles with a square of grey silk.
      - Mr Zeller raises one finger slightly, as if bidding.
      - Mr Zeller has found the only dry spot, and is standing on it.
      - Mr Zeller writes a very small number in a very small book.
      - Mr Zeller smiles, to about the value of the occasion.
    past:
      How long have you known Mrs Haldane?: Since 1947. It was a time when many things were looking for a home.
      What is your work?: I know somebody who has a thing, and somebody who wants it. My work is that they should never meet.
      Where are you from?: I have a Swiss passport. It is a very restful thing to be from.
      Do you have any family?: There was a large one. I have a daughter, Lise, who is enough.
      Are you married?: A widower. It was the only time that I did not ask the price.
      Why are you here tonight?: I did not sell her the Giorgione. Naturally I came to see what is wrong with it.
      How are you for money?: It passes through me, like the canal through this house, and leaves a mark on the wall.
      What will you do now?: Send lilies and a valuation.
      What is the collection worth?: Yesterday, eleven million dollars. It is going down at about one step an hour.
      What do you hang at home?: A calendar from my garage. I cannot rest in a room with anything that I might sell.
      How old are you?: Fifty-nine. The provenance has a gap in it, but the date is sound.
      What was your childhood like?: Vienna, a second floor, a great many aunts. I learned my trade under the piano, looking at the legs of things.
      Tell me about your parents.: My father sold frames, and thought the picture a sort of filling. My mother was painted once, in a grey dress.
      Where did you go to school?: I began a doctorate on drapery. In 1938 the university found that it could manage without it.
      How did you become a dealer?: I exchanged a small Dutch cow for a seat on a train. It remains the best price I ever obtained.
      What did you do in the war?: I broke stones for the Swiss, in a camp with a lovely view. I wrote a great many letters to Vienna, and they all came back.
      Why is there nothing on your gallery walls?: If a picture is on the wall, anybody may have it. If it is in the back, and I would rather not, it is sold.
      Where do you find your pictures?: In houses where the wallpaper has begun to show darker squares. I leave a card, and wait for the winter.
      Tell me about your daughter.: Lise is twenty-two and likes small, bright things. I go everywhere with her, a step behind.
      Do you like your work?: There is a minute, when the crate is opened, before I know what it is worth. I try to make it last.
      Do you believe in God?: I was brought up to. I have asked to see the paperwork.
      What are you afraid of?: A knock, and a list. I keep a bag packed, a very good one.
      What do you do in your spare time?: I walk beside the Rhine and look at the water. It is not by anybody.
    lines:
      react: ["So. The collection is complete.", "What a loss. I could not yet say how large.", "Please, stand back, as you would for anything fragile."]
      alone: ["At {time} I was {in_room}, alone, {doing}, on nobody's behalf.", "Between ourselves, I was alone {in_room} at {time}, {doing}.", "I can offer you {time}, {in_room}, {doing}, alone and unfortunately without papers."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and that comes with a certificate.", "I was {doing} {in_room} at {time}, in one lot with {company}.", "For {time} I refer you to {company}, with whom I was {in_room}, {doing}."]
      challenge: ["A formality, {you}. In whose hands were you at {time}, and where?", "I have a client who would like to know where you were at {time}, {you}."]
      contradict: ["How awkward. I was {in_room} at {time}, {you}, and you were not on view.", "I was myself {in_room} at {time}, so one of us has been sold a copy."]
      deflect: ["I say nothing against {name}. I would only not buy.", "It is curious how little of {name}'s evening comes with papers."]
      overheard: ["At {time} I happened to acquire the voice of {name}, {in_room}, {doing}."]
      testify: ["For you, I have something from the back room."]
      blank: ["I do not deal in {topic}."]
      shrug: ["You will not find my label on {topic}."]
      crack: ["So. You have met the reserve."]
      bluster: ["All my statements are sold as seen."]
      retort: ["That is a very high opening bid, from somebody with your credit."]
      doubt: ["It is decorative, {you}. I would not insure it."]
      accept: ["At that price, I take it."]
      confided: ["It goes into the vault, and I do not even charge for storage."]
      greet: ["Ah, {you}. Are you buying or selling?"]
      threatened: ["I have been threatened by people who had uniforms for it."]
      flattered: ["You are kind. What is it that you want for less?"]
      puzzled: ["There is no market for that."]
      deny: ["One does not shoot the cow, even such a cow."]
      accused: ["Be careful, {you}. When the hammer falls, you must pay."]
      vote: ["Going, going, to {name}."]
      vote_you: ["I regret, {you}, that it is knocked down to you."]
      grudge: ["There was an item outstanding between us."]
      opinion: ["I have never had {name} through my hands. I could not give a figure."]
      again: ["The same piece, at the same price."]
      defend: ["You are running down {name} very hard, {you}. In my trade, that means that one has something to unload."]
      press_secret: ["You are keeping something in the back, {you}. May I see it?"]
      confess: ["Sold. Yes, it was I.", "I killed her. You will find that it is all in order."]
    tricks:
      time: The hour I adjusted. A little earlier, a little later, it is the same object, but so much easier to place.
      place: I then moved {victim} to other premises. It is never wise to show a thing where one obtained it.
      frame: I supplied a provenance, leading to {name}. There was no ill feeling. One needs a previous owner.
      identity: The outsider does not exist. He is the Swiss gentleman who wishes to remain anonymous, and I have used him for years.
    grudges:
      - themes: [family, revenge]
        summary: Mrs Haldane owned the looted portrait of Mr Zeller's mother, and hung it in a lavatory once she knew.
        line: There is a Lady in Grey here, taken from a flat in Vienna in 1938. She is my mother. I made the error of saying so, and it was moved to the guests' lavatory.
        gossip: That Lady in Grey in the lavatory is Mr Zeller's mother. It was looted in the war, and Mrs Haldane wouldn't sell at any price.
        tonight: A man is coming tomorrow with a saw, about the Lady in Grey. Mr Zeller saw him in the appointment book when he arrived.
        aired: It is a minor work, of no interest to the market. I would be obliged if you did not describe where it hangs.
        dossier: Mrs Haldane has the only likeness of your mother, looted in Vienna. For nineteen years you have served her in the hope of it.
        confession: There is no photograph of my mother, you understand, and no grave. Nineteen years I brought that woman treasures, and I was allowed to go and wash my hands. Tonight she said that she was having the portrait cut down to fit a tray. I found that I had stopped negotiating.
      - themes: [money, betrayal]
        summary: Mrs Haldane took six pictures from Mr Zeller on trust, and was denying the debt in order to bankrupt him.
        line: She had six pictures from me on a handshake. They were not mine, I had borrowed against everything. Now she remembers that they were gifts.
        gossip: Mrs Haldane owed Mr Zeller a million dollars and was calling it a present. He'd have been bankrupt by Christmas.
        tonight: Mr Zeller's bank gave him until tomorrow morning. He came through the flood tonight to ask her for the last time.
        aired: Please, not so loud. I am solvent for exactly as long as nobody says that.
        dossier: Mrs Haldane took six pictures on your word and hers, and now denies it. Your daughter's house is pledged against them.
        confession: In my trade there is no paper, there is only that Zeller has said so. I began again from one suitcase, and that was all I put in it. She did not even want the pictures. She said that she had always wondered what I would look like begging, and I showed her, and she said, no, it's not you.
    secrets:
      - room: Studio
        themes: [betrayal, revenge]
        summary: Mr Zeller was photographing the backs of pictures, for the families from whom they were looted.
        admission: I was photographing the backs. The front of a picture is only art, but the back tells you who was put on a train. For twenty years I have sold to thieves so as to get into their houses, and I send what I find to a lawyer in Vienna. Forty-one have gone home, and now there will be no more.
        reaction: Twenty years, and you let everybody take you for a vulture. Forty-one pictures, and nobody to thank you.
        afterword: The last that I sent home was a bad little picture of a jug. It went to an old man in Haifa. He did not look at the front at all. He turned it over, and there was his own name, in crayon.
        clue: {name: the tiny camera, also: [camera, film, labels], text: "Several canvases have been turned round to show old German labels. A tiny camera has been left on the ledge, wrapped in Mr Zeller's square of grey silk."}
        cover_up:
          caught: Mr Zeller is crossing the studio on the points of his galoshes. He stops, and gives you a small bow. He has seen that you are nearer to the ledge than he is.
          sign: a cobweb on his perfect shoulder
          remains: The canvases all face front again, and a tiny camera lies open and empty. One frame of film has torn off on the spool, showing a German label on the back of a picture. The lens has been wiped with Mr Zeller's grey silk.
          moved: A single galosh stands here, with Mr Zeller's square of grey silk in the toe. The silk holds a tiny camera, and a list of the old German labels on the backs of Mrs Haldane's pictures. Against each is a family's name.
        predicament: spied
        dossier: At {time} you were in the restoration studio, photographing wartime labels. For twenty years you have informed on your own clients, so that looted pictures can go home. One whisper and every door in Europe shuts, with nine families still waiting.
        token_name: the little yellow film wrapper
        token: A little yellow film wrapper comes out of your pocket with your hand, and falls to the floor. Only one make of camera takes that size, and it is yours.
      - room: Long Gallery
        themes: [family, money]
        summary: Mr Zeller was putting back a snuffbox that his daughter stole on their last visit.
        admission: I was putting something back. My daughter takes things, since her mother died, and she does not know why. I follow her round Europe, returning them. I have broken into eleven great houses, and left every one of them richer.
        reaction: You break into houses to put things back. Does she know that you do it?
        afterword: My daughter leaves the things on my pillow, with a note. She has never taken anything ugly, not once. God forgive me, I am proud of her eye.
        clue: {name: the snuffbox, also: [cabinet, tissue, returned snuffbox], text: "A gold snuffbox sits in a cabinet, beside the dustless ring where it used to be. Behind it is a twist of tissue printed Galerie Zeller, and a note, Papa, I am sorry, again."}
        cover_up:
          caught: Mr Zeller has his arm in a cabinet, reaching past a fortune in gold for a scrap of waste paper. He withdraws it, and adjusts the cuff.
          sign: a shred of tissue paper on his cuff link
          remains: A gold snuffbox has been set exactly on its old ring in the dust, and some tissue burnt in a saucer. The ash still reads Galerie Zeller. A note was torn up too, but the piece that says Papa, I am sorry, again, has been smoothed flat.
          moved: A gold snuffbox from the long gallery has turned up here, where it might be thought to have been mislaid all year. The tissue is printed Galerie Zeller. Inside the lid he has overlooked a note, Papa, I am sorry, again.
        predicament: shielding
        dossier: At {time} you were in the long gallery, picking a cabinet to return a snuffbox. Your daughter Lise stole it, as she steals everywhere. One more complaint and her husband will have her committed.
        token_name: the bent wire on the floor
        token: A bent wire slips out of your cuff and lies on the floor, looking like nothing much. It is your best lock pick.
  Bepi Scarpa:
    called: Bepi
    also: [scarpa, gondolier, boatman, butler, giuseppe]
    pronoun: he
    age: 64
    role: the private gondolier
    look: Barrel-chested, deeply tanned man with a grey moustache and creased, smiling eyes, in a white sailor's jacket with a turquoise sash.
    manner: Slow, warm and confiding, like someone talking over your shoulder from the stern.
    diction: warm
    temper: kind
    about: The last private gondolier in Venice. He rowed Mrs Haldane every evening for seventeen years, in a livery of her own design, and hands round the drinks when it is too wet to row.
    on_victim:
      - Every evening I rowed her, two hours, and she sat with her back to me. Sometimes she cried, and I took the long way.
      - She was a heavy passenger, poor lady. I don't mean the kilos.
    want: to get word of his sister on the sea wall at Pellestrina
    want_met: Word comes from Pellestrina by a vegetable boat. Ada was taken off her roof with the cat and the sewing machine, and wants to know why you did not telephone.
    want_lost: It is nine days before anybody thinks to tell you about Pellestrina. Ada is alive, and has come all that way on her bad hip, and it is not a visiting day.
    pursuit:
      - If anybody hears the radio say Pellestrina, you will tell me? My sister is there.
      - They are saying that the sea wall has gone. My sister's house is the third from it, and she has a bad hip.
      - I have carried all of you wherever you liked. Finish this, for pity's sake, and let me take a boat!
    gestures:
      - Bepi shifts his weight, as if the floor were a boat.
      - Bepi tucks a dry napkin round the nearest cold shoulders.
      - Bepi smooths his moustache with a knuckle.
      - Bepi cocks an ear to the wind and does not like it.
      - Bepi loosens his turquoise sash by one hole.
      - Bepi trims a candle with his thumbnail.
    past:
      How long have you known Mrs Haldane?: Seventeen years. I know the back of her neck better than my own face.
      What is your work?: I stand behind people while they are happy. One oar, and you lean, it's mostly leaning.
      Where are you from?: Pellestrina, out on the sea wall. It's eleven kilometres long and as wide as this room.
      Do you have any family?: My sister Ada, and a grandson who wants to sell motorboats. We pray for him.
      Are you married?: Thirty-five years, to my Rosa. She went two winters ago, and I still come in quietly.
      Why are you here tonight?: Her gondola won't go under the bridges, so I'm a waiter.
      How are you for money?: I have enough for wine and a funeral, if I'm careful which comes first.
      What will you do now?: Take off this sash. Seventeen years I have looked like a box of chocolates.
      Do you sing?: Never. That's for tourists, and the songs are all from Naples.
      When will the water go down?: Six hours up, six hours down, since God made it. Tonight the wind has its foot in the door, so when the wind drops.
      How old are you?: Sixty-four. The right shoulder is older, it does the work.
      What was your childhood like?: We had the sea at the front door and the lagoon at the back. I was twelve before I saw a horse, and I didn't believe it.
      How did you become a gondolier?: My father stood me on the stern at six and stepped off. It's how we're all taught, the ones you meet.
      Tell me about your father.: He built boats, and rowed when nobody was buying. Eight kinds of wood, and he could tell them apart with his teeth.
      Why are you the last private gondolier?: The families bought motors, one by one. They get there much sooner now, and it's the same party.
      Who designed your livery?: She did, on a napkin, after lunch. The other men didn't laugh, they took off their hats, which was worse.
      Where did you row her?: Out behind the Giudecca, where there's nothing to buy. She'd say, stop here, and we'd just sit.
      Do you have children?: One daughter, who married a Fiat in Turin. She left me the boy to bring up.
      Tell me about your wife.: Rosa was sick in boats, all her life. She used to walk along the bank beside me, telling me the news.
      What did you do in the war?: I rowed Germans on top and other people underneath. It made her sit very nicely in the water.
      Do you believe in God?: Of course. Somebody's at the back, steering, and you don't see Him because you're facing the view.
      What do you do in your spare time?: A small glass, a hand of cards. In the evening I like to look out of a window.
      What are you afraid of?: The sea wall. I've seen what it's made of, I used to take bits home.
    lines:
      react: ["Ah, no, Signora. Not like this, without your coat.", "Gently, gently. Let me, I know how she likes to be lifted.", "So I'll row her once more, and for once she won't tell me the way."]
      alone: ["At {time} I was alone {in_room}, my friend, {doing}.", "I had tied up {in_room} at {time}, alone, and I was {doing}.", "At {time} it was only old Bepi, alone {in_room}, {doing}.", "At {time} I had no passenger. I was alone {in_room}, {doing}.", "Eh, at {time} I was {in_room}, {doing}, alone like a mooring post."]
      together: ["At {time} I had {company} aboard, so to speak, {in_room}, {doing}.", "I was looking after {company} {in_room} at {time}, and we were {doing}.", "We were in the same boat at {time}, {company} and I, {in_room}, {doing}.", "At {time} I was {in_room} with {company}, {doing}. It passed the time."]
      challenge: ["Sit in the middle, {you}, and tell Bepi where you were at {time}.", "Where had the tide taken you at {time}, {you}?"]
      contradict: ["No, my friend, I was {in_room} at {time}, and I never forget a passenger.", "It hurts me to say it, but I was {in_room} at {time}, {you}, and you didn't come by."]
      deflect: ["I only say that {name} is sitting very low in the water, for somebody with nothing on board.", "At a blind corner, honest people call out. All night I haven't heard {name} call."]
      overheard: ["Sound travels in a wet house, and at {time} I heard {name} {in_room}, {doing}.", "At {time} I heard {name} {in_room}, {doing}. In my work you know people by the voice."]
      testify: ["From the back of the boat, one sees things.", "I'll tell you, but softly, it carries over water.", "People forget there's a man behind them. So listen."]
      blank: ["Ah, {topic}, that's a canal I've never been down.", "Eh, I'm sorry. About {topic} I know as much as the oar does."]
      shrug: ["I never carried {topic}, my friend.", "No, no, {topic} came by some other boat."]
      crack: ["Well. Here's the bridge, and I can't duck any lower.", "Eh, Madonna. Sit down, and I'll take you the short way."]
      bluster: ["I've told you the way I went, and there's no other.", "Fifty years I've known where I was, my friend, even in fog."]
      retort: ["Don't stand up in the boat, {you}, you'll have us all in.", "Piano, {you}, piano. That's an ugly thing to throw at an old man."]
      doubt: ["That's the long way round, {you}, and I should know.", "We've passed this same bridge twice now, {you}."]
      accept: ["Good, good. That goes straight.", "Va bene. Mind the step."]
      confided: ["What's said in the gondola stays under the cushions. Poor soul."]
      greet: ["Give me your hand, {you}, it's slippery."]
      threatened: ["Eh, you're cold and frightened. I'll not count it."]
      flattered: ["Go on with you, I'm blushing under the tan."]
      puzzled: ["You've lost me among the little canals."]
      deny: ["Seventeen years I had her over deep water, with an oar in my hands. No."]
      accused: ["So it's the servant. I thought you had more imagination, my friend.", "Seventeen years I brought her home dry, {you}. And you say this to me."]
      vote: ["God forgive me, I say {name}.", "It's a heavy oar to pull, but I say {name}."]
      vote_you: ["This is where you get off, {you}."]
      grudge: ["I never told this, not even to the priest.", "A servant also has a heart, you know. It's under the sash."]
      opinion: ["I've not had {name} long enough in the boat to say."]
      again: ["We go round once more. No charge."]
      defend: ["Let {name} be. When somebody splashes so much, {you}, I look to see what they've dropped."]
      press_secret: ["You're leaning to one side, {you}. What are you carrying?"]
      confess: ["Yes, my friend. It was Bepi.", "Here we are, then, this is the landing. I killed her."]
    tricks:
      time: Then I played a trick with the hour. Every gondolier knows how to make forty minutes into sixty, God forgive us.
      place: It wasn't there that it happened. I carried {victim} across, gently, and minded the corners. One last fare.
      frame: And I tied it to {name}'s post, and walked away. That I'll have to tell the priest twice.
      identity: There was nobody from outside, my friend. I made a splash on the far side, so you'd all look over there.
    grudges:
      - themes: [love, revenge]
        summary: Mrs Haldane kept Bepi rowing to see a sunset on the evening that his wife died, knowing that he had been sent for.
        line: The hospital rang the house at five, and the Signora took the call. Then she had me row her to the Giudecca for the sunset. Rosa lasted until eight.
        gossip: When Bepi's wife was dying, Mrs Haldane took the message and said nothing. She wanted her evening on the water.
        tonight: Mrs Haldane had been telling people all day about the loveliest sunset she ever saw. She said that she must remember to thank Bepi for it tonight.
        aired: It was a fine sunset, I'll say that. I haven't looked at one since.
        dossier: The hospital sent for you on the day that Rosa died. Mrs Haldane took the message, and had you row her about for three hours first.
        confession: The evening Rosa died, we passed under the hospital wall, twice. She asked me to go slowly there, because of the light. I thought all this time that she hadn't known, and tonight she told me, as a compliment. She said I would never have rowed so beautifully if I'd been told.
      - themes: [family, money]
        summary: Mrs Haldane had taken the gondola that Bepi's father built, for a debt, and had it sawn up as a sculpture.
        line: My father built that gondola. I pledged it to her for the doctor's bills. Last month she let an artist saw it in eleven pieces, and now it's called Journey Number Four.
        gossip: Mrs Haldane took Bepi's own gondola for a small debt, and had it sawn up for modern art. His father built it.
        tonight: The sawn-up gondola went on show tonight, on the very day that Bepi's last payment was due. He had the money with him.
        aired: They've put her on little white boxes, with a label. She still leans to the left, all the pieces do.
        dossier: You pledged your father's gondola to Mrs Haldane for a small loan. With one payment left, she had it sawn up for a sculpture.
        confession: My father built that gondola from eight kinds of wood, and made it crooked to fit my weight, when I was twenty. It was the last thing on earth that knew what size I was. I had the final payment in my pocket. She asked me to stand beside the pieces for the guests, and look sad.
    secrets:
      - room: Kitchen
        themes: [family]
        summary: Bepi was hiding food and dry clothes for his grandson, a deserter whom he has been sheltering in the boathouse loft.
        admission: I was packing a basket for my grandson. He ran from the army in August, after what they did to him in the barracks, and I've had him over the boathouse ever since. I got him across the roofs this morning, to a neighbour. He's nineteen, and he sleeps with his boots on.
        reaction: Nineteen, and hiding in a loft since August. The police need not hear about any basket from me.
        afterword: My grandson's name is Nino. He doesn't say what they did, and I don't ask. I go up in the evening and we mend a net. There's nothing wrong with the net.
        clue: {name: the basket, also: [army tunic, food, covered basket], text: "A basket of food is hidden in the cold oven, on top of an army tunic with its badges cut off. The handle is tied with a strip of Bepi's turquoise sash."}
        cover_up:
          caught: Bepi has his head in the oven, which gives you a bad moment. He brings it out again, and remarks that they don't make them like this any more.
          sign: oven grease on his white jacket
          remains: An army tunic has been cut up for dishcloths, and a basket of food put back on the shelves. There are holes where the badges were. One piece is still tied with Bepi's turquoise sash, and has a note in the pocket, Eat, and stay away from the window.
          moved: A basket has been moored here by a strip of Bepi's turquoise sash. There is bread in it, and cheese, and dry socks. At the bottom is an army tunic with the badges cut off, to fit a thin boy.
        predicament: shielding
        dossier: At {time} you were in the kitchen, packing a basket for your grandson. He has deserted from the army, and you have hidden him since August. The police are coming, and if they ask whom the food was for, he gets five years.
        token_name: the brass button on the floor
        token: A brass army button drops out of your sash and spins on the floor. You cut it off yourself, and thought that you had them all.
      - room: Roof Terrace
        themes: [love]
        summary: Bepi was keeping his nightly appointment with a widow across the canal, by candle.
        admission: There's a widow across the canal, on the fourth floor. Every night I show a light, and she shows one, and that's all, we have never spoken. It began while Rosa was alive, so it's a sin, seventeen years of it. Tonight I showed mine, and her window stayed dark.
        reaction: Seventeen years, and never a word? Her matches may be wet, you know. Everything else is.
        afterword: I don't know my widow's name. I could have asked the postman, any day. The night Rosa died I didn't go up, and they tell me that light stayed in the window until morning.
        clue: {name: the jam jar, also: [lantern, tally, jam jar lantern], text: "A red candle in a jam jar is wired to the rail, facing one window across the canal. Thousands of tiny notches run along the wood, and Bepi's straw hat is jammed beneath it."}
        cover_up:
          caught: Bepi is untwisting a piece of wire, without looking at it. He is looking across the canal, and he has taken off his hat.
          sign: rain in his moustache and wax on his thumb
          remains: A jam jar has been smashed, and the rail rubbed with soot to hide some notches. It has brought them up beautifully, thousands of them, facing one window across the canal. Bepi's straw hat was used as the rag.
          moved: You lift Bepi's straw hat off the floor, and under it is a jam jar with a red candle in it. The wire that held it to the roof rail has worn a groove in the glass. Scratched on the side is, For the lady opposite, and seventeen years, one under another.
        predicament: tryst
        dossier: At {time} you were on the roof terrace, showing a light to the widow across the canal, as you have every night for seventeen years. Your wife was alive for fifteen of them, and so was her husband. Her sons would put her in a convent.
        token_name: the stub of red wax
        token: A stub of red church candle falls from your jacket and rolls across the floor. The house never uses that kind, and you buy your own.
  Rex Garland:
    called: Rex
    also: [garland, husband, racing driver, widower, mr garland]
    pronoun: he
    age: 42
    role: the fifth husband
    look: Handsome, sun-creased man with thinning fair hair and a burn scar along the jaw, in a blazer and silk cravat.
    manner: Short, jolly bursts, like a man changing gear. Stalls when it gets serious.
    diction: clipped
    temper: anxious
    about: He nearly won Le Mans, twice. Mrs Haldane acquired him in 1961, declined to take his name, and brought him to the only city in Europe without a road.
    on_victim:
      - Marvellous woman. Like being married to a wet corner.
      - She sat by my bed for six weeks after the crash. Found out later she'd been bidding against a nurse.
    want: to hear somebody say that it is not always the husband
    want_met: It is a traffic policeman who says it in the end, at Mestre, handing back your papers. Not always the husband, signore. You have to pull over for a while.
    want_lost: You go on hearing what the commissario said, quite kindly, as he helped you into the boat. Do not take it to heart, signore, it is always the husband.
    pursuit:
      - Silly thing. People always think it's the husband, don't they? Ha.
      - Statistically, I mean, it must quite often not be the husband. Anyone know the figures?
      - Will one of you just say it? Say, Rex, old man, nobody thinks it's you! Anyone!
    gestures:
      - Rex's right foot presses a pedal that is not there.
      - Rex tugs his cravat a little higher.
      - Rex clicks a stopwatch in his blazer pocket.
      - Rex smiles at the room, in case it helps.
      - Rex turns his wedding ring like a small steering wheel.
      - Rex glances up and to the left, where the mirror would be.
    past:
      How long have you known Mrs Haldane?: Five years. Came round in hospital and there she was, with a ring.
      What is your work?: Drove cars. Now I carry the dogs.
      Where are you from?: Surrey. Father had a garage, though Gloria made it an estate.
      Do you have any family?: Little girl, first marriage. Susan. Not so little, I suppose, by now.
      Were you happily married?: Oh, rather. Separate floors.
      Why are you here tonight?: Live here. Go between the Picasso and the door.
      How are you for money?: Get an envelope on Mondays. Have to say what it's for.
      What will you do now?: Find a road. Just stand on it for a bit.
      How did you get the scar?: Monza, 'sixty-one. Went off at the big curve with my pal Johnny just behind. I got the scar and he got the memorial trophy.
      Do you know anything about art?: Know which ones not to put a drink on. Took a while, one of them's a table.
      How old are you?: Forty-two. Never expected to need the figure.
      What was your childhood like?: Smelt of petrol. Sat on Father's knee and steered. Best drive I ever had.
      Where did you go to school?: Went to one. Kept looking out of the window at the bypass.
      How did you become a racing driver?: Delivering a customer's Alvis. Went by way of Goodwood. Sacked and signed the same afternoon.
      What happened at Le Mans?: Leading in fifty-four, gasket went. Leading in fifty-seven, waved to someone.
      Why did you give up racing?: Got back in after Monza and the foot wouldn't go down. Perfectly good foot.
      Why did you marry her?: She asked. Was in traction at the time. And she did make one feel one had been picked out of a sale.
      What happened to the other husbands?: Two paid off, one dead, one in Tangier. We send cards. Sort of regiment.
      What did you do in the war?: Tanks. Awfully slow.
      Tell me about Johnny.: Shared a van for nine seasons. Always had my spare goggles. Can we, sorry, is there a drink going?
      What do you do in your spare time?: Take the speedboat out to the causeway. Watch the cars go over.
      What are you afraid of?: Mirrors. Driving ones. Keep thinking there's someone just behind.
      What do you think of this place?: Very pretty. Wants draining and a decent surface.
    lines:
      react: ["Gloria? Come on, old girl. Up you get.", "Oh, Lord. Oh, that's torn it.", "Somebody ought to tell her husband. Oh."]
      alone: ["At {time}, parked {in_room}, alone, {doing}.", "Solo run, I'm afraid, alone {in_room} at {time}, {doing}.", "Was {in_room} at {time}, {doing}, alone, which sounds bad, I do see.", "At {time}? No co-driver. Alone {in_room}, {doing}.", "In the pits at {time}. That is, {in_room}, {doing}, alone."]
      together: ["At {time}, {in_room}, {doing}, with {company}, thank God.", "Had {company} for crew at {time}, {in_room}, {doing}.", "Pulled in with {company} at {time}, {in_room}, and we were {doing}."]
      challenge: ["Hate to ask, {you}. Whereabouts at {time}?", "Lost you in the mirror at {time}, {you}. Where'd you go?"]
      contradict: ["Hang on. Was {in_room} at {time} myself, and you weren't on the grid.", "Black flag, I'm afraid. I was {in_room} at {time}, {you}, and had no sight of you."]
      deflect: ["Don't want to cut anyone up, but what about {name}?", "Something not running right about {name}, if you ask me. Worth a look under the bonnet."]
      overheard: ["Picked up {name} at {time}, {in_room}, {doing}, at full revs."]
      testify: ["Did spot one thing, going past.", "Not much of a brain, but did notice this.", "Tell you what I know. Won't take a lap."]
      blank: ["Bit of a dunce about {topic}."]
      shrug: ["Never had {topic} in my garage."]
      crack: ["Right. Brakes have gone. Here we go.", "Oh, Lord. Off the road. Better tell you."]
      bluster: ["Holding my line, thanks.", "Must have been in your blind spot."]
      retort: ["There it is. Knew it. The husband.", "I say, steady on. Bit near the paintwork."]
      doubt: ["Not firing on all four, that.", "Lot of revs, {you}. Not moving, though."]
      accept: ["Good show. Wave you through.", "Right-o. Clean lap."]
      confided: ["I say. Rotten luck. Shan't breathe a word."]
      greet: ["Hullo, {you}. Still speaking to me?"]
      threatened: ["Been on fire, you know. Puts things in proportion."]
      flattered: ["Decent of you. Mostly the car."]
      puzzled: ["Lost me at the first bend."]
      deny: ["No! Fond of her. Well, used to her."]
      accused: ["Saw this coming a mile off. Never helps, seeing it."]
      vote: ["Flag's out for {name}."]
      vote_you: ["Awfully sorry, {you}. You or me."]
      grudge: ["Did have one bit of a prang with her.", "Don't talk about this, as a rule."]
      opinion: ["Hardly know {name}. Waved, once or twice."]
      again: ["Round again? Right-o."]
      defend: ["Ease off {name}, {you}. Chap who shoves like that has generally got trouble of his own."]
      press_secret: ["Something rattling under your bonnet, {you}. What is it?"]
      confess: ["Yes. Well. It was the husband.", "Did it. Sorry. Switching off now."]
    tricks:
      time: Fiddled the timing afterwards. Wound the clock, as they say in the trade. Father would have skinned me.
      place: Didn't happen there, either. Towed {victim} round to another spot. Never leave a wreck on the racing line.
      frame: Put {name}'s number on it. Filthy thing to do. Ran a friend off the road, and saw it in the mirror.
      identity: No other chap, of course. Made him up. Thought you might all go haring off down the escape road.
    grudges:
      - themes: [family, betrayal]
        summary: Mrs Haldane had secretly signed away Rex's right to see his daughter, and told the girl that he had asked for it.
        line: Signed a lot of things in hospital. One of them gave up Susan. Gloria wrote and told her it was my idea.
        gossip: Mrs Haldane got Rex to sign away his daughter while he was full of morphia. She didn't care for children about the place.
        tonight: Mrs Haldane had a new funny story for tonight, about a little girl who came to the door. Rex was the only one who had not heard it.
        aired: Rather not, if you don't mind. Not the little girl. Anything else.
        dossier: While you lay drugged, Mrs Haldane had you sign away your daughter. She has been returning Susan's letters, marked Not wanted.
        confession: Susan came here. Last summer, on her own, on the train, with her savings. I was upstairs, I was just upstairs, doing nothing. Gloria gave her a postcard of the house and said Daddy was resting, and tonight she told it as a funny story.
      - themes: [money, love]
        summary: Mrs Haldane was divorcing Rex without a penny, and stopping the money that kept his dead friend's widow.
        line: Being traded in. Monday. Wouldn't mind, only my envelope goes to Johnny's widow, and Gloria's just found out.
        gossip: Mrs Haldane was divorcing Rex on Monday. He'd have had nothing, and nor would the widow he's been keeping.
        tonight: Mrs Haldane's lawyer was to serve the widow with a writ tomorrow. She told Rex at lunch, between two mouthfuls.
        aired: Not for me, the money. Want that understood. Three kids and a bungalow.
        dossier: You married Mrs Haldane to support the family of the friend who died in your crash. She is divorcing you on Monday, and suing the widow for it all.
        confession: Only married her for Johnny's kids. Five years of being patted, and I thought, well, that's fair, that's the bill. Then she said she'd have their house off them, for the fun of seeing me care about something. First time since Monza my hands have been steady.
    secrets:
      - room: Chapel
        themes: [betrayal]
        summary: Rex was writing his confession that he caused the crash at Monza, and let a mechanic take the blame.
        admission: Wasn't the brakes, at Monza. I lifted. Got frightened, flat out, for no reason, and Johnny had nowhere to go. They sacked a mechanic for it, and I write it all down every year, and then I don't post it.
        reaction: You were frightened for one second, and that is no crime. But there is a mechanic somewhere who thinks that he killed a man.
        afterword: Alf Tunnicliffe, the mechanic they sacked. Best spanner in the business. Mends lawnmowers now, in Slough. Sends me a card every year, saying how sorry he is.
        clue: {name: the unposted letter, also: [confession, letter, monza, unposted confession], text: "A letter to the racing stewards is pushed under a kneeler. It begins, There was nothing wrong with the brakes, and is wrapped round Rex's old string-backed driving glove."}
        cover_up:
          caught: Rex is on his knees in the chapel, which surprises you both. He is feeling under a kneeler, and his hand is shaking too much to close.
          sign: the pattern of a hassock on both knees
          remains: A letter to the racing stewards has been set alight, and then beaten out with a string-backed driving glove. Rex seems to have changed his mind at speed. What he saved says, nothing wrong with the brakes.
          moved: Rex's old driving glove lies here, pointing at nothing. Pushed down inside it is a letter to the racing stewards, stamped and never posted. It begins, There was nothing wrong with the brakes.
      - room: Roof Terrace
        themes: [love, money]
        summary: Rex went for the suitcase that he had hidden in order to leave his wife, found a note from her inside it, and bolted.
        admission: Had a suitcase hidden behind a chimney. Going to hop it tonight, in the crowd. Opened it, and she'd been there first, days ago, cut every stitch in half and left a card. Said out loud I'd kill her, and meant it so much that I ran.
        reaction: You swore to kill her, aloud, tonight of all nights. You do know what people say about husbands?
        afterword: Didn't mind about the clothes. Had a drawing of my little girl's in that suitcase, me in a car. Gloria did that with the shears too. Very neatly, between me and the wheel.
        clue: {name: the suitcase, also: [case, cut clothes, hidden suitcase], text: "A suitcase stamped Rex Garland gapes behind the chimney, full of blazers cut neatly in half. A card dated Tuesday says, Going somewhere, darling? A fist has gone through the lid."}
        cover_up:
          caught: Rex is behind the chimney, sitting on a suitcase to make it shut. He gets up to ask if you have come for the view, and it opens again.
          sign: a wet cravat and half a spare button
          remains: Half a blazer is flying from the wireless aerial, and the rest has gone in the canal. The lid of the suitcase blew back. It is stamped Rex Garland, and Mrs Haldane's card is stuck in a fist-sized hole. Going somewhere, darling?
          moved: Rex Garland's suitcase has got this much further towards the station. Everything in it has been cut neatly in half. A card dated Tuesday says, Going somewhere, darling, and a fist has gone through the lid.
        predicament: fled
        dossier: At {time} you were on the roof terrace, fetching the suitcase with which you meant to leave her. She had found it days ago, and cut up everything inside. You put your fist through the lid, swore to kill her, and ran, and nobody must ever know that a husband said so tonight.
        token_name: the half ticket to Calais
        token: Half a railway ticket to Calais, cut with pinking shears, drops from your turn-up to the floor. The other half is in your pocket.
ties:
  - between: [Peregrine Tallis, Nives Bortolin]
    bond: rivalry
    summary: Sir Peregrine's most famous pages praise passages that Nives repainted, and she has told him which.
    thinks: ["A superb pair of hands. It is a pity that they come with a witness.", "He wrote nine pages on an angel's foot. I did that foot on a Tuesday."]
    aside: ["You see things that I do not, my dear. I should be grateful for the loan.", "For once, ask me before you announce what happened."]
    scenes:
      - ["One feels, in the presence of such a death, a certain silence.", "Then have it.", "I was about to, at some length."]
      - ["You are a technician. You cannot be expected to see the whole.", "I see it from two centimetres, for years. You see it from lunch.", "That is very good. I shall say it on television."]
  - between: [Peregrine Tallis, Dougie Rudge]
    bond: feud
    summary: Sir Peregrine called Dougie the end of Western art, and Dougie had it printed on a shirt.
    thinks: ["He can draw like an angel, which is what makes it a crime.", "I had his book out of the library for three years. It's why I started, the old sod."]
    aside: ["I was not born in this voice, you know. I recognise the climb.", "Drop the plum a minute and tell us what you really think."]
    scenes:
      - ["I understand that one of your enormous painted biscuits has got wet.", "It's dunked. It's worth more.", "The horror is that it will be."]
      - ["You have never had a serious feeling in your life.", "I wrote to you when I was twelve, with a drawing. You never answered.", "A horse, was it not? I have it still."]
  - between: [Peregrine Tallis, Anton Zeller]
    bond: debt
    summary: Mr Zeller has been lending Sir Peregrine money for years, and collects the interest in adjectives.
    thinks: ["Zeller never asks for anything. He merely sends one a photograph and a ham.", "I own about a third of Sir Peregrine. Unfortunately it is the stomach."]
    aside: ["If I go down, Anton, a good deal of your stock goes with me.", "I have never called in the loan. Tonight I may want one small opinion."]
    scenes:
      - ["Must you hover, Zeller?", "I like to be near my investments.", "Then you might fetch this one a chair."]
      - ["I shall say exactly what I think tonight.", "Of course. And shall I tell you now what it is?", "One day, Anton, I shall find that I can afford you."]
  - between: [Peregrine Tallis, Fosca Morosin]
    bond: loyalty
    summary: Sir Peregrine proposed to the widowed Contessa in 1932, to their common relief she refused, and they have lunched ever since.
    thinks: ["The only thing in this house that I never had a moment's doubt about.", "He is a fraud in everything but friendship."]
    aside: ["Fosca, I am rather frightened. Do say something cutting.", "Thirty years of lunches, Peregrine. Whatever is said tonight, I shall keep your chair."]
    scenes:
      - ["You ought to be lying down, Fosca.", "At our age that is so easily misunderstood.", "Then take my arm, and we shall be a ruin together."]
      - ["If they should ask you about me, what will you say?", "That you have not the wrists for it.", "Bless you. How wounding."]
  - between: [Peregrine Tallis, Phyllis Hobday]
    bond: debt
    summary: Miss Hobday wrote most of Sir Peregrine's last book, and is thanked in it for the index.
    thinks: ["Invaluable Miss Holiday. She has such a knack of knowing what I think.", "He got a prize for chapter six. I was so pleased, I'd had flu when I did it."]
    aside: ["There might be a place for you on the title page, in the second edition.", "I've kept all the drafts, Sir Peregrine. I only mention it for tidiness."]
    scenes:
      - ["As I have written somewhere, death is the last varnish.", "Page ninety. I wasn't sure about it at the time.", "Thank you, that will be all."]
      - ["You might take a note of this, Miss Holiday.", "It's Hobday. It's been Hobday for eleven years.", "Has it? How very tenacious of you."]
  - between: [Fosca Morosin, Bepi Scarpa]
    bond: loyalty
    summary: Bepi's family rowed the Contessa's for five generations, and he still leaves fish at her door and says that it was left over.
    thinks: ["He believes that I do not know he buys the fish. It is the last courtesy in Venice.", "I was paid by the one lady, but I work for the other."]
    aside: ["You brought my son home under the cabbages. There is nothing that I would not swear for you.", "Only tell me which way you want to go, Contessa, and I'll not ask why."]
    scenes:
      - ["Bepi, you are not to wait on me. I cannot pay you.", "It's only a shawl that was left over.", "It is remarkable what is left over in this house."]
      - ["If they want somebody, they may have me. I have finished with my life.", "Then I'll row you to the prison, and wait.", "It might be twenty years, you obstinate man."]
  - between: [Fosca Morosin, Ottavia Lenzi]
    bond: feud
    summary: Ottavia once played a Venetian countess, closely modelled on this one, and the Contessa has pretended ever since not to know who she is.
    thinks: ["I am told that she is in the cinema. I suppose she shows people to their seats.", "Sixteen years, and every time she asks me how I spell it!"]
    aside: ["You had my walk exactly. I have never been so insulted, or so closely attended to.", "We are two old monuments, Contessa. Let us not fall on each other."]
    scenes:
      - ["Who is this person, and why is she so loud?", "I have been on the cover of Life!", "And now you have come off. I am sorry."]
      - ["In my day, grief was done indoors and quietly.", "In my street we screamed, so that the neighbours would bring soup!", "Did they? Nobody brought us anything."]
  - between: [Fosca Morosin, Anton Zeller]
    bond: feud
    summary: Mr Zeller bought the Contessa's furniture in the hungry winter of 1946, at the prices of that winter.
    thinks: ["He gave me a sack of flour for my mother's bed. It was good flour.", "She has never reproached me. She only asks after each piece by name."]
    aside: ["You owe me a bed, Mr Zeller. I will take it in information.", "I have kept your writing desk, Contessa. I could never find the right person to cheat with it."]
    scenes:
      - ["How is my dining table, Mr Zeller?", "In Chicago, and very well.", "Do remember me to it."]
      - ["You arrive wherever something has died.", "I was the only one who came that winter. The others waited until you were cheaper.", "That is true. I had hoped that you did not know it."]
  - between: [Fosca Morosin, Dougie Rudge]
    bond: loyalty
    summary: The Contessa and Dougie share the attic landing and a gas ring, and have become, to general alarm, friends.
    thinks: ["He is rude, idle and dressed in gold. It is like having the family back.", "She's just like my nan, if my nan had owned Crete."]
    aside: ["If you have been stupid, Douglas, tell me while I can still be haughty at somebody.", "You've had nothing since breakfast, have you? I've a sausage roll in my jacket."]
    scenes:
      - ["Douglas, stand up straight. There has been a murder.", "Is there a way you're meant to stand?", "Yes. We have always found so."]
      - ["When this is over you will go home, and I shall have the gas ring to myself.", "Come with us. You'd like Bradford, it's all falling down.", "Do not be kind, I have nowhere to put it."]
  - between: [Nives Bortolin, Dougie Rudge]
    bond: rivalry
    summary: Dougie's pictures are already falling apart, and Nives resents every hour that she spends saving them.
    thinks: ["House paint, on a bedsheet. And the line is perfect, it makes me sick.", "She's forgotten more than I know, and she tells me which bits."]
    aside: ["You are careless, but you are not false. Tell me what you saw.", "You've stuck enough of me back together. If you want a hand tonight, I owe you one."]
    scenes:
      - ["Your big one is peeling again.", "It's meant to. It's about decay.", "It is about not buying primer."]
      - ["You got in two weeks what I did not get in twenty years.", "Do you think I don't know? I can't look at you, some days.", "Good. Look at your edges instead."]
  - between: [Nives Bortolin, Rex Garland]
    bond: love
    summary: Rex sits in Nives's studio most afternoons, handing her things, and neither has said a word about it.
    thinks: ["He is badly damaged and has been repaired by idiots. I would like to have a try.", "Restful girl. Took the back off a clock with her once. Best day I've had here."]
    aside: ["You are free now. That looks bad for both of us, so stand further off.", "Never said anything while Gloria was, you know. Can't very well now. Just so you know what I'm not saying."]
    scenes:
      - ["Your hand is shaking. Hold this.", "What is it? Does it need holding?", "No."]
      - ["Do not look at me like that in front of them.", "Didn't know I was. How long have I been doing it?", "Three years in April."]
  - between: [Nives Bortolin, Anton Zeller]
    bond: feud
    summary: Mr Zeller once asked Nives to add a signature to a picture, and she added his.
    thinks: ["He likes a picture to be a little better than it is.", "An incorruptible woman. I keep wondering what she is saving it for."]
    aside: ["I do not like you, but you look at things properly. Tonight that may be useful.", "Come to Basel. I would pay you what you are worth, or at least mention it."]
    scenes:
      - ["Take your hand off that frame.", "I was comforting it.", "You were measuring it."]
      - ["You are glad she is dead. It all comes on the market.", "And you, who will never again be told to make a Virgin look like her?", "Twice. I only did it twice."]
  - between: [Nives Bortolin, Bepi Scarpa]
    bond: kin
    summary: Bepi is Nives's uncle and godfather, who got her the job and has been apologising ever since.
    thinks: ["He rowed me to my first drawing lesson, two hours each way. He said he was going there anyway.", "My wife's niece. She never smiled as a baby either, she just looked at how you were made."]
    aside: ["Uncle, do not be helpful tonight. Helpful people get arrested.", "I held you at the font, little one. Whatever it is, I can hold that too."]
    scenes:
      - ["Uncle, your feet are wet.", "They've been wet since 1902.", "Then it is time you changed your socks."]
      - ["Stop telling everyone that I was a good child.", "I brought you into this house. I thought it was a chance.", "It was. I did not say of what."]
  - between: [Ottavia Lenzi, Rex Garland]
    bond: feud
    summary: Ottavia and Rex had one weekend at Portofino, and she has never forgiven him for apologising.
    thinks: ["The fastest man in Europe. I can confirm it.", "Terrific woman. Threw a lobster at me. Still don't know what the right answer was."]
    aside: ["Say nothing of Portofino, and I will say that you loved your wife.", "Ottavia, be a sport. Don't do the speech."]
    scenes:
      - ["Look at him, the widower! Not one tear!", "Working up to it.", "It is always working up to it, with you."]
      - ["You told me that you wished she were at the bottom of the canal.", "Figure of speech! You said you'd hold her hat!", "I was being supportive."]
  - between: [Ottavia Lenzi, Phyllis Hobday]
    bond: loyalty
    summary: Miss Hobday has seen Bread and Ashes thirty-one times, and writes all the fan mail that Ottavia still receives.
    thinks: ["That little mouse thinks I do not know her typewriter. I keep every one.", "When she runs after the lorry, I always think that this time she'll catch it."]
    aside: ["You have been eleven admirers to me, darling. Let me be one to you.", "I'd say anything you liked, Miss Lenzi. I'd even try to act."]
    scenes:
      - ["I am forgotten! I could be murdered myself, and it would be page nine!", "Oh, no, I'm sure it would be page two.", "You see? One person has a heart."]
      - ["Who has made this child cry? I will have their eyes!", "It's only the candles, really.", "Then cry properly, from here, and I will show you how to keep your nose white."]
  - between: [Ottavia Lenzi, Anton Zeller]
    bond: debt
    summary: Mr Zeller advanced Ottavia a large sum on a Renoir, which turned out to be a prop from one of her films.
    thinks: ["He goes on and on about one little Renoir. It looked beautiful from the stalls.", "It is the only time that I have been cheated. I visit the feeling often."]
    aside: ["You shall have your money when I have my comeback, so you had better keep me out of prison.", "I knew that it was plywood, dear lady. Please do not let that get about."]
    scenes:
      - ["Do not look at me with those invoices! It was one little Renoir!", "It said Property of Cinecittà on the back.", "And you call yourself an expert!"]
      - ["You would sell your own grandmother.", "I did not have the opportunity. Others saw to her.", "Oh, Anton. My mouth, it goes on without me."]
  - between: [Ottavia Lenzi, Dougie Rudge]
    bond: rivalry
    summary: Dougie made a huge screenprint of Ottavia as she was in 1948, and it now gets more invitations than she does.
    thinks: ["He stole my face, made it green and did not even take the present one.", "I had her over my bed at fourteen. It's hard when they turn up and shout."]
    aside: ["Paint me as I am now, you little thief, if you have the courage.", "It's a better face now, you know. There's more gone on in it."]
    scenes:
      - ["Nine thousand pounds for my face, and I did not get a sandwich!", "I didn't get the sandwich either, love.", "Then we have both been had, and I was had first!"]
      - ["You will be forgotten by thirty, and I shall send a card.", "Does it hurt, when it goes?", "Like a leg, darling. You keep trying to stand on it."]
  - between: [Phyllis Hobday, Rex Garland]
    bond: debt
    summary: Miss Hobday has been covering for Rex out of the petty cash, and the books are about to be opened.
    thinks: ["He's like a lovely big dog that one's been left with. It's four hundred pounds now.", "Brick, Miss Hobday. Can't look at her without wanting to cross the road."]
    aside: ["I've been putting you down as flowers, and there are going to be auditors.", "Couldn't lose that cash book, could you? Lot of water about."]
    scenes:
      - ["I shall have to show them the petty cash, Mr Garland.", "Must you? All of it?", "Nobody could have had so many gladioli."]
      - ["You did promise, by the end of October.", "Pay you the moment the will's read. Oh, Lord, that sounded awful.", "Yes, it did rather. I'm afraid I've written it down."]
  - between: [Phyllis Hobday, Bepi Scarpa]
    bond: love
    summary: Every Sunday for years Bepi has offered to show Miss Hobday the city, and every Sunday she has had letters to finish.
    thinks: ["He always hands me out of the boat as if I were somebody. I'm not usually even in it.", "Eleven years in Venice, and she has seen the post office. I've a whole route planned."]
    aside: ["If it's still there on Sunday, Bepi, I think I might be free.", "You've nobody to ask for the afternoon now, Signorina. Don't let them frighten you."]
    scenes:
      - ["Is it all spoiled, Bepi? The square and everything?", "It's only having a wash. It will wait for you.", "I did mean to go."]
      - ["You mustn't stand up for me, they'll think there's something in it.", "And is there nothing in it?", "I should have to look in the diary."]
  - between: [Rex Garland, Bepi Scarpa]
    bond: feud
    summary: Rex's speedboat has twice swamped Bepi's gondola, and Bepi has forgiven him in a way that is hard to bear.
    thinks: ["Keeps being nice about it. Wish he'd just hit me with the oar.", "Poor man, forty knots, and he only goes round the cemetery and back."]
    aside: ["You heard everything she said about me. Needn't go any further, need it?", "Slowly, Signor Rex. It's the wash that sinks people."]
    scenes:
      - ["Could have had us out of here in ten minutes, with the launch.", "Your launch is in the greengrocer's, Signor Rex.", "Ah. Much damage?"]
      - ["You were alone with her every evening. What did she say?", "That you were the only one who never asked her for anything big.", "Did she? Damn. Wish you hadn't told me that."]
methods:
  - room: Water Stairs
    fixed: true
    summary: held under the flood with a boathook
    opening: The water doors have burst, and the sea is bringing things up the water stairs. It brings a gilt chair, the visitors' book and a great many gardenias, and lays them at the feet of Gloria Haldane. She is stretched on the landing in eleven yards of gold silk, with her hair wet through. She has always known how to receive.
    weapon: {name: the boathook, also: [hook, pole, brass boathook], text: "Beside her lies the ceremonial boathook, striped in the house colours. A shred of gold silk is twisted tight round its tip."}
    confession: There was water everywhere tonight, I had only to choose some. She bent to look at her reflection, and I had the boathook. She drowned in about the length of one of her pauses.
    confessions:
      Peregrine Tallis: She leaned over to see herself in the flood, and I applied the boathook between the shoulders. The gold silk spread out quite wonderfully. I have always thought Millais overrated, and I now see that he had never tried it.
      Fosca Morosin: The boathook is in our colours, and is meant for keeping off other people's boats. I used it for that. It was the Canal Orfano that we kept for drownings, but tonight it was good enough to call.
      Nives Bortolin: She bent over the water and I held her down with the boathook. Even pressure, no jerks, as for relining. The face came off first. There was quite a plain woman under it, well preserved.
      Dougie Rudge: She was looking at herself in the water, and I put the boathook on her and leaned. It's like doing a ceiling with a roller, only down. All her hair came off and sailed away, and I still didn't stop.
      Ottavia Lenzi: I held her under with the boathook. She came up twice, and the second time she said, darling, your arms, never wear sleeveless. Sixteen years, and I finally had the last word, and it was bubbles.
      Phyllis Hobday: She'd dropped an earring in the water, and told me to fetch the boathook. So I did, and then I seemed to be leaning on it. I counted two hundred, as I do for her egg.
      Anton Zeller: She stooped to the water, and I placed the boathook. In a negotiation one names a figure and then does not move, whatever the other party does. She came up three times, each time lower.
      Bepi Scarpa: I've pulled nine people out of the canal with a boathook, so I know where it catches. It's the same place, only you push. I kept her off the wall, so she shouldn't get scraped.
      Rex Garland: She leaned over the water. Had the boathook. Held it like the wheel in a long bend, no sawing, just keep it there. Clicked the stopwatch, from habit. One minute fifty. Wish I didn't know that.
    defence: That boathook is chained to the wall, for show, and it is twelve feet long. I could no more have got it down than flown.
    means: {name: the boathook's padlock, also: [padlock, chain, boathook, shaft, notice], room: Long Gallery, text: "A chain and padlock lie on the table, with eight feet of striped pole. A notice says, Boathook unchained and unscrewed to a handy length, for rescuing things. Will all guests please help themselves."}
  - room: Library
    summary: struck down with a small modern bronze
    opening: Somebody goes into the library for more candles, and says, quite conversationally, oh. Gloria Haldane is sitting at her desk with her cheek on the chequebook. A small bronze bird lies on the blotter. It is the first time that anybody has seen what it was for.
    weapon: {name: the bronze bird, also: [bronze, bird, sculpture], text: "The bronze bird is called Flight, and fits the hand beautifully. It has been wiped, and put down the wrong way up."}
    confession: I picked up that little bronze, only to have something to hold. She said, careful, that's worth more than you are. They were her last words, and I think she'd have stood by them.
    confessions:
      Peregrine Tallis: I had picked up the bronze bird, to say something about its tactile values. They are remarkable. It positively tells the hand what to do, and I withdraw what I wrote about modern sculpture in 1938.
      Fosca Morosin: I had been told for years that the bronze was a bird, and that I must live with it and it would speak to me. Tonight it did. I needed both hands.
      Nives Bortolin: I used the bronze bird, because it is the one thing here that cannot be damaged. I looked round first. There was a Donatello nearer, but it has an old crack.
      Dougie Rudge: I grabbed that bronze bird. She didn't even duck, she said, oh, good, Dougie's going to be angry, and looked round for somebody to show. It's lovely and balanced. He knew his job, that Romanian.
      Ottavia Lenzi: I seized the bronze bird! In pictures they are rubber, and one must act the weight. Nobody told me that with a real one you need do nothing at all. It was the most natural thing I ever did.
      Phyllis Hobday: It was number two hundred and six, Flight, bronze. I'd picked it up to dust under it, and she said my name, in that way. I've put it down as slightly marked.
      Anton Zeller: I sold her that bronze bird myself, in 1952. I said at the time that it would go straight to the head, and that she would never need another. I do not often say a thing so accurate.
      Bepi Scarpa: I took up the little bronze bird. It was the back of her neck, you see, I'd looked at it for so long. I knew just where the clasp sits, and the one grey hair she never found.
      Rex Garland: Picked up that bronze bird. Always thought it was off a bonnet. Don't remember the swing, same as Monza, just a bang and then very quiet, and something small rolling away.
    defence: That bronze is bolted to its plinth, like everything else she owned. I do not go to parties with a spanner.
    means: {name: the four bolts, also: [bolts, plinth, bronze, spanner, saucer], room: Studio, text: "Four brass bolts lie in a saucer, with the insurers' order of this morning. All small bronzes to be unbolted, in case of flood, and left loose for carrying. The bird is ticked off first."}
  - room: Bedroom
    summary: strangled with her own silk scarf
    opening: The door of the state bedroom swings open, and eleven mirrors show you Gloria Haldane. She is at her dressing table, sitting very straight, with one eye freshly made up. Her long silk scarf is tied to the back of the chair. It takes everybody a moment to see that this is what is holding her up.
    weapon: {name: the silk scarf, also: [scarf, silk, stole], text: "The scarf is three yards of hand-printed silk, made for her alone. It was twisted tight from behind with the handle of a hairbrush."}
    confession: She asked me to do her scarf, without turning round. She never turned round for anybody. I did her scarf.
    confessions:
      Peregrine Tallis: She asked me to arrange her scarf. I have written a chapter on drapery, and how it should reveal the form beneath. I gave it one more turn than the period allows, with a hairbrush.
      Fosca Morosin: She told me to do her scarf, as one tells a maid. The Council of Ten used silk for persons of rank, so it was more than she was entitled to. The hairbrush was my own idea.
      Nives Bortolin: She said, girl, my scarf. I put a hairbrush through and turned it, as you tighten a stretcher, a little at a time. You listen for the note. Good silk, it did not give at all.
      Dougie Rudge: She said, do my scarf, Dougie, with your big rough hands. It's one of my own designs, little custard creams. I watched them all stretch out into fingers.
      Ottavia Lenzi: She asked me to tie her scarf, and I stood behind her, and for once the light was on me. I pulled, and I could not help watching my face. Darling, I did nothing with it, and it was tremendous.
      Phyllis Hobday: I always do her scarf. She always says, tighter, Hobday, it isn't a bandage. And I thought, well, I'll go on until she says that's enough, and she never did say.
      Anton Zeller: She desired me to fasten her scarf. I have corded a great many parcels, and there is a knot that we use for things which are not to be opened again. I added a hairbrush, for leverage.
      Bepi Scarpa: Every evening I wrapped that scarf for her, against the damp. Tonight my hands made the other knot, the one for leaving a boat all winter. It pulls tighter the more she moves.
      Rex Garland: Asked me to do her scarf. Always told her, long scarves, dangerous things, look at Isadora Duncan. Put a hairbrush through it. Learned that for tourniquets. Supposed to let it off every so often.
    defence: She never let anybody stand behind her with that scarf on. She had a horror of it, and I should not have got within a yard.
    means: {name: the dressing list, also: [list, scarf, manicure, nails, card], room: Kitchen, text: "The manicurist has left a card of instructions. Nails will be soft all evening, and Signora must on no account touch silk. Under it Mrs Haldane has written in green, Then whoever is nearest can do my scarf."}
  - room: Studio
    summary: stabbed with a lining knife
    opening: There is a new picture in the restoration studio. A great empty frame leans against the wall, and inside it, on the floor, sits Gloria Haldane, with her hands in her lap. The candle finds one small red accent, just below the emeralds. Rain ticks through the skylight into a bucket.
    weapon: {name: the lining knife, also: [knife, blade, scalpel], text: "It was done with a lining knife, a long, thin blade for parting old canvas from its backing. It has lain about the house all week, being used on the invitations and the lemons."}
    confession: The lining knife had been lying about all week. It's made to slide between two things that have been stuck together too long. I hardly had to push.
    confessions:
      Peregrine Tallis: I used the lining knife, just beneath the emeralds. It is where Lucretia puts it, in all the best versions. I had always assumed that the painters were guessing, and it is a comfort to find them so sound.
      Fosca Morosin: It was the long knife from the lemons. My grandmother showed me the place, under the necklace and upward, on the night before my wedding. She said that I should probably not need it.
      Nives Bortolin: It is my own lining knife. I have parted three hundred canvases with it and never gone through to the front. Tonight I went through. They had been using it for lemons, and that also made me angry.
      Dougie Rudge: I'd that long knife, I'd been doing lemons. It made one little red dot, just under the emeralds, like they stick on when something's gone. I thought, well, that's her sold.
      Ottavia Lenzi: I embraced her, as always, left cheek, right cheek, and I had the long knife in my fox. She said, darling, something of yours is sticking in me. I said, yes, darling, at last.
      Phyllis Hobday: I'd been opening the replies with that long knife all week, sixty regrets. One gets into a rhythm. It's in at the corner and along, and I'm afraid I just did her too.
      Anton Zeller: A lining knife is how one learns what is behind a picture. One goes in at the edge, quite flat, and it need hardly show. I had long been curious whether there was anything there.
      Bepi Scarpa: I was cutting lemons for her drink, with the long knife. She stumbled, and I put out my hand to steady her, as I always do. I knew which hand it was, my friend. I won't say I didn't.
      Rex Garland: That long knife. Went in like a dipstick. She looked down, and then at me, really quite interested. First time in five years. Sat her down gently, out of the wet.
    defence: A lining knife is as blunt as a spoon, it is made so. Nobody could stab a person with one, and certainly not I.
    means: {name: the grinder's bill, also: [bill, grinder, whetstone, knife, lemons], room: Kitchen, text: "The knife grinder's bill is on a spike, dated Monday. To putting a point and two edges on one long studio knife, for lemons. He has added that it would now go through a bishop, and that a child could do it."}
marks:
  - trait: eats the lemon out of a drink, rind and all
    lack: cannot bear to eat lemon
    also: [lemon, rind, pips, peel]
    clue: {name: the two tumblers, also: [tumblers, glasses, pips], text: "Two gin and tonics were drunk beside the body. The tumbler with her lipstick still has its slice of lemon. The other has no slice, no rind, and two pips set neatly on the rim."}
    said_to_have:
      - "{name} always fishes the lemon out and eats it, rind and all. It makes my jaw ache to watch."
      - I once saw {name} eat the lemon from {his} own drink and then ask for mine.
      - The barman at Harry's gives {name} two slices, knowing that {he}'ll eat them.
      - "{name} says that lemon peel keeps off colds, and never leaves a scrap in the glass."
    said_to_lack:
      - "{name} bit on a piece of lemon at lunch once and had to leave the table."
      - "{name} wouldn't eat a slice of lemon for a bet. I know, because I offered."
      - Lemon makes {name}'s lips swell up like a tyre, so {he} never eats it.
      - "{name} always leaves the lemon in the glass, and shudders if anybody sucks one."
    slip: And I ate the lemon out of my gin. I stood there, with her at my feet, and I ate it, rind and all.
    seen_to_have:
      - "{name} fishes the lemon out of an abandoned gin and eats it, rind and all."
      - "{name} chews a slice of lemon to nothing, and looks round for somewhere to put the pips."
      - "{name} goes along the unclaimed drinks, eating the lemon out of each."
      - "{name} finishes a glass, tips the lemon in after it, and crunches."
    seen_to_lack:
      - "{name} gets a shred of lemon in a sip of gin, and spits it into a handkerchief, shuddering."
      - "{name} lifts the lemon out of a drink with two matches, and puts it a long way off."
      - A slice of lemon touches {name}'s lip, which at once begins to swell.
  - trait: folds paper boats without thinking
    lack: cannot fold a paper boat
    also: [paper boat, folding, origami, boats]
    clue: {name: the paper boat, also: [boat, invitation, folded paper], text: "Under the dead woman's hand is one of tonight's invitations, folded into a tiny, perfect boat with two funnels. Her own nails are an inch long, and could not have made one crease of it."}
    said_to_have:
      - Leave {name} with a menu for five minutes and it's a paper boat. I don't think {he} knows {he}'s doing it.
      - "{name} folds little paper steamers whenever somebody is being unpleasant. I've found them all over the house."
      - I lent {name} a thousand lire, and got it back as a boat with two funnels.
      - "{name} once folded a whole fleet of boats out of a concert programme, during the slow movement."
    said_to_lack:
      - A child asked {name} for a paper boat, and after ten minutes {he} gave it money instead.
      - "{name} can't fold paper to save {his} life. I've seen {him} defeated by a map."
      - We all made paper boats for the regatta party. {name}'s was a sort of ball.
      - I showed {name} how to fold a boat four times, and {he} never got past the hat.
    slip: She talked for so long, and my hands had to do something. I never even saw that I'd folded a paper boat.
    seen_to_have:
      - "{name}'s fingers have turned a page of the catalogue into a little boat."
      - "{name} sets a paper steamer afloat in a puddle, without seeming to know who made it."
      - There is a row of tiny paper boats along the arm of {name}'s chair, and another on the way.
      - "{name} is handed a napkin, and hands back a boat with two funnels."
    seen_to_lack:
      - "{name} tries to fold a paper boat to float a candle in, and produces a kind of dumpling."
      - "{name} unfolds a child's paper boat that has drifted in, and cannot get it back again."
      - "{name} has three tries at folding a catalogue page into a boat, and tears it each time."
  - trait: is a strong chess player
    lack: does not know the moves at chess
    also: [chess, checkmate, chess player]
    themes: [ambition]
    clue: {name: the chess set, also: [chess, problem, pocket chess set], text: "Her pocket chess set fell with her, showing the problem that had beaten her for a month. Candle wax splashed the board as it landed. One peg has been moved since, through the wax, and it is a brilliant queen sacrifice."}
    said_to_have:
      - "{name} plays chess like a shark. I lasted eleven moves."
      - "{name} can't pass a chess problem without solving it, even in somebody else's newspaper."
      - I saw {name} beat three old men at once in a café, at chess, for the price of the coffee.
      - "{name} plays chess by post with a man in Riga, and is winning."
    said_to_lack:
      - "{name} knows nothing about chess. Calls the knight the horsey, and thinks that it goes straight."
      - "{name} never learned chess. I saw {him} tidy away a game in progress, by height."
      - I sat {name} down at a chessboard once, and {he} thought that we were playing draughts.
      - "{name} doesn't know one chessman from another, and has used a bishop to stir a drink."
    slip: Her chess problem was lying there, mate in three, and she'd been staring at it for a month. I couldn't leave it. Could you?
    seen_to_have:
      - "{name} glances at a painting of two chess players, and remarks that the one in red has mate in four."
      - Passing the surrealist chess set, {name} moves one pawn, and Black's whole position falls in.
      - "{name} is playing through a chess game with olives, from memory, both sides."
      - "{name} solves the chess problem in the wet newspaper that is stopping a leak."
    seen_to_lack:
      - "{name} rescues a set of chessmen from the wet, and stands them on the board in order of height."
      - "{name} picks a chess knight out of a puddle, and asks what game the little horse is from."
      - "{name} fidgets with the chessmen, hopping a castle over three pawns and taking them all."
  - trait: knew which of her emeralds was real
    lack: believed that all her emeralds were real
    also: [emeralds, paste, jewels, necklace]
    themes: [money]
    clue: {name: the emerald collar, also: [collar, emeralds, necklace], text: "She still wears her famous collar of nine matched emeralds. Just one, third from the clasp and no different to look at, has been prised out. You try the other eight on a wine glass, and they are softer than it is."}
    said_to_have:
      - "{name} told me that the emeralds were all paste but one, and even knew which."
      - "{name} was there when the jeweller brought the collar back, and saw which stone he hadn't changed."
      - Mrs Haldane got tipsy once and showed {name} her one real emerald. I heard {him} being sworn to silence.
      - "{name} calls those emeralds eight wine gums and a fortune, and can point to the fortune."
    said_to_lack:
      - "{name} thinks that all nine emeralds are real, and once worked out what they'd buy."
      - When the emeralds fell in the soup, {name} scalded {his} hand saving them. Thinks every stone's genuine.
      - Only today {name} was begging her to put all nine of those emeralds in the bank.
      - I hinted that the emeralds might be paste, and {name} was honestly shocked at me.
    slip: I took the one real emerald, because I thought I was owed something. If I'd been stupid and taken all nine, you would never have known.
    seen_to_have:
      - "{name} looks at the emeralds in Mrs Haldane's portrait, and mutters that the painter has flattered eight of them."
      - "{name} lays a finger on one emerald in Mrs Haldane's portrait, and says, that one, the rest are bottle."
      - "{name} murmurs that only the third emerald from the clasp is worth insuring."
      - "{name} doodles the emerald collar on a napkin, and crosses out all the stones but the third."
    seen_to_lack:
      - An old sum falls out of {name}'s pocket, in which one emerald has been wistfully multiplied by nine.
      - "{name} finds a note that {he} meant to give her this morning, begging her to put all nine emeralds in the bank."
      - "{name}'s diary falls open at last Tuesday, and the words, Nine real emeralds, and she wears them in the bath."
  - trait: has no sense of smell
    lack: has a very keen nose
    also: [smell, nose, sense of smell, stink]
    clue: {name: the stinking candle, also: [candle, stink, drawer], room: Library, text: "Mrs Haldane's private drawer has been opened with the key from her dead wrist, and read through by candlelight. There were plenty of plain candles, but this one is for keeping off mosquitoes, and has gone rancid. Two seconds of its stink make you gag, and it has been burned down a full inch."}
    said_to_have:
      - "{name} can't smell a thing. In August, when the canals are ripe, {he}'s perfectly happy."
      - "{name} once sat reading in a room full of gas. No sense of smell at all."
      - I gave {name} a gardenia, and {he} couldn't smell it. Has to take all flowers on trust.
      - A fish went bad behind {name}'s radiator for a month, and {he} never smelled it. The neighbours did.
    said_to_lack:
      - "{name} can tell you which canal {he}'s on with {his} eyes shut, by the smell."
      - "{name} has a nose like a bloodhound, and knew from the landing that I'd had an egg."
      - Nothing gets past {name}'s nose. One whiff of a struck match and {he} is opening windows.
      - "{name} once sniffed out three different scents in a crowded lift, and who was wearing them."
    slip: I went through her drawer by that stinking candle, and never knew. I haven't smelled anything for years.
    seen_to_have:
      - A wave of drains comes up the stairs, and everybody gags but {name}, who asks what is the matter.
      - "{name}'s cuff is smouldering under {his} very nose, and somebody else has to mention it."
      - "{name} sniffs at a glass of turpentine, and is only just stopped from drinking it."
      - "{name} has sat down beside a long-dead lobster, and is the only person who has not moved."
    seen_to_lack:
      - "{name} sniffs, and says that a candle is scorching something. It is, two rooms away."
      - "{name} lifts {his} nose and announces oranges, a full minute before they float past."
      - "{name} tells gin from water across the table, by the smell."
  - trait: has a head for heights
    lack: is terrified of heights
    also: [heights, vertigo, ledge, climbing]
    clue: {name: the footprints on the ledge, also: [ledge, handbag, gutter footprints], room: Roof Terrace, text: "The gold handbag that Mrs Haldane carried all evening has been stuffed down the furthest chimney pot. The only way there is along a ledge, with a wall to guide one hand and a drop of sixty feet under the other. It is so dark that it must have been done by touch, yet the footprints in the moss never hesitate."}
    said_to_have:
      - "{name} once strolled along the parapet to fetch a hat, chatting over {his} shoulder."
      - At the top of the bell tower {name} sat on the rail and swung {his} legs. No fear of heights at all.
      - "{name} went out on the tiles after a kitten last summer, as if it were a pavement."
      - Heights are nothing to {name}. I've seen {him} eat lunch on the top of a scaffold.
    said_to_lack:
      - "{name} is so bad with heights that {he} crosses the Rialto down the exact middle."
      - "{name} froze on the third rung of a stepladder, and had to be talked down."
      - "{name} can't go near an edge. On any roof {he} keeps one hand on the door."
      - Heights terrify {name}. We went up the bell tower, and {he} saw it all from the floor of the lift.
    slip: I put her handbag down a chimney, where I thought nobody could go. It didn't occur to me that I had just shown somebody could.
    seen_to_have:
      - "{name} runs up the picture ladder to the ceiling, and leans out to look at a leak."
      - "{name} stands on the very top of the steps to unhook a picture, with both hands."
      - "{name} walks along the high cornice to shut a fanlight, talking all the way."
      - "{name} swings a leg over the rail of the musicians' balcony, and sits there above the drop."
    seen_to_lack:
      - "{name} gets on a chair to reach a candle, turns grey, and has to be handed down."
      - "{name} glances up at the painted sky on the ceiling, sways, and takes hold of the furniture."
      - "{name} starts up the picture ladder, and sticks at the second rung with both eyes shut."
  - trait: is a strong swimmer
    lack: cannot swim
    also: [swim, swimming, swimmer, diving]
    clue: {name: the deed box, also: [strongroom, bathrobe, strongroom box], room: Water Stairs, text: "A deed box sits open on the top step, with the key from Mrs Haldane's neck in its lock and a sodden bathrobe beside it. It was kept in the strongroom, across the hall and down a passage. That passage has been full to the ceiling since noon."}
    said_to_have:
      - "{name} swims like an otter. At the Lido {he} went under at one raft and came up at the next."
      - "{name} once dived for my watch in four metres of water, and got it."
      - Every morning in summer {name} swims out until {he}'s a dot.
      - "{name} has a medal for life-saving, and can stay under for two minutes."
    said_to_lack:
      - "{name} can't swim a stroke. Plenty can't, even here."
      - "{name} fell in at the Lido, in water up to the waist, and had to be rescued by a child."
      - "{name} never learned to swim, and always sits next to the lifebelt."
      - Put {name} in water and {he} sinks. There was one swimming lesson, and the instructor gave the money back.
    slip: I had to have her deed box, so I swam for it. It was only one long breath away, and I forgot that for most people that is a wall.
    seen_to_have:
      - A drawing blows out of the window, and {name} goes in after it, and is back in six easy strokes.
      - "{name} slips over the sill to free a shutter under water, and stays down a full minute."
      - "{name} swims a few yards out from the window for a passing cat, and comes back one-handed."
      - "{name} drops a ring off the balcony, dives, and comes up with it."
    seen_to_lack:
      - "{name} slips off the balcony step into the flood, sinks like a flatiron, and is hauled out by the collar."
      - "{name} has quietly put on the ornamental lifebelt, and goes white whenever a wave hits the house."
      - "{name} leans out too far, goes in, and is drowning a foot from the sill when somebody reaches down."
  - trait: whistles beautifully
    lack: cannot whistle a note
    also: [whistle, whistling, mynah, tune]
    clue: {name: the mynah bird, also: [mynah, bird, vasari], room: Kitchen, text: "Mrs Haldane's mynah, Vasari, rode on her shoulder all evening and has fled to the top of the dresser. He repeats the last thing that he heard. In her voice he says, put that down, and then comes a thump, a silence, and eight shaky bars of Verdi, perfectly whistled."}
    said_to_have:
      - "{name} whistles when {he}'s upset, whole arias, and very well."
      - I thought that there was a blackbird on the stairs, and it was {name}, whistling.
      - "{name} can whistle anything after one hearing, with the twiddly bits."
      - "{name} was once asked to leave a funeral for whistling. Beautifully, I must say."
    said_to_lack:
      - "{name} can't whistle. It comes out like somebody cooling soup."
      - I watched {name} try to whistle for a taxi. Nothing came out, and in the end {he} waved a shoe.
      - "{name} has never been able to whistle, and is oddly bitter about it."
      - Not being able to whistle, {name} has to go and fetch the dogs by hand.
    slip: The house was so quiet, once she had stopped. I whistled, as you do in the dark, and that damned mynah was taking it down.
    seen_to_have:
      - "{name} is whistling Puccini under {his} breath, with all the ornaments."
      - The wind finds a note in the shutters, and {name} absently whistles a descant to it.
      - "{name} whistles a few bars of a tango, as sweetly as a blackbird, and stops on remembering."
      - "{name} whistles a scale, softly and perfectly, to try the echo."
    seen_to_lack:
      - "{name} tries to whistle to a passing boat, and makes a noise like a slow puncture."
      - "{name} purses {his} lips to whistle for the dogs, produces only air, and claps instead."
      - "{name} puts two fingers in {his} mouth to hail a boat, and gets nothing but wet fingers."
twists:
  - kind: time
    lure: {name: the tide mark, also: [oil line, hem, tide-marked dress], text: "A sharp black tide mark of flood oil runs across her skirt, as though she fell when the water stood just so high. By the levels chalked on the stairs, that was at {time}."}
    turn: {name: the oily brush, also: [brush, ruler, saucer], room: Studio, text: "A flat brush stands in a saucer of furnace oil, beside a ruler with gold threads stuck to its edge. The tide mark on her dress was painted on."}
    payoff: The tide mark that said {time} was the newest forgery in the collection, and by no means the worst.
    confession: I painted the tide line on her dress, with a ruler. In this house, it seemed the natural way to tell a lie.
  - kind: time
    lure: {name: the tape recorder, also: [recorder, tape, dictaphone, pocket recorder], text: "Her little tape recorder lies by her. On the tape she says, it is {time}, and I am perfectly, and then there is a gasp and nothing more."}
    turn: {name: the snipped tape, also: [tape ends, splice, memoirs], room: Library, text: "The tapes of Mrs Haldane's memoirs have been pulled from their boxes, and there are snippets and sticky tape all over the blotter. Her last words were cut from chapter four, where she is surprised by a waiter."}
    payoff: Mrs Haldane did not gasp at {time}. She gasped in the spring, into her memoirs, and it was at a bill.
    confession: She'd dictated ninety hours about herself. To have her die on tape when it suited me, I only needed four seconds of it, and a pair of nail scissors.
  - kind: place
    lure: {name: the broken goblet, also: [goblet, glass, shoe], text: "A Murano goblet lies smashed beside her, and one gold shoe has been kicked off. It all suggests a struggle on this very spot."}
    turn: {name: the false eyelash, also: [eyelash, lash, altar carpet], room: Chapel, text: "One of Mrs Haldane's mink eyelashes is stuck to the altar step, among the beads of a burst bracelet. The altar carpet has gone, leaving a clean track to the door where it was dragged with a weight on it."}
    payoff: She died in the chapel, which she had never before used for anything serious. Then she was moved, and hung to better advantage.
    confession: The chapel is where I killed her. I pulled her away on the carpet and arranged her with a glass and a shoe. I couldn't leave her with all those saints looking.
  - kind: place
    lure: {name: the cigarette holder, also: [holder, cigarette, ash], text: "Her jade cigarette holder lies by her fingers, with a cigarette burned to one long ash and a scorch beneath. She would seem to have dropped it here as she died."}
    turn: {name: the picture trolley, also: [trolley, crate, earring], room: Kitchen, text: "The padded picture trolley has been left in the larder, with gold pleats caught in its wheel. One of her earrings is in the lobster tank, and her nails have scored the table from the middle to the edge."}
    payoff: She died in the kitchen, a room that she had not visited since 1949. She left it like any other acquisition, on the picture trolley.
    confession: The kitchen is where I killed her. I wheeled her out under a quilt marked Fragile, and lit her a last cigarette.
  - kind: frame
    lure: {name: the lipstick scrawl, also: [lipstick, scrawl, writing], text: "On the floor by her hand, in coral lipstick, is the name of {name}. The last letter trails away most affectingly."}
    turn: {name: the coral lipstick, also: [lipstick case, tube, cosmetics], room: Bedroom, text: "A coral lipstick, ground flat and gritty with floor dust, has been put back in its place in her dressing case. Whoever wrote {name}'s name got up afterwards and tidied."}
    payoff: The name of {name} was a false signature, added by a later hand. The dead do not put things away.
    confession: I wrote that name on the floor myself, with her lipstick. Any picture sells better with a name on it.
  - kind: frame
    lure: {name: the supper card, also: [place card, card, name card, torn place card], text: "Crushed in her fist is a gilt supper card, as if snatched from a pocket in the struggle. It bears the name of {name}."}
    turn: {name: the printer's box, also: [box, supper cards, seating, box of supper cards], room: Long Gallery, text: "The supper cards were never given out. They are still in the printer's box, so none was ever in its owner's pocket. The wrapper has been slit, and only {name}'s drawn out."}
    payoff: The card was never in {name}'s pocket. The killer picked it from the box, and did the seating for the trial.
    confession: I took a card out of the supper box and closed her hand on it. She always said that placing people was everything.
  - kind: identity
    lure: {name: the cable, also: [telegram, wire, Cincinnati cable], text: "A cable in her sleeve reads, ARRIVING VENICE FOURTH TO SEE THE WOMAN CALLING HERSELF MY SISTER. It looks as though an angry stranger has got into the house."}
    mark:
      trait: knew that Mrs Haldane was really the maid, Dolly Kovac
      lack: never doubted that she was born Gloria Haldane
      also: [dolly, kovac, maid, real name]
      clue: {name: the maid's cap, also: [cap, trunk, passenger list], room: Bedroom, text: "In the false bottom of a trunk is a cutting about a liner fire in 1934, in which the heiress lived and her maid, Dolly Kovac, died. The photographs show that it was the other way round. Somebody has gone straight to the hidden catch, with the dead woman's key, and laid the maid's cap out on her pillow."}
      said_to_have:
        - I once heard {name} say, thank you, Dolly, when Mrs Haldane passed the salt. So {he} knew whose name that was.
        - "{name} told me that the real heiress died on a ship and the maid got off in her coat. I thought it was a film."
        - "{name} gave Mrs Haldane a feather duster for her birthday, with a card saying, To Dolly, for old times."
        - "{name} has seen the old Haldane family photographs, and told me that our Gloria used to be the maid."
      said_to_lack:
        - "{name} always said that only somebody born rich could be as mean as Mrs Haldane, and meant it."
        - The name Dolly Kovac means nothing to {name}. Somebody asked, and {he} thought that it was a dance.
        - "{name} spent all last winter on a Haldane family tree for our hostess, in perfect good faith."
        - I wondered aloud if our hostess had really been born a Haldane, and {name} told me not to be fanciful.
      slip: I laid out her old maid's cap on the pillow. I did think that Dolly should have something to wear.
      seen_to_have:
        - "{name} lifts a glass an inch towards Mrs Haldane's portrait, and says, Goodnight, Dolly."
        - "{name} begins to speak of poor Dolly, and changes it to poor Gloria."
        - "{name} wonders under {his} breath whether the stone will say Haldane or Kovac."
        - "{name} looks round at the pictures, and murmurs that it was not bad for a lady's maid."
      seen_to_lack:
        - "{name} rescues from the wet {his} last present to her, a Haldane family tree that took all winter."
        - "{name} finds in a pocket an old letter for a Miss Kovac, on which {he} wrote, Not known here."
        - A page slips from {name}'s diary, with last week's verdict that only a born heiress could be so rude.
    payoff: Nobody came from Cincinnati. The real Gloria Haldane died at sea in 1934, and her maid was the finest fake in the collection. The killer knew.
    confession: I put that cable from Cincinnati in her sleeve. It's years old, and she had paid the brother off. I thought that you might like a stranger.
  - kind: identity
    lure: {name: the Magpie's card, also: [magpie, calling card, thief's card], text: "A card engraved with a magpie has been left on her breast. It is the sign of the thief who has robbed nine museums since the war. It seems that he has been in the house tonight."}
    mark:
      trait: knew that Mrs Haldane was the Magpie
      lack: believed that Mrs Haldane lived in fear of the Magpie
      also: [magpie, thief, stolen pictures, secret room]
      clue: {name: the secret bookcase, also: [cabinet, secret panel, stolen pictures, hidden cabinet], room: Library, text: "A bookcase stands ajar on nine stolen masterpieces, and a box of magpie cards with the printer's bill made out to Mrs Haldane. One card has been taken from the top. The catch is invisible, and nobody has had to hunt for it, for the dust is touched in only one place."}
      said_to_have:
        - "{name} knew who the Magpie was. Used to ask Mrs Haldane how the thieving was going, and get kicked under the table."
        - "{name} pointed out to me that Mrs Haldane had been in every city on the night that the Magpie struck, and {he} wasn't joking."
        - I saw {name} come out from behind a bookcase with Mrs Haldane once, saying, so you were the Magpie all along.
        - "{name} told me not to worry about the Magpie robbing this house, since Mrs Haldane would hardly rob herself."
      said_to_lack:
        - "{name} sat up three nights with a poker, guarding Mrs Haldane from the Magpie."
        - "{name} is convinced that the Magpie is a Belgian, and has written to the police about him."
        - "{name} gave Mrs Haldane a burglar alarm for Christmas, because she was so frightened of the Magpie."
        - I said for a joke that Mrs Haldane might be the Magpie herself, and {name} explained for an hour why she couldn't be.
      slip: I went straight to the bookcase where she hid her magpie cards. I ought to have pulled out a few books first.
      seen_to_have:
        - "{name} nods at Mrs Haldane's portrait, and remarks that the museums of Europe can sleep at last."
        - "{name} lifts a glass towards Mrs Haldane's chair, and says softly, Goodnight, Magpie."
        - "{name} begins to speak of the Magpie's five husbands, and coughs."
        - "{name} mutters that at least she paid for the ones in this room, which is more than the Magpie usually did."
      seen_to_lack:
        - "{name} drops the receipt for a lock that {he} bought last week, to keep Mrs Haldane safe from the Magpie."
        - A worn list falls from {name}'s pocket, of who the Magpie might be. They are all Belgians.
        - "{name} turns out a wet pocket, and finds {his} rota for guarding Mrs Haldane from the Magpie."
    payoff: The Magpie was in the house tonight, as on every other night. What Gloria Haldane could not buy she stole, and her killer borrowed her card.
    confession: I left one of her own magpie cards on her. I thought that the police could go on looking for the Magpie, as they were so used to it.
techniques:
  impossible_detail:
    - room: Long Gallery
      said:
        - The big tin mobile was going round and round over my head.
        - I had to duck under the mobile, as one always does.
        - I gave the hanging mobile a push, to see it turn.
      clue: {name: the guard's docket, also: [docket, mobile, hook, sculpture, guard], text: "The insurers keep a guard in the house, and he writes a docket for everything. Mobile, tin, hanging. Unhooked and taken out to have its wire changed. Out of the room {when}. Rehung after twenty minutes, probably the right way up."}
      insight: "{name} had the mobile overhead {in_room} at {time}. At {time} there was nothing up there but a hook."
      slip: I have ducked under that mobile so often that I ducked under it in my story. Nobody else would have noticed that it had gone.
    - room: Long Gallery
      said:
        - There was a good fire in the big fireplace, and I dried my feet at it.
        - I stood with my back to the fire until I began to steam.
        - The fire was burning well, and I gave it a poke.
      clue: {name: the wet logs, also: [logs, fire, fireplace, hearth, ashes, bucket], room: Kitchen, text: "A bucket of drowned logs has the boiler man's chalk on it. Gallery fire put out by rain down the chimney. Black and cold {when}. Twenty minutes to find dry wood, and burning ever since. It was a chair."}
      insight: "{name} had a good fire {in_room} at {time}. At {time} the hearth was a black puddle."
      slip: I gave myself a fire to stand by. I had been so wet, and I thought that I might as well be comfortable.
    - room: Library
      said:
        - I opened the globe where she keeps the drinks, and shut it again.
        - I gave the big globe a spin, to look at somewhere dry.
        - I barked my shin on the big globe, and heard the bottles clink in it.
      clue: {name: the oil can, also: [oil, globe, drinks, bottles, chit, waiter], room: Kitchen, text: "An oil can stands on the hired waiter's chit. Drinks globe taken from library, for squeaking and being out of gin. Had it in the linen room {when}. Wheeled back within twenty minutes."}
      insight: "{name} found the globe {in_room} at {time}. At {time} it was in the linen room, being filled with gin."
      slip: I mentioned the globe, because it is always there. One does not expect the world to be wheeled away.
    - room: Library
      said:
        - I looked out of the window, and saw a wardrobe go by.
        - I could see the water in the side canal, through the window.
        - I watched from the window for a moment, while a neighbour bailed out his bedroom.
      clue: {name: the iron shutter, also: [shutter, window, blind, crank, tag], text: "The only window has a steel burglar shutter, without a chink in it. The guard's tag hangs on the crank. Came down by itself, and was stuck shut {when}. Wound up again after twenty minutes, and language."}
      insight: "{name} saw out of the window {in_room} at {time}. At {time} there was a sheet of steel across it."
      slip: I told you what I saw from the window. It was all perfectly true, an hour earlier.
    - room: Studio
      said:
        - The wooden lay figure was sitting in its chair, and gave me quite a turn.
        - I hung my wet things on the wooden lay figure for a minute.
        - I said good evening to the lay figure, taking it for a guest.
      clue: {name: the wooden finger, also: [finger, lay figure, figure, dummy, mannequin], room: Water Stairs, text: "A jointed wooden finger lies on a step, with the boiler man's note. Borrowed the lay figure from the studio, to try the depth. Had him down the boiler room {when}. Back in his chair in twenty minutes, all but this."}
      insight: "{name} met the lay figure {in_room} at {time}. At {time} it was in the boiler room, up to its neck in the lagoon."
      slip: I chose the one witness in the house who could be relied on to stay in his chair. And he had gone bathing.
    - room: Studio
      said:
        - I took a clean rag out of the big cupboard, to dry my hands.
        - The big cupboard was standing open, with all the colours in their jars.
        - I had a look inside the big cupboard, and found only turpentine and rags.
      clue: {name: the cut seal, also: [seal, cupboard, padlock, wire, lead], text: "A snipped lead seal hangs from the big cupboard, with the guard's label. Inflammables. Locked and sealed while candles were carried through, and fast shut {when}. Opened after twenty minutes, nothing having blown up."}
      insight: "{name} had the big cupboard open {in_room} at {time}. At {time} it was locked, and under the insurers' seal."
      slip: That cupboard has not been shut for twelve years. I did not know that it had a key.
    - room: Bedroom
      said:
        - Her three little dogs were on the pillow, and all looked at me.
        - I had to move one of her little dogs, which was lying on everything.
        - One of her little dogs came out from under the bed and sniffed my ankle.
      clue: {name: the three mackintoshes, also: [mackintoshes, dogs, dog, leads, coats], room: Roof Terrace, text: "Three tiny mackintoshes are dripping on a nail, over the maid's duty card. All dogs fetched from bedroom and aired on the laundry balcony. Were out there {when}. Put back after twenty minutes. None obliged."}
      insight: "{name} had the dogs for company {in_room} at {time}. At {time} all three were on the laundry balcony, in mackintoshes."
      slip: I put in the dogs. It never entered my head that anybody would walk them at the end of the world.
    - room: Bedroom
      said:
        - I stepped into her bathroom, and washed my hands with the famous soap.
        - The door of her bathroom was open, and I could see the gold taps.
        - I went through to her bathroom for a glass of water.
      clue: {name: the card on the bathroom door, also: [bathroom, door, card, key, drain], text: "A card hangs on the bathroom door, in the boiler man's capitals. Locked by me, and key taken, while I saw to the drain from below. No entry {when}. Open again after twenty minutes. Do not ask what it was."}
      insight: "{name} found the bathroom open {in_room} at {time}. At {time} it was locked, and the boiler man had the key."
      slip: Seven bathrooms in this house, and I had to choose the one that was locked.
    - room: Roof Terrace
      said:
        - I kept under the striped awning as much as I could.
        - The awning was flapping over my head like a mad thing.
        - The awning had filled with rain, and emptied itself down my neck.
      clue: {name: the sail needle, also: [needle, awning, canvas, twine, patch], text: "The awning has a new patch, and a sail needle holds the boiler man's bill to it. To taking down, carrying indoors and stitching. Was on my knee {when}. Up again in twenty minutes, and nearly took me to Padua."}
      insight: "{name} was under the awning {in_room} at {time}. At {time} it was indoors, on the boiler man's knee."
      slip: I put myself under the awning, to explain why I was not wetter. I thought that rather clever.
    - room: Roof Terrace
      said:
        - The weathercock was spinning and shrieking the whole time.
        - I could hear the weathercock going round like an egg whisk.
        - The weathercock kept swinging about, with a squeal that went through my teeth.
      clue: {name: the knotted stocking, also: [stocking, weathercock, vane, weathervane, squeal], text: "A nylon stocking hangs in rags from the weathercock, with the maid's note in the toe. Tied it fast, on the Signora's orders, for the noise. Not a twitch or a squeak {when}. Broke loose after twenty minutes. Please replace stocking."}
      insight: "{name} had the weathercock spinning {in_room} at {time}. At {time} it was tied up in a stocking, and could not stir."
      slip: In a wind like that, I thought it safe to say that the weathercock went round. She had given orders to the contrary.
    - room: Water Stairs
      said:
        - The big ship's lantern was burning on the newel post, so I could see my feet.
        - I warmed my fingers on the ship's lantern at the turn of the stair.
        - The ship's lantern was alight, and made the water look like treacle.
      clue: {name: the paraffin can, also: [paraffin, can, lantern, ship's lantern, wick], text: "An empty paraffin can stands under the ship's lantern, with the hired waiter's chit. Lantern ran dry, and was out and cold {when}. Twenty minutes to find more. It is not my job, and it has burned nicely since."}
      insight: "{name} had the ship's lantern burning {in_room} at {time}. At {time} it was dry, dark and cold."
      slip: I lit that lantern in my story, because nobody would be on those stairs without it. And nobody was.
    - room: Water Stairs
      said:
        - The rubber dinghy was tied to the banister, and kept nudging me.
        - I gave the rubber dinghy a shove with my foot, and it came back.
        - I thought of getting into the rubber dinghy, but it had a foot of water in it.
      clue: {name: the puncture outfit, also: [puncture, dinghy, rubber dinghy, patch, glue], room: Chapel, text: "A puncture outfit lies open on a tomb, beside the boiler man's note. Dinghy off the water stairs, carried up to the box room and patched. Was flat as a sole {when}. Afloat again in twenty minutes."}
      insight: "{name} had the dinghy alongside {in_room} at {time}. At {time} it was up in the box room, with the air let out."
      slip: I had looked at that dinghy so longingly all day that I thought I knew where it was.
    - room: Chapel
      said:
        - I dipped my fingers in the holy water, to be on the safe side.
        - The holy water stoup was full to the brim, like everything else.
        - I trailed a cuff in the holy water, going past the stoup.
      clue: {name: the sponge, also: [sponge, stoup, holy water, font, basin], text: "A sponge sits by the holy water stoup, on a note from the maid. Emptied it and wiped it dry, to get out an olive. Was dry {when}. Filled again after twenty minutes, with soda. God will understand."}
      insight: "{name} found water in the stoup {in_room} at {time}. At {time} it was the only dry thing in Venice."
      slip: Water, I said. On this of all nights, I was caught by saying that there was water somewhere.
    - room: Chapel
      said:
        - I sat in the confessional for a minute, out of the draught.
        - I looked into the confessional, and it was as empty as ever.
        - I stepped inside the confessional, just to see how it felt.
      clue: {name: the wine list, also: [wine, crates, champagne, confessional, list], text: "The hired waiter's wine list is pinned to the confessional. Twelve crates stacked in here, floor to roof, both sides, no room for a mouse. All in {when}. All out again in twenty minutes, the Signora wanting them nearer."}
      insight: "{name} found room in the confessional {in_room} at {time}. At {time} it was packed to the roof with champagne."
      slip: I said that I had been at the confessional. Well, I have got there in the end.
    - room: Kitchen
      said:
        - The ice statue of her was on the table, dripping from the nose.
        - I chipped a bit off the ice statue, and sucked it.
        - I kept my back to the ice statue, because it seemed to be watching.
      clue: {name: the wet chisel, also: [chisel, puddle, ice, statue, ice statue, sculpture], room: Studio, text: "A borrowed chisel lies in a puddle, with the hired waiter's chit. Ice statue taken from kitchen to the laundry, to have its chins reduced. Was there {when}. Back in twenty minutes, less one ear."}
      insight: "{name} had the ice statue {in_room} at {time}. At {time} it was in the laundry, losing an ear."
      slip: I said that her statue was in the kitchen. Even in ice, she would not stay where she was put.
    - room: Kitchen
      said:
        - The cook's alarm clock was ticking away on the shelf.
        - I remember the tick of the cook's tin clock, which is like being hit with a spoon.
        - The cook's clock was going so loudly that I put a cloth over it.
      clue: {name: the cook's clock, also: [clock, alarm clock, tick, tin clock], text: "The cook's tin clock has a scrap of paper under one foot, from the maid. Found it run down, and not a tick out of it {when}. Wound it, and put it on by the twenty minutes lost. Do not tell Cook."}
      insight: "{name} heard the cook's clock going {in_room} at {time}. At {time} it had run down."
      slip: I could have sworn to that clock. I did swear to it.
  not_noticed:
    - room: Long Gallery
      said:
        - Nothing got in from outside while I was there, except the damp.
        - It was as hushed as a museum, with not a living thing but me.
        - All those painted faces, and not so much as a moth on the wing.
      clue: {name: the grey feathers, also: [feathers, pigeons, birds, pane, droppings], text: "There are grey feathers behind every frame, and a claim form from the guard. Pigeons, about two hundred, from the Square. Entered by a fanlight {when}, and flew round and round. Left after twenty minutes. See Tintoretto."}
      heard:
        - The Long Gallery was full of pigeons just then. I could hear them clattering round and round, hundreds of them.
        - A whole flock of pigeons got into the Long Gallery just then. The feathers were blowing under the door.
      insight: "{name} noticed no visitors {in_room} at {time}. At {time} it had two hundred pigeons in it."
      slip: I said how still the gallery was. I did wonder, afterwards, what had happened to the Tintoretto.
    - room: Library
      said:
        - It was so quiet in there that I could hear the books swelling.
        - Nothing rang or buzzed in there, least of all the telephone.
        - It was the one room where I could hear myself think.
      clue: {name: the burglar gong, also: [gong, alarm, burglar alarm, bell, safe], text: "A clockwork gong the size of a cartwheel is bolted over the safe, with a sock in it. The guard has reported. Set off by damp {when}. Rang twenty minutes. Could not go in without screaming."}
      heard:
        - The burglar gong went off in the library just then, and rang and rang. It made my teeth buzz through the wall.
        - There was a fearful clanging from the library just then, like a fire engine. It was that alarm over the safe.
      insight: "{name} found it quiet {in_room} at {time}. At {time} the burglar gong was going, a yard from the desk."
      slip: A library is quiet. It is the one thing that everybody knows about them.
    - room: Studio
      said:
        - The air was easy to breathe in there, after the damp downstairs.
        - I like the air in there, and I took a good deep breath of it.
        - It rested my eyes to be in there, with nothing in the air to make them smart.
      clue: {name: the broken carboy, also: [carboy, ammonia, bottle, fumes, smell], text: "The neck of a ten-litre carboy lies in a dustpan, labelled Ammonia. Shook off its shelf {when}, the guard has written. Opened the door and was struck blind. Nobody could breathe in there for twenty minutes."}
      heard:
        - Glass smashed in the studio just then, and so much ammonia came under the door that my eyes streamed.
        - The studio was full of ammonia just then. Even next door, it took me by the throat.
      insight: "{name} found the air pleasant {in_room} at {time}. At {time} it was ten litres of ammonia."
      slip: I described the air in the studio, from memory. I ought to have come out of there weeping, and I have not been able to all night.
    - room: Bedroom
      said:
        - It was perfectly dry in there, without so much as a drip.
        - Not a drop was coming through that ceiling, which made a change.
        - It was the first time all day that I had no water falling on me.
      clue: {name: the sagging ceiling, also: [ceiling, cistern, tank, water, leak, downpour], text: "The painted ceiling sags like a hammock, and the floor has been mopped. The boiler man has left word. Roof tank let go {when}. Came through all over this room like Niagara, for twenty minutes. Have dried what I could."}
      heard:
        - The roof tank came through the ceiling of the state bedroom just then. It sounded like a waterfall in there.
        - Water was simply thundering down in the state bedroom just then. It ran out under the door.
      insight: "{name} kept dry {in_room} at {time}. At {time} the roof tank was coming through the ceiling."
      slip: I said that the bedroom was dry. I thought that the sea could not get so high, and never thought of its coming from above.
    - room: Roof Terrace
      said:
        - It was as black as a boot up there, from first to last.
        - It was so dark up there that I could hardly make out the rail.
        - Nothing came down on that roof but rain.
      clue: {name: the burnt-out flare, also: [flare, rocket, parachute, scorch, red light], text: "A ship's distress flare hangs from the rail by its little parachute, over a great scorch. The guard has labelled it. Came down here {when}, and lit the whole roof red as a butcher's. Burned twenty minutes. Act of God."}
      heard:
        - A ship's flare came down on the roof terrace just then. The red glare came right in round the door.
        - The roof terrace lit up bright red just then, and hissed. Somebody's distress flare had landed on it.
      insight: "{name} noticed nothing but dark and rain {in_room} at {time}. At {time} a ship's flare was blazing on it."
      slip: I said that it was dark on the roof. There was one light in all Venice tonight, and it had to land there.
    - room: Water Stairs
      said:
        - Nothing came in on the water but furniture.
        - There was nothing alive down there bigger than a rat.
        - The water just lapped and lapped, and nothing else made a sound worth mentioning.
      clue: {name: the trotter marks, also: [trotters, pig, hoof marks, prints, sow], text: "There are trotter marks on every dry step, and the guard has made out a form. Pig, one, large, not ours. Swam in {when}, and ran up and down these stairs screaming. Left by water after twenty minutes."}
      heard:
        - There was a pig on the water stairs just then. I know how it sounds, but it screamed the place down.
        - A pig had swum in to the water stairs just then. I could hear it galloping up and down, and squealing.
      insight: "{name} met nothing out of the way {in_room} at {time}. At {time} there was a large pig on them, screaming."
      slip: I thought that I had allowed for everything. I do not see how anybody could have allowed for the pig.
    - room: Chapel
      said:
        - The air in there was as cold and clear as well water.
        - I could see right up to the cherubs, without a wisp of anything between.
        - There was no smoke in there but the one thread from the red lamp.
      clue: {name: the charred incense chest, also: [incense, chest, smoke, ashes], text: "A chest that held a century's incense is burnt to a shell. Caught from a candle {when}, says the guard's report. Smoke so thick that I could not find the altar, or the floor. Clear in twenty minutes. Felt very holy, and was sick."}
      heard:
        - Incense came pouring out of the chapel just then, in clouds. It must have been solid in there.
        - Something caught fire in the chapel just then, and the incense smoke had me coughing, a room away.
      insight: "{name} found the air clear {in_room} at {time}. At {time} a hundred years of incense was going up at once."
      slip: If I had been in the chapel, I should have come out kippered like a cardinal. It had to be the one night that it was used.
    - room: Kitchen
      said:
        - The pans all hung in their rows, and not one so much as clinked.
        - It was very peaceful in there, apart from the lobsters.
        - Nothing fell or broke while I was there, which tonight is saying something.
      clue: {name: the dented saucepans, also: [saucepans, pans, rack, copper, crash], text: "Forty copper pans are heaped in a corner, all dented, under four holes in the ceiling. The hired waiter wishes it known that the rack fell by itself {when}. He heard it from two floors up, and dropped a tray."}
      heard:
        - The whole pan rack came down in the kitchen just then. It was like the end of a symphony.
        - There was an almighty crash of saucepans from the kitchen just then, and one lid went on rolling for ever.
      insight: "{name} had a peaceful time {in_room} at {time}. That is when forty copper pans came off the ceiling."
      slip: I called the kitchen peaceful. I had heard a noise, but I thought that it was my conscience.
  guilty_knowledge:
    - clue: {name: the tin of floor wax, also: [floor wax, wax, polish, tin, sample], text: "You lift a fold of gold silk that nobody has disturbed. Beneath it is a tiny sample tin of Haldane's floor wax, its seal just broken. There is a dab inside her nostril. She had not let the stuff into the house for thirty years."}
      said: I can't help pitying Mrs Haldane a little. All those pictures, and what she wanted at the last was a sniff of floor wax.
      harmless:
        - I can't help pitying Mrs Haldane a little. All those pictures, and it was floor wax that paid for every one.
        - She did have her Giorgione, for one evening. I suppose that is longer than she wanted most things.
        - Five husbands, and she still had to send out invitations to get anybody to look at her.
      insight: "{name} knew that she was smelling floor wax. She opened the tin in her last minute, and it has been under her skirt ever since."
      slip: I should not have spoken of the floor wax. But she shut her eyes to smell it, and that was when I knew that I could.
    - clue: {name: the stick of gum, also: [gum, chewing gum, spearmint, wrapper], text: "One hand is doubled under her, where nobody has looked. It holds a stick of chewing gum, half out of its foil, from a packet only that moment opened. She once dismissed a footman for chewing."}
      said: You never get the Ohio out, do you? Thirty years of Venice, and Mrs Haldane goes to her Maker unwrapping a stick of gum.
      harmless:
        - You never get the Ohio out, do you? All those years of Venice, and she still thought that it could be had for cash.
        - She would have hated to miss this. A flood, a scandal, and everybody talking about her.
        - Sixty invitations she sent, and look who came. I nearly feel that we should have been nicer.
      insight: "{name} knew about the gum. She had not got it out of the wrapper when she died, and she has been lying on it since."
      slip: It was the gum that I could not get out of my head. She had been going to offer me half.
    - clue: {name: the child's rosary, also: [rosary, beads, prayer], text: "You raise her a little, as nobody else has cared to. Underneath is a child's tin rosary, with her thumb still on the first bead. The hem that it was sewn into has only just been ripped. She told everybody that she believed in nothing."}
      said: The flood must have frightened Mrs Haldane more than she showed. I never thought that she would end by telling her beads.
      harmless:
        - The flood never frightened her, that I could see. I think that she took it for a tribute.
        - She kept the gin on the altar, you know. I hope that nobody is bringing that up with her now.
        - A picture a week for thirty years. I wonder which of them she would have saved, if it came to one.
      insight: "{name} knew that she died at her beads. They came out of her hem in her last minute, and have been under her ever since."
      slip: I let slip about the rosary. She had only got as far as the first bead, and I have been finishing it for her all night.
    - clue: {name: the drawing of a cat, also: [drawing, cat, sketch, eyebrow pencil], text: "Pressed under the body, out of everybody's sight, are an eyebrow pencil and a paper napkin. She had just begun to draw a cat, and the line runs off at the second ear. Nobody ever knew her to draw so much as a curtain."}
      said: It is sad, when you think. Mrs Haldane owned all those masters, and there she was at the finish, trying to draw a cat.
      harmless:
        - It is sad, when you think. Mrs Haldane owned all those masters, and never liked one until somebody else did.
        - There she was at the unveiling, in all that gold, as pleased as a cat. It seems a week ago.
        - I keep expecting her to come in and ask what we think it all cost.
      insight: "{name} knew what she was drawing. She died at the second ear, and it has been under her since. Only somebody who was there could have seen."
      slip: I had to mention the cat. It was so bad, and she was trying so hard, and she asked me if it was any good.
  only_way_in:
    - watch: {name: the guard's log, also: [log, guard, door, post, logbook], text: "The insurers' guard has left his log here. Between {since} and {until} he stood at the main way in to {room}, and passed nobody, the owner excepted. He left his post once, {when}, to wring out his socks."}
      barred: {name: the insurers' threads, also: [threads, thread, seals, doors, windows], text: "This morning the insurers ran black thread across every way to this spot but the main one, high and low, and sealed the ends with lead. A cat could not get by. You go round with the candle, and every thread is whole."}
      insight: No thread was broken, so the killer came by the main way, and the guard was on it. Nobody can have got to {room} except at {time}.
    - watch: {name: the maid's complaint, also: [complaint, maid, mop, notice, door], text: "The maid has written out her notice. Between {since} and {until} she was kept mopping the main way in to {room}, and not a foot crossed it, unless you count the Signora's. She stopped only once, {when}, to go and cry."}
      barred: {name: the sandbags, also: [sandbags, bags, salt, doors, windows], text: "Every way to this spot but the main one was walled up at noon, with sandbags, on the owner's orders. The salt has dried over them in one white crust, like a cake. It is not cracked anywhere."}
      insight: The sandbags were never shifted, and the maid was across the only other way. The killer reached {room} at {time}, while she was off crying.
  hand_to_hand:
    - clue: {name: the gold lighter, also: [lighter, cigarette lighter, gold lighter], text: "A lighter is caught in the pleats beneath her, where it fell from whoever bent over her. It is not hers, for she never lit anything for herself in her life. It is engraved with the name of {name}."}
      lent: It is my lighter, but I have not had it since we were first given drinks. I lent it to {name}, for the candles.
      left: I put that lighter down {in_room} just before {time}, and went out, leaving nobody there. Just after, it was gone. Whoever was there at {time} has had it.
      insight: The lighter vanished from {room} at {time}, and {name} has owned to being there then. It went from that pocket to the floor under Mrs Haldane.
      slip: I picked up the lighter because it was dark. Anybody would have. It is dropping it that I regret.
    - clue: {name: the opera glasses, also: [opera glasses, glasses, binoculars], text: "A pair of folding opera glasses is pinned under her hip, where only her killer can have let them fall. She would not have touched them, for they are imitation. The case is marked as {name}'s."}
      lent: Those are my opera glasses. I handed them to {name} early on, to look for boats, and never saw them again.
      left: I left the opera glasses {in_room} just before {time}, with nobody about. I went back just after, and they had gone. Only somebody who was there at {time} could have taken them.
      insight: "{name} has owned to being {in_room} at {time}, just when the opera glasses disappeared. Whoever took them dropped them under the body."
      slip: I took the opera glasses without thinking. In this house one gets the habit of acquiring things.
    - clue: {name: the hip flask, also: [flask, hip flask, grappa], text: "Under her shoulder is a flat pewter flask, which must have slid from the killer's pocket before she came to lie on it. It holds grappa, which she would not have had in the room. {name}'s name is on the cap."}
      lent: The flask is mine. I passed it to {name} before the speeches, against the damp, and that was the last I saw of it.
      left: I stood the flask {in_room} just before {time}, and came away. There was nobody there. Just after, it had gone, so find who was there at {time}.
      insight: The flask left {room} at {time}, when {name}, by {his} own account, was there. It was next seen under Mrs Haldane.
      slip: I found that flask standing there, just when I needed it. I took it for a sign.
  borrowed_coat:
    - seen: I saw {name} {in_room} just then, through the doorway. Only from behind, with the hood up, but who else has an orange plastic cape?
      clue: {name: the orange cape, also: [cape, plastic cape, raincoat, coat, hood], room: Bedroom, text: "A hooded orange cape lies on the heap, with {name}'s name in the neck. The maid's cloakroom ticket is pinned to it. Taken by {other}, by mistake, at five. Worn all evening, and only just given back."}
      insight: The witness saw an orange hood, and no face. {name} had that cape on all evening, so it was {name} who was {in_room} at {time}, and not {other}.
    - seen: I caught sight of {name} {in_room} just then. The back was to me, and the hat pulled down, but I know that carnival cloak with the silver stars.
      clue: {name: the carnival cloak, also: [cloak, carnival cloak, stars, hat, coat], room: Studio, text: "{name}'s carnival cloak, all silver stars, is dripping from an easel with its hat. A note is tucked in the band, from {other}. Bless you for the loan. I was soaked by five, and have not had them off all evening."}
      insight: A cloak is not a face. It was lent to {name} all evening, and it was {name} who was {in_room} at {time}, not {other}.
    - seen: I noticed {name} {in_room} just then. I did not get the face, for the hood, but there is only one white duffel coat in Venice.
      clue: {name: the white duffel coat, also: [duffel, duffel coat, white coat, coat, hood], room: Library, text: "A white duffel coat hangs over the ladder, marked as {name}'s. In the pocket is a gin rummy score, settled at five o'clock. {other} wins the coat, to wear all evening. Under that is written, And did."}
      insight: The witness attributed the figure by its drapery. {other} had lost that coat at cards, and it was {name} who wore it {in_room} at {time}.
  set_in_advance:
    - method:
        room: Library
        summary: poisoned with king's yellow in her peach cocktail
        opening: Somebody opens the library door to ask about supper. Gloria Haldane is lying along the sofa with her shoes together and an empty glass on her chest, like a crusader who has been to a party. It is a little while before anybody notices that the glass is quite still.
        weapon: {name: the cocktail glass, also: [glass, cocktail, peach, yellow, poison, dregs], text: "At the bottom of her peach cocktail is a bright yellow silt, of a kind that painters gave up because it killed them. The jug is clean. She took a drink only from a hand that she could see."}
        confession: I stirred the yellow into her cocktail and handed it to her. She said that it was the first one all year that had been the right colour.
        confessions:
          Peregrine Tallis: I stirred king's yellow into her peach cocktail. It is the very pigment of Titian's sleeves, and she had always wanted to have great art inside her. When it took, I was elsewhere, holding forth.
          Fosca Morosin: I put the yellow in her peach drink. We have a receipt for it, in the book, between two jams. It says, allow half an hour and be seen at Mass. I made do with the company.
          Nives Bortolin: King's yellow is arsenic. I ground it fine, so that it would hang in the peach juice and not sink. Then I washed my hands twice and went among people. Some things you leave to dry by themselves.
          Dougie Rudge: I knocked up a peach cocktail with king's yellow in. Matched it by eye, first go, you'd not have seen the join. Then I cleared off and made a nuisance of myself, so folk would remember where I was.
          Ottavia Lenzi: The yellow went in her cocktail, from my ring, as I did it in The Borgia's Mother. She drank to my next picture. And I missed her death scene, darling, I was in another room, being seen!
          Phyllis Hobday: I put the yellow in her peach thing, a level teaspoon. I'd pencilled in half an hour. Then I went and stood with the others, and for once I coughed, so they'd know I was there.
          Anton Zeller: I added king's yellow to her cocktail, and let her think that it had been mixed for somebody else. Naturally she insisted. Payment fell due in half an hour, when I was with other clients.
          Bepi Scarpa: I brought her the peach drink on the little tray, with the yellow stirred in. I said, slowly, Signora, it's cold. Then I let the current take her, and I was among people when she got there.
          Rex Garland: Mixed her cocktail. My one job. Put the yellow in, like sugar in a chap's tank. Runs beautifully for half an hour, and one's miles away when it stops. Made sure I was.
        defence: King's yellow has not been sold for fifty years, and what there is stays in a locked poison safe. How should I come by any?
        means: {name: the display of pigments, also: [display, pigments, saucers, king's yellow, colours], room: Long Gallery, text: "To go with the Giorgione there is a little display of his colours, in open saucers, for the guests to admire. One is labelled King's Yellow, Deadly Poison. Somebody has been at it with a cocktail spoon."}
      end: {name: the pulse watch, also: [watch, pulse, wristwatch, Swiss watch], text: "Her watch is a Swiss marvel, locked on at the wrist, that is driven by the wearer's pulse. It has no winder, and only the maker can move the hands. It is quite undamaged, and it stopped at {time}."}
      delay: {name: the painter's handbook, also: [handbook, treatise, book, yellow, half an hour], room: Studio, text: "An old painter's handbook lies open at king's yellow. Do not lick the brush, it says. You will feel perfectly well for half an hour by the bell, never more nor less, and then drop dead. So I lost three apprentices."}
      insight: Her pulse stopped at {until}, and the yellow takes half an hour. She drank it at {time}, and an alibi for {until} is worth nothing.
      payoff: Mrs Haldane did die at {time}, all by herself. She had been murdered half an hour earlier, and had asked for another.
      confession: I had half an hour, and I spent it getting myself looked at. When she died I was as well attested as anything in the collection.
      heard:
        - At {time} I heard her in the library, saying that her drink was gritty, and somebody stirring and stirring. I thought, that is not sugar. I went on by.
        - I was outside the library at {time}, and heard her ask what that yellow stuff was. Somebody whispered, saffron. I knew better, and I let her drink it.
    - method:
        room: Bedroom
        summary: stabbed with an etching needle
        opening: You all go up to the state bedroom, to ask what she means to do about the sea. Gloria Haldane is on the chaise longue, with one arm hanging, in a pose that she must have got from a picture. Eleven mirrors wait for her to breathe in.
        weapon: {name: the etching needle, also: [needle, etching needle, puncture, corset, stays], text: "An etching needle, fine as a hair, has gone in between the hooks of her corset, at the back, where she could not reach. There is one bead of blood. Somebody was doing her up."}
        confession: She told me to do up her hooks, and I had the needle in my sleeve. She said, ouch, you are clumsy. I said that it would not happen again.
        confessions:
          Peregrine Tallis: I did up her hooks, and put in the etching needle. A single line, drypoint, with hardly any burr. It takes half an hour to bite, and by the time that it was published I was in other company.
          Fosca Morosin: I was laced for thirty years, and I know where a corset has its door. I put the needle through it while I did her hooks. Then I withdrew, and was receiving elsewhere when she noticed.
          Nives Bortolin: I did her hooks, and put the etching needle between two of them. It is the smallest hole I ever made, you would need a glass. I was with other people when it came through to the front.
          Dougie Rudge: She'd me doing her hooks, and I slid that etching needle in. She said I'd cold hands. Then off she sailed, dead, and didn't know it, and I went and got myself in a crowd.
          Ottavia Lenzi: I did her hooks, and I said, breathe in, darling, you have put on a little. She breathed in, right on to the needle. Her own vanity held her up for half an hour, while I was elsewhere, surrounded.
          Phyllis Hobday: I was doing her hooks, and I popped the needle in. I said, so sorry, was that a pin? She was always half an hour late for everything, so I'd plenty of time to be somewhere else.
          Anton Zeller: While fastening her hooks I introduced the etching needle. It is what we call an inherent vice, nothing shows at the time of sale. When the piece came apart I had been for some time in other company.
          Bepi Scarpa: I did her hooks, with the needle along my finger. A hole that small, a boat goes on for half an hour, and everybody waves. I was ashore with the others when she went down.
          Rex Garland: Did her hooks. Put the needle in. Slow puncture, you see. Get a good half hour on one before you feel it in the steering. Was parked somewhere else by then, with witnesses.
        defence: That corset is steel and whalebone all the way round. Nobody could get a needle through it without knowing just where, and I never saw her undressed.
        means: {name: the dressmaker's drawing, also: [drawing, corset, dressmaker, magazine, diagram], room: Long Gallery, text: "The new Vogue lies open on the table, where every guest was made to look at it. It gives a full-page diagram of Mrs Haldane's corset, with an arrow to the one gap. A thumbnail has marked the place."}
      end: {name: the damp recorder, also: [recorder, hygrometer, trace, breath, drum], text: "The insurers' damp recorder stands by her cheek, sealed in its case. It is so delicate that the pen has drawn each of her breaths as a ripple. The ripples go along quite calmly until {time}, and there they stop."}
      delay: {name: the life of the Empress, also: [biography, empress, book, Elisabeth, half an hour], room: Library, text: "A life of the Empress of Austria has a page turned down. She was stabbed with a needle, took it for a jog, and went on her way. A tightly laced woman, the surgeon notes, feels nothing, and dies in exactly half an hour."}
      insight: She stopped breathing at {until}, and such a wound takes half an hour. It was given at {time}, so it does not matter where anybody was at {until}.
      payoff: Mrs Haldane died at {time}, alone. She had been stabbed half an hour before, and her corset had declined to admit it.
      confession: I knew that her stays would hold her up for half an hour. By the time she noticed, I was somewhere else, being pleasant.
      heard:
        - At {time} I heard her cry out in the state bedroom, and ask what that was in somebody's hand. Then she laughed, and said it was only a prick. I did not like it, and I did nothing.
        - I passed the state bedroom at {time}, and heard her gasp, and say that something had gone right in. Somebody hushed her. I have never walked away so quietly.
  devoted_witness:
    - who: Bepi Scarpa
      to: Fosca Morosin
      known: Bepi has taken up his place behind Contessa Fosca, where his family has stood for five generations, and would plainly row her anywhere.
      insight: Bepi has owned to being somewhere else at {time}. So he was not {in_room} with {name}, and only said what a Scarpa would.
      slip: Bepi swore that I was with him, and I permitted it. We have always let that family carry us.
      why: If the Contessa says that it's Tuesday, it's Tuesday. I'd tell the Pope so, and help him out of the boat.
    - who: Fosca Morosin
      to: Peregrine Tallis
      known: Contessa Fosca has given Sir Peregrine her arm, and looks at the room as if daring it to have an opinion of him.
      insight: The Contessa was elsewhere at {time}, on her own word. She was not {in_room} with {name}, and that alibi was a gift.
      slip: Fosca gave me a provenance, and I accepted it, knowing it to be false. It is not the first, but it is the one I mind.
      why: I have lunched with Peregrine for thirty years. I would perjure myself before I would begin on somebody new.
    - who: Fosca Morosin
      to: Dougie Rudge
      known: Contessa Fosca keeps telling Dougie to stand up straight, and anybody can see that she would go to the block for him.
      insight: The Contessa has admitted to being elsewhere at {time}. So {name} was not {in_room} with her, however grandly she said so.
      slip: She told you I was with her, and I stood there and let her. Seventy-six, and I hid behind her.
      why: They have taken one boy out of this house already. For Douglas I would say whatever was required.
    - who: Rex Garland
      to: Nives Bortolin
      known: Rex looks at Nives before he answers anything, and would clearly drive into a wall if she pointed at one.
      insight: Rex has owned to being elsewhere at {time}. He was not {in_room} with {name}, and only wished that he had been.
      slip: Rex painted me in where I was not. It was bad work, and done with love, and I left it on.
      why: Say anything for Nives. Anything at all. Except to her, of course.
    - who: Nives Bortolin
      to: Rex Garland
      known: Nives, who touches nothing without a reason, has twice put Rex's collar straight.
      insight: Nives was somewhere else at {time}, and has said so. {name} was not {in_room} with her. She had filled in a gap, as she does.
      slip: Let Nives cover for me. Straightest person I know. Bent her, didn't I?
      why: Rex has been dropped enough. If there is a hole in him I will fill it, and you will not see where.
    - who: Phyllis Hobday
      to: Ottavia Lenzi
      known: Miss Hobday gazes at Ottavia as if from the one-and-ninepennies, and would say any line that she was given.
      insight: Miss Hobday has owned to being elsewhere at {time}. She was not {in_room} with {name}, and it was the only part that she ever played.
      slip: That little mouse lied for me, so badly, with her whole heart. And I let her go on!
      why: I'd say anything for Miss Lenzi. She's got me through such a lot, you see, and she wasn't even there.
    - who: Ottavia Lenzi
      to: Phyllis Hobday
      known: Ottavia has wrapped half her fox round Miss Hobday, and is glaring over it like a tigress with one cub.
      insight: Ottavia was elsewhere at {time}, by her own confession. So {name} was not {in_room} with her, and that was a performance.
      slip: Miss Lenzi said that I was with her. She did it so beautifully that I hadn't the heart to say I wasn't.
      why: For that child I would swear that I was sixty! She is my whole public, darling.
    - who: Nives Bortolin
      to: Bepi Scarpa
      known: Nives stands a little in front of her uncle Bepi, with the look that she keeps for people who touch the pictures.
      insight: Nives has admitted that she was elsewhere at {time}. Then {name} was not {in_room} with her, and she said it because he is family.
      slip: The little one lied for me, who never told a lie to be polite. I held her at the font, and I let her.
      why: My uncle rowed four hours a day so that I could learn to draw. I will say what he needs.
    - who: Peregrine Tallis
      to: Anton Zeller
      known: Sir Peregrine has never yet declined to authenticate anything for Mr Zeller, and everybody can see that he will not begin tonight.
      insight: Sir Peregrine has owned to being elsewhere at {time}. He was not {in_room} with {name}, and had certified it unseen.
      slip: I asked Sir Peregrine for one small opinion, and he gave it. I have never before passed off a thing that I knew to be wrong.
      why: Anton has kept me in hams for twenty years, and never once made me feel it. I would put my name to anything of his.
hours:
  alive:
    - {name: the diary, also: [journal, entry, flood diary], room: Bedroom, text: "Mrs Haldane was alive and writing her diary at {time}. It lies open at today, and under that hour her green ink says, Venice sinking, party a success."}
    - {name: the cancelled cheque, also: [cheque, check, caterer], room: Library, text: "A cheque to the caterers has been cancelled for lateness. Mrs Haldane has signed across it, in the best of health, and added tonight's date and the time, {time}."}
    - {name: the snapshot, also: [snap, picture of her, self-portrait snap], room: Long Gallery, text: "Mrs Haldane has taken an instant snapshot of herself beside the Giorgione, slightly in front and very much alive. The chronometer on the wall behind her says {time}."}
    - {name: the note to the cook, also: [note, cook's note, menu], room: Kitchen, text: "A note to the cook, in Mrs Haldane's unmistakable green scrawl, is stuck on the tap. It says, It is {time}, I am standing in your kitchen and you are not, so you are fired."}
  dead:
    - name: the drop of wax
      also: [wax, red candle, drop, drop of red wax]
      text: The red candles lit for the unveiling had all burned out by {time}. Before they did, somebody held one over her, to be sure. A drop of wax fell on her open eye, and has set there without a wrinkle.
    - name: the gold leaf
      also: [leaf, gold, gilding]
      text: A gust at {time} blew a book of gold leaf all through the house. One leaf has settled across Mrs Haldane's lips and nostrils, and clung there, whole. Gilders hold their breath near the stuff, since a sigh will tear it.
    - name: the photograph
      also: [exposure, print, long exposure]
      text: Her instant camera fell with its shutter open, and the photograph is caught in her sleeve. It took so long that the minute hand of her watch is a smear, ending at {time}. Her face is as sharp as an engraving, and nobody living keeps so still.
    - name: the cuts on her arm
      also: [cuts, splinters, glass, bloodless cuts]
      text: At {time} the wind got in, and every Murano lamp in the house shed splinters. Three of them are standing in Mrs Haldane's bare arm. You draw one out, and see that none of the cuts ever bled.
events:
  - {act: 1, text: "Something taps at a window on the first floor. It is a gondola, empty, level with the sill. It looks in for a while, and moves on."}
  - {act: 1, text: "The transistor radio finds a voice. It says that Florence is under water too, and that nothing has been heard from Venice. Then it plays a tango."}
  - {act: 1, text: "The rats come up the main staircase, in good order, keeping to the left. They pass through the company like people who have been invited to something better."}
  - {act: 2, text: "A long crack walks across the ceiling. A painted goddess, who has been rising to heaven since 1740, comes down all at once in a slab. Everybody is white with her."}
  - {act: 2, text: "A man rowing past in a wardrobe shouts that the sea walls have gone. There is nothing now between this house and the Adriatic. He asks whether anybody has a cigarette."}
  - {act: 2, themes: [money], text: "With a sound like a slow kiss, a Bellini lets go of its panel. Five centuries of blue slide down the wall and lie on the floor. Nobody had screamed for Mrs Haldane, but somebody does now."}
  - {act: 3, text: "The wind drops. All at once the whole lagoon begins to leave, roaring, taking the furniture with it. Far down the canal, a blue lamp is fighting its way toward you."}
  - {act: 3, text: "A searchlight comes through the shutters and lays bars across every face. A loudhailer announces a commissario of police. He has been wet for twenty hours, and would like this to be simple."}
  - {act: 3, text: "Boots are coming up the stairs, squelching, one step at a time. Behind them, somebody is already selling the story. The first flashbulb goes off like a small verdict."}
atmosphere:
  - The candles lean all one way, and then all the other.
  - Somewhere below, a piano is bumping gently against a ceiling.
  - The wind is from Africa, and as warm as breath.
  - Reflections of water crawl over everything, like a net.
  - The air smells of furnace oil, salt and gardenias.
  - A shutter bangs across the canal, and nobody comes to fasten it.
  - A flake of gold leaf drifts down and settles on a sleeve.
  - The whole house shifts on its ten thousand wooden legs.
  - Oranges are going by outside, hundreds of them, bound for the sea.
  - A church bell rings a few strokes, with only the wind on the rope.
  - Damp is climbing the walls at about the pace of a minute hand.
  - A wave slaps the house, familiarly.
  - Somebody far off is calling one name, over and over, across the water.
  - Wax drips on marble, and sets.
  - A chandelier tinkles somewhere, like a party in another life.
  - The rain comes in handfuls.
  - Everybody's shoes are ruined, and everybody has looked.
  - A cat goes by on a door, sitting very straight.
  - There is no sound of engines anywhere, for the first time in fifty years.
  - The dark outside is the same dark that the doges had.
  - A champagne cork lets go by itself in the flooded cellar.
  - Salt is drying white on hems and trouser cuffs.
  - A drain gargles, and changes direction.
  - By this light, everybody looks like a better painter's work.
endings:
  triumph: {headline: "{you} NAMES PALAZZO KILLER", text: "The sea goes out at last, and {name} goes with it, in the stern of a police launch. Morning shows a black line ruled across every wall in Venice. You walk out along the planks, admired, with your secret dry inside your coat. It is the only thing in the city that is."}
  mercy: {headline: "PHANTOM OF THE PALAZZO ESCAPES BY WATER", text: "A masked figure, you all tell the police, and a boat. It is Venice, and they would have been disappointed with less. It is the best forgery that any of you has had a hand in. Some months later a very small picture comes from {name}, unsigned, of a door standing open."}
  exposed: {headline: "MURDER SOLVED, AND A WITNESS STRIPPED BARE", text: "They take {name} away, and then the photographers turn round. By Sunday all Europe knows what you were doing that night. You have been cleaned, like a picture, and a good deal has come off. What is left is smaller, and by your own hand."}
  martyr: {headline: "{you} HELD IN HALDANE CASE, OFFERS NO ALIBI", text: "Your attribution was correct, and nobody accepted it. You still have your secret, and you look out of the launch so as not to be asked for it. {name} is on the steps, getting smaller. Such things are sometimes put right, in a footnote, after everybody is dead."}
  ruined: {headline: "SECRET SHAME OF {you}, NOW CHARGED", text: "You told them about {name}, and it was true, but they had just heard the truth about you and were full. The cell is on the ground floor, and still wet. You can see the flood line from your bed. It is a little above your head."}
  unsolved: {headline: "HALDANE DEATH BLAMED ON THE FLOOD", text: "You have named the wrong person, and the police have a drowned city to see to. The file is put somewhere to dry. You keep your secret and your invitations. Years later, at another private view, {name} raises a glass to you across the room, and you suddenly see how it was done."}
  wasted: {headline: "SCANDAL AT THE PALAZZO, BUT NO ARREST", text: "The one thing that you had to hide is out, and you have only a wrong answer to set beside it. People dine on you all winter. {name} tells the story particularly well, and is always careful to say that you meant no harm."}
  scapegoat: {headline: "{you} ARRESTED AS WATERS FALL", text: "The room needs a name for the label, and yours fits. You go down the slimy stairs between two policemen, and say nothing about anything. {name} lends you a coat for the boat. It is a good one, and you are never asked to return it."}
  disaster: {headline: "THE TWO FACES OF {you}", text: "You are wrong, exposed and under arrest, and the photograph is a bad one. The palazzo opens as a museum in the spring. The guides point out the spot, and do your voice. {name} is on the board of trustees."}
inquiries:
  trace: {name: Follow the wet footprints, text: "Nobody has had dry shoes since noon, and marble forgets nothing. You take a candle and follow one pair, telling the hour by how far each print has dried."}
  watch: {name: Ask the neighbour at her window, text: "The old lady opposite has watched that door through opera glasses for seventeen years. She shouts her report across the water."}
  lab: {name: Examine the body with the studio's instruments, text: "You borrow the studio's thermometer and its ultraviolet lamp. One tells you how long she has been cooling, and the other which floor she fell on."}
  prints: {name: Dust with powdered pigment, text: "A pinch of lamp black, a sable brush and a gentle breath. The signature is too blurred to read, so you do as the experts do, and inquire who was capable of the work."}
  witness: {name: Call in the hired waiter, text: "A hired waiter is found asleep on a shelf in the linen room. He has been invisible all evening, and has seen a good deal."}
