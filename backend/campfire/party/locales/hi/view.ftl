# Model-written, and not read over by a Hindi speaker.

## Questions, on a button and as the host puts them

ask-where =
    { $suspect }, आज शाम आप कहाँ { $pronoun ->
        [she] थीं
       *[he] थे
    }?
ask-where-at =
    { $suspect }, { $time } आप कहाँ { $pronoun ->
        [she] थीं
       *[he] थे
    }?
ask-seen = { $suspect }, क्या आज शाम आपने { $subject } को देखा?
ask-seen-at = { $suspect }, क्या { $time } आपने { $subject } को देखा?
ask-victim = { $suspect }, { $victim } के बारे में बताइए।
ask-grudge = { $suspect }, आपको { $victim } से क्या शिकायत थी?
ask-gossip = { $suspect }, { $subject } को { $victim } से क्या शिकायत थी?
ask-about = { $suspect }, { $subject } के बारे में आपको क्या पता है?
ask-self = { $suspect }, अपनी सफ़ाई में आपको क्या कहना है?
ask-explain = { $suspect }, { $card } के बारे में आपका क्या कहना है?
ask-answer = { $suspect }, { $subject } ने जो बताया, उस पर आपका क्या कहना है?
ask-chat = ज़रा सुनिए।

## Buttons

do-start = सब आ गए
do-skip = आगे बढ़ाएँ
do-move-on = आगे चलें
do-again = फिर खेलें
do-rest = इस दौर में मेरा हो गया
do-nobody = कोई नहीं
do-holds = इसमें दम है
do-falls = बकवास
do-search = { $room } की तलाशी लें
do-carry-nothing = कह दें कि कुछ नहीं मिला
do-pocket = अपना निशान जेब में डालें
warn-pocket = रात में बस एक बार, और आख़िरी निशान सबसे भारी पड़ता है। यहाँ कोई और हो, तो उसने इसे देख लिया होगा।
do-object = { $suspect }, { $time } { $in_room }? सरासर झूठ!
do-object-silence = { $suspect } ने कुछ छिपा रखा है!
guest-name = { $guest }

## Sabotage

do-bury = { $clue } को छिपाएँ
warn-bury = सबूत के लिए यह ज़रूरी है। यह { $in_room } छिपेगा, और आपका निशान { $trace } छूटेगा।
did-bury = आपने { $clue } को { $in_room } छिपाया, और आपका निशान { $trace } छूटा।
do-coach = { $suspect } को पट्टी पढ़ाएँ
warn-coach = उनसे पूछा गया पहला सवाल बेकार जाएगा। आपका निशान { $trace } छूटेगा।
did-coach = आपने { $suspect } को पट्टी पढ़ाई, और आपका निशान { $trace } छूटा।
do-plant = { $suspect } को फँसाएँ
warn-plant = एक झूठा सुराग { $in_room } रखा जाएगा, और आपका निशान { $trace } छूटेगा।
did-plant = { $suspect } को फँसाने के लिए आपने { $clue } को { $in_room } रखा, और आपका निशान { $trace } छूटा।

## Cards and headings

trace-title =
    { $tell ->
        [boot] गड़बड़ करने वाले के जूते का निशान
        [mint] गड़बड़ करने वाले का पुदीना
        [hair] गड़बड़ करने वाले का बाल
        [crumbs] गड़बड़ करने वाले के बिस्कुट का चूरा
       *[ink] गड़बड़ करने वाले के अँगूठे की छाप
    }
card-buried = इसे { $room } से उठाकर यहाँ छिपाया गया है। { $text }
lied-about = झूठ बोला: { $times }।
story-chip = { $room }
spotlight-find = { $guest } को { $room } से यह मिला
spotlight-nothing = { $guest } का कहना है कि { $in_room } कुछ नहीं है
spotlight-blackout = जब बत्ती लौटी
spotlight-theory = { $guest } के पास एक तर्क है
spotlight-answer = सबका जवाब
plea-why = मुझे क्या पड़ी थी, और आज ही क्यों?
plea-how = यह मुझसे हो ही नहीं सकता था!
plea-where = मेरा ठिकाना तो कहीं और था!

## Refusals

needs-model =
    { $kind ->
        [cozy] हिंदी में इस मामले के लिए Gemini के अलावा कोई मॉडल चाहिए। महालड्डू बिना मॉडल के खेला जा सकता है।
       *[murder] हिंदी में इस मामले के लिए एक मॉडल चाहिए, जैसे GOOGLE_API_KEY के साथ Gemini। महालड्डू बिना मॉडल के खेला जा सकता है।
    }
taps-only = आपके अपने शब्दों का अनुवाद अभी नहीं हो सकता। कोई सवाल दबाकर पूछिए।
