night: A Good Sport
blurb: Warrender is stormbound at the coast depot, and has left Barney Fludd in charge of morale. At midnight the Midwinter pantomime goes out by radio, to every base and every family, with all of you in it. Its author has pretended to be dead four times this winter, so it was a while before anybody checked.
titles: [He's Behind You, Only Joking, Oh No It Isn't, The Life and Soul, No Hard Feelings, Your Face, A Bit of Fun, Laugh and the World]
times:
  "20:30": when Barney gave out the parts
  "21:00": when the overture was tried on the loudspeakers
  "21:30": when the stink bomb got into the ventilators
  "22:00": when the Japanese base sang to us
  "22:30": when the fuel drums blew over up top
  "23:00": when the one hour bell was rung
victim:
  name: Barney Fludd
  called: Barney
  also: [Fludd, storeman, joker, entertainments officer]
  pronoun: he
  role: the storeman and entertainments officer
  about: A big pink Australian, who came south with one bag of clothes and four of novelties. Every report said that he was the man who held the winter together. He would work for months on a joke. Down here you can be forgiven anything but not being able to take one.
cast:
  Dr Solveig Aune:
    about: A Norwegian surgeon who spent twenty years with the fishing fleet. Barney had sworn to make her laugh by Midwinter, and had been escalating.
    on_victim:
      - He would say, your face, Doc. It was the same face. I have only the one.
      - In the literature, every polar crew needs a clown. The literature is written in summer.
    want: to have it explained to her what was funny
    want_met: Nobody can explain what was funny about Barney. But in August you are alone, counting swabs, and you think of the penguin in the dentist's chair. It is a short noise, and you write down the time.
    want_lost: The prosecution reads out Barney's jokes, and the jury laughs. You watch them closely, and take notes, and it is held against you.
    pursuit:
      - The rubber hand in the soup. I would like somebody to take me through it.
      - It is not a real hand. We all know that it is not. So where is the pleasure? I am asking as a scientist.
      - You all laughed! For five months! Either it was funny or you were afraid, and I need to know which to treat.
    past:
      How long have you known him?: Eight months. His first sample was apple juice. He drank it in front of me.
      What will you do now?: Open him. I expect that something will spring out.
      What is your part in the pantomime?: The North Pole. I stand still and am discovered.
    lines:
      react: ["Dead. Yes, this time. I have used the pin.", "No pulse, and no tennis ball in the armpit. It is genuine."]
      deny: ["No. He would have taken it as a reaction."]
      confess: ["It was me. I am told that timing is everything."]
    grudges:
      - themes: [revenge, betrayal]
        summary: Barney sent so many men to Solveig with false pains that she turned away a real one, who died.
        line: In one week he sent me six appendixes. All were rubber. When the seventh came I said, very good, go back to bed. He was a polite boy, and he went.
        gossip: That diver who died in March came to Solveig in time. She thought it was another of Barney's, and sent him away.
        tonight: There's a sketch in the pantomime about a doctor who says, go back to bed. Barney had cast Solveig as herself, and the diver's mother will be listening.
        aired: It was a reasonable inference. I have gone over it, and it is reasonable every night.
        dossier: Barney hoaxed you with false emergencies until you dismissed a true one, and a diver died. He has made a sketch of it. You were to perform it tonight, with the boy's mother listening.
        confession: I found the diver in the morning. He had bitten through the blanket, so as not to be a nuisance twice. I went to Barney, and I thought, now he will stop. He was quiet for a moment. Then he said, you have to admit, that is the best one yet, and I did not even set it up.
      - themes: [revenge, ambition]
        summary: Every night Barney took ten pieces out of Solveig's jigsaw, until she believed that her mind had gone.
        line: I do ten pieces a day. Since April the wheat field has not grown. I concluded that I only imagine the days.
        gossip: Barney's been undoing Solveig's jigsaw every night, just as much as she does. She honestly thought that she had lost her reason.
        tonight: Solveig sent in her resignation from medicine this morning, on grounds of insanity. Barney let it go off before he showed her the bag of pieces.
        aired: I tested myself for nine conditions. I had them all, slightly.
        dossier: For two months your jigsaw made no progress, and you diagnosed yourself as mad. Today you gave up your licence by telex. Then Barney showed you six hundred pieces in a sock.
        confession: I have no religion and not much family. I have that I can trust what I observe. I sat on my bed each night, and thought, so that is gone, and I did not disturb anybody. He had watched through a hole. He said that he had nearly given up, because I never did anything.
    secrets:
      - room: Mess
        themes: [betrayal]
        summary: Solveig was making the station's sleeping tablets out of icing sugar, as she has since the real ones ran out.
        admission: I was making your sleeping tablets. The real ones finished in April. It is icing sugar, with a little mustard, so that you respect it. I cut them out with a pen top. They have been working very well, and now they will not.
        reaction: Sugar? But I can hardly stay awake after half of one. You told me not to operate machinery.
        afterword: I take one myself. I know what is in it, I made it. But somebody has gone to the trouble, and I sleep.
        clue: {name: the tray of tablets, also: [tablets, pills, icing sugar, tray, pen top], text: "A baking tray is hidden on top of the dresser, with two hundred little white tablets drying on it. You lick one, and it is icing. They have been stamped out with the cap of Solveig's pen torch, and her bottle is waiting, marked Poison, One Only."}
        cover_up:
          caught: Solveig is standing on a chair, eating sleeping tablets by the handful, with no expression. She tells you that there is no cause for alarm.
          sign: icing sugar in the creases of her jersey
          remains: A baking tray has been washed, and a sheet of icing full of small round holes has been folded into the bin. With it is a recipe in Solveig's writing. It is headed Nitrazepam, and begins, Sift.
          moved: A medicine bottle has been left here, marked Sleeping Tablets, Dangerous. They are still soft. Solveig's rolling pin is with them, and a note, Less mustard, they are becoming dependent.
        predicament: impostor
        dossier: At {time} you were in the mess, cutting sleeping tablets out of icing. The real ones ran out in April. Yours work for exactly as long as nobody knows, and there are five months of night to go.
        token_name: the soft white tablet
        token: A small white tablet drops from your cuff, and does not bounce. It has a thumbprint in it.
  Grigori Gurvich:
    about: He studies the aurora and was lent by Leningrad in exchange for an American. He thought at first that Barney was a fellow humorist, and has been explaining the difference ever since.
    on_victim:
      - In my country a joke is told by the weak about the strong, and you get five years. His went the other way, and he got a biscuit.
      - He would put his arm round you afterwards. That is what I cannot forgive, even the NKVD did not do that.
    want: to tell one proper joke, all the way to the end
    want_met: You tell your joke at last in the small hours, the one about the man who queues for a coffin. It takes twenty minutes. Nobody laughs, but they all nod slowly, and that is how it is meant to go.
    want_lost: You tell your joke at last to the examining magistrate. He takes it down, and asks for the names of the two men in the queue.
    pursuit:
      - Friends, to clean the palate, a real joke. A man is standing in a queue. No? Later, then.
      - So, this man, he has been in the queue since Tuesday, and he says to the one in front. Why does everybody move away?
      - Five months I have been interrupted by a cushion! The man is still in the queue! Have you no pity for him?
    past:
      How long have you known him?: Since the ship. He shook my hand, and there was an electric shock, and I gave him my name and patronymic.
      What will you do now?: Sit down without looking first. I intend to work up to it.
      What is your part in the pantomime?: The Demon King. I asked for some motivation, and was given a hat.
    lines:
      react: ["Get up, Barney, we have all seen it. Barney? Oh, but this is much better than usual.", "Nobody laugh, and nobody stop laughing. We do not yet know which is wanted."]
      deny: ["I have sat through six hours of Brezhnev. You think that I crack for a rubber spider?"]
      confess: ["It was I. And now you will say, but it is not funny. No. It is Russian."]
    grudges:
      - themes: [family, betrayal]
        summary: Barney had spliced tapes of Grisha's voice into a request for asylum, to be broadcast with the Soviet base listening.
        line: He had me read out words, for a game. I, wish, to, and so forth. He has put them in another order. It seems that I choose freedom, and that Andropov is a pudding.
        gossip: Barney's made a tape of Grisha defecting. He thought it would be a scream to see the Russians' faces.
        tonight: Grisha's defection was to open the second act tonight. The Soviet base has asked for the frequency, and their political officer is a great lover of theatre.
        aired: It is beautifully cut. I listened, and I thought, what a brave man, I would not like to be his son.
        dossier: Barney has edited your voice into a plea for asylum, and meant to broadcast it at midnight. Moscow has no word for a leg pull. Your son would be out of the Conservatory by Monday.
        confession: I explained it to him as to a child. I drew a diagram, with my son at the bottom. He listened, he wiped his eyes, he said, but Grish, afterwards we tell them it was a gag. Afterwards! My father also was rehabilitated afterwards.
      - themes: [ambition, love]
        summary: The new kind of aurora that Grisha discovered, and named after his wife, was Barney with a bicycle lamp.
        line: In May I saw a small rose-coloured light, which came when I was saddest. Forty nights I measured it. I have reported it to the Academy, as the Raisa Glow.
        gossip: That pink aurora of Grisha's was Barney, on the roof, with a toffee paper over a lamp. Grisha's staked his whole name on it.
        tonight: The Academy is announcing Grisha's discovery tomorrow. Barney was going to do it on stage tonight, and show how he made it wink.
        aired: It did seem to me that it was sometimes shaking. I attributed this to the solar wind.
        dossier: You found a new light in the sky, and gave it your lost wife's name. It was Barney, with a bicycle lamp. He meant to demonstrate it tonight, on the eve of your medal.
        confession: The Academy I could survive. But I am a materialist, and for forty nights I did not quite think so. I said things to that light, up the periscope, in Russian. I asked it to blink if she was well. And he does not know a word, but he heard that it was a question, and he blinked.
    secrets:
      - room: Bunkroom
        themes: [family]
        summary: Grisha was adding to a mattress full of bread, which he has stolen from the table at every meal.
        admission: I was putting away my bread. Also some of yours. From every meal a slice, since the ship, it is in the mattress. I know that there is plenty. I know it as I know that the earth goes round the sun, it is of no practical use.
        reaction: So that is why you crunch when you turn over. We have been blaming one another for that bread since March.
        afterword: I have calculated it at a hundred and twenty-five grams a day, as it was then. But not for one. It always comes out for two, I cannot make the sum go otherwise, and she has been dead for forty-one years.
        clue: {name: the mattress of bread, also: [mattress, bread, crusts, rusks], text: "One mattress has been unpicked at the corner, and is stuffed with hundreds of slices of dry bread. Each is dated, in Russian. A sugar lump from Grisha's blue packet marks where tonight's went in."}
        cover_up:
          caught: Grisha is kneeling by his bunk with a rubbish sack. He puts a crust in it, and takes it out, and looks at you as if you had come for the furniture.
          sign: old crumbs all through his beard
          remains: One mattress is as flat as an envelope, and the floor grits underfoot. A ledger has been left in the ticking. It is Grisha's, and lists four hundred slices of bread, in two columns, headed Me and Mama.
          moved: A pair of Grisha's long underpants has been stood here, knotted at the ankles, and is standing up. It is full of dry bread. Every slice has a date on it, going back to January.
        predicament: took
        dossier: At {time} you were in the bunkroom, hiding stolen bread in your mattress. You have not been able to stop since the siege. The crew has sworn to put the bread thief out of the hatch, and you seconded the motion.
        token_name: the crust with a date on it
        token: A crust as hard as a domino falls out of your jacket, and clatters. It has the ninth of March pencilled on it.
  Tito Ferreyra:
    about: An Argentine cooking for a British leader, a year after the Falklands. Barney kept the stores, so Tito had to laugh for every tin.
    on_victim:
      - He would come up behind me and shout, papers! Every day. He thought it was wonderful how high I went.
      - I think that he was never once alone in a room on purpose. I used to leave him the bowl to lick, even so.
    want: to find out which of the food has been tampered with
    want_met: You go through the whole larder, tasting, and find nineteen of Barney's jokes. The twentieth comes up in October, in the last tin of peaches, on a spring. You all look at it for a long time, and then somebody says, oh, Barney.
    want_lost: Nobody checks the larder after you have gone. They are still finding Barney's jokes in September, and have come to dread the jam.
    pursuit:
      - Please, nobody eat anything until I have looked at it. He was in my larder for two hours today.
      - The sugar is salt, that one I expected. But the salt is also salt, and that worries me very much.
      - He is dead and he is still in the flour! I cannot feed you like this! Did he say nothing to anybody about the pudding?
    past:
      How long have you known him?: Since January. I opened the oven, and he was in it, with an apple in his mouth.
      What will you do now?: Make something plain, where you can see to the bottom.
      What is your part in the pantomime?: A foreigner. I come on and I do not understand, and then I am hit with a fish.
    lines:
      react: ["Enough, Barney, the soup is getting cold. Barney, my heart. Oh, no.", "I stepped over him. I said, very good. God forgive me, I said, very good."]
      deny: ["I have had so much practice at not minding. Why would I stop today?"]
      confess: ["It was me, my heart. I could not take a joke."]
    grudges:
      - themes: [revenge, betrayal]
        summary: For a birthday surprise, Barney had Tito dragged from bed in a hood, and taped what he said.
        line: At three in the morning, a torch, a sack, and shouting in Spanish from a phrase book. It was to carry me to a cake. By the time we got there I had told him some names.
        gossip: Barney kidnapped Tito on his birthday, for a laugh. Tito thought it was the real thing, and he talked.
        tonight: The tape of Tito's birthday was going out in the pantomime, names and all. The Argentine base takes down everything that we send.
        aired: It was a good cake. He had made it himself. I had to blow out the candles.
        dossier: Barney staged a midnight arrest for your birthday, and under the hood you named six living friends. He thought that it was gibberish, and very funny. He was broadcasting it tonight.
        confession: For six years I have asked myself whether I would talk, and I could still hope. It took from my bed to the door, about four metres. Nobody had even hurt me. And they are real people, my heart, they have addresses, and he had put a swanee whistle after each one.
      - themes: [love, family]
        summary: Barney used the sourdough that Tito's vanished wife had started, all of it, for the pantomime's slapstick.
        line: Inés began that yeast the week before they took her. I have fed it every day, I carried it here in my armpit. It is the only thing of hers that is alive.
        gossip: That crock of dough that Tito talks to was his wife's. Barney needed something sloppy for the decorating scene.
        tonight: Barney emptied Tito's crock at the rehearsal today, down somebody's trousers. Then he boiled it clean, to be helpful.
        aired: It is only flour and water. One can start another in a week. It will be very similar.
        dossier: For six years you have kept alive the sourdough that Inés started. Today Barney used it for a gag, and scalded the crock. There is not a smear left.
        confession: It came from her hands, you know, that is how it starts, from what is on the skin. So every morning it rose, and I thought, well, she is breathing somewhere. I went over the stage with a teaspoon. He followed me on his knees, doing my walk.
    secrets:
      - room: Laboratory
        themes: [money]
        summary: Tito was taking another of the biologist's specimens, which he has been serving as chicken.
        admission: I was shopping. The chicken finished in March, and you all looked so sad on Sundays. And here is a cabinet full of beautiful birds, that a man in Bremen is only going to measure. You have had ten petrels and most of an emperor. I put back a sock of the same weight.
        reaction: That was a penguin? I had thirds. I asked you for the recipe, for my mother.
        afterword: I do measure them first. The beak, the foot, everything, very neatly. I think that the man in Bremen will find it is all he really needed, and he could not have made that gravy.
        clue: {name: the specimen bags, also: [specimens, bags, penguin, cabinet, bay leaf], text: "The bags in the specimen cabinet are labelled as rare seabirds, and contain wet socks. One label has been turned over. On the back, in Tito's writing, is, Forty minutes a kilo, much garlic, say chicken."}
        cover_up:
          caught: Tito is trying to get something back into a specimen bag. It has been trussed. He says that he is interested in natural history.
          sign: a small black feather on his apron
          remains: The specimen cabinet has been padlocked, with a flipper of grey sock caught in the door. A bird's leg ring has rolled under the bench. It has been roasted, and is tied with Tito's kitchen string.
          moved: A roasting tin has been hidden here, under Tito's towel. The bird in it is three feet long, and has a museum's number on its ankle. It has been stuffed with sage and onion.
        predicament: took
        dossier: At {time} you were in the laboratory, taking a protected seabird from the specimen cabinet for Sunday. You have served a dozen as chicken. It is a year in prison for each, and they would deport you to serve it at home.
        token_name: the numbered leg ring
        token: A little aluminium ring falls from your apron and rolls in a circle. It says, Inform Bremen Museum, and smells of garlic.
  Bev Tamihana:
    about: A New Zealander who keeps two old generators, and so everybody, alive. Barney said that she was one of the boys, and never let her alone about not being.
    on_victim:
      - I've worked with one in every shed I was ever in. They're always called a character.
      - He could've been a good fitter, that's the waste. The work he put into that exploding toilet.
    want: to find and disarm whatever Barney has left set up
    want_met: You find fourteen of Barney's booby traps, and draw their teeth. The last is in your own locker, a lovely bit of work, with a mousetrap and a balloon. You leave that one set, and just remember about it.
    want_lost: You never do find all of Barney's booby traps. One goes off at your trial, in the exhibits, and the judge has to be sponged.
    pursuit:
      - He had a finale rigged. There's forty metres of my fuse wire gone, and a bilge pump. Nobody pull anything.
      - It'll be on a timer, knowing him. Has anybody noticed a string? Any string at all?
      - There's two hundred litres of something over our heads, and it goes at midnight! Will you all stop leaning on things!
    past:
      How long have you known him?: Since Hobart. He asked me to go and get a long weight, and I went to the pub for the day.
      What will you do now?: Take the cling film off everything.
      What is your part in the pantomime?: Back end of the horse. I asked for it, it's the only bit where you can't see him.
    lines:
      react: ["Give him a kick. No, a proper one. Oh, hell.", "Nobody touch him. He'll be wired to something."]
      deny: ["If it was me you'd never have found him. I know where the sump goes."]
      confess: ["Yeah, me. Got him a beauty, didn't I?"]
    grudges:
      - themes: [revenge]
        summary: Barney kept plugging Bev's ears as she slept, so that she woke to silence and thought that everybody was dying.
        line: He puts wax in my ears when I'm asleep, and turns off my heater. So I wake up cold, and it's quiet. I've gone down that passage in my singlet nine times, screaming your names.
        gossip: You know Bev's one horror is the engines stopping. Barney's been faking it, about once a week, and selling tickets.
        tonight: The engines really did stop on Tuesday, and Bev lay there four minutes, thinking it was Barney. He'd promised her another one tonight.
        aired: Glad you all enjoyed it. I was trying to work out which of you I could carry.
        dossier: Barney has faked the death of the generators nine times, to watch you run. On Tuesday it was real, and you turned over. He refused to stop, and next time you may not get up.
        confession: Four minutes I lay there, with the real thing, thinking, not this time, you bastard. Another two and they'd never have restarted. I told him that. I said, you've broken the alarm, mate, and the alarm's me. He said that'd make the next one even better.
      - themes: [ambition, betrayal]
        summary: Barney photographed Bev in the shower, and was sending the picture out as her official portrait.
        line: There's a careers book wants my picture, for schoolgirls. I did one with the big spanner. He's swapped it for one he took through a knothole.
        gossip: Barney got a photograph of Bev in the shower. It's been round every base on the continent by facsimile, as Miss June.
        tonight: Bev's picture goes to the schools publisher on tonight's schedule. Barney told her which picture after he'd loaded the drum.
        aired: Two minutes a week, I get in that shower. It was the only place I had my shoulders down.
        dossier: You were to be the first woman mechanic in a careers book for girls. Barney has put a stolen picture of you naked on the facsimile machine instead. It was to go at midnight.
        confession: Twenty years I've worn a boiler suit two sizes big. Never had a drink with them, never cried, never took my hat off. All so there'd be nothing to look at but the work. And he said, come on, Bev, it's a compliment, who knew you had all that under there?
    secrets:
      - room: Generator Shed
        themes: [betrayal]
        summary: Bev was having a hot bath, in a tub that she has hidden inside the dead generator.
        admission: I was in the bath. I've got one, inside Charity, where the pistons were. Two hundred litres, off the cooling jacket, right up to the chin. And yes, I'm the one who cut you all down to a mug a day. It's got a shelf for the soap.
        reaction: A bath? You stood over me with a stopwatch. I have been washing with a teabag.
        afterword: It's the only place I can't feel the engines, see, with the water in my ears. Ten minutes, I'm not in charge of anybody being alive. I think about eels.
        clue: {name: the hidden bath, also: [bath, tub, soap, duck, charity], text: "You lift the cover of the dead generator, and steam comes out. It has been gutted, enamelled and filled to the brim. A duck made from a float valve is still rocking, and Bev's ear defenders hang on the tap."}
        cover_up:
          caught: Bev is leaning on the dead generator, talking loudly, while something inside it gurgles for a very long time.
          sign: one perfectly clean ear
          remains: The dead generator has been drained, and some pistons thrown in. There is a ring round the inside. One long black hair of Bev's is in the plughole, and there should not be a plughole.
          moved: A toolbox stamped Bev, hands off, has been left here, and smells of lavender. It holds a loofah, a wet towel and a plug on a chain. A chart in the lid records thirty-one baths.
        predicament: took
        dossier: At {time} you were in the generator shed, up to your chin in a secret bath. You have rationed everybody else to a mug of water a day. They obey you because you are fair, and they have to go on obeying you.
        token_name: the blob of soap bubbles
        token: A blob of bath foam slides from behind your ear, and lands on the floor, where it sits winking.
  Danny Keogh:
    about: Every word to or from home goes through his fingers. He laughed at Barney's first joke, out of nerves, and had been his little mate ever since.
    on_victim:
      - If you were stood next to him it wasn't you. That's all it was. I just kept trying to be stood next to him.
      - He'd go, you love it really. And I'd go, I do, yeah. I could hear meself.
    want: to find something else to broadcast at midnight
    want_met: When the broadcast does go out, you have nothing ready, so you read the names of everybody on the station, and say that they are here. Eleven bases answer with theirs. It is thought to be the best pantomime in years.
    want_lost: Nothing is broadcast from Sorge that midnight. Your mum sits up by the wireless until four, with the neighbours in, and keeps saying that it'll be the weather.
    pursuit:
      - We're on in a bit, you know. There's forty families sat up by the wireless. Can anybody do anything?
      - It's an hour, I've got to fill an hour. Does anyone know a poem? Has anyone got a long anecdote?
      - I can't give them dead air! Me mum's got people in! Somebody's going to have to play the comb!
    past:
      How long have you known him?: Since the ship. I was being sick, and he gave me a bag with no bottom in it.
      What will you do now?: Find out what I think's funny. It might be nothing.
      What is your part in the pantomime?: I sit on his knee. I don't want to go into it.
    lines:
      react: ["Ha, good one, Barney. That's a good one, that. Barney. Say, your face.", "I laughed. I came in and I laughed, I did the big one, that he likes."]
      deny: ["Me? I was his mate! Ask anyone, I had to be!"]
      confess: ["It was me. And I'm not messing. That's the bit I can't get used to."]
    grudges:
      - themes: [revenge, family]
        summary: Barney faked a broadcast of nuclear war, and let Danny believe for three days that Liverpool was gone.
        line: I'm on nights, and the World Service goes, this is the wartime broadcasting service. It gave a list of cities. Barney said we'd best keep it from the others, just him and me.
        gossip: Barney made Danny think the bomb had dropped, with a tape. The lad went three days believing everybody at home was dead, and serving us our messages.
        tonight: Barney had a microphone on Danny all through his three days of war. He was going to play the best bits tonight, and Danny's mother is listening.
        aired: I did all me sisters, one at a time. Where they'd have been stood. It was a Tuesday, so I knew.
        dossier: For three days in May you believed that the world had ended, and bravely told nobody. It was Barney, with a tape. He recorded you saying goodbye to your mother, and it is tonight's finale.
        confession: I went up the ladder on the third night, with no coat. I'd got the hatch open. And he's behind me going, Danny, Danny, your face. Only it's not come back, see. I know they're alive, I get their messages, but I did all the grieving and it won't go back in.
      - themes: [betrayal, ambition]
        summary: Barney used Danny as a ventriloquist's doll, and had him say what he had let slip about everybody's private messages.
        line: He paints two lines on me chin and puts his hand up me jumper. And Little Danny tells you whose wife's not written. I only told him because he said he was lonely.
        gossip: Barney gets all his material out of Danny, from our messages. Then he sits him on his knee and makes him mouth it.
        tonight: Little Danny was top of the bill tonight, on the open air. The Post Office inspector listens in, and Danny would lose his ticket for life.
        aired: I don't say the words. I only move me mouth. I know that's not much of a defence.
        dossier: In a weak moment you told Barney what was in people's messages. He has made an act of it, with you as the dummy. Tonight it was to be broadcast, and you swore an oath of secrecy to get your licence.
        confession: I signed the Official Secrets for that ticket. It's the only thing I've ever passed. I said, Barney, I can't do it, I'm not going on. And he put his hand on the back of me neck, and squeezed, and me mouth opened. By itself. That's when I knew I'd have to.
    secrets:
      - room: Radio Room
        themes: [ambition]
        summary: Danny answered a coded naval signal for a lark, was told by a submarine that it was standing by, and ran.
        admission: There's this American comes on every night, going, Skyking, Skyking, and a load of letters. And nobody ever answers him, and I felt sorry. So I said some letters back. I just did Everton's back four. And he goes dead quiet, and says, authenticated, opening doors, and I pulled the fuse and legged it.
        reaction: Opening what doors? Danny. Opening what doors?
        afterword: I keep listening for if there's still a Moscow. They were doing the tractor figures just now, so that's a good sign. I've never been so glad to hear about tractors.
        clue: {name: the pulled fuse, also: [fuse, pad, submarine, signal], text: "The big transmitter's fuse has been yanked out and dropped. The pad beside it is in Danny's biro. It says, Me, four letters, for a laugh. Him, United States submarine, confirm you wish us to proceed. Then the pen has gone through the paper."}
        cover_up:
          caught: Danny has one earphone held a foot from his head. He is whispering, cancel, cancel, sorry, wrong number, into a microphone that is not plugged in.
          sign: a corner of message pad stuck to his lip
          remains: The top sheet of the pad has been eaten. The one beneath has taken the dents, in Danny's writing. It says, Dear President Reagan, you don't know me, but if anything has happened it was not the Russians.
          moved: A transmitter fuse has been hidden here, in Danny's bobble hat, with a page of the log. It shows Sorge giving a code to a submarine, and the submarine saying, very good, sir. The next entry is, Oh God.
        predicament: fled
        dossier: At {time} you were in the radio room, and answered a submarine's coded challenge at random. It was the right answer. You pulled the fuse and ran, and you do not know what you have ordered. It is life imprisonment, if there is anybody left to give it.
        token_name: the brass cap of a fuse
        token: The brass end of a big fuse drops out of your scarf, and spins on the floor. It is still warm.
  Dr Noriko Imai:
    about: She launches a balloon every day in any weather, and runs the station's betting book. She gave odds on whom Barney would do next, and he did not like being predictable.
    on_victim:
      - A warm front. It arrives with a great deal of noise, and then one is wet for days.
      - I always saw them coming, and had to walk into them anyway. It was very like being brought up.
    want: to settle the bets on who would be the one to kill Barney
    want_met: You settle the book on Barney's murder the next morning, to the last square of chocolate. It turns out that every person on the station had backed themselves. You return the stakes, and do not say why.
    want_lost: The book on Barney's murder is paid out on you, at twelve to one. It is wrong, and you have to watch them eat it.
    pursuit:
      - This is awkward, but there has been a market on this since April. I shall need a result.
      - Several of you stand to do rather well. I mention it only as an aid to concentration.
      - I am holding nine kilos of chocolate on this question! I would like to be rid of it before somebody thinks of a second murder.
    past:
      How long have you known him?: Six months. He bowed until he fell over, and I understood that it would be a long winter.
      What will you do now?: Stop smiling. I am curious to see whether it comes off.
      What is your part in the pantomime?: I am Wishee Washee. I was not asked to audition.
    lines:
      react: ["I had the fifth time at evens.", "How lifelike. It is the first one that has not been."]
      deny: ["I have inside knowledge, so I am not allowed to take part."]
      confess: ["It was I. I hope that you will all be good sports."]
    grudges:
      - themes: [revenge]
        summary: Barney tied Noriko's lifeline into a circle, and she went round it in a blizzard until she lost three toes.
        line: In May he joined the ends of the hand rope, behind me. I followed it home for two hours. I thought it odd that there were so many knots, and all the same.
        gossip: It was Barney who moved the rope, the day Noriko was lost outside. He was watching from the hatch, and counting laps.
        tonight: Noriko never knew who had moved that rope, until she saw tonight's script. There's a number called Here We Go Round, and she was to do it with a limp.
        aired: Thirty-one laps. I am told that he had a bet on forty.
        dossier: You nearly died in May, following a rope that Barney had tied in a ring. You had thought that it was your own mistake. You learned the truth today, from a comic song.
        confession: On about the twentieth lap I understood that I would die, and I was sorry about several things. It was the most serious hour of my life. I have rather treasured it. And he had been ten metres away with a flask, and he showed me how I had looked, with his knees together.
      - themes: [family, love]
        summary: Barney accepted a proposal of marriage in Noriko's name, and her father has sold his sword to pay for the wedding.
        line: My father sends a suitor every month, and I send back the weather. In April Barney answered for me. He put, Yes please, he sounds scrummy.
        gossip: Noriko's engaged, did you know? To a banker. Barney did it by telex, and kept the replies from her until it was too late to stop.
        tonight: Noriko's fiancé was to be put through live tonight, with both families. Once she had been congratulated on the air, she could never have got out of it.
        aired: He is in debentures. I have been sent a picture of his mother.
        dossier: Barney has engaged you to a stranger. Your father, overjoyed, has spent everything and told the Navy. Tonight it was to be sealed on the air, and to refuse then would kill him.
        confession: My father wrote me a letter, the first ever. He said that he had been a hard man, and that now he could tell me he had always loved me, since I had seen sense. I have waited thirty-five years for that letter. It is addressed to Barney.
    secrets:
      - room: Laboratory
        themes: [betrayal]
        summary: Noriko was faking the forecast for the coast, to keep Warrender stormbound there a little longer.
        admission: I was making the weather worse. We have a storm, but at the coast it has been quite nice since Monday. Warrender asks me each night whether it is safe to start back, and I draw some more lines on the chart. You had all begun to hum, you see. I thought, one more day.
        reaction: You have marooned the leader and half the crew, on purpose? How long do you think that you could keep it up?
        afterword: I have given him a depression the size of France. It is the best thing that I ever made. I shall be sorry when it has to fill.
        clue: {name: the two weather charts, also: [charts, chart, isobars, forecast], text: "Two charts for tonight are pinned one over the other. The lower shows the road from the coast as calm. The upper, marked For Warrender, has a hurricane on it, drawn round a saucer in Noriko's fine pencil."}
        cover_up:
          caught: Noriko is rubbing out a hurricane, from the centre. She says that it has moved off more quickly than expected.
          sign: a saucer in her pocket and graphite on her wrist
          remains: A chart has been burnt in a beaker. The saucer beside it has pencil all round the rim. A slip in Noriko's writing lists excuses for the coast, by day, and Friday's is, Fog with lumps in.
          moved: A roll of weather charts has been stood here, in Noriko's umbrella. They are storms for the coast road, drawn in advance, up to August. The true ones are inside, and are lovely.
        predicament: plotted
        dossier: At {time} you were in the laboratory, inventing a storm to keep Warrender at the depot. You have done it for a week, and their food is running low. It is mutiny, and he is listening on the relay.
        token_name: the saucer with a pencilled rim
        token: A saucer slides out from under your roll-neck, and wobbles to rest on the floor. Its rim is black with pencil.
  Kees van Houten:
    about: Warrender's research student, in the fifth year of a three-year thesis. He believes what he is told, and Barney spoke of him as other men do of a trout stream.
    on_victim:
      - I did always see the joke, afterwards. Sometimes I had to ask for the references.
      - He was the only one who ever came looking for me. I knew why, but it was still somebody coming.
    want: to find out which of the things that he has been told are true
    want_met: They go through your list with you, over cocoa, and it takes until July. There is no Antarctic tax on hair. But it is true about the fish with antifreeze in its blood, and you had so hoped that one was.
    want_lost: You never get to the end of your list of things that Barney told you. You assume for the first two years that the prison is one of them.
    pursuit:
      - I have a list of things that Barney told me. Could I just run some past you? Is there a Pole tax?
      - Number forty. Do I really have to be up at four to wind the compass? Because I have been.
      - I don't know what is real! Is he dead? Is this Antarctica? I only have it from him that we crossed the equator!
    past:
      How long have you known him?: Seven months. He told me that it was traditional to shave one leg.
      What will you do now?: Check things. With two sources, where possible.
      What is your part in the pantomime?: The beanstalk. I was told to start growing in March.
    lines:
      react: ["No, I'm not falling for it. I am not. I'm, oh. Am I supposed to fall for it?", "He said that if he ever really died he would wink. Is that a wink? It's only one eye."]
      deny: ["I would have had to ask him how, and he'd have told me wrong."]
      confess: ["It was me. That is true. You can check it."]
    grudges:
      - themes: [money, betrayal]
        summary: Barney made Kees believe that a man had been asleep in the tractor that he lost, and had been collecting for the widow.
        line: When I put the tractor down the crevasse, Barney took me aside. He said that Sven had been in the back. He said that the others had agreed never to mention him.
        gossip: Kees has thought since February that he killed a man called Sven. There's no Sven. Barney's been taking money off him for the children.
        tonight: Sven was going to walk on at the end of the pantomime, covered in seaweed. Kees found the beard today, with the name in it.
        aired: I did think it strange that I couldn't remember him. I thought that it showed what kind of person I am.
        dossier: For four months you have believed that you killed a colleague named Sven, and have sent your parents' savings to his widow. Today you found out that Barney made him up.
        confession: I wrote to the little girl every week. Astrid. She wrote back that she forgave me, and drew a horse. I had decided to live so that it would be worth it, I had a whole plan, I was becoming quite a good person. He did the horse with his left hand.
      - themes: [ambition, revenge]
        summary: Barney changed one word throughout Kees's thesis before it was sent to the examiners.
        line: He offered to feed the tape through for me. There's a command that changes a word everywhere. My thesis is about bubbles. It was about bubbles.
        gossip: Kees's thesis went off to Utrecht with bottoms in it, instead of bubbles. Nine thousand times. That was Barney.
        tonight: Kees's examiners meet tomorrow, and one telex would explain it. Barney said that he'd own up after he had read out the summary on the air.
        aired: The argument is not affected. They are still round, and get smaller under pressure.
        dossier: Barney replaced the key word of your thesis with a rude one, and it has gone to the examiners. You are allowed only one submission. He would not confess until he had broadcast the best parts.
        confession: My mother asked for a copy, and has had it bound. She doesn't read English, so she has given it to the minister, to read out on Sunday. It's dedicated to her. It says, who first showed me her, and then it is the word.
    secrets:
      - room: Sick Bay
        themes: [ambition]
        summary: Kees dropped the jar that holds Warrender's famous toes, could find only three, and ran.
        admission: I have to dust Warrender's toes. The four that came off in 1961, he takes them to lectures. And the jar was wet. I got three back, but one went down the ventilator, I heard it going for quite a long way. I put in a cocktail sausage and ran.
        reaction: It is in the ventilators? Those blow into the galley. Those blow into everywhere.
        afterword: It was the big one. They have been promised to Westminster Abbey. I keep thinking that in a hundred years there will be people filing past that sausage.
        clue: {name: the jar of toes, also: [jar, toes, toe, sausage], text: "A jar labelled H. Warrender, 1961, has been mended with the same tape as Kees's glasses. It holds three toes and a cocktail sausage. A duster with his name sewn in is lying by the open ventilator."}
        cover_up:
          caught: Kees has his whole arm down the ventilator, and is making small coaxing noises. He says that he is measuring the draught.
          sign: a strong smell of pickling spirit from one sleeve
          remains: The jar of Warrender's toes has been turned to the wall. One of them has been given a nail, cut from a plectrum. The method is in the bin, in Kees's writing, with a note that it may not survive peer review.
          moved: A cracked jar has been hidden here in one of Kees's enormous socks. It holds three historic toes and a sausage. He has begun a letter, Dear Professor Warrender, I have some good news about seventy-five per cent.
        predicament: fled
        dossier: At {time} you were in the sick bay, and lost one of Warrender's amputated toes down a ventilator. You put a sausage in its place and ran. He counts them every Sunday, and he has your whole future in his hands.
        token_name: the cocktail stick
        token: A cocktail stick falls out of your cuff, and lies on the floor. There were no sausages at dinner.
  Professor Odile Marchand:
    about: The greatest living authority on ice, and she will tell you so. Barney called her Granny, and she has never once answered to it, which he took for a double act.
    on_victim:
      - He had the wit of a falling serac, and one could hear him coming from as far.
      - I am French. I have nothing against cruelty, but I require that it be well expressed.
    want: to have the pantomime script destroyed before it can be put in evidence
    want_met: The only script of the pantomime goes down your borehole, rolled small. It will come out in the sea in some thousands of years. You are sorry for whoever is there.
    want_lost: The pantomime script is read aloud in court, by counsel, with the voices. You are sentenced almost as an afterthought.
    pursuit:
      - There is a script. It has no bearing on the case, and I shall take charge of it.
      - If that script goes to a court it will be printed, and indexed. I shall be cited in it for ever, as Widow Twankey.
      - I have two hundred publications! I will not go down to posterity saying, ooh, what a big one! Give it to me!
    past:
      How long have you known him?: I have not known him. He has been occurring since December.
      What will you do now?: Enjoy the silence. I have drilled through a kilometre of ice in search of it.
      What is your part in the pantomime?: I am told that I am a Dame. I had expected it to come from the Queen.
    lines:
      react: ["Get up, you oaf. No. No, he could never have kept it up so long.", "So he has found at last a joke with an ending."]
      deny: ["It would have meant acknowledging him."]
      confess: ["It was I. You may laugh now, since you have the habit."]
    grudges:
      - themes: [love, revenge]
        summary: Barney froze a dummy into the ice wall, dressed as Odile's lost husband, and let her find it.
        line: He got the pattern of the anorak from a photograph by my bed. It was a metre inside the wall, with one hand up. I knew that it could not have travelled so far. I am the authority.
        gossip: Barney put a dummy in the ice, got up as Odile's dead husband. She dug for six hours with a spoon, so as not to hurt it.
        tonight: Barney had taped what Odile said to that dummy while she was digging. It was to be the love scene tonight, with a trombone.
        aired: It had a turnip for a head. I got as far as the turnip.
        dossier: Barney let you believe that the ice had brought Henri back. You talked to him all night as you dug. It was a dummy, with a microphone in it, and the recording was to go out at midnight.
        confession: I knew that it was impossible, to the kilometre, and I threw away my whole science in one second, with joy. I told him everything. I apologised for being old. And I cleared the last ice from his face with my breath, and it had a card in its mouth, saying, Cold enough for you?
      - themes: [ambition, betrayal]
        summary: Barney's newspaper column had made Odile famous as a dotty old granny, and she was being retired on the strength of it.
        line: He sends a column to the papers, Granny on Ice. I lose my teeth in the borehole. I knit for the seals. It is syndicated, and my minister reads it.
        gossip: The whole world thinks that Odile's a sweet old dear who's gone a bit gaga. That's Barney's column. He makes it all up.
        tonight: Paris telexed today that Odile is to be brought home and given a rest. They'd reconsider if Barney withdrew the column, and he had just signed for a book.
        aired: I have been sent four hundred bed jackets. One is from the Académie des Sciences.
        dossier: Barney has made you a beloved figure of fun in nine countries. Your ministry believes every word, and is ending your work out of kindness. He would not retract.
        confession: They called me a harpy for forty years, and I throve on it. I could be hated, I could be refuted. But a child wrote to ask if I was warm enough, and the director of my own institute has begun to speak loudly. He had made me lovable, and there is no reply to that.
    secrets:
      - room: Bunkroom
        themes: [ambition]
        summary: Odile reached the bottom of the ice in May, and was hiding the pebble that proves it.
        admission: I am not ninety metres short. I arrived on the ninth of May, at ten past three, and it is a small brown stone. I have told nobody, and every day I lower the drill and bring it up again. If it is finished, you see, then I am a woman of sixty-three with no flat.
        reaction: You have done it? Thirty years, and you did it, and you came in and complained about the soup?
        afterword: I had thought that there would be a feeling. I held the stone, and waited, and I noticed that I wanted somebody to show it to. It is a defect in the experimental design.
        clue: {name: the brown pebble, also: [pebble, stone, bedrock, pillow], text: "Inside a pillowcase is a brown pebble, with the ring of a drill bit on it. It is wrapped in one of Odile's silk scarves. The label says, Bedrock, ninth of May, and then, in lipstick, Not yet."}
        cover_up:
          caught: Odile is sitting on her bunk with something in her cheek, like a child with a sweet. She declines, by gesture, to take questions.
          sign: a little brown grit in her lipstick
          remains: A page has been cut from the drilling log, and the depths since May are all in one ink. A label has slipped down behind Odile's bunk. It says, The bottom, and has been kissed.
          moved: A pot of Odile's face cream has been left here, and rattles. In it is a pebble with a drill mark. A slip gives the depth, the full depth, and a date six weeks ago.
        predicament: impostor
        dossier: At {time} you were in the bunkroom, with the pebble that shows you reached bedrock in May. You have burned half the station's fuel since, drilling nothing. If they know, you will be congratulated, and it will be over.
        token_name: the pinch of brown grit
        token: A pinch of brown grit runs out of your scarf on to the floor. There is no soil within nine hundred miles, except straight down.
  Chief Amos Ruffin:
    about: A United States Navy builder on his fifth winter. Barney said that he was the best sport on the station, and Amos has been thinking about that.
    on_victim:
      - I've known men who were mean and men who were happy. He's the only one I knew that got the one out of the other.
      - You go along, the first time, to keep the peace. Then that's the price of the peace, and it goes up.
    want: to get the stage taken down tonight
    want_met: You have the stage down by morning, and every nail straightened. The boards go into a long table, with room for everybody. There is a trapdoor in the middle of it, and you find it handy for crumbs.
    want_lost: The stage is left standing, as evidence, and they eat round it until November. It is still there, you suppose, going down with the rest.
    pursuit:
      - I'd like to take that stage down, if nobody's using it.
      - It's forty good boards, and I'm going to need some of them for him. I'd as soon start.
      - I built that thing and I knew what it was for. I am not going to look at it one more hour. Hand me the bar.
    past:
      How long have you known him?: Two winters. The first one, I thought he'd run down.
      What will you do now?: Build him a box. I'll be checking it for a false bottom the whole time.
      What is your part in the pantomime?: I do the curtain. He was playing me.
    lines:
      react: ["All right, Barney, that's enough. That's enough, now. Well, I'll be.", "Take that fool nose off him. Let the man be dead."]
      deny: ["I've been called worse by better, and they all died in bed."]
      confess: ["I did it. Guess I'm not such a good sport."]
    grudges:
      - themes: [revenge, family]
        summary: Barney was going to play Amos in the pantomime, in burnt cork, with Amos's family listening.
        line: He's got a number where he's me. He's got the cork and the gloves and the voice. I never talked like that, nor anybody I'm kin to.
        gossip: Barney does Amos, you know, blacked up, rolling his eyes. Amos has sat through it twice, and everybody looked to see if he'd laugh.
        tonight: Amos's sister has got her whole church in to hear the broadcast. He asked Barney this morning to cut that one number, and Barney added a verse.
        aired: I did laugh. I'd like you all to remember that you looked at me until I did.
        dossier: Barney imitates you as a minstrel, and you have smiled, to keep the winter whole. Tonight it was going out to your sister's children, who think that you are a great man.
        confession: My nephew's got my picture up at his school. He's told them, my uncle built a town at the South Pole. They were going to be sitting in that church hall in their good clothes, and hear that, and then hear me come on after and say, no hard feelings. He'd written that out for me.
      - themes: [love, revenge]
        summary: Amos carved a bird for every man that he lost in Vietnam, and Barney blew them up for a comic shooting act.
        line: There were seventeen on my shelf. Each one's a boy I had in Vietnam, the bird from his state. Barney drilled them and put caps in.
        gossip: Those little birds of Amos's weren't just ornaments. Barney used them for his trick shooting, and they went off a treat.
        tonight: Barney rehearsed his shooting act today, with sixteen of Amos's birds. He was keeping the last one for the performance.
        aired: It's only basswood. I can remember most of how they went.
        dossier: Your carved birds were the seventeen men that you did not bring home. Barney exploded sixteen of them this afternoon. The last, the wren, was for tonight.
        confession: The wren's a boy named Lonnie Tate, from South Carolina. He went the same way the first time, and I picked him up then too. I told Barney that. I'd never told anybody. He said, well, then he'll know what to expect.
    secrets:
      - room: Ice Vault
        themes: [betrayal]
        summary: Amos was taking readings from a nuclear battery that the Navy had him bury under the station.
        admission: I was checking on the baby. That's what the Navy calls it. It's a can of plutonium, about like a milk churn, that runs a thing for listening to submarines. I poured the floor over it in seventy-six, and I was told it'd be gone in a year. It's why that one corner never freezes.
        reaction: The warm corner? We keep the bread dough there. I have been sitting on it to read.
        afterword: It's why I keep coming back, if you want to know. They'd forgotten it, there's nobody left in that office. Somebody ought to look in on a thing like that.
        clue: {name: the Geiger counter, also: [geiger, counter, hatch, churn, plutonium], text: "Behind the peas is a beautifully fitted trapdoor, and it is warm. A Geiger counter hangs inside, chattering, over a finned steel drum marked US Navy, Deny. Seven years of readings are on the lid, in flat pencil, initialled by Amos."}
        cover_up:
          caught: Amos is stacking peas on one particular patch of floor. Something in his shirt is clicking, and he says that it is his knee.
          sign: one dry sleeve and a faint ticking
          remains: A trapdoor has been iced over with a watering can, and is already thawing itself out. A film badge has been dropped beside it, gone quite black. It is issued to Chief Amos Ruffin, and says, Tell no one, see doctor.
          moved: Amos's lunch pail has been left here, and is ticking. It holds a Geiger counter and a Navy order of 1976. He is to bury one atomic battery under Sorge Station, in breach of the Treaty, and forget it.
        predicament: shielding
        dossier: At {time} you were in the ice vault, checking a plutonium battery that you buried there under orders. It breaks the Treaty, and your friends have been living on top of it. The Navy will say that it was all your own idea.
        token_name: the little black film badge
        token: A small plastic badge falls out of your watch cap. It is the kind that X-ray nurses wear, and the window has gone black.
