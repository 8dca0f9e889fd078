# Florid: feels everything enormously, and says so.
react:
  - "Oh, {victim}, that it should end like this!"
  - "Horror! I have no other word for it."
  - "Somebody hold me up, for I don't trust my legs!"
alone:
  - "Picture me at {time}, alone {in_room}, {doing}, with not a soul to see it!"
  - "At {time} I was {in_room}, {doing}, as solitary as the moon."
  - "At {time} I was alone {in_room}, {doing}, in all innocence of what was coming."
  - "I was alone, alas, {in_room} at {time}, {doing}."
  - "I was {in_room} at {time}, {doing}, utterly alone. What I would give now for one witness!"
together:
  - "At {time} I was {in_room}, {doing}, with {company} to bear witness!"
  - "Fate threw me together with {company} at {time}, {in_room}, {doing}."
  - "Picture us {in_room} at {time}, {company} and me, {doing}!"
  - "I was {in_room} at {time} with {company}, {doing}, and I bless the chance that put me there."
  - "I was with {company} at {time}, {in_room}, {doing}. How long ago it seems!"
overheard:
  - "At {time}, as clear as a bell, I heard {name} {in_room}, {doing}."
  - "I heard somebody {doing} {in_room} at {time}, and who should it be but {name}!"
  - "I heard {name} at {time}, {in_room}, {doing}, and I hear it still!"
unseen:
  - "At {time} I saw nothing of {name}, nothing at all."
  - "{name} might have been on the moon at {time}, for all I saw of {him}."
  - "I didn't see {name} at {time}, not so much as a shadow!"
not_there:
  - "Of {room}, alas, I have nothing to tell."
  - "Ask me about anything but {room}! There I am no use to you."
  - "On {room} I must be silent, and silence does not come easily to me."
no_hour:
  - "All our comings and goings will never solve this, {you}!"
  - "What are hours and places, when the answer lies in the heart?"
  - "You may count the hours until doomsday, and be no wiser."
testify:
  - "Listen, {you}, and listen well!"
  - "Ah, now there I can help you!"
  - "I have been bursting to tell somebody."
  - "Prepare yourself, {you}."
  - "I remember it as if it were this minute."
opinion:
  - "{name} has barely brushed against my life."
  - "I scarcely know {name}. A closed book, and I have never been lent it!"
  - "{name} and I are ships in the night."
blank:
  - "On {topic} my mind is a perfect desert."
  - "If only I knew one thing about {topic}!"
  - "I could invent you marvels about {topic}, but I know nothing."
  - "I search my memory for {topic}, and there is nothing, nothing!"
  - "About {topic} I am as ignorant as a newborn lamb."
cannot_say:
  - "Of {company} I can tell you not one syllable."
  - "About {company} I am entirely in the dark."
  - "Ask me nothing about {company}, for I don't know!"
  - "As for {company}, there my knowledge fails me."
  - "I would give a great deal to know about {company}."
  - "But I cannot answer for {company}, alas."
refer:
  - "Oh, but {name} must know about {topic}!"
  - "{name} knows far more about {topic} than I!"
  - "Let {name} tell you about {topic}, for I cannot."
  - "If any living soul knows about {topic}, it is {name}!"
  - "{name} could tell you volumes about {topic}."
  - "I long to hear what {name} has to say about {topic}!"
grudge:
  - "You have put your finger on the wound, {you}."
  - "Oh, how {victim} made me suffer!"
  - "I can hardly speak of it, even now."
gossip:
  - "It grieves me to repeat it, {you}."
  - "Oh, there is a story there!"
  - "I swore I would never tell, but that was before there was a body."
again:
  - "Must I live through it again, {you}?"
  - "Once more, then!"
  - "I shall say it until I have no voice left."
shrug:
  - "What have I to do with {topic}? I, of all people!"
  - "You have brought {topic} to the wrong door!"
  - "I have no part in {topic}, not the smallest."
  - "I swear by all I love that I have nothing to do with {topic}!"
  - "Must I be saddled with {topic}, on top of all I endure?"
wounded:
  - "Not {name}! Take it away, it burns my eyes!"
  - "You have put a worm in the one apple I had, and it was {name}!"
  - "Oh, {name}, {name}, could you not have come to me?"
relish:
  - "{name}! I knew it in my bones, and now my bones are singing!"
  - "Take it to {name}, I beg you, and let me have a seat at the front!"
  - "So there is a crack in the great {name}! Heaven is just!"
stand_firm:
  - "Let the whole world howl. I shall not alter a syllable!"
  - "I stand upon my story, {you}, as upon a rock!"
  - "I would say the same with my dying breath."
crack:
  - "Enough, {you}! I can bear it no longer."
  - "Oh, let it come out, then!"
  - "I am so tired of pretending."
  - "So the hour has come. I always knew it would."
  - "Have it, then, and think of me what you will!"
  - "Oh, {you}, I had hoped to take this to my grave."
truly:
  - "There is the naked truth. I was alone {in_room} at {time}."
  - "At {time}, then, I was {in_room}, alone with my conscience."
  - "So I was {in_room} at {time}, quite alone, and now you know it all."
  - "That is where I was at {time}, {in_room}, without a soul to see me."
  - "I was alone {in_room} at {time}. Oh, the relief of saying it!"
  - "And so {time} found me {in_room}, alone."
  - "Behold me, then, at {time}, {in_room}, with only my shame for company!"
  - "That is where {time} found me, {in_room}, forsaken by all!"
  - "Write it on my tomb! At {time}, {in_room}, alone!"
shocked:
  - "Oh, {name}! And none of us knew!"
  - "{name}, you take my breath away."
  - "How little we know one another, {name}!"
