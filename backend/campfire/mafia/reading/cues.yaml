# What a clause means is learned from examples/. These are the words that are looked for outright.

# Words of the game, which spelling must leave alone.
jargon: >-
  mafia mafioso mafiosi sus sussy suss scum scummy townie townies towny lynch lynched lynching bus bussing
  bussed bandwagon bandwagoning wagon omgus cop cops sheriff villager villagers inno maf lol lmao jk
  counterclaim fakeclaim hardclaim lurking lurker deflecting scumread townread vt gg hmm haha fos locktown obvtown
  mislynch hardclaiming nl poe n1 n2 n3 n0 sheeping sheeped tunnelling tunneling unvote roleclaim massclaim wifom wdym
# These name a player only after "the", or if it is how they are called.
ranks: [dr, doc, captain, major, lady, madame, father, chief, professor, contessa, countess, reverend]

# The rest are regular expressions over a line's words, in lower case with contractions spelled out.
# Each matches whole words, and its line breaks are ignored. NAME is any player, NAMES a list of
# them, and OTHER a player whom the reader wants, which is all that is captured.

grammar:
  # Each of these finds whoever is being spoken to.
  called_first: |-
    ^((ok|okay|lol|haha|so|well|and|but|hey|hi|hello|look|listen|now|no|yes|oh|sorry|fine|right|alright|wait|hmm|also|thanks|thank you|come on|fair enough|nice try|dear|my dear|comrade|friend|dearest|old|good|wow|yo|um|hang on|hold on|please|morning|honestly|then) (, )?)*
    (?P<called>NAMES)(?= ,(?! (and |or )?NAME( ,| and| or))| \?| (you|your|who(?! (was|is mafia))|what|why|where|how|which|(are|were|have|do|did|can|will|would) you|please|if|that is|that was|i|we|let us|thoughts|wdym|any|say|tell|explain|give|answer|look at me|yours)\b)
  called_later: ((?<=, )|(?<=sorry )|(?<=thanks ))(?P<called>NAME)(?= ,(?! (and )?NAME( ,| and|$))| \?|$)
  # What follows a name that is an answer, and not a call.
  answering: ^(obviously|definitely|because|probably|not NAME|for sure|maybe|clearly|still|of course|no question|i think$|i guess$|100)
  first_person: i|me|my
  second_person: you|your|yourself
  everybody: you all|you guys|you lot|all of you|any of you|rest of you|half of you|some of you|everyone|everybody|anyone|anybody|folks|guys|friends
  names: NAMES
  # A sentence is cut at these, unless it supposes, or both parts are about one person.
  new_clause: |-
    (?<=\w ),(?! NAMES( ,|$))(?= ((and|but|so|because|yet|while|then) )?(NAME|yes|i|you|he|she|they|we|it|that|this|my|there|who(?! (was|turned|flipped|is (mafia|town|innocent|a |the |dead|cleared)))|what|why|how|which|do|does|did|is|are|will|can|not|vote|hang|lynch|let|please|look|check|give|tell|explain|if|back|leave|lay|stop|got|any|answer|say|the|nobody|cop|n\d)\b)|
    (?<=\d ),(?= NAME$)|
    (?<=\w )(?=(but|so|while|whereas|though|although) (NAME|i|you|he|she|we|it|that|why|who|what|my|not|vote|hang|lynch|let|if|please)\b)|
    (?<=\w )(?<!\d )(?=and (i|we|why|who|what|my|if|you are|NAMES (is|are|has|seems|looks|came)\b(?! dead)))|
    (?<=\d )(?=it is NAME)|
    (?<=\w )(, )?(?=(and|then) (on )?(last night|night \w+|the (first|second) night|n\d|then i))
  supposing: ^((and|but|so|even|what|well|because|since|then) )?(if|unless|suppose|supposing|imagine|whoever|when)
  negation: not|never|no way|hardly|nobody|neither|nor
  agreeing: (?<!not )(agree with|am with) (?P<ally>NAME|you)( (about|on|against) (?P<on>NAME))?|^((i think|and|yes ,) )?(?P<right>NAME|you) (is|are) (absolutely |dead |quite )?right about (?P<about>NAME)
  inquiring: ^((so|and|but|then|ok) )?(who|what|which|where|how|why(?! (so|is nobody|has nobody|are you (so|being so|getting so)))|do|did|does|would|will|can|got|any)
  # With no subject, it is what the listener did: "Bev, defending him looks bad".
  doing: ^(?!\w*thing|voting|leaning|going|nominating|looking|watching|hanging|lynching)\w+ing (\w+ )?NAME
  # Whom a question is for, when it is not put to their face.
  put_to: hear (\w+ )?from (?P<called>NAMES)|^((so|and|but|then) )?(why|what|who|how) (did|does|is|has|would) OTHER|^OTHER (should|needs|must)
  about_me: (?<!tell )(?<!give )(?<!show )(?<!convince )(?<!with )me|(did|have|am) i|i am

