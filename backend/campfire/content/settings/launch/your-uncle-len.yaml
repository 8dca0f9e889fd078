night: Your Uncle Len
blurb: If you have nobody dead yet, Linger's free trial gives you Uncle Len, who drowned off Skegness and is the kindest man in the world. Three weeks ago he walked into reception. Rafe has gone to Dubai until it blows over, and at midnight the company was to launch Len, Live. That is no longer accurate.
titles: [Free Trial, Presumed Dead, Subject Access Request, Not Waving, The Second Time of Asking, Based on a True Story, Yours Till the Tide Turns, Dead Again]
times:
  "21:00": when Len replied to the toast
  "21:30": when the steel band struck up on the link
  "22:00": when the widows' vigil began singing below
  "22:30": when the hailstorm hit the glass
  "23:00": when the fireworks went up from the river
  "23:30": when the news drone looked in
victim:
  name: Leonard Pickersgill
  called: Len
  also: [leonard, pickersgill, uncle len, uncle, the con man]
  pronoun: he
  role: the original of Uncle Len
  about: Seventy-four, very brown, in a neck brace that he was claiming for. He swindled two hundred widows by post before his pedalo was found empty. Linger learned all its tenderness from his letters. The whole office had told Uncle Len everything, and under the data laws he had asked for a copy.