implicated:
  - "Am I to be ruined by {topic}, of all things?"
  - "I swear to you that I cannot explain {topic}!"
  - "Oh, I see how you all look at me over {topic}!"
marked:
  - "And is so innocent a thing to be my crime?"
  - "It is true, and I will not blush for it!"
  - "It is true, {you}, and until tonight it was perfectly harmless!"
  - "Yes, it's true! Must I hang for it?"
  - "Yes, that is me, and I see what you are all thinking!"
  - "To think that so small a thing could be turned against me!"
unmarked:
  - "True, every word, and I thank my stars for it!"
  - "Say it again, {you}, and let them all hear!"
  - "I never heard anything so sweet in my life."
  - "It's true! Oh, {you}, I could embrace you."
  - "There! Out of another's mouth!"
  - "It is true, and I shall be grateful for it to my dying day."
gloat:
  - "Down it comes, {you}, and what a lovely noise!"
  - "Oh, let me look at you, {you}! I want to remember this!"
  - "The mask slips, and it was the best part of you!"
dismayed:
  - "Not you, {you}! Let it be anybody but you!"
  - "I would have gone to the stake for that story, {you}!"
  - "Oh, {you}, you have put a crack right through my heart!"
unframed:
  - "So {topic} was a snare, and I the poor bird!"
  - "Vindicated! But what serpent laid {topic} at my door?"
bad_hour:
  - "At {time}! The one moment of my life without an audience!"
  - "Oh, why was I alone at {time}? I am never alone!"
sighted:
  - "It was I, at {time}! Even disguised, I am unforgettable!"
  - "Seen at {time}! Oh, blessed, blessed busybody!"
fishing:
  - "You have been through {room}! I felt it, like a hand in my pocket!"
  - "Such a dreary place, {room}. I wonder that you could bear to linger!"
  - "One sees such misleading things in {room}, by this light!"
  - "I implore you to forget {room}. I have!"
  - "You come from {room} with a face like a sealed envelope!"
  - "Ah, {room}! How innocent it all looks, I trust!"
sore_point:
  - "Must my wounds be passed about like a dish of nuts?"
  - "You tell it so flatly, {you}! It was an earthquake!"
  - "Oh, to hear one's own tragedy from an understudy!"
  - "Yes, yes, and I bleed afresh! Are you content?"
challenge:
  - "I must know, {you}. Where on earth were you at {time}?"
  - "Look me in the eye, and tell me where you were at {time}!"
  - "One question torments me, {you}: where were you at {time}?"
  - "Tell us, I implore you, where you were at {time}!"
  - "Where in all creation were you at {time}?"
contradict:
  - "That is false, {you}! I was {in_room} at {time}, and you were nowhere to be seen."
  - "I myself was {in_room} at {time}, and of you there was no trace!"
  - "A lovely story, {you}, but I was {in_room} at {time}, and you were not!"
  - "Oh, {you}, how can you? I was {in_room} at {time}, and you never came near."
  - "I cannot keep silent! I was {in_room} at {time}, {you}, and you were not there."
  - "Unless you were a ghost, {you}, you were not {in_room} at {time}, for I was!"
bluster:
  - "That is slander, {you}!"
  - "Am I to be called a liar, at such a time?"
  - "You dreamed it, {you}!"
  - "I will not stoop to answer that."
  - "Oh, this is monstrous! I know where I was."
  - "Believe {you}, then, all of you, and break my heart!"
deflect:
  - "Does nobody else feel a chill when they look at {name}?"
  - "I beg you all, do not take your eyes off {name}."
  - "I look at {name}, and I tremble."
  - "There are depths in {name}, and I dare not look down!"
  - "Something in my very bones says, watch {name}."
  - "Mark my words, we have not heard the whole of it from {name}."
retort:
  - "You viper, {you}!"
  - "How dare you make a monster of me!"
  - "Go on, {you}, twist the knife!"
  - "That I should live to hear such a thing!"
  - "May you be forgiven for that, {you}, for I can't do it."
  - "What have I ever done to you, to deserve that?"
agree:
  - "Yes, yes, {name} has haunted me too!"
  - "{name}! You have taken the name out of my mouth."
  - "I too have had dark thoughts about {name}."
defend:
  - "Leave {name} in peace, or I shall begin to wonder about you!"
  - "Such passion against {name}! What are you so afraid of?"
  - "Spare {name}, and look to your own conscience!"
challenge_again:
  - "I ask you once more, {you}: where were you at {time}?"
  - "I shall have no peace until I know where you were at {time}."
  - "I keep coming back to {time}, {you}. Where were you?"
press_grudge:
  - "Is it true, {you}? Is it?"
  - "Look into your heart, {you}. Did you bear {victim} a grudge?"
  - "People have killed for far less, {you}. Do you admit it?"
  - "There, it is said! Do you confess to the grudge, {you}?"
  - "What a thing to carry in your heart, {you}! Is it so?"
  - "Look at us, {you}. Will you own to it, or will you not?"
press_clue:
  - "I have found {topic}, and all the signs point to you. Speak!"
  - "I have seen {topic}, {you}, and I know whose secret I have touched! What am I to believe?"
  - "I wish I had never laid eyes on {topic}, for the trail leads to you! What have you done, {you}?"
press_secret:
  - "What is eating at you, {you}?"
  - "There is a secret written all over your face! What is it?"
  - "You are keeping something from us, {you}, and I must hear it!"
accept:
  - "I shall try to believe you, {you}. I shall try with all my heart."
  - "Then I may have wronged you, and I hope that I have."
  - "So you say, and I have not the strength to fight it!"
  - "Very well, {you}, I lay my suspicions down, where I can reach them."
  - "Let it stand, then, and heaven grant that it is true."
  - "Then I shall torment you no further, for the present."