methods:
  - room: Mess
    summary: felled with a frozen custard pie
    opening: The curtain goes up in the mess, because somebody has leaned on the rope. Barney Fludd is lying in the middle of the stage, in a crinoline, with a custard pie on his face. There is some tired applause. It is a good while before anybody wonders why the pie has kept its shape.
    weapon: {name: the custard pie, also: [pie, custard, plate], text: "The pie has been kept at forty below, and weighs as much as a paving stone. It is not even chipped. He had shut his eyes and stuck out his chin for it, like a professional."}
    confession: He told me to let him have the pie, and I chose a frozen one.
    confessions:
      Dr Solveig Aune: He said, go on, Doc, right in the face. I used the frozen pie. The bone there is as thin as an egg. He had always wanted me to join in.
      Grigori Gurvich: He begged me to throw the pie, and I took the one from the cold. We had such bread in the siege, one could build with it. At last I understand your Western comedy. It is all in the materials.
      Tito Ferreyra: I made that pie, with real vanilla, even for throwing. I knew very well which one had been in the cold. I carried it as I was taught, on the fingertips, high, and I served from the left.
      Bev Tamihana: He says, give it some welly. So I picked the frozen pie. I bowled for East Coast under-sixteens, and it came out of the hand lovely.
      Danny Keogh: He goes, come on, little mate, your turn for once. And I picked up the pie and it stuck to me fingers, it was that cold. So I knew. I'd like to say I didn't.
      Dr Noriko Imai: He offered me a free throw, and I chose the frozen pie. It is only a hailstone with a crust. I believe that it is the largest ever recorded on this continent.
      Kees van Houten: He told me to throw the pie, and I took the frozen one. Custard at minus forty has about the hardness of apatite. I had measured it, earlier. I suppose that shows premeditation.
      Professor Odile Marchand: He presented his face, and I selected the frozen pie. I have said for forty years that people underestimate ice. It was the briefest of my demonstrations.
      Chief Amos Ruffin: He stuck out his chin and said, do your worst. I picked up that frozen pie. I didn't throw it. I walked it over and set it, like the last block in a wall.
    defence: The pies were all made an hour ago, and are as soft as a pillow. I have not been near anything cold enough to harden one.
    means: {name: the spare pies, also: [pies, spares, shelf, props], room: Ice Vault, text: "A row of custard pies has stood just inside the door since Sunday, hard as millstones. Barney's card says, Spares, bring one through if you're passing, NEEDS TWO DAYS TO THAW. There is a clean ring at the end of the row."}
  - room: Bunkroom
    summary: stabbed with his own trick dagger
    opening: Barney Fludd is lying on the floor of the bunkroom with a dagger in his chest, exactly as he was on the first of April and again in May. People step over him to get their things. Somebody hangs a towel on the handle. It is the towel that makes them look, for it has started to change colour.
    weapon: {name: the trick dagger, also: [dagger, knife, blade, handle], text: "The blade is meant to slide up into the handle, and he has been stabbed with it most weeks. Tonight the handle is full of ice. Somebody had filled it with water, and let the climate do the rest."}
    confession: He dared me to stab him with the trick dagger, and I had frozen it solid.
    confessions:
      Dr Solveig Aune: I filled the handle of his trick dagger with a syringe, and let it freeze. He opened his shirt and said, anywhere you like. People always think that the heart is more to the left.
      Grigori Gurvich: Water expands on freezing, it is in every schoolbook. So his little dagger could not retreat. Like the Red Army! He said, ooh, you got me, and for once it was socialist realism.
      Tito Ferreyra: I filled his toy dagger like an éclair, and left it to set. He said, do it like you mean it, Tito. I have boned so many shoulders. It goes in by itself, if you do not hurry.
      Bev Tamihana: It's just a spring in a tube, that dagger. Drop of water, ten minutes in the cold, and it's seized solid. I tell you all and tell you, moisture kills. He did his big stagger, and it got better as it went on.
      Danny Keogh: I'd froze the dagger up. He has me stab him every Friday, so he just put his arms out. And he's going, oh, I'm slain, and winking at me. And then he stopped winking and just looked.
      Dr Noriko Imai: I let a little water into the trick dagger, and put it in a draught. Icing of moving parts is the commonest cause of accidents here. He said that I would never have the nerve, and I took the bet.
      Kees van Houten: I froze the dagger, with boiled water, so there would be no bubbles to weaken it. He said, it's all right, it goes in the handle. It's the only time that I knew something was not true before he did.
      Professor Odile Marchand: I introduced two grams of ice into the handle of his toy. It will hold up a cathedral, if it is confined. He said, be gentle, Granny. Those are his last words, and I hope that they are printed.
      Chief Amos Ruffin: I wet the slide on that trick knife and let it freeze. Best glue there is, down here. He said, put your back into it, Chief. I didn't need to. You let the tool do the work.
    defence: He carried that dagger in his sock, day and night, where it was warm. I could never have had it long enough to freeze it.
    means: {name: the props table, also: [props, table, outline, dagger, list], room: Ice Vault, text: "The props have been laid out here since lunch, for want of room, each in its chalk outline. Hands off, or don't, says Barney's card. The outline of the dagger is empty, and next to it somebody has left an eye dropper."}
  - room: Generator Shed
    summary: electrocuted with his own hand buzzer
    opening: There is a smell of Sunday dinner in the generator shed. Barney Fludd is sitting against the switchboard with his right hand held out, and every hair standing straight up, like a man in a comic. His bow tie is still going round. You wait until it stops.
    weapon: {name: the hand buzzer, also: [buzzer, ring, wire, joy buzzer], text: "He wore the buzzer for every handshake, with a wire down his sleeve to a little battery. The battery is on the floor. The wire has been plugged into something a great deal better."}
    confession: I plugged his buzzer into the mains, and offered to shake hands.
    confessions:
      Dr Solveig Aune: I moved the wire of his buzzer to the mains, while he was bending. Then I put on two surgical gloves, and said, no hard feelings. He could never refuse a hand. It was ventricular, and quick.
      Grigori Gurvich: I transferred his little buzzer to the main supply, and extended, in a rubber mitten, the hand of peace. Communism, said Lenin, is Soviet power plus electrification. I had never before seen the point.
      Tito Ferreyra: I put his wire in the socket for my oven, and I wore the big rubber glove. I said, let us be friends. In my country they do this to people for days, and I made sure it was one second.
      Bev Tamihana: Took his buzzer off the battery and put it across the bus bar. I had my linesman's gloves on. I said, put it there, mate. Didn't even dip the lights, I'd allowed for the load.
      Danny Keogh: I'd wired that buzzer for him in the first place, so I knew where it unplugs. I put it in the mains and stood on me rubber mat. I said, shake. It's the first time I've ever not jumped.
      Dr Noriko Imai: I connected his buzzer to the mains, and wore the gloves that I use for hydrogen. I do not as a rule shake hands, so he was delighted. There is no lightning in Antarctica. I have always missed it.
      Kees van Houten: I plugged his buzzer into the wall, and put on the rubber gloves from the washing up. I held out my hand, as I have every morning, knowing what would happen. Only this time I was right.
      Professor Odile Marchand: I attached his buzzer to the supply for my drill, and gave him my hand, in a rubber gauntlet, to kiss or shake as he chose. Twelve kilowatts. It is the first time that I have not grudged them.
      Chief Amos Ruffin: I ran his buzzer to the wall, put on a rubber glove, and said, let's shake on it. I was raised that a handshake settles a thing. It did.
    defence: That buzzer has a tiny foreign plug, that fits nothing on the station. I could not have put it in the mains if I had tried all night.
    means: {name: the adaptor box, also: [adaptor, adaptors, plug, box], room: Radio Room, text: "With eleven nations on one station, there is a box of adaptors by the door, and everybody is always at it. Barney has labelled one, Fits My Buzzer, Don't Even Think About It. The label is there, on its string."}
