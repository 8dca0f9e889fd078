night: The Murder Game at Stannage
period: Twelfth Night, 1927
blurb: Sir Hector has taken his gout to Harrogate, and lent the house to a lady novelist. Mrs Blount has been studying you all for a month. Tonight she got up a game of Murder, with herself as the body, and she is being very good in the part.
titles: [Foul Copy, The Body in Question, Any Resemblance, The Last Chapter but One, What You Will, Drawn from Life, No Flowers by the Author, The Bean in the Cake]
times:
  "21:00": when Mrs Blount dealt out the cards for the game
  "21:30": when the gong was beaten for the game to begin
  "22:00": when the wassailers fired into the apple trees
  "22:30": when the Christmas tree fell over
  "23:00": when the weathercock came through the stable roof
  "23:30": when the moon came out
victim:
  name: Octavia Blount
  called: Mrs Blount
  also: [Octavia, Blount, novelist, author, writer, authoress]
  pronoun: she
  role: the celebrated detective novelist
  about: She wrote forty-one detective stories, and was praised for knowing just how people behave when their lives are ruined. She had no imagination at all. She went to stay somewhere, arranged for something dreadful to happen, and sat near it with a notebook and a bag of peppermints.
cast:
  Lady Winifred Maule:
    about: An earl's daughter, in black since 1917. She was at dancing class with Mrs Blount, and had managed to avoid her for forty-five years.
    on_victim:
      - Octavia pulled the wings off things as a child. Not from cruelty, she wanted to see what they would do instead.
      - She asked how one was and then waited, with the pencil. I have never been so listened to. It was like being drained.
    want: to have the decorations down before the luck turns
    want_met: The last of the holly is burnt by five, some hours late. Nothing else happens to you that year, and you put it down to firmness.
    want_lost: The holly stays up until Easter, with a police seal on it. You are not superstitious, but you do notice.
    pursuit:
      - It is past midnight, and the holly is still up. I do not say that there is any connection.
      - Would those who are not at the moment being accused kindly start on the paper chains?
      - We left it up one other year. That was January 1917. Get it down, somebody, get it down.
    past:
      How long have you known her?: Since we were nine. She trod on my foot in the polka, and asked me to describe the pain.
      Have you read her books?: One is left in each spare bedroom, to discourage long visits.
      What will you do now?: Write to her publisher. I shall say that it is a great loss, and not to whom.
    lines:
      react: ["That will do, Octavia. We have all admired it.", "How tiresome. I have been stepping over her and saying, very lifelike."]
      deny: ["It is what she would have liked. I never in my life did what she would have liked."]
      confess: ["I believe that at this point one is expected to say, very clever. It was I."]
    grudges:
      - themes: [family, betrayal]
        summary: Mrs Blount sent Lady Winifred a false telegram saying that Laurie was alive, in order to watch her read it.
        line: I had a telegram on the twentieth, to say that there had been a mistake. Octavia let me have it for two hours. She needed a mother, for chapter six.
        gossip: That telegram before Christmas, saying Laurie was found. Mrs Blount sent it. Lady Winifred had got as far as airing his bed.
        tonight: Mrs Blount was going to read chapter six aloud after the game. It's all there, how Lady Winifred ran. Nobody knew she could.
        aired: I was not deceived for a moment. The bed wanted airing in any case.
        dossier: Before Christmas a telegram told you that Laurie was alive. You ran down the drive without a hat. Mrs Blount had sent it, and was behind the cedar with a stopwatch.
        confession: It was not the telegram. I have had worse, and those two hours were the best that I have spent. But she wrote down a noise that I made. She had spelled it. It was to be in every railway bookstall, for two shillings.
      - themes: [love, revenge]
        summary: Mrs Blount had kept back the letter that would have saved Lady Winifred from marrying Sir Hector.
        line: There was somebody else, in 1891. He wrote to say, wait for me. Octavia was to bring the letter, and she thought it would be more interesting not to.
        gossip: Lady Winifred would never have taken Sir Hector if a certain letter had reached her. Mrs Blount has had it all this time. It was her first plot.
        tonight: Mrs Blount used an old love letter as a clue in the game. Lady Winifred picked it up, and it was addressed to her, and had never been opened.
        aired: It is a little late for the post. I do not propose to complain to anybody.
        dossier: In 1891 you waited for a letter from the man you loved, and then married Hector. Tonight you were handed it, as a clue in a game. Mrs Blount had had it in a drawer.
        confession: He said that he had got a post in Ceylon, with a veranda. I should have been quite a different person, I think I might have been fat. Octavia said that she had looked in on me every ten years or so, to see how it was coming out.
    secrets:
      - room: Billiard Room
        themes: [money]
        summary: Lady Winifred was going through her betting slips, having gambled away the dower house.
        admission: I was making up my book. I back horses, under the name of Mrs Smith. It began as something to open in the mornings that was not about the war. I have lost the dower house, and on Saturday I expect to lose the pew.
        reaction: The dower house! And you had the under-gardener dismissed for a shilling sweepstake.
        afterword: For about four minutes, you know, while they are running, one wants something to happen. I had forgotten what it was like.
        clue: {name: the betting slips, also: [slips, bets, bookmaker, racing paper], text: "The far pocket of the table is stuffed with betting slips, all losers, and a final demand from Honest Sid. Dear Mrs Smith, it begins. Lady Winifred has corrected his grammar and initialled it."}
        cover_up:
          caught: Lady Winifred has her arm down a pocket of the billiard table, to the elbow. She says that she is seeing whether it has been dusted.
          sign: the pink of a racing paper showing at her cuff
          remains: A heap of betting slips has been burnt in a cigar dish. The last is for Forlorn Hope, each way, and is on Lady Winifred's black-edged notepaper.
          moved: A prayer book has been left here, much too fat. Lady Winifred has interleaved it with betting slips, and a bookmaker's threat marks the Litany.
        predicament: took
        dossier: You have gambled away the dower house, which was not yours to lose. At {time} you were in the billiard room, with your betting slips. If Hector hears of it he will have you declared incapable, and enjoy it.
        token_name: the small pink ticket
        token: A small pink ticket has worked out of your glove, and lies on the dead woman's skirt. It came fourth.
  Bunty Maule:
    about: Sir Hector's surviving child, who drove an ambulance at Étaples. She took Mrs Blount about in the Bentley, and for a fortnight thought that she had found a friend.
    on_victim:
      - She was the only person who ever asked me about France and didn't change the subject. I ought to have smelt a rat.
      - She always guessed one's next remark, darling. One had the feeling she'd have cut it.
    want: to finish the game, and find out who drew the murderer's card
    want_met: You collect all the cards in the end. The murderer's was never dealt, and is in her bag. She had meant to see which of you would look guilty anyway.
    want_lost: You never do find out who had the card. Your own is taken from you with your shoelaces, and it says, Bystander.
    pursuit:
      - I say, who did get the ace of spades? Only as a matter of interest.
      - Do let's all show our cards. It's the one thing tonight that's got rules.
      - We're going to finish this beastly game! If we stop playing it's real, don't you see?
    past:
      How long have you known her?: A month. It was like one of those shipboard things, where you tell all and then find they're the purser.
      Have you read her books?: All of them, in the bath. I always suspect the one I like, it saves time in life too.
      Why are you here tonight?: I'm the Fast Young Woman. It said so on my place card.
    lines:
      react: ["Jolly good, Mrs B, you can breathe now. Mrs B?", "Oh, Lord. That's not cochineal. I do know the difference."]
      deny: ["I only drew a four, darling. I wasn't entitled."]
      confess: ["Oh, turn to the last page, then. It's me."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mrs Blount shut Bunty in the cellar and played her a recording of an air raid, to study shell shock.
        line: She locked me in with the coal, and put on a record of bombs. Forty minutes. She'd drilled a little hole to look through.
        gossip: That day Bunty was found in the cellar with her nails gone, it wasn't the door sticking. Mrs Blount wanted to see a breakdown.
        tonight: Mrs Blount hadn't got all she wanted, the first time. Bunty found the gramophone set up by the cellar door again tonight.
        aired: It's grown back, most of it. Could we not look at my hands?
        dossier: Mrs Blount locked you in the cellar with a record of falling bombs, and watched. You had been getting better. Tonight she meant to do it again.
        confession: I'd had eleven weeks of sleeping through. I was keeping count, like a child. I told her that, I told her just what sets it off, because she was so sympathetic. She'd sent to London for the record the same afternoon.
      - themes: [love, family]
        summary: Mrs Blount hired an actor to court Bunty and jilt her, for a chapter on despair.
        line: There was a nice man called Peter, who turned up in December and understood me. He was on four pounds a week and his fare.
        gossip: That young man who dropped Bunty on Christmas Eve was out of a touring company. Mrs Blount wrote all his lines.
        tonight: Bunty picked up Mrs Blount's account book today. He was in it, under Sundries, and there was a bonus for making her cry.
        aired: He was frightfully good. I hope he gets something in the West End.
        dossier: For three weeks somebody was kind to you, and then he said something unforgivable and left. Mrs Blount had hired him, and written every word.
        confession: It's not that I was so gone on him. But he said once that I needn't be amusing, that he'd like me just as well dull. Nobody's ever said that. And she made it up, darling, she knew it was the very thing, she'd crossed out two others.
    secrets:
      - room: Kitchen
        themes: [ambition]
        summary: Bunty was dissecting a rabbit, because she is secretly studying to be a doctor and has failed twice.
        admission: I was cutting up a rabbit. I'm reading medicine, if you must know, when I'm supposed to be at parties. I've been ploughed twice in anatomy. One can be a wreck, you see, that's quite smart, but one can't be seen to try.
        reaction: All those mornings that we thought you had a hangover. You had been up with a book.
        afterword: I only ever got them as far as the door, in France. I should so like to know what happens inside.
        clue: {name: the pinned rabbit, also: [rabbit, dissection, anatomy, pins], text: "Under a meat cover a rabbit has been opened and pinned out, with little flags on its nerves. The pins are hatpins. Beside it is a notice from the examiners, regretting that Miss Bunty Maule has again not satisfied them."}
        cover_up:
          caught: Bunty is taking small flags out of a rabbit, and saying the name of each under her breath. She gets one wrong, and swears, and puts it back to try again.
          sign: a faint reek of carbolic under her scent
          remains: A rabbit has been tipped into the stockpot, and a tiny flag has floated up. It says Vagus. Behind the pot is half an examination slip, with Bunty's name and the word Failed.
          moved: A hatbox has been shoved in here. It holds a dissected rabbit and Gray's Anatomy, in the jacket of a naughty novel, with Bunty's name inside.
        predicament: impostor
        dossier: You are secretly a medical student, and have one more try at anatomy. At {time} you were in the kitchen, dissecting a rabbit. Your father would stop the fees. And the police will like a suspect who has been practising.
        token_name: the paper flag on a pin
        token: A paper flag on a pin drops out of your beads, next to the body. It says Jugular.
  Captain Aubrey Fenn:
    about: He brought nineteen men back from the Somme, and is now the land agent. Mrs Blount used him for technical advice, and called him her poor Major.
    on_victim:
      - Asked me what a man says when he's shot. Told her. Said it wouldn't do, and she'd put Good God.
      - Sound on poisons, weak on drains. Never saw her look at a view.
    want: to get Mrs Blount's notebooks under guard before anybody reads them
    want_met: You sit on the notebooks until the police have gone, and then use them to light the lambing stove. You never open one. They give a good heat.
    want_lost: The notebooks are read out in court, over three days. Everybody that you know is in the gallery, and then in the book.
    pursuit:
      - Eleven notebooks somewhere. Suggest nobody opens them.
      - Those books are live. Go off in somebody's hand. Bring them to me.
      - Every soul in this valley's in there with their skin off! Hand them in. That's an order.
    past:
      How long have you known her?: Month. Met her at the station. Asked about my scar before she asked about her trunk.
      Have you read her books?: Had one in the trenches. Comforting. Only one body, and everybody minded.
      Why are you here tonight?: Told off to be a suspect. Had thought it would be a rest.
    lines:
      react: ["Not shamming. Shammers always look comfortable.", "Lights, please. Game's over."]
      deny: ["Don't make war on women. Did consider an exception."]
      confess: ["Your man's here. Shan't give trouble."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mrs Blount talked one of Captain Fenn's survivors into drowning himself, to see whether it could be done.
        line: Private Sayles. Shaky, but holding. She had him to tea six times, and agreed with him. Found him in the reservoir.
        gossip: Mrs Blount was writing one where the murderer only talks. She tried it on poor Sayles, and Captain Fenn had to drag for him.
        tonight: Mrs Blount wanted to be sure it wasn't a fluke. She'd asked another of Captain Fenn's men to tea tomorrow.
        aired: Fifteen, before she came. Had got them through eight winters.
        dossier: Fifteen of your men were still living when Mrs Blount came. She talked one into the reservoir, as an experiment, and has invited another to tea.
        confession: Go round them every week, you know. Just look in. Keeps them this side. Eight years' work, and she undid Sayles in six afternoons, with muffins. Had Corporal Oakes down for tomorrow at four, and he's not as strong.
      - themes: [ambition, betrayal]
        summary: Mrs Blount had taken Captain Fenn's war diary, and was publishing it as her own invention.
        line: Lent her my diary, for the dates. Coming out in March, with her name on. She's put in a spy and a girl.
        gossip: Mrs Blount's new book is Captain Fenn's diary, word for word. Real names and all, only she's made one of the dead lads a traitor.
        tonight: The typescript was going to London by the first post. Captain Fenn asked for his diary back at dinner, and she said, what diary?
        aired: Wasn't written to be read. Was written so I could stop thinking it.
        dossier: You lent Mrs Blount the diary that you kept on the Somme. She is printing it as a thriller, in which one of your dead, under his own name, sells the attack to the Germans.
        confession: Needed a least likely person, she said. Picked Lance-Corporal Dove. Eighteen, carried my pack when I was done, died asking if he'd been all right. Mother takes all Mrs Blount's books from the library.
    secrets:
      - room: Library
        themes: [money]
        summary: Captain Fenn was cooking the rent book, for he has not collected a penny from the widows in four years.
        admission: Was writing up the rents. Fiction, all of it. Haven't asked a widow for money since 1922. Been selling Sir Hector's timber to cover it, from the middle of the wood outwards. Only the edge left now.
        reaction: The whole of Long Wood? But I looked at it only this morning.
        afterword: Rather fine in there, actually. Forty acres of foxgloves, with a wall of oaks round. Go and sit.
        clue: {name: the second rent book, also: [rent book, timber, receipts, rents], text: "There are two rent books behind the county histories. One shows every cottage paid up. The other, in Captain Fenn's square hand, converts each widow into oak trees, and ends, Eleven left."}
        cover_up:
          caught: Captain Fenn is tearing pages out of a ledger along a ruler. Even now, he cannot bring himself to do it crooked.
          sign: red ink on his moustache
          remains: A ledger has been gutted, and the stubs say, Mrs Frith, one elm. A timber merchant's receipt has been missed. It thanks Captain Fenn for his discretion.
          moved: A game bag has been hung up here with a ledger in it. Captain Fenn has been paying the widows' rent in stolen trees, and has kept a most honest account of it.
        predicament: took
        dossier: You have sold the inside of Sir Hector's best wood, to pay the widows' rents. At {time} you were in the library, faking the books. It means five years for you, and the road for thirty-one women.
        token_name: the curl of oak shaving
        token: A curl of oak shaving falls out of your turn-up, beside the body. There is not supposed to have been an oak felled here since the Jubilee.
  Samuel Oddie:
    about: He has run Stannage for twenty-six years. Mrs Blount told him on arrival that it is never the butler, and he had felt it as a slight.
    on_victim:
      - The lady left a peppermint wherever she had been listening. I have collected them from some remarkable places.
      - She tipped in signed copies. I have the complete works, and had hoped for ten shillings.
    want: to clear away the false clues, so that the real ones may be seen
    want_met: You fill two trays with rubber daggers and cigar ash, and label them Not Genuine. The Inspector asks whether you have ever thought of the Force. You say that you could not take the drop.
    want_lost: The police collect every one of her false clues, and they all point to you. She had been saving you for a surprise after all.
    pursuit:
      - The lady had me lay eleven clues before dinner. I should be glad to know which may now be cleared.
      - There is cochineal on four carpets, and it is setting.
      - I cannot have real blood and artificial in the same house! They require entirely different treatment!
    past:
      How long have you known her?: Since the fourth of December. She came with nine pieces of luggage, one of which ticked.
      Have you read her books?: I have. Her butlers say, Lawks. I have never been able to discover what it means.
      Why are you here tonight?: I am to discover the body and drop a tray. An old one had been looked out.
    lines:
      react: ["I was to have dropped the tray here. I find that I cannot.", "Madam has, I fear, exceeded her instructions."]
      deny: ["I have it on the lady's own authority that it is never the butler."]
      confess: ["It is hackneyed, I know, and I apologise. The butler."]
    grudges:
      - themes: [betrayal, ambition]
        summary: Mrs Blount had been hiding things and altering clocks, to make Oddie believe that his mind was going.
        line: For a month I found spoons in my bed, and was told that I had already served the soup. I had been to look at an institution. It was the lady, with a duplicate key.
        gossip: Oddie thought he was going senile. It was Mrs Blount, moving things. She wanted to know how long it takes.
        tonight: Oddie's resignation was in the postbag, on grounds of infirmity. Then this evening he saw Mrs Blount putting his spectacles in the bread crock.
        aired: My faculties are unimpaired. I could give you the contents of every cupboard, and of several of the guests.
        dossier: All through December you thought that you were losing your mind, as your mother did. You have resigned. Tonight you saw Mrs Blount hiding your spectacles.
        confession: My mother went that way, and at the end she took me for the man about the gas. I have always watched for it. I had bought the laudanum, and chosen a day that would not inconvenience the house. The lady knew that. She had the day in her diary.
      - themes: [revenge, money]
        summary: Mrs Blount had got Oddie's old friend hanged, by withholding evidence for the sake of a better ending.
        line: Mr Purvis was butler at Marlow, where the lady was staying in 1921. She had seen him elsewhere at the time. She felt that an acquittal would be flat.
        gossip: Oddie's oldest friend was hanged for that Marlow business. Mrs Blount could have cleared him, and she got a best seller out of it.
        tonight: Mrs Blount used the Marlow case for tonight's game, and let out what she'd seen. She gave Oddie his friend's part.
        aired: We were hall boys together. He had very nice hands for glass.
        dossier: Your friend Purvis was hanged in 1921. Tonight Mrs Blount mentioned, over the fish, that she had been watching him clean the knives at the very time.
        confession: I was allowed to visit him, the evening before. He asked me to see that the Marlow claret was not moved. He was sure that the lady would come forward, he said that she had always taken such an interest.
    secrets:
      - room: Conservatory
        themes: [ambition]
        summary: Oddie was rehearsing a speech, for he is secretly the secretary of the local Communist Party.
        admission: I was running over my address to the comrades. I have the honour to be secretary of the High Peak branch of the Communist Party. We are eleven. When the day comes the family is to be shot, but I have put in for them to have it in the morning room.
        reaction: A Bolshevik! And he has been warming our plates all this time.
        afterword: I do not dislike them, you understand. One could not have waited on them so long without wishing to see them put out of it.
        clue: {name: the red flag, also: [flag, banner, speech, manifesto, Communist], text: "A red flag is folded behind the palms, beautifully ironed. With it is a speech that begins, Workers of the world, if I might have a moment. The copperplate is Oddie's."}
        cover_up:
          caught: Oddie is facing a row of geraniums with his fist in the air. He lowers it slowly, and removes a cobweb with it.
          sign: a thread of red bunting on his tailcoat
          remains: A red flag has been cut up into dusters, and hemmed. A party card has been pushed into a flowerpot. It is Comrade Oddie's, and is paid up to 1930.
          moved: Something red has been put away here in tissue paper, with lavender. It is a revolutionary banner, and the minutes of the cell, respectfully submitted by Oddie.
        predicament: plotted
        dossier: You lead the local Communist cell, and have a list of who is to go first. At {time} you were in the conservatory, rehearsing a speech. Mrs Blount is on the list. It was only meant in a general way.
        token_name: the small enamel star
        token: A small enamel star has come unpinned from behind your lapel, and winks on the floor by the body. It was sent to you from Moscow, with a form.
  Nora Garlick:
    about: A village widow who has cooked at Stannage for twenty years. Mrs Blount sat in her kitchen every morning, asking what would hide the taste of things.
    on_victim:
      - She'd watch you chop an onion and ask if that was all you were crying for.
      - Never noticed what she ate, duck. I gave her the same rissole four days running, to see.
    want: to find out who got the bean in the Twelfth cake
    want_met: The bean turns up in the slice that was cut for her. So she was queen of the feast, and you put it in the coffin, since fair is fair.
    want_lost: You never learn who had the bean. It is the first year that the house has had no king, and you are not surprised at how things go.
    pursuit:
      - Who had the bean out of the cake? Somebody must have, I put it in myself.
      - Whoever's got the bean is king till morning, and could tell us all what to do. It'd be a start.
      - Somebody's swallowed it and won't say! There's nobody will own up to anything in this house!
    past:
      How long have you known her?: Since Advent. She came in the back way, so I thought she was nice.
      Have you read her books?: I've had one told me. All that fuss over one old man, and nobody stops for dinner.
      Why are you here tonight?: I'm the Comic Servant. I was to say, Oh, my stars. I've been practising.
    lines:
      react: ["Oh, my stars. Oh, I didn't mean to say it.", "Pull her skirt down, somebody. She'd not have done it for us, but still."]
      deny: ["She told me six ways to do it, duck, and I never listened to one."]
      confess: ["You can stop stirring. It was me."]
    grudges:
      - themes: [revenge, betrayal]
        summary: Mrs Blount doctored Mrs Garlick's mince pies for the school treat, to time the symptoms.
        line: She put something in my mincemeat, just a little, to see how long it took. Forty children. They'd all said thank you, Mrs Garlick.
        gossip: It wasn't Mrs Garlick's fault, the school treat. Mrs Blount was trying out a poison. But the village crosses the road from her now.
        tonight: The littlest Wragg is still in the infirmary. And today Mrs Garlick caught Mrs Blount standing very near the cake for the almshouses.
        aired: Twenty years and I'd never given anybody so much as wind.
        dossier: Forty children were ill after your mince pies, and one may not get better. You blamed yourself until you found Mrs Blount's table of times and doses.
        confession: It's all I've got, duck, that folk can eat what I give them. There's a little lad now that screams if he sees a pie. I went to the infirmary with a jelly, and his mother stood in front of the bed.
      - themes: [family, love]
        summary: Mrs Blount had the neck of every one of Albert Garlick's pigeons wrung, to see how his mother would take it.
        line: She wanted to know if you can lose the same person twice. So she paid a lad a shilling to do Albert's pigeons. She'd a chair put ready in the yard.
        gossip: It was no stoat got into Mrs Garlick's loft. Mrs Blount had it done, and those birds were all she had left of her boy.
        tonight: Mrs Blount ordered pigeon pie for tonight, specially. She came down to watch Mrs Garlick make it.
        aired: They were only birds. I keep telling myself what she told me.
        dossier: You kept your dead son's pigeons flying for ten years. Mrs Blount had them killed, to observe you, and tonight she ordered them in a pie.
        confession: There was one old blue hen that he'd had out of the egg. She'd sat on his hand, and then she sat on mine, and it was as near as I could get. I knew her by the ring when I came to do the pie.
    secrets:
      - room: Billiard Room
        themes: [money]
        summary: Mrs Garlick was hiding the tins from which her famous cooking has come since she lost her sense of taste.
        admission: I was getting shut of my tins. I've not tasted a thing since the influenza, duck, it's all flannel. So I send to a shop in Derby. That soup the Duke asked for the receipt of, that's Heinz.
        reaction: Tins! And I have been telling people that you can always taste the difference.
        afterword: I dream it, sometimes. Only bread and butter. I wake up with my mouth going.
        clue: {name: the empty tins, also: [tins, cans, soup, tin opener], text: "The window seat is full of empty soup tins, washed and nested. There must be three hundred. A grocer's bill is made out to Mrs Garlick, private, plain van."}
        cover_up:
          caught: Mrs Garlick is crossing the billiard room very slowly, and her skirts are clanking.
          sign: a fresh cut on her thumb from a tin lid
          remains: Three hundred tins have gone out of the window, and made a hill in the snow. The opener has been left on the sill. It has a loop of Mrs Garlick's apron tape through it.
          moved: A pillowcase has been dumped here, and it rattles. It is all soup tins, and a standing order for more, signed with Mrs Garlick's mark.
        predicament: impostor
        dossier: You lost your taste and smell in 1919, and have been serving tinned food ever since. At {time} you were in the billiard room, hiding the empties. A cook who cannot taste is finished, and is just who might poison somebody.
        token_name: the bright curl of tin
        token: A bright curl of tin is caught in your hem, and drops by the body. It says, 57.
  The Reverend Lionel Tibbs:
    about: Vicar of Stannage and once an army chaplain. He showed Mrs Blount round the parish, and told her who was unhappy, so that she might be kind.
    on_victim:
      - She came to Evensong and sat facing the wrong way. I thought it was a High Church thing.
      - She said I was too obviously harmless, and would have to turn out to be somebody's son.
    want: to apologise to the body for having clapped
    want_met: You get a minute alone with her, and say that you are sorry you clapped. It comes to you that she would have been delighted, and you take it back.
    want_lost: You never get to apologise. It comes out at the trial that you applauded the body, and the judge asks you to repeat that.
    pursuit:
      - I clapped, you know. When we found her. I do feel that I should say something to her.
      - I believe I said, bravo. Might I just go in for a moment, by myself?
      - A soul was going to its Maker and I called for an encore! Will nobody let me put it right?
    past:
      How long have you known her?: Since Advent Sunday. She asked if I'd ever wanted to kill anybody, and I said not yet, meaning to be pleasant.
      Have you read her books?: I try, but I get so fond of the murderer, and then it's such a blow.
      Why are you here tonight?: I'm a red herring. I had to be seen near the shrubbery, but it's under the snow.
    lines:
      react: ["Oh, bravo, that's really most, oh. Oh, I'm so sorry.", "Is it still the game? Would somebody tell me when it isn't?"]
      deny: ["I wasn't even any good at pretending to. Ask anybody."]
      confess: ["It's always the one you'd least, isn't it? I'm afraid it's the one you'd least."]
    grudges:
      - themes: [betrayal]
        summary: Mrs Blount used what Mr Tibbs told her about his parishioners to choose whom to torment.
        line: I gave her a list. Everybody who was near the edge, and what of. I thought that she was going to send them coal.
        gossip: All the trouble in the village this winter, Mrs Blount knew just where to press. She had it from Mr Tibbs, poor man, in a list.
        tonight: Mrs Blount had worked down Mr Tibbs's list as far as the last three. She told him at dinner that she was staying on to finish.
        aired: I put little notes. Easily upset, I put. I underlined it.
        dossier: You gave Mrs Blount the names of your twelve most fragile parishioners, for charity. She has been through nine of them like a fox, and ticked them off.
        confession: It says that the good shepherd giveth his life. It doesn't say what he does if he's gone and handed the wolf a list. There were three left, and one of them's only eleven. I did pray for another idea.
      - themes: [love, ambition]
        summary: Mrs Blount had been speaking to Mr Tibbs as the voice of God, down a tube in the vestry.
        line: I was spoken to, in December. By name. It said that I had done well. It was a length of garden hose, and she'd put a sock over the end.
        gossip: Mr Tibbs went about shining for three weeks, because he'd heard a Voice. It was Mrs Blount in the boiler hole.
        tonight: The Voice had told Mr Tibbs to go up the tower tonight, and step off, and he'd be held. Then he smelt the peppermint.
        aired: I should have known. It was so much more interested than I'd been led to expect.
        dossier: For three weeks God spoke to you in the vestry, and you have never been so happy. Tonight He told you to step off the tower. It was Mrs Blount.
        confession: I'd waited thirty years, you see, and I'd got used to it, one can. And then to be told, well done. I was going to do it, the tower, I'd got my bicycle clips on. And now it's quiet again, and it's a different quiet.
    secrets:
      - room: Gun Room
        themes: [revenge]
        summary: Mr Tibbs was spoiling the cartridges, as he has before every shoot for seven years.
        admission: I was taking the shot out of the cartridges. I put in rice. And I spring the traps, and it was I who dragged the kipper in front of the hunt. Two keepers have been dismissed over it. I just can't have anything else hit.
        reaction: Rice! Seven seasons, and every man in the county thinks that he has lost his eye.
        afterword: There's a cock pheasant who's nine now. He comes and looks in at the vestry. I don't suppose it's gratitude, but one likes to be looked in on.
        clue: {name: the bag of rice, also: [rice, cartridges, shot], text: "Two hundred cartridges have been opened, filled with pudding rice and gummed shut. The lead shot is in a collection bag. Mr Tibbs has been using his own tract, Consider the Ravens, for wadding."}
        cover_up:
          caught: Mr Tibbs is on all fours, picking up rice a grain at a time. He says that he thinks there must have been a wedding.
          sign: rice in the folds of his muffler
          remains: The cartridges have been thrown in the fire bucket, where they are swelling. A collection bag full of lead shot has been left behind, and it is embroidered, Mr Tibbs, from the Sunday School.
          moved: A collection bag has been dropped here, and has dented the floor. It is full of lead shot. The rest of Mr Tibbs's outfit is with it, a funnel, some gum and a pound of rice.
        predicament: plotted
        dossier: You have sabotaged every shoot at Stannage since the war, and let two keepers take the blame. At {time} you were in the gun room, filling cartridges with rice. Sir Hector would have your living, and the police will not like a man who tampers with ammunition.
        token_name: the spilt grains of rice
        token: A few grains of rice patter out of your sleeve as you bend over the body. In the hush, they sound like hail.
  Madame Zelie Lacroix:
    about: A fashionable medium, who came for a weekend in September. She and Mrs Blount both made a living from the dead, and were extremely polite about it.
    on_victim:
      - She had no aura whatever. One looked, and there was simply a person, taking notes.
      - I tell them lies and they go away comforted. She found out the truth, my dear, and look at them.
    want: to take down the end of the unfinished novel, from the author direct
    want_met: The last chapter comes through in February, and the publisher takes it. The reviewers say that death has much improved her style.
    want_lost: The novel is finished by a man from the publisher's. He makes the medium do it, and gets your hair wrong.
    pursuit:
      - She had one chapter still to write, my dears. I feel her straining at it. Has anybody a pencil?
      - Half a million readers, and only I can tell them who did it! I should want ten per cent.
      - She is dictating now, this minute, and I am missing it! Will you all stop accusing each other so loudly!
    past:
      How long have you known her?: She came to one of my sittings in 1924, with a torch. We had kept in touch through solicitors.
      Have you read her books?: I hold them to my forehead. It is quicker, and one loses nothing.
      Why are you here tonight?: I am the Sinister Foreigner. I said, from Hove? She said that it would do.
    lines:
      react: ["I have seen it done better. The mouth is quite wrong. Oh. Oh, it is not.", "She has crossed over, and she is already asking them questions."]
      deny: ["And have her on the other side, listening in on all my calls?"]
      confess: ["I see a woman in a turban, and she has something to tell you. Oh, very well. Me."]
    grudges:
      - themes: [family, betrayal]
        summary: Mrs Blount had a girl pose as Madame Zelie's dead baby, grown up and never dead at all.
        line: She found out about my little one. And she sent me a young woman of twenty-three, with my chin, who said that the nurse had lied. For nine days, my dear.
        gossip: That girl who came calling Madame Zelie Mother was a typist from Leeds. Mrs Blount wanted to see if a cheat can be cheated.
        tonight: Madame Zelie had a room ready and a cake made, for the girl was coming back today. Mrs Blount gave her the receipt for the fee instead.
        aired: I knew all along. I was admiring the technique. I knitted her a jumper to admire it in.
        dossier: Your baby died in 1903. In December a young woman came and said that she had not, and you believed it for nine days. Mrs Blount had hired her.
        confession: She said that it was only what I do. And I have been over it, my dears, and it is very nearly true. But I never once came round afterwards and told them. I never asked them to say how it felt, in their own words.
      - themes: [money, revenge]
        summary: Mrs Blount had slipped a false message into Madame Zelie's séance, and a sitter had acted on it.
        line: She bribed my trumpet boy. A poor widow was told, in her husband's voice, that he was lonely and she should come at once. And she went, by the gas oven.
        gossip: One of Madame Zelie's ladies did away with herself after a sitting. It was Mrs Blount who wrote the message, but it's Madame who'd be tried.
        tonight: The inquest on that widow reopens on Friday. Mrs Blount told Madame Zelie today that she had never been to a hanging, and was looking forward to it.
        aired: My messages say wrap up warm and marry again. They have never said anything else.
        dossier: Mrs Blount tampered with one of your séances, and a widow killed herself on the strength of it. You are to be blamed, and Mrs Blount has booked a seat for the trial.
        confession: I have one rule. They go out of my door wanting their tea. Nineteen years, and I never lost one, I have talked them off bridges in the voice of a dead plumber. She used my own trumpet.
    secrets:
      - room: Library
        themes: [money, betrayal]
        summary: Madame Zelie was writing her monthly report, for she is a paid informer of Scotland Yard.
        admission: I was writing to my sergeant. I am a copper's nark, my dears. People will tell the dead anything, and what is not love I pass on to Scotland Yard. It is that or Holloway. I have put away two bigamists and a bishop's nephew.
        reaction: Everything that was said in that dark room? With our hands in yours?
        afterword: I leave out the deserters. They come to ask after their pals, you know, with their collars up. The spirits have never noticed one.
        clue: {name: the report to the Yard, also: [report, Scotland Yard, informer, sergeant], text: "A report is drying under the blotter, addressed to Scotland Yard. It goes through the household one by one, with what each has let slip in the dark. It is signed Number Nine, in Madame Zelie's violet ink."}
        cover_up:
          caught: Madame Zelie is at the desk in a pair of steel spectacles, numbering her paragraphs. She sees you, rolls up her eyes, and says that it is automatic writing.
          sign: the dent of spectacles on her nose
          remains: A long envelope has been burnt, all but the words Criminal Investigation. A postal order has been rescued from the flames. It is payable to Madame Zelie, for information.
          moved: A tin trumpet has been stood here on its mouth. Rolled inside is Madame Zelie's report on all of you, for Scotland Yard, with a claim for buns.
        predicament: spied
        dossier: You inform on your sitters to Scotland Yard. At {time} you were in the library, writing up this household. If it is known, you will never have another client, and some former ones are due out soon.
        token_name: the police whistle
        token: A police whistle slides down inside your shawl and drops by the body. You were given it for emergencies, and told never to let it be seen.
  Dr Rustom Khambata:
    about: A Bombay surgeon who came over with the Indian Corps and stayed. Mrs Blount consulted him daily, and never about anything that she had.
    on_victim:
      - She would ask how much of a thing was fatal, and then how much was not quite. I ought to have attended to the second question.
      - I am in three of her books already, under various turbans. I am always found to have been harmless.
    want: to have it understood that he pronounced Mrs Blount dead only in play, the first time
    want_met: The coroner accepts that when you first pronounced her dead, at dinner, she was helping herself to sprouts. He asks you not to rehearse in future.
    want_lost: Much is made of your having written out her death certificate at dinner. You explain that it was for a game, and hear how it sounds.
    pursuit:
      - I signed a death certificate for her at dinner, as a property for the game. I should rather like it back.
      - It gives tonight's date, and it is in my writing. You will see that it may be misunderstood.
      - I certified a living woman, and she has gone and made it true! Who has that paper?
    past:
      How long have you known her?: One month. She shook hands, and asked whether I knew of anything untraceable.
      Have you read her books?: With a pencil. Her corpses stiffen whenever it is convenient.
      Why are you here tonight?: I am to kneel, shake my head and say, about two hours. It is very like general practice.
    lines:
      react: ["I am to say that life is extinct. Dear me. It is.", "Kindly stop laughing, all of you. I have not come to my line yet, and I shall not need it."]
      deny: ["After a month of her questions? I should have used something much more interesting."]
      confess: ["I am afraid that the Oriental doctor did it. She would have been so ashamed."]
    grudges:
      - themes: [betrayal, revenge]
        summary: Mrs Blount called Dr Khambata out to a false emergency, to test an alibi, while a real patient died.
        line: She wished to know if a man could get to Edale and back in the hour. So she telephoned that a child was scalded. I was on the moor when Mrs Bagshaw haemorrhaged.
        gossip: The night Mrs Bagshaw died, Dr Khambata was nine miles off, looking for a farm that isn't there. Mrs Blount was timing him.
        tonight: Mrs Blount thanked Dr Khambata at dinner, and said that it had worked out at fifty-four minutes. It was the first he knew of it.
        aired: It needed two stitches. Any student could have done it, who was there.
        dossier: A false call took you over the moor, and a young mother bled to death four doors from your surgery. Tonight you learned that Mrs Blount made the call, to check a timetable.
        confession: Mr Bagshaw ran to my door three times. The lamp was lit, so he kept on knocking. I have the baby to weigh every Friday. And that woman asked if I would mind doing it again in the wet, as she was thinking of changing the month.
      - themes: [love, money]
        summary: Mrs Blount had got hold of the letters that Dr Khambata writes to his dead wife, and was printing them as a madman's.
        line: I write to my wife on Sundays, and put it in the vase on her grave. Mrs Blount has been collecting the post. They are to be found in the murderer's room, as proof of insanity.
        gossip: Dr Khambata leaves letters at the churchyard. Mrs Blount has had every one, and she's put them in her book for a laugh.
        tonight: Mrs Blount gave everybody a page to read out in the game. Dr Khambata unfolded his, and it began, My dear Shirin.
        aired: They are mostly about the price of things. She liked to know.
        dossier: Every Sunday you leave a letter on your wife's grave. Mrs Blount has stolen them all, and is publishing them as the ravings of her murderer.
        confession: For some weeks the letters had been gone when I came. I am a man of science, and I knew that it was the wind. But I had begun to write rather more, and to ask questions. I had begun to hurry up the path.
    secrets:
      - room: Kitchen
        themes: [ambition]
        summary: Dr Khambata was brewing the coloured water with which he has been treating the gentry, to pay for the village's real medicine.
        admission: I was making the Khambata Elixir. It is water, burnt sugar and a little mustard. Every good family in the Peak takes it at a guinea, and I tell them that it is from a Himalayan root. The guineas buy insulin for people whom they would not have in the house.
        reaction: Burnt sugar! But it did my aunt so much good.
        afterword: I have a gold medal in surgery, and they would not let me lance a boil. Then I said, ancient wisdom, and they sent the motor.
        clue: {name: the pan of elixir, also: [elixir, pan, bottles, labels, sugar], text: "A pan of burnt sugar is cooling behind the copper, by two dozen medicine bottles. The labels show a holy man on a mountain. Dr Khambata's recipe is propped against the tap, and the tap is most of it."}
        cover_up:
          caught: Dr Khambata is pouring something down the sink, bottle after bottle, and murmuring, one guinea, two guineas.
          sign: a smell of toffee about his beard
          remains: The sink is stained brown, and choked with labels. One can be read. Dr Khambata's Himalayan Elixir, it says, and on the back he has pencilled, less mustard.
          moved: A crate of Himalayan Elixir has been put down here, still warm. Dr Khambata has left the recipe in it, and no Himalaya is involved.
        predicament: impostor
        dossier: You sell sugar water to the rich as an Eastern elixir, and buy real drugs for the poor with the money. At {time} you were in the kitchen, making a batch. You would be struck off, and six diabetics would be dead by spring.
        token_name: the label with the holy man
        token: A gummed label flutters from your cuff and sticks to the floor by the body. The holy man on it is you, in a bath towel.
  Edith Jessop:
    about: She runs Sir Hector's business on a typist's wage, and was lent to Mrs Blount along with the house. She has typed ninety thousand words since December.
    on_victim:
      - Three thousand words a day, and she never had to stop and think. I found out why.
      - She'd ask you something that took the skin off, and then say, new paragraph.
    want: to be paid for ninety thousand words of typing
    want_met: You send your bill to the executors every Monday until they pay it. Four pounds ten. You have the cheque framed, and then think better of it and cash it.
    want_lost: The typing is never paid for. It is Exhibit F, and the judge remarks on how clean it is.
    pursuit:
      - She owes me four pound ten for typing. Who do I see about that?
      - Ninety thousand words at a shilling a thousand, and my own ribbon. Her handbag's just there.
      - I typed every filthy thing she did to you all, and I've not even been paid! I want it to have been for something!
    past:
      How long have you known her?: Thirty-two days. I was left for her with the keys and the boiler instructions.
      Have you read her books?: I've typed one. You don't read when you type, or so I thought till chapter six.
      Why are you here tonight?: I'm to take down what everybody says when they see the body. I have done, and all.
      What were his resolutions?: Sir Hector's? To spend less and go to Harrogate. He's managed one.
    lines:
      react: ["That's not in the script. I typed the script.", "She's dropped her pencil. She'd never drop her pencil."]
      deny: ["Before she'd settled up? I'm not made of money."]
      confess: ["Me. Full stop. The End."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Mrs Blount offered Miss Jessop a career in London, let her burn her boats, and then said that there was no such post.
        line: Four hundred a year and my name on a door. I wrote and told Sir Hector what I thought of him, six pages. Then she said she'd only wanted to see the letter.
        gossip: Mrs Blount promised Miss Jessop a grand job, and got her to give notice. There never was any job.
        tonight: Miss Jessop's letter gets to Harrogate in the morning. Mrs Blount posted it herself, and then told her, and watched the clock.
        aired: It was a good letter. I'll stand by every word, in the dole queue.
        dossier: Mrs Blount offered you the post of your dreams, and you wrote Sir Hector a letter that can never be taken back. There is no post. You keep a mother and a legless brother.
        confession: I'd told our Frank. I'd found a ground floor in Kilburn, with no step, near a football ground. He'd been practising getting in and out of a taxi, off the kitchen table. She said hope was the hardest thing to get right, and I'd been a great help.
      - themes: [money, ambition]
        summary: Mrs Blount had taken the plot that Miss Jessop spent six years on, and told her that it was worthless.
        line: I showed her a story of mine. She said it was a pity, and I should burn it, so I did. Then she started dictating, and it was mine.
        gossip: The new Blount is the first with a decent plot, and that's because it's Miss Jessop's. She had to sit there and type it.
        tonight: An American cabled today, with five thousand pounds for that book. Miss Jessop took it down over the telephone.
        aired: Six years of dinner hours. She changed the title, and it was a better title before.
        dossier: Mrs Blount told you that your novel was rubbish, and you burned it. She had taken a copy. It has just been sold for five thousand pounds, as hers.
        confession: I could have stood being robbed. But she let me think I was no good, she took trouble over it, she held my hand. I stood at the boiler and fed it in a chapter at a time. And it was good. It was good all along.
    secrets:
      - room: Gun Room
        themes: [family, love]
        summary: Miss Jessop was wrapping a birthday present for the son whom she passes off as her nephew.
        admission: I was doing up a pair of football boots. Our Jack's ten on Friday, and he thinks I'm his Auntie Edie. Harold had the one leave, and we didn't wait. I get him alternate Sundays, and he tells me I'm not as nice as his mam.
        reaction: Ten years of being the aunt. And you always said that you could not abide children.
        afterword: He does long division for fun. Nobody can think where he gets it.
        clue: {name: the football boots, also: [boots, parcel, birthday, football], text: "A small pair of football boots is half wrapped on the bench. There are five gift tags, all spoiled. Four say, from Mother. The fifth says, from Auntie Edie, in Miss Jessop's upright hand, and the nib has gone through."}
        cover_up:
          caught: Miss Jessop has a small boot on each hand, and is walking them along the bench. She stops, and says that she is checking the stitching.
          sign: dubbin under her nails
          remains: Some gift tags have been torn up and pushed down a gun barrel. You blow them out. To my own boy, they say, from his mother, and Miss Jessop has signed one in full, just to see it.
          moved: A parcel has been hidden here, the shape of two small boots. Under the string is a birth certificate, and Miss Jessop is on it where the aunt would not be.
        predicament: shielding
        dossier: You have a son of ten, who thinks that you are his aunt. At {time} you were in the gun room, wrapping his birthday present. The firm dismisses unmarried mothers, and he would hear it in the playground.
        token_name: the very small football stud
        token: A football stud rolls out of your cardigan pocket and across the floor to the body. It is a very small one.
methods:
  - room: Library
    summary: stabbed with what should have been a trick dagger
    opening: At midnight the gong goes, and you all troop in to find the body. Mrs Blount is on the library carpet, inside the chalk line that she drew for herself. There is some applause. It is a full minute before anybody notices that she has gone over the edge.
    weapon: {name: the stage dagger, also: [dagger, knife, trick dagger, blade], text: "The stage dagger has a blade that slides up into the hilt. A hairpin has been pushed in behind it, so that it does not."}
    confession: I jammed the trick dagger, and she showed me where to put it.
    confessions:
      Lady Winifred Maule: She asked me to try the dagger on her, and to put some feeling into it. I had attended to the spring with a hairpin. I do not think that I have ever been asked for feeling before.
      Bunty Maule: I wedged the spring of the dagger, which any mechanic could. She lay down and said, now, as if you meant it. So I was rather well directed.
      Captain Aubrey Fenn: Trick dagger. Fixed the catch. Wanted to be shown the proper way, for the book. Showed her.
      Samuel Oddie: I had been asked to oil the dagger, and I regret that I did the reverse. The lady indicated the spot. It is a pleasure to work for someone who knows what she wants.
      Nora Garlick: I stopped up that toy knife with a pin out of my own hair. She said, come along, Cook, pretend I'm a chicken. I didn't have to pretend much.
      The Reverend Lionel Tibbs: I put a hairpin in the dagger, and thought, if I'm not meant to, it'll fall out. I did give it every chance. I even shook it.
      Madame Zelie Lacroix: I know that model of dagger, it is four and six from Gamages, and we were always warned about hairpins. She said, you will find that it does not hurt. I did not find that it did.
      Dr Rustom Khambata: She had chalked a cross on herself for the dagger, two inches too low. I had already fixed the blade. I moved the cross, and she thanked me.
      Edith Jessop: I jammed the dagger same as you'd jam a shift key. She said, stab me, Miss Jessop, I want to see how I fall. I've never needed telling twice.
    defence: She kept that dagger in her own bag until the game began. When could I have meddled with it?
    means: {name: the property table, also: [properties, props, table, dagger, labels], room: Billiard Room, text: "The properties for the game were laid out here from teatime, each on its label. Mrs Blount's notice says, Do please all handle the dagger, I want plenty of fingerprints."}
  - room: Great Hall
    summary: struck down with her own typewriter
    opening: The lights go up at midnight, and there is the body, behind the screen in the Great Hall, just as promised. Mrs Blount has really taken pains. Somebody says that the eyes are the best part, and somebody else asks how she does the dent.
    weapon: {name: the portable typewriter, also: [typewriter, machine, portable, keys], text: "Her portable typewriter lies on its back, with one corner stove in. A fistful of keys have flown up together and stuck. It has written half a word."}
    confession: I hit her with her own typewriter, and the bell rang.
    confessions:
      Lady Winifred Maule: I had never used a typewriter. I understand that it is generally done with the fingers. A little bell rang, which I took to mean that I had come to the end.
      Bunty Maule: I crowned her with the typewriter. It went ping, darling. I shall hear that ping when I'm ninety, or Tuesday fortnight, whichever they decide.
      Captain Aubrey Fenn: Typewriter. About the weight of a box of bombs. Was bending over her notes. Never heard it. One doesn't, the one that counts.
      Samuel Oddie: I was asked to bring the typewriter, and to put it down anywhere. I am afraid that I took advantage of the wording.
      Nora Garlick: I picked up her writing machine, and it's no heavier than the ham kettle. I've never had any use for letters. That's the once I've had all twenty-six.
      The Reverend Lionel Tibbs: I'd offered to carry her typewriter, and she kept me standing there holding it while she told me something. And my arms got tired, and I thought, I could put this down. And I saw where.
      Madame Zelie Lacroix: I took the typewriter in both hands, and a great force passed through me. I have always said that, and it turns out to be quite different. One feels it in the stays.
      Dr Rustom Khambata: She liked to write, a blunt instrument, and I had often begged her to be more specific. It was a Corona portable, applied to the occiput.
      Edith Jessop: Nine and a half pounds, that machine, and the E sticks. I've carried it up and down after her for a month. I brought it down with both hands and returned the carriage.
    defence: That typewriter is screwed to her desk upstairs, behind a locked door. I could not have brought it down without the desk.
    means: {name: the typewriter case, also: [case, lid, screws, typewriter, ransom note], room: Conservatory, text: "The typewriter's lid is on the potting bench, with four screws in it. A card says, Brought down for the game. Each guest to come in alone and type a threatening letter."}
  - room: Gun Room
    summary: smothered with a leopard-skin muff
    opening: The clues lead you all to the gun room by midnight, as they were meant to. Mrs Blount is laid out on the bench with her hands crossed, and a card on her chest that says Corpse. She has been tickled, and told that supper is ready. She is still winning.
    weapon: {name: the leopard-skin muff, also: [muff, fur, leopard], text: "Her leopard-skin muff is wet in the middle, and has a peppermint stuck in the fur. Her wrists are tied with tape, in a bow. She had that done herself, to get the marks right."}
    confession: She was lying there being dead, with her hands tied, and I put the muff over her face.
    confessions:
      Lady Winifred Maule: She was lying with her wrists tied, and telling me what I was feeling. I put her muff over it. I had only meant to finish my sentence.
      Bunty Maule: She'd had herself trussed up, for realism. I held her muff on, the way one does the chloroform, and told her to count backwards. She was taking mental notes right down to ninety-one.
      Captain Aubrey Fenn: Hands already tied. Own idea. Used the muff. Never done a prisoner before, and don't recommend it.
      Samuel Oddie: The lady, being tied, asked me to see to an itch on her nose. I employed the muff. I continued until I was sure that it had been relieved.
      Nora Garlick: She was laid there all tied up like a joint. I put that fur muff on her face and leaned, the way you'd press a tongue. It was the quiet I noticed. She'd no more questions.
      The Reverend Lionel Tibbs: She said, cover my face, Vicar, as you would really. So I did, with the muff, as I would really. And then I went on to as I wouldn't.
      Madame Zelie Lacroix: She had asked me to tie her, as I know the knots that slip. I know the other kind too. Then the muff, my dears, and a short struggle with the material plane.
      Dr Rustom Khambata: She had asked me that morning how long smothering takes, and doubted my figure. Her hands were tied, and the muff was there. I was right to within ten seconds.
      Edith Jessop: She was flat out with her wrists taped, still dictating. I put the muff over her mouth to get caught up. Then I thought, I'm a month behind, and I left it there.
    defence: She was as strong as a carthorse. I could never have held her down, and she would have marked anybody who tried.
    means: {name: the rules of the game, also: [rules, notice, instructions, tape, sleeping draught], room: Chapel, text: "Her rules are pinned to the door for all to read. The Corpse will be tied hand and foot, and will have taken two sleeping tablets, so as not to giggle. It will be quite helpless."}
twists:
  - kind: time
    lure: {name: the last note, also: [note, notebook, shorthand, entry], text: "Her notebook is open at a last entry. It is {time}, she has written, and somebody has come in. Why, it is. There the pencil skids away."}
    turn: {name: the packet of last notes, also: [packet, notes, spares, drafts], room: Conservatory, text: "An envelope is marked, Dying Messages, for Game. She had written one out beforehand for every half hour, all alike, skid and all. One has been taken. The note by the body was simply chosen from stock."}
    payoff: She wrote her last words on Tuesday, in six sizes. The murderer picked out {time}, like a pair of gloves.
    confession: She had a dying message ready for every half hour, and I took the one that suited me.
  - kind: place
    lure: {name: the scattered peppermints, also: [peppermints, sweets, bag, mints], text: "Her bag of peppermints has burst, and they have rolled to every corner. She was never parted from it, so this looks like the spot where she fell."}
    turn: {name: the listening stool, also: [stool, spyhole, shoe, hatch], room: Kitchen, text: "Inside the larder is a camp stool, by a hole bored at the height of her eye. The stool is smashed, and her shoe and her spectacles are under it. The flour trolley has been out with a load, and come back. She died here."}
    payoff: She died in the larder, with her eye to a hole, watching for somebody to do something interesting. The peppermints were sown afterwards, by hand.
    confession: It happened in the larder, where she was spying. I wheeled her away and threw her peppermints about.
  - kind: place
    lure: {name: the pool of red, also: [pool, blood, stain, red], text: "A dark red pool has spread from under her and soaked well in. Nobody could lose so much and have come from anywhere else."}
    turn: {name: the cochineal bottle, also: [cochineal, bottle, dye, bier], room: Chapel, text: "A quart bottle of cochineal has been emptied and hidden in the font. Behind the back pew are her hairpins, her pencil and the marks of her heels, and the parish bier has wet wheels. This is where it was done."}
    payoff: The pool was cochineal, from her own supplies. She died in the chapel, and left it on the parish bier, the only one of her corpses ever to be moved sensibly.
    confession: It was in the chapel. I took her out on the bier, and poured her own stage blood round her.
  - kind: frame
    lure: {name: the ace of spades, also: [ace, card, playing card, murderer's card], text: "The ace of spades is crushed in her hand. It was the murderer's card in the game, and everybody had to sign what they drew. This is signed by {name}."}
    turn: {name: the peeled card, also: [peeled, paste, four of clubs, card back], room: Billiard Room, text: "On the card table are a razor, some paste and the face of the four of clubs. The back that {name} signed has been peeled from it, and stuck to some other card."}
    payoff: It was the four of clubs that {name} drew, and it meant only, Stand about and look worried.
    confession: I pasted somebody else's signature to the ace of spades, and shut her hand on it.
  - kind: identity
    lure: {name: the laurel wreath, also: [wreath, laurel, Crabbe, critic, card], text: "A laurel wreath has been jammed on her head, with a card. With the compliments of Jasper Crabbe. He is the reviewer who has sworn for years to be the death of her, and a window is open."}
    mark:
      trait: knew that Mrs Blount was Jasper Crabbe
      lack: believed in Jasper Crabbe
      also: [Crabbe, critic, reviewer, reviews]
      themes: [ambition]
      clue: {name: the unposted review, also: [review, article, Crabbe, cheque], room: Library, text: "In her writing case is a savage review of her next book, in her own hand, signed Jasper Crabbe. She was her own worst enemy, and the feud sold thousands. Whoever left that wreath was letting her know that they knew."}
      said_to_have: ["{name} asked Mrs Blount at breakfast whether Mr Crabbe took sugar too. She went quite white.", "I saw {name} lay one of Crabbe's reviews beside one of her letters, and start to laugh.", "A cheque came for Jasper Crabbe, and {name} put it straight on Mrs Blount's tray.", "{name} told me that Mrs Blount and that critic would never be seen in one room. I thought it was just that they hated each other."]
      said_to_lack: ["{name} wrote to Jasper Crabbe only last week, to say how right he was, and asked Mrs Blount for a stamp.", "{name} has been hiding Crabbe's reviews from Mrs Blount, to spare her.", "When a strange man was seen at the lodge, {name} ran to warn Mrs Blount that it might be Crabbe.", "{name} claims to have met Jasper Crabbe, and says that he has a beard."]
      slip: I crowned her in Crabbe's name. It was the only review that she did not write herself.
      seen_to_have:
        - "{name} remarks that the papers will have two obituaries to write, and will only find one body."
        - "{name} nods towards the dead woman, and says, Good night, Jasper."
        - "{name} wonders aloud who will get Mr Crabbe's royalties now, and then looks at the ceiling."
        - "{name} finds one of Crabbe's reviews, and murmurs that she never could spell rhythm."
      seen_to_lack:
        - "{name} drops a letter that {he} began this morning, inviting Jasper Crabbe to come and make it up with her."
        - "{name}'s autograph book falls open at Mrs Blount, with the facing page saved for Jasper Crabbe."
        - "{name} has a cutting in {his} pocket, on which {he} wrote yesterday, Do not let Mrs B see this Crabbe."
    payoff: Jasper Crabbe did not come in at the window. She had made him up in 1911, and he was the only character of hers that anybody believed in.
    confession: I left a wreath from her worst enemy, knowing that it was herself, and opened a window for him.
hours:
  alive:
    - {name: the observation sheet, also: [sheet, observations, chart], room: Billiard Room, text: "Behind the curtain is a sheet ruled in columns, in Mrs Blount's own scrawl. She was here at {time}, for she has put the hour, and under Remarks, Nobody has cracked yet."}
    - {name: the telegram form, also: [telegram, form, publisher, wire], room: Great Hall, text: "Mrs Blount dictated a telegram from the hall, and the exchange has timed it at {time}. Her own copy is on the pad. Ending in sight, it says, send more peppermints."}
    - {name: the melting icicle, also: [dish, experiment, ice, icicle], room: Kitchen, text: "An icicle is melting in a dish, beside a note in Mrs Blount's writing. She looked in on it at {time}, and has put, Still sharp enough."}
    - {name: the plaster footprint, also: [footprint, plaster, cast], room: Conservatory, text: "She has been making false footprints in the fern bed, and taking casts. She scratched the time in the last while it was wet, with her initials. It says {time}."}
  dead:
    - {name: the unrung handbell, also: [handbell, bell, signal, thread], text: "A thread runs from her thumb to a handbell, and she had sworn to ring it at {time}, come what might, to start the second round. The clapper is still wrapped in its tissue. She had never in her life missed a cue."}
    - {name: the spider's thread, also: [spider, web, cobweb], text: "The spiders came out of the evergreens at {time}, when the fires were made up. One has run a line from her nose to her top button, and it has not so much as trembled since."}
    - {name: the pepper, also: [pepper pot, sneeze, booby trap], text: "One of her own booby traps went off at {time}, and let down a cloud of pepper. It lies thick on her upper lip, and all round both nostrils. She did not sneeze."}
  cry:
    - I heard her scream at {time}, and I thought how much she had improved since the rehearsal. Then I knew, and I stayed where I was.
    - At {time} she called out, No, wait, that is not how it goes. Then there was a noise. I have been pretending that I thought it was the game.
    - She cried for help at {time}. I had heard her practise it all week, and this was not the same, and I let it be.
events:
  - {act: 1, text: "A wardrobe door swings open on the landing, and a bolster falls out with a knife in it. It is one of hers. There are thought to be four more."}
  - {act: 1, text: "A gramophone starts up somewhere by clockwork, and Mrs Blount's voice fills the house. By now, it says, one of you will be feeling rather sick."}
  - {act: 2, themes: [money], text: "Her publisher telephones, and is told. There is a silence, and then he can be heard asking somebody to double the printing."}
  - {act: 2, text: "The police ring back to say that they have had Mrs Blount's murder reported three times this month, by Mrs Blount. They will come, but they are finishing their cocoa."}
  - {act: 3, text: "The gramophone clears its throat again. The police will now be at the gate, says the dead woman, and they are."}
  - {act: 3, text: "A sergeant is stamping off the snow in the porch. He has read all her books, and can be heard telling the constable that it will be whoever seems nicest."}
endings:
  triumph: {headline: "Queen of Crime Slain: Amateur Finds the Answer", text: "It is all explained in one room, just as she would have wished, and {name} is led away. Her last notebook has a page for each of you. Yours says only, Hiding something, could not get at it. You have never had a better review."}
  mercy: {headline: "Novelist Dies in Own Puzzle; No Solution Found", text: "You give the police the solution from her fourth book, which none of them has read. It is the only one of her plots that anybody ever believed. {name} sends you a copy every Christmas, with the last chapter cut out."}
  exposed: {headline: "Novelist's Murder Solved, with Sensational Subplot", text: "You have named {name}, and paid for it with the one thing that she never got out of you. It is used in four novels within the year. In three of them you are the one who did it."}
  martyr: {headline: "{you} Arrested in Real-Life Mystery", text: "You had the right answer, and it was {name}, but the room thought that it lacked surprise. They like you better for it. You keep your secret to the last page, and there is no chapter after that in which somebody arrives with a pardon."}
  ruined: {headline: "Stranger than Fiction: Prisoner's Secret", text: "Once they have your secret, nobody wants to go back over the part about {name}. It is so much more satisfying this way. Even you can see that it has been well prepared."}
  unsolved: {headline: "Mrs Blount's Last Puzzle Has No Solution", text: "A newspaper offers five hundred pounds for the answer, and gets eleven thousand entries. You go home with your secret, and do not compete. One postcard has it exactly right, with details, and is disqualified for having no stamp. It is from {name}."}
  wasted: {headline: "Wrong Guess and Red Faces at Stannage", text: "You have told them all about yourself, and been wrong about somebody else. She would have filled a notebook. As you leave, {name} offers you a peppermint, from a bag that you feel you have seen before."}
  scapegoat: {headline: "{you} Was the Least Likely Person", text: "Everybody says afterwards that they suspected you from the start. They have all read the same books. Only {name} says that it seems a little unfair, and is told that the clues were there."}
  disaster: {headline: "{you}: Motive, Means and a Guilty Secret", text: "It is a very well made case, with nothing left over. Your secret goes in at the end like the last piece of sky. In the spring it is turned into a play, and {name} is given a box for the first night."}
searches:
  Great Hall:
    - The tree lies full length in the Great Hall, and somebody has chalked round it.
    - In the Great Hall you find a bloodstain, a cigar end and a torn glove. Each has a little ticket, saying Clue.
    - Twelve days of holly are curling on the walls of the Great Hall. It comes away in your hand.
  Library:
    - Forty-one novels by the same hand have been put at eye level in the library. Dickens is on the floor.
    - The library has been arranged to look as if there had been a struggle. You try to see past that.
    - A chair in the library has been turned to face the keyhole. You begin there.
  Conservatory:
    - Every poisonous plant in the conservatory has had a piece snipped off it, and a tick put on its label.
    - Large footprints cross the conservatory, all of the left foot.
    - The moon has got into the conservatory, and is going through things ahead of you.
  Billiard Room:
    - A plan of the house is chalked on the billiard table, with a ball for each of you. You are the brown.
    - In the billiard room a dummy is hanging from the lamp. You say, excuse me, before you can stop yourself.
    - The billiard room smells of peppermint, most strongly behind the curtains.
  Gun Room:
    - Somebody has been firing into a ham in the gun room, from various distances.
    - The wassailers have left their lanterns in the gun room, and a strong smell of cider.
    - You lift the lid of the boot box in the gun room, and a card says, Getting warmer.
  Kitchen:
    - The Twelfth cake stands in ruins in the kitchen, where people have been digging for the bean.
    - Three jars on the kitchen dresser are labelled Arsenic. Two are sugar, and you do not try the third.
    - The kitchen clock has been put back, and then forward, and has now stopped to think.
  Chapel:
    - The three kings have reached the crib in the chapel, after twelve days on the window sill.
    - A skeleton is sitting in the family pew, with a hire firm's label on its toe.
    - The chapel was out of bounds for the game, and is the only room that looks innocent.
atmosphere:
  - A peppermint rolls out from under something, and settles.
  - Out in the orchard the wassailers are singing to a tree.
  - The fallen fir lets go of another handful of needles.
  - Somewhere a concealed alarm clock goes off, for a reason that has died with her.
  - A paper crown slides off a bust.
  - A black thread brushes your face. It does not seem to lead anywhere.
  - The thaw has started in one gutter, a drop at a time.
  - A sheet of typing lifts in the draught, and lies down again.
  - The moon lays the window out on the floor, like a plan of the scene.
  - A glass ball drops from the wreck of the tree, and does not break.
marks:
  - trait: can read shorthand
    lack: cannot make out shorthand
    also: [shorthand, Pitman, squiggles, notebook]
    themes: [ambition]
    clue: {name: the gutted notebook, also: [notebook, shorthand, pages, stubs], text: "Her private notebook has two hundred pages, all in shorthand, with no names written out. Somebody has torn out just three, from different places. By the stubs they were all about one person, who knew which they were."}
    said_to_have: ["{name} took a postal course in shorthand one winter, and still does the laundry list in it.", "Mrs Blount used to shut her notebook when {name} went by. {He} reads shorthand, even upside down.", "I have seen {name} take down a whole sermon in those hooks and dots, and read it back.", "{name} keeps a diary in shorthand, so that the maids shan't enjoy it."]
    said_to_lack: ["Mrs Blount would leave her notebook open right beside {name}. {He} can't tell that shorthand from knitting.", "{name} found a page of her shorthand, and asked if it was Arabic.", "Hers is Gregg's shorthand, the American sort. {name} had a good try at a page, and couldn't get one word.", "{name} lit the fire with a chapter of her shorthand, thinking that somebody had been trying a pen."]
    slip: I took out the pages that were about me. I should have taken the lot, but I did not like to read other people's.
    seen_to_have:
      - "{name} glances at a scrap of Mrs Blount's shorthand, and blushes."
      - "{name} picks up one of her shorthand cue cards, and reads out that somebody is to scream here."
      - "{name} makes a note in three quick hooks and a dot, just like hers."
      - "{name} turns over a page of her shorthand, and says that there are two Ls in villain."
    seen_to_lack:
      - "{name} studies a card of her shorthand, turns it the other way up, and does no better."
      - "{name} takes a slip of her shorthand for a drawing of worms."
      - "{name} holds a line of her shorthand to the looking glass, in case that is the trick."
techniques:
  guilty_knowledge:
    - clue: {name: the child's reading book, also: [book, fairy tales, picture book], text: "You lift her shoulder, which nobody else has cared to. Under it is a book of fairy tales, with her finger shut in the first page. The shop's string is only just off. She always said that she never read anything made up."}
      said: And to think that Mrs Blount had just started on a book of fairy tales. Perhaps she wanted to see how it is done.
      harmless:
        - And to think that she wrote forty-one of them, and never saw this coming.
        - She did so want to know how people behave. I hope that somebody is telling her.
        - I shall never be able to smell a peppermint again, and I was fond of them.
      insight: "{name} knew about the fairy tales. She had that moment opened the book, and she has been lying on it ever since."
      slip: I let out about the fairy tales. She had got as far as Once upon a time, and she looked so puzzled.
    - clue: {name: the darned stocking, also: [stocking, ink, hole, heel, pen], text: "One leg is folded under her, and you straighten it. There is a hole in the black stocking, and she has inked half the skin to match. The pen is still uncapped beneath her knee."}
      said: All those royalties, and there was Mrs Blount at the end, inking her leg to hide a hole.
      harmless:
        - All those royalties, and she spent her life in other people's spare rooms.
        - She chose to be the body herself, you know. I suppose it was the only part that she had not watched.
        - I keep wanting to look round and see whether she is getting this down.
      insight: "{name} knew that she was inking her leg. She was halfway through when she died, and fell with it under her."
      slip: It was the ink on her leg. I have done the same myself, and it would keep coming into my head.
  set_in_advance:
    - method:
        room: Conservatory
        summary: poisoned with a doctored peppermint
        opening: The game ends at midnight, and nobody has found the body, so you all give up and shout. She is in the conservatory, behind the palms, in a deckchair. Mrs Blount has one cheek a little fuller than the other, and her pencil has rolled away.
        weapon: {name: the hollow peppermint, also: [peppermint, sweet, mint, poison], text: "In her cheek is the shell of a giant peppermint, which has been drilled, filled and stopped with icing. It smells of almonds. She took sweets only from the hand, having written about the other way."}
        confession: I gave her a peppermint with something in the middle.
        confessions:
          Lady Winifred Maule: I offered her a peppermint, which I had had hollowed with a bodkin. Octavia always sucked, she never had the generosity to bite. I was being a hostess elsewhere when she reached the centre.
          Bunty Maule: I drilled out a peppermint and filled it with wasp stuff. It's a time fuse, really. I popped it in her mouth and went off to be frightfully conspicuous.
          Captain Aubrey Fenn: Mined a peppermint. Wasp cyanide, sugar casing, thirty minutes to wear through. Handed it over and retired to a safe distance.
          Samuel Oddie: I presented a single peppermint, on a salver. I had prepared the interior myself. By the time that madam arrived at it, I was handing something else to somebody else.
          Nora Garlick: I made that peppermint, duck, eleven coats of sugar round a drop of wasp killer. It's the best bit of confectionery I ever did. I was well away, with folk, when she got through.
          The Reverend Lionel Tibbs: I keep peppermints for the choir, and I'd, I had prepared one. I said, do make it last. Then I went and stood near people, and hoped she'd spit it out, and knew she never wasted anything.
          Madame Zelie Lacroix: I produced a peppermint from behind her ear, and it was loaded. Half an hour later she passed over, while I was in full view of the audience.
          Dr Rustom Khambata: It is only a coated pill, made large. One chooses the thickness for when one wishes it to act. I gave her the peppermint, and chose a time when I should be in company.
          Edith Jessop: It's out of her own chapter nine, the peppermint. I'd told her it would never work, and I like to check a thing. I'd a witness by me when it did.
        defence: That is cyanide, and it has to be signed for. You will not find my name in any chemist's book.
        means: {name: the poison cabinet, also: [cabinet, samples, poisons, cyanide, collection], room: Library, text: "Mrs Blount travelled with her own poisons, for reference, and had set them out for the guests to admire. The key is in the lock. The wasp cyanide has been put back with its label to the wall."}
      end: {name: the stopwatch, also: [watch, stop watch, timer], text: "She was timing how long she could lie still, with a stopwatch that runs only while it is squeezed. It is strapped in her palm under her own wax seal. Her grip let go at {time}."}
      delay: {name: the table of sweets, also: [table, sucking times, sweets, half an hour, research], room: Billiard Room, text: "Among her researches is a table of how long sweets last. Giant peppermint, it says, sucked by myself, twenty trials. Exactly half an hour to the centre, every time."}
      insight: She died at {until}, on reaching the middle of a peppermint. That took her half an hour, so she was given it at {time}.
      payoff: Mrs Blount died at {time}, alone, of a method that she had tested herself. Her murderer had been gone for half an hour.
      confession: I was in company by the time that she got to the middle.
      heard:
        - At {time} I heard her in the conservatory, saying, for me, what a big one. I had seen somebody's drill and some icing earlier, and I put it together, and I went on my way.
        - I heard her take a sweet from somebody at {time}, and say with her mouth full that it smelt of almonds. I have read enough of her books. I did not call out.
  impossible_detail:
    - room: Library
      said:
        - The globe was by the window, and I gave it a spin.
        - I stood looking at the globe, and thinking how much of it is not Derbyshire.
        - I leaned on the globe, and it went round and nearly had me over.
      clue: {name: the bruised globe, also: [globe, world, stairs, experiment], room: Great Hall, text: "There is a dent in the bottom stair, and a flake of Australia. Mrs Blount's note says that she had the boot boy roll the library globe down, to hear if it sounds like a body. It was out here {when}, and a good while either side."}
      insight: "{name} had the globe {in_room} at {time}. At {time} it was falling downstairs, in the cause of literature."
      slip: I said that the globe was there. One does tend to assume that about the world.
    - room: Gun Room
      said:
        - The wassail bowl was keeping warm in there, and I had a ladleful.
        - I fished a roast apple out of the wassail bowl.
        - I warmed my hands over the wassail bowl.
      clue: {name: the ring of cider, also: [cider, wassail, bowl, ring, toast], text: "Two tracks of spilt cider go out by the yard door and come back. By custom the wassail bowl is carried once round the orchard, and the keeper chalks up the hour. It was at the farthest tree {when}."}
      insight: "{name} was at the wassail bowl {in_room} at {time}. At {time} it was at the bottom of the orchard, being sung to."
      slip: I helped myself to a drink that was a quarter of a mile away. I did need one.
    - room: Chapel
      said:
        - The star was lit over the crib, and I could see by that.
        - I stood and looked at the little lit star above the crib.
        - The star on the crib was shining right in my eyes.
      clue: {name: the flat battery, also: [battery, star, crib, accumulator], text: "The star over the crib runs from a battery, and there are two on the floor. The dead one is labelled, Gave out, and the new one, Fetched from the motor house. Between the two, the sexton adds, the wise men were in the dark {when}."}
      insight: "{name} saw the star shining {in_room} at {time}. At {time} it had no battery."
      slip: I said that I had seen the star. Wiser people than I have been led a long way by that.
  hand_to_hand:
    - clue: {name: the black mask, also: [mask, domino, eye mask], text: "A black silk mask is trapped under her elbow, with its elastic snapped. She must have clutched at it. There was only one in the game, and it is marked as issued to {name}."}
      lent: I was given the mask, but it made me sneeze. I handed it on to {name} before we had left the table.
      left: I took that mask off {in_room}, just before {time}, and left it on a chair in the empty room. Directly afterwards it had gone. Whoever was there at {time} must have picked it up.
      insight: The mask was taken from {room} at {time}, and {name} owns to having been there. Mrs Blount pulled it off her murderer.
      slip: I put on the mask because I thought that it would be easier. She knew me at once, and said, oh good.
    - clue: {name: the dark lantern, also: [lantern, lamp, shutter], text: "A little dark lantern has rolled under her skirt, and scorched it. She carried no light, so as to overhear better. The tag says that it belongs to {name}."}
      lent: The lantern is mine. But {name} did not like the idea of the dark, so I gave it up at dinner.
      left: I stood the lantern down {in_room} just before {time}, to have my hands free, and nobody was about. When I came back for it just after, there was only the smell. Ask who was there at {time}.
      insight: Somebody took the lantern from {room} at {time}, and {name} was there by {his} own account. It went out under the body.
      slip: I took the lantern because I wanted to see her face. I wanted to know how people behave.
without:
  - the Hamburg file
  - the muslin ghost
  - the revolver box
  - the terrier's collar
  - the electric torch
  - the silver pencil
  - the hand warmer
  - How long have you known him?
  - Who is your patient tonight?
reword:
  "the dead man's": "the dead woman's"
  "Sir Hector's list of resolutions is under his arm": "Her solution to the game is under her arm"
  "the list of resolutions": "the cancelled solution"
  "cross out those resolutions": "cross out what she had written"
  "Sir Hector had been stuck on the same chess problem since Advent, and was still grumbling about it at the toast. His pocket set lies open by him": "Mrs Blount needed a chess problem for chapter four, and complained at dinner that she could not do it. Her pocket set lies open by her"
  "and he wore none": "and she wore none"
  "His chess problem was lying there, mate in three, and he had been so stupid about it for so long. I wanted to beat him twice.": "Her chess problem was lying there, mate in three. I wanted to show her one ending that she had not seen coming."
  "think of him walking": "think of her walking, and listening at doors"
  "his pocketbook": "her pocketbook"
  "His cuff came away": "Her cuff came away"
  "the dead man's shirt": "the dead woman's blouse"
  "The dispatch box that Sir Hector carried": "The manuscript box that Mrs Blount carried"
  "the dispatch box": "the manuscript box"
  "his dispatch box": "her box"
  "still round his neck": "still round her neck"
  "Go on, ask Daddy who did it. He's only just left.": "Go on, ask her who did it. She's only just left."
  "she really has got him": "she really has got her"
  "might let him rest": "might let her rest"
  "the dead man's breast pocket": "the dead woman's cuff"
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
  "not counting the master": "not counting {victim}"
  "masters aside": "{victim} aside"