unconvinced:
  - "How smoothly it runs! Like something that has been oiled!"
  - "I cannot refute it, and my whole skin cries out that it is false!"
  - "Stand upon that, then, and pray that it bears you!"
and_why:
  - "So you were {in_room}! And there the curtain falls, just as it grows interesting!"
  - "You were {in_room}, and on what dark errand? I shall know it!"
  - "Something happened {in_room}, and it is written all over you!"
noted:
  - "Bravely said, {you}, and it may be the ruin of you."
  - "I honour you for admitting it, and I tremble for you."
  - "So you own it. Oh, I could almost wish you had lied."
  - "What it must have cost you to say that, and what it may cost you yet!"
  - "I pity you, {you}, and I am a little afraid of you."
  - "Then you had cause, and bitter cause."
doubt:
  - "Oh, {you}, that is no answer at all!"
  - "I ask for bread, and you give me a stone!"
  - "I do not believe one syllable."
  - "What a threadbare evasion!"
  - "You slip through my fingers like water, {you}."
  - "The less you tell me, the more I imagine!"
vouch:
  - "I was there, and every word {name} says is true!"
  - "I was with {name}, and I will swear to it anywhere."
  - "Let me be {name}'s witness, for I was there!"
  - "It is true! {name} and I were together."
  - "I was there with {name}, as surely as I stand here."
  - "Doubt {name} and you must doubt me, for I was with {him}!"
catch_denial:
  - "False, {you}, false, and I know it to my bones!"
  - "You say it beautifully, {you}, but I know the truth."
  - "Oh, what a brazen lie, and to me, who knows better!"
catch_change:
  - "That is not what you swore to us about {time}!"
  - "But you sang quite another song about {time}!"
  - "Two tales of {time}, {you}, from a single mouth!"
pieced:
  - "The scales have fallen from my eyes, {you}!"
  - "Oh, I see it! I see it all."
  - "How blind I have been!"
confided:
  - "Oh, {you}, I believe every word!"
  - "Nobody could invent such a thing. It must be true."
  - "You have shown me your heart, and I believe you."
absolve:
  - "So that was the whole of your terrible burden!"
  - "There is shame in that, {you}, but no blood."
  - "You have thrown it to the winds, and I believe you."
single_out:
  - "It was you, {you}! My whole soul cries it, and before dawn I shall have the proofs."
  - "I have looked into every face here, and only one looked away. I shall unmask you, {you}, inch by inch!"
  - "Hear me, {victim}, wherever you are! I shall bring this home to {you}, if it takes my last breath."
  - "The hound has been the fox all along! You did it, {you}, and I shall run you to earth."
put_token:
  - "All night I have been haunted by {topic}, and now I see that you are haunted too!"
  - "Behold {topic}! And now, all of you, behold the face of {you}."
  - "Empires have fallen over less than {topic}. That is your doing, {you}, is it not?"
  - "I need only breathe the words, {topic}, and see how you blanch!"
put_witness:
  - "You thought yourself alone with the night at {time}, but there was {name}! Shall I ask?"
  - "One word from me, and {name} tells the world where you were at {time}. Must I say it?"
  - "There sits {name}, with the truth about {time} like a sword above your head! Shall I cut it down?"
  - "Oh, tell us yourself where you were at {time}, before I wring it from {name}!"
put_pockets:
  - "You have plundered {room}! Turn out your pockets, and let us see the spoils."
  - "What did you bear away from {room}, {you}? I can almost see it burning through the cloth!"
  - "Something from {room} lies hidden upon you at this very instant. Bring it into the light!"
  - "Your lips say nothing of {room}, but your pockets are shrieking! Empty them."
saw_that:
  - "Treachery! With these eyes I saw {you} try to get rid of {topic}!"
  - "Look, look, all of you! {you} would have sent {topic} to oblivion!"
  - "Stay that guilty hand! What would you do with {topic}, {you}?"
  - "Oh, the stealth of it! One blink, and {you} would have robbed us of {topic} for ever."
saw_nothing:
  - "My eyes are sealed! But raise one finger against me, and they fly open!"
  - "I shall carry it in silence, unless you drag me before them all!"
  - "We are bound together now, you and I. Never make me regret it!"
so_yours:
  - "You own it! It may not be blood, but it is graven on my memory."
  - "So one veil falls, and there is another beneath it!"
  - "Yours! And you let me suffer all this while in wondering."
  - "Such a small confession, {you}, for so great a pallor. I shall not forget it."
heard_you:
  - "Alas, it is true! At {time} I heard you {in_room}."
  - "Would that I had been born deaf! You were {in_room} at {time}, and I was but a wall away."
  - "The very walls betrayed you, {you}! I heard you {in_room} at {time}."
  - "It is dragged from me! At {time}, {in_room}, there was somebody stirring, and it was you."
no_witness:
  - "I? I know nothing of where you were, though {name} put me on the rack!"
  - "{name} has thrust me upon the stage, and I have not a single line!"
  - "How I should love to have a revelation! But I have none, whatever {name} says."
  - "Am I to be brandished like an empty pistol, {name}? I have nothing to tell!"
lose_point:
  - "Take it, then! Tear that one jewel from my crown."
  - "I withdraw it, and it is like swallowing a thistle."
  - "A wound, {you}, but not a mortal one!"
  - "Let that one point perish. I shall mourn it privately."
ultimatum:
  - "The hour has struck! Bare your soul, {you}, or I shall beg them all to vote you guilty."
  - "You stand upon the very brink. Tell us your secret, or I call the vote that sends you over!"
  - "Shame or ruin, {you}, choose! Speak, or I shall have every hand here raised against you."
  - "Is your secret worth being called a murderer? For I shall ask them to, unless you give it up this instant!"