twists:
  - kind: time
    lure: {name: the fairy costume, also: [costume, fairy, wings, running order], text: "Barney was running through all his costumes tonight, one every half hour, by a list pinned to his vest. Under everything else he has the Good Fairy's wings on, with one strap done up. The Fairy is down for {time}."}
    turn: {name: the other costume, also: [costume, hamper, bundle, sleeve], room: Sick Bay, text: "A different costume has been stuffed in the soiled linen, slit up the back with scissors. It is the one that he died in, and nobody undresses like that. The wings were put on him afterwards."}
    payoff: Barney was not a fairy when he died, and it was not {time}. It was his quickest change, and he had help.
    confession: I changed his costume, so that you would go by the running order.
  - kind: time
    lure: {name: the gag book, also: [book, diary, gags, entry], text: "He wrote up every joke as it happened, with the time. The book is open in his hand at the last entry. It says, {time}, here comes one now, looks furious, this'll be good."}
    turn: {name: the ink remover, also: [remover, ink, bottle, page, april], room: Laboratory, text: "A bottle of Barney's vanishing fluid stands on the bench, with a swab, and some leaves cut from his book. The swab has lifted a date, and you can read it backwards. That last entry was written on the first of April."}
    payoff: Somebody furious did come at {time}, but that was in April, and they only threw a boot. The killer had rubbed out the date.
    confession: I found an old page in his book that would do, and took the date off it.
  - kind: place
    lure: {name: the banana skin, also: [banana, skin, skid, rubber], text: "His rubber banana skin lies at the end of a long skid, and his pockets have emptied themselves all round. There are teeth, a spider and a fried egg. It seems that this is where he went down."}
    turn: {name: the sneezing powder, also: [powder, nose, horse, tracks], room: Radio Room, text: "A tin of sneezing powder has burst under the desk, and there is the shape of a big man in it, lying down. His spare nose is behind the set. Four hoof marks lead to the door, and the back two are being dragged."}
    payoff: He died in the radio room, and left it as the back half of the pantomime horse. It is the only time that he ever let somebody else be the front.
    confession: It was in the radio room. I took him out inside the horse, and put down the banana skin.
  - kind: frame
    lure: {name: the squirted scarf, also: [scarf, dye, flower, buttonhole, stain], text: "The flower in his buttonhole squirts purple dye, and he has emptied it at somebody. A scarf lies by his hand, drenched, as if torn off and flung down. The name tape says {name}."}
    turn: {name: the purple shelf, also: [shelf, laundry, dye, stain], room: Generator Shed, text: "Clean laundry is kept here, folded, in piles. There is a purple splash on {name}'s pile, with a neat oblong gap in it. That scarf was squirted where it lay, in four layers, with nobody inside."}
    payoff: The scarf was {name}'s, but it had been in the airing pile since Monday. Barney never missed a face in his life.
    confession: I took the flower to somebody's clean scarf, and left them both by him.
  - kind: identity
    lure: {name: the note from Clive, also: [note, clive, threat], text: "A note is pinned to his braces, in small, neat writing that is nobody's here. It says, I have stood you for nine years, Barney, and one of these nights I shall put a stop to you. Clive. There is no Clive on the station."}
    mark:
      trait: knew that Barney was really an undertaker named Clive
      lack: believed that Barney had been born laughing
      also: [clive, undertaker, real name, mortlake]
      clue: {name: the hollow chicken, also: [chicken, rubber chicken, diary, passport], room: Mess, text: "His oldest rubber chicken unscrews at the neck, and somebody has known which way. Inside are the passport of Clive Mortlake, undertaker, with Barney's face, and a diary in small, neat writing. One page has been torn out tonight."}
      said_to_have:
        - I heard {name} say, goodnight, Clive, to Barney once. He went grey, and didn't do a joke until lunch.
        - "{name} told me that Barney used to be an undertaker, under another name, and buried his own wife. I waited for the punch line."
        - "{name} came on Barney one night with his face switched off, and got the whole story. {He} knew who Clive was."
        - "{name} said that Barney folded a napkin like a man who'd done shrouds, and that he had owned up to it."
      said_to_lack:
        - "{name} always said that Barney had never had a sad day in his life, and that was what was wrong with him."
        - A letter came for a Clive Mortlake, and {name} sent it back, Not known in Antarctica.
        - "{name} believes that Barney was born in a circus, and has told me about the elephant."
        - Only last week {name} told Barney that he would not be so funny if he had ever seen a dead body.
      slip: I knew which chicken it was. He showed me once, at four in the morning, and I used it against him.
      seen_to_have:
        - "{name} says under {his} breath, well, Clive, you can stop now."
        - "{name} murmurs that Barney would have laid himself out far better, being in the trade."
        - "{name} wonders aloud whether the box should say Fludd or Mortlake."
        - "{name} looks at the red nose, and mutters that it was a long way to run from one funeral."
      seen_to_lack:
        - "{name} finds in a pocket the card that {he} wrote for Barney, To a man who never knew a sorrow."
        - An old envelope for a Clive Mortlake falls from {name}'s book. {He} has written on it, Try the Australians.
        - "{name}'s diary drops open at last week, and the words, Barney has obviously never lost anybody."
    payoff: There was a Clive, and he had been there all winter. He was an undertaker in Adelaide, who buried his wife, and went out and bought a nose. The killer knew.
    confession: I tore that note out of his own diary, and pinned it on him.
