# Regular expressions over folded text, for requests about flights. Line breaks in one mean nothing.
# In a table, each | begins the next entry.
small: '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)'
count: '(?:[0-9]{1,2}|{{small}}|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty)'
early: '(?:first|second|third|fourth|fifth|sixth)'
late: |-
  (?:(?:twenty|thirty)[ -](?:{{early}}|seventh|eighth|ninth)|seventh|eighth|ninth|tenth|eleventh|twelfth
  |(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth)
nth: '(?:[0-9]{1,2}(?:st|nd|rd|th)?|{{late}}|{{early}}|(?:twenty|thirty)(?:[ -]{{small}})?|{{count}})'
weekdays: 'mon(?:day)?|tue(?:s)?(?:day)?|wed(?:nesday)?|thu(?:rs?)?(?:day)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?'
months: 'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?'
near_days: '(?:the )?day before yesterday|yesterday|to[dn]\w+|tom+or+ow|(?:the )?day after tom+or+ow'
weeks: 'last|this week|next|after next'
year: '(?:,? (?P<year>20[0-9]{2})\b)?'
# Tried in order. A group's name says what it holds; `on_2` is `on`, and `fixed_1225` is December 25.
date_1: '\b(?P<year>20[0-9]{2})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})\b'
date_2: '\b(?P<month>{{months}})\.? (?:the )?(?P<day>{{nth}})\b(?! ?[ap]\.?m\b|:){{year}}'
date_3: '\b(?:the )?(?P<day>{{nth}}) (?:of )?(?P<month>{{months}})\b{{year}}'
date_4: '(?<![0-9:/])(?P<month>[0-9]{1,2})/(?P<day>[0-9]{1,2})(?:/(?P<year>(?:20)?[0-9]{2}))?\b'
date_5: '\b(?:the )?(?P<day>{{nth}}) of (?P<next_month>next month)'
date_6: '\b(?:{{weekdays}},? |on )the (?P<day>{{nth}})\b(?! (?:one|flight|option))'
date_7: '\bthe (?P<day>(?:[7-9]|[1-3][0-9])(?:st|nd|rd|th)|{{late}})\b(?! (?:one|flight|option))'
date_8: '\b(?P<weekday>{{weekdays}}) (?:of )?(?P<week>next|after next|last)(?: week|(?<=after next))'
date_9: '\b(?P<week>next|last) (?:week,? (?:on )?)?(?P<weekday>{{weekdays}})\b'
date_10: '\b(?:this (?:coming )?)?(?P<weekday>{{weekdays}})\b'
date_11: '\b(?P<near>(?:the )?day (?:before yesterday|after tom+or+ow)|yesterday|today|tom+or+ow)\b'
date_12: '\b(?=(?P<near>tonight))to'
date_13: '\b(?P<today>this)(?= (?:morning|afternoon|evening))'
date_14: '\b(?:(?P<back>a|{{count}}) days? (?:earlier|sooner|before)|(?P<back_2>the) (?:day before|previous day))'
date_15: '\b(?:(?P<on>a|{{count}}) days? later|(?P<on_2>the) (?:day after|next day|following day)|(?:back|by) (?P<on_3>a|{{count}}) days?)'
date_16: '\b(?:in (?P<ahead>a|{{count}}) days?|(?P<ahead_2>{{count}}) days from (?:now|today))'
date_17: '\b(?:in (?P<weeks_ahead>a|{{count}}) weeks?|(?P<weeks_ahead_2>a|{{count}}) weeks? from (?:now|today))'
date_18: '\b(?P<same>(?:the )?same da(?:y|te))'
date_19: '\b(?:(?P<fixed_1224>christmas eve)|(?P<fixed_1225>christmas)|(?P<fixed_1231>new year''s eve)|(?P<fixed_0101>new year''s day))'
return_before: '\b(?:return(?:ing)?|(?:and|coming|come) back)(?: on)?'
return_after: '(?!)'
refused_before: '\b(?:not|except|anything but|instead of|rather than|other than)(?: (?:on|to|from|with))?'
refused_after: '(?:doesn''t|does not|won''t) work'

# The names give the hours.
period_0_6: '\bred[ -]?eye'
period_5_9: '\bearly morning'
period_5_12: '\bmorning'
period_11_14: '\b(?:noon|midday|lunch ?time)'
period_12_18: '\bafternoon'
period_17_24: '\bevening'
period_18_24: '\bnight'
clock: |-
  \b(?:(?<=at )|(?<=after )|(?<=before )|(?<=around )|(?<=by )|(?<=between )|(?=\w+(?:[:.][0-9]{2}|(?: thirty| fifteen| forty.five)? ?(?:[ap]\.?m\b|o'clock))))
  (?P<hour>[0-9]{1,2}|{{small}})(?![0-9])(?:[:. ](?P<minute>[0-9]{2}|thirty|fifteen|forty.five))?(?: ?(?:(?P<am>a)|(?P<pm>p))\.?m\b| o'clock|\b)
later_before: '\b(?:after|no earlier than|later than|not before)'
later_after: 'or later'
sooner_before: '\b(?:before|by|no later than|earlier than)'
sooner_after: 'or earlier'
range: 'and|to|-'
any_time: '\bany ?time\b|\ball day\b'

from_before: '\b(?:from|out of|leaving|departing|i''m in|i am in)'
to_before: '\b(?:to|too|into|for|towards?|destination(?: is)?|visit(?:ing)?)|[-→>]'
from_after: '(?:airport )?(?:to\b|too\b|[-→>])'
not_a_name_after: '(?:states|kingdom|express)\b'
party: |-
  \b(?P<size>{{count}}) +(?:(?:class|plane|flight|one.way) +)*(?:people|persons?|passengers?|adults?|child(?:ren)?|kids?|tickets?|seats?|travell?ers?|of us)\b
  |\b(?:for|party of) (?P<size_2>{{count}})\b(?![:/-]| way| days?| weeks?)|\b(?P<two>(?:me and my|my) (?:wife|husband|partner|friend)(?: and (?:i|me))?)
at_most: '\b(?:under|below|less than|at most|up to|no more than) \$?(?P<most>[0-9][0-9,]{1,6}|(?:a|{{count}}) (?:hundred|thousand)(?: (?:and )?fifty)?)(?: dollars| bucks)?'
cabin_economy: '\b(?<!premium )(?:economy(?! plus)|coach|main cabin)\b'
cabin_premium: '\b(?:premium(?: economy)?|economy plus)\b'
cabin_business: '\bbusiness\b(?! trip)'
cabin_first: '\bfirst[ -]class\b|\b(?:in|to) first\b'
any_airline: '\b(?:any|other|all|another|different) (?:airline|carrier)s?\b'
cheapest: '\b(?:cheap(?:er|est)?|(?:lowest|best) (?:price|fare)|least expensive|too expensive)\b'
earliest: '\bearliest\b'
latest: '\b(?:latest|last flight)\b'
fastest: '\b(?:fastest|shortest|quickest)\b'
earlier: '\b(?:earlier|sooner)\b'
later: '\blater\b'
more: '\b(?:(?:any|some)thing else|what else|more (?:flights|options)|other (?:flights|options)|any others?|show more)\b'
direct: '\b(?:non-?stop|direct|layovers?|connections?)\b'
round_trip: '\b(?:round[ -]?trip|return (?:ticket|trip)|and back)\b'
way_back: '\b(?:return flight|flight back|way back|fly back)\b'

flying: '\b(?:flights?|fly(?:ing)?|plane|air ?fares?|airlines?|rebook)\b'
counter: '\b(?:flight|option)\b'
pick: '\b(?:take|book|choose|pick|go with|select|reserve|hold|that one|this one|the [\w:. ]+ one)\b'
question: '\?|^(?:what|how|when|which|is|are|does|do|can i (?!have|get|take|book))\b|\btell me\b'
not_air: '\b(?:train|hotel|bus|ferry|rental car)s?\b'
rules: '\b(?:bag(?:s|gage)?|luggage|refundable|fees?|rules|policy)\b'
details: '{{rules}}|\b(?:tax(?:es)?|how (?:much|long)|what time|arrive|land|which airport|can i (?:change|cancel))\b'
change: '\b(?:rebook|reschedule|upgrade)\b|\b(?:change|move|switch|push) (?:my|our)\b'
issue: '\b(?:confirm|book it)\b'
alter: '\b(?:change|move|switch|push|make it)\b'
cancel: '\bcancel|\brefund\b'
lookup: '\b(?:my|our) (?:\w+ )?(?:flights?|tickets?|bookings?|reservations?|trips?|itinerary)\b|\b(?:look up|booking|reservation)\b'
book: '\b(?:book|buy|reserve|need|want|find me)\b(?! (?:to )?(?:cancel|change|check|see|look|move|know))'
give_up: '\b(?:never ?mind|forget it|cancel|not any ?more|don''t book|drop it)\b'

document_word: '\b(?:passport|id card|id|identity card|document)\b'
check_letter_after: 'e?x\b'
name_cue: '\b(?:names?|passengers?|travell?er|i am|i''m)\b'
name_filler: |-
  {{document_word}}|{{name_cue}}|'s\b
  |\b(?:the|my|his|her|their|is|it|and|with|for|number|no|first|second|third|other|next|ok|okay|sure|yes|please|thanks|phone|wrong|should be|mrs?|ms|miss)\b
name: '[^\W\d]+(?:[ ''-][^\W\d]+){1,3}'
wrong_details: '(?:name|passport|number|passenger).{0,12}(?:wrong|not right|misspel)|\b(?:wrong|change the) (?:name|passport|passenger)'
child: '\b(?:child|kid)'
somebodys: '\b(?:booking|ticket|reservation)s? (?:for|under|of) (?!the |my )[a-z]+ [a-z]+\W*$|\b[a-z]+ [a-z]+(?<!day)(?<!row)''s (?:booking|ticket|flight)'
# Words that add nothing to a wish.
idle: |-
  {{flying}}|\b(?:i|we|d|m|s|the|a|an|on|in|at|to|from|for|of|please|want|like|need|go|going|leave|leaving|one|ones|it|is|there
  |any|anything|what|how|about|make|instead|actually|let|me|show|do|you|have|only|just|no|ok|um|uh|after|before)\b
order_word: '\b(?:order|booking|ticket) (?:id|number|no\b|#|[0-9])'
past_the_sixth: '\b(?:{{late}}|(?:[7-9]|1[0-9])th)\b'