call_hands:
  - "Then let the people speak! Who will see {you} under lock and key?"
  - "Enough! Up with your hands, all who dare not sit beside {you}!"
  - "I call upon you all! Shall {you} be shut away, or shall we wait to be next?"
worked_out:
  - "Heavens, it is not murder at all! Oh, {you}, I know what it is."
  - "I dug for a murderer, and my spade has struck something else entirely!"
  - "There is no blood on your hands, but oh, I see now what there is!"
  - "I have been watching the wrong tragedy! You killed nobody, and I know your true part."
give_up:
  - "My quiver is empty! Can it be that I have wronged you?"
  - "I built a cathedral against you, {you}, and it was made of fog."
  - "I have nothing left, nothing! Somebody find me a corner to be mistaken in."
  - "My heart swore that it was you. It has lied to me before."
call_bluff:
  - "Attend, everyone! {you} knows my darkest secret, and will now proclaim it. Well?"
  - "Publish it, then! Cry it to the skies! Ah, what a silence."
  - "You dare to whisper of secrets to me? Name mine aloud, if you can!"
  - "Here is my breast, {you}, so strike! You see, all of you, there is no dagger."
cowed:
  - "Hush, for pity's sake! Bury that, and I shall bury one thing of yours."
  - "You have my heart in your fist. Do not squeeze, and I shall let one charge die."
  - "I am undone! Be a tomb, {you}, and I shall give up one of my proofs."
  - "Not another syllable! One point shall vanish, if only you will spare me."
speak_for:
  - "Not {name}! I would sooner believe it of the moon. Think again!"
  - "Are we wolves, to fall upon {name} because the night is long?"
  - "You will see the face of {name} on your pillows for ever, for you are wrong!"
  - "If I must stand alone, I shall do it magnificently. {name} is innocent!"
bargain:
  - "Do not breathe my name, {you}, and yours shall never pass my lips. Will you swear it?"
  - "My silence for yours, {you}, to the bitter end! What do you say?"
  - "I shall not name you, if you will not name me. Shall we shield each other?"
betrayed:
  - "We had a sacred pact, {you}, and you have trampled on it!"
  - "Betrayed, and by the one soul I trusted!"
  - "You gave me your word, {you}, and then a knife in the back!"
excuse:
  - "Air! I must have air, and I must have it alone!"
  - "I cannot bear your faces another instant. Let nobody follow me!"
  - "I am going away to weep. It will not be fit to be seen."
  - "My throat is a desert! No, do not stir, I shall find water or perish."
  - "I must walk, or I shall scream, and you have suffered enough."
  - "Grant me five minutes alone with my soul. We have a great deal to discuss."
  - "The very air accuses us! I go in search of some that does not."
  - "I feel a great cry rising in me, and I must take it somewhere else."
  - "Let me pass! I have a brow to bathe, and I shall bathe it unattended."
  - "I go, I know not whither! I shall be about five minutes."
snooping:
  - "Discovered! Yes, I was ransacking the place, and I was magnificent. Finish it, I have not the heart."
  - "You too, {you}? Then we are both sunk to this. I leave the field to you!"
  - "Do not look at me so! Somebody must hunt for the truth, and now it may as well be you."
where_been:
  - "I saw you steal away, {you}, like a thief in the night, to {room}! What for?"
  - "What dark errand took you to {room}, {you}?"
  - "You left us in our agony, {you}, and crept off to {room}. I demand to know why!"
  - "With {victim} scarcely cold, {you}, you go gliding off to {room}! What drew you there?"
  - "I can be silent no longer! What is {room} to you, {you}, or you to {room}?"
fob_off:
  - "Does the leaf know where it is blown? I was distraught!"
  - "I fled, {you}, I knew not where! And then I fled back."
  - "I was blind with tears. I might have been anywhere!"
  - "Must grief keep to a timetable?"
  - "I went to be alone with my feelings, and there was barely room for us all."
retell:
  - "{name} has poured something into my ear about {company}, and it burns! You must all have some."
  - "I cannot contain it! Hear what {name} has told me about {company}!"
  - "I was happy until {name} spoke to me of {company}. Why should I suffer alone?"
  - "Prepare yourselves, for I have it from {name}, and it concerns {company}!"
  - "{name} whispered it, but I shall cry it aloud. It is about {company}!"
slander:
  - "You swore to see {victim} dead, {you}! I have been told of that dreadful oath!"
  - "They say you vowed to kill {victim}, {you}. And lo, it has come to pass!"
  - "I know what you threatened, {you}, for I have been told. Death, and to {victim}!"
never_said:
  - "Never! May my tongue wither if I did! Who says so?"
  - "It is a lie, a black and bottomless lie! Name the serpent!"
  - "Those words never passed my lips! Who has put them there?"
source:
  - "It was {name}! There, you have torn it from me!"
  - "I had it from the very lips of {name}!"
  - "{name} told me so! Oh, have I been made an instrument?"
to_my_face:
  - "You have been dripping poison about me, {you}! Here I stand. Drip it now!"
  - "Stabbed in the back, and in a whisper! Say it aloud, {you}, if you dare!"
  - "I know who has been murdering my good name, {you}. Come, finish it where I can watch!"
  - "Look at me, {you}! This is the face that you did not dare to say it to!"
  - "You have dragged my name through every corner of this place, {you}. Now drag it into the light!"
blackmailed:
  - "I am being blackmailed! {name} would have me accuse {company}, and I would sooner be ruined!"
  - "Behold {name}, who holds a knife to my reputation, and bids me accuse {company}!"
  - "I will not be a puppet! {name} has threatened me, to make me denounce {company}!"