hours:
  alive:
    - {name: the bucket over the door, also: [bucket, door, docket, flour], room: Laboratory, text: "A bucket of flour is balanced over the door, and you see it just in time. Barney signed all his work. The label says, Set at {time} by B. Fludd, in the pink, and if you can read this you have spoilt it."}
    - {name: the sound check, also: [tape, recording, check, raspberry], room: Radio Room, text: "The station recorder stamps whatever goes into the microphone. At {time} Barney, alive and alone, says, testing, testing, and blows a raspberry that lasts for nineteen seconds. Nobody else on the continent has the lungs."}
    - {name: the weighing card, also: [card, scales, weight, ticket], room: Sick Bay, text: "The survey scales print a card with the time, the pulse and a thumbprint. Barney got on at {time}, and his pulse was ninety. He seems to have been holding an anvil, to worry the doctor."}
    - {name: the stores chit, also: [chit, stores, stamp, soot], room: Ice Vault, text: "The stores clock has stamped a chit at {time}, filled in and signed by Barney. Issued to self, treacle, one gallon, and feathers, all. Under Purpose he has put, You'll see."}
  dead:
    - {name: the party blower, also: [blower, squeaker, feather, whistle], text: "A paper blower is stuck in the corner of his mouth, and it unrolls at the least breath. At {time} the cold came through and froze every damp thing on the station. It has frozen tight shut, with the spit on it undisturbed."}
    - {name: the laugh meter, also: [meter, needle, throat, chart], room: Laboratory, text: "For the study of morale, Barney wore a throat microphone, and it is sampled here now and then. It has never failed to find him breathing, and seldom failed to find him talking. The sample at {time} has a good contact, and nothing at all."}
    - {name: the itching powder, also: [powder, itch, neck, collar], text: "One of his own traps went off in the ventilators at {time}, and you have all been scratching since. The powder lies thick on his bare neck. A living skin comes up in weals in a second, and his is as smooth as lard."}
  cry:
    - At {time} I heard Barney scream for help. It was far better than his usual one. I remember thinking, he has been practising, and I turned over my page.
    - I heard Barney at {time}, saying, all right, joke's over, and then, no, really. I had waited all winter to hear somebody not stop when he asked.
    - It was {time}. Barney was laughing, and it was cut off like a tap. And it was so lovely and quiet that I stayed where I was.
