# What stands in for the stock lines when no model translates them: one message for each cue that a
# party played by taps can meet. The beat's own text follows it,
# and a cue with no message says only that. $me is the speaker's pronoun. $doing is a verb's stem.
# Model-written, and not read over by a Hindi speaker.

was =
    { $me ->
        [she] थी
       *[he] था
    }
was-doing =
    { $me ->
        [she] रही थी
       *[he] रहा था
    }

## A suspect answers

cue-react = अरे! यह क्या हो गया?
cue-alone =
    { $take ->
        [0] { $time } मैं { $in_room } { $doing } { was-doing }। साथ में कोई नहीं था।
        [1] { $time }? तब मैं { $in_room } { $doing } { was-doing }, बिल्कुल अकेले।
       *[2] मैं { $time } अकेले { $in_room } { was }, और { $doing } { was-doing }।
    }
cue-together =
    { $take ->
        [0] { $time } मैं { $company } के साथ { $in_room } { was }। हम { $doing } रहे थे।
        [1] { $company } से पूछ लीजिए। { $time } हम { $in_room } { $doing } रहे थे।
       *[2] { $time } तो मैं { $in_room } { $doing } { was-doing }, { $company } के साथ।
    }
cue-overheard = { $time } मुझे { $name } की आवाज़ { $in_room } सुनाई दी थी।
cue-unseen = { $time } मैंने { $name } को नहीं देखा।
cue-not_there = { $room } के बारे में मेरे पास बताने को कुछ नहीं है।
cue-last_saw = मैंने { $victim } को आख़िरी बार { $time } { $in_room } देखा था।
cue-unasked = चलिए, अपना ही बता दूँ।
cue-testify =
    { $take ->
        [0] एक बात बताऊँ?
        [1] इतना तो मुझे पता है।
       *[2] सुनिए।
    }
cue-opinion =
    { $take ->
        [0] { $name } के बारे में क्या कहूँ? जैसे दिखते हैं, वैसा ही समझिए।
       *[other] { $name } से मेरी कोई अनबन नहीं है। आज तक तो नहीं।
    }
cue-blank =
    { $take ->
        [0] { $topic } के बारे में मुझे कुछ नहीं पता।
       *[other] { $topic } के बारे में मुझसे मत पूछिए।
    }
cue-as_seen = { $topic } के बारे में मुझे उतना ही पता है, जितना सबको दिख रहा है।
cue-cannot_say = { $company } के बारे में मुझे नहीं पता।
cue-own_word = और अपने बारे में मेरी बात कौन मानेगा?
cue-refer = { $topic } के बारे में { $name } से पूछिए।
cue-grudge =
    { $take ->
        [0] हाँ, शिकायत तो थी।
       *[other] अब आपसे क्या छिपाना।
    }
cue-gossip =
    { $take ->
        [0] मेरा नाम मत लीजिएगा।
        [1] मुझे चुगली पसंद नहीं, पर सुनिए।
       *[2] यह तो सबको पता है।
    }
cue-tonight = और आज तो हद ही हो गई।
cue-only_this = { $name } के बारे में बस एक बात पता है।
cue-again = यह आप पहले भी पूछ चुके हैं।
cue-resent =
    { $take ->
        [0] सबके सामने मेरी पोल खोलकर भी चैन नहीं मिला?
        [1] हुँह।
       *[2] बताने का मन तो नहीं है।
    }
cue-grateful = आप भले लोग हैं, इसलिए बता देने में हर्ज नहीं।

## A suspect is shown evidence, or hears it

cue-shrug =
    { $take ->
        [0] { $topic } से मेरा क्या लेना-देना?
       *[other] { $topic } के बारे में किसी और से पूछिए।
    }