sell_out:
  - "I have been a conspirator! {name} drew me into a plot against {company}, and my conscience is howling!"
  - "I cannot go through with it! {name} and I were in league against {company}!"
  - "Despise me, all of you, for I swore to help {name} bring down {company}. I unswear it!"
brazen:
  - "Yes, I schemed, and I glory in it! I am fighting for my life!"
  - "Does the drowning wretch apologise for splashing?"
  - "So I am to be the villain, {you}? Then I shall be one that you remember!"
  - "I regret nothing, {you}, except that you were ever born with a mouth!"
  - "Cast your stone, {you}! I shall keep it, and I shall throw it back."
expose:
  - "Come, all of you, and see what I have seen {in_room}: {topic}! Well may you tremble, {you}!"
  - "Your mask is off, {you}! I have found {topic} {in_room}!"
  - "Fate led me by the hand, {you}, and showed me {topic} {in_room}!"
  - "Did you think that nobody would look {in_room}, {you}? I looked, and I beheld {topic}!"
  - "I have carried this for minutes, and it has aged me. I found {topic} {in_room}, {you}!"
cornered:
  - "Is nothing sacred? You shall not have one word from me, {you}!"
  - "You have laid my heart out for the crowd to poke at. I will not label it for you too!"
  - "Oh, cover it up! I cannot speak of it, and to you I never shall!"
  - "Tear me limb from limb, {you}, and I shall still not explain!"
  - "Vandal! That was never meant for any eyes but mine!"
stall:
  - "Everything is going dark! Ask me nothing, I am beyond the reach of questions!"
  - "My heart! Stand back, all of you, unless you want a second body!"
  - "I am sinking. Let there be silence, and let it be about me."
turn:
  - "The scales have fallen from my eyes! I thought it was {company}, and it is you, {you}!"
  - "How I have wronged {company}! It was you, {you}, all the time!"
  - "I have been shuddering at {company} all night, and I was facing the wrong way. It is you, {you}!"
  - "I would have sworn on my life that it was {company}. Now I swear on it that it was you, {you}!"
  - "A moment ago I suspected {company}. What a child I was! It is you, {you}!"
trade:
  - "I have stumbled on the secret of {name}! Denounce {company} before them all, and I shall lead you to it."
  - "Would you see what {name} hides from the world? Then cast your shadow upon {company}, and follow me!"
  - "I have found something that would freeze {name}'s blood. It is yours, for one word aloud against {company}!"
extort:
  - "I have seen {topic}, and I hold your fate in my hand! Turn them upon {name}, or I open it."
  - "Do not make a monster of me, {you}! Speak against {name}, or I must tell the world about {topic}."
  - "One of you must be thrown to the wolves. Point at {name}, or I shall cry {topic} from the rooftops!"
warn:
  - "Beware of {name}! Your name is on {his} lips, and it is not being kissed."
  - "There is a viper at your heel, {you}. {name} has been whispering about you!"
  - "I come to warn you, at who knows what risk. {name} is talking against you!"
  - "{name} is weaving a net, {you}, and it is just your size!"
  - "Fly from {name}, or at least stand further off! There is talk, and you are its victim."
leaned_on:
  - "I am in the coils of {name}! I must accuse {company}, or be laid bare before everyone."
  - "Pity me, {you}! {name} has found something of mine, and the ransom is that I accuse {company}."
missing:
  - "It is gone! Something of mine, gone from {room}, and my peace with it. I feel in my bones that you have it."
  - "I flew to {room} for something precious, and found a void. You have been everywhere, {you}, and I am at your mercy!"
told_whisper:
  - "Horrors! {name} tells me that {company} had cause to wish {victim} in the grave!"
  - "{name} spoke of hatred, {you}, between {company} and {victim}. I have not been warm since."
  - "I hardly dare repeat it, but {name} says that {company} loathed {victim}!"
told_warning:
  - "{name} came to warn me. I am being slandered, and by {company}!"
  - "I have an enemy! {name} has revealed to me that it is {company}."
told_alliance:
  - "{name} and I have sworn to stand together against {company}, come what may!"
  - "We are two sentinels, {name} and I, and our eyes are on {company}."
keep_counsel:
  - "It goes with me to the grave, {you}, and tonight that may not be far!"
  - "My lips are sealed, and you cannot know what that costs me."
  - "Is a soul not to have one whisper to call its own?"
say_it:
  - "You would have it aloud? Then hear it, all of you, and tremble!"
  - "On your own head be it, {you}! Listen, everyone!"
  - "I whispered out of mercy, and mercy is at an end!"
lied_about:
  - "You told {name} that I swore to see {victim} dead! Liar, {you}, liar to the roots of your hair!"
  - "I, threaten {victim}? You forged that oath yourself, {you}, and passed it to {name}!"
  - "Perjurer! You told {name} that I had vowed to kill {victim}, {you}, and I never breathed it!"
pot_kettle:
  - "And shall I tell you all what {you} is so desperate to hide?"
  - "Then let {you} be unveiled as well!"
  - "You have heard the accuser, all of you. Now hear what the accuser is!"
  - "I had sworn to take this to my grave, but {you} has dug it up!"
resent:
  - "The wound is still fresh, {you}."
  - "So my tormentor returns!"
  - "I shall answer, though you don't deserve it."
grateful:
  - "For you, {you}, anything!"
  - "You have been such a comfort to me."
  - "I never forget a kindness."
greet:
  - "Ah, {you}, the very person!"
  - "At last, somebody to talk to!"
  - "You find me shattered, {you}, but ask away."
