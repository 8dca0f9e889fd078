campfire: 1
title: The Liars' Supper
blurb: The president of the Liars' Club is dead, and the only witnesses are the members. Three suspects, and about ten minutes.
setting: Lake Ananias
place: a fishing camp in Montana, forty miles from a telephone
period: September 1957
backdrop: campfire
newspaper: The Flathead Bugle
player: June

victim:
  name: Senator Wade Culpepper
  called: the Senator
  pronoun: he
  also: [Culpepper, Wade, the president]
  role: the club's president
  about: Every fall he judged who had told the best lie. He was barred from competing, as a professional.

crime:
  killer: Elmer
  found: Dock
  time: 21:00
  window: [20:30, 21:00]
  alibi: {room: Porch, doing: resting after supper}
  method: struck with the club's brass trophy
  defence: He was hit on top of the head, and he stood six foot five. Did I bring a ladder?
  means: the string of beer
  opening: >-
    The Senator is lying at the end of the dock, and for once it is the only way in which he is lying.
    Beside him is the Liars' Cup, with a new dent. Nobody else has been near the lake tonight, so it
    was one of you four. The club has always had one way to try a story. You ask a member where they
    were, you go and look at the place, and you lay the one beside the other.
  confession: >-
    He knelt down for a beer, and I had the cup with me, to polish. It weighs nine pounds two ounces.
    Then I heard those two tell you what they had seen, and I thought, well, Elmer, you have only to
    say something dull. It is the first lie of mine that anybody ever believed. I did not enjoy it as
    much as I had hoped.
  why: >-
    In 1935 I brought a trout alongside that was as long as the oar, and the line parted. Wade was in
    the boat. He told everybody that he saw no fish, and they gave me the cup. My wife thought it was
    the one lie I ever told her. She asked me in the hospital to take it back, and I couldn't. And
    tonight he said, sixty pounds if it was an ounce, Elmer. Why do you think I cut the line?
  payoff: >-
    A moose in a wedding veil, a trout out of a clear sky, and a man having a lie-down. Only one of
    the three was too good to be true.

plan:
  - [Pines, Porch,    Ice House]
  - [Pines, Campfire, Dock]

rooms:
  Dock:
    at: on the dock
    also: [jetty, pier, lake]
    search: The dock runs out into the dark, and the Senator takes up most of the end of it.
  Porch:
    at: on the porch
    also: [cabin, veranda, lodge]
    search: You take the lantern up the cabin steps. There used to be more of them.
  Ice House:
    at: at the ice house
    also: [icehouse, shed]
    search: The ice house has half a roof, and smells of sawdust and small fish.
  Pines:
    also: [woods, trees, forest]
    search: Ten steps into the pines, the fire is only a rumour.
  Campfire:
    at: at the campfire
    also: [fire, by the fire, fireside, camp]
    search: Five logs are drawn up to the fire. The coffee has been on since Tuesday.

times:
  20:00: when the Senator said grace
  20:30: when the light went
  21:00: when the freight train whistled
  21:30: when the moon came up

evening:
  #              20:00     20:30      21:00      21:30
  June:        [Campfire, Ice House, Campfire,  Campfire]
  Elmer:       [Campfire, Porch,     Dock,      Ice House]
  Opal:        [Campfire, Campfire,  Pines,     Pines]
  Doc:         [Campfire, Pines,     Ice House, Campfire]
  the Senator: [Campfire, Dock]

doing:
  20:00: {Campfire: eating beans}
  20:30: {Porch: writing up the minutes, Campfire: scraping the skillet}
  21:00: {Campfire: feeding the fire, Pines: gathering kindling, Ice House: chipping ice for a highball}
  21:30: {Campfire: waiting for the contest to begin}

details:
  20:30:
    Elmer: They came to four lines.
    Opal: Those beans had set so hard I bent a chisel.
    Doc: The mosquitoes were so large that I treated one for a sprain.
  21:00:
    Elmer:
      text: I lay in the hammock the whole time. I am sorry that it is not more interesting.
      piece: the hammock
    Opal: And a bull moose went by me in a wedding veil. Twelve foot of it, with tassels. I know how it sounds.
    Doc: And a trout fell out of the sky and knocked off my hat. Go and look, if you doubt me. I would.