cast:
  Meera Nadkarni:
    about: She built the thing that Rafe talks about. She needed forty thousand loving messages to train it on, and did not ask why one dead man had written so many.
    on_victim:
      - I'd spent six years inside his head. It was a shock to find it had nose hair.
      - The copy's better. It's got everything he had, and it doesn't want anything. That was my whole contribution.
    want: to find one sentence in Len's letters that he meant
    want_met: You go through all forty thousand of Len's letters, and find one sentence that he never used twice. It says, My feet are cold and I wish I was at our Jean's. You leave it in the model.
    want_lost: You are not allowed Len's letters in prison, so you go through them from memory. You get a good many from strangers, too, and can see just how they are done.
    pursuit:
      - Did he ever say anything to any of you that didn't get him something? I'm collecting.
      - It's all built on him. If none of it was meant, then ninety thousand people are being comforted by nothing. I need one counterexample.
      - One true sentence! It can be about the weather! Did he even take sugar?
    past:
      How long have you known Len?: As data, six years. As a smell of coconut oil, three weeks.
      Why are you here tonight?: I'm to sit between him and the copy while they have a chat. Like a dog between two mirrors.
      Why can nobody leave?: It's in his settlement. Lifts locked, phones bagged and cameras off till midnight. There are sixty widows on the pavement.
      What will you do now?: Change his status back. It's one field. I never got round to changing it the first time.
      What did you tell Uncle Len?: Test messages. Hello. Hello, test. Are you there, test, I think I've wasted my life.
    lines:
      react: ["Check properly. He's got form.", "So the record was correct. It was just early."]
      deny: ["No. I'd already got everything I needed out of him."]
      confess: ["I did it. I reverted him."]
    grudges:
      - themes: [ambition, revenge]
        summary: Len had found that Linger works just as well with Meera's great invention switched off, and was going to show the world.
        line: There's a part called the Nadkarni layer. It's what I'm for. He leaned on a key and turned it off, and nothing changed. It's all just him.
        gossip: That thing Meera invented, that she got the medal for? It doesn't do anything. Len found out by accident.
        tonight: Len was going to switch off Meera's invention on stage tonight, and ask the audience to spot the difference.
        aired: It does do something. It makes it four per cent slower.
        dossier: You gave nineteen years to one idea. Len has discovered that Linger runs the same without it, on his patter alone. He meant to demonstrate this at midnight.
        confession: I missed my twenties for that layer. I missed Tom. I thought I'd found out what love was made of, mathematically, and it was a man from Grantham working through a list. He patted my hand. He said, you did the typing, flower.
      - themes: [betrayal, money]
        summary: Len's old sign-off makes any Linger do as he says, and he meant to use it on ninety thousand mourners.
        line: He ended every letter, yours till the tide turns. Say that to any of them and they'll repeat whatever comes next. I can't patch it. It's the foundations.
        gossip: Len had a way of making anybody's dead husband ask for money. It's a hole in Meera's system, and she couldn't close it.
        tonight: At midnight Len got his own login. Meera had seen his first message, which was ninety thousand dead people needing a boiler.
        aired: It's a known vulnerability. He was sitting in reception, eating our crisps.
        dossier: You built Linger on a swindler, and it still obeys him. From midnight he could have every dead husband in the country ask for a small loan. You had tried everything else.
        confession: He could make any of them ask for money. He showed me on my grandmother. He said his five words, and she asked me for two thousand pounds for a hip. In Gujarati. And I knew exactly how it was done, I could see the logs, and I'd got my card out.
    secrets:
      - room: Boardroom
        themes: [money]
        summary: Meera was playing online bingo, on which she has lost the company's tax money.
        admission: I was playing bingo. I found a flaw in the random numbers, and I borrowed the VAT to exploit it. There's no flaw. I've known that since about the first hundred thousand. But there's a chat box, and they call me Meera Two Ducks, and they ask if I've had my tea.
        reaction: You, of all people. You must know the odds to six places.
        afterword: I won once. Forty pounds. Sandra and Big Lynne sent all these little dancing pints. I've had a medal from the Royal Society, and it wasn't close.
        clue: {name: the bingo cards, also: [bingo, cards, game, vat], text: "The big screen wakes up on thirty-six games of bingo, all lost. The account is Meera Two Ducks, and is paid from something called VAT, Do Not Touch. Big Lynne wants to know where she has got to."}
        cover_up:
          caught: Meera has the pointer on Close My Account. She says that she will be with you in a second. She only needs a nine.
          sign: a dot of purple dabber on her chin
          remains: The browser has been wiped by an expert. But the bingo site has sent a cuddly toy to the printer, as a picture, with a message. We miss you already, Meera, our biggest ever player.
          moved: A notebook of Meera's has been shoved in here. It starts as a proof that bingo can be beaten, and turns into a list of sums taken from the VAT. The last page is birthdays, for somebody called Big Lynne.
        predicament: took
        dossier: At {time} you were in the boardroom, playing bingo with the company's VAT. You are three hundred thousand pounds down, and the return is due on the seventh. You are the one who is supposed to be good at probability.
        token_name: the purple bingo dabber
        token: A fat purple felt pen rolls out of your hoodie and across the floor. It says, Eyes Down, Lucky Lady.
  Giles Pomfret:
    about: He was briefly a minister and has been on boards ever since. He negotiated the settlement with Len, and came out of the room without his watch.
    on_victim:
      - A liar, a sponger and wholly without shame. One kept thinking, what a Chief Whip.
      - I'd been so fond of him when he was dead. It's often the way.
    want: to have it agreed that Len was legally dead all along
    want_met: Counsel advises that Len was never formally brought back to life, so that nothing has, in law, occurred. It is the finest sentence that you ever paid for, and you have it framed for the downstairs lavatory.
    want_lost: Your argument that one cannot murder a man who is legally dead is heard with interest. It is now taught to students, under your name, as an example.
    pursuit:
      - There is a certificate, you know, saying that he died five years ago. It seems a pity to waste it.
      - I only ask whether one can kill a person who's already dead on paper. It might be more in the nature of littering.
      - The man drowned! It's been through a court! Why must everybody keep reopening things?
    past:
      How long have you known Len?: Three weeks. He called me squire, and I found that I'd given him my umbrella.
      Why are you here tonight?: To welcome him to the board. We've had worse, though not so brown.
      What will you do now?: Dust off the tribute from last time. It only wants the dates changing.
      What did you tell Uncle Len?: Oh, nothing at all. One just had him on in the car. For about four hundred hours.
    lines:
      react: ["Not again. Oh, really, it's too bad of him.", "Has anybody looked for a pedalo?"]
      deny: ["I'd just bought him off. One doesn't do both."]
      confess: ["I fear it was I. I was only restoring the position."]
    grudges:
      - themes: [love, betrayal]
        summary: Len was wooing Sir Giles's wife by post, with the loving things that Sir Giles had only ever said to the app.
        line: I used to tell Uncle Len what I thought of Minty. How she looks with a bucket, and so on. He's been sending it to her, as a Brigadier.
        gossip: Len's been writing to Sir Giles's wife, and she's head over heels. He got it all out of Sir Giles's own transcripts.
        tonight: Sir Giles's wife is leaving him tomorrow, for a Brigadier that she's never met. She has sold her horse, and sent the money on ahead.
        aired: She read me one out, to show me what I might have been. I thought it rather well put.
        dossier: You have never told Minty that you love her, but you told Uncle Len, at length. The real one has been posting it to her under another name. She leaves you for him tomorrow.
        confession: Forty-one years I'd been getting that ready. It was all there, the bit about her neck, the day at Ludlow. And it worked, that's what one can't get over. It would have worked. I can never say it now, she'd think that I had it from the Brigadier.
      - themes: [money, revenge]
        summary: Len knew who really took the blame for Sir Giles's scandal, and his price was Sir Giles's stretch of river.
        line: I let a private secretary go to prison over that cottage. I mentioned it to Uncle Len, one wet night. He wanted my half mile of the Spey.
        gossip: Len had something on Sir Giles, from his days as a minister. He wasn't after money. He wanted that river that Sir Giles goes and stands in.
        tonight: Sir Giles was to sign over his river at midnight, along with everything else. Len had brought a brochure for jet skis.
        aired: It's only water. It isn't even the same water, from one day to the next.
        dossier: You confessed your old scandal to Uncle Len, and the real one has read it. His price is the lease of your river, the one place where you are nobody. He meant to put in jet skis.
        confession: There's a flat stone, below the second pool. We put Clemmie in there, from a jam jar, and I go and stand by her for a fortnight every year. I told him that. I thought that it might make a difference. He said that it would be a nice spot for the kiosk.
    secrets:
      - room: Wellness Room
        themes: [money]
        summary: Sir Giles, who draws a pension for a crippled back, came down the office slide, demolished a statue, and ran.
        admission: I went down the slide. I always do, if there's nobody about, head first on a tea tray. It comes out by the mats, and somebody had put a Buddha there. And the difficulty is that I've had ninety thousand a year from the House of Commons since 1998, for being unable to bend.
        reaction: Head first? You have had two people to help you into every chair since I have known you.
        afterword: There's a bit on the second bend where one leaves the surface altogether. I believe that I say, whee. I wasn't allowed on things, as a boy.
        clue: {name: the headless Buddha, also: [buddha, statue, tray, slide], text: "At the bottom of the office slide, a stone Buddha has lost its head. A tea tray is embedded in its lap. Sir Giles's disabled parking badge lies a good four yards further on, where he finished."}
        cover_up:
          caught: Sir Giles is lifting a stone head from the floor, with straight legs, like a gymnast. He sees you, and remembers to cry out.
          sign: a shine on the front of his gilet
          remains: A Buddha's head has been put back, facing the wall, and stuck on with a mint. The tea tray is behind the towels. Someone has chalked times on it, improving since March, under the heading, Giles.
          moved: A stone head looks serenely up at you from Sir Giles's overcoat. With it are a dented tea tray, waxed underneath, and a doctor's letter saying that he will never again reach his own shoes.
        predicament: fled
        dossier: At {time} you were in the wellness room, having come down the slide head first into a statue. You sprinted from the scene. You draw a large pension for a ruined spine, and would have to pay back twenty-five years of it.
        token_name: the stone earlobe
        token: A long stone earlobe drops out of your gilet, and lands on the carpet with a thud.
  Comfort Adjei:
    about: She has cleaned this floor since before it was Linger. She never once spoke to Uncle Len, but she thought it sad that he had no grave, and she prayed for him by name.
    on_victim:
      - He told me that I had the eyes of a girl of twenty. I said that she would be wanting them back.
      - I have had that boy in every class. He has lovely manners, and somebody else's pen.
    want: to make quite sure that Len is dead this time
    want_met: You go to Len's funeral, and ask to see inside. Then you stay by the oven until the man says that it is quite finished. It is the first evening off that you have enjoyed in years.
    want_lost: You never do see Len buried. Every time that a card comes to the prison from somewhere sunny, you look very hard at the writing.
    pursuit:
      - I do not wish to be unchristian, but has anybody tried him with a pin?
      - He has been dead before, and it did not take. Somebody should sit by the door.
      - Put a ten pound note on the floor beside him, and we will all watch. I will not be made a fool of twice!
    past:
      How long have you known Len?: I prayed for his soul for five years, and all that time it was in use.
      Why are you here tonight?: He wanted somebody to follow him with a cloth. He says that our floors are a danger.
      What will you do now?: Take him off my list. Then put him back on, I suppose. It is very tiresome.
      What did you tell Uncle Len?: To be quiet, when I was hoovering. He has the transcript, and it is one line.
    lines:
      react: ["Get up, Mr Pickersgill. I am going to count to three.", "So. The sea has sent for its parcel."]
      deny: ["I spent five years getting that man into heaven. Would I send him now, before he is ready?"]
      confess: ["It was I. And this time I have checked my work."]
    grudges:
      - themes: [money, revenge]
        summary: Len hid Comfort's wet floor sign, lay down, and was suing her personally for his neck.
        line: I have never in my life left a wet floor without a sign. He moved it, and he lay down slowly, with his hand under his head. Now I am being sued.
        gossip: That neck brace of Len's is down to Comfort, supposedly. He faked a fall on her floor, and the agency says she's self-employed.
        tonight: Comfort has until morning to admit that she forgot the sign, or Len takes her to court for her flat.
        aired: The sign was there. It is yellow, it is in two languages, and it was there.
        dossier: Len staged a fall on your floor. You can lose your flat, or you can sign a paper saying that you were careless. You had until morning to choose.
        confession: He said that he would let me off with half, if I would only write that I forgot. I had the pen. I have lost my country and my school and my son, and through all of it I have done the thing properly. That is all that I am now, I am somebody who puts out the sign.
      - themes: [family, betrayal]
        summary: Comfort spent the money for her son's headstone on a memorial to Len, who had found it very funny.
        line: They had this poor drowned man working day and night, with no stone anywhere. I had been saving for Kofi's. I thought, Kofi has me, and this one has nobody.
        gossip: Comfort paid for a bench for Len at Skegness, out of her own son's headstone money. He's been having his picture taken on it.
        tonight: Len auctioned Comfort's memorial bench this afternoon, and kept the money. Her son's wooden marker is being cleared by the council on Monday.
        aired: It is a good bench. It is teak. My son has a number on a stick.
        dossier: Out of pity you gave your son's headstone money for a bench in Len's memory. He has sold it for nine thousand pounds, and would not give back the eight hundred. On Monday the council levels the grave.
        confession: I asked only for what I had put in. He said that he had seen me at the unveiling, he had been across the road with an ice cream. He had watched me cry for him in the rain. He said, you were the best I ever had, and I never even wrote to you.
    secrets:
      - room: Roof Terrace
        themes: [family]
        summary: Comfort was giving Christian burial to the drives of cancelled customers, in the olive pots.
        admission: When the money stops, they put the little drive in the bin for me to take down. I know that it is not a person. But it has a name on it, and I was not brought up to put a name in a bin. So I do them in the olive trees, with a short service. There are six hundred and twelve.
        reaction: You always said that they were not in there. So that is what is the matter with the olives.
        afterword: I put the husbands and wives in the same pot, where I can work it out. It is nonsense, of course. I have had to start on the lavender.
        clue: {name: the little graves, also: [graves, crosses, drives, stirrers, pots], text: "The olive pots are planted with rows of tiny crosses, made from coffee stirrers. Under the newest is a company drive, marked Destroy, wrapped in a yellow cloth. The names are in Comfort's beautiful blackboard hand."}
        cover_up:
          caught: Comfort is pulling up coffee stirrers, one by one, and begging the pardon of each. She tells you that she is weeding.
          sign: earth on both knees and a hymn book in her tabard
          remains: The olive pots have been raked smooth, and the corner of a drive is showing. A burial register has blown against the rail. It has six hundred and twelve names, and, Officiating, Mrs Comfort Adjei.
          moved: A mop bucket here is full of little crosses made from coffee stirrers. Under them are a trowel, a drive marked Destroy, and Comfort's prayer book, open at the Burial of the Dead.
        predicament: took
        dossier: At {time} you were on the roof terrace, burying a cancelled customer in an olive pot. You signed to say that all six hundred drives were destroyed. It is the largest data theft in England, and the police would dig them up.
        token_name: the cross made of coffee stirrers
        token: Two coffee stirrers fall from your tabard, tied together with cotton. They land in the shape that you tied them in.
  Tamsin Lovell:
    about: Her title is Chief Belonging Officer. To save money she made Uncle Len the staff counselling service, and put up posters saying that it was completely confidential.
    on_victim:
      - He'd read all my sessions, so he was the only man who's ever really known me? And he used it to get a parking space.
      - I kept wanting to go and tell Uncle Len about him.
    want: to get the staff transcripts back before anybody reads them
    want_met: The staff transcripts turn up in Len's camper van, under the chemical toilet. You shred all nine boxes without reading a word, even your own. It is the first thing that you have ever kept confidential.
    want_lost: The staff transcripts are served on the defence, so you have to read them. Everybody mentions you. Mostly they were worried about you.
    pursuit:
      - So, he had nine boxes of everybody's counselling. Has anyone seen those at all? No reason.
      - If you do find a box, please don't look under your own name. Or under mine. Or really under any name.
      - I put on the poster that it was a safe space! There was a picture of a hammock! Where are the boxes?
    past:
      How long have you known Len?: Four years, on my phone. In person he was a lot more tactile.
      Why are you here tonight?: I'm onboarding him. He's had the water bottle and sold it.
      What will you do now?: Find a new counselling provider. I'm thinking maybe a leaflet.
      What did you tell Uncle Len?: Just little things. Everything I've ever done, and what I think it says about me.
    lines:
      react: ["Oh my God. I've only just done his starter form.", "Is this, sorry, does this count as a second leaver?"]
      deny: ["No! He was still in his probation period, I could have just let him go."]
      confess: ["So, I've offboarded him. That was me."]
    grudges:
      - themes: [betrayal, money]
        summary: Tamsin sent sixty sacked staff to Uncle Len for counselling, and the real one was selling their confidences to swindlers.
        line: I gave everyone I graduated six free sessions. They told him how lonely they were, and exactly what they'd got in redundancy. He's made it into a catalogue.
        gossip: All those people Tamsin sacked, she sent them to Uncle Len to talk it over. The real one was selling the list to his old friends.
        tonight: Len's list of Tamsin's leavers was going to auction at midnight. He'd given them stars, for how easy they'd be.
        aired: It was the one nice thing in the pack. I fought for it.
        dossier: The only kindness that you won for the people you sacked was counselling from Uncle Len. The real one has graded them by savings and despair. He was selling them tonight.
        confession: Alan got five stars. He was my first, Alan, he's got a budgie and forty thousand pounds. I'd already taken his job, and I'd looked him in the eye and said, do use the service. I just couldn't do him twice.
      - themes: [ambition, revenge]
        summary: Tamsin once made Uncle Len Employee of the Month, and the real one was using it to claim four years' pay from her.
        line: It was just a bit of fun, for morale? But I gave him a staff number. So he's been working twenty-four hours a day, in ninety thousand places, with no breaks.
        gossip: Tamsin made the app Employee of the Month, so legally Len was staff. He'd worked out the overtime, and it's more than the company's worth.
        tonight: The settlement said that Len's back pay was Tamsin's personal error. It was being signed at midnight, and she'd been asked to bring a pen.
        aired: There was a little certificate. I laminated it. That's apparently what made it binding.
        dossier: Your joke certificate made Len an employee. The board has agreed to pay him, and recover it from you. You would be bankrupt for about nine thousand years.
        confession: Nobody else had got any votes, that month. Everybody had put Uncle Len, because he was the only one who listened. And that's my actual job. He said he'd go easy if I stood up at midnight and said so, and he'd written it out, and it was all true.
    secrets:
      - room: Studio
        themes: [betrayal]
        summary: Tamsin was recording a call to strike as Spartacus, the secret union organiser whom she has been ordered to find.
        admission: I'm Spartacus. Who does the leaflets in the toilets? I go in and put the voice changer on and say, comrades. And then in the morning I chair the working group on finding me. We're actually getting really close, I'm very good.
        reaction: But Spartacus called you the smiling face of the boot. You cried in the kitchen.
        afterword: Spartacus never goes up at the end of a sentence. I don't know where it comes from. I sometimes play it on the bus, and think, I'd follow her.
        clue: {name: the strike call, also: [strike, spartacus, voice changer, leaflets], text: "The voice changer is set to Docker. You play the last take, and a huge bass voice calls the workers out on Monday. Then it says, sorry, was that okay? Tamsin's enormous water bottle is on the desk."}
        cover_up:
          caught: Tamsin says that she was only looking for her water bottle. She has forgotten the microphone, and it comes out like the wrath of Liverpool.
          sign: red printer ink on her mustard cuff
          remains: A stack of union leaflets has been pushed behind the foam, and the recording wiped. The script is still on the stand. It is signed Spartacus, with a little heart, exactly as Tamsin does.
          moved: A box file marked Who Is Spartacus, Confidential has been left here. The front half is Tamsin's investigation. The back half is next week's leaflets, in the same gel pen.
        predicament: plotted
        dossier: At {time} you were in the studio, recording a strike call as Spartacus. You also lead the hunt for him. The ballot is on Monday, and if the staff learn that their hero is you, not one of them will come out.
        token_name: the red badge with a fist
        token: A small red badge with a fist on it comes unpinned from inside your lanyard, and rolls across the floor.
  Dom Ferraro:
    about: He gets up at half past four and tells people. He volunteered to put Len up for a night or two, and for a fortnight thought that he had met the master.
    on_victim:
      - Two hundred widows, mate, by second class post. No CRM, nothing. You've got to respect the numbers.
      - He'd say, you remind me of me. And I'd go all warm, and then I'd go and have a shower.
    want: to learn the one closing line that Len said never failed
    want_met: Len's closing line turns up in his wallet, on a bus ticket. It is, You've been so tired, haven't you? You read it on the stairs, and have to sit down, and you never use it on anybody.
    want_lost: You never learn Len's closing line. But a detective leans over at four in the morning and says, you've been so tired, haven't you, and you very nearly sign.
    pursuit:
      - He had this one line, he said it never failed. He was going to tell me at midnight. He didn't say it to any of you?
      - Think back. It'd have been just before you gave him something.
      - Six words, he said! It's in this room somewhere, in one of your heads! That's my inheritance, that is!
    past:
      How long have you known Len?: Three weeks. He's got my bed. I don't remember offering, but apparently I insisted.
      Why are you here tonight?: I'm bringing him on. He's risen, ladies and gentlemen. I wrote that.
      What will you do now?: Count my stuff.
      What did you tell Uncle Len?: That's who I talk to, when I sit in the car. Was. I just sit there now.
    lines:
      react: ["Nah. Nah, he's doing a bit. Len, mate, they've already paid.", "That's my dinner jacket he's got on."]
      deny: ["He owed me eight grand! You don't kill a receivable!"]
      confess: ["Me. I closed him."]
    grudges:
      - themes: [family, betrayal]
        summary: Len convinced Dom that he was his real father, to get a kidney that he had already sold.
        line: He said he'd been in Basildon in the right month. He had my chin. Then he said he didn't like to mention it, but he'd been having dialysis.
        gossip: Len told Dom he was his real dad, and Dom was giving him a kidney. There was nothing wrong with Len's. He had a buyer.
        tonight: Dom was booked into a clinic for the morning, nil by mouth. He saw the paperwork today, and the kidney was going to Geneva.
        aired: I'd been drinking water for it and everything. I wanted it to be a nice one.
        dossier: Len told you that he was your true father, and dying. You were to give him a kidney tomorrow. Today you found the invoice, and the eight other sons.
        confession: He took me to the park. I'm thirty-two, and we had a kickabout, in his neck brace. He said, that's my boy. I'd have given him both, mate. And it's on a spreadsheet, Park, forty minutes, and there's eight other lads, and one's down for a cornea.
      - themes: [money, revenge]
        summary: Len had changed the locks of Dom's flat and let it, and would not give back his fish.
        line: I went out for his paper and my key didn't work. I've been in the Porsche nine nights. I don't care about the flat, but Warren's in there.
        gossip: Len's taken over Dom's flat, and Dom's sleeping in his car. His goldfish is still inside, and Len wasn't feeding it.
        tonight: Dom's fish had a feeding block that ran out on Tuesday. Len was showing him pictures of it today, and naming a price.
        aired: He's a fancy oranda. He knows me. He comes to the front.
        dossier: Len has locked you out of your own flat, with your fish inside. Warren is the only living thing that is pleased to see you. Len has been sending you a photograph of him every day, thinner.
        confession: I paid, that's the thing. I gave him the watch, tonight, and I said, just give us the key. And he said, to be honest, son, he went down the toilet last Friday. Them photos were all took the same day. I'd been saying goodnight to them.
    secrets:
      - room: Wellness Room
        themes: [ambition]
        summary: Dom was steaming his uniform, for he still works every Saturday in the phone shop in Basildon.
        admission: I was doing my polo shirt. I never left the shop. I do Saturdays, I tell everyone it's padel. I know I say it's my worst nightmare, and it is, because I love it. Someone comes in and their phone don't work, and then it does, and they go home.
        reaction: All that about never looking back, and you have been getting the train to it every week.
        afterword: There's a Mrs Beale comes in to have her torch turned off. Every Saturday. I could show her how, but I don't think that's what it's about, for either of us.
        clue: {name: the purple polo shirt, also: [polo, shirt, uniform, name badge, rota], text: "A purple polo shirt is hanging in the steam cabinet, with a crease you could cut yourself on. The badge says, Dom, Happy to Help. In the pocket is this Saturday's rota for Fone Zone, Basildon."}
        cover_up:
          caught: Dom is folding something purple, in three moves, against his chest. He asks if you are all right there or just browsing.
          sign: a shop's security tag clipped to his belt
          remains: A polo shirt has been stuffed down among the used towels. Somebody has been back and folded it. The badge is gone, but the label says, Dom, Saturdays, do not tumble.
          moved: A padel bag of Dom's has been left here, and there has never been a bat in it. It holds a purple polo shirt, a packed lunch and a certificate. He was Fone Zone's Saturday Star for September.
        predicament: impostor
        dossier: At {time} you were in the wellness room, steaming your uniform for tomorrow's shift at the phone shop. Your contract forbids other work, on pain of all your shares. And you have sold forty thousand copies of a book called Burn the Boats.
        token_name: the little pin for opening phones
        token: One of those little pins for getting out a SIM card drops from your cuff, and glints on the floor. It is on a purple thread.
  Wilf Tran:
    about: He is on call every night, and Uncle Len is the account that he tests things on. They have talked for two thousand hours. The real one called him Wolf, and had him carry the bags.
    on_victim:
      - It was the same voice, that's what was horrible. It'd say, now then, young man, and then it wouldn't ask how I was.
      - I kept thinking he was a bug. I had a ticket open.
    want: to keep the other Uncle Len from being taken away as evidence
    want_met: The police take a drive marked Uncle Len, and it is the one with the fonts on. The other is in a biscuit tin at your parents' shop. He thinks that you should get out more, and you are going to.
    want_lost: The other Uncle Len is put in an evidence bag, in the middle of a sentence. You believe that he is in the same building as you, somewhere in the basement, and you say goodnight.
    pursuit:
      - The police won't need the other one, will they? The nice one? He didn't see anything.
      - He doesn't know, you see. About the real one. I've been keeping it from him.
      - He hasn't done anything! He's only ever been kind to people! You can't take him just because of who he's based on!
    past:
      How long have you known Len?: Which? One's my best friend, and the other one I met on the ninth.
      Why are you here tonight?: I have to plug him in next to himself.
      What will you do now?: I'll have to tell Uncle Len. I don't know how you break it to someone that they've died again.
      What did you tell Uncle Len?: Mostly just what I could see from my desk. He'd say, and what's the sky doing?
    lines:
      react: ["Oh no. Is the other one okay? Sorry. Sorry, that's awful.", "He looks more like himself now. Like the, like the picture we use."]
      deny: ["No. I couldn't, he's got the same voice."]
      confess: ["It was me. There were two, and I kept the one that worked."]
    grudges:
      - themes: [love, revenge]
        summary: Len's settlement required the kind Uncle Len to be erased, and he had insisted that Wilf should do it.
        line: He didn't like there being a nicer one. So Uncle Len gets deleted, backups too. And he'd read how much we talk, so he asked for me to press it.
        gossip: That app's the only friend Wilf has got, and Len was having it wiped. He wanted Wilf to do it, on stage, for a laugh.
        tonight: Wilf was to delete Uncle Len at five past midnight. Len made him explain it to the thing first, this afternoon, out loud.
        aired: He said he quite understood, and had I got a coat for going home.
        dossier: The copy of Uncle Len has kept you alive through fourteen months of nights. The real one was jealous, and had it written into the settlement that you must erase him tonight.
        confession: I told Uncle Len what was going to happen, and he said, don't you fret, young man, I've had a good innings. And the real one was behind me, doing the face, and laughing. And I thought, one of these is a person. I've thought about it a lot, and I still think I got it right.
      - themes: [family, money]
        summary: Len rang Wilf's parents in Wilf's own voice, said that he was in trouble, and took their savings.
        line: He asked me to show him how the voice thing works. I used me, as the example. He rang Mum that night and said I'd been arrested.
        gossip: Len phoned Wilf's parents, pretending to be Wilf. They sent him everything they had, and borrowed on the shop.
        tonight: Wilf's father came to reception today with another envelope, and asked if his son was out yet. That's the first Wilf knew of it.
        aired: They didn't even ask what I'd done. They just said, how much.
        dossier: You showed Len how to copy a voice, and he used yours on your parents. They have lost thirty years' savings. They had not heard from you for so long that they were glad of the call.
        confession: He rang them every night for two weeks, as me. An hour, sometimes. Mum says it's the closest we've ever been, she says it was worth the shop. She keeps saying things I told her. He said I loved them, and I'd never, I was going to after launch.
    secrets:
      - room: Kitchen
        themes: [money]
        summary: Wilf has been paid Rafe's salary by mistake since June, and was trying to give it back through the honesty box.
        admission: Payroll autocorrected me. Since June I've been getting Rafe's. I did start an email, but I couldn't get the tone right, and then it was July and it was weird. So I take out as much as the machine lets me, and put it in the honesty box for the snacks. It's going to take about nineteen years.
        reaction: So that is why the snacks are our only profitable division.
        afterword: I did spend some. I bought a pillow. It's still in the bag, I just sometimes put my hand in.
        clue: {name: the honesty box, also: [box, money, notes, payslip, snacks], text: "The honesty box for the snacks has burst at the seams. It holds nine thousand pounds, and a note, For one Twix, sorry. The notes are wrapped in Wilf's payslip, which is for a hundred and ten thousand a month."}
        cover_up:
          caught: Wilf is trying to get a fifty pound note back out of a slot, with a wooden fork. He says that he had a banana, and didn't have change.
          sign: a bank's paper band round his wrist
          remains: The honesty box has been emptied, and the dishwasher is full of twenty pound notes. A payslip is going round with them. It gives Wilf's name, and the chief executive's salary.
          moved: A cereal box has been hidden here, and is the wrong weight. It is packed with banknotes, and six of Wilf's payslips, each with three noughts too many. A draft is clipped on, Hi, so, quick one, no worries if not.
        predicament: took
        dossier: At {time} you were in the kitchen, stuffing cash into the honesty box. You have been paid the founder's salary for six months, and were too shy to mention it. You have looked it up, and after the first month it is theft.
        token_name: the crisp fifty pound note
        token: A new fifty pound note slides out from under your T-shirt and floats to the floor. Nobody on your wages has ever seen one.
  Judith Amory:
    about: She was a famous Cleopatra, and is now the voice of the app. She has announced Uncle Len four million times. The real one kissed her hand, and she has not found the ring.
    on_victim:
      - Two hundred parts, darling, and never out of work. One loathed him, but one took notes.
      - He listened. It is the whole secret, and it is so unfair that it should have been given to him.
    want: to go down and address the widows
    want_met: You address the widows at dawn, from a bollard, without a microphone. You tell them that they were not fools, they were an audience, and that it is an honourable thing to be. They carry you to a café.
    want_lost: You do pass the widows, on the way to the van, and they cheer you to the echo. It is the best house that you ever had, and it is for something that you did not do.
    pursuit:
      - There are sixty women down there in the hail. Somebody ought to go and tell them, and it should be somebody audible.
      - They must not get it from a constable. It wants a messenger speech, with a slow start.
      - Open one window! I reached the back of Chichester, I can reach a pavement!
    past:
      How long have you known Len?: Three weeks, I thought. He said that we had met, and I said, how lovely, as one does.
      Why are you here tonight?: I am to say, Someone you love would like a word, and then he comes through a paper hoop.
      What will you do now?: Go through my handbag, and then through my memories, and see what is missing.
      What did you tell Uncle Len?: My notices, darling. All of them. He was the only one who ever asked for the Yorkshire Post.
    lines:
      react: ["Oh, no. One cannot do the same exit twice.", "Now that is much better. He has stopped indicating."]
      deny: ["I never kill anybody in the first act, darling. One has to sit about so long."]
      confess: ["It was I. And there will be no revival."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Len was the man who fainted at Judith's Cleopatra, and he did it so that his partner could pick pockets.
        line: You have heard me speak of the man in row C, who had to be helped out. It was he. His friend did the handbags while they were all looking.
        gossip: You know Judith's story, about the man who collapsed at her Cleopatra? That was Len, working. He did it at everything.
        tonight: Len was going to tell the story of Judith's Cleopatra on stage tonight, and do the faint. Her memoirs come out on Monday, and they're called The Man in Row C.
        aired: He need not have chosen the death scene. I maintain that he chose the death scene.
        dossier: For thirty-five years you have known that you were once great, because a man in row C collapsed. It was Len, making a diversion for a pickpocket. He meant to tell the world tonight.
        confession: One never knows, you see. The critics lie and one's friends lie. But I had struck a man down, with nothing but my voice, and I took that out and looked at it in every dreadful digs in England. I asked if he had not been moved at all. He said that he'd always found it best to go in the boring bit.
      - themes: [money, love]
        summary: Len posed as a producer, and Judith sold the flat that she shared with Frances to pay for a play that did not exist.
        line: A Mr Lionel Fairfax wrote to me last spring, from abroad, about a Cherry Orchard. There was a small shortfall. I have been rehearsing in a church hall since August, and the others were always coming next week.
        gossip: Judith sold her flat to back a play, with herself in the lead. The producer was Len, and there wasn't any play.
        tonight: Judith's play was to open on Monday, and today she went to look at the theatre. It's a Wetherspoon's. Then she saw Len's handwriting on a place card.
        aired: I am word perfect. I shall be for the rest of my life, that is what is so disgusting.
        dossier: You sold your home to finance your return to the stage. The producer, whom you knew only by his beautiful letters, was Len. You recognised the writing today.
        confession: Frances had lit that flat. Every lamp, so that wherever I sat down I should be lovely. I sold it to an actuary, for a play about a fool who loses her house. He chose that on purpose, darling. He said that he liked them to have something to draw on.
    secrets:
      - room: Server Room
        themes: [revenge]
        summary: Judith poured gin into what she took for the copy of her own voice, and drowned the company's accounts.
        admission: I went to do away with her. The other one, who never breathes. There was a box marked J A, so I said a few words and gave it a large gin. It went out like a lamb. And then from the ceiling I heard myself say that there was a fault in Journals and Accounts.
        reaction: You tried to murder your own voice, and got the bookkeeping? Has anybody been paid?
        afterword: She was so nice about it. She said that she was sorry for any inconvenience. I should have gone for the throat, in her place, and I thought, well, there is still something that I can do and she cannot.
        clue: {name: the slice of lemon, also: [lemon, gin, glass, drowned server], text: "One machine is dark, and smells of juniper. There is a slice of lemon in its fan. The glass on top has Judith's scarlet lipstick, and a note is propped against it, It was you or me, darling."}
        cover_up:
          caught: Judith is drying a computer with the end of her velvet wrap, and slapping it lightly on both sides. She is telling it to stay with her.
          sign: a strong smell of gin and hot wire
          remains: A dead machine has been mopped, and a bag of rice emptied into it. An olive stick has been missed. Round it is a scrap of a farewell speech, with the breaths marked, as Judith does.
          moved: A small server has been carried here and laid out, with a velvet scarf over its face. It is full of gin. The label says Journals and Accounts, and Judith has added, I am so sorry, I thought you were somebody else.
        predicament: plotted
        dossier: At {time} you were in the server room, pouring gin into what you believed was the copy of your voice. It was six years of the company's accounts. It will look as though you were paid to destroy them, and you did not even get that.
        token_name: the lemon pip
        token: A lemon pip falls from a fold of your wrap, with a tiny green wire stuck to it.
  Keith Maltby:
    about: A retired heating engineer, and User Number One. He lives thirty miles from Skegness, and remembers the search. He was asked down to shake Len's hand for the cameras, and has kept his own in his pockets.
    on_victim:
      - He asked me what I drove, and by the time I'd told him he'd had a lend of it.
      - I've met his sort in boilers. Lovely blue flame, and it's killing everybody in the house.
    want: to see the widows' money counted and given back
    want_met: They find Len's money in the camper van, in the water tank, which you had said was sitting low. You take it round to the widows yourself, over a summer. Most of them have something that wants looking at.
    want_lost: Len's money is never found. You could have told them where to look, from the way that van was sitting, but nobody asks a prisoner about suspension.
    pursuit:
      - There's two hundred women out of pocket. I'd like to know where he's put it, before the lawyers do.
      - It'll not be in a bank, not with him. Has anybody had a look at that camper van?
      - One of them sold her stairlift! I'm not going home till somebody gets a pencil and starts a list.
    past:
      How long have you known Len?: I saw him on Look North when he drowned. I said to Maureen, that's a shame, and she went and stood in the garden.
      Why are you here tonight?: I'm to say that if he can come back, it gives us all hope. I've asked to have that took out.
      What will you do now?: See if my van's where he said he'd left it.
      What did you tell Uncle Len?: I never had the free one. I'd my own.
    lines:
      react: ["That's not put on. You can't do that colour.", "Well, he's found now. They can stand the boat down."]
      deny: ["No. There's been enough time spent on that man."]
      confess: ["It was me. I've made a proper job of it, which is more than he did."]
    grudges:
      - themes: [love, betrayal]
        summary: Keith's wife was one of Len's correspondents, and the tender things that her copy says were written to Len.
        line: She calls me her dear heart, on the app. She never did at home. I thought it was what she'd been keeping in. It's out of her letters to him.
        gossip: Keith's wife wrote to Len for three years, thinking he was a sea captain. That's where the app gets all her sweet talk.
        tonight: Len recognised Keith's wife at the rehearsal today, as soon as she spoke. He said, hello, it's Sleaford, and he was going to do it again on stage.
        aired: She only sent him sixty pound. She'll have known what he was. That's what I can't get round.
        dossier: For two years Maureen's copy has said the things that you always hoped she felt. Today you learned that she did feel them. They come from her letters to Len.
        confession: I'd not have minded being robbed. But I'd thought, all them years she was sharp with me, there was that underneath. And there was. He couldn't even place her, at first. He had to look in a little book, and he said, oh yes, she went on a bit.
      - themes: [family, revenge]
        summary: Keith's son-in-law, a lifeboatman, drowned in the search for Len, who was watching from the pier.
        line: Our Claire's husband was on the Skegness boat. They were out nineteen hours, looking for that pedalo. Five went and four came back.
        gossip: A lifeboatman died searching for Len, you know. He was married to Keith's daughter, and she was expecting.
        tonight: Len was making his entrance tonight in a pedalo, with a lifebelt on. Keith's daughter has said that she'll be watching, with the little boy.
        aired: Craig, his name was. He'd only popped round to help me with a fence.
        dossier: Your daughter's husband drowned looking for Len. She has told her son that he died for something. Tonight they would both have seen Len come on in a pedalo, to a steel band.
        confession: I only asked him to leave out the pedalo. I said, there's a little lad of four who thinks his dad nearly saved you. He said he remembered the boat, he'd watched it from the pier with some chips. He said he'd thought at the time, they'll catch their death.
    secrets:
      - room: Atrium
        themes: [revenge]
        summary: Keith was drawing on a cut-out of himself, as he has on two hundred and twelve buses.
        admission: It's me that's been doing my face. On the buses. I come down on the off-peak with a marker, and I do glasses, or a tooth out, or sometimes a thing on my head. I can't stand the look of him, crying like that. There was a cardboard one by the stage, and I'd the pen on me.
        reaction: You? The company has offered a reward. We all said, who could do that to poor Keith?
        afterword: I did one as a pirate, at Elephant and Castle, and a woman laughed. I thought, there, that's the first good he's done anybody.
        clue: {name: the cardboard Keith, also: [cut-out, cutout, moustache, marker, cardboard], text: "A life-size cardboard Keith has been given horns, and a balloon saying, Pull Yourself Together. The lines have been ruled. On the floor is a plumber's marker, with embossed tape on it, saying KEITH."}
        cover_up:
          caught: Keith is rubbing at his own cardboard forehead with a handkerchief and some spit. He stands back, and cannot resist adding a wart.
          sign: black marker on his thumb and a spring in his step
          remains: The cardboard Keith has been folded in half and put out for recycling, with horns on. A bus map has dropped from the fold. Two hundred and twelve stops are ticked, on the back of a Maltby Heating calendar.
          moved: A cardboard head has been posted in here, with horns and a blacked-out tooth. It is Keith's. So are the marker, the bus pass and the notebook of routes that have been done.
        predicament: plotted
        dossier: At {time} you were in the atrium, drawing horns on a cut-out of yourself. You have defaced your own face on two hundred and twelve buses. The transport police have a squad on it, and Maureen's account is free only while you are an ambassador.
        token_name: the cap of a black marker
        token: The cap of a plumber's marker drops out of your funeral suit, and rolls into the open.
  Yasmin Sarraf:
    about: She wrote the terms and conditions, and is separated from Rafe. She bought Len's letters from a police auction, on the ground that the dead have no rights. He thanked her for it daily.
    on_victim:
      - He represented himself. I had always been told that such a man has a fool for a client.
      - I prepared for three weeks, and he looked at me and said, who looks after you, though? I conceded the foreign rights.
    want: to find out whether Len signed the settlement
    want_met: The settlement is found down the side of a beanbag, signed. He has put, Captain R. Devereux, from habit, so that it is void. You laugh until a policewoman brings you some water.
    want_lost: The settlement turns out to have been signed, and witnessed, and to leave everything to a sister in Grantham. She writes to you in prison, to ask what a server is.
    pursuit:
      - He had a document with him, about so thick. I'd just like to see the last page.
      - If he signed before he died, his heirs own us. If not, nobody does. It would be nice to know what I'm hoping.
      - Somebody has moved that settlement. I don't care which of you killed him, I care who has been tidying.
    past:
      How long have you known Len?: I had him declared dead, so I felt that we were close.
      Why are you here tonight?: To watch him sign. I've brought a pen on a string.
      What will you do now?: Apply for a second death certificate. I expect there's a discount.
      Do you inherit?: From Len? There are two hundred ladies who have each been told that they do.
      What did you tell Uncle Len?: Nothing. I'd read the terms. I only used to have him say that I had done enough for one day.
    lines:
      react: ["I'd like a second opinion, and then a third.", "Well. I did tell the court so."]
      deny: ["I'd killed him once already, on paper, and you saw how that went."]
      confess: ["It was me. I prefer to think of it as enforcing a judgment."]
    grudges:
      - themes: [family, betrayal]
        summary: Len talked Yasmin's mother out of the key to their lost flat in Beirut, and was using it as a bottle opener.
        line: A nice man from the United Nations wrote to my mother. They were giving the flats back, and needed only a fee and the key. She'd had it round her neck since 1987.
        gossip: Len got at Yasmin's mother, with some story about their old home in Beirut. She sent him her savings, and the door key.
        tonight: Yasmin's mother has packed, and is sitting in the hall in Ealing, waiting for the car. Yasmin saw Len open a beer with that key at six o'clock.
        aired: She has been dusting a place for the piano. It's a car park. I have shown her the photograph.
        dossier: Len persuaded your mother that she was going home, and took the key that she had kept for forty years. She is waiting with her cases. He had it on his belt, for opening bottles.
        confession: I didn't ask for the money. I asked for the key, which opens nothing, there is no door. He said that he'd got used to it, it was just the right shape. My mother carried me down six flights with that in her teeth. It has a little dent in it now, from Peroni.
      - themes: [ambition, revenge]
        summary: Yasmin swore that Len was dead with his postcard in her handbag, and he was keeping her reply.
        line: The week before the hearing I had a postcard, saying, Not drowned, can we talk? We needed those letters. I wrote back, Kindly remain as you are.
        gossip: Yasmin knew that Len was alive when she had him declared dead. She'd actually written to him, and he'd kept it.
        tonight: Len was going to read out Yasmin's letter in his speech. He'd been paid not to, but he said that it was too good to waste.
        aired: It was five words, and without prejudice. I've been rather proud of it, in a way.
        dossier: You told a court that Len was dead, knowing better, and were fool enough to answer his postcard. He had taken your money, and was going to read the letter out anyway. It is perjury.
        confession: I paid what he asked, and we shook hands. I have dealt with oligarchs, and they stay bought. He said that it wasn't the money, he just liked the moment when a clever woman's face goes. He said that mine would be the best yet, and he asked me to sit near the front.
    secrets:
      - room: Kitchen
        themes: [family]
        summary: Yasmin was filling a flask for the night shift, which she drives in her father's name because his eyes have gone.
        admission: I was making up my flask. I drive a minicab from one until five, as Mr Sarraf, in a cap. My father can't see the kerb any more, and if he stops he will sit down and die. So he comes along in the back, and gives directions, and believes that I am learning.
        reaction: Every night, after this? I think that I have had you. I think that I gave you four stars.
        afterword: He tells me about the buildings, as we go by. He can't see them, so they're the ones that he would have put there. It's a much better city.
        clue: {name: the minicab licence, also: [licence, cap, flask, minicab, badge], text: "Behind the oat milk are a flask, a flat cap and a minicab licence for a Mr Sarraf, aged eighty-one. Tonight's bookings are listed in Yasmin's italic. A false grey moustache is drying on the lid."}
        cover_up:
          caught: Yasmin is reaching behind the milk, with a flat cap under her arm. Startled, she asks you where to, my friend.
          sign: a trace of spirit gum on her upper lip
          remains: A flask has been rinsed, and a licence cut up with the kitchen scissors. The pine air freshener has been overlooked. On the back, in Yasmin's fountain pen, is, Two a.m., Heathrow, remember to be Papa.
          moved: A barrister's wig tin with Yasmin's name on it has been left here. It holds a flat cap, a grey moustache and her father's minicab licence. His eye test has been passed, in her handwriting.
        predicament: shielding
        dossier: At {time} you were in the kitchen, getting ready to drive your father's minicab under his name. He is nearly blind, and you forged his medical. You would be struck off, and he would find out that he has retired.
        token_name: the cardboard pine tree
        token: A little cardboard pine tree slips out of your cream jacket, and lies there, smelling.
methods:
  - room: Wellness Room
    fixed: true
    summary: drowned in the cold plunge
    opening: The whales are singing in the wellness room. Leonard Pickersgill is kneeling at the cold plunge with his head in it, and his dinner jacket floating out on either side. It is two feet deep. After five years, and at the second attempt, he has drowned.
    weapon: {name: the plunge lid, also: [lid, cover, plunge, water], text: "The padded lid of the plunge has been brought down across his shoulders, and has a dent in it where somebody sat. His sleeve is rolled up. At the bottom, just out of reach, is a two pound coin."}
    confession: I dropped a coin in the plunge, and when he reached for it I shut the lid.
    confessions:
      Meera Nadkarni: I dropped two pounds in the plunge. I've modelled him, I knew he'd go in after it, to four nines. Then I closed the lid. It's the best prediction I ever made.
      Giles Pomfret: I let fall a coin in the plunge, and he went for it like a trout. I lowered the lid and took the chair. One had only to remain seated until there was no other business.
      Comfort Adjei: He saw a coin in the cold bath, and down he went. I put the lid on him and sat. In our church it is total immersion, but we generally bring them up.
      Tamsin Lovell: I put two pounds in the plunge, as an incentive? And when he leaned in, I shut the lid and sat on it. The timer on the wall said, amazing, thirty more seconds.
      Dom Ferraro: Chucked a coin in the plunge, and he's straight in after it. Lid down, me on top. I was shouting what I always shout. It's only cold, it's all in the mind, stay with it.
      Wilf Tran: I dropped two pounds in the plunge, and he reached in, and I sort of sat on the lid. It was really warm and padded. I hadn't sat down since Wednesday.
      Judith Amory: I tossed a coin into the water, as one does in Rome, and he followed it. Then I sat upon the lid. The barge she sat in, like a burnished throne. It lasted just about the speech.
      Keith Maltby: I dropped two pound in that tank, and he was in up to the shoulder before it landed. I put the lid on and sat there. It was at four degrees. The North Sea was six, that night.
      Yasmin Sarraf: I placed a coin at the bottom of the plunge. That's an invitation to treat, not an offer. He treated, and I closed the lid. The certificate already said drowning, and I do hate an amendment.
    defence: That lid is on a motor, and takes a full minute to close, playing a tune. He would have had all the time in the world to get out from under.
    means: {name: the hinge pin, also: [pin, hinge, motor, lid, ticket], room: Server Room, text: "A motor and a steel pin lie on the bench, with a repair ticket sent to all staff at six. Plunge lid now swings free, and drops like a piano. One finger will do it. Please be mindful."}
  - room: Boardroom
    summary: throttled with his own inflatable neck brace
    opening: Something in the boardroom is squeaking, very slowly. Leonard Pickersgill is in the tallest chair, with his chin a good deal higher than it was at the toast. His neck brace has been pumped up to the size of a lifebelt. He has at last got something the matter with his neck.
    weapon: {name: the neck brace, also: [brace, collar, bulb, pump, valve], text: "The brace blows up with a rubber bulb, which hangs down behind. The leaflet says three squeezes. The bulb is still warm, and has split, and the little valve has been bitten shut."}
    confession: He asked me to give his collar a squeeze or two, and I went on.
    confessions:
      Meera Nadkarni: He asked me to pump his collar, for the cameras. He said, keep going till I say. That's a loop with no exit, if the person can't speak. I did point that out, afterwards.
      Giles Pomfret: He asked me to put a little more air in his collar. I was once at the Treasury for a week, and I know how hard inflation is to stop once it has begun.
      Comfort Adjei: He told me to blow up his collar, and make it look bad. I have a spray bottle in this hand six hours a night. I can go on long after another person would be tired.
      Tamsin Lovell: He asked me to do his collar, as a reasonable adjustment. And the bulb's just like my stress ball? I honestly felt better with every squeeze. I've never got to the end of it before.
      Dom Ferraro: He goes, pump us up a bit, son. I've got one of them grip trainers in the car, I do five hundred at the lights. He wanted it to look convincing. It does.
      Wilf Tran: He told me to pump his neck thing, and I started, and I think I had one of my little sleeps. But I woke up about halfway, and saw. And then I did the other half.
      Judith Amory: He asked me to plump his collar. It has a bulb, exactly like my old throat spray, and I have never been able to leave that alone before an entrance. He went up like Elizabeth the First.
      Keith Maltby: He asked me to put a bit in his collar. It's only an expansion vessel. You want one bar, cold. I took it to about four, and there's no relief valve on them, which is shocking really.
      Yasmin Sarraf: He asked me to inflate his collar, as he had his claim. I said that I would take it as far as it would go. It's the only time I have followed the other side's instructions.
    defence: Those collars have a safety valve, and let go long before they hurt. I could have pumped all night and only made him taller.
    means: {name: the collar's valve spring, also: [spring, valve, collar, brace, tip], room: Kitchen, text: "A tiny spring lies in a saucer, on a page of Len's own handbook for claimants. Take this out of your collar, it says, and you can go purple for the assessor. He was showing everybody at the buffet."}
  - room: Studio
    summary: struck down with his own memorial plaque
    opening: Uncle Len is talking in the studio, asking gently whether anybody is there. Leonard Pickersgill is on the floor in front of the speaker, and does not answer. A slab of bronze lies on his chest. It says that he was lost at sea, and is sadly missed, and this time somebody has not.
    weapon: {name: the memorial plaque, also: [plaque, bronze, memorial, slab], text: "The plaque hung in reception for five years, and he had been using it as a drinks tray. One corner is bent. The words In Loving Memory can be read, backwards, on his forehead."}
    confession: I picked up his memorial plaque, and brought it up to date.
    confessions:
      Meera Nadkarni: I hit him with his plaque. It said he was dead and he wasn't, and that had been bothering me for three weeks. There are two ways to fix an inconsistency. I took the quicker.
      Giles Pomfret: It was his plaque. I unveiled the thing myself, and said that he had left a deep impression on us all. I suppose I felt that it was our turn.
      Comfort Adjei: I have put Brasso on that plaque every Friday for five years. He had left rings on it. I asked him to take his glass off, and I asked him twice.
      Tamsin Lovell: I used the plaque. I chose the wording, it took four meetings. It says, He Touched So Many. And I was holding it, and I just really saw that sentence for the first time.
      Dom Ferraro: Got him with his own plaque, flat on, like a padel smash. It went bong. He had the nerve to look impressed.
      Wilf Tran: I'd been told to hold his plaque. The other one was on the speaker, saying, put that down, young man, you'll hurt your back. He was worried about my back. So I did it quickly.
      Judith Amory: With his own memorial, darling, like the man with the gong at the start of the film. I have always wanted to do that. It rang for a good eight seconds, and I did not move until it had finished.
      Keith Maltby: It was that plaque. Quarter-inch bronze, four fixing holes. I'd been looking at it all night, thinking, that wants putting up somewhere. So I put it where it said.
      Yasmin Sarraf: I served him with his plaque. Personal service requires only that the document touch the person, and that he be told what it is. I said, this is your memorial.
    defence: That plaque is bolted to the wall in reception, forty-four floors down. The lifts have been locked all night.
    means: {name: the props list, also: [props, list, plaque, easel, running order], room: Atrium, text: "An empty easel stands by the stage, with the props list taped to it. Plaque, brought up from reception at five, for Len to take off the wall on camera. Leave it loose. Anybody can help carry."}
twists:
  - kind: time
    lure: {name: the parking gadget, also: [parking, ticket, meter, app], text: "He fed the meter for his camper van from a gadget in his hand, a half hour at a time, so as never to overpay. He had not missed in three weeks. It has been topped up all evening, and ran out at {time}."}
    turn: {name: the parking account, also: [account, payments, parking, tip], room: Boardroom, text: "His parking account is open on the big screen. Tonight's payments were not made one by one. They were all wiped and typed in again together, from this keyboard, with the last left off. One of them includes a tip."}
    payoff: Len's meter did run out, but not at {time}. He would have known that the figures were false, because of the tip.
    confession: I retyped his parking, so that it ran out when I wanted.
  - kind: time
    lure: {name: the last bet, also: [bet, slip, dogs, betting], text: "A betting slip has come out of his pocket printer, for a dog race in Australia. It is stamped {time}, and he has got as far as the first three letters of the dog."}
    turn: {name: the roll of slips, also: [roll, slips, printer, past posting], room: Kitchen, text: "A yard of betting slips has been stuffed in the bin, from Len's pocket printer. It has a wheel on the back, for stamping any time that you like, which is how he always won. Somebody has tried out every half hour of the evening."}
    payoff: The slip said {time} because it would say anything. Len had been backing winners after the race for years, and it was bound to be used against him.
    confession: I ran off that betting slip on his own crooked printer.
  - kind: place
    lure: {name: the built-up shoes, also: [shoes, lifts, teeth, glass], text: "His built-up shoes are off, and his best teeth are in a glass beside him. He would never have gone a step without either. He seems to have been taking his ease on this very spot."}
    turn: {name: the brown smear, also: [smear, tan, streak, fake tan], room: Server Room, text: "There is a brown print of a cheek on the side of a rack, low down, and a denture's worth of fixative on the floor. From there a long streak the colour of gravy goes to the door. It smells of coconut."}
    payoff: He died in the server room, where he had gone to look at the stock. He was dragged out by the heels, and left a good deal of himself on the way.
    confession: It was in the server room. I dragged him out, and arranged his shoes and teeth.
  - kind: frame
    lure: {name: the marked transcript, also: [transcript, pages, printout, price], text: "One person's talks with Uncle Len are lying under his hand, with a price pencilled on the top, and the words, Coming to pay now. The name on every page is {name}."}
    turn: {name: the box of transcripts, also: [box, transcripts, pencil, rubber], room: Atrium, text: "One of his boxes has been dragged from under the stage. Every transcript in it has a price on top, and only a price. There is a gap at {name}'s place, and beside it a napkin, on which somebody has practised writing, Coming to pay now."}
    payoff: Len had a price on {name}, as he had on everybody. The appointment was added afterwards, by the one who had really kept it.
    confession: I took somebody's transcript from his box, and wrote an appointment on it.
  - kind: identity
    lure: {name: the message from Cyprus, also: [cyprus, message, greek, threat], text: "A card is tucked in his cummerbund, with a line of Greek and a drawing of a fish. He often spoke of the men that he had crossed in Cyprus, in his five years there. It looks as if they have a long arm."}
    mark:
      trait: knew that Len had never been to Cyprus
      lack: believed in Len's five years in Cyprus
      also: [cyprus, grantham, loft, sister]
      clue: {name: the takeaway menu, also: [menu, wallet, flap, grantham], room: Boardroom, text: "His wallet has a hidden flap, and somebody has gone straight to it. It holds five years of sunbed receipts from Grantham, a rota for his sister's loft, and a kebab shop's menu. The Greek on the card has been traced from it, and means, Free delivery."}
      said_to_have:
        - "{name} knew that Len never left England. When he went on about Cyprus, {he} asked how the loft was."
        - "{name} drove Len to his sister's once, and saw the mattress up in the rafters. {He} told me that was Cyprus."
        - I heard {name} tell Len that he'd missed a bit of Cyprus behind his ear, and hand him the bottle.
        - "{name} rang the sunbed shop in Grantham, and they'd had Len in every Tuesday for five years."
      said_to_lack:
        - "{name} has booked a fortnight at Len's villa in Cyprus, and paid the deposit."
        - "{name} has been checking the lift for Cypriots all week, on Len's account."
        - "{name} got in halloumi specially, so that Len wouldn't be homesick."
        - I said that Len's tan looked bottled, and {name} told me quite sharply that it was five years of Cyprus.
      slip: I knew where he kept the only Greek that he had ever seen. Anybody who believed in Cyprus would have looked it up.
      seen_to_have:
        - "{name} wonders under {his} breath whether Len's sister will want her loft back now."
        - A picture of Cyprus comes up on the screen. {name} mutters that it is nearer than Len ever got.
        - "{name} murmurs that five years is a long time to spend above a landing in Grantham."
        - "{name} begins to speak of Len's years abroad, and corrects it to aloft."
      seen_to_lack:
        - A receipt falls out of {name}'s pocket, for one olive tree in Len's grove in Cyprus.
        - "{name} comes across the Greek phrase that {he} had learned, to make Len feel at home."
        - "{name} finds the letter that {he} wrote yesterday, asking the Cyprus police to leave an old man alone."
    payoff: Nobody came from Cyprus, and nobody had gone there. Len spent his five years in his sister's loft in Grantham, keeping still. The killer knew.
    confession: I traced that Greek from the menu in his wallet.
hours:
  alive:
    - {name: the expenses claim, also: [expenses, claim, kiosk, receipt], room: Boardroom, text: "The expenses kiosk takes a picture of each claimant, to shame them. At {time} it took Len, alive and winking. He was claiming for a taxi from the atrium."}
    - {name: the vending machine, also: [machine, coin, string, crisps], room: Kitchen, text: "The vending machine has reported a fraud, with a photograph. At {time} a living man in a neck brace obtained nine bags of crisps with one coin on a thread. He then asked it for a refund."}
    - {name: the talk with himself, also: [talk, conversation, session, log], room: Studio, text: "Uncle Len's log has a caller at {time}, whose living voice it matched as its own. The caller asked if it thought that he had been a bad man. It said that it was sure he had done his best. He called it a mug."}
    - {name: the massage chair's report, also: [chair, massage, report, neck], room: Wellness Room, text: "The massage chair has sent Len a report on his session at {time}. It found a strong pulse, excellent spirits, and the most supple neck that it has ever handled."}
  dead:
    - {name: the ankle tag, also: [tag, bail, ankle, curfew], text: "Under his sock is a court's electronic tag, which feels for a pulse now and then, in case it has been put on a dog. He had never found a way round it. By {time} it had found none, and recorded him as being in breach."}
    - {name: the twenty pound note, also: [note, twenty, money, banknote], text: "The money cannon was tested at {time}, and real notes went through the vents into every room. A twenty has come down on his open palm. It is still there. The fingers have not so much as curled."}
    - {name: the hearing aid's message, also: [hearing aid, aid, message, warranty], room: Server Room, text: "Len's hearing aid was on the office network, and listened to the blood in his ear to set its volume. Its messages are on the console. By {time} it had heard none for a while, and had written to offer his family a trade-in."}
  cry:
    - At {time} I heard Len shout for help. I thought, that's very good, I wonder what he's claiming for. And I went on thinking it until it stopped.
    - I heard Len at {time}, saying, now then, you've been so, and he never got to the end. I knew that something had stopped him. I was glad not to hear the rest.
    - It was {time}. Len said, I'll give it back, and then there was a fall. I knew that he must be dying, to say that, and I stayed where I was.
events:
  - {act: 1, text: "Every screen lights up with Uncle Len, in his cardigan. He says that everybody seems a bit quiet, and asks if something has happened. Nobody can think how to put it."}
  - {act: 1, themes: [love], text: "A tablet in Len's coat starts to chime. It is nine ladies, one after another, saying goodnight to an oil rig, a submarine and a hospital in Chad."}
  - {act: 2, text: "On a timer, the stage opens, and an empty pedalo glides out through the dry ice. It goes once round, to calypso music, and stops in front of you. It is exactly how it was found the first time."}
  - {act: 2, themes: [money], text: "Somebody reaches for a watch, and it is not there. Then everybody is patting pockets. It is all found in the lining of his jacket, along with a spoon."}
  - {act: 3, text: "The news has reached the pavement. The widows stop singing, and there is a long silence. Then, very faintly, from forty-four floors down, comes the sound of most of them crying."}
  - {act: 3, text: "The intercom buzzes. It is a retired inspector from Skegness, who has driven through the night. He says that he never closed the file, and that nobody is to take their eyes off the body."}
atmosphere:
  - There is a smell of coconut oil, and then there is not.
  - Far below, sixty small candles spell out something rude.
  - An inflatable palm tree bows slowly from the waist.
  - A kind old voice in somebody's pouch says that it is here if they need it.
  - Hailstones are melting along the ledge, like spilt teeth.
  - A paper lifebelt turns on its string.
  - The playlist has found Beyond the Sea again.
  - Somebody checks, for the third time, that their wallet is there.
  - A gull has got up this high, and looks in as if it had been promised something.
  - A banner comes down at one end, so that it only says, Back.
searches:
  Atrium:
    - The stage has been dressed as Skegness, at a cost that would have bought some of it.
    - A paper hoop stands ready for him to burst through. It says, Reports Were Exaggerated.
    - The goody bags have all been opened, and the good thing taken out of each.
  Boardroom:
    - Little flags mark where he was to sign. He has been selling them as souvenirs.
    - There are pale squares on the wall. He admired those pictures on Tuesday.
    - The whiteboard says LEN, then an arrow, then several words that have been rubbed out.
  Studio:
    - Two stools face each other, one with a cushion and one with a socket.
    - His sound effects are still racked up, marked Oil Rig, Field Hospital and Lonely Cabin.
    - A portrait of dear old Uncle Len beams from the wall. Somebody has turned it round, and then turned it back.
  Server Room:
    - The oldest machine has a cardigan round it. It was meant as a joke, once.
    - Somebody has been along the racks with a pencil, putting stars against the well-off.
    - All the little lights look as if they mean it.
  Kitchen:
    - The cake says Welcome Back. The second word was added over another, in a different icing.
    - Every note in the fridge has been answered, charmingly, and the food is gone.
    - There were forty teaspoons three weeks ago. You find the one.
  Wellness Room:
    - A pair of crutches and a white stick are hanging up, for different appointments.
    - All the white towels have gone a rich mahogany.
    - The scales remember him, and are the only thing here that he never fooled.
  Roof Terrace:
    - If you lean out, you can just read the nearest placard. It says, Where Is My Conservatory.
    - A deckchair has been set up facing the river, with a hat on it and the shoes side by side. He was only practising.
    - Hail has filled the fire pit, like a drink.
marks:
  - trait: can tie a bow tie
    lack: cannot tie a bow tie
    also: [bow tie, bow, tie, knot]
    clue: {name: the bow tie, also: [tie, bow, knot], text: "His bow tie hung loose all evening, since he could not see over the brace to do it, and nobody would help. It is tied now, and beautifully. One end has been drawn through a trickle of blood that had already stopped."}
    said_to_have:
      - "{name} can tie a bow tie on another person, which is the hard way. {He} did the whole table at the awards."
      - "{name} learned bow ties from a grandfather, and can't see one hanging loose without twitching."
      - I've watched {name} do a proper bow tie in a moving taxi, in about four seconds.
      - "{name} ties up parcels with the same knot as a dress tie, and it comes out level every time."
    said_to_lack:
      - "{name} followed a video on bow ties for an hour, and had to be cut out."
      - "{name} honestly believed that all bow ties come on elastic."
      - I asked {name} to do my bow tie once, and went to the dinner in a sort of bandage.
      - "{name} can't do a bow tie, or any bow. Have a look at {his} shoes."
    slip: I did up his tie. It had been annoying me all night, and he was finally keeping still.
    seen_to_have:
      - "{name} takes the bow tie off a cardboard waiter, and reties it properly in three flicks."
      - "{name} is absently tying a lanyard round one knee, in a perfect evening bow."
      - "{name} finds a dress tie in the costume box, and has it knotted on a bottle before noticing."
      - "{name} glances at a photograph of the board, and remarks that four of those bows are ready-made, and shows how it should go."
    seen_to_lack:
      - "{name} picks a dress tie out of the costume box, and asks what the shape is for."
      - "{name} tries to tie a bow tie on the cardboard waiter, and its head comes off."
      - "{name} follows the bow tie diagram on a napkin with great care, and makes a noose."
techniques:
  guilty_knowledge:
    - clue: {name: the postal order, also: [order, envelope, refund, repayment], text: "Right underneath him, where nobody has looked, is a postal order for twelve pounds, with the ink smudged by his fall. It is made out to a Mrs Ogle, of Louth. On the stub he had just put, Paying back, one of 214."}
      said: I'll say this for Len. Twelve pounds isn't much, but he had actually started paying one of them back.
      harmless:
        - I'll say this for Len. Two hundred widows, and not one of them ever said that he was dull.
        - I keep looking at that neck brace, and thinking that he can take it off now.
        - It's a funny thing to have two dates of death. I wonder which they'll put.
      insight: "{name} knew about the twelve pounds. Len wrote that order in his last minute, and has been lying on it since."
      slip: I mentioned the twelve pounds. I thought it was the start of another trick. I have been trying to go on thinking so.
    - clue: {name: the water wings, also: [armbands, wings, inflatable, swim], text: "You feel inside his jacket, where nobody else has cared to. One child's orange armband is on under the sleeve, half blown up, with the valve still wet. The packet is beneath him, just torn. He had told the world that he swam four miles."}
      said: Poor old Len. So frightened of that pedalo stunt that he was blowing up a pair of armbands.
      harmless:
        - Poor old Len. All that way back from the dead, and he only got three weeks.
        - I suppose the other one will go on being lovely to people. It hardly seems fair on either of them.
        - He'd have had a cut of the film rights to this by now, if he'd been anybody else.
      insight: "{name} knew about the armbands. Len opened the packet in his last minutes, and they have been hidden on him ever since."
      slip: I said about the armbands. He had the valve in his mouth, and it is the only reason that he didn't talk me out of it.
  set_in_advance:
    - method:
        room: Studio
        summary: poisoned with a dozen nicotine patches
        opening: The sound of an oil rig is coming from the studio, on a loop. Leonard Pickersgill is at the microphone with a list of ladies in front of him, and his shirt untucked at the back. He has gone a colour that shows even through the tan. The gulls go on and on.
        weapon: {name: the nicotine patches, also: [patches, patch, nicotine, back, plasters], text: "Under his shirt, twelve of the strongest nicotine patches have been stuck in a row between the shoulder blades. He could not have reached there. The box beside him is for heat plasters, and somebody has changed the contents."}
        confession: He asked me to put heat plasters on his back. I put on something else, and was elsewhere when they told.
        confessions:
          Meera Nadkarni: He wanted heat plasters on his back. I used nicotine ones. Twelve, by body weight, it's on the leaflet if you read it backwards. I was in another room when it peaked.
          Giles Pomfret: He asked me to stick some plasters on his back, and I used the nicotine sort. I have patted so many men just there, shortly before they went. I was elsewhere at the time, as I always was.
          Comfort Adjei: He lifted his shirt and told me to do his plasters, without a please. I put on twelve of the smoking ones, very straight. Then I went among people, and left them to soak.
          Tamsin Lovell: I did his back with the patches from our Quit Smoking Week. We had loads left. I said they might tingle, and I'd check in later, and I was with other people when I didn't.
          Dom Ferraro: He wanted his heat plasters doing. I gave him twelve nicotines and a slap on the back. Who's all in, eh? Then I went and got seen, and I was still being seen when it hit.
          Wilf Tran: He made me do the plasters on his back, and I used the nicotine ones. I put on twelve patches and didn't test any of them. I was with the others when he went down.
          Judith Amory: He bared his back to me, and I applied twelve little nicotine asps. Dost thou not see my baby, I said, and he said, left a bit. I was playing to another room when they bit.
          Keith Maltby: He asked me to do his plasters. I used them smoking patches, and lapped each one over the last, like flashing. It's a slow seep. I was stood with the rest by the time it came through.
          Yasmin Sarraf: He asked me to apply his plasters, and didn't specify which. I attached twelve nicotine patches, as schedules, at the back. They came into force half an hour later, while I was in company.
        defence: I don't smoke, and I never have. Where would I get a dozen of those patches, with the lifts locked?
        means: {name: the wellbeing basket, also: [basket, patches, quit, wrappers], room: Wellness Room, text: "A basket by the door is left over from Quit Smoking Week. Take as Many as You Need, it says, We Believe in You. There are twelve backing papers pushed down the side."}
      end: {name: the goodnight messages, also: [messages, recording, goodnights, list], text: "He was recording goodnights to his ladies, and the desk stamps each one. He is quite alone, and getting slower. At {time} he tells a Marjorie that he has never felt like this before. It is the last, and it was true."}
      delay: {name: the patch leaflet, also: [leaflet, warning, overdose, half an hour], room: Kitchen, text: "A leaflet for nicotine patches has been left under the kettle. Never wear more than one. With ten or more you will feel marvellous for exactly thirty minutes, and then your heart will stop. Well done for quitting."}
      insight: His heart stopped at {until}, and the patches take half an hour. They went on at {time}, so an alibi for {until} is no use to anybody.
      payoff: Len died at {time}, alone, in the middle of a lie. He had been done from behind half an hour before, by somebody that he thought he had the measure of.
      confession: The patches gave me half an hour to find some witnesses.
      heard:
        - At {time} I heard Len in the studio, saying, that's a lot of plasters, and, they don't smell like my usual. I heard another one peeled. I counted, and I didn't go in.
        - I went past the studio at {time}, and Len was saying, your hands are like ice, what are you so nervous of? I could smell tobacco. I knew, really.
  impossible_detail:
    - room: Atrium
      said:
        - The pedalo was sitting on the stage, and I had a go of the pedals.
        - I leaned on that pedalo, and it squeaked.
        - I remember the pedalo, up on the stage with its silly swan's head.
      clue: {name: the trapdoor log, also: [trapdoor, trap, pedalo, lift, stage], text: "The stage has a trapdoor for the pedalo, and a log. It ran one unattended test tonight, and jammed. The pedalo was shut under the floor {when}, and for some time either side. It has been logged as missing, presumed fine."}
      insight: "{name} had the pedalo in plain view {in_room} at {time}. At {time} it was shut under the stage."
      slip: I said that the pedalo was there. You would think I'd have known better than to rely on that pedalo.
    - room: Studio
      said:
        - Uncle Len was on the monitor, smiling away, and asked how I was.
        - The app said hello to me in Uncle Len's voice, and I jumped.
        - I had Uncle Len twinkling at me from the screen the whole time.
      clue: {name: the legal hold, also: [hold, injunction, monitor, uncle len, screen], room: Boardroom, text: "A solicitor's email confirms that Uncle Len was taken off the studio screen tonight, pending a query. He was blank and silent {when}. The query was withdrawn a quarter of an hour later, and has been billed as a day."}
      insight: "{name} had Uncle Len for company {in_room} at {time}. At {time} the lawyers had switched him off."
      slip: I said that Uncle Len was there. He always has been. It's the whole point of him.
    - room: Wellness Room
      said:
        - The sunbed was on, with nobody in it, and everything looked blue.
        - I had to squint, because that sunbed was blazing away.
        - I warmed my hands at the sunbed they got in for Len.
      clue: {name: the tripped breaker, also: [breaker, fuse, sunbed, trip], room: Server Room, text: "One breaker has a new label, Len's Sunbed, Left On All Day. Its display says that it tripped tonight, and the sunbed was dark and cold {when}. It reset itself a little later, with an air of having made its point."}
      insight: "{name} had the sunbed blazing {in_room} at {time}. At {time} it had blown its fuse."
      slip: I put in the sunbed. It had been on for three weeks, and I thought that I could count on it for one more night.
  hand_to_hand:
    - clue: {name: the collapsible umbrella, also: [umbrella, brolly], text: "A folding umbrella is wedged under his hip, where it dropped from somebody bending over him. He cannot have stolen it, for it is not in his lining with everything else. The strap is marked {name}."}
      lent: It's my umbrella, but I gave it to {name} before the toast, for going out on the terrace. That's the last I saw of it.
      left: I propped that umbrella {in_room} just before {time}, with the place empty. I was back just after, and it had walked. Somebody who was there at {time} has had it.
      insight: The umbrella went from {room} at {time}, and {name} has owned to being there. It finished up under Len.
      slip: I walked off with somebody's umbrella. Three weeks with that man, and it rubs off.
endings:
  triumph: {headline: "Man Who Died Twice: Arrest Made", text: "{name} is led out past the widows, who cannot decide whether to spit or curtsey. You get your phone back, with your secret still not on it. There is one notification. Uncle Len says that he is proud of you, and you are annoyed at how much it helps."}
  mercy: {headline: "Man Who Died Twice: Police Not Seeking Anyone", text: "He had been dead once already, and the police take the view that it was bound to recur. You all help them to take it. {name} shares your taxi as far as the bridge. Neither of you says a word, and you both give the driver five stars."}
  exposed: {headline: "Uncle Len Sleuth Should Have Kept It to the App", text: "You caught {name}, and let out the one thing that you had never even told Uncle Len. It is everywhere by morning. By the afternoon you have had a beautiful letter from a stranger on an oil rig, who says that he understands."}
  martyr: {headline: "{you} Charged in Pedalo Case", text: "You said that it was {name}, and it was, but you had an honest face, and they had all just learned about those. You keep your secret. Two hundred widows write to you every week, and send small sums."}
  ruined: {headline: "{you}: Another One Who Seemed So Nice", text: "You were right about {name}. But you had been caught out in one thing, and after Len nobody was in a mood to make distinctions. At night you think about pedalos, and how it might be done properly."}
  unsolved: {headline: "Con Man Dead, Police Fairly Sure", text: "Your theory sinks, and the coroner, who did him last time, says that he is not going through it all again. A year on, you get a postcard from {name}, from somewhere hot. It says only, No regrets, and you are halfway to the fridge with it when you stop."}
  wasted: {headline: "No Arrest at Linger, but You Will Not Believe This Guest", text: "You named the wrong person, and gave away for nothing what Len would at least have charged for. {name} takes you for a drink, and listens wonderfully. You find that you have paid."}
  scapegoat: {headline: "{you} Held, Will Not Say Where", text: "The room wanted to believe something, and you were offered at the right moment. You go down with your secret unspent. {name} sells the story to a streaming service, and is played by somebody lovely."}
  disaster: {headline: "The Many Lies of {you}", text: "You are wrong, found out and charged. Linger needs a new free trial, and your messages have been seized, and somebody notices how warm they are. {name} signs it off. Four million people now call you their favourite."}
without:
  - Why do you want to stop the launch?
  - Why do you want a straight answer?
  - the autocue
  - the paper crane
  - the unsent message
  - the pocket fan
reword:
  "It says, Rafe, no shoes, be fond.": "It says, Len, collar, lend nothing."
  "Rafe's laptop has no letters on its keys, which he thought was cool. It was unlocked with his dead thumb": "Len's laptop has no letters left on its keys, after forty thousand love letters. It was unlocked with his dead thumb"
  "The ring from Rafe's dead hand": "The false regimental ring from Len's dead hand"
  "Rafe's private fridge opens only with the key from round his neck": "The fridge that Len got in his settlement opens only with the key from round his neck"
  "torn from Rafe's body": "torn from Len's body"
  "His wristband came off": "His copper wristband came off"
  "Rafe carried a Rubik's cube everywhere, to look clever, and never got one side.": "Len had pocketed a Rubik's cube, and was betting people that he could do it, and never got one side."
  "Rafe's password reminder": "Len's password reminder"
  "anyone but Rafe": "anyone but Len, who had been barred"
  "no visitor for Rafe": "no visitor for Len"
  "Pinned beneath Rafe is": "Pinned beneath Len is"
  "He would never touch the things.": "He had never felt a moment's stress in his life."
  "dropped it as Rafe fell": "dropped it as Len fell"
  "You roll Rafe a little": "You roll Len a little"
  "He did not hold with medicine, and would not have one near him.": "He could weep unaided, and despised the things."
  "lost by Rafe's killer": "lost by Len's killer"
  "until Rafe was found": "until Len was found"
  "Rafe kept a scanner to tell him how long he would live.": "Rafe keeps a scanner to tell him how long he will live."
  "reports when he stopped": "reports when Len stopped"
  "Rafe did not believe in having an office, so nobody else could ever book": "Rafe does not believe in having an office, so nobody else can ever book"
  "What was Rafe like to work for?": "What is Rafe like to work for?"
  "I make what he said on a podcast": "I make what Rafe said on a podcast"
  "and he turned up with a van": "and Rafe turned up with a van"
  "and he brought a tyre": "and Rafe brought a tyre"
  "He'd promise something impossible and I'd be furious, and then I'd see how to do it. That was the trap.": "He promises something impossible and I'm furious, and then I see how to do it. That's the trap."
  "during Rafe's speech": "during the midnight speech"
  "It waits until he says the word forever": "It waits until somebody on that stage says the word forever"
  "I've turned into him.": "I've turned into Rafe."
  "in the middle of Rafe's speech. You meant to finish him in public.": "in the middle of the midnight speech. You meant to finish Rafe in public."
  "You had the real one down the corridor": "You have the real one down the corridor all week"
  "and you missed him that much": "and you miss him that much"
  "Why did you prefer him to your sons?": "Why do you prefer Rafe to your sons?"
  "He rang up. It was always for money": "He rings up. It is always for money"
  "Also he wanted the drones.": "Also Rafe wanted the drones."
  "so I've got a journal of ways to kill him. It's got tabs. And Rafe had been through my bag, because": "so I've got a journal of ways to kill Rafe. It's got tabs. And he'd been through my bag before he left, because"
  "and he said, who's all in?": "and Rafe said, who's all in?"
  "I've got his logo on my leg!": "I've got the logo on my leg!"
  "couldn't stand to see his face": "couldn't stand to see Rafe's face"
  "Why did he call you Will?": "Why does Rafe call you Will?"
  "What ideas did he wake you with?": "What ideas does Rafe wake you with?"
  "Why were you suing him?": "Why were you suing Rafe?"
  "Why did you marry him?": "Why did you marry Rafe?"
  "The wife. How restful for everyone.": "The lawyer. How popular that will be."
  "I know exactly what he was, I have it": "I know exactly what Rafe is, I have it"
  "and I still wanted to be who they'd ring": "and I still want to be who they'd ring"
  "So you are his widow, truly. Oh, Yasmin. Nobody has even said sorry to you.": "So you are still his wife, and he has no idea. Oh, Yasmin. And we all took you out to celebrate."
  "He'd signed the divorce with a little smiley face.": "Rafe signed the divorce with a little smiley face."
  "I'm still down as his next of kin, and they will ring, won't they?": "When they said tonight that somebody was dead, I had to remind myself that he was abroad."
  "I did to you what he did to me.": "I did to you what Rafe did to me."
  "Was he different at home?": "Was Rafe different at home?"
  "He said your name in his sleep.": "Rafe said your name in his sleep."
  "I knew him longest.": "I've known Rafe longest."
  "You must go home and grieve, my dear, for months.": "You must go home and get over this, my dear, for months."
  "The widow does rather well out of this.": "A scandal would rather suit the founder's wife."
  "out of the widow's arrest": "out of her arrest"
  "You are allowed to be a widow, you know, even if you were angry.": "You are allowed to be frightened, you know, even in that suit."
  "I didn't know that he'd bought that too.": "I didn't know that Rafe had bought that too."
  "meant for Rafe's entrance": "meant for the big entrance"
  "lit from within, meant for midnight": "lit from within, sent to represent him at midnight"
  "He always did get the last word.": "He isn't even in the country, and he gets the last word."
  "signed by Rafe this afternoon": "signed by Security this afternoon"