thanked:
  - "Oh, {you}, it was nothing, nothing!"
  - "Thanks, at such a time! You are too good."
  - "I would do it again a hundred times."
threatened:
  - "Do your worst, {you}! I have survived greater storms."
  - "Brute! And with {victim} hardly cold!"
  - "You may make me tremble, {you}, but you will get nothing by it."
flattered:
  - "Stop, {you}, stop, or rather go on!"
  - "At last, somebody with eyes!"
  - "You exaggerate, and I adore exaggeration."
puzzled:
  - "What can you mean, {you}?"
  - "Gorgeous sounds, but what do they mean?"
  - "You speak in riddles, when {victim} is riddle enough!"
stranger:
  - "That is some other story, {you}, and ours is dreadful enough!"
  - "It rings no bell, not the faintest. Ask me about {victim}."
  - "Have we not mysteries enough in this one room?"
refuse:
  - "Alas, {you}, that is beyond me. But ask, and I will answer!"
  - "What, with {victim} still unavenged?"
  - "I cannot, I must not! We have a murderer to find."
deny:
  - "Kill {victim}? I, who weep over a wilted leaf?"
  - "Never, {you}, a thousand times never!"
  - "No! These hands are clean."
unmoved:
  - "A thrilling thought, {you}, but where is your proof?"
  - "I long to believe it. Only show me something!"
  - "Even I, who love a story, must ask for evidence."
hunch:
  - "Every bone in my body says {name}, and gives no reasons!"
  - "I feel it is {name}, and I feel things enormously."
  - "{name}. Do not ask me how I know!"
forgive:
  - "Forgiven, {you}, utterly and for ever!"
  - "Say no more! My heart cannot hold a grievance."
  - "An apology, and so beautifully made! How could I refuse it?"
feeling:
  - "Shattered, {you}! In a thousand pieces!"
  - "I am a leaf in a gale, but thank you for asking."
  - "My heart is going like a drum, and I cannot make it stop."
trusted:
  - "Bless you, {you}! One true friend in all this darkness!"
  - "You believe in me! I could kiss your hands."
  - "At last, a voice raised on my side!"
weigh_trust:
  - "How nobly you stand by {name}!"
  - "May {name} prove worthy of you, {you}!"
promised:
  - "Do you swear it, {you}? Then I shall cling to that!"
  - "Oh, I long to trust somebody tonight!"
urged:
  - "I am an open book, {you}! Only name the page!"
  - "What would you have me say? Ask, and I will pour it out!"
  - "You cannot wring it from me like water. Give me a question!"
declined:
  - "No! So small a word, and so cold!"
  - "So be it, {you}. I shall bear it somehow."
joked:
  - "Oh, do not make me laugh, {you}, it will turn to sobbing!"
  - "Wit, at the very edge of the grave!"
  - "Ha! There, I have laughed, and I shall never forgive myself."
exclaimed:
  - "Yes, cry out, {you}! I have been longing to!"
  - "My very feelings! It is too much, all of it!"
acknowledged:
  - "Ah, you understand me, {you}!"
  - "Then we are of one mind!"
  - "There! It is said, and you have heard it."
  - "Good, good! And where do we go from here?"
doubted:
  - "You doubt me? Me, {you}?"
  - "Oh, to be disbelieved, on top of everything!"
  - "I will say it with my last breath!"
insisted:
  - "I want to believe every word you say, {you}!"
  - "Spoken from the heart! If only hearts were evidence."
  - "You move me, truly. But tonight I hardly trust my own reflection."
of_you:
  - "You are a riddle to me, {you}, a perfect sphinx!"
  - "One moment I trust you with my life, and the next I tremble!"
muse:
  - "What a thought, {you}! Can it be so?"
  - "You make my head swim! And yet, and yet, it might be."
  - "If that is true, what follows? I hardly dare think!"
  - "How your mind races! Mine can only limp behind, and wonder."
muse_on:
  - "Ah, {topic}! Can that be the heart of it, {you}?"
  - "I shall never think of {topic} in the same way again! But is it so?"
  - "You see so much in {topic}! If only we could be certain."
muse_of:
  - "{name}! Can it be so, {you}?"
  - "You make me look at {name} with new eyes!"
  - "My thoughts, too, keep circling {name}!"
talked_of:
  - "So that is the portrait you have painted of me, {you}!"
  - "How you search me! I feel it like a draught!"
  - "Say it of me, say anything, only do not say murderer!"
unknown:
  - "Do not ask me that tonight, {you}! I have not the strength!"
  - "Ah, if I once began on that! No, let it lie."
  - "Another time, I implore you! Ask me of my evening, ask me of the others!"
  - "I cannot go into it, not with {victim} lying there!"
  - "Spare me that question, and I will answer ten others!"
brought_up:
  - "It burst from me, {you}! Do not make me say more of it!"
  - "Ah, why did I ever speak of it? Not another word!"
only_this:
  - "Of {name} I can tell you one thing, and one alone!"
  - "I cannot speak to the ways of {name}! But hear this."
which:
  - "Is that your answer? I cannot tell, and it is agony!"
  - "Plainly, {you}, I beg, plainly!"
unknown_topic:
  - "{Topic}! Alas, {you}, there I have nothing to give you."
  - "How can I speak of {topic}, with {victim} lying dead?"
  - "Ask me about {topic} in happier days! Tonight my mind is a blank."
as_seen:
  - "I have stared at {topic} until it swam, and I know only what you know!"
  - "Would that {topic} could speak, {you}! I can only look, as you do."
  - "I bring nothing to {topic} but my two eyes!"
wonder:
  - "That is the very question that torments me!"
  - "If only I knew, {you}! I should shout it from the roof!"
  - "Who can say? I have asked it of the ceiling all night!"
