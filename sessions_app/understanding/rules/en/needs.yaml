# Regular expressions over folded text, for reading a request. Line breaks in one mean nothing.
counter: 'one|two|three|four|five|[1-9]|couple|few'
want: |-
  want|wanna|wanted|need|needs|needed|looking|lookin|searching|search|shopping|find|show|recommend|suggest|buy|buying|purchase|get|sell|selling|carry|have|got|any|after|see|browse|interested|like|gimme|give
# Words that never name or describe goods. Each must be a whole word.
function: |-
  {{want}}|(?:i|you|we|they|he|she|it|that|there|what|who|let|here)(?:'?(?:m|d|ll|ve|re|s))?(?<!shell)(?<!shed)|me|my|mine|your|our|us|his|her|him|them|their|its|this|these|those|an?|the|some|ones?
  |is|are|am|was|were|be|been|do|does|did|has|had|can|could|would|will|should|might|may|must|(?:do|does|is|are|ca|wo|did|would)n'?t|not|no|yes|yeah|ok|okay|oh|um|uh|hmm|well|so|hi|hey|hello|please|pls|thanks|thank|sorry
  |and|or|but|nor|if|then|than|because|since|as|also|too|just|only|really|very|quite|pretty|bit|little|lot|much|more|most|less|least|maybe|perhaps|actually|instead|rather|preferably|ideally|mostly|mainly|usually|still|again|now|today|currently
  |for|to|of|in|on|at|by|from|with|without|about|around|under|over|into|except|besides|other|others|else|another|different|similar|same|which|when|where|while|how|why|whats|all|every|each|both
  |something|anything|nothing|everything|kind|kinds|sort|sorts|type|types|pair|pairs|options?|choices?|recommendations?|suggestions?|ideas?|products?|items?|models?|brands?|colou?rs?|size|price[sd]?|budget|range|dollars?|bucks
  |good|best|better|great|nice|decent|new|right|suitable|available|cheap|cheaper|cheapest|affordable|inexpensive|expensive|pricier|pricey|premium|fancier|nicer|quality
  |help|look|think|thinking|thought|wondering|hoping|hope|trying|try|going|go|know|tell|mean|meant|said|say|prefer|love|use|using|used|make|made|comes?|pick|choose|take|keep|keeps|guys|store|shop|market|getting|replace|broke|broken|died|lost|old|stock|spend|spending|pay|deals?|offers|sorted|likes|loves|enjoys|wants|wait|sounds|kinda|sorta|gonna|gotta|lemme|plz|yo|uhh|umm|fine|whatever|forget|never|mind|myself
glued: '(?!)'
prefix: '(?!)'
vague: 'outfits?|gifts?|presents?|things?|stuff|gear|equipment|goods|sellers?|bestsellers?|popular|features?'
not_noun: '[0-9.]+k?|\w{3,}(?:ly|less|ful|ous|proof|able|est)(?<!jelly)(?<!turntable)(?<!vegetable)(?<!chest)(?<!rest)|(?:light|small|bigg|larg|warm|soft|quiet|long|thick|thinn|loud|fast)(?:er)?|matching|fancy|basic|regular|normal|proper|cute|lovely|standard|wife|husband|mom|mum|dad|kids?|son|daughter|(?:girl|boy)?friend|men|women|first|second|third|last'
request_before: '\b(?:{{want}}|(?:how|what) about|i meant?)\b[^,.;!?]{0,50}'
request_after: '(?:please|recommendations?|suggestions?|options|instead|(?:just )?(?:broke|died)|do you (?:have|sell|carry))\b'
quality_before: |-
  \b(?:(?:some|any|no)thing|(?:that|which|it|they)(?:'s|'re| is| are)|be|with|without|has|made (?:of|from)|in)(?: (?:a|an|more|less|really|very|bit|little|good|long|too|and))*
quality_after: 'ones?\b|(?:and|but) \w+ ones?\b'
purpose_before: |-
  \b(?:(?<!looking )(?<!lookin )(?<!look )(?<!searching )(?<!search )(?<!shopping )(?<!market )(?<!recommendations )(?<!recommendation )(?<!suggestions )(?<!options )for
  |likes|loves|enjoys|into|to|(?<!  )on|at|while|when|i|we|he|she|that|which|who|can|will)(?: (?:a|an|the|my|our|his|her|some|use|mostly|usually|go|keeps?|do))*
purpose_after: '(?!)'
# What a follow-up asks for.
cheaper: '\b(?:cheap|less expensive|(?:too|so|bit|little|kind of) (?:expensive|pricey|much|steep)|affordable|inexpensive|lower price|budget[ -]friendly|can''?t afford|costs? less|on a budget)'
cheapest: '\b(?:cheapest|least expensive|lowest price|most affordable|(?:by|lowest) price|low to high)'
dearest: '\b(?:most expensive|priciest|top of the (?:line|range))'
better: '\b(?:(?:some|any)thing (?:\w+ ){0,2}better|better (?:ones?|quality|options?)|higher[ -](?:end|quality)|high[ -]end|more (?:expensive|premium)|premium|nicer|fancier|step up|pricier|(?:for|spend|pay) a (?:bit|little)(?: bit)? more)\b'
more: |-
  \b(?:(?:what|any\w*|something) else|(?:show|see|any|got|some|few)(?: me)?(?: some)? (?:more|others?)(?= options| ones| choices| please| like|\W*$)|(?:more|other|different) (?:options|ones|choices)|next (?:page|ones|three|batch)
  |none of (?:these|those|them)|don'?t like (?:any|these|those|them))\b|^(?:more|next|others)\W*$
start_over: '\b(?:start (?:all )?(?:over|again|fresh|from scratch)|begin again|(?:clear|reset|remove) (?:the|my|all) (?:filters|search)|reset|new search)\b'
go_back: '\b(?:go back|(?:previous|earlier) (?:ones|list|page|options|three)|the ones (?:from )?before)\b'
any_price: '\b(?:any (?:price|budget)|(?:never mind|forget(?: about)?|ignore) (?:the|my) (?:price|budget|cost)|no (?:budget|limit|price limit)|(?:price|money|budget|cost) (?:is no|isn''?t|is not|doesn''?t|does not))'
any_brand: '\b(?:any|other|another|different) brands?\b|\bbrand doesn''?t matter'
other_brand: '\b(?:other|another|different) brands?\b'
any_colour: '\bany colou?r\b|\bcolou?r doesn''?t matter'
no_preference: |-
  \b(?:whatever|whichever|anything(?= is| will| works|\W*$)|any(?= is| will| of| kind|\W*$)|either|no (?:preference|idea)|not sure|(?:don'?t|do not) (?:know|care|mind)|(?:doesn'?t|does not) matter|you (?:pick|choose|decide)|up to you|surprise me|just show|what(?:'s| is) (?:popular|trending)(?=\W*$)|best ?sellers(?=\W*$))\b
browsing: '\bwhat (?:(?:kinds?|sorts?|types?|of|all|things|stuff|products|items|categories) ){0,3}(?:do|have) you (?:guys )?(?:sell|have|got|carry|offer)(?: here)?\W*$|\b(?:the|your) (?:menu|catalog(?:ue)?)\W*$|\bjust (?:browsing|looking)\W*$'
correcting: '\b(?:not|i meant?|i said|sorry)\b'
shopping: '\b(?:(?:looking|searching|shopping) for|(?:want|need|like) to (?:buy|get) (?:an?|some)|do you (?:guys )?(?:sell|carry|have|stock)|recommend|show me|(?:got|have) any|(?:i|and|so) (?:need|want) (?:an?|some|new)|^any)\b'
degree: '\b(?:too|so|very)\b'
haggling: '\b(?:discount|deal|knock|off|coupon|can you (?:do|go|make|lower)|best price|lower the)\b'
others: '\b(?:any(?:thing)?|something|others?|another|else|show|ones|an? (?:\w+ ){1,2}one)\b'
gift: '\b(?:gifts?(?! ?(?:card|wrap|cert|receipt))|presents?)\b'
same_question: '^\W*(?:and|(?:what|how) about)\b'
comparative: '\b(?:\w{3,}(?:er|est)|more|less|most|least|long)\b'
count_starts: '(?!)'
also: '\b(?:and|plus)(?= (?:(?:an?|some|also)\b|(?:[a-z]+ )?[a-z]{3,}s\W*$))'
# General knowledge that happens to name goods.
trivia: '^(?:who|when|why)\b(?!.*\b(?:i|my|you|your|we|sells?|makes)\b)|\bhistory of\b'
bought: '\b(?:bought|ordered|purchased|received)\b'
# A shopper who corrects themselves in mid-sentence.
slip: '\b(?:(?:no|oh),? wait|wait,? no|scratch that|or rather|(?:(?:no|sorry|wait),? )?i meant?|(?:sorry|actually),? make that)\b(?:,? i meant?\b)?'
# What someone is fond of is not the thing to buy them.
interest: '\b(?:likes|loves|enjoys|(?:is|''s|really) into)\b'
# A brand after these is that of what the goods must fit.
fitted_before: '\b(?:(?<!looking )(?<!searching )(?<!shopping )for|fits?|(?:works?|compatible) with)(?: (?:my|the|an?|his|her|new))*'
# An article or a plural tells a thing from a quality.
countable: '\b(?:an?|some|any) (?!bit|little|lot)\w|[a-z]{2}[^su\W]s\W*(?:$|instead|please|too)'
which_brands: '\b(?:what|which) (?:other )?(?:\w+ )?(?:brands|makes)\b'
participle: '[a-z]{3,}ed'
# A job to be done, which starts a new search.
errand: '\b(?:some|any)thing (?:to|that (?:can|will)) (?!go with|match|compare)|\b(?:want|like|going) to (?:start|get into|take up)\b(?! (?:over|again))'
# Qualities that a product either has or lacks.
firm: '\w+(?:proof|less)'
# Matters of opinion, and everyday uses, which no listing is expected to state.
opinion: |-
  comfy|co[sz]y|snug|sturdy|solid|tough|strong|decent|stylish|trendy|classy|elegant|sleek|pretty|neat|cool|fun|handy|simple|easy
  |practical|popular|modern|quality|great|awesome|fluffy|roomy|plain|ordinary|everyday|daily|casual|home|household|general
# These stand for a thing that is named elsewhere in the sentence.
spare: 'replacements?|upgrades?|spares?'
# A quality whose thing is left unsaid: 乳胶的有吗.
elliptic: '(?!)'
# As against "it is a gift", which is about the thing at hand.
new_gift: '(?:^|\b(?:need|want|for|buy|get|find) )(?:an? )?(?:\w+ )?(?:gift|present) for\b'
