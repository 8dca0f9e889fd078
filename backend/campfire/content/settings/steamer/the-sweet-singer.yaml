night: The Sweet Singer of Yazoo
blurb: Colonel Crake is waiting at Vicksburg, and has let his stateroom to a poetess. Miss Permelia Glass writes verses on the dead, and likes to have them ready. She also holds a small insurance policy on everybody she knows. Tonight she read each of you your own elegy, with the date filled in.
titles: [Lines on a Sad Occasion, Not Lost but Gone Before, In the Midst of Life, The Beneficiary, A Tribute in Advance, Weep Not for Me, Double Indemnity for Drowning, Called Home Early]
times:
  "21:00": when Miss Glass began her reading
  "21:30": when the hearse horses started kicking
  "22:00": when the owl got into the calliope
  "22:30": when the marble angel went through the deck
  "23:00": when the corpse lights rose on the water
  "23:30": when it began to rain frogs
victim:
  name: Permelia Glass
  called: Miss Glass
  also: [glass, permelia, the poetess, poetess, poet, the sweet singer]
  pronoun: she
  role: the Sweet Singer of Yazoo
  about: She had written four thousand elegies, and was always at the house before the undertaker. She was small, damp and gentle, with ringlets. It is legal to insure a stranger, and she had made a hobby of it. She never harmed anybody. She only brought them things, and left windows open, and encouraged them.
