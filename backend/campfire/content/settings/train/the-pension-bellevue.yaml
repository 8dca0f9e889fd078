night: The Last of the Pension Bellevue
blurb: Every one of you has lodged at the Pension Bellevue, and left something with the concierge for safe keeping. Tonight Frau Pospischil is retiring to the Riviera, with thirty-one trunks. Consul Zelenka, who is in bed in Vienna, has lent her his compartment, and she has asked you all to her birthday.
titles: [No Visitors After Ten, Left Until Called For, A Month in Advance, The Key Is with the Concierge, Wipe Your Feet, Vacant Possession, Many Happy Returns, Breakages Must Be Paid For]
times:
  "22:30": when Frau Pospischil blew out her candles
  "23:00": when the rain turned to sleet
  "23:30": when we stopped for the cow on the line
  "00:00": when all her clocks struck in the van
  "00:30": when the circus train went by
  "01:00": when lightning hit the mountain
victim:
  name: Hermine Pospischil
  called: Frau Pospischil
  also: [pospischil, hermine, the concierge, concierge, landlady, the old woman]
  pronoun: she
  role: the concierge of the Pension Bellevue
  about: For forty years she sat behind a lace curtain at the foot of the stairs. She served an empire, a republic, a Reich and four armies, and told each of them who had come in late. She was five feet tall, and always knitting. People who had to leave in a hurry gave her things to mind.