events:
  - {act: 1, text: "Somebody sits down, overcome, and there is a long, rich, wavering noise from under the cushion. It seems as if it will never end. Nobody moves until it has."}
  - {act: 1, text: "A cupboard opens by clockwork, and Barney's voice says, Had you going, didn't I? Several people cry out with relief. Then it says it again, more slowly."}
  - {act: 2, themes: [family], text: "The teleprinter starts up. It is the families, one after another, to say that they are all round the wireless and have got the children up. They cannot wait to hear everybody being so jolly."}
  - {act: 2, text: "The pantomime horse, which has been standing in the corner all evening, sinks slowly to its knees. You count the people in the room. Then somebody goes and looks inside, and it is only the cold."}
  - {act: 3, text: "The British base has been told three times that Barney is dead, and has replied, Ha ha. At the fourth they have sent their magistrate. You can hear the tractor now, and he is said to be bringing a funny hat, in case."}
  - {act: 3, text: "The top hatch opens, and the law starts down the ladder. There is a twang, and a gallon of treacle, and a pause, and the feathers. A voice from inside them says that it would like a name, and that it had better be good."}
atmosphere:
  - A set of clockwork teeth wakes up somewhere, has a few words, and runs down.
  - The cardboard beanstalk sheds a leaf.
  - Everybody looks at a chair before sitting on it, and will for life.
  - A rubber spider lets itself down from the ceiling, on the warmth.
  - There is a place in the talk where he would have said something.
  - The stage curtain, which is a parachute, breathes in and out.
  - A smell of greasepaint and old eggs drifts through.
  - Somebody nearly laughs, from habit, at nothing.
  - A sequin crawls across the floor on the shaking of the engines.
  - A sign saying Applause flickers when the load changes.
