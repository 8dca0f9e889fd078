night: The Man Who Came Home to Stannage
period: The last week of 1926
blurb: Laurie Maule was killed at Ypres nine years ago, and in November he walked up the drive. Sir Hector is snowed up in Derby with the lawyers. At midnight the young man was to sign as heir, before the whole household, and he has not come to do it.
titles: [The Fatted Calf, Missing Believed Killed, Monday's Child, A Good Likeness, Next of Kin, Known unto God, The Second Telegram, Home by Christmas]
times:
  "21:00": when the fatted calf was carried in
  "21:30": when the village band struck up at the lodge
  "22:00": when the beacon was lit on the Edge
  "22:30": when the ice cracked across the lake
  "23:00": when the stable clock struck thirteen
  "23:30": when the welcome arch blew down
victim:
  name: Mr Monday
  called: Mr Monday
  also: [Monday, claimant, the heir, the young man, the soldier]
  pronoun: he
  role: the man who said that he was Laurie
  about: He was found on a French railway platform one Monday in 1918, with no name and no memory. Eight years later he saw Stannage in a magazine, and wept. He had Laurie's ears, a limp and a lovely smile. Every day he remembered a little more, and it was always about somebody else.
cast:
  Lady Winifred Maule:
    about: An earl's daughter, who has laid a place for her dead son at every meal since 1917. In November Mr Monday sat down in it.
    on_victim:
      - He took the stairs two at a time, and missed out the one that creaks. I have not asked myself who told him.
      - I had six weeks of somebody saying good night to me. I am not going to be cross-examined about the quality.
    want: to have the young man buried in the family vault, whoever he was
    want_met: He goes into the vault on Friday, on the shelf that was kept for Laurie. You have the mason put, Somebody's Son.
    want_lost: The parish buries him by the north wall, under a number. You write from prison to ask what number, and it is not known.
    pursuit:
      - There is a shelf free in the vault. I mention it before anybody makes other arrangements.
      - I am told that he must be identified first. I identified him in November, and I do not repeat myself.
      - I was sent no body last time. I have one now, and I should like to see the policeman who will take it from me.
    past:
      How long have you known him?: Either thirty-two years or six weeks. I have found it best not to add it up.
      Was he really your son?: He could spell necessary. I noticed it on the second day, and had the notepaper put away.
      What will you do now?: Go back into black. Fortunately I had not got very far out.
    lines:
      react: ["No. I have done this once already.", "He has no coat on. He never would wear a coat."]
      deny: ["I waited nine years for him. I am not so fickle as that."]
      confess: ["It was I. You may all stop being tactful."]
    grudges:
      - themes: [family, betrayal]
        summary: Mr Monday had been selling Lady Winifred memories of her son, and had told her that he made them up.
        line: He remembered things for me, at about a bracelet each. On Sunday he mentioned that he got them out of a school story.
        gossip: Lady Winifred was paying Mr Monday by the memory. Then he told her to her face that they were all invented.
        tonight: Lady Winifred had nothing left to give him today. So he offered to tell her how Laurie really died, for nothing, after the signing.
        aired: I have paid more for worse things. I once bought a Romney.
        dossier: You gave Mr Monday your bracelets, one for each thing that he remembered of Laurie's boyhood. He has told you that he invented them all, and now you cannot sort his from your own.
        confession: There was a day with a kite. I can see it perfectly, Laurie in a blue jersey, running backwards. I do not know whether it happened or whether I bought it. I had so few, and that man has been through them all with his thumbs.
      - themes: [family, money]
        summary: Mr Monday meant to have Lady Winifred declared unfit, using her belief in him as the proof.
        line: He had two doctors ready to say that I was wandering. The evidence was that I had been seen to be happy.
        gossip: Once he was heir, Mr Monday was putting Lady Winifred in a home. He'd kept a diary of every fond, silly thing she said to him.
        tonight: A nurse was engaged for Lady Winifred this morning, a large one. She was to come as soon as the road was open.
        aired: I am perfectly sane. It has been the great misfortune of my life.
        dossier: You said things to Mr Monday that you had saved for Laurie for nine years. He wrote them all down, to show a doctor that you ought to be shut up.
        confession: I used to go in when he was asleep, and say what I had not said at the station. I am not fluent, and it took several nights. He was awake. He had it all in a notebook, with the dates, under the heading Delusions.
    secrets:
      - room: Library
        themes: [family, betrayal]
        summary: Lady Winifred was destroying the proof that her son is dead, which she has had since 1921.
        admission: I was cutting up a letter from the Graves Commission. They found Laurie five years ago, with his disc on. I told nobody. So long as he was only missing, you see, one could go on ordering for him.
        reaction: Five years. You knew where he lay, and you let them put up the bunting.
        afterword: He is in row F, between a Canadian and a cook. I have never been. I look up the trains.
        clue: {name: the identity disc, also: [disc, tag, graves commission], text: "A soldier's identity disc lies in the pen tray, stamped Maule. It came with a letter of 1921, giving a row and a grave. The letter is addressed to Lady Winifred, and worn through at the folds."}
        cover_up:
          caught: Lady Winifred is holding something small over the library fire, by its string. She has been lowering it for some time, and it has not gone down.
          sign: a red mark where a string has been wound round her finger
          remains: A letter has been cut into spills with embroidery scissors. One spill says, Dear Lady Winifred, and another, the remains of your son. The identity disc would not burn.
          moved: A black glove has been left here, with a soldier's identity disc in the palm. The letter folded round it told Lady Winifred, in 1921, exactly where her son is buried.
        predicament: shielding
        dossier: Laurie's body was found in 1921, and you hid the letter. At {time} you were in the library, trying to destroy it. You have sworn an affidavit that Mr Monday is your son. That is perjury, and it is also all that you have.
        token_name: the scrap of buff envelope
        token: A scrap of buff envelope is clinging to your velvet, and drops beside the body. It says, On His Majesty's Serv.
  Bunty Maule:
    about: She drove an ambulance at Étaples, and has been an only child for nine years. She called Mr Monday Thing, and was seen to cut up his toast.
    on_victim:
      - He'd got Laurie's laugh, all but the end. I kept telling jokes to see if he'd get it right.
      - I knew he was a wrong un, darling. It was just so restful having somebody in the next room again.
    want: to find out who the dead man really was, and tell his people
    want_met: It takes you until June and four thousand miles of bad road. There is an aunt in Goole. She says that he was always a liar, and asks you to stay to tea.
    want_lost: Nobody ever looks for his people. Somewhere a woman goes on leaving the door on the latch, and you think about her a good deal.
    pursuit:
      - Did he ever let slip a town, or anything? He must have come from somewhere.
      - Somebody's been laying a place for that man too, you know. Hasn't anybody thought of that?
      - I never once handed in a body without a label! I'm not starting now. Who was he?
    past:
      How long have you known him?: Since the ninth of November. He said, hullo, Bunty, and I was sick in the umbrella stand.
      Was he really your brother?: Laurie called me Bun, or Fathead. Bunty's what it says in the Tatler.
      Why are you here tonight?: To witness my own disinheriting. I bought a frock for it.
    lines:
      react: ["Oh, Thing. Oh, you wretched fraud, do get up.", "That's twice. That's really a bit thick, twice."]
      deny: ["I've only just got used to having one, darling. I'd hardly break it."]
      confess: ["All right, it was Fathead. With her little hatchet."]
    grudges:
      - themes: [family, betrayal]
        summary: Mr Monday had told Bunty that he lay by the road in 1917, and watched her ambulance drive past.
        line: He said he'd been in a ditch on the Menin road, and called out, and I drove by. I did drive by people. One was full.
        gossip: Mr Monday told Bunty she'd left her own brother in a ditch. She's not slept since, and she's signed whatever he asked.
        tonight: Bunty heard him at tea, trying the ditch story over in front of a mirror. He was going to tell it in his speech.
        aired: We were full. I'd six in a car for four. Does anybody else want to ask?
        dossier: Mr Monday said that you drove past him as he lay wounded, and you signed away your share in remorse. You have since heard him rehearsing it.
        confession: There was a voice, you see, one night, and I didn't stop. I'd told nobody but him. And he gave it back to me a week later with Laurie's face on it. He only wanted my shares, and I'd have let him have them for asking.
      - themes: [money, love]
        summary: Mr Monday had stopped the money for the home that Bunty keeps for soldiers with ruined faces.
        line: I've a house at Sidcup with eleven men in it and no looking glasses. It runs on Laurie's half of Granny's money. Thing wanted it for a yacht.
        gossip: Bunty's been keeping a houseful of disfigured men on her brother's legacy. Mr Monday had claimed it back, with interest.
        tonight: The lease on Bunty's house for soldiers falls in this week. One signature from Mr Monday at midnight, and they were all on the street.
        aired: Oh, don't. If it gets about that I do good, I shan't be asked anywhere.
        dossier: You have spent Laurie's legacy on a home for eleven men whose faces were shot away. Mr Monday was taking it back, and they would have had to go out among people.
        confession: I took him down to meet them. I thought, he's been a soldier, whatever else he is. He was charming, and in the car he said that they could always get work at a fair. Corporal Binns had made him a pipe rack.
    secrets:
      - room: Gun Room
        themes: [betrayal, family]
        summary: Bunty was getting rid of the notes from which she had coached the claimant, to make her mother happy.
        admission: I was drowning my lesson notes. I coached him, darling. The creaky stair, the name of the pony, all of it. I knew the first day, but Mummy had come down to breakfast in grey, and I thought, why not?
        reaction: You taught him to be your brother. Every day, and then you went in to lunch.
        afterword: We did it in the boathouse, an hour a day. It's the only time anyone's ever asked me what Laurie was like.
        clue: {name: the exercise book, also: [lessons, notes, coaching, exercise book], text: "An exercise book has been pushed down a wader. It is headed Things You Remember, with marks out of ten. Pony was Biscuit, you ass, says the margin, in Bunty's scrawl."}
        cover_up:
          caught: Bunty is holding an exercise book under the gun room tap. She keeps lifting it out to read a bit, and laughing, and it is not really laughing.
          sign: blue ink running down one wrist
          remains: An exercise book has been pulped in the sink, but the cover was waterproof. Things You Remember, it says, by Bunty Maule, for the Use of Impostors.
          moved: An exercise book has been skimmed into a corner. It teaches a man how to be Laurie in twenty lessons, and Bunty has given him seven out of ten.
        predicament: plotted
        dossier: You knew that he was not Laurie, and you coached him, because your mother smiled. At {time} you were in the gun room, getting rid of the lesson book. It is conspiracy to defraud, and she would never speak to you again.
        token_name: the writing on a certain cuff
        token: There is writing on the dead man's cuff, very small. Pony, Biscuit. Nurse, Tibby. It is your writing.
  Captain Aubrey Fenn:
    about: He took the Stannage company to the Somme, and now collects rent from the widows. The lawyers wanted his word that Mr Monday was Laurie, and he had not given it.
    on_victim:
      - Been a soldier, all right. Ducked at the right noises. Couldn't tell you whose.
      - Asked me once what I'd want to be told, if I were a mother. Thought it was conscience. Was research.
    want: to stop the village band from playing until it has been told
    want_met: You get word to the lodge at last, and the band leaves off in the middle of a bar. They take off their caps. They have had the practice.
    want_lost: Nobody tells the band. They strike up See the Conquering Hero as you are driven past, and you return the salute.
    pursuit:
      - Band's still at the lodge, waiting to play him out. Somebody should signal.
      - Thirty families down there think one's come back. Think theirs might. Have to be told.
      - If they play that march once more I shall go out through the window. Give me a lamp!
    past:
      How long have you known him?: Knew Laurie from a schoolboy. Knew this one six weeks. Not prepared to add them together.
      Was he really Laurie?: Saw the place where Laurie was standing. Saw it a moment later. Doubt it.
      Why are you here tonight?: Witness to the signature. Was hoping to have a cold.
    lines:
      react: ["Well. Somebody's, anyway. Hats off.", "Got through all that, and then this. Bad luck, old man."]
      deny: ["Spent the war trying to get them home. Not likely to send one back."]
      confess: ["Needn't look further. Casualty's mine."]
    grudges:
      - themes: [money, revenge]
        summary: Mr Monday was taking the savings of Captain Fenn's widows, by telling each that he had seen her man alive.
        line: Went round the cottages. Told each of them he'd seen her husband in an asylum. Five pounds for enquiries. Mrs Frith has sold her bed.
        gossip: Mr Monday had half the village believing their men were alive in France. Captain Fenn has been going round after him, telling them again.
        tonight: Nine widows were leaving for France tomorrow, on Mr Monday's word. Captain Fenn had been asked to carry their boxes.
        aired: Had to break it to them twice. Doesn't get easier with practice.
        dossier: Mr Monday has told the widows of your company that their men may be alive, at five pounds a time. You saw those men die, and now they shut the door on you for saying so.
        confession: Mrs Gould had got over it. Took her eight years, and she was going to marry the carrier. Now she's sent back the ring, and airs a shirt every night. Buried Gould myself, in two places. Somebody had to stop it spreading.
      - themes: [betrayal, ambition]
        summary: Mr Monday knew that Captain Fenn had shot one of his own wounded, and was using it to get his oath.
        line: Man on the wire, three days. Asked me to. Monday had heard about it somewhere. Price was my oath that he was Laurie.
        gossip: Captain Fenn finished off one of his own men in France, out of mercy. Mr Monday was going to tell the father, unless he swore to him.
        tonight: Captain Fenn's oath was wanted by midnight. Mr Monday had asked that poor man's father up to the house for the morning, just in case.
        aired: He asked me. Asked for three days. Hope none of you is ever asked.
        dossier: In 1916 you shot Sergeant Wragg, who was dying on the wire and begged you to. Mr Monday would tell his father, unless you swore on the Bible that he was Laurie.
        confession: Could lie to Laurie's mother, on oath, or let an old man learn about the three days. Told him it was instant, you see. Looked at it from both ends. Only one way through that didn't hit a civilian.
    secrets:
      - room: Conservatory
        themes: [betrayal]
        summary: Captain Fenn was hiding a sketch map that shows that he sent Laurie Maule to his death by mistake.
        admission: Was burying a map. Drew it for Laurie, night he went up. Hadn't slept for four days, and put the arrow on the wrong side of a farm. Followed it exactly. Always was a trusting boy.
        reaction: One arrow. And you have dined opposite his empty chair ever since.
        afterword: Came back with his things, the map. He'd written on it, Thanks awfully.
        clue: {name: the sketch map, also: [map, arrow, farm, trench map], text: "A muddy sketch map is rolled inside a length of hose. An arrow passes left of a farm, and somebody has since written Right, some hundreds of times. It is signed, Fenn, Captain, for Mr Maule."}
        cover_up:
          caught: Captain Fenn is digging in the fern bed with a trowel. It is a very small trench, and he has given it a parapet.
          sign: leaf mould on both knees
          remains: A sketch map has been put in the hothouse stove, and has come out brown and legible. Captain Fenn drew it for Laurie Maule, on the night he died. The arrow has been corrected until the paper wore through.
          moved: A map case has been hung here behind the door. It holds the route that Captain Fenn drew for Laurie Maule's last night, and a note in the same hand. My error.
        predicament: fled
        dossier: Laurie died because you drew an arrow on the wrong side of a farm. At {time} you were in the conservatory, burying the map. His family has fed and housed you for seven years, and does not know.
        token_name: the stub of purple army pencil
        token: The stub of a purple army pencil rolls out of your pocket, and stops against the dead man's shoe. You have not drawn with it since 1917, or been able to throw it away.
  Samuel Oddie:
    about: He has run Stannage for twenty-six years, and taught Master Laurie to tie a tie. He addressed Mr Monday as sir, with a very small pause before it.
    on_victim:
      - The young gentleman had been through a great deal. I understand that it had affected his shoe size.
      - He thanked me for things. It was the only serious flaw in the performance.
    want: to get the bunting down before daylight
    want_met: You have the last flag down by six, and Welcome Home folded so that it says only Come. It goes in the box room, in case.
    want_lost: The bunting stays up until it rots. You are taken out under the words Welcome Home, and notice that they are not straight.
    pursuit:
      - If somebody would steady the steps, I might remove the word Welcome.
      - There are ninety yards of bunting on the front of this house, and the police will have to drive up to it.
      - I put up those flags in 1918, and took them down. I will not have the sun rise on them a second time.
    past:
      How long have you known him?: I was present when Master Laurie was christened. I was also present when this gentleman arrived.
      Was he really Laurie?: It is not for me to say who the family is. I merely count them, for the chops.
      Why are you here tonight?: I am to hold the blotter. It was felt that there should be someone present who was not overcome.
    lines:
      react: ["I shall take away the extra place. I know where it goes.", "Oh, sir. And I had only just had the evening clothes let down."]
      deny: ["I had ways of making him leave, and had not got beyond the damp sheets."]
      confess: ["I am afraid that I showed the young gentleman out."]
    grudges:
      - themes: [betrayal, money]
        summary: Mr Monday had been pawning the silver, and had laid the tickets in Oddie's room.
        line: Forty pieces of the plate have left the house since November. I found the tickets under my own mattress, where I had not put them.
        gossip: The silver's been going, and Mr Monday had fixed it so that Oddie would be blamed. Oddie had noticed too much, you see.
        tonight: The heir was to have the plate counted over to him after the signing. Oddie knew what the count would be, and whose room would be searched.
        aired: I have never lost so much as a mustard spoon. I should like that on my stone.
        dossier: Mr Monday has pawned forty pieces of your silver, and hidden the tickets in your bed. The plate was to be counted tonight.
        confession: I have no children and no religion, but I have had the same eleven hundred pieces of silver for twenty-six years. I know them in the dark. He had sent the christening mug to a shop in Chesterfield. And it was to be said that I had done it.
      - themes: [family, revenge]
        summary: Mr Monday was wearing the watch of Oddie's nephew, who was robbed as he lay dying.
        line: The young gentleman wore a gunmetal watch. I had it engraved myself, for my sister's boy. We were told that he was alive when it was taken.
        gossip: That watch of Mr Monday's came off Oddie's nephew, in a shell hole. Oddie knew it the first time he laid out his things.
        tonight: Mr Monday told at dinner how he came by his watch, as a funny story. Oddie was holding the sauce.
        aired: It loses two minutes a day. I had told Wilf to have it seen to.
        dossier: Your nephew Wilf lay a day in a shell hole, and a man came by and took his watch and his water. You have been winding that watch every night, on Mr Monday's dressing table.
        confession: The stretcher bearers said that a man had stopped, and Wilf had thought he was going to help. He took the watch and the water bottle. I might have overlooked the watch.
    secrets:
      - room: Kitchen
        themes: [love]
        summary: Oddie was steaming open a letter from the wife whom nobody knows he has.
        admission: I was reading a letter from Mrs Oddie. There has been one since 1902. The post required a single man, so she has been my sister at Worthing. We have had fourteen days a year, and she writes that it is no longer enough.
        reaction: Your sister at Worthing! We have all been sending her our regards.
        afterword: Her name is Maud. She keeps my slippers by the fender for the other fifty weeks, and moves them about a little.
        clue: {name: the wedding ring, also: [ring, wife, Worthing, marriage lines], text: "A man's wedding ring hangs on a thread inside the tea caddy. With it is a letter from Worthing. Dear husband, it says, I am tired of being your sister. The envelope is addressed to Oddie."}
        cover_up:
          caught: Oddie has one glove off, and you have never seen the hand before. He is trying a ring on it, and listening for footsteps.
          sign: his left glove on inside out
          remains: A letter has gone into the range, but a wedding ring has only gone into the ash pan. Inside it says, Samuel Oddie from Maud, 1902, Nobody Need Know.
          moved: A wedding ring has been left here in an egg cup, under a cosy. The letter with it asks Oddie whether he means to die a bachelor, after twenty-four years of marriage.
        predicament: tryst
        dossier: You have been secretly married for twenty-four years, in a post that forbids it. At {time} you were in the kitchen, with your wife's letter and your ring. If it is known, you go without a pension, two years short.
        token_name: the pressed sea pink
        token: A pressed sea pink has slipped from your waistcoat, and lies by the dead man's hand. They grow on the front at Worthing.
  Nora Garlick:
    about: A village widow who has cooked at Stannage for twenty years, and whose own son did not come back. She had put a stone on Mr Monday since November.
    on_victim:
      - Master Laurie couldn't look at a parsnip, and this one had thirds. I thought, well, war changes them.
      - He ate with his arm round the plate, duck. Whoever he was, he'd been hungry a long time.
    want: to see that the feast goes to the village and not to waste
    want_met: The fatted calf goes down the hill on a sledge, and feeds the street for three days. You are sent back the dish, washed, with a snowdrop in it.
    want_lost: The police seal the larder, and the whole calf goes green. It is the thing that you cry about in the van.
    pursuit:
      - There's a whole calf out there with one slice off. Has anybody a sledge?
      - There's children down that hill have had bread and scrape since the strike. And here's veal for sixty going cold.
      - I'll not see it thrown out! Something's died for that dinner, and somebody's going to be the better for it.
    past:
      How long have you known him?: Six weeks, or since he was in frocks. It depends who's asking, duck.
      Was he really Laurie?: I never looked too close. If it had been mine come up the drive, I'd not have wanted folk looking.
      Why are you here tonight?: Fatted calf, her ladyship said, like in the Bible. It doesn't tell you how long to give it.
    lines:
      react: ["Oh, not again. Oh, that poor woman.", "And I'd only just got some flesh on him."]
      deny: ["Six weeks I've been building him up. I'd not waste the butter."]
      confess: ["Put that pencil down, duck. It was me."]
    grudges:
      - themes: [family, revenge]
        summary: Mr Monday had been one of the firing party that shot Mrs Garlick's son.
        line: He talked in his sleep, by my range. He said, aim at the envelope, and then he said, it's only Garlick. They pin an envelope on them, duck.
        gossip: Mr Monday was in the squad that shot Mrs Garlick's boy. She's known a fortnight, and gone on cooking for him.
        tonight: Mr Monday did a turn in the kitchen this afternoon, with a tea cloth over his eyes, knees knocking. He didn't know whose mother Mrs Garlick was.
        aired: There were twelve of them, and I'd forgiven all twelve. It's easier when you've not met them.
        dossier: Mr Monday was in the firing party that shot your Albert. He does not know that you know, and he does an imitation of it.
        confession: I'd not have blamed him for the shooting, they were only lads and they were told to. But he did the voice, duck. He did Albert asking for his mam, to make the boot boy laugh. And it was Albert to the life, and I'd not heard it for ten years.
      - themes: [love, betrayal]
        summary: Mr Monday had got Mrs Garlick's kitchen maid into trouble, and had her turned off for saying so.
        line: Little Elsie's sixteen, and I had her from the orphanage. He told her she'd be Lady Maule. They got her out of the mill pond on Tuesday, just.
        gossip: Mr Monday ruined the kitchen maid, and called her a liar. Mrs Garlick sat up two nights with the girl, after the mill pond.
        tonight: Mr Monday asked today for the new girl to bring up his hot water. She's fourteen. Mrs Garlick said she'd take it herself.
        aired: You'll keep that child's name out of your mouth. She's enough to carry.
        dossier: Mr Monday seduced Elsie, your kitchen maid, and had her dismissed. She tried to drown herself. Now he has begun being kind to the new girl.
        confession: I sent Elsie up with his tray. Me. I said, mind you smile, he's had a hard war. And today there was the new one, with her hair done different and a bit of ribbon he'd given her. I'd seen that ribbon before, duck, I'd dried it.
    secrets:
      - room: Library
        themes: [ambition]
        summary: Mrs Garlick cannot read, and was teaching herself from a child's primer so as to read her son's last letter.
        admission: I was doing my letters. I can't read, duck, I never could. I have the menus said over to me and make out it's my eyes. Albert wrote the night before, and I've not let anybody tell me what. I've got as far as Dear Mam.
        reaction: Ten years in your pocket, and any one of us would have read it to you.
        afterword: There's a word on the second line I think is pigeons. I'm not rushing. When I've read it there'll be no more.
        clue: {name: the reading primer, also: [primer, alphabet, slate, reader], text: "Behind the encyclopaedia are a baby's reading book and a slate. Somebody has copied Dear Mam from an army letter, forty times, with the D backwards. The slate rag is one of Mrs Garlick's pudding cloths."}
        cover_up:
          caught: Mrs Garlick is putting a book back on the shelf, upside down. She says that she came for a recipe. It is called Reading Without Tears.
          sign: slate pencil on her lower lip
          remains: A slate has been wiped with a floury hand, and the flour has stuck to the letters. A is for Albert, it says, very large. Underneath, Mrs Garlick has made her mark, and then had a try at her name.
          moved: A child's primer has been hidden here in Mrs Garlick's knitting. An army letter keeps the place, which is page four.
        predicament: impostor
        dossier: You cannot read, and have hidden it for twenty years. At {time} you were in the library with a nursery primer, working at Albert's last letter. If it gets out, some kind person will read it to you, and it will be over in a minute.
        token_name: the wooden alphabet brick
        token: A wooden alphabet brick has tumbled out of your apron, and lies near the body. You know that one. It is M.
  The Reverend Lionel Tibbs:
    about: Vicar of Stannage and once an army chaplain. He preached on Mr Monday's return as a miracle, and had his first full church.
    on_victim:
      - He was an answer to prayer, you see. I'd never had one, so I didn't know what to look out for.
      - He used to wink at me during the Creed. I thought it might be the shell shock.
    want: to know what name to put on the coffin
    want_met: In the end you leave a gap in the service, about as long as a name. It is thought to be the best thing that you have ever said.
    want_lost: The rural dean buries him as A Male Person. You go through all the names you know, at night, in case one of them is right.
    pursuit:
      - There's a place in the service where one says the name. I only mention it.
      - I can't put Monday in the register, it looks like an appointment. Did he never tell anybody?
      - I put down two hundred as Unknown, and I promised I never would again! Somebody must know what he was called!
    past:
      How long have you known him?: I prepared Laurie for confirmation. This one seemed to have, well, it seemed to have worn off.
      Was he really Laurie?: I said so from the pulpit. It's so high up, one feels quite sure of things.
      Why are you here tonight?: I'm to bring the Bible, for the swearing. I've brought Bradshaw, they're the same size.
    lines:
      react: ["Oh, no. Oh, and I've had the thanksgiving printed.", "He was dead and is alive again, I said. I never thought of its going on."]
      deny: ["He was my only miracle. One wouldn't, would one?"]
      confess: ["I should like to make a, there's a form for it, but I'll just say. I killed him."]
    grudges:
      - themes: [betrayal]
        summary: Mr Monday had told Mr Tibbs the truth under the seal of confession, for the fun of watching him keep it.
        line: He came to me and confessed, everything, and all he meant to do. He wasn't sorry. It was so that I shouldn't be able to tell.
        gossip: Mr Monday went to confession every Saturday, and came out whistling. Mr Tibbs came out like a man who has been sick.
        tonight: Mr Monday made an extra confession today, of something he hadn't done yet. Mr Tibbs was seen afterwards, beating his hat against a wall.
        aired: I can't say anything about that. I really can't, that's the whole, that's what it was for.
        dossier: Every Saturday Mr Monday told you, under the seal, whom he would rob next. You could warn nobody. Today he told you of something worse, for after the signing.
        confession: He told me what he was going to do next, and to whom, and I still can't tell you. I went through all the books. There's no way round the seal at all, it's beautifully made. But it only says that one mustn't speak.
      - themes: [money, ambition]
        summary: Mr Monday was selling cures as the Miracle of Stannage, with Mr Tibbs's sermon on the label.
        line: He was bottling the font. Half a crown, with my words on it. People have been giving it to children, instead of, instead of sending for anybody.
        gossip: Mr Monday was selling miracle water on the strength of Mr Tibbs's sermon. A little boy at Edale had that and nothing else, for diphtheria.
        tonight: Two thousand bottles were to go off by the morning train. Mr Tibbs had come straight from burying the first customer.
        aired: I only said that we should never give up hope. I didn't know it could be put in bottles.
        dossier: You called Mr Monday a miracle, and he printed it on bottles of water. A child has died of being given that and no doctor. Two thousand more are crated.
        confession: It was such a small coffin that the father carried it under his arm. And he thanked me. He said they must have started the water too late, and they'd bought six more for the baby. It has my name on it, you know, in red.
    secrets:
      - room: Billiard Room
        themes: [money]
        summary: Mr Tibbs was practising billiards, at which he wins money in Sheffield under another name.
        admission: I was keeping my hand in. On Mondays I go to Sheffield in a check cap, and I'm known as the Curate, they think it's a joke. I lose the first two games, and then I, well, don't. It has paid for the whole north aisle.
        reaction: A billiard sharp! And you let the Mothers' Union think it was the jumble sales.
        afterword: It's the only time I'm not sorry, you know. I see the whole table, and I know just what will happen. I suppose it's how God feels.
        clue: {name: the jointed cue, also: [cue, cap, check cap, winnings], text: "A professional's cue is hidden under the table, in two halves, with a loud check cap. A notebook lists mugs and takings, and carries the total to Roof Fund. The case is an old surplice bag, marked Tibbs."}
        cover_up:
          caught: Mr Tibbs has come to take something away, but the red was lying so nicely. He goes in off three cushions, behind his back, and then sees you.
          sign: green chalk behind one ear
          remains: A beautiful cue has been broken over somebody's knee, at the third attempt. A torn bill offers ten pounds to any man who can beat the Curate. The photograph is Mr Tibbs, in a cap.
          moved: A surplice bag marked Tibbs has been stood in the corner here. In it are a jointed cue, a check cap and forty pounds in beer-stained notes.
        predicament: impostor
        dossier: You hustle billiards in Sheffield, in disguise, and mend the church with the winnings. At {time} you were in the billiard room, practising. The bishop would unfrock you, and some men in Sheffield would like your address.
        token_name: the cube of green chalk
        token: A cube of green chalk drops through the hole in your pocket, and skips across the floor to the body. It is a make that only professionals use.
  Madame Zelie Lacroix:
    about: A fashionable medium, who had been bringing messages from the dead Laurie every Thursday. Then Mr Monday came in and asked what was for tea.
    on_victim:
      - I have been let down by the dead before, my dear, but never by one turning up.
      - As a fellow artist I could not fault him. He cried with the far eye, so that you felt you had caught him at it.
    want: to get her story to the newspapers before anybody else does
    want_met: You reach the post office first, on a tea tray. I Always Said He Was Dead runs for three Sundays, and you are booked until 1929.
    want_lost: You are in all the newspapers, and not one of them pays. They use the photograph with the chins.
    pursuit:
      - I said that the boy was on the other side, and where is he now? I should like that noted.
      - Is the telephone working? I feel a strong call from the Daily Sketch.
      - Six weeks I have been a laughing stock from here to Hove! I will be vindicated, and by the first edition!
    past:
      How long have you known him?: I had been in constant touch since September. It was a shock to be introduced.
      Was he really Laurie?: If he was, my dear, then who have I been talking to?
      Have you reached their son?: Every Thursday, until he arrived. I have since explained that it was a crossed line.
      Why are you here tonight?: I have been asked to leave on Friday. I am eating as much as I can.
    lines:
      react: ["There! I said that he was dead. I was merely early.", "Oh, the poor boy. And he had such a run ahead of him."]
      deny: ["Would I do the one thing that everybody would expect of me? I have my pride."]
      confess: ["Put out the candle, somebody. It was Zelie, with no assistance from beyond."]
    grudges:
      - themes: [ambition, money]
        summary: Mr Monday was going on the halls with an act that made a laughing stock of Madame Zelie.
        line: He had forty weeks booked, as The Man She Raised. He did me in a tea cosy, my dear, with a bolster.
        gossip: Mr Monday had worked up a comic turn about Madame Zelie's messages. It would have finished her in every town with a theatre.
        tonight: Mr Monday was to try out his Madame Zelie after the signing, in front of everybody. He had borrowed her own turban for it.
        aired: It was not even like. I have never in my life said ooh.
        dossier: Mr Monday was going to tour the music halls, reading out your séances in a funny voice. He had the real words of real mothers, from your own notebook.
        confession: He might have had me, I have been laughed at by experts. But he did the mothers too. He did little Mrs Ames, asking if they get their feet dry over there. Twice nightly, and she lives opposite the Hippodrome.
      - themes: [betrayal, love]
        summary: Mr Monday had courted Madame Zelie for her savings and her files, and then dropped her.
        line: He said that we were two of a kind, and should have a bungalow. I gave him three hundred pounds and my card index. At my age, and in my profession!
        gossip: Madame Zelie thought Mr Monday was going to marry her. He had her savings off her, and everything she knew about the family.
        tonight: Mr Monday was announcing his engagement at midnight, to a brewer's daughter. Madame Zelie had thought it would be her, and had her hair done.
        aired: I was studying his methods. It was a very thorough course.
        dossier: You, who know every trick, believed Mr Monday when he said that he loved you. He has your three hundred pounds, and is engaged to somebody else.
        confession: He held my hand and told me that I had suffered, and that few people understood me. It is what I say, my dears. It is word for word what I say, and I sat there and thought, how does he know?
    secrets:
      - room: Chapel
        themes: [family]
        summary: Madame Zelie was leaving flowers for her own father, for she was born in the village workhouse.
        admission: I was seeing my dad. He's under the third flagstone, he was the sexton. I'm Sally Plant from Pump Yard, and I left at fourteen with the harvest festival money. I have told half this village things that only the dead could know, and I was at school with them.
        reaction: Sally Plant! With the squint? But they still lock up the collection because of you.
        afterword: I sat for my own mother in October. She paid her two guineas, and asked if her Sally was over there, and if she was happy. I said, very.
        clue: {name: the jar of snowdrops, also: [snowdrops, flowers, sexton, Plant], text: "A potted-meat jar of snowdrops stands on the grave of Enoch Plant, sexton. Sorry about the money, Dad, says the card, from your Sally. It is one of Madame Zelie's own cards, turned over."}
        cover_up:
          caught: Madame Zelie is kneeling on a flagstone with her turban off. She is telling it to shift over, our Dad, in the broadest Derbyshire that you ever heard.
          sign: a snowdrop caught in her bangles
          remains: A jar has been kicked under a pew, and a card torn in four. One side says, Madame Zelie, of Paris and the Beyond. The other says, your loving Sally, of Pump Yard.
          moved: A jar of snowdrops has been carried in here, slopping. The card is Madame Zelie's, and on the back she has asked a dead sexton to forgive his daughter Sally.
        predicament: took
        dossier: You were born Sally Plant in this very village, and ran off with the church money. At {time} you were in the chapel, at your father's grave. There is still a warrant, and your mother thinks that you died respectable.
        token_name: the fallen snowdrop
        token: A snowdrop has fallen from your sleeve on to the dead man's shirt. They are out in only one corner of the parish, and you have known it since you were five.
  Dr Rustom Khambata:
    about: A Bombay surgeon who came over with the Indian Corps and stayed. He was asked to examine Mr Monday's scars and his memory, and had been slow with the report.
    on_victim:
      - A most selective amnesia. He had lost his own name, and retained the value of the estate.
      - The nightmares were genuine. I sat through two. It is a mistake to think that a liar is not also ill.
    want: to make a proper examination before the body is moved
    want_met: You are given an hour with him and a good lamp. He had been flogged once, starved twice and well nursed as a baby. You write it all down, so that somebody has.
    want_lost: The police surgeon does it in ten minutes, with his hat on. He gets the age wrong.
    pursuit:
      - I should like ten minutes with him and a lamp. He can hardly refuse me now.
      - He would never take off his shirt for me. A body keeps a very honest diary, if I might be let read it.
      - They will put him in a cart and it will all be lost! It is the only true statement that he will ever make!
    past:
      How long have you known him?: Six weeks. I have known his pulse to stay at sixty while he wept.
      Was he really Laurie?: Laurie Maule had his appendix out in 1908. I can only say that it appears to have grown back.
      Why are you here tonight?: To certify that he was of sound mind. Nobody has asked me whose.
    lines:
      react: ["Give me room, please. No. He has forgotten everything now.", "Poor fellow. It is the first time that I have seen his face with nobody working it."]
      deny: ["He was the most interesting case I ever had. One does not burn the book halfway."]
      confess: ["You may stop the examination. You have found it, and it is I."]
    grudges:
      - themes: [betrayal, ambition]
        summary: Mr Monday had forged Dr Khambata's name to a report that swore to his identity.
        line: I declined to certify him, so he did it for me. It is a very good signature. It has gone to the High Court, and I shall go to prison after it.
        gossip: That medical report on Mr Monday was never written by Dr Khambata. But it's his name, and who'd take his word against a Maule's?
        tonight: The report was to be read out at the signing, with Dr Khambata standing by. After that he could never have disowned it.
        aired: It has two errors of anatomy. That is what I find hard to forgive.
        dossier: Mr Monday forged your name to a false report. When you protested, he asked which of you an English jury would believe.
        confession: I have been twice as careful as any Englishman for nineteen years. It is the rent that I pay. He spent it all in one afternoon, and when I objected he did my accent for me, and wagged his head.
      - themes: [money, revenge]
        summary: Mr Monday had been stealing Dr Khambata's morphia, and filling the ampoules with water.
        line: He took the morphia from my bag and left me water. I gave it to a quarryman with a crushed pelvis, four times, and told him not to make a fuss.
        gossip: Mr Monday was at Dr Khambata's bag, selling the morphia. A man died screaming, and the doctor couldn't think why.
        tonight: Dr Khambata tasted one of his own ampoules this evening. Then he asked, very quietly, who had been carrying his bag in from the trap.
        aired: It took eleven hours. I would ask you not to make it into conversation.
        dossier: Mr Monday swapped your morphia for water. You injected it into a dying quarryman all one night, and were short with him for screaming.
        confession: I said, come, come, Mr Bagshaw, you have had enough for a horse. Those were the last words that he heard. He apologised. And that young man always ran out so nicely to carry my bag.
    secrets:
      - room: Gun Room
        themes: [ambition, betrayal]
        summary: Dr Khambata was packing to leave the village for good, without telling a soul.
        admission: I was hiding my trunk. I have a berth for Bombay on the fourth, and a hospital of my own. I have told nobody, and have been making appointments for February. I could not think how to say it to people who bring me rabbits.
        reaction: You were simply going to be gone? With the lamp still on over the surgery door?
        afterword: I have had the ticket three times before, you know. Each time somebody has begun a baby.
        clue: {name: the cabin trunk, also: [trunk, luggage, Bombay, berth], text: "Under the horse blankets is a cabin trunk, labelled for Bombay, one way. On top are sixty envelopes, one to each patient, to be posted afterwards. They all begin, Dr Khambata regrets."}
        cover_up:
          caught: Dr Khambata is soaking a label off a trunk with surgical spirit. He has the steamship off, and has stopped at the word Home.
          sign: a strip of gummed label on his heel
          remains: A trunk has been scraped of its labels, and sixty letters put in the stove. The top one has survived. By the time you read this, it says, Dr Khambata will be past Suez. Continue the mixture.
          moved: A trunk has been dragged this far by somebody with no practice. It is Dr Khambata's, packed for Bombay, and holds a farewell letter for everybody in the village.
        predicament: fled
        dossier: You are leaving for Bombay next week, and have told nobody. At {time} you were in the gun room, hiding your trunk for the carrier. A foreigner with his bags packed on the night of a murder need not expect a long trial.
        token_name: the steamship label
        token: A steamship label has stuck to your shoe, and comes off as you kneel by the body. It says, Not Wanted on Voyage.
  Edith Jessop:
    about: She came off the stitching floor by way of night school, and runs Sir Hector's business on a typist's wage. She kept a file on Mr Monday, and it had needed a second box.
    on_victim:
      - He'd forgotten eight years and his own mother, but he knew what a preference share was.
      - He called me Edie and sat on my desk. I've had it scrubbed.
    want: to find the deed, and make sure that it was never signed
    want_met: The deed turns up behind a cushion, with the line still blank. You file it under Narrow Escapes, a heading that you have had to open specially.
    want_lost: The deed is never found, and the lawyers live on it for eleven years. You could have told them to try the cushions.
    pursuit:
      - There's a deed somewhere, foolscap, pink tape. Has anybody sat on it?
      - If he signed early, the works go to his next of kin, and that could be anybody in Europe.
      - Nine hundred jobs, left to God knows who! Turn out your pockets, the lot of you, I want that deed!
    past:
      How long have you known him?: Forty-nine days. He's cost eleven pounds four a day, not counting breakages.
      Was he really Laurie?: I've sixty-two points against and one for. The one's the ears.
      Why are you here tonight?: I typed the deed. Somebody's to show him where to sign, and remind him what.
      What were his resolutions?: Sir Hector does those at New Year. I'm hoping the road stays shut.
    lines:
      react: ["Has he got ink on his fingers? Somebody look.", "Well, he's somebody's. That's what I can't get past."]
      deny: ["I'd nearly got him on paper. I'd not throw away six weeks' work."]
      confess: ["You can close the file. It was me."]
    grudges:
      - themes: [money, ambition]
        summary: Mr Monday had agreed to sell the boot works to a rival, who meant to shut it.
        line: He'd sold the works before he'd got them. Northampton were paying him to put the fires out. That's nine hundred, and there's nowt else in the valley.
        gossip: Mr Monday was going to close the works the day he came into them. Miss Jessop found the letter, and he told her to file it.
        tonight: The notices for the works came from the printer today, nine hundred of them. Miss Jessop was to start on the envelopes at midnight.
        aired: I know every one of them by their clock number. You'd be sharp too.
        dossier: Once he had signed, Mr Monday would own the works, and he had taken a bribe to close them. Everybody you grew up with would be on the parish by Easter.
        confession: I did it as a sum. Nine hundred hands, say three to a house, that's two thousand seven hundred. Against one, and him not even on the books. I went over it for a mistake, I wanted there to be one.
      - themes: [love, betrayal]
        summary: Before he was Laurie, Mr Monday had written to Miss Jessop as her dead fiancé, and taken her savings.
        line: I had letters from a French asylum in 1923, from my Harold, who'd lost his memory. I sent ninety pounds. I knew that handwriting when Mr Monday signed for his laundry.
        gossip: Mr Monday had been other people before. One of them was Miss Jessop's young man, by post, for a whole year.
        tonight: Miss Jessop faced him with some old letters today. He'd done so many that he had to ask her which one she was.
        aired: Aye, me, that checks everything. You can all have a laugh.
        dossier: For a year you had letters from Harold, alive in France and needing money. Then they stopped, and you mourned him twice. Mr Monday wrote them.
        confession: They were better letters than Harold ever wrote. That's what I can't forgive. I've kept them in the same box, and it's his I take out. I was in love for a year with that article, and he'd used a carbon.
    secrets:
      - room: Chapel
        themes: [ambition, love]
        summary: Miss Jessop was writing the next number of a torrid serial, which she publishes under another name.
        admission: I was finishing chapter thirty. I'm Desirée de Vere, in Peg's Paper. Slave of the Sheikh, that's me, and Her Burning Shame. I do it in the chapel because nobody comes. You can take that look off, it's a guinea a thousand.
        reaction: You are Desirée de Vere? But I have been waiting since October to know if he unties her.
        afterword: I've never seen a desert. I go by the slag heap at Tinsley, with the sun on it.
        clue: {name: the desert romance, also: [romance, serial, manuscript, sheikh], text: "Inside the harmonium is a manuscript, in which a sheikh crushes somebody to his burnous. The kisses are numbered in the margin, and totalled. It is on the back of Miss Jessop's petty cash sheets."}
        cover_up:
          caught: Miss Jessop is standing in the pulpit with a pencil in her teeth, trying whether it is possible to swoon backwards over a rail.
          sign: a high colour and a page number on her thumb
          remains: A manuscript has been burnt in the font. One line is left, in which hot lips seek hers. Miss Jessop has initialled it, from habit.
          moved: A parcel for Peg's Paper has been left here, from Desirée de Vere. It is full of sheikhs. If undelivered, it is to be returned to Miss Jessop, in a plain cover.
        predicament: impostor
        dossier: You write scorching desert romances as Desirée de Vere. At {time} you were in the chapel, finishing an instalment. You have spent ten years getting men to take you seriously, and it would be undone in a tea break.
        token_name: the list of words for throbbing
        token: A slip of paper flutters from your cardigan, and lands on the body. It is a list of other words for throbbing.
methods:
  - room: Billiard Room
    summary: struck down with Laurie's cricket bat
    opening: The pen is laid ready at midnight, and the heir does not come. He is in the billiard room, face down under the school photographs, in a blazer that is a little short in the arm. A whole row of Lauries looks over him at the camera.
    weapon: {name: the cricket bat, also: [bat, willow, cricket], text: "Laurie's school bat lies across his legs. It has been oiled every spring for nine years, and has now been used once."}
    confession: I hit him with Laurie's bat, while he was telling me how many he had made with it.
    confessions:
      Lady Winifred Maule: I have oiled that bat every April, without knowing what it was for. I had watched so many matches. It appears that one keeps the left elbow up.
      Bunty Maule: I used Laurie's bat. He never would let me have an innings, I only ever bowled. It turns out I've a lovely pull to leg.
      Captain Aubrey Fenn: Picked up the boy's bat. Asked him which end he'd bowled from at Repton. Turned round to think of something, and I declared.
      Samuel Oddie: I enquired whether he would be wanting the bat, and he said that I might let him have it. I have always tried to follow an instruction exactly.
      Nora Garlick: I'd that cricket bat in my hand, and I went at him like a carpet. Only the once. I said, there, same as you do when a jar comes open.
      The Reverend Lionel Tibbs: It was Laurie's bat. I shut my eyes, as I always do, and swung, and there was that lovely sound it makes when other people do it.
      Madame Zelie Lacroix: I had borrowed the boy's bat before, for the vibrations. One rap for yes, my dears. I never felt a vibration like it, it went right up to the shoulder.
      Dr Rustom Khambata: I kept wicket for years, so I am used to standing just behind a man and being forgotten. I took the bat from the corner. He had always said that another blow on the head might settle things.
      Edith Jessop: I did it with the bat. We played in our street with a fence paling, and over the wall was out. I've never had hold of a proper one. They do the work for you.
    defence: That bat is kept in Laurie's room, in a locked glass case. I have never been let past the door.
    means: {name: the table of relics, also: [relics, table, display, bat, cap], room: Great Hall, text: "Laurie's things were all brought down today, and set out for the heir to recognise. There are his cap, his skates and his stamp album, where anybody might handle them. A long gap is labelled, His Bat."}
  - room: Conservatory
    fixed: true
    summary: drowned in the lily tank
    opening: At midnight you all go calling through the house, and nobody is sure what name to call. Mr Monday is in the conservatory, kneeling at the lily tank with his head and shoulders in the water. A goldfish is going in and out of his collar.
    weapon: {name: the wet hassock, also: [hassock, tank, water, kneeler, sovereign], text: "A gold sovereign shines at the bottom of the lily tank, and he has rolled up one sleeve for it. A sodden hassock floats by his neck. Somebody leaned on that, and left no marks."}
    confession: I dropped a sovereign in the water, and when he reached for it I did not let him up.
    confessions:
      Lady Winifred Maule: I let a sovereign fall in the water. My son would have left it for the gardener. This person rolled up his sleeve, and I put a hassock on his neck and knelt, as I do on Sundays.
      Bunty Maule: I chucked a sovereign in and said, bet you can't. Then I sat on him. I used to duck Laurie just like that, only he knew to say pax.
      Captain Aubrey Fenn: Coin in the water. Went for it, naturally. Held him under. Saw a good many go that way at Passchendaele, with nobody holding them at all.
      Samuel Oddie: I drew his attention to a sovereign in the water, and offered to hold his coat. I held rather more than that. One has bathed gentlemen before who did not wish it.
      Nora Garlick: I showed him a sovereign in the water, and then I leaned. It's always been me that has to do the kittens. I warm the bucket for them, and I didn't for him.
      The Reverend Lionel Tibbs: He bent over the water after a sovereign, and I put my hand on his head, just as one does at the font. And I got to where you name the child. And I couldn't go on, so I, we stayed like that.
      Madame Zelie Lacroix: I told him to gaze into the water and he would see gold. It was my own sovereign. I worked a season with a man who could stay under for four minutes, so I gave it six.
      Dr Rustom Khambata: He reached into the water for a sovereign, and I kept him there. I hold the Humane Society's certificate for reviving the drowned. I stood and went through it in my head, step by step.
      Edith Jessop: I put a sovereign in the water, since I never knew him pass one. Then I held him down with a hassock. That's a pound I'll not see again, and I don't grudge it.
    defence: That tank has had a padlocked grating on it since the children were small. Nobody could get a hand in, let alone a head.
    means: {name: the iron grating, also: [grating, grid, padlock, tank], room: Kitchen, text: "The calf was too big for any gridiron in the house, and has been roasted on an iron grating. There is a lily leaf burnt on to it. The tank has stood open to all comers since noon."}
  - room: Chapel
    summary: stabbed with the mason's chisel
    opening: Midnight strikes, and a light is noticed in the chapel. Mr Monday is sitting against the war memorial with his legs straight out, like a man resting on a march. The mason had been told to take one name off it, and had got as far as the L.
    weapon: {name: the mason's chisel, also: [chisel, blade, mason], text: "The mason's finest chisel has gone in under the ribs, with marble dust still on it. It was brought here to take Laurie off the list of the dead."}
    confession: The chisel was meant to take a name off the dead, and I used it to put one on.
    confessions:
      Lady Winifred Maule: I had the chisel in my muff. He put out his arms and called me Mother, and I walked into them. It is the only time that I have embraced anybody in public rooms.
      Bunty Maule: It was the mason's chisel. I'd pinched it to do my plugs with. He gave me that lovely borrowed smile, and I just wanted him to take it off.
      Captain Aubrey Fenn: Chisel. Short, handy, much like what we took on raids. Looked at me afterwards with his own face. Quite a stranger.
      Samuel Oddie: I brought the chisel in under a napkin. The action is very much that of opening an oyster, and there was about as much inside.
      Nora Garlick: I'd borrowed that chisel to get through the calf's backbone. It was in my apron. I put my hand in for my hanky, duck, and that's what came out.
      The Reverend Lionel Tibbs: I was carrying the chisel about so that nobody should hurt themselves on it. That's really true. I remember thinking, this is just the sort of thing I meant.
      Madame Zelie Lacroix: I have a dagger that slides up into its handle, and I have been stabbed with it all over Lancashire. I used the chisel in just the same way. I was quite surprised when it did not slide.
      Dr Rustom Khambata: A quarter-inch chisel, under the ribs and upward. It is not unlike one that I use for mastoids. I am ashamed to say that I warmed it first.
      Edith Jessop: We were paying that mason ninepence a letter to make Laurie Maule alive. I took his chisel and saved the firm the money. One go, and no mallet.
    defence: The mason takes his tools home with him every night. He would as soon leave his teeth.
    means: {name: the mason's bag, also: [bag, tools, mason, chisel, roll], room: Gun Room, text: "The mason was given so much punch that he went home on a hurdle, without his bag. It lies unrolled among the boots, where everybody passes. There is a pocket for each chisel, and the narrowest is empty."}
twists:
  - kind: time
    lure: {name: the unfinished signature, also: [signature, practice, page, timed page], text: "He practised Laurie's signature every half hour, like medicine, and noted the time by each. The page is under his hand. The last is marked {time}, and breaks off in a long scratch."}
    turn: {name: the tracing paper, also: [tracing, paper, window, traced], room: Conservatory, text: "A sheet of tracing paper is frozen to a pane. On it are half a signature and a long scratch, gone over twice. The last line on his page was traced there by somebody else, with whatever hour they liked."}
    payoff: He was not writing at {time}. The last forgery of Mr Monday's life was the only one that he did not do himself.
    confession: I added a line to his page of signatures, and put a time to it that suited me.
  - kind: time
    lure: {name: the burnt-down cigarette, also: [cigarette, ash, ration, case], text: "He allowed himself one cigarette each half hour, an asylum habit, from a case with the times scratched by the clips. The one for {time} has burnt out between his fingers."}
    turn: {name: the heap of cigarettes, also: [cigarettes, tobacco, coal scuttle, French], room: Library, text: "Several of his French cigarettes are in the coal scuttle, some whole and some smoked by a person who coughed and bit them. His case was emptied and refilled, to tell whatever time was wanted."}
    payoff: The cigarette for {time} was lit by somebody else, and put between fingers that could not feel it.
    confession: I arranged his cigarettes to tell the wrong time, and lit one for him.
  - kind: place
    lure: {name: the walking stick, also: [stick, cane, limp], text: "His stick lies just by his hand. He could not go three steps without it, as everybody saw, so it seems that he walked here and fell where he is."}
    turn: {name: the dancing pumps, also: [pumps, shoe, dance, footprints, flour], room: Kitchen, text: "In the spilt flour his footprints are dancing, with no stick and no limp, as he did when he thought himself alone. They end in a long smear and one of his pumps. From there, two heels are dragged to the door."}
    payoff: There was never anything wrong with his leg. He died in the kitchen in the middle of a tango, and his stick was brought along afterwards.
    confession: It began and ended in the kitchen. I took him away from there, and remembered to bring his stick.
  - kind: frame
    lure: {name: the note of appointment, also: [note, appointment, summons], text: "A note is tucked into his cuff. I know what you are, it says, and I will see you alone tonight. It is signed by {name}, and the writing is right."}
    turn: {name: the trimmed letter, also: [trimmings, scissors, strip, letter], room: Library, text: "Two strips of notepaper lie by the scissors, cut from the top and the side of a letter. They show that {name} wrote it last year, to a rat catcher who had overcharged. Somebody has trimmed it to fit."}
    payoff: The note was really by {name}, and was a year old. It had been meant for a rat catcher.
    confession: I cut down an old letter of somebody else's, and put it in his cuff.
  - kind: identity
    lure: {name: the army pay book, also: [pay book, Gedge, deserter, paybook], text: "A greasy army pay book has been thrown down on him. It belongs to a Private Gedge, wanted for desertion. There is nobody of that name here, and snow has blown in at a door."}
    mark:
      trait: knew that Mr Monday was Private Gedge
      lack: had never heard of Private Gedge
      also: [Gedge, batman, servant, real name]
      themes: [betrayal]
      clue: {name: the platoon photograph, also: [photograph, platoon, batman], room: Great Hall, text: "In a photograph of Laurie's platoon, a private stands behind him holding his coat, and already has his smile. The caption says, Gedge, officer's servant. It is the dead man. The pay book was being handed back to its owner."}
      said_to_have: ["I heard {name} say, Gedge, quite softly, in the passage. Mr Monday stood to attention.", "Last week {name} wrote to the War Office about a man called Gedge, and the answer made {him} sit down.", "{name} told me that Mr Monday had cleaned Laurie's boots before he stepped into them. I thought it was a figure of speech.", "I found {name} going over the platoon photograph with a glass. {He} put a thumb on the servant and said, got you."]
      said_to_lack: ["A man rang up asking for Gedge, and {name} told him to try the fishmonger.", "{name} had a theory that Mr Monday was a Belgian, and was still working on it at dinner.", "Only today {name} asked Mr Monday whatever became of Laurie's servant, and believed the answer.", "A parcel came for Gedge, and {name} carried it right past Mr Monday and down to the lodge."]
      slip: I gave him back his pay book. I thought that he should have one thing on him that was his.
      seen_to_have:
        - "{name} looks towards the body, and says under {his} breath, Dismiss, Gedge."
        - "{name} starts to call the dead man Private, and turns it into privately."
        - "{name} murmurs that he always did fold clothes too well for a gentleman."
        - "{name} picks up the place card marked Laurie, and pencils a G on the back."
      seen_to_lack:
        - "{name} drops a list of who Mr Monday might have been. It has nine names, all French."
        - "{name} still has an undelivered card for a Mr Gedge, and has written on it, Not known here."
        - "{name} unfolds a half-written letter to Laurie's old servant, begging him to come and look at Mr Monday."
    payoff: No deserter broke in. Private Gedge had been Laurie's servant, and had listened to him talk about home for two years.
    confession: I left his own pay book on him, and opened a door, and let you look for Gedge in the snow.
hours:
  alive:
    - {name: the height mark, also: [height, doorpost, pencil mark], room: Kitchen, text: "The children's heights are pencilled on the larder door. Mr Monday has been measuring himself against Laurie's last, and has noted the result in his own writing. Tonight, {time}, still half an inch over."}
    - {name: the trunk call, also: [call, telephone, docket, exchange], room: Great Hall, text: "The pad by the telephone has a trunk call to a bookmaker, timed by the exchange at {time}. Mr Monday has signed for it, and begun the wrong name."}
    - {name: the cellar book, also: [cellar, brandy, signed], room: Billiard Room, text: "Drinks in the billiard room must be signed for, with the hour. Mr Monday had a large brandy at {time}. Nobody else makes that M, which he had worked so hard on."}
    - {name: the picture postcard, also: [postcard, card, French], room: Library, text: "A postcard lies on the blotter, in Mr Monday's own writing, to a girl in Lyon. It is {time}, he tells her, and at midnight I shall be rich. Do not write here."}
  dead:
    - {name: the paper petals, also: [petals, confetti, paper roses], text: "Paper petals were set to drop from every ceiling at {time}, as a surprise for him. They have. One lies on his parted lips, as dry as when it was cut."}
    - {name: the dormouse, also: [mouse, pocket, pet], text: "The boot boy's dormouse got out at {time}, and made straight for somewhere quiet. It is asleep inside Mr Monday's shirt, over the heart. It will not settle on anything that ticks."}
    - {name: the unmelted snow, also: [snow, flakes, ventilator], text: "The ventilators all blew open for a moment at {time}, and let in a puff of snow. It is still lying in the hollow of his ear. He was already too cold to melt it."}
  cry:
    - At {time} I heard him call out, in a voice I had never heard, a common, frightened voice. I thought, so that is who you are, and I did not go.
    - I heard him shout for his mother at {time}, and then nothing. I stood there wondering which one he meant.
    - It was {time}. There was a cry and a fall, and I told myself that it was one of his nightmares. I knew that he was not in bed.
events:
  - {act: 1, text: "Down at the lodge the band, which has not been told, begins on Home, Sweet Home. The cornet is crying too much to get the top note."}
  - {act: 1, themes: [family], text: "A rocket goes up from the village, and then the set piece catches. It spells out LAURIE across the hill, and burns away from the left."}
  - {act: 2, themes: [money], text: "Sir Hector gets through from Derby, bellowing. He has been told, and wishes to know whether the calf can be sent back."}
  - {act: 2, themes: [love], text: "The telephone rings, and it is a woman in Hull. She saw the picture in the paper, and thinks that it is her Stanley. She has been trying to get through since November."}
  - {act: 3, text: "The band has stopped. In the quiet you can hear shovels, and a sergeant asking somebody how you spell deceased, and whether it can be done twice."}
  - {act: 3, text: "A police lantern comes in under what is left of the welcome arch. The man who carries it has the old file with him, from 1917, to save starting another."}
endings:
  triumph: {headline: "Stannage Claimant Slain: Arrest at Dawn", text: "The band stands aside in the snow to let {name} go by. Nobody asks you anything, except whether you would like some veal. In the spring the mason comes back and cuts the L again, a little deeper than the rest, and people touch it as they pass."}
  mercy: {headline: "Claimant's Past Caught Up With Him, Say Police", text: "A man with so many names must have had enemies under all of them, and you each remember a stranger at the gate. The police go off to look for him in three counties. In the spring you see {name} at the memorial, and you both read the names, and neither of you looks round."}
  exposed: {headline: "Two Masks Fall at Stannage", text: "You have shown them what {name} is, and they have seen what you are. It seems that hardly anybody in the house was quite who they said. You walk down to the village under your own colours, and it is very cold, and rather bracing."}
  martyr: {headline: "{you} Taken, and Says Nothing", text: "It was {name}, and you said so, and they preferred you. One sentence would clear you, and you find that you would rather be somebody else. He could have told you how that ends."}
  ruined: {headline: "Claimant Case: Prisoner's Double Life", text: "They have had enough of being taken in, and your secret settles it. Nobody will believe another word from you, including the true one, which is {name}. The flags are still up as you go."}
  unsolved: {headline: "Who Was He, and Who Did It?", text: "The coroner finds that a person unknown was killed by a person unknown, and goes to lunch. You keep what you came with. Somebody pays for flowers on the grave every winter, and it is years before the florist mentions that it is {name}."}
  wasted: {headline: "Stannage: Wrong Name Called Again", text: "You gave up your secret, and picked the wrong face, in a house that had been doing so since November. It is {name} who tells you that anybody might make such a mistake. People see what they need to."}
  scapegoat: {headline: "{you} Held for Death of Nameless Man", text: "The household has had practice at agreeing who somebody is, and it agrees that you are the murderer. The first to recognise you is {name}. Your secret goes with you, like a disc round the neck."}
  disaster: {headline: "{you}: The Other Impostor", text: "The newspapers have two frauds for the price of one, and yours is the one who can be photographed. At the trial {name} gives evidence, reluctantly, and is complimented by the judge. You begin to forget things, on purpose."}
searches:
  Great Hall:
    - Welcome Home hangs across the Great Hall in letters a yard high. They were cut out in 1918, and have been in a drawer.
    - A table waits in the Great Hall, with a pen, a blotter and nine chairs facing it.
    - The ancestors in the Great Hall have been dusted for the heir. They are no relation either.
  Library:
    - Somebody has been through the library reading only the family albums. They stick out from the shelf like tongues.
    - The lawyers have had the library for a month, and it smells of pink tape and peppermint.
    - You turn up the library lamp. Debrett lies open on the floor, with its back broken.
  Conservatory:
    - Lilies have been forced for the homecoming, and the conservatory is ready for either kind of occasion.
    - Something drips down your neck in the conservatory. You work along the staging, pot by pot.
    - The beacon on the Edge shows red through the conservatory glass, and every leaf has a bloody side.
  Billiard Room:
    - The billiard table has been laid with presents from the tenants. Most of them are socks.
    - In the billiard room somebody has moved the scoreboard on by one, after ten years.
    - You run a hand under the cushions of the billiard room, and get chalk to the elbow.
  Gun Room:
    - A boy's first gun has been got out in the gun room, and stood beside a man's. You look behind both.
    - The band has left its cases in the gun room, like a family of black animals asleep.
    - You go through the gun room pocket by pocket. Some of these coats have not been worn since the men were.
  Kitchen:
    - Most of a calf is lying in state in the kitchen. You edge round it.
    - Every nursery pudding that Laurie ever liked is lined up on the kitchen dresser, with one spoonful gone.
    - The kitchen floor is still warm from the day's work. You try the crocks, and then the copper.
  Chapel:
    - The mason's dust lies over the chapel like a first frost.
    - The chapel has been decked for a thanksgiving. The hymn numbers are up already.
    - In the chapel, women have been leaving photographs of other missing men. You try not to tread on them.
atmosphere:
  - A string of little flags lets go at one end, and swings.
  - Down at the lodge, somebody is emptying a trombone.
  - The smell of roast veal has got into the curtains.
  - The stair that creaks does so, with nobody on it.
  - On the Edge the beacon falls in, and sends up sparks.
  - In the village, one upstairs window after another is still showing a lamp.
  - The ink is skinning over in the well.
  - The lake groans under its ice, from one end to the other.
  - A rocking horse has been brought down from the nursery, and nods in the draught.
  - Icing slides slowly off the word Home.
marks:
  - trait: can read Morse
    lack: does not know a dot from a dash
    also: [Morse, code, signal, dots, tapping]
    clue: {name: the signal lamp, also: [lamp, signal, Morse, message], room: Conservatory, text: "Mr Monday had a friend on the hill, who flashed him a message tonight. It has been taken down on a seed packet, straight off, without a blot. The packet is spotted with the dead man's blood, and the writing is not his."}
    said_to_have: ["{name} sits by the wireless listening to the ships, and laughs at what they say.", "I have known {name} tap out a remark about the sermon on the back of a pew. It was Morse, and a scout fainted.", "{name} learned Morse in the war, and says that the pipes here are always spelling something.", "When the post office was short-handed, {name} took down the telegrams by ear."]
    said_to_lack: ["{name} thinks that Morse is a kind of walrus.", "The scouts signalled Help at {name} for an hour last summer, and {he} waved back.", "{name} sent for a man to mend the wireless, because of all the dots and dashes.", "We tried to teach {name} S O S, for a game. {He} could never remember which came first."]
    slip: That lamp was winking on the hill, and I had read it before I could stop myself. One cannot not read.
    seen_to_have:
      - The wireless stutters in Morse, and {name} remarks that a trawler has lost its cook.
      - "{name} is drumming on a chair arm, in perfectly good Morse."
      - A lamp winks from the lodge, and {name} reads out that the band would like some beer.
      - "{name} corrects the Morse on a Boy Scout's Christmas card."
    seen_to_lack:
      - A lamp winks Morse from the lodge, and {name} says that it must need a new wick.
      - The wireless breaks into Morse, and {name} thumps it to clear the fault.
      - "{name} takes the Morse on a Boy Scout's Christmas card for a pattern of holly berries."
techniques:
  guilty_knowledge:
    - clue: {name: the gum and sticking plaster, also: [gum, plaster, ears, cork, wedge], text: "You turn his head, as nobody has. Behind the ear that was underneath, a wedge of cork is half unstuck, and the gum brush is shut in his fist. That is how he had Laurie's ears. He was just putting one back."}
      said: I cannot get over Mr Monday being caught like that, gumming his ear on. He would have hated it.
      harmless:
        - I cannot get over those ears. You would have sworn to them anywhere.
        - Eight years without a name, and he was within an hour or two of getting one.
        - I keep seeing him on that railway platform, with everybody else being met.
      insight: "{name} knew that he was gumming his ear. He had the brush in his hand when he died, and both have been hidden under him since."
      slip: I had to mention the ear. It was sticking out on one side only, and he went on being charming.
    - clue: {name: the crust in the sock, also: [crust, bread, sock, hoard], text: "His hand is trapped under him, and you draw it out. It was pushing a crust of tonight's bread down his sock, and had got it halfway. Nobody ever saw him do such a thing."}
      said: A whole calf roasted for Mr Monday, and he dies hiding a crust in his sock. It makes you think.
      harmless:
        - A whole calf roasted for Mr Monday, and he never saw the end of it. It makes you think.
        - To cry at a picture of a house. I have wondered since whether any house would have done.
        - He had such a way of smiling at you, as if you were just coming back to him.
      insight: "{name} spoke of the crust. He was hiding it at the instant that he died, and he has been lying on it ever since."
      slip: It was the crust that I could not keep quiet about. If I had seen it a second sooner, I might not have gone on.
  set_in_advance:
    - method:
        room: Library
        summary: poisoned with yew in his memory tonic
        opening: The household lines up at midnight, in order of rank, and waits. At ten past somebody tries the library. Mr Monday is in the big chair with the family album open on his knee, and his finger under a name.
        weapon: {name: the tonic glass, also: [tonic, glass, yew, poison, medicine], text: "There are green specks in the glass from which he took his memory tonic, and it smells of churchyards. The bottle is clean. He liked to be given it by somebody, with a spoon."}
        confession: I gave him his tonic, with yew in it.
        confessions:
          Lady Winifred Maule: I gave him his tonic, with yew in it, and said, all of it, please, for Mother. Then I went where I could be seen. I have been absent from both his deaths.
          Bunty Maule: I put yew in his tonic and did the aeroplane with the spoon. Then I bolted, and stuck to people like a burr for half an hour. It's what killed the pony.
          Captain Aubrey Fenn: Yew, in the tonic. Lose a bullock to it most winters. They go on grazing half an hour, then drop. Made sure I was on parade by then.
          Samuel Oddie: I administered the tonic, with an infusion of the decorations. It allows thirty minutes, which is ample for getting to another part of the house and being asked for something.
          Nora Garlick: I mashed some yew like tea, and gave it him in his tonic, with a sugar lump after. Then I went and kept among folk. I'd not have given him the sugar if I'd thought.
          The Reverend Lionel Tibbs: It was yew, in the tonic. I'm always warning the Sunday school. It takes half an hour, and I spent it being talked to, and I've no idea what I agreed to.
          Madame Zelie Lacroix: I put yew in his tonic, and told him that he would soon remember everything. When it came to him I was in another room, having a shiver before witnesses.
          Dr Rustom Khambata: The tonic was my own, and only coloured water. With the yew it became the first active medicine that he had had from me. I was in company when it took effect.
          Edith Jessop: I stewed some yew and put it in his tonic. One spoonful, half an hour's notice. It's more than he was giving anybody else, and I spent it where I'd be seen.
        defence: The only yew is in the churchyard, a mile off under the snow. I have not been out of doors.
        means: {name: the stripped garland, also: [garland, yew, evergreen, twigs], room: Great Hall, text: "The garland on the banisters was sent up by the sexton, and it is all yew. At about the height of anybody's hand, a foot of it has been stripped bare."}
      end: {name: the recording cylinder, also: [cylinder, dictaphone, speech, recording], text: "He was trying his speech into the dictating machine. He says that it is {time}, that he is alone at last, and that it is wonderful to be home. He says it again with more feeling. Then there is a small surprised noise, and the rest is hiss."}
      delay: {name: the cattle doctor's almanac, also: [almanac, yew, cattle, half an hour], room: Gun Room, text: "A farmer's almanac has been left open at Yew. The beast shows nothing for half an hour, it says, and then falls as if shot. It was just the same with a curate at Bakewell."}
      insight: He fell at {until}, and yew takes half an hour. He was given it at {time}, so it is no use having been in company at {until}.
      payoff: Mr Monday died at {time}, by himself, saying that it was wonderful to be home. He had been killed half an hour earlier.
      confession: I had half an hour in which to be somewhere else.
      heard:
        - At {time} I heard him in the library, saying that his tonic tasted of hedge. A spoon clinked, and he was given some more. I thought, good.
        - I was passing the library at {time}, and smelt stewed yew, and heard him say, must I? I was brought up in the country. I knew, and I went by.
  impossible_detail:
    - room: Great Hall
      said:
        - I gave the old rocking horse a push, and watched it go.
        - The rocking horse was by the stairs, showing me its teeth.
        - I barked my shin on the rocking horse.
      clue: {name: the photographer's plate, also: [plate, photograph, rocking horse, horse, flash], text: "The man from the Courier has left a proof to dry. It shows the rocking horse out on the front steps, in the snow, by flashlight. Taken {when}, he has noted, and a quarter of an hour each way to shift the brute."}
      insight: "{name} met the rocking horse {in_room} at {time}. At {time} it was out on the steps, having its picture taken."
      slip: I put in the rocking horse, because I had been falling over it all day. It never struck me that it might go out.
    - room: Billiard Room
      said:
        - The big drum was in the corner, and I gave it a tap.
        - I put my glass down on the band's big drum.
        - I had to squeeze round the big drum to get in.
      clue: {name: the band's programme, also: [programme, drum, big drum, band, solo], text: "The bandmaster's programme is ticked off as played. The big drum lives in here, out of the damp, and was fetched for one piece only. That was The Relief of Lucknow, at the lodge, which was at its loudest {when}."}
      insight: "{name} had the big drum {in_room} at {time}. At {time} it was down at the lodge, relieving Lucknow."
      slip: I said that the drum was there. I could actually hear it at the time, a long way off, and I thought it was my heart.
    - room: Kitchen
      said:
        - The cake was on the table, with its little sugar soldier.
        - I stole a silver ball off the homecoming cake.
        - I stood and read the icing on the cake.
      clue: {name: the subscribers' list, also: [list, cake, subscribers, icing], text: "The village paid for the cake, a penny each, and wanted to see it. It was carried to the lodge and back, says the list, and was being cheered there {when}. Forty people have signed to say that it was lovely."}
      insight: "{name} had the cake in front of {him} {in_room} at {time}. Forty people were cheering it at the lodge."
      slip: I mentioned the cake. Who would think that a cake had an alibi?
  hand_to_hand:
    - clue: {name: the reading glass, also: [magnifying glass, lens, glass, magnifier], text: "A folding magnifying glass is caught under his collar, where it slid from somebody who was taking a last close look. His own eyes were perfect. The handle is marked for {name}."}
      lent: That is my glass, but everybody has been wanting it, to compare photographs. I let {name} have it at dinner.
      left: I left the glass on an album {in_room}, just before {time}, with nobody by. A few minutes after, the album was there and the glass was not. Somebody had it who was in there at {time}.
      insight: The glass went from {room} at {time}, when {name} admits to being there. It ended under the dead man's collar.
      slip: I took the glass to have one good look at him, afterwards. I wanted to see where the join was.
without:
  - the Hamburg file
  - the muslin ghost
  - the revolver box
  - the soldier's letters
  - Who is your patient tonight?
reword:
  "Haig, the terrier, never left his master,": "Haig, the terrier, had been following Mr Monday everywhere,"
  "Sir Hector's list of resolutions is under his arm": "His speech for midnight is under his arm"
  "the list of resolutions": "the cancelled speech"
  "cross out those resolutions": "cross out that speech"
  "Sir Hector had been stuck on the same chess problem since Advent, and was still grumbling about it at the toast.": "Laurie was good at chess, so Mr Monday had been toiling at one problem for weeks, and was still stuck at dinner."
  "The dispatch box that Sir Hector carried": "The box of proofs that Mr Monday carried"
  "the dispatch box": "the box of proofs"
  "his dispatch box": "his box"
  "barking at the new year": "barking at the moon"
  "which was to be unveiled tomorrow": "to keep off the damp"
  "was he like as a husband": "is Sir Hector like as a husband"
  "was he like as a father": "is Sir Hector like as a father"
  "was he like to work for": "is Sir Hector like to work for"
  "was he like as a patient": "is Sir Hector like as a patient"
  "did you outwit him": "do you outwit Sir Hector"
  "did you give him": "do you give Sir Hector"
  "did he time your sermons": "does Sir Hector time your sermons"
  "did he call you the plumber": "does Sir Hector call you the plumber"
  "and he would not pension them": "and Hector will not pension them"
  "I do it and he signs it": "I do it and Sir Hector signs it"
  "He sacked eleven men": "Sir Hector sacked eleven men"
  "New Year's Eve, 1916": "this very night, ten years back"
  "as though it were any Friday": "as though it were any other"
  "You know what he has left, I suppose.": "You know what my husband is worth, I suppose."
  "You saw a great deal of my husband.": "You see a great deal of my husband."
  "Did he ever mention me?": "Does Daddy ever mention me?"
  "He talked to you. Every single day.": "Daddy talks to you. Every single day."
  "He talked at me.": "He talks at me."
  "and he'd have sent a worse one": "and Sir Hector would have sent a worse one"
  "He was too mean to let me have it": "Sir Hector is too mean to let me have it"
  "I knew that he would not be ringing, you see, and forgot that anything else could.": "With the master away, I did not think that anything would ring."
  "under Sir Hector": "under {victim}"
  "not counting the master": "not counting {victim}"
  "masters aside": "{victim} aside"
  "Go on, ask Daddy who did it.": "Go on, ask him who did it."
  "Last week, through you, my son": "In October, through you, my son"
  "I live from one Thursday to the next": "until November I lived from one Thursday to the next"
  "I should so hate for the dear boy to fall silent over a bill.": "You will be wanting our Thursdays again, dear lady. There is just the matter of the bill."
  "lives for her Thursdays with Madame Zelie": "will need her Thursdays with Madame Zelie again"
  "have not mentioned Laurie to each other since the telegram": "have never once asked each other whether it was really Laurie"
  "for he thought batteries a swindle": "for he saw in the dark like a cat"
  "He never used any but a red one.": "He never carried one, in case he was asked to write."
  "I put it on for a year. Nothing has happened since to suggest a colour.": "I had got as far as grey, in the mornings. It was premature."
