night: What Was Really Said
blurb: For twenty-five years, whatever Venice said to a foreigner went through Madame Sokol. Tonight she retires, and has promised to read out a short list of corrections. Mrs Haldane is stranded at the airport, the guests are stranded at home, and the interpreter has nothing to add.
titles: [Errata, False Friends, Words to That Effect, A Dead Language, The Past Imperfect, Loosely Speaking, The Faithful Version, No Word for It]
times:
  "17:30": when the presentation was made
  "18:00": when the consul's flagpole came down
  "18:30": when the fish market floated by
  "19:00": when the monks began singing across the water
  "19:30": when the liner in the basin blew her horn
  "20:00": when the footbridge was carried away
victim:
  name: Irma Sokol
  called: Madame Sokol
  also: [irma, sokol, madame, interpreter, translator]
  pronoun: she
  role: the interpreter
  about: A small grey woman from Trieste, with fourteen languages and a folding stool. She sat just behind the shoulder at every trial, sickbed and sale in Venice, and nobody ever looked round. It has only lately occurred to anyone that there was no way of checking.
cast:
  Peregrine Tallis:
    about: He explained civilisation on television in thirteen parts, and has never learned to order an egg in it. Madame Sokol has been his voice in Italy for twenty years.
    on_victim:
      - One thought of her as a pane of glass. It is disagreeable to learn that the window has been looking in.
      - She always finished my sentences slightly before I did. I took it for sympathy.
    want: to compose an epitaph for a woman whom nobody can describe
    want_met: You work on her epitaph for a month, and in the end the stone says, Irma Sokol, and under that, in smaller letters, Or words to that effect. It is the shortest thing you ever wrote, and the only one that is quoted.
    want_lost: Her epitaph is left to the undertaker, who puts Irma Sokal. There is nobody now to point it out.
    pursuit:
      - Somebody will have to say a few words about her. Does anybody recall what colour her eyes were?
      - I have described nine thousand Madonnas, and I cannot get further with her than the cardigan. Was there a cardigan?
      - Twenty years at my elbow! One of you must have looked at the woman! Was she tall?
    past:
      How long have you known Madame Sokol?: Twenty years, from the left ear. I was astonished tonight to see her from the front.
      Why are you here tonight?: To make the presentation. She translated my tribute as I went, and it came out a good deal shorter.
      What will you do now?: Point, I suppose, like other Englishmen.
      Do you speak Italian?: I have a perfect command of it up to 1520. I can ask for a martyrdom, but not for the bill.
    lines:
      react: ["Oh, the poor creature. Who is going to tell the police?", "How strange. I keep pausing, for her to catch up."]
      deny: ["Silence my own voice? You cannot have been attending to my character."]
      confess: ["It was I. And you are getting that in the original."]
    grudges:
      - themes: [love, betrayal]
        summary: Sir Peregrine had Madame Sokol put his love for Denis into Armenian for the gravestone, and she wrote something else.
        line: I could not put what I felt on Denis's stone, not in Shropshire. So I had her turn it into Armenian. I have since shown a photograph to a monk.
        gossip: There's a line of Armenian on the grave of Sir Peregrine's friend. Madame Sokol supplied it, and it doesn't say what he thinks.
        tonight: Sir Peregrine went out to the Armenian monastery yesterday with a snapshot of a gravestone. He came back and asked what time Madame Sokol was expected.
        aired: It is a very beautiful alphabet. I used to go and run my finger along it.
        dossier: You told Madame Sokol, and nobody else, what Denis was to you, so that it could go on his grave in Armenian. You have just learned that the stone says, He did the garden.
        confession: I said it aloud once in my life, to her, for the stone. I have knelt by those letters every Sunday. They say, He did the garden. She told me that she had heard me speak of Denis for twenty years, and had gone by the usual sense.
      - themes: [ambition, revenge]
        summary: Madame Sokol had been giving Sir Peregrine's lectures to the Italians as a comic turn, and he is famous there as a clown.
        line: I have always drawn enormous houses in Italy. They rocked, they mopped their eyes. I thought that they were a very feeling people.
        gossip: Sir Peregrine is thought to be a comedian here, you know. Madame Sokol has been doing him as a silly Englishman since 1946.
        tonight: Sir Peregrine has been boasting all week of a prize from Bordighera. Somebody told him at lunch that it is the festival of humour.
        aired: It appears that I have a catchphrase. Children have been shouting it at me for years, and I have been raising my hat.
        dossier: You believed that Italy, at least, took you seriously. Madame Sokol has been turning your lectures into farce for twenty years, and tonight she was going to do one in English.
        confession: In 1950 I spoke at Padua on Giotto, and for once I forgot myself and meant it. I looked up, and four hundred people were in tears. I have lived on that evening. She told me tonight that it was the one about my trousers.
    secrets:
      - room: Bedroom
        themes: [love, betrayal]
        summary: Sir Peregrine was drying a tiny Constable that he has carried about since he hid the nation's pictures in the war.
        admission: I was airing a cloud. It is by Constable, and the size of a sandwich. We took two thousand pictures down that Welsh mine, and I counted them out again myself, and I am afraid that I counted rather fast. It travels in my hot water bottle.
        reaction: It belongs to the nation, and you have been taking it to bed?
        afterword: There was no weather down the mine, you see, and I used to go and look at it instead. It is about ten past four, in September. It has never once come on to rain.
        clue: {name: the hot water bottle, also: [bottle, cover, cloud, constable], text: "A knitted hot water bottle cover is drying on the bedpost, worked with Sir Peregrine's initials. There is no bottle in it. There is a small painting of a cloud, stamped National Gallery, Missing."}
        cover_up:
          caught: Sir Peregrine is putting something into a woolly cover, feet first. He buttons it up to the neck, and asks if you too suffer from the cold.
          sign: a square bulge under his cummerbund
          remains: A label has been steamed off something and stuck under the dressing table. It says, National Gallery, Constable, Study of a Cloud. It has brought with it a good deal of wool, and the name tape from Sir Peregrine's hot water bottle.
          moved: Sir Peregrine's hot water bottle has been left here, well off the floor. It has corners. Inside the cover is a little Constable that England has been looking for since 1945.
        predicament: took
        dossier: At {time} you were in the state bedroom, drying a small Constable that you stole from the nation in 1945. You were knighted for keeping those pictures safe. They would take back the knighthood, and what is worse, the cloud.
        token_name: the little rubber stopper
        token: The stopper of a hot water bottle falls from your pocket and bounces across the floor. You carry it to make the thing look convincing.
  Fosca Morosin:
    about: Her family built this house and gave Venice two doges. She declined to learn German for the Germans or English for Mrs Haldane, and so for years was obliged to have Madame Sokol.
    on_victim:
      - She came from Trieste, where they have every language and no opinion.
      - One said things in front of her as one does in front of a door. I now find that it was ajar.
    want: to have the book of corrections burned unread
    want_met: The little black book is found in the end, and handed to you by mistake, as the lady of the house. It boils one egg.
    want_lost: The corrections are read out at your trial, all four hundred, by a clerk with a cold. By Easter there are no two families in Venice on speaking terms.
    pursuit:
      - She had a little black book. If it is found, I think that it should be put on the fire, as one does with the bedding.
      - This city has been held up for a thousand years by misunderstandings. I should not care to see them removed.
      - Nobody is to read that book! I have known people who were told the truth, and they were never any use afterwards.
    past:
      How long have you known Madame Sokol?: Since 1944. She was sitting behind a German. Later she was sitting behind an American, on the same stool.
      Why are you here tonight?: I understood that I was in the book. One likes to be present when one is corrected.
      What will you do now?: Be misunderstood directly. It will save time.
      Where did you learn English?: From the wireless, these last years, and I told nobody. One hears so much more.
    lines:
      react: ["Fourteen languages, and now the same one as everybody else.", "Fold up her stool. I do not like the way that it is waiting."]
      deny: ["I should have had to notice her first."]
      confess: ["It was I. I believe that needs no interpreter."]
    grudges:
      - themes: [family, love]
        summary: Madame Sokol brought the Contessa her son's last words in 1944, and was about to withdraw them.
        line: She was there when they shot Alvise, and she brought me what he said. It was nine words. I am told that they are on the list.
        gossip: The Contessa has lived for twenty-two years on her son's last message. Madame Sokol had let it be known that it was not quite accurate.
        tonight: The Contessa's son was to be the first of tonight's corrections. She went down on her knees about it this afternoon, and had to be helped up.
        aired: I have the nine words. I do not require a second edition.
        dossier: Madame Sokol told you that Alvise's last words were, Tell my mother I was not at all afraid. Tonight she meant to read out what he really said.
        confession: He said, tell my mother I was not at all afraid. I have got up every morning on that. She told me that she had been young, and had wished to be kind, and that it had been on her conscience as a professional. She opened the book and found the place. I still do not know.
      - themes: [money, betrayal]
        summary: Madame Sokol left the Contessa's pension out of the bargain when the palazzo was sold, and has drawn it herself ever since.
        line: It seems that Mrs Haldane offered me the first floor and an income. It reached me as two attics. The difference has been living at the Lido, with central heating.
        gossip: Mrs Haldane has been paying the Contessa a pension for seventeen years, and wondering why she's never thanked. It all stopped with Madame Sokol.
        tonight: Madame Sokol was retiring tomorrow to a villa in Switzerland. The Contessa saw the photograph today, and asked how one saves so much by the hour.
        aired: I have been rude to that American for seventeen years, on a false basis. It is very hard to have to give it up.
        dossier: When you sold the house, you were offered a handsome pension. Madame Sokol did not translate that part, and has pocketed it ever since. She was leaving for Switzerland in the morning.
        confession: In the winter of 1956 I burned my mother's letters, for the warmth. That woman called on me, and sat in her fur collar, and said how she admired my courage. It was my fur collar. I had thought that I was poor by the will of God, and one can bear that.
    secrets:
      - room: Roof Terrace
        themes: [revenge]
        summary: Contessa Fosca was hiding the crossbow with which she has been sinking motorboats.
        admission: I was bringing in the crossbow, because the string does not like the wet. It was at Lepanto. I take them just below the waterline, as they slow for the corner. I have said that I wish motorboats ill, and that is how I do it.
        reaction: You are the Phantom of the Grand Canal? They have had frogmen looking for you.
        afterword: I never fire at one with a child in it, or vegetables. I missed the Prefect in June. I lay awake, and thought, so this is old age.
        clue: {name: the crossbow, also: [bow, bolts, quarrels, lemon tub], text: "A crossbow four centuries old is wrapped in oilcloth behind the lemon trees, freshly waxed. Little motorboats are scratched along the stock, and crossed out. It has been restrung with the cord from Contessa Fosca's spectacles."}
        cover_up:
          caught: Contessa Fosca has one fisherman's boot in the stirrup of something, and is letting it down by degrees. She says that it is for pruning.
          sign: a groove across two fingers and a smell of beeswax
          remains: Something heavy has gone over the rail, and left a score card under the lemon tub. It lists motorboats, with the range and the wind. It is kept on the backs of Contessa Fosca's visiting cards.
          moved: A harp case with Contessa Fosca's crest has been stood here. It holds a crossbow, five bolts and a timetable of the water buses, with the slow ones ringed.
        predicament: plotted
        dossier: At {time} you were on the roof terrace, getting your crossbow out of the rain. You are the Phantom who holes motorboats on the Grand Canal. One of them was the police launch, and they will be here by morning.
        token_name: the clipped goose feather
        token: A clipped goose feather slips from your sleeve and spins to the floor. It has been glued to something, and you have five more like it.
  Nives Bortolin:
    about: A lace-maker's daughter from Burano, with the best hands in Italy and very few words. Madame Sokol read her the foreign labels, and since the summer has been visiting her mother.
    on_victim:
      - She filled the gaps so that you could not see where. In my trade we are not allowed to do it so well.
      - She had no face of her own. It had all been cleaned off.
    want: to find somebody else who speaks her mother's language
    want_met: A fireman from the mountains hears you try one of your mother's words, and takes off his helmet. He goes out to Burano on his day off. Your mother has been asking since July for her other slippers.
    want_lost: Nobody is found who has your mother's language. She comes on visiting days and talks, and you listen, and it is about as much as anybody gets.
    pursuit:
      - Does anybody know what this means? Khalt, khalt, khinn. My mother says it every day.
      - It is from a valley above Verona. There were two hundred who spoke it. One of you has been everywhere, think.
      - She is eighty and she is telling me something! There was one person who knew, and one of you has broken her!
    past:
      How long have you known Madame Sokol?: Twelve years. She came up when there was a tin from England.
      Why are you here tonight?: I was asked to gild her stool, for a present. She did not like it. It made her visible.
      What will you do now?: Go to Burano and see if there is a roof. Then sit, and nod.
      What is wrong with your mother?: A stroke, in July. It took off the Italian. Underneath was the language of the mountain where she was born, and I never learned it.
    lines:
      react: ["Her mouth is open. She was in the middle of somebody.", "So that is what she looked like."]
      deny: ["I needed her. I do not throw away a tool because I dislike it."]
      confess: ["It was me. That is the whole text."]
    grudges:
      - themes: [family, money]
        summary: Madame Sokol was the only one who understood Nives's mother since her stroke, and sold it to Nives a sentence at a time.
        line: My mother talks for ten minutes. Then that woman says, she is comfortable. If I want the rest it is a thousand lire a line.
        gossip: Nives's mother can only speak some mountain language now. Madame Sokol understood it, and was charging Nives by the sentence.
        tonight: On Sunday Nives's mother held her hand and talked for an hour, crying. Madame Sokol was leaving tomorrow, and had still not said what it was.
        aired: I have sold my boat. So far I have learned that the soup is too salt.
        dossier: Since her stroke your mother speaks only a dialect that Madame Sokol alone knew. On Sunday she told you something long, in tears. Madame Sokol had named a price for it that you cannot pay.
        confession: In our house nobody ever said anything. Then on Sunday my mother took my face in her hands and spoke for an hour. Tonight I brought all the money. That woman counted it and said, to be honest, I was not listening, I was thinking about my packing.
      - themes: [ambition, betrayal]
        summary: Nives destroyed a masterpiece because Madame Sokol misread a label to her, and was left to blame her own hands.
        line: An English solvent. She read me the tin, leave for ten minutes. It says ten seconds. It was a Giotto, and I watched the face come off on the cotton.
        gossip: Nives once wiped the face off a Giotto, and that's why no museum will have her. It was Madame Sokol who read her the instructions.
        tonight: The Uffizi had asked for Nives at last, if that old accident could be explained. Madame Sokol told her today that it was too small a thing for the list.
        aired: I kept the cotton. It is in a jar. It is the only Giotto in private hands.
        dossier: Nine years ago you ruined a Giotto, and have thought ever since that your hand slipped. You have now had the tin read by somebody else. Madame Sokol knew, and would not say so.
        confession: Nine years I thought it was my hands. I used to sit on them at night. She knew the same afternoon, she went home and looked it up. I asked why she never told me, and she said that I had taken it so well.
    secrets:
      - room: Water Stairs
        themes: [love]
        summary: Nives let a Titian float out to sea, because she had only one free hand and used it on a kitten.
        admission: The little Titian came out of the storeroom, face up, going for the door. Behind it came a kitten, on nothing. I had one hand on the rail, so I had one hand. I did not even think. It is not a good kitten, it has a squint.
        reaction: You let a Titian go for a cat? You, who will not let us breathe near them?
        afterword: All my life I have known what I would save from a fire. I had a list. It has been sick in my pocket, and I keep putting my hand in to see if it is warm.
        clue: {name: the nest of swabs, also: [swabs, kitten, nest, saucer], text: "A very ugly kitten is asleep on a high step, in cotton swabs, under a brown cuff torn from Nives's coat. Beside it is a salvage list. Against the Titian she has written, Could not reach, and the pencil has gone through."}
        cover_up:
          caught: Nives is crouched on the steps, telling something that it is worth nothing, nothing at all. She is drying its ears with her best sable brush.
          sign: four fine scratches on the best hands in Italy
          remains: The step has been wiped, all but a row of tiny paw marks. A page of Nives's salvage list has been thrown in, and washed back. It says, Titian, had it by the corner, let go.
          moved: Nives's paintbox has been left here with the lid wedged open, and it is mewing. The bedding is a salvage list. Against the Titian she has put, Lost, my fault, would do it again.
        predicament: fled
        dossier: At {time} you were on the water stairs, and had a Titian by the corner. You let it go to catch a drowning kitten, and ran upstairs with the kitten. You have reported that you never saw the picture, and the insurers will prosecute.
        token_name: the single white whisker
        token: A very small white whisker drops from your cuff, and lies on the dark floor. Your pocket is still damp.
  Dougie Rudge:
    about: A Bradford signwriter who became famous in a fortnight for nine-foot biscuits. On the Continent he is thought a savage wit. Madame Sokol did all his interviews.
    on_victim:
      - I'd say, it's a biscuit. And she'd go on for five minutes, and they'd all write it down.
      - I used to call her Polly. Only in fun. You don't think, do you, with somebody sat that low?
    want: to learn what he is supposed to have been saying for three years
    want_met: A student goes through your interviews with you, in a café, for two days. It seems that you have a theory. You have to admit that there is something in it.
    want_lost: Your interviews are read out at the trial, as evidence of character. You ask the warder who this terrible man is.
    pursuit:
      - I've a cutting here with me on the front, shouting. Can anybody tell us what I'm shouting?
      - There's students in Milan have painted summat I said on a wall. There's been arrests. I'd just like to know what it was.
      - I've got followers! They come up and shake my hand, crying! What the hell do I believe?
    past:
      How long have you known Madame Sokol?: Three years. She met me off the train, and by the time we'd got to the boat I'd insulted the Pope.
      Why are you here tonight?: I did the lettering on her scroll. Fourteen languages. I could've been putting anything.
      What will you do now?: Get a phrase book, and go round apologising.
      Do you speak Italian?: I can say, the same again, and, it's not finished. That's got me through most things.
    lines:
      react: ["Oh, hell. Polly. I mean, what was her name?", "I nearly sat on her. I didn't see her, I never did."]
      deny: ["No. And I'd like that taken down by somebody I can trust."]
      confess: ["I did it. Them's my own words, for once."]
    grudges:
      - themes: [family, betrayal]
        summary: Madame Sokol made Dougie sneer at his father in a French magazine, and his father read it on his deathbed.
        line: I told Paris Match my dad taught me all I know. She made it, my father is a little man who writes on buses. The Bradford paper put it back in English.
        gossip: Dougie's father read an interview in hospital, where Dougie called him a nobody. Dougie never said it. That was Madame Sokol, livening things up.
        tonight: Dougie's mother sent on his father's wallet this week, with the cutting in it. He begged Madame Sokol today to write and tell her the truth.
        aired: He'd underlined it. With a ruler, he would.
        dossier: Madame Sokol improved an interview, and had you call your father a little man who writes on buses. He read it in February, a week before he died. Your mother still believes it.
        confession: He told my mam, well, it's accurate. That's the last thing he said about me. I asked that woman why, and she said what I'd really said was dull, everybody loves their father. She said she'd made my name with that one. She was waiting to be thanked.
      - themes: [revenge, ambition]
        summary: To repay a nickname, Madame Sokol had Dougie swear an oath that has enlisted him in the Italian navy.
        line: She took me to the town hall about a dog licence, and I put my hand up and said what she told me. I'm Italian. I've to report to the navy.
        gossip: Dougie kept calling Madame Sokol a parrot, so she had him naturalised. He's been called up.
        tonight: Dougie's papers came this morning. It's twenty-eight months in submarines from Monday, unless Madame Sokol swore that he hadn't understood.
        aired: I've not even got a dog. I should've smelt a rat then.
        dossier: You teased Madame Sokol, and she tricked you into taking Italian citizenship. You are called up for submarines on Monday. You cannot bear small spaces, and only her word could void the oath.
        confession: I was shut in a coal hole once, as a kid, for a night. I told her that, I've never told anybody, it was for a magazine and she left it out. I thought that was decent. Tonight she said she'd kept it by her, and it was she who'd ticked submarines.
    secrets:
      - room: Library
        themes: [money, betrayal]
        summary: Dougie was writing his monthly report to the biscuit firm that has paid him all along to paint its range.
        admission: I was doing my returns. I'm on the strength at Holroyd's Biscuits, in Publicity, four pound ten a week to my mam. They send me a list of what's not shifting. It's not a howl against the consumer society, it's adverts. I'm just the first that ever got one in the Tate.
        reaction: All those professors, and you are a commercial traveller. Has it sold any biscuits?
        afterword: Mr Holroyd's the only one who's ever given me a straight crit. He said of my big Garibaldi, it wants more currants. And it did.
        clue: {name: the order form, also: [form, invoice, holroyd, returns], text: "An order form from Holroyd's Biscuits is drying on the blotter. To Mr D. Rudge, Publicity. Kindly push the fig roll this quarter, and be seen to despair of it. Dougie has ticked it, and claimed for a bus fare."}
        cover_up:
          caught: Dougie is at the desk, adding up a column with his tongue out. He has his hair combed flat. He messes it up again as soon as he sees you.
          sign: a paper clip on his gold lapel
          remains: A form has been ripped up, and the carbon forgotten. It is Dougie's monthly return to Holroyd's Biscuits, Publicity Department. Under Prospects he has put, Guggenheim nibbling.
          moved: A traveller's sample case has been shoved in here, with a biscuit in each velvet hole. The card in the lid says, Presented by our Mr Rudge. Dougie's order book shows one masterpiece a quarter.
        predicament: impostor
        dossier: At {time} you were in the library, writing your report to Holroyd's Biscuits. Every picture that you have painted was ordered by their publicity department. Nine museums have bought advertisements, and would want their money and your skin.
        token_name: the biscuit marked Sample
        token: A biscuit drops out of your jacket and rolls to a stop. It is a kind that is not yet in the shops, and is stamped Sample.
  Ottavia Lenzi:
    about: In 1948 she ran after a lorry in a torn dress, and the whole world wept. Madame Sokol went with her to every festival and contract, and sat one step behind, out of the photograph.
    on_victim:
      - I would give it everything, the breast, the tears, and then this little voice said it again like a laundry list.
      - She knew all my lies in four languages. It was nearly like having a husband.
    want: to give the farewell speech in the dead woman's place
    want_met: You do give her farewell speech, on the stairs at dawn, to six firemen, with no idea what was in it. You forgive everybody. It is said to have been the best thing that she ever did.
    want_lost: Her farewell speech is never given. You offer it to the court instead, and the judge asks you to confine yourself to yes or no.
    pursuit:
      - There was to have been a speech. It is bad luck to leave a stage empty, and I am a very quick study.
      - I do not need the text, darling. I knew the woman. I would do her small, grey, with one great cry at the end.
      - Twenty-five years she waited for her scene, and somebody is going to play it! Bring me that stool!
    past:
      How long have you known Madame Sokol?: Since 1948. She was in a dark little room at the studio. I thought that she came with the cables.
      Why are you here tonight?: She sent me a card with a page number on it. I have never had such a frightening invitation.
      What will you do now?: Speak for myself. I have always wondered what I would say.
      Where did you learn English?: From a sergeant, a producer and a jockey. You may notice that it changes.
    lines:
      react: ["Irma! Say something! Say anything, say what I am saying!", "So small! Where did she keep them all?"]
      deny: ["I do not murder the crew, darling. It is the first thing one learns."]
      confess: ["I! I did it! And this time it is my own voice!"]
    grudges:
      - themes: [ambition, betrayal]
        summary: The famous cry in Ottavia's great film was dubbed by Madame Sokol, who was about to claim it.
        line: We shot without sound, everybody did. On the day for the voices I had a cold. It is four seconds, darling, it is one word. It is only what I am known for.
        gossip: You know when Ottavia runs after the lorry, and screams? That's not Ottavia. That's Madame Sokol, in a booth.
        tonight: Madame Sokol meant to end her speech tonight by doing the scream from Ottavia's film. She had been heard practising, in the linen room.
        aired: They are my knees! Nobody has ever said that they are not my knees!
        dossier: The cry that made you immortal was put on afterwards by Madame Sokol, for two thousand lire. Tonight she was going to prove it, by doing it again.
        confession: She did it for me, privately, sitting on that stool with her hands in her lap. And it was all there, the lorry, the war, everything. I asked where she got it. She said that she had had a husband put on a lorry. Darling, I had only ever had a director.
      - themes: [money, revenge]
        summary: Madame Sokol cost Ottavia her Hollywood contract by translating one remark exactly, and was about to do it again.
        line: In 1950 I had the pen in my hand, seven years with Metro. I smiled, and said a little something in Neapolitan about the man's wife. It is the only time she was ever accurate.
        gossip: Ottavia would have gone to Hollywood, but she muttered something at the signing. Madame Sokol gave it in English, with the gesture.
        tonight: An American has offered Ottavia a real part at last. Madame Sokol had twenty years of Ottavia's asides in her book, and was posting him a copy.
        aired: It was a term of affection! In Naples we say it to babies!
        dossier: Madame Sokol once wrecked your career by translating what you said under your breath. Now you have one more chance, and she was sending the producer everything else that you have muttered.
        confession: For everybody else she lied. She lied for generals, she lied for the Pope. I asked, why for me alone the truth? She said that mine were the only things she had ever been given that she could not improve. It was a compliment, and it has cost me a swimming pool and my whole life.
    secrets:
      - room: Studio
        themes: [family]
        summary: Ottavia was holding her own X-ray up to a candle, trying to read what she has not dared to ask.
        admission: I was looking at my latest picture. It is of the chest. I have carried it for a month with the doctor's letter, and I do not open the letter. I thought, here they have the little screen for seeing what is under the Madonna. There is something under, darling, like a thumbprint.
        reaction: A month, by yourself, and making all that noise about other things. Would you like somebody there when you open it?
        afterword: I have died of it twice, you know, in 1951 and 1954. I coughed into a camellia. Nobody told me that one would mostly worry about who will have the cat.
        clue: {name: the chest X-ray, also: [x-ray, xray, plate, ribs, envelope], text: "Among the X-rays of saints is one with a modern zip fastener, and a shadow under the third rib. The corner says, Lenzi, Ottavia, and an age that has been scratched out. The clinic's letter is still sealed."}
        cover_up:
          caught: Ottavia is standing perfectly still, with a sheet of dark film in her hand. She is not doing anything with her face. You would not have known her.
          sign: her eyeliner freshly and rather badly redone
          remains: An X-ray has been cut up with a scalpel, and one piece the size of a plum taken away. The rest makes a woman's ribs. The label says Ottavia Lenzi, and, Urgent, please telephone.
          moved: A big envelope has been left here, marked Publicity Stills. It holds an X-ray of Ottavia's chest, with a shadow on it. From habit, she has signed it across the corner.
        predicament: fled
        dossier: At {time} you were in the restoration studio, looking at your own X-ray. There is a shadow, and you have run from the doctor for a month. No studio will insure a sick actress, and one whisper would end all work.
        token_name: the corner of dark film
        token: A clipped corner of dark film slips out of your glove and slides across the floor. It is the part that had your date of birth on it.
  Phyllis Hobday:
    about: She came from Worthing for six weeks' typing in 1955. Madame Sokol was the nearest thing that she had to a friend, and gave her an Italian lesson every other Thursday.
    on_victim:
      - We used to stand together at parties, behind things. She said I was the only person she'd never had to shorten.
      - I was going to give her a bath cube. I don't know what to do with it now, it's got her name on.
    want: to find somebody to notify as next of kin
    want_met: She turns out to have had no next of kin at all. So you put your own name in the space, and are sent a folding stool, and find that you use it.
    want_lost: The form goes in with her next of kin left blank. You think of her often, in the exercise yard, and wish that you had just put Friend.
    pursuit:
      - There's a space on the form for next of kin. Did she ever mention anybody? Of her own, I mean.
      - I've been through her address book, and it's all other people's people. There must have been somebody she just talked to.
      - I can't put None! It's such a horrid little word, and I shall have to type it three times!
    past:
      How long have you known Madame Sokol?: Eleven years. We were introduced by being left in the same corridor.
      Why are you here tonight?: I got up the collection for her present. It came to rather a lot. People kept asking if it would make any difference.
      What will you do now?: I suppose I shall have my Thursdays back. I don't really want them.
      What is on the clipboard?: It says half past eight, Madame Sokol's corrections, and then I've put, brandy, with a query.
      Who inherits?: She did make a will, but it's in Albanian, and we always used to ask her.
      Do you speak Italian?: I'm said to be very fluent. It's only that people here never seem to be expecting it.
    lines:
      react: ["Oh, Irma. Oh, and you'd had your hair done.", "I thought she was just waiting for somebody to say something."]
      deny: ["Oh, no. Who would I have stood with?"]
      confess: ["It was me, I'm afraid. I don't know how you'd put that in Italian."]
    grudges:
      - themes: [betrayal, love]
        summary: For eleven years Madame Sokol taught Miss Hobday a made-up language, and told her that it was Italian.
        line: I've got the subjunctive and everything. I thought Venetians were just rather reserved. It seems it isn't Italian, it isn't anything, she made it up as a child.
        gossip: Have you heard Miss Hobday's Italian? It's gibberish. Madame Sokol invented it, and has been charging her for lessons since 1955.
        tonight: Miss Hobday sat her diploma at the university this morning, as a surprise for Madame Sokol. They sent for a doctor.
        aired: It's a very pretty language. There are nine words for waiting.
        dossier: You have studied Italian with Madame Sokol for eleven years, and never made one friend in it. Today you learned why. It is a private language of her own, and you are the only other speaker.
        confession: I'd said good morning to the same flower woman for eleven years, and thought it was my manner. I might have known people. Irma said she'd only wanted somebody that nobody else could talk to. And she said it in our language, and I understood every word, and that was what I couldn't bear.
      - themes: [money, betrayal]
        summary: Madame Sokol's corrections put every one of her false translations down to Miss Hobday's typing.
        line: I did type the list for her, but she kept back the preface. It says that all the errors arose in the typing. There are four hundred, and some people were hanged.
        gossip: Madame Sokol wasn't taking the blame for her mistakes, you know. She was putting them all down to Miss Hobday, as typist.
        tonight: Three lawyers were invited tonight, and each had been sent Miss Hobday's address. She found the preface at teatime, when she was doing the staples.
        aired: I wasn't even here for the war ones. But I expect I should have said sorry.
        dossier: Madame Sokol, your only friend, has blamed a lifetime of false translations on your typing. She was going to Switzerland, and you were going to be sued by half of Europe.
        confession: I have never made a mistake in typing. It's the only thing there is about me. I could have stood prison, but she'd put, my dear friend, whose little slips I have so long concealed. And she'd had it done by an agency, and there were two in the first line.
    secrets:
      - room: Chapel
        themes: [betrayal]
        summary: Miss Hobday was burning the invitations that she forgot to post, and apologising for having prayed for a flood.
        admission: Nobody's stranded. They were never asked. I found all sixty invitations in my other bag on Tuesday, and I came in here and prayed for something to happen so it wouldn't show. I only meant a strike, or a little fog. I came back to say that that would do.
        reaction: You think that you have drowned Venice to cover up the post? My dear, it was the wind.
        afterword: It's the only prayer I've ever had answered. I keep thinking of all the things I might have asked for, if I'd known He was going to be in.
        clue: {name: the sixty invitations, also: [invitations, envelopes, stamps, prayer], text: "Sixty stamped invitations, never posted, are stuffed behind the altar. A memorandum is propped against the crucifix. Further to mine of Tuesday, please stop now. Yours faithfully, P. Hobday."}
        cover_up:
          caught: Miss Hobday is feeding envelopes to the red lamp, one at a time. She is steaming off the stamps first.
          sign: a stamp stuck to her elbow
          remains: There is a heap of gilt-edged ash behind the altar, and sixty unused stamps drying on a tomb. The carbon of a prayer has escaped. Miss Hobday would be grateful for any small act of God by Friday.
          moved: Miss Hobday's other bag has been hidden here. All sixty of tonight's invitations are in it, stamped and unposted, with a note to herself. It says, You have sunk Venice.
        predicament: plotted
        dossier: At {time} you were in the chapel, burning the sixty invitations that you forgot to post. On Tuesday you prayed for a disaster to hide it. You will be dismissed for the first part, and you are not at all sure about the second.
        token_name: the unused stamp
        token: An unused forty lire stamp flutters from your cuff, and lands face up. It has a little scorch on one corner.
  Anton Zeller:
    about: He has a gallery in Basel with one chair and nothing on the walls. He has five languages of his own, and still always brought Madame Sokol, so as to have time to think.
    on_victim:
      - We were in the same business. She stood between two people, and kept a little of what went by.
      - I never knew her to be at a loss for a word. I wondered sometimes whose they had been.
    want: to learn which of his old bargains are still binding
    want_met: It turns out that Madame Sokol altered every one of your sales, a little each way, and that over twenty years it comes out even to the franc. You send a very large wreath.
    want_lost: Thirty clients discover that they never agreed to anything. You hear from all of them, and it does at least fill the mornings.
    pursuit:
      - She assisted at some two hundred of my sales. Did she happen to mention whether any of them took place?
      - There is a Greek who has had a Goya from me since 1955. It now strikes me that he may think he is looking after it.
      - I do not know what I own! I do not know what I have promised! It is possible that I am engaged to a woman in Lisbon!
    past:
      How long have you known Madame Sokol?: By her handwriting, since 1941. She was at the Red Cross in Geneva, and did the letters for our camp.
      Why are you here tonight?: When a house announces that there are errors in the catalogue, one attends.
      What will you do now?: Read my contracts. I understand that people do.
      How did you meet your wife?: By post. She was a Finnish nurse who knitted for internees, and we had not one word in common. We never did acquire many.
    lines:
      react: ["So. We shall have to take one another's word.", "She has been withdrawn before the sale. It always causes talk."]
      deny: ["I would have made her an offer. I had not even begun to be refused."]
      confess: ["It was I. You may have that in any of five languages."]
    grudges:
      - themes: [love, betrayal]
        summary: Madame Sokol wrote the love letters that Mr Zeller believed came from his wife, and wanted them back.
        line: My wife wrote to me in Finnish, and it came through the Red Cross in German. I married her for those letters. It appears that she wrote chiefly about socks.
        gossip: Mr Zeller fell in love with his wife by post, in the war. Madame Sokol was translating, and she put in all the love herself.
        tonight: Madame Sokol asked Mr Zeller today to return his wife's letters. She was going to publish them, under her own name.
        aired: They were very good socks. I should like that also to be remembered.
        dossier: Forty letters kept you alive in the camp, and you married the woman who signed them. Madame Sokol made them up. She wanted them back, as the author.
        confession: For eighteen years I waited for my wife to say such things again. I thought that I had disappointed her, and I was a little cold, and then she died. She had never been that woman. She was only a kind girl who could not think what she had done.
      - themes: [family, revenge]
        summary: Madame Sokol told a tribunal that Mr Zeller's father had sold his shop willingly, and would not correct it.
        line: At the hearing in 1952 our old porter said, they made him sign. She gave it to the American judge as, he was glad to sign. So it stands in the record.
        gossip: It's on the record that Mr Zeller's father was glad to sell up to the Nazis. That was one word of Madame Sokol's, and it lost him the case.
        tonight: The time for Mr Zeller's appeal runs out tomorrow. He went through Madame Sokol's list this afternoon, and his father isn't on it.
        aired: It was only a frame shop. I do not want it. I want the adjective removed.
        dossier: By one false word Madame Sokol made your murdered father a willing seller. You have until tomorrow to appeal. She was correcting four hundred errors tonight, and refused to include that one.
        confession: It is the only document in the world that has my father in it, and it says that he was glad. I asked why this one was not on her list. She said that the list was of mistakes. The other side had given her a refrigerator.
    secrets:
      - room: Kitchen
        themes: [family]
        summary: Mr Zeller, who is a Lutheran on all his papers, was lighting the Sabbath candles in the larder.
        admission: It is Friday. I was in the larder with two candle ends and a bread roll. I have been a Lutheran since 1939, on a certificate from a man in a café, and my passport rests on it. I do not believe, you understand. But there is nobody else left who knows the tune.
        reaction: Every Friday, in other people's cupboards? You might have had the dining table, for all we should have minded.
        afterword: It is properly the mother who does it. So I do it as she did, with the hands, and I say, Anton, stop fidgeting.
        clue: {name: the two candle ends, also: [candles, candle ends, roll, larder, sabbath], text: "Two candle ends stand side by side on a larder shelf, with a thimble of wine. A bread roll has been covered, with some ceremony, by Mr Zeller's square of grey silk. Under it is a baptismal certificate, and the watermark is younger than the date."}
        cover_up:
          caught: Mr Zeller is standing in the larder with a napkin on his head, looking at two small flames. It seems that he cannot blow them out. He asks if you would be so good.
          sign: two spots of wax on his perfect sleeve
          remains: Two rings of wax have been scraped from the larder shelf. A card has slipped behind the flour, with the Sabbath blessing in a child's round hand. It is signed, Anton Zeller, aged six, and has been folded inside a Lutheran certificate.
          moved: Two candle ends have been carried here, still alight, in one of Mr Zeller's galoshes. With them are a covered roll and his certificate of Lutheran baptism. You have seen better forgeries on a bus.
        predicament: impostor
        dossier: At {time} you were in the kitchen, lighting the Sabbath candles in the larder. Your Swiss papers rest on a forged baptism, and the Swiss do not forgive paperwork. You would be stateless again, and so would your daughter.
        token_name: the silver thimble wet with wine
        token: A woman's silver thimble falls from your waistcoat and rings on the floor. It is wet with red wine, and it is all that you brought from Vienna.
  Bepi Scarpa:
    about: The last private gondolier in Venice. He speaks the lagoon's own tongue and some English from the stern, and whenever he had to do with an office, Madame Sokol went along.
    on_victim:
      - She always sat facing backwards, in the boat. She said that she liked to see what had been said.
      - I carried her for years and never took a lira. I thought, poor soul, she's only got other people's talk.
    want: to have a prayer said for the dead woman in her own language
    want_met: Nobody ever finds out which language to pray for her in. So you row out behind the Giudecca, and ship the oar, and say nothing for a quarter of an hour. You think that may have been it.
    want_lost: Madame Sokol is buried in Latin, quickly. It was one of the few that she did not have.
    pursuit:
      - Somebody should say a prayer for her. But in what? Does anybody know which was her own?
      - What did she count in? What did she say when she shut her finger in the stool? That's the one we want.
      - She can't go up there with no language! They'll think she's come with somebody else!
    past:
      How long have you known Madame Sokol?: Twenty years. I took her the first letter from Russia, with my hat in my hand.
      Why are you here tonight?: I was to row her to the station after, with her trunks. It's all dictionaries, we'd have gone down like a stone.
      What will you do now?: Find a boat, and go and look for my sister. I can do that without any words.
      Do you have any family?: My sister Ada, and a grandson. And my brother Toni, who went to Russia with the army in 1942, and has been delayed.
    lines:
      react: ["Eh, poor Madame. Who'll tell Saint Peter what she means?", "She's so quiet. But she was always quiet, it was us making the noise."]
      deny: ["With these hands I've only ever helped her in and out, my friend."]
      confess: ["It was Bepi. I'll say it slowly, so there's no mistake."]
    grudges:
      - themes: [family, money]
        summary: For twenty years Madame Sokol read Bepi letters from his brother in Russia, who has been dead since 1943.
        line: Every Christmas a paper came from Moscow, and she read it to me. Toni is well, Toni needs boots. I gave her the parcels to send. It was the same paper, and it says he's dead.
        gossip: Bepi's been sending parcels to his brother in Russia for twenty years, through Madame Sokol. The man died in the war, and she knew.
        tonight: Bepi helped to carry down Madame Sokol's trunks today, and one came open. It was full of men's boots, all new.
        aired: He'd married, you know. He had two girls. I knew their birthdays.
        dossier: Madame Sokol let you believe that your brother was alive in Russia, and kept what you sent him. Today you found twenty pairs of boots in her trunk.
        confession: It's not the boots. She gave him a wife, and a cow, and a bad winter in 1958 when I didn't sleep. I asked her tonight, how is Toni, just to see. She said, oh, I've finished with Toni, I'm retiring. So it was she who killed him, you see, and only today.
      - themes: [betrayal, revenge]
        summary: Madame Sokol turned Bepi's evidence for his best friend into evidence against him, and the other gondoliers have shunned him since.
        line: I went to court to say Nane was with me that night. I said it in our talk, and she put it in Italian for the judge. He got fourteen years, and he looked at me.
        gossip: The other gondoliers won't drink with Bepi. They think he informed on his best friend, but that was how Madame Sokol put it to the judge.
        tonight: Bepi's old friend is dying in the prison hospital, and won't see him. One line from Madame Sokol would have done it, and she said that she had retired.
        aired: There's a bench at the ferry where we all sit. There's always plenty of room on it, when I come.
        dossier: You swore to your friend Nane's alibi, and Madame Sokol told the judge the opposite. He has days to live, and thinks that you sold him. She refused to write and tell him.
        confession: Nane and I learned on the same oar. I only wanted her to put two lines, and I'd have swum there with it. She said that the judge had had a train to catch, and my version would have taken all afternoon. Fourteen years, my friend, for the ten past four.
    secrets:
      - room: Long Gallery
        themes: [ambition, money]
        summary: Bepi, who says that he never sings, was scratching a record on which he is the Masked Gondolier.
        admission: I was spoiling a record, before somebody put it on. I'm the Masked Gondolier. Yes, O Sole Mio, with the mandolins. It was one afternoon in 1953, for five thousand lire, when Rosa needed teeth. It's sold two million, and it's why the tourists make all the others sing.
        reaction: That is you? But it is in every lift in Europe. I have heard you say that the man should be drowned.
        afterword: Rosa knew. She never said, but she'd put it on when she did the floor. I'd come in and say, turn off that Neapolitan, and she'd say, he has a kind voice.
        clue: {name: the gramophone record, also: [record, sleeve, gramophone, masked gondolier], text: "A record called Moonlight with the Masked Gondolier has been scored across with a corkscrew. On the sleeve, somebody has tried to ink out the singer's chin. Below the mask it is, beyond any doubt, Bepi's moustache."}
        cover_up:
          caught: Bepi is bending a gramophone record over his knee, and it will not break. He is humming with the effort. It is a glorious, golden, horribly familiar hum.
          sign: a crumb of black shellac in his sash
          remains: A record has been stamped to bits behind the gramophone. Half the sleeve is left, with half a mask. Somebody has written on it, To my Rosa, don't tell, from her Bepi.
          moved: Bepi's drinks tray has been left here, and it is thicker than it should be. Stuck underneath is a record of the Masked Gondolier. The man on the sleeve has Bepi's moustache, and Bepi's thumb.
        predicament: impostor
        dossier: At {time} you were in the long gallery, ruining a record before it could be played. You are the Masked Gondolier, whose hit has forced every man in your trade to sing. The guild has sworn to sink him, and holds your pension.
        token_name: the black satin eye mask
        token: A little black satin mask slides out from under your sash, and lies on the floor. It came with the record, and you had meant to burn it.
  Rex Garland:
    about: He nearly won Le Mans, twice, and is Mrs Haldane's fifth husband. When he came round after Monza, the first thing that he heard was Madame Sokol, explaining the surgeon.
    on_victim:
      - Always just behind, in the blind spot. Never overtook. Most unnerving.
      - Only person who ever finished my sentences. Hadn't known they had ends.
    want: to get through one whole sentence on his own
    want_met: You make your statement to the commissario at six in the morning. It has a subject, a verb and a subordinate clause. He asks if you would like to lie down.
    want_lost: The judge asks if you have anything to say. You have, and you get as far as, Thing is. He waits, and then he does the sentence for you.
    pursuit:
      - Like to say something, if I may. About how one feels, when a person. No. Gone.
      - Have another go. What I mean is, we're all of us, in a way. Damn. She used to do the rest.
      - Nobody help! I should like to say that I am very sorry that she is, that she has, oh, blast it, so close!
    past:
      How long have you known Madame Sokol?: Five years. Opened one eye, and there was a voice saying, the professor regrets.
      Why are you here tonight?: Standing in for Gloria. Had to hand over the pen and say, well done.
      What will you do now?: Hadn't planned on there being a now. Might buy a diary.
      Do you speak Italian?: Avanti. Basta. Word for gasket.
    lines:
      react: ["Oh, I say. Somebody tell her to. Ah.", "Never heard her go. Never did hear her, of course, as such."]
      deny: ["No. Can't put it better than that. No."]
      confess: ["I killed her, and I knew what I was doing. There. Whole sentence."]
      grudge: ["Did have one bit of a prang with her.", "Not easy to put into words. Rather the trouble."]
    grudges:
      - themes: [family, revenge]
        summary: Madame Sokol told Rex that the surgeon gave him five years to live, when he had said five weeks on crutches.
        line: Surgeon said something, after Monza. She said, five years, at the outside. So I kept away from my little girl, not to be missed. Turns out it was five weeks, on sticks.
        gossip: Rex has thought since his crash that he had five years to live. The surgeon never said anything of the kind, it was Madame Sokol.
        tonight: Rex's five years were up today, and he had put on a clean shirt for it. He rang the surgeon this morning to say goodbye.
        aired: Fit as a flea, apparently. Could go on for decades. Bit of a blow.
        dossier: Madame Sokol told you that you had five years. So you married for money, and let your daughter forget you, to spare her. This morning you learned that there was never anything wrong.
        confession: Did it properly, you know. Stopped writing to Susan. Missed the birthdays on purpose, so she'd be used to it. Worked, too. Asked that woman why, and she said I'd been lying there so cheerful, and she'd had a long day.
      - themes: [love, betrayal]
        summary: Madame Sokol had worked out from Rex's silences whom he loves, and meant to translate them to his wife.
        line: She'd started doing my pauses. At dinner. I'd say, pass the, and she'd say, Mr Garland is unhappy. Lately she'd got on to who about.
        gossip: Rex is in love with somebody, and has never said a word. Madame Sokol didn't need words, and she was going to tell Mrs Haldane.
        tonight: One of tonight's corrections was headed, What Mr Garland Means. Rex saw it over her shoulder, and dropped a tray.
        aired: Haven't said anything. Been most careful. Five years of not saying anything.
        dossier: You love somebody, and have never told a soul. Madame Sokol read it in your silences, and was going to announce it. Your wife would ruin that person for sport.
        confession: She read it out to me first. Page and a half. All the things I'd have said, if I could. Beautiful, actually. And I thought, that's mine, I was getting round to that. Only thing I've got, and she was going to do it in that voice.
    secrets:
      - room: Studio
        themes: [ambition]
        summary: Rex was working on the motor car that he is building out of his wife's modern sculptures.
        admission: Building a car. Behind the big canvases. Been taking a bit off each of Gloria's modern things, nobody can tell. Got a Calder for the throttle linkage, and most of a Giacometti in the exhaust. Third floor, no road. Just like to sit in it.
        reaction: A car, in an attic, in Venice. And the critics have been saying how spare those sculptures are getting.
        afterword: Turned her over once, during a thunderstorm. Ran like a watch. Put my foot right down, you know. It went. It's only when there's somewhere to go.
        clue: {name: the home-made car, also: [car, chassis, steering wheel, sculptures], text: "Behind the big canvases stands two thirds of a racing car. Several of its parts are signed, and one has been on loan to the Tate. Rex's goggles are hanging on the wheel."}
        cover_up:
          caught: There is a pair of suede shoes sticking out from under a dust sheet. Rex's voice asks you, quite happily, to pass the three-eighths. Then it remembers.
          sign: black grease on his silk cravat
          remains: Something large has been taken to pieces in a hurry, and stood about as sculpture. It is a good deal better than it was. A plan on the floor shows how it all makes a car, and is signed, Rex Garland, Special.
          moved: A steering wheel has been hidden here, made from the hoop of a famous mobile. The museum label is still on it. It has been bound with string, to fit Rex's grip, and has his name on the boss.
        predicament: took
        dossier: At {time} you were in the restoration studio, greasing the car that you have built from bits of your wife's sculptures. You have dismantled about a million dollars. She would have you jailed, and then she would exhibit it.
        token_name: the bronze nut with a signature
        token: A bronze wing nut drops out of your turn-up and spins on the floor. It has half of a famous signature on it.
