# Regular expressions over folded text, for the cart. Line breaks in one mean nothing.
cart: '\b(?:(?:my|the|your) (?:shopping )?(?:cart|basket|bag|trolley|card|order)|cart|basket)\b'
# As people order at a counter: "can I get a large latte", "two brownies please".
counter_order: '\b(?:(?:can|could|may) i (?:please )?(?:get|have)|i''?ll (?:have|get|do)) (?:an?|one|two|three|four|five|[1-9])\b|^(?:one|two|three|four|five|six|[1-9]) [a-z].*\bplease\W*$'
packaging: '\b(?:bags?|box(?:es)?|packs?|packets?|tins?|jars?|cans?|rolls?)(?=,?(?: please)?\W*$)'
taking: '^(?:(?:yes|ok|okay),? )?(?:one|two|three|four|five|six|[1-9]) {{packaging}}'
buy: |-
  {{counter_order}}|\b(?:(?:i'?ll|i will|let me|let's|i want to|i wanna|i'd like to|i would like to|can i|please) (?:take|buy|order|purchase|have|get|go with|go for)
  |i (?:want|choose|pick)|i'd like|(?:get|give|send) me)\b|^(?:buy|order|purchase)\b|\bboth\b.{0,10}\bplease\b
add: '\b(?:add|put|throw|pop|toss|stick)\b.{0,90}(?:{{cart}}|\bin\b\W*$|\btoo\b|\bas well\b)|^(?:(?:please|also|and|yes|ok|okay|but|can you),? )*add\b'
also: '\b(?:also|too|as well|add|plus|another|along with)\b|^and\b'
change: '\b(?:make (?:it|that|them|those|the)|change|switch|swap|instead|rather|actually|update|only|just|i meant?|but|increase|reduce)\b'
more: '\b(?:more|another|extra)\b|\badd\b(?!.*\bto [0-9])'
fewer: '\b(?:less|fewer)\b|\b(?:remove|take (?:off|out|away)|drop) (?:one|two|three|[0-9]+)\b'
remove: '\b(?:remove|delete|drop|scratch|get rid of|take\b.{0,50}\b(?:out|off)|without|don''t (?:want|need)|cancel)\b'
larger: '\bsize (?:up|bigger|larger)\b|\b(?:bigger|larger|next) size\b'
smaller: '\bsize (?:down|smaller)\b|\bsmaller size\b'
question: '^(?:(?:and|but|so|ok|okay|wait|yes),? )*(?:what|how|which|why|when|where|is|are|does|do|did|will|would|should|has|have)\b'
conditional: '\b(?:if|unless|as long as|provided)\b'
negated: '\b(?:don''?t|do not|not|never|won''t|didn''t)(?: \w+){0,3} (?:buy|order|take|add|purchase|check ?out|pay|place)\b|\bdon''?t want\b'
give_up: '^\W*(?:(?:no|oh|actually|just|ok|sorry),? )*(?:never ?mind|forget (?:it|that|about it)|cancel(?: (?:it|that|this|(?:the|my) order))?|stop|i(?:''ve)? changed my mind|i don''t want (?:it|them)(?: anymore)?|not now)(?:\W|thanks|please)*$'
any_will_do: '\b(?:any|either|whichever|whatever|don''t (?:care|mind)|doesn''t matter|you (?:pick|choose)|as shown|default)\b'
usual: '\b(?:usual|my size|normal size|same as (?:before|last time))\b'
between_items: '\b(?:and|plus)\b(?! a half)|,'
total: '\b(?:total|how much|price|cost|come to|(?:shipping|tax) included|includ\w+ (?:shipping|tax))\b'
read_again: '\b(?:read|repeat|confirm|check|what''s|what is|which)\b.{0,20}\b(?:address|phone|back|details)\b|\bwhere\b.{0,20}\b(?:going|ship\w*|send\w*)\b|\bwhat am i (?:buying|ordering)\b'
past: '\b(?:last (?:time|order|week|month)|(?:bought|ordered|got|had) (?:before|previously|earlier)|i (?:bought|ordered)|re-?order|previous|again)\b'
# What is left without these, and without options and amounts, is a product's name.
filler: |-
  {{taking}}|{{cart}}|{{past}}|\b(?:(?:pairs?|packs?|bottles?|box(?:es)?|bags?|sets?|units?|pieces?) of|as well|check ?out|get rid|go ahead|thank you|a size (?:up|down))\b
  |(?<![\w'-])(?:i|i'll|i'd|i'm|we|will|would|like|want|wanna|need|to|take|buy|order|purchase|have|get|go|with|for|give|send|me|let|let's|can|could|you|please|thanks|add|put|throw|pop|toss|in|into|from|of|on
  |the|a|an|my|some|it|it's|that|that's|this|these|those|them|ones?|pairs?|also|too|and|but|yes|yeah|yep|ok|okay|sure|no|not|wait|sorry|actually|just|only|now|then|instead|rather|make|change|switch|swap|update|mean|meant
  |more|another|extra|less|fewer|same|size|colou?r|quantity|remove|delete|drop|scratch|out|off|items?|things?|is|be|do|enough|confirm|em|ill|um|uh|oh|hi|hey|hello|may|so|well|great|good|fine|place|pay|ready|proceed|what|choose|pick|increase|reduce
  |two|three|four|five|six|seven|eight|nine|ten|dozen|x?[0-9]{1,2}x?)(?![\w'-])
note: '\b(?:(?:add|leave|put|include|write|with) an? (?:\w+ )?(?:note|message|comment)(?: (?:to|for|on) (?:the|my) \w+)?(?: (?:saying|that says|that|to say))?|(?:delivery |order )?(?:note|instructions?)(?=:| that)|(?:tell|ask) the (?:seller|courier|driver|shop)(?: to| that)?)\b[:, ]*'
no_note: '\b(?:remove|delete|drop|no|without)(?: the| my| a)? note\b'
coupon: '\b(?:coupon|voucher|promo|(?<!zip )(?<!postal )(?<!post )(?<!area )(?<!qr )(?<!gate )(?<!door )code)s?\b'
no_coupon: '\b(?:remove|delete|drop|without|cancel|don''t (?:use|apply|want)|take off)\b.{0,16}{{coupon}}'
use_coupon: '\b(?:use|apply|enter|try|add|redeem|i have|i''ve got|i got|is|with)\b'
not_code: '(?<![\w-])(?:coupon|voucher|promo|discount|code|use|apply|enter|try|add|redeem|i|ve|have|got|a|an|the|my|is|it|s|please|to|want|like|d|can|you|this|that|order|with|yes|but|and|first|wait|would|for|on|me|let|ok|oh)(?![\w-])'
this: '\b(?:this|that|it|them|those|these)\b'
# Firmer than "I want", which starts a search.
decided: '{{counter_order}}|\b(?:take|buy|order|purchase|have|go with)\b|\b(?:want|like|get|me) the\b'
alternative: '\b(?:something|anything|ones?|options?|others?|show|alternatives?|pair)\b'
counted: '\b(?:of (?:them|those|these)|pairs?|pieces|units?|packs|quantity)\b'
noun_ending: '(?!)'
two: '\b(?:both|two)\b'
# Nobody says these who only wants to look.
ordering: '{{counter_order}}|\b(?:i''?ll take|i will take|place an order for|order me)\b'
each: '\b(?:each|both)\b'
replacing: '\b(?:instead|swap|switch|change|or)\b'
shipping: '\b(?:shipping|postage|delivery (?:fee|cost|charge))\b'
chosen: '\b(?:i''?ll|i will) (?:take|buy|go with)\b'
none_of_it: '^\W*(?:remove|delete) (?:everything|them all|it all)\W*$'
in_place: '(?<=.{8})\b(?:for|with|to) (?=an? |the )'
as_before: '\bsame as (?:last time|before)\b'