searches:
  Mess:
    - The stage takes up half the mess. It has three trapdoors, and you have been told about one.
    - The painted cow has been given a speech balloon. You have all read it four hundred times.
    - You lift the lid of the sugar bowl at arm's length, with a fork.
  Radio Room:
    - The microphone is wearing a little ruff, ready for the show.
    - The sound effects are laid out in order. There are two coconuts, a swanee whistle and a great many wet things.
    - Somebody has blacked the earphones again. You remember a moment too late.
  Laboratory:
    - One of the six pens has been trained to draw a bosom.
    - Every bottle has two labels, and the scientists have learned to go by the lower.
    - The tomato has borne a large plastic fruit. It was believed in for a whole morning.
  Ice Vault:
    - There is a hand sticking out of the wall. You shake it, to get it over with.
    - The scenery is stored in here, and the Enchanted Forest has frost on it.
    - A crate marked Do Not Open is ticking. So is the one marked Peas.
  Bunkroom:
    - Every bed has been turned back and inspected by its owner, as it is each night.
    - Barney's curtain has a sign on it, Knock and Wait. Behind it, the bunk is as neat as a grave.
    - Costumes hang from all the rails, with nobody in them, looking relieved.
  Sick Bay:
    - The skeleton is wearing a hat. It has been asked not to.
    - A drawer is labelled Things Removed from Barney That Were Not Really in Him.
    - The eye chart spells something, if you are foolish enough to read it aloud.
  Generator Shed:
    - A bilge pump, a funnel and forty feet of hose have been put together with real love.
    - There is a chalk line across the door, with, Past Here I Will Kill You, Barney. It has been signed by several people.
    - A big red switch is marked Press Me. It is not connected to anything, probably.