not_told:
  - "That secret has gone with {victim} into the dark!"
  - "Who ever saw into the heart of {victim}? Not I!"
laid_bare:
  - "You see me as I am, {you}, with all the lamps lit!"
  - "Pity me or scorn me, I have no skin left to feel it!"
sympathy:
  - "Oh, {you}! And you have borne it all this while!"
  - "What histories we carry about in us, and never a word!"
chat:
  - "How well I understand you, {you}!"
  - "Yes, say it, say whatever comes! Silence would be worse."
  - "Ah, on such a night, everything strikes one so!"
  - "You may be right! I am in no state to deny anything."
  - "I feel that, {you}, I feel it keenly."
inform:
  - "That, at least, I can tell you!"
  - "Ah, there is no mystery there, {you}."
police:
  - "The police! They will come too late, {you}, as they always do!"
  - "No help can reach us yet! We are alone with it!"
leaving:
  - "There is no escape, {you}, for any of us!"
  - "Go? We are chained together until the truth is out!"
refreshment:
  - "Do not speak to me of food and drink, {you}! It would all be ashes!"
  - "Not a crumb, not a drop shall pass my lips tonight!"
weather:
  - "The very elements are in league against us, {you}!"
  - "What is any weather, to the winter in my heart?"
mourned:
  - "Ah, {victim}! Loved or hated, never once ignored!"
  - "I cannot speak of {victim} yet, {you}. It is all too much, the good and the bad!"
rebuked:
  - "Reproach me, {you}, I deserve it! But these are desperate hours!"
  - "Forgive me! Horror has made a brute of me!"
soothed:
  - "Calm! You ask for calm! Very well, I shall attempt it."
  - "You are right, {you}. See, I breathe, I master myself."
private:
  - "Ah, {you}, that would take all night, and the night is spoken for!"
  - "Ask me in happier days, and you shall have the whole saga!"
  - "How can I speak of myself, with {victim} lying there?"
steady:
  - "Courage, {you}! We shall tremble together!"
  - "And I, and I! But we must hold on until the dawn."
waiting:
  - "But you leave me in agonies, {you}! You have not answered!"
  - "And still my question hangs in the air!"
  - "I beg you, put me out of my suspense."
retracted:
  - "It was false! Oh, {you}, and I hung on every word!"
  - "You unsay it! Then what am I to believe?"
sure:
  - "Sure? I would swear it on my life!"
  - "As sure as the sun rises, {you}!"
  - "A thousand times, yes!"
unsure:
  - "Sure? Who can be sure of anything tonight?"
  - "My heart is sure, {you}, but my head is not!"
repeat:
  - "Again? Then hear me, {you}!"
  - "I will say it as often as you like!"
no_reason:
  - "Why? Ask the wind why it blows, {you}!"
  - "The heart gives no reasons, and nor can I!"
  - "Why, why! If only I knew!"
no_detail:
  - "{Topic}? Alas, I cannot say!"
  - "Do not ask me {topic}, {you}, for I could not tell you!"
no_more:
  - "There is no more, {you}! I have given you all!"
  - "I have emptied my heart on that subject. Choose another!"
  - "What more can I say? It is all there!"
said_enough:
  - "No more, {you}, I beg! The wound is still open!"
  - "I have laid my soul bare. Do not ask me to turn it over!"
lost:
  - "But about what, {you}? I had not opened my lips!"
  - "You have lost me! Begin at the beginning!"
accused:
  - "I, {you}? I, a murderer?"
  - "Oh, this is infamous!"
  - "Let it be remembered how I bore this."
  - "So it is to be me! I might have known."
  - "You cannot know what you are saying, {you}!"
  - "Of all the blows I have suffered, this is the cruellest."
vote:
  - "With a breaking heart, I name {name}!"
  - "It is {name}. Oh, that I should have to say it!"
  - "{name}, and may I be forgiven!"
  - "I can hardly get the word out. {name}."
  - "Everything in me cries out that it was {name}."
  - "Let it be {name}, and let this be over!"
  - "With a breaking heart, I cry {name}!"
  - "It is written on that brow! {name}!"
  - "Let the heavens hear it, {name}!"
  - "I shall never forgive {name} for making me say so!"
  - "My soul recoils, and it recoils from {name}!"
vote_you:
  - "It is you, {you}. Oh, it is you!"
  - "I name you, {you}, and my hand shakes to do it."
  - "You, {you}! And all along you were asking us the questions."
  - "It breaks my heart, {you}, but I believe you did it."
  - "I look at you, {you}, and I see a murderer."
  - "You, {you}, and may you be forgiven!"
confess:
  - "Yes, it was I!"
  - "I did it, with these two hands."
  - "I killed {victim}. How small the words are!"
  - "Let it be told, then. I did it."
  - "It was I, and I have not drawn an easy breath since."
  - "Enough of lies! I killed {victim}."
object:
  - "Never! I weep for {name}, but I will not forswear myself!"
  - "And wear {name}'s guilt next to my skin for ever? No!"
  - "{name} would have watched any one of us dragged away! No, and no!"
assent:
  - "They may tear out my tongue, and they will not find {name} under it!"
  - "We all wished it, and {name} only had the hands! I am dumb for ever!"
  - "I saw a stranger, ten feet tall! It was nothing like {name}!"
spared:
  - "For once in my life, {you}, I have no words. Do not tell anybody."
  - "You give me back my life, and I had left it in such a state!"
  - "Mercy! It is so much heavier than I thought!"
parting:
  - "I shall tell this night all my life, {you}, and you will get taller every time."
  - "Lean on me, {you}. For once I shall be perfectly quiet."
  - "I would have sworn for you to the last, and very beautifully."