methods:
  - room: Long Gallery
    summary: strangled with the flex of her headphones
    opening: Sixty gilt chairs have been set out in the Long Gallery, facing a lectern. Irma Sokol is not at the lectern. She is on her folding stool, a little behind it and to the left, with her headphones on and her head bent. Several of you have been past her twice.
    weapon: {name: the headphone flex, also: [flex, headphones, cord, wire, earphones], text: "The flex of her headphones goes twice round her neck, under the collar, where it hardly shows. The plug has been put tidily in her lap. It was not connected to anything."}
    confession: I stood behind her, for a change, and pulled the flex tight.
    confessions:
      Peregrine Tallis: I went round behind her, which I do not suppose that anybody had ever done, and took up the flex. I talked throughout, from nerves. She was still keeping up with me, in Italian, until very near the end.
      Fosca Morosin: I took the cord of her apparatus in both hands, as one does to ring for a servant who is not coming. I have had a great deal of practice at that. One simply goes on pulling.
      Nives Bortolin: The flex is cotton over copper, it does not stretch. I put it under the collar, where the mark would be covered by the frame. It was the first sound I ever heard from her that was not a copy.
      Dougie Rudge: I got hold of her flex and snapped it tight, like chalking a line. She said something, and I don't know what in. I keep thinking it might've been sorry, or it might've been Hungarian for get off.
      Ottavia Lenzi: With the wire of her earphones! I stood behind, and my mouth was wide open, and she made the noise. Even then, darling. Even then we were perfectly in synchronisation.
      Phyllis Hobday: Her flex had got all kinked, and I said, let me, and began winding it up, as I do the iron. One goes round and round and then tucks the end in. I did know that her neck was there.
      Anton Zeller: She had her headphones on, and was listening to nothing, for a rest. I took up the slack of the flex. It is how I conduct all my business, very gradually, and from a little behind.
      Bepi Scarpa: Two turns round the post, and lean back. I did it with the wire from her earphones. She gave two little taps on my hand, as she did in the boat when we'd come to her door.
      Rex Garland: Came up behind her. Nice change. Took the flex round twice and kept the revs steady. Funny, she didn't look round. Suppose she thought nobody ever would.
    defence: She had the best ears in Europe, and could hear a moth change its mind. I could never have got behind her to lay a finger on that flex.
    means: {name: the rubber pads, also: [pads, ticket, electrician, headphones], room: Studio, text: "Two worn rubber pads have the electrician's ticket on them. Madame's headphones fitted with new ones, gunnery pattern. She could not hear a brass band behind her. She is delighted, and has been telling all the guests."}
  - room: Library
    summary: struck down with a volume of the great dictionary
    opening: The library is very quiet, even for a room with Irma Sokol in it. She is lying at the foot of the shelves with her spectacles pushed up, as if she had gone down to check something. There is a gap in the great dictionary. The missing volume is by her head, and goes from Mercy to Oblivion.
    weapon: {name: the dictionary, also: [volume, book, mercy, oblivion], text: "The volume weighs a stone, and has brass corners. One of them is bent. The margins are full of her tiny pencil, and all that she ever put was, Not quite."}
    confession: I took down the dictionary, and brought it down again.
    confessions:
      Peregrine Tallis: I took down the dictionary, meaning to prove a point. I have so often been told that I use ten words where one would do. On this occasion I used about forty thousand.
      Fosca Morosin: As a girl I walked for an hour a day with that volume on my head, for deportment. So I knew its weight, and I knew that she had not the neck for it.
      Nives Bortolin: I use that volume for pressing drawings flat. Six kilos, very even. She was bending to the bottom shelf. I am sorry about the corner, but it can be straightened.
      Dougie Rudge: I fetched her one with the dictionary. Both hands, from the top of the steps. My teacher always said I'd find a use for one some day.
      Ottavia Lenzi: I raised the dictionary above my head, like Moses! I have worked with Moses, he showed me how to lock the elbows. Every word in the language, darling, and I did not have to learn one.
      Phyllis Hobday: She said, look it up, dear, as she always did. So I got the volume down, and it was so heavy, and she was just underneath. I've put a slip in, to mark the place.
      Anton Zeller: It was the dictionary, the Turin edition, in the original boards. I should not have done it with a complete set. But volume nine is already a little foxed.
      Bepi Scarpa: I never had much schooling, and I'd not had such a book in my hands before. It's about like a wet sandbag. I've been swinging those since morning, so the arms did it by themselves.
      Rex Garland: Dictionary. Great thick brute, like a cylinder head. Never been able to find the word I wanted, so let her have the lot.
    defence: That dictionary is chained to its shelf, as it has been since the monks had it. I could not have lifted it a foot.
    means: {name: the dictionary's chain, also: [chain, chains, staple, dictionary], room: Water Stairs, text: "Twelve short chains have been linked together to moor a sofa. The guard has put a label on. Taken off the big dictionary at noon, so that any guest can lift the volumes clear of the wet."}
  - room: Chapel
    summary: stabbed with her presentation pen
    opening: Somebody notices a pair of small grey shoes in the chapel, side by side, with the toes up. Irma Sokol is lying just behind the shoulder of a marble doge. A spiral of Murano glass stands up from her blouse, catching the red lamp. It is engraved, With thanks for your discretion.
    weapon: {name: the glass pen, also: [pen, glass, nib, presentation], text: "The pen is ten inches of twisted glass, presented to her this evening by public subscription. It had not yet been dipped. Now the grooves have drawn it up beautifully, all the way to the top."}
    confession: I took the glass pen out of its box, and gave it to her again.
    confessions:
      Peregrine Tallis: It was the glass pen. I had said at half past five that it was mightier than the sword, and one so seldom has the chance to verify a quotation.
      Fosca Morosin: We have always made daggers at Murano. One snaps off the handle and goes in to dinner. I saw at once what that pen was descended from, and it knew me too.
      Nives Bortolin: Glass is strong if you push exactly along it. One degree off and it breaks. I do not think that anybody else here could have done it with that pen and left it perfect.
      Dougie Rudge: I'd the glass pen, I was showing her how you hold it. Thick on the downstroke, my dad used to say, and don't go back over it. I didn't need to.
      Ottavia Lenzi: She held out the glass pen and asked if I would like to sign anything. I have given autographs in a riot, darling, on a moving train. I have a very strong wrist, and I underline.
      Phyllis Hobday: I chose that pen myself. The man said it would last her the rest of her life, and I remember thinking that was rather a lot to promise for glass. I just gave it a push.
      Anton Zeller: I had put two thousand lire toward that pen, so I was in a sense part owner. I placed it between the fourth rib and the fifth. One always shows the client exactly where to sign.
      Bepi Scarpa: I took the glass pen, like the spike we use for splicing. You open the strands a little, and it finds its own way. I only ever learned to make my mark, and that's what I did.
      Rex Garland: Glass pen. Handed it to her once already this evening, in a box. Second time, no box. Went much better, didn't have to say anything.
    defence: That pen is spun glass, a thing for a cabinet. It would take a surgeon to get it through a cardigan unbroken, and I am no surgeon.
    means: {name: the glassmaker's leaflet, also: [leaflet, guarantee, plank, pen, box], room: Kitchen, text: "The pen's box has been thrown out, with the maker's leaflet. Our new toughened crystal, try it on a plank! No skill required. There is a neat, deep, spiral hole in the chopping board."}
twists:
  - kind: time
    lure: {name: the Hungarian note, also: [note, hungarian, timetable, pad], text: "She kept in practice by thinking in a different language every half hour, to a timetable pinned inside her cuff. The last line on her pad breaks off in the middle, and is in Hungarian. Hungarian is down for {time}."}
    turn: {name: the phrase book, also: [phrasebook, hungarian, tracing, book], room: Library, text: "A Hungarian phrase book has been put back upside down, with one line dented by a pencil. It is the very line that is on her pad, misprint and all. It means, Porter, this is not my hatbox."}
    payoff: Madame Sokol was not thinking in Hungarian when she died, and it was not {time}. It was the only bad translation that she had nothing to do with.
    confession: I copied a line of Hungarian on to her pad, to give you the wrong half hour.
  - kind: time
    lure: {name: the fee meter, also: [meter, clock, fee, taximeter], text: "She charged by the minute, and wore a little meter on her belt, which ran only while she held down the key. She had it going all evening, since she regarded the party as work. It has clicked off at {time}."}
    turn: {name: the bent hairpin, also: [hairpin, pin, meter, paper tape], room: Bedroom, text: "A grey hairpin lies on the dressing table, bent to fit the back of a meter. With it is a yard of the meter's paper tape, run back and forth until it tore. Somebody tried four different hours before settling on {time}."}
    payoff: The meter that stopped at {time} had been got at with a hairpin. It is the only time that anybody altered her figures.
    confession: I set her meter with a hairpin, to the hour that suited me.
  - kind: place
    lure: {name: the folding stool, also: [stool, seat, glass of water], text: "Her folding stool is set up here, with her glass of water beside it, full to the line that she liked. She never opened the stool until she meant to stay. It seems that this is where she was found by whoever was looking."}
    turn: {name: the rubber foot, also: [foot, ferrule, lozenges, stool], room: Kitchen, text: "A rubber foot from her stool is wedged in the drain, and her lozenges have rolled to all four corners. Two heel marks go through the spilt flour to the door. They are side by side, and somebody else's stride is backing away in front of them."}
    payoff: She died in the kitchen, where she had gone to eat her own farewell dinner with the staff. Then she was carried across, and something was lost on the way.
    confession: It was in the kitchen. I dragged her out, and set up her stool somewhere else.
  - kind: frame
    lure: {name: the numbered earpiece, also: [earpiece, earphone, number, brooch], text: "Every guest was issued with a numbered earpiece, for the speech. One is tangled in her brooch, as though pulled from a head that had come too close. By the list, it is {name}'s."}
    turn: {name: the electrician's tray, also: [tray, faulty, earpiece, repairs], room: Studio, text: "A tray is marked Faulty, Handed Back Before the Party. The electrician has signed for {name}'s earpiece at five o'clock. It has been here ever since, until somebody cut the string and helped themselves."}
    payoff: The earpiece had not been near {name} since five. The killer was putting words into somebody else's ear.
    confession: I took an earpiece from the repair tray, and wound it into her brooch.
  - kind: identity
    lure: {name: the poet's threat, also: [threat, letter, poet, velin], text: "A letter in her lap bears the seal of Radko Velin, the great exiled poet, whom she alone translated and nobody has met. It says, You have betrayed my every line, and I am coming to Venice. It appears that he has."}
    mark:
      trait: knew that Madame Sokol was herself the poet Velin
      lack: believed that the poet Velin was a real man
      also: [velin, poet, poems, radko]
      clue: {name: the poet's seal, also: [seal, wax, drafts, darning egg], room: Bedroom, text: "Her workbag lies among the coats, and somebody has gone straight to the darning egg and unscrewed it. Inside is the seal of Radko Velin, warm wax still on it. The bag is lined with his poems, in her writing, with all the crossings out."}
      said_to_have:
        - "{name} told me once that there is no Velin, and that Madame Sokol did the originals afterwards."
        - When Velin nearly got the Nobel Prize, {name} sent the flowers to Madame Sokol, with a card saying, I know.
        - "{name} caught Madame Sokol composing one of Velin's poems on a tram ticket, and was sworn to silence."
        - I heard {name} ask Madame Sokol how Velin's beard was coming along, and whether it itched her.
      said_to_lack:
        - "{name} sends Velin a food parcel every winter, care of Madame Sokol."
        - "{name} once went all the way to Trieste in the hope of a glimpse of Velin, and thinks that {he} got one."
        - "{name} told Madame Sokol to her face that a woman like her could never understand a man like Velin."
        - "{name} has a photograph of Velin, and believes in it. It is a man from a seed catalogue."
      slip: I knew where she kept the poet's seal. It did not occur to me that the rest of you still thought he had it.
      seen_to_have:
        - "{name} murmurs that that makes two dead tonight, and one of them a great poet."
        - "{name} says a line of Velin under {his} breath, and adds, well done, Irma."
        - "{name} remarks to nobody that there will be no more Velin now, and that he always did have her handwriting."
        - "{name} moves Velin's poems from the shelf of foreign authors, and stands them under S."
      seen_to_lack:
        - A letter slips from {name}'s pocket, stamped and addressed to Velin, asking if he is ever in Venice.
        - "{name} rescues from the wet {his} treasured Velin, and the lock of the poet's beard that marks the place."
        - "{name}'s diary falls open at a note from last week, to ask Madame Sokol what size Velin takes in gloves."
    payoff: No poet came to Venice. Madame Sokol had had words of her own all along, and could only get them listened to by saying that they were somebody else's. The killer knew.
    confession: I wrote the poet's letter, and sealed it with her own seal.
hours:
  alive:
    - {name: the amended notice, also: [notice, sign, grammar], room: Water Stairs, text: "The guard has put up a notice in English, It Is Forbidden to Drown Oneself on the Stairs. Madame Sokol has amended it in her tiny pencil, and initialled the change, as she always did, with the time. It was {time}."}
    - {name: the last invoice, also: [invoice, bill, account], room: Library, text: "An invoice lies on the desk in Madame Sokol's own hand, made up to the minute. To attending my farewell party, from half past five until the present moment, {time}. To being thanked, no charge."}
    - {name: the waiter's love letter, also: [love letter, letter, swedish, waiter], room: Kitchen, text: "The hired waiter has left a letter to a girl in Sweden. Madame Sokol has put it into Swedish for him, and signed it as a true copy at {time}. His is four pages, and hers is one line."}
    - {name: the luggage labels, also: [labels, trunks, luggage], room: Bedroom, text: "Her trunks are labelled for the morning, each in the language of a different frontier. On the last she has written, Packed and locked by me at {time}, I. Sokol. Under Nationality she has put, Various."}
  dead:
    - {name: the wet spectacles, also: [spectacles, glasses, spray, salt], text: "At {time} a gust drove spray through every room in the house. It has dried in spots on her spectacles, and on the open eyes behind them. She would wipe those glasses if a person so much as said Piccadilly."}
    - {name: the handbill, also: [leaflet, paper, misprint, warning], text: "At {time} a boat threw flood warnings in at all the windows, and they blew everywhere. One has landed on her face, and lies there, limp as tissue, with no breath to lift it. It has two mistakes in the first line."}
    - {name: the throat microphone, also: [microphone, card, needle, dial], text: "She wore a throat microphone for the speech, with a needle that scratches a card at every breath. The electrician switched it on from the landing at {time}, to test it. From the very start, the line is as straight as a rule."}
  cry:
    - At {time} I heard Madame Sokol call for help. She did it in one language after another, and I stood there, waiting for her to get to mine.
    - It was {time}. I heard her say, no, that is not what I meant, and then something fell. I had never heard her say I before, and I did not go.
    - I heard Madame Sokol scream at {time}. I am ashamed to say that I listened for who had screamed first.
events:
  - {act: 1, text: "A boatload of Japanese is swept up to the window, calling out politely. Everybody turns to the place just behind their own shoulder. The boat is swept on."}
  - {act: 1, text: "The earpieces all crackle at once, on their sixty gilt chairs. There is a small dry cough, the kind that comes before a sentence. It is only the damp."}
  - {act: 2, text: "A page of a little black book comes floating up the passage. It says, For yes, read no. It does not say who was asking, and everybody has gone rather white."}
  - {act: 2, themes: [love], text: "The old couple across the canal can be heard through the storm, a Dane and a Sicilian, married forty years. They have bought a dictionary. It is their first quarrel."}
  - {act: 3, text: "A loudhailer on the canal announces something long and urgent, in the accent of Calabria. Opinion is divided as to whether you are all to stay where you are, or jump."}
  - {act: 3, text: "The water begins to fall, with a noise like a great many people drawing breath to speak. A police boat ties up. The officer is asking whether there is anybody here who can interpret."}
atmosphere:
  - The wind is saying something at the shutters, over and over, more slowly and louder.
  - A little flag of some small country drops from the bunting.
  - The glass of water on the lectern trembles, and is not drunk.
  - After every remark there is a short gap, where she used to come.
  - The radio mutters in Croatian, and nobody will ever know.
  - A pocket dictionary goes by on the flood, opening and shutting.
  - The canal has a new voice tonight, with more gutturals.
  - A smell of throat lozenges comes from nowhere, and goes back.
  - Somebody's stomach makes a remark, and it is allowed to stand.
  - Two bells far apart are telling different hours, and each sounds sure.
searches:
  Long Gallery:
    - Sixty earpieces lie on sixty chairs, like a shell collection.
    - A banner says Goodbye in fourteen languages. She has been along it with a pencil.
    - All the Annunciations in the room have the same look tonight, of somebody wondering if the angel got it right.
  Library:
    - The dictionaries have a wall to themselves, and seem to have drawn together.
    - There are four small dents in the carpet, just behind the best chair.
    - A book of foreign verse lies open. Facing every page is a blank one, and those are the ones that are thumbed.
  Studio:
    - The electrician has made his nest here, and left in the middle of a sandwich.
    - Tins from London, Munich and Detroit stand in a row, each with a tiny pencilled label. You find that you do not trust them.
    - A Tower of Babel is in for cleaning. The builders look as if they had been getting on quite well.
  Bedroom:
    - Her coat is at the very bottom of the heap, and is the colour of the quilt.
    - Three corded trunks are waiting by the door, with an air of knowing the timetable.
    - There is a worn place on the carpet beside the bed. Two of the husbands had no English.
  Roof Terrace:
    - People are shouting from roof to roof, all over the city, and for once everybody understands.
    - A string of signal flags has been run up in her honour. The wind has edited it.
    - The rain comes from Africa, by way of Greece, and has lost nothing on the journey.
  Water Stairs:
    - The visitors' book has run, and all the nations of the earth are one blue.
    - A bouquet with a consul's card is trying the doors, one after another.
    - The water says the same thing to every step, and each takes it differently.
  Chapel:
    - Over the altar, the apostles are receiving the gift of tongues. They look as if they had been hoping for something else.
    - The tombs all say that their owners were much loved. It is in Latin, so one cannot be sure.
    - There is a third little seat in the confessional, for when the sinner was foreign.
  Kitchen:
    - The menu was to have had a dish from each of her languages. The Albanian has been left to soak.
    - An ox tongue lies on a dish, with a paper frill. Somebody thought that it would be a nice touch.
    - One place is laid at the corner of the table, where she always ate during the dinners that she had been at.
marks:
  - trait: licks a thumb to turn a page
    lack: never licks a thumb to turn a page
    also: [thumb, lick, licking, pages]
    clue: {name: the purple thumbprints, also: [thumbprints, smears, notebook, copying pencil], text: "Tonight's notes are beside her, in copying pencil, which turns purple when wet. Somebody has been through them since, for the top page is creased over her dead hand. Each corner has one damp purple smudge. She herself wore a rubber thimble."}
    said_to_have:
      - "{name} licks {his} thumb for every page. I lent {him} a novel once, and it came back twice as thick."
      - "{name} was put out of the Marciana library for licking {his} thumb over a manuscript."
      - You can hear {name} reading from the next room. Lick, flip, lick, flip.
      - "{name} can't count banknotes or deal a card without wetting {his} thumb."
    said_to_lack:
      - "{name} would sooner die than lick a thumb to turn a page. An aunt caught something that way."
      - "{name} turns pages with a paper knife, bone dry, and winces if anybody licks."
      - I licked my thumb over a magazine once, and {name} took it away from me.
      - "{name} won't even lick a stamp, let alone a thumb. Carries a little sponge."
    slip: I went through her notes for my name, licking my thumb. I have done it since I was five, and been told about it.
    seen_to_have:
      - "{name} licks a thumb, and turns over a page of the wet catalogue, which hardly needs it."
      - "{name} goes through the tide tables, wetting a thumb for each leaf."
      - "{name} counts the paper napkins, with a lick of the thumb to every one."
      - "{name} picks up a programme, and the thumb has been to the tongue before it is open."
    seen_to_lack:
      - "{name} struggles with two stuck pages, and blows on the edges sooner than lick a finger."
      - "{name} turns the leaves of the tide tables by their very tips, with a dry knuckle."
      - "{name} is handed a book with a thumbed corner, shudders, and turns the page with a spoon."
techniques:
  guilty_knowledge:
    - clue: {name: the red shoes, also: [shoes, dancing shoes, slipper, box], text: "Under her skirt, where nobody has looked, is one scarlet dancing shoe, with the tissue still in the toe. The other is crushed beneath her, half unwrapped. She had been about to change into them. Nobody ever saw her in anything but grey."}
      said: I cannot get over it, you know. Twenty-five years in grey, and Madame Sokol was just getting out a pair of red shoes.
      harmless:
        - I cannot get over it, you know. Twenty-five years in grey, and I doubt if I ever asked her how she was.
        - Fourteen languages, and I never heard her sneeze in any of them.
        - She would have been on the train tomorrow. I wonder who she would have sat behind.
      insight: "{name} knew about the red shoes. They came out of their paper in her last minute, and she has been lying on them since."
      slip: I had to go and mention the shoes. She was going to be looked at, for once, and she had dressed for it.
    - clue: {name: the crossword, also: [puzzle, newspaper, clue, pencil], text: "Folded small under the body, out of all sight, is a child's crossword from a comic paper, with the seal of the wrapper just broken. She had stuck at one across. It is a domestic animal, in three letters, and she had thought of too many."}
      said: It seems hard, somehow. All those languages, and Madame Sokol died stuck on one across in a children's crossword.
      harmless:
        - It seems hard, somehow. All those languages, and nobody thought to ask which she would like to be thanked in.
        - I keep leaving room for that stool. I did it just now, in a doorway.
        - She sat through every trial in Venice, and she will miss the only one that is about her.
      insight: "{name} knew about the crossword. She opened it in her last minutes, and it has been underneath her ever since."
      slip: I spoke of the crossword. She asked me, you see, without looking up, and I said, cat, and it was the last thing that anybody told her.
  set_in_advance:
    - method:
        room: Studio
        summary: poisoned with the soft centre of a throat lozenge
        opening: A small voice is talking in the restoration studio, and everybody is relieved, until it gives the shipping forecast. It is the wireless. Irma Sokol is sitting in front of it with her pad on her knee, and for the first time in her life she has fallen behind.
        weapon: {name: the lozenge, also: [lozenges, sweet, pastille, tin, almonds], text: "A sliver of lozenge is still on her tongue, sucked through to the middle, and it smells of almonds. Her own tin is full, and harmless. This one was a different shape, and she took a sweet only from somebody's hand."}
        confession: I offered her a lozenge with a new centre, and was elsewhere when she reached it.
        confessions:
          Peregrine Tallis: I offered her a lozenge, with a centre of my own. She never bit, she went through things patiently to the end, as with my prefaces. When she came to the point I was in another room, among friends.
          Fosca Morosin: I gave her a lozenge from my own box, with something in the middle. It is the only thing that I ever gave her, and she thanked me. I was in company when she got to the bottom of it.
          Nives Bortolin: I drilled a lozenge, filled it with the gilder's cyanide, and closed it with sugar. You could not find the join. She took off the layers herself, very evenly, while I was with the others.
          Dougie Rudge: I made her a lozenge with a soft centre. I know my confectionery. I said, here, Polly, for your throat, and she said it was the first kind thing I'd done. I was off in a crowd when she got through.
          Ottavia Lenzi: I said, your poor throat, darling, take one of mine, I have them from Callas. I had filled it myself. Then I swept out, and at the fatal moment I was elsewhere, being looked at.
          Phyllis Hobday: I did the lozenge with a darning needle, and gave it her for her speech. She always made one last the half hour. So I knew just how long I'd got to go and be with people.
          Anton Zeller: I presented her with a lozenge. The outside was perfectly genuine, as it should be with any good fake. She discovered the rest in half an hour, by which time I was established elsewhere.
          Bepi Scarpa: I always keep a lozenge for the passengers, for the fog. This one I'd hollowed, and put in what they use for the gold. She went off sucking it, and I was among the others when it sprang the leak.
          Rex Garland: Doctored a lozenge. Sugar casing, nasty bit inside. Just like a tyre, really, fine until you're through to the canvas. Half an hour's wear. Was well away, in company.
        defence: That was cyanide, by the smell, and one cannot get it without signing a book. I have never had a grain of it.
        means: {name: the gilder's jar, also: [jar, cyanide, gilder, stool, spoon], room: Long Gallery, text: "The things for gilding her stool have been left on show beside it, as a curiosity. One jar has a skull on it, and says Cyanide of Gold, Do Not Lick. The lid is off, and there is a hatpin standing in it."}
      end: {name: the shorthand pad, also: [pad, shorthand, bulletin, wireless], text: "She was taking down the wireless and turning it into French, from habit, in a shorthand that nobody else can write. She has the pips, and the announcer saying that it is {time}. She has, The situation in Venice is, and then a long straight line."}
      delay: {name: the interpreters' handbook, also: [handbook, manual, lozenge, half an hour], room: Library, text: "A handbook for interpreters lies open at a chapter by Madame Sokol. One needs no watch, she says. I take a lozenge as I begin, and never bite. I reach the centre in exactly half an hour, and have not been out by a minute since Nuremberg."}
      insight: She reached the centre at {until}, and a lozenge took her half an hour. It was given to her at {time}, and an alibi for {until} means nothing.
      payoff: Madame Sokol died at {time}, by herself. As usual she was running a little behind the speaker, who had left half an hour before.
      confession: I knew how long she took over a lozenge, and I was in company by the end of it.
      heard:
        - At {time} I heard her in the restoration studio, saying, how kind, but what an odd shape. Somebody breathed out. I had smelt almonds on the stairs, and I said nothing.
        - I was outside the restoration studio at {time}, and heard a sweet unwrapped, and a whisper, mind you don't bite it. I knew that was not kindness. I went away.
  impossible_detail:
    - room: Long Gallery
      said:
        - The lectern was at the end of the room, and I leaned on it for a moment.
        - I stood at the lectern, to see what it would feel like.
        - I caught my sleeve on the beak of that brass lectern.
      clue: {name: the polishing rag, also: [rag, polish, lectern, eagle, brass], room: Kitchen, text: "A black rag lies on the hired waiter's chit. Lectern, brass, with eagle, wheeled from the gallery to the scullery, for verdigris. Had it upside down in the sink {when}. Back directly after, and it bit me."}
      insight: "{name} had the lectern {in_room} at {time}. At {time} it was upside down in the scullery sink."
      slip: I put myself by the lectern. I had been thinking about it all evening, and what was going to be said there.
    - room: Bedroom
      said:
        - I sat down on one of Madame Sokol's trunks, to get my breath.
        - Her three trunks were by the door, and I had to edge round them.
        - I read the labels on her trunks, for something to do.
      clue: {name: the porter's receipt, also: [receipt, porter, trunks, luggage], text: "A station porter's receipt is tucked in the mirror. Three trunks, Sokol, fetched from the bedroom. Had them all in my boat {when}. Found that there is no longer a station. Carried them back up, and would like it noticed."}
      insight: "{name} found the trunks {in_room} at {time}. At {time} all three were in a porter's boat, looking for the station."
      slip: I gave you the trunks. They looked so settled, I never dreamed that they had been out.
    - room: Roof Terrace
      said:
        - The string of little flags was cracking away above me.
        - I got a wet flag across the face, one of that string put up for the party.
        - I held on to the line of flags, to keep my feet.
      clue: {name: the coastguard's message, also: [message, flags, bunting, signal, coastguard], text: "A message from the coastguard is tied to the mast. Your party flags spell, I have plague aboard. The guard has added, Hauled all down, and had them indoors in a bucket {when}. Put up again afterwards in a different order."}
      insight: "{name} had the flags flying {in_room} at {time}. At {time} they were indoors in a bucket."
      slip: I said that the flags were up. I might have known that even they would turn out to have meant something else.
  hand_to_hand:
    - clue: {name: the pocket torch, also: [torch, flashlight, pen torch], text: "A little pocket torch is lying under her, still faintly alight, where it rolled from whoever knelt there. She never carried one, since she only needed to hear. A strip of plaster on the barrel says that it is {name}'s."}
      lent: My torch, yes. But {name} borrowed it during the presentation, to read the scroll, and I have been in the dark ever since.
      left: I stood that torch on end {in_room}, just before {time}, and left it shining in an empty room. When I looked in just after, all was dark. Ask who was there at {time}.
      insight: The torch was taken from {room} at {time}, and {name} has owned to being there. It was still alight under Madame Sokol.
      slip: There was a torch, standing by itself, shining. I wish that I had been left to fall over something.
endings:
  triumph: {headline: "{you} HAS THE LAST WORD", text: "{name} makes a full statement, and it takes the police three days to find anybody to translate it. You are thanked by four consuls. The corrections are never read, and Venice goes on as before, on a basis of mutual error. Yours is one of them, and it holds."}
  mercy: {headline: "WITNESSES DISAGREE IN SIX LANGUAGES; CASE CLOSED", text: "You each make a full statement in your own language, and there is nobody left who can translate them. The file is said to be still in Rome. You meet {name} now and then at openings, and talk about the weather, and have never understood anybody so well."}
  exposed: {headline: "INTERPRETER'S KILLER NAMED, AND MORE BESIDES", text: "You have made yourself perfectly clear about {name}, and unfortunately about yourself. The story goes round the world in fourteen languages. You read it in as many as you can, hoping for one in which it sounds better. It is not bad in Portuguese."}
  martyr: {headline: "{you} CHARGED, DECLINES TO EXPLAIN", text: "You said that it was {name}, as plainly as a thing can be said, and it did not get across. At the trial they give you an interpreter, a nice young man, very exact. You find that you miss her. She would have had you say something that worked."}
  ruined: {headline: "{you} CONDEMNED OUT OF OWN MOUTH", text: "Everything that you told them was true, about {name} and about yourself, and they kept the half that they could follow. You have a good many years now for languages. You begin with the conditional."}
  unsolved: {headline: "DEATH OF A LINGUIST, POLICE AT A LOSS", text: "You had all the words, and put them in the wrong order. The case is closed for want of anybody who can read the file. Long afterwards, on a tram, some remark of {name}'s comes back to you, and you hear for the first time what it meant."}
  wasted: {headline: "PALAZZO GUEST SAYS TOO MUCH", text: "You accused the wrong person, and explained yourself when there was no need. It has passed into the local speech, where to do a thing in your fashion means to fall in the canal while pointing. {name} uses the expression often."}
  scapegoat: {headline: "{you} HELD, AND SAYS NOTHING IN ANY LANGUAGE", text: "They ask where you were, and you are silent, and the silence is taken down and rendered as a confession. {name} helps the police with the harder words. Your secret is safe, and has the cell to itself with you."}
  disaster: {headline: "FOR INNOCENT, READ {you}", text: "You were wrong, you were found out, and you are in the boat. A slip is printed for the next edition of everything that you were ever in. {name} comes to the quay and calls out something, but the wind takes it, and there is nobody to ask."}
without:
  - the emerald collar
  - the chess set
  - the gold lighter
reword:
  "You are glad she is dead. It all comes on the market.": "You are glad she is dead. She knew what you said to the widows."
  "And you, who will never again be told to make a Virgin look like her?": "And you, who used her as a stand for your wet coat?"
  "Twice. I only did it twice.": "Twice. She was very still."
  "The tumbler with her lipstick still": "The tumbler with her lozenge stuck to it still"
  "Her own nails are an inch long, and could not have made one crease of it.": "Her own knuckles were so stiff from shorthand that she could not have made one crease of it."
  "She talked for so long, and": "She had never talked on her own account before, and it took so long, and"
  "Mrs Haldane's private drawer has been opened": "The drawer where Madame Sokol kept her old notebooks has been opened"
  "The gold handbag that Mrs Haldane carried": "The grey handbag that Madame Sokol carried"
  "with the key from Mrs Haldane's neck": "with the key from Madame Sokol's neck"
  "Mrs Haldane's mynah, Vasari, rode on her shoulder all evening": "The house mynah, Vasari, knew a colleague when he saw one. He rode on Madame Sokol's shoulder all evening,"
  "Tied it fast, on the Signora's orders, for the noise.": "Tied it fast, so that Madame could hear herself speak."
  "the Signora wanting them nearer": "on account of the drip"
  "the owner excepted": "the interpreter excepted"
  "unless you count the Signora's": "unless you count Madame Sokol's, and nobody does"
  "She would not have touched them, for they are imitation.": "They are not hers, for she never sat far enough from anybody to need them."
  "which she would not have had in the room": "which she never touched, as it ran her languages together"
  "It was next seen under Mrs Haldane.": "It was next seen under Madame Sokol."
  "Seventeen years. She came to tea": "Seventeen years. The American came to tea"
  "Mrs Haldane kept the altar and used it": "Mrs Haldane has kept the altar, and uses it"
  "What was she like to advise?": "What is Mrs Haldane like to advise?"
  "One said, on no account, and she said, wrap it up. It was maddening how often she was right.": "One says, on no account, and she says, wrap it up. It is maddening how often she is right."
  "She arrived on a wet day.": "Mrs Haldane arrived on a wet day."
  "She took that literally.": "Mrs Haldane takes that literally."
  "She kept buying sick pictures. Somebody had to be here when they arrived.": "Mrs Haldane keeps buying sick pictures. Somebody has to be here when they arrive."
  "Why does she have your passport?": "Why does Mrs Haldane have your passport?"
  "that's how she started": "that's how Gloria started"
  "Why were you friends with her?": "Why are you friends with Mrs Haldane?"
  "Everybody else told me I was wonderful. She told me which side": "Everybody else tells me I am wonderful. Gloria tells me which side"
  "She was keeping my salary for me, so that I shouldn't": "Mrs Haldane is keeping my salary for me, so that I shan't"
  "What was Mrs Haldane like to work for?": "What is Mrs Haldane like to work for?"
  "She never minded what time it was, which was so free of her. And she hardly ever threw": "She never minds what time it is, which is so free of her. And she hardly ever throws"
  "and she said to remind her": "and Mrs Haldane said to remind her"
  "always counted things after {name} had been": "always counts things after {name} has been"
  "I put on her silver dress": "I put on Mrs Haldane's silver dress"
  "Did she never once say it herself?": "Has she never once said it herself?"
  "She did nearly say that she needed me": "Mrs Haldane did nearly say that she needed me"
  "She did, on a napkin": "The Signora did, on a napkin"
  "Where did you row her?": "Where do you row Mrs Haldane?"
  "She'd say, stop here, and we'd just sit.": "She says, stop here, and we just sit."
  "Seventeen years I brought her home dry": "Fifty years I've brought everybody home dry"
  "Were you happily married?": "Are you happily married?"
  "Why did you marry her?": "Why did you marry Mrs Haldane?"
  "There it is. Knew it. The husband.": "Hang on. Not even the husband, this time."
  "Going to hop it tonight, in the crowd. Opened it, and she'd been there first": "Going to hop it tonight, with Gloria away. Opened it, and she'd been there first"
  "You swore to kill her, aloud, tonight of all nights. You do know what people say about husbands?": "So you were going about tonight in a mood to kill. I suppose it helps that you had somebody else in mind."
  "with which you meant to leave her": "with which you meant to leave your wife"
  "and nobody must ever know that a husband said so tonight": "and tonight nobody will care whom you meant"
  "I was paid by the one lady": "I am paid by the one lady"
  "You are free now. That looks bad for both of us, so stand further off.": "Your wife is away and there is a body. People will look for patterns, so stand further off."
  "Never said anything while Gloria was, you know. Can't very well now.": "Never said anything, with Gloria about. Can't very well behind her back."
  "Look at him, the widower! Not one tear!": "Look at him, the Englishman! Not one tear!"
  "You told me that you wished she were at": "You told me that you wished your wife were at"
  "and I will say that you loved your wife": "and I will say that you could not hurt a fly"
  "Pay you the moment the will's read. Oh, Lord, that sounded awful.": "Was hoping something would happen to take your mind off it. Oh, Lord, that sounded awful."
  "You've nobody to ask for the afternoon now, Signorina.": "There's nobody to ring for you tonight, Signorina."
  "You heard everything she said about me.": "You hear everything Gloria says about me."
  "You were alone with her every evening. What did she say?": "You're alone with Gloria every evening. What does she say?"
  "That you were the only one who never asked": "That you are the only one who never asked"
  "Did she? Damn.": "Does she? Damn."
  "the globe where she keeps the drinks": "the globe where the drinks are kept"
  "Her three little dogs": "Mrs Haldane's three little dogs"
  "move one of her little dogs": "move one of the little dogs"
  "One of her little dogs": "One of the little dogs"
  "I stepped into her bathroom": "I stepped into the bathroom"
  "The door of her bathroom": "The door of the bathroom"
  "through to her bathroom": "through to the bathroom"
  "The ice statue of her was": "The ice statue of Mrs Haldane was"
  "I said that her statue was": "I said that Mrs Haldane's statue was"
  "She had given orders to the contrary.": "There had been orders to the contrary."
  "on the owner's orders": "on the insurers' orders"