marks:
  - trait: can read mirror writing at sight
    lack: cannot make out mirror writing
    also: [mirror writing, backwards, mirror]
    clue: {name: the backwards notebook, also: [notebook, plans, mirror writing, page], text: "He planned his jokes in mirror writing, a page to each person, with no headings. The book has been taken from his dead hand, and just one page torn out, from the middle. There is nothing in the room that would show a reflection."}
    said_to_have:
      - "{name} can read backwards as fast as forwards. {He} does it off the blotter."
      - "{name} once read me a whole letter from the wrong side of the paper, against the lamp."
      - "{name} had a holiday job at a printer's, and reads mirror writing without noticing that it is."
      - Barney left a backwards note about once, and {name} just glanced at it and moved {his} chair.
    said_to_lack:
      - "{name} can't read mirror writing at all. {He} thought that Barney's notes were in Russian, or possibly Greek."
      - "{name} had to carry a carbon paper to the washroom mirror, to find out what it said."
      - I wrote Kick Me backwards on a card, and {name} studied it for ten minutes and pinned it on.
      - Anything back to front makes {name} feel seasick. {He} can't get past the first letter.
    slip: I went straight to my own page, and tore it out. It never struck me that it was backwards.
    seen_to_have:
      - "{name} glances at a used carbon, the wrong way round, and remarks that somebody cannot spell necessary."
      - "{name} reads the pantomime banner aloud from behind, where it shows through."
      - "{name} picks up a rubber stamp, looks at the rubber, and reads off all three lines of it."
      - A page of the script has printed itself backwards on the wet table. {name} reads it, and winces.
    seen_to_lack:
      - "{name} frowns at the back of the banner, and has to walk round to see what it says."
      - "{name} turns a rubber stamp this way and that, and finally tries it on {his} hand."
      - "{name} peers at a used carbon, gives up, and hunts for a spoon to see it in."
