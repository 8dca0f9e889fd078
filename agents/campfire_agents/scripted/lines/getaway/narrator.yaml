# The Narrator, in the killer's seat. Each beat names a line, and each row here is a way to say it.
# {name} is whoever is spoken of, {topic} a clue, and {room} a room. They must suit any place and age.

truth: |
  You are as shocked as anybody. You have had since {time} to get it right.
  You let your hand go to your mouth, a moment after everybody else's. You did it, of course, at {time}.
  You look from face to face, wondering which of them could have done it. You are rather good. It was you, at {time}.
  It looks so much worse than it did at {time}, when you did it.
fears: |
  And then, quite distinctly, you remember {topic}. And that as you came away, somewhere behind you, a door was softly closed.
  You had thought of everything. Now you think of {topic}, and of a footstep that stopped when yours did.
  Then your stomach drops. You have left {topic}. And that shadow, as you came away, had been the shape of a person.

# Creeping about.
slip_out: |
  You murmur something about air, and take the long way round to {room}.
  You wait until every back is turned. Then you are {in_room}, with your heart going.
  Nobody stops you. You had never noticed how far it is to {room}.
  Somebody has a fit of coughing, and under cover of it you get as far as {room}.
  You walk, you do not run, and you come to {room}.
  You say that you have left something {in_room}. It is very nearly true.
  You drift towards the door like a person with nowhere to go, and go to {room}.
  Two of them start an argument. You could kiss them both. In a moment you are {in_room}.
  You count twenty, and get up, and your legs take you to {room}.
bare: |
  There is nothing {in_room} that can help you or hurt you now. But you know how it looks.
  You find nothing of use, and fix the look of the place in your mind.
a_hold: |
  That is a hold over {name}.
  {Name} would give a good deal to keep that quiet.
a_lure: |
  If {sleuth} saw that, it would look very bad for {name}.
a_detail: |
  So that is how it was here at {time}. Somebody who had been here would know it.
  Remember that. It is what you would have noticed, had you been here at {time}.
a_plant: |
  Only the killer could have that. It would look well on somebody else.
take: |
  You see to {topic}. The part that matters comes away with you, and it feels enormous.
  A moment's work, and nobody will learn anything here from {topic}. But now the worst of it is on you.
  Your fingers deal with {topic} while you look the other way. What is left says nothing. What you are carrying shouts.
take_too: |
  You had the presence of mind, before you left, to bring away the telling part of {topic}.
  And on your way out, hardly breaking step, you saw to {topic}.
take_prize: |
  The envelope. You ought to destroy it, and you know that you will not, until you have read it in peace. You know what it says.
  There it is, with your name on it. It is the only proof that you were wronged, and you cannot bring yourself to tear it. You know what is inside.
hide: |
  You push {topic} well down behind something that has not been moved for years.
  You find a dark place for {topic}, and dust your hands.
  There is a gap that might have been made for {topic}. You feel a stone lighter.
plant: |
  You stop beside {name}, and say something kind. When you move on, a piece of {topic} is among {his} things.
  {Name} is looking the other way. It is horribly easy. It is {his} trouble now.
met: |
  You turn to leave, and {sleuth} is in the doorway, standing politely aside.
  You are three steps from safety when {sleuth} comes round the corner. Neither of you says a word.
snag: |
  As you come out of {room}, something plucks at your sleeve. You pull free, and hurry on.
  Your cuff catches on the way out of {room}. There is a very small sound, and it lets go.
unpicks: |
  It is there. One thread, on the door, and the very colour of your sleeve. You pick it off and swallow it.
trapped: |
  You run your hands down the door. There is no thread. There never was. Behind you, in the dark, {sleuth} clears a throat that has been waiting a long while to be cleared.
finds_thread: |
  {Sleuth} comes back from {room} with one thread, and walks along the row of you, holding it to each sleeve. The walk stops at you.
lure: |
  You mention to {name} that you noticed a pull in {his} sleeve. And that when they go back to {room}, they will go through everything that {he} ever did.
bites: |
  {Name} lasts about a minute, and goes. Then there is a cry, and {he} comes back with {sleuth} close behind.
bites_in_vain: |
  {Name} slips out, and soon comes back, much relieved. There is a thread, {he} whispers, but it is quite the wrong colour. {He} left it there.

# Working on the others.
sound: |
  You drift over to {name}, and ask, low, whether {he} happened to see anything.
  You find yourself beside {name}. Dreadful, you say. And did {he} notice anybody about?
is_witness: |
  You watch {name}'s eyes, and there you are in them, coming away. This is who saw you.
  {Name} has not looked straight at you once. So that is who it was.
not_witness: |
  There is nothing behind the eyes but fright. It was not {name} who saw you.
  {Name} has no idea what you are talking about. So it was somebody else who saw.
glances: |
  But {he} has something to hide too, and keeps glancing towards {room}.
  And you notice that whenever {room} is mentioned, {he} stops breathing.
coax: |
  You draw {name} a little apart, and keep your voice low.
  You get {name} to yourself for a moment. You have never chosen words so carefully.
threaten: |
  You mention {topic} to {name}, very low, and watch it go in.
  You have only to get as far as {topic}. {Name} does the rest.
expose: |
  You wonder aloud whether {name} would care to explain {topic}.
rake_up: |
  You remind them, more in sorrow than in anger, what {name} has been hiding from them all this time.
shown_up: |
  Whatever {name} says of anybody now, it will be a liar who says it.
