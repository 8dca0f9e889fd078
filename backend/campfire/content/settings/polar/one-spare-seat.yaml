night: One Spare Seat
blurb: Connie Strake crashed here in February, and has been mending her aeroplane ever since. It is ready, the storm should drop by morning, and Warrender is stuck at the coast and cannot forbid it. She has room for one passenger. She was going to say who at midnight, and she has already told several of you.
titles: [Weight and Balance, Point of No Return, Hand Luggage Only, A Break in the Weather, Dead Reckoning, Cleared for Departure, Standby, Any Landing You Walk Away From]
times:
  "20:30": when we drank to the aeroplane
  "21:00": when the engine was run up overhead
  "21:30": when the barometer alarm went
  "22:00": when Chile came through with the weather
  "22:30": when the flare path blew away
  "23:00": when the hangar roof let go
victim:
  name: Captain Constance Strake
  called: Connie
  also: [Constance, Strake, captain, pilot, aviator]
  pronoun: she
  role: the stranded pilot
  about: A Canadian of sixty-one, with a face like a saddlebag, who had flown anything for anybody since the war. She arrived with nothing but what she crashed in. By April she had the best bunk, the first bath and everybody's chocolate, and she had never once asked. She would just look at you, and guess your weight.
cast:
  Dr Solveig Aune:
    about: A Norwegian surgeon who spent twenty years with the fishing fleet. She pulled Connie out of the wreck and put her together, and is the only one who never asked about the seat.
    on_victim:
      - Nineteen old fractures. She knew the airport for each.
      - Before she came they were resigned. It is a stable condition. She gave them hope, and I have had no end of trouble.
    want: to get everybody to unpack
    want_met: They do unpack, in the end. You go down the row and hear the drawers, one after another. Then you go to your own bunk, and take out the bag that nobody knew about.
    want_lost: Nobody unpacks. They live out of their bags until November, by the ladder, and you are the only one who is taken anywhere.
    pursuit:
      - There are packed bags behind several curtains. I recommend that they are unpacked tonight, while you are still numb.
      - Nobody is going anywhere. Say it aloud. It is like a splinter, it is worse if it is left.
      - Some of you have your town shoes on! I can see them! Take them off, or I will do it as a procedure.
    past:
      How long have you known her?: Since February. I met her upside down. She asked if I was the one to see about a drink.
      What will you do now?: Sign her unfit to fly. I have been wanting to.
      Did she promise you the seat?: She offered. I said that I had patients. She said, that is what I mean.
    lines:
      react: ["Dead. Forty years of aeroplanes, and she does it indoors.", "So. That is four months of my work."]
      deny: ["I used two hundred stitches on her. I do not waste thread."]
      confess: ["It was me. I have grounded her."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Solveig knew that Connie had fits since the crash, and Connie meant to fly with a passenger regardless.
        line: Since the crash she goes away, for a minute, with her eyes open. Twice a day. It is nine hours to Chile. I told her in confidence, and she has held me to the confidence.
        gossip: Solveig found something wrong with Connie's head, and wasn't allowed to tell. They've had some terrible rows, in whispers.
        tonight: Solveig went to Connie this afternoon and begged her to fly alone. Connie said that she needed the weight in the back.
        aired: I cannot discuss a patient. I will say that I would not have lent her a bicycle.
        dossier: Connie has had blank spells since her crash, and would certainly have one in the air. Your oath kept you silent. In the morning she was going to take one of your people with her.
        confession: She had one of her fits while we spoke. I counted fifty seconds, and I moved her cup, and she came back and finished the word. In the aeroplane that is three kilometres, downward. I may not tell a patient's secret. I looked through the oath again, and the other thing is also forbidden, but it affects fewer people.
      - themes: [revenge, family]
        summary: Connie had drained all of Solveig's anaesthetic to start her engine, and Solveig had to operate without it.
        line: Ether is good for starting cold engines. She filled my bottles with water, so as not to worry me. I found out in May, with a man's leg already open.
        gossip: That screaming in May, when Solveig did the rigger's leg? Connie had had all the ether for her aeroplane.
        tonight: Solveig had one bottle of anaesthetic hidden, for the rest of the winter. Connie found it today, and wanted it for the morning.
        aired: It took forty minutes. He has forgiven me, but he cannot be in a room with me.
        dossier: Connie stole your ether for starting fluid, and you cut a man who was wide awake. One bottle was left, with five months to go. She was going to pour it in her engine.
        confession: I told him, count backwards from twenty, you will feel nothing. He trusted me, so he got all the way to one. Then he asked if he should start again. I hear it when it is quiet, that polite counting. She said that it had been a lovely start, first swing.
    secrets:
      - room: Laboratory
        themes: [betrayal]
        summary: Solveig was bringing up to date her list of the order in which the crew should be allowed to die.
        admission: I was revising the list. If the heat fails there is one warm box, and it holds three. Somebody must have thought beforehand. So each month I give you all marks, for use, and youth, and who would be missed. Some of you have gone down.
        reaction: You have put us in order? No, don't tell me. Is it the top half?
        afterword: I am last. That is not modesty, it is the arithmetic, nobody would be much inconvenienced. I did it three times. It was a little disappointing.
        clue: {name: the numbered list, also: [list, order, marks, ranking], text: "Under the blotter is a list of the crew, numbered, with a red line after the third name. It is headed, In the Event, and the marks are in Solveig's square writing. Beside those below the line she has put the dose."}
        cover_up:
          caught: Solveig is holding a sheet of paper over the burner. She looks at you, then at the paper, and changes one figure before she lights it.
          sign: red pencil on her lower lip
          remains: A list has been burnt from the top down, and the names are gone. The key survives, in Solveig's hand. It gives ten marks for can mend things, five for has children, and minus two for whistles.
          moved: A sealed envelope has been left here, marked by Solveig, Open When the Heat Fails. It is not very well sealed. It tells you which three are to be kept, and how the others can be made comfortable.
        predicament: plotted
        dossier: At {time} you were in the laboratory, ranking the crew in the order that you would let them die. Connie was bottom but one. It is only prudence, but they must go on bringing you their coughs, and they would never meet your eye again.
        token_name: the stub of red pencil
        token: A stub of red pencil drops from your sleeve and rolls away. It has been used for ruling one line, over and over.
  Grigori Gurvich:
    about: He studies the aurora and was lent by Leningrad in exchange for an American. He had never met anybody who could simply leave a place, and he followed Connie about like a pilgrim.
    on_victim:
      - She had six passports, and used one to level the table. I could not take my eyes off that table.
      - She was the West, you understand. She promised everything to everybody, and smelled of petrol. I adored her.
    want: to find a volunteer to fly the aeroplane
    want_met: Nobody will fly the aeroplane, but they let you sit in it. You go most evenings, with a blanket. By spring you have been to Paris, Rio and Haifa, and have had no trouble at any of the frontiers.
    want_lost: You never do sit in the aeroplane. But you get your flight after all, a long one, between two men in hats, and they let you have the window.
    pursuit:
      - It is a tragedy, of course. But the aeroplane is not dead. Has nobody here had even one lesson?
      - How hard can it be? There is a stick, and one pulls. I have read the first half of the manual.
      - There are fourteen degrees in this room! A goose can do it!
    past:
      How long have you known her?: Since she fell from the sky, in February. I was looking up at the time, so I feel that I discovered her.
      What will you do now?: Unpick from my coat what I had sewn into it. It is chiefly sugar.
      Did she promise you the seat?: She pressed my hand and said, travel light. For a Russian this is practically a visa.
    lines:
      react: ["No, no, no. Not the pilot. Anybody else, take your choice!", "So the door was painted on the wall after all."]
      deny: ["Does the prisoner murder the ladder?"]
      confess: ["It was I. I have closed the border."]
    grudges:
      - themes: [betrayal, ambition]
        summary: Sure of Connie's seat, Grisha sent Moscow his true opinion of it, and then learned that she had never meant to take him.
        line: She gave me her word for Chile. So last night I sent a telegram to the Central Committee, with my impressions of the last sixty-five years. It was not in the hundred words.
        gossip: Grisha was so sure of that seat that he's told the Kremlin what he thinks of it. He used the word pygmies.
        tonight: Connie told Grisha at teatime that he was nine kilos too heavy. Moscow has already replied, asking him to stay exactly where he is.
        aired: It was a beautiful telegram. I would only like to have been somewhere else when it arrived.
        dossier: Connie swore that she would fly you to freedom, so you burned your boats by telegram. Today she said that you were too fat. A Soviet ship will call for you in November.
        confession: For one night I was a free man. I said what I thought, and I slept like a calf. And she pinched my arm and said, sorry, Professor, I never figured you'd do anything about it. She had known from the first day, to the kilo. She only liked how I made her tea.
      - themes: [family, revenge]
        summary: Grisha gave Connie the last bread ration of his dead mother as a pledge, and she ate it.
        line: She asked for a deposit, something I would be sure to come back for. I had one thing. It is the bread that Mama did not eat, on the last day. It was in a spectacle case.
        gossip: Grisha had kept a bit of bread since the siege, his mother's. He gave it to Connie as security, and she had it with some jam.
        tonight: Grisha asked for his deposit back today, since he wasn't to be flying. Connie gave him the empty spectacle case.
        aired: It was mostly sawdust, you know. I am surprised that she got it down.
        dossier: You pledged to Connie the crust that your mother saved for you on the day she died. You had kept it for forty-one years. She got hungry one night in the hangar.
        confession: I was sixteen, and starving, and I did not eat it. That is the only thing that I have ever done. Every year that I did not eat it, Mama had not yet quite given it to me. And this woman soaked it in her coffee. She said that it was nothing special.
    secrets:
      - room: Sick Bay
        themes: [ambition]
        summary: Grisha was mending the official bust of Lenin, which he had broken while cracking nuts.
        admission: I was giving Lenin a filling. Every Soviet abroad is issued one, and must bring it back. He has a very useful forehead, and there were walnuts. So I came for the dental cement. Also I have found that there is a microphone in him, so they have heard the walnuts.
        reaction: You cracked nuts with Lenin? How many? I mean, could it be passed off as once?
        afterword: I have talked to him every night, you know, not knowing. I said terrible things. But also I asked how he was bearing the cold, and I hope that this will be taken into account.
        clue: {name: the bust of Lenin, also: [lenin, bust, nose, walnut, cement], text: "A plaster Lenin is sitting in the dentist's chair, with a bib on. His nose has been put back with dental cement, a little to the right. There is walnut shell in the crack, and the base is signed for by Grisha."}
        cover_up:
          caught: Grisha is bending over the dentist's chair, and telling somebody very small that it will not hurt, and that it was the fault of the Americans.
          sign: dental cement in his beard
          remains: Something has been ground to powder in the mortar, all but a small pointed beard. A tiny microphone lies in the spittoon. The receipt is in Grisha's name, for Founder, one, to be returned undamaged.
          moved: Grisha's pyjama case has been left here, and it has a chin. Inside is Lenin, with a bandaged nose and cotton wool in both ears. A dozen walnuts are keeping him company.
        predicament: fled
        dossier: At {time} you were in the sick bay, gluing the nose back on your official Lenin. You broke him on a walnut, and have found a microphone inside. Insulting a state symbol is five years, and nobody must say aloud what happened.
        token_name: the small plaster ear
        token: A small plaster ear falls out of your jacket and lies on the floor, listening.
  Tito Ferreyra:
    about: An Argentine cooking for a British leader, a year after the Falklands. He had been giving Connie breakfast in bed since March, and eating standing up.
    on_victim:
      - She ate like a stoker, and never looked at the plate. She was always looking at the door, even when there was only ice behind it.
      - She called me amigo. I have noticed that people who call you that have generally been paid by somebody.
    want: to get back the food that was loaded on the aeroplane
    want_met: You get the aeroplane unloaded by Thursday, and there is more than you thought. There are the peaches, and the good ham, and everybody's chocolate. You put it all out on the table at once, and nobody asks whose is whose.
    want_lost: The food is left in the aeroplane, as evidence, and the snow closes over it. In some thousands of years a whale will have your ham.
    pursuit:
      - There are sixty kilos of my stores up there, in her aeroplane. I do not like to ask, but she will not be needing the ham.
      - If the hangar goes, it all goes. It would take four people and a sledge. It is the last of the peaches, my hearts.
      - I have to feed you until November on what she did not fancy! Will nobody come and help me rob the dead?
    past:
      How long have you known her?: Four months. I thought at first that I knew the engine. One hears so many, at night.
      What will you do now?: Take one cup off the tray. It is always that which does it.
      Did she promise you the seat?: Every morning, when I brought the eggs. On the days with no eggs she was not so sure.
    lines:
      react: ["Ah, no. And I have made her sandwiches.", "Somebody take off her boots. She is not going anywhere, poor woman."]
      deny: ["I had just packed her lunch, my heart. With a napkin."]
      confess: ["It was me. I have cancelled the flight."]
    grudges:
      - themes: [love, revenge]
        summary: Connie's logbook shows that she flew the junta's night flights over the river, in the month that Tito's wife was taken.
        line: I was dusting her logbook. In 1977 she was with our navy, on Wednesdays, at night. Fourteen passengers out, forty minutes, and nobody back.
        gossip: Connie flew for the Argentine navy once, out over the water, with the door off. Tito has seen the dates.
        tonight: Connie asked Tito to wrap her logbook in greaseproof today, for the journey. He was a long time about it, and the lunch was burnt.
        aired: I do not know that Inés was a Wednesday. There were other days, and other pilots.
        dossier: You have found from her logbook that Connie flew the planes from which prisoners were dropped in the sea. One flight was nine days after Inés was taken. In the morning she would have been gone for ever.
        confession: I showed her the photograph, and asked only if she remembered. She said, amigo, I never looked round, I just felt it in the trim. She showed me with her hand, how the nose comes up a little, each time. And I had been cutting her toast in triangles.
      - themes: [family, betrayal]
        summary: Connie had promised to get Tito to a court that could give him his stolen child, and had sold the seat again.
        line: The grandmothers have found a girl of five, in a colonel's house, with my wife's chin. A judge will test my blood on the first of July. On the second, the colonel is posted abroad.
        gossip: They think they've found Tito's child, born in prison. He has to be in Buenos Aires in ten days, and Connie swore that he would be.
        tonight: Tito found out today that Connie had promised his seat to at least three others. She told him that it would go to the best offer.
        aired: They call her Victoria. It is not what we had chosen, but I have been practising it.
        dossier: A child who may be yours has been traced, and you must be in court by the first of July or lose her. Connie knew it, and took everything you had. Today she said that she was still thinking.
        confession: I gave her my wages, my ring and my knives. She had the photograph of the little one stuck over her bunk, so that I would see it when I brought the tray. Tonight she said that she had never been going to Argentina, the fuel is wrong. She had kept the picture up because the eggs were better.
    secrets:
      - room: Ice Vault
        themes: [betrayal, love]
        summary: Tito was burying a plaque that claims the station for Argentina, the price of a promise of news about his wife.
        admission: I was annexing you. A man from the consulate gave me a brass plate, to bury where it would be found one day. It says that all this has been Argentina since 1904. He said that if I did, somebody might look in a file for me. So you are all in the province of Tierra del Fuego, and I am very sorry.
        reaction: For them? After what they did to you, you are planting their flag?
        afterword: I know that there is no file. But if I did not do it, and there was, you see? That is how they get the whole country to dig.
        clue: {name: the brass plate, also: [plate, plaque, flag, claim], text: "A hole has been scooped behind the racks, with a soup ladle. In it is a brass plate, claiming this place for the Argentine Republic, and aged with vinegar. It has been wrapped against the cold in Tito's tea towel."}
        cover_up:
          caught: Tito is on his knees, patting the floor smooth with a palette knife. He has given it a little fluted edge, without meaning to.
          sign: snow in his turn-ups and a bent ladle
          remains: A hole behind the racks has been emptied, but the plate has left its print in the ice. You can read Argentina, backwards. A consul's card is frozen in beside it, with, Do this, Tito, and we shall see about your wife.
          moved: One of Tito's baking sheets has been left here, and is much too heavy. You turn it over. It declares in brass that the station belongs to Argentina, and has been greased.
        predicament: plotted
        dossier: At {time} you were in the ice vault, burying a plaque that claims the station for the junta. They hinted that it might buy news of Inés. A year after the war, your friends would never understand it, and your mother would understand it too well.
        token_name: the brass screw with a sun on it
        token: A brass screw drops from your apron and rolls in a half circle. The head is stamped with a little smiling sun.
  Bev Tamihana:
    about: A New Zealander who keeps two old generators, and so everybody, alive. She had Connie's picture in her toolbox at twelve, and has given nine hundred hours of her sleep to that aeroplane.
    on_victim:
      - Best pair of hands I ever saw on an engine. They'd be in your pocket while you were admiring them.
      - She's why I'm here, you know. I wrote to her when I was a kid, and she sent back a photo and a bill for the photo.
    want: to get her parts back out of the aeroplane
    want_met: You have your parts out of the aeroplane in two nights, and back where they belong. You leave her the propeller. Sometimes you go up and give it a turn, just to feel the compression.
    want_lost: Nobody else knows which parts of the aeroplane are yours, so they stay in it. The station gets through the winter on one engine and no toast.
    pursuit:
      - Half my spares are in that plane. I want them out before some magistrate puts a tape round it.
      - There's a fuel pump up there with my name on, and I mean I stamped it. Who's got a warm coat and no scruples?
      - She's not using it! She's the one person on this station who doesn't need heating!
    past:
      How long have you known her?: Since 1958, off a magazine. To speak to, four months. I liked the magazine.
      What will you do now?: Sleep. I've been doing her nights and my days since March.
      Did she promise you the seat?: Said she'd need a mechanic along. Said it every time there was something heavy.
    lines:
      react: ["Oh, you stupid old bag. We'd just got it running.", "Five crashes she walked away from. Five. Who did this?"]
      deny: ["Nine hundred hours I put in that plane. You think I didn't want to see it go?"]
      confess: ["It was me. Pulled her plugs."]
    grudges:
      - themes: [love, betrayal]
        summary: Connie blamed the crash on her dead co-pilot, who was Bev's man, and Bev has found that he was not even at the controls.
        line: That pilot in the summer was her number two. She told the inquiry he'd been drinking and flew it into the ground. I've had that cockpit to bits. His belt was still rolled up.
        gossip: Bev's pilot got the blame for the crash, being dead. But he was down the back, making Connie's coffee, and Bev's worked it out.
        tonight: Connie was taking the wreck's papers out with her tomorrow, to swear to. After that the dead man's mother gets no pension, and Bev had promised her.
        aired: His name was Col. He didn't even drink, he had a thing with his stomach.
        dossier: Your lover died in Connie's crash, and she has put it down to him. Rebuilding the plane, you found the proof that she was flying it. She would have sworn her story in Chile.
        confession: I hated him for four months. I thought, you stupid drunk, you had me to come back to. And I worked on her plane every night, to make up for him. Then I found the coffee pot, behind the back bulkhead, with his hand still more or less round it. She'd let me say sorry to her.
      - themes: [money, revenge]
        summary: Connie was going to fly off with the fuel pump from Bev's good generator, leaving the station to freeze.
        line: I lent her the pump off Faith, for one ground run. She's wired it in. Hope won't carry us to November on her own, and Connie knew that, I drew her a graph.
        gossip: That aeroplane only goes with a part out of Bev's best generator. Bev thought that it was a loan.
        tonight: Bev went to get her pump back this afternoon, and Connie had put a padlock on the cowling. She said that she'd post it.
        aired: It's all right. It's only the heat and the light and the water.
        dossier: Connie borrowed the fuel pump of your good generator, and meant to leave with it. The other engine will not last the winter. You handed it over yourself, because she called you partner.
        confession: I said, there's people here, Connie, they'll be dead by August. She said, kid, there's always people, everywhere I ever took off from. She said that's what I had to learn, if I wanted to be like her. And I had wanted. Twenty-five years I'd wanted.
    secrets:
      - room: Radio Room
        themes: [family, money]
        summary: Bev was ringing her dead father's garage by satellite, to hear him on the answering machine.
        admission: I was ringing Dad. He's dead, I know he's dead. But my brothers haven't worked out how to change the machine at the garage. It's the emergency satellite, ten dollars a second, and I've been booking it to science. He says, not here, leave it round the back.
        reaction: That is all that he says? And how many times have you rung?
        afterword: I leave messages. Just what I've been working on. I told him about the injectors, he'd have liked the injectors. I suppose my brothers get them, but they've never said.
        clue: {name: the satellite bill, also: [bill, satellite, calls, telephone], text: "The seal on the emergency satellite telephone has been slit and glued many times. Its printer lists sixty calls, all to a garage in Tokomaru Bay, and booked as glaciology. The handset has Bev's black thumbprint on it."}
        cover_up:
          caught: Bev has the red telephone against her ear, and is not talking. She holds up one finger for you to wait. It is only a short message, and she wants the end.
          sign: one ear defender off and her nose running
          remains: The roll has been torn from the satellite telephone's printer. But the machine remembers the last number, and you press the key. A slow old voice says that this is Tamihana Motors, and if that's Bev, wear a hat.
          moved: A yard of telephone bill has been stuffed in one of Bev's gauntlets, and left here. It is sixty calls to the same garage, for thirty thousand dollars. Against the first she has written, Just to check.
        predicament: took
        dossier: At {time} you were in the radio room, ringing your dead father's answering machine on the emergency satellite. You have run up thirty thousand dollars, and used most of the battery that is meant for a real disaster.
        token_name: the little lead seal
        token: A little lead seal falls out of your overalls, with a twist of wire. It says, Emergency Use Only.
  Danny Keogh:
    about: Every word to or from home goes through his fingers. He wants to leave more than anybody, and it shows, and Connie had him cleaning her boots by the second week.
    on_victim:
      - She'd say, what's the first thing you'll do, kid? And you'd tell her, you'd go right through it, bus and everything. And then she'd say, we'll see.
      - I was all right till she came. Well, I wasn't, but I didn't think there was an alternative.
    want: to stop his mother setting out to meet him
    want_met: You get word to your mum in time, by way of Montevideo and a priest. She had only got as far as Crewe. She says that she'd never really thought you were coming, and she'll freeze the chicken.
    want_lost: You never get word to your mum, and she waits at Heathrow for three days with a flask. So she is there, as it happens, when they bring you through.
    pursuit:
      - I've done something stupid. I told me mum I'd be home Sunday. Can I just get one message out?
      - She's getting the coach down to London. She's never been past Widnes. She's made a banner.
      - She'll stand there! You don't know her, she'll stand at that barrier till she drops! Let me at the set!
    past:
      How long have you known her?: I talked her down, in February. Well, I said, oh my God, and she came down.
      What will you do now?: Start counting from a hundred and forty again. I'd got it down to one.
      Did she promise you the seat?: She let me sit in it. She did up the belt for me. You don't do up the belt if you don't mean it, do you?
    lines:
      react: ["No. No, she can't be, we're going at six.", "Can anyone else fly? Sorry. God, sorry. Can they, though?"]
      deny: ["Kill her? I'd have carried her there on me back!"]
      confess: ["It was me. If I wasn't going, no one was."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Connie told Danny that the seat would go to the lightest, and ate his rations while he starved himself.
        line: She said it was all down to weight. So I've been giving her me dinners since Easter. I'm seven stone four. Me teeth move.
        gossip: Have you seen Danny with his jumper off? Connie told him she could take him if he got under eight stone, and she's been having his puddings.
        tonight: Danny made the weight this morning, and went and showed Connie the card. She said that now he'd never stand the cold at altitude.
        aired: I'm not hungry any more, that's the good thing. It went off about a month ago.
        dossier: You have starved for three months to be light enough for Connie's aeroplane, and she has eaten what you left. Today she told you that you are now too weak to take.
        confession: I'd cut the labels out of me clothes. I'd had me hair off at the back. And she looked at the card, and she's got me treacle sponge in front of her, and she goes, kid, look at you, I couldn't have that on my conscience. With her mouth full.
      - themes: [revenge]
        summary: Connie had tricked Danny into holding the lamp at the far end of the runway, two miles out in the dark, with no way back.
        line: Somebody's got to stand at the end with a light, for her to aim at. It's two miles, and the rope's only one. We cut for it, and I've seen the pack since, it's all twos.
        gossip: Danny's to be the lamp at the end of Connie's runway. She fixed the cards, because he's the one who wouldn't dare refuse.
        tonight: Danny worked out today that once the plane has gone, there's no light to walk back by. Connie said that most of them manage.
        aired: I don't mind doing me bit. I'd just like there to be an edge on it somewhere.
        dossier: You are terrified of the outside, and Connie rigged a draw to send you two miles into it with a lamp. When she took off you would be left in the dark. You have heard her say that it is usually a native.
        confession: I asked her what happened to the last one. She said, which? She'd had a lad in Greenland, and one in the Yukon. She said the nice thing is, you look back and they're still holding it up, quite a long time, getting smaller. She thought that'd buck me up.
    secrets:
      - room: Mess
        themes: [love]
        summary: Danny was feeding a woodlouse that he should have destroyed, and which has had forty young.
        admission: I was seeing to Howard. He's a woodlouse, he came in a cabbage. You're meant to put them in the stove, it's the Treaty, no foreign life. But he's from Ormskirk. Only it turns out he's not a Howard, and there's about forty now, and they've got the lid off.
        reaction: There is an animal here? A live one? Could I hold it, just for a second?
        afterword: He rolls up when the wind gets bad, and I put me finger by him till he comes undone. It's the only time I'm the one who's not frightened.
        clue: {name: the matchbox, also: [woodlouse, woodlice, howard, box], text: "Behind the stove is a matchbox, with a window cut in it and a little Everton scarf. It holds damp cardboard and a great many woodlice. A rota in Danny's biro says, Howard, peelings, and, Tell him about the match."}
        cover_up:
          caught: Danny has the stove door open and a matchbox in his hand. He has been there some time. He is asking it if it wants a blindfold.
          sign: something small and grey walking up his scarf
          remains: A matchbox has been burnt, empty. Small grey things are leaving the neighbourhood in all directions. A tiny headstone has been got ready and not used, and says, Howard, He Was Danny's.
          moved: One of Danny's headphones has been left here, packed with wet moss from nobody knows where. It is seething. A label says, Not Woodlice.
        predicament: shielding
        dossier: At {time} you were in the mess, feeding a family of woodlice. Bringing life to the continent is a serious offence, and the station would be fumigated and closed. More to the point, they would put Howard in the stove.
        token_name: the small grey ball with legs
        token: A small grey pill drops off your cuff on to the floor. After a moment it unrolls, and starts back towards you.
  Dr Noriko Imai:
    about: She launches a balloon every day in any weather, and runs the station's betting book. It was she who found the gap in tomorrow's storm, and Connie was the first person ever to beat her at cards.
    on_victim:
      - She had no hand at all, you know, the whole winter. One seat, and she raised on it for four months. I have never admired anybody so much or liked them less.
      - She asked me for the weather as one asks a waiter. And then she sent it back.
    want: to see whether her forecast of the calm comes true
    want_met: Your calm arrives at four minutes past six, as forecast. You go up alone and stand in it. There is a full moon, and not a breath, and it would have been perfect.
    want_lost: Your calm comes exactly when you said, and is used for taking you to the tractor. You ask the magistrate to note the time.
    pursuit:
      - I have forecast a calm for six o'clock. I know that nobody needs it now. I should still like to be there.
      - It is the best forecast that I ever made, nine days ahead, to the hour. Might we be finished by six?
      - One hole in the whole winter, and I found it! I will not miss it because somebody could not wait their turn!
    past:
      How long have you known her?: Two seasons, on the radio. I used to tell her not to come, and then I would hear her land.
      What will you do now?: Pay out on Nobody. It was at fifty to one, and there was one small stake, my own.
      Did she promise you the seat?: She did, and I priced it at one in nine. I still washed my hair.
    lines:
      react: ["And it was going to be such a nice morning.", "All bets are off. I have always wanted to say that, and it is horrible."]
      deny: ["I had gone to a great deal of trouble over her weather."]
      confess: ["It was I. The flight was always going to be delayed."]
    grudges:
      - themes: [love, money]
        summary: Connie was paid to search for the man Noriko loved, and spent those hours on the ground, selling the fuel.
        line: When Martin was lost, she flew the search. Forty hours, it says on the invoice. I have now seen the engine's own record, and it says six.
        gossip: Connie was supposed to be searching for Noriko's surveyor, last season. She was parked behind a hill, with a book.
        tonight: Noriko was working out the fuel today, from the aeroplane's old logs. She came to that week, and asked to be left alone.
        aired: He lived for five days. He had laid out a very good arrow.
        dossier: Your lover died waiting for an aeroplane, and you have always blessed Connie for trying so hard. Today her logs showed you that she hardly left the ground. You had been giving her your sugar.
        confession: I sat by the radio for five days, and every hour she called in and said, nothing yet, honey, I'll try one more valley. I thought that it was the kindest voice in the world. She had the engine running for the heater. I asked what the book was, and she remembered.
      - themes: [money, revenge]
        summary: Connie won the whole betting book from Noriko with a marked pack, and was going to collect everybody's debts in real money.
        line: I staked the book against the seat, and she had four queens. It is all a game, you know, I never meant to collect. People owe me houses. She had a lawyer in Punta Arenas.
        gossip: Noriko's lost her betting book to Connie, with all our notes of hand in it. And Connie meant to have every penny.
        tonight: The betting book was flying out with Connie in the morning. Noriko had a close look at those cards today, with a lens.
        aired: I was cheated by a pin. It is like being a locksmith, and burgled through the cat flap.
        dossier: You let your friends bet fortunes, to pass the winter, and meant to burn the book at sunrise. Connie cheated you out of it. The signatures are real, and she was going to ruin them all.
        confession: They signed anything, because it was me. Pensions, a farm, somebody's mother's porch. It was how they told me that they expected to get home. I had been keeping it like a shrine. She had already gone through with a pencil, and ticked the ones with property.
    secrets:
      - room: Bunkroom
        themes: [love]
        summary: Noriko was lying in somebody else's bunk, as she does every night, for the warmth that they leave behind.
        admission: I was in one of your beds. I know all your shifts, and when somebody gets up, I get in. It lasts for about six minutes. I have not been touched since February, except by the dentist's mirror, and I find that one can get it second-hand.
        reaction: Behind our curtains? In mine? I did think that it had been smelling nicer.
        afterword: You all leave different shapes. One of you sleeps like a question mark. I fit myself in, and for six minutes I am somebody who knows how to lie like that.
        clue: {name: the table of bunks, also: [table, bunks, stopwatch, warmth, hairpin], text: "A card has slipped down beside a bunk that is not hers, in Noriko's fine pencil. It lists every bed on the station, with the hour that it is left and how long it stays warm. Some have stars."}
        cover_up:
          caught: A curtain is drawn that should not be, and a stopwatch is ticking behind it. Noriko puts out her head, and says that she is taking a ground temperature.
          sign: the crease of somebody else's pillow on her cheek
          remains: Every bunk has been remade, far better than its owner could. One sleek black hair lies on each pillow. A torn corner of Noriko's card says, six minutes, lovely, smells of pencils.
          moved: A little notebook of Noriko's has been left here, headed Residual Heat. It has a page for each person's bed. The entries begin as temperatures, and by May they are more like letters.
        predicament: spied
        dossier: At {time} you were in the bunkroom, lying in the warmth that somebody else had left. You have broken the one sacred law of the station, nightly. They think that you need nobody, and you could bear their anger but not their knowing.
        token_name: the odd woollen bedsock
        token: A large woollen bedsock slides out of your trouser leg, where the static has been keeping it. It is not yours.
  Kees van Houten:
    about: Warrender's research student, in the fifth year of a three-year thesis. He is two metres tall, and would not have fitted in the seat, and nobody had liked to tell him.
    on_victim:
      - She called me Stretch. It's the first nickname I have had that was, I think, not exactly unkind, only inattentive.
      - She made decisions. She would just make one, and then do it. I used to go and watch.
    want: to get his deposit back, with a receipt
    want_met: Your deposit turns up in Connie's boot, in a roll with everybody else's. You hand them all back, and make out the receipts yourself. It is the first time that you have been popular, and you have to lie down.
    want_lost: Your deposit is forfeit to the Crown, which sends you a receipt. It is correct in every particular, and you do find that some comfort.
    pursuit:
      - This is not the moment, but I paid a deposit. Does anybody know who I would write to?
      - It was four thousand guilders and my watch. She said that she would do the receipt on the plane.
      - There must be a record! You can't just take a person's money and die, there's a procedure!
    past:
      How long have you known her?: Four months. She borrowed my sleeping bag on the first night, and I haven't liked to raise it.
      What will you do now?: Stop practising. I have been sitting in a crate every evening, with my knees by my ears.
      Did she promise you the seat?: She said, I don't see why not. I have analysed that sentence a great deal, and I now think there is a gap in it.
    lines:
      react: ["But I have a ticket. I mean, how terrible. I mean both.", "Is there a procedure for when it's the transport that has died?"]
      deny: ["I couldn't have. I was waiting to be called."]
      confess: ["It was me. I made a decision."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Connie used the only copy of Kees's thesis to patch her wing.
        line: She said that she would carry it out for me, by hand. It's very good paper, I paid extra. It is now the left aileron, under six coats of dope.
        gossip: Kees gave Connie his thesis to deliver. She's papered the wing with it, and you can read chapter four if you lie on your back.
        tonight: Kees was allowed in the hangar for the first time today, to sweep. He looked up, and recognised a footnote.
        aired: It is apparently very strong. It's the first good thing that anybody has said about it.
        dossier: You trusted Connie with the only copy of your thesis. She has glued it over the holes in her wing. In the morning five years of your life would have flown to Chile and been scrapped.
        confession: I thought that I could perhaps copy it out, with a ladder. But she had put the pages on in no order, and some face down. I asked if she had at least read any. She said yes, she had looked for the driest parts, for the trailing edge, and had been spoiled for choice.
      - themes: [family, money]
        summary: On Connie's promise, Kees's parents had sold their onion crop early to pay his fare, and she had never measured the seat.
        line: She said the fare was what you could raise. My father sold the onions in the ground, at half. They have hired the hall for Sunday, and a band.
        gossip: Kees's people sold their whole harvest to buy him that seat. He can't even get his legs in, and Connie knew it from the start.
        tonight: Kees tried the seat for the first time this afternoon, and the lid wouldn't shut. Connie said that there were no refunds on excess baggage.
        aired: It's only nineteen centimetres. I did offer to go without shoes, or to be in some way folded.
        dossier: Your parents beggared themselves to pay Connie for your flight home. She could see on the first day that you would never fit. She told you today, and kept the money.
        confession: She can tell anybody's weight to the kilo, from across a room. So she knew how long I was. She let my mother send the egg money, separately, in a second telegram. I was sitting there with my head out of the top, like a giraffe in a van, and she took a photograph.
    secrets:
      - room: Radio Room
        themes: [ambition]
        summary: Kees was typing a new page for the station manual, to which he has been adding rules of his own.
        admission: I was writing the manual. Nobody else reads it, so they ask me what it says, and in April I said a thing that it didn't. And everybody obeyed. So then I had to put it in. No whistling after ten is me, and that the tallest gets the end bunk, and Thursday being for compliments.
        reaction: Compliment Thursday is you? But I have been dreading that all week, by order of eleven governments.
        afterword: I did one that says a student must be asked once a day how he is. And you all do it. I know that it's only because it is section forty, but I save things up to answer.
        clue: {name: the new page, also: [page, manual, typewriter, section, rule], text: "A page of the station manual is in the typewriter, half written, with the crest traced at the top. Section fifty-two, it says, nobody shall call anybody Lofty. The draft beside it has footnotes, and is in Kees's writing."}
        cover_up:
          caught: Kees is staining a sheet of paper with tea, and drying it on the transmitter. He says that this is required under section fifty-three.
          sign: typewriter ribbon on all ten fingers
          remains: The typewriter has been emptied, but the ribbon can be read. It says that the student is entitled to a second pudding, by order. Kees has hidden the potato with which he does the official stamp, and it is sprouting.
          moved: A second copy of the station manual has been hidden here, and is half as thick. It is the real one. Kees has tucked in a list of his own additions, with a note of which have made people happier.
        predicament: impostor
        dossier: At {time} you were in the radio room, forging another page of the station manual. A third of the rules that everybody lives by are yours. Two people have been fined under them, and one has apologised to you in writing.
        token_name: the half potato with a crest on it
        token: Half a potato drops out of your jersey and lands face up. It is purple, and has the arms of the Antarctic Treaty cut in it, backwards.
  Professor Odile Marchand:
    about: The greatest living authority on ice, and she will tell you so. She and Connie were the first two women on this coast, and had never settled which got off the ladder first.
    on_victim:
      - She had flown over everything that I have studied, and could tell you where to get a drink near it.
      - We had been told no by the same men. I had assumed that this made her an ally. It had only made her early.
    want: to have it recorded that she was on this coast first
    want_met: With Connie gone, there is nobody to dispute that you were first on this coast. You put it in the log, and look at it. Then you add, by about a step, and she was holding the ladder.
    want_lost: The obituaries all say that Connie was the first woman on this coast. You are in them too, further down, as the first to be arrested there.
    pursuit:
      - Before anybody writes the obituary, there is a small point of priority. I was on the ice at ten past four.
      - She was still on the ladder. One foot on a ladder is not a landing. I have a photograph of the foot.
      - She shall not have it merely by dying! I could die too, it is not an argument!
    past:
      How long have you known her?: Since 1957. She flew me in for one afternoon, and charged for my hat as freight.
      What will you do now?: Be the only one who remembers how it was. I shall be able to improve it considerably.
      Did she promise you the seat?: I told her that I would not leave my drill for a throne. So she offered it to me daily.
    lines:
      react: ["Oh, Constance. First again.", "She looks as if she had been asked to pay for something."]
      deny: ["I intended to outlive her by natural superiority."]
      confess: ["It was I. Let that be recorded, at least, without dispute."]
    grudges:
      - themes: [love, money]
        summary: Connie had seen from the air where Odile's husband lies, and was selling her the position one figure at a time.
        line: In February she saw a tent, coming out of the ice, with a French flag. There are twelve figures in a position. I have bought nine.
        gossip: Connie knows where Odile's husband is. She's been letting her have the map reference a number at a time, for her jewellery.
        tonight: Odile had nothing left to pay with, and three figures to go. Connie was leaving at six, and said that she might drop her a line.
        aired: I have him to within forty square kilometres. It is closer than many wives.
        dossier: Connie has seen Henri's tent, and has taken all that you own for nine figures of the position. The ice will cover it again within a year. She was leaving with the last three.
        confession: Tonight I brought her my wedding ring, for the tenth. She tried it on, and said, four. Then she said, or did I say four last time? And I saw her try to remember. I had a map on my wall, with a little square that grew smaller, and I had been saying goodnight to it.
      - themes: [ambition, revenge]
        summary: Connie had pumped the kerosene out of Odile's borehole to fill her tanks, and the hole was closing.
        line: A deep hole is kept open with kerosene. So, I now learn, is an aeroplane. She has had nine hundred metres of it, with a hose, at night.
        gossip: Where did you think Connie got her fuel? It's all out of Odile's borehole, and the ice has started to squeeze.
        tonight: Odile's drill stuck today, for the first time. There's about a day to pour the kerosene back, and it was due to be burned by noon.
        aired: Thirty years of my life, and it would have got her as far as a bar in Punta Arenas.
        dossier: Connie stole the fluid that holds your borehole open. Unless it goes back by tomorrow, the ice will shut on thirty years' work. It is in her tanks.
        confession: I put my ear to the casing, and I could hear it closing, a little tick, like a clock. I asked her, as one old woman to another. She said, Odile, it's a hole, you've spent your life making a place where there isn't anything. I have had that thought myself, at night. It was not for her to have it.
    secrets:
      - room: Sick Bay
        themes: [ambition]
        summary: Odile was altering her medical file, which shows that she is eight years over the age limit.
        admission: I was correcting a date. I am not sixty-three, I am seventy-one, and the limit is sixty-five. I lost the eight years waiting for men to say yes, and I did not see why I should be the one to pay for them. I have simply not counted the time in corridors.
        reaction: Seventy-one? You carried me up that ladder in the fire drill.
        afterword: My birthday was on Tuesday, the real one. I had a sardine, in the drill trench. It is a curious thing to have a seventieth and a seventy-first with nobody knowing, one feels that they have not taken.
        clue: {name: the scraped file, also: [file, date, razor, birth, medical file], text: "Odile's medical file is out, and the year of birth has been scraped so often that it is nearly a window. An old Resistance card has fallen from the back. It gives 1912, and she has the same lipstick."}
        cover_up:
          caught: Odile is holding a form up to the lamp, with a razor blade in her teeth. She asks whether, in your opinion, that looks like a two.
          sign: paper dust on her silk scarf
          remains: Odile's file now has a neat hole where she was born. A telegram has been torn up in the bin. It is from a twin sister, and says, Seventy-one today, when are you going to stop this nonsense?
          moved: A French birth certificate has been hidden here, in a packet of Odile's hairpins. It is for 1912. She has marked it, as she does any result that she dislikes, Not reproducible.
        predicament: impostor
        dossier: At {time} you were in the sick bay, scraping the year of birth in your file. You are seventy-one. The insurance for the whole station is void if anybody is over sixty-five, and you would never see ice again except in a glass.
        token_name: the razor blade with ink on it
        token: Half a razor blade slips from your scarf and tinkles on the floor. There is a tiny figure one stuck to the edge.
  Chief Amos Ruffin:
    about: A United States Navy builder on his fifth winter. He made Connie's hangar and both her skis. They had met before, in a warmer war, and neither brought it up.
    on_victim:
      - She could put a plane down on a dime. Then she'd have the dime.
      - I've built a lot of runways, and you get to notice who looks back. She had the mirror taken off.
    want: to get the aeroplane tied down before the wind has it
    want_met: You get six lines on the aeroplane, and it rides out the winter. It is still there, forty feet down now, in a room just its own shape. It is the best hangar that you ever had a hand in.
    want_lost: Nobody ties down the aeroplane, and about four in the morning it leaves by itself. They say that it flew quite well, and went north.
    pursuit:
      - That plane's got two ropes on it and no roof. I'd like to go put on four more.
      - If it lifts, it's coming down on our chimney. I need two people and ten minutes.
      - I made those skis out of my own bed! I am not going to sit here and listen to them blow to Africa!
    past:
      How long have you known her?: Since 1968, on and off. Mostly off, and in a hurry.
      What will you do now?: Build her a box. She'd want it light.
      Did she promise you the seat?: She did. I knew what it was worth, and I still shined my shoes.
    lines:
      react: ["Well. That's the first time I've seen her stay anywhere.", "Put her jacket over her. She's paid for the use of it."]
      deny: ["I just spent four months building her a way to leave. That's all I wanted of her."]
      confess: ["It was me. I pulled the chocks."]
    grudges:
      - themes: [revenge, betrayal]
        summary: In Vietnam, Connie left Amos's labourers on the airstrip to be killed, and flew out a colonel's furniture.
        line: I had thirty local men on a strip in sixty-eight, and I gave them my word on a plane. She came, all right. She took a piano and two refrigerators.
        gossip: Amos knew Connie in Vietnam. She was sent for his work gang, and somebody made her a better offer.
        tonight: Connie told that story at dinner, as the one about the piano. She'd forgotten that Amos was there, both times.
        aired: They'd lined up by height, to make it quicker for her. I taught them that.
        dossier: You promised thirty men that Connie would fly them out. She took furniture instead, and they were all shot. Tonight she told it as a funny story, and you had thought that she was ashamed.
        confession: I built her those skis because I figured she'd been carrying it too, fifteen years, and that's why we didn't speak of it. I thought we were two people not speaking of the same thing. And she tells it with the sound the piano made. She asked me if I'd ever been out that way.
      - themes: [love, money]
        summary: Amos signed over his land to Connie for the seat, to reach a sick friend, and she had already sold both.
        line: I've got a friend in Oakland who's not going to see November. She wanted my lot by the river. I had the pear trees picked out, but I signed.
        gossip: Amos gave Connie his bit of land for that seat. There's a friend he has to see, and not much time.
        tonight: A telex came today to say that Amos's land has been sold for a car park. That was an hour before Connie told him she'd gone off the idea of Americans.
        aired: It's only an acre. It's the being expected I mind. He's had a haircut.
        dossier: Your friend in Oakland is dying, and you gave Connie your land to get you there. You sent word that you were coming. She has sold the land, and today she took back the seat.
        confession: He'd made up his mind to go easy, and not wait on me. Then I sent that I'd be there Sunday. So he's taken the treatment, the bad one, to last. He's lying there being sick as a dog to keep an appointment. She said, well, it's given him something to look forward to.
    secrets:
      - room: Generator Shed
        themes: [family]
        summary: Amos, who has been sober for nineteen years, was drinking the home brew.
        admission: I was having a drink. Every night for nineteen years I've drawn one and looked at it and poured it back. That's how I do it, I like to see the whites of its eyes. Tonight I was thinking about something else, and when I looked, the glass was empty. It wasn't even good.
        reaction: Nineteen years, and none of us knew that there was anything to know. It was one glass, Amos.
        afterword: I've got a stick with a notch for every day. It's more of a fence, by now. I'll have to go cut a new stick, and there's not a tree for two thousand miles.
        clue: {name: the empty glass, also: [glass, chip, medal, notches, home brew], text: "A glass stands behind the home brew, on a little shelf made to fit it, with froth down the inside. In the bottom is a brass token, for nineteen years sober. It is engraved, Amos, One Day at a Time."}
        cover_up:
          caught: Amos is washing one glass, very thoroughly. He holds it up to the light, and then, without seeming to be consulted, his other hand goes to the tap of the barrel.
          sign: a strong smell of peppermint
          remains: A glass has been smashed behind the barrels, and a small shelf unscrewed. A long lath is in the scrap bin, notched from end to end. Amos has broken it over his knee, at today.
          moved: A beer glass has been shut in Amos's nail box, and left here, wet. His token for nineteen years sober is with it. So is a Navy letter, saying that he is kept on for just as long as he never touches another drop.
        predicament: fled
        dossier: At {time} you were in the generator shed, and drank your first beer in nineteen years. The Navy kept you on condition that you never would. It is eleven months to your pension, and what frightens you more is that you know where the barrel is.
        token_name: the wet brass token
        token: A brass token slips through your fingers and rolls across the floor. It has a nineteen on it, and it is sticky.
methods:
  - room: Mess
    fixed: true
    summary: struck down with a blade of her old propeller
    opening: The farewell banner has come down in the mess, and somebody goes to pin it up. Constance Strake is underneath, in her flying jacket, with her cheek on her kitbag. A yard of bent propeller lies across her. The banner says, Happy Landings, and is turning red at the H.
    weapon: {name: the propeller blade, also: [propeller, blade, prop, souvenir], text: "The blade is from the crash, polished up and signed by the whole station as a leaving present. All your names are on it. It has been swung by the root, and one or two of them have come off on her."}
    confession: I picked up her leaving present, and swung it.
    confessions:
      Dr Solveig Aune: I used the propeller. It missed her head by four centimetres in February, I measured at the time. So I knew the correction.
      Grigori Gurvich: I seized the propeller, and for one revolution I was an aeroplane. I felt the lift, I swear it to you. It is the furthest that I have ever travelled without permission.
      Tito Ferreyra: I took the propeller, as I take the big paddle for the bread. One goes in low, and gives a little jerk at the end, so that it slides off. I had signed it, with love.
      Bev Tamihana: Swung the prop. You stand well back, one good pull, and walk away from it. She taught me that. I even yelled, contact.
      Danny Keogh: It was the propeller. I could hardly lift it, the state I'm in. I just got it started and it took me round with it, and she was on the way.
      Dr Noriko Imai: I used the propeller blade, edge on. It is a lovely aerofoil, it hardly disturbed the air. She felt, I should think, a light breeze from the south.
      Kees van Houten: I was asked to carry in the propeller, and somebody called my name, and I turned round. That is how it usually happens. But this time nobody had called.
      Professor Odile Marchand: I presented her with the propeller, on behalf of the scientific staff. I had prepared some remarks, and found that they could be condensed.
      Chief Amos Ruffin: I'd mounted that propeller blade for her, and put a finish on it. Four coats. I took it by the root like a broadaxe, and I hewed to the line.
    defence: That blade was bolted to a plinth, and the whole thing weighs as much as I do. I could not have swung it to save my life.
    means: {name: the empty plinth, also: [plinth, bolts, base, weight], room: Generator Shed, text: "A handsome plinth is in the scrap bin, with its bolts. Connie has chalked on it, Nice thought, forty pounds, not taking this part. Blade's on the mess table, and it's only aluminum, anybody can bring it up."}
  - room: Radio Room
    summary: stabbed with her own dividers
    opening: A chart has been spread over the whole of the radio room, and Constance Strake is lying forward on it, with one arm across the Drake Passage. Her pencil line runs north, very straight, and stops a long way short of land. Her brass dividers are standing in the back of her neck. They are set to about a hundred miles.
    weapon: {name: the dividers, also: [compasses, points, brass dividers], text: "The dividers are eight inches long, and she kept them like needles. Both points have gone in, just under the helmet. They were a prize for navigation, from an air force that has since been abolished."}
    confession: She bent over the chart, and I picked up her dividers.
    confessions:
      Dr Solveig Aune: She bent over the chart. I put the dividers between the first bone and the skull. There is a space there, the size of a keyhole. I have always thought that it was careless.
      Grigori Gurvich: She was measuring the distance to freedom, and I took the dividers from her hand. Two little steps, one, two, as they walk across the map. So I also have made a journey.
      Tito Ferreyra: She leaned over her map, and there were the dividers. It is how one does a lobster, behind the head, if one is kind. I have always been kind to lobsters.
      Bev Tamihana: Her dividers. I'd put the points on them myself, on the wheel. She had her head down over the chart, and I marked her out like a bit of plate. Centre punch, both holes.
      Danny Keogh: She's bent over the map going, pass us the dividers, kid. I'd only ever used them for doing me name on a desk. It's about the same amount of push.
      Dr Noriko Imai: She was laying off her course, and I had the dividers. I have always been neat with instruments. I allowed a little for drift, as she was beginning to turn round.
      Kees van Houten: I was holding the dividers for her. I only meant to measure something, I think. I had them open at four centimetres, and then I had, in a sense, taken the measurement.
      Professor Odile Marchand: She was plotting her course, with an error of two degrees. I took the dividers, to show her. I have never been able to see a mistake without putting something through it.
      Chief Amos Ruffin: She was down over the chart, and I picked up the dividers. I've scribed a lot of lines. You set the one leg where you want it, and you bear down, and you don't go back over.
    defence: She kept those dividers down her boot, in a sheath, and lent them to nobody. I could not have had them without taking off her leg.
    means: {name: the dividers' sheath, also: [sheath, case, dividers, olives, pickles], room: Mess, text: "A leather sheath lies empty by the pickle jar. Connie's dividers were the only thing that would reach the last onion, and they went all round the table after it. Her note says, Whoever ends up with them, bring them along."}
  - room: Ice Vault
    summary: shot with her own signal pistol
    opening: The ice vault has turned rose pink, like a cathedral. Red smoke has frozen on every crystal in the roof. Constance Strake is sitting against the racks with her legs out, and it has all come from her. It is the signal for, I am in distress and require assistance.
    weapon: {name: the signal pistol, also: [pistol, flare, gun, very pistol], text: "The brass signal pistol has been fired from about a yard, through a sack of peas, which kept it quiet. She had painted on the butt, Last Resort. There are five notches, one for each time that somebody came."}
    confession: I put her signal pistol against a sack of peas, and fired.
    confessions:
      Dr Solveig Aune: I fired her signal pistol, through the peas. I have treated many burns from these, in the fleet. I had often thought, a little more to the centre and I could have stayed in bed.
      Grigori Gurvich: I fired the signal pistol, through a sack of peas. Thirty years I have only observed lights in the dark, and never made one. It was strontium, a beautiful line, in the red.
      Tito Ferreyra: I had never held a gun. I put the signal pistol into the peas, so as not to see it, and I shut my eyes. Then there was a smell of soup, and I have not been able to think about anything else.
      Bev Tamihana: Her flare gun, with a sack of peas for a muffler. Worked better than the one on the tractor. She'd never cleaned it, I had to give the pin a drop of oil first.
      Danny Keogh: I did it with the flare gun, through the peas. It's only signalling, isn't it? One red means, I can't go on. I've been wanting to send that since April.
      Dr Noriko Imai: I used the signal pistol, and some peas. Red at night is supposed to be a delight to sailors. I have always told people that there is nothing in those sayings.
      Kees van Houten: I fired the signal pistol, through peas, to attenuate it. It says on the side, point away from aircraft and persons. I did point it away from the aircraft.
      Professor Odile Marchand: I fired her pistol through a sack of peas. In the war we used a loaf. I had forgotten nothing, and I took care that there was no core behind her.
      Chief Amos Ruffin: It was her flare pistol, with a sack of peas over the end. Last time I fired one of those, it was to show a plane where we were. She saw it that time, too.
    defence: That pistol lives in a locker in the aeroplane, and she never let the key off her person. How should I have got it?
    means: {name: the weighing list, also: [list, scales, kit, pistol, load], room: Sick Bay, text: "Everything from the aeroplane was brought down on Monday, to be weighed on the doctor's scales, and is still heaped beside them. Pistol, signal, loaded, three pounds, says the list. There is a three-pound gap in the heap."}
twists:
  - kind: time
    lure: {name: the star sight, also: [sight, sextant, star, canopus], text: "She had been practising with her sextant, up the periscope, and the last sight is on her knee pad, half worked. It gives the height of Canopus. The star stood just so at {time}."}
    turn: {name: the thumbed almanac, also: [almanac, tables, periscope, cloud], room: Laboratory, text: "The star almanac lies open, with a nail mark under Canopus at {time}, and the same figure to the last decimal. Nobody ever took a sight so perfect. Besides, the cloud recorder shows that there has not been a star for nine days."}
    payoff: Connie saw no star at {time}. The killer had looked up the answer, and worked back to the sky.
    confession: I copied a star out of the almanac, on to her pad, for the hour that I wanted.
  - kind: place
    lure: {name: the packed kitbag, also: [kitbag, bag, boots, luggage], text: "Her kitbag is beside her, strapped and labelled, with her gloves laid on top. She had not let it out of her reach since Monday. She would seem to have been sitting here, waiting for the weather."}
    turn: {name: the spilled parachute, also: [parachute, silk, cords, goggles], room: Sick Bay, text: "A parachute has been pulled open and stuffed under the bed, grey with floor along one side. One lens of her goggles is in the folds. The scales are stuck at her weight, with a dent in the pillar where her head met it."}
    payoff: She died in the sick bay, where she had gone to weigh herself. She left by parachute, along the floor.
    confession: It was in the sick bay. I dragged her out on her parachute, and fetched her bag.
  - kind: place
    lure: {name: the game of patience, also: [patience, cards, solitaire, game], text: "A game of patience is laid out on the floor by her hand, half played, with an ace up her sleeve. She could sit over one for hours. It looks as if she had been here all along."}
    turn: {name: the torn curtain, also: [curtain, bunk, rings, queens], room: Bunkroom, text: "The curtain of the best bunk has been pulled off its rings, from below. Her real game of patience is scattered through the blankets, with blood on the nine of clubs. A mattress has been slid to the door and back."}
    payoff: She died in the best bunk, which had been somebody else's until February. She made her last trip on the mattress, and the cards were dealt for her.
    confession: It was in the bunkroom. I slid her along on a mattress, and laid out some cards.
  - kind: frame
    lure: {name: the torn ticket, also: [ticket, boarding card, seat two], text: "Half of a home-made air ticket is shut in her fist, as though it had been flung at her and fought over. It says, Seat Two, Confirmed, and is made out to {name}."}
    turn: {name: the ticket book, also: [book, carbons, tickets, stubs], room: Laboratory, text: "Her ticket book is behind the tomato. She wrote out Seat Two for everybody, gave them the top copy, and kept a yellow carbon. The one in her fist is yellow. It has been torn from this book, and {name} never had it."}
    payoff: "{name} did have a ticket, and so did everybody. The killer took the airline's copy."
    confession: I tore somebody's carbon out of her ticket book, and shut her hand on it.
  - kind: identity
    lure: {name: the letter from Mrs Warrender, also: [letter, wife, mrs warrender, threat], text: "A sheet of mauve notepaper is tucked in her jacket, headed, From Mrs Hugh Warrender, whom nobody has ever met. It says, I know what you are to my husband, and I have a friend at the coast who can ski."}
    mark:
      trait: knew that Connie was herself Mrs Warrender
      lack: believed that Mrs Warrender was an invalid in Surrey
      also: [mrs warrender, wife, married, surrey]
      clue: {name: the helmet lining, also: [helmet, lining, certificate, notepaper], room: Bunkroom, text: "Somebody has gone straight to the left earpiece of her spare helmet, and unbuttoned it. Inside are some mauve notepaper, a sheet short, and her marriage lines of 1961. She flew Warrender out of those mountains, and a wife cannot be made to testify."}
      said_to_have:
        - I heard {name} call Connie Mrs Warrender once, very low. She said, not since the honeymoon.
        - "{name} told me that Warrender never walked out of anywhere, and had married the taxi. {He} meant Connie."
        - "{name} saw the certificate when they cut Connie out of the wreck, and knew whose wife she was."
        - "{name} used to ask Connie if there was any message for her husband, whenever we called the coast."
      said_to_lack:
        - "{name} sends Mrs Warrender a get well message every month, to Surrey, out of {his} own hundred words."
        - "{name} once warned Connie not to make eyes at Warrender, as he had a poor sick wife at home."
        - "{name} has been making a bed jacket for Mrs Warrender, and asked Connie to model it."
        - I said that Connie and Warrender quarrelled like a married couple, and {name} said that was a horrid thing to say about either.
      slip: I knew which earpiece she kept her other name in. Anybody else would have thought that Mrs Warrender was in Surrey.
      seen_to_have:
        - "{name} wonders under {his} breath who is going to tell Warrender that he is a widower."
        - "{name} murmurs that the stone ought by rights to say Constance Warrender."
        - "{name} looks at Warrender's chair, and mutters that it is cheaper than a divorce."
        - "{name} begins to say poor Mrs Warrender, nodding towards the body, and makes it poor Connie."
      seen_to_lack:
        - A stamped card drops from {name}'s pocket, for Connie to post. It is to Mrs Warrender in Surrey, hoping that her legs are better.
        - "{name} comes across the present that {he} had packed for Mrs Warrender's sickroom, and that Connie was to deliver."
        - "{name}'s diary falls open at last week. It says, If only poor Mrs Warrender had half Connie's health."
    payoff: Nobody skied from the coast, and there is no invalid in Surrey. The famous walk of 1961 was a flight, and Warrender had married the only witness. The killer knew.
    confession: I wrote that letter on her own mauve paper.
hours:
  alive:
    - {name: the flight plan, also: [plan, telex, clearance], room: Radio Room, text: "A flight plan has gone out on the teleprinter, timed {time}, with Connie's own code and her own spelling. Under Number of Passengers she has put, See how I feel."}
    - {name: the fuel chit, also: [chit, oil, stamp, can], room: Generator Shed, text: "The oil store has a sealed clock, and it stamped a chit at {time}. Connie has signed for two gallons, in person, with her thumb. She has taken four."}
    - {name: the farewell snapshot, also: [snapshot, polaroid, photograph], room: Mess, text: "Connie has taken her own picture with the station's instant camera, and left it as a tip. She is alive, and waving. The chronometer behind her says {time}, and you notice that it is no longer on the wall."}
    - {name: the barometer check, also: [barometer, altimeter, barograph, initials], room: Laboratory, text: "Connie came to set her altimeter, and initialled the barograph's drum where the pen then stood. That was at {time}. She has added, Going up, and so am I."}
  dead:
    - {name: the heated suit, also: [suit, thermostat, wires, underwear], room: Generator Shed, text: "She wore electric underwear, with a cut-out that calls for current only while there is a living body inside. It reports to the switchboard now and then. By {time} it had asked to be switched off, as empty."}
    - {name: the oxygen mask, also: [mask, valve, frost, flap], text: "Her oxygen mask had fallen across her mouth, and has a paper flap that lifts at every breath. At {time} the cold came through, and frosted everything on the station. The frost runs across the flap and its seat in one unbroken feather."}
    - {name: the dope on her eye, also: [dope, silver, speck, paint], text: "A tin of silver wing dope burst on a pipe at {time}, and the fans carried the mist through every room. A speck has dried on her open eye, perfectly round. One blink would have smeared it."}
  cry:
    - At {time} I heard Connie say, okay, okay, it's yours, and then a fall. I thought, so somebody else has got it. That is all that I thought.
    - I heard Connie at {time}, saying, Mayday, quite calmly, twice. She did not get to the third. I stood there with my bag in my hand.
    - It was {time}. I heard her cry out, and I knew what it was. I did not go, because as long as nobody had seen her, there was still a flight.
events:
  - {act: 1, text: "Overhead, the wind turns the propeller, and the engine coughs once, like somebody waiting in a hall. Every face in the room goes up."}
  - {act: 1, themes: [betrayal], text: "Somebody's ticket falls out of a pocket. It says, Seat Two, Confirmed. There is a pause, and then, one after another, people lay theirs on the table, like a hand of cards."}
  - {act: 2, themes: [family], text: "The teleprinter clears its throat. It is an airport hotel in Chile, confirming one single room for tomorrow night, with bath. It is for Captain Strake, and no guest."}
  - {act: 2, text: "The wind stops, hours early, as though a door had been shut. Down the shaft comes a thread of moonlight. It is perfect flying weather, and you can all hear it going by."}
  - {act: 3, text: "There is an engine in the distance, and in spite of everything, hearts leap. But it is low down, and has tracks. The magistrate from the British base is on his way, and he too has one spare seat."}
  - {act: 3, text: "The hatch opens, and a torch looks in. A voice says that it can take one person out of here tonight, and that it had better be the murderer. You see several people think about it."}
atmosphere:
  - Up on the surface, a loose wire is singing in the wing.
  - A smell of aeroplane dope comes down the shaft, like pear drops.
  - Somebody's town shoes squeak.
  - A luggage label turns on its string.
  - The barometer has gone up again, out of spite.
  - There is a map on the wall, and the top edge has been worn pale with fingers.
  - A paper aeroplane comes out from behind a pipe, and lands badly.
  - Everybody is standing a little nearer to the ladder than they need.
  - A suitcase, somewhere, bursts one catch.
  - The ropes on the aeroplane creak, thirty feet up, like a cot.
searches:
  Mess:
    - The farewell cake is in the shape of an aeroplane. Somebody has eaten the passenger.
    - Her chair is the one with the cushion, and the other cushion, and somebody's pillow.
    - The calendar has been crossed off as far as tomorrow, by several different pens.
  Radio Room:
    - The spike is full of messages home, and they all begin, Don't tell anyone but.
    - Her route is pinned across the wall in red wool. It is a long way between pins.
    - The frequency for Chile has been marked on the dial with nail varnish.
  Laboratory:
    - The weather charts have been handled until they are as soft as cloth.
    - Several experiments have been brought to a sudden, hopeful conclusion.
    - Somebody has left instructions for watering the tomato. So, you find, has everybody.
  Ice Vault:
    - The best of the stores have been stacked by the door, with her initials on them.
    - Her old skis are in here, in pieces, like the bones of something.
    - There is a worn path where somebody has been running up and down to lose weight.
  Bunkroom:
    - Her bunk has three mattresses. You can work out whose from the way that people walk.
    - Under every bed, pushed well back, is the corner of a packed bag.
    - The photographs have all been taken down from the plywood, and there are little clean squares.
  Sick Bay:
    - The scales have had more use this month than in nineteen years.
    - The travel sickness tablets are all gone.
    - Her X-rays fill a whole drawer. She was mostly wire.
  Generator Shed:
    - Bits of aeroplane hang from the roof, like game.
    - There are gaps in both the engines, with labels saying, Lent.
    - Somebody has chalked the distance to Chile on the wall, and somebody else has tried it again in kilometres, in case that was less.
marks:
  - trait: can refold a map
    lack: cannot refold a map
    also: [map, folding, chart, creases]
    clue: {name: the refolded chart, also: [chart, map, folds, creases], text: "Her great chart of the Southern Ocean opens to six feet by four, and she never once got it shut. It lies on her chest now, closed on its original creases, with the cover outside. There is a spot of her blood in the very middle."}
    said_to_have:
      - "{name} can fold any map back up, first go, in a wind. It's uncanny."
      - We all take our maps to {name} to be shut.
      - I once saw {name} close the big survey sheet with one shake, like a conjuror.
      - "{name} can't leave a map lying open. {He} folds them as other people shut doors."
    said_to_lack:
      - "{name} has never refolded a map in {his} life. {He} rolls them up and sits on them."
      - I lent {name} a map in April, and got back a sort of cabbage.
      - "{name} fought the survey sheet for twenty minutes once, and we had to go in after {him}."
      - Any map that {name} has had is three inches thick, with the sea on the outside.
    slip: I folded up her chart. It was all over the floor, and I could not bear to look at how far it was.
    seen_to_have:
      - "{name} picks up a sprawling map, gives it two flicks, and lays it down shut."
      - "{name} is absently closing the big survey sheet, and every crease goes the right way."
      - "{name} takes a crumpled chart from somebody, and hands it back like new."
      - "{name} looks up something on a huge chart, and has it back in its cover in a moment."
    seen_to_lack:
      - "{name} opens a map to look at Chile, and some time later puts it, still open, behind a chair."
      - "{name} tries to shut the survey sheet, and tears off Graham Land."
      - "{name} folds a chart four different ways, and it is larger each time."
techniques:
  guilty_knowledge:
    - clue: {name: the airsickness bag, also: [bag, paper bag, sick bag, pills], text: "Crushed beneath her, where nobody has looked, is a paper bag that she had been breathing into, still damp. The packet of nerve tablets with it has only just been broken open. She always said that she did not know what fear was."}
      said: It makes you think. The great Connie Strake, so scared of tomorrow that she was breathing into a paper bag.
      harmless:
        - It makes you think. All those crashes, and she is killed on the ground, the night before.
        - She guessed my weight, the day she came. I have never felt so thoroughly known.
        - I suppose that somebody will have to have the best bunk back. I don't think that anybody will want it.
      insight: "{name} knew about the paper bag. Connie got it out in her last minute, and has been lying on it ever since."
      slip: I mentioned the paper bag. She looked at me over the top of it, and I saw that she had never thought it would fly.
    - clue: {name: the tossed coin, also: [coin, dollar, toss, silver dollar], text: "You lift her hand, which was doubled under her, out of sight. A silver dollar is clapped to the back of the other wrist, just as it came down. Its paper is there too, sealed at the mint and freshly torn. She had sworn that she would choose on merit."}
      said: And after all that we did for Connie, she was just tossing a coin for it. A new silver dollar, and she never even looked.
      harmless:
        - And after all that we did for her, we shall never know who it was going to be.
        - She came with nothing but what she crashed in, and look at the size of that kitbag.
        - Forty years of flying for anybody who paid. I wonder who will send a wreath.
      insight: "{name} knew about the coin. Connie tossed it in the last second of her life, and it has been under her since."
      slip: I spoke of the coin. It was in the air, you see. I did not want to know, and that was the only way to stop it coming down.
  set_in_advance:
    - method:
        room: Generator Shed
        summary: crushed under a fuel tank that had been hung on an icicle
        opening: In the generator shed a chain is swinging gently from the roof, with nothing on it. The aeroplane's spare tank is on the floor, and Constance Strake's boots are sticking out from under it, crossed at the ankle. There is a small puddle of clean water on top. Something has fallen out of the sky on her, for a change.
        weapon: {name: the hoist, also: [chain, pin, tank, icicle, puddle], text: "The steel pin that locks the hoist is on the bench. The hole where it belongs is dripping. She always had somebody stand by to pass her things, and only a person standing over her could have made the exchange."}
        confession: She lay down under the tank, and I changed the hoist's pin for an icicle, and was elsewhere when it melted.
        confessions:
          Dr Solveig Aune: She lay under the tank, and I passed her the tools. Then I took the pin from the hoist and put in an icicle. It is like a dissolving stitch. I was with other people when it came out.
          Grigori Gurvich: She was beneath the tank, and I replaced the pin of the hoist with an icicle. We had a thaw too, under Khrushchev, and it also came down on people. I was in company at the time.
          Tito Ferreyra: While she lay under the tank, I put an icicle in the hoist, in place of the pin. I know how long ice lasts in a warm kitchen, it is half my profession. I was with the others when it was ready.
          Bev Tamihana: She's under the tank, and I swapped the hoist pin for an icicle. Never work under a hanging load. I told her that every day for four months. I was off with the rest when it let go.
          Danny Keogh: I was passing her spanners, under the tank. And I took the pin out the hoist and stuck an icicle in. I said, back in a minute. I was with everyone when we felt it through the floor.
          Dr Noriko Imai: She was under the tank, and I put an icicle in the hoist. Twenty-six degrees, light airs, thawing steadily. I gave it half an hour, and was in company for the precipitation.
          Kees van Houten: I replaced the hoist pin with an icicle, while she was under the tank. Ice is surprisingly good in shear, until it isn't. I had a graph. I was with colleagues at the end of the graph.
          Professor Odile Marchand: She lay beneath the tank, and I pinned the hoist with an icicle, chosen with some care. She always said that ice was just something to land on. I was in company when it landed on her.
          Chief Amos Ruffin: She was under that tank, and I drew the hoist pin and whittled an icicle to fit. Snug as any peg I ever cut. Then I went and stood with the others, and listened.
        defence: That tank weighs a quarter of a ton. With the load on it, I could never have drawn the pin.
        means: {name: the hoist's handbook, also: [handbook, lever, hoist, instructions], room: Mess, text: "The hoist's handbook has been left among the magazines. Our patent lever takes the whole load while the pin is changed, it says, and there is a picture of a lady doing it in a hat. The page has a wet thumbprint."}
      end: {name: the jolt on the engine chart, also: [chart, jolt, pen, vibration], text: "The engines write their own shaking on a sealed drum. Close to it, the pen has picked up her hammer, tapping away steadily, all by itself. At {time} there is one stroke that goes off the paper, and no more tapping."}
      delay: {name: the icicle trials, also: [icicles, trials, saucer, half an hour], room: Laboratory, text: "Six icicles have been melted in a row, in an oven set to the heat of the generator shed, each with a weight hung on it. The times are noted in capitals. One as thick as a hoist pin lasts exactly thirty minutes."}
      insight: The tank fell at {until}, and the icicle lasted half an hour. It was put in at {time}, so an alibi for {until} is worth nothing.
      payoff: Connie died at {time}, alone, whistling. Her killer had left half an hour before, and the weapon has since run down a drain.
      confession: The icicle gave me half an hour to go and be seen.
      heard:
        - At {time} I heard Connie in the generator shed, asking who was fooling with the chain, and why something was dripping on her. I had seen the icicles by the door, and one gone. I said nothing.
        - I was outside the generator shed at {time}, and heard a steel pin put down on the bench. I know what that pin holds up, and who was under it. I went and packed.
  impossible_detail:
    - room: Mess
      said:
        - The model aeroplane was going round and round on its wire, over the table.
        - I had to duck that model aeroplane, every time it came by.
        - I watched the little aeroplane flying round the lamp.
      clue: {name: the model's motor, also: [model, motor, aeroplane, wire, counter], text: "A model aeroplane circles the lamp all evening, on a motor with a lap counter, for a sweepstake. The tape shows one stoppage, when it iced up. It was hanging quite still {when}, and lost about four hundred laps."}
      insight: "{name} had the model flying {in_room} at {time}. At {time} it was grounded, like everything else."
      slip: I said that the little aeroplane was flying. I wanted one of them to.
    - room: Radio Room
      said:
        - The homing beacon was bleeping away, on test.
        - I could hear her beacon going, pip, pip, the whole time.
        - That beacon they had set up for the flight was pipping in my ear.
      clue: {name: the complaint from Chile, also: [complaint, beacon, chile, telex, pips], text: "A telex from Chile is on the floor. Your homing beacon, which has been pipping at us all night, was dead silent {when}, and for a good while round it. It is now back. Please do not do that when there is somebody in the air."}
      insight: "{name} heard the beacon {in_room} at {time}. At {time} it was silent, as Chile can testify."
      slip: I said that the beacon was going. I have had it in my head for a week, and I can hear it now.
    - room: Sick Bay
      said:
        - I got on the scales, and the needle went round to the usual place.
        - I weighed myself, as we all keep doing, and the machine gave me a card.
        - I tried the scales with my boots off, and it made hardly any difference.
      clue: {name: the scales' rest, also: [scales, needle, lock, weighing machine, cards], room: Laboratory, text: "The survey scales in the sick bay report here, and have been so overworked that they locked themselves to cool. The platform was clamped solid {when}, and weighed nobody for a quarter of an hour either side."}
      insight: "{name} was weighed {in_room} at {time}. At {time} the scales were locked, and would not have noticed a walrus."
      slip: I said that I weighed myself. I had done it so often that I did not think it could be a lie.
  hand_to_hand:
    - clue: {name: the spring balance, also: [balance, luggage scale, hook, scale], text: "A pocket spring balance is caught under her belt, where it fell from whoever bent over her. She never needed one in her life. It is scratched with the name of {name}."}
      lent: That's my balance, for weighing luggage. I lent it to {name} before dinner, no questions asked, and I have not seen it since.
      left: I hung that balance up {in_room} just before {time}, with nobody about. Just after, the hook was empty. Somebody who was there at {time} had a bag to weigh.
      insight: The balance went from {room} at {time}, and {name} has owned to being there. It was next seen under Connie.
      slip: I took that balance to weigh my bag once more. Even then, you see, I thought that I might be going.
endings:
  triumph: {headline: "Airwoman's Killer Gets the Only Ride Out", text: "So it is {name} who leaves, after all, in the tractor, with a rug. You all stand and watch, and it is hard to say what is in your faces. Then you go down and put the kettle on, with your secret. It is a hundred and forty days to November, and that turns out to be a number that a person can live with."}
  mercy: {headline: "Airwoman Lost in Antarctic Mishap", text: "The report says that it was the cold, and down here it always is, in the end. Nobody takes the spare seat. {name} does your turn at the snow melter for the rest of the winter, and neither of you ever mentions it."}
  exposed: {headline: "Polar Sleuth Had Excess Baggage", text: "You got {name}, and they all know what you were carrying. There is no way now of getting away from them, and you had been counting on one. By August you have noticed that it is lighter, being shared out among the others."}
  martyr: {headline: "{you} Flown Home in Handcuffs", text: "You said that it was {name}, and you were right, and you get the seat. There are trees at the other end, and rain, and a bus going by. You see it all through a small window with wire in it, and your secret sees it too."}
  ruined: {headline: "{you} Would Have Done Anything to Leave, Say Crew", text: "They had your secret, and it seemed to explain things, so nobody listened about {name}. You are allowed one bag. It has been packed since Monday, and that is mentioned at the trial."}
  unsolved: {headline: "Veteran Flier Lost on the Ground", text: "Nothing is proved, and everybody unpacks. In November, on the real aeroplane, you find yourself next to {name}, who takes the window, and sighs, and says that it was worth the wait. You are over the sea before you wonder what was."}
  wasted: {headline: "No Flight, No Arrest, No Privacy at Sorge", text: "You named the wrong person, and lost your secret, and there is no longer any way out. The aeroplane goes under the snow by inches. {name} often walks up with you to look at the place, and is a great comfort."}
  scapegoat: {headline: "{you} Chosen at Last", text: "They vote, and it is the first time all winter that you have been everybody's choice. You climb into the tractor with your secret. {name} hands up your bag, and says, lucky you, and very nearly means it."}
  disaster: {headline: "One Way Ticket for {you}", text: "You are wrong, found out and on your way. The seat is hard, and faces backwards, so that you can watch the station for a long time. There is one small figure holding up a lamp for you, and it is {name}."}
without:
  - the computer
  - the lip salve
reword:
  "How long have you known him?": "How long have you known her?"
  "dead man's": "dead woman's"
  "lets go beside the dead man.": "lets go beside the dead woman."
  "It is the one with his name on.": "It is the one with her name on."
  "A man has died. Give me the hat.": "A woman has died. Give me the hat."
  "You can cry for him, or not.": "You can cry for her, or not."
  "He's lying there!": "She's lying there!"
  "I'll carry him, when it's time.": "I'll carry her, when it's time."
  "We should have stopped him in April": "We should have stopped her in April"
  "Warrender's pressure lamp": "Connie's pressure lamp"
  "I carried his lamp": "I carried her lamp"
  "At dinner Warrender's jersey was whole.": "At dinner Connie's jersey was whole."
  "My button caught in his jersey": "My button caught in her jersey"
  "A label is tied to his boot": "A label is tied to her boot"
  "to his boot. He was always the one": "to her boot. Five crashes, and she was always the one"
  "Warrender had the last three cigarettes on the station, and showed them at dinner. Now his silver case is empty, though his wallet is untouched. On his chest": "Connie had been given the last three cigarettes on the station, and showed them at dinner. Now her silver case is empty, though her wallet is untouched. On her chest"
  "Whenever Warrender lit up": "Whenever Connie lit up"
  "and there were his. I stood over him": "and there were hers. I stood over her"
  "I hid his watch": "I hid her watch"
  "you fish Warrender's keys": "you fish Connie's hangar keys"
  "I put his keys": "I put her keys"
  "nobody going in to him": "nobody going in to Connie"
  "heard no caller for Warrender": "heard no caller for Connie"
  "Warrender's pockets are whole, and his own torch is in one.": "Connie's pockets are whole, and her own torch is in one."
  "You roll Warrender over": "You roll Connie over"
  "He pulled no cracker himself.": "She took nothing from the crackers, on account of the weight."
  "till we found him": "till we found her"
  "how long he has been cooling, and which room's dust is on him": "how long she has been cooling, and which room's dust is on her"
  "Why did you not declare him unfit?": "Why have you not declared Warrender unfit?"
  "He was neither. I read it several times.": "He is neither. I have read it several times."
  "What was he like to work for?": "What is Warrender like to work for?"
  "He thanked me for everything. Afterwards I would count my instruments.": "He thanks me for everything. Afterwards I count my instruments."
  "I was changing his vitamin capsules.": "I was changing Warrender's vitamin capsules, for when he comes back."
  "On Tuesday Warrender could not": "The day before he left, Warrender could not"
  "It would not have killed him. Nobody will take": "It would not kill anybody. Tonight nobody will take"
  "Why did he call you the hostage?": "Why does Warrender call you the hostage?"
  "It was his joke, and like all his jokes it was simply": "It is his joke, and like all his jokes it is simply"
  "What was it like serving that cake?": "Did Warrender make you bake a Falklands cake?"
  "He never complained of a dish. He would ask,": "He never complains of a dish. He asks,"
  "Why did he call you an experiment?": "Why does Warrender call you an experiment?"
  "He kept a notebook on whether I'd cry, so I kept one on whether he'd do any work.": "He keeps a notebook on whether I'll cry, so I keep one on whether he'll do any work."
  "What was it like having him stand behind you?": "What is it like having Warrender stand behind you?"
  "You could feel it on your neck, like a fridge left open. He'd say,": "You can feel it on your neck, like a fridge left open. He says,"
  "and there's his bunk with": "and there's Warrender's bunk with"
  "and he just wasn't in it.": "and it's only luck he's at the depot."
  "so you know that you did not kill him.": "so you know that you have killed nobody."
  "He asked who would like to winter": "Warrender asked who would like to winter"
  "He kept suggesting one more chapter.": "Warrender keeps suggesting one more chapter."
  "Why did you do his laundry?": "Why do you do Warrender's laundry?"
  "How did you meet him?": "How did you meet Warrender?"
  "Why did you not get his job?": "Why did you not get Warrender's job?"
  "Did you mind him cutting the ribbon?": "Did you mind Warrender cutting the ribbon?"
  "that the station is now hers to run": "that, with Warrender away, the station is hers to run"
  "He didn't like me to, before he did.": "Warrender doesn't like me to, before he does."
  "I think you will be waiting a long time, my heart.": "He is at the coast, my heart. Let us suppose that he is sitting."
  "You will be my student now.": "I am taking you away from Warrender."
  "a meter that Warrender read like a diary": "a meter that Warrender reads like a diary"
  "The cabinet in which Warrender chilled volunteers": "The cabinet in which Warrender chills volunteers"
  "initialled by Warrender at dinner": "witnessed at dinner"