insights:
  the hammock:
    technique: impossible_detail
    text: >-
      Elmer lay in the hammock at nine o'clock. But at nine o'clock the hammock was going through the
      pines on a moose, looking very like a wedding veil. The tall story is true, and the dull one is
      the lie. Elmer was somewhere else.
    slip: That hammock has hung there for thirty-one years. I did not think that I needed to check.

marks:
  plank:
    trait: can walk a plank
    lack: could not walk a plank
    also: [plank, balance, steady]

clues:
  the pocket watch:
    room: Dock
    also: [watch]
    died_at: 21:00
    text: The Senator fell on his pocket watch, and it stopped at nine o'clock. So that is the hour to ask everybody about.
  the string of beer:
    room: Dock
    also: [beer, bottles, knees]
    text: A string of beer bottles is cooling in the lake, half hauled in, and his knees are wet. He was kneeling down. Anybody could have reached.
  the single plank:
    room: Campfire
    also: [plank, notice, gap]
    betrays: plank
    text: A notice by the fire warns members that the middle of the dock is out. Whoever went to the end of it crossed ten feet of black water on a single plank.
  the empty hooks:
    room: Porch
    also: [hooks, hammock, hoofprints, clock]
    piece: {of: the hammock, time: 21:00}
    text: >-
      Two empty hooks show where the hammock used to hang. Something with very large hoofs has walked
      through it and kept going. It trod on the porch clock as it left, a few minutes before nine o'clock.
  the trout in the hat:
    room: Ice House
    also: [trout, hat, osprey]
    places: {Doc: 21:00}
    text: >-
      Here is Doc's hat, with a trout in it, and the marks of an osprey's claws on the trout. Doc's
      wristwatch is in the ice bucket, where he dropped it, drowned at nine o'clock. It really happened.
  the tassel:
    room: Pines
    also: [kindling, tracks, veil]
    places: {Opal: 21:00}
    text: >-
      Here is Opal's kindling, flung in all directions, and here is where she sat down. Moose tracks go
      by, with a tassel in one of them. So that was the yell you heard at nine o'clock. It really happened.
  the mail-order course:
    room: Porch
    also: [course, lessons, booklet]
    exposes: Elmer
    text: Behind the woodbox is a mail-order course, Be the Life of the Party. Elmer has sent in lesson one, The Tall Tale, eleven times.
  the bundle of letters:
    room: Pines
    also: [letters, bundle]
    exposes: Opal
    text: In a hollow stump is a bundle of letters to Opal from her sister, a nun. Each has a tall story in it, and a note of where to pause.
  the jar of minnows:
    room: Campfire
    also: [jar, minnows, splints]
    exposes: Doc
    text: Under Doc's bedroll is a jar of minnows, with everybody's hooks taken out of them. He has been keeping a chart.
  the fish-market bill:
    room: Pines
    also: [bill, receipt]
    exposes: June
    text: A bill from a Kalispell fish market has blown into a bush. It is to June Sobczak, for six trout, heads on, as usual.

testimony:
  - who: Doc
    lacks: {Opal: plank}
    text: Opal has fished this lake for twenty years from the cab of her truck. She will not cross a puddle without a handrail.
  - who: Opal
    lacks: {Doc: plank}
    text: A mule got Doc in the ear in 'forty-four, and he's walked in a curve ever since. He can't stay on a sidewalk.
  - who: Opal
    about: [Porch]
    text: Something went through that porch tonight like a piano down a stairwell. I'd go take a look, if I were you.
  - who: Doc
    about: [Elmer]
    text: I have judged lies for thirty years, and it is never the big thing that breaks them. It is some small thing that they say they sat on.

