# The killer's seat, for somebody stern. As the sleuth: method, order, and no patience with excuses.
rise: |
  Nobody is to leave. Somebody here did that, and I propose to find out who, in order, beginning at the beginning.
  We shall not stand about. There is a fact at the bottom of this, and I intend to go down to it one step at a time.
search: |
  {Room} is on my list. I shall do it properly.
  {Room} has not been examined. It will be.
  I shall be coming to {room}.
  There is also {room}, and I do not leave things out.
interview: |
  I shall want {name} shortly.
  I have a space in my notes, and it is the shape of {name}.
  I shall be taking {name} in due course. Kindly do not confer.
pockets: |
  In due course I shall take an inventory of everybody's pockets.
when: |
  We shall begin with you, {you}. State where you were when it happened.
clue: |
  You have been attending closely, {you}. Which piece of evidence would you put first?
remark: |
  For the record, {you}. When you think of {victim}, what do you think of?
again: |
  I check every figure twice, {you}. Where were you at {time}?
name: |
  I am asking everybody this, {you}, and you first. Whom would you name?
after_ask: |
  Correct. The time has not been established. I wished to see whether you knew that.
after_harmless: |
  Noted. It is not evidence, and I observe that you took care that it should not be.
took_concede: |
  That is a straight answer, and I have had few tonight. It is to your credit.
took_brazen: |
  Hm. You are within your rights, and I went beyond my evidence. I withdraw some of it.
stale_concede: |
  You have been frank with me once already. It is becoming a method.
stale_brazen: |
  You have stood on your dignity once. It will not take the weight again.
spurned_excuse: |
  That is an excuse. I have a separate column for those, and I do not add it up.
suppose: |
  I shall now try your name in the sum, {you}, purely as an exercise.
  Let us set it out, {you}, and see what it comes to.
cold: |
  It does not add up yet. That only means that there is a figure missing.
  I have several facts and no culprit. I prefer it to the reverse.
warm: |
  I have written your name down twice, {you}. I do not, as a rule, repeat myself.
  Each thing about you has an explanation, {you}. It is the number of them.
hot: |
  I have ruled a line under your name, {you}. I used a ruler.
  I am no longer asking who, {you}. I am checking my arithmetic.
rival: |
  As the figures stand, they come to {name}.
  I keep arriving at {name}, by different roads.
bait: |
  One item for the record. There is a thread on the door of {room}, presumably the killer's. It will be collected later, in a proper light. Nobody is to touch it.
bluff: |
  I have a statement from {name}, {you}, concerning your movements at {time}. You have one opportunity to correct your own.
flattered: |
  That is civil of you, {you}. It will make no difference.
defied: |
  You may take that tone if it helps you. I have made a note of the time.
begged: |
  If you are innocent, {you}, the facts will say so. They do not need your help.
amused: |
  I shall laugh when I have finished.
chatted: |
  Is that evidence, {you}? Then it can wait.
  I heard you. I am deciding which column it goes in.
charge: |
  I have finished. Stand up, please, {you}. You killed {victim}.
give_up: |
  I will not bring a charge that I cannot prove. The sum does not come out. I have never had to say that before.
beaten: |
  I know what I know. I shall keep my notes, {you}. I keep everything.
cleared: |
  Strike out {topic}.
  That disposes of {topic}.
story: |
  Lastly, {you}. Your whereabouts at {time}.
open_why: |
  To begin with, the motive.
open_how: |
  Then, your conduct since.
open_where: |
  Finally, {time}.
conceded: |
  The objection is sound. I amend the figure.
  Allowed.
rebuffed_protest: |
  That is an assertion. I asked for an answer.
last_word: |
  That is the total. You are entitled to address them, {you}. Be brief.
victory: |
  Thank you. That agrees with my figures. I had hoped, just once, to have made a slip.
no_bite: |
  For the record, there was no thread. It was a test, and nobody has failed it. I find that suggestive.
checkable: |
  That will be verified.
put_grudge: |
  It is now on record that {victim} wronged you, {you}. Do you dispute that you resented it?
put_trace: |
  An article has been removed from {room}. You have been absent from this room, {you}. Account for it.
put_mark: |
  The killer {topic}. So far, {you}, that describes you. Have you any comment?

# As one of the others.
sounded_yes: |
  I saw what I saw. I have not yet decided what it is my duty to do about it.
won: |
  I have never told a lie. But I am not obliged to volunteer things, and for you I shall not.
refused: |
  I shall say what I know, if I am asked. And I shall say that you asked me not to.
cowed: |
  That is contemptible. You shall have your silence, for exactly as long as I have mine.
qualm: |
  I am about to be asked a direct question, and I have never lied in my life. I saw you. Give me a reason, {you}, and let it be a good one.
saw: |
  I regret that I did not speak sooner. Shortly after {time} I saw {killer} leave {room}. I am not mistaken.
