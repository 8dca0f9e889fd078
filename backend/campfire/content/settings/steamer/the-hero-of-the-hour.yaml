night: The Hero of the Lorena Gale
blurb: Colonel Crake has gone ahead to Vicksburg, and left his boat to a testimonial supper. Leander Swift has saved forty-one lives on this river, and yours is one of them. He has never let any of you forget it. Tonight the boat is aground in fog, and for the first time he has not come running.
titles: [Man Overboard, A Debt of Gratitude, In the Nick of Time, Women and Children First, Saved Again, The Forty-Second Life, Don't Mention It, For Conspicuous Gallantry]
times:
  "21:00": when Mr Swift was given his medal
  "21:30": when the brass band fell through the bandstand
  "22:00": when the yawl broke adrift
  "22:30": when the false alarm of fire was given
  "23:00": when the forward chimney came down
  "23:30": when the catfish all began jumping
victim:
  name: Leander Swift
  called: Mr Swift
  also: [swift, leander, the hero, hero, lifesaver]
  pronoun: he
  role: the Hero of the Mississippi
  about: He had pulled forty-one people out of fires, floods and wrecks, and was always wonderfully near at hand. He had golden whiskers and eleven medals. He never took a reward. He only came to stay, and borrowed things, and looked at you sadly if you hesitated.
cast:
  Augusta Pruitt:
    about: President of the Ohio Daughters of Cold Water. Mr Swift carried her out of a burning lecture hall in 1872, and had had her spare bedroom every winter since.
    on_victim:
      - He bore me down a ladder before two thousand people, upside down. I have had to be grateful for that.
      - He never asked for anything. He would merely rub the shoulder that he had carried me on.
    want: to have the testimonial fund returned to the subscribers
    want_met: The testimonial fund goes back to the subscribers, every dime, with a tract. Several write to say that they would rather have lost the money.
    want_lost: The testimonial fund is spent on a statue of him, carrying you. It is upside down, and a very good likeness.
    pursuit:
      - Nine hundred dollars were collected for that man tonight. I move that he no longer needs it.
      - The purse was on the table with the medal, and I do not see it. Is there a treasurer present?
      - Those are the dimes of washerwomen! I will have that purse if I have to shake every one of you by the heels!
    past:
      How long have you known Mr Swift?: Four years. We were not introduced, I was simply seized.
      How did he save you?: From a fire at Zanesville. I had been about to leave by the door.
      Why are you here tonight?: To propose his health, in water. It is the ninth time that I have been asked to.
    lines:
      react: ["Stand back. He will be up in a moment, he is only waiting for a larger crowd.", "So there was nobody to do it for him. I call that a lesson."]
      deny: ["I owed that man my life. I do not destroy my creditors, I outlast them."]
      confess: ["The chair has an announcement. The chair did it."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mr Swift set the fire from which he rescued Mrs Pruitt, and three of her women died in it.
        line: He had coal oil on his cuffs as he carried me. I have known that smell for four years, and I put it down to hair dressing.
        gossip: That fire at Zanesville began under the platform, ten minutes after Mr Swift was seen there. Mrs Pruitt lost three of her ladies.
        tonight: The janitor from Zanesville is dying, and wrote to Mrs Pruitt. The letter came aboard today, and she has not eaten since.
        aired: Their names were Mrs Ott, Mrs Lyle and Miss Bunce. He had time for only one of us, and he chose the best known.
        dossier: Three of your women burned at Zanesville while Mr Swift saved you. Today you learned that he lit the fire.
        confession: Miss Bunce had hold of my skirt. He trod on her hand to get me free, and I felt it let go. For four years I have thought, I must be worth three women, and I have worked accordingly. And it was only that I would get more space in the newspapers.
      - themes: [family, money]
        summary: Mr Swift stood and watched Mrs Pruitt's son drown, because there was nobody by to see a rescue.
        line: He was at the stern when my Edwin went over. He had his coat half off. Then he observed that it was four in the morning and the deck was empty, and he put it on again.
        gossip: Mr Swift could have saved Mrs Pruitt's boy with one arm. But there wasn't any audience.
        tonight: Mr Swift was giving advice to young men at supper. He said never to waste a wetting, and gave an instance, and Mrs Pruitt knew the date.
        aired: Edwin called out, I am told. He said, I beg your pardon, could you help me.
        dossier: Tonight Mr Swift told of a drunken boy whom he had let drown, for lack of witnesses. It was your Edwin. You have been darning that man's socks for four winters.
        confession: I gave him Edwin's room. I gave him Edwin's place at table and Edwin's winter coat, because I thought, here is one who would have gone in after him. It was my chief comfort. He has been sleeping in that bed, and he says that it is a little short.
    secrets:
      - room: Pilothouse
        themes: [love]
        summary: Mrs Pruitt was smoking a cigar, as she does every night, because it smells like her late husband.
        admission: I was smoking a cigar. It is the Judge's brand. I made that man go out on the porch for thirty years, in all weathers, and he caught his death there. I light one every night and hold it a little way off, and presently I say, Horace, come in.
        reaction: A cigar, Mrs Pruitt. And you have had men fined for less.
        afterword: I have lately begun to draw on it. I am sorry to say that I see what he meant.
        clue: {name: the cigar end, also: [cigar, ash, stub, hairpin], text: "A good Havana is still smouldering on the window ledge, held in a bent hairpin so as not to stain a glove. It was lit with a tract against tobacco. The author is Mrs Pruitt, and so is the hairpin's owner, by the white ribbon on it."}
        cover_up:
          caught: Mrs Pruitt is beating the air with her umbrella. When she opens her mouth to explain, a small blue ring comes out.
          sign: ash down the front of her bombazine
          remains: A cigar has been put out in the spittoon, at arm's length. The box has been left behind the stove. It is addressed to Mrs Pruitt, and marked, Hymn Books.
          moved: A box marked Hymn Books has been left here, addressed to Mrs Pruitt. It holds forty Havanas and a man's old smoking cap.
        predicament: impostor
        dossier: You smoke your dead husband's cigars, and have written eleven pamphlets against tobacco. At {time} you were in the pilothouse with one alight. The Daughters would depose you by Sunday.
        token_name: the gilt cigar band
        token: A gilt cigar band slips off your finger, where you had been wearing it over your wedding ring, and rolls up to the body.
  Valentine Lacroix:
    about: He has worked the saloon table for eleven seasons. Mr Swift fished him out of the river at Helena, and had been taking it out in twenties ever since.
    on_victim:
      - I have been held up by professionals, but never by a man with his arm round my shoulders.
      - I once asked him to name a figure for my life, and be done. He said that it was priceless. I knew then that I was ruined.
    want: to collect on a bet that Mr Swift would not die in bed
    want_met: You collect on your bet at Natchez, a thousand dollars at five to one. It is the only sure thing that you ever felt badly about, and you get over it.
    want_lost: Your bet on his dying out of bed is read to the jury, with the date. It is thought to show a want of sportsmanship.
    pursuit:
      - I hate to raise it, but I had a thousand dollars on his not dying in bed. Would somebody initial this?
      - It only needs two witnesses to say that he is dead and that this is not a bed.
      - I know how it looks! But a bet is a bet, and I have never before won one without helping!
    past:
      How long have you known Mr Swift?: Six years. I was going down for the second time, and I have often thought that I should have pressed on.
      How did he save you?: By the hair. It has never sat the same since.
      Why are you here tonight?: I am number nineteen. We are seated in order of rescue.
    lines:
      react: ["Well, well. The house loses.", "Has anybody tried shouting for help? It always used to fetch him."]
      deny: ["And be out of his debt? I shouldn't know what to do with my evenings."]
      confess: ["You have me. I'll turn them over."]
    grudges:
      - themes: [family, betrayal]
        summary: Mr Swift raised the mob that hanged Mr Lacroix's brother, meaning to cut him down in time, and stopped to comb his whiskers.
        line: He started the cry of cheat himself. He was going to ride in at the last moment with a knife. He wished to look his best, and the last moment went by.
        gossip: That lynching at Helena was got up by Mr Swift, for a rescue. He was late, and Mr Lacroix's brother was the one who paid.
        tonight: Mr Swift's memoirs were handed round at supper. There's a chapter called My One Failure, and Mr Lacroix read it with his soup going cold.
        aired: Ninety seconds, he says. He has timed it, he feels so badly.
        dossier: Mr Swift incited the mob that hanged Remy, so as to save him, and arrived late. It is all in his memoirs, as a lesson in punctuality.
        confession: He was behind the livery stable, with a pocket mirror. He could hear it. Remy kept looking up the street, they tell me, because a man with golden whiskers had whispered to him not to worry. He wasn't even frightened, until right at the end.
      - themes: [money, family]
        summary: Mr Swift had picked Mr Lacroix's ward at a convent school for his next rescue, and had bought the kerosene.
        line: There is a convent in New Orleans in which I take an interest. He asked me which floor the young ladies sleep on, and whether the shutters open outward.
        gossip: Mr Swift wanted to finish on something big, with nuns. Mr Lacroix knows somebody at that school, and begged him to pick another.
        tonight: There are six cans of kerosene in the hold, consigned to Mr Swift at New Orleans. Mr Lacroix saw the waybill today.
        aired: I take an interest in education. Let us leave it at that.
        dossier: Mr Swift was planning a fire at the Ursuline convent, where somebody dear to you sleeps on the top floor. He thought that he could get most of them out.
        confession: He reckoned on saving thirty, out of forty-four. He thought that very good odds. I have made my living from people who thought that those were very good odds. I know just how often it is the other card.
    secrets:
      - room: Engine Room
        themes: [money]
        summary: Mr Lacroix was washing his only shirt, for he has been penniless for a year.
        admission: I was doing my laundry. There is one shirt. The diamond is off a chandelier, and the roll is a dollar wrapped round a candle. I went broke last August, and I have been playing ever since on my expression.
        reaction: A year? But I folded to you on Tuesday, with three kings.
        afterword: I find that I play better. There is a great calm in knowing that if you are called you will have to swim.
        clue: {name: the shirt on the boiler, also: [shirt, laundry, washing, dickey, candle], text: "A ruffled shirt is drying on the boiler, and there is nothing of it but the front and the cuffs. Beside it is a fat roll of bills, which turns out to be a candle. Mr Lacroix's initials are darned on the one and scratched on the other."}
        cover_up:
          caught: Mr Lacroix is ironing a cuff on a steam pipe, with his coat buttoned to the chin. It is plain that there is nothing under the coat.
          sign: damp ruffles and a smell of yellow soap
          remains: A wash bucket has been kicked over, and a pawn ticket is floating in the suds. It is made out to Mr Lacroix, for one trunk and everything in it.
          moved: A handsome valise of Mr Lacroix's has been put down here. It holds two bricks and a piece of soap.
        predicament: impostor
        dossier: You have not had a dollar since last summer, and have been betting with a candle wrapped in a banknote. At {time} you were in the engine room, washing your shirt. Eleven planters have folded to that candle, and they all carry pistols.
        token_name: the sliver of yellow soap
        token: A sliver of yellow soap shoots out of your cuff, where an ace ought to be, and skates up to the body.
  Hosea Stroud:
    about: A revival preacher, whose drowned church lies under the boat. Mr Swift took him out of a cottonwood tree after the flood, and had been coming forward at his meetings ever since, to be pointed at.
    on_victim:
      - I have one Saviour already, and He does not borrow my horse.
      - He walked in at the back of every sermon I preached, dripping. I never could hold them after that.
    want: to preach the funeral without once using the word hero
    want_met: You preach his funeral for two hours, and the word hero does not pass your lips. The newspaper puts it in eleven times, to be helpful.
    want_lost: A bishop is fetched to preach his funeral, and takes for his text, Greater love hath no man. They can hear you from the jail.
    pursuit:
      - I will bury him, friends, but I give notice that I shall choose my own words.
      - There is one word that I will not say over that man, and you may all begin guessing it.
      - The next soul that calls him a hero in my hearing goes in the river, and I will not say the blessing!
    past:
      How long have you known Mr Swift?: Five years, and it has been as the years of Methuselah.
      How did he save you?: Out of a cottonwood, that I was perfectly comfortable in. Another man had already got me off the roof.
      Why are you here tonight?: To say grace, and be exhibited.
    lines:
      react: ["He saved others! Himself he could not save!", "Lord, he is on his way. Do not let him carry anything for You."]
      deny: ["I have prayed to be delivered from him, but I left the method open!"]
      confess: ["Hold your peace, all of you, and hear a sinner! It was I!"]
    grudges:
      - themes: [revenge, family]
        summary: Mr Swift knew that the levee at Mercy Landing was going, and told nobody, so as to have a town to rescue.
        line: He found the crack at sundown. He had eight hours to ring my bell. He spent them in caulking his boat.
        gossip: Mr Swift knew about Mercy Landing the evening before. Brother Hosea's whole town might have walked out dry.
        tonight: Mr Swift showed off his old diary tonight, for the medal. Brother Hosea saw the page for that day, and it says, Tomorrow looks promising.
        aired: Sixty souls, and he got out nine! And they gave him a cup for the nine!
        dossier: Mr Swift saw the levee failing eight hours before it drowned your town, and kept quiet. His diary for that evening says, Tomorrow looks promising.
        confession: He supped with us that night. He had two helpings, and he dandled the Pettibone baby, and I saw him look it over and I thought, there is a man who loves children. He was guessing the weight. He was working out what he could carry.
      - themes: [betrayal, ambition]
        summary: Mr Swift had been tripping Brother Hosea's converts into the current, so as to save them, and two had drowned.
        line: I have said that I lost but two to the current, and made a joke of it. He was under the water with a reed, plucking at their ankles.
        gossip: Those people who got swept off at Brother Hosea's baptisms were pulled. Mr Swift was downstream each time, with his boots already off.
        tonight: Brother Hosea is to baptise sixty Sunday school children at Vicksburg tomorrow. Mr Swift asked him tonight how deep it was there.
        aired: I had them by the hand! I have always thought that I let go!
        dossier: Two of your converts drowned, and you have blamed your own grip. Mr Swift had pulled them under, and botched the rescue. Tomorrow you baptise sixty children.
        confession: I tell it that they got out at Vicksburg. They did, friends, on the fourth day. I have lain awake squeezing this hand, to make it stronger. And he asked me would I put the little ones on the outside tomorrow, as they photograph better.
    secrets:
      - room: Stateroom
        themes: [ambition]
        summary: Brother Hosea was practising swimming on the bed, for he is mortally afraid of water.
        admission: I was learning to swim. Out of a book, on the counterpane. Nine thousand I have baptised, and I never went in above the knee without my bowels turning to wax. It is not the Spirit that makes me shake like that, friends. It is the river.
        reaction: But you roar so, when you go in. We all thought that it was joy.
        afterword: I have got as far as the frog stroke. I can do it very well, so long as there is a bolster under me.
        clue: {name: the swimming manual, also: [manual, swimming, book, bladders, bolster], text: "The bed is churned up as if by a large man going nowhere. Under the bolster are Swimming in Six Lessons and a pair of hog bladders. The place is kept with Brother Hosea's red bandanna."}
        cover_up:
          caught: Brother Hosea is face down across the bed, kicking slowly. He says that he is wrestling in prayer, and turns his head to breathe.
          sign: goose down in his beard
          remains: Two hog bladders have been stabbed and pushed under the bed. A belt goes with them, cut to fit under a preacher's coat. It is inked, Hosea Stroud, if found afloat.
          moved: A cork waistcoat has been hidden here, of a size to go under Brother Hosea's coat. In the pocket is a swimming manual, with O Lord written beside every figure.
        predicament: fled
        dossier: You are terrified of water, and wear bladders under your coat at baptisms. At {time} you were in the bridal stateroom, practising strokes on the bed. A Baptist who fears the river is a joke from here to Texas.
        token_name: the limp hog bladder
        token: Something sighs under your coat, and a limp hog bladder slides to the floor beside the body.
  Wilhelmina Rudd:
    about: The only woman commanding a packet on the lower river. Mr Swift once dived in after her, when she was inspecting a rudder, and had travelled free ever since.
    on_victim:
      - Every boat he rode on had an accident. Underwriters thought he was lucky to have around.
      - Stood by the rail all day with his boots unlaced. Made the passengers nervous.
    want: to have every inch of the boat searched for whatever Mr Swift had arranged for tonight
    want_met: You find what he had arranged, behind the lamp locker, with an inch of candle left. You pinch it out, and tell nobody, and sit down on the deck for a while.
    want_lost: Nobody searches the boat. She burns to the water on Thursday, with no one aboard, from something that he had left behind the lamp locker.
    pursuit:
      - Never knew him at a party without something going wrong. Want this boat searched.
      - He'd have had something laid on for midnight. Being dead won't have stopped it.
      - There's a candle burning somewhere on my boat! Stop talking and sniff!
    past:
      How long have you known Mr Swift?: Five years. Eleven emergencies.
      How did he save you?: Didn't. Was in three feet of water, standing up. Got a medal for it anyhow.
      Why are you here tonight?: My boat. His supper. Somebody's sandbar.
    lines:
      react: ["Man down. Don't anybody be brave.", "Dry, too. Never saw him dry."]
      deny: ["Wanted him ashore. Not that far."]
      confess: ["Captain's responsible. Captain did it."]
    grudges:
      - themes: [love, revenge]
        summary: Mr Swift took Captain Rudd's husband's place on a floating door, and got a medal for trying to save him.
        line: Tom had a door, after the Arabella. Room for one. Swift came ashore on it, with Tom's cap, crying. Fingernail marks along the edge.
        gossip: They say Mr Swift didn't lose hold of Captain Rudd's husband. They say it was the other way about, and he used his boot.
        tonight: That door was hung up in the saloon tonight, with laurels on. Captain Rudd had never seen it close before.
        aired: Tom bit his nails. All but the thumbs. Two long scratches, and eight short.
        dossier: Mr Swift has always said that he held your Tom up as long as he could. Tonight you saw the door that they were on, and whose fingers had been stamped off it.
        confession: Thanked him. Every year, on the day. Gave him dinner and had him tell it again, how Tom said, let me go, save yourself. Sounded like Tom, that's why I believed it. Expect he did say it. After.
      - themes: [ambition, betrayal]
        summary: Mr Swift moved the channel marker to put Captain Rudd's boat aground, so as to save everybody aboard.
        line: Nine feet here Tuesday. Still is, forty yards over. Somebody shifted the light. Found the mud on his trousers.
        gossip: We didn't just run aground. Mr Swift rowed ahead and moved the lantern, and Captain Rudd will lose her licence for it.
        tonight: Going aground was only the start. Mr Swift had asked Captain Rudd how long she'd take to sink, if a plank should happen to go.
        aired: Never touched bottom in my life. Was put there.
        dossier: Mr Swift moved a marker and wrecked your record, to stage his greatest rescue. He meant to open her seams before dawn, with ninety aboard and one yawl.
        confession: One yawl. Holds twelve. He'd drawn up the order they'd go in, pretty ones first. Had me down for last, on the wheelhouse roof, being a foolish woman. Could have stood the drowning.
    secrets:
      - room: Office
        themes: [ambition]
        summary: Captain Rudd was learning the river chart by heart with a magnifying glass, because she can no longer see the banks.
        admission: Was reading the chart. Nose on it. Eyes went two years back. Can't see the jackstaff from the wheel. Steer by echo, and frogs. Different frogs in every bend. Never touched till tonight.
        reaction: By the frogs? Twelve hundred miles, with all of us asleep behind you?
        afterword: Fog's restful. Everybody else comes down to my level.
        clue: {name: the great reading glass, also: [glass, magnifier, chart, frogs], text: "A reading glass as big as a plate lies on a chart, over a greasy print of somebody's nose. The margins are filled with huge square letters, giving the note of the frogs at each bend. It is Captain Rudd's hand."}
        cover_up:
          caught: Captain Rudd is patting along the counter for something that is right in front of her. She tells the hat stand to get out.
          sign: chart ink on the end of her nose
          remains: A thick lens has been stamped on. An oculist's card lies by it, in letters an inch high, telling Captain Rudd that she is not fit to drive a cow.
          moved: A chart has been rolled up and stood here, with a reading glass inside. Captain Rudd has written the whole river on it in letters like fence posts.
        predicament: impostor
        dossier: You are nearly blind, and pilot by ear. At {time} you were in the clerk's office, poring over the chart with a glass. It is your licence, and prison for every passenger that you have carried since.
        token_name: the thick round lens
        token: A lens as thick as a biscuit drops from your coat and rolls away. You hear it stop by the body.
  Gideon Ames:
    about: The best engineer on the river, born a slave in Natchez. The newspapers say that Mr Swift dragged him from a burning engine room, and he has never been asked for his account.
    on_victim:
      - He was very quick to a fire. I have known men who lived next door to be slower.
      - He called me his poor faithful Gideon, in print. I have the cutting. I use it to light things.
    want: to get the true account of his own rescue written down
    want_met: You write out who carried whom, with a diagram, and the Clarion prints it on page four. One reader in Ohio writes that he had always wondered about the weights.
    want_lost: The true account is never written. There is a window to him in Natchez, and you are in the corner of it, with your eyes rolled up.
    pursuit:
      - Before he is written up, I would like to correct something.
      - I weigh a hundred and ninety. He weighed a hundred and forty. I would like somebody to think about that.
      - I carried him! Up two ladders, with my coat on fire! Will one of you put that on paper?
    past:
      How long have you known Mr Swift?: Seven years. He was lying across a doorway that I needed.
      How did he save you?: He came to on the bank before I did, and there was a reporter.
      Why are you here tonight?: I am to come up after the pudding, and kiss his hand. I had planned on a hot bearing.
    lines:
      react: ["Leave him lie. I have picked him up once.", "There is nothing burning. I checked that first."]
      deny: ["I went to a good deal of trouble to keep that man alive. I do not undo my own work."]
      confess: ["You have traced it correctly. It leads to me."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mr Swift wedged a safety valve to make an explosion for himself, and it killed Mr Ames's apprentice.
        line: Somebody put a silver dollar under the lever. I have been looking for seven years for a man who would leave a dollar. The boy's name was Isaac.
        gossip: That blow-up that made Mr Swift's name scalded a boy to death. Mr Ames had been bringing him up.
        tonight: Mr Swift wears a bent dollar on his watch chain, for luck. Mr Ames asked to see it tonight, and put his rule on it.
        aired: It is bent to eleven degrees. So was the lever.
        dossier: Your apprentice Isaac died in an explosion that you have always feared was your fault. Tonight you measured Mr Swift's lucky dollar, and it fits the valve.
        confession: I have gone over that boiler every night for seven years, looking for my mistake. I told Isaac's mother that I must have made one. He was fourteen, and he stayed at the pump because I had taught him to. There was no mistake. It was a perfectly good boiler.
      - themes: [ambition, family]
        summary: Mr Swift meant to get up a lynch mob against Mr Ames at Vicksburg, and face it down.
        line: He explained it to me as a favour. There would be a story about a white woman, and a rope, and then he would step out on a balcony. He said I would hardly be touched.
        gossip: Mr Swift had a new kind of rescue planned for Vicksburg, and Mr Ames was to be the one rescued. From a crowd.
        tonight: The handbills are printed already, with Mr Ames's description. They were to go ashore with Mr Swift in the morning.
        aired: He thought that it could be turned off again. He had never run anything under pressure.
        dossier: Mr Swift planned to raise a mob against you tomorrow, and then save you from it. You have seen mobs. He had already had the handbills printed.
        confession: I told him that it would not stop at me. There are four thousand of us in Vicksburg, and once that is lit it goes down the whole street. He said that he would save as many as he could. He had tears in his eyes. I shut him off.
    secrets:
      - room: Hurricane Deck
        themes: [ambition]
        summary: Mr Ames was testing a model flying machine, on which he has spent his son's college money.
        admission: I was flying a machine. It is four feet across, and has a little boiler. It went nine yards tonight. I have been at it six years, and last winter I used my son's fees. I am known as a sensible man, and it is all that keeps me alive in this state.
        reaction: Nine yards! Through the air? And you tell the rest of us to be realistic.
        afterword: When I was ten I used to watch the buzzards go over to Louisiana. Nobody asked them for a pass.
        clue: {name: the little flying machine, also: [machine, model, wings, kite], text: "Something with silk wings and a brass boiler the size of an egg has flown into the hog chains, and is still ticking. Every rivet is perfect. The maker's plate says, G. Ames, Number 31."}
        cover_up:
          caught: Mr Ames is up a stay, reaching for something with wings. He is smiling, and you would not have known him.
          sign: a scrap of oiled silk on his spectacles
          remains: Some beautiful small machinery has been put under a heel. A page of sums is caught in it, in Mr Ames's figures, taking two hundred dollars from Fisk and carrying it to Wings.
          moved: A toolbox marked Ames has been left here, and something is fluttering inside. It is a steam bird, with a college bill for a tail.
        predicament: took
        dossier: You have spent your son's college fees on a model flying machine. At {time} you were on the hurricane deck, trying it. He does not know, and a Black man who says that he can fly can be put in the asylum by any two neighbours.
        token_name: the tiny brass propeller
        token: A brass propeller no bigger than a maple seed spins down from your sleeve, and takes a long time to land by the body.
  Zenobia Valmont:
    about: She brings messages from the dead, at two dollars a sitting. Mr Swift stopped her runaway carriage in 1873, and had taken a third of her receipts ever since, as a keepsake.
    on_victim:
      - He was so bad for trade, dear. All those people who would have been mine.
      - He had a golden aura, and it came off on the antimacassars.
    want: to be the first to bring a message from Mr Swift
    want_met: You have Mr Swift through by Tuesday, ahead of all competitors. He reports that he has already pulled several people out of the other place.
    want_lost: A woman in Mobile gets Mr Swift first, and keeps him for years. She has him say that he forgives you.
    pursuit:
      - Every medium on the river will be after him by morning. I only ask for a head start.
      - He will come at once, you know, if somebody screams. Would anybody like to?
      - I paid that man a third for three years, and I am going to have something out of him now! Sit down and hold hands!
    past:
      How long have you known Mr Swift?: Three years. He came through the window of my carriage, feet first.
      How did he save you?: My horse bolted. It had never done such a thing, it was twenty-six.
      Why are you here tonight?: I am to bring greetings from those he was too late for. They are all to say that they quite understand.
    lines:
      react: ["He has gone in after somebody, dear, and this time it is too deep.", "Oh, look, the whiskers are gummed on."]
      deny: ["And have him at my elbow for eternity, being modest?"]
      confess: ["I have a message for you all, and it is from me. I did it."]
    grudges:
      - themes: [family, revenge]
        summary: Mr Swift had Madame Zenobia's sister in his arms on the burning Arabella, and put her down for a senator's wife.
        line: He had got Pearl as far as the rail. Then he saw somebody better. He set her down and told her to wait just there.
        gossip: Madame Zenobia's sister was as good as saved, on the Arabella. Mr Swift traded her in for a richer one.
        tonight: Mr Swift asked Madame Zenobia tonight if a girl in a green hat ever came through. He wanted it known that he had meant to go back.
        aired: She would have waited, too. She always did as she was told by anybody tall.
        dossier: Mr Swift was carrying your sister Pearl off the Arabella when he saw a senator's wife, and swapped. He told you tonight, not knowing who you were.
        confession: He said that she was very nice about it. She straightened her hat and said, I'll be here. And she was, dear, they found her on the very spot. Ten years I have been calling her, and of course she doesn't come. She thinks that she is supposed to wait.
      - themes: [money, betrayal]
        summary: Mr Swift made Madame Zenobia send her clients into danger by spirit advice, so that he could be there.
        line: I was to have their dead tell them to take a certain ferry, or sit in a certain gallery. He would do the rest. He generally did most of it.
        gossip: Madame Zenobia's spirits have been giving some very unlucky travel advice. Mr Swift wrote it for them.
        tonight: Mr Swift wanted a mother told tomorrow to take her three children over the old trestle. Madame Zenobia had said that she would think about it.
        aired: They were nearly all saved. I used to hold on to the nearly.
        dossier: Mr Swift forced you to steer your sitters into his accidents. One old man was not got out. Tomorrow it was to be a mother and three children.
        confession: Old Mr Pym went on that ferry because his wife told him to, and I was his wife. He was so pleased to be asked to do something for her again. He took sandwiches. I could not be somebody's dead baby and say, Mama, go by the trestle.
    secrets:
      - room: Galley
        themes: [love]
        summary: Madame Zenobia was packing food for her three dead husbands, who are all alive and do not know of one another.
        admission: I was making up three parcels. They are none of them dead, dear. The dentist is in Cairo, the major is at Helena, and Mr Valmont has a little place near Natchez. I get round them twice a year, with a cake. I only say they have passed over because it sounds more settled.
        reaction: All three? But I have heard you do their voices.
        afterword: They are each so lonely, and so little trouble. I never could see which one I was supposed to be unkind to.
        clue: {name: the three parcels, also: [parcels, cakes, husbands, labels], text: "Three seed cakes are done up for the post, to three gentlemen at three landings. Each has the same note, From your own faithful wife. The ink is Madame Zenobia's violet."}
        cover_up:
          caught: Madame Zenobia is trying to remember which of three parcels must not have caraway in it. She is counting on three wedding rings.
          sign: caraway seeds in her veil
          remains: Three labels have been soaked off in the sink, and have floated together. They are to a dentist, a major and a Mr Valmont, all living, from Madame Zenobia.
          moved: A hatbox of Madame Zenobia's has been left here. It has three compartments, each with a marriage certificate, a cake and a note of what to call him.
        predicament: tryst
        dossier: Your three late husbands are all alive, at different landings. At {time} you were in the galley, doing up their parcels. It is five years apiece.
        token_name: the three wedding rings on a hairpin
        token: A hairpin falls out of your veil and chimes on the floor by the body. It has three wedding rings on it.
  Erasmus Tuttle:
    about: Sole proprietor of Tuttle's Electric Swamp Balm. Mr Swift rescued him from a tarring at Yazoo, and was the only man alive whose stories he could not top.
    on_victim:
      - I've told some big ones, but I never went out and had them happen.
      - He'd give you the shirt off his back, and then he'd come and live in it with you.
    want: to try the Balm on the corpse, just in case
    want_met: They do let you try the Balm on him, toward morning. Nothing happens. You are more relieved than you have ever been, and leave it off the label.
    want_lost: You never get to try the Balm on him. It nags at you all through the trial that it might have been the one time.
    pursuit:
      - I don't say it'd work. I only say it's never been tried on a fresh one.
      - One spoonful. If he sits up, you can all go to bed, and if he don't, you're no worse off.
      - He'd have done it for any of us, and sent the bill! Now stand aside and let me get his mouth open!
    past:
      How long have you known Mr Swift?: Nine years. I was mostly tar at the time, so I didn't get a good look.
      How did he save you?: Rode in and made a speech, just as they'd got the feathers open. I've wondered since how he knew which barn.
      Why are you here tonight?: I'm to tell how it happened. He's given me a copy.
    lines:
      react: ["Well, I'll be. I thought he was waterproof.", "Give him air. No, I guess he's through with it."]
      deny: ["Kill my own rescuer? Why, I'd never hear the end of it."]
      confess: ["I'll make this short, which'll be a novelty. It was me."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mr Swift poisoned a town's well so as to ride in with the cure, and let Doc Tuttle's Balm take the blame for those who died.
        line: Seven people died at Yazoo the week I was there, and I've always figured it was something I'd put in. It was something he'd put in the well.
        gossip: That sickness at Yazoo wasn't Doc Tuttle's Balm at all. Mr Swift had the antidote in his saddlebag before anybody was sick.
        tonight: Mr Swift asked Doc Tuttle tonight how much arsenic a town of nine thousand would take. He said he'd overdone it last time.
        aired: I've sent those seven families a dollar a month for nine years. I don't want it back.
        dossier: For nine years you have believed that your Balm killed seven people at Yazoo. Mr Swift had poisoned the well. Tonight he asked your advice on doing Natchez.
        confession: I've drunk a bottle out of every batch since, before I'd sell one, hoping if it was bad it'd take me. That's a lot of red pepper. There was a little girl I'd given some to free, for a wart. I've had her sitting on the end of my bed nine years, and she was his all along.
      - themes: [love, money]
        summary: Mr Swift had Doc Tuttle's old mule driven on to a railroad, and failed to save her.
        line: Twenty-two years me and Queen Esther were on the road. He wanted to try it with an animal first. Turned out he'd misread the timetable.
        gossip: Doc Tuttle's mule didn't stray on to those tracks. Mr Swift tied her there, for practice.
        tonight: Doc Tuttle saw what Mr Swift was using for a watch guard tonight. It's plaited out of a halter, and Doc plaited it.
        aired: She was only a mule. She was the only one that had heard them all and still stayed.
        dossier: Mr Swift tied your mule to a railroad track, to rehearse a rescue, and got the time wrong. You had thought that she ran away from you.
        confession: I thought she'd left me. That's what I've been carrying. I thought, well, she's finally heard that one about the catfish once too often. And she'd stood there on the ties, quiet as anything, because a man had told her to, looking down the road for me.
    secrets:
      - room: Saloon
        themes: [money]
        summary: Doc Tuttle was hiding his bank book, for he is worth a quarter of a million dollars and ashamed of it.
        admission: I was hiding my bank book. I took a hole in the ground in Nevada for a bad debt, and it's turned out to be solid silver. I've got two hundred and sixty thousand dollars. I've tried to lose it, and it just brings friends home. If folks knew, they'd never let me give them credit again.
        reaction: A quarter of a million! And I lent you a nickel on Tuesday.
        afterword: I told it in a barroom once, just as it is. Got the biggest laugh I ever had.
        clue: {name: the bank book, also: [bank book, passbook, silver, dividends], text: "Inside the piano is a bank book, with a figure in it that goes over the line. Unopened dividends are jammed behind the hammers. They are all for Erasmus Tuttle, Esquire, and he has written on one, Not known here."}
        cover_up:
          caught: Doc Tuttle is stuffing hundred-dollar bills down the back of a sofa, like a man hiding a dead cat.
          sign: a banknote stuck to the sole of his boot
          remains: A bank book has been dropped in the water cooler. The ink has run, but Doc Tuttle's name is still there, and so are all the noughts.
          moved: A Balm crate has been left here, and it is too heavy. Under the top row of bottles it is silver bars, each stamped, Tuttle Mine.
        predicament: impostor
        dossier: You are secretly very rich, and it would cost you every friend you have. At {time} you were in the saloon, hiding your bank book. It also shows a thousand dollars drawn for Mr Swift, which will look like blackmail.
        token_name: the thousand-dollar bill
        token: A thousand-dollar bill works out of the hole in your hat, where you had been using it to keep off the rain, and settles on the body.
  Emil Nyquist:
    about: A Minnesota farm boy who is rising in the world. Mr Swift snatched him from under a falling safe, and had had half his wages since, without either of them mentioning it.
    on_victim:
      - He's in my book, you know, chapter four. I used to have his picture over my bed, and then I had him in it, and I had the floor.
      - He said that every day I lived was really his. I'd started feeling bad about Sundays.
    want: to work out whether he still owes his life, and to whom
    want_met: A lawyer in Natchez tells you that a life is not a negotiable instrument, and yours has reverted to you. You take the afternoon off, and do not know where to put it.
    want_lost: It is settled that you do still owe your life. It is to the State of Mississippi.
    pursuit:
      - Excuse me, does anybody know if gratitude goes to the heirs?
      - Only he has a brother in Toledo. I'd like to know if I have to start on him.
      - I can't owe my life to an estate! It could be sold! Will somebody please tell me if I'm mine?
    past:
      How long have you known Mr Swift?: Fourteen months. That's four hundred and twenty-six extra days, he kept count for me.
      How did he save you?: A safe came off a hoist. He'd asked me to stand on a chalk mark, and then luckily he was right there.
      Why are you here tonight?: I got up the subscription. I'm down for forty dollars, I don't know how.
    lines:
      react: ["Help! Oh. That's who one would call.", "But he can't be, he's the one who comes."]
      deny: ["I couldn't, I wasn't paid up."]
      confess: ["It was me. I know it's very ungrateful."]
    grudges:
      - themes: [money, betrayal]
        summary: Mr Swift dropped the safe from which he saved Mr Nyquist, having picked him out as the grateful type.
        line: I found the bill for the rope, with a charge for fraying it. He'd put it through my own books. He'd been watching me for a week, saying thank you to people.
        gossip: That safe didn't fall on Mr Nyquist by accident. Mr Swift wanted somebody with a steady wage.
        tonight: Mr Swift told Mr Nyquist that the gratitude was wearing thin, and he might have to be saved again. He was looking at the paddle wheel.
        aired: I sent him Mother's Christmas money. I told her it had been a bad year for the Line.
        dossier: Mr Swift staged your rescue, and has lived on you since. You have found the bill for the rope. He was planning to save you again, from the paddle wheel.
        confession: It's that I'd been so happy. I thought that if somebody like him would risk his life for somebody like me, then I must have something, it just hadn't come out yet. I used to look for it. And what I had was thirty dollars a month.
      - themes: [family, love]
        summary: Mr Swift had claimed Mr Nyquist's youngest sister in marriage, as the least that the family could do.
        line: He saw Linnea's picture on my desk. He didn't ask, he just said how odd to think that but for him she'd be in mourning. She's seventeen, and she's on her way.
        gossip: Mr Nyquist's little sister is being sent down to marry Mr Swift. He's had three wives, and failed to save every one.
        tonight: The girl's waiting on the wharf at Vicksburg. Mr Nyquist was asked today to make out a policy on her, for accidents by water.
        aired: I wrote and told her it was an honour. I used the good paper.
        dossier: You gave Mr Swift your sister Linnea, out of gratitude. Today you found that his three earlier wives all drowned, within reach of him, before large crowds.
        confession: I looked them up, the wives. He nearly saved each of them, and he got a bigger medal every time. Linnea can't swim, I told him that myself, I was making conversation. She's bringing him a pair of mittens.
    secrets:
      - room: Hold
        themes: [ambition]
        summary: Mr Nyquist was shouting orders at the cargo, in a captain's coat, as he does every night.
        admission: I was being masterful. I've got a coat with buttons, that was left in lost property, and I go down and dismiss the barrels. I call them the most awful things. There's one I pretend is Mr Swift, and tonight I, well, I stove it in. I said, take that, and I used his name.
        reaction: That was you? The deckhands think that there is a pirate down there.
        afterword: I always go back after and tell them that they can stay on.
        clue: {name: the barrel with whiskers, also: [barrel, whiskers, coat, buttons], text: "A row of barrels have faces chalked on them. One has golden whiskers of straw, and has been kicked to pieces. A braided coat lies by it, with Mr Nyquist's sleeve garters still up the arms."}
        cover_up:
          caught: Mr Nyquist is trying to put a barrel together again, and telling it that he does not know what came over him.
          sign: a limp and a splinter in his toecap
          remains: Some staves have been stacked with the chalk side down. You turn one over, and it has Mr Swift's smile. A note is pinned on, One barrel, my fault, E. Nyquist.
          moved: A braided coat has been stuffed in here. In the pocket is a list of cutting remarks in Mr Nyquist's copperplate, ending, Die, Swift, with a query.
        predicament: plotted
        dossier: You relieve your feelings on barrels, and tonight you kicked one to death under the name of Swift. At {time} you were in the hold, doing it, and shouting. It will sound exactly like a rehearsal.
        token_name: the wisp of yellow straw
        token: A wisp of yellow straw drops off your boot, beside the body. It is just the shade of his whiskers, you took trouble over that.
  Cordelia Odom:
    about: She holds the catering on six boats, and owns a street in St Louis. Mr Swift once dislodged a fishbone from her, and had not paid for a meal since.
    on_victim:
      - Eleven hundred dinners, honey, for one slap on the back. I could have coughed.
      - He'd look at the last piece of pie, and then he'd look at my throat.
    want: to get the bill for the testimonial supper paid by somebody
    want_met: You send the supper bill to all forty-one that he saved, a share each. Every one pays by return, and several add a tip.
    want_lost: The supper is never paid for. It was ninety covers, with terrapin, and you go over it in your cell to get to sleep.
    pursuit:
      - I don't like to mention it with him lying there, but who ordered this supper?
      - He told me the committee was paying, and I've been round, and there isn't any committee.
      - Ninety covers, with terrapin! I have been grateful as far as I intend to go! Who's got a pocketbook?
    past:
      How long have you known Mr Swift?: Three years come Lent. It was a Friday, naturally.
      How did he save you?: Fishbone. And I'd like to know how a bone got in a fish that I had boned myself.
      Why are you here tonight?: I'm cooking it, and then I'm to come out and cry.
    lines:
      react: ["Oh, Lord. And he's got my napkin in his pocket.", "Somebody thump him on the back. It's only fair."]
      deny: ["If I'd wanted to, honey, I'd have left one bone in."]
      confess: ["Set down, all of you. It was me."]
    grudges:
      - themes: [family, revenge]
        summary: Mr Swift burned down the school where Mrs Odom's son taught, meaning to rescue the children, and her son died getting them out.
        line: They said it was night riders. Samuel went in eleven times. The man who'd lit it was sitting on his horse, waiting for the reporter to get there.
        gossip: It was Mr Swift who fired that schoolhouse. Mrs Odom's boy had saved them all before he could start, and it's Mr Swift who got the medal.
        tonight: The medal tonight was for that schoolhouse. Mrs Odom had to carry it in, on a dish.
        aired: Twenty-three children, and he got every one. You say his name when you tell it. It's Samuel.
        dossier: Your Samuel died saving his pupils from a fire that Mr Swift had set. Tonight Mr Swift was given a medal for it, and complained to you that the teacher had got in his way.
        confession: He didn't know whose mother I was. He was picking at the ham, and he said that it would have been his best, only some fool of a schoolmaster kept running in ahead of him. He said he'd had to hold the door shut, in the end, to get a turn.
      - themes: [money, betrayal]
        summary: Mr Swift had chosen Mrs Odom's street in St Louis for his next great fire.
        line: He's been boarding in my street since Easter, free. He's been asking which houses have old folks upstairs.
        gossip: Mr Swift had a map of Mrs Odom's street, with little flames drawn on. Frame houses, and the engine won't come for Black folks.
        tonight: Mr Swift was going to wire a man in St Louis from Vicksburg, to get things ready. Mrs Odom found the draft under his plate.
        aired: Fourteen houses. I know who's in every bed.
        dossier: Mr Swift planned to burn your street, with sixty tenants in it, and be seen saving some. The telegram was to go tomorrow.
        confession: I bought that street a house at a time, so there'd be one place where nobody could come in the night. That's what I tell them when they sign. Old Mrs Gaines sleeps with her door open now, she's eighty, and she never did before. And I'd given him the front room.
    secrets:
      - room: Pilothouse
        themes: [money, ambition]
        summary: Mrs Odom was measuring the pilothouse for curtains, having secretly bought up the mortgage on the whole Line.
        admission: I was measuring for curtains. I own this boat, honey. I own all nine, as of the first of the month. I've been buying the Colonel's paper for six years through a Mr White, who is a rubber stamp. One more week and it's recorded, and till then any judge in Mississippi could take it off me for sport.
        reaction: You own the Line? And he sends back your gravy.
        afterword: I'm going to keep him on. I thought I'd start him on the potatoes.
        clue: {name: the curtain samples, also: [curtains, samples, mortgage, stamp, tape], text: "Swatches of gingham are pinned along the window, with a tape measure. They are cut from the margins of a mortgage on nine steamboats. It is held by a Mr White, whose signature is on Mrs Odom's key ring, in rubber."}
        cover_up:
          caught: Mrs Odom is standing at the wheel with both hands on it, turning it just a little. She says that she was seeing if it wanted dusting.
          sign: a tape measure round her neck
          remains: A paper has been burnt in the stove, all but a sketch of the boat's side. Somebody has crossed out Crake Line, and tried Odom Line in three kinds of lettering.
          moved: A biscuit tin of Mrs Odom's has been left here. Under the biscuits are nine mortgages and a rubber stamp that says, J. White, Esquire.
        predicament: plotted
        dossier: Through a false name, you are one week from owning the Crake Line. At {time} you were in the pilothouse, measuring it up. If it is known before it is recorded, you will lose everything, and perhaps be burned out.
        token_name: the snippet of yellow gingham
        token: A snippet of yellow gingham floats off your sleeve and lands on the body. You had just about decided on the yellow.
methods:
  - room: Hold
    fixed: true
    summary: drowned in nine inches of bilge water
    opening: Somebody drops a plate, and screams, and nobody bursts in. That is how you know. Mr Swift is found in the cargo hold, face down between two barrels, in about as much water as would cover a ham. He is wearing all eleven medals, and they have kept his head under beautifully.
    weapon: {name: the cork jacket, also: [jacket, cork, life preserver, bilge, water], text: "His patent cork jacket has been buckled on round his legs. It floated that end of him very well."}
    confession: I asked him to show me how the cork jacket went on, and tipped him over.
    confessions:
      Augusta Pruitt: I buckled his cork jacket about his knees, and overturned him. I have always said that there is nothing that cannot be accomplished with cold water.
      Valentine Lacroix: I bet him that he couldn't get into his cork jacket feet first. He won. After that it took one finger, and I stayed to see the hand out.
      Hosea Stroud: I got the cork about his legs and I put him under, in the name of nobody at all! It is the only one I ever did by total immersion that took.
      Wilhelmina Rudd: Put his cork jacket on the wrong end. Capsized him. Nine inches. Told him for years that's all it takes.
      Gideon Ames: I moved his centre of buoyancy. It was only a matter of putting the cork jacket two feet lower. He was perfectly stable, the other way up.
      Zenobia Valmont: I said that the spirits wanted his legs bound in cork, and he should lean over and look for a face in the water. He saw his own, dear, and leaned a little further.
      Erasmus Tuttle: I told him the cork jacket worked better on the legs, that's how the Navy did it. It's the poorest lie I ever told, and he went right in. He couldn't swim a lick without it.
      Emil Nyquist: He'd told me to help him on with his cork jacket, and I started at the wrong end, and then I didn't correct it. He called for help. I thought, he'll be along in a minute.
      Cordelia Odom: I trussed his legs in that cork jacket and tipped him in, like a duck in a pot. I didn't hold him. I just stood there and was not near at hand.
    defence: He was the strongest swimmer on the river. Nobody could have drowned him, least of all in a puddle.
    means: {name: the maker's testimonial, also: [testimonial, letter, cork, swim], room: Office, text: "A letter has been left open on the public counter, from Mr Swift to a cork company. Without your jacket under my shirt, it says, I could not keep afloat in a bath. Kindly never mention this."}
  - room: Hurricane Deck
    summary: strangled with his own life line
    opening: A cry of man overboard goes up, for a joke, to fetch him to his own toast. He does not come. On the hurricane deck Mr Swift is standing at the rail in his usual attitude, one hand shading his eyes, and it is some time before you see what is holding him up.
    weapon: {name: the silk life line, also: [line, rope, life line, noose], text: "The silk life line that he always wore coiled on his shoulder has been slipped up round his neck. The other end is on the freight winch, which has been given a quarter turn."}
    confession: I put his life line round his neck, and turned the winch.
    confessions:
      Augusta Pruitt: I have often sung about throwing out the life line. I threw it over his head, and applied myself to the winch.
      Valentine Lacroix: I moved his life line up about eight inches, while admiring his medals. He never felt it go. Then I leaned on the winch, as one might on a bar.
      Hosea Stroud: I cast his own line about him and I wound him in! I have been a fisher of men for thirty years, and that is the first I ever landed.
      Wilhelmina Rudd: His own line, to the freight winch. Took up the slack. Made fast.
      Gideon Ames: That winch is geared forty to one. I put his life line on it and used two fingers. I had oiled it that morning, with nothing in mind.
      Zenobia Valmont: I told him to close his eyes and he would feel himself being drawn upward. It was his own life line, dear, and the winch. He said, yes, I do.
      Erasmus Tuttle: I hitched his life line to the winch and cranked. I've hauled a wagon out of Arkansas that way, and it complained more.
      Emil Nyquist: He'd asked me to hold the end of his life line, and I looked round for somewhere to put it, and there was the winch. I only meant to tidy it. No, I didn't.
      Cordelia Odom: I slipped that life line up over his collar, and turned the winch like the ice cream freezer. You keep on till it gets stiff.
    defence: That winch is chained up at night, and it shrieks like a hog. You would all have heard it.
    means: {name: the programme of the supper, also: [programme, winch, tableau, grease], room: Saloon, text: "The programme lies at every place. At midnight, Mr Swift will be Lowered in a Tableau. The winch has been unchained and greased for the purpose, and guests are invited to try how silently it goes."}
  - room: Stateroom
    summary: struck down with a silver loving cup
    opening: The door of the bridal stateroom is stuck, and out of habit you all stand back for him to break it down. In the end a chambermaid does it. Mr Swift is lying before the looking glass, with a curling iron in his hand and one whisker done.
    weapon: {name: the loving cup, also: [cup, trophy, silver], text: "The two-handled cup that he was given tonight is lying by his head. It is engraved, From Those Who Can Never Repay Him, and has been put badly out of round."}
    confession: I hit him with the cup that we had all subscribed for.
    confessions:
      Augusta Pruitt: I took the loving cup by both handles. I had objected to it from the first, as a drinking vessel, but I withdraw that. It has its uses.
      Valentine Lacroix: I had put in twenty dollars towards that cup, and I thought that I would have my twenty dollars' worth. He saw me in the glass, and went on with his whisker.
      Hosea Stroud: I took the cup, and I did not ask that it might pass from me! I brought it down upon his head, and it ran over.
      Wilhelmina Rudd: The cup. Two handles, good grip. Rang like a landing bell.
      Gideon Ames: I used the cup. It is plate, on a lead foot, and I had noticed that when I was asked to polish it. I struck with the foot.
      Zenobia Valmont: I came up behind him in the looking glass, all in black, with the cup held high. He thought that I was a vision, dear. He smiled, he thought I had come to give it to him again.
      Erasmus Tuttle: I crowned him with the loving cup. It says on it we can never repay him, and I thought, well, now, let's not be hasty.
      Emil Nyquist: I'd brought him the cup, to see if the engraving was right. And he said it might have been bigger. I'd gone without lunch since March for that cup.
      Cordelia Odom: I'd come to get that cup for the punch. It's about the heft of my number nine skillet, and I never had to use that twice either.
    defence: That cup was locked in the purser's safe straight after the presentation. I could not have laid a finger on it.
    means: {name: the empty pedestal, also: [pedestal, stand, cup, card], room: Saloon, text: "A pedestal stands by the saloon door with a ring in the dust. Mr Swift would not hear of the safe. His card says, Left out all night, so that each of you may have a quiet moment alone with it."}
twists:
  - kind: time
    lure: {name: the rescue whistle, also: [whistle, blast, signal], text: "His silver whistle is between his teeth. He blew it only in the last extremity, and the deckhands all heard one long blast from here, at {time}."}
    turn: {name: the kettle with a whistle, also: [kettle, spout, whistle, steam], room: Galley, text: "A small kettle has been brought back and hidden behind the range, with its spirit lamp. The spout has been bound with thread to fit a whistle. It could have been left to blow at any hour, with nobody by."}
    payoff: The last call for help, at {time}, was made by a kettle. It is the only one that he ever left unanswered.
    confession: I left a kettle to blow his whistle for him, at a time that suited me.
  - kind: place
    lure: {name: the unlaced boots, also: [boots, laces, coat, folded], text: "His boots stand side by side next to him, with his coat folded on top, as he always left them before a rescue. It seems that he came here on business, and met his death on the spot."}
    turn: {name: the can of kerosene, also: [kerosene, can, matches, shavings, whisker], room: Engine Room, text: "Behind the cordwood are a heap of shavings, a can of kerosene and one golden whisker, torn off. His stockinged heels have left two clean tracks through the coal dust, going out. He died here, with the match in his hand."}
    payoff: He died in the engine room, laying a fire for midnight. Whoever killed him saved ninety lives, which beats his record.
    confession: It was in the engine room, where I found him with the matches. I took him away, and set out his boots.
  - kind: frame
    lure: {name: the page from the register, also: [page, register, list, lives], text: "He kept a register of the lives that he had saved, and a page of it is crushed in his fist. It is the page for {name}, and across it is scrawled, Ungrateful."}
    turn: {name: the gutted register, also: [register, book, stubs, practice], room: Pilothouse, text: "The register has been pushed under the pilot's bench. Five pages are loose, each with Ungrateful tried across it in a different slant. Somebody was choosing, and settled on {name}."}
    payoff: Mr Swift never called {name} ungrateful. He would have thought it too near the end of the money.
    confession: I tore a page from his register, wrote on it, and put it in his hand.
  - kind: frame
    lure: {name: the torn button, also: [button, thread, cloth], text: "He had a famous grip, and it has closed on a button, with a tuft of cloth. It matches the ones that {name} is wearing."}
    turn: {name: the box of keepsakes, also: [keepsakes, buttons, box, souvenirs], room: Office, text: "He kept a button from everybody he saved, each on a card, with the date. The box has been forced. The card for {name} has a tuft of thread on it and no button, and is years old."}
    payoff: The button came off {name} long ago, in the course of being rescued. It had been waiting on a card ever since.
    confession: I took a button out of his collection, and shut his hand on it.
  - kind: identity
    lure: {name: the firebug's card, also: [card, Jonah, firebug, wrecker], text: "A scorched playing card is stuck in his sash, signed Jonah. That is the fiend who is blamed for half the disasters on the river, and whom Mr Swift had sworn to catch. It looks as though Jonah got there first."}
    mark:
      trait: knew that Mr Swift signed himself Jonah
      lack: believed that Jonah was some other man
      also: [Jonah, firebug, wrecker]
      themes: [betrayal]
      clue: {name: the pack of scorched cards, also: [pack, cards, Jonah, stencil], room: Hurricane Deck, text: "In the locker where he kept his ropes is a whole pack of cards, ready scorched and signed Jonah, in his own writing. He left one at every accident, so as to have an enemy. The one on the body was being returned."}
      said_to_have: ["{name} asked Mr Swift at supper whether he and Jonah used the same stationer.", "I heard {name} say, Evening, Jonah, on the stairs, and it was Mr Swift who turned round.", "{name} told me that Jonah would be caught the day Mr Swift looked in a mirror and meant it.", "{name} once picked a scorched card out of Mr Swift's laundry, and has been very quiet about Jonah since."]
      said_to_lack: ["{name} gave five dollars to Mr Swift's fund for catching Jonah, only last week.", "Whatever {name} thinks of Mr Swift, {he} is sure that Jonah is a one-eyed man from Arkansas.", "{name} sat up all one night with a poker, in case Jonah should come for Mr Swift.", "{name} followed a pedlar right through Memphis, thinking that he was Jonah."]
      slip: I left him one of his own cards. I thought that for once it should be found on the man who did it.
      seen_to_have:
        - "{name} remarks that Jonah will not be heard of again, and nods towards the body."
        - "{name} says that they might as well bury Jonah in the same box, and save the lumber."
        - A waiter is frightened of Jonah, and {name} tells him that Jonah has just had his last supper.
        - "{name} looks at the dead man, and murmurs something about a whale."
      seen_to_lack:
        - "{name} drops an old reward bill for Jonah, on which {he} has been noting down one-eyed men."
        - "{name} is still wearing the charm against Jonah that {he} bought from Mr Swift on Monday."
        - "{name} finds in a pocket the note that {he} meant to give Mr Swift, warning him that Jonah may be aboard."
    payoff: Jonah did not come aboard. He had been aboard all along, at the head of the table, being given a cup.
    confession: I left Jonah's card on him, knowing very well whose it was.
hours:
  alive:
    - {name: the signed photograph, also: [photograph, picture, autograph], room: Saloon, text: "A photograph of Mr Swift, wet, has been left for the head waiter in place of a tip. He has signed it, with the date and the hour, which is {time}."}
    - {name: the press telegram, also: [telegram, press, report, newspaper], room: Office, text: "An account of tonight's wreck is waiting to be wired, in Mr Swift's own hand, with the rescues already in it. He has timed it at {time}."}
    - {name: the beef tea order, also: [beef tea, order, blankets, note], room: Galley, text: "A note on the hook orders hot blankets and beef tea for ninety, to be ready at one. Mr Swift wrote it out himself, and put the time, {time}."}
    - {name: the sounding note, also: [sounding, slate, depth], room: Pilothouse, text: "He has been up here asking how deep it is, and has chalked it on the slate with his flourish. Four feet at {time}. Under that he has put, Pity."}
  dead:
    - {name: the dry stockings, also: [stockings, socks, dry, splash], text: "A deckhand fell overboard at {time}, and bawled for five minutes before he found that he could stand. The whole boat heard. Mr Swift's stockings are perfectly dry, and nothing living would have kept him from it."}
    - {name: the flash powder, also: [powder, flash, photograph, soot], text: "The photographer's powder went up by itself at {time}, and blew white ash through every transom. It lies evenly on his eyeballs. He had never been known to miss a flash, and he has not even turned his good side."}
    - {name: the roosting moth, also: [moth, whisker, moustache], text: "The moths came in at {time}, when the big lamp was put out. One has settled on his moustache, right in the draught of his nose, with its wings spread. The dust on them is not disturbed."}
  cry:
    - At {time} I heard him call for help. He did it very badly, he had only ever heard it from the other end. I stayed where I was.
    - I heard him shout, Save me, at {time}. And I thought, then I should have to have him be grateful. I did not go.
    - It was {time} when he cried out. I had one boot off to go to him, and then I slowly put it on again.
events:
  - {act: 1, text: "A rocket goes up from the stern, by clockwork, and a painted banner unrolls down the chimney. It says, Keep Calm, Swift Is Here."}
  - {act: 1, text: "A deckhand comes to report that somebody has sawn halfway through all the ladders. He wants to know if it is part of the entertainment."}
  - {act: 2, text: "A skiff bumps alongside with a reporter and an artist in it. They were told to come at one o'clock for the disaster, and ask if they are early."}
  - {act: 2, text: "There is a smell of smoke, and everybody stands quite still, waiting to be picked up. It is only the toast. You avoid each other's eyes."}
  - {act: 3, text: "A whistle sounds below the bend. It is the Vicksburg tug, with blankets, brandy and a brass band, all ordered by Mr Swift last Tuesday."}
  - {act: 3, text: "The sheriff comes over the rail with his hat already off. He was pulled out of a cistern by the deceased in 1869, and he would like to shake somebody's hand or hang them, he does not say which."}
endings:
  triumph: {headline: "HERO SLAIN; {you} FINDS THE HAND THAT DID IT", text: "They take {name} off in the tug, with the band playing, since it has been paid for. Somebody tries to thank you, and you back away so fast that you nearly go over the rail. Your life is your own again, with everything in it."}
  mercy: {headline: "HERO PERISHES SAVING ALL ABOARD", text: "You give out that he died saving the boat, and there is to be a statue. It is the first rescue of his that has done anybody good. {name} subscribes five dollars, and you subscribe five, and you are careful never to be there on the same day."}
  exposed: {headline: "A MURDERER TAKEN, A SURVIVOR EXPOSED", text: "You have landed {name}, and gone in over your own head doing it. Everybody knows about you now. Nobody dives in after you, and you find, after some splashing, that you can touch bottom."}
  martyr: {headline: "{you} REPAYS RESCUE WITH MURDER, SAYS SHERIFF", text: "It was {name}, and you told them. But ingratitude makes a better headline, and you will not say where you were. All the way to Vicksburg you catch yourself watching the bank, for somebody with golden whiskers."}
  ruined: {headline: "WAS THIS LIFE WORTH SAVING?", text: "The newspapers print your secret beside his portrait, and ask their readers. Nobody writes in about {name}. The vote goes against you by eleven hundred to six."}
  unsolved: {headline: "HERO'S END A MYSTERY; NATION MOURNS", text: "They put up a statue, and the river has its quietest ten years on record. Nobody remarks on it. You keep your secret, and once a year at the wreath-laying you see {name}, who never brings a wreath."}
  wasted: {headline: "SURVIVORS QUARREL OVER HERO'S CORPSE", text: "You have thrown away your secret and gone to the rescue of the wrong idea. It is {name} who helps you down the plank, and says that you must not think of thanking anybody."}
  scapegoat: {headline: "{you} BITES THE HAND", text: "The boat needs lightening, and you are what goes over. Your secret sinks with you. At the rail, {name} has a rope in both hands, and does not throw it."}
  disaster: {headline: "VIPER {you} UNMASKED", text: "Schoolchildren are taught your name, as the opposite of his. The reader that they learn it from has a picture of you, with your secret in the caption. It is presented to the schools by {name}."}
searches:
  Pilothouse:
    - Somebody has hung a life ring over the wheel, with ribbons. You look behind it.
    - The pilot has gone below in disgust, and left his supper on the compass.
    - From up here you can see the channel light, shining away in quite the wrong place.
  Hurricane Deck:
    - Ropes have been laid out all over the hurricane deck, in neat coils, like plates before a dinner.
    - The fallen chimney lies across the deck, still breathing. You go along it with a hand out.
    - There is a chalk cross on the planks by the rail, and another marked, Photographer.
  Office:
    - The counter is heaped with the hero's memoirs, at a dollar each. The saved are expected to take ten.
    - A black-bordered form has been got out ready in the office, with room for ninety names.
    - You let yourself in behind the wicket, where the subscription list hangs down to the floor.
  Saloon:
    - Forty-one chairs in the saloon have numbers on them. You look under your own first.
    - A sugar model of a shipwreck is slowly going down in the heat.
    - The saloon is hung with paintings of him, carrying people. Their faces have been left rather vague.
  Stateroom:
    - Eleven dry suits are laid out in the bridal stateroom, in order of need.
    - There are three looking glasses in here tonight, and the cupids have been turned to face them.
    - The stateroom smells of scorched hair and gum arabic.
  Engine Room:
    - The fire buckets in the engine room have all been emptied, and hung up again very straight.
    - You go between the boilers sideways. One of them has been decorated with a wreath.
    - The firemen are all on deck, with their bundles. They have sailed with him before.
  Hold:
    - Somebody has been down here with an auger, choosing. There are little chalk rings all along the planks.
    - The rats are drawn up in a row by the hatch, like people who have been told something.
    - Your lantern finds six cans marked Lemonade, which smell of kerosene.
  Galley:
    - Ninety cups have been set out in the galley, for an emergency that nobody has been told about.
    - The remains of the terrapin look up at you from the sink.
    - A cake in the shape of a life ring has been dropped, and has not floated.
atmosphere:
  - A medal ribbon blows along the deck.
  - Something splashes, out in the fog, and nobody moves.
  - The laurel over the door has begun to drop its leaves in the soup.
  - A life ring turns slowly on its nail.
  - One of the bandsmen is still trying to get out of the tuba.
  - The empty davits creak, where the yawl was.
  - A catfish jumps, and seems to wait for applause.
  - Soot from the fallen chimney comes down as fine as flour.
  - A banner sags, until it says only, Our Her.
  - It is odd to be on a boat with him, and nothing happening.
marks:
  - trait: can swim
    lack: cannot swim a stroke
    also: [swim, swimming, swimmer]
    clue: {name: the bundle on the snag, also: [bundle, snag, pocketbook, spyglass], room: Hurricane Deck, text: "From the rail you can see the dead man's pocketbook, tied up in his sash, on a snag thirty feet out. It has been knotted there, not thrown. The yawl is gone, and the water between is the deep channel."}
    said_to_have: ["{name} swims like a muskrat. I saw {him} go after a hat at Memphis, and beat it to the bank.", "{name} was swimming perfectly well when Mr Swift got there. {He} had to be held under to be saved.", "{name} goes over the side on hot nights, when {he} thinks nobody's up, and swims round the boat.", "{name} once swam the river at Cairo to save the ferry fare."]
    said_to_lack: ["{name} goes down like a flatiron. I've seen {him} get into difficulties in a horse trough.", "{name} can't swim, and won't go along the guards without holding on to something.", "They tried to teach {name} to swim once, on a rope. They had to drag for {him}.", "{name} has never had both feet off the bottom in {his} life."]
    slip: I swam his pocketbook out to that snag, where nobody could get at it. It did not cross my mind that most of you would have drowned.
    seen_to_have:
      - The ship's cat goes overboard, and {name} is in and out again with it, in six neat strokes.
      - "{name} shows a frightened waiter how to tread water, and plainly knows."
      - "{name} turns out a pocket, and there is an old prize ribbon for the half-mile swim."
      - "{name} judges the distance to the bank, and says that {he} has done twice that in boots."
    seen_to_lack:
      - An inch of water runs across the floor, and {name} is on a chair before it gets there.
      - "{name} has quietly put on two cork jackets, and is looking at a third."
      - "{name} asks a waiter which end of you is supposed to be kept up, if one falls in."
techniques:
  guilty_knowledge:
    - clue: {name: the bottle of gum, also: [gum, chest, wig, hair, mat], text: "You open his shirt, as nobody else has. The famous golden chest hair is a mat, and one corner is turned up. The gum brush is stuck to his ribs. He was in the very act."}
      said: It is hard to hate Mr Swift, once you have seen him gumming on his chest.
      harmless:
        - It is hard to hate Mr Swift, once you have been carried by him. I have had to work at it.
        - Eleven medals, and not one person to send them to.
        - He was always so near at hand. I keep leaving room for him in doorways.
      insight: "{name} knew that he was gumming on his chest. He had the brush in his hand when he died, and his shirt has hidden it since."
      slip: I spoke of the gum. He asked me to hold the corner down while it dried, and I could not forget that.
    - clue: {name: the rag rabbit, also: [rabbit, toy, rag, doll], text: "Under his arm, pressed flat where only you have looked, is a rag rabbit with one ear. Its tissue paper is in his fist. The label says that it has been sealed up since he was six, when it fell in a well and he did not dare."}
      said: And for Mr Swift to have that old rag rabbit out, at the last. I suppose that it was the one he never saved.
      harmless:
        - And never to have taken a reward. I suppose that he thought it would close the account.
        - I wonder who he would have been, if nobody had ever fallen in anything.
        - Forty-one of us, and we could not make up one mourner between us.
      insight: "{name} spoke of the rag rabbit. It had been sealed up for thirty years until his last minute, and has been under him since."
      slip: I let out about the rabbit. He held it up in front of him, as if I might not like to hit it.
  set_in_advance:
    - method:
        room: Engine Room
        summary: left to suffocate in his own diving helmet
        opening: A pair of lead boots is sticking out from behind the boilers, in the engine room. Mr Swift is sitting there in the patent diving dress that he meant to surprise you with. The little window is fogged. Somebody knocks on it, and asks if he is ready.
        weapon: {name: the diving helmet, also: [helmet, diving, valve, hose, bolts], text: "The helmet is bolted on from outside, and the air cock has been shut. He could not reach either. Somebody dressed him, and patted him on the top, and left a handprint."}
        confession: I bolted him into his helmet, and shut off the air.
        confessions:
          Augusta Pruitt: I bolted him into that helmet and closed the tap. I have closed a great many taps. I was in company when he ran dry.
          Valentine Lacroix: I did up his helmet, and turned the little cock the wrong way. He had half an hour in the bank. I was at another table when it ran out.
          Hosea Stroud: I put on him the helmet of salvation, and I shut the vent! Then I went up among the people, and was loud for half an hour.
          Wilhelmina Rudd: Bolted his helmet. Shut the cock. Told him to wait for the signal. Was elsewhere, not giving it.
          Gideon Ames: Twelve bolts, tightened in order, and the air cock closed. That dress holds thirty minutes. I spent them where I could be seen, and I did not look at my watch.
          Zenobia Valmont: I screwed him into the helmet and shut off the air. He was mouthing at me through the glass, just like one of mine. I was with other people when he faded.
          Erasmus Tuttle: I bottled him. Put the helmet on, shut the cock and told him to sit tight till he heard screaming. Then I went and found somebody to lie to.
          Emil Nyquist: I did up his helmet for him, and the tap said On and Off, and I thought, it's always me that has to turn things off. Then I went and stood with people till it was over.
          Cordelia Odom: I screwed that helmet down like a jar lid, and shut the little tap. Half an hour, I gave it. I was with company, and I never went back to look.
        defence: Those bolts take a special wrench, and he kept it hidden, so as not to spoil the surprise. How would I have found it?
        means: {name: the helper's instructions, also: [instructions, wrench, note, helper], room: Saloon, text: "A note was put under every napkin at supper. I shall need one grateful person to help me dress, it says. The wrench is behind the piano. Tell nobody. The wrench is not behind the piano now."}
      end: {name: the writing on the glass, also: [glass, window, writing, fog], text: "He had a watch fixed inside the helmet, and has written on the fogged glass with his nose. It is backwards, and gives the time as {time}. Then it says, Anybody, and slides down."}
      delay: {name: the diving company's card, also: [card, diving, half an hour, air], room: Office, text: "The card that came with the diving dress is on the spike. With the cock shut, the wearer has air for half an hour precisely. He will feel quite well until the end, and should not rely on that."}
      insight: His air ran out at {until}, and the dress holds half an hour. The cock was shut at {time}, so an alibi for {until} is worth nothing.
      payoff: Mr Swift died at {time}, waiting for his cue. He had been murdered half an hour before, and had thought that it was going rather well.
      confession: I was in company by the time that he ran out of air.
      heard:
        - At {time} I heard bolts being done up in the engine room, and then a little tap squeak shut. I know which way that tap squeaks. I went on by.
        - I heard him at {time}, in the engine room, saying in a tin voice, Is it meant to be so close in here? Somebody said yes. I did not put them right.
  impossible_detail:
    - room: Saloon
      said:
        - His portrait was on its easel, following me with its eyes.
        - I turned his big portrait a little to the wall.
        - I stood and looked at that portrait of him, with the baby in his teeth.
      clue: {name: the patched portrait, also: [portrait, painting, easel, patch, leak], text: "The big portrait of Mr Swift is wet, and has a row of tack holes. The carpenter owns that he had it over a leak, for want of canvas, and it was under the boat {when}. He says it is the first thing the man ever really saved."}
      insight: "{name} saw the portrait {in_room} at {time}. At {time} it was under the boat, keeping out the river."
      slip: I said that his portrait was there. It had never occurred to me that he could be absent.
    - room: Hurricane Deck
      said:
        - I sat down on the big coil of rope by the chimney.
        - I caught my foot in that great coil of new rope.
        - I leaned on the coil of rescue rope, and got tar on me.
      clue: {name: the wet rescue rope, also: [rope, coil, tow, yawl], text: "The great coil of rope is sopping, and has been done up left-handed. The mate has chalked that he had every foot of it out over the river {when}, fishing for the yawl. He caught a stove."}
      insight: "{name} found the rope coiled {in_room} at {time}. At {time} it was all out in the river."
      slip: I gave myself a coil of rope to sit on. They say that if you give some people enough.
    - room: Galley
      said:
        - The terrapin were scrabbling about in their tub.
        - I dropped a bit of lettuce to the spare terrapin.
        - One of the terrapin had got its chin over the tub, and was looking at me.
      clue: {name: the terrapin's number, also: [terrapin, turtles, race, chalk, tub], room: Hold, text: "A track has been chalked on the planks, with the odds. The deckhands had every terrapin out of the galley for a race, which was at its most exciting {when}. They were all put back, number four having won."}
      insight: "{name} had the terrapin for company {in_room} at {time}. At {time} they were at the races."
      slip: I put in the terrapin. I did not think that they could have got far.
  hand_to_hand:
    - clue: {name: the smelling salts, also: [salts, bottle, vinaigrette], text: "A bottle of smelling salts has been crushed beneath him. He never carried any, preferring to slap. The stopper is engraved for {name}."}
      lent: The salts are mine. I passed them to {name} during the speeches, and they never came back.
      left: I put the salts down {in_room} just before {time}, and came away, with nobody there. Just after, they were gone.
      insight: The salts were taken from {room} at {time}, and {name} has owned to being there. They ended under Mr Swift.
      slip: I took the salts in case I should feel faint afterwards. I never felt better in my life.
without:
  - the lifted plank
reword:
  "whenever the Colonel is mentioned": "whenever the deceased is mentioned"
  "whispers that the Colonel will walk": "whispers that the corpse will walk"
  "The Colonel's bootlaces": "Mr Swift's bootlaces"
  "The Colonel's has his moustache guard": "Mr Swift's has his moustache guard"
  "The Colonel's pocket case": "Mr Swift's pocket case"
  "The Colonel's pocket diary": "Mr Swift's pocket diary"
  "The Colonel carried two sealed packets": "Mr Swift carried two sealed packets"
  "The Colonel hid his papers": "Mr Swift hid his papers"
  "The cash box under his straw stands open": "Mr Swift's cash box, hidden under the straw, stands open"
  "Pinned flat under the Colonel's back": "Pinned flat under Mr Swift's back"
  "which the Colonel could not bear": "which Mr Swift could not bear"
  "You roll the Colonel over": "You roll Mr Swift over"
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
  "under the Colonel. By": "under the body. By"
  "Eleven coffins, I suppose, now.": "Eleven coffins, I suppose, by morning."