cast:
  June Sobczak:
    pronoun: she
    age: 33
    role: the new member
    look: freckled, with bobbed red hair, and a green flannel shirt
    manner: Quick and wry, with a deadline in her voice.
    diction: plain
    temper: stern
    about: She writes the fishing column in the Bugle, and has never been known to come home with an empty creel.
    want: to get home with her job
    grudge:
      summary: The Senator had been trying to get June's column for his nephew.
      gossip: The Senator wanted June's column for his nephew, the one who can't spell bass.
      line: He wanted my column for his nephew. He told me I'd be happier doing recipes.
      dossier: He was trying to get your column for his nephew.
    secret:
      time: 20:30
      cover: {room: Pines, doing: cutting a new rod}
      summary: June, who writes the fishing column, has never caught a fish, and buys her trout.
      admission: I was putting hook holes in six trout from the market. It was my husband's column. When he died I just kept sending it in, and I have two boys who eat.
      dossier: >-
        You have never caught a fish. The column was your late husband's, and it feeds your two boys.
        At half past eight you were at the ice house, putting hook holes in six trout from the market.
        Somebody is sure to ask where you were.
      token_name: the little blue ticket
      token: A blue ticket from the fish market is stuck to the sole of his boot. It came off your trout.
      reaction: Four years of it, every Thursday, and I clipped them out. That is the finest lie this club has ever had.
      cover_up:
        caught: June is in the pines, trying to hook a scrap of paper out of a bush with a fly rod. She has caught her own collar.
        sign: a trout fly in her collar
        remains: A bill has been torn up small and pushed under the needles. You can still piece out fish market, six trout, and June Sobczak.
        moved: A fish-market bill has been folded up small and left here. It is to June Sobczak, for six trout, heads on.

  Elmer Lindqvist:
    pronoun: he
    age: 64
    also: [weighmaster, secretary]
    role: the weighmaster
    look: pale and thin, with thinning white hair, round spectacles and a grey cardigan
    manner: Slow, mild and exact. He corrects himself downward.
    diction: clipped
    temper: kind
    about: He is the county's inspector of weights and measures. He won the cup once, long ago, and has come last ever since.
    want: to have everything put down correctly
    on_victim:
      - I knew him for forty years. Thirty-nine and a half.
      - He weighed two hundred and sixty pounds, and gave it as two ten.
    pursuit:
      - Everything should be looked at before the dew falls. It is in the by-laws.
      - I shall have to put something in the minutes. I thought, meeting ended early.
      - I would like it to be got right, whoever it is.
    gestures:
      - Elmer sets the coffee pot exactly level.
      - Elmer looks out at one particular part of the lake.
      - Elmer turns his wedding ring once round.
    past:
      How did you win the cup?: I told them about a fish. I would rather not go into it.
      Are you married?: I was, to Signe. She passed in April. We only ever had the one disagreement.
      Why do you come to the club?: I keep thinking that somebody else may see it.
      What do you do for a living?: I go round and make sure that a pound is a pound. It generally isn't.
    grudge:
      summary: The Senator had made a joke of Elmer and his one big fish for twenty-two years.
      gossip: Elmer told a fish story once, and swore it was so. The Senator was in the boat, and he's been getting laughs out of it for twenty-two years.
      tonight: It is the first supper since Elmer buried his wife. The Senator told him to come down to the dock some time, and he'd tell him something funny about that fish.
      line: He told the story of my fish at every supper for twenty-two years. He did my voice.
    secret:
      time: 21:30
      cover: {room: Porch, doing: sharpening a pencil}
      summary: Elmer has been taking lessons in lying, by mail, and failing them.
      admission: I was practising. I take a course. You have to say that it was so cold the words froze, and I keep putting that it was about twenty-eight degrees.
      reaction: Eleven times, Elmer? You could have just asked one of us.
      afterword: They have offered me my money back. I thought that was decent of them.
      cover_up:
        caught: Elmer is on the porch with one arm behind the woodbox. He says that he is not doing anything, and goes red to the ears.
        sign: bark on his cardigan
        remains: A mail-order course in tall tales has been torn into exact quarters. Elmer's name is on every lesson, over the words, see me.
        moved: A mail-order course in tall tales has been put away here, squarely. Elmer has sent in lesson one eleven times.
    lines:
      react: ["He is dead. I would not say so if I were not sure."]
      greet: ["Good evening, {you}. Fairly good."]
      alone: ["At {time} I was {in_room}, {doing}. There was one of me.", "I was by myself {in_room} at {time}, {doing}."]
      together: ["At {time} I was {in_room} with {company}, {doing}."]
      challenge: ["It is only for the minutes, {you}. Where were you at {time}?"]
      contradict: ["I make it different, {you}. I was {in_room} at {time}, and you were not."]
      bluster: ["I have given you my figure."]
      deflect: ["I do not like to say it, but {name} comes up a little short."]
      retort: ["That is an overestimate."]
      accept: ["That is within tolerance."]
      doubt: ["I think that you have your thumb on the pan."]
      crack: ["No. I can't keep it up. I don't know how you people do."]
      shrug: ["I know nothing about {topic}. I could weigh it for you."]
      deny: ["I have never been thought the type."]
      accused: ["I see. I believe that I am allowed three answers."]
      confess: ["That is correct."]
      vote: ["I make it {name}."]
      vote_you: ["I have been over it twice, {you}, and I get you."]

  Opal Tibbets:
    pronoun: she
    age: 58
    also: [champion]
    role: the champion
    look: broad and ruddy, with grey curls, a straw hat and blue overalls
    manner: A big, easy drawl. She is hurt when she is not believed, which is always.
    diction: plain
    temper: fiery
    about: She runs the filling station, and has won the cup six times. Nobody has believed a word from her since 1940.
    want: to be believed, just once
    on_victim:
      - That man was so crooked they'll have to screw him into the ground.
      - He kissed my baby in 'thirty-two, and she's voted the other way ever since.
    pursuit:
      - Go round and get a story out of everybody. That's how we always start.
      - Don't take anybody's word, honey. Whatever place they name, go see if it agrees with them.
      - When you've got two things that can't both be so, you put them side by side and say it. That's how I lost in 'forty-nine.
    gestures:
      - Opal holds her hands a yard apart, from habit.
      - Opal strikes a match on her overalls.
      - Opal keeps looking over her shoulder at the trees.
    past:
      What was your best lie?: The winter my shadow froze to the barn. I had to go back for it in May.
      Are you married?: Three times, and I told every one he was handsome.
      Do you have any family?: One sister, in a convent in Spokane. Vow of silence. It builds up in her.
      What do you do for a living?: Last gas for ninety miles. It's eleven.
    grudge:
      summary: The Senator had moved the new highway away from Opal's filling station.
      gossip: The Senator moved the highway. Opal's got four pumps and a view.
      tonight: The highway bill goes in on Monday. Tonight was Opal's last chance to change the Senator's mind, and she said at supper that she'd brought a wrench.
      line: He moved the highway six miles off my pumps, so it'd go by his brother's motel.
    secret:
      time: 21:30
      cover: {room: Campfire, doing: warming up for the contest}
      summary: Opal's prize lies are all written for her by her sister, a nun.
      admission: I was learning my piece. My sister writes them. Sister Mary Clement. I never made up a thing in my life, I haven't the imagination.
      reaction: Six cups, and all along we were losing to the Church.
      afterword: She confesses every one, and gets ten Hail Marys. She says Father saves her till last.
      cover_up:
        caught: Opal is in the pines, up to the shoulder in a hollow stump. She says that it is her stump.
        sign: rotten wood up one sleeve
        remains: Some letters have been burnt in a stump. One corner is left, and says, Dear Opal, pause here for the laugh, yours in Christ.
        moved: A bundle of letters from a convent has been stuffed in here. Each has a tall story for Opal, and a note of where to pause.
    lines:
      react: ["Well, I'll be. And nobody in town is going to believe me."]
      greet: ["Pull up a log, {you}."]
      alone: ["At {time} I was {in_room}, {doing}, all by my lonesome.", "Come {time} I was {in_room}, {doing}, hand to God."]
      together: ["At {time} I was {in_room} with {company}, {doing}, and for once I've got a witness."]
      challenge: ["Your turn, {you}. Where were you at {time}? Tell it true or tell it good, but I'll know."]
      contradict: ["Nice try, {you}, but I was {in_room} at {time}, and I'd have noticed company."]
      bluster: ["That's my story, and I've had it longer than you've had yours."]
      deflect: ["I've seen {name} look like that before, holding four aces."]
      retort: ["Say that again and I'll check your oil."]
      accept: ["Not much of a story, so I guess it's so."]
      doubt: ["Honey, that wouldn't place."]
      crack: ["Oh, shoot. There goes the cup."]
      shrug: ["Never mind {topic}, honey. I had a bigger one once."]
      deny: ["If I'd done it, you'd have heard about it by now, and there'd have been six of him."]
      accused: ["The one night of my life I stick to the facts!"]
      vote: ["It's {name}, and that's no lie."]
      vote_you: ["Sorry, {you}. It's you."]

  Doc Ignacio Etcheverry:
    called: Doc
    pronoun: he
    age: 69
    also: [vet, doctor, veterinarian]
    role: the horse doctor
    look: olive and lined, with swept white hair, a waxed moustache, a brown waistcoat and a string tie
    manner: Courtly and mournful, with a trace of the Pyrenees. He lies like a man reading the lesson.
    diction: florid
    temper: sly
    about: He came over to herd sheep and stayed to operate on them. He has been runner-up nine times, and has come to supper in a hat that he is no longer wearing.
    want: to see it done by the rules of the club
    on_victim:
      - I have had my arm in many animals, and never one with so little in it.
      - He promised this valley rain, and took credit for the snow.
    pursuit:
      - Find a thing that a member has hidden, and show it to them. It is wonderful how it loosens the tongue.
      - Everybody here has one lie tonight. That is only manners. Look for the one who has two.
      - Before you call anybody, know why they did it and how. They will ask. I always do.
    gestures:
      - Doc raises a hat that is not there.
      - Doc glances at the sky, and moves a little to the left.
      - Doc takes his own pulse, and seems moved by it.
    past:
      Where are you from?: A village so steep that we looked up the chimney to see the cows come home.
      What was your best lie?: The sheepdog who could count, and began to take a percentage.
      Are you a real doctor?: No patient has ever said otherwise.
      Do you like fishing?: I like everything about it up to a certain point.
    grudge:
      summary: The Senator had blamed Doc in the newspapers for a slow racehorse.
      gossip: The Senator's horse came last at Great Falls, and he told the papers that Doc had done it.
      line: He told the newspapers that I had ruined his racehorse. It was a fine animal. It merely did not wish him to win.
    secret:
      time: 20:30
      cover: {room: Porch, doing: admiring the sunset}
      summary: Doc steals the club's live bait, nurses it, and lets it go.
      admission: I was releasing the worms. I do it every year. The minnows take longer, some of them need stitches. You have all been fishing with noodles.
      reaction: Noodles! Nine years I've been blaming the moon.
      afterword: One gets no thanks from a worm. But they go down into the ground with such a will.
      cover_up:
        caught: Doc is kneeling by the fire with his back to you, telling something in a jar to be brave.
        sign: one wet cuff
        remains: An empty jar has been rolled behind a log. A chart is still tied to it, in Doc's writing. All eleven minnows discharged.
        moved: A jar of minnows has been put here, out of the draught. They have had their hooks out, and Doc has been keeping a chart.
    lines:
      react: ["If he were a horse, I should say that there was no hurry."]
      greet: ["{you}. You have a good glossy coat tonight."]
      alone: ["At {time}, on my mother's grave, I was alone {in_room}, {doing}.", "I was {in_room} at {time}, {doing}, with only God for a witness."]
      together: ["At {time} I had the honour to be {in_room} with {company}, {doing}."]
      challenge: ["The floor is yours, {you}. Where were you at {time}? A member may tell the truth, or lie, or pass, and we remember which."]
      contradict: ["It grieves me, {you}, but I was {in_room} at {time}, and you were not."]
      bluster: ["I have told that story the same way twice. What more can a man do?"]
      deflect: ["Observe how {name} shows the white of the eye."]
      retort: ["I have been kicked by better."]
      accept: ["Sound in wind and limb."]
      doubt: ["It limps a little, in the hind leg."]
      crack: ["Ah. So this is how it feels, the truth. Like a cold spoon."]
      shrug: ["I have never been called out to {topic}."]
      deny: ["I could not do it to a worm."]
      accused: ["I am called! Very well. I have my three answers."]
      vote: ["With sorrow, {name}."]
      vote_you: ["It is you, {you}. It will not hurt for long."]