cast:
  Ilona Marosy:
    about: She had eleven thousand acres, and now has four trunks and her husband's coffin. For five years she rented Frau Pospischil's fourth floor back, and was called Number Nineteen.
    on_victim:
      - I have been received by an empress, and was less frightened than when I had to ask for the bath plug.
      - She curtsied to me on the first day. It was a quarter of an inch less each month, like a candle.
    want: to get back her own teapot from among the thirty-one trunks
    want_met: Your teapot is in the nineteenth trunk, wrapped in somebody's christening robe. You have no tea, but you sit with it on your knee all the way to the sea.
    want_lost: Your teapot is sold with the rest, as the property of the deceased. It goes to a dentist, who keeps pencils in it.
    pursuit:
      - There is a teapot in that woman's luggage which I should know anywhere.
      - It has a chip, where my son hit it with a spoon. I do not ask for the rest of the service.
      - I have given up a country without making a scene. I am going to make one about this teapot.
    past:
      How long have you known Frau Pospischil?: Five years, at ninety schillings a week, cruet extra.
      What did you leave with her?: A teapot, against one week's rent. I paid the week, but it seemed that the teapot had been incurring storage.
    lines:
      react: ["She has dropped a stitch. I never thought to see it.", "One keeps expecting her to ask who is there."]
      deny: ["I should not have dared. One was not allowed to do anything after ten."]
      confess: ["It was Number Nineteen. You may tell her so, wherever she is listening."]
    grudges:
      - themes: [family, money]
        summary: Frau Pospischil kept Countess Marosy locked out in the street while her husband died upstairs.
        line: I had gone for the doctor, and it was four minutes past ten. After ten there was a charge for the door. I had given my last schilling to the doctor.
        gossip: The night the old Admiral died, Countess Marosy was on the step. Frau Pospischil wouldn't open without her door money.
        tonight: Frau Pospischil handed round everybody's final account with the cake. Countess Marosy's had one schilling on it, for opening the door next morning.
        aired: I could see our window. He had left the lamp on for me.
        dossier: In August you were shut out all night for want of one schilling, and Géza died alone upstairs. Tonight Frau Pospischil billed you for the schilling.
        confession: I could see the curtain move. She was a yard from me, all night, with the key in her lap. About three I heard him call, he had a voice for quarterdecks. He said, Ilona, I cannot find my slippers. I have had forty-six years of that man's remarks, and I should have liked to answer the last.
      - themes: [betrayal, ambition]
        summary: Frau Pospischil had taken Countess Marosy's papers and title, and was going to the Riviera as the Countess.
        line: She has my patent of nobility, my photographs and my mother's way of saying thank you. There is a villa taken in my name. I am not to be in it.
        gossip: Look at the labels on those trunks. Frau Pospischil was going to be Countess Marosy from the frontier on, and she had the papers to prove it.
        tonight: There can't be two of them at one passport desk. Frau Pospischil had a letter ready, saying that Countess Marosy was her maid and had delusions.
        aired: She would never have carried it off. She thanks people as though she meant to count it afterwards.
        dossier: Frau Pospischil had your family papers, and meant to cross the frontier as you. You were to be put in an asylum, as her deluded maid.
        confession: She might have had the name, it has been nothing but an expense. But she had been learning my life. She told me tonight about the morning when my son was born, and how the snow looked, and she had it right. I had told her once, on the stairs, because there was nobody else.
    secrets:
      - room: Corridor
        themes: [money]
        summary: Countess Marosy was cleaning the passengers' shoes, which is how she is paying for her ticket.
        admission: I was doing the shoes. The company allows twenty groschen a pair, and asks no questions of a person in a veil. I did all the boots at the Bellevue for five years, before it was light. Yours, if I may say so, want heeling.
        reaction: You? I left a coin in mine, and complained about the laces.
        afterword: One spits, you know. I had always wondered how they got that depth. It is the only thing that I have ever been able to see my face in with any satisfaction.
        clue: {name: the blacking brushes, also: [brushes, blacking, polish, shoes], text: "Behind a tip-up seat are a tin of blacking and two brushes, worn to the wood. The brushes are ivory, and were made for hair. They bear the Marosy coronet."}
        cover_up:
          caught: Countess Marosy is sitting on the floor with her arm down a man's brogue. She says that she has dropped something in it.
          sign: boot blacking on her veil
          remains: The last pair in the row is half done. A rag has been stuffed in the toe, and it is the end of a court train, with the Marosy arms on it in black polish.
          moved: A jewel case has been put down here, with the Marosy coronet. It holds blacking, a rag, and four schillings in very small coins.
        predicament: impostor
        dossier: You clean shoes at night, for money. At {time} you were in the corridor, doing the whole carriage. Your cousin in Duino is taking in a countess, and would not take in a boot boy.
        token_name: the black thumbprint on the door
        token: You have left a thumbprint on the door, in best black boot polish.
  Charles Tolliver:
    about: Eight years in Field Security in Vienna. He kept a room at the Bellevue for meeting agents, and Frau Pospischil charged him for the extra chair.
    on_victim:
      - Finest intelligence service in Central Europe. One woman and a kettle.
      - Gestapo used to wipe their feet for her. Seen the mat.
    want: to secure the visitors' book of the Pension Bellevue
    want_met: The visitors' book goes into the firebox at Udine, forty years of it. The engine does the next ten miles in record time.
    want_lost: The visitors' book is bought by a Sunday newspaper. Your own entries run for three weeks, under the heading Mr Smith.
    pursuit:
      - She kept a book. Who came, who with, how long. Like to borrow it.
      - Half the governments of Europe are in that book, on the way upstairs.
      - Whoever's got that book has about a week to live. Saying so as a friend. Hand it over.
    past:
      How long have you known Frau Pospischil?: Took the room in forty-six, as Mr Smith. She said, certainly, Major.
      What did you leave with her?: Suitcase. Belonged to somebody who was coming back for it.
    lines:
      react: ["Good God. Thought she was a fixture.", "Outlasted Hitler. Somebody here's rather good."]
      deny: ["Department looked into it once. Concluded she'd find out."]
      confess: ["Mr Smith did it. Afraid that's me."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Frau Pospischil turned away Major Tolliver's best agent, who had come wounded to the safe room, because he was dripping.
        line: Got across the canal with a bullet in him. Reached my door. She'd just done the stairs. Found him in the morning, by the bins, on a newspaper.
        gossip: One of Major Tolliver's men bled to death in the yard of the Bellevue. Frau Pospischil wouldn't have him on the linoleum.
        tonight: Major Tolliver always thought the man never got as far as the bell. Frau Pospischil told it tonight as a story about standards.
        aired: She gave him the newspaper. Be fair.
        dossier: Your agent Tomas died in the yard of the Bellevue. Tonight you learned that he rang, and that Frau Pospischil sent him round the back because of her floor.
        confession: Told him, whatever happens, get to the Bellevue and you're safe. Made him repeat it. Crawled four streets on that. And he apologised, she said, and went and lay where he wouldn't make a mess. Very well brought up, she said, for a Slovak.
      - themes: [money, family]
        summary: Frau Pospischil had steamed open Major Tolliver's letters home for years, and added postscripts that ended his marriage.
        line: Gave her my letters to post. Seems she used to add a line. Didn't want to lose a steady let by my going home.
        gossip: Major Tolliver's wife stopped writing in forty-eight, and he never knew why. Frau Pospischil had been improving his letters.
        tonight: Frau Pospischil gave Major Tolliver a bundle tonight, having no more use for it. It was all his wife's answers, asking what she had done.
        aired: Thought Marjorie had just gone off me. Seemed reasonable.
        dossier: Frau Pospischil forged cruel postscripts to your letters, and kept your wife's replies, so that you would stay on in her room. Tonight she handed them over, as clutter.
        confession: Marjorie came out, you know. Forty-nine. Came all the way to Vienna to have it out, and sat in that hall with her hat on. Was told I was upstairs with a lady. I was upstairs with a boiled egg. Sixty schillings a week, that's what it was for.
    secrets:
      - room: Saloon
        themes: [ambition]
        summary: Major Tolliver was doing his embroidery, without which his hands shake too much to hold a cup.
        admission: Was doing my needlework. Gros point. Nerve went in 1950, altogether, can't cross a road without it. Army doctor would have me out in a day. Twenty minutes of pansies and I can pass for a man of steel till about four.
        reaction: Pansies, Major? And we have all been so afraid of you.
        afterword: Done eleven hassocks. Send them to a church in Frinton, from a well-wisher. Like to think of people kneeling on the worst nights of my life.
        clue: {name: the embroidery frame, also: [embroidery, needlework, pansies, wool, frame], text: "A half-worked cushion cover is hidden in a folder marked Most Secret. The first stitches of each sitting are wild, and then grow calm. The wools are wound on Major Tolliver's visiting cards."}
        cover_up:
          caught: Major Tolliver is trying to thread a needle, and it is like watching a man fence. He says that it is a form of cipher.
          sign: a length of mauve wool on his trench coat
          remains: Some canvas has been hacked up with nail scissors. One pansy survives. It is pinned to a medical form on which Major Tolliver has answered No to everything.
          moved: An army map case has been left here, stencilled Tolliver. It holds a cushion cover, and a chart of his bad nights, worked in mauve.
        predicament: fled
        dossier: Your nerve has gone, and only embroidery steadies you. At {time} you were in the saloon, stitching. A medical board would have you out without a pension.
        token_name: the needle threaded with mauve
        token: A needle drops from your lapel and stands quivering in the floor by the body. It is threaded with mauve.
  Aidan Quill:
    about: He runs a soup kitchen for displaced persons, in a cellar that he rented from Frau Pospischil. She counted them in, and charged for wear on the steps.
    on_victim:
      - She was at Mass every morning of her life. I used to see the statues watching their pockets.
      - I never knew her tell a lie or break a law. It'd put you off both.
    want: to get the things in the trunks back to the people who left them
    want_met: It takes you four years to give back what was in the trunks. For most of it there is nobody, and you keep those things on a shelf, and dust them.
    want_lost: The trunks go to a nephew in Linz, who has a shop. You see the advertisement, in a paper that comes round the soap.
    pursuit:
      - There's a label on everything in those trunks. Would anyone help me copy them down?
      - Some of those people might be living. It'd be a great thing to get a clock in the post.
      - There's a trunk in there that's all children's shoes, and she has them priced! Will nobody give me a hand?
    past:
      How long have you known Frau Pospischil?: Seven years. I've prayed for her daily, and I think it only encouraged her.
      What did you leave with her?: My good umbrella, the first day. It's the only one I ever lost that I didn't mean to.
    lines:
      react: ["God rest her, if He can get past the door.", "She's so small. I never saw her out from behind the curtain."]
      deny: ["I did not. I was a month behind, and it would have looked so bad."]
      confess: ["You needn't go on. It was the lodger in the cellar."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Frau Pospischil gave up a family hidden in her attic when their money ran out, and had Father Quill say Masses for her out of what they left.
        line: She'd five people in the attic for two years, at so much a week. The week they couldn't pay, she went to the police. I've been saying her Masses on their spoons.
        gossip: Frau Pospischil hid a Jewish family in the war, until the rent stopped. Father Quill got her a medal for it, not knowing the end.
        tonight: There's to be a plaque to Frau Pospischil, on Father Quill's recommendation. She told him the rest tonight, since it had gone to the engraver.
        aired: I wrote that she was a light in the darkness. I was pleased with the phrase.
        dossier: You had Frau Pospischil honoured for hiding a family from the Nazis. Tonight she mentioned that she turned them in, in March 1945, when they fell into arrears.
        confession: It was three weeks before the end. You could hear the guns. I said, could you not have let it run three weeks? And she said, Father, if you do it for one you have to do it for all. She wasn't confessing, you know. She was giving me advice.
      - themes: [money]
        summary: Frau Pospischil had sold the cellar from under Father Quill's soup kitchen, after taking ten years' rent in advance.
        line: I begged ten years' rent from every parish in Mayo, and she took it on the Monday. On the Friday she sold the house for a garage.
        gossip: Father Quill's kitchen is being pulled down. Frau Pospischil's villa was bought with the money he gave her to keep it open.
        tonight: The sale goes through when Frau Pospischil signs at Trieste. Until then Father Quill's lease is good.
        aired: It was all in sixpences. Some of it was still warm from the children.
        dossier: You paid Frau Pospischil ten years' rent, collected in pennies. She has sold the building, and signs tomorrow. Nine hundred people eat there, and winter is coming.
        confession: They'll come anyway, you see. They'll not understand a notice. They'll queue up at a garage, with their tins, in the snow, the way they're used to, and be very patient. I kept seeing how patient they'd be.
    secrets:
      - room: Luggage Van
        themes: [love]
        summary: Father Quill was reading forty years of letters from a woman in a post office, whom he is going to meet.
        admission: I was at my trunk, trying on a tie. Nora Gaughan, that sold me the stamps. She's written every week since 1912, and she's a widow now, and she's to be on the quay at Trieste in a blue hat. I don't know am I going to go up to her. I only wanted to see could I do the knot.
        reaction: A tie, Father. After forty years. What colour is it?
        afterword: She thinks I've hair. I never found the place to mention it.
        clue: {name: the spotted tie, also: [tie, suit, letters, collar], text: "A layman's suit lies in a trunk, never worn, with a spotted tie that has been knotted many times and never right. Under it are two thousand letters from Ballina. The top one says, Aidan Quill, I will wait until the boat goes."}
        cover_up:
          caught: Father Quill is looking at himself in the lid of a biscuit tin, with his collar off. He has a tie on like a man who has been rescued from hanging.
          sign: his collar on back to front
          remains: A spotted tie has been used to rope up a trunk. A steamer ticket for two has been torn across, and stuck together again, and torn. Half of it says, Mr and Mrs Quill.
          moved: A brown paper parcel has been left here, with Father Quill's name and no Father. It is a suit, a spotted tie, and a photograph of a stout woman in a blue hat.
        predicament: tryst
        dossier: A woman whom you have loved for forty years will be on the quay, and you have bought a suit. At {time} you were in the luggage van, trying it on. If the bishop hears, the choice will be made for you, and the kitchen closed.
        token_name: the shop ticket from a tie
        token: A shop ticket flutters out of your collar, and lands on the body. It says, Pure Silk, for the Man About Town.
  Lotte Reiss:
    about: She has sung the same twelve songs to five armies. She had the room over Frau Pospischil's lodge, and went upstairs with her shoes in her hand for seven years.
    on_victim:
      - She never called me anything. She just looked at the clock, and then at my stockings.
      - She could tell an American from a Frenchman by the stairs. She charged accordingly.
    want: to make as much noise as she likes, now that it is after ten
    want_met: At four in the morning you stand in the corridor and slam a door eleven times. Nobody knocks on the ceiling. You had not expected to miss it.
    want_lost: It is silence after eight where you are going, and the wardress knits.
    pursuit:
      - It's gone ten, and nobody's banging a broom. Doesn't anybody want to drop something?
      - Why are we all whispering? She's dead. Come on, somebody stamp.
      - Seven years on tiptoe! I'm going to scream now, and it's not grief, so nobody pat me!
    past:
      How long have you known Frau Pospischil?: Since forty-six. I said I was a night nurse, and she said that would be extra.
      What did you leave with her?: Mother's sewing machine. It's all that was left standing. I used to hear it going, downstairs.
    lines:
      react: ["Ssh. Oh, hark at me. Who for?", "She's got her eyes open. Well, she would."]
      deny: ["And lose my deposit?"]
      confess: ["Yes, me. I came in late, and she was waiting up."]
    grudges:
      - themes: [betrayal, revenge]
        summary: In April 1945 Frau Pospischil told the soldiers where Lotte and the other girls were hiding, to save her own furniture.
        line: There were six of us behind the coal. They were starting on her sideboard, so she pointed. She's still got the sideboard. It's in the van.
        gossip: When the Russians came, somebody gave away the cellar where Lotte was. It was Frau Pospischil, and she got a paper to say her things weren't to be touched.
        tonight: Lotte saw that paper tonight, still pasted on the back of the sideboard. It says what it was given for.
        aired: I don't do that one. Ask for something else.
        dossier: You were one of six girls found in a cellar in 1945. Tonight you read the Russian chit on Frau Pospischil's sideboard, thanking her for the information.
        confession: She brought us tea afterwards. I always remembered that, I thought, the old cow's got a heart. I took a room there because of that tea. Two of the six went in the canal that summer, and there's not a scratch on it, that sideboard. I looked all over.
      - themes: [love, money]
        summary: Frau Pospischil had put Lotte on the police register of prostitutes, for the reward, and so barred her from every country.
        line: Twenty schillings, the police gave, for each one reported. I've been turned down by Canada, Australia and Peru, and I thought it was my chest.
        gossip: Lotte's on the police list, and she never was that. Frau Pospischil put her name in to make up the price of a hat.
        tonight: One line from Frau Pospischil would have got Lotte off that list. She asked tonight, for the last time, and was told that it would look like a mistake.
        aired: It's a horrible hat, too. It's got a cherry.
        dossier: No country will have you, because Frau Pospischil falsely registered you with the vice police. Only she could withdraw it, and after tonight she would be out of reach.
        confession: Do you know what it took, not to? In that town, those winters? I ate wallpaper paste. It was the one thing I had, that I never did, and nobody believed it, but I knew. And it's been down in a book the whole time that I did, for twenty schillings.
    secrets:
      - room: Saloon
        themes: [ambition]
        summary: Lotte was doing her homework, for she is secretly studying to be a tram conductress.
        admission: I was learning the fare stages. I've put in for the Trieste trams. You get a uniform up to here, and a pension, and people look at your hands. I've failed the arithmetic twice. If Felix hears I'm trying to leave, he'll call in what I owe.
        reaction: The trams? But you are the wickedest woman that I know.
        afterword: I've got the voice for it. Move right down inside, please. Go on, tell me that wouldn't shift you.
        clue: {name: the fare tables, also: [fares, tram, sums, ticket punch, homework], text: "Inside a film magazine is a tramway manual, with the sums worked in eyebrow pencil. Somebody has been punching practice tickets out of a drinks list. The candidate's name is Reiss, Lotte, and under Experience she has put, Crowds."}
        cover_up:
          caught: Lotte is going along the empty armchairs, asking each one for its fare. One of them is giving her trouble.
          sign: a sprinkle of punched paper in her hair
          remains: A manual has been shoved into the electric fire. An examination slip has dropped out, for Lotte Reiss, third attempt, with a note that candidates should wear less.
          moved: A ticket punch has been hidden here in a satin shoe. With it is Lotte's application to the Trieste tramways, blotted, and begun again.
        predicament: fled
        dossier: You mean to break your contract and become a tram conductress. At {time} you were in the saloon, studying. If the Consul hears, he will have you arrested for debt, and the tramways want a clean record.
        token_name: the little punched circles of card
        token: Some tiny circles of card sift out of your cuff and over the body, like confetti.
  Bruno Furlan:
    about: Thirty-one years a conductor on the same run. He slept at Frau Pospischil's between trains, in a bed that she let to a baker the rest of the time.
    on_victim:
      - We were in the same line, really. Only I like them to be comfortable.
      - She ran her finger along my window ledge tonight, and showed it to me.
    want: to collect the excess on thirty-one trunks
    want_met: The excess on the trunks is paid by the estate, to the last groschen. It is the largest ever taken on the line, and there is a paragraph in the staff magazine.
    want_lost: The excess on the trunks is never paid, and is stopped out of your pension. It comes to slightly more than the pension.
    pursuit:
      - She's allowed thirty kilos. She has two tons. Somebody has to be told.
      - She said they were all hand luggage, and looked at me. I let it go. I've never let it go before.
      - It'll be found at the weighbridge, and it's my name on the sheet! Who's next of kin?
    past:
      How long have you known Frau Pospischil?: Since 1922, two nights a week. I never had the key. I had to cough.
      What did you leave with her?: My boy's violin. I couldn't have it in the house, and I couldn't sell it.
    lines:
      react: ["On her birthday, too. I'd put a flower in the tooth glass.", "Please stand clear. She never liked to be crowded."]
      deny: ["She was a passenger. It doesn't matter what else they are."]
      confess: ["I did it. I'll just see to the heating, and then I'm at your disposal."]
    grudges:
      - themes: [family, betrayal]
        summary: Frau Pospischil never gave Bruno the telephone message that would have saved his son, because the call had not been paid for.
        line: Pia rang the Bellevue to say, tell Bruno not to let the boy come home, they're waiting. There was ten groschen to pay on messages. I was asleep upstairs.
        gossip: There was a warning for Bruno, the night before they took his son. Frau Pospischil wrote it down, and kept it until he should settle up.
        tonight: Frau Pospischil was clearing her pigeonholes, and gave Bruno the message tonight. She let him off the ten groschen, as it was her birthday.
        aired: Pia always said she'd rung. I told her she must have dreamed it.
        dossier: In 1944 your wife telephoned a warning that would have saved Livio. Frau Pospischil held it back over ten groschen. She gave it to you tonight.
        confession: Nine years Pia's been saying, but I rang, Bruno, I rang. And I said, no, dear, you meant to. I think that's where her mind started to go, from being told that. And here it was, in pencil, with the time on. She did ring.
      - themes: [money, revenge]
        summary: Frau Pospischil had been writing to the company about Bruno for years, and her latest letter would cost him his pension.
        line: Two hundred letters, signed A Regular Traveller. She'd never been on a train. I've been passed over for inspector six times.
        gossip: All those complaints against Bruno came from Frau Pospischil. If he'd been promoted he would have slept at a hotel.
        tonight: Frau Pospischil had one more letter in her bag, for the box at Trieste. It's about Bruno and a little girl, and there's not a true word in it.
        aired: I used to lie in her bed, wondering who I'd offended.
        dossier: Frau Pospischil blocked your promotion for twenty years with false complaints, to keep your rent. She had written a last and filthy one, because you mentioned her excess luggage.
        confession: I could stand the ones about the towels. But she showed me this one, so I'd know what it cost to be awkward. I carry children to the washroom in the night, so their mothers can sleep. I've always been proud they'd come to me. She'd made it so I could never pick one up again.
    secrets:
      - room: Compartment Seven
        themes: [ambition]
        summary: Bruno was lying in a first-class berth in a passenger's dressing gown, as he does for ten minutes on every trip.
        admission: I was lying down. In the berth, in the silk dressing gown. I do it once a trip, when Seven's empty. I ring the bell, and I lie there and think, that fellow's taking his time. Thirty-one years I've wondered what it's like, and it's lovely.
        reaction: You ring for yourself? And does he come?
        afterword: I leave a tip, too. Then I find it in the morning, and I think, there's a gentleman.
        clue: {name: the borrowed dressing gown, also: [dressing gown, gown, cigar, dent], text: "The Consul's spare silk dressing gown is still warm, and there is a dent in the berth with a cap-shaped dent above it. A coin has been left on the pillow. In the pocket are Bruno's ticket clippers."}
        cover_up:
          caught: Bruno is plumping a pillow that has his own hair on it. He has a silk cord trailing from under his tunic.
          sign: a silk tassel hanging below his tunic
          remains: The berth has been made again, too well. The bell register shows one ring from Seven when it was empty, and Bruno has written against it, Gentleman satisfied.
          moved: A silk dressing gown has been bundled in here. In the pocket are an unlit cigar, much handled, and Bruno's ticket clippers.
        predicament: impostor
        dossier: Once a trip you put on a passenger's dressing gown and lie in first class. At {time} you were doing it in Compartment Seven. It is instant dismissal, and tonight that is the dead woman's compartment.
        token_name: the band from a good cigar
        token: A gold cigar band slips off your little finger, and rolls to the body. You had forgotten that you were still wearing it.
  Wanda Sikora:
    about: She runs the clinic in a refugee camp. She spent her first free winter at the Bellevue, where Frau Pospischil asked her to keep her sleeves down at meals.
    on_victim:
      - Seventy years old, and nothing worn. She had never used any of it.
      - I have known several like her. They were always given the keys, on both sides of the wire.
    want: to have the trunks opened and listed before a witness
    want_met: The trunks are listed, in your writing, with a customs officer to sign each page. It takes eleven hours. Near the end he asks if he may go outside, and you say no.
    want_lost: The trunks go through unopened, as the effects of a respectable woman. That is what it says on the form.
    pursuit:
      - Those trunks will be opened, and I will write down what is in them. I need one person who can count.
      - I have seen a room full of luggage with names on it before. I did not get to make a list.
      - Every label is a person! You will stop talking about her, and come and read them!
    past:
      How long have you known Frau Pospischil?: Since December 1945. She said that she had suffered too, there had been no coffee.
      What did you leave with her?: Nothing. I had nothing. She took a deposit on it.
    lines:
      react: ["No pulse. I am not certain that is new.", "Take the needles from her before somebody is hurt."]
      deny: ["She was not important enough. That was her whole method."]
      confess: ["I did it. You may enter that as the cause."]
    grudges:
      - themes: [family, revenge]
        summary: Frau Pospischil took the money that Dr Sikora's parents sent for two rooms in 1939, and let the rooms to somebody else.
        line: Nine of us had a transit visa, if we could show an address in Vienna. Father sent her everything. She wrote to the consulate that she had never heard of us.
        gossip: Dr Sikora's whole family could have got out through the Bellevue. Frau Pospischil kept the deposit and denied the booking.
        tonight: Frau Pospischil's account books are on this train, beautifully bound. Dr Sikora saw one open tonight, and knew her father's binding.
        aired: He sent the account books as a present, in advance. To make a good impression.
        dossier: Your family died for lack of an address that they had paid for. Tonight you saw Frau Pospischil's ledger, bound by your father, with his deposit entered as Forfeited.
        confession: It says, party of nine, did not arrive. That is accurate. We sat on our cases for eleven days, and Father said, these Viennese are slow but they are correct. He had done the corners in calf. She said it had worn very well, and did I know if he was still in business.
      - themes: [money, betrayal]
        summary: Frau Pospischil hid a case of typhoid to avoid closing her house, and it spread to Dr Sikora's camp.
        line: She had a kitchen girl with typhoid. To report it was a week's closing. So she put her on the tram to my camp, with a note that it was a cold.
        gossip: That epidemic at Dr Sikora's camp began at the Bellevue. Frau Pospischil knew, and didn't want to lose the Easter trade.
        tonight: Frau Pospischil is a carrier herself, and was opening a boarding house for convalescent children. Dr Sikora got the test back today.
        aired: Fifty-three cases. I had put the girl in with the infants, because it was only a cold.
        dossier: Frau Pospischil knowingly sent you a typhoid case, and nineteen died. She is a carrier, refused to believe it, and was about to start cooking for sick children.
        confession: I explained it to her three times, with a drawing. She must never again touch food. She said that she had never had a day's illness, and she cut me a slice of her cake, and licked the knife. There is one way to deal with a source. I have always closed the well.
    secrets:
      - room: Galley
        themes: [betrayal]
        summary: Dr Sikora was boiling a syringe, for she keeps herself awake with the camp's benzedrine.
        admission: I was giving myself an injection. Benzedrine, from the clinic's stock, four times a day since 1949. It is not for pleasure. If I sleep, I dream, and so I have arranged not to. Last month I saw two of a patient, and treated the wrong one.
        reaction: Four years without sleeping? We thought that you were just made of something else.
        afterword: I had eleven minutes on a tram in June. It was only a field, with nobody in it. I have wondered if they might all be like that now.
        clue: {name: the syringe in the saucepan, also: [syringe, needle, ampoules, benzedrine, saucepan], text: "A syringe is simmering in the egg pan, among four empty ampoules. They are camp stock, signed out to a patient named Nobody. The signature is Dr Sikora's, and gets smaller each time."}
        cover_up:
          caught: Dr Sikora is grinding glass in the coffee mill. She is doing it very fast, and has been for longer than it needs.
          sign: pupils like pinheads and one cuff undone
          remains: There is ground glass in the coffee mill, and a rubber tourniquet in the soup. A dose chart has been missed. The patient is Dr Sikora, and the remarks all say, Continue.
          moved: A spectacle case has been put here, and it clinks. It holds a syringe and a week's benzedrine, with Dr Sikora's note that it must last a month.
        predicament: took
        dossier: You take the clinic's benzedrine so as never to sleep. At {time} you were in the galley, injecting it. You would be dismissed, and there is nobody to replace you.
        token_name: the snapped neck of an ampoule
        token: The neck of a glass ampoule drops from your cuff, and rings on the floor by the body.
  Edwin Gudgeon:
    about: He carries sanitary samples round Central Europe. He went to the Bellevue for one night in 1950, and had not yet found a good moment to give notice to Frau Pospischil.
    on_victim:
      - She was like a mother to me. Mine was very frightening too.
      - She kept the chain of the lavatory in her lodge, and you had to go and ask. It's not how it's meant to be used.
    want: to hand in his key to somebody, and get his deposit back
    want_met: You post your key to the new owners, and get back four schillings. You have never felt so free, and go straight out and have an ice.
    want_lost: You still have the key when they search you. It is put down as a suspicious article, and the rent goes on running.
    pursuit:
      - I've still got my key, you see. I don't know who I give it to now.
      - It's so much a day until it's handed in. She was very clear that death made no difference.
      - Will somebody please take this key! I just want to have left!
    past:
      How long have you known Frau Pospischil?: Three years. I only went in to ask the way.
      What did you leave with her?: My return ticket to England. She said I'd only lose it.
    lines:
      react: ["Oh, crumbs. And I haven't wiped my feet.", "Ought we to be in here? She doesn't like people in the rooms."]
      deny: ["I couldn't even tell her about the egg."]
      confess: ["It was me. I suppose that counts as giving notice."]
    grudges:
      - themes: [family, betrayal]
        summary: Frau Pospischil kept back the telegram that called Mr Gudgeon to his dying mother, because he had paid for the month.
        line: It said, come at once, asking for you. She put it behind the clock till the thirty-first. She said it would have been a pity to waste the room.
        gossip: Mr Gudgeon's mother lay nine days asking for him. The telegram was in Frau Pospischil's lodge all the time.
        tonight: Mr Gudgeon carried Frau Pospischil's clock aboard for her today, and two more telegrams fell out of the back.
        aired: They told Mother I was on my way. She had them leave the door on the latch.
        dossier: Your mother died thinking that you would not come. Frau Pospischil had hidden three telegrams, so as not to have a room empty. You found them today.
        confession: The third one said, she says never mind, she knows you're busy. I wasn't busy. I was sitting on that bed, with my hat on, listening to the tap. I've never been busy in my life.
      - themes: [money, ambition]
        summary: Frau Pospischil had sold Mr Gudgeon's invention, which he had left in her safe, as her own.
        line: It's a valve. It stops a cistern singing. Eleven years I worked on it, and she said it'd be safer with her. It's called the Pospischil now.
        gossip: That villa of hers is all out of a lavatory valve. It was Mr Gudgeon's, and Frau Pospischil took it to a firm in Milan.
        tonight: Frau Pospischil signs with the Milan people tomorrow. She asked Mr Gudgeon tonight to explain how it works, in case they should ask.
        aired: It's only a little thing, with a flap. But it was my flap.
        dossier: Frau Pospischil stole the drawings of your silent valve, the one idea that you ever had. Tomorrow it would be hers for good.
        confession: I didn't want the money. I just used to think, all over the world, people lying in bed, and it's quiet, and they don't know why. And underneath, very small, it'd say Gudgeon. And I explained it to her, that's the thing. I drew her a diagram.
    secrets:
      - room: Dining Car
        themes: [revenge]
        summary: Mr Gudgeon was spitting in the birthday cake, the latest of three years of tiny secret revenges.
        admission: I was doing something to the cake. I'd rather not say what. I've been at it three years, little things. I loosened her knitting. I taught her canary to cough. I write them in a book, with marks out of ten, and the last page just says, The Big One, and I honestly hadn't decided.
        reaction: The canary was you? She took that bird to a specialist.
        afterword: I don't think she ever noticed, you know. That's what's so lowering. I'd have liked to be suspected.
        clue: {name: the book of revenges, also: [book, revenges, notebook, cake, list], text: "Under the cake stand is a penny notebook, headed Things I Have Done to Her. There are four hundred, and the worst is moving a mat. The last page says, The Big One, tonight. It is in Mr Gudgeon's neat hand."}
        cover_up:
          caught: Mr Gudgeon is trying to smooth over some icing with the brim of his bowler.
          sign: pink icing on the brim of his bowler
          remains: A notebook has been pushed into the heart of the cake. You draw it out with the tongs. It is Mr Gudgeon's, and you can still read, She will be sorry, and under that, Sorry.
          moved: A notebook has been left here, with If Found Please Do Not Read on it, and Mr Gudgeon's address. It is three years of plots against Frau Pospischil.
        predicament: plotted
        dossier: You have kept a diary of petty revenges on Frau Pospischil, ending with The Big One, tonight. At {time} you were in the dining car, tampering with her cake. No policeman will believe that it was only salt.
        token_name: the pink sugar rose
        token: A pink sugar rose drops out of your turn-up, beside the body. There is a bald place on the cake.
  Osip Danilov:
    about: The greatest living Russian poet, by his own account. He had Frau Pospischil's attic for fifteen years, and had paid for four.
    on_victim:
      - Cerberus! But Cerberus had three heads, and one of them must sometimes have been thinking of something else.
      - Lenin could not make me creep. For her I learned which stairs to miss.
    want: to recover the manuscripts that Frau Pospischil was holding against his rent
    want_met: You find your manuscripts at last, wrapped round her china. You read them through on the platform, and two of them are good.
    want_lost: Your manuscripts go to the Riviera, round the china. You are told that not a cup was broken.
    pursuit:
      - Somewhere in those trunks are eleven years of my life, in lieu of rent.
      - She took a poem for each week! I wrote faster and faster, and never caught up!
      - Let me at the luggage! Russian literature is in there, being used to stuff a hat!
    past:
      How long have you known Frau Pospischil?: Since 1938. It is the longest that I have lived with any woman.
      What did you leave with her?: Leave? She came up and took it, warm, off the table, like an egg.
    lines:
      react: ["The door of the world stands unattended!", "I owe her nine thousand schillings, and I feel nothing. No, I feel it lifting."]
      deny: ["A poor lodger and an old woman with money? It has been done, and by a better novelist!"]
      confess: ["Yes, like Raskolnikov! And he at least got a book out of it!"]
    grudges:
      - themes: [ambition, betrayal]
        summary: Frau Pospischil told the gentlemen from Stockholm that Danilov was dead, because he was behind with the rent.
        line: Two Swedes came, in 1950, in beautiful overcoats. They had come a long way to ask me something. She said that no such person was living, at that address.
        gossip: Danilov was really up for a great prize once. Frau Pospischil sent the committee away, for fear he'd move somewhere better.
        tonight: Frau Pospischil was using their visiting card tonight, to wind wool on. Danilov was holding the skein.
        aired: I was upstairs! I heard the bell! I hid, I thought that it was the gas!
        dossier: In 1950 two men came from the Swedish Academy to find you, and Frau Pospischil said that you had died. You learned it tonight, from a card in her knitting.
        confession: All my life I have said that I am a great poet, and do you think I believed it? It was a noise that I made, to keep warm. And it was true. Somebody thought so, in Sweden, and took a train. I might have stopped shouting three years ago, and been a quiet, nice old man.
      - themes: [love, revenge]
        summary: Frau Pospischil drowned the cat that was Danilov's only companion, and served it to him as hare.
        line: I had a cat, Pushkin, against the rules. In the hungry winter he vanished, and she asked me down to dinner, to console me. I had two helpings.
        gossip: Danilov still calls for that cat of his, on the roofs. Everybody else at the Bellevue knows what the hare was.
        tonight: Frau Pospischil wore her best fur collar for the party. Danilov was put next to her, and it has a white patch like a map of Crimea.
        aired: I thanked her! I kissed her hand! I asked for the recipe!
        dossier: Your cat disappeared in 1946, and Frau Pospischil kindly gave you a dinner. Tonight you recognised her fur collar.
        confession: You will laugh, it is only a cat, in such a century. But he was the last one to whom I spoke Russian. Seven years I have left the window open, in all weathers, and thought, he has found somebody richer. I was hurt! And he had never left me at all.
    secrets:
      - room: Rear Platform
        themes: [betrayal]
        summary: Danilov was throwing away his birth certificate, which shows that he comes from Bradford and has never seen Russia.
        admission: I was disposing of a document. I was born in Bradford. Our lodger was Russian, and I picked it up, and at a party in 1921 a girl asked if I had suffered. It has rather run on. I have never been east of Vienna, and I am homesick every day, and I do not know what for.
        reaction: Bradford! But the birch tree, and the nurse, and the jam!
        afterword: The gate is real. It is in Manningham Lane. I expect that somebody has shut it by now.
        clue: {name: the Yorkshire birth certificate, also: [certificate, Bradford, birth, Yorkshire], text: "A birth certificate has wrapped itself round the rail. It is for Joseph Daniels, of Bradford, son of a wool sorter. On the back somebody long ago tried it several ways, and arrived at Osip Danilov."}
        cover_up:
          caught: Danilov is leaning out after a piece of paper, and as it escapes him he says, quite distinctly, Ee, bugger.
          sign: a flatness about his vowels
          remains: Some pulp has been trodden into the grating. A postcard has survived, of Bradford Town Hall. Dear Joe, it says, or Danilov if you must, Mother asks are you wearing your vest.
          moved: A tin of Yorkshire toffee has been hidden here. Under the toffee is a Bradford birth certificate, with Danilov's thumbprint and a name that is not so very different.
        predicament: impostor
        dossier: You are Joe Daniels, from Bradford, and have been a Russian exile for thirty-two years. At {time} you were on the rear platform, getting rid of the proof. Without Russia you are a man who translates pickle labels.
        token_name: the Yorkshire toffee paper
        token: A toffee paper drifts out of your scarf and settles on the body. It says, A Present from Ilkley.
  Nina Hanak:
    about: For six years she has typed Consul Zelenka's letters, and is taking his files to Trieste. She came to Frau Pospischil's as a refugee, and scrubbed the stairs for her bed.
    on_victim:
      - She taught me everything. The Consul only added the languages.
      - She said that I was the daughter she would have liked. I have never been so frightened in my life.
    want: to find the will, and see whether she is in it
    want_met: The will is in the knitting bag. She has left you the lace curtain, and you sit for a long time with it in your lap before you put it out of the window.
    want_lost: The will is read while you are on remand. She has left you everything, provided that you have never been in trouble with the police.
    pursuit:
      - I believe that there is a will. I should be happy to look after it.
      - She altered it every Sunday, and told each lodger that it was in their favour. I should like to know whose week it was.
      - I scrubbed ninety-six stairs for two years on the strength of that document. I am going to read it.
    past:
      How long have you known Frau Pospischil?: Since the night I arrived. She looked at my shoes, and said that I could start at once.
      Why are you on this train?: I am taking the Consul's office to the new branch, with the dog. He felt that he would rather have influenza than travel with her.
      What did you leave with her?: My father's watch. She wound it every day, she was always very good with things.
    lines:
      react: ["How strange. There is nobody to tell.", "She has finished the sleeve, at least. She would not have liked to leave a sleeve."]
      deny: ["Before I had seen the will? That would be guesswork."]
      confess: ["It was I. I think that she would have expected it of me."]
    grudges:
      - themes: [family, betrayal]
        summary: Frau Pospischil sent away the guide who could have brought out Miss Hanak's mother, so as not to lose a free servant.
        line: A man came three times to say that he could fetch Mother, and wanted only a yes. She told him that I had moved. I was on the next landing, with the bucket.
        gossip: Miss Hanak's mother could have been got out, that first year. Frau Pospischil didn't want the girl having somewhere else to go.
        tonight: Frau Pospischil asked Miss Hanak to come and nurse her on the Riviera. She said she had always done her best to keep her, and explained how.
        aired: I did those stairs very well. You could have seen your face in them.
        dossier: Frau Pospischil turned away your one chance of rescuing your mother, who has since died. Tonight she told you so, as a proof of affection.
        confession: She patted my hand, and said that she had not been able to bear the thought of losing me. And it was true. That is what I could not have. It was love, it was the only kind she had, and I had been living on it for two years, and it had agreed with me.
      - themes: [money, ambition]
        summary: Frau Pospischil had kept a signed confession to a theft that Miss Hanak never committed, and had taken half her pay ever since.
        line: A spoon was missing, my first week. It was sign or be sent back over the border. She has had half my wages since, and I have seen her stir her coffee with it.
        gossip: Miss Hanak has been paying Frau Pospischil every month for six years, over a spoon.
        tonight: Miss Hanak made the last payment today, and asked for her confession back. Frau Pospischil said that there had also been a fork.
        aired: It was not even silver. I have had it valued, in my head, a good many times.
        dossier: For six years Frau Pospischil has bled you with a false confession of theft. Today you paid it off, and she began on a fork.
        confession: I had been crossing off the months. I had thought that I might buy a coat, and be a different sort of person in it. And she said, fork, and I saw the whole canteen. There are a hundred and forty-four pieces. I have polished them.
    secrets:
      - room: Corridor
        themes: [family]
        summary: Miss Hanak was riding up and down the corridor on the linen trolley, as she does when she thinks that nobody is awake.
        admission: I was riding on the linen trolley. If one waits for the down gradient, one can get the whole length of the car. I say, whee. I did not have very much of being fifteen, and I take it in instalments. You will appreciate that my position depends on being thought inhuman.
        reaction: Whee, Miss Hanak?
        afterword: My best is eleven seconds. I should not mind if you wanted a turn, provided that it was never referred to.
        clue: {name: the table of record times, also: [times, trolley, stopwatch, record, score], text: "Two wheel tracks run the length of the carpet, and end in a dent. Low on the wall is a table of times, going back years, with a star for the best. The tiny perfect figures are Miss Hanak's, and so is the shoe."}
        cover_up:
          caught: Miss Hanak goes past you at about twelve miles an hour, kneeling on a trolley, with her hair coming down. She says good evening.
          sign: a grazed knee and a light in her eye
          remains: Some pencilling has been rubbed off the wall, all but the heading. World Championship, it says, and under that, N. Hanak, Czechoslovakia.
          moved: The linen trolley has been parked here, with its wheels oiled. A pair of Miss Hanak's grey gloves is tied to the handle, worn through at the palms from braking.
        predicament: fled
        dossier: At {time} you were riding the linen trolley down the corridor, for fun. It has left a dent, and it is the trolley that anybody would use for a body. And people only pay you because they are afraid of you.
        token_name: the gold paper star
        token: A gold paper star comes unstuck from your cuff, and spins down on to the body. You had awarded it to yourself.
methods:
  - room: Compartment Seven
    summary: stabbed with her own knitting needle
    opening: The door of Compartment Seven is open its usual inch, and each of you has crept past it. Then somebody notices that the clicking has stopped. Frau Pospischil is sitting bolt upright behind the bit of lace that she brought with her, and is one needle short.
    weapon: {name: the steel knitting needle, also: [needle, knitting, wool, sock], text: "A steel sock needle has gone in under her brooch, with eleven stitches still on it. The grey wool runs from there to the ball, which is rolling about the floor."}
    confession: I took a needle out of her knitting, and gave it back.
    confessions:
      Ilona Marosy: I drew one needle out of her knitting. She was so shocked about the stitches that she never looked at where it went.
      Charles Tolliver: Knitting needle. We used to issue them, for women agents. Never believed it would work. Must write and tell somebody.
      Aidan Quill: She had me holding her wool, with my two hands up like a man being robbed. And I put it down. I took the needle, and it was no harder than testing a potato.
      Lotte Reiss: I'd listened to those needles through the floor for seven years. Click, click, who's that, click. I only wanted to stop one of them.
      Bruno Furlan: She'd dropped a needle, and rang for me to pick it up. I've always handed things back point first to myself. This once I turned it round.
      Wanda Sikora: A steel needle, two millimetres, fourth space. It left less mark than a vaccination. She said, I shall charge for that.
      Edwin Gudgeon: I'd sat on her knitting, and I was getting the needle out of myself. And she said that I'd bent it, and it would go on the bill. So I thought, well, if I'm paying for it.
      Osip Danilov: I took the needle from her, as one might from Fate herself! She had knitted us all for forty years. I cast her off.
      Nina Hanak: She had taught me that the needle goes in, round, through and off. I did it just as I was shown.
    defence: She never put that knitting down, not to eat or sleep. Nobody could have got a needle away from her.
    means: {name: the birthday present, also: [present, needles, gift, box], room: Dining Car, text: "Among the birthday presents is a set of steel needles from the Consul, left open on the table for all to admire. The card says five, the same as her own. There are four."}
  - room: Luggage Van
    fixed: true
    summary: crushed under her own sideboard
    opening: She had said that she was only going to count her trunks. In the luggage van, a black oak sideboard the size of a chapel is lying on its face. Two small felt slippers stick out from under it, side by side, as if left for the night.
    weapon: {name: the cut lashing, also: [rope, lashing, sideboard, cord], text: "The rope that held the sideboard upright has been untied, and neatly coiled. After that it only needed a curve. Somebody stood here and kept her talking until one came."}
    confession: I untied the sideboard, and kept her there until the bend.
    confessions:
      Ilona Marosy: I undid the rope, and asked her to show me the carving on the sideboard. It is very bad carving. I have never been so glad of a bend in the line.
      Charles Tolliver: Slipped the rope on the sideboard. Asked her what she'd take for it. Knew that would hold her till the curve.
      Aidan Quill: I loosed the rope, and I said to myself, if the line stays straight she's meant to live. And we in the Alps. I watched the sideboard make up its mind.
      Lotte Reiss: I undid the rope, and told her there was a ring on the sideboard from somebody's glass. She got right up close to look. I stepped back, I've always had timing.
      Bruno Furlan: I know every curve on this line. I untied the sideboard at the distant signal, and asked her to stand just there. We were about two seconds late.
      Wanda Sikora: Three hundred kilos of sideboard, and forty of her. I removed the rope. It was not medicine, only physics.
      Edwin Gudgeon: She'd told me to check the rope on the sideboard, and I did, I checked it right off. I did say, look out. Only I said it how I usually say things.
      Osip Danilov: I loosed the sideboard, and it came down on her like the nineteenth century! All the drawers flew open, and it was full of other people's spoons.
      Nina Hanak: I released the sideboard, and read her the inventory until we came to a curve. She always said that her things would be the death of her, and I do like an estimate to be accurate.
    defence: That sideboard weighs as much as a horse. Six men put it on the train, and I could not have stirred it.
    means: {name: the removal man's warning, also: [warning, label, castors, notice], room: Corridor, text: "The removal men have left a notice by the van door, where all must pass. Sideboard is top-heavy and on castors. One bow holds it. Do not on any account pull the end marked Pull."}
  - room: Galley
    summary: struck down with her own bunch of keys
    opening: There is a light in the galley, and light costs money, so it cannot be her. But it is. Frau Pospischil is lying under the sink with her hat on, and eleven lumps of the railway's sugar are spilling out of her glove.
    weapon: {name: the bunch of keys, also: [keys, key ring, ring], text: "Her keys lie beside her, sixty of them on an iron ring, with a grey hair in the wards. They are to a house that has been sold. She had not been able to leave them."}
    confession: I swung her own keys at her, all sixty.
    confessions:
      Ilona Marosy: I took up her keys by the ring. It is five years since I held the keys of a house, and I am afraid that it went to my arm.
      Charles Tolliver: Her keys. Three kilos, on a ring. Spent years trying to get impressions of those. Made one.
      Aidan Quill: It was the keys. Whatsoever thou shalt bind, I thought, and whatsoever thou shalt loose. And I let fly with the whole bunch.
      Lotte Reiss: I always wanted my own key. So I took all sixty, and swung from the hip.
      Bruno Furlan: She'd put her keys down, and I picked them up to give to her. Thirty-one years I'd had to cough at that door. I coughed, and she turned round.
      Wanda Sikora: With the keys. I know that sound, keys coming along a corridor. I had not known that it is quite different when you are the one carrying them.
      Edwin Gudgeon: I'd gone to hand in my key, and she said to put it on the ring with the others. So I had the whole bunch in my hand. And then I sort of handed them all in.
      Osip Danilov: I whirled her keys about my head, like David! Sixty locked doors, and I opened them all with one blow!
      Nina Hanak: She had always said that one day the keys would be mine. I brought the date forward.
    defence: Those keys were chained to her waist. She slept in them, and nobody could have got them off her.
    means: {name: the birthday chain, also: [chain, ceremony, cushion, keys], room: Saloon, text: "A cushion has been set out on the bar, with an empty chain beside it and a card. Having retired, Frau Pospischil has laid down her keys, which former lodgers may come and touch."}
twists:
  - kind: time
    lure: {name: the door book, also: [book, log, entries, comings and goings], text: "Even here she kept her book of who went by, and when. It is open under her hand. The last entry is for {time}, and says, Somebody, without knocking."}
    turn: {name: the razored page, also: [page, stub, razor, leaf], room: Rear Platform, text: "A leaf from her door book is plastered to the rail, cut out with a razor, and washed blank. The page in the book is a copy, ended at whatever hour was wanted. She would never have written Somebody. She always knew."}
    payoff: Nobody came in without knocking at {time}. It was the only false entry in forty years, and she did not make it.
    confession: I copied out the last page of her book, and stopped it where I liked.
  - kind: place
    lure: {name: the ball of wool, also: [wool, ball, yarn, thread], text: "Her ball of grey wool has wound itself round everything within a yard of her. She must have gone down here, and thrashed."}
    turn: {name: the glass behind the curtain, also: [tumbler, glass, teeth, slipper, curtain], room: Saloon, text: "Behind the saloon curtain are a footstool and a tumbler, for listening. The tumbler is smashed, her lower teeth are among the pieces, and her heels have ploughed the carpet. This is where she died. She weighed no more than a coat."}
    payoff: She died in the saloon, behind a curtain, where she had lived. She was carried off over somebody's arm, and wound up in her own wool.
    confession: It was behind the curtain in the saloon. I carried her away, and tangled her wool about.
  - kind: place
    lure: {name: the spilt cocoa, also: [cocoa, cup, flask, spill], text: "Her cup of cocoa has gone all over the floor beside her, and has a skin on it. She seems to have been sitting here with it when she was surprised."}
    turn: {name: the rifled shoes, also: [shoes, hairnet, coins, tips], room: Corridor, text: "She had been going along the shoes, taking out the tips. The coins are scattered where she dropped them, with her hairnet and a long scuff in the carpet. The cocoa was never drunk by anybody. She died here."}
    payoff: She died in the corridor, on her knees, with her hand in a stranger's shoe. The cocoa was made afterwards, and was the first that anybody had ever brought her.
    confession: It happened in the corridor. I moved her, and spilt some cocoa to make it look like home.
  - kind: frame
    lure: {name: the room key, also: [key, tag, number, brass tag], text: "A room key from the Bellevue is gripped in her fist, as if snatched from whoever bent over her. The number on the tag is that of {name}."}
    turn: {name: the board of spare keys, also: [board, spares, hooks, duplicates], room: Luggage Van, text: "She brought the key board with her, and it has a duplicate for every room, furred with dust. One hook is bright and empty. The key in her hand is the spare, which {name} never had."}
    payoff: The key had never been in {name}'s pocket. It was the one that she used for going through the drawers.
    confession: I took a spare key off her board, and shut her hand on it.
  - kind: identity
    lure: {name: the landlord's notice, also: [notice, landlord, Baron, owner], text: "A card has been stuck in her hatband. With the compliments of Baron Ehrenfels. He is the owner of the Bellevue, whose harsh orders she was always so sorry to carry out, and nobody has ever seen him."}
    mark:
      trait: knew that Frau Pospischil was the landlord herself
      lack: believed in Baron Ehrenfels
      also: [Baron, Ehrenfels, landlord, owner]
      themes: [money]
      clue: {name: the title deeds, also: [deeds, title, Baron, rubber stamp], room: Compartment Seven, text: "In her hot-water bottle cover are the deeds of the Bellevue, hers since 1919, and a rubber stamp of a baron's signature. There never was any such man. Whoever left his card on her was returning it."}
      said_to_have: ["{name} used to send the Baron {his} regards, and look her straight in the eye.", "{name} went to the land registry once, and came back and laughed until {he} had to lie down.", "When the rent went up, {name} asked her whether the Baron would like another cushion for his stool.", "{name} told me that the Baron wore felt slippers and was five feet tall. I thought that it was a riddle."]
      said_to_lack: ["{name} wrote to the Baron every Christmas, begging him to treat poor Frau Pospischil better.", "{name} once followed a man in a fur coat right across Vienna, thinking that he was the Baron.", "Only tonight {name} asked her to put in a word with the Baron about the deposit.", "{name} took up a collection for her, the time the Baron stopped her wages."]
      slip: I gave her the Baron's compliments. She had passed on so many of his to me.
      seen_to_have:
        - "{name} remarks that the Baron is looking very poorly, and nods towards the body."
        - "{name} says that it will be a double funeral, and only one coffin."
        - The waiter asks who should tell the owner, and {name} says that she knows.
        - "{name} calls the dead woman Your Excellency, under {his} breath."
      seen_to_lack:
        - "{name} still has a letter for the Baron, stamped this morning, asking for time to pay."
        - "{name} drops a petition to the Baron, got up last week, to give Frau Pospischil a pension."
        - "{name} has brought a cigar all the way from Vienna, in case the Baron should be meeting the train."
    payoff: Baron Ehrenfels did not board the train. She had invented him in 1919, so as to have somebody to be sorry about.
    confession: I left the Baron's card on her, knowing that she was the Baron.
hours:
  alive:
    - {name: the note about the crumbs, also: [note, crumbs, complaint], room: Dining Car, text: "A note is pinned to a tablecloth, in Frau Pospischil's tiny writing. Crumbs observed here at {time}. The person responsible knows who they are."}
    - {name: the marked milk bottle, also: [milk, bottle, mark, level], room: Galley, text: "She has left her own milk in the ice chest, and pencilled the level on the label, with the hour and her initials. It was last inspected at {time}."}
    - {name: the trunk tally, also: [tally, chalk, count, trunks], room: Luggage Van, text: "She counted her trunks as other people say the rosary, and chalked each count on the wall. The last is in her own crabbed figures. Thirty-one, at {time}."}
    - {name: the confiscated bulb, also: [bulb, lamp, receipt, light], room: Saloon, text: "A bulb has been taken out of the reading lamp, and a slip left in the socket. Found burning at {time}, with nobody reading. It is signed, H. Pospischil."}
  dead:
    - {name: the unclaimed coin, also: [coin, schilling, money], text: "A five-schilling piece fell through the ventilator at {time}, when the brakeman's pocket gave way. He heard it ring. It is lying two inches from her open hand, and she has not picked it up."}
    - {name: the clothes moth, also: [moth, shawl, hole], text: "The moths got out of her trunks at {time}, when a lid was jolted off. One has been dining ever since on the shawl, just under her chin, and has made a hole as big as a stamp. She would have felt that in her sleep."}
    - {name: the fall of sleet, also: [sleet, spectacles, ice], text: "Sleet blew in at every ventilator for a moment at {time}. It is still lying on her spectacles, in two little heaps. Nothing has ever before been allowed to get between her and the view."}
  cry:
    - At {time} I heard her say, Who is that, the way she always did. And then, for the first time in her life, she did not find out. I kept very still, from habit.
    - I heard her cry out at {time}. But it was after ten, and we were never allowed out of our rooms for noises.
    - It was {time} when she screamed. I thought, that will be extra, and I pulled the blanket over my head.
events:
  - {act: 1, text: "Somewhere in the van, one of her clocks strikes ten. Every one of you lowers your voice."}
  - {act: 1, text: "A trunk slides from the pile and bursts. It is full of hats, each with a ticket giving a name and a date in 1938, and the words, Back shortly."}
  - {act: 2, text: "Her canary, under its cloth, says in her own voice, I heard that. It has never been known to speak before."}
  - {act: 2, themes: [money], text: "A telegram is handed up from a nephew in Linz, who cannot possibly have heard yet. It says, Deeply grieved, touch nothing."}
  - {act: 3, text: "The frontier slides up, and stops. A customs officer looks into the van, counts as far as twenty trunks, and sends for his superior and a chair."}
  - {act: 3, text: "A commissioner climbs aboard, sees who it is, and takes off his hat. He lodged there as a student. He wipes his feet for some time, and then asks for a name."}
endings:
  triumph: {headline: "Lodger Unmasks Lodger in Night Train Killing", text: "They take {name} away, and you notice that even now it is on tiptoe. You get down at Trieste with your own affairs still your own. That night you come in at a quarter to three, on purpose, and nobody knows."}
  mercy: {headline: "Landlady Dies in Luggage Mishap", text: "Things do shift, on a curve. You all say so, in the same flat voice in which you used to say that the soup was very nice. At Trieste the lodgers go their ways, and {name} slams a carriage door, as loudly as it will go, and looks at you, and does it again."}
  exposed: {headline: "Concierge Avenged; Witness's Private Life Aired", text: "You were right about {name}. But what she never managed to find out about you is now known to a whole carriage, and you can almost hear the curtain twitch. She would have been so vexed to miss it."}
  martyr: {headline: "{you} Detained, Declines to Say Where", text: "It was {name}, as you told them. They ask you once more where you were, and you have had years of practice at not answering that. The cell is larger than your room at the Bellevue, and the light is free."}
  ruined: {headline: "What the Lodger Was Hiding", text: "Everybody always knew that there was something about you, and now they know what. It is no use going on about {name}. You are given notice, in effect, by the whole of society."}
  unsolved: {headline: "Concierge Mystery: Nobody Saw a Thing", text: "The only person who would have known who did it is the one that it was done to. The file is closed. Some years on you take a room in Genoa, and the curtain at the foot of the stairs moves, and it is {name}, knitting."}
  wasted: {headline: "Lodgers Fall Out; No Charge Brought", text: "You have told on yourself and on the wrong neighbour, and got nothing for either. She would at least have had a reward. On the platform {name} shakes your hand, and hopes that you will keep in touch, and gives a false address."}
  scapegoat: {headline: "{you} Charged; Was Behind with Rent", text: "It is in her book that you once came in without wiping your feet, and from there the prosecution has an easy road. Your secret is safe. You give it to nobody to mind, least of all {name}, who offers."}
  disaster: {headline: "{you}: Always Thought Odd, Say Fellow Lodgers", text: "They all turn out to have noticed things. It is as though she had been divided among them, a little each. The fullest statement is from {name}, who did not like to say anything at the time."}
searches:
  Dining Car:
    - Seventy candle ends have been taken off the cake and put by for next year. You search round them.
    - The paper hats from the party are stacked by the door, with a note of who had which.
    - Somebody has been round the dining car, pouring the ends of the wine into one bottle.
  Galley:
    - A notice has appeared over the galley sink, forbidding it to be used.
    - Every jar in here has had a line pencilled on it since Vienna.
    - The galley smells of cabbage, although there has been none. She seems to have brought it with her.
  Saloon:
    - Dust sheets have been put over the saloon chairs, to save them. You look under each.
    - Two bulbs in three have been unscrewed. You search the saloon mainly by feel.
    - There is an aspidistra in the saloon that was not there at Vienna, and it seems to be listening.
  Compartment Seven:
    - A lace curtain has been pinned across the door of Compartment Seven. From inside you can see everything.
    - The Consul's files have been pushed under the berth, and a doily put on them.
    - You wipe your feet before you go in, and are angry with yourself.
  Corridor:
    - A strip of newspaper has been laid down the corridor, to spare the carpet. You lift it a page at a time.
    - Somebody has numbered the doors afresh, in chalk, with the numbers that you all used to have.
    - You find that you are walking along the edge of the corridor, where it will not creak.
  Luggage Van:
    - Thirty-one trunks go up to the roof, and no two have the same initials.
    - The van ticks all over, like a hot stove. It is other people's clocks.
    - You squeeze between a harp and a perambulator, each with a label promising to be back by spring.
  Rear Platform:
    - She has had a mat put out on the rear platform, and chained it to the rail.
    - Sleet rattles on a row of her geraniums, which are travelling outside at a lower fare.
    - It is the only place on the train where you do not feel overheard. You take your time.
atmosphere:
  - A musical box starts up in one of the trunks, and thinks better of it.
  - The smell of mothballs comes and goes with the curves.
  - A bit of lace stirs at the edge of your eye.
  - Sleet ticks on the roof like needles.
  - Somebody's paper hat slides along the floor, and back.
  - In the van a clock strikes, and another corrects it.
  - A lit kitchen goes by, with somebody in it who has her own key.
  - The canary shifts its feet under the cloth.
  - An end of grey wool is caught in the door, and trembles.
  - You catch yourself listening for a broom on the ceiling.
marks:
  - trait: can open a letter without leaving a trace
    lack: cannot open an envelope without wrecking it
    also: [envelope, letters, steam, kettle, seal]
    themes: [betrayal]
    clue: {name: the resealed envelope, also: [envelope, seal, letter, wax], text: "In her bosom is an envelope marked, For the Police, If Anything Happens to Me. The flap and the wax are perfect. But it is still warm and a little damp, and inside there is only a folded menu."}
    said_to_have: ["{name} can have a letter open and shut again while the kettle's still singing. I've seen it done.", "When my envelope had the wrong form in it, {name} got it out with a knitting needle and never broke the gum.", "{name} worked a winter in the censor's office, and can lift a wax seal like a fried egg.", "{name} once read my post and I'd never have known, only {he} corrected the spelling."]
    said_to_lack: ["{name} opens a letter like a dog with a parcel. There's generally a piece missing.", "I watched {name} try to steam off a stamp. We had to dry the letter on the stove, and it caught.", "{name} tore a banknote in half, just getting it out of the envelope.", "{name} has never got a flap up in one piece. {He} uses {his} thumb."]
    slip: I could simply have taken her envelope. But I have always been vain of how I close them.
    seen_to_have:
      - "{name} holds a sealed birthday card over {his} coffee for a moment, reads it, and seals it again."
      - "{name} slides a hairpin under the flap of the customs envelope, and it opens like a flower."
      - "{name} lifts the wax from a birthday card with a warm knife, whole, and puts it back."
      - "{name} has forgotten to enclose something, and has the envelope open and shut again without a wrinkle."
    seen_to_lack:
      - "{name} opens the customs envelope, and then has to piece the form together."
      - "{name} picks at the flap of a birthday card, loses patience, and uses {his} teeth."
      - "{name} tries to steam an envelope over the coffee, and drops it in."
techniques:
  guilty_knowledge:
    - clue: {name: the bathing cap, also: [cap, bathing, rubber, swimming], text: "You lift her hat, which nobody has dared to. Under it is a rubber bathing cap with a daisy on it, half pulled on, and the shop's pin still in it. She was trying it for the first time, and clapped the hat on top as she fell."}
      said: Frau Pospischil was really going to go in the sea, you know. That little rubber daisy. I wish that I could stop thinking of it.
      harmless:
        - She was really going to sit in the sun, you know. I cannot imagine it getting through.
        - Forty years at the foot of those stairs, and she never once went up to look at the view.
        - All those people who said that they would be back for their things. I suppose that she was the only one who expected them.
      insight: "{name} knew about the bathing cap. She had it on for one minute, before one person, and it has been under her hat ever since."
      slip: I spoke of the daisy. She asked me if it suited her, and it is the only question that she ever asked without knowing the answer.
    - clue: {name: the lipstick, also: [lipstick, mouth, red, mirror], text: "She is lying with her face in her shawl, and you are the first to turn it back. Her upper lip is scarlet, and the lower is not. The lipstick is in her fist, brand new. She had never worn any in her life."}
      said: Frau Pospischil, at seventy, putting on lipstick. Who can she have thought was going to look?
      harmless:
        - Seventy years old, and not one card that she had not asked for.
        - I wonder who all that knitting was for. I never saw anybody wear it.
        - Five governments, and she got on with them all. I suppose that is a kind of gift.
      insight: "{name} spoke of the lipstick. She had done one lip when she died, and her shawl has hidden it since."
      slip: I let out about the lipstick. I might have let her do the other half.
  set_in_advance:
    - method:
        room: Saloon
        summary: poisoned with mothballs in her birthday cake
        opening: Frau Pospischil has had the best chair in the saloon all evening, facing the door, and you have all been behaving accordingly. It is only when a fly walks across her spectacles that anybody wonders. She has been keeping order for some time without being there.
        weapon: {name: the slice of cake, also: [cake, slice, plate, sugar balls, poison], text: "On her knee is a plate, wiped clean with a finger. One of the white sugar balls has rolled into her lap, and it is not sugar. She would not cut into her own cake twice, so somebody brought her their slice."}
        confession: I brought her my slice of cake, with a decoration of my own.
        confessions:
          Ilona Marosy: I gave her my slice of cake, with her own moth poison on it. She had never seen me leave food, and ought to have wondered. I was with other people when it disagreed with her.
          Charles Tolliver: Moth poison, on a slice of cake. Said I couldn't finish it and it would only be thrown away. Half an hour to get clear. Like posting a letter.
          Aidan Quill: I put the moth stuff on my bit of cake and said I was fasting. I never gave food to anyone before but to keep them alive. I stayed among people after, and I couldn't look at a plate.
          Lotte Reiss: I said I was slimming, and did she want my cake. I'd done the decorations myself, out of her wardrobe. By the time it took I was well away, and making sure they knew it.
          Bruno Furlan: I brought her a slice with the moth balls on, and said it was with the company's compliments. It takes from one stop to the next. I was with passengers by then.
          Wanda Sikora: Moth poison, on cake. She had smelled of it so long that she could not taste it. Thirty minutes, which I spent under observation.
          Edwin Gudgeon: I gave her my slice, with some moth balls on, like little pearls. She said it was stale and she'd not be thanking me. Then I went and was with people, as hard as I could.
          Osip Danilov: I fed her cake, with the poison that she kept for moths! We are the same, the moths and I, we only wanted a little warmth. When she fell I was elsewhere, declaiming.
          Nina Hanak: I told her that my slice would otherwise be wasted. It had her own moth poison on it. I allowed half an hour, and spent it where I could be vouched for.
        defence: Her moth poison was locked in her trunks, and she had the keys. How was I to get any?
        means: {name: the leaking trunk, also: [trunk, mothballs, moth, poison, hole], room: Corridor, text: "One of her trunks would not go in the van, and stands in the corridor with a corner stove in. Little white balls have been dribbling out of it since Vienna. Anybody had only to stoop."}
      end: {name: the last line of the accounts, also: [accounts, cash book, pencil, entry], text: "Her cash book is on the arm of the chair, written up to the minute. It is {time}, she has put, alone, no expenses. Slight pain, no charge. The pencil has gone through the page."}
      delay: {name: the moth poison packet, also: [packet, label, moth, half an hour], room: Luggage Van, text: "An empty packet lies among the trunks. Kills moths at once, it says, and if swallowed, householders in half an hour exactly. There are no symptoms in between."}
      insight: She died at {until}, and the poison takes half an hour. She ate it at {time}, and it does not matter who was where at {until}.
      payoff: Frau Pospischil died at {time}, alone, of not being able to see good cake go to waste.
      confession: I was elsewhere when the cake took effect.
      heard:
        - At {time} I heard her in the saloon, saying with her mouth full that the sugar balls were very hard. I had seen somebody picking them off the floor. I said nothing.
        - I heard somebody offer her cake at {time}, in a kind voice. Nobody has ever spoken to her in a kind voice. I knew what it must mean, and I went to bed.
  impossible_detail:
    - room: Luggage Van
      said:
        - Her harp was humming to itself beside me.
        - I ran a finger over the strings of that harp.
        - I caught my sleeve in the harp, and it made a noise like heaven.
      clue: {name: the harp's mattress, also: [harp, mattress, strings, cord], text: "A mattress lies by the harp, with cord marks on it. The brakeman has chalked that he could not stand the humming, and had the thing trussed up in this, dumb as a fish, {when}. She made him undo it."}
      insight: "{name} had a sound out of the harp {in_room} at {time}. At {time} it was tied up in a mattress."
      slip: I gave myself a harp. It is as near as I shall get to one.
    - room: Dining Car
      said:
        - The birthday balloons were bobbing about over my head.
        - I batted one of her balloons down the aisle.
        - A balloon kept nuzzling the back of my neck.
      clue: {name: the balloon strings, also: [balloons, balloon, strings, pump], room: Galley, text: "A bicycle pump lies on a heap of string. She had the waiter let down every balloon, to save the air, and then blow them up again on learning that they were paid for. He notes bitterly that they were all flat in his pocket {when}."}
      insight: "{name} had balloons for company {in_room} at {time}. At {time} they were all in the waiter's pocket."
      slip: I remembered the balloons, from the party. I never dreamed that anybody would economise on air.
    - room: Rear Platform
      said:
        - I nearly put my foot in her geraniums.
        - I picked a dead leaf off one of her geraniums.
        - Her geraniums were getting the worst of it, along the rail.
      clue: {name: the trail of petals, also: [petals, geraniums, pots, flowers], room: Corridor, text: "Red petals lead to the washroom and back. The waiter's bill is for bringing in all her geraniums during the worst of the sleet, and putting them out again. They were in the basin {when}. She has disputed it."}
      insight: "{name} found the geraniums {in_room} at {time}. At {time} they were all indoors, in the washbasin."
      slip: I put her geraniums in my story. Even her plants informed on me.
  hand_to_hand:
    - clue: {name: the pocket torch, also: [torch, flashlight, light], text: "A pocket torch is under her shoulder, still faintly alight. She would never have left one on. It belongs to {name}, by the plaster on the barrel."}
      lent: It is my torch. I lent it to {name} at the party, when she started taking out the bulbs.
      left: I stood the torch on end {in_room}, just before {time}, and went off without it. The place was empty. Directly afterwards it had gone.
      insight: The torch was taken from {room} at {time}, and {name} has owned to being there. It ended under Frau Pospischil.
      slip: I needed that torch, since she had had all the bulbs out. And then I left it burning. She would have had something to say.
    - clue: {name: the indigestion tin, also: [tin, lozenges, tablets, indigestion], text: "A tin of indigestion lozenges has been flattened beneath her. She could digest anything. The chemist's label is made out to {name}."}
      lent: Those are my lozenges. I gave the tin to {name}, after the cake, and was not surprised to be asked.
      left: I left the tin {in_room} just before {time}, with nobody there. When I went back for another, just after, it had been taken.
      insight: The tin left {room} at {time}, when {name} admits to having been there. It was next seen under the body.
      slip: I took those lozenges because my stomach was turning over. It was not the cake.
without:
  - the private ledger
  - the hollow heel
  - the coat lining
  - the Consul's visa
  - the Italian phrase book
  - the pocket warmer
  - the silver pencil
  - the pocket chess set
  - Can you tell when he died?
reword:
  "the dead man's": "the dead woman's"
  "The Consul took both berths and used one as an office. His pyjamas are laid out with their arms folded.": "The Consul's office is travelling in here without him, and her nightdress is laid out on top."
  "on his shirt cuff": "on her starched cuff"
  "the word on his cuff": "the word on her cuff"
  "one word, on his cuff": "one word, on her cuff"
  "has his basket on his master's cash box": "has been put to guard Frau Pospischil's cash box"
  "with its master's key in my hand": "with her key in my hand"
  "The Consul's rule was famous, red folders for secrets and green for laundry bills. His case has been opened with the key from his body.": "Every lodger knew her rule, red folders for secrets and green for laundry bills. Her case has been opened with the key from her neck."
  "had his laundry list": "had her laundry list"
  "watch and keys hang over the side, bundled in his own handkerchief": "purse and papers hang over the side, bundled in her own handkerchief"
  "the dead man's own silk tie": "the dead woman's own hair ribbon"
  "on his tie": "on her ribbon"
  "a secretary with the dead man's seal in her bag": "a secretary with a stolen seal in her bag"
  "he turned down": "the Consul turned down"
  "Photographed his client list": "Photographed the Consul's client list"
  "I went to borrow money, and there on the blanket was a poem of mine. I sent it drunk, at Easter, twelve verses on how I would kill him.": "I went to look for cigars among the Consul's files, and there was a poem of mine. I sent it drunk, at Easter, twelve verses on how I would kill Zelenka."
  "Why did he call you": "Why does the Consul call you"
  "Why did he have your passport?": "Why does the Consul have your passport?"
  "How did you tell people that he was out?": "How do you tell people that the Consul is out?"
  "both mean to have the Consul's files": "both mean to have the Consul's files one day"
  "His papers are Crown property now": "Her papers are Crown property now"
  "He had arrangements with several": "She had arrangements with several"
  "I take it that my account dies with him, girl.": "I take it that my account may be overlooked, girl, in the circumstances."
  "It passes to the estate, Countess, like a title.": "It survives everything, Countess, like a title."
  "with a man lying dead": "with a woman lying dead"
  "Where's your man now, Padre?": "Where's the old lady now, Padre?"
  "At the barrier, I'd say, offering somebody a cigar.": "At the gate, I'd say, telling Saint Peter who's been in late."
  "Then he'll get in.": "Then she'll have his job."
  "He looks peaceful": "She looks peaceful"
  "Lotte had the Consul's evenings and Miss Hanak his days, and each thinks that the other had it easy.": "Lotte has the Consul's evenings and Miss Hanak his days, and each thinks that the other has it easy."
  "his carnations": "the carnations"
  "his vase of carnations": "the vase of carnations"
  "but his hair oil": "but the Consul's hair oil"
  "his compartment smelled": "that compartment smelled"
  "You take the Consul's temperature, brush the dust from his coat": "You take her temperature, brush the dust from her shawl"
  "Move my chair about four feet, to the other side of the desk.": "Open the new branch, and wait for the Consul's liver."
