night: The Last Judgement
blurb: The greatest painter alive is ninety today, and at nine he was to sign his Last Judgement, with the whole household in it. Mrs Haldane went to Milan for the fireworks, and the sea has shut the door behind her. The picture is going to stay unsigned.
titles: [Many Happy Returns, Late Period, Drawn from Life, The Sheep and the Goats, Unsigned and Undated, Ninety Candles, A Speaking Likeness, Old Master]
times:
  "17:30": when the birthday toast was drunk
  "18:00": when the ninety doves got loose
  "18:30": when the serenaders' raft was swept past
  "19:00": when the chimney fell next door
  "19:30": when the shipyard siren sounded
  "20:00": when the garden wall went down
victim:
  name: Baltasar Quiroga
  called: Don Baltasar
  also: [baltasar, quiroga, maestro, the old man, the spaniard, the great painter]
  pronoun: he
  role: the greatest painter alive
  about: The whole world loves him, in his beret and rope sandals, the exile who gave it the dove. He came for a weekend three years ago. He has not carried money since 1920, and draws on whatever is nearest. Whatever he made of you, that is what you were going to have been.
cast:
  Peregrine Tallis:
    about: He explained civilisation on television in thirteen parts, and the thirteenth was Don Baltasar. He has been the old man's apostle for forty years, and was called the umbrella stand.
    on_victim:
      - He had the eye of God, and about as much small talk.
      - I kept hoping to find that a man so vile must be slightly overrated. I looked for forty years. He was not.
    want: to have it agreed what the great man's last words were
    want_met: The dictionaries all give your version of his last words, More blue. He had in fact been asking who moved his sardines.
    want_lost: The last words are supplied to the press by the hired waiter. They concern sardines, and there is now a book on what he meant by them.
    pursuit:
      - The newspapers will want his last words. I wonder whether anybody heard him say something about light.
      - I am told that his last known remark concerned sardines. I think that we can do better than that, between us.
      - He said, More blue! He said it to all of us, beautifully, and I will thank you to start remembering it!
    past:
      How long have you known Don Baltasar?: Since 1926. I climbed six flights in Paris to tell him that he was a genius, and he said that he had been told.
      Why are you here tonight?: To propose his health. I seem to have overdone it.
      What will you do now?: Go on television in a black tie, and be unable to continue. I have it timed at four seconds.
      Where are you in the Last Judgement?: Among the blessed, with my back to God, reading the label.
    lines:
      react: ["Oh, no. Oh, the hands. Do look at what has stopped.", "That is the end of the twentieth century, and so early."]
      deny: ["I am a parasite, my dear. We take the greatest care of our hosts."]
      confess: ["Yes. I have brought his late period to a close."]
    grudges:
      - themes: [love, revenge]
        summary: Don Baltasar had drawn Sir Peregrine's dead companion as the loneliest man alive, and was giving the drawing to the nation.
        line: He stayed with us once, while I was away lecturing, and drew Denis at the kitchen window. It is called Man Listening for a Car.
        gossip: Don Baltasar once drew Sir Peregrine's friend Denis, looking utterly wretched. He liked to say that he only put down what was there.
        tonight: That drawing of Sir Peregrine's friend was to go to the Tate tonight, as a birthday gift to England. They had already ordered the postcards.
        aired: It is a very fine sheet. I have never said otherwise, I have merely left the room.
        dossier: You believed that you had made Denis happy for thirty years. Don Baltasar drew him waiting for you, and the drawing says not. It was about to be hung where all England could see.
        confession: I had thought that we were happy. Then I was shown eleven lines on a sugar bag, and I knew that they were right, because knowing is my profession. Now when I try to remember Denis I get the drawing. He had painted over my friend.
      - themes: [ambition, betrayal]
        summary: Don Baltasar was about to declare that the pictures in Sir Peregrine's great book were all fakes, because he had tired of them.
        line: I gave nineteen years to his Green Period. He had gone off green. He proposed to say that he had never seen any of them before.
        gossip: Sir Peregrine's life's work is four volumes on Don Baltasar's green pictures. The old man had decided to call them all forgeries.
        tonight: Don Baltasar had a statement ready for the press tonight, disowning every picture in Sir Peregrine's book. He had asked Sir Peregrine to polish the English.
        aired: I watched him paint some of them. I held the green.
        dossier: Your one real book is about Don Baltasar's Green Period. Out of boredom he meant to disown all two hundred pictures, and nobody contradicts the artist.
        confession: They would have been burned, you know, that is the law in France. Two hundred of the loveliest things ever made. I said, but you painted them, and he said, anybody can have been young. I had to choose between the artist and the work, and I have always taught that it is the work.
    secrets:
      - room: Water Stairs
        themes: [betrayal]
        summary: Sir Peregrine was fishing for his reports to Moscow, which nobody has collected since 1953.
        admission: I am a Soviet agent. One was asked, at Oxford, and it seemed rude not to. Every autumn I leave a report behind the stone lion, chiefly on painting. Tonight the water floated them out, thirteen years of them, and not one had been opened.
        reaction: You have been betraying your country all this time, and they have not even been reading it?
        afterword: My code name was Nightingale. The man who gave it me said that I should be sent for when the day came. I have always kept a warm coat.
        clue: {name: the cigar tubes, also: [tubes, reports, lion, moscow], text: "Thirteen cigar tubes are bobbing round a stone lion, all still sealed. You open one. It begins, Comrades, a word about Tiepolo, and is in Sir Peregrine's famous italic."}
        cover_up:
          caught: Sir Peregrine is kneeling on a step with a soup ladle, trying to land something. He tells you that the swallows are late in Minsk, and waits, without much hope.
          sign: one velvet sleeve wet to the shoulder
          remains: Some cigar tubes have been stamped flat, and somebody has tried to eat the contents. He gave up at the first page. It says, Comrades, a word about Tiepolo, in Sir Peregrine's italic.
          moved: Thirteen wet cigar tubes have been stood in a row here, by date. Each holds a report to Moscow that nobody has unrolled. Sir Peregrine has signed them Nightingale, and then added his knighthood.
        predicament: spied
        dossier: At {time} you were on the water stairs, retrieving your reports to Moscow from a flooded hiding place. You have been a spy since Oxford. That nobody reads them will not save your knighthood, or you from thirty years.
        token_name: the screw cap with a red star
        token: The cap of a cigar tube rolls out of your pocket and across the floor. It has a small red star on it, and you do not smoke.
  Fosca Morosin:
    about: Her family built this house, and she keeps two rooms of it under the roof. She has known Don Baltasar since 1912, and was the only person living who did not call him Maestro.
    on_victim:
      - We have always had painters in. But one used to be able to get them out again.
      - He looked at one as the fishmonger does. He saw at once where the bone was.
    want: to keep Don Baltasar from being buried in Venice
    want_met: Don Baltasar is sent to Paris for burial, in a refrigerated van. You watch it over the causeway, to be sure, and then take your friends at San Michele the good news.
    want_lost: They give Don Baltasar the plot beside your family's. The pilgrims stand on your mother to photograph it.
    pursuit:
      - I suppose that the French will want him. We should not stand in their way.
      - There is one plot left at San Michele, and it is next to mine. I have had three years of him across a landing.
      - He is not stopping here until Doomsday! The tide is going to Yugoslavia, and I say that we let him catch it.
    past:
      How long have you known Don Baltasar?: Fifty-four years. He came to paint my mother, and we missed some spoons.
      Why are you here tonight?: I was asked to sit beside him, so that he should look well for his age.
      What will you do now?: Open the windows. It has been turpentine and sardines since 1963.
      Where are you in the Last Judgement?: I am climbing out of a tomb, and declining an angel's arm. That much is like.
    lines:
      react: ["Ninety years, and he could not wait for the pudding.", "So he has been made to keep still. Now he knows what it is."]
      deny: ["At his age? It would have been like pushing the tide out."]
      confess: ["I did. He has had his judgement, and it was the last."]
    grudges:
      - themes: [family, revenge]
        summary: Don Baltasar drew his most famous picture from the Contessa's son as he lay shot, and she had learned that the boy was still alive.
        line: You know The Good Coat, it is on all the peace posters. That is my son, on the Riva. There are six studies, and the hand is in a different place in each.
        gossip: That dead boy on the peace posters is the Contessa's son. Don Baltasar sat and drew him for an hour, and they say he was not dead to begin with.
        tonight: The six studies of the Contessa's son were unpacked this morning, for the birthday. She had never seen them side by side.
        aired: It is also to be had as a tea towel. I am told that it has done much for peace.
        dossier: Don Baltasar's great picture against war shows your son, shot in 1944. You have now seen the studies, and the hand moves. There was a doctor two doors away.
        confession: I went along the six drawings as one does, and I saw my son reach for something. There was a doctor two doors off. I asked that man whether Alvise had spoken. He said yes, continually, it had made the mouth very difficult.
      - themes: [love, betrayal]
        summary: Don Baltasar had secretly drawn the Contessa at her washbasin, to hang beside the nude that she sat for at twenty-two.
        line: In 1912 I took off my clothes for him, and he swore to burn it. Last winter he made a hole in my wall. They are to be a pair.
        gossip: Don Baltasar painted the Contessa naked when she was a girl. Now he has done her again, through a hole in the wall, at seventy-six.
        tonight: Two pictures of the Contessa were to be uncovered after supper, side by side. He was calling them Venice, and Venice.
        aired: I have been looked at by experts for subsidence. I did not expect it at my own washstand.
        dossier: You loved Don Baltasar for one summer, and posed for him. He has kept that picture, and spied on you to paint its companion. Both were to be shown tonight.
        confession: I had one summer that was not an heirloom. I thought that he too had kept it somewhere. But he told me that even then he had been thinking of the second picture, and had only had to wait. All that June, when he looked at me so, he was looking forward to this.
    secrets:
      - room: Library
        themes: [family]
        summary: Contessa Fosca was cutting from the family's book the page which shows that she is the nurse's child.
        admission: The last Morosin lived for two days, in 1890. The nurse had a girl of the same size, and the chaplain wrote it down, as they will. The book was being moved out of the wet, and somebody might have read it. I am the daughter of Assunta Boscolo, who gutted eels.
        reaction: Then all that six hundred years is something you have been doing by yourself? It is even more impressive.
        afterword: She dressed me every morning for nineteen years, and called me Contessina. I once had her fined for pulling my hair. I sleep in her bed now, and it is very short.
        clue: {name: the chaplain's page, also: [page, register, family book, baptism], text: "A leaf has been half cut from the family register. The infant Fosca died on Tuesday, it says, and the nurse's was put in the cradle. Contessa Fosca's nail scissors are stuck in the binding."}
        cover_up:
          caught: Contessa Fosca has a great book open, and is licking her finger and rubbing at one line of it. She has the forearm for it. You had never noticed.
          sign: old brown ink on her fingertip
          remains: A leaf is gone from the family register, but it lay shut for so long that it has printed itself opposite. You try it in a mirror. The true Contessa Fosca died at two days old, and the nurse's child was put in the cradle.
          moved: A leaf of vellum has been left here, inside a very old servant's apron. It records that the infant Contessa Fosca died, and the nurse's baby took her place. The apron has been kept in lavender.
        predicament: impostor
        dossier: At {time} you were in the library, cutting a page from the family register. You are the nurse's child, put in a dead baby's cradle. Your two rooms are deeded to the last Morosin, and there is no such person.
        token_name: the curl of old vellum
        token: A paring of old vellum drops from your lace to the floor. Half a word is written on it, and it is half of your real name.
  Nives Bortolin:
    about: A lace-maker's daughter from Burano, with the best hands in Italy. At nineteen she sat for Don Baltasar's Crying Girl. Lately she has been washing his brushes, and has not been seen to blink.
    on_victim:
      - He never cleaned a brush and he never made a wrong line. I hated to see both.
      - He used bad glue. In two hundred years there will be nothing left of him, and I think of that when I cannot sleep.
    want: to keep everybody's fingers off the Last Judgement until it is dry
    want_met: The Last Judgement dries in March, with no mark on it but one thumb. That is yours, very small, in Hell, where you tested it.
    want_lost: The police dust the Last Judgement for fingerprints. You hear about it in prison, and are thought at last to be showing remorse.
    pursuit:
      - The big picture is still wet. Whatever he was, do not lean on it.
      - Somebody has Paradise on their elbow. I will not ask who. Stand in the middle of the room.
      - He was a pig and it is the best thing since Tintoretto! Both! Now put your hands in your pockets, all of you!
    past:
      How long have you known Don Baltasar?: Since 1940. He stopped me on a bridge and said that I had a useful face.
      Why are you here tonight?: He paints with lamp oil and egg. Somebody has to follow him with a rag.
      What will you do now?: Wash his brushes. They are still dirty, it makes no difference that he is dead.
      Where are you in the Last Judgement?: At the edge, sticking somebody's leg back on for the resurrection.
    lines:
      react: ["There is still paint wet on his thumb.", "Ninety years, and no cracks. It took a person to do this."]
      deny: ["I had only to wait. I am good at that."]
      confess: ["Yes. I took him off. There was nothing underneath."]
    grudges:
      - themes: [family, revenge]
        summary: Don Baltasar made Nives cry for his pictures with false news of her father, so that when the true news came she did not go.
        line: For the Crying Girl he told me each week that my father had drowned. The ninth time it was a neighbour who came, and I laughed and kept the pose.
        gossip: Don Baltasar used to tell Nives that her father was drowned, to make her cry for him. When it really happened she didn't believe it, and missed the burial.
        tonight: Don Baltasar wanted one more weeping woman for his big picture. He was asking all afternoon whether Nives's mother lives on the ground floor.
        aired: It is in New York, the Crying Girl. People say that it helps them.
        dossier: When you were his model, Don Baltasar got your tears by telling you that your father had drowned. When it was true, you stayed in the pose. You have not cried since.
        confession: He came to me tonight with a long face. He said, Nives, there is word from Burano, your mother. And I felt it start, after twenty-six years, I felt my chin go. Then I saw his hand moving in his pocket. He had a little pad in there.
      - themes: [ambition, betrayal]
        summary: Don Baltasar had been painting over the old pictures that Nives restored, because he liked the surface she left.
        line: Four years I spent on one Cima. He asked to have it in his room, to learn from. It is a goat now.
        gossip: Don Baltasar would only paint on old masters, and only after Nives had finished them. He said that nobody else got them so smooth.
        tonight: Nives finished the little Carpaccio on Wednesday. Don Baltasar had asked for it for his birthday, and had been seen stirring a pot of white.
        aired: They are all still there, underneath. But the goats are worth more, so nobody will ever be allowed.
        dossier: Don Baltasar has painted over seven pictures that you gave years to saving. His are worth more, so they can never be uncovered. He had asked for the Carpaccio next.
        confession: There is a small dog in that Carpaccio. I found him myself, under the dirt, nobody had seen him since 1600. He looks up as if you had come home. The old man had the white on the brush already, and he said, you have kept it nice for me.
    secrets:
      - room: Long Gallery
        themes: [betrayal]
        summary: Nives was giving a healthy picture woodworm with a needle, so that it could not be shipped abroad.
        admission: I was making wormholes. A sick picture gets no licence to travel, so when one is sold to America, it falls ill. I have kept fourteen in Venice that way. I put a little flour underneath, for the dust.
        reaction: You, of all people, going round with a needle. And then they pay you to cure it?
        afterword: I go in from the back, and never behind a face. Still I say, small scratch now, like a nurse.
        clue: {name: the hot needle, also: [needle, wormholes, flour, woodworm], text: "A panel labelled for Chicago has forty fresh wormholes, in rather good taste. Below it are a twist of flour and a lace needle, stuck in a cork. The cork is marked Nives, do not borrow."}
        cover_up:
          caught: Nives is behind a panel, blowing a pinch of something off her palm. She says that it is worm, and very advanced. She says it like a proud mother.
          sign: flour in the creases of her knuckles
          remains: The floor has been swept, but a needle has snapped off in the last of forty wormholes. It is a Burano lace needle. The cork that held it has rolled under the picture, marked Nives, do not borrow.
          moved: A spectacle case has been left here, with a scorched needle in it and a twist of flour. There is a list in Nives's square hand, of fourteen pictures sold abroad. Against each she has put, worm, and a date beforehand.
        predicament: plotted
        dossier: At {time} you were in the long gallery, drilling false wormholes in a panel so that it would be refused an export licence. You have done it fourteen times. It is criminal damage, and you would be called the Worm in every newspaper.
        token_name: the pinch of flour on the floor
        token: A twist of paper falls from your coat and bursts. It leaves a neat little heap of flour, exactly like the work of a worm.
  Dougie Rudge:
    about: A Bradford signwriter who became famous in a fortnight for nine-foot biscuits. He was the genius of this house until Don Baltasar came to stay, and has since been sent out for sardines.
    on_victim:
      - He did a bull on my fag packet once, without looking. I didn't get out of bed for a week.
      - Everybody's grandad, wasn't he? You should've seen him with the door shut. It was like lodging with a pike.
    want: to find out whether the old man ever said he was any good
    want_met: The old man's opinion of you turns up in the spring, on a laundry list. It is a ginger nut, tried five times and given up. Underneath he has put, How does the boy do it?
    want_lost: There is one mention of you in the nine volumes of the old man's table talk. The prison library gets it in for you. It says, The boy has gone for sardines.
    pursuit:
      - Did he ever say owt about my stuff? Not that I'm bothered.
      - He stopped in front of my Bourbon once for a full minute. One of you must have heard what he said.
      - Three years, and now he's never going to tell me! Somebody make something up, I'll not check!
    past:
      How long have you known Don Baltasar?: Three years across a landing. Before that he was on the wall at school, next to the Queen.
      Why are you here tonight?: I'm youth. I was to hand him a bunch of flowers on behalf of it.
      What will you do now?: Pick up a pencil and see if he's still stood behind me.
      Where are you in the Last Judgement?: Being fed biscuits by a devil, for ever. He's got the biscuits better than I do.
    lines:
      react: ["He can't be. He's in all the books as still going.", "He's only little, isn't he? I never noticed he was little."]
      deny: ["And put his prices up? Do me a favour."]
      confess: ["It were me. So I'll be in his biography after all."]
    grudges:
      - themes: [ambition, betrayal]
        summary: Don Baltasar stole the first serious idea that Dougie ever had, and dated his own versions 1931.
        line: I'd got on to something, at last. Mill windows, at teatime. I showed him one, and by breakfast he'd done forty and put 1931 on them.
        gossip: Dougie showed Don Baltasar his new work, in confidence. The old man copied it overnight and backdated it thirty-five years.
        tonight: Forty lost Quirogas were to be announced tonight. After that, anybody who saw Dougie's new pictures would think he had traced them.
        aired: He'd never been north of Paris. He'd got our Gladys's curtains in, and everything.
        dossier: You finally painted something true, the mill windows of your own street. Don Baltasar saw one, made forty, and dated them before you were born.
        confession: It was our street. It was the one thing I'd got that nobody had had before me. And his were better, that's what did it. He'd never seen the place, and I looked at his and I could smell my dad's tea.
      - themes: [money, betrayal]
        summary: Don Baltasar had Dougie sign four thousand prints for him, and was going to denounce him as a forger.
        line: His wrist got tired, and I'm a signwriter. I did his name four thousand times, for a favour. Now the tax man's asking, and he's never heard of them.
        gossip: Dougie's been doing Don Baltasar's signature for him. The old man was going to tell the police it was all without his knowledge.
        tonight: An officer of the finance police was on tonight's guest list. Don Baltasar had promised him a forger, and had had Dougie put at the same table.
        aired: He said I did it better than he did. It's the only nice thing he ever said, and it's evidence.
        dossier: As a kindness you signed four thousand prints with Don Baltasar's name. To escape the tax on them he meant to call them forgeries, and you would get six years.
        confession: He had me do one more tonight, for a lady, he said. I took trouble over it. Then he blew on it and folded it up, and said that was for the police, they'd wanted a sample. I'd been that chuffed to be asked.
    secrets:
      - room: Chapel
        themes: [family]
        summary: Dougie was carving a headstone for his father on a slab that he had prised off a doge's tomb.
        admission: I was cutting my dad's stone. The Co-op did him one, and the spacing's a disgrace, he'd not lie under it. So I had a bit off the back of a doge. I do a letter a night, with a sock round the mallet.
        reaction: You robbed a doge because of the spacing. I think that your father would have understood perfectly.
        afterword: I've had it all done since August, bar the last S. It's Rudge, Signwriter, He Kept His Lines. I keep going down, and I keep just dusting it.
        clue: {name: the marble slab, also: [slab, headstone, mallet, stone], text: "A slab of Gothic marble has been levered off a tomb and turned over. On the back, in perfect bus lettering, is Arthur Rudge, Signwriter. The mallet is wearing one of Dougie's striped socks."}
        cover_up:
          caught: Dougie is walking a slab of marble across the floor, corner by corner. He is telling it to mind the step.
          sign: white grit on his gold lamé and one bare ankle
          remains: A slab has been stuck back on its tomb with house paint, and has slowly leaned out again. The inner side says Arthur Rudge, Signwriter. Dougie's sock is caught in the crack.
          moved: A slab off a doge's tomb has been dragged this far, and tucked up in Dougie's spare scarf. It has been beautifully recut for an Arthur Rudge, Signwriter. The last letter is only pencilled.
        predicament: took
        dossier: At {time} you were in the chapel, carving your father's headstone on marble that you prised from a doge's tomb. It is a national monument. They would give you five years, and they would put it back facing the wall.
        token_name: the chip of pink marble
        token: A chip of pink marble shakes out of your hair and skips across the floor. It is the inside of a letter R.
  Ottavia Lenzi:
    about: In 1948 she ran after a lorry in a torn dress, and the whole world wept. Don Baltasar saw it four times and sent for her. She calls what followed her Spanish influenza.
    on_victim:
      - He gave me three noses, darling, and people say, it is so like you.
      - When he looked at you, you were the only woman in the world. Then you saw that he looked so at the cruet.
    want: to be acknowledged as the great love of Don Baltasar's life
    want_met: There are nine women in veils at the funeral, and you are put in the first boat. You look back at the other eight all the way to the station.
    want_lost: The great love of Don Baltasar's life is agreed to have been a Belgian. You are in the index under Death, circumstances of.
    pursuit:
      - He had many women, naturally. But I think we all know whom he was trying to forget.
      - There will be widows coming from all over Europe. I want it settled before they land that I was the one.
      - Sixty portraits! That guitar is me! That is me, the jug! Will nobody say that he loved me best?
    past:
      How long have you known Don Baltasar?: Since 1949. He sent me a telegram with no words, only a drawing, and the post office was prosecuted.
      Why are you here tonight?: I was to come out of a large shell and say a poem.
      What will you do now?: Be interviewed. At last I have outlived somebody important.
      Where are you in the Last Judgement?: I am the trumpet, darling. Not the angel. The trumpet.
    lines:
      react: ["Baltasar! You old goat, you swore that you would bury us all!", "His eyes are open. Cover me, somebody, he is still doing it."]
      deny: ["If I had killed him it would have been in 1950, and with my teeth."]
      confess: ["I did it! Now let them say that I was only a model!"]
    grudges:
      - themes: [love, revenge]
        summary: Don Baltasar married Ottavia for a joke in 1950, and would never let her go to marry anybody else.
        line: I have said that I was married once by mistake. It was fancy dress, and I thought that the priest was a guest. He never gave up anything, not a wife, not a piece of string.
        gossip: Ottavia is really Don Baltasar's wife, you know. Her other marriages don't count, and he would never sign the annulment.
        tonight: A nice American dentist has asked Ottavia to marry him, and sails on Monday. She brought the annulment papers tonight, and Don Baltasar drew on them.
        aired: Sixteen years I have been that man's wife, and I have had one lunch out of it.
        dossier: You married Don Baltasar at a party, and it turned out to be real. He kept you from marrying Sandro. Now a kind dentist has asked you, and the old man still would not sign.
        confession: His name is Walter. He has never seen my films, he thinks that I am a nice woman who needs a rest. I gave Baltasar the paper and the pen, and he was so long that I began to hope. He had done a very old bride, with a moustache.
      - themes: [money, ambition]
        summary: Don Baltasar had sold the drawing that he once had tattooed on Ottavia's back, with the right to exhibit it.
        line: He drew a bull between my shoulders, and I had a sailor make it permanent, for love. It seems that it is still his. He has sold it to Düsseldorf.
        gossip: There's a Quiroga tattooed on Ottavia's back. He'd sold it to a museum, and she was to go and stand there three months a year.
        tonight: The man from the museum was coming tonight to complete the sale. Ottavia had been asked to wear something that undid.
        aired: Ninety days a year, with my face to the wall. This face!
        dossier: In 1949 you had Don Baltasar's drawing tattooed on your back, and signed something. He has sold it. You were to be exhibited every summer, facing the wall.
        confession: I thought, well, it is a public. I asked if I might look over my shoulder sometimes. He said no, the head spoiled it, they would be putting a little curtain. Darling, I have been killed off in the first reel, but I have never been the wall.
    secrets:
      - room: Roof Terrace
        themes: [ambition]
        summary: Ottavia was arranging her shoes and a farewell note, so as to be thought drowned and read her own obituaries.
        admission: I was being swept away. The shoes at the edge, the note, one glove. I was going to lie for three days in the linen room with a salami, and read what they said. Then I would be found on a sandbank, with no memory and a new agent.
        reaction: People are really drowning tonight, and you were doing it for the notices?
        afterword: I only wanted to see if it would be with a photograph. They do not tell you these things while you are alive, they think that you know.
        clue: {name: the farewell note, also: [note, shoes, satin shoes, farewell], text: "A spare pair of satin shoes stands at the very edge, wired down against the wind. In one is a note, Farewell, I go to the sea, Ottavia. In the other are three photographs, marked with the one that she prefers."}
        cover_up:
          caught: Ottavia is at the rail, tugging at a shoe that seems to be wired to it. She has stopped to reread something, and is very much moved.
          sign: a twist of fuse wire caught in her fox
          remains: Two satin heels are still wired to the edge, and the shoes have been torn off them. The rain has pasted a note to the chimney. Farewell, it says, I go to the sea, Ottavia, not to be printed before Sunday.
          moved: A hatbox has been pushed out of sight here, packed for three days. There is a salami, a torch and a farewell note from Ottavia, in two drafts. There is also a speech for when she is found.
        predicament: plotted
        dossier: At {time} you were on the roof terrace, laying out shoes and a note so as to be thought drowned. You meant to hide for three days and come back famous. On a night when real people are dying, Italy would never forgive it.
        token_name: the snippet of fuse wire
        token: A snippet of fuse wire drops from your bracelet to the floor. There is a thread of white satin twisted up in it.
  Phyllis Hobday:
    about: She came from Worthing for six weeks' typing in 1955. For three years she has also followed Don Baltasar about, collecting whatever he drew on, and replacing the tablecloths.
    on_victim:
      - He was wonderful with children, if there was a photographer. One had to have them collected promptly.
      - He once wiped his brush on me, and a man offered four hundred pounds.
    want: to get the nine hundred birthday telegrams answered
    want_met: You answer all nine hundred telegrams by Christmas. Then you send one to yourself, to see what it is like, and it is very nice.
    want_lost: You answer the birthday telegrams from prison, at one a week. You have got as far as the King of the Belgians, and expect to finish in 1984.
    pursuit:
      - There are nine hundred telegrams wishing him many happy returns. I don't quite know what to put.
      - If everybody took a hundred telegrams we could be done by morning. It's only, thank you, but unfortunately.
      - The Pope has prepaid a reply! I can't just leave him, he's paid for twelve words!
    past:
      How long have you known Don Baltasar?: Three years. He was only down for Saturday to Monday, I've had to keep sticking bits on the page.
      Why are you here tonight?: I was to light the cake. I'd worked out that if I started at the back I should only lose a cuff.
      What will you do now?: I shall have to tell Mrs Haldane. She'll be so cross, she'd only just had him valued.
      What is on the clipboard?: It says nine o'clock, he signs, and five past, spontaneous ovation.
      Who inherits?: He never would make a will, he thought it was asking for it. There are about nineteen children, and France.
      Where are you in the Last Judgement?: Just by the door. You'd have to move the umbrella stand.
    lines:
      react: ["Oh, and we've done the cake.", "He can't have finished, he hasn't signed it."]
      deny: ["Oh, I couldn't. He's on the inventory."]
      confess: ["I'm afraid I did. I do see that it's a loss to the world."]
      grudge: ["It's only a little thing, and of course he was a genius."]
    grudges:
      - themes: [revenge, ambition]
        summary: Don Baltasar had painted Miss Hobday as the one soul in creation who is neither saved nor damned, but holds the coats.
        line: Everybody's going up or down, you see, the whole human race. And there's one at the side, holding the coats. It's a very good likeness.
        gossip: Have you found Miss Hobday in the Last Judgement? She's the only one who isn't being judged. She's minding the coats.
        tonight: Miss Hobday had begged to be moved, even to Hell. But he never touched a picture once it was signed, and he was signing at nine.
        aired: It's going to the United Nations. I'm told I shall be just by the lifts.
        dossier: In the Last Judgement you stand aside, holding everybody's coats, for ever. It will be looked at for five hundred years. Once he had signed it, it could never be changed.
        confession: I asked if I mightn't be damned. I said I shouldn't mind where. He was quite gentle, he said that one had to have done something. So I went away and thought about that, and then I came back.
      - themes: [betrayal, money]
        summary: Don Baltasar had asked for Miss Hobday as a birthday present, and was taking her to a mountain for the rest of his life.
        line: He said that what he'd really like was me, and Mrs Haldane said of course. It's a sheep farm, nine hours from a road. His father lived to a hundred and eight.
        gossip: Mrs Haldane has given Miss Hobday to Don Baltasar for his birthday. She was to go up a mountain and write down everything he said.
        tonight: Miss Hobday was to be handed over tonight, with the other presents. She had been told to type her own label.
        aired: It was a compliment, really. The other thing he'd thought of was a donkey.
        dossier: You have been given to Don Baltasar, like a pair of slippers. You were to leave on Monday for a farm in the Pyrenees, and stay until he died. He comes of very long-lived people.
        confession: I did the sum on the back of the label. If he took after his father I should be fifty-seven, and I'd have seen some sheep. And then I thought, it's only until he dies. It's funny how a phrase can suddenly look quite helpful.
    secrets:
      - room: Studio
        themes: [betrayal]
        summary: Miss Hobday was touching up one of Mrs Haldane's dogs, all three of which she has lost and replaced.
        admission: I was doing Tiepolo's ear. He's not really Tiepolo, you see, Tiepolo went under a vaporetto in 1961. None of them is anybody. I get them from a man in Mestre and do the patches with burnt umber, and in this damp they run.
        reaction: All three? She has been kissing those dogs good night for years.
        afterword: The present Tiepolo is a girl, which I didn't notice until I'd paid. She comes and sits on my feet. I think she knows that we're both only temporary.
        clue: {name: the dog stencil, also: [stencil, umber, paw prints, dog], text: "Brown paw prints lead away from a saucer of burnt umber. Beside it is a stencil for one spaniel's ear, cut from a shorthand pad. It is neatly filed as Tiepolo the Fourth, property of P. Hobday."}
        cover_up:
          caught: Miss Hobday is going backwards across the floor on her knees, rubbing out paw prints. Something small is following her, making more.
          sign: a brown paw mark on her cardigan
          remains: The floor has been scrubbed, and a stencil torn up. It goes together again as a spaniel's ear. Miss Hobday could not bring herself to destroy the receipt, which is for one white dog, as before.
          moved: A sponge bag marked P. Hobday has been tucked away here. It holds brown paint, three stencils of spaniels' patches, and three small collars tied up in black ribbon.
        predicament: impostor
        dossier: At {time} you were in the restoration studio, repainting the patches on a dog. You have lost all three of Mrs Haldane's spaniels over the years, and forged them. She is leaving them two million dollars, and you witnessed the pedigrees.
        token_name: the tuft of half-brown fur
        token: A tuft of dog's hair floats off your cardigan and settles in full view. It is brown at one end, and the brown is wet.
  Anton Zeller:
    about: He has a gallery in Basel with one chair and nothing on the walls. He has been Don Baltasar's dealer since the war, and asks after his health with real attention.
    on_victim:
      - He paid for lunch with a drawing, and had change in cash. I never saw it done better.
      - People ask how such a man could make such things. I have sold pearls also, and I did not admire the oyster.
    want: to have somebody swear that the Last Judgement was finished
    want_met: A court in Bern finds that the picture is complete, the bare corner standing for the silence of God. You had thought of that in the boat.
    want_lost: The Last Judgement is catalogued as unfinished, at a third of the price. You could have borne the sentence, but they read this out at the trial.
    pursuit:
      - A small point. Did anybody hear him say, there, or, that will do? It makes a difference of a million.
      - He put down the brush at five. I think that he put it down with a certain finality. You noticed that?
      - One witness, that it is finished! I am not asking you to lie, I am asking you to remember generously!
    past:
      How long have you known Don Baltasar?: I wrote to him in 1941, and we met in 1946. He asked me to turn out my pockets, and drew the contents.
      Why are you here tonight?: I attend all his birthdays. I bring a doctor, as a friend.
      What will you do now?: Nothing, for six months. Then I shall be persuaded to part with one.
      Where are you in the Last Judgement?: I am holding the scales for Saint Michael. If you look closely, I have my thumb on them.
    lines:
      react: ["So. There will be no more of them.", "Forgive me. I have imagined this so often that I do not know where to stand."]
      deny: ["Before he had signed it? Please. I am a professional."]
      confess: ["It was I. I have closed the edition."]
    grudges:
      - themes: [family, revenge]
        summary: One signature from Don Baltasar would have got Mr Zeller's family out of Vienna, and he would not give it away for nothing.
        line: In 1941 a consul would give nine visas, if a great name stood guarantor. I sent him the form. I always believed that it was lost in the post.
        gossip: Mr Zeller's people could have got out of Vienna, if Don Baltasar had signed a form. He never signed anything that he wasn't paid for.
        tonight: There is a sketch in the birthday exhibition, done on the back of an old visa form. Mr Zeller turned it over this afternoon, as he does with everything.
        aired: It is a study of a pear. I have been asked to put a price on it.
        dossier: You sent Don Baltasar the form that could have saved your family, and thought that it never arrived. You have just found it, with a pear drawn on the back.
        confession: I asked if he recalled the paper. He did, it was a lovely rag paper, one could not get it in the war. He said, you of all people know what my signature was fetching. And I did know. It was about forty dollars an aunt.
      - themes: [money]
        summary: Mr Zeller had paid Don Baltasar a fortune every year for whatever he left at his death, and the old man meant to burn it all.
        line: In 1951 three doctors gave him a year. I agreed to keep him in luxury for life, and have what remained in the studio. I have since buried the doctors.
        gossip: Mr Zeller has been paying Don Baltasar a pension for fifteen years, in return for what he leaves. The old man meant to leave nothing.
        tonight: Don Baltasar had ordered a bonfire for midnight, of everything that he had in store. He had asked Mr Zeller to bring the matches.
        aired: It is a perfectly usual contract. One has only to remember not to look hopeful.
        dossier: You have ruined yourself paying Don Baltasar an annuity, against the two thousand works in his store. To celebrate his birthday he was going to burn them.
        confession: I have sold my house, and my wife's rings, to keep that man in sardines. I did not grudge him his health. But he took me to see the heap, with the paraffin on it, and said, this is my best idea yet. I merely brought forward the delivery.
    secrets:
      - room: Bedroom
        themes: [love]
        summary: Mr Zeller was leaving a poem under Mrs Haldane's pillow, as he has done unsigned for nineteen years.
        admission: I was delivering a sonnet. I am in love with Mrs Haldane, since 1947. I have no illusions, I have seen the accounts. It is like those people who collect only hideous jugs, one cannot explain it, one simply has to have the next.
        reaction: Mrs Haldane? Our Mrs Haldane? But you have met her.
        afterword: She believes that they come from a duke. She had me value them once. I said that they were derivative, and of no commercial interest, and she kept them anyway.
        clue: {name: the sonnet, also: [poem, verses, pillow], text: "Under the pillow is a sonnet to Gloria, rhyming her with euphoria and Pretoria. It is signed, One Who Waits. From habit it has been given a stock number, in Mr Zeller's very small pencil."}
        cover_up:
          caught: Mr Zeller has one hand under the pillow, and his cheek has somehow come to rest on top. He says that he is dating the linen.
          sign: the crease of a pillowcase on one cheek
          remains: A poem has been torn very small, and the pillow plumped. One scrap says, Gloria, my cruel, and another, my only lot. The third has Mr Zeller's letterhead, which he had folded under.
          moved: A slim grey account book of Mr Zeller's has been left here. It lists two hundred sonnets to Gloria Haldane, by date, under Goods Sent on Approval. The latest is pinned inside.
        predicament: tryst
        dossier: At {time} you were in the state bedroom, leaving an unsigned sonnet for Mrs Haldane. You have loved her for nineteen years. If she learns it she will read them out at dinner, and never pay you for anything again.
        token_name: the slip of paper with three rhymes
        token: A slip of paper escapes from your very small book, and lies on the floor. It says, euphoria, Pretoria, Waldorf Astoria.
  Bepi Scarpa:
    about: The last private gondolier in Venice. Mrs Haldane lent him to Don Baltasar, whom he has rowed out every dawn for three years to be rude about the light.
    on_victim:
      - He weighed nothing, like a bag of kindling. But the boat knew he was there.
      - He'd give a child a drawing, so nicely. Then he'd send me round after, to get it back.
    want: to have somebody sit with the old man, who was afraid of the dark
    want_met: You sit with the old man yourself in the end, until it gets light. It is a poor grey sort of dawn, and you tell him so, to save him the trouble.
    want_lost: The old man lies all night by himself, and the candle goes out at three. You think of it more often than you think of the verdict.
    pursuit:
      - He never slept without a light, you know. Somebody should go and see to his candle.
      - I don't say he deserved it. I say he's ninety and by himself in there, and it's getting low.
      - Ten minutes each, that's all I ask! You'll all be telling people that you knew him!
    past:
      How long have you known Don Baltasar?: Three years of mornings. And one day at Pellestrina, when I took him home to lunch, God forgive me.
      Why are you here tonight?: I was to row him up the canal with everybody cheering. Well, the canal has come to him.
      What will you do now?: Sleep until seven. Then find a boat, and see if I've still a sister.
      Where are you in the Last Judgement?: Rowing, naturally. Even at the end of the world I don't get to sit down.
    lines:
      react: ["Eh, Maestro. So it was looking for you after all.", "Put his beret straight. He doesn't like the top to show."]
      deny: ["Every dawn, in the fog, and he couldn't swim. And I'd wait for a party?"]
      confess: ["It was me, my friend. He painted me as the ferryman, so I took him over."]
    grudges:
      - themes: [family, revenge]
        summary: Don Baltasar painted a mermaid on the sea wall behind the house of Bepi's sister, and had the repairs stopped to preserve it.
        line: He did a mermaid on the wall behind Ada's, after lunch, right across the crack. When the engineers came with the cement, he telephoned the Minister.
        gossip: They were going to mend the sea wall where Bepi's sister lives. Don Baltasar got it stopped, because he had drawn on that bit.
        tonight: The radio said at four that the wall has gone at Pellestrina. Bepi was there when Don Baltasar asked if they had saved the mermaid.
        aired: Two hundred people live behind that mermaid. She's very nice, she has a comb.
        dossier: You took Don Baltasar to lunch at your sister's, and he painted on the cracked sea wall. He has blocked its repair ever since. Today it gave way, and you have no news of her.
        confession: I said, Maestro, my sister's house was behind it. He thought a little. He said that a lost work is often better for the reputation, and did I know if anyone had taken a photograph. She gave him her own chair, that day. She ate standing up.
      - themes: [love, betrayal]
        summary: Don Baltasar borrowed the photograph of Bepi's dead wife to put her in Heaven, and put her among the damned.
        line: I lent him my picture of Rosa, and he promised her a cloud. She's in the boat with the damned, and it's me that's rowing. He needed something pink in that corner.
        gossip: Don Baltasar has put Bepi's wife in Hell, in the big picture. He'd sworn that she would be with the angels.
        tonight: The Patriarch was coming tonight to bless the Last Judgement. Bepi has been asking everybody whether that makes it official.
        aired: She was sick in boats, my Rosa. And it's for ever, that one, it doesn't land.
        dossier: You rowed Don Baltasar for nothing so that he would paint Rosa in Paradise. She is in the boat to Hell, with you at the oar. The picture was about to be signed and blessed.
        confession: I know it's only paint. But he got her so exactly, the way she held on to the side. She's looking round at me to ask if it's much further. I begged him, one little cloud, and he said that it would spoil the diagonal.
    secrets:
      - room: Kitchen
        themes: [ambition]
        summary: Bepi was drying out the electric motor that has secretly driven his gondola for two years.
        admission: I was drying my motor. A little German one, it goes under the stern, you'd think it was a fish. My shoulder finished two years ago. The last gondolier in Venice, they come from Japan to film me, and I'm only stirring.
        reaction: But I have watched you row, and thought that there was one thing left in the world that was real.
        afterword: I still do the stroke properly, you know, every one. Sometimes in the back canals I switch off, and do ten metres by myself. Then I have to sit down.
        clue: {name: the little propeller, also: [propeller, motor, engine, battery], text: "A small electric motor is drying in the fish kettle, with weed round its propeller. It has been painted gondola black. The switch is made to be worked by a foot, and is padded with Bepi's turquoise sash."}
        cover_up:
          caught: Bepi is holding something in a towel, and patting it. It gives a little whirr. He says that it is his stomach.
          sign: a smear of machine oil on his moustache
          remains: The fish kettle has been scoured, but a little black propeller has stuck in the plughole. The guarantee is under the soap. It is made out to Bepi Scarpa, and promises that nobody will hear a thing.
          moved: Something has been put to bed here in Bepi's spare jacket. It is an electric motor, painted black, with a bracket to fit a gondola. It has done four thousand kilometres.
        predicament: impostor
        dossier: At {time} you were in the kitchen, drying the hidden motor that has driven your gondola since your shoulder failed. You are president of the League Against Motorboats. You would lose the licence that your family has held for five generations.
        token_name: the small German fuse
        token: A small glass fuse drops out of your sash and rolls to the middle of the floor. It is German, and nothing in this house takes that size.
  Rex Garland:
    about: He nearly won Le Mans, twice, and is Mrs Haldane's fifth husband. Don Baltasar did not care for stairs, and has been going up and down them on Rex's back.
    on_victim:
      - Steered with the ears. Mine, I mean. Quite a good driver.
      - Never understood the pictures. Then he did one of a tyre, and I had to go and sit down.
    want: to think of a way to tell his wife that he has lost her genius
    want_met: You break it to Gloria on the station platform, in four words. She asks whether he had signed it, and then, after a while, whether you have had anything to eat.
    want_lost: Gloria has to read of it in the newspaper. Her telegram reaches you in the cells, and says, I LEFT YOU WITH ONE THING.
    pursuit:
      - Gloria left me in charge, you know. Said, don't let him get in a draught. Any ideas how to put it?
      - Thought I might start with the carpets. Work up to him. Would that be better or worse?
      - One of you be Gloria! Just stand there and look at me, I've got to have a practice lap!
    past:
      How long have you known Don Baltasar?: Three years. Mostly as a voice just over my head.
      Why are you here tonight?: Host, technically. First time. Not going awfully well.
      What will you do now?: Stand up straight, if it still does.
      Where are you in the Last Judgement?: One of the four horses. Second from the left. Nice to be asked.
    lines:
      react: ["Oh, Lord. Only put him down for a minute.", "Ninety laps. And then on the run in."]
      deny: ["Had him on the stairs six times a day. Only had to sneeze."]
      confess: ["Me, I'm afraid. Threw the rider."]
      grudge: ["Did have a bit of a coming-together with him.", "Don't talk about this, as a rule."]
    grudges:
      - themes: [family, love]
        summary: Don Baltasar had sent for Rex's daughter to be his next model, and none of the others has recovered.
        line: Saw Susan's snap in my wallet. Wrote to her. Eighteen, art school, thinks it's Christmas. Last one's in a clinic, and the one before's a nun.
        gossip: Don Baltasar had picked his next girl, and it's Rex's daughter. You know what happened to the others.
        tonight: Rex's daughter is on the night train, with her hair cut as the old man told her. Only the flood is keeping her at Mestre.
        aired: Showed him the snap myself. Was showing everybody. Proud, you see.
        dossier: Don Baltasar has invited your daughter Susan to come and be painted. His models end in clinics or the river. She will not listen to a father whom she hardly knows, and she arrives tomorrow.
        confession: He'd done the drawings already, from the snap. Showed me. Twelve of them, how she'd look as it went along. First one's laughing. Never been any use to her, you know, missed all the birthdays. Thought, well, here's something I can do.
      - themes: [money, betrayal]
        summary: Rex carried Don Baltasar for three years on the promise of one drawing, and was paid with a sketch on a steamy mirror.
        line: Father's old garage is for sale. One drawing would do it, and he promised me one, for the carrying. Did it this morning. On the bathroom mirror, in the steam.
        gossip: Rex has carried that old man about for three years, for the sake of one drawing. He got it, too, in the steam on a mirror.
        tonight: Rex's option on his father's garage runs out at midnight. He was seen this morning running through the house with a mirror, breathing on it.
        aired: Lovely thing, while it lasted. Two pumps and a man waving.
        dossier: One drawing by Don Baltasar would have bought back your father's garage, and your freedom. You were his legs for three years to earn it. He drew it on a steamed mirror, and signed it.
        confession: It was the garage. Never seen it, and he'd got it exactly, Father and all. Signed it. Then he opened the window, and sat and watched my face while it went. Said that was the real picture, and would I take him down to lunch.
    secrets:
      - room: Library
        themes: [ambition]
        summary: Rex was studying for his driving test, which he has never passed.
        admission: Swotting. Highway Code. Never passed my test, you see. Nine goes. Nobody asks, at Le Mans, they sort of assume. Can do two hundred in the wet, it's the hand signals.
        reaction: You were very nearly champion of the world, and you are not allowed to drive to the shops?
        afterword: Same examiner, last four times. Mr Pocock, at Guildford. Has my picture on his wall. Cries when he fails me.
        clue: {name: the Highway Code, also: [code, learner plate, booklet, test], text: "A Highway Code has been hidden inside a book on Titian, with a learner's plate for a bookmark. Nine slips fall out. Each regrets that Mr Rex Garland has not reached the required standard."}
        cover_up:
          caught: Rex is sitting on the library steps with his right arm out, making slow circles. He says that it is an old wound. He appears to be turning left.
          sign: a corner of red and white card sticking out of his blazer
          remains: A booklet has been torn across and stuffed behind the Titians. The stopping distances have been gone over until the pencil came through. A slip marked Failed has Rex's name on it, and so have the eight beneath.
          moved: A learner's plate has been slid out of sight here, with a Highway Code tied to it. Inside the cover is written, Rex Garland, tenth attempt, mirror FIRST.
        predicament: impostor
        dossier: At {time} you were in the library, learning the Highway Code. You have never held a licence, and swore that you did on every entry form. If it is known, the insurers will take back what they paid to Johnny's widow.
        token_name: the little picture of a road sign
        token: A home-made revision card slips from your blazer to the floor. It has a red triangle on it, and on the back, in your writing, Cows?
methods:
  - room: Studio
    fixed: true
    summary: smothered in plaster while a cast was taken of his face
    opening: They have come to the restoration studio to fetch him to his cake. Baltasar Quiroga is lying back with his sandals crossed, and where the most famous face in the world should be there is a smooth white lump. It is still faintly warm. Somebody says that it is not one of his best.
    weapon: {name: the plaster mask, also: [mask, plaster, cast, straws], text: "He had a cast of his face taken on every birthday, breathing through two straws. Both straws have been pinched flat and folded over. The inside of the mask is a wonderful likeness of surprise."}
    confession: He lay back to have his face cast, and I folded down the straws.
    confessions:
      Peregrine Tallis: He lay back for his birthday cast, and I buttered him like a crumpet. Then I folded down the straws. One has so often been asked whether a mask was taken from life or death, and this is transitional.
      Fosca Morosin: I did my father's mask, and my husband's, so I know the consistency. It is usual to wait until afterwards. I closed the two straws as one puts out candles, and thought about something else.
      Nives Bortolin: I mixed the plaster with warm water and a little salt, so it goes off in three minutes. No bubbles. Then I bent the straws. It is a perfect cast, you can count the lashes.
      Dougie Rudge: I slapped it on like doing a ceiling. He was still giving me notes, down the straws, he said I was going too thick on the left. So I nipped them. First quiet crit I've had.
      Ottavia Lenzi: I have had it done for monster pictures, I know how one listens in there. So I put my lips to the plaster and said my whole speech. Then I pinched the straws. He could not interrupt!
      Phyllis Hobday: He told me to do his plaster, and I did, and then the straws were sticking up so untidily. I just turned the ends down, as one does with a bag of sugar.
      Anton Zeller: I assisted with the plaster. With those eyes covered, I found that he was a small old man in poor condition. I closed the straws with two fingers. It is the gesture for a final bid.
      Bepi Scarpa: I did him like caulking a hull, all the seams, nice and smooth. There were only two little leaks left, where the straws were. My father always said, Bepi, never leave a job with a leak.
      Rex Garland: Did his plaster for him. Been in enough of it. Two straws sticking up, just like twin carburettors, and I thought, know how to stop one of those. Thumb over each. Coughed a bit and cut out.
    defence: All the plaster in this house is in the cellar, under six feet of water. What am I supposed to have used?
    means: {name: the sugar bin, also: [bin, plaster, sack, sugar, scoop], room: Kitchen, text: "The big sugar bin has a new label. Maestro's plaster, brought up out of the wet, NOT FOR THE CAKE, all guests please note. The scoop has been left on top, and somebody has had about a faceful."}
  - room: Long Gallery
    summary: run through with a matador's sword
    opening: The presents are laid out in the Long Gallery, and Baltasar Quiroga is among them. He is kneeling before his Last Judgement with his forehead on the floor, which seems unlike him. Then the candle finds a red hilt between his shoulders, with a gift tag on it.
    weapon: {name: the matador's sword, also: [sword, blade, hilt, tag], text: "The sword was a birthday present from a bullfighter. It has gone in from above, while he was bent over something on the floor. The tag says, May you never need it."}
    confession: He bent down to draw on the floor, and I used the bullfighter's sword.
    confessions:
      Peregrine Tallis: He stooped to draw on the floor. I have lectured on his bullfights so often that I knew the very spot, one points to it with the stick. I simply pointed rather further than usual.
      Fosca Morosin: He was on all fours, drawing. I put the point of that Spanish thing between his shoulders, and leaned as I do on my stick. It is inferior steel. Ours never used to bend.
      Nives Bortolin: I have repaired thirty Saint Sebastians, and the painters always put the holes where they would do nothing. So I knew where not to. He bent down to draw, and I put the sword in the other place.
      Dougie Rudge: He'd got down to draw on the floor, and I'd the sword in my hand, messing about. I said, olé. I did, God help me. It went in dead plumb, and I never even used a line.
      Ottavia Lenzi: I dropped my fox in front of him, and he lowered his head to see the colour. Then over the horns, on my toes, with the sword! I learned it for Blood in Seville, and they cut the scene.
      Phyllis Hobday: I was listing the presents, and I'd got to sword, one. He was down on the floor, drawing, and he said, put that somewhere. It's very like the spike I have for bills.
      Anton Zeller: I had drawn the sword to look for a maker's mark. He knelt to sketch on the marble, where it could never be sold. I noticed that it was Toledo, about 1910, and then that I had let go.
      Bepi Scarpa: He was crouched down, drawing. I took the sword in two hands, as you do a mooring pole, and felt for the soft place. You don't push, you know. You let your weight go down it.
      Rex Garland: He got down on the floor to draw. Saw the gap. That's all it ever is, you see a gap and you're through it before you've decided. Had the sword, for some reason. Never touched the sides.
    defence: That sword came through the customs sealed into its scabbard, with wire and lead. Nobody could have drawn it without a blacksmith.
    means: {name: the customs seal, also: [seal, wire, scabbard, sword, melon], room: Library, text: "A customs seal lies snipped on the desk, beside a photographer's list. Four o'clock, Maestro cuts melon with sword. Leave it loose in the scabbard, he wants the guests to have a go."}
  - room: Kitchen
    summary: felled with a Spanish ham
    opening: Somebody goes down to the kitchen to see about lighting the cake. Baltasar Quiroga is lying under the table with his beret over one eye, and a whole ham beside him, like a wife. The lobsters have gathered along the edge of the tank. It is the sort of thing that he used to paint in 1912.
    weapon: {name: the ham, also: [ham, leg, trotter, jamon], text: "The ham was sent by the village where he was born. It has been curing for five years, and rings when you tap it. It has been swung by the trotter, and there is a wisp of beret on the thick end."}
    confession: I took the ham by the trotter, and hit him once.
    confessions:
      Peregrine Tallis: I am afraid that it was the ham. One would have liked a dagger, but one works in the materials of one's time. It has a beautiful patina, and swings like a croquet mallet.
      Fosca Morosin: An ancestor of mine did it with a mace, and I have always had his shoulders. I took the ham by the foot. It was the first meat that I had handled since Easter, and I was sorry to put it down.
      Nives Bortolin: I tap things, to hear if they are sound. I tapped the ham, and it was like oak. I had often wondered about his head. There was a hollow place, behind the ear.
      Dougie Rudge: I clouted him with the ham. Straight bat, elbow up, like they teach you in the Bradford League. He'd have loved it, that's what's sickening. He'd have done a series.
      Ottavia Lenzi: With the ham! My mother beat sheets on a stone for thirty years, and it all came back, from the hips. And then I stood there with the smell of it on my hands, and my mouth watered.
      Phyllis Hobday: I'd been carrying that ham about since lunch, because nobody would say where it was to go. It's nineteen pounds. I think that really I just wanted to put it down, and he was underneath.
      Anton Zeller: I do not eat ham, so I came to it with a fresh eye. I saw a handle, and a weight well forward. It is curious that in all those centuries my people never thought of it.
      Bepi Scarpa: I took the ham by the ankle and gave one stroke, forward and a little turn of the wrist. It's the turn that keeps you straight. He went down without a ripple.
      Rex Garland: Used the ham. Same action as a starting handle, thumb on the outside, one good swing. Never had anything go first time before.
    defence: That ham was hung from the highest beam in the house, because of the rats. I should have needed a ladder and a friend.
    means: {name: the ham's cord, also: [cord, pulley, cleat, ham, string], room: Water Stairs, text: "A greasy cord runs down from the high beam to a cleat on the banister. A card says, Birthday ham, let down gently and help yourself, a child can work it. The hook is swinging at about your waist."}
twists:
  - kind: time
    lure: {name: the pill wheel, also: [pills, pillbox, wheel], text: "He took a different pill every half hour, from a silver wheel marked like a clock, and was never a minute late. Every hole is empty up to {time}. That pill is between his finger and thumb."}
    turn: {name: the sorted pills, also: [pills, saucer, tweezers, doctor's chart], room: Bedroom, text: "His doctor's chart lies on the quilt, with rings of coloured dust where a whole wheel of pills was tipped out and dealt back. The chart gives a pink one for {time}. The one in his fingers was a shirt button."}
    payoff: Don Baltasar was not taking his pill at {time}. He had been so frightened of dying that it could be made to look like any hour at all.
    confession: I dealt his pills out again, to stop at the hour that I wanted.
  - kind: place
    lure: {name: the key and the plate, also: [key, plate, tin plate, nap], text: "He dozed wherever he stopped, holding a key over a tin plate, so that the clang would wake him before he could die. The plate is here on the floor, with the key in it. He would seem to have settled on this spot."}
    turn: {name: the unfinished dove, also: [dove, drawing, carrying chair, charcoal], room: Chapel, text: "A dove has been begun on a tomb, in one line, and the line suddenly goes down the side and across the floor. His charcoal is at the end of it. From there, two wheel tracks lead to the door, the width of the cake trolley."}
    payoff: He died in the chapel, in the middle of a dove. He left on the cake trolley, and was put down elsewhere with his key and plate, like a dog with its things.
    confession: It happened in the chapel, and I wheeled him away on the cake trolley.
  - kind: place
    lure: {name: the sardine tin, also: [sardines, tin, fork, oil], text: "An open tin of sardines stands by his hand, with the fork upright in it and two gone. He never walked about while eating. It looks as though he was interrupted just here."}
    turn: {name: the rope sandal, also: [sandal, espadrille, sardines, canvas roll], room: Roof Terrace, text: "The sole of his rope sandal is jammed between two slats, torn off at the heel. His sketch of the storm is trodden in beside it. A wet length of canvas has been dragged indoors from here, with something rolled in it, and brought back empty."}
    payoff: He died on the roof terrace, telling the storm what was wrong with it. He came down rolled in canvas, and the sardines were a still life.
    confession: It happened on the roof, and I brought him down in a roll of canvas and opened his sardines.
  - kind: frame
    lure: {name: the red handprint, also: [handprint, print, raincoat, vermilion], text: "A raincoat lies across his feet, as if torn off somebody. On the lapel, in wet vermilion, is the clutching print of the most famous hand in the world. The name in the collar is {name}'s."}
    turn: {name: the bronze hand, also: [hand, bronze, cast, paperweight], room: Library, text: "Sixty bronze casts of his right hand were to be given to the guests, as paperweights. One has been put back in its tissue with vermilion between the fingers. A thread of {name}'s raincoat is caught on the thumb."}
    payoff: Don Baltasar never laid a hand on {name}. It was number twelve of an edition of sixty.
    confession: I printed that raincoat with one of his bronze hands.
  - kind: identity
    lure: {name: the death warrant, also: [warrant, sentence, madrid, paper], text: "A sheet of General Franco's own notepaper is pinned to his jersey. It says, So end all enemies of Spain. He always said that they would send somebody, and it seems that they have."}
    mark:
      trait: knew that Don Baltasar was secretly Franco's portrait painter
      lack: believed that Don Baltasar was Franco's bitterest enemy
      also: [franco, spain, exile, general, madrid]
      clue: {name: the false-bottomed paintbox, also: [paintbox, false bottom, notepaper, medal], room: Bedroom, text: "His paintbox has a false bottom, opened without a scratch by somebody who knew to press the ochre. It holds thirty years of fond letters from General Franco, about sittings. The blank half of one has been torn off tonight."}
      said_to_have:
        - "{name} told me where Don Baltasar really went every August, and whose portrait he did there. I thought it was a joke in poor taste."
        - I heard {name} ask Don Baltasar whether Franco kept still nicely. The old man went the colour of lard.
        - "{name} once opened a parcel of his by mistake. It was a medal from Franco, with love, and {he} read the card."
        - "{name} would never sign the petitions for Don Baltasar, and said that Franco's own painter hardly needed them."
      said_to_lack:
        - "{name} used to taste Don Baltasar's soup for him, in case Franco had got at it."
        - "{name} has not eaten a Spanish orange for years, out of loyalty to the poor old exile."
        - Only last week {name} wrote to Franco, begging him to let Don Baltasar see his village once more.
        - I once hinted that Don Baltasar had friends in Madrid, and {name} would not speak to me for a month.
      slip: I knew which paint to press, to get at the General's letters. Anybody who believed in the old man would never have looked.
      seen_to_have:
        - "{name} wonders under {his} breath who will finish the General's portrait now."
        - "{name} looks at the telegrams, and murmurs that Franco's will have come privately, as usual."
        - "{name} begins to say the great exile, and adds, except in August."
        - "{name} glances at the famous dove, and mutters that Franco has the original over his bed."
      seen_to_lack:
        - A receipt falls from {name}'s pocket, for a year's subscription to Hands Off Quiroga.
        - "{name} takes out the birthday present that {he} had brought, a jar of earth from the Spain that he could never see again."
        - "{name} comes across the carbon of {his} own furious letter to Franco, about his treatment of a great old man."
    payoff: Madrid sent nobody. The great exile had spent every August there, making the General taller, and the killer knew where he kept the thank-you letters.
    confession: I wrote that warrant myself, on the end of one of the General's letters.
hours:
  alive:
    - {name: the tablecloth, also: [cloth, drawing, lobster], room: Kitchen, text: "A lobster has been drawn on the tablecloth in one line, and nobody else who ever lived could have done it. Don Baltasar timed everything for his biographers. Under the claw he has put today's date, and {time}."}
    - {name: the pulse book, also: [pulse, notebook, health], room: Bedroom, text: "Don Baltasar took his own pulse all day long, and wrote it in a book, with a little skull if he was worried. The last entry is for {time}. It says, Sixty-four, like a boy, they will all go first."}
    - {name: the corrected book, also: [book, titian, correction, plate], room: Library, text: "A book on Titian lies open, and Don Baltasar has redrawn one of the legs. It is better. In the margin he has written, Corrected on my ninetieth birthday at {time}, no charge."}
    - {name: the portrait of the guard, also: [guard, docket, sketch, portrait], room: Water Stairs, text: "The insurers' guard has left a docket on the stairs. At {time} the Maestro, alive and well, drew on my cap. Have valued cap at nine million lire, and am not sure that I am still allowed to wear it."}
  dead:
    - {name: the dove's egg, also: [egg, dove, nest], text: "One of the birthday doves has nested in the crook of his arm, and laid. The maid had them all caught and crated again by {time}. So it sat there before then, for as long as an egg takes, and he never stirred."}
    - {name: the clean paper, also: [paper, charcoal, blank sheet, handbill], text: "A draught at {time} blew the birthday programmes all over the house. One has landed blank side up, right under the charcoal in his fingers. There is not a mark on it. He had not let that happen since he was two."}
    - {name: the soot on his lips, also: [soot, smuts, dust, lips], text: "At {time} every chimney in the house coughed, and a fine soot settled on everything. It lies evenly on his lips and the hairs of his nose. You breathe once, from a foot away, and it scatters."}
  cry:
    - At {time} I heard Don Baltasar say, hold that, that is a wonderful expression. Then there was a thud. I thought, it serves somebody right, and went on.
    - I heard him at {time}, calling out that he was not finished. I took it to be about the picture. I have been trying to go on taking it so.
    - It was {time}. I heard Don Baltasar cry for his mother, in Spanish, in a little boy's voice. I stayed where I was until it stopped.
events:
  - {act: 1, text: "The birthday cake is found afloat in the passage, with its ninety candles unlit. It turns the corner by itself, and goes to look for him."}
  - {act: 1, text: "The radio finds a programme recorded last week. A choir of orphans wishes Don Baltasar another ninety years. Nobody can find the knob, and there are six verses."}
  - {act: 2, text: "The damp has got into the Last Judgement. Very slowly, with their hands still folded, the saved are beginning to slide down towards the others."}
  - {act: 2, themes: [money], text: "A boat bumps the wall, and everybody runs to the window. It is a man from a Paris saleroom. He asks whether it is true, and rows away without taking anyone off."}
  - {act: 3, text: "The water drops a foot, and uncovers a bull that he drew on the wall last summer. It looks at each of you in turn. A police whistle sounds at the end of the canal."}
  - {act: 3, text: "Somewhere across the city, a man who has not been told lets off the one dry rocket. It bursts in the shape of a dove. By its light you see a launch full of carabinieri, looking up."}
atmosphere:
  - A dove walks along the cornice, looking for dry land.
  - Wet oil paint and sardines hang on the air.
  - A paper streamer lets go of the ceiling, and lies down in the wet.
  - In the Last Judgement, the candlelight makes somebody seem to change sides.
  - A birthday balloon noses along the floor from one pair of feet to the next.
  - There is a little face drawn on the light switch, and it is watching.
  - The banner across the canal has lost its nine, and wishes somebody a happy nothing.
  - A guitar floats by below, and the rain plays it.
  - Somewhere a tin plate rings, and everybody waits for him to wake.
  - A telegram comes unstuck from the mirror, and flutters down with its congratulations.
searches:
  Long Gallery:
    - The Last Judgement takes up the whole end wall. You find yourself in it sooner than you would have liked.
    - The presents are heaped on a table, ninety years of people wondering what he could possibly want.
    - A brush stands ready on a velvet cushion, for the signing. It has begun to stiffen.
  Library:
    - There are two hundred books about him here, and he has drawn a moustache on the author of each.
    - The telegrams have been sorted into kings, presidents and other.
    - Every flyleaf in the room has been torn out and sold.
  Studio:
    - He has taken the good north corner, and left the restorer the part with the drip.
    - Sixty plaster faces hang in rows, getting older and more pleased.
    - His palette is a dinner plate. Some of it is still dinner.
  Bedroom:
    - He takes his siesta in Mrs Haldane's bed. There is a bull on the sheet, and she will never be able to wash it.
    - Forty medicine bottles stand along the mantelpiece, like a town.
    - A night light burns in a saucer. There are six more, in case.
  Roof Terrace:
    - The frames for the fireworks stand empty against the sky. One of them was going to be his face.
    - The doves' wicker crates are trying to leave.
    - He has chalked a frame on the chimney, round the place where the view used to be.
  Water Stairs:
    - A red carpet goes down the steps and carries straight on, under the sea.
    - The gondola has been dressed as a bull for the procession. It is butting the door.
    - Wreaths from three governments are going round in the hall. They were meant as compliments.
  Chapel:
    - He has been at the cherubs with a crayon, and they all look as if they know something.
    - Somebody has lit a candle for his long life. It has a good deal left.
    - The skull on the oldest tomb has been covered with a tea cosy, by his order.
  Kitchen:
    - Sardine tins are stacked to the ceiling. He did not trust anything that a person could have got at.
    - The cook has kept every plate that he ever doodled on, and there is nothing left to eat off.
    - A box of little candles lies spilled on the table. Somebody has counted out ninety, and then one to grow on.
marks:
  - trait: is deeply superstitious
    lack: has not one superstition
    also: [superstitious, superstition, salt, luck]
    clue: {name: the spilt salt, also: [salt, salt cellar, pinch], text: "The salt that he carried for his sardines was spilled as he fell, partly over his own dead hand. Two fingers have since taken a pinch from the heap. It lies scattered a yard off, just where it would land over a left shoulder."}
    said_to_have:
      - "{name} can't see salt spilt without throwing some over {his} shoulder. I have had it in the eye."
      - "{name} once went round by three bridges sooner than pass a black cat."
      - We sat down thirteen at Easter, and {name} took {his} plate out on the stairs.
      - "{name} touches wood so often that there's a pale place on the banister."
    said_to_lack:
      - "{name} hasn't a superstition in the world. I've seen {him} upset the salt and simply put {his} egg in it."
      - "{name} walks under ladders on purpose, to annoy people."
      - When the big mirror broke, {name} only asked who was going to sweep up. No belief in luck at all.
      - "{name} always asks for room thirteen, because it's cheaper."
    slip: I threw the salt over my shoulder. I had just killed a man, and I was afraid that something unlucky might happen.
    seen_to_have:
      - "{name} knocks over a dish of salted almonds, and quickly throws one over {his} left shoulder."
      - Somebody says that it cannot get worse, and {name} crosses the room to touch wood.
      - "{name} snatches a wet umbrella from a chair, and furls it before it can bring bad luck."
      - "{name} counts the candles, makes it thirteen, and blows one out."
    seen_to_lack:
      - "{name} strolls under the picture ladder, and stays there, out of the drip."
      - "{name} upsets the salt, and sweeps it on to the floor without a thought."
      - "{name} treads on a fallen looking glass, hears it crack, and is merely glad of the dry footing."
techniques:
  guilty_knowledge:
    - clue: {name: the bare head, also: [beret, head, wig, curls], text: "You ease up the back of his collar, where nobody has looked. Stuffed down it is a little circle of white curls, on gauze, with the glue still tacky. He had that moment peeled it off, to scratch. Seventy years of photographs have never hinted at it."}
      said: It is odd what one minds. All that fame, and Don Baltasar had to go with his little wig off, having a scratch.
      harmless:
        - It is odd what one minds. I keep thinking of those little rope sandals, in all this wet.
        - Ninety years, and he never had to find the right change. I wonder if he knew what anything cost.
        - He came for a weekend, you know. I suppose this is the only way that he was ever going to leave.
      insight: "{name} knew about the wig. He took it off in his last minute, and it has been down his collar ever since."
      slip: I should never have mentioned the wig. But he looked so like anybody without it, and I do not think I could have done it otherwise.
    - clue: {name: the painting by numbers, also: [numbers, card, kit, cottage], text: "Flat beneath him, where nobody has looked, is a child's painting by numbers, of a cottage. It came among tonight's presents, and the wrapper is under him too. He had filled in one patch of sky, keeping carefully inside the lines."}
      said: I shall always think of how Don Baltasar finished up. The greatest painter in the world, doing a cottage by numbers, with his tongue out.
      harmless:
        - I shall always think of him at the toast. The greatest painter in the world, drawing on his own napkin while we sang.
        - They will put that dove on his grave, I suppose. I never saw him so much as feed one.
        - He never did get back to Spain, they say. I wonder if he would have known it.
      insight: "{name} knew about the painting by numbers. He unwrapped it in his last minutes, and has been lying on it since."
      slip: I spoke of the cottage. He said that it was such a rest to be told, and I very nearly changed my mind.
  set_in_advance:
    - method:
        room: Bedroom
        summary: stifled with a charcoal brazier inside the bed curtains
        opening: The curtains of the great bed are drawn, and everybody stands round them in the state bedroom, ready to sing. Somebody pulls the cord. Baltasar Quiroga is propped on the pillows with a pad on his knee, looking pinker than he has for years. The song gets as far as his name.
        weapon: {name: the brazier, also: [charcoal, brasero, pan, curtains, pins], text: "A Spanish brazier stands at the foot of the bed, full of his own drawing charcoal, burnt to ash. The bed curtains have been pinned shut from outside. He could not lift it, and always had somebody tuck him in."}
        confession: I tucked him in with a brazier, pinned the curtains, and was elsewhere when it told.
        confessions:
          Peregrine Tallis: I brought him a brazier for his feet, and pinned the curtains into rather good folds. It was willow charcoal, his own. By the time that he succumbed to his medium, I was elsewhere, being listened to.
          Fosca Morosin: We lost an uncle so, in 1902, and it was thought a very easy way. I gave him the brazier and pinned the curtains. When he died I was in another room, where people had to stand up for me.
          Nives Bortolin: I sealed those curtains as I do for woodworm, with the brazier inside. Half an hour kills everything, and does not harm the surface. You need not stay. I went and stood with the others.
          Dougie Rudge: He said he was cold, so I fetched him a brazier and pinned him in snug. My nan always said, never with the window shut. I was off being loud somewhere when it got him.
          Ottavia Lenzi: I lit the brazier, I kissed his forehead, and I brought down the curtain myself, with pins. He had half an hour alone, and I played it in another room, to a full house.
          Phyllis Hobday: I took him a brazier and pinned the curtains, so there shouldn't be a draught. I'd been told particularly about draughts. Then I went and handed things to people, and that's where I was when he went.
          Anton Zeller: I packed him as I would for a sea voyage, with no gaps, and the brazier inside. After that it is a matter for the carrier. At the moment of delivery I was in company.
          Bepi Scarpa: I tucked him in with the brazier, like a passenger in the old closed cabins, and pinned it tight. Then I pushed him off, so to speak. He went over by himself, while I was with the others.
          Rex Garland: Same as running an engine with the garage shut. Father was always on about it. Brazier in, curtains pinned, half an hour. Was right across the house by then, being seen.
        defence: There is not a dry coal in the house, and no brazier that I ever heard of. I could not have warmed a bun.
        means: {name: the opened present, also: [present, crate, brazier, charcoal, wrapping], room: Long Gallery, text: "One of the presents has been unwrapped, and only its card is left. A brazier, to warm your old age, from the Exiles of Toulouse. Next to it, in front of everybody, a gross of best drawing charcoal has been emptied."}
      end: {name: the six self-portraits, also: [self-portraits, pad, drawings, sketches], text: "He was drawing himself every five minutes, and putting the time, as he did on all his birthdays. The faces get rosier and sleepier, and no other hand could have done them. The last is marked {time}, and is one line, going off the page."}
      delay: {name: the leaflet from the gas company, also: [leaflet, warning, fumes, half an hour], room: Kitchen, text: "A leaflet from the gas company is pinned up by the stove. Why Risk Charcoal? In a curtained bed, one brazier gives a pleasant sense of ease for exactly half an hour. You are then dead. Ask about our easy terms."}
      insight: His line ran out at {until}, and the fumes take half an hour. He was pinned in at {time}, so it proves nothing to have been in company at {until}.
      payoff: Don Baltasar died at {time}, alone with his favourite subject. He had been tucked in half an hour before.
      confession: I had half an hour, and I took care to spend the end of it in company.
      heard:
        - At {time} I heard him in the state bedroom, asking why it needed so many pins. I could smell charcoal. I know about charcoal, and I went downstairs.
        - I passed the state bedroom at {time}, and heard a brazier set down, and him saying, leave me a gap. The curtain rings went all the way along. I did not go in.
  impossible_detail:
    - room: Long Gallery
      said:
        - The Last Judgement was staring at me the whole time, all those faces.
        - I found myself in the Last Judgement, and looked away again.
        - I could see the whole of the Last Judgement, trumpets and all.
      clue: {name: the tarpaulin, also: [tarpaulin, sheet, cover, last judgement], text: "A wet tarpaulin lies folded under the Last Judgement, with a tag from the fire brigade's volunteer. Hung over the whole picture while a leak was stopped. Not an inch showing {when}. Taken down before the next half hour struck."}
      insight: "{name} saw the Last Judgement {in_room} at {time}. At {time} there was nothing to see but tarpaulin."
      slip: I said that I was looking at the Last Judgement. I had it rather on my mind.
    - room: Water Stairs
      said:
        - The papier mâché bull was bobbing at the foot of the steps, looking at me.
        - I had to fend off that carnival bull, which kept coming up the steps.
        - I hung my wet scarf on the horn of the carnival bull.
      clue: {name: the neighbour's complaint, also: [complaint, bull, carnival bull, bottle], text: "A note has been thrown across from next door, round a bolt. Your cardboard bull got out, and was in our dining room {when}. Mother has had to lie down. We have poled it back, kindly tie it up."}
      insight: "{name} had the carnival bull for company {in_room} at {time}. At {time} it was in the neighbours' dining room."
      slip: I put in the bull, for local colour. It had gone out to dinner.
    - room: Library
      said:
        - The sack of birthday telegrams was by the desk, and I read one or two.
        - I sat down on the sack of telegrams, for want of a dry chair.
        - I nearly fell over that great sack of birthday telegrams.
      clue: {name: the laundry ticket, also: [ticket, telegrams, sack, iron, ironing], room: Bedroom, text: "A flatiron stands on a laundry ticket. Telegrams, one sack, damp, fetched from the library and ironed in the linen room. All there {when}, and back in the sack by the quarter past. Scorched General de Gaulle."}
      insight: "{name} found the sack of telegrams {in_room} at {time}. At {time} it was in the linen room, being ironed."
      slip: I said that the telegrams were there. It did not cross my mind that anybody irons them.
  hand_to_hand:
    - clue: {name: the propelling pencil, also: [pencil, silver pencil], text: "A silver propelling pencil is trapped beneath him, where it slid from whoever stooped there. He never touched it, for nothing nearby has been drawn on. The barrel is engraved for {name}."}
      lent: That's my pencil, but I passed it to {name} at the toast, for signing the birthday card. It never came back.
      left: I put the pencil down with the card {in_room}, just before {time}, and nobody was there. Just after, there was only the card. It went with whoever was in there at {time}.
      insight: The pencil left {room} at {time}, and {name} admits to being there then. It turned up under Don Baltasar.
      slip: I pocketed that pencil from habit. In this house one did not leave them where he could get at them.
endings:
  triumph: {headline: "{you} NAMES QUIROGA'S KILLER", text: "{name} is taken down the red carpet and into a boat. The Last Judgement goes to New York unsigned, and you are pointed out in it as the one who solved the case. People say that he caught your whole character. You are glad to know that he missed a bit."}
  mercy: {headline: "MASTER'S DEATH A MYSTERY, LIKE HIS ART", text: "The police are told that it was an accident, and the critics that it was a statement. Both are satisfied. In the picture {name} is down among the damned, at the lower left. Before it is crated, somebody adds a small ladder."}
  exposed: {headline: "MAESTRO AVENGED, AND ANOTHER PORTRAIT UNVEILED", text: "You have given them {name}, and they have helped themselves to the rest. Scholars go back to the Last Judgement with your secret in mind, and find it there at once, in the set of your mouth. Perhaps it always was."}
  martyr: {headline: "{you} HELD FOR THE CRIME OF THE CENTURY", text: "You said that it was {name}, and you would not say where you had been. Schoolchildren send you drawings of doves, with reproaches. You put them up round the cell. Some of them are really not bad."}
  ruined: {headline: "THE MONSTER WHO KILLED THE DOVE", text: "You were right about {name}, but they had your secret by then, and it made a better picture. Your corner of the Last Judgement has had to be put behind glass. People will keep going at it with their umbrellas."}
  unsolved: {headline: "QUIROGA DEAD AT NINETY, OF NOBODY", text: "Your answer does not stand up, and the doctor settles for old age. Years later you visit the Last Judgement, and notice {name}, low on the left, looking at the painter. It is all there in the face. He had seen it coming, and had not been able to resist getting it down."}
  wasted: {headline: "BIRTHDAY GUEST'S SHAME, KILLER STILL SOUGHT", text: "You have named the wrong person and been found out yourself. In the great biography you are a comic footnote, of nineteen lines. {name} is thanked in the preface, for so many vivid details of the last night."}
  scapegoat: {headline: "{you} TAKEN FROM THE FEAST", text: "The world has lost its grandfather and wants somebody by morning. You go quietly, with your secret. {name} is asked to say a few words at the funeral, and cannot get through them, and is much admired."}
  disaster: {headline: "JUDGEMENT ON {you}", text: "You are wrong, and known, and under arrest. It is discovered that the old man had put you very near the edge of the pit, and this is mentioned in court. {name} has the postcard, and uses it for shopping lists."}
without:
  - the emerald collar
  - the mynah bird
  - the opera glasses
reword:
  "I did not like her. Here is why.": "I did not like him. Here is why."
  "a bone to pick with her": "a bone to pick with him"
  "You are glad she is dead. It all comes on the market.": "You are glad he is dead. It all doubles by morning."
  "And you, who will never again be told to make a Virgin look like her?": "And you, who were heard to ask how much white lead a man of ninety could stand?"
  "Twice. I only did it twice.": "Twice. I only asked twice."
  "The tumbler with her lipstick": "The tumbler with his charcoal thumb on it"
  "with her at my feet": "with him at my feet"
  "Under the dead woman's hand": "Under the dead man's hand"
  "Her own nails are an inch long, and could not have made one crease of it.": "His own fingers are black with charcoal, and the paper is spotless."
  "She talked for so long": "He talked about himself for so long"
  "Her pocket chess set fell with her, showing the problem that had beaten her for a month.": "His pocket chess set fell with him, showing a problem that Duchamp sent to annoy him a month ago."
  "Her chess problem was lying there, mate in three, and she'd been": "His chess problem was lying there, mate in three, and he'd been"
  "Mrs Haldane's private drawer has been opened with the key from her dead wrist": "The drawer of Don Baltasar's private sketchbooks has been opened with the key from his dead wrist"
  "I went through her drawer": "I went through his drawer"
  "The gold handbag that Mrs Haldane carried all evening": "The satchel that Don Baltasar carried all evening"
  "I put her handbag down a chimney": "I put his satchel down a chimney"
  "with the key from Mrs Haldane's neck": "with the key from Don Baltasar's neck"
  "I had to have her deed box": "I had to have his deed box"
  "Tied it fast, on the Signora's orders": "Tied it fast, on the Maestro's orders"
  "the Signora wanting them nearer": "the Maestro wanting to draw them"
  "the owner excepted": "the Maestro excepted"
  "unless you count the Signora's": "unless you count the Maestro's"
  "A lighter is caught in the pleats beneath her, where it fell from whoever bent over her. It is not hers, for she never lit anything for herself in her life.": "A lighter is caught in the jersey beneath him, where it fell from whoever bent over him. It is not his, for he gave up smoking in order to live for ever."
  "to the floor under Mrs Haldane": "to the floor under Don Baltasar"
  "Under her shoulder is a flat pewter flask": "Under his shoulder is a flat pewter flask"
  "before she came to lie on it. It holds grappa, which she would not have had in the room.": "before he came to lie on it. It holds grappa, which all four of his doctors had forbidden."
  "It was next seen under Mrs Haldane.": "It was next seen under Don Baltasar."
  "how long she has been cooling, and the other which floor she fell on": "how long he has been cooling, and the other which floor he fell on"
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