winded: |
  {Sleuth} has to sit down. For the length of one candle, no errand is run.
point: |
  You hate to say it, you say, and then you tell them about {name}.
  You ask whether anybody else has been wondering about {name}. And you tell them why.
point_bare: |
  You have nothing new on {name}, so you say the old things again, more sadly.
misdirect: |
  You mention, as if it were nothing, that somebody ought to look {in_room}.
thaws: |
  That went home. But {name} has never cared for you, and there is some way to go.
  {Name} dislikes you a little less. It is not friendship, but it might be worth a vote.
nearly_won: |
  {Name} is warming to you. One more kindness, of another sort, would make a friend.
  That went home. Praise, comfort or trust: one of the others would win {name} over.
befriended: |
  You have made a friend of {name}. It may be the best night's work that you have done.
  {Name} is on your side now, and would hate to hear a word against you.
lie_low: |
  You keep still, and arrange your face.
  You do nothing. It is much the hardest thing that you have done tonight.
  You study your hands. They look like anybody's.
  You breathe in, and after a decent interval you breathe out.
  You wonder how often an innocent person blinks.
  You try to remember what you usually do with your feet.
gesture: |
  You do, and nobody looks twice. It is what an innocent person would have done.
  Your hands manage it quite well. You feel {sleuth} notice how well.
  It gives you something to do with your face.
lapse: |
  You leave the question where it lies.
  You let it go by. It is heard going.

# The sleuth at work.
searches: |
  {Sleuth} goes off to {room}. You listen to things being moved.
  {Sleuth} is {in_room} for what seems a very long time.
  From {room} comes the sound of {sleuth} opening things. Then it stops.
  {Sleuth} goes to {room}, and you find that you are counting.
  {Sleuth} is searching {room}. Somebody asks you a question, and you say yes.
turns: |
  Then the eyes come round to you.
  You think that it is over. But {sleuth} has stopped, half turned away.
  There is a pause, and you are in it.
  {Sleuth} sits down next to you.
  You have just begun to breathe again.
  Somebody shifts in a chair. {Sleuth} has not finished.
  You look up, and find that you are being looked at.
  {Sleuth} lets that settle.
  It has gone very quiet on your side of the room.
  {Sleuth} comes a step nearer.
finds: |
  Back comes word of {topic}.
  There is news of {topic}.
  Then everybody has to hear about {topic}.
finds_a_gap: |
  {Sleuth} has found a clean patch, just the shape of something that is not there.
  {Sleuth} has been staring at a place where something used to be.
sundries: |
  It yields {topic}, and nothing that comes near you.
  It comes to no more than {topic}. You let your breath out by instalments.
empty_handed: |
  {Sleuth} comes back with nothing. You remember not to look pleased.
keeps_back: |
  {Sleuth} has seen something else there too, and is not saying what. It is the thing that you must never mention.
eyes: |
  Something has gone into {sleuth}'s pocket, with a long look at {name}.
keeps_faith: |
  {Name} does not so much as glance at you. It is beautifully done.
found_on: |
  Out of {name}'s things, in front of everybody, comes what was taken from {topic}.
found_on_you: |
  Your turn comes. There is nowhere for {topic} to go but out, in front of them all.
clean_pockets: |
  It makes a sad little heap, six people's odds and ends. Yours are as dull as anybody's.
take_places: |
  You stand {in_room}, where you were not, and listen to the others going to their places.
next_door: |
  Through the wall you can hear {name}, {in_room}, quite plainly.
nowhere_to_stand: |
  They all go off to their places. You have no place left to go to, and are left standing in the middle of the floor.
taken_aside: |
  A hand closes on your elbow. {Sleuth} walks you out of earshot, and shuts the door.
  {Sleuth} asks you to help with something outside. There is nothing outside to help with.
cornered: |
  {Name} has got you into a corner, and is shaking.
  Somebody has hold of your sleeve. It is {name}, looking ill.
confide: |
  You had not known how much you wanted to. You tell {name} that it was you, and then you tell {him} why.
draws_breath: |
  Nobody moves. Then {name} lifts {his} head, and takes a breath.
  The silence goes on and on. You do not look at {name}. You hear {his} chair creak.
holds_out: |
  And lets it go again, and looks at the floor. The moment passes.
  {Name} looks at you for as long as it takes to decide, and says nothing at all.
hush: |
  Nobody has anything to add. {Name} has said enough for all of them.

# The end.
gathering: |
  {Sleuth} asks everybody to sit down, and stays standing.
  The chairs have somehow got into a half circle. {Sleuth} is in the gap.
own_up: |
  You tell them. You never thought that this would be the easier thing to say.
no_answer: |
  You let it lie there. It looks larger every moment.
speech: |
  You go from face to face, and give each of them something to remember you by. Your voice breaks in just the right place.
  You speak for about a minute. It is the best thing that you have ever done, and some of it is true.
appeal: |
  You say it all to {name}, as if there were nobody else in the room. {He} is the first to look away.
deaf: |
  You say it all to {name}, who has not forgotten how you treated {him} tonight, and lets you finish.
vote: |
  There is no more to be said. {Sleuth} asks for their votes.
undone: |
  So that is that. It is surprising how much you want to tell them.
knife: |
  You say, with great reluctance, that you saw {name} near {room} at {time}.
speak_up: |
  You hear yourself say that you do not believe it of {name}. Heads turn.
watch: |
  You say nothing. You watch it happen to somebody else.
