night: The Colonel Comes Over
blurb: Consul Zelenka has stayed in Vienna, and let his compartment to a crate. At the edge of the Soviet zone the crate was opened, and out got the colonel who used to send people back. He is defecting. He will be given a house in Virginia, and he wanted you all to be the first to forgive him.
titles: [This Way Up, A Change of Heart, The Man in the Crate, No Hard Feelings, Chose Freedom, Return to Sender, A House in Virginia, Perishable Goods]
times:
  "22:30": when the Colonel climbed out of his crate
  "23:00": when the searchlight went along the train
  "23:30": when we were shunted backwards
  "00:00": when the aeroplane came over, very low
  "00:30": when we ran over the fog signals
  "01:00": when the second engine was put on
victim:
  name: Colonel Arkady Baskov
  called: Colonel Baskov
  also: [the colonel, colonel, baskov, arkady, the defector, the russian]
  pronoun: he
  role: late of the Soviet Repatriation Commission
  about: For eight years he went round the camps with an accordion, persuading people to go home. He sent back sixty thousand, and cried at every departure. When his own turn came he packed himself in a crate marked Lard. He was fat, warm and sincerely fond of everybody, and had never borne a grudge for anything he did.
cast:
  Ilona Marosy:
    about: She had eleven thousand acres, and now has four trunks and her husband's coffin. Colonel Baskov was billeted in her house in 1945, and called her Little Mother.
    on_victim:
      - He wept over our piano, and then he had it sawn up to get it on the lorry.
      - One could have borne a brute. But he would ask if one was cross.
    want: to keep the Colonel's body out of the van where her husband is lying
    want_met: As for the Admiral, he keeps the van to himself. The Colonel finishes the journey in his own crate, and you are told that he is charged as lard.
    want_lost: They put the Colonel in the van after all, on top of Géza. You hear of it in the cells, and it is the only time that you ask for water.
    pursuit:
      - I do not know where it is proposed to put that man, but the van is taken.
      - My husband shared a house with him for a year. He is not going to share a luggage van.
      - If that body is laid beside Géza, I shall roll it off the train myself, and you may all watch how it is done.
    past:
      How long have you known the Colonel?: Since the morning he rode a horse up my stairs. He had brought flowers.
      Did you forgive him?: I said that I would think about it. In my family that has meant up to four centuries.
    lines:
      react: ["Is he quite dead? He has been so many things.", "He has gone over to the other side. That is twice in one evening."]
      deny: ["I had him in the house for a year, with a gun room. I should hardly have waited for a train."]
      confess: ["It was I. One does not like to leave everything to the Americans."]
    grudges:
      - themes: [family, revenge]
        summary: Colonel Baskov had the men of Countess Marosy's village deported, from a list that she gave him for Christmas parcels.
        line: He asked me for the names of all our men, with their sizes. I thought that it was for boots. I took great trouble over it.
        gossip: Countess Marosy wrote out her whole village for the Colonel, thinking it was for presents. Two hundred men went to the mines off that list.
        tonight: The Colonel still had Countess Marosy's list, in her own writing. He told her tonight that the Americans would love it for their newspapers.
        aired: It was the only time that I ever asked their names. I am aware of the irony, and need not have it pointed out.
        dossier: In 1945 you listed your villagers for the Colonel, believing that they would get boots. They were deported. He meant to publish the list, in your hand, as proof that the gentry helped.
        confession: I went from door to door with a little gold pencil. They had never had me in their kitchens, and they wiped the chairs. One woman asked if I would put her boy down too, although he was only fifteen, because he was big and had no boots. And I stretched a point.
      - themes: [family, betrayal]
        summary: Colonel Baskov made Countess Marosy's husband dance for his officers, and the old man never recovered his wits.
        line: He had Géza put on his uniform and do the hornpipe, on the table, most evenings. Géza thought that he was being popular.
        gossip: The Colonel kept the old Admiral as a sort of performing bear. Countess Marosy had to play the piano for it.
        tonight: The Colonel found out tonight whose coffin is in the van. He told Countess Marosy he would go and play the hornpipe to it, for old times' sake.
        aired: My husband danced very well. It was generally remarked on.
        dossier: For a year the Colonel made Géza dance on a table, while you played. Géza died believing that they had been friends. Tonight the Colonel wanted to serenade the coffin.
        confession: Géza never knew, you see. I saw to that. I told him every night how much they admired him, and he would go to sleep quite pink. It is the one piece of work that I have done in my life. And that man was going to go and lift the lid, and laugh, and I thought that Géza might hear.
    secrets:
      - room: Saloon
        themes: [money]
        summary: Countess Marosy was marking a pack of cards, by which she has lived since she left Hungary.
        admission: I was preparing the cards. One does it with a pin. I play bridge with the wives of the occupying powers, who like to lose to a countess, and I see that they are not disappointed. I was taught by a bishop.
        reaction: With a pin! And I have been paying you for years, and feeling honoured.
        afterword: I let the French one win on her birthday. She is so far from home, and has such a dreadful husband.
        clue: {name: the pricked cards, also: [cards, pack, pin, bridge], text: "A new pack of cards has been steamed open and resealed. The aces are rough at one corner. The pin that did it is still in the baize, and its head is a tiny Marosy coronet."}
        cover_up:
          caught: Countess Marosy is putting a pack of cards up her sleeve, all fifty-two. It takes her about a second.
          sign: the corner of a queen showing in her sable
          remains: A pack of cards has been dealt out of the window, and the wet has stuck four to the glass. They are all aces, and all pricked. A pin with the Marosy coronet is wedged in the frame.
          moved: A pack of cards has been left here in a black lace mitten. Every ace has been pricked, and Countess Marosy has kept a score of who can afford it.
        predicament: took
        dossier: You live by cheating at bridge. At {time} you were in the saloon, marking a pack for Trieste. Your name is the last thing that you own, and it would be posted in every club in Europe.
        token_name: the ace of hearts by the body
        token: An ace of hearts slides from your cuff, and lands face up by the body. You had forgotten that one.
  Charles Tolliver:
    about: Eight years in Field Security in Vienna. He had been ordered to get Colonel Baskov to Trieste alive, and to see that he was comfortable.
    on_victim:
      - Opposite number for years. Sent me a ham every May Day. Never knew a nicer man do worse.
      - Asked if there'd be a dog, at the house in Virginia. Said he'd always wanted to be kind to something.
    want: to find the list of names that the Colonel was bringing over
    want_met: The Colonel's list turns up in the bellows of the accordion. You read it by a station lamp, find two people that you like, and drop it in the Isonzo.
    want_lost: The Americans find the Colonel's list without you. You are able to follow its progress in the newspapers, a resignation at a time.
    pursuit:
      - He had a list. Price of admission. Anyone seen a bit of paper?
      - Forty names, all ours, all working for them. Or all ours and he didn't care for them. Like to look before the Americans do.
      - That list gets out, people start falling from windows. Turn out your bags. Now, please.
    past:
      How long have you known the Colonel?: Since forty-five. Handed him a trainload at Judenburg. He signed for them.
      Why are you on this train?: Escorting some lard.
      Did you forgive him?: Was instructed to. Have it in writing.
    lines:
      react: ["Had one job.", "Well. Both sides will think it was the other. Might be the start of something."]
      deny: ["Signed for him. Think of the forms."]
      confess: ["Escort did it. Usually is, if you look into these things."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Major Tolliver gave his word to two thousand Cossacks on Colonel Baskov's promise, and they were shot within earshot.
        line: Told them they were going to a conference. Word of a British officer. Baskov had sworn to me there'd be an amnesty. Heard it start before we'd turned the lorries.
        gossip: It was Major Tolliver who talked the Cossacks on to the trucks. The Colonel had promised him they'd be safe, and had them shot behind the station.
        tonight: Major Tolliver had his new orders today. He's to live with the Colonel in Virginia for three years, as his friend.
        aired: Was obeying orders. Believe that's been tried as a defence.
        dossier: In 1945 you gave two thousand men your word, because the Colonel gave you his. They were shot. London has now appointed you his companion, for three years.
        confession: One of them gave me his horse to hold. Said he'd be back by six. Stood there with it till dark, and it kept looking up the road. Three years of breakfasts with Baskov, they wanted. Found I could do everything but pass the marmalade.
      - themes: [ambition, betrayal]
        summary: Colonel Baskov had put Major Tolliver on his list of Soviet spies, only because he needed a round number.
        line: Promised the Americans forty traitors. Had thirty-nine. Said he knew I wouldn't mind, being a friend.
        gossip: The Colonel was going to name Major Tolliver as a Soviet agent. There's nothing in it, he was just one short.
        tonight: The Americans meet this train at the frontier. The Colonel showed Major Tolliver his name tonight, to check the spelling.
        aired: Never spied for the Russians. Nobody asked. Bit hurt, actually.
        dossier: The Colonel's list of traitors was one short, so he added you. Nobody is ever cleared of that, and your son would be told at school.
        confession: Done a lot of dirty things, and every one for England. Only thing I had, that it was all on the one account. He was going to make it so I'd done them for nothing. Offered to put me at number forty, where people skim.
    secrets:
      - room: Luggage Van
        themes: [betrayal]
        summary: Major Tolliver was stopping up the air holes in the Colonel's crate, on unwritten orders, and then unstopped them.
        admission: Was corking the air holes in his crate. Had to go back in it for the frontier. Somebody in London thought it'd be tidier if he didn't arrive, and said so, in a club. Did eleven. Then took them all out again. No idea why.
        reaction: Eleven corks. And you had been sitting next to him, cutting up his sausage.
        afterword: First order I ever disobeyed, and nobody can prove it was given. Not much of a rebellion.
        clue: {name: the dozen corks, also: [corks, crate, air holes, penknife], text: "The air holes of the big crate have crumbs of cork in them. A dozen corks lie behind it, whittled to fit. The penknife is a prep school prize for geography teaching, and is engraved to Tolliver."}
        cover_up:
          caught: Major Tolliver is filling his pockets with corks. He says that he collects them, and does not trouble to make it sound true.
          sign: pockets that squeak when he moves
          remains: Some corks have been pushed through a crack in the floor, and one has stuck. It is whittled to fit the Colonel's air holes. Major Tolliver has numbered it.
          moved: A sponge bag marked Tolliver has been left here, full of whittled corks. With them is a sketch of the Colonel's crate, with a cross at every hole.
        predicament: plotted
        dossier: London hinted that the Colonel should not arrive. At {time} you were in the luggage van, corking the air holes of his crate, and then thinking better of it. London will never have heard of you.
        token_name: the whittled cork on the floor
        token: A whittled cork drops out of your trench coat, and rolls up to the dead man's ear.
  Aidan Quill:
    about: He runs a soup kitchen for displaced persons. Colonel Baskov used to park outside it, with the engine running, and play songs of home.
    on_victim:
      - He'd the gift of tears, and I never knew it do so much damage.
      - He asked me tonight was it too late to be baptised, and would it help with the Americans.
    want: to learn whether the Colonel was sorry, even for a moment
    want_met: You never do learn whether he was sorry. But the waiter says that he left his pudding, and you decide to make do with that.
    want_lost: You have a long time to wonder whether the Colonel was sorry. The prison chaplain says that it is not your business, and you think that he will go far.
    pursuit:
      - Did he say anything to any of you, at all, in the way of regret?
      - It needn't be much. If he only sighed, I could work with it.
      - Sixty thousand souls, and not one bad night? Somebody tell me he'd one bad night!
    past:
      How long have you known the Colonel?: Eight years, across a street. We were after the same people.
      Did you forgive him?: Seventy times seven, it says. I did the sum, and it doesn't come near.
    lines:
      react: ["Ah, the creature. And he'd only just got out.", "He's gone home, so. He was always a great one for recommending it."]
      deny: ["I wanted him to live to be a hundred, with his memory perfect."]
      confess: ["It was I did it, and I'm not going to ask you to be nice about it."]
    grudges:
      - themes: [betrayal]
        summary: Colonel Baskov sat in Father Quill's confessional for a whole Lent, and arrested people on what they told him.
        line: I was in bed with pleurisy, and a kind Russian priest offered to take the box. He'd a lovely way with them. Ninety went east that Easter.
        gossip: The Colonel once dressed up and heard confessions at Father Quill's mission. That's how he found out everybody's real names.
        tonight: The Colonel gave Father Quill back his stole tonight, washed and ironed. Until then he'd never known who that priest was.
        aired: I'd told them it was the one place where they could say anything.
        dossier: A stranger took your confessions while you were ill, and ninety penitents were arrested. Tonight the Colonel returned your stole, with thanks.
        confession: They'd been lying for years to stay alive, and I'd coaxed them in, one by one. Tell it to God, I said, it goes no further. And he gave them absolution, that's what he was proud of. He said they went off to the lorries as light as children.
      - themes: [family, revenge]
        summary: Colonel Baskov took thirty children from Father Quill's mission for a picnic, and drove them to Russia.
        line: He came with a bus and a hamper. I cut the sandwiches myself. I told them to be good for the gentleman.
        gossip: The Colonel borrowed Father Quill's orphans for a day in the woods. They're in a state home in the Urals.
        tonight: The Colonel knows where each of those children is. He told Father Quill tonight that he was keeping it back, to sell when he ran short.
        aired: I still have their coats. It was to be a warm day.
        dossier: You let the Colonel take thirty orphans on a picnic, and they never came back. He knew where they were, and was saving the information for his old age.
        confession: I went on my knees to him for the addresses. He got down too, to keep me company, and said he'd let them go one a year, as he needed things. There's a child of four among them. I worked out she'd be a refrigerator, in about 1980.
    secrets:
      - room: Galley
        themes: [money]
        summary: Father Quill was filling holy water bottles with contraband saccharin and nylons, for he is the biggest smuggler on the line.
        admission: I was repacking the relics. It's nylons in Saint Anthony and saccharin in the Little Flower. Did you think nine hundred bowls a day came out of the collection? I'm known in the trade as the Bishop, and there's men in Trieste are afraid of me.
        reaction: You are the Bishop? But there is a reward out for you, in three languages.
        afterword: I've a great head for it, that's the sorrow. I might have been a rich man and done no good at all.
        clue: {name: the hollow saint, also: [saint, statue, nylons, plaster], text: "A plaster Saint Anthony stands in the bread bin with his head off. He is full of nylon stockings. The customs label says, Devotional, no value, and is signed by Father Quill."}
        cover_up:
          caught: Father Quill is feeding a stocking down the neck of a saint with a wooden spoon. He asks you would you hold the head.
          sign: a nylon toe hanging out of his sleeve
          remains: A plaster saint has been martyred in the coal bucket, and a smell of burnt nylon hangs about. The base is whole. It is labelled, Father Quill, with care, forty pairs.
          moved: Saint Anthony has been stood here with his face to the wall. He rattles. A price list in Father Quill's writing is gummed under his sandals.
        predicament: took
        dossier: You feed your nine hundred by smuggling. At {time} you were in the galley, stuffing a saint with nylons. If you are caught, the kitchen shuts on Monday.
        token_name: the little plaster hand
        token: A small plaster hand falls out of your muffler, and lies by the body, blessing it.
  Lotte Reiss:
    about: She has sung the same twelve songs to five armies. Colonel Baskov had the front table for three years, and joined in.
    on_victim:
      - He cried so hard at the slow ones that they used to move the candles.
      - He'd send round roses, and you'd look to see whose name had been crossed off the card.
    want: to get hold of the accordion and put it off the train
    want_met: You drop the accordion from the viaduct yourself. It plays one chord all the way down, and it is the best thing that it ever did.
    want_lost: The accordion is produced at your trial, and the prosecutor, to identify it, plays a few bars.
    pursuit:
      - Where's that squeezebox? I can hear it breathing.
      - Every time we take a bend the damned thing sighs. Doesn't that bother anybody?
      - People walked on to trains to that tune! I want it out of the window, or I go out myself!
    past:
      How long have you known the Colonel?: Since forty-seven. He asked for Black Eyes, and I'd seen him give them.
      Why are you on this train?: Six weeks at a sailors' bar in Trieste. Nobody mentioned the supporting act.
      Did you forgive him?: I said, sure, darling. I say it to all of them, it's how I get to the door.
      Why does the Consul have your passport?: For safe keeping. He's lent it to me for the trip, on a string.
    lines:
      react: ["Somebody shut his eyes, he's going to cry.", "So that's what it takes to get him off the stage."]
      deny: ["I've wanted to, but so has everybody with ears."]
      confess: ["Me. And no, I don't do requests."]
    grudges:
      - themes: [love, revenge]
        summary: Colonel Baskov had Lotte's pianist snatched from the stage door, because he wanted an accompanist.
        line: Misha played for me six years. The Colonel liked his left hand, so he had him collected. When he got bored, Misha went north, and the frost had the hand.
        gossip: Lotte's pianist was pulled into a car one night, between sets. The Colonel wanted somebody to play duets with.
        tonight: The Colonel gave Lotte a present tonight, to make up. It was her pianist's gloves, with two fingers sewn shut.
        aired: He'd only gone out for cigarettes. I did the second set unaccompanied.
        dossier: The Colonel kidnapped Misha, your pianist, for his own amusement, and then sent him to the Arctic. Tonight he gave you Misha's gloves, as a keepsake.
        confession: Misha knew where I breathe. Six years, he was always there a hair before I needed him. I've had nine pianists since, and I keep leaning on a note and falling through. And that great baby wanted a kiss for bringing me the gloves.
      - themes: [betrayal, ambition]
        summary: Colonel Baskov used a record of Lotte's voice to lure refugees home, and they thought that she meant it.
        line: He said it was for his mother. One lullaby, and a few words, come home, we've kept your bed. They played it from a van, outside every camp in Austria.
        gossip: That woman's voice on the Russian loudspeaker vans, the one that got so many to go back. That's Lotte. She never knew what it was for.
        tonight: The Colonel has the record in his luggage. He was going to play it on American radio, and introduce Lotte by name.
        aired: It's my only record. It sold sixty thousand.
        dossier: You made one record, as a favour. The Colonel used it to coax thousands back to the camps. He was about to tell the world whose voice it was.
        confession: A woman stopped me in the street once and said, say something else. She said, my husband went back for that voice. It's the only time I ever sang it as if I meant it, you know. He'd told me his mother was dying.
    secrets:
      - room: Dining Car
        themes: [ambition]
        summary: Lotte was mouthing to a hidden gramophone record, for she lost her voice two years ago.
        admission: I was practising my lips. It went two winters ago, the voice, everything over a mutter. There's a gramophone in the piano and a boy who works it. The girl on the record's dead, she was a Czech, and she gets lovely notices.
        reaction: Two years? But I have heard you. I cried.
        afterword: I still get nervous before I go on. Isn't that the limit?
        clue: {name: the unlabelled records, also: [records, gramophone, mirror, discs], text: "Twelve records with the labels soaked off are hidden under the napkins, with a hand mirror. A card lists where to breathe and when to look sad. It is blotted with Lotte's dark lipstick."}
        cover_up:
          caught: Lotte is standing between the tables with her arms out, giving everything that she has to a high note. There is no sound at all.
          sign: a gramophone needle stuck in her lapel
          remains: A record has been broken over a chair. The sleeve says, Lotte's number four, start when she touches her hair.
          moved: A hatbox of records has been put down here. They are some other woman singing Lotte's twelve songs, with a note of where Lotte is to open her mouth.
        predicament: impostor
        dossier: Your voice has gone, and for two years you have mimed to a dead woman's records. At {time} you were in the dining car, rehearsing. There is only one other living open to you.
        token_name: the tin of gramophone needles
        token: A tin of gramophone needles bursts in your pocket, and they patter out round the body like sleet.
  Bruno Furlan:
    about: Thirty-one years a conductor on the same run. He had been told that the crate was lard, and had put it away from the heating.
    on_victim:
      - He'd no ticket. He said he was freight, and I couldn't find anything against it.
      - He kissed me on both cheeks and asked my name and address. Then he said, sorry, habit.
    want: to make the number of passengers agree with his book
    want_met: As for the book, you enter the Colonel as goods spoiled in transit. The passengers come out exactly right, and the company writes to thank you.
    want_lost: Your book is one out, and stays so. It is shown to the jury, and that is the part that you cannot look at.
    pursuit:
      - I left Vienna with one number, and then I had one more, and now I don't know what I have.
      - Is he a passenger or isn't he? If he is he owes a supplement, and if he's not he can't be dead.
      - It has to add up at the frontier! They count! Will somebody tell me what to put?
    past:
      How long have you known the Colonel?: To speak to, since half past ten. But I've worked some of his trains.
      Did you forgive him?: He held out his hand and I put a towel in it.
    lines:
      react: ["He's not even on my list.", "I said that crate would be trouble. It was breathing at Wiener Neustadt."]
      deny: ["Not while he was in my car. On the platform I couldn't have answered for it."]
      confess: ["It was the conductor. You'd better take my keys."]
    grudges:
      - themes: [revenge, betrayal]
        summary: Colonel Baskov commandeered Bruno's car for a deportation, and made him lock the doors and serve tea.
        line: He wanted them to go quietly, so he borrowed a real sleeping car, with me in it. I told them we were going to Genoa. I made up the beds.
        gossip: The Colonel once used Bruno's car to take people east. They only got in because Bruno was standing at the step, in his cap.
        tonight: The Colonel knew Bruno at once, tonight. He told the whole table that he was the best man he ever had.
        aired: I was told Genoa. I had the Genoa labels on.
        dossier: In 1947 the Colonel used you and your car to coax forty people aboard, bound for Siberia. You called them in the morning with tea. Tonight he toasted you as a colleague.
        confession: They put their shoes out. That's what I see. All down the corridor, and I cleaned them, and in the morning there was snow and a fence. One old gentleman tipped me, getting down. He said he could see I hadn't known.
      - themes: [family, money]
        summary: Colonel Baskov had told the Russians that Bruno arranged his escape, to draw them off the real helpers.
        line: He left a note on his desk, thanking me for everything. I'd never met him. I go back through their zone on Friday, and every Friday.
        gossip: The Colonel covered his tracks by leaving Bruno's name behind. The Russians will take him off the next train north.
        tonight: The only way for Bruno to clear himself is to hand the Colonel back, or show he never arrived. And the frontier's at dawn.
        aired: I thought it was lard. I'll go on saying it, I don't suppose they'll listen.
        dossier: The Colonel left a letter naming you as his accomplice. If he reaches the West, the Russians will take you off your own train, and Pia cannot be left.
        confession: He'd picked me out of the timetable. He said it had to be someone who'd be easy to find. I asked who would see to Pia, and he cried, and said that it was always the little people who suffered. Then he asked if there was any more of the veal.
    secrets:
      - room: Rear Platform
        themes: [ambition]
        summary: Bruno was being sick over the rail, as he has been on every journey for thirty-one years.
        admission: I was being ill. It's the motion. I've never got used to it, not once, every trip since 1922. I go out the back between bells. The company retires you for it, so I've told them I like the air.
        reaction: Thirty-one years? And you bring us our breakfast.
        afterword: It stops at Trieste, about an hour after. I have one good day, and then it's time to go back.
        clue: {name: the ginger and the lemon, also: [lemon, ginger, pills, sickness, remedies], text: "A tin is wired under the rail, holding half a lemon and every cure for train sickness sold since the war. The paint is worn through in the shape of two hands. The tin is company issue, stamped Furlan."}
        cover_up:
          caught: Bruno is folded over the rail with his cap held out behind him, to keep it nice. He asks if you rang.
          sign: a greenish look and a smell of lemon
          remains: A tin has been wrenched off the rail, leaving its lid. Inside is pasted a list of the worst curves on the line, in Bruno's writing, with how long he has after each.
          moved: Bruno's company tin has been put down here. It is full of sickness pills, with a doctor's letter that says he must never travel by rail.
        predicament: impostor
        dossier: You have been train-sick every night for thirty-one years, and hidden it. At {time} you were on the rear platform, over the rail. It means discharge as unfit, two years before the pension.
        token_name: the sucked half lemon
        token: A sucked half lemon rolls out of your cap, and wobbles to a stop against the body.
  Wanda Sikora:
    about: She runs the clinic in a refugee camp. Colonel Baskov visited on Wednesdays, with sweets, and afterwards she counted the beds.
    on_victim:
      - Blood pressure of a boy. He slept nine hours. I have looked for the organ that was missing, and it is not in the books.
      - He called me little sister. He had the file on what became of the rest.
    want: to get the names of the sixty thousand written down before they are lost
    want_met: You take down what each passenger remembers, and it comes to two hundred and six names of the sixty thousand. You buy a second notebook.
    want_lost: The sixty thousand stay a round number. In prison you are allowed one sheet of paper a month, and you begin.
    pursuit:
      - He kept no register, he carried them in his head. Each of you will give me any names you know.
      - The head is now out of use. So it is what we remember, or nothing. Begin with A.
      - Sixty thousand, and you discuss the one! Give me names!
    past:
      How long have you known the Colonel?: Three hundred Wednesdays.
      Did you forgive him?: It is not a treatment that I offer.
    lines:
      react: ["Dead. I will not say of what, there is a queue of causes.", "Do not close the eyes. Let him look at something for once."]
      deny: ["He was the only record of where they went. I do not burn records."]
      confess: ["I did it. Time, place and method will follow."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Colonel Baskov took only those whom Dr Sikora had cured, and thanked her for getting them fit to travel.
        line: The sick could not be moved, by agreement. So he waited. Each time I discharged one, the car was at the gate. It took me a year to see it.
        gossip: Everybody Dr Sikora got well, the Colonel took. She ended by keeping people ill on purpose.
        tonight: The Colonel has written Dr Sikora a testimonial, for the Americans. It says that he could never have met his quota without her.
        aired: I had a very high rate of recovery. I was proud of it.
        dossier: For a year, every patient you cured was deported, since only the fit could be taken. Tonight the Colonel gave you a signed testimonial.
        confession: There was a girl with a hip. Fourteen months I worked, and she wanted to stop, and I bullied her. The day she walked to the gate alone, we all clapped. He opened the car door for her. He had been watching her progress, he said, like a father.
      - themes: [family, love]
        summary: Colonel Baskov sent back the radiographer who loved Dr Sikora, on the eve of the Easter when she meant to accept him.
        line: I say that a radiographer asks me each Easter. He has not asked since 1951. I had bought a blouse.
        gossip: Dr Sikora still talks as if that radiographer were about. The Colonel took him two years ago, to make up a lorry.
        tonight: The Colonel passed on a message to Dr Sikora tonight, that he'd been given at the lorry and forgotten. It was a question, and it's two years late.
        aired: It is a habit of speech. I use the present tense, it is shorter.
        dossier: The Colonel deported the man you were at last going to marry, because a lorry had a spare place. He died that winter. Tonight the Colonel remembered that there had been a message.
        confession: The message was, tell her it is Easter. That is all. If I had had it that day I could have sent an answer, there was a driver who took things. He lived seven months, and he thought that it was no again.
    secrets:
      - room: Corridor
        themes: [family]
        summary: Dr Sikora was hiding bread in the walls of the train, as she cannot stop doing wherever she goes.
        admission: I was putting bread behind the panelling. I do it everywhere. In the clinic there are forty kilos, in the ceiling. It is the patients' bread, I take it from their trays. I know that the war is over. I have explained it to myself many times.
        reaction: From their trays, Doctor? And they think that it is the rats.
        afterword: I never eat it. I only need to know where it is.
        clue: {name: the hoard of crusts, also: [bread, crusts, hoard, panel], text: "A loose panel lets fall a stream of crusts, some green with age. Each is wrapped and dated like a specimen. The wrappers are from Dr Sikora's prescription pad."}
        cover_up:
          caught: Dr Sikora is taking bread out of the wall, to throw it away. She takes out one piece and puts back two.
          sign: a cardigan that has grown lumpy
          remains: The space behind a panel has been swept, all but one crust, pushed in as far as an arm will go. Its wrapper is Dr Sikora's, and says, In case.
          moved: A surgical stocking has been hung here, stuffed with old bread. Every piece is labelled in Dr Sikora's square hand, with the name of the patient that it was taken from.
        predicament: took
        dossier: You steal your patients' bread and hide it, and cannot stop. At {time} you were in the corridor, filling the wall. The committee would call it a mental case, and close the clinic.
        token_name: the crust with a date on it
        token: A crust drops from your sleeve, beside the body. It is wrapped, and has Tuesday's date on it.
  Edwin Gudgeon:
    about: He carries sanitary samples round Central Europe. The crate was consigned in his name, as he had not liked to refuse.
    on_victim:
      - He called me his saviour and picked me right up. I've still got the marks of his medals.
      - He was ever so warm. You had to keep reminding yourself, like with an electric blanket.
    want: to get somebody to sign for the crate, so that it is no longer his
    want_met: A customs man signs for the crate in the end, without looking. You keep the receipt in your wallet for the rest of your life, in front of Muriel.
    want_lost: Nobody ever signs for the crate. Eleven years later, in prison, you get a bill for storage.
    pursuit:
      - I wonder if somebody would just initial this. It's only to say I've delivered him.
      - It says here I'm liable for the contents till they're signed for. In any condition, it says.
      - I can't own a dead colonel! I live in a semi! Will one of you please sign!
    past:
      How long have you known the Colonel?: I'd been talking to the crate since Vienna, just generally. It was a shock when it answered.
      Why are you on this train?: I was asked if I'd mind taking a parcel. I was thinking of something you could get on the rack.
      Did you forgive him?: I said, not at all, don't mention it. It just came out.
    lines:
      react: ["Oh, no. Oh, and he's down as fragile.", "I'm not insured for this. I only took the basic."]
      deny: ["I'd paid the carriage on him. Both ways."]
      confess: ["I'm afraid it was me. I've never damaged goods before."]
    grudges:
      - themes: [betrayal, money]
        summary: Colonel Baskov gave Mr Gudgeon his one great order, and the fittings were for an interrogation cellar.
        line: Forty baths, extra deep, with ring bolts. I thought it was for invalids. I went and showed them how to get the water really cold.
        gossip: Mr Gudgeon fitted out the Colonel's cellars at Baden. He got Salesman of the Year for it, and never asked what the rings were for.
        tonight: The Colonel told Mr Gudgeon tonight what the baths were for. He meant it as a compliment, they'd never had one crack.
        aired: I did think it was odd that they didn't want soap dishes.
        dossier: Your only big sale was forty baths to the Colonel. Tonight he told you how they were used, and that every one has your name on the plate.
        confession: I put my card on each of them, you see, under the glaze, up by the taps. Any complaints, ask for Mr Gudgeon. And he said that they did. He said it's the last thing a lot of them saw, and some used to call out for me.
      - themes: [family, betrayal]
        summary: Colonel Baskov had taken Mr Gudgeon's passport to cross with, and meant him to go back in the crate.
        line: He said we'd take turns. He'd be me as far as America, and I'd be him as far as Moscow, so that they'd have somebody.
        gossip: That crate has a return label on it. The Colonel was going on as Mr Gudgeon, and Mr Gudgeon was going back as lard.
        tonight: They were to change over before the frontier. The Colonel had already tried on Mr Gudgeon's hat.
        aired: I hadn't actually agreed. I'd only said, I see.
        dossier: The Colonel was going to cross on your passport, and send you back to the Russians in his crate. You had not found a way to say no.
        confession: I was going to do it. That's what frightens me. I'd got one leg in, and I was thanking him for the cushion. And he said he'd look in on Muriel, and he didn't suppose she'd notice. And I thought, no, she might not.
    secrets:
      - room: Compartment Seven
        themes: [love]
        summary: Mr Gudgeon was writing to his other wife, in Graz, whom he married because he did not like to correct her.
        admission: I was using the writing table, for a line to Trudi. She's my wife. Well, so's Muriel. I went to see about a cistern in Graz, and my German's not good, and I thought I was agreeing to stay to lunch. There's twins now.
        reaction: Two wives? You? And you cannot even catch a waiter's eye.
        afterword: I'm much more of a character in German. I've been known to bang the table.
        clue: {name: the two postcards, also: [postcards, wives, Trudi, Muriel], text: "Two postcards of the same mountain lie on the folding table. One says, Missing you, Muriel, and the other says the same in bad German to Trudi and the twins. Both are signed, your loving husband, E. Gudgeon."}
        cover_up:
          caught: Mr Gudgeon has two envelopes and two letters, and has just realised that he has licked them both.
          sign: a wedding ring on each hand
          remains: Two postcards have been torn up and muddled together in the basin. You can make either Dearest Muriel or Liebste Trudi, and there are two of Mr Gudgeon's signatures to go with them.
          moved: A wallet has been dropped here that opens both ways. Each side has a wedding photograph, and Mr Gudgeon is apologising in both.
        predicament: tryst
        dossier: You have a wife in Stoke and another in Graz, through a misunderstanding. At {time} you were in Compartment Seven, writing to both. It is seven years in either country.
        token_name: the knitted Austrian bootee
        token: A very small knitted bootee comes out with your handkerchief, and drops on the body. It has an edelweiss on it.
  Osip Danilov:
    about: The greatest living Russian poet, by his own account, and stateless since 1921. Colonel Baskov had every line of him by heart, having read it all in other people's luggage.
    on_victim:
      - He was Russia! Enormous, tender, and it sits on you.
      - Thirty years I prayed for one reader who understood me. God is a satirist.
    want: to deliver the funeral oration, as the only other Russian present
    want_met: You give the Colonel's oration on the platform at Trieste, for fifty minutes, and do not spare him. A porter asks who the poor man was, and takes off his cap to you.
    want_lost: The Colonel's oration is given by an American, from a card. He says that here was a man who loved freedom.
    pursuit:
      - A Russian is dead, and there must be a speech. I am prepared to be asked.
      - I shall be brief, and merciless. Somebody find me a thing to stand on.
      - Will you let him go into the dark unreviewed? Be silent, all of you, and let me begin!
    past:
      How long have you known the Colonel?: He has been inviting me home since 1946. Every New Year a card, with a birch tree.
      Did you forgive him?: I embraced him! It is a reflex, like a frog's leg. I have been washing ever since.
    lines:
      react: ["So he has emigrated properly at last!", "There lies my entire public."]
      deny: ["Kill a man who could recite me? I am not so rich!"]
      confess: ["I am the author! There has been no collaboration!"]
    grudges:
      - themes: [ambition, betrayal]
        summary: Colonel Baskov printed Danilov's poem of homesickness on the leaflets that lured people back.
        line: He put my gate on his leaflets! Somebody has left my gate ajar, and underneath, the times of the lorries. Four million copies. I had never sold five hundred.
        gossip: It was Danilov's poem that the Colonel dropped on the camps. They say that people had it in their hands when they were shot.
        tonight: The Colonel paid Danilov his royalties tonight, out of his own pocket. He had worked it out at so much a head.
        aired: It is a good poem! That is the horror, a bad one would have saved them!
        dossier: The Colonel used your best poem to make exiles homesick enough to go back. Tonight he counted the royalties into your hand.
        confession: I have always said that poetry can move men. I said it in cafés, I was laughed at. And he took my face in his hands and said, Osip Petrovich, you were right, it moved eleven thousand. And for one instant, God forgive me, I was pleased.
      - themes: [family, revenge]
        summary: Colonel Baskov, as a young officer, stopped Danilov's wife on the quay and kept her as his housekeeper.
        line: It was no cold that kept my Anna from the next boat. It was a lieutenant who liked her soup. Sixteen years she ironed his shirts.
        gossip: The Colonel knew Danilov's wife. It was he who tore up her permit, in 1921, and then he gave her a place in his kitchen.
        tonight: The Colonel came out of that crate in a darned pullover. Danilov knew the darning.
        aired: She could not darn! She made a little star, always, like a bullet hole!
        dossier: Your Anna never followed you because the Colonel kept her as a servant until she died. You learned it tonight, from a darn in his pullover.
        confession: He said she was never unhappy, she only used to go and look at the boats on her half day. He said it fondly. He had had sixteen years of her, the sound of her in the next room, and I had a handkerchief. And he could not tell me the colour of her eyes.
    secrets:
      - room: Luggage Van
        themes: [ambition, money]
        summary: Danilov was visiting the whole edition of his own book, which he has secretly bought up himself.
        admission: I was with my readers. They are in a trunk. Five hundred copies of The Snow Psalms were printed, and I have bought four hundred and ninety-six, one at a time, in false beards, so that the publisher should not lose heart. The ninety admirers who write to the newspapers are also I.
        reaction: All ninety? Even the lady in Nice who wanted to have your child?
        afterword: There are four copies that I cannot trace. I lie awake and think, who are they? Are they well?
        clue: {name: the trunk of poems, also: [trunk, books, copies, Snow Psalms], text: "A burst trunk is packed with one grey book, hundreds of times over, each with a different bookshop's ticket. On top are letters of praise in several inks, unfinished. The handwriting keeps turning into Danilov's."}
        cover_up:
          caught: Danilov is sitting on a trunk that will not shut, and telling it to be quiet. Small grey books are coming out at the sides.
          sign: grey book dust to the elbows
          remains: A trail of grey pages leads to the door, where somebody began throwing books out and could not go on. Every one is by Danilov, and has a receipt made out to him.
          moved: A pillowcase of identical books has been dragged here. Each is inscribed, To Danilov, from a stranger whose life he changed, in Danilov's enormous hand.
        predicament: impostor
        dossier: You have bought nearly every copy of your own book, and write your own admiring letters. At {time} you were in the luggage van, with the trunk. Your visa is granted to a writer of reputation, and you would rather die than be laughed at.
        token_name: the false beard on a wire
        token: A false beard works out of your pocket, and drops beside the body. It is the red one, that you wear for Zurich.
  Nina Hanak:
    about: For six years she has typed Consul Zelenka's letters, and is taking his files to Trieste. She booked Colonel Baskov's crate, and charged him by weight.
    on_victim:
      - He was our best supplier. Whenever he visited a camp, we could put up the prices.
      - He filled in the form so nicely. Under Reason for Leaving he put, Tired.
    want: to collect the second half of the Colonel's fare
    want_met: The rest of the Colonel's fare is in his boots, in gold. You take exactly what is owing, and leave a receipt between his toes.
    want_lost: The Colonel's fare is never collected. The Consul writes to you in prison, to say that it will be stopped from your wages.
    pursuit:
      - It was half in advance and half on arrival. I take the view that he will still arrive.
      - If anybody has come across some gold, it is spoken for.
      - The Consul does not accept death as a reason. I should like that money found before I have to telephone.
    past:
      How long have you known the Colonel?: Three weeks. He came in by the coal chute, and asked for something roomy.
      Why are you on this train?: I am taking the Consul's office to the new branch, with the dog. The Colonel was a part load.
      Did you forgive him?: He asked if it was included. I said that I would enquire.
    lines:
      react: ["Oh dear. And we do guarantee delivery.", "He ought to have stayed in the packaging."]
      deny: ["With half the fee outstanding? You do not know our office."]
      confess: ["I am afraid that the error was at our end. It was I."]
    grudges:
      - themes: [family, revenge]
        summary: Colonel Baskov sent Miss Hanak's mother back from the very door of the camp, after she had walked out of Czechoslovakia.
        line: Mother followed us a week later. She got as far as the gate, and a kind officer offered to carry her bag. I was forty metres away, in the queue for blankets.
        gossip: Miss Hanak's mother did get out, you know. The Colonel met her at the camp gate and gave her a lift, the wrong way.
        tonight: The Colonel paid Miss Hanak his deposit in jewellery. She has been wearing one of the brooches since Vienna, and it seems to know its way.
        aired: I have always said that she stayed behind. It was tidier.
        dossier: You believed that your mother never tried to follow you. The Colonel paid his fare with her brooch, and remembered her well. She had reached the gate.
        confession: For five years I have thought that she did not care to come. I built a good deal on that. It is why I am so good at my work. And she had walked eleven kilometres in her town shoes, and she asked him if he had seen a girl in a green coat, and he said, yes, get in.
      - themes: [money, betrayal]
        summary: Colonel Baskov had copied the Consul's client list, and left it for his successor as a parting gift.
        line: He was three weeks in our cellar, with the files. He felt bad about leaving his colleagues short, so he has posted them six hundred addresses.
        gossip: The Colonel copied out all the Consul's clients while Miss Hanak was hiding him. The Russians are to have the lot.
        tonight: The letter's at a poste restante, and goes on when the Colonel wires that he's safe. He asked Miss Hanak to draft the wire.
        aired: I gave him a lamp, so that he should not be bored.
        dossier: While you hid him, the Colonel copied six hundred clients' addresses. They would go to the Russians the moment that he wired from Trieste.
        confession: I have overcharged those people, and kept them standing, and told them that he was out. But they are my six hundred, and I have never lost one. It only needed that a telegram should not be sent. I am very good at things not being sent.
    secrets:
      - room: Dining Car
        themes: [love, ambition]
        summary: Miss Hanak was answering a New Zealand sheep farmer, who believes that she is a simple country girl.
        admission: I was writing to Mr Alan Pugh, of Otago, who advertised. He thinks that I am called Mitzi and am fond of hens. I did it for the passport, eighteen months ago. The passport came in May, and I find that I have gone on writing.
        reaction: Hens! You have never been nearer to one than a sandwich.
        afterword: He has named a ewe after me. After her, I should say. I am quite jealous.
        clue: {name: the airmail letter, also: [airmail, letter, hens, New Zealand, poultry], text: "Under a tablecloth are an airmail letter and a manual of poultry keeping. The letter is full of blots and kisses, from your own Mitzi. There is a faultless draft of it, blots included, in Miss Hanak's shorthand book."}
        cover_up:
          caught: Miss Hanak is looking at a photograph of a man and a sheep. It takes her a moment to get her face back, and she does not get all of it.
          sign: an airmail sticker on her glove
          remains: Some blue paper has been burnt in an ashtray. A corner says, and I have told the hens all about you. Miss Hanak has put her reference number on it.
          moved: A file marked Livestock has been left here. It holds eighteen months of love letters from New Zealand, and Miss Hanak's carbons, signed Mitzi.
        predicament: tryst
        dossier: You got a New Zealand entry permit by posing as a farm girl, and have fallen in love by post. At {time} you were in the dining car, writing to him. If it comes out, you lose the permit and Mr Pugh.
        token_name: the tuft of raw wool
        token: A tuft of raw wool floats out of your handbag, and settles on the body. He sends some with every letter.
methods:
  - room: Luggage Van
    summary: struck down with a tin of lard
    opening: Somebody goes to tell him that it is time to be packed again. Colonel Baskov is in the luggage van, half in and half out of his crate, with his boots in the air. The lid leans beside him. It says, in four languages, that he is to be kept cool.
    weapon: {name: the tin of lard, also: [tin, lard, can], text: "A five-kilo tin of lard has rolled into a corner, with a dent in it the shape of a head. A few real ones were packed on top of him, in case anybody looked."}
    confession: I hit him with one of the tins that he had hidden under.
    confessions:
      Ilona Marosy: I dropped a tin of lard on him, from as high as I could manage. It was Hungarian. I like to think that it was one of our own pigs.
      Charles Tolliver: Tin of lard. Was bending to do up his boot. Eight years of unarmed combat, and one uses groceries.
      Aidan Quill: It was a five-kilo tin, and I know what that'll do, it's two days' soup. I thought of that as I lifted it. I was careful not to burst it.
      Lotte Reiss: I hit him with the lard. I'd have liked something with more class, but you work with the band you've got.
      Bruno Furlan: I was putting a tin of lard up on the rack, and he was underneath. I've always warned people about heavy articles. I let it go, and then I picked it up and let it go again.
      Wanda Sikora: I had always told him that fat would kill him. Five kilos, to the back of the skull.
      Edwin Gudgeon: It was one of the tins. It's on my docket, so in a way it was mine to use. I said, mind your head, and I think that's the first time I've been sarcastic.
      Osip Danilov: With lard! I who have dreamed of sabres! I raised it in both hands like Moses, and I broke all the commandments at once.
      Nina Hanak: I had ordered twelve tins of lard, for verisimilitude. I used one. The rest can go back.
    defence: Those tins were nailed down under the false lid. I had no crowbar, and could never have got at one.
    means: {name: the Colonel's presents, also: [presents, tins, gifts, lard, ribbon], room: Dining Car, text: "A tin of lard has been set at each place, with a bow on it and a card. From your new friend Arkady. He handed them round himself. One bow is lying on the cloth with nothing in it."}
  - room: Saloon
    summary: strangled with the strap of his accordion
    opening: For some time a low chord has been coming from the saloon, swelling on the curves and dying on the straight. Colonel Baskov is in an armchair with the accordion on his chest, and his chin on the accordion. It is the train that is playing.
    weapon: {name: the accordion strap, also: [accordion, strap, squeezebox], text: "The accordion's strap has been crossed behind his neck and hooked over the back of the chair. The instrument weighs twelve kilos, and did the rest itself."}
    confession: I crossed the strap behind him as he played, and pushed the accordion off his knee.
    confessions:
      Ilona Marosy: I stood behind him as if to turn the pages, and crossed the strap. Then I pushed the instrument off his knee with my stick. I have often wished to do it at concerts.
      Charles Tolliver: Crossed the strap, tipped the accordion off his lap. Gravity did it. Went on a good while, in B flat.
      Aidan Quill: He'd started on the one about the birch tree, that he used to play outside my door. I only hooked the strap over the chair. I said, that's enough of that, now.
      Lotte Reiss: I draped myself over the chair, like I do, and fixed his strap for him. Then I kicked the accordion off his knee. Best finish he ever had.
      Bruno Furlan: There's no music allowed after ten. I told him twice. Then I put his strap over the chair back, and let the thing drop.
      Wanda Sikora: It is the principle of traction. A strap, a fixed point and a weight, and the accordion was the weight. I have set many legs so.
      Edwin Gudgeon: I said his strap was twisted, and should I see to it. It's the same as a ballcock, really, the weight goes down and it shuts off the supply.
      Osip Danilov: He was setting me to music! I took the strap, I cast the accordion from his knees, and it hanged him with a groan like all the Volga.
      Nina Hanak: I adjusted the strap, and moved the accordion about ten centimetres forward. It is remarkable how little one has to do, if one does it in the right order.
    defence: He never let anybody behind him. He had sat with his back to a wall for thirty years.
    means: {name: the Colonel's resolutions, also: [resolutions, list, new life, card], room: Corridor, text: "He has pinned up a card for all to see, headed My Life as a Free Man. Number one is, I will trust everybody. Number two is, I will sit with my back to the door, and close my eyes when I play."}
  - room: Compartment Seven
    fixed: true
    summary: crushed in the folding berth
    opening: Nobody can find the Colonel, and there is some hope that he has changed his mind. Then it is noticed that the upper berth in Compartment Seven has been folded away, and does not quite shut. A hand is hanging out of it, with a wristwatch on. Further up there are two more wristwatches.
    weapon: {name: the berth key, also: [key, berth, bed, spring], text: "The berth has been swung up and locked, with him in it. It is counterweighted, and a child could lift it. The square key is still in the hole."}
    confession: He climbed up to try the berth, and I shut it.
    confessions:
      Ilona Marosy: He wished to try a Western bed. I raised it with one finger and turned the key. I have never before put anything away.
      Charles Tolliver: Told him there was a patrol coming, and to get in the top berth. Folded him up. Locked it. Safest house I ever ran.
      Aidan Quill: He asked would I tuck him in, and I did. And then I lifted the whole bed, and it went up so sweetly, like the lid of a tabernacle. And I turned the key.
      Lotte Reiss: He patted the berth and said there was room for two. I said, shut your eyes. I've been getting out of that one for years, but never so well.
      Bruno Furlan: I put up forty berths every morning, and I always look first. This time I looked, and then I put it up.
      Wanda Sikora: I told him to lie flat on the berth and breathe out. Then I closed it. With that chest, he could not breathe in again.
      Edwin Gudgeon: I was only showing him how the berth worked, it's a lovely action. And it went up, and clicked. And I stood there with the key, thinking, I'll count ten. I got to four thousand.
      Osip Danilov: I closed him like a book! A fat, sentimental, popular book! And I turned the key, so that nobody should open it again.
      Nina Hanak: I asked him to lie down on the berth for a moment, and filed him.
    defence: Those berths lock with a special key, and only the railway has one. Mine was never even unfolded.
    means: {name: the row of berth keys, also: [keys, key, hook, spare key], room: Galley, text: "A row of square keys hangs just inside the galley door, under a notice. Owing to staff economies, passengers may take one and make their own beds. The last hook is empty."}
twists:
  - kind: time
    lure: {name: the four wristwatches, also: [watches, wristwatch, watch, arm], text: "He wore four watches, all liberated, and all on one arm. That arm has struck something. Every one of them has stopped at {time}."}
    turn: {name: the loudspeaker magnet, also: [magnet, loudspeaker, wireless], room: Saloon, text: "The magnet has been pulled out of the wireless, and four little winding crowns are stuck to it. His watches were never going to agree by accident. They were set, and then stopped with this."}
    payoff: The Colonel's four watches had never told the same time in their lives. When they all said {time}, it should have been obvious that somebody had been at them.
    confession: I set all his watches to an hour that suited me.
  - kind: time
    lure: {name: the freedom diary, also: [diary, freedom, tally, minutes], text: "He was marking off his liberty on his cuff, a stroke for each half hour, with a little flower. The last flower is for {time}."}
    turn: {name: the second cuff, also: [cuff, celluloid, flowers, pencil], room: Rear Platform, text: "A celluloid cuff has caught in the grating, with his own stud in it and a row of little flowers, rubbed past counting. This is the one that he wore. The cuff on the body was drawn by somebody else, to show what they pleased."}
    payoff: The flower for {time} was drawn by a murderer. The Colonel did his with five petals, and it had six.
    confession: I gave him a fresh cuff, with the wrong number of flowers on it.
  - kind: place
    lure: {name: the scattered medals, also: [medals, ribbons, decorations], text: "His medals have been torn off, and lie all round him where they fell. It looks as if he went down here, fighting, with a noise like a till."}
    turn: {name: the boot in the railings, also: [boot, railings, heel, trolley], room: Rear Platform, text: "One of the Colonel's boots is wedged in the rail, with the sock still in it. He had come out to wave goodbye to the East. Two wet wheel marks lead indoors, pressed very deep. He died here."}
    payoff: He died on the rear platform, waving. He was brought in on the luggage trolley, and his medals were sprinkled over him like parsley.
    confession: It was out at the back. I wheeled him in, and threw his medals about.
  - kind: frame
    lure: {name: the order of arrest, also: [order, warrant, form, arrest], text: "An old Soviet order of arrest is stuffed in his mouth, as if somebody had been waiting years to give it back. It is made out for {name}."}
    turn: {name: the pad of blank orders, also: [pad, blanks, orders, carbon, forms], room: Corridor, text: "Behind the fire bucket is the Colonel's own pad of blank orders, brought as a souvenir. The top carbon has the name of {name}, in tonight's ink, and misspelt. People can generally spell themselves."}
    payoff: The Colonel never arrested {name}. It was one of his few omissions, and the murderer made it good.
    confession: I filled in one of his own forms with somebody else's name, and fed it to him.
  - kind: identity
    lure: {name: the sentence of death, also: [sentence, note, Moscow, traitor], text: "A slip of paper is pinned to him, typed in Russian capitals and again in German. Moscow does not forget her own. It looks as though they had a man on the train after all."}
    mark:
      trait: knew that the Colonel was only pretending to defect
      lack: believed that the Colonel had really changed sides
      also: [plant, pretending, false defector, return ticket]
      themes: [betrayal]
      clue: {name: the return ticket, also: [ticket, return, orders, lining], room: Compartment Seven, text: "In the lining of his cap are his orders from Moscow. He was to defect, tell the Americans forty wrong names, and come home in two years to a dacha. Whoever wrote that Moscow does not forget her own was not threatening him, but quoting."}
      said_to_have: ["{name} asked the Colonel at dinner who was watering his plants. He said, my sergeant, and then he went red.", "{name} told me that no man runs for his life with a winter coat left at the cleaner's. {He} had seen the ticket.", "I heard {name} wish the Colonel a pleasant journey home. I thought that it was a slip.", "{name} watched the Russians not search that crate, and said to me, they know, they packed it."]
      said_to_lack: ["{name} was sick with fright when the Russians came near the crate. {He} really thought that they were after him.", "{name} spent an hour teaching the Colonel to say, I choose freedom.", "{name} made the Colonel keep away from the windows, in case his own side took a shot at him.", "{name} told me that it just shows, even the worst of them can see the light."]
      slip: I took the words from his own orders. I wanted them to know in Moscow that somebody had not been fooled.
      seen_to_have:
        - "{name} remarks that the Russians will be annoyed, after all the trouble that they took to send him."
        - "{name} wonders who will get the dacha now, and then looks out of the window."
        - "{name} calls it a death in the line of duty, and does not correct {himself}."
        - "{name} says that the Colonel was the only one aboard with a return ticket."
      seen_to_lack:
        - "{name} is still holding the little American flag that {he} made for the Colonel, out of a napkin."
        - "{name} drops a letter, begun before the death, asking the Pope to make an example of the Colonel's conversion."
        - "{name} unpicks the name tape that {he} had sewn in the Colonel's coat, to fool his pursuers."
    payoff: Moscow sent no assassin. It had sent the Colonel, who was still on full pay, and it was extremely put out.
    confession: I left a note from Moscow, knowing that he had never left its service.
hours:
  alive:
    - {name: the first bill, also: [bill, chit, Coca-Cola, receipt], room: Dining Car, text: "The till punched a chit at {time} for one Coca-Cola. The Colonel has signed it, and added in the margin that he had expected more."}
    - {name: the English exercise, also: [exercise, lesson, primer, English], room: Saloon, text: "He has been doing Lesson Nine, Telling the Time, in his own round hand. He has looked at the clock and written, It is {time}, and I am a happy fellow."}
    - {name: the weighing ticket, also: [weight, ticket, scale], room: Luggage Van, text: "The luggage scale prints the hour on its tickets. At {time} it weighed a hundred and nineteen kilos, and the Colonel has written on the back, Without conscience, ha ha."}
    - {name: the receipt for a sausage, also: [receipt, sausage], room: Galley, text: "A sausage has gone, and the Colonel has left a receipt for it, from habit. It is in due form, with his signature and the hour, which is {time}."}
  dead:
    - {name: the dry eyes, also: [eyes, tears, onion, smoke], text: "A sack of onions was crushed in the shunting at {time}, and the fumes went through every ventilator. All of you streamed. The Colonel, who wept at timetables, has soot on his lashes as dry as flour."}
    - {name: the balanced glass, also: [glass, tea, stomach, ring], text: "A glass of tea slid off a shelf at {time}, when the brakes were tried, and landed upright on his stomach. It is still there, and still full. He has not drawn a breath under it."}
    - {name: the fleas, also: [flea, bites, dog], text: "The dachshund's fleas were dusted at {time}, and left it for the nearest warm bodies. Every one of you has been scratching since. They have not troubled the Colonel."}
  cry:
    - At {time} I heard him cry out, But I am on your side now. Then a thump. I have been trying to feel that I should have gone.
    - I heard him call for the guard at {time}, in Russian, and then remember. It stopped after that, and I stood quite still and let it have stopped.
    - It was {time}. He shouted, Friends, and it was cut off. I thought, he cannot mean me.
events:
  - {act: 1, text: "A black car is keeping pace with the train, on the road across the river. At every village it falls behind, and after every village it is there."}
  - {act: 1, text: "Radio Moscow announces that Colonel Baskov is at his desk, and in excellent health. It then plays one of his favourite tunes."}
  - {act: 2, text: "A message is handed up from a signal box. The Americans have laid on a band at the frontier, and would like to know how the Colonel takes his steak."}
  - {act: 2, themes: [revenge], text: "The train crawls past a camp. Word has got ahead of you, and they are standing all along the wire in the rain, hundreds of them, with their hats on."}
  - {act: 3, text: "There are flashbulbs at the frontier, and a banner that says Welcome to Freedom. A young man with very good teeth is walking along the train, looking in at each window."}
  - {act: 3, text: "A British captain, an American major and an Italian with a cold are arguing on the step about who goes first. They have agreed only that somebody must be handed over."}
endings:
  triumph: {headline: "Red Colonel Slain in Flight; Passenger Finds Killer", text: "The band has been paid for, so it plays {name} across the platform. Three intelligence services ask you to say nothing, which you were going to anyway. The house in Virginia goes to a Bulgarian."}
  mercy: {headline: "Long Arm of Moscow Reaches Night Train", text: "Everybody wants it to have been Moscow, and Moscow is too flattered to deny it. You have only to keep still. Years later you see {name} across a street in another country, buying oranges, and you go the long way round."}
  exposed: {headline: "Defector's Killer Named by Witness with a Past", text: "You give them {name}, and they are grateful for nearly an hour. Then a man with a folder would like to go over the other thing. You too have come out of your crate, and there is no band."}
  martyr: {headline: "{you} Held in Defector Case, Stays Dumb", text: "You said that it was {name}, and so it was. But two great powers need it settled by breakfast, and you will not say what you were doing. In the camps they drink your health, for something that you did not do."}
  ruined: {headline: "Colonel's Slayer Led Double Life", text: "With your secret on the table, each side concludes that you were working for the other. Nobody has time for {name}. You are the first thing that they have agreed on since Potsdam."}
  unsolved: {headline: "East and West Trade Blame for Colonel", text: "It is put down to the international situation. You go through the barrier with what you came with. Years later, in a café, {name} hums a few bars of a song about a birch tree, and stops, and asks for the bill."}
  wasted: {headline: "No Arrest in Crate Mystery; One Reputation Lost", text: "You have denounced the wrong person and been found out yourself, which the Colonel would have called a normal evening. It is {name} who tells you not to take it to heart. No hard feelings."}
  scapegoat: {headline: "{you} Handed Over at Frontier", text: "The Russians want somebody back, and the crate is paid for. You keep your secret, and are given a cushion. The last face that you see before the lid goes on is that of {name}, looking really sorry."}
  disaster: {headline: "{you} Confesses All, Except the Murder", text: "They have everything out of you but the one thing that you did not do, and they take that as read. Meanwhile {name} is interviewed as a fellow passenger, and offered a lecture tour. It goes as far as Virginia."}
searches:
  Dining Car:
    - The Colonel's banquet of reconciliation is still on the tables. Nobody has touched anything but the drink.
    - Every blind in the dining car has been pinned down. You search by the light of the little pink lamps.
    - Eleven toasts were drunk in here, and the glasses thrown. You crunch up the aisle.
  Galley:
    - Somebody has been frying, out of a very large tin. Everything in the galley is slightly slippery.
    - A samovar has been improvised from the tea urn, and is muttering in the corner.
    - You shut yourself in with the saucepans, which all start talking at once.
  Saloon:
    - The chairs in the saloon have been swung to face one corner, for a recital. They look as if they would like to leave.
    - The wireless is between two stations, each calling the other a liar. You turn it down, and begin.
    - Somebody has been crying on the antimacassars.
  Compartment Seven:
    - The Consul's files fill half of Compartment Seven, and the Colonel's greatcoat the rest.
    - He had been in here three hours, and has put up a picture of Eisenhower.
    - It smells of boot grease and carnations. You start with the hollow places.
  Corridor:
    - One pair of boots in the corridor is twice the size of the others. The rest have been moved away from it.
    - A searchlight feels along the corridor, and you stand still until it has finished with you.
    - Every door along here is open the same half inch.
  Luggage Van:
    - The crate stands in the middle of the van, furnished with a cushion, a bottle and a photograph of a cow.
    - There is straw all over the luggage van, as though something had hatched.
    - You edge between the Admiral and the lard.
  Rear Platform:
    - Far back along the line there is one light that does not get any smaller. You keep low.
    - The rain out here is going the other way, back east. You search with your collar up.
    - Somebody has thrown a party card to the winds, and it has stuck to the door in four pieces.
atmosphere:
  - The accordion shifts somewhere, and lets out a breath.
  - A wisp of packing straw travels down the carpet.
  - A watchtower goes by, with a cigarette glowing in it.
  - Two engines are pulling now, and do not quite agree.
  - The blinds are all down, and the night shows round them like a black frame.
  - Something that might be thunder is going on towards Hungary.
  - A medal rolls out from under a seat, and falls over.
  - The train slows for nothing, and everybody stops chewing.
  - A dog barks at a crossing, and is handed on to the next dog.
  - There is a smell of lard that nobody mentions.
marks:
  - trait: can read Russian handwriting
    lack: cannot make out Russian handwriting
    also: [Russian, Cyrillic, handwriting, script]
    clue: {name: the Colonel's memoirs, also: [memoirs, manuscript, chapter, exercise books], text: "His memoirs fill six exercise books, in a Russian scrawl like wet knitting. They have been pulled from his tunic, and one paragraph in the fifth has been scored out until the pencil broke. Nothing else is touched."}
    said_to_have: ["The Colonel passed a note down the table, in that scrawl of his, and {name} read it and put it in the soup.", "{name} can read Russian even when it's joined up. I've seen {him} do a doctor's letter.", "When the patrol scribbled on our permits, it was {name} who told us what they'd put.", "{name} read the Colonel's diary upside down at dinner, and lost {his} appetite."]
    said_to_lack: ["The Colonel wrote {name} a dedication, and {he} had to ask him which way up it went.", "{name} can't read the Colonel's sort of Russian at all, the joined-up army sort. {He} took his laundry list for a poem.", "{name} carried a note from the Colonel about for a week once, thinking it was a pass. It said, arrest this person.", "The Colonel's handwriting is just barbed wire to {name}. I watched {him} try."]
    slip: I crossed out what he had written about me. I forgot that to most people it would all have looked crossed out already.
    seen_to_have:
      - "{name} glances at a place card in the Colonel's scrawl, and says that it is not even grammatical."
      - "{name} reads the Colonel's pencilled label off a bottle, and puts the bottle down."
      - "{name} runs a finger under a line of the Colonel's writing, and snorts at the end of it."
      - The waiter brings a scribble of the Colonel's, and {name} tells him that it means more pickles.
    seen_to_lack:
      - "{name} turns over a place card in the Colonel's scrawl, and asks whose it is. It is {his} own."
      - "{name} pores over a line of the Colonel's writing, and gets one letter, which is a blot."
      - The waiter brings a scribble of the Colonel's, and {name} thinks that it may be a drawing of a fence.
techniques:
  guilty_knowledge:
    - clue: {name: the cowboy hat, also: [hat, cowboy, paper hat, stetson], text: "Crushed flat beneath him, where only you have looked, is a child's cowboy hat. The elastic is still under his chin, and the shop's tissue in his fist. He had that moment put it on."}
      said: It is the cowboy hat that I cannot get over. The Colonel must have been so looking forward to it.
      harmless:
        - It is the crate that I cannot get over. Nine hours in there, and for this.
        - He would have had a porch, in Virginia. I keep seeing him on it, being forgiven.
        - Sixty thousand, and he cried for every one. Somebody ought to manage it once for him.
      insight: "{name} spoke of the cowboy hat. He put it on in his last minute, and has been lying on it ever since."
      slip: I mentioned the hat. He turned round in it and said, howdy, and I very nearly could not.
    - clue: {name: the chewing gum, also: [gum, bubble, wrapper], text: "You turn his face from the floor, and are the first to. A pink bubble has burst all over it. The wrapper is in his palm, with the instructions. It was his first piece, and his first bubble."}
      said: Poor Colonel, to get all that way, and be struck down blowing a bubble. There is no dignity in the West.
      harmless:
        - To get all that way, and under the name of lard. There is no dignity in politics.
        - I shall never hear an accordion again without looking for the lorry.
        - He really thought that we would be pleased to see him. That is what I find so tiring.
      insight: "{name} knew about the bubble. It was the only one that he ever blew, and he has been face down on it since."
      slip: I let out about the bubble. It went on getting bigger for a moment, afterwards.
  set_in_advance:
    - method:
        room: Luggage Van
        summary: nailed up in his crate with the air holes stopped
        opening: It is thought that the Colonel has been very good, going back into his crate so early and keeping so quiet. Somebody knocks on it, in the luggage van, to say so. It takes four of you to get the lid off, and he is curled up inside like something that was never going to hatch.
        weapon: {name: the pats of lard, also: [lard, holes, air holes, crate], text: "Every air hole in the crate has been neatly stopped with lard, from outside. He could not do up the lid himself. Somebody helped him in, and he thanked them."}
        confession: I helped him back into the crate, and stopped the holes.
        confessions:
          Ilona Marosy: I saw him into his crate, and buttered the holes. It is the only cooking that I have ever done. I was in company by the time that it was ready.
          Charles Tolliver: Put him back in the crate, larded the holes. Thirty minutes' air. Spent them being conspicuous, which went against the grain.
          Aidan Quill: I helped him into the crate and stopped the holes with my thumb, one by one, like doing foreheads on Ash Wednesday. Then I went and found people to be with.
          Lotte Reiss: I tucked him in his crate and did the holes with lard, like taking off my face. When he ran out of air I was somewhere else, getting a laugh.
          Bruno Furlan: I closed the crate and stopped the draughts. Passengers are always asking me to. Then I went where I'd be seen, for the half hour.
          Wanda Sikora: One cubic metre, less the Colonel. I calculated thirty minutes, and sealed the holes with fat. I was among witnesses when the result came in.
          Edwin Gudgeon: I grouted him in. It's only the same as round a basin, you wet your finger. And then I went and stood by somebody, and kept asking them the time.
          Osip Danilov: I sealed him in, as the Germans did Lenin! But I did it properly. And while he breathed his last I was far away, and audible.
          Nina Hanak: I closed the consignment, and made it airtight. It had half an hour to run. I took care to be in a meeting.
        defence: That lid takes a hammer and twenty nails. You would have heard me from one end of the train to the other.
        means: {name: the packer's leaflet, also: [leaflet, catch, lid, instructions], room: Corridor, text: "The packer's leaflet has been passed round and left on a seat. The nails are dummies, it boasts. Our lid shuts silently on a spring, at the touch of any friend, and cannot be opened from within."}
      end: {name: the writing inside the lid, also: [lid, writing, pencil, log], text: "He kept a log on the inside of the lid, by his luminous watches. It is {time}, says the last line, and rather stuffy, but soon I shall be free. The pencil has slid down the wood."}
      delay: {name: the packer's guarantee, also: [guarantee, air, half an hour, warranty], room: Compartment Seven, text: "Among the Consul's files is the guarantee for the crate. Keep holes clear. With the holes blocked, a client of this size will last half an hour exactly, and no refund can be made."}
      insight: His air ran out at {until}, and the crate held half an hour of it. The holes were stopped at {time}, so an alibi for {until} is no use.
      payoff: The Colonel died at {time}, alone, in a sealed wagon, believing that he was going somewhere nice. Sixty thousand people could have told him about that.
      confession: I was elsewhere by the time that the air gave out.
      heard:
        - At {time} I heard a lid click in the luggage van, and his voice, muffled, saying, why is it getting darker? I understood, and I walked the other way.
        - I passed the van at {time}, and heard him singing in his crate, and the song getting smaller, a hole at a time. I let it.
  impossible_detail:
    - room: Dining Car
      said:
        - The Colonel's ice swan was dripping away on the middle table.
        - I broke a feather off the ice swan, for my glass.
        - I had that ice swan looking at me the whole time.
      clue: {name: the swan's tray, also: [swan, ice, tray, ice swan], room: Galley, text: "The ice swan from the banquet began to lose its neck, and the waiter has charged for saving it. It went into the cold store for a spell, by his chit, and was in there {when}. Then back on the table, as a duck."}
      insight: "{name} had the ice swan for company {in_room} at {time}. At {time} it was shut in the cold store."
      slip: I put in the swan. I thought that a thing made of ice would at least stay where it was.
    - room: Corridor
      said:
        - The blue night lamps were on, and I could just see my hands.
        - I read the notices, by the blue lamps, for something to do.
        - Everything looked drowned, in the light of those blue lamps.
      clue: {name: the blackout order, also: [order, blackout, lamps, blue lamps, switch], text: "An order from the escort is tied to the corridor switch. All lamps out while passing the Soviet airfield. The brakeman has ticked it, and noted that it was as black as a boot in here {when}."}
      insight: "{name} saw by the blue lamps {in_room} at {time}. At {time} they were all out, by order."
      slip: I said that the lamps were lit. I had my eyes shut at the time, wherever I was.
    - room: Saloon
      said:
        - The big map of Europe was on the wall, and I found where I was born.
        - I stood looking at the wall map, and all the places one cannot go.
        - I straightened the map on the wall, which had slipped to the left.
      clue: {name: the borrowed map, also: [map, wall map, driver, smuts], text: "The wall map has come back with smuts on it, and a note. We have been diverted, and the driver did not know the way. Passed forward along the roof, and was on the footplate {when}. With thanks."}
      insight: "{name} found the map on the wall {in_room} at {time}. At {time} the driver was steering by it."
      slip: I said that I had been looking at the map. One forgets that Europe can be taken away.
  hand_to_hand:
    - clue: {name: the corkscrew, also: [corkscrew, opener], text: "A folding corkscrew is pressed into his back, where it fell before he did. He never needed one, he used his teeth. The horn handle is marked for {name}."}
      lent: The corkscrew is mine. I passed it to {name} during the toasts, and it never came back up the table.
      left: I put that corkscrew down {in_room} just before {time}, and there was nobody else there. Just after, I wanted it, and it had gone.
      insight: The corkscrew went from {room} at {time}, and {name} admits to being there. It was next seen under the Colonel.
      slip: I picked up the corkscrew in case I should need something sharp. In the end I did not, and I forgot it.
without:
  - the private ledger
  - the hollow heel
  - the coat lining
  - the Consul's visa
  - Can you tell when he died?
reword:
  "The Consul took both berths and used one as an office. His pyjamas are laid out with their arms folded.": "The Consul's office is travelling in here without him, done up in string."
  "has his basket on his master's cash box": "has adopted the Colonel's dispatch case as a bed"
  "The box has been opened": "The case has been opened"
  "with its master's key in my hand": "with the dead man's key in my hand"
  "The Consul's rule was famous, red folders for secrets and green for laundry bills.": "The Colonel had explained his system to everybody, red folders for secrets and green for laundry bills."
  "The Consul had white.": "The Colonel had white."
  "He always made people play chess while they begged. I had always let him win, and before he died I did want him to know that.": "He wanted a friendly game of chess first. He was used to playing prisoners, and had no idea that he was bad at it."
  "dead man's own silk tie": "dead man's own tie"
  "a secretary with the dead man's seal in her bag": "a secretary with a stolen seal in her bag"
  "he turned down": "the Consul turned down"
  "Photographed his client list": "Photographed the Consul's client list"
  "I went to borrow money, and there on the blanket was a poem of mine. I sent it drunk, at Easter, twelve verses on how I would kill him.": "I went to look for cigars among the Consul's files, and there was a poem of mine. I sent it drunk, at Easter, twelve verses on how I would kill Zelenka."
  "Why did he call you": "Why does the Consul call you"
  "How did you tell people that he was out?": "How do you tell people that the Consul is out?"
  "both mean to have the Consul's files": "both mean to have the Consul's files one day"
  "His papers are Crown property now": "The Colonel's papers are Crown property now"
  "I take it that my account dies with him, girl.": "I take it that my account may be overlooked, girl, in the circumstances."
  "It passes to the estate, Countess, like a title.": "It survives everything, Countess, like a title."
  "Lotte had the Consul's evenings and Miss Hanak his days, and each thinks that the other had it easy.": "Lotte has the Consul's evenings and Miss Hanak his days, and each thinks that the other has it easy."
  "his carnations": "the carnations"
  "his vase of carnations": "the vase of carnations"
  "but his hair oil": "but the Consul's hair oil"
  "his compartment smelled": "that compartment smelled"
  "Under the Consul is a pocket phrase book, open at I Have Nothing to Declare. He had nine languages and no need of it": "Under the Colonel is an Italian phrase book, open at I Have Nothing to Declare. He was learning only American"
  "dropped it under the Consul": "dropped it under the Colonel"
  "You lift the Consul's shoulder": "You lift the Colonel's shoulder"
  "You take the Consul's temperature": "You take the Colonel's temperature"
  "Move my chair about four feet, to the other side of the desk.": "Open the new branch, and wait for the Consul's liver."
  "Why did he have your passport?": "Why does the Consul have your passport?"