cast:
  Augusta Pruitt:
    about: President of the Ohio Daughters of Cold Water. Miss Glass had her insured for two thousand dollars, and was always suggesting rougher saloons.
    on_victim:
      - She asked after my health as one asks after a train.
      - I have been called many things in verse, but never before a broken lily.
    want: to find her own elegy and correct it
    want_met: You find your elegy, and go through it with a blue pencil. By the time that you have done, you are not dead in it at all, and have closed New Orleans.
    want_lost: Your elegy is printed just as she left it, on the day of the sentence. It rhymes Pruitt with knew it.
    pursuit:
      - That woman had a poem about me, and it contains errors of fact.
      - It says that I went meekly. I will have that paper if I have to search the body.
      - I will not be left lying about in ballad metre! Who has her portfolio?
    past:
      How long have you known Miss Glass?: Since my son's funeral. She was in the front pew, and I had to sit behind.
      What did her poem say about you?: That I was taken in September, by a bung starter. I have no engagements in September.
      Why are you here tonight?: I had a card, with a black edge, requesting the pleasure.
    lines:
      react: ["She has been called. I trust that it was convenient.", "For once she is the first at the house, and has nothing prepared."]
      deny: ["I intended to bury her in the ordinary way, by living to be ninety."]
      confess: ["I did it, and I will thank nobody to put it into rhyme."]
    grudges:
      - themes: [family, money]
        summary: Miss Glass insured Mrs Pruitt's son, and then sent him a case of whiskey when he had been sober a year.
        line: Edwin had been dry for thirteen months. Then a hamper came, from a well-wisher, with a verse. She had taken out the policy on the Monday.
        gossip: Mrs Pruitt's boy had beaten the drink, until somebody sent him a present. Miss Glass cleared three thousand dollars.
        tonight: Miss Glass read some of her early work tonight. Mrs Pruitt knew one verse, for it had been tied to the neck of a bottle.
        aired: He had a little calendar, and crossed off the days. I have it still. It stops.
        dossier: Your Edwin had conquered drink until an unknown friend sent him whiskey. Tonight you recognised the verse on the label. Miss Glass had insured him that week.
        confession: I did not speak to him, at the end. I thought that he had gone out and bought it, and I shut my door. He stood on the porch and said, Mother, it just came. And I have had her poem on him framed over my bed for nine years, and thought it so understanding.
      - themes: [betrayal, ambition]
        summary: Miss Glass had insured Mrs Pruitt's oldest crusaders, and got them sent to kneel in the snow.
        line: She was my honorary secretary one winter. She drew up the rota. I did wonder that it was always the ones with coughs who got the north side.
        gossip: Five of Mrs Pruitt's old ladies died of that winter campaign. Miss Glass had a policy on every one.
        tonight: Miss Glass has booked Mrs Pruitt's ladies into New Orleans for the fever season, two hundred of them. The tickets go out from Vicksburg.
        aired: They asked for the north side. She had told them that I would notice.
        dossier: Miss Glass put your frailest women where they would catch their deaths, and collected. She has now insured two hundred more, and invited them to New Orleans in fever time, in your name.
        confession: I called them martyrs. I had their names worked on the banner, and I was, God forgive me, a little pleased to have some. They were not martyrs, they were an investment. And two hundred more were packing, because they thought that I had asked.
    secrets:
      - room: Saloon
        themes: [love]
        summary: Mrs Pruitt was dancing the polka by herself, having once been a dancer in a saloon.
        admission: I was dancing. I was not at Oberlin. From sixteen to nineteen I was Gussie La Rue, at the Bucket of Blood in Cincinnati, and I could kick a man's hat off. That is how I know where they keep the key of the cellar. When I find a floor with nobody on it, I sometimes see whether I still can.
        reaction: Gussie La Rue! My grandfather had your picture in his watch.
        afterword: I can, as it happens. It was the chandelier that I had not allowed for.
        clue: {name: the spangled garter, also: [garter, spangles, chandelier, playbill], text: "A red garter is hanging from a chandelier, seven feet up. It is very old, and has been let out with white ribbon. The ribbon is embroidered, Augusta Pruitt, President."}
        cover_up:
          caught: Mrs Pruitt is standing on a table, fishing in a chandelier with her umbrella. She gets down in one movement, and lands in the splits.
          sign: a red spangle on her bombazine
          remains: An old playbill has been torn up in the piano. The legs are on one piece and the face on another, and the face is Mrs Pruitt's, at eighteen, winking.
          moved: A pair of red dancing shoes has been hidden here, in Mrs Pruitt's tract bag. They are forty-five years old, and warm.
        predicament: impostor
        dossier: You were a saloon dancer before you were a judge's wife. At {time} you were in the saloon, doing your old number. Eleven thousand women believe that you were at Oberlin.
        token_name: the red spangle
        token: One red spangle drops from under your skirts, and lies winking beside the body.
  Valentine Lacroix:
    about: He has worked the saloon table for eleven seasons. Miss Glass had him insured for five thousand, and used to tell large Texans that he was cheating.
    on_victim:
      - She was the only real gambler I ever met. The rest of us get bored and want to see the card.
      - She used to look at my chest as if it were a pot that she had a piece of.
    want: to buy up the policy on his own life before somebody worse does
    want_met: You get your own policy from the executor, for eleven dollars. It is the first time that you have had a stake in yourself, and you take to wearing a muffler.
    want_lost: Your policy is sold with her effects, and the sheriff buys it. He takes a close interest in the trial.
    pursuit:
      - There is a paper on my life somewhere aboard, payable to bearer. I should like to be the bearer.
      - Whoever has picked up her portfolio now makes five thousand dollars if I fall downstairs.
      - One of you is holding me, and I can't tell which! Name a price, before you get to thinking!
    past:
      How long have you known Miss Glass?: Six years. She came to my brother's hanging, with a camp stool.
      What did her poem say about you?: Shot, at Natchez, on the ninth. She rhymed it with a word that I don't think is one.
      Why are you here tonight?: One likes to hear the odds.
    lines:
      react: ["Now, who had her in the sweepstake?", "The favourite falls. I never saw it fail."]
      deny: ["I was going to beat her by dying of old age. It would have broken her heart."]
      confess: ["I'll save you the trouble of calling. It was I."]
    grudges:
      - themes: [family, revenge]
        summary: Miss Glass slipped the marked pack into the pocket of Mr Lacroix's brother, having insured him that morning.
        line: She bumped into Remy on the stairs, and begged his pardon. He thought her such a sweet little thing. She had the elegy in the Helena paper the same day, and it goes to press at noon.
        gossip: They hanged Mr Lacroix's brother at three in the afternoon. Miss Glass's poem about it was set up in type that morning.
        tonight: Miss Glass passed round her scrapbook tonight. Mr Lacroix looked at one cutting for a long time, and then at the top of the page.
        aired: It has the tree in it. She had been out to choose the tree.
        dossier: Miss Glass planted the cards that hanged your brother Remy. Her elegy was printed three hours before he died. You saw the cutting tonight.
        confession: She told me that she had wanted me, but the premium was too high. Remy was so healthy and so harmless that she got him for four dollars. All my life I kept that boy away from cards, so that he would be a good risk.
      - themes: [love, money]
        summary: Miss Glass had been writing poison to Mr Lacroix's oldest friend, in his name, until the man shot himself.
        line: Old Major Dabney taught me the game. When he went blind I sent him twenty dollars a month. She read him my letters, and she made them up as she went.
        gossip: That blind old gambler in Natchez died thinking Mr Lacroix was sick of keeping him. It was Miss Glass who used to go and read to him.
        tonight: Miss Glass gave Mr Lacroix a bundle tonight, as a memento. It was his own letters to the old man, and not one had been opened.
        aired: I wrote him four pages a week. I put in every hand I played.
        dossier: Miss Glass read to your blind old teacher, and pretended that your letters called him a burden. He shot himself, and she collected. Tonight she returned them, sealed.
        confession: He left me a note. It said, Sorry to have been so long about it. I have been trying for two years to think what I could have written, and going over every line. I had said that I was fitting up a room for him.
    secrets:
      - room: Hold
        themes: [money, betrayal]
        summary: Mr Lacroix was trying a coffin for size, meaning to sham dead and go halves in the insurance.
        admission: I was trying on a coffin. I had thought of dying at Natchez, with a bladder of chicken blood, and then calling on Miss Glass for half. I had bored the air holes. It is fraud, of course, and it gives me rather a particular interest in her, but I had not yet put it to her.
        reaction: You were going to let us bury you? I should have sent flowers.
        afterword: It was the best half hour that I have had in years. Nobody could get behind me.
        clue: {name: the coffin with air holes, also: [coffin, holes, pillow, flask, air holes], text: "One of the empty coffins has been fitted with air holes, a flask and a bolt on the inside. A game of patience is laid out on the lining. The cards have Mr Lacroix's plum-coloured backs."}
        cover_up:
          caught: A coffin lid rises, and Mr Lacroix looks out. He says that he was hoping not to be disturbed until the Resurrection.
          sign: white satin fluff on his shoulders
          remains: Six air holes in a coffin have been stopped with poker chips. A draft of Mr Lacroix's last words is still inside, with the pauses marked.
          moved: A bladder of chicken blood has been left here, in a ruffled shirt with a hole ready burnt in it. The laundry mark is Mr Lacroix's.
        predicament: plotted
        dossier: You were planning to fake your death and split the insurance with Miss Glass. At {time} you were in the hold, fitting up the coffin. It is ten years for fraud, and makes you her partner.
        token_name: the brass coffin screw
        token: A brass coffin screw drops out of your cuff, and rolls in a half circle round the dead woman's head.
  Hosea Stroud:
    about: A revival preacher, whose drowned church lies under the boat. Miss Glass followed his tent from town to town, and always knew which converts had weak hearts.
    on_victim:
      - The buzzard is a fowl of the air, and God made it, but He did not give it ringlets.
      - I have buried three hundred, and she was there before me every time, warming the chair.
    want: to see that not one line of verse is read over Miss Glass
    want_met: She goes into the ground in plain prose. You keep it to eleven words, and it is talked of for years as your masterpiece.
    want_lost: Her own elegy is found, in ninety stanzas, and is read over her in full. You are let out under guard to do it.
    pursuit:
      - She shall have Christian burial, friends, but there will be no poetry.
      - I see somebody with a pencil. If that is a rhyme, put it down!
      - Four thousand times I have stood by while that woman scanned! The first one who says alas goes over the side!
    past:
      How long have you known Miss Glass?: Since the flood. She came by in a skiff, asking how we spelled our names.
      What did her poem say about you?: Apoplexy, in the pulpit, at the word Thirdly. I have been leaving out thirdly.
      Why are you here tonight?: To open with prayer. I prayed that it might be short.
    lines:
      react: ["O Death, where is thy sting? Why, there it is, and about time!", "The mourner is mourned! Or she will be, if anybody can be found!"]
      deny: ["Give that woman a funeral to go to? Never!"]
      confess: ["Cease your searching! Here is Cain, with his hat in his hand!"]
    grudges:
      - themes: [family, money]
        summary: Miss Glass nursed Brother Hosea's wife through a fever, and left the window open every night.
        line: Tabitha was mending. Then a kind little lady came to sit up with her, so that I might sleep. It was January, and I wondered every morning at the frost on the quilt.
        gossip: Brother Hosea's wife had turned the corner when Miss Glass came to nurse her. The policy paid for Miss Glass's piano.
        tonight: Miss Glass told the company tonight how much good fresh air does in a sickroom, and what it had brought her in. She had forgotten whose husband Brother Hosea was.
        aired: I slept! I thanked God for sending her, and I went in the next room and slept!
        dossier: Miss Glass nursed your Tabitha to death with an open window, and collected eight hundred dollars. Tonight she told it as a household hint.
        confession: Tabitha said to me, Hosea, I am so cold at night. And I said that it was the fever, and she must not complain of one who was so good to us. And she said, very well. She never said very well in her life. I preached at her, friends, and I tucked her in.
      - themes: [betrayal, ambition]
        summary: Miss Glass had been telling Brother Hosea's converts that it was best to die at once, while they were clean.
        line: She waits on the bank with a towel. She tells them that they will never be so fit for heaven as they are this minute, and what a pity it would be to spoil it.
        gossip: Four of the people Brother Hosea baptised this year went back in the river the same night. Miss Glass had had a word with each.
        tonight: There's a girl of sixteen in deck passage whom Brother Hosea dipped on Sunday. Miss Glass has been sitting with her all day.
        aired: It is my own doctrine! That is what she has done, she has only believed it!
        dossier: Miss Glass insures your converts, and persuades them to die before they can sin again. Four have. She was at work on a girl of sixteen tonight.
        confession: I told them that they were white as snow. I told them that this world is a vale of tears and the next is glory. I have been saying it for thirty years, and it never entered my head that anybody would draw the conclusion. That child had her shoes off, and set side by side.
    secrets:
      - room: Office
        themes: [money]
        summary: Brother Hosea was copying out his next sermon from a book, for he has never written one.
        admission: I was getting Sunday's sermon. It is out of a book, by a dead Scotchman. They all are, even the one about the hog. I have only the one volume, and I have been through it eleven times, and moved on whenever I got to the index. Not one word that ever made you weep was mine.
        reaction: Not the hog? But you said that it happened to you.
        afterword: I did try one of my own, once. It was about how I missed my wife. It took two minutes, and nobody came forward.
        clue: {name: the Scotch sermons, also: [sermons, book, Scotchman, copy], text: "A book of sermons by a Dr McPhail is propped open behind the ink. Somebody has been through it changing glen to bayou. The thumbmarks are huge, and the place is kept with Brother Hosea's red bandanna."}
        cover_up:
          caught: Brother Hosea is running a finger under a line of print and moving his lips. He is trying where to shout.
          sign: printer's ink on the end of his beard
          remains: A title page has been torn out and eaten, all but a corner. The rest of the book is behind the safe, with Brother Hosea's notes. Weep here, they say, and, Do not say wee.
          moved: A Bible cover has been left here with a different book inside it. It is all Brother Hosea's sermons, printed in Aberdeen before he was born.
        predicament: took
        dossier: Every sermon that you ever preached is stolen from one Scottish book. At {time} you were in the clerk's office, copying the next. Nine thousand people were saved by Dr McPhail.
        token_name: the tartan bookmark
        token: A tartan bookmark slides out of your Bible, and lies across the dead woman's foot.
  Wilhelmina Rudd:
    about: The only woman commanding a packet on the lower river. Miss Glass had insured her whole crew, and always asked for a cabin near the boilers, to hear how they were doing.
    on_victim:
      - Bad luck to have aboard. Worse than a preacher and a grey mare.
      - Asked me every morning if I felt quite well. Always had, till then.
    want: to get the hearse and the marble angel off her boat
    want_met: The hearse goes over the side at dawn, and the marble angel after it. The boat comes off the bar directly, and you say that you had thought so.
    want_lost: The hearse and the angel stay aboard, as evidence. The boat never does come off, and is a landmark for years.
    pursuit:
      - That woman's freight weighs nine tons. Want it overboard.
      - Hearse, two horses, eleven headstones and an angel. That's what we're stuck on.
      - One of those headstones has my name on! Get it off my boat!
    past:
      How long have you known Miss Glass?: Ten years. Met her on the bank, after the Arabella. She had a list, and was ticking.
      What did her poem say about you?: Lost with all hands. Tonight, as it happens.
      Why are you here tonight?: Aground. Couldn't get away.
    lines:
      react: ["Dead. Well, she's dressed for it.", "First passenger I ever lost. Could have been worse."]
      deny: ["No. She'd have enjoyed it."]
      confess: ["Me. Enter it as weather."]
    grudges:
      - themes: [love, revenge]
        summary: Miss Glass knew that the Arabella's boilers were cracked, and insured the passengers instead of telling Captain Rudd's husband.
        line: Inspector's report went to her lodging by mistake. She read it. Took out forty policies and kept the report. Tom would have tied up that hour.
        gossip: Miss Glass made her fortune on the Arabella. She had the paper that would have stopped it sailing, and Captain Rudd's husband never saw it.
        tonight: Miss Glass wrote tonight's poems on the backs of old papers. Captain Rudd turned hers over.
        aired: Addressed to Tom. Marked Urgent. She'd drawn a willow on it.
        dossier: Miss Glass intercepted the warning that would have saved the Arabella, and your Tom. Tonight she handed you your elegy, written on the back of it.
        confession: Came to see him off. Gave him a pansy for his coat. He wrote me from Memphis about it, said there's still kind people. Hundred and twelve, and she'd only insured forty. Rest were just waste.
      - themes: [money, betrayal]
        summary: Miss Glass had been giving Captain Rudd's deckhands whiskey before night work, and had collected on six.
        line: Six men overboard in two seasons. Never lost one before. She takes them a little something, when it's icy, and tells them they look so well on the edge.
        gossip: Captain Rudd's been losing deckhands ever since Miss Glass took to travelling with her. They cost a dollar a year to insure.
        tonight: The hands go over the side at dawn, to dig her off. Captain Rudd saw Miss Glass filling twelve little bottles.
        aired: Wrote to six mothers. Said it was carelessness.
        dossier: Miss Glass has killed six of your deckhands with kindness and laudanum. Twelve more go into the water at dawn, and she had a bottle ready for each.
        confession: Last one was called Peanut. Fifteen. Docked him a day for being drunk, and he said, but the lady said it was cordial. Told him not to answer back. Sent him out on the guard to think it over.
    secrets:
      - room: Galley
        themes: [family]
        summary: Captain Rudd was warming milk for a baby that was left on the boat, and that she has hidden and means to keep.
        admission: Was warming a bottle. Somebody left a baby in the yawl at Memphis. Should have handed it in. It's in the chart drawer. Nine days now. They'd put it in the county home, and nine in ten die there. Calling it Tom.
        reaction: A baby, in the chart drawer? So that is what we took for the pump.
        afterword: Holds my finger. Good grip. Make a pilot.
        clue: {name: the feeding bottle, also: [bottle, milk, baby, diaper, flag], text: "A whiskey flask with a rubber teat is standing in warm water. Over the range hang six small squares, cut from a signal flag. A feeding chart is ruled like a log, in Captain Rudd's square hand. Four bells, wind."}
        cover_up:
          caught: Captain Rudd is shaking milk on to her wrist. She says that she is checking the stores, and that it is too hot.
          sign: a white dribble down the back of her blue coat
          remains: A flask has been rinsed and a line taken down. One safety pin is left, stuck through a page of Captain Rudd's log. Passenger gained four ounces, it says.
          moved: Captain Rudd's cap has been left here, with a feeding bottle in it, and a very small sock. It is the sock that she has been knitting since 1870, cut down.
        predicament: shielding
        dossier: You have hidden a foundling in the chart drawer, and mean to keep him. At {time} you were in the galley, warming his milk. The law calls it child stealing, and would send him to the county home.
        token_name: the very large safety pin
        token: A very large safety pin falls open from your lapel, and drops beside the body.
  Gideon Ames:
    about: The best engineer on the river, born a slave in Natchez. Miss Glass had him insured for more than he was once sold for, and had told him so as a compliment.
    on_victim:
      - She is the second person who has held a paper on me. The first one at least wanted me to keep running.
      - She used to bring me a cushion, so that I might get a little sleep on watch.
    want: to have every one of Miss Glass's policies cancelled in writing
    want_met: You get the policies cancelled, all three hundred, and write to each person to say so. Most had not known. Several reply that they have been feeling better.
    want_lost: The policies pass to her niece, who is said to be very like her.
    pursuit:
      - There are three hundred people in that portfolio. I would like them let go.
      - Those papers are payable to whoever holds them. That is not a thing to leave lying about in this state.
      - I have been somebody's property once! I want mine found, and I want to watch it burn!
    past:
      How long have you known Miss Glass?: Four years. She asked to be shown the boilers, and which part would give first.
      What did her poem say about you?: Scalded. It is in dialect, which I do not speak.
      Why are you here tonight?: I was sent for, and stood at the back. There was a verse about that too.
    lines:
      react: ["I would like it noted who found her. It was not me.", "She has stopped. I cannot say that I hear anything wrong with it."]
      deny: ["A white lady, in Mississippi? I can think of quicker ways to kill myself."]
      confess: ["I did it. I know what that means here, and I knew it then."]
    grudges:
      - themes: [family, revenge]
        summary: Miss Glass had insured Mr Ames's son, and had got him a teaching post in the county where teachers are shot.
        line: My son has had a very kind letter, offering him a school in Yazoo County. They have had four teachers there in two years. She held paper on all four.
        gossip: Miss Glass has been so good about finding a place for Mr Ames's boy. It's where the last four schoolmasters were killed.
        tonight: The boy's fare and his acceptance go in the mail at Vicksburg. Miss Glass read Mr Ames the elegy tonight, to see if she had the name right.
        aired: He is very pleased about it. He has bought a globe.
        dossier: Miss Glass lured your son to a school where he would certainly be murdered, and insured him. The letter that settled it would go tomorrow.
        confession: I wrote and told him not to go, and he answered that I had taken a boat through the batteries and he could take a spelling book to Yazoo. I raised him to say that. There was no way to stop him at his end. So I went to the other end.
      - themes: [betrayal, money]
        summary: Miss Glass had been putting soap in Mr Ames's boilers, with sixty passengers insured.
        line: My water has been foaming since Memphis, so that I cannot read the level. I have not slept. Today I found a wrapper, and it was violet scented.
        gossip: Somebody has been soaping the boilers, and that's how boats blow up. Mr Ames knows who uses that kind.
        tonight: They'll need full steam at dawn to get her off. Mr Ames saw that Miss Glass had booked a seat in the yawl for just then.
        aired: I told the mate, and he asked if I was accusing a lady.
        dossier: Miss Glass has been doctoring your boilers, and would have blown up the boat at dawn. You reported it, and were warned to mind your tongue about a white woman.
        confession: I went through the proper people. I told the mate and I told the purser, and I wrote it down. Each one looked at her, and then at me. So there were ninety lives on one side, and on the other that nobody would take my word. I stopped offering it.
    secrets:
      - room: Stateroom
        themes: [love]
        summary: Mr Ames was searching Miss Glass's scrapbooks for word of his wife, who was sold in 1859.
        admission: I was in her room, going through her scrapbooks. She has every death notice on this river for twenty years, Black and white. I was looking for Lydia. I got to the end, and she is not there. I know what is done to a man like me who is found in a lady's bedroom, and I would go again.
        reaction: She is not there. Then she may be living, Mr Ames.
        afterword: I had thought that I wanted to know. I find that I was turning the pages slower and slower.
        clue: {name: the opened scrapbooks, also: [scrapbooks, cuttings, index, Lydia], text: "Twenty scrapbooks have been taken down, and put back more squarely than they were. Each has a faint oily thumbmark at the letter L. A folding brass rule has been left in the last, stamped Ames."}
        cover_up:
          caught: Mr Ames is wiping the edge of a page with a clean rag. He sees you, and stands very still, with his hands where you can see them.
          sign: a dab of library paste on his cuff
          remains: The scrapbooks have been wiped. A slip has dropped from one, in Mr Ames's figures, ticking off the years from 1859. Against each he has put, Not dead.
          moved: One of her scrapbooks has been carried here and left, open at the L's. A tintype of a young woman marks the place, and on the back is, Lydia, wife of G. Ames.
        predicament: spied
        dossier: At {time} you were in the dead woman's stateroom, searching her death notices for your wife's name. For a Black man in Mississippi, having been in that room is a hanging matter by itself.
        token_name: the yellow newspaper cutting
        token: A yellow newspaper cutting has stuck to your sleeve, and now it lets go. It is somebody else's Lydia.
  Zenobia Valmont:
    about: She brings messages from the dead, at two dollars a sitting. Miss Glass used to send her the bereaved, for a commission, sometimes a day or two early.
    on_victim:
      - We were in the same trade, dear, but she was in the wholesale.
      - I have sat with a great many dead people, and she is the only one who made my flesh creep beforehand.
    want: to make quite sure that Miss Glass does not come back
    want_met: You put salt on her, and iron, and say something that your aunt taught you. You do not believe a word of it. She never comes back, and you never leave it off.
    want_lost: Nobody takes any precautions about her. On the third night in your cell there is a smell of violets, and somebody asks if you are feeling quite well.
    pursuit:
      - I don't say that there is anything in it, but has anybody some salt?
      - I have never raised a real one, dear, and I have a dreadful feeling that she would be the first.
      - Turn her face down, somebody, and put a flatiron on her! I am not joking, and there is no charge!
    past:
      How long have you known Miss Glass?: Seven years. She sent me a widow, and the husband came too, he was not quite ready.
      What did her poem say about you?: That I shall fade away in October. I have been eating like a horse.
      Why are you here tonight?: I was to do the responses, from the other side. We had rehearsed.
    lines:
      react: ["Do not anybody call her. She might come.", "She looks so well. It is the first time I have seen her with a colour."]
      deny: ["Send her where I have to work? I would as soon put a snake in my own bed."]
      confess: ["You are getting very warm, dear. In fact it is me."]
    grudges:
      - themes: [betrayal, money]
        summary: Miss Glass insured the mourners whom she sent to Madame Zenobia, and wrote messages that made them long to follow.
        line: She supplied the particulars, and a few words for each. How lovely it is here, and how I miss you, and don't be long. I thought that it was only style.
        gossip: Eleven of Madame Zenobia's mothers have pined away since Christmas. Miss Glass wrote what the children were to say, and had paper on them all.
        tonight: Miss Glass gave Madame Zenobia the words for tomorrow's matinee. They say where the rat poison is kept.
        aired: I did them so well, too. I did the little lisp.
        dossier: The messages that Miss Glass wrote for you were meant to make your sitters die, and eleven have. You spoke them in their children's voices.
        confession: I always thought, well, I am a cheat, but they go home and have their supper. It was all I had to stand on. And I had been saying, don't be long, Mama, in the dark, with my whole heart, and they had been going home and not having it.
      - themes: [family, revenge]
        summary: Miss Glass gave Madame Zenobia's sister her ticket for the Arabella, as a present.
        line: Pearl could never have afforded the boat. A little lady at the depot said that she had a ticket to spare, and would she just sign something.
        gossip: Miss Glass gave away thirty tickets for the Arabella, to poor girls. One was Madame Zenobia's sister.
        tonight: Miss Glass was wearing a pair of jet earrings tonight, that came to her with a claim. Madame Zenobia has the brooch that goes with them.
        aired: She wrote to me from the wharf. She said, Maggie, people are so good.
        dossier: Miss Glass put your sister Pearl on the Arabella, knowing that it was unsafe, and collected. Tonight she was wearing Pearl's earrings.
        confession: She had been to the shed and identified her, for the claim. That is why I was told there was nobody left to see. She had said that she was the sister, dear. She had stood in my place and cried, and been given a chair, and the earrings.
    secrets:
      - room: Engine Room
        themes: [revenge]
        summary: Madame Zenobia was melting a wax doll of Miss Glass, and is afraid that it worked.
        admission: I was melting her. In wax, with some of her own ringlets, on the boiler. I don't believe in it, I have never believed in anything. I only did it as one might bite a pillow. And its head dropped off, dear, and then I came upstairs, and you all know what.
        reaction: Its head dropped off? At what time, exactly?
        afterword: Twenty-six years I have been pretending to have powers. It would be so like life if I had only the one.
        clue: {name: the wax doll, also: [doll, wax, pins, ringlets], text: "A puddle of wax on the boiler has two little boots sticking out of it, and some real ringlets. Nine pins have run together in the middle. They have jet heads, and match Madame Zenobia's beads."}
        cover_up:
          caught: Madame Zenobia is scraping wax off the boiler and trying to make it into a person again. She is telling it that she did not mean it.
          sign: candle wax under every fingernail
          remains: The boiler has been scraped, and a small wax face kicked under it. It is Miss Glass to the life. It is wrapped in a scrap of Madame Zenobia's violet veil.
          moved: A cigar box has been left here, with a half-melted lady in it, full of pins. Somebody has put, Sorry, on the lid, in Madame Zenobia's violet ink.
        predicament: plotted
        dossier: At {time} you were in the engine room, melting a wax image of Miss Glass. Now she is dead. Half this boat believes in your powers, because you have told them to, and they have a rope.
        token_name: the jet-headed pin with wax on it
        token: A jet-headed pin drops from your cuff and sticks upright by the body. There is wax on the point.
  Erasmus Tuttle:
    about: Sole proprietor of Tuttle's Electric Swamp Balm. Miss Glass followed his wagon for years, insuring his customers, and was bitterly disappointed in the stuff.
    on_victim:
      - She could look at a fat baby and make you hear the little handles rattle.
      - She sent me a get-well card once, and I wasn't sick. I was by Thursday.
    want: to outlive the date in his poem, which is tomorrow
    want_met: You live right through the day that she had you down for, sitting in the middle of a field. At midnight you throw your hat in the air, and it comes down on a wasps' nest, and you survive that too.
    want_lost: You do outlive the date in your poem. The judge sets another.
    pursuit:
      - I don't hold with prophecy, but she's got me down for tomorrow, and she's never been out by more than a day.
      - If she'd arranged something for me, I'd like to know what. Has anybody been given a pie to pass on?
      - It's past midnight! It's today! Will somebody stand between me and that window?
    past:
      How long have you known Miss Glass?: Twelve years. I thought for a while she was sweet on me, she asked so about my chest.
      What did her poem say about you?: Tomorrow, of something I ate. It's forty verses, and I'm only in two.
      Why are you here tonight?: I never could resist hearing myself well spoken of.
    lines:
      react: ["Well, there's one she didn't see coming.", "I'd take off my hat, but I don't want to catch cold just now."]
      deny: ["I've been doctoring folks twenty years and never managed it by accident."]
      confess: ["Well, I won't spin it out. I did it."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Miss Glass went round after Doc Tuttle, telling the sick that the Balm was all they needed and to send the real doctor away.
        line: I always tell them, take this and see a doctor. She'd come by after and say I'd been too modest. She had a testimonial she'd wrote herself.
        gossip: A lot of Doc Tuttle's customers died of things that could have been cured. Miss Glass had talked them into trusting him.
        tonight: Miss Glass showed Doc Tuttle her accounts tonight, and offered him a share. It came to ninety-one names.
        aired: It's only pepper and water. I never thought anybody'd believe me, that was the whole idea.
        dossier: Miss Glass persuaded ninety-one sick people to rely on your Balm alone, and collected on them. Tonight she offered you ten per cent.
        confession: There was a boy with a rusty nail in his foot. I told his mother, get that opened, today, I said it with no jokes in. And that woman came along behind and said, Doctor Tuttle is too humble. They had my picture by the bed. They were rubbing it on him right to the end.
      - themes: [love, family]
        summary: Miss Glass visited Doc Tuttle's old sweetheart in the asylum, and read her his elegy every week until she died.
        line: Lorena was holding on, because she knew I was alive. So that woman wrote me a death, with all the trimmings, and went Sundays and read it to her.
        gossip: Poor Lorena would be living yet, if Miss Glass hadn't convinced her that Doc Tuttle was dead. It took two years of Sundays.
        tonight: The poem Miss Glass read over Doc Tuttle tonight was an old one. She said it had been very well received at Jackson.
        aired: I was outside that wall every spring, selling. I used to holler extra loud.
        dossier: Miss Glass insured your Lorena in the asylum, and broke her heart with a false account of your death. Tonight she read it to you, and said where she had used it before.
        confession: It's got me dying in a ditch, asking for somebody else. That's the touch that did it, she said. Lorena could stand my being dead. It's the only lie about me I didn't tell myself, and it's the only one that was ever believed.
    secrets:
      - room: Hurricane Deck
        themes: [ambition]
        summary: Doc Tuttle was writing serious poetry, and is the anonymous author whom Miss Glass passed off as herself.
        admission: I was writing a poem. Not a funny one. I've been doing it thirty years, and the only one that'd print them was her, under her own name. That one about the empty chair, that they have on all the samplers, that's mine. She gave me a dollar, and I've been mad as a hornet ever since.
        reaction: The Empty Chair? You? We had that read over my mother.
        afterword: They come out true, is the trouble. I don't know where to look.
        clue: {name: the verses on Balm labels, also: [verses, poem, labels, poetry], text: "A sheaf of Balm labels is wedged behind the chimney stay, written all over on the backs. It is poetry, and it is good. The top one says, That thief shall not have this one, and is in Doc Tuttle's sprawl."}
        cover_up:
          caught: Doc Tuttle is looking at the fog with a pencil in his mouth and tears on his face. He says that it is the pepper.
          sign: an inky lip and no joke ready
          remains: Some labels have been let go over the rail, and the damp has pasted three to the chimney. They are the first draft of Miss Glass's most famous poem, in Doc Tuttle's writing, dated ten years before hers.
          moved: A Balm bottle has been left here, stuffed with paper. It is thirty years of poems by Doc Tuttle, and the ones that Miss Glass stole are marked with a skull.
        predicament: impostor
        dossier: You wrote the only good poems that Miss Glass ever published. At {time} you were on the hurricane deck, writing another. It is a motive, and you would rather hang than have folks know that you are sincere.
        token_name: the label with a rhyme on the back
        token: A Balm label flutters out of your hat, and lands wrong side up on the body. It says, river, for ever, deliver.
  Emil Nyquist:
    about: A Minnesota farm boy who is rising in the world. He witnessed Miss Glass's policies at ten cents each, and she told him that he had an interesting pallor.
    on_victim:
      - She was the only one who ever said I was working too hard. She said to keep it up.
      - She knitted me a muffler with a very long end, and told me to wear it near the machinery.
    want: to find out who had insured Miss Glass, so that he can notify them
    want_met: It turns out that nobody had insured Miss Glass. She had been refused, as a bad risk, on account of the number of people who knew her. You file that with real pleasure.
    want_lost: There was one policy on Miss Glass, and you had witnessed it without looking. It is in your favour. The prosecutor has it framed.
    pursuit:
      - Somebody has to be notified within twelve hours, or it's void. Does anybody have her?
      - She had everybody. It stands to reason somebody had her. I'm only asking who benefits.
      - That's not an accusation, it's a box on the form! Oh, it is an accusation, isn't it?
    past:
      How long have you known Miss Glass?: A year and a half. She guessed my weight, and then she guessed it again for next spring.
      What did her poem say about you?: It's called The Early Blighted. I'm found at my desk, and nobody notices till Tuesday.
      Why are you here tonight?: I was turning the pages. I turned my own, I didn't see it coming.
    lines:
      react: ["Oh! But she isn't due!", "Who's going to write something? Somebody always writes something."]
      deny: ["I wouldn't know how. I've only ever seen the claims."]
      confess: ["It's me. I'm the cause of death. There's a space for it."]
    grudges:
      - themes: [family, money]
        summary: Miss Glass had insured Mr Nyquist's mother and five sisters, and had sent them a parcel of blankets from a smallpox hospital.
        line: I told her how cold it gets at home, and she said she had some blankets. I addressed the parcel. Then I saw the stencil on the one that was left.
        gossip: Miss Glass has been so kind to Mr Nyquist's family. She's sending them all the bedding from the pesthouse at Memphis.
        tonight: That parcel goes north from Vicksburg in the morning, and only the sender can stop it. Mr Nyquist asked her three times.
        aired: I'd put in a note. I said, think of me when you're tucked up.
        dossier: Miss Glass insured your whole family, and is mailing them smallpox blankets, in a parcel that you addressed. It is in the sealed mail, and only she could recall it.
        confession: It's regulations, you see. A parcel can be stopped by the sender, or on the death of the sender. I asked her about the first way three times. I really did try the first way.
      - themes: [betrayal, ambition]
        summary: Miss Glass had made Mr Nyquist the witness to all her policies, and meant him to hang if questions were asked.
        line: I thought I was just seeing her sign. But it's my name on three hundred of them, and she'd been putting ten cents in an account for me each time somebody died.
        gossip: The insurance companies have a detective on it at last. Miss Glass had fixed it so that it all leads to Mr Nyquist.
        tonight: The detective's at Vicksburg. Miss Glass had insured Mr Nyquist this week against hanging, and it was a very good rate.
        aired: It came to nine dollars and ten cents. I thought it was interest.
        dossier: Miss Glass has arranged for you to be blamed for all her deaths, and has insured you against being hanged. A detective is waiting at Vicksburg.
        confession: She'd written my confession for me, in verse. She wanted me to learn it. And I'd started to, that's the awful thing, I'm so used to being given things to copy. I'd got to the third stanza before I thought, but I haven't done anything. So then I did.
    secrets:
      - room: Pilothouse
        themes: [money]
        summary: Mr Nyquist was hiding a policy that he had taken out on Miss Glass, as a first step in business.
        admission: I was hiding a policy. It's on her. The book says to study a successful person and do as they do, so I did, last Tuesday, for a thousand dollars. I never thought she'd, it was only meant as an exercise. It's the first thing I ever tried that's come off.
        reaction: Last Tuesday! Oh, you poor young fool.
        afterword: I keep thinking what I'd do with it, and then being sick. It's a porch, mostly.
        clue: {name: the policy on Miss Glass, also: [policy, insurance, premium, receipt], text: "Rolled inside the speaking tube is a brand new policy for a thousand dollars, on the life of Permelia Glass. One premium has been paid, in pennies. The beneficiary is E. Nyquist, with a blot."}
        cover_up:
          caught: Mr Nyquist has his arm down the speaking tube, and cannot get it out. A voice from the engine room is asking what he wants.
          sign: a ring of brass polish round his sleeve
          remains: A policy has been burnt in the stove. But Mr Nyquist has kept the counterfoil, from habit, and it is on the spike. Miss Glass, one life, it says.
          moved: A copy of Onward, Young Man has been left here, with a policy on Miss Glass folded in at chapter six. Mr Nyquist has underlined, Seize the Moment.
        predicament: plotted
        dossier: Last week you insured Miss Glass's life for a thousand dollars, to see how it was done. At {time} you were in the pilothouse, hiding the policy. You are the only person aboard who gains a cent by her death.
        token_name: the red paper seal
        token: A red paper seal peels off your cuff, and drops on the body. It says, Mutual Benefit.
  Cordelia Odom:
    about: She holds the catering on six boats, and has done the ham for most of the funerals on the river. Miss Glass used to order it for the family, in advance.
    on_victim:
      - She ate like a little bird, honey. One of those with the bald neck.
      - She'd come in my kitchen and say how tired I looked, and move the step stool an inch.
    want: to throw out everything that Miss Glass brought aboard to eat
    want_met: Every jar of her calf's-foot jelly goes in the river. There are dead catfish from there to Natchez, and not one passenger.
    want_lost: Nobody throws out her jellies. They are given to the jail, and you spend your whole sentence knocking spoons out of people's hands.
    pursuit:
      - If that woman gave any of you a little jar of something, don't open it.
      - She had two dozen jellies when she came aboard, and I count nine. Who's got the rest?
      - There's children on this boat, and fifteen of those jars loose! Turn out your bags this minute!
    past:
      How long have you known Miss Glass?: Since Mr Odom passed. She'd ordered the ham on the Friday, and he wasn't took till Sunday.
      What did her poem say about you?: That I'm gone to cook for the angels. I'd like to know who told her I'd be working.
      Why are you here tonight?: She wanted a cold collation. She said that it would do for after, as well.
    lines:
      react: ["Well. She finally got to one on time.", "Don't anybody touch what she was eating."]
      deny: ["And have to do the ham? No, thank you."]
      confess: ["It was me, honey. Somebody watch my rolls."]
    grudges:
      - themes: [love, revenge]
        summary: Miss Glass killed Mrs Odom's husband with a jar of jelly, when he had only a cold.
        line: Mr Odom had a sniffle, and I was on the river. A white lady came by with some jelly for him. He was so tickled to be called on that he ate it all while she watched.
        gossip: There was nothing much wrong with Mrs Odom's husband until Miss Glass paid him a visit. She got six hundred dollars.
        tonight: Miss Glass asked Mrs Odom tonight if she could have her jar back. It's been seven years, and Mrs Odom had never known whose it was.
        aired: I kept buttons in it. I thought it was from a friend.
        dossier: Miss Glass poisoned your husband for the insurance. You learned it tonight, when she asked for the jar.
        confession: He wrote me that day. He said, Cordy, a lady has been, and sat in our parlour, and called me Mister. He'd put on his collar for her. That man never had but the one afternoon of being treated like somebody, and it was so he'd finish the jar.
      - themes: [money, betrayal]
        summary: Miss Glass ran a burial club in Mrs Odom's church, and had been thinning the members.
        line: A nickel a week, and I stood up and recommended it. It was for their funerals. It turns out she got ten dollars for every one the family got.
        gossip: Mrs Odom's church has buried thirty old people since Miss Glass started her club. They used to bury four a year.
        tonight: Miss Glass is opening a branch for the Sunday school. She asked Mrs Odom today to bake for the picnic, and said that she would bring the lemonade.
        aired: I carried the nickels to her myself. I thought I was doing them a kindness.
        dossier: On your word, your church joined Miss Glass's burial club, and thirty have died. She has now enrolled the children, and planned a picnic.
        confession: Those old people had lived through everything there is. They'd been sold and whipped and marched and starved, and they'd got to a porch. All they wanted was a box with handles. And nobody was ever going to ask why they died, honey, that's why she picked us.
    secrets:
      - room: Stateroom
        themes: [revenge]
        summary: Mrs Odom was switching Miss Glass's jellies for her own, and so has had the poisoned ones in her keeping.
        admission: I was changing her jellies. I've been doing it since Memphis, a jar at a time, mine for hers. I didn't know for sure, I just didn't like how the flies left them alone. So now there's nine jars of poison in my own pantry, with my thumb on every lid, and I'm the cook.
        reaction: Nine jars. Then I have had your jelly, and I thought at the time that it was too good for her.
        afterword: She's been so puzzled all week. She kept going round asking people how they felt.
        clue: {name: the changed jellies, also: [jellies, jars, jelly, labels, lids], text: "A row of invalid jellies stands on the washstand, with Miss Glass's labels soaked off and stuck on again. They are much too clear to be hers. The wax on each is crimped with one of Mrs Odom's keys."}
        cover_up:
          caught: Mrs Odom has a jar in each hand and another under her chin. She says that she is just turning down the bed.
          sign: a black-edged label stuck to her elbow
          remains: The jellies have been cleared away, and one has been dropped. It is Mrs Odom's own quince, and the jar has her name blown in the glass, under Miss Glass's label.
          moved: A basket of Mrs Odom's has been set down here, with a cloth over it. It holds nine of Miss Glass's jellies, and a dead mouse that has been at one.
        predicament: took
        dossier: You have been stealing Miss Glass's poisoned jellies and leaving good ones. At {time} you were in her stateroom, doing it. The poison is now in your pantry, and a white woman is dead.
        token_name: the black-edged jelly label
        token: A little black-edged label comes unstuck from your sleeve, and settles by the body. It says, For a Sufferer.
methods:
  - room: Hold
    fixed: true
    summary: crushed by a marble angel
    opening: She was to give an encore at midnight, and you have all been hiding. When it does not come, you go to look. In the cargo hold a marble angel has fallen on its face, with its wings spread, and from under one of them comes a ringlet.
    weapon: {name: the marble angel, also: [angel, statue, marble, monument, chock], text: "The angel is a sample, with the name left blank. The wooden chock has been kicked from under its plinth, and on this slope that was all it took."}
    confession: I kicked the chock from under her angel.
    confessions:
      Augusta Pruitt: I removed the chock from that angel with the ferrule of my umbrella. I have often called upon heaven to fall on somebody, and it is a great saving of time to do it oneself.
      Valentine Lacroix: I asked her to read me the verse on the plinth, and drew out the chock with my foot. It is the same as a house of cards. One only has to know which.
      Hosea Stroud: I put my shoulder to the angel, and it descended! And the glory of the Lord came upon her, eleven hundred pounds of it!
      Wilhelmina Rudd: Told her that angel was badly stowed. Told her at Memphis. Kicked the chock and showed her.
      Gideon Ames: The deck was at six degrees, and that angel tips at five. There was one pine chock making up the difference. I took it away.
      Zenobia Valmont: I told her that there was an angel just behind her, dear, and that it was coming closer. She thought that I was being professional. I had my heel on the chock.
      Erasmus Tuttle: I knocked the chock out from under her angel. I've told of folks being carried off by one, but I never saw one land.
      Emil Nyquist: I was checking the angel against the manifest, and the chock wasn't on it. So I took it out. I did know what it was for.
      Cordelia Odom: I pulled that chock like a skewer out of a roast, and stepped back with my skirts in my hand. She looked up and said, oh, how lovely.
    defence: That angel was chained to a stanchion, with a padlock. I could not have brought it down with a team of mules.
    means: {name: the borrowed chain, also: [chain, padlock, notice, angel], room: Hurricane Deck, text: "A chain has been rigged to hold up the chimney, with a notice for all to read. Borrowed off the angel. She is standing on one chock. Passengers will please not sneeze in the hold."}
  - room: Stateroom
    summary: poisoned with her own calf's-foot jelly
    opening: A smell of violets has been creeping under the door of the bridal stateroom. Miss Glass is lying on the bed with her hands crossed and a lily in them, as she does every night, to save trouble. It is only the spoon that makes anybody look twice.
    weapon: {name: the jar of jelly, also: [jelly, jar, spoon, poison], text: "She kept two kinds of jelly, one for herself and one for invalids, told apart by the ribbon. The ribbons have been changed. It works in a minute, and whoever did it stayed to hold the spoon."}
    confession: I changed the ribbons on her jellies, and told her that she looked peaked.
    confessions:
      Augusta Pruitt: I changed the ribbons on her jellies, and told her that she was looking far from well. I then stood over her until she had finished it. I am good at that.
      Valentine Lacroix: Two jars, two ribbons, and the lady is invited to choose. I have done it with walnut shells for twenty years, and never for so much.
      Hosea Stroud: There is death in the pot, I said, only I said it to myself! I had changed the ribbons. She that diggeth a pit shall eat thereof, with a spoon.
      Wilhelmina Rudd: Swapped the ribbons on her jelly. False colours. She went straight on the rocks.
      Gideon Ames: She had two jars and one mark to tell them by. That is bad practice, and I have always said so. I moved the mark.
      Zenobia Valmont: I changed the ribbons, and said that I saw a shadow on her and she ought to take something. She was so pleased. Nobody had ever thought that she might be dying.
      Erasmus Tuttle: I switched her jellies, and recommended a spoonful. It's the only time I ever knew just what a medicine would do.
      Emil Nyquist: I'd knocked the ribbons off her jellies, and I put them back, and I'm always so careful. I was careful this time too. I checked that they were wrong.
      Cordelia Odom: I changed the ribbons, and I fed it to her myself, with a napkin under her chin. It was rubbery, too. She never did soak her gelatine.
    defence: She never told a soul which ribbon meant what. I should have been as likely to give her the good one.
    means: {name: the rhyme about ribbons, also: [rhyme, ribbons, verse, reminder], room: Saloon, text: "She left her notes on the lectern, where everybody filed past them. At the top is a reminder to herself. The white for me, to keep me bright. The mauve for those who say good night."}
  - room: Saloon
    summary: stabbed with her own steel pen
    opening: The lamps in the saloon have been turned down for the second half of the reading, and you all creep back to your seats. Miss Glass is at the lectern with her head bowed. It is the longest pause that she has ever made, and much the best received.
    weapon: {name: the mourning pen, also: [pen, nib, steel pen, ink], text: "Her pen is nine inches of black steel, made from a coffin handle. It has been driven in below the cameo. For once it has been dipped in something that will not fade."}
    confession: I took the pen out of her hand while she was looking for a rhyme.
    confessions:
      Augusta Pruitt: I took her pen from her, as I would from a child who was misusing it. I have always heard that it is mightier than the hatchet, and there is something in that.
      Valentine Lacroix: She was stuck for a rhyme, and I offered to supply one. I borrowed the pen. The word was heart, as it happens.
      Hosea Stroud: As Jael took the nail, so took I the pen! The moving finger writes, friends, and having writ, it could not get it out again.
      Wilhelmina Rudd: Her own pen. One stroke. Never was a letter writer.
      Gideon Ames: That pen is good Sheffield steel, and she had been wasting it. I used it as I would a centre punch.
      Zenobia Valmont: I took up her pen and let my arm go quite limp, as I do for the automatic writing. And it simply went, dear. I have never had a clearer message.
      Erasmus Tuttle: She asked me what rhymes with Tuttle, and I said, give me the pen. I know where the heart is. I'd been hoping hers would be somewhere else.
      Emil Nyquist: She'd asked me to put a new nib in, and I did, a very fine one. And she said, now where shall we put the stop? And I showed her.
      Cordelia Odom: I took that pen and went in once, the way you try a ham. It came out clean, honey. She was done.
    defence: She wore that pen on a chain round her neck, and never let it out of her hand. I could not have got it from her.
    means: {name: the condolence book, also: [book, condolence, pen, chain, signatures], room: Office, text: "A book lies open on the counter, for passengers to write what they would like said of them. Miss Glass has kindly lent her own pen, says the card. The little chain is hanging empty."}
twists:
  - kind: time
    lure: {name: the unfinished stanza, also: [stanza, poem, verse, last line], text: "A poem is under her hand, on her own death. The clock, it says, stands at {time}, and someone comes to end my rhyme. There the pen has spluttered."}
    turn: {name: the rhyming dictionary, also: [dictionary, rhymes, drafts, scraps], room: Office, text: "A rhyming dictionary has been flung behind the counter, with several tries at her handwriting, each for a different hour. They all scan. She never wrote a line that scanned in her life."}
    payoff: She did not write that it was {time}. The murderer did, and gave the game away by having an ear.
    confession: I wrote her last verse for her, with an hour in it that suited me.
  - kind: time
    lure: {name: the stopped mourning clock, also: [clock, locket, watch, hair], text: "She wore a watch in a locket of hair, and it was her custom to stop it at the moment of a death. Her thumb is on the catch. It says {time}."}
    turn: {name: the bent hairpin, also: [hairpin, key, winder, hair], room: Pilothouse, text: "On the bench is a hairpin bent into a watch key, with a wisp of dead people's hair caught in it. Her locket was brought up here to the lamp, and set by somebody else."}
    payoff: She did not stop her own watch at {time}. It was done for her, as she had done it for so many.
    confession: I set her watch to another hour, and put her thumb on it.
  - kind: place
    lure: {name: the scattered violets, also: [violets, flowers, posy, petals], text: "Her bunch of violets has burst, and they lie all round her, with her reticule and one mitten. It looks as though she sank down on this very spot."}
    turn: {name: the dropped funnel, also: [funnel, soup, ringlet, stockpot], room: Galley, text: "A little silver funnel is floating in tomorrow's soup. Below the pot are one of her ringlets, pin and all, and the marks of two small heels going backwards. She died here, while adding something."}
    payoff: She died in the galley, on tiptoe, over the soup. She was carried off like a bundle of washing, and the violets were strewn by the only person who ever gave her flowers.
    confession: It was in the galley, by the soup. I moved her, and threw her violets about.
  - kind: frame
    lure: {name: the accusing acrostic, also: [acrostic, verse, initials, poem], text: "A verse is pinned to her shawl, headed, If I Should Be Found. It is an acrostic. The first letters spell out the name of {name}."}
    turn: {name: the birthday album, also: [album, birthday, page, heading], room: Saloon, text: "Her album has an acrostic for everybody aboard, done weeks ago, for their tombstones. The one for {name} has been cut out. On the blotter, somebody has practised a new heading for it."}
    payoff: The acrostic was only meant for {name}'s grave. She had one for each of you, and would have been sorry to see it wasted on an accusation.
    confession: I cut somebody else's verse out of her album, and gave it a new title.
  - kind: identity
    lure: {name: the note from Alonzo, also: [note, Alonzo, sweetheart, footprints], text: "A note is tucked in her mitten. You buried me too soon, Permelia. It is signed, Your Lost Alonzo. He is the drowned sweetheart of all her poems, and there are wet footprints by the door."}
    mark:
      trait: knew that there never was any Alonzo
      lack: believed in the lost Alonzo
      also: [Alonzo, sweetheart, lover]
      themes: [love]
      clue: {name: the picture in the locket, also: [locket, picture, Alonzo, advertisement], room: Engine Room, text: "Her big locket has been torn off and thrown at the furnace, and has missed. The portrait of Alonzo has print on the back. He was cut out of an advertisement for hair oil, and the killer has pencilled the price on his collar."}
      said_to_have: ["{name} asked Miss Glass whether Alonzo still came in the large size. She didn't speak for an hour.", "{name} showed me Alonzo once, on a barber's wall. I thought that it was just a likeness.", "{name} went to Yazoo and looked for Alonzo's grave, and came back whistling.", "When she got to the part about Alonzo tonight, {name} sniffed {his} own hair and winked."]
      said_to_lack: ["{name} always said that you had to forgive her a good deal, because of Alonzo.", "{name} once paid to have the river dragged for Alonzo, as a kindness.", "{name} cried at the Alonzo poem tonight, and was furious about it.", "{name} claims to have known Alonzo slightly, and says that he drank."]
      slip: I wrote the price on his collar. Twenty-five cents, and she had been getting sympathy on him for thirty years.
      seen_to_have:
        - "{name} remarks that Alonzo will be inconsolable, in all good drug stores."
        - A waiter goes by with oiled hair, and {name} says, Evening, Alonzo.
        - "{name} says that she is the only woman who was ever jilted by a woodcut."
        - "{name} finds the hair oil advertisement in a newspaper, and lays it gently on the body."
      seen_to_lack:
        - "{name} still has the wreath that {he} bought on Monday, for her to drop where Alonzo went down."
        - "{name} drops a letter, written last week, asking the Navy for news of Alonzo."
        - "{name} has a subscription card in {his} pocket, for Alonzo's monument, paid up."
    payoff: Alonzo did not come up out of the river. He was an advertisement, and the only one of her dead whom she had not had to wait for.
    confession: I left a note from Alonzo, knowing that there was no such man, and wetted the floor.
hours:
  alive:
    - {name: the sympathy card, also: [card, sympathy, condolence], room: Office, text: "A card of condolence is in the mail tray, in her own weeping hand, to the mother of a deckhand who is perfectly well. She has timed it at {time}, and dated it Friday."}
    - {name: the pilot's measurements, also: [tape, measure, note, pilot], room: Pilothouse, text: "She has been up to measure the pilot while he dozed, and has pinned the figures to his coat. Five feet nine, at {time}, with her initials and a little urn."}
    - {name: the note on the boiler, also: [note, boiler, gauge, hopes], room: Engine Room, text: "She has been reading the steam gauge, and has chalked it up in her own hand, with the hour, which is {time}. Under it she has put, Higher, I think, tomorrow."}
    - {name: the order for ham, also: [order, ham, slate, funeral], room: Galley, text: "An order is on the galley slate, in her writing, for funeral ham for ninety. She has put the time, {time}, and, No hurry until Thursday."}
  dead:
    - {name: the dry handkerchief, also: [handkerchief, tears, hanky], text: "A mule died on the lower deck at {time}, and it was cried all over the boat. She had never been known to miss a death of any kind. Her handkerchief is in her sleeve, still folded, and bone dry."}
    - {name: the little green frog, also: [frog, toad, mouth], text: "The tree frogs came aboard at {time}, hundreds of them, and each sat down where it landed. One is on her lower lip. It would have been off at a breath, and it has gone to sleep."}
    - {name: the unmisted mirror, also: [mirror, mist, looking glass], text: "She wore a little mirror on a ribbon, for holding to other people's lips. The jolt at {time} threw it up against her own, and it has stuck there in the damp. It is as bright as a new dime."}
  cry:
    - At {time} I heard her say, But I am not on the list. And then a fall. I am afraid that I smiled.
    - I heard her cry out at {time}, and it did not rhyme, so I knew that it was real. I did not stir.
    - It was {time}. She called out, Alas, and I thought that she was only composing. Then I thought not, and I went on thinking it until it was over.
events:
  - {act: 1, text: "Down on the main deck, her two black horses begin to mark time, slowly, with their plumes nodding. They have been trained to start by themselves."}
  - {act: 1, text: "A steward brings round a tray of little cards that she had ordered for midnight. There is one for each of you, and it thanks the others for their sympathy."}
  - {act: 2, text: "The tarpaulin slides off her freight. There are eleven headstones under it, and you can read your own from here. It has been spelled correctly."}
  - {act: 2, text: "A deck passenger is found to have eaten one of her jellies. Everybody stands round him with a watch. After ten minutes he asks if there is another."}
  - {act: 3, text: "A launch comes out of the fog with three men in black in it. They are from three insurance companies, and they are singing."}
  - {act: 3, text: "The sheriff climbs aboard, and is handed an envelope that she left for him. It is a poem on his death. He reads the date, and says that he would like to get this done quickly."}
endings:
  triumph: {headline: "SWEET SINGER SILENCED; {you} NAMES THE CRITIC", text: "As {name} goes down the plank, somebody starts to clap, and is hushed, and somebody else takes it up. At breakfast everybody tastes the coffee with great caution, and it is only coffee. You keep your secret, and have a second egg."}
  mercy: {headline: "SWEET SINGER CALLED HOME; NATURAL CAUSES", text: "The coroner is shown some of the verses, and finds that it was an act of Providence. You are all asked to contribute to a memorial volume. Nobody does. You and {name} stand at the rail as far as Memphis, listening to nothing at all."}
  exposed: {headline: "POETESS AVENGED, AT SOME COST TO THE AVENGER", text: "You have given them {name}, and the truth about yourself thrown in. It is a good deal worse than what she had written for your stone. But it is not in the past tense, and you find that you prefer it."}
  martyr: {headline: "{you} TO HANG, AS FORETOLD", text: "You said that it was {name}, and you were right, and you would not say the one thing more. They have set it for the very day that is in your poem. She was never out by much."}
  ruined: {headline: "SHOCKING PAST OF POETESS'S SLAYER", text: "With your secret out, nobody will hear a word about {name}. The Clarion runs a competition for the best verses on your fate. It is won by one that she had sent in last month."}
  unsolved: {headline: "WHO KILLED THE SWEET SINGER? FEW INQUIRE", text: "The coroner's jury finds that she died of a Tuesday, and adjourns. The death rate on the lower river falls by a third. You keep your secret, and every year {name} sends you a card, wishing you many more."}
  wasted: {headline: "MUCH DUG UP, NOTHING SETTLED", text: "You have buried the wrong person and dug up yourself. Afterwards {name} presses your hand, and asks if you are feeling quite well. It is some time before you think where you have heard that."}
  scapegoat: {headline: "{you} HELD; POLICY WILL BE PAID", text: "They need somebody, and there is already a stone with your name on it, so it seems a pity to waste it. Your secret goes under it with you. The flowers are from {name}, and are violets."}
  disaster: {headline: "LINES ON THE DOWNFALL OF {you}", text: "It is all in the ballad, what you hid and whom you wronged and how you were took. It has ninety verses, and none of them scans. The copyright belongs to {name}."}
searches:
  Pilothouse:
    - Somebody has tied a crape bow on the wheel. You search round it.
    - The pilot has nailed a horseshoe over the door since supper, and then another.
    - Pale lights are standing on the water, outside the glass. You keep your eyes on the floor.
  Hurricane Deck:
    - Small frogs are bouncing on the hurricane deck, and you have to shuffle.
    - A length of the rail has been loosened, and a cushion put by it, with a card that says, Lovely View.
    - Her black petticoats are drying on a line up here, like a row of bad news.
  Office:
    - The outgoing mail is all black-edged. It makes the office look as if it had been scorched.
    - A stack of blank policies stands on the counter, with a saucer for the dimes.
    - Somebody has been through the passenger list with a pencil, putting ages.
  Saloon:
    - The chairs are still in rows from the reading. Several have been gripped so hard that the gilt is off.
    - A harp made of wax flowers stands on the piano, slowly bowing in the heat.
    - You go along the saloon, where every place card has two dates on it.
  Stateroom:
    - She has put little black sashes on the cupids.
    - The bridal stateroom is hung with wreaths made of hair, each with a label. You try not to brush against anybody.
    - It smells so strongly of violets in here that you wonder what else it smells of.
  Engine Room:
    - A camp stool has been set facing the boilers, at what somebody judged to be a safe distance.
    - The firemen have chalked a line across the floor, and written, No Poets.
    - There is a cushion on the safety valve, embroidered, Rest.
  Hold:
    - A glass hearse takes up half the hold, and your lantern goes round and round inside it.
    - Two black horses look at you over a bale, professionally.
    - You pick your way among the headstones. They are stacked like plates, with straw between.
  Galley:
    - The scullion has put everything that she touched in one corner, with a chair in front of it.
    - Six hams are boiling in the galley, and nobody can tell you who for.
    - A jar with a mauve ribbon is standing by itself in the middle of the floor.
atmosphere:
  - A frog drops from the cornice, and sits thinking.
  - The smell of violets comes and goes.
  - One of the black horses sighs, below.
  - The owl tries another note of the calliope.
  - A pale light wanders by on the water, as if looking for a number.
  - Somebody coughs, and everybody looks at them with interest.
  - A strip of crape has got into the fan, and goes round and round.
  - The wax flowers let fall a petal.
  - A page of verse slides along the floor, and people lift their feet.
  - You notice your own pulse, and wish that you had not.
marks:
  - trait: cannot leave a misspelling alone
    lack: cannot spell at all
    also: [spelling, spell, misspelling, corrections]
    clue: {name: the corrected elegy, also: [elegy, poem, corrections, spelling], text: "Tonight's poem is in her lap, with a spot of her blood on it. On top of the blood, somebody has gone through with a pencil and put right cemetary, greif and angle. They cannot have been able to help it."}
    said_to_have: ["{name} once got off a moving boat to correct a sign.", "{name} won the spelling bee at Cairo, against a professor, on phthisic.", "I sent {name} a note of sympathy once, and got it back marked.", "{name} goes through the bill of fare with a pencil before {he} can eat."]
    said_to_lack: ["{name} spells {his} own name two ways, and neither is the one on {his} trunk.", "I had a note from {name} that I took to be in Choctaw. It was about soap.", "{name} went out of the spelling bee on cat. {He} was thinking of a different one.", "{name} once wrote to a Mr Hughes, and began it with a Y."]
    slip: I could have walked away. But she had put angle for angel, and it was going to be there for ever.
    seen_to_have:
      - "{name} takes a pencil to the bill of fare, and puts the second C in broccoli."
      - "{name} stops by a notice, flinches, and moves an apostrophe."
      - A waiter asks how to spell deceased, and {name} has told him before he has finished asking.
      - "{name} reads one of her cards, and mutters, I before E."
    seen_to_lack:
      - "{name} labels something Evidunce, and looks at it with satisfaction."
      - "{name} asks a waiter how many Rs there are in murder, and is surprised."
      - "{name} writes a note, and the steward brings a ladder, when {he} had wanted a lather."
techniques:
  guilty_knowledge:
    - clue: {name: the scarlet petticoat, also: [petticoat, red, satin, scarlet], text: "You lift the hem of her mourning, as nobody else would. She has one leg in a scarlet satin petticoat, with the shop's pins still in it. She had never been seen in a colour, and had only that moment stepped in."}
      said: Thirty years in black, and Miss Glass goes with one leg in a scarlet petticoat. I almost wish that she had got both in.
      harmless:
        - Thirty years in black, and nobody will put on so much as an armband.
        - Four thousand elegies, and I do not suppose that she was sorry once.
        - She was always first at the house. It will be strange to have a death and get there before her.
      insight: "{name} knew about the scarlet petticoat. She was stepping into it when she died, and her skirts have hidden it since."
      slip: I spoke of the petticoat. She said, don't look, and it was the only thing that I ever heard her say with feeling.
    - clue: {name: the comic almanac, also: [almanac, jokes, joke book, comic], text: "Flat beneath her, where only you have looked, is a nickel joke book, with her finger in the first page. The wrapper is in her other hand. She had never been known to laugh."}
      said: And poor Miss Glass had just started on a joke book. I should like to know whether she had got to the end of one.
      harmless:
        - And she never harmed a soul, to hear her tell it. I expect that she believed that.
        - All those policies, and she cannot collect on the only one that she was sure of.
        - I keep feeling that I ought to be looking better, now that she has stopped asking.
      insight: "{name} spoke of the joke book. She had that instant unwrapped it, and she has been lying on it ever since."
      slip: I let out about the joke book. She was just asking me why the chicken would want to.
  set_in_advance:
    - method:
        room: Hold
        summary: shut in her own airtight casket
        opening: She has a patent casket among her samples, with a window, and likes to be found in it. So when you come upon Miss Glass in the cargo hold, under glass, with her eyes turned up, you all say how natural she looks. It is a good while before anybody tries the lid.
        weapon: {name: the patent casket, also: [casket, coffin, lid, window, clamps], text: "The casket is cast iron, and guaranteed to keep out the air for a century. Its clamps work only from outside. She got in to show somebody the lining."}
        confession: She got into the casket to show it off, and I did up the clamps.
        confessions:
          Augusta Pruitt: She lay down in that casket to show me how becoming it was, and I agreed, and fastened it. I was addressing others by the time that it became permanent.
          Valentine Lacroix: I said that I might buy the casket if I could see it with somebody in it. Then I closed the deal. I was in company for the next half hour, and lost at dominoes.
          Hosea Stroud: She went into the ark of her own free will, and I shut her in! And I went forth among the living, and abode there half an hour.
          Wilhelmina Rudd: She climbed in the casket. Battened it down. Went where I'd be seen. Tightest thing on this boat.
          Gideon Ames: It is a well-made casket, with six clamps and a rubber seat. I did them up evenly. I had thirty minutes to be somewhere with witnesses, and I used five.
          Zenobia Valmont: I asked her to get in the casket and show me how she meant to look. Then I did the clamps. She was still arranging her hands. I was with people, dear, when she got it right.
          Erasmus Tuttle: I bet her she wouldn't fit that casket, and put the lid on to make sure. Then I went off and was good company. I've never been so funny, nor felt less so.
          Emil Nyquist: She got in the casket and asked me to try the clamps, and I tried all six. Then it was time for my rounds. I made sure that I was asked a lot of questions.
          Cordelia Odom: She laid down in that casket, and I put her up like preserves. Then I went and stayed with folks. She'll keep, honey. It's guaranteed.
        defence: That lid is solid iron, and takes four men. I could not have lifted it on to her.
        means: {name: the casket circular, also: [circular, lid, spring, casket], room: Saloon, text: "Her circulars are on every chair. The Eternal Casket, they say, has a balanced lid that the frailest widow can lower with one finger. Ask Miss Glass for a demonstration."}
      end: {name: the lines on the lining, also: [lining, lines, pencil, satin], text: "She has pencilled on the satin, by her locket watch. It is {time}, she says, and now I draw my latest breath, how very like it is to death. For once the facts are right."}
      delay: {name: the casket guarantee, also: [guarantee, air, half an hour, premature], room: Office, text: "The maker's guarantee is filed with the waybill. Fear of being buried alive is groundless in our casket, it says, as any such person is dead in half an hour exactly."}
      insight: She drew her last breath at {until}, and the casket holds half an hour of air. It was shut at {time}, and an alibi for {until} is worth nothing.
      payoff: Miss Glass died at {time}, alone, in her best. She had had half an hour's notice, which is less than she liked.
      confession: I was elsewhere when the air gave out.
      heard:
        - At {time} I heard six clamps go down in the hold, one after another, and a small voice say, that will do now. I counted them, and I went away.
        - I was by the hatch at {time}, and heard her tapping on glass. I have heard her tap at so many sickroom windows. I did not go down.
  impossible_detail:
    - room: Saloon
      said:
        - Her wax harp was on the piano, and I broke a bit off it.
        - I had that harp of wax flowers in front of me the whole time.
        - I moved her wax harp, to get at the piano lid.
      clue: {name: the wax in the ice chest, also: [wax, harp, ice, petals], room: Galley, text: "There are wax petals in the ice chest, and a note from the steward. Her harp was running, so he had it in here to set, and it was in with the butter {when}. He has put it back, and it tastes of nothing."}
      insight: "{name} found the wax harp {in_room} at {time}. At {time} it was in the ice chest."
      slip: I put her harp in my story. I never thought that it would have melted before she did.
    - room: Hold
      said:
        - One of her black horses blew down my neck.
        - I gave her horses a bit of sugar, poor things.
        - Her two horses were watching me, with their plumes on.
      clue: {name: the horses' towline, also: [towline, horses, harness, capstan], text: "Two sets of black harness are wet to the collar. The mate has chalked that he had both hearse horses out on the bar, pulling, and they were in up to their plumes {when}. They would only go at a walk."}
      insight: "{name} had the horses for company {in_room} at {time}. At {time} they were out in the river, towing."
      slip: I said that the horses were there. I thought that they never went anywhere without her.
    - room: Stateroom
      said:
        - Her stuffed lamb was on the bed, looking at me.
        - I sat on her stuffed lamb, and it squeaked.
        - I had to move that stuffed lamb of hers off the chair.
      clue: {name: the sticky lamb, also: [lamb, stuffed lamb, toy, child], room: Hurricane Deck, text: "A tuft of wool is stuck to the rail with molasses. The chambermaid owns that she lent the stuffed lamb to a screaming child on the lower deck, who had it {when}. She put it back, and has washed the child."}
      insight: "{name} met the stuffed lamb {in_room} at {time}. At {time} a child on the lower deck had it."
      slip: I mentioned her lamb. I was sure that everywhere she went it would be.
  hand_to_hand:
    - clue: {name: the box of earplugs, also: [earplugs, plugs, wax, box, pillbox], text: "A pillbox of wax earplugs has been crushed under her. She would hardly have wanted them, for she loved the sound of her own voice. The lid is marked for {name}."}
      lent: They are my earplugs. I passed the box to {name} during the ninth elegy, as an act of mercy.
      left: I put the box down {in_room} just before {time}, with nobody there. When I went back just after, it had gone.
      insight: The earplugs went from {room} at {time}, and {name} has owned to being there. They ended under Miss Glass.
      slip: I took those earplugs in case she should have any last words.
    - clue: {name: the pocket flask, also: [flask, bottle, cordial], text: "A flat tin flask is pressed into her back. She took nothing stronger than tears. It is scratched with the name of {name}."}
      lent: The flask is mine, and it is only cold tea. I lent it to {name} after the reading, who looked in need.
      left: I left the flask {in_room} just before {time}, and there was not a soul about. Just after, it was not there.
      insight: The flask was taken from {room} at {time}, when {name} admits to being there. It was next seen under the body.
      slip: I picked up that flask for courage, and it was cold tea. I did it on cold tea.
without:
  - the lifted plank
  - the palm-leaf fan
  - the pennyroyal bottle
  - the silver match safe
  - the letter-lock case
reword:
  "The dead man is pointing": "The dead woman is pointing"
  "whenever the Colonel is mentioned": "whenever the deceased is mentioned"
  "whispers that the Colonel will walk": "whispers that the corpse will walk"
  "the dead man's": "the dead woman's"
  "the dead man shall not see himself": "the dead woman shall not see herself"
  "to keep him from walking": "to keep her from walking"
  "The Colonel's bootlaces": "Her bootlaces"
  "after he fell. Old river people say that it stops a man walking.": "after she fell. Old river people say that it stops a body walking."
  "tied his bootlaces together. But I kept thinking of him coming along the deck at night, wet, with the bill.": "tied her bootlaces together. But I kept thinking of her coming along the deck at night, with a little jar."
  "The Colonel's has his moustache guard and a sludge of sugar": "Hers has a violet floating in a sludge of sugar"
  "He poured me coffee": "She poured me coffee"
  "in capitals that are not his": "in capitals that are not hers"
  "write him a receipt": "write her a receipt"
  "The Colonel's pocket diary, which never left his pocket while he lived": "Her pocket diary, which never left her while she lived"
  "his whole diary": "her whole diary"
  "The Colonel carried two sealed packets, and everyone knew that the red held his evidence and the green his laundry bills. Both were taken from his coat.": "She carried two sealed packets, and everyone knew that the red held her policies and the green her laundry bills. Both were taken from her reticule."
  "for six shirts": "for six petticoats"
  "The Colonel hid his papers": "Miss Glass hid her papers"
  "The key from his watch chain": "The key from her neck"
  "He thought a yellow fever placard would guard his trunk.": "She thought a yellow fever placard would guard her trunk."
  "The cash box under his straw stands open": "Her cash box, hidden under the straw, stands open"
  "They were the only ones he will get from me.": "They are the only ones she will get from me."
  "The Colonel took the bridal stateroom for himself, having found nobody he liked better.": "The Colonel keeps the bridal stateroom for himself, and lets it when he is ashore."
  "forty barrels of his bourbon": "forty barrels of the Colonel's bourbon"
  "She inherits everything now, so if anyone learns of it, you both have the best motive on the river.": "If the Colonel learns of it, he will cut her off and have you jailed for abduction."
  "I was making him a pie": "I was making the Colonel a pie"
  "He was to speak two hours at Vicksburg tomorrow": "He's to speak two hours at Vicksburg tomorrow"
  "I am almost sorry that he will miss it.": "I am almost sorry that we are aground."
  "a Black woman who dosed a dead white man may not reach a trial": "a Black woman caught with a packet on the night of a murder may not reach a trial"
  "Eight of his nine boats": "Eight of the Colonel's nine boats"
  "Then find out who owns her. Then shout at them.": "Then find the owner. Then shout at him."
  "Owner's ear.": "Owner's ear, that boy."
  "Nobody to report to now, boy.": "Owner's not here, boy."
  "Then you may have the Colonel, and see what you can do with him.": "Then you may have the deceased, and see what you can do with that."
  "A dead owner pays no wages, Captain": "A wrecked boat pays no wages, Captain"
  "your money now he's dead": "your money now we're aground"
  "He is dead. Who is making you": "The Colonel is in Vicksburg. Who is making you"
  "Somebody says the Colonel's name": "Somebody says the dead one's name"
  "that bearskin rug of his": "that bearskin rug"
  "Eleven coffins, I suppose, now.": "Eleven coffins, I suppose, by morning."