ties:
  - between: [Opal, Doc]
    bond: rivalry
    summary: Opal has beaten Doc to the cup six times.
    thinks:
      - Lovely liar. Too many adjectives.
      - A great artist. One would never guess it from her conversation.
    scenes:
      - - You tell it like it happened, Doc, for once.
        - Madam, tonight I have had no need to improve on anything.
        - Me neither. Gives you the creeps, don't it?
  - between: [Opal, Elmer]
    bond: loyalty
    summary: Opal has left a pie on Elmer's step every Sunday since April.
    thinks:
      - If Elmer says it's Tuesday, you can throw away the calendar. Only ever told the one, and he won't let go of it.
      - She says that they are left over. Nobody has a whole pie left over.
    scenes:
      - - You all right, Elmer? You didn't touch your beans.
        - I touched them. I did not eat them.
  - between: [Doc, June]
    bond: loyalty
    summary: Doc put June up for the club, on the strength of her column.
    thinks:
      - She writes of the trout as if she had never harmed one.
      - He carries spiders out of the outhouse. I can't see it.
    aside:
      - They will ask where you were, child. If you must lie, choose a place where nobody else was standing.
      - I'll bear it in mind, Doc.

events:
  - act: 1
    text: >-
      Opal bangs the skillet, as she does every year, and the floor is open. From now on any member may
      stand up and charge another. The one who is charged gets three answers, and whoever began it had
      better have something in hand for each.
  - {act: 2, text: "Far out on the lake something rises, and goes down again. The rings are a long while reaching the shore. Only Elmer does not turn to look."}
  - {act: 3, text: "Headlights come bumping along the shore. It is the sheriff, who comes every year to hear the winner, and he wants to know why nobody is laughing."}