why:
  - "But why, {you}, in the name of mercy?"
  - "What could be worth it?"
  - "Tell us why, or I shall never sleep again!"
  - "Oh, {you}, what drove you to it?"
  - "A life, {you}, a whole life! For what?"
  - "How did it ever come to this?"
reason:
  - "Hear why, and then judge me."
  - "Oh, there was cause!"
  - "I will tell you where it began."
  - "You cannot know what I endured."
  - "It has burned in me so long."
  - "I was not born for this. I was brought to it."
last_saw:
  - "I last saw {victim} {in_room} at {time}, and never dreamed it was goodbye!"
  - "It was at {time}, {in_room}, that I saw {victim} for the last time on this earth."
  - "At {time} there was {victim}, {in_room}, as alive as you or I! And then never again."
unasked:
  - "But I see the next question in your eyes, and I'll spare you asking it."
  - "You may as well know where I was, since I have nothing else to give!"
  - "And before you wonder about me, listen."
  - "Let me at least tell you where I was!"
  - "I will not send you away with nothing. Hear where I was."
own_word:
  - "Of myself, who would believe a word I said?"
  - "Of myself I say nothing, and you know what that costs me."
  - "I would swear to my own case, but what is my oath worth tonight?"
  - "Let others say what I am! From me it would be only pleading."
  - "On the subject of myself I am eloquent, and perfectly useless to you."
and_you:
  - "We have all bared our souls, {you}. Where were you at {time}?"
  - "One voice has not been heard! Where were you at {time}?"
  - "And you, who ask so much of us, where were you at {time}?"
shake:
  - "Then it is sworn, your silence and mine!"
  - "Done, and may my tongue wither if I break it."
  - "We stand or fall together, {you}."
rebuff:
  - "Never! What have you done, that you need my silence?"
  - "My conscience is not for sale, {you}!"
  - "No, and it chills me that you could ask."
spurned:
  - "I hold out my hand, and you leave it in the air! So be it."
  - "Then face them alone, {you}, and remember that I offered."
  - "Refused! Well, I shall not ask twice."
consoled:
  - "Oh, {you}, one more kind word and I shall weep."
  - "Kindness, on such a night! I had given up expecting it."
  - "You have lifted a stone from my heart."
pleaded:
  - "Oh, do not ask it! I can promise nothing."
  - "You wring my heart, {you}, but I cannot give my word."
  - "Ask me for anything but a promise!"
fall_back:
  - "Oh, very well, it was a fiction! A small, shivering fiction!"
  - "You have torn it from me! I was not there!"
  - "Alas, my poor story! Let me give you its truer sister."
  - "I embroidered! It is my nature! Here is the plain cloth!"
  - "That was the poetry of it. You shall have the prose!"
  - "Oh, tear it up, then! I have another!"
at_bay:
  - "Not another syllable! You would only dissect it!"
  - "Hound me, then! I shall be silent as the tomb!"
  - "You have had my story, {you}. You shall not have my soul!"
scoff:
  - "What a leap! And not a ledge in sight!"
  - "Bravo! It has everything but sense!"
  - "You have married two strangers, {you}, and they are not speaking!"
impressed:
  - "A thunderbolt! And it was lying there all along!"
  - "Oh, but that is beautiful, and I hate it!"
  - "The scales! They fall from my eyes in heaps!"
tonight:
  - "And the wound was opened afresh this very day!"
  - "And that old wound had just been torn open!"
  - "And oh, the hour was striking!"
not_just_me:
  - "But am I to bleed alone? I am not!"
  - "Since hearts are being opened, here is another!"
  - "And now let somebody else stand in the lightning!"
defend_why:
  - "But why? I have hated {victim} so long and so faithfully! Why should I stop tonight?"
  - "A grudge is a thing one cherishes! What should make me spend it tonight?"
  - "Why tonight, of all the nights that I have suffered?"
  - "I have nursed that wrong like a child! Why should I drown it tonight?"
  - "Where is the spark? You show them powder, but where is the spark?"
  - "I, who am late for everything! What could have made me so prompt?"
defend_how:
  - "And with what? By what sorcery?"
  - "But it is impossible! Look at me!"
  - "And how, pray? I could not have!"
defend_where:
  - "It is all smoke, for I was not there!"
  - "But I have one wall left, and it is granite. I was elsewhere!"
  - "Can I be in two places? I was not there!"
  - "But I was not upon the stage at all!"
  - "Did I fly there? Did I send my shadow? I was elsewhere!"
defend_proof:
  - "That cap would fit any head in the room!"
  - "Why am I chosen, out of all these sinners?"
  - "You might sing the same song of anyone!"
give_ground:
  - "A hit! But a scratch is not a grave!"
  - "Oh, cruel! And still it proves nothing!"
  - "Take that, then! I have more!"
  - "You stab me with a fact! How like a coward!"
  - "Yes, yes, heap it on! I have broad shoulders!"
  - "Must everything that is true be so unkind?"
  - "I reel! But observe that I do not fall!"
  - "Oh, you have been through my life with a little brush!"
  - "A coincidence! Fate has always been jealous of me!"
  - "Very well, strip me of that! I am still clothed in innocence!"
  - "How ugly it sounds, without the music!"
unbeaten:
  - "Is that your thunder? I have heard louder teaspoons!"
  - "You stab the air, {you}!"
  - "It does not so much as ruffle me!"
undone:
  - "Oh. Oh, how quiet it is."
  - "I had a speech. It seems to have gone."
  - "Such a little thing. Such a very little thing."
  - "The words, where are the words? I have always had words."
  - "So this is the last act. I had thought it would be longer."
  - "Do not look at me. For once, I mean it."