techniques:
  guilty_knowledge:
    - clue: {name: the black tie, also: [tie, black tie, mourning], text: "You turn back his collar, where nobody has cared to look. Under the costume is a plain black tie, with the knot half made and the shop's pin still in it. Nobody ever saw him in anything that did not light up."}
      said: It's queer about Barney. All those bow ties that went round, and he was putting on a plain black one when it came.
      harmless:
        - It's queer about Barney. Four times he was dead, and he was much better at it before.
        - I keep thinking that he'll have left something in my boot. I shall almost be sorry if he hasn't.
        - Four bags of novelties, he brought. I wonder who they get sent back to.
      insight: "{name} knew about the black tie. Barney unpinned it in his last minute, and it has been under his collar ever since."
      slip: I mentioned the black tie. He said that it was an anniversary, and I thought it was the start of a joke.
    - clue: {name: the book of jokes, also: [joke book, book, library book, crib], text: "Flat beneath him, quite hidden, is A Thousand and One Jokes for Boys, in a wrapper that he had only just slit. His finger is shut in it, at page one. He always swore that he had never needed a book in his life."}
      said: Poor Barney. He'd run dry, you know. Down to looking them up in a children's book, at the end.
      harmless:
        - Poor Barney. Months of work on that pantomime, and this is what people will remember.
        - They always said that he held the winter together. I suppose we shall find out now.
        - I never saw Barney asleep, you know. It's odd to see the face not doing anything.
      insight: "{name} knew about the joke book. Barney opened it in his last minutes, and has been lying on it since."
      slip: I let out about the joke book. He looked up from it like a man caught with a bottle, and said that there were five months to go.
  set_in_advance:
    - method:
        room: Ice Vault
        summary: soaked with water and left to freeze in his hiding place
        opening: There is a new statue in the ice vault. Barney Fludd is crouched behind the door, in a sheet, with his hands up like claws, all ready to jump out. He is glazed from head to foot. He has been waiting for somebody to come in, and now you all have.
        weapon: {name: the watering can, also: [can, water, ice, glaze, sheet], text: "He was got up as a frozen ghost, and wanted icicles. A watering can stands by, and the first sprinkle has been followed by two gallons down the neck. His boots were iced to the floor. He could not have lifted the can behind him."}
        confession: He asked me to sprinkle him, for the icicles. I emptied the can, and was elsewhere when the cold had finished.
        confessions:
          Dr Solveig Aune: He asked for a little water, for icicles. I gave two gallons, at the neck and the boots. I said that somebody would be along in a moment. I was with other people when his heart stopped.
          Grigori Gurvich: He wished to be sprinkled, and I baptised him thoroughly, and froze his feet to the floor. I said, keep still, they are coming. So we were told, for nine hundred days. I was in the warm when he ceased to wait.
          Tito Ferreyra: He asked me to glaze him a little. I did it as for a ham, again and again, until he was stuck to the dish. Then I left him to set, and I was among friends when he did.
          Bev Tamihana: He wanted icicles, so I gave him the whole can, boots first. Welded him to the deck. I said, stay there, it'll be hilarious. I was off with the others by the time he seized.
          Danny Keogh: He says, give us a sprinkle, and go and send somebody in. So I poured the lot, till his boots stuck. And then I went and stood with everybody, and I just didn't send anybody in.
          Dr Noriko Imai: He asked for light showers, and I gave him prolonged heavy rain, freezing on contact. I promised to send him a victim. I was in company for the rest of the period.
          Kees van Houten: He told me to water him, and I did it in layers, so that it would be clear ice, and bond to the floor. I said that I'd fetch someone. It's my first practical joke. I was with people when it finished.
          Professor Odile Marchand: He desired to be iced, and he had come to the right person. I anchored the feet first. Then I left him to reach equilibrium, and was lecturing elsewhere when he did.
          Chief Amos Ruffin: He wanted wetting down, so I poured him a footing, and then did the walls. I said, hold that pose. Takes half an hour to cure. I was with the rest by then.
        defence: There is no liquid water within fifty yards of that vault, and we are rationed to a mug. Where would I get two gallons?
        means: {name: the slapstick tank, also: [tank, water, buckets, slosh], room: Mess, text: "Behind the stage is a drum of warm water, saved up all month for the decorating scene. Help yourselves, says Barney's notice, the wetter the better. There is a ring on the boards where the watering can stood."}
      end: {name: the scream recorder, also: [recorder, tape, cassette, teeth], text: "He had a recorder running under the sheet, to catch the scream, and it takes the station's time pips. You hear him alone, giggling, and then only his teeth. Just after the pips for {time} he says, any minute now, and the teeth stop."}
      delay: {name: the survival table, also: [table, chart, exposure, half an hour], room: Sick Bay, text: "A table on the wall gives the time that a person lasts in the vault. Dry and clothed, six hours. Wet to the skin, thirty minutes exactly, of which the last ten are said to be very amusing."}
      insight: His teeth stopped at {until}, and a wet man lasts half an hour. He was soaked at {time}, so an alibi for {until} is worth nothing.
      payoff: Barney died at {time}, alone, waiting to say boo. He could have shouted for help at any time, but it would have spoilt it.
      confession: The cold took half an hour, and I spent it in the warm, with witnesses.
      heard:
        - At {time} I heard Barney in the ice vault, saying, steady on, that's plenty, I can't move my feet. The pouring went on. I knew better than to open any door that he was behind.
        - I passed the ice vault at {time}, and heard a can being emptied, and Barney whispering, you will send somebody, won't you? I could have been the somebody.
  impossible_detail:
    - room: Mess
      said:
        - The stage curtain was shut, and I had a peep through the gap.
        - I remember the curtain hanging across the stage, all in folds.
        - I got tangled up in the stage curtain, going by.
      clue: {name: the curtain motor, also: [curtain, motor, winch, timer], text: "The stage curtain runs off a balloon winch, on a timer, and tonight it tried itself out. The dial shows that it was wound right up into the roof {when}, and stayed there for a quarter of an hour, waiting for applause."}
      insight: "{name} had the curtain down {in_room} at {time}. At {time} it was rolled up in the roof."
      slip: I said that the curtain was down. I was rather counting on its never going up.
    - room: Radio Room
      said:
        - The red On Air sign was lit, ready for the show.
        - That On Air sign was glowing, so I kept my voice down.
        - I had the red light from the On Air sign all over my hands.
      clue: {name: the dropped circuit, also: [circuit, sign, on air, fuse, ticker], room: Generator Shed, text: "A ticker reports on every extra that has been wired up for the pantomime. The On Air sign in the radio room overheated and cut out. It was dark {when}, and came back when it had cooled, a good while after."}
      insight: "{name} saw the On Air sign burning {in_room} at {time}. At {time} it was out."
      slip: I said that the red sign was on. I had been seeing it whenever I shut my eyes.
    - room: Sick Bay
      said:
        - The skeleton was nodding away, on that motor that Barney put in it.
        - That skeleton waved at me, as it does when anybody comes in.
        - I set off the skeleton, and it clacked its jaw at me.
      clue: {name: the skeleton's charger, also: [skeleton, charger, battery, motor], text: "Barney has motorised the skeleton, to greet patients. It goes flat once a night, and a charger notes the fact on a card. It hung quite dead {when}, and took some twenty minutes to come back to life."}
      insight: "{name} had the skeleton moving {in_room} at {time}. At {time} it was behaving like any other skeleton."
      slip: I said that the skeleton moved. Anywhere else in the world, that would have been the suspicious answer.
  hand_to_hand:
    - clue: {name: the stick of greasepaint, also: [greasepaint, stick, make-up, crayon], text: "A stick of green greasepaint is squashed under him, where it fell from whoever stood over him. There is no green on him anywhere. Each player was issued with one colour, and the wrapper says {name}."}
      lent: I was given the green, but I can't wear it. I passed it to {name} when the parts were handed out, and that was the end of it.
      left: I put the green stick down {in_room} just before {time}, with nobody there. It was gone when I looked in just after. Whoever was there at {time} took it.
      insight: The greasepaint left {room} at {time}, and {name} has owned to being there then. It was next seen under Barney.
      slip: I picked up that stick of green because it was lying about. Five months in a tin, and one tidies without thinking.
endings:
  triumph: {headline: "Polar Jester's Killer Unmasked", text: "{name} goes up the ladder, checking each rung. The rest of the winter is very dull, and you all put on weight. In September somebody makes a small joke, about the soup, with nobody in it. You had forgotten that they could be like that."}
  mercy: {headline: "Polar Joker's Last Prank Goes Wrong", text: "You report that it was one of his own jokes, and London, which had met him, asks nothing further. It is the only one that you have all been in on. Some time in August {name} laughs at something, and stops, and you say that it is all right to."}
  exposed: {headline: "Pantomime Murder Solved, with Extra Turn", text: "You were right about {name}, and everybody knows what you were up to. You brace yourself for the nickname. It never comes, for there is nobody now to think of it, and after a month you are almost hurt."}
  martyr: {headline: "{you} Could Not Take a Joke, Court Told", text: "You said that it was {name}, and they all said, oh no it isn't. You keep your secret, and take the spare seat. As the tractor pulls away you can see {name} at the hatch, behind them, and there is no use in shouting so."}
  ruined: {headline: "The Laugh Is on {you}", text: "You had the right name, but they had just heard your secret, and it got the bigger reaction. {name} carries your bag to the tractor. You sit down, and the seat makes a noise, for Barney had thought of everything."}
  unsolved: {headline: "Antarctic Prank Went Wrong, Inquest Finds", text: "It is decided that he must have done it himself, for a laugh. You keep your secret. One night in August you pass {name} alone in the passage, looking at nothing, and saying very softly, your face."}
  wasted: {headline: "No Arrest at Sorge, but One Red Face", text: "You accused the wrong person, and gave yourself away, and it turns out that a crew does need somebody to laugh at. It is quite kindly meant. {name} does your walk, and is really very good."}
  scapegoat: {headline: "{you} Held for Killing the Life and Soul", text: "Somebody has to be the one that it is on, and they have had a lot of practice at being glad that it is not them. You go with your secret. {name} shakes your hand, and says, no hard feelings."}
  disaster: {headline: "Boo, Hiss: The Truth About {you}", text: "You are wrong, found out and taken off. Next Midwinter they do it as the pantomime, and it becomes a tradition at all the bases. You are the villain, in a green light. The Good Fairy is based on {name}."}
without:
  - the luggage label
  - the pocket torch
reword:
  "Warrender's pressure lamp": "Barney's pressure lamp"
  "At dinner Warrender's jersey was whole.": "At dinner the jersey that Barney wore under everything was whole."
  "Warrender had the last three cigarettes on the station, and showed them at dinner. Now his silver case": "Barney had the last three cigarettes on the station that did not explode, and showed them at dinner. Now his case"
  "Whenever Warrender lit up": "Whenever Barney lit up"
  "you fish Warrender's keys": "you fish Barney's store keys"
  "The disk that Warrender wore round his neck at dinner": "The disk that Barney wore round his neck at dinner"
  "listed his reports on the crew": "listed his sketches about the crew"
  "nobody going in to him": "nobody going in to Barney"
  "heard no caller for Warrender": "heard no caller for Barney"
  "Pinned under Warrender is": "Pinned under Barney is"
  "He thought such things effeminate, and would not have touched it.": "It cannot have been in his hands, for there is no mustard in it."
  "dropped it as Warrender fell": "dropped it as Barney fell"
  "You roll Warrender over": "You roll Barney over"
  "He pulled no cracker himself.": "He pulled no cracker himself, knowing what was in them."
  "before the toast, in exchange": "over the pudding, in exchange"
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
