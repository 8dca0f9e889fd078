# What a player says to the host, and not to the room. Each pattern must match the whole line, in
# lower case, with no punctuation and none of the `padding` at either end. The first that fits wins.

padding: |-
  um+|uh+|er+m?|hmm+|oo*h|ah|aw|ha(ha)?|oops|hi|hello|well|so|now|then|please|thanks|thank you|hey|sorry|just|actually|wait|hang on|hold on|narrator|host
  |(can|could|would|will) (you|we|i)|i( would|d)? (like|want) to|lets|let us|for (me|us)|ok(ay)?(?= )|(all ?)?right(?= )

commands:
  television: |-
    .*\b(send|put|show|move|cast|get|open|see|have|play|throw|stick|bring|switch|carry on|continue)\b.*\b(on|onto|to) (the|my|our|a) (big )?(tv|t v|television|telly|screen|browser)\b.*
    |(give me |get )?(the |a )?(new )?(tv|television) code( again)?
  catalogue: (what|which) (other )?(mysteries|cases|stories|settings|places|games) (are there|do you have|have you got|can (i|we) play|are available)|list the (mysteries|cases)
  saved: (what|which) (games|mysteries) (do|have|did) (i|we) .*|(list |what are )?(my|our) (saved |other |unfinished )?(games|mysteries)
  resume: |-
    (yes )?(resume|continue|carry on|go back to|back to|return to|pick up|get back to|finish|go on with|keep playing)\b.*\b(game|mystery|murder thing|left off|the other (day|night)|last (time|night|week)|yesterday)\b.*
    |resume|(i am|im|we are|were) back.*|where (was i|were we|did (i|we) (get to|leave off|stop)|had (i|we) got to).*|(the )?old one|catch (me|us) up|(the )?story so far
  begin: |-
    (yes )?(start|begin|play|open|launch|tell (me|us)|give (me|us)|(i|we)(d| would)? (like|want)|how about|do|try|have|host)\b.{0,30}\b(a|an|another|new|some|one more|campfire)\b.{0,24}\b(myster(y|ies)|game|whodun+it)\b.*
    |(yes )?(a |an )?(new|another|different|fresh) (one|mystery|game|case)\b.*|another|(start|play) (again|over|afresh|another( one)?)|surprise (me|us)
  repeat: (say|read|repeat) (that|it|that last bit|the last bit)( again| once more)?|repeat|again|come again|pardon( me)?|what|what was that|i (missed|didnt (catch|hear)) that|one more time
  pause: |-
    (stop|pause|quit|exit|save)( (the|my|our) game| playing| here| there| it)*|goodbye|bye|(i|we) (have to|need to|got to|gotta) (go|stop)
    |.*\b(((stop|pause|enough|leave it)( \w+)? for (now|tonight|today|the (night|day|evening)))|(stop|pause|save) (the|my|our) game|call it a (night|day)|(i|we) (need|have|want|got) to go to (bed|sleep))\b.*
    |.*\b(continue|carry on|finish|pick) (this |it )?(up )?(later|tomorrow|another (day|night|time))
  help: help|how do (i|we) play|how does (this|it) work|what can i say|instructions
  cast: ((remind|tell) (me|us) (of )?)?(who (is |are )?|whos |list |name )?(every(one|body)|(all )?the (suspects|people|characters)|here|who)( (is|are))?( again)?
  times: (what|which) (are|were) the times.*|(go over |read |tell me |remind me of )?the (times|timeline)( again)?|what happened when
  evidence: |-
    (what|which) (evidence|clues) (do|have|did) (i|we) (have|got|found|find)( so far| again)?|what (have|do) (i|we) (got|have|found)( so far| again| (to use|for (that|this)))?
    |((read|list|go over|go through|tell|give|remind|show|open|what are|whats in)( me| us)?( of)? )?(all )?(my|our|the) (evidence|clues|notebook|notes|evidence board|board)( again| so far)?
  options: (what|which) (are|were) (my|the|our) (options|choices)( again)?|options|(any )?(ideas|suggestions)|what (should|can|shall|do) (i|we) do( next| now)?|what next|(i am|im|we are|were) stuck

# Once the game is over.
afterwards:
  secrets: .*\b(secrets?|hiding)\b.*
  proof: .*\b(proof|proved?|miss(ed)?|solved?|solution|explain|reasoning|should (i|we) have|who did it)\b.*
  score: .*\b(score|points|how did (i|we) do)\b.*

# Such a line is never a move, whatever else it may sound like.
reminder: remind (me|us) .*|what (did|has|was it) (?!you |i ).* (say|said|tell (me|us)|told (me|us))( again| earlier| before| so far| about .*)?

# These ask for a game only if a title follows.
by_title: (start|begin|play|open|resume|continue|(carry|go) on with|(go |get )?back to|switch to|finish) .*

assent: |-
  ((yes|yeah|yep|yup|aye|sure|ok|okay|right|alright|fine|please|absolutely|certainly|definitely|correct|exactly|of course|do it|do that|try (it|that)|go ahead|go for it|go on|why not|sounds good|good idea|confirm
  |i am|im|i do|we are|quite|certain|ready|thats (right|it|the one|what i meant?|my deduction)|it is|anyway|then|lets|accuse (him|her|them)) ?)+
refusal: |-
  ((no|nope|nah|not (yet|that|now|really|quite)|dont|do not|cancel|never mind|forget it|neither|none|of (them|those)|i take (it|that) back|wait|stop|thats enough|enough|thanks|thank you
  |better not|i dont think so|let (it|that) (pass|go)|leave it|no deal) ?)+
# A longer line that sets out as a yes or a no. It counts as one only if it is no move in itself.
leaning_yes: (yes|yeah|yep|yup|sure|ok|okay|alright|absolutely|definitely|of course|go on|go ahead|im ready|ready)\b(?!.*\b(no|not|dont|but|wait|unless|instead|first|wh\w+|how)\b).*
leaning_no: (no|nope|nah|better not|not (yet|now|really)|i dont think so|id rather not|let (it|that) pass)\b.*
onward: (yes |and )?(go on|carry on|continue|keep going|more|next|(tell|read) (me|us) (more|the rest)|the rest|what else|(and )?then what|what happen(s|ed)( next)?|begin|start|go|tell (me|us))
ordinals:
  - (the )?(first|former)( one| option| thing)?|(number|option) (one|1)|one|1
  - (the )?(second|latter)( one| option| thing)?|(number|option) (two|2)|two|2
  - (the )?third( one| option| thing)?|(number|option) (three|3)|three|3
  - (the )?fourth( one| option| thing)?|(number|option) (four|4)|four|4

# Searched for in a request for a game.
wishes:
  inspector: inspector|detective|police
  cozy: co[sz]y|kids?|child(ren)?|family|gentle|no (murder|killing)|(nobody|no one) (dies|gets hurt)|year olds?
  easy: easy|easier|simple|beginner
  hard: hard|harder|difficult|tough|tricky|fiendish
  fresh: new|another|different|fresh|again|over|afresh|one more|surprise
  placed: set (in|on|at|aboard)|(myster(y|ies)|one|game) (in|on|at|aboard)
