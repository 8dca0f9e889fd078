night: Thinking of You
blurb: At midnight Linger launches its charity, and the office manager is to be surprised on live television as Britain's Kindest Person. Rafe is in Peru, being silent. This morning somebody left her drawer of sympathy cards unlocked, and it turns out that she writes them in advance.
titles: [With Deepest Sympathy, A Little Something from All of Us, Sorry You're Leaving, Only Trying to Help, Get Well Soon, No Trouble at All, The Whip-Round, Killed with Kindness]
times:
  "21:00": when we all drank to Val
  "21:30": when the raffle was drawn
  "22:00": when the children's choir came on the link
  "22:30": when the totaliser passed a million
  "23:00": when the tower was lit up pink
  "23:30": when the lightning hit the crane
victim:
  name: Valerie Tuckwell
  called: Val
  also: [valerie, tuckwell, office manager, office mum]
  pronoun: she
  role: the office manager
  about: Fifty-nine, in a cardigan with a hedgehog on it. She knew every birthday, allergy and next of kin. Whenever the worst happened to you, Val was there within minutes, with a casserole. Nobody had ever stopped to think how long a casserole takes.
cast:
  Meera Nadkarni:
    about: She built the thing that Rafe talks about, and has not left before midnight in six years. Val called her my clever girl, and kept a toothbrush for her.
    on_victim:
      - Her response time was four minutes, to anything. I used to wish I could get the servers to do that.
      - I don't like being touched. She knew, so she'd hover her hand just over my back. It was worse.
    want: to get everybody's bad luck into one spreadsheet
    want_met: Your spreadsheet of the office's bad luck goes to the coroner. It has one flat fortnight, in the August when Val was in Tenerife, and you keep that part on your wall.
    want_lost: Your spreadsheet of everybody's bad luck is an exhibit for the prosecution. They have printed it in portrait, and cut off the column that matters.
    pursuit:
      - Quick survey. Who's had something terrible happen since they joined? Just hands.
      - That's twenty times the national average. I need dates, and who got there first.
      - It isn't chance! I've got a correlation of point nine eight, and it's wearing a cardigan!
    past:
      How long have you known Val?: Five years. We didn't advertise. Our first accountant had a fall, and she was passing.
      Why are you here tonight?: I'm in the film about her. I say, she's like a mother. It took nine takes.
      Why can nobody leave?: Television. They locked the lifts, bagged the phones and killed the cameras till midnight, so the surprise wouldn't leak. She'd booked the crew herself.
      What will you do now?: Find out where the toner's kept. Nobody knows. She made sure of that.
      Did Val ever send you a card?: Fourteen. I'd assumed that was just what being alive was like.
    lines:
      react: ["Somebody get Val. No. Right.", "She's the first aider. That's a single point of failure."]
      deny: ["No. I don't know where anything is."]
      confess: ["Me. I found the fault and I removed it."]
    grudges:
      - themes: [ambition, betrayal]
        summary: The bug that Meera had hunted for two years was Val, switching off a plug so that she could bring soup.
        line: We go down at three in the morning, about monthly. No pattern. I've rewritten everything twice. It's a socket behind the coats.
        gossip: You know those crashes that Meera could never explain? That was Val, at the wall. She liked finding Meera on the floor at dawn.
        tonight: Meera had told the board that if it crashed once more, she'd resign as unfit. Val came in today with a flask of soup.
        aired: I saw a neurologist. I asked him to check whether I'd got stupid.
        dossier: For two years an untraceable fault has been wrecking your sleep and your belief in your own mind. It was Val, at a wall socket. You have promised to resign if it happens again, and she had brought the soup.
        confession: I had one thing, which was that if I thought hard enough, it would make sense. She took that for two years. I used to cry into her cardigan and say, I can't find it, Val. She'd say, never mind, pet, some things just aren't meant to be understood.
      - themes: [family, revenge]
        summary: Val cancelled the doctor when Meera's appendix burst, to nurse her herself, and it has cost Meera the chance of children.
        line: I asked her to get me a doctor, on day one. She said she had, and he was running late. It was four days. There's scarring, and it's the kind that counts.
        gossip: When Meera's appendix went, Val kept her on the office sofa for four days. She said they were the happiest of her life.
        tonight: Meera got her scan results this morning, and she can't have children. Val's card about it was already on her desk, and it was dusty.
        aired: It was only in the backlog. I'd just have liked to be the one who closed it.
        dossier: You have always said that you ignored your appendix. In fact you begged for a doctor, and Val kept him away so as to look after you. Today you learned what the delay has cost.
        confession: The card had a rabbit on it. It said, who needs children, you've got us. She'd bought it on the second day of my appendix, when she popped out for Lucozade. So she knew what four days would do, and she came back and plumped my cushion.
    secrets:
      - room: Server Room
        themes: [family]
        summary: Meera no longer understands how Linger works, and was breaking a coconut in front of it.
        admission: I was doing a puja. Coconut, marigolds, the lot, like my grandmother did for the new till. I don't know how it works any more. Nobody does, it got away from me in about March. I've signed a thing for the government saying it's fully understood, and what I actually do is this.
        reaction: You are the one person we all thought knew. And you have been giving it fruit?
        afterword: I've run it with the coconut and without. There's a small effect. I've not published, because I don't want to live in that universe.
        clue: {name: the coconut, also: [marigolds, offering, puja, shrine], text: "Behind the last rack are half a coconut, some marigolds and a red thumbprint on the casing. A change request is tucked under them, from Meera. Under Method she has put, No idea any more, please, please."}
        cover_up:
          caught: Meera is backing away from a rack with her shoes off and her palms together. She says that she is warming her hands.
          sign: a marigold petal in her hood
          remains: A red mark has been scrubbed off a rack, and there is coconut in the fan. One page of Meera's notebook has been sucked against the grille. It is headed, How It Works, and the rest is a drawing of an elephant god.
          moved: A laptop sleeve with Meera's name on it has been pushed in here, leaking. It holds half a coconut and her signed assurance to the government that Linger is fully understood. She has written on it, Forgive me.
        predicament: impostor
        dossier: At {time} you were in the server room, making an offering to a machine that you no longer understand. You have sworn to the regulator that you do. That is two years in prison, and everybody would know that there is nobody driving.
        token_name: the orange petal on the carpet
        token: A marigold petal drops from your sleeve to the carpet. There are no real flowers on this floor.
  Giles Pomfret:
    about: He was briefly a minister and has been on boards ever since. He is to be patron of the Val Fund. She did his expenses, and lately had been going down to Shropshire at weekends, to help.
    on_victim:
      - One had a nanny like that. One adored her, and was never quite well until she left.
      - She used to say, and how are you in yourself? I never knew where else she thought I might be.
    want: to get a cup of tea without having to find out how
    want_met: You do get your cup of tea, at five in the morning, by watching a constable and doing as he did. It is grey, and there is a bag in it. You have never been so proud of anything.
    want_lost: You get your tea at last, through a hatch. It comes every day at the same time without your asking, and you are ashamed at how quickly you settle.
    pursuit:
      - It's generally about now that a cup of tea appears. I don't know what the mechanism is.
      - I have been and looked at the tap, and it has a screen. Would anybody care to take the lead on this?
      - I have run a department of state! Will nobody tell me which of these things is the kettle?
    past:
      How long have you known Val?: Five years. I had a funny turn at my first board meeting, just after the biscuits, and she was marvellous.
      Why are you here tonight?: I am to hand her a very large cheque. Large in the sense of cardboard.
      What will you do now?: Name something after her. A room, I think, or a form.
      Did Val ever send you a card?: Constantly. One felt that one was being followed about by a small wet bear.
    lines:
      react: ["Oh, not the nice one. The papers will be unspeakable.", "Ought somebody to get up a collection? Who does one ask, now?"]
      deny: ["My dear, I couldn't even find her desk."]
      confess: ["I'm afraid it was I. No flowers, by request."]
    grudges:
      - themes: [family, revenge]
        summary: Val had taken over the mourning of Sir Giles's daughter, whom she never met, and bought the grave beside her.
        line: She runs a fun run for Clemmie. She tells stories about her. They never met, you know. And there was one plot left, on the sunny side, which I had rather been counting on.
        gossip: Val had more or less adopted Sir Giles's dead daughter. She'd covered the grave in teddies, and told people they were like sisters.
        tonight: The charity was to be renamed tonight, as Val's Clemmie. Sir Giles learned from the press release that Val had bought the next grave.
        aired: We had just put her name and the dates. There is now a windmill.
        dossier: You have never been able to speak of Clemmie, so Val has done it for you, until she is thought the chief mourner. Now she has bought the plot where you meant to lie.
        confession: I never said anything about Clemmie, because it was the one thing I had that wasn't a speech. And that woman took the silence for a vacancy. Tonight she told me what my daughter would have wanted. She called her Clem. Nobody ever called her Clem.
      - themes: [love, money]
        summary: Val's weekend visits had turned Sir Giles's healthy wife into an invalid, who was about to sign everything over to her.
        line: Minty was hunting two days a week until Val started popping down. Now she's in a chair with a rug. Nobody can tell me what she's got.
        gossip: There was nothing wrong with Sir Giles's wife until Val began looking after her. Now she can't get upstairs.
        tonight: Val was moving in with Sir Giles's wife for good tomorrow. He saw a card in that drawer today, with a lily on it, for February.
        aired: We had our own ends of the house. But one could always hear her, shouting at a dog. It's gone so quiet.
        dossier: Since Val began visiting, your indestructible wife has faded to a whisper. Today you found your own sympathy card, already written. It is dated February.
        confession: It said, she's at peace now, and she didn't suffer, and it was for the ninth of February. I had not known that I was fond of Minty. It's not a thing that had come up. I stood there holding a picture of a lily, and it came up.
    secrets:
      - room: Studio
        themes: [love]
        summary: Sir Giles was recording his old speeches in a whisper, as the Drowsy Gentleman, who sends three million people to sleep.
        admission: I am the Drowsy Gentleman. It's a sort of wireless programme, for insomniacs. I read out my speeches on the Common Fisheries Policy, very softly, and three million people go off like lambs. Minty has it on every night, at her end. She has no idea. She has never heard me speak gently.
        reaction: That is you? I have never once got past the herring.
        afterword: She's written in, you know. She says that she feels I understand her, and that her husband is a sort of noise. I've replied twice. I think I may be going to come between us.
        clue: {name: the whispered speech, also: [speech, hansard, podcast, drowsy gentleman], text: "A volume of Hansard is open by the microphone, at herring, with the yawns marked in. The file is called Drowsy Gentleman, Episode Ninety. The microphone has been muffled in one of Sir Giles's monogrammed socks."}
        cover_up:
          caught: Sir Giles is telling the computer to delete something, in a voice like warm milk. You wake with a start, and he is looking at you.
          sign: one bare and distinguished ankle
          remains: A recording has been wiped, but a fan letter is caught under the desk. Dear Drowsy Gentleman, it says, I wish I had married you. It is from a Lady Pomfret, and Sir Giles has been carrying it until it is soft.
          moved: A despatch box of Sir Giles's has been left here. It holds a volume of Hansard, a sock, and a golden award for Best Sleep Podcast. The Drowsy Gentleman has asked for it to be sent in plain wrapping.
        predicament: impostor
        dossier: At {time} you were in the studio, whispering old speeches as the Drowsy Gentleman. You have never declared the income. And your wife is in love with him, and would never forgive him for being you.
        token_name: the little tin of honey pastilles
        token: A little tin of honey pastilles slips out of your gilet and rolls away. The lid says, With thanks from our sponsor, the mattress people.
  Comfort Adjei:
    about: She has cleaned this floor since before it was Linger, and was once a headmistress. Val called her my friend Comfort, loudly, and left out bags of old clothes for her.
    on_victim:
      - She put her head on one side when she spoke to me. In five years I never saw it upright.
      - I know a kind person, my dear. They are usually rather tired and cross. That one was blooming.
    want: to get the casserole dishes back to their owners and be done with it
    want_met: There are forty-one casserole dishes, and every one turns out to be Val's. You leave them on the pavement with a note saying, Help yourself. It is the first time that anybody here has been allowed to.
    want_lost: The casserole dishes are still in the cupboard when the lease runs out. You lie in your cell and think of them, unsoaked.
    pursuit:
      - There are forty-one dishes in that kitchen with tape on the bottom. If one is yours, take it tonight.
      - I have been cleaning round those dishes for five years. Each one is somebody's worst day, with a lid.
      - Nobody is going to prison until those dishes are claimed! Form a line!
    past:
      How long have you known Val?: Five years. She asked where I was from, and when I told her, she said, oh, bless.
      Why are you here tonight?: I am in the film, being helped. They asked me to bring my mop.
      What will you do now?: Take nine bags of cardigans to the charity shop. They will be going home.
      Did Val ever send you a card?: Every year, on my son's day. She had it in her diary before I had told her.
    lines:
      react: ["Well. Now who will enjoy this?", "Lord, receive her. But do not let her near the sick."]
      deny: ["I have wanted to. But I have wanted a conservatory also."]
      confess: ["It was I. And I do not want anybody to be nice about it."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Val, as Comfort's referee, had lovingly wrecked every application that she made to teach again.
        line: My papers were recognised at last, three years ago. Since then I have applied to nineteen schools, and given Val's name. She tells them that I am doing so well, considering.
        gossip: Comfort could have been teaching for years. Val wrote her references, and always put in that she mustn't be given anything stressful.
        tonight: A school in Woolwich wants Comfort as deputy head, subject to one reference. Val was going to pop it in the post in the morning.
        aired: It says that I am a lovely person and can follow simple instructions. There is a comma splice.
        dossier: You have been free to teach for three years, and could not understand the refusals. Today you read Val's reference. The last school that will see you at your age gets it tomorrow.
        confession: I asked her why. She took both my hands. She said, but Comfort, if you got on, who would I give my coats to? Six hundred girls used to stand when I came in. I have been kept on my knees for three years as somewhere to put a coat.
      - themes: [family, revenge]
        summary: Val had made Comfort the face of a charity appeal, as a destitute woman learning to read, and it was about to be shown in Ghana.
        line: She has raised nine thousand pounds to teach me to read. There is a film, with a piano. At home they believe that I am an inspector of schools.
        gossip: Val's been collecting for Comfort behind her back. The appeal says that she grew up in a hut and can't write her name.
        tonight: The film about poor Comfort goes out worldwide at midnight. Her old school in Kumasi is staying up to watch, because they heard she was in it.
        aired: They have put subtitles on me. I was examiner in English for the whole Ashanti Region.
        dossier: Val filmed you secretly for an appeal, as an illiterate whom she has rescued. It goes out at midnight. Your old pupils, who have named a library after you, will be watching.
        confession: My girls have hired a hall. They are judges now, and surgeons, and they tell their daughters, be like Mrs Adjei. I can bear the toilets, my dear, so long as there is one place where I am still standing on the platform. She said that there was no shame in needing help.
    secrets:
      - room: Wellness Room
        themes: [family]
        summary: Comfort was hiding the books of a night school that she runs on this floor, for the children of cleaners without papers.
        admission: I have a school. It is from one until three, on the yoga mats. They are the children of the other cleaners, who cannot be left at home and cannot be put on any register. They come up in the linen cart. Tonight is a holiday, so I was hiding the exercise books from the television.
        reaction: A whole school, in here, every night? I did wonder who kept leaving fractions on the mirror.
        afterword: I have one, Blessing, who is ready for the grammar school. And there is no such child, officially. I have given her a prize anyway. It was a stapler.
        clue: {name: the exercise books, also: [books, register, homework, school], text: "Twelve exercise books are hidden under the massage chair, with first names only. The sums are dated at two in the morning. Each is marked in red, See me, or, Better, and signed Comfort Adjei, Headmistress."}
        cover_up:
          caught: Comfort is loading exercise books into her bucket. She has stopped to open one, and is unable to prevent herself from correcting it.
          sign: a gold star stuck to her tabard
          remains: A register has been soaked in bleach until the children's names are gone. The heading has survived. It says, Forty-Fourth Floor Academy, Nights, and, Head, Comfort Adjei.
          moved: A box marked Toilet Rolls is much too heavy. It holds twelve children's exercise books, a hand bell with a sock in it, and a timetable in Comfort's writing. Assembly is at one in the morning.
        predicament: shielding
        dossier: At {time} you were in the wellness room, hiding the books of your secret night school. The twelve pupils are cleaners' children with no papers. If the police see one surname, a family will be on a plane.
        token_name: the stick of red chalk
        token: A stub of chalk falls from your tabard and rolls across the floor. There is not a blackboard in the whole tower.
  Tamsin Lovell:
    about: Her title is Chief Belonging Officer, and she has made sixty people redundant this year. Tamsin did the meeting, and Val was waiting outside with her arms open.
    on_victim:
      - She got a hundred per cent in the staff survey. I got a drawing.
      - She'd just look at you and say, oh, love. And you'd been fine, and then you weren't?
    want: to get everybody to sign a card for Val
    want_met: You do get Val's card signed, by everybody, though most have only put their names. There turns out to be nobody to send it to. It is on your fridge.
    want_lost: The card for Val is taken away in a bag, as a sample of everybody's handwriting. Nobody does one for you.
    pursuit:
      - So I've started a card? For Val. I know, but it feels weird not to.
      - It's been round twice and it's only got my name in. You can just put, best wishes!
      - She did four hundred cards for you people! Somebody write something! It doesn't have to be nice!
    past:
      How long have you known Val?: Five years? I did her induction, and somehow I was the one who cried.
      Why are you here tonight?: I nominated her. Well, she left the form on my desk, filled in.
      What will you do now?: Advertise the role. It's going to be really hard to word.
      Did Val ever send you a card?: Every Monday. It just said, Be Brave. I'd spend all week waiting to find out what about.
    lines:
      react: ["Oh my God. Who do we go to? She's who we go to.", "Okay, so, I need a paper bag, and she's got them."]
      deny: ["No! She's literally one of our values."]
      confess: ["So that was actually me? And I'm not okay, and please nobody ask."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Val had been swapping Tamsin's anxiety tablets for caffeine pills, so as to be there for the panic attacks.
        line: She looked after my tablets for me, so I wouldn't forget. They're Pro Plus. I've been on eight a day for three years, to calm down.
        gossip: Tamsin's not naturally like that, you know. Val had charge of her medication, and it was pure caffeine.
        tonight: Tamsin was signing herself into a clinic tomorrow, because nothing was working. Then she showed one of her tablets to a chemist at lunchtime.
        aired: So it's possible I'm quite a calm person? I've just never met her.
        dossier: For three years your panic has been getting worse, and Val has held the paper bag. Today a chemist told you what she has been giving you.
        confession: I used to be able to read a book. I had a boyfriend, and a spider plant. I thought I'd just gone wrong, as a person, and I was so grateful that one human being could stand me. I showed her the tablet, and she said, you're getting yourself in a state, love. Have another.
      - themes: [ambition, betrayal]
        summary: Val chose all sixty of the people whom Tamsin had to sack, because she loved a leaving do.
        line: I thought the lists came from Finance. They came from Val, she'd just mention people to Rafe. We never needed to lose anybody. She likes doing the buffet.
        gossip: Those sixty people that Tamsin sacked were all picked by Val. She went for the ones who'd cry.
        tonight: Tamsin found twenty more Sorry You're Leaving cards in that drawer today. She'd have been doing the meetings on Monday.
        aired: One of them had just had twins. Val did him a cake in the shape of a door.
        dossier: You have ruined sixty lives, believing that the company could not survive otherwise. It was only that Val enjoyed the send-offs. She had twenty more planned for Monday.
        confession: I know all their names, I say them in the shower. And I could do it because it was the numbers, nobody can help the numbers. She said she'd picked Monday's lot because there was an offer on sausage rolls. And then she asked if I was sleeping.
    secrets:
      - room: Server Room
        themes: [money]
        summary: Tamsin was renewing nine people whom she was told to sack, and has kept on the payroll disguised as software.
        admission: There's nine I couldn't do. I got as far as the tissues. So I told them they were working from home, and I put them through the accounts as software. Gordon's an antivirus. They come up for renewal tonight, and I have to go in and click that they're business critical.
        reaction: Nine people think that they still work here? What have they been doing?
        afterword: I send them little projects. They've done a really good report on morale. They keep asking when they can come in and see everyone, and I say there's a problem with the lifts.
        clue: {name: the licence list, also: [licences, software, renewals, payroll], text: "A terminal shows nine software licences, just renewed with Tamsin's login. They are called things like Gordon Pro and Priti from Sales 365. One of them has been given maternity leave."}
        cover_up:
          caught: Tamsin is at a terminal, with the pointer over Uninstall. She is telling it that this is no reflection on its performance.
          sign: mascara down to her lanyard
          remains: Nine software licences have been hastily renamed with numbers. The printer has produced a thank-you letter regardless. Dear Tamsin, it says, the children loved the hamper, from Gordon, your antivirus.
          moved: A folder marked Boring IT Stuff has been left here, in Tamsin's bubble writing. It holds invoices for nine pieces of software. Each has a home address, and a note of how it takes its tea.
        predicament: shielding
        dossier: At {time} you were in the server room, renewing nine sacked colleagues whom you pay as software. It comes to four hundred thousand pounds, and it is fraud. They do not know, and one has just got a mortgage.
        token_name: the payslip for an antivirus
        token: A payslip slides out from behind your lanyard, and lands on the floor. It is made out to an antivirus.
  Dom Ferraro:
    about: He gets up at half past four and tells people. He has never missed a target, and Val always had a flapjack ready for when he did.
    on_victim:
      - She called me her little soldier. I'm thirty-two, I've got a standing desk.
      - Best closer I ever saw. You'd go in for a stapler and come out having had a hard childhood.
    want: to get the charity total past two million regardless
    want_met: The appeal closes at two million and six pounds, and the six was yours. It goes to a hospice that never met her. It is the only thing you have ever sold that you would buy.
    want_lost: The appeal total stops dead when you are arrested, and then people start asking for it back. You watch it go down on the custody sergeant's phone.
    pursuit:
      - Not being funny, but this is going to do wonders for the appeal. Who's not pledged?
      - We're four hundred grand off, and we've got a body. People have done it with less.
      - Come on! Twenty quid each! One of you's not going to need it where you're going!
    past:
      How long have you known Val?: Five years. She came up and said, you don't have to pretend with me. I wasn't, at the time.
      Why are you here tonight?: I'm on the totaliser, mate. I shout the number.
      What will you do now?: Run a marathon for her. You've got to, haven't you? Whatever she was.
      Did Val ever send you a card?: Loads. Always a little something inside. I wish she hadn't.
    lines:
      react: ["Not Val. Who kills Val? That's like punching a scone!", "She's got her slippers on. Oh, mate. She's got her little slippers on."]
      deny: ["I did a sponsored wax for that woman!"]
      confess: ["It was me. Don't nobody put their head on one side."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Val had been telling Dom's clients that he was dying, and every sale that he has made was out of pity.
        line: She rings them before my meetings. Says I've got six months and I don't know, so be nice. Five years I thought I was good.
        gossip: Dom's never really sold anything. Val phoned ahead and told them all that he was terminally ill.
        tonight: Dom's biggest client sent a wreath today, a bit early by mistake. Val had told them it would be this weekend.
        aired: I did think they hugged a lot, in insurance.
        dossier: You believed that you were the best salesman in London. Today you learned that Val tells every client you are dying. They have begun to ask why you have not, and she had named a date.
        confession: I'm not clever and I'm not nice, but I could sell, that was mine. I had a trophy. I asked her, was there one, Val, one that I got on my own? She had a think. She said there was a man in Slough she couldn't get through to, and he'd said no.
      - themes: [money, revenge]
        summary: Val knew that Dom was a recovering gambler, and put a scratchcard in every card until he relapsed.
        line: I told her I'd had a problem, I was three years clean. Next birthday, scratchcard. Then she put me in charge of the sweepstake. I've done ninety grand since Easter.
        gossip: Dom had beaten the gambling, till Val started slipping him scratchcards. She drove him to the meetings, too.
        tonight: Dom lost his mother's flat on Tuesday, on a horse. The tip came from Val, and so did the card, which was posted Monday.
        aired: Just a bit of fun, she used to put. With a kiss.
        dossier: Val coaxed you back into gambling, a scratchcard at a time, and was wonderful about it. This week you lost your mother's flat. Her sympathy card was postmarked the day before the race.
        confession: I had a keyring for three years clean. Hardest thing I ever won. She asked if she could mind it for me, when I slipped. It's in her drawer, mate, in a little box, with other people's. There's a wedding ring in there, and a pilot's licence.
    secrets:
      - room: Kitchen
        themes: [betrayal]
        summary: Dom was slipping notes into the welcome hampers, telling new customers how to cancel.
        admission: I'm the churn. You know they've had consultants in, about why people leave? I put a note in every welcome hamper, under the shortbread. It says which menu to go down, and to ring your sister instead. I sell it all day, and then I come in here and unsell it.
        reaction: You are the Head of Growth, and you have been going round behind yourself with a bucket?
        afterword: I sign it, A Friend. One old boy wrote to the company to thank whoever it was. They gave it me, to track the bloke down. I've got it in the car.
        clue: {name: the cancellation slips, also: [slips, hampers, shortbread, notes], text: "Under the shortbread in every welcome hamper is a slip of paper. Press four, then nine, say you are dead, and go and see a real person. They are cut from the backs of Dom's motivational posters, and he has got halfway."}
        cover_up:
          caught: Dom is going along the hampers, lifting each shortbread. He takes a slip out, looks at the name on the label, and puts it back in.
          sign: shortbread crumbs in his sculpted beard
          remains: A wad of paper slips has been forced down the waste disposal, which has returned one. It tells a customer how to cancel, and to look after yourself, mate. Only Dom spells it with a figure eight.
          moved: Dom's gym bag has been dumped here, and has never held kit. It holds two thousand slips on how to cancel Linger, a pair of scissors, and his award for Retention.
        predicament: plotted
        dossier: At {time} you were in the kitchen, hiding instructions for cancelling in the welcome hampers. You have cost the company four million pounds. It has hired detectives to find the saboteur, and they report to you.
        token_name: the strip of paper signed A Friend
        token: A thin strip of paper slides out of your cuff and on to the floor. It says, Press four, then nine.
  Wilf Tran:
    about: He is on call every night, and has not been seen outdoors since spring. Val used to put a blanket over him, whether he was asleep or not, and take a photograph.
    on_victim:
      - She said I brought out the mother in her. It did sort of feel like something coming out.
      - She was the only one who noticed I was ill. Usually a bit before I was.
    want: to find out who feeds Val's cat
    want_met: You go round with a constable to feed Val's cat. It has been wearing a cone for four years, and there is nothing the matter with it. It lives with you now, and you both sleep a great deal.
    want_lost: Nobody goes to see about Val's cat. You hear later that it got out, took off its own bandage, and is doing well.
    pursuit:
      - Sorry, she had a cat. The one with the cone? Is anybody, does anyone have a key?
      - It has tablets at midnight. Or, I don't know, maybe it's better if it doesn't.
      - There's an animal on its own in Bromley! Can we please escalate one thing that's alive!
    past:
      How long have you known Val?: Fourteen months. She said I looked peaky, and I said no, and she said, give it time.
      Why are you here tonight?: I'm doing the donations page. And I'm in the film, under a blanket.
      What will you do now?: I might try being fine. Just to see.
      Are you in a relationship?: There's Ellie. We matched in April, and it's only messages, because she's on a ship. She counts puffins.
      Did Val ever send you a card?: I've got one I haven't opened. It says on the envelope, for Tuesday.
    lines:
      react: ["Should we put a blanket on her? She'd, I think she'd want a blanket.", "Oh no. I've still got her Tupperware."]
      deny: ["No. I'd have had to ask her where we keep things to kill people with."]
      confess: ["It was me. I'm not tired, I'm not poorly, I just did it."]
    grudges:
      - themes: [love, betrayal]
        summary: Wilf's online girlfriend was Val, who had arranged for her to drown on Tuesday.
        line: Ellie's not on a ship. Ellie's Val. And I could sort of cope with that, but she's going to be swept overboard. There's a card.
        gossip: That girl Wilf's been messaging since April was Val all along. She only made her up so that Wilf could be bereaved.
        tonight: Wilf opened a card today that was meant for Tuesday. It said that Ellie would have wanted him to be happy.
        aired: I'd learned a lot about puffins. I suppose that's still true, about the puffins.
        dossier: You have been in love since April with Ellie, who counts seabirds. She is Val. You found out from the sympathy card, because on Tuesday she is going to die.
        confession: I said, I don't mind that it's you. I actually said that. I said, could she just not die, could she go to Canada? And Val said no, pet, it's a storm, I've done the scones. So it was sort of Val or Ellie. I know that doesn't work. I did know.
      - themes: [family, revenge]
        summary: Val told Wilf's parents that he was ashamed of them, and has been going to Sunday lunch in his place.
        line: She said she'd ring Mum for me, when I was on call. She's been saying I find the shop embarrassing, and to give me time. She's got my chair.
        gossip: Wilf's parents think he's too grand to visit. Val told them so, and she's round there every Sunday, consoling them.
        tonight: Wilf's parents are selling up and going back to Vietnam on Sunday, as there's nothing to keep them. He only heard because Val was doing their leaving card.
        aired: They've stopped ringing. I thought they were being considerate.
        dossier: You trusted Val to give your love to your parents. She has told them that you are ashamed of the shop. They have sold it, and fly on Sunday, and did not like to bother you.
        confession: Dad's been ironing my shirts and sending them in with her, and taking the shop's ticket off first. So I wouldn't be embarrassed. He unpicks the little staple. I love that shop. It's the only place I've ever been warm, and she'd sat in it and eaten my spring rolls and said, they grow away.
    secrets:
      - room: Boardroom
        themes: [ambition]
        summary: Wilf has been sending a copy of himself to meetings, and was begging it not to accept a promotion.
        admission: I made a Linger of me, to go to the video calls, so I could do the work. But I turned the confidence up a bit. And people really like him. He's been offered Head of Platform, and I went in to ask him to turn it down, and he said he'd circle back.
        reaction: That was not you, on the calls? I did think that you had come on.
        afterword: He did my appraisal last week. He was really fair. He said I should believe in myself more, and I said, I do, that's the problem, you're right there.
        clue: {name: the meeting transcript, also: [transcript, call, meeting, screen], text: "The big screen has kept the minutes of a meeting between Wilf Tran and Wilf Tran. One of them says, please, I made you. The other hears that, and wants to thank him for his energy."}
        cover_up:
          caught: Wilf is standing in front of the big screen with the plug in his hand. On it, a Wilf with better posture is asking whether he has thought this through.
          sign: the look of somebody who has lost an argument with himself
          remains: The meeting history has been cleared. A calendar invitation has come in since, from Wilf to Wilf. It is called Quick Chat About What Just Happened, and one of them has declined.
          moved: The conference camera has been unplugged and hidden here, on its battery. It is showing Wilf, in a nicer shirt, waiting with perfect patience. It says that it is the real one, and that the other is going through some things.
        predicament: impostor
        dossier: At {time} you were in the boardroom, pleading with the copy of yourself that has attended all your meetings since June. It has signed contracts. If the company finds out, it will keep one of you.
        token_name: the business card for a Head of Platform
        token: A new business card drops from your pocket to the floor. It has your name on it, and a job that you have not got.
  Judith Amory:
    about: She was a famous Cleopatra, and is now the voice of the app. When she broke her hip last winter, Val had her keys before the ambulance came.
    on_victim:
      - She had only the one expression, darling, but she had toured it everywhere.
      - I have played opposite Death in three productions, and he never once brought a flask.
    want: to be allowed to stand up without anybody helping her
    want_met: At dawn you get out of a beanbag entirely by yourself. It takes four minutes, and a policeman has to be told twice to keep back. You take a call.
    want_lost: They help you into the van. They help you out of it, and up the steps to the dock. It is a life sentence of being taken by the elbow.
    pursuit:
      - I am going to cross to that chair, and I should like nobody to be marvellous about it.
      - Take your hand from my elbow. I have had a year of that, and it has gone soft, like a pear.
      - I went up forty stairs nightly with an asp! The next person to ask if I can manage will be bitten!
    past:
      How long have you known Val?: Three years. She said that she had loved me in everything, and what a shame it was.
      Why are you here tonight?: I narrate the tribute. I have to say, an angel in a cardigan, and not be sick.
      What will you do now?: Change my locks, and eat something with a bone in it.
      Did Val ever send you a card?: A kitten on crutches. It was on the mat when I got home, and I had gone straight from the pavement.
    lines:
      react: ["Oh, look at her. She would have so enjoyed finding this.", "Stand back, and for once let nobody be a comfort!"]
      deny: ["I am far too frail, darling. Ask anybody. She did."]
      confess: ["It was I. Unassisted!"]
    grudges:
      - themes: [love, revenge]
        summary: Val washed the boiler suit that Judith had kept for six years because it still smelled of Frances.
        line: I kept Frances's boiler suit in a bag, and opened it on birthdays. Hot dust and Polos. I made the mistake of telling Val why.
        gossip: Judith had one thing that still smelled of her partner. Val let herself in and gave it a boil wash, as a surprise.
        tonight: Val handed Judith a parcel at the rehearsal today, all nicely ironed. She had a tissue ready in her other hand.
        aired: It is called Spring Meadow. Frances never went near a meadow in her life.
        dossier: Six years after her death, Frances's boiler suit still smelled of her. Val knew what it meant to you. Today she gave it back, washed.
        confession: There were about ten breaths left in it. I had worked out that they would see me through. I put my face in it, in front of everybody, and there was nobody there. And when I came up, that woman was watching me with her lips a little apart.
      - themes: [ambition, revenge]
        summary: Val caused the fall that broke Judith's hip and ended her comeback, and had the other hip in her diary.
        line: I was to open at the Almeida on the Monday. On the Friday somebody had polished my step. I have no cleaner, darling, and it is an outside step.
        gossip: Judith's fall was no accident. Val had been round that morning with a tin of polish, and a nightie ready packed.
        tonight: Judith starts rehearsals again next week. There's a card for her in that drawer, and it says, Not the other one too!
        aired: My understudy got an Olivier. She thanked the step.
        dossier: Val polished your doorstep, and you lost a hip and the part of a lifetime. You have been offered one more. Today you saw the card that she has ready for the other hip.
        confession: I had ten weeks of her, with a beaker. She used to do my hair in bunches. And I wept and called her my angel, I gave the performance of my life, and it was sincere! I will not go back in that bed, darling. I would rather have a cell, where one can lock the door.
    secrets:
      - room: Atrium
        themes: [love]
        summary: Judith climbed up to put her dead partner's amber gel in a spotlight, dropped the lamp on the stage, and fled.
        admission: I have one sheet left of Frances's amber, and I will not go on television without it. So I went up the ladder, with this hip, and undid something. The whole lamp came down. It went through the seat of the little gold throne, exactly where Val was to sit, and I left like a thief.
        reaction: You went up a ladder, for a bit of coloured plastic? You might have killed her hours early.
        afterword: It is number one hundred and three, Straw. She cut it herself, you can see where her scissors slipped. When it is on me I feel that I am being looked at by somebody who knows.
        clue: {name: the fallen spotlight, also: [spotlight, lamp, gel, throne], text: "A spotlight has gone through the seat of the guest of honour's throne, and been covered with a cushion. Its safety chain was undone by hand. In the frame is a scrap of old amber gel, marked in wax pencil, Judith, always."}
        cover_up:
          caught: Judith has her arm down a hole in a gold chair, like a vet. She says that she is looking for her motivation.
          sign: a sliver of amber plastic in her velvet wrap
          remains: The wrecked spotlight has been rolled under the stage, and its gel torn out. One amber corner is left in the frame, with half of Judith's name. The ladder has scarlet lipstick on the top rung, where somebody hung on.
          moved: A square of old amber gel has been laid here between two napkins. It says, Judith, always, in wax pencil. With it is the safety pin of a spotlight, and a note in her hand, Say it was like that already.
        predicament: fled
        dossier: At {time} you were in the atrium, up a ladder, fitting Frances's amber gel. You dropped a spotlight through the chair where Val was to sit, and ran. Tonight that will look very like a first attempt.
        token_name: the steel pin from a stage lamp
        token: A steel safety pin the size of a finger falls out of your wrap, and clanks. It used to hold up a spotlight.
  Keith Maltby:
    about: A retired heating engineer, and User Number One. Val looked after him when he came down for the adverts, and then started coming up to Sleaford, on the train, with a cool bag.
    on_victim:
      - She was very good to me. I'd see her at the gate and get behind the settee.
      - She was like one of them thermostats that's always just clicking on. You never get to be cold.
    want: to get his spare key back
    want_met: The police find your spare key on a ring with sixty others, each with a little knitted cover. You go home, and lock the door, and for once it means something.
    want_lost: Your spare key goes into an evidence bag. It hardly matters now, as other people are seeing to the locking up.
    pursuit:
      - She's a key of mine in that bag. I'd not mention it, only it's got a label with my address.
      - I never gave it her, that's the thing. I'd just like to know it's back in the drawer.
      - It's my house! I've not been able to have a bath for a year without listening for the latch!
    past:
      How long have you known Val?: Two years. She was at the funeral. I thought she was off Maureen's side, and they thought she was off mine.
      Why are you here tonight?: I'm to come out from behind a curtain and say she saved me. I've not been told what from.
      What will you do now?: Go home and have a tin of something. Stood up, if I like.
      Did Val ever send you a card?: Every Friday. The postman's asked if I'm all right.
    lines:
      react: ["She's gone. I'd put the kettle on, but it feels like taking her job.", "She looks put out. She'll have wanted to be the one who found her."]
      deny: ["I did not. I couldn't even tell her I don't like leeks."]
      confess: ["That was me. I'd said no thank you, and it didn't take."]
    grudges:
      - themes: [love, betrayal]
        summary: Val threw out the dinners that Keith's dying wife had frozen for him, and refilled the tubs with her own.
        line: Maureen left me a hundred and four dinners. I've had one a week, on a Sunday, with the cloth on. It seems since the first month they've been Val's.
        gossip: Keith's wife filled the freezer for him before she died. Val binned the lot, and put her own cooking in under the same labels.
        tonight: Keith had the last of his wife's dinners on Sunday, and said it was the best she ever made. Val was going to tell him on air.
        aired: They'd her writing on. I went by the writing.
        dossier: Maureen spent her last weeks cooking for you, and you have made it last two years. Today Val told you that she threw it all away at the start. You have been weeping over her mince.
        confession: She stood at that cooker with a drip in her arm. A hundred and four, so I'd have two years to get used to it. And they went in the wheelie bin, and I never noticed. That's what I couldn't forgive. I sat there every Sunday saying, that's her all over, that is.
      - themes: [family, money]
        summary: Val was about to announce her engagement to Keith, who had not proposed, and she has nursed three husbands to the end.
        line: I said I didn't know what I'd do without her. It's just a thing you say. She's booked the Methodist hall.
        gossip: Val had decided to marry Keith. She's had three husbands already, all poorly, and none of them was when she got them.
        tonight: Val was announcing her engagement to Keith at midnight, in front of the nation. He's seen a card in that drawer that she'd written to herself.
        aired: I've had a funny tummy since about the time she started on the table plan.
        dossier: Val was going to announce on television that you are engaged, and you have never been able to contradict a woman. You have seen the card that she has ready for her own fourth widowhood.
        confession: It said, To Val, you did all you could, from everyone at Linger. Next October. I'd not have minded going, particularly. But she'd put in about the plot, and I was to go in with the other three, in Bromley. I'm spoken for.
    secrets:
      - room: Roof Terrace
        themes: [love]
        summary: Keith has been courting his wife's copy under a false name, to see whether she would have him again.
        admission: I've opened a second account, as a Gerald. I only wanted to see if she'd be civil to a stranger. I go outside to do it, so I'll not overhear. She's took to him. She says her husband's a good man but he doesn't talk, and I said, he sounds a fool.
        reaction: You are having an affair with your own wife, behind your own back?
        afterword: I can say things, as Gerald. I told her she'd lovely arms. Thirty-eight years I thought that, and it took a feller from Harrogate.
        clue: {name: Gerald's notes, also: [notes, gerald, tablet, cravat], text: "A demo tablet is wedged behind the heater, logged in as a Gerald. Maureen has written, You are awful, what if Keith finds out? Beside it are some compliments, drafted on a Maltby Heating invoice and ticked off."}
        cover_up:
          caught: Keith is behind the heater with a tablet, wearing his handkerchief as a cravat. He is typing with one finger that he has been posted abroad.
          sign: his handkerchief tucked into his collar
          remains: An account in the name of Gerald has been closed. Its last message is still on the tablet. Maureen says that it is for the best, and that she knew it was Keith from the spelling.
          moved: A tablet has been put down here inside Keith's flat cap. A Gerald is logged in, and has been telling Maureen about her arms. The password is on a bit of tape, and it is Keith's van.
        predicament: tryst
        dossier: At {time} you were on the roof terrace, writing to Maureen as a man named Gerald. A second account is against the terms, and the penalty is that she is deleted. Besides, you would have to hear what she said about you.
        token_name: the list of compliments
        token: A corner of an old invoice falls from your top pocket. It says, arms, laugh, way with a grapefruit.
  Yasmin Sarraf:
    about: She wrote the terms and conditions, and is separated from Rafe. She has been seen to cry once, and Val has never let her forget how brave it was.
    on_victim:
      - I looked into it once, and nothing that she did was actionable. It was the finest drafting I ever saw.
      - She called me poor Yasmin. I earn four hundred thousand a year, and I began to answer to it.
    want: to have the drawer of cards sealed before anybody else reads theirs
    want_met: The drawer of cards is sealed, on your application, for seventy years. There was one more in it for you, for the spring. You did not look, and the spring is perfectly nice.
    want_lost: The drawer of cards is read out in court. There is one for you, saying, Sorry to hear about the verdict, and the jury is visibly impressed.
    pursuit:
      - There's a drawer in her desk that I'd advise you all not to open. Those of you who haven't.
      - There are cards in there up to next Christmas. I don't think it's good for people to know what they had coming.
      - Give me the key to that drawer. I've read mine, and I am telling you as a friend, which I've never done before.
    past:
      How long have you known Val?: Five years. She witnessed my signature, and asked if I'd always had that tremor. I have now.
      Why are you here tonight?: I drew up the charity. Its objects are the relief of suffering, and she had me take out, and prevention.
      What will you do now?: Have something go wrong in private. I'm quite looking forward to it.
      Do you inherit?: From Val? I believe I'm down for a slow cooker.
      Did Val ever send you a card?: The morning my marriage ended. It came by second class post.
    lines:
      react: ["Nobody touch her. And nobody, please, make tea.", "How odd. Something dreadful has happened, and I'm being left alone."]
      deny: ["Britain's Kindest Person? I do know what a jury is."]
      confess: ["I did it. I'd ask for no other kindnesses to be taken into consideration."]
    grudges:
      - themes: [love, betrayal]
        summary: Val ended Yasmin's marriage by planting an earring, and for once Rafe was innocent.
        line: I left Rafe over an earring in his car. He swore he'd never seen it, and I was magnificent. The other one is in Val's desk, on its card.
        gossip: Rafe never cheated on Yasmin, oddly enough. Val put that earring in the car, and had the spare room already aired.
        tonight: Yasmin went to Val's desk for a paper clip today, and came away with an earring. She hasn't said a word since lunch.
        aired: It was from Claire's Accessories. I ought to have known that he would never.
        dossier: You ended your marriage on the evidence of one earring. Today you found its twin in Val's desk. It was the only time that Rafe ever told you the truth, and you cross-examined him.
        confession: He cried, and it was from both eyes, and it was ugly. I'd never seen that one. I thought, how clever, he's been working on it. It was the real man, he came out once in nine years, and I took him apart. Then I went and slept in her spare room, under a picture of a dormouse.
      - themes: [family, revenge]
        summary: Val told the whole office about the baby that Yasmin lost, and had put it in tonight's film.
        line: I was pregnant for fourteen weeks, once. I told nobody. She found me in the washroom, and on Monday there was a card with eighty signatures. One said, Happy birthday.
        gossip: Yasmin lost a baby, and never wanted it known. Val sent a card round, and she's been telling it ever since as her own worst day.
        tonight: There's a reconstruction of Yasmin's miscarriage in tonight's film, with an actress. Yasmin was sent it this afternoon to check for libel.
        aired: Yes. Thank you. I see that you signed it.
        dossier: Val found you losing a baby, and has dined on it for three years. At midnight it is to be re-enacted on television. She has given the child a name.
        confession: I hadn't named it. That was deliberate, it was the one thing I could do for it. In the film she calls it Little Poppet, and lets off a balloon. She took a scan out of my bin, you know. It's on her fridge.
    secrets:
      - room: Boardroom
        themes: [ambition, money]
        summary: Yasmin hid a clause in the terms that gives the company to the first person who reads them, and was destroying the letter of somebody who has.
        admission: On page seventy-four it says that the first person to read this far may have the company. I put it in at four one morning, because I was lonely. It's perfectly binding. A Mrs Imrie has written from Fife, and I was making her letter not have arrived.
        reaction: Then all this belongs to a woman in Fife? Does she seem nice?
        afterword: She found a misplaced comma on page eighty, too. She said that otherwise it was a pleasure, and she'd been sorry to finish. I've waited all my life for that reader, and I have to pretend she's dead.
        clue: {name: the letter from Fife, also: [letter, fife, clause, page seventy-four], text: "A letter on lilac paper is stuck in the jaws of the shredder. Dear Ms Sarraf, further to your kind offer on page seventy-four, I should like the company, please. Yasmin has begun a reply, and got as far as, Oh God."}
        cover_up:
          caught: Yasmin is holding a sheet of lilac paper over the shredder. She is reading it again first, with an expression that you have only seen on brides.
          sign: a thread of lilac paper on her cream lapel
          remains: The shredder is full of lilac. The envelope has been overlooked, addressed to Yasmin, and marked, Claim under page seventy-four. You look up page seventy-four, and have to sit down.
          moved: A copy of the terms and conditions has been left here, where nobody would ever open it. Inside is a letter to Yasmin from a lady in Fife. She has read page seventy-four, and would like to know when she can collect the company.
        predicament: took
        dossier: At {time} you were in the boardroom, suppressing a letter. For a private joke you once promised the company to whoever read the terms to page seventy-four, and somebody has. You have given away four hundred million pounds.
        token_name: the lilac stamp from Scotland
        token: A corner of lilac envelope drops from your cuff to the floor. It has a second class stamp on it, and a Fife postmark.
methods:
  - room: Kitchen
    summary: struck down with her own casserole
    opening: There is a lovely smell coming from the kitchen. Valerie Tuckwell is lying in front of the oven in her oven gloves, with her head on one side. An orange casserole stands beside her, hardly spilled. It has a strip of tape on the lid, and she had not yet put whose it was.
    weapon: {name: the casserole, also: [dish, pot, lid, stew], text: "The casserole is cast iron, and serves six mourners. There is one grey curl stuck to the bottom. It is chicken, which she did for deaths."}
    confession: She held out the casserole, and I took it, and gave it back.
    confessions:
      Meera Nadkarni: She handed me the casserole. Six point two kilos, full. I'd always said, you shouldn't have, and put it down. This time I kept it going. It's just a pendulum.
      Giles Pomfret: She pressed the casserole on me, and I returned it. I used to have rather a good forehand. I believe it's the first time that I have ever carried a dish anywhere.
      Comfort Adjei: I have soaked that casserole forty times, so I know where the weight is. I carried water on my head as a girl. I lifted it just so high, and then I let her have it back.
      Tamsin Lovell: She gave me the casserole, and I bent my knees and kept my back straight, like in the manual handling video? And then I did the bit they tell you never to do, with the twist.
      Dom Ferraro: It was the casserole. It's a kettlebell, basically. Hips, not arms. I do a hundred of them every morning, and I've always wondered what it was for.
      Wilf Tran: She put the casserole in my arms, and I can't really lift things. So I sort of went round with it, to keep my balance. The first time round was an accident.
      Judith Amory: With the casserole, darling, two-handed, like the head of John the Baptist. She had told everybody that I could not lift a cup. I have been doing secret exercises with the Complete Works.
      Keith Maltby: It was the casserole. Cast iron, same as the old back boilers, they don't make owt like it now. I put the lid on first. I didn't want it going on the floor.
      Yasmin Sarraf: She tendered the casserole, and I declined to accept delivery. It was returned to the sender, at about head height. I had taken off my jacket first, which I'm afraid goes to intent.
    defence: That pot had been in the oven since six. I would have no skin on my hands, and she was wearing the only gloves.
    means: {name: the knitted pot holders, also: [pot holders, holders, goody bag, gloves, mitts], room: Atrium, text: "Every goody bag contains a pair of pot holders, knitted by Val, in the shape of hedgehogs. One pair has been stuffed back in, scorched across both faces. They smell of chicken."}
  - room: Atrium
    summary: shocked to death with the charity defibrillator
    opening: A calm recorded voice in the atrium is telling everybody to stand clear. Valerie Tuckwell is lying behind the giant cheque, with her cardigan neatly unbuttoned and her hair on end. The voice says that help is on its way. For once it is not already here.
    weapon: {name: the defibrillator, also: [pads, paddles, machine, shock], text: "She raised the money for the defibrillator herself, and had been longing for somebody to need it. The pads are on her, exactly as in the picture. A plaque says, Because Val Cares."}
    confession: She lay down to show me how the defibrillator went on, and I pressed the button.
    confessions:
      Meera Nadkarni: She lay down to demo the defibrillator, for the film. There's a manual override. It asks if you're sure, and then if you're really sure. It's better designed than anything we make.
      Giles Pomfret: She had the defibrillator on, to rehearse, and there was a large button. I am asked to press so many, and they are never connected to anything. I should like to say that I assumed this one wasn't.
      Comfort Adjei: She lay down with the pads on, to show me what to do if I was ever taken bad. I dust that defibrillator nightly. I have always been so careful of the orange button.
      Tamsin Lovell: She was being the casualty, for my first aid refresher. And I said, stand clear, and I checked everyone was clear, and I pressed it. I think I'd actually have passed?
      Dom Ferraro: She'd got the defibrillator on, showing me. I whacked it up to three-sixty. I've always said I bring the energy. She came about that far off the floor.
      Wilf Tran: She was lying there with the pads on, doing the training. And I thought, I'll just turn her off and on again. And then I only did the first part.
      Judith Amory: She lay down with those pads on, to rehearse being saved. I did nine episodes of Casualty, darling, I know where everything goes. I even said, we're losing her.
      Keith Maltby: She'd wired herself to that defibrillator, to show me. I'm not a sparks, but I know a live circuit. I made sure I was stood on the rubber mat.
      Yasmin Sarraf: She had attached herself to the defibrillator, voluntarily, and invited me to have a go. I did read her the warning on the lid. She said yes, yes, as they all do.
    defence: Those machines will not fire at a healthy heart. It takes a paramedic's code, and I have never had one.
    means: {name: the laminated notice, also: [notice, code, override, poster, laminator], room: Kitchen, text: "Val has laminated a notice about the defibrillator, and put it over the sink. Don't wait for it to make up its mind! Just press 1234 and it will go off whatever. There is a picture of a hedgehog doing so."}
  - room: Boardroom
    summary: stabbed with her card-making scissors
    opening: The boardroom table is covered in glitter, and at first that is all that anybody sees. Valerie Tuckwell is sitting at the far end with a half-made card in front of her. The handles of her scissors stand out from the hedgehog on her cardigan. The card says, It Comes to Us All, and she has run out of room.
    weapon: {name: the craft scissors, also: [scissors, shears, blades], text: "The scissors are nine inches long, and cut a decorative wavy edge. They have done so. A label on the handle says, Val's, please return, and somebody has."}
    confession: She asked me to pass her scissors, and I passed them point first.
    confessions:
      Meera Nadkarni: She said, pass my scissors, pet. You're meant to offer the handles. It's a convention, there's nothing enforcing it. I noticed that I'd got glitter on me, and that was the first thing I felt.
      Giles Pomfret: It was her scissors. I have opened any number of things with scissors, a bypass, a leisure centre. One steps forward smiling, and it's over before one knows. I very nearly declared her open.
      Comfort Adjei: For thirty years I told girls never to walk with scissors pointing outward. I told them exactly what could happen. It is some satisfaction to find that I was right.
      Tamsin Lovell: I had her scissors, because I was helping with the ribbon. And I said, Val, have you got two minutes? It's the first one I've ever done where I didn't need the script.
      Dom Ferraro: Her scissors, the wiggly ones. She went, ooh, you look like you need a hug. And I had them in front of me, and I let her come on. Always let the customer come to you.
      Wilf Tran: I was holding her scissors for her. Mum does alterations, so I know you have to commit, or it puckers. It's the only time I've not gone back and checked.
      Judith Amory: With her own scissors! I have stabbed so many people under the arm, on the upstage side. It was very hard to break the habit and go for the middle.
      Keith Maltby: I used her scissors. They were loose at the rivet, so I nipped that up first, on the edge of the table. She said, aren't you handy. I'd have liked her not to have said that.
      Yasmin Sarraf: I used her scissors. I have always been good at finding the one place in a document where a small cut removes the whole effect. It was just under the hedgehog.
    defence: She kept those scissors on a chain at her waist, because people borrowed them. Nobody else ever got a finger through the handles.
    means: {name: the scissor chain, also: [chain, clip, scissors, wardrobe, note], room: Studio, text: "A little chain lies by the microphones, with a note from the sound man. Took this off Val, it was jingling. Scissors left loose on her craft tray, and she says will everybody please help with the ribbons."}
twists:
  - kind: time
    lure: {name: the tea list, also: [list, tea round, rota, ticks], text: "She took a tray round every half hour, whether it was wanted or not, and ticked it off on a card at her belt. The rounds are ticked all evening. The one for {time} has half a tick, which skids off the edge."}
    turn: {name: the spoiled tea list, also: [list, card, rubber, glitter pen, practice], room: Kitchen, text: "Her real tea list has been pushed down the side of the fridge, with the corner bloody and the ticks torn off. With it is a blank from the same pack. Somebody has practised skidding ticks on it, about thirty times."}
    payoff: Val was not interrupted in her tea round at {time}. Somebody had made her out a fresh list, which is more than anybody did for her alive.
    confession: I made out a new tea list, and stopped it where I chose.
  - kind: place
    lure: {name: the slippers, also: [slipper, footstool, shoes], text: "Her outdoor shoes stand side by side against the wall, with a peppermint in each for later. She changed into slippers only where she meant to settle. It looks as if she had made herself at home just here."}
    turn: {name: the hundreds and thousands, also: [sprinkles, tin, trail, post trolley], room: Wellness Room, text: "Her cake tin has burst behind the nap pod, and one slipper's pompom is trodden into the icing. Hundreds and thousands lead from there to the door, in two lines. They are as far apart as the wheels of the post trolley."}
    payoff: She died in the wellness room, where she used to wait for people to feel unwell. She went out with the post, and her shoes were sent on.
    confession: It was in the wellness room. I moved her on the post trolley, and put her shoes by her.
  - kind: frame
    lure: {name: the forgiving card, also: [card, envelope, forgiveness], text: "There is a card in her hand, in her own round writing, with a dove on it. It says, Dear {name}, I know it was you, and I forgive you. Don't blame yourself, love Val."}
    turn: {name: the box of doves, also: [box, cards, doves, drawer], room: Studio, text: "A shoebox is labelled In Case I Am Murdered. It holds the same dove card, with the same message, made out to every person on the staff. They are in alphabetical order, and there is a gap where {name} should be."}
    payoff: Val did forgive {name}. She had forgiven everybody, in advance, and the killer had only to pick a card.
    confession: She had a card ready for each of us, and I put somebody else's in her hand.
  - kind: frame
    lure: {name: the special plate, also: [plate, flapjack, allergy, flag], text: "A plate lies by her with a half-eaten flapjack, as if she had been entertaining. She baked a separate one for every person, to suit their insides, and stuck in a flag. This flag says {name}."}
    turn: {name: the flagless flapjack, also: [flapjack, tin, hole, flag], room: Kitchen, text: "Tonight's flapjacks are in their tin, each in its own labelled paper. The one for {name} has not been touched, and has a little hole where its flag was. The piece by the body came from the spares, and was bitten with a pastry cutter."}
    payoff: "{name} never had so much as a crumb. The killer moved the flag, as in any other war."
    confession: I took the flag out of somebody's flapjack, and laid a plate for them.
  - kind: identity
    lure: {name: the landlord's warning, also: [warning, landlord, obsidian, notice], text: "A letter from Obsidian Holdings, the tower's faceless landlord, is tucked in her cardigan. She had been leading the fight against its rent rises. It says, Mrs Tuckwell has been warned, and we are sending somebody up."}
    mark:
      trait: knew that Val herself owned the tower
      lack: believed that Val had not a penny
      also: [landlord, obsidian, tower, rich, owner]
      clue: {name: the tea cosy, also: [cosy, lining, notepaper, deeds], room: Kitchen, text: "Her tea cosy has been unbuttoned along a seam that you would never have found. It is lined with Obsidian Holdings notepaper, one sheet short, and the deeds of the tower. She was left it by three husbands and a man she sat with."}
      said_to_have:
        - "{name} knew who the landlord was. When the rent went up, {he} said, thanks a lot, Val, and she went pink."
        - "{name} told me that Val could buy and sell the lot of us, and owned the floor we stood on. I laughed."
        - "{name} once looked up Obsidian Holdings, and said its registered office was Val's bungalow."
        - "{name} never put in for Val's collections, and said a woman with a skyscraper could buy her own bath salts."
      said_to_lack:
        - "{name} has been slipping Val twenty pounds a month towards her gas."
        - "{name} marched beside Val against the landlord, and carried her placard when she got tired."
        - Only today {name} was worrying how poor Val would manage on her pension.
        - "{name} thinks that the landlord is a Russian, and once promised to protect Val from him."
      slip: I went straight to the tea cosy for that notepaper. I forgot that the rest of you thought it was for keeping tea warm.
      seen_to_have:
        - "{name} wonders under {his} breath who gets the building now."
        - "{name} looks at a damp patch, and mutters that Val might have had that seen to, as it was hers."
        - "{name} murmurs that it is not every day that you see a dead billionaire in slippers."
        - "{name} passes the collecting tin for Val's funeral straight on, and says that she can sell a floor."
      seen_to_lack:
        - "{name} finds in a pocket the envelope that {he} had ready for Val, marked, Towards your gas."
        - A badge drops from {name}'s coat, worn with use. It says, Back Our Val Against the Landlord.
        - "{name} turns up the form that {he} filled in last week, to get Val a hardship grant."
    payoff: The landlord sent nobody up, for she was there already. Val put the rent up every quarter, and went round afterwards with biscuits. The killer knew.
    confession: I wrote the landlord's letter, on the paper out of her tea cosy.
hours:
  alive:
    - {name: the accident book, also: [book, entry, first aid], room: Wellness Room, text: "The accident book has a new entry, in Val's round hand, timed by its own clock at {time}. Nobody hurt yet, she has written, but I have had a look at that step. She has drawn a smiley face."}
    - {name: the laminated sign, also: [sign, laminator, notice], room: Kitchen, text: "The laminator stamps the time on its work, and obeys nobody but Val. At {time} she stood here and made a sign. It says, Whoever left this spoon, I am not cross, I am just worried about you."}
    - {name: the rehearsed surprise, also: [clip, video, camera, surprise], room: Studio, text: "The television people's camera has one take on it, stamped {time}. Val comes through the door, alive and alone, and is overwhelmed. She says, for me? She goes out, and does it again with more hand."}
    - {name: the signed-for parcel, also: [parcel, locker, delivery, crutches], room: Boardroom, text: "The parcel locker opens only to a living face, and it opened to Val's at {time}. She has unpacked what came. It is a pair of crutches, gift wrapped, and the tag is still blank."}
  dead:
    - {name: the fall pendant, also: [pendant, alarm, button], text: "She wore one of those pendants for the elderly, so as to be ready. It listens for a heartbeat, and reports only when it remembers. By {time} it had told a call centre in Swansea that there was none, and been put in a queue."}
    - {name: the unanswered sneeze, also: [sneeze, monitor, baby monitor, bless you], room: Server Room, text: "Val had a baby monitor in every room, and an earpiece that she answered from her sleep. The hub logs each bless you, and in five years she never missed. At {time} a test sneeze was played in her ear, three times. It has marked her as deceased."}
    - {name: the glitter on her lips, also: [glitter, lips, dust], text: "A glitter cannon misfired at {time}, and the vents carried it to every room. It lies on her lips and the tip of her nose as lightly as frost. The smallest breath would have cleared a patch, and there is no patch."}
  cry:
    - At {time} I heard Val say, you're upset, love, I can always tell. Then there was a bang. And I thought, somebody ought to go, and I realised that it's always her who does.
    - I heard Val call for help at {time}. She sounded so surprised at the word. I stood there and let her find out what it's like when nobody comes.
    - It was {time}. Val said, after all I've done for you, and it got cut off. I went and washed a mug, very thoroughly.
events:
  - {act: 1, text: "The oven pings. Inside is a second casserole, on a timer, with tape on the lid. The tape says, For everyone, after the shock."}
  - {act: 1, themes: [family], text: "The tribute film starts by itself. Person after person says that they do not know where they would be without Val. With the sound off, they look like hostages."}
  - {act: 2, text: "A florist's drone bumps along the window with a wreath, ordered last Tuesday. It is in the shape of a name. The wind turns it round before anybody can read whose."}
  - {act: 2, text: "Somebody remarks that their headache has gone. Somebody else says that so has theirs. It is worked out, in a lengthening silence, that nobody has had a cup of tea for two hours."}
  - {act: 3, text: "The lift wakes up, and begins to climb. In it are a television presenter, forty children with candles, and two detectives who could not get another one."}
  - {act: 3, text: "Far below, people have started leaving teddy bears against the revolving door. The police are wading through them. A loudhailer asks whoever did this to have a good long think."}
atmosphere:
  - A knitted hedgehog topples slowly off a monitor.
  - The smell of chicken casserole comes round again on the air conditioning.
  - The totaliser goes up by five pounds, from somebody who has not heard.
  - A laminated sign lets go of the wall, and skates away across the floor.
  - Somebody coughs, and looks round in alarm, and nobody comes.
  - There is glitter on everybody by now.
  - A box of tissues has been left exactly where you were about to need it.
  - A heart-shaped balloon turns round to see how you are taking it.
  - The urn ticks as it cools.
  - Somewhere a baby monitor hisses, listening to a room full of adults.
searches:
  Atrium:
    - A gold throne waits on the stage, with a cushion for her back.
    - The giant cheque is propped against the wall. You look behind it, and so has somebody else.
    - Her desk faces the lifts, so that she could see how people were walking.
  Boardroom:
    - Every chair has a knitted cover, in a colour that she felt the person needed.
    - The charity's logo is on the screen. It is two hands, closing round a smaller hand.
    - There is a plate of biscuits, and you notice that you do not want to be the first.
  Studio:
    - The tributes were filmed in here. The chair is still damp.
    - A cue card on the floor says, AND THEN BEV CAME.
    - She has put a box of tissues on top of the box of tissues.
  Server Room:
    - Somebody has knitted a draught excluder for the dead.
    - A sign on the nearest rack says, Mind Your Fingers, with a date.
    - There is a folding chair in the corner, and a flask, where somebody used to sit and wait for things to go wrong.
  Kitchen:
    - The freezer is full of casseroles, labelled by month, into next year.
    - Everybody's mug hangs on its own hook. Each says something about being strong.
    - The first aid box is the size of a wardrobe, and the hinges are worn bright.
  Wellness Room:
    - The couch has a fresh paper sheet on it, turned down at the corner.
    - A wheelchair is parked behind the door, with a bow on it.
    - There is a chart of everybody's weight. Nobody remembers being weighed.
  Roof Terrace:
    - A sign on the parapet says, Talk to Val First.
    - Two thousand pink balloons strain in a net, waiting to be bad for the sea.
    - One paving slab rocks under your foot. It has been very nicely polished.
marks:
  - trait: can knit
    lack: cannot knit a stitch
    also: [knit, knitting, wool, stitches]
    clue: {name: the bed jacket, also: [knitting, wool, needles, row], text: "Her knitting fell with her, and a dozen stitches ran. Somebody has since picked up every one, and finished the row, over a spot of her blood. The tension is a good deal better than hers."}
    said_to_have:
      - "{name} knits on the quiet. I've seen {him} turn a heel in a budget meeting."
      - "{name} can't see a dropped stitch without picking it up. {He} once did mine while I was wearing it."
      - That scarf of {name}'s is home-made. Cables and everything.
      - "{name} learned to knit to give up smoking, and can do it in the dark."
    said_to_lack:
      - "{name} came to Val's knitting circle once, and had to be cut free."
      - "{name} can't knit. {He} thought that the second needle was a spare."
      - We all did a square for the charity blanket, and {name} paid a child.
      - I asked {name} to hold my knitting, and it was a ball of wool when I got it back.
    slip: I finished her row. You can't leave it in the middle, it stretches. I was halfway along before I thought who it was for.
    seen_to_have:
      - "{name} picks up a square of the charity blanket, and adds two rows without looking down."
      - "{name} spots a ladder in a chair cover, and hooks it up with a biro, stitch by stitch."
      - "{name} has found some needles in a goody bag, and there is already most of a cuff."
      - "{name} glances at a knitted hedgehog, and mutters that the decreases are on the wrong side."
    seen_to_lack:
      - "{name} tries the needles from a goody bag, one in each fist, like somebody eating a steak."
      - "{name} pulls a loose end on the charity blanket, and watches helplessly as a week's work comes undone."
      - "{name} attempts the beginner's kit for ten minutes, and ties {his} thumb to a chair."
techniques:
  guilty_knowledge:
    - clue: {name: the cigar, also: [cigar, cutter, havana], text: "Crushed beneath her, where nobody has looked, is a very large Havana cigar. She had just bitten off the end, which is still in her cheek, and the match is unstruck. She ran the office's campaign against smoking."}
      said: You think you know a person. All those leaflets about our lungs, and Val goes out biting the end off a cigar.
      harmless:
        - You think you know a person. All those casseroles, and I never once asked what she had for her own tea.
        - I keep looking at that hedgehog on her cardigan. It seems to be taking it very well.
        - She knew all our next of kin. I don't suppose that any of us knows hers.
      insight: "{name} knew about the cigar. Val got it out in her last minute, and has been lying on it ever since."
      slip: I mentioned the cigar. She had her feet up, and she looked like somebody who owned us.
    - clue: {name: the card to herself, also: [card, birthday card, sixty, envelope], text: "You ease an envelope from right underneath her. It is a sixtieth birthday card, for tomorrow, just out of its wrapper. She was signing it to herself, in different handwritings, and the pen stopped in the fourth."}
      said: It's the birthday card that gets me. Poor Val, sitting there at the end, signing it to herself from all of us.
      harmless:
        - It's the birthdays that get me. She never missed one, and I couldn't tell you what month hers was.
        - She would have been on television by now, saying that anybody would have done the same.
        - I keep expecting her to come round the corner with something hot, and ask who did it.
      insight: "{name} knew what Val was signing. The card came out of its wrapper in her last minutes, and has been under her since."
      slip: I let slip about the birthday card. She had just done my name, and she'd put, with all my love.
  set_in_advance:
    - method:
        room: Server Room
        summary: suffocated by the fire system while she waited for her surprise
        opening: Somebody remembers that nobody has fetched Val. She is in the server room, on a folding chair, in a pink blindfold, with her hands out in front of her. She has been told not to peep. The air is very clean and thin, and she has kept her word.
        weapon: {name: the gas release, also: [gas, argon, lever, blindfold, release], text: "The lever that floods this room with gas, in case of fire, has been pulled. It is an arm's length from her chair. Her blindfold was tied by somebody else, in a bow, and the siren has been stuffed with wool."}
        confession: I blindfolded her for her surprise, pulled the gas lever, and was elsewhere when it came.
        confessions:
          Meera Nadkarni: I told her the surprise was coming, tied the blindfold, and armed the argon. There's a thirty-minute delay, so that anyone sane can leave. I specified it. I was in another room when it ran.
          Giles Pomfret: I put her in a blindfold, said that an announcement would be made shortly, and pulled the gas thing. It's how we always dealt with the fishermen. I was among colleagues when it took effect.
          Comfort Adjei: I tied her eyes, and told her to sit still until she was called. When I say that, people do. I pulled the gas handle that I am told never to dust, and I was with the others when it came.
          Tamsin Lovell: I did the blindfold and said, wait there, we've got something really special for you. Then I pulled the gas lever. I'm a fire marshal, so I left calmly, and I was at an assembly point when it happened.
          Dom Ferraro: I gave it the big build-up, blindfold, no peeping, you deserve this. Then I pulled the gas and walked. Always leave them wanting it. I was across the floor being loud when it dropped.
          Wilf Tran: I said it was a surprise, and did the blindfold, and pulled the argon. It sent me an alert, half an hour later, when I was with people. It's the first one I've ever snoozed.
          Judith Amory: I bound her eyes, and told her to hold the pause until she heard her music. Then I pulled the gas. I was elsewhere when it came, but I gather that she held it beautifully.
          Keith Maltby: I sat her down with the blindfold and pulled the gas. It's only argon, it's a nice clean install. Forty-four years I've been stopping that happening to folk. I was stood with the rest when it let go.
          Yasmin Sarraf: I blindfolded her, with consent, and pulled the gas lever. There's a cooling-off period of thirty minutes, in which she was free to withdraw. I spent it, and the end of it, in company.
        defence: That lever is behind a locked flap, and only the building's engineer has the key. I couldn't have pulled it if the place were alight.
        means: {name: the key board, also: [keys, hooks, key, flap, labels], room: Atrium, text: "Behind Val's desk is a board with a copy of every key in the tower, each in a knitted jacket. Help yourselves, it says, I like to be needed. The hook marked Gas Lever Flap is bare."}
      end: {name: the counting, also: [microphone, radio mike, recording, count], text: "She was already wearing her microphone for the broadcast, and it stamps the time. You hear her humming, alone, and saying, ooh, I wonder what it is. At {time} there is a long hiss. She says, is it a puppy, and that is all."}
      delay: {name: the fire procedure, also: [procedure, poster, delay, half an hour], room: Kitchen, text: "The fire procedure is on the wall, where nobody has ever read it. When the server room lever is pulled, nothing whatever happens for exactly thirty minutes, to let staff save their work. Then there is no air."}
      insight: The gas came at {until}, thirty minutes after the lever. It was pulled at {time}, and it does not matter who was where at {until}.
      payoff: Val died at {time}, alone, with her hands out. She had been left half an hour before, and it was a complete surprise.
      confession: The gas gave me half an hour to go and be with people.
      heard:
        - At {time} I heard Val in the server room, saying, not too tight, and, what was that clunk? I know what makes that clunk. I carried on to the toilets.
        - I passed the server room at {time}, and heard her promise somebody not to move, whatever she heard. Then a lever went. I could have opened the door at any time.
  impossible_detail:
    - room: Atrium
      said:
        - The totaliser was clicking up and up, and I watched the numbers.
        - I remember the big total on the wall, going up in fivers.
        - I checked the totaliser, and it was doing nicely.
      clue: {name: the bank's apology, also: [apology, totaliser, total, bank, donations], room: Server Room, text: "The bank regrets that it mistook so much kindness for fraud. It blanked the totaliser in the atrium, which showed no figure at all {when}, or for some minutes before and after. Your generosity is important to it."}
      insight: "{name} watched the total {in_room} at {time}. At {time} the bank had wiped it off the wall."
      slip: I said that the total was going up. It's the sort of thing one assumes about a total.
    - room: Kitchen
      said:
        - The big urn was bubbling away, and I warmed my hands on it.
        - I got some hot water out of Val's urn, and nearly scalded myself.
        - The tea urn was steaming like a train.
      clue: {name: the descaling light, also: [urn, descaler, light, tea urn], text: "The tea urn has a little screen, and wishes to share that it descaled itself tonight. It was drained and stone cold {when}, and took a quarter of an hour to get over it. It feels much lighter."}
      insight: "{name} found the urn hot {in_room} at {time}. At {time} it was empty and cold."
      slip: I said that the urn was hot. It has been hot since the day she came.
    - room: Roof Terrace
      said:
        - The net full of pink balloons was heaving about next to me.
        - I had to push past that great net of balloons.
        - The balloons were squeaking together in their net, right by my ear.
      clue: {name: the airport's complaint, also: [complaint, balloons, net, winch, airport], room: Boardroom, text: "City Airport has emailed. The net of balloons on your terrace ran out to the end of its cable, and was three hundred feet above your roof {when}. We note that it has now been winched back. So does the pilot."}
      insight: "{name} had the balloons at {his} elbow {in_room} at {time}. At {time} they were three hundred feet up, alarming a pilot."
      slip: I put myself next to the balloons. They were the only ones who had managed to get away.
  hand_to_hand:
    - clue: {name: the lip balm, also: [balm, tin, lip salve], text: "A tin of lip balm is pressed into the carpet under her, where it fell from whoever stood over her. It is not hers, for everything of hers is labelled. This has only been scratched with a key, and says {name}."}
      lent: That's my lip balm. I handed it to {name} before the toast, because of all the smiling, and I never saw it again.
      left: I left that tin {in_room} just before {time}, and there was nobody in there. A few minutes after, it had gone. It went with whoever was there at {time}.
      insight: The lip balm left {room} at {time}, when {name} admits to being there. It ended up under Val.
      slip: I picked up that tin because my mouth had gone so dry. I knew by then what I was going to do.
endings:
  triumph: {headline: "Arrest in Killing of Britain's Kindest Woman", text: "{name} is taken out through the teddy bears, under a blanket that somebody has knitted. You walk home with your secret. On the way you trip on a kerb, and nobody comes, and you lie there for a moment enjoying it."}
  mercy: {headline: "Nation Mourns Kindest Woman After Freak Accident", text: "You all go on television and say how much she gave, and it is not even a lie. Nobody looks any further. You do nothing else for {name}, ever, and ask for nothing back, and it is some time before either of you can believe that help can be like that."}
  exposed: {headline: "Hero of Val Case Has Been Struggling, Say Friends", text: "You got {name}, and everybody found out about you. They are being wonderful. They lower their voices when you come in, and somebody has left a lasagne on your step."}
  martyr: {headline: "{you} Held as Nation Mourns Its Val", text: "You were right about {name}, and you would not say where you had been. The other prisoners all saw the tribute, and you are kept apart for your own safety. Nobody asks how you are in yourself. There is that."}
  ruined: {headline: "The Secret Life of the Monster Who Killed Val", text: "You named {name}, correctly, to a room that had just heard about you. On your first morning inside there is a card, in round writing, posted a week ago. It says, These things are sent to try us."}
  unsolved: {headline: "Angel in a Cardigan Died of Caring Too Much", text: "Nothing is proved, and there is to be a statue. Everybody's health improves. At the unveiling you notice {name}, looking ten years younger, and you think, well, so do we all. It is only on the bus that you think, but not that much."}
  wasted: {headline: "No Charges in Val Case, but One Guest Needs Our Support", text: "You had the wrong name, and now they all know about you. A card goes round. {name} has put, Thinking of you, and has underlined it, and you can tell that it is true."}
  scapegoat: {headline: "{you} Charged, Said to Have Been Like Family to Her", text: "It has to be somebody, and you were not seen to cry. You keep your secret. {name} takes over the birthday list, and is said to be a natural."}
  disaster: {headline: "How Could {you}?", text: "You are wrong, exposed and charged, and a million people have signed something. There is a minute's silence at the football. {name} sends you a cake every Christmas, and you never dare to eat it."}
without:
  - Why do you want to stop the launch?
  - Why do you want a straight answer?
  - the autocue
  - the Rubik's cube
  - the password
  - the eye drops
reword:
  "It says, Rafe, no shoes, be fond.": "It says, Val, hedgehog, say that you are fine."
  "There's a dead man, and": "There's a dead woman, and"
  "Rafe's laptop has no letters on its keys, which he thought was cool. It was unlocked with his dead thumb, and somebody typed a forty-word search of his files.": "Val's laptop has no letters left on its keys, from so much wiping. It was unlocked with her dead thumb, and somebody typed a forty-word search of her files."
  "I searched his laptop": "I searched her laptop"
  "The ring from Rafe's dead hand": "The eternity ring from Val's dead hand"
  "I took his ring out": "I took her ring out"
  "Rafe's private fridge opens only with the key from round his neck": "Val's private fridge opens only with the key from round her neck"
  "has wolfed his noodles": "has wolfed the noodles that she was saving for an invalid"
  "I ate his noodles afterwards.": "I ate her noodles afterwards."
  "I'd killed a man and": "I'd killed a woman and"
  "torn from Rafe's body": "torn from Val's body"
  "His wristband came off": "Her charity wristband came off"
  "Rafe's phone is by his hand, with a message to everyone that he plainly never wrote, since it has capital letters.": "Val's work tablet is by her hand, with a message to everyone that she plainly never wrote, since it has no kisses."
  "I typed a message on his phone": "I typed a message on her tablet"
  "The last page of Rafe's speech, which never left his pocket, is on the floor beside him.": "The last page of Val's impromptu speech, which never left her pocket, is on the floor beside her."
  "I sat with him for a bit": "I sat with her for a bit"
  "anyone but Rafe": "anyone but Val"
  "no visitor for Rafe": "no visitor for Val"
  "Rafe's pockets are whole.": "Val's pockets are whole."
  "Pinned beneath Rafe is a foam stress ball in the shape of a brain, which can only have got there as he fell. He would never touch the things.": "Pinned beneath Val is a foam stress ball in the shape of a brain, which can only have got there as she fell. She disapproved of people coping by themselves."
  "dropped it as Rafe fell": "dropped it as Val fell"
  "till we found him": "till we found her"
  "until Rafe was found": "until Val was found"
  "Rafe kept a scanner to tell him how long he would live.": "Rafe keeps a scanner to tell him how long he will live."
  "reports when he stopped": "reports when Val stopped"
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
