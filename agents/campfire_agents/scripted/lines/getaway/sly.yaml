# The killer's seat, for somebody sly. As the sleuth: a cat, who enjoys a good story.
rise: |
  How interesting. Five faces, all shocked, and one of them has had time to practise. You won't mind if I ask a few idle questions.
  I do hope that nobody is going to confess. It is so long since I had anything to do.
search: |
  I might wander into {room} presently. For no reason.
  I mention that I am going to {room}, just to see who minds.
  Nobody has said a word about {room}. I find that so inviting.
  {Room} before long, I think. Did somebody swallow?
interview: |
  {Name} and I are going to have a little chat. {He} doesn't know it yet.
  I must save a moment for {name}, who looks so full of something.
  I have been neglecting {name}. How rude of me.
round: |
  And then we shall all say where we were. I give you notice, so that you can make it good.
pockets: |
  Later on I thought that we might all turn out our pockets. As a sort of game.
reenact: |
  I feel like some theatre. Presently you shall all go and stand where you say you were.
appeal: |
  And at the very end I shall ask who saw something, and then I shall simply wait. It is remarkable what a silence will fetch up.
search_tipped: |
  I do love other people's letters. I shall be looking for that one {in_room}.
ask_witness: |
  You see so much, {you}, and nobody ever asks you. I am asking.
  Just between the six of us, {you}. Whom did you see?
story: |
  I have been saving you, {you}. Where were you at {time}?
detail: |
  {In_room}. How nice. Do paint it for me.
when: |
  Just to get it out of the way, {you}. Where were you when it happened?
clue: |
  You have a tidy mind, {you}. If you were I, what would be keeping you awake?
remark: |
  Never mind the evidence, {you}. What is it about {victim} that you cannot get out of your head?
again: |
  I have a head like a sieve, {you}. Where was it that you were, at {time}?
name: |
  If it had to be somebody, {you}, and I am afraid that it does. Whom would you like?
after_ask: |
  Oh, well stepped over. No, nobody knows when. I leave these things lying about.
after_remark: |
  Prettily put. And not a word in it that you should not know. I was counting.
after_harmless: |
  How very safe. I could not have chosen better myself.
after_fond: |
  How touching. I almost looked away, and then I should have missed it.
after_bitter: |
  Now that is either very innocent or very clever. I do hope that it is clever.
checkable: |
  Charming. I can almost see it. I may go and see it.
steady: |
  It has not changed a bit. The truth generally does.
waiting: |
  But you were about to answer me.
  And my little question, {you}?
put_trace: |
  Somebody has been dusting {in_room}. And you went for a little walk, {you}. Do tell me about it.
put_met: |
  Fancy our meeting at {room} like that, {you}. I have been dying to hear why.
put_grudge: |
  What a lot you have had to forgive {victim}, {you}. And did you?
put_mark: |
  The killer {topic}, and so it seems that you have something in common, {you}. Any thoughts?
took_excuse: |
  Do you know, I like that. It has just the right amount wrong with it. I shall believe it for the present.
took_brazen: |
  Not a flicker. Either you are innocent or you deserve to be. I shall let that one go.
stale_excuse: |
  Another story? I did so enjoy the first. One should never give an encore.
stale_brazen: |
  You did that face before, {you}. It was better the first time.
spurned_concede: |
  How disarming. I always feel for my purse when somebody is frank with me.
suppose: |
  Let us play a game, {you}. Let us pretend that it was you.
  I have been telling myself a story, {you}, and you are in it.
lack_why: |
  Only I have no reason for you. It is such a nuisance. I expect that it is in an envelope somewhere.
lack_witness: |
  It wants only a pair of eyes. And I rather think that there was one.
cold: |
  Somebody is doing this rather well. I do like to be stretched.
  Not a ripple. But then one doesn't watch the water, one watches the float.
warm: |
  You are bearing up wonderfully, {you}. I keep noticing it.
  Don't mind me, {you}. I have to look somewhere.
hot: |
  I shall be quite sorry when this is over, {you}. Shan't you?
  Do sit down, {you}. You have been on your feet all night, one way and another.
rival: |
  Poor {name}. It does all seem to be collecting in one place.
  I say nothing about {name}. I should like everybody to notice me saying it.
bait: |
  Oh, I nearly forgot. The killer has left a thread on the door of {room}. I shall fetch it by and by. I am sure that it will be quite safe until then.
bluff: |
  I have just had such an interesting talk with {name}. All about you, {you}, and {time}. I thought that you might like to give me your version first.
bluff_taken: |
  How kind of you. {Name} and I talked about the weather.
bluff_failed: |
  No, you didn't, did you? Well played, {you}. I had nothing at all.
flattered: |
  Oh, do go on. It will not help, but do go on.
defied: |
  There you are. I wondered when I should meet you.
begged: |
  Of course you didn't, {you}. Nobody ever has.
amused: |
  Very good. It takes a cool head to be funny tonight.
chatted: |
  Do keep talking, {you}. I get so much from the gaps.
  Mm. And what made you think of that, just now?
charge: |
  Well, I have played with it long enough. You killed {victim}, {you}.
give_up: |
  I am going to do something that I have never done, and pass. Whoever you are, it has been a privilege.
beaten: |
  Beautifully done, {you}. I shall think of you every year, on this date.
cleared: |
  What a pity. I had such hopes of {topic}.
  So we must say goodbye to {topic}.
open_why: |
  Let us begin with the heart.
open_how: |
  Then there is the busy night that you have had.
open_where: |
  And I have kept {time} for the end, like the cherry.
conceded: |
  Oh, neat. Yes, you may have that one.
  I did wonder whether you would see that.
rebuffed_protest: |
  Is that all? And I had been saving my strength.
last_word: |
  There, I have done. They are all yours, {you}. I shall enjoy this.
victory: |
  Thank you, {you}. You very nearly bored me into missing it. I mean that as a compliment.
no_bite: |
  I have a confession. There never was a thread. I am so glad that nobody went, for it would have been over so soon.

# As one of the others.
sounded_yes: |
  What did I see? I am not sure yet. I was rather hoping that you would tell me what it was worth.
won: |
  For you, and I cannot think why, I shall have been looking the other way.
refused: |
  After the way that you have treated me? I think not.
cowed: |
  Oh, neatly done. Very well. We are each other's best friends, until one of us is found out.
qualm: |
  It seems that I am to be asked, in front of everybody. And I find that silence has gone up, {you}. What do you propose?
unmoved_oath: |
  My dear, I never asked whether you did it. What a waste of an offer.
saw: |
  I wonder if this is of any interest. Just after {time}, I saw {killer} coming away from {room}. On tiptoe.