cue-stand_firm = कोई कुछ भी कहे, मेरी बात वही रहेगी।
cue-crack = अच्छा, अच्छा। अब और नहीं छिपेगा।
cue-truly = सच यह है कि { $time } मैं अकेले { $in_room } { was }।
cue-shocked = { $name }! यह तो कभी सोचा भी नहीं था।
cue-wounded = यह तो { $name } की चीज़ है। काश आपने मुझे न दिखाई होती।
cue-relish = अरे वाह, { $name } की पोल खुल गई। ज़रा उन्हीं को दिखाइए।
cue-fall_back = ठीक है, वह बात सच नहीं थी।
cue-at_bay = मुझे अब और कुछ नहीं कहना। इल्ज़ाम लगाना है, तो लगाइए।
cue-impressed = अरे वाह। यह तो मुझे सूझा ही नहीं।
cue-not_just_me = और छिपाने को सिर्फ़ मेरे पास ही नहीं है।
cue-implicated = मुझे पता है कि { $topic } से शक मुझ पर जाता है। पर बात वैसी नहीं है।
cue-marked = हाँ, यह सच है। पर इससे साबित क्या होता है?
cue-unmarked = बिल्कुल सच। और आज मुझे इसकी बड़ी ख़ुशी है।

## The suspects turn on each other

cue-challenge = { $you }, ज़रा आप तो बताइए, { $time } आपका ठिकाना कहाँ था?
cue-contradict = { $you }, { $time } { $in_room } तो मैं { was }, और आपका वहाँ नामोनिशान नहीं था।
cue-bluster = मुझे जो कहना था, कह दिया।
cue-deflect = कोई { $name } से क्यों नहीं पूछता?
cue-retort = ज़रा सोच-समझकर बोलिए!
cue-agree = { $name } पर तो मुझे भी शक है।
cue-defend = { $name } को बीच में मत घसीटिए।
cue-vouch = { $name } की बात सच है। मैं भी वहीं { was }।

## The showdown

cue-accused = मैं? आप मुझ पर इल्ज़ाम लगा रहे हैं?
cue-defend_why = मुझे क्या पड़ी थी? और आज ही क्यों?
cue-defend_how = और यह मुझसे होता कैसे?
cue-defend_where = और मैं तो वहाँ { was } ही नहीं।
cue-defend_proof = आपकी सारी बातें तो किसी और पर भी ठीक बैठती हैं।
cue-give_ground =
    { $take ->
        [0] चलिए, यह मान लिया।
       *[other] ठीक है, पर बात अभी ख़त्म नहीं हुई।
    }
cue-unbeaten = यह तो कोई जवाब नहीं हुआ।
cue-undone = ओह। इसका तो मुझे ध्यान ही नहीं रहा।
cue-confess = हाँ, यह मैंने किया।
cue-why = पर क्यों, { $you }?
cue-reason = अब पूरी बात सुन लीजिए।

## The Narrator

cue-window = यह काम { $time } से { $until } के बीच हुआ।
cue-spell_out = आप दोनों बातें सबके सामने रख देते हैं।
cue-hush = सन्नाटा छा जाता है, और सबकी नज़रें { $name } पर टिक जाती हैं।
cue-charge = आप खड़े होते हैं, और { $name } की ओर देखते हैं।
cue-answer = जवाब में आप { $topic } की याद दिलाते हैं।
cue-hits_home = बात { $name } को सीधी जा लगती है।
cue-last_blow = अब { $name } के पास बचने का कोई रास्ता नहीं है।
cue-no_answer = आपके पास कोई जवाब नहीं है, और { $name } को यह पता है।
cue-sum_up = आप शुरू से सारी बात समझाते हैं।
cue-guess = सबूत तो कम है, पर आप { $name } का नाम ले देते हैं।
cue-flaw = तभी याद आता है कि यह काम { $name } का क्यों नहीं हो सकता।
cue-arrest = आप { $name } से कहते हैं कि खेल ख़त्म।
cue-unmask = आप सही थे। यह काम { $name } का ही था।
cue-missed = आप चूक गए। यह काम { $name } का था। बाद में उन्होंने ख़ुद यह बताया।
