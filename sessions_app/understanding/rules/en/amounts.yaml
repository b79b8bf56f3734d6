# Regular expressions over folded text. "before" ones end where a number begins; "after" ones start where it ends.
# Line breaks inside an expression mean nothing, and (?!) never matches.
currency_before: '[¥$€£]|\b(?:usd|eur|gbp|rmb)'
currency_after: '-?(?:doll[ae]rs?|dolars?|bucks?|usd|euros?|eur|quid|gbp|yuan|rmb)\b|[$€£]'
small_change_after: '(?!)'
cents_after: '(?!)'
and_more_after: '-?(?:something|odd)\b'
range_between: 'to|-+|~|–|—|through'
loose_range_between: 'and|or|&'
range_after: 'range\b'
high_before: |-
  \b(?:(?:no|not|nothing|never|don'?t|can'?t|cannot|won'?t|without)(?: (?:want|wanna|to|go|going|spend|spending|pay|paying|be|cost|costing|afford|anything|it|much|any|really))*
  [ ](?:more th[ae]n|over|above|exceed(?:ing)?|higher than|beyond|past|pricier than)
  |under|undr|uner|unde|udner|below|bellow|beneath|(?:less|lower|cheaper)(?: th[ae]n)? or equal (?:to|than)|(?:less|lower|cheaper) th[ae]n|up ?to|at most|max(?:imum)?(?: of)?|within|limit|cap(?:ped)?(?: at)?|only (?:have|got)|sub-?)|<=?|≤
high_after: '(?:or (?:less|under|below|lower|cheaper)|and (?:under|below|less)(?! [$\w])|max(?:imum)?|tops|at (?:the )?most|limit)\b'
low_before: |-
  \b(?:(?:no|not|nothing)(?: anything)? (?:less th[ae]n|under|below|cheaper than|lower than)
  |over|above|(?:more|higher|greater)(?: th[ae]n)? or equal (?:to|than)|(?:more|higher|greater|larger) th[ae]n|exceed(?:ing)?|at least|min(?:imum)?(?: of)?|starting (?:at|from)|upwards of)|>=?|≥
low_after: '(?:or (?:more|above|over|higher|greater)|and (?:up|above|over|more)(?! [$\w])|min(?:imum)?|plus|at least|upwards?)\b|\+'
soft_before: '\b(?:around|arround|round|(?<!how )(?<!what )about|abt|roughly|approx(?:imately|\.)?|close to|near|ballpark of)|~'
soft_after: '-?(?:ish|or so|or thereabouts|give or take|range|mark|ballpark)\b'
budget_before: '\b(?:budget|bugdet|budjet|buget|spend|spending|afford|price range|price point|price|priced|costs?|costing|(?:to|can|could|ll|d) pay|between|(?:raise|stretch|push|lower)(?: it| that)?(?: up)?(?= to|$))'
link_before: '\b(?:is|of|at|to|be|would|will|only|just|maybe|like|say|about|around|roughly|now|the|actually|really|more|probably|closer)\b|''s|[:, ]'
negation_before: '\b(?:don''?t (?:want|show(?: me)?)|not interested in|no|skip|avoid)(?: (?:anything|any|things|items|ones|stuff))?'
negation_after: '(?:is|are|would be) (?:too|out of)\b'
corrected_before: '\bnot'
bare_after: '(?:please|is (?:fine|ok|okay|my)|budget|to spend)\b|[^\w\s]|$'
bare_whole: '\W|\b(?:um|uh|maybe|say|like|please|ok|okay|well|i guess|i think)\b'
not_money_before: '\b(?:save|saved|charged(?: me)?|paid|refund(?:ed)?(?: me)?(?: of)?|knock|owe(?: me)?|fee(?: of)?|discount of|orders (?:over|above))'
not_money_after: '(?:off|discount|coupon|voucher|fee|refund|back|cheaper|less|is too)\b'
measure_before: |-
  \b(?:size|sizes|sized|ages?|aged|rated|rating|weighs?|weighing|weight|height|width|length|waist|number|order|model|version|seats?|fits?|holds?
  |tell me|ask|asking|arrive|arrives|there|delivered)|#|[a-z]-(?<!sub-)
# "For kids under 10" is an age, and "for kids under 30" a price.
age_before: '\b(?:kids?|child|children|toddlers?|boys?|girls?|teens?|babies)'
not_amounts: '(?:2|4|5|8|10|14|18|22|24)k|one|a couple'
unit_after: |-
  -?(?:(?:k?m|cm|mm|kg|g|gb|tb|mb|mp|mah|ml|l|w|v|k?hz|ghz|p|oz|lbs?|ft|sq|qt|gal|hp|psi|btu|rpm|db|mph|am|pm|st|nd|rd|th|x|xl
  |(?:inch|inche|mile|meter|metre|kilometer|kilometre|kilo|kilogram|gram|gig|gigabyte|terabyte|pound|ounce|liter|litre|gallon|quart|cup|watt|volt|amp|lumen|degree|yard
  |second|minute|min|hour|hr|day|night|week|month|year|yr|star|review|person|player|seater|speed|door|drawer|tier|port|bedroom|burner|time|calorie|color|colour|option|thing|question)s?
  |foot|feet|people|kids|percent|square|business|working|o'?clock|pack|piece|count|ply|pro|in (?:1|one)|of (?:days|weeks|months|hours|questions|things))\b|in\b(?! [a-z])|[%"°/]|'(?!s)|:[0-9])

counter_after: 'of(?=  | *$)|(?:of (?:them|those|these|the|that|this|each|it|your)|pairs?|pieces|pcs|units?|packs|packets?|bottles?|box(?:es)?|bags|cans|sets?|copies|cases|rolls|jars|tickets?|items)\b|x(?= [a-z])'
dozen_after: '(?!)'
quantity_before: '\b(?:quantity|qty|amount)(?: (?:of|to|is|should be))?:?|(?<![a-z0-9])(?<![0-9] )[x×]'
verb_before: |-
  \b(?:buy|take|want|need|add|get|grab|purchase|have|like|(?:to|please|i'll|and) order|^order|put|send|(?:give|get|send) me|gimme|just|only|remove
  |make (?:it|that|them)|(?:change|set|update|bump|increase|reduce|drop) (?:[a-z]+ ){0,3}to|another)
phrase_end_after: '(?!(?:that|which|with)\b)'
not_quantity_before: '\b(?:the|this|that|these|those|which|first|last|top|other|number|option|size|not|compare|show(?: me)?|recommend|instead of|from|under|over|for)|#'
not_quantity_after: '(?!)'
correction_between: '\b(?:actually|no|make|sorry|instead|i mean|to)\b'
# Numbers that include their counter.
counted: '.*dozen'
polite_after: ',? ?please\W*'
# An item in a list: "two small lattes and three brownies".
item_before: '^|\b(?:and|plus)|,'
item_after: '(?:[a-z-]+ ){0,3}[a-z]{2,}[^s\W]s\b'