atmosphere:
  - A loon laughs, a little late.
  - The lake slaps at the dock.
  - Something large is blundering about on the far hill, trailing tassels.
  - The fire settles, and sends up sparks.
  - The coffee pot mutters to itself.
  - The mountains have moved a little closer.

endings:
  triumph:
    headline: Fishing Writer Lands Killer
    text: "{name} goes quietly, and corrects the sheriff's spelling. At dawn you drop a line off the dock, for the look of it, and something as long as an oar comes up and regards you. You write to the prison that same day. He has the letter framed."
  exposed:
    headline: Angler Who Never Caught a Fish Catches Murderer
    text: The Bugle gives your column to the Senator's nephew. But the club meets in special session, and votes you the cup for four years of sustained work. They have had the dent knocked out.
  martyr:
    headline: Columnist Held in Lake Slaying
    text: You tell the sheriff about the moose, and he asks you to save it for the contest. {name} stands by with his mouth a little open, trying to get something out. You think that he will manage it by Monday.
  ruined:
    headline: Fish Faker Charged
    text: A woman who would lie about a trout would do anything, says the county attorney. {name} is called as a witness, and is believed. He looks ill with it.
  unsolved:
    headline: Liars Baffle Sheriff
    text: Nobody is ever tried. In November a hunter brings in a bull moose with most of a hammock on its antlers, and you read about it twice, and put down your coffee.
  wasted:
    headline: Wrong Again, Says Ex-Columnist
    text: You have lost the column and insulted a friend. {name} drives you home at exactly the speed limit. On the way you pass a moose in a wedding veil, and neither of you says a word.
  scapegoat:
    headline: New Member Charged
    text: You named the wrong one, and the club closes ranks. Your column appears as usual, from the county jail, and is thought to be as true as ever. {name} sends a pie.
  disaster:
    headline: The One That Got Away
    text: They have your trout, your ticket and your name on the charge sheet. {name} locks up the camp for the winter. He stands for some time on the porch, looking at two hooks.
