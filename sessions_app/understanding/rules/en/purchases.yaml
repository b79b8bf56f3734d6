# Regular expressions over folded text, for talk about what was bought. Line breaks in one mean nothing.
digit: '(?:[0-9]|(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple|ten|eleven|twelve|\w+teen|\w+ty)\b)'
count: '(?:[0-9]{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten)'
numbered: |-
  \b(?:(?<!want to )(?<!like to )(?<!need to )(?<!\bi )order|number|no\.|id|end(?:s|ing)(?: in| with)?|digits|last (?:four|three))(?: is| are|'s)?[ :#]*(?:[a-z]{1,4}[- ]?)?
  (?:[0-9](?![0-9]* (?:days?|weeks?|months?|of|more|items?|pairs?)\b)|{{digit}}[ ,-]+(?:{{digit}}|hundred|thousand))|#[a-z]*[0-9]
# Figures that are no order's number.
no_code: |-
  [$£€] ?[0-9.,]+|\b[0-9.,]+ ?(?:dollars?|bucks|cents|days?|weeks?|months?|hours?|minutes?|years?|times|ml|oz|kg|g|gb|cm|mm|mah|w|st|nd|rd|th|am|pm)\b
  |\b(?:phone(?: number)?|error(?: code)?|code|model|size|zip|card ending(?: in)?)(?: is)?[ :]*[a-z]*[0-9][0-9 -]*|\b[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}\b|[0-9]+\.[0-9]+
  |\b(?:\w+ )?(?:hundred|thousand)(?: \w+){0,3} (?:dollars|bucks)|(?<=the )one\b|(?<=that )one\b

three_days_back: '\bthree nights ago'
two_days_back: '\b(?:the )?day before yesterday'
yesterday: '\byesterday|\blast night'
today: '\btoday|\bthis (?:morning|afternoon|evening)|\btonight'
few_days: '\b(?:a )?(?:few|couple(?: of)?|several) days (?:ago|back)|\bthe other day'
this_week: '\bthis week\b'
last_week: '\b(?:last|the) week(?:end)?\b'
last_month: '\blast month'
this_month: '\bthis month'
last_year: '\blast year'
days_ago: '\b(?P<count>{{count}}) days? (?:ago|back)'
weeks_ago: '\b(?P<count>{{count}}) weeks? (?:ago|back)'
months_ago: '\b(?P<count>{{count}}) months? (?:ago|back)'
weekday: '\b(?P<last>last )?(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)'
month: '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b'
date: '\b(?P<month>{{month}})\.? (?:the )?(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?\b'
date_reversed: '\b(?:the )?(?P<day>[0-3]?[0-9])(?:st|nd|rd|th|(?= {{month}}))(?: (?:of )?(?P<month>{{month}}))?(?! one)'
bought_before: '\b(?:bought|ordered|placed|purchased|made|paid for|from|buy|did i order|purchase|(?<=my )order)(?: (?!arriv|ship|come|get|be\b|by\b|deliver)[\w-]+){0,4}'
bought_after: '''s\b|,? ?i (?:bought|ordered|placed|purchased)'
arrived_before: '\b(?:arrived|came|got|received|delivered)(?: [\w-]+){0,3}'
arrived_after: ',? ?i (?:got|received)'

first: '\b(?:first|1st)(?: one| order|\W*$)|\bthe former\b|^\W*(?:number )?(?:1|one)\W*$'
second: '\b(?:second|2nd)(?: one| order|\W*$)|\bthe latter\b|^\W*(?:number )?(?:2|two)\W*$'
third: '\b(?:third|3rd)(?: one| order|\W*$)|^\W*(?:number )?(?:3|three)\W*$'
fourth: '\b(?:fourth|4th) (?:one|order)'
fifth: '\b(?:fifth|5th) (?:one|order)'
newest: '\b(?:latest|newest|newer|(?:most|more) recent|(?:last|recent|new) (?:order|purchase|one))\b|\bjust (?:placed|ordered|bought|made|paid)'
oldest: '\b(?:oldest|older|earliest|earlier one)\b'
this: '\b(?:this|that) (?:order|one|package|parcel|purchase)|\b(?:it|them)\b'
other: '\bother (?:one|order)|\bnot (?:that|this) (?:one|order)|\b(?:another|different|wrong) order'
several: '\b(?:both|all|each|every)\b'
# Words that speak of the shopper's own purchase, where a question might also be about the shop's rules.
mine: '\b(?:i|we)(?:''ve| have| just)* (?:bought|ordered|purchased)\b|\b(?:this|that) order\b'
# Said by someone who is waiting for a parcel, and not asking about delivery in general.
chasing: '\b(?:my|still|yet|hasn''?t|haven''?t|late|overdue)\b'
how_to: '\bhow (?:do|can|to|would|long|does)\b|\b(?:can|could|may) i\b|\bis it possible|\bwhat (?:if|happens)'
follow_up: '^\W*(?:and|what about|how about|no|not|sorry|i meant?|it''s|actually)\b|\bone\W*$'
hurry: '\b(?:hurry|urgent\w*|asap|speed|expedite|rush|still (?:not|hasn''t|haven''t)|taking so long)\b'
# Words of after-sales talk, which a title may hold by chance.
nameless: |-
  \b(?:orders?|ordered|packages?|packaging|parcels?|box(?:es)?|mailbox|deliver\w*|ship\w*|track\w*|cancel\w*|refund\w*|return\w*|exchange|address|pay\w*|paid|card|link|money|back
  |status|number|phone number|items?|stuff|things?|door|doorstep|porch|mail|driver|courier|screen|zipper|sound|charg\w+|work\w*|last|time|again|still|days?|weeks?|wrong|change|check|small|big|large|fit|size|home|office|house|open\w*|stop\w*|turn\w*|one|two|three|all|new|set)\b

clause_end: '[\n,;!?]|\.(?![0-9])|\bbut\b|\b(?=except\b|(?:and )?(?:i''ll |i''m |i will )?keep)|\band (?=return|refund|send)'
keeping: '\bkeep\w*|\bexcept\b|\bnot the\b|\b(?:is|are) (?:fine|great|good|ok)\b'
everything: '\b(?:all|everything|whole|entire|full|both)\b'
whole_order: '\b(?:everything|whole|entire)\b'
partial: '\b(?:part|partial|partly|some of|one of|one item)\b'
money_before: '[$£€]'
money_after: '(?:dollars?|bucks)\b'
asked_before: '\b(?:refund|give|reimburse|credit|want|like|pay|send|get|need)(?: (?:me|of|for|back|a|just|only))* ?[$£€]?'
price_after: '(?: ?dollars?)? (?!back|for|on|refund|of|from|please|to|off|and|because|now|dollar|buck|instead)[a-z]'
units_before: '\b(?:return|refund|send back|send|just|only|exchange|make it)(?: for)?|^\W*'
units_after: '(?: ?(?!days?|weeks?|months?|order|thousand|hundred|[0-9])[a-z]|\W*$)'
exchange: '\b(?:exchange|swap|replace\w*)\b'
money_back: '\b(?:refund|money back)\b'

order_number: '(?<!\bto )(?<!\bi )(?<!''ll )\border(?: number| no\.| id| ending(?: in)?)?(?: is)?[ :#]*(?:[a-z]{1,4}[- ]?)?(?:[0-9]{3}|{{digit}}(?:[ -]{{digit}}){2})|#[a-z]*[0-9]{3}'
# Tell a new request from words that only name an order.
shopping: '\b(?:recommend|suggest|looking for|buy|cart|do you (?:have|sell)|in stock|how much (?:is|are)|cheaper|under|flights?|show me (?!my|the|that))'
acting: '\b(?:cancel|return|refund|change|exchange|where|track|shipped|pay|paid|lost|broken|damaged|status|stuck|wrong address)'
asking: '^\W*(?:how (?!about)|when|why|what (?!about)|will|do|does|is|are)\b'
none_of_them: '\b(?:neither|none of)\b'
how_to_pay: '\b(?:how|where|link|code|want to pay|pay now)\b'
not_received: '\b(?:not|never|haven''t|hasn''t|didn''t|don''t|nothing)\b'
received: '\b(?:got|have|found|received) it\b|\bit (?:arrived|came|is here)'
new_details: '\b(?:(?P<label>(?:address|name|recipient|phone(?: number)?) (?:to|is(?! wrong| incorrect| not)|should be))|should (?:be|go to)|(?:ship|send|deliver|redirect)(?:ed)?(?: it| them)? to|to(?= [0-9]))\b'
returning: '\b(?:return|refund|money back|send (?:it|them|this) back)\b'
ticket: '\b(?:(?:my|the|support) (?:ticket|case)\b|ticket (?:number )?#?[0-9]|(?:problem|issue) i reported)'
redirecting: '^(?!.*\b(?:default|saved|from now on|future)\b).*\b(?:instead|change|wrong|redirect)\b'
not_asked: '\b(?:don''t|do not|not|never|no need to)(?: (?:want|need|asking|trying|looking))?(?: (?:to|for|a))* (?:cancel|refund|return)'
supposing: '\bwhat (?:happens |do i do |should i do )?if\b|\bin case\b|^\W*if\b|\bsuppose\b|\b(?:covered|covers?|policy)\b'
unsent: '\b(?:n''t|not|never|yet to)(?: \w+)? (?:ship|shipped|dispatched|sent)\b|\bunshipped\b|\bwhen\b.{0,30}\bship\b'
arrival: '\b(?:when|how long|how soon|eta)\b'
of_the_parcel: '^(?!.*\b(?:you|usually|returns?)\b).*(?:{{arrival}}|\b(?:which|what) (?:carrier|courier)\b)'
the_order: '\b(?:order|cancel)\b'
complaining: '\b(?:i (?:bought|ordered|got|received)|broke|broken|stopped|won''t|return (?:my|the))\b'
cancel_it: '^\W*(?:(?:ok|okay|then|just|please),? )*cancel(?: (?:it|that))?(?: then| please)?\W*$'
recipient: '\b(?:what|which) address\b|\bwho is it addressed to\b'
particulars: '^\W*how much (?:was (?:it|that)|did i pay)\W*$|{{recipient}}'
acting_on: '\b(?:return|refund|exchange|cancel|change|other|only|just|all|everything|meant?|never ?mind)\b'
may_i: '^\W*(?:so |then )?can i (?:still )?(?:return|get a refund)\W*$'
the_rules: '\bpolicy\b'
as_bought: '\b(?:what|which) (?:size|colou?r)\b.{0,30}\bdid i (?:buy|order|get)\b'
refundable: '\bcan i (?:get a refund|return)\b'