# A claim cannot be taken back for nothing, so it is made by these words and never inferred.
claims:
  cop: |-
    i am (actually |really |in fact |still |also )?(the |a |you |our )?(real |actual |true |only |one true |damn |bloody )?cop|
    i (hard ?claim|claim|counterclaim|counter claim|am claiming|am counterclaiming)( to be)?( the)? cop|^(real )?cop (here|speaking)|(hard ?claim|hardclaiming|^claiming) cop|
    as (the|you) (real )?cop( ,)? i|the (real )?cop is me|i (have|hold) the badge|(being|not) (the )?cop ,? ?because i am$|^cop , night
  doctor: i am (actually |really )?(the |you )?(real )?doctor|i claim doctor|^doctor here
  mafia: i am (actually |really )?(in )?(the |a |one of the )?mafia|^i confess$|^(yes )?i killed NAME$
  villager: |-
    i am ((just|only|simply|honestly|really|merely|still|a|an|plain|simple|ordinary|humble|regular|normal|boring|old|vanilla|innocent|honest|common) )*(villager|vanilla)|
    ^(just |plain |a |vanilla )*villager( here)?$
# What comes before a claim that is not one.
quoting: (thinks?|says?|said|saying|calls?|claims?|like|not|pretend|if|suppose|sure ,|right ,)( that)?$
checking: i (\w+ ){0,2}checked|^checked|my (\w+ )?(check|result|investigation)|(i got|i have|^got) an? (red|green|guilty|innocent|clean)( \w+)? on
# These are words of checking too, from somebody who has claimed the badge.
checking_too: NAME (came|comes|showed) (back|up)|checked|night (one|two)|last night|i looked|(red|green) on

moves:
  listening: ^((ok|okay|just|please|i will|i|let us|i am) )*(listen|listening|go on|continue|carry on|pass|wait|next|say nothing|stay quiet|sleep|close my eyes|go to sleep)$
  closing: ^i nominate NAME$|^((ok|okay|right|so|enough talk|enough|fine|alright|then) (, )?)*(let us (just )?(vote|nominate|get to the vote|move to nominations)|call (for )?(the |a )?(vote|nominations)|time to vote)( now| then)?$
  nominating: (nominate|nominating|nomination is|vote|voting|point|pointing|pick|choose|going with|go with|sticking with)( for| at| out| is| to)? OTHER
  nobody: ^(i )?(nominate )?(nobody|no one|skip|abstain)$
  visiting: (kill|take out|look at|hit|get|shoot|investigate|check|look into|inspect|protect|save|guard|heal|visit|pick|choose|go with|go for|do|take) OTHER
  suggesting: what about|how about|should we|shall we|maybe|what do|or|\?
  lying_low: (not|never|no) (\w+ ){0,2}(claim|claims|claiming|counterclaim|bluff|bluffing)|(lie|lay|stay|keep|lying) (low|quiet)|heads down
  bluffing: claim|counterclaim|bluff|fakeclaim
  voting: i (\w+ ){0,2}(vote|say|abstain)|voting|my vote
  verdicts:
    abstain: abstain|abstaining
    spare: not guilty|spare|innocent|acquit|keep (NAME|you)|let (NAME|you) stay|^no$
    guilty: guilty|off (NAME|you) go|goodbye|bye|ciao|NAME out|cast out|lynch|hang|^out$|^yes$|vote (out )?NAME
